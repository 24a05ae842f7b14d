game: marvel-champions
name: 02011 adds infamy as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [02011 as x, P0133 x8]
  environments: [{card: "02006a", as: e, infamy: 2}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {infamy: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 02011 otherwise takes madness
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [02011 as x, P0133 x8]
  environments: [{card: "02006b", as: e, madness: 2}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {e: {madness: 1}}
---
game: marvel-champions
name: 02034 goes off after an attack
position:
  villain: [{card: "P0101", as: boss, attached: [02034 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02034 is paid off
position:
  villain: [{card: "P0101", as: boss, attached: [02034 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: ["01090"]
steps: [use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 07036 sets its own villain attacking, active or not
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 x4, 07036 x4]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3, attached: [07036 as x]}]
  p1.allies: []
steps: [use x, pass]
expect: {hero: {damage: 3}, x: {host: []}}
---
game: marvel-champions
name: 07036 lets threat go by other means
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3, attached: [07036 as x]}]
  p1.play: [{card: "01064", as: team, snoop: 3}]
steps: [use team, choose b]
expect: {b: {threat: 2}}
---
game: marvel-champions
name: 08003 thwarts and confuses, even for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 5}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [08003 as x, "01014"]
steps: [play x]
expect: {plot: {threat: 1}, boss: {has: [confused]}}
---
game: marvel-champions
name: 16153 prevents 2 and draws
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [16153 as x]
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 21078 enters with counters and surges
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21078 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {invocation: 3}, encounter: 7}
---
game: marvel-champions
name: 24025 counts only allies that it exhausts
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24025 as x, P0133 x8]
  p1.allies: [P0081 as pal, {card: "01051", as: b, exhausted: true}]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}, pal: {turned: true}}
---
game: marvel-champions
name: 24025 exhausts as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24025 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass, choose pal]
expect: {pal: {turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: 27028 picks by remaining hit points
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27028 as x, P0133 x8]
  p1.minions: [P0107 as foe, {card: "55038", as: big, damage: 4}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: foe}, foe: {health: 7}}
---
game: marvel-champions
name: 27028 surges with no minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: 27105 picks the earliest villain
position:
  villain: [27095 as spark, 27094 as doc]
  main_scheme: [{card: "27100b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27105 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: doc}, offered: [end], not_offered: [thwart hero]}
---
game: marvel-champions
name: 27105 calls an ambush when no villain is out
position:
  villain: [27095 as spark]
  main_scheme: [{card: "27100b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27105 as x, P0133 x8]
steps: [{free: {verb: damage, card: spark, amount: 8}}, {free: {verb: reveal_top}}]
expect: {x: {host: spark}, spark: {zone: villain}}
---
game: marvel-champions
name: 27137 exhausts an upgrade and a support
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27137 as x, P0133 x8]
  p1.play: [01081 as vest, 01092 as ship]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {bomb: 1}, vest: {turned: true}, ship: {turned: true}, hero: {damage: 4}}
---
game: marvel-champions
name: 31008 resets the pilot to 6 hit points
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "31001a", as: hero, damage: 12, attached: [31002b]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [31008 as x, 31010 as spider]
steps: [use x]
expect: {hero: {recover: 4, damage: 8, has: [tough]}, spider: {turned: true}}
---
game: marvel-champions
name: 39002b rates the champion in place of completing
position:
  villain: [39001a as boss]
  main_scheme: [{card: "39002b", as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [39003a as champ, 39004a]
steps: [{free: {verb: add_threat, card: plot, amount: 4}}]
expect: {plot: {threat: 0}, champ: {ratings: 2}, winner: null}
---
game: marvel-champions
name: 39034 heals and marks each character
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [39034 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1, threat: 2}, pal: {threat: 2}}
---
game: marvel-champions
name: 39034 marks as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39034 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {threat: 1}, pal: {threat: 1}}
---
game: marvel-champions
name: 39069 is shot before it strikes
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [39069 as x, P0133 x8]
  p1.hand: ["01088"]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 39069 strikes a hero who cannot pay
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39069 as x, P0133 x8]
  p1.hand: ["01090"]
steps: [{free: {verb: reveal_top}}, pass]
expect: {x: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 40169 mirrors damage once
position:
  villain: [40163 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40169 as x, P0133 x8]
  p1.allies: [40130 as hope]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {hero: {damage: 2}, boss: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40169 goes to the ally beside the side scheme
position:
  villain: [40163 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40169 as x, P0133 x8]
  p1.allies: [40130 as hope]
  side_schemes: [{card: "40168a", as: grasp, threat: 5}]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {hope: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 41031 swaps after a basic power
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01088 as top, P0081 x4]
  encounter: [P0133 x8]
  p1.allies: [41031 as x]
  p1.hand: [01087 as a]
steps: [thwart x, use x]
expect: {p1.hand: [top], a: {zone: p1.deck, from_top: 1}}
---
game: marvel-champions
name: 42027 fetches its minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", P0081 x4]
  encounter: [42027 as x, P0133 x8]
  encounter_discard: [42025 as foe]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: foe}, foe: {zone: p1.minions, attack: 2}, hero: {damage: 2}, encounter: 8}
---
game: marvel-champions
name: 42027 surges without him
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [42027 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: 42027 hurts after an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "42025", as: foe, attached: ["42027"]}]
steps: [{free: {verb: activate, card: foe}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 44011 raises the target for each token
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44011 as x, P0081]
steps: [play x, {free: {verb: accelerate}}, {free: {verb: add_threat, card: plot, amount: 5}}]
expect: {plot: {threat: 7}, winner: null}
---
game: marvel-champions
name: 46019 lifts a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [46019 as x, "01014"]
  side_schemes: [{card: "14025", as: side, threat: 2}]
steps: [play x, use x, thwart hero, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 49003 pays only for a magnetic card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [49003 as x]
  p1.hand: [49006 as a, 01054 as b, P0081]
steps: []
expect: {offered: [play a], not_offered: [play b], hero: {has: [steady]}}
---
game: marvel-champions
name: 49006 holds damage and retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [49006 as x]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 0}, x: {damage: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: 49006 bursts at 6 and lets nothing through
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "49006", as: x, damage: 4}]
steps: [{free: {verb: damage, card: hero, amount: 4}}]
expect: {hero: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 50077 confuses and schemes
position:
  villain: [50064 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50077 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [confused]}, plot: {threat: 5}}
---
game: marvel-champions
name: 50077 answers an attack as a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50077 as x, P0133 x8]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [attack hero]
expect: {plot: {threat: 2}, side: {threat: 3}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 50139 is boosted and grows tough
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [50139 as x]
steps: [{free: {verb: activate, card: x}}]
expect: {plot: {threat: 5}, x: {has: [tough]}}
---
game: marvel-champions
name: 57027 hurts for each card type
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01088", P0081 x4]
  encounter: [57027 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 21078 goes off with its last counter
position:
  villain: [21071 as boss]
  main_scheme: [21074b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21078 as x, P0107, P0133 x8]
  p1.play: [01081 as vest]
steps: [{free: {verb: reveal_top}}, go, go, go, {free: {verb: activate, card: boss}}, pass, go, {free: {verb: activate, card: boss}}, pass, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}, vest: {turned: true}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 27189a follows a minion, draws and comes home
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x4]
  p1.play: [27189a as x]
steps: [{free: {verb: reveal_top}}, go, expect: {x: {host: foe}}, {free: {verb: damage, card: foe, amount: 3}}, use x]
expect: {p1.hand: 1, x: {zone: p1.play}}
---
game: marvel-champions
name: 27189b draws 2 and discards 1 for a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01087 as a, 01086 as b, P0081 x3]
  encounter: [01107 as side, P0133 x4]
  p1.play: [27189b as x]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: remove_threat, card: side, amount: 3}}, use x, discard a]
expect: {p1.hand: [b], x: {zone: p1.play}}
