game: marvel-champions
name: Drawing goes on into the reshuffled deck, which costs an encounter card
cards:
  it: {kind: support, name: Test Card, text: "Action: Draw 3 cards.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note]
  p1.play: [it]
  p1.discard: [note x4]
steps: [use it]
expect: {p1.hand: 3, p1.deck: 2, p1.dealt: 1}
---
game: marvel-champions
name: Discarding stops where the deck ends
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard the top three cards of your deck.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note]
  p1.play: [it]
  p1.discard: [note x4]
steps: [use it]
expect: {p1.discard: 0, p1.deck: 5, p1.dealt: 1}
---
game: marvel-champions
name: Cards discarded from a deck come off its top
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard 2 cards from the encounter deck.", stats: {cost: 0}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [thug, brute, dud x2]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {encounter_discard: [thug, brute]}
---
game: marvel-champions
name: The player says how many are discarded
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard up to three cards from the top of your deck → draw 1 card for each card discarded this way.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it, option 2]
expect: {p1.discard: 2, p1.hand: 2}
---
game: marvel-champions
name: A search takes the one card that fits
cards:
  it: {kind: support, name: Test Card, text: "Action: Search your discard pile and deck for a [[Tech]] upgrade. Add that upgrade to your hand.", stats: {cost: 0}}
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
expect: {p1.hand: [gizmo]}
---
game: marvel-champions
name: A search offers each card that fits
cards:
  it: {kind: support, name: Test Card, text: "Action: Search your deck for an upgrade and put it into play.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note, cape, gizmo, pal]
  p1.play: [it]
steps: [use it, {expect: {offered: [choose cape, pass], not_offered: [choose pal]}}, choose gizmo]
expect: {p1.play: [it, gizmo]}
---
game: marvel-champions
name: A search of the top cards goes no deeper
cards:
  it: {kind: support, name: Test Card, text: "Action: Search the top 2 cards of your deck for 1 ally and add it to your hand.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x2, pal]
  p1.play: [it]
steps: [use it]
expect: {p1.hand: 0}
---
game: marvel-champions
name: Nothing follows a search that fails
cards:
  it: {kind: support, name: Test Card, text: "Action: Search the encounter deck for 1 minion and put the minion into play engaged with you. Then, draw 1 card.", stats: {cost: 0}}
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
expect: {p1.hand: 0}
---
game: marvel-champions
name: A card is found wherever it is
cards:
  it: {kind: support, name: Test Card, text: "Action: Find Gizmo and add it to your hand.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.discard: [gizmo]
steps: [use it]
expect: {p1.hand: [gizmo]}
---
game: marvel-champions
name: A card that has left the game is not found
cards:
  it: {kind: support, name: Test Card, text: "Action: Find Gizmo and add it to your hand.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  removed: [gizmo]
steps: [use it]
expect: {p1.hand: 0}
---
game: marvel-champions
name: Discarding until a minion stops at the first
cards:
  it: {kind: support, name: Test Card, text: "Action: You discard cards from encounter deck until you discard 1 minion. Put the minion into play engaged with you.", stats: {cost: 0}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud, thug, brute, dud]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it]
expect: {p1.minions: [thug], encounter_discard: 1, encounter: 2}
---
game: marvel-champions
name: Discarding until a minion ends with the deck
cards:
  it: {kind: support, name: Test Card, text: "Action: You discard cards from encounter deck until you discard 1 minion. Put the minion into play engaged with you.", stats: {cost: 0}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x2]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  encounter_discard: [thug]
steps: [use it]
expect: {p1.minions: 0, encounter: 3, acceleration: 1}
---
game: marvel-champions
name: One card seen is kept and the others go
cards:
  it: {kind: support, name: Test Card, text: "Action: Look at the top 3 cards in your deck. Add 1 to your hand. Discard the others.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [cape, gizmo, pal, note]
  p1.play: [it]
steps: [use it, choose gizmo]
expect: {p1.hand: [gizmo], p1.discard: [cape, pal]}
---
game: marvel-champions
name: The rest go back in the order chosen
cards:
  it: {kind: support, name: Test Card, text: "Action: Look at three cards from the top of encounter deck. Discard 1 of those cards. Place the rest back in any order.", stats: {cost: 0}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [thug, dud as bad, brute, dud]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it, choose bad, choose brute]
expect: {brute: {from_top: 1}, thug: {from_top: 2}}
---
game: marvel-champions
name: Cards are shared between top and bottom
cards:
  it: {kind: support, name: Test Card, text: "Action: Look at the top 2 cards in your deck. Discard any number of them. Place the rest on top and/or bottom of your deck in any order.", stats: {cost: 0}}
  gizmo: {kind: upgrade, name: Gizmo, traits: [Tech], stats: {cost: 1}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [cape, gizmo, note x2]
  p1.play: [it]
steps: [use it, done, choose cape 2, choose gizmo 1]
expect: {cape: {from_bottom: 1}, gizmo: {from_top: 1}}
---
game: marvel-champions
name: Only the chosen deck loses its top card
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard the top card of any deck.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
steps: [use it, option 2]
expect: {encounter_discard: 1, p1.discard: 0}
---
game: marvel-champions
name: A deck that runs out is answered
cards:
  it: {kind: support, name: Test Card, text: "After your deck runs out of cards, draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note]
  p1.play: [it]
  p1.discard: [note x3]
steps: [{free: {verb: draw, amount: 1}}]
expect: {p1.hand: 2}
