# SD01: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SD01-001 spends its attachments to trim an enemy of their total Lv, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SD01-001 as hero, attached: [lv1 as x]}]
  p1.hand: [lv2 as y, lv6 as z]
  p2.vanguard: [lv5 as big]
  p2.flank1: [lv3 as a]
  p2.flank2: [lv4 as four]
  p2.base: [lv1 as b]
steps:
  - free: {verb: attach, card: y, host: hero}
  - yes
  - expect: {offered: [choose b], not_offered: [choose four, choose big]}
  - choose a
  - free: {verb: attach, card: z, host: hero}
expect: {x: {zone: p1.retreat}, y: {zone: p1.retreat}, a: {zone: p2.void}, z: {host: hero}}
---
game: hero-rush
name: SD01-001 needs an enemy fighter of Lv 5 or more
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SD01-001 as hero, attached: [lv1 as x]}]
  p1.hand: [lv2 as y, lv6 as z]
  p2.flank1: [lv3 as a]
  p2.flank2: [lv4 as four]
  p2.base: [lv5]
steps:
  - free: {verb: attach, card: y, host: hero}
expect: {x: {host: hero}, y: {host: hero}}
---
game: hero-rush
name: SD01-002 attaches, retreats one other attachment and adds range and power
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD01-002 as hero, lv3 as b]
  p1.vanguard: [{card: lv3 as a, attached: [lv1 as x, lv1 as y]}]
  p2.vanguard: [lv3 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose foe]}
  - choose a
  - expect: {offered: [choose y], not_offered: [choose hero]}
  - choose x
expect:
  hero: {host: a}
  y: {host: a}
  x: {zone: p1.retreat}
  a: {power: 5500, range: 3}
  not_offered: [activate hero]
---
game: hero-rush
name: SD01-003 weakens an enemy when an ally gains power, once a turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD01-003 as hero]
  p1.base: [lv3 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - free: {verb: change, card: foe, stat: power, amount: 500, duration: turn}
  - free: {verb: change, card: a, stat: level, amount: 1, duration: turn}
  - free: {verb: change, card: a, stat: power, amount: 500, duration: turn}
  - expect: {offered: [choose foe]}
  - choose side
  - free: {verb: change, card: a, stat: power, amount: 500, duration: turn}
  - expect: {side: {power: 2000}}
  - end
  - done
  - hold hero
expect: {side: {power: 3000}}
---
game: hero-rush
name: SD01-003 answers a gain in range
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD01-003 as hero]
  p1.base: [lv3 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - free: {verb: change, card: hero, stat: range, amount: 1, duration: turn}
  - choose side
expect: {side: {power: 2000}}
---
game: hero-rush
name: SD01-004 gains power for each enemy fighter in the enemy battle phase
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD01-004 as hero]
  p2.vanguard: [lv3]
  p2.flank1: [lv3]
  p2.base: [lv3]
  p2.hand: [reserve]
steps:
  - expect: {hero: {power: 2000}}
  - end
  - expect: {hero: {power: 4000}}
  - done
  - hold lv3
  - pass
expect: {hero: {power: 2000}}
---
game: hero-rush
name: SD01-004 gains nothing in its own battle phase
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD01-004 as hero]
  p2.vanguard: [lv3]
  p2.flank1: [lv3]
  p2.base: [lv3]
  p2.hand: [reserve]
steps: [done]
expect: {hero: {power: 2000}}
---
game: hero-rush
name: SD01-005 retreats two red Base cards to draw two
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [SD01-005 as hero]
  p1.base: [red-lv1 as a, red-lv1 as b, yellow-lv1 as odd]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b, choose odd]}
  - choose a
  - choose b
expect: {a: {zone: p1.retreat}, b: {zone: p1.retreat}, p1.hand: 2}
---
game: hero-rush
name: SD01-005 does nothing when an effect places it
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [SD01-005 as hero]
  p1.base: [red-lv1 as a, red-lv1 as b, yellow-lv1 as odd]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.base}
  b: {zone: p1.base}
  odd: {zone: p1.base}
---
game: hero-rush
name: SD01-005 draws nothing if one is not red
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [SD01-005 as hero]
  p1.base: [red-lv1 as a, red-lv1 as b, yellow-lv1 as odd]
steps: [summon hero, place p1.vanguard, yes, choose a, choose odd]
expect: {a: {zone: p1.retreat}, odd: {zone: p1.retreat}, p1.hand: 0}
---
game: hero-rush
name: SD01-006 is discarded to retreat a fighter, a Base card and an enemy
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-006 as hero]
  p1.vanguard: [lv1 as a]
  p1.flank1: [lv1 as b]
  p1.base: [{card: lv1 as x, face_down: true}, lv1 as y]
  p2.vanguard: [lv5 as foe]
  p2.flank1: [lv1 as low]
  p2.flank2: [lv6 as six]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose x]}
  - choose a
  - expect: {offered: [choose y], not_offered: [choose b]}
  - choose x
  - expect: {offered: [choose low], not_offered: [choose six]}
  - choose foe
expect:
  hero: {zone: p1.retreat}
  a: {zone: p1.retreat}
  x: {zone: p1.retreat}
  foe: {zone: p2.retreat}
---
game: hero-rush
name: SD01-007 discards to weaken an enemy of Lv 5 or less
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-007 as hero, lv1 as x]
  p2.vanguard: [lv5 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv6 as six]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose six]}
  - choose a
  - expect: {x: {zone: p1.retreat}, a: {power: 1000}}
  - end
expect: {a: {power: 3000}}
---
game: hero-rush
name: SD01-007 does nothing when an effect places it
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-007 as hero, lv1 as x]
  p2.vanguard: [lv5 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv6 as six]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 1
  x: {zone: p1.hand}
  a: {zone: p2.vanguard, power: 3000}
  b: {zone: p2.flank1}
  six: {zone: p2.flank2}
---
game: hero-rush
name: SD01-008 is Lv 3 in hand while neither field has a Lv 4
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-008 as hero]
  p1.base: [lv3 as own, {card: lv6, face_down: true}]
  p2.base: [lv3 as foe]
steps:
  - expect: {hero: {level: 3}}
  - free: {verb: change, card: foe, stat: level, amount: 1, duration: turn}
  - expect: {hero: {level: 5}}
  - free: {verb: move, card: foe, zone: p2.retreat}
  - expect: {hero: {level: 3}}
  - free: {verb: change, card: own, stat: level, amount: 1, duration: turn}
  - expect: {hero: {level: 5}}
  - free: {verb: move, card: own, zone: p1.retreat}
  - summon hero
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard, level: 5}}
---
game: hero-rush
name: SD01-009 attaches from hand for another hand card
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-009 as hero, lv1 as x, lv1 as y]
  p1.vanguard: [lv3 as a]
  p1.base: [lv3 as b]
  p2.vanguard: [lv3 as foe]
steps:
  - activate hero
  - expect: {offered: [choose y], not_offered: [choose hero]}
  - choose x
  - expect: {offered: [choose b], not_offered: [choose foe]}
  - choose a
expect: {x: {zone: p1.retreat}, hero: {host: a}}
---
game: hero-rush
name: SD01-009 cannot pay with itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-009 as hero]
  p1.vanguard: [lv3 as a]
  p1.base: [lv3 as b]
  p2.vanguard: [lv3 as foe]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SD01-009 reveals a face-down card in Retreat, and sets two of that Lv
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD01-009 as hero]
  p1.base: [{card: lv2 as down, face_down: true}]
  p1.retreat: [lv2 as a, lv2 as b, lv2 as c, lv3 as odd]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose b, choose c], not_offered: [choose odd]}
  - choose a
  - choose b
expect:
  a: {zone: p1.base, face_down: true}
  b: {zone: p1.base, face_down: true}
  down: {zone: p1.base, face_down: true}
  c: {zone: p1.retreat}
---
game: hero-rush
name: SD01-010 attaches from hand to a Human and adds range
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-010 as hero]
  p1.vanguard: [lv3-human as a]
  p1.base: [lv3-human as b, lv3-machine as bot]
  p2.vanguard: [lv3-human as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose bot, choose foe]}
  - choose a
expect: {hero: {host: a}, a: {range: 2, power: 3000}}
---
game: hero-rush
name: SD01-011 can be summoned in a response window, at its cost
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD01-011 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
  p1.base: [lv6 as fee]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}, p1.retreat: 1}
