"""How often a majority of three random voters goes round in a circle."""

from dataclasses import dataclass, field
from random import Random
from typing import ClassVar

from htpy import Node

from boards.kit import svg
from boards.kit.charts import Chart, Trace
from boards.kit.paint import BAD, BLUE, SOFT
from boards.kit.words import count, percent
from boards.people import pets
from boards.people.pets import Pile
from boards.scene import Scene
from boards.simulation import Question, Simulation
from engines import voting
from engines.voting import gathered
from engines.voting_tricks import chance_of_no_winner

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
            "If the first writes ABC, the others need BCA and CAB, one each. Count their choices, out of 6 × 6.",
        )

    def question(self, polls: Polls) -> Question:
        exact = chance_of_no_winner(3)
        reason = "Any first ballot is like ABC. Then the others need BCA and CAB, in either order: 2 ways out of 36."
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
