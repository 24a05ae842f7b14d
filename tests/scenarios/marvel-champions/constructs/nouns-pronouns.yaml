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
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to 1 enemy and discard a card from the top of your deck. Exhaust an ally. Stun that enemy."}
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
  tool: {kind: upgrade, text: "<b>Action</b>: Choose any player. Deal 1 damage to every minion engaged with that player."}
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
  tool: {kind: upgrade, text: "<b>Action</b>: Each player discards a card from their hand."}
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
  tool: {kind: upgrade, text: "<b>Action</b>: Discard a card from the top of your deck. Exhaust Old Van. Deal damage equal to the cost of that card to the villain."}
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
---
game: marvel-champions
name: They may be one character
cards:
  tool: {kind: upgrade, text: "Action: Choose an ally. They get +2 ATK until the end of the phase."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.allies: [scout]
steps: [use tool]
expect: {scout: {attack: 3}, hero: {attack: 2}}
---
game: marvel-champions
name: That enemy is the one attacked
cards:
  tool: {kind: upgrade, text: "Forced Response: After you attack, stun that enemy."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [attack hero, choose thug]
expect: {thug: {has: [stunned]}, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: Another scheme is not the one thwarted
cards:
  tool: {kind: upgrade, text: "Forced Response: After you thwart, remove 1 threat from another scheme."}
  plan: {kind: side-scheme, name: Plan}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  side_schemes: [{card: plan, threat: 5}]
steps: [thwart hero, choose plan]
expect: {plan: {threat: 3}, plot: {threat: 3}}
---
game: marvel-champions
name: Neither speaks of the two titles, with 0 in play
cards:
  tool: {kind: upgrade, text: "Action: If Thug is in play, stun him. If Brute is in play, confuse him. If neither is in play, draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: Neither speaks of the two titles, with 1 in play
cards:
  tool: {kind: upgrade, text: "Action: If Thug is in play, stun him. If Brute is in play, confuse him. If neither is in play, draw 1 card."}
  brute: {kind: minion, name: Brute, stats: {attack: 2, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [brute]
steps: [use tool]
expect: {p1.hand: 0}
---
game: marvel-champions
name: A second verb keeps the subject of the first
cards:
  tool: {kind: upgrade, text: "Action: The villain schemes and heals 2 damage."}
position:
  villain: [{card: P0101, as: baron, damage: 5}]
  main_scheme: [P0104b]
  encounter: [P0133 x8]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {baron: {damage: 3}, hero: {damage: 5}}
---
game: marvel-champions
name: All of them are the counters just counted
cards:
  tool: {kind: upgrade, text: "Action: Place 3 lead counters here. If there are 3 or more lead counters here, remove 2 of them and draw 1 card for each lead counter here."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: He is found when he is not in play
cards:
  tool: {kind: treachery, text: "When Revealed: Brute schemes. If he is not in play, find him. Reveal him."}
  brute: {kind: minion, name: Brute, stats: {attack: 2, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [tool, P0133, brute, P0133]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
steps: [free: {verb: reveal_top}]
expect: {p1.minions: [brute]}
