game: marvel-champions
name: 42002 heals before her consequential damage
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "42001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "42002", as: ally, damage: 2}]
steps:
  - attack ally
  - use ally
expect: {ally: {damage: 2, zone: p1.allies}}
---
game: marvel-champions
name: 42002 readies the other form
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "42001c", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [42002 as ally]
steps:
  - attack hero
  - attack ally
  - use ally
expect: {hero: {turned: false}, ally: {damage: 1}}
---
game: marvel-champions
name: 42008 returns the event that it paid for
cards: {dive: {kind: event, traits: [Aerial], text: "Action: Deal 2 damage to the villain.", stats: {cost: 1}}}
position:
  p1.hand: [dive as card, 42008 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play card
  - use x
expect: {boss: {damage: 2}, p1.hand: [card]}
---
game: marvel-champions
name: 42012 stuns a minion after any attack
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["42012 as x"]
  p1.minions: [m]
steps: [attack x, choose baron, use x]
expect: {m: {has: [stunned]}, baron: {damage: 2}}
---
game: marvel-champions
name: 42013 plays an event in the villain's attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [42013 as ally]
  p1.hand: [04044, P0085]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
  - use ally
expect: {boss: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 42014 prevents 3 of an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01111", P0133 x5]
  p1.hand: [42014 as x]
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1, turned: true}}
---
game: marvel-champions
name: 42014 does not answer other damage
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [42014 as x]
steps: [{free: {verb: damage, card: hero, amount: 2}}]
expect: {hero: {damage: 2}, not_offered: [play x]}
---
game: marvel-champions
name: 42027 fetches its minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", P0081 x4]
  encounter: [42027 as x, P0133 x8]
  encounter_discard: [42025 as foe]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: foe}, foe: {zone: p1.minions, attack: 2}, hero: {damage: 2}, encounter: 8}
---
game: marvel-champions
name: 42027 surges without him
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [42027 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: 42027 hurts after an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "42025", as: foe, attached: ["42027"]}]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 42006 ignores crisis and patrol
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pat: {kind: minion, text: Patrol., stats: {health: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [42001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [pat]
  side_schemes: [{card: '47033', as: s, threat: 5}]
  p1.hand: [42006 as x, 01088]
steps: [play x, choose plot, pass]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 42006 does not in the other form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [42001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47033', as: s, threat: 5}]
  p1.hand: [42006 as x, 01088]
steps: [play x, pass]
expect: {plot: {threat: 2}, s: {threat: 1}}
---
game: marvel-champions
name: 42032 adds a hit point
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [42032 as x]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps: [play x, choose a, attack a]
expect:
  a: {zone: p1.allies, damage: 3}
---
game: marvel-champions
name: 42022 doubles for its trait only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [42001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ['42022', 42006 as a, 14032 as b]
steps: [play a, pay 42022, pass]
expect: {b: {zone: p1.hand}, plot: {threat: 0}}
---
game: marvel-champions
name: 42030 swaps a minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [big, dud x4]
  p1.play: [42030 as g]
steps:
- free: {verb: reveal_top}
- use g
expect:
  p1.minions: 0
  encounter_discard: 2
  hero: {turned: true}
---
game: marvel-champions
name: 42028 hurts and surges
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
  big:
    kind: event
    traits: [Aerial]
    text: 'Action: Draw 1 card.'
    stats: {cost: 3}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk, big, junk x3]
  encounter: ['42028', hurt, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 6}
  p1.discard: 2
---
game: marvel-champions
name: 42028 as a boost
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['42028', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 42007 overkills in the right form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [42001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: thug, as: t, tough: 1}]
  p1.hand: [42007 as x, two as a, en as b, me]
steps: [play x, pay a, pay b, choose t, pass]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 42007 not in the other
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [42001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: thug, as: t, tough: 1}]
  p1.hand: [42007 as x, two as a, en as b, me]
steps: [play x, pay a, pay b, choose t]
expect: {t: {damage: 0}, offered: [use hero]}
