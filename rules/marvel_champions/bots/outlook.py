"""What damage, threat and hit points are worth as the game stands, by what anyone can see."""

from functools import cached_property
from typing import Final

from rules.marvel_champions import terms
from rules.marvel_champions.bots import nominal
from rules.marvel_champions.engine import zones
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.constants.queries import (
    hit_points,
    keyword,
    keyword_details,
    stat,
)
from rules.marvel_champions.engine.enemies.acceleration import escalation
from rules.marvel_champions.engine.harm.statuses import has_status
from rules.marvel_champions.engine.playing.sources import Source
from rules.marvel_champions.engine.state import NOBODY, Piece

GAME_ITSELF: Final = 30.0  # what losing costs
BOOST: Final = 1.4  # what a boost card usually adds
DAMAGE_A_ROUND: Final = 6.5  # that one hero deals to the villain
LONGEST: Final = 4.0  # rounds that are planned for
ICONS_A_ROUND: Final = {"hazard": 3.5, "acceleration": 1.2, "amplify": 1, "crisis": 1.2}


def risk(margin: float, spread: float = 1.3) -> float:
    """The chance that a margin is used up, by a curve that every machine rounds alike."""
    z = margin / spread
    return 0.5 - 0.5 * z / (1 + z * z) ** 0.5 if z < 4 else 0


class Outlook:
    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.identity = board.identity(seat)
        self.villains = board.cards("villain")
        self.scheme = board.first_in("main_scheme")
        self.sources: list[Source] = []  # for the payment that is being asked for

    @cached_property
    def villain_life(self) -> int:
        """With that of the later stages."""
        board = self.board
        later = sum(board.printed(p).number("health") for p in board.cards("villain_stages"))
        return sum(hit_points(board, piece) for piece in self.villains) + later * board.heroes

    @cached_property
    def rounds_left(self) -> float:
        state = self.board.state
        if not state.scenario:
            return min(state.last_round - state.round, LONGEST)
        return min(self.villain_life / DAMAGE_A_ROUND / self.board.heroes, LONGEST)

    def activations(self, power: str) -> list[float]:
        """What each enemy would do to this player in the coming villain phase."""
        board, status = self.board, "stunned" if power == "attack" else "confused"
        enemies = [*self.villains[:1], *board.cards("minions", self.seat)]
        return [self.strength(e, power) for e in enemies if not has_status(board, e, status)]

    def strength(self, enemy: Piece, power: str) -> float:
        return stat(self.board, enemy, power) + BOOST * (enemy.zone == "villain")

    @cached_property
    def life(self) -> int:
        return hit_points(self.board, self.identity)

    def life_price(self, piece: Piece) -> float:
        """Of one hit point of an identity."""
        blow = self.strength(self.villains[0], "attack") if self.villains else 0
        return 0.3 + min(1.5, (blow + 0.5) / max(hit_points(self.board, piece), 1)) * 0.9

    @cached_property
    def room(self) -> float:
        """The threat that the main scheme can take after the round's own, and be incomplete."""
        if not self.scheme or not (limit := stat(self.board, self.scheme, "threat")):
            return 20
        return limit - self.scheme.threat - escalation(self.board, self.scheme)

    @cached_property
    def completion_cost(self) -> float:
        return 8.0 if self.board.pile("scheme_stages") else GAME_ITSELF

    def threat_cost(self, added: float) -> float:
        """Of so much more on the main scheme, or with a negative number the gain of less."""
        heroes = self.board.heroes

        def danger(room: float) -> float:
            soon = risk(room - 1.2 * heroes, 1.2 + 0.3 * heroes)
            return self.completion_cost * (
                0.6 * soon + 0.22 * risk(room - 4.5 * heroes, 2 * heroes)
            )

        return 0.55 * added + danger(self.room - added) - danger(self.room)

    def removal_worth(self, scheme: Piece, n: float) -> float:
        n = min(n, scheme.threat)
        if scheme.zone == "main_scheme":
            return -self.threat_cost(-n)
        if not scheme.threat:
            return 0
        whole = -self.standing(scheme)
        return whole * (1 if n >= scheme.threat else 0.8 * n / scheme.threat)

    def damage_worth(self, piece: Piece, n: float) -> float:
        """To the players, of so much damage to any character."""
        board = self.board
        left, is_ours = hit_points(board, piece), self.is_ours(piece)
        if n <= 0:
            return 0
        if piece.statuses.get("tough"):
            return -1.5 if is_ours else max(0.4, 1.6 - 0.25 * n)
        if piece.zone == "villain":
            return GAME_ITSELF * (n >= self.villain_life) + min(n, left) * self.haste
        if zones.name_of(piece.zone) == "identity":
            return -(n * self.life_price(piece) + GAME_ITSELF * (n >= left))
        whole = -self.standing(piece)
        return whole if n >= left else whole * (0.6 if is_ours else 0.7) * n / left

    @cached_property
    def haste(self) -> float:
        """Damage to the villain counts for more as the end comes in reach."""
        return 1.0 + 1.5 * risk(self.villain_life - 7.0 * self.board.heroes, 3)

    def is_ours(self, piece: Piece) -> bool:
        return self.board.kind(piece) in (*terms.DECK_KINDS, terms.HERO, terms.ALTER_EGO)

    def standing(self, piece: Piece) -> float:
        """To the players, of a card's being in play from now on."""
        board = self.board
        face, kind, rounds = board.definition(piece), board.kind(piece), self.rounds_left
        is_in_play = board.is_in_play(piece)
        if kind == terms.MINION:
            menace = max(stat(board, piece, "attack") * 0.8, stat(board, piece, "scheme") * 0.8)
            menace += 0.4 * len(face.script.abilities) + 1.2 * keyword(board, piece, "villainous")
            guard = keyword(board, piece, "guard") * (1 + hit_points(board, piece))
            return -(
                1 + menace * min(rounds + 0.5, 3) + guard + 2 * keyword(board, piece, "patrol")
            )
        if kind == terms.SIDE_SCHEME:
            icons = sum(face.number(f"scheme_{icon}") * n for icon, n in ICONS_A_ROUND.items())
            blocked = self.threat_cost(3) * face.number("scheme_crisis")
            lasting = bool(face.script.rules) + sum(bool(a.trigger) for a in face.script.abilities)
            return -(0.4 * piece.threat + (icons + 0.8 * lasting) * min(rounds, 3.5) + blocked)
        if face.is_encounter and kind not in terms.DECK_KINDS:
            bonus = face.number("attack") + face.number("scheme")
            return -(1.5 + (0.7 * bonus + 0.7) * min(rounds, 3.0))
        once, each = nominal.yields(face)
        once *= not is_in_play or kind != terms.ALLY
        if kind == terms.PLAYER_SIDE_SCHEME:
            return -max(once, 3) if is_in_play else once - 0.8 * face.number("base_threat")
        if kind == terms.ALLY:
            return once + self._ally_worth(piece, each)
        if keyword_details(board, piece, "uses"):
            rounds = min(rounds, sum(piece.counters.values()) or keyword(board, piece, "uses"))
        return 1.0 * once + 1.0 * each * rounds

    def _ally_worth(self, ally: Piece, each: float) -> float:
        """It acts until its last hit point, and then takes a blow."""
        face, left = self.board.definition(ally), hit_points(self.board, ally)
        deeds = [
            (face.number(power) + each)
            * min((left - 1) / max(face.number(f"{power}_cost"), 0.5), self.rounds_left + 1)
            for power in ("attack", "thwart")
        ]
        return 1.0 * max(deeds) + 2.4

    def card_worth(self, piece: Piece) -> float:
        """Of having it in hand, not knowing when it will be played."""
        face = self.board.printed(piece)
        if face.kind == terms.EVENT:
            return max(map(nominal.use_worth, face.script.abilities), default=0)
        return 0 if face.kind == terms.RESOURCE or piece.owner == NOBODY else self.standing(piece)

    def keeping(self, piece: Piece, worth: float | None = None) -> float:
        """What a card in hand gives for each card that playing it takes."""
        face = self.board.printed(piece)
        worth = self.card_worth(piece) if worth is None else worth
        return worth / (face.number("cost") + max(len(face.resources), 1))
