"""Rating the answers to every prompt but a turn's own."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any, Final

from rules.core.bots.coach import Option as Rated
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal, reasons, turn
from rules.marvel_champions.bots.appraisal import Appraiser
from rules.marvel_champions.bots.outlook import GAME_ITSELF, Outlook, risk
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.constants.queries import hit_points, stat
from rules.marvel_champions.engine.decisions import Decision, Option
from rules.marvel_champions.engine.enemies.choosing_defender import Defend
from rules.marvel_champions.engine.enemies.defending import attack_at
from rules.marvel_champions.engine.enemies.under_way import victim
from rules.marvel_champions.engine.enemies.villain_phase import ChooseMinion
from rules.marvel_champions.engine.harm.hits import traits_of
from rules.marvel_champions.engine.harm.indirect import ShareIndirectDamage
from rules.marvel_champions.engine.harm.powers import BasicPower
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.logic.options import AskWhether, AskWhich
from rules.marvel_champions.engine.nouns.picking import PickCards, PickPlayer
from rules.marvel_champions.engine.piles.limits import CheckLimits
from rules.marvel_champions.engine.playing.payment import Pay, payment_of
from rules.marvel_champions.engine.playing.player_phase import RenewHand
from rules.marvel_champions.engine.playing.plays import PlayCard
from rules.marvel_champions.engine.playing.sources import sources
from rules.marvel_champions.engine.playing.windows import OfferAbilities
from rules.marvel_champions.engine.scene import Do, scene_for
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.playing.resources import Multiplies

Verdict = tuple[float, Text]
Rater = Callable[[Outlook, Any, Option], Verdict]

WORTH_KEEPING: Final = 1.5  # for each card that it takes to play; a fresh card gives about that
FRESH: Final = 2  # cards that are drawn in each round at least, so that no hand stays stuck

_RATERS: Final[dict[type, Rater]] = {}


def rated(outlook: Outlook, question: Decision, options: list[Option]) -> Iterator[Rated]:
    rate = next((_RATERS[kind] for kind in type(question).__mro__ if kind in _RATERS), _otherwise)
    if outlook.is_own_turn and not isinstance(question, Pay | RenewHand):
        turn.plan(outlook)  # so that a winning blow goes to the villain
    for option in options:
        worth, reason = rate(outlook, question, option)
        yield worth, option.choice.move, reason


def rates(*kinds: type) -> Callable[[Rater], Rater]:
    def add(function: Rater) -> Rater:
        _RATERS.update(dict.fromkeys(kinds, function))
        return function

    return add


def _card(outlook: Outlook, option: Option) -> Piece | None:
    named = (part for part in option.choice.move if isinstance(part, int))
    return next((outlook.board.pieces[card] for card in named), None)


def _otherwise(outlook: Outlook, question: Any, option: Option) -> Verdict:
    """The best card of one's own, the mildest of the villain's, and the largest number."""
    move, piece = option.choice.move, _card(outlook, option)
    if option.choice.ends or move[0] in ("use", "play"):
        return -(not option.choice.ends), reasons.GO_ON
    if piece is None or piece.down:
        return 0.1 + 0.01 * int(
            move[0] == "option" and str(move[1]).isdecimal() and move[1]
        ), reasons.GO_ON
    if piece.zone in ("villain", "main_scheme") or piece is outlook.identity:
        return 5, reasons.BEST_TARGET
    worth = (
        outlook.standing(piece) if outlook.board.is_in_play(piece) else outlook.card_worth(piece)
    )
    return 2 + 0.1 * (-worth if move[0] == "discard" else worth), reasons.BEST_TARGET


@rates(OfferAbilities)
def _offer(outlook: Outlook, question: OfferAbilities, option: Option) -> Verdict:
    task = option.then[0] if option.then else None
    if isinstance(task, PlayCard):
        cards = turn.price_of(outlook, outlook.board.pieces[task.card]) + 1
        price = 0.8 if outlook.board.state.phase == "player" else 1.1
        return turn.play_worth(outlook, task) - price * cards, reasons.FREE_GAIN
    if isinstance(task, UseAbility):
        return turn.use_worth(outlook, task) + 0.05, reasons.FREE_GAIN
    return 0, reasons.NOTHING_LEFT


@rates(Pay)
def _pay(outlook: Outlook, question: Pay, option: Option) -> Verdict:
    board, piece = outlook.board, _card(outlook, option)
    if piece is None:
        return (-0.8 if option.choice.move[0] == "done" else -99), reasons.NOTHING_LEFT
    payment = payment_of(board, question.payment)
    if not outlook.sources:
        outlook.sources = sources(board, question.seat, payment)
    given = outlook.sources
    own = [source for source in given if source.piece is piece]
    if not own:
        return -3, reasons.SPARE
    source = own[int(option.choice.move[2]) - 1 if option.choice.move[2:] else 0]
    tapped = {card for card, _ in question.tapped}
    paid = [*payment.icons, *(icon for s in given if s.piece.id in tapped for icon in s.icons)]
    lacking = Counter(payment.needs) - Counter(paid)
    helps = any(icon in lacking or icon == "wild" for icon in source.icons)
    if source.use:
        cost = -nominal.worth(source.use.ability.cost) if source.use.ability.cost else 0
    else:
        cost = 0.1 + 0.25 * max(outlook.keeping(piece), 0)
    # What is left must still buy the best of the rest of the hand.
    gives, wanted = turn.budget(outlook), turn.buys(outlook, payment.target)
    spent = {piece.id, payment.target, *tapped}
    owed = payment.amount - len(paid) - len(source.icons)
    left = sum(n for card, n in gives.items() if card not in spent) - max(owed, 0)
    kept = turn.best_basket((buy for buy in wanted if buy.card not in spent), left)[0]
    if len(paid) >= payment.amount and not lacking:  # more is paid only with what is spare
        untouched = turn.best_basket(wanted, left + len(source.icons))[0]
        return kept - untouched - cost, reasons.SPARE
    return kept - cost + 0.3 * min(owed, 0) - 40 * (bool(lacking) and not helps), reasons.SPARE


@rates(RenewHand)
def _renew(outlook: Outlook, question: RenewHand, option: Option) -> Verdict:
    if (piece := _card(outlook, option)) is None:
        return 0, reasons.KEEP
    face = outlook.board.printed(piece)
    kept = len(outlook.board.pile("hand", outlook.seat)) - len(question.tapped)
    if (
        outlook.board.state.phase != "setup"
        and kept > stat(outlook.board, outlook.identity, "hand_size") - FRESH
    ):
        return 1 / (1 + max(outlook.keeping(piece), 0) + len(face.resources)), reasons.SPARE
    if len(face.resources) > 1 or Multiplies in face.node_kinds:
        return -1, reasons.SPARE
    is_early = outlook.board.state.phase == "setup" and face.kind == terms.EVENT
    return WORTH_KEEPING - outlook.keeping(piece) * (0.6 if is_early else 1), reasons.SPARE


@rates(Defend)
def _defend(outlook: Outlook, question: Defend, option: Option) -> Verdict:
    board, verb = outlook.board, option.choice.move[0]
    attack, defender = attack_at(board, question.activation), _card(outlook, option)
    blow = outlook.blow(attack)
    if verb == "pass":
        return _hit(outlook, victim(board, attack), blow), reasons.TAKES_IT
    if verb != "defend" or defender is None:
        return -GAME_ITSELF * 2, reasons.GO_ON
    if defender is not outlook.identity:
        worth = _hit(outlook, defender, blow)
        excess = 0 if defender.statuses.get("tough") else blow - hit_points(board, defender)
        if excess > 0 and "overkill" in traits_of(board, attack, defender.id)[0]:
            worth += _hit(outlook, outlook.identity, excess)
        return worth, reasons.BLOCKS
    idle = max(stat(board, defender, "attack"), stat(board, defender, "thwart"))
    return _hit(outlook, defender, blow - stat(board, defender, "defense")) + _for_defending(
        outlook
    ) - 1.5 * idle, reasons.BLOCKS


def _for_defending(outlook: Outlook) -> float:
    """What the player's cards give a hero who defends."""
    board, seat = outlook.board, outlook.seat
    own = (p for p in board.in_play() if p.seat == seat and outlook.is_ours(p) and not p.exhausted)
    worth = sum(nominal.on_defense(board.definition(p)) for p in own if board.kind(p) != terms.ALLY)
    in_hand = (board.printed(p) for p in board.cards("hand", seat) if board.kind(p) == terms.EVENT)
    best = max((nominal.on_defense(face) - 1 - face.number("cost") for face in in_hand), default=0)
    return 0.7 * (worth + max(best, 0))


def _hit(outlook: Outlook, piece: Piece, damage: float) -> float:
    if not piece.zone.endswith("identity") or piece.statuses.get("tough"):
        return outlook.damage_worth(piece, damage)
    margin = hit_points(outlook.board, piece) - damage - 0.5
    it = outlook.forecast
    to_come = it.attack + 0.5 * sum(it.blows[1:])  # from minions and encounter cards
    death = risk(margin, 0.9) + 0.2 * risk(margin - to_come, 1.5)
    death += 0.1 * max(-margin, 0)  # a weak boost card may yet spare the hero
    return outlook.life_worth(piece, -max(damage, 0)) - GAME_ITSELF * death


@rates(BasicPower)
def _aim_power(outlook: Outlook, question: BasicPower, option: Option) -> Verdict:
    piece, target = outlook.board.pieces[question.card], _card(outlook, option)
    return turn.power_worth(outlook, piece, question.power, target or piece), reasons.BEST_TARGET


@rates(PickCards)
def _pick(outlook: Outlook, question: PickCards, option: Option) -> Verdict:
    if (piece := _card(outlook, option)) is None:
        return 0, reasons.NOTHING_LEFT
    appraiser = Appraiser(outlook, scene_for(outlook.board, question))
    return appraiser.on(question.effect, piece), reasons.BEST_TARGET


@rates(PickPlayer)
def _pick_player(outlook: Outlook, question: PickPlayer, option: Option) -> Verdict:
    is_self, is_good = (
        _card(outlook, option) is outlook.identity,
        nominal.worth(question.effect) > 0,
    )
    return float(is_self == is_good), reasons.BEST_TARGET


@rates(AskWhether, AskWhich)
def _choose(outlook: Outlook, question: Any, option: Option) -> Verdict:
    task = option.then[0] if option.then else None
    if not isinstance(task, Do):
        return 0, reasons.NOTHING_LEFT
    return Appraiser(outlook, scene_for(outlook.board, task)).effect(
        task.effect
    ), reasons.BEST_OPTION


@rates(Sharing)
def _share(outlook: Outlook, question: Sharing, option: Option) -> Verdict:
    """By the worth of a point, if the card were given all that is left."""
    if (piece := _card(outlook, option)) is None:
        return 0, reasons.NOTHING_LEFT
    had = question.given.count(piece.id)
    most = 1 if isinstance(question, ShareIndirectDamage) else question.left
    effect = getattr(question, "effect", None)
    total: Callable[[Piece, float], float]
    if piece.zone in ("main_scheme", "side_schemes"):
        total, sign = outlook.removal_worth, -1 if effect and nominal.worth(effect) < 0 else 1
    else:
        total, sign = outlook.damage_worth, -1 if type(effect).__name__ == "Heal" else 1
    gains = ((total(piece, had + n) - total(piece, had)) / n for n in range(1, most + 1))
    return sign * max(gains), reasons.BEST_TARGET


@rates(ChooseMinion)
def _order_minions(outlook: Outlook, question: ChooseMinion, option: Option) -> Verdict:
    """The heaviest blow comes first, while there is still a defender for it."""
    minion = _card(outlook, option)
    return outlook.strength(minion, "attack") if minion else 0, reasons.BEST_OPTION


@rates(CheckLimits)
def _make_room(outlook: Outlook, question: CheckLimits, option: Option) -> Verdict:
    piece = _card(outlook, option)
    return -outlook.standing(piece) if piece else 0, reasons.SPARE
