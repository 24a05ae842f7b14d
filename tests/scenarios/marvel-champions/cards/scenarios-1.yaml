game: marvel-champions
name: 04060 reveals a weapon from its own deck on arrival, and pierces with it
position:
  villain: [{card: "04059", damage: 13}]
  villain_stages: [04060 as boss]
  special: [04075 as suit, "04073"]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - expect: {suit: {host: boss}}
  - end
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 04062a reveals a weapon as the second stage begins
position:
  villain: [04058 as boss]
  main_scheme: [{card: 04061b, as: old, threat: 2}]
  scheme_stages: [04062a as new]
  special: [04075 as suit, "04073"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {new: {zone: main_scheme, threat: 1}, suit: {host: boss}, special: 1}
---
game: marvel-champions
name: 04063a reveals another, and loses when completed
position:
  villain: [04058 as boss]
  main_scheme: [{card: 04062b, as: old, threat: 5}]
  scheme_stages: [04063a as new]
  special: [04075 as suit]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
  - go
  - expect: {suit: {host: boss}, winner: null}
  - free: {verb: add_threat, card: new, amount: 4}
expect: {winner: nobody}
---
game: marvel-champions
name: 04095 deals a card on arrival, and hurts a player who turns hero
position:
  villain: [04094 as old]
  villain_stages: ["04095"]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
  - flip hero
expect: {p1.dealt: 1, hero: {damage: 1}, encounter_discard: 1}
---
game: marvel-champions
name: 04113a brings a minion, and its third counter brings another
position:
  villain: [{card: "04109", confused: 1}]
  main_scheme: [{card: 04112b, as: old, threat: 5}]
  scheme_stages: [04113a as new]
  p1.identity: [P0001b as hero]
  encounter: [P0133 x3, 04153 as first, P0133 x3]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {p1.minions: [first], new: {threat: 1}}
---
game: marvel-champions
name: 04113b spends three counters on a minion
position:
  villain: [{card: "04109", confused: 1}]
  main_scheme: [{card: 04113b, as: plot, test: 2}]
  p1.identity: [P0001b as hero]
  encounter: [P0133, 04153 as first, P0133 x6]
  p1.deck: [P0081 x12]
steps:
  - end
expect: {p1.minions: [first], plot: {test: 0}}
---
game: marvel-champions
name: 04126 deals a card on arrival, and grows with the side schemes
position:
  villain: [{card: "04125", damage: 11}]
  villain_stages: [04126 as boss]
  side_schemes: [{card: "04141", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {p1.dealt: 1, boss: {attack: 2}}
---
game: marvel-champions
name: 04127 does the same
position:
  villain: [{card: "04126", damage: 15}]
  villain_stages: [04127 as boss]
  side_schemes: [{card: "04141", threat: 3}, {card: "04142", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {p1.dealt: 1, boss: {attack: 4}}
---
game: marvel-champions
name: 04129a reveals a side scheme on arrival, and another after step one
position:
  villain: [{card: "04125", confused: 1}]
  main_scheme: [{card: 04128b, as: old, threat: 7}]
  scheme_stages: [04129a]
  special: [04141 as one, 04142 as two, "04143"]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
  - expect: {side_schemes: [one]}
  - end
expect: {side_schemes: [one, two]}
---
game: marvel-champions
name: 04147 makes an engaged minion attack, and then fetches none
position:
  villain: [P0101]
  p1.minions: ["04153"]
  encounter: ["04147", 04152 as other, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, other: {zone: encounter}}
---
game: marvel-champions
name: 04147 fetches a minion for a player who was not attacked
position:
  villain: [P0101]
  encounter: ["04147", 04152 as other, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [other], plot: {threat: 0}}
