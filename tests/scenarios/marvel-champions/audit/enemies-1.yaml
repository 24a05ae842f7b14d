game: marvel-champions
name: 05005 prevents 3, draws, and defends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
  p1.hand: [05005 as card]
  p1.play: [04161b as up]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play card
  - use up
expect: {hero: {damage: 2}, p1.hand: 2}
---
game: marvel-champions
name: 05005 also answers damage that is no attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
  p1.hand: [05005 as card]
steps:
  - free: {verb: reveal_top}
  - play card
expect: {hero: {damage: 0}, p1.hand: 1}
---
game: marvel-champions
name: 06027 counts cards of the trait on both sides
cards:
  god: {kind: minion, text: "", traits: [Asgard], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [06001a as hero]
  p1.deck: [P0081 x8]
  encounter: [06027 as side, P0133 x8]
  p1.minions: [god, P0107]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 4}}
---
game: marvel-champions
name: 08033 draws 2, and the surge goes on
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01191, P0133 x8]
  p1.play: [08033 as spy]
steps:
  - free: {verb: reveal_top}
  - use spy
expect: {p1.hand: 2, spy: {zone: p1.discard}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 08033 needs a Spy
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [08033 as spy, P0085]
expect: {not_offered: [play spy]}
---
game: marvel-champions
name: 11025 sends a minion to whoever defeats it, unrevealed
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0126 as foe, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  side_schemes: [{card: "11025", as: side, threat: 1}]
  p2.hand: [P0081]
steps:
  - end
  - p2: thwart mate
expect: {p2.minions: [foe], p2.hand: 1}
---
game: marvel-champions
name: 11041 as a boost card helps the enemy who is activating
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [11041, P0133 x8]
  p1.minions: [P0031 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {foe: {has: [tough]}, boss: {lacks: [tough]}, hero: {damage: 2}}
---
game: marvel-champions
name: 21151 hurts for each side scheme won, in one blow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 21151 hurts for side schemes only
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128, 16183]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 21151 gains icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 26014 softens consequential damage, once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01154, P0133 x8]
  p1.allies: [26014 as ally]
  p1.hand: [P0081 as a, P0062]
steps:
  - attack ally
  - use ally
  - pay a
  - expect: {ally: {damage: 1}}
  - free: {verb: reveal_top}
expect: {ally: {damage: 2}}
---
game: marvel-champions
name: 27096 hurts again, and passes the counter on
position:
  villain: [27096 as boss, 27099 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 27096 falls, taking 4 threat off a side scheme
position:
  villain: [{card: "27096", as: boss, damage: 8}, 27099]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 8}]
steps:
  - attack hero
  - choose boss
expect: {boss: {zone: aside}, side: {threat: 4}}
---
game: marvel-champions
name: 27096 takes 7 off when he is the last
position:
  villain: [{card: "27096", as: boss, damage: 8}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 8}]
steps:
  - attack hero
expect: {boss: {zone: aside}, side: {threat: 1}, winner: null}
---
game: marvel-champions
name: 28032 toughens both, one of whom may hold several
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [28032, P0133 x8]
  p1.minions: [{card: "28029", as: foe, tough: 1}]
steps:
  - free: {verb: reveal_top}
expect: {foe: {has: [tough]}, boss: {has: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 28032 surges when only the villain gets one
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [28032, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 29040 counts the icons in hand
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085, P0061, P0081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 29040 surges when allies take it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: reveal_top}
  - choose ally
  - choose hero
expect: {ally: {damage: 1}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 29040 counts damage that tough stops as dealt
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [29040, P0133 x8]
  p1.hand: [P0085]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, lacks: [stunned]}}
---
game: marvel-champions
name: 32028 goes by printed ATK, past an enemy who has one
position:
  villain: [{card: "P0103", as: boss, attached: [32028]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32028 as card, P0133 x8]
  p1.minions: [P0121 as foe, {card: "P0107", attached: [04119]}]
steps:
  - free: {verb: reveal_top}
expect: {card: {host: foe}}
---
game: marvel-champions
name: 32028 pierces, spills over and goes
position:
  villain: [{card: "P0101", as: boss, attached: [32028 as card]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: ally, tough: 1}]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
expect: {hero: {damage: 2}, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 32130 brings the next villain, who replaces his namesake
position:
  villain: [{card: "32122a", as: boss, damage: 15}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [32124a as next]
  environments: [32130]
  p1.minions: [32076]
steps:
  - attack hero
  - choose boss
  - pass
expect: {next: {zone: villain, has: [tough]}, p1.minions: 0, p1.dealt: 1, victory: [boss], winner: null}
---
game: marvel-champions
name: 32130 wins with the second villain
position:
  villain: [{card: "32122a", as: boss, damage: 15}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [32124a]
  victory: [32123a]
  environments: [32130]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: 37028 places threat when it defeats an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [37028, P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - defend kite
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 37028 places none otherwise
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [37028, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {plot: {threat: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 39006 pays out when the hit points are reset
position:
  villain: [{card: "39001a", as: boss, attached: [39006 as card], damage: 9}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [39004a as crowd]
steps:
  - attack hero
expect: {crowd: {ratings: 4}, card: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 39006 as a boost card attaches in time
position:
  villain: [{card: "39001a", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [39006 as card, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {card: {host: boss}, plot: {threat: 2}}
---
game: marvel-champions
name: 40066 fetches one copy from those set aside
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40066, P0133 x8]
  p1.nemesis: [40069 as a, 40069 as b]
steps:
  - free: {verb: reveal_top}
expect: {p1.nemesis: 1, hero: {attached: [a]}}
---
game: marvel-champions
name: 40098 pierces for more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40098 as foe]
steps:
  - free: {verb: activate, card: foe}
  - option 2
  - pass
expect: {hero: {damage: 4}, foe: {attack: 2}}
---
game: marvel-champions
name: 40098 asks once, although an ally defends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40098 as foe]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: activate, card: foe}
  - option 1
  - choose hero
  - choose hero
  - defend ally
expect: {hero: {damage: 2}, ally: {damage: 2}}
---
game: marvel-champions
name: 41002a pays, and may flip
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002a as knife]
  p1.hand: [04017 as card]
  p1.allies: [P0081]
steps:
  - expect: {hero: {thwart: 2, attack: 1}}
  - play card
  - option 1
expect: {knife: {turned: true}, hero: {thwart: 1, attack: 2}}
---
game: marvel-champions
name: 41002b makes a basic attack pierce
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002b]
steps:
  - attack hero
  - pass
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 43040 toughens, and takes over a teammate's attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.hand: [43040 as card, P0085]
  victory: [16127]
steps:
  - free: {verb: activate, card: boss}
  - p2: play card
  - p2: pass
expect: {mate: {damage: 0, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: 43040 needs a side scheme won
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [43040 as card, P0085]
  victory: [16183]
steps:
  - free: {verb: activate, card: boss}
expect: {not_offered: [play card], offered: [pass]}
---
game: marvel-champions
name: 45127 ends other Settings, and gives retaliate
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45127 as land, P0133 x8]
  environments: [24062]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
expect: {environments: [land], hero: {damage: 1}, p1.discard: 0}
---
game: marvel-champions
name: 49032 sends each at its own player
cards:
  aco: {kind: minion, text: "", traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [49032, aco, P0133 x8]
  p2.identity: [04001a as mate]
  p2.deck: [P0081 x8]
  p2.minions: [aco]
steps:
  - free: {verb: reveal_top}
  - p2: pass
expect: {mate: {damage: 1}, p1.minions: 0}
---
game: marvel-champions
name: 49032 finds one when the only one is stunned
cards:
  aco: {kind: minion, text: "", traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [49032, P0107, aco, P0133 x8]
  p1.minions: [{card: aco, stunned: 1}]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2}
---
game: marvel-champions
name: 53001a discards after an Aerial card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [53002 as card, P0085 as a, P0081]
steps:
  - play card
  - pay a
  - use hero
expect: {encounter_discard: 1}
---
game: marvel-champions
name: 53001b trades a card for a Bird, once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
  p1.discard: [53002 as bird]
steps:
  - use hero
expect: {p1.hand: [bird], not_offered: [use hero]}
---
game: marvel-champions
name: 53034 adds DEF and retaliate
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [53034]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {hero: {damage: 0}, boss: {damage: 1}}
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
