game: marvel-champions
name: 06014 pulls a minion over for a flier
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  wings: {kind: upgrade, text: 'You gain the [[Aerial]] trait.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [06014 as x]
  p1.play: [wings]
  p2.minions: [goon as g]
steps: [play x]
expect: {g: {damage: 1, zone: p1.minions}}
---
game: marvel-champions
name: 06014 only hurts otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [06014 as x]
  p2.minions: [goon as g]
steps: [play x]
expect: {g: {damage: 1, zone: p2.minions}}
---
game: marvel-champions
name: 16069 is thinned by the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '16069', as: x, threat: 4}]
  p1.play: [16142 as ship]
steps: [use x]
expect: {x: {threat: 1}, ship: {turned: true}, not_offered: [use x]}
---
game: marvel-champions
name: 46010 chills one side and hurts all that are chilled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  brute: {kind: minion, traits: [Brute, Criminal], text: '', stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [46001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.aside: [46002 x4]
  p1.hand: [46010 as x, 21183 as r]
  p1.minions: [goon as g]
  p2.minions: [goon as h, {card: brute, as: b, attached: ['46002']}]
steps: [play x, choose hero]
expect: {boss: {damage: 3, attack: 1}, g: {damage: 3}, h: {damage: 0}, b: {damage: 3}, p1.aside: 2}
---
game: marvel-champions
name: 36013 hits a teammate's side, then the weather acts
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [36001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.play: ['36002']
  p1.hand: [36013 as x, 21183 as r]
  p1.minions: [goon as g]
  p2.minions: [goon as h]
steps: [play x, choose mate]
expect: {boss: {damage: 3}, g: {damage: 0}, h: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: 46025 strikes at once, for damage to share out
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['46025', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, pass, choose a, choose a, choose hero]
expect: {hero: {damage: 1}, a: {damage: 2}}
---
game: marvel-champions
name: 56066 goes after a basic attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56066 as x, dud x8]
  p1.hand: [01088 as a, 01090 as b, jab]
steps: [{free: {verb: reveal_top}}, play jab, {expect: {boss: {attack: 2}}}, attack hero, use x, pay a]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56066 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56066 as x, dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, hero: {damage: 2}}
---
game: marvel-champions
name: 56067 toughens and steadies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56059', as: boss, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56067 as x, dud x8]
  p1.hand: [01089 as a, 01090 as b]
steps: [{free: {verb: reveal_top}}, {expect: {boss: {has: [tough, stalwart], lacks: [stunned]}}}, attack hero, use x, pay a]
expect: {x: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 56067 ignores an ally's attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [{card: '56059', as: boss, attached: [56067 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as p]
  p1.hand: [01089 as a, 01090 as b]
steps: [attack p]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 56087 attacks through a tough status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: ['56087', dud x8]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: 56087 schemes against an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['56087', dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 56067 ignores an attack on a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [{card: '56059', as: boss, attached: [56067 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [goon as g]
  p1.hand: [01089 as a, 01090 as b]
steps: [attack hero, choose g]
expect: {not_offered: [use x]}
