game: realms
name: Damage for a Hero or player may go to the Hero
cards:
  bolt: {kind: spell, text: "Deal 3 damage to target enemy Hero or player."}
position:
  p1.hand: [bolt]
  p2.heroes: [RL01-002 as runner]
steps:
  - cast bolt
  - "yes"
expect:
  p2.graveyard: [runner]
  p2.life: 20
---
game: realms
name: Damage for a Hero or player may go to the player
cards:
  bolt: {kind: spell, text: "Deal 3 damage to target enemy Hero or player."}
position:
  p1.hand: [bolt]
  p2.heroes: [RL01-002 as runner]
steps:
  - cast bolt
  - "no"
expect:
  p2.heroes: [runner]
  p2.life: 17
---
game: realms
name: With no Hero to hit, the player is hit unasked
cards:
  bolt: {kind: spell, text: "Deal 3 damage to target enemy Hero or player."}
position:
  p1.hand: [bolt]
steps:
  - cast bolt
expect:
  p2.life: 17
---
game: realms
name: Only one of two options is carried out, and a later “otherwise” belongs to the condition
cards:
  fork: {kind: spell, text: "If you control a Hero, gain 1 life or gain 2 life. Otherwise, lose 5 life."}
position:
  p1.hand: [fork]
  p1.heroes: [RL01-002]
steps:
  - cast fork
  - "yes"
expect:
  p1.life: 21
---
game: realms
name: A choice of kinds offers both and no other
cards:
  rust: {kind: spell, text: "Destroy target Mana or Trap."}
position:
  p1.hand: [rust]
  p2.heroes: [RL01-002]
  p2.mana: [RL01-001 as coal]
  p2.traps: [RL01-012 as keg]
steps:
  - cast rust
expect:
  offered: [pick coal, pick keg]
---
game: realms
name: The highest value is the one that the text names
cards:
  fell: {kind: spell, text: "Destroy the Hero with the highest defense."}
position:
  p1.hand: [fell]
  p2.heroes: [{card: RL01-002, attack_change: 5}, {card: RL01-002, as: wall, defense_change: 5}]
steps:
  - cast fell
expect:
  p2.graveyard: [wall]
---
game: realms
name: A price that is paid buys its effect
cards:
  rite: {kind: spell, text: "Sacrifice a Hero to gain 3 life."}
position:
  p1.hand: [rite]
  p1.heroes: [RL01-002]
steps:
  - cast rite
expect:
  p1.life: 23
  p1.heroes: 0
---
game: realms
name: A price that cannot be paid buys nothing
cards:
  rite: {kind: spell, text: "Discard a card to gain 3 life."}
position:
  p1.hand: [rite]
steps:
  - cast rite
expect:
  p1.life: 20
---
game: realms
name: The owner of a Hero that attacks you is the attacker
phase: combat
cards:
  thorn: {kind: trap, text: "When an enemy Hero attacks you, its owner loses 5 life."}
position:
  p1.heroes: [RL01-002 as runner]
  p2.traps: [thorn]
steps:
  - attack runner
expect:
  p1.life: 15
  p2.life: 18
---
game: realms
name: “Them” after a player is that player
phase: combat
cards:
  spite: {kind: trap, text: "When your opponent attacks, deal 5 damage to them."}
position:
  p1.heroes: [RL01-002 as runner]
  p2.traps: [spite]
steps:
  - attack runner
expect:
  p1.life: 15
  p1.heroes: [runner]
---
game: realms
name: On Equipment, “this Hero” is the one that carries it
phase: combat
cards:
  axe: {kind: equipment, text: "This Hero gets +3 attack."}
position:
  p1.heroes: [{card: RL01-002, as: runner, attached: [axe]}]
steps:
  - attack runner
expect:
  p2.life: 15
---
game: realms
name: A manual Trap goes off at its trigger, and the attack waits while it is carried out
phase: combat
cards:
  dice: {kind: trap, text: "When an enemy Hero attacks, roll a die and gain that much life."}
position:
  p1.heroes: [RL01-002 as runner]
  p2.traps: [dice as gamble]
steps:
  - attack runner
  - expect: {p2.life: 20, gamble: {zone: p2.combat}}
  - free: {verb: counter, counter: life, whose: next, amount: 4}
  - done
expect:
  p2.life: 22
  p2.graveyard: [gamble]
