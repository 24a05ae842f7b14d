"""Text that gives, changes and cancels boost cards, or waits for them."""

from rules.core.wording import Text
from rules.marvel_champions.engine.constants.queries import icons
from rules.marvel_champions.engine.enemies import boosts
from rules.marvel_champions.engine.enemies.under_way import activation_at, is_of_kind
from rules.marvel_champions.engine.handlers import (
    affects,
    carries_out,
    counts,
    describes,
    finds_cards,
    matches,
)
from rules.marvel_champions.engine.occurrences.enemies import (
    Activation,
    BoostCancelling,
    BoostGiving,
    Boosting,
    BoostTurning,
)
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.enemies import boosts as nodes

ICONS_CANCELLED = Text("The boost icons on {card} are cancelled.", "{card}的增效图标被取消。")
TEXT_CANCELLED = Text("The Boost text of {card} is cancelled.", "{card}的增效能力被取消。")
MOVED = Text("A face-down boost card is moved to {card}.", "一张背面朝上的增效牌被移至{card}。")


@affects(nodes.GiveBoost)
def may_be_boosted(scene: Scene, effect: nodes.GiveBoost, piece: Piece) -> bool:
    if effect.now and not ((it := scene.this(Activation)) and it.source == piece.id):
        return False
    return scene.board.is_in_play(piece)


@carries_out(nodes.GiveBoost)
def give_boost(scene: Scene, effect: nodes.GiveBoost) -> None:
    for piece in scene.cards(effect.target):
        for _ in range(scene.number(effect.amount)):
            scene.cause(BoostGiving(host=piece.id))


@carries_out(nodes.GiveStatusAndBoost)
def give_both(scene: Scene, effect: nodes.GiveStatusAndBoost) -> None:
    scene.do(effect.status, effect.boost)


@carries_out(nodes.GiveAsBoost)
def give_as_boost(scene: Scene, effect: nodes.GiveAsBoost) -> None:
    for piece in scene.cards(effect.target):
        scene.cause(BoostGiving(target=piece.id, host=scene.cards(effect.host)[0].id))


@carries_out(nodes.MoveBoosts)
def move_boosts(scene: Scene, effect: nodes.MoveBoosts) -> None:
    board, host = scene.board, scene.cards(effect.host)[0]
    for origin in scene.cards(effect.origin):
        for card in boosts.face_down_boosts(board, origin):
            moving.move(board, card, "boosts", host.id, down=True)
            board.say(MOVED, card=host)


@carries_out(nodes.WithholdBoost)
def withhold_boost(scene: Scene, effect: nodes.WithholdBoost) -> None:
    if it := _beginning(scene):
        it.unboosted = True


@carries_out(nodes.RaiseEachBoost)
def raise_each_boost(scene: Scene, effect: nodes.RaiseEachBoost) -> None:
    if it := _beginning(scene):
        it.added_icons += scene.number(effect.amount)


@carries_out(nodes.IgnoreBoosts)
def ignore_boosts(scene: Scene, effect: nodes.IgnoreBoosts) -> None:
    if it := _beginning(scene):
        it.ignores_boosts = True


def _beginning(scene: Scene) -> Activation | None:
    """The innermost: an ability that answers one activation may be causing another."""
    return scene.board.innermost(Activation)


def _turning_of(scene: Scene, piece: Piece) -> BoostTurning | None:
    """That of a boost card whose icons have yet to be counted."""
    board = scene.board
    it = board.innermost(BoostTurning)
    if (it is None or it.target != piece.id) and (boosting := board.innermost(Boosting)):
        it = boosts.turning_of(board, boosting)
    return it if it and it.target == piece.id else None


@carries_out(nodes.GainBoostIcons)
def gain_icons(scene: Scene, effect: nodes.GainBoostIcons) -> None:
    for piece in scene.cards(effect.target):
        if turning := _turning_of(scene, piece):
            turning.amount += scene.number(effect.amount)


@carries_out(nodes.ApplyBoostIcons)
def apply_icons(scene: Scene, effect: nodes.ApplyBoostIcons) -> None:
    board, it = scene.board, scene.this(Activation)
    for piece in scene.cards(effect.target):
        if it:
            boosts.add_icons(
                board, it.id, piece, boosts.icons_of(board, piece) + icons(board, "amplify")
            )


def _has_icons(scene: Scene, turning: BoostTurning) -> bool:
    return not turning.icons_cancelled and boosts.boost_icons(scene.board, turning) > 0


def _has_text(scene: Scene, turning: BoostTurning) -> bool:
    abilities = scene.board.script(scene.board.pieces[turning.target]).abilities
    return not turning.text_cancelled and any(each.timing == "boost" for each in abilities)


@affects(nodes.CancelBoost)
def may_be_cancelled(scene: Scene, effect: nodes.CancelBoost, piece: Piece) -> bool:
    it = _turning_of(scene, piece)
    return it is not None and (
        (effect.icons and _has_icons(scene, it)) or (effect.text and _has_text(scene, it))
    )


@carries_out(nodes.CancelBoost)
def cancel_boost(scene: Scene, effect: nodes.CancelBoost) -> None:
    for piece in scene.cards(effect.target):
        if not (it := _turning_of(scene, piece)):
            continue
        if effect.icons and _has_icons(scene, it):
            it.icons_cancelled = True
            scene.board.say(ICONS_CANCELLED, card=piece)
            scene.cause(
                BoostCancelling(target=piece.id, amount=boosts.boost_icons(scene.board, it))
            )
        if effect.text and _has_text(scene, it):
            it.text_cancelled = True
            scene.board.say(TEXT_CANCELLED, card=piece)


@counts(nodes.CancelledIcons)
def cancelled_icons(scene: Scene, value: nodes.CancelledIcons) -> int:
    return sum(it.amount for it in scene.this_way(BoostCancelling))


@finds_cards(nodes.BoostCard)
def boost_card(scene: Scene, phrase: nodes.BoostCard) -> list[Piece]:
    """Of one that was given face down, whichever card now lies in its place."""
    board, it = scene.board, scene.trigger
    if isinstance(it, BoostGiving):
        return boosts.face_down_boosts(board, board.pieces[it.host])[-1:]
    return [board.pieces[it.target]] if isinstance(it, BoostTurning | Boosting) else []


@describes(nodes.BoostCard)
def is_boost_card(scene: Scene, phrase: nodes.BoostCard, piece: Piece) -> bool:
    """Only the events of boost cards ask."""
    return True


@matches(nodes.BoostTurnsUp, BoostTurning)
def turns_up(scene: Scene, event: nodes.BoostTurnsUp, it: BoostTurning) -> bool:
    activation = activation_at(scene.board, it.activation)
    return (
        is_of_kind(activation, event.kind)
        and scene.fits(event.enemy, it.source)
        and scene.fits(event.against, scene.board.identity(activation.seat).id)
        and scene.fits(event.card, it.target)
    )


@matches(nodes.BoostResolves, Boosting)
def resolves(scene: Scene, event: nodes.BoostResolves, it: Boosting) -> bool:
    is_theirs = it.seat == scene.seat and scene.fits(event.enemy, it.source)
    return is_theirs and scene.fits(event.card, it.target)


@matches(nodes.IsGivenBoost, BoostGiving)
def is_given(scene: Scene, event: nodes.IsGivenBoost, it: BoostGiving) -> bool:
    return scene.fits(event.host, it.host) and scene.fits(event.card, it.target)
