"""What a player could pay with, and whether that would be enough."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from operator import attrgetter

from msgspec import Struct

from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.occurrences.playing import Payment, Playing
from rules.marvel_champions.engine.playing.holdings import abilities_in_play, controller, own_rules
from rules.marvel_champions.engine.playing.using import scene_of, why_barred
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT, RESOURCES, plain_name
from rules.marvel_champions.tree.base import Cards, Itself, Number
from rules.marvel_champions.tree.finding import nodes_in
from rules.marvel_champions.tree.logic.counters import RemoveCounters
from rules.marvel_champions.tree.playing.icons import PrintedAs
from rules.marvel_champions.tree.playing.resources import (
    ONCE,
    AnyoneMayHelp,
    AnyoneMaySpend,
    DoublesWhenBought,
    Generate,
    Multiplies,
    SpendableForAnyone,
    SpendOnlyIf,
    Yields,
)
from rules.marvel_champions.tree.script import Ability

ABOUT_SPENDING = frozenset({Generate, Multiplies, SpendOnlyIf, Yields})


class Source(Struct, gc=False):
    piece: Piece
    icons: tuple[str, ...]
    use: UseAbility | None = None  # a card in hand is simply discarded
    at_once: bool = False  # what it gives hangs on choices, so the icons are the most that it might
    surplus: bool = False  # it can only overpay


@enforces(PrintedAs)
def resources_on(board: Board, piece: Piece) -> tuple[str, ...]:
    icons = board.definition(piece).resources
    for scene, rule in in_force(board, PrintedAs) if PrintedAs in board.census.kinds else ():
        if scene.fits(rule.target, piece.id):
            return rule.icons.resources * len(icons)
    return icons


def sources(board: Board, seat: int, payment: Payment) -> list[Source]:
    found = _cards(board, seat, payment)
    if seat == payment.seat or _is_shared(board, payment):
        found += _abilities(board, seat, payment)
    return list(filter(attrgetter("icons"), found))


@enforces(AnyoneMaySpend, SpendableForAnyone)
def _cards(board: Board, seat: int, payment: Payment) -> list[Source]:
    pieces = board.cards("hand", seat)
    if seat == payment.seat:
        for scene, rule in in_force(board, AnyoneMaySpend):
            pieces += scene.cards(rule.cards)
    elif not _is_shared(board, payment):
        pieces = [piece for piece in pieces if _is_for_anyone(board, piece)]
    taken, found = [payment.target, payment.card], []
    for number in board.under_way:
        if type(each := board.occurrences[number]) is Playing:
            taken.append(each.target)
    for piece in pieces:
        if piece.id not in taken:
            found.append(_card(board, piece, seat, payment))
    return found


def _card(board: Board, piece: Piece, seat: int, payment: Payment) -> Source:
    icons = resources_on(board, piece)
    if payment.printed:  # as printed, a wild stands in for no other type
        asked = (payment.only,) if payment.only else payment.needs
        return Source(piece, tuple(filter(asked.__contains__, icons)) if asked else icons)
    if ABOUT_SPENDING.isdisjoint(board.printed(piece).node_kinds):
        return Source(piece, as_received(board, payment, icons))
    return _by_its_text(board, piece, seat, payment, icons)


@enforces(Multiplies, SpendOnlyIf, Yields)
def _by_its_text(
    board: Board, piece: Piece, seat: int, payment: Payment, icons: tuple[str, ...]
) -> Source:
    for scene, more in own_rules(board, piece, seat, Yields):
        icons = icons * more.additional + more.icons.resources * scene.number(more.times)
    for scene, rule in own_rules(board, piece, seat, Multiplies):
        if scene.fits(rule.bought, payment.target) and scene.holds(rule.condition):
            icons *= 3 if rule.triple_if and scene.holds(rule.triple_if) else 2
    for scene, only in own_rules(board, piece, seat, SpendOnlyIf):
        icons *= scene.holds(only.condition)
    scene = Scene.of(board, piece, seat)
    extra = [
        icon for each in board.printed(piece).script.abilities for icon in _at_most(scene, each)
    ]
    return Source(piece, as_received(board, payment, (*icons, *extra)), at_once=bool(extra))


def icons_of_card(board: Board, piece: Piece, seat: int, payment: Payment) -> tuple[str, ...]:
    """Without what its abilities may add as it is spent."""
    source = _card(board, piece, seat, payment)
    printed = as_received(board, payment, board.printed(piece).resources)
    return printed if source.at_once else source.icons


def _abilities(board: Board, seat: int, payment: Payment) -> Iterator[Source]:
    for piece, ability in () if payment.from_hand else abilities_in_play(board):
        if ability.timing != "resource" or not (generate := generator_of(ability)):
            continue
        user = controller(board, piece)
        if user in (seat, NOBODY) or (generate.player and seat == payment.seat):
            task = UseAbility(seat if user == NOBODY else user, piece.id, ability)
            scene = scene_of(board, task)
            kept = _counters_kept(board, payment, ability)
            if not why_barred(scene, ability) and not (kept and _held(scene, ability) <= kept):
                most = as_received(board, payment, _at_most(scene, ability, kept))
                icons = most or _all_generated(scene, ability, payment)
                yield Source(piece, icons, task, bool(most), generate.overpay)


def _counters_kept(board: Board, payment: Payment, ability: Ability) -> int:
    """Of the counters that a resource ability uses, those that the event it pays for will need."""
    cost = ability.cost
    if not isinstance(cost, RemoveCounters) or payment.target == NOBODY:
        return 0
    bought = board.pieces[payment.target]
    if board.kind(bought) != EVENT:
        return 0
    needs = (
        each.cost.amount.n
        if isinstance(each.cost, RemoveCounters)
        and each.cost.counter == cost.counter
        and isinstance(each.cost.amount, Number)
        and not each.cost.up_to
        else 0
        for each in board.script(bought).abilities
    )
    return min(needs, default=0)


def _held(scene: Scene, ability: Ability) -> int:
    """The counters from which its cost is paid."""
    if not isinstance(cost := ability.cost, RemoveCounters):
        return 0
    return sum(piece.counters.get(cost.counter.name, 0) for piece in scene.cards(cost.target))


@lru_cache(maxsize=1024)
def generator_of(ability: Ability) -> Generate | None:
    return next((node for node in ability.effect.walk() if isinstance(node, Generate)), None)


def _at_most(scene: Scene, ability: Ability, kept: int = 0) -> tuple[str, ...]:
    """For an ability that gives more, the more of its cost is paid or the oftener it is used."""
    generate, board, cost = generator_of(ability), scene.board, ability.cost
    if not (generate and cost and in_form(board, ability, scene.seat)):
        return ()
    if not generate.icons:
        phrases = [each for each in nodes_in(cost, Cards) if not isinstance(each, Itself)]
        ready = [p for phrase in phrases[:1] for p in scene.candidates(phrase) if not p.exhausted]
        return tuple(icon for piece in ready for icon in board.printed(piece).resources)
    if ability.trigger or generate.times != ONCE:
        return generate.icons.resources * sum(each.n for each in nodes_in(cost, Number))
    if isinstance(cost, RemoveCounters) and cost.amount == ONCE:
        spare = _held(scene, ability) - kept
        return () if ability.limits or generate.bought else generate.icons.resources * spare
    return ()


def _all_generated(scene: Scene, ability: Ability, payment: Payment) -> tuple[str, ...]:
    effects = nodes_in(ability.effect, Generate)
    return tuple(icon for effect in effects for icon in generated(scene, effect, payment))


def generated(scene: Scene, effect: Generate, payment: Payment) -> tuple[str, ...]:
    board = scene.board
    if not (scene.fits(effect.bought, payment.target) and _is_for(scene, effect, payment)):
        return ()
    icons: tuple[str, ...] = effect.icons.resources if effect.icons else ()
    for piece in scene.cards(effect.printed_on) if effect.printed_on else ():
        icons += board.printed(piece).resources
    return as_received(board, payment, icons * scene.number(effect.times))


def _is_for(scene: Scene, effect: Generate, payment: Payment) -> bool:
    if effect.ability:
        abilities = scene.board.script(scene.board.pieces[payment.card]).abilities
        titles = [plain_name(ability.title) for ability in abilities]
        return payment.seat == scene.seat and plain_name(effect.ability.title) in titles
    return scene.fits_player(effect.player, payment.seat)


@enforces(DoublesWhenBought)
def as_received(board: Board, payment: Payment, icons: tuple[str, ...]) -> tuple[str, ...]:
    if payment.target != NOBODY and DoublesWhenBought in board.census.kinds:
        for _, rule in own_rules(board, board.pieces[payment.target], NOBODY, DoublesWhenBought):
            icons += tuple(filter(rule.icons.resources.__contains__, icons))
    return icons


def counted(payment: Payment, icons: Sequence[str]) -> int:
    """How many of these go towards the amount. Wild stands in for any type."""
    if not (payment.only or payment.types):
        return len(icons)
    have = Counter(icons)
    wild = have.pop("wild", 0)
    if payment.only:
        return wild + have[payment.only]
    if payment.types == "same":
        return wild + max(have.values(), default=0)
    return min(wild + len(have), len(RESOURCES))


def covers(payment: Payment, icons: Sequence[str]) -> bool:
    """Nothing stands in for wild."""
    if payment.otherwise:
        amount, needs = payment.otherwise
        if covers(Payment(amount=amount, needs=needs), icons):
            return True
    if payment.needs:
        lacking = list(payment.needs)
        for icon in icons:
            if icon in lacking:
                lacking.remove(icon)
        if icons.count("wild") - payment.needs.count("wild") < len(lacking):
            return False
    return counted(payment, icons) >= payment.amount


@enforces(AnyoneMayHelp)
def _is_shared(board: Board, payment: Payment) -> bool:
    card = payment.card if payment.target == NOBODY else payment.target
    return board.heroes > 1 and (
        keyword(board, board.pieces[card], "alliance") > 0
        or any(scene.fits(rule.target, card) for scene, rule in in_force(board, AnyoneMayHelp))
    )


def _is_for_anyone(board: Board, piece: Piece) -> bool:
    return any(own_rules(board, piece, piece.owner, SpendableForAnyone))


def payers(board: Board, payment: Payment) -> list[int]:
    """The player, and those who can be asked to help. What these hold is their secret."""
    if board.heroes == 1:
        return [payment.seat]
    seats = board.seats(payment.seat)
    if _is_shared(board, payment):
        return seats
    hidden = (p for p in board.pieces_with(SpendableForAnyone) if p.zone.endswith(("hand", "deck")))
    owners = {piece.owner for piece in hidden if _is_for_anyone(board, piece)}
    return [payment.seat, *(seat for seat in seats[1:] if seat in owners)]


def _is_plainly_in_hand(board: Board, payment: Payment) -> bool:
    """A quick count that settles most cases, and never comes out too high."""
    if board.under_way or payment.printed or PrintedAs in board.census.kinds:
        return covers(payment, ())
    icons: list[str] = []
    for card in board.pile("hand", payment.seat):
        if len(icons) >= payment.amount and covers(payment, icons):
            return True
        face = board.sides[card][board.pieces[card].face]
        if card != payment.target and card != payment.card and SpendOnlyIf not in face.node_kinds:
            icons += face.resources
    return covers(payment, icons)


def can_pay(board: Board, payment: Payment) -> bool:
    return _is_plainly_in_hand(board, payment) or _can_raise(board, payment)


def _can_raise(board: Board, payment: Payment) -> bool:
    helpers = 0
    for seat in payers(board, payment)[1:]:
        helpers += bool(board.pile("hand", seat))
    if helpers and _is_shared(board, payment):
        return True
    best: dict[int, tuple[str, ...]] = {}
    for source in sources(board, payment.seat, payment):
        if not source.surplus and len(source.icons) >= len(best.get(source.piece.id, ())):
            best[source.piece.id] = source.icons
    return covers(payment, [*chain.from_iterable(best.values()), *["wild"] * helpers])
