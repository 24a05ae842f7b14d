game: supers
name: A turn starts with a draw from the shared Power deck
phase: start
position:
  deck: [SS01-008 as top, SS01-012]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
expect:
  p1.hand: [top]
  phase: action
---
game: supers
name: A player who attacked draws no extra card
position:
  deck: [SS01-008, SS01-012]
  p1.hand: [SS01-008 as a]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-012]
steps:
  - attack a
  - end
expect:
  p1.hand: 0
  active: p2
---
game: supers
name: A Trigger skill works at once and its card is discarded
position:
  deck: [SS01-008 x3]
  p1.hand: [SS01-001 as kite]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - use kite
expect:
  p1.hand: 2
  discard: [kite]
---
game: supers
name: There is one slow action a turn, whether a skill or a flip
position:
  deck: [SS01-008 x3]
  p1.hand: [SS01-001 as kite, SS01-005 as courier]
  p1.champion: [SS01-051 as boss]
  p2.defenses: [SS01-008]
steps:
  - use kite
expect:
  not_offered: [use courier, flip boss]
  offered: [attack courier]
---
game: supers
name: Flipping the Champion is the turn's slow action
position:
  p1.hand: [SS01-001 as kite]
  p1.champion: [SS01-051 as boss]
  p2.defenses: [SS01-008]
steps:
  - flip boss
expect:
  boss: {face_down: false}
  not_offered: [use kite, flip boss]
---
game: supers
name: A Delayed skill waits for Phase 3
position:
  deck: [SS01-008 x6]
  p1.hand: [SS01-005 as courier]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - use courier
  - expect: {p1.hand: 0, p1.delayed: [courier]}
  - end
expect:
  p1.hand: 3
  discard: [courier]
---
game: supers
name: A hand is cut to six at the end of its player's turn, after Delayed skills
position:
  deck: [SS01-008 x6]
  p1.hand: [SS01-005 as courier, SS01-012 as a, SS01-012 as b, SS01-008 x3]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - use courier
  - end
  - expect: {phase: end, p1.hand: 8}
  - discard a
  - discard b
expect:
  p1.hand: 6
  active: p2
---
game: supers
name: A change made by a Slow skill lasts for that action only
cards:
  pep: {kind: enhance, text: "Trigger: Your defenses get +2 power."}
position:
  p1.hand: [pep]
  p1.defenses: [{card: SS01-008, as: wall, face_down: false}]
  p2.defenses: [SS01-008]
steps:
  - use pep
expect:
  wall: {power: 4}
---
game: supers
name: A change lasts longer when the card says so
position:
  p1.hand: [SS01-049 as spot]
  p1.defenses: [SS01-008]
  p2.defenses: [{card: SS01-012, as: wall, face_down: false}]
steps:
  - use spot
  - end
expect:
  wall: {power: 3}
  active: p2
---
game: supers
name: A card may grant a second attack
position:
  p1.hand: [SS01-017 as wind, SS01-008 as a, SS01-008 as b]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-012]
steps:
  - attack a
  - use wind
expect:
  offered: [attack b]
---
game: supers
name: A bonus for the next attack waits for it
position:
  p1.hand: [SS01-044 as montage, SS01-008 as a]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-016 as wall, SS01-008]
steps:
  - use montage
  - attack a
  - target wall
expect:
  wall: {zone: discard}
