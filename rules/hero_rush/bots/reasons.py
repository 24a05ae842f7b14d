"""Why a move is advised. `{card}` is the card that it concerns, and `{foe}` its target."""

from rules.core.wording import Text

# The mulligan, and the end of the turn
TOO_COSTLY = Text(
    "{card} is Lv {level}, and there is nothing on the field yet to pay for it.",
    "{card}的等级为{level}，而开局时场上还没有可用于号召它的卡。",
)
TOO_FEEBLE = Text(
    "With {power} power and R {range}, {card} does little in the first turns.",
    "{card}只有{power}战力、攻击距离{range}，前几回合作用不大。",
)
GOOD_HAND = Text("The rest of this hand can be put to work early.", "其余手牌在前期都能派上用场。")
LEAST_USEFUL = Text("{card} is the least useful card in your hand.", "{card}是手牌中最用不上的。")

# The action phase
BUILDS_BASE = Text(
    "You need {card} least. Face down it draws a card now and helps pay for a summon later.",
    "{card}最用不上。盖放它可以立即抽1张卡，之后还能用于号召。",
)
FILLS_SLOT = Text(
    "{card} adds {power} power with R {range} to your battle zone.",
    "{card}能为战区带来{power}战力，攻击距离为{range}。",
)
WORTH_PAYING = Text(
    "{card} ({power} power) is worth more than the cards that would pay for it.",
    "{card}（{power}战力）的价值高于为号召它而撤退的卡。",
)
GOOD_ENTRANCE = Text(
    "The effect that {card} has on entering is useful right now.", "{card}的进场效果现在正有用。"
)
IN_RESERVE = Text(
    "In the Base, {card} can fill a gap or pay for a bigger character.",
    "{card}留在基地，之后可以补位，或用于号召更强的角色。",
)
MAKES_ROOM = Text(
    "Moving {card} to the Base frees its slot for a better character.",
    "把{card}移到基地，可以为更强的角色腾出位置。",
)
CHEAPEST_PAYMENT = Text(
    "{card} is part of the exact payment that costs you least.",
    "在等级恰好凑齐的组合中，包含{card}的这一组损失最小。",
)
CLOSES_OPENING = Text(
    "It closes the Opening that the enemy reaches most easily.", "这能补上敌方最容易攻击到的破绽。"
)
HINDERS = Text("The enemy’s card does least for them there.", "敌方的卡放在这里作用最小。")
NOTHING_PAYS = Text(
    "No other summon, move or effect gains more than it costs.",
    "其余的号召、移动和效果都得不偿失。",
)

# The battle phase
BETTER_SLOT = Text(
    "With {power} power and R {range}, {card} does more from another slot.",
    "{card}有{power}战力、攻击距离{range}，换个位置作用更大。",
)
BEST_SLOT = Text(
    "With {card} there, your line best combines reach and cover.",
    "{card}在这个位置时，阵型的攻击范围与防守最为均衡。",
)
GOOD_FORMATION = Text(
    "No other formation attacks or covers better.", "没有其他阵型在进攻或防守上更好。"
)
STRIKES_FIRST = Text(
    "With {card} going first, your Flanks gain the most.", "由{card}先攻击，两个侧翼的收益最大。"
)
SCORES = Text(
    "An Opening is in range, which scores a Rush Point.", "攻击范围内有破绽，可以取得冲击卡。"
)
WINS_GAME = Text("This scores your last Rush Point.", "这次攻击能取得最后一张冲击卡。")
WINS_FIGHT = Text(
    "{card} beats {foe}, {power} to {foe_power}, and leaves an Opening.",
    "{card}能以{power}对{foe_power}战胜{foe}，并打出破绽。",
)
TRADES = Text(
    "Both retreat, but losing {foe} costs the enemy more.",
    "双方会相杀，但失去{foe}对敌方损失更大。",
)
LEAST_BAD = Text(
    "The attack must go on, and loses least there.", "攻击必须继续，选这个目标损失最小。"
)
WOULD_LOSE = Text(
    "With {power} power, {card} would lose more than it gains against anything in range.",
    "{card}只有{power}战力，攻击范围内的任何目标都得不偿失。",
)

# Responses and effects
BLOCKS = Text("{card} can fill the Opening under attack.", "{card}可以补上正被攻击的破绽。")
BLUNTS = Text("The enemy’s attack gains least against this target.", "敌方攻击这个目标的收益最小。")
SAVE_IT = Text(
    "No response changes enough to be worth its cost now.", "现在的任何应对都不值得付出其代价。"
)
EFFECT_PAYS = Text(
    "As things stand, the effect of {source} gains more than it costs.",
    "就目前的局面而言，{source}的效果收益高于代价。",
)
EFFECT_WASTED = Text(
    "As things stand, more of the effect of {source} would gain you nothing.",
    "就目前的局面而言，继续处理{source}的效果没有收益。",
)
BEST_OPTION = Text(
    "Of what {source} offers, this gains the most.", "{source}的各选项中，这项收益最大。"
)
BEST_FIRST = Text(
    "Of the waiting effects, this one gains most now.", "待处理的效果中，这个现在收益最大。"
)
HURTS_MOST = Text("Choosing {card} sets the enemy back the most.", "选择{card}对敌方的打击最大。")
HELPS_MOST = Text(
    "The effect does the most for you with {card}.", "选择{card}时，该效果对你最有利。"
)
COSTS_LEAST = Text(
    "Of the cards on offer, {card} costs you least.", "可选的卡中，选择{card}的损失最小。"
)
BY_HAND = Text(
    "Take a card only if the text that you are playing by hand says so.",
    "只有正在手动处理的卡牌文本要求时，才应拿取卡牌。",
)
NO_CHOICE = Text("The rules leave you nothing else to do here.", "按照规则，这里没有其他可做的事。")

# What a move leaves by the end of the turn, where no rule of thumb explains it
MORE_POINTS = Text("you more Rush Points", "让你取得更多冲击卡")
FEWER_POINTS = Text("the enemy fewer Rush Points", "让敌方少取得冲击卡")
STRONGER_LINE = Text("you a stronger battle zone", "让你的战区更强")
WEAKER_LINE = Text("the enemy a weaker battle zone", "让敌方的战区更弱")
MORE_CARDS = Text("you more cards in hand", "让你保有更多手牌")
BIGGER_BASE = Text("you more cards in your Base", "让你的基地有更多卡")
