"""Lays out charts for `decks/parts/plot.html`. They are SVG, and need no script."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil, floor, log10
from typing import NamedTuple

WIDTH, HEIGHT = 360, 200
LEFT, RIGHT, TOP, BOTTOM = 42, 8, 10, 22
MOST_LABELS = 15


class Point(NamedTuple):
    """A value and its interval. An exact value has the same three."""

    value: float
    low: float
    high: float


class Mark(NamedTuple):
    x: int
    y: int
    low: int
    high: int
    title: str
    bar: str  # the path of its bar


class Series(NamedTuple):
    label: str
    marks: list[Mark]

    @property
    def line(self) -> str:
        return " ".join(f"{mark.x},{mark.y}" for mark in self.marks)


class Plot(NamedTuple):
    title: str
    x_label: str
    bars: bool
    series: list[Series]
    x_ticks: list[tuple[int, int]]  # place and value
    y_ticks: list[tuple[int, str]]


def plot(
    title: str,
    x_label: str,
    data: Mapping[str, Mapping[int, Point]],
    show: Callable[[float], str],
    *,
    bars: bool = False,
) -> Plot | None:
    """Lines or bars over whole numbers, one series for each label. None if there is no point."""
    xs = [x for points in data.values() for x in points]
    if not xs:
        return None
    columns = range(min(xs), max(xs) + 1)
    levels = _levels(max(point.high for points in data.values() for point in points.values()))
    column = (WIDTH - LEFT - RIGHT) / len(columns)
    bar = column * 0.8 / len(data)

    def across(x: int) -> float:
        return LEFT + (x - columns[0] + 0.5) * column

    def up(value: float) -> int:
        return round(HEIGHT - BOTTOM - max(value, 0) / levels[-1] * (HEIGHT - TOP - BOTTOM))

    def mark(x: int, point: Point, number: int) -> Mark:
        middle = across(x) + (bar * (number + 0.5 - len(data) / 2) if bars else 0)
        interval = f" ({show(point.low)}–{show(point.high)})" if point.low != point.high else ""
        outline = f"M{middle - bar / 2:.1f} {up(0)}V{up(point.value)}h{bar:.1f}V{up(0)}z"
        title = f"{x}: {show(point.value)}{interval}"
        return Mark(round(middle), up(point.value), up(point.low), up(point.high), title, outline)

    return Plot(
        title,
        x_label,
        bars,
        [
            Series(label, [mark(x, point, number) for x, point in points.items()])
            for number, (label, points) in enumerate(data.items())
        ],
        [(round(across(x)), x) for x in columns[:: ceil(len(columns) / MOST_LABELS)]],
        [(up(level), show(level)) for level in levels],
    )


def _levels(highest: float) -> Sequence[float]:
    """Round values from 0 that reach `highest` in at most five steps."""
    highest = highest or 1
    unit = 10 ** floor(log10(highest / 5))
    step = next(unit * size for size in (1, 2, 5, 10) if unit * size * 5 >= highest)
    return [step * number for number in range(ceil(round(highest / step, 9)) + 1)]
