"""An attack's damage, with piercing, overkill, ranged and retaliate. Anyone may be the attacker."""

from collections import Counter
from typing import Final

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions import terms
from rules.marvel_champions.engine.board import Board, Proceed
from rules.marvel_champions.engine.constants.in_force import in_force
from rules.marvel_champions.engine.constants.queries import keyword
from rules.marvel_champions.engine.handlers import enforces
from rules.marvel_champions.engine.harm.characters import is_character, present_stage
from rules.marvel_champions.engine.harm.indirect import ShareIndirectDamage
from rules.marvel_champions.engine.harm.obstacles import blockers, ignores
from rules.marvel_champions.engine.harm.sharing import Sharing
from rules.marvel_champions.engine.harm.statuses import use_up
from rules.marvel_champions.engine.occurrences.harm import (
    CONSIDERED,
    Aiming,
    Attack,
    Damage,
    Deed,
    Ignoring,
    ThreatRemoval,
)
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.harm.rules import AttacksHave, AttacksLose, DividesPower

PIERCED = Text("Piercing strips {card}'s tough status.", "穿透移除了{card}的坚韧状态。")
RETALIATES = Text("{card} retaliates.", "{card}进行反击。")
ATTACKS = Text("attacks {target} with {card}.", "用{card}攻击{target}。")
THWARTS = Text("thwarts {target} with {card}.", "用{card}化解{target}。")
WHERE_NEXT = Text(
    "Choose where the next point from {card} goes; {n} left.",
    "请为{card}的下一点选择目标，还剩{n}点。",
)

ATTACK_KEYWORDS: Final = ("overkill", "piercing", "ranged")


def deed_numbered(board: Board, number: int) -> Deed:
    deed = board.occurrences[number]
    assert isinstance(deed, Deed)
    return deed


@enforces(AttacksHave, AttacksLose)
def traits_of(board: Board, attack: Deed, target: int) -> tuple[set[str], int]:
    """The attack's keywords, and what lasting text adds to its damage."""
    bearers = {attack.source, attack.card if attack.effect else attack.source}
    words, extra = set(attack.keywords), 0
    for card in bearers:
        words.update(word for word in ATTACK_KEYWORDS if keyword(board, board.pieces[card], word))
    for scene, rule in in_force(board, AttacksHave):
        fits = any(scene.fits(rule.target, card) for card in bearers)
        fits = fits and (not rule.yours or attack.source == board.identity(scene.seat).id)
        if fits and scene.fits(rule.against, target) and (attack.basic or not rule.basic):
            words.update(rule.keywords, ("indirect",) * rule.indirect)
            extra += scene.number(rule.amount) if rule.amount else 0
    for scene, loss in in_force(board, AttacksLose):
        if scene.fits(loss.against, target):
            words.difference_update(loss.keywords)
    return words, extra


def aim(board: Board, deed: Deed, target: Piece) -> None:
    """A player's attack or thwart reaches a card."""
    if target.id in deed.reached:
        return
    deed.reached += (target.id,)
    says = ATTACKS if isinstance(deed, Attack) else THWARTS
    board.say(says, deed.seat, card=board.pieces[deed.source], target=target)
    for minion, word in blockers(board, deed, target):
        board.cause(Ignoring(seat=deed.seat, source=deed.source, target=minion.id, obstacle=word))
    if not deed.basic:
        deed.target = target.id
        board.cause(Aiming(seat=deed.seat, source=deed.source, target=target.id, deed=deed.id))


def strike(board: Board, attack: Attack, target: Piece, n: int) -> None:
    """Deal an attack's damage, which is `n` with the attack's own `amount` already counted."""
    if target.id not in attack.reached:
        attack.reached += (target.id,)
    words, extra = traits_of(board, attack, target.id)
    if attack.diverted != NOBODY:
        _divert(board, attack, n + extra)
    elif division(board, attack):
        seat = attack.seat
        among = tuple(p.id for p in (board.identity(seat), *board.cards("allies", seat)))
        board.then(spread(attack, among, n, evenly=True))
    elif "indirect" in words and target.seat != NOBODY:
        board.then(ShareIndirectDamage(target.seat, left=n + extra, attack=attack.id))
    else:
        hit(board, attack, Damage(target=target.id, amount=n), with_bonus=False)


def _divert(board: Board, attack: Attack, n: int) -> None:
    if is_character(board, board.pieces[attack.diverted]):
        hit(board, attack, Damage(target=attack.diverted, amount=n), with_bonus=False)
    else:
        hero = board.identity(attack.seat).id
        board.cause(
            ThreatRemoval(
                seat=attack.seat, source=hero, card=hero, target=attack.diverted, amount=n
            )
        )


@enforces(DividesPower)
def division(board: Board, deed: Deed) -> DividesPower | None:
    power = "attack" if isinstance(deed, Attack) else "thwart"
    for scene, rule in in_force(board, DividesPower):
        if (
            rule.power == power
            and deed.basic >= rule.basic
            and scene.fits(rule.target, deed.source)
        ):
            return rule
    return None


def spread(deed: Deed, among: tuple[int, ...], n: int, evenly: bool) -> Task:
    each = n // len(among) if evenly else 0
    left, most = n - each * len(among), each + 1 if evenly else n
    return SpreadPower(
        deed.seat, left=left, given=among * each, deed=deed.id, among=among, most=most
    )


class SpreadPower(Sharing, frozen=True, kw_only=True):
    """One attack or thwart, whose bonuses are already counted, reaches several cards."""

    deed: int
    among: tuple[int, ...]
    most: int

    def room(self, board: Board) -> dict[int, int]:
        return dict.fromkeys(self.among, self.most)

    def question(self, board: Board) -> Text:
        source = board.pieces[deed_numbered(board, self.deed).source]
        return board.words(WHERE_NEXT, card=source, n=self.left)

    def settle(self, board: Board, shares: Counter[int]) -> None:
        deed = deed_numbered(board, self.deed)
        for card, n in shares.items():
            apply_power(board, deed, board.pieces[card], n)


def apply_power(board: Board, deed: Deed, target: Piece, n: int) -> None:
    if deed.basic:
        aim(board, deed, target)
    if isinstance(deed, Attack):
        hit(board, deed, Damage(target=target.id, amount=n), with_bonus=False)
    else:
        deed.hits += (board.cause(removal_by(deed, target, n)).id,)


def removal_by(thwart: Deed, scheme: Piece, n: int) -> ThreatRemoval:
    return ThreatRemoval(
        seat=thwart.seat,
        source=thwart.source,
        target=scheme.id,
        amount=n,
        card=thwart.card,
        thwart=CONSIDERED if thwart.id == NOBODY else thwart.id,
        ignores=thwart.keywords,
    )


def hit(board: Board, attack: Deed, it: Damage, with_bonus: bool = True) -> None:
    """Plan damage as part of an attack. It is worked out when its turn comes."""
    it.seat, it.source, it.card = attack.seat, attack.source, attack.card
    it.attack = attack.id
    board.occurrences[board.numbered(it).id] = it
    attack.hits += (it.id,)
    if attack.effect and (use := board.uses.get(attack.use)):
        it.use, use.caused = use.id, (*use.caused, it.id)
    board.then(Hit(it.id, with_bonus))


class Hit(Task, frozen=True):
    damage: int
    with_bonus: bool

    def run(self, board: Board) -> None:
        it = board.occurrences[self.damage]
        assert isinstance(it, Damage)
        attack = deed_numbered(board, it.attack)
        if attack.diverted != NOBODY and type(attack) is Attack:
            it.target, attack.reached = attack.diverted, (attack.diverted,)
        piece = board.pieces[it.target]
        words, extra = traits_of(board, attack, piece.id)
        if not it.additional:
            it.amount += extra + attack.amount * self.with_bonus
            it.amount += sum(n for card, n in attack.extras if card == piece.id)
        it.prevented = min(attack.prevented, max(0, it.amount))
        attack.prevented -= it.prevented
        it.keywords = tuple(sorted(words))
        it.ignores_tough |= "tough" in words
        if it.amount > 0 and "piercing" in words and "tough" in piece.statuses:
            board.say(PIERCED, card=piece)
            use_up(board, piece, "tough", piece.statuses["tough"])
        board.then(Proceed(it.id))
        if "overkill" in words and (behind := _behind(board, piece)):
            board.then(Overkill(it.id, behind.id))


def _behind(board: Board, piece: Piece) -> Piece | None:
    """Who takes what is left over from a character."""
    if board.kind(piece) == terms.ALLY and piece.seat != NOBODY:
        return board.identity(piece.seat)
    if board.kind(piece) != terms.MINION:
        return None
    active = board.state.active_villain
    return board.first_in("villain") if active == NOBODY else board.pieces[active]


class Overkill(Task, frozen=True):
    """What spills over is the attack's damage, though its taker has not been attacked."""

    damage: int
    onto: int

    def run(self, board: Board) -> None:
        first = board.occurrences[self.damage]
        if isinstance(first, Damage) and first.defeated and first.excess > 0:
            it = Damage(seat=first.seat, source=first.source, card=first.card, attack=first.attack)
            it.target, it.amount, it.overkill = self.onto, first.excess, True
            it.keywords = first.keywords
            deed_numbered(board, first.attack).hits += (board.cause(it).id,)


class Retaliation(Task, frozen=True):
    """The end of an attack."""

    attack: int

    def run(self, board: Board) -> None:
        reached = deed_numbered(board, self.attack).reached
        attacked = dict.fromkeys(present_stage(board, board.pieces[card]) for card in reached)
        board.then(*(Retaliate(piece.id, self.attack) for piece in attacked))


class Retaliate(Task, frozen=True):
    card: int
    attack: int

    def run(self, board: Board) -> None:
        piece, attack = board.pieces[self.card], deed_numbered(board, self.attack)
        attacker, n = board.pieces[attack.source], keyword(board, piece, "retaliate")
        if not (n and board.is_in_play(piece) and board.is_in_play(attacker)):
            return
        words, _ = traits_of(board, attack, piece.id)
        if "ranged" not in words and not ignores(board, attacker.id, "retaliate", words):
            board.say(RETALIATES, card=piece)
            it = Damage(seat=piece.seat, source=piece.id, target=attacker.id, amount=n)
            it.card = piece.id
            board.cause(it)
