game: marvel-champions
name: An undefended attack deals ATK and the boost
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
steps:
  - pass
  - go
expect:
  hero: {damage: 3}
  plot: {threat: 1}
  offered: [go]
---
game: marvel-champions
name: A defending hero subtracts DEF and stays exhausted
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
steps:
  - defend hero
  - go
  - go
expect:
  hero: {damage: 1, turned: true}
  round: 2
---
game: marvel-champions
name: A defending ally takes it all, with nothing carried over
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.allies: [P0062 as kite]
steps:
  - defend kite
  - go
  - go
expect:
  p1.discard: [kite]
  p1.health: 11
---
game: marvel-champions
name: Against an alter-ego the villain and minions scheme, and Boost text applies
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  encounter: [P0109, P0133 x5]
  p1.deck: [P0081 x8]
  p1.minions: [P0107]
steps:
  - go
  - go
expect:
  plot: {threat: 4}
  hero: {lacks: [confused]}
---
game: marvel-champions
name: A stunned villain takes no boost card
phase: villain
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
steps:
  - go
expect:
  encounter: 5
  p1.health: 11
---
game: marvel-champions
name: Acceleration adds threat, hazard a card, and amplify a boost
counters: {acceleration: 1}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  side_schemes: [{card: P0032, threat: 2}, {card: P0012, threat: 2}, {card: P0127, threat: 2}]
steps:
  - pass
  - go
  - go
  - go
expect:
  plot: {threat: 3}
  hero: {damage: 4}
  encounter: 3
---
game: marvel-champions
name: An attachment adds its stats and its text
phase: villain
position:
  villain: [{card: P0101, attached: [P0106]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
steps:
  - pass
  - go
  - go
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: An interrupt prevents damage after the boost is seen
phase: villain
cards:
  duck: {kind: event, text: "Interrupt (defense): When you would take damage from an attack, prevent all of this damage.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.hand: [duck]
steps:
  - pass
  - play duck
  - go
  - go
expect:
  p1.health: 11
---
game: marvel-champions
name: An empty encounter deck is reshuffled, for an acceleration token
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133]
  p1.deck: [P0081 x8]
  encounter_discard: [P0133 x4]
steps:
  - pass
  - go
  - go
expect:
  acceleration: 1
---
game: marvel-champions
name: With no encounter cards left at all, the heroes lose
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133]
  p1.deck: [P0081 x8]
expect:
  winner: nobody
---
game: marvel-champions
name: A completed stage loses its excess threat
counters: {acceleration: 2}
phase: villain
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  scheme_stages: [P0105a as next]
steps:
  - go
expect:
  next: {zone: main_scheme, threat: 1}
  baron: {has: [tough]}
  acceleration: 2
---
game: marvel-champions
name: Completing the last stage loses
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0105b, as: plot, threat: 7}]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
expect:
  winner: nobody
---
game: marvel-champions
name: The last hero's defeat loses
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001a, as: hero, damage: 9}]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
steps:
  - pass
  - go
expect:
  winner: nobody
---
game: marvel-champions
name: The others play on without a defeated hero, and take over the minions
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001a, as: hero, damage: 9}]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0107 as guard]
steps:
  - pass
  - go
  - p2: go
  - p2: go
expect:
  p2.minions: [guard]
  active: p2
  winner: null
---
game: marvel-champions
name: Numbers are for each hero, and the first player changes
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
steps:
  - pass
  - go
  - p2: go
  - p1: go
  - p2: go
expect:
  baron: {health: 24}
  plot: {threat: 4}
  to_act: p2
---
game: marvel-champions
name: An obligation goes to the player whom it names
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0030, P0133 x5]
  p1.deck: [P0081 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p2.hand: [P0082]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  p2.hand: 0
---
game: marvel-champions
name: A second copy of a unique minion is replaced
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0031, P0133 x5]
  p1.deck: [P0081 x8]
  p1.minions: [P0031]
steps:
  - free: {verb: reveal_top}
  - go
  - go
expect:
  p1.minions: 1
  hero: {has: [stunned]}
---
game: marvel-champions
name: The nemesis set comes in
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  encounter: [P0134, P0133 x5]
  p1.deck: [P0081 x8]
  p1.nemesis: [P0011 as foe, P0012 as side, P0013 x2]
steps:
  - free: {verb: reveal_top}
  - go
  - go
  - go
expect:
  p1.minions: [foe]
  side_schemes: [side]
  encounter: 7
---
game: marvel-champions
name: A nemesis whose title is in play stays aside, and the card surges
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  encounter: [P0134, P0133 x5]
  p1.deck: [P0081 x8]
  p1.minions: [P0011]
  p1.nemesis: [P0011 as foe, P0012 as side]
steps:
  - free: {verb: reveal_top}
  - go
  - go
  - go
expect:
  p1.nemesis: [foe]
  side_schemes: [side]
  hero: {has: [stunned]}
---
game: marvel-champions
name: A status that was already held is asked about first
cards:
  jolt: {kind: treachery, text: "When Revealed: Stun yourself. If you were already stunned, take 5 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [jolt, P0133 x5]
  p1.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  hero: {health: 11, has: [stunned]}
---
game: marvel-champions
name: Indirect damage is shared out
cards:
  blast: {kind: treachery, text: "When Revealed: Take 3 indirect damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [blast, P0133 x5]
  p1.deck: [P0081 x8]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
  - go
  - choose ally
  - choose hero
  - choose ally
expect:
  ally: {damage: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: A player orders minions that differ
phase: villain
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 2}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [mook, thug]
steps: [pass, {expect: {offered: [choose mook, choose thug]}}, choose thug, defend hero, pass]
expect: {hero: {damage: 4}, phase: player}
---
game: marvel-champions
name: Minions that are alike go unasked
phase: villain
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [mook x2]
steps: [pass, pass, pass]
expect: {hero: {damage: 4}, phase: player}
---
game: marvel-champions
name: A hurt minion is not like its twin
phase: villain
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [mook as a, {card: mook, as: b, damage: 1}]
steps: [pass]
expect: {offered: [choose a, choose b]}
