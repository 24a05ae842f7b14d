"""The words of card text: classes whose members carry a value, and synonyms of fixed words."""

from itertools import product
from typing import Any

from rules.hero_rush.glossary import KEYWORD_NAMES, KIND_NAMES
from rules.hero_rush.terms import COLORS
from rules.hero_rush.text.tree import AbilityKind, Keyword, Zone


def _spellings(values: dict[Any, str]) -> dict[str, Any]:
    return {word: value for value, words in values.items() for word in words.split()}


KEYWORDS: dict[str, Keyword] = {name.zh: key for key, name in KEYWORD_NAMES.items()}
KINDS: dict[str, AbilityKind] = {name.zh: key for key, name in KIND_NAMES.items()}
ZONES: dict[str, Zone] = _spellings(
    {
        "field": "场上 场",
        "battle": "战区",
        "vanguard": "先锋区 先锋",
        "flank": "侧翼区 侧翼",
        "rearguard": "后卫区 后卫",
        "base": "基地 基地区",
        "hand": "手牌",
        "deck": "卡组",
        "deck_top": "卡组顶 卡组顶部 卡组顶端 卡组最上方",
        "deck_bottom": "卡组底 卡组底部 卡组底端 卡组最下方",
        "retreat": "撤退区",
        "void": "虚空区 虚空",
        "timeline": "时间线",
    }
)
NUMERALS = {"两": 2} | {numeral: value for value, numeral in enumerate("一二三四五六七八九十", 1)}

_SIDES = _spellings(
    {
        "you": "我方 己方 我方玩家",
        "enemy": "敌方 对方 对手 敌方玩家",
        "both": "双方 双方玩家 我方和敌方 敌我双方",
        "that": "该玩家",
    }
)
# A side and its zone make one word, whose value is (side, zone). 其 is resolved in context.
_OWNERS = _SIDES | {"": None, "其": "its", "各自": "own", "拥有者": "own", "其拥有者": "own"}
_PLACES = {
    owner + particle + zone + inside: (_OWNERS[owner], ZONES[zone])
    for owner, particle, zone, inside in product(_OWNERS, ("", "的"), ZONES, ("", "中", "内"))
    if owner or not particle
}

CLASSES: dict[str, dict[str, Any]] = {
    "SIDE": _SIDES,
    "PLACE": {word: place for word, place in _PLACES.items() if place[1] != "hand"},
    "HAND": {word: place for word, place in _PLACES.items() if place[1] == "hand"},
    "NOUN": _spellings(
        {"character": "角色 角色卡", "card": "卡 卡牌 牌", "face_down": "盖卡", "point": "冲击卡"}
    ),
    "ATTACHMENT": {"结附卡": "attachment"},
    "THAT": _spellings({"one": "该 那张", "many": "这些 那些 该些 上述"}),
    "SIGN": {"+": 1, "-": -1},
    "BOUND": _spellings({"<=": "或以下 及以下 以下 或更少", ">=": "或以上 及以上 以上 或更多"}),
    "COMPARE": _spellings(
        {
            ">": "高于 大于 多于 超过",
            "<": "低于 小于 少于 不足",
            ">=": "不低于 不小于 不少于 至少 大于等于 大于或等于 高于或等于 达到",
            "<=": "不高于 不大于 不多于 不超过 小于等于 小于或等于 低于或等于",
            "!=": "不等于",
        }
    ),
    "MORE": _spellings(
        {True: "较多 较高 较大 更多 更高 多 高", False: "较少 较低 较小 更少 更低 少 低"}
    ),
    "EXTREME": _spellings({True: "最高 最大", False: "最低 最小 最少"}),
    "STAT": _spellings({"level": "Lv LV lv Lv. 等级", "power": "战力", "range": "R 攻击距离"}),
    "COLOR": {f"{color.label.zh}色": color.key for color in COLORS},
    "SAME": _spellings(
        {True: "相同 相等 一致 同", False: "不同 不相同 各不同 各不相同 互不相同 不相等"}
    ),
    "PARITY": _spellings({True: "奇数 单数", False: "偶数 双数"}),
    "VERB": _spellings(
        {
            "retreat": "撤退",
            "trim": "裁剪",
            "discard": "舍弃 丢弃",
            "reveal": "展示 公开",
            "look": "查看 检视 观看",
            "cover": "盖伏",
            "flip": "翻开",
            "turn_over": "翻面",
        }
    ),
    "PUT": _spellings(
        {
            "place": "放置进 放置至 放置到 放置于 放置在 放置 放入 放进 置入 进入",
            "set": "盖放进 盖放至 盖放到 盖放于 盖放在 盖放",
            "move": "移动至 移动到 移动进 移至 战基移动至",
            "detach": "解除至 解除到 解除进",
            "return": "移回 移回至 放回 返回 回到 加入 洗回 洗入",
        }
    ),
    "TREND": _spellings({True: "增加 上升 提升", False: "减少 下降 降低"}),
    "PHASE": {"行动阶段": "action", "战斗阶段": "battle", "应对阶段": "response"},
    "EDGE": {"开始": "start", "结束": "end"},
    "ADVERB": _spellings(
        {
            "may": "可以 可",
            "extra": "额外 再",
            "each": "分别 各自",
            "random": "随机",
            "ordered": "按任意顺序 以任意顺序",
            "": "也 同时 依次 立即 必须",
        }
    ),
    "NOT": _spellings({True: "不 未 没 非 尚未"}),
    "SUMMON": {"号召": "summon", "应对号召": "response_summon", "行动号召": "action_summon"},
    "RESULT": {"战胜": "wins", "战败": "loses", "相杀": "ties"},
}

SYNONYMS: dict[str, str] = _spellings(
    {
        "，": "；",
        "此卡": "此卡牌 此角色 这张卡 本卡 自身",
        "如此做后": "如此做之后 若如此做 如此做的话 这样做后",
        "并且": "且 并 而且 然后 之后 随后",
        "若": "如果",
        "则": "那么",
        "和": "与 及 以及",
        "或": "或者 或是",
        "把": "将 使 令",
        "为": "是 等于",
        "变更为": "变为 改为 变成 更改为",
        "均": "都 皆",
        "所有": "全部",
        "最多": "至多",
        "任意张": "任意张数 任意数量",
        "张": "个 名 处",
        "数": "数量 张数 个数 数值 值",
        "合计": "总 总和 之和 总计",
        "差": "之差",
        "种类": "种",
        "剩余": "其余 剩下",
        "其他": "其它 另外 另",
        "以外": "之外 外",
        "拥有": "有 具有 持有 结附有",
        "含有": "包含 含 带有",
        "处于": "位于 处在 存在于",
        "若未如此做": "若不如此做 若没有如此做 若未如此做后",
        "作为": "成为 被选为",
        "本回合": "本回合， 本回合中， 本回合中 本回合内 此回合 这个回合 "
        "在本回合 直到回合结束 直至回合结束",
        "中": "期间 内",
        "结附": "所结附",
        "结附于": "结附至 结附到 结附在 结附给",
        "互相替换": "相互替换 替换 互换 互换位置 交换位置",
        "获得": "得到",
        "不能": "无法 不可 不可以",
        "只能": "仅能",
        "只": "仅",
        "抽": "抽取 抽到",
        "至": "到",
        "冲击卡组顶": "冲击卡组顶部 冲击卡组",
        "进场": "登场",
        "离场": "离开场上",
        "翻倍": "加倍",
        "相比下": "相比 相比之下",
        "该次": "此次 本次",
        "比": "较",
        "洗切": "洗混 切洗",
        "起动": "发动 启动 使用",
        "当": "每当",
        "×": "* 乘以",
    }
)
# Particles that change nothing.
FILLERS = ("已", "已经", "了", "而", "当前")
