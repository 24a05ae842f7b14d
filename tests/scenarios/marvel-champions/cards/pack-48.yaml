game: marvel-champions
name: 48003 adds to a recovery and draws
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "48001b", as: hero, damage: 6}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["48003 as x"]
steps: [recover hero, use x]
expect: {hero: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 48005 allows a third restricted upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [48005, 16046, 16046]
  p1.hand: [04002 as bow]
steps:
  - play bow
expect: {p1.play: 4}
---
game: marvel-champions
name: 48005 pays for events only
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [48005 as tail]
  p1.hand: [04043 as card, 04016 as up]
steps:
  - expect: {not_offered: [play up]}
  - play card
  - pay tail
expect: {tail: {turned: true}, boss: {damage: 2}}
---
game: marvel-champions
name: 48011 returns Bamf! and hits back
position:
  villain: [{card: P0101, as: baron, attached: [48006 as b]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 48001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [48011 as x, "01087"]
steps: [{free: {verb: activate, card: baron}}, use b, play x]
expect: {b: {zone: p1.hand}, baron: {damage: 3}}
---
game: marvel-champions
name: 48016 takes on a minion to heal and toughen
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud, m, dud x3]
  p1.hand: ["48016 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, hero: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 48027 as a boost is dealt to his nemesis
position:
  p1.identity: [48001b as hero]
  encounter: [48027 as x, P0133 x4]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 48030 brings Azazel to scheme against an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ["48030 as x", dud x3]
  encounter_discard: ["48027 as azazel"]
steps: [{free: {verb: reveal_top}}]
expect: {azazel: {zone: p1.minions}, plot: {threat: 4}}
---
game: marvel-champions
name: 48030 brings Azazel to strike a hero
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["48030 as x", dud x3, "48027 as azazel"]
steps: [{free: {verb: reveal_top}}, pass]
expect: {azazel: {zone: p1.minions}, hero: {damage: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 48031 needs two characters, and spares an elite
position:
  p1.allies: [49015 as one, 40014 as two]
  p1.minions: [04153 as foe, 04054 as elite]
  p1.hand: [48031 as x, P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
expect: {foe: {zone: encounter_discard}, one: {turned: true}, two: {turned: true}, elite: {zone: p1.minions}}
---
game: marvel-champions
name: 48033 deals a minion back after it schemes
position:
  p1.identity: [P0001b as hero]
  side_schemes: [{card: "48033", threat: 2}]
  p1.minions: [04152 as foe]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: foe}
expect: {foe: {zone: p1.dealt}, plot: {threat: 1}}
---
game: marvel-champions
name: 48007 hits the target and each marked enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: ["48006"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [48001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [48007 as x, 01088 as r]
  p1.minions: [{card: "14026", as: m, attached: ["48006"]}, mook as o]
steps: [play x, choose baron]
expect: {baron: {damage: 6}, m: {damage: 3}, o: {damage: 0}}
---
game: marvel-champions
name: 48007 is cancelled whole by a stun
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["48006"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 48001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [48007 as x, 01088 as r]
steps: [play x]
expect: {baron: {damage: 0}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 48013 cancels boost icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.allies: [48013 as x]
steps: [{free: {verb: activate, card: baron}}, pass, use x]
expect: {hero: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: 48013 not in a scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.allies: [48013 as x]
steps: [{free: {verb: activate, card: baron}}]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 48010 flips and readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 48001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [48010 as x, 48006 as b]
steps: [play x]
expect: {hero: {turned: false, hand_size: 6}, b: {zone: p1.discard}, offered: [flip hero]}
---
game: marvel-champions
name: 48021 takes a boost field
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
  encounter: [dud, two as t, dud x4]
  p1.hand: [48021 as x, 01088, P0081 as r]
steps: [play x, pay r, use x, choose t, attack x]
expect:
  boss: {damage: 2}
  x: {thwart: 2}
---
game: marvel-champions
name: 48004 fills both hands
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [48001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [48004 as x]
  p1.hand: [54011 as g, 01088 as r, P0081]
steps:
- free: {verb: activate, card: boss}
- pass
- expect:
    boss: {damage: 1}
- play g
- pay r
- discard g
expect:
  p1.play: [x]
---
game: marvel-champions
name: 48009 reaches a second scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [48001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [48009 as x, P0081 as r, '48006']
  side_schemes:
  - {card: '27140', as: s, threat: 5}
steps: [play x, pay r, choose s, option 1]
expect:
  s: {threat: 2}
  plot: {threat: 0}
  p1.hand: 0
---
game: marvel-champions
name: 48012 borrows powers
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
  p1.allies: [48012 as x]
steps: [use x]
expect:
  hero: {damage: 1}
  x: {attack: 4, thwart: 4}
  not_offered: [use x]
---
game: marvel-champions
name: 48018 strikes back
cards:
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
  encounter: [two x4]
  p1.hand: [48018 as x, P0081]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
expect:
  hero: {damage: 0}
  boss: {damage: 3}
---
game: marvel-champions
name: 48014 draws for a retaliation kill
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [03001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [48014 as x, 03009]
  p1.minions: [weak]
steps: [end, pass, pass, use x]
expect: {x: {turned: true}, p1.hand: 7}
---
game: marvel-champions
name: 48014 not on your turn
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [48014 as x]
  p1.minions: [weak as w]
steps: [attack hero, choose w]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 48028 deals the minion from play
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '48028', as: x, threat: 2}]
  p1.minions: [48027 as n]
steps: [thwart hero, choose x]
expect: {n: {zone: p1.dealt}}
---
game: marvel-champions
name: 48001a returns a copy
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [48001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.discard: [48006 as b]
  p1.hand: [r_e]
steps: [use hero]
expect:
  p1.hand: [b]
---
game: marvel-champions
name: 48001b fetches a copy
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
  p1.identity: [48001b as hero]
  p1.deck: [junk x3, 48006 as b]
  encounter: [dud x12]
steps: [use hero]
expect:
  p1.hand: [b]
---
game: marvel-champions
name: 48002 marks and hurts
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [48002 as x, 01088]
  p1.discard: [48006 as c]
  p1.minions: [{card: big, as: b, attached: ['48006']}]
steps: [play x, use x]
expect: {c: {host: baron}, baron: {damage: 1}, b: {damage: 1}}
---
game: marvel-champions
name: 48034 fetches its scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['48034', dud x3]
  encounter_discard: [48033 as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {zone: side_schemes}, p1.dealt: 0}
---
game: marvel-champions
name: 48034 deals a card otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['48034', dud x3]
  side_schemes: [{card: '48033', threat: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 48008 hits the marked enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [{card: P0101, as: baron, attached: [48006 as b]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [48001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [thug]
  p1.hand: [48008 as x, two as a, me]
steps: [play x, pay a]
expect: {baron: {damage: 8, has: [stunned]}}
---
game: marvel-champions
name: 48012 borrows base powers, and no bonus
cards:
  drill: {kind: environment, text: "Your hero has a base ATK of 5.\nYour hero gets +1 THW.", stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  environments: [drill]
  p1.identity: [P0001a as hero]
  p1.allies: [48012 as x]
steps: [use x]
expect: {x: {attack: 7, thwart: 4}}
---
game: marvel-champions
name: 48026 flips and exhausts to remove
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
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 48001a, as: hero}
  p1.deck: [junk x12]
  encounter: [48026 as x, dud x10]
  p1.hand: [jab]
steps:
- free: {verb: reveal_top}
- option 1
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true, recover: 3}
---
game: marvel-champions
name: 48026 loses attack and defense events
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
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
  peek:
    kind: event
    text: '<b>Action</b>: Draw 1 card.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 48001a, as: hero}
  p1.deck: [junk x12]
  encounter: [48026 as x, dud x10]
  p1.hand: [jab as a, 01003 as b, peek as k]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  p1.hand: [k]
---
game: marvel-champions
name: 48035 gives the status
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
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [48035 as x, dud x10]
  p1.play: [sup, upg]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
  p1.play: 2
---
game: marvel-champions
name: 48035 discards when it was there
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
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [junk x12]
  encounter: [48035 as x, dud x10]
  p1.play: [sup, upg]
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: [sup]
---
game: marvel-champions
name: 48037 gives the status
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
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [48037 as x, dud x10]
  p1.play: [sup, upg]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
  p1.play: 2
---
game: marvel-champions
name: 48037 discards when it was there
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
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [junk x12]
  encounter: [48037 as x, dud x10]
  p1.play: [sup, upg]
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: [upg]
---
game: marvel-champions
name: "48015 punishes a blocked attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [48015 as x, 48015 as y], p1.minions: [mook as m]}
steps: [play x, go, go, {expect: {not_offered: [play y]}}, {free: {verb: activate, card: m}}, defend hero, use x]
expect: {m: {damage: 4}}
---
game: marvel-champions
name: "48015 not if hurt"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [48015 as x], p1.minions: [brute as m]}
steps: [play x, go, go, {free: {verb: activate, card: m}}, defend hero]
expect: {m: {damage: 0}, not_offered: [use x]}
---
game: marvel-champions
name: "48036 executes the weakest"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [48036, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a, pal as b]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {a: {zone: removed}, hero: {damage: 0}}
---
game: marvel-champions
name: "48036 hero is weakest"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [48036, blank x10], p1.identity: [{card: "guy", as: hero, damage: 9}], p1.deck: [junk x14], p1.allies: [pal as b]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 11}}
---
game: marvel-champions
name: "48036 a defender who falls is removed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [48036, blank x10], p1.identity: [{card: "guy", as: hero, damage: 11}], p1.deck: [junk x14], p1.allies: [{card: "pal", as: b, damage: 2}]}
steps: [{free: {verb: reveal_top}}, defend b]
expect: {b: {zone: removed}}
---
game: marvel-champions
name: "48036 a teammate's ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [48036, blank x10], p1.identity: [{card: "guy", as: hero, exhausted: true}], p1.deck: [junk x14], p2.identity: [ego], p2.allies: [{card: "weak", as: a, exhausted: true}], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {a: {zone: removed}}
---
game: marvel-champions
name: "48015 a teammate's defence"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [48015 as x], p2.identity: [guy as h2], p2.minions: [mook as m], p2.deck: [junk x14]}
steps: [play x, go, go, {free: {verb: activate, card: m, seat: p2}}, defend h2, use x]
expect: {m: {damage: 4}}
---
game: marvel-champions
name: 48032 five each way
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
  fpal:
    kind: ally
    traits: [X-Force]
    stats:
      cost: 0
      attack: 1
      thwart: 3
      health: 4
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 7}
  encounter: [blank x10]
  p1.identity: [xhero as hero]
  p1.deck: [junk x12]
  p1.allies: [fpal as f]
  p1.hand: [48032 as x, r_e]
steps: [play x]
expect:
  boss: {damage: 5}
  plot: {threat: 2}
  hero: {turned: true}
  f: {turned: true, damage: 0}
---
game: marvel-champions
name: 48032 teammate's character helps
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
  fpal:
    kind: ally
    traits: [X-Force]
    stats:
      cost: 0
      attack: 1
      thwart: 3
      health: 4
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 7}
  encounter: [blank x10]
  p1.identity: [xhero as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p2.allies: [fpal as f]
  p1.hand: [48032 as x, r_e]
steps: [play x, pay r_e]
expect:
  boss: {damage: 5}
  f: {turned: true}
---
game: marvel-champions
name: 48032 needs both teams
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
  xpal:
    kind: ally
    traits: [X-Men]
    stats:
      cost: 0
      attack: 2
      thwart: 2
      health: 4
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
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
  p1.allies: [xpal]
  p1.hand: [48032 as x, r_e]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 48038 all activate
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  gob:
    kind: minion
    traits: [Goblin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['48038', gob as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010b as mate]
  p2.deck: [junk x12]
  p1.minions: [goon]
  p2.minions: [weak]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  plot: {threat: 6}
  g: {zone: encounter}
---
game: marvel-champions
name: 48038 none so digs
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
  gob:
    kind: minion
    traits: [Goblin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['48038', blank, gob as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [g]
  hero: {damage: 0}
---
game: marvel-champions
name: 48038 stunned does not count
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
  gob:
    kind: minion
    traits: [Goblin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['48038', blank, gob as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions:
  - {card: goon, as: a, stunned: 1}
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [a, g]
  a:
    lacks: [stunned]
---
game: marvel-champions
name: 48020 clean defence, then stuns all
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
  p1.identity: [35001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: '48020', as: x, threat: 1}
  p1.minions: [mook]
steps:
- free: {verb: activate, card: boss}
- defend hero
- use x
expect:
  x: {zone: victory}
  boss:
    has: [stunned, confused]
  mook:
    has: [stunned, confused]
---
game: marvel-champions
name: 48020 not if hurt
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [35001a as hero]
  p1.deck: [junk x20]
  encounter: [b2, blank x12]
  side_schemes:
  - {card: '48020', as: x, threat: 3}
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  offered: [end]
  x: {threat: 3}
---
game: marvel-champions
name: 48020 not for others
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
  side_schemes:
  - {card: '48020', as: x, threat: 3}
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  offered: [end]
  x: {threat: 3}
---
game: marvel-champions
name: 48029 on Azazel, pierces, shed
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
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [junk x20]
  encounter: [48029 as x, blank x12]
  p1.minions: [48027 as a]
  p1.hand: [junk]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: a}
- pass
- use x
expect:
  hero: {damage: 4}
  x: {zone: encounter_discard}
  p1.hand: 0
---
game: marvel-champions
name: 48029 on the villain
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
  encounter: [48029 as x, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: boss}
---
game: marvel-champions
name: 48036 judges his own attack when that has to wait for the villain's
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
  encounter: [P0133 x4]
  encounter_discard: [48036 as x]
steps: [{free: {verb: activate, card: boss}}, {free: {verb: reveal, card: x}}, pass, pass]
expect: {pal: {zone: removed}, hero: {damage: 3}}
