game: marvel-champions
name: 29003a spends progress for 2 damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "29003a", as: x, progress: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use x]
expect: {baron: {damage: 2}, x: {progress: 1}}
---
game: marvel-champions
name: "29005 gives 2 counters for the last threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [29001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [29005 as c, 01088 as e1]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, choose side]
expect: {hero: {progress: 2}}
---
game: marvel-champions
name: "29005 gives 1 counter otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [29001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [29005 as c, 01088 as e1]
steps: [play c]
expect: {hero: {progress: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 29012 deals the version's number
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "29002a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [29012 as x]
steps: [use x]
expect: {boss: {damage: 2}, hero: {health: 12}}
---
game: marvel-champions
name: "29017 deals the total of three powers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29017 as it, r_ee]}
steps: [play it]
expect: {baron: {damage: 5}, hero: {turned: true}}
---
game: marvel-champions
name: "29023 takes the shape that her counters say"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29023 as it, r_eeee]}
steps: [play it, use it, option 2]
expect: {it: {thwart: 3, attack: 0, health: 3}}
---
game: marvel-champions
name: "29024 blanks a guard"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29024 as it, r_ee], p1.minions: [P0107]}
steps: [play it, use it, attack hero, choose baron]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "29025 keeps champions from harm"
cards:
  hero: {kind: hero, name: Nobody, traits: [Champion], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29025 as it, r_eee], p1.play: [ouch]}
steps: [play it]
expect: {it: {zone: removed}, not_offered: [use ouch]}
---
game: marvel-champions
name: "29027 pays 1"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [29027 as it], p1.hand: [base]}
steps: [play base]
expect: {it: {turned: true}, base: {zone: p1.play}}
---
game: marvel-champions
name: 29029 accelerates without its minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 1}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "29029", as: x, threat: 4}]
steps: []
expect: {plot: {threat: 5}, encounter: 6}
---
game: marvel-champions
name: 29029 is a hazard beside its minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 0}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "29029", as: x, threat: 4}]
  p1.minions: ["29030"]
steps: []
expect: {plot: {threat: 5}, encounter: 5}
---
game: marvel-champions
name: "29032 surges with neither in play"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [29032 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {encounter_discard: 2}
---
game: marvel-champions
name: "29032 has her scheme without surge"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  foe: {kind: minion, name: Lucia von Bardas, traits: [], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [29032 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [foe]}
steps: [use peek]
expect: {plot: {threat: 1}, encounter_discard: 1}
---
game: marvel-champions
name: "29036 counts the energy of each player"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [29036 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01088 as energy, 01055]
  p1.allies: [01050]
  p2.hand: [01087]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 6}}
---
game: marvel-champions
name: 29037 grows with the energy that its foe controls
position:
  p1.minions: [29037 as x]
  p1.allies: ["12013", P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose x
expect: {x: {attack: 3, health: 3, damage: 2}}
---
game: marvel-champions
name: 29037 as a boost enters play against a hand with two energy
position:
  p1.hand: ["01088"]
  encounter: [29037 as x, P0133 x6]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: p1.minions}}
---
game: marvel-champions
name: 29040 counts the icons in hand
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085, P0061, P0081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 29040 surges when allies take it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
  - choose ally
  - choose hero
expect: {ally: {damage: 1}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 29040 counts damage that tough stops as dealt
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, lacks: [stunned]}}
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
---
game: marvel-champions
name: 29038 makes a mental card pay as energy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [29038 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [me as a, ph]
  p1.minions: [thug as t]
steps: [use hero, pay a]
expect: {t: {damage: 2}}
---
game: marvel-champions
name: 29038 stops a mental payment
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [29038 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [me as a]
  p1.minions: [05028 as r]
steps: []
expect: {not_offered: [use r]}
---
game: marvel-champions
name: 29038 goes for damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [29038 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [gear as g]
steps: [use x, option 2]
expect: {hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 29038 goes for an energy card in play
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  gear3: {kind: upgrade, text: '', stats: {cost: 3, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [29038 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [gear as g, gear3]
steps: [use x, option 1]
expect: {g: {zone: p1.discard}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 29014 helps fliers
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
  encounter: [dud x8]
  p1.allies: [29014 as x, P0081 as a]
steps: [use x]
expect:
  x: {thwart: 2}
  a: {thwart: 1}
  hero: {thwart: 2}
---
game: marvel-champions
name: 29015 readies another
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
  champ:
    kind: ally
    traits: [Champion]
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - 29015 as x
  - {card: champ, exhausted: true}
  p1.hand: [r_e]
steps: [thwart x, use x]
expect:
  champ: {turned: false}
  x: {turned: true}
---
game: marvel-champions
name: 29011 keeps one of two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [en as a, me as b, P0081 x3]
  encounter: [dud x8]
  p1.play: [29011 as x]
steps: [use x, choose b]
expect: {b: {zone: p1.hand}, a: {zone: p1.discard}}
---
game: marvel-champions
name: 29008 costs less by version
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [29001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [29008 as x, 01088]
steps: [play x]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 29020 lends strength
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '29020', as: x, research: 1}]
steps: [use x]
expect: {hero: {attack: 3, thwart: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 29016 lifts a champion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [28001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [29016 as x, '10007']
steps: [play x, use x, choose x]
expect:
  x: {attack: 2, thwart: 3}
---
game: marvel-champions
name: 29010 adds progress
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 29001b, as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [29010 as x]
steps: [use x, option 2]
expect: {hero: {progress: 1}}
---
game: marvel-champions
name: 29004 only once
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}, up1: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [{card: '29004', as: x, exhausted: true}], p1.hand: [sup1, up1]}
steps: [play sup1]
expect: {not_offered: [play up1], p1.play: [sup1], offered: [end]}
---
game: marvel-champions
name: 29004 pays once while exhausted
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29004 as x], p1.hand: [sup1]}
steps: [{expect: {not_offered: [play sup1], offered: [end]}}, attack x, play sup1]
expect: {p1.play: [sup1]}
---
game: marvel-champions
name: 29007 one at version one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 29001a, as: hero, exhausted: true}], p1.deck: [junk x12], p1.hand: [29007 as x, reee]}
steps: [play x, option 2]
expect: {hero: {has: [tough], turned: true}}
---
game: marvel-champions
name: 29007 two at version two
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 29002a, as: hero, exhausted: true}], p1.deck: [junk, 29013 as j, junk], p1.hand: [29007 as x, reee]}
steps: [play x, option 1, option 3]
expect: {hero: {lacks: [tough], turned: false}, p1.hand: [j]}
---
game: marvel-champions
name: 29009 rewards spending
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [29001a as hero], p1.deck: [junk x12], p1.hand: [29009 as x, sup1]}
steps: [play sup1, use x]
expect: {hero: {progress: 1}, p1.hand: [junk]}
---
game: marvel-champions
name: 29013 by version
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [29002a as hero], p1.deck: [junk x12], p1.play: [29013 as x]}
steps: [use x]
expect: {hero: {health: 12}, plot: {threat: 3}, x: {turned: true}}
---
game: marvel-champions
name: 29018 needs mental
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [29018 as x, reee]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 29018 sums three powers
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, remp: {kind: resource, stats: {resource: [energy, mental, physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 9}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [29018 as x, remp]}
steps: [play x]
expect: {plot: {threat: 3}, hero: {turned: true}}
---
game: marvel-champions
name: 29030 toughens after the phase
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [29030 as x]}
steps: []
expect: {plot: {threat: 9}, x: {has: [tough], attack: 2, scheme: 3}}
---
game: marvel-champions
name: 29033 alone takes all
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29033 as x], p1.hand: [29034 as y, r4]}
steps: [attack x]
expect: {boss: {damage: 3}, not_offered: [play y], offered: [end]}
---
game: marvel-champions
name: 29033 guard keeps the villain out
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29033 as x], p1.minions: [guardm]}
steps: [attack x]
expect: {guardm: {damage: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: 29033 needs a champion
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [29033 as y, r4]}
steps: []
expect: {not_offered: [play y], offered: [end]}
---
game: marvel-champions
name: 29033 one each
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29033 as x], p1.minions: [mook, big]}
steps: [attack x]
expect: {boss: {damage: 1}, mook: {damage: 1}, big: {damage: 1}, x: {damage: 1}}
---
game: marvel-champions
name: 29033 uneven split
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29033 as x], p1.minions: [big]}
steps: [attack x, choose big]
expect: {big: {damage: 2}, boss: {damage: 1}}
---
game: marvel-champions
name: 29034 ignores guard
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [29034 as x], p1.minions: [guardm]}
steps: [attack x, choose boss]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 29034 ignores patrol and crisis
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, patrolm: {kind: minion, text: Patrol., stats: {attack: 1, scheme: 1, health: 9}}, crisis: {kind: side-scheme, stats: {base_threat: 3, icon: [crisis]}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.hand: [29034 as x, ree], p1.minions: [patrolm], side_schemes: [{card: crisis, as: s, threat: 3}]}
steps: [play x, thwart x, choose plot]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "29002a levels up"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "29002a", as: hero, progress: 7, exhausted: true, damage: 2}], p1.deck: [junk x14], p1.aside: [29003a]}
steps: [use hero]
expect: {29003a: {zone: p1.identity, progress: 1, turned: false, has: [tough], damage: 2}}
---
game: marvel-champions
name: "29002a not with five"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "29002a", as: hero, progress: 5}], p1.deck: [junk x14], p1.aside: [29003a]}
steps: []
expect: {not_offered: [use hero]}
---
game: marvel-champions
name: "29002a one mental, once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [29002b as hero], p1.deck: [junk x14], p1.hand: [rM as a, rM]}
steps: [use hero, pay a]
expect: {hero: {progress: 1}, p1.hand: 1, not_offered: [use hero]}
---
game: marvel-champions
name: "29002a two of any"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [29002b as hero], p1.deck: [junk x14], p1.hand: [rEE]}
steps: [use hero]
expect: {hero: {progress: 1}}
---
game: marvel-champions
name: "29002a one energy is short"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [29002b as hero], p1.deck: [junk x14], p1.hand: [rE]}
steps: []
expect: {not_offered: [use hero]}
---
game: marvel-champions
name: 29001a levels up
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
  - {card: 29001a, as: hero, progress: 7, exhausted: true, damage: 2}
  p1.deck: [junk x12]
  p1.aside: [29002a, 29003a]
steps: [use hero]
expect:
  p1.identity: [29002a]
  29002a: {progress: 1, turned: false, damage: 2, thwart: 2}
---
game: marvel-champions
name: 29001a five is too few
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
  - {card: 29001a, as: hero, progress: 5}
  p1.deck: [junk x12]
  p1.aside: [29002a, 29003a]
steps: []
expect:
  not_offered: [use hero]
---
game: marvel-champions
name: 29001a studies once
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [29001b as hero]
  p1.deck: [junk x12]
  p1.hand: [r_m x2, r_e]
steps: [use hero, pay r_m]
expect:
  hero: {progress: 1}
  not_offered: [use hero]
---
game: marvel-champions
name: 29006 one counter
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [29001a as hero]
  p1.deck: [junk x12]
  p1.hand: [29006 as x, r_mm]
steps: [play x]
expect:
  boss: {damage: 4}
  hero: {progress: 1}
---
game: marvel-champions
name: 29006 two on a kill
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [29001a as hero]
  p1.deck: [junk x12]
  p1.hand: [29006 as x, r_mm]
  p1.minions: [weak as a]
steps: [play x, choose a]
expect:
  hero: {progress: 2}
---
game: marvel-champions
name: 29035 needs a champion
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [29035 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 29035 saves a teammates ally
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Champion:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Champion]
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [hero_Champion as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.hand: [29035 as x, rEE]
  p2.allies: [pal as pal]
steps:
- play x
- go
- go
- free: {verb: damage, card: pal, amount: 4}
- use x
expect:
  pal: {zone: p2.deck}
  x: {turned: true}
---
game: marvel-champions
name: 29035 not for an event
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [29035 as x]
  p1.hand: [jab]
steps: [play jab]
expect:
  offered: [end]
  jab: {zone: p1.discard}
---
game: marvel-champions
name: 29039 hurts those with energy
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
  rE:
    kind: resource
    stats:
      resource: [energy]
  rM:
    kind: resource
    stats:
      resource: [mental]
  rW:
    kind: resource
    stats:
      resource: [wild]
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [17001b as h2]
  p2.deck: [junk x20]
  environments: ['29039']
  p1.hand: [rE]
  p2.hand: [rM, rW]
steps: []
expect:
  hero: {damage: 2}
  h2: {damage: 0}
---
game: marvel-champions
name: 29039 energy in play counts, once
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
  rE:
    kind: resource
    stats:
      resource: [energy]
  upgE:
    kind: upgrade
    stats:
      cost: 2
      resource: [energy]
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [17001b as h2]
  p2.deck: [junk x20]
  environments: ['29039']
  p1.hand: [rE]
  p1.play: [upgE]
  p2.play: [upgE]
steps: []
expect:
  hero: {damage: 2}
  h2: {damage: 2}
---
game: marvel-champions
name: 29039 shed by discard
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
  upg2:
    kind: upgrade
    stats: {cost: 2}
  upgE:
    kind: upgrade
    stats:
      cost: 2
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  environments: [29039 as x]
  p1.play: [upgE, upg2]
steps: [use x, option 1]
expect:
  x: {zone: encounter_discard}
  p1.discard: [upgE]
  hero: {damage: 0}
---
game: marvel-champions
name: 29039 shed by damage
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
  encounter: [blank x12]
  environments: [29039 as x]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  hero: {damage: 2}
