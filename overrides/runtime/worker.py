"""What PyScript runs in its worker: it unpacks the book, and lets the page call the referee's desk."""

import importlib
import sys
from pathlib import Path

from compression import zstd
from js import Uint8Array, XMLHttpRequest
from pyscript import config, sync


def download(name: str) -> bytes:
    """Fetch one of the engines' tables from beside the book's code. A worker is allowed to stand and wait."""
    request = XMLHttpRequest.new()
    request.open("GET", next(iter(config["files"])).replace("book.bin", name), False)
    request.responseType = "arraybuffer"
    request.send()
    if request.status != 200:
        raise OSError(f"{request.status} for {name}")
    return Uint8Array.new(request.response).to_bytes()


Path("book.zip").write_bytes(zstd.decompress(Path("book.bin").read_bytes()))
sys.path.insert(0, "book.zip")

importlib.import_module("engines.tables").download = download
sync.answer = importlib.import_module("boards.referee.desk").answer
