"""What damage, threat and hit points are worth as the game stands, by what anyone can see."""

from collections.abc import Callable
from functools import cached_property, lru_cache, wraps
from typing import Any, Final, NamedTuple, TypeVar, cast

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
from rules.marvel_champions.engine.definitions import Definition
from rules.marvel_champions.engine.enemies.acceleration import escalation
from rules.marvel_champions.engine.enemies.boosts import face_down_boosts
from rules.marvel_champions.engine.harm.statuses import has_status
from rules.marvel_champions.engine.occurrences.enemies import EnemyAttack
from rules.marvel_champions.engine.playing.sources import Source
from rules.marvel_champions.engine.state import NOBODY, Piece
from rules.marvel_champions.tree.scenarios.stages import LostIfCompleted

F = TypeVar("F", bound=Callable[..., Any])

GAME_ITSELF: Final = 20.0  # what losing costs
BOOST: Final = 1.4  # what a boost card usually adds
DAMAGE_A_ROUND: Final = 6.5  # that one hero deals to the villain
LONGEST: Final = 6.0  # rounds that are planned for
BLOCK: Final = 3.0  # what is lost with an ally that has nothing left to give but a block
NEXT_STAGE: Final = 0.7  # the villain's, which hits harder
SIGNATURE: Final = 0.3  # a round: a hero's own cards work together in ways that no tree shows
ICONS_A_ROUND: Final = {"hazard": 3.8, "acceleration": 2.5, "amplify": 1.0, "crisis": 1.8}


def risk(margin: float, spread: float = 1.3) -> float:
    """The chance that a margin is used up, by a curve that every machine rounds alike."""
    odds = 1 + abs(margin) / spread / 4
    for _ in range(3):
        odds *= odds
    return 1 / (1 + odds) if margin > 0 else odds / (1 + odds)


def once(work_out: F) -> F:
    """For a function of an outlook, which lives for one position: each result is kept with it."""

    @wraps(work_out)
    def recall(outlook: "Outlook", *arguments: Any) -> Any:
        if (found := outlook.known.get(key := (work_out, *arguments), recall)) is recall:
            found = outlook.known[key] = work_out(outlook, *arguments)
        return found

    return cast(F, recall)


class Buy(NamedTuple):
    card: int
    worth: float
    takes: int  # its price, and the resources that it could have given


class Plan(NamedTuple):
    """What the hand is to buy in this turn."""

    buys: dict[int, Buy]  # by card, all that are worth playing
    basket: tuple[int, ...]
    worth: float
    resources: int


class Forecast(NamedTuple):
    """The coming villain phase in a few numbers. A deed is worth what it takes off `cost`."""

    life: float
    room: float  # on the main scheme
    blows: tuple[float, ...]  # of the enemies that would attack, the heaviest first
    plots: float  # the threat of those that would scheme
    shields: int  # allies and tough cards
    attack: float  # the villain's, with a boost
    scheme: float
    encounters: int
    defense: int
    recovery: int
    completion: float  # what it costs if the main scheme is completed
    forms: tuple[bool, ...]  # in which the turn can still end; true for a hero

    def frailty(self, life: float) -> float:
        """The lasting cost of having only so many hit points."""
        return 9.0 * risk(life - self.attack - 1.0, 3.0) - 0.25 * life

    def pressure(self, room: float) -> float:
        """The lasting cost of having only so much room. Only the last stage's overflow counts."""
        near = 0.13 * risk(room - self.scheme - 0.7, 2.5) + 1.1 * risk(room - 0.5, 0.7)
        overflow = max(1 - room, 0) * 2.0 * (self.completion >= GAME_ITSELF)
        return self.completion * near + overflow - 0.6 * max(room, 0)

    def _plotted(self, room: float) -> float:
        """Some encounter cards make the villain scheme again."""
        chance = 0.13 * self.encounters
        return (1 - chance) * self.pressure(room) + chance * self.pressure(room - self.scheme)

    def left(self, is_hero: bool) -> tuple[float, float]:
        """The life and the room once the enemies have activated against that form."""
        if is_hero:
            return self.life - sum(self.blows[self.shields :]), self.room
        return self.life, self.room - self.plots

    def as_hero(self) -> float:
        life, room = self.left(is_hero=True)
        blocks = min(self.shields, len(self.blows))
        spare = self.shields > blocks
        margin = life + self.defense - 0.5
        again = 0.12 * self.encounters * risk(margin - (1 if spare else self.attack), 1.2)
        return (
            BLOCK * blocks / (1 + 0.3 * (self.shields - blocks))  # one of many is missed less
            + self.frailty(life)
            + GAME_ITSELF * min(risk(margin, 1.1) + again, 1)
            + self._plotted(room)
        )

    def as_alter_ego(self) -> float:
        """The next turn can begin with a recovery, in place of the hero's basic power."""
        rested = min(self.frailty(self.life), self.frailty(self.life + self.recovery) + 1.6)
        return rested + self._plotted(self.room - self.plots) + 0.1

    def cost(self) -> float:
        if not self.forms:  # there is a whole turn before the next villain phase
            return self.frailty(self.life) + self.pressure(self.room + 1.2)
        return min(self.as_hero() if is_hero else self.as_alter_ego() for is_hero in self.forms)


@lru_cache(maxsize=1024)
def _best_printed(faces: tuple[Definition, ...], number: str) -> int:
    return max(face.number(number) for face in faces)


class Outlook:
    def __init__(self, board: Board, seat: int) -> None:
        self.board, self.seat = board, seat
        self.identity = board.identity(seat)
        self.villains = board.cards("villain")
        self.scheme = board.first_in("main_scheme")
        self.sources: list[Source] = []  # for the payment that is being asked for
        self.plan: Plan | None = None  # making it settles the next two as well
        self.thrift = 1.0  # the share of its usual worth that a card in hand has
        self.is_lethal = False  # the villain can be defeated in this turn
        self.known: dict[tuple[Any, ...], Any] = {}  # see `once`

    @property
    def is_own_turn(self) -> bool:
        state = self.board.state
        is_active = state.phase == "player" and state.active == self.seat
        return is_active and not self.board.is_out(self.seat)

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

    def activations(self, power: str, without: Piece | None = None) -> list[float]:
        """What each enemy would do to this player in the coming villain phase."""
        return [n for enemy, n in self._activations[power] if enemy is not without]

    @cached_property
    def _activations(self) -> dict[str, list[tuple[Piece, float]]]:
        board = self.board
        enemies = [*self.villains[:1], *board.cards("minions", self.seat)]
        return {
            power: [
                (e, self.strength(e, power)) for e in enemies if not has_status(board, e, status)
            ]
            for power, status in (("attack", "stunned"), ("scheme", "confused"))
        }

    def strength(self, enemy: Piece, power: str) -> float:
        return stat(self.board, enemy, power) + BOOST * (enemy.zone == "villain")

    def blow(self, attack: EnemyAttack) -> float:
        """What an attack that is under way should come to."""
        board, enemy = self.board, self.board.pieces[attack.source]
        boosts = BOOST * len(face_down_boosts(board, enemy))
        return stat(board, enemy, "attack") + attack.amount + boosts

    @cached_property
    def life(self) -> int:
        return hit_points(self.board, self.identity)

    def best_printed(self, number: str) -> int:
        """Among the identity's forms."""
        return _best_printed(self.board.definitions[self.identity.code], number)

    @cached_property
    def forecast(self) -> Forecast:
        board, identity, villains = self.board, self.identity, self.villains
        forms: tuple[bool, ...] = ()
        if board.state.phase == "player":
            is_hero, has_flipped = board.is_hero(self.seat), board.state.players[self.seat].flipped
            # An alter-ego who can still change form nearly always does.
            forms = (is_hero,) if has_flipped else (True, False) if is_hero else (True,)
        hazards = sum(
            board.definition(p).number("scheme_hazard") for p in board.cards("side_schemes")
        )
        return Forecast(
            life=self.life,
            room=self.room - 1.0 * (board.heroes - 1),
            blows=tuple(sorted(self.activations("attack"), reverse=True)),
            plots=sum(self.activations("scheme")),
            shields=len(board.pile("allies", self.seat)) + identity.statuses.get("tough", 0),
            attack=self.strength(villains[0], "attack") if villains else 0,
            scheme=self.strength(villains[0], "scheme") if villains else 0,
            encounters=min(1 + hazards, 4),
            defense=max(self.best_printed("defense"), stat(board, identity, "defense")),
            recovery=min(self.best_printed("recover"), identity.damage),
            completion=self.completion_cost,
            forms=forms,
        )

    @cached_property
    def peril(self) -> float:
        return self.forecast.cost()

    def relief(self, **changes: Any) -> float:
        """The gain if the forecast were changed so."""
        return self.peril - self.forecast._replace(**changes).cost()

    @once
    def respite(self, enemy: Piece, *powers: str) -> float:
        """The gain if an enemy did not attack, or did not scheme, in the coming villain phase."""
        blows = self.activations("attack", enemy if "attack" in powers else None)
        plots = self.activations("scheme", enemy if "scheme" in powers else None)
        return self.relief(blows=tuple(sorted(blows, reverse=True)), plots=sum(plots))

    @once
    def life_worth(self, piece: Piece, n: float) -> float:
        """Of so many more hit points for an identity, or with a negative number the loss."""
        if piece is not self.identity:
            life = hit_points(self.board, piece)
            return self.forecast.frailty(life) - self.forecast.frailty(life + n)
        recovery = min(self.best_printed("recover"), max(piece.damage - n, 0))
        worth = self.relief(life=self.life + n, recovery=recovery)
        least = n * 2.2 / max(self.life, 1)  # even where the forecast is past hope
        return max(worth, least) if n > 0 else min(worth, least)

    @cached_property
    def room(self) -> float:
        """The threat that the main scheme can take after the round's own, and be incomplete."""
        if not self.scheme or not (limit := stat(self.board, self.scheme, "threat")):
            return 20
        return limit - self.scheme.threat - escalation(self.board, self.scheme)

    @cached_property
    def completion_cost(self) -> float:
        said = self.board.definition(self.scheme).node_kinds if self.scheme else ()
        goes_on = self.board.pile("scheme_stages") and LostIfCompleted not in said
        return 5.0 if goes_on else GAME_ITSELF

    @once
    def threat_cost(self, added: float) -> float:
        """Of so much more on the main scheme, or with a negative number the gain of less."""
        return 0.1 * added - self.relief(room=self.forecast.room - added)

    def removal_worth(self, scheme: Piece, n: float) -> float:
        n = min(n, scheme.threat)
        if scheme.zone == "main_scheme":
            return -self.threat_cost(-n)
        if not scheme.threat:
            return 0
        whole = -self.standing(scheme)
        return whole * (1 if n >= scheme.threat else 0.9 * n / scheme.threat)

    def damage_worth(self, piece: Piece, n: float) -> float:
        """To the players, of so much damage to any character."""
        board = self.board
        left, is_ours = hit_points(board, piece), self.is_ours(piece)
        if n <= 0:
            return 0
        if piece.statuses.get("tough"):
            menace = -self.standing(piece) if board.kind(piece) == terms.MINION else 0
            return -1.5 if is_ours else max(0.6, 2.6 - 0.35 * n) + 0.15 * menace
        if piece.zone == "villain":
            if n >= self.villain_life:
                return GAME_ITSELF + left * self.haste
            return min(n, left) * self.haste - NEXT_STAGE * (n >= left)
        if zones.name_of(piece.zone) == "identity":
            return self.life_worth(piece, -n) - GAME_ITSELF * (n >= left)
        whole = -self.standing(piece)
        if n < left:
            return whole * (0.6 if is_ours else 0.85) * n / left
        return whole if is_ours else whole + 0.75 * self.respite(piece, "attack", "scheme")

    @property
    def haste(self) -> float:
        """Damage to the villain counts for more as the end comes in reach."""
        if self.is_lethal:
            return GAME_ITSELF / 2
        return 0.8 + 1.2 * risk(self.villain_life - 9.0 * self.board.heroes, 4)

    @cached_property
    def calm(self) -> float:
        """The share of what is built for later rounds that the player can hope to enjoy."""
        it = self.forecast
        overrun = risk(it.room - it.scheme, 1.5) * it.completion / GAME_ITSELF
        return 1 / (1 + 0.6 * (risk(it.life - it.attack, 2) + overrun))

    def power_worth(self, attack: int, thwart: int) -> float:
        """Of a basic power with these stats, against the villain or the main scheme."""
        removal = self.removal_worth(self.scheme, thwart) if self.scheme else 0
        return max(attack * self.haste, removal)

    def is_ours(self, piece: Piece) -> bool:
        return self.board.kind(piece) in (*terms.DECK_KINDS, terms.HERO, terms.ALTER_EGO)

    @once
    def standing(self, piece: Piece) -> float:
        """To the players, of a card's being in play from now on."""
        board = self.board
        face, kind, rounds = board.definition(piece), board.kind(piece), self.rounds_left
        is_in_play = board.is_in_play(piece)
        if kind == terms.MINION:
            menace = stat(board, piece, "attack") * 0.55 + stat(board, piece, "scheme") * 0.4
            menace += 0.4 * len(face.script.abilities) + 1.2 * keyword(board, piece, "villainous")
            guard = keyword(board, piece, "guard") * (1 + hit_points(board, piece))
            return -(1 + menace * min(rounds, 3.2) + guard + 2 * keyword(board, piece, "patrol"))
        if kind == terms.SIDE_SCHEME:
            icons = sum(face.number(f"scheme_{icon}") * n for icon, n in ICONS_A_ROUND.items())
            blocked = self.threat_cost(3) * face.number("scheme_crisis")
            lasting = bool(face.script.rules) + sum(bool(a.trigger) for a in face.script.abilities)
            return -(1.0 + (icons + 1.0 * lasting) * min(rounds, 3.5) + blocked)
        if face.is_encounter and kind not in terms.DECK_KINDS:
            bonus = face.number("attack") + face.number("scheme")
            return -(1.5 + (0.7 * bonus + 0.7) * min(rounds, 3.0))
        first, each = nominal.yields(face)
        first *= not is_in_play or kind != terms.ALLY
        if kind == terms.PLAYER_SIDE_SCHEME:
            return -max(first, 3) if is_in_play else first - 0.8 * face.number("base_threat")
        if kind == terms.ALLY:
            return first + self._ally_worth(piece, each)
        if extra := nominal.extra_life(face):
            gain = (
                -self.life_worth(self.identity, -extra)
                if is_in_play
                else self.life_worth(self.identity, extra)
            )
            first += 0.6 * gain + GAME_ITSELF * (is_in_play and self.life <= extra)
        if keyword_details(board, piece, "uses"):
            uses = sum(piece.counters.values()) or keyword(board, piece, "uses")
            rounds = min(rounds, uses / nominal.frequency(face))
        if keyword(board, piece, "temporary"):
            return 0.3 * (first + each)
        each += SIGNATURE * (face.faction == "hero")
        return 0.8 * first * min(rounds / 2, 1) + 0.85 * each * rounds * self.calm

    def _ally_worth(self, ally: Piece, each: float) -> float:
        """It acts until its last hit point, and then takes a blow."""
        face, left = self.board.definition(ally), hit_points(self.board, ally)
        turns = self.rounds_left + 1
        if nominal.is_fleeting(face):
            turns = not ally.exhausted and self.board.state.phase != "villain"
        deeds = [
            (face.number(power) + 0.6 * each)
            * min((left - 1) / max(face.number(f"{power}_cost"), 0.6), turns)
            for power in ("attack", "thwart")
        ]
        is_tough = (
            ally.statuses.get("tough")
            if self.board.is_in_play(ally)
            else keyword(self.board, ally, "toughness")
        )
        return 1.3 * max(deeds) + BLOCK * (1 + bool(is_tough))

    def card_worth(self, piece: Piece) -> float:
        """Of having it in hand, not knowing when it will be played."""
        face = self.board.printed(piece)
        if face.kind == terms.EVENT:
            return nominal.event_worth(face)
        return 0 if face.kind == terms.RESOURCE or piece.owner == NOBODY else self.standing(piece)

    def keeping(self, piece: Piece, worth: float | None = None) -> float:
        """What a card in hand gives for each card that playing it takes."""
        face = self.board.printed(piece)
        worth = self.card_worth(piece) if worth is None else worth
        return worth / (face.number("cost") + max(len(face.resources), 1))
