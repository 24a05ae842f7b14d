"""Search fields whose values come from a card's compiled text."""

from rules.core.vocabulary import Stat, Term
from rules.core.wording import Text
from rules.hero_rush.glossary import KEYWORDS


def _term(key: str, english: str, chinese: str, aliases: str = "") -> Term:
    return Term(key, Text(english, chinese), tuple(aliases.split()))


DOES = (
    _term("draw", "Draw", "抽卡", "抽"),
    _term("trim", "Trim", "裁剪", "prune"),
    _term("retreat", "Retreat", "撤退"),
    _term("discard", "Discard", "舍弃"),
    _term("mill", "Empty a deck", "削减卡组"),
    _term("place", "Place", "放置", "put"),
    _term("revive", "Bring back", "回收", "recover"),
    _term("set", "Set face down", "盖放", "face-down"),
    _term("return", "Return", "移回", "bounce 加入手牌"),
    _term("attach", "Attach", "结附"),
    _term("detach", "Detach", "解除"),
    _term("swap", "Swap", "互相替换", "替换"),
    _term("move", "Move", "移动", "战基移动 战区移动"),
    _term("cover", "Cover", "盖伏"),
    _term("flip", "Flip", "翻开", "翻面"),
    _term("reveal", "Reveal", "展示", "show look"),
    _term("boost", "Raise Power", "增加战力", "buff pump"),
    _term("weaken", "Lower Power", "减少战力", "debuff"),
    _term("power", "Change Power", "改变战力", "战力"),
    _term("range", "Change Range", "改变攻击距离", "攻击距离 距离"),
    _term("level", "Change Level", "改变等级", "lv 等级"),
    _term("grant", "Give an ability", "赋予能力", "获得能力"),
    _term("silence", "Remove effects", "失去效果", "lose"),
    _term("restrict", "Restrict", "限制", "cannot 不能"),
    _term("protect", "Protect", "保护", "immune 免疫"),
    _term("redirect", "Redirect an attack", "变更攻击目标"),
    _term("skip", "Skip a phase", "跳过"),
    _term("summon", "Summon more", "额外号召", "号召"),
    _term("shuffle", "Shuffle", "洗切"),
    _term("score", "Score", "获得冲击卡"),
    _term("win", "Win the game", "获得胜利"),
)

WHEN = (
    _term("summoned", "Summoned", "号召", "summon called call"),
    _term("enters", "Enters the field", "放置进场", "enter 进场"),
    _term("attacks", "Attacks", "攻击", "attack"),
    _term("attacked", "Attacked", "被攻击"),
    _term("wins", "Wins a battle", "战胜", "win"),
    _term("loses", "Loses a battle", "战败", "lose defeated"),
    _term("ties", "Mutual defeat", "相杀", "tie"),
    _term("scores", "Scores", "成功攻击破绽", "score"),
    _term("retreats", "Goes to the Retreat", "进入撤退区", "retreat retreated 撤退"),
    _term("discarded", "Discarded", "舍弃", "discard"),
    _term("pays", "Pays for a Summon", "因号召撤退", "payment"),
    _term("trimmed", "Trimmed", "裁剪", "trim pruned 虚空"),
    _term("returned", "Returned", "移回", "return"),
    _term("moves", "Moves", "移动", "move 战基移动"),
    _term("attached", "Attached", "结附", "attach attaches 被结附"),
    _term("detached", "Detached", "解除"),
    _term("turned", "Covered or flipped", "盖伏或翻开", "covered flipped 盖伏 翻开"),
    _term("changes", "A value changes", "数值变化", "增加 减少"),
    _term("grows", "A zone grows", "卡牌增加"),
    _term("turn-start", "Turn start", "回合开始", "start"),
    _term("turn-end", "Turn end", "回合结束", "end"),
    _term("battle-phase", "Battle Phase", "战斗阶段", "battle"),
    _term("continuous", "Continuous", "常驻", "auto always"),
    _term("activated", "Activated", "起动", "activate acti"),
    _term("response", "Response-Activate", "应对·起动", "counter 应对"),
)

TAGS: tuple[Stat, ...] = (
    Stat("keyword", Text("Keyword", "能力"), "word", ("kw", "关键词"), KEYWORDS),
    Stat("does", Text("Does", "作用"), "word", values=DOES),
    Stat("when", Text("When", "时机"), "word", values=WHEN),
)
