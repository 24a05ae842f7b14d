game: marvel-champions
name: Minions pass round the table all at once
position:
  villain: [P0101]
  p2.identity: [P0021b]
  p2.deck: [P0081 x5]
  p3.identity: [01001b]
  p3.deck: [P0081 x5]
  p1.minions: [04153 as one]
  p2.minions: [04152 as two]
  encounter: ["50135", P0133 x5]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [two], p2.minions: 0, p3.minions: [one]}
---
game: marvel-champions
name: Each card discarded takes one from the damage
position:
  villain: [P0101]
  p1.minions: ["32093"]
  p1.hand: [P0081 as a, P0081 as b, P0081 as c]
  encounter: ["32155", P0133 x5]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - discard a
  - discard b
  - done
expect: {hero: {damage: 3}, p1.hand: [c], p1.minions: 0}
---
game: marvel-champions
name: A leader's next stage arrives as a villain's does
position:
  villain: [{card: "57001", as: old, stunned: 1}]
  villain_stages: [57002 as new]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: damage, card: old, amount: 30}
expect: {new: {zone: villain, damage: 0}, p1.dealt: 1, winner: null}
