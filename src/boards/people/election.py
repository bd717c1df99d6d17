"""Two things to bet on: one election counted five ways, and how often a majority goes round in a circle."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import ClassVar, NamedTuple

from htpy import Node

from boards.actions import setting
from boards.kit import svg
from boards.kit.charts import Chart, Trace
from boards.kit.controls import labelled, note, stepper, text_box
from boards.kit.paint import BAD, BLUE, SOFT
from boards.kit.words import count, percent
from boards.people import pets
from boards.people.pets import METHODS, NAMES, Pile, named, result
from boards.scene import Attributes, Scene
from boards.simulation import Question, Simulation
from engines import voting
from engines.voting import Ballots, candidates, first_choices, gathered
from engines.voting_tricks import chance_of_no_winner

MOST_VOTERS = 9999


class Count(NamedTuple):
    """One moment of election night."""

    words: str
    scores: dict[str, int]
    running: str | None
    decided: int
    """How many of the methods have finished."""


def counts(ballots: Ballots) -> Iterator[Count]:
    everybody = candidates(ballots)
    said = {method: result(count_by(ballots)) for method, count_by in METHODS.items()}
    yield Count("Each ballot shows its number of voters, and then their favourites from the top down.", {}, None, 0)
    votes = first_choices(ballots, everybody)
    yield Count(f"Plurality: count only first choices. {said['Plurality']}.", votes, everybody, 1)
    final, *others = voting.finals(ballots)
    words = f"Runoff: the top two meet head to head. {'Here is one possible final. ' * bool(others)}{said['Runoff']}."
    yield Count(words, first_choices(ballots, final), final, 2)
    running = everybody
    while len(running) > 2:
        last = voting.trailing(ballots, running)
        words = f"{named(last[0])} is last, and drops out. Those votes move down their ballots."
        if len(last) > 1:
            words = f"a tie for last! Watch {named(last[0])} drop out. I shall try the other ways too."
        yield Count(f"Instant runoff: {words}", first_choices(ballots, running), running, 2)
        running = running.replace(last[0], "")
    yield Count(f"Instant runoff: two are left. {said['Instant runoff']}.", first_choices(ballots, running), running, 3)
    words = f"Borda: {len(everybody) - 1} points for the top of a ballot, down to 0 for the bottom. {said['Borda']}."
    yield Count(words, voting.borda_points(ballots), None, 4)
    yield Count(f"Condorcet: who wins every duel? {said['Condorcet']}.", voting.duels_won(ballots), None, 5)


@dataclass(frozen=True)
class Night:
    piles: tuple[Pile, ...]
    moment: int = 0

    def __post_init__(self) -> None:
        candidates(self.ballots)

    @property
    def ballots(self) -> Ballots:
        return gathered(self.piles)

    @property
    def count(self) -> Count:
        return list(counts(self.ballots))[: self.moment + 1][-1]


@dataclass(frozen=True, kw_only=True)
class FiveCounts(Simulation[Night]):
    ballots: Ballots = field(hash=False)
    pace: ClassVar[int] = 3000
    many: ClassVar[int] = 12
    batch: ClassVar[int] = 1

    def deal(self, rng: Random, step: int) -> Night:
        if step == 0:
            return Night(tuple(Pile(*pile) for pile in self.ballots.items()))
        orders = rng.sample(voting.rankings(candidates(self.ballots)), 6)
        return Night(tuple(map(Pile, orders, sorted(rng.sample(range(2, 20), 6), reverse=True))))

    def prompt(self, night: Night) -> str:
        return "Five counts. How many winners?"

    def news(self, night: Night) -> str:
        return night.count.words

    def hints(self, night: Night) -> tuple[str, str]:
        return (
            "Who is top of the biggest pile? Where do the other piles put that pet?",
            "Some counts look only at the top of each ballot. Others read all the way down.",
        )

    def question(self, night: Night) -> Question:
        winners = {name for method in METHODS.values() for name in method(night.ballots)}
        reason = f"Condorcet asks who wins every duel. {result(voting.condorcet(night.ballots))}."
        choices = tuple(str(n + 1) for n in range(len(candidates(night.ballots))))
        return Question(str(len(winners)), f"{reason} That makes {count(len(winners), 'winner')} in all.", choices)

    def advance(self, night: Night, rng: Random) -> Night:
        return replace(night, moment=night.moment + 1)

    def enough(self, night: Night) -> bool:
        return night.count.decided == len(METHODS)

    def finished(self, night: Night) -> bool:
        return self.enough(night)

    def picture(self, night: Night, scene: Scene) -> Node:
        now, everybody = night.count, candidates(night.ballots)
        winners = {m: METHODS[m](night.ballots) if i < now.decided else None for i, m in enumerate(METHODS)}
        pitch = min(30, 144 / len(everybody)) if len(everybody) > 5 else 125 / len(everybody)

        def tap(pile: int, place: int) -> Attributes:
            pet = NAMES[night.piles[pile].ranking[place]]
            return scene.tap(self.lift, pile, place, label=f"Move {pet} up in pile {pile + 1}")

        return svg.canvas(
            175 + pitch * len(everybody),
            f"Ballots: {pets.described(night.piles)}",
            [
                pets.ballot(x, pile, pitch=pitch, running=now.running, tap=partial(tap, i))
                for i, (x, pile) in enumerate(zip(pets.across(len(night.piles)), night.piles, strict=True))
            ],
            svg.at(0, pitch * len(everybody), pets.tally(98, everybody, now.scores, 38), pets.rosettes(122, winners)),
        )

    def settings(self, night: Night, scene: Scene) -> Node:
        standing = len(candidates(night.ballots))
        return [
            note("Tap a pet on any ballot to move it up a place."),
            labelled("Pets", stepper(scene, "Pets", standing, range(3, len(NAMES) + 1), self.set_pets)),
            [
                labelled(words, text_box(str(pile.voters), scene.field(self.set_voters, i, label=words)))
                for i, pile in enumerate(night.piles)
                for words in [f"Voters in pile {i + 1}"]
            ],
        ]

    @setting
    def lift(self, night: Night, pile: int, place: int) -> Night:
        return _edited(night, pile, ranking=pets.raised(night.piles[pile].ranking, place))

    @setting
    def set_voters(self, night: Night, pile: int, voters: int) -> Night:
        if not 0 <= voters <= MOST_VOTERS:
            raise ValueError(f"A pile holds from 0 to {MOST_VOTERS:,} voters.")
        return _edited(night, pile, voters=voters)

    @setting
    def set_pets(self, night: Night, standing: int) -> Night:
        """A pet that joins the election starts at the bottom of every ballot."""
        if not 3 <= standing <= len(NAMES):
            raise ValueError(f"There is room for 3 to {len(NAMES)} pets.")
        everybody = "".join(NAMES)[:standing]
        orders = ["".join(sorted(everybody, key=(pile.ranking + everybody).index)) for pile in night.piles]
        return Night(tuple(Pile(order, pile.voters) for order, pile in zip(orders, night.piles, strict=True)))


def _edited(night: Night, index: int, ranking: str | None = None, voters: int | None = None) -> Night:
    old = night.piles[index]
    new = Pile(ranking or old.ranking, old.voters if voters is None else voters)
    return Night(tuple(new if i == index else pile for i, pile in enumerate(night.piles)))


ENOUGH = 500


@dataclass(frozen=True)
class Polls:
    latest: tuple[str, ...] = ("ABC", "CAB", "ACB")
    held: int = 0
    circles: int = 0
    trace: Trace = field(default_factory=Trace)


@dataclass(frozen=True, kw_only=True)
class RandomVoters(Simulation[Polls]):
    pace: ClassVar[int] = 60
    many: ClassVar[int] = 1000
    batch: ClassVar[int] = 25

    def deal(self, rng: Random, step: int) -> Polls:
        return Polls()

    def prompt(self, polls: Polls) -> str:
        return "What is the chance of a circle?"

    def news(self, polls: Polls) -> str:
        if polls.held:
            return f"{count(polls.circles, 'circle')} in {count(polls.held, 'election')}."
        return "Three voters each pick one of the six rankings at random. Type a fraction."

    def hints(self, polls: Polls) -> tuple[str, str]:
        return (
            "Let the first voter pick anything. What must the other two pick?",
            "They must pick the first ballot’s two rotations, one each. Count their choices, out of 6 × 6.",
        )

    def question(self, polls: Polls) -> Question:
        exact = chance_of_no_winner(3)
        reason = "Whatever the first voter picks, the others must pick its two rotations: 2 ways out of 36."
        return Question(exact, reason, within=exact / 50)

    def advance(self, polls: Polls, rng: Random) -> Polls:
        latest = tuple(rng.choices(voting.rankings("ABC"), k=3))
        held, circles = polls.held + 1, polls.circles + (not voting.condorcet(gathered((r, 1) for r in latest)))
        return Polls(latest, held, circles, polls.trace.then(circles / held))

    def enough(self, polls: Polls) -> bool:
        return polls.held >= ENOUGH

    def picture(self, polls: Polls, scene: Scene) -> Node:
        ballots, exact = gathered((ranking, 1) for ranking in polls.latest), chance_of_no_winner(3)
        chart = Chart(40, 154, 266, 84, (0, max(ENOUGH, polls.held)), (0, 0.2))
        now = [(polls.held, polls.circles / polls.held)] if polls.held else []
        return svg.canvas(
            260,
            f"{polls.circles} circles in {polls.held} elections",
            [pets.ballot(32 + 52 * i, Pile(ranking, 1)) for i, ranking in enumerate(polls.latest)],
            pets.web((244, 72), 52, ballots, SOFT if voting.condorcet(ballots) else BAD),
            svg.text(40, 138, "Share of elections with a circle", 12, SOFT, "start"),
            chart.axes([0, chart.xs[1] // 2, chart.xs[1]], [0, 0.1, 0.2], y_words=percent),
            chart.curve([*polls.trace.points, *now], BLUE),
            scene.ruled and chart.level(float(exact), f"exactly {exact}"),
        )
