game: marvel-champions
name: 02001b loses a counter in place of scheming
position:
  villain: [02001b as boss]
  environments: [{card: 02006b, as: mood, madness: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {mood: {madness: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 02001b spares an alter-ego when revealed
position:
  villain: [02001a as boss]
  environments: [{card: 02006a, infamy: 1}]
  p1.identity: [P0001b as hero]
  p1.allies: [P0081 as pal]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack pal
expect: {boss: {attack: 3}, hero: {damage: 0}, pal: {damage: 1}}
---
game: marvel-champions
name: 12013 is stronger only with an upgrade
position:
  p1.allies: [{card: "12013", as: x, attached: ["01074"]}, 12013 as bare]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack bare
expect: {bare: {attack: 2, thwart: 1}, x: {attack: 4, thwart: 3}}
---
game: marvel-champions
name: 15031 heals by REC
position:
  p1.identity: [{card: P0001b, as: hero, damage: 6}]
  p1.hand: [15031 as x, 01088 as coin]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay coin
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 16109 gives stalwart, and is shuffled away at a price
position:
  villain: [{card: "16103", as: boss, attached: [16109 as x]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - expect: {boss: {has: [stalwart]}}
  - use x
expect: {x: {zone: encounter}, hero: {damage: 2}, p1.dealt: 1, boss: {lacks: [stalwart]}}
---
game: marvel-champions
name: 16129 lets its defeater draw
position:
  side_schemes: [{card: "16129", as: x, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
  - option 1
expect: {x: {zone: victory}, p1.hand: 2}
---
game: marvel-champions
name: 23005 pays only for its hero's events
position:
  p1.identity: [23001a as hero]
  p1.play: [23005 as x]
  p1.hand: [P0082 as brick]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - expect: {not_offered: [play brick]}
expect: {x: {turned: false}}
---
game: marvel-champions
name: 24020 hurts once after an activation
position:
  villain: [{card: P0101, as: boss, attached: [24020 as x]}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: encounter_discard}, hero: {damage: 3}, p1.dealt: 1}
---
game: marvel-champions
name: 24031 fetches the nemesis minion
position:
  p1.identity: [01001a as hero]
  p1.nemesis: [01167 as foe]
  encounter: ["24031", P0133 x6]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {foe: {zone: p1.minions}, plot: {threat: 1}}
---
game: marvel-champions
name: 26008 deals 7 only when dense
position:
  p1.identity: [26001a as hero]
  p1.play: [26002b]
  p1.hand: [26008 as x, "01088", P0081]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
  - pay 01088
expect: {boss: {damage: 7}, plot: {threat: 5}}
---
game: marvel-champions
name: 27164 goes for three resources
position:
  villain: [{card: P0101, attached: [27164 as x]}]
  p1.hand: [P0081, P0082, P0083]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - use x
  - pay P0081
  - pay P0082
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 29037 grows with the energy that its foe controls
position:
  p1.minions: [29037 as x]
  p1.allies: ["12013", P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose x
expect: {x: {attack: 3, health: 3, damage: 2}}
---
game: marvel-champions
name: 29037 as a boost enters play against a hand with two energy
position:
  p1.hand: ["01088"]
  encounter: [29037 as x, P0133 x6]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {x: {zone: p1.minions}}
---
game: marvel-champions
name: 32032 goes by the mass form
position:
  p1.identity: [32030a as hero]
  p1.play: [32031a]
  p1.hand: [32032 as x, "01088"]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
  - use x
expect: {boss: {damage: 2}, plot: {threat: 3}}
---
game: marvel-champions
name: 32176 adds damage and overkill once
position:
  p1.play: [32176 as x]
  p1.minions: [04152 as foe]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose foe
  - use x
expect: {foe: {zone: encounter_discard}, boss: {damage: 3}, x: {zone: removed}}
---
game: marvel-champions
name: 38033 fetches an attachment
position:
  encounter: [38033 as x, P0133 x3, 38035 as gear]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {gear: {host: x}}
---
game: marvel-champions
name: 40137 places more threat with few attachments, and answers a status
position:
  villain: [{card: "40136", damage: 99, as: old}]
  villain_stages: [40137 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
  - expect: {plot: {threat: 2}}
  - free: {verb: status, card: x, status: stunned}
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 43021 hands out a set-aside upgrade
position:
  side_schemes: [{card: "43021", as: x, threat: 2}]
  p1.aside: [43034 as one, 43035 as two]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
  - choose two
expect: {x: {zone: victory}, two: {zone: p1.play}, one: {zone: p1.aside}}
---
game: marvel-champions
name: 45117 brings a tough minion
position:
  encounter: [45117 as x, P0133, 45112 as foe, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {threat: 3}, foe: {zone: p1.minions, has: [tough]}}
---
game: marvel-champions
name: 45119 reveals another setting with its set
position:
  villain: [45118 as old]
  villain_stages: ["45119"]
  environments: [45127 as first]
  aside: [45133 as second, 45135 as rest]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
expect: {second: {zone: environments}, first: {zone: encounter_discard}, aside: 0, p1.dealt: 1}
---
game: marvel-champions
name: 47004 removes threat for each type paid
position:
  p1.play: [47004 as x]
  p1.hand: [P0083 as alarm, P0081 as coin]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play alarm
  - use x
expect: {plot: {threat: 2}, x: {turned: true}}
---
game: marvel-champions
name: 48031 needs two characters, and spares an elite
position:
  p1.allies: [49015 as one, 40014 as two]
  p1.minions: [04153 as foe, 04054 as elite]
  p1.hand: [48031 as x, P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
expect: {foe: {zone: encounter_discard}, one: {turned: true}, two: {turned: true}, elite: {zone: p1.minions}}
---
game: marvel-champions
name: 49015 adds 1 to each attack on the enemy
position:
  p1.hand: [49015 as x, "01088", P0081]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - play x
  - pay 01088
  - use x
  - attack x
  - attack hero
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: 49042 comes back as a boost that repeats the activation
position:
  encounter: [49042 as x, P0133 x6]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {boss: {has: [tough]}}
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 51018 tucks a beaten minion and removes its SCH
position:
  p1.play: [51018 as x]
  p1.minions: [04152 as foe]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - attack hero
  - choose foe
  - use x
expect: {foe: {host: x}, plot: {threat: 2}, p1.dealt: 0}
---
game: marvel-champions
name: 55021 as a boost charms
position:
  p1.identity: [{card: P0001b, as: hero, attached: [55007a as gaze]}]
  encounter: ["55021", P0133 x6]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {gaze: {charm: 1}}
---
game: marvel-champions
name: 55056 grows by the costliest card, and changes sides when beaten
position:
  p1.minions: [{card: "55056", as: x, damage: 5}]
  p1.play: [P0084]
  aside: [55063 as friend]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - expect: {x: {attack: 5}}
  - attack hero
expect: {x: {zone: victory}, friend: {zone: p1.allies}}
