game: marvel-champions
name: Avengers Tower flips at nine damage
cards:
  it: {kind: support, name: Test Card, text: "Action: Deal 2 damage to the Avengers Tower environment.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  environments: [{card: 21100a, as: tower, damage: 5}]
steps: [use it, {expect: {tower: {damage: 7}}}, use it]
expect: {tower: {damage: 0}}
---
game: marvel-champions
name: Energy beats mental in Rock, Paper, Scissors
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
  p1.play: [44056 as game]
  p1.hand: [cell]
steps: [use game]
expect: {p1.hand: 2}
---
game: marvel-champions
name: A tie fails in Rock, Paper, Scissors
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [44056 as game]
  p1.hand: [note]
steps: [use game]
expect: {p1.hand: 1, p1.discard: 1}
---
game: marvel-champions
name: Sandblast stuns for a Sandman card that the Streets discard
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [27070, 27066, dud x5]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  environments: [27065 as streets]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned]}, streets: {sand: 3}}
---
game: marvel-champions
name: Power Man trades counters for ATK
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.allies: [{card: 21012, as: cage, chi: 2}]
steps: [use cage, option 2]
expect: {cage: {attack: 4}}
---
game: marvel-champions
name: Black Cat keeps only the mental cards
cards:
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
  cell: {kind: resource, name: Cell, stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note as keep, cape, note x3]
  p1.hand: [01002 as cat, cell]
steps: [play cat]
expect: {p1.hand: [keep], cape: {zone: p1.discard}}
---
game: marvel-champions
name: Ultron Drones gives a face-down Drone its numbers, and it goes home when defeated
cards:
  it: {kind: support, name: Test Card, text: "Action: Put a card from the top of your deck into play engaged with you, facedown, as a [[Drone]] minion.", stats: {cost: 0}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [cape, note x3]
  p1.play: [it]
  environments: [01140]
steps: [use it, {expect: {cape: {attack: 1, health: 1}}}, attack hero, choose cape]
expect: {p1.discard: [cape]}
---
game: marvel-champions
name: Ironheart levels up and keeps her damage
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [{card: 29001a, as: one, damage: 3, progress: 7, exhausted: true}]
  p1.deck: [note x5]
  p1.aside: [29002a as two, 29003a]
steps: [use one]
expect: {p1.identity: [two], two: {damage: 3, progress: 1, turned: false}}
---
game: marvel-champions
name: Storm changes the weather
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [36001a as storm]
  p1.deck: [note x5]
  p1.play: [36002 as old]
  p1.side_deck: [36004 as new]
steps: [use storm]
expect: {p1.play: [new], p1.side_deck: [old]}
---
game: marvel-champions
name: Marked for Death takes Mockingbird, and gives her back
cards:
  finish: {kind: support, text: "Action: Remove 20 threat from a side scheme."}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  p1.play: [finish]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [04028 as plan, dud x3]
  p1.identity: [04001a as hero]
  p1.deck: [note x5]
  p1.allies: [04004 as bird]
steps: [{free: {verb: reveal_top}}, {expect: {bird: {host: plan}}}, use finish]
expect: {p1.hand: [bird]}
---
game: marvel-champions
name: Worried Father gives George Stacy back
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [27025 as worry, dud x3]
  p1.identity: [27001b as gwen]
  p1.deck: [note x5]
  p1.play: [27007 as george]
steps: [{free: {verb: reveal_top}}, {expect: {george: {host: worry}}}, use worry]
expect: {p1.hand: [george], removed: [worry]}
---
game: marvel-champions
name: Phoenix Force flips with its last counter
cards:
  it: {kind: support, name: Test Card, text: "Action: Remove 1 power counter from Phoenix Force.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [34001a as hero]
  p1.deck: [note x5]
  p1.play: [it, {card: 34002a, as: force, power: 1}]
steps: [use it]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: Criminal Enterprise flips with Norman Osborn
cards:
  it: {kind: support, name: Test Card, text: "Action: Remove 1 infamy counter from Criminal Enterprise.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [02001a as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  environments: [{card: 02006a, as: firm, infamy: 1}]
steps: [use it]
expect: {firm: {madness: 2}, hero: {damage: 3}}
---
game: marvel-champions
name: Cybermods sends a defeated minion into the deck
cards:
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.minions: [{card: thug, damage: 2, attached: [43031 as mods]}]
steps: [attack hero, choose thug]
expect: {thug: {zone: encounter}, encounter_discard: [mods]}
---
game: marvel-champions
name: Karma keeps a minion only while she stays
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard an [[X-Men]] ally.", stats: {cost: 0}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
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
  p1.hand: [38011 as karma, cell x2]
  p1.minions: [brute]
steps: [play karma, pay cell, use karma, {expect: {brute: {zone: p1.allies, thwart: 1}}}, use it]
expect: {p1.minions: [brute]}
---
game: marvel-champions
name: Blackout has two spaces for each resource
cards:
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [{card: 44053, as: game, mental: 1}]
  p1.hand: [note as a, note as b]
steps: [use game, pay a]
expect: {plot: {threat: 2}, offered: [end], not_offered: [use game 2, use game]}
