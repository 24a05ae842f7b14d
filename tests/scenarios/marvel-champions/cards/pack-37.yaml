game: marvel-champions
name: "37001a charges an attack event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: "37001a", as: it, charge: 3}], p1.deck: [junk x8], p1.hand: [jab]}
steps: [play jab, use it, option 2]
expect: {baron: {damage: 3}, it: {charge: 1}}
---
game: marvel-champions
name: "37001b removes the icons of the card that he discards"
cards:
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, blank], p1.identity: [37001b as it], p1.deck: [junk x8]}
steps: [use it, choose loud]
expect: {plot: {threat: 3}, thug: {from_top: 1}}
---
game: marvel-champions
name: 37004 defeats the attacker before it strikes
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [37004 as x]
  p1.minions: [{card: "P0107", as: foe, damage: 2}]
steps: [{free: {verb: activate, card: foe}}, use x]
expect: {foe: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 37028 places threat when it defeats an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [37028, P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - defend kite
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 37028 places none otherwise
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [37028, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {plot: {threat: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 37034 saves a minion once
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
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
  encounter: [37034 as x, dud x8]
  p1.minions: [big as b]
  p1.hand: [zap as z]
steps:
- free: {verb: reveal_top}
- expect:
    b: {attack: 2}
- play z
- choose b
expect:
  b: {zone: p1.minions, damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 37034 surges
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
  encounter: [37034 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 37007 is charged three times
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
  - {card: 37001a, as: hero, charge: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [37007 as x, 01088, P0081 as r]
steps: [play x, pay r, use hero, option 2]
expect:
  boss: {damage: 6}
  hero: {charge: 1}
---
game: marvel-champions
name: 37021 recycles and draws
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [33001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['32049']
  p1.hand: [37021 as x]
  p1.discard: [33004 as a, 33005 as b, P0081 as c]
steps:
- play x
- expect:
    not_offered: [choose c]
- choose a
- choose b
expect:
  p1.discard: [c, x]
  p1.hand: 1
---
game: marvel-champions
name: 37035 sends acolytes
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
  aco:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Acolyte]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [37035 as x, dud x8]
  p1.minions: [aco, big]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  encounter_discard: 1
---
game: marvel-champions
name: 37035 surges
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
  encounter: [37035 as x, dud x8]
  p1.minions: [big]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 37035 as a boost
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
  encounter: [37035 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [stunned, confused]
---
game: marvel-champions
name: 37015 needs the trait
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
  p1.hand: [37015 as x, P0081 x2]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 37015 works for an alter-ego spy
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 4}
  p1.identity: [50034b as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [37015 as x, P0081 x2]
steps: [play x, pay P0081]
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 37026 feeds the scheme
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
  encounter: [37026 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- defend a
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 37012 confuses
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
  p1.hand: [37012 as x, r_big]
steps: [play x, use x]
expect:
  baron:
    has: [confused]
---
game: marvel-champions
name: 37006 pierces at two counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 37001a, as: hero, charge: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [37006 as x, two as a, me]
  p1.minions: [{card: thug, as: t, tough: 1}]
steps: [play x, pay a, use hero, option 2, choose t]
expect: {t: {zone: encounter_discard}, baron: {damage: 0}}
---
game: marvel-champions
name: 37006 overkills at three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 37001a, as: hero, charge: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [37006 as x, two as a, me]
  p1.minions: [thug as t]
steps: [play x, pay a, use hero, option 3, choose t]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 37031 recycles and draws
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  mutant:
    kind: alter-ego
    name: Nobody
    traits: [Mutant]
    stats: {recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [mutant as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: ['32049']
  p1.discard: [xman as a, xman as b, pal]
  p1.hand: [37031 as x]
steps: [play x, choose a, choose b]
expect: {p1.deck: 11, p1.hand: 1}
---
game: marvel-champions
name: 37027 counts a kill
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  killer:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Assassin]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '37027', as: x, threat: 4}
  p1.minions: [killer as b]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: b}
- defend a
expect:
  x: {threat: 6}
---
game: marvel-champions
name: 37019 does both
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
  rogue:
    kind: ally
    name: Rogue
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [37001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [rogue]
  p1.hand: [37019 as x, r_big]
steps: [play x]
expect:
  baron: {damage: 4}
  plot: {threat: 1}
---
game: marvel-champions
name: "37002 is cheaper by charges and arrives tough"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "37001a", as: hero, charge: 3}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [37002 as x, r_e]}
steps: ["play x"]
expect: {x: {zone: p1.allies, has: [tough]}, hero: {charge: 3}}
---
game: marvel-champions
name: "37002 too few charges"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "37001a", as: hero, charge: 2}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [37002 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "37005 not when hurt"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001a as hero], p1.deck: [junk x12], encounter: [b2 x5], p1.play: [37005 as x]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "go"]
expect: {hero: {turned: true, damage: 1}, not_offered: [use x]}
---
game: marvel-champions
name: "37005 readies after a clean defense"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [37005 as x]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {hero: {turned: false}, x: {turned: true}}
---
game: marvel-champions
name: "37010 charges when spent"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [37010 as x, pal]}
steps: ["play pal", "use x"]
expect: {hero: {charge: 1}, p1.allies: [pal]}
---
game: marvel-champions
name: "37010 not for the alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [37010 as x, pal]}
steps: ["play pal"]
expect: {hero: {charge: 0}, p1.allies: [pal]}
---
game: marvel-champions
name: "37011 counts an attack that an ally blocks"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [37011 as x, pal]}
steps: [{free: {verb: activate, card: boss}}, "defend pal", "use x"]
expect: {x: {energy: 1}}
---
game: marvel-champions
name: "37011 is capped"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [{card: "37011", as: x, energy: 5}]}
steps: ["attack x", "use x"]
expect: {boss: {damage: 6}, x: {energy: 0}}
---
game: marvel-champions
name: "37011 stores an attack and returns it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [37011 as x]}
steps: [{free: {verb: activate, card: boss}}, "pass", "use x", "go", {expect: {x: {energy: 1}}}, "attack x", "use x"]
expect: {boss: {damage: 2}, x: {energy: 0, damage: 2}}
---
game: marvel-champions
name: "37013 adds to a basic thwart"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [37013 as x, r_ee]}
steps: ["play x", "thwart hero", "use x"]
expect: {plot: {threat: 2}, x: {operative: 2}}
---
game: marvel-champions
name: "37013 adds to an event, not to an ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  nudge: {kind: event, traits: [Thwart], text: "<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "37013", as: x, operative: 3}], p1.hand: [nudge], p1.allies: [pal]}
steps: ["thwart pal", "play nudge", "use x"]
expect: {plot: {threat: 1}, x: {operative: 2}}
---
game: marvel-champions
name: "37025 goes to its hero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [37025 as x, blank x5], p2.identity: [37001b as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: p2.play}}
---
game: marvel-champions
name: "37025 is bought off"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [37025 as x], p1.hand: [r_e]}
steps: ["use x"]
expect: {x: {zone: removed}, hero: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: "37025 wants energy"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [37001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [37025 as x], p1.hand: [r_m]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "37030 follows a teammate's ally"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.play: [37030 as x], p2.allies: [pal], p1.minions: [{card: "imp", damage: 1}]}
steps: ["attack pal", "choose imp", "use x"]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: "37030 follows an ally's kill"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [37030 as x], p1.allies: [pal], p1.minions: [{card: "imp", damage: 1}]}
steps: ["attack pal", "choose imp", "use x"]
expect: {plot: {threat: 4}, x: {turned: true}}
---
game: marvel-champions
name: "37030 not a hero's kill or a mere hit"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [37030 as x], p1.allies: [pal], p1.minions: [imp, mook]}
steps: ["attack hero", "choose imp", "attack pal", "choose mook", "go"]
expect: {plot: {threat: 5}, not_offered: [use x]}
---
game: marvel-champions
name: "37033 reveals him to whoever beat it"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "37033", as: x, threat: 1}], encounter_discard: [37032 as ex, 37034 as sh]}
steps: ["thwart mate", "choose x"]
expect: {p2.minions: [ex], sh: {host: ex}}
---
game: marvel-champions
name: "37003 last threat draws"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: "plan", as: plot, threat: 3}], encounter: [b2 as b, blank, blank x10], p1.identity: [37001b as hero], p1.deck: [junk x14], p1.play: [37003 as x]}
steps: [use hero, choose b, use x]
expect: {plot: {threat: 0}, p1.hand: 1}
---
game: marvel-champions
name: "37003 no draw otherwise"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b2 as b, blank, blank x10], p1.identity: [37001b as hero], p1.deck: [junk x14], p1.play: [37003 as x]}
steps: [use hero, choose b, use x]
expect: {plot: {threat: 2}, p1.hand: 0}
---
game: marvel-champions
name: "37003 side scheme's last threat"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b2 as b, blank, blank x10], p1.identity: [37001b as hero], p1.deck: [junk x14], p1.play: [37003 as x], side_schemes: [{card: "side", as: s, threat: 1}]}
steps: [use hero, choose b, choose plot, use x, choose s]
expect: {s: {zone: encounter_discard}, p1.hand: 1}
---
game: marvel-champions
name: 37009 last threat confuses
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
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
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: errand, as: s, threat: 3}
  p1.hand: [37009 as x, r_mm]
steps: [play x, pay r_mm, choose s]
expect:
  boss:
    has: [confused]
---
game: marvel-champions
name: 37009 otherwise not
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
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.hand: [37009 as x, r_mm]
steps: [play x, pay r_mm]
expect:
  boss:
    lacks: [confused]
  plot: {threat: 2}
---
game: marvel-champions
name: 37029 all killers strike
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
  assn:
    kind: minion
    traits: [Assassin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['37029', blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.minions: [assn as a, goon]
  p2.minions: [assn as b]
  encounter_discard: [assn as c]
steps:
- free: {verb: reveal_top}
- pass
- pass
expect:
  hero: {damage: 2}
  c: {zone: encounter_discard}
  plot: {threat: 5}
  mate: {damage: 0}
---
game: marvel-champions
name: 37029 finds one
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
  assn:
    kind: minion
    traits: [Assassin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['37029', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter_discard: [assn as c]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [c]
  hero: {damage: 0}
---
game: marvel-champions
name: 37032 gets the shield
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
  encounter: [37032 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter_discard: [37034 as s]
  p1.minions: [goon]
steps:
- free: {verb: reveal_top}
- attack hero
- choose x
expect:
  x:
    attached: [s]
  hero: {damage: 1}
---
game: marvel-champions
name: 37032 takes a boost card
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b2:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 2}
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
  encounter: [b2, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [37032 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 37008 counts charges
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
  villain: [01094 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 37001a, as: hero, charge: 1}
  p1.deck: [junk x20]
  encounter: ['50156', blank x12]
  p1.hand: [37008 as x]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
expect:
  hero: {charge: 2, damage: 1, defense: 3}
