"""An ability's cost or effect as a whole: its sentences in order, and its lists of options."""

import re
from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.text.clauses import Steps, as_you, clause, do, for_players
from rules.marvel_champions.text.nouns import (
    IT,
    SELF,
    VILLAIN,
    pick,
)
from rules.marvel_champions.text.phrases import Phrases, plain_name, sentences
from rules.marvel_champions.text.script import BY_HAND, Amount, Pick, Step, Test, Unread

ACTIVATION_CHANGES: Final = ("attack_gains", "attack_bonus", "prevent")

# Whole passages that mean something the sentence patterns can say more simply.
PASSAGES: Final = Phrases[Steps](
    (
        r"reveal your set-aside nemesis minion[^.]*\. reveal your set-aside nemesis side scheme"
        r"[^.]*\. shuffle the rest [^.]*\. if your nemesis minion does not enter [^.]* surge",
        lambda: do("nemesis"),
    ),
    (
        r"each <trait> minion engaged with a hero attacks that hero\. "
        r"each player who was not attacked this way <it>",
        lambda trait, rest: for_players(
            "each player",
            (
                Step(
                    "activate",
                    pick(f"each {{{trait}}} minion engaged with you"),
                    words=("attack", "hero"),
                ),
                Step("if", test=Test("did", negated=True), steps=instructions(as_you(rest))),
            ),
        ),
    ),
    (r"choose a player\. <it>", lambda rest: _chosen_player(rest)),
    # A card that leaves play drops what it holds, so that must be handed back first.
    (
        "(remove this scheme from the game) and (return each ally .+)",
        lambda leaving, handing_back: clause(handing_back) + clause(leaving),
    ),
    (
        r"if <it> has the: (•.+)",
        lambda who, cases: tuple(
            step for case in cases.split("• ")[1:] for step in clause(f"if {who} has the {case}")
        ),
    ),
    (
        r"(.*?)choose(?: one)?[:.]? • (.+)",
        lambda before, listed: (
            *instructions(before),
            Step("choose", steps=tuple(map(_option, listed.split("• ")))),
        ),
    ),
    (
        r"discard X cards from the top of the encounter deck, where X is <it>'s? ATK\. <it>",
        lambda who, rest: (
            do("aim", who)
            + do("mill", None, Amount(1, tally="its_attack"), "encounter")
            + instructions(rest)
        ),
    ),
    (
        r"the ((?-i:[A-Z]).+?) player (search.+)",
        lambda who, rest: (
            Step("players", words=("named", plain_name(who)), steps=instructions(as_you(rest))),
        ),
    ),
    (
        r"each player discards the top (\d) cards of their deck and places 1 threat here for each "
        r"different type of resource icon [^.]* discarded this way",
        lambda n: for_players(
            "each player",
            do("mill", None, n, "deck") + do("add_threat", SELF, Amount(1, tally="resource_types")),
        ),
    ),
)


def _chosen_player(rest: str) -> Steps:
    rest = rest.replace("that player controls", "you control").replace(
        "with that player", "with you"
    )
    return (Step("players", words=("chosen",), steps=instructions(rest)),)


def _option(printed: str) -> Step:
    """One bullet of a choice. Each stands alone, so one may be automatic and the next by hand."""
    try:
        return Step("all", steps=instructions(printed.replace(" → ", ". ")))
    except Unread:
        tidies = printed.strip().endswith("Discard this obligation.")
        return Step("all", steps=(BY_HAND, *do("discard", SELF)) if tidies else (BY_HAND,))


def changes_activation(step: Step) -> bool:
    return step.op in ACTIVATION_CHANGES or (
        step.op == "if" and any(map(changes_activation, step.steps))
    )


def _is_definite(pick: Pick) -> bool:
    """Whether a phrase means one card, with no choice and no sentence before it."""
    return pick.who not in ("", "it") or bool(pick.name) or pick == VILLAIN


def _as_it_was(giving: Step, asking: Steps) -> Steps:
    """A question about a status held already goes before the step that gives it."""
    target = giving.target
    if giving.op != "status" or not target or not _is_definite(target):
        raise Unread
    return (*do("aim", target), *asking, giving)


def _follow(steps: list[Step], sentence: str) -> None:
    """Add a sentence, folding it into the step before where it only finishes that step."""
    last = steps[-1] if steps else Step("nothing")
    if other := re.fullmatch(r"otherwise,? (.+)", sentence, re.I):
        if last.op != "if":
            raise Unread(sentence)
        steps[-1] = replace(last, otherwise=clause(other[1]))
        return
    new = clause(sentence)
    if new[0].test and new[0].test.op == "status" and " already " in sentence:
        steps[-1:] = _as_it_was(last, new)
    elif new[0].op == "attack_gains" and last.op == "damage":
        steps[:] = [replace(s, words=new[0].words) if s.op == "damage" else s for s in steps]
    elif (last.op == "activate" and all(map(changes_activation, new))) or (
        last.op in ("if", "players") and last.steps[-1].op == "dig"
    ):
        steps[-1] = replace(last, steps=last.steps + new)
    else:
        steps.extend(new)


def instructions(text: str) -> Steps:
    """All of a passage as steps, or Unread."""
    try:
        return PASSAGES.read(text)
    except Unread:
        steps: list[Step] = []
        for sentence in sentences(text.strip()):
            _follow(steps, sentence)
        return _aimed_first([step for step in steps if step.op != "nothing"])


def _aimed_first(steps: list[Step]) -> Steps:
    """In "heal an ally and ready it", an unhurt ally is a fair choice too."""
    if len(steps) > 1 and steps[0].op in ("heal", "ready"):
        first, following = steps[0].target, steps[1].target
        if first and following and following.who == "it" and not _is_definite(first):
            return (*do("aim", first), replace(steps[0], target=IT), *steps[1:])
    return tuple(steps)
