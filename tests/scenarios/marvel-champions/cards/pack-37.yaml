game: marvel-champions
name: "37001a charges an attack event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: "37001a", as: it, charge: 3}], p1.deck: [junk x8], p1.hand: [jab]}
steps: [play jab, use it, option 2]
expect: {baron: {damage: 3}, it: {charge: 1}}
---
game: marvel-champions
name: "37001b removes the icons of the card that he discards"
cards:
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, blank], p1.identity: [37001b as it], p1.deck: [junk x8]}
steps: [use it, choose loud]
expect: {plot: {threat: 3}, thug: {from_top: 1}}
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
