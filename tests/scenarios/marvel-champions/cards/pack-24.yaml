game: marvel-champions
name: 24020 hurts once after an activation
position:
  villain: [{card: P0101, as: boss, attached: [24020 as x]}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: encounter_discard}, hero: {damage: 3}, p1.dealt: 1}
---
game: marvel-champions
name: 24025 counts only allies that it exhausts
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24025 as x, P0133 x8]
  p1.allies: [P0081 as pal, {card: "01051", as: b, exhausted: true}]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}, pal: {turned: true}}
---
game: marvel-champions
name: 24025 exhausts as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24025 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass, choose pal]
expect: {pal: {turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: 24028 brings a minion and counts the crew
cards:
  crew: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}, traits: [Crossfire's Crew]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["24028 as x", dud, "24025", dud x3]
  p1.minions: [crew]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2, hero: {damage: 2}}
---
game: marvel-champions
name: 24030 reveals a side scheme and feeds all
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [24030 as x, P0107, P0112 as side, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {side: {threat: 4}, plot: {threat: 5}}
---
game: marvel-champions
name: 24031 fetches the nemesis minion
position:
  p1.identity: [01001a as hero]
  p1.nemesis: [01167 as foe]
  encounter: ["24031", P0133 x6]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {foe: {zone: p1.minions}, plot: {threat: 1}}
---
game: marvel-champions
name: "24032 exhausts, hurts and surges"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [24032, 01105, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {hero: {turned: true, damage: 2}, boss: {has: [tough]}}
---
game: marvel-champions
name: "24032 as a boost card hurts all, and adds another"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [24032, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 5}, hulk: {damage: 1}}
---
game: marvel-champions
name: 24040 goes to the healthiest minion
position:
  p1.minions: ["04152", 04153 as big]
  encounter: [24040 as x, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {host: big}, big: {health: 7, attack: 3}}
---
game: marvel-champions
name: "24041 arrives tough and guards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [24041 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek, attack hero]
expect: {it: {damage: 0, lacks: [tough]}, baron: {damage: 0}}
---
game: marvel-champions
name: "24043 takes the cheapest upgrade after damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  sic: {kind: support, text: "<b>Action</b>: Each minion attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [24043 as it], p1.play: [sic, low, high]}
steps: [use sic, pass]
expect: {p1.discard: [low]}
---
game: marvel-champions
name: "24043 takes nothing when an ally is hit"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  sic: {kind: support, text: "<b>Action</b>: Each minion attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [24043 as it], p1.allies: [pal], p1.play: [sic, low, high]}
steps: [use sic, defend pal]
expect: {p1.discard: 0}
---
game: marvel-champions
name: 24045 stuns an ally who attacks him
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [24045 as x]
  p1.allies: [P0081 as pal]
steps: [attack pal, choose x]
expect: {pal: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 24045 stuns the strongest as a boost
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [24045 as x, P0133 x6]
  p1.allies: [01050 as pal]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {pal: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 24064 gives retaliate to the Elite alone
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: "24064", as: x, threat: 3}]
  p1.minions: [01129 as foe]
  p1.allies: [P0081 as pal]
steps: [attack hero, choose baron, attack pal, choose foe]
expect: {hero: {damage: 1}, pal: {damage: 2}}
---
game: marvel-champions
name: 24065 hits harder undefended
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [24065 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 24065 is plain when defended
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [24065 as x]
steps: [{free: {verb: activate, card: x}}, defend hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 24035 replaces his other self
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24035 as x, dud x4]
  p1.hand: [rev]
  p2.minions: [24034 as z]
  p1.allies: [P0081 as a]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play rev]
expect: {z: {zone: encounter_discard}, x: {zone: p2.minions, has: [tough]}, hero: {damage: 1}, mate: {damage: 1}, a: {damage: 1}}
---
game: marvel-champions
name: 24035 does nothing without his other self
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24035 as x, dud x4]
  p1.hand: [rev]
steps: [play rev]
expect: {x: {zone: p1.minions, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: 24067 boosts and retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.minions: [24067 as x]
steps: [attack hero, choose x, {free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 24039 picks by remaining hit points and softens attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
  zap: {kind: event, text: 'Hero Action: Deal 2 damage to an enemy.', stats: {cost: 0}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24039 as x, b2, b2, dud x8]
  p1.minions: [big as t, {card: big, damage: 2}]
  p1.hand: [kick as k, zap as z]
steps: [{free: {verb: reveal_top}}, go, play k, choose t, play z, choose t]
expect: {x: {host: t}, t: {damage: 3}}
---
game: marvel-champions
name: 24039 surges without a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24039 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 24063 replaces a setting and steadies all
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
  encounter: [24063 as x, dud x8]
  environments: [45139 as o]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
expect:
  environments: [x]
  hero:
    has: [steady]
  boss:
    has: [steady]
  a:
    has: [steady]
  encounter_discard: 2
---
game: marvel-champions
name: 24056 hurts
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
  encounter: [24056 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  x: {threat: 3}
---
game: marvel-champions
name: 24009 arrives as a boost and is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [24001 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24009 as x, dud x8]
  p1.hand: [01089 as r, 01090]
steps:
- free: {verb: activate, card: boss}
- pass
- expect:
    x: {host: boss}
    hero: {damage: 2}
- use x
- pay r
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 24024 adds the ATK of its victim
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
  p1.minions: [24024 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 24024 adds nothing to none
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
  p1.minions: [24024 as x]
steps:
- free: {verb: activate, card: x}
- defend hero
expect:
  hero: {damage: 0}
---
game: marvel-champions
name: 24026 picks the weakest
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
  encounter: [24026 as x, dud x8]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  p1.allies: 0
---
game: marvel-champions
name: 24034 sets the other on you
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
  encounter: [24034 as x, dud x8]
  p1.minions: [24035 as b]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- defend a
expect:
  hero: {damage: 2}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 24034 turns when defeated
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
  encounter: [dud x3, 24035 as b]
  p1.minions:
  - {card: '24034', as: x, damage: 3}
steps: [attack hero, choose x]
expect:
  p1.minions: [b]
  hero: {damage: 0}
---
game: marvel-champions
name: 24048 has criminals scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  crook: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 3}, traits: [Criminal]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [24048 as x, dud x8]
  p1.minions: [crook, thug]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 24048 surges with none
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [02014 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24048 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 24048 has a criminal attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  crook: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 3}, traits: [Criminal]}
position:
  villain: [02014 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24048 as x, thug as t, dud x8]
  p1.minions: [crook, thug]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 1}, t: {zone: encounter}}
---
game: marvel-champions
name: 24048 sends the villain before the minions
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  crook: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 3}, traits: [Criminal]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24048 as x, dud x8]
  p1.minions: [crook]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, offered: [pass]}
---
game: marvel-champions
name: 24010 deals twice
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [24001 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24010 as x, dud x8]
  p1.hand: [zap as z]
steps:
- free: {verb: reveal_top}
- play z
- choose x
expect: {p1.dealt: 2}
---
game: marvel-champions
name: 24057 takes the cheapest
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
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24057 as x, dud x8]
  p1.play: [gun as g, plan]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
expect:
  p1.play: [g]
  p1.allies: [a]
---
game: marvel-champions
name: 24016 confuses and counts the confused
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: P0101, as: boss, confused: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24016 as x, dud x8]
  p1.allies: [P0081 as pal]
steps:
- free: {verb: reveal_top}
- attack hero
- choose x
expect:
  hero:
    damage: 3
    has: [confused]
  pal:
    has: [confused]
---
game: marvel-champions
name: 24017 stuns and confuses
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
  encounter: [24017 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- choose a
- choose hero
expect:
  a:
    has: [stunned]
  hero:
    has: [confused]
    lacks: [stunned]
---
game: marvel-champions
name: 24047 takes a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [24047 as n]
  p1.hand: [en]
steps: [{free: {verb: activate, card: n}}, pass]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 24047 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [44001a]
  p1.deck: [P0081 x10]
  encounter: ['24047', dud x3]
  p1.hand: [plan, en, 44012 as c]
steps: [play plan]
expect: {c: {zone: p1.discard}, p1.hand: 1}
---
game: marvel-champions
name: 24037 picks by remaining hit points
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
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [24037 as x, dud x5]
  p1.minions:
  - goon
  - {card: brute, damage: 5}
steps:
- free: {verb: reveal_top}
expect:
  goon: {attack: 4}
---
game: marvel-champions
name: 24037 fetches a minion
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
  encounter: [24037 as x, dud x5]
  encounter_discard: [goon]
steps:
- free: {verb: reveal_top}
expect:
  goon: {attack: 4, zone: p1.minions}
---
game: marvel-champions
name: 24037 spreads the damage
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
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - card: goon
    as: g
    attached: ['24037']
  p1.allies: [pal]
steps:
- free: {verb: activate, card: g}
- pass
expect:
  offered: [choose pal, choose hero]
---
game: marvel-champions
name: 24013 attacks and deals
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
  villain: ['24001']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['24013', dud, goon, dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  p1.dealt: [goon]
---
game: marvel-champions
name: 24013 schemes and deals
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
  villain: ['24001']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: ['24013', dud, goon, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 3}
  p1.dealt: [goon]
---
game: marvel-champions
name: 24029 deals to all and banks a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24029 as x, dud, dud, b2 as b, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: baron}}, pass]
expect: {p2.dealt: 1, hero: {damage: 4}}
---
game: marvel-champions
name: 24029 deals as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24029 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 24062 surges and makes all retaliate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24062 as x, thug as t, dud x8]
  environments: [45133 as g]
steps: [{free: {verb: reveal_top}}, go, go, attack hero, choose baron, {free: {verb: activate, card: t}}, pass]
expect: {g: {zone: encounter_discard}, hero: {damage: 2}, t: {damage: 1}}
---
game: marvel-champions
name: 24054 attacks with overkill
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['24054', dud x4]
  p1.allies: [{card: P0081, as: a, damage: 2}]
steps: [{free: {verb: reveal_top}}, defend a]
expect: {hero: {damage: 1}, encounter: 2}
---
game: marvel-champions
name: 24008 steadies and retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [24001 as h]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [24008 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, attack hero]
expect: {hero: {damage: 1}, h: {has: [steady]}}
---
game: marvel-champions
name: 24007 calls on the villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [24001 as h]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [24007 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: h}}, pass]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 24007 is shed for threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [24001 as h]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, attached: [24007 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use x]
expect: {plot: {threat: 4}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 24012 adds a set and leaves
cards:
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
  villain: ['24001']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [24012 as x, goon x4]
  aside: [24037 as y]
steps:
- free: {verb: reveal_top}
expect:
  x: {zone: removed}
  p1.dealt: 1
  aside: 0
---
game: marvel-champions
name: 24012 deals after a boost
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: ['24001']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['24012', goon, dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  p1.dealt: [goon]
---
game: marvel-champions
name: 24058 puts in without revealing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['24058', dud, 57013 as n, dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 24053 brings the nemesis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [01001b]
  p1.deck: [P0081 x10]
  encounter: ['24053', dud x3]
  p1.nemesis: [01167 as n, 01166 as s, 01168 as t]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, s: {zone: side_schemes}, encounter: 4}
---
game: marvel-champions
name: 24053 surges a second time
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['24053', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 2}
---
game: marvel-champions
name: 24019 goes off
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
  encounter: [24019 as x, dud x8]
  p1.hand: [P0081]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: boss}
- pass
expect:
  p1.hand: 0
  p1.dealt: 1
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 24059 repeats a scheme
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
  encounter: [24059 as x, dud x8]
  side_schemes:
  - {card: '24056', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  s: {threat: 3}
---
game: marvel-champions
name: 24059 spreads otherwise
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
  encounter: [24059 as x, dud x8]
  side_schemes:
  - {card: '15024', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 4}
  s: {threat: 5}
---
game: marvel-champions
name: 24021 prefers its trait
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
  mage:
    kind: minion
    traits: [Mystic]
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [24021 as x, dud x3]
  p1.minions: [mage as g]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: g}
- pass
expect:
  hero:
    has: [stunned]
  p1.dealt: 1
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 24002 deals the first stranger
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [24002 as h]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [24007]}]
  p1.deck: [P0081 x10]
  encounter: [dud, b1 as a, b2, dud x8]
steps: [{free: {verb: activate, card: h}}, pass]
expect: {a: {zone: p1.dealt}, p1.dealt: 1}
---
game: marvel-champions
name: 24003 arrives with a set
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [24002 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], villain_stages: [24003 as n], aside: [24066, 24068]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {encounter: 14, aside: 0, n: {zone: villain}}
---
game: marvel-champions
name: 24003 deals both foreign cards
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [24003 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [ouch, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], side_schemes: [{card: '24011', as: s, threat: 2}]}
steps: []
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 24003 skips his own cards
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [24003 as boss], main_scheme: [{card: 24005b, as: plot, threat: 7}], encounter: [24008 as own, ouch as o, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [24006a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {own: {zone: encounter_discard}, p1.dealt: [o]}
---
game: marvel-champions
name: 24004a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [24001 as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [24004a as x], aside: [24066, 24068]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {x: {zone: main_scheme, threat: 1}, p1.dealt: 1}
---
game: marvel-champions
name: 24006a arrives
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [24001 as boss], main_scheme: [{card: 24005b, as: plot, threat: 7}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], scheme_stages: [24006a as x], aside: [24066, 24068], p2.hand: []}
steps: [{free: {verb: add_threat, card: plot, amount: 9}}]
expect: {x: {threat: 6}, acceleration: 1, p1.dealt: 1, p2.dealt: 1, encounter: 12, aside: 0}
---
game: marvel-champions
name: 24006a deals after step one
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [24001 as boss], main_scheme: [{card: 24006b, as: plot, threat: 0}], encounter: [ouch, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12]}
steps: []
expect: {hero: {damage: 1}, two: {damage: 1}, plot: {threat: 4}}
---
game: marvel-champions
name: 24006a loses when complete
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [24001 as boss], main_scheme: [{card: 24006b, as: plot, threat: 0}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: plot, amount: 10}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 24011 deals to each
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [24001 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [ouch, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12], side_schemes: [{card: '24011', as: x, threat: 2}]}
steps: []
expect: {hero: {damage: 1}, two: {damage: 1}}
---
game: marvel-champions
name: 24011 hinders
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [24001 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24011 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.hand: []}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 24018 boost joins the first player
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank, 24018 as x, blank, blank, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12]}
steps: []
expect: {x: {zone: p1.minions}, plot: {threat: 10}}
---
game: marvel-champions
name: 24018 digs up an attachment
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, gear: {kind: attachment, text: Attach to the villain., stats: {attack: 1, aspect: encounter}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [ouch, gear, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [24018 as x]}
steps: [{free: {verb: activate, card: x}}]
expect: {gear: {host: boss}, ouch: {zone: encounter_discard}, plot: {threat: 6}, hero: {damage: 0}}
---
game: marvel-champions
name: 24023 boost hits a teammate's ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24023 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}]
expect: {pal: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 24023 repeats on a defeat
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24023 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [frail, pal]}
steps: [{free: {verb: reveal_top}}]
expect: {frail: {zone: p1.discard}, pal: {damage: 1}, hero: {damage: 0}, x: {threat: 2}}
---
game: marvel-champions
name: 24027 a teammate is free
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, wake: {kind: event, stats: {cost: 0}, text: '<b>Hero Action</b>: Ready your hero.'}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [24027], p1.hand: [wake]}
steps: [play wake]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 24027 boost mills to an ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24027, blank x10], p1.identity: [ego as hero], p1.deck: [junk, junk, pal, junk x3]}
steps: [{free: {verb: activate, card: boss}}]
expect: {p1.discard: 3, plot: {threat: 7}}
---
game: marvel-champions
name: 24027 no mental no ready
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.minions: [24027], p1.hand: [re x5], p1.allies: [{card: pal, as: a, exhausted: true}], p1.play: [{card: up1, as: u, exhausted: true}]}
steps: [end, done, pass, pass]
expect: {hero: {turned: true}, a: {turned: true}, u: {turned: false}}
---
game: marvel-champions
name: 24027 taxes readying
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rm: {kind: resource, stats: {resource: [mental]}}, wake: {kind: event, stats: {cost: 0}, text: '<b>Hero Action</b>: Ready your hero.'}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.minions: [24027], p1.hand: [wake, rm]}
steps: [play wake, option 1]
expect: {hero: {turned: false}, p1.hand: 0}
---
game: marvel-champions
name: 24033 excess is still stopped
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, brute: {kind: minion, traits: [Brute], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '24033', as: x, threat: 1}], p1.minions: [brute]}
steps: [attack hero, choose brute]
expect: {brute: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 24033 fetches Hyde
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24033 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [24035 as h]}
steps: [{free: {verb: reveal_top}}]
expect: {h: {zone: p1.minions}, x: {threat: 5}}
---
game: marvel-champions
name: 24033 soaks for brutes only
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, brute: {kind: minion, traits: [Brute], stats: {attack: 1, scheme: 1, health: 5}}, zap: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Deal 2 damage to an enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '24033', as: x, threat: 5}], p1.minions: [brute], p1.hand: [zap]}
steps: [attack hero, choose brute, play zap, choose boss]
expect: {brute: {damage: 0}, x: {threat: 3}, boss: {damage: 2}}
---
game: marvel-champions
name: 24038 fetches a minion
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24038 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [mook]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: mook}, mook: {zone: p1.minions, health: 7}}
---
game: marvel-champions
name: 24038 picks the healthiest
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24038 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: big, as: a, damage: 7}, mook]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {mook: {health: 7}}}, attack hero, choose mook]
expect: {x: {host: mook}, mook: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: 24042 fetches a criminal
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, crook: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24042 as x, mook, crook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [crook], encounter_discard: 0}
---
game: marvel-champions
name: 24042 surges and leaves the discards alone
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, crook: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24042 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [crook]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 0, encounter_discard: 2}
---
game: marvel-champions
name: 24044 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, droid: {kind: ally, traits: [Android], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24044, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.allies: [pal], p2.allies: [droid]}
steps: [{free: {verb: activate, card: boss}}]
expect: {pal: {damage: 2}, droid: {damage: 0}}
---
game: marvel-champions
name: 24044 hits own allies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, xman: {kind: ally, traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}, droid: {kind: ally, traits: [Android], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [24044 as x], p1.allies: [pal, xman], p2.allies: [droid]}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {pal: {damage: 1}, xman: {damage: 1}, droid: {damage: 0}, hero: {damage: 1}}
---
game: marvel-champions
name: 24052 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24052, b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: 24052 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, up3: {kind: upgrade, stats: {cost: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24052, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.play: [up3]}
steps: [{free: {verb: reveal_top}}]
expect: {p2.play: 1, hero: {damage: 1}}
---
game: marvel-champions
name: 24052 takes the dearest
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}, up3: {kind: upgrade, stats: {cost: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24052, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [up3, sup1], p1.allies: [29004]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: [sup1], hero: {damage: 0}}
---
game: marvel-champions
name: 24055 takes the dearest in hand
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, up3: {kind: upgrade, stats: {cost: 3}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24055, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [up1, up3, re]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: [up1, re]}
---
game: marvel-champions
name: 24060 replaces a setting
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24060 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [24061 as o, 27065 as k], p1.allies: [pal], p1.minions: [mook]}
steps: [{free: {verb: reveal_top}}]
expect: {environments: [k, x], hero: {damage: 1, attack: 3}, pal: {attack: 2}, mook: {attack: 2}, boss: {attack: 3}}
---
game: marvel-champions
name: 24061 accelerates per enemy
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], environments: [24061], p1.minions: [mook]}
steps: [pass, pass]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: 24061 replaces a setting
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24061 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [24060 as o], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}]
expect: {environments: [x], hero: {damage: 1, thwart: 3}, pal: {thwart: 3}}
---
game: marvel-champions
name: 24066 boosted overkill
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [24066 as x], p1.allies: [frail]}
steps: [{free: {verb: activate, card: x}}, defend frail]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 24068 hits everyone of yours
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [24068 as x], p1.allies: [pal], p2.hand: []}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}, pal: {damage: 1}, two: {damage: 0}}
---
game: marvel-champions
name: 24069 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, elite: {kind: minion, traits: [Elite], stats: {attack: 2, scheme: 2, health: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24069, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [elite, mook], p2.minions: [elite]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: 24069 elites act
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, elite: {kind: minion, traits: [Elite], stats: {attack: 2, scheme: 2, health: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24069, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12], p1.minions: [mook], p2.minions: [elite]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: 24069 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24069, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [mook]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, plot: {threat: 5}}
---
game: marvel-champions
name: 24069 surges past a stunned elite
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, elite: {kind: minion, traits: [Elite], stats: {attack: 2, scheme: 2, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24069, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: elite, as: e, stunned: true}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, e: {lacks: [stunned]}}
---
game: marvel-champions
name: 24070 digs if already tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, brute: {kind: minion, traits: [Brute], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24070, mook, brute as n, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: brute, as: a, tough: true}]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [a, n], mook: {zone: encounter_discard}}
---
game: marvel-champions
name: 24070 gives tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, brute: {kind: minion, traits: [Brute], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24070, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [brute]}
steps: [{free: {verb: reveal_top}}]
expect: {brute: {has: [tough]}}
---
game: marvel-champions
name: 24070 toughens brutes
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, brute: {kind: minion, traits: [Brute], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24070, brute as n, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [brute, mook]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2, mook: {lacks: [tough]}, n: {zone: encounter}}
---
game: marvel-champions
name: "24001 foreign card is dealt"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
phase: villain
position: {villain: [24001 as boss], main_scheme: [{card: "24004b", as: plot, threat: 0}], encounter: [blank, sting as s, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: []
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "24014 more damage when stunned"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, stunned: 1}], p1.deck: [junk x14], side_schemes: [{card: "24014", as: x, threat: 3}], p1.allies: [{card: "pal", as: a, confused: 1}, pal as b]}
steps: [{free: {verb: damage, card: hero, amount: 2}}, go, go, {free: {verb: damage, card: a, amount: 1}}, go, go, {free: {verb: damage, card: b, amount: 1}}]
expect: {hero: {damage: 3}, a: {damage: 2}, b: {damage: 1}}
---
game: marvel-champions
name: "24014 not for enemies"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "P0101", as: boss, stunned: 1}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "24014", as: x, threat: 3}]}
steps: [attack hero]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: "24022 on a mystic"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  mystic: {kind: minion, traits: [Mystic], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24022 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [mystic as m], p1.play: [gear as g]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: m}}}, {free: {verb: activate, card: m}}]
expect: {x: {zone: encounter_discard}, g: {zone: p1.discard}, p1.dealt: 1}
---
game: marvel-champions
name: "24022 on the villain with nothing to lose"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24022 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [mook]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: boss}}}, {free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}, p1.dealt: 1}
---
game: marvel-champions
name: "24036 Zabo"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24036, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [24034 as z]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 11}, z: {zone: encounter_discard}, p1.dealt: 0}
---
game: marvel-champions
name: "24036 Hyde hits an alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24036, sting as s, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.minions: [24035 as h]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}, h: {has: [tough]}, s: {zone: encounter}}
---
game: marvel-champions
name: "24036 Zabo becomes Hyde"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24036, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], encounter_discard: [24035 as h], p1.minions: [24034 as z]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {plot: {threat: 11}, hero: {damage: 3}, h: {has: [tough]}}
---
game: marvel-champions
name: "24036 surges"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24036, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "24036 Zabo dies and no surge follows"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24036, sting x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [24034 as z]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, p1.dealt: 0}
---
game: marvel-champions
name: "24051 alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24051, blank, mook as a, tiny as b, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [a], encounter_discard: 7}
---
game: marvel-champions
name: "24051 hero"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24051, blank, sting, blank x10], p1.identity: [{card: "guy", as: hero, exhausted: true}], p1.deck: [junk x14], p1.minions: [brute]}
steps: [{free: {verb: reveal_top}}, pass, pass]
expect: {hero: {damage: 7}}
---
game: marvel-champions
name: "24001 a foreign card is dealt by his henchwoman"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [24001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24010, sting as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.dealt: [s]}
---
game: marvel-champions
name: "24001 his own card is only discarded"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [24001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [24010, 24008 as s, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.dealt: 0, s: {zone: encounter_discard}}
---
game: marvel-champions
name: "24014 an attack on a stunned hero, and consequential damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, stunned: 1}], p1.deck: [junk x14], side_schemes: [{card: "24014", as: x, threat: 3}], p1.allies: [{card: "P0081", as: a, stunned: 1}]}
steps: [thwart a, choose plot, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 3}, a: {damage: 2}}
---
game: marvel-champions
name: "24014 nothing when defence stops it all"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "P0001a", as: hero, stunned: 1}], p1.deck: [junk x14], side_schemes: [{card: "24014", as: x, threat: 3}]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 24049a villain steady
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
position:
  villain:
  - {card: P0101, as: boss, stunned: 1}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [24049a]
  p1.minions:
  - {card: goon, as: g, stunned: 1}
steps:
- free: {verb: activate, card: boss}
- pass
- go
- free: {verb: activate, card: g}
expect:
  hero: {damage: 2}
  g:
    lacks: [stunned, steady]
---
game: marvel-champions
name: 24049a expert side all enemies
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [24049b]
  p1.minions:
  - {card: goon, as: g, stunned: 1}
steps:
- free: {verb: activate, card: g}
- pass
expect:
  hero: {damage: 1}
  boss:
    has: [steady]
---
game: marvel-champions
name: 24050 schemes harder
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['24050', b1, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 8}
  boss: {scheme: 1}
---
game: marvel-champions
name: 24050 boost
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
  encounter: ['24050', b2, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 24005a adds a set and a token; foul play
cards:
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
position:
  villain: [24001 as boss]
  main_scheme:
  - {card: 24004b, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [24007 x4]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  scheme_stages: [24005a as x]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  x: {threat: 8}
  acceleration: 1
  p1.dealt: 0
  p2.dealt: 0
---
game: marvel-champions
name: 24005a foreign cards are dealt
cards:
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
position:
  villain: [24001 as boss]
  main_scheme:
  - {card: 24004b, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x4]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  scheme_stages: [24005a as x]
  aside: ['24014', '24015', '24016']
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  x: {threat: 4}
  p1.dealt: 1
  p2.dealt: 1
  aside: 0
  encounter: 5
---
game: marvel-champions
name: 24005a an earlier dealt card does not count
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [24001 as boss]
  main_scheme:
  - {card: 24004b, as: plot, threat: 4}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [24007 x4]
  scheme_stages: [24005a as x]
  p1.dealt: [blank]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  x: {threat: 4}
---
game: marvel-champions
name: 24015 stuns and returns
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
  encounter: [24015 as x, blank x12]
steps:
- free: {verb: reveal_top}
- pass
- go
- go
- expect:
    hero:
      damage: 3
      has: [stunned]
- free: {verb: damage, card: x, amount: 7}
expect:
  x: {zone: encounter}
---
game: marvel-champions
name: 24015 no damage no stun; discarded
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
  - {card: P0101, as: boss, stunned: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [junk x20]
  encounter: [24015 as x, blank x12]
steps:
- free: {verb: reveal_top}
- pass
- go
- go
- free: {verb: damage, card: x, amount: 7}
expect:
  x: {zone: encounter_discard}
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 24046 hits the hero first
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
  p1.minions: [24046 as x]
steps: [attack hero, choose x, pass]
expect:
  hero: {damage: 2}
  x: {damage: 2}
---
game: marvel-champions
name: 24046 fells an ally before its blow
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
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions: [24046 as x]
  p1.allies: [pal0]
steps: [attack pal0, choose x, pass]
expect:
  pal0: {zone: p1.discard}
  x: {damage: 0}
  hero: {damage: 0}
---
game: marvel-champions
name: 24046 boost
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
  sup3:
    kind: support
    stats: {cost: 3}
  upg0:
    kind: upgrade
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['24046', blank x12]
  p1.play: [sup1, sup3, upg0]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.discard: [sup1]
