game: marvel-champions
name: "28001a readies the helmet after a basic defense"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "28009", as: helm, exhausted: true}]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use hero]
expect: {helm: {turned: false}}
---
game: marvel-champions
name: "28001b puts the helmet into play for a wild resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001b as hero]
  p1.deck: [01087 x10]
  p1.discard: [28009 as helm]
  p1.hand: [01055]
steps: [use hero]
expect: {helm: {zone: p1.play}}
---
game: marvel-champions
name: "28001b takes it into hand otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001b as hero]
  p1.deck: [01087 x10]
  p1.discard: [28009 as helm]
  p1.hand: [01087]
steps: [use hero]
expect: {p1.hand: [helm]}
---
game: marvel-champions
name: "28013 digs as deep as the excess"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [hook, pal, junk x3], p1.hand: [28013 as it, r_pp], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {p1.hand: [hook], p1.discard: [it, r_pp, pal]}
---
game: marvel-champions
name: "28014 strikes again after a defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [28014 as it, r_e], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "28016 adds ATK after an attack event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [jab], p1.play: [28016 as it]}
steps: [play jab, use it]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: "28017 adds the printed cost to the damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [hook, r_m], p1.play: [28017 as it]}
steps: [play hook, use it]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "28018 draws for each mental paid"
cards:
  hero: {kind: hero, name: Nobody, traits: [Genius], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mme: {kind: resource, stats: {resource: [mental, mental, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [28018 as it, r_mme]}
steps: [play it, use it]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "28020 lets a player draw 2 and discard 2"
cards:
  hero: {kind: hero, name: Nobody, traits: [Champion], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [pal, web], p1.play: [28020 as it]}
steps: [use it, option 1, discard pal, discard web]
expect: {p1.hand: 2, p1.discard: [pal, web]}
---
game: marvel-champions
name: "28024 sends in the villain and the nemesis"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  foe: {kind: minion, name: Warbringer, traits: [], stats: {attack: 2, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [28024 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [foe]}
steps: [use peek, pass, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 28030 fetches its minion
position:
  encounter: [28030 as x, P0133, 28029 as foe, P0133 x3]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {foe: {zone: p1.minions}, x: {host: foe}}
---
game: marvel-champions
name: 28032 toughens both, one of whom may hold several
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [28032, P0133 x8]
  p1.minions: [{card: "28029", as: foe, tough: 1}]
steps:
  - free: {verb: reveal_top}
expect: {foe: {has: [tough]}, boss: {has: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 28032 surges when only the villain gets one
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [28032, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 28002 returns an event
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [28002 as x]
  p1.hand: [zap as z]
steps: [play z, use x]
expect:
  z: {zone: p1.hand}
  x: {damage: 1, turned: true}
  boss: {damage: 5}
---
game: marvel-champions
name: 28010 fetches a red event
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
  p1.hand: [28010 as x, 01088]
  p1.discard: [01054 as u, '01060']
steps: [play x, use x]
expect:
  p1.hand: [u]
---
game: marvel-champions
name: 28010 needs the trait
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
  p1.hand: [28010 as x, 01088]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 28019 heals a civilian
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001b, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [28019 as x, plan as u]
steps: [play u, pay x, use x]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 28019 not another
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [28019 as x, plan as u]
steps: [play u]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 28005 doubles a wild
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  wild:
    kind: upgrade
    text: ''
    stats:
      cost: 1
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [28005 as x, wild]
steps: [play x]
expect:
  boss: {damage: 4}
---
game: marvel-champions
name: 28005 no other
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
  p1.hand: [28005 as x, P0081]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 28022 takes a wild card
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
  wild:
    kind: upgrade
    text: ''
    stats:
      cost: 1
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [28022 as x, dud x8]
  p1.play: [wild, gun as g]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 3}
  p1.play: [g]
---
game: marvel-champions
name: 28006 readies for each feat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  p1.identity: [28001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [28006 as x, en]
  p1.minions: [weak as t]
steps: [play x, attack hero, choose t, thwart hero]
expect: {hero: {turned: false}, p1.hand: 2}
---
game: marvel-champions
name: 28006 ignores an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [28001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [28006 as x, en]
  p1.minions: [weak as t]
  p1.allies: [pal as a]
steps: [play x, attack a, choose t]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 28027 shields a flier
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['28027']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 28027 no other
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
  p1.play: ['28027']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 28008 draws without the copy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [28001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [28008 as x]
steps: [use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 28003 a teammate is attacked
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.hand: [28003 as x, re]}
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 28003 not for other damage
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, rw: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28003 as x, rw]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28003 shields a teammate's ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28003 as x, re], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, defend pal, play x]
expect: {pal: {damage: 1}, boss: {damage: 0}}
---
game: marvel-champions
name: 28003 tough goes first
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, tough: true}], p1.deck: [junk x12], p1.hand: [28003 as x, re]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 0, lacks: [tough]}, not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28003 wild strikes back
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, rw: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28003 as x, rw]}
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: 28004 one energy does not
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28004 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28004 one wild pays
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rw: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28004 as x, rw]}
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 28004 the helmet pays
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [28001a as hero], p1.deck: [junk x12], p1.play: [28009], p1.hand: [28004 as x]}
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 28007 forces no discard
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero}], p1.deck: [junk x12], p1.hand: [28007, junk x5]}
steps: [end, done, pass]
expect: {p1.hand: 6, p1.discard: 0}
---
game: marvel-champions
name: 28007 is not counted
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero}], p1.deck: [junk x12], p1.hand: [28007, junk x2]}
steps: [end, done, pass]
expect: {p1.hand: 6}
---
game: marvel-champions
name: 28009 flight and a resource
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [28001a as hero], p1.deck: [junk x12], p1.play: [28009 as x], p1.hand: [28012 as y]}
steps: [attack hero, play y, use hero]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 28009 not as alter-ego
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [28001b as hero], p1.deck: [junk x12], p1.play: [28009 as x], p1.hand: [sup1]}
steps: []
expect: {not_offered: [play sup1], offered: [end]}
---
game: marvel-champions
name: 28012 follows an event attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.hand: [jab, 28012 as x, re]}
steps: [play jab, play x]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 28012 needs flight
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28012 as x, re]}
steps: [attack hero]
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28012 not after an ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.allies: [pal], p1.hand: [28012 as x, re]}
steps: [attack pal]
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28021 is shed
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28021 as x, blank x10], p1.identity: [28001b as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 28021 locks the helmet
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28021 as x, blank x10], p1.identity: [28001a as hero], p1.deck: [junk x12], p1.play: [{card: '28009', as: h, exhausted: true}], p1.hand: [junk x5]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {not_offered: [use x], offered: [end]}}, end, done, pass]
expect: {h: {turned: true}, x: {zone: p1.play}}
---
game: marvel-champions
name: 28025 counts wilds
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, rw: {kind: resource, stats: {resource: [wild]}}, rww: {kind: resource, stats: {resource: [wild, wild]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28025, blank x10], p1.identity: [P0001a as hero], p1.deck: [rw x3], p2.identity: [chum as two], p2.deck: [junk x12], p1.hand: [rww, re], p1.discard: [rw], p1.allies: [P0002], p2.hand: [rw]}
steps: [{free: {verb: reveal_top}}]
expect: {encounter_discard: 6}
---
game: marvel-champions
name: 28026 follows a thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.hand: [28026 as x, re]}
steps: [thwart hero, play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 28026 needs flight
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [28026 as x, re]}
steps: [thwart hero]
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 28028 only the tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, tough: true}], p1.deck: [junk x12], side_schemes: [{card: '28028', as: x, threat: 3}], p1.minions: [{card: mook, as: m, tough: true}]}
steps: []
expect: {m: {attack: 4}, boss: {attack: 2}, hero: {attack: 2}}
---
game: marvel-champions
name: 28031 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28031, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 28031 tough ones attack you
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28031, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [{card: big, as: m, tough: true}]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, two: {damage: 0}}
---
game: marvel-champions
name: 28031 tough ones scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [28031, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [{card: mook, as: m, tough: true}]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: "28029 stacks tough"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [28029 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, go, go, {free: {verb: activate, card: x}}, go, go, {free: {verb: damage, card: x, amount: 1}}, go, go, {free: {verb: damage, card: x, amount: 1}}, go, go, {free: {verb: damage, card: x, amount: 1}}, go, go, {expect: {x: {damage: 0, lacks: [tough]}}}, {free: {verb: damage, card: x, amount: 1}}]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: "28029 loses one at a time"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "28029", as: x, tough: 2}]}
steps: [attack hero, choose x]
expect: {x: {has: [tough], damage: 0}}
---
game: marvel-champions
name: 28023 wilds and overkill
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
  pal:
    kind: ally
    traits: []
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  r_w:
    kind: resource
    stats:
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [28023 as x]
  p1.hand: [r_w, '01044', r_e]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: x}
- defend pal
expect:
  hero: {damage: 1}
  p1.allies: 0
  x: {attack: 3}
