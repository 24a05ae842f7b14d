"""The literal translation: a tree said in English, always in the same words.

`actions`, `events` and `conditions` build on `descriptions` of cards, with `words` and `names`.
"""

import re
from collections.abc import Mapping

from rules.core.wording import capitalised
from rules.hero_rush.text import tree as t
from rules.hero_rush.text.english import actions, events, words
from rules.hero_rush.text.english.descriptions import Describer
from rules.hero_rush.text.english.names import KNOWN

_LIMITS = {1: "once", 2: "twice"}


def keyword_line(keywords: tuple[t.Keyword, ...]) -> str:
    return ", ".join(map(words.keyword, keywords))


def render(ability: t.Ability, names: Mapping[str, str] = KNOWN) -> str:
    say = Describer(ability, names)
    clauses = [f"during {words.time(ability.during)}"] if ability.during else []
    if ability.events:
        clauses.append("when " + ", or ".join(events.event(say, each) for each in ability.events))
    sentences = [", ".join([*clauses, actions.action(say, ability.body)])]
    variables = {node.name: node.value for node in t.walk(ability) if isinstance(node, t.X)}
    sentences += [f"{name} is {say.number(value)}" for name, value in variables.items()]
    text = " ".join(f"{capitalised(sentence)}." for sentence in sentences)
    return f"{_header(ability)}: {re.sub(',(?=[.,])', '', text)}"


def sentence(ability: t.Ability, action: t.Action) -> str:
    """One part of an ability, without its full stop."""
    return capitalised(actions.action(Describer(ability, KNOWN), action)).rstrip(",")


def _header(ability: t.Ability) -> str:
    tag = capitalised(words.ZONES[ability.zone]).replace("Flanks", "Flank")
    if ability.limit:
        tag += f", {_LIMITS.get(ability.limit, f'{ability.limit} times')} a turn"
    return f"{words.KINDS[ability.kind]} [{tag}]"
