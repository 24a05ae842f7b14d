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
name: 01193 Under Fire reveals two more
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01193 as x, "01101", "01102", P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.minions: 2}
