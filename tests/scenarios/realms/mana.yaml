game: realms
name: Paying taps just enough Mana and costs no further Move
position:
  p1.hand: [RL01-003 as brawler]
  p1.mana: [RL01-017 as tide, RL01-001 as a, RL01-001 as b, RL01-001 as c]
steps:
  - summon brawler attacking
expect:
  a: {turned: true}
  b: {turned: true}
  c: {turned: false}
  tide: {turned: false}
  p1.moves: 4
---
game: realms
name: Tapped Mana cannot pay again
position:
  p1.hand: [RL01-002 as runner]
  p1.mana: [{card: RL01-001, tapped: true}]
expect:
  not_offered: [summon runner attacking]
---
game: realms
name: Another Faction's Mana pays for nothing
position:
  p1.hand: [RL01-002 as runner, RL01-009 as axe, RL01-012 as keg, RL01-011 as brazier, RL01-015 as flare]
  p1.heroes: [RL01-005 as hound]
  p1.mana: [RL01-017 x5]
expect:
  not_offered: [summon runner attacking, equip axe, lay keg, place brazier, cast flare, ability hound]
---
game: realms
name: A cost may name two Factions, and needs both
position:
  p1.hand: [RL01-064 as duelist, RL01-017 as pool]
  p1.mana: [RL01-001 x3]
steps:
  - expect: {not_offered: [summon duelist attacking]}
  - set pool
  - summon duelist attacking
expect:
  p1.heroes: [duelist]
  pool: {turned: true}
---
game: realms
name: A new Faction needs only its cards
cards:
  ice: {kind: mana, stats: {faction: frost}}
  yeti: {kind: hero, stats: {faction: frost, cost: 1, attack: 1, defense: 1}, text: "Ability (1 Frost): Your Frost Heroes get +2 attack."}
position:
  p1.hand: [yeti as beast]
  p1.mana: [ice x2]
  p1.heroes: [RL01-002 as runner]
steps:
  - summon beast attacking
  - ability beast
expect:
  beast: {attack: 3}
  runner: {attack: 2}
---
game: realms
name: Mana tapped by hand costs no Move and is spent first
position:
  p1.hand: [RL01-002 as runner]
  p1.mana: [RL01-001 as a, RL01-001 as b]
steps:
  - tap b
  - expect: {p1.moves: 5, "p1.mana:ember": 1}
  - summon runner attacking
expect:
  a: {turned: false}
