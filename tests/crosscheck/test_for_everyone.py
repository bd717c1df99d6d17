"""Every page, with every box open: WCAG 2.2 AA by axe-core in both themes, and awkward screens."""

from itertools import islice

import pytest

from boards.referee import desk
from bookbuild import rehearsal
from bookbuild.driver import PHONE
from bookbuild.project import DOCS, PACKAGES
from bookbuild.reference import FOLDER, engines
from support.book import BLOCKS, LEAVES, is_played_by_hand

ADDRESSES = [
    *(leaf.address for leaf in LEAVES),
    *(f"lab/notebooks/{path.stem}/" for path in sorted(DOCS.glob("lab/notebooks/*.py"))),
    *(f"{FOLDER}/{path.stem}/" for path in engines()),
    "404.html",
]
SCREENS = {"narrow": (320, 568, 100), "landscape": (740, 360, 100), "large text": (360, 740, 200)}
"""Width, height, and the size of text as a percentage."""

AXE = """async (within) => {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await axe.run(within, { runOnly: tags, resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}"""
SPILLING = """() => [...document.querySelectorAll(".masthead *, .md-content *")].filter((part) => {
  if (part.matches("svg *, .katex-mathml *, .katex-html > * *")) return false;
  const { left, right, width } = part.getBoundingClientRect();
  if (!width || (left >= -1 && right <= document.documentElement.clientWidth + 1)) return false;
  for (let outer = part.parentElement; outer; outer = outer.parentElement) {
    if (outer !== document.documentElement && getComputedStyle(outer).overflowX === "auto") return false;
  }
  return part.checkVisibility();
}).map((part) => `${part.closest("[id]")?.id}: ${part.outerHTML.slice(0, 80)}`)"""
"""Whatever sticks out of the screen, unless it is in a box that scrolls."""
SHOW = """([id, html]) => {
  const board = document.getElementById(id);
  [board.querySelector(".board-face").innerHTML, board.dataset.state] = [html, "ready"];
}"""


def later_pictures(address):
    """Each board on the page at the end of a game. Drawing them here spares the page from starting Python."""
    for leaf, _, referee in BLOCKS:
        if leaf.address == address and is_played_by_hand(referee):
            *_, last = islice(rehearsal.attempt(referee, referee.open(1), rehearsal.clever), 400)
            yield [referee.board.id, desk.show(referee, last)["frames"][-1]]


def troubles(page, within):
    found = []
    for theme in ("dark", "light"):
        page.emulate_media(color_scheme=theme)
        found += [f"{theme}: {trouble}" for trouble in page.evaluate(AXE, within)]
    for name, (width, height, text) in SCREENS.items():
        page.set_viewport_size({"width": width, "height": height})
        page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 16 * text // 100}})
        assert page.evaluate("getComputedStyle(document.documentElement).fontSize") == f"{text // 5}px"
        found += [f"{name}: {trouble}" for trouble in page.evaluate(SPILLING)[:4]]
        if page.evaluate("document.documentElement.scrollWidth") > width:
            found.append(f"{name}: the page scrolls sideways")
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    return found


@pytest.mark.parametrize("address", ADDRESSES, ids=lambda address: address or "home")
def test_a_page_suits_everyone(visit, address):
    page = visit(f"./{address}", PHONE, before=lambda context: context.route("**/runtime/**", lambda route: None))
    page.add_script_tag(path=PACKAGES / "axe-core/axe.min.js")
    page.evaluate("document.querySelectorAll('details').forEach((box) => box.open = true)")
    page.evaluate("document.fonts.ready.then(() => {})")
    found = troubles(page, "html")
    if pictures := list(later_pictures(address)):
        for picture in pictures:
            page.evaluate(SHOW, picture)
        found += troubles(page, "[data-board]")
    assert not found, "\n".join(found)
