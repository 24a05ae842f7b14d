game: marvel-champions
name: Safe House draws nothing when it finds no minion
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001b as hero]
  p1.deck: [note x5]
  p1.play: [54007 as house]
steps: [use house]
expect: {p1.hand: 0}
---
game: marvel-champions
name: A swapped Loki keeps his remaining hit points, and a bonus counts once
cards:
  it: {kind: support, name: Test Card, text: "Action: Swap Loki with 1 random set-aside Loki villain.", stats: {cost: 0}}
  belt: {kind: attachment, text: "Attached villain gets +4 hit points."}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [{card: 21160, as: old, damage: 5, attached: [belt]}]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  aside: [21161 as new]
steps: [use it]
expect: {new: {zone: villain, damage: 5, health: 19}, aside: [old], belt: {host: new}}
---
game: marvel-champions
name: Counterspell is just discarded for an alter-ego
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [09030 as spell, dud x3]
  p1.identity: [P0001b as hero]
  p1.deck: [note x5]
steps: [{free: {verb: reveal_top}}]
expect: {encounter_discard: [spell], encounter: 3}
---
game: marvel-champions
name: Going Undercover orders all five cards although none is taken
cards:
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [thug, brute, dud as a, dud as b, dud as c, dud]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  side_schemes: [{card: 51016, as: cover, threat: 1}]
steps: [thwart hero, option 2, choose brute 1, choose thug 2, choose a 1, choose b 1, choose c 1]
expect: {brute: {from_top: 1}, thug: {from_bottom: 1}}
---
game: marvel-champions
name: Nebula the minion sends Nebula the ally away before she enters play
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [18026 as foe, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.allies: [18002 as sister]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [foe], p1.discard: [sister]}
---
game: marvel-champions
name: Armed to the Teeth swaps in a weapon from outside the game
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
  cell: {kind: resource, name: Cell, stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.hand: [44009 as armed, cell]
  p1.play: [44010 as katana]
  p1.outside: [44052 as bazooka]
steps: [play armed, use armed 1, use armed 2]
expect: {bazooka: {zone: p1.play}, katana: {host: armed, face_down: true}}
