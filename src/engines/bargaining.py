"""Two players haggle over something that shrinks, and Nash's way to settle it without haggling."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from engines.game import require_whole

Deal = tuple[int, int]
"""What player 0 gets, and what player 1 gets."""
NO, YES = range(2)


@dataclass(frozen=True)
class Haggle:
    """The players take turns to make an offer, and `sizes` says how much there is in each round.

    An offer is the number handed over. The answer is `YES` or `NO`. After the last no, each gets their `way_out`.
    With one round, this is the ultimatum game.

    >>> Haggle((10, 6, 2)).forecast(0)
    (6, 4)
    """

    sizes: tuple[int, ...]
    way_out: Deal = (0, 0)
    round: int = 0
    offer: int | None = None
    agreed: bool = False

    def __post_init__(self) -> None:
        for amount in (*self.sizes, *self.way_out):
            require_whole(amount, "An amount")
        if not self.sizes or list(self.sizes) != sorted(self.sizes, reverse=True):
            raise ValueError("There must be at least one round, and the prize must never grow.")
        if self.sizes[-1] < sum(self.way_out):
            raise ValueError("There is nothing to haggle over if the ways out add up to more than the prize.")

    @property
    def player(self) -> int:
        return (self.round + (self.offer is not None)) % 2

    @property
    def over(self) -> bool:
        return self.agreed or self.round == len(self.sizes)

    def moves(self) -> range:
        return range(0 if self.over else self.sizes[self.round] + 1 if self.offer is None else 2)

    def play(self, move: int) -> Self:
        if self.over:
            raise ValueError("The haggling is over.")
        if type(move) is not int or move not in self.moves():
            most = self.sizes[self.round]
            raise ValueError(
                f"An offer is a whole number from 0 to {most}." if self.offer is None else "Say yes or no."
            )
        if self.offer is None:
            return replace(self, offer=move)
        return replace(self, agreed=True) if move == YES else replace(self, round=self.round + 1, offer=None)

    def payoffs(self) -> Deal:
        return self.way_out if self.offer is None else self.deal(self.round, self.offer)

    def deal(self, turn: int, offer: int) -> Deal:
        kept = self.sizes[turn] - offer
        return (offer, kept) if turn % 2 else (kept, offer)

    def forecast(self, turn: int) -> Deal:
        """How it ends, if it gets as far as this round. The offer is just what a no would bring."""
        if turn == len(self.sizes):
            return self.way_out
        return self.deal(turn, self.forecast(turn + 1)[1 - turn % 2])

    def best_move(self) -> int:
        """The equilibrium in which a player says yes whenever no would be no better."""
        later = self.forecast(self.round + 1)
        if self.offer is None:
            return later[1 - self.player]
        return YES if self.offer >= later[self.player] else NO


@dataclass(frozen=True)
class Melting:
    """One whole ice cream, which can be cut anywhere. I offer first. Each no melts a fraction of what is left.

    >>> halves = Melting(your_no=Fraction(1, 2), my_no=Fraction(1, 2))
    >>> print(*halves.drips(4), halves.share(4), halves.endless_share)
    1/2 1/4 1/8 1/8 5/8 2/3
    """

    your_no: Fraction
    my_no: Fraction

    def __post_init__(self) -> None:
        if not (0 < self.your_no <= 1 and 0 < self.my_no <= 1):
            raise ValueError("A no must melt some of the ice cream, and cannot melt more than all of it.")

    def drips(self, rounds: int) -> list[Fraction]:
        """What would melt after each offer. After the last, that is all the rest."""
        require_whole(rounds, "The number of rounds", least=1)
        left, drips = Fraction(1), []
        for turn in range(rounds - 1):
            drips.append(left * (self.my_no if turn % 2 else self.your_no))
            left -= drips[-1]
        return [*drips, left]

    def share(self, rounds: int) -> Fraction:
        """I get what would melt after my own offers."""
        return sum(self.drips(rounds)[::2], Fraction(0))

    @property
    def endless_share(self) -> Fraction:
        """With no last round, every pair of drips is shared in the same ratio as the first pair."""
        mine, yours, _ = self.drips(3)
        return mine / (mine + yours)


def nash_product(deal: Deal, way_out: Deal) -> int:
    """The two gains, multiplied. A deal that somebody would walk away from counts as 0."""
    return max(0, deal[0] - way_out[0]) * max(0, deal[1] - way_out[1])


def nash_deals(deals: Sequence[Deal], way_out: Deal) -> list[Deal]:
    """
    >>> nash_deals([(n, 10 - n) for n in range(11)], way_out=(4, 0))
    [(7, 3)]
    """
    best = max(nash_product(deal, way_out) for deal in deals)
    return [deal for deal in deals if nash_product(deal, way_out) == best > 0]
