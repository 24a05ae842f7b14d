# TB01: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: TB01-001 trims any small card on the enemy field
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [TB01-001 as hero]
  p2.vanguard: [{card: lv3 as big, attached: [lv2 as x]}]
  p2.flank1: [lv2 as a]
  p2.base: [lv1 as b, {card: lv1 as down, face_down: true}]
  p1.base: [lv6 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose a, choose b], not_offered: [choose big, choose down]}
  - choose x
expect: {x: {zone: p2.void}, big: {zone: p2.vanguard}}
---
game: hero-rush
name: TB01-001 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [TB01-001 as hero]
  p2.vanguard: [{card: lv3 as big, attached: [lv2 as x]}]
  p2.flank1: [lv2 as a]
  p2.base: [lv1 as b, {card: lv1 as down, face_down: true}]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  big: {zone: p2.vanguard}
  x: {zone: p2.vanguard}
  a: {zone: p2.flank1}
  b: {zone: p2.base}
  down: {zone: p2.base}
---
game: hero-rush
name: TB01-001 can be summoned in a response window
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [TB01-001 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
  p1.base: [lv6 as fee]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: TB01-001 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [TB01-001 as hero, lv1-drop as gate]
  p1.hand: [TB01-001 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
