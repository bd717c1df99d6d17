"""The stored opening book for 5 by 5 Hex."""

from random import Random

from engines import hex_book
from engines.hex_bits import grid
from engines.hex_plans import Planner

BOARD = grid(5, 5)


def stones(opening):
    return tuple(BOARD.pack(divmod(cell, 5) for cell in cells) for cells in opening)


def mirrored(cells):
    return [cell % 5 * 5 + cell // 5 for cell in cells]


def test_every_verdict_follows_from_those_one_move_later():
    """Each position was proved separately, so nothing but being right makes them fit together."""
    for mine, theirs in hex_book.openings(depth=hex_book.DEPTH - 1):
        moves = set(range(25)) - {*mine, *theirs}
        replies = [hex_book.wins(mirrored(theirs), mirrored([*mine, move])) for move in moves]
        assert hex_book.wins(mine, theirs) == (not all(replies))


def test_a_new_planner_proves_a_sample_again():
    for opening in Random(1).sample(list(hex_book.openings()), 300):
        assert hex_book.wins(*opening) == Planner(5).prove(stones(opening), 0)[0]
