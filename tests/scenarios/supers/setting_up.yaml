game: supers
name: Two players are dealt six and hide three, which leaves three in hand
phase: setup
position:
  deck: [SS01-008 x20]
steps:
  - expect: {p1.hand: 6, p2.hand: 6}
  - p1: defend SS01-008
  - p1: defend SS01-008
  - p1: defend SS01-008
expect:
  p1.defenses: 3
  p1.hand: 3
  to_act: p2
---
game: supers
name: Three players are dealt seven and hide four
phase: setup
position:
  deck: [SS01-008 x30]
  p3.hand: []
steps:
  - expect: {p1.hand: 7, p2.hand: 7, p3.hand: 7}
  - defend SS01-008
  - defend SS01-008
  - defend SS01-008
  - p1: defend SS01-008
expect:
  p1.defenses: 4
  p1.hand: 3
  to_act: p2
---
game: supers
name: Elimination deals six and hides three however many play
phase: setup
settings: {mode: elimination}
position:
  deck: [SS01-008 x40]
  p6.hand: []
steps:
  - expect: {p1.hand: 6, p6.hand: 6}
  - defend SS01-008
  - defend SS01-008
  - p1: defend SS01-008
expect:
  p1.defenses: 3
  to_act: p2
---
game: supers
name: Each player draws one Battleground, face-up, from its own deck
phase: setup
position:
  p1.defenses: [SS01-008 x3]
  p2.defenses: [SS01-008 x3]
  battlegrounds: [SS01-059 as first, SS01-060 as second, SS01-061]
expect:
  first: {zone: p1.battleground, face_down: false}
  p2.battleground: [second]
  battlegrounds: 1
