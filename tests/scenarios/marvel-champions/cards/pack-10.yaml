game: marvel-champions
name: 10004 removes 5 for physical resources alone
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [10004 as card, P0041 as a, P0041 as b, P0002]
steps:
  - play card
  - pay a
  - pay b
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 10004 removes 3 otherwise
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [10004 as card, P0041 as a, P0085]
steps:
  - play card
  - pay a
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "10006 draws for a wild and a physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "10001a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [10006 as c, 01055 as w, 01003]
steps: [play c, pay w]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "10011 thwarts after attacking"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [10011 as c]
steps: [attack c, use c]
expect: {plot: {threat: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: "10014 stuns and draws if paid with physical alone"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [10014 as c, 01090 as muscle, 01003]
steps: [play c, pay muscle]
expect: {boss: {damage: 4, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: "10014 does not with one other resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [10014 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 4, lacks: [stunned]}, p1.hand: 0}
---
game: marvel-champions
name: "10018 pays for an attack event"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10018 as c]
  p1.hand: [04043 as hit]
steps: [play hit]
expect: {c: {turned: true}, boss: {damage: 2}}
---
game: marvel-champions
name: 10028 sets the strongest against each other
cards:
  brute: {kind: minion, text: "", stats: {attack: 3, scheme: 1, health: 5}}
  big: {kind: ally, text: "", stats: {cost: 0, attack: 4, thwart: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["10028 as x", dud x3]
  p1.minions: [brute]
  p1.allies: [big]
steps: [{free: {verb: reveal_top}}, pass]
expect: {big: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "10029 takes a threat off a scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10029 as c]
steps: [use c 1]
expect: {c: {threat: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: "10029 deals its threat to a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "10029", as: c, threat: 3}]
  p1.minions: [01102 as sand]
steps: [use c 2]
expect: {sand: {damage: 3}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "10031 hurts the attacker after a defense"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10031 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use c]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 10008 heals and pays
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 10001b, as: hero, damage: 9}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [10008 as x]
  p1.hand: [plan as u]
steps: [recover hero, play u]
expect:
  hero: {damage: 3}
  x: {turned: true}
  u: {zone: p1.play}
---
game: marvel-champions
name: 10032 pays once
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [10032 as x]
  p1.hand: [plan as u]
steps: [play u]
expect:
  p1.play: [u]
  p1.discard: [x]
---
game: marvel-champions
name: 10030 heals and readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: P0081, as: a, damage: 2, exhausted: true}]
  p1.hand: [10030 as x, en]
steps: [play x]
expect: {a: {damage: 1, turned: false}}
---
game: marvel-champions
name: 10030 needs the trait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: P0081, damage: 2}]
  p1.hand: [10030 as x, en]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 10007 not as alter-ego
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
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ['10007', gun as g]
steps: []
expect:
  not_offered: [play g]
---
game: marvel-champions
name: 10007 as a hero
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
  p1.hand: ['10007', gun as g]
steps: [play g]
expect:
  p1.play: [g]
---
game: marvel-champions
name: 10001a loses the hand before the refill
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
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_e as a, r_e as b]
steps: [end]
expect:
  a: {zone: p1.discard}
  b: {zone: p1.discard}
  p1.hand: 4
  offered: [pass]
---
game: marvel-champions
name: 10001b cycles once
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
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_e as a]
steps: [use hero, discard a]
expect:
  p1.hand: 1
  a: {zone: p1.discard}
  not_offered: [use hero]
---
game: marvel-champions
name: 10025 turns the hero back and costs two cards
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [10025 as x, dud x5]
  p1.hand: [r_e, r_p]
steps:
- free: {verb: reveal_top}
expect:
  p1.hand: 0
  hero: {hand_size: 5, turned: false}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 10025 turns the alter-ego and exhausts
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [10025 as x, dud x5]
  p1.hand: [r_e, r_p]
steps:
- free: {verb: reveal_top}
expect:
  p1.hand: 2
  hero: {hand_size: 4, turned: true}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 10003 overkills for muscle
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [10003 as x, 01090 as r, ph]
  p1.minions: [big as b]
steps: [attack hero, choose b, play x, pay r]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 10003 does not otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [10003 as x, 01090 as r, me]
  p1.minions: [big as b]
steps: [attack hero, choose b, play x, pay r]
expect: {baron: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 10016 is capped
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 21099b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['21156', dud x3]
  side_schemes: [{card: side, as: s, threat: 9}]
  p1.hand: [hit, 10016 as x, en]
steps: [play hit, pass, play x, choose s]
expect: {s: {threat: 4}}
---
game: marvel-champions
name: 10009 adds attack until a flip
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [10001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [10009 as x, r_e]}
steps: [play x, {expect: {hero: {attack: 4}}}, flip hero]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 10009 is for hero form
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [10001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [10009 as x, r_e]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 10010 adds life and retaliation
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [10001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['10010']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {health: 20, damage: 2}, boss: {damage: 1}}
---
game: marvel-champions
name: 10010 gives Banner life only
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [10001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['10010']}
steps: []
expect: {hero: {health: 22, lacks: [retaliate]}}
---
game: marvel-champions
name: 10013 hits harder when hurt
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [{card: '10013', as: x, damage: 2}]}
steps: [attack x]
expect: {boss: {damage: 3}, x: {damage: 3}}
---
game: marvel-champions
name: 10015 trades blows
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, brute: {kind: minion, stats: {attack: 4, scheme: 4, health: 6, aspect: encounter}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [10015 as x, r_e], p1.minions: [brute as m]}
steps: [play x, choose m, pass]
expect: {hero: {damage: 4}, m: {damage: 5}}
---
game: marvel-champions
name: 10015 with a stunned villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [{card: P0101, as: boss, stunned: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [10015 as x, r_e]}
steps: [play x]
expect: {hero: {damage: 0}, boss: {damage: 5, lacks: [stunned]}}
---
game: marvel-champions
name: 10019 removes two
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [10019 as x, r_ee]}
steps: [play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 10005 three foes, past guard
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
  guard:
    kind: minion
    traits: []
    text: Guard.
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  spiky:
    kind: minion
    traits: []
    text: Retaliate 1.
    stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}
  r_3:
    kind: resource
    stats:
      resource: [mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [10005 as x, r_3]
  p1.minions: [guard as a, goon as b, spiky as c]
steps: [play x, choose boss, choose a, choose c]
expect:
  boss: {damage: 3}
  a: {damage: 3}
  b: {damage: 0}
  c: {damage: 3}
  hero: {damage: 0}
---
game: marvel-champions
name: 10012 deals a card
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
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.hand: [10012 as x, r_4]
steps: [play x]
expect: {p1.dealt: 1, p2.dealt: 0}
---
game: marvel-champions
name: 10026 physical hurts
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [r_p, junk x4]
  p1.minions: [10026 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 5}
  p1.discard: 1
---
game: marvel-champions
name: 10026 other does not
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
  p1.deck: [r_e, junk x4]
  p1.minions: [10026 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
  p1.discard: 1
---
game: marvel-champions
name: 10002 hits for ATK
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
  rP:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [10001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [10002 as x, rP]
steps: [play x]
expect:
  boss: {damage: 3}
  hero: {turned: false}
---
game: marvel-champions
name: 10002 energy will not pay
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
  p1.identity: [10001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [10002 as x, rE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 10002 wild pays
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
  rW:
    kind: resource
    stats:
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [10001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [10002 as x, rW]
  p1.play: ['32005']
steps: [play x]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 10027 locked by the minion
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
  - {card: '10027', as: x, threat: 3}
  p1.minions: [10026 as m]
steps:
- expect:
    offered: [thwart hero]
- thwart hero
- go
- go
- expect:
    plot: {threat: 3}
    x: {threat: 3}
expect:
  x: {threat: 3}
---
game: marvel-champions
name: 10027 open without him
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
  - {card: '10027', as: x, threat: 3}
steps: [thwart hero, choose x]
expect:
  x: {threat: 1}
