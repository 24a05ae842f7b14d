game: marvel-champions
name: 07010 reveals from another villain's deck
position:
  villain: ["07002", "07017"]
  main_scheme: [07001b]
  side_schemes: [{card: "07004", threat: 5}, {card: "07019", threat: 2}]
  encounter: ["07010", 07008 x3, 07023 as his]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [his]}
---
game: marvel-champions
name: "07012 attacks, and moves the counter to the least threat"
position:
  villain: [07002 as wrecker, 07032 as pile]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [07012, 01186, 01186, 01186 x5]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "07004", as: a, threat: 5}, {card: "07034", as: b, threat: 1}]
steps: [{free: {verb: reveal_top}}, go, pass, go, flip hero, {free: {verb: reveal_top}}, go, go]
expect: {hero: {damage: 4}, a: {threat: 5}, b: {threat: 3}}
---
game: marvel-champions
name: 07014 heals and toughens
position:
  villain: [{card: "07002", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07014 as x, P0133 x6]
  side_schemes: [{card: "07004", threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 07015 feeds each side scheme
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {own: {threat: 5}, side: {threat: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 07015 as a boost is bought off with threat
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, defend hero, option 1]
expect: {own: {threat: 5}, side: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 07015 as a boost adds 3
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, defend hero, option 2]
expect: {own: {threat: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 07016 defeats the weakest and feeds the scheme
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07016 as x, P0133 x6]
  side_schemes: [{card: "07004", as: s, threat: 1}]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {pal: {zone: p1.discard}, s: {threat: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 07016 adds no threat if nobody falls
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07016 as x, P0133 x6]
  side_schemes: [{card: "07004", as: s, threat: 1}]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go]
expect: {pal: {damage: 1}, s: {threat: 1}}
---
game: marvel-champions
name: 07021 guards the active villain's scheme from thwarts
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 as x, P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: a}, offered: [thwart hero]}
---
game: marvel-champions
name: 07021 leaves only the other scheme to thwart
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5, attached: [07021 as x]}, {card: "07034", as: b, threat: 3}]
steps: [thwart hero]
expect: {a: {threat: 5}, b: {threat: 1}}
---
game: marvel-champions
name: 07021 is shed by facing that villain
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 x4, 07036 x4]
  side_schemes: [{card: "07019", as: a, threat: 5, attached: [07021 as x]}, {card: "07034", as: b, threat: 3}]
steps: [use x, pass]
expect: {hero: {damage: 3}, x: {host: []}}
---
game: marvel-champions
name: 07031 moves the least to the most, and surges
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07031 as x, P0133 x6]
  side_schemes: [{card: "07004", as: a, threat: 4}, {card: "07019", as: b, threat: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {threat: 6}, b: {threat: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 07031 does not surge when the scheme goes off
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07031 as x, P0133 x6]
  side_schemes: [{card: "07004", as: a, threat: 8}, {card: "07019", as: b, threat: 3}]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {threat: 3}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "07032 schemes on his own side scheme"
position:
  villain: [07032 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "07034", as: b, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {b: {threat: 3}, plot: {threat: 4}}
---
game: marvel-champions
name: 07033 schemes onto his own side scheme
cards:
  plan: {kind: event, text: "Action: The villain schemes.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["07033 as x"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  side_schemes: [{card: "07034", as: own, threat: 3}]
steps: [play plan]
expect: {own: {threat: 5}, plot: {threat: 2}}
---
game: marvel-champions
name: 07034 strikes at 10, and falls back to 3
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 8}]
  p1.play: [04003 as cheap, 04016]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}, p1.play: [cheap]}
---
game: marvel-champions
name: 07034 does nothing at 9
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 7}]
  p1.play: [04016]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 9}, p1.play: 1}
---
game: marvel-champions
name: 07034 stays at no threat while its villain is in play
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 2}]
steps:
  - thwart hero
expect: {side: {zone: side_schemes, threat: 0}}
---
game: marvel-champions
name: 07036 sets its own villain attacking, active or not
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 x4, 07036 x4]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3, attached: [07036 as x]}]
  p1.allies: []
steps: [use x, pass]
expect: {hero: {damage: 3}, x: {host: []}}
---
game: marvel-champions
name: 07036 lets threat go by other means
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3, attached: [07036 as x]}]
  p1.play: [{card: "01064", as: team, snoop: 3}]
steps: [use team, choose b]
expect: {b: {threat: 2}}
---
game: marvel-champions
name: 07038 sends in the villain whose scheme has the least threat
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["07032 as driver", "07002 as wrecker"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["07038 as x", dud x4]
  p1.hand: [hit]
  side_schemes: [{card: "07034", threat: 6}, {card: "07004", threat: 2}]
steps: [play hit, choose driver, pass, pass]
expect: {hero: {damage: 6}, encounter_discard: 1}
---
game: marvel-champions
name: "07039 as a boost hands the lead to the villain with the least threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
  due: {kind: support, text: "<b>Action</b>: The active villain attacks you."}
position: {villain: [07002 as a, 07032 as b], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [07039 as it, blank x5], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: "07004", threat: 6}, {card: "07034", threat: 1}], p1.play: [provoke, due]}
steps: [use provoke, choose a, pass, use due, pass]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 07043 only confuses the first time
position:
  villain: [07032 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07043 as x, P0133 x6]
  side_schemes: [{card: "07034", as: a, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, a: {threat: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 07043 feeds the scheme of a villain who is tough already
position:
  villain: [{card: "07032", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07043 as x, P0133 x6]
  side_schemes: [{card: "07034", as: a, threat: 1}]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {a: {threat: 3}}
---
game: marvel-champions
name: 07044 adds 2 ATK while he is tough
position:
  villain: [{card: "07032", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07044 as x, P0133 x6]
  side_schemes: [{card: "07034", threat: 1}]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 07044 adds nothing otherwise
position:
  villain: [07032 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07044 as x, P0133 x6]
  side_schemes: [{card: "07034", as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 4}}
---
game: marvel-champions
name: 07057 makes the villain with the most threat scheme
position:
  villain: [07002 as boss, 07032 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [07057, P0133 x8]
  side_schemes: [{card: "07004", as: low, threat: 2}, {card: "07034", as: high, threat: 5}]
steps:
  - free: {verb: reveal_top}
expect: {low: {threat: 2}, high: {threat: 8}, plot: {threat: 0}}
---
game: marvel-champions
name: 07057 makes the one with the least attack
position:
  villain: [07002 as boss, 07032 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07057, P0133 x8]
  side_schemes: [{card: "07004", as: low, threat: 2}, {card: "07034", as: high, threat: 5}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 5}}
---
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
name: 07008 guards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [07008 as x]
steps: [attack hero]
expect: {x: {damage: 2}, baron: {damage: 0}}
---
game: marvel-champions
name: 07054 reveals from the least threatened
position:
  villain: [07002 as boss, 07017 as b2]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07054', 07008 x3, 07023 as his]
  side_schemes:
  - {card: '07004', threat: 5}
  - {card: 07019, threat: 2, as: s2}
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [his]
---
game: marvel-champions
name: 07054 reveals two for a lone villain
position:
  villain: [07002 as boss]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07054', 07008 x4]
  side_schemes:
  - {card: '07004', threat: 5}
steps:
- free: {verb: reveal_top}
expect: {p1.minions: 2}
---
game: marvel-champions
name: 07024 calls a second attack
position:
  villain: [07017 as boss, 07046 as b2]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07024 x4]
  side_schemes:
  - {card: 07019, threat: 5}
  - {card: 07048, threat: 2}
steps:
- free: {verb: activate, card: boss}
- pass
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 07017 schemes on his own scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [07017 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 07019, as: s, threat: 5}]
steps: [{free: {verb: activate, card: x}}]
expect: {s: {threat: 8}, plot: {threat: 2}}
---
game: marvel-champions
name: 07017 hurts everyone after an ally defends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [07017 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {a: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 07030 defended
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [07017 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07030', dud x4]
  side_schemes: [{card: 07019, as: a, threat: 2}, {card: side, as: b, threat: 5}]
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {a: {threat: 2}}
---
game: marvel-champions
name: 07030 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [07017 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['07030', dud x4]
  side_schemes: [{card: 07019, as: a, threat: 2}, {card: side, as: b, threat: 5}]
steps: [{free: {verb: reveal_top}}]
expect: {a: {threat: 2}, b: {threat: 8}}
---
game: marvel-champions
name: 07030 undefended in its scenario
position:
  villain: ['07002', '07017']
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07030', 07023 x3, 07008 x3]
  side_schemes: [{card: 07019, as: a, threat: 2}, {card: '07004', as: b, threat: 5}]
steps: [{free: {verb: reveal_top}}, pass]
expect: {a: {threat: 5}, b: {threat: 5}}
---
game: marvel-champions
name: 07010 reveals from the quietest deck
position:
  villain: [07002 as one, 07017 as two]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07010', 07008 x3, 07023 x3]
  side_schemes: [{card: 07019, as: a, threat: 2}, {card: '07004', as: b, threat: 5}]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: ['07023']}
---
game: marvel-champions
name: 07010 reveals two for a lone villain
position:
  villain: ['07002']
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07010', 07008 x4]
  side_schemes: [{card: '07004', threat: 5}]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2}
---
game: marvel-champions
name: 07010 as a boost moves the counter
cards:
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [07002 as one, 07017 as two]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['07010', 07008 x3, 07023 x3]
  side_schemes: [{card: 07019, as: a, threat: 2}, {card: '07004', as: b, threat: 5}]
  p1.hand: [hit x1, plan]
steps: [play hit, pass, play plan]
expect: {a: {threat: 5}, b: {threat: 5}}
---
game: marvel-champions
name: 07002 hits the undefended harder
position:
  villain: [07002 as boss]
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07008 x4]
  side_schemes:
  - {card: '07004', threat: 5, as: s}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 07002 feeds his own scheme
position:
  villain: [07002 as boss]
  main_scheme: [07001b]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [07008 x4]
  side_schemes:
  - {card: '07004', threat: 5, as: s}
steps:
- free: {verb: activate, card: boss}
expect:
  s: {threat: 7}
---
game: marvel-champions
name: 07027 hits all
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07027 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
  a: {damage: 1}
---
game: marvel-champions
name: 07027 as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07027 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 07027 as a boost with no defender
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07027 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 07022 turns excess damage into threat
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain:
  - card: '07017'
    as: boss
    attached: [07022 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.allies:
  - {card: P0081, as: pal, damage: 1}
  side_schemes:
  - {card: '07019', as: own, threat: 2}
  - {card: '07004', as: other, threat: 1}
  p1.hand: [hit]
steps: [play hit, defend pal, choose x]
expect:
  own: {threat: 4}
  other: {threat: 1}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 07022 places nothing without excess
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain:
  - card: '07017'
    as: boss
    attached: [07022 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  side_schemes:
  - {card: '07019', as: own, threat: 2}
  - {card: '07004', as: other, threat: 1}
  p1.hand: [hit]
steps: [play hit, pass, choose x]
expect:
  own: {threat: 2}
  hero: {damage: 5}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 07035 draws attacks and is bought off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - 07002 as w
  - card: '07032'
    as: boss
    attached: [07035 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [23019 as a, '23019']
steps:
- expect:
    boss: {health: 14}
- attack hero
- choose boss
- use x
- pay a
expect:
  boss: {damage: 2, health: 9}
  w: {damage: 0}
  p1.hand: 0
---
game: marvel-champions
name: 07022 places nothing past a tough ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain:
  - card: '07017'
    as: boss
    attached: [07022 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.allies:
  - {card: P0081, as: pal, damage: 1, tough: 1}
  side_schemes:
  - {card: '07019', as: own, threat: 2}
  - {card: '07004', as: other, threat: 1}
  p1.hand: [hit]
steps: [play hit, defend pal, choose x]
expect:
  own: {threat: 2}
---
game: marvel-champions
name: 07007 spares the side scheme of its own villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
position:
  villain:
  - card: '07002'
    as: boss
    attached: [07007 as x]
  - '07017'
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  side_schemes:
  - {card: '07004', as: own, threat: 1}
  - {card: '07019', as: other, threat: 1}
  p1.hand: [sch]
steps: [play sch, choose boss, choose x]
expect:
  own: {threat: 4}
  other: {threat: 2}
---
game: marvel-champions
name: 07026 counts upgrades
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['07026', dud x5]
  side_schemes:
  - {card: 07019, as: a, threat: 3}
  - {card: '07034', as: b, threat: 3}
  p1.play: [gear x2]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  a: {threat: 5}
  b: {threat: 3}
---
game: marvel-champions
name: 07026 surges without
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['07026', hurt, dud x5]
  side_schemes:
  - {card: 07019, as: a, threat: 3}
  - {card: '07034', as: b, threat: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 07026 as an undefended boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['07026', dud x5]
  p1.play: [gear]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  gear: {zone: p1.discard}
---
game: marvel-champions
name: 07026 as a defended boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['07026', dud x5]
  p1.play: [gear]
  p1.hand: [hit]
steps: [play hit, defend hero]
expect:
  gear: {zone: p1.play}
---
game: marvel-champions
name: 07050 blocks thwarts only
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  clear:
    kind: event
    text: 'Action: Remove 2 threat from a scheme.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [07050 as x, dud x5]
  side_schemes:
  - {card: 07019, as: a, threat: 3}
  - {card: '07034', as: b, threat: 3}
  p1.hand: [clear]
steps:
- free: {verb: reveal_top}
- play clear
- choose a
expect:
  a:
    threat: 1
    attached: [x]
---
game: marvel-champions
name: 07050 is freed by an attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [07050 as x, dud x5]
  side_schemes:
  - {card: 07019, as: a, threat: 3}
  - {card: '07034', as: b, threat: 3}
steps:
- free: {verb: reveal_top}
- thwart hero
- expect:
    not_offered: [choose a]
- choose b
- expect:
    b: {threat: 1}
- use x
- pass
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 07046 overkills
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: ['07046']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - {card: pal, damage: 3}
  p1.hand: [hit]
steps: [play hit, defend pal]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 07046 schemes aside
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: ['07046']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: 07048, as: s, threat: 1}
  p1.hand: [plan]
steps: [play plan]
expect:
  s: {threat: 2}
  plot: {threat: 2}
---
game: marvel-champions
name: 07042 takes the dearest support
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  base: {kind: support, text: '', stats: {cost: 1}}
  base3: {kind: support, text: '', traits: [], stats: {cost: 3}}
position:
  villain: [07002 as w]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07042 as x, dud x8]
  side_schemes: [{card: '07004', as: s, threat: 6}]
  p1.play: [base, base3 as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {b: {zone: p1.discard}, s: {threat: 6}}
---
game: marvel-champions
name: 07042 feeds the villain without one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [07002 as w]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07042 as x, dud x8]
  side_schemes: [{card: '07004', as: s, threat: 6}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 8}, plot: {threat: 2}}
---
game: marvel-champions
name: 07007 feeds the other schemes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [{card: '07002', as: w, attached: [07007 as x]}, 07017 as b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '07004', as: s, threat: 1}, {card: 07019, as: t, threat: 5}, {card: side, as: o, threat: 1}]
steps: [{free: {verb: activate, card: w}}, choose x]
expect: {s: {threat: 4}, t: {threat: 6}, o: {threat: 1}}
---
game: marvel-champions
name: 07052 guards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [07052 as x]
steps: [attack hero]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 07009 brings a second attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [07002 as w, 07032 as pile]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [07009, P0133 as top, dud x3]
  side_schemes:
  - {card: '07004', as: a, threat: 8}
  - {card: '07034', as: b, threat: 3}
  p1.hand: [hit]
steps: [play hit, choose w, pass, pass]
expect:
  hero: {damage: 6}
  top: {zone: encounter}
---
game: marvel-champions
name: 07004 fires at ten
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: ['07002']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '07004', as: a, threat: 8}
  p1.allies: [pal]
steps:
- free: {verb: add_threat, card: a, amount: 1}
- expect:
    a: {threat: 9}
- free: {verb: add_threat, card: a, amount: 1}
expect:
  a: {threat: 3}
  hero: {damage: 2}
  pal: {damage: 2}
---
game: marvel-champions
name: 07001b feeds each scheme
phase: villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain:
  - {card: '07002', confused: 1}
  - {card: '07032', confused: 1}
  main_scheme: [07001b as plot]
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '07004', as: a, threat: 2}
  - {card: '07034', as: b, threat: 4}
steps: []
expect:
  a: {threat: 3}
  b: {threat: 5}
  '07032':
    lacks: [confused]
  '07002':
    has: [confused]
---
game: marvel-champions
name: 07019 blasts at ten
cards:
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: ['07017']
  main_scheme: [07001b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07023 x4]
  side_schemes: [{card: 07019, as: a, threat: 8}]
  p1.hand: [plan]
  p1.allies: [P0081 as b]
steps: [play plan]
expect: {a: {threat: 3}, hero: {has: [stunned]}, b: {has: [stunned]}}
---
game: marvel-champions
name: 07053 sends the quietest villain unboosted
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [07002 as w, 07017 as b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [07053 as x, b2, dud x8]
  side_schemes: [{card: '07004', threat: 6}, {card: 07019, threat: 2}]
steps: [{free: {verb: activate, card: w}}, defend hero, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 07005 locks the active villain's scheme
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07005 as x, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}, thwart hero]
expect: {x: {host: ws}, ws: {threat: 5}, ts: {threat: 0}}
---
game: marvel-champions
name: 07005 allows other removal
cards: {calm: {kind: event, stats: {cost: 0}, text: 'Action: Remove 2 threat from a scheme.'}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07005 as x, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.hand: [calm]}
steps: [{free: {verb: reveal_top}}, play calm, choose ws]
expect: {ws: {threat: 3}}
---
game: marvel-champions
name: 07005 draws that scheme's villain
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2, attached: [07005 as x]}]}
steps: [use x, pass]
expect: {hero: {damage: 2}, ts: {attached: []}}
---
game: marvel-champions
name: 07011 takes an upgrade
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07011', sting, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.play: [gear as g]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {g: {zone: p1.discard}, ws: {threat: 5}, hero: {damage: 0}}
---
game: marvel-champions
name: 07011 adds threat per upgrade
cards: {gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, shed: {kind: support, stats: {cost: 2}}, tech: {kind: upgrade, stats: {cost: 1}, traits: [Tech]}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07011 x10'], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.play: [gear, tech, shed]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {ws: {threat: 7}, ts: {threat: 2}, encounter_discard: 1}
---
game: marvel-champions
name: 07011 surges with no upgrade
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07011', sting, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, ws: {threat: 5}}
---
game: marvel-champions
name: 07011 boost bites when undefended
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07011', dud x10], p1.play: [gear as g]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {g: {zone: p1.discard}}
---
game: marvel-champions
name: 07011 boost spares a defender
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07011', dud x10], p1.play: [gear as g]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {g: {zone: p1.play}}
---
game: marvel-champions
name: 07011 boost is idle in a scheme
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['07011', dud x10], p1.play: [gear as g]}
steps: [{free: {verb: activate, card: boss}}]
expect: {g: {zone: p1.play}}
---
game: marvel-champions
name: 07013 has the fullest scheme's villain scheme
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['07013', dud x10], side_schemes: [{card: '07004', as: ws, threat: 2}, {card: 07019, as: ts, threat: 5}]}
steps: [{free: {verb: reveal_top}}]
expect: {ts: {threat: 8}, ws: {threat: 2}, plot: {threat: 0}}
---
game: marvel-champions
name: 07013 has the emptiest scheme's villain attack
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07013', dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, a: {damage: 1}}
---
game: marvel-champions
name: 07028 has the fullest scheme's villain scheme
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [07028, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {ts: {threat: 2}, ws: {threat: 7}}
---
game: marvel-champions
name: 07028 has the emptiest scheme's villain attack
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07028, dud x10], side_schemes: [{card: '07004', as: ws, threat: 2}, {card: 07019, as: ts, threat: 5}]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 07040 has the fullest scheme's villain scheme
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['07040', dud x10], side_schemes: [{card: '07004', as: ws, threat: 2}, {card: 07019, as: ts, threat: 5}]}
steps: [{free: {verb: reveal_top}}]
expect: {ts: {threat: 8}, ws: {threat: 2}}
---
game: marvel-champions
name: 07040 has the emptiest scheme's villain attack
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07040', dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 07018 schemes onto his own
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07018 as boss], main_scheme: [07001b as plot], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {ts: {threat: 5}, plot: {threat: 0}}
---
game: marvel-champions
name: 07018 splashes the attacked player only
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [07018 as boss], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: 07019, as: ts, threat: 2}], p1.allies: [pal as a], p2.allies: [pal as b], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {a: {damage: 3}, hero: {damage: 1}, mate: {damage: 0}, b: {damage: 0}}
---
game: marvel-champions
name: 07020 arms Thunderball
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, tdud: {kind: treachery, stats: {aspect: encounter, group: thunderball}}, wdud: {kind: treachery, stats: {aspect: encounter, group: wrecker}}}
position: {villain: [07017 as t, 07002 as w], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07020 as x, tdud x4, wdud x4, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: t}}, pass, choose x]
expect: {x: {host: t}, hero: {damage: 3}, plot: {threat: 1}}
---
game: marvel-champions
name: 07020 is shed
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, {card: '07017', as: t, attached: [07020 as x]}], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.hand: [junk]}
steps: [use x]
expect: {t: {attached: []}, hero: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: 07020 stays with an empty hand
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, {card: '07017', as: t, attached: [07020 as x]}], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 07025 reveals from the emptiest villain's deck
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07025', 07008 x2, 07023 as his, '07023', dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [his]}
---
game: marvel-champions
name: 07025 reveals two for a lone villain
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07017 as t], main_scheme: [07001b], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07025', 07023 x3, dud x10], side_schemes: [{card: 07019, threat: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2}
---
game: marvel-champions
name: 07025 boost passes the counter
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, tdud: {kind: treachery, stats: {aspect: encounter, group: thunderball}}, wdud: {kind: treachery, stats: {aspect: encounter, group: wrecker}}}
position: {villain: [07017 as t, 07002 as w], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07025', tdud x4, wdud x4, dud x10], side_schemes: [{card: '07004', as: ws, threat: 2}, {card: 07019, as: ts, threat: 5}]}
steps: [{free: {verb: activate, card: t}}, pass]
expect: {w: {has: [active]}, t: {lacks: [active]}, hero: {damage: 2}}
---
game: marvel-champions
name: 07029 heals and toughens the active one
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '07002', as: w, damage: 5}, {card: '07017', as: t, damage: 5}], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07029, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {w: {damage: 2, has: [tough]}, t: {damage: 5, lacks: [tough]}}
---
game: marvel-champions
name: 07029 boost passes the counter and he schemes
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, tdud: {kind: treachery, stats: {aspect: encounter, group: thunderball}}, wdud: {kind: treachery, stats: {aspect: encounter, group: wrecker}}}
position: {villain: [07017 as t, 07002 as w], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07029, tdud x4, wdud x4, dud x10], side_schemes: [{card: '07004', as: ws, threat: 2}, {card: 07019, as: ts, threat: 5}]}
steps: [{free: {verb: activate, card: t}}, pass]
expect: {w: {has: [active]}, ws: {threat: 4}, hero: {damage: 2}}
---
game: marvel-champions
name: 07037 guards all villains
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07002 as w, 07017 as t], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.minions: [07037 as m]}
steps: [attack hero]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: 07045 clears statuses
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [{card: '07002', as: w, stunned: 1, tough: 1}, {card: '07017', as: t, confused: 1}], main_scheme: [07001b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07045', sting, dud x10], side_schemes: [{card: '07004', as: ws, threat: 5}, {card: 07019, as: ts, threat: 2}], p1.minions: [{card: mob, as: m, stunned: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {w: {lacks: [stunned], has: [tough]}, t: {lacks: [confused]}, m: {has: [stunned]}, hero: {damage: 0}}
---
game: marvel-champions
name: 07045 clears a lone stun without surge
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, stunned: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07045', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {lacks: [stunned]}, encounter: 10}
---
game: marvel-champions
name: 07045 surges otherwise
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07045', sting, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 07045 boost confuses
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['07045', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: 07049 mills for damage after defense
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07046 as boss], main_scheme: [07001b], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07049 as x, dud x10], side_schemes: [{card: 07048, threat: 2}]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend hero]
expect: {x: {host: boss}, hero: {damage: 2}, p1.discard: 2}
---
game: marvel-champions
name: 07049 mills for damage to an ally
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [07046 as boss], main_scheme: [07001b], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07049 as x, dud x10], side_schemes: [{card: 07048, threat: 2}], p1.allies: [{card: pal, as: a, damage: 0}]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend a]
expect: {p1.deck: 8}
---
game: marvel-champions
name: 07049 is shed
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [07046 as boss], main_scheme: [07001b], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [07049 as x, dud x10], side_schemes: [{card: 07048, threat: 2}], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {boss: {attached: []}, p1.hand: 0, hero: {turned: true}}
---
game: marvel-champions
name: "07023 guards"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [07023 as x]}
steps: [attack hero]
expect: {x: {damage: 2}, boss: {damage: 0}}
---
game: marvel-champions
name: "07047 schemes onto his own"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [ego], p1.deck: [junk x14], side_schemes: [{card: "07048", as: s, threat: 4}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {s: {threat: 7}, plot: {threat: 5}}
---
game: marvel-champions
name: "07047 overkill"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "07048 at ten mills everyone"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], side_schemes: [{card: "07048", as: s, threat: 8}], p2.identity: [guy], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {s: {threat: 3}, p1.discard: 10, p2.discard: 10}
---
game: marvel-champions
name: "07048 at nine nothing"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], side_schemes: [{card: "07048", as: s, threat: 7}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {s: {threat: 9}, p1.discard: 0}
---
game: marvel-champions
name: "07048 survives empty"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "07048", as: s, threat: 2}]}
steps: [thwart hero, choose s]
expect: {s: {threat: 0, zone: side_schemes}}
---
game: marvel-champions
name: "07051 an ally must defend"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [07047 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [07051 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: boss}}}, {free: {verb: activate, card: boss}}]
expect: {a: {zone: p1.discard}, hero: {damage: 1, turned: false}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "07051 with no ready ally the hero may"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "07047", as: boss, attached: [07051 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [{card: "pal", as: a, exhausted: true}]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "07059 mills by his attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  dud: {kind: event, stats: {cost: 3}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "07047", as: boss, attached: [07051]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [07059, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk, pal, junk, junk, gear, dud, junk x10], side_schemes: [{card: "07048", as: s, threat: 4}]}
steps: [{free: {verb: reveal_top}}]
expect: {s: {threat: 7}, p1.discard: 5, plot: {threat: 5}}
---
game: marvel-champions
name: "07051 no forcing of an ally when another villain attacks"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "07047", as: c, attached: [07051 as x]}, 07002 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {x: {host: c}, a: {damage: 0}}
---
game: marvel-champions
name: 07003 undefended five
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [07003 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '07004', as: s, threat: 2}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 07003 defended three
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [07003 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '07004', as: s, threat: 2}
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 07003 schemes on his own
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [07003 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '07004', as: s, threat: 2}
steps:
- free: {verb: activate, card: boss}
expect:
  s: {threat: 5}
  plot: {threat: 5}
---
game: marvel-champions
name: 07041 heals the active one
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '07032', as: boss, damage: 5, active: 1}
  - {card: '07002', as: w, damage: 5}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['07041', blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '07034', as: s, threat: 4}
  - {card: '07004', as: t, threat: 1}
steps:
- free: {verb: reveal_top}
expect:
  boss:
    damage: 2
    has: [tough]
  w:
    damage: 5
    lacks: [tough]
---
game: marvel-champions
name: 07041 boost hands over and schemes
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '07032', as: boss, active: 1}
  - 07002 as w
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['07041', blank x5]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '07034', as: s, threat: 4}
  - {card: '07004', as: t, threat: 1}
  special: [blank x5]
steps:
- free: {verb: activate, card: boss}
expect:
  t: {threat: 3}
  s: {threat: 6}
  w:
    has: [active]
---
game: marvel-champions
name: 07058 hero hurt by cost
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  sup4:
    kind: support
    traits: []
    stats:
      cost: 4
      resource: [mental]
position:
  villain: [07046 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [07058, blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: 07048, as: s, threat: 2}
  p1.hand: [sup4]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
  p1.hand: 0
  s: {threat: 2}
---
game: marvel-champions
name: 07058 alter ego adds threat
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  sup4:
    kind: support
    traits: []
    stats:
      cost: 4
      resource: [mental]
position:
  villain: [07046 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [07058, blank x5]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: 07048, as: s, threat: 2}
  p1.hand: [sup4]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  p1.hand: 0
  s: {threat: 6}
---
game: marvel-champions
name: 07006 adds ATK and feeds the smallest scheme
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [07002 as boss, 07017 as tb]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [07006 as x, blank x12]
  side_schemes:
  - {card: '07004', as: a, threat: 6}
  - {card: 07019, as: b, threat: 4}
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: boss}
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {damage: 1}
  a: {threat: 6}
  b: {threat: 5}
---
game: marvel-champions
name: 07006 is shed
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - card: '07002'
    as: boss
    attached: [07006 as x]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [junk]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  hero: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 07006 not shed with no hand
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - card: '07002'
    as: boss
    attached: [07006 as x]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps: []
expect:
  not_offered: [use x]
