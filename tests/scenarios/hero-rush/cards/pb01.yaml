# PB01: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: PB01-001 gives the other Guardians range when it wins
phase: battle
cards:
  lv3-guardian: {traits: [银河护卫队], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [PB01-001 as hero]
  p1.flank1: [lv3-guardian as a]
  p1.flank2: [lv3-guardian as b]
  p1.rearguard: [lv3 as other]
  p1.base: [lv3-guardian as home]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - expect: {a: {range: 2}, b: {range: 2}, hero: {range: 1}, other: {range: 1}, home: {range: 1}}
  - attacker b
  - hold b
  - hold a
  - pass
expect: {a: {range: 1}, b: {range: 1}}
---
game: hero-rush
name: PB01-002 retreats a target that has been attacked before
phase: battle
cards:
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  lv6-7000: {stats: {level: 6, power: 7000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [lv1-1000 as a]
  p1.flank1: [PB01-002 as hero]
  p2.vanguard: [lv6-7000 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass, attack hero foe]
expect: {foe: {zone: p2.retreat}, hero: {zone: p1.flank1}, offered: [target p2.vanguard]}
---
game: hero-rush
name: PB01-002 does nothing as the first attacker
phase: battle
cards:
  lv6-7000: {stats: {level: 6, power: 7000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [PB01-002 as hero]
  p2.vanguard: [lv6-7000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {foe: {zone: p2.vanguard}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: PB01-003 is trimmed from the Base to put an enemy placed by an effect under the deck
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [PB01-003 as hero]
  p2.hand: [lv1 as called, lv3 as foe]
steps:
  - summon called
  - place p2.flank1
  - free: {verb: move, card: foe, zone: p2.vanguard}
  - yes
expect: {hero: {zone: p1.void}, foe: {zone: p2.deck, from_bottom: 1}, called: {zone: p2.flank1}}
---
game: hero-rush
name: PB01-003 does nothing from the battle zone
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p2.hand: [lv1 as called, lv3 as foe]
  p1.vanguard: [PB01-003 as hero]
steps:
  - free: {verb: move, card: foe, zone: p2.vanguard}
expect: {foe: {zone: p2.vanguard}}
---
game: hero-rush
name: PB01-003 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [PB01-003 as hero, lv1-drop as gate]
  p1.hand: [PB01-003 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: PB01-004 grows with each other Guardian that fights
cards:
  lv1-guardian: {traits: [银河护卫队], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [PB01-004 as hero]
  p1.flank1: [lv1-guardian]
  p1.flank2: [lv1-guardian]
  p1.rearguard: [lv1]
  p1.base: [lv1-guardian]
  p2.vanguard: [lv1-guardian]
expect: {hero: {range: 3, power: 2500}}
---
game: hero-rush
name: PB01-005 enters beside two fighting Guardians
cards:
  lv1-guardian: {traits: [银河护卫队], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [PB01-005 as hero]
  p1.vanguard: [lv1-guardian]
  p1.flank1: [lv1-guardian]
steps:
  - activate hero
  - expect: {offered: [place p1.rearguard]}
  - place p1.base
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: PB01-005 does not count one in the Base
cards:
  lv1-guardian: {traits: [银河护卫队], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [PB01-005 as hero]
  p1.vanguard: [lv1-guardian]
  p1.base: [lv1-guardian]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: PB01-005 does not count other fighters
cards:
  lv1-guardian: {traits: [银河护卫队], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [PB01-005 as hero]
  p1.vanguard: [lv1-guardian]
  p1.flank1: [lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: PB01-006 loses power for each card in hand
position:
  p1.vanguard: [PB01-006 as hero]
  p1.hand: [dummy x3]
  p2.hand: [dummy]
steps:
  - expect: {hero: {power: 4500}}
  - free: {verb: draw, count: 1}
  - expect: {hero: {power: 3500}}
  - move hero
expect: {hero: {power: 7500}}
---
game: hero-rush
name: PB01-007 weakens a stronger target
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [PB01-007 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe]
expect: {foe: {power: 1000}, hero: {power: 1500}}
---
game: hero-rush
name: PB01-007 does not weaken an equal one
phase: battle
cards:
  lv3-1500: {stats: {level: 3, power: 1500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [PB01-007 as hero]
  p2.vanguard: [lv3-1500 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe]
expect: {foe: {power: 1500}}
---
game: hero-rush
name: PB01-007 leaves a weaker target standing
phase: battle
cards:
  lv3-1000: {stats: {level: 3, power: 1000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [PB01-007 as hero]
  p2.vanguard: [lv3-1000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe]
expect: {foe: {zone: p2.vanguard, power: 1000}}
---
game: hero-rush
name: PB01-007 weakens for the turn only
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [PB01-007 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - expect: {foe: {power: 4000}}
  - pass
  - pass
expect: {foe: {power: 6000}}
---
game: hero-rush
name: PB01-008 has Response while its fighters are all yellow
active: p2
phase: battle
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [PB01-008 as hero]
  p1.rearguard: [yellow-lv1]
  p1.base: [red-lv1, lv6 as fee]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: PB01-008 lacks it beside another colour
active: p2
phase: battle
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [PB01-008 as hero]
  p1.rearguard: [yellow-lv1]
  p1.base: [lv6]
  p2.vanguard: [lv3 as foe]
  p1.flank2: [red-lv1]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard]
expect: {hero: {lacks: [response]}, to_act: p2}
---
game: hero-rush
name: PB01-008 lacks it with no fighter
active: p2
phase: battle
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [PB01-008 as hero]
  p1.base: [lv6]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard]
expect: {hero: {lacks: [response]}, to_act: p2}
---
game: hero-rush
name: PB01-009 enters by retreating six Base cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [PB01-009 as hero]
  p1.base: [{card: dummy x5, face_down: true}, lv1]
steps:
  - activate hero
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.base}, p1.retreat: 6}
---
game: hero-rush
name: PB01-009 needs all six
position:
  p1.hand: [PB01-009 as hero]
  p1.base: [{card: dummy x5, face_down: true}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: PB01-010 enters the enemy battle zone, and retreats a weak character there
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-4500: {stats: {level: 6, power: 4500, range: 1, color: purple}}
  lv1-5000: {stats: {level: 1, power: 5000, range: 1, color: purple}}
position:
  p1.hand: [PB01-010 as hero]
  p1.base: [{card: dummy x2, face_down: true}]
  p2.base: [{card: dummy, face_down: true}, lv1, lv1]
  p2.vanguard: [lv6-4500 as a]
  p2.flank1: [lv1-5000 as big]
  p1.vanguard: [lv1 as own]
steps:
  - activate hero
  - expect: {offered: [place p2.flank2], not_offered: [place p2.base, place p1.rearguard]}
  - place p2.rearguard
  - expect: {to_act: p2}
  - expect: {offered: [choose hero], not_offered: [choose big, choose own]}
  - choose a
expect: {hero: {zone: p2.rearguard}, a: {zone: p2.retreat}}
---
game: hero-rush
name: PB01-010 needs more face-down cards than the enemy
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-4500: {stats: {level: 6, power: 4500, range: 1, color: purple}}
  lv1-5000: {stats: {level: 1, power: 5000, range: 1, color: purple}}
position:
  p1.hand: [PB01-010 as hero]
  p1.base: [{card: dummy, face_down: true}, lv1]
  p2.base: [{card: dummy, face_down: true}, lv1, lv1]
  p2.vanguard: [lv6-4500 as a]
  p2.flank1: [lv1-5000 as big]
  p1.vanguard: [lv1 as own]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: PB01-011 returns from the Void by trimming a big card from Retreat
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.void: [PB01-011 as hero]
  p1.retreat: [lv4 as a, lv6 as b, lv3 as low]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose low]}
  - choose a
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {a: {zone: p1.void}, hero: {zone: p1.base}}
