game: marvel-champions
name: Cancelled When Revealed effects include incite and surge
cards:
  trick: {kind: treachery, text: "Incite 1. Surge.\nWhen Revealed: Take 2 damage.", stats: {}}
  foil: {kind: event, text: "Interrupt: When you reveal a treachery from the encounter deck, cancel that card's \"When Revealed\" effects.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: reveal_top}
  - play foil
expect: {hero: {damage: 0, lacks: [stunned]}, plot: {threat: 0}, trick: {zone: encounter_discard}}
---
game: marvel-champions
name: A cancelled minion never enters play, and another card is revealed
cards:
  foil: {kind: event, text: "Interrupt: When 1 encounter card is revealed, cancel its effects and discard that card. Then, reveal a card from the top of the encounter deck.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0108, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: reveal_top}
  - play foil
expect: {p1.minions: [], hero: {has: [stunned], damage: 0}}
---
game: marvel-champions
name: An effect that cannot be cancelled is not
cards:
  trick: {kind: treachery, text: "When Revealed: Take 2 damage. This effect cannot be canceled.", stats: {}}
  foil: {kind: event, text: "Interrupt: When you reveal a treachery from the encounter deck, cancel that card's \"When Revealed\" effects.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.hand: [foil]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}, p1.hand: [foil]}
---
game: marvel-champions
name: Peril keeps a teammate from helping
cards:
  trick: {kind: treachery, text: "Peril.\nWhen Revealed: Take 2 damage.", stats: {}}
  foil: {kind: event, text: "Interrupt: When you reveal a treachery from the encounter deck, cancel that card's \"When Revealed\" effects.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.hand: [foil]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}, p2.hand: [foil]}
---
game: marvel-champions
name: A card gains incite as it is revealed
cards:
  trick: {kind: treachery, text: "When Revealed: This card gains incite 2 if you are in hero form.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: Text asks whether a card was revealed this way
cards:
  trick: {kind: treachery, text: "When Revealed: You search the encounter discard pile for 1 minion and reveal it. If a minion was not revealed this way, take 2 damage.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: A card that was revealed from the deck knows it
cards:
  trick: {kind: treachery, text: "When Revealed: If this treachery was revealed from the encounter deck, take 2 damage.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: Each player who was dealt no card is found
cards:
  trick: {kind: treachery, text: "When Revealed: Deal yourself an encounter card. Each player who was not dealt an encounter card this way takes 1 damage.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0}, mate: {damage: 1}}
---
game: marvel-champions
name: Boost cards that lie on an identity move to the villain
cards:
  trick: {kind: treachery, text: "When Revealed: Place a facedown boost card on your identity.", stats: {}}
  pull: {kind: environment, text: "Forced Interrupt: When the villain activates, move each facedown boost card from you to the villain.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  environments: [pull]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: Each boost card of an activation gains an icon
cards:
  trick: {kind: treachery, text: "When Revealed: The villain attacks you. Each boost card turned faceup during that activation gets +1 boost icon.", stats: {}}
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
name: Another card's icons are applied
cards:
  extra: {kind: treachery, text: "Boost: Discard the top card of the encounter deck. Apply its boost icons for this activation as if it were a boost card.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: A response takes a resolved boost card
cards:
  net: {kind: environment, text: "After you resolve a boost card, deal it to yourself as an encounter card.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [net]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.dealt: 1}
---
game: marvel-champions
name: An interrupt comes at the start of the third step
phase: villain
cards:
  fog: {kind: environment, text: "Forced Interrupt: At the start of step 3 of the villain phase, deal 1 damage to each hero.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [fog]
steps:
  - pass
  - go
expect: {hero: {damage: 4}, p1.dealt: 0, offered: [go]}
---
game: marvel-champions
name: A card surges once, however often it gains surge
cards:
  trick: {kind: treachery, text: "Surge.\nWhen Revealed: This card gains surge.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {encounter: 7}
---
game: marvel-champions
name: The surge waits for responses to the first card
cards:
  trick: {kind: treachery, text: "Surge.", stats: {}}
  wit: {kind: upgrade, text: "Response: After you reveal a treachery, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.play: [wit]
steps:
  - free: {verb: reveal_top}
  - use wit
  - pass
expect: {hero: {has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: An interrupt to a surge leaves it to happen
cards:
  trick: {kind: treachery, text: "Surge.", stats: {}}
  spy: {kind: upgrade, text: "Interrupt: When the surge keyword on 1 encounter card would be resolved, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.play: [spy]
steps:
  - free: {verb: reveal_top}
  - use spy
expect: {p1.hand: 1, hero: {has: [stunned]}}
---
game: marvel-champions
name: Only the first of a kind gains surge each round
cards:
  horn: {kind: environment, text: "The first minion you reveal each round gains surge.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0107, P0133 x8]
  environments: [horn]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, encounter: 8}
---
game: marvel-champions
name: When Revealed text may be resolved twice
cards:
  trick: {kind: treachery, text: "When Revealed: Take 2 damage.", stats: {}}
  echo: {kind: environment, text: "Resolve each \"When Revealed\" ability that a player reveals 1 additional time.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  environments: [echo]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: Quickstrike follows When Revealed text, and responses follow that
cards:
  foe: {kind: minion, text: "Quickstrike.\nWhen Revealed: You are confused.", stats: {attack: 1, scheme: 1, health: 4}}
  bite: {kind: upgrade, text: "Response: After a minion enters play, deal 2 damage to that minion.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [foe, P0133 x8]
  p1.play: [bite]
steps:
  - free: {verb: reveal_top}
  - expect: {hero: {has: [confused]}, offered: [pass]}
  - pass
  - use bite
expect: {hero: {damage: 1}, foe: {damage: 2}}
---
game: marvel-champions
name: Quickstrike answers an engagement by text
cards:
  call: {kind: event, text: "Action: Engage a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.hand: [call]
  p2.minions: [P0108 as foe]
steps:
  - play call
  - pass
expect: {p1.minions: [foe], hero: {damage: 2}}
---
game: marvel-champions
name: Teamwork needs another minion with the trait
cards:
  pack: {kind: minion, text: "Teamwork ([[Wolf]]).", traits: [Wolf], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [pack x2, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {hero: {damage: 0}}
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: A minion engages another player
cards:
  foe: {kind: minion, text: "When Revealed: This minion engages the next player.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [foe, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {p2.minions: [foe]}
---
game: marvel-champions
name: Encounter cards are dealt to each player
cards:
  trick: {kind: treachery, text: "When Revealed: Deal two encounter cards to each player.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.dealt: 2, p2.dealt: 2}
---
game: marvel-champions
name: Being dealt a card may be a cost
cards:
  risk: {kind: event, text: "Action: Deal yourself 1 facedown encounter card → draw 2 cards.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [risk]
steps:
  - play risk
expect: {p1.dealt: 1, p1.hand: 2}
---
game: marvel-champions
name: A card deals itself
cards:
  extra: {kind: treachery, text: "Boost: Deal this card to yourself as an encounter card.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.dealt: [extra], hero: {damage: 3}}
---
game: marvel-champions
name: A boost card reveals itself
cards:
  extra: {kind: treachery, text: "Boost: Reveal this card.", stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [extra, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {extra: {zone: encounter_discard}, hero: {damage: 3}}
---
game: marvel-champions
name: A dealing may be replaced
cards:
  trick: {kind: treachery, text: "When Revealed: Deal yourself an encounter card.", stats: {}}
  ward: {kind: upgrade, text: "Forced Interrupt: When any player would be dealt an encounter card, take 1 damage instead.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  p1.play: [ward]
steps:
  - free: {verb: reveal_top}
expect: {p1.dealt: 0, hero: {damage: 1}}
---
game: marvel-champions
name: The nemesis is fetched from where it lies
cards:
  trick: {kind: treachery, text: "When Revealed: Search the set-aside area, the encounter deck, and the encounter discard pile for your nemesis minion. Put the minion into play engaged with you.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x8]
  encounter_discard: [P0011 as foe, P0031]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: An obligation whose player is absent makes way for another card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0030 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {duty: {zone: removed}, hero: {has: [stunned]}}
