"""What is true of every page of the built book."""

import gzip
import json
from functools import cache
from random import Random

import pytest
from playwright.sync_api import expect

from boards.codec import dumps
from boards.referee import desk, referee_for
from bookbuild import rehearsal
from bookbuild.markdown.source import boxes
from bookbuild.project import TABLES
from support.book import BLOCKS, LEAVES

PLAYABLE = [leaf for leaf in LEAVES if leaf.blocks]
ASK = "(request) => document.querySelector('script[type=py]').xworker.sync.answer(request)"
COVERED = """[...document.querySelectorAll("[data-move]")].filter((move) => {
  const shape = move.matches(".target") ? move.lastChild : move;
  shape.scrollIntoView({ block: "center" });
  const { x, y, width, height } = shape.getBoundingClientRect();
  return !move.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((move) => `${move.closest("[data-board]").id}: ${move.ariaLabel}`)"""
"""Finds the moves that a finger would miss, because something else lies on top."""


@cache
def wire_size(path):
    return len(gzip.compress((path / "index.html" if path.is_dir() else path).read_bytes(), 6))


def exchanges(source, board):
    """The start of a game, as the page's requests and CPython's replies: help, blind play, then clever play."""
    referee, blind = referee_for(board), rehearsal.blind(Random(7))
    record = referee.step(referee.open(seed=7), ["new"])
    for count in range(12):
        if record.ruled:
            return
        player = blind if count < 4 else rehearsal.clever
        event = [["secret"], ["hint"]][count] if count < 2 else player(referee, record)
        reply = desk.respond(referee, record, event)
        yield json.dumps({"source": source, "record": dumps(record), "event": event}), reply
        record = referee.read(reply["record"])


@pytest.mark.parametrize("leaf", PLAYABLE, ids=lambda leaf: leaf.path)
def test_a_page_is_light_and_its_boards_play_as_in_cpython(visit, site, book, leaf):
    fetched = set()
    page = visit(f"./{leaf.address}", before=lambda context: context.on("request", lambda r: fetched.add(r.url)))
    expect(page.locator('[data-board][data-state="waking"]')).to_have_count(0)
    expect(page.locator('[data-board][data-state="failed"]')).to_have_count(0)
    for _, source, referee in (block for block in BLOCKS if block[0] is leaf):
        for request, reply in exchanges(source, referee.board):
            assert json.loads(page.evaluate(ASK, request)) == reply, request

    assert page.evaluate(COVERED) == []

    paths = [address.removeprefix(book) for address in fetched if address.startswith(book)]
    assert sum(wire_size(site / path) for path in paths if not path.startswith("runtime/")) <= 300_000
    assert 3_000_000 < sum(wire_size(site / path) for path in paths if path.startswith("runtime/")) <= 5_500_000
    tables = [table.stem for table in TABLES.glob("*.bin") if any(path.endswith(f"/{table.name}") for path in paths)]
    assert [game for game in tables if game not in leaf.path] == []
    page.evaluate("document.querySelectorAll('details').forEach((box) => box.open = true)")
    assert page.evaluate("document.fonts.ready.then(() => document.documentElement.scrollWidth)") == 360


def test_no_check_reaches_a_page_and_no_answer_reaches_search(site):
    index = json.loads((site / "search/search_index.json").read_text(encoding="utf-8"))
    tested = 0
    for leaf in PLAYABLE:
        assert "<!--" not in (site / leaf.address / "index.html").read_text(encoding="utf-8")
        found = " ".join(doc["text"] for doc in index["docs"] if doc["location"].startswith(leaf.address))
        for box in (box for box in boxes(leaf.text) if box.kind in ("hint", "answer")):
            opening = " ".join(box.body.split()[:7])
            if " ".join(leaf.text.split()).count(opening) == 1:
                assert opening not in " ".join(found.split())
                tested += 1
    assert tested
