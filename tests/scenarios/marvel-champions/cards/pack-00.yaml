game: marvel-champions
name: 30030 sends its finds to the right player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  heir: {kind: minion, traits: [Inheritor], text: 'When Revealed: Take 3 damage.', stats: {attack: 0, scheme: 0, health: 4}}
  webby: {kind: ally, traits: [Web-Warrior], text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [heir as h, goon as g, dud, heir as late, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '30030', threat: 6}]
  p2.allies: [webby]
steps: [end, end]
expect: {h: {zone: p2.minions}, g: {zone: encounter_discard}, mate: {damage: 0}, p1.minions: 0, offered: [defend hero]}
---
game: marvel-champions
name: 30030 falls back on the first player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  heir: {kind: minion, traits: [Inheritor], text: 'When Revealed: Take 3 damage.', stats: {attack: 0, scheme: 0, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [heir as h, dud, heir as i, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '30030', threat: 6}]
steps: [end, end]
expect: {p1.minions: [h, i], hero: {damage: 0}, offered: [defend hero]}
---
game: marvel-champions
name: 50033 takes a counter and a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  can: {kind: support, text: Uses (3 oil counters)., stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50033', sting, dud x8]
  environments: ['50032']
  p1.play: [{card: can, as: c, oil: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {c: {oil: 2}, p1.minions: 1, p1.deck: 9, hero: {damage: 3}}
---
game: marvel-champions
name: 50033 takes no card without the environment
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  can: {kind: support, text: Uses (3 oil counters)., stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50033', dud x8]
  p1.play: [{card: can, as: c, oil: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {c: {zone: p1.discard}, p1.minions: 0}
---
game: marvel-champions
name: 50059 hurts for the threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [{card: 50035b, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {hero: {damage: 2}, s: {threat: 2}, 50035a: {zone: p1.play}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50059 clears the threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [{card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 0}, s: {threat: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50059 surges with none
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [50035b as s]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50067b grows by the stage number
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50065 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [pass]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 50067b loses the game
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 9}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
expect: {winner: nobody}
---
game: marvel-champions
name: 50037 banks the printed scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose g, option 1]
expect: {s: {threat: 2}}
---
game: marvel-champions
name: 50037 slips back into hiding
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose g, option 2]
expect: {50035b: {zone: p1.play}}
---
game: marvel-champions
name: 50037 is ranged
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose k]
expect: {k: {damage: 4}, hero: {damage: 0}, s: {threat: 0}}
---
game: marvel-champions
name: 50045 cancels a whole treachery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  rush: {kind: treachery, text: 'Surge.

    When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [rush, sting, dud x8]
  p1.play: [50045 as x, {card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, use x]
expect: {hero: {damage: 0}, s: {threat: 1}, x: {zone: p1.discard}, p1.dealt: 0}
---
game: marvel-champions
name: 50045 needs threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p1.play: [50045 as x, 50035a as s]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50037 banks the printed scheme of a villain stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: boss, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [P0102]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
steps: [play x, option 1]
expect: {s: {threat: 1}}
---
game: marvel-champions
name: 50059 goes to its owner
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, dud x8]
  p2.identity: [50034a as mate]
  p2.deck: [P0081 x10]
  p2.play: [{card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {mate: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 50084 draws a colleague from a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50084', dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p2.minions: [50083 as g]
steps: [{free: {verb: reveal_top}}]
expect: {g: {zone: p1.minions}}
