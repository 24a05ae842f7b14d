# Repositioning, order, range, results and the battle keywords.
game: hero-rush
name: Repositioning exchanges slots and is not a move
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv1, as: a, attached: [lv1 as gear]}]
  p1.rearguard: [{card: lv2, as: b, cannot_move: true}]
steps: [reposition b, place p1.vanguard, done]
expect: {a: {zone: p1.rearguard}, gear: {zone: p1.rearguard}, offered: [attack b p2.vanguard]}
---
game: hero-rush
name: Vanguard, then the Flanks in either order, then Rearguard
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
  lv1r3: {stats: {level: 1, power: 1000, range: 3}}
phase: battle
position:
  p1.vanguard: [lv1 as front]
  p1.flank1: [lv1r2 as left]
  p1.flank2: [lv1r2 as right]
  p1.rearguard: [lv1r3 as back]
steps:
  - done
  - expect: {not_offered: [attacker left, attack back p2.vanguard]}
  - hold front
  - attacker right
  - attack right p2.vanguard
  - attack left p2.vanguard
  - attack back p2.vanguard
expect: {p1.score: 3, active: p2}
---
game: hero-rush
name: R 1 in the Rearguard and R 0 anywhere have no target
cards:
  lv1r0: {stats: {level: 1, power: 1000, range: 0}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv1r5: {stats: {level: 1, power: 1000, range: 5}}
phase: battle
position:
  p1.vanguard: [lv1r0]
  p1.rearguard: [lv1]
  p1.base: [lv1r5]
steps: [done]
expect: {p1.score: 0, active: p2}
---
game: hero-rush
name: The attacker’s own row counts toward the distance
cards:
  lv1r3: {stats: {level: 1, power: 1000, range: 3}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
phase: battle
position:
  p1.flank1: [lv1r3 as a]
  p2.vanguard: [lv1 as front]
steps: [done]
expect:
  offered: [attack a front, attack a p2.flank1, attack a p2.flank2]
  not_offered: [attack a p2.rearguard, attack a p2.vanguard]
---
game: hero-rush
name: The quick-start reading counts only enemy rows
cards:
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
phase: battle
settings: {quick_start_range: true}
position:
  p1.rearguard: [lv1r2 as a]
steps: [done]
expect: {offered: [attack a p2.vanguard, attack a p2.flank1], not_offered: [attack a p2.rearguard]}
---
game: hero-rush
name: The weaker side retreats, and a later attacker uses the Opening
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
  lv1r4: {stats: {level: 1, power: 1000, range: 4}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: battle
position:
  p1.vanguard: [lv3 as strong]
  p1.flank1: [lv1r2 as runner]
  p1.rearguard: [lv1r4 as rash]
  p2.vanguard: [lv2 as weak]
  p2.flank1: [lv2 as wall]
steps: [done, attack strong weak, attack runner p2.vanguard, attack rash wall]
expect: {p2.retreat: [weak], p1.retreat: [rash], p1.score: 1, wall: {power: 2000}}
---
game: hero-rush
name: Equal power retreats both
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv2, as: a, assault: true}]
  p2.vanguard: [{card: lv2, as: b, quick_attack: true}]
steps: [done, attack a b]
expect: {p1.retreat: [a], p2.retreat: [b], p1.score: 0}
---
game: hero-rush
name: Quick Attack survives a tie on its own turn
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv2, as: a, quick_attack: true}]
  p2.vanguard: [lv2 as b]
steps: [done, attack a b]
expect: {p1.vanguard: [a], p2.retreat: [b]}
---
game: hero-rush
name: Double Strike attacks twice, Assault scores on a win, and Onslaught scores one more
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv3, as: a, double_strike: true, assault: true, onslaught: true}]
  p2.vanguard: [lv2 as b]
steps: [done, attack a b, {expect: {p1.score: 2}}, attack a p2.vanguard]
expect: {p1.score: 4, active: p2}
---
game: hero-rush
name: Air Raid scores through an occupied slot in range
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv5: {stats: {level: 5, power: 5000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv1, as: a, air_raid: true}]
  p2.vanguard: [lv5 as b]
  p2.flank1: [lv5]
steps:
  - done
  - expect: {offered: [attack a b], not_offered: [attack a p2.flank1]}
  - attack a p2.vanguard
expect: {p1.score: 1, p1.vanguard: [a], p2.vanguard: [b]}
