"""Every board is finished, and every star is won, through the page and by keyboard alone."""

import pytest
from playwright.sync_api import expect

from bookbuild.driver import LiveBoard
from support.book import BLOCKS, LEAVES, is_played_by_hand, programs
from support.pages import stored_stars, win, win_star

TAKE_FOCUS = """(target) => {
  target.focus();
  return target === document.activeElement && target.tabIndex >= 0;
}"""


class KeyedBoard(LiveBoard):
    """Uses only what Tab can reach, and presses real keys. The focus must never fall out of the board."""

    def key(self, name):
        self.page.keyboard.press(name)
        self.settle()
        assert self.board.evaluate("(board) => board.contains(document.activeElement)"), f"{self.id} lost the focus"

    def tap(self, target):
        assert target.evaluate(TAKE_FOCUS), f"{self.id}: Tab cannot reach {target}"
        self.key("Enter")

    def fill(self, field, text):
        assert field.evaluate(TAKE_FOCUS), f"{self.id}: Tab cannot reach {field}"
        if field.get_attribute("type") != "range":
            self.page.keyboard.press("ControlOrMeta+A")
            self.page.keyboard.type(text)
            return self.key("Enter")
        steps = (int(text) - int(field.input_value())) // int(field.get_attribute("step"))
        *early, last = ["ArrowRight" if steps > 0 else "ArrowLeft"] * abs(steps) or ["ArrowRight", "ArrowLeft"]
        for name in early:
            self.page.keyboard.press(name)
        return self.key(last)


def enter_program(page, board):
    cell = page.locator(f'[data-cell="for-{board.id}"]')
    cell.get_by_role("button", name="Edit").press("Enter")
    cell.locator(".cm-content").fill(programs(board.id)[1])
    cell.get_by_role("button", name="Run").press("Enter")
    expect(page.locator(f"#{board.id}")).to_have_attribute("data-state", "over", timeout=60_000)


@pytest.mark.parametrize("leaf", [leaf for leaf in LEAVES if leaf.blocks], ids=lambda leaf: leaf.path)
def test_a_page_is_played_to_the_end(visit, leaf):
    page, referees = visit(f"./{leaf.address}"), [referee for owner, _, referee in BLOCKS if owner is leaf]
    for referee in referees:
        if not is_played_by_hand(referee):
            enter_program(page, referee.board)
        elif referee.board.star:
            win_star(KeyedBoard(page, referee.board.id))
        else:
            assert win(KeyedBoard(page, referee.board.id)).ruled
    if stars := {referee.board.star.id for referee in referees if referee.board.star}:
        assert stored_stars(page) == stars
