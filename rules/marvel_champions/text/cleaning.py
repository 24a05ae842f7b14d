"""Takes the markup and the reminders out of a card's text, and leaves its paragraphs."""

import re
from typing import Final

BRACKETED: Final = r"\((?:[^()]|\([^()]*\))*\)"
# In italics, but part of the rule: labels, and the icons that a count includes.
NO_REMINDER: Final = r"\((?:attack|thwart|defense|/)+\)|\(\[star\] and"
NO_KEYWORD: Final = (
    r"(?<!Team-Up )(?<!Teamwork )(?<!Linked )(?<!Uses )(?<!Requirement )"
    r"(?<!Prerequisite )(?<!Discount \d )"
)
# Reminders that some cards have in plain type.
PLAIN_REMINDER: Final = (
    r"(?i:\((?:shuffle\.|shuffle the encounter deck|see |even (?:if|in)[\w ]+alter-ego"
    r"|except for \W*traits|[^()]+'s nemesis minion|when this (?:minion activates|card is revealed)"
    r"|while (?:this minion is engaged|you are resolving)|max 2 restricted|steady characters"
    r"|this character enters|(?:this character|he) cannot be stunned|triggered abilities are"
    r"|using your (?:atk|thw)\)|(?:red|blue|green|yellow|pink|gray)\)))"
)
ICON_SHOWN: Final = r"\((?:\[(?:boost|star|crisis|acceleration|amplify|hazard|cost|unique)\])+\)"
REMINDER: Final = re.compile(
    rf"(?:{NO_KEYWORD}<i>\s*(?!{NO_REMINDER})|(?={PLAIN_REMINDER}|{ICON_SHOWN})){BRACKETED}"
    r"(?:</i>\)|<i>\))?|<i>[^()<]+\)</i>"  # some have a bracket too many, or too few
)
MARKUP: Final = re.compile(r"</?[bi]>|<hr>|(?:^|(?<=— ))\s*\[star\]", re.MULTILINE)
# An ability that was printed on the line of the sentence before it.
RUN_ON: Final = re.compile(r'^([^"\n]*\.) ?(?:\[star\] )?(?=<b>[^<]+</b>:)', re.MULTILINE)
HEADING: Final = re.compile(
    r"^(?P<before>(?:[^\n:]* — )?(?:\[star\] )?)(?P<heading>(?:(?:Forced|Hero|Alter-[Ee]go) )*"
    r"(?:Action|Interrupt|Response|Boost))(?: ?:)*(?P<label> \([a-z/]+\))?"
    r"(?: ?:)* ?(?:(?P=heading): )?(?=[A-Z•\n])",
    re.MULTILINE,
)
TWO_HEADINGS: Final = re.compile(r"^When (Revealed)/(Defeated)(: .*)", re.MULTILINE)
# Slips that recur in the print, and that could mean nothing else.
SLIPS: Final = {
    re.compile(slip): mended
    for slip, mended in {
        r"\byou (?=discard pile|deck\b)": "your ",
        r"\byour (?=control\b(?<!under your control)(?<!Under your control))": "you ",
        r"\bit's owner'?s\b": "its owner's",
        r"\bthat player (?=identity)": "that player's ",
        r"(?<=s)' (?=[A-Za-z])(?<!owners' )": "'s ",
        r"^Player under ": "Play under ",
        r"\bWhen Reveled\b": "When Revealed",
        r"\bAny player can do this\.": "Any player may trigger this ability.",
        r" \(including (?:this one|[A-Z][\w -]+)\)": "",
        r"\ben (?=[aeiou\[])": "an ",
        r"(?<=\w exhaust)(?= this way)": "ed",
        r"\benemy character\b": "enemy",
        r'(?<=Action|sponse)\."$': '".',
        r"\bIf you already (?=confused|stunned)": "If you are already ",
        r"\bfrom this (?=→)": "from this card ",
        r"^(Boost: )?Attack (?=to |this card to )": r"\1Attach ",
        r"(?:^|(?<=\. ))Attach (?=(?:minion|ally|enemy|character)\b)": "Attached ",
        r"\b(identity|scenario) specific\b": r"\1-specific",
        r"\bAlter_Ego\b": "Alter-Ego",
        r"\((In expert mode, [^()]*?)\.?\)\.?": r"\1.",
        r" \((?:in the order of )?your choice\)": "",
        r"\bAggresion\b": "Aggression",
        r"(?<=[\w\]]) (\([^()]*)\.\)(?= [A-Z]|$)": r" \1).",
        r"(?<=\. )(Limit once per \w+\.)(.*)": r"\2 (\1)",
    }.items()
}
OPEN_END: Final = re.compile(r'(?:[^.)"]|[^.] \([^()]*[^.]\))$')
DASH: Final = re.compile(r" [-–−] ")
LIST_ITEM: Final = re.compile(r"\n\s*(?:[•-]\s*|(?=\[\w+\] — |\(\d\) ))")
UNMARKED_LIST: Final = re.compile(r"(?<=:)(?:\n[A-Z][^\n:]*(?=\n|$))+")
BROKEN_LINE: Final = re.compile(r"\n(?=[a-z]|Any player may trigger this ability)")
LOOSE_MARK: Final = re.compile(r"(?<=[^.]\.)\s*\.(?!\.)| (?=[.,:](?!\w))|^\. ")


def paragraphs(text: str) -> list[str]:
    """Each ends in a full stop. A list stays with the sentence that opens it, in bullets."""
    plain = MARKUP.sub("", RUN_ON.sub("\\1\n", REMINDER.sub("", text)))
    plain = DASH.sub(" — ", BROKEN_LINE.sub(" ", plain)).replace("−", "-")
    plain = TWO_HEADINGS.sub(r"When \1\3\nWhen \2\3", plain)
    plain = UNMARKED_LIST.sub(_bulleted, HEADING.sub(_with_colon, plain))
    lines = (" ".join(line.split()) for line in LIST_ITEM.sub(" • ", plain).splitlines())
    return [_mended(line) for line in lines if line.strip(". ")]


def _mended(line: str) -> str:
    line = LOOSE_MARK.sub("", line)
    for slip, mended in SLIPS.items():
        line = slip.sub(mended, line)
    line = " ".join(line.split())
    return f"{line}." if OPEN_END.search(line) else line


def _with_colon(found: re.Match[str]) -> str:
    return f"{found['before']}{found['heading']}{found['label'] or ''}: "


def _bulleted(items: re.Match[str]) -> str:
    return "".join(f" • {item.strip('. ')}." for item in items[0].split("\n") if item)
