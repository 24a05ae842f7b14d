game: marvel-champions
name: 09001a pays for the top spell
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09033 as s, 09036]
  p1.hand: [P0081 as r]
steps: [use hero]
expect: {boss: {has: [confused]}, plot: {threat: 0}, s: {zone: p1.side_discard}, hero: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: 09001a cannot without the means
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09032 as s, 09036]
  p1.hand: [P0081 as r]
expect: {not_offered: [use hero]}
---
game: marvel-champions
name: 09001b turns over one spell a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09032 as s, 09036, 09033]
steps: [use hero]
expect: {s: {zone: p1.side_discard}, not_offered: [use hero]}
---
game: marvel-champions
name: 29031 picks the minion with most traits
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  brute: {kind: minion, traits: [Brute, Criminal], text: '', stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [29031 as x, dud x8]
  p1.minions: [goon as g, brute as b]
steps: [{free: {verb: reveal_top}}, attack hero, choose b]
expect: {x: {host: b}, b: {health: 9, damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 29031 surges with no minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [29031 as x, sting, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, hero: {damage: 3}}
---
game: marvel-champions
name: 29031 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [29031 as x, dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 19016 toughens on a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [19016 as x, 21183 as r]
  p1.minions: [goon as g]
steps: [play x, choose g]
expect: {hero: {has: [tough]}, p1.minions: 0}
---
game: marvel-champions
name: 19016 does not otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [19016 as x, 21183 as r]
steps: [play x]
expect: {hero: {lacks: [tough]}, boss: {damage: 4}}
---
game: marvel-champions
name: 19016 toughens on the defeat of a villain's stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: boss, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [P0102]
  p1.hand: [19016 as x, 21183 as r]
steps: [play x]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: 29028 takes a counter
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 29001a, as: hero, progress: 2}]
  p1.deck: [P0081 x10]
  encounter: [29028 as x, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {progress: 1}, x: {zone: encounter_discard}, p1.dealt: 0}
---
game: marvel-champions
name: 29028 comes back with none
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [29001a as hero]
  p1.deck: [P0081 x10]
  encounter: [29028 as x, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter}, p1.dealt: 1}
