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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  rev: {kind: event, text: 'Action: Reveal the top card of the encounter deck.', stats: {cost: 0}}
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
  rev: {kind: event, text: 'Action: Reveal the top card of the encounter deck.', stats: {cost: 0}}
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
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to an enemy.', stats: {cost: 0}, traits: [Attack]}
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
