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
---
game: marvel-champions
name: "42004 as Angel ignores the boost"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001a as hero], p1.deck: [junk x12], encounter: ["40149", blank x4], p1.hand: [42004 as x, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play x", "pass", "pass"]
expect: {hero: {damage: 2, lacks: [confused]}, boss: {damage: 0}}
---
game: marvel-champions
name: "42004 as Archangel is tough and prickly"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001c as hero], p1.deck: [junk x12], encounter: ["40149", blank x4], p1.hand: [42004 as x, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play x", "pass", "pass"]
expect: {hero: {damage: 0, has: [confused], lacks: [retaliate, tough]}, boss: {damage: 1}}
---
game: marvel-champions
name: "42004 guards a teammate"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2 x4], p2.identity: [42001a as mate], p2.deck: [junk x12], p2.hand: [42004 as x, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play x", "pass", "pass"]
expect: {mate: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: "42005 to Angel"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [42005 as x, r_ee]}
steps: ["play x", "flip hero 42001a", "pass"]
expect: {p1.identity: [42001a], p1.hand: 0, plot: {threat: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: "42005 to Archangel"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [42005 as x, r_ee]}
steps: ["play x", "flip hero 42001c", "pass"]
expect: {p1.identity: [42001c], p1.hand: 0, plot: {threat: 5}, boss: {damage: 3}}
---
game: marvel-champions
name: "42005 to the alter-ego"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [42005 as x, r_ee]}
steps: ["play x", "flip hero 42001b"]
expect: {p1.identity: [42001b], p1.hand: 1, plot: {threat: 5}, boss: {damage: 0}}
---
game: marvel-champions
name: "42016 draws after an attack nobody else may stop"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [42016 as x, r_e], p1.allies: [pal]}
steps: ["play x", "go", {expect: {not_offered: [defend pal], offered: [defend hero]}}, "pass"]
expect: {hero: {damage: 2}, p1.hand: 3}
---
game: marvel-champions
name: "42016 no teammate may step in"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [42016 as x, r_e]}
steps: ["play x", "go"]
expect: {not_offered: [ask], offered: [defend hero]}
---
game: marvel-champions
name: "42017 heals five for each"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, damage: 4}], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [{card: "04001a", as: mate, damage: 7}], p2.deck: [junk x12], side_schemes: [{card: "42017", as: x, threat: 1}], p1.allies: [{card: "pal", damage: 3}]}
steps: ["thwart hero", "choose x", "choose pal", "choose pal", "choose hero", "choose hero", "choose hero"]
expect: {hero: {damage: 1}, pal: {damage: 1}, mate: {damage: 2}, x: {zone: victory}}
---
game: marvel-champions
name: "42018 counts a defense"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [42018 as x]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {x: {fatigue: 1}}
---
game: marvel-champions
name: "42018 counts a defense event"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [42018 as x, "36002"], p1.hand: [36012 as f, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play f", "pass", "use x"]
expect: {x: {fatigue: 1}}
---
game: marvel-champions
name: "42018 heals by the count"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "04001b", as: hero, damage: 5}], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "42018", as: x, fatigue: 3}]}
steps: ["use x"]
expect: {hero: {damage: 2}, x: {fatigue: 0}}
---
game: marvel-champions
name: "42018 not an ally's"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [42018 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, "defend pal", "go"]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "42019 follows a teammate's defense"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "errand", threat: 5}], p1.hand: [42019 as x, r_e]}
steps: ["play x", "go", {free: {verb: activate, card: boss}}, "ask", "defend mate", "use x"]
expect: {errand: {threat: 4}}
---
game: marvel-champions
name: "42019 one to a scheme"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", threat: 5, attached: [42019 as y]}], p1.hand: [42019 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "42019 takes one when hurt"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2 x5], side_schemes: [{card: "errand", threat: 5}], p1.hand: [42019 as x, r_e]}
steps: ["play x", "go", {free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {errand: {threat: 4}}
---
game: marvel-champions
name: "42019 takes two for a clean defense"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", threat: 5}, {card: "45071", as: pool, threat: 1}], p1.hand: [42019 as x, r_e]}
steps: ["play x", "go", {free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {errand: {threat: 3}, x: {host: errand}}
---
game: marvel-champions
name: "42020 is cushioned by flying cards"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  wing: {kind: upgrade, traits: [Aerial], stats: {cost: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [42020 as x], p1.hand: [wing, junk]}
steps: ["attack x", "use x"]
expect: {x: {damage: 1, zone: p1.allies}}
---
game: marvel-champions
name: "42020 is not cushioned from attacks"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  wing: {kind: upgrade, traits: [Aerial], stats: {cost: 2}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [42020 as x], p1.hand: [wing x2], p1.minions: [mook as m]}
steps: [{free: {verb: activate, card: m}}, "defend x"]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: "42023 goes to a teammate"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [42023 as x, r_ee]}
steps: ["play x", "choose mate"]
expect: {p2.play: [x]}
---
game: marvel-champions
name: "42023 helps a defense"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001a as hero], p1.deck: [junk x12], encounter: [b2 x4], p1.play: [42023 as x]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "42023 helps a flyer"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  flyer: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [42023 as x], p1.allies: [flyer]}
steps: ["attack hero", "thwart flyer", "use x"]
expect: {boss: {damage: 2}, plot: {threat: 3}, x: {turned: true}}
---
game: marvel-champions
name: "42024 adds threat if turned already"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [42001c as hero], p1.deck: [junk x12], encounter: [42024 as x, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "42024 is shed on the first player"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [42001b as mate], p2.deck: [junk x12], p2.play: [42024 as x]}
steps: ["use x"]
expect: {p1.dealt: 1, p2.dealt: 0, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "42024 turns him"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [42024 as x, blank x4], p2.identity: [42001b as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {p2.identity: [42001c], plot: {threat: 5}, x: {zone: p2.play}}
---
game: marvel-champions
name: "42029 bombs one player's side"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  prickly: {kind: minion, traits: [], text: "Retaliate 1.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  warden: {kind: minion, traits: [], text: "Guard.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  flyer: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [flyer], p1.hand: [42029 as x, r_ee], p1.minions: [warden], p2.minions: [mook, prickly]}
steps: ["play x", "choose mate"]
expect: {boss: {damage: 3}, mook: {damage: 3}, prickly: {damage: 3}, warden: {damage: 0}, flyer: {turned: true, damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: "42001a draws once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
  swoop: {kind: event, traits: [Aerial], stats: {cost: 2}, text: "<b>Action</b>: Remove 1 threat from the main scheme."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [42001a as hero], p1.deck: [junk x14], p1.hand: [swoop as a, swoop as b, rEE as r, rEE]}
steps: [play a, pay r, use hero, play b]
expect: {p1.hand: 1, not_offered: [use hero]}
---
game: marvel-champions
name: "42001a heals once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "42001b", as: hero, damage: 3}], p1.deck: [junk x14]}
steps: [use hero]
expect: {hero: {damage: 2}, not_offered: [use hero]}
---
game: marvel-champions
name: "42001a dark form deals cost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
  swoop: {kind: event, traits: [Aerial], stats: {cost: 2}, text: "<b>Action</b>: Remove 1 threat from the main scheme."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [42001c as hero], p1.deck: [junk x14], p1.hand: [swoop as a, rEE, zap as z]}
steps: [play z, go, go, {expect: {not_offered: [use hero]}}, play a, use hero]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: "42025 digs and hurts"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  dud: {kind: event, stats: {cost: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [42025 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk, dud, junk x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 4}, p1.discard: 2}
---
game: marvel-champions
name: "42025 against a flyer"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  bird: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [42025 as x], p1.allies: [bird as a]}
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {a: {damage: 2}}
---
game: marvel-champions
name: "42031 three flyers"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  flyer: {kind: hero, name: Kite, traits: [Aerial, Psionic], stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  spikyfly: {kind: hero, name: Wing, traits: [Aerial], text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  bird: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  r6: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "flyer", as: hero, exhausted: true}], p1.deck: [junk x14], p1.hand: [42031 as x, r6], p1.allies: [{card: "bird", as: a, exhausted: true}, {card: "bird", as: b, exhausted: true}, {card: "pal", as: p, exhausted: true}], p2.identity: [{card: "spikyfly", as: h2, exhausted: true}], p2.deck: [junk x14]}
steps: [play x, pay r6, choose hero, choose a, choose h2]
expect: {hero: {turned: false}, a: {turned: false}, h2: {turned: false}, b: {turned: true}, p: {turned: true}}
---
game: marvel-champions
name: "42031 a teammate pays"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  flyer: {kind: hero, name: Kite, traits: [Aerial, Psionic], stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  r6: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "flyer", as: hero, exhausted: true}], p1.deck: [junk x14], p1.hand: [42031 as x], p2.identity: [guy], p2.hand: [r6], p2.deck: [junk x14]}
steps: []
expect: {offered: [play x]}
---
game: marvel-champions
name: "42025 a flyer with a grounded defender"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  flyer: {kind: hero, name: Kite, traits: [Aerial, Psionic], stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer], p1.deck: [junk x14], p1.minions: [42025 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {a: {damage: 1}}
---
game: marvel-champions
name: "42025 no event in the deck"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [42025 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x3]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, p1.dealt: 1}
---
game: marvel-champions
name: 42009 hero no draw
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
  swoop:
    kind: event
    traits: [Aerial]
    stats: {cost: 2}
    text: '<b>Hero Action</b>: Draw 1 card.'
  plain:
    kind: event
    stats: {cost: 1}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [42009 as x]
  p1.discard: [swoop as a, plain]
steps: [use x]
expect:
  a: {zone: p1.deck}
  p1.hand: 0
  x: {turned: true}
---
game: marvel-champions
name: 42009 alter ego draws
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
  swoop:
    kind: event
    traits: [Aerial]
    stats: {cost: 2}
    text: '<b>Hero Action</b>: Draw 1 card.'
  plain:
    kind: event
    stats: {cost: 1}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play: [42009 as x]
  p1.discard: [swoop as a, plain]
steps: [use x]
expect:
  p1.discard: [plain]
  p1.hand: 1
---
game: marvel-champions
name: 42009 draws with nothing to return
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play: [42009 as x]
steps: [use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 42010 first form readies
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
  swoop:
    kind: event
    traits: [Aerial]
    stats: {cost: 2}
    text: '<b>Hero Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 42001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play: [42010 as x]
  p1.hand: [swoop]
steps: [use x]
expect:
  hero: {turned: false}
  not_offered: [play swoop]
---
game: marvel-champions
name: 42010 dark form discounts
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
  swoop:
    kind: event
    traits: [Aerial]
    stats: {cost: 2}
    text: '<b>Hero Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 42001c, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play: [42010 as x]
  p1.hand: [swoop]
steps: [use x, play swoop, pass]
expect:
  hero: {turned: true}
  p1.hand: [junk]
---
game: marvel-champions
name: 42011 heals another on attack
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
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: xhero, as: hero, damage: 2}
  p1.deck: [junk x12]
  p1.allies:
  - {card: '42011', as: x, damage: 1}
steps: [attack x, use x]
expect:
  hero: {damage: 1}
  x: {damage: 2}
---
game: marvel-champions
name: 42011 heals a teammate on thwart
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity:
  - {card: 01010a, as: mate, damage: 2}
  p2.deck: [junk x12]
  p1.allies: [42011 as x]
steps: [thwart x, use x]
expect:
  mate: {damage: 1}
---
game: marvel-champions
name: 42011 needs the trait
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [42011 as x, r_4]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 42011 playable with it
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [xhero as hero]
  p1.deck: [junk x12]
  p1.hand: [42011 as x, r_4]
steps: [play x]
expect:
  p1.allies: [x]
---
game: marvel-champions
name: 42003 Angel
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [42001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [42003 as x, r4]
steps: [play x, pass]
expect:
  plot: {threat: 2}
  boss:
    damage: 0
    has: [confused]
    lacks: [stunned]
---
game: marvel-champions
name: 42003 Archangel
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [42001c as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [42003 as x, r4]
steps: [play x, pass]
expect:
  plot: {threat: 5}
  boss:
    damage: 4
    has: [stunned]
    lacks: [confused]
---
game: marvel-champions
name: 42003 stunned Angel keeps his stun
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 42001a, as: hero, stunned: 1}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [42003 as x, r4]
steps: [play x 1, pass]
expect:
  plot: {threat: 2}
  hero:
    has: [stunned]
---
game: marvel-champions
name: 42026 brute damage is indirect and exhausts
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
  min_Brute:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Brute]
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: '42026', as: x, threat: 2}
  p1.minions: [min_Brute as b]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: b}
- pass
- choose pal
expect:
  pal: {damage: 1, turned: true}
  hero: {damage: 0, turned: false}
---
game: marvel-champions
name: 42026 others are plain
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: '42026', as: x, threat: 2}
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2, turned: false}
---
game: marvel-champions
name: 42026 any indirect damage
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16028', blank x12]
  side_schemes:
  - {card: '42026', as: x, threat: 2}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2, turned: true}
