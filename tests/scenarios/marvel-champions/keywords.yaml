game: marvel-champions
name: Guard keeps attacks off the villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [P0107 as guard]
steps:
  - attack hero
expect:
  guard: {damage: 2}
  baron: {health: 12}
---
game: marvel-champions
name: Patrol keeps thwarts off the main scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [P0122]
expect:
  not_offered: [thwart hero]
---
game: marvel-champions
name: A crisis icon protects the main scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  side_schemes: [{card: P0111, as: side, threat: 2}]
steps:
  - thwart hero
expect:
  plot: {threat: 3}
  encounter_discard: [side]
---
game: marvel-champions
name: Tough stops damage of any size
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
steps:
  - attack hero
expect:
  baron: {health: 12, lacks: [tough]}
---
game: marvel-champions
name: Piercing strips tough first
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [P0041 as rivet]
steps:
  - attack rivet
expect:
  baron: {damage: 3, lacks: [tough]}
---
game: marvel-champions
name: Retaliate answers an attack, but not a ranged one
position:
  villain: [P0103 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [P0062 as kite]
steps:
  - attack hero
  - attack kite
expect:
  hero: {damage: 1}
  kite: {damage: 1}
---
game: marvel-champions
name: Overkill carries over to the villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.minions: [P0107]
  p1.hand: [P0024 as wave, P0085]
steps:
  - play wave
expect:
  baron: {damage: 2}
  p1.minions: 0
---
game: marvel-champions
name: Restricted allows two
cards:
  third: {kind: upgrade, text: "Restricted.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [P0007 as pole, P0044]
  p1.hand: [third]
steps:
  - play third
  - discard pole
expect:
  p1.play: 2
---
game: marvel-champions
name: Permanent is proof against other sets
cards:
  thief: {kind: treachery, text: "When Revealed: Discard an upgrade you control.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [thief, P0133 x5]
  p1.deck: [P0081 x8]
  p1.play: [P0022 as compass]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  p1.play: [compass]
---
game: marvel-champions
name: Toughness and Hinder apply on entering play
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0121 as bruiser, P0111 as side, P0133 x4]
  p1.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: reveal_top}
  - go
expect:
  bruiser: {has: [tough]}
  side: {threat: 3}
---
game: marvel-champions
name: Incite adds threat, and Surge reveals another card
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0110, P0109, P0133 x4]
  p1.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - go
expect:
  plot: {threat: 1}
  hero: {has: [confused]}
---
game: marvel-champions
name: Quickstrike attacks a hero, without a boost
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0108, P0133 x5]
  p1.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - pass
expect:
  hero: {damage: 2}
  encounter: 5
---
game: marvel-champions
name: Quickstrike spares an alter-ego
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  encounter: [P0108, P0133 x5]
  p1.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  p1.health: 11
  p1.minions: 1
---
game: marvel-champions
name: Villainous takes a boost card
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.minions: [P0031 as madam]
steps:
  - free: {verb: activate, card: madam}
  - pass
  - go
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: Teamwork activates beside a fellow
cards:
  pack: {kind: minion, text: "Teamwork ([[Pack]]).", stats: {attack: 1, scheme: 1, health: 3}, traits: [Pack]}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  encounter: [pack, P0133 x5]
  p1.deck: [P0081 x8]
  p1.minions: [pack]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: Stalwart, Steady and Vulnerable meet a stun
cards:
  stalwart: {kind: minion, text: "Stalwart.", stats: {attack: 1, scheme: 1, health: 3}}
  steady: {kind: minion, text: "Steady.", stats: {attack: 1, scheme: 1, health: 3}}
  frail: {kind: minion, text: "Vulnerable.", stats: {attack: 1, scheme: 1, health: 3}}
  flash: {kind: event, text: "Action: Stun each minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.minions: [stalwart as stalwart, steady as steady, frail]
  p1.hand: [flash]
steps:
  - play flash
  - free: {verb: activate, card: steady}
  - pass
expect:
  stalwart: {lacks: [stunned]}
  hero: {damage: 1}
  encounter_discard: [frail]
---
game: marvel-champions
name: Assault is thwarted with ATK, and Victory keeps the scheme
cards:
  siege: {kind: side-scheme, text: "Assault. Victory 1.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  side_schemes: [{card: siege, as: side, threat: 3}]
  p1.play: [P0044]
steps:
  - thwart hero
expect:
  victory: [side]
---
game: marvel-champions
name: Temporary lasts for the round
cards:
  brief: {kind: upgrade, text: "Temporary.", stats: {cost: 0}}
position:
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [brief]
steps:
  - end
expect:
  p1.discard: [brief]
  round: 2
---
game: marvel-champions
name: Peril allows no help
cards:
  ward: {kind: support, text: "Interrupt: When a treachery is revealed, cancel its \"When Revealed\" effects.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0142, P0133 x5]
  p1.deck: [P0081 x8]
  p2.identity: [P0021a]
  p2.play: [ward]
steps:
  - free: {verb: reveal_top}
  - p1: go
expect:
  baron: {has: [tough]}
