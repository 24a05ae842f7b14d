game: marvel-champions
name: "a rule uses its card's own X"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
  trap: {kind: side-scheme, text: "If there are X minions in play, the players lose the game. X is 2 more than the number of players.", stats: {aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [goon, blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], side_schemes: [{card: trap, threat: 3}], p1.minions: [goon x2]}
steps: [expect: {winner: null}, {free: {verb: reveal_top}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "to stun a minion for each card is to stun several"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
  trick: {kind: event, text: "Action: Stun a minion for each support you control.", stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.hand: [trick], p1.play: [junk x2], p1.minions: [goon as a, goon as b, goon as c]}
steps: [play trick, choose a, choose b]
expect: {a: {has: [stunned]}, b: {has: [stunned]}, c: {lacks: [stunned]}}
---
game: marvel-champions
name: "an upgrade that is attached to nothing is on your hero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  trick: {kind: event, text: "Action: Exhaust an upgrade on your hero.", stats: {cost: 0}}
  gear: {kind: upgrade, stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.hand: [trick], p1.play: [gear as a, gear as b, {card: P0081, attached: [gear as c]}]}
steps: [play trick]
expect: {offered: [choose a, choose b], not_offered: [choose c]}
---
game: marvel-champions
name: "a full host is not offered"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
  trick: {kind: event, text: "Action: Attach an upgrade from your discard pile to an enemy.", stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.hand: [trick], p1.discard: [33006 as second], p1.minions: [goon as a, {card: goon, as: full, attached: [33006]}]}
steps: [play trick]
expect: {offered: [choose a, choose baron], not_offered: [choose full]}
---
game: marvel-champions
name: "the attached enemy is the one that was just given a card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
  trick: {kind: event, text: "Action: Attach an upgrade from your discard pile to an enemy. Deal 2 damage to the attached enemy.", stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.hand: [trick], p1.discard: [33006], p1.minions: [goon as a]}
steps: [play trick, choose a]
expect: {a: {damage: 2}, baron: {damage: 0}}
---
game: marvel-champions
name: "other players are not the one who was named"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  goon: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], side_schemes: [{card: 40033, as: it, threat: 4}], p2.identity: [40001a as cable], p2.deck: [junk x8], p1.minions: [goon as mine], p2.minions: [goon as his]}
steps: [attack me, expect: {offered: [choose mine, choose baron], not_offered: [choose his]}, choose mine]
expect: {his: {damage: 0}}
---
game: marvel-champions
name: "other players cannot thwart what is left to the named one"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], side_schemes: [{card: 40033, as: it, threat: 4}], p2.identity: [40001a as cable], p2.deck: [junk x8]}
steps: [thwart me]
expect: {it: {threat: 4}, me: {turned: true}}
