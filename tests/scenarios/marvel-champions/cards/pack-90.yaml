game: marvel-champions
name: 90004 surges without its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90004 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 90004 deals a card for a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90004 as x, dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 90005 deals its own set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [90005 as x, b1, 90004 as a, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {zone: p1.dealt}, p1.dealt: 1}
