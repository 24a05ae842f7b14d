"""Working out numbers."""

import re
from collections import Counter
from typing import Final

from rules.marvel_champions.engine.constants import queries
from rules.marvel_champions.engine.handlers import counts
from rules.marvel_champions.engine.logic.options import NAMED_KIND
from rules.marvel_champions.engine.nouns.filters import ASPECTS, passes
from rules.marvel_champions.engine.occurrences.logic import CounterPlacing, CounterRemoval
from rules.marvel_champions.engine.occurrences.playing import Payment
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.tree.base import Number
from rules.marvel_champions.tree.constants.changes import DefinesX
from rules.marvel_champions.tree.logic import values as v

NUMERALS: Final = {"I": 1, "II": 2, "III": 3, "IV": 4}


@counts(Number)
def number(scene: Scene, value: Number) -> int:
    return value.n * scene.board.heroes if value.per_hero else value.n


@counts(v.Variable)
def variable(scene: Scene, value: v.Variable) -> int:
    """While an ability is only being weighed, its X may yet be anything."""
    if value.name == "X" and value.name not in scene.use.noted:
        for rule in scene.board.script(scene.card).rules:
            if isinstance(rule, DefinesX):
                return scene.number(rule.value)
    is_weighed = scene.use.id not in scene.board.uses
    found = scene.use.noted.get(value.name, len(scene.card.paid) or is_weighed)
    return int(found)


@counts(v.Count)
def count(scene: Scene, value: v.Count) -> int:
    return len(scene.cards(value.cards))


@counts(v.CountPlayers)
def count_players(scene: Scene, value: v.CountPlayers) -> int:
    return len(scene.players(value.players))


@counts(v.Stat)
def stat(scene: Scene, value: v.Stat) -> int:
    pieces = scene.cards(value.cards)
    return sum(_stat(scene, piece, key, value) for piece in pieces for key in value.keys)


def _stat(scene: Scene, piece: Piece, key: str, value: v.Stat) -> int:
    board, face = scene.board, scene.board.printed(piece)
    match key:
        case "damage" | "threat":
            return int(getattr(piece, key))
        case "remaining":
            return queries.hit_points(board, piece)
        case "stage":
            label = str(face.stats.get("stage", ""))
            digits = re.match(r"\d+", label)
            return NUMERALS.get(label) or (int(digits[0]) if digits else 0)
    if value.base and (base := queries.given_base(board, piece, key)) is not None:
        return base
    if value.printed or value.base or key == "cost":
        return queries.printed_stat(board, piece, key)
    return queries.stat(board, piece, key)


@counts(v.Variety)
def variety(scene: Scene, value: v.Variety) -> int:
    board, pieces = scene.board, scene.cards(value.cards)
    match value.what:
        case "card type":
            return len({board.kind(piece) for piece in pieces})
        case "aspect":
            return len({board.printed(piece).faction for piece in pieces} & ASPECTS)
    return len({trait for piece in pieces for trait in queries.traits(board, piece)})


@counts(v.CommonestKind)
def commonest_kind(scene: Scene, value: v.CommonestKind) -> int:
    return max(Counter(map(scene.board.kind, scene.cards(value.cards))).values(), default=0)


@counts(v.SchemeIcons)
def scheme_icons(scene: Scene, value: v.SchemeIcons) -> int:
    return sum(queries.icons(scene.board, icon) for icon in value.icons)


@counts(v.TraitNumber)
def trait_number(scene: Scene, value: v.TraitNumber) -> int:
    word = plain_name(value.trait.word)
    traits = (t for piece in scene.cards(value.cards) for t in scene.board.definition(piece).traits)
    numbers = (trait.removeprefix(word) for trait in traits if trait.startswith(word))
    return sum(int(each) for each in numbers if each.isdecimal())


@counts(v.Result)
def result(scene: Scene, value: v.Result) -> int:
    if value.what == "resource spent":
        payments = scene.this_way(Payment)
        return sum(min(len(each.icons), each.most or each.amount) for each in payments)
    found = (
        scene.this_way(CounterPlacing) if "placed" in value.what else scene.this_way(CounterRemoval)
    )
    return sum(each.amount for each in found if value.name in ("", each.name))


@counts(v.ThatMany)
def that_many(scene: Scene, value: v.ThatMany) -> int:
    own = (scene.board.occurrences.get(number) for number in reversed(scene.use.caused))
    latest = next((each for each in own if each and each.stage), None) or scene.trigger
    if latest is None:
        return int(scene.use.id not in scene.board.uses)
    alike = scene.this_way(type(latest)) or [latest]
    return latest.amount if latest.amount or latest is scene.trigger else len(alike)


@counts(v.Product)
def product(scene: Scene, value: v.Product) -> int:
    return scene.number(value.each) * scene.number(value.times)


@counts(v.Sum)
def total(scene: Scene, value: v.Sum) -> int:
    return sum(map(scene.number, value.terms))


@counts(v.Half)
def half(scene: Scene, value: v.Half) -> int:
    return (scene.number(value.value) + (not value.down)) // 2


@counts(v.AtMost)
def at_most(scene: Scene, value: v.AtMost) -> int:
    return min(scene.number(value.value), scene.number(value.most))


@counts(v.Varying)
def varying(scene: Scene, value: v.Varying) -> int:
    return scene.number(value.other if scene.holds(value.condition) else value.usual)


@passes(v.OfNamedKind)
def of_named_kind(scene: Scene, word: v.OfNamedKind, piece: Piece) -> bool:
    return scene.board.kind(piece) == scene.use.noted.get(NAMED_KIND)
