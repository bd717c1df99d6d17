"""Our tree search against OpenSpiel's Python MCTS, on 7 by 7 Hex. Ours only samples: it never calls the solver."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts
from peers_timing import Row, agree, timed

from engines.hex import Hex
from engines.hex_bits import Cell
from engines.hex_sampling import Sampler

SIZE = 7
GAME = pyspiel.load_game("hex", {"board_size": SIZE})
PLAYOUTS = 2000
REPEATS = 5
GAMES = 100
SECONDS_A_MOVE = 0.08


def open_spiel_bot(simulations: int, seed: int) -> mcts.MCTSBot:
    """With the settings of OpenSpiel's own `examples/mcts.py`."""
    luck = np.random.RandomState(seed)
    return mcts.MCTSBot(GAME, 2, simulations, mcts.RandomRolloutEvaluator(1, luck), random_state=luck, solve=True)


def hex_playouts() -> Row:
    """Whole searches of the empty board. In both programs a playout is one trip down the tree and one random game."""
    runs = [
        (
            timed(Sampler(Hex(SIZE), Random(seed)).sample, PLAYOUTS)[0],
            timed(open_spiel_bot(PLAYOUTS, seed).step, GAME.new_initial_state())[0],
        )
        for seed in range(REPEATS)
    ]
    ours, theirs = (PLAYOUTS / median(seconds) for seconds in zip(*runs, strict=True))
    figures = f"{ours:,.0f} against {theirs:,.0f} for OpenSpiel’s Python MCTS: {ours / theirs:.1f} times as many"
    return "Playouts a second, on 7 by 7 Hex", figures, "4 times as many", ours >= 4 * theirs


def hex_wins() -> Row:
    """The two take turns to start. Both programs follow every game, and must agree on when it ends and who won."""
    wins, spent = 0, ([], [])
    for seed in range(GAMES):
        board, state, us = Hex(SIZE), GAME.new_initial_state(), seed % 2
        rng, their_moves = Random(seed), _their_moves(state, seed)
        while not board.over:
            seconds, (row, column) = timed(_our_move, board, rng) if board.player == us else timed(next, their_moves)
            spent[board.player != us].append(seconds)
            board = board.play((row, column))
            state.apply_action(row * SIZE + column)
        agree(state.is_terminal() and tuple(state.returns()) == board.payoffs(), "who won a game of Hex")
        wins += board.winner == us
    ours, theirs = (1000 * median(seconds) for seconds in spent)
    figures = f"{wins} of {GAMES}, taking {ours:.0f} ms a move against {theirs:.0f} ms for OpenSpiel’s Python MCTS"
    return "Wins at equal time, on 7 by 7 Hex", figures, "80 of 100", wins >= 0.8 * GAMES


def _our_move(board: Hex, rng: Random) -> Cell:
    deadline, sampler = process_time() + SECONDS_A_MOVE, Sampler(board, rng)
    while process_time() < deadline:
        sampler.sample(10)
    return sampler.choice()


def _their_moves(state: pyspiel.State, seed: int) -> Iterator[Cell]:
    """The bot has no clock, so it gets as many simulations as fitted into the time on its last move."""
    bot = open_spiel_bot(50, seed)
    seconds, root = timed(bot.mcts_search, state)
    while True:
        bot.max_simulations = max(2, round(root.explore_count * SECONDS_A_MOVE / seconds))
        seconds, root = timed(bot.mcts_search, state)
        yield divmod(root.best_child().action, SIZE)
