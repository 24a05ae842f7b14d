game: realms
name: The Beginning Phase untaps its player's Mana, and the Draw Phase draws one card
phase: beginning
position:
  p1.mana: [{card: RL01-001, as: mine, tapped: true}]
  p2.mana: [{card: RL01-001, as: theirs, tapped: true}]
  p1.library: [RL01-002 as top, RL01-002]
expect:
  mine: {turned: false}
  theirs: {turned: true}
  p1.hand: [top]
  phase: main1
  p1.moves: 5
  p1.life: 20
---
game: realms
name: The first player does not draw on turn one, and the second does on turn two
phase: beginning
turn: 1
position:
  p1.library: [RL01-002 x3]
  p2.library: [RL01-002 x3]
steps:
  - expect: {p1.hand: 0}
  - end
  - submit
expect:
  p2.hand: 1
  turn: 2
---
game: realms
name: The second player may attack on turn two
phase: combat
turn: 2
active: p2
position:
  p2.heroes: [RL01-002 as runner]
steps:
  - attack runner
expect:
  p1.life: 18
---
game: realms
name: The phases come in order and end with submitting
position:
  p1.heroes: [RL01-002]
steps:
  - next
  - expect: {phase: combat}
  - next
  - expect: {phase: main2}
  - next
  - expect: {phase: submitting, active: p1}
  - submit
expect:
  active: p2
  phase: main1
---
game: realms
name: Every kind of action costs one Move, and five use the turn up
position:
  p1.hand: [RL01-001 as vent, RL01-002 as runner, RL01-009 as axe, RL01-012 as keg, RL01-011 as brazier, RL01-001 as spare]
  p1.mana: [RL01-001 x5]
steps:
  - set vent
  - expect: {p1.moves: 4}
  - summon runner attacking
  - equip axe
  - lay keg
  - expect: {p1.moves: 1}
  - place brazier
expect:
  p1.hand: [spare]
  phase: submitting
  p1.heroes: [runner]
  p1.artifacts: [brazier]
  keg: {zone: p1.traps, face_down: true}
  vent: {zone: p1.mana}
---
game: realms
name: The Second Main Phase allows all that the first does
phase: main2
position:
  p1.hand: [RL01-001 as vent, RL01-002 as runner, RL01-009 as axe, RL01-012 as keg, RL01-011 as brazier, RL01-015 as flare]
  p1.mana: [RL01-001 x3]
  p1.heroes: [RL01-003 as brawler]
expect:
  offered: [set vent, summon runner defending, equip axe, lay keg, place brazier, cast flare, switch brawler]
  not_offered: [attack brawler]
---
game: realms
name: The Combat Phase allows attacks and Spells but no other card and no change of position
phase: combat
position:
  p1.hand: [RL01-001 as vent, RL01-002 as runner, RL01-009 as axe, RL01-012 as keg, RL01-011 as brazier, RL01-015 as flare]
  p1.mana: [RL01-001 x3]
  p1.heroes: [RL01-003 as brawler]
expect:
  offered: [attack brawler, cast flare]
  not_offered: [set vent, summon runner attacking, equip axe, lay keg, place brazier, switch brawler]
---
game: realms
name: A player over six cards chooses what to discard in the Ending Phase
position:
  p1.hand: [RL01-002 as a, RL01-003 as b, RL01-001 x6]
steps:
  - end
  - expect: {phase: ending}
  - discard a
  - discard b
expect:
  p1.graveyard: [a, b]
  p1.hand: 6
  phase: submitting
---
game: realms
name: A lingering effect ends in its player's next Beginning Phase
position:
  p1.heroes: [RL01-056 as archer]
  p1.mana: [RL01-049]
  p2.heroes: [RL01-006 as lancer]
steps:
  - ability archer
  - end
  - submit
  - expect: {lancer: {attack: 3}}
  - end
  - submit
expect:
  lancer: {attack: 5}
---
game: realms
name: Effects are applied at the start and at the end of a turn
phase: beginning
counters: {p1.life: 9}
position:
  p1.artifacts: [RL01-027, RL01-042]
steps:
  - expect: {p1.moves: 6, p1.life: 9}
  - end
expect:
  p1.life: 10
---
game: realms
name: In a private match the Host may play with fewer Moves and less life
settings: {match: private, host_moves: 3, host_life: 10, guest_moves: 6, guest_life: 30}
position:
  p1.hand: [RL01-001]
steps:
  - expect: {p1.moves: 3, p1.life: 10, p2.life: 30}
  - end
  - submit
expect:
  p2.moves: 6
---
game: realms
name: A goldfish takes no turn
counters: {p2.goldfish: 1}
position:
  p1.library: [RL01-001 x3]
steps:
  - end
  - submit
expect:
  active: p1
  turn: 5
  p2.life: 20
