game: marvel-champions
name: Text for expert mode does nothing in standard mode
cards:
  it: {kind: support, name: Test Card, text: "Action: Draw 1 card. In expert mode, draw 1 card.", stats: {cost: 0}}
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
expect: {p1.hand: 1}
---
game: marvel-champions
name: A deck is made, and has its own discard pile
cards:
  it: {kind: support, name: Test Card, text: "Action: Shuffle each [[Tech]] card together to create the [[Tech]] deck with its own discard pile. Discard the top card of the [[Tech]] deck.", stats: {cost: 0}}
  ray: {kind: attachment, traits: [Tech], text: "Attach to the villain."}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [ray x3, dud x2]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {special: 2, special_discard: 1, encounter: 2}
---
game: marvel-champions
name: Bell Tower flips as soon as it has enough counters
cards:
  it: {kind: support, name: Test Card, text: "Action: Place 3 chime counters on Bell Tower.", stats: {cost: 0}}
  ear: {kind: support, text: "Action: If Bell Tower is on its [[Ringing]] side, draw 1 card."}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  environments: [27077a as tower]
  p1.play: [it, ear]
steps: [use it, use ear]
expect: {p1.hand: 1, tower: {chime: 3}}
---
game: marvel-champions
name: The active counter goes round in activation order
cards:
  it: {kind: support, name: Test Card, text: "Action: Move the active counter to the villain with the highest activation order value. Move the active counter to the next villain. Deal 1 damage to the active villain.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [27096 as third, 27094 as first, 27095 as second]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {first: {damage: 1}, third: {damage: 0}}
