"""Every player whom a phrase could mean, in player order."""

from collections import Counter

from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.handlers import finds_players
from rules.marvel_champions.engine.nouns.filters import controller
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import NOBODY
from rules.marvel_champions.terms import plain_name
from rules.marvel_champions.tree.base import You
from rules.marvel_champions.tree.nouns import players as p
from rules.marvel_champions.tree.nouns.pronouns import PlayerPronoun


@finds_players(You)
def you(scene: Scene, phrase: You) -> list[int]:
    return [] if scene.seat == NOBODY else [scene.seat]


@finds_players(p.Actor)
def actor(scene: Scene, phrase: p.Actor) -> list[int]:
    return [] if scene.actor == NOBODY else [scene.actor]


@finds_players(p.Seats)
def seats(scene: Scene, phrase: p.Seats) -> list[int]:
    return list(phrase.seats)


@finds_players(PlayerPronoun)
def pronoun(scene: Scene, phrase: PlayerPronoun) -> list[int]:
    if (meant := scene.use.bound.get(phrase.refers_to)) is not None:
        return list(meant)
    return scene.players(phrase.otherwise) if phrase.otherwise else []


@finds_players(p.SomePlayers)
def some_players(scene: Scene, phrase: p.SomePlayers) -> list[int]:
    board, players = scene.board, scene.board.state.players
    found = board.seats()
    if scene.seat != NOBODY and (area := players[scene.seat].area):
        found = [seat for seat in found if players[seat].area == area]
    if phrase.other:
        found = [seat for seat in found if seat != scene.actor]
    if phrase.identity:
        found = [seat for seat in found if scene.fits(phrase.identity, board.identity(seat).id)]
    if phrase.controlling:
        having = controller_of(scene, p.ControllerOf(phrase.controlling))
        found = [seat for seat in found if seat in having]
    if phrase.engaged_with:
        having = engaged_player(scene, p.EngagedPlayer(phrase.engaged_with))
        found = [seat for seat in found if seat in having]
    if phrase.but:
        found = [seat for seat in found if seat not in scene.players(phrase.but)]
    return found


@finds_players(p.PlayerWithMost)
def player_with_most(scene: Scene, phrase: p.PlayerWithMost) -> list[int]:
    held = Counter(piece.seat for piece in scene.cards(phrase.cards))
    seats = scene.board.seats()
    best = (max if phrase.word == "most" else min)((held[seat] for seat in seats), default=0)
    return [seat for seat in seats if held[seat] == best]


@finds_players(p.FirstPlayer)
def first_player(scene: Scene, phrase: p.FirstPlayer) -> list[int]:
    return scene.board.seats()[:1]


@finds_players(p.NextPlayer)
def next_player(scene: Scene, phrase: p.NextPlayer) -> list[int]:
    return scene.board.seats(scene.actor + 1)[:1]


@finds_players(p.NamedPlayer)
def named_player(scene: Scene, phrase: p.NamedPlayer) -> list[int]:
    board, name = scene.board, plain_name(phrase.name.title)
    found = [seat for seat in board.seats() if name in board.names_of(seat)]
    group = board.printed(scene.card).group.removesuffix("_nemesis")
    return [seat for seat in found if board.printed(board.identity(seat)).group == group] or found


@finds_players(p.EngagedPlayer)
def engaged_player(scene: Scene, phrase: p.EngagedPlayer) -> list[int]:
    """On an attachment it is that of the host. A minion that has left was engaged with "you"."""
    board, found = scene.board, []
    for piece in scene.cards(phrase.minion):
        minion = board.pieces[piece.host] if piece.zone == zones.ATTACHED else piece
        found.append(minion.seat if board.is_in_play(minion) else scene.seat)
    return _in_order(scene, found)


@finds_players(p.ControllerOf)
def controller_of(scene: Scene, phrase: p.ControllerOf) -> list[int]:
    return _in_order(scene, [controller(scene.board, each) for each in scene.cards(phrase.cards)])


@finds_players(p.OwnerOf)
def owner_of(scene: Scene, phrase: p.OwnerOf) -> list[int]:
    return _in_order(scene, [piece.owner for piece in scene.cards(phrase.cards)])


def _in_order(scene: Scene, found: list[int]) -> list[int]:
    return [seat for seat in scene.board.seats() if seat in found]
