"""Sentences without a timing word: keywords, limits on play, and lasting changes."""

import re
from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.text.clauses import ATTACK_KEYWORDS, FOR_EACH
from rules.marvel_champions.text.nouns import SELF, YOU, amount, changes, pick, test
from rules.marvel_champions.text.phrases import Phrases, icons, plain_name
from rules.marvel_champions.text.script import Amount, Pick, Script, Static, Test, Unread

PLAIN_KEYWORDS: Final = (
    "alliance|assault|guard|overkill|patrol|peril|permanent|piercing|quickstrike|ranged|restricted"
    "|setup|stalwart|steady|surge|temporary|toughness|villainous|vulnerable"
)
NUMBERED_KEYWORDS: Final = "hinder|incite|retaliate|victory"
BRACKETED_KEYWORDS: Final = "linked|requirement|team-up|teamwork|uses"
KEYWORDS: Final = f"{PLAIN_KEYWORDS}|{NUMBERED_KEYWORDS}|{BRACKETED_KEYWORDS}".split("|")

Edit = Callable[[Script], object]


def _keyword(name: str, n: str = "1", *details: str) -> Edit:
    def edit(script: Script) -> None:
        script.keywords[name.lower()] = amount(n)
        if details:
            script.details[name.lower()] = details

    return edit


def _gains(who: Pick, gained: str) -> list[Static]:
    if re.fullmatch(r"(?:the )?(?:\{\w+\},? ?(?:and )?)+(?:traits?)?", gained):
        return [Static(who, f"trait:{trait}") for trait in re.findall(r"\{(\w+)\}", gained)]
    if gained == "the trait of each environment in play":
        return [Static(who, "environment_traits")]
    if found := re.fullmatch(r"(guard|patrol|stalwart|steady|villainous|retaliate)( \d)?", gained):
        return [Static(who, found[1], Amount(int(found[2] or 1)))]
    raise Unread(gained)


def _gets(who: str, listed: str, each: str | None, gained: str | None) -> list[Static]:
    target = pick(who)
    statics = [Static(target, stat, amount(n, each)) for stat, n in changes(listed)]
    return statics + (_gains(target, gained) if gained else [])


def _while(condition: str, rest: str) -> list[Static]:
    asked = test(condition)
    rest = re.sub(r"^(?:his|her|its) ", "~'s ", rest) if asked.target == SELF else rest
    return [replace(static, test=asked) for static in STATICS.read(rest)]


STATICS: Final[Phrases[list[Static]]] = Phrases(
    (
        "while ~ is engaged with you, your hand size is reduced by <n>",
        lambda n: [Static(YOU, "hand_size", amount(f"-{n}"))],
    ),
    ("(?:while|if) <it>, <it>", _while),
    ("<it> while <it>", lambda rest, condition: _while(condition, rest)),
    (
        r"<it> \(to a maximum (?:hand size of 7|of \+6 hand size)\)",
        lambda rest: [replace(static, most=6) for static in STATICS.read(rest)],
    ),
    (f"<it> gets? ([+-].+?){FOR_EACH}(?: and gains <it>)?", _gets),
    (
        f"<it>'s? (?:basic )?attacks? gains? {ATTACK_KEYWORDS}",
        lambda who, words: [Static(pick(who), word) for word in words.split(" and ")],
    ),
    (
        "each of your <trait> attacks gains? (piercing|ranged|overkill)",
        lambda trait, word: [Static(YOU, word, through=trait)],
    ),
    ("<it> gains? <it>", lambda who, gained: _gains(pick(who), gained)),
    ("<it> cannot take damage", lambda who: [Static(pick(who), "invulnerable")]),
    ("threat cannot be removed from <it>", lambda who: [Static(pick(who), "keeps_threat")]),
    ("<it> cannot leave play", lambda who: [Static(pick(who), "permanent")]),
    ("your hand size is reduced by <n>", lambda n: [Static(YOU, "hand_size", amount(f"-{n}"))]),
    ("increase your ally limit by <n>", lambda n: [Static(YOU, "ally_limit", amount(n))]),
    ("(?:~ )?does not count against your ally limit", lambda: [Static(YOU, "ally_limit")]),
    (
        "you can control <n> additional upgrade that has the restricted keyword",
        lambda n: [Static(YOU, "restricted_limit", amount(n))],
    ),
    ("<it> and (each of .+)", lambda first, second: STATICS.read(first) + STATICS.read(second)),
)

# Interrupts that only ever change a number, so that they are simplest as lasting rules.
STANDING_INTERRUPTS: Final = Phrases[Static](
    (
        r"when (?:.+ would take any amount of damage|any amount of damage would be dealt to .+), "
        r"place it here instead\. (?:then, )?if there is (?:at least )?(\d+) (?:or more )?damage "
        r"here, discard ~",
        lambda n: Static(SELF, "absorbs", amount(n)),
    ),
    (
        "when a character thwarts this side scheme, they may use their ATK instead of their THW",
        lambda: Static(SELF, "either_power"),
    ),
)


def _set(name: str, value: object) -> Edit:
    return lambda script: setattr(script, name, value)


def _host(printed: str) -> Edit:
    host = pick(printed)
    return lambda script: script.hosts.append(host)


def _sturdiest_minion(one_each: str | None) -> Edit:
    def edit(script: Script) -> None:
        script.hosts.append(Pick(kinds=("minion",)))
        script.keywords["sturdiest_host"] = Amount(1)
        script.keywords["max_per_host"] = Amount(int(bool(one_each)))

    return edit


def _statics(sentence: str) -> Edit:
    statics = STATICS.read(sentence)
    if any(static.target.who == "it" for static in statics):
        raise Unread(sentence)
    return lambda script: script.statics.extend(statics)


def _team(names: str) -> Edit:
    return _keyword("team-up", "1", *(plain_name(n.split("/")[0]) for n in names.split(" and ")))


CONSTANTS: Final = Phrases[Edit](
    (f"({PLAIN_KEYWORDS})", _keyword),
    (rf"({NUMBERED_KEYWORDS}) (-?\d{{1,3}}(?: ?\[per_hero\])?)", _keyword),
    (r"uses \(<n> ([\w -]+?) counters?\)", lambda n, name: _keyword("uses", n, name)),
    (r"requirement \(<icons>\)", lambda i: _keyword("requirement", "1", *icons(i))),
    (r"teamwork \(<trait>\)", lambda trait: _keyword("teamwork", "1", trait)),
    (r"team-up \(<it>\)", _team),
    (r"linked \(<it>(?: upgrade| minion)?\)", lambda n: _keyword("linked", "1", plain_name(n))),
    (
        "(?:~ )?enters play with <n> <word> counters?(?: on (?:it|him|her))?",
        lambda n, name: _keyword("counters", n, name),
    ),
    (r"max (\d) per player", lambda n: _keyword("max_per_player", n)),
    (
        r"max (\d) per (?:ally|character|enemy|minion|scheme|side scheme)",
        lambda n: _keyword("max_per_host", n),
    ),
    ("play under any player's control", lambda: _keyword("any_player")),
    ("(standard|expert) mode only", lambda mode: _keyword(f"{mode}_only")),
    (
        "give to the (?!first )<it> player",
        lambda name: _keyword("give_to", "1", plain_name(name)),
    ),
    (
        "you may play <trait> events attached to this card as if they were in your hand",
        lambda trait: _keyword("holds_events"),
    ),
    ("play only if <it>", lambda condition: _set("play_if", test(condition))),
    (
        "(hero|alter-ego) form only",
        lambda form: _set("play_if", Test("hero", negated=form.lower() != "hero")),
    ),
    (
        "double the number of resources this card generates (?:while|when) paying for <it>",
        lambda what: _set("doubles_for", pick(what)),
    ),
    (
        "attach to the minion with the most remaining hit points"
        "( without another copy of ~ attached)?",
        _sturdiest_minion,
    ),
    ("(?:otherwise, |if you cannot, )?attach to <it>", _host),
    ("(?:if you cannot|otherwise), this card gains surge", lambda: _keyword("surge_unattached")),
    # Deck building, and rules that the engine follows anyway.
    (
        r"max \d per deck|\w+ form|if this (?:stage|scheme) is completed, the players lose the game"
        r"|\(.*nemesis minion\.?\)|.* (?:in your deck|during deck-building)",
        lambda: lambda script: None,
    ),
    ("(.+)", _statics),
)
