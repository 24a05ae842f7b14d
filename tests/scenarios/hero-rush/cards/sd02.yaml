# SD02: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SD02-001 gains power for each face-down card
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.vanguard: [SD02-001 as hero]
  p1.flank1: [lv1-machine as a]
  p1.base: [{card: dummy x2, face_down: true}, lv1]
  p2.base: [{card: dummy, face_down: true}]
  p1.retreat: [yellow-lv1 x8, red-lv1]
steps:
  - expect: {hero: {power: 2500}, a: {power: 3000}}
  - move hero
expect: {hero: {power: 500}}
---
game: hero-rush
name: SD02-001 shares that with Lv 1 Machines once Retreat has nine yellow cards
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.vanguard: [SD02-001 as hero]
  p1.flank1: [lv1-machine as a]
  p1.flank2: [lv2-machine as two]
  p1.rearguard: [lv1-human as man]
  p1.base: [{card: dummy x2, face_down: true}, lv1-machine as home]
  p1.retreat: [yellow-lv1 x9, red-lv1]
expect: {a: {power: 5000}, two: {power: 3000}, man: {power: 3000}, home: {power: 3000}}
---
game: hero-rush
name: SD02-001 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD02-001 as hero, lv1-drop as gate]
  p1.hand: [SD02-001 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD02-002 gains range for each face-down card, and sets a Machine that loses
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-002 as hero]
  p1.vanguard: [lv3-machine as a]
  p1.base: [{card: dummy, face_down: true}, lv1]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - expect: {hero: {range: 2}}
  - end
  - done
  - attack a foe
  - pass
expect: {a: {zone: p1.base, face_down: true}, hero: {range: 3}}
---
game: hero-rush
name: SD02-002 leaves a loser that is no Machine
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-002 as hero]
  p1.vanguard: [lv3-human as a]
  p1.base: [{card: dummy, face_down: true}, lv1]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {a: {zone: p1.retreat}}
---
game: hero-rush
name: SD02-002 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD02-002 as hero, lv1-drop as gate]
  p1.hand: [SD02-002 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD02-002 leaves a Machine that an effect retreats
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SD02-002 as hero]
  p1.vanguard: [lv3-machine as a]
steps:
  - free: {verb: move, card: a, zone: p1.retreat}
expect: {a: {zone: p1.retreat}}
---
game: hero-rush
name: SD02-003 survives a tie in the Vanguard
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD02-003 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.vanguard}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SD02-003 still retreats from a loss
phase: battle
cards:
  lv3-6500: {stats: {level: 3, power: 6500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD02-003 as hero]
  p2.vanguard: [lv3-6500 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.vanguard}}
---
game: hero-rush
name: SD02-003 does not survive a tie in a Flank
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p2.vanguard: [lv3-6000 as foe]
  p1.flank1: [SD02-003 as hero]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SD02-003 weakens the enemy Vanguard from the Rearguard
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SD02-003 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - expect: {foe: {power: 2500}, side: {power: 3000}}
  - free: {verb: move, card: hero, zone: p1.flank1}
expect: {foe: {power: 3000}}
---
game: hero-rush
name: SD02-004 can be summoned in a response window
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SD02-004 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: SD02-005 discards three from the deck, draws and covers itself
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD02-005 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, lv1 as next, dummy x5]
steps: [activate hero]
expect:
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  c: {zone: p1.retreat}
  next: {zone: p1.hand}
  hero: {zone: p1.base, face_down: true}
---
game: hero-rush
name: SD02-005 works only in the Base
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, lv1 as next, dummy x5]
  p1.vanguard: [SD02-005 as hero]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SD02-006 attaches two Lv 1 Machines from Retreat
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD02-006 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv1-machine as c, lv2-machine as two, lv1-human as man]
  p1.base: [lv4 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b, choose c], not_offered: [choose two, choose man]}
  - choose a
  - choose b
expect: {a: {host: hero}, b: {host: hero}, c: {zone: p1.retreat}}
---
game: hero-rush
name: SD02-006 does nothing when an effect places it
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD02-006 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv1-machine as c, lv2-machine as two, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  c: {zone: p1.retreat}
  two: {zone: p1.retreat}
  man: {zone: p1.retreat}
---
game: hero-rush
name: SD02-006 detaches a Lv 1 to the Base, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SD02-006 as hero, attached: [lv1 as a, lv1 as b, lv2 as two]}]
  p1.flank1: [{card: lv3, attached: [lv1 as other]}]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose two, choose other]}
  - choose a
expect:
  a: {zone: p1.base, face_down: false, host: null}
  b: {host: hero}
  not_offered: [activate hero]
---
game: hero-rush
name: SD02-007 enters when Retreat is nine yellow cards
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [SD02-007 as hero]
  p1.retreat: [yellow-lv1 x9]
steps:
  - activate hero
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: SD02-007 needs nine
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [SD02-007 as hero]
  p1.retreat: [yellow-lv1 x8]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SD02-007 needs them all to be yellow
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [SD02-007 as hero]
  p1.retreat: [yellow-lv1 x9, red-lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SD02-008 gives a fighter range and covers itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD02-008 as hero, lv3 as home]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3 as b]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose home]}
  - choose a
  - expect: {a: {range: 2}, hero: {zone: p1.base, face_down: true}}
  - end
  - done
  - hold a
expect: {a: {range: 1}}
---
game: hero-rush
name: SD02-009 weakens an enemy fighter and covers itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD02-009 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv3 as b]
  p2.base: [lv3 as home]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose home]}
  - choose a
  - expect: {a: {power: 2000}, hero: {zone: p1.base, face_down: true}}
  - end
expect: {a: {power: 3000}}
---
game: hero-rush
name: SD02-010 brings a Lv 1 Machine back to the Base
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD02-010 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv2-machine as two, lv1-human as man]
steps:
  - summon hero
  - place p1.vanguard
  - expect: {offered: [choose b], not_offered: [choose two, choose man]}
  - choose a
expect: {a: {zone: p1.base, face_down: false}}
---
game: hero-rush
name: SD02-010 does nothing when an effect places it
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD02-010 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv2-machine as two, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  two: {zone: p1.retreat}
  man: {zone: p1.retreat}
---
game: hero-rush
name: SD02-010 does nothing from the Base
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD02-010 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv2-machine as two, lv1-human as man]
steps: [summon hero, place p1.base]
expect: {p1.retreat: 4}
---
game: hero-rush
name: SD02-011 flips a face-down card of the loser’s Lv, once a turn
phase: battle
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv2-r2: {stats: {level: 2, power: 3000, range: 2, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-011 as hero]
  p1.vanguard: [lv2 as a]
  p1.flank1: [lv2-r2 as b]
  p1.base: [{card: lv2 as x, face_down: true}, {card: lv2 as y, face_down: true}, {card: lv3 as odd, face_down: true}]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - pass
  - expect: {offered: [choose y, choose odd]}
  - choose x
  - attack b foe
  - pass
expect: {x: {zone: p1.base, face_down: false}, y: {face_down: true}}
---
game: hero-rush
name: SD02-011 leaves one of another Lv face down
phase: battle
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv2-r2: {stats: {level: 2, power: 3000, range: 2, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-011 as hero]
  p1.vanguard: [lv2 as a]
  p1.flank1: [lv2-r2 as b]
  p1.base: [{card: lv2 as x, face_down: true}, {card: lv2 as y, face_down: true}, {card: lv3 as odd, face_down: true}]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass, choose odd]
expect: {odd: {face_down: true}}
---
game: hero-rush
name: SD02-011 ignores a loser with a printed Lv 4
phase: battle
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv2-r2: {stats: {level: 2, power: 3000, range: 2, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-011 as hero]
  p1.vanguard: [{card: lv4 as a, level_change: -2}]
  p1.flank1: [lv2-r2 as b]
  p1.base: [{card: lv2 as x, face_down: true}, {card: lv2 as y, face_down: true}, {card: lv3 as odd, face_down: true}]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {x: {face_down: true}, y: {face_down: true}}
