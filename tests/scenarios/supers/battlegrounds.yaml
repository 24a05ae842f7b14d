game: supers
name: A Battleground changes the power of its own player's Supers and nobody else's
position:
  p1.battleground: [SS01-059]
  p1.defenses: [{card: SS01-008, as: mine, face_down: false}]
  p2.defenses: [{card: SS01-008, as: theirs, face_down: false}]
expect:
  mine: {power: 5}
  theirs: {power: 4}
---
game: supers
name: An attacker leaves its own Battleground behind
position:
  p1.battleground: [SS01-059]
  p1.hand: [SS01-008 as hero]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-026 as wall]
steps:
  - attack hero
expect:
  p2.defenses: [wall]
---
game: supers
name: A third player's Battleground has no part in a combat
position:
  p1.hand: [SS01-008 as hero, SS01-038]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-026 as villain]
  p3.defenses: [SS01-008]
  p3.battleground: [SS01-063]
steps:
  - attack hero
  - target villain
expect:
  hero: {power: 4}
  villain: {power: 4}
---
game: supers
name: An attacker is back on its own Battleground when the combat ends
cards:
  home: {kind: battleground, text: "Champions get +2 power."}
  away: {kind: battleground, text: "Champions get -1 power."}
position:
  p1.champion: [{card: SS01-055, as: boss, face_down: false}]
  p1.hand: [SS01-038]
  p1.battleground: [home]
  p2.defenses: [SS01-008 as wall, SS01-008]
  p2.battleground: [away]
steps:
  - attack boss
  - target wall
  - expect: {boss: {power: 5}}
  - pass
expect:
  boss: {power: 8}
---
game: supers
name: A Battleground may give its player another advantage
phase: start
position:
  deck: [SS01-008 x4]
  p1.battleground: [SS01-068]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - expect: {p1.hand: 2}
  - end
expect:
  p2.hand: 1
---
game: supers
name: A Battleground may raise its player's hand limit
position:
  p1.hand: [SS01-008 x8]
  p1.battleground: [SS01-066]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - end
expect:
  p1.hand: 8
  active: p2
---
game: supers
name: A Battleground answers the loss of its player's defense
position:
  deck: [SS01-008]
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p1.battleground: [SS01-067]
  p2.defenses: [SS01-008 as wall, SS01-008]
  p2.battleground: [SS01-067]
steps:
  - attack five
  - target wall
expect:
  p2.hand: 1
  p1.hand: 0
---
game: supers
name: A replaced Battleground goes under its deck
position:
  battlegrounds: [SS01-060 as new]
  p1.hand: [SS01-045 as scene]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
  p2.battleground: [SS01-059 as old]
steps:
  - use scene
expect:
  p2.battleground: [new]
  battlegrounds: [old]
