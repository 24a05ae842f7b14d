# SD05: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SD05-001 spends its power on the enemy Base as its turn ends, and draws if one retreats
phase: end
cards:
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SD05-001 as hero]
  p2.base: [lv3-4000 as a, lv3-4500 as big]
  p2.vanguard: [lv1 as front]
steps:
  - expect: {offered: [choose big], not_offered: [choose front]}
  - choose a
expect: {a: {zone: p2.retreat}, p1.hand: 1}
---
game: hero-rush
name: SD05-001 draws nothing if it stands
phase: end
cards:
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SD05-001 as hero]
  p2.base: [lv3-4000 as a, lv3-4500 as big]
  p2.vanguard: [lv1 as front]
steps: [choose big]
expect: {big: {zone: p2.base}, p1.hand: 0}
---
game: hero-rush
name: SD05-001 works only from the Rearguard
phase: end
cards:
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p2.base: [lv3-4000 as a, lv3-4500 as big]
  p2.vanguard: [lv1 as front]
  p1.vanguard: [SD05-001 as hero]
expect: {p2.retreat: 0, active: p2}
---
game: hero-rush
name: SD05-001 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD05-001 as hero, lv1-drop as gate]
  p1.hand: [SD05-001 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD05-001 weakens for the turn only
phase: end
cards:
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
position:
  p1.rearguard: [SD05-001 as hero]
  p2.base: [lv3-4500 as big]
expect: {big: {zone: p2.base, power: 4500}, active: p2}
---
game: hero-rush
name: SD05-001 does nothing as the enemy turn ends
active: p2
phase: end
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SD05-001 as hero]
  p2.base: [lv3 as a]
expect: {a: {zone: p2.base}, active: p1}
---
game: hero-rush
name: SD05-002 trims itself and an enemy with no more power
cards:
  lv6-5000: {stats: {level: 6, power: 5000, range: 1, color: purple}}
  lv1-5500: {stats: {level: 1, power: 5500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SD05-002 as hero, power_change: -1000}]
  p2.vanguard: [lv6-5000 as a]
  p2.flank1: [lv1-5500 as big]
  p2.base: [lv1 as b]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p2.void}}
---
game: hero-rush
name: SD05-002 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD05-002 as hero, lv1-drop as gate]
  p1.hand: [SD05-002 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD05-003 discards two to field an orange card of an entering enemy’s Lv, once a turn
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  orange-lv2: {stats: {level: 2, power: 3000, range: 1, color: orange}}
  orange-lv3: {stats: {level: 3, power: 3000, range: 1, color: orange}}
  red-lv2: {stats: {level: 2, power: 3000, range: 1, color: red}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD05-003 as hero]
  p1.hand: [lv1 as x, lv1 as y, dummy x2]
  p1.retreat: [orange-lv2 as a, orange-lv2 as b, orange-lv3 as three, red-lv2 as odd]
  p2.hand: [lv2 as foe, lv2 as next]
steps:
  - summon foe
  - place p2.base
  - yes
  - choose x
  - choose y
  - expect: {offered: [choose b], not_offered: [choose three, choose odd]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
  - summon next
  - place p2.base
expect:
  x: {zone: p1.retreat}
  y: {zone: p1.retreat}
  a: {zone: p1.vanguard}
  b: {zone: p1.retreat}
---
game: hero-rush
name: SD05-003 survives a tie on its own turn
phase: battle
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD05-003 as hero]
  p2.vanguard: [lv3-3500 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.vanguard}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SD05-003 but not on the enemy’s
active: p2
phase: battle
cards:
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD05-003 as hero]
  p2.vanguard: [lv3-3500 as foe]
  p2.hand: [reserve]
steps: [done, attack foe hero, pass]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SD05-003 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD05-003 as hero, lv1-drop as gate]
  p1.hand: [SD05-003 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD05-004 discards the top card to bring back a small orange Human, and retreats
cards:
  orange-lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: orange}}
  orange-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: orange}}
  orange-lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: orange}}
  red-lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: red}}
  orange-lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: orange}}
position:
  p1.hand: [SD05-004 as hero]
  p1.deck: [orange-lv1-human as top, dummy x5]
  p1.retreat: [orange-lv3-human as a, orange-lv4-human as big, red-lv1-human as odd, orange-lv1-machine as bot]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - yes
  - expect: {offered: [choose top], not_offered: [choose big, choose odd, choose bot]}
  - choose a
  - expect: {offered: [place p1.base]}
  - place p1.vanguard
expect: {a: {zone: p1.vanguard}, hero: {zone: p1.retreat}, top: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-004 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD05-004 as hero, lv1-drop as gate]
  p1.hand: [SD05-004 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD05-005 places an orange Lv 3 Human or Asgardian from the top three
cards:
  orange-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: orange}}
  orange-lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: orange}}
  orange-lv2-human: {traits: [人类], stats: {level: 2, power: 3000, range: 1, color: orange}}
position:
  p1.hand: [SD05-005 as hero]
  p1.deck: [orange-lv3-human as a, orange-lv3-asgard as b, orange-lv2-human as two, orange-lv3-human as deep, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {offered: [choose a], not_offered: [choose two, choose deep]}
  - choose b
  - expect: {offered: [place p1.base]}
  - place p1.vanguard
expect:
  b: {zone: p1.vanguard}
  a: {zone: p1.retreat}
  two: {zone: p1.retreat}
  deep: {zone: p1.deck, from_top: 1}
---
game: hero-rush
name: SD05-005 discards all three if none fits
cards:
  red-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: red}}
  orange-lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: orange}}
  red-lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: red}}
position:
  p1.hand: [SD05-005 as hero]
  p1.deck: [red-lv3-human, orange-lv3-machine, red-lv3-asgard, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect: {p1.retreat: 3}
---
game: hero-rush
name: SD05-005 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SD05-005 as hero, lv1-drop as gate]
  p1.hand: [SD05-005 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SD05-006 is discarded to take back an orange Lv 3 Human or Asgardian
cards:
  orange-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: orange}}
  orange-lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: orange}}
  orange-lv2-asgard: {traits: [阿斯加德], stats: {level: 2, power: 3000, range: 1, color: orange}}
  red-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: red}}
  orange-lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: orange}}
position:
  p1.hand: [SD05-006 as hero]
  p1.retreat: [orange-lv3-human as a, orange-lv3-asgard as b, orange-lv2-asgard as two, red-lv3-human as odd, orange-lv3-machine as bot]
steps:
  - activate hero
  - expect: {offered: [choose a], not_offered: [choose two, choose odd, choose bot, choose hero]}
  - choose b
expect: {hero: {zone: p1.retreat}, b: {zone: p1.hand}}
---
game: hero-rush
name: SD05-007 cannot attack
phase: battle
cards:
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD05-007 as hero]
  p2.hand: [reserve]
steps: [done]
expect: {phase: response, hero: {has: [cannot_attack]}}
---
game: hero-rush
name: SD05-007 discards to lose its effects for the turn, and can then attack
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD05-007 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.hand: [reserve]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
  - expect: {not_offered: [activate hero]}
  - end
  - done
  - attack hero p2.vanguard
  - pass
  - expect: {x: {zone: p1.retreat}, p1.score: 1}
  - pass
expect: {hero: {has: [cannot_attack]}}
---
game: hero-rush
name: SD05-008 puts a Human under the deck when an orange ally enters, once a turn
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  orange-lv1: {stats: {level: 1, power: 3000, range: 1, color: orange}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD05-008 as hero]
  p1.hand: [red-lv1 as odd, orange-lv1 as x, orange-lv1 as y]
  p1.retreat: [lv1-human as a, lv1-human as b, lv1-machine as bot]
steps:
  - summon odd
  - place p1.rearguard
  - summon x
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose bot]}
  - choose a
  - summon y
  - place p1.flank1
expect: {a: {zone: p1.deck, from_bottom: 1}, b: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-009 may discard the top card when it enters
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD05-009 as hero]
  p1.deck: [lv1 as top, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - yes
expect: {top: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-009 retreats as the enemy turn ends, to retreat a fighting Lv 3
active: p2
phase: end
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD05-009 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv3 as b]
  p2.flank2: [lv2 as two]
  p2.base: [lv3 as home]
steps:
  - yes
  - expect: {offered: [choose b], not_offered: [choose two, choose home]}
  - choose a
expect: {hero: {zone: p1.retreat}, a: {zone: p2.retreat}}
---
game: hero-rush
name: SD05-009 does nothing as its own turn ends
phase: end
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SD05-009 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv3 as b]
  p2.flank2: [lv2 as two]
  p2.base: [lv3 as home]
expect: {hero: {zone: p1.base}, active: p2}
---
game: hero-rush
name: SD05-010 discards the top card to send a small fighter home
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD05-010 as hero]
  p1.deck: [lv1 as top, dummy x5]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - yes
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {top: {zone: p1.retreat}, a: {zone: p2.base}}
---
game: hero-rush
name: SD05-011 discards to send an enemy Flank home, as a response summon
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6-r2: {stats: {level: 6, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SD05-011 as hero, lv1 as x]
  p2.vanguard: [lv3 as front]
  p2.flank1: [lv6-r2 as a]
  p2.flank2: [lv1 as b]
  p2.hand: [reserve]
steps:
  - done
  - hold front
  - attack a p1.vanguard
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose front]}
  - choose a
expect: {x: {zone: p1.retreat}, a: {zone: p2.base}, p2.score: 0}
---
game: hero-rush
name: SD05-012 cannot be summoned, and returns from hand to the top of the deck
position:
  p1.hand: [SD05-012 as hero]
steps:
  - expect: {not_offered: [summon hero]}
  - activate hero
expect: {hero: {zone: p1.deck, from_top: 1}}
---
game: hero-rush
name: SD05-012 intercepts an attack
active: p2
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [SD05-012 as hero]
  p2.vanguard: [lv3-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, intercept hero, pass]
expect: {foe: {zone: p2.retreat}, p2.score: 0}
---
game: hero-rush
name: SD05-013 discards to give an ally range and power, once a turn
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD05-013 as hero]
  p1.base: [lv3-human as a]
  p1.flank1: [lv3-asgard as god]
  p1.hand: [lv1 as x, lv1 as y]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
  - expect: {offered: [choose god, choose hero]}
  - choose a
  - expect: {x: {zone: p1.retreat}, a: {range: 2, power: 4000}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {a: {power: 3000, range: 1}}
---
game: hero-rush
name: SD05-013 gives an Asgardian 1000 more
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD05-013 as hero]
  p1.base: [lv3-human as a]
  p1.flank1: [lv3-asgard as god]
  p1.hand: [lv1 as x, lv1 as y]
steps:
  - activate hero
  - choose x
  - choose god
  - expect: {god: {range: 2, power: 5000}}
  - end
  - done
  - hold hero
  - hold god
expect: {god: {power: 3000, range: 1}}
---
game: hero-rush
name: SD05-014 discards to send home a fighter with no more power, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-4000: {stats: {level: 6, power: 4000, range: 1, color: purple}}
  lv1-4500: {stats: {level: 1, power: 4500, range: 1, color: purple}}
position:
  p1.vanguard: [SD05-014 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.vanguard: [lv6-4000 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv1-4500 as big]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {x: {zone: p1.retreat}, a: {zone: p2.base}, not_offered: [activate hero]}
---
game: hero-rush
name: SD05-015 discards to weaken an enemy fighter, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD05-015 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3 as home]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
  - expect: {x: {zone: p1.retreat}, foe: {power: 2000}, home: {power: 3000}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {foe: {power: 3000}}
---
game: hero-rush
name: SD05-016 attaches an Asgardian, and with one attachment is stronger on its turn
cards:
  lv1-asgard: {traits: [阿斯加德], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-asgard: {traits: [阿斯加德], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD05-016 as hero]
  p1.deck: [lv1-asgard as top, dummy x5]
  p1.retreat: [lv3-asgard as a, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
  - yes
  - expect: {offered: [choose top], not_offered: [choose man]}
  - choose a
  - expect: {top: {zone: p1.retreat}, a: {host: hero}, hero: {power: 6000}}
  - end
  - done
  - hold hero
expect: {hero: {power: 4000}}
---
game: hero-rush
name: SD05-016 gains nothing from two attachments
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SD05-016 as hero, attached: [lv1, lv2]}]
expect: {hero: {power: 4000}}
---
game: hero-rush
name: SD05-017 brings back a Hela when an effect discards it
cards:
  lv6-hela: {name: 「练习」海拉, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [SD05-017 as hero, dummy x5]
  p1.retreat: [lv6-hela as a, lv6 as other]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose a], not_offered: [choose other]}
  - choose hero
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.base, face_down: false}, a: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-017 does nothing when retreated
position:
  p1.vanguard: [SD05-017 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-018 brings back an Asgardian when an effect discards it
cards:
  lv6-asgard: {traits: [阿斯加德], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-asgard: {traits: [阿斯加德], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [SD05-018 as hero, dummy x5]
  p1.retreat: [lv6-asgard as a, lv1-asgard as b, lv1-human as man]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose man, choose hero]}
  - choose a
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {a: {zone: p1.base, face_down: false}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SD05-018 does nothing when retreated
cards:
  lv6-asgard: {traits: [阿斯加德], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-asgard: {traits: [阿斯加德], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [lv6-asgard as a, lv1-asgard as b, lv1-human as man]
  p1.vanguard: [SD05-018 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.retreat: 4}
