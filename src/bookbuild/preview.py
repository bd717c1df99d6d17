"""The live preview builds only the pages that a change can have touched.

`make serve` asks MkDocs for a "dirty" build, which leaves finished pages alone. This deletes the ones that are stale.
"""

import logging
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.utils import clean_directory

from bookbuild.contents import Leaf
from bookbuild.project import SOURCE, THEME, fingerprint


class Made(File):
    """A file that the build writes. MkDocs would take it for changed every time."""

    def is_modified(self) -> bool:
        return not Path(self.abs_dest_path).exists()


class Preview:
    def __init__(self) -> None:
        self._shared, self._pages = "", dict[str, str]()
        logging.getLogger("mkdocs.commands.build").addFilter(lambda record: "'dirty' build" not in record.getMessage())

    def forget_stale(self, leaves: list[Leaf], files: Files, config: MkDocsConfig) -> None:
        docs = Path(config.docs_dir)
        everywhere = [Path(config.config_file_path), *SOURCE.rglob("*"), *THEME.rglob("*"), *docs.rglob("*.py")]
        sources = sorted(path for path in everywhere if path.is_file() and path.suffix != ".pyc")
        glossary = [leaf.text for leaf in leaves if leaf.path == "glossary.md"]
        shared = fingerprint([*sources, *glossary, *map(_outline, leaves)])
        if shared != self._shared:
            clean_directory(config.site_dir)

        # The map, the arcade and the list of stars show other pages' boards.
        boards = fingerprint(block.body for leaf in leaves for block in leaf.blocks)
        pages = {leaf.path: leaf.text + (boards if leaf.meta.get("generated") else "") for leaf in leaves}
        for path, text in pages.items():
            if text != self._pages.get(path) and (file := files.get_file_from_path(path)):
                Path(file.abs_dest_path).unlink(missing_ok=True)
        self._shared, self._pages = shared, pages


def _outline(leaf: Leaf) -> str:
    """Whatever the contents, beside every page, show of this one."""
    stars = [line for block in leaf.blocks for line in block.body.splitlines() if "Star(" in line]
    return repr((leaf.path, leaf.title, leaf.meta, len(leaf.blocks), stars))
