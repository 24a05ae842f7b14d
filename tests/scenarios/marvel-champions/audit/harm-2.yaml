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
name: 07031 moves the least to the most, and surges
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07031 as x, P0133 x6]
  side_schemes: [{card: "07004", as: a, threat: 4}, {card: "07019", as: b, threat: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {threat: 6}, b: {threat: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 07031 does not surge when the scheme goes off
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07031 as x, P0133 x6]
  side_schemes: [{card: "07004", as: a, threat: 8}, {card: "07019", as: b, threat: 3}]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {threat: 3}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 07043 only confuses the first time
position:
  villain: [07032 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07043 as x, P0133 x6]
  side_schemes: [{card: "07034", as: a, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, a: {threat: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 07043 feeds the scheme of a villain who is tough already
position:
  villain: [{card: "07032", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07043 as x, P0133 x6]
  side_schemes: [{card: "07034", as: a, threat: 1}]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {a: {threat: 3}}
---
game: marvel-champions
name: 08027 starts with 4
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08027 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 15007 keeps one and sinks two
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [01088 as a, 01089 as b, 01090 as c, P0081 x6]
  encounter: [P0133 x6]
  p1.play: [15007 as x]
steps: [use x, choose b, choose a]
expect: {p1.hand: [b], p1.deck: 8, p1.discard: 0, not_offered: [use x]}
---
game: marvel-champions
name: 16008 adds 2 to a basic thwart
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: 16001a, as: hero, growth: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16008 as x]
steps: [thwart hero, use x]
expect: {plot: {threat: 2}, hero: {thwart: 1}}
---
game: marvel-champions
name: 16035 adds hit points and ATK
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16035 as x]
expect: {hero: {health: 12, attack: 2}}
---
game: marvel-champions
name: 17014 hits one enemy for one flier
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17014 as x, "01088"]
  p1.play: ["01017"]
  p1.minions: [01129 as foe]
steps: [play x, choose foe]
expect: {foe: {damage: 3}, baron: {damage: 0}}
---
game: marvel-champions
name: 17014 needs a flier
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17014 as x, "01088"]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 19002 heals at her own cost
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [19002 as x]
steps: [use x]
expect: {hero: {damage: 1}, x: {damage: 1, turned: true}}
---
game: marvel-champions
name: 23006 is ranged
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 23001a, as: hero, ammo: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [23006 as x]
  p1.minions: [P0122 as foe]
steps: [use x, choose foe]
expect: {foe: {damage: 2}, hero: {damage: 0}, not_offered: [use x]}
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
name: 25034 recycles only a Leadership event
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "25034", as: x, training: 1}]
  p1.discard: [01069 as e, "01087", "01067"]
steps: [use x]
expect: {e: {zone: p1.deck}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 25036 readies one of each
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [25036 as x, 01088 as r, "01054"]
  p1.allies: [{card: "19002", as: pal, exhausted: true}]
steps: [play x, pay r]
expect: {hero: {turned: false}, pal: {turned: false}}
---
game: marvel-champions
name: 27139 takes the cheapest event
position:
  villain: [{card: P0101, as: baron, attached: [{card: "27139", as: x, bomb: 2}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as dear, 01086 as cheap, "01088"]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {cheap: {zone: p1.discard}, p1.hand: 2, x: {bomb: 1}, hero: {damage: 4}}
---
game: marvel-champions
name: 30004 deals 5 to a minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 30001a, as: hero, toon: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [30004 as x, 01087 as r]
  p1.minions: [01129 as foe]
steps: [play x, pay r]
expect: {foe: {damage: 5}}
---
game: marvel-champions
name: 32045 pools the ATK of those exhausted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 33001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [32045 as x, "01087"]
  p1.allies: [32002 as pal]
steps: [play x]
expect: {baron: {damage: 3}, pal: {turned: true, damage: 0}}
---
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
name: 40026 thwarts two schemes
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: 40001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [40026 as x, "01087"]
  p1.allies: [40024 as pal]
  side_schemes: [{card: P0112, as: side, threat: 4}]
steps: [play x, choose plot]
expect: {plot: {threat: 2}, side: {threat: 1}, hero: {damage: 1}, pal: {damage: 1}}
---
game: marvel-champions
name: 40038 counts the icons discarded
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01088", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [40038 as x]
  p1.minions: [P0107 as foe]
steps: [use x]
expect: {baron: {damage: 2}, foe: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: 49007 blanks and stills a minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [49007 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x, {free: {verb: activate, card: foe}}, attack hero, choose baron]
expect: {baron: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 50050 turns a minion's scheme round
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [50050 as x]
  p1.minions: [01102 as foe]
steps: [{free: {verb: activate, card: foe}}, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 53040 needs more THW than the SCH that it raises
position:
  villain: [{card: P0101, as: baron, attached: [53040 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
expect: {not_offered: [use x], baron: {attack: 3, scheme: 2}}
---
game: marvel-champions
name: 53040 goes for enough THW
position:
  villain: [{card: P0101, as: baron, attached: [53040 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081 as pal]
steps: [use x, choose hero]
expect: {x: {zone: encounter_discard}, pal: {turned: true}}
---
game: marvel-champions
name: 54033 adds a hit point to an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 50001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [54033 as x]
  p1.allies: [P0081 as pal]
steps: [play x, choose pal]
expect: {pal: {health: 4}}
---
game: marvel-champions
name: 54033 needs the trait
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [54033 as x]
expect: {not_offered: [play x]}
