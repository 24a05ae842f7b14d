game: marvel-champions
name: Threat is placed and removed
cards:
  x: {kind: event, text: "Action: Place one threat on the main scheme. Remove 3 threat from the main scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: A crisis holds the main scheme
cards:
  x: {kind: event, text: "Action: Remove 1 threat from the main scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0111, threat: 2}]
  p1.hand: [x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: A crisis may be ignored
cards:
  x: {kind: event, text: "Action: Remove 1 threat from 1 main scheme, ignoring any crisis icons.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0111, threat: 2}]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: A later sentence lets a thwart past patrol
cards:
  x: {kind: event, text: "Hero Action (thwart): Remove 2 threat from 1 scheme. If you are in hero form, this thwart ignores the patrol keyword.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: Patrol stops only thwarts
cards:
  x: {kind: event, text: "Action: Remove 1 threat from a scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122]
  p1.hand: [x]
steps: [{expect: {not_offered: [thwart hero]}}, play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: A character ignores what its text says
cards:
  x: {kind: upgrade, text: "Your hero ignores the guard and patrol keywords.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122]
  p1.play: [x]
steps: [thwart hero]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: The last threat is noticed
cards:
  x: {kind: event, text: "Hero Action (thwart): Remove 3 threat from 1 side scheme. If this removes all threat from it, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0112, threat: 2}]
  p1.hand: [x]
steps: [play x]
expect: {side_schemes: 0, p1.hand: 1}
---
game: marvel-champions
name: Threat is prevented
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When threat would be placed on 1 scheme, prevent 2 of that threat.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Place 3 threat on the main scheme.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: Threat is taken as damage
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When threat would be placed on any scheme, take it as damage instead.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Place 3 threat on the main scheme.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}, hero: {damage: 3}}
---
game: marvel-champions
name: Threat is moved
cards:
  x: {kind: event, text: "Action: Move all threat from 1 side scheme to the main scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0112, threat: 1}]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 5}, side_schemes: 0}
---
game: marvel-champions
name: Removal is divided
cards:
  x: {kind: event, text: "Action: Remove a total of three threat from among schemes in play.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0112, as: side, threat: 1}]
  p1.hand: [x]
steps: [play x, choose side]
expect: {plot: {threat: 2}, side_schemes: 0}
---
game: marvel-champions
name: Threat may be held against thwarts alone
cards:
  s: {kind: support, text: "Threat cannot be removed from a main scheme by thwarting.", stats: {cost: 0}}
  x: {kind: event, text: "Action: Remove 1 threat from a scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [{expect: {not_offered: [thwart hero]}}, play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: An event's thwart is raised
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you play an event, increase the amount of threat it removes by 2.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (thwart): Remove 1 threat from 1 scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: Threat removed this way is counted
cards:
  x: {kind: event, text: "Action: Remove 9 threat from the main scheme. Deal the villain 1 damage for each threat removed this way.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 4}}
