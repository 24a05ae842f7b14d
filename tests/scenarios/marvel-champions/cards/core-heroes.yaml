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
name: 03002 Agent 13 thwarts as she enters
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03002 as x, 01088 as r, "01054"]
steps: [play x, pay r, use x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 03003 Fearless Determination adds THW and draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 03001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03003 as x]
steps: [play x]
expect: {hero: {thwart: 3}, p1.hand: 1}
---
game: marvel-champions
name: 03004 Heroic Strike stuns when paid with physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03004 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 6, has: [stunned]}}
---
game: marvel-champions
name: 03004 Heroic Strike does not stun otherwise
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [03004 as x, 01088 as r, "01022"]
steps: [play x, pay r]
expect: {baron: {damage: 6, lacks: [stunned]}}
