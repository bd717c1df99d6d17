"""Kuhn's poker: three cards, two players, and at most one bet.

Both pay an ante and get one card. Each move is bold (bet, or call a bet) or meek (check, or fold).
"""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple, Self

from engines.game import CHANCE, require_player, require_whole

JACK, QUEEN, KING = CARDS = range(3)
MEEK, BOLD = 0, 1


@dataclass(frozen=True)
class Stakes:
    ante: int = 1
    bet: int = 1

    def __post_init__(self) -> None:
        require_whole(self.ante, "The ante", 1)
        require_whole(self.bet, "The bet", 1)


USUAL = Stakes()


@dataclass(frozen=True)
class Hand:
    """The first two moves are the cards, dealt by chance. After that, a move is `MEEK` or `BOLD`."""

    stakes: Stakes = USUAL
    cards: tuple[int | None, ...] = ()
    said: tuple[int, ...] = ()

    @property
    def player(self) -> int:
        return CHANCE if len(self.cards) < 2 else len(self.said) % 2

    @property
    def facing_bet(self) -> bool:
        return self.said[-1:] == (BOLD,)

    @property
    def over(self) -> bool:
        return self.said == (MEEK, MEEK) or BOLD in self.said[:-1]

    @property
    def folded(self) -> bool:
        return self.said[-2:] == (BOLD, MEEK)

    def paid(self, player: int) -> int:
        return self.stakes.ante + self.stakes.bet * (BOLD in self.said[player::2])

    def moves(self) -> list[int]:
        if self.player == CHANCE:
            return [card for card in CARDS if card not in self.cards]
        return [] if self.over else [MEEK, BOLD]

    def play(self, move: int) -> Self:
        if move not in self.moves():
            raise ValueError("That cannot be done at this point in the hand.")
        if self.player == CHANCE:
            return replace(self, cards=(*self.cards, move))
        return replace(self, said=(*self.said, move))

    def payoffs(self) -> tuple[int, int]:
        first, second = self.cards
        if first is None or second is None:
            raise ValueError("Nobody can be paid while a card is hidden.")
        winner = self.player if self.folded else int(second > first)
        gain = self.paid(1) if winner == 0 else -self.paid(0)
        return gain, -gain

    def seen_by(self, player: int) -> Self:
        cards = tuple(card if self.over or owner == player else None for owner, card in enumerate(self.cards))
        return replace(self, cards=cards)


class Plan(NamedTuple):
    """A whole strategy: with each card, the chance of betting when you may, and of calling when you face a bet."""

    bets: tuple[Fraction, ...]
    calls: tuple[Fraction, ...]

    def boldness(self, hand: Hand) -> Fraction:
        """The chance that the player to move is bold."""
        card = hand.cards[hand.player]
        if card is None:
            raise ValueError("A player must see their own card.")
        return (self.calls if hand.facing_bet else self.bets)[card]


def equilibrium(player: int, stakes: Stakes = USUAL, eagerness: Fraction = Fraction(1)) -> Plan:
    """A plan that cannot be exploited. If the bet equals the ante, the first player may open with the King at any rate.

    >>> [str(chance) for chance in equilibrium(1).bets]
    ['1/3', '0', '1']
    """
    require_player(player)
    pot, bet = 2 * stakes.ante, stakes.bet
    if bet > stakes.ante or not 0 <= eagerness <= 1:
        raise ValueError("This plan needs a bet no bigger than the ante, and an eagerness from 0 to 1.")
    if player == 0 and bet < stakes.ante and eagerness < 1:
        raise ValueError("With a bet smaller than the ante, the first player must always open with the King.")
    king = eagerness if player == 0 else Fraction(1)
    queen_calls = Fraction(pot - bet + (king * bet if player == 0 else 0), pot + bet)
    return Plan((king * bet / (pot + bet), Fraction(0), king), (Fraction(0), queen_calls, Fraction(1)))


def worth(hand: Hand, plans: tuple[Plan, Plan], player: int) -> Fraction:
    """What `player` wins on average from a dealt hand, if both follow their plans."""
    if hand.over:
        return Fraction(hand.payoffs()[player])
    bold = plans[hand.player].boldness(hand)
    odds = {BOLD: bold, MEEK: 1 - bold}
    return sum((odds[move] * worth(hand.play(move), plans, player) for move in odds if odds[move]), Fraction(0))


def value(first: Plan, second: Plan, stakes: Stakes = USUAL) -> Fraction:
    """What the first player wins a hand, on average over the six deals.

    >>> value(equilibrium(0), equilibrium(1))
    Fraction(-1, 18)
    """
    return sum(worth(Hand(stakes, deal), (first, second), 0) for deal in permutations(CARDS, 2)) / Fraction(6)


@lru_cache(maxsize=64)
def exploit(plan: Plan, player: int, stakes: Stakes = USUAL) -> tuple[Plan, Fraction]:
    """The best reply to `player`'s plan, and what `player` then wins a hand. Each card can be settled by itself."""
    require_player(player)

    def outcome(card: int, bet: Fraction, call: Fraction) -> Fraction:
        reply = Plan((bet,) * 3, (call,) * 3)
        plans = (plan, reply) if player == 0 else (reply, plan)
        deals = [deal for deal in permutations(CARDS, 2) if deal[1 - player] == card]
        return sum(worth(Hand(stakes, deal), plans, player) for deal in deals) / Fraction(6)

    def best(card: int) -> tuple[Fraction, Fraction, Fraction]:
        """Where it makes no difference, only the King is bold."""
        choices = [Fraction(card == KING), Fraction(card != KING)]
        tried = [(outcome(card, bet, call), bet, call) for bet, call in product(choices, repeat=2)]
        return min(tried, key=lambda attempt: attempt[0])

    gains, bets, calls = zip(*map(best, CARDS), strict=True)
    return Plan(bets, calls), sum(gains, Fraction(0))


def beliefs(hand: Hand, player: int, rival: Plan) -> dict[int, Fraction]:
    """The chance of each card that the rival might hold, given the rival's plan and moves so far."""
    weights = {card: Fraction(1) for card in CARDS if card != hand.cards[player]}
    for card, turn in product(weights, range(1 - player, len(hand.said), 2)):
        bold = rival.boldness(Hand(hand.stakes, (card, card), hand.said[:turn]))
        weights[card] *= bold if hand.said[turn] == BOLD else 1 - bold
    total = sum(weights.values())
    if total == 0:
        raise ValueError("Somebody with that plan would never have played like this.")
    return {card: weight / total for card, weight in weights.items()}


def prospects(hand: Hand, rival: Plan) -> dict[int, Fraction]:
    """What each move is worth to the player to move, who sees only their own card and goes on to play well."""
    me = hand.player
    plans = (equilibrium(0, hand.stakes), rival) if me == 0 else (rival, equilibrium(1, hand.stakes))
    worths = dict.fromkeys(hand.moves(), Fraction(0))
    for (card, chance), move in product(beliefs(hand, me, rival).items(), worths):
        cards = (hand.cards[0], card) if me == 0 else (card, hand.cards[1])
        worths[move] += chance * worth(replace(hand, cards=cards).play(move), plans, me)
    return worths
