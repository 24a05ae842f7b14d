game: marvel-champions
name: 26008 deals 7 only when dense
position:
  p1.identity: [26001a as hero]
  p1.play: [26002b]
  p1.hand: [26008 as x, "01088", P0081]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
  - pay 01088
expect: {boss: {damage: 7}, plot: {threat: 5}}
---
game: marvel-champions
name: 26011 confuses and strips an attachment
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  plain: {kind: attachment, text: "Attach to the villain.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["16131 as armor", plain]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["26001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["26011 as x", r_ee]
  p1.play: ["26002"]
steps: [play x]
expect: {baron: {has: [confused]}, armor: {zone: encounter_discard}, plain: {host: baron}}
---
game: marvel-champions
name: 26013 keeps a Defense event to be played
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  ward: {kind: event, text: "Interrupt: When you would take damage, prevent 2 of that damage.", stats: {cost: 0}, traits: [Defense]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["26013 as x", r_eee, hit]
  p1.discard: [ward]
steps: [play x, use x, play hit, pass, play ward]
expect: {hero: {damage: 0}, ward: {zone: p1.discard}}
---
game: marvel-champions
name: 26014 softens consequential damage, once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01154, P0133 x8]
  p1.allies: [26014 as ally]
  p1.hand: [P0081 as a, P0062]
steps:
  - attack ally
  - use ally
  - pay a
  - expect: {ally: {damage: 1}}
  - free: {verb: reveal_top}
expect: {ally: {damage: 2}}
---
game: marvel-champions
name: 26016 answers a Defense card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  ward: {kind: event, text: "Hero Interrupt (defense): When you would take damage, prevent 2 of that damage.", stats: {cost: 0}, traits: [Defense]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["26016 as x"]
  p1.hand: [hit, ward]
steps: [play hit, pass, play ward, use x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 26018 throws away a boost card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  trick: {kind: treachery, text: "Boost: Take 3 damage.", stats: {boost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trick, dud x3]
  p1.hand: ["26018 as x", hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 2}, trick: {zone: encounter_discard}}
---
game: marvel-champions
name: 26022 grows with what is spent
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["26022 as x"]
  p1.hand: [r_ee]
steps: [attack x, use x]
expect: {baron: {damage: 3}, x: {attack: 1}}
---
game: marvel-champions
name: "26034 fetches an ally when its scheme falls"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [web, junk x4], side_schemes: [{card: side, threat: 2, attached: [26034 as it]}], p1.discard: [pal]}
steps: [thwart hero, choose side, use it, choose pal]
expect: {p1.hand: [pal]}
---
game: marvel-champions
name: "26036 plays a card for 3 less"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [26036 as it, cheap]}
steps: [play it]
expect: {p1.play: [cheap], hero: {turned: true}}
---
game: marvel-champions
name: 26031 makes drones that go home
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  drone: {kind: event, text: 'Action: Put a card from the top of your deck into play engaged with you, facedown, as a [[Drone]] minion.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 as d, P0081 x5]
  encounter: [dud x8]
  environments: [26031 as x]
  p1.hand: [drone]
steps: [play drone, {expect: {d: {attack: 1, scheme: 1, health: 1}}}, attack hero, choose d]
expect: {d: {zone: p1.discard}}
---
game: marvel-champions
name: 26001a changes mass once a round
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002 as f]
steps: [use hero, use f, {expect: {not_offered: [use hero]}}]
expect: {hero: {attack: 2, defense: 2}, p1.hand: 1}
---
game: marvel-champions
name: 26001b recovers more while dense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 26001b, as: hero, damage: 6}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002b as f]
steps: [recover hero]
expect: {hero: {damage: 1, hand_size: 5}}
---
game: marvel-champions
name: 26001b holds more otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [26001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002 as f]
steps: []
expect: {hero: {recover: 3, hand_size: 6}}
---
game: marvel-champions
name: 26009 pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002b as f]
  p1.hand: [26009 as x, en as a, me as b, ph]
steps: [play x, pay a, pay b]
expect: {baron: {damage: 5, lacks: [tough]}}
---
game: marvel-champions
name: 26009 needs the dense form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002 as f]
  p1.hand: [26009 as x, en as a, me as b]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 26028 blanks the form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [26028 as x, dud x8]
  p1.play: [26002b]
steps:
- expect:
    hero: {attack: 2}
- free: {verb: reveal_top}
- expect:
    hero: {attack: 0}
- flip hero
- use x
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 26015 shrugs off 1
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
  p1.allies: [26015 as x]
steps:
- free: {verb: activate, card: boss}
- defend x
expect:
  x: {damage: 1}
---
game: marvel-champions
name: 26033 recycles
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
  p1.play:
  - {card: '26033', as: x, training: 1}
  p1.discard: [01054 as u, '01060']
steps: [use x]
expect:
  u: {zone: p1.deck}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 26005 gives flight and a resource
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [26005 as x]
  p1.hand: [17029 as f, P0081 x2]
steps: [play f, pay x, pay P0081, choose plot]
expect:
  plot: {threat: 0}
  x: {turned: true}
---
game: marvel-champions
name: 26002 cannot fight but is shielded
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
  villain: ['11039']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [26001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: ['26002']
  p1.hand: [hit]
steps:
- expect:
    not_offered: [attack hero]
- play hit
- option 1
- expect:
    not_offered: [defend hero]
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 26002b draws on the change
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
  p1.identity: [26001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [26002 as x]
steps: [use hero, use x]
expect:
  p1.hand: 1
  hero: {attack: 2, defense: 2}
---
game: marvel-champions
name: 26006 when dense
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [26002b, '26006']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss: {damage: 1}
  hero:
    lacks: [stalwart]
---
game: marvel-champions
name: 26006 when intangible
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [26001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['26002', '26006']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss: {damage: 0}
  hero:
    has: [stalwart]
---
game: marvel-champions
name: 26004 fetches an android
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, droid: {kind: ally, traits: [Android], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001b as hero], p1.deck: [pal, droid, junk], p1.play: [26004 as x]}
steps: [use x]
expect: {p1.hand: [droid], x: {turned: true}}
---
game: marvel-champions
name: 26004 not as hero
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, droid: {kind: ally, traits: [Android], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001a as hero], p1.deck: [junk x12], p1.play: [26004 as x], p1.discard: [droid]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 26007 not for a plain flip
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001b as hero], p1.deck: [junk x12], p1.play: [26002b, 26007 as x], p1.discard: [26010]}
steps: [flip hero]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 26007 returns an event
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001a as hero], p1.deck: [junk x12], p1.play: [26002b, 26007 as x], p1.discard: [26010 as e, jab, 26003]}
steps: [use hero, use x]
expect: {p1.hand: [e], x: {zone: p1.discard}}
---
game: marvel-champions
name: 26010 not while dense
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001a as hero], p1.deck: [junk x12], p1.play: [26002b], p1.hand: [26010 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 26010 slips past
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, patrolm: {kind: minion, text: Patrol., stats: {attack: 1, scheme: 1, health: 9}}, crisis: {kind: side-scheme, stats: {base_threat: 3, icon: [crisis]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [26001a as hero], p1.deck: [junk x12], p1.play: [26002], p1.minions: [patrolm], side_schemes: [{card: crisis, as: s, threat: 3}], p1.hand: [26010 as x, re]}
steps: [play x, choose plot]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 26024 heals a ready android
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 26001b, as: hero, damage: 2}], p1.deck: [junk x12], p1.hand: [26024 as x, re]}
steps: [play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 26024 readies a teammate's android
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, droid: {kind: ally, traits: [Android], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.allies: [{card: droid, as: a, exhausted: true, damage: 2}], p1.allies: [{card: pal, as: b, exhausted: true, damage: 1}], p1.hand: [26024 as x, re]}
steps: [play x]
expect: {a: {turned: false, damage: 1}, b: {turned: true, damage: 1}}
---
game: marvel-champions
name: 26003 follows the form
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
  p1.identity: [26001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: ['26002']
  p1.allies: [26003 as x]
steps:
- expect:
    x: {thwart: 3, attack: 1}
- use hero
- pass
expect:
  x: {thwart: 1, attack: 3}
---
game: marvel-champions
name: 26012 blocks and stuns
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [26001a as hero]
  p1.deck: [junk x20]
  encounter: [b2, blank x12]
  p1.play: [26002b]
  p1.hand: [26012 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
expect:
  hero: {damage: 0}
  boss:
    has: [stunned]
---
game: marvel-champions
name: 26012 not when an ally defends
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [26001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [26002b]
  p1.allies: [pal]
  p1.hand: [26012 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend pal
expect:
  pal: {damage: 2}
  offered: [end]
  not_offered: [play x]
---
game: marvel-champions
name: 26029 makes a drone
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
  encounter: [26029 as x, blank x12]
  environments: ['26031']
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x:
      has: [tough]
- free: {verb: activate, card: x}
- pass
expect:
  p1.minions: 2
  p1.deck: 19
  hero: {damage: 2}
---
game: marvel-champions
name: 26029 none without the environment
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
  p1.minions: [26029 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect: {p1.minions: 1}
---
game: marvel-champions
name: 26030 fetches and drones all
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
  encounter: [26030 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.nemesis: [26031 as e]
steps:
- free: {verb: reveal_top}
expect:
  e: {zone: environments}
  p1.minions: 1
  p2.minions: 1
---
game: marvel-champions
name: 26032 two drones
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
  encounter: ['26032', blank x12]
  environments: ['26031']
  p1.hand: [junk x3]
steps:
- free: {verb: reveal_top}
expect: {p1.minions: 2, p1.hand: 3}
---
game: marvel-champions
name: 26032 two discards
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
  encounter: ['26032', blank x12]
  p1.hand: [junk x3]
steps:
- free: {verb: reveal_top}
expect: {p1.minions: 0, p1.hand: 1}
---
game: marvel-champions
name: 26013 has no response once the ally limit has taken her
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
  coin: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal x3]
  p1.hand: [26013 as x, coin x3]
  p1.discard: [27014 as e]
steps: [{free: {verb: put, card: x}}, discard x]
expect: {offered: [end], not_offered: [use x], e: {zone: p1.discard}}
