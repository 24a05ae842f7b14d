game: marvel-champions
name: Boost text gives another boost card
cards:
  extra: {kind: treachery, text: "Boost: Give the villain an additional boost card for this activation.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, encounter_discard: 2}
---
game: marvel-champions
name: Boost text gives a status and a boost card
cards:
  extra: {kind: treachery, text: "Boost: Give the active villain another boost card and a tough status card.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, boss: {has: [tough]}}
---
game: marvel-champions
name: A boost card gains icons in an attack
cards:
  extra: {kind: treachery, text: "Boost: If the villain is attacking, this card gets +two boost icons.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: It gains none in a scheme
cards:
  extra: {kind: treachery, text: "Boost: If the villain is attacking, this card gets +two boost icons.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: Boost text asks whether the attack is undefended
cards:
  extra: {kind: treachery, text: "Boost: If this attack is undefended, place 2 threat on the main scheme.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: A defended attack spares that
cards:
  extra: {kind: treachery, text: "Boost: If this attack is undefended, place 2 threat on the main scheme.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: An attack after this activation comes second, here with no boost card
cards:
  extra: {kind: treachery, text: "Boost: The villain attacks you after this activation ends. Do not deal any boost cards for this activation.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {hero: {damage: 3}}
  - pass
expect: {hero: {damage: 5}, encounter: 8}
---
game: marvel-champions
name: A boost card that enters play still adds its icons
cards:
  foe: {kind: minion, text: "Boost: Put this card into play engaged with you.", stats: {attack: 1, scheme: 1, health: 4, boost: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [foe, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, p1.minions: [foe]}
---
game: marvel-champions
name: An attack that a boost card sets off waits for the first to end
cards:
  foe: {kind: minion, text: "Quickstrike.\nBoost: Put this card into play engaged with you.", stats: {attack: 1, scheme: 1, health: 4, boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [foe, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {hero: {damage: 3}}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: A face-down boost card waits for the next activation
cards:
  trick: {kind: treachery, text: "When Revealed: Give the villain a facedown boost card.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: Cancelled icons add nothing, and are counted
cards:
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 3}}
  foil: {kind: event, text: "Interrupt: When a facedown boost card is turned faceup, cancel all boost icons on it. For each boost icon canceled this way, deal the villain 1 damage.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play foil
expect: {hero: {damage: 2, has: [confused]}, boss: {damage: 3}}
---
game: marvel-champions
name: No icons, nothing to cancel
cards:
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 0}}
  foil: {kind: event, text: "Interrupt: When a facedown boost card is turned faceup, cancel all boost icons on it.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}, p1.hand: [foil]}
---
game: marvel-champions
name: A response to the turning cancels the text, not the icons
cards:
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 1}}
  foil: {kind: event, text: "Response: After a boost card is turned face up, cancel that card's boost ability.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play foil
expect: {hero: {damage: 3, lacks: [confused]}}
---
game: marvel-champions
name: A boost card is discarded before it is turned up
cards:
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 1}}
  foil: {kind: event, text: "Interrupt: When a facedown boost card on an enemy attacking your identity would be turned faceup, instead discard it.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play foil
expect: {hero: {damage: 2, lacks: [confused]}, extra: {zone: encounter_discard}}
---
game: marvel-champions
name: Icons and text are ignored for an attack
cards:
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 1}}
  foil: {kind: event, text: "Interrupt: When an enemy attacks, ignore each boost icon and each \"Boost\" ability for this attack.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: activate, card: boss}
  - play foil
  - pass
expect: {hero: {damage: 2, lacks: [confused]}}
---
game: marvel-champions
name: Boost icons that were discarded are counted
cards:
  dig: {kind: event, text: "Action: Discard two cards from the encounter deck. Deal the villain 1 damage for each boost icon on those cards.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0011, P0133 x8]
  p1.hand: [dig]
steps:
  - play dig
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: Stars count where the text says icons
cards:
  dig: {kind: event, text: "Action: Discard the top card in the encounter deck. Deal the villain 1 damage for each icon in the boost area of that card.", stats: {cost: 0}}
  extra: {kind: treachery, text: "Boost: You are confused.", stats: {boost: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
  p1.hand: [dig]
steps:
  - play dig
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: Another card is counted in place of a boost card
cards:
  hex: {kind: upgrade, text: "Interrupt: When boost icons on a card would be counted, discard 1 card from the encounter deck. Count the number of boost icons on it instead. (Limit once per round.)", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
  p1.play: [hex]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - use hex
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: A count for an event is raised
cards:
  dig: {kind: event, text: "Action: Discard two cards from the encounter deck. Deal the villain 1 damage for each boost icon on those cards.", stats: {cost: 0}}
  charm: {kind: upgrade, text: "Interrupt: When boost icons on an encounter card are counted, exhaust this card → increase or decrease the number of boost icons on it by 1 for this count.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0011, P0133 x8]
  p1.hand: [dig]
  p1.play: [charm]
steps:
  - play dig
  - use charm
  - option 1
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: A rule adds to every card's icons
cards:
  storm: {kind: environment, text: "Increase the number of boost icons on every encounter card by 1.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [storm]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
