game: marvel-champions
name: 52008 swaps for a tucked card of the same set
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01186", as: old, tucked: true}]}]
  p1.deck: [P0081 x8]
  encounter: [01187 as x, P0133 x8]
  p1.play: [52008 as m]
steps: [{free: {verb: reveal_top}}, use m, pass]
expect: {x: {host: hero}, old: {zone: encounter_discard}, plot: {threat: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 52008 ignores a card of another set
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01186", as: old, tucked: true}]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [52008 as m]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned]}, old: {host: hero}, offered: [use hero], not_offered: [use m]}
---
game: marvel-champions
name: 52013 takes the damage of another Web-Warrior
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "27001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [52013 as ally]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - use ally
expect: {hero: {damage: 0}, ally: {damage: 3}}
---
game: marvel-champions
name: 52013 does not stand in for others
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [52013 as ally]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 52014 is cheaper for each Tech card
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  gadget: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Tech]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["52014 as x", r_e]
  p1.play: [gadget x2]
steps: [play x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 52018 prevents as much as is spent
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["52018 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, r_e as one, r_e as two]
steps: [play hit, pass, use x, pay one, done]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 52033 answers her own arrival
position:
  p1.hand: [52033 as x, 01088 as two, P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay two
  - use x
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 52019 turns a scheme into an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52019 as x]
  p1.hand: [plan]
steps: [play plan, use x, defend hero]
expect: {plot: {threat: 2}, hero: {attack: 2, turned: true}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 52019 requires its resource
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [52019 as x, 01088 as r]
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 52030 counts cards under identities only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: P0081, tucked: true}, {card: P0081, tucked: true}]}]
  p1.deck: [P0081 x10]
  encounter: [52030 as x, dud x4]
  p1.hand: [rev]
  p2.identity: [{card: 27030a, as: mate, attached: [{card: P0081, tucked: true}, {card: P0081, tucked: true}]}]
  p1.play: [{card: base, as: b, attached: [{card: P0081, tucked: true}, {card: P0081, tucked: true}]}]
  p2.deck: [P0081 x10]
steps: [play rev]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 52019 takes over a minion that would scheme in the villain phase
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52019 as x]
  p1.minions: [mook]
steps: [use x, pass]
expect: {hero: {damage: 1, attack: 2}, plot: {threat: 3}}
---
game: marvel-champions
name: 52028 takes the tucked card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [52001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52028 as x]
  p1.minions: [weak as t]
steps: [attack hero, choose t, use hero]
expect: {t: {host: x}, x: {zone: p1.play}}
---
game: marvel-champions
name: 52028 may go at two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [52001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '52028', as: x, attached: [{card: b1, tucked: true}]}]
  p1.minions: [weak as t]
steps: [attack hero, choose t, use hero, option 1]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 52028 may leave the game at three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [52001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '52028', as: x, attached: [{card: b1, tucked: true}, {card: b2, tucked: true}]}]
  p1.minions: [weak as t]
steps: [attack hero, choose t, use hero, option 1]
expect: {x: {zone: removed}}
---
game: marvel-champions
name: 52036 grows with counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [52036 as x, dud x3]
  p1.minions: [{card: '52035', growth: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 8}, winner: null}
---
game: marvel-champions
name: 52036 ends the game at ten
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [52036 as x, dud x3]
  p1.minions: [{card: '52035', growth: 10}]
steps: [{free: {verb: reveal_top}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 52037 pulls the minion over
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['52037', dud x5]
  p2.identity: [01001a]
  p2.deck: [P0081 x5]
  p2.minions: [{card: '52035', as: n, growth: 2, damage: 3}]
steps: [{free: {verb: reveal_top}}, pass]
expect: {n: {zone: p1.minions, growth: 2, damage: 3}, hero: {damage: 3}, encounter: 4}
---
game: marvel-champions
name: 52037 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['52037', dud x5]
  p1.hand: [plan]
steps: [play plan]
expect: {baron: {has: [tough]}}
---
game: marvel-champions
name: 52017 heals and calms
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
  - {card: 21001b, as: hero, damage: 5, stunned: 1}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52017 as x]
  p1.hand: [P0081]
steps: [use x, option 1]
expect:
  hero:
    damage: 2
    lacks: [stunned]
    turned: false
---
game: marvel-champions
name: 52010 counts the set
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
  - card: 52001a
    as: hero
    attached:
    - {card: '27121', tucked: true}
    - {card: '45142', tucked: true}
    - {card: '45118', tucked: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52010 as x]
  side_schemes:
  - {card: '45126', as: s, threat: 6}
steps: [thwart hero, choose s, use x]
expect:
  s: {threat: 4}
---
game: marvel-champions
name: 52006 tucks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [52001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52006 as x]
steps: [use x]
expect: {encounter: 7, offered: [use hero]}
---
game: marvel-champions
name: 52006 heals
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 52001b, as: hero, damage: 3, attached: [{card: dud, tucked: true}, {card: dud, tucked: true}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52006 as x]
steps: [use x, option 2]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 52001a tucks a minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [52001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goon]
steps: [attack hero, choose goon, use hero]
expect: {encounter_discard: 0, p1.minions: 0}
---
game: marvel-champions
name: 52001a tucks a fifth and drops one
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - card: 52001a
    as: hero
    attached:
    - {card: goon, as: a, tucked: true}
    - {card: goon, tucked: true}
    - {card: goon, tucked: true}
    - {card: brute, tucked: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
steps:
- free: {verb: reveal_top}
- use hero
- choose a
expect:
  encounter_discard: [a]
---
game: marvel-champions
name: 52001a ignores the kill of an ally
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [52001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [pal]
  p1.minions:
  - {card: goon, damage: 1}
steps: [attack pal, choose goon]
expect:
  not_offered: [use hero]
---
game: marvel-champions
name: 52001b draws two
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - card: 52001b
    as: hero
    attached:
    - {card: goon, tucked: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [use hero]
expect: {p1.hand: 2, encounter_discard: 1}
---
game: marvel-champions
name: 52031 hides and then bites
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [52001b as hero]
  p1.deck: [P0081 x10]
  encounter: [52031 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: hero}}}, use hero]
expect: {hero: {damage: 2}, p1.hand: 2}
---
game: marvel-champions
name: 52009 readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 52001a, as: hero, exhausted: true, attached: [{card: dud, tucked: true}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [52009 as x]
steps: [use x]
expect: {hero: {turned: false, thwart: 2}, encounter_discard: 1}
---
game: marvel-champions
name: 52029 feeds on tucked cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 52001a, as: hero, attached: [{card: dud, tucked: true}, {card: '52031', as: t, tucked: true}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [52029 as n]
steps: [{expect: {n: {attack: 3, scheme: 3}}}, {free: {verb: defeat, card: n}}]
expect: {t: {zone: encounter_discard}, offered: [pass]}
---
game: marvel-champions
name: 52016 strikes back by defense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [52016 as x, two as a, me]
steps: [{free: {verb: activate, card: baron}}, defend hero, play x, pay a]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 52016 counts a bonus for that attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
  brace: {kind: event, text: 'Hero Interrupt (defense): When your hero defends, your hero gets +3 DEF for this attack.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.hand: [52016 as x, two as a, brace as d]
steps: [{free: {verb: activate, card: baron}}, defend hero, play d, play x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 52038 hurts and surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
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
  encounter: ['52038', hurt, dud x3]
  p1.minions:
  - {card: '52035', growth: 2}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 52038 does not surge at three
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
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
  encounter: [52038 x2, dud x3]
  p1.minions:
  - {card: '52035', as: x, growth: 3}
  p1.hand: [plan]
steps:
- free: {verb: reveal_top}
- play plan
expect:
  hero: {damage: 3}
  x: {growth: 4}
---
game: marvel-champions
name: 52012 studies the attacker
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['56062']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 52001a, as: hero, attached: [{card: '56070', tucked: true}, {card: dud, tucked: true}]}]
  p1.deck: [P0081 x10]
  encounter: ['21156', dud x3]
  p1.play: [52012 as x]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {damage: 3}, encounter_discard: 0}
---
game: marvel-champions
name: 52002 digs by set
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
  - {card: 52001a, as: hero}
  p1.deck: [junk x12]
  encounter: [P0126 as a, P0107 as b, dud x10]
  p1.hand: [52002 as x]
steps: [play x, choose boss]
expect:
  b: {host: hero}
  encounter_discard: [a]
---
game: marvel-champions
name: '52003 matching card: nine with overkill'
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
  - card: 52001a
    as: hero
    attached:
    - {card: P0112, as: t, tucked: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52003 as x, rEEE]
  p1.minions: [P0107 as m]
steps: [play x, option 1, pass]
expect:
  boss: {damage: 6}
  t: {zone: encounter_discard}
---
game: marvel-champions
name: 52003 no match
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
  - card: 52001a
    as: hero
    attached:
    - {card: P0126, as: t, tucked: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52003 as x, rEEE]
steps: [play x]
expect:
  boss: {damage: 7}
  t: {host: hero}
---
game: marvel-champions
name: 52005 not in hero form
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
  - {card: '52005', as: x, threat: 2}
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 52007 fetches the scoop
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
  - {card: 52001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [52007 as x]
  p1.discard: [52005 as s]
steps: [use x]
expect:
  s: {zone: side_schemes, threat: 4}
  x: {turned: true}
---
game: marvel-champions
name: 52007 side schemes only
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
  p1.play: [52007 as x]
  side_schemes:
  - {card: side, as: s, threat: 3}
steps: [use x]
expect:
  s: {threat: 1}
  plot: {threat: 5}
---
game: marvel-champions
name: 52021 looks at two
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
  wwp:
    kind: ally
    traits: [Web-Warrior]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [mook, weak, elite, dud x10]
  p1.hand: [52021 as x, rEEE]
  p1.allies: [wwp]
steps:
- play x
- use x
- option 1
- go
- go
- expect:
    not_offered: [choose elite]
    offered: [choose weak]
- choose weak
expect:
  encounter_discard: [weak]
  mook: {from_top: 1}
---
game: marvel-champions
name: 52024 cancels a scheme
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
  p1.identity:
  - {card: 52001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [01001b]
  p2.deck: [junk x12]
  p1.hand: [52024 as x, rEE]
steps:
- free: {verb: activate, card: boss}
- play x
expect:
  plot: {threat: 5}
  boss:
    has: [confused]
---
game: marvel-champions
name: 52024 needs Peter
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
  p1.identity:
  - {card: 52001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52024 as x, rEE]
steps:
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 6}
  p1.hand: 2
---
game: marvel-champions
name: 52034 needs mental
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
  p1.identity:
  - {card: 52001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52034 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 52005 a teammate finishes it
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
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [mook, weak, dud x10]
  p2.identity: [52001b as h2]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '52005', as: x, threat: 2}
steps: [use x, choose weak]
expect:
  weak: {host: h2}
  mook: {zone: encounter, from_top: 1}
  hero: {turned: true}
---
game: marvel-champions
name: 52034 two enemies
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 52001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52034 as x, rMM]
  p1.minions: [mook]
steps: [play x]
expect:
  hero: {damage: 1}
  boss:
    has: [confused]
  mook:
    has: [confused]
---
game: marvel-champions
name: 52034 both on a steady enemy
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain:
  - {card: '56060', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 52001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52034 as x, rMM]
steps:
- play x
- flip hero
- go
- go
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 5}
  boss:
    lacks: [confused]
---
game: marvel-champions
name: 52034 steady enemy takes both beside a minion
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56060', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 52001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [52034 as x, rMM]
  p1.minions: [mook]
steps:
- play x
- choose boss
- choose boss
- flip hero
- go
- go
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 5}
  mook:
    lacks: [confused]
---
game: marvel-champions
name: "52004 extra three"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "52001a", as: hero, attached: [{card: "11032", as: t, tucked: true}]}], p1.deck: [junk x14], p1.hand: [52004 as x, rE], side_schemes: [{card: "11033", as: s, threat: 5}]}
steps: [play x, choose plot, choose s, option 1]
expect: {plot: {threat: 3}, s: {threat: 2}, t: {zone: encounter_discard}}
---
game: marvel-champions
name: "52004 wrong set"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "52001a", as: hero, attached: [{card: "21152", as: t, tucked: true}]}], p1.deck: [junk x14], p1.hand: [52004 as x, rE], side_schemes: [{card: "11033", as: s, threat: 5}]}
steps: [play x, choose plot, choose s]
expect: {plot: {threat: 3}, s: {threat: 5}, offered: [end]}
---
game: marvel-champions
name: "52011 counts the set and pierces"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "52001a", as: hero, attached: [{card: "11033", as: t, tucked: true}, {card: "11033", as: u, tucked: true}, {card: "21152", as: v, tucked: true}]}], p1.deck: [junk x14], p1.play: [52011 as x], p1.minions: [{card: "11032", as: m, tough: 1}]}
steps: [attack hero, choose m, use x]
expect: {m: {damage: 4}}
---
game: marvel-champions
name: "52020 one for a minion"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [52020 as x, rEE], p1.minions: [mook as m]}
steps: [play x, use x, option 1]
expect: {m: {has: [stunned]}, boss: {lacks: [stunned]}, x: {charge: 1}}
---
game: marvel-champions
name: "52020 two for the villain"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [{card: "52020", as: x, charge: 2}], p1.minions: [mook as m]}
steps: [use x, option 2]
expect: {m: {lacks: [stunned]}, boss: {has: [stunned]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "52035 grows"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [{card: "52035", as: x, growth: 1}]}
steps: []
expect: {x: {growth: 2, health: 22}}
---
game: marvel-champions
name: "52004 same scheme twice"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "52001a", as: hero, attached: [{card: "11032", as: t, tucked: true}]}], p1.deck: [junk x14], p1.hand: [52004 as x, rE], side_schemes: [{card: "11033", as: s, threat: 6}]}
steps: [play x, choose s, choose s, option 1]
expect: {s: {threat: 1}}
---
game: marvel-champions
name: "52020 one counter cannot stun the villain"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [{card: "52020", as: x, charge: 1}]}
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 52032 returns a teammates ally
cards:
  ally_Web:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Web-Warrior]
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.allies: [52032 as x, pal]
  p2.allies: [ally_Web as w]
steps: [attack x, use x, choose w]
expect:
  p2.hand: [w]
  x: {damage: 1}
---
game: marvel-champions
name: 52032 returns himself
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
  p1.allies:
  - {card: '52032', as: x, damage: 2}
steps: [thwart x, use x]
expect:
  p1.hand: [x]
  plot: {threat: 3}
