game: marvel-champions
name: 53001a discards after an Aerial card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [53002 as card, P0085 as a, P0081]
steps:
  - play card
  - pay a
  - use hero
expect: {encounter_discard: 1}
---
game: marvel-champions
name: 53001b trades a card for a Bird, once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
  p1.discard: [53002 as bird]
steps:
  - use hero
expect: {p1.hand: [bird], not_offered: [use hero]}
---
game: marvel-champions
name: "53007 heals by REC and makes an ally cheaper"
cards:
  hero: {kind: alter-ego, name: Sam Wilson, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 5}], p1.deck: [junk x8], p1.play: [53007 as it], p1.hand: [pal]}
steps: [use it, play pal]
expect: {hero: {damage: 2, turned: true}, pal: {zone: p1.allies}}
---
game: marvel-champions
name: "53008 saves another hero and both change form"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hit: {kind: support, text: "<b>Action</b>: Deal 3 damage to each other player."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p2.identity: [P0001a as mate], p1.play: [53008 as it, hit], p2.deck: [junk x8]}
steps: [use hit, use it]
expect: {mate: {damage: 0, recover: 4}, me: {recover: 4}}
---
game: marvel-champions
name: "53017 readies one character for each icon of the minion"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  ogre: {kind: minion, stats: {boost: 2, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank, ogre, blank], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.hand: [53017 as it, r_ee], p1.allies: [{card: pal, exhausted: true}, {card: web, exhausted: true}]}
steps: [play it, use it, choose hero, choose pal]
expect: {ogre: {zone: p1.minions}, hero: {turned: false}, pal: {turned: false}, web: {turned: true}}
---
game: marvel-champions
name: 53030 discards 5 after its quickstrike
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [53030, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {encounter_discard: 5, hero: {damage: 2}}
---
game: marvel-champions
name: 53034 adds DEF and retaliate
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [53034]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {hero: {damage: 0}, boss: {damage: 1}}
---
game: marvel-champions
name: 53035 thwarts after a kill
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as x]
  p1.minions: [{card: "P0107", as: foe, damage: 1}]
steps: [attack x, use x]
expect: {plot: {threat: 0}, x: {damage: 1}}
---
game: marvel-champions
name: 53035 does nothing after a mere hit
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as x]
steps: [attack x]
expect: {plot: {threat: 2}, not_offered: [use x]}
---
game: marvel-champions
name: 53037 helps a defender
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: x, alert: 3}]
steps: [{free: {verb: activate, card: baron}}, defend hero, use x]
expect: {hero: {damage: 0}, plot: {threat: 1}, x: {alert: 2}}
---
game: marvel-champions
name: 53037 does not help the undefended
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: x, alert: 3}]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {hero: {damage: 3}, not_offered: [use x]}
---
game: marvel-champions
name: 53040 needs more THW than the SCH that it raises
position:
  villain: [{card: P0101, as: baron, attached: [53040 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
expect: {not_offered: [use x], baron: {attack: 3, scheme: 2}}
---
game: marvel-champions
name: 53040 goes for enough THW
position:
  villain: [{card: P0101, as: baron, attached: [53040 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081 as pal]
steps: [use x, choose hero]
expect: {x: {zone: encounter_discard}, pal: {turned: true}}
---
game: marvel-champions
name: 53019 counts each trait once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [53019 as x, 01088 as r]
  p1.allies: [P0081 x2, "21012"]
steps: [play x, option 1, option 2, option 2]
expect: {plot: {threat: 1}, baron: {damage: 2}}
---
game: marvel-champions
name: 53019 costs more and counts a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [53019 as x, 01088 as r, 01089 as q]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play x, pay r, pay q, option 2, option 2, option 2]
expect: {baron: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 53042 finds its minion, who attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [53042 as x, dud x8]
  encounter_discard: [53038 as f]
steps: [{free: {verb: reveal_top}}, go, go, pass]
expect: {f: {zone: p1.minions}, hero: {damage: 1}, p1.minions: 1}
---
game: marvel-champions
name: 53042 surges if he is stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [53042 as x, thug as t, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p2.minions: [{card: '53038', as: f, stunned: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}, f: {zone: p1.minions}}
---
game: marvel-champions
name: 53042 pierces as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [53042 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 53023 throws a shield in play
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [53001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [53023 as x, 03009 as s]
  p1.hand: [ph]
steps: [use x]
expect: {s: {zone: p1.hand}, baron: {damage: 4}}
---
game: marvel-champions
name: 53023 only fetches one from the deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [53001a as hero]
  p1.deck: [en x3, 03009 as s]
  encounter: [dud x8]
  p1.play: [53023 as x]
  p1.hand: [ph]
steps: [use x]
expect: {s: {zone: p1.hand}, baron: {damage: 0}}
---
game: marvel-champions
name: 53023 is not for others
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [53023 as x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 53003 adds icons
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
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
  encounter: [two, dud x4]
  p1.hand: [53003 as x, 01088]
steps: [play x, option 1]
expect:
  boss: {damage: 6}
---
game: marvel-champions
name: 53003 is one blow against tough
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two, dud x4]
  p1.hand: [53003 as x, 01088]
steps: [play x, option 1]
expect:
  boss: {damage: 0}
---
game: marvel-champions
name: 53008 does not save its own hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [53008 as x]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 53008 saves an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [53008 as x]
  p1.hand: [hit]
  p1.allies: [P0081 as pal]
steps: [play hit, defend pal, use x]
expect:
  pal: {damage: 0}
---
game: marvel-champions
name: 53024 is not offered for its own ally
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
  p1.allies:
  - card: '12002'
    as: pal
    attached: [53024 as x]
steps: [attack pal]
expect:
  pal: {damage: 1}
---
game: marvel-champions
name: 53024 spares a second flyer
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  bird:
    kind: ally
    text: ''
    traits: [Aerial]
    stats: {attack: 1, thwart: 1, health: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.allies:
  - card: bird
    as: pal
    attached: [53024 as x]
  - 12002 as b
steps: [attack b, use x]
expect:
  b: {damage: 0}
  pal: {turned: true}
---
game: marvel-champions
name: 53036 adds icons
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, two as t, dud x3]
  p1.allies: [53036 as x]
steps: [thwart x, use x, choose t]
expect:
  plot: {threat: 2}
  x: {thwart: 1}
---
game: marvel-champions
name: 53020 readies and makes room
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  bird:
    kind: ally
    traits: [Aerial]
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [53020 as x]
  p1.allies:
  - {card: bird, as: a, exhausted: true}
  - bird x2
  p1.hand: [bird as b]
steps: [play b, use x]
expect:
  p1.allies: 4
  a: {turned: false}
---
game: marvel-champions
name: 53020 is off with a walker
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  lift:
    kind: event
    traits: [Aerial]
    text: 'Action: Draw 1 card.'
    stats: {cost: 0}
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [53020 as x]
  p1.allies:
  - {card: pal, exhausted: true}
  p1.hand: [lift]
steps: [play lift]
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 53024 covers another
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
  bird:
    kind: ally
    traits: [Aerial]
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - card: bird
    attached: [53024 as x]
  - 29015 as y
steps: [attack y, use x]
expect:
  y: {damage: 0}
  bird: {turned: true}
---
game: marvel-champions
name: 53002 counts stars and icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16100, dud x8]
  p1.allies: [53002 as x]
steps: [use x, option 1]
expect: {baron: {damage: 2}, x: {zone: p1.hand}}
---
game: marvel-champions
name: 53005 swaps the boost and draws by the new one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1 as a, b2, dud x8]
  p1.hand: [53005 as x]
steps: [{free: {verb: activate, card: baron}}, play x, option 1, pass]
expect: {p1.hand: 2, hero: {damage: 4}, a: {zone: encounter}}
---
game: marvel-champions
name: 53006 pays once for each card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fly: {kind: upgrade, traits: [Aerial], stats: {cost: 1}}
  far: {kind: upgrade, traits: [Aerial], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '53006', as: x, bird: 5}]
  p1.hand: [fly as a]
steps: [play a]
expect: {x: {bird: 4}}
---
game: marvel-champions
name: 53006 does not pay twice for one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fly: {kind: upgrade, traits: [Aerial], stats: {cost: 1}}
  far: {kind: upgrade, traits: [Aerial], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '53006', as: x, bird: 5}]
  p1.hand: [far as a]
expect: {not_offered: [play a]}
---
game: marvel-champions
name: 53006 pays for a second card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fly: {kind: upgrade, traits: [Aerial], stats: {cost: 1}}
  far: {kind: upgrade, traits: [Aerial], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '53006', as: x, bird: 5}]
  p1.hand: [fly as a, fly as b]
steps: [play a, play b]
expect: {x: {bird: 3}}
---
game: marvel-champions
name: 53032 as a boost
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['53032', one x3]
  p1.hand: [plan]
steps: [play plan]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 53012 acts per icon
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fly: {kind: upgrade, traits: [Aerial], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 53001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: ['57013', dud x3]
  p1.play: [53012 as x]
  p1.hand: [fly as c]
steps: [play c, use hero, use x, option 1]
expect: {hero: {turned: false}, baron: {has: [stunned]}}
---
game: marvel-champions
name: 53039 stops only a big hit
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [{card: P0101, as: baron, attached: [53039 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [kick as k]
steps: [attack hero, play k]
expect: {baron: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 53004 counts star and icons
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50128', dud x10]
  p1.hand: [53004 as x, rEE]
steps: [play x, option 1]
expect:
  plot: {threat: 3}
  encounter_discard: 1
---
game: marvel-champions
name: 53004 declined
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50128', dud x10]
  p1.hand: [53004 as x, rEE]
steps: [play x, option 2]
expect:
  plot: {threat: 2}
  encounter_discard: 0
---
game: marvel-champions
name: 53010 on an attack
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 53001a, as: hero}
  p1.deck: [junk x12]
  encounter: ['50128', dud x10]
  p1.play: [53010 as x]
steps: [attack hero, use x]
expect:
  boss: {damage: 5}
  x: {turned: true}
  hero: {attack: 2}
---
game: marvel-champions
name: 53010 on a defense
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 53001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud2, '50063', dud x10]
  p1.play: [53010 as x]
steps:
- free: {verb: activate, card: boss}
- defend hero
- use x
expect:
  hero: {damage: 0}
---
game: marvel-champions
name: 53011 defends twice
phase: villain
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 53001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [53011 as x]
  p1.minions: [mook2]
steps: [use x, defend hero, defend hero]
expect:
  hero: {damage: 0, turned: false}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 53013 prevents and stings
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 53001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [53013 as x]
steps:
- free: {verb: activate, card: boss}
- pass
- use x
expect:
  hero: {damage: 1, defense: 3}
  boss: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 53018 tucks M
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rM:
    kind: resource
    stats:
      resource: [mental]
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [53018 as x, r4, rM as r]
steps: [play x, pay r4, use x, choose r]
expect:
  x: {thwart: 3, attack: 1, health: 3}
  r: {host: x}
---
game: marvel-champions
name: 53018 tucks P
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rP:
    kind: resource
    stats:
      resource: [physical]
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [53018 as x, r4, rP as r]
steps: [play x, pay r4, use x, choose r]
expect:
  x: {thwart: 1, attack: 3, health: 3}
  r: {host: x}
---
game: marvel-champions
name: 53018 tucks W
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rW:
    kind: resource
    stats:
      resource: [wild]
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [53018 as x, r4, rW as r]
steps: [play x, pay r4, use x, choose r]
expect:
  x: {thwart: 3, attack: 3, health: 5}
  r: {host: x}
---
game: marvel-champions
name: 53018 tucks energy
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rM:
    kind: resource
    stats:
      resource: [mental]
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [53018 as x, r4, rM as r]
steps: [play x, pay r4, use x, choose r4]
expect:
  x: {thwart: 1, attack: 1, health: 5}
---
game: marvel-champions
name: 53021 a teammate spends it
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.play: [53021 as x]
  p1.hand: [rEE]
  p2.hand: [upg]
steps: [use x, end, play upg]
expect:
  upg: {zone: p2.play}
  rEE: {zone: p1.discard}
---
game: marvel-champions
name: 53021 holds only one
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - card: '53021'
    as: x
    attached:
    - {card: rE, tucked: true}
  p1.hand: [rEE]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 53031 deals a milled serpent
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [53032 as s, dud x10]
  side_schemes:
  - {card: '53031', threat: 6}
  p1.allies: [50023 as m]
steps: [attack m, use m, option 1]
expect:
  p1.dealt: [s]
---
game: marvel-champions
name: 53031 not a boost card
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [53032 as s, dud x10]
  side_schemes:
  - {card: '53031', threat: 6}
steps:
- free: {verb: activate, card: boss}
- pass
expect: {p1.dealt: 0}
---
game: marvel-champions
name: "53015 a player's flyers"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  flyer: {kind: hero, name: Kite, traits: [Aerial, Psionic], stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  bird: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [53015 as x, bird as a], p2.identity: [flyer as h2], p2.allies: [pal as b], p2.deck: [junk x14]}
steps: [use x, choose h2]
expect: {h2: {attack: 3}, b: {attack: 1}, a: {attack: 1}, x: {turned: true}}
---
game: marvel-champions
name: "53041 fetches and counts"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  gun: {kind: upgrade, traits: [Weapon, Tech], stats: {cost: 9, resource: [mental]}}
  techatt: {kind: attachment, traits: [Tech], text: "Attach to the villain.", stats: {aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [53041 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], encounter_discard: [techatt as t], p1.play: [gun, gear]}
steps: [{free: {verb: reveal_top}}]
expect: {t: {host: boss}, x: {threat: 6}}
---
game: marvel-champions
name: "53015 own flyers until the phase ends"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  bird: {kind: ally, traits: [Aerial], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [guy], p1.deck: [junk x14], p1.allies: [53015 as x, bird as a], p1.hand: [junk x5]}
steps: [use x, go, go, {expect: {a: {attack: 2}, x: {attack: 2}}}, end, done, pass]
expect: {a: {attack: 1}}
---
game: marvel-champions
name: 53009 no counter no escape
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [53009 as x]
  p1.hand: [10012 as s, r_4]
steps: [play s]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 53009 stores a counter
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
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.play: [53009 as x]
steps: [use x, choose mate]
expect:
  p2.dealt: 1
  x: {recon: 1, turned: true}
---
game: marvel-champions
name: 53009 spares a card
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play:
  - {card: '53009', as: x, recon: 1}
  p1.hand: [10012 as s, r_4]
steps: [play s, use x]
expect:
  p1.dealt: 0
  x: {recon: 0}
  encounter: 10
---
game: marvel-champions
name: 53009 spares the villain phase card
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
  encounter: [blank, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play:
  - {card: '53009', as: x, recon: 1}
steps: [end, pass, use x]
expect:
  g: {zone: encounter}
  x: {recon: 0}
---
game: marvel-champions
name: 53029 three payments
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
  rP:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [53001b as hero]
  p1.deck: [junk x20]
  encounter: [53029 as x, blank x12]
  p1.hand: [rE, rM, rP]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {emergency: 3}
- use x
- pay rE
- use x
- pay rM
- use x
expect:
  x: {zone: victory}
---
game: marvel-champions
name: 53029 not as hero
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [53001a as hero]
  p1.deck: [junk x20]
  encounter: [53029 as x, blank x12]
  p1.hand: [rE]
steps:
- free: {verb: reveal_top}
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 53033 shuffles snakes back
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
  encounter: [53033 as x, blank x200]
  encounter_discard: [53032 as a, 53032 as b, mook]
steps:
- free: {verb: reveal_top}
expect:
  a: {zone: encounter}
  b: {zone: encounter}
  mook: {zone: encounter_discard}
  encounter_discard: 3
---
game: marvel-champions
name: 53009 a counter buys the card off
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [{card: "53009", as: x, recon: 1}]
steps: [{free: {verb: deal}}, use x]
expect: {p1.dealt: 0, x: {recon: 0}}
