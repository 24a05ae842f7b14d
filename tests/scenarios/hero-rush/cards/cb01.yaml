# CB01: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: CB01-007 strengthens a Web Vanguard from the Rearguard on the enemy turn
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [CB01-007 as hero]
  p1.vanguard: [lv3-web as a]
  p1.flank1: [lv3-web as b]
steps:
  - expect: {a: {power: 3000}}
  - end
  - done
  - hold a
expect: {a: {power: 4000}, b: {power: 3000}}
---
game: hero-rush
name: CB01-007 trims a Human from Retreat while in the Base, once a turn
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [CB01-007 as hero]
  p1.retreat: [lv1-human as a, lv1-human as b, lv1-machine as bot]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose bot]}
  - choose a
expect: {a: {zone: p1.void}, not_offered: [activate hero]}
---
game: hero-rush
name: CB01-007 can be summoned in a response window
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [CB01-007 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: CB01-007 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [CB01-007 as hero, lv1-drop as gate]
  p1.hand: [CB01-007 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: CB01-007 strengthens no other Vanguard
active: p2
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [CB01-007 as hero]
  p1.vanguard: [lv3-human as a]
expect: {a: {power: 3000}}
