game: marvel-champions
name: "38005 removes 5 if she is aerial, and draws if stalwart"
cards:
  wings: {kind: upgrade, stats: {cost: 0}, text: 'You gain the [[Aerial]] trait and stalwart.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [38001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [38005 as c, 01088 as e1]
  p1.play: [wings]
steps: [play c]
expect: {plot: {threat: 1}, p1.hand: 1, boss: {lacks: [confused]}}
---
game: marvel-champions
name: 38006 deals 8 when Aerial
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38006 as x", r_eee]
  p1.play: [aerial]
steps: [play x]
expect: {baron: {damage: 8, lacks: [stunned]}, p1.hand: 0}
---
game: marvel-champions
name: 38006 stuns with retaliate, and draws with stalwart
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  spiky: {kind: upgrade, text: "You gain retaliate 1 and stalwart.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38006 as x", r_eee]
  p1.play: [spiky]
steps: [play x]
expect: {baron: {damage: 6, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: 38008 shrugs off a touched enemy
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["38002"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38008 as x", r_e, hit]
steps: [play hit, play x, pass]
expect: {hero: {damage: 0, has: [tough]}}
---
game: marvel-champions
name: 38014 weakens the attacker
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  gear: {kind: attachment, text: "Attach to the villain.", stats: {attack: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [gear]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "38014", as: x, judo: 3}]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {damage: 1}, x: {judo: 2}}
---
game: marvel-champions
name: "38019 does not pay for an aspect event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38019 as it], p1.hand: [hook]}
expect: {not_offered: [play hook]}
---
game: marvel-champions
name: "38019 pays for an identity event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38019 as it], p1.hand: [27031 as own]}
steps: [play own]
expect: {baron: {damage: 2}, it: {turned: true}}
---
game: marvel-champions
name: "38028 keeps an ally who fell to consequential damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38028 as it], p1.allies: [{card: "33019", as: friend, damage: 2}]}
steps: [attack friend, use it]
expect: {friend: {host: it}}
---
game: marvel-champions
name: "38031 counts itself among the Reavers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [38031 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}, c: {has: [tough]}}
---
game: marvel-champions
name: 38033 fetches an attachment
position:
  encounter: [38033 as x, P0133 x3, 38035 as gear]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {gear: {host: x}}
---
game: marvel-champions
name: 38034 brings a reaver as it falls
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, 38031 as foe, P0133 x5]
  side_schemes: [{card: "38034", as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {p1.minions: [foe], hero: {damage: 1}}
---
game: marvel-champions
name: 38012 enters tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [35001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [38012 as x, 01088 as r]
steps: [play x]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 38012 needs the trait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [35001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [38012 as x, 01088 as r]
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 38004 adds attack for an enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [38002 as t]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [38004 as x]
steps: []
expect: {hero: {attack: 3, thwart: 2}}
---
game: marvel-champions
name: 38004 adds thwart for a friend
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [38004 as x]
  p1.allies: [{card: pal, attached: [38002 as t]}]
steps: []
expect: {hero: {attack: 2, thwart: 3}}
---
game: marvel-champions
name: 38027 schemes when drawn
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  peek: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [38027 as x, P0081 x5]
  encounter: [dud x8]
  p1.hand: [peek as p]
steps: [play p]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 38007 drains
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  rider:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Dark Riders]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 38001a, as: hero, damage: 3, exhausted: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.aside: [38002 as t]
  p1.hand: [38007 as x, 01088]
  p1.minions: [rider as b]
steps: [play x, choose b]
expect:
  t: {host: b}
  b: {damage: 2}
  hero: {damage: 1, turned: false}
---
game: marvel-champions
name: 38026 plants a treachery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '38026', as: x, threat: 2}]
  encounter_discard: [38027 as t]
steps: [thwart hero, choose x]
expect: {t: {zone: p1.deck}}
---
game: marvel-champions
name: 38024 hurts a touched ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x8]
  encounter: [38024 as x, dud x8]
  p1.allies:
  - card: P0081
    as: pal
    attached: ['38002']
steps:
- free: {verb: reveal_top}
expect:
  pal: {damage: 2}
  plot: {threat: 2}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 38024 with a touched enemy
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: P0101
    as: boss
    attached: ['38002']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x8]
  encounter: [38024 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  boss: {damage: 0}
  plot: {threat: 4}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 38024 when its own damage defeats the ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x8]
  encounter: [38024 as x, dud x8]
  p1.allies:
  - card: P0081
    as: pal
    damage: 1
    attached: ['38002']
steps:
- free: {verb: reveal_top}
expect:
  pal: {zone: p1.discard}
  plot: {threat: 2}
---
game: marvel-champions
name: 38032 fetches its attachment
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [38032 as x, dud x8]
  p1.minions: [thug]
  encounter_discard: [38035 as c]
steps:
- free: {verb: reveal_top}
expect:
  c: {host: x}
  hero: {damage: 0}
---
game: marvel-champions
name: 38032 with a teammate schemes
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  reaver:
    kind: minion
    text: ''
    traits: [Reaver]
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [38032 as x, dud x4, 38035 as c]
  p1.minions: [reaver]
steps:
- free: {verb: reveal_top}
expect:
  c: {host: x}
  plot: {threat: 3}
---
game: marvel-champions
name: 38016 thwarts after a clean defense
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x3]
  p1.hand: [hit, 38016 as x, en]
steps: [play hit, defend hero, play x]
expect: {hero: {damage: 0}, plot: {threat: 0}}
---
game: marvel-champions
name: 38016 does not when hurt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['21156', dud x3]
  p1.hand: [hit, 38016 as x, en]
steps: [play hit, defend hero, play x]
expect: {hero: {damage: 2}, plot: {threat: 2}}
---
game: marvel-champions
name: 38009 matches the classification
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [38001a]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '15010', attached: ['38002']}]
  p1.discard: [14032 as b, 19018 as c, '54006']
  p1.hand: [38009 as x]
steps: [play x]
expect: {c: {zone: p1.hand}}
---
game: marvel-champions
name: 38035 shields until an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [38035 as x, dud x3]
  p1.minions: [big as b]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: damage, card: b, amount: 1}}, {free: {verb: activate, card: b}}, pass]
expect: {b: {damage: 0}, hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 38001a touches the villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [38001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.aside: [38002 as t]
steps:
- use hero
- free: {verb: activate, card: boss}
- pass
- expect:
    boss: {damage: 1}
- flip hero
expect:
  t: {zone: p1.aside}
---
game: marvel-champions
name: "38002 on a hero makes her stalwart"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [38001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.aside: [38002 as x]}
steps: ["use hero", "choose mate"]
expect: {hero: {has: [stalwart]}, mate: {lacks: [stalwart]}}
---
game: marvel-champions
name: "38002 on a minion gives overkill"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [38001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: [38002 as x], p1.minions: [{card: "imp", damage: 1}]}
steps: ["use hero", "choose imp", "attack hero", "choose imp"]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "38002 on an ally lets her fly"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [38001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: [38002 as x], p1.allies: [pal], p1.hand: [42029 as b, r_ee]}
steps: [{expect: {not_offered: [play b]}}, "use hero", "choose pal", "play b"]
expect: {boss: {damage: 3}, hero: {turned: true, lacks: [retaliate]}}
---
game: marvel-champions
name: "38002 on the villain gives retaliate"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [38001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: [38002 as x]}
steps: ["use hero", "go", {free: {verb: activate, card: boss}}, "pass"]
expect: {boss: {damage: 1}, hero: {lacks: [stalwart]}}
---
game: marvel-champions
name: "38003 throws a charge"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [38003 as x, r_eee], p1.minions: [mook]}
steps: ["play x", "go", {expect: {x: {charge: 3}}}, "attack x", "choose boss", "use x", "choose mook"]
expect: {boss: {damage: 2}, mook: {damage: 1}, x: {charge: 2, damage: 1}}
---
game: marvel-champions
name: "38003 without charges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [38003 as x]}
steps: ["attack x"]
expect: {boss: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: "38029 alone does not activate but takes boosts"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [38029 as x, b2 x6]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {plot: {threat: 5}}}, {free: {verb: activate, card: x}}]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: "38029 raises the topmost of his gang"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  reaver: {kind: minion, traits: [Reaver], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [38029 as x, blank x6], encounter_discard: [mook, reaver as a, reaver as b]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [x, a], b: {zone: encounter_discard}}
---
game: marvel-champions
name: "38030 counts himself"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [38030 as x, blank x6]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, x: {has: [tough]}}
---
game: marvel-champions
name: "38030 counts only your own gang, and teams up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  reaver: {kind: minion, traits: [Reaver], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [38030 as x, blank x6], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.minions: [reaver as a, mook], p2.minions: [reaver as b]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: "38010 freezes an arrival"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  rEEE: {kind: resource, stats: {resource: [energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [mook as m, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [38010 as x, rEEE]}
steps: [play x, go, go, {free: {verb: reveal_top}}, use x]
expect: {x: {freeze: 2}, m: {has: [stunned]}}
---
game: marvel-champions
name: "38010 a teammate's minion"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [mook as m, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [{card: "38010", as: x, freeze: 1}], p2.identity: [guy], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top, seat: p2}}, use x]
expect: {m: {has: [stunned]}, x: {zone: p1.allies, freeze: 0}}
---
game: marvel-champions
name: 38025 plants a card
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
  encounter: [38025 as x, blank x3]
  p1.identity: [38001a as hero]
  p1.deck: [junk x12]
  p1.nemesis: [38027 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {zone: p1.deck}
  x:
    has: [tough]
---
game: marvel-champions
name: 38025 from the discard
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
  encounter: [38025 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter_discard: [38027 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {zone: p1.deck}
---
game: marvel-champions
name: 38025 takes a boost card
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
  p1.minions: [38025 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 38011 borrows a minion until she goes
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions:
  - {card: '11042', as: e, damage: 0}
  - 45161 as z
  p1.hand: [38011 as x, r4]
steps:
- play x
- use x
- go
- go
- expect:
    z: {zone: p1.allies}
- thwart z
- go
- go
- expect:
    plot: {threat: 3}
    z: {damage: 2}
- free: {verb: damage, card: x, amount: 1}
expect:
  z: {zone: p1.minions}
---
game: marvel-champions
name: 38011 blank text, attack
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions:
  - {card: '45161', as: z, damage: 1}
  side_schemes:
  - {card: '45163', as: r, threat: 5}
  p1.hand: [38011 as x, r4]
steps: [play x, use x, attack z]
expect:
  boss: {damage: 2}
  z: {zone: encounter_discard}
  r: {threat: 5}
---
game: marvel-champions
name: 38018 a teammate draws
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
active: p2
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [35001b as w]
  p2.deck: [junk x20]
  p1.play: [38018 as x]
steps:
- flip w
- {p1: use x}
expect:
  p2.hand: 1
  p1.hand: 0
  x: {turned: true}
---
game: marvel-champions
name: 38018 not for non-mutants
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
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [38018 as x]
steps: [flip hero]
expect:
  offered: [end]
  not_offered: [use x]
---
game: marvel-champions
name: 38018 needs a mutant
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [35001a]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [38018 as x, rEE]
steps:
- expect:
    not_offered: [play x]
- flip 35001a
expect:
  offered: [play x]
