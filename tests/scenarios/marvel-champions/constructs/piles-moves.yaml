game: marvel-champions
name: Plain cards are discarded from the hand
cards:
  it: {kind: support, name: Test Card, text: "Action: Choose and discard 1 card.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [cape, gizmo]
steps: [use it, discard cape]
expect: {p1.hand: [gizmo], p1.play: [it]}
---
game: marvel-champions
name: A whole hand is discarded
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard your hand.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [cape, gizmo]
steps: [use it]
expect: {p1.discard: [cape, gizmo]}
---
game: marvel-champions
name: A resource is discarded with its card
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard each [energy] resource from your hand.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
  cell: {kind: resource, name: Cell, stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [cell, note]
steps: [use it]
expect: {p1.discard: [cell]}
---
game: marvel-champions
name: One card can be two resources
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard 2 resources of any type from your hand.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
  cell: {kind: resource, name: Cell, stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [cell, note x2]
steps: [use it, discard cell]
expect: {p1.hand: 2}
---
game: marvel-champions
name: A returned ally drops what it held
cards:
  it: {kind: support, name: Test Card, text: "Action: Return an ally you control to its owner's hand.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.allies: [{card: pal, damage: 2, attached: [gizmo]}]
steps: [use it]
expect: {p1.hand: [pal], p1.discard: [gizmo]}
---
game: marvel-champions
name: Another player's card goes to its owner's hand
cards:
  it: {kind: support, name: Test Card, text: "Action: Return an ally to your hand.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p2.identity: [P0001a as friend]
  p2.deck: [note x5]
  p2.allies: [pal]
steps: [use it]
expect: {p2.hand: [pal]}
---
game: marvel-champions
name: A discard pile is shuffled back
cards:
  it: {kind: support, name: Test Card, text: "Action: Shuffle your discard pile into your deck.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.discard: [cape, gizmo]
steps: [use it]
expect: {p1.deck: 7, p1.discard: 0, p1.dealt: 0}
---
game: marvel-champions
name: A card goes under the deck
cards:
  it: {kind: support, name: Test Card, text: "Action: Put a card in your discard pile on bottom of your deck.", stats: {cost: 0}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.discard: [cape]
steps: [use it]
expect: {cape: {zone: p1.deck, from_bottom: 1}}
---
game: marvel-champions
name: A card removes itself as its cost
cards:
  it: {kind: support, name: Test Card, text: "Action: Remove this card from the game → draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {removed: [it], p1.hand: 1}
---
game: marvel-champions
name: A card goes to the victory display
cards:
  it: {kind: support, name: Test Card, text: "Action: Add this card to the victory display.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {victory: [it]}
---
game: marvel-champions
name: A card is set aside
cards:
  it: {kind: support, name: Test Card, text: "Action: Set this card aside.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {p1.aside: [it]}
---
game: marvel-champions
name: No more is tucked than the maximum
cards:
  it: {kind: support, name: Test Card, text: "Action: Tuck 1 card from your hand under this card (to a maximum of 1).", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [cape, gizmo]
steps: [use it, choose cape]
expect: {cape: {host: it}, offered: [end], not_offered: [use it]}
---
game: marvel-champions
name: Swapping does not empty the deck
cards:
  it: {kind: support, name: Test Card, text: "Action: Swap 1 card from your hand with a card from the top of your deck.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [gizmo]
  p1.play: [it]
  p1.hand: [cape]
  p1.discard: [note]
steps: [use it]
expect: {p1.hand: [gizmo], p1.deck: [cape], p1.dealt: 0}
---
game: marvel-champions
name: A swap of different titles leaves play and enters it
cards:
  it: {kind: support, name: Test Card, text: "Action: Swap an ally you control with an ally in your hand.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  chum: {kind: ally, name: Chum, stats: {cost: 2, health: 2, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [chum]
  p1.allies: [{card: pal, damage: 1}]
steps: [use it]
expect: {p1.hand: [pal], chum: {zone: p1.allies, damage: 0}}
---
game: marvel-champions
name: A swap of one title keeps what is on the card
cards:
  it: {kind: support, name: Test Card, text: "Action: Swap an ally you control with an ally in your hand.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [pal as new]
  p1.allies: [{card: pal, as: old, damage: 1, attached: [gizmo]}]
steps: [use it]
expect: {p1.hand: [old], new: {damage: 1}, gizmo: {host: new}}
---
game: marvel-champions
name: A card that is named is discarded from play
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard Gizmo.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it, gizmo as out]
  p1.hand: [gizmo as held]
steps: [use it]
expect: {p1.discard: [out]}
---
game: marvel-champions
name: All but some are discarded
cards:
  tool: {kind: upgrade, text: "Action: Discard all but 2 cards from your hand."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.hand: [trick, scout, P0081]
steps: [use tool, discard scout]
expect: {p1.hand: 2}
---
game: marvel-champions
name: All but some leaves fewer alone
cards:
  tool: {kind: upgrade, text: "Action: Discard all but 2 cards from your hand. Stun the villain."}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.hand: [trick]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: An attachment is discarded from an enemy that has one
cards:
  tool: {kind: upgrade, text: "Action: Discard an attachment from 1 enemy. Deal 1 damage to that enemy."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
  brute: {kind: minion, name: Brute, stats: {attack: 2, scheme: 1, health: 6}}
  cloak: {kind: attachment, name: Cloak}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [{card: thug, attached: [cloak]}, brute]
steps: [use tool]
expect: {cloak: {zone: encounter_discard}, thug: {damage: 1}}
---
game: marvel-champions
name: A card from each player's hand
cards:
  tool: {kind: upgrade, text: "Action: Discard a card at random from each player's hand."}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.hand: [trick x2]
  p2.hand: [trick x2]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {p1.hand: 1, p2.hand: 1}
---
game: marvel-champions
name: A discard that is random in one case
cards:
  tool: {kind: upgrade, text: "Action: Discard a card in your hand (at random if you are in hero form)."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.hand: [trick, scout]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: A played event is tucked here
cards:
  tool: {kind: upgrade, text: "Forced Response: After a player plays an event, tuck that event here from that player's discard pile.\nAction: Draw 1 card for each card tucked here."}
  trick: {kind: event, text: "Action: Stun the villain.", stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.hand: [trick, P0081 as fare]
steps: [play trick, use tool]
expect: {p1.hand: 1, p1.discard: [fare]}
---
game: marvel-champions
name: One pile is named for two cards
cards:
  tool: {kind: upgrade, text: "Action: Shuffle an ally and an event from your discard pile back into your deck."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.discard: [scout, trick]
  p1.allies: [P0081 as friend]
steps: [use tool]
expect: {p1.discard: 0, p1.allies: [friend]}
