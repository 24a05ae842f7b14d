game: marvel-champions
name: 90004 surges without its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90004 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 90004 deals a card for a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90004 as x, dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 90005 deals its own set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90005 as x, b1, 90004 as a, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {zone: p1.dealt}, p1.dealt: 1}
---
game: marvel-champions
name: 90001 boost; no stun
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [90001 as x, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- free: {verb: status, card: x, status: stunned}
expect:
  x:
    zone: p1.minions
    has: [tough]
    lacks: [stunned]
---
game: marvel-champions
name: 90001 hunts the weakest hero
phase: villain
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity:
  - {card: 03001a, as: h2, damage: 2}
  p2.deck: [junk x12]
  p1.minions: [90001 as x]
steps: []
expect:
  x: {zone: p2.minions}
  offered: [defend hero]
---
game: marvel-champions
name: 90001 ignores alter-egos
phase: villain
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity:
  - {card: 03001b, as: h2, damage: 2}
  p2.deck: [junk x12]
  p1.minions: [90001 as x]
steps: []
expect:
  x: {zone: p1.minions}
  offered: [defend hero]
---
game: marvel-champions
name: 90003 adds one until Ronan falls
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [90003 as x, dud x10]
  p1.minions: [90001 as r]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: boss}
- pass
- go
- go
- expect:
    hero: {damage: 3}
- free: {verb: defeat, card: r}
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 90003 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [90003 as x, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: hero}
  hero: {damage: 2}
---
game: marvel-champions
name: "90002 an ally falls to an attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "90002", as: x, threat: 3}], p1.allies: [weak as a, weak as b]}
steps: [{free: {verb: damage, card: b, amount: 1}}, go, go, {expect: {plot: {threat: 5}}}, {free: {verb: activate, card: boss}}, defend a]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "90002 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [90002 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: side_schemes, threat: 3}}
---
game: marvel-champions
name: "90002 a hero falls"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, damage: 11}], p1.deck: [junk x14], side_schemes: [{card: "90002", as: x, threat: 3}], p2.identity: [P0001a], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 7}}
