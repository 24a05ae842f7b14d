game: marvel-champions
name: "An optional response is offered once, and may be passed"
cards:
  bell: {kind: support, stats: {cost: 0}, text: 'Response: After you change form, draw 1 card.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [bell as bell]
steps: [flip hero, pass]
expect: {p1.hand: 0, offered: [end]}
---
game: marvel-champions
name: "Each copy answers an occurrence once"
cards:
  bell: {kind: support, stats: {cost: 0}, text: 'Response: After you change form, draw 1 card.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [bell as one, bell as two]
steps: [flip hero, use one, use two]
expect: {p1.hand: 2, offered: [end]}
---
game: marvel-champions
name: "A forced response goes before an optional one"
cards:
  thorn: {kind: support, stats: {cost: 0}, text: 'Forced Response: After you change form, take 1 damage.'}
  balm: {kind: support, stats: {cost: 0}, text: 'Response: After you change form, heal 1 damage from your identity.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [balm as balm, thorn]
steps: [flip hero]
expect: {hero: {damage: 1}, offered: [use balm, pass]}
---
game: marvel-champions
name: "The first player orders forced abilities"
cards:
  thorn: {kind: support, stats: {cost: 0}, text: 'Forced Response: After you change form, take 1 damage.'}
  balm: {kind: support, stats: {cost: 0}, text: 'Forced Response: After you change form, heal 1 damage from your identity.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [balm as balm, thorn as thorn]
steps: [flip hero, choose thorn 1]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: "An ability that could do nothing is not offered"
cards:
  balm: {kind: support, stats: {cost: 0}, text: 'Response: After you change form, heal 1 damage from your identity.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [balm]
steps: [flip hero]
expect: {offered: [end]}
---
game: marvel-champions
name: "A card that is drawn in a window can still answer in it"
cards:
  bell: {kind: support, stats: {cost: 0}, text: 'Response: After you change form, draw 1 card.'}
  trick: {kind: event, stats: {cost: 0}, text: 'Response: After you change form, give your identity a tough status card.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [trick as trick, 01087 x5]
  p1.play: [bell as bell]
steps: [flip hero, use bell, play trick]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: "Spider-Sense draws as the villain begins an attack"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, use hero]
expect: {p1.hand: 1, offered: [defend hero, pass]}
---
game: marvel-champions
name: "Tough is spent before Backflip could be offered"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, tough: true}]
  p1.deck: [01087 x10]
  p1.hand: [01003 as flip]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 0, lacks: [tough]}, p1.hand: [flip]}
---
game: marvel-champions
name: "A limit of once per round outlasts the phase"
cards:
  well: {kind: support, stats: {cost: 0}, text: 'Action: Draw 1 card. (Limit once per round.)'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [well as well]
steps: [use well, end, done, pass, go, go]
expect: {turn: 2, offered: [use well]}
---
game: marvel-champions
name: "A limit belongs to one copy"
cards:
  well: {kind: support, stats: {cost: 0}, text: 'Action: Draw 1 card. (Limit once per round.)'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [well as one, well as two]
steps: [use one]
expect: {offered: [use two], not_offered: [use one]}
---
game: marvel-champions
name: "A maximum spans all copies"
cards:
  well: {kind: support, stats: {cost: 0}, text: 'Action: Draw 1 card. (Max once per phase.)'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [well as one, well as two]
steps: [use one]
expect: {not_offered: [use one, use two]}
---
game: marvel-champions
name: "A teammate may use an ability that is open to any player"
cards:
  well: {kind: support, stats: {cost: 0}, text: 'Action: Exhaust this card → draw one card. Any player may trigger this ability.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [well as well]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [invite mate, use well, pass]
expect: {p2.hand: 1, p1.hand: 0}
---
game: marvel-champions
name: "A turn cannot end while a Forced Action is usable"
cards:
  chore: {kind: support, stats: {cost: 0}, text: 'Forced Action: Exhaust this card → take 1 damage.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [chore as chore]
steps: []
expect: {offered: [use chore], not_offered: [end]}
---
game: marvel-champions
name: "Text waits for the end of your turn"
cards:
  thorn: {kind: support, stats: {cost: 0}, text: 'Forced Response: After your turn ends, take one damage.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [thorn]
  p1.hand: [01087]
steps: [end]
expect: {hero: {damage: 1}, offered: [done]}
---
game: marvel-champions
name: "Text waits for the villain phase to begin"
cards:
  thorn: {kind: support, stats: {cost: 0}, text: 'Forced Interrupt: When the villain phase begins, take 1 damage.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [thorn]
  p1.hand: [01087]
steps: [end, done]
expect: {hero: {damage: 1}, offered: [defend hero]}
---
game: marvel-champions
name: "An ally in hand plays itself and defends"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [45031 as ally, 01088 as energy, 01089 as genius]
steps: [{free: {verb: activate, card: boss}}, use ally, pay energy, go]
expect: {ally: {zone: p1.allies, turned: false, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: "An ability that is always wanted is used unasked"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: habit, card: hero, when: always}}, {free: {verb: activate, card: boss}}]
expect: {p1.hand: 1, offered: [defend hero]}
---
game: marvel-champions
name: "An ability that is never wanted is not offered"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: habit, card: hero, when: never}}, {free: {verb: activate, card: boss}}]
expect: {p1.hand: 0, offered: [defend hero]}
