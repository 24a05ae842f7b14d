game: marvel-champions
name: "23004 makes him tough as he suits up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [23001b as me], p1.deck: [junk x8], p1.play: [23004 as it]}
steps: [flip me, use it, pass]
expect: {me: {has: [tough]}}
---
game: marvel-champions
name: 23005 pays only for its hero's events
position:
  p1.identity: [23001a as hero]
  p1.play: [23005 as x]
  p1.hand: [P0082 as brick]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - expect: {not_offered: [play brick]}
expect: {x: {turned: false}}
---
game: marvel-champions
name: 23006 is ranged
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [23006 as x]
  p1.minions: [P0122 as foe]
steps: [use x, choose foe]
expect: {foe: {damage: 2}, hero: {damage: 0}, not_offered: [use x]}
---
game: marvel-champions
name: 23008 spends ammo for 4
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "23001a", as: hero, ammo: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23008 as x", r_e]
steps: [play x]
expect: {baron: {damage: 4}, hero: {ammo: 1}}
---
game: marvel-champions
name: 23008 needs ammo
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["23001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23008 as x", r_e]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 23011 spills over a guard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [23011 as x, "01088"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 23011 needs 4 ammo
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [23011 as x, "01088"]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 23012 keeps a Leadership event to be played
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  lead: {kind: event, text: "Action: Your hero gets +1 ATK this phase.", stats: {cost: 0, aspect: leadership}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23012 as x", r_eeee]
  p1.discard: [lead]
steps: [play x, use x, play lead]
expect: {hero: {attack: 3}, lead: {zone: p1.discard}}
---
game: marvel-champions
name: 23016 readies an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "23016", as: x, command: 3}]
  p1.allies: [{card: a, exhausted: true}]
steps: [use x]
expect: {a: {turned: false}, x: {command: 2}}
---
game: marvel-champions
name: 23017 brings in an ally who shares a trait, for the phase
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Warden]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23017 as x", r_e, mate, a]
steps: [play x, {expect: {mate: {zone: p1.allies}}}, end, done]
expect: {mate: {zone: p1.discard}, offered: [defend hero]}
---
game: marvel-champions
name: "23024 fetches tech and readies both"
cards:
  hero: {kind: hero, name: Iron Man, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  gizmo: {kind: upgrade, traits: [Tech], stats: {cost: 0}}
  buddy: {kind: ally, name: War Machine, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [gizmo, junk x3], p1.hand: [23024 as it, r_eee], p1.allies: [{card: buddy, as: mate, exhausted: true}]}
steps: [play it]
expect: {gizmo: {zone: p1.play}, hero: {turned: false}, mate: {turned: false}}
---
game: marvel-champions
name: "23028 does not surge for 3 ammo"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [23028 as c, 01105, 01186 x3]
  p1.identity: [{card: "23001a", as: hero, ammo: 3}]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {ammo: 0}, c: {zone: encounter_discard}, encounter: 4}
---
game: marvel-champions
name: "23028 surges with no ammo"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [23028 as c, 01105, 01186 x3]
  p1.identity: [23001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 2, go]
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: "23032 deals the combined ATK with overkill"
cards:
  hero: {kind: hero, name: Nobody, traits: [Avenger], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tree: {kind: ally, traits: [Guardian], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [23032 as it, r_ee], p1.allies: [tree], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {baron: {damage: 1}, hero: {turned: true}, tree: {turned: true}}
---
game: marvel-champions
name: 23035 adds 1 and ranged
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  spiky: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23035 as x", r_e]
  p1.allies: [a]
  p1.minions: [spiky]
steps: [play x, attack a, choose spiky]
expect: {spiky: {damage: 2}, a: {damage: 0}}
---
game: marvel-champions
name: 23034 turns the damage back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  avg: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  grd: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, dud x8]
  p1.allies: [avg as v, grd as g]
  p1.hand: [23034 as x, en as a, en as b, en as c, en as d, me]
steps: [{free: {verb: activate, card: baron}}, pass, play x, pay a, pay b, pay c, pay d]
expect: {hero: {damage: 0}, baron: {damage: 3}, g: {turned: true}, v: {turned: true}}
---
game: marvel-champions
name: 23034 needs two characters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  both: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Avenger, Guardian]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [both]
  p1.hand: [23034 as x, en x4]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 23034 takes a second character beside one with both traits
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  avg: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  both: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Avenger, Guardian]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [avg as v, both as g]
  p1.hand: [23034 as x, en x4, me]
steps: [{free: {verb: activate, card: baron}}, pass, play x, pay en, pay en, pay en, pay en]
expect: {g: {turned: true}, v: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: 23031 discards
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [23031 as x, dud x8]
  p1.play: [gun]
steps:
- free: {verb: reveal_top}
expect: {p1.play: 0, encounter_discard: 1}
---
game: marvel-champions
name: 23031 surges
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
  encounter: [23031 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 23031 as a boost undefended
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [23031 as x, dud x8]
  p1.play: [gun]
steps:
- free: {verb: activate, card: boss}
- pass
expect: {p1.play: 0}
---
game: marvel-champions
name: 23031 as a boost defended
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [23031 as x, dud x8]
  p1.play: [gun]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect: {p1.play: 1}
---
game: marvel-champions
name: 23019 deals the printed cost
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
  encounter: [dud x8]
  p1.allies: [P0081 as pal, 27047 as big]
  p1.hand: [23019 as x]
steps: [play x, choose big]
expect:
  boss: {damage: 5}
  big: {zone: p1.discard}
---
game: marvel-champions
name: 23019 needs an ally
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
  encounter: [dud x8]
  p1.hand: [23019 as x]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 23007 fires again
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 23001a, as: hero, ammo: 1}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [23007 as x]
steps: [use x, option 1, use x]
expect:
  boss: {damage: 2}
  x: {turned: true}
---
game: marvel-champions
name: 23003 stocks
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
  p1.identity: [23001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [23003 as x]
steps: [use x]
expect:
  x: {ammo: 2}
---
game: marvel-champions
name: 23003 unloads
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
  p1.identity:
  - {card: 23001a, as: hero, ammo: 1}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play:
  - {card: '23003', as: x, ammo: 4}
steps: [use x]
expect:
  x: {ammo: 0}
  hero: {ammo: 5}
---
game: marvel-champions
name: 23029 strikes through tough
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, tough: 1}
  p1.deck: [junk x10]
  encounter: ['23029', dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero:
    damage: 2
    lacks: [tough]
---
game: marvel-champions
name: 23010 hits every enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 4}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x5]
  p2.minions: [big as b]
  p1.hand: [23010 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 3}, b: {damage: 3}, hero: {ammo: 1}}
---
game: marvel-champions
name: 23018 spends an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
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
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [xman]
  p1.hand: [23018 as x, r_e]
steps: [play x]
expect:
  plot: {threat: 3}
  xman: {zone: p1.discard}
---
game: marvel-champions
name: 23013 stuns for two icons on one card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
  en2: {kind: resource, text: '', traits: [], stats: {resource: [energy, energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [en2, P0081 x6]
  encounter: [dud x8]
  p1.hand: [23013 as x, two as a, two as b, two as c, me]
steps: [play x, pay a, pay b, pay c, use x]
expect: {baron: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 23001a loads on flipping
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [23001b as hero], p1.deck: [junk x12]}
steps: [flip hero, use hero]
expect: {hero: {ammo: 5}}
---
game: marvel-champions
name: 23001a unloads and recycles once
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 23001a, as: hero, ammo: 3}], p1.deck: [junk x12], p1.discard: [23009 as a, 23002 as b, junk]}
steps: [flip hero, use hero, choose a]
expect: {hero: {ammo: 0}, a: {zone: p1.deck}, not_offered: [use hero], offered: [end]}
---
game: marvel-champions
name: 23002 fetches tech
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, techup: {kind: upgrade, traits: [Tech], stats: {cost: 3}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [up1, junk x4], p1.hand: [23002 as x, reee], p1.discard: [techup]}
steps: [play x, use x]
expect: {p1.hand: [techup]}
---
game: marvel-champions
name: 23009 no ammo
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [23001a as hero], p1.deck: [junk x12], p1.hand: [23009 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 23009 spends ammo
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 23001a, as: hero, ammo: 1}], p1.deck: [junk x12], p1.hand: [23009 as x, re]}
steps: [play x]
expect: {plot: {threat: 2}, hero: {ammo: 0}}
---
game: marvel-champions
name: 23030 hinders and hurts all
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [23030 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 5}}}, {free: {verb: remove_threat, card: x, amount: 5}}]
expect: {hero: {damage: 1}, two: {damage: 1}, pal: {damage: 0}}
---
game: marvel-champions
name: 23033 recycles a justice event
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  ev_aggression:
    kind: event
    stats: {cost: 0, aspect: aggression}
    text: '<b>Action</b>: Draw 1 card.'
  ev_justice:
    kind: event
    stats: {cost: 0, aspect: justice}
    text: '<b>Action</b>: Draw 1 card.'
  junk:
    kind: support
    stats: {cost: 5}
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [23033 as x, rE]
  p1.discard: [ev_justice as j, ev_aggression, 01058]
steps: [play x, use x]
expect:
  j: {zone: p1.deck}
  x: {training: 1, turned: true}
---
game: marvel-champions
name: 23033 last use
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  ev_justice:
    kind: event
    stats: {cost: 0, aspect: justice}
    text: '<b>Action</b>: Draw 1 card.'
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play:
  - {card: '23033', as: x, training: 1}
  p1.discard: [ev_justice as j]
steps: [use x]
expect:
  p1.discard: [x]
