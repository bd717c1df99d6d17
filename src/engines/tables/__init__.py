"""Answers that the engines' own solvers worked out in advance. `make tables` works them all out again.

In the browser a table is downloaded only when an engine first asks for it.
"""

import pkgutil
from collections.abc import Callable

download: Callable[[str], bytes] | None = None
"""How to get a table when there is no disk to read it from. The page's worker sets this."""


def read(name: str) -> bytes:
    """The contents of a file in this folder. It is read afresh each time, so keep what you make of it."""
    return download(name) if download else pkgutil.get_data(__name__, name) or b""
