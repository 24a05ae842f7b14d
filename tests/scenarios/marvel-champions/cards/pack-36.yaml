game: marvel-champions
name: 36001a swaps the weather, and resolves the new one
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: "36001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [36002 as calm]
  p1.side_deck: [36003 as wind]
steps:
  - use hero
expect: {p1.play: [wind], plot: {threat: 1}, calm: {zone: p1.side_deck}, not_offered: [use hero]}
---
game: marvel-champions
name: 36008 heals 2
position:
  p1.identity: [{card: P0001b, as: hero, damage: 3}]
  p1.play: [36008 as x]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - use x
expect: {hero: {damage: 1}, x: {turned: true}}
---
game: marvel-champions
name: 36010 thwarts and calls on the Hurricane
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: ["36001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["36010 as x", r_ee]
  p1.play: ["36003"]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: "36015 stuns only an enemy of lower SCH"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [36015 as c, 01088 as e1, 01087 as e0]
  p1.minions: [01102 as sand]
steps: [play c, pay e1, use c]
expect: {boss: {has: [stunned]}, sand: {lacks: [stunned]}}
---
game: marvel-champions
name: "36017 returns an ally of her team"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [36017 as it, r_ee], p1.discard: [xman, pal]}
steps: [play it, use it]
expect: {p1.hand: [xman]}
---
game: marvel-champions
name: "36018 adds a hit point and takes 1 off the cost"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [36018 as it], p1.hand: [xman, r_e]}
steps: [play xman]
expect: {xman: {zone: p1.allies, health: 5}}
---
game: marvel-champions
name: "36018 gives no discount to a mixed team"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [36018 as it], p1.hand: [xman, r_e], p1.allies: [pal]}
expect: {not_offered: [play xman]}
---
game: marvel-champions
name: "36022 fetches a support of his team"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [36022 as it, r_ee], p1.discard: [32020 as jet, base]}
steps: [play it, use it]
expect: {p1.hand: [jet]}
---
game: marvel-champions
name: 36037 frees a possessed ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36038 as x, P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
  side_schemes: [{card: "36037", as: y, threat: 6}]
steps: [{free: {verb: reveal_top}}, go, expect: {pal: {zone: p1.minions}}, {free: {verb: remove_threat, card: y, amount: 6}}]
expect: {x: {zone: encounter_discard}, pal: {zone: p1.allies}}
---
game: marvel-champions
name: 36037 is revealed from a boost beside a controlled minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36038 as x, 36037 as y, P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {y: {zone: side_schemes, threat: 6}}
---
game: marvel-champions
name: 36037 is otherwise a plain boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36037 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}}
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
name: 36014 burns hotter
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x4]
  p1.allies: [36014 as x]
steps: [attack x]
expect:
  boss: {damage: 4}
  x: {damage: 2, attack: 2}
---
game: marvel-champions
name: 36038 takes the ally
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
  encounter: [36038 as x, dud x8]
  p1.allies: [P0081 as a, 40050 as b]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [a]
  a: {scheme: 1, attack: 1}
  encounter_discard: 0
---
game: marvel-champions
name: 36038 surges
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
  encounter: [36038 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 36002 makes all stalwart
cards:
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [P0133 x3]
  p1.play: ['36002']
  p1.minions: [big as b]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {lacks: [stunned]}, baron: {has: [stalwart]}, b: {has: [stalwart]}}
---
game: marvel-champions
name: 36003 makes all retaliate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['36003']
  p1.hand: [hit]
steps: [attack hero, play hit, pass]
expect: {hero: {damage: 3}, baron: {damage: 3}}
---
game: marvel-champions
name: 36003 special
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [36001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['36002']
  p1.side_deck: [36003 as x]
steps: [use hero]
expect: {plot: {threat: 0}, x: {zone: p1.play}}
---
game: marvel-champions
name: 36004 lifts every attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  p1.side_deck: [36004 as x]
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [36001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.allies: [P0081 as pal]
  p1.play: ['36002']
steps: [use hero]
expect:
  boss: {attack: 3, damage: 2}
  pal: {attack: 2}
  hero: {attack: 3}
---
game: marvel-champions
name: 36033 arms the strongest minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  thug:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 6}
  ogre:
    kind: minion
    text: ''
    stats: {attack: 3, scheme: 1, health: 6}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36033 as x, dud x8]
  p1.minions: [thug as t, ogre as o]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: o}
  o: {attack: 5}
---
game: marvel-champions
name: 36033 surges with no minion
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
  p1.deck: [P0081 x8]
  encounter: [36033 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  encounter: 7
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 36033 pierces
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  rile:
    kind: event
    text: 'Action: Each minion engaged with you activates against you.'
    stats: {cost: 0}
  thug:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions:
  - card: thug
    attached: ['36033']
  p1.hand: [rile]
steps: [play rile, pass]
expect:
  hero:
    damage: 3
    lacks: [tough]
---
game: marvel-champions
name: 36020 lends an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x4, xman as a, xman as b, junk x9]
  encounter: [dud x12]
  p1.hand: [36020 as x, r_big]
steps:
- play x
- expect:
    a: {zone: p1.allies}
- end
expect:
  a: {zone: p1.hand}
  offered: [defend hero]
---
game: marvel-champions
name: 36020 needs the trait
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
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
  encounter: [dud x12]
  p1.hand: [36020 as x, r_big]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 36031 toughens first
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud, '36034', dud x5]
  p1.minions: [36031 as x]
steps:
- free: {verb: reveal_top}
- expect:
    x:
      lacks: [tough]
- free: {verb: reveal_top}
expect:
  x:
    has: [tough]
---
game: marvel-champions
name: 36039 rouses the minions of all
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  ct: {kind: minion, traits: [Controlled], stats: {attack: 1, scheme: 1, health: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['36039', dud x3]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x5]
  p2.minions: [ct]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}, encounter: 3}
---
game: marvel-champions
name: 36039 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['36039', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 2}
---
game: marvel-champions
name: 36039 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['36039', dud x3]
  p1.hand: [plan]
  encounter_discard: [36038 as a, big as b]
steps: [play plan]
expect: {a: {zone: encounter}, b: {zone: encounter_discard}}
---
game: marvel-champions
name: 36036 hides behind a thrall
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  thrall:
    kind: minion
    traits: [Controlled]
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [36036 as x, thrall]
  p1.hand: [zap]
steps: [play zap]
expect:
  offered: [choose thrall]
  not_offered: [choose x]
---
game: marvel-champions
name: 36036 possesses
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
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['36036', dud x3]
  p1.allies: [xman]
  encounter_discard: ['36038']
steps:
- free: {verb: reveal_top}
expect: {p1.minions: 2, p1.allies: 0}
---
game: marvel-champions
name: "36005 blanking lapses with the round"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  warden: {kind: minion, traits: [], text: "Guard.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36002"], p1.side_deck: ["36005"], p1.minions: [warden]}
steps: ["use hero", "go", {expect: {warden: {lacks: [guard]}}}, "end", "pass", "pass"]
expect: {warden: {has: [guard]}}
---
game: marvel-champions
name: "36005 blanks a plain minion, never an elite"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  champ: {kind: minion, traits: [Elite], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  warden: {kind: minion, traits: [], text: "Guard.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36002"], p1.side_deck: ["36005"], p1.minions: [warden, champ, mook]}
steps: ["use hero", "go", {expect: {not_offered: [choose champ]}}, "choose warden", "attack hero", "choose boss"]
expect: {boss: {damage: 1}, warden: {lacks: [guard]}}
---
game: marvel-champions
name: "36005 weakens everybody"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36005"], p1.allies: [pal], p1.minions: [mook]}
expect: {hero: {attack: 1}, boss: {attack: 1}, pal: {attack: 0}, mook: {attack: 0}}
---
game: marvel-champions
name: "36006 adds THW and makes the weather's resource"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [36006 as x, "36005", 41033 as tk], p1.hand: [r_m]}
steps: ["use tk", "pay x"]
expect: {hero: {thwart: 2}, boss: {damage: 3}, x: {turned: true}}
---
game: marvel-champions
name: "36006 does not make another type"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [36006 as x, "36003", 41033 as tk], p1.hand: [r_m]}
expect: {not_offered: [use tk]}
---
game: marvel-champions
name: "36006 is idle for the alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [36006 as x, "36003"], p1.hand: [hut]}
expect: {not_offered: [play hut]}
---
game: marvel-champions
name: "36009 changes weather and runs the new one"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [36002 as old], p1.side_deck: [36003 as wind, 36004 as storm], p1.hand: [36009 as x]}
steps: ["play x", "choose wind"]
expect: {p1.play: [wind], old: {zone: p1.side_deck}, plot: {threat: 3}, p1.hand: 0}
---
game: marvel-champions
name: "36011 with other weather"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36002"], p1.hand: [36011 as x, r_eee]}
steps: ["play x"]
expect: {boss: {damage: 8}, p1.hand: 0}
---
game: marvel-champions
name: "36011 with the thunder out"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36004"], p1.hand: [36011 as x, r_eee]}
steps: ["play x"]
expect: {boss: {damage: 10}}
---
game: marvel-champions
name: "36012 does not shield a teammate"
phase: villain
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.play: ["36002"], p1.hand: [36012 as x, r_e]}
steps: ["play x", "pass", "pass"]
expect: {hero: {damage: 0}, mate: {damage: 2}}
---
game: marvel-champions
name: "36012 is not for a minion's attack"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36002"], p1.hand: [36012 as x, r_e], p1.minions: [ogre as m]}
steps: [{free: {verb: activate, card: m}}, "go", "go", "go"]
expect: {not_offered: [play x], offered: [defend hero]}
---
game: marvel-champions
name: "36012 runs the blizzard"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  warden: {kind: minion, traits: [], text: "Guard.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36005"], p1.hand: [36012 as x, r_e], p1.minions: [warden]}
steps: [{free: {verb: activate, card: boss}}, "play x", "pass"]
expect: {hero: {damage: 0}, warden: {lacks: [guard]}}
---
game: marvel-champions
name: "36012 softens villain and minion for the phase"
phase: villain
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["36002"], p1.hand: [36012 as x, r_e], p1.minions: [ogre]}
steps: ["play x", "pass", "pass"]
expect: {hero: {damage: 0}, ogre: {attack: 3}}
---
game: marvel-champions
name: "36016 is hurt as usual by a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [36016 as x], p1.minions: [mook]}
steps: ["attack x", "choose mook"]
expect: {mook: {damage: 3}, x: {damage: 1}}
---
game: marvel-champions
name: "36016 is hurt as usual by thwarting"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [36016 as x]}
steps: ["thwart x"]
expect: {plot: {threat: 4}, x: {damage: 1}}
---
game: marvel-champions
name: "36016 is hurt more by the villain"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [36016 as x]}
steps: ["attack x"]
expect: {boss: {damage: 3}, x: {damage: 2}}
---
game: marvel-champions
name: "36019 allows one copy"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "36019", as: x, leadership: 1}], p1.hand: [36019 as y, r_e]}
expect: {not_offered: [play y]}
---
game: marvel-champions
name: "36019 helps a thwart, not the hero's, and runs out"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal], p1.play: [{card: "36019", as: x, leadership: 1}]}
steps: ["attack hero", "thwart pal", "use x"]
expect: {boss: {damage: 2}, plot: {threat: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "36019 helps an ally's attack"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal], p1.hand: [36019 as x, r_e]}
steps: ["play x", "attack pal", "use x"]
expect: {boss: {damage: 2}, x: {leadership: 2}, pal: {attack: 1}}
---
game: marvel-champions
name: "36019 only that action, also a teammate's ally"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p2.allies: [pal], p1.play: [{card: "36019", as: x, leadership: 3}]}
steps: ["attack pal", "use x"]
expect: {boss: {damage: 2}, x: {leadership: 2}}
---
game: marvel-champions
name: "36032 brings the knife from the nemesis pile"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0103 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "36032", as: x, threat: 1}], p1.nemesis: [36034 as k]}
steps: ["thwart hero", "choose x"]
expect: {hero: {damage: 3}, boss: {damage: 2}, k: {zone: encounter_discard}}
---
game: marvel-champions
name: "36032 goes to the second player who beat it"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "36032", as: x, threat: 1}], encounter_discard: [36034 as k]}
steps: ["thwart mate", "choose x"]
expect: {hero: {damage: 0}, mate: {damage: 2}, boss: {damage: 2}}
---
game: marvel-champions
name: "36012 its minus three also eats into the boost"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [b2, blank x8], p1.play: ["36002"], p1.hand: [36012 as x, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play x", "pass"]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "36030 traps and is removed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36030 as x, blank x10], p1.identity: [36001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {36001b: {zone: p1.identity}, not_offered: [flip hero]}}, use x]
expect: {x: {zone: removed}, hero: {turned: true}, offered: [flip hero]}
---
game: marvel-champions
name: "36030 already alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36030 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [36001b as h2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {36001b: {zone: p2.identity}, offered: [flip hero], x: {zone: p2.play}}
---
game: marvel-champions
name: "36034 trades with the strongest"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36034, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [brute as m]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 4}, m: {damage: 2}, boss: {damage: 0}}
---
game: marvel-champions
name: "36034 alter-ego surges"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36034, sting, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, boss: {damage: 0}}
---
game: marvel-champions
name: "36035 readies a survivor"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [36035 as x], p1.allies: [pal as a], p1.hand: [36035 as y, rE]}
steps: [{free: {verb: activate, card: boss}}, defend a, use x]
expect: {a: {turned: false}, x: {turned: true}, not_offered: [play y]}
---
game: marvel-champions
name: "36035 not the fallen"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [36035 as x], p1.allies: [weak as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "36030 a card cannot turn her hero"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36030 as x, blank x10], p1.identity: [36001a as hero], p1.deck: [junk x14], p2.identity: [01001b as h2], p2.hand: [40002 as b], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, end, play b]
expect: {36001b: {zone: p1.identity}, 01001a: {zone: p2.identity}}
---
game: marvel-champions
name: "36034 tough stops the trade"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [36034, blank x10], p1.identity: [{card: "guy", as: hero, tough: 1}], p1.deck: [junk x14], p1.minions: [brute as m]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: "36035 a teammate's ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.play: [36035 as x], p2.identity: [guy], p1.allies: [pal as a], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, defend a, use x]
expect: {a: {turned: false}}
---
game: marvel-champions
name: 36007 readies after weather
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
  p1.identity:
  - {card: 36001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play: [36007 as x, '36003']
  p1.side_deck: ['36002']
steps: [use hero, use x]
expect:
  hero: {turned: false, defense: 2}
  x: {turned: true}
  p1.hand: 1
---
game: marvel-champions
name: 36007 grants flight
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
  p1.identity: [36001a as hero]
  p1.deck: [junk x12]
  p1.play: [36007 as x]
  p1.hand: [17028 as d, r_4]
steps: []
expect:
  offered: [play d]
