"""Noun phrases, amounts and conditions."""

import re
from typing import Final

from msgspec.structs import replace

from rules.marvel_champions.text.phrases import Phrases, plain_name
from rules.marvel_champions.text.script import Amount, Pick, Test, Unread

SELF: Final = Pick("self")
YOU: Final = Pick("you")
IT: Final = Pick("it")
VILLAIN: Final = Pick(kinds=("villain",))
MAIN_SCHEME: Final = Pick(kinds=("main-scheme",))

FRIENDS: Final = ("hero", "alter-ego", "ally")
ENEMIES: Final = ("villain", "minion")
CONTROLLED: Final = ("ally", "upgrade", "support")
SIDE_SCHEMES: Final = ("side-scheme", "player-side-scheme")
SCHEMES: Final = ("main-scheme", *SIDE_SCHEMES)

PLAIN_KINDS: Final = (
    "ally attachment environment event hero minion obligation support treachery upgrade villain"
)
KINDS: Final[dict[str, tuple[str, ...]]] = {
    **{kind: (kind,) for kind in PLAIN_KINDS.split()},
    "card": (),
    "ally or support": ("ally", "support"),
    "character": FRIENDS + ENEMIES,
    "enemy": ENEMIES,
    "friendly character": FRIENDS,
    "identity": ("hero", "alter-ego"),
    "player side scheme": ("player-side-scheme",),
    "scheme": SCHEMES,
    "side scheme": SIDE_SCHEMES,
    "upgrade or support": ("upgrade", "support"),
}
KIND: Final = "|".join(sorted(KINDS, key=len, reverse=True))
FACTION: Final = "aspect|aggression|justice|leadership|protection|basic|hero-specific"
TITLE: Final = re.compile(r"[A-Z][\w'/!.-]*(?: (?:[A-Z][\w'/!.-]*|of|the|by|in|for|&|bow))*")
NOT_TITLES: Final = re.compile(r"(?:Each|An?|Any|You|Your|If|That|This|All|X|They|He|She|It)\b")

STATS: Final = {
    "atk": "attack",
    "thw": "thwart",
    "def": "defense",
    "rec": "recover",
    "sch": "scheme",
    "hit point": "health",
    "hit points": "health",
    "hand size": "hand_size",
}


def _described(
    article: str, other: str, faction: str, lacks: str, trait: str, kind: str, yours: str
) -> Pick:
    kinds = KINDS[kind.lower()]
    if yours == " you control":
        kinds = tuple(each for each in kinds if each not in ENEMIES) or CONTROLLED
    return Pick(
        kinds=kinds,
        trait=trait or "",
        lacks=plain_name(lacks or ""),
        faction=(faction or "").lower().removesuffix("-specific"),
        yours=bool(yours),
        other=bool(other) or article.lower() == "another",
        each=article.lower() == "each",
    )


def _named(title: str, kind: str | None) -> Pick:
    if not TITLE.fullmatch(title) or NOT_TITLES.match(title):
        raise Unread(title)
    return Pick(name=plain_name(title), kinds=KINDS[kind.lower()] if kind else ())


PICKS: Final = Phrases[Pick](
    # "This enemy" and "this character" point at another card than the one that says so.
    (rf"~|here|this (?!enemy|character)(?:{KIND})", lambda: SELF),
    ("you|yourself|your identity(?: card)?", lambda: YOU),
    ("your hero", lambda: Pick("you", ("hero",))),
    ("your alter-ego", lambda: Pick("you", ("alter-ego",))),
    ("it|he|him|she|her|they|them", lambda: IT),
    (f"that ({KIND})", lambda kind: Pick("it", KINDS[kind.lower()])),
    (f"(?:the )?attached ({KIND})", lambda kind: Pick("host", KINDS[kind.lower()])),
    ("the attacking enemy|the attacker", lambda: Pick("attacker")),
    ("the villain", lambda: VILLAIN),
    ("the main scheme", lambda: MAIN_SCHEME),
    (
        rf"(an?|any|1|each|another) (other )?(?:({FACTION}) (?:\(\w+\) )?)?"
        rf"(?:non-\{{?(?!permanent)(\w+)\}}? )?(?:<trait> )?({KIND})(?: card)?"
        r"( you control| engaged with you)?(?: in play)?",
        _described,
    ),
    # "A Brass Hound minion" names a card, but "a Lamplighter event" names a hero's set.
    ("an? <it> (minion|side scheme|attachment)", _named),
    (rf"(?:a copy of )?(?:the |your )?<it>(?: ({KIND}))?", _named),
)
pick = PICKS.read


def amount(printed: str, each: str | None = None) -> Amount:
    """`2`, `a` or `1[per_hero]`, and what follows "for each", if anything does."""
    digits = re.match(r"[+-]?\d+", printed)
    plain = Amount(int(digits[0]) if digits else 1, "per_hero" in printed)
    return MULTIPLIERS.read(each)(plain) if each else plain


def _times(**fields: object) -> object:
    return lambda plain: replace(plain, **fields)


MULTIPLIERS: Final[Phrases] = Phrases(
    ("boost icon discarded this way", lambda: _times(tally="boosts")),
    ("attachment on it", lambda: _times(tally="attachments")),
    (
        r"(?:([1-9]) )?<word> counters? on the main scheme",
        lambda every, name: _times(tally=name, every=int(every or 1)),
    ),
    ("<it>", lambda noun: _times(each=pick(f"each {noun}"))),
)


def _traits(who: str, listed: str) -> Test:
    return Test("trait", pick(who), tuple(re.findall(r"\{(.+?)\}", listed)))


TESTS: Final = Phrases[Test](
    (r"(?:you are )?in (hero|alter-ego) form", lambda form: Test("hero", negated=form != "hero")),
    (
        r"you cannot|no \w+ (?:was|were) (?:placed|healed|discarded) this way",
        lambda: Test("did", negated=True),
    ),
    ("this removes the last threat (?:on|from) that scheme", lambda: Test("cleared", IT)),
    (r"<it> ha(?:s|ve) the ((?:\{\w+\}(?: or )?)+) trait", _traits),
    (
        "<it> ha(?:s|ve) an? <trait> attachment",
        lambda who, trait: Test("armed", pick(who), (trait,)),
    ),
    (
        r"there are (\d+) or more <word> counters (?:on )?<it>",
        lambda n, name, where: Test("counters", pick(where), (name,), int(n)),
    ),
    ("there are no <it>s in play", lambda noun: Test("in_play", pick(f"a {noun}"), negated=True)),
    ("<it> is (not )?in play", lambda who, no: Test("in_play", pick(who), negated=bool(no))),
    (
        "<it> (?:is|are|were) (?:already )?(stunned or confused|stunned|confused)",
        lambda who, which: Test("status", pick(who), tuple(which.split(" or "))),
    ),
    ("<it> already has a tough status card", lambda who: Test("did", pick(who), negated=True)),
    (r"you paid for this card using an? \[(\w+)\] resource", lambda i: Test("paid", words=(i,))),
    (
        "this (?:card|boost) resolves during an (undefended )?attack",
        lambda undefended: Test("undefended" if undefended else "attacking"),
    ),
    ("the villain is attacking", lambda: Test("attacking")),
    ("each of your allies has the <trait> trait", lambda trait: Test("allies", words=(trait,))),
    (
        "an? <trait> card was discarded this way",
        lambda trait: Test("discarded", words=(trait,)),
    ),
)
test = TESTS.read


def changes(printed: str) -> list[tuple[str, str]]:
    """The stats and signed numbers of a list such as `+1 THW, +1 ATK, and +1 DEF`."""
    found = [re.fullmatch(r"([+-]\d{1,3}) (.+)", part) for part in re.split(",? and |, ", printed)]
    if not all(part and part[2].lower() in STATS for part in found):
        raise Unread(printed)
    return [(STATS[part[2].lower()], part[1]) for part in found if part]
