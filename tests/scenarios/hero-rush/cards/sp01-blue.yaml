# SP01, blue: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SP01-041 takes range from the enemy Vanguard for each attachment
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
position:
  p1.vanguard: [{card: SP01-041 as hero, attached: [lv1, lv2]}]
  p2.vanguard: [lv3-r3 as foe]
  p2.flank1: [lv3-r3 as side]
expect: {foe: {range: 1}, side: {range: 3}}
---
game: hero-rush
name: SP01-041 sends a weak fighter home when it wins, and trims it if a Machine is out
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-4000: {stats: {level: 6, power: 4000, range: 1, color: purple}}
  lv1-4500: {stats: {level: 1, power: 4500, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-041 as hero]
  p2.vanguard: [lv1 as foe]
  p2.flank1: [lv6-4000 as a]
  p2.flank2: [lv1 as b]
  p2.rearguard: [lv1-4500 as big]
  p2.base: [{card: lv1, attached: [lv1-machine]}]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {a: {zone: p2.void}}
---
game: hero-rush
name: SP01-041 trims nothing without a Machine
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-4000: {stats: {level: 6, power: 4000, range: 1, color: purple}}
  lv1-4500: {stats: {level: 1, power: 4500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-041 as hero]
  p2.vanguard: [lv1 as foe]
  p2.flank1: [lv6-4000 as a]
  p2.flank2: [lv1 as b]
  p2.rearguard: [lv1-4500 as big]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {a: {zone: p2.base, face_down: false}}
---
game: hero-rush
name: SP01-042 trims a card, draws two and defects, then trims its new side’s deck
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-042 as hero]
  p1.deck: [lv1 as top, dummy x5]
  p2.deck: [dummy x5, lv1 as a, lv1 as b, lv1 as c]
steps:
  - activate hero
  - expect: {top: {zone: p1.void}, p1.hand: 2, hero: {zone: p2.base}}
  - end
expect: {a: {zone: p2.void}, b: {zone: p2.void}, c: {zone: p2.void}, p2.deck: 3}
---
game: hero-rush
name: SP01-042 trims nothing on its owner’s side
phase: start
position:
  p1.base: [SP01-042 as hero]
expect: {p1.void: 0, p2.void: 0, phase: action}
---
game: hero-rush
name: SP01-042 trims nothing as its owner’s turn starts
phase: start
position:
  p2.base: [{card: SP01-042 as hero, owner: p1}]
expect: {p1.void: 0, p2.void: 0, phase: action}
---
game: hero-rush
name: SP01-043 discards to field a nemesis from the Rearguard, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-nemesis: {name: 「练习」宿敌, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-nemesis: {name: 「练习」宿敌, stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-043 as hero]
  p1.hand: [lv1 as x, lv6-nemesis as a, lv1-nemesis as b, lv1 as other]
steps:
  - activate hero
  - expect: {offered: [choose a]}
  - choose x
  - yes
  - expect: {offered: [choose b], not_offered: [choose other]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {x: {zone: p1.retreat}, a: {zone: p1.vanguard}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-044 covers a small character in either Base for range and power
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-044 as hero]
  p1.base: [lv3 as own]
  p2.base: [{card: lv3 as foe, level_change: 2}, {card: lv4 as big, level_change: -2}]
  p2.vanguard: [lv1 as front]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
  - yes
  - expect: {offered: [choose own], not_offered: [choose big, choose front]}
  - choose foe
  - expect: {foe: {zone: p2.base, face_down: true}, hero: {range: 4, power: 5000}}
  - end
  - done
  - hold hero
expect: {hero: {power: 2000, range: 1}}
---
game: hero-rush
name: SP01-045 sets every fighter’s range to the number with a printed 500 power
cards:
  lv1-500: {stats: {level: 1, power: 500, range: 1, color: purple}}
  lv3-1000-r4: {stats: {level: 3, power: 1000, range: 4, color: purple}}
position:
  p1.vanguard: [SP01-045 as hero]
  p1.flank1: [{card: lv1-500 as a, power_change: 1000}]
  p1.flank2: [lv1-500]
  p1.rearguard: [{card: lv3-1000-r4 as b, power_change: -500}]
  p1.base: [lv1-500 as home]
expect: {hero: {range: 2}, a: {range: 2}, b: {range: 2}, home: {range: 1}}
---
game: hero-rush
name: SP01-046 trims from the enemy Base and grows, both by its face-down cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-046 as hero]
  p1.base: [{card: dummy x2, face_down: true}, lv1]
  p2.base: [lv2 as a, lv1 as b, lv3 as three]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
  - expect: {offered: [choose b], not_offered: [choose three]}
  - choose a
  - expect: {a: {zone: p2.void}, hero: {range: 3, power: 2500}}
  - end
  - done
  - hold hero
expect: {hero: {power: 500, range: 1}}
---
game: hero-rush
name: SP01-046 does not grow if it trims nothing
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-046 as hero]
  p1.base: [{card: dummy x2, face_down: true}, lv1]
  p2.base: [lv3 as three]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {range: 1, power: 500}}
---
game: hero-rush
name: SP01-046 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-046 as hero, lv1-drop as gate]
  p1.hand: [SP01-046 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-047 enters with differently named Symbiotes attached, and grows with each
cards:
  lv1-symbiote: {traits: [共生体], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-symbiote: {traits: [共生体], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-symbiote: {traits: [共生体], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-047 as hero]
  p1.retreat: [lv1-symbiote as a, lv1-symbiote as twin, lv2-symbiote as b, lv3-symbiote as c, lv1-human as man]
  p2.hand: [reserve]
steps:
  - activate hero
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
  - expect: {offered: [choose twin], not_offered: [choose man]}
  - choose a
  - expect: {offered: [choose c], not_offered: [choose twin]}
  - choose b
  - done
expect: {a: {host: hero}, b: {host: hero}, c: {zone: p1.retreat}, hero: {range: 2, power: 4500}}
---
game: hero-rush
name: SP01-047 needs four Symbiotes in Retreat
cards:
  lv1-symbiote: {traits: [共生体], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-047 as hero]
  p1.retreat: [lv1-symbiote x3, lv1-human]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-047 gains one attachment’s abilities for the turn
cards:
  lv1-aura: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-047 as hero, attached: [lv1-aura as a, lv1 as b]}]
steps:
  - activate hero
  - expect: {offered: [choose b]}
  - choose a
  - expect: {hero: {range: 6}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {hero: {range: 2}}
---
game: hero-rush
name: SP01-047 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-047 as hero, lv1-drop as gate]
  p1.hand: [SP01-047 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-048 retreats a Human from the Base to draw, once a turn
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-048 as hero, lv1-machine as bot]
  p1.vanguard: [lv1-human as a]
steps:
  - activate hero
  - expect: {offered: [choose hero], not_offered: [choose bot]}
  - choose a
expect: {a: {zone: p1.retreat}, p1.hand: 1, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-048 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-048 as hero, lv1-drop as gate]
  p1.hand: [SP01-048 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-049 makes the side with fewer fighters draw and discard its bottom card
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-049 as hero]
  p2.vanguard: [lv1]
  p2.flank1: [lv1]
  p1.deck: [lv1 as top, dummy x5, lv1 as last]
steps: [activate hero]
expect: {top: {zone: p1.hand}, last: {zone: p1.retreat}, p2.hand: 0, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-049 can be the enemy
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-049 as hero]
  p1.deck: [lv1 as top, dummy x5, lv1 as last]
  p2.deck: [lv1 as first, dummy x5, lv1 as end]
steps: [activate hero]
expect: {first: {zone: p2.hand}, end: {zone: p2.retreat}, p1.hand: 0}
---
game: hero-rush
name: SP01-049 cannot be used with equal numbers
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-049 as hero]
  p2.vanguard: [lv1]
  p1.deck: [lv1 as top, dummy x5, lv1 as last]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-050 takes a Lv 3 Human from the enemy Retreat and attaches to it
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2-human: {traits: [人类], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-050 as hero]
  p2.retreat: [lv3-human as a, lv3-human as b, lv2-human as two, lv3-machine as bot]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose two, choose bot]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {a: {zone: p1.vanguard}, hero: {host: a}}
---
game: hero-rush
name: SP01-050 does nothing when an effect places it
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2-human: {traits: [人类], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-050 as hero]
  p2.retreat: [lv3-human as a, lv3-human as b, lv2-human as two, lv3-machine as bot]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p2.retreat}
  b: {zone: p2.retreat}
  two: {zone: p2.retreat}
  bot: {zone: p2.retreat}
---
game: hero-rush
name: SP01-050 shields its host and the attachments from Lv 1 cards
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-kill: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：撤退敌方场上1张卡牌。}
  lv2-kill: {stats: {level: 2, power: 3000, range: 1, color: purple}, text: 起动【场上】：撤退敌方场上1张卡牌。}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-050 as hero, lv1 as x]}]
  p1.flank1: [lv3 as a]
  p1.flank2: [lv3 as b]
  p2.vanguard: [lv1-kill as one]
  p2.flank1: [lv2-kill as two]
steps:
  - activate one
  - expect: {offered: [choose b], not_offered: [choose host, choose hero, choose x]}
  - choose a
  - activate two
  - expect: {offered: [choose host, choose hero]}
  - choose x
expect: {x: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-051 has Double Strike against a Lv 1, and Assault against a fighting Lv 6
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-051 as hero]
  p2.base: [lv1 as one, lv6 as six]
steps:
  - expect: {hero: {has: [double_strike], lacks: [assault]}}
  - free: {verb: move, card: six, zone: p2.vanguard}
  - expect: {hero: {has: [assault]}}
  - free: {verb: move, card: one, zone: p2.retreat}
expect: {hero: {lacks: [double_strike], has: [assault]}}
---
game: hero-rush
name: SP01-051 lacks Assault against a fighter of another Lv
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-051 as hero]
  p2.vanguard: [lv5]
expect: {hero: {lacks: [assault, double_strike]}}
---
game: hero-rush
name: SP01-052 has Air Raid, and its power reductions are doubled
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-052 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - free: {verb: change, card: hero, stat: power, amount: -500, duration: turn}
  - expect: {hero: {power: 2000}}
  - free: {verb: change, card: hero, stat: power, amount: 500, duration: turn}
  - expect: {hero: {power: 2500}}
  - end
  - done
  - attack hero p2.vanguard
  - pass
expect: {p1.score: 1, hero: {zone: p1.vanguard}}
---
game: hero-rush
name: SP01-053 attaches to a weak Human attacker, which loses power for its printed range
active: p2
phase: battle
cards:
  lv3-human-r2: {traits: [人类], stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-053 as hero]
  p2.vanguard: [{card: lv3-human-r2 as foe, range_change: 1, power_change: 1000}]
  p1.deck: [dummy x5, lv1 as a, lv1 as b, lv1 as c]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, yes]
expect:
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  c: {zone: p1.retreat}
  hero: {host: foe}
  foe: {power: 2000}
---
game: hero-rush
name: SP01-053 ignores a printed power over 3000
active: p2
phase: battle
cards:
  lv3-human-3500: {traits: [人类], stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-053 as hero]
  p2.vanguard: [{card: lv3-human-3500 as foe, power_change: -1000}]
  p1.deck: [dummy x5, lv1 as a, lv1 as b, lv1 as c]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: SP01-053 takes nothing from a host that is no Human
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-machine as host, attached: [SP01-053 as hero]}]
expect: {host: {power: 3000}}
---
game: hero-rush
name: SP01-053 intercepts an attack
active: p2
phase: battle
cards:
  lv3-2000-r2: {stats: {level: 3, power: 2000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [SP01-053 as hero]
  p2.vanguard: [lv3-2000-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, intercept hero, pass]
expect: {foe: {zone: p2.retreat}, p2.score: 0}
---
game: hero-rush
name: SP01-053 ignores an attacker that is no Human
active: p2
phase: battle
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-053 as hero]
  p2.vanguard: [lv3-machine as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: SP01-054 weakens an enemy that moves, and trims it if that retreats it
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-054 as hero]
  p2.vanguard: [lv3 as a]
  p2.base: [lv1-1000 as weak]
steps:
  - move a
  - move weak
  - place p2.flank1
  - expect: {a: {power: 2000}, weak: {zone: p2.void}}
  - end
expect: {a: {power: 3000}}
---
game: hero-rush
name: SP01-055 discards three when it moves, to attach a Machine from Retreat
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-055 as hero]
  p1.hand: [dummy x3]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv1-human as man]
steps:
  - move hero
  - yes
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {p1.hand: 0, a: {host: hero}}
---
game: hero-rush
name: SP01-055 needs all three
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-055 as hero]
  p1.hand: [dummy x2]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv1-human as man]
steps: [move hero]
expect: {p1.hand: 2}
---
game: hero-rush
name: SP01-055 does nothing on a second move
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-055 as hero, used: 1}]
  p1.hand: [dummy x3]
  p1.retreat: [lv1-machine]
steps: [move hero]
expect: {p1.hand: 3}
---
game: hero-rush
name: SP01-056 retreats a random enemy face-down card when it moves, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-056 as hero]
  p2.base: [{card: dummy x3, face_down: true}, lv1 as up]
steps:
  - move hero
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {p2.retreat: 1, p2.base: 3, up: {zone: p2.base}}
---
game: hero-rush
name: SP01-057 is discarded to retreat an entering Lv 2 Human
active: p2
cards:
  lv2-human: {traits: [人类], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-057 as hero]
  p2.hand: [lv2-human as foe, lv1-human as one, lv2-machine as bot]
steps: [summon one, place p2.flank1, summon bot, place p2.flank2, summon foe, place p2.base, yes]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SP01-058 discards from both deck bottoms and gains range, for each enemy Flank
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-058 as hero]
  p2.flank1: [lv1]
  p2.flank2: [lv1]
  p2.vanguard: [lv1]
  p1.deck: [dummy x5, lv1 as a, lv1 as b]
  p2.deck: [dummy x5, lv1 as x, lv1 as y]
steps:
  - activate hero
  - expect: {a: {zone: p1.retreat}, b: {zone: p1.retreat}, x: {zone: p2.retreat}, y: {zone: p2.retreat}, p1.deck: 5, p2.deck: 5, hero: {range: 2}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {hero: {range: 0}}
---
game: hero-rush
name: SP01-058 needs an enemy Flank
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-058 as hero]
  p2.vanguard: [lv1]
  p1.deck: [dummy x5, lv1 as a, lv1 as b]
  p2.deck: [dummy x5, lv1 as x, lv1 as y]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-059 boosts a Human of either side, and trims it if it does not attack
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-059 as hero]
  p1.vanguard: [lv3-human as own]
  p2.vanguard: [lv3-human as foe]
  p2.flank1: [lv3-machine as bot]
steps:
  - activate hero
  - expect: {offered: [choose foe], not_offered: [choose bot]}
  - choose own
  - expect: {hero: {host: own}, own: {power: 4000}}
  - end
  - done
  - hold own
expect: {own: {zone: p1.void}, hero: {zone: p1.void}}
---
game: hero-rush
name: SP01-059 trims an enemy host at the end of that enemy’s turn
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-059 as hero]
  p1.vanguard: [lv3-human as own]
  p2.vanguard: [lv3-human as foe]
  p2.flank1: [lv3-machine as bot]
steps:
  - activate hero
  - choose foe
  - end
  - done
  - hold own
  - expect: {foe: {zone: p2.vanguard, power: 3000}}
  - end
  - done
  - hold foe
expect: {foe: {zone: p2.void}, hero: {zone: p1.void}}
---
game: hero-rush
name: SP01-059 spares a host that attacked
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: lv3-human as host, attached: [SP01-059 as hero]}]
  p2.hand: [reserve]
steps: [done, attack host p2.vanguard, pass, pass]
expect: {host: {zone: p1.vanguard}, active: p2}
---
game: hero-rush
name: SP01-060 reveals a face-down card when it moves, and sets one of that Lv, once a turn
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-060 as hero]
  p1.base: [{card: lv2 as down, face_down: true}]
  p1.retreat: [lv2 as a, lv2 as b, lv3 as odd]
steps:
  - move hero
  - expect: {offered: [choose b], not_offered: [choose odd]}
  - choose a
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  a: {zone: p1.base, face_down: true}
  down: {zone: p1.base, face_down: true}
  b: {zone: p1.retreat}
