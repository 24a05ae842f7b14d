"""Sentences grown at random from the grammar itself: each is read, and played if it is accepted."""

from collections import defaultdict
from random import Random

import pytest
from lark import Lark

from rules.core.cards import Card, CardText, Pool
from rules.core.effects.words import GRAMMAR
from rules.games import game_named
from tests.pools import practice_decks, practice_pool
from tests.rules import conformance

STATS = {"power": 3, "attack": 2, "defense": 2, "faction": "ember"}
OPENINGS = {
    "supers": {
        "super": ("Trigger:", "Delayed:", "Instant:", "Offensive:", "Defense:", "Passive:"),
        "champion": ("Trigger:", "Instant:", "Passive:"),
        "battleground": ("", "When a card is destroyed,", "At the end of each turn,"),
    },
    "realms": {
        "spell": ("",),
        "hero": ("Ability (1 Ember):", "When this Hero dies,"),
        "trap": ("When a Hero attacks,", "When a Trap goes off,", "When a Spell is cast,"),
        "artifact": ("",),
    },
}


def sentence_maker(rng):
    """Grows a sentence from any rule, favouring the shorter ways to finish it."""
    grammar = Lark(GRAMMAR.read_text(encoding="utf-8"), lexer="basic")
    spelled = {terminal.name: terminal.pattern.value for terminal in grammar.terminals}
    ways = defaultdict(list)
    for rule in grammar.rules:
        ways[rule.origin.name].append([symbol.name for symbol in rule.expansion])

    def grow(name):
        if name in spelled:
            return {"#": str(rng.randrange(4)), "@": "Ember"}.get(spelled[name], spelled[name])
        (way,) = rng.choices(ways[name], [0.45 ** len(way) for way in ways[name]])
        return " ".join(map(grow, way)).replace("- ", "-")

    return grow


def cards_for(game, rng, count):
    grow, openings = sentence_maker(rng), OPENINGS[game.slug]
    for number in range(count):
        kind = rng.choice([*openings])
        text = f"{rng.choice(openings[kind])} {grow('effect')}" if number % 3 else grow("start")
        yield Card(f"X{number}", kind, {"en": CardText("X", text)}, STATS)


@pytest.mark.parametrize("slug", OPENINGS)
def test_whatever_the_grammar_allows_is_manual_or_plays(slug, seed=1, count=120):
    game, rng = game_named(slug), Random(seed)
    playable = [card for card in game.read(cards_for(game, rng, count)) if not card.reading.manual]
    assert len(playable) > count // 20
    deck = practice_decks(slug)[0]
    for card in playable:
        deck.sections[game.construction.section_for(card)][card.code] = 1
    pool = Pool([*practice_pool(slug), *playable])
    for number in range(2):
        for match in conformance.prompts(conformance.deal(game, pool, [deck], number), number):
            if rng.random() < 0.1:
                conformance.check_prompt(match)
                conformance.check_reload(game, pool, match, rng)
                conformance.check_secrecy(match, rng)
