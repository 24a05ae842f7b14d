"""A card's numbers, keywords and traits as they are now, and what it cannot do."""

from collections.abc import Callable, Iterable
from typing import Any, Final

from rules.marvel_champions import terms
from rules.marvel_champions.engine import handlers
from rules.marvel_champions.engine.board import Board, faces_in_play
from rules.marvel_champions.engine.census import Census
from rules.marvel_champions.engine.constants.in_force import (
    Entry,
    about_itself,
    filed,
    holds,
    rules_filed,
)
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.enemies import Activation, Revealing
from rules.marvel_champions.engine.occurrences.harm import Deed, Defeat
from rules.marvel_champions.engine.records import Occurrence
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.engine.zones import ATTACHED, KEYS_IN_PLAY
from rules.marvel_champions.tree.base import Itself
from rules.marvel_champions.tree.constants import changes as c
from rules.marvel_champions.tree.constants.bans import Cannot
from rules.marvel_champions.tree.constants.keywords import ICONS, NUMBERED, Keyword
from rules.marvel_champions.tree.nouns.cards import These

# Further reasons why something cannot happen, by the node without which a game has none of them.
prohibits: Final[handlers.Register[bool]] = handlers.Register()  # (board, occurrence)

LIMITS: Final = {"ally_limit": 3, "restricted_limit": 2}
NO_NUMBER: Final = (0, False, False)
THREATS: Final = frozenset({"threat", "base_threat", "escalation_threat"})
POWERS: Final = frozenset({"attack", "thwart", "defense", "recover", "scheme"})


@enforces(c.Gets, c.HasBase)
def stat(board: Board, piece: Piece, key: str, plus: int = 0) -> int:
    """`key` is a printed stat, or on an identity "ally_limit" or "restricted_limit".

    `plus` is what one use adds to it, such as boost icons. Only the sum is never below 0.
    """
    rules, is_power = board.recalled[rules_filed], key in POWERS
    if c.HasBase in rules and (given := given_base(board, piece, key)) is not None:
        base = given
    elif is_power and key not in board.definition(piece).stats:
        return plus if plus > 0 else 0  # lasting text never changes a dash
    else:
        base = LIMITS[key] if key in LIMITS else printed_stat(board, piece, key)
    total = base + plus
    if is_power and board.state.zones.get(ATTACHED):
        total += _of_attachments(board, piece, key)
    if changes := rules.get((c.Gets, key)):
        for rule, n in _said_of(board, piece, changes):
            total += -n if rule.less else min(n, rule.ceiling - base) if rule.ceiling else n
    return total if total > 0 else 0


def strength_of(board: Board, deed: Deed | Activation, key: str) -> int:
    """The stat that it uses, with all that has been added to it."""
    apart = deed.additional
    return stat(board, board.pieces[deed.source], key, deed.amount - apart) + apart


def _of_attachments(board: Board, piece: Piece, key: str) -> int:
    total = 0
    for each in board.on(piece):
        if not each.down and board.kind(each) == terms.ATTACHMENT:
            # The card data files an attachment's THW under SCH, whose place it takes in print.
            is_filed_apart = key == "thwart" and key not in board.definition(each).stats
            total += printed_stat(board, each, "scheme" if is_filed_apart else key)
    return total


def has_stat(board: Board, piece: Piece, key: str) -> bool:
    """Whether it has a number there, printed or given, and not a dash."""
    return key in board.definition(piece).stats or given_base(board, piece, key) is not None


def given_base(board: Board, piece: Piece, key: str) -> int | None:
    """What text has put in place of the printed number."""
    entries = board.recalled[rules_filed].get((c.HasBase, key))
    return bases[-1][1] if entries and (bases := _said_of(board, piece, entries)) else None


@enforces(c.DefinesX)
def printed_stat(board: Board, piece: Piece, key: str) -> int:
    """For this many players, and with an X as the card's text defines it."""
    n, is_x, per_hero = board.definition(piece).recalled[_numbers].get(key, NO_NUMBER)
    if is_x:
        n = _defined_x(board, piece)
    return n * board.heroes if per_hero else n


def _numbers(face: Definition) -> dict[str, tuple[int, bool, bool]]:
    """Each number, whether an X stands in its place, and whether it is for each player."""
    stats, data, found = face.stats, face.data, {}
    for key in (*stats, *data):
        n = face.number(key)
        is_x = not n and terms.X in (stats.get(key), data.get(key))
        per_hero = not data.get(f"{key}_fixed") if key in THREATS else data.get(f"{key}_per_hero")
        if n or is_x:
            found[key] = n, is_x, bool(per_hero)
    return found


def _defined_x(board: Board, piece: Piece) -> int:
    own = (each for each in filed(board, c.DefinesX) if each.scene.card is piece)
    return next((each.scene.number(each.rule.value) for each in own), 0)


@enforces(c.KeepsHitPoints)
def hit_points(board: Board, piece: Piece) -> int:
    """Those that remain."""
    floors = _said_of(board, piece, filed(board, c.KeepsHitPoints))
    left = max(0, stat(board, piece, "health") - piece.damage)
    for _, least in floors:
        left = max(left, least)
    return left


@enforces(Keyword, c.Gains, c.Loses, c.SharesKeywords)
def keyword(board: Board, piece: Piece, word: str) -> int:
    """0 without the keyword, and 1 for one whose numbers do not add up."""
    face, rules = board.sides[piece.id][piece.face], board.recalled[rules_filed]
    if not (
        word in face.keywords
        or (c.Gains, word) in rules
        or c.SharesKeywords in rules
        or (piece.zone == "resolving" and c.Gains in face.node_kinds)
    ):
        return 0
    n = 0
    for each in _keywords(board, piece, word):
        amount = each.amount if word in NUMBERED else None
        n += Scene.of(board, piece, piece.seat).number(amount) if amount else 1
    n = _with_gains(board, piece, word, n)
    return n if word in NUMBERED else min(n, 1)


def keyword_details(board: Board, piece: Piece, word: str) -> tuple[str, ...]:
    """What stands in a keyword's brackets."""
    details: tuple[str, ...] = ()
    is_printed = word in board.sides[piece.id][piece.face].keywords
    if is_printed or c.SharesKeywords in board.recalled[rules_filed]:
        for each in _keywords(board, piece, word):
            details += each.details
    return details


def _keywords(board: Board, piece: Piece, word: str) -> list[Keyword]:
    """As it is printed on the card, and on those whose keywords it shares."""
    own = board.definition(piece).keywords
    found = [own[word]] if word in own else []
    if sharing := board.recalled[rules_filed].get(c.SharesKeywords):
        for _, others in _said_of(board, piece, sharing, _sources):
            for other in others:
                if other is not piece and word in (theirs := board.definition(other).keywords):
                    found.append(theirs[word])
    return found


def _sources(scene: Scene, rule: c.SharesKeywords) -> list[Piece]:
    return scene.cards(rule.source)


def icons(board: Board, name: str) -> int:
    """The acceleration, amplify, crisis or hazard icons in play."""
    rules = board.recalled[rules_filed]
    if (c.Gains, name) in rules or (c.Loses, name) in rules:
        return sum(icons_on(board, piece, name) for piece in board.in_play())
    return board.recalled[_printed_icons].count(name)


def _printed_icons(board: Board) -> list[str]:
    found: list[str] = []
    for _, face in board.recalled[faces_in_play]:
        found += face.recalled[_icons_of]
    return found


def _icons_of(face: Definition) -> list[str]:
    return [name for name in ICONS for _ in range(face.data.get(f"scheme_{name}", 0))]


def icons_on(board: Board, piece: Piece, name: str) -> int:
    return _with_gains(board, piece, name, board.definition(piece).data.get(f"scheme_{name}", 0))


def _with_gains(board: Board, piece: Piece, word: str, n: int) -> int:
    gains = filed(board, (c.Gains, word))
    if piece.zone == "resolving":
        own = about_itself(board, piece)
        gains = [*gains, *(e for e in own if isinstance(e.rule, c.Gains) and e.rule.key == word)]
    for _, more in _said_of(board, piece, gains):
        n += more
    return 0 if n and _is_said_of(board, piece, (c.Loses, word)) else n


@enforces(c.GainsTrait, c.LosesTrait, c.SharesTraits)
def has_trait(board: Board, piece: Piece, trait: str) -> bool:
    has = (
        trait in board.definition(piece).traits
        or _is_said_of(board, piece, (c.GainsTrait, trait))
        or (c.SharesTraits in board.recalled[rules_filed] and trait in _shared_traits(board, piece))
    )
    return has and not _is_said_of(board, piece, (c.LosesTrait, trait))


def traits(board: Board, piece: Piece) -> frozenset[str]:
    given = {entry.rule.key for entry in filed(board, c.GainsTrait)}
    possible = board.definition(piece).traits | given | _shared_traits(board, piece)
    return frozenset(trait for trait in possible if has_trait(board, piece, trait))


def _shared_traits(board: Board, piece: Piece) -> set[str]:
    def of_source(scene: Scene, rule: c.SharesTraits) -> set[str]:
        return {trait for each in scene.cards(rule.source) for trait in traits(board, each)}

    if not (sharing := filed(board, c.SharesTraits)):
        return set()
    return {trait for _, some in _said_of(board, piece, sharing, of_source) for trait in some}


@enforces(Cannot)
def forbidden(board: Board, occurrence: Occurrence) -> bool:
    """The one answer to "cannot". The occurrence may be one that is only being considered."""
    for entry in board.recalled[rules_filed].get(type(occurrence), ()):
        if (
            _is_caused_so(board, entry.rule, occurrence)
            and holds(board, entry)
            and entry.scene.matches(entry.rule.event, occurrence)
            and not _comes_before(board, entry.scene.card, occurrence)
        ):
            return True
    for test in board.census.recalled[_prohibitions]:  # noqa: SIM110 (`any` takes twice as long)
        if test(board, occurrence):
            return True
    return False


def _comes_before(board: Board, banning: Piece, occurrence: Occurrence) -> bool:
    """What an obligation has its player do on arrival is done before its own ban takes hold."""
    if occurrence.card != banning.id or board.kind(banning) != terms.OBLIGATION:
        return False
    revealing = board.innermost(Revealing)
    return revealing is not None and revealing.target == banning.id


def _prohibitions(census: Census) -> list[Callable[..., bool]]:
    return [test for kind, test in prohibits.items() if kind in census.kinds]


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


def _is_said_of(board: Board, piece: Piece, key: tuple[type, str]) -> bool:
    rules = board.recalled[rules_filed]
    return key in rules and bool(_said_of(board, piece, rules[key]))


def _said_of(
    board: Board, piece: Piece, entries: Iterable[Entry], worth: Callable[..., Any] = _amount
) -> list[tuple[Any, Any]]:
    """Those of the rules that apply to a card, each with its worth. None rests on itself."""
    found = []
    for entry in entries:
        scene, rule = entry.scene, entry.rule
        if type(rule.target) is Itself and scene.card is not piece:
            continue
        if (asking := (id(entry), piece.id)) in board.being_asked:
            continue
        board.being_asked.add(asking)
        try:
            is_seen = _is_on_the_table(piece) or isinstance(rule.target, These)
            if is_seen and holds(board, entry) and scene.fits(rule.target, piece.id):
                found.append((rule, worth(scene, rule)))
        finally:
            board.being_asked.discard(asking)
    return found


def _is_on_the_table(piece: Piece) -> bool:
    return piece.zone in KEYS_IN_PLAY or piece.zone == "resolving"
