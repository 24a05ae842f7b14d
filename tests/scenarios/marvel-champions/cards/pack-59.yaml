game: marvel-champions
name: 59009 costs less for each gift
position:
  p1.play: ["59005"]
  p1.hand: [59009 as x, "01088"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 59014 counts gifts and spills over
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "59001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [59014 as x, "59005", "59006"]
  p1.minions: [P0107 as foe]
steps: [attack hero, use x]
expect: {boss: {damage: 2}, hero: {attack: 3}}
---
game: marvel-champions
name: "59016 raises three powers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [59016 as it]}
steps: [play it]
expect: {hero: {attack: 3, thwart: 3, defense: 2}}
---
game: marvel-champions
name: 59017 heals by the excess
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "59001a", as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [59017 as up]
  p1.minions: [{card: "P0126", as: foe, damage: 1}]
steps:
  - attack hero
  - choose foe
  - use up
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 59024 draws as its ally falls
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
  p1.hand: [59024 as x]
steps: [play x, {free: {verb: damage, card: pal, amount: 3}}, use x]
expect: {p1.hand: 2, x: {zone: p1.discard}}
---
game: marvel-champions
name: "59040 finds a minion when none attacks"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [59040 as it, blank, thug, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {thug: {zone: p1.minions}}
---
game: marvel-champions
name: "59040 has a minion attack an alter-ego"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [59040 as it, mook, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [thug]}
steps: [use peek, pass]
expect: {hero: {damage: 1}, mook: {zone: encounter}}
---
game: marvel-champions
name: 59043 feeds the side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [59043 as foe]
  side_schemes: [{card: "59041", as: side, threat: 1}]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {side: {threat: 3}, plot: {threat: 0}}
---
game: marvel-champions
name: 59043 feeds the main scheme without it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [59043 as foe]
steps:
  - free: {verb: activate, card: foe}
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 59045 finds its partner and goes to the victory display
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "59045", as: x, threat: 2}]
  aside: [59041 as side]
steps: [thwart hero]
expect: {x: {zone: victory}, side: {zone: side_schemes, threat: 4}}
---
game: marvel-champions
name: 59006 draws and retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [59006 as x]
steps: [{free: {verb: put, card: x}}, use x, {free: {verb: activate, card: baron}}, pass]
expect: {p1.hand: 4, hero: {health: 13, damage: 2}, baron: {damage: 1}}
---
game: marvel-champions
name: 59035 hides gifts from a discount
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [59035 as x, 59006]
  p1.hand: [59009 as g, en, en]
steps: []
expect: {not_offered: [play g], hero: {health: 15}}
---
game: marvel-champions
name: 59035 is paid off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [59035 as x]
  p1.hand: [me as a, me as b, me]
steps: [use x, option 2, pay a, pay b]
expect: {x: {zone: removed}, hero: {turned: false}}
---
game: marvel-champions
name: 59044 pierces from range and retaliates
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  rile:
    kind: event
    text: 'Action: Each minion engaged with you activates against you.'
    stats: {cost: 0}
  spikes:
    kind: upgrade
    text: Your hero gains retaliate 1.
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions: [59044 as x]
  p1.play: [spikes]
  p1.hand: [rile]
steps:
- play rile
- pass
- expect:
    hero: {damage: 3}
    x: {damage: 0}
- attack hero
- choose x
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 59004 counts a defended ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [59001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - {card: '59004', as: x, labor: 3}
  p1.allies: [P0081 as a]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  x: {labor: 2}
  a: {damage: 0}
---
game: marvel-champions
name: 59004 sends the blow to an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [59001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - {card: '59004', as: x, labor: 3}
  p1.allies: [P0081 as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {labor: 3}
  a: {damage: 2}
  hero: {damage: 0}
---
game: marvel-champions
name: 59005 draws and steadies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.aside: [59005 as x]
steps: [{free: {verb: put, card: x}}, use x]
expect: {p1.hand: 4, hero: {health: 16, has: [steady]}}
---
game: marvel-champions
name: 59007 draws and pierces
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
  villain:
  - {card: P0101, as: baron, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [59001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.aside: [59007 as x]
steps:
- free: {verb: put, card: x}
- use x
- attack hero
expect:
  p1.hand: 4
  baron: {damage: 3}
  hero: {health: 15}
---
game: marvel-champions
name: 59026 readies both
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
  thor:
    kind: ally
    name: Thor
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 59001a, as: hero, exhausted: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - {card: thor, exhausted: true}
  p1.discard: [gear, 56036 as y]
  p1.hand: [59026 as x, r_big]
steps: [play x]
expect:
  y: {zone: p1.hand}
  hero: {turned: false}
  thor: {turned: false}
---
game: marvel-champions
name: 59042 finds the scheme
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [59042 as x, dud x3]
  aside: [59041 as s]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    s: {threat: 4}
- free: {verb: activate, card: x}
- pass
expect:
  s: {threat: 6}
---
game: marvel-champions
name: 59042 finds it when defeated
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - {card: '59042', as: x, damage: 3}
  aside: [59041 as s]
steps: [attack hero, choose x]
expect:
  s: {zone: side_schemes}
---
game: marvel-champions
name: 59012 pays per gift
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [59012 as x, '59005', '59006']
  p1.hand: [P0081 as a]
steps: [play a]
expect: {a: {zone: p1.allies}, x: {turned: true}}
---
game: marvel-champions
name: 59019 falls with her company
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '59019', as: x, damage: 4}, pal as a]
steps: [{free: {verb: damage, card: a, amount: 3}}]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 59011 is cheaper by gifts
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [59001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['59005', '59006']
  p1.hand: [59011 as x, en]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 59018 shifts a damage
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [59018 as x]
steps: [attack x, use x]
expect:
  x: {damage: 1}
  hero: {damage: 1}
---
game: marvel-champions
name: 59025 confuses its player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [59025 as x, two as a, en as b, me]
steps: [play x, pay a, pay b]
expect: {hero: {has: [confused]}, x: {zone: p1.allies}}
---
game: marvel-champions
name: 59025 cannot be paid for by the confused
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [59025 as x, two as a, en as b, me]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 59037 heals unless paid
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '59037', as: x, damage: 1}]
steps: [attack hero, choose x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: 59001a reveals a labor, once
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
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: [59002 as l, '59003']
  p1.second_deck: ['59005']
  encounter_discard: [hulking]
steps: [use hero, go, go]
expect:
  l: {host: hulking}
  not_offered: [use hero]
---
game: marvel-champions
name: 59001a atones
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
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: ['59003']
  p1.second_deck: [59005 as g, '59006']
  p1.minions:
  - card: hulking
    damage: 10
    attached: [59002 as l]
steps: [attack hero, choose hulking, use hero, use g, option 1]
expect:
  l: {zone: victory}
  g: {zone: p1.play}
  hero: {turned: false, hand_size: 6}
---
game: marvel-champions
name: 59002 heals one in play, only he hurts it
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  zap:
    kind: event
    text: '<b>Action</b>: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: [59002 as l]
  p1.minions:
  - {card: hulking, damage: 3, as: hulking}
  - mook
  p1.allies: [pal]
  p1.hand: [zap]
steps:
- use hero
- go
- go
- expect:
    hulking: {damage: 0, health: 12}
- flip hero
- go
- go
- free: {verb: damage, card: hulking, amount: 2}
- attack hero
- choose hulking
- attack pal
- go
- go
expect:
  not_offered: [choose hulking]
  offered: [choose mook]
---
game: marvel-champions
name: 59002 his event hurts it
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
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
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
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions:
  - card: hulking
    attached: ['59002']
    as: hulking
  p1.hand: [jab]
steps:
- play jab
- choose hulking
- go
- go
- free: {verb: damage, card: hulking, amount: 2}
expect:
  hulking: {damage: 3}
---
game: marvel-champions
name: 59003 per-hero is one, assault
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
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.side_deck: [59003 as l]
  encounter_discard: [P0112 as s]
steps:
- use hero
- go
- go
- expect:
    s: {threat: 8}
    l: {host: s}
- flip hero
- thwart hero
- choose s
expect:
  s: {threat: 5}
---
game: marvel-champions
name: 59003 hinder counts one; allies cannot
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.side_deck: [59003 as l]
  encounter_discard: [50085 as s]
  p1.allies: [pal]
steps: [use hero, thwart pal]
expect:
  s: {threat: 10}
  plot: {threat: 4}
---
game: marvel-champions
name: 59008 draws minion attacks only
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
  p1.allies: [59008 as x]
  p1.minions: [mook as mook]
steps:
- free: {verb: activate, card: mook}
- pass
- go
- go
- free: {verb: activate, card: boss}
- pass
- use x
expect:
  x: {damage: 1, turned: true}
  hero: {damage: 2}
  p1.hand: 1
---
game: marvel-champions
name: 59010 with 0 gifts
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
  p1.identity:
  - {card: 59001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [59010 as x, rEE]
  p1.play:
  - {card: '59015', as: u, exhausted: true}
  - {card: upg, exhausted: true}
steps: [play x]
expect:
  hero:
    turned: false
    lacks: [tough]
  u: {turned: true}
  upg: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 59010 with 1 gifts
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
  p1.identity:
  - {card: 59001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [59010 as x, rEE]
  p1.play:
  - {card: '59015', as: u, exhausted: true}
  - {card: upg, exhausted: true}
  - '59005'
steps: [play x]
expect:
  hero:
    turned: false
    lacks: [tough]
  u: {turned: false}
  upg: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 59010 with 2 gifts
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
  p1.identity:
  - {card: 59001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [59010 as x, rEE]
  p1.play:
  - {card: '59015', as: u, exhausted: true}
  - {card: upg, exhausted: true}
  - '59005'
  - '59006'
steps: [play x]
expect:
  hero:
    turned: false
    has: [tough]
  u: {turned: false}
  upg: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 59010 with 3 gifts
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
  p1.identity:
  - {card: 59001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [59010 as x, rEE]
  p1.play:
  - {card: '59015', as: u, exhausted: true}
  - {card: upg, exhausted: true}
  - '59005'
  - '59006'
  - '59007'
steps: [play x]
expect:
  hero:
    turned: false
    has: [tough]
  u: {turned: false}
  upg: {turned: true}
  p1.hand: 1
---
game: marvel-champions
name: 59015 takes one off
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
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [59015 as x]
steps:
- free: {verb: activate, card: boss}
- use x
- pass
expect:
  hero: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 59015 not for minions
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
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [59015 as x]
  p1.minions: [mook2 as mook2]
steps:
- free: {verb: activate, card: mook2}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 59020 thwart draws a minion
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
  encounter: [dud, 56075 as m, dud x10]
  p1.allies: [59020 as x]
steps: [thwart x]
expect:
  m: {zone: p1.minions}
  hero: {damage: 0}
  encounter_discard: 1
---
game: marvel-champions
name: 59020 attack does not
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
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [mook, dud x10]
  p1.allies: [59020 as x]
steps: [attack x]
expect: {p1.minions: 0}
---
game: marvel-champions
name: 59023 one free ally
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [59023 as x]
  p1.hand: [pal, pal2]
steps: [use x, play pal, go, go]
expect:
  pal: {zone: p1.allies}
  x: {zone: p1.discard}
  not_offered: [play pal2]
---
game: marvel-champions
name: 59023 for a teammate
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.play: [59023 as x]
  p1.hand: [pal]
  p2.hand: [pal2]
steps:
- use x
- choose h2
- go
- go
- expect:
    not_offered: [play pal]
- end
- play pal2
expect:
  p2.allies: [pal2]
---
game: marvel-champions
name: 59023 not played by a hero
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
  p1.hand: [59023 as x, rEEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 59028 each fetches at a discount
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
  avp:
    kind: ally
    traits: [Avenger]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  shp:
    kind: ally
    traits: [S.H.I.E.L.D.]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  shs:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 03001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [01010a as h2]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '59028', as: x, threat: 1}
  p1.discard: [avp]
  p1.hand: [rE, shp]
  p2.discard: [shs]
steps:
- thwart hero
- choose x
- option 1
- option 1
- go
- go
- expect:
    not_offered: [play shp]
- play avp
- end
- play shs
expect:
  avp: {zone: p1.allies}
  shs: {zone: p2.play}
  x: {zone: victory}
---
game: marvel-champions
name: 59028 needs the trait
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [59028 as x, rE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 59036 scheme deals a card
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
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [59036 as x]
steps:
- free: {verb: activate, card: x}
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 59036 attack does not; retaliate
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
  p1.minions: [59036 as x]
steps:
- free: {verb: activate, card: x}
- pass
- attack hero
- choose x
expect:
  p1.dealt: 0
  hero: {damage: 4}
---
game: marvel-champions
name: 59038 counts Olympus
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
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [59038 as x, dud x10]
  p1.play: ['59015']
  p1.minions: ['59036']
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 5}
---
game: marvel-champions
name: 59039 stays when it hurts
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
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [59039 as x, dud x10]
  p1.minions: [59036 as a]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: a}
- defend pal
expect:
  x: {host: a}
---
game: marvel-champions
name: 59039 goes when it does not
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
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [junk x12]
  encounter: [59039 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: boss}
- free: {verb: activate, card: boss}
- pass
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 59003 his event thwarts it, a support cannot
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
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - card: side
    as: s
    threat: 8
    attached: ['59003']
  p1.hand: [P0083 as e, rE]
  p1.play: [52007 as j]
steps: [play e, choose s, go, go]
expect:
  s: {threat: 7}
  not_offered: [use j]
---
game: marvel-champions
name: 59002 counts as Elite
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
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions:
  - card: hulking
    attached: ['59002']
    as: hulking
  p1.play: [51021 as x]
steps:
- free: {verb: activate, card: hulking}
- go
- go
expect:
  not_offered: [use x]
  plot: {threat: 6}
---
game: marvel-champions
name: '59002 no target: to the bottom'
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
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: [59002 as l, '59003']
  p1.minions: [mook]
steps: [use hero]
expect:
  l: {zone: p1.side_deck, from_bottom: 1}
---
game: marvel-champions
name: '59003 no target: to the bottom'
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
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: [59003 as l, '59002']
steps: [use hero]
expect:
  l: {zone: p1.side_deck, from_bottom: 1}
---
game: marvel-champions
name: '59002 host discarded: to the bottom'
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
  hulking:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 59001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.side_deck: [59002 as l, '59003']
  p1.minions: [hulking as m]
steps:
- use hero
- go
- go
- expect:
    l: {host: m}
- free: {verb: discard, card: m}
expect:
  l: {zone: p1.side_deck, from_bottom: 1}
---
game: marvel-champions
name: 59004 goes under its deck when it is discarded
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [59001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [{card: 59004, as: x, labor: 3}]
  p1.side_deck: [59002, 59003]
steps: [{free: {verb: discard, card: x}}]
expect: {x: {zone: p1.side_deck, from_bottom: 1}}
---
game: marvel-champions
name: 59002 is won with its host
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [59001b as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [{card: thug, as: thug, attached: [59002 as x]}]
  p1.side_deck: [59003]
steps: [{free: {verb: defeat, card: thug}}]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: "59013 retaliates per gift"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [59001a as hero], p1.deck: [junk x14], p1.play: [59013 as x, 59005, 59006]}
steps: [{free: {verb: activate, card: boss}}, defend hero, use x, go, go, {expect: {boss: {damage: 3}}}, {free: {verb: activate, card: boss}}, pass]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 59041 grows and goes aside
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
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [59041 as x, blank x12]
  p1.minions: [weak]
  p1.allies: [pal as pal]
steps:
- free: {verb: reveal_top}
- attack hero
- choose weak
- go
- go
- free: {verb: damage, card: pal, amount: 4}
- go
- go
- expect:
    x: {threat: 8}
- free: {verb: defeat, card: x}
expect:
  x: {zone: aside}
