# BP01, red: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: BP01-001 trims an enemy whose Lv is at most the number of cards paid
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-001 as hero]
  p1.base: [lv3 as a, lv3 as b]
  p2.vanguard: [lv2 as two]
  p2.flank1: [lv3 as three]
  p2.base: [lv1 as one]
steps:
  - summon hero
  - place p1.vanguard
  - expect: {offered: [choose two], not_offered: [choose three]}
  - choose one
expect: {one: {zone: p2.void}, two: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-001 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-001 as hero]
  p1.base: [lv3 as a, lv3 as b]
  p2.vanguard: [lv2 as two]
  p2.flank1: [lv3 as three]
  p2.base: [lv1 as one]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.base}
  b: {zone: p1.base}
  two: {zone: p2.vanguard}
  three: {zone: p2.flank1}
  one: {zone: p2.base}
---
game: hero-rush
name: BP01-002 is discarded in a battle to weaken a fighter for the turn
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-002 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as other]
  p2.base: [lv3 as home]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - activate hero
  - expect: {offered: [choose other], not_offered: [choose home]}
  - choose foe
  - expect: {hero: {zone: p1.retreat}, foe: {power: 1000}, other: {power: 3000}}
  - pass
  - pass
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-003 spends its power on an enemy after a turn without attacking
phase: end
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [BP01-003 as hero]
  p2.vanguard: [lv3-3500 as foe]
  p2.flank1: [lv3-4000 as big]
  p2.base: [lv1 as home]
steps:
  - expect: {offered: [choose big], not_offered: [choose home]}
  - choose foe
expect: {foe: {zone: p2.retreat}, big: {power: 4000}, active: p2}
---
game: hero-rush
name: BP01-003 leaves standing an enemy with more power
phase: end
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [BP01-003 as hero]
  p2.vanguard: [lv3-3500 as foe]
  p2.flank1: [lv3-4000 as big]
  p2.base: [lv1 as home]
steps: [choose big]
expect: {big: {zone: p2.flank1, power: 4000}, active: p2}
---
game: hero-rush
name: BP01-003 does nothing after attacking
phase: end
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [{card: BP01-003 as hero, attacked: true}]
  p2.vanguard: [lv3-3500 as foe]
  p2.flank1: [lv3-4000 as big]
  p2.base: [lv1 as home]
expect: {foe: {zone: p2.vanguard}, active: p2}
---
game: hero-rush
name: BP01-003 does nothing from the Vanguard
phase: end
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p2.vanguard: [lv3-3500 as foe]
  p2.flank1: [lv3-4000 as big]
  p2.base: [lv1 as home]
  p1.vanguard: [BP01-003 as hero]
expect: {foe: {zone: p2.vanguard}, active: p2}
---
game: hero-rush
name: BP01-003 does nothing on the enemy turn
phase: end
active: p2
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [BP01-003 as hero]
  p2.vanguard: [lv3-3500 as foe]
  p2.flank1: [lv3-4000 as big]
  p2.base: [lv1 as home]
expect: {foe: {zone: p2.vanguard}, active: p1}
---
game: hero-rush
name: BP01-004 grows with the enemy fighters while its field is all red
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-004 as hero]
  p1.vanguard: [red-lv1]
  p1.hand: [yellow-lv1 as odd]
  p2.vanguard: [lv3]
  p2.flank1: [lv3]
  p2.base: [lv3]
steps:
  - expect: {hero: {level: 4, power: 2500}}
  - summon odd
  - place p1.flank1
expect: {hero: {level: 2, power: 500}}
---
game: hero-rush
name: BP01-005 is discarded when a red character attacks, to boost a red fighter
phase: battle
cards:
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-005 as hero]
  p1.vanguard: [red-lv3 as a]
  p1.flank1: [red-lv3 as b]
  p1.rearguard: [yellow-lv3 as c]
  p1.base: [red-lv3 as home]
  p2.hand: [reserve]
steps:
  - done
  - attack a p2.vanguard
  - yes
  - expect: {offered: [choose a], not_offered: [choose c, choose home]}
  - choose b
  - expect: {hero: {zone: p1.retreat}, b: {power: 6000}, a: {power: 3000}}
  - pass
  - pass
expect: {b: {power: 3000}}
---
game: hero-rush
name: BP01-005 ignores an attacker of another colour
phase: battle
cards:
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-005 as hero]
  p1.vanguard: [yellow-lv3 as a]
  p1.flank1: [red-lv3 as b]
  p1.rearguard: [yellow-lv3 as c]
  p1.base: [red-lv3 as home]
  p2.hand: [reserve]
steps: [done, attack a p2.vanguard]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-006 has range with an odd hand and power with an even one
position:
  p1.base: [BP01-006 as hero]
steps:
  - expect: {hero: {range: 2, power: 6000}}
  - free: {verb: draw, count: 1}
  - expect: {hero: {range: 4, power: 500}}
  - free: {verb: draw, count: 1}
expect: {hero: {range: 2, power: 6000}}
---
game: hero-rush
name: BP01-007 returns when trimmed from Retreat, for two cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [BP01-007 as hero]
  p1.hand: [lv1 as a, lv1 as b]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
  - yes
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
  - expect: {hero: {zone: p1.base}, a: {zone: p1.retreat}, b: {zone: p1.retreat}, foe: {power: 2000}, side: {power: 3000}}
  - end
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-007 stays when trimmed from the field
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [lv1 as a, lv1 as b]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p1.vanguard: [BP01-007 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
expect: {hero: {zone: p1.void}, p1.hand: 2}
---
game: hero-rush
name: BP01-007 stays with only one card in hand
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [BP01-007 as hero]
  p1.hand: [lv1 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
expect: {hero: {zone: p1.void}, p1.hand: 1}
---
game: hero-rush
name: BP01-008 trims every attachment on both fields
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-008 as hero]
  p1.vanguard: [{card: lv3 as a, attached: [lv1 as x]}]
  p2.vanguard: [{card: lv3 as b, attached: [lv1 as y]}]
  p2.base: [{card: lv3 as c, attached: [lv1 as z]}]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - yes
expect:
  x: {zone: p1.void}
  y: {zone: p2.void}
  z: {zone: p2.void}
  a: {zone: p1.vanguard}
  b: {zone: p2.vanguard}
  c: {zone: p2.base}
---
game: hero-rush
name: BP01-009 trims a high red card from Retreat to weaken an enemy, once a turn
cards:
  red-lv5: {stats: {level: 5, power: 3000, range: 1, color: red}}
  red-lv6: {stats: {level: 6, power: 3000, range: 1, color: red}}
  red-lv4: {stats: {level: 4, power: 3000, range: 1, color: red}}
  yellow-lv5: {stats: {level: 5, power: 3000, range: 1, color: yellow}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-009 as hero]
  p1.retreat: [red-lv5 as a, red-lv6 as b, red-lv4 as low, yellow-lv5 as odd]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3 as home]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose low, choose odd]}
  - choose a
  - expect: {a: {zone: p1.void}, foe: {power: 2000}, home: {power: 3000}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-009 needs an empty Base
cards:
  red-lv5: {stats: {level: 5, power: 3000, range: 1, color: red}}
  red-lv6: {stats: {level: 6, power: 3000, range: 1, color: red}}
  red-lv4: {stats: {level: 4, power: 3000, range: 1, color: red}}
  yellow-lv5: {stats: {level: 5, power: 3000, range: 1, color: yellow}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-009 as hero]
  p1.retreat: [red-lv5 as a, red-lv6 as b, red-lv4 as low, yellow-lv5 as odd]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3 as home]
  p1.base: [{card: dummy, face_down: true}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-010 attaches from hand to a Machine of Lv 4 or more
cards:
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv6-machine: {traits: [机械], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-010 as hero]
  p1.vanguard: [lv4-machine as a]
  p1.base: [lv6-machine as b, lv3-machine as low, lv4-human as man]
  p2.vanguard: [lv4-machine as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose low, choose man, choose foe]}
  - choose a
expect: {hero: {host: a}}
---
game: hero-rush
name: BP01-010 takes back a revealed Lv 1 Machine, once a turn
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-010 as hero]
  p1.base: [{card: lv1-machine as a, face_down: true}, {card: lv2-machine as b, face_down: true}, {card: lv1-human as c, face_down: true}]
steps:
  - activate hero
  - expect: {offered: [choose b, choose c]}
  - choose a
expect: {a: {zone: p1.hand}, not_offered: [activate hero]}
---
game: hero-rush
name: BP01-010 leaves a revealed Machine of another Lv
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-010 as hero]
  p1.base: [{card: lv1-machine as a, face_down: true}, {card: lv2-machine as b, face_down: true}, {card: lv1-human as c, face_down: true}]
steps: [activate hero, choose b]
expect: {b: {zone: p1.base, face_down: true}, p1.hand: 0}
---
game: hero-rush
name: BP01-010 leaves a revealed Lv 1 that is no Machine
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-010 as hero]
  p1.base: [{card: lv1-machine as a, face_down: true}, {card: lv2-machine as b, face_down: true}, {card: lv1-human as c, face_down: true}]
steps: [activate hero, choose c]
expect: {c: {zone: p1.base, face_down: true}, p1.hand: 0}
---
game: hero-rush
name: BP01-010 reveals only from the Rearguard
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [{card: lv1-machine as a, face_down: true}, {card: lv2-machine as b, face_down: true}, {card: lv1-human as c, face_down: true}]
  p1.vanguard: [BP01-010 as hero]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-011 draws, and may attack a character a second time
cards:
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-011 as hero]
  p2.vanguard: [lv1-1000 as foe]
  p2.hand: [reserve]
steps:
  - summon hero
  - place p1.vanguard
  - expect: {p1.hand: 1}
  - end
  - done
  - attack hero foe
  - pass
  - expect: {foe: {zone: p2.retreat}, not_offered: [attack hero p2.vanguard]}
expect: {p1.score: 0}
---
game: hero-rush
name: BP01-011 does nothing when an effect places it
cards:
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
position:
  p1.hand: [BP01-011 as hero]
  p2.vanguard: [lv1-1000 as foe]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {zone: p1.vanguard}, p1.hand: 0, foe: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-011 makes its second attack on a character
cards:
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-011 as hero]
  p2.vanguard: [lv1-1000 as foe]
  p2.flank1: [lv1-1000 as side]
  p2.hand: [reserve]
steps:
  - summon hero
  - place p1.vanguard
  - free: {verb: change, card: hero, stat: range, amount: 1, duration: turn}
  - end
  - done
  - attack hero p2.flank2
  - pass
  - expect: {offered: [attack hero foe], not_offered: [attack hero p2.flank2]}
  - attack hero side
  - pass
expect: {side: {zone: p2.retreat}, p1.score: 1, not_offered: [attack hero foe]}
---
game: hero-rush
name: BP01-011 has only one attack on later turns
cards:
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-011 as hero]
  p2.hand: [reserve]
steps:
  - summon hero
  - place p1.vanguard
  - end
  - done
  - hold hero
  - pass
  - end
  - pass
  - end
  - done
  - attack hero p2.vanguard
  - pass
expect: {phase: response, p1.score: 1, hero: {lacks: [second_attack]}}
---
game: hero-rush
name: BP01-012 sets two cards if a red character is in the Base
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-012 as hero]
  p1.base: [red-lv1]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps: [summon hero, place p1.vanguard, yes]
expect: {a: {zone: p1.base, face_down: true}, b: {zone: p1.base, face_down: true}, p1.deck: 5}
---
game: hero-rush
name: BP01-012 does nothing when an effect places it
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-012 as hero]
  p1.base: [red-lv1]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {zone: p1.vanguard}, p1.hand: 0, a: {zone: p1.deck}, b: {zone: p1.deck}}
---
game: hero-rush
name: BP01-012 needs that character to be red and face up
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-012 as hero]
  p1.base: [yellow-lv1, {card: red-lv1, face_down: true}]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps: [summon hero, place p1.vanguard]
expect: {p1.deck: 7}
---
game: hero-rush
name: BP01-012 does nothing from the Base
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-012 as hero]
  p1.base: [red-lv1]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps: [summon hero, place p1.base]
expect: {p1.deck: 7}
---
game: hero-rush
name: BP01-013 sends a strong Human to its Base, face down
cards:
  lv3-human-5000: {traits: [人类], stats: {level: 3, power: 5000, range: 1, color: purple}}
  lv3-human-6000: {traits: [人类], stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-human-4500: {traits: [人类], stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv3-machine-5000: {traits: [机械], stats: {level: 3, power: 5000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-013 as hero]
  p2.vanguard: [lv3-human-5000 as a]
  p2.flank1: [lv3-human-6000 as b]
  p2.flank2: [lv3-human-4500 as weak]
  p2.rearguard: [lv3-machine-5000 as bot]
  p1.base: [lv5 as fee]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose b], not_offered: [choose weak, choose bot]}
  - choose a
expect: {a: {zone: p2.base, face_down: true}, b: {zone: p2.flank1}}
---
game: hero-rush
name: BP01-013 does nothing when an effect places it
cards:
  lv3-human-5000: {traits: [人类], stats: {level: 3, power: 5000, range: 1, color: purple}}
  lv3-human-6000: {traits: [人类], stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-human-4500: {traits: [人类], stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv3-machine-5000: {traits: [机械], stats: {level: 3, power: 5000, range: 1, color: purple}}
position:
  p1.hand: [BP01-013 as hero]
  p2.vanguard: [lv3-human-5000 as a]
  p2.flank1: [lv3-human-6000 as b]
  p2.flank2: [lv3-human-4500 as weak]
  p2.rearguard: [lv3-machine-5000 as bot]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p2.vanguard}
  b: {zone: p2.flank1}
  weak: {zone: p2.flank2}
  bot: {zone: p2.rearguard}
---
game: hero-rush
name: BP01-014 retreats a small fighter if another Ultron is on the field
cards:
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-014 as hero]
  p1.base: [lv1-ultron, lv5 as fee]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p2.base: [lv1 as home]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose home]}
  - choose a
expect: {a: {zone: p2.retreat}, b: {zone: p2.flank1}}
---
game: hero-rush
name: BP01-014 does nothing when an effect places it
cards:
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-014 as hero]
  p1.base: [lv1-ultron]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p2.base: [lv1 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p2.vanguard}
  b: {zone: p2.flank1}
  big: {zone: p2.flank2}
  home: {zone: p2.base}
---
game: hero-rush
name: BP01-014 does not count itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-014 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p2.base: [lv1 as home]
  p1.base: [lv5 as fee]
steps: [summon hero, place p1.vanguard]
expect: {p2.retreat: 0}
---
game: hero-rush
name: BP01-014 does not count a character of another name
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-014 as hero]
  p1.base: [lv1-machine, lv5 as fee]
  p2.vanguard: [lv3 as a]
steps: [summon hero, place p1.vanguard]
expect: {a: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-015 trims a fighter of 4000 power or less
cards:
  lv6-4000: {stats: {level: 6, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-4500: {stats: {level: 1, power: 4500, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-015 as hero]
  p2.vanguard: [lv6-4000 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv1-4500 as big]
  p2.base: [lv1 as home]
  p1.base: [lv6 as fee]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose home]}
  - choose a
expect: {a: {zone: p2.void}, b: {zone: p2.flank1}}
---
game: hero-rush
name: BP01-015 does nothing when an effect places it
cards:
  lv6-4000: {stats: {level: 6, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-4500: {stats: {level: 1, power: 4500, range: 1, color: purple}}
position:
  p1.hand: [BP01-015 as hero]
  p2.vanguard: [lv6-4000 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv1-4500 as big]
  p2.base: [lv1 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p2.vanguard}
  b: {zone: p2.flank1}
  big: {zone: p2.flank2}
  home: {zone: p2.base}
---
game: hero-rush
name: BP01-016 sends a small fighter home when a big ally is summoned, once a turn
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-016 as hero]
  p1.hand: [lv4 as x, lv4 as y, lv3 as low]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p1.base: [lv4 as fee, lv4 as fee2]
steps:
  - summon low
  - place p1.rearguard
  - summon x
  - pay fee
  - place p1.flank1
  - yes
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
  - summon y
  - pay fee2
  - place p1.flank2
expect: {a: {zone: p2.base, face_down: false}, b: {zone: p2.flank1}}
---
game: hero-rush
name: BP01-016 ignores an ally placed by an effect
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-016 as hero]
  p1.hand: [lv4 as x, lv4 as y, lv3 as low]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - free: {verb: move, card: x, zone: p1.flank1}
expect: {p2.base: 0}
---
game: hero-rush
name: BP01-017 trims from the enemy Retreat for power
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-017 as hero]
  p2.retreat: [lv1 as a, lv6 as b]
  p1.retreat: [lv1 as own]
  p1.base: [lv4 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose own]}
  - choose a
  - expect: {a: {zone: p2.void}, hero: {power: 5000}}
  - end
  - done
  - hold hero
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-017 does nothing when an effect places it
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-017 as hero]
  p2.retreat: [lv1 as a, lv6 as b]
  p1.retreat: [lv1 as own]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p2.retreat}
  b: {zone: p2.retreat}
  own: {zone: p1.retreat}
---
game: hero-rush
name: BP01-017 gains nothing from an empty Retreat
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-017 as hero]
  p1.retreat: [lv1 as own]
  p1.base: [lv4 as fee]
steps: [summon hero, place p1.vanguard]
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-018 weakens a small fighter when outnumbered
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-018 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - summon hero
  - place p1.vanguard
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
  - expect: {a: {power: 1000}, b: {power: 3000}}
  - end
  - done
  - hold hero
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-018 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-018 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p2.vanguard, power: 3000}
  b: {zone: p2.flank1, power: 3000}
  big: {zone: p2.flank2}
---
game: hero-rush
name: BP01-018 does nothing with equal numbers
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-018 as hero]
  p2.vanguard: [lv3 as a]
steps: [summon hero, place p1.vanguard]
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-019 discards the top card for power when it attacks, once a turn
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: BP01-019 as hero, double_strike: true}]
  p1.deck: [lv1 as top, dummy x5]
  p2.hand: [reserve]
steps:
  - done
  - attack hero p2.vanguard
  - yes
  - pass
  - attack hero p2.vanguard
  - expect: {top: {zone: p1.retreat}, p1.deck: 5, hero: {power: 3500}}
  - pass
  - pass
expect: {hero: {power: 1500}}
---
game: hero-rush
name: BP01-020 trims a red card from Retreat to draw
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  red-lv6: {stats: {level: 6, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [BP01-020 as hero]
  p1.retreat: [red-lv1 as a, red-lv6 as b, yellow-lv1 as odd]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose b], not_offered: [choose odd]}
  - choose a
expect: {a: {zone: p1.void}, p1.hand: 1}
---
game: hero-rush
name: BP01-020 does nothing when an effect places it
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  red-lv6: {stats: {level: 6, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [BP01-020 as hero]
  p1.retreat: [red-lv1 as a, red-lv6 as b, yellow-lv1 as odd]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  odd: {zone: p1.retreat}
---
game: hero-rush
name: BP01-020 draws nothing without one
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [BP01-020 as hero]
  p1.retreat: [yellow-lv1 as odd]
steps: [summon hero, place p1.base]
expect: {p1.hand: 0, odd: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-021 takes a Human from the top three and discards the rest
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-021 as hero]
  p1.deck: [lv1-human as a, lv1-machine as bot, lv1-human as b, lv1-human as deep, dummy x5]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose a], not_offered: [choose bot, choose deep]}
  - choose b
expect:
  b: {zone: p1.hand}
  a: {zone: p1.retreat}
  bot: {zone: p1.retreat}
  deep: {zone: p1.deck, from_top: 1}
---
game: hero-rush
name: BP01-021 does nothing when an effect places it
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-021 as hero]
  p1.deck: [lv1-human as a, lv1-machine as bot, lv1-human as b, lv1-human as deep, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p1.deck}
  bot: {zone: p1.deck}
  b: {zone: p1.deck}
  deep: {zone: p1.deck}
---
game: hero-rush
name: BP01-021 discards all three if none is Human
position:
  p1.hand: [BP01-021 as hero]
  p1.deck: [dummy x8]
steps: [summon hero, place p1.base]
expect: {p1.hand: 0, p1.retreat: 3}
---
game: hero-rush
name: BP01-022 retreats a small enemy with a continuous ability, beside another Avenger
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv4-aura: {stats: {level: 4, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-idle: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【虚空】：我方抽4张卡。}
  lv1-aura: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
position:
  p1.hand: [BP01-022 as hero]
  p1.base: [lv1-avenger]
  p2.vanguard: [lv3-aura as a]
  p2.flank1: [lv4-aura as big]
  p2.flank2: [lv1 as plain]
  p2.rearguard: [lv1-idle as other]
  p2.base: [lv1-aura as b]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose a], not_offered: [choose big, choose plain, choose other]}
  - choose b
expect: {b: {zone: p2.retreat}, a: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-022 does nothing when an effect places it
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv4-aura: {stats: {level: 4, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-idle: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【虚空】：我方抽4张卡。}
  lv1-aura: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
position:
  p1.hand: [BP01-022 as hero]
  p1.base: [lv1-avenger]
  p2.vanguard: [lv3-aura as a]
  p2.flank1: [lv4-aura as big]
  p2.flank2: [lv1 as plain]
  p2.rearguard: [lv1-idle as other]
  p2.base: [lv1-aura as b]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p2.vanguard}
  big: {zone: p2.flank1}
  plain: {zone: p2.flank2}
  other: {zone: p2.rearguard}
  b: {zone: p2.base}
---
game: hero-rush
name: BP01-022 does not count itself
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv4-aura: {stats: {level: 4, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-idle: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【虚空】：我方抽4张卡。}
  lv1-aura: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
position:
  p1.hand: [BP01-022 as hero]
  p1.base: [lv1-human]
  p2.vanguard: [lv3-aura as a]
  p2.flank1: [lv4-aura as big]
  p2.flank2: [lv1 as plain]
  p2.rearguard: [lv1-idle as other]
  p2.base: [lv1-aura as b]
steps: [summon hero, place p1.vanguard]
expect: {p2.retreat: 0}
---
game: hero-rush
name: BP01-023 attaches to an ally, clears its other attachments and adds power
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-023 as hero]
  p1.vanguard: [{card: lv3 as a, attached: [lv1 as x, lv1 as y]}]
  p1.flank1: [lv3 as b]
  p2.vanguard: [lv3 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose foe, choose hero]}
  - choose a
expect:
  hero: {host: a}
  x: {zone: p1.retreat}
  y: {zone: p1.retreat}
  a: {power: 4000}
  b: {power: 3000}
  not_offered: [activate hero]
---
game: hero-rush
name: BP01-024 sets the range of fighting Iron Men to 2
cards:
  lv3-iron: {name: 「练习」钢铁侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r4-iron: {name: 「练习」钢铁侠, stats: {level: 3, power: 3000, range: 4, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-024 as hero]
  p1.vanguard: [lv3-iron as a]
  p1.flank1: [lv3-r4-iron as b]
  p1.flank2: [lv3 as other]
  p1.base: [lv3-iron as home]
  p2.vanguard: [lv3-iron as foe]
steps:
  - expect: {a: {range: 2}, b: {range: 2}, other: {range: 1}, home: {range: 1}, foe: {range: 1}}
  - move hero
expect: {a: {range: 1}, b: {range: 4}}
---
game: hero-rush
name: BP01-025 has Double Strike while it fights alone
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-025 as hero]
  p1.base: [lv1 as a]
steps:
  - expect: {hero: {has: [double_strike]}}
  - move a
  - place p1.flank1
expect: {hero: {lacks: [double_strike]}}
---
game: hero-rush
name: BP01-026 sets a card and goes under the deck after paying for a summon
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-026 as hero]
  p1.hand: [lv4 as big]
  p1.base: [lv1 as one]
  p1.deck: [lv1 as top, dummy x5]
steps: [summon big, place p1.flank1, yes]
expect: {top: {zone: p1.base, face_down: true}, hero: {zone: p1.deck, from_bottom: 1}}
---
game: hero-rush
name: BP01-026 does nothing when an effect retreats it
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-026 as hero]
  p1.hand: [lv4 as big]
  p1.base: [lv1 as one]
  p1.deck: [lv1 as top, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}, top: {zone: p1.deck, from_top: 1}}
---
game: hero-rush
name: BP01-027 weakens the enemy Vanguard while the Flanks share a printed Lv
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [BP01-027 as hero]
  p1.flank2: [{card: lv3 as a, level_change: 1}]
  p1.hand: [lv2 as b]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - expect: {foe: {power: 2000}, side: {power: 3000}}
  - move a
  - summon b
  - place p1.flank2
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-028 enters the enemy Base, where its owner picks a small character to retreat
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-028 as hero]
  p2.base: [lv3 as a, lv1 as b, lv4 as big]
  p1.base: [lv1 as own]
  p2.vanguard: [lv1 as front]
steps:
  - activate hero
  - expect: {to_act: p1}
  - expect: {offered: [choose b, choose hero], not_offered: [choose big, choose own, choose front]}
  - choose a
expect: {hero: {zone: p2.base}, a: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-028 needs a character in the enemy Base
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-028 as hero]
  p2.base: [{card: dummy, face_down: true}]
  p1.base: [lv1 as own]
  p2.vanguard: [lv1 as front]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-029 sets both Flanks to range 2 while they share a printed Lv
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r4: {stats: {level: 3, power: 3000, range: 4, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-029 as hero]
  p1.flank1: [{card: lv3 as a, level_change: 1}]
  p1.flank2: [lv3-r4 as b]
  p1.vanguard: [lv3 as front]
  p1.hand: [lv2 as c]
steps:
  - expect: {a: {range: 2}, b: {range: 2}, front: {range: 1}}
  - move b
  - summon c
  - place p1.flank2
expect: {a: {range: 1}, c: {range: 1}}
---
game: hero-rush
name: BP01-030 attaches to a red Lv 1 and makes it Lv 6
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  red-lv2: {stats: {level: 2, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [BP01-030 as hero]
  p1.vanguard: [red-lv1 as a]
  p1.base: [red-lv1 as b, red-lv2 as two, yellow-lv1 as odd]
  p2.vanguard: [red-lv1 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose two, choose odd, choose foe]}
  - choose a
expect: {hero: {host: a}, a: {level: 6}, b: {level: 1}}
