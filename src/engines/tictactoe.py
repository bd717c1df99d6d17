"""Noughts and crosses, or tic-tac-toe. X starts, and the squares are numbered like this:

0 1 2
3 4 5
6 7 8
"""

from dataclasses import dataclass
from functools import cache
from operator import itemgetter

from engines.game import win_for
from engines.search import Solution, work_backwards
from engines.tictactoe_solver import LINES, pack, score

MARKS = "XO"
EMPTY = "."
QUARTER_TURN = itemgetter(6, 3, 0, 7, 4, 1, 8, 5, 2)
MIRROR = itemgetter(2, 1, 0, 5, 4, 3, 8, 7, 6)


@dataclass(frozen=True)
class TicTacToe:
    """The nine squares, row by row. A move is the number of a square.

    >>> TicTacToe().play(4).play(0)
    TicTacToe(squares='O...X....')
    """

    squares: str = EMPTY * 9

    def __post_init__(self) -> None:
        if not isinstance(self.squares, str):
            raise ValueError(f"A board is nine letters, such as 'O...X....', not {self.squares!r}.")
        _check(self.squares)

    @property
    def player(self) -> int:
        return 1 - self.squares.count(EMPTY) % 2

    @property
    def line(self) -> tuple[int, ...]:
        """The squares of a finished line of three, if there is one."""
        return next(iter(_full_lines(self.squares)), ())

    @property
    def over(self) -> bool:
        return EMPTY not in self.squares or bool(_full_lines(self.squares))

    def moves(self) -> tuple[int, ...]:
        return () if self.over else tuple(i for i, mark in enumerate(self.squares) if mark == EMPTY)

    def play(self, square: int) -> "TicTacToe":
        if self.over:
            raise ValueError("This game is over.")
        if type(square) is not int or not 0 <= square < 9:
            raise ValueError(f"The squares are numbered 0 to 8, so {square!r} is not one.")
        if self.squares[square] != EMPTY:
            raise ValueError("That square is taken.")
        return TicTacToe(self.squares[:square] + MARKS[self.player] + self.squares[square + 1 :])

    def payoffs(self) -> tuple[int, int]:
        return win_for(1 - self.player) if self.line else (0, 0)

    def threats(self, player: int) -> list[int]:
        """The empty squares that would finish a line for `player`.

        >>> TicTacToe("XX..O....").threats(0)
        [2]
        """
        nearly = sorted(EMPTY + 2 * MARKS[player])
        lines = [line for line in LINES if sorted(self.squares[i] for i in line) == nearly]
        return sorted({i for line in lines for i in line if self.squares[i] == EMPTY})

    def solution(self) -> Solution[int]:
        """The answer to `solve`."""
        if self.over:
            return work_backwards(self)
        scores = {square: -_score(first_view(self.play(square))) for square in self.moves()}
        top = max(scores.values())
        best = tuple(square for square in scores if _sign(scores[square]) == _sign(top))
        keenest = tuple(square for square in scores if scores[square] == top)
        if top < 0:  # leave room to go wrong
            ways = {square: len(self.play(square).solution().best) for square in keenest}
            keenest = tuple(square for square in ways if ways[square] == min(ways.values()))
        return Solution(_sign(top), best, keenest, len(scores) + 1 - abs(top) if top else len(scores))


def views(position: TicTacToe) -> list[str]:
    """The eight ways to look at a board: turned four ways, with and without a mirror."""
    seen, squares = [], position.squares
    for _ in range(4):
        squares = "".join(QUARTER_TURN(squares))
        seen += [squares, "".join(MIRROR(squares))]
    return seen


def first_view(position: TicTacToe) -> str:
    """One name for all eight views: whichever comes first in the dictionary.

    >>> first_view(TicTacToe("X........")) == first_view(TicTacToe("..X......"))
    True
    """
    return min(views(position))


@cache
def _score(squares: str) -> int:
    """What the board is worth to the player to move. The sooner the win, the more."""
    position = TicTacToe(squares)
    if position.line:
        return -1 - squares.count(EMPTY)
    marks = [pack(i for i in range(9) if squares[i] == mark) for mark in MARKS]
    return score(marks[position.player], marks[1 - position.player])


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@cache
def _full_lines(squares: str) -> list[tuple[int, int, int]]:
    return [(a, b, c) for a, b, c in LINES if squares[a] == squares[b] == squares[c] != EMPTY]


@cache
def _check(squares: str) -> None:
    if len(squares) != 9 or not set(squares) <= {*MARKS, EMPTY}:
        raise ValueError(f"A board is nine letters, each an X, an O or a dot. {squares!r} is not one.")
    lead = squares.count("X") - squares.count("O")
    if lead not in (0, 1):
        raise ValueError("X starts and the players take turns, so there are as many Xs as Os, or one more.")
    if any(squares[line[0]] == MARKS[lead] for line in _full_lines(squares)):
        raise ValueError("Somebody has moved after the game was won.")
