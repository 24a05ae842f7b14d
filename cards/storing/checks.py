"""What a list must satisfy before any of it is stored."""

from cards.models import CODE_LENGTH
from rules.core.cards import CardList
from rules.core.wording import Refusal, Text

EMPTY = Text("The source has no cards.", "数据源中没有卡牌。")
BAD_CODE = Text(
    "“{code}” cannot be a code: a code has 1 to {limit} characters.",
    "“{code}”不能用作编号：编号须为1至{limit}个字符。",
)
TWICE = Text("Two cards have the number {code}.", "有两张卡牌使用编号{code}。")
NO_TEXT = Text("Card {code} has no name.", "卡牌{code}没有名称。")


def check(found: CardList) -> None:
    if not found.cards:
        raise Refusal(EMPTY)
    codes = [card_set.code for card_set in found.sets]
    numbers: set[str] = set()
    for card in found.cards:
        own = {card.code, *(printing.code for printing in card.printings)}
        if repeated := own & numbers:
            raise Refusal(TWICE.format(code=min(repeated)))
        if not card.texts:
            raise Refusal(NO_TEXT.format(code=card.code))
        numbers |= own
        codes += [card.code, card.kind, *(face.code for face in card.faces)]
        for printing in card.printings:
            codes += [printing.key, printing.set, printing.environment or printing.set]
    for code in codes:
        if not 0 < len(code) <= CODE_LENGTH:
            raise Refusal(BAD_CODE.format(code=code[: CODE_LENGTH * 2], limit=CODE_LENGTH))
