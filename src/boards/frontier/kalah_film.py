"""Where each stone lies in a game of Kalah, and the frames that show a move being sown."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from htpy import Node

from boards.frontier.wood import Holes, Wood, follow, ring_for, sowing
from boards.match import Table, Turn
from boards.scene import Scene
from engines.kalah import Kalah, Ring

MOST_FRAMES = 6
"""A bigger handful than this is dropped a few stones at a time."""


def holes_after(table: Table[Kalah, int]) -> Holes:
    """Where the game so far has left each stone."""
    holes = follow([ring_for(table.reader, table.start)])
    for turn in table.turns:
        holes = _played(holes, table.reader, turn)
    return holes


def film(turn: Turn[Kalah, int], table: Table[Kalah, int]) -> Iterator[Node]:
    wood, holes = _Reel(len(turn.position.mine)), holes_after(table)
    rings = sowing(table.reader, turn.position, turn.move)
    for dropped, ring in enumerate(rings, 1):
        holes = _moved(holes, [ring])
        if dropped * MOST_FRAMES // len(rings) > (dropped - 1) * MOST_FRAMES // len(rings):
            yield wood.draw(holes, table)


@lru_cache(maxsize=256)
def _played(holes: Holes, reader: int, turn: Turn[Kalah, int]) -> Holes:
    """Every tap goes through the whole game again, so its moves are remembered."""
    return _moved(holes, [*sowing(reader, turn.position, turn.move), ring_for(reader, turn.position.play(turn.move))])


def _moved(holes: Holes, rings: Sequence[Ring]) -> Holes:
    """`follow`, for stones that already have their numbers."""
    start = tuple(map(len, holes))
    names = dict(zip(sum(follow([start]), ()), sum(holes, ()), strict=True))
    return tuple(tuple(names[stone] for stone in hole) for hole in follow([start, *rings]))


@dataclass(frozen=True)
class _Reel(Wood):
    """A board for the frames of one move. It draws again only what has changed since an earlier frame."""

    drawn: dict[object, Node] = field(default_factory=dict, compare=False)

    def _plank(self) -> Node:
        if "plank" not in self.drawn:
            self.drawn["plank"] = super()._plank()
        return self.drawn["plank"]

    def _count(self, hole: int, size: int) -> Node:
        if (hole, size) not in self.drawn:
            self.drawn[hole, size] = super()._count(hole, size)
        return self.drawn[hole, size]

    def _stone(self, stone: int, hole: int, i: int, sizes: Sequence[int], scene: Scene) -> Node:
        if (place := (stone, hole, i, sizes[hole])) not in self.drawn:
            self.drawn[place] = super()._stone(stone, hole, i, sizes, scene)
        return self.drawn[place]
