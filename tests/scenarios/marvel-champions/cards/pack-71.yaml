game: marvel-champions
name: 27102a springs its trap and turns over
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27094 as boss]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [27095 as other]
  side_schemes: [{card: 27102a, as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {other: {zone: villain}, x: {zone: side_schemes, threat: 15}, winner: null}
---
game: marvel-champions
name: 27102b wins the game
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27094 as boss]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [27095 as other]
  side_schemes: [{card: 27102b, as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {winner: p1}
---
game: marvel-champions
name: 27102a keeps the game going with no villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27094', as: boss, damage: 7}]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 27102a, as: x, threat: 12}]
steps: [attack hero]
expect: {winner: null, x: {threat: 5}}
---
game: marvel-champions
name: 27120 goes for three printed kinds
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27113 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27120 as x, dud x8]
  p1.hand: [01088 as a, 01089 as b, 01090 as c]
steps: [{free: {verb: reveal_top}}, {expect: {boss: {attack: 5, scheme: 5}}}, use x, pay a, pay b]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27120 takes no wild
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27113', as: boss, attached: [27120 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [01088 as a, 01089 as b, 55063 as c]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 27143 accelerates for each enemy
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27143', threat: 6}]
  p1.minions: [goon]
steps: [pass, pass]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 27143 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27143', dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 3}, s: {threat: 2}}
---
game: marvel-champions
name: 27143 as a boost in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27143', dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 4}, s: {threat: 2}}
---
game: marvel-champions
name: 27155 widens every hand until it is won
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '27155', as: x, threat: 2}]
steps: [{expect: {hero: {hand_size: 7}, mate: {hand_size: 7}}}, thwart hero]
expect: {x: {zone: victory}, hero: {hand_size: 5}}
---
game: marvel-champions
name: 27178 passes on what is removed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27178', as: x, threat: 3}]
steps: [thwart hero, choose x]
expect: {x: {threat: 1}, plot: {threat: 4}}
---
game: marvel-champions
name: 27178 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27178 as x, sting, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 27188a trades attack for guard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  trip: {kind: treachery, text: 'When Revealed: You are stunned.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trip, dud x8]
  p1.play: [27188a]
steps: [{free: {verb: reveal_top}}, attack hero, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {attack: 1, defense: 3}, boss: {damage: 2}}
---
game: marvel-champions
name: 27188b cannot be stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  trip: {kind: treachery, text: 'When Revealed: You are stunned.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trip, dud x8]
  p1.play: [27188b]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {attack: 1, defense: 4, lacks: [stunned]}, boss: {damage: 1}}
---
game: marvel-champions
name: 27120 takes no resource from an ability
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27113', as: boss, attached: [27120 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [41002b]
  p1.hand: [01088 as a, 01089 as b]
expect: {not_offered: [use x]}
