"""Find a false ballot that gets a better result than the true one."""

from dataclasses import dataclass, replace
from random import Random
from typing import ClassVar

from htpy import Node

from boards.actions import act, action
from boards.board import Advice, Verdict
from boards.kit import svg
from boards.kit.paint import SOFT
from boards.people import pets
from boards.people.pets import METHODS, NAMES, Pile, named, result
from boards.puzzle import Puzzle
from boards.scene import Attributes, Scene
from engines.voting import Ballots, borda_points, first_choices, gathered, rankings
from engines.voting_tricks import paying_lies, pays

ELECTIONS = (
    (
        "Plurality",
        [
            {"ABCD": 4, "DCBA": 5, "DCAB": 6, "BDAC": 8},
            {"ABCD": 2, "DCAB": 3, "DBAC": 5, "CADB": 7},
            {"ABCD": 2, "ABDC": 5, "CBDA": 7, "DCBA": 8},
            {"ABCD": 2, "ABDC": 4, "BDCA": 6, "CDAB": 7},
            {"ABCD": 2, "CBDA": 3, "CBAD": 6, "BDAC": 8},
        ],
    ),
    (
        "Borda",
        [
            {"ABCD": 4, "CADB": 5, "DCAB": 6, "DACB": 7},
            {"ABCD": 2, "CBDA": 3, "BCAD": 5, "ACBD": 7},
            {"ABCD": 2, "CABD": 4, "BDCA": 5, "CBDA": 7},
            {"ABCD": 3, "BADC": 4, "BCAD": 5, "CDAB": 8},
            {"ABCD": 2, "DABC": 3, "BCAD": 6, "CDBA": 7},
        ],
    ),
    (
        "Runoff",
        [
            {"ABCD": 7, "CDAB": 5, "DABC": 2, "DCAB": 4},
            {"ABCD": 6, "CDBA": 2, "DCAB": 8, "CBDA": 3},
            {"ABCD": 2, "DACB": 5, "BACD": 4, "CDBA": 3},
            {"ABCD": 8, "DBCA": 7, "CDBA": 6, "BCAD": 2},
            {"ABCD": 8, "BCAD": 4, "DCAB": 7, "CDAB": 6},
        ],
    ),
    (
        "Instant runoff",
        [
            {"ABCD": 7, "DACB": 8, "BACD": 2, "CDBA": 6},
            {"ABCD": 8, "ABDC": 2, "CDBA": 4, "DABC": 7},
            {"ABCD": 4, "DCBA": 6, "ACDB": 3, "CBDA": 2},
            {"ABCD": 8, "CDAB": 5, "DCBA": 6, "DABC": 3},
            {"ABCD": 5, "BACD": 2, "DABC": 8, "CDBA": 4},
        ],
    ),
    (
        "Borda",
        [
            {"ABCD": 7, "DCBA": 6, "CDAB": 4, "DBAC": 5},
            {"ABCD": 6, "CDAB": 8, "DABC": 5, "DCBA": 7},
            {"ABCD": 6, "ADCB": 2, "BDAC": 7, "BACD": 5},
            {"ABCD": 8, "BDCA": 4, "CABD": 2, "BCDA": 3},
            {"ABCD": 5, "DCAB": 6, "BDCA": 3, "BACD": 8},
        ],
    ),
)
"""For each step of the star, elections in which the first pile has a few lies that win outright, and (after the first
step) none that is only one tap away. Under instant runoff, only one random election in hundreds is like that, and each
takes 25 counts to try. That is too slow while the reader waits, so a deal picks one of these and shuffles the pets."""
RULES = {
    "Plurality": "Only first choices count.",
    "Borda": "Places score 3, 2, 1 and 0.",
    "Runoff": "The top two meet in a final.",
    "Instant runoff": "Whoever is last drops out.",
}


@dataclass(frozen=True)
class Plot:
    method: str
    others: tuple[Pile, ...]
    truth: Pile
    written: str

    def ballots(self, ranking: str) -> Ballots:
        return gathered([*self.others, (ranking, self.truth.voters)])

    def winners(self, ranking: str) -> set[str]:
        return METHODS[self.method](self.ballots(ranking))

    @property
    def lies(self) -> list[str]:
        return paying_lies(METHODS[self.method], self.ballots(self.truth.ranking), *self.truth)


@dataclass(frozen=True, kw_only=True)
class FindTheLie(Puzzle[Plot]):
    submit: ClassVar[str] = "Hand it in"

    def deal(self, rng: Random, step: int) -> Plot:
        method, elections = ELECTIONS[step % len(ELECTIONS)]
        disguise = str.maketrans("ABCD", rng.choice(rankings("ABCD")))
        truth, *others = (Pile(ranking.translate(disguise), n) for ranking, n in rng.choice(elections).items())
        return Plot(method, tuple(rng.sample(others, len(others))), truth, truth.ranking)

    def prompt(self, plot: Plot) -> str:
        return f"{plot.method}: find a lie that pays."

    def news(self, plot: Plot) -> str:
        winner = named(plot.winners(plot.truth.ranking))
        return f"{RULES[plot.method]} If you are honest, {winner} wins. Tap pets on your ballot to move them up."

    def hints(self, plot: Plot) -> tuple[str, str]:
        ideas = {
            "Plurality": "Your favourite has no hope. Back somebody who has.",
            "Borda": "Put the pet that you want at the top, and bury its closest rival at the bottom.",
        }
        hope = named(plot.winners(plot.lies[0]))
        return f"You could get {hope}.", ideas.get(plot.method, "Your first choice can change who reaches the final.")

    def secret(self, plot: Plot) -> str:
        ballots = plot.ballots(plot.written)
        by_points = plot.method == "Borda"
        scores = borda_points(ballots) if by_points else first_choices(ballots, "ABCD")
        counted = ", ".join(f"{NAMES[name]} {score}" for name, score in scores.items())
        return f"{'Points' if by_points else 'First choices'}, with the ballot that you have written: {counted}."

    @action
    def lift(self, plot: Plot, place: int) -> Plot:
        return replace(plot, written=pets.raised(plot.written, place))

    def advise(self, plot: Plot) -> Advice | None:
        lies = plot.lies
        if plot.written in lies:
            return None
        order = [lies[0].index(name) for name in plot.written]
        place = next(place for place in range(1, len(order)) if order[place] < order[place - 1])
        return Advice(f"Write {', '.join(NAMES[name] for name in lies[0])}.", act(self.lift, place))

    def mark(self, plot: Plot) -> Verdict:
        truth = plot.truth.ranking
        if plot.written == truth:
            raise ValueError("That is the truth! Tap a pet on your ballot to move it up.")
        honest, rigged = plot.winners(truth), plot.winners(plot.written)
        if pays(truth, honest, rigged):
            return Verdict(True, f"{result(rigged)}, and you really do prefer that to {named(honest)}. Shameless.")
        if rigged == honest:
            return Verdict(False, f"{result(rigged)} anyway. You fibbed for nothing.")
        if len(rigged) > 1:
            return Verdict(False, f"{result(rigged)}. That could end worse for you than {named(honest)}.")
        return Verdict(False, f"{result(rigged)}. Oops: you liked {named(honest)} better.")

    def picture(self, plot: Plot, scene: Scene) -> Node:
        def tap(place: int) -> Attributes:
            return scene.tap(self.lift, place, label=f"Move {NAMES[plot.written[place]]} up")

        written = Pile(plot.written, plot.truth.voters)
        verdicts = {"If you are honest": plot.winners(plot.truth.ranking)}
        return svg.canvas(
            290,
            f"Others: {pets.described(plot.others)}. You: {pets.described([plot.truth])}",
            [
                svg.text(x, 12, words, 12, SOFT)
                for x, words in ((82, "The others"), (210, "You think"), (282, "You write"))
            ],
            svg.at(
                0,
                20,
                [pets.ballot(30 + 52 * i, pile, pitch=44) for i, pile in enumerate(plot.others)],
                svg.group(pets.ballot(210, plot.truth, pitch=44), opacity=0.85),
                svg.arrow((238, 114), (254, 114), SOFT),
                pets.ballot(282, written, pitch=44, mine=True, tap=tap),
            ),
            pets.rosettes(236, {**verdicts, "If you lie": plot.winners(plot.written) if scene.ruled else None}),
        )
