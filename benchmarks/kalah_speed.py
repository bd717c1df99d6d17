"""Kalah's solver beside a plain MTD(f) with a table of bounds. Both solve six pits of three stones, from nothing."""

from collections.abc import Callable
from time import process_time

from engines.kalah import Kalah
from engines.kalah_rows import kind_of
from engines.kalah_solver import Solver

GOAL = 3

Pits = tuple[int, ...]
"""My pits, and then theirs."""


def children(pits: Pits, empty_capture: bool) -> list[tuple[bool, int, int, Pits]]:
    """Each move: whether I go again, what I gain, the pit sown, and the pits as their next mover sees them.

    Extra turns come first, then bigger gains, then pits nearer the store. A finished game has no pits.
    """
    store, lap, found = len(pits) // 2, len(pits) + 1, []
    start = [*pits[:store], 0, *pits[store:]]
    for pit in range(store):
        if not pits[pit]:
            continue
        ring, last = start.copy(), pit
        ring[pit] = 0
        for _ in range(pits[pit]):
            last = (last + 1) % lap
            ring[last] += 1
        gain = ring[store]
        if last < store and ring[last] == 1 and (empty_capture or ring[2 * store - last]):
            gain += 1 + ring[2 * store - last]
            ring[last] = ring[2 * store - last] = 0
        mine, theirs = ring[:store], ring[store + 1 :]
        if not any(mine) or not any(theirs):
            found.append((False, gain + sum(mine) - sum(theirs), pit, ()))
        else:
            found.append((last == store, gain, pit, tuple(mine + theirs if last == store else theirs + mine)))
    found.sort(reverse=True)
    return found


def baseline(start: Kalah) -> int:
    bounds: dict[Pits, tuple[int, int]] = {}

    def probe(pits: Pits, stones: int, aim: int) -> int:
        low, high = bounds.get(pits) or (-stones, stones)
        if low >= aim:
            return low
        if high < aim:
            return high
        best = -stones
        for again, worth, _, after in children(pits, start.empty_capture):
            if again:
                worth += probe(after, stones - worth, aim - worth)
            elif after:
                worth -= probe(after, stones - worth, worth - aim + 1)
            if worth >= aim:
                bounds[pits] = worth, high
                return worth
            if worth > best:
                best = worth
        bounds[pits] = low, best
        return best

    low, guess, high = -start.in_play, 0, start.in_play
    while low < high:
        aim = max(guess, low + 1)
        guess = probe(start.mine + start.theirs, start.in_play, aim)
        low, high = (guess, high) if guess >= aim else (low, guess)
    return low


def ours(start: Kalah) -> int:
    """A new solver has empty tables, and a solver never reads the opening book."""
    return Solver(kind_of(start)).margin(start)


def timed(solve: Callable[[Kalah], int], start: Kalah) -> tuple[int, float]:
    began = process_time()
    return solve(start), process_time() - began


def measure() -> list[tuple[str, str, str, bool]]:
    rows = []
    for rule, empty_capture in [("standard capture", False), ("empty capture", True)]:
        start = Kalah.opening(6, 3, empty_capture)
        (margin, fast), (expected, plain) = timed(ours, start), timed(baseline, start)
        if margin != expected:
            raise RuntimeError(f"With {rule}, the solver finds {margin} and the baseline finds {expected}.")
        figure = f"{fast:.1f} s against {plain:.1f} s for plain MTD(f): {plain / fast:.1f} times as fast"
        rows.append((f"Solving Kalah (6,3), {rule}", figure, f"at least {GOAL} times as fast", plain >= GOAL * fast))
    return rows


if __name__ == "__main__":
    for what, figure, goal, met in measure():
        print(f"{what}: {figure}. Goal: {goal}, {'met' if met else 'MISSED'}.")
