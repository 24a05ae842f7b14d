"""The card or set that an address names, in any letter case."""

from django.http import Http404

from cards.checklists import contents
from cards.search.names import key_for, suggest
from rules.core.cards import CardSet, Pool
from rules.core.wording import Refusal, Text, listed

NO_CARD = Text("There is no card {code}.", "没有编号为{code}的卡牌。")
NO_CARD_BUT = Text(
    "There is no card {code}. Did you mean {near}?", "没有编号为{code}的卡牌。你要找的是{near}吗？"
)


class UnknownCard(Refusal):
    code = "unknown_card"
    status = 404


def card_key(pool: Pool, typed: str) -> str:
    if key := key_for(pool, typed):
        return key
    near = [card.code for card in suggest(pool, typed, limit=3)]
    raise UnknownCard((NO_CARD_BUT if near else NO_CARD).format(code=typed[:80], near=listed(near)))


def set_with_code(pool: Pool, typed: str) -> CardSet:
    for code in pool.derived(contents):
        if code.casefold() == typed.casefold():
            return pool.sets[code]
    raise Http404
