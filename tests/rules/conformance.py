"""What must hold of every game at every prompt. The conformance tests and the soak share it."""

from collections import Counter
from random import Random

import msgspec
import pytest

from rules.core.cards import Pool
from rules.core.match import IllegalMove
from rules.core.scenarios.facts import card_facts
from rules.core.scenarios.naming import Names
from rules.core.views import REFEREE, SPECTATOR
from rules.core.vocabulary import settle

MAX_DECISIONS = 20_000


def deal(game, pool, decks, seed, settings=None, **options):
    table = game.table
    seats = table.seat_count(decks[0])
    picked = Random(seed).choices(decks, k=1 if table.shared_deck else seats)
    picked *= table.seat_count(picked[0]) if table.shared_deck else 1
    return table.start(pool, picked, settle(table.settings, settings or {}, pool), seed, **options)


def prompts(match, seed):
    """Plays at random to the end, stopping at each prompt on the way."""
    rng = Random(seed)
    for _ in range(MAX_DECISIONS):
        if match.to_act is None:
            assert match.outcome is not None
            return
        yield match
        match.play(rng.choice(match.legal_moves()))
    raise AssertionError(f"the game with seed {seed} did not end")


def frozen(match):
    return msgspec.json.encode(match.save(), order="deterministic")


def physical_cards(match):
    """How often each card id is on the table: once, if all is well."""

    def walk(cards):
        for card in cards:
            yield card.id
            yield from walk(card.attached)

    return Counter(card for zone in match.position().zones.values() for card in walk(zone))


def check_reload(game, pool, match, rng):
    """A saved match and a copy both go on exactly as the original does."""
    saved = frozen(match)
    loaded = game.table.load(pool, msgspec.json.decode(saved))
    assert frozen(loaded) == saved
    assert list(loaded.legal_moves()) == list(match.legal_moves())
    assert loaded.view(match.to_act) == match.view(match.to_act)
    copy, move = match.copy(), rng.choice(match.legal_moves())
    copy.play(move)
    loaded.play(move)
    assert frozen(copy) == frozen(loaded)
    assert frozen(match) == saved, "playing on a copy changed the original"


def check_prompt(match):
    offered = [choice.move for choice in match.view(match.to_act).prompt.choices]
    assert sorted(offered, key=repr) == sorted(match.legal_moves(), key=repr)
    assert len(set(offered)) == len(offered)


def check_scenario_words(game, match):
    """Scenarios refuse a step or a mark that the game has not declared."""
    view = match.view(REFEREE)
    facts = card_facts(view)
    assert {mark for its in facts.values() for mark in its["marks"]} <= {*game.table.marks}
    moves = [match.spell_in_full(move) for move in match.legal_moves()]
    labels = {f"c{part}": part for move in moves for part in move if isinstance(part, int)}
    names = Names(match, Pool([]), labels, ["?"] * (max(labels.values(), default=0) + 1))
    for move in {(move[0], len(move)): move for move in moves}.values():
        step = " ".join(map(names.word_for, move))
        assert names.has_form(step, game.table.step_forms), step


def check_illegal_moves(match):
    saved, seat, legal = frozen(match), match.to_act, match.legal_moves()[0]
    attempts = [(seat, ()), (seat, ("nonsense",)), (seat, (*legal, 99_999)), (seat + 1, legal)]
    attempts += [(seat, (legal[0], odd)) for odd in (99_999, -7, "nowhere")]
    for who, move in attempts:
        with pytest.raises(IllegalMove) as refusal:
            match.apply(who, move)
        assert all(refusal.value.text)
    assert frozen(match) == saved


def check_secrecy(match, rng, compared=lambda view: view):
    """A view does not change when what it hides is dealt again, and hides what it must."""
    for seat in range(match.seats):
        view = match.view(seat)
        assert (view.prompt is not None) == (seat == match.to_act)
        assert compared(match.redeal(seat, rng).view(seat)) == compared(view)
    everything = card_facts(match.view(REFEREE))
    for card, facts in card_facts(match.view(SPECTATOR)).items():
        assert not (facts["card"] and everything[card]["face_down"])
