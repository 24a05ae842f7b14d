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
name: 07014 heals and toughens
position:
  villain: [{card: "07002", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07014 as x, P0133 x6]
  side_schemes: [{card: "07004", threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 07044 adds 2 ATK while he is tough
position:
  villain: [{card: "07032", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07044 as x, P0133 x6]
  side_schemes: [{card: "07034", threat: 1}]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 07044 adds nothing otherwise
position:
  villain: [07032 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07044 as x, P0133 x6]
  side_schemes: [{card: "07034", as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 4}}
---
game: marvel-champions
name: 16146 leaves only the damage with no Milano and no resources
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [16146 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 16178a offers a card when defeated
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: 16178a, as: x, threat: 2}]
steps: [thwart hero, option 1]
expect: {p1.hand: 1, x: {zone: victory}}
---
game: marvel-champions
name: 18030 goes only on a Guardian
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [18030 as x, "01087"]
  p1.allies: [19002 as pal, P0081]
steps: [play x]
expect: {pal: {thwart: 3, health: 4}}
---
game: marvel-champions
name: 21070 finds the Church
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [21070 as x, P0133 x6]
  encounter_discard: [21068 as side]
steps: [{free: {verb: reveal_top}}, go]
expect: {side: {zone: side_schemes}, plot: {threat: 2}, p1.discard: 0}
---
game: marvel-champions
name: 21192 pierces
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [21192 as x]
steps: [attack x]
expect: {baron: {damage: 3}, x: {damage: 2}}
---
game: marvel-champions
name: 23011 spills over a guard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [23011 as x, "01088"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 23011 needs 4 ammo
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [23011 as x, "01088"]
expect: {not_offered: [play x]}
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
name: 27060 surges with no Prowler
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [27060 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 27152 allows no defender
position:
  villain: [{card: P0101, as: baron, attached: [27152 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081]
steps: [{free: {verb: activate, card: baron}}, {expect: {not_offered: [defend hero, defend P0081], offered: [pass]}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32170 arms the nemesis minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32170 as x, P0133 x6]
  p1.nemesis: [P0011 as foe]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {host: foe}, foe: {zone: p1.minions}}
---
game: marvel-champions
name: 39027 discards for the damage dealt
position:
  villain: [{card: "39022", as: baron, attached: [39027 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, defend hero]
expect: {encounter_discard: 2, hero: {damage: 1}}
---
game: marvel-champions
name: 43003 readies X-23 when she is hurt
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 43001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [43003 as x]
steps: [attack x, use x]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 45012 readies after a kill, and still takes damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [45012 as x]
  p1.minions: [P0107]
steps: [attack x, use x]
expect: {x: {turned: false, damage: 1}}
---
game: marvel-champions
name: 45082a stands while another horseman does
position:
  villain: [{card: 45082a, as: x, damage: 8}, 45081a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero, choose x]
expect: {x: {zone: villain}, winner: null}
---
game: marvel-champions
name: 45082a discards 10 after attacking
position:
  villain: [45082a as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x6, P0081 x6]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {p1.discard: 10}
---
game: marvel-champions
name: 46029 heals and toughens as a boost
position:
  villain: [{card: P0101, as: baron, damage: 4}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [46029 as x, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: 48011 returns Bamf! and hits back
position:
  villain: [{card: P0101, as: baron, attached: [48006 as b]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 48001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [48011 as x, "01087"]
steps: [{free: {verb: activate, card: baron}}, use b, play x]
expect: {b: {zone: p1.hand}, baron: {damage: 3}}
---
game: marvel-champions
name: 50107a takes 3 resources of any type
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [{card: 50107a, as: x, lock: 2}]
  p1.hand: [01088 as r, "01054"]
steps: [use x, pay r]
expect: {x: {lock: 1}}
---
game: marvel-champions
name: 55010b must be used before the phase ends
position:
  villain: [{card: "55001", as: baron, damage: 2}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55010b as x]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [use x]
expect: {baron: {damage: 1}, p1.discard: 1, p1.hand: 0}
---
game: marvel-champions
name: 55036 keeps treacheries from being cancelled
position:
  villain: [{card: P0101, as: baron, attached: [55036 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01004 as e, "01087"]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}, e: {zone: p1.hand}}
---
game: marvel-champions
name: 57069 discards 2 from one who is not Hunted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [57069 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.discard: 2, hero: {damage: 0}}
