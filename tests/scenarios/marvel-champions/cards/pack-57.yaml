game: marvel-champions
name: 57009 toughens her only after the attack
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [57009, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 1}, hero: {damage: 3}}
---
game: marvel-champions
name: 57016 surges only the first minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [m, n, dud x3]
  side_schemes: [{card: "57016", as: x, threat: 3}]
steps: [{free: {verb: reveal_top}}, {expect: {p1.minions: 2, encounter: 3}}]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 57025 toughens the villain without Taskmaster
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["57025 as x", dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {baron: {has: [tough]}, encounter: 3}
---
game: marvel-champions
name: 57027 hurts for each card type
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01088", P0081 x4]
  encounter: [57027 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 57028 counts card types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01086", P0081 x4]
  encounter: [57028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, p1.discard: 3}
---
game: marvel-champions
name: 57040 flips his form after the first step
phase: villain
position:
  villain: [{card: "57040", as: boss, attached: [57046a]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {boss: {attack: 1, scheme: 2}, offered: [pass]}
---
game: marvel-champions
name: 57041 deals cards, and is safe for the phase
position:
  villain: [{card: "57040", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [57041]
  p1.allies: [P0062 as kite]
steps:
  - attack hero
expect: {p1.dealt: 1, not_offered: [attack kite], offered: [end]}
---
game: marvel-champions
name: 57069 discards 2 from one who is not Hunted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [57069 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.discard: 2, hero: {damage: 0}}
