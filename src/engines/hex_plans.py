"""Solve Hex by collecting plans, each of which settles a great many positions at once.

A *plan* is a small theorem: "if I have these stones, and you have none in this area, then I win, even if it is your
turn". The simplest plans are finished chains. A plan that is just one stone short is a *threat*, and you must answer
inside its area. So if I have several threats, and no empty cell lies in all their areas, you are lost, and those
threats together make a new plan. That one rule finds everything. Programmers call plans *virtual connections*.

The plans are numbered, and a set of plans is one whole number, just as a set of cells is in `hex_bits`. So a single
`&` asks a question of thousands of plans.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from engines.hex_bits import Stones, grid, with_stone


class Plan(NamedTuple):
    stones: int
    area: int
    """The stones, and the room that they need."""


class Planner:
    """The plans found so far for a square board. Player 1 reads player 0's plans in a mirror."""

    def __init__(self, size: int) -> None:
        self.grid, self.cells = grid(size, size), _views(size)
        self.known = len(chains(size))
        """How many plans there are. To begin with there are only the chains."""
        self.covering = list(_chains_through(size))
        """For each cell, the plans that have it in their area."""
        self.needing = list(_chains_through(size))
        """For each cell, the plans that need a stone there."""

    def prove(self, stones: Stones, player: int) -> tuple[bool, Plan]:
        """Can the player to move force a win in this unfinished game? And by what plan does the winner do it?

        If the plan is one stone short, that stone is the winning move.

        >>> board = grid(3, 3)
        >>> wins, plan = Planner(3).prove((board.pack([(1, 1)]), 0), player=1)
        >>> wins, board.unpack(plan.area)
        (False, [(0, 1), (0, 2), (1, 1), (2, 0), (2, 1)])
        """
        empty, other = self.grid.everything & ~(stones[0] | stones[1]), 1 - player
        _, threats, hopes = self._nearly_ready(stones, player)
        if threats:
            return True, self._tidiest(threats, player, empty)
        while True:  # each defence that fails leaves a new danger behind, which rules it out
            ready, dangers, fears = self._nearly_ready(stones, other)
            if ready:
                return False, self._tidiest(ready, other, empty)
            defences = sum(
                cell for cell, plans in self._index(self.covering, other, empty) if dangers & plans == dangers
            )
            if not defences:
                return False, self._learn(self._combine(dangers, other, stones[other], empty), other)
            cell = self._busiest(defences, player, hopes, fears)
            they_win, plan = self.prove(with_stone(stones, player, cell), other)
            if not they_win:
                return True, plan

    def _learn(self, plan: Plan, player: int) -> Plan:
        newest = 1 << self.known
        self.known += 1
        for i, cell in enumerate(self.cells[player]):
            if cell & plan.area:
                self.covering[i] |= newest
            if cell & plan.stones:
                self.needing[i] |= newest
        return plan

    def _index(self, sets: list[int], player: int, cells: int) -> list[tuple[int, int]]:
        """Each of these cells, with its set of plans, as `player` reads them."""
        return [(cell, plans) for cell, plans in zip(self.cells[player], sets, strict=True) if cell & cells]

    def _nearly_ready(self, stones: Stones, player: int) -> tuple[int, int, int]:
        """The player's unspoilt plans that lack no stones, that lack at most one, and that lack at most two."""
        mine, theirs = stones[player], stones[1 - player]
        spoilt = one_short = two_short = three_short = 0
        for cell, covering, needing in zip(self.cells[player], self.covering, self.needing, strict=True):
            if cell & theirs:
                spoilt |= covering
            elif not cell & mine:
                three_short |= two_short & needing
                two_short |= one_short & needing
                one_short |= needing
        every = (1 << self.known) - 1
        return every ^ (spoilt | one_short), every ^ (spoilt | two_short), every ^ (spoilt | three_short)

    def _busiest(self, cells: int, player: int, hopes: int, fears: int) -> int:
        """The cell that most of both players' nearly ready plans need, and so the best one to try first."""
        theirs = dict(self._index(self.needing, 1 - player, cells))
        demand = {
            cell: (hopes & plans).bit_count() + (fears & theirs[cell]).bit_count()
            for cell, plans in self._index(self.needing, player, cells)
        }
        return max(reversed(demand), key=demand.__getitem__)

    def _tidiest(self, plans: int, player: int, empty: int, shunned: int = 0) -> Plan:
        """Pick one of `plans`, doing without one cell after another for as long as some plan can."""

        def unavoidable(sets: list[int], cells: int) -> int:
            nonlocal plans
            kept = 0
            for cell, using in self._index(sets, player, cells):
                if without := plans ^ (plans & using):
                    plans = without
                else:
                    kept |= cell
            return kept

        area = unavoidable(self.covering, shunned) | unavoidable(self.covering, empty & ~shunned)
        stones = unavoidable(self.needing, area | ~empty)
        return Plan(stones, area | stones | unavoidable(self.covering, ~empty & ~stones))

    def _combine(self, threats: int, player: int, held: int, empty: int) -> Plan:
        """Make one plan from threats that cannot all be answered. A cell that they all share must be held already."""
        stones, area, shared = 0, 0, self.grid.everything
        while True:
            threat = self._tidiest(threats, player, empty, shunned=shared & empty)
            stones, area, shared = stones | threat.stones & held, area | threat.area, shared & threat.area
            if not shared & empty:
                return Plan(stones | shared, area)


@cache
def chains(size: int) -> list[int]:
    """Every chain from top to bottom that has no stone to spare.

    >>> len(chains(2)), len(chains(5))
    (3, 365)
    """
    board = grid(size, size)
    top, bottom = board.edges[0]

    def grow(chain: int, choices: int, passed: int) -> Iterator[int]:
        for cell in board.centre_first:
            if cell & choices & bottom:
                yield chain | cell
            elif cell & choices:
                yield from grow(chain | cell, board.near(cell) & ~(passed | choices), passed | choices)

    return list(grow(0, top, 0))


@cache
def _views(size: int) -> tuple[list[int], list[int]]:
    """The cells from the outside in, and the same cells in the mirror."""
    board = grid(size, size)
    cells = [board.unpack(cell)[0] for cell in reversed(board.centre_first)]
    return [board.bits[row, column] for row, column in cells], [board.bits[column, row] for row, column in cells]


@cache
def _chains_through(size: int) -> list[int]:
    return [sum(1 << i for i, chain in enumerate(chains(size)) if chain & cell) for cell in _views(size)[0]]
