# Setting up, the phases, actions and the end of the game.
game: hero-rush
name: A mulligan cannot redraw the cards that it puts away
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: mulligan
position:
  p1.hand: [lv1 as a, lv1 as b, lv1 as kept]
  p1.deck: [lv2 as c, lv2 as d, dummy x5]
steps:
  - mulligan a
  - mulligan b
  - keep
expect: {a: {zone: p1.deck}, b: {zone: p1.deck}, c: {zone: p1.hand}, d: {zone: p1.hand}, turn: 1}
---
game: hero-rush
name: The first turn draws two, has one summon and no battle
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
turn: 1
phase: start
position:
  p1.hand: [lv1 as a, lv1 as b]
steps:
  - expect: {p1.hand: 4}
  - summon a
  - place p1.vanguard
  - expect: {not_offered: [summon b]}
  - end
expect: {active: p2, phase: action, p1.score: 0, p2.summons: 3}
---
game: hero-rush
name: A later turn has three summons
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
position:
  p1.hand: [lv1 as a, lv2 as b, lv3 as c, lv1 as d]
steps: [summon a, place p1.base, summon b, place p1.base, summon c, place p1.flank2]
expect: {p1.base: [a, b], not_offered: [summon d], offered: [deploy d]}
---
game: hero-rush
name: Base deployment sets a card and draws, once a turn
cards:
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [lv5 as a, lv1 as b]
steps: [deploy a]
expect: {a: {zone: p1.base, face_down: true}, p1.hand: 2, not_offered: [deploy b]}
---
game: hero-rush
name: A full Base takes no deployment and no move
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [lv1 as a]
  p1.vanguard: [lv1 as b]
  p1.base: [dummy x6]
expect: {not_offered: [deploy a, move b]}
---
game: hero-rush
name: A face-down card cannot move, and a character moved to the Base stays face up
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.vanguard: [lv2 as walker]
  p1.base: [{card: lv2, as: hidden, face_down: true}]
steps: [move walker]
expect: {walker: {zone: p1.base, face_down: false}, not_offered: [move hidden, move walker]}
---
game: hero-rush
name: A character cannot move on the turn that it enters, but can attack
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.hand: [lv2 as a]
steps:
  - summon a
  - place p1.vanguard
  - expect: {not_offered: [move a]}
  - end
  - done
  - attack a p2.vanguard
expect: {p1.score: 1}
---
game: hero-rush
name: Attachments follow their host about the field and off it, to their owners
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [lv4 as big]
  p1.base: [{card: lv4, as: host, attached: [lv1 as own, {card: lv1, as: lent, owner: p2}]}]
steps:
  - move host
  - place p1.flank1
  - expect: {own: {zone: p1.flank1, host: host}}
  - summon big
  - place p1.flank1
expect: {p1.retreat: [host, own], p2.retreat: [lent]}
---
game: hero-rush
name: A hand that is two over the limit loses two of its holder’s choosing
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.hand: [lv1 as a, lv2 as b, dummy x9]
  p2.hand: [dummy x10]
steps: [end, discard a, discard b]
expect: {p1.retreat: [a, b], p1.hand: 9, p2.hand: 12, active: p2}
---
game: hero-rush
name: Drawing the last card loses at once
phase: start
position:
  p1.deck: [dummy x2]
expect: {winner: p2}
---
game: hero-rush
name: The ninth Rush Point wins
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
phase: battle
counters: {p1.score: 8}
position:
  p1.vanguard: [lv1 as a]
steps: [done, attack a p2.vanguard]
expect: {winner: p1, p1.timeline: 9}
