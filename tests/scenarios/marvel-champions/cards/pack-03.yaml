game: marvel-champions
name: 03002 Agent 13 thwarts as she enters
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03002 as x, 01088 as r, "01054"]
steps: [play x, pay r, use x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 03003 Fearless Determination adds THW and draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 03001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03003 as x]
steps: [play x]
expect: {hero: {thwart: 3}, p1.hand: 1}
---
game: marvel-champions
name: 03004 Heroic Strike stuns when paid with physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03004 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 6, has: [stunned]}}
---
game: marvel-champions
name: 03004 Heroic Strike does not stun otherwise
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03004 as x, 01088 as r, "01022"]
steps: [play x, pay r]
expect: {baron: {damage: 6, lacks: [stunned]}}
---
game: marvel-champions
name: "03005 prevents all of the damage, for exhausting the shield"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009 as shield]
  p1.hand: [03005 as c]
steps: [{free: {verb: activate, card: boss}}, pass, go, play c]
expect: {hero: {damage: 0}, shield: {turned: true}}
---
game: marvel-champions
name: "03006 hits as many enemies as cards were discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009 as shield]
  p1.hand: [03006 as c, 01087, 01086]
  p1.minions: [01102 as sand]
steps: [play c, option 2]
expect: {boss: {damage: 4}, sand: {zone: encounter_discard}, p1.hand: [shield]}
---
game: marvel-champions
name: "03007 draws and heals"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001b", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [03007 as c]
steps: [use c]
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: "03008 leaves him on 1 hit point"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001a", as: hero, damage: 10}]
  p1.deck: [01087 x10]
  p1.play: [03008 as c]
steps: [{free: {verb: activate, card: boss}}, pass, go, use c]
expect: {hero: {damage: 10}, c: {zone: p1.discard}, winner: null}
---
game: marvel-champions
name: "03009 gives 1 DEF and retaliates"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009]
steps: [{free: {verb: activate, card: boss}}, defend hero, go]
expect: {hero: {defense: 3, damage: 0}, boss: {damage: 1}}
---
game: marvel-champions
name: "03010 pays with a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [03010 as c]
  p1.hand: [01086 as aid]
steps: [play aid]
expect: {c: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: "03011 removes 1 threat for each treachery among three cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01101, 01186, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03011 as c, 01088 as e1, 01088 as e2]
steps: [play c, pay e1, use c, go]
expect: {plot: {threat: 2}, encounter: 6}
---
game: marvel-champions
name: "03013 deals 1 to each enemy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03013 as c, 01088 as e1]
  p1.minions: [01102 as sand]
steps: [play c, use c]
expect: {boss: {damage: 1}, sand: {damage: 1}}
---
game: marvel-champions
name: "03015 readies and strengthens only Avengers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [03015 as c, 01088 as e1, 01088 as e2]
  p1.allies: [{card: "01051", as: tigra, exhausted: true}, {card: "01067", as: maria, exhausted: true}]
steps: [play c, pay e1]
expect: {hero: {turned: false, attack: 4, thwart: 2}, tigra: {turned: false, attack: 3}, maria: {turned: true, attack: 1}}
---
game: marvel-champions
name: "03017 draws for each ally exhausted"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03017 as c]
  p1.allies: [01050 as a, 01051 as b, 01067 as d]
steps: [play c, choose a, choose b, done]
expect: {p1.hand: 2, a: {turned: true}, d: {turned: false}}
---
game: marvel-champions
name: "03024 allows a fourth Avenger, at a discount"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [03024 as t]
  p1.allies: [01050, 01051, 04012]
  p1.hand: [03013 as c, 01087]
steps: [use t, play c, pass]
expect: {p1.allies: 4}
---
game: marvel-champions
name: "03025 makes an ally a sturdier Avenger"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.allies: [01067 as maria]
  p1.hand: [03025 as c, 04022 as mighty]
steps: [play c, choose maria, play mighty]
expect: {maria: {health: 3, turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: "03027 hurts each player by their own card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [03027, 01102, 01120, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, mate: {damage: 1}}
---
game: marvel-champions
name: "03032 deals 4 as its scheme is defeated"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "01107", as: side, threat: 1, attached: [03032 as c]}]
steps: [thwart hero, choose side, use c]
expect: {boss: {damage: 4}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "03033 adds 3 DEF"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03033 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, play c, go]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 03031 adds to the attack and to its toll
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.hand: [03031 as x, P0081 as r]
steps: [play x, attack a]
expect: {boss: {damage: 3}, a: {damage: 2}}
---
game: marvel-champions
name: 03031 leaves a thwart alone, and goes one to an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: P0081, as: a, attached: ['03031']}]
  p1.hand: [03031 as x, P0081 as r]
steps: [thwart a]
expect: {plot: {threat: 1}, a: {damage: 1}, not_offered: [play x]}
---
game: marvel-champions
name: '03029 guards, and deals a card on defeat'
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: 03029, as: x, damage: 2}]
steps: [attack hero]
expect: {p1.dealt: 1, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 03030 attacks a hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['03030', dud x3]
  p1.minions: [03029]
  encounter_discard: [03029 as b]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, b: {zone: encounter_discard}}
---
game: marvel-champions
name: 03030 recruits against an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['03030', dud x3]
  p1.minions: [03029]
  encounter_discard: [03029 as b]
steps: [{free: {verb: reveal_top}}]
expect: {b: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 03014 costs a card to attack
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [03014 as x], p1.hand: [junk]}
steps: [attack x]
expect: {boss: {damage: 3}, p1.hand: 0, x: {damage: 1}}
---
game: marvel-champions
name: 03014 only thwarts with no hand
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [03014 as x]}
steps: [{expect: {not_offered: [attack x], offered: [end]}}, thwart x]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 03019 gains time as the turn starts
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [03019 as x]}
steps: [use x]
expect: {x: {time: 1}}
---
game: marvel-champions
name: 03019 brings a cheap Avenger
cards: {av2: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}, traits: [Avenger]}, av3: {kind: ally, stats: {cost: 3, attack: 1, thwart: 1, health: 4}, traits: [Avenger]}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: 03019, as: x, time: 2}], p1.hand: [av2 as a, av3, pal]}
steps: [use x]
expect: {p1.allies: [a], p1.discard: [x]}
---
game: marvel-champions
name: 03019 cannot bring a dear one
cards: {av3: {kind: ally, stats: {cost: 3, attack: 1, thwart: 1, health: 4}, traits: [Avenger]}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: 03019, as: x, time: 2}], p1.hand: [av3, pal]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 03034 enters with three and pays
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [03034 as x, r_ee, one as u]}
steps: [play x, {expect: {x: {mental: 3}}}, play u]
expect: {x: {mental: 2, turned: true}, u: {zone: p1.play}}
---
game: marvel-champions
name: 03034 gives mental and runs out
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [{card: '02014', as: boss, attached: [02020 as y]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '03034', as: x, mental: 1}], p1.hand: [r_m]}
steps: [use y, pay x]
expect: {x: {zone: p1.discard}, y: {zone: encounter_discard}}
---
game: marvel-champions
name: 03034 is idle for an alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '03034', mental: 3}], p1.hand: [one as u]}
steps: []
expect: {not_offered: [play u], offered: [end]}
---
game: marvel-champions
name: "03001a readies once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "03001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.hand: [junk as a, gear as b]}
steps: [use hero, discard a, attack hero]
expect: {boss: {damage: 2}, p1.hand: [b], not_offered: [use hero]}
---
game: marvel-champions
name: "03001a first ally is cheaper, second is not"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [03001b as hero], p1.deck: [junk x14], p1.hand: [pal as a, xman as b, rE]}
steps: [play a]
expect: {p1.allies: [a], p1.hand: 1, not_offered: [play b]}
---
game: marvel-champions
name: "03001a an ally played as hero uses up the discount"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [03001a as hero], p1.deck: [junk x14], p1.hand: [weak as a, pal as b, rE]}
steps: [play a, flip hero]
expect: {not_offered: [play b]}
---
game: marvel-champions
name: 03026 flip and exhaust, given to its owner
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
  encounter: [03026 as x, blank x12]
  p2.identity: [03001a as cap]
  p2.deck: [junk x20]
  p2.hand: [junk x5]
steps:
- free: {verb: reveal_top}
- {p2: option 1}
- {p2: option 1}
expect:
  x: {zone: removed}
  cap: {turned: true}
  p2.hand: 5
---
game: marvel-champions
name: 03026 loses two of five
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
  sup1:
    kind: support
    stats: {cost: 1}
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 03001b, as: hero, exhausted: true}
  p1.deck: [junk x20]
  encounter: [03026 as x, blank x12]
  p1.hand: [junk as a, sup1 as b, sup3, rE, rM]
steps:
- free: {verb: reveal_top}
- discard a
- discard b
expect:
  x: {zone: encounter_discard}
  p1.hand: 3
---
game: marvel-champions
name: 03028 strikes at once and bars thwarting, not for allies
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [03028 as x, blank x12]
  p1.allies: [pal]
  p1.hand: [nudge]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  offered: [thwart pal]
  not_offered: [thwart hero, play nudge]
---
game: marvel-champions
name: 03028 other player may thwart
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
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.minions: [03028]
steps: [thwart hero]
expect:
  plot: {threat: 3}
