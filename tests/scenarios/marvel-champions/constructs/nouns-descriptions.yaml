game: marvel-champions
name: An enemy is any villain or minion
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to an enemy."}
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
  p1.minions: [thug, brute]
  p1.allies: [scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {offered: [choose baron, choose thug, choose brute], not_offered: [choose scout, choose hero]}
---
game: marvel-champions
name: A friendly character is an identity or an ally
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each friendly character."}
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
  p1.minions: [thug, brute]
  p1.allies: [scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {hero: {damage: 1}, scout: {damage: 1}, thug: {damage: 0}, baron: {damage: 0}}
---
game: marvel-champions
name: A trait narrows a noun
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each [[Elite]] minion."}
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
steps: [use tool]
expect: {brute: {damage: 1}, thug: {damage: 0}}
---
game: marvel-champions
name: A trait can be ruled out
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to a non-[[Elite]] minion."}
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
steps: [use tool]
expect: {brute: {damage: 0}, thug: {damage: 1}}
---
game: marvel-champions
name: Either of two traits will do
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each [[Spy]] or [[Criminal]] character."}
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
  p1.minions: [thug, brute]
  p1.allies: [scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {scout: {damage: 1}, thug: {damage: 1}, giant: {damage: 0}}
---
game: marvel-champions
name: An aspect narrows a noun
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust a Justice ally."}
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
expect: {scout: {turned: true}, giant: {turned: false}}
---
game: marvel-champions
name: A qualifier after a list applies to every item
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust an ally or support you control."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout]
  p1.play: [tool, van]
  p2.allies: [giant]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {offered: [choose scout, choose van], not_offered: [choose giant]}
---
game: marvel-champions
name: A minion is engaged with one player
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal one damage to the villain and every minion engaged with you."}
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
steps: [use tool]
expect: {baron: {damage: 1}, thug: {damage: 1}, brute: {damage: 0}}
---
game: marvel-champions
name: A superlative needs no question
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to the enemy with the highest ATK."}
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
steps: [use tool]
expect: {brute: {damage: 1}, baron: {damage: 0}}
---
game: marvel-champions
name: A tie between superlatives is asked
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Stun the minion with the fewest hit points remaining."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, {card: brute, damage: 2}]
  p1.play: [tool]
steps: [use tool]
expect: {offered: [choose thug, choose brute]}
---
game: marvel-champions
name: A superlative ranks only what the other words allow
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Stun the minion with the highest ATK without a copy of Grey Cloak attached."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
  cloak: {kind: attachment, name: Grey Cloak}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, {card: brute, attached: [cloak]}]
  p1.play: [tool]
steps: [use tool]
expect: {thug: {has: [stunned]}, brute: {lacks: [stunned]}}
---
game: marvel-champions
name: A superlative can stand before its noun
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard the highest-cost card you control."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [scout, giant]
  p1.play: [tool, van]
steps: [use tool]
expect: {p1.discard: [giant]}
---
game: marvel-champions
name: A cost can be bounded
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust each ally with a printed cost of three or less."}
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
expect: {scout: {turned: true}, giant: {turned: false}}
---
game: marvel-champions
name: A status describes a character
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each stunned enemy."}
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
steps: [use tool]
expect: {thug: {damage: 1}, brute: {damage: 0}}
---
game: marvel-champions
name: A keyword describes a card
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to each minion with the guard keyword."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [thug, P0107 as footman]
  p1.play: [tool]
steps: [use tool]
expect: {footman: {damage: 1}, thug: {damage: 0}}
---
game: marvel-champions
name: A printed resource describes a card
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard a card with a [mental] resource from your hand."}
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
steps: [use tool]
expect: {p1.hand: [trick]}
---
game: marvel-champions
name: A shared trait describes a card
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust each ally that shares a trait with your hero."}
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
expect: {giant: {turned: true}, scout: {turned: false}}
---
game: marvel-champions
name: A title names a card
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust Old Van."}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool, van]
steps: [use tool]
expect: {van: {turned: true}}
---
game: marvel-champions
name: A title that begins with the card's own is another card
cards:
  tool: {kind: upgrade, name: Old, text: "<b>Action</b>: Exhaust Old Van."}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool, van]
steps: [use tool]
expect: {van: {turned: true}, tool: {turned: false}}
---
game: marvel-champions
name: Of two cards with one title a player means their own
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust Old Van."}
  van: {kind: support, name: Old Van, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool, van as mine]
  p2.play: [van as theirs]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {mine: {turned: true}, theirs: {turned: false}}
---
game: marvel-champions
name: A hero's name describes the cards of their set
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard each Lamplighter card in your hand."}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0007 as pole, trick]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: [trick]}
---
game: marvel-champions
name: Your hero is nobody in alter-ego form
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to your hero and draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {hero: {damage: 0}, p1.hand: 1}
---
game: marvel-champions
name: An attached card is the host
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 2 damage to attached minion."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [{card: thug, attached: [tool]}, brute]
steps: [use tool]
expect: {thug: {damage: 2}, brute: {damage: 0}}
---
game: marvel-champions
name: The host is still meant once the attachment has been discarded
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard this card → stun attached minion."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  brute: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 7}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [{card: thug, attached: [tool]}, brute]
steps: [use tool]
expect: {thug: {has: [stunned]}}
---
game: marvel-champions
name: An attachment is found on its host
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard an attachment on the villain."}
  thug: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 5}}
  cloak: {kind: attachment, name: Grey Cloak}
position:
  villain: [{card: P0101, attached: [cloak as worn]}]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.minions: [{card: thug, attached: [cloak as kept]}]
  p1.play: [tool]
steps: [use tool]
expect: {encounter_discard: [worn]}
---
game: marvel-champions
name: Text sees only the cards in play
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to an ally."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.discard: [scout]
  p1.hand: [giant]
  p1.play: [tool]
expect: {not_offered: [use tool]}
---
game: marvel-champions
name: A place brings its cards into view
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Return an ally in your discard pile to your hand."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.discard: [trick, scout]
  p1.allies: [giant]
  p2.discard: [giant]
  p2.identity: [P0001b as mate]
  p2.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: [scout]}
---
game: marvel-champions
name: The topmost card of a kind need not be on top
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Return the topmost ally in your discard pile to your hand."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.discard: [trick, scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: [scout]}
---
game: marvel-champions
name: The top cards of a deck are counted from the top
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: Discard 2 cards from the top of your deck."}
  scout: {kind: ally, traits: [Spy], stats: {cost: 2, attack: 1, thwart: 1, health: 4, aspect: justice, resource: [mental]}}
  giant: {kind: ally, traits: [Warden], stats: {cost: 5, attack: 3, thwart: 1, health: 5, aspect: basic, resource: [physical]}}
  trick: {kind: event, traits: [Attack], stats: {cost: 1, resource: [energy]}}
  ruse: {kind: event, traits: [Thwart], stats: {cost: 0, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  encounter: [P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [trick, ruse, scout, giant]
  p1.play: [tool]
steps: [use tool]
expect: {p1.discard: [trick, ruse]}
---
game: marvel-champions
name: An undamaged minion
cards:
  tool: {kind: upgrade, text: "Action: Stun each undamaged minion. Confuse each minion with damage on it."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
  brute: {kind: minion, name: Brute, stats: {attack: 2, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug, {card: brute, damage: 1}]
steps: [use tool]
expect: {thug: {has: [stunned], lacks: [confused]}, brute: {has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: With no status cards and no attachments
cards:
  tool: {kind: upgrade, text: "Action: Stun Brute. Deal 1 damage to each enemy with no status cards. Deal 1 damage to each enemy with no attachments attached."}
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
expect: {thug: {damage: 1}, brute: {damage: 1}, baron: {damage: 2}}
---
game: marvel-champions
name: The player with the most cards in hand
cards:
  tool: {kind: upgrade, text: "Action: The player with the most cards in their hand takes 2 damage."}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p2.hand: [trick x2]
  p1.hand: [trick]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {mate: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: The player who controls the fewest allies
cards:
  tool: {kind: upgrade, text: "Action: The player who controls the fewest allies draws 1 card."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p2.allies: [scout]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {p1.hand: 1, p2.hand: 0}
