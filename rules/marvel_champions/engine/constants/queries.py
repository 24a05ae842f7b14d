"""A card's numbers, keywords and traits as they are now, and what it cannot do."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from rules.marvel_champions import terms
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import Entry, about_itself, filed, holds
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.harm import Defeat
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.constants import changes as c
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.keywords import NUMBERED, Keyword
from rules.marvel_champions.tree.nouns.cards import These

# Further reasons why something cannot happen, which other topics know of.
PROHIBITIONS: Final[list[Callable[[Board, Occurrence], bool]]] = []

LIMITS: Final = {"ally_limit": 3, "restricted_limit": 2}
THREATS: Final = frozenset({"threat", "base_threat", "escalation_threat"})
POWERS: Final = frozenset({"attack", "thwart", "defense", "recover", "scheme"})


@enforces(c.Gets, c.HasBase)
def stat(board: Board, piece: Piece, key: str) -> int:
    """`key` is a printed stat, or on an identity "ally_limit" or "restricted_limit"."""
    if bases := _said_of(board, piece, filed(board, (c.HasBase, key))):
        base = bases[-1][1]
    elif key in POWERS and key not in board.definition(piece).stats:
        return 0  # a dash never changes
    else:
        base = LIMITS.get(key) or printed_stat(board, piece, key)
    total = base
    for each in board.on(piece) if key in POWERS else ():
        if not each.down and board.kind(each) == terms.ATTACHMENT:
            # The card data files an attachment's THW under SCH, whose place it takes in print.
            is_filed_apart = key == "thwart" and key not in board.definition(each).stats
            total += printed_stat(board, each, "scheme" if is_filed_apart else key)
    for rule, n in _said_of(board, piece, filed(board, (c.Gets, key))):
        total += -n if rule.less else min(n, rule.ceiling - base) if rule.ceiling else n
    return max(0, total)


def has_stat(board: Board, piece: Piece, key: str) -> bool:
    """Whether it has a number there, printed or given, and not a dash."""
    is_printed = key in board.definition(piece).stats
    return is_printed or bool(_said_of(board, piece, filed(board, (c.HasBase, key))))


@enforces(c.DefinesX)
def printed_stat(board: Board, piece: Piece, key: str) -> int:
    """For this many players, and with an X as the card's text defines it."""
    face = board.definition(piece)
    n = face.number(key)
    if not n and terms.X in (face.stats.get(key), face.data.get(key)):
        own = (each for each in filed(board, c.DefinesX) if each.scene.card is piece)
        n = next((each.scene.number(each.rule.value) for each in own), 0)
    if key in THREATS:
        return n if face.data.get(f"{key}_fixed") else n * board.heroes
    return n * board.heroes if face.data.get(f"{key}_per_hero") else n


@enforces(c.KeepsHitPoints)
def hit_points(board: Board, piece: Piece) -> int:
    """Those that remain."""
    least = (n for _, n in _said_of(board, piece, filed(board, c.KeepsHitPoints)))
    return max(0, stat(board, piece, "health") - piece.damage, *least)


def printed_keywords(face: Definition) -> dict[str, Keyword]:
    if "keywords" not in face.recalled:
        found = {rule.word: rule for rule in face.script.rules if isinstance(rule, Keyword)}
        if face.data.get("permanent"):
            found["permanent"] = Keyword("permanent")
        face.recalled["keywords"] = found
    keywords: dict[str, Keyword] = face.recalled["keywords"]
    return keywords


@enforces(Keyword, c.Gains, c.Loses, c.SharesKeywords)
def keyword(board: Board, piece: Piece, word: str) -> int:
    """0 without the keyword, and 1 for one whose numbers do not add up."""
    n = 0
    for each in _keywords(board, piece, word):
        is_counted = each.amount and word in NUMBERED
        n += Scene.of(board, piece, piece.seat).number(each.amount) if is_counted else 1
    n = _with_gains(board, piece, word, n)
    return n if word in NUMBERED else min(n, 1)


def keyword_details(board: Board, piece: Piece, word: str) -> tuple[str, ...]:
    """What stands in a keyword's brackets."""
    return tuple(detail for each in _keywords(board, piece, word) for detail in each.details)


def _keywords(board: Board, piece: Piece, word: str) -> list[Any]:
    """As it is printed on the card, and on those whose keywords it shares."""
    bearers = [piece]
    if sharing := filed(board, c.SharesKeywords):
        for _, others in _said_of(board, piece, sharing, _sources):
            bearers += (other for other in others if other is not piece)
    printed = (printed_keywords(board.definition(each)).get(word) for each in bearers)
    return [each for each in printed if each]


def _sources(scene: Scene, rule: c.SharesKeywords) -> list[Piece]:
    return scene.cards(rule.source)


def icons(board: Board, name: str) -> int:
    """The acceleration, amplify, crisis or hazard icons in play."""
    if filed(board, (c.Gains, name)) or filed(board, (c.Loses, name)):
        return sum(icons_on(board, piece, name) for piece in board.in_play())
    if (key := f"scheme_{name}") not in board.recalled:
        board.recalled[key] = sum(board.definition(p).data.get(key, 0) for p in board.in_play())
    return int(board.recalled[key])


def icons_on(board: Board, piece: Piece, name: str) -> int:
    return _with_gains(board, piece, name, board.definition(piece).data.get(f"scheme_{name}", 0))


def _with_gains(board: Board, piece: Piece, word: str, n: int) -> int:
    gains = filed(board, (c.Gains, word))
    if piece.zone == "resolving":
        own = about_itself(board, piece)
        gains = [*gains, *(e for e in own if isinstance(e.rule, c.Gains) and e.rule.key == word)]
    n += sum(more for _, more in _said_of(board, piece, gains))
    return 0 if n and _said_of(board, piece, filed(board, (c.Loses, word))) else n


@enforces(c.GainsTrait, c.LosesTrait, c.SharesTraits)
def has_trait(board: Board, piece: Piece, trait: str) -> bool:
    has = (
        trait in board.definition(piece).traits
        or _said_of(board, piece, filed(board, (c.GainsTrait, trait)))
        or trait in _shared_traits(board, piece)
    )
    return bool(has) and not _said_of(board, piece, filed(board, (c.LosesTrait, trait)))


def traits(board: Board, piece: Piece) -> frozenset[str]:
    given = {entry.rule.key for entry in filed(board, c.GainsTrait)}
    possible = board.definition(piece).traits | given | _shared_traits(board, piece)
    return frozenset(trait for trait in possible if has_trait(board, piece, trait))


def _shared_traits(board: Board, piece: Piece) -> set[str]:
    def of_source(scene: Scene, rule: c.SharesTraits) -> set[str]:
        return {trait for each in scene.cards(rule.source) for trait in traits(board, each)}

    shared = _said_of(board, piece, filed(board, c.SharesTraits), of_source)
    return {trait for _, some in shared for trait in some}


@enforces(Cannot)
def forbidden(board: Board, occurrence: Occurrence) -> bool:
    """The one answer to "cannot". The occurrence may be one that is only being considered."""
    for entry in filed(board, Cannot):
        event = entry.rule.event
        if (
            isinstance(occurrence, handlers.EVENTS[type(event)][0])
            and _is_caused_so(board, entry.rule, occurrence)
            and holds(board, entry)
            and entry.scene.matches(event, occurrence)
        ):
            return True
    return any(prohibits(board, occurrence) for prohibits in PROHIBITIONS)


def _is_caused_so(board: Board, rule: Cannot, occurrence: Occurrence) -> bool:
    if occurrence.card == NOBODY:
        return not (rule.by_player_card or rule.by_ability)
    defeat = board.innermost(Defeat) if rule.by_ability else None
    if defeat and defeat.target == occurrence.target:
        return False  # the rules take it out of play, whatever dealt the damage
    return not (rule.by_player_card and board.printed(board.pieces[occurrence.card]).is_encounter)


def _amount(scene: Scene, rule: Any) -> int:
    amount = getattr(rule, "amount", None)
    return scene.number(amount) if amount else 1


def _said_of(
    board: Board, piece: Piece, entries: Iterable[Entry], worth: Callable[..., Any] = _amount
) -> list[tuple[Any, Any]]:
    """Those of the rules that apply to a card, each with its worth. None rests on itself."""
    found = []
    for entry in entries:
        scene, rule, _ = entry
        if (asking := (id(entry), piece.id)) in board.being_asked:
            continue
        board.being_asked.add(asking)
        try:
            is_seen = isinstance(rule.target, These) or _is_on_the_table(board, piece)
            if is_seen and holds(board, entry) and scene.fits(rule.target, piece.id):
                found.append((rule, worth(scene, rule)))
        finally:
            board.being_asked.discard(asking)
    return found


def _is_on_the_table(board: Board, piece: Piece) -> bool:
    return board.is_in_play(piece) or piece.zone == "resolving"
