"""The elements that drawings are made of.

A picture is hundreds of shapes, drawn afresh on every tap, and htpy's own elements took three quarters of the time.
These escape as htpy does and mix freely with it, but each is written out once, as it is made.
"""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from htpy import Element, Node, fragment
from markupsafe import escape


class Tag(Element):
    """An SVG element. `tag[children]` is the same element with those children inside it.

    >>> print(Tag.of("text", {"x": 2 / 3, "font_size": 9, "class_": "a<b", "hidden": False})["1 < 2"])
    <text x="0.67" font-size="9" class="a&lt;b">1 &lt; 2</text>
    """

    def __init__(self, name: str, attributes: str, inside: str = "") -> None:
        self.name, self.attributes = name, attributes
        self.markup = f"<{name}{attributes}>{inside}</{name}>"

    @classmethod
    def of(cls, name: str, attributes: Mapping[str, Any]) -> "Tag":
        return cls(name, "".join(dict(map(_attribute, attributes, attributes.values())).values()))

    def __getitem__(self, children: Node) -> "Tag":
        return Tag(self.name, self.attributes, _written(children))

    def __repr__(self) -> str:
        return self.markup

    def iter_chunks(self, context: object = None) -> Iterator[str]:
        yield self.markup


@lru_cache(maxsize=4096)
def short(number: float) -> str:
    """A number to two decimal places at most, which is finer than any screen."""
    return f"{float(number):z.2f}".rstrip("0").rstrip(".")


@lru_cache(maxsize=4096, typed=True)
def _attribute(key: str, value: Any) -> tuple[str, str]:
    """Its name in SVG, and how it is written."""
    name = key.removesuffix("_").replace("_", "-")
    if value is None or isinstance(value, bool):
        return name, f" {name}" if value else ""
    return name, f' {name}="{escape(value) if isinstance(value, str) else short(value)}"'


def _written(node: Any) -> str:
    if type(node) is Tag:
        return node.markup
    if node is None or node is False:
        return ""
    if isinstance(node, tuple | list):
        return "".join(map(_written, node))
    if isinstance(node, str):
        return str(escape(node))
    return "".join(map(_written, node)) if isinstance(node, Iterator) else str(fragment[node])
