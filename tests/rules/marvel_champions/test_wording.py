"""What the table says, on real cards."""

from rules.core.scenarios.file import read_scenarios
from rules.core.scenarios.running import run_scenario
from rules.core.wording import EN, mention
from rules.marvel_champions import GAME
from tests.pools import real_pool
from tests.rules.champions_tables import free, go_on, pieces

POSITION = b"""
game: marvel-champions
name: Clint has his bow and his namesake
position:
  villain: [01094]
  main_scheme: [01097b]
  encounter: [04026, 01186 x3]
  p1.identity: [04001b]
  p1.play: [04002]
  p1.allies: [04011 as kate]
  p1.hand: [01087]
  p1.deck: [01087 x5]
expect:
  kate: {zone: p1.allies}
"""


def table():
    (scenario,) = read_scenarios(POSITION)
    match = run_scenario(scenario, GAME, real_pool(GAME.slug)).match
    match.log = []
    return match


def said(texts):
    return [real_pool(GAME.slug).say(text, EN) for text in texts]


def test_an_ally_is_told_from_the_hero_of_the_same_name():
    match = table()
    free(match, "defeat", *pieces(match, "p1.allies"))
    assert "Hawkeye (Kate Bishop) is defeated." in said(line.text for line in match.log)


def test_a_search_that_finds_nothing_says_so():
    match = table()
    clint = match.board.identity(0)
    match.play(next(m for m in match.legal_moves() if m[:2] == ("use", clint.id)))
    while ("end",) not in match.legal_moves():
        match.play(next(m for m in match.legal_moves() if m[0] in ("pay", "done")))
    assert match.log[-1].text.en == f"{mention('04001b')} finds nothing."


def test_an_option_names_its_cards():
    match = table()
    free(match, "reveal_top")
    go_on(match, lambda match: ("option", "2") in match.legal_moves())
    labels = said(choice.label for choice in match.view(0).prompt.choices)
    assert labels[1].startswith("2. Discard Hawkeye's Bow")
