"""The pond's formulas, against running it and against trying everything."""

from fractions import Fraction
from itertools import product

import pytest

from engines.commons import CATCHES, Fishing, Pond, Rules, best_nets, best_plan, hauls, selfish_nets, steady_catch


def lasts(pond, catch):
    fish = pond.room
    for _ in range(pond.room + 1):
        if fish < catch:
            return False
        fish = pond.after(fish, catch)
    return True


@pytest.mark.parametrize(("room", "slowness"), [(100, 100), (40, 60), (60, 120), (120, 180), (7, 7), (4, 4), (0, 1)])
def test_the_largest_catch_is_the_largest_that_lasts(room, slowness):
    pond = Pond(room, slowness)
    assert pond.largest_catch == max(catch for catch in range(room + 1) if lasts(pond, catch))


def test_an_empty_pond_stays_empty_and_gives_nothing():
    assert (Pond().after(0, 0), hauls(0, (6, 6)), hauls(5, (0, 0))) == (0, (0, 0), (0, 0))


def test_the_best_plan_against_every_plan():
    def total(catches):
        game = Fishing(seasons_left=4, fish=60)
        for catch in catches:
            game = game if game.over else game.play(catch)
        return game.landed[0]

    most, catches = best_plan(Fishing(seasons_left=4, fish=60))
    assert most == total(catches) == max(map(total, product(CATCHES, repeat=4)))


@pytest.mark.parametrize("boats", [1, 3, 4, 9, 19])
def test_selfish_nets_are_an_equilibrium_with_the_proved_waste(boats):
    each = int(selfish_nets(boats))
    assert best_nets((boats - 1) * each) == [each]
    assert 1 - steady_catch(boats * each, 0) / 25 == Fraction(boats - 1, boats + 1) ** 2


@pytest.mark.parametrize(("quota", "sixths"), list(product((0, 6, 14), range(1, 7))))
def test_the_smallest_fine_against_trying_each(quota, sixths):
    holds, watch = (7, 9, 14), Fraction(sixths, 6)
    first = next(fine for fine in range(99) if max(map(Rules(quota, watch, fine).catch, holds)) <= quota)
    assert Rules(quota, watch, 0).smallest_fine(holds) == first


def test_no_fine_works_without_a_warden():
    with pytest.raises(ValueError, match="watching"):
        Rules(6, Fraction(0), 0).smallest_fine([7])


@pytest.mark.parametrize("catch", range(40))
def test_the_fate_of_a_pond_is_its_highest_balance(catch):
    balances = [left + catch for left in range(101 - catch) if left * (100 - left) // 100 == catch]
    assert Pond().fate(catch)[0] == max(balances, default=0)


def test_a_watch_of_one_in_six_needs_a_fine_of_six_for_each_fish_over_the_quota():
    rules = Rules(quota=6, watch=Fraction(1, 6), fine=0)
    assert [rules.smallest_fine([5, hold]) for hold in (5, 6, 7, 8)] == [0, 0, 6, 12]
