game: marvel-champions
name: Text makes the villain attack, with a bonus
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you with +2 ATK.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: Text makes the villain scheme against a hero
cards:
  trick: {kind: treachery, text: "When Revealed: The active villain schemes with +1 SCH.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: An activation by text follows the form
cards:
  trick: {kind: treachery, text: "When Revealed: The villain activates against you.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: An attack by text reaches an alter-ego, who cannot defend
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - expect: {not_offered: [defend hero], offered: [pass]}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: An attack on your hero finds no alter-ego
cards:
  trick: {kind: treachery, text: "When Revealed: The active villain attacks your hero. If no attacks were made this way, confuse yourself.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, has: [confused]}}
---
game: marvel-champions
name: A stunned enemy makes no attack this way
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. If no attack was made this way, confuse yourself.", stats: {}}
position:
  villain: [{card: P0101, as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, has: [confused]}, boss: {lacks: [stunned]}}
---
game: marvel-champions
name: An enemy that has activated this way keeps the card from surging
cards:
  trick: {kind: treachery, text: "When Revealed: Every minion engaged with you activates. If no minion activates this way, this treachery gains surge.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.minions: [P0107]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 1, lacks: [stunned]}}
---
game: marvel-champions
name: With no enemy to activate, the card surges
cards:
  trick: {kind: treachery, text: "When Revealed: Every minion engaged with you activates. If no minion activates this way, this treachery gains surge.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: The villain and the minions attack in turn
cards:
  trick: {kind: treachery, text: "When Revealed: The villain and every minion engaged with you attacks you.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.minions: [P0107]
steps:
  - free: {verb: reveal_top}
  - pass
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: Each minion goes for its own player
cards:
  trick: {kind: treachery, text: "When Revealed: Every minion activates against the player that minion is engaged with.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0107]
  p2.minions: [P0126]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: Only minions engaged with a hero attack that hero
cards:
  trick: {kind: treachery, text: "When Revealed: Each minion engaged with 1 hero attacks that hero.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0107]
  p2.minions: [P0126]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 1}, mate: {damage: 0}}
---
game: marvel-champions
name: An undefended attack on an ally falls on the ally
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks the ally with the fewest hit points remaining.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.allies: [P0062 as kite, P0081]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {kite: {zone: p1.discard}, hero: {damage: 0}}
---
game: marvel-champions
name: A later sentence changes the activation before it lands
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. If you are in hero form, it gets +2 ATK for this activation.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 5}, boss: {attack: 2}}
---
game: marvel-champions
name: A later sentence gives the attack a keyword
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. This attack gains overkill.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - defend kite
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: A later sentence withholds the boost card
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. This attack does not get a boost card.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, encounter: 8}
---
game: marvel-champions
name: A later sentence adds a boost card
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. Give the villain an additional boost card for this activation.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: A later sentence asks what the activation came to
cards:
  trick: {kind: treachery, text: "When Revealed: The villain schemes. If at least 2 threat was placed by this activation, you are confused.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: A scheme replaces an attack
cards:
  boss: {kind: villain, text: "Forced Interrupt: When this villain would attack, it schemes instead.", stats: {attack: 2, scheme: 1, health: 12}}
position:
  villain: [boss as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: An interrupt turns the one attack on an ally
cards:
  lure: {kind: environment, text: "Forced Interrupt: When 1 enemy attacks you, it attacks an ally you control instead.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [lure]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {kite: {zone: p1.discard}, hero: {damage: 0}, encounter: 7}
---
game: marvel-champions
name: A cancelled activation takes no boost card
cards:
  halt: {kind: event, text: "Interrupt: When 1 enemy would activate, cancel that activation.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [halt]
steps:
  - free: {verb: activate, card: boss}
  - play halt
expect: {hero: {damage: 0}, encounter: 8}
---
game: marvel-champions
name: A change of form turns a scheme that would be into an attack
cards:
  suit: {kind: event, text: "Interrupt: When an enemy would activate, change to your hero form.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [suit]
steps:
  - free: {verb: activate, card: boss}
  - play suit
  - pass
expect: {hero: {damage: 3}, plot: {threat: 0}}
---
game: marvel-champions
name: A stun goes before any interrupt
cards:
  halt: {kind: event, text: "Interrupt: When 1 enemy would activate, cancel that activation.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [halt]
steps:
  - free: {verb: activate, card: boss}
expect: {boss: {lacks: [stunned]}, p1.hand: [halt]}
---
game: marvel-champions
name: A reversed scheme removes threat
cards:
  spin: {kind: event, text: "Interrupt: When the villain schemes, this activation removes threat instead of placing it.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [spin]
steps:
  - free: {verb: activate, card: boss}
  - play spin
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: A scheme may put its threat elsewhere
cards:
  side: {kind: side-scheme, text: "Forced Interrupt: When the villain schemes, place the threat on this scheme instead of the main scheme.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: side, threat: 1}]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 0}, side: {threat: 3}}
---
game: marvel-champions
name: Part of the threat is diverted from the scheme that replaces an attack
cards:
  cloak: {kind: upgrade, text: "Forced Interrupt: When the active villain would attack you, he schemes instead. Place one threat from that activation on this card instead of on the main scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [cloak]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 1}, cloak: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: A response to an undefended attack
cards:
  boss: {kind: villain, text: "Forced Response: After this villain makes an undefended attack against you, you are confused.", stats: {attack: 2, scheme: 1, health: 12}}
position:
  villain: [boss as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: An attack whose defender falls was still defended
cards:
  boss: {kind: villain, text: "Forced Response: After this villain makes an undefended attack against you, you are confused.", stats: {attack: 2, scheme: 1, health: 12}}
position:
  villain: [boss as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
  - defend kite
expect: {hero: {lacks: [confused]}}
---
game: marvel-champions
name: One response answers either of two deeds
cards:
  foe: {kind: minion, text: "Forced Response: After this minion engages you or activates against you, take 1 damage.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [foe as foe, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: A minion attacks another enemy
cards:
  turn: {kind: event, text: "Action: Choose a minion. That minion attacks 1 other enemy of your choice.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [turn]
  p1.minions: [P0121]
steps:
  - play turn
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: A response to the first step comes before the activations
phase: villain
cards:
  fog: {kind: environment, text: "Forced Response: After step 1 of the villain phase, place two threat on the main scheme.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [fog]
expect: {plot: {threat: 3}, offered: [pass]}
---
game: marvel-champions
name: A minion that cannot activate does not
cards:
  net: {kind: upgrade, text: "Attach to a minion.\nAttached minion cannot activate.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: P0107, as: foe, attached: [net]}]
steps:
  - free: {verb: activate, card: foe}
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: Acceleration tokens are placed and counted
cards:
  trick: {kind: treachery, text: "When Revealed: Place 2 acceleration tokens on the main scheme. Take 1 damage for each acceleration token on it.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {acceleration: 2, hero: {damage: 2}}
