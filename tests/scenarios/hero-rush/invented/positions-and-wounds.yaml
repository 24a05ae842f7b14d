# Cards of our own that ask where a card stands, or whether it is wounded.
game: hero-rush
name: In the named row, the first branch
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，若此卡处于后卫区，则我方抽2张卡，否则敌方先锋区角色本回合获得战力-1000。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p2.vanguard: [red4 as foe]
steps: [summon hero, place p1.rearguard]
expect:
  p1.hand: 2
  foe: {power: 4000}
---
game: hero-rush
name: Anywhere else, the other branch
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，若此卡处于后卫区，则我方抽2张卡，否则敌方先锋区角色本回合获得战力-1000。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p2.vanguard: [red4 as foe]
steps: [summon hero, place p1.base]
expect:
  p1.hand: 0
  foe: {power: 3000, has: [wounded]}
---
game: hero-rush
name: A bonus for a row follows repositioning
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若此卡处于侧翼区，则此卡获得R+2，否则，此卡获得战力+500。
phase: battle
position:
  p1.vanguard: [hero]
steps:
  - expect: {hero: {range: 1, power: 3500}}
  - reposition hero
  - place p1.flank1
expect:
  hero: {range: 3, power: 3000}
  offered: [attack hero p2.flank2]
---
game: hero-rush
name: One ally in the row is enough
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若我方红色角色处于先锋区，则此卡获得R+2。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [red1]
  p1.flank1: [red2]
  p1.rearguard: [hero]
expect:
  hero: {range: 3}
---
game: hero-rush
name: The target is tested and then weakened
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：此卡攻击时，若攻击目标处于先锋区，则该角色本回合获得战力-1500。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
phase: battle
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as foe]
steps: [done, attack hero foe]
expect:
  foe: {zone: p2.retreat}
  hero: {zone: p1.vanguard}
---
game: hero-rush
name: An Opening is no character in a row
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：此卡攻击时，若攻击目标处于先锋区，则该角色本回合获得战力-1500。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
phase: battle
position:
  p1.vanguard: [hero]
  p2.flank1: [red4 as foe]
steps: [done, attack hero p2.vanguard]
expect:
  p1.score: 1
  foe: {power: 4000}
---
game: hero-rush
name: An attack on an Opening can gain Onslaught in time
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：此卡攻击时，若攻击目标为敌方先锋区的破绽，则此卡本回合获得能力【猛袭】。
phase: battle
position:
  p1.vanguard: [hero]
steps: [done, attack hero p2.vanguard]
expect:
  p1.score: 2
---
game: hero-rush
name: Only a wounded character can be chosen
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区1张受伤的角色。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as well]
  p2.flank1: [{card: red4, as: hurt, power_change: -1000}]
steps: [activate hero]
expect:
  p2.void: [hurt]
  well: {zone: p2.vanguard}
---
game: hero-rush
name: A wound that an effect has just made counts
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方战区1张角色本回合获得战力-500。如此做后，把敌方战区所有受伤的角色移动至敌方基地。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as foe]
  p2.flank1: [red2 as well]
steps: [activate hero, choose foe]
expect:
  p2.base: [foe]
  well: {zone: p2.flank1}
---
game: hero-rush
name: A continuous reduction wounds, and wounds are counted
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "常驻【战区】：敌方侧翼区所有角色均获得战力-500。\n常驻【战区】：此卡获得战力+X000，X为敌方战区受伤的角色数。"
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4]
  p2.flank1: [red2]
  p2.flank2: [red2]
expect:
  hero: {power: 5000}
---
game: hero-rush
name: A further reduction of the wounded is made once
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：敌方战区所有受伤的角色均获得战力-1000。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as well]
  p2.flank1: [{card: red4, as: hurt, power_change: -1000}]
expect:
  hurt: {power: 2000}
  well: {power: 4000}
---
game: hero-rush
name: Two bans at once stop an attacker
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 应对·起动【战区/回合1次】：敌方战区1张角色本回合不能攻击和移动。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
phase: battle
active: p2
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as foe]
steps: [done, attack foe hero, activate hero]
expect:
  hero: {zone: p1.vanguard}
  offered: [end]
---
game: hero-rush
name: A card that cannot move is not sent to the Base
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方战区1张角色本回合不能攻击和移动。如此做后，把敌方战区所有角色移动至敌方基地。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as foe]
  p2.flank1: [red1 as other]
steps: [activate hero, choose foe]
expect:
  foe: {zone: p2.vanguard, has: [cannot_attack, cannot_move]}
  p2.base: [other]
---
game: hero-rush
name: A ban on one row’s Openings
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：敌方角色不能攻击我方先锋区的破绽。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
phase: battle
active: p2
position:
  p1.rearguard: [hero]
  p2.vanguard: [{card: red1, as: foe, range_change: 2}]
steps: [done]
expect:
  offered: [attack foe p1.flank1, attack foe hero]
  not_offered: [attack foe p1.vanguard]
---
game: hero-rush
name: X stands where the condition fails
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方战区1张角色本回合获得战力-X000，X为我方时间线的冲击卡数，若该角色受伤，则X变更为敌方时间线的冲击卡数。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
counters: {p1.score: 1, p2.score: 2}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as well]
  p2.flank1: [{card: red4, as: hurt, power_change: -1000}]
steps: [activate hero, choose well]
expect:
  well: {power: 3000}
---
game: hero-rush
name: X is redefined by the card that was chosen
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方战区1张角色本回合获得战力-X000，X为我方时间线的冲击卡数，若该角色受伤，则X变更为敌方时间线的冲击卡数。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
counters: {p1.score: 1, p2.score: 2}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as well]
  p2.flank1: [{card: red4, as: hurt, power_change: -1000}]
steps: [activate hero, choose hurt]
expect:
  hurt: {power: 1000}
---
game: hero-rush
name: A redefined X widens a choice
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区1张LvX或以下的角色，X为2，若此卡处于后卫区，则X变更为4。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.rearguard: [hero]
  p2.vanguard: [red4 as a]
  p2.flank1: [red2 as b]
  p2.flank2: [red5 as c]
steps: [activate hero]
expect:
  offered: [choose a, choose b]
  not_offered: [choose c]
---
game: hero-rush
name: Scoring raises a continuous X at once
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡获得战力+X000，X为我方时间线的冲击卡数。
phase: battle
counters: {p1.score: 1, p2.score: 2}
position:
  p1.vanguard: [hero]
steps:
  - expect: {hero: {power: 4000}}
  - done
  - attack hero p2.vanguard
expect:
  hero: {power: 5000}
---
game: hero-rush
name: Rush Points make a summon free
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【手牌】：此卡获得Lv-X，X为敌方时间线的冲击卡数-我方时间线的冲击卡数。
counters: {p1.score: 1, p2.score: 2}
position:
  p1.hand: [hero]
expect:
  hero: {level: 2}
---
game: hero-rush
name: A difference is never below nothing
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡获得战力+X000，X为我方时间线的冲击卡数-敌方时间线的冲击卡数。
counters: {p1.score: 1, p2.score: 2}
position:
  p1.vanguard: [hero]
expect:
  hero: {power: 3000}
---
game: hero-rush
name: X has a ceiling
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡获得R+X，X为我方手牌数，最多为2。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.hand: [red1 x4]
expect:
  hero: {range: 3}
---
game: hero-rush
name: A later clause keeps “this turn”
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：此卡本回合获得R+1，并且敌方先锋区角色获得战力-1000。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.rearguard: [hero]
  p2.vanguard: [red4 as foe]
steps:
  - activate hero
  - expect: {foe: {power: 3000}}
  - end
  - done
expect:
  active: p2
  foe: {power: 4000}
---
game: hero-rush
name: A second test narrows what the first one found
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：若我方战区存在红色角色，并且该角色处于后卫区，则该角色本回合获得R+2。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [red1 as a]
  p1.rearguard: [red1 as b]
steps: [activate hero]
expect:
  a: {range: 1}
  b: {range: 3}
---
game: hero-rush
name: The second test can fail
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：若我方战区存在红色角色，并且该角色处于后卫区，则该角色本回合获得R+2。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [red1]
expect:
  not_offered: [activate hero]
---
game: hero-rush
name: The character in a row is the newcomer, not the cost
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：我方红色角色放置进场时，裁剪我方撤退区1张角色。如此做后，若该角色处于侧翼区，则我方抽1张卡。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.hand: [red1 as a]
  p1.retreat: [red2]
steps: [summon a, place p1.flank1]
expect:
  p1.hand: 1
  p1.void: 1
---
game: hero-rush
name: A foe is weakened in defence too
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：和此卡战斗的角色获得战力-1500。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
phase: battle
active: p2
position:
  p1.vanguard: [hero]
  p2.vanguard: [red4 as foe]
steps: [done, attack foe hero]
expect:
  foe: {zone: p2.retreat}
  hero: {zone: p1.vanguard}
---
game: hero-rush
name: Another card’s target is not this card’s
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：此卡的攻击目标获得战力-1500。
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
phase: battle
position:
  p1.vanguard: [red3 as ally]
  p1.rearguard: [hero]
  p2.vanguard: [red4 as foe]
steps: [done, attack ally foe]
expect:
  ally: {zone: p1.retreat}
