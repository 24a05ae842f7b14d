"""The words in which an effect asks its questions."""

import re
from typing import Final

from rules.core.wording import Text
from rules.hero_rush.text import english, tree

# By verb: what is done, as it follows "to" and as it follows 要.
VERBS: Final = {
    "retreat": Text("retreat", "撤退"),
    "trim": Text("trim", "裁剪"),
    "discard": Text("discard", "舍弃"),
    "reveal": Text("reveal", "展示"),
    "look": Text("look at", "查看"),
    "cover": Text("cover", "盖伏"),
    "flip": Text("flip", "翻开"),
    "turn_over": Text("turn over", "翻面"),
    "base_move": Text("move", "战基移动"),
    "battle_move": Text("move", "战区移动"),
    "place": Text("place", "放置"),
    "set": Text("set face down", "盖放"),
    "move": Text("move", "移动"),
    "detach": Text("detach", "解除"),
    "return": Text("return", "移回"),
    "attach": Text("attach", "结附"),
    "host": Text("attach it to", "被结附"),
    "swap": Text("swap", "互相替换"),
    "draw": Text("draw", "抽卡"),
    "give": Text("affect", "适用效果"),
    "strengthen": Text("strengthen", "强化"),
    "weaken": Text("weaken", "削弱"),
    "borrow": Text("borrow effects from", "获得其效果"),
    "redirect": Text("redirect the attack", "变更攻击目标"),
    "choose": Text("use for this effect", "用于此效果"),
}
NOUNS: Final = {"character": "角色", "card": "卡牌", "face_down": "盖卡", "attachment": "结附卡"}
_PRINTED_OFFER: Final = re.compile("(?=((?:我方|敌方)?(?<!不)可以[^。]*))(?:我方|敌方)?可以")

USE_ABILITY: Final = Text("Use this ability? {wording}", "是否发动此效果？{wording}")
GO_ON_TO: Final = Text("{sentence}. Do so?", "{sentence}。是否执行？")
ENEMY_OFFERS: Final = Text(
    "Its text says: “{sentence}.” Do so?", "其效果为“{sentence}”。是否执行？"
)
CHOOSE: Final = Text("Choose a card to {doing}.", "选择要{doing}的卡。")
CHOOSE_MORE: Final = Text(
    "Choose a card to {doing} ({number} of {count}).",
    "选择要{doing}的卡（第{number}张，共{count}张）。",
)
CHOOSE_UP_TO: Final = Text(
    "Choose cards to {doing}: up to {count} more.", "选择要{doing}的卡：还可选{count}张。"
)
CHOOSE_TO_SUM: Final = Text(
    "Choose cards to {doing}: their total {stat} must be {goal}, and is {so_far} so far.",
    "选择要{doing}的卡：{stat}合计数须{goal}，目前为{so_far}。",
)
IN_ORDER: Final = Text("{question} The first chosen lies uppermost.", "{question}先选的在上。")
WHERE: Final = Text("Where does {card} go?", "把{card}放到哪里？")
WHICH_OPTION: Final = Text("Choose one. {wording}", "选择其中一项。{wording}")
OPTION: Final = Text("Option {number}: {words}", "第{number}项：{words}")
NEW_TARGET: Final = Text("Choose the attack’s new target.", "选择新的攻击目标。")


def offer(ability: tree.Ability, may: tree.May) -> Text:
    """The sentence of an ability that makes an offer, as a question."""
    offers = [node for node in tree.walk(ability.body) if isinstance(node, tree.May)]
    printed = _PRINTED_OFFER.findall(ability.text)
    number = next(n for n, each in enumerate(offers) if each is may)
    chinese = printed[number] if len(printed) == len(offers) else ability.text.rstrip("。")
    sentence = Text(english.sentence(ability, may), chinese)
    return (GO_ON_TO if may.chooser == "you" else ENEMY_OFFERS).format(sentence=sentence)


def verb_of(give: tree.Give) -> str:
    """A key of VERBS that tells a player whom to aim a modifier at."""
    raises = {tree.is_increase(grant) for grant in give.grants if isinstance(grant, tree.Add)}
    return "give" if len(raises) != 1 else "strengthen" if raises.pop() else "weaken"


def option(ability: tree.Ability, number: int, action: tree.Action) -> Text:
    nodes = list(tree.walk(action))
    names = (getattr(node, "verb", type(node).__name__.lower()) for node in nodes)
    verb = next((VERBS[name].zh for name in names if name in VERBS and name != "choose"), "")
    noun = next((NOUNS[node.noun] for node in nodes if isinstance(node, tree.Select)), "")
    return OPTION.format(number=number, words=Text(english.sentence(ability, action), verb + noun))
