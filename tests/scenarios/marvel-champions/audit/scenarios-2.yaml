game: marvel-champions
name: 02037 counts stunned friends only
position:
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.allies: [{card: P0081, stunned: 1}, P0081]
  p1.minions: [{card: "04153", stunned: 1}]
  encounter: [02037 as x, P0133 x4]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 05027 is safe only beside another minion
position:
  p1.minions: [05027 as x, 04152 as other]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {x: {damage: 0}}
  - attack hero
  - expect: {not_offered: [choose x], offered: [choose other]}
  - choose other
expect: {other: {zone: encounter_discard}}
---
game: marvel-champions
name: 05027 is hurt when alone
position:
  p1.minions: [05027 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose x
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 08018 cancels a card and reveals another
position:
  p1.play: [08018 as x]
  encounter: [04153 as first, P0133 as second, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - use x
expect: {first: {zone: encounter_discard}, hero: {has: [stunned]}, x: {zone: p1.discard}, p1.minions: 0}
---
game: marvel-champions
name: 09021 takes 1 from a hero's damage
position:
  p1.hand: [09021 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play x
expect: {hero: {damage: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 16160 hurts and thwarts
position:
  p1.hand: [16160 as x, P0081]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
expect: {hero: {damage: 2}, plot: {threat: 0}}
---
game: marvel-champions
name: 24040 goes to the healthiest minion
position:
  p1.minions: ["04152", 04153 as big]
  encounter: [24040 as x, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {host: big}, big: {health: 7, attack: 3}}
---
game: marvel-champions
name: 27068 resolves the ability twice
position:
  villain: ["27061"]
  environments: [{card: "27065", as: streets, sand: 1}]
  side_schemes: [{card: "27068", threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
expect: {streets: {sand: 3}, encounter_discard: 6}
---
game: marvel-champions
name: 28030 fetches its minion
position:
  encounter: [28030 as x, P0133, 28029 as foe, P0133 x3]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {foe: {zone: p1.minions}, x: {host: foe}}
---
game: marvel-champions
name: 32143a places two counters and fetches an attachment
position:
  villain: [32138 as boss]
  main_scheme: [32142b as old]
  scheme_stages: [32143a as x]
  encounter: [P0133 x3, 32147 as gear]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 20}
expect: {x: {magnet: 2, threat: 1}, gear: {host: boss}}
---
game: marvel-champions
name: 32154 hurts each character and sets off the third counter
position:
  villain: ["32138"]
  main_scheme: [{card: 32141b, as: plot, magnet: 2}]
  p1.allies: [P0081 as pal]
  encounter: ["32154", P0133, 32147 as gear, P0133 x3]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, pal: {damage: 1}, plot: {magnet: 0}, gear: {zone: villain}}
---
game: marvel-champions
name: 36008 heals 2
position:
  p1.identity: [{card: P0001b, as: hero, damage: 3}]
  p1.play: [36008 as x]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - use x
expect: {hero: {damage: 1}, x: {turned: true}}
---
game: marvel-champions
name: 40009 thwarts after a defense
position:
  p1.play: [40009 as x]
  p1.hand: [P0083]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use x
expect: {plot: {threat: 1}, x: {turned: true}}
---
game: marvel-champions
name: 40089 gains overkill with a villain under the environment
position:
  environments: [{card: 40081a, attached: [{card: 40072a, tucked: true}]}]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
  encounter: ["40089", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - defend pal
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 40122a comes off for three alike, and back on after a scheme
position:
  villain: [{card: "40118", as: boss, momentum: 2, attached: [40122a as x]}]
  p1.hand: [01088 as two, P0083]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - use x
  - pay two
  - expect: {boss: {momentum: 0, lacks: [stalwart]}}
  - flip hero
  - free: {verb: activate, card: boss}
expect: {boss: {momentum: 1, has: [stalwart]}}
---
game: marvel-champions
name: 40203 hurts a player with no resource card, and surges
position:
  p1.hand: [P0081]
  encounter: ["40203", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: 41006 prevents by the blades in play
position:
  villain: [{card: P0101, as: boss}]
  p1.play: [41002a, 41002b]
  p1.hand: [41006 as x, 01088 as coin]
  encounter: ["04055", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play x
  - pay coin
expect: {hero: {damage: 0}, boss: {has: [confused]}}
---
game: marvel-champions
name: 41013 draws after hurting a confused enemy
position:
  villain: [{card: P0101, as: boss, confused: 1}]
  p1.allies: [41013 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack x
  - use x
expect: {p1.hand: 1}
---
game: marvel-champions
name: 42008 returns the event that it paid for
cards: {dive: {kind: event, traits: [Aerial], text: "Action: Deal 2 damage to the villain.", stats: {cost: 1}}}
position:
  p1.hand: [dive as card, 42008 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play card
  - use x
expect: {boss: {damage: 2}, p1.hand: [card]}
---
game: marvel-champions
name: 45005 heals for each resource card after absorbing
position:
  p1.identity: [45001a as hero]
  p1.play: [45005 as x]
  p1.deck: ["01088", P0081, "01089", P0081 x5]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - use hero
  - use x
expect: {hero: {damage: 1}, p1.hand: 2}
---
game: marvel-champions
name: 47030 brings a trap, and is safe behind it
position:
  encounter: [47030 as x, P0133, 47031 as trap, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - go
  - go
  - attack hero
  - expect: {not_offered: [choose x], offered: [choose boss]}
  - choose boss
expect: {trap: {zone: side_schemes}, x: {damage: 0}, boss: {damage: 2}}
---
game: marvel-champions
name: 48027 as a boost is dealt to his nemesis
position:
  p1.identity: [48001b as hero]
  encounter: [48027 as x, P0133 x4]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 48033 deals a minion back after it schemes
position:
  p1.identity: [P0001b as hero]
  side_schemes: [{card: "48033", threat: 2}]
  p1.minions: [04152 as foe]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: foe}
expect: {foe: {zone: p1.dealt}, plot: {threat: 1}}
---
game: marvel-champions
name: 52033 answers her own arrival
position:
  p1.hand: [52033 as x, 01088 as two, P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay two
  - use x
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 58024 helps an avenger who changes form
position:
  p1.identity: [03001a as hero]
  p1.play: [58024 as x]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - flip hero
  - use x
expect: {hero: {recover: 5}, x: {turned: true}}
---
game: marvel-champions
name: 59009 costs less for each gift
position:
  p1.play: ["59005"]
  p1.hand: [59009 as x, "01088"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
expect: {boss: {damage: 5}}
