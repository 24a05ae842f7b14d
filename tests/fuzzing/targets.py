"""What is fuzzed. Each target yields, for ever, an input and the call that reads it."""

import json
import re
from contextlib import suppress
from functools import partial

import msgspec
import yaml
from msgspec.structs import replace

from cards.own.drafting import Draft
from cards.own.exporting import export
from cards.own.files import read_sheet
from cards.search.fields import fields_of
from cards.search.finding import search
from cards.search.refining import Refinement
from cards.storing.checks import check
from decks.browsing.shipped import shipped_decks
from decks.formats.reading import read_list
from decks.formats.registry import formats_of, write_deck
from decks.judging.reports import verdict
from rules.core.scenarios import Run, read_scenarios, write_scenario
from rules.core.wording import EN, LANGUAGES, Refusal
from rules.games import all_games, game_named
from tests.fuzzing.mutation import NUMBERS, Mutator
from tests.pools import ROOT, practice_decks

GAMES = list(all_games().values())
OPERATORS = (":", "=", "!=", "<", ">=")


def queries(pool_of, rng):
    def run(game, query):
        str(Refinement(game, query[:500]))
        found = search(game, pool_of(game.slug), query)
        return found[:60], found.suggestions()

    examples = re.findall("`(.+?)`", (ROOT / "docs" / "search.md").read_text())
    while True:
        game = rng.choice(GAMES)
        card = rng.choice(pool_of(game.slug).cards)
        values = [card.code, card.kind, *map(str, card.stats.values()), *NUMBERS[:-1]]
        values += [f'"{text.name}"' for text in card.texts.values()] + [*fields_of(game)]
        names = [*fields_of(game), "is", "order"]
        terms = [name + rng.choice(OPERATORS) + rng.choice(values) for name in names]
        mutator = Mutator(examples + terms + values, rng)
        for _ in range(20):
            shape = rng.choice(("{}", "{}", "{} {}", "{} or -{}", "-({} {}) or {}"))
            query = shape.format(*rng.sample(mutator.seeds, 3))
            query = mutator.text(query)[:520] if rng.random() < 0.7 else query
            yield query, partial(run, game, query)


def _written(game, pool):
    """The practice decks in every format that is text."""
    texts = []
    for target in (each for each in formats_of(game) if each.writes and not each.binary):
        for deck in [*practice_decks(game.slug), *_starters(game, pool)]:
            for language in LANGUAGES:
                with suppress(Refusal):
                    texts.append(write_deck(target, deck, game, pool, language).decode())
    return texts


def _starters(game, pool):
    decks = shipped_decks(game).values()
    return [d for d in decks if all(k in pool for keys in d.sections.values() for k in keys)]


def _read_and_write(game, pool, text):
    read = read_list(text, game, pool)
    msgspec.json.encode(verdict(read, pool, EN))
    game.construction.identity(read.deck, pool)
    game.construction.offers(read.deck, pool)(pool.cards[0])
    for target in (each for each in formats_of(game) if each.writes and not each.binary):
        with suppress(Refusal):
            write_deck(target, read.deck, game, pool, EN)


def deck_lists(pool_of, rng):
    mutators = {game: Mutator(_written(game, pool_of(game.slug)), rng) for game in GAMES}
    while True:
        game = rng.choice(GAMES)
        seed = rng.choice(mutators[game].seeds)
        if seed.startswith("{") and rng.random() < 0.7:
            text = json.dumps(mutators[game].value(json.loads(seed)))
        else:
            text = mutators[game].text(seed)
        yield text, partial(_read_and_write, game, pool_of(game.slug), text)


def deck_codes(pool_of, rng):
    game = game_named("hero-rush")
    pool = pool_of(game.slug)
    mutator = Mutator([text for text in _written(game, pool) if len(text.split()) == 1], rng)
    while True:
        code = mutator.code()
        yield code, partial(_read_and_write, game, pool, code)


def card_texts(slugs, pool_of, rng):
    def run(game, card):
        try:
            msgspec.json.encode(game.reader.read(card))
        except Refusal as refusal:
            raise AssertionError("A reader never refuses.") from refusal

    games = [game_named(slug) for slug in slugs]
    cards = {g: [c for c in pool_of(g.slug) if c.text_in(g.text_language).text] for g in games}
    mutators = {g: Mutator([c.text_in(g.text_language).text for c in cards[g]], rng) for g in games}
    while True:
        game = rng.choice(games)
        card = rng.choice(cards[game])
        printed = card.text_in(game.text_language)
        text = mutators[game].text(printed.text)[:10_000]
        texts = {game.text_language: replace(printed, text=text)}
        yield text, partial(run, game, replace(card, texts=texts))


def scenarios(pool_of, rng):
    def run(text):
        scenario = read_scenarios(text.encode())[0]
        game = game_named(scenario.game)
        match = Run(scenario, game, pools[game.slug]).match
        msgspec.json.encode([match.view(seat) for seat in range(match.seats)])
        game.table.cards_used(match)
        write_scenario(game.slug, match.position())

    pools = {game.slug: pool_of(game.slug) for game in GAMES}  # not on the first input's time
    documents = {game.slug: [] for game in GAMES}
    for path in sorted((ROOT / "tests" / "scenarios").rglob("*.yaml")):
        for scenario in read_scenarios(path.read_bytes())[:20]:
            start = replace(scenario, steps=[], expect={})
            documents[scenario.game].append(json.loads(msgspec.json.encode(start)))
    dump = partial(yaml.dump, Dumper=yaml.CSafeDumper, allow_unicode=True)
    mutator = Mutator([dump(each) for found in documents.values() for each in found], rng)
    while True:
        others = documents[rng.choice(GAMES).slug]
        is_textual = rng.random() < 0.3
        text = mutator.text() if is_textual else dump(mutator.value(rng.choice(others), others))
        yield text, partial(run, text)


def card_sheets(pool_of, rng):
    def run(game, content):
        draft = Draft(game, pool_of(game.slug), read_sheet(content, game))
        if not draft.faults:
            check(draft.card_list())

    while True:
        game = rng.choice(GAMES)
        cards = rng.sample(pool_of(game.slug).cards, 4)
        language = rng.choice(LANGUAGES)
        table, document, workbook = (
            export(game, cards, extension, language) for extension in ("csv", "json", "xlsx")
        )
        mutator = Mutator([table.decode(), document.decode()], rng)
        for _ in range(10):
            for content in (
                mutator.text().encode(),
                mutator.text(table.decode()).encode(),
                json.dumps(mutator.value(json.loads(document))).encode(),
                mutator.archive(workbook),
            ):
                yield content, partial(run, game, content)


TARGETS = {
    "queries": queries,
    "deck lists": deck_lists,
    "deck codes": deck_codes,
    "Hero Rush text": partial(card_texts, ["hero-rush"]),
    "the effect language": partial(card_texts, ["supers", "realms"]),
    "Champions text": partial(card_texts, ["marvel-champions"]),
    "scenarios": scenarios,
    "card sheets": card_sheets,
}
