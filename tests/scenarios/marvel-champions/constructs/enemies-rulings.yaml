game: marvel-champions
name: A webbed villain makes no attack to sense, and loses the next too
position:
  villain: [{card: "01094", as: boss, attached: [01009 as web]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - expect: {not_offered: [use hero], boss: {has: [stunned]}, web: {zone: p1.discard}}
  - free: {verb: activate, card: boss}
expect: {hero: {damage: 0}, boss: {lacks: [stunned]}, encounter: 8}
---
game: marvel-champions
name: A treachery is not in the reshuffle that its attack brings about
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01187 as assault, P0133 as boost]
  encounter_discard: [P0133 x3]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {encounter_discard: [assault, boost], encounter: 3, acceleration: 1}
---
game: marvel-champions
name: A stun is spent before Norman Osborn would attack
position:
  villain: [{card: "02001a", as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [{card: "02006a", as: firm, infamy: 2}]
steps:
  - free: {verb: activate, card: boss}
expect: {boss: {lacks: [stunned]}, firm: {infamy: 2}}
---
game: marvel-champions
name: Norman Osborn gains infamy in place of attacking
position:
  villain: [{card: "02001a", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [{card: "02006a", as: firm, infamy: 2}]
steps:
  - free: {verb: activate, card: boss}
expect: {firm: {infamy: 3}, encounter: 8}
---
game: marvel-champions
name: I See You attacks an alter-ego, with no boost card
position:
  villain: [{card: "02014", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [02030, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, encounter: 8}
---
game: marvel-champions
name: A minion defeated as it begins an attack deals nothing
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0108 as foe]
  p1.allies: [05012 as nova]
  p1.hand: [P0085]
steps:
  - free: {verb: activate, card: foe}
  - use nova
expect: {hero: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: Attacrobatics is not offered against a card with no boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0109, P0133 x8]
  p1.play: [08006 as trick]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}, p1.play: [trick]}
---
game: marvel-champions
name: Vulture's quickstrike comes before Widow's Bite
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01167 as foe, P0133 x8]
  p1.play: [08010 as bite]
steps:
  - free: {verb: reveal_top}
  - pass
  - use bite
expect: {hero: {damage: 3}, foe: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: Damage from Boost text does not spoil an unharmed defense
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04101, P0133 x8]
  p1.play: [09020 as calm]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use calm
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: Counterspell finds no hero, and nothing replaces it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [09030 as spell, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {spell: {zone: encounter_discard}, encounter: 8}
---
game: marvel-champions
name: Clash of the Titans falls wholly on an undefended ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [10028, P0133 x8]
  p1.allies: [P0041 as rivet]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {rivet: {zone: p1.discard}, hero: {damage: 0}}
---
game: marvel-champions
name: Charge adds its ATK and overkill to one attack
position:
  villain: [{card: "01094", as: boss, attached: [01099 as charge]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: activate, card: boss}
  - defend kite
expect: {hero: {damage: 4}, boss: {attack: 2}, charge: {zone: encounter_discard}}
---
game: marvel-champions
name: The defender, and not the teammate, was attacked
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [04001a as mate]
  p2.deck: [P0081 x8]
  p1.hand: [10016, P0085]
  p2.hand: [10016 as card, P0085]
steps:
  - free: {verb: activate, card: boss}
  - ask
  - p2: defend mate
  - go
  - expect: {to_act: p2}
  - p2: play card
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: An ally who takes the attack spares the hand
position:
  villain: [{card: "27099", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0081 as ferry]
  p1.hand: [P0085]
steps:
  - free: {verb: activate, card: boss}
  - defend ferry
expect: {p1.hand: 1}
