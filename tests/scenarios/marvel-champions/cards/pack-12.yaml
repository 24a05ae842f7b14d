game: marvel-champions
name: 12001a thwarts on shrinking, even past a patrol
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "12001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0122]
steps:
  - flip hero 12001a
  - use hero
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 12001b heals on unwinding
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "12001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - flip hero 12001b
  - use hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 12001c hurts on growing, even past a guard
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "12001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0107]
steps:
  - flip hero 12001c
  - use hero
  - choose boss
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "12010 confuses in tiny form, and only that"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [12001a as hero]
  p1.deck: [01087 x10]
  p1.play: [12010 as c]
  p1.hand: [01088 as energy, 01090 as muscle]
steps: [use c 2, pay energy]
expect: {boss: {has: [confused], lacks: [stunned]}, c: {turned: true}, p1.hand: [muscle]}
---
game: marvel-champions
name: "12011 takes no more than 4 counters"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12011 as c, 01088 as e1, 01088 as e2, 01088 as e3]
steps: [play c, pay e1, pay e2, pay e3, use c]
expect: {c: {pym: 4, health: 4}}
---
game: marvel-champions
name: 12013 is stronger only with an upgrade
position:
  p1.allies: [{card: "12013", as: x, attached: ["01074"]}, 12013 as bare]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack bare
expect: {bare: {attack: 2, thwart: 1}, x: {attack: 4, thwart: 3}}
---
game: marvel-champions
name: "12014 is a fourth ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12014 as c, 01087 as e0]
  p1.allies: [01050, 01051, 01067]
steps: [play c]
expect: {p1.allies: 4}
---
game: marvel-champions
name: "12018 adds 2 hit points"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12018 as c, 01087 as e0]
  p1.allies: [01051 as tigra]
steps: [play c]
expect: {tigra: {health: 5}}
---
game: marvel-champions
name: "12024 plays a card that shares a trait for 1 less"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [12024 as c]
  p1.hand: [01050 as hulk, 01067]
steps: [use c]
expect: {hulk: {zone: p1.allies}, p1.hand: 0}
---
game: marvel-champions
name: 12030 heals by the excess
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12030 as x"]
  p1.minions: [weak]
steps: [attack hero, choose weak, play x]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 12031 removes 3 after a change of form
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12031 as x", r_e]
steps: [flip hero, play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 12031 removes 4 when paid with mental
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12031 as x", r_m]
steps: [flip hero, play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 12033 fills a larger hand
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12033 as x"]
steps: [play x, end]
expect: {p1.hand: 6, offered: [pass]}
---
game: marvel-champions
name: 12016 follows a change to hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [12016 as x]
steps: [flip hero, play x]
expect:
  hero: {attack: 3, thwart: 3, defense: 3}
---
game: marvel-champions
name: 12009 on growing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [12001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [12009 as x]
steps: [flip hero 12001c, use x, pass]
expect: {hero: {attack: 4}}
---
game: marvel-champions
name: 12002 in giant form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [12001c as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [12002 as x, P0081 x3]
steps: [play x, pay P0081, pay P0081, use x]
expect:
  boss: {damage: 2}
  plot: {threat: 2}
---
game: marvel-champions
name: 12002 in tiny form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [12001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [12002 as x, P0081 x3]
steps: [play x, pay P0081, pay P0081, use x]
expect:
  boss: {damage: 0}
  plot: {threat: 0}
---
game: marvel-champions
name: 12017 follows a thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [15010 as a]
  p1.hand: [12017 as x, en]
steps: [play x, thwart a, use x, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 12028 wears off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [12028 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}, x: {size: 2}}
---
game: marvel-champions
name: 12028 goes with its last counter
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 16083b, as: plot}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [12028 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: baron}}, {free: {verb: activate, card: baron}}, {free: {verb: activate, card: baron}}]
expect: {x: {zone: encounter_discard}, plot: {threat: 9}}
---
game: marvel-champions
name: 12027 follows your size
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [12001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [12027 as x]
steps: []
expect:
  x: {attack: 3}
---
game: marvel-champions
name: 12027 retaliates on a giant
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [12001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [12027 as x]
steps: [attack hero, choose x]
expect:
  hero: {damage: 1}
  x: {attack: 2}
---
game: marvel-champions
name: 12005 changes size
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
  p1.identity: [12001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [12005 as x]
steps: [play x, pass]
expect:
  hero: {attack: 3}
  p1.hand: 1
---
game: marvel-champions
name: 12032 follows the stage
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0102]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [pal, xman]
  p1.hand: [12032 as x, r_big]
steps: [play x, choose pal, choose xman]
expect:
  pal:
    has: [tough]
  xman:
    has: [tough]
  hero:
    lacks: [tough]
---
game: marvel-champions
name: 12026 blanks a tech upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '12026', threat: 2}]
  p1.play: [{card: '20022', as: p, charge: 2}]
steps: []
expect: {not_offered: [use p]}
---
game: marvel-champions
name: 12015 digs for an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  avg: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [pal, avg as a, P0081 x3]
  encounter: [dud x8]
  p1.hand: [12015 as x]
steps: [play x]
expect: {a: {zone: p1.hand}, p1.discard: 2}
---
game: marvel-champions
name: 12003 hits all minions and one enemy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [12001c as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [mob as a], p2.minions: [mob as b], p1.hand: [12003 as x, r_eee], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x, choose boss]
expect: {a: {damage: 1}, b: {damage: 1}, boss: {damage: 8}}
---
game: marvel-champions
name: 12003 clears a guard first
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, warden: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: Guard.}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [12001c as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [{card: warden, as: a, damage: 5}], p1.hand: [12003 as x, r_eee]}
steps: [play x]
expect: {p1.minions: 0, boss: {damage: 8}}
---
game: marvel-champions
name: 12003 is not for the tiny
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [12001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [12003 as x, r_eee]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 12004 counts ants
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [12001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['12007', '12007'], p1.hand: [12004 as x, r_ee]}
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 12004 is not for the giant
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [12001c as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [12004 as x, r_ee]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 12012 weakens when hurt
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [{card: '12012', as: x, damage: 1}]}
steps: [attack x]
expect: {boss: {damage: 4}, x: {attack: 2}}
---
game: marvel-champions
name: 12020 swaps form and readies
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 12001a, as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: ['12002'], p1.hand: [12020 as x, r_e]}
steps: [play x, pass]
expect: {p1.identity: [12001c], hero: {turned: false}}
---
game: marvel-champions
name: 12020 needs the partner
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 12001a, as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [12020 as x, r_e]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 12006 giant heals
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 12001c, as: hero, damage: 3}
  p1.deck: [junk x12]
  p1.hand: [12006 as x, gear]
steps: [play gear, use x]
expect:
  hero: {damage: 1}
  p1.hand: 0
---
game: marvel-champions
name: 12006 tiny draws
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 12001a, as: hero, damage: 3}
  p1.deck: [junk x12]
  p1.hand: [12006 as x, gear]
steps: [play gear, use x]
expect:
  hero: {damage: 3}
  p1.hand: 1
---
game: marvel-champions
name: 12006 alter ego nothing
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 12001b, as: hero, damage: 3}
  p1.deck: [junk x12]
  p1.hand: [12006 as x, gear]
steps: [play gear]
expect:
  hero: {damage: 3}
  p1.hand: 0
  not_offered: [use x]
---
game: marvel-champions
name: 12007 tiny stings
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
  p1.identity: [12001a as hero]
  p1.deck: [junk x12]
  p1.play: [12007 as x]
steps: [use x]
expect:
  boss: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 12007 giant cannot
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
  p1.identity: [12001c as hero]
  p1.deck: [junk x12]
  p1.play: [12007 as x]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 12029 digs for its set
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['12029', goon as g, 12027 as y, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [y]
  g: {zone: encounter_discard}
---
game: marvel-champions
name: 12008 giant heals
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
  - {card: 12001b, as: hero, damage: 3}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [12008 as x]
steps: [flip hero 12001c, use x, pass]
expect:
  hero: {damage: 1}
  p1.hand: 0
---
game: marvel-champions
name: 12008 tiny draws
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
  - {card: 12001b, as: hero, damage: 3}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [12008 as x]
steps: [flip hero 12001a, use x, pass]
expect:
  hero: {damage: 3}
  p1.hand: 1
---
game: marvel-champions
name: 12025 exhausts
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
  p1.identity: [12001b as hero]
  p1.deck: [junk x20]
  encounter: [12025 as x, blank x12]
  p1.hand: [junk]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 12025 locks the form through the next turn only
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
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [12001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [junk x6]
  p1.dealt: [12025 as x]
steps:
- option 2
- discard junk
- go
- go
- expect:
    p1.hand: 5
    x: {zone: encounter_discard}
    offered: [end]
    not_offered: [flip hero 12001a, flip hero 12001c]
- end
- done
expect:
  offered: [flip hero 12001a]
