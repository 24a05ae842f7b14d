# BP01, green: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: BP01-091 discards to retreat two face-down cards as the enemy Base grows, once a turn
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-091 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.hand: [lv1 as new, lv1 as more]
  p2.base: [{card: lv1 as a, face_down: true}, {card: lv1 as b, face_down: true}, {card: lv1 as c, face_down: true}]
steps:
  - summon new
  - place p2.base
  - yes
  - expect: {offered: [choose y]}
  - choose x
  - expect: {offered: [choose b, choose c], not_offered: [choose new]}
  - choose a
  - choose b
  - summon more
  - place p2.base
expect: {x: {zone: p1.retreat}, a: {zone: p2.retreat}, b: {zone: p2.retreat}, c: {zone: p2.base}}
---
game: hero-rush
name: BP01-091 needs an all-green field
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.base: [BP01-091 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.hand: [lv1 as new, lv1 as more]
  p2.base: [{card: lv1 as a, face_down: true}, {card: lv1 as b, face_down: true}, {card: lv1 as c, face_down: true}]
  p1.vanguard: [red-lv1]
steps: [summon new, place p2.base]
expect: {p1.hand: 2, p2.retreat: 0}
---
game: hero-rush
name: BP01-092 is trimmed from Retreat, and adds an Avenger to a Base of four
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-avenger: {traits: [复仇者联盟], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-092 as hero]
  p1.base: [{card: dummy x3, face_down: true}, lv1]
  p1.hand: [lv6-avenger as a, lv1-avenger as b, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p1.base, face_down: false}}
---
game: hero-rush
name: BP01-092 adds nothing to a Base of three
cards:
  lv6-avenger: {traits: [复仇者联盟], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-092 as hero]
  p1.base: [{card: dummy x3, face_down: true}]
  p1.hand: [lv6-avenger as a, lv1-avenger as b, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.void}, p1.hand: 3}
---
game: hero-rush
name: BP01-092 stays in Retreat when discarded
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-avenger: {traits: [复仇者联盟], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [{card: dummy x3, face_down: true}, lv1]
  p1.hand: [lv6-avenger as a, lv1-avenger as b, lv1-human as man]
  p1.deck: [BP01-092 as hero, dummy x5]
steps:
  - free: {verb: mill, count: 1, to: retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-093 borrows the power of the other Flank, which then cannot attack
phase: battle
cards:
  lv3-4000-r2: {stats: {level: 3, power: 4000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [BP01-093 as hero]
  p1.flank2: [lv3-4000-r2 as a]
  p2.hand: [reserve]
steps:
  - done
  - attacker hero
  - attack hero p2.vanguard
  - expect: {hero: {power: 7500}, a: {has: [cannot_attack]}}
  - pass
  - pass
expect: {hero: {power: 3500}, a: {lacks: [cannot_attack]}}
---
game: hero-rush
name: BP01-093 cannot borrow more than 4000
phase: battle
cards:
  lv3-4500-r2: {stats: {level: 3, power: 4500, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [BP01-093 as hero]
  p1.flank2: [lv3-4500-r2 as a]
  p2.hand: [reserve]
steps: [done, attacker hero, attack hero p2.vanguard]
expect: {hero: {power: 3500}, a: {lacks: [cannot_attack]}}
---
game: hero-rush
name: BP01-093 cannot borrow from one that has attacked
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [BP01-093 as hero]
  p1.flank2: [{card: lv3-r2 as a, attacked: true}]
  p2.hand: [reserve]
steps: [done, attack hero p2.vanguard]
expect: {hero: {power: 3500}}
---
game: hero-rush
name: BP01-094 retreats an enemy whose Lv is the number of idle fighters
phase: end
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-094 as hero]
  p1.vanguard: [lv1]
  p1.flank1: [lv1]
  p1.flank2: [{card: lv1, attacked: true}]
  p2.vanguard: [lv2 as a]
  p2.flank1: [lv1 as one]
  p2.flank2: [lv3 as three]
  p2.base: [lv2 as b, {card: lv1 as x, face_down: true}, {card: lv1 as y, face_down: true}, {card: lv1 as z, face_down: true}]
steps:
  - yes
  - option 1
  - expect: {offered: [choose a], not_offered: [choose one, choose three]}
  - choose b
expect: {b: {zone: p2.retreat}, p2.retreat: 1}
---
game: hero-rush
name: BP01-094 retreats that many face-down cards instead
phase: end
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-094 as hero]
  p1.vanguard: [lv1]
  p1.flank1: [lv1]
  p1.flank2: [{card: lv1, attacked: true}]
  p2.vanguard: [lv2 as a]
  p2.flank1: [lv1 as one]
  p2.flank2: [lv3 as three]
  p2.base: [lv2 as b, {card: lv1 as x, face_down: true}, {card: lv1 as y, face_down: true}, {card: lv1 as z, face_down: true}]
steps:
  - yes
  - option 2
  - expect: {offered: [choose y, choose z], not_offered: [choose b]}
  - choose x
  - choose y
expect: {x: {zone: p2.retreat}, y: {zone: p2.retreat}, p2.retreat: 2}
---
game: hero-rush
name: BP01-094 does nothing on the enemy turn
phase: end
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-094 as hero]
  p1.vanguard: [lv1]
  p1.flank1: [lv1]
  p1.flank2: [{card: lv1, attacked: true}]
  p2.vanguard: [lv2 as a]
  p2.flank1: [lv1 as one]
  p2.flank2: [lv3 as three]
  p2.base: [lv2 as b, {card: lv1 as x, face_down: true}, {card: lv1 as y, face_down: true}, {card: lv1 as z, face_down: true}]
expect: {p2.retreat: 0, active: p1}
---
game: hero-rush
name: BP01-095 is trimmed when an effect discards it, to send a small fighter home
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [BP01-095 as hero, dummy x5]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p2.base}}
---
game: hero-rush
name: BP01-095 does nothing when retreated
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p1.vanguard: [BP01-095 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-096 discards to swap with another Captain America, once a turn
cards:
  lv3-cap: {name: 「练习」美国队长, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-096 as hero]
  p1.vanguard: [lv3-cap as a]
  p1.flank1: [lv3 as other]
  p1.hand: [lv1 as x, lv1 as y]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
expect:
  x: {zone: p1.retreat}
  hero: {zone: p1.vanguard}
  a: {zone: p1.base}
  other: {zone: p1.flank1}
  not_offered: [activate hero]
---
game: hero-rush
name: BP01-096 does not count itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-096 as hero]
  p1.flank1: [lv3 as other]
  p1.hand: [lv1 as x, lv1 as y]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-096 cannot swap twice in a turn
cards:
  lv3-cap: {name: 「练习」美国队长, stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [{card: BP01-096 as hero, used: 1}]
  p1.vanguard: [lv3-cap]
  p1.hand: [dummy]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-097 sets the range of its Vanguard to 3
cards:
  lv3-r5: {stats: {level: 3, power: 3000, range: 5, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-097 as hero]
  p1.vanguard: [lv3-r5 as a]
  p1.flank1: [lv3 as b]
  p2.vanguard: [lv3 as foe]
steps:
  - expect: {a: {range: 3}, b: {range: 1}, foe: {range: 1}}
  - move hero
expect: {a: {range: 5}}
---
game: hero-rush
name: BP01-098 attaches to an enemy when discarded, so that it attacks only a Lv 6
cards:
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.deck: [BP01-098 as hero, dummy x5]
  p2.vanguard: [{card: lv3-r3 as foe, attached: [lv1 as x]}]
  p2.base: [lv3 as home]
  p1.vanguard: [lv6 as six]
  p1.flank1: [lv5 as five]
  p2.hand: [reserve]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose home]}
  - choose foe
  - expect: {hero: {host: foe}, x: {zone: p2.retreat}}
  - end
  - done
  - hold six
  - pass
  - end
  - done
expect: {offered: [attack foe six], not_offered: [attack foe five, attack foe p1.flank2]}
---
game: hero-rush
name: BP01-098 stays in Retreat when retreated
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-098 as hero]
  p2.vanguard: [lv3]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-099 discards two to trim itself and an enemy when a big enemy enters
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-099 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p2.hand: [lv3 as low, lv4 as big]
  p2.base: [lv4 as fee]
steps:
  - summon low
  - place p2.base
  - summon big
  - place p2.vanguard
  - yes
  - expect: {offered: [choose big]}
  - choose low
expect:
  x: {zone: p1.retreat}
  y: {zone: p1.retreat}
  hero: {zone: p1.void}
  low: {zone: p2.void}
  big: {zone: p2.vanguard}
---
game: hero-rush
name: BP01-100 takes range from an enemy as a response summon
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-100 as hero]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3 as home]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - summon hero
  - place p1.base
  - expect: {offered: [choose home]}
  - choose foe
  - expect: {foe: {range: 0}, p2.score: 0}
  - pass
expect: {foe: {range: 1}}
---
game: hero-rush
name: BP01-101 retreats Base cards to field that printed Lv when an Opening is attacked
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-101 as hero, {card: lv1 as x, face_down: true}, lv3 as y, {card: lv1 as z, face_down: true}]
  p1.hand: [lv2 as a, lv2 as b, lv1 as one, lv3 as three]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3-r3 as next]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - yes
  - expect: {offered: [choose y, choose z, choose hero]}
  - choose x
  - choose y
  - done
  - yes
  - expect: {offered: [choose b], not_offered: [choose one, choose three]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.rearguard
  - pass
  - attack next p1.vanguard
expect: {x: {zone: p1.retreat}, y: {zone: p1.retreat}, z: {zone: p1.base}, a: {zone: p1.rearguard}}
---
game: hero-rush
name: BP01-102 is trimmed from Retreat, and trims a small character in the enemy Base
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-102 as hero]
  p2.base: [lv3 as a, lv1 as b, lv4 as big, {card: lv1 as down, face_down: true}]
  p2.vanguard: [lv1 as front]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose b], not_offered: [choose big, choose down, choose front]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p2.void}}
---
game: hero-rush
name: BP01-103 pushes the enemy Vanguard to the Rearguard when it moves
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-103 as hero]
  p2.vanguard: [lv3 as foe]
steps: [move hero, yes]
expect: {foe: {zone: p2.rearguard}}
---
game: hero-rush
name: BP01-103 cannot push into an occupied Rearguard
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-103 as hero]
  p2.vanguard: [lv3 as foe]
  p2.rearguard: [lv3]
steps: [move hero]
expect: {foe: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-104 returns a fighter of one Lv from each side when discarded
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [BP01-104 as hero, dummy x5]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv2 as b]
  p1.flank2: [lv1 as lone]
  p2.vanguard: [lv3 as x]
  p2.flank1: [lv2 as y]
  p2.flank2: [lv4 as odd]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose lone, choose odd]}
  - choose a
expect:
  a: {zone: p1.deck, from_top: 1}
  x: {zone: p2.deck, from_top: 1}
  b: {zone: p1.flank1}
  y: {zone: p2.flank1}
---
game: hero-rush
name: BP01-104 puts a Retreat card under the deck, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-104 as hero]
  p1.retreat: [lv1 as a, lv1 as b]
  p2.retreat: [lv1 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose foe]}
  - choose a
expect: {a: {zone: p1.deck, from_bottom: 1}, not_offered: [activate hero]}
---
game: hero-rush
name: BP01-104 does nothing when retreated
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-104 as hero]
  p1.flank1: [lv3]
  p2.vanguard: [lv3]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.retreat: 1, p1.deck: 20}
---
game: hero-rush
name: BP01-105 boosts an ally that attacks 5000 power or more, once a turn
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-105 as hero]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3-r2 as b]
  p2.vanguard: [lv3-5000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - expect: {a: {power: 4000}, foe: {power: 5000}}
  - pass
  - attack b foe
expect: {b: {power: 3000}}
---
game: hero-rush
name: BP01-105 does nothing against less
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv3-4500: {stats: {level: 3, power: 4500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-105 as hero]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3-r2 as b]
  p2.vanguard: [lv3-4500 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe]
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-105 gives its boost for the turn only
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-105 as hero]
  p1.vanguard: [lv3-6000 as a]
  p2.vanguard: [lv3-5000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - pass
  - expect: {a: {power: 7000}}
  - pass
expect: {a: {power: 6000}}
---
game: hero-rush
name: BP01-106 discards a green card to draw two
cards:
  green-lv1: {stats: {level: 1, power: 3000, range: 1, color: green}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-106 as hero, green-lv1 as a, green-lv1 as b, red-lv1 as odd]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose odd]}
  - choose a
expect: {a: {zone: p1.retreat}, p1.hand: 4}
---
game: hero-rush
name: BP01-106 does nothing when an effect places it
cards:
  green-lv1: {stats: {level: 1, power: 3000, range: 1, color: green}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-106 as hero, green-lv1 as a, green-lv1 as b, red-lv1 as odd]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 3
  a: {zone: p1.hand}
  b: {zone: p1.hand}
  odd: {zone: p1.hand}
---
game: hero-rush
name: BP01-107 weakens small enemy fighters beside a strong green fighter
cards:
  green-lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: green}}
  red-lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: red}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-107 as hero]
  p1.flank1: [green-lv3-4000 as a]
  p1.flank2: [red-lv3-5000]
  p2.vanguard: [lv4 as x]
  p2.flank1: [lv1 as y]
  p2.flank2: [lv5 as big]
  p2.base: [lv1 as home]
steps:
  - expect: {x: {power: 2500}, y: {power: 2500}, big: {power: 3000}, home: {power: 3000}}
  - free: {verb: change, card: a, stat: power, amount: -500, duration: turn}
expect: {x: {power: 3000}, y: {power: 3000}}
---
game: hero-rush
name: BP01-107 sets itself in the Base when an effect discards it
position:
  p1.deck: [BP01-107 as hero, dummy x5]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
expect: {hero: {zone: p1.base, face_down: true}}
---
game: hero-rush
name: BP01-107 stays in Retreat when retreated
position:
  p1.vanguard: [BP01-107 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-108 discards an Avenger to set two cards, once a turn
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-108 as hero]
  p1.hand: [lv1-avenger as a, lv1-avenger as b, lv1-human as man]
  p1.deck: [lv1 as x, lv1 as y, dummy x5]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect:
  a: {zone: p1.retreat}
  x: {zone: p1.base, face_down: true}
  y: {zone: p1.base, face_down: true}
  p1.deck: 5
  not_offered: [activate hero]
---
game: hero-rush
name: BP01-109 makes the enemy set a hand card of their choice
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-109 as hero]
  p2.hand: [lv1 as a, lv1 as b]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {to_act: p2}
  - expect: {offered: [choose b]}
  - choose a
expect: {a: {zone: p2.base, face_down: true}, b: {zone: p2.hand}}
---
game: hero-rush
name: BP01-110 is Lv 5 in the Base while its side has no fighter
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-110 as hero, lv1 as a]
  p2.vanguard: [lv1]
steps:
  - expect: {hero: {level: 5}}
  - move a
  - place p1.vanguard
expect: {hero: {level: 1}}
---
game: hero-rush
name: BP01-111 is trimmed from Retreat, and moves an ally to or from the Base
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-111 as hero]
  p1.flank1: [lv1 as a]
  p1.base: [lv1 as b]
  p2.vanguard: [lv1 as foe]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose a], not_offered: [choose foe]}
  - choose b
  - place p1.vanguard
expect: {hero: {zone: p1.void}, b: {zone: p1.vanguard}}
---
game: hero-rush
name: BP01-112 retreats a face-down card in the enemy Base
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-112 as hero]
  p2.base: [{card: lv1 as a, face_down: true}, {card: lv1 as b, face_down: true}, lv1 as up]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
  - expect: {offered: [choose b], not_offered: [choose up]}
  - choose a
expect: {a: {zone: p2.retreat}, b: {zone: p2.base}}
---
game: hero-rush
name: BP01-113 may move when the enemy Rearguard attacks
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-113 as hero]
  p2.vanguard: [lv3 as front]
  p2.rearguard: [lv3-r3 as back]
  p2.hand: [reserve]
steps: [done, attack front p1.vanguard, pass, attack back p1.vanguard, yes, place p1.rearguard]
expect: {hero: {zone: p1.rearguard}}
---
game: hero-rush
name: BP01-113 does not move twice in a turn
active: p2
phase: battle
cards:
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [{card: BP01-113 as hero, used: 1}]
  p2.rearguard: [lv3-r3 as back]
  p2.hand: [reserve]
steps: [done, attack back p1.vanguard]
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: BP01-114 weakens an enemy fighter each time it moves
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-114 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv3 as b]
  p2.base: [lv3 as home]
steps:
  - move hero
  - expect: {offered: [choose b], not_offered: [choose home]}
  - choose a
  - free: {verb: move, card: hero, zone: p1.flank1}
  - choose a
  - expect: {a: {power: 1000}, b: {power: 3000}}
  - end
  - done
  - hold hero
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-115 lowers the Lv of the enemy Rearguard
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-115 as hero]
  p2.rearguard: [lv5 as a]
  p2.vanguard: [lv5 as b]
  p1.rearguard: [lv5 as own]
expect: {a: {level: 3}, b: {level: 5}, own: {level: 5}}
---
game: hero-rush
name: BP01-116 withdraws a fighter and moves itself when an enemy Flank attacks
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-116 as hero]
  p1.rearguard: [lv3 as a]
  p1.flank2: [lv3 as b]
  p2.vanguard: [lv3 as front]
  p2.flank1: [lv3-r2 as side]
  p2.hand: [reserve]
steps:
  - done
  - attack front p1.vanguard
  - pass
  - attack side p1.vanguard
  - yes
  - expect: {offered: [choose b]}
  - choose a
  - place p1.rearguard
expect: {a: {zone: p1.base}, hero: {zone: p1.rearguard}}
---
game: hero-rush
name: BP01-117 gives the Vanguard range while the enemy Vanguard is not green
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  green-lv3: {stats: {level: 3, power: 3000, range: 1, color: green}}
position:
  p1.rearguard: [BP01-117 as hero]
  p1.vanguard: [lv3 as a]
  p2.vanguard: [red-lv3 as foe]
  p2.base: [green-lv3 as kin]
steps:
  - expect: {a: {range: 2}}
  - free: {verb: move, card: foe, zone: p2.base}
  - expect: {a: {range: 1}}
  - free: {verb: move, card: kin, zone: p2.vanguard}
expect: {a: {range: 1}}
---
game: hero-rush
name: BP01-118 draws and discards when it moves
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-118 as hero]
  p1.hand: [lv1 as old]
  p1.deck: [lv1 as top, dummy x5]
steps:
  - move hero
  - place p1.vanguard
  - expect: {offered: [choose top]}
  - choose old
expect: {old: {zone: p1.retreat}, top: {zone: p1.hand}}
---
game: hero-rush
name: BP01-119 swaps with a Lv 6 when an effect discards it
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.deck: [BP01-119 as hero, dummy x5]
  p1.vanguard: [lv6 as a]
  p1.base: [lv6 as b, lv5 as five]
  p2.vanguard: [lv6 as foe]
steps:
  - free: {verb: mill, count: 1, to: retreat}
  - yes
  - expect: {offered: [choose b], not_offered: [choose five, choose foe]}
  - choose a
expect: {hero: {zone: p1.vanguard}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-119 stays in Retreat when retreated
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-119 as hero]
  p1.flank1: [lv6]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-120 is trimmed from Retreat, and tops the deck with a Lv 3 from the Void
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-ant: {name: 「练习」蚁人, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-120 as hero]
  p1.void: [lv3 as a, lv3 as b, lv3-ant as kin, lv2 as two]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
  - expect: {offered: [choose b], not_offered: [choose kin, choose two, choose hero]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p1.deck, from_top: 1}}
