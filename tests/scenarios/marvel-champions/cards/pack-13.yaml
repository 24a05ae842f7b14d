game: marvel-champions
name: 13001a stings the villain after an event defeats a minion
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  shot: {kind: event, text: "Action: Deal 1 damage to a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["13001a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [shot]
  p1.minions: [weak]
steps: [play shot, use x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 13001a does not after an ally does
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["13001a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
  p1.minions: [weak]
steps: [attack a, choose weak]
expect: {baron: {damage: 0}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 13011 deals 3 when paid with physical
cards:
  r_peee: {kind: resource, text: "", stats: {resource: [physical, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13011 as x", r_peee]
steps: [play x, use x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 13011 deals 2 otherwise
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13011 as x", r_eeee]
steps: [play x, use x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 13012 lives on overpaid energy
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13012 as x", r_ee]
steps: [play x, pay r_ee, use x]
expect: {x: {health: 2, pym: 2}}
---
game: marvel-champions
name: 13013 turns excess into thwarting
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13013 as x", r_eee]
  p1.minions: [m]
steps: [play x]
expect: {m: {zone: encounter_discard}, plot: {threat: 1}}
---
game: marvel-champions
name: 13014 deals 4 when paid with physical
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13014 as x", r_p]
steps: [flip hero, play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 13014 deals 3 otherwise
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13014 as x", r_m]
steps: [flip hero, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 13016 raises the ATK of your allies only
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["13016 as x"]
  p1.allies: [a]
steps: [attack a]
expect: {baron: {damage: 2}, hero: {attack: 2}}
---
game: marvel-champions
name: 13017 attacks the minion that engages you
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p1.play: [13017 as trap]
steps:
  - free: {verb: reveal_top}
  - use trap
expect: {p1.minions: 0, trap: {zone: p1.discard}}
---
game: marvel-champions
name: 13017 ignores a teammate's minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.play: [13017]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 1, p2.play: 1}
---
game: marvel-champions
name: 13018 draws when played
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13018 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 13019 raises the chosen power
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13019 as x", r_eee]
steps: [play x, use x, option 1]
expect: {x: {thwart: 3, attack: 2}}
---
game: marvel-champions
name: 13024 counts twice for a basic card
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13024 as x", P0081 as ally]
steps: [play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 13024 counts once for an aspect card
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13024 as x", "15011 as ally"]
expect: {offered: [end], not_offered: [play ally]}
---
game: marvel-champions
name: 13028 returns to the deck when unpaid
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [13028 as x]
steps: [{free: {verb: damage, card: x, amount: 4}}]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 13028 is discarded when paid for
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [13028 as x]
  p1.hand: ["01090"]
steps: [{free: {verb: damage, card: x, amount: 4}}, option 1]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 13032 adds 1 for each Avenger exhausted
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13032 as x", r_ee]
  p1.allies: [mate as one, mate as two, a]
steps: [play x, choose one, choose two]
expect: {baron: {damage: 5}, one: {turned: true}, a: {turned: false}}
---
game: marvel-champions
name: 13030 sends its minion with a bonus
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [13030 as x, dud x8]
  p1.minions: [13028 as b]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, encounter: 8}
---
game: marvel-champions
name: 13030 surges if the minion is stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [13030 as x, thug as t, dud x8]
  p1.minions: [{card: '13028', as: b, stunned: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 0}, t: {zone: p1.minions}}
---
game: marvel-champions
name: 13030 surges for an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [13030 as x, thug as t, dud x8]
  p1.minions: [13028 as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 13010 when small
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['13010']
expect: {hero: {attack: 2, thwart: 1}}
---
game: marvel-champions
name: 13010 when large
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['13010']
expect: {hero: {attack: 2, thwart: 3}}
---
game: marvel-champions
name: 13005 grows for one attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [13005 as x, P0081]
steps: [attack hero, play x]
expect:
  boss: {damage: 4}
  hero: {attack: 2}
---
game: marvel-champions
name: 13006 stings when tiny
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [13006 as x, 01088]
steps: [play x 2]
expect:
  boss: {damage: 5}
---
game: marvel-champions
name: 13006 spreads when giant
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [13001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [13006 as x, 01088]
steps: [play x 1]
expect:
  boss: {damage: 4}
---
game: marvel-champions
name: 13034 sheds one status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1, confused: 1, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [13034 as x, en]
steps: [play x, option 1]
expect: {hero: {has: [tough, confused], lacks: [stunned]}}
---
game: marvel-champions
name: 13007 heals a giant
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 13001c, as: hero, damage: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [gear, 13007 as x]
steps: [play gear, use x]
expect:
  hero: {damage: 1}
  p1.hand: 0
---
game: marvel-champions
name: 13007 draws when tiny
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 13001a, as: hero, damage: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [gear, 13007 as x]
steps: [play gear, use x]
expect:
  hero: {damage: 3}
  p1.hand: 1
---
game: marvel-champions
name: 13008 pierces while tiny
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [13008]
steps: [attack hero]
expect: {baron: {damage: 1}, hero: {lacks: [retaliate]}}
---
game: marvel-champions
name: 13008 leaves events blunt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [13008]
  p1.hand: [kick as k]
steps: [play k]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 13008 retaliates while giant
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001c as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [13008]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 13003 removes three when tiny
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [13003 as x, r_ee]}
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 13003 divides four when giant
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001c as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: side, as: s, threat: 5}], p1.hand: [13003 as x, r_ee]}
steps: [play x, choose plot, choose s, choose s, choose s]
expect: {plot: {threat: 4}, s: {threat: 2}}
---
game: marvel-champions
name: 13004 spills eight when tiny
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [mob as m], p1.hand: [13004 as x, r_eee]}
steps: [play x, choose m, pass]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 13004 is one hit on a tough enemy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [{card: P0101, as: boss, tough: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [13004 as x, r_eee]}
steps: [play x]
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 13004 is seven without spill when giant
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001c as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [mob as m], p1.hand: [13004 as x, r_eee]}
steps: [play x, choose m]
expect: {boss: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 13009 stops one when tiny
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [13009 as x]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {hero: {damage: 1}, x: {turned: true}}
---
game: marvel-champions
name: 13009 does not when giant
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, fly: {kind: upgrade, stats: {cost: 0}, text: 'Play only if you have the [[Aerial]] trait.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001c as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [13009 as x], p1.hand: [fly]}
steps: [{expect: {offered: [play fly]}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 13026 is removed by exhausting
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [13001a as hero], p1.deck: [junk x12], encounter: [13026 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, option 1, option 1]
expect: {x: {zone: removed}, p1.identity: [13001b], hero: {turned: true}}
---
game: marvel-champions
name: 13026 takes mental cards from its owner
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}, r_em: {kind: resource, stats: {resource: [energy, mental]}}, r_w: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [13026 as x, dud x10], p2.identity: [13001b as mate], p2.hand: [r_m, r_em, r_w as w], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, {p2: option 2}]
expect: {p2.hand: [w], mate: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 13029 prefers Beetle
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [13029 as x, dud x10], p1.minions: [13028 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: m}, m: {health: 8}}
---
game: marvel-champions
name: 13029 else the villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [13029 as x, dud x10], p1.minions: [mob]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}, boss: {health: 16}}
---
game: marvel-champions
name: 13031 adds the stage
cards: {avenger: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, traits: [Avenger], name: Some Avenger}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0102 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [avenger as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [13031 as x, r_ee]}
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 13031 adds at most three
cards: {avenger: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, traits: [Avenger], name: Some Avenger}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, v4: {kind: villain, stats: {aspect: encounter, attack: 2, scheme: 1, health: 30, stage: IV}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [v4 as boss], main_scheme: [{card: big, as: plot, threat: 9}], p1.identity: [avenger as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [13031 as x, r_ee]}
steps: [play x]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 13031 needs an Avenger
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [13031 as x, r_ee]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: "13002 giant"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001c], p1.deck: [junk x14], p1.allies: [13002 as x]}
steps: []
expect: {x: {attack: 3, thwart: 2}}
---
game: marvel-champions
name: "13002 tiny"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001a], p1.deck: [junk x14], p1.allies: [13002 as x]}
steps: []
expect: {x: {attack: 2, thwart: 3}}
---
game: marvel-champions
name: "13002 alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001b], p1.deck: [junk x14], p1.allies: [13002 as x]}
steps: []
expect: {x: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: "13027 attack costs"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "13027", as: x, threat: 2}], p1.hand: [rM]}
steps: [attack hero]
expect: {boss: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: "13027 no resource no attack, ally is free"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "13027", as: x, threat: 2}], p1.allies: [pal as a], p1.hand: [jab as j]}
steps: []
expect: {not_offered: [attack hero], offered: [attack a, thwart hero, play j]}
---
game: marvel-champions
name: "13033 on turning hero"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001b as hero], p1.deck: [junk x14], p1.hand: [13033 as x, rM as r]}
steps: [flip hero, play x]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: "13033 not on turning alter-ego"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [13033 as x, rM]}
steps: [flip hero]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "13002 giant trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pgiant: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Giant]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001c], p1.deck: [junk x14], p1.allies: [13002 as x], p1.hand: [pgiant as e]}
steps: [play e]
expect: {x: {has: [stunned]}}
---
game: marvel-champions
name: "13002 tiny trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ptiny: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Tiny]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001a], p1.deck: [junk x14], p1.allies: [13002 as x], p1.hand: [ptiny as e]}
steps: [play e]
expect: {x: {has: [stunned]}}
---
game: marvel-champions
name: "13002 not giant while tiny"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pgiant: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Giant]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [13001a], p1.deck: [junk x14], p1.allies: [13002 as x], p1.hand: [pgiant as e]}
steps: []
expect: {not_offered: [play e]}
