"""Text that plays a card, or waits for one to be played."""

from rules.core.wording import Text
from rules.marvel_champions.engine.abilities import UseAbility
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, option
from rules.marvel_champions.engine.handlers import affects, carries_out, matches, tests
from rules.marvel_champions.engine.harm.obstacles import gained
from rules.marvel_champions.engine.nouns.filters import passes
from rules.marvel_champions.engine.occurrences.playing import Playing
from rules.marvel_champions.engine.playing import offers, permissions, using
from rules.marvel_champions.engine.playing.plays import PutAway
from rules.marvel_champions.engine.scene import Scene, scene_for
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.terms import EVENT
from rules.marvel_champions.tree.playing.plays import (
    OncePlayed,
    Play,
    PlayedBy,
    PlayedThrough,
    Plays,
)
from rules.marvel_champions.tree.saying import said
from rules.marvel_champions.tree.script import Ability

WHICH_ABILITY = Text("For which of its abilities is {card} played?", "以{card}的哪个能力打出？")


def _playing(scene: Scene, effect: Play, piece: Piece) -> Playing:
    return Playing(
        seat=scene.actor,
        source=scene.board.identity(scene.actor).id,
        target=piece.id,
        from_hand=effect.as_if_in_hand or piece.id in scene.board.pile("hand", scene.actor),
        discount=scene.number(effect.discount) if effect.discount else 0,
        free=effect.free,
        keywords=gained(scene),
    )


def _actions(board: Board, piece: Piece, seat: int) -> list[Ability]:
    return [
        ability
        for ability in board.script(piece).abilities
        if ability.timing == "action"
        and not using.why_unusable(
            using.scene_of(board, UseAbility(seat, piece.id, ability)), ability
        )
    ]


@affects(Play)
def may_play(scene: Scene, effect: Play, piece: Piece) -> bool:
    board, asked = scene.board, (Play, piece.id)
    if board.is_in_play(piece) and board.kind(piece) != EVENT:
        return False
    if asked in board.being_asked:  # two cards that could each play the other
        return False
    board.being_asked.add(asked)
    try:
        if board.kind(piece) == EVENT and not _actions(board, piece, scene.actor):
            return False
        return not permissions.obstacle(board, _playing(scene, effect, piece))
    finally:
        board.being_asked.remove(asked)


@carries_out(Play)
def play(scene: Scene, effect: Play) -> None:
    for piece in scene.cards(effect.target):
        scene.board.then(ChooseAbility(scene.actor, scene.use.id, effect, piece.id))


class ChooseAbility(Decision, frozen=True):
    use: int
    effect: Play
    card: int
    ability: Ability | None = None

    def ask(self, board: Board) -> Ask | None:
        scene, piece = scene_for(board, self), board.pieces[self.card]
        if board.kind(piece) == EVENT and not self.ability:
            options = [
                option(
                    ("play", piece.id, offers.number_of(board, piece, ability)),
                    said(ability.effect),
                    ChooseAbility(self.seat, self.use, self.effect, self.card, ability),
                )
                for ability in _actions(board, piece, self.seat)
            ]
            return Ask(board.words(WHICH_ABILITY, card=piece), options, piece.id)
        scene.cause(_playing(scene, self.effect, piece)).ability = self.ability
        board.then(PutAway(piece.id))
        return None


@matches(Plays, Playing)
def is_played(scene: Scene, event: Plays, it: Playing) -> bool:
    host = scene.board.pieces[it.target].host if it.host == NOBODY else it.host
    return (
        (it.from_hand or not event.from_hand)
        and scene.fits_player(event.player, it.seat)
        and scene.fits(event.target, it.target)
        and scene.fits(event.host, host)
    )


@carries_out(OncePlayed)
def put_off(scene: Scene, effect: OncePlayed) -> None:
    if playing := scene.board.innermost(Playing):
        playing.afterwards += ((scene.use.id, effect.effect),)


@passes(PlayedBy)
def is_played_by(scene: Scene, word: PlayedBy, piece: Piece) -> bool:
    return scene.fits_player(word.players, piece.seat)


@tests(PlayedThrough)
def was_played_through(scene: Scene, condition: PlayedThrough) -> bool:
    playing = scene.board.innermost(Playing)
    return playing is not None and scene.fits(condition.source, playing.card)
