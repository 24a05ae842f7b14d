game: supers
name: A defense's Trigger works when it is turned face-up, and not again while it stays so
counters: {p1.attacks: 2}
position:
  deck: [SS01-008 x4]
  p1.hand: [SS01-019 as a, SS01-019 as b]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-001]
steps:
  - attack a
  - expect: {p2.hand: 1}
  - attack b
expect:
  p2.hand: 1
---
game: supers
name: A defense that is turned down and up again triggers again
cards:
  blink: {kind: enhance, text: "Trigger: Flip an enemy defense face-down, then flip it face-up."}
position:
  deck: [SS01-008 x4]
  p1.hand: [blink]
  p1.defenses: [SS01-008]
  p2.defenses: [{card: SS01-001, face_down: false}]
steps:
  - use blink
expect:
  p2.hand: 1
---
game: supers
name: A defense's Delayed skill works in Phase 3, even if the card has fallen
position:
  deck: [SS01-008 x4]
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-005 as courier, SS01-008]
steps:
  - attack five
  - target courier
  - expect: {p2.hand: 0, courier: {zone: discard}}
  - end
expect:
  p2.hand: 2
  active: p2
---
game: supers
name: A Passive works only while its card is face-up
position:
  p1.hand: [SS01-001 as one]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-010 as sentinel, {card: SS01-008, as: wall, face_down: false}]
steps:
  - expect: {wall: {power: 4}}
  - attack one
  - target sentinel
expect:
  wall: {power: 5}
  sentinel: {power: 3}
---
game: supers
name: A defense skill does nothing from the hand, and an ability nothing from defense
position:
  deck: [SS01-008 x4]
  p1.hand: [SS01-011 as maiden]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-017 as wind, SS01-008]
steps:
  - expect: {not_offered: [use maiden]}
  - attack maiden
  - target wind
expect:
  p2.hand: 0
---
game: supers
name: A card may add a defense
position:
  p1.hand: [SS01-006 as mason, SS01-012 as rock]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - use mason
expect:
  rock: {zone: p1.defenses, face_down: true}
---
game: supers
name: Text cannot single out a face-down defense by what it is
cards:
  purge: {kind: enhance, text: "Trigger: Destroy all enemy Villains."}
position:
  p1.hand: [purge]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-026 as hidden, {card: SS01-026, face_down: false}]
steps:
  - use purge
expect:
  p2.defenses: [hidden]
