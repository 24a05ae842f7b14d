"""Reads and writes scenario files."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated, Any, Literal, TypeVar

import msgspec
import yaml
from msgspec import Meta, Struct, field

from rules.core.match import Match
from rules.core.positions import Placed, Position
from rules.core.views import seat_word
from rules.core.wording import Refusal, Text

T = TypeVar("T")

MAX_BYTES = 500_000
MAX_DEPTH = 16
MAX_OWN_CARDS = 20

TOO_LARGE = Text("A scenario file may be at most {size} kB.", "场景文件不能超过{size} kB。")
TOO_DEEP = Text("A scenario may be nested at most {depth} deep.", "场景最多嵌套{depth}层。")
NO_ALIASES = Text(
    "Line {line}: scenarios cannot use YAML aliases.", "第{line}行：不支持 YAML 别名。"
)
NO_TAGS = Text("Line {line}: scenarios cannot use YAML tags.", "第{line}行：不支持 YAML 标签。")
KEY_TWICE = Text("Line {line}: “{key}” is given twice.", "第{line}行：“{key}”重复了。")
BAD_SCENARIO = Text(
    "The scenario at line {line} cannot be read: {cause}", "第{line}行起的场景无法读取：{cause}"
)
NOT_UTF8 = Text(
    "The file is not UTF-8 text. Save it as UTF-8.", "文件不是 UTF-8 文本，请另存为 UTF-8。"
)
MALFORMED = Text("This is not a scenario file: {cause}", "这不是有效的场景文件：{cause}")
NOT_YAML = Text(
    "check the brackets, quotes and indentation near line {line}.",
    "请检查第 {line} 行附近的括号、引号和缩进。",
)
EMPTY = Text("The file holds no scenario.", "文件中没有场景。")

Seat = Annotated[str, Meta(pattern="^p[1-9]$")]
CANNOT_BE_WRITTEN = Text(
    "A scenario cannot hold this position: {cause}.", "场景文件无法保存此局面：{cause}。"
)


class ScenarioError(Refusal):
    code = "bad_scenario"


class OwnCard(Struct, forbid_unknown_fields=True):
    """A card that exists only in this scenario."""

    kind: str = ""
    name: Annotated[str, Meta(max_length=100)] = ""
    text: Annotated[str, Meta(max_length=600)] = ""
    traits: tuple[str, ...] = ()
    stats: dict[str, Any] = field(default_factory=dict)
    manual: bool = False  # its text is meant to be left to the player


class Scenario(Struct, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    format: Literal[1] = 1
    game: str
    name: str = ""
    title: Text | None = None  # a lesson's
    seed: Annotated[int, Meta(ge=0, le=2**63 - 1)] = 0
    settings: dict[str, Any] = field(default_factory=dict)
    turn: Annotated[int, Meta(ge=1, le=10_000)] | None = None
    active: Seat = "p1"
    phase: str | None = None
    counters: dict[str, int] = field(default_factory=dict)
    conceded: Annotated[list[Seat], Meta(max_length=9)] = field(default_factory=list)
    cards: Annotated[dict[str, OwnCard], Meta(max_length=MAX_OWN_CARDS)] = field(
        default_factory=dict
    )
    position: dict[str, Any]
    steps: list[str | dict[str, Any]] = field(default_factory=list)
    expect: dict[str, Any] = field(default_factory=dict)


def read_scenarios(content: bytes) -> list[Scenario]:
    """Every scenario in a file; `---` separates them."""
    return read_documents(content, Scenario)


def read_documents(content: bytes, shape: type[T]) -> list[T]:
    """The same, for a file whose documents hold scenarios among other things."""
    if len(content) > MAX_BYTES:
        raise ScenarioError(TOO_LARGE.format(size=MAX_BYTES // 1000))
    try:
        text = content.decode("utf-8-sig")
        _check_shape(text)
        scenarios = list(_documents(text, shape))
    except UnicodeDecodeError as error:
        raise ScenarioError(NOT_UTF8) from error
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise ScenarioError(MALFORMED.format(cause=NOT_YAML.format(line=line))) from error
    except (yaml.YAMLError, ValueError) as error:
        raise ScenarioError(MALFORMED.format(cause=" ".join(str(error).split()))) from error
    if not scenarios:
        raise ScenarioError(EMPTY)
    return scenarios


def flag(value: Any) -> Any:
    """`yes` and `no` are words in a step, but true and false in a card's state."""
    return {"yes": True, "no": False}.get(value.lower(), value) if isinstance(value, str) else value


def losers(match: Match, cooperative: bool) -> list[int]:
    """The seats that are out. A position need not show it, as when a player has conceded."""
    if match.outcome and (match.outcome.winners or cooperative):
        return [seat for seat in range(match.seats) if seat not in match.outcome.winners]
    return list(match.knocked_out())


def write_scenario(
    game: str,
    position: Position,
    name: str = "",
    cards: dict[str, OwnCard] | None = None,
    conceded: Sequence[int] = (),
) -> str:
    if position.gap:
        raise Refusal(CANNOT_BE_WRITTEN.format(cause=position.gap))
    scenario = Scenario(
        game=game,
        name=name,
        seed=position.seed,
        settings=position.settings,
        turn=position.turn,
        active=f"p{position.active + 1}",
        phase=position.phase,
        counters=position.counters,
        conceded=list(map(seat_word, conceded)),
        cards=cards or {},
        position={key: _entries(cards) for key, cards in position.zones.items() if cards},
    )
    plain = {"format": 1, **msgspec.json.decode(msgspec.json.encode(scenario))}
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None)


class _Loader(yaml.CSafeLoader):
    """Only plain decimals are numbers: YAML 1.1 would read 04011 as octal and `yes` as true."""

    yaml_implicit_resolvers: dict[Any, Any] = {}

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """YAML would let a repeated key silently replace the first."""
        mapping = super().construct_mapping(node, deep)
        seen = set()
        for key, _ in node.value:
            if key.value in seen:
                raise ScenarioError(KEY_TWICE.format(line=key.start_mark.line + 1, key=key.value))
            seen.add(key.value)
        return mapping


for _tag, _pattern, _first in (
    ("int", r"[-+]?(0|[1-9][0-9]{0,18})$", "-+0123456789"),
    ("bool", r"(?i:true|false)$", "tTfF"),
    ("null", r"(null|~|)$", ["n", "~", ""]),
):
    _Loader.add_implicit_resolver(f"tag:yaml.org,2002:{_tag}", re.compile(_pattern), list(_first))


def _documents(text: str, shape: type[T]) -> Iterator[T]:
    loader = _Loader(text)
    while loader.check_node() and (node := loader.get_node()):
        if (document := loader.construct_document(node)) is not None:
            try:
                yield msgspec.convert(document, shape, strict=False)
            except msgspec.ValidationError as error:
                line = node.start_mark.line + 1
                raise ScenarioError(BAD_SCENARIO.format(line=line, cause=error)) from error


def _check_shape(text: str) -> None:
    """Aliases and deep nesting let a small file cost without limit."""
    depth = 0
    for event in yaml.parse(text, _Loader):
        if isinstance(event, yaml.AliasEvent) and event.start_mark:
            raise ScenarioError(NO_ALIASES.format(line=event.start_mark.line + 1))
        if getattr(event, "tag", None) and event.start_mark:
            raise ScenarioError(NO_TAGS.format(line=event.start_mark.line + 1))
        if isinstance(event, yaml.ScalarEvent) and "\0" in event.value:
            raise ScenarioError(NOT_UTF8)
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            raise ScenarioError(TOO_DEEP.format(depth=MAX_DEPTH))


def _entries(cards: list[Placed]) -> list[Any]:
    entries: list[Any] = []
    for entry, run in groupby(map(_entry, cards)):
        copies = len(list(run))
        entries += (
            [f"{entry} x{copies}"] if isinstance(entry, str) and copies > 1 else [entry] * copies
        )
    return entries


def _entry(card: Placed) -> str | dict[str, Any]:
    details = {**card.state, **({"attached": _entries(card.attached)} if card.attached else {})}
    return {"card": card.code, **details} if details else card.code
