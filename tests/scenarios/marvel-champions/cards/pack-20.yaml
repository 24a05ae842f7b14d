game: marvel-champions
name: 20010 adds 1 to a thwart
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: ["20001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["20010 as x"]
steps: [thwart hero, use x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 20013 heals when the thwart clears the scheme
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20013 as x", r_e]
steps: [thwart hero, play x]
expect: {plot: {threat: 0}, hero: {damage: 3}}
---
game: marvel-champions
name: 20013 does not when threat is left
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20013 as x", r_e]
steps: [thwart hero, play x]
expect: {plot: {threat: 1}, hero: {damage: 5}}
---
game: marvel-champions
name: 20015 confuses
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "20015", as: x, charge: 2}]
steps: [use x]
expect: {baron: {has: [confused], damage: 0}, x: {charge: 1}}
---
game: marvel-champions
name: 20015 deals 3 to one who is confused
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "20015", as: x, charge: 2}]
steps: [use x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 20016 deals an encounter card and is ranged
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [20016 as x, "01088"]
  p1.minions: [P0122 as foe]
steps: [play x, attack x, choose foe]
expect: {p1.dealt: 1, x: {damage: 1}, foe: {damage: 2}}
---
game: marvel-champions
name: 20023 is settled by exhausting and 2 damage
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
  p1.nemesis: [20025 as foe]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {hero: {damage: 2, turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20023 brings one symbiote
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
  p1.nemesis: [20025 x2]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {p1.minions: 1, encounter: 8, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20023 surges with no symbiote aside
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 7, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20026 exhausts a Weapon for 5
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  gun: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Weapon]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20026 as x", r_ee]
  p1.play: [gun]
steps: [play x]
expect: {baron: {damage: 5}, gun: {turned: true}}
---
game: marvel-champions
name: 20027 cheapens the next ally
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20027 as x", P0081 as ally]
  p1.play: [guardian]
steps: [play x, play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 20029 heals an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["20029 as x"]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 20006 overkills on energy
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [20006 as x, 01088]
  p1.minions: [weak as w]
steps: [play x, choose w]
expect:
  boss: {damage: 4}
---
game: marvel-champions
name: 20006 not otherwise
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [20006 as x, 01089]
  p1.minions: [weak as w]
steps: [play x, choose w]
expect:
  boss: {damage: 0}
  p1.minions: 0
---
game: marvel-champions
name: 20007 heals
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
  - {card: 20001b, as: hero, damage: 4}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [20007 as x]
steps: [use x, option 2]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 20012 needs a confused enemy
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
  encounter: [dud x8]
  p1.minions:
  - {card: big, as: b, confused: 1}
  p1.hand: [20012 as x, P0081]
steps: [play x]
expect:
  b: {damage: 3}
---
game: marvel-champions
name: 20003 cancels and stuns
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, 20003 as x, 01090]
steps: [play hit, play x]
expect: {hero: {damage: 0}, baron: {has: [stunned]}, encounter: 8}
---
game: marvel-champions
name: 20003 only cancels otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, 20003 as x, 01088]
steps: [play hit, play x]
expect: {hero: {damage: 0}, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: 20022 fires its last charge past a guard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [07052 as g]
  p1.play: [{card: '20022', as: x, charge: 1}]
steps: [use x, choose baron]
expect: {baron: {damage: 1}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 20024 is locked by the trait
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
  clear:
    kind: event
    text: 'Action: Remove 2 threat from a scheme.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  goo:
    kind: minion
    traits: [Symbiote]
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goo]
  side_schemes:
  - {card: '20024', as: x, threat: 3}
  p1.hand: [zap, clear]
steps:
- play clear
- expect:
    plot: {threat: 0}
- play zap
- choose goo
- thwart hero
expect:
  x: {threat: 1}
---
game: marvel-champions
name: 20025 enters as a boost and patrols
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [20025 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {x: {zone: p1.minions}, not_offered: [thwart hero]}
---
game: marvel-champions
name: 20002 confuses when paid in mental
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mm: {kind: resource, stats: {resource: [mental, mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [20002 as x, r_mm]}
steps: [play x]
expect: {plot: {threat: 2}, boss: {has: [confused]}}
---
game: marvel-champions
name: 20002 confuses with a wild
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mw: {kind: resource, stats: {resource: [mental, wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [20002 as x, r_mw]}
steps: [play x]
expect: {boss: {has: [confused]}}
---
game: marvel-champions
name: 20002 not when mixed
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_me: {kind: resource, stats: {resource: [mental, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [20002 as x, r_me]}
steps: [play x]
expect: {plot: {threat: 2}, boss: {lacks: [confused]}}
---
game: marvel-champions
name: 20008 shoots
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [20008 as x]}
steps: [use x, option 1]
expect: {boss: {damage: 2}, x: {turned: true}}
---
game: marvel-champions
name: 20008 sprays one player's minions
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [20008 as x], p1.minions: [mob as a], p2.minions: [mob as b, mob as c], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [use x, option 2, choose mate]
expect: {a: {damage: 0}, b: {damage: 1}, c: {damage: 1}}
---
game: marvel-champions
name: 20008 thwarts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [20008 as x], p1.minions: [mob]}
steps: [use x, option 3]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 20011 loads and fires
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, wakeally: {kind: event, stats: {cost: 0}, text: 'Action: Ready an ally.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [20011 as x], p1.hand: [wakeally]}
steps: [{expect: {not_offered: [use x], offered: [end]}}, thwart x, use x, play wakeally, use x]
expect: {boss: {damage: 2}, x: {ammo: 0, turned: true, damage: 1}}
---
game: marvel-champions
name: 20021 allows a third weapon
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gun: {kind: upgrade, stats: {cost: 0}, text: Restricted., traits: [Weapon]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['20021', gun, gun], p1.hand: [gun as g]}
steps: [play g]
expect: {p1.play: 4}
---
game: marvel-champions
name: 20021 allows no third non-weapon
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, vest: {kind: upgrade, stats: {cost: 0}, text: Restricted., traits: [Armor]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['20021', vest as a, vest], p1.hand: [vest as g]}
steps: [play g, discard a]
expect: {p1.play: 3}
---
game: marvel-champions
name: 20021 goes to the teammate without one
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['20021'], p1.hand: [20021 as x], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x]
expect: {x: {zone: p2.play}}
---
game: marvel-champions
name: "20004 finds a weapon"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  gun: {kind: upgrade, traits: [Weapon, Tech], stats: {cost: 9, resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [gear, gun as g, junk x10], p1.hand: [20004 as x], p1.discard: [06009]}
steps: [play x]
expect: {p1.hand: [g]}
---
game: marvel-champions
name: 20001a bleeds for a resource once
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
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [20001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [sup1 as a, sup1 as b]
steps: [play a]
expect:
  hero: {damage: 1}
  a: {zone: p1.play}
  not_offered: [play b]
---
game: marvel-champions
name: 20001a three restricted but not four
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
  p1.identity: [20001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [gun x2]
  p1.hand: [gun as a, gun as b]
steps:
- play a
- go
- go
- expect: {p1.play: 3}
- flip hero
- go
- go
- expect: {p1.play: 3}
- play b
- discard a
expect: {p1.play: 3}
---
game: marvel-champions
name: 20009 draws against the villain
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
  p1.play: [20009 as x]
steps:
- free: {verb: activate, card: boss}
- use x
- pass
expect: {p1.hand: 1}
---
game: marvel-champions
name: 20009 not against a minion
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [20009 as x]
  p1.minions: [mook as mook]
steps:
- free: {verb: activate, card: mook}
expect:
  offered: [defend hero]
  not_offered: [use x]
---
game: marvel-champions
name: 20028 toughens a hurt guardian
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [ally_Guardian as g]
  p1.hand: [20028 as x, rE]
steps:
- free: {verb: activate, card: boss}
- defend g
- play x
expect:
  g:
    damage: 2
    has: [tough]
---
game: marvel-champions
name: 20028 not for others or other damage
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Guardian:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Guardian]
  junk:
    kind: support
    stats: {cost: 5}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [hero_Guardian as hero]
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p1.allies: [pal]
  p1.hand: [20028 as x, rE]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    not_offered: [play x]
    offered: [end]
- free: {verb: activate, card: boss}
- defend pal
expect:
  offered: [end]
  not_offered: [play x]
