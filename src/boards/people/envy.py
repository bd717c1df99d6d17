"""Two puzzles about envy: cause it and cure it, and then lead three people through Selfridge-Conway."""

from dataclasses import dataclass, replace
from itertools import combinations, pairwise
from random import Random
from typing import ClassVar

from htpy import Node

from boards.actions import act, action
from boards.board import Advice, Verdict
from boards.kit import svg
from boards.kit.controls import drawn_button, slider, strip
from boards.kit.paint import SECRET
from boards.kit.words import number
from boards.people import cookie
from boards.people.cast import ADA, BO, CY
from boards.people.cookie import HOURS, Opinion, bake
from boards.puzzle import Puzzle
from boards.scene import Scene
from engines.fair_division import TRIMMER, Piece, Plate, Sharing, Taste, envies, selfridge_conway, short_changed

TRIO = (ADA, BO, CY)
NAMES = [who.name for who in TRIO]
Cuts = tuple[int, int]


def plates_of(cuts: Cuts) -> list[Plate]:
    return [[piece] for piece in pairwise((0, *sorted(cuts), HOURS))]


@dataclass(frozen=True)
class Party:
    tastes: tuple[Taste, ...]
    cuts: Cuts = (1, 11)
    served: int = 0
    """How many tasks are done: first cause envy, and then mend it."""
    spoilt: bool = False

    def does(self, cuts: Cuts, task: int) -> bool:
        plates = plates_of(cuts)
        return not short_changed(self.tastes, plates) and bool(envies(self.tastes, plates)) == (task == 0)

    def answers(self, task: int) -> list[Cuts]:
        return [cuts for cuts in combinations(range(1, HOURS), 2) if self.does(cuts, task)]


@dataclass(frozen=True, kw_only=True)
class MakeAndMend(Puzzle[Party]):
    submit: ClassVar[None] = None

    def deal(self, rng: Random, step: int) -> Party:
        while True:
            party = Party(bake(rng, 3))
            if 1 <= len(party.answers(0)) <= 3 and party.answers(1):
                return party

    def prompt(self, party: Party) -> str:
        return "Now mend it: no envy at all." if party.served else "Give each 8 or more, with envy."

    def news(self, party: Party) -> str:
        if party.served:
            return "Everyone had a third, and there was still a sulk. Move the knives until nobody wants to swap."
        return "Drag the knives. Each row shows what one person thinks of all three pieces."

    def hints(self, party: Party) -> tuple[str, str]:
        if party.served:
            return "Read along each row.", "In every row, the person’s own piece must be the biggest, or tie for it."
        return (
            "Set the first knife where Ada has only just enough. Then try the second.",
            "Give somebody barely 8, and make the other two pieces look very unequal to them.",
        )

    def secret(self, party: Party) -> str:
        return "A dashed box is a piece that somebody would rather have than their own."

    @action
    def slide(self, party: Party, knife: int, hour: int) -> Party:
        if knife not in (0, 1) or not 0 < hour < HOURS:
            raise ValueError("A knife goes on one of the hours from 1 to 11.")
        return replace(party, cuts=(party.cuts[0], hour) if knife else (hour, party.cuts[1]))

    @action
    def turn(self, party: Party, x: float, y: float) -> Party:
        time = cookie.time_at(x, y)
        nearer = min((0, 1), key=lambda knife: abs(party.cuts[knife] - time))
        return self.slide(party, nearer, min(max(round(time), 1), HOURS - 1))

    @action
    def serve(self, party: Party) -> Party:
        done = party.does(party.cuts, party.served)
        return replace(party, served=party.served + done, spoilt=not done)

    def finished(self, party: Party) -> bool:
        return party.spoilt or party.served == 2

    def advise(self, party: Party) -> Advice:
        if party.does(party.cuts, party.served):
            return Advice("That does it. Serve them.", act(self.serve))
        goal = party.answers(party.served)[0]
        knife = int(party.cuts[0] == goal[0])
        return Advice(f"Put the knives at {goal[0]} and {goal[1]} o’clock.", act(self.slide, knife, goal[knife]))

    def mark(self, party: Party) -> Verdict:
        plates = plates_of(party.cuts)
        if not party.spoilt:
            return Verdict(True, "Each of them thinks that no piece beats their own. Peace at last.")
        for who in short_changed(party.tastes, plates):
            return Verdict(False, f"{NAMES[who]} got only {party.tastes[who].worth(*plates[who])}. A third is 8.")
        for who, other in envies(party.tastes, plates):
            return Verdict(False, f"Each has a third, but {NAMES[who]} still wants {NAMES[other]}’s piece.")
        return Verdict(False, "Too kind! Nobody wants to swap. Save that one for later, and cause some envy first.")

    def picture(self, party: Party, scene: Scene) -> Node:
        plates = plates_of(party.cuts)
        rows = [Opinion(who, taste, i) for i, (who, taste) in enumerate(zip(TRIO, party.tastes, strict=True))]
        sulking = scene.secret or scene.ruled or party.served > 0
        names = [f"{name}’s" for name in NAMES]
        return [
            svg.canvas(
                cookie.height(3),
                f"A cookie, cut at {party.cuts[0]} and {party.cuts[1]} o’clock. {cookie.in_words(rows, names, plates)}",
                cookie.cookie(party.tastes[0].toppings),
                [cookie.tag(plate[0], "", who) for plate, who in zip(plates, TRIO, strict=True)],
                [cookie.knife(hour, scene.key("knife", i)) for i, hour in enumerate(party.cuts)],
                cookie.opinions(rows, names, plates, envy=sulking),
                cookie.grip(scene.drag(self.turn)),
                drawn_button(286, 177, 60, "Serve", scene.tap(self.serve, label="Serve")),
            ),
            strip(
                [
                    slider("", hour, range(1, HOURS), scene.field(self.slide, i, label=f"Knife {i + 1}"))
                    for i, hour in enumerate(party.cuts)
                ],
            ),
        ]


@dataclass(frozen=True)
class Ceremony:
    """Step 0 is the trim. Steps 1 to 3 hand out the pieces, and steps 4 to 6 the crumbs."""

    tastes: tuple[Taste, ...]
    step: int = 0

    @property
    def sharing(self) -> Sharing:
        return selfridge_conway(self.tastes)

    @property
    def picks(self) -> tuple[tuple[int, int], ...]:
        sharing = self.sharing
        return (TRIMMER, sharing.trimmed), *sharing.piece_picks, *sharing.crumb_picks

    @property
    def on_show(self) -> tuple[Piece, ...]:
        sharing = self.sharing
        return sharing.thirds if self.step == 0 else sharing.pieces if self.step < 4 else sharing.crumbs

    @property
    def labels(self) -> str:
        return "ABC" if self.step < 4 else "xyz"

    @property
    def owners(self) -> dict[int, int]:
        """Who has taken which of the pieces on show."""
        return {index: who for who, index in self.picks[1 if self.step < 4 else 4 : self.step]}

    def has_no_ties(self) -> bool:
        for step in (0, 1, 4, 5):
            moment = replace(self, step=step)
            worths = map(self.tastes[self.picks[step][0]].worth, moment.on_show)
            if len(set(worths)) < 3:
                return False
        return True


@dataclass(frozen=True, kw_only=True)
class NoEnvy(Puzzle[Ceremony]):
    submit: ClassVar[None] = None

    def deal(self, rng: Random, step: int) -> Ceremony:
        while True:
            ceremony = Ceremony(bake(rng, 3))
            crumbs = ceremony.sharing.crumbs
            if crumbs[2][1] - crumbs[0][0] >= 2 and ceremony.has_no_ties():
                return ceremony

    def prompt(self, now: Ceremony) -> str:
        name = NAMES[now.picks[min(now.step, 6)][0]]
        return f"Tap the {'piece' if now.step < 4 else 'crumb'} that {name} {'takes' if now.step else 'trims'}."

    def news(self, now: Ceremony) -> str:
        holder, _, divider = (NAMES[who] for who, _ in now.sharing.crumb_picks)
        trimmed = "ABC"[now.sharing.trimmed]
        return (
            "Ada has cut three pieces that she thinks are equal. Bo will trim his best until it ties with his second.",
            f"Bo has trimmed {trimmed}, and the trimmings are put aside. Cy chooses first.",
            "Bo is next. He must take the trimmed piece if it is still there.",
            "Ada has no choice. But look at what she thinks of the one that is left.",
            f"{holder} has the trimmed piece. So {divider} cuts the trimmings in three, and {holder} picks first.",
            "Ada picks second.",
            f"{divider} picks last, and does not mind at all.",
        )[min(now.step, 6)]

    def hints(self, now: Ceremony) -> tuple[str, str]:
        name = NAMES[now.picks[now.step][0]]
        return f"Only {name}’s opinion counts just now.", f"Read along {name}’s row. Find the best one still free."

    @action
    def pick(self, now: Ceremony, index: int) -> Ceremony:
        who, right = now.picks[now.step]
        if index not in range(3) or index in now.owners:
            raise ValueError("Choose one that is still on the table.")
        if index != right:
            chosen, best = (now.tastes[who].worth(now.on_show[i]) for i in (index, right))
            if chosen == best:
                raise ValueError("Bo likes those two equally, but the rule says that he must take the trimmed one.")
            raise ValueError(f"That is worth {number(chosen)} to {NAMES[who]}, who can do better.")
        return replace(now, step=now.step + 1)

    def advise(self, now: Ceremony) -> Advice:
        who, index = now.picks[now.step]
        return Advice(f"{NAMES[who]} goes for {now.labels[index]}.", act(self.pick, index))

    def finished(self, now: Ceremony) -> bool:
        return now.step == len(now.picks)

    def mark(self, now: Ceremony) -> Verdict:
        return Verdict(True, "Here are the three full plates. In every row, no plate beats the person’s own.")

    def picture(self, now: Ceremony, scene: Scene) -> Node:
        sharing, done, owners = now.sharing, self.finished(now), now.owners
        tags = [
            cookie.tag(piece, now.labels[i], TRIO[owners[i]] if i in owners else None)
            for i, piece in enumerate(now.on_show)
        ]
        if now.step >= 4:
            tags += [cookie.tag(sharing.pieces[index], "", TRIO[who]) for who, index in sharing.piece_picks]
        elif now.step:
            tags.append(cookie.shade((sharing.crumbs[0][0], sharing.crumbs[2][1]), "#2a2540aa"))
        held = {who: index for index, who in owners.items()}
        rows = [Opinion(who, now.tastes[i], i if done else held.get(i)) for i, who in enumerate(TRIO)]
        plates = sharing.plates if done else [[piece] for piece in now.on_show]
        targets = []
        for index in sorted({0, 1, 2} - owners.keys()):
            left, width = cookie.column(index, 3)
            offer = scene.tap(self.pick, index, label=f"Piece {now.labels[index]}")
            outline = svg.rect(left - 1, cookie.TOP - 3, width + 2, 25 + 3 * cookie.ROW, "transparent", 9)
            on_cookie = cookie.shade(now.on_show[index], "transparent", {"data-send": offer.get("data-send")})
            targets.append([now.step < 4 and on_cookie, svg.target(offer, outline)])
        turn = cookie.TOP + 22 + cookie.ROW * now.picks[min(now.step, 6)][0]
        return svg.canvas(
            cookie.height(3),
            f"A cookie being shared by three, at step {now.step + 1}",
            cookie.cookie(now.tastes[0].toppings),
            tags,
            cookie.opinions(rows, [f"{name}’s" for name in NAMES] if done else list(now.labels), plates, envy=done),
            not done and svg.rect(2, turn, 148, 28, radius=8, stroke=SECRET, stroke_width=2),
            targets,
        )
