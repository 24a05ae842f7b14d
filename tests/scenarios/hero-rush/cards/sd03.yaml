# SD03: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SD03-001 copies an enemy’s power as a response summon
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD03-001 as hero]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3-4500 as home]
  p1.base: [lv1 as own, lv6 as fee]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - summon hero
  - place p1.flank1
  - expect: {offered: [choose foe], not_offered: [choose own]}
  - choose home
  - expect: {hero: {zone: p1.flank1, power: 5000}}
  - pass
  - pass
expect: {hero: {power: 500}}
---
game: hero-rush
name: SD03-002 sends a small Flank to a Base, and covers it if that makes four
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD03-002 as hero]
  p2.flank1: [lv4 as a]
  p2.flank2: [lv1 as b]
  p2.vanguard: [lv1 as front]
  p2.base: [{card: dummy x3, face_down: true}]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {offered: [choose b], not_offered: [choose front]}
  - choose a
expect: {a: {zone: p2.base, face_down: true}}
---
game: hero-rush
name: SD03-002 leaves it face up in a Base of three, and spares a Lv 5
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD03-002 as hero]
  p2.flank1: [lv4 as a]
  p2.flank2: [lv5 as b]
  p2.vanguard: [lv1 as front]
  p2.base: [{card: dummy x2, face_down: true}]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect: {a: {zone: p2.base, face_down: false}, b: {zone: p2.flank2}}
---
game: hero-rush
name: SD03-003 fields an Avenger when it moves, and retreats
cards:
  lv6-avenger: {traits: [复仇者联盟], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-003 as hero]
  p1.hand: [lv6-avenger as a, lv1-avenger as b, lv1-human as man]
steps:
  - move hero
  - yes
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
expect: {a: {zone: p1.flank1}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SD03-004 has range in the Rearguard and a Lv more in the Base
position:
  p1.rearguard: [SD03-004 as hero]
steps:
  - expect: {hero: {range: 3, level: 3}}
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {hero: {range: 1, level: 4}}
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {range: 1, level: 3}}
---
game: hero-rush
name: SD03-005 takes back a face-down card when it moves, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-005 as hero]
  p1.base: [{card: lv1 as a, face_down: true}, {card: lv1 as b, face_down: true}, lv1 as up]
steps:
  - move hero
  - yes
  - expect: {offered: [choose b], not_offered: [choose up]}
  - choose a
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {a: {zone: p1.hand}, b: {zone: p1.base}}
---
game: hero-rush
name: SD03-006 discards two from the deck to draw, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-006 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as next, dummy x5]
steps: [activate hero]
expect:
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  next: {zone: p1.hand}
  not_offered: [activate hero]
---
game: hero-rush
name: SD03-006 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD03-006 as hero, lv1-drop as gate]
  p1.hand: [SD03-006 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD03-007 trims itself when it moves, to set three cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-007 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, dummy x5]
steps: [move hero, yes]
expect:
  hero: {zone: p1.void}
  a: {zone: p1.base, face_down: true}
  b: {zone: p1.base, face_down: true}
  c: {zone: p1.base, face_down: true}
  p1.deck: 5
---
game: hero-rush
name: SD03-007 sets only as many as the Base has room for
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-007 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, dummy x5]
  p1.base: [{card: dummy x4, face_down: true}]
steps: [move hero, yes]
expect: {hero: {zone: p1.void}, p1.base: 6, c: {zone: p1.deck, from_top: 1}}
---
game: hero-rush
name: SD03-008 retreats a face-down card to boost a fighter, twice a turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-008 as hero]
  p1.flank1: [lv3 as a]
  p1.base: [{card: lv1 as x, face_down: true}, {card: lv1 as y, face_down: true}, {card: lv1 as z, face_down: true}, lv1 as up]
steps:
  - activate hero
  - expect: {offered: [choose y], not_offered: [choose up]}
  - choose x
  - expect: {offered: [choose hero], not_offered: [choose up]}
  - choose a
  - activate hero
  - choose y
  - choose a
  - expect: {x: {zone: p1.retreat}, y: {zone: p1.retreat}, a: {power: 4000}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {a: {power: 3000}}
---
game: hero-rush
name: SD03-009 swaps with an ally that wins, once a turn
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-6000-r3: {stats: {level: 3, power: 6000, range: 3, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [SD03-009 as hero]
  p1.vanguard: [lv3-6000 as a]
  p1.flank1: [lv3-6000-r3 as b]
  p2.vanguard: [lv1 as foe]
  p2.flank1: [lv1 as side]
  p2.hand: [reserve]
steps: [done, attack a foe, pass, yes, attack b side, pass]
expect:
  hero: {zone: p1.vanguard}
  a: {zone: p1.base}
  b: {zone: p1.flank1}
  side: {zone: p2.retreat}
---
game: hero-rush
name: SD03-010 enters the battle zone from hand when an enemy Lv 6 enters
active: p2
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD03-010 as hero]
  p2.hand: [lv5 as five, lv6 as six]
steps:
  - free: {verb: move, card: five, zone: p2.flank1}
  - free: {verb: move, card: six, zone: p2.base}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard}}
---
game: hero-rush
name: SD03-011 weakens the Flanks from the Vanguard, and the Vanguard from a Flank
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD03-011 as hero]
  p2.vanguard: [lv3 as front]
  p2.flank1: [lv3 as a]
  p2.flank2: [lv3 as b]
  p2.rearguard: [lv3 as back]
steps:
  - expect: {a: {power: 2000}, b: {power: 2000}, front: {power: 3000}, back: {power: 3000}}
  - free: {verb: move, card: hero, zone: p1.flank1}
  - expect: {front: {power: 2500}, a: {power: 3000}, b: {power: 3000}}
  - free: {verb: move, card: hero, zone: p1.rearguard}
expect: {front: {power: 3000}, a: {power: 3000}}
