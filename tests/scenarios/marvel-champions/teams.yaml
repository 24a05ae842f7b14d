game: marvel-champions
name: A teammate who defends takes the attack
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - p1: ask
  - p2: defend mate
  - p2: go
expect:
  hero: {damage: 0, turned: false}
  mate: {turned: true}
  to_act: p2
  offered: [pass]
---
game: marvel-champions
name: When no teammate defends, the attacked player still may
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - p1: ask
  - p2: pass
expect:
  to_act: p1
  offered: [defend hero, pass]
  not_offered: [ask]
---
game: marvel-champions
name: An invited teammate may use Actions and nothing else
cards:
  dart: {kind: event, text: "Action: Deal 2 damage to the villain.", stats: {cost: 0}}
  friend: {kind: ally, text: "", stats: {cost: 0, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.hand: [dart as dart, friend as friend]
steps:
  - invite mate
  - expect: {not_offered: [play friend, attack mate]}
  - p2: play dart
  - p2: pass
expect:
  baron: {damage: 2}
  to_act: p1
---
game: marvel-champions
name: A discount on the next card played is for any player, once
cards:
  sale: {kind: support, text: "Action: Exhaust this card → reduce the cost of the next card played this round by 2."}
  friend: {kind: ally, text: "", stats: {cost: 2, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.play: [sale as sale]
  p2.hand: [friend as a, friend as b]
steps:
  - use sale
  - end
  - p2: play a
expect:
  p2.allies: [a]
  not_offered: [play b]
---
game: marvel-champions
name: An attachment on one hero speaks to that player alone
cards:
  burr: {kind: attachment, text: "Forced Response: After your turn ends, take 2 damage."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p2.identity: [{card: P0021a, as: mate, attached: [burr]}]
  p2.deck: [P0081 x8]
steps:
  - end
expect:
  hero: {damage: 0}
  mate: {damage: 0}
---
game: marvel-champions
name: A teammate is asked to help pay even with nothing to pay with
cards:
  pact: {kind: event, text: "Alliance.\nAction: Draw 1 card.", stats: {cost: 1}}
  blank: {kind: event, text: ""}
position:
  p1.identity: [P0001a]
  p1.hand: [pact as pact]
  p2.identity: [P0021a]
  p2.hand: [blank]
steps:
  - play pact
expect:
  to_act: p2
  offered: [decline]
