"""What the Realms engine says. A log line with a seat follows that player's name."""

from rules.core.wording import Text

PHASES = {
    "beginning": Text("Beginning Phase", "开始阶段"),
    "draw": Text("Draw Phase", "抽牌阶段"),
    "main1": Text("First Main Phase", "第一主要阶段"),
    "combat": Text("Combat Phase", "战斗阶段"),
    "main2": Text("Second Main Phase", "第二主要阶段"),
    "ending": Text("Ending Phase", "结束阶段"),
    "submitting": Text("Submitting Phase", "提交阶段"),
}
COUNTERS = {"life": Text("Life", "生命"), "moves": Text("Moves", "行动")}
UNSPENT = Text("Unspent {faction}", "未花费的{faction}")
POSITIONS = {
    "attacking": Text("Attacking Position", "攻击姿态"),
    "defending": Text("Defending Position", "防御姿态"),
}

# The log
SETS = Text("sets {card}.", "放置法力{card}。")
SUMMONS = Text("summons {card} in {position}.", "以{position}召唤{card}。")
SWITCHES = Text("moves {card} to {position}.", "的{card}转为{position}。")
EQUIPS = Text("attaches {card} to {hero}.", "将{card}附着于{hero}。")
PLACES = Text("places {card}.", "设立{card}。")
LAYS = Text("lays {card} as a Trap.", "将{card}设置为陷阱。")
CASTS = Text("casts {card}.", "施放{card}。")
ACTIVATES = Text("uses the ability of {card}.", "使用{card}的异能。")
TAPS = Text("taps {card}.", "的{card}被横置。")
UNTAPS = Text("untaps {card}.", "的{card}被重置。")
ATTACKS = Text("attacks {victim} with {card}.", "用{card}攻击{victim}。")
ATTACKS_DIRECTLY = Text("attacks directly with {card}.", "用{card}直接攻击对手。")
SPRINGS = Text("springs the Trap {card}.", "的陷阱{card}发动。")
WOUNDED = Text("{card} takes {amount} damage.", "{card}受到{amount}点伤害。")
HEALED = Text("{card} is healed.", "{card}得到治疗。")
MAY_BYPASS = Text("{card} can attack directly this turn.", "{card}本回合可以直接攻击玩家。")
READIED = Text("{card} can attack again.", "{card}可以再次攻击。")
BURNS = Text("lets {amount} unspent Mana burn.", "有{amount}点未花费的法力消散。")
SUBMITS = Text("submits the turn.", "提交了回合。")

# Endings
NO_LIFE = Text("Player {player} has no life left.", "玩家{player}的生命降为0。")
NO_LIBRARY = Text("Player {player}'s Library is empty.", "玩家{player}的牌库已空。")
BOTH_LOST = Text("Both players lost at once.", "双方同时告负。")

# Prompts
ASK_MAIN = Text(
    "Play a card or use a Hero. Moves left: {moves}", "打出卡牌或使用英雄。剩余行动：{moves}"
)
ASK_COMBAT = Text(
    "Attack or cast a Spell. Moves left: {moves}", "攻击或施放法术。剩余行动：{moves}"
)
ASK_ABILITY = Text("Use an ability now? Moves left: {moves}", "现在使用异能吗？剩余行动：{moves}")
ASK_SUBMIT = Text(
    "Submit your turn. Your opponent sees nothing of it until then.",
    "请提交回合。在此之前，对手看不到本回合的任何变化。",
)
ASK_CARRY_OUT = Text(
    "{card} has gone off. Carry it out with free moves.", "{card}已发动，请用自由操作结算。"
)
CHECK_TRAPS = Text(
    "{question}. Check whether {cards} should have gone off: flip it by hand.",
    "{question}。请检查{cards}是否应已发动，并手动翻开。",
)
ASK_VICTIM = Text("{card}: choose what to attack", "{card}：选择攻击目标")
ASK_BEARER = Text("{card}: choose a Hero to carry it", "{card}：选择要附着的英雄")
ASK_DAMAGE = Text("choose a Hero to damage", "选择要伤害的英雄")
ASK_HERO = Text("choose a Hero", "选择一位英雄")
ASK_MANA = Text("choose a Mana card", "选择一张法力卡")

LABELS = {
    "set": Text("Set as Mana", "放置法力"),
    "summon": Text("Summon in {position}", "以{position}召唤"),
    "equip": Text("Attach to a Hero", "附着于英雄"),
    "place": Text("Place", "设立"),
    "lay": Text("Lay face-down", "设置陷阱"),
    "cast": Text("Cast", "施放"),
    "switch": Text("Switch to {position}", "转为{position}"),
    "attack": Text("Attack", "攻击"),
    "ability": Text("Use ability{number}", "使用异能{number}"),
    "tap": Text("Tap for Mana", "横置取得法力"),
}
PRICED = Text("{label} ({price})", "{label}（{price}）")
ATTACK_PLAYER = Text("Attack the player", "直接攻击玩家")
ON_TO = Text("On to the {phase}", "进入{phase}")
SUBMIT = Text("Submit the turn", "提交回合")
CARRIED_OUT = Text("It is carried out", "已结算完毕")
WATCH_IT = Text("Manual", "手动")
HAS_ATTACKED = Text("Attacked", "已攻击")
BYPASSES = Text("Direct", "可直击")

# Refusals
NO_MOVES = Text("You have no Moves left this turn.", "本回合的行动已用完。")
MAIN_ONLY = Text("That is for one of your Main Phases.", "只能在你的主要阶段进行。")
COMBAT_ONLY = Text("Heroes attack in the Combat Phase.", "英雄只能在战斗阶段攻击。")
CANNOT_PAY = Text("It costs {price}, which you cannot pay.", "费用为{price}，你的法力不足。")
NO_BEARER = Text("You have no Hero to attach it to.", "你没有可供附着的英雄。")
FIRST_TURN = Text("The first player cannot attack on turn one.", "先手玩家第一回合不能攻击。")
NOT_ATTACKING = Text("Only a Hero in Attacking Position attacks.", "只有攻击姿态的英雄才能攻击。")
ATTACKED_ALREADY = Text("That Hero has already attacked this turn.", "该英雄本回合已经攻击过。")
DEFENDERS_FIRST = Text(
    "Only a Defending Hero can be attacked, and the player only when they have none.",
    "只能攻击防御姿态的英雄；对手没有防御英雄时才能直接攻击玩家。",
)
ALREADY_TAPPED = Text("It untaps in your Beginning Phase.", "它会在你的开始阶段重置。")
BY_ITSELF = Text("That card works by itself.", "这张卡会自动生效。")
