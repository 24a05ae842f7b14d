game: marvel-champions
name: 34004 may heal Jean
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 34001b, as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [34004 as x, 34002a]
steps: [use x, option 2]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "34010 deals 9 with overkill when unleashed"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [34001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34010 as c, 01088 as e1, 01087 as e0]
  p1.play: [34002b]
  p1.minions: [01103 as thug]
steps: [play c, pay e1, choose thug]
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: "34010 deals 7 when restrained"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [34001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34010 as c, 01088 as e1, 01087 as e0]
  p1.play: [{card: "34002a", as: force, power: 4}]
  p1.minions: [01103 as thug]
steps: [play c, pay e1, pay e0, choose thug]
expect: {boss: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: "34015 removes the minion's printed SCH"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [34015 as it], p1.minions: [thug]}
steps: [attack it, choose thug, use it]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "34018 adds up the hero and the allies exhausted"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [33001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34018 as c, 01087 as e0]
  p1.allies: [36015 as cable, 45048 as other]
steps: [play c, choose cable, done]
expect: {plot: {threat: 2}, cable: {turned: true, damage: 0}, other: {turned: false}}
---
game: marvel-champions
name: "34021 moves 2 threat as she thwarts"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [34021 as it], side_schemes: [{card: side, threat: 1}]}
steps: [thwart it, choose plot, use it]
expect: {plot: {threat: 1}, side: {threat: 3}}
---
game: marvel-champions
name: "34022 sees only five cards without a psychic"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x5, xman], p1.play: [34022 as it]}
steps: [use it]
expect: {p1.hand: 0}
---
game: marvel-champions
name: "34022 sees the whole deck with a psychic"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [Psionic], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x5, xman], p1.play: [34022 as it]}
steps: [use it]
expect: {p1.hand: [xman]}
---
game: marvel-champions
name: 34028 costs a restrained Phoenix a counter, and surges
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [34001a as hero]
  p1.play: [{card: 34002a, as: force, power: 3}]
  p1.nemesis: [34029 as dark]
  p1.deck: [P0081 x8]
  encounter: [34028 as hunger, 01101 as thug, P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {force: {power: 2}, hunger: {zone: encounter_discard}, p1.minions: [thug]}
---
game: marvel-champions
name: 34028 brings Dark Phoenix to an unleashed one
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [34001a as hero]
  p1.play: [34002b]
  p1.nemesis: [34029 as dark]
  p1.deck: [P0081 x8]
  encounter: [34028 as hunger, 01101 as thug, P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {hunger: {zone: removed}, p1.minions: [dark]}
---
game: marvel-champions
name: 34031 feeds the side scheme and surges while Dark Phoenix is away
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  side_schemes: [{card: 34030, as: world, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x8]
  encounter: [34031, 01101 as thug, P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {world: {threat: 3}, p1.minions: [thug]}
---
game: marvel-champions
name: 34002a flips with its last counter
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002a, as: x, power: 1}]
  p1.hand: [base as g]
steps: [play g]
expect: {hero: {attack: 3, thwart: 1}}
---
game: marvel-champions
name: 34002b flips back at four
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 34001b, as: hero, damage: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002b, as: x, power: 3}]
steps: [recover hero, use hero]
expect: {34002a: {power: 4}}
---
game: marvel-champions
name: 34002b stays at three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 34001b, as: hero, damage: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002b, as: x, power: 2}]
steps: [recover hero, use hero]
expect: {34002b: {power: 3}}
---
game: marvel-champions
name: 34016 trains one ally once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  xman: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [X-Men]}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [xman as a, pal]
  p1.hand: [34016 as x, 34016 as y, en as e, me]
steps: [play x, pay e, {expect: {not_offered: [play y]}}]
expect: {a: {thwart: 2, health: 5}}
---
game: marvel-champions
name: 34029 brings its scheme and feeds it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [34029 as x, dud x8]
  p1.nemesis: [34030 as s]
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}]
expect: {s: {threat: 9}, plot: {threat: 2}}
---
game: marvel-champions
name: 34029 schemes as usual without it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [34029 as x]
steps: [{free: {verb: activate, card: x}}]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 34032 confuses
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
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [34032 as x, 01088]
steps: [play x]
expect:
  boss:
    damage: 3
    has: [confused]
---
game: marvel-champions
name: 34003 adds power
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  power: {kind: attachment, text: Attach to the villain., traits: [Superpower], stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002a, as: f, power: 1}]
  p1.hand: [34003 as x, en as a, en as b, en as c]
steps: [play x, pay a, pay b, pay c, use x]
expect: {f: {power: 3}}
---
game: marvel-champions
name: 34003 takes it away on leaving
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  power: {kind: attachment, text: Attach to the villain., traits: [Superpower], stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002a, as: f, power: 3}]
  p1.allies: [34003 as x]
steps: [{free: {verb: damage, card: x, amount: 3}}]
expect: {f: {power: 1}}
---
game: marvel-champions
name: 34011 unleashed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [34002b]
  p1.hand: [34011 as x, en as r, me as t]
  p1.minions: [big as b]
steps: [play x, pay r]
expect: {baron: {damage: 4}, b: {damage: 4}}
---
game: marvel-champions
name: 34011 restrained
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [34001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: 34002a, power: 4}]
  p1.hand: [34011 as x, en as r, me as t]
  p1.minions: [big as b]
steps: [play x, pay r, pay t]
expect: {baron: {damage: 4}, b: {damage: 0}}
---
game: marvel-champions
name: 34033 turns the blow aside
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x4]
  p1.minions: [big as b]
  p1.hand: [34033 as x, 01088]
steps:
- free: {verb: activate, card: boss}
- play x
- pass
expect:
  b: {damage: 4}
  hero: {damage: 0}
---
game: marvel-champions
name: 34014 confuses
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
  p1.allies: [34014 as x]
  p1.minions: [big as b]
steps: [thwart x, use x]
expect:
  b:
    has: [confused]
---
game: marvel-champions
name: 34013 readies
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
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 34001a, as: hero, exhausted: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play:
  - {card: 34002a, as: f, power: 2}
  p1.hand: [34013 as x, r_e]
steps: [play x, pay r_e, option 1]
expect:
  hero: {turned: false}
  f: {power: 1}
---
game: marvel-champions
name: 34013 can only charge when empty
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
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 34001a, as: hero, exhausted: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [34002b as f]
  p1.hand: [34013 as x, r_e]
steps: [play x]
expect:
  hero: {turned: true}
  f: {power: 2}
---
game: marvel-champions
name: 34006 restores
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 34001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [34006 as x, {card: 34002a, as: f, power: 3}]
steps: [{free: {verb: damage, card: hero, amount: 20}}, use x]
expect: {hero: {damage: 0, turned: false, attack: 3}, x: {zone: removed}, winner: null}
---
game: marvel-champions
name: 34017 turns scheming into thwarting
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [34001b as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.hand: [34017 as x, two as a, en as b, me]
steps: [{free: {verb: activate, card: baron}}, play x, pay a, pay b]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 34001a recovery adds power
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 34001b, as: hero, damage: 3}], p1.deck: [junk x12], p1.play: [{card: 34002a, as: f, power: 3}]}
steps: [recover hero, use hero]
expect: {f: {power: 4}}
---
game: marvel-champions
name: 34001a spends power once
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}, up1: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [34001a as hero], p1.deck: [junk x12], p1.play: [{card: 34002a, as: f, power: 3}], p1.hand: [sup1, up1]}
steps: [play sup1]
expect: {f: {power: 2}, not_offered: [play up1], offered: [end]}
---
game: marvel-champions
name: 34005 restrained
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [34001a as hero], p1.deck: [junk x12], p1.play: [{card: 34002a, as: f, power: 3}, 34005], p1.hand: [28012 as y, re]}
steps: [attack hero]
expect: {hero: {has: [steady], lacks: [retaliate]}, offered: [play y]}
---
game: marvel-champions
name: 34005 unleashed
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [34001a as hero], p1.deck: [junk x12], p1.play: [34002b, 34005]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {lacks: [steady]}, boss: {damage: 1}}
---
game: marvel-champions
name: 34007 soaks until five
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [ouch, b2, b2, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.hand: [34007 as x, ree]}
steps: [play x, go, go, {free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass, go, go, {expect: {x: {damage: 4}, hero: {damage: 1}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 1}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 34009 blank and attacks
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [guardm], p1.hand: [34009 as x, r4]}
steps: [play x, attack guardm]
expect: {guardm: {zone: p1.allies, damage: 1, lacks: [guard]}, boss: {damage: 1}}
---
game: marvel-champions
name: 34009 takes a minion
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}, elite: {kind: minion, traits: [Elite], stats: {attack: 2, scheme: 2, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [elite, 24044 as m], p1.hand: [34009 as x, r4]}
steps: [play x, thwart m]
expect: {m: {zone: p1.allies, damage: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: 34020 not for others
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab1: {kind: event, traits: [Attack], stats: {cost: 1}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [jab1, 34020 as x]}
steps: [play jab1]
expect: {boss: {damage: 1}, not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 34020 on a split thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 9}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.hand: [28026 as e, 34020 as x]}
steps: [thwart hero, play e, use x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 34020 one more threat
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [P0083 as e, 34020 as x]}
steps: [play e, use x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 34030 amplifies with threat
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '34030', as: x, threat: 2}]}
steps: [{free: {verb: activate, card: boss}}, pass, go, go, {expect: {hero: {damage: 4}}}, thwart hero, choose x, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 7}, x: {zone: side_schemes, threat: 0}}
---
game: marvel-champions
name: 34030 twelve loses
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '34030', as: x, threat: 10}]}
steps: [{free: {verb: add_threat, card: x, amount: 1}}, go, go, {expect: {winner: null}}, {free: {verb: add_threat, card: x, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "34035 both sisters"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "34001a", as: hero, damage: 3, exhausted: true}], p1.deck: [junk x14], p2.identity: [{card: "36001a", as: h2, damage: 3, exhausted: true}], p1.hand: [34035 as x, rE], p2.deck: [junk x14]}
steps: [play x]
expect: {hero: {damage: 1, turned: false}, h2: {damage: 1, turned: false}}
---
game: marvel-champions
name: "34035 not alone"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "34001a", as: hero, damage: 3}], p1.deck: [junk x14], p1.hand: [34035 as x, rE]}
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "34035 Storm as an ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "34001a", as: hero, damage: 3, exhausted: true}], p1.deck: [junk x14], p1.allies: [{card: "34021", as: s, damage: 1, exhausted: true}], p1.hand: [34035 as x, rE]}
steps: [play x]
expect: {hero: {damage: 1, turned: false}, s: {damage: 0, turned: false}}
---
game: marvel-champions
name: 34008 freezes until she flips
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
  brute:
    kind: minion
    traits: [Elite]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [34001a as hero]
  p1.deck: [junk x12]
  p1.minions: [goon as g, brute as b]
  p1.hand: [34008 as x, r_mm]
steps:
- play x
- free: {verb: activate, card: g}
- expect:
    g:
      attached: [x]
    hero: {damage: 0}
- flip hero
expect:
  x: {zone: p1.discard}
---
game: marvel-champions
name: 34008 not as alter ego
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [34001b as hero]
  p1.deck: [junk x12]
  p1.minions: [goon as g]
  p1.hand: [34008 as x, r_mm]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 34012 unleashed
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [34001a as hero]
  p1.deck: [junk x12]
  p1.play: [34002b]
  p1.minions: [goon as g]
  p1.hand: [34012 as x, r_mm]
steps: [play x, choose g]
expect:
  plot: {threat: 1}
  g:
    has: [stunned, confused]
  boss:
    lacks: [stunned, confused]
---
game: marvel-champions
name: 34012 restrained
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
  p1.identity: [34001a as hero]
  p1.deck: [junk x12]
  p1.play: [34002a]
  p1.hand: [34012 as x, r_mm]
steps: [play x]
expect:
  plot: {threat: 1}
  boss:
    lacks: [stunned, confused]
