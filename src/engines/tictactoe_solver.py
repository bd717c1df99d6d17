"""Noughts and crosses at speed. `engines.search.work_backwards` gives the same answers from the rules alone.

A set of squares is one whole number, with a binary digit for each square. A *score* is 0 for a draw. For a win it is
the number of squares that are empty just before the last move, so a quicker win scores more. A loss is the negative.
"""

from collections.abc import Iterable
from functools import cache

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
CENTRE_FIRST = (4, 0, 2, 6, 8, 1, 3, 5, 7)
EVERYWHERE = 0b111_111_111
TOP_SCORE = 9


def pack(squares: Iterable[int]) -> int:
    return sum(1 << square for square in squares)


PACKED_LINES = tuple(map(pack, LINES))


def score(mine: int, theirs: int, floor: int = -TOP_SCORE, ceiling: int = TOP_SCORE) -> int:
    """The mover's score, if nobody has a line yet.

    It prunes as `engines.minimax.prune` does. Also, a win is always taken, and a threat is always blocked.

    >>> score(mine=pack([4]), theirs=pack([1]))
    3
    """
    empty = EVERYWHERE - mine - theirs
    if not empty or _finishers(mine) & empty:
        return empty.bit_count()
    ceiling = min(ceiling, max(empty.bit_count() - 2, 0))  # no win can come before my next turn
    for square in _unpack(_finishers(theirs) & empty or empty):
        if floor >= ceiling:
            break
        floor = max(floor, -score(theirs, mine | 1 << square, -ceiling, -floor))
    return floor


@cache
def _finishers(marks: int) -> int:
    """The squares that would make a line with two of these marks."""
    squares = 0
    for line in PACKED_LINES:
        if (line & marks).bit_count() == 2:
            squares |= line & ~marks
    return squares


@cache
def _unpack(squares: int) -> list[int]:
    return [square for square in CENTRE_FIRST if squares >> square & 1]
