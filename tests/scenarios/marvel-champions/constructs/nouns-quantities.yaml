game: marvel-champions
name: Two cards are picked one by one
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to 2 enemies."}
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
steps: [use tool, choose thug, expect: {not_offered: [choose thug, done]}, choose baron]
expect: {thug: {damage: 1}, baron: {damage: 1}, brute: {damage: 0}}
---
game: marvel-champions
name: Up to a number may be fewer
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to up to 3 enemies."}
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
steps: [use tool, choose brute, done]
expect: {brute: {damage: 1}, thug: {damage: 0}}
---
game: marvel-champions
name: Any number as a cost is at least one
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust any number of allies under your control → draw 1 card."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {offered: [choose scout, choose giant], not_offered: [done]}
---
game: marvel-champions
name: Too few cards cannot pay a cost
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard two cards from your hand → draw 1 card."}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [trick]
  p1.play: [tool]
expect: {not_offered: [use tool]}
---
game: marvel-champions
name: Too few cards are all taken, and nothing follows then
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard 2 cards from your hand. Then, stun the villain."}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [trick]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 0, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: Cards in hand are picked by discarding them
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard 1 card from your hand."}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [trick, ruse]
  p1.play: [tool]
steps: [use tool, discard ruse]
expect: {p1.hand: [trick]}
---
game: marvel-champions
name: A random card is not asked for
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard a card at random from your hand."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [trick, ruse, scout]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 2, p1.discard: 1}
---
game: marvel-champions
name: Different cards have different titles
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Shuffle up to 2 different cards in your discard pile into your deck."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.discard: [trick as a, trick as b, ruse, scout]
  p1.play: [tool]
steps: [use tool, choose a]
expect: {offered: [choose ruse], not_offered: [choose b]}
---
game: marvel-champions
name: An event cannot pay for itself from the hand
cards:
  tool: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Discard 1 card from your hand → draw 2 cards."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool]
expect: {not_offered: [play tool]}
---
game: marvel-champions
name: Either of two phrases gives one choice
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to your hero or an ally."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout, giant]
  p1.minions: [thug, brute]
  p1.play: [tool]
steps: [use tool]
expect: {offered: [choose hero, choose scout], not_offered: [choose thug]}
---
game: marvel-champions
name: Every card of a list must be able to pay
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust your hero and an ally you control → draw 1 card."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [{card: scout, exhausted: true}]
  p1.play: [tool]
expect: {not_offered: [use tool]}
---
game: marvel-champions
name: A card that would not change is no target
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Ready an ally."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout, {card: giant, exhausted: true}]
  p1.play: [tool]
steps: [use tool]
expect: {giant: {turned: false}}
---
game: marvel-champions
name: A card that a later part would change is a target
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Stun a minion. Deal 1 damage to that minion."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [{card: thug, stunned: 1}, brute]
  p1.play: [tool]
steps: [use tool, choose thug]
expect: {thug: {damage: 1}}
---
game: marvel-champions
name: Guard is not got round by a later part of an attack
cards:
  tool: {kind: upgrade, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy. Stun that enemy."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [P0107 as footman, thug]
  p1.play: [tool]
steps: [use tool]
expect: {offered: [choose footman], not_offered: [choose baron]}
