"""The penalty square, the hunter of patterns, and uneven stakes."""

from fractions import Fraction
from itertools import product

from engines.equilibria import equilibria
from engines.mixing import in_ratio
from engines.patterns import habit
from engines.penalties import PROFESSIONALS, Shootout
from engines.rock_paper_scissors import for_stakes


def test_the_green_part_of_the_square_is_the_chance_of_a_goal():
    shootout = Shootout(PROFESSIONALS, in_ratio((1, 3)), in_ratio((1, 1)))
    points = [((x + 0.5) / 200, (y + 0.5) / 4) for x in range(200) for y in range(4)]
    goals = sum(shootout.kick(*point)[1] for point in points)
    assert Fraction(goals, len(points)) == shootout.chance() == Fraction(58 + 95 + 3 * 93 + 3 * 70, 800)


def test_short_patterns_are_soon_caught_every_time():
    for pattern in ([0], [0, 1], [0, 0, 1], [0, 0, 1, 1]):
        coins = pattern * 20
        assert all(habit(coins[:i]).favourite == coins[i] for i in range(8, 20))


def test_no_habit_helps_against_a_real_coin():
    guesses = [(habit(coins[:-1]), coins[-1]) for coins in product((0, 1), repeat=8)]
    right = [found.favourite == last for found, last in guesses if found]
    assert 2 * sum(right) == len(right) > 0


def test_each_throw_is_mixed_by_the_stake_of_the_other_two():
    for rock, paper, scissors in product(range(1, 5), repeat=3):
        game, mix = for_stakes(rock, paper, scissors), in_ratio((scissors, rock, paper))
        assert equilibria(game.row_payoffs, game.column_payoffs) == [(mix, mix)]


def test_every_point_of_the_square_is_in_just_one_patch():
    half = (Fraction(1, 2),) * 2
    patches = [Shootout(PROFESSIONALS, half, half).patch(cell) for cell in PROFESSIONALS.cells()]
    for point in product((0, 0.25, 0.5, 0.75), repeat=2):
        assert sum(patch.holds(*point) for patch in patches) == 1
