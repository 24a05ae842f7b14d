# Battles that something interferes with.
game: hero-rush
name: Moving the attacker to the Base ends the battle, and its chance is spent
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  pusher:
    stats: {level: 1, power: 1000, range: 1}
    text: 应对·起动【基地/回合1次】：把敌方战区1张角色移动至敌方基地。
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p2.base: [pusher as hero]
steps: [done, attack a p2.vanguard, activate hero]
expect: {p1.score: 0, a: {zone: p1.base}, active: p2}
---
game: hero-rush
name: A new target does not fire “when attacks” again, and opens a fresh window
cards:
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
  shouter:
    stats: {level: 2, power: 2000, range: 2}
    text: 触发【战区】：此卡攻击时，我方抽1张卡。
  flincher:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【战区】：此卡被攻击时，我方抽1张卡。
  shortener:
    stats: {level: 1, power: 1000, range: 1}
    text: 应对·起动【基地/回合1次】：敌方战区1张角色本回合获得R-1。
phase: battle
position:
  p1.vanguard: [shouter as a]
  p2.flank1: [flincher as b]
  p2.hand: [quick as c]
  p2.base: [shortener as d]
steps:
  - done
  - attack a p2.vanguard
  - summon c
  - place p2.vanguard
  - target b
expect: {p1.hand: 1, p2.hand: 1, to_act: p2, offered: [activate d]}
---
game: hero-rush
name: A target that is no longer in range must be replaced
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  far: {stats: {level: 2, power: 2000, range: 2}}
  shortener:
    stats: {level: 1, power: 1000, range: 1}
    text: 应对·起动【基地/回合1次】：敌方战区1张角色本回合获得R-1。
phase: battle
position:
  p1.vanguard: [far as a]
  p2.flank1: [lv1 as b]
  p2.base: [shortener as d]
steps: [done, attack a b, activate d]
expect: {p1.score: 1, b: {zone: p2.flank1}}
---
game: hero-rush
name: A character swapped in for the attacker fights on, and has no attack of its own
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  standin:
    stats: {level: 3, power: 3000, range: 1}
    text: 应对·起动【手牌】：把手牌的此卡和我方战区1张角色互相替换。
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p1.hand: [standin as b]
  p2.vanguard: [lv2 as c]
steps: [done, attack a c, activate b]
expect: {p2.retreat: [c], p1.hand: [a], p1.score: 0, active: p2}
---
game: hero-rush
name: A character that arrives in a later row can attack
cards:
  far: {stats: {level: 2, power: 2000, range: 2}}
  summoner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【战区】：此卡攻击时，把我方撤退区1张角色放置进我方战区。
phase: battle
position:
  p1.vanguard: [summoner as a]
  p1.retreat: [far as b]
steps: [done, attack a p2.vanguard, place p1.flank1, attack b p2.vanguard]
expect: {p1.score: 2}
---
game: hero-rush
name: A character that arrives in an earlier row cannot
cards:
  far: {stats: {level: 2, power: 2000, range: 2}}
  summoner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【战区】：此卡攻击时，把我方撤退区1张角色放置进我方战区。
phase: battle
position:
  p1.flank1: [{card: summoner, as: a, range_change: 1}]
  p1.retreat: [far as b]
steps: [done, attack a p2.vanguard, place p1.vanguard]
expect: {p1.score: 1, active: p2}
---
game: hero-rush
name: The turn player has a response summon of their own
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p1.hand: [quick as b, quick as c]
  p2.hand: [quick as d]
steps: [done, attack a p2.vanguard, {p2: pass}, {p1: summon b}, place p1.base, {p2: pass}]
expect: {p1.score: 1, phase: response, offered: [summon d]}
---
game: hero-rush
name: Losing a keyword beats gaining it later
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  muffler:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方战区1张角色本回合失去能力【连击】。
  hurrier:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方战区1张角色本回合获得能力【连击】。
position:
  p1.vanguard: [lv1 as a]
  p1.base: [muffler as b, hurrier as c]
steps: [activate b, activate c]
expect: {a: {lacks: double_strike}}
---
game: hero-rush
name: Immunity is no help in a battle
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  ward:
    stats: {level: 3, power: 3000, range: 1}
    text: 常驻【场上】：此卡免疫敌方效果。
phase: battle
position:
  p1.vanguard: [lv4 as a]
  p2.vanguard: [ward as b]
steps: [done, attack a b]
expect: {p2.retreat: [b]}
---
game: hero-rush
name: Loki on an enemy attacker takes its range, which ends the battle
cards:
  human:
    stats: {level: 3, power: 3000, range: 2}
    traits: [人类]
phase: battle
position:
  p1.vanguard: [human as attacker]
  p2.hand: [SD04-001 as loki]
steps: [done, attack attacker p2.vanguard, {p2: activate loki}]
expect: {attacker: {range: 0, power: 4000, attached: [loki]}, p1.score: 0, active: p2}
