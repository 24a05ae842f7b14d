"""Search fields whose values come from a card's compiled text."""

from rules.core.vocabulary import Stat, Term
from rules.core.wording import Text


def _term(key: str, english: str, chinese: str, aliases: str = "") -> Term:
    return Term(key, Text(english, chinese), tuple(aliases.split()))


DOES = (
    _term("damage", "Deal damage", "造成伤害", "伤害"),
    _term("heal", "Heal", "治疗"),
    _term("prevent", "Prevent", "防止"),
    _term("defeat", "Defeat", "击败"),
    _term("thwart", "Remove threat", "移除威胁", "remove-threat 化解"),
    _term("threat", "Place threat", "放置威胁", "place-threat"),
    _term("stun", "Stun", "击晕", "stunned"),
    _term("confuse", "Confuse", "迷惑", "confused"),
    _term("tough", "Give tough", "给予坚韧", "坚韧"),
    _term("draw", "Draw", "抽牌", "抽卡 抽"),
    _term("discard", "Discard", "弃置"),
    _term("search", "Search", "搜寻", "find"),
    _term("look", "Look at", "查看"),
    _term("return", "Add to hand", "加入手牌", "bounce"),
    _term("shuffle", "Shuffle in", "洗入牌库"),
    _term("put", "Put into play", "放置进场", "place"),
    _term("play", "Play a card", "打出卡牌"),
    _term("attach", "Attach", "附加"),
    _term("tuck", "Tuck", "置于其下"),
    _term("ready", "Ready", "重整"),
    _term("exhaust", "Exhaust", "横置"),
    _term("counters", "Place counters", "放置指示物"),
    _term("resource", "Generate resources", "产生资源", "generate"),
    _term("discount", "Change a cost", "改变费用", "cost"),
    _term("form", "Change form", "切换形态"),
    _term("flip", "Flip", "翻面"),
    _term("modify", "Change a number", "改变数值", "boost buff"),
    _term("restrict", "Forbid", "禁止", "cannot"),
    _term("cancel", "Cancel", "取消"),
    _term("activate", "Activate an enemy", "令敌人激活"),
    _term("encounter", "Deal or reveal an encounter card", "发或揭示遭遇牌", "reveal"),
    _term("surge", "Gain surge", "获得涌现"),
)
WHEN = (
    _term("action", "Action", "行动"),
    _term("resource", "Resource", "资源"),
    _term("interrupt", "Interrupt", "打断"),
    _term("response", "Response", "响应"),
    _term("forced", "Forced", "强制"),
    _term("revealed", "When Revealed", "揭示时"),
    _term("completed", "When Completed", "完成时"),
    _term("boost", "Boost", "增效"),
    _term("setup", "Setup", "设置"),
    _term("special", "Special", "特殊"),
    _term("continuous", "Continuous", "持续", "constant"),
    _term("enters", "A card enters play", "进场"),
    _term("leaves", "A card leaves play", "离场"),
    _term("played", "A card is played", "打出", "plays"),
    _term("discarded", "A card is discarded", "被弃置"),
    _term("defeated", "A defeat", "被击败", "defeats"),
    _term("attacks", "An attack", "攻击", "attack attacked"),
    _term("thwarts", "A thwart", "化解", "thwart"),
    _term("defends", "A defense", "防御", "defend defense"),
    _term("schemes", "An enemy schemes", "密谋"),
    _term("engages", "A minion engages", "交战"),
    _term("damaged", "Damage", "受到伤害", "damage"),
    _term("threat", "Threat changes", "威胁变化"),
    _term("form", "A change of form", "切换形态"),
    _term("begins", "A turn or phase begins", "回合或阶段开始"),
    _term("ends", "A turn or phase ends", "回合或阶段结束"),
)

TAGS: tuple[Stat, ...] = (
    Stat("does", Text("Does", "作用"), "word", values=DOES),
    Stat("when", Text("When", "时机"), "word", values=WHEN),
)
