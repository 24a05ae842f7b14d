game: marvel-champions
name: 41002a pays, and may flip
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002a as knife]
  p1.hand: [04017 as card]
  p1.allies: [P0081]
steps:
  - expect: {hero: {thwart: 2, attack: 1}}
  - play card
  - option 1
expect: {knife: {turned: true}, hero: {thwart: 1, attack: 2}}
---
game: marvel-champions
name: 41002b makes a basic attack pierce
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002b]
steps:
  - attack hero
  - pass
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 41004 confuses for a knife and cuts for a katana
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002a, 41002b]
  p1.hand: [41004 as x, 01014 as e]
steps: [play x, pay e]
expect: {boss: {damage: 4, has: [confused]}}
---
game: marvel-champions
name: 41004 picks a target for each katana
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002b, 41002b]
  p1.hand: [41004 as x, 01014 as e]
  p1.minions: [57028 as foe]
steps: [play x, pay e, choose boss, choose foe, choose boss]
expect: {boss: {damage: 4, lacks: [confused]}, foe: {damage: 2}}
---
game: marvel-champions
name: 41006 prevents by the blades in play
position:
  villain: [{card: P0101, as: boss}]
  p1.play: [41002a, 41002b]
  p1.hand: [41006 as x, 01088 as coin]
  encounter: ["04055", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play x
  - pay coin
expect: {hero: {damage: 0}, boss: {has: [confused]}}
---
game: marvel-champions
name: "41010 thwarts past a patrol and confuses"
cards:
  hero: {kind: hero, name: Psylocke, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [41010 as it], p1.minions: [P0122]}
steps: [thwart hero, use it, choose baron]
expect: {plot: {threat: 3}, baron: {has: [confused]}}
---
game: marvel-champions
name: 41013 draws after hurting a confused enemy
position:
  villain: [{card: P0101, as: boss, confused: 1}]
  p1.allies: [41013 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack x
  - use x
expect: {p1.hand: 1}
---
game: marvel-champions
name: 41019 adds to an event that pierces
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as strike, P0085 as a, 41019 as card, 41019]
steps:
  - play strike
  - pay a
  - play card
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 41019 is not for a plain attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [41019 as card]
steps:
  - attack hero
expect: {not_offered: [play card], offered: [end]}
---
game: marvel-champions
name: 41026 counts the icons on cards in play
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [41026 as foe]
  p1.allies: [P0081, P0002]
  p1.play: [04003]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 3}, foe: {attack: 1}}
---
game: marvel-champions
name: 41026 schemes likewise
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [41026 as foe]
  p1.play: [04003]
steps:
  - free: {verb: activate, card: foe}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "41030 is ranged"
cards:
  hero: {kind: hero, name: Nobody, traits: [Psionic], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0103 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [41030 as it, r_ee]}
steps: [play it]
expect: {hero: {damage: 0}, baron: {damage: 4}}
---
game: marvel-champions
name: 41031 swaps after a basic power
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01088 as top, P0081 x4]
  encounter: [P0133 x8]
  p1.allies: [41031 as x]
  p1.hand: [01087 as a]
steps: [thwart x, use x]
expect: {p1.hand: [top], a: {zone: p1.deck, from_top: 1}}
---
game: marvel-champions
name: 41008 costs a hero a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  knack: {kind: upgrade, traits: [Skill], text: '', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [knack as k, P0081 x5]
  encounter: [dud x8]
  p1.play: [41008 as x]
  p1.hand: [P0081 as r]
steps: [use x, discard r]
expect: {p1.hand: [k], x: {turned: true}}
---
game: marvel-champions
name: 41008 costs an alter-ego nothing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  knack: {kind: upgrade, traits: [Skill], text: '', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [knack as k, P0081 x5]
  encounter: [dud x8]
  p1.play: [41008 as x]
  p1.hand: [P0081 as r]
steps: [use x]
expect: {p1.hand: [k, r]}
---
game: marvel-champions
name: 41007 cancels with one of each blade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p1.hand: [41007 as x, 21183 as r]
  p1.play: [{card: 41002a, exhausted: true}, {card: 41002b, exhausted: true}]
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {damage: 0}, boss: {damage: 2}, plot: {threat: 1}}
---
game: marvel-champions
name: 41007 picks a target for each blade, and the minion stays
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  biter: {kind: minion, text: 'When Revealed: Take 3 damage.', stats: {attack: 1, scheme: 1, health: 5}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [biter as b, dud x8]
  p1.hand: [41007 as x, 21183 as r]
  p1.play: [{card: 41002b, exhausted: true}, {card: 41002b, exhausted: true}]
  p1.minions: [goon as g]
steps: [{free: {verb: reveal_top}}, play x, choose g, choose boss]
expect: {hero: {damage: 0}, boss: {damage: 2}, g: {damage: 2}, b: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 41020 readies both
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
  - {card: 41001a, as: hero, exhausted: true}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies:
  - {card: '41003', as: a, exhausted: true}
  p1.hand: [41020 as x, 01088]
  p1.discard: [41004 as u, '01054']
steps: [play x]
expect:
  p1.hand: [u]
  hero: {turned: false}
  a: {turned: false}
---
game: marvel-champions
name: 41018 heals after a treachery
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
  p1.allies:
  - {card: '41018', as: a, damage: 2}
steps:
- free: {verb: reveal_top}
- use a
expect:
  a: {damage: 1}
---
game: marvel-champions
name: 41009 readies after a defense
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x6]
  p1.play: [41009 as x]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {damage: 0, turned: false, defense: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 41011 readies weapons
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play:
  - 41011 as x
  - {card: 41002a, as: k, exhausted: true}
  - {card: up1, as: u, exhausted: true}
steps: [attack hero, pass, use x]
expect:
  k: {turned: false}
  u: {turned: true}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 41011 retaliates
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
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [41011 as x]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 41025 flips, exhausts and locks the blades
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x8]
  encounter: [41025 as x, dud x8]
  p1.play: [41002a as k, 41002b as l]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  k: {turned: true}
  l: {turned: true}
  boss: {damage: 3}
---
game: marvel-champions
name: 41025 is discarded for a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
  mind:
    kind: support
    text: ''
    traits: [Psionic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [41001b as hero]
  p1.deck: [P0081 x8]
  encounter: [41025 as x, dud x8]
  p1.hand: [mind, up1 as u]
steps:
- free: {verb: reveal_top}
- use x
expect:
  x: {zone: encounter_discard}
  p1.hand: [u]
---
game: marvel-champions
name: 41017 adds damage against the confused
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [41017 as x]
  p1.allies: [pal as a]
steps: [attack a, use x, attack hero, use x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 41017 adds to an attack event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [{card: P0101, as: baron, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [41017 as x]
  p1.hand: [kick as k]
steps: [play k, use x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 41017 needs confusion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [41017 as x]
steps: [attack hero]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 41028 misleads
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
  encounter: [41028 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- attack hero
- option 1
- choose a
expect:
  a: {damage: 2}
  boss: {damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 41028 is seen through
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
  encounter: [41028 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- attack hero
- option 2
expect:
  boss: {damage: 2}
  x: {host: hero}
---
game: marvel-champions
name: "41003 not when put in"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41003 as x]}
steps: [{free: {verb: put, card: x}}, "go", "go", "go"]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "41003 readies you when played"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41003 as x, r_eee]}
steps: ["play x", "use x"]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: "41015 confuses"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41015 as x, r_e]}
steps: ["attack hero", "play x"]
expect: {boss: {has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: "41015 needs damage from a basic attack"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [{card: "P0101", as: boss, tough: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41015 as x, r_e, jab]}
steps: ["attack hero", "go", {expect: {not_offered: [play x]}}, "play jab", "go"]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "41015 stuns the confused"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, confused: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41015 as x, r_e]}
steps: ["attack hero", "play x"]
expect: {boss: {has: [confused, stunned]}}
---
game: marvel-champions
name: "41022 needs the team"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41022 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "41022 trades a card for two"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [41022 as x, r_e]}
steps: ["play x", "use x", "choose mate"]
expect: {p2.hand: 2, p2.dealt: 1, p1.dealt: 0, p1.hand: 0, x: {turned: true}}
---
game: marvel-champions
name: "41023 looks as deep as the banked schemes"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [40001b as mate], p2.deck: [pal, dear, frail, junk x4], p1.play: [41023 as x], victory: [errand, quest, mook]}
steps: ["use x", "go", {expect: {not_offered: [choose frail]}}, "choose dear"]
expect: {p2.hand: [dear], x: {turned: true}}
---
game: marvel-champions
name: "41023 needs a mutant"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [41023 as x], victory: [errand]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "41033 attacks for two mental"
cards:
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  prickly: {kind: minion, traits: [], text: "Retaliate 1.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [41033 as x], p1.hand: [r_mm], p1.minions: [prickly]}
steps: ["use x", "choose prickly"]
expect: {prickly: {damage: 3}, hero: {damage: 1}, x: {turned: true}}
---
game: marvel-champions
name: "41033 needs a psionic hero"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [41033 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "41027 counts all upgrades"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [41027 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [gear, junk], p2.identity: [guy], p2.play: [gear x2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 5}}
---
game: marvel-champions
name: "41029 counts mental"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
  gun: {kind: upgrade, traits: [Weapon, Tech], stats: {cost: 9, resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [41029, sting as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [gun x2, 06009], p1.hand: [rMM]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, s: {zone: encounter}}
---
game: marvel-champions
name: "41029 surges"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [41029, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rMM]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "41029 boost paid"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [41029, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.hand: [rM]}
steps: [{free: {verb: activate, card: boss}}, option 1]
expect: {hero: {lacks: [confused]}, p1.hand: 0}
---
game: marvel-champions
name: "41029 boost unpaid"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [41029, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.hand: [rE]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: "41032 after defending"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  flyer: {kind: hero, name: Kite, traits: [Aerial, Psionic], stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x14], p1.hand: [41032 as x, rEE]}
steps: [{free: {verb: activate, card: boss}}, defend hero, play x]
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: "41032 needs the trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [41032 as x, rEE]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 41016 ten with two heroes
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
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '41016', as: x, threat: 1}
steps: [thwart hero, choose x]
expect:
  boss: {damage: 10}
  x: {zone: victory}
---
game: marvel-champions
name: 41001a flips before the attack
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [41001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [41002a as k]
steps: [attack hero, use hero]
expect:
  boss: {damage: 2}
  41002b: {zone: p1.play}
---
game: marvel-champions
name: 41001a flips on thwart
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
  p1.identity: [41001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [41002b as k]
steps: [thwart hero, use hero]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 41001a flips on defence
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
  p1.identity: [41001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [41002a as k]
steps:
- free: {verb: activate, card: boss}
- defend hero
- use hero
expect:
  41002b: {zone: p1.play}
---
game: marvel-champions
name: 41001a alter-ego recycles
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
  psi:
    kind: event
    traits: [Psionic]
    stats: {cost: 0}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [41001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [41002a as k]
  p1.discard: [psi, junk]
steps: [use hero]
expect:
  k: {turned: true}
  p1.discard: [junk]
---
game: marvel-champions
name: 41005 one of each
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
  p1.identity: [41001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play:
  - {card: 41002a, as: a, exhausted: true}
  - {card: 41002b, as: b, exhausted: true}
  p1.hand: [41005 as x, rEE]
steps: [play x]
expect:
  plot: {threat: 2}
  p1.hand: 1
---
game: marvel-champions
name: 41005 two knives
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
  p1.identity: [41001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play:
  - {card: 41002a, as: a, exhausted: true}
  - {card: 41002a, as: b, exhausted: true}
  p1.hand: [41005 as x, rEE]
steps: [play x]
expect:
  plot: {threat: 0}
  p1.hand: 0
---
game: marvel-champions
name: 41012 minion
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
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [41012 as x]
  p1.minions: [weak]
steps: [attack x, choose weak]
expect:
  x: {damage: 1}
---
game: marvel-champions
name: 41012 side scheme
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
  sider:
    kind: side-scheme
    stats: {aspect: encounter, base_threat: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [41012 as x]
  side_schemes:
  - {card: sider, as: s, threat: 2}
steps: [thwart x, choose s]
expect:
  x: {damage: 1}
---
game: marvel-champions
name: 41012 villain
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
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [41012 as x]
  p1.minions: [weak]
steps: [attack x, choose boss]
expect:
  x: {damage: 2}
---
game: marvel-champions
name: 41012 main scheme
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
  p1.allies: [41012 as x]
steps: [thwart x]
expect:
  x: {damage: 2}
---
game: marvel-champions
name: 41024 thwarts
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Psionic:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Psionic]
  junk:
    kind: support
    stats: {cost: 5}
  rE:
    kind: resource
    stats:
      resource: [energy]
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [hero_Psionic as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [41024 as x, rE, rMM]
steps: [play x, pay rE, use x]
expect:
  plot: {threat: 3}
  x: {turned: true}
---
game: marvel-champions
name: 41024 needs the trait and mental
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [41024 as x, rEE]
steps: []
expect:
  not_offered: [play x]
