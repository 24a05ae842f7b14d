game: supers
name: Flipping a Champion face-up sets off its Slow skill
position:
  deck: [SS01-008]
  p1.champion: [SS01-052 as boss]
  p2.defenses: [SS01-008]
steps:
  - flip boss
expect:
  p1.hand: 1
  offered: [attack boss]
---
game: supers
name: A face-up Champion may be flipped down, which sets off nothing
position:
  deck: [SS01-008]
  p1.champion: [{card: SS01-052, as: boss, face_down: false}]
  p2.defenses: [SS01-008]
steps:
  - flip boss
expect:
  boss: {face_down: true}
  p1.hand: 0
  p1.slow: 0
---
game: supers
name: A face-down Champion's Fast skill flips it on any turn
position:
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as wall]
  p2.champion: [SS01-054 as boss]
steps:
  - attack five
  - p2: instant boss
  - p2: pick wall
expect:
  p2.defenses: [wall]
  boss: {face_down: false}
---
game: supers
name: A face-up Champion cannot use its Fast skill
position:
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as wall]
  p2.champion: [{card: SS01-054, face_down: false}]
steps:
  - attack five
expect:
  wall: {zone: discard}
---
game: supers
name: The first line must fall before the Champion is attacked
position:
  p1.hand: [SS01-016 as six]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as a, SS01-008 as b]
  p2.champion: [SS01-052 as boss]
steps:
  - attack six
expect:
  offered: [target a, target b]
  not_offered: [target boss]
---
game: supers
name: No effect destroys a Champion behind its first line
cards:
  doom: {kind: enhance, text: "Trigger: Destroy target enemy Champion."}
position:
  p1.hand: [doom]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
  p2.champion: [SS01-052]
expect:
  not_offered: [use doom]
---
game: supers
name: An attacked Champion is flipped, uses its skill and may hold
position:
  deck: [SS01-008]
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.champion: [SS01-052 as boss]
steps:
  - attack five
expect:
  boss: {face_down: false}
  p2.hand: 1
  winner: null
---
game: supers
name: Beating the last other Champion wins
position:
  p1.hand: [SS01-016 as six]
  p1.champion: [SS01-051]
  p2.champion: [SS01-052]
steps:
  - attack six
expect:
  winner: p1
---
game: supers
name: A beaten player's cards are discarded, and the others play on without them
position:
  deck: [SS01-008 x3]
  p1.hand: [SS01-016 as six]
  p1.champion: [SS01-051]
  p2.champion: [SS01-052 as boss]
  p2.hand: [SS01-008 as held]
  p2.battleground: [SS01-060 as alley]
  p3.champion: [SS01-055]
steps:
  - attack six
  - target boss
  - end
expect:
  six: {zone: discard}
  held: {zone: discard}
  fallen: [boss, alley]
  winner: null
  active: p3
---
game: supers
name: When the active player's Champion fails, the turn passes to the next player
position:
  p1.champion: [{card: SS01-052, as: boss, face_down: false}]
  p2.defenses: [SS01-016 as six]
  p3.defenses: [SS01-008]
steps:
  - attack boss
  - target six
expect:
  active: p2
  winner: null
  p1.champion: 0
---
game: supers
name: Without Champions the last player with a defense wins
settings: {mode: elimination}
position:
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
steps:
  - attack five
expect:
  winner: p1
