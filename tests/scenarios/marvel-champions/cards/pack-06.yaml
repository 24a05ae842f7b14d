game: marvel-champions
name: "06003 brings a minion in to remove 3"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01103 as thug, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [06003 as c]
steps: [play c]
expect: {plot: {threat: 1}, thug: {zone: p1.minions}, hero: {damage: 0}, encounter_discard: 1}
---
game: marvel-champions
name: 06005 spills over and returns the hammer
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "06001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06009 as hammer]
  p1.hand: [06005 as x, "01014"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {boss: {damage: 5}, hammer: {zone: p1.hand}}
---
game: marvel-champions
name: 06005 needs a ready hammer
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "06001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "06009", as: hammer, exhausted: true}]
  p1.hand: [06005 as x, "01014"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 06006 strikes the villain and your minions past tough
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["06006 as x", r_m, r_ee]
  p1.play: [aerial]
  p1.minions: [m]
steps: [play x]
expect: {baron: {damage: 2, has: [tough]}, m: {damage: 2}}
---
game: marvel-champions
name: 06008 pays for a hero
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06008 as x]
  p1.hand: [01086 as y]
steps: [play y]
expect: {hero: {damage: 0}, x: {turned: true}}
---
game: marvel-champions
name: 06008 does not pay for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010b", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06008 as x]
  p1.hand: [01086 as y]
steps: []
expect: {not_offered: [play y]}
---
game: marvel-champions
name: "06015 exhausts a weapon for 3 ATK"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06019 as axe]
  p1.hand: [06015 as c]
steps: [attack hero, play c]
expect: {boss: {damage: 6}, axe: {turned: true}, hero: {attack: 3}}
---
game: marvel-champions
name: "06017 gains glory for a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06017 as c]
  p1.minions: [01103 as thug]
steps: [attack hero, choose thug, use c 1]
expect: {c: {glory: 1}}
---
game: marvel-champions
name: "06017 trades 3 glory for 3 cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "06017", as: c, glory: 3}]
steps: [use c 2]
expect: {p1.hand: 3, c: {glory: 0}}
---
game: marvel-champions
name: "06019 adds 2 for a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06019 as c]
  p1.hand: [01003]
steps: [attack hero, use c]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 06027 counts cards of the trait on both sides
cards:
  god: {kind: minion, text: "", traits: [Asgard], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [06001a as hero]
  p1.deck: [P0081 x8]
  encounter: [06027 as side, P0133 x8]
  p1.minions: [god, P0107]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 4}}
---
game: marvel-champions
name: "06031 lets the scheme pass its printed threshold"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6, attached: [06031]}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {plot: {threat: 7}, winner: null}
---
game: marvel-champions
name: 06032 adds the ally's ATK to one attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [06032 as card]
  p1.allies: [P0041 as ally]
steps:
  - attack hero
  - play card
expect: {boss: {damage: 5}, ally: {turned: true, damage: 0}, hero: {attack: 2}}
---
game: marvel-champions
name: 06032 adds THW to a thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [06032 as card]
  p1.allies: [P0062 as ally]
steps:
  - thwart hero
  - play card
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 06014 pulls a minion over for a flier
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  wings: {kind: upgrade, text: 'You gain the [[Aerial]] trait.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [06014 as x]
  p1.play: [wings]
  p2.minions: [goon as g]
steps: [play x]
expect: {g: {damage: 1, zone: p1.minions}}
---
game: marvel-champions
name: 06014 only hurts otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [06014 as x]
  p2.minions: [goon as g]
steps: [play x]
expect: {g: {damage: 1, zone: p2.minions}}
---
game: marvel-champions
name: 06028 heals on a treachery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "06028", as: x, damage: 3}]
steps: [attack hero, choose x]
expect: {x: {zone: p1.minions, damage: 0}, encounter_discard: 1}
---
game: marvel-champions
name: 06028 falls on another card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [mook, dud x4]
  p1.minions: [{card: "06028", as: x, damage: 3}]
steps: [attack hero, choose x]
expect: {x: {zone: encounter_discard}, encounter_discard: 2}
---
game: marvel-champions
name: 06010 adds five hit points
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [06010 as x]
steps: []
expect: {hero: {health: 16}}
---
game: marvel-champions
name: 06028 survives a huge blow without being defeated
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "06028", as: x, damage: 3}]
  p1.hand: [zap]
steps: [play zap, choose x]
expect: {x: {zone: p1.minions, damage: 0}}
---
game: marvel-champions
name: 06029 stuns the hurt ally as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big_al: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [06029 as x, dud x8]
  p1.allies: [{card: big_al, as: a}]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {a: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 06029 does not stun through tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [06029 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 0, lacks: [stunned]}}
---
game: marvel-champions
name: 06029 enters tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [06029 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 06004 searches both piles
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [06001b as hero]
  p1.deck: [P0081 x4, 06009 as a]
  encounter: [dud x8]
  p1.hand: [06004 as x, P0081]
  p1.discard: [06007 as b]
steps:
- play x
- expect:
    offered: [choose a, choose b]
- choose b
expect:
  p1.hand: [b]
---
game: marvel-champions
name: 06009 arms the hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [06001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [06009 as x]
  p1.hand: [17029 as f, P0081 x3]
steps: [attack hero]
expect:
  boss: {damage: 3}
  offered: [play f]
---
game: marvel-champions
name: 06012 hits harder on energy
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
  p1.hand: [06012 as x, 01088, P0081 as r]
  p1.minions: [big as b]
steps: [play x, pay r, use x]
expect:
  b: {damage: 3}
---
game: marvel-champions
name: 06012 hits for 2 otherwise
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
  p1.hand: [06012 as x, 01089, P0081 as r]
  p1.minions: [big as b]
steps: [play x, pay r, use x]
expect:
  b: {damage: 2}
---
game: marvel-champions
name: 06021 gives tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [06021 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: 06001a draws once a phase
cards:
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [06001a as hero]
  p1.deck: [P0081 x10]
  encounter: [big x4]
steps:
- free: {verb: reveal_top}
- use hero
- free: {verb: reveal_top}
expect: {p1.hand: 2, p1.minions: 2}
---
game: marvel-champions
name: 06001a fetches the hammer
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [06001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [06009 as u]
steps: [use hero]
expect:
  p1.hand: [u]
---
game: marvel-champions
name: 06033 heals more on mental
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
  - {card: P0001a, as: hero, damage: 7}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [06033 as x, 01088, P0081 as r]
steps: [play x, pay r]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 06034 enters with three and pays
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [06034 as x, r_ee, one as u]}
steps: [play x, {expect: {x: {physical: 3}}}, play u]
expect: {x: {physical: 2, turned: true}, u: {zone: p1.play}}
---
game: marvel-champions
name: 06034 gives physical and runs out
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_pp: {kind: resource, stats: {resource: [physical, physical]}}}
position: {villain: [{card: P0101, as: boss, attached: [16122 as y]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '06034', as: x, physical: 1}], p1.hand: [r_pp]}
steps: [use y, pay x]
expect: {x: {zone: p1.discard}, y: {zone: encounter_discard}}
---
game: marvel-champions
name: 06034 is idle for an alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '06034', physical: 3}], p1.hand: [one as u]}
steps: []
expect: {not_offered: [play u], offered: [end]}
---
game: marvel-champions
name: 06007 raises the hand size
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['06007'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: []
expect: {hero: {hand_size: 6}, mate: {hand_size: 5}}
---
game: marvel-champions
name: 06011 is cheaper by own minions
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [mob, imp], p2.minions: [mob], p1.hand: [06011 as x, r_eeee], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x]
expect: {p1.allies: [x]}
---
game: marvel-champions
name: 06011 counts no teammate's minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [mob, imp], p2.minions: [mob], p1.hand: [06011 as x, r_eee], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 06018 readies after a kill
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [06018 as x], p1.minions: [imp as m]}
steps: [attack hero, choose m, use x]
expect: {hero: {damage: 1, turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 06018 is quiet for a wound or an ally's kill
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, strong: {kind: ally, stats: {cost: 2, attack: 5, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [06018 as x], p1.minions: [mob as m], p1.allies: [strong as a]}
steps: [attack hero, choose m, attack a, choose m]
expect: {hero: {turned: true}, p1.minions: 0, x: {zone: p1.play}}
---
game: marvel-champions
name: 06018 goes to the teammate without one
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [06018], p1.hand: [06018 as x, r_e], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x]
expect: {x: {zone: p2.play}}
---
game: marvel-champions
name: 06020 sorts three encounter cards
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eeeee: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b1 as a, b2 as b, b3 as c, dud x10], p1.hand: [06020 as x, r_eeeee]}
steps: [play x, use x, choose b, choose c]
expect: {encounter_discard: [b], c: {from_top: 1}, a: {from_top: 2}}
---
game: marvel-champions
name: "06026 removed by exhausting"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [06026 as x, blank x10], p1.identity: [06001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, option 1, option 1]
expect: {x: {zone: removed}, 06001b: {turned: true}}
---
game: marvel-champions
name: "06026 hammer from play"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [06026 as x, blank x10], p1.identity: [06001a as hero], p1.deck: [junk x14], p1.play: [06009 as m]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {x: {zone: encounter_discard}, m: {zone: p1.discard}, hero: {has: [stunned]}}
---
game: marvel-champions
name: "06026 hammer from hand, other seat"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [06026 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [06001b as thor], p2.hand: [06009 as m], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {x: {zone: encounter_discard}, m: {zone: p2.discard}, thor: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "06030 two kinds"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [06030, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk, pal, junk, gear, junk x10]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, p1.discard: 3}
---
game: marvel-champions
name: 06002 readies the thunder god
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 06001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.hand: [06002 as x, r_4]
steps: [play x, use x]
expect:
  hero: {turned: false}
---
game: marvel-champions
name: 06002 readies his other self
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 06001b, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.hand: [06002 as x, r_4]
steps: [play x, use x]
expect:
  hero: {turned: false}
---
game: marvel-champions
name: 06002 no other hero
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.hand: [06002 as x, r_4]
steps: [play x]
expect:
  hero: {turned: true}
  not_offered: [use x]
