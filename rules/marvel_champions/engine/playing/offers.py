"""Cards that can be played and abilities that can be used, as options."""

from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec.structs import replace

from rules.core.agenda import Task
from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility, in_form
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Option, Pause, option, worded_later
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.playing import holdings, permissions, prices, reserves
from rules.marvel_champions.engine.playing.plays import PlayCard
from rules.marvel_champions.engine.playing.using import (
    CHOSEN_TIMINGS,
    UseLasting,
    is_set_off,
    scene_of,
    why_unusable,
)
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.script import TIMINGS, Ability, ByHand, Grants

PLAY = Text("Play ({cost})", "打出（{cost}）")
PLAY_FOR = Text("Play for its {part} ({cost})", "以{part}打出（{cost}）")
USE = Text("Use its {part}", "使用{part}能力")
USE_BY_HAND = Text("Use its {part}, by hand", "使用{part}能力（手动）")


def _gained(board: Board, piece: Piece) -> list[Ability]:
    return [ability for holder, ability in holdings.gained(board, _is_chosen) if holder is piece]


def _chosen_on(face: Definition) -> list[Ability]:
    return list(filter(_is_chosen, face.script.abilities))


def _has_several(board: Board, piece: Piece) -> bool:
    """Of abilities that a player may start."""
    gained = len(_gained(board, piece)) if Grants in board.census.kinds else 0
    return len(board.definition(piece).recalled[_chosen_on]) + gained > 1


def number_of(board: Board, piece: Piece, ability: Ability) -> str:
    """Which of its card's abilities it is, as a move says it."""
    return str([*board.script(piece).abilities, *_gained(board, piece), ability].index(ability) + 1)


def _is_chosen(ability: Ability) -> bool:
    return ability.timing in CHOSEN_TIMINGS or _is_untimed(ability)


@lru_cache(maxsize=4096)
def _is_untimed(ability: Ability) -> bool:
    """An optional ability that is left to the player, who must also see when it applies."""
    timings = ("interrupt", "response", "special", "resource")
    is_loose = ability.by_hand and not ability.trigger and not ability.forced
    return is_loose and ability.timing in timings


@lru_cache(maxsize=256)
def _label(text: Text, cost: int | str, timing: str = "action") -> Text:
    return text.format(cost=cost, part=TIMINGS[timing])


def _play_label(board: Board, piece: Piece, seat: int, timing: str = "") -> Text:
    """With a timing, it names the ability that the card is played for."""
    price = prices.shown(board, permissions.playing_of(board, piece, seat))
    return _label(PLAY_FOR, price, timing) if timing else _label(PLAY, price)


def _covers_both(board: Board, task: UseAbility) -> bool:
    playing = permissions.playing_of(board, board.pieces[task.card], task.seat)
    playing.ability, playing.trigger = task.ability, task.trigger
    return reserves.covers_both(board, playing)


def offer_of(board: Board, task: UseAbility) -> Option | None:
    """The option to use one ability, which for an event means playing it."""
    seat, piece, ability = task.seat, board.pieces[task.card], task.ability
    if not in_form(board, ability, seat):
        return None
    is_played = (
        board.kind(piece) == EVENT
        and not (ability.forced or type(task) is UseLasting)
        and seat == permissions.player_of(board, piece)
    )
    if is_played and not permissions.can_play(board, piece, seat):
        return None
    scene = scene_of(board, task)
    if not is_set_off(scene, ability) or why_unusable(scene, ability):
        return None
    if is_played and ability.cost and not _covers_both(board, task):
        return None
    several = _has_several(board, piece)
    which = (number_of(board, piece, ability),) if several else ()
    if not is_played:
        label = _label(USE_BY_HAND if ability.by_hand else USE, 0, ability.timing)
        return option(("use", piece.id, *which), label, task, card=piece.id)
    wording = partial(_play_label, board, piece, seat, ability.timing if several else "")
    play = PlayCard(seat, piece.id, ability, task.trigger)
    return worded_later(("play", piece.id, *which), wording, play, card=piece.id)


def _is_at_will(ability: Ability, actions: bool) -> bool:
    return actions if ability.timing == "action" else _is_untimed(ability)


def _at_hand(board: Board, seat: int, actions: bool) -> list[UseAbility]:
    """The abilities on a player's own cards, and on those in play that anyone may act on."""
    found = []
    in_hand = holdings.abilities_in_hand(board, seat)
    for piece, ability in (*holdings.abilities_in_play(board), *in_hand):
        if _is_at_will(ability, actions) and holdings.may_trigger(board, piece, ability, seat):
            found.append(UseAbility(seat, piece.id, ability))
    return found


def options_at_will(
    board: Board, seat: int, *, actions: bool = False, own_turn: bool = False
) -> list[Option]:
    """The abilities that a player times by hand; perhaps Actions; on their turn, any card."""
    if not (actions or own_turn or ByHand in board.census.kinds):
        return []
    options, tasks = [], []
    for piece in permissions.playable_cards(board, seat):
        face = board.definition(piece)
        if face.kind == EVENT and (abilities := face.recalled[_chosen_on]):
            for each in abilities:
                if not each.trigger and _is_at_will(each, actions):
                    tasks.append(UseAbility(seat, piece.id, each))
        elif own_turn and permissions.can_play(board, piece, seat):
            wording, play = partial(_play_label, board, piece, seat), PlayCard(seat, piece.id)
            options.append(worded_later(("play", piece.id), wording, play, card=piece.id))
    for task in tasks + _at_hand(board, seat, actions):
        if found := offer_of(board, task):
            options.append(found)
    return options


def returning(options: Iterable[Option], *tasks: Task) -> list[Option]:
    """The options, each of which leads back to the prompt that offered it."""
    return [each.followed_by(*tasks) for each in options]


def reactions(board: Board, task: Pause) -> list[Option]:
    """What a player may do by hand at a pause, once for each card."""
    return [
        each.followed_by(replace(task, reacted=(*task.reacted, card)))
        for each in options_at_will(board, task.seat)
        if (card := each.choice.card) is not None and card not in task.reacted
    ]
