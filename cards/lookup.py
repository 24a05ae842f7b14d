"""The card or set that an address names, in any letter case."""

from django.http import Http404
from django.utils.translation import gettext as _

from cards.checklists import contents
from cards.search.names import key_for, suggest
from longbox.web.language import say
from rules.core.cards import CardSet, Pool
from rules.core.wording import Refusal, listed


class UnknownCard(Refusal):
    code = "unknown_card"
    status = 404


def card_key(pool: Pool, typed: str) -> str:
    if key := key_for(pool, typed):
        return key
    near = [card.code for card in suggest(pool, typed, limit=3)]
    words = {"code": typed[:80], "near": say(listed(near))}
    if near:
        raise UnknownCard(_("There is no card %(code)s. Did you mean %(near)s?") % words)
    raise UnknownCard(_("There is no card %(code)s.") % words)


def set_with_code(pool: Pool, typed: str) -> CardSet:
    for code in pool.derived(contents):
        if code.casefold() == typed.casefold():
            return pool.sets[code]
    raise Http404
