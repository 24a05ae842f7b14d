game: marvel-champions
name: 01012 stops at one scheme for a hero on foot
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01012 as x, "01088"]
  side_schemes: [{card: "01107", as: side, threat: 3}]
steps: [play x, choose plot]
expect: {plot: {threat: 3}, side: {threat: 3}}
---
game: marvel-champions
name: 01013 draws nothing when paid without energy
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01013 as x, "01089", P0081]
steps: [play x, pay 01089]
expect: {boss: {damage: 5}, p1.hand: 0}
---
game: marvel-champions
name: 01014 pays for a cost of 3 alone
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01013 as x, "01014"]
steps: [play x]
expect: {boss: {damage: 5}, p1.hand: 1}
---
game: marvel-champions
name: 01044 pays 2 of whichever type is wanted
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01044"]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 01021 stops at 15
cards:
  big: {kind: villain, stats: {health: 30, attack: 1, scheme: 1}}
  giant: {kind: hero, stats: {health: 20, attack: 1, thwart: 1, defense: 1, hand_size: 5}}
position:
  villain: [{card: big, as: boss}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: giant, as: hero, damage: 18}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01021 as x, "01088", "01089"]
steps: [play x, pay 01088]
expect: {boss: {damage: 15}}
---
game: marvel-champions
name: 01031 deals only 1 when no energy turns up
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01031 as x, P0081]
steps: [play x]
expect: {boss: {damage: 1}, p1.deck: 3}
---
game: marvel-champions
name: 01031 counts each icon of a card, and no wild one
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01014", "01044", P0081 x6]
  encounter: [P0133 x6]
  p1.hand: [01031 as x, P0081]
steps: [play x]
expect: {boss: {damage: 7}}
---
game: marvel-champions
name: 01032 deals 4 on foot
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01032 as x, "01088"]
steps: [play x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 01032 is spent on a stun
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01032 as x, "01088"]
steps: [play x]
expect: {boss: {damage: 0}, hero: {lacks: [stunned]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01037 reaches every scheme in flight
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01037 as x, 01039 as boots]
  p1.hand: [P0081]
  side_schemes: [{card: "01107", as: side, threat: 3}]
steps: [use boots, use x]
expect: {plot: {threat: 4}, side: {threat: 2}}
---
game: marvel-champions
name: 01038 deals 2 in flight
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01038 as x, 01039 as boots]
  p1.hand: [P0081]
steps: [use boots, use x]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 01050 hurts everyone for energy
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {boss: {damage: 4}, hero: {damage: 1}, x: {damage: 2}}
---
game: marvel-champions
name: 01050 does all three for a wild resource
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01020", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {boss: {damage: 6}, hero: {damage: 1}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01060 removes 3 when paid without mental
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01088"]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 01055 is worth only 1 towards a basic card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as x, "01055"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 01002 keeps no card for a wild resource
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01044", "01090", P0081 x4]
  encounter: [P0133 x6]
  p1.hand: [01002 as x, "01088"]
steps: [play x]
expect: {p1.hand: 0, p1.deck: 4}
---
game: marvel-champions
name: 01084 may deal 4
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01084 as x, "01088", "01089"]
steps: [play x, pay 01088, option 3]
expect: {boss: {damage: 4}, p1.hand: 0}
---
game: marvel-champions
name: 01104 does not surge after healing less than 4
position:
  villain: [{card: "01094", as: boss, damage: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01104", P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 0}, p1.dealt: 0, encounter: 6}
---
game: marvel-champions
name: 01112 does not surge for the status that it gave
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01112", P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [confused]}, p1.dealt: 0, encounter: 6}
---
game: marvel-champions
name: 01106 stuns nobody when tough stops the damage
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: ["01106", P0133 x6]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 0, lacks: [stunned, tough]}, boss: {lacks: [stunned]}}
---
game: marvel-champions
name: 01106 stuns the ally who defends
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01106", P0133 x6]
  p1.allies: [01050 as pal]
steps: [{free: {verb: reveal_top}}, defend pal]
expect: {pal: {damage: 3, has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01111 surges without its side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01111", P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, encounter: 5}
---
game: marvel-champions
name: 01187 only surges against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: ["01187", P0133 x6]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, encounter: 5}
---
game: marvel-champions
name: 01188 surges with nothing to discard
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01188", P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}]
expect: {pal: {zone: p1.allies}, encounter: 5}
---
game: marvel-champions
name: 01192 digs for a side scheme, which gets only its own threat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01192", P0133 x2, 01107 as side, P0133 x4]
steps: [{free: {verb: reveal_top}}]
expect: {side: {zone: side_schemes, threat: 3}, encounter: 4}
---
game: marvel-champions
name: 01192 does not dig while a side scheme is in play
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01192", P0133 x6]
  side_schemes: [{card: "01107", as: side, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {side: {threat: 7}, encounter: 6}
