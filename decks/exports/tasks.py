from typing import Any

import msgspec

from cards.catalogue import pool_of
from decks.exports.formats import PRINTED
from decks.exports.orders import Choices, Order
from decks.formats.registry import file_name
from longbox.jobs.progress import Progress
from longbox.jobs.running import Background, JobFile
from rules.core.decks import Deck
from rules.games import game_named


@Background
def print_deck(progress: Progress, key: str, deck_file: str, choices: dict[str, Any]) -> JobFile:
    deck, target = msgspec.json.decode(deck_file, type=Deck), PRINTED[key]
    game = game_named(deck.game)
    order = Order(game, pool_of(game), deck, msgspec.convert(choices, Choices), progress=progress)
    return JobFile(file_name(deck, target), target.content_type, target.make(order))
