"""Write the village's rules and test them, and find the smallest fine that works."""

from dataclasses import dataclass, field, replace
from fractions import Fraction
from random import Random
from typing import ClassVar

from htpy import Node

from boards.actions import setting
from boards.crowds.sprites import sign
from boards.crowds.water import CREWS, WARDEN, boat, name, water
from boards.dial import Dial, DialPuzzle
from boards.kit import svg
from boards.kit.charts import Chart, Trace
from boards.kit.controls import slider
from boards.kit.faces import Character, Mood
from boards.kit.paint import BAD, BLUE, GOOD, INK, SECRET, SOFT
from boards.kit.pieces import die
from boards.kit.words import decimal, listed
from boards.scene import Scene
from boards.simulation import Question, Simulation
from engines.commons import POND, Rules

HOLDS = (7, 9, 10, 14)
SEASONS = 40
LASTS, EMPTIES = "Yes", "No"


def cheats(rules: Rules, holds: tuple[int, ...]) -> list[str]:
    return [crew.name for crew, hold in zip(CREWS, holds, strict=True) if rules.catch(hold) > rules.quota]


@dataclass(frozen=True)
class Village:
    rules: Rules
    fish: int = POND.room
    seasons: int = 0
    inspected: tuple[bool, ...] = (False,) * len(HOLDS)
    trace: Trace = field(default_factory=Trace)

    @property
    def catch(self) -> int:
        return sum(map(self.rules.catch, HOLDS))


@dataclass(frozen=True, kw_only=True)
class VillageRules(Simulation[Village]):
    pace: ClassVar[int] = 300

    def deal(self, rng: Random, step: int) -> Village:
        fresh = Rules(rng.randint(4, 7), Fraction(rng.randint(1, 3), 6), rng.randrange(6, 43, 6))
        return Village(fresh if step else Rules(6, Fraction(1, 6), 30))

    @setting
    def set_quota(self, village: Village, quota: int) -> Village:
        return Village(replace(village.rules, quota=quota))

    @setting
    def set_watch(self, village: Village, sixths: int) -> Village:
        return Village(replace(village.rules, watch=Fraction(sixths, 6)))

    @setting
    def set_fine(self, village: Village, fine: int) -> Village:
        return Village(replace(village.rules, fine=fine))

    def host(self, village: Village) -> Character:
        return WARDEN

    def prompt(self, village: Village) -> str:
        return "Will the pond last?"

    def news(self, village: Village) -> str:
        if not village.seasons:
            return "A boat breaks the quota and fills its hold if that pays, on average, after fines."
        return f"Season {village.seasons}. The boats go after {village.catch} fish. The pond now has {village.fish}."

    def hints(self, village: Village) -> tuple[str, str]:
        return (
            "What does a cheat pay on average? Which boats gain more than that by filling up?",
            f"Add up what the four boats really take. The pond can replace at most {POND.largest_catch}.",
        )

    def secret(self, village: Village) -> str:
        cost, names = decimal(village.rules.watch * village.rules.fine), cheats(village.rules, HOLDS)
        return f"Cheating costs {cost} a season, on average. It is worth it for {listed(names) or 'nobody'}."

    def question(self, village: Village) -> Question:
        names, most = cheats(village.rules, HOLDS), POND.largest_catch
        who = f"{listed(names) or 'Nobody'} {'cheat' if len(names) > 1 else 'cheats'}"
        reason = f"{who}. The boats take {village.catch} a season, and the pond can replace up to {most}."
        reason = reason if village.catch else "Nobody fishes at all. The pond is full, and the village is hungry."
        return Question(LASTS if village.catch <= most else EMPTIES, reason, choices=(LASTS, EMPTIES))

    def advance(self, village: Village, rng: Random) -> Village:
        inspected = tuple(rng.random() < village.rules.watch for _ in HOLDS)
        fish, trace = POND.after(village.fish, village.catch), village.trace.then(village.fish)
        return Village(village.rules, fish, village.seasons + 1, inspected, trace)

    def finished(self, village: Village) -> bool:
        return village.fish == 0

    def enough(self, village: Village) -> bool:
        return village.seasons >= SEASONS

    def picture(self, village: Village, scene: Scene) -> Node:
        rules, sixths = village.rules, int(6 * village.rules.watch)
        steady, seasons = POND.fate(village.catch)
        chart = Chart(206, 86, 104, 52, (0, max(SEASONS, village.seasons)), (0, POND.room))
        drawing = svg.canvas(
            156,
            f"{village.fish} fish after {village.seasons} seasons",
            svg.rect(2, 62, 316, 6, "#6db8ee", 3),
            water((2, 62, 172, 92), village.fish, POND.room, village.seasons),
            [self._boat(village, i) for i in range(len(HOLDS))],
            chart.axes(chart.xs, chart.ys),
            svg.text(258, 149, "seasons", 11, SOFT),
            chart.curve([*village.trace.points, *[(village.seasons, village.fish)] * 2], BLUE),
            scene.ruled and chart.level(steady, f"settles at {steady}" if steady else f"gone in {seasons}"),
        )
        return [
            drawing,
            slider("Quota", rules.quota, range(15), scene.field(self.set_quota, label="Quota")),
            slider("Checks", sixths, range(7), scene.field(self.set_watch, label="Checks"), f"{sixths} in 6"),
            slider("Fine", rules.fine, range(0, 61, 2), scene.field(self.set_fine, label="Fine")),
        ]

    def _boat(self, village: Village, i: int) -> Node:
        catch, x = village.rules.catch(HOLDS[i]), 42 + 79 * i
        cheating, inspected = catch > village.rules.quota and village.seasons > 0, village.inspected[i]
        mood = Mood.BEATEN if (cheating and inspected) or not village.fish else Mood.HINTING if cheating else Mood.READY
        words = f"takes {catch}" if village.seasons else f"holds {HOLDS[i]}"
        result = ("fined!", BAD) if cheating else ("checked", GOOD)
        return [boat(x, 64, CREWS[i], words, mood), sign(x, 11, *result, 11) if inspected else name(x, CREWS[i])]


@dataclass(frozen=True)
class Fleet:
    rules: Rules
    holds: tuple[int, ...]


@dataclass(frozen=True, kw_only=True)
class SmallestFine(DialPuzzle[Fleet]):
    label: ClassVar[str] = "Fine"

    def deal(self, rng: Random, step: int) -> Dial[Fleet]:
        if step == 0:
            return Dial(Fleet(Rules(6, Fraction(2, 6), 0), HOLDS), 0)
        rules = Rules(rng.randint(3, 6), Fraction(rng.choice((4, 5) if step % 2 == 0 else (1, 2, 3)), 6), 0)
        return Dial(Fleet(rules, tuple(rules.quota + extra for extra in rng.sample(range(1, 10), 4))), 0)

    def host(self, dial: Dial[Fleet]) -> Character:
        return WARDEN

    def span(self, fleet: Fleet) -> range:
        return range(61)

    def solution(self, fleet: Fleet) -> list[int]:
        return [fleet.rules.smallest_fine(fleet.holds)]

    def prompt(self, dial: Dial[Fleet]) -> str:
        return "Find the smallest fine that works."

    def news(self, dial: Dial[Fleet]) -> str:
        return f"The quota is {dial.question.rules.quota}. Keep all four honest. If cheating gains nothing, they obey."

    def hints(self, dial: Dial[Fleet]) -> tuple[str, str]:
        return (
            "Only one boat matters. Which gains most by cheating?",
            f"A cheat pays the fine {dial.question.rules.watch} of the time. That must cancel the biggest gain.",
        )

    def secret(self, dial: Dial[Fleet]) -> str:
        return "Under each boat is what cheating would gain it on average, after fines."

    def explain(self, dial: Dial[Fleet]) -> str:
        rules, holds = replace(dial.question.rules, fine=dial.value), dial.question.holds
        cost = f"Cheating costs {rules.watch} × {rules.fine} = {decimal(rules.watch * rules.fine, 2)} on average"
        if names := cheats(rules, holds):
            return f"{cost}. That does not stop {listed(names)}."
        if dial.value > rules.smallest_fine(holds):
            return f"{cost}. Nobody cheats, but a smaller fine would do."
        return f"{cost}, and gains at most {max(holds) - rules.quota}. So the fine is never paid."

    def drawing(self, dial: Dial[Fleet], scene: Scene) -> Node:
        rules, shown = replace(dial.question.rules, fine=dial.value), scene.secret or scene.ruled
        parts: list[Node] = [water((2, 62, 316, 72), 60, POND.room)]
        for i, (crew, hold) in enumerate(zip(CREWS, dial.question.holds, strict=True)):
            x, gain = 42 + 79 * i, hold - rules.quota - rules.watch * rules.fine
            mood = Mood.READY if not shown else Mood.HINTING if gain > 0 else Mood.PLEASED
            parts += [
                boat(x, 64, crew, f"holds {hold}", mood),
                name(x, crew),
                shown and sign(x, 86, decimal(gain, 2), SECRET),
            ]
        sixths = int(6 * rules.watch)
        dice = [svg.at(45 + 46 * i, 186, die(i + 1), scale=0.8, opacity=1 if i < sixths else 0.2) for i in range(6)]
        words = "I roll for each boat, and check it on these:"
        return svg.canvas(
            208, f"Each boat is checked {sixths} times in 6", parts, svg.text(160, 152, words, 13, INK), dice
        )
