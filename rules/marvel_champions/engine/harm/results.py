"""What text asks about harm afterwards: "this way", "if this attack defeats", "that much"."""

from rules.marvel_champions.engine.handlers import counts, finds_players, prepares, tests
from rules.marvel_champions.engine.harm.amounts import prevented
from rules.marvel_champions.engine.harm.changes import deed_met, this_deed
from rules.marvel_champions.engine.harm.characters import present_stage
from rules.marvel_champions.engine.harm.events import excess_of, fitted
from rules.marvel_champions.engine.nouns.filters import gathers, passes
from rules.marvel_champions.engine.occurrences.enemies import Activation
from rules.marvel_champions.engine.occurrences.harm import (
    Attack,
    Damage,
    Deed,
    Defeat,
    Healing,
    StatusGiving,
    StatusLoss,
    ThreatPlacing,
    ThreatRemoval,
    Thwarting,
)
from rules.marvel_champions.engine.playing.history import RECALLS
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.base import Effect, Itself, Node
from rules.marvel_champions.tree.constants.spans import During, Later
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.harm import results as r


def _subject(scene: Scene, scope: str) -> Occurrence | None:
    if scope == "activation":
        caused = scene.this_way(Activation)
        return caused[-1] if caused else scene.this(Activation)
    if scope == "attack" and "defense" in scene.use.labels:
        return deed_met(scene, Attack)
    return this_deed(scene, Attack if scope == "attack" else Thwarting)


def _within(scene: Scene, scope: str) -> list[Occurrence]:
    """Retaliate and the like happen during an attack, but are not its work."""
    records = scene.board.occurrences
    if scope == "way":
        own = {*scene.use.caused}
        found = scene.this_way(Occurrence)
        return [it for it in found if not isinstance(it, Damage) or {it.id, it.attack} & own]
    whole = _subject(scene, scope)
    if whole is None:
        return []
    numbers = whole.hits if isinstance(whole, Deed) else whole.parts
    return [whole, *(it for n in numbers if (it := records.get(n)) and it.happened)]


def _amounts(it: Occurrence, measured: str, status: str) -> list[tuple[int, int]]:
    """Each card to which an occurrence did this, and how much."""
    n = 0
    match measured, it:
        case "attacked", Attack():
            return [(card, 1) for card in it.reached]
        case "dealt", Damage(overkill=False):
            n = it.amount
        case "taken", Damage():
            n = it.taken
        case "excess", Damage():
            n = it.excess
        case "defeated", Damage() | ThreatRemoval():
            n = it.defeated
        case "defeated", Defeat():
            n = it.blow == NOBODY
        case "cleared", ThreatRemoval():
            n = it.cleared
        case ("healed", Healing()) | ("placed", ThreatPlacing()) | ("removed", ThreatRemoval()):
            n = it.amount
        case ("given", StatusGiving(status=kind)) | ("lost", StatusLoss(status=kind)):
            n = status in ("", kind)
    return [(it.target, n)] if n else []


def _done(scene: Scene, measured: str, scope: str, status: str = "") -> list[tuple[int, int]]:
    return [each for it in _within(scene, scope) for each in _amounts(it, measured, status)]


@counts(r.HarmDone)
def harm_done(scene: Scene, value: r.HarmDone) -> int:
    if value.measured == "prevented":
        return prevented(scene)
    done = _done(scene, value.measured, value.scope, value.status)
    done = [(card, n) for card, n in done if fitted(scene, value.target, card)]
    if done and value.target and value.target.binding:
        scene.bind(value.target.binding, *dict(done))
    return sum(n for _, n in done)


@counts(r.ThatExcess)
def that_excess(scene: Scene, value: r.ThatExcess) -> int:
    it = scene.this(Damage)
    return excess_of(scene.board, it) if it else 0


@tests(r.HarmWasDone)
def harm_was_done(scene: Scene, condition: r.HarmWasDone) -> bool:
    n = harm_done(scene, condition.done)
    return n >= condition.least if condition.most is None else n <= condition.most


def put_off(scene: Scene, asking: Node, effect: Effect) -> bool:
    """An effect that asks what another's attack comes to waits for that, as Boost text does."""
    for node in nodes_in(asking, r.HarmDone):
        if node.scope != "way":
            whole = _subject(scene, node.scope)
            if not whole or whole.stage == "after" or whole.cancelled:
                continue
            is_own = isinstance(whole, Deed) and whole.effect and whole.use == scene.use.id
            if not is_own:
                scene.do(Later(effect, During(node.scope)))
                return True
    return False


@gathers(r.Harmed)
def harmed(scene: Scene, word: r.Harmed) -> list[Piece]:
    cards = dict.fromkeys(card for card, _ in _done(scene, word.measured, word.scope))
    return [scene.board.pieces[card] for card in cards]


@passes(r.AttackedBy)
def attacked_by(scene: Scene, word: r.AttackedBy, piece: Piece) -> bool:
    board = scene.board
    attacks = (it for it in board.since("turn") if isinstance(it, Attack))
    return any(
        present_stage(board, board.pieces[card]) is piece and scene.fits(word.source, attack.source)
        for attack in attacks
        for card in attack.reached
    )


RECALLS[r.AttackedBy] = (Attack,)


@gathers(r.Reached)
def reached(scene: Scene, word: r.Reached) -> list[Piece]:
    deed = _subject(scene, word.power)
    cards = deed.reached or (deed.target,) if isinstance(deed, Deed) else ()
    return [scene.board.pieces[card] for card in cards if card != NOBODY]


@tests(r.FellWithExcess)
def fell_with_excess(scene: Scene, condition: r.FellWithExcess) -> bool:
    defeat = scene.this(Defeat)
    blow = scene.board.occurrences.get(defeat.blow) if defeat else None
    is_so = (
        isinstance(blow, Damage)
        and blow.excess > 0
        and blow.consequential >= condition.consequential
    )
    return is_so != condition.without


@tests(r.WasDefeatedBy)
def was_defeated_by(scene: Scene, condition: r.WasDefeatedBy) -> bool:
    it = scene.this(Defeat)
    return bool(
        it
        and scene.fits(condition.source, it.source)
        and fitted(scene, condition.target, it.target)
    )


@finds_players(r.Defeater, r.Culprit)
def culprit(scene: Scene, phrase: r.Defeater | r.Culprit) -> list[int]:
    """Where text is only resolved as if the card were defeated, it is whoever resolves it."""
    it = scene.trigger
    is_harm = isinstance(it, Defeat | Damage | ThreatRemoval | Deed)
    return [it.seat if it and is_harm and it.seat != NOBODY else scene.seat]


@prepares(r.TokensOn)
def note_own_tokens(scene: Scene, value: r.TokensOn) -> None:
    """A card that is discarded to pay for its ability still counts what it held."""
    if scene.board.is_in_play(scene.card):
        scene.note(f"own {value.what}", getattr(scene.card, value.what))


@counts(r.TokensOn)
def tokens_on(scene: Scene, value: r.TokensOn) -> int:
    if isinstance(value.cards, Itself) and not scene.board.is_in_play(scene.card):
        return int(scene.use.noted.get(f"own {value.what}", 0))
    return sum(getattr(piece, value.what) for piece in scene.cards(value.cards))


@counts(r.StatusesOn)
def statuses_on(scene: Scene, value: r.StatusesOn) -> int:
    held = (each for piece in scene.cards(value.cards) for each in piece.statuses.items())
    return sum(n for status, n in held if value.status in ("", status))
