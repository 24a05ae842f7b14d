"""Text that nobody has printed, spliced from the practice cards' words."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from rules.core.cards import Card, CardText, Pool
from rules.core.wording import ZH
from rules.hero_rush import GAME
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.parser import split_words
from tests.pools import practice_pool
from tests.rules.hero_rush.soaking import soak


def spliced_lines(count, seed):
    """Practice abilities with a word swapped for another of its class, or another's ending."""
    pool, rng = practice_pool("hero-rush"), Random(seed)
    lines = []
    for ability in (a for card in pool for a in t.load(card.reading.program).abilities):
        text, start = ability.text, ability.text.index("：") + 1
        words = split_words(text, start)
        ends = [word.at for word in words[1:]] + [len(text)]
        spelt = [(word.name, text[word.at : end]) for word, end in zip(words, ends, strict=True)]
        lines.append([("header", text[:start]), *spelt])
    for _ in range(count):
        line, other = rng.choice(lines), rng.choice(lines)
        for _ in range(rng.randint(1, 2)):
            at = rng.randrange(len(line))
            if twins := [i for i, (name, _) in enumerate(other) if name == line[at][0]]:
                twin = rng.choice(twins)
                rest = other[twin:] if rng.random() < 0.5 else [other[twin], *line[at + 1 :]]
                line = line[:at] + rest
        yield "".join(spelling for _, spelling in line)


def with_text(card, text):
    return replace(card, texts={ZH: replace(card.text_in(ZH), text=text)})


def playable_pool(count, seed):
    practice = practice_pool("hero-rush")
    rng, characters = Random(seed), [card for card in practice if card.stats]
    read = GAME.read(with_text(characters[0], line) for line in spliced_lines(count, seed))
    texts = [card.text_in(ZH).text for card in read if not card.reading.manual]
    assert len(texts) > count / 3
    cards = [with_text(card, rng.choice(texts)) if card.stats else card for card in practice]
    return Pool(GAME.read(cards)), read


def test_whatever_compiles_is_bound_and_can_be_played():
    pool, read = playable_pool(600, seed=1)
    for ability in (a for card in read for a in t.load(card.reading.program).abilities):
        nodes = list(t.walk(ability))
        bound = {node.bind for node in nodes if isinstance(node, t.Select | t.Draw)}
        assert {node.name for node in nodes if isinstance(node, t.Ref)} <= bound, ability.text
    for seed in range(12):
        soak(pool, GAME, seed)


@given(st.text("起动触发常驻【战区】：（）此卡X0张。，若则\n 应对唯一") | st.text())
def test_reading_never_fails(text):
    reading = GAME.reader.read(Card("T-1", "character", {ZH: CardText("试", text)}))
    assert reading.manual or isinstance(t.load(reading.program), t.Program)
