game: realms
name: A Trap goes off by itself on the opponent's turn, costs no Move and goes to the Graveyard
phase: combat
position:
  p1.heroes: [RL01-002 as runner, RL01-002]
  p2.traps: [RL01-012 as keg]
steps:
  - attack runner
expect:
  p1.graveyard: [runner]
  p2.graveyard: [keg]
  p2.life: 20
  p1.moves: 4
---
game: realms
name: A Trap stays hidden until its own condition is met
phase: combat
position:
  p1.heroes: [RL01-002 as runner]
  p1.traps: [RL01-012 as own]
  p2.traps: [RL01-030 as hush]
steps:
  - attack runner
expect:
  own: {zone: p1.traps, face_down: true}
  hush: {zone: p2.traps, face_down: true}
  p2.life: 18
---
game: realms
name: Several Traps answer one attack in the order they were laid
phase: combat
position:
  p1.heroes: [RL01-022 as giant]
  p2.traps: [RL01-012 as first, RL01-012 as second, RL01-012 as third]
steps:
  - attack giant
expect:
  p1.graveyard: [giant]
  p2.traps: [third]
---
game: realms
name: An answer can itself be answered
phase: combat
position:
  p1.heroes: [RL01-002 as runner]
  p1.traps: [RL01-029 as fuse]
  p2.traps: [RL01-012, RL01-029]
steps:
  - attack runner
expect:
  p1.graveyard: [fuse, runner]
  p2.graveyard: 2
  p2.life: 20
---
game: realms
name: An answer that wins the game leaves the first Trap unresolved
phase: combat
counters: {p2.life: 3}
position:
  p1.heroes: [RL01-002 as runner]
  p1.traps: [RL01-013]
  p2.traps: [RL01-012 as keg]
steps:
  - attack runner
expect:
  winner: p1
  p2.combat: [keg]
  p1.combat: 2
---
game: realms
name: A Trap for a death in the Combat Phase ignores one in a Main Phase
cards:
  mercy: {kind: trap, text: "When one of your Heroes is killed during the Combat Phase, revive it."}
position:
  p1.hand: [RL01-014 as first, RL01-014 as second]
  p1.mana: [RL01-001 x2]
  p2.heroes: [RL01-002 as a, RL01-002 as b]
  p2.traps: [mercy]
steps:
  - cast first
  - pick a
  - next
  - cast second
expect:
  p2.heroes: [b]
  p2.traps: 0
---
game: realms
name: A Trap may strengthen the defender before the blows
phase: combat
position:
  p1.heroes: [RL01-006 as lancer, RL01-002]
  p2.heroes: [{card: RL01-019, as: guard, defending: true}]
  p2.traps: [RL01-044]
steps:
  - attack lancer
expect:
  p1.graveyard: [lancer]
  guard: {defense: 1}
---
game: realms
name: A Trap may cancel a Spell, which is still paid for
position:
  p1.hand: [RL01-015 as flare]
  p1.mana: [RL01-001 as vent, RL01-001]
  p2.traps: [RL01-030]
steps:
  - cast flare
expect:
  p2.life: 20
  p1.graveyard: [flare]
  vent: {turned: true}
  p1.moves: 4
---
game: realms
name: A Trap may wait for a summons of a certain size
position:
  p1.hand: [RL01-002 as runner, RL01-006 as lancer]
  p1.mana: [RL01-001 x5]
  p2.traps: [RL01-060]
steps:
  - summon runner attacking
  - summon lancer attacking
expect:
  p1.heroes: [runner]
  p1.graveyard: [lancer]
---
game: realms
name: A Trap's target is chosen for a player who is not active
phase: combat
cards:
  snare: {kind: trap, text: "When you are attacked, destroy target Hero."}
position:
  p1.heroes: [RL01-002 as runner, RL01-006 as lancer]
  p2.heroes: [RL01-039]
  p2.traps: [snare]
steps:
  - attack runner
expect:
  p1.graveyard: [lancer]
  p2.life: 18
---
game: realms
name: Heroes in an engagement stand in the Combat Realm
phase: combat
position:
  p1.heroes: [{card: RL01-019, as: mine, attached: [RL01-026]}]
  p2.heroes: [{card: RL01-018, as: sentry, defending: true}]
steps:
  - attack mine
  - expect: {p1.combat: [mine], p2.combat: [sentry]}
  - no
expect:
  p1.heroes: [mine]
  p2.graveyard: [sentry]
---
game: realms
name: Cards that set each other off for ever are stopped
cards:
  loop: {kind: artifact, text: "When a Hero dies, revive it, then destroy it."}
position:
  p1.hand: [RL01-014 as flame]
  p1.mana: [RL01-001]
  p1.artifacts: [loop]
  p2.heroes: [RL01-002 as runner]
steps:
  - cast flame
expect:
  p2.graveyard: [runner]
  phase: main1
