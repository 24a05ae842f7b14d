game: marvel-champions
name: 04001a Hawkeye exhausts to ready his bow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "04002", as: bow, exhausted: true}]
steps:
  - use hero
expect: {bow: {turned: false}, hero: {turned: true}}
---
game: marvel-champions
name: 04001b Clint Barton pays to fetch his bow, once a phase
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0085 as coffee]
  p1.discard: [04002 as bow]
steps:
  - use hero
expect: {p1.hand: [bow]}
---
game: marvel-champions
name: 04002 Hawkeye's Bow adds ATK, and an Arrow attack ignores retaliate
position:
  villain: [{card: "P0103", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04009 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 6, lacks: [tough]}, hero: {attack: 3, damage: 0}, bow: {turned: true}}
---
game: marvel-champions
name: 04003 Hawkeye's Quiver holds an Arrow, which is played from there
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x2, 04009 as arrow, P0081 x5]
  encounter: [P0133 x8]
  p1.play: [04002 as bow, 04003 as quiver]
  p1.hand: [P0085 as coffee]
steps:
  - use quiver
  - play arrow
expect: {boss: {damage: 6}, arrow: {zone: p1.discard}}
---
game: marvel-champions
name: 04004 Mockingbird returns to hand to prevent an attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04004 as bird]
  p1.hand: [P0085 as coffee]
steps:
  - free: {verb: activate, card: boss}
  - use bird
  - pass
expect: {hero: {damage: 0}, p1.hand: [bird]}
---
game: marvel-champions
name: 04005 Sonic Arrow deals 3 and leaves the enemy confused
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04005 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 3, has: [confused]}}
---
game: marvel-champions
name: 04005 Sonic Arrow deals 5 to an enemy who is already confused
position:
  villain: [{card: "P0101", as: boss, confused: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04005 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 04007 Electric Arrow deals 3 and leaves the enemy stunned
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04007 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 04007 Electric Arrow deals 5 to an enemy who is already stunned
position:
  villain: [{card: "P0101", as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04007 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 04006 Explosive Arrow hits the villain past a guard, and each minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04006 as arrow, P0085 as coffee]
  p1.minions: [P0107]
steps:
  - play arrow
expect: {boss: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: 04008 Cable Arrow ignores a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04008 as arrow, P0085 as coffee]
  side_schemes: [{card: "01108", threat: 2}]
steps:
  - play arrow
  - choose plot
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 04010 Expert Marksman pays for an Arrow only
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow, 04010 as aim]
  p1.hand: [04008 as arrow, 04016 as ready]
steps:
  - expect: {not_offered: [play ready]}
  - play arrow
  - pay aim
expect: {plot: {threat: 1}, aim: {turned: true}}
---
game: marvel-champions
name: 04011 The ally Hawkeye deals damage for each resource on a discarded card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04011 as kate]
  p1.hand: [P0085 as coffee]
steps:
  - use kate
expect: {boss: {damage: 2}, kate: {turned: true, damage: 0}}
---
game: marvel-champions
name: 04012 Black Knight pierces
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04012 as knight]
steps:
  - attack knight
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 04013 Goliath grows, and is discarded when the phase ends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04013 as giant]
steps:
  - use giant
  - attack giant
  - expect: {boss: {damage: 5}, giant: {zone: p1.allies}}
  - end
expect: {giant: {zone: p1.discard}, offered: [pass]}
---
game: marvel-champions
name: 04014 U.S. Agent retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
steps:
  - free: {verb: activate, card: boss}
  - defend agent
expect: {boss: {damage: 1}, agent: {damage: 3}}
---
game: marvel-champions
name: 04015 Sky Cycle readies its ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "04014", as: agent, attached: [04015 as cycle]}]
steps:
  - attack agent
  - use cycle
expect: {agent: {turned: false}, cycle: {turned: true}}
---
game: marvel-champions
name: 04016 Team Training adds a hit point to each ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
  p1.hand: [04016 as team, P0085 as coffee]
steps:
  - play team
expect: {agent: {health: 6}}
---
game: marvel-champions
name: 04017 Ready for Action makes an ally tough
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
  p1.hand: [04017 as card, P0085 as coffee]
steps:
  - play card
expect: {agent: {has: [tough]}}
---
game: marvel-champions
name: 04020 War Machine enters tough, and attacks at range
position:
  villain: [P0103 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04020 as rhodes, P0085 as more, P0085 as coffee]
steps:
  - play rhodes
  - pay coffee
  - attack rhodes
expect: {boss: {damage: 2}, rhodes: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 04022 Earth's Mightiest Heroes exhausts one Avenger to ready another
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "04014", as: agent, exhausted: true}]
  p1.hand: [04022 as card]
steps:
  - play card
expect: {hero: {turned: true}, agent: {turned: false}}
---
game: marvel-champions
name: 04026 Criminal Past is removed by exhausting Clint Barton
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04026 as duty, P0133 x8]
  p1.play: [04002 as bow]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 04026 Criminal Past otherwise costs the bow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04026 as duty, P0133 x8]
  p1.play: [04002 as bow]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {bow: {zone: p1.discard}, duty: {zone: encounter_discard}}
---
game: marvel-champions
name: 04027 Crossfire strikes at once, and pierces
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04027, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04027 Crossfire as a boost card makes the attack pierce
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04027, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04028 Marked for Death holds Mockingbird until it is defeated
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04028 as side, P0133 x8]
  p1.allies: [04004 as bird]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.allies: 0}
  - free: {verb: remove_threat, card: side, amount: 4}
  - thwart hero
expect: {p1.hand: [bird]}
---
game: marvel-champions
name: 04029 Crossfire's Rifle falls to the villain, who attacks at range
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0021a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04029, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, boss: {damage: 0}}
---
game: marvel-champions
name: 04030 Sniper Shot hurts a hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 04030 Sniper Shot schemes against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 04031a Spider-Woman grows with an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04035 as blast, P0085 as coffee]
steps:
  - play blast
  - use hero
expect: {hero: {attack: 2, thwart: 2, defense: 2}, boss: {damage: 5}}
---
game: marvel-champions
name: 04031b Jessica Drew looks at the top of a deck once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - use hero
  - option 1
  - go
expect: {not_offered: [use hero], p1.deck: 8}
---
game: marvel-champions
name: 04032 Captain Marvel draws after a basic power
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04032 as carol]
steps:
  - attack carol
  - use carol
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04033 Finesse pays for an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04033 as knack]
  p1.hand: [04043 as card]
steps:
  - play card
  - pass
expect: {boss: {damage: 2}, knack: {turned: true}}
---
game: marvel-champions
name: 04034 Jessica Drew's Apartment finds an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x2, 04043 as card, P0081 x5]
  encounter: [P0133 x8]
  p1.play: [04034 as flat]
steps:
  - use flat
expect: {p1.hand: [card]}
---
game: marvel-champions
name: 04036 Pheromones stuns and confuses
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04036 as card, P0085 as coffee]
steps:
  - play card
  - pass
expect: {boss: {has: [stunned, confused]}}
---
game: marvel-champions
name: 04037 Contaminant Immunity heals and toughens
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04037 as card, P0085 as coffee]
steps:
  - play card
  - pass
expect: {hero: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: 04037 Contaminant Immunity is played unhurt
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04037 as card, P0085 as coffee]
steps:
  - play card
  - pass
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: 04038 Inconspicuous shares out 3 thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04038 as card, P0085 as coffee]
  side_schemes: [{card: "P0032", as: side, threat: 3}]
steps:
  - play card
  - pass
  - choose side
  - choose plot
  - choose plot
expect: {plot: {threat: 2}, side: {threat: 2}}
---
game: marvel-champions
name: 04039 Self-Propelled Glide readies Spider-Woman
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04039 as card, P0085 as coffee]
steps:
  - attack hero
  - play card
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 04040 Spider-Girl stuns and confuses a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04040 as girl, P0085 as coffee]
  p1.minions: [P0107 as foe]
steps:
  - play girl
  - use girl
expect: {foe: {has: [stunned, confused]}}
---
game: marvel-champions
name: 04043 Press the Advantage draws against a stunned enemy
position:
  villain: [{card: "P0101", as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04043 as card, P0085 as coffee]
steps:
  - play card
expect: {boss: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 04044 Piercing Strike pierces
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as card, P0085 as coffee]
steps:
  - play card
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 04045 The ally Spider-Man thwarts a side scheme as he is played
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04045 as peter, P0085 as more, P0085 as last, P0085 as coffee]
  side_schemes: [{card: "P0032", as: side, threat: 4}]
steps:
  - play peter
  - pay coffee
  - pay more
  - use peter
expect: {side: {threat: 1}}
---
game: marvel-champions
name: 04047 Skilled Investigator draws when a side scheme falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04047 as skill]
  side_schemes: [{card: "P0032", threat: 1}]
steps:
  - thwart hero
  - use skill
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04049 Clear the Area draws for the last threat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04049 as card, P0085 as coffee]
steps:
  - play card
expect: {plot: {threat: 0}, p1.hand: 1}
---
game: marvel-champions
name: 04049 Clear the Area does not draw while threat is left
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04049 as card, P0085 as coffee]
steps:
  - play card
expect: {plot: {threat: 1}, p1.hand: 0}
---
game: marvel-champions
name: 04053 Uncertain Loyalties places threat
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04053 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {plot: {threat: 3}, duty: {zone: encounter_discard}}
---
game: marvel-champions
name: 04054 The Viper takes a card from the hand size
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04054, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand_size: 4}
---
game: marvel-champions
name: 04055 The Viper's Ambition starts with more threat
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04055 as side, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}}
---
game: marvel-champions
name: 04056 Hydra Regular incites
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04056, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1}, p1.minions: 1}
---
game: marvel-champions
name: 04057 Hail Hydra! sends each Hydra minion at its hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04057, 04056, P0133 x8]
  p1.minions: [04056]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, p1.minions: 1}
---
game: marvel-champions
name: 04057 Hail Hydra! brings a minion to a player who was not attacked
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04057, 04056, P0133 x8]
  p1.minions: [04056]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, plot: {threat: 0}}
---
game: marvel-champions
name: 04097 Moon Knight is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04097 as ally, P0002 as price]
steps:
  - play ally
  - use ally
expect: {p1.hand: 2}
---
game: marvel-champions
name: 04098 Shang-Chi is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04098 as ally, P0085 as price]
steps:
  - play ally
  - use ally
expect: {boss: {has: [stunned]}}
---
game: marvel-champions
name: 04099 White Tiger is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04099 as ally, P0081 as price]
steps:
  - play ally
  - use ally
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 04100 Elektra is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04100 as ally, P0041 as price]
steps:
  - play ally
  - use ally
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 04155 Adrenal Stims readies and heals
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, damage: 6}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04155 as tech]
steps:
  - attack hero
  - use tech
expect: {hero: {damage: 1, turned: false}, p1.play: 0}
---
game: marvel-champions
name: 04156 Tactical Scanner draws 5
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04156 as tech]
steps:
  - use tech
expect: {p1.hand: 5, p1.play: 0}
---
game: marvel-champions
name: 04157 Emergency Teleporter brings a tough ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0085 x5]
  encounter: [P0133 x8]
  p1.play: [04157 as tech]
  p1.discard: [P0062 as kite]
steps:
  - use tech
expect: {kite: {zone: p1.allies, has: [tough]}}
---
game: marvel-champions
name: 04158 Laser Cannon hits the villain and each engaged enemy
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04158 as tech]
  p1.minions: [P0121]
steps:
  - use tech
expect: {boss: {damage: 5}, p1.minions: 0}
---
game: marvel-champions
name: 04161a The Basic Condition upgrades add hit points and powers
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04159a, 04160a, 04161a]
expect: {hero: {health: 15, thwart: 2, attack: 3, defense: 2}}
---
game: marvel-champions
name: 04159b The Improved Thwart Upgrade draws for a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04159b as up]
  side_schemes: [{card: "P0032", threat: 2}]
steps:
  - thwart hero
  - use up
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04160b The Improved Attack Upgrade draws for a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04160b as up]
  p1.minions: [P0107]
steps:
  - attack hero
  - use up
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04161b The Improved Defense Upgrade draws after defending
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04161b as up]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use up
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: 04162b The Improved Recovery Upgrade draws after recovering
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero, damage: 5}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04162b as up]
steps:
  - recover hero
  - use up
expect: {p1.hand: 1, hero: {damage: 1, health: 12}}
---
game: marvel-champions
name: 04163 Zola's Algorithm is paid off
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04163 as duty]
  p1.hand: [P0081 as price]
steps:
  - use duty
expect: {p1.play: 0, hero: {turned: true}}
---
game: marvel-champions
name: 04164 Medical Emergency hurts a hero as the turn ends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04164]
steps:
  - end
expect: {hero: {damage: 1}, offered: [pass]}
---
game: marvel-champions
name: 04165 Martial Law lowers the hand size until it is paid off
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04165 as duty]
  p1.hand: [P0085 as coffee]
steps:
  - expect: {p1.hand_size: 5}
  - use duty
expect: {p1.dealt: 1, p1.hand_size: 6}
---
game: marvel-champions
name: 04166 Anti-Hero Propaganda weakens the hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04166]
expect: {hero: {attack: 1, thwart: 0, defense: 0}}
