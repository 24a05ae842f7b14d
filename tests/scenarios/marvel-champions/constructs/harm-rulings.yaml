game: marvel-champions
name: 01003 Backflip is not offered to a tough hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01003 as x]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 0, lacks: [tough]}, p1.hand: [x]}
---
game: marvel-champions
name: DEF that stops everything leaves tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0021a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, defend hero]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: 01099 A tough ally leaves nothing for overkill
position:
  villain: [{card: "01094", as: baron, attached: ["01099"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: P0081, as: pal, tough: 1}]
steps: [{free: {verb: activate, card: baron}}, defend pal]
expect: {hero: {damage: 0}, pal: {damage: 0}}
---
game: marvel-champions
name: 01108 Starting threat is not placed
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01108 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 2}, not_offered: [use hero]}
---
game: marvel-champions
name: 05030 Embiggen! raises both hits of Melee
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [05030 as x, 01088 as r, "01054"]
  p1.play: [05010 as big]
  p1.minions: [01129 as foe]
steps: [play x, pay r, use big, choose foe]
expect: {foe: {damage: 5}, baron: {damage: 5}}
---
game: marvel-champions
name: 05030 Melee passes the guard that it fells
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [05030 as x, 01088 as r, "01054"]
  p1.minions: [P0107]
steps: [play x, pay r]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 05030 Melee has one hit for a lone villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [05030 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 08004 Dance of Death loses its first attack to a stun
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [08004 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 09019 The Night Nurse discards tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 1, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "09019", as: x, medical: 3}]
steps: [use x]
expect: {hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 14001a Stunned Quicksilver does not ready
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 14001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero]
expect: {hero: {turned: true}, not_offered: [use hero]}
---
game: marvel-champions
name: 17028 Dive Bomb reaches the villain past a fallen guard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17028 as x, 01088 as r, "01090"]
  p1.play: ["01017"]
  p1.minions: [P0107]
steps: [play x, pay r]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 17028 Dive Bomb stops at a standing guard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [17028 as x, 01088 as r, "01090"]
  p1.play: ["01017"]
  p1.minions: [{card: P0107, tough: 1}]
steps: [play x, pay r]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 32056 White Queen confuses again at once
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32056 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, {expect: {hero: {has: [confused]}}}, thwart hero]
expect: {hero: {has: [confused]}, plot: {threat: 2}}
---
game: marvel-champions
name: 33009 Exploit Weakness raises both hits of Ricochet Beam
position:
  villain: [{card: P0101, as: baron, attached: [33005]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [33009 as x, "01088"]
steps: [play x]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: 43003 A defeated Honey Badger does not respond
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 43001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [43003 as pal]
steps: [{free: {verb: activate, card: baron}}, defend pal]
expect: {hero: {turned: true}, not_offered: [use pal]}
---
game: marvel-champions
name: 27014 Jump Flip is not for damage that the hero deals
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [27014 as x, "01087"]
steps: [attack hero]
expect: {baron: {damage: 2}, not_offered: [play x]}
---
game: marvel-champions
name: 16012 Starhawk escapes his consequential damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: "16012", as: x, damage: 1}]
steps: [attack x, use x]
expect: {p1.hand: [x]}
---
game: marvel-champions
name: 21117 Thanos's Armor may be paid off after an attack for nothing
position:
  villain: [{card: "21111", as: baron, attached: [21117 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as r, "01054"]
steps: [attack hero, use x, pay r]
expect: {baron: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21116 Sanctuary hurts Thanos through tough
position:
  villain: [{card: "21111", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: "21116", as: x, threat: 1}]
  p1.hand: ["01054"]
steps: [thwart hero, option 1]
expect: {baron: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 33008 Full Blast adds 8 and overkill to Optic Blast
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 33001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [33008 as x, 01087 as e, "01054"]
  p1.minions: [{card: P0107, as: foe, attached: [33005]}]
steps: [use hero, pay e, play x]
expect: {baron: {damage: 9}}
---
game: marvel-champions
name: 31027 hurts for each resource generated
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [31027 as x]
  p1.hand: [01087 as e, "01088"]
steps: [play e, choose x]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 50036 stores what she thwarts
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  p1.identity: [{card: 50034a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [50036 as x]
  p1.play: [50035a as suit]
steps: [thwart x, use x]
expect: {suit: {threat: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 32047 adds to the event that it pays for
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as e, 32047 as x, 01054 as r]
steps: [play e, pay x, use x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 21038 is one attack, which a stun replaces
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [21038 as x, "01088"]
steps: [play x]
expect: {baron: {damage: 0}, hero: {lacks: [stunned]}}
