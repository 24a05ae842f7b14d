game: marvel-champions
name: 05003 deals 4 to the guard that it must attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [05003 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {foe: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 05003 deals 4
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [05003 as x, "01088"]
steps: [play x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 05004 removes 3
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [05004 as x, "01088"]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 05005 prevents 3, draws, and defends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
  p1.hand: [05005 as card]
  p1.play: [04161b as up]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play card
  - use up
expect: {hero: {damage: 2}, p1.hand: 2}
---
game: marvel-champions
name: 05005 also answers damage that is no attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
  p1.hand: [05005 as card]
steps:
  - free: {verb: reveal_top}
  - play card
expect: {hero: {damage: 0}, p1.hand: 1}
---
game: marvel-champions
name: "05014 turns boost icons into damage"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05014 as c, 01087]
steps: [{free: {verb: activate, card: boss}}, pass, play c, go]
expect: {boss: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: "05015 deals 3 only if paid with physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05015 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: "05015 only stuns otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05015 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: "05017 prevents 1 and deals 1"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "05017", as: c, reflection: 3}]
steps: [{free: {verb: activate, card: boss}}, pass, go, use c]
expect: {hero: {damage: 1}, boss: {damage: 1}, c: {reflection: 2}}
---
game: marvel-champions
name: "05018 is paid for from the discard pile"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.discard: [05018 as c]
  p1.hand: [01088 as e1, 01088 as e2]
steps: [play c, pay e1]
expect: {c: {zone: p1.allies}, p1.hand: 0}
---
game: marvel-champions
name: "05023 adds 3 hit points"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05023 as c, 01087 as e0]
steps: [play c]
expect: {hero: {health: 18}}
---
game: marvel-champions
name: 05027 is safe only beside another minion
position:
  p1.minions: [05027 as x, 04152 as other]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {x: {damage: 0}}
  - attack hero
  - expect: {not_offered: [choose x], offered: [choose other]}
  - choose other
expect: {other: {zone: encounter_discard}}
---
game: marvel-champions
name: 05027 is hurt when alone
position:
  p1.minions: [05027 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose x
expect: {x: {damage: 2}}
---
game: marvel-champions
name: "05030 hits the villain once the guard has fallen"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05030 as c, 01088 as e1, 01087 as e0]
  p1.minions: [01101]
steps: [play c, pay e1]
expect: {boss: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: "05030 hits a lone villain once"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05030 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "05031 deals 3 if paid with physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05031 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 3, has: [confused]}}
---
game: marvel-champions
name: "05033 adds 2 REC"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019b", as: hero, damage: 8}]
  p1.deck: [01087 x10]
  p1.play: [05033]
steps: [recover hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 05028 is hurt only once blank
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [05028 as x]
  p1.hand: [me as a, me]
steps: [{free: {verb: damage, card: x, amount: 2}}, use x, pay a, attack hero, choose x, {expect: {not_offered: [use x]}}]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 05025 takes a persona
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [05001b as hero]
  p1.deck: [P0081 x10]
  encounter: [05025 as x, dud x5]
  p1.play: [27007 as g, sup as s]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {g: {zone: p1.discard}, s: {zone: p1.play}, encounter: 5}
---
game: marvel-champions
name: 05025 surges without one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [05001b as hero]
  p1.deck: [P0081 x10]
  encounter: [05025 as x, dud x5]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {encounter: 4, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 05025 is removed by exhausting
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [05001b as hero]
  p1.deck: [P0081 x10]
  encounter: [05025 as x, dud x5]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 05024 pays its last
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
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
  encounter: [dud x8]
  p1.play:
  - {card: '05024', as: x, energy: 1}
  p1.hand: [plan as u]
steps: [play u]
expect:
  p1.play: [u]
  p1.discard: [x]
---
game: marvel-champions
name: 05002 comes back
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
  - {card: '05002', as: x, damage: 2}
  p1.hand: [01088 as r, 01089]
steps: [attack x, use x, pay r]
expect:
  boss: {damage: 4}
  x: {zone: p1.hand}
---
game: marvel-champions
name: 05002 needs two types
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
  - {card: '05002', as: x, damage: 2}
  p1.hand: [01088 as r]
steps: [attack x]
expect:
  x: {zone: p1.discard}
---
game: marvel-champions
name: 05006 buries and draws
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [05006 as x]
  p1.discard: [pal]
steps: [use x]
expect:
  pal: {zone: p1.deck, from_bottom: 1}
  p1.hand: 1
---
game: marvel-champions
name: 05001a takes an event back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [05001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [kick as k]
steps: [play k, use hero]
expect: {k: {zone: p1.hand}, baron: {damage: 3}, hero: {turned: true}}
---
game: marvel-champions
name: 05001b digs for her own card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [05001b as hero]
  p1.deck: [gear, gear, 05003 as c, P0081 x3]
  encounter: [dud x8]
steps: [use hero]
expect: {c: {zone: p1.hand}, p1.discard: 2}
---
game: marvel-champions
name: 05010 raises each hit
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
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  jab:
    kind: event
    traits: [Attack]
    text: 'Hero Action (attack): Deal 1 damage to every enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [05010 as x]
  p1.minions: [brute]
  p1.hand: [jab]
steps: [play jab, use x]
expect:
  baron: {damage: 3}
  brute: {damage: 3}
---
game: marvel-champions
name: 05008 discounts once
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [05001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [05008 as x]
  p1.hand: [plan as u, plan as w]
steps: [use x, play u]
expect:
  p1.hand: [w]
  not_offered: [play w]
---
game: marvel-champions
name: 05009 pays for events only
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
  gear:
    kind: upgrade
    stats: {cost: 1}
  small:
    kind: event
    text: 'Action: Draw 1 card.'
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [05009 as x]
  p1.hand: [small, gear]
steps: [play small]
expect:
  x: {turned: true}
---
game: marvel-champions
name: 05009 does not pay for an upgrade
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [05009 as x]
  p1.hand: [gear]
steps: []
expect:
  not_offered: [play gear]
---
game: marvel-champions
name: 05007 stores a card
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [05007 as x], p1.hand: [junk as a]}
steps: [use x]
expect: {p1.hand: 0, x: {turned: true}, a: {host: x, face_down: true}}
---
game: marvel-champions
name: 05007 stores nothing for a hero
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [05007 as x], p1.hand: [junk as a]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 05007 hands back three of four
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}, shed: {kind: support, stats: {cost: 2}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '05007', as: x, attached: [{card: junk, as: a, face_down: true}, {card: gear, as: b, face_down: true}, {card: pal, as: c, face_down: true}, {card: shed, as: d, face_down: true}]}]}
steps: [use x, choose a, choose b, choose c]
expect: {p1.hand: [a, b, c], x: {turned: true}}
---
game: marvel-champions
name: 05011 adds two to a thwart event
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, foil: {kind: event, stats: {cost: 0}, text: 'Hero Action (thwart): Remove 1 threat from 1 scheme.', traits: [Thwart]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [05011 as x], p1.hand: [foil]}
steps: [play foil, use x]
expect: {plot: {threat: 2}, x: {turned: true}}
---
game: marvel-champions
name: 05011 ignores other events and basic thwarts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, calm: {kind: event, stats: {cost: 0}, text: 'Action: Remove 2 threat from a scheme.'}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [05011 as x], p1.hand: [calm]}
steps: [play calm, thwart hero]
expect: {plot: {threat: 1}, x: {turned: false}}
---
game: marvel-champions
name: 05012 zaps the attacker
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [05012 as x], p1.hand: [r_e]}
steps: [{free: {verb: activate, card: boss}}, use x, pass]
expect: {boss: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: 05012 kills a minion before it hits
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [05012 as x], p1.hand: [r_e], p1.minions: [imp as m]}
steps: [{free: {verb: activate, card: m}}, use x]
expect: {p1.minions: 0, hero: {damage: 0}}
---
game: marvel-champions
name: 05012 needs energy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [05012 as x], p1.hand: [r_m]}
steps: [{free: {verb: activate, card: boss}}]
expect: {not_offered: [use x], offered: [defend hero]}
---
game: marvel-champions
name: 05026 mills for all allies and personas
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, friend: {kind: support, stats: {cost: 1}, traits: [Persona]}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}, shed: {kind: support, stats: {cost: 2}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [05026 as x, dud x10], p1.allies: [pal], p2.allies: [frail], p2.play: [friend, shed], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.discard: 3, p2.discard: 3, x: {threat: 4}}
---
game: marvel-champions
name: 05029 taps personas and heals
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, friend: {kind: support, stats: {cost: 1}, traits: [Persona]}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, shed: {kind: support, stats: {cost: 2}}}
position: {villain: [{card: P0101, as: boss, damage: 5}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [05029, dud x10], p1.play: [friend as a, shed as c, {card: friend, exhausted: true}], p2.play: [friend as b], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 3}, a: {turned: true}, b: {turned: true}, c: {turned: false}, encounter: 10}
---
game: marvel-champions
name: 05029 surges when none was ready
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, friend: {kind: support, stats: {cost: 1}, traits: [Persona]}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [{card: P0101, as: boss, damage: 5}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [05029, sting, dud x10], p1.play: [{card: friend, exhausted: true}]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 5}, hero: {damage: 2}}
---
game: marvel-champions
name: 05032 lifts a teammate for the round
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
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.hand: [05032 as x, r_e]
steps:
- play x
- choose mate
- expect:
    mate: {attack: 3, thwart: 3, defense: 2}
    hero: {attack: 2}
- end
- end
- pass
- go
- expect:
    mate: {defense: 2}
    phase: villain
- pass
expect:
  mate: {attack: 2, defense: 1}
