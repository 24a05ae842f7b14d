game: marvel-champions
name: 04043 draws nothing against an enemy with no status
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {boss: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: 04043 draws against a confused enemy
position:
  villain: [{card: P0101, as: boss, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {boss: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 04043 draws once against an enemy with both statuses
position:
  villain: [{card: P0101, as: boss, confused: 1, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04049 draws for the last threat of a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04049 as x, P0081]
  side_schemes: [{card: "01107", as: side, threat: 1}]
steps: [play x, choose side]
expect: {side: {zone: encounter_discard}, p1.hand: 1}
---
game: marvel-champions
name: 04049 draws nothing for a confused hero
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04049 as x, P0081]
steps: [play x]
expect: {plot: {threat: 2}, p1.hand: 0, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 04009 deals 6 through tough
position:
  villain: [{card: P0101, as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [04001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04009 as x, "01088"]
  p1.play: ["04002"]
steps: [play x]
expect: {boss: {damage: 6, lacks: [tough]}}
---
game: marvel-champions
name: 04009 cannot be played without the bow
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [04001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04009 as x, "01088"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 04011 deals 3 for a card with three icons
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [04011 as x]
  p1.hand: ["01014"]
steps: [use x]
expect: {boss: {damage: 3}, p1.hand: 0}
