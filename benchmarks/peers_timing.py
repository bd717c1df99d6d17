"""What the comparisons with other people's programs share."""

from collections.abc import Callable
from time import process_time
from typing import TypeVar

T = TypeVar("T")

Row = tuple[str, str, str, bool]
"""What was measured, our figure beside the peer's, the goal, and whether it is met."""


def timed(job: Callable[..., T], *arguments: object) -> tuple[float, T]:
    """The seconds of processor time that a job takes, and its answer."""
    start = process_time()
    answer = job(*arguments)
    return process_time() - start, answer


def agree(same: bool, about: str) -> None:
    if not same:
        raise AssertionError(f"The two programs disagree about {about}.")


def faster(what: str, ours: float, peer: str, theirs: float, goal: int) -> Row:
    figures = f"{1000 * ours:.1f} ms against {1000 * theirs:.1f} ms for {peer}: {theirs / ours:.1f} times as fast"
    return what, figures, f"{goal} times as fast", theirs >= goal * ours
