game: marvel-champions
name: Two statuses are given at once
cards:
  x: {kind: event, text: "Action: Stun and confuse the villain.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {has: [stunned, confused]}}
---
game: marvel-champions
name: A stunned enemy is no target for a stun
cards:
  x: {kind: event, text: "Action: Stun an enemy.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: A status of your choice is given
cards:
  x: {kind: event, text: "Action: Give the villain a status card of your choice.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x, option 2]
expect: {baron: {has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: A status is discarded as a cost
cards:
  x: {kind: support, text: "Action: Discard 1 tough status card from your hero → draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [x]
steps: [use x]
expect: {hero: {lacks: [tough]}, p1.hand: 1, not_offered: [use x]}
---
game: marvel-champions
name: Each named status is discarded
cards:
  x: {kind: event, text: "Action: Discard each stunned and confused status from your identity.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1, stunned: 1, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {hero: {has: [tough], lacks: [stunned, confused]}}
---
game: marvel-champions
name: A second tough card stops a second hit
cards:
  s: {kind: upgrade, text: "Your hero can have 1 additional tough status card.", stats: {cost: 0}}
  x: {kind: event, text: "Action: Give your hero 3 tough status cards. Take 1 damage. Take 2 damage. Take 4 damage.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: Losing a status is answered
cards:
  s: {kind: upgrade, text: "Forced Response: After your hero loses a tough status card, draw 1 card.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 1 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [s]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.hand: 1}
---
game: marvel-champions
name: A stun replaces all of an attack ability
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 3 damage to 1 enemy. Draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 0}, p1.hand: 0, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: A stunned basic attack is no attack
cards:
  s: {kind: upgrade, text: "Forced Response: After you perform a basic attack, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [attack hero]
expect: {p1.hand: 0, hero: {turned: true, lacks: [stunned]}}
