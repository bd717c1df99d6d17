"""What PyScript runs in its worker: it lets the page call the referee's desk."""

from js import Uint8Array, XMLHttpRequest
from pyscript import config, sync

from boards.referee import desk
from engines import tables


def download(name: str) -> bytes:
    """Fetch one of the engines' tables from beside the book's code. A worker is allowed to stand and wait."""
    request = XMLHttpRequest.new()
    request.open("GET", config["book"] + name, False)
    request.responseType = "arraybuffer"
    request.send()
    if request.status != 200:
        raise OSError(f"{request.status} for {name}")
    return Uint8Array.new(request.response).to_bytes()


tables.download = download
sync.answer = desk.answer
