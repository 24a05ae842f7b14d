game: realms
name: A player at 0 life loses at once
phase: combat
counters: {p2.life: 2}
position:
  p1.heroes: [RL01-006 as lancer]
steps:
  - attack lancer
expect:
  winner: p1
  p2.life: 0
---
game: realms
name: Drawing the last card of a Library loses at once
phase: beginning
position:
  p1.library: [RL01-001]
expect:
  winner: p2
---
game: realms
name: Emptying the opponent's Library wins
position:
  p1.artifacts: [RL01-058 as bell]
  p1.mana: [RL01-049 x2]
  p2.library: [RL01-001 x2]
steps:
  - ability bell
expect:
  winner: p1
