game: marvel-champions
name: "35013 confuses and adds 1"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "35013", as: it, psionic: 2}]}
steps: [attack it, use it]
expect: {baron: {damage: 2, has: [confused]}, it: {psionic: 1}}
---
game: marvel-champions
name: "35014 burns an attachment that has a hero action"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [P0106 as cane]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [35014 as it, r_mm, r_e]}
steps: [play it, pay r_mm, use it]
expect: {encounter_discard: [cane]}
---
game: marvel-champions
name: "35018 heals 2 after a defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 3}], p1.deck: [junk x8], p1.hand: [35018 as it, r_e], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "35023 deals the ATK of both, piercing and overkill"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [35001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [35023 as c, 01087 as e0]
  p1.allies: [45031]
  p1.minions: [{card: "01103", as: thug, tough: true}]
steps: [play c, choose thug]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 35031 deals 1 to a hero who was not stunned
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35031, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1, has: [stunned]}}
---
game: marvel-champions
name: 35031 deals 4 to one who was, as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [35031, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 35037 hurts for each icon
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
  p1.hand: ["01014"]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 35037 does nothing to an empty hand
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 35037 hurts as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
  p1.hand: ["01088"]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 35016 adds to a basic attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '35016', as: x, warrior: 3}]
steps: [attack hero, use x]
expect: {boss: {damage: 3}, x: {warrior: 2}}
---
game: marvel-champions
name: 35016 spends its last counter on an event, not on an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '35016', as: x, warrior: 1}]
  p1.hand: [jab]
  p1.allies: [pal as a]
steps: [attack a, play jab, use x]
expect: {boss: {damage: 5}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 35007 returns only a card of his set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [35001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [35007 as x]
  p1.discard: [35008 as t, 01088 as r, 47002 as w]
steps: [use x]
expect: {t: {zone: p1.deck}, p1.discard: [r, w]}
---
game: marvel-champions
name: 35036 skips a holder and pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: [35036 as y]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [35036 as x, dud x8]
  p1.minions: [thug as t]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: t}}, pass]
expect: {x: {host: t}, hero: {damage: 3}}
---
game: marvel-champions
name: 35036 surges without a host
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: [35036 as y]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [35036 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 35036 is bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
  wi: {kind: resource, text: '', stats: {resource: [wild]}}
position:
  villain: [{card: P0101, as: baron, attached: [35036 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [en as a, me as b, ph as c, wi]
steps: [use x, pay a, pay b, pay c]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 35034 strikes at once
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
  encounter: [35034 as x, dud x8]
  p1.hand: [P0081 x2]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  p1.hand: 1
---
game: marvel-champions
name: 35034 counts a fallen ally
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
  p1.minions: [35034 as x]
  p1.hand: [P0081 x2]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: x}
- defend a
expect: {p1.hand: 1}
---
game: marvel-champions
name: 35005 draws when hit and goes on a flip
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [35001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [35005 as x]
steps: [{free: {verb: activate, card: baron}}, pass, use x, flip hero]
expect: {p1.hand: 1, x: {zone: p1.discard}}
---
game: marvel-champions
name: 35005 ignores retaliation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [35001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [35005 as x]
  p1.minions: [24067 as m]
steps: [attack hero, choose m]
expect: {p1.hand: 0, hero: {damage: 1}}
---
game: marvel-champions
name: 35012 clears statuses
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
  - {card: P0001a, as: hero, damage: 5, stunned: 1, confused: 1}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [35012 as x, P0081]
steps: [play x, option 2]
expect:
  hero:
    damage: 5
    lacks: [stunned, confused]
---
game: marvel-champions
name: 35001a heals at the new round
phase: villain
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
  - {card: 35001a, as: hero, damage: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [pass, use hero]
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 35027 is removed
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
  p1.identity: [35001a as hero]
  p1.deck: [junk x10]
  encounter: [35027 as x, dud x3]
steps:
- free: {verb: reveal_top}
- option 1
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 35027 stuns a hero who stays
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
  p1.identity: [35001a as hero]
  p1.deck: [junk x10]
  encounter: [35027 as x, dud x3]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  hero:
    has: [stunned, confused]
---
game: marvel-champions
name: 35032 follows an ally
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [35032 as x]
  p1.allies: [pal]
  side_schemes:
  - {card: side, threat: 1}
steps: [thwart pal, choose side, use x]
expect:
  baron: {damage: 2}
---
game: marvel-champions
name: 35032 ignores a hero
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [35032 as x]
  side_schemes:
  - {card: side, threat: 1}
steps: [thwart hero, choose side]
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 35008 repeats after a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [thug as t]
  p1.hand: [35008 as x, two as a, me]
steps: [play x, pay a, choose t, option 1]
expect: {baron: {damage: 4}, hero: {damage: 2}}
---
game: marvel-champions
name: 35008 repeats twice
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [thug as t, thug as u]
  p1.hand: [35008 as x, two as a, me]
steps: [play x, pay a, choose t, option 1, choose u, option 1]
expect: {baron: {damage: 4}, hero: {damage: 4}}
---
game: marvel-champions
name: 35008 stops when the repeat defeats nothing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [thug as t, big as u]
  p1.hand: [35008 as x, two as a, me]
steps: [play x, pay a, choose t, option 1, choose u]
expect: {u: {damage: 4}, hero: {damage: 2}}
---
game: marvel-champions
name: 35006 survives an attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 35001a, as: hero, damage: 9, exhausted: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [35006 as x]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect:
  hero: {damage: 5, turned: false}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 35006 does not survive a treachery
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 35001a, as: hero, damage: 9}
  p1.deck: [junk x10]
  encounter: [hurt, dud x3]
  p1.play: [35006 as x]
steps:
- free: {verb: reveal_top}
expect: {winner: nobody}
---
game: marvel-champions
name: 35003 marks one enemy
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
  p1.identity: [35001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [35003 as x, 01088]
  p1.minions: [big as b]
steps: [play x, use x, choose boss, attack hero, choose boss, attack x, choose b]
expect:
  boss: {damage: 4}
  b: {damage: 1}
---
game: marvel-champions
name: 35004 basic attacks pierce
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [35001a as hero], p1.deck: [junk x12], p1.play: [35004]}
steps: [attack hero]
expect: {boss: {damage: 3}, hero: {health: 14}}
---
game: marvel-champions
name: 35004 events do not
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [{card: P0101, as: boss, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [35001a as hero], p1.deck: [junk x12], p1.play: [35004], p1.hand: [jab]}
steps: [play jab]
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 35009 stun stops one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, stunned: true}], p1.deck: [junk x12], p1.hand: [35009 as x, reee]}
steps: [play x]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 35009 two attacks
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, prickly: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [prickly], p1.hand: [35009 as x, reee]}
steps: [play x, choose prickly, choose prickly]
expect: {prickly: {damage: 6}, hero: {damage: 2}}
---
game: marvel-champions
name: 35010 with claws
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [35001a as hero], p1.deck: [junk x12], p1.play: [35002 as c], p1.minions: [mook], p1.hand: [35010 as x]}
steps: [use c, choose mook]
expect: {boss: {damage: 5}, hero: {damage: 3}}
---
game: marvel-champions
name: 35010 without
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [35001a as hero], p1.deck: [junk x12], p1.play: [{card: '35002', as: c, exhausted: true}], p1.minions: [mook], p1.hand: [35010 as x, reee]}
steps: [play x, choose mook]
expect: {boss: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 35017 guard
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [guardm], p1.hand: [35017 as x, ree]}
steps: [play x]
expect: {guardm: {damage: 5}}
---
game: marvel-champions
name: 35017 neither
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, patrolm: {kind: minion, text: Patrol., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [patrolm], p1.hand: [35017 as x, ree]}
steps: [play x, choose boss]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 35017 patrol
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, patrolm: {kind: minion, text: Patrol., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [patrolm], p1.hand: [35017 as x, ree]}
steps: [play x, choose patrolm]
expect: {patrolm: {damage: 5}}
---
game: marvel-champions
name: 35022 digs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [35001b as hero], p1.deck: [junk, 35009 as c, junk x3], p1.hand: [35022 as x, re]}
steps: [play x, use x]
expect: {p1.hand: [c], hero: {damage: 1}, p1.discard: 2, x: {turned: true}}
---
game: marvel-champions
name: 35022 needs a mutant
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [35022 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 35028 pings first
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [35028 as x], p1.allies: [frail, pal], p2.hand: []}
steps: [{free: {verb: activate, card: x}}, pass, attack hero, choose x]
expect: {hero: {damage: 4}, frail: {zone: p1.discard}, pal: {damage: 1}, two: {damage: 0}, x: {has: [steady]}}
---
game: marvel-champions
name: 35033 lucky
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32097, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [35033 as x], p1.minions: [big]}
steps: [attack x, choose big, use x]
expect: {big: {zone: encounter_discard}}
---
game: marvel-champions
name: 35033 needs the team
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [35033 as x, r4]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 35033 not elites
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, elite: {kind: minion, traits: [Elite], stats: {attack: 2, scheme: 2, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [35033 as x], p1.minions: [elite]}
steps: [attack x, choose elite]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 35033 unlucky
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [35033 as x], p1.minions: [big]}
steps: [attack x, choose big, use x]
expect: {big: {damage: 2}, encounter_discard: 1}
---
game: marvel-champions
name: "35035 fetches her from the discards, with no quick strike at an alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [35035 as x, blank x5], encounter_discard: [35034 as lady]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [lady], x: {threat: 5}, plot: {threat: 5}}
---
game: marvel-champions
name: "35035 makes her scheme if she is already out"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [35035 as x, blank x5], p1.minions: [35034 as lady]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: "35035 sends her at the revealer though engaged elsewhere"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [35035 as x, blank x5], p2.identity: [04001a as mate], p2.deck: [junk x12], p2.minions: [35034 as lady]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 2}, mate: {damage: 0}, p2.minions: [lady]}
---
game: marvel-champions
name: "35030 hurts at own turn's end only"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [35030 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, end]
expect: {hero: {damage: 1}, h2: {damage: 0}, to_act: p2}
---
game: marvel-champions
name: "35030 shed by recovering"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, damage: 5, attached: [35030 as x]}], p1.deck: [junk x14]}
steps: [recover hero, use x]
expect: {hero: {damage: 5, turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "35030 may be declined"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, damage: 1, attached: [35030 as x]}], p1.deck: [junk x14]}
steps: [recover hero, pass]
expect: {hero: {damage: 0}, x: {host: hero}}
---
game: marvel-champions
name: 35029 keeps him up until it goes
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
  p1.minions:
  - {card: '35028', as: o, damage: 7}
  side_schemes:
  - {card: '35029', as: x, threat: 1}
steps:
- free: {verb: damage, card: o, amount: 3}
- expect:
    p1.minions: [o]
- thwart hero
- choose x
expect: {p1.minions: 0}
---
game: marvel-champions
name: 35002 blood for a piercing event
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  jab3:
    kind: event
    traits: [Attack]
    stats: {cost: 3}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 4 damage to 1 enemy.'
  junk:
    kind: support
    stats: {cost: 5}
  nudge:
    kind: event
    traits: [Thwart]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(thwart)</i>: Remove 1 threat from 1 scheme.'
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [35001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [35002 as x]
  p1.hand: [jab3, nudge]
steps: [use x]
expect:
  hero: {damage: 3}
  boss: {damage: 4}
  x: {turned: true}
  jab3: {zone: p1.discard}
---
game: marvel-champions
name: 35002 needs an attack event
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
  nudge:
    kind: event
    traits: [Thwart]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(thwart)</i>: Remove 1 threat from 1 scheme.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [35001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [35002 as x]
  p1.hand: [nudge]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 35011 clears and draws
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
  sider:
    kind: side-scheme
    stats: {aspect: encounter, base_threat: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: sider, as: s, threat: 3}
  p1.hand: [35011 as x, rEE]
steps: [play x, choose s]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 35011 leaves some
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
  p1.hand: [35011 as x, rEE]
steps: [play x]
expect:
  p1.hand: 0
  plot: {threat: 2}
---
game: marvel-champions
name: 35011 clears the main scheme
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
  - {card: bigplot, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [35011 as x, rEE]
steps: [play x]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 35002 a free event costs no damage
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, stats: {cost: 0}, traits: [Attack], text: '<b>Action</b>: Draw 2 cards.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [35001a as hero]
  p1.deck: [junk x12]
  p1.play: [35002 as x]
  p1.hand: [jab]
steps: [use x]
expect: {hero: {damage: 0}, p1.hand: 2}
