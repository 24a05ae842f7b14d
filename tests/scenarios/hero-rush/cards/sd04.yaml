# SD04: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SD04-001 attaches to an enemy Human attacker, and its range of 0 ends the battle
active: p2
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human-5000-r2: {traits: [人类], stats: {level: 3, power: 5000, range: 2, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SD04-001 as hero]
  p1.vanguard: [lv3-human as own]
  p2.vanguard: [lv3-human-5000-r2 as foe]
  p2.flank1: [lv3-machine as bot]
  p2.hand: [reserve]
steps:
  - done
  - attack foe own
  - activate hero
  - expect: {offered: [choose own], not_offered: [choose bot]}
  - choose foe
expect:
  hero: {host: foe}
  foe: {range: 0, power: 6000, lacks: [attacker]}
  own: {zone: p1.vanguard}
---
game: hero-rush
name: SD04-002 discards two from the deck and weakens an enemy by their levels
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
position:
  p1.hand: [SD04-002 as hero]
  p1.deck: [lv1 as a, lv3 as b, dummy x5]
  p2.vanguard: [lv3-6000 as foe]
  p2.base: [lv3 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {a: {zone: p1.retreat}, b: {zone: p1.retreat}, foe: {power: 2000}, home: {power: 3000}}
  - end
expect: {foe: {power: 6000}}
---
game: hero-rush
name: SD04-003 is trimmed from Retreat, and returns its highest and their lowest fighter
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD04-003 as hero]
  p1.flank1: [lv5 as high]
  p1.flank2: [lv2 as low]
  p1.base: [lv6 as home]
  p2.vanguard: [lv5 as big]
  p2.flank1: [lv2 as small]
  p2.base: [lv1 as least]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect:
  hero: {zone: p1.void}
  high: {zone: p1.hand}
  small: {zone: p2.hand}
  p1.hand: 1
  p2.hand: 1
---
game: hero-rush
name: SD04-004 intercepts an attack
active: p2
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [SD04-004 as hero]
  p2.vanguard: [lv3-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, intercept hero, pass]
expect: {foe: {zone: p2.retreat}, p2.score: 0}
---
game: hero-rush
name: SD04-005 is trimmed from Retreat, and gives a small ally Air Raid
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD04-005 as hero]
  p1.vanguard: [lv3 as a]
  p1.base: [lv1 as b, lv4 as big]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose b], not_offered: [choose big, choose foe]}
  - choose a
  - end
  - done
  - attack a p2.vanguard
  - pass
  - expect: {hero: {zone: p1.void}, a: {has: [air_raid]}, p1.score: 1}
  - pass
expect: {a: {lacks: [air_raid]}}
---
game: hero-rush
name: SD04-006 returns an Avenger to hand when it moves and draws, once a turn
cards:
  lv3-avenger: {traits: [复仇者联盟], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD04-006 as hero]
  p1.flank1: [lv3-avenger as a]
  p1.base: [lv1-avenger as b, lv1-human as man]
steps:
  - move hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {a: {zone: p1.hand}, p1.hand: 2, b: {zone: p1.base}}
---
game: hero-rush
name: SD04-007 moves an ally to or from the Base, once a turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD04-007 as hero]
  p1.vanguard: [{card: lv3 as a, entered: true}]
  p2.vanguard: [lv3 as foe]
steps:
  - activate hero
  - expect: {offered: [choose hero], not_offered: [choose foe]}
  - choose a
expect: {a: {zone: p1.base}, not_offered: [activate hero]}
---
game: hero-rush
name: SD04-008 sets two cards when an effect discards it
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [SD04-008 as hero, lv1 as a, lv1 as b, dummy x5]
steps:
  - free: {verb: mill, count: 1, to: retreat}
expect:
  a: {zone: p1.base, face_down: true}
  b: {zone: p1.base, face_down: true}
  hero: {zone: p1.retreat}
---
game: hero-rush
name: SD04-008 does nothing when discarded to the hand limit
phase: end
position:
  p1.hand: [SD04-008 as hero, dummy x9]
steps: [discard hero]
expect: {hero: {zone: p1.retreat}, p1.base: 0}
---
game: hero-rush
name: SD04-009 enters when an effect discards it, and the enemy sets their top card
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [SD04-009 as hero, dummy x5]
  p2.deck: [lv1 as top, dummy x5]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.base, face_down: false}, top: {zone: p2.base, face_down: true}}
---
game: hero-rush
name: SD04-009 stays in Retreat when retreated
position:
  p1.vanguard: [SD04-009 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SD04-010 can be summoned in a response window
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SD04-010 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: SD04-011 sets a fighter’s range to 2, once a turn
cards:
  lv3-r4: {stats: {level: 3, power: 3000, range: 4, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD04-011 as hero]
  p1.flank1: [lv3-r4 as a]
  p1.base: [lv3 as home]
steps:
  - activate hero
  - expect: {offered: [choose hero], not_offered: [choose home]}
  - choose a
  - expect: {a: {range: 2}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
  - hold a
expect: {a: {range: 4}}
