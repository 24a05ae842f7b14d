game: marvel-champions
name: 19002 heals at her own cost
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [19002 as x]
steps: [use x]
expect: {hero: {damage: 1}, x: {damage: 1, turned: true}}
---
game: marvel-champions
name: 19003 readies, draws and is attacked
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [19003 as x]
steps: [play x, defend hero]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: "19006 prevents twice the ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  big: {kind: support, text: "<b>Action</b>: Take 5 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [19006 as it], p1.play: [big]}
steps: [use big, play it]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "19007 hits back for the ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [19007 as it], p1.play: [provoke]}
steps: [use provoke, pass, play it]
expect: {baron: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: 19017 readies after a weakened attack that still hurts
cards:
  one: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one, dud x3]
  p1.hand: ["19017 as x"]
steps: [attack hero, play x]
expect: {baron: {damage: 1}, hero: {turned: false}}
---
game: marvel-champions
name: 19017 does not after one that deals nothing
cards:
  two: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two, dud x3]
  p1.hand: ["19017 as x"]
steps: [attack hero, play x]
expect: {baron: {damage: 0}, hero: {turned: true}}
---
game: marvel-champions
name: 19020 digs for an event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x2, blow, P0081 x3]
  encounter: [dud x8]
  p1.allies: ["19020 as x"]
steps: [attack x, use x]
expect: {p1.hand: [blow], p1.discard: 2}
---
game: marvel-champions
name: "19028 goes after a single attack for 4"
position:
  villain: [{card: "01094", as: boss, attached: [19028 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [19001a as hero]
  p1.deck: [01087 x10]
  p1.play: [01057, 01057, 01057]
steps: [attack hero]
expect: {c: {zone: encounter_discard}}
---
game: marvel-champions
name: "19028 stays after an attack for less"
position:
  villain: [{card: "01094", as: boss, attached: [19028 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [19001a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {c: {host: boss}}
---
game: marvel-champions
name: "19029 sends Yotat in with 1 more"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [19029, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [19027]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "19029 sends the villain if Yotat is stunned"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [19029, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [{card: "19027", as: yotat, stunned: true}]
steps: [{free: {verb: reveal_top}}, go, pass, go]
expect: {hero: {damage: 2}, yotat: {lacks: [stunned]}}
---
game: marvel-champions
name: 19031 hurts you and confuses the villain
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["19031 as x", r_e]
  p1.play: [guardian]
steps: [play x]
expect: {hero: {damage: 1}, baron: {has: [confused]}}
---
game: marvel-champions
name: 19032 saves an ally from an enemy attack
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["19032 as x"]
  p1.hand: [hit]
  p1.allies: [{card: a, damage: 2}]
steps: [play hit, defend a, use x]
expect: {a: {zone: p1.hand}}
---
game: marvel-champions
name: 19032 goes when the round ends
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["19032 as x"]
steps: [end, pass]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 19016 toughens on a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [19016 as x, 21183 as r]
  p1.minions: [goon as g]
steps: [play x, choose g]
expect: {hero: {has: [tough]}, p1.minions: 0}
---
game: marvel-champions
name: 19016 does not otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [19016 as x, 21183 as r]
steps: [play x]
expect: {hero: {lacks: [tough]}, boss: {damage: 4}}
---
game: marvel-champions
name: 19016 toughens on the defeat of a villain's stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: boss, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [P0102]
  p1.hand: [19016 as x, 21183 as r]
steps: [play x]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: 19001a gains a counter
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [19001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: baron}}, pass, use hero]
expect: {hero: {attack: 2, vengeance: 1}, p1.hand: 0}
---
game: marvel-champions
name: 19001a draws when full
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 19001a, as: hero, vengeance: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: baron}}, pass, use hero]
expect: {hero: {attack: 4}, p1.hand: 1}
---
game: marvel-champions
name: 19001a is not attacked behind an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [19001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {hero: {attack: 1}}
---
game: marvel-champions
name: 19001b heals by counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 19001a, as: hero, vengeance: 2, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero]
expect: {hero: {damage: 1, vengeance: 0}}
---
game: marvel-champions
name: 19026 arms all enemies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '19026', threat: 2}]
  p1.minions: [big as b]
expect: {baron: {attack: 4}, b: {attack: 3}, hero: {attack: 2}}
---
game: marvel-champions
name: 19004 follows attack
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
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [19004 as x, r_e]
steps: [play x]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 19027 guards and retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [19027 as x]
steps: [attack hero]
expect: {hero: {damage: 1}, x: {damage: 2}}
---
game: marvel-champions
name: 19018 weakens an attack
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: ['56062']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x3]
  p1.hand: [hit, 19018 as x, en]
steps: [play hit, play x, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 19009 retaliates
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [19001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: ['19009']
steps: []
expect:
  hero:
    has: [retaliate]
---
game: marvel-champions
name: 19009 not as an alter-ego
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [19001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: ['19009']
steps: []
expect:
  hero:
    lacks: [retaliate]
---
game: marvel-champions
name: 19015 mills what it prevents
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x4]
  p1.hand: [19015 as x, 01088]
steps:
- free: {verb: activate, card: boss}
- pass
- play x
expect:
  hero: {damage: 0}
  p1.deck: 6
---
game: marvel-champions
name: 19030 draws once a phase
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
  p1.minions: [goon x2]
  p1.hand: [19030 as x, 19030 as y]
steps: [play x]
expect:
  p1.hand: 3
  not_offered: [play y]
---
game: marvel-champions
name: 19010 draws after a basic attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [19001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [19010 as x]
  p1.hand: [kick as k]
steps: [play k, attack hero, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: '19005 is cheaper, pierces and spills'
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 19001a, as: hero, vengeance: 2}], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [{card: imp, as: m, tough: 1}], p1.hand: [19005 as x, r_e]}
steps: [attack hero, choose m, play x]
expect: {boss: {damage: 6}, hero: {attack: 3}}
---
game: marvel-champions
name: 19005 is too dear with one counter
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 19001a, as: hero, vengeance: 1}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [19005 as x, r_e]}
steps: [attack hero]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 19012 toughens after a kill
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [19012 as x], p1.minions: [imp as m]}
steps: [attack x, choose m, use x]
expect: {x: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: 19012 not after a wound
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [19012 as x]}
steps: [attack x]
expect: {x: {damage: 1, lacks: [tough]}}
---
game: marvel-champions
name: 19012 not when no damage is taken
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [{card: '19012', as: x, tough: 1}], p1.minions: [imp as m]}
steps: [attack x, choose m]
expect: {x: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 19013 turns a minion on the villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, brute: {kind: minion, stats: {attack: 4, scheme: 4, health: 6, aspect: encounter}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [19013 as x], p1.minions: [brute as m]}
steps: [use x]
expect: {boss: {damage: 4}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 19013 meets retaliate
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, brute: {kind: minion, stats: {attack: 4, scheme: 4, health: 6, aspect: encounter}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, spiky: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: Retaliate 1.}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [19013 as x], p1.minions: [brute as m, spiky as s]}
steps: [use x, choose m, choose s]
expect: {s: {damage: 4}, m: {damage: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 19018 takes its three from the boost too
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  cash: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [b2, dud x10]
  p1.hand: [19018 as x, cash]
steps: [{free: {verb: activate, card: boss}}, play x, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 19008 adds ATK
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
  p1.identity: [19001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: ['19008']
steps: [attack hero]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 19008 is restricted
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  gun:
    kind: upgrade
    text: Restricted.
    stats: {cost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [19001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [19008 as x, gun]
  p1.hand: [gun as g]
steps: [play g, discard x]
expect: {p1.play: 2}
---
game: marvel-champions
name: 19011 saves him, and his counters heal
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 19001a, as: hero, damage: 13, vengeance: 1}
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p1.play: [19011 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  19001b: {damage: 8}
  x: {zone: removed}
  winner: null
---
game: marvel-champions
name: 19011 not as alter-ego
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 19001b, as: hero, damage: 13}
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p1.play: [19011 as x]
steps:
- free: {verb: reveal_top}
expect: {winner: nobody}
---
game: marvel-champions
name: 19025 exhausts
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
  p1.identity: [19001b as hero]
  p1.deck: [junk x20]
  encounter: [19025 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 19025 stuns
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [19001b as hero]
  p1.deck: [junk x20]
  encounter: [19025 as x, ouch, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  hero:
    has: [stunned]
    damage: 0
---
game: marvel-champions
name: 19025 surges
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 19001b, as: hero, stunned: 1}
  p1.deck: [junk x20]
  encounter: [19025 as x, ouch, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  hero: {damage: 3}
