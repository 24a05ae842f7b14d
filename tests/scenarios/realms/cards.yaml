game: realms
name: Equipment is attached to a chosen Hero, and its bonus outlasts the Ending Phase
position:
  p1.hand: [RL01-009 as axe]
  p1.heroes: [RL01-002 as a, RL01-002 as b]
  p1.mana: [RL01-001]
steps:
  - equip axe
  - pick b
  - end
expect:
  axe: {host: b}
  b: {attack: 4}
  a: {attack: 2}
---
game: realms
name: Equipment needs a Hero
position:
  p1.hand: [RL01-009 as axe]
  p1.mana: [RL01-001]
expect:
  not_offered: [equip axe]
---
game: realms
name: Equipment goes to the Graveyard with its Hero
position:
  p1.hand: [RL01-014 as flame]
  p1.mana: [RL01-001]
  p2.heroes: [{card: RL01-002, as: runner, attached: [RL01-057 as blade]}]
  p2.library: [RL01-001 x2]
steps:
  - cast flame
expect:
  p2.graveyard: [runner, blade]
  p2.hand: 1
---
game: realms
name: Equipment can still name its Hero when that Hero has died
cards:
  charm: {kind: equipment, text: "When equipped Hero dies, return equipped Hero to its owner's hand."}
position:
  p1.hand: [RL01-014 as flame]
  p1.mana: [RL01-001]
  p2.heroes: [{card: RL01-002, as: runner, attached: [charm]}]
steps:
  - cast flame
expect:
  p2.hand: [runner]
  p2.graveyard: 1
---
game: realms
name: An Artifact stays on the field and keeps working
position:
  p1.hand: [RL01-011 as brazier]
  p1.heroes: [RL01-002 as mine]
  p1.mana: [RL01-001 x3]
  p2.heroes: [RL01-002 as theirs]
steps:
  - place brazier
  - end
  - submit
expect:
  p1.artifacts: [brazier]
  mine: {attack: 3}
  theirs: {attack: 2}
---
game: realms
name: A destroyed Artifact goes to the Graveyard and stops working
position:
  p1.hand: [RL01-048 as ruins]
  p1.mana: [RL01-033 x2]
  p2.artifacts: [RL01-011 as brazier]
  p2.heroes: [RL01-002 as runner]
steps:
  - cast ruins
expect:
  p2.graveyard: [brazier]
  runner: {attack: 2}
---
game: realms
name: A Spell is in the Combat Realm while it works, and is then discarded
position:
  p1.hand: [RL01-014 as flame]
  p1.mana: [RL01-001]
  p2.heroes: [RL01-002 as a, RL01-002 as b]
steps:
  - cast flame
  - expect: {p1.combat: [flame]}
  - pick b
expect:
  p1.graveyard: [flame]
  p2.heroes: [a]
---
game: realms
name: A Spell with nothing to work on cannot be cast
position:
  p1.hand: [RL01-014 as flame]
  p1.mana: [RL01-001]
expect:
  not_offered: [cast flame]
---
game: realms
name: What follows “if you do” needs the first part to have happened
cards:
  trade: {kind: spell, text: "Discard a card. If you do, draw 2 cards."}
position:
  p1.hand: [trade]
  p1.library: [RL01-001 x5]
steps:
  - cast trade
expect:
  p1.hand: 0
---
game: realms
name: A condition about the opponent says who “they” are
cards:
  tax: {kind: spell, text: "If your opponent has more than 10 life, they lose 3 life."}
position:
  p1.hand: [tax]
steps:
  - cast tax
expect:
  p2.life: 17
  p1.life: 20
---
game: realms
name: A Spell outside the language is cast and then carried out by hand
counters: {p1.moves: 1}
cards:
  odd: {kind: spell, text: "Flip a coin. On heads, your opponent loses 4 life."}
position:
  p1.hand: [odd]
steps:
  - cast odd
  - expect: {phase: main1, p2.life: 20}
  - free: {verb: counter, counter: life, whose: next, amount: -4}
expect:
  p2.life: 16
  p1.graveyard: 1
