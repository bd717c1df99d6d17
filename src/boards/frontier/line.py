"""Line Kalah against Robo: short rescues, and the machine that a formula turns into."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import ClassVar, TypeVar

from htpy import Node

from boards.actions import setting
from boards.board import Verdict
from boards.frontier.lamps import formula_box, random_clauses, small_formula
from boards.frontier.strip import ACROSS, Strip
from boards.kit import svg
from boards.kit.paint import CREAM, SECRET, YOU
from boards.kit.words import count, sentence
from boards.match import Extras, Match, Skill, Table
from engines.formula_line import Machine, MachineGame
from engines.line_kalah import PASS, Line
from engines.qbf import Formula, is_true, read_formula, wish_words
from engines.search import solve

Game = TypeVar("Game", Line, MachineGame)

LONGEST = 7 * ACROSS


def line_of(game: Line | MachineGame) -> Line:
    return game if isinstance(game, Line) else game.line


@dataclass(frozen=True, kw_only=True)
class LineBoard(Match[Game, int]):
    extras: ClassVar[Extras] = Extras.UNDO | Extras.LOOK_BACK | Extras.GOOF

    def seat(self, start: Game) -> int:
        return 0

    def prompt(self, game: Game) -> str:
        return "A gem is in danger!" if line_of(game).threats() else "Tap a gem or a pile."

    def describe(self, game: Game, column: int) -> str:
        line = line_of(game)
        if column in line.targets:
            return f"rescue the gem in pit {column + 1}"
        return f"sow the {line.hers[column]} from pit {column + 1}"

    def recount(self, game: Game, column: int) -> str:
        line = line_of(game)
        if column == PASS:
            return "passed"
        if line.player == 0 and column in line.targets:
            return "rescued a gem"
        prize = "a gem" if line.landing(column) in line.targets else "a pile"
        sown = count((line.hers, line.his)[line.player][column], "stone")
        return f"sowed {sown}{f' and captured {prize}' if line.captures(column) else ''}"

    def names(self, game: Game) -> Mapping[int, str]:
        return {}

    def marks(self, game: Game, strip: Strip, table: Table[Game, int]) -> Node:
        """What is drawn on top of the line, to help."""
        return None

    def picture(self, game: Game, table: Table[Game, int]) -> Node:
        line = line_of(game)
        strip = Strip(len(line.hers))
        last = [
            strip.pit(turn.position.player, turn.move, stroke=CREAM, stroke_width=1.5, stroke_dasharray="3 4")
            for turn in table.turns[-1:]
            if turn.move != PASS
        ]
        targets = [
            svg.target(
                table.move(column, self.describe(game, column)),
                strip.pit(0, column, "transparent", grow=1.8),
                column not in line.targets and strip.aims(line, 0, [column], YOU),
            )
            for column in (line.moves() if table.live else ())
        ]
        return strip.draw(
            line, svg.group(last), svg.group(self.marks(game, strip, table)), targets, names=self.names(game)
        )


@dataclass(frozen=True, kw_only=True)
class Rescue(LineBoard[Line]):
    """With a star, later lines are fresh. At most two first moves win, and from the third on no rescue does."""

    line: Line

    def deal(self, rng: Random, step: int) -> Line:
        if step == 0 or self.star is None:
            return self.line
        while True:
            line = _random_line(rng, threat=step > 1)
            if bool(line.threats()) != (step > 1):
                continue
            answer = solve(line)
            rescues = sum(move in line.targets for move in answer.best)
            if answer.value > 0 and len(answer.best) <= 2 and (rescues > 0) == (step == 1):
                return line

    def greeting(self, start: Line) -> str:
        return "Tap a gem to rescue it. Rescue them all, before my last stone falls in an empty pit under one."

    def hints(self, line: Line) -> tuple[str, str]:
        return (
            "Where does each of my piles end? Where would it end with one more stone?",
            "You can answer one threat a turn. Find my move that makes two, and spoil it now.",
        )

    def secret(self, line: Line) -> str:
        return "The arrows show where each pile ends. A pile that is sown over ends one pit further on."

    def marks(self, line: Line, strip: Strip, table: Table[Line, int]) -> Node:
        hers, his = ([column for column, stones in enumerate(row) if stones > 1] for row in (line.hers, line.his))
        return table.secret and [strip.aims(line, 0, hers, SECRET), strip.aims(line, 1, his, SECRET)]


def _random_line(rng: Random, threat: bool) -> Line:
    """Three gems, two piles of his that are nearly on them, a timer, and three piles of hers."""
    targets, hers, his = sorted(rng.sample(range(4 if threat else 5), 3)), [0] * 11, [0] * 11
    first, second = sorted(rng.sample(range(6, 10), 2))
    his[first] = first - rng.choice(targets) - (not threat)
    his[second] = second - rng.choice(targets) - 1
    his[10] = 10 - rng.randint(first - 1, second)
    for column in rng.sample([column for column in range(first) if column not in targets], 3):
        hers[column] = rng.randint(first - 1, 10) - column or 1
    return Line(tuple(hers), tuple(his), tuple(targets))


@dataclass(frozen=True, kw_only=True)
class FormulaMachine(LineBoard[MachineGame]):
    formula: str

    def deal(self, rng: Random, step: int) -> MachineGame:
        formula = read_formula(self.formula)
        while step:
            formula = Formula(rng.choice(["EA", "AE"]), random_clauses(rng, 2, 2, (2,)))
            if is_true(formula.quantifiers, formula.clauses) and not is_true("AA", formula.clauses):
                break
        return MachineGame.opening(formula)

    def skill(self, game: MachineGame) -> Skill:
        return Skill.ESTIMATING

    def promise(self, start: MachineGame) -> str:
        return (
            "This line is too big to solve here, so Robo tries only its timers and choosers. If they can win, it wins."
        )

    def value(self, game: MachineGame) -> int:
        return 1 if game.is_lost() == (game.player == 1) else -1

    def reply(self, game: MachineGame, rng: Random) -> int:
        return rng.choice(game.good_tries())

    def advise(self, game: MachineGame, rng: Random) -> tuple[int, str]:
        column = rng.choice(game.good_tries())
        return column, ("No move wins. " if game.is_lost() else "") + sentence(self.describe(game, column))

    def describe(self, game: MachineGame, column: int) -> str:
        verb, _, wish = self.names(game).get(column, "").partition(" ")
        if not wish:
            return super().describe(game, column)
        return f"choose “{wish}”" if verb == "set" else f"use the wish “{wish}” at {column + 1}"

    def news(self, game: MachineGame, table: Table[MachineGame, int]) -> str:
        return f"{super().news(game, table)} “{game.formula}”"

    def hints(self, game: MachineGame) -> tuple[str, str]:
        return (
            "While my timers last, a rescue loses. Capture the red pile instead.",
            "The white piles set the letters. Choose as you would in the switch game.",
        )

    def verdict(self, end: MachineGame, table: Table[MachineGame, int]) -> Verdict:
        true = is_true(end.formula.quantifiers, end.formula.clauses)
        if end.line.taken is None:
            return Verdict(True, "Every gem is safe." + (" You won the switch game, with stones." if true else ""))
        return Verdict(False, f"I have a gem. The formula is {'true, so you could have won' if true else 'false'}.")

    def names(self, game: MachineGame) -> Mapping[int, str]:
        """The piles that have a name, until they are sown or captured, or a rescue spoils their aims."""
        machine = Machine(game.formula)
        if game.line.targets != machine.targets:
            return {}
        names = {column: f"set {wish_words(wish)}" for wish, column in machine.setters.items()}
        names |= {column: f"wish {wish_words(wish)}" for (_, wish), column in machine.wishes.items()}
        return {
            column: name for column, name in names.items() if column + game.line.hers[column] >= machine.attackers[0]
        }

    def marks(self, game: MachineGame, strip: Strip, table: Table[MachineGame, int]) -> Node:
        line = game.line
        able = [column for column in line.moves() if line.landing(column) in line.threats() and line.captures(column)]
        return table.live and [strip.pit(0, column, grow=1.5, stroke=YOU, stroke_width=3.5) for column in able]

    def settings(self, start: MachineGame, table: Table[MachineGame, int]) -> Node:
        return formula_box(start.formula, table.field(self.set_formula, label="Your own formula"))

    @setting
    def set_formula(self, start: MachineGame, text: str) -> MachineGame:
        game = MachineGame.opening(small_formula(text, 5, 3))
        if len(game.line.hers) > LONGEST:
            raise ValueError(
                f"That is too big: it needs {len(game.line.hers)} pits a side, and I have room for {LONGEST}."
            )
        return game
