game: marvel-champions
name: 07056 places threat for each upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
  base: {kind: support, text: '', stats: {cost: 5}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07056', dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
  p1.play: [gear x2, base]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {own: {threat: 5}, p1.play: 3}
---
game: marvel-champions
name: 07056 takes an upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
  base: {kind: support, text: '', stats: {cost: 5}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07056', dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
  p1.play: [gear as g, base]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {own: {threat: 3}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 07056 surges with no upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07056', sting, dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 07056 as a boost, undefended
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07056', dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
  p1.play: [gear as g]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {g: {zone: p1.discard}, hero: {damage: 3}}
---
game: marvel-champions
name: 07056 as a boost, defended
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07056', dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
  p1.play: [gear as g]
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {g: {zone: p1.play}}
---
game: marvel-champions
name: 07055 mills for the damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07055', loud, dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {hero: {damage: 2}, p1.discard: 2}
---
game: marvel-champions
name: 07055 mills for the threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['07055', loud, dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {own: {threat: 5}, p1.discard: 2}
---
game: marvel-champions
name: 07055 mills for damage that spills past an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [07046 as boss]
  main_scheme: [{card: 07001b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07055', loud, dud x8]
  side_schemes: [{card: 07048, as: own, threat: 3}]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}, defend a]
expect: {hero: {damage: 1}, p1.deck: 6}
---
game: marvel-champions
name: 57023 goes to the leader and pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [57023 as x, dud x8]
  p1.hand: [01089 as a, 01090 as b]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass, {expect: {x: {host: boss}, hero: {damage: 2}}}, use x, pay a]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 57023 prefers its owner
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57023 as x, dud x8]
  p1.minions: [57022 as t]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: t}, t: {attack: 2}}
---
game: marvel-champions
name: 57063 cancels one event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 3 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57063 as x, dud x8]
  p1.hand: [zap as a, zap as b]
steps: [{free: {verb: reveal_top}}, play a, {expect: {boss: {damage: 0}, a: {zone: p1.discard}, x: {zone: encounter_discard}}}, play b]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 57063 cancels an ally that is paid for
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57063 as x, dud x8]
  p1.hand: [pal as a, 21183 as r]
steps: [{free: {verb: reveal_top}}, play a]
expect: {p1.discard: [a, r], x: {zone: encounter_discard}}
