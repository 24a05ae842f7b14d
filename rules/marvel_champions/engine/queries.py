"""What is true now: which cards a phrase means, and their numbers and keywords."""

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.frames import Frame
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import ASPECTS, ATTACHMENT, ENVIRONMENT
from rules.marvel_champions.text.script import Amount, Pick, Static, Test

ASPECT_KEYS = frozenset(aspect.key for aspect in ASPECTS)
LIMITS = {"ally_limit": 3, "restricted_limit": 2}


def fits(board: Board, piece: Piece, pick: Pick, frame: Frame) -> bool:
    """Whether a card answers to a phrase, as the card and seat of `frame` would say it."""
    definition = board.definition(piece)
    if pick.kinds and definition.kind not in pick.kinds:
        return False
    if pick.who:
        return piece.id == _meant(board, pick.who, frame)
    return not (
        (pick.name and not _is_called(board, piece, pick.name, frame))
        or (pick.yours and piece.seat != frame.seat)
        or (pick.other and piece.id == (frame.card if frame.it == NOBODY else frame.it))
        or (pick.trait and not has_trait(board, piece, pick.trait))
        or (pick.lacks and has_trait(board, piece, pick.lacks))
        or (pick.faction == "aspect" and definition.faction not in ASPECT_KEYS)
        or (pick.faction not in ("", "aspect", definition.faction))
    )


def _is_called(board: Board, piece: Piece, name: str, frame: Frame) -> bool:
    """A villain's cards do not mean the ally who shares that name, nor a hero's the minion."""
    definition = board.definition(piece)
    if name not in (definition.name, definition.short_name):
        return False
    group = board.definition(board.pieces[frame.card]).group if frame.card != NOBODY else ""
    own = board.namesakes.get((group, name)) if group else None
    return not own or own.is_encounter == definition.is_encounter


def counter_meant(board: Board, piece: Piece, name: str) -> str:
    """An all-purpose counter is of whatever type the card that holds it uses."""
    if name != "all-purpose":
        return name
    details = board.script(piece).details
    return (*details.get("uses", ()), *details.get("counters", ()), *piece.counters, name)[0]


def _meant(board: Board, who: str, frame: Frame) -> int:
    match who:
        case "self":
            return frame.card
        case "it":
            return frame.it
        case "host":
            return board.pieces[frame.card].host
        case "attacker":
            return board.state.activations[-1].enemy if board.state.activations else NOBODY
    return NOBODY if frame.seat == NOBODY else board.identity(frame.seat).id


def select(board: Board, pick: Pick, frame: Frame) -> list[Piece]:
    """The cards in play that a phrase can mean. A pronoun finds its card anywhere."""
    if pick.who:
        card = _meant(board, pick.who, frame)
        found = [] if card == NOBODY else [board.pieces[card]]
    else:
        found = board.in_play()
    return [piece for piece in found if fits(board, piece, pick, frame)]


def count(board: Board, amount: Amount, frame: Frame) -> int:
    n = amount.n * (board.heroes if amount.per_hero else 1)
    if amount.each:
        return n * len(select(board, amount.each, frame))
    return n * (_tally(board, amount.tally, frame) // amount.every) if amount.tally else n


def _tally(board: Board, name: str, frame: Frame) -> int:
    discarded = [board.definition(board.pieces[card]) for card in frame.discarded]
    match name:
        case "boosts":
            return sum(face.number("boost") for face in discarded)
        case "resources":
            return sum(len(face.resources) for face in discarded)
        case "resource_types":
            return len({icon for face in discarded for icon in face.resources})
        case "attachments":
            gear = map(board.definition, board.on(board.pieces[frame.card]))
            return sum(item.kind == ATTACHMENT for item in gear)
        case "tucked_cost":
            under = board.on(board.pieces[frame.card], zones.TUCKED)
            return sum(board.definition(piece).number("cost") for piece in under)
        case "attack" | "thwart" | "recover":
            return stat(board, board.pieces[frame.card], name)
        case "its_attack":
            return stat(board, board.pieces[frame.it], "attack") if frame.it != NOBODY else 0
    scheme = board.first_in("main_scheme")
    return scheme.counters.get(name, 0) if scheme else 0


def holds(board: Board, test: Test, frame: Frame) -> bool:
    return _is_so(board, test, frame) != test.negated


def _is_so(board: Board, test: Test, frame: Frame) -> bool:
    found = select(board, test.target, frame) if test.target else []
    under_way = board.state.activations[-1] if board.state.activations else None
    attack = under_way if under_way and under_way.kind == "attack" else None
    match test.op:
        case "hero":
            return frame.seat != NOBODY and board.is_hero(frame.seat)
        case "did":
            return frame.did
        case "in_play":
            return any(map(board.is_in_play, found))
        case "cleared":
            return frame.did and any(not piece.threat for piece in found)
        case "trait":
            return any(has_trait(board, piece, word) for piece in found for word in test.words)
        case "armed":
            gear = (board.definition(item) for piece in found for item in board.on(piece))
            return any(s.kind == ATTACHMENT and test.words[0] in s.traits for s in gear)
        case "counters":
            return any(piece.counters.get(test.words[0], 0) >= test.n for piece in found)
        case "status":
            return any(has_status(board, piece, word) for piece in found for word in test.words)
        case "paid":
            return bool({"wild", *test.words} & set(board.state.paid))
        case "attacking":
            return attack is not None
        case "undefended":
            return attack is not None and not attack.defended
        case "allies":
            allies = board.cards("allies", frame.seat)
            return all(has_trait(board, ally, test.words[0]) for ally in allies)
    return any(
        test.words[0] in board.definition(board.pieces[card]).traits for card in frame.discarded
    )


def _given(board: Board, piece: Piece, source: Piece, static: Static) -> int:
    frame = Frame(source.seat, source.id)
    if not fits(board, piece, static.target, frame):
        return 0
    if static.test and not holds(board, static.test, frame):
        return 0
    n = count(board, static.amount, frame)
    return min(n, static.most) if static.most else n


def bonus(board: Board, piece: Piece, key: str, through: frozenset[str] = frozenset()) -> int:
    """What other text adds to a stat or keyword. `through`: the traits of the card attacking."""
    total = sum(modifier.amount for modifier in piece.modifiers if modifier.key == key)
    for source, static in board.statics(key):
        if not static.through or static.through in through:
            total += _given(board, piece, source, static)
    return total


def has_trait(board: Board, piece: Piece, trait: str) -> bool:
    if trait in board.definition(piece).traits:
        return True
    # "Each X gains Y" and "each Y gains X" must not chase each other.
    if piece.id in board.asking_traits:
        return False
    board.asking_traits.add(piece.id)
    try:
        if bonus(board, piece, f"trait:{trait}"):
            return True
        places = (board.definition(other) for other in board.cards("environments"))
        return bool(bonus(board, piece, "environment_traits")) and any(
            face.kind == ENVIRONMENT and trait in face.traits for face in places
        )
    finally:
        board.asking_traits.discard(piece.id)


def printed(board: Board, piece: Piece, word: str) -> int:
    """A keyword's number as printed: 0 without the keyword, 1 for one that has no number."""
    amount = board.script(piece).keywords.get(word)
    return amount.n * (board.heroes if amount.per_hero else 1) if amount else 0


def keyword(board: Board, piece: Piece, word: str) -> int:
    return printed(board, piece, word) + bonus(board, piece, word)


def stat(board: Board, piece: Piece, key: str) -> int:
    definition = board.definition(piece)
    value = LIMITS.get(key) or definition.number(key)
    if key == "health" and definition.data.get("health_per_hero"):
        value *= board.heroes
    if key in ("attack", "scheme"):
        gear = map(board.definition, board.on(piece))
        value += sum(item.number(key) for item in gear if item.kind == ATTACHMENT)
    return max(0, value + bonus(board, piece, key))


def hit_points(board: Board, piece: Piece) -> int:
    return max(0, stat(board, piece, "health") - piece.damage)


def threat_number(board: Board, piece: Piece, key: str) -> int:
    """A scheme's starting, per-round or target threat, which is for each hero unless fixed."""
    definition = board.definition(piece)
    return definition.number(key) * (1 if definition.data.get(f"{key}_fixed") else board.heroes)


def escalation(board: Board, scheme: Piece) -> int:
    """The threat that the main scheme gains each round."""
    extra = icons(board, "acceleration") + board.state.acceleration
    return threat_number(board, scheme, "escalation_threat") + extra


def has_status(board: Board, piece: Piece, status: str) -> bool:
    cards = piece.statuses.get(status, 0)
    return cards > 0 and cards >= status_limit(board, piece, status)


def status_limit(board: Board, piece: Piece, status: str) -> int:
    return 2 if status != "tough" and keyword(board, piece, "steady") else 1


def icons(board: Board, name: str) -> int:
    return sum(board.definition(piece).data.get(f"scheme_{name}", 0) for piece in board.in_play())


def is_permanent(board: Board, piece: Piece) -> bool:
    return board.definition(piece).permanent or bool(bonus(board, piece, "permanent"))


def double_of(board: Board, piece: Piece) -> Piece | None:
    """The unique card in play that keeps this one out."""
    title = board.definition(piece).title
    for other in board.in_play() if title else ():
        theirs = board.definition(other).title
        if other is not piece and title and theirs and title.matches(theirs):
            return other
    return None
