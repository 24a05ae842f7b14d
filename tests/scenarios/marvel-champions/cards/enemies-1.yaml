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
