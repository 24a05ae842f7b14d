game: marvel-champions
name: 46008 takes the blow for any identity
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [46001a as mate]
  p2.deck: [P0081 x8]
  p2.play: [46008 as wall]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}, wall: {damage: 3}}
---
game: marvel-champions
name: 46008 breaks at 8, and frosts the attacker
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "46008", as: wall, damage: 7}]
  p1.aside: [46002 as frost]
  p1.minions: [P0121 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 0}, wall: {zone: p1.discard}, boss: {attached: []}}
---
game: marvel-champions
name: 46008 lets other damage through
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
  p1.play: [46008]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 46019 lifts a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [46019 as x, "01014"]
  side_schemes: [{card: "14025", as: side, threat: 2}]
steps: [play x, use x, thwart hero, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 46026 counts icons and not cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01014", "01088", P0081 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "46026", as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 6}, p1.deck: 4}
---
game: marvel-champions
name: 46029 heals and toughens as a boost
position:
  villain: [{card: P0101, as: baron, damage: 4}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [46029 as x, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1, has: [tough]}}
