"""The table plays only the cooperative game, in which the players act for the enemy team."""

from rules.marvel_champions.engine.handlers import describes, finds_cards, finds_players, tests
from rules.marvel_champions.engine.scene import Scene
from rules.marvel_champions.engine.state import Piece
from rules.marvel_champions.tree.nouns.cards import TheVillain
from rules.marvel_champions.tree.scenarios.teams import EnemyTeam, InCompetitiveMode, TheEnemyLeader


@finds_cards(TheEnemyLeader)
def enemy_leader(scene: Scene, phrase: TheEnemyLeader) -> list[Piece]:
    return scene.candidates(TheVillain())


@describes(TheEnemyLeader)
def is_enemy_leader(scene: Scene, phrase: TheEnemyLeader, piece: Piece) -> bool:
    return scene.fits(TheVillain(), piece.id)


@finds_players(EnemyTeam)
def enemy_team(scene: Scene, phrase: EnemyTeam) -> list[int]:
    return [scene.board.state.first]


@tests(InCompetitiveMode)
def in_competitive_mode(scene: Scene, condition: InCompetitiveMode) -> bool:
    return False
