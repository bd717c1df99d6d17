"""Every voting rule for two voters and three candidates that has Arrow's agreement and independence.

When the voters agree about a pair, the result agrees too. So all that a rule has to do is settle the six *quarrels*.
In the quarrel "AB", the first voter puts A above B, and the second puts B above A.
"""

from collections.abc import Mapping
from itertools import permutations, product

from engines.voting import rankings

FIRST, LEVEL, SECOND = 1, 0, -1
"""How a quarrel can be settled: the first voter's way, as a tie, or the second voter's way."""

Rulebook = Mapping[str, int]
"""How each quarrel is settled. Some may still be missing."""
Election = tuple[str, str]

QUARRELS = [x + y for x, y in permutations("ABC", 2)]
ELECTIONS: list[Election] = list(product(rankings("ABC"), rankings("ABC")))
ROUND = ("AB", "BC", "CA")


def compare(rulebook: Rulebook, election: Election, pair: str) -> int | None:
    """For the pair XY: 1 if the result puts X above Y, -1 if below, 0 if level, and `None` if the rule does not say.

    >>> [compare({"AB": SECOND}, ("ABC", "BCA"), pair) for pair in ("AB", "BA", "BC", "CA")]
    [-1, 1, 1, None]
    """
    first, second = election
    x, y = pair[0], pair[1]
    if first.index(x) > first.index(y):
        backwards = compare(rulebook, election, y + x)
        return None if backwards is None else -backwards
    return 1 if second.index(x) < second.index(y) else rulebook.get(pair)


def gives_ranking(rulebook: Rulebook, election: Election) -> bool | None:
    """Is the result a ranking, with ties allowed? `None` if it hangs on a quarrel that is not settled.

    A walk from A to B to C and back to A must go both up and down, or else stay level.
    """
    steps = {compare(rulebook, election, pair) for pair in ROUND}
    return None if None in steps else (1 in steps) == (-1 in steps)


def circles(rulebook: Rulebook) -> list[Election]:
    """The elections whose result goes round in a circle.

    >>> circles({"AB": FIRST, "AC": SECOND})
    [('ABC', 'BCA')]
    """
    return [election for election in ELECTIONS if gives_ranking(rulebook, election) is False]


def quarrels_in(election: Election) -> list[str]:
    """
    >>> quarrels_in(("ABC", "BCA"))
    ['AB', 'AC']
    """
    return [quarrel for quarrel in QUARRELS if compare({quarrel: LEVEL}, election, quarrel) == LEVEL]


def sound_rulebooks() -> list[Rulebook]:
    """Try every complete rulebook, and keep those that never make a circle."""
    ways = product((FIRST, LEVEL, SECOND), repeat=len(QUARRELS))
    return [rulebook for way in ways if not circles(rulebook := dict(zip(QUARRELS, way, strict=True)))]
