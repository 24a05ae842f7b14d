game: marvel-champions
name: 08003 thwarts and confuses, even for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 5}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [08003 as x, "01014"]
steps: [play x]
expect: {plot: {threat: 1}, boss: {has: [confused]}}
---
game: marvel-champions
name: "08011 fetches a Preparation"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [08011 as c, 01088 as e1, 01087 as e0]
  p1.discard: [08017 as prep]
steps: [play c, pay e1, use c]
expect: {p1.hand: [prep]}
---
game: marvel-champions
name: "08012 hurts a minion that has schemed"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.allies: [08012 as c]
  p1.minions: [01103 as thug]
steps: [{free: {verb: activate, card: thug}}, use c]
expect: {thug: {damage: 2}, c: {turned: true, damage: 0}}
---
game: marvel-champions
name: "08017 prevents 3 threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1}]
  encounter: [48034, 01186 x5]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.play: [08017 as c]
steps: [{free: {verb: activate, card: boss}}, go, use c]
expect: {plot: {threat: 2}, c: {zone: p1.discard}}
---
game: marvel-champions
name: 08018 cancels a card and reveals another
position:
  p1.play: [08018 as x]
  encounter: [04153 as first, P0133 as second, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - use x
expect: {first: {zone: encounter_discard}, hero: {has: [stunned]}, x: {zone: p1.discard}, p1.minions: 0}
---
game: marvel-champions
name: "08023 needs an Avenger"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [08023 as c, 01088 as e1, 01088 as e2]
steps: []
expect: {not_offered: [play c]}
---
game: marvel-champions
name: "08023 gives a wild resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 1}]
  p1.deck: [01087 x10]
  p1.play: [08023 as c]
  p1.hand: [01086 as aid]
steps: [play aid]
expect: {c: {turned: true}}
---
game: marvel-champions
name: "08024 cancels a boost ability"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [49031, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [08024 as c]
steps: [{free: {verb: activate, card: boss}}, pass, use c, go]
expect: {p1.deck: 10, c: {zone: p1.discard}}
---
game: marvel-champions
name: 08025 is removed by exhausting
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
  p1.play: ["08010"]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 08025 takes the dearest preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
  p1.play: [08010 as dear, "50058", "08009"]
steps: [{free: {verb: reveal_top}}, option 2, pass]
expect: {dear: {zone: p1.discard}, p1.play: 2, x: {zone: encounter_discard}, encounter: 8}
---
game: marvel-champions
name: 08025 surges with no preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 7, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 08027 starts with 4
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08027 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: "08031 brings a defeated ally back, hurt"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [08031 as c]
  p1.allies: [{card: "01051", as: tigra, damage: 2}]
steps: [attack tigra, use c]
expect: {tigra: {zone: p1.allies, damage: 1, turned: false}}
---
game: marvel-champions
name: 08033 draws 2, and the surge goes on
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01191, P0133 x8]
  p1.play: [08033 as spy]
steps:
  - free: {verb: reveal_top}
  - use spy
expect: {p1.hand: 2, spy: {zone: p1.discard}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 08033 needs a Spy
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [08033 as spy, P0085]
expect: {not_offered: [play spy]}
---
game: marvel-champions
name: 08001a follows a preparation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [50010 as x]
  p1.hand: [hit]
steps: [play hit, use x, use hero, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 08001b draws once a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  prep: {kind: upgrade, traits: [Preparation], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [prep as a, prep as b]
steps: [play a, use hero, play b]
expect: {p1.hand: 1, not_offered: [use hero]}
---
game: marvel-champions
name: 08004 loses only its first attack to a stun
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 08001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [08004 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 08004 gets past a guard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ['27091']
  p1.hand: [08004 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 08030 returns the damage taken
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ['58028', dud x8]
  p1.play: [08030 as x]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect:
  hero: {damage: 2}
  boss: {damage: 2}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 08030 is silent for an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [08030 as x]
  p1.hand: [hit]
  p1.allies: [P0081 as pal]
steps: [play hit, defend pal]
expect:
  x: {zone: p1.play}
  boss: {damage: 0}
---
game: marvel-champions
name: 08008 cancels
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
  encounter: [P0133 as x, dud x8]
  p1.play: [08008 as g]
steps:
- free: {verb: reveal_top}
- use g
expect:
  hero:
    lacks: [stunned]
  p1.play: 0
---
game: marvel-champions
name: 08009 readies after a preparation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 08001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [08009 as x, 50010 as l]
  p1.hand: [hit]
steps: [play hit, use l, use x, pass, defend hero]
expect: {x: {turned: true}, hero: {defense: 3}}
---
game: marvel-champions
name: 08026 counts upgrades
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  sup: {kind: support, stats: {cost: 3}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [08026, dud x3]
  p1.play: [upg x2, sup]
  p1.minions: [08026 as n]
  p1.hand: [plan]
steps: [play plan]
expect: {n: {attack: 2, scheme: 2}, plot: {threat: 5}, baron: {scheme: 1}}
---
game: marvel-champions
name: 08013 thwarts on a kill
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goon]
  p1.hand: [08013 as x, r_big]
steps: [play x, choose goon]
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 08013 does not otherwise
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
  p1.hand: [08013 as x, r_big]
steps: [play x]
expect:
  plot: {threat: 2}
  baron: {damage: 4}
---
game: marvel-champions
name: 08013 counts a villain stage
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
  villain:
  - {card: P0101, damage: 10}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  villain_stages: [P0102]
  p1.hand: [08013 as x, r_big]
steps: [play x]
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 08029 hurts a hero without an upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [08029 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 08029 costs an alter-ego an upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [08029 as x, dud x8]
  p1.play: [gear as g, base]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 3}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 08002 is cheaper with preparations
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
  prep: {kind: upgrade, text: "Action: Discard this card \u2192 draw 1 card.", traits: [Preparation], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [prep, prep]
  p1.hand: [08002 as x, two as a, me]
steps: [play x, pay a]
expect: {x: {zone: p1.allies}, p1.hand: 1}
---
game: marvel-champions
name: 08005 returns a preparation
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, prep: {kind: upgrade, stats: {cost: 1}, traits: [Preparation]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [08005 as x], p1.discard: [gear, prep as a]}
steps: [use x]
expect: {p1.hand: [a], x: {turned: true}}
---
game: marvel-champions
name: 08005 is closed to a hero
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, prep: {kind: upgrade, stats: {cost: 1}, traits: [Preparation]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [08005 as x], p1.discard: [prep]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 08006 turns icons on the villain
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b3, dud x10], p1.play: [08006 as x]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {boss: {damage: 3}, hero: {damage: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 08006 is not offered for no icons
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [08006 as x]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 2}, x: {zone: p1.play}}
---
game: marvel-champions
name: 08006 is lost to a stun
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, stunned: 1}], p1.deck: [junk x12], encounter: [b3, dud x10], p1.play: [08006 as x]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {boss: {damage: 0}, hero: {damage: 5, lacks: [stunned]}}
---
game: marvel-champions
name: 08007 pays only for preparations
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, prep: {kind: upgrade, stats: {cost: 1}, traits: [Preparation]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [08007 as x], p1.hand: [prep as a, gear as b]}
steps: [{expect: {not_offered: [play b], offered: [end]}}, play a]
expect: {x: {turned: true}, a: {zone: p1.play}}
---
game: marvel-champions
name: 08010 bites a newcomer
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [mob as m, dud x10], p1.play: [08010 as x]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {m: {damage: 2, has: [stunned]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 08010 sleeps for an alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [mob as m, dud x10], p1.play: [08010 as x]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {damage: 0}}
---
game: marvel-champions
name: 08028 guards
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [08028 as m]}
steps: [attack hero]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: 08032 stops three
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [ouch, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [08032 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  hero: {damage: 1}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 08032 not as alter ego and one only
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
  encounter: [ouch, blank x4]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play: [08032 as x]
  p1.hand: [08032 as y, r_mm]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
  not_offered: [play y]
