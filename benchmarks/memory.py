"""Does memory stop growing? One visit goes round the book three times, playing 200 new games on each lap."""

import json
from collections.abc import Iterator
from itertools import count
from random import Random

from playwright.sync_api import Page
from stage import ASK, PLAYABLE, Row, phone, settle_in, turn_to

from boards.referee.desk import referee_of
from boards.trial import Trial
from bookbuild import rehearsal

GAMES_A_BOARD, LONGEST_GAME = 2, 40
WEIGH = "import js, pyodide_js\njs.weight = pyodide_js._module.HEAP8.length\n"
"""Put in front of a board's source, this leaves the size of Python's memory where the worker can be asked for it."""


def play(page: Page, source: str, seed: int) -> None:
    """A freshly dealt game, played blindly so that Robo keeps meeting new positions."""
    referee, player = referee_of(source), rehearsal.blind(Random(seed))
    record = json.loads(page.evaluate(ASK, {"source": source, "seed": seed}))["record"]
    event = ["new"]
    for _ in range(LONGEST_GAME):
        record = json.loads(page.evaluate(ASK, {"source": source, "record": record, "event": event}))["record"]
        if referee.read(record).ruled:
            return
        event = player(referee, referee.read(record))


def megabytes(page: Page, lap: int) -> float:
    """Python's memory and the page's, after a collection of garbage."""
    page.evaluate(ASK, {"source": f"# {lap}\n{WEIGH}{PLAYABLE[0].blocks[0].body}", "seed": 0})
    tools = page.context.new_cdp_session(page)
    tools.send("HeapProfiler.collectGarbage")
    heap = tools.send("Runtime.getHeapUsage")
    return float(page.workers[0].evaluate("weight") + heap["usedSize"] + heap["embedderHeapUsedSize"]) / 1e6


def measure() -> Iterator[Row]:
    sizes, seeds = [], count()
    with phone() as page:
        settle_in(page)
        for lap in range(3):
            for leaf in PLAYABLE[1:]:
                turn_to(page, leaf)
                for source in [block.body for block in leaf.blocks] * GAMES_A_BOARD:
                    if not isinstance(referee_of(source).board, Trial):
                        play(page, source, next(seeds))
            sizes.append(megabytes(page, lap))
    figure = f"{', '.join(f'{size:.1f}' for size in sizes)} MB after each lap of {next(seeds) // 3} games"
    yield "Memory", figure, "under 5% more after the first lap", sizes[-1] < 1.05 * sizes[0]
