# Real cards that meet: what their printed texts say together.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: BP01-045 and its twin feed each other once each
position:
  p1.vanguard: [BP01-045 as hero]
  p1.flank1: [BP01-045 as twin]
steps:
  - free: {verb: change, card: hero, stat: power, amount: 1000, duration: turn}
expect: {hero: {power: 4500}, twin: {power: 3500}}
---
game: hero-rush
name: BP01-045 passes on a continuous bonus as it begins
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.flank1: [BP01-045 as hero]
  p1.vanguard: [lv1-machine as a]
  p1.hand: [BP01-031 as boss]
steps:
  - free: {verb: move, card: boss, zone: p1.rearguard}
  - expect: {offered: [choose boss]}
  - choose a
expect: {hero: {power: 3500}, a: {power: 4000}}
---
game: hero-rush
name: SP01-013 shrinks a reduction before SP01-052 doubles it
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-013 as hero]
  p1.vanguard: [SP01-052 as loud]
  p1.base: [lv6]
steps:
  - free: {verb: change, card: loud, stat: power, amount: -1000, duration: turn}
expect: {loud: {power: 2000}}
---
game: hero-rush
name: SP01-013 shrinks a continuous reduction too
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-013 as hero]
  p1.vanguard: [lv3-human as a]
  p1.base: [lv6]
  p2.vanguard: [BP01-082]
expect: {a: {power: 3000}}
---
game: hero-rush
name: SP01-052 doubles a continuous reduction too
position:
  p1.vanguard: [SP01-052 as hero]
  p2.flank1: [SD03-011]
expect: {hero: {power: 2000}}
---
game: hero-rush
name: SP01-040 takes its Lv from a range that BP01-097 sets
position:
  p1.vanguard: [SP01-040 as hero]
  p1.rearguard: [BP01-097]
expect: {hero: {range: 3, level: 3}}
---
game: hero-rush
name: BP01-030 makes its host a Lv 6 that pays for a summon
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: red-lv1 as a, attached: [BP01-030 as hero]}]
  p1.hand: [lv6 as big]
steps: [summon big, place p1.vanguard]
expect: {big: {zone: p1.vanguard}, a: {zone: p1.retreat}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-067 silences a host that lives on its own bonus
position:
  p1.hand: [SP01-067 as hero]
  p2.vanguard: [BP01-006 as foe]
steps:
  - expect: {foe: {power: 6000}}
  - summon hero
  - place p1.vanguard
  - yes
expect: {foe: {power: 500}}
---
game: hero-rush
name: SP01-067 silences its host’s triggers and Intercept
active: p2
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [{card: SD04-004 as guard, attached: [SP01-067 as hero]}]
  p2.vanguard: [lv3-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard]
expect: {guard: {lacks: [intercept]}, not_offered: [intercept guard]}
---
game: hero-rush
name: SP01-047 borrows an ability that speaks of “this card”
position:
  p1.vanguard: [{card: SP01-047 as hero, attached: [SP01-052]}]
steps:
  - activate hero
  - free: {verb: change, card: hero, stat: power, amount: -500, duration: turn}
expect: {hero: {power: 2500, has: [air_raid]}}
---
game: hero-rush
name: SP01-047 can activate a borrowed ability
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-047 as hero, attached: [SP01-023]}]
  p1.flank1: [lv3-human as man]
steps: [activate hero, activate hero]
expect: {man: {zone: p1.void}, hero: {power: 6500}}
---
game: hero-rush
name: SP01-023 retreats SP01-047 as it gathers its Symbiotes
cards:
  lv1-symbiote: {traits: [共生体], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-symbiote: {traits: [共生体], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-symbiote: {traits: [共生体], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-047 as god]
  p1.retreat: [SP01-023 as hero, lv1-symbiote, lv2-symbiote, lv3-symbiote]
  p2.hand: [reserve]
steps: [activate god, place p1.vanguard, choose hero, done]
expect: {god: {zone: p1.retreat}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-028 is not an enemy to the PB01-003 whose Base it enters
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-028 as hero]
  p2.base: [lv1 as a, PB01-003 as watch]
steps:
  - activate hero
  - expect: {offered: [choose hero]}
  - choose a
expect: {hero: {zone: p2.base}, a: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-028 goes to its owner’s Retreat when it is the only choice
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-028 as hero]
  p2.base: [lv4]
steps: [activate hero]
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: PB01-010 is put under its owner’s deck by its owner’s PB01-003
position:
  p1.hand: [PB01-010 as hero]
  p1.base: [{card: dummy, face_down: true}, PB01-003 as lord]
steps: [activate hero, place p2.vanguard, yes]
expect: {hero: {zone: p1.deck, from_bottom: 1}, lord: {zone: p1.void}}
---
game: hero-rush
name: BP01-002 ends a battle by retreating the attacker
active: p2
phase: battle
cards:
  lv3-2000: {stats: {level: 3, power: 2000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-002 as hero]
  p2.vanguard: [lv3-2000 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, activate hero]
expect: {foe: {zone: p2.retreat}, p2.score: 0}
---
game: hero-rush
name: BP01-063 answers a reduction by BP01-060
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-063 as hero]
  p1.vanguard: [lv3 as own]
  p2.hand: [BP01-060 as foe]
steps: [summon foe, place p2.vanguard, yes]
expect: {hero: {zone: p1.void}, foe: {zone: p2.void}, own: {power: 2000}}
---
game: hero-rush
name: BP01-066 ignores a Human that paid for a summon
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-066 as hero, lv4 as big]
  p1.vanguard: [lv4-human as own]
steps: [summon big, place p1.vanguard]
expect: {hero: {zone: p1.hand}, own: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-092 is not fired from face down
position:
  p1.base: [{card: BP01-092 as hero, face_down: true}]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-102 fires when it pays for a summon
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-102 as hero]
  p1.hand: [lv6 as big]
  p2.base: [lv3 as a]
steps: [summon big, place p1.vanguard]
expect: {hero: {zone: p1.void}, a: {zone: p2.void}}
---
game: hero-rush
name: SD04-009 fires when BP01-021 discards it from the deck
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-021 as caller]
  p1.deck: [SD04-009 as hero, lv1-human as man, dummy x7]
steps:
  - summon caller
  - place p1.vanguard
  - expect: {offered: [choose hero]}
  - choose man
  - yes
  - place p1.flank1
expect: {hero: {zone: p1.flank1}, p2.base: 1}
---
game: hero-rush
name: BP01-095 fires when BP01-106 discards it from hand
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-095 as hero, BP01-106 as seeker]
  p2.vanguard: [lv3 as a]
steps: [summon seeker, place p1.vanguard, yes, yes]
expect: {hero: {zone: p1.void}, a: {zone: p2.base}, p1.hand: 2}
---
game: hero-rush
name: BP01-007 returns when BP01-020 trims it
position:
  p1.hand: [BP01-020 as tearer, dummy]
  p1.retreat: [BP01-007 as hero]
steps: [summon tearer, place p1.base, yes, place p1.vanguard]
expect: {hero: {zone: p1.vanguard}, p1.hand: 0}
---
game: hero-rush
name: BP01-007 returns when the enemy’s BP01-017 trims it
active: p2
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [BP01-007 as hero]
  p1.hand: [dummy x2]
  p2.hand: [BP01-017 as foe]
  p2.base: [lv4 as fee]
steps:
  - summon foe
  - place p2.vanguard
  - yes
  - expect: {to_act: p1}
  - yes
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard}, foe: {power: 4000}}
---
game: hero-rush
name: SD01-001 fires when SD01-010 attaches from hand
cards:
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SD01-001 as hero]
  p1.hand: [SD01-010 as gear]
  p2.vanguard: [lv5]
  p2.flank1: [lv3 as a]
steps: [activate gear, yes]
expect: {gear: {zone: p1.retreat}, a: {zone: p2.void}}
---
game: hero-rush
name: BP01-091 answers a base deployment
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-091 as hero]
  p1.hand: [dummy]
  p2.hand: [lv1 as new]
  p2.base: [{card: lv1 as a, face_down: true}]
steps: [deploy new, yes]
expect: {new: {zone: p2.retreat}, a: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-091 retreats one face-down card if there is only one
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-091 as hero]
  p1.hand: [dummy]
  p2.hand: [lv1 as new]
steps: [deploy new, yes]
expect: {new: {zone: p2.retreat}}
---
game: hero-rush
name: SP01-054 answers a move caused by its own side’s effect
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-054 as hero]
  p1.hand: [SD05-010 as judge]
  p2.vanguard: [lv3 as foe]
steps: [summon judge, place p1.base, yes]
expect: {foe: {zone: p2.base, power: 2000}}
---
game: hero-rush
name: BP01-114 fires when the enemy’s effect moves it
active: p2
position:
  p1.vanguard: [BP01-114 as hero]
  p2.hand: [SD05-010 as judge]
steps: [summon judge, place p2.vanguard, yes]
expect: {hero: {zone: p1.base}, judge: {power: 2500}}
---
game: hero-rush
name: BP01-050 keeps BP01-103 from moving, by its player or by an effect
active: p2
position:
  p1.vanguard: [BP01-103 as mover]
  p2.hand: [BP01-050 as hero, SD05-010 as judge]
steps: [summon hero, place p2.vanguard, summon judge, place p2.flank1, yes]
expect: {mover: {zone: p1.vanguard}}
---
game: hero-rush
name: SP01-070 fields a Web card that SP01-025 trims from the deck
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [SP01-070 as hero]
  p1.vanguard: [{card: lv3 as host, attached: [SP01-025]}]
  p1.deck: [lv3-web as top, dummy x5]
  p2.hand: [reserve]
steps: [done, attack host p2.vanguard, yes, place p1.flank1]
expect: {top: {zone: p1.flank1}, hero: {zone: p1.void}}
---
game: hero-rush
name: SP01-079 fires when SP01-030 trims it from hand
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-030 as pig]
  p1.hand: [SP01-079 as hero]
  p2.vanguard: [lv3 as foe]
steps: [activate pig]
expect: {hero: {zone: p1.void}, foe: {power: 2000}}
---
game: hero-rush
name: SP01-028 returns when its host pays for a summon
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv4 as host, attached: [SP01-028 as hero]}]
  p1.hand: [lv4 as big]
steps: [summon big, place p1.vanguard, yes, place p1.flank1]
expect: {hero: {zone: p1.flank1}, big: {zone: p1.vanguard}}
---
game: hero-rush
name: SP01-028 works for the enemy whose character it is attached to, and goes home
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
position:
  p2.vanguard: [{card: lv3-r2 as host, attached: [{card: SP01-028 as hero, owner: p1}]}]
steps:
  - expect: {host: {range: 1}}
  - free: {verb: move, card: host, zone: p2.retreat}
  - expect: {to_act: p1}
  - yes
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard}}
---
game: hero-rush
name: SP01-022 fires when SP01-026 swaps it from host to attachment
position:
  p1.vanguard: [{card: SP01-022 as hero, attached: [SP01-026 as lover]}]
steps: [activate lover]
expect: {hero: {host: lover}, lover: {has: [double_strike]}}
---
game: hero-rush
name: SP01-001 attaches after losing, and the weakest enemy falls
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv1-2000: {stats: {level: 1, power: 2000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-001 as hero]
  p1.flank1: [lv3-human as man]
  p1.hand: [dummy]
  p2.vanguard: [lv3-6000 as foe]
  p2.flank1: [lv1-2000 as weak]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, yes]
expect: {hero: {host: man}, weak: {zone: p2.retreat}}
---
game: hero-rush
name: SD04-011 keeps continuous bonuses on top of the range that it sets
position:
  p1.vanguard: [{card: SD04-011 as hero, attached: [SD01-010]}]
steps: [activate hero]
expect: {hero: {range: 3}}
---
game: hero-rush
name: BP01-025 loses its second attack when an ally joins the battle zone
phase: battle
cards:
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-025 as hero]
  p1.hand: [BP01-083 as late]
  p2.hand: [reserve]
steps: [done, attack hero p2.vanguard, pass, summon late, place p1.rearguard, pass]
expect: {p1.score: 1, not_offered: [attack hero p2.vanguard]}
---
game: hero-rush
name: BP01-059 does not score with Assault on a tie
cards:
  lv1-4000: {stats: {level: 1, power: 4000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-059 as hero]
  p2.vanguard: [lv1-4000 as foe]
  p2.hand: [reserve]
  p1.base: [lv6 as fee]
steps: [summon hero, place p1.vanguard, end, done, attack hero foe, pass]
expect: {p1.score: 0, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-076 hands the attacker a Rush Point only if the attacker wins
active: p2
phase: battle
cards:
  lv1-500: {stats: {level: 1, power: 500, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-076 as hero]
  p2.vanguard: [lv1-500 as foe]
  p2.hand: [reserve]
steps: [done, attack foe hero, pass]
expect: {p2.score: 0, foe: {zone: p2.retreat}}
---
game: hero-rush
name: PB01-006 retreats as soon as its hand has eight cards
position:
  p1.vanguard: [PB01-006 as hero]
  p1.hand: [dummy x7]
steps:
  - expect: {hero: {power: 500}}
  - free: {verb: draw, count: 1}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-073 retreats under a further 1000 when a Web character fights
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-073 as hero]
  p2.vanguard: [lv1-web]
steps:
  - free: {verb: change, card: hero, stat: power, amount: -1000, duration: turn}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-022 counts Unique as a continuous ability
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-022 as hero]
  p1.base: [lv1-avenger]
  p2.vanguard: [SP01-048 as foe]
steps: [summon hero, place p1.vanguard, yes]
expect: {foe: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-062 is not moved out of the Base by a Lv 3’s effect
active: p2
position:
  p1.base: [BP01-062 as hero]
  p2.hand: [SP01-080 as foe]
steps: [summon foe, place p2.base]
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: SP01-050 shields its host from BP01-100
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-050 as hero]}]
  p2.hand: [BP01-100 as foe]
steps: [summon foe, place p2.vanguard]
expect: {host: {range: 1}}
---
game: hero-rush
name: BP01-013 covers its victim, whose attachments retreat
cards:
  lv3-human-5000: {traits: [人类], stats: {level: 3, power: 5000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-013 as hero]
  p2.vanguard: [{card: lv3-human-5000 as foe, attached: [lv1 as gear]}]
  p1.base: [lv5 as fee]
steps: [summon hero, place p1.base]
expect: {foe: {zone: p2.base, face_down: true}, gear: {zone: p2.retreat}}
---
game: hero-rush
name: SD03-002 fills the last place in the Base, face down
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SD03-002 as hero]
  p2.flank1: [lv3 as foe]
  p2.base: [{card: dummy x5, face_down: true}]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect: {foe: {zone: p2.base, face_down: true}, p2.base: 6}
---
game: hero-rush
name: BP01-026 can take the last card of the deck without losing
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-026 as hero]
  p1.hand: [lv4 as big]
  p1.base: [lv1 as one]
  p1.deck: [lv1 as top]
steps: [summon big, place p1.flank1, yes]
expect: {hero: {zone: p1.deck, from_top: 1}, phase: action, to_act: p1}
---
game: hero-rush
name: SD02-011 fires on a tie
phase: battle
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SD02-011 as hero]
  p1.vanguard: [lv2 as a]
  p1.base: [{card: lv2 as x, face_down: true}]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {x: {face_down: false}}
---
game: hero-rush
name: SD02-003 has still tied, for BP01-032
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SD02-003 as hero]
  p1.hand: [BP01-032 as cat]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, yes, place p1.flank1]
expect: {hero: {zone: p1.vanguard}, cat: {zone: p1.flank1}}
---
game: hero-rush
name: SD03-001 copies a power that includes bonuses
position:
  p1.hand: [SD03-001 as hero]
  p2.vanguard: [BP01-006 as foe]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {power: 6500}}
---
game: hero-rush
name: BP01-094 counts a fighter that held back
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-094 as hero]
  p2.vanguard: [lv1 as foe]
  p2.hand: [reserve]
steps: [done, hold hero, pass, yes]
expect: {foe: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-093 borrows from a Flank that held back
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [BP01-093 as hero]
  p1.flank2: [lv3-r2 as a]
  p2.hand: [reserve]
steps: [done, attacker a, hold a, attack hero p2.vanguard]
expect: {hero: {power: 6500}}
