"""Numbers and lists, written for the reader."""

from collections.abc import Iterable
from fractions import Fraction


def number(value: Fraction | int) -> str:
    """An exact number.

    >>> number(Fraction(-2, 3)), number(255168)
    ('−2/3', '255,168')
    """
    text = f"{value.numerator:,}" + (f"/{value.denominator:,}" if value.denominator != 1 else "")
    return text.replace("-", "−")


def decimal(value: Fraction | float, places: int = 1) -> str:
    """A rounded number, with no needless zeros.

    >>> decimal(Fraction(-1, 18), 2), decimal(3.0)
    ('−0.06', '3')
    """
    text = f"{float(value):,.{places}f}"
    text = text.rstrip("0").rstrip(".") if places else text
    return "0" if text == "-0" else text.replace("-", "−")


def signed(value: Fraction | int) -> str:
    """A gain or a loss.

    >>> signed(Fraction(1, 18)), signed(0), signed(-2)
    ('+1/18', '0', '−2')
    """
    return ("+" if value > 0 else "") + number(value)


def percent(share: Fraction | float, places: int = 0) -> str:
    """
    >>> percent(Fraction(1, 27), 1)
    '3.7%'
    """
    return f"{decimal(100 * share, places)}%"


def count(how_many: int, thing: str, things: str = "") -> str:
    """
    >>> count(1, "coin"), count(3, "coin"), count(2, "penny", "pennies")
    ('1 coin', '3 coins', '2 pennies')
    """
    return f"{number(how_many)} {thing if how_many == 1 else things or thing + 's'}"


def listed(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listed([1, 2, 3], "or")
    '1, 2 or 3'
    """
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def sentence(words: str) -> str:
    """
    >>> sentence("take 2 from heap A")
    'Take 2 from heap A.'
    """
    return f"{words[:1].upper()}{words[1:]}."
