"""Makes a site larger, for the benchmark of scale. Django must be set up first."""

from collections.abc import Iterator
from random import Random
from time import process_time

from msgspec.structs import replace

from benchmarks.harness import Figure
from cards.catalogue import pool_of
from cards.loading import load_pool
from cards.models import Source
from cards.search.index import Index
from cards.storing import store
from longbox.accounts.models import User
from longbox.accounts.owner import the_owner
from playtest import actions, history, tables
from playtest.models import Table
from rules.core.cards import Card, CardList, CardText
from rules.core.game import Game
from rules.games import game_named
from tests.whole_site.belongings import Visitor, furnish


def furnished() -> tuple[User, list[dict]]:
    """The owner, with the ids of their things: for Hero Rush, and for Marvel Champions."""
    owner = the_owner()
    ids = furnish(owner, User.objects.create_user("friend"))
    ready = "ready-starter-hawkeye"
    champions = {"game": "marvel-champions", "ready": ready, "card": "01050", "set": "core"}
    for name in ("private", "unlisted", "public"):
        deck = Visitor(owner).send("post", "decks/", {"copy": ready, "visibility": name})
        champions[name] = deck["id"]
    return owner, [ids, ids | champions]


def copies_of(game: Game, wanted: int, suffix: str = "") -> list[Card]:
    """Copies of the real cards, each under a new number and name and in a new set."""
    real = [card for card in pool_of(game) if not card.practice]
    real = real[:wanted]
    return [_copy(card, f"x{n}", suffix) for n in range(wanted // len(real)) for card in real]


def multiply_cards(slug: str, wanted: int) -> Iterator[Figure]:
    game = game_named(slug)
    store(game, CardList([], copies_of(game, wanted)), Source.SYNC)
    began = process_time()
    pool = load_pool(game)
    pool.derived(Index).warm()
    yield Figure(f"Loading and indexing all {len(pool.cards):,}", process_time() - began, "s")


def _copy(card: Card, mark: str, suffix: str) -> Card:
    def renamed(texts: dict[str, CardText]) -> dict[str, CardText]:
        return {
            key: replace(text, name=f"{text.name} {mark}{suffix}") for key, text in texts.items()
        }

    return replace(
        card,
        code=card.code + mark,
        texts=renamed(card.texts),
        faces=tuple(replace(f, code=f.code + mark, texts=renamed(f.texts)) for f in card.faces),
        printings=tuple(replace(p, code=p.code + mark, set=p.set + mark) for p in card.printings),
    )


def lengthen(owner: User, table_id: str, moves: int) -> None:
    """Random moves, dealing again whenever a game ends."""
    chance, table = Random(1), tables.find(owner.pk, table_id)
    for _ in range(moves):
        if table.is_over:
            actions.perform(table, owner.pk, actions.Action("reshuffle", table.version))
        move = chance.choice(history.present(table).match.legal_moves())
        actions.perform(table, owner.pk, actions.Action("move", table.version, move=move))
    actions.perform(table, owner.pk, actions.Action("reshuffle", table.version))


def play_out(table: Table, chance: Random) -> int:
    """A whole game at random, but seldom passing while there is more to do. Returns its steps."""
    now = history.present(table)
    while (seat := now.match.to_act) is not None:
        choices = now.match.view(seat).prompt.choices
        move = chance.choices(choices, [1 if c.ends else 10 for c in choices])[0].move
        now = actions.perform(
            table, table.owner_id, actions.Action("move", table.version, move=move)
        )
    return table.step
