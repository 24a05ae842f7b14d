game: marvel-champions
name: 56003 removes 1 and 1 for each minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56003 as x"]
  p1.minions: [m, n]
steps: [use x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56004 gives no more than three
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  four: {kind: upgrade, text: "", stats: {cost: 4}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56004 as x"]
  p1.hand: [three, four]
  p1.minions: [m x4]
steps: [{expect: {offered: [play three], not_offered: [play four]}}, play three]
expect: {x: {turned: true}}
---
game: marvel-champions
name: 56006 prevents 3 and may confuse
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [56006 as x]
  p1.minions: [P0107 as foe]
steps: [{free: {verb: damage, card: hero, amount: 5}}, use x, option 1]
expect: {hero: {damage: 2}, foe: {has: [confused]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 56007 brings a stunned minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, m]
  p1.hand: ["56007 as x"]
steps: [play x]
expect: {m: {zone: p1.minions, has: [stunned]}, x: {host: m}}
---
game: marvel-champions
name: 56009 stuns for the last threat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [56009 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {plot: {threat: 0}, foe: {has: [stunned]}}
---
game: marvel-champions
name: 56009 does not stun while threat is left
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [56009 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {plot: {threat: 1}, foe: {lacks: [stunned]}}
---
game: marvel-champions
name: 56010 hits two enemies
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["56010 as x"]
  p1.minions: [m]
steps: [attack x, choose m, use x]
expect: {m: {damage: 2}, baron: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: 56012 finds only a Tactic that fits the minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p1.play: [{card: "56012", as: cover, fuel: 2}]
  p1.discard: [42019, 33032 as mark]
steps:
  - free: {verb: reveal_top}
  - use cover
expect: {p1.hand: [mark], cover: {fuel: 1, turned: true}}
---
game: marvel-champions
name: 56016 defeats without When Defeated
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  trap: {kind: minion, text: "When Defeated: Take 3 damage.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["56016 as x", r_eeee]
  p1.minions: [{card: trap, attached: [u]}]
steps: [play x]
expect: {hero: {damage: 0}, trap: {zone: encounter_discard}}
---
game: marvel-champions
name: "56017 adds 6 and pierces"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, tough: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [56017 as it, r_eee]}
steps: [attack hero, play it]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: 56029b allows no second shape
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["56029b as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56032"]
  p1.hand: ["56033 as shape", r_ee]
expect: {offered: [end], not_offered: [play shape]}
---
game: marvel-champions
name: 56056 takes what is discarded from a deck, and not from a hand
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01149, P0126, P0133 x8]
  side_schemes: [{card: "56056", as: side, threat: 5}]
  p1.hand: [P0085]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.discard: 0, p1.deck: 5}
  - free: {verb: reveal_top}
expect: {p1.discard: 1}
---
game: marvel-champions
name: "56061 schemes for 1 more with a Tech attachment"
position:
  villain: [{card: "56061", as: boss, attached: [56069]}]
  main_scheme: [{card: "01097b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "56069 takes the damage, and breaks at 5"
position:
  villain: [{card: "56061", as: boss, attached: [{card: "56069", as: c, damage: 2}]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "56069 as a boost card is revealed"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56069 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go, go]
expect: {c: {host: boss}}
---
game: marvel-champions
name: 56070 counts energy and wild
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  r_w: {kind: resource, text: "", stats: {resource: [wild]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [r_ee, r_w, r_m, r_p, P0081 x3]
  encounter: ["56070 as x", dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "56086 hurts the defeating player and their minions"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "56086", as: c, threat: 1}]
  p1.allies: [01050 as hulk]
  p1.minions: [01102 as sand]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [thwart hero, choose c]
expect: {hero: {damage: 1}, hulk: {damage: 1}, sand: {damage: 1}, mate: {damage: 0}}
---
game: marvel-champions
name: "56089 sends the leader in unboosted"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56089, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, encounter: 4}
---
game: marvel-champions
name: "56089 sends only the minions where there are any"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56089, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01102]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "56097b hurts a hero whom another card marks"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "56097b", as: plot, threat: 0}]
  encounter: [56106, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 56110 deals a hero the minion's ATK
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56110, P0133, 01102, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: 56110 places its SCH against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [56110, 01102, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56111 has hinder, and gives guard
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56111 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0031 as foe]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
expect: {side: {threat: 5}, foe: {damage: 2}}
---
game: marvel-champions
name: 56125 schemes with one boost card alone
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56125, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56125 schemes with two in company
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56125, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "56140 deals a card, and cannot be hurt this phase"
position:
  villain_stages: [56140]
  villain: [{card: "56139", as: boss, damage: 40}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
steps: [attack hero]
expect: {p1.dealt: 1, not_offered: [attack tigra]}
---
game: marvel-champions
name: 56148 stuns whom the leader damages
position:
  villain: [{card: "56137", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56148, P0133 x8]
  p1.allies: [04014 as ally]
steps:
  - free: {verb: reveal_top}
  - defend ally
expect: {ally: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 56148 takes an alter-ego's ally
position:
  villain: [{card: "56137", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [56148, P0133 x8]
  p1.allies: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {p1.allies: 0}
---
game: marvel-champions
name: "56157 resolves the boost ability of a minion in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56157, 01105, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [49031]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.deck: 6, boss: {lacks: [tough]}}
---
game: marvel-champions
name: "56157 surges with none"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56157, 01105, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01103]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: "56194 places 2 threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [56194 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "56194 as a boost comes in beside his partner"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
  knife: {kind: minion, name: Dagger, stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [56194 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], p1.minions: [knife]}
steps: [use provoke, pass]
expect: {it: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 56200b steadies the leader
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [56200b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {boss: {has: [steady]}}
---
game: marvel-champions
name: 56066 goes after a basic attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56066 as x, dud x8]
  p1.hand: [01088 as a, 01090 as b, jab]
steps: [{free: {verb: reveal_top}}, play jab, {expect: {boss: {attack: 2}}}, attack hero, use x, pay a]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56066 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56066 as x, dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, hero: {damage: 2}}
---
game: marvel-champions
name: 56067 toughens and steadies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56059', as: boss, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56067 as x, dud x8]
  p1.hand: [01089 as a, 01090 as b]
steps: [{free: {verb: reveal_top}}, {expect: {boss: {has: [tough, stalwart], lacks: [stunned]}}}, attack hero, use x, pay a]
expect: {x: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 56067 ignores an ally's attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [{card: '56059', as: boss, attached: [56067 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as p]
  p1.hand: [01089 as a, 01090 as b]
steps: [attack p]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 56087 attacks through a tough status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: ['56087', dud x8]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: 56087 schemes against an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['56087', dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 56067 ignores an attack on a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [{card: '56059', as: boss, attached: [56067 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [goon as g]
  p1.hand: [01089 as a, 01090 as b]
steps: [attack hero, choose g]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 56033 adds stats and follows an event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  nop: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [56029a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [56033 as x]
  p1.hand: [nop]
steps: [play nop, use x]
expect: {hero: {attack: 3, defense: 2}, baron: {damage: 2}, x: {turned: true}}
---
game: marvel-champions
name: 56073 toughens the leader, which feeds the scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as l]
  main_scheme: [56201b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56073 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {l: {has: [tough]}, x: {has: [tough]}, plot: {threat: 1}}
---
game: marvel-champions
name: 56073 toughens as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as l]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56073 as x, dud x8]
steps: [{free: {verb: activate, card: l}}, pass]
expect: {l: {has: [tough]}}
---
game: marvel-champions
name: 56201b ignores a status that is not placed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56059', as: l, tough: 1}]
  main_scheme: [56201b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56073 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 56107 deals the obligation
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
  encounter: ['56107', dud x4, 56106 as u]
steps:
- free: {verb: reveal_top}
expect:
  u: {zone: p1.dealt}
  hero: {turned: false}
---
game: marvel-champions
name: 56107 exhausts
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
  encounter: ['56106', '56107', dud x4, 56114 as u]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: reveal_top}
expect:
  hero: {turned: true}
  p1.dealt: 0
---
game: marvel-champions
name: 56112 discards an ally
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
  encounter: [56112 as x, dud x8]
  p1.allies: [P0081 as a, 28002 as b]
steps:
- free: {verb: reveal_top}
- choose b
expect:
  p1.allies: [a]
---
game: marvel-champions
name: 56162 toughens the schemer
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [56162 as x, dud x8]
  p1.minions: [56160 as b]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: b}
expect:
  x: {host: b}
  b:
    has: [tough]
---
game: marvel-champions
name: 56162 falls back and is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56162 as x, dud x8]
  p1.hand: [01089 as a, 01090 as b]
steps:
- free: {verb: reveal_top}
- expect:
    x: {host: boss}
- use x
- pay a
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56177 surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [56177 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 56177 with 0 counters
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '56168'
    as: boss
    attached:
    - {card: '56174', as: f, skill: 0}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 01040a, as: hero, tough: 1}
  p1.deck: [P0081 x10]
  encounter: [56177 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  boss: {damage: 0}
  hero: {damage: 0}
---
game: marvel-champions
name: 56177 with 1 counters
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '56168'
    as: boss
    attached:
    - {card: '56174', as: f, skill: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 01040a, as: hero, tough: 1}
  p1.deck: [P0081 x10]
  encounter: [56177 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  boss: {damage: 0}
  hero: {damage: 4}
---
game: marvel-champions
name: 56188 gives guard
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
  encounter: [56188 as x, dud x8]
  p1.minions: [big as b]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  x: {threat: 4}
  b: {damage: 2}
---
game: marvel-champions
name: 56104 charges the attachment
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56098 as c]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '56104', as: x, threat: 2}
steps: [thwart hero, choose x]
expect:
  c: {energy: 3}
---
game: marvel-champions
name: 56171 is safe for a phase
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
  villain:
  - card: '56170'
    as: boss
    damage: 16
    attached:
    - {card: '56174', as: f, skill: 2}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [56171 as j]
  p1.hand: [zap as z, zap as y]
steps:
- play z
- expect:
    not_offered: [play y]
- free: {verb: activate, card: j}
- pass
expect:
  j: {damage: 0}
  p1.dealt: 1
  hero: {damage: 5}
  f: {skill: 0}
---
game: marvel-champions
name: 56129 has no leader of yours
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
  p1.hand: [56129 as x, 01088]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 56041 toughens at an engagement
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [thug, dud x8]
  p1.allies: [56041 as x]
steps: [{free: {verb: reveal_top}}, go, use x]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 56079 stuns and strikes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56079 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: 56079 hurts the stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [56079 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 56079 stuns as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56079 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 56114 costs a card of your own set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001b as hero]
  p1.deck: [P0081 x10]
  encounter: [56114 as x, dud x8]
  p1.hand: [25010 as c, en as e]
steps: [{free: {verb: reveal_top}}, go, use x]
expect: {x: {zone: encounter_discard}, c: {zone: p1.discard}, e: {zone: p1.hand}}
---
game: marvel-champions
name: 56062 caps its bonus
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: attachment, traits: [Tech]}
position:
  villain: [{card: '56062', as: baron, attached: [gear x4]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
expect: {baron: {scheme: 4, has: [steady]}}
---
game: marvel-champions
name: 56062 is safe on arrival
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 20 damage to an enemy.', stats: {cost: 0}}
position:
  villain: ['56061']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [56062 as x]
  p1.hand: [zap]
steps: [play zap]
expect: {not_offered: [attack hero], x: {zone: villain, damage: 0}, p1.dealt: 1}
---
game: marvel-champions
name: 56070 counts icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  wi: {kind: resource, stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01088, wi, me, en, en x3]
  encounter: ['56070', dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 4}, p1.discard: 4}
---
game: marvel-champions
name: 56070 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['56070', dud x4]
  p1.play: [upg as u]
steps: [{free: {verb: reveal_top}}]
expect: {u: {zone: p1.discard}, p1.deck: 10}
---
game: marvel-champions
name: 56196 attaches and leaves after a scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [57001 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56196 as x, dud x4]
  p1.hand: [plan]
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: baron}, baron: {has: [tough]}}}, play plan]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56081 repeats a reveal
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56081', dud x4]
  p1.minions: [56083 as n]
  encounter_discard: [56084 as l]
steps: [{free: {verb: reveal_top}}]
expect: {l: {host: n}, encounter: 4}
---
game: marvel-champions
name: 56081 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56081', dud x4]
  p1.minions: [big]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 3}
---
game: marvel-champions
name: 56083 brings a decoy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56083 as n, dud x4, 56084 as l]
  p1.minions: [big]
steps: [{free: {verb: reveal_top}}, {expect: {l: {host: n}}}, attack hero, choose n]
expect: {hero: {damage: 2}, n: {damage: 0}}
---
game: marvel-champions
name: 56090 counts minions
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56090', dud x3]
  p1.minions: [big, big]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, encounter: 3}
---
game: marvel-champions
name: 56090 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56090', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 2}
---
game: marvel-champions
name: 56090 as a boost has no leader of ours to attack
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: ['57040']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56090', one x3]
  p1.hand: [plan]
steps: [play plan]
expect: {hero: {damage: 0}, encounter: 3}
---
game: marvel-champions
name: 56102 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56092', attached: [56098 as c]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['56102', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {c: {energy: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: 56102 in hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['56102', dud x3]
  side_schemes: [{card: side, as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {s: {threat: 3}, plot: {threat: 4}}
---
game: marvel-champions
name: 56164 shields its kin
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56164 as x, dud x3]
  p1.minions: [56160 as n, big as b]
  p1.hand: [14032 as c, 01088]
steps: [{free: {verb: reveal_top}}, play c]
expect: {x: {threat: 4}, n: {damage: 0}, b: {damage: 1}}
---
game: marvel-champions
name: 56175 turns a stun to tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [56168 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56175 as x, dud x3]
  p1.hand: [plan, 54006 as c, 01088]
steps: [play plan, {expect: {x: {host: baron}}}, play c]
expect: {baron: {has: [tough], lacks: [stunned], damage: 4}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56155 becomes a boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: ['57040']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '56155', as: x, damage: 2}]
  p1.play: [upg as u]
  p1.hand: [plan]
steps: [attack hero, choose x, play plan]
expect: {u: {turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56005 pierces
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [56005 as x]
steps: [attack hero, use x, option 2]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 56101 takes a support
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
  villain:
  - card: '56092'
    as: boss
    attached: [56098 as c]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [56101 as x, dud x8]
  p1.play: ['32049', gun as g]
steps:
- free: {verb: reveal_top}
expect:
  p1.play: [g]
---
game: marvel-champions
name: 56101 attacks and charges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56098 as c]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56101 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  c: {energy: 1}
---
game: marvel-champions
name: 56160 activates on arrival
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56160 as x, two x4]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  x:
    has: [tough]
---
game: marvel-champions
name: 56013 goes to a teammate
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
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [56013 as x, P0081 x3]
  p2.identity: [06001a as mate]
  p2.deck: [P0081 x8]
steps: [play x, pay P0081, pay P0081, choose mate]
expect:
  mate: {health: 17, attack: 3}
  hero: {attack: 2, health: 11}
---
game: marvel-champions
name: 56013 is one a player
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
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [56013 as x, P0081 x3]
  p1.play: ['56013']
steps: []
expect:
  not_offered: [play x]
  hero: {attack: 3, health: 14}
---
game: marvel-champions
name: 56035 turns an attack into a scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56029a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [56035 as x]
  p1.hand: [hit]
steps: [play hit, use x]
expect:
  hero: {damage: 0, thwart: 3}
  plot: {threat: 3}
  p1.hand: 1
---
game: marvel-champions
name: 56180 fetches a card when nobody is caught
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
  p1.deck: [P0081 x8]
  encounter: [56180 as x, dud x4]
  encounter_discard: [56181 as t]
steps:
- free: {verb: reveal_top}
expect:
  t: {zone: p1.dealt}
---
game: marvel-champions
name: 56180 attacks the caught hero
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
  - card: P0001a
    as: hero
    attached: ['56181']
  p1.deck: [P0081 x8]
  encounter: [56180 as x, dud x8]
  encounter_discard: [56181 as t]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  t: {zone: encounter_discard}
---
game: marvel-champions
name: 56026 falls back and is shed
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
  encounter: [56026 as x, dud x8]
  p1.hand: [01088 as r, 01090]
steps:
- free: {verb: reveal_top}
- expect:
    boss: {attack: 3}
- attack hero
- use x
- pay r
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56159 stores a boost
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
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x2, two as t, dud x6]
  side_schemes:
  - {card: '56159', as: x, threat: 2}
steps:
- thwart hero
- choose t
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56007 brings its own prey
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
  p1.identity: [56001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, weak as b, dud x3]
  p1.hand: [56007 as x]
steps:
- play x
- expect:
    x: {host: b}
    b:
      has: [stunned]
- attack hero
- choose b
- use x
expect:
  hero: {turned: false}
---
game: marvel-champions
name: 56105 hits the unregistered harder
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
  encounter: ['56106', '56105', dud x4]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56199b gives guard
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
  main_scheme: [56199b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [big as b]
steps: [attack hero]
expect:
  b: {damage: 2}
---
game: marvel-champions
name: 56025 shields only minions
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '56025', threat: 3}]
  p1.minions: [24047 as n]
  p1.hand: [14032 as c, 01088]
steps: [play c]
expect: {n: {damage: 0}, baron: {damage: 1}}
---
game: marvel-champions
name: 56082 recycles its kin
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '56082', as: x, threat: 2}]
  encounter_discard: [56155 as a, big as b]
steps: [thwart hero]
expect: {a: {zone: encounter}, b: {zone: encounter_discard}}
---
game: marvel-champions
name: 56068 armors the leader
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [56062 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56068 as x, dud x3]
  p1.hand: [me as r, ph]
steps: [{free: {verb: reveal_top}}, attack hero, use x, pay r]
expect: {baron: {damage: 0}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56080 drafts a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56080 as x, dud, weak as w, dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {w: {zone: p1.minions, health: 3}, x: {host: w}}
---
game: marvel-champions
name: 56100 caps a large attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56092', as: baron, attached: [56100 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [54006 as c, 01089]
steps: [attack hero, {expect: {x: {host: baron}}}, play c]
expect: {baron: {damage: 5}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56016 defeats quietly
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 6}
  bomb:
    kind: minion
    text: 'When Defeated: Place 2 threat on the main scheme.'
    stats: {attack: 1, scheme: 1, health: 6}
  mark:
    kind: upgrade
    text: Attach to a minion.
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - card: bomb
    tough: 1
    attached: [mark]
  - goon
  - card: elite
    attached: [mark]
  p1.hand: [56016 as x, r_big]
steps: [play x]
expect:
  bomb: {zone: encounter_discard}
  plot: {threat: 2}
---
game: marvel-champions
name: 56038 strikes back
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit, 56038 as x, r_big]
steps: [play hit, play x, pass]
expect:
  baron: {damage: 1}
  hero:
    damage: 2
    has: [tough]
---
game: marvel-champions
name: 56036 doubles for the set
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
  p1.identity: [56029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [56036 as x]
  p1.hand: [56036 as y, r_e, 37012 as z]
steps: [play y, pay x, pay r_e]
expect:
  y: {zone: p1.play}
---
game: marvel-champions
name: 56036 gives one otherwise
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [56036 as x]
  p1.hand: [xman]
steps: []
expect:
  not_offered: [play xman]
---
game: marvel-champions
name: 56059 counts up to three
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
  tech:
    kind: attachment
    traits: [Tech]
    text: Attach to the villain.
    stats: {}
position:
  villain:
  - card: '56059'
    as: x
    attached: [tech x4]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: []
expect:
  x: {scheme: 4}
---
game: marvel-champions
name: 56123a deals a side scheme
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [56123a]
  encounter_discard: [side]
  p1.hand: [plan]
steps: [play plan]
expect:
  side: {zone: p1.dealt}
---
game: marvel-champions
name: 56127 deals from the top five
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
  encounter: ['56127', dud x4, goon, brute, dud]
steps:
- free: {verb: reveal_top}
- expect:
    not_offered: [choose brute]
- choose goon
expect:
  p1.dealt: [goon]
---
game: marvel-champions
name: 56127 boosts by players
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
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['56127', dud x4]
  p1.hand: [plan]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
steps: [play plan]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 56158 takes an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['56158', hurt, dud x4]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
expect:
  pal: {zone: p1.discard}
  hero: {damage: 0}
---
game: marvel-champions
name: 56158 surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['56158', hurt, dud x4]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 56036 pays one of another cost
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
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [56036 as x]
  p1.hand: [xman, r_e]
steps: [play xman, pay x]
expect:
  xman: {zone: p1.allies}
  r_e: {zone: p1.discard}
  x: {turned: true}
---
game: marvel-champions
name: 56043 toughens an alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [56043 as x, r_big]
steps: [play x, flip hero, use x]
expect:
  hero:
    has: [tough]
  x: {stronghold: 2}
---
game: marvel-champions
name: 56043 ignores the way up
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
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play:
  - {card: '56043', as: x, stronghold: 3}
steps: [flip hero]
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 56172b adds once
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: 56172b, as: plot, threat: 0}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps:
- free: {verb: reveal_top}
- free: {verb: reveal_top}
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 56047 defends with an exhausted hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [b1, dud x8]
  p1.hand: [56047 as x, en]
steps: [{free: {verb: activate, card: baron}}, play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 56047 leaves a hero ready
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [56047 as x, en]
steps: [{free: {verb: activate, card: baron}}, play x]
expect: {hero: {damage: 0, turned: false}}
---
game: marvel-champions
name: 56138 arrives untouchable
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56137 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [56138 as x]
steps: [{free: {verb: damage, card: v, amount: 14}}, {free: {verb: damage, card: x, amount: 3}}]
expect: {x: {damage: 0}, p1.dealt: 1}
---
game: marvel-champions
name: 56138 toughens on regaining the shield
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56138 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [56143 as s]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {s: {host: x}, x: {has: [tough]}}
---
game: marvel-champions
name: 56183 adds threat for each hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56183 as x, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 6}, plot: {threat: 2}}
---
game: marvel-champions
name: 56029a changes shape and readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 56029a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [56032 as o]
  p1.hand: [56033 as s, two as a, me]
steps: [play s, pay a]
expect: {o: {zone: p1.discard}, hero: {turned: false, attack: 3}}
---
game: marvel-champions
name: 56029b fetches a shape once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [56029b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [56033 as s]
steps: [use hero, {expect: {not_offered: [use hero]}}]
expect: {s: {zone: p1.hand}}
---
game: marvel-champions
name: 56029b holds one shape at most
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [56029b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [56032 as o]
  p1.hand: [56033 as s, two as a, me]
steps: []
expect: {not_offered: [play s]}
---
game: marvel-champions
name: 56052 borrows the matching power
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  avg2: {kind: ally, text: '', stats: {cost: 1, attack: 2, thwart: 3, health: 3}, traits: [Avenger]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [56052 as x, avg2 as a]
steps: [thwart x, use x]
expect: {plot: {threat: 1}, a: {turned: true}, x: {thwart: 1}}
---
game: marvel-champions
name: 56084 takes one attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [57003 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56084 as x, dud x3]
steps: [{free: {verb: reveal_top}}, {expect: {baron: {has: [stalwart]}}}, attack hero]
expect: {baron: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56074 joins in beside an ally of hers
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  avgm: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Avenger]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56074 as x, dud x8]
  p1.minions: [avgm]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {plot: {threat: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: 56181 replaces a thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56181 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, {expect: {x: {host: hero}}}, thwart hero]
expect: {plot: {threat: 2}, x: {zone: encounter_discard}, hero: {turned: true}}
---
game: marvel-champions
name: 56181 is not drawn to the enemy leader
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56181 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {host: hero}}
---
game: marvel-champions
name: 56181 replaces an attack event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [56181 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [kick as k]
steps: [play k]
expect: {baron: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 56050 retaliates twice
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit as a, hit as b, 56050 as x]
steps: [play a, play x, pass, play b, pass]
expect:
  baron: {damage: 2}
---
game: marvel-champions
name: 56151 returns as a boost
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
  villain: ['57001']
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity:
  - {card: plain, as: hero}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - {card: '56151', as: x, damage: 3}
  p1.hand: [plan]
steps: [attack hero, choose x, play plan]
expect:
  hero:
    has: [stunned]
  plot: {threat: 1}
---
game: marvel-champions
name: 56151 boosts against the stunned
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
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, stunned: 1}
  p1.deck: [junk x10]
  encounter: ['56151', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 56176 adds a second counter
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
  villain:
  - card: '56168'
    attached: [56174 as f]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['56176', dud x3]
steps:
- free: {verb: reveal_top}
expect:
  f: {skill: 2}
  hero:
    has: [stunned, confused]
---
game: marvel-champions
name: 56176 confuses the stunned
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
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, stunned: 1}
  p1.deck: [junk x10]
  encounter: ['56176', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 56174 stops at three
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
  villain:
  - card: '56168'
    attached:
    - {card: '56174', as: f, skill: 2}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['56176', dud x3]
steps:
- free: {verb: reveal_top}
expect:
  f: {skill: 3}
---
game: marvel-champions
name: 56141b deals minions and hinders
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, threat: 11}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud, goon x2, dud]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  scheme_stages: [56141a as x]
  p1.hand: [plan]
steps: [play plan]
expect:
  p1.dealt: 1
  p2.dealt: 1
  x: {threat: 4}
---
game: marvel-champions
name: 56210 pays two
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
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [xman, '56210']
steps: [play xman]
expect:
  xman: {zone: p1.allies}
---
game: marvel-champions
name: 56179 softens by counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '56168', as: baron, attached: [{card: '56174', skill: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '56179', threat: 3}]
steps: [attack hero]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 56057 finds its wearer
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
  encounter: [56057 as x, dud x8]
  encounter_discard: [56055 as b]
steps:
- free: {verb: reveal_top}
- pass
expect:
  x: {host: b}
  p1.minions: [b]
---
game: marvel-champions
name: 56161 pierces
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x10]
  encounter: [56161 as x, dud x8]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 56030 fetches an event
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [56029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [56030 as x, r_big]
  p1.discard: [zap, 56038 as y]
steps: [play x, use x]
expect:
  p1.hand: [y]
---
game: marvel-champions
name: 56096b deals a minion alone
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud, goon, dud]
  scheme_stages: [56096a as x]
  p1.hand: [plan]
steps: [play plan]
expect:
  p1.dealt: [goon]
  x: {threat: 0}
---
game: marvel-champions
name: 56094 charges after a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [{card: '56094', as: x, attached: [56098 as e]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: pal, as: a, damage: 2}]
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {e: {energy: 1}}
---
game: marvel-champions
name: 56185 confuses a player with no leader
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as l]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [56185 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, l: {lacks: [confused]}}
---
game: marvel-champions
name: 56193 is held by a defender
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  street: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Defender]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '56193', as: x, threat: 3}]
  p1.minions: [street]
steps: [thwart hero]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 56023 flips and exhausts to remove
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56001a, as: hero}
  p1.deck: [junk x12]
  encounter: [56023 as x, dud x10]
  p1.hand: [jab]
steps:
- free: {verb: reveal_top}
- option 1
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true, recover: 3}
---
game: marvel-champions
name: 56054 flips and exhausts to remove
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029a, as: hero}
  p1.deck: [junk x12]
  encounter: [56054 as x, dud x10]
  p1.play: ['56034']
  p1.hand: [jab]
steps:
- free: {verb: reveal_top}
- option 1
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true, recover: 4}
---
game: marvel-champions
name: 56019 looks five deep
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
  upg:
    kind: upgrade
    stats: {cost: 2}
  gun:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 03001a, as: hero}
  p1.deck: [junk x4, upg, gun, junk x12]
  encounter: [dud x10]
  p1.hand: [56019 as x, rEEE]
steps: [play x, use x]
expect:
  p1.hand: [upg]
---
game: marvel-champions
name: 56019 needs an Avenger
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56019 as x, rEEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 56023 minions activate
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56001a, as: hero}
  p1.deck: [junk x12]
  encounter: [56023 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook, mook2]
  p2.minions: [weak]
steps:
- free: {verb: reveal_top}
- option 2
- pass
- pass
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
  encounter: 10
---
game: marvel-champions
name: 56023 surges without minions
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56001b, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [56023 as x, mook, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56031 heals and recycles
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029b, as: hero, damage: 3}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56031 as x]
  p1.discard: [56037 as a, upg]
steps: [use x]
expect:
  hero: {damage: 1}
  a: {zone: p1.deck}
  p1.discard: [upg]
---
game: marvel-champions
name: 56032 stats and thwart
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56032 as x]
  p1.hand: [jab]
  side_schemes:
  - {card: '50159', threat: 3}
steps:
- play jab
- use x
- choose plot
- go
- go
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {attack: 2, thwart: 2, defense: 2, damage: 0}
  plot: {threat: 3}
  x: {turned: true}
---
game: marvel-champions
name: 56034 stats, heal, retaliate
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029a, as: hero, damage: 3}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56034 as x]
  p1.hand: [jab]
steps:
- play jab
- use x
- go
- go
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {attack: 2, thwart: 1, defense: 3, damage: 1}
  boss: {damage: 4}
---
game: marvel-champions
name: 56037 hits and readies
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: '56034', as: s, exhausted: true}
  p1.hand: [56037 as x, rEE]
steps: [play x]
expect:
  boss: {damage: 5}
  s: {turned: false}
---
game: marvel-champions
name: 56039 clears and flips
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56039 as x, rEE]
  side_schemes:
  - {card: side, as: s, threat: 4}
steps: [play x, choose s, option 1]
expect:
  hero: {hand_size: 6}
---
game: marvel-champions
name: 56039 no flip otherwise
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56039 as x, rEE]
steps: [play x]
expect:
  hero: {hand_size: 5}
  plot: {threat: 1}
---
game: marvel-champions
name: 56040 fetches a shape
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56040 as x]
  p1.discard: [56032 as a, upg]
steps: [play x]
expect:
  p1.hand: [a]
---
game: marvel-champions
name: 56045 after a defense
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56045 as x]
  p1.hand: [rE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- use x
expect:
  boss: {damage: 2}
  p1.hand: 0
---
game: marvel-champions
name: 56045 not when an ally defends
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56045 as x]
  p1.hand: [rE]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- defend pal
- go
- go
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 56046 for a teammate
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.hand: [56046 as x, rEE]
steps: [play x, choose h2]
expect:
  h2: {health: 14, defense: 3}
  hero: {health: 11, defense: 2}
---
game: marvel-champions
name: 56046 one each
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56046 as x, rEE]
  p1.play: ['56046']
steps: []
expect:
  not_offered: [play x]
  hero: {health: 14}
---
game: marvel-champions
name: 56054 loses the shape
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 56029a, as: hero}
  p1.deck: [junk x12]
  encounter: [56054 as x, dud x10]
  p1.play: [56034 as s, upg]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  p1.play: [upg]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56055 energy
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rE, junk x12]
  encounter: [dud x10]
  p1.minions: [56055 as x]
  p1.hand: [sup]
  p1.play: [upg]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
  x:
    attack: 1
    lacks: [tough]
  p1.hand: 1
  p1.play: 1
---
game: marvel-champions
name: 56055 mental
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rM:
    kind: resource
    stats:
      resource: [mental]
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rM, junk x12]
  encounter: [dud x10]
  p1.minions: [56055 as x]
  p1.hand: [sup]
  p1.play: [upg]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 1}
  p1.hand: 0
---
game: marvel-champions
name: 56055 physical and energy
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEP:
    kind: resource
    stats:
      resource: [energy, physical]
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rEP, junk x12]
  encounter: [dud x10]
  p1.minions: [56055 as x]
  p1.hand: [sup]
  p1.play: [upg]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
  x:
    has: [tough]
---
game: marvel-champions
name: 56055 wild
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rW:
    kind: resource
    stats:
      resource: [wild]
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rW, junk x12]
  encounter: [dud x10]
  p1.minions: [56055 as x]
  p1.hand: [sup]
  p1.play: [upg]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 1}
  p1.play: 0
  p1.hand: 1
  x:
    lacks: [tough]
---
game: marvel-champions
name: 56060 immunity ends with the phase
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss, damage: 11}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  villain_stages: [56060 as nw]
steps: [attack hero, end, pass, attack hero]
expect:
  nw: {damage: 2}
---
game: marvel-champions
name: 56060 tech bonus caps
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56060'
    as: boss
    attached: ['56065', '56066', '56067', '56068']
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: []
expect:
  boss: {scheme: 4}
---
game: marvel-champions
name: 56060 one tech
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56060'
    as: boss
    attached: ['56065', '59039']
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: []
expect:
  boss: {scheme: 2}
---
game: marvel-champions
name: 56063a one threat per phase
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme: [56063b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [mook, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    plot: {threat: 0}
- free: {verb: reveal_top}
- go
- go
- free: {verb: reveal_top}
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 56063a each player counts
phase: villain
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme: [56063b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.dealt: [dud]
steps: [pass, pass]
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 56063a hinder for two
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: P0104b, as: old}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  scheme_stages: [56063a as nw]
  encounter_discard: [56072 as t]
steps:
- free: {verb: add_threat, card: old, amount: 12}
expect:
  nw: {threat: 4}
---
game: marvel-champions
name: 56063a no hinder alone
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: P0104b, as: old}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  scheme_stages: [56063a as nw]
  encounter_discard: [56072 as t]
steps:
- free: {verb: add_threat, card: old, amount: 6}
expect:
  nw: {threat: 0}
---
game: marvel-champions
name: 56122a hinder for two
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: P0104b, as: old}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  scheme_stages: [56122a as nw]
  encounter_discard: [56072 as t]
steps:
- free: {verb: add_threat, card: old, amount: 12}
expect:
  nw: {threat: 4}
---
game: marvel-champions
name: 56122a no hinder alone
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: P0104b, as: old}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  scheme_stages: [56122a as nw]
  encounter_discard: [56072 as t]
steps:
- free: {verb: add_threat, card: old, amount: 6}
expect:
  nw: {threat: 0}
---
game: marvel-champions
name: 56065 boost attaches; ranged
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 01040a, as: hero}
  p1.deck: [junk x12]
  encounter: [56065 as x, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: boss}
  hero: {damage: 2}
  boss: {damage: 0}
---
game: marvel-champions
name: 56065 paid off
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEP:
    kind: resource
    stats:
      resource: [energy, physical]
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain:
  - card: '56059'
    as: boss
    attached: [56065 as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [rEP, jab]
steps:
- play jab
- go
- go
- expect:
    not_offered: [use x]
- attack hero
- use x
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56072 reveals his gear
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '56072', as: x, threat: 1}
  encounter_discard: [56068 as a, '59039']
steps: [thwart hero, choose x]
expect:
  a: {host: boss}
  boss:
    has: [tough]
---
game: marvel-champions
name: 56075 revealed
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56075 as x, dud x10]
steps:
- free: {verb: reveal_top}
- attack hero
- choose x
expect:
  hero: {damage: 2}
  x: {damage: 0}
---
game: marvel-champions
name: 56075 boost past a defender
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56075', dud x10]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- defend pal
expect:
  hero: {damage: 1}
  pal: {damage: 2}
---
game: marvel-champions
name: 56076 repeats minions
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56076', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: ['56075', mook]
  p2.minions: ['56074']
steps:
- free: {verb: reveal_top}
- choose 56075
expect:
  hero: {damage: 1}
  plot: {threat: 6}
  encounter: 10
---
game: marvel-champions
name: 56076 surges
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56076', weak, dud x10]
  p1.minions: [mook]
steps:
- free: {verb: reveal_top}
expect:
  weak: {zone: p1.minions}
---
game: marvel-champions
name: 56077 shares retaliate
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  avm:
    kind: minion
    traits: [Avenger]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56077 as x, dud x10]
  p1.minions: ['56075', avm, mook]
  p1.hand: [jab]
steps:
- free: {verb: reveal_top}
- play jab
- choose mook
- go
- go
- expect:
    hero: {damage: 0}
    x: {threat: 4}
- attack hero
- choose avm
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 56077 a newcomer gets toughness, no doubling
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  avm:
    kind: minion
    traits: [Avenger]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [avm, dud x10]
  side_schemes:
  - {card: '56077', threat: 3}
  p1.minions: ['56075']
steps:
- free: {verb: reveal_top}
expect:
  avm:
    has: [tough]
---
game: marvel-champions
name: 56077 a newcomer gets teamwork
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  avm:
    kind: minion
    traits: [Avenger]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [avm, dud x10]
  side_schemes:
  - {card: '56077', threat: 3}
  p1.minions: ['56074']
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 56085 each scheme
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56085', dud x10]
  side_schemes:
  - {card: side, threat: 1}
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 7}
  side: {threat: 3}
  encounter: 10
---
game: marvel-champions
name: 56085 surges with her
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56085', mook, dud x10]
  p1.minions: ['56083']
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
---
game: marvel-champions
name: 56085 boost with her
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56085', dud x10]
  p1.minions: ['56083']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 56085 boost without
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56085', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56085 the hero of that name counts
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 50001a, as: hero}
  p1.deck: [junk x12]
  encounter: ['56085', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 56088 takes an upgrade
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain:
  - card: '56059'
    as: boss
    attached: [56065 as a]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56088', dud x10]
  p1.play: [upg, sup]
steps:
- free: {verb: reveal_top}
expect:
  p1.play: [sup]
  a: {host: boss}
---
game: marvel-champions
name: 56092 charges on a kill only
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56098 as e]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [frail]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- expect:
    e: {energy: 0}
- free: {verb: activate, card: boss}
- defend frail
expect:
  e: {energy: 1}
---
game: marvel-champions
name: 56093 charges on a kill only
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain:
  - card: '56093'
    as: boss
    attached: [56098 as e]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [frail]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- expect:
    e: {energy: 0}
- free: {verb: activate, card: boss}
- defend frail
expect:
  e: {energy: 1}
---
game: marvel-champions
name: 56095 charges on a kill only
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain:
  - card: '56095'
    as: boss
    attached: [56098 as e]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [frail]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- expect:
    e: {energy: 0}
- free: {verb: activate, card: boss}
- defend frail
expect:
  e: {energy: 1}
---
game: marvel-champions
name: 56098 charges when attacked
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  zap:
    kind: event
    text: '<b>Action</b>: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56098 as e]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [zap]
steps: [play zap, attack hero]
expect:
  e: {energy: 1}
  hero: {damage: 0}
---
game: marvel-champions
name: 56098 strikes back at the ally with overkill
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain:
  - card: '56092'
    as: boss
    attached:
    - {card: '56098', as: e, energy: 3}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [frail]
steps: [attack frail, pass]
expect:
  frail: {zone: p1.discard}
  hero: {damage: 1}
  e: {energy: 1}
---
game: marvel-champions
name: 56098 strikes back at the hero
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56092'
    as: boss
    attached:
    - {card: '56098', as: e, energy: 3}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: [attack hero, pass]
expect:
  hero: {damage: 2}
  e: {energy: 0}
---
game: marvel-champions
name: 56099 boost, stalwart
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56092', as: boss, confused: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56099 as x, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: boss}
  boss:
    scheme: 2
    lacks: [confused]
---
game: marvel-champions
name: 56099 three alike
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56099 as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [rEEE]
steps: [attack hero, use x]
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56099 not three unlike
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEMP:
    kind: resource
    stats:
      resource: [energy, mental, physical]
position:
  villain:
  - card: '56092'
    as: boss
    attached: [56099 as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [rEMP]
steps: [attack hero, go, go]
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 56103 heals by counters, then as a boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56092'
    as: boss
    damage: 5
    attached:
    - {card: '56098', as: e, energy: 2}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56103', '56103', dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    boss: {damage: 2}
- free: {verb: activate, card: boss}
- pass
expect:
  e: {energy: 4}
  boss: {damage: 2}
---
game: marvel-champions
name: 56108 topmost agent
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  shm:
    kind: minion
    traits: [S.H.I.E.L.D.]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '56108', as: x, threat: 1}
  encounter_discard: [mook, shm as a, 50178 as b]
steps: [thwart hero]
expect:
  p1.dealt: [a]
---
game: marvel-champions
name: 56115 chosen card
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rM:
    kind: resource
    stats:
      resource: [mental]
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56115', dud x10]
  p1.hand: [rEE, rM]
steps:
- free: {verb: reveal_top}
- discard rEE
expect:
  plot: {threat: 7}
  p1.hand: [rM]
---
game: marvel-champions
name: 56115 random when unregistered
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56115', dud x10]
  p1.hand: [rEE, rMM]
  p1.play: ['56106']
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 7}
  p1.hand: 1
---
game: marvel-champions
name: 56116 deals the obligation
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56116 as x, dud x10]
  encounter_discard: [56114 as o]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 4}
- free: {verb: remove_threat, card: x, amount: 3}
- thwart hero
- choose x
expect:
  p1.dealt: [o]
---
game: marvel-champions
name: 56117 chosen card, then strikes
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rM:
    kind: resource
    stats:
      resource: [mental]
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56117 as x, dud x10]
  p1.hand: [rEE, rM]
steps:
- free: {verb: reveal_top}
- discard rEE
- pass
expect:
  hero: {damage: 2}
  p1.hand: [rM]
  x:
    has: [tough]
---
game: marvel-champions
name: 56117 random when unregistered
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56117', dud x10]
  p1.hand: [rEE, rMM]
  p1.play: ['56106']
steps:
- free: {verb: reveal_top}
- pass
expect: {p1.hand: 1}
---
game: marvel-champions
name: 56122a mills all
phase: villain
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme: [56122b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps: []
expect:
  p1.discard: 3
  p2.discard: 3
  offered: [defend hero]
---
game: marvel-champions
name: 56132 does not toughen the enemy leader
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [56132 as x, upg]
steps: [play upg, go, go]
expect:
  boss:
    lacks: [tough]
  upg: {zone: p1.play}
  not_offered: [use x]
---
game: marvel-champions
name: 56137 the shield returning makes him tough
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [56143 as s]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  s: {host: boss}
  boss:
    has: [tough]
---
game: marvel-champions
name: 56137 not when it leaves
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56137'
    as: boss
    attached: [56143 as s]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: [attack hero]
expect:
  s: {host: hero}
  boss:
    lacks: [tough]
---
game: marvel-champions
name: 56142a undefended
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme: [56142b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [mook as mook]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- free: {verb: activate, card: mook}
- pass
expect:
  hero: {damage: 5}
  boss: {attack: 2}
---
game: marvel-champions
name: 56142a defended
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme: [56142b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 56145 overkill once
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56145 as x, dud x10]
  p1.allies: [frail]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    boss: {attack: 4}
- free: {verb: activate, card: boss}
- defend frail
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56145 as a boost it stays for the next attack
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56145 as x, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
  x: {host: boss}
---
game: marvel-champions
name: 56150 teamwork
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  avm:
    kind: minion
    traits: [Avenger]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56150', dud x10]
  p1.minions: [avm]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56150 alone, then becomes a boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56150 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: defeat, card: x}
- go
- go
- expect: {encounter_discard: 0}
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    damage: 2
    has: [confused]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56156 teamwork
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  avm:
    kind: minion
    traits: [Avenger]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56156', dud x10]
  p1.minions: [avm]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56156 alone, then becomes a boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56156 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: defeat, card: x}
- go
- go
- expect: {encounter_discard: 0}
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2, turned: true}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56150 boost when confused
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [junk x12]
  encounter: ['56150', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56153 runs boost text in play
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56153', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: ['56075']
  p2.minions: ['56074']
steps:
- free: {verb: reveal_top}
- choose 56075
expect:
  hero: {damage: 1}
  plot: {threat: 6}
  encounter: 10
---
game: marvel-champions
name: 56153 surges
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56153', weak, dud x10]
  p1.minions: [mook]
steps:
- free: {verb: reveal_top}
expect:
  weak: {zone: p1.minions}
---
game: marvel-champions
name: '56153 boost: only yours'
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56153', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: ['56075']
  p2.minions: ['56074']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  plot: {threat: 5}
---
game: marvel-champions
name: 56163 Namor
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56163', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions: ['56160']
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 56163 the leader
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56163', dud x10]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56163 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56163', dud2, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 56166 hero
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [pal, pal2, upg, rE, junk x12]
  encounter: ['56166', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
  plot: {threat: 5}
  p1.discard: 3
---
game: marvel-champions
name: 56166 alter-ego
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [pal, rE, upg, junk x12]
  encounter: ['56166', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  plot: {threat: 8}
---
game: marvel-champions
name: 56167 two players
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [pal, upg, rE, junk x12]
  encounter: [56167 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 5, acceleration: 2}
  p1.discard: 2
  p2.discard: 0
---
game: marvel-champions
name: 56169 spends skill
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56169'
    as: boss
    attached:
    - {card: '56174', as: f, skill: 2}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
  f: {skill: 0}
  boss: {attack: 2}
---
game: marvel-champions
name: 56170 spends skill
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '56170'
    as: boss
    attached:
    - {card: '56174', as: f, skill: 2}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
  f: {skill: 0}
  boss: {attack: 2}
---
game: marvel-champions
name: 56173a a side scheme each
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: old}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [side as a, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  scheme_stages: [56173a]
  encounter_discard: [P0112 as b]
steps:
- free: {verb: add_threat, card: old, amount: 12}
- choose a
expect: {p1.dealt: 1, p2.dealt: 1, encounter: 10, encounter_discard: 0}
---
game: marvel-champions
name: 56178 dearest card
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup:
    kind: support
    stats: {cost: 1}
  gun:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 3}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56178', dud x10]
  p1.play: [sup, gun]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  p1.play: [sup]
  plot: {threat: 5}
---
game: marvel-champions
name: 56178 she schemes
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56178', dud2, dud x10]
  p1.play: [sup]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 56178 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1, confused: 1}
  p1.deck: [junk x12]
  encounter: ['56178', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 56182 two threat
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56182', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 7}
---
game: marvel-champions
name: 56184 revealed
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56184', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
  boss:
    lacks: [stunned]
---
game: marvel-champions
name: 56184 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56184', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [stunned]
  boss:
    lacks: [stunned]
---
game: marvel-champions
name: 56186 toughens all
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56186', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions: [mook]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    has: [tough]
  mook:
    has: [tough]
  encounter: 10
---
game: marvel-champions
name: 56186 surges, and the newcomer is not tough
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56168', as: boss, tough: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56186', mook, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  mook:
    zone: p1.minions
    lacks: [tough]
---
game: marvel-champions
name: 56187 each minion
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56187', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [mook2]
steps:
- free: {verb: reveal_top}
- pass
- pass
expect:
  hero: {damage: 1}
  h2: {damage: 2}
---
game: marvel-champions
name: 56187 leader without boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56187', dud2, dud x10]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  dud2: {zone: encounter}
---
game: marvel-champions
name: 56192 each minion
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56192', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [mook2]
steps:
- free: {verb: reveal_top}
- pass
- pass
expect:
  hero: {damage: 1}
  h2: {damage: 2}
---
game: marvel-champions
name: 56192 leader without boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56192', dud2, dud x10]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  dud2: {zone: encounter}
---
game: marvel-champions
name: 56189 revealed
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56189', dud x10]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- choose pal
expect:
  pal: {turned: true}
  hero: {turned: false}
---
game: marvel-champions
name: 56189 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56189', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {turned: true}
---
game: marvel-champions
name: 56191 attaches
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56191 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: mook, stunned: 1}
steps:
- free: {verb: reveal_top}
expect:
  mook:
    health: 9
    attack: 2
    scheme: 2
    lacks: [stunned]
  encounter: 10
---
game: marvel-champions
name: 56191 surges
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56191 as x, mook, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 56191 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56191 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [weak]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: mook}
---
game: marvel-champions
name: 56191 boost without a minion of yours
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [56191 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions: [weak]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {zone: encounter_discard}
  encounter: 10
---
game: marvel-champions
name: 56197 heals and hurts
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss, damage: 5}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56197', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  boss: {damage: 2}
  hero: {damage: 3}
---
game: marvel-champions
name: 56202a each flips a card
phase: villain
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme: [56202b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud2, mook, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps: []
expect:
  p2.minions: [mook]
  p1.minions: 0
  dud2: {zone: encounter_discard}
  offered: [defend hero]
---
game: marvel-champions
name: 56205 one of five
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56205', dud x4, mook, weak, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    not_offered: [choose weak]
    offered: [choose mook]
- choose mook
expect:
  p1.dealt: [mook]
---
game: marvel-champions
name: 56205 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['56205', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56207 with no leader of ours the attack lands
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56207 as x]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 56124a allies arrive exhausted; losing
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme: [56124b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [pal, rEEE]
steps:
- play pal
- go
- go
- expect:
    pal: {turned: true}
    winner: null
- free: {verb: add_threat, card: plot, amount: 9}
expect: {winner: nobody}
---
game: marvel-champions
name: 56064a jails an ally and shrinks
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  frail:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 56064b, as: plot, threat: 7}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [frail]
steps:
- free: {verb: activate, card: boss}
- defend frail
- go
- go
- expect:
    frail: {host: plot, face_down: true}
    winner: null
- free: {verb: add_threat, card: plot, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 56060 arrives immune, deals cards, steady
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56059', as: boss, damage: 23}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  villain_stages: [56060 as nw]
steps:
- attack hero
- go
- go
- free: {verb: damage, card: nw, amount: 3}
- go
- go
- expect:
    p1.dealt: 1
    p2.dealt: 1
    nw: {damage: 0}
- free: {verb: status, card: nw, status: stunned}
- go
- go
- free: {verb: activate, card: nw}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56093 arrives immune, deals cards, steady
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56092', as: boss, damage: 27}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  villain_stages: [56093 as nw]
steps:
- attack hero
- go
- go
- free: {verb: damage, card: nw, amount: 3}
- go
- go
- expect:
    p1.dealt: 1
    p2.dealt: 1
    nw: {damage: 0}
- free: {verb: status, card: nw, status: stunned}
- go
- go
- free: {verb: activate, card: nw}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56095 arrives immune, deals cards, steady
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56094', as: boss, damage: 35}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  villain_stages: [56095 as nw]
steps:
- attack hero
- go
- go
- free: {verb: damage, card: nw, amount: 3}
- go
- go
- expect:
    p1.dealt: 1
    p2.dealt: 1
    nw: {damage: 0}
- free: {verb: status, card: nw, status: stunned}
- go
- go
- free: {verb: activate, card: nw}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 56169 arrives immune, deals cards, steady
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss, damage: 25}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  villain_stages: [56169 as nw]
steps:
- attack hero
- go
- go
- free: {verb: damage, card: nw, amount: 3}
- go
- go
- expect:
    p1.dealt: 1
    p2.dealt: 1
    nw: {damage: 0}
- free: {verb: status, card: nw, status: stunned}
- go
- go
- free: {verb: activate, card: nw}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 56064a not for consequential damage
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 56064b, as: plot, threat: 7}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- attack a
- go
- go
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  a: {zone: p1.discard}
  winner: null
---
game: marvel-champions
name: 56207 probe with the shield
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [56207 as x]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
  boss: {damage: 0}
---
game: marvel-champions
name: "56002 brings a dazed minion"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [56002 as x, rE], encounter_discard: [mook as m]}
steps: [play x]
expect: {m: {zone: p1.minions, has: [stunned, confused]}}
---
game: marvel-champions
name: "56024 feeds the scheme"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "56024", as: x, stunned: 1}], side_schemes: [{card: "56025", as: s, threat: 2}]}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 2}, s: {threat: 3}}
---
game: marvel-champions
name: "56071 scheme with tech"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  techatt: {kind: attachment, traits: [Tech], text: "Attach to the villain.", stats: {aspect: encounter}}
position: {villain: [{card: "56059", as: boss, attached: [techatt]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56071, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {has: [confused]}}
---
game: marvel-champions
name: "56071 scheme without"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56071, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: "56071 attack with tech"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  techatt: {kind: attachment, traits: [Tech], text: "Attach to the villain.", stats: {aspect: encounter}}
position: {villain: [{card: "56059", as: boss, attached: [techatt]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56071, blank x10], p1.identity: [{card: "guy", as: hero, tough: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "56071 attack without"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56071, blank x10], p1.identity: [{card: "guy", as: hero, tough: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: "56078 confuses"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56078 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [confused]}, plot: {threat: 5}, x: {has: [guard]}}
---
game: marvel-champions
name: "56078 already confused"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56078, blank x10], p1.identity: [{card: "guy", as: hero, confused: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "56078 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56078, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: "56091 the fallen boost the leader"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56091 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "21152", as: m, damage: 2}]}
steps: [{free: {verb: reveal_top}}, attack hero, go, go, {expect: {encounter_discard: 0, p1.minions: 0, x: {threat: 4}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 2}, m: {zone: encounter_discard}}
---
game: marvel-champions
name: "56106 shed with an own card"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56106 as x, blank x10], p1.identity: [06001b], p1.deck: [junk x14], p1.hand: [06009 as m, 01088]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {x: {zone: encounter_discard}, m: {zone: p1.discard}}
---
game: marvel-champions
name: "56106 not with a basic card"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56106 as x, blank x10], p1.identity: [06001b], p1.deck: [junk x14], p1.hand: [01088]}
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [use x], x: {zone: p1.play}}
---
game: marvel-champions
name: "56118 on the leader"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56118 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "56118 on Paladin, ranged"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  spiky: {kind: hero, name: Burr, text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56118 as x, blank x10], p1.identity: [spiky as hero], p1.deck: [junk x14], p1.minions: [56117 as m]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: m}}}, {free: {verb: activate, card: m}}, pass]
expect: {m: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "56144 stalwart and shed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEEE: {kind: resource, stats: {resource: [energy, energy, energy]}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56144 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rEEE]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {boss: {has: [stalwart], scheme: 2}}}, attack hero, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "56144 mixed resources fail"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEMP: {kind: resource, stats: {resource: [energy, mental, physical]}}
position: {villain: [{card: "56137", as: boss, attached: [56144 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rEMP]}
steps: [attack hero]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "56144 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56144 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: boss}, plot: {threat: 7}}
---
game: marvel-champions
name: "56147 schemes"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56147, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: "56147 thrown"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "56137", as: boss, attached: [56143]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56147, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, a: {damage: 2}, boss: {lacks: [tough]}}
---
game: marvel-champions
name: "56147 recalled"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56147, blank x10], p1.identity: [{card: "guy", as: hero, attached: [56143 as s]}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, s: {host: boss}, boss: {has: [tough]}}
---
game: marvel-champions
name: "56149 shield and attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [56143 as s]}], p1.deck: [junk x14], side_schemes: [{card: "56149", as: x, threat: 2}], p2.identity: [ego as h2], p2.allies: [pal as a], p2.deck: [junk x14]}
steps: [end, thwart a, choose x, go, go, {free: {verb: defeat, card: x}}]
expect: {s: {host: boss}, plot: {threat: 7}}
---
game: marvel-champions
name: "56149 hero defeats it"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [56137 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [56143 as s]}], p1.deck: [junk x14], side_schemes: [{card: "56149", as: x, threat: 2}]}
steps: [thwart hero, choose x, pass]
expect: {s: {host: boss}, hero: {damage: 3}}
---
game: marvel-champions
name: "56152 teamwork"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  avg: {kind: minion, traits: [Avenger], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56152, blank x10], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [avg]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: "56152 defeated, boosts, gives tough"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "56152", as: x, damage: 4}]}
steps: [attack hero, choose x, go, go, {expect: {encounter_discard: 0}}, {free: {verb: activate, card: boss}}, pass]
expect: {boss: {has: [tough]}, hero: {damage: 1}}
---
game: marvel-champions
name: "56152 boost when tough"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [{card: "56059", as: boss, tough: 1}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56152, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: "56154 minions return"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56154 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], encounter_discard: [mook as a, tiny as b, b1 as c]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 4}}}, {free: {verb: defeat, card: x}}]
expect: {encounter_discard: [c, x], a: {zone: encounter}}
---
game: marvel-champions
name: "56106 gives the trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  punreg: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Unregistered]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56106, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [punreg as e]}
steps: [{free: {verb: reveal_top}}, play e]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: "56002 no When Revealed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [56078 as m, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [56002 as x, rE]}
steps: [play x]
expect: {m: {has: [stunned, confused]}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 56001a hunted loses guard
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
  guard:
    kind: minion
    traits: []
    text: Guard.
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [56001a as hero]
  p1.deck: [junk x12]
  p1.minions:
  - card: guard
    as: a
    attached: ['56007']
steps: [attack hero, choose boss]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 56001a other guards stay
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
  guard:
    kind: minion
    traits: []
    text: Guard.
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [56001a as hero]
  p1.deck: [junk x12]
  p1.minions: [guard as a]
steps: [attack hero]
expect:
  a: {damage: 2}
---
game: marvel-champions
name: 56001a draws up to three
phase: villain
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
  p1.identity: [56001a as hero]
  p1.deck: [junk x12]
  p1.minions:
  - {card: goon, stunned: 1}
  - {card: goon, stunned: 1}
  - {card: goon, stunned: 1}
  - {card: goon, stunned: 1}
steps: [use hero]
expect: {p1.hand: 3}
---
game: marvel-champions
name: 56001a fetches once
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
  p1.identity: [56001b as hero]
  p1.deck: [junk x12]
  p1.discard: [56007 x2]
steps: [use hero]
expect:
  p1.hand: ['56007']
  not_offered: [use hero]
---
game: marvel-champions
name: 56008 cheaper and twice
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
  spiky:
    kind: minion
    traits: []
    text: Retaliate 1.
    stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.minions: [goon as a, spiky as b]
  p2.minions: [goon]
  p1.hand: [56008 as x, r_mm]
steps: [play x, choose a, choose boss]
expect:
  a: {damage: 4}
  boss: {damage: 4}
---
game: marvel-champions
name: 56008 others' minions no help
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.minions: [goon as a]
  p2.minions: [goon]
  p1.hand: [56008 as x, r_mm]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 56028 strikes at once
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
  encounter: ['56028', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '56025', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
- pass
expect:
  s: {threat: 3}
  hero: {damage: 2}
---
game: marvel-champions
name: 56028 blocked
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
  encounter: ['56028', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '56025', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
- defend hero
expect:
  s: {threat: 1}
---
game: marvel-champions
name: 56028 on an ally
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
  pal:
    kind: ally
    traits: []
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['56028', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '56025', as: s, threat: 1}
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  s: {threat: 3}
---
game: marvel-champions
name: 56058 hero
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
  r_w:
    kind: resource
    stats:
      resource: [wild]
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
  r_em:
    kind: resource
    stats:
      resource: [energy, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['56058', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [r_ee, r_em, r_w, r_p, junk]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  p1.discard: 3
---
game: marvel-champions
name: 56058 alter ego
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['56058', blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [r_ee, r_e, r_m, r_p, junk]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 7}
  hero: {damage: 0}
---
game: marvel-champions
name: 56113 takes an upgrade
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
  gear:
    kind: upgrade
    stats: {cost: 1}
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['56113', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a, 01057 as b, sup3]
steps:
- free: {verb: reveal_top}
- choose b
expect:
  p1.discard: [b]
---
game: marvel-champions
name: 56121a all guard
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
position:
  villain: [P0101 as boss]
  main_scheme: [56121b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [goon as g]
steps: [attack hero]
expect:
  g: {damage: 2}
---
game: marvel-champions
name: 56168 spends her counters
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
  villain:
  - card: '56168'
    as: boss
    attached:
    - {card: '56174', as: f, skill: 2}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
  f: {skill: 0}
  boss: {attack: 2}
---
game: marvel-champions
name: 56198 hinder and heal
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
  villain:
  - {card: '56168', as: boss, damage: 5}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [56198 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 4}
- thwart hero
expect:
  boss:
    damage: 2
    has: [tough]
---
game: marvel-champions
name: 56121a hinder with two
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 56121b, as: plot, threat: 13}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  scheme_stages: [56121a as n]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  n: {threat: 4}
---
game: marvel-champions
name: 56121a no hinder alone
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 56121b, as: plot, threat: 6}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  scheme_stages: [56121a as n]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  n: {threat: 0, zone: main_scheme}
---
game: marvel-champions
name: 56027 feeds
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
  encounter: ['56027', blank x12]
  side_schemes:
  - {card: '56025', as: s, threat: 4}
steps:
- free: {verb: reveal_top}
expect:
  s: {threat: 6}
---
game: marvel-champions
name: 56027 finds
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
  encounter: ['56027', blank x12]
  p1.nemesis: [56025 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {threat: 4, zone: side_schemes}
---
game: marvel-champions
name: 56027 boost feeds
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
  encounter: ['56027', blank x12]
  side_schemes:
  - {card: '56025', as: s, threat: 4}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  s: {threat: 6}
  hero: {damage: 2}
---
game: marvel-champions
name: 56027 boost icons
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
  encounter: ['56027', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56109 topmost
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
  min_SHIELD:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [S.H.I.E.L.D.]
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [56109 as x, blank x12]
  encounter_discard: [mook, min_SHIELD as a, 56109 as b]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [x, a]
---
game: marvel-champions
name: 56109 boost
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
  min_SHIELD:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [S.H.I.E.L.D.]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [56109 as x, blank x12]
  encounter_discard: [min_SHIELD as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [x]
---
game: marvel-champions
name: 56119 chosen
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  rM:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56119', blank x12]
  p1.hand: [rEE, rM]
steps:
- free: {verb: reveal_top}
- discard rEE
expect:
  plot: {threat: 7}
  p1.hand: [rM]
---
game: marvel-champions
name: 56119 random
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56119', blank x12]
  side_schemes:
  - {card: '56120', as: s, threat: 3}
  p1.hand: [rEE, rMM]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 7}
  p1.hand: 1
---
game: marvel-champions
name: 56120 marks every identity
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  sniff:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Deal 1 damage to each [[Unregistered]] character.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [56120 as x, sniff, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: reveal_top}
expect:
  x: {threat: 5}
  hero: {damage: 1}
  h2: {damage: 1}
  pal: {damage: 0}
---
game: marvel-champions
name: 56139 tough when he wins the shield back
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
  villain: [56139 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [56143 as s]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  s: {host: boss}
  boss:
    has: [tough]
---
game: marvel-champions
name: 56139 not when the hero takes it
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
  - card: '56139'
    as: boss
    attached: [56143 as s]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps: [attack hero]
expect:
  s: {host: hero}
  boss:
    lacks: [tough]
  hero:
    lacks: [tough]
---
game: marvel-champions
name: 56146 has the shield
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
  - card: '56139'
    as: boss
    attached: [56143 as s]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56146', b2, blank x12]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    boss:
      has: [tough]
    encounter: 12
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56146 takes it back
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
  villain: [56139 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [56143 as s]
  p1.deck: [junk x20]
  encounter: ['56146', b2, blank x12]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    s: {host: boss}
    boss:
      has: [tough]
    encounter: 12
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 56165 mills and guards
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
  encounter: [56165 as x, blank x12]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  p1.discard: 3
  x: {damage: 2}
---
game: marvel-champions
name: 56190 comes for you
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
  villain: [56137 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56190', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  boss: {damage: 0}
---
game: marvel-champions
name: 56190 boost does nothing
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
  villain: [56137 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56190', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
  boss: {damage: 0}
  offered: [end]
---
game: marvel-champions
name: 56203 solo
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
  villain: [56137 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56203', b2, b2, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 56203 team
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
  villain: [56137 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['56203', b2, b2, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 10}
---
game: marvel-champions
name: 56076 the first player orders the minions, and the revealer suffers
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  grunt: {kind: minion, stats: {aspect: encounter, health: 3, attack: 1, scheme: 1}, text: '<b>When Revealed</b>: Take 1 damage.'}
  goon: {kind: minion, stats: {aspect: encounter, health: 3, attack: 1, scheme: 1}, text: '<b>When Revealed</b>: Take 2 damage.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [56076, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.minions: [grunt as a, goon as b]
steps: [{free: {verb: reveal_top, seat: p2}}, {p1: choose b}]
expect: {mate: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: 56076 copies need no order
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  grunt: {kind: minion, stats: {aspect: encounter, health: 3, attack: 1, scheme: 1}, text: '<b>When Revealed</b>: Take 1 damage.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [56076, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [grunt x2]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
