game: marvel-champions
name: A beaten first stage sends a player to an area of their own at the end of the phase
counters: {acceleration: 1}
position:
  villain: [{card: "11001", as: first, damage: 40}]
  main_scheme: [11007b]
  aside: [11002 as near, 11006 as last, 11023 as dominion]
  scheme_stages: [11008a as centre, 11009a as own, 11013a as wrath]
  p1.identity: [P0001b as hero]
  encounter: [P0133 x20]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: defeat, card: first}
  - end
expect: {villain: [near], main_scheme: [own], own: {threat: 5}, winner: null}
---
game: marvel-champions
name: Beating the villain there leads on to the last stage
position:
  villain: [{card: "11001", as: first, damage: 40}]
  main_scheme: [11007b]
  aside: [11002 as near, 11006 as last, 11023 as dominion]
  scheme_stages: [11008a as centre, 11009a as own, 11013a as wrath]
  p1.identity: [P0001b as hero]
  encounter: [P0133 x20]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: defeat, card: first}
  - end
  - free: {verb: defeat, card: near}
  - expect: {winner: null}
expect: {villain: [last], main_scheme: [wrath], dominion: {zone: aside}, winner: null}
---
game: marvel-champions
name: A stage completed there costs a side scheme, and not the game
position:
  villain: [{card: "11001", as: first, damage: 40}]
  main_scheme: [11007b]
  aside: [11002 as near, 11006 as last, 11023 as dominion]
  scheme_stages: [11008a as centre, 11009a as own, 11013a as wrath]
  p1.identity: [P0001b as hero]
  encounter: [P0133 x20]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: defeat, card: first}
  - end
  - free: {verb: add_threat, card: own, amount: 9}
  - free: {verb: add_threat, card: own, amount: 1}
  - end
expect: {villain: [last], near: {zone: removed}, dominion: {zone: side_schemes}, winner: null}
