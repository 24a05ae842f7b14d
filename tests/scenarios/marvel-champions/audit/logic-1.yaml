game: marvel-champions
name: 05003 deals 4 to the guard that it must attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [05003 as x, "01088"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {foe: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 05003 deals 4
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [05003 as x, "01088"]
steps: [play x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 07015 feeds each side scheme
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {own: {threat: 5}, side: {threat: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 07015 as a boost is bought off with threat
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, defend hero, option 1]
expect: {own: {threat: 5}, side: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 07015 as a boost adds 3
position:
  villain: [07002 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07015 as x, P0133 x8]
  side_schemes: [{card: "07004", as: own, threat: 3}, {card: "01107", as: side, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, defend hero, option 2]
expect: {own: {threat: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 16110 enters with two counters and surges
position:
  villain: [16103 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16110 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss, fury: 2}, encounter: 7}
---
game: marvel-champions
name: 16110 pierces, spills over and runs out
position:
  villain: [{card: "16103", as: boss, attached: [{card: "16110", as: x, fury: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal, tough: 1}]
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {pal: {zone: p1.discard}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20023 is settled by exhausting and 2 damage
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
  p1.nemesis: [20025 as foe]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {hero: {damage: 2, turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20023 brings one symbiote
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
  p1.nemesis: [20025 x2]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {p1.minions: 1, encounter: 8, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 20023 surges with no symbiote aside
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "20001b", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [20023 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 7, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21004 heals and adds DEF once it is the form
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001b", as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "21004", as: x, face_down: true}, {card: "21002", as: g, face_down: true}]
steps: [flip hero, choose x, use x]
expect: {hero: {damage: 2, defense: 3, attack: 1}}
---
game: marvel-champions
name: 21117 takes 1 off a basic attack and is paid off
position:
  villain: [{card: "21111", as: boss, attached: [21117 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01088 as e, 01090 as s]
steps: [attack hero, use x, pay e]
expect: {boss: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21117 is not paid off after an event
position:
  villain: [{card: "21111", as: boss, attached: [21117 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01087 as y, 01089 as m, "01088", "01090"]
steps: [play y, pay m]
expect: {boss: {damage: 2}, not_offered: [use x]}
---
game: marvel-champions
name: 21177 finds its attachment in the discard pile
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21177 as x, P0133 x8]
  encounter_discard: [21179 as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {host: hero}, offered: [thwart hero], not_offered: [attack hero]}
---
game: marvel-champions
name: 21177 finds its attachment set aside
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21177 as x, P0133 x8]
  aside: [21179 as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {host: hero}}
---
game: marvel-champions
name: 27122 lasts longer beside the environment
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27122 as x]
  environments: [27118b]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {x: {zone: p1.minions, damage: 6}}
---
game: marvel-champions
name: 27122 falls at 6 without it
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27122 as x]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27122 as a boost lets the damage be shared
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27122 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {offered: [choose pal, choose hero]}
---
game: marvel-champions
name: 29029 accelerates without its minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 1}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "29029", as: x, threat: 4}]
steps: []
expect: {plot: {threat: 5}, encounter: 6}
---
game: marvel-champions
name: 29029 is a hazard beside its minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 0}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "29029", as: x, threat: 4}]
  p1.minions: ["29030"]
steps: []
expect: {plot: {threat: 5}, encounter: 5}
---
game: marvel-champions
name: 32006 renews tough with its last counter
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "32001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "32006", as: x, steel: 1}]
steps: [{free: {verb: damage, card: hero, amount: 3}}, use x]
expect: {hero: {damage: 0, has: [tough]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 32172a turns into a fourth ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 0}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "32172a", as: x, threat: 2}]
  p1.allies: [P0081, "01050", "01051"]
  special: ["32167"]
steps: [thwart hero]
expect: {x: {zone: p1.allies}, p1.allies: 4, encounter: 9}
---
game: marvel-champions
name: 32172b goes to the victory display
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [32172b as x]
steps: [{free: {verb: damage, card: x, amount: 5}}]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: 33030 picks the weakest enemy that has none
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [33030 as x, P0133 x8]
  p1.minions: [{card: "P0107", as: foe, attached: ["33030"]}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: 33030 pierces and spills once
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "P0107", as: foe, attached: [33030 as x]}]
  p1.allies: [{card: "P0081", as: pal, tough: 1, damage: 1}]
steps: [{free: {verb: activate, card: foe}}, defend pal]
expect: {pal: {zone: p1.discard}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 37004 defeats the attacker before it strikes
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [37004 as x]
  p1.minions: [{card: "P0107", as: foe, damage: 2}]
steps: [{free: {verb: activate, card: foe}}, use x]
expect: {foe: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 39042 takes double from an energy card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.hand: [01087 as y, "01090"]
steps: [play y, choose x]
expect: {x: {damage: 6}, hero: {damage: 1}}
---
game: marvel-champions
name: 39042 takes no more from another card, and pays 4 cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.hand: [05003 as y, "01088"]
steps: [play y, choose x, expect: {x: {damage: 4}}, {free: {verb: damage, card: x, amount: 6}}]
expect: {p1.hand: 4}
---
game: marvel-champions
name: 39042 takes double from an ally with an energy icon
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01089", P0081 x5]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.allies: [01050 as pal]
steps: [attack pal, choose x]
expect: {x: {damage: 6}}
---
game: marvel-champions
name: 44009 swaps the stored weapon for one in play
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "44009", as: x, attached: [{card: "06019", as: stored, face_down: true}]}, 45034 as held]
steps: [use x]
expect: {stored: {zone: p1.play, face_down: false}, held: {host: x}}
---
game: marvel-champions
name: 44009 takes a weapon from outside the game
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44009 as x, "01088"]
  p1.outside: [06019 as w]
steps: [play x, use x]
expect: {w: {host: x, face_down: true}}
---
game: marvel-champions
name: 45034 pierces and grows with a physical top card
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01090", P0081 x4]
  encounter: [P0133 x8]
  p1.play: ["45034"]
steps: [attack hero]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 45034 adds nothing with a mental top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: ["45034"]
steps: [attack hero]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 46026 counts icons and not cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01014", "01088", P0081 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "46026", as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 6}, p1.deck: 4}
---
game: marvel-champions
name: 47007a stuns for two types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, P0081, "01087"]
steps: [play x, pay P0081]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 47007a does not stun for one type
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, "01088"]
steps: [play x]
expect: {boss: {damage: 4, lacks: [stunned]}}
---
game: marvel-champions
name: 47007a stuns for two wild resources
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, "01044"]
steps: [play x]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 50058 brings back a spent preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x5]
  p1.play: [50058 as x, 08010 as bite]
steps: [{free: {verb: reveal_top}}, use bite, use x]
expect: {bite: {zone: p1.hand}, x: {zone: p1.discard}, foe: {damage: 2}}
---
game: marvel-champions
name: 51038 takes a teammate's minion, which then cannot activate
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x5]
  p1.play: [{card: "51038", as: x, target: 2}]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x8]
steps: [{free: {verb: reveal_top, seat: p2}}, use x]
expect: {foe: {zone: p1.minions}, x: {target: 1}}
---
game: marvel-champions
name: 51038 stops a quickstrike
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01167 as foe, P0133 x5]
  p1.play: [{card: "51038", as: x, target: 2}]
steps: [{free: {verb: reveal_top}}, use x]
expect: {hero: {damage: 0}, foe: {zone: p1.minions}, x: {target: 1}}
---
game: marvel-champions
name: 54002 pays for an attack and adds 1
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [54002 as x]
  p1.hand: [01087 as y, P0081]
steps: [play y, pay x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 54002 does not pay for other cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [54002 as x]
  p1.hand: [01086 as y]
steps: []
expect: {not_offered: [play y]}
---
game: marvel-champions
name: 55038 counts treacheries
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107, P0133 x5]
  p1.minions: [55038 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}, x: {attack: 1}, encounter: 4}
---
game: marvel-champions
name: 55038 leaves counters on the villain
position:
  villain: [55029a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [55038 as x]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {boss: {shatter: 3}}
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
name: 59014 counts gifts and spills over
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "59001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [59014 as x, "59005", "59006"]
  p1.minions: [P0107 as foe]
steps: [attack hero, use x]
expect: {boss: {damage: 2}, hero: {attack: 3}}
