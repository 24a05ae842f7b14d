game: marvel-champions
name: 17001a plays for 3 less and a dealt card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0041 as card, 04032 as other]
steps:
  - play card
expect: {p1.allies: [card], p1.dealt: 1, not_offered: [play other], offered: [end]}
---
game: marvel-champions
name: 17001a makes allies Guardians
cards:
  card: {kind: event, text: "Action: Ready a [[Guardian]] ally.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [card]
  p1.allies: [{card: "P0081", as: ally, exhausted: true}]
steps:
  - play card
expect: {ally: {turned: false}}
---
game: marvel-champions
name: 17001b swaps with the top of the deck
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001b", as: hero}]
  p1.deck: [P0062 as top, P0081 x3]
  encounter: [P0133 x8]
  p1.hand: [P0085 as held]
steps:
  - use hero
expect: {p1.hand: [top], held: {zone: p1.deck, from_top: 1}}
---
game: marvel-champions
name: "17004 removes 2 more for each dealt card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [17004 as c, 01088 as e1]
  p1.dealt: [01186, 01186]
steps: [play c]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 17013 ignores retaliate
cards:
  spiky: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["17013 as x"]
  p1.minions: [spiky]
steps: [attack x, choose spiky]
expect: {x: {damage: 0}, spiky: {damage: 1}}
---
game: marvel-champions
name: 17014 hits one enemy for one flier
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17014 as x, "01088"]
  p1.play: ["01017"]
  p1.minions: [01129 as foe]
steps: [play x, choose foe]
expect: {foe: {damage: 3}, baron: {damage: 0}}
---
game: marvel-champions
name: 17014 needs a flier
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17014 as x, "01088"]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 17019 arms a Guardian ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17019 as x", r_e]
  p1.allies: [g, a]
  p1.minions: [weak]
steps: [play x, attack g, choose weak]
expect: {x: {host: g}, baron: {damage: 1}}
---
game: marvel-champions
name: 17020 is spared by a right guess
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["17020 as x"]
steps: [attack x, use x, option 1, option 1]
expect: {x: {damage: 0}, p1.deck: 9}
---
game: marvel-champions
name: 17021 readies a Guardian
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["17021 as x"]
  p1.hand: [r_ee]
  p1.allies: [{card: g, exhausted: true}, {card: a, exhausted: true}]
steps: [use x]
expect: {g: {turned: false}, a: {turned: true}}
---
game: marvel-champions
name: 17022 draws for a Guardian and makes room for it
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["17022 as x"]
  p1.hand: [g]
  p1.allies: [a x3]
steps: [play g, use x]
expect: {p1.allies: 4, p1.hand: 1}
---
game: marvel-champions
name: 17028 deals 7 and 1 to the others
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17028 as x", r_eeee]
  p1.play: [aerial]
  p1.minions: [m]
steps: [play x, choose baron]
expect: {baron: {damage: 7}, m: {damage: 1}}
---
game: marvel-champions
name: 17028 spares the villain behind a guard that survives
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  wall: {kind: minion, text: "Guard.", stats: {attack: 1, scheme: 1, health: 9}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17028 as x", r_eeee]
  p1.play: [aerial]
  p1.minions: [wall]
steps: [play x]
expect: {baron: {damage: 0}, wall: {damage: 7}}
---
game: marvel-champions
name: 17025 enters hindered for two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [17025 as x, dud x4]
  p1.hand: [rev]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play rev]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 17025 deals one more card
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "17025", as: x, threat: 4}]
steps: []
expect: {encounter_discard: 3}
---
game: marvel-champions
name: 17017 helps an armed ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies:
  - card: P0081
    as: a
    attached: [gun]
  p1.play: [17017 as x]
steps: [attack a, use x]
expect:
  boss: {damage: 3}
  a: {attack: 1}
---
game: marvel-champions
name: 17017 not an unarmed one
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.play: [17017 as x, gun]
steps: [attack a]
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 17029 needs flight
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
  p1.hand: [17029 as x, P0081 x3]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 17029 splits five
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  job:
    kind: side-scheme
    text: ''
    stats: {base_threat: 3}
  wings:
    kind: upgrade
    text: Your hero gains the [[Aerial]] trait.
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [17029 as x, P0081 x3]
  p1.play: [wings]
  side_schemes:
  - {card: job, as: job, threat: 5}
steps: [play x, pay P0081, pay P0081, choose job, choose job, choose job, choose plot, choose plot]
expect:
  plot: {threat: 3}
  job: {threat: 2}
---
game: marvel-champions
name: 17005 counts dealt cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['17007']
  p1.dealt: [dud x2]
  p1.hand: [17005 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 9}}
---
game: marvel-champions
name: 17005 needs the gun
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [17005 as x, 01088 as r, me]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 17003 readies for a dealt card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [17003 as x]
steps: [play x]
expect: {hero: {turned: false}, p1.hand: 1, p1.dealt: 1}
---
game: marvel-champions
name: 17003 needs hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [17003 as x]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 17007 pierces for a resource
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [17007 as x]
  p1.hand: [en as a, me]
steps: [use x, pay a]
expect: {baron: {damage: 3}, x: {turned: true}}
---
game: marvel-champions
name: 17010 counts dealt cards up to three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [17010]
  p1.dealt: [b1 x4]
steps: []
expect: {hero: {hand_size: 8}}
---
game: marvel-champions
name: 17026 surges the first treachery of the phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 16083b, as: plot}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, b1, b2 as b, thug as t, dud x8]
  p1.minions: [17026 as x]
steps: []
expect: {b: {zone: encounter_discard}, t: {zone: encounter}}
---
game: marvel-champions
name: 17026 not in the player phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, thug as t, dud x8]
  p1.minions: [17026 as x]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: encounter}}
---
game: marvel-champions
name: 17008 prevents by dealt cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [17001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, dud x8]
  p1.play: [17008 as x]
  p1.dealt: [dud, dud]
steps: [{free: {verb: activate, card: baron}}, pass, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 17030 readies and thwarts
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 17001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [17008]
  p1.hand: [17030 as x, two as a, me]
steps: [play x, pass, pay a]
expect: {hero: {turned: false}, plot: {threat: 0}}
---
game: marvel-champions
name: 17002 fells a lesser minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, elite: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, traits: [Elite]}, giant: {kind: minion, stats: {attack: 1, scheme: 1, health: 30, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eeeee: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [giant as m, elite as e], p1.hand: [17002 as x, r_eeeee]}
steps: [play x, use x]
expect: {p1.minions: [e]}
---
game: marvel-champions
name: 17006 stops the villain's hit
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [17006 as x]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {hero: {damage: 0}, p1.identity: [P0001b], p1.hand: 2, x: {zone: p1.discard}}
---
game: marvel-champions
name: 17006 ignores a minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [17006 as x], p1.minions: [mob as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 17011 physical thwarts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_p: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17011 as x], p1.hand: [r_p]}
steps: [attack x, use x]
expect: {plot: {threat: 2}, boss: {damage: 1}, p1.hand: 0}
---
game: marvel-champions
name: 17011 energy heals
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 4}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17011 as x], p1.hand: [r_e]}
steps: [thwart x, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 17011 mental hits
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17011 as x], p1.hand: [r_m]}
steps: [thwart x, use x]
expect: {boss: {damage: 3}, plot: {threat: 4}}
---
game: marvel-champions
name: 17011 wild picks one
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_w: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 4}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17011 as x], p1.hand: [r_w]}
steps: [thwart x, use x, option 3]
expect: {boss: {damage: 3}, plot: {threat: 4}, hero: {damage: 4}}
---
game: marvel-champions
name: 17012 thwarts on a kill
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17012 as x], p1.minions: [imp as m]}
steps: [attack x, choose m, use x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 17012 not on a wound
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [17012 as x], p1.minions: [mob as m]}
steps: [attack x, choose m]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 17015 boosts then burns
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
  gpal:
    kind: ally
    traits: [Guardian]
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
  ghero:
    kind: hero
    name: Stargazer
    traits: [Guardian]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [ghero as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [gpal as g, pal as p]
  p2.allies: [gpal as h]
  p1.hand: [17015 as x, r_mm]
steps:
- play x
- expect:
    hero: {attack: 4, thwart: 4}
    g: {attack: 3}
    h: {thwart: 3}
    p: {attack: 1}
    mate: {attack: 2}
- end
- end
expect:
  hero: {damage: 1, attack: 2}
  g: {damage: 1}
  h: {damage: 1}
  p: {damage: 0}
  offered: [pass]
---
game: marvel-champions
name: 17015 once a round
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
  ghero:
    kind: hero
    name: Stargazer
    traits: [Guardian]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [ghero as hero]
  p1.deck: [junk x12]
  p1.hand: [17015 as x, 17015 as y, r_mm, r_ee]
steps: [play x, pay r_mm]
expect:
  not_offered: [play y]
---
game: marvel-champions
name: 17023 counts icons
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  b2:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 2}
  b3:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 3}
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
  encounter: [b1, b3, b2, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [17023 as x]
steps: [use x]
expect:
  boss: {damage: 4}
  x: {zone: p1.discard}
  encounter: 4
---
game: marvel-champions
name: 17023 one attack one retaliate
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  spiky:
    kind: minion
    traits: []
    text: Retaliate 1.
    stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [b1, '24050', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [17023 as x]
  p1.minions: [spiky as a]
steps: [use x, choose a]
expect:
  a: {damage: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 17009 own guardians only
cards:
  ally_Guardian:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Guardian]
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [19001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play: ['17009']
  p1.allies: [ally_Guardian as g, pal]
  p2.allies: [ally_Guardian as o]
steps: []
expect:
  hero: {thwart: 2}
  g: {thwart: 2}
  pal: {thwart: 1}
  o: {thwart: 1}
---
game: marvel-champions
name: 17009 gained trait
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
  p1.identity: [17001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: ['17009']
  p1.allies: [pal]
steps: []
expect:
  pal: {thwart: 2}
---
game: marvel-champions
name: 17024 exhausts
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
  p1.identity: [17001b as hero]
  p1.deck: [junk x20]
  encounter: [17024 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 17024 loses a gun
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
  p1.identity: [17001b as hero]
  p1.deck: [junk x20]
  encounter: [17024 as x, blank x12]
  p1.play: [17007 as g]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  g: {zone: p1.discard}
  plot: {threat: 5}
---
game: marvel-champions
name: 17024 no gun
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
  p1.identity: [17001b as hero]
  p1.deck: [junk x20]
  encounter: [17024 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  plot: {threat: 8}
---
game: marvel-champions
name: 17027 all three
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
  encounter: ['17027', blank x12]
  p1.hand: [junk x2]
steps:
- free: {verb: reveal_top}
expect:
  p1.hand: 1
  hero: {damage: 1}
  plot: {threat: 6}
---
game: marvel-champions
name: 17027 empty hand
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
  encounter: ['17027', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
  plot: {threat: 6}
