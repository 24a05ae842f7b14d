# EB01: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: EB01-006 weakens itself and an entering enemy Lv 6
active: p2
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [EB01-006 as hero]
  p2.hand: [lv5 as five, lv6 as six]
steps:
  - free: {verb: move, card: five, zone: p2.flank1}
  - free: {verb: move, card: six, zone: p2.base}
  - expect: {hero: {power: 5000}, six: {power: 2000}, five: {power: 3000}}
  - end
  - done
expect: {hero: {power: 6000}, six: {power: 3000}}
---
game: hero-rush
name: EB01-007 trades a Lv 3 Avenger on the field for one in hand, once a turn
cards:
  lv3-avenger: {traits: [复仇者联盟], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2-avenger: {traits: [复仇者联盟], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv4-avenger: {traits: [复仇者联盟], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [EB01-007 as hero]
  p1.base: [lv3-avenger as old, lv2-avenger as two]
  p1.hand: [lv3-avenger as a, lv3-avenger as b, lv4-avenger as big, lv3-human as man]
steps:
  - activate hero
  - expect: {offered: [choose hero], not_offered: [choose two]}
  - choose old
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose man]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
expect: {old: {zone: p1.retreat}, a: {zone: p1.flank1}, not_offered: [activate hero]}
---
game: hero-rush
name: EB01-007 cannot give up a Lv 3 that is no Avenger
cards:
  lv3-avenger: {traits: [复仇者联盟], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [EB01-007 as hero]
  p1.flank1: [lv3-avenger as a]
  p1.base: [lv3-human as man]
steps:
  - activate hero
  - expect: {offered: [choose hero], not_offered: [choose man]}
  - choose a
expect: {a: {zone: p1.retreat}}
---
game: hero-rush
name: EB01-008 gains power for each card in its Void when it moves, once a turn
position:
  p1.base: [EB01-008 as hero]
  p1.void: [dummy x3]
  p2.void: [dummy]
steps:
  - move hero
  - place p1.vanguard
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {hero: {power: 3500}}
  - end
expect: {hero: {power: 500}}
---
game: hero-rush
name: EB01-009 retreats itself and a small enemy when it wins
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [EB01-009 as hero]
  p2.vanguard: [dummy as foe]
  p2.flank1: [lv3 as a]
  p2.flank2: [lv1 as b]
  p2.rearguard: [lv4 as big]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - yes
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.retreat}, a: {zone: p2.retreat}}
