# Response windows, Response and Intercept.
game: hero-rush
name: Intercept takes an attack, even an Air Raid, once a turn
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv1r3: {stats: {level: 1, power: 1000, range: 3}}
  guard:
    stats: {level: 3, power: 3000, range: 1}
    text: 拦截
phase: battle
position:
  p1.vanguard: [{card: lv1, as: a, air_raid: true}]
  p1.flank1: [lv1r3 as b]
  p2.vanguard: [guard as blocker]
steps: [done, attack a p2.vanguard, {p2: intercept blocker}, attack b p2.flank1]
expect: {p1.retreat: [a], p1.score: 1}
---
game: hero-rush
name: Intercept needs to be within the attacker’s range
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  guard:
    stats: {level: 3, power: 3000, range: 1}
    text: 拦截
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p2.flank1: [guard]
steps: [done, attack a p2.vanguard]
expect: {p1.score: 1}
---
game: hero-rush
name: One response summon in the whole battle phase, and one in the response phase
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p1.flank1: [lv1r2 as b]
  p2.hand: [quick as first, quick as second, lv1 as slow]
steps:
  - done
  - attack a p2.vanguard
  - expect: {to_act: p2, not_offered: [summon slow]}
  - summon first
  - place p2.base
  - attack b p2.vanguard
  - expect: {phase: response, p1.score: 2}
  - p2: summon second
  - place p2.base
expect: {p2.base: [first, second], p2.summons: 3}
---
game: hero-rush
name: A player who passed may act again after the other one does
cards:
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
phase: response
position:
  p1.hand: [quick as mine]
  p2.hand: [quick as theirs]
steps:
  - p2: pass
  - p1: summon mine
  - place p1.base
  - p2: summon theirs
  - place p2.base
expect: {active: p2, phase: action}
---
game: hero-rush
name: The first turn has a response phase, though no battle
cards:
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
turn: 1
position:
  p2.hand: [quick as theirs]
steps: [end]
expect: {phase: response, offered: [summon theirs]}
---
game: hero-rush
name: A target that pays for a summon leaves a slot that can be attacked
cards:
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  bigquick:
    stats: {level: 4, power: 4000, range: 1}
    text: 应对
phase: battle
position:
  p1.vanguard: [lv5 as a]
  p2.vanguard: [lv4 as b]
  p2.hand: [bigquick as relief]
steps: [done, attack a b, summon relief, place p2.base]
expect: {p1.score: 1, p2.retreat: [b]}
