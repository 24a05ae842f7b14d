game: marvel-champions
name: 22011 confuses a minion for each mental resource
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_mm: {kind: resource, text: "", stats: {resource: [mental, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22011 as x", r_mm]
  p1.minions: [m, n]
steps: [play x, use x]
expect: {m: {has: [confused]}, n: {has: [confused]}}
---
game: marvel-champions
name: 22012 cancels a Boost ability
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  trick: {kind: treachery, text: "Boost: Take 3 damage.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trick, dud x3]
  p1.allies: ["22012 as x"]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect: {hero: {damage: 3}, x: {damage: 1, turned: true}}
---
game: marvel-champions
name: 22015 reveals a side scheme for 3 cards
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, "01108 as plan"]
  p1.hand: ["22015 as x"]
steps: [play x]
expect: {plan: {zone: side_schemes}, p1.hand: 3}
---
game: marvel-champions
name: 22018 deals THW as an attack
position:
  villain: [{card: "P0103", as: boss}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.play: [04159a]
steps:
  - thwart hero
  - play card
expect: {boss: {damage: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: 22018 ignores an ally's thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.allies: [P0081 as ally]
steps:
  - thwart ally
expect: {not_offered: [play card], offered: [end]}
---
game: marvel-champions
name: 22032 adds 2 and pierces
cards:
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22032 as x", r_e]
  p1.allies: [g]
steps: [play x, attack g]
expect: {baron: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: 22028 displaces the ally and breaks an upgrade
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [22028 as x, dud x8]
  p1.allies: [22002 as a]
  p1.play: [gun]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: x}
- pass
expect:
  p1.allies: 0
  p1.play: 0
  hero: {damage: 2}
---
game: marvel-champions
name: 22028 breaks nothing unhurt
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [22028 as x]
  p1.play: [gun]
steps:
- free: {verb: activate, card: x}
- defend hero
expect: {p1.play: 1}
---
game: marvel-champions
name: 22006 keeps the hero from confusion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x8]
  encounter: [30028 as x, dud x8]
  p1.play: ['22006']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    attack: 3
    thwart: 3
    lacks: [confused]
---
game: marvel-champions
name: 22006 does not shield the alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001b as hero]
  p1.deck: [P0081 x8]
  encounter: [30028 as x, dud x8]
  p1.play: ['22006']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 22006 toughens as the turn begins
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [22006 as x]
steps: [pass]
expect:
  hero:
    has: [tough]
    attack: 2
  x: {zone: p1.discard}
---
game: marvel-champions
name: 22009 digs
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  move:
    kind: upgrade
    traits: [Technique]
    text: 'Special: Deal 3 damage to the villain.'
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk, move, junk x3]
  encounter: [dud x12]
  p1.hand: [22009 as x]
steps: [play x]
expect:
  move: {zone: p1.play}
  baron: {damage: 3}
---
game: marvel-champions
name: 22009 recycles
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  gear:
    kind: upgrade
    stats: {cost: 1}
  move:
    kind: upgrade
    traits: [Technique]
    text: 'Special: Deal 3 damage to the villain.'
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [22009 as x]
  p1.discard: [move as a, move as b, gear]
steps: [play x, option 1, choose a, choose b]
expect: {p1.deck: 12}
---
game: marvel-champions
name: 22004 pierces and overkills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22004']
  p1.minions: [{card: weak, as: w, tough: 1}]
steps: [attack hero, choose w]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 22033 draws for an upgrade on an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  grd: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  train: {kind: upgrade, text: Attach to an ally., traits: [], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [16001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [22033 as x]
  p1.allies: [grd]
  p1.hand: [train as t]
steps: [play t, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 22033 needs every character
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  train: {kind: upgrade, text: Attach to an ally., traits: [], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [16001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [22033 as x]
  p1.allies: [pal]
  p1.hand: [train as t]
steps: [play t]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 22029 tilts the sisters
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
  p1.identity: [22001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '22029', threat: 2}
  p1.minions: [22028 as g]
steps: []
expect:
  g: {attack: 3}
  hero: {attack: 1, thwart: 1, defense: 1}
---
game: marvel-champions
name: 22005 ignores guard and crisis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22005']
  p1.minions: [03029, '57013']
  side_schemes: [{card: '47033', threat: 3}]
steps: [thwart hero, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 22008 softens attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22008']
  p1.hand: [hit]
steps: [play hit, pass, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 22002 fires a technique
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [22001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [22007 as t], p1.hand: [22002 as x, r_eee]}
steps: [play x, use x]
expect: {boss: {damage: 4}, t: {zone: p1.play}}
---
game: marvel-champions
name: 22003 gives a wild
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_pp: {kind: resource, stats: {resource: [physical, physical]}}}
position: {villain: [{card: P0101, as: boss, attached: [16122 as y]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [22003 as x], p1.hand: [r_pp]}
steps: [use y, pay x]
expect: {x: {turned: true}, y: {zone: encounter_discard}}
---
game: marvel-champions
name: '22007 retaliates, then strikes at the turn''s start'
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [22001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [22007 as t]}
steps: [pass]
expect: {boss: {damage: 5}, t: {zone: p1.discard}}
---
game: marvel-champions
name: 22007 gives the alter-ego nothing
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [22001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [22007 as t]}
steps: []
expect: {hero: {lacks: [retaliate]}}
---
game: marvel-champions
name: 22013 takes less when the scheme is clear
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [22013 as x]}
steps: [thwart x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: 22013 takes it all otherwise
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [22013 as x]}
steps: [attack x]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 22014 clearing the main scheme counts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [22014 as x]}
steps: [thwart hero, use x]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 22014 goes to the player without one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.play: [22014], p1.hand: [22014 as x, re], p2.hand: []}
steps: [play x]
expect: {x: {zone: p2.play}}
---
game: marvel-champions
name: '22014 not with threat left, nor for an ally'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [22014 as x], side_schemes: [{card: sides, as: s, threat: 4}], p1.allies: [pal]}
steps: [thwart hero, choose s, go, go, {expect: {not_offered: [use x], offered: [end]}}, thwart pal, choose s]
expect: {not_offered: [use x], hero: {turned: true}, offered: [end]}
---
game: marvel-champions
name: 22014 readies after clearing a scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [22014 as x], side_schemes: [{card: sides, as: s, threat: 2}]}
steps: [thwart hero, choose s, use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 22022 draws with both sisters
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [22001a as hero], p1.deck: [junk x12], p1.allies: [22002], p1.hand: [22022 as x, re]}
steps: [play x]
expect: {p1.hand: 3}
---
game: marvel-champions
name: 22022 not alone
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [22001a as hero], p1.deck: [junk x12], p1.hand: [22022 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 22022 not with the enemy sister
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [22001a as hero], p1.deck: [junk x12], p1.minions: [22028], p1.hand: [22022 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 22027 flip and exhaust
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22027 as x, blank x10], p1.identity: [22001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, option 1, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 22027 loses two techniques
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, technique: {kind: upgrade, traits: [Technique], stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22027 as x, ouch, blank x10], p1.identity: [{card: 22001b, as: hero, exhausted: true}], p1.deck: [junk x12], p1.play: [technique as a, technique as b, technique as c, up1]}
steps: [{free: {verb: reveal_top}}, choose a, choose b]
expect: {p1.play: [c, up1], x: {zone: encounter_discard}, hero: {damage: 0}, p1.dealt: 0}
---
game: marvel-champions
name: 22027 one technique is enough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, technique: {kind: upgrade, traits: [Technique], stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22027 as x, ouch, blank x10], p1.identity: [{card: 22001b, as: hero, exhausted: true}], p1.deck: [junk x12], p1.play: [technique as a]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: 0, x: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 22027 surges without techniques
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22027 as x, ouch, blank x10], p1.identity: [{card: 22001b, as: hero, exhausted: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, hero: {damage: 1}}
---
game: marvel-champions
name: 22030 else on the villain
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22030 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}, not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 22030 goes on the minion and is bought off
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22030 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [22028 as g], p1.play: [up1]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: g}}}, use x]
expect: {x: {zone: encounter_discard}, p1.discard: [up1]}
---
game: marvel-champions
name: 22030 means the minion of its own set, and not the ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22030 as x, blank x10], p1.identity: [22001a as hero], p1.deck: [junk x12], p1.allies: [22002 as g], p1.nemesis: [22028]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: 22031 minion attacks
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22031, ouch, blank x10], p1.identity: [{card: 22001a, as: hero, exhausted: true}], p1.deck: [junk x12], p1.minions: [22028]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 22031 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22031, ouch, blank x10], p1.identity: [22001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 22035 grants the trait
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: P0001a, as: hero, attached: [22035]}], p1.deck: [junk x12], p1.allies: [pal], p1.hand: [22035 as x]}
steps: [play x]
expect: {x: {host: pal}}
---
game: marvel-champions
name: 22035 needs the trait
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [22035 as x]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: '22035 on an ally, once'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.allies: [pal], p1.hand: [22035 as x, 22035 as y]}
steps: [play x, choose pal, play y]
expect: {pal: {health: 5}, hero: {health: 13}, y: {host: hero}}
---
game: marvel-champions
name: 22031 ally attacks
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22031, ouch, blank x10], p1.identity: [{card: 22001a, as: hero, exhausted: true}], p1.deck: [junk x12], p1.allies: [22002 as g]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, g: {turned: false}}
---
game: marvel-champions
name: 22031 other hero attacks
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22031, ouch, blank x10], p1.identity: [{card: 22001a, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [18001a as g], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, g: {turned: false}}
---
game: marvel-champions
name: 22031 the ally's attack can be defended
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [22031, ouch, blank x10], p1.identity: [22001a as hero], p1.deck: [junk x12], p1.allies: [22002 as g]}
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 22031 sends the ally once while the minion waits aside
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [22001a as hero]
  p1.deck: [junk x12]
  encounter: [22031, dud x10]
  p1.nemesis: [22028]
  p1.allies: [22002 as g]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, g: {damage: 0, turned: false}, encounter: 10}
---
game: marvel-champions
name: 22031 surges when the ally was stunned
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [22001a as hero]
  p1.deck: [junk x12]
  encounter: [22031, dud x10]
  p1.nemesis: [22028]
  p1.allies: [{card: 22002, as: g, stunned: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, g: {lacks: stunned}, encounter: 9}
---
game: marvel-champions
name: "22001a the player orders the specials"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "22001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.play: [22007 as a, 22005 as b]}
steps: [pass]
expect: {offered: [choose a, choose b]}
---
game: marvel-champions
name: "22001a the player picks whether tough comes before hitting a retaliating villain"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
phase: villain
position: {villain: [45184b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "22001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.play: [22006 as b, 22007 as a]}
steps: [pass]
expect: {offered: [choose a, choose b]}
---
game: marvel-champions
name: "22001a techniques go off at the start of the turn"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "22001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.play: [22007 as a, 22004 as b, gear as g]}
steps: [pass, choose a]
expect: {boss: {damage: 5}, plot: {threat: 3}, p1.play: [g]}
---
game: marvel-champions
name: "22001a not in alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [22001b as hero], p1.deck: [junk x14], p1.play: [22007 as a]}
steps: []
expect: {boss: {damage: 0}, p1.play: [a], phase: player}
---
game: marvel-champions
name: "22001a draws once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [22001b as hero], p1.deck: [junk x14], p1.hand: [22007 as a, rE as r, 22004 as b, rM]}
steps: [play a, pay r, use hero, go, go, {expect: {p1.hand: 4}}, play b]
expect: {p1.hand: 2, not_offered: [use hero]}
---
game: marvel-champions
name: 22010 two specials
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [22001a as hero]
  p1.deck: [junk x12]
  p1.play: [22007 as a, 22004 as b, 22006 as c]
  p1.hand: [22010 as x, r_mm]
steps: [play x, pay r_mm, choose a, choose b, choose a]
expect:
  boss: {damage: 4}
  plot: {threat: 2}
  hero:
    lacks: [tough]
  p1.play: 3
---
game: marvel-champions
name: 22034 recycles a green event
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
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play:
  - {card: '22034', as: x, training: 2}
  p1.discard: [15030 as a, 05032 as b, 08032 as c]
steps: [use x]
expect:
  a: {zone: p1.deck}
  x: {training: 1, turned: true}
  p1.discard: 2
---
game: marvel-champions
name: 22034 enters with two, hero cannot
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
  p1.hand: [22034 as x, r_e]
  p1.discard: ['15030']
steps: [play x]
expect:
  x: {training: 2}
  not_offered: [use x]
