from itertools import product

from engines.quarrels import ELECTIONS, FIRST, LEVEL, QUARRELS, ROUND, SECOND, compare, gives_ranking, sound_rulebooks


def test_only_the_two_dictators_survive_as_arrow_says():
    assert sound_rulebooks() == [dict.fromkeys(QUARRELS, FIRST), dict.fromkeys(QUARRELS, SECOND)]


def test_a_dictators_rulebook_copies_their_ballot():
    for (voter, way), election, (x, y) in product(enumerate((FIRST, SECOND)), ELECTIONS, QUARRELS):
        above = election[voter].index(x) < election[voter].index(y)
        assert compare(dict.fromkeys(QUARRELS, way), election, x + y) == (1 if above else -1)


def test_a_result_is_a_ranking_exactly_when_some_scores_would_give_it():
    """Opposite ballots quarrel about every pair, so a rulebook can give them any result at all."""
    scores = product(range(3), repeat=3)
    rankings = {tuple((p > q) - (p < q) for p, q in ((a, b), (b, c), (c, a))) for a, b, c in scores}
    election = ("ABC", "CBA")
    for ways in product((FIRST, LEVEL, SECOND), repeat=3):
        rulebook = dict(zip(("AB", "BC", "AC"), ways, strict=True))
        result = tuple(compare(rulebook, election, pair) for pair in ROUND)
        assert gives_ranking(rulebook, election) == (result in rankings)
