game: marvel-champions
name: 31008 resets the pilot to 6 hit points
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "31001a", as: hero, damage: 12, attached: [31002b]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [31008 as x, 31010 as spider]
steps: [use x]
expect: {hero: {recover: 4, damage: 8, has: [tough]}, spider: {turned: true}}
---
game: marvel-champions
name: "31017 stuns two for 1 damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [31017 as it, r_ee], p1.minions: [thug, mook]}
steps: [play it, choose baron, choose thug]
expect: {hero: {damage: 1}, baron: {has: [stunned]}, thug: {has: [stunned]}}
---
game: marvel-champions
name: "31019 spends counters for damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [ouch, {card: "31019", as: it, energy: 2}]}
steps: [use ouch]
expect: {hero: {damage: 1}, it: {zone: p1.discard}}
---
game: marvel-champions
name: 31021 is hurt by the boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0011, P0133 x8]
  p1.allies: [31021 as ally]
steps:
  - attack ally
expect: {boss: {damage: 2}, ally: {damage: 2}}
---
game: marvel-champions
name: "31022 readies an upgrade and draws for tech"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  gizmo: {kind: upgrade, traits: [Tech], stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [31022 as it, r_ee], p1.play: [{card: gizmo, exhausted: true}]}
steps: [play it, use it]
expect: {gizmo: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "31023 needs 14 printed hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.hand: [31023 as it, r_e]}
expect: {not_offered: [play it]}
---
game: marvel-champions
name: "31023 readies a big hero"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: "10001a", as: me, exhausted: true}], p1.deck: [junk x8], p1.hand: [31023 as it, r_e]}
steps: [play it]
expect: {me: {turned: false}}
---
game: marvel-champions
name: "31024 gives steady"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [31024 as it]}
expect: {hero: {has: [steady]}}
---
game: marvel-champions
name: "31029 pays with damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: pal, attached: [31029 as it]}], p1.hand: [base]}
steps: [play base]
expect: {pal: {damage: 1}, base: {zone: p1.play}}
---
game: marvel-champions
name: 31030 is closed while a criminal minion is in play
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "31030", as: x, threat: 4}]
  p1.minions: ["13028"]
steps: []
expect: {not_offered: [thwart hero]}
---
game: marvel-champions
name: 31030 is open beside a criminal villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "31030", as: x, threat: 4}]
  p1.minions: [P0107 as foe]
steps: [thwart hero]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: "31037 gives surge to a minion of its kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  crook: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [crook, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], environments: [31037 as it], p1.hand: [r_ee]}
steps: [use peek]
expect: {encounter_discard: 1, not_offered: [use it], offered: [end]}
---
game: marvel-champions
name: "31037 is bought off with no such minion"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], environments: [31037 as it], p1.hand: [r_ee]}
steps: [use it]
expect: {encounter_discard: [it]}
---
game: marvel-champions
name: 31036 returns from an exact defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '31036', as: x, damage: 2}]
steps: [attack hero, choose x]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 31036 stays down after excess
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '31036', as: x, damage: 3}]
steps: [attack hero, choose x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 31036 enters as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [31036 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {x: {zone: p1.minions}}
---
game: marvel-champions
name: 31016 adds the cost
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
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [gun]
  p1.hand: [31016 as x]
steps: [play x, option 2]
expect:
  hero: {turned: false, attack: 5, thwart: 2}
  p1.play: 0
---
game: marvel-champions
name: 31006 stuns when the suit pays
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  link: {kind: upgrade, text: '', traits: [Interface], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [31001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [link]
  p1.hand: [31006 as x, en as a, me]
steps: [play x, pay a, pay hero]
expect: {baron: {damage: 5, has: [stunned]}}
---
game: marvel-champions
name: 31006 does not otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  link: {kind: upgrade, text: '', traits: [Interface], stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [31001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [link]
  p1.hand: [31006 as x, en as a, me as b]
steps: [play x, pay a, pay b]
expect: {baron: {damage: 5, lacks: [stunned]}}
---
game: marvel-champions
name: 31025 takes an interface
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  upg: {kind: upgrade, stats: {cost: 1}}
  face: {kind: upgrade, traits: [Interface], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [31002a as hero]
  p1.deck: [P0081 x10]
  encounter: [31025 as x, dud x4]
  p1.play: [31001b, face as u, upg as k]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {u: {zone: p1.discard}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 31007 digs three in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [31002a]
  p1.deck: [en, '14032', 31007 as c, en x3]
  encounter: [dud x8]
  p1.play: [31007 as x]
steps: [use x]
expect: {p1.hand: [c], p1.discard: 2}
---
game: marvel-champions
name: 31005 once with a card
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [31001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [31005 as x, r_big]
steps: [play x]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 31005 twice with the suit
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  link:
    kind: upgrade
    traits: [Interface]
    stats:
      cost: 1
      resource: [energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [31001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [31005 as x]
  p1.play: [link]
steps: [play x]
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 31035 mills when attacked only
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [31035 as x]
  p1.hand: [zap]
steps:
- play zap
- choose x
- expect: {encounter_discard: 0}
- attack hero
- choose x
expect: {encounter_discard: 7}
---
game: marvel-champions
name: 31035 mills as a boost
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
  encounter: ['31035', dud x12]
  p1.hand: [plan]
steps: [play plan]
expect:
  encounter_discard: 8
  plot: {threat: 4}
---
game: marvel-champions
name: 31003 counts suit resources
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_ppp:
    kind: resource
    stats:
      resource: [physical, physical, physical]
  link:
    kind: upgrade
    traits: [Interface]
    stats:
      cost: 1
      resource: [energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [31001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [link]
  p1.hand: [31003 as x, r_ppp]
steps: [play x, pay hero, use x]
expect:
  x: {sym: 2, attack: 3, thwart: 3}
---
game: marvel-champions
name: 31015 needs a fellow
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [31015 as x]
steps: [{free: {verb: reveal_top}}]
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 31015 keeps a treachery beside one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a]
  p1.deck: [P0081 x10]
  encounter: [dud as t, dud x3]
  p1.allies: [31015 as x]
steps: [{free: {verb: reveal_top}}, use x]
expect: {t: {host: x}}
---
game: marvel-champions
name: 31027 punishes resources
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
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: ['31027']
  p1.hand: [xman, r_ee]
steps: [play xman]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 31004 or fetches
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, iface: {kind: upgrade, traits: [Interface], stats: {cost: 1}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [{card: iface, as: a, exhausted: true}], p1.discard: [iface as b], p1.hand: [31004 as x, re]}
steps: [play x, option 2]
expect: {p1.hand: [b]}
---
game: marvel-champions
name: 31004 readies interfaces
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, iface: {kind: upgrade, traits: [Interface], stats: {cost: 1}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [{card: iface, as: a, exhausted: true}, {card: iface, as: b, exhausted: true}, {card: up1, as: c, exhausted: true}], p1.hand: [31004 as x, re]}
steps: [play x, option 1]
expect: {a: {turned: false}, b: {turned: false}, c: {turned: true}}
---
game: marvel-champions
name: 31009 draws
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, iface: {kind: upgrade, traits: [Interface], stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [31009 as x, iface]}
steps: [use x]
expect: {p1.hand: 1, x: {turned: true}, iface: {turned: true}}
---
game: marvel-champions
name: 31009 readies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, iface: {kind: upgrade, traits: [Interface], stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [31009 as x, {card: iface, as: a, exhausted: true}], p1.hand: [junk]}
steps: [use x]
expect: {p1.hand: 0, x: {turned: true}, a: {turned: false}}
---
game: marvel-champions
name: 31012 defends better
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [31001a as hero], p1.deck: [junk x12], p1.play: [31012 as x]}
steps: [{free: {verb: activate, card: boss}}, defend hero, use x]
expect: {hero: {damage: 0, defense: 2}, x: {turned: true}}
---
game: marvel-champions
name: 31013 hits harder
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [31001a as hero], p1.deck: [junk x12], p1.play: [31013 as x], p1.hand: [jab]}
steps: [play jab, attack hero, use x]
expect: {boss: {damage: 5}, hero: {attack: 2}}
---
game: marvel-champions
name: 31014 moves a damage
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [31014 as x]}
steps: [{free: {verb: activate, card: boss}}, defend x, use x]
expect: {x: {damage: 1}, boss: {damage: 1}}
---
game: marvel-champions
name: 31014 not when killed
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [31014 as x]}
steps: [{free: {verb: activate, card: boss}}, defend x]
expect: {not_offered: [use x], boss: {damage: 0}, offered: [end]}
---
game: marvel-champions
name: 31026 an ally pays too
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '31026', as: x, threat: 4}], p1.hand: [re], p1.allies: [pal]}
steps: [thwart pal]
expect: {x: {threat: 2}, p1.hand: 0}
---
game: marvel-champions
name: 31026 an event pays too
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, foil: {kind: event, traits: [Thwart], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '31026', as: x, threat: 4}], p1.hand: [foil, re]}
steps: [play foil]
expect: {x: {threat: 2}, p1.hand: 0}
---
game: marvel-champions
name: 31026 barred without
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rm: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '31026', as: x, threat: 4}], p1.hand: [rm]}
steps: []
expect: {not_offered: [thwart hero], offered: [end]}
---
game: marvel-champions
name: 31026 costs energy
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '31026', as: x, threat: 4}], p1.hand: [re]}
steps: [thwart hero]
expect: {x: {threat: 2}, p1.hand: 0}
---
game: marvel-champions
name: 31028 alter-ego exhausts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31028, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.hand: [ree]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {p1.hand: 1, hero: {turned: true, damage: 0}}
---
game: marvel-champions
name: 31028 hero cannot pay
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31028, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [re]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: 1, hero: {damage: 3}}
---
game: marvel-champions
name: 31028 hero pays
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31028, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [ree]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {p1.hand: 0, hero: {damage: 0}}
---
game: marvel-champions
name: 31031 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31031, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.allies: [pal], p2.hand: []}
steps: [{free: {verb: activate, card: boss}}, choose pal]
expect: {pal: {damage: 1, turned: true}, two: {damage: 1, turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: 31031 boost spares the tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31031, blank x10], p1.identity: [{card: ego, as: hero, tough: true}], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 0, turned: false}}
---
game: marvel-champions
name: 31031 defence lowers the total
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [31031 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: x}}, defend hero, choose pal]
expect: {hero: {damage: 0}, pal: {damage: 1}}
---
game: marvel-champions
name: 31031 spreads
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, xman: {kind: ally, traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [31031 as x], p1.allies: [pal, xman]}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 1}, pal: {damage: 1}, xman: {damage: 1}}
---
game: marvel-champions
name: 31032 gives them back
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31032 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [ree]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: defeat, card: x}}]
expect: {p1.discard: [ree]}
---
game: marvel-champions
name: 31032 takes energy cards
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, rw: {kind: resource, stats: {resource: [wild]}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31032 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.hand: [ree, re, rw]}
steps: [{free: {verb: reveal_top}}, choose ree, go, go, {expect: {x: {health: 5}}}, {free: {verb: activate, card: x}}]
expect: {x: {health: 6}, p1.hand: [rw]}
---
game: marvel-champions
name: 31033 bombs instead
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, b1, b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [31033 as x]}
steps: [{free: {verb: activate, card: x}}]
expect: {hero: {damage: 3}, encounter_discard: 2}
---
game: marvel-champions
name: 31034 spills over
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [31034 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [frail]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, defend frail]
expect: {hero: {damage: 1}, x: {has: [guard, patrol, retaliate, tough]}}
---
game: marvel-champions
name: "31010 readies the suit"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "31001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.play: [31010 as x]}
steps: [use x]
expect: {hero: {turned: false}, x: {turned: true}}
---
game: marvel-champions
name: "31011 thwarts for four"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [31001a as hero], p1.deck: [junk x14], p1.play: [31011 as x]}
steps: [thwart hero, use x]
expect: {plot: {threat: 1}, hero: {thwart: 2}, x: {turned: true}}
---
game: marvel-champions
name: 31020 cancels a treachery
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  ouch:
    kind: treachery
    text: '<b>When Revealed</b>: Take 4 damage.'
    stats: {aspect: encounter, boost: 2}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  wpal:
    kind: ally
    traits: [Web-Warrior]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [ouch, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [wpal as w]
  p1.play: [31020 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  w: {damage: 1}
  hero: {damage: 0}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 31020 stays for a minion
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
  wpal:
    kind: ally
    traits: [Web-Warrior]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [57017 as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [wpal as w]
  p1.play: [31020 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  w: {damage: 1}
  hero:
    has: [stunned]
  x: {zone: p1.play}
  p1.minions: [g]
---
game: marvel-champions
name: 31020 needs a spider
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  ouch:
    kind: treachery
    text: '<b>When Revealed</b>: Take 4 damage.'
    stats: {aspect: encounter, boost: 2}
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
  encounter: [ouch, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [31020 as x]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 31001a pays with an interface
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
  sup1:
    kind: support
    stats: {cost: 1}
  upgE:
    kind: upgrade
    stats:
      cost: 2
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [31001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [31013 as u, upgE]
  p1.hand: [sup1 as a, sup1 as b]
steps: [play a]
expect:
  u: {turned: true}
  a: {zone: p1.play}
  not_offered: [play b]
---
game: marvel-champions
name: 31001a twice in a payment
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [31001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [31013 as u, 31010 as w]
  p1.hand: [upg2 as a]
steps: [play a, choose u]
expect:
  u: {turned: true}
  w: {turned: true}
  a: {zone: p1.play}
---
game: marvel-champions
name: 31001a suits up and down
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
  p1.identity:
  - {card: 31002a, as: peni, damage: 3}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [31001b as suit]
steps:
- flip peni
- go
- go
- expect:
    peni: {attack: 2, damage: 3}
- attack peni
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 31001a back to Peni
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
  p1.identity:
  - {card: 31001a, as: hero, damage: 3}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [31002b as u]
steps: [flip hero, use hero]
expect:
  p1.hand: 2
  hero: {damage: 3}
---
game: marvel-champions
name: 31001a pilot pays once suited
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
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [31002a as peni]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [31001b as suit]
  p1.hand: [sup1 as a]
steps: [flip peni, play a]
expect:
  a: {zone: p1.play}
  suit: {turned: true}
  peni: {turned: false}
---
game: marvel-champions
name: 31001a each card keeps its own readiness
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
  p1.identity:
  - {card: 31002a, as: peni, stunned: 1}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play:
  - {card: 31001b, as: suit, exhausted: true}
steps: [flip peni]
expect:
  peni:
    turned: true
    has: [stunned]
  suit: {turned: false}
