"""Finds the words of a card's text that its trees, put back into English, no longer have."""

import re
from collections import defaultdict

from rules.marvel_champions.text.cleaning import paragraphs
from rules.marvel_champions.text.faces import read_paragraph
from rules.marvel_champions.text.lists import spelled_out
from rules.marvel_champions.text.parser import vocabulary
from rules.marvel_champions.text.reader import words_played
from rules.marvel_champions.text.spelling import respelled

CONTENTS = re.compile("(Scenario )?Contents")  # the catalogue of scenarios reads these
TITLE = re.compile(r"^[^:•.]{2,50}? — ")  # of an ability or a rule, which changes nothing
# These carry no meaning that a tree could lose.
FILLER = """
    1 one a an the this that these those it its he him his she her here there they them their
    themself you your yourself is are be was were has have had do does did to of on in into onto
    from for by with at as and or than also still just well who whose any each all every both card
    cards amount number value point points icon icons keyword trait token area total combined equal
    order following corresponding text effect effects dial back up out over game made make perform
    ability options choice belongs
"""
# A word, and others of which one says the same.
SAME = """
    hero: identity ; scheme minion obligation event attachment environment stage ally enemy
    upgrade side main set treachery support: this that ; stun: stunned ; place put add give assign:
    deal give place put tuck attach shuffle move ; flip flipping face faceup: change turn flip top ;
    choose chosen: either may discard and exhaust a each 2 ; otherwise: cannot otherwise not ;
    no not without except unless: not most cannot lacking ; more least greater: least more
    additional plus increase ; fewer less: most less reduce ; another other: other ; after: then
    end when after ; if: if while when ; deal dealt take took: take deal damage ; copy: title ;
    reset restore: set ; reduce: prevent get ; increase: additional get ; gain get: give get deal ;
    then: and ; sustained remaining: damage hit ; beneath: under ; double twice: 2 times ; two: 2 ;
    three: 3 ; against: attack ; resolve: do resolve ; during while: if while during step ;
    would: about ; different second third another: another other different additional ;
    until end: this ; not: no other ; form: hero alter ; least: a an ; time: each ; place put: add ;
    resolve: activation end ; trigger use: resolve ; additional: increase ; hit: damage ;
    remove: discard ; discard: remove ; join: combine ; able: cannot ; when: while after ;
    faceup: collection ; maximum: size ; copy: a an ; remaining rest: rest all shuffle ; pool: log ;
    limit: max ; exactly: equal ; except only: other ; control: controller ; player: controller ;
    under: control ; activated: activation ; activation: scheme ; next: advance ;
    share: common ; villain: this ; encounter: set ; way: discarded searched ; no: 0 ; 2: half ;
    deal: give ; while: during ; play: aside return ; top: deck ; group: among ; long: until ;
    aggression justice leadership protection: aspects ; energy mental physical wild: types ;
    then: shuffle ; get: attacks ; set next main scheme: create ;
    basic powers: atk ; first player decides ties: highest ; looking: shuffle ; can: cannot
"""
# Whole phrases, and the plainer words that mean the same in the rules.
IDIOMS = {
    "basic hero power": "basic attack, thwart or defense power",
    "starting hit points": "printed hit points",
    r"any unused (stage \d) schemes": r"\1",  # only those that wait are meant by a number
    " instead of discarding it": "",  # a card that was sent elsewhere is not discarded
    "damage is placed here": "this card takes damage",
    "damage from this attack defeats": "this attack defeats",
    "until after that attack resolves": "for this attack",
    "resource cost": "cost",
    "spend this resource": "spend this card",
    r"Choose X different options, where X is": "Choose",  # options differ unless the tree says not
    r"neither (.*?) nor ": r"not \1 or ",
    "the following enemies": "the following",
    r"prevent all (consequential damage .*?) would take": r"\1 does not take",
    r"(basic attack|for that) action": r"\1",
    "this is a single-player game": "1 per player is 1",
    "more than 1 player on your team": "more than 1 per player",  # there is only one team
    "the other stage": "stage",
    r"(prevent \d) additional": r"\1",
    r"(Attach to (\w+)\. If) \2 is not in play": r"\1 you cannot",
    "not named": "not",
    "leftmost villain": "villain with the lowest activation order",
    "control 1 or more": "control",
    "attacked again": "attacked",
    "the removed threat": "that much threat",
    "In either case, ": "",
    "without a printed": "without a",
    r"resolve this attack against (.*?) instead": r"change the target of this attack to \1",
    r"[Tt]akes? (.*?) and ((?:put|give)s?) it": r"\2 \1",
    "neither is": "not",
    "use your REC": "recovery",
    "damage was placed": "damage was taken",
    "without looking|from hero form": "",
    "Prevent all damage": "Reduce damage by all",
    "thwart only this scheme": "thwart only this card",
    "each player on your team": "each player",
    r"Discount (\d)": r"reduce \1",
    "Prerequisite": "Play only",
    "controls 1 or more": "controls",
    "counters from among": "counters from",  # one at a time
}


def _stems(text):
    words = re.findall(
        r"[a-z]+|\d+", re.sub(r"(?<=\w\w)ie[sd]\b", "y", text.lower().replace("'s", ""))
    )
    stems = (re.sub(r"(?<=\w{3})(ing|ed|es|s|e)$", "", word) for word in words)
    return {re.sub(r"([^aeiou])\1$", r"\1", stem) for stem in stems}


_FILLER = _stems(FILLER)
_SAME = defaultdict(set)
for _words, _, _others in (row.partition(":") for row in SAME.split(";")):
    for _word in _stems(_words):
        _SAME[_word] |= _stems(_others)


def lost_on(face):
    """Of the words that an automated face plays from. Each paragraph answers for its own."""
    name = face.texts["en"].name
    lines = (line for line in paragraphs(words_played(face)) if not CONTENTS.match(line))
    return {word for line in lines for word in _lost_in(line, name, face.kind)}


def _lost_in(paragraph, name, kind):
    said = " ".join(part.say().en for part in read_paragraph(spelled_out(paragraph), name, kind))
    printed = re.sub(r"\b[a-z]\w+", _without_slip, TITLE.sub("", paragraph))
    for idiom, plain in IDIOMS.items():
        printed = re.sub(idiom, plain, printed)
    return _lost(printed.replace("[per_hero]", " per player"), f"{said} {name}")


def _without_slip(word):
    return respelled(word[0], 0, vocabulary()) or word[0]


def _lost(printed, said):
    kept = _stems(said)
    return {word for word in _stems(printed) - kept - _FILLER if not _SAME[word] & kept}
