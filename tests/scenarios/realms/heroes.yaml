game: realms
name: A Hero is summoned upright to attack or sideways to defend
position:
  p1.hand: [RL01-002 as a, RL01-002 as b]
  p1.mana: [RL01-001 x2]
steps:
  - summon a attacking
  - summon b defending
expect:
  a: {zone: p1.heroes, turned: false}
  b: {zone: p1.heroes, turned: true}
---
game: realms
name: A Defending Hero cannot attack, and an Attacking one need not
phase: combat
position:
  p1.heroes: [{card: RL01-002, as: guard, defending: true}, RL01-002 as runner]
steps:
  - expect: {offered: [attack runner], not_offered: [attack guard]}
  - next
expect:
  p2.life: 20
  phase: main2
---
game: realms
name: Any Defending Hero may be attacked, but no Attacking one, and not the player behind them
phase: combat
position:
  p1.heroes: [RL01-006 as lancer]
  p2.heroes: [{card: RL01-002, as: a, defending: true}, {card: RL01-002, as: b, defending: true}, RL01-002 as c]
steps:
  - attack lancer
expect:
  offered: [target a, target b]
  not_offered: [target c, target p2]
---
game: realms
name: Attack above Defense kills, and the defender strikes back at the same time
phase: combat
position:
  p1.heroes: [RL01-006 as lancer]
  p2.heroes: [{card: RL01-019, as: guard, defending: true}]
steps:
  - attack lancer
expect:
  p2.graveyard: [guard]
  lancer: {defense: 1}
  p2.life: 20
---
game: realms
name: Two Heroes can kill each other
phase: combat
position:
  p1.heroes: [RL01-003 as a]
  p2.heroes: [{card: RL01-003, as: b, defending: true}]
steps:
  - attack a
expect:
  p1.graveyard: [a]
  p2.graveyard: [b]
---
game: realms
name: The Ending Phase resets every Hero on both sides
position:
  p1.heroes: [RL01-005 as hound]
  p1.mana: [RL01-001]
  p2.heroes: [{card: RL01-022, as: giant, defending: true, attack_change: -2}]
steps:
  - ability hound
  - next
  - attack hound
  - expect: {phase: main2, giant: {defense: 0}, hound: {attack: 5, defense: 1}}
  - end
expect:
  giant: {attack: 4, defense: 5}
  hound: {attack: 3, defense: 3}
---
game: realms
name: A Hero that has attacked may turn to defend in the Second Main Phase
phase: combat
position:
  p1.heroes: [RL01-002 as runner]
steps:
  - attack runner
  - switch runner
expect:
  runner: {turned: true}
  phase: main2
---
game: realms
name: An ability taps the Mana it needs and leaves its Hero free to attack
position:
  p1.heroes: [RL01-005 as hound]
  p1.mana: [RL01-001 as vent]
steps:
  - ability hound
  - next
expect:
  vent: {turned: true}
  hound: {turned: false}
  offered: [attack hound]
---
game: realms
name: An ability can be used in the Beginning, Combat and Ending Phases too
phase: beginning
position:
  p1.heroes: [RL01-005 as hound]
  p1.mana: [RL01-001 x3]
steps:
  - ability hound
  - next
  - next
  - expect: {phase: combat}
  - ability hound
  - next
  - next
  - expect: {phase: ending}
  - ability hound
expect:
  phase: submitting
  hound: {attack: 3}
---
game: realms
name: No ability or Spell can be used on the opponent's turn
phase: combat
position:
  p1.heroes: [RL01-006 as lancer]
  p2.heroes: [{card: RL01-004, as: slinger, defending: true}]
  p2.hand: [RL01-014]
  p2.mana: [RL01-001 x3]
steps:
  - attack lancer
expect:
  p2.graveyard: [slinger]
  to_act: p1
---
game: realms
name: An ability needs a Move
counters: {p1.moves: 0}
position:
  p1.heroes: [RL01-005 as hound]
  p1.mana: [RL01-001]
expect:
  not_offered: [ability hound]
---
game: realms
name: A Hero passes defenders only after spending a Move on its ability
position:
  p1.heroes: [RL01-021 as smuggler, RL01-021 as other]
  p1.mana: [RL01-017]
  p2.heroes: [{card: RL01-018, as: sentry, defending: true}]
steps:
  - ability smuggler
  - next
  - attack smuggler
  - target p2
  - attack other
expect:
  p2.life: 17
  sentry: {damage: 3}
  p1.moves: 2
---
game: realms
name: A Legendary Hero's ability may let it attack again
phase: combat
position:
  p1.heroes: [RL01-007 as vesra]
  p1.mana: [RL01-001 x3]
steps:
  - attack vesra
  - ability vesra
  - attack vesra
expect:
  p2.life: 10
