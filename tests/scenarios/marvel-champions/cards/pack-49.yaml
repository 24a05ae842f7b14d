game: marvel-champions
name: 49003 pays only for a magnetic card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [49003 as x]
  p1.hand: [49006 as a, 01054 as b, P0081]
steps: []
expect: {offered: [play a], not_offered: [play b], hero: {has: [steady]}}
---
game: marvel-champions
name: 49006 holds damage and retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [49006 as x]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 0}, x: {damage: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: 49006 bursts at 6 and lets nothing through
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "49006", as: x, damage: 4}]
steps: [{free: {verb: damage, card: hero, amount: 4}}]
expect: {hero: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 49007 blanks and stills a minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [49007 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x, {free: {verb: activate, card: foe}}, attack hero, choose baron]
expect: {baron: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 49015 adds 1 to each attack on the enemy
position:
  p1.hand: [49015 as x, "01088", P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay 01088
  - use x
  - attack x
  - attack hero
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: 49032 sends each at its own player
cards:
  aco: {kind: minion, text: "", traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [49032, aco, P0133 x8]
  p2.identity: [04001a as mate]
  p2.deck: [P0081 x8]
  p2.minions: [aco]
steps:
  - free: {verb: reveal_top}
  - p2: pass
expect: {mate: {damage: 1}, p1.minions: 0}
---
game: marvel-champions
name: 49032 finds one when the only one is stunned
cards:
  aco: {kind: minion, text: "", traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [49032, P0107, aco, P0133 x8]
  p1.minions: [{card: aco, stunned: 1}]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2}
---
game: marvel-champions
name: 49042 comes back as a boost that repeats the activation
position:
  encounter: [49042 as x, P0133 x6]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {boss: {has: [tough]}}
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 49028 mills by boosted attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.minions: [49028 as x]
steps: [{free: {verb: activate, card: x}}, defend hero]
expect: {p1.discard: 4, hero: {damage: 2}}
---
game: marvel-champions
name: 49016 returns an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  xman: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [X-Men]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [49016 as x]
  p1.discard: [xman as a, pal]
steps: [use x]
expect: {a: {zone: p1.hand}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 49016 needs the trait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [49016 as x, en]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 49027 hurts for each card pulled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  magnet: {kind: upgrade, text: '', traits: [Magnetic], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [49001a as hero]
  p1.deck: [gear, gear, magnet as m, P0081 x4]
  encounter: [dud x8]
  p1.play: [49027 as x]
steps: [use hero]
expect: {hero: {damage: 3}, m: {zone: p1.hand}}
---
game: marvel-champions
name: 49027 is discarded by the alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [49001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [49027 as x]
steps: [use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 49031 strikes and mills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [49031 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, p1.discard: 2}
---
game: marvel-champions
name: 49031 mills as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [49031 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {p1.discard: 4}
---
game: marvel-champions
name: 49038 is attacked once and banks a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, b2, dud x8]
  p1.minions: [49038 as x]
  p1.hand: [kick as k]
steps: [attack hero, choose x, play k, {free: {verb: activate, card: x}}, pass]
expect: {x: {damage: 2}, baron: {damage: 3}, hero: {damage: 5}}
---
game: marvel-champions
name: 49035 is a tough fourth ally for a mutant
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [49001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 x3]
  p1.hand: [49035 as x, en as r, me as t]
steps: [play x, pay r]
expect: {x: {has: [tough]}, p1.allies: 4}
---
game: marvel-champions
name: 49035 is plain for others
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [49035 as x, en as r, me as t]
steps: [play x, pay r]
expect: {x: {lacks: [tough]}}
---
game: marvel-champions
name: 49001a digs once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  mag: {kind: upgrade, traits: [Magnetic], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [49001a as hero]
  p1.deck: [en, mag as c, mag, en]
  encounter: [dud x8]
steps: [use hero]
expect: {c: {zone: p1.hand}, p1.discard: 1, not_offered: [use hero]}
---
game: marvel-champions
name: 49001b recycles three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [49001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [en, en, en, me as c]
steps: [flip hero, use hero]
expect: {p1.discard: [c], p1.deck: 13}
---
game: marvel-champions
name: 49012 defeats a lesser minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  three:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 3}
  four:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [49012 as x, 01088 as r, 01089]
  p1.minions: [three, four as b]
steps: [play x, pay r, use x]
expect:
  p1.minions: [b]
---
game: marvel-champions
name: 49029 mills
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
  side_schemes:
  - {card: '49029', as: x, threat: 2}
steps: [thwart hero, choose x]
expect: {p1.discard: 9}
---
game: marvel-champions
name: 49022 calls the nemesis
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
  - {card: 09001a, as: hero, exhausted: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.nemesis: [09028 as b]
  p1.hand: [49022 as x]
steps:
- play x
- attack hero
- expect:
    not_offered: [choose boss]
- choose b
expect:
  b: {damage: 1}
  p1.hand: 3
  x: {zone: removed}
  boss: {damage: 0}
---
game: marvel-champions
name: 49037 shares traits
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [33001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['49037']
  p1.hand: [42032 as u]
steps: []
expect:
  offered: [play u]
---
game: marvel-champions
name: 49005 readies after the pull
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  magnet:
    kind: upgrade
    traits: [Magnetic]
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 49001a, as: hero, exhausted: true}
  p1.deck: [junk, magnet, junk x3]
  encounter: [dud x12]
  p1.play: [49005 as x]
steps: [use hero, use x]
expect:
  hero: {turned: false}
  p1.hand: [magnet]
---
game: marvel-champions
name: 49014 readies a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [49014 as x, 01088 as r, me]
  p1.allies: [{card: '49035', as: a, damage: 1, exhausted: true}]
steps: [play x, pay r, use x]
expect: {a: {damage: 0, turned: false}}
---
game: marvel-champions
name: 49036 is a free fourth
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
  p1.allies: [pal x3]
  p1.hand: [49036 as x, r_big]
steps: [play x]
expect:
  p1.allies: 4
  x: {health: 4}
---
game: marvel-champions
name: 49017 trades a minion for an ally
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
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, big as b, dud x3]
  p1.hand: [49017 as x, 28002 as a]
steps: [play x, pass]
expect:
  p1.allies: [a]
  p1.minions: [b]
---
game: marvel-champions
name: 49018 heals by printed health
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, damage: 6}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - {card: pal, damage: 2}
  p1.hand: [49018 as x, r_e]
steps: [play x]
expect:
  hero:
    damage: 2
    has: [tough]
---
game: marvel-champions
name: 49020 hands out an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  new: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [New]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '49020', as: x, threat: 2}]
  p1.aside: [new as n]
steps: [thwart hero, choose x]
expect: {n: {zone: p1.hand}, x: {zone: victory}}
---
game: marvel-champions
name: 49004 mental and physical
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
  rP:
    kind: resource
    stats:
      resource: [physical]
  mag:
    kind: support
    traits: [Magnetic]
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero}
  p1.deck: [rM, rP, mag, junk x12]
  encounter: [dud x10]
  p1.play: [49004 as x]
steps: [use hero, use x]
expect:
  hero: {thwart: 3, attack: 3, defense: 2}
---
game: marvel-champions
name: 49004 the found card counts too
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
  magE:
    kind: support
    traits: [Magnetic]
    stats:
      cost: 9
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero}
  p1.deck: [junk, magE, junk x12]
  encounter: [dud x10]
  p1.play: [49004 as x]
steps: [use hero, use x]
expect:
  hero: {thwart: 2, attack: 2, defense: 3}
---
game: marvel-champions
name: 49004 two energy give only 1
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
  mag:
    kind: support
    traits: [Magnetic]
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero}
  p1.deck: [rEE, rE, mag, junk x12]
  encounter: [dud x10]
  p1.play: [49004 as x]
steps: [use hero, use x]
expect:
  hero: {thwart: 2, attack: 2, defense: 3}
---
game: marvel-champions
name: 49008 clears and strips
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
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain:
  - card: P0101
    as: boss
    attached: [01100 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49008 as x, rEE]
  side_schemes:
  - {card: side, as: s, threat: 3}
steps: [play x, choose s, option 1]
expect:
  a: {zone: encounter_discard}
---
game: marvel-champions
name: 49008 no strip if threat remains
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
  villain:
  - card: P0101
    as: boss
    attached: [01100 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49008 as x, rEE]
steps: [play x]
expect:
  a: {host: boss}
  plot: {threat: 2}
---
game: marvel-champions
name: 49008 an attachment without such text is safe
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
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain:
  - card: P0101
    as: boss
    attached: [59039 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49008 as x, rEE]
  side_schemes:
  - {card: side, as: s, threat: 3}
steps: [play x, choose s]
expect:
  a: {host: boss}
---
game: marvel-champions
name: 49009 kill gives tough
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49009 as x, rEEE]
  p1.minions: [mook as m]
steps: [play x, choose m]
expect:
  hero:
    has: [tough]
---
game: marvel-champions
name: 49009 no kill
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49009 as x, rEEE]
steps: [play x]
expect:
  hero:
    lacks: [tough]
  boss: {damage: 7}
---
game: marvel-champions
name: 49010 throws the wrapped one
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
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49010 as x, rE]
  p1.minions:
  - card: mook
    as: m
    attached: ['49007']
steps: [play x]
expect:
  m: {zone: encounter_discard}
  boss:
    damage: 5
    has: [stunned]
---
game: marvel-champions
name: 49010 nothing without a wrapped minion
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
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49010 as x, rE]
  p1.minions: [mook]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 49019 attack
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49019 as x, rE]
  p1.allies: [pal]
steps: [attack hero, play x]
expect:
  boss: {damage: 4}
  hero: {turned: false, attack: 2}
  pal: {zone: p1.discard}
---
game: marvel-champions
name: 49019 thwart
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49019 as x, rE]
  p1.allies: [pal]
steps: [thwart hero, play x]
expect:
  plot: {threat: 2}
  hero: {turned: false}
---
game: marvel-champions
name: 49021 removes a status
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49021 as x, rEEE]
steps: [play x, use x]
expect:
  boss:
    lacks: [tough]
---
game: marvel-champions
name: 49021 only one status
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero, stunned: 1, confused: 1}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49021 as x, rEEE]
steps: [play x, use x, option 1]
expect:
  hero:
    has: [confused]
    lacks: [stunned]
---
game: marvel-champions
name: 49021 needs the trait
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [49021 as x, rEEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 49030 mills its defeater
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
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: '49030', as: x, damage: 3}
steps: [attack hero, choose x]
expect: {p1.discard: 4, p2.discard: 0}
---
game: marvel-champions
name: 49030 guards, and as a boost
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
  encounter: ['49030', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.discard: 4
  hero: {damage: 2}
---
game: marvel-champions
name: 49034 for X-Men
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 49001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [pal, pal2, frail]
  p1.hand: [49034 as x, rEE]
steps: [play x]
expect:
  p1.allies: 4
  x: {thwart: 3}
---
game: marvel-champions
name: 49034 for others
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [pal, pal2, frail]
  p1.hand: [49034 as x, rEE]
steps: [play x, discard pal]
expect:
  p1.allies: 3
  x: {thwart: 2}
---
game: marvel-champions
name: "49002 topmost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  magup: {kind: upgrade, traits: [Magnetic], stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, damage: 2}], p1.deck: [junk x14], p1.play: [49002 as x], p1.discard: [gear, magup as a, magup as b]}
steps: [use x]
expect: {a: {zone: p1.deck}, b: {zone: p1.discard}, hero: {damage: 1}}
---
game: marvel-champions
name: "49040 keywords"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [49040 as x, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {has: [guard, patrol]}, not_offered: [thwart hero]}
---
game: marvel-champions
name: "49040 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [49040 as x, sting, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: p1.minions}, hero: {damage: 0}, p1.dealt: 0}
---
game: marvel-champions
name: "49002 heals with no magnetic card"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, damage: 2}], p1.deck: [junk x14], p1.play: [49002 as x], p1.discard: [gear]}
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 49033 with the trait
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [xhero as hero]
  p1.deck: [junk x12]
  p1.allies: [pal x3]
  p1.hand: [49033 as x, r_mm]
steps: [play x]
expect:
  p1.allies: 4
  x: {attack: 3}
---
game: marvel-champions
name: 49033 without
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal x3]
  p1.hand: [49033 as x, r_mm]
steps: [play x]
expect:
  x: {attack: 2}
  offered: [discard x]
---
game: marvel-champions
name: 49041 counts the club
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
  hell:
    kind: minion
    traits: [Hellfire]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [49041 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.minions: [hell, goon]
  p2.minions: ['32058']
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 8}
---
game: marvel-champions
name: 49039 strikes with a boost; allies cannot hit her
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [49039 as x, b2, blank x12]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- pass
- attack pal
- go
- go
- expect:
    offered: [choose boss]
    not_offered: [choose x]
- choose boss
expect:
  hero: {damage: 3}
  boss: {damage: 1}
---
game: marvel-champions
name: 49039 boost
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['49039', blank x12]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.discard: [pal]
---
game: marvel-champions
name: 49039 the ally has one target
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [pal]
  p1.minions: [49039 as x, mook]
steps: [attack pal]
expect:
  offered: [choose boss]
  not_offered: [choose x]
