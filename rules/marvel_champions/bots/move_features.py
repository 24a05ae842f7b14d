"""Each answer to a prompt, in numbers and piles of cards for the network."""

from typing import Any, Final

from rules.core.agenda import Task
from rules.core.bots.coach import Option as Rated
from rules.core.learning.features import Candidate, Features, one_of, rating
from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal, turn
from rules.marvel_champions.bots.outlook import Outlook
from rules.marvel_champions.bots.position_features import keys, pending_blow, question
from rules.marvel_champions.engine.constants.queries import hit_points, stat
from rules.marvel_champions.engine.harm.powers import BasicPower
from rules.marvel_champions.engine.state import NOBODY, Piece

UNIT: Final = 2.5  # of the coach's worth
VERBS: Final = one_of(
    (
        *("play", "use", "attack", "thwart", "recover", "flip"),
        *("end", "pass", "done", "defend", "discard"),
    )
)
KINDS: Final = one_of(
    (
        *(terms.HERO, terms.ALTER_EGO, terms.ALLY, terms.EVENT, terms.UPGRADE, terms.SUPPORT),
        *(terms.VILLAIN, terms.MINION, terms.MAIN_SCHEME, terms.SIDE_SCHEME, terms.ATTACHMENT),
    )
)
NO_CARD: Final = (*KINDS[""], *(0,) * 10)
NO_DEEDS: Final = (0,) * len(nominal.DEEDS)


def candidates(outlook: Outlook, options: list[Rated]) -> list[Candidate]:
    board, asked = outlook.board, outlook.board.asked
    best, asking = max(worth for worth, _, _ in options), question(board)
    sources = keys(board, [] if asked.source == NOBODY else [board.pieces[asked.source]])
    tasks = {each.choice.move: each.then[0] for each in asked.options if each.then}
    found: dict[Any, Candidate] = {}
    for worth, move, _ in options:
        task, verb = tasks.get(move), str(move[0])
        piece = next((board.pieces[part] for part in move if isinstance(part, int)), None)
        actor, power, target = _use_of_power(outlook, task, piece)
        numbers = (
            *rating(worth, best, UNIT),
            max(min(worth, 30), -15) / 10,
            *asking,
            *VERBS.get(verb, VERBS[""]),
            *_card(outlook, piece),
            *_purchase(outlook, piece),
            *_deeds(outlook, task, piece),
            *_aim(outlook, actor, power, target),
            *_defence(outlook, verb, piece),
        )
        cards, aimed = (keys(board, [each] if each else []) for each in (piece, target))
        candidate = Candidate(move, Features(numbers, (cards, sources, aimed)))
        found.setdefault((numbers, *cards, *move[2:]) if cards else move, candidate)
    return list(found.values())


def _card(outlook: Outlook, piece: Piece | None) -> tuple[float, ...]:
    board = outlook.board
    if piece is None or (piece.down and not piece.acts_as):
        return NO_CARD
    face, is_in_play = board.definition(piece), board.is_in_play(piece)
    kind = (*KINDS.get(face.kind, KINDS[""]), piece.owner == NOBODY, is_in_play)
    if not is_in_play:
        costs = face.number("cost") / 3, len(face.resources) / 2, outlook.card_worth(piece) / 8
        return *kind, *costs, *(0,) * 5
    is_fixed = face.kind in (terms.HERO, terms.ALTER_EGO, terms.VILLAIN, terms.MAIN_SCHEME)
    return (
        *kind,
        *[stat(board, piece, key) / 3 for key in turn.POWERS],
        0 if is_fixed else outlook.standing(piece) / 8,
        min(hit_points(board, piece), 12) / 6,
        min(piece.threat, 12) / 6,
        min(sum(piece.counters.values()), 6) / 3,
        piece.statuses.get("tough", 0),
        piece.exhausted,
    )


def _purchase(outlook: Outlook, piece: Piece | None) -> tuple[float, ...]:
    plan = outlook.plan
    if not (piece and plan and (buy := plan.buys.get(piece.id))):
        return 0, 0, 0, 0
    worth = min(buy.worth, 24)
    return piece.id in plan.basket, worth / 8, buy.takes / 4, worth / max(buy.takes, 1) / 3


def _deeds(outlook: Outlook, task: Task | None, piece: Piece | None) -> tuple[float, ...]:
    """What the text that the move sets going speaks of: an option, an ability or a whole card."""
    text = getattr(task, "effect", None) or getattr(task, "ability", None)
    if text is None and piece and not piece.down and not isinstance(task, BasicPower):
        text = outlook.board.script(piece)
    return nominal.profile(text) if text else NO_DEEDS


def _use_of_power(
    outlook: Outlook, task: Task | None, piece: Piece | None
) -> tuple[Piece | None, str, Piece | None]:
    """Who attacks or thwarts, and the target: the chosen one, or else the likeliest."""
    asking = outlook.board.agenda[-1]
    if isinstance(asking, BasicPower):
        return outlook.board.pieces[asking.card], asking.power, piece
    if isinstance(task, BasicPower) and piece and task.power in turn.POWERS:
        return piece, task.power, turn.best_target(outlook, piece, task.power)
    return None, "", None


def _aim(
    outlook: Outlook, actor: Piece | None, power: str, target: Piece | None
) -> tuple[float, ...]:
    if actor is None or target is None:
        return (0,) * 8
    board, n = outlook.board, stat(outlook.board, actor, power)
    left = hit_points(board, target) if power == "attack" else target.threat
    wear = board.definition(actor).number(f"{power}_cost")
    return (
        target.zone in ("villain", "main_scheme"),
        min(n, left) / 3,
        min(max(n - left, 0), 3) / 2,  # wasted
        n >= left,
        min(left, 12) / 6,
        target.statuses.get("tough", 0),
        wear >= hit_points(board, actor),
        actor.statuses.get("stunned" if power == "attack" else "confused", 0),
    )


def _defence(outlook: Outlook, verb: str, defender: Piece | None) -> tuple[float, ...]:
    """What the attack under way would take from whoever stands in it, and what that leaves."""
    board = outlook.board
    if verb not in ("defend", "pass") or not (blow := pending_blow(outlook)):
        return 0, 0, 0
    hit = defender or outlook.identity
    damage = max(blow - (stat(board, hit, "defense") if defender else 0), 0)
    left = hit_points(board, hit) - damage * (not hit.statuses.get("tough"))
    return damage / 4, max(min(left, 10), -3) / 4, left < 1.5
