game: marvel-champions
name: 01001a Spider-Sense draws as the villain attacks
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, use hero, pass]
expect: {p1.hand: 1, hero: {damage: 3}}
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
name: 01002 Black Cat keeps the mental card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [01089 as a, 01090 as b, P0081 x6]
  encounter: [P0133 x6]
  p1.hand: [01002 as x, "01088"]
steps: [play x]
expect: {p1.hand: [a], b: {zone: p1.discard}}
---
game: marvel-champions
name: 01003 Backflip stops an attack
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01003 as x]
steps: [{free: {verb: activate, card: baron}}, pass, play x]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 01004 Enhanced Spider-Sense cancels a treachery
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01004 as x, "01087"]
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01005 Swinging Web Kick deals 8
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01005 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: 01005 The Armored Rhino Suit soaks damage and breaks
position:
  villain: [{card: "01094", as: baron, attached: [01098 as suit]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01005 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 0}, suit: {zone: encounter_discard}}
---
game: marvel-champions
name: 01006 Aunt May heals Peter
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001b, as: hero, damage: 5}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01006 as x]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01007 Spider-Tracer thwarts as its minion falls
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2, attached: ["01007"]}]
steps: [attack hero]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 01009 Webbed Up trades an attack for a stun
position:
  villain: [{card: P0101, as: baron, attached: [01009 as w]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}]
expect: {baron: {has: [stunned]}, hero: {damage: 0}, w: {zone: p1.discard}}
---
game: marvel-champions
name: 01010a Rechannel heals and draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: ["01087"]
steps: [use hero]
expect: {hero: {damage: 1}, p1.hand: 1, p1.discard: 1}
---
game: marvel-champions
name: 01010b Commander draws once a round
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [use hero]
expect: {p1.hand: 1, not_offered: [use hero]}
---
game: marvel-champions
name: 01011 Spider-Woman confuses the villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01011 as x, 01088 as r, "01054"]
steps: [play x, pay r, use x]
expect: {baron: {has: [confused]}}
---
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
name: 01012 Crisis Interdiction reaches a second scheme for a flier
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01012 as x, "01088"]
  p1.play: ["01017"]
  side_schemes: [{card: P0112, as: side, threat: 3}]
steps: [play x, choose plot]
expect: {plot: {threat: 0}, side: {threat: 1}}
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
name: 01013 Photonic Blast draws when paid with energy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01013 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 5}, p1.hand: 1}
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
name: 01015 Alpha Flight Station draws two for Carol
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01015 as x]
  p1.hand: ["01087"]
steps: [use x]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 01016 The Helmet gives more DEF in flight
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01016", "01017"]
expect: {hero: {defense: 3}}
---
game: marvel-champions
name: 01017 Cosmic Flight prevents 3
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01017 as x]
steps: [{free: {verb: activate, card: baron}}, pass, use x]
expect: {hero: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01018 Energy Channel deals 2 for each counter that it had
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01018", as: x, energy: 3}]
steps: [use x]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 01018 Energy Channel stops at 10
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01018", as: x, energy: 7}]
steps: [use x]
expect: {baron: {damage: 10}}
---
game: marvel-champions
name: 01019b She-Hulk hits as she changes form
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [flip hero, use hero]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 01019b Jennifer Walters objects to 1 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, use hero]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01020 Hellcat returns to hand
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01020 as x]
steps: [use x]
expect: {p1.hand: [x]}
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
name: 01021 Gamma Slam deals what was sustained
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero, damage: 7}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01021 as x, 01088 as r, "01090"]
steps: [play x, pay r]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 01022 Ground Stomp passes guard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01022 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {baron: {damage: 1}, foe: {damage: 1}}
---
game: marvel-champions
name: 01023 Legal Practice takes all its threat from one scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01023 as x, 01088 as a, 01089 as b, 01090 as c]
  side_schemes: [{card: P0112, as: side, threat: 3}]
steps: [play x, discard a, discard b, discard c, choose plot]
expect: {plot: {threat: 2}, side: {threat: 3}}
---
game: marvel-champions
name: 01024 One-Two Punch readies She-Hulk
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01024 as x, "01087"]
steps: [attack hero, play x]
expect: {hero: {turned: false}, baron: {damage: 3}}
---
game: marvel-champions
name: 01025 Split Personality changes form and refills the hand
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01025 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {p1.hand: 6, hero: {recover: 5}}
---
game: marvel-champions
name: 01026 The Law Division removes 2
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01026 as x]
  p1.hand: ["01022"]
steps: [use x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01027 Focused Rage trades damage for a card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01027 as x]
steps: [use x]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 01027 Focused Rage is closed to a tough hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01027 as x]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 01028 Superhuman Strength stuns and goes
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01028 as x]
steps: [attack hero]
expect: {baron: {damage: 5, has: [stunned]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01028 Superhuman Strength stays against a stunned enemy
position:
  villain: [{card: P0101, as: baron, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01028 as x]
steps: [attack hero]
expect: {x: {zone: p1.play}}
---
game: marvel-champions
name: 01029b Futurist keeps one of three
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029b, as: hero}]
  p1.deck: [01088 as a, 01089 as b, 01090 as c, P0081 x6]
  encounter: [P0133 x6]
steps: [use hero, choose b]
expect: {p1.hand: [b], p1.discard: [a, c]}
---
game: marvel-champions
name: 01030 War Machine hurts himself and each enemy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01030 as x]
  p1.minions: [P0107 as foe]
steps: [use x]
expect: {x: {damage: 2}, baron: {damage: 1}, foe: {damage: 1}}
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
name: 01031 Repulsor Blast counts energy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: ["01088", "01089", "01089", "01090", "01090", P0081 x6]
  encounter: [P0133 x6]
  p1.hand: [01031 as x, "01054"]
steps: [play x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 01031 Repulsor Blast is one hit against tough
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: ["01088", "01089", "01089", "01090", "01090", P0081 x6]
  encounter: [P0133 x6]
  p1.hand: [01031 as x, "01054"]
steps: [play x]
expect: {baron: {damage: 0, lacks: [tough]}}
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
name: 01032 Supersonic Punch doubles with Rocket Boots
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01032 as x, 01022 as m, 01090 as p]
  p1.play: [01039 as boots]
steps: [use boots, pay m, play x]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: 01034 Stark Tower returns the topmost Tech
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01034 as x]
  p1.discard: ["01088", 01035 as a, "01036"]
steps: [use x]
expect: {p1.hand: [a]}
---
game: marvel-champions
name: 01035 Iron Man's hand grows with Tech
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01035", "01036"]
expect: {hero: {hand_size: 3, health: 15}}
---
game: marvel-champions
name: 01035 Arc Reactor readies Iron Man
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01035 as x]
steps: [use x]
expect: {hero: {turned: false}}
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
name: 01037 Mark V Helmet removes 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01037 as x]
steps: [use x]
expect: {plot: {threat: 1}}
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
name: 01038 Powered Gauntlets deal 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01038 as x]
steps: [use x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 01039 Iron Man falls with his Rocket Boots
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero, damage: 9}]
  p1.deck: [P0081 x8]
  encounter: ["01188", P0133 x6]
  p1.play: ["01039"]
steps: [{free: {verb: reveal_top}}, go]
expect: {winner: nobody}
---
game: marvel-champions
name: 01040a Black Panther retaliates
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 01041 Shuri finds an upgrade
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: ["01088", 01047 as a, P0081 x6]
  encounter: [P0133 x6]
  p1.hand: [01041 as x, "01088"]
steps: [play x, use x]
expect: {p1.hand: [a]}
---
game: marvel-champions
name: 01042 Ancestral Knowledge takes one of a title
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01042 as x, "01054"]
  p1.discard: [01043a as a, 01043b as b]
steps: [play x, choose a]
expect: {offered: [done], not_offered: [choose b]}
---
game: marvel-champions
name: 01043a Wakanda Forever! ends on its strongest step
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043a as x, "01054"]
  p1.play: [01047 as claws, 01048 as genius]
steps: [play x, choose genius]
expect: {baron: {damage: 4}, plot: {threat: 1}}
---
game: marvel-champions
name: 01043a Energy Daggers hit the villain and minions
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043a as x, "01054"]
  p1.play: ["01046"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {baron: {damage: 2}, foe: {damage: 2}}
---
game: marvel-champions
name: 01043a Vibranium Suit strips tough
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043a as x, "01054"]
  p1.play: ["01049"]
steps: [play x]
expect: {baron: {damage: 0, lacks: [tough]}, hero: {damage: 1}}
---
game: marvel-champions
name: 01043a Killmonger is beyond Black Panther's upgrades
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043a as x, "01054"]
  p1.play: ["01046"]
  p1.minions: [01157 as foe]
steps: [play x]
expect: {baron: {damage: 2}, foe: {damage: 0}}
---
game: marvel-champions
name: 01043b Wakanda Forever! resolves its one Special as the last step
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043b as x, "01054"]
  p1.play: ["01047"]
steps: [play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 01043c Wakanda Forever! resolves its one Special as the last step
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043c as x, "01054"]
  p1.play: ["01047"]
steps: [play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 01043d Wakanda Forever! resolves its one Special as the last step
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043d as x, "01054"]
  p1.play: ["01047"]
steps: [play x]
expect: {baron: {damage: 4}}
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
name: 01045 The Golden City draws 2
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01045 as x]
steps: [use x]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 01048 Tactical Genius removes 2 as the last step
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01043a as w, "01054"]
  p1.play: ["01048"]
steps: [play w]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01050 Hulk turns up physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01054", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 01050 Hulk turns up mental
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01022", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {baron: {damage: 3}, x: {zone: p1.discard}}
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
name: 01051 Tigra heals before her consequential damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: "01051", as: x, damage: 2}]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack x, use x]
expect: {x: {zone: p1.allies, damage: 2}}
---
game: marvel-champions
name: 01052 Chase Them Down follows a kill
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01052 as x]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack hero, play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01053 Relentless Assault spills when paid with physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01053 as x, "01090"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 01053 Relentless Assault does not spill otherwise
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01053 as x, "01088"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 01054 The Power of Aggression pays 2 of Uppercut
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01054 as x, "01055", 01087 as r]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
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
name: 01056 Tac Team spends its last counter
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01056", as: x, attack: 1}]
steps: [use x]
expect: {baron: {damage: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01057 Training, Intuition and the Vest each add 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01057", "01065", "01081"]
expect: {hero: {attack: 3, thwart: 3, defense: 3}}
---
game: marvel-champions
name: 01058 Daredevil hits after thwarting
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01058 as x]
steps: [thwart x, use x]
expect: {baron: {damage: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 01059 Jessica Jones counts side schemes
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01059 as x]
  side_schemes: [{card: P0112, threat: 2}, {card: P0123, threat: 2}]
expect: {x: {thwart: 3}}
---
game: marvel-champions
name: 01060 For Justice! removes 4 when paid with mental
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01089"]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 01060 The Power of Justice pays for For Justice!
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01062"]
  side_schemes: [{card: P0111, as: side, threat: 2}]
steps: [play x]
expect: {side_schemes: 0}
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
name: 01061 Great Responsibility saves the main scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0131, P0133 x6]
  p1.hand: [01061 as x]
steps: [{free: {verb: reveal_top}}, go, go, play x]
expect: {plot: {threat: 5}, hero: {damage: 2}, winner: null}
---
game: marvel-champions
name: 01063 Interrogation Room follows your kill
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01063 as x]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack hero, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 01064 Surveillance Team removes 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01064", as: x, snoop: 3}]
steps: [use x]
expect: {plot: {threat: 1}, x: {snoop: 2}}
---
game: marvel-champions
name: 01066 Hawkeye shoots a minion as it enters
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.hand: [01066 as x, 01088 as r, "01054"]
steps: [play x, pay r, {free: {verb: reveal_top}}, go, use x]
expect: {foe: {damage: 2}, x: {arrow: 3}}
---
game: marvel-champions
name: 01067 Maria Hill draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01067 as x, "01088"]
steps: [play x, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 01068 Vision raises the chosen power
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01068 as x]
  p1.hand: ["01087"]
steps: [use x, option 2]
expect: {x: {attack: 4, thwart: 1}}
---
game: marvel-champions
name: 01069 Get Ready readies an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01069 as x]
  p1.allies: [{card: P0081, as: pal, exhausted: true}]
steps: [play x]
expect: {pal: {turned: false}}
---
game: marvel-champions
name: 01070 Lead from the Front covers a later ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01070 as x, 01088 as e, 01089 as m, P0081 as pal]
steps: [play x, pay e, play pal]
expect: {pal: {attack: 2, thwart: 2}, hero: {attack: 3}}
---
game: marvel-champions
name: 01071 Make the Call is paid with the Power of Leadership
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01071 as x, "01072"]
  p1.discard: [01067 as pal]
steps: [play x, pass]
expect: {pal: {zone: p1.allies}}
---
game: marvel-champions
name: 01073 The Triskelion holds a fourth ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01073"]
  p1.allies: ["01020", "01051", "01058"]
  p1.hand: [P0081 as x, "01088"]
steps: [play x]
expect: {p1.allies: 4}
---
game: marvel-champions
name: 01074 Inspired lifts an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01074 as x, "01087"]
  p1.allies: [P0081 as pal]
steps: [play x]
expect: {pal: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 01075 Black Widow swaps the revealed card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.allies: [01075 as x]
  p1.hand: ["01022"]
steps: [{free: {verb: reveal_top}}, use x]
expect: {foe: {zone: encounter_discard}, hero: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: 01076 Luke Cage enters tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01076 as x, "01079", 01088 as r]
steps: [play x, pay r]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 01076 Black Panther does not retaliate behind an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01076 as pal]
steps: [{free: {verb: activate, card: baron}}, defend pal]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 01077 Counter-Punch answers a defense
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01077 as x]
steps: [{free: {verb: activate, card: baron}}, defend hero, play x]
expect: {baron: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 01078 Get Behind Me! brings an attack in place of a treachery
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01078 as x, "01087"]
steps: [{free: {verb: reveal_top}}, play x, pass]
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 01080 Med Team heals 2
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01080", as: x, medical: 3}]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01082 Indomitable readies a defender
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01082 as x]
steps: [{free: {verb: activate, card: baron}}, defend hero, use x]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 01083 Mockingbird stuns
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01083 as x, 01088 as r, "01054"]
steps: [play x, pay r, use x]
expect: {baron: {has: [stunned]}}
---
game: marvel-champions
name: 01084 Nick Fury draws 3
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01084 as x, 01088 as r, "01090"]
steps: [play x, pay r, option 2]
expect: {p1.hand: 3}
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
name: 01085 Emergency lowers a scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01085 as x]
steps: [{free: {verb: activate, card: baron}}, play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01086 First Aid heals anyone
position:
  villain: [{card: P0101, as: baron, damage: 3}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01086 as x, "01087"]
steps: [play x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 01086 Peter Parker pays with Scientist
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001b, as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01086 as x]
steps: [play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01086 Web-Shooter pays with a counter
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01086 as x]
  p1.play: [{card: "01008", as: w, web: 3}]
steps: [play x]
expect: {w: {web: 2, turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: 01087 Helicarrier takes 1 off Haymaker
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01092 as h]
  p1.hand: [01087 as x, "01054"]
steps: [use h, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 01087 Pepper Potts copies the top discard
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as x]
  p1.play: ["01033"]
  p1.discard: ["01088"]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 01091 Avengers Mansion draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01091 as x]
steps: [use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 01093 Tenacity readies the hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01093 as x]
  p1.hand: ["01054"]
steps: [use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01095 Rhino's second stage brings its side scheme
position:
  villain: [{card: "01094", as: baron, damage: 13}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  villain_stages: ["01095"]
  encounter_discard: [01107 as side]
steps: [attack hero]
expect: {side: {zone: side_schemes, threat: 3}}
---
game: marvel-champions
name: 01095 Rhino's third stage is tough and stuns
position:
  villain: [{card: "01095", as: baron, damage: 14}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  villain_stages: [01096 as third]
steps: [attack hero]
expect: {third: {has: [tough]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01095 fetches its side scheme
position:
  villain: [{card: "01094", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [01095]
  encounter_discard: [01107 as side]
steps:
  - attack hero
expect: {side: {zone: side_schemes, threat: 3}}
---
game: marvel-champions
name: 01096 comes in tough, and stuns heroes only
position:
  villain: [{card: "01095", as: boss, damage: 29}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  villain_stages: [01096 as next]
steps:
  - attack hero
expect: {next: {has: [tough]}, hero: {has: [stunned]}, mate: {lacks: [stunned]}}
---
game: marvel-champions
name: 01097b loses the game at 7
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {winner: nobody}
---
game: marvel-champions
name: 01098 takes the damage
position:
  villain: [{card: "01094", as: boss, attached: [01098 as suit]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 0}, suit: {damage: 2}}
---
game: marvel-champions
name: 01098 goes at 5
position:
  villain: [{card: "01094", as: boss, attached: [{card: "01098", as: suit, damage: 4}]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 0}, suit: {zone: encounter_discard}}
---
game: marvel-champions
name: 01099 Charge spills past an ally
position:
  villain: [{card: "01094", as: baron, attached: [01099 as c]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: baron}}, defend pal]
expect: {hero: {damage: 3}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: 01099 spills over and is discarded
position:
  villain: [{card: "01094", as: boss, attached: [01099 as card]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
  - defend kite
expect: {hero: {damage: 4}, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 01099 stays through a scheme
position:
  villain: [{card: "01094", as: boss, attached: [01099 as card]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {card: {host: boss}}
---
game: marvel-champions
name: 01100 The Ivory Horn is paid off
position:
  villain: [{card: "01094", as: baron, attached: [01100 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01090 as r, "01054"]
steps: [use x, pay r]
expect: {baron: {attack: 2}}
---
game: marvel-champions
name: 01100 adds ATK until it is paid off
position:
  villain: [{card: "01094", as: boss, attached: [01100 as horn]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0041 as a, P0041 as b, P0041]
steps:
  - expect: {boss: {attack: 3}}
  - use horn
  - pay a
  - pay b
expect: {boss: {attack: 2}}
---
game: marvel-champions
name: 01101 Hydra Mercenary guards
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01101 as foe]
steps: [attack hero]
expect: {foe: {damage: 2}}
---
game: marvel-champions
name: 01102 Sandman enters tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01102 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 01103 Shocker hurts each hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01103 hurts each hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01103, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, mate: {damage: 0}}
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
name: 01104 Hard to Keep Down heals Rhino
position:
  villain: [{card: "01094", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01104 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 1}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01104 Hard to Keep Down surges when he is unhurt
position:
  villain: [01094 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01104 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01104 heals
position:
  villain: [{card: "01094", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01104, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {damage: 1}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01104 surges with nothing to heal
position:
  villain: [{card: "01094", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01104, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01105 Rhino is made tough
position:
  villain: [01094 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01105 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {has: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01105 A Rhino who is tough already brings a surge
position:
  villain: [{card: "01094", as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01105 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01105 toughens
position:
  villain: [{card: "01094", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01105, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01105 surges if he was tough
position:
  villain: [{card: "01094", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01105, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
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
name: 01106 Stampede stuns whom it hurts
position:
  villain: [01094 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01106 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 01106 stuns the ally that it damages
position:
  villain: [{card: "01094", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01106, P0133 x8]
  p1.allies: [04014 as ally]
steps:
  - free: {verb: reveal_top}
  - defend ally
expect: {ally: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01106 stuns nobody when nothing gets through
position:
  villain: [{card: "01094", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01106, P0109, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - defend hero
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01107 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01107 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 4}}
---
game: marvel-champions
name: 01108 Crowd Control starts with 2 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01108 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: 01108 shields the main scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "01108", as: side, threat: 2}]
steps:
  - thwart hero
expect: {plot: {threat: 3}, side_schemes: 0}
---
game: marvel-champions
name: 01109 Bomb Scare starts with 3 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01109 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 01109 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01109 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 4}}
---
game: marvel-champions
name: 01110 Hydra Bomber gives a choice
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01110 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {plot: {threat: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: 01110 may be answered with damage
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01110, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 1
expect: {hero: {damage: 2}, plot: {threat: 0}}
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
name: 01111 Explosion deals Bomb Scare's threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01111 as x, P0133 x6]
  side_schemes: [{card: "01109", threat: 4}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01111 shares out the threat as damage
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01111, P0133 x8]
  side_schemes: [{card: "01109", as: side, threat: 3}]
  p1.allies: [04014 as ally]
steps:
  - free: {verb: reveal_top}
  - choose ally
  - choose ally
  - choose hero
expect: {ally: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 01111 surges without its scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01111, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned], damage: 0}}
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
name: 01112 False Alarm surges for the confused
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [01112 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01112 confuses
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01112, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: 01112 surges on the confused
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [01112, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01113 Klaw attacks with two boost cards
position:
  villain: [01113 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01113 attacks with two boost cards
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01113 schemes with one
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01114 Klaw's second stage brings his hit points
position:
  villain: [{card: "01113", as: baron, damage: 11}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  villain_stages: [01114 as second]
  encounter_discard: ["01127"]
steps: [attack hero]
expect: {second: {health: 28}}
---
game: marvel-champions
name: 01114 Klaw's third stage is tough
position:
  villain: [{card: "01114", as: baron, damage: 17}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  villain_stages: [01115 as third]
steps: [attack hero]
expect: {third: {has: [tough]}}
---
game: marvel-champions
name: 01114 fetches its side scheme
position:
  villain: [{card: "01113", as: boss, damage: 11}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [01114 as next]
  encounter_discard: [01127 as side]
steps:
  - attack hero
expect: {next: {health: 28}, side: {threat: 3}}
---
game: marvel-champions
name: 01115 attacks with two boost cards
position:
  villain: [{card: "01115", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01117a brings a minion to the first player
phase: villain
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [{card: "01116b", as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, 01120 as foe, P0133 x8]
  scheme_stages: [01117a as next]
expect: {p1.minions: [foe], next: {zone: main_scheme}, offered: [pass]}
---
game: marvel-champions
name: 01118 The Sonic Converter stuns
position:
  villain: [{card: "01113", as: baron, attached: ["01118"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 01118 stuns whom he damages
position:
  villain: [{card: "01113", as: boss, attached: [01118]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 01119 The Solid-Sound Body retaliates
position:
  villain: [{card: "01113", as: baron, attached: ["01119"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01119 gives retaliate
position:
  villain: [{card: "01113", as: boss, attached: [01119]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01120 Armored Guard enters tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01120 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {has: [tough, guard]}}
---
game: marvel-champions
name: 01121 Weapons Runner enters from a boost
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01121 as x, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {x: {zone: p1.minions}, hero: {damage: 2}}
---
game: marvel-champions
name: 01121 engages as a boost card, without surging
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01121 as foe, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.minions: [foe], hero: {damage: 2, lacks: [stunned]}}
---
game: marvel-champions
name: 01122 Klaw's Vengeance adds threat when it hurts
position:
  villain: [01113 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01122 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, plot: {threat: 3}}
---
game: marvel-champions
name: 01122 takes a card from an alter-ego
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01122, P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand: 0}
---
game: marvel-champions
name: 01122 adds threat if the attack deals damage
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01122, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {plot: {threat: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 01122 adds none if it deals none
position:
  villain: [{card: "01113", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01122, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - defend hero
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01123 Sonic Boom exhausts those who cannot pay
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01123 as x, P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {turned: true}, pal: {turned: true}}
---
game: marvel-champions
name: 01123 Sonic Boom's boost exhausts a hurt hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01123", P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 2, turned: true}}
---
game: marvel-champions
name: 01123 exhausts everyone unless paid
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01123, P0133 x8]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
expect: {hero: {turned: true}, ally: {turned: true}}
---
game: marvel-champions
name: 01123 as a boost card exhausts a damaged hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01123, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {turned: true}}
---
game: marvel-champions
name: 01123 as a boost card spares the hero behind an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01123, P0133 x8]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 01124 Sound Manipulation hurts and heals
position:
  villain: [{card: "01113", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01124 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, baron: {damage: 3}}
---
game: marvel-champions
name: 01124 hurts a hero and heals
position:
  villain: [{card: "01113", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01124, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}, boss: {damage: 3}}
---
game: marvel-champions
name: 01124 heals 4 against an alter-ego
position:
  villain: [{card: "01113", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01124, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 01125 Defense Network starts with 3 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01125 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 01125 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01125 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 4}}
---
game: marvel-champions
name: 01126 Illegal Arms Factory starts with 4 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01126 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 01126 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01126 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01127 takes its hit points with it
position:
  villain: [{card: "01113", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [01115 as next]
  side_schemes: [{card: "01127", as: side, threat: 2}]
steps:
  - thwart hero
expect: {next: {zone: villain}}
---
game: marvel-champions
name: 01128 The Masters of Evil find one of theirs
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01128 as x, "01101", 01131 as foe, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {zone: p1.minions}}
---
game: marvel-champions
name: 01128 finds a minion of the trait
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01128, 01101, 01131 as foe, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 01129 Radioactive Man costs a card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01129 as foe]
  p1.hand: ["01087"]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {p1.hand: 0, hero: {damage: 1}}
---
game: marvel-champions
name: 01129 takes a card after attacking
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01129 as foe]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 01129 takes a card as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01129, P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 01130 Whirlwind's boost hurts each hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01130", P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 01130 spares an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.minions: [01130 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 2}, mate: {damage: 0}}
---
game: marvel-champions
name: 01130 hurts each hero as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01130, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}, mate: {damage: 1}}
---
game: marvel-champions
name: 01131 Tiger Shark grows tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01131 as foe]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {foe: {has: [tough]}}
---
game: marvel-champions
name: 01131 toughens after attacking
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01131 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {foe: {has: [tough]}}
---
game: marvel-champions
name: 01131 toughens the villain as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01131, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: 01132 Melter must be met by an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01132 as foe]
  p1.allies: [01020 as pal]
steps: [{free: {verb: activate, card: foe}}]
expect: {pal: {zone: p1.discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 01132 must be met by an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01132 as foe]
  p1.allies: [04014 as ally]
steps:
  - free: {verb: activate, card: foe}
expect: {ally: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: 01132 leaves a choice when no ally is ready
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01132 as foe]
  p1.allies: [{card: "04014", as: ally, exhausted: true}]
steps:
  - free: {verb: activate, card: foe}
  - defend hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01132 exhausts allies as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01132, P0133 x8]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {ally: {turned: true}}
---
game: marvel-champions
name: 01133 Masters of Mayhem sets them attacking
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01133 as x, P0133 x6]
  p1.minions: ["01131"]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 01133 sends the minions at their heroes
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01133, P0133 x8]
  p2.identity: [04001a as mate]
  p2.deck: [P0081 x8]
  p2.minions: [01131]
  encounter_discard: [01129]
steps:
  - free: {verb: reveal_top}
  - p2: pass
expect: {mate: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: 01133 finds one if none attacked
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01133, P0133 x8]
  encounter_discard: [01129 as foe]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 01134 Ultron adds threat or a drone
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: activate, card: baron}}, pass, option 2]
expect: {p1.minions: 1, p1.deck: 7}
---
game: marvel-champions
name: 01134 may make a drone after attacking
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [01140 as env]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - option 2
expect: {p1.minions: 1, p1.deck: 7, plot: {threat: 0}}
---
game: marvel-champions
name: 01135 Ultron's second stage counts his drones
position:
  villain: [01135 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {p1.minions: 1, hero: {damage: 4}}
---
game: marvel-champions
name: 01135 makes a drone first, which counts
position:
  villain: [{card: "01135", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01143]
  environments: [01140 as env]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, p1.minions: 2}
---
game: marvel-champions
name: 01136 fetches drones, which grow and shield him
position:
  villain: [{card: "01135", as: boss, damage: 21}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 as top, P0081 x5]
  encounter: [P0133 x8]
  villain_stages: [01136 as next]
  encounter_discard: [01150]
  p1.allies: [P0081 as ally]
  environments: [01140 as env]
steps:
  - attack hero
  - expect: {p1.minions: 2}
  - attack ally
  - expect: {not_offered: [choose next], offered: [choose top]}
  - choose top
expect: {top: {damage: 1, attack: 2}}
---
game: marvel-champions
name: 01138a makes a drone as it comes in
phase: villain
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [{card: "01137b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  scheme_stages: [01138a as next]
  environments: [01140 as env]
expect: {p1.minions: 1, next: {zone: main_scheme}, offered: [pass]}
---
game: marvel-champions
name: 01138b asks for threat or a drone each round
phase: villain
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [01138b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [01140 as env]
steps:
  - option 1
expect: {plot: {threat: 3}, offered: [pass]}
---
game: marvel-champions
name: 01139b The Countdown cannot be thwarted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 01139b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
expect: {not_offered: [thwart hero]}
---
game: marvel-champions
name: 01139b keeps its threat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "01139b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {not_offered: [thwart hero]}
---
game: marvel-champions
name: 01140 sends a fallen drone to its owner's discard pile
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 as top, P0081 x5]
  encounter: [01144a, P0133 x8]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
  - choose top
expect: {p1.discard: [top]}
---
game: marvel-champions
name: 01141 The Program Transmitter feeds side schemes
position:
  villain: [{card: "01134", as: baron, attached: ["01141"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: P0112, as: side, threat: 1}]
steps: [{free: {verb: activate, card: baron}}]
expect: {side: {threat: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: 01141 feeds the side schemes
position:
  villain: [{card: "01134", as: boss, attached: [01141]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "01108", as: side, threat: 1}]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 3}, side: {threat: 2}}
---
game: marvel-champions
name: 01142 Upgraded Drones attaches to the environment
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01142 as x, P0133 x6]
  environments: [01140 as env]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {host: env}}
---
game: marvel-champions
name: 01142 strengthens face-down drones only
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 as top, P0081 x5]
  encounter: [01144b, P0133 x8]
  environments: [{card: "01140", attached: [01142]}]
  p1.minions: [01143 as foe]
steps:
  - free: {verb: reveal_top}
expect: {top: {attack: 2, health: 2}, foe: {attack: 1}}
---
game: marvel-champions
name: 01143 The Advanced Drone leaves a drone behind
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: ["01140"]
  p1.minions: [{card: "01143", damage: 3}]
steps: [attack hero]
expect: {p1.minions: 1, p1.deck: 7, encounter_discard: 1}
---
game: marvel-champions
name: 01143 leaves a drone behind
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 as top, P0081 x5]
  encounter: [P0133 x8]
  p1.minions: [{card: "01143", damage: 2}]
  environments: [01140 as env]
steps:
  - attack hero
expect: {p1.minions: [top]}
---
game: marvel-champions
name: 01144a Ultron's third stage hides behind a drone
position:
  villain: [01136 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [01088 as d, P0081 x6]
  encounter: [01144a as x, P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: reveal_top}}, go, attack hero, choose d]
expect: {baron: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 01144a as a boost card may be paid off
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01144a, P0133 x8]
  p1.hand: [P0085]
  environments: [01140 as env]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - option 1
expect: {p1.hand: 0, p1.minions: 0}
---
game: marvel-champions
name: 01144c as a boost card makes a drone otherwise
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01144c, P0133 x8]
  p1.hand: [P0085]
  environments: [01140 as env]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.minions: 1, p1.deck: 7}
---
game: marvel-champions
name: 01145 Rage of Ultron discards for each threat
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01145 as x, P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}, p1.discard: 2}
---
game: marvel-champions
name: 01145 discards for each threat
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01145, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.discard: 2}
---
game: marvel-champions
name: 01145 discards for each damage
position:
  villain: [{card: "01134", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01145, P0133 x8]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
  - defend hero
  - option 1
expect: {p1.discard: 1}
---
game: marvel-champions
name: 01146 Repair Sequence heals for each drone
position:
  villain: [{card: "01134", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01146 as x, P0133 x6]
  p1.minions: ["01143"]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 01146 heals for each drone
position:
  villain: [{card: "01134", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01146, P0133 x8]
  p1.minions: [01143 x2]
steps:
  - free: {verb: reveal_top}
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 01146 surges without drones
position:
  villain: [{card: "01134", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01146, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01146 heals less as a boost card
position:
  villain: [{card: "01134", as: boss, damage: 5}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01146, P0133 x8]
  p1.minions: [01143]
steps:
  - free: {verb: activate, card: boss}
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 01147 Swarm Attack makes a drone if none attacks
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01147 as x, P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.minions: 1}
---
game: marvel-champions
name: 01147 sends the drones at a hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01147, P0133 x8]
  p1.minions: [01143]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 1}, p1.minions: 1}
---
game: marvel-champions
name: 01147 makes a drone against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01147, P0133 x8]
  p1.minions: [01143]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0}, p1.minions: 2}
---
game: marvel-champions
name: 01148 Drone Factory counts its drone
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01148 as x, P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 5}}
---
game: marvel-champions
name: 01148 counts the drones that it makes
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01148 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.minions: [01143]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 7}}
---
game: marvel-champions
name: 01149 Invasive AI discards 3
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01149 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.discard: 3}
---
game: marvel-champions
name: 01149 discards from each deck
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01149, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.discard: 3, p2.discard: 3}
---
game: marvel-champions
name: 01150 Ultron's Imperative makes two drones
position:
  villain: [01134 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01150 as x, P0133 x6]
  environments: ["01140"]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.minions: 2}
---
game: marvel-champions
name: 01150 gives the first player two drones
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01150, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  environments: [01140 as env]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, p2.minions: 0}
---
game: marvel-champions
name: 01151 Under Attack may be paid in damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01151 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {damage: 3}, x: {threat: 3}}
---
game: marvel-champions
name: 01151 gives an alter-ego no choice
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01151 as side, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {hero: {damage: 3}, side: {threat: 5}, mate: {damage: 0}}
---
game: marvel-champions
name: 01152 Vibranium Armor toughens after damage
position:
  villain: [{card: P0101, as: baron, attached: ["01152"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero]
expect: {baron: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 01152 toughens after damage
position:
  villain: [{card: "P0101", as: boss, attached: [01152]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 01153 Concussion Blasters retaliate
position:
  villain: [{card: P0101, as: baron, attached: ["01153"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01153 is bought off with the hero exhausted
position:
  villain: [{card: "P0101", as: boss, attached: [01153 as card]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0085]
steps:
  - use card
expect: {hero: {turned: true}, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 01154 Concussive Blast hurts each friend
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01154 as x, P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}, pal: {damage: 1}}
---
game: marvel-champions
name: 01154 hurts every friend
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01154, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p2.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, mate: {damage: 1}, ally: {damage: 1}}
---
game: marvel-champions
name: 01154 as a boost card hurts only yours
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01154, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}, mate: {damage: 0}}
---
game: marvel-champions
name: 01155 Affairs of State is settled by exhausting
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01155 as x, P0133 x6]
  p1.play: ["01047"]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01155 is removed by exhausting the alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01040a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01155 as duty, P0133 x8]
  p1.play: [01046]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01155 otherwise costs an upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01040a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01155 as duty, P0133 x8]
  p1.play: [01046]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {duty: {zone: encounter_discard}, p1.play: 0}
---
game: marvel-champions
name: 01157 ignores a Black Panther upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01040a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [01046]
  p1.hand: [01043a as card, P0085]
  p1.minions: [01157 as foe]
steps:
  - play card
expect: {foe: {damage: 0}, boss: {damage: 2}}
---
game: marvel-champions
name: 01158 The Heart-Shaped Herb toughens and surges
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01158 as x, P0133 x6]
  p1.minions: [P0107 as foe]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {has: [tough]}, foe: {has: [tough]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01158 toughens your enemies, and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01158, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0107 as foe]
  p2.minions: [P0107 as other]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, foe: {has: [tough]}, other: {lacks: [tough]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01159 Ritual Combat counts boost icons
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01159 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01159 goes by boost icons plus 1
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01159, P0031, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 01160 Legal Work may cost an acceleration token
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01019b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01160 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {x: {zone: encounter_discard}, hero: {turned: false}}
---
game: marvel-champions
name: 01160 is removed by exhausting the alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01160 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01160 otherwise accelerates
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01160 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {duty: {zone: encounter_discard}, acceleration: 1}
---
game: marvel-champions
name: 01161 Personal Challenge starts with 4 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01161 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 01161 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01161 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01162 Titania's ATK is what she has left
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: "01162", as: foe, damage: 2}]
expect: {foe: {attack: 4}}
---
game: marvel-champions
name: 01162 attacks with her remaining hit points
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "01162", as: foe, damage: 2}]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01163 Genetically Enhanced picks the largest minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01163 as x, P0133 x6]
  p1.minions: ["01101", 01102 as foe]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {health: 7}}
---
game: marvel-champions
name: 01163 goes to the highest printed hit points
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01163 as card, P0133 x8]
  p1.minions: [{card: "P0031", as: foe, damage: 5}, P0121]
steps:
  - free: {verb: reveal_top}
expect: {card: {host: foe}, foe: {health: 4}}
---
game: marvel-champions
name: 01163 surges without minions
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01163, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01164 Titania's Fury heals her if she cannot attack
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01164 as x, P0133 x6]
  p1.minions: [{card: "01162", as: foe, damage: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {damage: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01164 makes her attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01164, P0133 x8]
  p1.minions: [{card: "01162", as: foe, damage: 2}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 4, lacks: [stunned]}, foe: {damage: 2}}
---
game: marvel-champions
name: 01164 heals her and surges if she does not
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01164, P0133 x8]
  p1.minions: [{card: "01162", as: foe, damage: 2}]
steps:
  - free: {verb: reveal_top}
expect: {foe: {damage: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01164 as a boost card brings another
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01164, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01165 Eviction Notice may cost a card and a surge
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01165 as x, P0133 x6]
  p1.hand: ["01087"]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {p1.hand: 0, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01165 is removed by exhausting the alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01165 as duty, P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01165 otherwise costs a card and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01165 as duty, P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {duty: {zone: encounter_discard}, p1.hand: 0, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01166 Highway Robbery gives the card back
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01166 as x, P0133 x6]
  p1.hand: [01088 as e]
  p1.allies: [01020 as pal]
steps: [{free: {verb: reveal_top}}, go, {expect: {p1.hand: 0}}, thwart hero, thwart pal]
expect: {p1.hand: [e]}
---
game: marvel-champions
name: 01166 holds a card until it falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01166, P0133 x8]
  p1.hand: [P0085 as held]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.hand: 0}
  - thwart hero
  - thwart ally
expect: {p1.hand: [held]}
---
game: marvel-champions
name: 01167 Vulture strikes at once
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01167 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 01168 Sweeping Swoop's boost stuns whom it hurts
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01168", P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01168 surges with its minion in play
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01168, P0133 x8]
  p1.minions: [01167]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}, encounter: 7}
---
game: marvel-champions
name: 01168 as a boost card stuns whom the attack damages
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01168, P0133 x8]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
expect: {ally: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01169 The Vulture's Plans count resource types
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01169 as x, P0133 x6]
  p1.hand: ["01088"]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01169 counts kinds of resource
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01169, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.hand: [P0085]
  p2.hand: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, p1.hand: 0, p2.hand: 0}
---
game: marvel-champions
name: 01170 Business Problems may exhaust upgrades
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01029b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01170 as x, P0133 x6]
  p1.play: [01035 as u]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {u: {turned: true}}
---
game: marvel-champions
name: 01170 is removed by exhausting the alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01029a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01170 as duty, P0133 x8]
  p1.play: [04002 as up]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01170 otherwise exhausts the upgrades
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01029a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01170 as duty, P0133 x8]
  p1.play: [04002 as up]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {duty: {zone: encounter_discard}, up: {turned: true}}
---
game: marvel-champions
name: 01171 Imminent Overload starts with 4 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01171 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 01171 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01171 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01172 Whiplash retaliates
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01172 as foe]
steps: [attack hero, choose foe]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01173 Electric Whip Attack counts upgrades
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01173 as x, P0133 x6]
  p1.play: ["01057", "01065"]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01173 hurts for each upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01173, P0133 x8]
  p1.play: [04002, 04003]
steps:
  - free: {verb: reveal_top}
  - option 1
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01173 as a boost card takes an upgrade when undefended
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01173, P0133 x8]
  p1.play: [04003]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.play: 0}
---
game: marvel-champions
name: 01174 Electromagnetic Backlash counts energy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01088", "01087", "01089", P0081 x6]
  encounter: [01174 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 01174 hurts each for their own energy
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 x2, P0081 x6]
  encounter: [01174, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 4}, mate: {damage: 0}, p2.discard: 5}
---
game: marvel-champions
name: 01175 Family Emergency may stun
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01010b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01175 as x, "01101", P0133 x6]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {has: [stunned]}, p1.minions: 1}
---
game: marvel-champions
name: 01175 is removed by exhausting the alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01175 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 01175 otherwise stuns and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01175 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {duty: {zone: encounter_discard}, hero: {has: [stunned]}, encounter: 7}
---
game: marvel-champions
name: 01176 The Psyche-Magnitron starts with 4 threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01176 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 01176 adds a threat for each player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01176 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01177 Yon-Rogg feeds the Magnitron
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01177 as foe]
  side_schemes: [{card: "01176", as: side, threat: 1}]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {side: {threat: 2}}
---
game: marvel-champions
name: 01177 feeds his scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01177 as foe]
  side_schemes: [{card: "01176", as: side, threat: 1}]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {side: {threat: 2}}
---
game: marvel-champions
name: 01178 Kree Manipulator's boost punishes an undefended attack
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01178", P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01178 places threat and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01178, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01178 as a boost card needs an undefended attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01178, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01179 Yon-Rogg's Treason takes energy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01179 as x, P0133 x6]
  p1.hand: [01088 as e, 01089 as m]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.hand: [m]}
---
game: marvel-champions
name: 01179 takes the energy cards
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01179, P0133 x8]
  p1.hand: [P0085, P0061, P0081 as kept]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand: [kept], hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01179 surges without any
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01179, P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 01180 Legions of Hydra brings Madame Hydra
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01180 as x, P0133 x6]
  encounter_discard: [01181 as foe]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {zone: p1.minions}, x: {threat: 5}}
---
game: marvel-champions
name: 01180 fetches her, and counts her
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01180 as side, P0133 x8]
  encounter_discard: [01181]
  p1.minions: [01101]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, side: {threat: 7}}
---
game: marvel-champions
name: 01180 counts her when she is in play already
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01180 as side, P0133 x8]
  p1.minions: [01181]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01181 Madame Hydra feeds her legions
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [01181 as foe]
  side_schemes: [{card: "01180", as: side, threat: 1}]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {side: {threat: 3}}
---
game: marvel-champions
name: 01181 feeds her scheme after scheming
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [01181 as foe]
  side_schemes: [{card: "01180", as: side, threat: 1}]
steps:
  - free: {verb: activate, card: foe}
expect: {plot: {threat: 2}, side: {threat: 3}}
---
game: marvel-champions
name: 01182 Hydra Soldier leaves an encounter card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: "01182", damage: 3}]
steps: [attack hero]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 01182 deals its own player a card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.minions: [{card: "01182", as: foe, damage: 2}]
steps:
  - attack hero
  - choose foe
expect: {p2.dealt: 1, p1.dealt: 0}
---
game: marvel-champions
name: 01183 The Doomsday Chair brings M.O.D.O.K.
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01183 as x, P0133 x6]
  encounter_discard: [01184 as foe]
steps: [{free: {verb: reveal_top}}, go, attack hero, choose foe]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 01183 fetches him
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01183, P0133 x8]
  encounter_discard: [01184 as foe]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 01185 Biomechanical Upgrades saves its minion once
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2, attached: [01185 as u]}]
steps: [attack hero]
expect: {foe: {zone: p1.minions, damage: 0}, u: {zone: encounter_discard}}
---
game: marvel-champions
name: 01185 saves its minion once
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "P0126", as: foe, attached: [01185 as card]}]
steps:
  - attack hero
  - choose foe
expect: {foe: {damage: 0, zone: p1.minions}, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 01185 attaches and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01185 as card, P0133 x8]
  p1.minions: [P0126 as foe, {card: "P0031", attached: [01185]}]
steps:
  - free: {verb: reveal_top}
expect: {card: {host: foe}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 01186 Advance makes the villain scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01186 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 01186 schemes against a hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01186, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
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
name: 01187 Assault attacks a hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01187 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 01187 attacks a hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01187, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 3}}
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
name: 01188 Caught Off Guard discards a support
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01188 as x, P0133 x6]
  p1.play: [01091 as s]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {zone: p1.discard}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01188 takes a support
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01188, P0133 x8]
  p1.play: [04016]
steps:
  - free: {verb: reveal_top}
expect: {p1.play: 0, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 01189 Gang-Up attacks with every enemy
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01189 as x, P0133 x6]
  p1.minions: [P0107]
steps: [{free: {verb: reveal_top}}, go, pass, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01189 sends the villain and your minions
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01189, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p1.minions: [P0107]
  p2.minions: [P0126]
steps:
  - free: {verb: reveal_top}
  - pass
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 01190 Shadow of the Past brings the nemesis
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01190 as x, P0133 x6]
  p1.nemesis: [01157 as foe, 01156 as side, 01158 as rest]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {zone: p1.minions}, side: {threat: 3}, rest: {zone: encounter}}
---
game: marvel-champions
name: 01190 brings in the nemesis set
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01190, P0133 x8]
  p1.nemesis: [P0011 as foe, P0012 as side, P0013]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe], side_schemes: [side], encounter: 9}
---
game: marvel-champions
name: 01191 Exhaustion exhausts and surges
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01191 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {turned: true, has: [stunned]}}
---
game: marvel-champions
name: 01191 exhausts and surges
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01191, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {turned: true, has: [stunned]}}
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
---
game: marvel-champions
name: 01192 Masterplan feeds each side scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01192 as x, P0133 x6]
  side_schemes: [{card: P0112, as: side, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {side: {threat: 5}}
---
game: marvel-champions
name: 01192 adds to each side scheme, and no more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01192, 01109, P0133 x8]
  side_schemes: [{card: "01108", as: side, threat: 1}]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}, encounter: 9}
---
game: marvel-champions
name: 01192 finds a side scheme if there is none
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01192, P0133, 01108 as side, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 2}}
---
game: marvel-champions
name: 01193 Under Fire reveals two more
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01193 as x, "01101", "01102", P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.minions: 2}
---
game: marvel-champions
name: 01193 reveals two more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01193, P0107, P0121, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, encounter: 8}
---
game: marvel-champions
name: "01139a gives each player a drone and turns over"
cards:
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [01134], main_scheme: [{card: 01138b, as: plot}], scheme_stages: [01139a as last], environments: [01140], encounter: [P0133 x8], p1.identity: [P0001a], p1.deck: [junk as top, junk x8]}
steps: [{free: {verb: add_threat, card: plot, amount: 10}}]
expect: {main_scheme: [last], p1.minions: [top], 01139b: {zone: main_scheme}}
---
game: marvel-champions
name: 01123 may tire those who are still ready
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [01123, dud x10]
  p1.allies: [{card: pal, exhausted: true}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true}}
