game: marvel-champions
name: 15007 keeps one and sinks two
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [01088 as a, 01089 as b, 01090 as c, P0081 x6]
  encounter: [P0133 x6]
  p1.play: [15007 as x]
steps: [use x, choose b, choose a]
expect: {p1.hand: [b], p1.deck: 8, p1.discard: 0, not_offered: [use x]}
---
game: marvel-champions
name: 15009 raises a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [15009 as x]
steps: [{free: {verb: activate, card: boss}}, pass, use x, option 1]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 15009 lowers a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [15009 as x]
steps: [{free: {verb: activate, card: boss}}, pass, use x, option 2]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 15011 deals damage by boost icons
cards:
  two: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two, dud x4]
  p1.allies: ["15011 as x"]
steps: [thwart x, use x]
expect: {baron: {damage: 2}, plot: {threat: 1}}
---
game: marvel-champions
name: 15012 passes a crisis when paid with mental
cards:
  r_mee: {kind: resource, text: "", stats: {resource: [mental, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15012 as x", r_mee]
  side_schemes: [{card: "01108", threat: 2}]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 15012 removes 6
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15012 as x", r_eee]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 15013 thwarts two schemes with mental
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15013 as x", r_m]
  side_schemes: [{card: s, threat: 3}]
steps: [play x, choose s]
expect: {s: {threat: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 15013 thwarts one without
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15013 as x", r_e]
  side_schemes: [{card: s, threat: 3}]
steps: [play x, choose s]
expect: {s: {threat: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 15014 lets the villain scheme and deals 4
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [15014 as x, P0081]
steps: [play x]
expect: {plot: {threat: 4}, boss: {damage: 4}}
---
game: marvel-champions
name: 15014 spends the villain's confusion
position:
  villain: [{card: "P0101", as: boss, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [15014 as x, P0081]
steps: [play x]
expect: {plot: {threat: 2}, boss: {damage: 4, lacks: [confused]}}
---
game: marvel-champions
name: 15015 answers a scheme being cleared
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15015 as x"]
steps: [thwart hero, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 15015 does not answer a lesser thwart
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15015 as x"]
steps: [thwart hero]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 15019 draws 2 and discards 1
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [a as one, u as two, P0081 x4]
  encounter: [dud x8]
  p1.hand: ["15019 as x"]
  p1.play: [mystic]
steps: [play x, discard one]
expect: {p1.hand: [two], one: {zone: p1.discard}}
---
game: marvel-champions
name: 15019 needs a Mystic
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15019 as x"]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 15031 heals by REC
position:
  p1.identity: [{card: P0001b, as: hero, damage: 6}]
  p1.hand: [15031 as x, 01088 as coin]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay coin
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 15023 is removed by the exhausted alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [15001a as hero]
  p1.deck: [P0081 x10]
  encounter: [15023 as x, dud x6]
  p1.hand: [rev]
steps: [play rev, option 1, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 15023 counts stars and not boost icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [15001b as hero]
  p1.deck: [P0081 x10]
  encounter: [15023 as x, "21126", "16120", "17025", "40181", dud x4]
  p1.hand: [rev]
steps: [play rev, option 2]
expect: {x: {zone: encounter_discard}, plot: {threat: 4}}
---
game: marvel-champions
name: 15010 readies once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [15010 as x]
steps: [thwart x, use x, thwart x]
expect: {plot: {threat: 1}, x: {damage: 2, turned: true}}
---
game: marvel-champions
name: 15024 raises a boost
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
  - {card: '15024', threat: 2}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 15005 adds boost icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one, '21156', dud x3]
  p1.hand: [15005 as x, 01090 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 10}}
---
game: marvel-champions
name: 15025 deals a card for two icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.minions: [15025 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 15025 not for one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, dud x8]
  p1.minions: [15025 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {p1.dealt: 0}
---
game: marvel-champions
name: 15002 readies once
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
  p1.allies: [15002 as x]
steps: [attack x, use x, attack x]
expect:
  baron: {damage: 4}
  not_offered: [use x]
---
game: marvel-champions
name: 15026 taxes a free card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [15026 as x, dud x3]
  p1.hand: [hit]
steps: [{free: {verb: reveal_top}}]
expect: {offered: [use x], not_offered: [play hit]}
---
game: marvel-champions
name: 15001a swaps a boost count once a phase
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [15001a as hero], p1.deck: [junk x12], encounter: [b3, b1, b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass, use hero, go, go, {expect: {hero: {damage: 3}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 7}}
---
game: marvel-champions
name: 15001a swaps a count for a card's text
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [15001a as hero], p1.deck: [junk x12], encounter: ['15027', b3 x8], encounter_discard: [15025 as l]}
steps: [{free: {verb: reveal_top}}]
expect: {offered: [use hero]}
---
game: marvel-champions
name: 15001a cycles two as Wanda
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [15001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [gear x2]}
steps: [use hero]
expect: {p1.hand: [junk, junk], not_offered: [use hero], offered: [end]}
---
game: marvel-champions
name: 15001a cycles three with Pietro
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [15001b as hero], p1.deck: [junk x12], encounter: [dud x10], p2.identity: [14001b], p1.hand: [gear x2], p2.deck: [junk x12]}
steps: [use hero]
expect: {p1.hand: 3}
---
game: marvel-champions
name: 15001a cycles two with Quicksilver
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [15001b as hero], p1.deck: [junk x12], encounter: [dud x10], p2.identity: [14001a], p1.hand: [gear x2], p2.deck: [junk x12]}
steps: [use hero]
expect: {p1.hand: 2}
---
game: marvel-champions
name: '15004 zero, one and two icons'
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, b1, b2, dud x10], p1.hand: [15004 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 2}, plot: {threat: 3}, p1.hand: 1, encounter_discard: 3}
---
game: marvel-champions
name: 15004 four icons give a status
cards: {b4: {kind: treachery, stats: {aspect: encounter, boost: 4}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b4, dud, dud, dud x10], p1.hand: [15004 as x, r_ee]}
steps: [play x, choose boss, option 1]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 15008 shields an ally
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2, dud x10], p1.play: [15008 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend a, use x]
expect: {a: {damage: 1}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 15008 shields a teammate
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [15008 as x], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: damage, card: mate, amount: 5}}, use x]
expect: {mate: {damage: 2}}
---
game: marvel-champions
name: 15027 fetches her and she attacks
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['15027', b2 x6], encounter_discard: [15025 as l]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {p1.minions: [l], hero: {damage: 2}}
---
game: marvel-champions
name: 15027 fetches her and she waits
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['15027', b1 x3, 15025 as l, b1]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [l], hero: {damage: 0}, encounter_discard: 2}
---
game: marvel-champions
name: 15028 adds the stage
cards: {avenger: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, traits: [Avenger], name: Some Avenger}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0102 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [avenger as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [15028 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 15028 adds at most three
cards: {avenger: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, traits: [Avenger], name: Some Avenger}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, v4: {kind: villain, stats: {aspect: encounter, attack: 2, scheme: 1, health: 30, stage: IV}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [v4 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [avenger as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [15028 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 15028 is one hit
cards: {avenger: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, traits: [Avenger], name: Some Avenger}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [{card: P0102, as: boss, tough: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [avenger as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [15028 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 15028 needs an Avenger
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [15028 as x, r_ee]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 15029 spends an ally
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [pal as a], p1.hand: [15029 as x]}
steps: [attack hero, attack a, play x]
expect: {boss: {damage: 6}, a: {zone: p1.discard}}
---
game: marvel-champions
name: "15006 cancels and mills"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [sting as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [15006 as x, rM]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {damage: 0}, encounter_discard: 3}
---
game: marvel-champions
name: "15006 cancels a minion"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [11032 as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [15006 as x, rM]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {s: {zone: encounter_discard}, encounter_discard: 4}
---
game: marvel-champions
name: "15006 a teammate's dealt card"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rM: {kind: resource, stats: {resource: [mental]}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [sting as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [guy as h2], p1.hand: [15006 as x, rM], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top, seat: p2}}, play x]
expect: {h2: {damage: 0}, encounter_discard: 3}
---
game: marvel-champions
name: "15006 not for a card revealed from the discards"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133 as t, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], encounter_discard: [32074 as b], p1.hand: [15006 as x, rM]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {b: {zone: p1.minions}, offered: [end]}
---
game: marvel-champions
name: 15030 attacked then thwarts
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
  p1.hand: [15030 as x, r_e]
steps: [play x, pass]
expect:
  hero: {damage: 2}
  plot: {threat: 1}
---
game: marvel-champions
name: 15030 confused does neither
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
  p1.identity:
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [junk x12]
  p1.hand: [15030 as x, r_e]
steps: [play x]
expect:
  hero:
    damage: 0
    lacks: [confused]
  plot: {threat: 5}
---
game: marvel-champions
name: 15003 plays free and mills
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
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [15003 as x, sup3]
steps: [play x]
expect:
  p1.play: [sup3]
  encounter_discard: 3
---
game: marvel-champions
name: 15003 plays an event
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [15003 as x, jab3]
steps: [play x]
expect:
  boss: {damage: 4}
  encounter_discard: 3
