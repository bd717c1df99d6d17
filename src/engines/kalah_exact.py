"""What can be known about a Kalah position while somebody waits: from an opening book, or from a short search.

Each function returns nothing when the position is too big for both.
"""

from random import Random

from engines import kalah_book, kalah_solver
from engines.game import TooBigError
from engines.kalah import Kalah
from engines.kalah_guess import is_quick_to_solve

BUDGET = 300_000
"""The most positions that one search may open, which keeps the solver's table to some tens of megabytes."""


def margin(position: Kalah) -> int | None:
    if entry := kalah_book.look_up(position):
        return entry.margin(position)
    try:
        return kalah_solver.margin(position, BUDGET) if is_quick_to_solve(position) else None
    except TooBigError:
        return None


def best_move(position: Kalah, rng: Random) -> int | None:
    """A move that keeps the margin. Where there is a book, it is the one whose sequels the book knows too."""
    if entry := kalah_book.look_up(position):
        return entry.followed
    pits = rng.sample(position.moves(), len(position.moves()))
    try:
        return next(kalah_solver.best_moves(position, pits, BUDGET)) if is_quick_to_solve(position) else None
    except TooBigError:
        return None


def knows_every_move(position: Kalah) -> bool:
    return is_quick_to_solve(position) and all(is_quick_to_solve(position.play(pit)) for pit in position.moves())


def move_margins(position: Kalah) -> dict[int, int]:
    """The final margin after each move."""
    margins = {}
    for pit in position.moves() if knows_every_move(position) else ():
        after = position.play(pit)
        if (value := margin(after)) is None:
            return {}
        margins[pit] = value if after.player == position.player else -value
    return margins
