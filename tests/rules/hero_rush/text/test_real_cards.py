from rules.hero_rush.terms import CHARACTER
from rules.hero_rush.text.comparing import UNIQUE_REMINDER
from tests.pools import real_pool

# Each was checked by reading both texts.
PLAY_DIFFERENTLY = {
    *("BP01-044", "BP01-054", "BP01-061", "BP01-101", "EB01-006", "SD01-002", "SD01-006"),
    *("SD03-003", "SD04-002", "SP01-005", "SP01-015", "SP01-026", "SP01-043"),
}


def test_every_character_compiles():
    characters = [card for card in real_pool("hero-rush") if card.kind == CHARACTER]
    assert len(characters) == 287
    assert {card.code: card.reading.manual for card in characters if card.reading.manual} == {}


def test_the_literal_english_agrees_with_the_official_except_where_that_is_wrong():
    pool = real_pool("hero-rush")
    noticed = {card.code for card in pool if set(card.reading.notices) - {UNIQUE_REMINDER}}
    assert noticed == PLAY_DIFFERENTLY
    assert UNIQUE_REMINDER in pool["SD02-001"].reading.notices
