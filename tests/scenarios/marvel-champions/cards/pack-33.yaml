game: marvel-champions
name: "33002 returns a card of his set"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [33001a as me], p1.deck: [junk x8], p1.hand: [33002 as it, r_eee], p1.discard: [33009 as beam, pal]}
steps: [play it, use it]
expect: {p1.hand: [beam]}
---
game: marvel-champions
name: "33005 adds 1 to each attack"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [33005 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: "33006 takes 1 ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33006 as it]}
steps: [play it]
expect: {baron: {attack: 1}}
---
game: marvel-champions
name: "33007 draws 2 for the defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [{card: mook, attached: [33007 as it]}]}
steps: [attack hero, choose mook, use it]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "33008 adds 8 to the blast"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [33006 as mark]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [33001a as me], p1.deck: [junk x8], p1.hand: [33008 as it, r_e, r_m]}
steps: [use me, pay r_e, play it]
expect: {baron: {damage: 11}, me: {turned: true}}
---
game: marvel-champions
name: "33009 hits again where an upgrade is attached"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33009 as it, r_ee], p1.minions: [{card: thug, attached: [33006 as mark]}]}
steps: [play it, choose baron]
expect: {baron: {damage: 3}, thug: {damage: 3}}
---
game: marvel-champions
name: "33010 removes 3 and returns a tactic"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33010 as it, r_ee], p1.discard: [33006 as mark, pal]}
steps: [play it]
expect: {plot: {threat: 2}, p1.hand: [mark]}
---
game: marvel-champions
name: "33011 fetches a resource"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [r_m, junk x3], p1.hand: [33011 as it, r_eeee]}
steps: [play it, use it, choose r_m]
expect: {p1.hand: [r_m]}
---
game: marvel-champions
name: "33012 hits every minion and pays 1 more"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [33012 as it], p1.minions: [thug, mook]}
steps: [attack it, choose thug, use it]
expect: {thug: {damage: 1}, mook: {damage: 1}, baron: {damage: 0}, it: {damage: 2}}
---
game: marvel-champions
name: "33014 discards one of five"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, mook, blank x4], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33014 as it, r_eee]}
steps: [play it, use it, choose loud]
expect: {encounter_discard: [loud], thug: {from_top: 1}, mook: {from_top: 2}}
---
game: marvel-champions
name: "33015 raises three numbers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33015 as it, r_e], p1.allies: [xman]}
steps: [play it]
expect: {xman: {attack: 2, thwart: 2, health: 5}}
---
game: marvel-champions
name: 33016 spares allies who attack its minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: m, attached: ["33016 as x"]}]
  p1.allies: [P0081 as one, "15011 as two"]
steps: [attack one, choose m, attack two, choose baron]
expect: {one: {damage: 0}, two: {damage: 1}}
---
game: marvel-champions
name: "33019 costs 1 less for a mutant"
cards:
  hero: {kind: hero, name: Nobody, traits: [Mutant], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33019 as it, r_ee]}
steps: [play it]
expect: {it: {zone: p1.allies}}
---
game: marvel-champions
name: "33020 makes room for a fourth and readies"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.play: [33020 as it], p1.hand: [xman as new, r_ee], p1.allies: [xman x3]}
steps: [play new, use it]
expect: {p1.allies: 4, hero: {turned: false}}
---
game: marvel-champions
name: "33021 trains a new ally"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [33021 as it], p1.hand: [xman, r_ee], p1.discard: [32043 as lesson]}
steps: [play xman, use it]
expect: {lesson: {host: xman}}
---
game: marvel-champions
name: "33022 readies and heals a trained ally"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  drill: {kind: upgrade, traits: [Training], stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33022 as it], p1.allies: [{card: xman, exhausted: true, damage: 2, attached: [drill]}, {card: pal, exhausted: true}]}
steps: [play it]
expect: {xman: {turned: false, damage: 1}}
---
game: marvel-champions
name: "33028 as a boost hurts only a hero who was stunned"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [33028 as it, blank x6], p1.identity: [{card: hero, stunned: 1}], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: "33028 as a boost stuns"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [33028 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 33030 picks the weakest enemy that has none
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [33030 as x, P0133 x8]
  p1.minions: [{card: "P0107", as: foe, attached: ["33030"]}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: 33030 pierces and spills once
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "P0107", as: foe, attached: [33030 as x]}]
  p1.allies: [{card: "P0081", as: pal, tough: 1, damage: 1}]
steps: [{free: {verb: activate, card: foe}}, defend pal]
expect: {pal: {zone: p1.discard}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 33034 lowers ATK no further than 0
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [33034 as x, 33034 as y]
  p1.minions: [P0107 as foe]
steps: [play x, {free: {verb: activate, card: foe}}, pass]
expect: {x: {host: foe}, foe: {attack: 0}, hero: {damage: 0}, not_offered: [play y]}
---
game: marvel-champions
name: "33035 adds a hit point"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33035 as it], p1.allies: [pal]}
steps: [play it, choose pal]
expect: {pal: {health: 5}}
---
game: marvel-champions
name: 33029 reveals the attachment
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '33029', as: x, threat: 2}]
  encounter_discard: [33030 as g]
  p1.minions: [thug as t]
steps: [thwart hero, choose x]
expect: {g: {host: t}}
---
game: marvel-champions
name: 33001a blasts the marked
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [33001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions:
  - card: big
    as: b
    attached: [plan]
  p1.hand: [P0081 as r, P0081]
steps: [use hero, pay r]
expect:
  b: {damage: 3}
  not_offered: [use hero]
---
game: marvel-champions
name: 33001a finds a tactic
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
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [33001b as hero]
  p1.deck: [P0081 x3, gun, plan as u]
  encounter: [dud x8]
steps: [use hero]
expect:
  p1.hand: [u]
  not_offered: [use hero]
---
game: marvel-champions
name: "33013 strikes back at an attacker"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.allies: [33013 as it]}
steps: [{free: {verb: activate, card: baron}}, defend it]
expect: {baron: {damage: 1}, it: {damage: 2}}
---
game: marvel-champions
name: "33003 pays for the blast, which then pierces and is ranged"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  spiky: {kind: minion, text: "Retaliate 1.", stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [33001a as me], p1.deck: [junk x8], p1.play: [33003 as it], p1.minions: [{card: spiky, as: foe, tough: 1, attached: [33006]}]}
steps: [use me]
expect: {foe: {damage: 3, lacks: [tough]}, me: {damage: 0}, it: {turned: true}}
---
game: marvel-champions
name: "33004 keeps his upgrades on minions, but not on the villain"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
  endless: {kind: main-scheme, stats: {aspect: encounter, threat: 50}}
position: {villain: [{card: P0101, as: baron, attached: [33006 as brief]}], main_scheme: [{card: endless, as: plot}], encounter: [blank x8], p1.identity: [33001b as me], p1.deck: [junk x8], p1.play: [33004], p1.minions: [{card: goon, as: foe, attached: [33006 as kept]}]}
steps: [end]
expect: {kept: {host: foe}, brief: {zone: p1.discard}}
---
game: marvel-champions
name: "33004 takes the first turn from the first player"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  endless: {kind: main-scheme, stats: {aspect: encounter, threat: 50}}
position: {villain: [P0101 as baron], main_scheme: [{card: endless, as: plot}], encounter: [blank x8], p1.identity: [33001b as me], p1.deck: [junk x20], p1.play: [33004], p1.hand: [], p2.identity: [01001b as other], p2.deck: [junk x20]}
steps: [end, end]
expect: {active: p1, phase: player, turn: 3}
---
game: marvel-champions
name: 33031 without the minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['33031', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 33031 with the minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['33031', dud x3]
  p1.minions: ['33028']
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 33027 hides the visor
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
  p1.identity: [33001a as hero]
  p1.deck: [junk x10]
  encounter: [33027 as x, dud x3]
  p1.play: [33003 as y]
steps:
- free: {verb: reveal_top}
- expect:
    not_offered: [attack hero]
- flip hero
- use x
expect:
  y: {zone: p1.hand}
  x: {zone: removed}
---
game: marvel-champions
name: 33018 arms the ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [P0081 as a, 33018 as x, en]
steps: [play a, pay x, use x]
expect: {a: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 33032 overkills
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
  p1.minions:
  - {card: goon, damage: 1}
  p1.hand: [33032 as x]
steps: [play x, attack hero, choose goon]
expect:
  baron: {damage: 1}
---
game: marvel-champions
name: 33023 not alone
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 33001a, as: hero, exhausted: true}], p1.deck: [junk x12], p1.hand: [33023 as x, ree]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 33023 or powers up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 33001a, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [{card: 34001a, as: two, exhausted: true}], p2.deck: [junk x12], p2.play: [{card: 34002a, as: f, power: 1}], p1.discard: [33005 as c], p1.hand: [33023 as x, ree]}
steps: [play x, option 2]
expect: {f: {power: 3}}
---
game: marvel-champions
name: 33023 returns a card
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 33001a, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [{card: 34001a, as: two, exhausted: true}], p2.deck: [junk x12], p2.play: [{card: 34002a, as: f, power: 1}], p1.discard: [33005 as c], p1.hand: [33023 as x, ree]}
steps: [play x, option 1]
expect: {hero: {turned: false}, two: {turned: false}, p1.hand: [c]}
---
game: marvel-champions
name: '33033 an ally too, not elsewhere'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [34001a as hero], p1.deck: [junk x12], p1.minions: [{card: big, as: m, attached: [33033 as x]}], p1.allies: [pal]}
steps: [attack pal, choose m, use x, attack hero, choose boss]
expect: {m: {damage: 2}, boss: {damage: 1}}
---
game: marvel-champions
name: 33033 swaps the power
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [34001a as hero], p1.deck: [junk x12], p1.minions: [big], p1.hand: [33033 as x, 33033 as y]}
steps: [play x, go, go, {expect: {not_offered: [play y], offered: [end]}}, attack hero, choose big, use x]
expect: {big: {damage: 3}}
