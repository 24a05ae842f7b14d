game: marvel-champions
name: 04058 Crossbones pierces with a Weapon
position:
  villain: [{card: "04058", as: boss, attached: [04072]}]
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
name: 04058 Crossbones does not pierce without one
position:
  villain: [{card: "04058", as: boss, attached: [04065]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 04059 The second Crossbones fetches his Machine Gun
position:
  villain: [{card: "04058", as: boss, damage: 11}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04059 as next]
  encounter_discard: [04064 as gun]
steps:
  - attack hero
expect: {gun: {host: next, ammo: 2}}
---
game: marvel-champions
name: 04064 Crossbones' Machine Gun fires a card's boost icons
position:
  villain: [{card: "04058", as: boss, attached: [{card: "04064", as: gun, ammo: 2}]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, gun: {ammo: 1}}
---
game: marvel-champions
name: 04065 Crossbones' Armor takes damage until it breaks
position:
  villain: [{card: "04058", as: boss, attached: [{card: "04065", as: armor, damage: 3}]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 0}, armor: {zone: encounter_discard}}
---
game: marvel-champions
name: 04066 Hydra Bomber gives a choice
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04066, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {plot: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 04059 Full Auto discards as many cards as Crossbones' ATK
position:
  villain: [{card: "04059", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04067, P0031, P0011, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 04067 Full Auto surges against an alter-ego
position:
  villain: [{card: "04059", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04067, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 04068 Hard as Nails toughens the villain
position:
  villain: [{card: "04058", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04068, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough], damage: 4}}
---
game: marvel-champions
name: 04068 Hard as Nails heals a villain who is tough already
position:
  villain: [{card: "04058", as: boss, damage: 4, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04068, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 04069 Raid the Armory incites and finds a Weapon
position:
  villain: [{card: "04058", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04069, 04065, 04072 as gun, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1}, gun: {host: boss}}
---
game: marvel-champions
name: 04070 Crossbones' Assault sends him at whoever defeats it
position:
  villain: [{card: "04058", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04070", threat: 2}]
steps:
  - thwart hero
  - pass
expect: {hero: {damage: 2}, side_schemes: 0}
---
game: marvel-champions
name: 04071 Cornered Staff grows by boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04071 as side, P0031, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 6}}
---
game: marvel-champions
name: 04072 Laser Rifle adds ATK and ranged
position:
  villain: [{card: "P0101", as: boss, attached: [04072]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, boss: {damage: 0}}
---
game: marvel-champions
name: 04073 Energy Shield retaliates, and can be bought off
position:
  villain: [{card: "P0101", as: boss, attached: [04073 as shield]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0085 as a, P0081 as b]
steps:
  - attack hero
  - use shield
  - pay a
expect: {hero: {damage: 1}, shield: {zone: encounter_discard}}
---
game: marvel-champions
name: 04074 Power Gauntlets cost a card after damage
position:
  villain: [{card: "P0101", as: boss, attached: [04074]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 04075 Exo-Suit adds ATK and SCH
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04075, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {attack: 3, scheme: 2}}
---
game: marvel-champions
name: 04077 The second Absorbing Man finds Super Absorbing Power
position:
  villain: [{card: "04076", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04077]
  encounter_discard: [04092 as side]
steps:
  - attack hero
expect: {side_schemes: [side], p1.dealt: 0}
---
game: marvel-champions
name: 04092 With it in play he deals a card instead
position:
  villain: [{card: "04076", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04077]
  side_schemes: [{card: "04092", threat: 3}]
steps:
  - attack hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04092 The third Absorbing Man has both effects with Super Absorbing Power
position:
  villain: [{card: "04078", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04092", threat: 3}]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 4}, hero: {damage: 1}}
---
game: marvel-champions
name: 04079b None Shall Pass gains a delay counter each round
phase: villain
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {plot: {delay: 1, threat: 1}, offered: [pass]}
---
game: marvel-champions
name: 04081 A new environment ends the old one, and surges
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04080 as new, P0133 x8]
  environments: [04081]
steps:
  - free: {verb: reveal_top}
expect: {environments: [new], hero: {has: [stunned]}}
---
game: marvel-champions
name: 04080 Dense Forest hurts after an undefended attack
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04080]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04081 Snowy Hillside places 2 with five delay counters
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot, delay: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04082 Rocky Outcrop heals him
position:
  villain: [{card: "04076", as: boss, damage: 3}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04082]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 04083 Abandoned Facility takes a resource
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04083]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 04083 A defended attack spares all that
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04083]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04084 Ball and Chain as a boost card attaches in time to count
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04084 as ball, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {ball: {host: boss}, hero: {damage: 3}}
---
game: marvel-champions
name: 04085 Stall Tactics places threat for every two delay counters
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04079b", as: plot, delay: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04085, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 04085 Stall Tactics surges with too few
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04079b", as: plot, delay: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04085, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 04086 Swinging Stone hits harder with the Stone trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04086, P0133 x8]
  environments: [04082]
steps:
  - free: {verb: reveal_top}
  - defend hero
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04086 Swinging Stone schemes as printed without it
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04086, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04087 Steel Kick deals 4 with the Metal trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04087, P0133 x8]
  environments: [04083]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04088 Piercing Thorns takes a second card with the Wood trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04088, P0133 x8]
  environments: [04080]
  p1.hand: [P0085]
  p1.allies: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand: 0, p1.allies: 0}
---
game: marvel-champions
name: 04089 Omni-Morph Duplication does all four with Super Absorbing Power
position:
  villain: [{card: "04076", as: boss, damage: 2}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04089, P0133 x8]
  side_schemes: [{card: "04092", threat: 3}]
  p1.hand: [P0085]
steps:
  - free: {verb: reveal_top}
expect: {hero: {turned: true}, boss: {has: [tough], damage: 1}, boosts: 1, p1.hand: 0}
---
game: marvel-champions
name: 04090 Icy Grip stuns, and hurts with the Ice trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04090, P0133 x8]
  environments: [04081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned], damage: 2}}
---
game: marvel-champions
name: 04091 Avalanche! hurts a player who cannot pay
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04091, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04093 Taskmaster hurts a player who changes to hero form
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
steps:
  - flip hero
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 04094 The second Taskmaster deals each player a card
position:
  villain: [{card: "04093", as: boss, damage: 25}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  villain_stages: [04094]
steps:
  - attack hero
expect: {p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: 04096b Hunting Down Heroes gives each hero a choice
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [04096b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - option 2
expect: {hero: {damage: 1}, plot: {threat: 1}, offered: [pass]}
---
game: marvel-champions
name: 04101 Hydra Hunter pierces, at range
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0021a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [04101 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 2}, foe: {damage: 0}}
---
game: marvel-champions
name: 04101 Hydra Hunter as a boost card adds threat against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04101, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04102 Taskmaster's Sword pierces
position:
  villain: [{card: "04093", as: boss, attached: [04102]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04103 Taskmaster's Shield retaliates
position:
  villain: [{card: "04093", as: boss, attached: [04103]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 04104 Photographic Reflexes turns one attack back
position:
  villain: [{card: "04093", as: boss, attached: [04104 as a, 04104 as b]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
  - choose a
expect: {hero: {damage: 2}, boss: {damage: 0}, encounter_discard: 1}
---
game: marvel-champions
name: 04105 Mimicry attacks on an Attack card
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [04044, P0081 x7]
  encounter: [04105, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 3}, p1.discard: 5}
---
game: marvel-champions
name: 04105 Mimicry does nothing more without a Thwart card
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [04044, P0081 x7]
  encounter: [04105, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 04106 Hunted by Hydra spares an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04106, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.hand: [P0081]
  p2.hand: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, p1.hand: 0, mate: {damage: 0}, p2.hand: 1}
---
game: marvel-champions
name: 04107 Captured by Hydra gives its captive to whoever defeats it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04107 as side, P0133 x8]
  aside: [04097 as captive]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: remove_threat, card: side, amount: 4}
  - thwart hero
expect: {p1.hand: [captive], side: {zone: removed}}
---
game: marvel-champions
name: 04108 Taskmaster's Training Camp toughens minions
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x8]
  side_schemes: [{card: "04108", threat: 2}]
steps:
  - free: {verb: reveal_top}
expect: {foe: {has: [tough]}}
---
game: marvel-champions
name: 04110 Zola retaliates, and his second stage finds Test Subjects
position:
  villain: [{card: "04109", as: boss, damage: 11}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04110]
  encounter_discard: [04123 as side]
steps:
  - attack hero
expect: {side_schemes: [side], hero: {damage: 1}}
---
game: marvel-champions
name: 04111 The third Zola finds each player a minion
position:
  villain: [{card: "04110", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04111]
  encounter_discard: [P0107 as foe]
steps:
  - attack hero
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 04112b The third test counter brings a minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04112b", as: plot, test: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107 as foe, P0133 x8]
expect: {p1.minions: [foe], plot: {test: 0}, offered: [pass]}
---
game: marvel-champions
name: 04114 Ultimate Bio-Servant grows with attachments
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04117, P0133 x8]
  p1.minions: [04114 as foe]
steps:
  - free: {verb: reveal_top}
expect: {foe: {attack: 2, health: 6}}
---
game: marvel-champions
name: 04115 Zola's Mutate takes a Tech attachment
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04115 as foe, P0133, 04118 as tech, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: foe}, foe: {health: 7, has: [retaliate]}}
---
game: marvel-champions
name: 04116 Berserk Mutate as a boost card counts the test counters
position:
  villain: [{card: "04109", as: boss}]
  main_scheme: [{card: "04112b", as: plot, test: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04116, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, plot: {test: 3}}
---
game: marvel-champions
name: 04117 Defensive Programming goes to the sturdiest minion without it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04117 as tech, P0133 x8]
  p1.minions: [{card: "P0031", attached: [04117]}, P0126 as weak]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: weak}, weak: {has: [guard]}}
---
game: marvel-champions
name: 04119 Neurological Implants surge without a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04119 as tech, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}, tech: {zone: encounter_discard}}
---
game: marvel-champions
name: 04120 Mind Ray attacks and stuns
position:
  villain: [{card: "04109", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04120, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: 04121 Technological Enhancements incites and tests
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1, test: 1}}
---
game: marvel-champions
name: 04122 Hydra Prison takes a hero's ally, and gives it back
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04122 as side, P0133 x8]
  p1.discard: [P0002 as wick]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {side: {threat: 4}}
  - free: {verb: remove_threat, card: side, amount: 3}
  - thwart hero
expect: {p1.hand: [wick], side: {zone: removed}}
---
game: marvel-champions
name: 04123 Test Subjects sends a minion to the first player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107 as foe, P0133 x8]
  side_schemes: [{card: "04123", threat: 2}]
steps:
  - thwart hero
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 04124 Zola's Experiments attaches the topmost Tech
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x8]
  side_schemes: [{card: "04124", threat: 3}]
  encounter_discard: [P0133, 04118 as tech, 04119]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: foe}}
---
game: marvel-champions
name: 04125 Red Skull grows with the side schemes
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}, {card: "04141", threat: 1}]
expect: {boss: {attack: 2}}
---
game: marvel-champions
name: 04130 The Sleeper engages the first player, and leaves the game when defeated
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04130 as foe, P0133 x8]
  p1.allies: [P0041 as ferry, P0062 as other]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
  - attack ferry
  - attack other
expect: {foe: {zone: removed}}
---
game: marvel-champions
name: 04131 Hydra Exo-Soldier as a boost card toughens and boosts
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04131, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {has: [tough]}, hero: {damage: 3}}
---
game: marvel-champions
name: 04132 Red Skull's Luger attaches as a boost card
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04132 as gun, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {gun: {host: boss}, hero: {damage: 1}}
---
game: marvel-champions
name: 04133 Red Skull's Right Hook retaliates
position:
  villain: [{card: "04125", as: boss, attached: [04133]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 04134 Master Strategist gives a boost card for each side scheme, once
position:
  villain: [{card: "04125", as: boss, attached: [04134, 04134]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}, {card: "04141", threat: 1}]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, encounter_discard: 4}
---
game: marvel-champions
name: 04135 Twisted Reality deals a card when its scheme falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1, attached: [04135]}]
steps:
  - thwart hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04136 Bitter Rival exhausts a character for each side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04136, P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - choose kite
expect: {kite: {turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: 04137 Spreading Lies adds to each scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 1}]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, side: {threat: 3}}
---
game: marvel-champions
name: 04138 Infinite Power toughens Red Skull, who schemes
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04138, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, plot: {threat: 3}}
---
game: marvel-champions
name: 04139 The Red House shields Red Skull, and yields to ATK
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04139", as: side, threat: 3}]
steps:
  - expect: {not_offered: [attack hero]}
  - thwart hero
  - use side
expect: {side: {threat: 1}}
---
game: marvel-champions
name: 04140 The Sleeper Awakened stays until The Sleeper falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04140 as side, P0133 x8]
  aside: [04130 as foe]
  p1.allies: [P0041 as a, P0062 as b]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.minions: [foe], side_schemes: [side]}
  - attack hero
  - attack a
  - attack b
expect: {side: {zone: removed}}
---
game: marvel-champions
name: 04141 Prison Camps frees an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "04141", threat: 2}]
  p1.discard: [P0062 as kite]
steps:
  - thwart hero
expect: {p1.allies: [kite]}
---
game: marvel-champions
name: 04142 Censor the Past shuffles discards back
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04142", threat: 2}]
  p1.discard: [P0062 as a, P0085 as b]
steps:
  - thwart hero
  - choose a
  - done
expect: {p1.deck: 9, p1.discard: [b]}
---
game: marvel-champions
name: 04143 Hydra Reinforcements discards a minion that is not Elite
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04143", threat: 2}]
  p1.minions: [04054 as viper, 04056]
steps:
  - thwart hero
expect: {p1.minions: [viper]}
---
game: marvel-champions
name: 04144 Mass Chaos counts the kinds of resource discarded
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085, P0041, P0081 x6]
  encounter: [04144 as side, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}}
---
game: marvel-champions
name: 04145 Hydra Flame-Soldier burns a support
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [04145 as foe]
  p1.play: [04016]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {p1.play: 0}
---
game: marvel-champions
name: 04146 Hydra Jet-Trooper brings a second attack, unboosted
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04146, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {hero: {damage: 2}}
  - pass
expect: {hero: {damage: 4}, encounter: 8}
---
game: marvel-champions
name: 04148 Combat Knife pierces
position:
  villain: [{card: "P0101", as: boss, attached: [04148]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04149 Hydra Sidearm is ranged
position:
  villain: [{card: "P0101", as: boss, attached: [04149]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 04150 Weapon Master surges with a Weapon
position:
  villain: [{card: "P0101", as: boss, attached: [04148]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04150, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 04150 Weapon Master does not surge without one
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04150, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 04151 Concussion Grenade hurts a stunned hero more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [04151, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04153 Hydra Soldier deals a card as it falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "04153", damage: 2}]
steps:
  - attack hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04154 Hydra Patrol brings each player a Hydra minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04154", threat: 2}]
  encounter_discard: [04152 as foe]
steps:
  - thwart hero
expect: {p1.minions: [foe], plot: {threat: 0}}
