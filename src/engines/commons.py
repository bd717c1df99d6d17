"""A pond that many boats share.

Each season, every fish has one chance in a hundred of a baby for each empty place, and one chance in a hundred of
being caught for each net. The numbers here are the averages, so parts of a fish count.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import ceil

from engines.game import require_whole

ROOM, BOATS = 100, 4


def births(fish: float) -> float:
    """Breeding needs parents, and it needs empty places.

    >>> [births(fish) for fish in (0, 10, 50, 90, 100)]
    [0.0, 9.0, 25.0, 9.0, 0.0]
    """
    if not 0 <= fish <= ROOM:
        raise ValueError(f"The pond holds from 0 to {ROOM} fish.")
    return fish * (ROOM - fish) / 100


def catch(fish: float, nets: float) -> float:
    if not 0 <= nets <= 100:
        raise ValueError("There is space for anything from 0 to 100 nets.")
    return fish * nets / 100


def after(fish: float, nets: float) -> float:
    """The fish one season later.

    >>> after(10, nets=60)
    13.0
    """
    return fish + births(fish) - catch(fish, nets)


def steady_catch(mine: int | Fraction, others: int | Fraction = 0, room: int = ROOM) -> Fraction:
    """Your catch each season, once the pond has settled. Every net means one fish fewer.

    >>> steady_catch(20, others=60)
    Fraction(4, 1)
    """
    if min(mine, others) < 0:
        raise ValueError("Nobody can put out fewer than no nets.")
    return Fraction(mine * max(0, room - mine - others), 100)


def best_nets(others: int) -> list[int]:
    """The best responses in whole nets, to others who leave some fish: as many nets as there will be fish.

    >>> best_nets(36), best_nets(45)
    ([32], [27, 28])
    """
    if not 0 <= others < ROOM - 1:
        raise ValueError("Against that many nets, nothing catches anything.")
    spare = ROOM - others
    return sorted({spare // 2, spare - spare // 2})


def selfish_nets(boats: int) -> Fraction:
    """Each boat's nets, at the equilibrium in which some fish are left."""
    require_whole(boats, "The number of boats", 1)
    return Fraction(ROOM, boats + 1)


def rethink(fleet: Sequence[float], team: Collection[int]) -> tuple[float, ...]:
    """These boats make their best response together, and split the nets equally. Parts of a net are allowed.

    >>> rethink((20, 20, 20, 20), team={0, 1})
    (15.0, 15.0, 20, 20)
    """
    others = sum(nets for boat, nets in enumerate(fleet) if boat not in team)
    each = max(0, ROOM - others) / 2 / len(team)
    return tuple(each if boat in team else nets for boat, nets in enumerate(fleet))


NETS = (5, 10, 15, 20, 25)


@dataclass(frozen=True)
class Fishing:
    """You are boat 0. Boat 2 copies your last choice, boat 1 copies boat 2's, and boat 3 matches the record."""

    seasons_left: int = 12
    fish: float = 60.0
    fleet: tuple[int, ...] = (10,) * BOATS
    """Each boat's nets, last season."""
    landed: tuple[float, ...] = (0.0,) * BOATS

    player = 0

    @property
    def over(self) -> bool:
        return self.seasons_left <= 0

    @property
    def neighbours(self) -> tuple[int, int, int]:
        """The nets that the other boats are about to put out."""
        return self.fleet[2], self.fleet[0], max(self.fleet)

    def moves(self) -> tuple[int, ...]:
        return () if self.over else NETS

    def play(self, nets: int) -> "Fishing":
        if nets not in self.moves():
            raise ValueError("You cannot put out that many nets.")
        fleet = (nets, *self.neighbours)
        landed = tuple(total + catch(self.fish, own) for total, own in zip(self.landed, fleet, strict=True))
        return Fishing(self.seasons_left - 1, after(self.fish, sum(fleet)), fleet, landed)

    def payoffs(self) -> tuple[int, ...]:
        return tuple(map(round, self.landed))

    def always(self, nets: int) -> "Fishing":
        """How it ends if you keep to one number of nets from now on."""
        return self if self.over else self.play(nets).always(nets)

    @property
    def best_habit(self) -> int:
        """The number of nets that it pays best to keep to."""
        return max(NETS, key=lambda nets: self.always(nets).landed[0])


@dataclass(frozen=True)
class Rules:
    """A village's rules. A boat that is found with more nets than the quota pays the fine, in fish."""

    quota: int
    watch: Fraction
    """The chance that a boat is checked, each season."""
    fine: int

    def __post_init__(self) -> None:
        require_whole(self.quota, "The quota")
        require_whole(self.fine, "The fine")
        if self.quota > selfish_nets(BOATS):
            raise ValueError("Nobody wants as many nets as that, even with no rules.")
        if not 0 <= self.watch <= 1:
            raise ValueError("A chance must lie between 0 and 1.")

    @property
    def temptation(self) -> Fraction:
        """The most that one boat can gain by cheating while the others obey, before any fine."""
        others = (BOATS - 1) * self.quota
        return steady_catch(best_nets(others)[0], others) - steady_catch(self.quota, others)

    def response(self, others: int) -> int:
        """A boat's best number of nets. It cheats only if that pays more, on average."""
        greedy = best_nets(others)[0]
        honest = min(greedy, self.quota)
        gain = steady_catch(greedy, others) - steady_catch(honest, others)
        return greedy if gain > self.watch * self.fine else honest

    def outcome(self) -> tuple[int, ...]:
        """Start at the quota, and let each boat in turn think again, until nobody wants to move."""
        fleet, before = [self.quota] * BOATS, None
        while fleet != before:
            before = fleet.copy()
            for boat in range(BOATS):
                fleet[boat] = self.response(sum(fleet) - fleet[boat])
        return tuple(fleet)

    def with_smallest_fine(self) -> "Rules":
        """These rules, with the least whole fine that keeps every boat honest.

        >>> Rules(quota=12, watch=Fraction(1, 6), fine=0).with_smallest_fine().fine
        24
        """
        if self.temptation and not self.watch:
            raise ValueError("No fine can work if nobody is watching.")
        return replace(self, fine=ceil(self.temptation / self.watch) if self.temptation else 0)
