game: marvel-champions
name: A ready card cannot be readied
cards:
  it: {kind: support, name: Test Card, text: "Action: Ready an ally.", stats: {cost: 0}}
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
  p1.allies: [{card: pal, exhausted: true}, chum]
steps: [use it]
expect: {pal: {turned: false}, offered: [end], not_offered: [use it]}
---
game: marvel-champions
name: Only the cards exhausted count
cards:
  it: {kind: support, name: Test Card, text: "Action: Exhaust each ally you control. Draw one card for each ally exhausted this way.", stats: {cost: 0}}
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
  p1.allies: [{card: pal, exhausted: true}, chum]
steps: [use it]
expect: {p1.hand: 1}
---
game: marvel-champions
name: An attachment goes where it says
cards:
  it: {kind: attachment, name: Test Card, text: "Attach to a minion that has the most printed hit points.", stats: {}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  brute: {kind: minion, name: Brute, stats: {health: 6, attack: 2, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.minions: [thug, brute]
steps: [{free: {verb: reveal_top}}]
expect: {it: {host: brute}}
---
game: marvel-champions
name: With no host an attachment is discarded
cards:
  it: {kind: attachment, name: Test Card, text: "Attach to a minion.", stats: {}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
steps: [{free: {verb: reveal_top}}]
expect: {encounter_discard: [it]}
---
game: marvel-champions
name: An attachment takes its second host
cards:
  it: {kind: attachment, name: Test Card, text: "Attach to a minion. Otherwise, attach to the villain.", stats: {}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
steps: [{free: {verb: reveal_top}}]
expect: {it: {host: boss}}
---
game: marvel-champions
name: An attachment with no host surges
cards:
  it: {kind: attachment, name: Test Card, text: "Attach to 1 minion. Otherwise, this card gains surge.", stats: {}}
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, thug, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
steps: [{free: {verb: reveal_top}}]
expect: {encounter_discard: [it], p1.minions: [thug]}
---
game: marvel-champions
name: Attaching may do more
cards:
  it: {kind: attachment, name: Test Card, text: "Attach to an ally and exhaust it.", stats: {}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.allies: [pal]
steps: [{free: {verb: reveal_top}}]
expect: {pal: {turned: true}, it: {host: pal}}
---
game: marvel-champions
name: A host has no more copies than the maximum
cards:
  it: {kind: upgrade, name: Test Card, text: "Attach to 1 ally. Max 1 per ally.", stats: {cost: 0}}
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
  p1.hand: [it as second]
  p1.allies: [{card: pal, attached: [it]}, chum]
steps: [play second]
expect: {second: {host: chum}}
---
game: marvel-champions
name: A face-down attached card is not in play
cards:
  it: {kind: support, name: Test Card, text: "Action: Attach a card from your hand facedown here.", stats: {cost: 0}}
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
  p1.hand: [pal]
steps: [use it]
expect: {pal: {host: it, face_down: true}, p1.allies: 0}
---
game: marvel-champions
name: A deck card becomes a nameless minion
cards:
  it: {kind: support, name: Test Card, text: "Action: Put a card from the top of your deck into play facedown as a [[Puppet]] minion engaged with you.", stats: {cost: 0}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [cape, note]
  p1.play: [it]
steps: [use it]
expect: {cape: {zone: p1.minions, face_down: true}}
---
game: marvel-champions
name: An ally is put into play for nothing
cards:
  it: {kind: support, name: Test Card, text: "Action: Put an ally into play from your hand.", stats: {cost: 0}}
  cape: {kind: upgrade, name: Cape, stats: {cost: 2}}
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
  p1.hand: [pal, cape]
steps: [use it]
expect: {p1.allies: [pal], p1.hand: [cape]}
---
game: marvel-champions
name: Entering play is answered
cards:
  it: {kind: support, name: Test Card, text: "Forced Response: After an ally enters play, draw 1 card.", stats: {cost: 0}}
  free: {kind: ally, stats: {cost: 0, health: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [free]
steps: [play free]
expect: {p1.hand: 1}
---
game: marvel-champions
name: Leaving play is answered
cards:
  it: {kind: support, name: Test Card, text: "Forced Response: After an ally leaves play, draw 1 card.", stats: {cost: 0}}
  sack: {kind: support, text: "Action: Discard an ally.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it, sack]
  p1.allies: [pal]
steps: [use sack]
expect: {p1.hand: 1, p1.discard: [pal]}
---
game: marvel-champions
name: A discard is replaced
cards:
  it: {kind: support, name: Test Card, text: "Forced Interrupt: When an ally would be discarded, shuffle it into its owner's deck instead.", stats: {cost: 0}}
  sack: {kind: support, text: "Action: Discard an ally.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it, sack]
  p1.allies: [pal]
steps: [use sack]
expect: {pal: {zone: p1.deck}}
---
game: marvel-champions
name: A raised ally limit keeps a fourth ally
cards:
  it: {kind: support, name: Test Card, text: "Increase your ally limit by 1.", stats: {cost: 0}}
  free: {kind: ally, stats: {cost: 0, health: 1}}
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
  p1.hand: [free]
  p1.allies: [pal x3]
steps: [play free]
expect: {p1.allies: 4}
---
game: marvel-champions
name: An ally may be beyond the limit
cards:
  it: {kind: ally, name: Test Card, text: "Test Card does not count against your ally limit.", stats: {cost: 0, health: 1}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.hand: [it]
  p1.allies: [pal x3]
steps: [play it]
expect: {p1.allies: 4}
---
game: marvel-champions
name: A card may count as two Restricted ones
cards:
  it: {kind: upgrade, name: Test Card, text: "Counts as 2 restricted cards.", stats: {cost: 0}}
  gun: {kind: upgrade, text: "Restricted.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.hand: [it]
  p1.play: [gun]
steps: [play it, discard gun]
expect: {p1.play: [it]}
---
game: marvel-champions
name: Allies enter play exhausted
cards:
  it: {kind: support, name: Test Card, text: "Your allies enter play exhausted.", stats: {cost: 0}}
  free: {kind: ally, stats: {cost: 0, health: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.hand: [free]
steps: [play free]
expect: {free: {turned: true}}
---
game: marvel-champions
name: A card enters play with counters
cards:
  it: {kind: support, name: Test Card, text: "Enters play with two charge counters on it.", stats: {cost: 0}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.hand: [it]
steps: [play it]
expect: {it: {charge: 2}}
---
game: marvel-champions
name: Control of an ally is taken
cards:
  it: {kind: support, name: Test Card, text: "Action: Take control of an ally.", stats: {cost: 0}}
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
  p2.allies: [{card: pal, damage: 1}]
steps: [use it]
expect: {pal: {zone: p1.allies, damage: 1}}
---
game: marvel-champions
name: A card that is leaving play can be sent elsewhere, once
cards:
  it: {kind: support, name: Test Card, text: "Forced Interrupt: When 1 ally leaves play, tuck it under here.", stats: {cost: 0}}
  sack: {kind: support, text: "Action: Discard an ally.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [dud x4]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it, sack]
  p1.allies: [pal]
steps: [use sack]
expect: {pal: {host: it}, p1.discard: 0}
---
game: marvel-champions
name: A face-down minion has its trait
cards:
  it: {kind: support, name: Test Card, text: "Action: Put a card from the top of your deck into play facedown as a [[Puppet]] minion engaged with you. Draw 1 card for each [[Puppet]] minion.", stats: {cost: 0}}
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
name: A minion engages the player whom it names
cards:
  it: {kind: minion, name: Test Card, text: "Test Card engages the first player.", stats: {health: 2}}
  horn: {kind: support, text: "Action: Reveal a card from the top of the encounter deck."}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [it, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p2.identity: [P0001a as friend]
  p2.deck: [note x5]
  p2.play: [horn]
steps: [end, {expect: {active: p2}}, use horn]
expect: {p1.minions: [it]}
---
game: marvel-champions
name: An ally is a minion for as long as the attachment stays
cards:
  it: {kind: support, name: Test Card, text: "Action: Discard an attachment.", stats: {cost: 0}}
  pal: {kind: ally, name: Pal, stats: {cost: 2, health: 3, attack: 1, thwart: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [25031 as spell, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
  p1.play: [it]
  p1.allies: [pal]
steps: [{free: {verb: reveal_top}}, {expect: {pal: {zone: p1.minions}, encounter: 3}}, use it]
expect: {p1.allies: [pal], encounter_discard: [spell]}
---
game: marvel-champions
name: With no ally to turn, the attachment surges
cards:
  thug: {kind: minion, name: Thug, stats: {health: 3, attack: 1, scheme: 1}}
  dud: {kind: treachery, name: Dud, text: "When Revealed: Nothing happens."}
  note: {kind: resource, name: Note, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  encounter: [25031 as spell, thug, dud x3]
  p1.identity: [P0001a as hero]
  p1.deck: [note x5]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [thug], encounter_discard: [spell]}
---
game: marvel-champions
name: A controlled minion is an ally, and takes consequential damage
cards:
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
  p1.hand: [34009 as control, cell x2]
  p1.minions: [brute]
steps: [play control, pay cell, attack brute]
expect: {brute: {zone: p1.allies, damage: 1, thwart: 1}, boss: {damage: 2}}
