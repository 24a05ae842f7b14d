"""A hero's own card that is a teammate's identity may be swapped for a Team-Up of the two."""

from rules.core.cards import Pool
from rules.core.views import zone_key
from rules.core.wording import Text
from rules.marvel_champions.engine import piles
from rules.marvel_champions.engine.board import Ask, Board, ending, handles, option
from rules.marvel_champions.engine.specs import Specs
from rules.marvel_champions.engine.state import Task
from rules.marvel_champions.library import Kit

SWAP = Text(
    "{card} is your teammate, so it cannot enter play. Swap it for {team_up}?",
    "{card}是你的队友，因此不能进场。是否将其换成{team_up}？",
)
YES, NO = Text("Swap", "替换"), Text("Keep it", "保留")
SWAPS = Text("swaps {card} for {team_up}.", "将{card}换成{team_up}。")


def _team_ups(pool: Pool) -> dict[str, set[str]]:
    """The two names on each Team-Up card."""
    cards = (card for card in pool if "team-up" in card.reading.tags.get("keyword", ()))
    specs = pool.derived(Specs)
    return {card.code: set(specs[card.code][0].script.details["team-up"]) for card in cards}


def spares_for(pool: Pool, kit: Kit, mates: list[Kit]) -> list[str]:
    """The Team-Up cards that this hero could be offered."""
    specs = pool.derived(Specs)
    own = {spec.name for spec in specs[kit.hero.code]}
    titles = [title for code in kit.required if (title := specs[code][0].title)]
    return [
        code
        for faces in (specs[mate.hero.code] for mate in mates)
        if faces[0].title and any(map(faces[0].title.matches, titles))
        for code, names in sorted(pool.derived(_team_ups).items())
        if names & own and names - own and names - own <= {spec.name for spec in faces}
    ]


def plan_swaps(board: Board) -> None:
    """The spare Team-Up cards wait among their hero's set-aside cards."""
    for seat in board.seats():
        for spare in board.cards("aside", seat):
            if "team-up" in board.spec(spare).script.details:
                board.then(Task("offer_swap", seat, spare.id), Task("put_away", card=spare.id))


@handles
def offer_swap(board: Board, task: Task) -> Ask | None:
    spare, group = board.pieces[task.card], board.spec(board.identity(task.seat)).group
    names = set(board.spec(spare).script.details["team-up"])
    mates = [seat for seat in board.seats(task.seat)[1:] if names & board.names_of(seat)]
    titles = [title for seat in mates if (title := board.spec(board.identity(seat)).title)]
    for piece in board.cards("deck", task.seat):
        spec = board.spec(piece)
        if spec.group == group and spec.title and any(map(spec.title.matches, titles)):
            yes = option(("swap",), YES, Task("swap", task.seat, spare.id, piece.id))
            text = board.words(SWAP, card=piece, team_up=spare)
            return Ask(text, [yes, ending("pass", NO)], spare.id)
    return None


@handles
def swap(board: Board, task: Task) -> None:
    spare, piece = board.pieces[task.card], board.pieces[task.it]
    board.say(SWAPS, task.seat, card=piece, team_up=spare)
    piles.shuffle_into(board, zone_key(task.seat, "deck"), [spare])
    piles.move(board, piece, "removed")


@handles
def put_away(board: Board, task: Task) -> None:
    if (spare := board.pieces[task.card]).zone.endswith("aside"):
        piles.move(board, spare, "removed")
