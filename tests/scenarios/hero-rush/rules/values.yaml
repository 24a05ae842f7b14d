# Continuous effects, layering, swaps and turning cards over.
game: hero-rush
name: A value is clamped only when it is read
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  stretcher:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方先锋区角色本回合获得R+1。
position:
  p1.vanguard: [{card: lv1, as: a, range_change: -2}]
  p1.base: [stretcher as hero]
steps: [activate hero, {expect: {a: {range: 0}}}, activate hero]
expect: {a: {range: 1}}
---
game: hero-rush
name: A set ends earlier one-shot adds, and keeps continuous and later ones
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  scope:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：我方先锋区角色获得R+1。
  stretcher:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方先锋区角色本回合获得R+1。
  setter:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方先锋区角色的R本回合变更为5。
position:
  p1.vanguard: [lv1 as a]
  p1.base: [scope, stretcher as plus, setter as fix]
steps:
  - activate plus
  - expect: {a: {range: 3}}
  - activate fix
  - expect: {a: {range: 6}}
  - activate plus
  - expect: {a: {range: 7}}
  - end
  - done
  - hold a
expect: {a: {range: 2}, active: p2}
---
game: hero-rush
name: The newest continuous set counts, and the older one returns when it stops
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  fixer:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【战区】：我方先锋区角色的R变更为4。
  newfixer:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【战区】：我方先锋区角色的R变更为2。
  setter:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方先锋区角色的R本回合变更为5。
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv4: {stats: {level: 4, power: 4000, range: 1}}
position:
  p1.vanguard: [lv1 as a]
  p1.flank1: [fixer]
  p1.base: [newfixer as late, setter as fix, lv3 as payer]
  p1.hand: [lv4 as big]
steps:
  - move late
  - place p1.flank2
  - activate fix
  - expect: {a: {range: 2}}
  - summon big
  - pay late
  - pay payer
  - place p1.base
expect: {a: {range: 4}}
---
game: hero-rush
name: Losing its effects takes a card’s text and keywords, but not Unique or other cards’ modifiers
cards:
  proud:
    stats: {level: 2, power: 2000, range: 1}
    text: |
      唯一 拦截
      常驻【场上】：此卡获得战力+3000。
  gag:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡结附的角色失去效果。
  scope:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：我方先锋区角色获得R+1。
position:
  p1.vanguard: [{card: proud, as: a, attached: [gag]}]
  p1.base: [scope]
expect: {a: {power: 2000, range: 2, has: [unique, no_effects], lacks: intercept}}
---
game: hero-rush
name: Each reduction is shrunk, and then doubled
cards:
  gloom:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：敌方战区所有角色均获得战力-500。
  biggloom:
    stats: {level: 3, power: 1000, range: 1}
    text: 常驻【场上】：敌方战区所有角色均获得战力-1000。
  frail:
    stats: {level: 1, power: 5000, range: 1}
    text: 常驻【场上】：此卡获得的战力减少数翻倍。
  pad:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【基地】：我方战区所有角色分别获得的战力减少数-500。
position:
  p1.base: [gloom, biggloom]
  p2.vanguard: [frail as a]
  p2.base: [pad]
expect: {a: {power: 4000}}
---
game: hero-rush
name: A continuous reduction that starts to apply is a decrease
cards:
  gloom:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：敌方战区所有角色均获得战力-500。
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  alarm:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：我方角色战力减少时，我方抽1张卡。
position:
  p1.hand: [gloom as hero]
  p2.vanguard: [lv2]
  p2.base: [alarm]
steps: [summon hero, place p1.base]
expect: {p2.hand: 1}
---
game: hero-rush
name: A borrowed ability works for the borrower until the turn ends
cards:
  mimic:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：此卡本回合获得其1张结附卡的效果。
  charm:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡获得战力+2500。
position:
  p1.base: [{card: mimic, as: hero, attached: [charm]}]
steps: [activate hero, {expect: {hero: {power: 3500}}}, end]
expect: {hero: {power: 1000}}
---
game: hero-rush
name: A card swapped in takes over the attachments, the modifiers and the battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  relief:
    stats: {level: 3, power: 3000, range: 1}
    text: 应对·起动【手牌】：把手牌的此卡和我方先锋区角色互相替换。
phase: battle
position:
  p1.vanguard: [lv3 as attacker]
  p2.vanguard: [{card: lv1, as: old, power_change: 500, attached: [lv1 as gear]}]
  p2.hand: [relief as new]
steps: [done, attack attacker old, activate new]
expect: {p1.retreat: [attacker], p2.hand: 3, old: {zone: p2.hand}, new: {attached: [gear]}}
---
game: hero-rush
name: Covering sheds attachments, flipping is no entry, and Unique keeps a card down
cards:
  flipper:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：翻面我方基地所有卡牌。
  solo:
    stats: {level: 2, power: 2000, range: 1}
    text: 唯一
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  scribe:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，我方抽1张卡。
position:
  p1.vanguard: [flipper as hero]
  p1.flank1: [solo]
  p1.base:
    - {card: lv1, as: host, attached: [lv1 as gear]}
    - {card: scribe, as: woken, face_down: true}
    - {card: solo, as: twin, face_down: true}
steps: [activate hero]
expect:
  host: {face_down: true}
  twin: {face_down: true}
  p1.retreat: [gear]
  p1.hand: 0
  offered: [move woken]
---
game: hero-rush
name: An effect’s move ignores the action’s limits, but not “cannot move”
cards:
  shuttle:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：我方场上1张角色进行1次战基移动。
  anchor:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡不能移动。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [shuttle as hero]
  p1.flank1: [anchor as stuck]
  p1.flank2: [{card: lv1, as: fresh, entered: true}]
steps: [activate hero, {expect: {not_offered: [choose stuck]}}, choose fresh]
expect: {p1.base: [fresh], not_offered: [move stuck]}
---
game: hero-rush
name: A card that may not pay is left out of every payment
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  miser:
    stats: {level: 4, power: 1000, range: 1}
    text: 常驻【场上】：我方不能撤退此卡进行号召。
position:
  p1.hand: [lv4 as hero]
  p1.base: [miser]
expect: {not_offered: [summon hero]}
