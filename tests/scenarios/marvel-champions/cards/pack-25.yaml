game: marvel-champions
name: "25003 finds a Valkyrie card among five"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [25001b as hero]
  p1.deck: [01087 x4, 25004 as mine, 25005, 01087]
  p1.allies: [25003 as c]
steps: [use c]
expect: {p1.hand: [mine], p1.deck: 6}
---
game: marvel-champions
name: 25013 strikes each engaged minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["25013 as x"]
  p1.hand: [r_e]
  p1.minions: [m, n]
steps: [attack x, choose m, use x]
expect: {m: {damage: 3}, n: {damage: 3}, baron: {damage: 0}, x: {damage: 2}}
---
game: marvel-champions
name: 25014 is tough beside a minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["25014 as x", r_ee]
  p1.minions: [m]
steps: [play x, use x]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 25014 is not without one
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["25014 as x", r_ee]
steps: [play x]
expect: {x: {lacks: [tough]}, offered: [end]}
---
game: marvel-champions
name: "25024 sheds a status even from an unhurt hero"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "06001a", as: hero, stunned: true}]
  p1.deck: [01087 x10]
  p1.hand: [25024 as c]
steps: [play c, option 1]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 25031 turns the dearest ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [25031 as x, P0133 x6]
  p1.allies: [01058 as a, P0081 as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {zone: p1.minions, scheme: 2, attack: 2}, b: {zone: p1.allies}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 25031 surges with no ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [25031 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 25034 recycles only a Leadership event
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "25034", as: x, training: 1}]
  p1.discard: [01069 as e, "01087", "01067"]
steps: [use x]
expect: {e: {zone: p1.deck}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 25036 readies one of each
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [25036 as x, 01088 as r, "01054"]
  p1.allies: [{card: "19002", as: pal, exhausted: true}]
steps: [play x, pay r]
expect: {hero: {turned: false}, pal: {turned: false}}
---
game: marvel-champions
name: 25009 returns only a card of her set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [25009 as x]
  p1.discard: [25010 as c, gear as g]
steps: [play x]
expect: {c: {zone: p1.hand}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 25032 forbids attacks until bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  wi: {kind: resource, text: '', stats: {resource: [wild]}}
  zap: {kind: event, text: 'Hero Action: Deal 2 damage to an enemy.', stats: {cost: 0}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [25032 as x, dud x8]
  p1.hand: [kick as k, zap as z, en as a, me as b, wi]
  p1.allies: [pal as p]
steps: [{free: {verb: reveal_top}}, go, {expect: {not_offered: [attack hero, play k, use x], offered: [attack p, play z]}}, flip hero, use x, pay a, pay b]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 25020 defends with attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 13001a, as: hero}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, 25020 as x]
steps: [play hit, defend hero, play x]
expect: {hero: {damage: 1, defense: 2}}
---
game: marvel-champions
name: 25002 readies its slayer
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.aside: [25002 as x]
  p1.minions: [weak as w]
  p1.hand: [en as r]
steps: [use hero, choose w, attack hero, choose w]
expect: {x: {zone: p1.aside}, hero: {turned: false}}
---
game: marvel-champions
name: 25002 does not ready after an ally kills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 25001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.minions: [{card: weak, as: w, attached: [{card: '25002', as: x}]}]
steps: [attack a, choose w]
expect: {x: {zone: p1.aside}, hero: {turned: true}}
---
game: marvel-champions
name: 25033 adds two THW
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [21059 as a]
  p1.hand: [25033 as x, 01088 as r, 01089]
  side_schemes:
  - {card: '27140', as: s, threat: 5}
steps: [play x, pay r]
expect:
  s: {threat: 2}
  plot: {threat: 2}
  a: {turned: true, damage: 0}
---
game: marvel-champions
name: 25004 rewards a marked kill
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 25001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [25004 as x]
  p1.minions:
  - card: weak
    as: b
    attached: ['25002']
steps: [attack hero, choose b, use x]
expect:
  hero: {damage: 1}
  p1.hand: 1
---
game: marvel-champions
name: 25028 shields the marked enemy from her only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: [25002]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [25028 as x]
  p1.minions: [thug as t]
  p1.allies: [pal as a]
steps: [attack a, choose baron, attack hero, choose t]
expect: {t: {damage: 2}, baron: {damage: 1}}
---
game: marvel-champions
name: 25035 readies at an engagement
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [thug, dud x8]
  p1.play: [25035 as x]
steps: [{free: {verb: reveal_top}}, go, use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 25011 defends unexhausted
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [{card: P0101, attached: ['25002']}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x3]
  p1.hand: [hit, 25011 as x, en]
steps: [play hit, play x]
expect: {hero: {damage: 0, turned: false}}
---
game: marvel-champions
name: 25023 plays an ally at its cost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  asg: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Asgard]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001a as hero]
  p1.deck: [asg as a, P0081 x4]
  encounter: [dud x8]
  p1.play: [25023 as x]
  p1.hand: [en as e, me]
steps: [use x, pay e]
expect: {a: {zone: p1.allies}, p1.hand: 1}
---
game: marvel-champions
name: 25005 one against another
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [25001a as hero], p1.deck: [junk x12], p1.play: [25005], p1.minions: [{card: mook, as: m, attached: [25002]}]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 25005 two against the marked enemy
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, attached: [25002]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [25001a as hero], p1.deck: [junk x12], p1.play: [25005]}
steps: [{expect: {hero: {defense: 2}}}, {free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 25007 health and flight
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [25001a as hero], p1.deck: [junk x12], p1.play: [25007], p1.hand: [28012 as y, re]}
steps: [attack hero]
expect: {hero: {health: 16}, offered: [play y]}
---
game: marvel-champions
name: 25007 in alter-ego too
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [25001b as hero], p1.deck: [junk x12], p1.play: [25007]}
steps: []
expect: {hero: {health: 16}}
---
game: marvel-champions
name: 25008 after the marked one falls
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [25001a as hero], p1.deck: [junk x12], p1.play: [25008 as x], p1.minions: [{card: mook, as: m, damage: 2, attached: [25002]}]}
steps: [attack hero, choose m, use x]
expect: {plot: {threat: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 25008 not for another
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [{card: P0101, as: boss, attached: [25002]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [25001a as hero], p1.deck: [junk x12], p1.play: [25008 as x], p1.minions: [{card: mook, as: m, damage: 2}]}
steps: [attack hero, choose m]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 25019 not exhausted
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.hand: [25019 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 25019 uses attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [P0007], p1.hand: [25019 as x, re]}
steps: [play x]
expect: {plot: {threat: 2}, hero: {turned: true}}
---
game: marvel-champions
name: "25018 by attack value"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [06001a as hero], p1.deck: [junk x14], p1.play: [06009], p1.hand: [25018 as x, rEE]}
steps: [play x]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "25018 counts as an attack for guard"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [25018 as x, rEE], p1.minions: [07023 as m]}
steps: [play x]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: 25001a plays the glow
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [25001a as hero]
  p1.deck: [junk x12]
  p1.aside: [25002 as g]
  p1.hand: [r_e]
steps: [use hero]
expect:
  boss:
    attached: [g]
  p1.hand: 0
---
game: marvel-champions
name: 25001a cannot without paying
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
  p1.identity: [25001a as hero]
  p1.deck: [junk x12]
  p1.aside: [25002 as g]
steps: []
expect:
  not_offered: [use hero]
---
game: marvel-champions
name: 25001a takes it back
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [25001b as hero]
  p1.deck: [junk x12]
  p1.aside: [25002 as g]
  p1.hand: [r_e]
steps:
- flip hero
- use hero
- free: {verb: flip, card: hero}
- use hero
expect:
  g: {zone: p1.aside}
---
game: marvel-champions
name: 25012 overkill with glow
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
  r_3:
    kind: resource
    stats:
      resource: [mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [25001a as hero]
  p1.deck: [junk x12]
  p1.minions:
  - card: weak
    as: a
    attached: ['25002']
  p1.hand: [25012 as x, r_3]
steps: [play x, choose a]
expect:
  boss: {damage: 5}
---
game: marvel-champions
name: 25012 none without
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
  r_3:
    kind: resource
    stats:
      resource: [mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [25001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
  p1.hand: [25012 as x, r_3]
steps: [play x, choose a]
expect:
  boss: {damage: 0}
  p1.minions: 0
---
game: marvel-champions
name: 25006 two against the marked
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [25001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: ['25006']
  p1.minions: [mook]
  p1.hand: [25002 as g, rE]
steps: [play g, choose mook, attack hero, choose mook]
expect:
  mook: {damage: 4}
---
game: marvel-champions
name: 25006 one against another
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [25001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: ['25006']
  p1.minions: [mook]
  p1.hand: [25002 as g, rE]
steps: [play g, choose mook, attack hero, choose boss]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 25029 from the nemesis pile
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
  encounter: ['25029', blank x12]
  p1.nemesis: [25032 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {host: hero}
---
game: marvel-champions
name: 25029 from the discards for the revealer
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
  encounter: ['25029', blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  encounter_discard: [25032 as s]
steps:
- free: {verb: reveal_top, seat: p2}
expect:
  s: {host: h2}
---
game: marvel-champions
name: 25030 blocks shedding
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - card: 03001b
    as: hero
    attached: [25032 as s]
  p1.deck: [junk x20]
  encounter: [25030 as x, blank x12]
  p1.hand: [rE, rM]
steps:
- expect:
    offered: [use s]
- free: {verb: reveal_top}
expect:
  x: {threat: 3}
  not_offered: [use s]
---
game: marvel-champions
name: 25030 villains attachment still goes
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
    attached: [07006 as c]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [junk]
  side_schemes:
  - {card: '25030', as: x, threat: 3}
steps: [use c]
expect:
  c: {zone: encounter_discard}
