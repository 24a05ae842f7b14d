"""Single instructions, and how they join up within a sentence."""

import re
from functools import lru_cache
from typing import Final

from rules.marvel_champions.text.nouns import (
    IT,
    SELF,
    VILLAIN,
    YOU,
    amount,
    changes,
    pick,
    test,
)
from rules.marvel_champions.text.phrases import Phrases, icons, plain_name
from rules.marvel_champions.text.script import Amount, Pick, Step, Unread

Steps = tuple[Step, ...]

ATTACK_KEYWORDS: Final = "((?:piercing|ranged|overkill)(?: and (?:piercing|ranged|overkill))?)"
FOR_EACH: Final = "(?: for (?:each|every) <it>)?"
BOOSTS: Final = Amount(1, tally="boosts")
ALL_DAMAGE: Final = Amount(999)  # more than any attack deals
STATUS_VERBS: Final = {"stun": "stunned", "confuse": "confused"}
PILES: Final = (
    r"((?:the encounter|your) (?:deck|hand)(?:,? (?:and )?(?:deck|discard pile|hand|play area))*)"
)
THIRD_PERSON: Final = re.compile(
    r"\b(?:must )?(choose|discard|draw|place|put|remove|reveal|search|shuffle|take)(?:e?s)?\b"
)
PLAYERS: Final = {
    "each player": "all",
    "each player in hero form": "heroes",
    "the first player": "first",
    "the player who defeated this scheme": "defeater",
    "the player who defeated it": "defeater",
    "the engaged player": "you",
    "that player": "you",
    "they": "you",
}
PLAYER: Final = f"({'|'.join(sorted(PLAYERS, key=len, reverse=True))})"


def do(op: str, target: Pick | str | None = None, n: Amount | str = "0", *words: str) -> Steps:
    aimed = pick(target) if isinstance(target, str) else target
    return (Step(op, aimed, amount(n) if isinstance(n, str) else n, words),)


def for_players(players: str, steps: Steps) -> Steps:
    return (Step("players", words=(PLAYERS[players.lower()],), steps=steps),)


def as_you(phrase: str) -> str:
    phrase = THIRD_PERSON.sub(r"\1", phrase)
    return re.sub(r"\bthey\b|(?<=with )them\b", "you", phrase.replace("their", "your"))


def _either(*options: str) -> Steps:
    return (Step("choose", steps=tuple(Step("all", steps=clause(o)) for o in options)),)


def _instead(before: str, usual: str, after: str, raised: str, condition: str) -> Steps:
    """`... 3 ... (5 instead if ...)`. A target that the condition asks about is chosen first."""
    asked = test(condition)
    aim: Steps = ()
    if (
        asked.target
        and asked.target.who == "it"
        and (target := re.search(r"an enemy|a minion", before))
    ):
        aim, before = do("aim", target[0]), before.replace(target[0], "it")
    then, otherwise = clause(before + raised + after), clause(before + usual + after)
    return (*aim, Step("if", test=asked, steps=then, otherwise=otherwise))


def _failing_that(condition: str, rest: str) -> Steps:
    """ "Instead" is safe only where the step before did nothing: there is nothing to take back."""
    asked = test(condition)
    if asked.op != "did":
        raise Unread(condition)
    return (Step("if", test=asked, steps=clause(rest)),)


def _both(op_phrase: str, first: str, second: str) -> Steps:
    return clause(op_phrase.format(first)) + clause(op_phrase.format(second))


def _piles(printed: str) -> tuple[str, ...]:
    names = re.findall("deck|discard|hand|play", printed)
    if "encounter" in printed:
        return tuple("encounter" if name == "deck" else "encounter_discard" for name in names)
    return tuple(names)


def _deck(whose: str) -> str:
    return "deck" if whose.lower() == "your" else "encounter"


def _mill(n: str, whose: str) -> Steps:
    return do("mill", None, n, _deck(whose))


def _search(piles: str, wanted: str, then: str) -> Steps:
    return (Step("search", pick(wanted), words=_piles(piles), steps=clause(then)),)


def _activate(who: str, verb: str, bonus: str | None) -> Steps:
    kind = {"attacks": "attack", "schemes": "scheme", "activates": ""}[verb.lower()]
    extra = do("attack_bonus", None, bonus, kind) if bonus else ()
    return (Step("activate", pick(who), words=(kind,), steps=extra),)


def _modify(who: str, listed: str, until: str) -> Steps:
    whom = [pick(who)] + [IT if not pick(who).each else pick(who)] * 5
    return tuple(
        Step("modify", target, amount(n), (stat, until))
        for target, (stat, n) in zip(whom, changes(listed), strict=False)
    )


def _for_this_activation(each: str | None, who: str, listed: str) -> Steps:
    pick(who)  # it can only be the enemy that is activating, but it must be nothing more
    return tuple(
        Step("attack_bonus", amount=amount(n, each), words=(stat,)) for stat, n in changes(listed)
    )


def _attach(what: Pick, host: Pick) -> Steps:
    if what == host or not (host.who or host.name or host == VILLAIN):
        raise Unread  # a choice of hosts is read only in "Attach to ..." lines
    return (Step("attach", what, steps=do("aim", host)), *do("aim", host))


def _discount(what: str, by_anyone: str | None, n: str) -> Steps:
    whose = ("anyone",) if by_anyone else ()
    return (Step("discount", amount=amount(n), words=whose, steps=do("aim", f"a {what}")),)


def _and_then(phrase: str) -> Steps:
    for joint in re.finditer(r",? and (?:then )?|, then |, ", phrase):
        try:
            return clause(phrase[: joint.start()]) + clause(phrase[joint.end() :])
        except Unread:
            continue
    raise Unread(phrase)


CLAUSES: Final = Phrases[Steps](
    # Structure
    (r"\((.*)\)|(?:then|finally),? (.+)", lambda aside, rest: clause(aside or rest)),
    (r"(.*?)(\d+)([^\d(]*) \((\d+) [^()]*?instead if ([^()]+?)\.?\)", _instead),
    ("if <it>, <it> instead", _failing_that),
    ("if <it>, <it>", lambda c, s: (Step("if", test=test(c), steps=clause(s)),)),
    ("<it> if <it>", lambda s, c: (Step("if", test=test(c), steps=clause(s)),)),
    ("(?:choose to either|choose to|either) <it> or <it>", _either),
    ("choose one: <it>, <it>, or <it>", _either),
    ("you may <it>", lambda s: _either(s, "do nothing")),
    (f"{PLAYER} <it>", lambda who, s: for_players(who, clause(as_you(s)))),
    # Damage and threat
    (
        "deal <n> damage to <it> and (each .+)",
        lambda n, a, b: _both(f"deal {n} damage to {{}}", a, b),
    ),
    (f"deal <n> damage to <it>{FOR_EACH}", lambda n, t, e: do("damage", t, amount(n, e))),
    (f"take <n> damage{FOR_EACH}", lambda n, e: do("damage", YOU, amount(n, e))),
    (f"take <n> indirect damage{FOR_EACH}", lambda n, e: do("indirect", None, amount(n, e))),
    (
        "deal X damage to <it>, where X is the number of printed resources on that card",
        lambda t: do("damage", t, Amount(1, tally="resources")),
    ),
    (
        "take (indirect )?damage equal to the number of boost icons on (?:that|the discarded) card",
        lambda spread: do("indirect", None, BOOSTS) if spread else do("damage", YOU, BOOSTS),
    ),
    (
        f"deal <n> indirect damage to {PLAYER}",
        lambda n, who: for_players(who, do("indirect", None, n)),
    ),
    ("heal <n> damage from <it>", lambda n, t: do("heal", t, n)),
    ("<it> heals <n> damage", lambda t, n: do("heal", t, n)),
    (
        f"place (?:an additional )?<n> (?:additional )?threat (?:on )?<it>{FOR_EACH}",
        lambda n, t, e: do("add_threat", t, amount(n, e)),
    ),
    (
        "remove <n> threat from <it>(, ignoring any crisis icons in play)?",
        lambda n, t, free: do("remove_threat", t, n, *(["despite_crisis"] if free else [])),
    ),
    (
        r"remove a total of ([1-9]) threat from among schemes in play",
        lambda n: do("remove_threat", "a scheme", "1") * int(n),
    ),
    (
        r"prevent (all|\d+)(?: of that damage| damage from (?:this|that) attack)",
        lambda n: do("prevent", None, ALL_DAMAGE if n == "all" else n),
    ),
    # Statuses and states
    ("stun and confuse <it>", lambda t: clause(f"stun {t}") + clause("confuse it")),
    ("(stun|confuse) <it>", lambda verb, t: do("status", t, "1", STATUS_VERBS[verb.lower()])),
    ("<it> (?:is|are) (stunned|confused)", lambda t, status: do("status", t, "1", status)),
    ("give <it> a tough status card", lambda t: do("status", t, "1", "tough")),
    ("(ready|exhaust) <it>", lambda op, t: do(op.lower(), t)),
    (
        "exhaust <it> for each <it>",
        lambda t, e: (Step("repeat", amount=amount("1", e), steps=do("exhaust", t)),),
    ),
    (
        "(?:flip|change) to (?:your )?(hero|alter-ego) form",
        lambda f: do("form", None, "0", f.lower()),
    ),
    ("<it> gets? <it> until the end of the (phase|round)", _modify),
    (
        "<it> gains? (?:the )?<trait> (?:trait )?until the end of the (phase|round)",
        lambda t, trait, until: do("modify", t, "1", f"trait:{trait}", until),
    ),
    ("place <n> <word> counters? (?:on )?<it>", lambda n, name, t: do("add_counter", t, n, name)),
    ("remove <n> <word> counters? from <it>", lambda n, name, t: do("remove_counter", t, n, name)),
    (
        "at the end of the (phase|round), (?:if ~ is still in play, )?discard (?:~|him|her)",
        lambda span: do("expire", SELF, "0", span),
    ),
    # Cards
    ("discard <n> random cards? from your hand", lambda n: do("discard_random", None, n)),
    ("discard <n> cards from (your|the encounter) deck", _mill),
    ("shuffle (your|the encounter) deck", lambda whose: do("shuffle", None, "0", _deck(whose))),
    (f"draw <n> cards?{FOR_EACH}", lambda n, e: do("draw", None, amount(n, e))),
    ("discard <n> cards? at random from your hand", lambda n: do("discard_random", None, n)),
    (
        "(?:choose and )?discard <n> cards?(?: from your hand)?",
        lambda n: do("discard_hand", None, n),
    ),
    ("discard <n> resource icon from your hand", lambda n: do("discard_hand", None, n, "icons")),
    (
        "discard (?:the top (?:<n> )?cards? (?:of|from)|<n> cards? from the top of) "
        "(your|the encounter) deck",
        lambda a, b, whose: _mill(a or b or "1", whose),
    ),
    (
        "discard cards from (?:the top of )?(your|the encounter) deck until "
        "(?:you discard <it>|<it> is discarded)",
        lambda whose, a, b: do("dig", a or b, "0", _deck(whose)),
    ),
    ("discard <it> and remove it from the campaign log", lambda t: do("strike", t)),
    ("discard <it>(?: from play)?", lambda t: do("discard", t)),
    ("remove <it> from the game", lambda t: do("remove", t)),
    ("return <it> to (?:your|its owner's) hand", lambda t: do("to_hand", t)),
    (r"add (it|him|her|that \w+) to your hand", lambda t: do("to_hand", t)),
    (
        "(?:return (?:each ally beneath it|(?-i:[A-Z])\\w+) to (?:its|her|his) owner's hand"
        "|take that ally into your hand)",
        lambda: do("release", SELF),
    ),
    ("shuffle <it> into the encounter deck", lambda t: do("to_deck", t)),
    (
        "shuffle the encounter discard pile into the encounter deck",
        lambda: do("recycle"),
    ),
    (f"search {PILES} for <it>(?: and|,) <it>", _search),
    (
        "search the top <n> cards of your deck for <it> and <it>",
        lambda n, t, then: (Step("search", pick(t), amount(n), ("deck",), steps=clause(then)),),
    ),
    (
        "(?:attach|place) (?:it|her|him) face(up|down) (?:to|beneath) this (?:card|scheme)",
        lambda side: do("tuck", IT, "0", side),
    ),
    (
        "place 1 random set-aside <trait> ally facedown beneath this scheme",
        lambda trait: do("tuck_random", Pick(kinds=("ally",), trait=trait)),
    ),
    (
        "place X threat on this scheme,? where X is the total cost of all allies beneath it",
        lambda: do("add_threat", SELF, Amount(1, tally="tucked_cost")),
    ),
    (
        "put <it> into play(?: engaged with (you|the first player))?",
        lambda t, who: do("put", t, "0", *(["first"] if who == "the first player" else [])),
    ),
    ("~ engages the first player", lambda: do("put", SELF, "0", "first")),
    (
        "attach (?:<it> )?to <it>",
        lambda t, host: _attach(pick(t or "~"), pick(host)),
    ),
    (
        r"put (?:all \d|your) [^.]*upgrades? into play, (?:(facedown)|[^.]+ side faceup)"
        r"|put .+ into play, \{inactive\} side faceup",
        lambda down: do("permanents", None, "0", *(["down"] if down else [])),
    ),
    (
        r"choose <it> from the \{\w+\} deck and <it>",
        lambda t, then: (Step("search", pick(t), words=("side_deck",), steps=clause(then)),),
    ),
    ("set <it> aside(?:,? out of play)?", lambda t: do("set_aside", t)),
    # The encounter deck
    ("(?:this card gains )?surge", lambda: do("surge")),
    (
        f"deal (?:yourself|{PLAYER}) <n> (?:facedown )?encounter cards?",
        lambda who, n: for_players(who or "they", do("deal", None, n)),
    ),
    (
        f"deal <n> (?:facedown )?encounter cards? to {PLAYER}",
        lambda n, who: for_players(who, do("deal", None, n)),
    ),
    ("reveal the top card of the encounter deck", lambda: do("reveal_top", None, "0", "encounter")),
    (
        r"reveal the top (?:card )?of the [\w -]+ deck(?: and put it into play)?",
        lambda: do("reveal_top", None, "0", "special"),
    ),
    ("reveal <it>", lambda t: do("reveal", t)),
    (
        r"create the ([\w ]+) deck and set it next to the [\w ]+",
        lambda name: do("build_deck", None, "0", plain_name(name)),
    ),
    (
        r"shuffle every other side scheme into the [\w-]+ deck and set it next to the [\w ]+",
        lambda: do("build_deck", "each side scheme"),
    ),
    ('cancel its "When Revealed" effects', lambda: do("cancel")),
    # Activations
    (
        "the villain and (each minion engaged with you) attacks you",
        lambda m: _both("{} attacks", "the villain", m),
    ),
    (
        r"<it> (attacks|schemes|activates)(?: you| against you| against the player who defeated "
        r"this scheme)?(?: with (\+\d) (?:ATK|SCH))?",
        _activate,
    ),
    (
        f"(?:the|this|that) attack gains {ATTACK_KEYWORDS}",
        lambda words: do("attack_gains", None, "0", *words.split(" and ")),
    ),
    (
        "(?:for each <it>, )?<it> gets (\\+.+) for this activation",
        _for_this_activation,
    ),
    (
        f"give <it> (?:1 facedown|an additional|1 additional) boost card"
        f"(?: for this activation)?{FOR_EACH}",
        lambda t, e: do("boost", t, amount("1", e)),
    ),
    (
        "give the villain a tough status card and another boost card",
        lambda: do("status", VILLAIN, "1", "tough") + do("boost", VILLAIN, "1"),
    ),
    # Resources
    (
        "spend (?:an? )?<icons> ?resources?",
        lambda i: do("spend", None, str(len(icons(i))), *icons(i)),
    ),
    (r"spend (\d) resources? of any type", lambda n: do("spend", None, n)),
    (
        "generate (?:an? )?<icons> ?resources?(?: for (?!each )<it>)?",
        lambda i, t: do("generate", t, "0", *icons(i)),
    ),
    (
        "reduce the (?:resource )?cost of the next <it> (?:(played)|you play|that player plays) "
        "this phase by <n>",
        _discount,
    ),
    # Searches shuffle by themselves, and setup moves on by itself.
    (
        "do nothing|advance to stage 1B|shuffle(?: the encounter deck if it was searched.*)?",
        lambda: do("nothing"),
    ),
    ("(.+)", _and_then),
)


@lru_cache(maxsize=4096)
def _clause(phrase: str) -> Steps | None:
    try:
        return CLAUSES.read(phrase)
    except Unread:
        return None


def clause(phrase: str) -> Steps:
    if (steps := _clause(phrase)) is None:
        raise Unread(phrase)
    return steps
