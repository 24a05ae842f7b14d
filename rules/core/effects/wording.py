"""What the shared engine says. A log line with a seat follows that player's name."""

from rules.core.wording import Text, mention

HIDDEN_CARD = Text("a hidden card", "一张暗牌")
STATS = {
    "power": Text("power", "力量"),
    "attack": Text("Attack", "攻击"),
    "defense": Text("Defense", "防御"),
}

# The log
TURN = Text("begins turn {turn}.", "开始第{turn}回合。")
DRAWS_THESE = Text("draws {cards}.", "抽到{cards}。")
DISCARDS = Text("discards {card}.", "弃掉{card}。")
MILLS = Text("mills {card}.", "磨掉{card}。")
TAKES = Text("takes {card} into hand.", "将{card}收入手牌。")
FINDS = Text("searches for {found}, and shuffles.", "检索到{found}，然后洗牌。")
LOOKS = Text("looks at {card}.", "查看了{card}。")
REVIVES = Text("revives {card}.", "复活了{card}。")
RESPONDS = Text("carries out {card}.", "结算{card}的效果。")
DESTROYED = Text("loses {card}.", "的{card}被消灭。")
CHANGED = Text("{card}: {stat} {by}.", "{card}：{stat}{by}。")
GAINS = Text("gains {by} ({what}: {total}).", "{what}增加{by}，现为{total}。")
LOSES = Text("loses {by} ({what}: {total}).", "{what}减少{by}，现为{total}。")
ATTACK_CANCELLED = Text("The attack is cancelled.", "此次攻击被取消。")
CANCELLED = Text("{card} is cancelled.", "{card}被取消。")
MANUAL = Text("must carry out {card} by hand.", "需要手动结算{card}。")
CONCEDED = Text("Player {player} conceded.", "玩家{player}认输。")

# Prompts
ASK_CHANGE = Text("choose a card for its effect", "选择效果的目标")
ASK_PLAYER = Text("choose a player", "选择一位玩家")
ASK_MAY = Text("use its optional effect?", "是否使用其可选效果？")
ASK_OPTION = Text("choose one of its two effects", "选择两项效果之一")
ON_A_CARD = Text("To a card", "对卡牌")
ON_A_PLAYER = Text("To a player", "对玩家")
OPTIONS = (Text("The first", "第一项"), Text("The second", "第二项"))
ASK_REVIVE = Text("choose a card to revive", "选择要复活的卡")
ASK_DISCARD_FOR = Text("{card}: choose {count} to discard", "{card}：选择{count}张牌弃掉")
ASK_DISCARD_DOWN = Text(
    "You may keep {limit} cards: choose {count} to discard",
    "手牌上限为{limit}张：选择{count}张弃掉",
)
CHOOSE = Text("Choose", "选择")
DISCARD = Text("Discard", "弃掉")
NO_MORE = Text("No more", "不再选择")
YES = Text("Yes", "是")
NO = Text("No", "否")
END_TURN = Text("End the turn", "结束回合")

# Marks on cards
ATTACKER = Text("Attacker", "攻击者")
DEFENDER = Text("Defender", "防御者")

# Refusals
NOT_YOURS = Text("That card is not yours to use.", "这张卡不归你使用。")
ANSWER_FIRST = Text("Answer the question under way first.", "请先回应当前的提示。")
NO_TARGET = Text("Its effect has nothing to work on now.", "其效果目前没有可作用的对象。")


def draws(count: int) -> Text:
    return Text("draws a card." if count == 1 else f"draws {count} cards.", f"抽了{count}张牌。")


def player(seat: int, viewer: int | None = None) -> Text:
    return Text("You", "你") if seat == viewer else Text(f"Player {seat + 1}", f"玩家{seat + 1}")


def asking(code: str, ask: Text, left: int = 1) -> Text:
    more = Text(f" ({left} to go)", f"（还可选{left}张）") if left > 1 else ""
    sentence = Text("{card}: {ask}{more}", "{card}：{ask}{more}")
    return sentence.format(card=mention(code), ask=ask, more=more)
