"""Why the bot would make a move, in words for a hint."""

from rules.core.wording import Text

WINS = Text("It should defeat the villain.", "这应能击败反派。")
HURTS = Text("Damage is worth most here.", "此时造成伤害最有价值。")
CLEARS = Text("It deals with a minion before that activates.", "在从者激活之前先解决它。")
THWARTS = Text("Threat is the greater danger now.", "眼下威胁是更大的危险。")
HEALS = Text("You need the hit points.", "你需要恢复生命值。")
BUILDS = Text(
    "It pays for itself over the rounds that are left.", "在余下的轮次里它能带来足够的收益。"
)
BEST_USE = Text("It is the best use of this hand's resources.", "这是这手牌资源的最佳用法。")
FREE_GAIN = Text("It gains more than it costs.", "它的收益大于代价。")
TO_HERO = Text(
    "You can stand the attack, and a hero can act.", "你承受得住攻击，而英雄形态才能行动。"
)
TO_SAFETY = Text("An attack is more dangerous now than a scheme.", "眼下被攻击比密谋更危险。")
NOTHING_LEFT = Text("Nothing else is worth its cost.", "其余操作都不值得付出代价。")
SPARE = Text("It is the card that you will miss least.", "这是你最用不上的一张牌。")
KEEP = Text("These cards are worth keeping.", "这些牌值得保留。")
BLOCKS = Text(
    "The damage would cost more than the defender does.", "所受伤害的代价大于防御的代价。"
)
TAKES_IT = Text("You can spare the hit points, and stay ready.", "你承受得起伤害，还能保持就绪。")
BEST_TARGET = Text("It does most good, or least harm, there.", "选它收益最大，或损失最小。")
BEST_OPTION = Text("It does most good, or least harm.", "这一项收益最大，或损失最小。")
GO_ON = Text("There is nothing to weigh here.", "这里没有需要权衡的。")
