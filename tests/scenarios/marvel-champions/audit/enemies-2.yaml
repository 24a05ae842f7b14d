game: marvel-champions
name: 07034 strikes at 10, and falls back to 3
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 8}]
  p1.play: [04003 as cheap, 04016]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}, p1.play: [cheap]}
---
game: marvel-champions
name: 07034 does nothing at 9
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 7}]
  p1.play: [04016]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 9}, p1.play: 1}
---
game: marvel-champions
name: 07034 stays at no threat while its villain is in play
position:
  villain: [{card: "07032", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07034", as: side, threat: 2}]
steps:
  - thwart hero
expect: {side: {zone: side_schemes, threat: 0}}
---
game: marvel-champions
name: 07057 makes the villain with the most threat scheme
position:
  villain: [07002 as boss, 07032 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [07057, P0133 x8]
  side_schemes: [{card: "07004", as: low, threat: 2}, {card: "07034", as: high, threat: 5}]
steps:
  - free: {verb: reveal_top}
expect: {low: {threat: 2}, high: {threat: 8}, plot: {threat: 0}}
---
game: marvel-champions
name: 07057 makes the one with the least attack
position:
  villain: [07002 as boss, 07032 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07057, P0133 x8]
  side_schemes: [{card: "07004", as: low, threat: 2}, {card: "07034", as: high, threat: 5}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 21191 thwarts past a crisis, which the hero cannot
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "01108", as: side, threat: 3}]
  p1.allies: [21191 as ally]
steps:
  - thwart ally
  - choose plot
  - thwart hero
expect: {plot: {threat: 1}, side: {threat: 1}}
---
game: marvel-champions
name: 22018 deals THW as an attack
position:
  villain: [{card: "P0103", as: boss}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.play: [04159a]
steps:
  - thwart hero
  - play card
expect: {boss: {damage: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: 22018 ignores an ally's thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.allies: [P0081 as ally]
steps:
  - thwart ally
expect: {not_offered: [play card], offered: [end]}
---
game: marvel-champions
name: 32017 puts an exhausted ally in the way
cards:
  mutant: {kind: ally, text: "", traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "48001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [32017 as card, P0085 as coffee, mutant]
steps:
  - free: {verb: activate, card: boss}
  - play card
expect: {mutant: {damage: 3, turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: 35031 deals 1 to a hero who was not stunned
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35031, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1, has: [stunned]}}
---
game: marvel-champions
name: 35031 deals 4 to one who was, as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [35031, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 40057 comes in from the top of the deck
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081, 40057 as fox, P0081 x5]
  encounter: [01149, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - use fox
expect: {p1.allies: [fox], p1.discard: 2}
---
game: marvel-champions
name: 40057 does not come in from the hand
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0126, P0133 x8]
  p1.hand: [40057 as fox]
steps:
  - free: {verb: reveal_top}
expect: {p1.discard: [fox]}
---
game: marvel-champions
name: 40077b advances on the third knock
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "40077b", as: plot, knock: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  scheme_stages: [40078a as next]
  aside: [40079 as a, 40079]
expect: {next: {zone: main_scheme}, p1.allies: 2, a: {has: [tough]}, offered: [choose a]}
---
game: marvel-champions
name: 40077b is won with three villains routed
position:
  villain: [{card: "40070a", as: boss, damage: 9}]
  main_scheme: [40077b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [40072a]
  environments: [{card: "40081a", attached: [{card: "40071a", tucked: true}, {card: "40073a", tucked: true}]}]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: 40167b raises hand sizes and costs, and steadies the villain
position:
  villain: [{card: "40163", as: boss}]
  main_scheme: [40167b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04032 as dear, 04016 as cheap, P0085 as coffee]
steps:
  - expect: {p1.hand_size: 7, boss: {has: [stalwart]}, not_offered: [play dear], offered: [play cheap]}
  - play cheap
  - pay dear
expect: {p1.hand: 0}
---
game: marvel-champions
name: 41026 counts the icons on cards in play
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [41026 as foe]
  p1.allies: [P0081, P0002]
  p1.play: [04003]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 3}, foe: {attack: 1}}
---
game: marvel-champions
name: 41026 schemes likewise
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [41026 as foe]
  p1.play: [04003]
steps:
  - free: {verb: activate, card: foe}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 42002 heals before her consequential damage
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "42001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "42002", as: ally, damage: 2}]
steps:
  - attack ally
  - use ally
expect: {ally: {damage: 2, zone: p1.allies}}
---
game: marvel-champions
name: 42002 readies the other form
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "42001c", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [42002 as ally]
steps:
  - attack hero
  - attack ally
  - use ally
expect: {hero: {turned: false}, ally: {damage: 1}}
---
game: marvel-champions
name: 45067 toughens at 3
position:
  villain: [{card: "45059", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45067, P0133 x8]
  side_schemes: [{card: "45071", as: side, threat: 5}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 4}, hero: {damage: 3}}
---
game: marvel-champions
name: 45067 does all three at 9
position:
  villain: [{card: "45059", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45067, P0133 x8]
  side_schemes: [{card: "45071", as: side, threat: 9}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 1}, hero: {damage: 6}, boosts: 0}
---
game: marvel-champions
name: 45163 deals cards at 10
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  side_schemes: [{card: "45163", as: side, threat: 8}]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}, p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: 45163 does nothing at 9
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "45163", as: side, threat: 7}]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 9}, p1.dealt: 0}
---
game: marvel-champions
name: 46008 takes the blow for any identity
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [46001a as mate]
  p2.deck: [P0081 x8]
  p2.play: [46008 as wall]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}, wall: {damage: 3}}
---
game: marvel-champions
name: 46008 breaks at 8, and frosts the attacker
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "46008", as: wall, damage: 7}]
  p1.aside: [46002 as frost]
  p1.minions: [P0121 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 0}, wall: {zone: p1.discard}, boss: {attached: []}}
---
game: marvel-champions
name: 46008 lets other damage through
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
  p1.play: [46008]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50118 pierces
position:
  villain: [{card: "50103a", as: boss, attached: [50118]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50118 pierces as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [50118, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50118 goes when the hit points are reset
position:
  villain: [{card: "50103a", as: boss, attached: [50118 as card], damage: 9}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [{card: "50105a", lock: 4}]
steps:
  - attack hero
expect: {card: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 50144 goes in place of one status, though the enemy is stalwart
cards:
  card: {kind: event, text: "Action: Stun the villain.", stats: {cost: 0}}
position:
  villain: [{card: "16058", as: boss, attached: [16064, 50144 as sound]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [card]
steps:
  - play card
expect: {boss: {lacks: [stunned]}, sound: {zone: encounter_discard}}
---
game: marvel-champions
name: 50144 prefers its own minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50144 as sound, P0133 x8]
  p1.minions: [50143 as foe]
steps:
  - free: {verb: reveal_top}
expect: {sound: {host: foe}}
---
game: marvel-champions
name: 50153 lowers ATK and THW
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50153, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {attack: 1, thwart: 1}}
---
game: marvel-champions
name: 50153 raises the ATK of a Gamma hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50153, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {attack: 4, thwart: 0}}
---
game: marvel-champions
name: 50153 is shed after recovering
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001b", as: hero, damage: 3, attached: [50153 as card]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
steps:
  - recover hero
expect: {p1.hand: 0, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 51001a resolves one Special after defending
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "51001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [51010 as beads, 51011]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use hero
  - choose beads
  - option 2
expect: {plot: {threat: 1}, boss: {damage: 0}}
---
game: marvel-champions
name: 51001b finds and plays an upgrade for less
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "51001b", as: hero}]
  p1.deck: [P0081 x3, 51010 as bow]
  encounter: [P0133 x8]
steps:
  - use hero
expect: {p1.play: [bow], hero: {turned: true}}
---
game: marvel-champions
name: 52013 takes the damage of another Web-Warrior
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "27001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [52013 as ally]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - use ally
expect: {hero: {damage: 0}, ally: {damage: 3}}
---
game: marvel-champions
name: 52013 does not stand in for others
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [52013 as ally]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 53030 discards 5 after its quickstrike
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [53030, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {encounter_discard: 5, hero: {damage: 2}}
---
game: marvel-champions
name: 54028 places threat for a fallen ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [54028, P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - defend kite
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56012 finds only a Tactic that fits the minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p1.play: [{card: "56012", as: cover, fuel: 2}]
  p1.discard: [42019, 33032 as mark]
steps:
  - free: {verb: reveal_top}
  - use cover
expect: {p1.hand: [mark], cover: {fuel: 1, turned: true}}
---
game: marvel-champions
name: 56110 deals a hero the minion's ATK
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56110, P0133, 01102, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: 56110 places its SCH against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [56110, 01102, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56200b steadies the leader
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [56200b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {boss: {has: [steady]}}
---
game: marvel-champions
name: 57009 toughens her only after the attack
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [57009, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 1}, hero: {damage: 3}}
