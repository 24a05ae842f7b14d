game: marvel-champions
name: 02001b loses a counter in place of scheming
position:
  villain: [02001b as boss]
  environments: [{card: 02006b, as: mood, madness: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {mood: {madness: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 02001b spares an alter-ego when revealed
position:
  villain: [02001a as boss]
  environments: [{card: 02006a, infamy: 1}]
  p1.identity: [P0001b as hero]
  p1.allies: [P0081 as pal]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack pal
expect: {boss: {attack: 3}, hero: {damage: 0}, pal: {damage: 1}}
---
game: marvel-champions
name: "02008 as a boost adds infamy"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02008 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], environments: [{card: "02006a", as: firm, infamy: 2}]}
steps: [use provoke, pass]
expect: {firm: {infamy: 3}}
---
game: marvel-champions
name: "02008 as a boost takes madness where there is no firm"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02008 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], environments: [{card: "02006b", as: firm, madness: 2}]}
steps: [use provoke, pass]
expect: {firm: {madness: 1}}
---
game: marvel-champions
name: 02011 adds infamy as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [02011 as x, P0133 x8]
  environments: [{card: "02006a", as: e, infamy: 2}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {infamy: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 02011 otherwise takes madness
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [02011 as x, P0133 x8]
  environments: [{card: "02006b", as: e, madness: 2}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {madness: 1}}
---
game: marvel-champions
name: "02015 deals two cards as it begins"
position:
  villain_stages: [02015]
  villain: [{card: "02014", as: boss, damage: 15}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {p1.dealt: 2}
---
game: marvel-champions
name: "02015 places threat after damaging you"
position:
  villain: [02015 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: "02016 places 2 threat after damaging you"
position:
  villain: [02016 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 6}, hero: {damage: 3}}
---
game: marvel-champions
name: "02016 places none if an ally takes the attack"
position:
  villain: [02016 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, defend hulk, go]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: "02022 brings in the goblin that it discards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [02023 as gob, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [02022 as k]
steps: [{free: {verb: activate, card: k}}, pass]
expect: {hero: {damage: 2}, gob: {zone: p1.minions}}
---
game: marvel-champions
name: "02022 as a boost card is shuffled back"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [02022 as k, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 4}, k: {zone: encounter}}
---
game: marvel-champions
name: 02023 hurts its player as it falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "02023", as: x, damage: 3}]
steps: [attack hero, choose x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02023 arrives as a boost
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["02023 as x", dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {zone: p1.minions}, hero: {damage: 2}}
---
game: marvel-champions
name: "02025 stuns a fresh hero without damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02025 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: "02025 as a boost goes back into the deck"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02025 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {it: {zone: encounter}, hero: {damage: 4}}
---
game: marvel-champions
name: 02026 counts Goblin minions
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [02026 as x, P0133 x6]
  p1.minions: ["02024", P0107]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 02034 goes off after an attack
position:
  villain: [{card: "P0101", as: boss, attached: [02034 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02034 is paid off
position:
  villain: [{card: "P0101", as: boss, attached: [02034 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: ["01090"]
steps: [use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02037 counts stunned friends only
position:
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.allies: [{card: P0081, stunned: 1}, P0081]
  p1.minions: [{card: "04153", stunned: 1}]
  encounter: [02037 as x, P0133 x4]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 02039 attacks with every enemy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [02039 as x, P0133 x6]
  p1.minions: [P0107]
steps: [{free: {verb: reveal_top}}, go, pass, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "02044 deals the icons of two cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02044 as it, loud, loud, loud, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "02044 as a boost discards three"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02044 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 3}, encounter_discard: 4}
---
game: marvel-champions
name: "02046 takes payment from one and threat from the other"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mp: {kind: resource, stats: {resource: [mental, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02046 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [r_mp], p2.hand: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [use peek, option 1]
expect: {it: {threat: 4}, p1.hand: 0}
---
game: marvel-champions
name: 02047 takes a physical resource when he hurts
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [02047 as x]
  p1.hand: [01088 as e, 01090 as p]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {p1.hand: [e]}
---
game: marvel-champions
name: 02047 takes nothing when an ally defends
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [02047 as x]
  p1.hand: [01090 as p]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: x}}, defend pal]
expect: {p1.hand: [p]}
---
game: marvel-champions
name: 02048 pins you until paid off
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_mp: {kind: resource, text: "", stats: {resource: [mental, physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: ["02048 as x"]}]
  p1.deck: [a x10]
  encounter: [dud x8]
  p1.hand: [r_mp]
steps: [end, done, pass, {expect: {hero: {turned: true}, offered: [use x], not_offered: [flip hero]}}, use x]
expect: {x: {zone: encounter_discard}, offered: [flip hero]}
---
game: marvel-champions
name: 02028 brings in the goblins that each player discards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  gob: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Goblin]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [gob as g, mook as m, dud as t, gob as h, dud x4]
  side_schemes: [{card: "02028", as: x, threat: 2}]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [thwart hero, choose x]
expect: {p1.minions: [g], p2.minions: [h], encounter_discard: [m, t, x]}
---
game: marvel-champions
name: 02028 adds two threat each round
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "02028", as: x, threat: 2}]
steps: []
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 02002b spends madness in place of scheming
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [02002b as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 02006b, as: q, madness: 2}]
  p1.hand: [plan]
steps: [play plan]
expect: {q: {madness: 1}, plot: {threat: 2}, encounter: 8}
---
game: marvel-champions
name: 02002a gains infamy and loses it to damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [02002a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 02006a, as: q, infamy: 2}]
  p1.hand: [hit]
steps: [play hit, {expect: {q: {infamy: 4}}}, attack hero]
expect: {q: {infamy: 2}, baron: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 02002b hurts each player on turning up
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [02002a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 02006a, as: q, infamy: 1}]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [attack hero]
expect: {hero: {damage: 4}, mate: {damage: 4}, q: {madness: 4}, baron: {damage: 0}}
---
game: marvel-champions
name: 02045 heals by icons, a card for each hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [{card: P0101, as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02045 as x, b2, b1, b2, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 02045 mills as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02045 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 3}, encounter_discard: 4}
---
game: marvel-champions
name: 02031 surges after 3 threat
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [02014 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['02031', two, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 5}
  encounter_discard: 3
---
game: marvel-champions
name: 02031 not after less
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [02014 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['02031', dud x5]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 3}
  encounter_discard: 2
---
game: marvel-champions
name: 02031 surges after 3 damage
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [02014 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['02031', two, dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 4}
  encounter_discard: 3
---
game: marvel-champions
name: 02031 not when defended down
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [02014 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['02031', two, dud x5]
steps:
- free: {verb: reveal_top}
- defend hero
expect:
  hero: {damage: 2}
  encounter_discard: 2
---
game: marvel-champions
name: 02040 stuns without him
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
  encounter: [02040 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
---
game: marvel-champions
name: 02040 attacks with him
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
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x10]
  encounter: [02040 as x, dud x8]
  p1.minions: [02038]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero:
    lacks: [stunned, tough]
---
game: marvel-champions
name: 02040 stuns an alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [02040 as x, dud x8]
  p1.minions: [02038]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
    damage: 0
---
game: marvel-champions
name: 02042 adds indirect damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.minions: [02042 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 02042 mills as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02042 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {encounter_discard: 4}
---
game: marvel-champions
name: 02014 adds threat after damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [02014 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 02014 not if an ally takes it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [02014 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 02036 heals by the stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [{card: '16089', as: v, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02036 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {v: {damage: 1}, t: {zone: encounter}}
---
game: marvel-champions
name: 02036 surges if unhurt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02036 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 02036 heals as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, damage: 3}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02036 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 02038 strikes and stuns
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02038, dud x3]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 02021 goes off after an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [02021 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02033 passes over a carrier
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [{card: P0101, attached: ['02033']}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02033 as x, dud x3]
  p1.minions: [weak, big as b]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: b}}
---
game: marvel-champions
name: 02035 gives a boost card to the poor
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['02035', one x4]
  p1.hand: [plan]
steps: [{free: {verb: reveal_top}}, play plan]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 02027 as a boost arms the attacker
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [02014 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02027 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {threat: 2}
  hero: {damage: 3}
---
game: marvel-champions
name: 02005a advances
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
  - {card: P0104b, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [02005a as x]
  p1.hand: [plan]
steps: [play plan]
expect:
  x: {zone: main_scheme, threat: 1}
---
game: marvel-champions
name: 02029 adds the stage to an attack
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
position:
  villain: [02015 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [02029, dud x3]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 02029 adds the stage to a scheme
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
  villain: [02015 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [02029, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 02032 asks for each goblin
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
  gob:
    kind: minion
    traits: [Goblin]
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0102]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['02032', gob as a, goon, dud, gob as b, gob as c, dud]
steps:
- free: {verb: reveal_top}
- option 1
- option 2
expect:
  hero: {damage: 3}
  p1.minions: [b]
  c: {zone: encounter}
---
game: marvel-champions
name: 02043 brings its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [02043 as x, b1, 02042 as e, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {e: {zone: p1.minions}, encounter: 3}
---
game: marvel-champions
name: 02003b hurts both heroes on turning up
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [02003a as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [{card: 02006a, as: e, infamy: 1}], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [attack hero]
expect: {hero: {damage: 4}, mate: {damage: 4}, villain: [02003b]}
---
game: marvel-champions
name: 02003b loses madness in place of scheming
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02003b as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [{card: 02006b, as: e, madness: 3}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {e: {madness: 1}, plot: {threat: 5}}
---
game: marvel-champions
name: 02003b attacks normally
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02003b as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [{card: 02006b, as: e, madness: 3}]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {madness: 3}, hero: {damage: 4}}
---
game: marvel-champions
name: 02003b as Norman gains infamy and sheds it for damage
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02003a as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [{card: 02006a, as: e, infamy: 2}]}
steps: [{free: {verb: activate, card: boss}}, {expect: {e: {infamy: 5}}}, attack hero]
expect: {e: {infamy: 3}, boss: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 02004a mills by infamy on completion
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [02003a as boss], main_scheme: [{card: 02004b, as: plot, threat: 13}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [{card: 02006a, as: e, infamy: 3}], scheme_stages: [02005a], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {e: {infamy: 5}, p1.discard: 5, p2.discard: 5, main_scheme: [02005b]}
---
game: marvel-champions
name: 02010 is larger under Norman
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [02003a as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02010 as x, dud x10], environments: [{card: 02006a, infamy: 3}], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 02010 is plain under the Goblin
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [02003b as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02010 as x, dud x10], environments: [{card: 02006b, madness: 3}], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 02018a comes with its starting threat
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, gob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, traits: [Goblin]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02014 as boss], main_scheme: [{card: 02017b, as: plot, threat: 6}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [02018a as x], p1.minions: [gob]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {x: {threat: 4, zone: main_scheme}}
---
game: marvel-champions
name: 02018a grows by the goblins
phase: villain
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, gob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, traits: [Goblin]}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [{card: '02014', as: boss, stunned: 1}], main_scheme: [{card: 02018b, as: x, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p2.minions: [gob, gob, mob], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: []
expect: {x: {threat: 7}, offered: [defend mate]}
---
game: marvel-champions
name: 02018a loses when full
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02014 as boss], main_scheme: [{card: 02018b, as: x, threat: 10}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: add_threat, card: x, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 02019 goes to the biggest enemy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, giant: {kind: minion, stats: {attack: 1, scheme: 1, health: 30, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02019 as x, dud x10], p1.minions: [giant as m]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: m}, m: {attack: 2}}
---
game: marvel-champions
name: 02019 skips one who has it
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [{card: P0101, as: boss, attached: [02019]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02019 as x, dud x10], p1.minions: [mob as m, imp]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: m}, encounter: 10}
---
game: marvel-champions
name: 02019 surges with no host
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [{card: P0101, as: boss, attached: [02019]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02019 as x, sting, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, hero: {damage: 2}}
---
game: marvel-champions
name: 02019 is bought off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [{card: P0101, as: boss, attached: [02019 as x]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [r_ee]}
steps: [use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02019 needs energy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_em: {kind: resource, stats: {resource: [energy, mental]}}}
position: {villain: [{card: P0101, as: boss, attached: [02019 as x]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [r_em]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 02020 adds a boost to an attack
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [02014 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02020 as x, b1, b2, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, hero: {damage: 5}}
---
game: marvel-champions
name: 02020 adds a boost to a scheme
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '02014', as: boss, attached: ['02020']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [b1, b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: 02020 is bought off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mm: {kind: resource, stats: {resource: [mental, mental]}}}
position: {villain: [{card: '02014', as: boss, attached: [02020 as x]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [r_mm]}
steps: [use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02024 joins from a boost and guards
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02024 as x, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass, attack hero]
expect: {p1.minions: [x], x: {damage: 2}, boss: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 02049 doubles a reveal
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [02049 as x, sting, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}]
expect: {x: {host: hero}, hero: {damage: 4}}
---
game: marvel-champions
name: 02049 doubles a minion's reveal text
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, biter: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, attached: [02049]}], p1.deck: [junk x12], encounter: [biter, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 4}, p1.minions: 1}
---
game: marvel-champions
name: 02049 leaves a teammate's reveal alone
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [sting, dud x10], p2.identity: [{card: other, as: mate, attached: [02049]}], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, mate: {damage: 0}}
---
game: marvel-champions
name: 02049 is bought off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001b, as: hero, attached: [02049 as x]}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [r_m]}
steps: [use x, pay r_m]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02002b deals four as he turns up
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [02002a as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments: [{card: 02006a, as: e, infamy: 1}]
steps: [{free: {verb: counters, card: e, amount: -1}}]
expect: {boss: {card: 02002b}, hero: {damage: 4}}
---
game: marvel-champions
name: "02006a losing the last infamy turns both cards"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [02001a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [guy as hero], p1.deck: [junk x14], environments: [{card: "02006a", as: x, infamy: 2}]}
steps: [attack hero]
expect: {02006b: {madness: 2}, 02001b: {damage: 0}, hero: {damage: 3}}
---
game: marvel-champions
name: "02006a stays while infamy remains"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006a", as: x, infamy: 3}]}
steps: [attack hero]
expect: {02006a: {infamy: 1}, 02001a: {damage: 0}}
---
game: marvel-champions
name: "02006a last madness turns both back, two heroes"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [02001b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x14], environments: [{card: "02006b", as: x, madness: 1}], p2.identity: [guy], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {02006a: {infamy: 4}, 02001a: {damage: 0}, plot: {threat: 5}}
---
game: marvel-champions
name: "02009 boost adds infamy"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [02001a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02009, blank x10], p1.identity: [ego], p1.deck: [junk x14], environments: [{card: "02006a", as: e, infamy: 2}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {e: {infamy: 3}, plot: {threat: 7}}
---
game: marvel-champions
name: "02009 boost takes madness"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02009, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006b", as: e, madness: 2}]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {madness: 1}, hero: {damage: 3}}
---
game: marvel-champions
name: "02009 shields the main scheme"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02009 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 2}}}, thwart hero]
expect: {x: {zone: encounter_discard}, plot: {threat: 5}}
---
game: marvel-champions
name: "02012 adds two infamy"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02012, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006a", as: e, infamy: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {e: {infamy: 4}}
---
game: marvel-champions
name: "02012 takes two madness"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02012, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006b", as: e, madness: 3}]}
steps: [{free: {verb: reveal_top}}]
expect: {e: {madness: 1}}
---
game: marvel-champions
name: "02012 boost infamy"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [02001a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02012, blank x10], p1.identity: [ego], p1.deck: [junk x14], environments: [{card: "02006a", as: e, infamy: 2}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {e: {infamy: 3}}
---
game: marvel-champions
name: "02012 boost madness"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02012, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006b", as: e, madness: 2}]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {madness: 1}}
---
game: marvel-champions
name: "02012 last madness flips and adds nothing more"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02001b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02012, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "02006b", as: e, madness: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {02006a: {infamy: 2}}
---
game: marvel-champions
name: "02030 hero is attacked with a boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [02014 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02030, b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "02030 alter-ego is attacked without"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [02014 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02030, b2 as b, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, b: {zone: encounter}}
---
game: marvel-champions
name: "02030 boost with a goblin"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gob: {kind: minion, traits: [Goblin], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02030, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [gob]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "02030 boost with a goblin elsewhere"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  gob: {kind: minion, traits: [Goblin], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [02030, blank x10], p1.identity: [{card: "guy", as: hero, exhausted: true}], p1.deck: [junk x14], p1.minions: [mook], p2.identity: [guy], p2.minions: [gob], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 02007 infamy option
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
  villain: [02001a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [02007 as x, blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments:
  - {card: 02006a, as: ce, infamy: 2}
steps:
- free: {verb: reveal_top}
- option 2
expect:
  ce: {infamy: 4}
  p1.minions: [x]
---
game: marvel-champions
name: 02007 boost option feeds next scheme
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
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
  villain: [02001a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [02007 as x, b2, b1, blank x5]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  environments:
  - {card: 02006a, as: ce, infamy: 2}
steps:
- free: {verb: reveal_top}
- option 1
- free: {verb: activate, card: boss}
expect:
  ce: {infamy: 2}
  plot: {threat: 10}
---
game: marvel-champions
name: 02007 boost adds infamy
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
  villain: [02001a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['02007', blank x5]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  environments:
  - {card: 02006a, as: ce, infamy: 2}
steps:
- free: {verb: activate, card: boss}
expect:
  ce: {infamy: 3}
  plot: {threat: 9}
---
game: marvel-champions
name: 02007 boost drains madness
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
  villain: [02001b as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['02007', blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments:
  - {card: 02006b, as: ce, madness: 2}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  ce: {madness: 1}
  hero: {damage: 5}
---
game: marvel-champions
name: 02017a completion gives goblins to those without
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  gob:
    kind: minion
    traits: [Goblin]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 02017b, as: plot, threat: 13}
  encounter: [goon, gob as g1, gob as g2, blank x6]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  scheme_stages: [02018a]
  p1.minions: [gob as g0]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  p1.minions: [g0]
  p2.minions: [g1]
  g2: {zone: encounter_discard}
---
game: marvel-champions
name: 02041 each hero loses resources
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  b3:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 3}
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [b1, b1, b3, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '02041', as: x, threat: 1}
  p1.hand: [r_e, r_m]
  p2.hand: [r_p, junk]
steps: [thwart hero, choose x]
expect:
  p1.hand: 0
  p2.hand: [junk]
  encounter: 4
---
game: marvel-champions
name: 02041 no icons no loss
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
  p1.deck: [junk x12]
  side_schemes:
  - {card: '02041', as: x, threat: 1}
  p1.hand: [r_e]
steps: [thwart hero, choose x]
expect: {p1.hand: 1, encounter: 8}
---
game: marvel-champions
name: 02041 double resource covers two icons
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [b1, b1, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '02041', as: x, threat: 1}
  p1.hand: [r_ee, r_m]
steps: [thwart hero, choose x, discard r_ee]
expect:
  p1.hand: [r_m]
---
game: marvel-champions
name: 02013 Goblin goes for the weaker hero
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
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
position:
  villain: [02001b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['02013', blank x12]
  p2.identity:
  - {card: other, as: h2, damage: 5}
  p2.deck: [junk x20]
  environments:
  - {card: 02006b, as: e, madness: 3}
steps:
- free: {verb: reveal_top}
- {p2: pass}
expect:
  h2: {damage: 8}
  hero: {damage: 0}
  p1.dealt: 0
  encounter_discard: 2
---
game: marvel-champions
name: 02013 no hero so it surges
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
  villain: [02001b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001b as hero]
  p1.deck: [junk x20]
  encounter: ['02013', ouch, blank x12]
  environments:
  - {card: 02006b, as: e, madness: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  encounter_discard: 2
---
game: marvel-champions
name: 02013 stunned Goblin so it surges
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
  villain:
  - {card: 02001b, as: boss, stunned: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['02013', ouch, blank x12]
  environments:
  - {card: 02006b, as: e, madness: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  encounter_discard: 2
  boss:
    lacks: [stunned]
---
game: marvel-champions
name: 02013 Norman mills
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
  villain: [02001a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['02013', ouch, blank x12]
  environments:
  - {card: 02006a, as: e, infamy: 3}
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: 3
  hero: {damage: 0}
  e: {infamy: 3}
