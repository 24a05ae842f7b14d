game: marvel-champions
name: "58007 tucks an event with energy"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
  body: {kind: upgrade, name: Ionic Physiology}
  zing: {kind: event, stats: {cost: 0, resource: [energy]}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [58007 as it, body], p1.discard: [zing, jab]}
steps: [use it, option 1]
expect: {zing: {host: body}}
---
game: marvel-champions
name: 58024 helps an avenger who changes form
position:
  p1.identity: [03001a as hero]
  p1.play: [58024 as x]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - flip hero
  - use x
expect: {hero: {recover: 5}, x: {turned: true}}
---
game: marvel-champions
name: 58002 tucks an event
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  spark:
    kind: event
    text: 'Action: Deal 1 damage to an enemy.'
    stats:
      cost: 0
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 58001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [58002 as x]
  p1.hand: [spark as z]
steps: [play z, use x]
expect:
  hero: {damage: 1}
  p1.discard: 0
---
game: marvel-champions
name: 58002 holds three at most
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  spark:
    kind: event
    text: 'Action: Deal 1 damage to an enemy.'
    stats:
      cost: 0
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 58001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - card: '58002'
    as: x
    attached:
    - {card: spark, tucked: true}
    - {card: spark, tucked: true}
    - {card: spark, tucked: true}
  p1.hand: [spark as z]
steps: [play z]
expect:
  hero: {damage: 2}
  p1.discard: 1
---
game: marvel-champions
name: 58004 is overpaid
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [58004 as x, 01088 as r, en as t]
steps: [play x, pay r, pay t]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 58004 counts only energy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [58004 as x, 01089 as r]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 58016 heals to confuse
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  thug:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain:
  - {card: P0101, as: boss, damage: 3}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions: [thug as t]
  p1.hand: [58016 as x, P0081]
steps: [play x]
expect:
  boss:
    damage: 1
    has: [confused]
  t:
    lacks: [confused]
---
game: marvel-champions
name: 58016 cannot pay with one damage
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: P0101, as: boss, damage: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [58016 as x, P0081]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 58028 without the minion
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
  encounter: [58028 as x, dud x8]
  p1.allies: [P0081 as pal]
steps:
- free: {verb: reveal_top}
- choose pal
- choose hero
expect:
  hero: {damage: 1}
  pal: {damage: 1}
---
game: marvel-champions
name: 58028 with the minion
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
  p1.deck: [P0081 x8]
  encounter: [58028 as x, dud x8]
  p1.minions: ['58026']
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 4}
  hero: {damage: 0}
---
game: marvel-champions
name: 58021 helps a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.hand: [58021 as x, en as a, en as b, en as c, me]
steps: [play x, pay a, pay b, pay c, choose mate]
expect: {mate: {health: 12, thwart: 3}, hero: {thwart: 2}}
---
game: marvel-champions
name: 58013 shoots after an ally thwarts
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '58013', as: x, arrow: 4}, pal as a]
  p1.minions: [thug as t]
steps: [thwart a, use x]
expect: {t: {damage: 2}, x: {arrow: 3}}
---
game: marvel-champions
name: 58011 saves the hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [58001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [58011 as x, '58002']
steps: [{free: {verb: damage, card: hero, amount: 20}}]
expect: {hero: {damage: 8, hand_size: 6}, x: {zone: removed}}
---
game: marvel-champions
name: 58012 is reborn when overpaid
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [58012 as x, en as r, 01088 as t]
steps: [play x, pay r, attack x, use x]
expect: {x: {damage: 0, zone: p1.allies, rebirth: 0}}
---
game: marvel-champions
name: 58003 grows when overpaid
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [58003 as x, 01088 as r]
steps: [play x, pay r]
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 58018 asks for X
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 5}
  p1.hand: [58018 as x, r_big]
steps: [play x, pay r_big, option 2]
expect:
  plot: {threat: 2}
  side: {threat: 2}
---
game: marvel-champions
name: 58029 finds its minion without activating him
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [58029 as x, dud x8]
  encounter_discard: [58026 as g]
steps: [{free: {verb: reveal_top}}, go]
expect: {g: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 58009 cannot pay the cost itself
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [58009 as x]
  p1.hand: [sup]
steps: []
expect:
  not_offered: [play sup]
---
game: marvel-champions
name: 58010 tucks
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
  rM:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 58001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - 58010 as x
  - {card: '58002', as: i}
  p1.discard: [rE, rM, '50009']
steps: [flip hero, use x]
expect:
  rE: {host: i}
---
game: marvel-champions
name: 58010 takes back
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
  p1.identity:
  - {card: 58001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - 58010 as x
  - card: '58002'
    as: i
    attached:
    - {card: rE, tucked: true}
steps: [flip hero, use x]
expect:
  p1.hand: [rE]
---
game: marvel-champions
name: 58010 not past three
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
  p1.identity:
  - {card: 58001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - 58010 as x
  - card: '58002'
    as: i
    attached:
    - {card: rE, tucked: true}
    - {card: rE, tucked: true}
    - {card: rE, tucked: true}
  p1.discard: [rEE]
steps: [flip hero, use x, choose rE]
expect:
  rEE: {zone: p1.discard}
  p1.hand: 1
---
game: marvel-champions
name: 58015 reveals a side scheme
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
  encounter: [47025 as s, dud x10]
  p1.hand: [58015 as x, rEEE]
steps: [play x]
expect:
  s: {zone: side_schemes}
  plot: {threat: 5}
---
game: marvel-champions
name: 58015 none in the deck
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
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [58015 as x, rEEE]
  encounter_discard: [side]
steps: [play x]
expect:
  plot: {threat: 11}
---
game: marvel-champions
name: 58019 not a stranger nor oneself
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
  - {card: 03001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [58019 as x]
  p1.allies: [pal as pal]
steps:
- free: {verb: damage, card: pal, amount: 3}
- go
- go
- free: {verb: damage, card: hero, amount: 2}
expect:
  pal: {damage: 3}
  hero: {damage: 2}
  p1.hand: 1
---
game: marvel-champions
name: 58022 pierces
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [58022 as x]
steps: [attack x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 58022 steps in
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
  b2m:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter, boost: 2}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [b2m, dud x10]
  p1.allies: [58022 as x]
steps:
- free: {verb: activate, card: boss}
- pass
- use x
expect:
  x: {damage: 3, turned: false}
  hero: {damage: 0}
---
game: marvel-champions
name: 58022 not when defended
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
  b2m:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter, boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [b2m, dud x10]
  p1.allies: [58022 as x]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  x: {damage: 0}
  hero: {damage: 2}
---
game: marvel-champions
name: 58026 reaps an ally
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
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['58026', dud x10]
  p1.allies: [frail]
steps:
- free: {verb: reveal_top}
- defend frail
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 58026 ally survives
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
  encounter: ['58026', dud x10]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- defend pal
expect: {p1.dealt: 0}
---
game: marvel-champions
name: 58027 costs a card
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '58027', threat: 2}
  p1.minions: [58026 as g]
  p1.hand: [sup]
steps: [attack hero, choose g]
expect:
  g: {damage: 2}
  p1.hand: 0
---
game: marvel-champions
name: 58027 allies pay too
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
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '58027', threat: 2}
  p1.minions: [58026 as g]
  p1.hand: [sup]
  p1.allies: [pal]
steps: [attack pal, choose g]
expect:
  g: {damage: 2}
  p1.hand: 0
---
game: marvel-champions
name: 58032 a teammate helps pay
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
  rPP:
    kind: resource
    stats:
      resource: [physical, physical]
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
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.hand: [58032 as x, rP]
  p2.hand: [rPP]
steps:
- expect:
    not_offered: [use a]
- play x
- choose a
- use a
- pay rP
- pay rPP
expect:
  a: {zone: encounter_discard}
  p2.hand: 0
---
game: marvel-champions
name: '58033 hurt: no strip'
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain:
  - card: P0101
    as: boss
    attached: [01100 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud2, dud x10]
  p1.hand: [58033 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
expect:
  hero: {damage: 1}
  a: {host: boss}
---
game: marvel-champions
name: 58019 shields a fellow Avenger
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
  avp:
    kind: ally
    traits: [Avenger]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 03001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [58019 as x]
  p1.allies: [avp as avp]
steps:
- free: {verb: damage, card: avp, amount: 3}
- play x
expect:
  avp: {damage: 1}
---
game: marvel-champions
name: 58027 no card, no attack on him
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
  side_schemes:
  - {card: '58027', threat: 2}
  p1.minions: [58026 as g]
steps: [attack hero, go, go]
expect:
  offered: [choose boss]
  not_offered: [choose g]
---
game: marvel-champions
name: 58009 overpays a free event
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
  p1.play: [58009 as x]
  p1.hand: [58003 as e]
steps: [play e, pay x]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 58009 overpays once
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [58009 as x]
  p1.hand: [58004 as e, rM]
steps: [play e, pay x]
expect:
  boss: {damage: 5}
---
game: marvel-champions
name: 58033 strips Rhino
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
  villain:
  - card: 01094
    as: boss
    attached: [01100 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [58033 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
- go
- go
- go
- go
- expect:
    hero: {damage: 0}
expect:
  a: {zone: encounter_discard}
---
game: marvel-champions
name: 58033 strips a leader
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
  villain:
  - card: '56059'
    as: boss
    attached: [56066 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [58033 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
- go
- go
- go
- go
- expect:
    hero: {damage: 0}
expect:
  a: {zone: encounter_discard}
---
game: marvel-champions
name: "58006 bleeds for energy"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ev4: {kind: event, stats: {cost: 4}, text: "<b>Action</b>: Draw 1 card."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [58001a as hero], p1.deck: [junk x14], p1.hand: [58006 as x, ev4 as e]}
steps: [play e, use x, option 3]
expect: {hero: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: "58006 not as alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ev4: {kind: event, stats: {cost: 4}, text: "<b>Action</b>: Draw 1 card."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [58001b as hero], p1.deck: [junk x14], p1.hand: [58006 as x, ev4 as e]}
steps: []
expect: {not_offered: [play e]}
---
game: marvel-champions
name: "58008 for an event only"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ev1: {kind: event, stats: {cost: 1}, text: "<b>Action</b>: Draw 1 card."}
  sup1: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [58001a], p1.deck: [junk x14], p1.play: [58008 as x, 58002], p1.hand: [ev1 as e, sup1 as s]}
steps: [{expect: {not_offered: [play s]}}, play e]
expect: {x: {turned: true}, e: {zone: p1.discard}}
---
game: marvel-champions
name: "58008 a tucked card for anything"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  dud: {kind: event, stats: {cost: 3}}
  sup1: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [58001a], p1.deck: [junk x14], p1.play: [58008 as x, {card: "58002", as: p, attached: [{card: "dud", as: t, tucked: true}]}], p1.hand: [sup1 as s]}
steps: [play s]
expect: {x: {turned: true}, t: {zone: p1.discard}, s: {zone: p1.play}}
---
game: marvel-champions
name: "58030 each friendly attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  elite: {kind: minion, traits: [Elite], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [58030 as x, 58030 as y], p1.minions: [mook as m, elite], p1.allies: [pal as a]}
steps: [play x, go, go, {expect: {not_offered: [play y]}}, attack hero, choose boss, use x, attack a, choose boss, use x]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: "58006 bleeds only one"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [58001a as hero], p1.deck: [junk x14], p1.hand: [58006 as x, pal as e]}
steps: [play e, use x, option 1]
expect: {hero: {damage: 1}, e: {zone: p1.allies}}
---
game: marvel-champions
name: "58006 tough takes nothing so gives nothing"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "58001a", as: hero, tough: 1}], p1.deck: [junk x14], p1.hand: [58006 as x, pal as e, rM as r]}
steps: [play e, pay x]
expect: {p1.hand: 0, hero: {damage: 0, has: [tough]}}
---
game: marvel-champions
name: "58030 a teammate's attack event"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [58030 as x], p1.minions: [mook as m], p2.identity: [guy], p2.hand: [jab as j], p2.deck: [junk x14]}
steps: [play x, end, play j, use x, choose boss]
expect: {m: {damage: 1}}
---
game: marvel-champions
name: "58030 not on an elite"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  elite: {kind: minion, traits: [Elite], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [58030 as x], p1.minions: [elite]}
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 58001a charged punch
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
  p1.identity: [58001a as hero]
  p1.deck: [junk x12]
  p1.play:
  - card: '58002'
    as: i
    attached:
    - {card: 01087, tucked: true}
    - {card: '05032', tucked: true}
steps: [attack hero]
expect:
  boss: {damage: 3}
  p1.discard: 2
  hero: {attack: 1}
---
game: marvel-champions
name: 58005 exact pay no stun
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [58005 as x, r_e]
steps: [play x]
expect:
  boss:
    damage: 2
    lacks: [stunned]
---
game: marvel-champions
name: 58005 extra energy stuns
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
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [58005 as x, r_ee]
steps: [play x]
expect:
  boss:
    damage: 2
    has: [stunned]
---
game: marvel-champions
name: 58005 extra mental does not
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
  p1.hand: [58005 as x, r_mm]
steps: [play x]
expect:
  boss:
    damage: 2
    lacks: [stunned]
---
game: marvel-champions
name: 58005 may overpay with a second card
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [58005 as x, r_m, r_e]
steps: [play x, pay r_m, pay r_e]
expect:
  boss:
    damage: 2
    has: [stunned]
---
game: marvel-champions
name: 58014 treachery resolves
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [ouch as o, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [58014 as x, r_mm]
steps: [play x]
expect:
  hero: {damage: 4}
  encounter_discard: [o]
---
game: marvel-champions
name: 58014 minion does not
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [57017 as o, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [58014 as x, r_mm]
steps: [play x]
expect:
  hero:
    lacks: [stunned]
  encounter_discard: [o]
---
game: marvel-champions
name: 58020 attack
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
  p1.allies: [01083 as a]
  p1.hand: [58020 as x]
steps: [attack a, play x]
expect:
  boss: {damage: 3}
  a: {damage: 0, attack: 1}
  hero: {turned: true}
---
game: marvel-champions
name: 58020 thwart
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
  p1.identity: [01001a as hero]
  p1.deck: [junk x12]
  p1.allies: [01083 as a]
  p1.hand: [58020 as x]
steps: [thwart a, play x]
expect:
  plot: {threat: 3}
  a: {damage: 0}
---
game: marvel-champions
name: 58025 no attacks until he rests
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
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [58025 as x, blank x3]
  p1.identity: [58001a as hero]
  p1.deck: [junk x12]
  p1.play: ['58002']
  p1.hand: [jab]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- expect:
    not_offered: [attack hero, play jab]
    offered: [attack pal]
- flip hero
- use x
expect:
  x: {zone: encounter_discard}
  hero: {turned: true}
---
game: marvel-champions
name: 58025 paid with tucked cards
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
  encounter: [58025 as x, blank x3]
  p1.identity:
  - {card: 58001b, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play:
  - card: '58002'
    as: i
    attached:
    - {card: 01087, tucked: true}
    - {card: 01087, tucked: true}
    - {card: 01087, tucked: true}
steps:
- free: {verb: reveal_top}
- use x
expect:
  x: {zone: encounter_discard}
  p1.discard: 3
---
game: marvel-champions
name: 58025 two are too few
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
  encounter: [58025 as x, blank x3]
  p1.identity:
  - {card: 58001b, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play:
  - card: '58002'
    as: i
    attached:
    - {card: 01087, tucked: true}
    - {card: 01087, tucked: true}
steps:
- free: {verb: reveal_top}
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 58034 tucks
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
  p1.identity: [03001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [58034 as x, pal]
steps: [play x, use x]
expect:
  p1.hand: 0
  p1.allies: 0
  x: {turned: true}
---
game: marvel-champions
name: 58034 plays it later for its cost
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
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [58034 as x]
  p1.hand: [pal as a, pal0, rEE]
steps:
- use x
- choose a
- go
- go
- free: {verb: exhaust, card: x}
- use x
expect:
  p1.allies: [a]
  p1.hand: [pal0]
---
game: marvel-champions
name: 58034 needs an avenger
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
  p1.hand: [58034 as x]
steps: []
expect:
  not_offered: [play x]
