"""Best-response dynamics."""

from itertools import pairwise
from random import Random

from engines.grids import COLUMN, ROW, GridGame
from engines.responses import Walk, payoffs_to_raise, walk


def test_each_step_is_a_gain_for_one_mover_and_a_walk_stops_only_at_an_equilibrium():
    for seed in range(200):
        game = GridGame.random(Random(seed), 4, 3, most=5)
        route = walk(game, (seed % 4, seed % 3))
        for before, after in pairwise(map(route.after, range(15))):
            movers = [player for player in (ROW, COLUMN) if before[player] != after[player]]
            assert len(movers) == (before not in game.pure_equilibria())
            assert all(game.payoff(mover, after) > game.payoff(mover, before) for mover in movers)


def test_a_team_with_private_bonuses_always_settles():
    for seed in range(200):
        rng = Random(seed)
        shared, (mine, theirs) = GridGame.random(rng, 4, 4).row_payoffs, GridGame.random(rng, 2, 4).row_payoffs
        game = GridGame.of(
            [[x + mine[r] for x in row] for r, row in enumerate(shared)],
            [[x + theirs[c] for c, x in enumerate(row)] for row in shared],
        )
        assert all(walk(game, cell).settles for cell in game.cells())


def test_raising_the_named_payoffs_fills_the_order():
    for seed in range(80):
        game, wanted = GridGame.random(Random(seed), 3, 3, most=3), seed % 4
        for player, cell in payoffs_to_raise(game, wanted):
            game = game.changed(player, cell, 9)
        assert len(game.pure_equilibria()) == wanted


def test_a_walk_follows_its_lead_in_and_then_goes_round_its_loop():
    lead_in, loop = [(0, 0)], [(0, 1), (1, 1), (1, 2), (0, 2)]
    assert [Walk(lead_in, loop).after(steps) for steps in range(9)] == lead_in + loop * 2


def test_matching_pennies_needs_no_change_to_have_no_pure_equilibrium():
    assert payoffs_to_raise(GridGame.zero_sum([[1, -1], [-1, 1]]), wanted=0) == []
