"""The toolbox's engines, against binomial coefficients, brute force and the pages' proofs."""

from itertools import combinations, permutations, product
from math import comb, prod

import pytest

from engines.dominoes import cover, places
from engines.search import solve
from engines.sliding import SOLVED, distances, inversions, slide
from engines.snapping import Piece, whole_bar
from engines.streets import before_and_after, routes
from support.brute import brute_value


def test_routes_are_binomial_coefficients():
    assert routes(6, 5) == {(x, y): comb(x + y, x) for x in range(7) for y in range(6)}


def test_a_closed_junction_blocks_just_the_routes_through_it():
    walks = [[(word[:i].count(0), word[:i].count(1)) for i in range(8)] for word in product((0, 1), repeat=7)]
    walks = [walk for walk in walks if walk[-1] == (4, 3)]
    for junction in routes(4, 3):
        through = sum(junction in walk for walk in walks)
        assert prod(before_and_after(4, 3, junction)) == through
        assert routes(4, 3, [junction])[4, 3] == len(walks) - through


def test_two_holes_can_be_covered_exactly_when_their_colours_differ():
    board = frozenset(product(range(4), range(6)))
    for holes in combinations(sorted(board), 2):
        laid = cover(board - set(holes))
        assert (laid is not None) == (sum(map(sum, holes)) % 2 == 1)
        if laid:
            assert sorted(square for domino in laid for square in domino) == sorted(board - set(holes))
            assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in laid)


def test_matching_colours_are_not_enough():
    assert cover(frozenset(product(range(4), repeat=2)) - {(0, 1), (1, 0), (2, 2), (3, 3)}) is None


def test_exactly_the_even_arrangements_can_be_solved():
    assert set(distances()) == {tiles for tiles in permutations(range(6)) if len(inversions(tiles)) % 2 == 0}


@pytest.mark.parametrize("size", [(1, 1), (1, 4), (2, 3), (3, 3)])
def test_snapping_agrees_with_brute_force(size):
    known = {}
    brute_value(whole_bar(*size), known)
    assert all(solve(bar).value == value for bar, value in known.items())


def test_impossible_moves_are_refused():
    with pytest.raises(ValueError, match="beside the gap"):
        slide(SOLVED, 1)
    with pytest.raises(ValueError, match="along a groove"):
        whole_bar(2, 2).play((Piece(0, 0, 1, 1), Piece(1, 0, 2, 1)))
    with pytest.raises(ValueError, match="not in this town"):
        before_and_after(2, 2, (3, 0))


def test_a_domino_fits_on_any_two_squares_that_touch():
    squares = sorted(set(product(range(3), range(4))) - {(1, 1)})
    touching = [(a, b) for a, b in combinations(squares, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    assert sorted(places(squares)) == touching


def test_the_solved_tray_needs_no_slides_and_the_hardest_needs_21():
    """21 is the published diameter of the 2 by 3 puzzle (OEIS A151944)."""
    assert (distances()[SOLVED], max(distances().values())) == (0, 21)
