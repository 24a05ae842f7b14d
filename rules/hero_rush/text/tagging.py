"""The values of `does:`, `when:` and `keyword:` that a program earns."""

from collections.abc import Iterator

from rules.hero_rush.text import tree as t

_ACTIONS: dict[type, str] = {
    t.Draw: "draw",
    t.Attach: "attach",
    t.Swap: "swap",
    t.Redirect: "redirect",
    t.Skip: "skip",
    t.Shuffle: "shuffle",
    t.Score: "score",
    t.Win: "win",
    t.MoreSummons: "summon",
    t.Gain: "grant",
    t.Borrow: "grant",
    t.SecondAttack: "grant",
    t.Lose: "silence",
    t.Forbid: "restrict",
    t.Cannot: "restrict",
    t.AttackOnly: "restrict",
    t.Stays: "protect",
    t.Immune: "protect",
    t.Distance: "range",
}
_VERBS = {"base_move": "move", "battle_move": "move", "turn_over": "flip", "look": "reveal"}
_KINDS = {
    "continuous": ("continuous",),
    "activate": ("activated",),
    "response_activate": ("activated", "response"),
}
_HAPPENINGS = {
    "attacks_opening": "attacks",
    "base_move": "moves",
    "battle_move": "moves",
    "attaches": "attached",
    "receives": "attached",
    "covered": "turned",
    "flipped": "turned",
    "swapped": "moves",
}
_ARRIVALS = {"retreat": "retreats", "void": "trimmed", "hand": "returned"}
_CAUSES = {"defeat": "loses", "tie": "ties", "discard": "discarded"}


def tags_of(program: t.Program) -> dict[str, tuple[str, ...]]:
    nodes = list(t.walk(program))
    granted = [node.keyword for node in nodes if isinstance(node, t.Gain)]
    found = {
        "keyword": [keyword.replace("_", "-") for keyword in (*program.keywords, *granted)],
        "does": [tag for node in nodes for tag in _does(node)],
        "when": [tag for node in nodes for tag in _when(node)],
    }
    return {field: tuple(dict.fromkeys(values)) for field, values in found.items() if values}


def _zones(cards: t.Cards) -> set[t.Zone | None]:
    match cards:
        case t.Together():
            return {zone for part in cards.parts for zone in _zones(part)}
        case t.Select(source=t.Area(places=places)):
            return {place.zone for place in places}
    return {cards.zone} if isinstance(cards, t.This) else set()


def _does(node: t.Node) -> Iterator[str]:
    if type(node) in _ACTIONS:
        yield _ACTIONS[type(node)]
    if isinstance(node, t.Act | t.Put):
        yield _VERBS.get(node.verb, node.verb)
        if node.verb in ("trim", "discard") and _zones(node.cards) & {"deck_top", "deck_bottom"}:
            yield "mill"
    if isinstance(node, t.Put | t.Attach) and _zones(node.cards) & {"retreat", "void"}:
        yield "revive"
    if isinstance(node, t.Add | t.Become | t.Rescale):
        yield node.stat
    if isinstance(node, t.Add) and node.stat == "power":
        yield "boost" if t.is_increase(node) else "weaken"


def _when(node: t.Node) -> Iterator[str]:
    match node:
        case t.Ability():
            yield from _KINDS.get(node.kind, ())
        case t.Arrives(to=t.Place(zone=zone)):
            yield (how := "returned" if zone.startswith("deck") else _ARRIVALS.get(zone, "enters"))
            for cause in node.causes:
                if cause.kind.endswith("summon"):
                    yield "summoned" if how == "enters" else "pays"
                elif cause.kind in _CAUSES:
                    yield _CAUSES[cause.kind]
        case t.Happens():
            yield _HAPPENINGS.get(node.kind, node.kind)
        case t.OpeningAttacked():
            yield "attacked"
        case t.StatChanges():
            yield "changes"
        case t.Grows() | t.Draws():
            yield "grows"
        case t.Moment(moment=moment):
            yield "battle-phase" if moment.startswith("battle") else moment.replace("_", "-")
