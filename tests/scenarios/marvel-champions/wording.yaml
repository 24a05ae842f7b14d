game: marvel-champions
name: A status just given was not held already
cards:
  trick: {kind: treachery, text: "When Revealed: You are stunned. Take two damage (6 damage instead if you were already stunned)."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x4]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  hero: {damage: 2, has: [stunned]}
---
game: marvel-champions
name: The last threat can come off the main scheme too
cards:
  sweep: {kind: event, text: "Action: Remove 5 threat from a scheme in play. If this removes the last threat from it, draw 3 cards.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [sweep as sweep]
steps:
  - play sweep
expect:
  p1.hand: 3
---
game: marvel-champions
name: Counting counters does not change who he is
cards:
  bog: {kind: environment, text: "Forced Response: After the villain takes damage, heal 1 damage from him (3 damage instead if there are 4 or more oil counters on the main scheme)."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [bog]
steps:
  - free: {verb: damage, card: baron, amount: 3}
expect:
  baron: {damage: 2}
---
game: marvel-champions
name: One card can be worth two resource icons
cards:
  trick: {kind: treachery, text: "When Revealed: Discard 2 resource icon from your hand."}
  pair: {kind: resource, text: "", stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x4]
  p1.hand: [pair as first, pair as second]
steps:
  - free: {verb: reveal_top}
  - go
  - discard first
expect:
  p1.hand: [second]
---
game: marvel-champions
name: What an ally defeats, you do not
cards:
  rat: {kind: minion, text: "", stats: {health: 1, attack: 1, scheme: 1}}
  desk: {kind: support, text: "Forced Response: After you defeat a minion, draw 1 card."}
  friend: {kind: ally, text: "", stats: {health: 3, attack: 1, thwart: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [rat as a, rat as b]
  p1.play: [desk]
  p1.allies: [friend as friend]
steps:
  - attack friend
  - choose a
  - expect: {p1.hand: 0}
  - attack hero
  - choose b
expect:
  p1.hand: 1
---
game: marvel-champions
name: An attack on several enemies is one attack
cards:
  rat: {kind: minion, text: "", stats: {health: 1, attack: 1, scheme: 1}}
  spray: {kind: event, text: "Hero Action (attack): Deal 1 damage to every enemy.", stats: {cost: 0}}
  drum: {kind: upgrade, text: "Forced Response: After your hero attacks, draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [rat x2]
  p1.play: [drum]
  p1.hand: [spray as spray]
steps:
  - play spray
expect:
  p1.hand: 1
  p1.minions: 0
---
game: marvel-champions
name: Each other ally leaves out the one that says so
cards:
  chief: {kind: ally, text: "This ally gets +2 hit points for each other ally you control.", stats: {health: 1}}
  friend: {kind: ally, text: "", stats: {health: 3, attack: 1, thwart: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [chief as chief, friend]
steps:
  - flip hero
expect:
  chief: {health: 3}
---
game: marvel-champions
name: An unhurt ally can be healed and readied
cards:
  tea: {kind: event, text: "Action: Heal 2 damage from an ally and ready it.", stats: {cost: 0}}
  friend: {kind: ally, text: "", stats: {health: 3, attack: 1, thwart: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: friend, as: friend, exhausted: true}]
  p1.hand: [tea as tea]
steps:
  - play tea
expect:
  friend: {turned: false}
---
game: marvel-champions
name: After an attachment, he is its host
cards:
  trick: {kind: attachment, text: "When Revealed: Attach this card to the villain and give him a tough status card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x4]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  baron: {has: [tough]}
---
game: marvel-champions
name: An effect removes as many counters as there are
cards:
  trick: {kind: treachery, text: "When Revealed: Remove 3 oil counters from the villain."}
position:
  villain: [{card: P0101, as: baron, oil: 2}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x4]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  baron: {oil: 0}
---
game: marvel-champions
name: An all-purpose counter takes the type of its card
cards:
  can: {kind: support, text: "Uses (3 oil counters).\nAction: Exhaust this card → place 2 all-purpose counters here."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: can, as: can, oil: 1}]
steps:
  - use can
expect:
  can: {oil: 3}
---
game: marvel-champions
name: An attachment whose host was not read waits for its player
cards:
  trick: {kind: attachment, text: "Attach to whoever is tallest."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [trick, P0133 x4]
steps:
  - free: {verb: reveal_top}
  - go
expect:
  offered: [done]
---
game: marvel-champions
name: The first player orders forced abilities
cards:
  rain: {kind: environment, text: "Forced Response: After your turn ends, take one damage."}
  hood: {kind: upgrade, text: "Forced Response: After your turn ends, give your hero a tough status card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [rain as rain]
  p1.play: [hood as hood]
steps:
  - end
  - expect: {offered: [choose rain 1, choose hood 1]}
  - choose hood 1
expect:
  hero: {damage: 0, lacks: [tough]}
  offered: [pass]
