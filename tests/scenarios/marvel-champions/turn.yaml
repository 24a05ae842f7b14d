game: marvel-champions
name: A flip keeps damage and exhaustion, and is once a turn
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001b, as: hero, damage: 3, exhausted: true}]
  p1.deck: [P0081 x8]
steps:
  - flip hero
expect:
  hero: {damage: 3, turned: true, attack: 2}
  not_offered: [flip hero, attack hero]
---
game: marvel-champions
name: Cards in hand pay for a card, and what is over is lost
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0081 as ally, P0085 as two, P0082 as one, P0083 as kept]
steps:
  - play ally
  - pay one
  - pay two
expect:
  p1.allies: [ally]
  p1.hand: [kept]
  p1.discard: [one, two]
---
game: marvel-champions
name: A card that cannot be paid for, or is for the other form, is not offered
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0084 as dear, P0082 as brick]
expect:
  not_offered: [play dear, play brick]
  offered: [flip hero]
---
game: marvel-champions
name: A resource ability pays, and Uses discards the card with its last counter
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0082 as brick]
  p1.play: [{card: P0008, as: flask, oil: 1}]
steps:
  - play brick
expect:
  baron: {damage: 2}
  p1.discard: [flask, brick]
---
game: marvel-champions
name: An ability with a limit is used once
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0006 as house, P0054 as notes, P0083 as spare]
steps:
  - play house
  - pay hero
expect:
  p1.play: [house]
  not_offered: [play notes]
---
game: marvel-champions
name: A resource may count double for the cards that it names
cards:
  double: {kind: resource, text: "Double the number of resources this card generates while paying for an ally.", stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0081 as ally, double]
steps:
  - play ally
expect:
  p1.allies: [ally]
---
game: marvel-champions
name: Requirement needs its resource, for which wild stands in
cards:
  picky: {kind: support, text: "Requirement ([mental]).", stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [picky, P0085 as energy, P0002 as wild]
steps:
  - play picky
  - pay energy
expect:
  p1.play: [picky]
  p1.hand: 0
---
game: marvel-champions
name: Alliance lets another hero pay
cards:
  pact: {kind: support, text: "Alliance.", stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [pact]
  p2.identity: [P0021a]
  p2.hand: [P0085 as help]
  p2.deck: [P0081 x8]
steps:
  - play pact
  - p2: pay help
expect:
  p1.play: [pact]
  p2.discard: [help]
---
game: marvel-champions
name: Team-Up needs both characters
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0088 as duet, P0085]
expect:
  not_offered: [play duet]
---
game: marvel-champions
name: Basic powers exhaust, and lasting bonuses count
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [P0044]
steps:
  - attack hero
expect:
  baron: {damage: 3}
  hero: {turned: true}
---
game: marvel-champions
name: Recovery stops at full health
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001b, as: hero, damage: 2}]
  p1.deck: [P0081 x8]
steps:
  - recover hero
expect:
  p1.health: 11
---
game: marvel-champions
name: An unhurt alter-ego cannot recover
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
expect:
  not_offered: [recover hero]
---
game: marvel-champions
name: An ally acts in either form, and may fall to its consequential damage
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  p1.allies: [{card: P0081, as: ally, damage: 2}]
steps:
  - attack ally
expect:
  baron: {damage: 1}
  p1.discard: [ally]
---
game: marvel-champions
name: A stunned ally only loses the status, and takes no damage
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [{card: P0081, as: ally, stunned: 1}]
steps:
  - attack ally
expect:
  baron: {health: 12}
  ally: {health: 3, turned: true, lacks: [stunned]}
---
game: marvel-champions
name: A confused hero still pays for a thwart event
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  p1.hand: [P0053 as tip, P0085]
steps:
  - play tip
expect:
  plot: {threat: 3}
  p1.discard: 2
  hero: {lacks: [confused]}
---
game: marvel-champions
name: A fourth ally may be played, and then one must go
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [P0041 as first, P0062, P0071]
  p1.hand: [P0081 as fourth, P0085]
steps:
  - play fourth
  - discard first
expect:
  p1.allies: 3
  p1.discard: 2
---
game: marvel-champions
name: A unique card cannot join its match
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [P0002]
  p1.hand: [P0002 as twin, P0085, P0086]
expect:
  not_offered: [play twin]
---
game: marvel-champions
name: A lone hero keeps one player side scheme
cards:
  errand: {kind: player-side-scheme, text: "", stats: {cost: 0, base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  side_schemes: [{card: P0055, as: old, threat: 2}]
  p1.hand: [errand]
steps:
  - play errand
  - discard old
expect:
  side_schemes: [errand]
---
game: marvel-champions
name: An optional response is offered
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [P0061 as ringer, P0085]
steps:
  - play ringer
  - use ringer
expect:
  p1.hand: 1
---
game: marvel-champions
name: The phase ends with a discard to hand size, a draw and readying
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  encounter: [P0133 x6]
  p1.deck: [P0081 x8]
  p1.hand: [P0082 as a, P0083 as b, P0081 x4]
steps:
  - end
  - expect: {offered: [discard a], not_offered: [done]}
  - discard a
  - discard b
  - done
expect:
  p1.hand: 5
  offered: [defend hero]
---
game: marvel-champions
name: An empty deck is reshuffled at once, for an encounter card
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x6]
  p1.deck: [P0081]
  p1.discard: [P0081 x3]
  p1.hand: [P0064 as call, P0085]
steps:
  - play call
expect:
  p1.hand: 2
  p1.dealt: 1
---
game: marvel-champions
name: A drawn obligation enters play and is not replaced
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0010 as bill, P0081 x4]
  p1.hand: [P0064 as call, P0085]
steps:
  - play call
expect:
  p1.hand: 1
  p1.play: [bill]
---
game: marvel-champions
name: The next stage comes at full health and keeps the statuses
position:
  villain: [{card: P0101, as: baron, damage: 11, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  villain_stages: [P0102 as next]
steps:
  - attack hero
expect:
  next: {zone: villain, health: 14, has: [stunned]}
  plot: {threat: 1}
---
game: marvel-champions
name: Defeating the last stage wins
position:
  villain: [{card: P0102, as: baron, damage: 12}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
steps:
  - attack hero
expect:
  winner: p1
---
game: marvel-champions
name: Text that is not read stops the game for free moves
cards:
  odd: {kind: event, text: "Action: Pelt the villain with four eggs.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [odd]
steps:
  - play odd
  - expect: {offered: [done]}
  - free: {verb: damage, card: baron, amount: 4}
  - done
expect:
  baron: {damage: 4}
  p1.discard: [odd]
