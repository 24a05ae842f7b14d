# Cards of our own with choices limited by a sum, protections, and questions of cause.
game: hero-rush
name: A ceiling narrows each next choice
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区任意张Lv合计数为4或以下的角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
  p2.flank2: [red3 as c]
  p2.rearguard: [red5 as d]
steps:
  - activate hero
  - expect: {offered: [choose c, done], not_offered: [choose d]}
  - choose c
expect:
  offered: [choose a, done]
  not_offered: [choose b]
---
game: hero-rush
name: A choice under a ceiling may stop early
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区任意张Lv合计数为4或以下的角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
  p2.flank2: [red3 as c]
  p2.rearguard: [red5 as d]
steps: [activate hero, choose b, done]
expect:
  p2.void: [b]
---
game: hero-rush
name: An exact sum offers only cards that can make it, and takes the last one needed
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：撤退敌方战区Lv合计数为7的角色。如此做后，我方抽1张卡。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
  p2.flank2: [red3 as c]
  p2.rearguard: [red5 as d]
steps:
  - activate hero
  - expect: {not_offered: [choose a, choose c]}
  - choose b
expect:
  p2.retreat: [b, d]
  p1.hand: 1
---
game: hero-rush
name: A sum that cannot be made cannot be activated
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：撤退敌方战区Lv合计数为7的角色。如此做后，我方抽1张卡。
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red5]
  p2.flank1: [red3]
expect:
  not_offered: [activate hero]
---
game: hero-rush
name: A count and a sum must both hold
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：撤退敌方战区2张Lv合计数为5的角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
  p2.flank2: [red3 as c]
  p2.rearguard: [red5 as d]
steps: [activate hero]
expect:
  offered: [choose b, choose c]
  not_offered: [choose a, choose d, done]
---
game: hero-rush
name: A sum of cards to place is limited by the room
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：把我方虚空区最多3张Lv合计数为3或以下的角色放置进我方侧翼区。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [red4]
  p1.void: [red1 as a, red1 as b]
steps: [activate hero, choose a]
expect:
  a: {zone: p1.flank2}
  p1.void: [b]
---
game: hero-rush
name: The highest level is one number, even on a tie
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡获得R+X，X为敌方战区Lv最高的角色的Lv。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4]
  p2.flank1: [red4]
  p2.flank2: [red1]
expect:
  hero: {range: 5}
---
game: hero-rush
name: Three of a level, and odd levels
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若我方战区存在3张或以上Lv相同的角色，则敌方战区所有Lv为奇数的角色均获得R-1。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [red3]
  p1.flank2: [red3]
  p1.rearguard: [red1]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
expect:
  a: {range: 0}
  b: {range: 1}
---
game: hero-rush
name: “Lv1 and Lv2” needs one of each
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若我方战区存在Lv1和Lv2的角色，则此卡获得R+1。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero as mine]
  p1.flank1: [red1]
  p1.flank2: [red2]
  p2.vanguard: [hero as rival]
  p2.flank1: [red1]
expect:
  mine: {range: 2}
  rival: {range: 1}
---
game: hero-rush
name: It entered by a summon
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "触发【场上】：此卡放置进场时，若此卡因号召放置进场，则我方抽1张卡，否则敌方抽1张卡。\n起动【手牌】：把手牌的此卡放置进我方基地。"
position:
  p1.hand: [hero]
steps: [summon hero, place p1.base]
expect:
  p1.hand: 1
  p2.hand: 0
---
game: hero-rush
name: It entered by an effect
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "触发【场上】：此卡放置进场时，若此卡因号召放置进场，则我方抽1张卡，否则敌方抽1张卡。\n起动【手牌】：把手牌的此卡放置进我方基地。"
position:
  p1.hand: [hero]
steps: [activate hero]
expect:
  p1.hand: 0
  p2.hand: 1
---
game: hero-rush
name: Paying avoids the penalty
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方撤退区1张角色。如此做后，我方抽1张卡，否则撤退此卡。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p1.retreat: [red1]
steps: [summon hero, place p1.base, yes]
expect:
  p1.hand: 1
  p1.base: [hero]
---
game: hero-rush
name: Declining brings it
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方撤退区1张角色。如此做后，我方抽1张卡，否则撤退此卡。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p1.retreat: [red1]
steps: [summon hero, place p1.base, no]
expect:
  p1.hand: 0
  hero: {zone: p1.retreat}
---
game: hero-rush
name: So does being unable to pay
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方撤退区1张角色。如此做后，我方抽1张卡，否则撤退此卡。
position:
  p1.hand: [hero]
steps: [summon hero, place p1.base]
expect:
  hero: {zone: p1.retreat}
---
game: hero-rush
name: “Otherwise” after “if you do” answers the “if”
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：若此卡处于先锋区，则裁剪我方卡组顶1张卡。如此做后，我方抽2张卡。否则，敌方抽1张卡。
position:
  p1.flank1: [hero]
steps: [activate hero]
expect:
  p1.void: 0
  p1.hand: 0
  p2.hand: 1
---
game: hero-rush
name: The enemy is offered a way out
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方可以裁剪其基地1张角色，若未如此做，则我方抽2张卡。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.flank1: [hero]
  p2.base: [red1]
steps:
  - activate hero
  - p2: no
expect:
  p1.hand: 2
  p2.base: 1
---
game: hero-rush
name: One more summon
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，我方本回合可以额外进行1次号召。
position:
  p1.hand: [hero]
steps: [summon hero, place p1.base]
expect:
  p1.summons: 3
---
game: hero-rush
name: A card that is not trimmed can still be retreated
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区所有角色，并且撤退敌方先锋区角色。
  rock:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡不会因敌方效果裁剪或移动。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [rock]
  p2.flank1: [red1 as a]
steps: [activate hero]
expect:
  p2.void: [a]
  p2.retreat: [rock]
---
game: hero-rush
name: A card that enemy effects do not move stays
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：把敌方战区1张角色移动至敌方基地。
  rock:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡不会因敌方效果裁剪或移动。
position:
  p1.vanguard: [hero]
  p2.vanguard: [rock]
expect:
  not_offered: [activate hero]
---
game: hero-rush
name: Entering by an effect is barred, and summoning is not
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【手牌】：把手牌的此卡放置进我方场上。
  gate:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：敌方角色不能因效果放置进场。
position:
  p1.hand: [hero]
  p2.vanguard: [gate]
expect:
  offered: [summon hero]
  not_offered: [activate hero]
---
game: hero-rush
name: Drawing two cards is one draw
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：我方抽2张卡。
  spy:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：敌方抽卡时，此卡本回合获得战力+500。
position:
  p1.vanguard: [hero]
  p2.vanguard: [spy]
steps: [activate hero]
expect:
  spy: {power: 3500}
---
game: hero-rush
name: A swap fires its trigger
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "起动【战区/回合1次】：把此卡和我方基地1张角色互相替换。\n触发【场上】：此卡互相替换时，我方抽1张卡。"
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.base: [red1 as a]
steps: [activate hero]
expect:
  p1.base: [hero]
  p1.hand: 1
---
game: hero-rush
name: A choice of keyword
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：此卡本回合获得能力【连击】或【强袭】。
position:
  p1.vanguard: [hero]
steps: [activate hero, option 2]
expect:
  hero: {has: [assault], lacks: [double_strike]}
---
game: hero-rush
name: The payment is tested after a summon
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "触发【场上】：此卡因号召放置进场时，若因此卡号召撤退的卡牌均为紫色，则裁剪因此卡号召撤退的所有卡牌。\n常驻【手牌】：此卡获得Lv+1。"
  purple2: {stats: {level: 2, power: 2000, range: 1, color: purple}}
position:
  p1.hand: [hero]
  p1.base: [purple2 as a, purple2 as b]
steps: [summon hero, place p1.vanguard]
expect:
  p1.void: [a, b]
---
game: hero-rush
name: Another card’s payment is counted
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：我方角色因号召放置进场时，我方抽X张卡，X为因该角色号召撤退的卡牌数。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.hand: [red4 as big]
  p1.base: [red2 as a, red2 as b]
steps: [summon big, pay a, place p1.flank1]
expect:
  p1.hand: 2
---
game: hero-rush
name: Cards without effects are singled out
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：我方战区所有不拥有效果的角色均获得R+1，战力+1000。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [red1 as a]
expect:
  a: {range: 2, power: 2000}
  hero: {range: 1}
---
game: hero-rush
name: A lower level in hand lasts for the summon
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：展示我方手牌1张红色角色。如此做后，该角色本回合获得Lv-2。
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.hand: [red5 as big]
steps: [activate hero, summon big, place p1.base]
expect:
  p1.base: [big]
  p1.retreat: 0
---
game: hero-rush
name: Each player gives up a character of their own choosing
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：双方各裁剪其基地1张角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.base: [red1 as a, red2]
  p2.base: [red1 as b, red2]
steps:
  - activate hero
  - p1: choose a
  - p2: choose b
expect:
  p1.void: [a]
  p2.void: [b]
