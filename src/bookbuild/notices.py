"""The licences of other people's work that is shipped with the book, gathered from the installed packages."""

import json
from functools import cache
from importlib.metadata import distribution
from pathlib import Path, PurePath

from bookbuild.project import NPM_LOCK, ROOT

PYTHON_PACKAGES = ("mkdocs-material", "htpy", "markupsafe")
BUILD_TOOLS = ("esbuild", "@esbuild/", "@types/", "commander", "ws")


@cache
def notices() -> str:
    sections = []
    for place, facts in json.loads(NPM_LOCK.read_text(encoding="utf-8"))["packages"].items():
        name = place.rpartition("node_modules/")[2]
        if name and not facts.get("dev") and not name.startswith(BUILD_TOOLS):
            files = sorted(path for path in (ROOT / place).glob("*") if _is_licence(path))
            sections.append(_section(f"{name} {facts['version']}", facts.get("license", ""), files))
    for name in PYTHON_PACKAGES:
        package = distribution(name)
        files = [
            Path(str(file.locate())) for file in package.files or () if _is_licence(file) and ".dist-info" in str(file)
        ]
        sections.append(_section(f"{name} {package.version}", package.metadata["License-Expression"] or "", files))
    return "\n\n".join(sections)


def _is_licence(path: PurePath) -> bool:
    return path.name.upper().startswith(("LICEN", "NOTICE"))


def _section(title: str, licence: str, files: list[Path]) -> str:
    texts = [file.read_text(encoding="utf-8").strip() for file in files if file.is_file()]
    return "\n\n".join([f"{'=' * 78}\n{title}  {licence}\n{'=' * 78}", *texts])
