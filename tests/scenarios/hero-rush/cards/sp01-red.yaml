# SP01, red: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SP01-001 attaches from Retreat to a Human, and weakens the weakest enemy fighter
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5-human: {traits: [人类], stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-human: {traits: [人类], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-2500: {stats: {level: 6, power: 2500, range: 1, color: purple}}
  lv1-500: {stats: {level: 1, power: 500, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-001 as hero]
  p1.hand: [lv1 as x]
  p1.vanguard: [{card: lv5-human as a, level_change: 1}]
  p1.base: [lv1-human as b, lv6-human as six, lv1-machine as bot]
  p2.vanguard: [lv6-2500 as weak]
  p2.flank1: [lv1 as strong]
  p2.base: [lv1-500 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose six, choose bot]}
  - choose a
  - expect: {x: {zone: p1.retreat}, hero: {host: a}, weak: {power: 500}, strong: {power: 3000}}
  - end
  - done
  - hold a
expect: {weak: {power: 2500}}
---
game: hero-rush
name: SP01-001 weakens nobody from a host in the Base
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5-human: {traits: [人类], stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-human: {traits: [人类], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-2500: {stats: {level: 6, power: 2500, range: 1, color: purple}}
  lv1-500: {stats: {level: 1, power: 500, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-001 as hero]
  p1.hand: [lv1 as x]
  p1.vanguard: [{card: lv5-human as a, level_change: 1}]
  p1.base: [lv1-human as b, lv6-human as six, lv1-machine as bot]
  p2.vanguard: [lv6-2500 as weak]
  p2.flank1: [lv1 as strong]
  p2.base: [lv1-500 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - yes
  - choose b
expect: {hero: {host: b}, weak: {power: 2500}}
---
game: hero-rush
name: SP01-001 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-001 as hero, lv1-drop as gate]
  p1.hand: [SP01-001 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-002 fields a revealed red card of its Lv when it gets an attachment, once a turn
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  red-lv2: {stats: {level: 2, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-002 as hero]
  p1.hand: [red-lv1 as a, red-lv1 as b, red-lv2 as two, yellow-lv1 as odd]
  p1.retreat: [lv1 as x, lv1 as y]
steps:
  - free: {verb: attach, card: x, host: hero}
  - expect: {offered: [choose b, choose two], not_offered: [choose odd]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
  - free: {verb: attach, card: y, host: hero}
expect: {a: {zone: p1.flank1}, b: {zone: p1.hand}}
---
game: hero-rush
name: SP01-002 leaves one of another Lv in hand
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  red-lv2: {stats: {level: 2, power: 3000, range: 1, color: red}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-002 as hero]
  p1.hand: [red-lv1 as a, red-lv1 as b, red-lv2 as two, yellow-lv1 as odd]
  p1.retreat: [lv1 as x, lv1 as y]
steps:
  - free: {verb: attach, card: x, host: hero}
  - choose two
expect: {two: {zone: p1.hand}}
---
game: hero-rush
name: SP01-002 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-002 as hero, lv1-drop as gate]
  p1.hand: [SP01-002 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-003 returns for a Lv 6, takes an enemy Lv 6 and cannot pay for a summon
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-003 as hero]
  p1.vanguard: [lv6 as six]
  p1.hand: [lv1 as x, lv4 as big]
  p1.base: [lv3 as three]
  p2.vanguard: [lv6 as a]
  p2.flank1: [lv6 as b]
  p2.flank2: [lv5 as five]
steps:
  - activate hero
  - expect: {offered: [place p1.base]}
  - place p1.vanguard
  - expect: {offered: [choose b], not_offered: [choose five]}
  - choose a
  - expect: {offered: [choose big]}
  - choose x
expect:
  six: {zone: p1.retreat}
  hero: {zone: p1.vanguard}
  a: {zone: p2.retreat}
  x: {zone: p1.deck, from_bottom: 1}
  not_offered: [summon big]
---
game: hero-rush
name: SP01-003 needs fewer fighters than the enemy
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-003 as hero]
  p1.vanguard: [lv6 as six]
  p1.hand: [lv1 as x, lv4 as big]
  p1.base: [lv3 as three]
  p2.vanguard: [lv6 as a]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-003 does nothing when placed from the Void
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [lv6 as six]
  p1.hand: [lv1 as x, lv4 as big]
  p1.base: [lv3 as three]
  p2.vanguard: [lv6 as a]
  p2.flank1: [lv6 as b]
  p2.flank2: [lv5 as five]
  p1.void: [SP01-003 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.flank1}
expect: {p2.retreat: 0, offered: [summon big]}
---
game: hero-rush
name: SP01-003 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-003 as hero, lv1-drop as gate]
  p1.hand: [SP01-003 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-003 gives up only a Lv 6
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-003 as hero]
  p1.vanguard: [lv5]
  p2.vanguard: [lv1]
  p2.flank1: [lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-003 can pay for a summon on a later turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-003 as hero]
  p1.hand: [lv1 as x, lv4 as big]
  p1.base: [lv3]
  p2.vanguard: [lv6]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
  - expect: {offered: [choose big]}
  - choose x
  - expect: {not_offered: [summon big]}
  - end
  - done
  - hold hero
  - end
expect: {offered: [summon big]}
---
game: hero-rush
name: SP01-004 enters when a small enemy Human does, and trims it beside Daredevil
active: p2
cards:
  lv1-devil: {name: 「练习」夜魔侠, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-004 as hero]
  p1.base: [lv1-devil]
  p2.hand: [lv3-human as foe, lv4-human as big, lv3-machine as bot]
steps:
  - free: {verb: move, card: big, zone: p2.flank1}
  - free: {verb: move, card: bot, zone: p2.flank2}
  - free: {verb: move, card: foe, zone: p2.base}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard}, foe: {zone: p2.void}}
---
game: hero-rush
name: SP01-004 trims nothing without him
active: p2
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-004 as hero]
  p2.hand: [lv3-human as foe, lv4-human as big, lv3-machine as bot]
steps:
  - free: {verb: move, card: foe, zone: p2.base}
  - yes
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard}, foe: {zone: p2.base}}
---
game: hero-rush
name: SP01-004 gives an ally range when an effect retreats it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-004 as hero]
  p1.flank1: [lv3 as a]
  p1.base: [lv3 as b]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose a]}
  - choose b
  - expect: {b: {range: 2}}
  - end
  - done
expect: {b: {range: 1}}
---
game: hero-rush
name: SP01-004 does nothing when it loses a battle
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-004 as hero]
  p1.flank1: [lv3 as a]
  p1.base: [lv3 as b]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {a: {range: 1}, b: {range: 1}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-005 retreats all its Armor to enter, and gains power for Armor in Retreat
cards:
  lv1-armor: {name: 「练习」装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-buster: {name: 「练习」反浩克装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-005 as hero]
  p1.vanguard: [lv1-armor as a]
  p1.flank1: [{card: lv3 as host, attached: [lv1-buster as b]}]
  p1.base: [lv1-armor as c]
  p1.retreat: [lv1-armor]
  p2.vanguard: [lv1-armor as foe]
steps:
  - activate hero
  - expect: {offered: [place p1.vanguard], not_offered: [place p1.base]}
  - place p1.rearguard
expect:
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  c: {zone: p1.retreat}
  hero: {zone: p1.rearguard, power: 4500}
  foe: {zone: p2.vanguard}
  host: {zone: p1.flank1}
---
game: hero-rush
name: SP01-005 needs an Opening
cards:
  lv1-armor: {name: 「练习」装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-buster: {name: 「练习」反浩克装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-005 as hero]
  p1.vanguard: [lv1-armor as a]
  p1.flank1: [{card: lv3 as host, attached: [lv1-buster as b]}]
  p1.base: [lv1-armor as c]
  p1.retreat: [lv1-armor]
  p2.vanguard: [lv1-armor as foe]
  p1.flank2: [lv1]
  p1.rearguard: [lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-005 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-005 as hero, lv1-drop as gate]
  p1.hand: [SP01-005 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-005 counts only Armor in Retreat
cards:
  lv1-armor: {name: 「练习」装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-005 as hero]
  p1.retreat: [lv1-armor, lv1]
expect: {hero: {power: 1500}}
---
game: hero-rush
name: SP01-006 trims itself and an ally to trim a fighter of their total Lv
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-006 as hero]
  p1.flank1: [{card: lv3 as a, attached: [lv1 as x]}]
  p1.base: [{card: lv1 as down, face_down: true}]
  p2.vanguard: [lv3 as three]
  p2.flank1: [lv5 as five]
  p2.flank2: [lv2 as two]
steps:
  - activate hero
  - expect: {offered: [choose a], not_offered: [choose hero, choose down]}
  - choose x
expect: {hero: {zone: p1.void}, x: {zone: p1.void}, three: {zone: p2.void}, p2.void: 1}
---
game: hero-rush
name: SP01-006 may give up a character
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-006 as hero]
  p1.flank1: [{card: lv3 as a, attached: [lv1 as x]}]
  p1.base: [{card: lv1 as down, face_down: true}]
  p2.vanguard: [lv3 as three]
  p2.flank1: [lv5 as five]
  p2.flank2: [lv2 as two]
steps: [activate hero, choose a]
expect: {hero: {zone: p1.void}, a: {zone: p1.void}, five: {zone: p2.void}, p2.void: 1}
---
game: hero-rush
name: SP01-007 gives its host Assault, and a Web host range too
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-web as a, attached: [SP01-007 as hero]}]
  p1.flank1: [{card: lv3 as b, attached: [SP01-007 as twin]}]
expect: {a: {range: 2, has: [assault]}, b: {range: 1, has: [assault]}}
---
game: hero-rush
name: SP01-007 boosts an ally and retreats
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-007 as hero]
  p1.flank1: [lv3 as a]
  p1.base: [lv3 as b]
steps:
  - activate hero
  - expect: {offered: [choose a, choose hero]}
  - choose b
  - expect: {b: {power: 5000}, hero: {zone: p1.retreat}}
  - end
  - done
expect: {b: {power: 3000}}
---
game: hero-rush
name: SP01-008 retreats a Base card to draw when a Human ally retreats, once a turn
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-008 as hero]
  p1.flank1: [lv1-human as a]
  p1.flank2: [lv1-human as b]
  p1.rearguard: [lv1-machine as bot]
  p1.base: [{card: lv1 as x, face_down: true}, lv1 as y]
steps:
  - free: {verb: move, card: bot, zone: p1.retreat}
  - free: {verb: move, card: a, zone: p1.retreat}
  - yes
  - expect: {offered: [choose y]}
  - choose x
  - free: {verb: move, card: b, zone: p1.retreat}
expect: {x: {zone: p1.retreat}, p1.hand: 1}
---
game: hero-rush
name: SP01-008 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-008 as hero, lv1-drop as gate]
  p1.hand: [SP01-008 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-009 takes an ally’s attachment, and discards from the enemy deck
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-009 as hero]
  p1.flank1: [{card: lv3, attached: [lv1 as a]}]
  p1.base: [{card: lv3, attached: [lv1 as b]}]
  p2.vanguard: [{card: lv3, attached: [lv1 as theirs]}]
  p2.deck: [lv1 as x, lv1 as y, dummy x5]
steps:
  - activate hero
  - expect: {offered: [choose a], not_offered: [choose theirs]}
  - choose b
expect:
  b: {host: hero}
  x: {zone: p2.retreat}
  y: {zone: p2.retreat}
  p2.deck: 5
  not_offered: [activate hero]
---
game: hero-rush
name: SP01-009 or gives one of its own to a fighter
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-009 as hero, attached: [lv1 as own]}]
  p1.flank1: [{card: lv3 as ally, attached: [lv1 as a]}]
  p1.base: [lv3 as home]
  p2.vanguard: [{card: lv3, attached: [lv1 as theirs]}]
  p2.deck: [lv1 as x, lv1 as y, dummy x5]
  p1.flank2: [lv3 as next]
steps:
  - activate hero
  - option 2
  - expect: {offered: [choose next], not_offered: [choose home, choose hero]}
  - choose ally
expect: {own: {host: ally}, p2.retreat: 0}
---
game: hero-rush
name: SP01-009 discards nothing when another effect attaches a card
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-009 as hero]
  p1.flank1: [{card: lv3, attached: [lv1 as a]}]
  p1.base: [{card: lv3, attached: [lv1 as b]}]
  p2.vanguard: [{card: lv3, attached: [lv1 as theirs]}]
  p2.deck: [lv1 as x, lv1 as y, dummy x5]
steps:
  - free: {verb: attach, card: a, host: hero}
expect: {a: {host: hero}, p2.retreat: 0}
---
game: hero-rush
name: SP01-010 reveals an enemy hand card and sets a Retreat card of its Lv, once a turn
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-010 as hero]
  p2.hand: [lv2 as shown]
  p1.retreat: [lv2 as a, lv2 as b, lv3 as odd]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose odd]}
  - choose a
expect: {a: {zone: p1.base, face_down: true}, shown: {zone: p2.hand}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-010 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-010 as hero, lv1-drop as gate]
  p1.hand: [SP01-010 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-011 discards a card for each enemy fighter, and grows by as much
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-011 as hero]
  p1.hand: [dummy x2]
  p2.vanguard: [lv1]
  p2.flank1: [lv1]
  p2.base: [lv1]
steps:
  - activate hero
  - expect: {p1.hand: 0, hero: {level: 5, range: 3, power: 5000}}
  - end
  - done
  - hold hero
expect: {hero: {power: 3000, range: 1, level: 3}}
---
game: hero-rush
name: SP01-011 cannot with too few cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-011 as hero]
  p1.hand: [dummy]
  p2.vanguard: [lv1]
  p2.flank1: [lv1]
  p2.base: [lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-011 cannot grow twice in a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-011 as hero]
  p1.hand: [dummy x2]
  p2.vanguard: [lv1]
steps: [activate hero, choose dummy]
expect: {hero: {level: 4}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-012 retreats a Human and, if then outnumbered, trims a small fighter
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-012 as hero]
  p1.flank1: [lv1-human as man]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {man: {zone: p1.retreat}, a: {zone: p2.void}}
---
game: hero-rush
name: SP01-012 trims nothing with equal numbers
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-012 as hero]
  p1.flank1: [lv1-human as man]
  p2.vanguard: [lv3 as a]
steps: [activate hero]
expect: {man: {zone: p1.retreat}, a: {zone: p2.vanguard}}
---
game: hero-rush
name: SP01-012 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-012 as hero, lv1-drop as gate]
  p1.hand: [SP01-012 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-012 cannot be used twice in a turn
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-012 as hero, used: 1}]
  p1.flank1: [lv1-human]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-013 shrinks each reduction of its fighters by 500 for each Lv 6
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-013 as hero]
  p1.vanguard: [lv6 as a]
  p1.base: [lv6 as home]
steps:
  - free: {verb: change, card: a, stat: power, amount: -1500, duration: turn}
  - expect: {a: {power: 2500}}
  - free: {verb: change, card: a, stat: power, amount: -500, duration: turn}
  - expect: {a: {power: 2500}}
  - free: {verb: change, card: home, stat: power, amount: -1500, duration: turn}
expect: {home: {power: 1500}}
---
game: hero-rush
name: SP01-013 works only from the Rearguard
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [lv6 as a]
  p1.base: [lv6 as home]
  p1.flank1: [SP01-013 as hero]
steps:
  - free: {verb: change, card: a, stat: power, amount: -1500, duration: turn}
expect: {a: {power: 1500}}
---
game: hero-rush
name: SP01-014 brings back a small Web card after following its host to Retreat
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-web: {traits: [蛛网], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-014 as hero]}]
  p1.retreat: [lv3-web as a, lv4-web as big, lv1 as other]
  p1.void: [lv1-web as b]
steps:
  - free: {verb: move, card: host, zone: p1.retreat}
  - expect: {offered: [choose a], not_offered: [choose big, choose other]}
  - choose b
expect: {b: {zone: p1.base, face_down: false}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-014 does nothing when retreated by itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-web: {traits: [蛛网], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-014 as hero]}]
  p1.retreat: [lv3-web as a, lv4-web as big, lv1 as other]
  p1.void: [lv1-web as b]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.base: 0}
---
game: hero-rush
name: SP01-014 is discarded to take back a face-down card
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-014 as hero]
  p1.base: [{card: lv1 as a, face_down: true}, {card: lv1 as b, face_down: true}, lv1 as up]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose up]}
  - choose a
expect: {hero: {zone: p1.retreat}, a: {zone: p1.hand}}
---
game: hero-rush
name: SP01-015 trims each deck’s top card when its host attacks
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-015 as hero]}]
  p1.deck: [lv1 as a, dummy x5]
  p2.deck: [lv1 as b, dummy x5]
  p2.hand: [reserve]
steps: [done, attack host p2.vanguard, yes]
expect: {a: {zone: p1.void}, b: {zone: p2.void}, p1.deck: 5, p2.deck: 5}
---
game: hero-rush
name: SP01-015 trims three from each deck when a Web card’s effect fields it
cards:
  lv1-web-drop: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.hand: [SP01-015 as hero]
  p1.base: [lv1-web-drop as web]
steps: [activate web, place p1.vanguard, yes]
expect: {p1.void: 3, p2.void: 3, p1.deck: 17, p2.deck: 17}
---
game: hero-rush
name: SP01-015 does nothing for another card’s effect
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.hand: [SP01-015 as hero]
  p1.base: [lv1-drop as other]
steps: [activate other, place p1.vanguard]
expect: {hero: {zone: p1.vanguard}, p1.void: 0}
---
game: hero-rush
name: SP01-015 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-015 as hero, lv1-drop as gate]
  p1.hand: [SP01-015 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-016 gains range and weakens an enemy when its Base grows, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-016 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.vanguard: [lv3 as a]
  p2.base: [lv3 as b]
steps:
  - deploy x
  - expect: {offered: [choose a]}
  - choose b
  - summon y
  - place p1.base
  - expect: {hero: {range: 2}, b: {power: 2500}}
  - end
  - done
  - hold hero
expect: {hero: {range: 1}, b: {power: 3000}}
---
game: hero-rush
name: SP01-018 gains power in the battle phase for each enemy fighter’s keyword
cards:
  lv3-keywords: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 唯一 拦截}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv3-iron-keywords: {name: 「练习」钢铁侠, stats: {level: 3, power: 3000, range: 1, color: purple}, text: 唯一 拦截}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-018 as hero]
  p2.vanguard: [lv3-keywords]
  p2.flank1: [{card: lv3, assault: true}]
  p2.flank2: [lv3-aura]
  p2.base: [lv3-iron-keywords]
  p2.hand: [reserve]
steps:
  - expect: {hero: {power: 2000}}
  - end
  - expect: {hero: {power: 5000}}
  - done
  - hold hero
  - pass
expect: {hero: {power: 2000}}
---
game: hero-rush
name: SP01-019 retreats both Flanks to retreat an enemy Flank or Rearguard
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [SP01-019 as hero]
  p1.flank2: [lv3-r2 as ally]
  p2.vanguard: [lv1 as front]
  p2.flank1: [lv5 as a]
  p2.flank2: [lv6 as six]
  p2.rearguard: [lv1 as b]
steps:
  - activate hero
  - expect: {offered: [choose a], not_offered: [choose front, choose six]}
  - choose b
expect: {hero: {zone: p1.retreat}, ally: {zone: p1.retreat}, b: {zone: p2.retreat}}
---
game: hero-rush
name: SP01-019 needs the other Flank to have range 2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
position:
  p1.flank1: [SP01-019 as hero]
  p1.flank2: [lv3 as ally]
  p2.vanguard: [lv1 as front]
  p2.flank1: [lv5 as a]
  p2.flank2: [lv6 as six]
  p2.rearguard: [lv1 as b]
  p1.vanguard: [lv3-r2]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-020 covers a small Human in the enemy Base, and itself
cards:
  lv2-human: {traits: [人类], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-020 as hero]
  p2.base: [lv2-human as a, lv1-human as b, lv3-human as three, lv1-machine as bot]
  p2.vanguard: [lv1-human as front]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose three, choose bot, choose front]}
  - choose a
expect: {a: {zone: p2.base, face_down: true}, hero: {zone: p1.base, face_down: true}}
