game: marvel-champions
name: A response to defending without damage
cards:
  poise: {kind: upgrade, text: "Response: After your hero defends and takes no damage, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0109, P0133 x8]
  p1.play: [poise]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use poise
expect: {p1.hand: 1}
---
game: marvel-champions
name: No such response after damage
cards:
  poise: {kind: upgrade, text: "Response: After your hero defends and takes no damage, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [poise]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {hero: {damage: 1}, p1.hand: 0}
---
game: marvel-champions
name: An interrupt to defending raises DEF for that attack
cards:
  brace: {kind: event, text: "Interrupt: When your hero defends, it gets +1 DEF for that attack.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [brace]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - play brace
expect: {hero: {damage: 0, defense: 2}}
---
game: marvel-champions
name: A defense ability makes the hero the defender, without DEF
cards:
  duck: {kind: event, text: "Interrupt (defense): When you would take damage from an attack, prevent 1 of this damage.", stats: {cost: 0}}
  poise: {kind: upgrade, text: "Response: After you defend against an attack, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [duck]
  p1.play: [poise]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play duck
  - use poise
expect: {hero: {damage: 2, turned: false}, p1.hand: 1}
---
game: marvel-champions
name: A hero who defends by an ability shuts out allies, and may still use DEF
cards:
  stance: {kind: event, text: "Interrupt (defense): When an enemy attacks, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [stance]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
  - play stance
  - expect: {not_offered: [defend kite], offered: [defend hero, pass]}
  - defend hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: A declared defender uses DEF and stays ready
cards:
  leap: {kind: event, text: "Interrupt (defense): When 1 enemy attacks, declare your hero the defender without exhausting them.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [leap]
steps:
  - free: {verb: activate, card: boss}
  - play leap
expect: {hero: {damage: 1, turned: false}}
---
game: marvel-champions
name: A teammate who defends takes over the attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: activate, card: boss}
  - ask
  - p2: defend mate
expect: {hero: {damage: 0}, mate: {damage: 0, turned: true}, boss: {damage: 1}}
---
game: marvel-champions
name: A player may be made to defend with an ally
cards:
  foe: {kind: minion, text: "The engaged player must defend against this minion's attacks with 1 ally they control, if able.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [foe as foe]
  p1.allies: [P0081 as ferry]
steps:
  - free: {verb: activate, card: foe}
expect: {ferry: {damage: 1, turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: A character may defend without exhausting
cards:
  calm: {kind: upgrade, text: "Your hero does not exhaust to defend.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [calm]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {hero: {damage: 1, turned: false}}
---
game: marvel-champions
name: Nobody may defend against attacks that forbid it
cards:
  boss: {kind: villain, text: "Characters cannot defend against this villain's attacks.", stats: {attack: 2, scheme: 1, health: 12}}
position:
  villain: [boss as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
expect: {not_offered: [defend hero, defend kite], offered: [pass]}
---
game: marvel-champions
name: Only the hero may defend against an attack that she invites
cards:
  dare: {kind: event, text: "Hero Action: The villain attacks your hero. Other characters cannot defend against this attack.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [dare]
  p1.allies: [P0062 as kite]
steps:
  - play dare
expect: {not_offered: [defend kite], offered: [defend hero]}
---
game: marvel-champions
name: Boost text finds the defending character
cards:
  barb: {kind: treachery, text: "Boost: Deal one damage to the defending character.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [barb, P0133 x8]
  p1.allies: [P0081 as ferry]
steps:
  - free: {verb: activate, card: boss}
  - defend ferry
expect: {ferry: {zone: p1.discard}}
---
game: marvel-champions
name: A response finds the attacking enemy
cards:
  jab: {kind: event, text: "Response: After you defend, deal 2 damage to the attacking enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [jab]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - play jab
expect: {boss: {damage: 2}}
