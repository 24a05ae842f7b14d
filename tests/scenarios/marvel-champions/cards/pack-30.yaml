game: marvel-champions
name: 30004 deals 5 to a minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [30004 as x, 01087 as r]
  p1.minions: [01129 as foe]
steps: [play x]
expect: {foe: {damage: 5}}
---
game: marvel-champions
name: "30006 trades an attack for three cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [30006 as it]}
steps: [play it, pass]
expect: {hero: {damage: 2}, p1.hand: 3}
---
game: marvel-champions
name: "30019 takes as much from another scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: side, threat: 4, attached: [30019 as it]}]}
steps: [thwart hero, choose side, use it]
expect: {side: {threat: 2}, plot: {threat: 3}, p1.discard: [it]}
---
game: marvel-champions
name: "30021 returns to hand after excess consequential damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "30021", as: it, damage: 1}]}
steps: [thwart it]
expect: {it: {zone: p1.hand}}
---
game: marvel-champions
name: "30021 is discarded without excess"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [30021 as it]}
steps: [thwart it]
expect: {it: {zone: p1.discard}}
---
game: marvel-champions
name: "30029 adds ATK when one of its kind leaves"
cards:
  hero: {kind: hero, name: Spider-Lad, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  oust: {kind: support, text: "<b>Action</b>: Discard an ally you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, attached: [30029 as it]}], p1.deck: [junk x8], p1.allies: [web], p1.play: [oust]}
steps: [use oust, use it]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: 30037 is boosted beside a Web-Warrior, and villainous
cards:
  web: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Web-Warrior]}
  one: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 1}}
  rush: {kind: event, text: "Action: Each minion attacks you.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["30037 as x", one x4]
  p1.allies: [web]
  p1.hand: [rush]
steps: [{free: {verb: reveal_top}}, play rush, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 30030 sends its finds to the right player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  heir: {kind: minion, traits: [Inheritor], text: 'When Revealed: Take 3 damage.', stats: {attack: 0, scheme: 0, health: 4}}
  webby: {kind: ally, traits: [Web-Warrior], text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [heir as h, goon as g, dud, heir as late, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '30030', threat: 6}]
  p2.allies: [webby]
steps: [end, end]
expect: {h: {zone: p2.minions}, g: {zone: encounter_discard}, mate: {damage: 0}, p1.minions: 0, offered: [defend hero]}
---
game: marvel-champions
name: 30030 falls back on the first player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  heir: {kind: minion, traits: [Inheritor], text: 'When Revealed: Take 3 damage.', stats: {attack: 0, scheme: 0, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [heir as h, dud, heir as i, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '30030', threat: 6}]
steps: [end, end]
expect: {p1.minions: [h, i], hero: {damage: 0}, offered: [defend hero]}
---
game: marvel-champions
name: 30005 cancels a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 1}]
  p1.deck: [P0081 x10]
  encounter: [thug as t, dud x8]
  p1.hand: [30005 as x, en as a]
steps: [{free: {verb: reveal_top}}, go, play x]
expect: {t: {zone: encounter_discard}, hero: {toon: 0}}
---
game: marvel-champions
name: 30005 cannot spend one counter twice
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 1}]
  p1.deck: [P0081 x10]
  encounter: [thug as t, dud x8]
  p1.hand: [30005 as x]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 30005 pays with one counter and removes another
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 2}]
  p1.deck: [P0081 x10]
  encounter: [thug as t, dud x8]
  p1.hand: [30005 as x]
steps: [{free: {verb: reveal_top}}, go, play x]
expect: {t: {zone: encounter_discard}, hero: {toon: 0}}
---
game: marvel-champions
name: 30011 readies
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
  - {card: 30001a, as: hero, toon: 1, exhausted: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [30011 as x]
steps: [use x]
expect:
  hero: {turned: false, toon: 0, thwart: 3}
  x: {turned: true}
---
game: marvel-champions
name: 30035 gives its kin overkill and piercing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  heir: {kind: minion, text: '', stats: {attack: 4, scheme: 1, health: 3}, traits: [Inheritor]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [30035 as x, heir as h]
  p1.allies: [{card: pal, as: a, tough: 1}]
steps: [{free: {verb: activate, card: h}}, defend a]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 30035 costs a card if a web-warrior is about
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [30035 as x, dud x8]
  p2.deck: [P0081 x10]
  p1.play: [gear as g]
  p2.identity: [27030a as mate]
steps: [{free: {verb: reveal_top}}, go]
expect: {g: {zone: p1.discard}}
---
game: marvel-champions
name: 30035 costs none otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [30035 as x, dud x8]
  p1.play: [gear as g]
steps: [{free: {verb: reveal_top}}, go]
expect: {g: {zone: p1.play}}
---
game: marvel-champions
name: 30010 overkills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [30010 as x]
  p1.minions: [weak as w]
steps: [attack hero, choose w, use x]
expect: {baron: {damage: 3}, hero: {toon: 0, attack: 2}}
---
game: marvel-champions
name: 30028 hurts and confuses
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
  encounter: [30028 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 2
    has: [confused]
  encounter: 8
---
game: marvel-champions
name: 30028 surges on the confused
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
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [P0081 x8]
  encounter: [30028 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
  encounter: 7
---
game: marvel-champions
name: 30009 leaves one damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [30009 as x]
steps: [{free: {verb: damage, card: hero, amount: 5}}, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 30019 spills onto a different scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: side, as: s, threat: 3, attached: [30019 as x]}]
steps: [thwart hero, choose s, use x]
expect: {s: {threat: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 30008 adds a counter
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
  p1.identity: [30001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [30008 as x]
steps: [use x]
expect:
  hero: {toon: 1}
  x: {turned: true}
---
game: marvel-champions
name: 30003 counts toons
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
  - {card: P0104b, as: plot, threat: 5}
  p1.identity:
  - {card: 30001a, as: hero, toon: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [30003 as x]
steps: [play x]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 30013 counts the identity too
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
  web:
    kind: support
    traits: [Web-Warrior]
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [52001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [web]
  p1.hand: [30013 as x, r_big]
steps: [play x, use x]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 30012 spills what it removed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [30012 as x]
  side_schemes: [{card: side, as: s, threat: 1}]
steps: [thwart x, choose s, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 30012 needs a fellow
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [30012 as x]
  side_schemes: [{card: side, as: s, threat: 1}]
steps: [thwart x, choose s]
expect: {plot: {threat: 2}, not_offered: [use x]}
---
game: marvel-champions
name: 30001a gains and spends a counter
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [30001a as hero]
  p1.deck: [junk x10]
  encounter: [hurt, dud x3]
  p1.hand: [gear]
steps:
- free: {verb: reveal_top}
- use hero
- play gear
expect:
  hero: {toon: 0}
  gear: {zone: p1.play}
---
game: marvel-champions
name: 30001b gains by recovery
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
  - {card: 30001b, as: hero, damage: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [recover hero, use hero]
expect:
  hero: {toon: 1}
---
game: marvel-champions
name: 30034 is tough near its prey
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a]
  p1.deck: [P0081 x10]
  encounter: [30034 as x, dud x3]
  p1.minions: [30038 as b]
steps: [{free: {verb: reveal_top}}]
expect: {x: {has: [tough]}, b: {has: [guard]}}
---
game: marvel-champions
name: 30038 hurts all near its prey
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [30038 as x, dud x3]
  p1.allies: [30012 as a]
steps: [{free: {verb: reveal_top}}, attack hero, choose x]
expect: {a: {damage: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 30007 confuses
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
  p1.hand: [30007 as x, '10007']
steps: [play x]
expect:
  boss:
    damage: 6
    has: [confused]
---
game: marvel-champions
name: 30014 counts defeated schemes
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
  p1.hand: [30014 as x, 01088]
  side_schemes:
  - {card: '15024', threat: 1}
  - {card: '27140', as: s, threat: 2}
steps: [play x]
expect:
  boss: {damage: 1}
  s: {threat: 1}
  plot: {threat: 2}
---
game: marvel-champions
name: 30014 needs energy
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
  p1.hand: [30014 as x, 01089]
  side_schemes:
  - {card: '15024', threat: 1}
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 30032 patrols
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [52001a as hero]
  p1.deck: [P0081 x10]
  encounter: [30032 as x, dud x8]
steps:
- free: {verb: reveal_top}
- go
expect:
  plot: {threat: 4}
  not_offered: [thwart hero]
---
game: marvel-champions
name: 30002 counter and recycle
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [30001b as hero], p1.deck: [junk x12], p1.hand: [30002 as x, reee], p1.discard: [30003 as c, junk]}
steps: [play x, use x]
expect: {hero: {toon: 1}, c: {zone: p1.deck}}
---
game: marvel-champions
name: 30020 needs a web card
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [30020 as x, r4]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 30020 right guess
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [30020 as x]}
steps: [{free: {verb: reveal_top}}, use x, option 8]
expect: {x: {damage: 1}, p1.hand: 1, p1.minions: [mook]}
---
game: marvel-champions
name: 30020 wrong guess
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [30020 as x]}
steps: [{free: {verb: reveal_top}}, use x, option 1]
expect: {x: {damage: 0}, p1.hand: 0, p1.minions: [mook]}
---
game: marvel-champions
name: 30024 no counter means stun
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30024 as x, ouch, blank x10], p1.identity: [30001b as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, hero: {has: [stunned], damage: 0, turned: false}}
---
game: marvel-champions
name: 30024 pays a counter
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30024 as x, blank x10], p1.identity: [{card: 30001b, as: hero, toon: 1}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {toon: 0, turned: true}}
---
game: marvel-champions
name: 30024 surges if stunned
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30024 as x, ouch, blank x10], p1.identity: [{card: 30001b, as: hero, stunned: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 30025 he attacks the thwarter
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], side_schemes: [{card: '30025', as: x, threat: 2}], p2.minions: [30026]}
steps: [thwart hero, choose x, pass]
expect: {hero: {damage: 2}, two: {damage: 0}}
---
game: marvel-champions
name: 30025 or is fetched
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '30025', as: x, threat: 2}], encounter_discard: [30026 as g]}
steps: [thwart hero, choose x]
expect: {hero: {damage: 0}, g: {zone: p1.minions}}
---
game: marvel-champions
name: 30026 wipes counters
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30026, blank x10], p1.identity: [{card: 30001a, as: hero, toon: 3, damage: 2}], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.play: [{card: 27182a, as: u, dart: 2}, {card: P0008, as: f, oil: 2}], p2.play: [{card: 27182a, as: v, dart: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {toon: 0, damage: 2}, u: {dart: 0}, v: {dart: 2}, f: {zone: p1.discard}}
---
game: marvel-champions
name: 30031 accelerates
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, heir: {kind: minion, traits: [Inheritor], stats: {attack: 0, scheme: 0, health: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.minions: [30031, heir, mook]}
steps: [pass, choose heir, pass, choose mook, pass, pass]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: 30031 none without
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, webup: {kind: upgrade, traits: [Web-Warrior], stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30031, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [webup]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 30031 threat with a web hero
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sides: {kind: side-scheme, stats: {base_threat: 3}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [30031, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [flyer as two], p2.deck: [junk x12], side_schemes: [{card: sides, as: s, threat: 3}]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, s: {threat: 4}}
---
game: marvel-champions
name: 30033 stuns with a spider about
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  inh:
    kind: minion
    traits: [Inheritor]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  whero:
    kind: hero
    name: Webby
    traits: [Web-Warrior]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [30033 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [whero as mate]
  p2.deck: [junk x12]
  p1.minions: [inh as a, goon as b]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
  mate:
    lacks: [stunned]
  a:
    has: [stalwart]
  x:
    has: [stalwart]
  b:
    lacks: [stalwart]
---
game: marvel-champions
name: 30033 no spider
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
  encounter: [30033 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 30027 prefers its owner
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  flak:
    kind: event
    stats: {cost: 0}
    text: '<b>Action</b>: Deal 1 damage to each [[Aerial]] minion.'
  junk:
    kind: support
    stats: {cost: 5}
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [30027 as x, ouch, blank x12]
  p1.minions: [mook, 30026 as g]
  p1.hand: [flak]
steps:
- free: {verb: reveal_top}
- play flak
expect:
  x: {host: g}
  g: {attack: 3, scheme: 2, damage: 1}
  mook: {damage: 0}
  hero: {damage: 3}
---
game: marvel-champions
name: 30027 any minion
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [30027 as x, blank x12]
  p1.minions: [mook]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: mook}
---
game: marvel-champions
name: 30027 nobody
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
  encounter: [30027 as x, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {zone: encounter_discard}
  encounter_discard: 2
---
game: marvel-champions
name: 30036 with a web ally elsewhere
cards:
  ally_Web:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Web-Warrior]
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  min_Inheritor:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Inheritor]
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [30036 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.allies: [ally_Web]
  p1.minions: [min_Inheritor as i, mook]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
  x: {attack: 3}
  i: {attack: 2}
  mook: {attack: 1}
---
game: marvel-champions
name: 30036 without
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
  encounter: ['30036', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
