"""How long a contributor waits, from saving a chapter until the open preview shows the change."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from stage import AWAKE, Row, phone

from bookbuild.project import DOCS, ROOT

CHAPTER = "chapters/06-nim"


def measure() -> Iterator[Row]:
    with socket.create_server(("127.0.0.1", 0)) as spare:
        address = f"127.0.0.1:{spare.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as copy:
        docs = shutil.copytree(DOCS, Path(copy, "docs"))
        (config := Path(copy, "mkdocs.yml")).write_text(
            f"INHERIT: {ROOT}/mkdocs.yml\nwatch: []\ntheme: {{ custom_dir: {ROOT}/overrides }}\n"
        )
        command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dirty", "-f", config, "-a", address]
        quiet = os.environ | {"NO_MKDOCS_2_WARNING": "1"}
        with subprocess.Popen(command, env=quiet, stderr=subprocess.PIPE, text=True) as server, phone() as page:
            try:
                next(line for line in server.stderr or () if "Serving on" in line)
                page.goto(f"http://{address}/{CHAPTER}/")
                waits = []
                for edit in range(5):
                    page.wait_for_function(AWAKE)
                    with (docs / f"{CHAPTER}.md").open("a") as chapter:
                        chapter.write(f"\n## Edit {edit}\n")
                    saved = time.monotonic()
                    page.locator(f"#edit-{edit}").wait_for()
                    waits.append(time.monotonic() - saved)
            finally:
                server.terminate()
    yield "A saved chapter shows", f"median {median(waits):.1f} s, slowest {max(waits):.1f} s", "3 s", max(waits) <= 3
