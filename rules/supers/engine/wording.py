"""What the Supers engine says. A log line with a seat follows that player's name."""

from rules.core.wording import Text
from rules.supers.terms import EDGE

PHASES = {
    "setup": Text("Set-up", "准备"),
    "start": Text("Phase 1: Start", "第一阶段：开始"),
    "action": Text("Phase 2: Action", "第二阶段：行动"),
    "end": Text("Phase 3: End", "第三阶段：结束"),
}
COUNTERS = {
    "slow": Text("Slow actions", "慢速行动"),
    "attacks": Text("Attacks", "攻击次数"),
    EDGE: Text("Next attack", "下次攻击"),
}

# The log
PLACES = Text("places {card} in defense.", "将{card}放入防线。")
PICKED_TWICE = Text(
    "{card} was picked twice and leaves the game. Everyone picks again.",
    "{card}被重复选择，退出本局。所有玩家重新选择。",
)
CHAMPIONS_DEALT = Text(
    "Two players picked alike and no Champion can be spared, so they are dealt at random.",
    "有玩家选择了同一位首领，且没有多余的首领，因此改为随机分配。",
)
PICKS = Text("picks {card} as Champion.", "选择{card}作为首领。")
ENTERS = Text("has {card} as Battleground.", "的战场是{card}。")
USES = Text("uses {card}.", "使用{card}。")
PLAYS_INSTANT = Text("plays the Instant {card}.", "打出瞬发{card}。")
FLIPS_UP = Text("reveals {card}.", "翻开{card}。")
FLIPS_DOWN = Text("turns {card} face-down.", "盖上{card}。")
ATTACKS = Text("attacks {player} with {card}.", "用{card}攻击{player}。")
ATTACKS_RIVAL = Text("attacks with {card}.", "用{card}发起攻击。")
WINS = Text("breaks through, {attack} to {defense}.", "以{attack}比{defense}攻破防御。")
HOLDS = Text("holds with {card}, {defense} to {attack}.", "的{card}以{defense}比{attack}守住。")
RESHUFFLED = Text("The discard pile is shuffled into a new deck.", "弃牌堆洗成新的力量牌库。")

# Endings
CHAMPION_BEATEN = Text("Player {player}'s Champion was beaten.", "玩家{player}的首领被击败。")
CHAMPION_FAILED = Text(
    "Player {player}'s Champion failed an attack.", "玩家{player}的首领攻击失败。"
)
NO_DEFENSES = Text("Player {player} has no defense left.", "玩家{player}已没有防御。")
STALEMATE = Text("Nobody won in {turns} turns.", "{turns}回合内无人获胜。")

# Prompts
ASK_DEFENSES = Text("Choose {count} more to place face-down", "再选择{count}张牌盖放为防御")
ASK_CHAMPION = Text("Choose your Champion", "选择你的首领")
ASK_ACTION = Text("Attack, use a Slow skill or flip your Champion", "攻击、使用慢速技能或翻转首领")
ASK_ATTACK_ONLY = Text("Attack, or end your turn", "攻击，或结束回合")
ASK_SLOW_ONLY = Text(
    "Use a Slow skill, flip your Champion or end", "使用慢速技能、翻转首领或结束回合"
)
ASK_END = Text("You have acted: end your turn", "行动已用完：请结束回合")
ASK_TARGET = Text("{card}: choose a defense to attack", "{card}：选择要攻击的防御")
ASK_IN_COMBAT = Text(
    "{attacker} ({attack}) attacks {defender} ({defense}). Play an Instant?",
    "{attacker}（{attack}）攻击{defender}（{defense}）。要打出瞬发吗？",
)
ASK_IN_ACTION = Text("{card} is being used. Play an Instant?", "正在使用{card}。要打出瞬发吗？")
ASK_BEFORE_END = Text("The turn is ending. Play an Instant?", "回合即将结束。要打出瞬发吗？")
ASK_AFTER_INSTANT = Text("An Instant was played. Play one too?", "有玩家打出了瞬发。要跟着打出吗？")
ASK_FLIP = Text("choose a card to flip", "选择要翻面的卡")
ASK_FORTIFY = Text("choose a card to place in defense", "选择要放入防线的卡")
ASK_REPLACE = Text("choose a Battleground to replace", "选择要更换的战场")

DEFEND = Text("Place in defense", "放入防线")
ATTACK = Text("Attack", "攻击")
ATTACK_WITH_CHAMPION = Text("Attack (you are out if it fails)", "攻击（失败即被淘汰）")
USE = Text("Use its Slow skill", "使用慢速技能")
USE_BY_HAND = Text("Use it, by hand", "使用并手动结算")
INSTANT = Text("Play as an Instant", "作为瞬发打出")
FLIP_UP = Text("Flip face-up", "翻为正面")
FLIP_DOWN = Text("Flip face-down", "翻为背面")
PASS = Text("Pass", "不应对")
DRAW_AND_END = Text("Draw a card and end the turn", "抽一张牌并结束回合")
WAITS = Text("Delayed", "延迟")

# Refusals
SLOW_SPENT = Text("You have used this turn's slow action.", "本回合的慢速行动已用过。")
ATTACK_SPENT = Text("You have already attacked this turn.", "本回合已经攻击过。")
CHAMPION_HIDDEN = Text("A Champion attacks only while face-up.", "首领必须正面朝上才能攻击。")
CHAMPION_SHOWING = Text(
    "A Champion's Instant needs it to be face-down first.",
    "首领须先处于背面朝上，才能使用瞬发技能。",
)
NOT_A_SUPER = Text("Only a Super or a Champion can attack.", "只有超能者或首领可以攻击。")
NO_SUCH_SKILL = Text("It has no skill that can be used now.", "它没有现在可以使用的技能。")
IN_DEFENSE = Text("A card in play works by itself.", "场上的这张卡会自动生效。")
ONLY_INSTANTS = Text("Only an Instant can be played now.", "现在只能打出瞬发。")
FIRST_LINE = Text("Its player's other defenses must fall first.", "必须先击破该玩家的其他防御。")
OWN_CARD = Text("Choose one of an opponent's defenses.", "请选择对手的一张防御卡。")
