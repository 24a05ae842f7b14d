"""A hero's own card that is a teammate's identity may be swapped for a Team-Up of the two."""

from rules.core.agenda import SeatTask, Task
from rules.core.cards import Pool
from rules.core.views import zone_key
from rules.core.wording import EN, Text
from rules.marvel_champions.engine.board import Board
from rules.marvel_champions.engine.decisions import Ask, Decision, ending, option
from rules.marvel_champions.engine.definitions import Definition, Definitions
from rules.marvel_champions.engine.piles import moving
from rules.marvel_champions.library import Kit
from rules.marvel_champions.terms import plain_name

SWAP = Text(
    "{card} is your teammate, so it cannot enter play. Swap it for {team_up}?",
    "{card}是你的队友，因此不能进场。是否将其换成{team_up}？",
)
YES, NO = Text("Swap", "替换"), Text("Keep it", "保留")
SWAPS = Text("swaps {card} for {team_up}.", "将{card}换成{team_up}。")


def _team(face: Definition) -> set[str]:
    found = face.keywords.get("team-up")
    return set(map(plain_name, found.details if found else ()))


def _team_ups(pool: Pool) -> dict[str, set[str]]:
    """The two names on each Team-Up card."""
    cards = (card for card in pool if "Team-Up" in card.text_in(EN).text)
    definitions = pool.derived(Definitions)
    return {card.code: _team(definitions[card.code][0]) for card in cards}


def spares_for(pool: Pool, kit: Kit, mates: list[Kit]) -> list[str]:
    """The Team-Up cards that this hero could be offered."""
    if not mates:
        return []
    definitions = pool.derived(Definitions)
    own = {face.name for face in definitions[kit.hero.code]}
    titles = [title for code in kit.required if (title := definitions[code][0].title)]
    return [
        code
        for faces in (definitions[mate.hero.code] for mate in mates)
        if faces[0].title and any(map(faces[0].title.matches, titles))
        for code, names in sorted(pool.derived(_team_ups).items())
        if names & own and names - own and names - own <= {face.name for face in faces}
    ]


def plan_swaps(board: Board) -> None:
    """The spare Team-Up cards wait among their hero's set-aside cards."""
    for seat in board.seats():
        for spare in board.cards("aside", seat):
            if _team(board.printed(spare)):
                board.then(OfferSwap(seat, spare.id), RemoveSpare(spare.id))


class OfferSwap(Decision, frozen=True):
    card: int

    def ask(self, board: Board) -> Ask | None:
        spare, group = board.pieces[self.card], board.definition(board.identity(self.seat)).group
        names = _team(board.printed(spare))
        mates = [seat for seat in board.seats(self.seat)[1:] if names & board.names_of(seat)]
        titles = [
            title for seat in mates if (title := board.definition(board.identity(seat)).title)
        ]
        for piece in board.cards("deck", self.seat):
            definition = board.definition(piece)
            if (
                definition.group == group
                and definition.title
                and any(map(definition.title.matches, titles))
            ):
                yes = option(("swap",), YES, Swap(self.seat, spare.id, piece.id))
                text = board.words(SWAP, card=piece, team_up=spare)
                return Ask(text, [yes, ending("pass", NO)], spare.id)
        return None


class Swap(SeatTask, frozen=True):
    card: int
    other: int

    def run(self, board: Board) -> None:
        spare, piece = board.pieces[self.card], board.pieces[self.other]
        board.say(SWAPS, self.seat, card=piece, team_up=spare)
        moving.shuffle_into(board, zone_key(self.seat, "deck"), [spare])
        moving.move(board, piece, "removed")


class RemoveSpare(Task, frozen=True):
    card: int

    def run(self, board: Board) -> None:
        if (spare := board.pieces[self.card]).zone.endswith("aside"):
            moving.move(board, spare, "removed")
