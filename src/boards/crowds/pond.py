"""Fish beside three other boats, and choose how many nets to put out."""

from dataclasses import dataclass
from random import Random
from typing import ClassVar

from htpy import Node

from boards.board import Verdict
from boards.crowds.sprites import sign
from boards.crowds.water import CREWS, WARDEN, boat, fish_icon, name, water
from boards.dial import Dial, DialPuzzle
from boards.kit import svg
from boards.kit.faces import Character, Mood
from boards.kit.paint import CARD, CREAM, INK, LINE, SECRET, SOFT, YOU
from boards.kit.words import count, decimal, listed
from boards.match import Extras, Match, Skill, Table
from boards.scene import Scene
from engines.commons import CATCHES, POND, Fishing, best_nets, best_plan, hauls, steady_catch

VILLAGE = Character("The village", "#9be08f", "halo", "round")


@dataclass(frozen=True, kw_only=True)
class GoFishing(Match[Fishing, int]):
    extras: ClassVar[Extras] = Extras.UNDO

    def deal(self, rng: Random, step: int) -> Fishing:
        return Fishing()

    def host(self, game: Fishing) -> Character:
        return VILLAGE

    def skill(self, game: Fishing) -> Skill:
        return Skill.FLAWED

    def promise(self, start: Fishing) -> str:
        return "Each of the other boats has a simple habit. None of them sees your catch until the season is over."

    def value(self, game: Fishing) -> None:
        return None

    def outcome(self, end: Fishing, reader: int) -> None:
        return None

    def prompt(self, game: Fishing) -> str:
        return "How many fish?"

    def describe(self, game: Fishing, catch: int) -> str:
        return f"take {catch}"

    def recount(self, game: Fishing, catch: int) -> str:
        return f"took {catch}"

    def news(self, game: Fishing, table: Table[Fishing, int]) -> str:
        if not table.turns:
            return "Tap a bucket. The fish that are left will breed. Each boat shows its total."
        before, wanted = table.turns[-1].position, table.turns[-1].position.wanted(table.turns[-1].move)
        names = ["You", *(crew.name for crew in CREWS[1:])]
        took = listed(f"{who} {haul}" for who, haul in zip(names, hauls(before.fish, wanted), strict=True))
        left = max(0, before.fish - sum(wanted))
        return f"{took.replace('You', 'You took')}. That left {left}, and {game.fish - left} hatched."

    def hints(self, game: Fishing) -> tuple[str, str]:
        return (
            "Watch what the others do in the season after you take a lot.",
            "The pond can replace about 6 for each boat. When is it too late for greed to cost you anything?",
        )

    def secret(self, game: Fishing) -> str:
        return "Prue always takes 6. Echo copies your last catch. Gus takes the most that anybody ever has."

    def advise(self, game: Fishing, rng: Random) -> tuple[int, str]:
        total, catches = best_plan(game)
        return catches[0], f"Take {catches[0]}. From here you can end with {total}, if you care about nothing else."

    def verdict(self, end: Fishing, table: Table[Fishing, int]) -> Verdict:
        best = best_plan(table.start)[0]
        pond = f"left {end.fish} in the pond" if end.fish else "the pond is empty for ever"
        record = "Nobody could land more." if end.landed[0] == best else f"The most possible is {best}."
        return Verdict(end.landed[0] == best, f"You landed {end.landed[0]} fish, and {pond}. {record}")

    def picture(self, game: Fishing, table: Table[Fishing, int]) -> Node:
        mood = Mood.READY if game.fish > 50 else Mood.PUZZLED if game.fish else Mood.BEATEN
        crews = [None, *CREWS[1:]]
        return svg.canvas(
            286,
            f"{game.fish} fish, with {count(game.seasons_left, 'season')} to go",
            water((2, 66, 316, 132), game.fish, POND.room, 3 * game.seasons_left),
            [
                [
                    boat(42 + 79 * i, 68, crew, game.landed[i], mood),
                    name(42 + 79 * i, crew),
                    table.secret and i > 0 and sign(42 + 79 * i, 86, f"next {game.wanted(0)[i]}", SECRET, 11),
                ]
                for i, crew in enumerate(crews)
            ],
            svg.text(6, 211, f"{game.fish} fish", 14, INK, "start"),
            svg.text(314, 211, f"{count(game.seasons_left, 'season')} to go", 14, SOFT, "end"),
            [self._bucket(table, catch, 34 + 63 * i) for i, catch in enumerate(CATCHES)],
        )

    def _bucket(self, table: Table[Fishing, int], catch: int, x: float) -> Node:
        return [
            [fish_icon(x + 10 * (i - (catch // 3 - 1) / 2), 238 - 3 * (i % 2)) for i in range(catch // 3)],
            svg.path(f"M{x - 24} 242h48l-6 38h-36z", CARD, stroke=YOU if table.live else LINE, stroke_width=2),
            svg.text(x, 261, catch, 19, INK if table.live else SOFT),
            svg.target(table.move(catch, f"Take {catch}"), svg.rect(x - 29, 226, 58, 58, "transparent", 8)),
        ]


@dataclass(frozen=True, kw_only=True)
class HowManyNets(DialPuzzle[tuple[int, ...]]):
    """The question is the nets of the other three boats."""

    label: ClassVar[str] = "Your nets"

    def deal(self, rng: Random, step: int) -> Dial[tuple[int, ...]]:
        return Dial(tuple(rng.randrange(4, 29, 2) for _ in range(3)) if step else (12, 12, 12), 12)

    def host(self, dial: Dial[tuple[int, ...]]) -> Character:
        return WARDEN

    def span(self, others: tuple[int, ...]) -> range:
        return range(61)

    def solution(self, others: tuple[int, ...]) -> list[int]:
        return best_nets(sum(others))

    def prompt(self, dial: Dial[tuple[int, ...]]) -> str:
        return "Land as many fish as you can."

    def news(self, dial: Dial[tuple[int, ...]]) -> str:
        return "Each net lands 1% of the fish, every season. Each net also means one fish fewer in the pond."

    def hints(self, dial: Dial[tuple[int, ...]]) -> tuple[str, str]:
        return (
            "Your catch is your nets times the fish, divided by 100. What do those two numbers add up to?",
            f"Your nets and the fish add up to {POND.room - sum(dial.question)}. Make them equal.",
        )

    def secret(self, dial: Dial[tuple[int, ...]]) -> str:
        return "Under each boat is its catch, every season."

    def explain(self, dial: Dial[tuple[int, ...]]) -> str:
        others = sum(dial.question)
        mine, best = (decimal(steady_catch(nets, others), 2) for nets in (dial.value, self.solution(dial.question)[0]))
        if mine != best:
            return f"You land {mine} a season. You could land {best}."
        loss = decimal(steady_catch(others, 0) - steady_catch(others, dial.value), 2)
        return f"You land {mine} a season, which is your best. Your nets cost the other boats {loss} between them."

    def drawing(self, dial: Dial[tuple[int, ...]], scene: Scene) -> Node:
        fleet = (dial.value, *dial.question)
        fish = max(0, POND.room - sum(fleet))
        parts: list[Node] = [water((2, 50, 316, 140), fish, POND.room)]
        for i, (nets, crew) in enumerate(zip(fleet, [None, *CREWS[1:]], strict=True)):
            x, depth = 42 + 79 * i, 2.1 * nets
            mesh = "".join(f"M{x - 21} {56 + y}h42" for y in range(0, int(depth) + 1, 7))
            mesh += "".join(f"M{x + dx} 56v{depth:.0f}" for dx in range(-21, 22, 7))
            parts += [
                svg.path(mesh, stroke=CREAM, stroke_width=0.8, opacity=0.6),
                boat(x, 52, crew, count(nets, "net")),
                (scene.secret or scene.ruled)
                and sign(x, 174, decimal(steady_catch(nets, sum(fleet) - nets), 2), SECRET),
            ]
        words = f"The pond settles at {fish} fish."
        return svg.canvas(212, words, parts, svg.text(160, 202, words, 14, INK))
