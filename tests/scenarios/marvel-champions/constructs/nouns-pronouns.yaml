game: marvel-champions
name: It is the card last spoken of
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to a minion and stun it."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, brute]
  p1.play: [tool]
steps: [use tool, choose brute]
expect: {brute: {damage: 1, has: [stunned]}, thug: {lacks: [stunned]}}
---
game: marvel-champions
name: That enemy passes over a card of another kind
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to an enemy and discard the top card of your deck. Exhaust an ally. Stun that enemy."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, brute]
  p1.allies: [scout]
  p1.play: [tool]
steps: [use tool, choose thug]
expect: {thug: {has: [stunned]}, scout: {lacks: [stunned]}}
---
game: marvel-champions
name: A card that could not be changed is still it
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Stun the villain. Deal 2 damage to him."}
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: A pronoun can mean the card of a trigger
cards:
  tool: {kind: upgrade, text: "<b>Response</b>: After you attack a minion, exhaust this card → stun it."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, brute]
  p1.play: [tool]
steps: [attack hero, choose brute, use tool]
expect: {brute: {has: [stunned]}}
---
game: marvel-champions
name: Another enemy is not the first
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to an enemy. Deal 2 damage to another enemy."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, brute]
  p1.play: [tool]
steps: [use tool, choose thug]
expect: {offered: [choose brute, choose baron], not_offered: [choose thug]}
---
game: marvel-champions
name: Each other ally is not this one
cards:
  tool: {kind: ally, stats: {health: 2}, text: "<b>Action</b>: Exhaust each other ally."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [tool, scout]
steps: [use tool]
expect: {scout: {turned: true}, tool: {turned: false}}
---
game: marvel-champions
name: Them means all that were chosen
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Choose up to 2 minions. Deal 1 damage to each of them."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, brute]
  p1.play: [tool]
steps: [use tool, choose thug, choose brute]
expect: {thug: {damage: 1}, brute: {damage: 1}, baron: {damage: 0}}
---
game: marvel-champions
name: That player is the one who was chosen
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Choose a player. Deal 1 damage to each minion engaged with that player."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug]
  p2.minions: [brute]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, choose mate]
expect: {brute: {damage: 1}, thug: {damage: 0}}
---
game: marvel-champions
name: Their is each player in turn
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Each player discards 1 card from their hand."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [trick]
  p2.hand: [ruse, scout]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, p2: discard ruse]
expect: {p1.hand: 0, p2.hand: [scout]}
---
game: marvel-champions
name: Each player chooses afresh
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Each player exhausts an ally they control."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout]
  p2.allies: [giant]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {scout: {turned: true}, giant: {turned: true}}
---
game: marvel-champions
name: A player stands for their identity
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each other player."}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p2.hand: [ruse]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {mate: {damage: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: A player can be known by what they lack
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Each player who does not control an ally draws 1 card."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout]
  p2.allies: []
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 0, p2.hand: 1}
---
game: marvel-champions
name: He is not the thing that his name owns
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust Baron's Cane and stun Old Tom. Ready Baron's Cane and deal 1 damage to him."}
  tom: {kind: minion, name: Old Tom, stats: {health: 4}}
  cane: {kind: upgrade, name: Baron's Cane}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [tom]
  p1.play: [tool, cane]
steps: [use tool]
expect: {tom: {damage: 1}}
---
game: marvel-champions
name: That card is not a card that was only named on the way
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard the top card of your deck. Exhaust Old Van. Deal damage to the villain equal to the cost of that card."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [giant, scout]
  p1.play: [tool, van]
steps: [use tool]
expect: {baron: {damage: 5}}
