# The publisher’s nine published answers, and Loki on an enemy attacker.
game: hero-rush
name: 1. A full battle zone does not stop a response summon
cards:
  bigquick:
    stats: {level: 4, power: 4000, range: 1}
    text: 应对
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  lv5: {stats: {level: 5, power: 5000, range: 1}}
phase: response
position:
  p2.hand: [bigquick as hero]
  p2.vanguard: [lv4 as payer]
  p2.flank1: [lv5]
  p2.flank2: [lv5]
  p2.rearguard: [lv5]
steps: [summon hero]
expect: {offered: [place p2.base, place p2.vanguard], not_offered: [place p2.flank1]}
---
game: hero-rush
name: 2. A last-minute reduction to 0 still takes the character away
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
phase: end
position:
  p1.flank1: [BP01-003]
  p2.vanguard: [lv1 as weak]
expect: {p2.retreat: [weak]}
---
game: hero-rush
name: 2. A smaller one does not outlast the turn
cards:
  lv9: {stats: {level: 9, power: 9000, range: 1}}
phase: end
position:
  p1.flank1: [BP01-003]
  p2.vanguard: [lv9 as strong]
expect: {active: p2, strong: {zone: p2.vanguard, power: 9000}}
---
game: hero-rush
name: 3. An attachment can use its own ability to change hosts, within its limit
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [{card: lv2, as: old, attached: [SD01-016 as armor]}]
  p1.flank1: [{card: lv3, as: other, attached: [SD01-002 as suit]}]
  p1.base: [lv1 as new]
steps:
  - activate armor
  - choose new
  - activate suit
  - choose old
expect:
  new: {attached: [armor], power: 2000}
  old: {attached: [suit], power: 4500}
  not_offered: [activate armor, activate suit]
---
game: hero-rush
name: 4. A watcher of arrivals is blind to its own
position:
  p1.hand: [{card: BP01-070, as: watcher, level_change: -6}]
steps: [summon watcher, place p1.vanguard]
expect: {p1.base: 0, p1.deck: 20}
---
game: hero-rush
name: 5. What a payer sets off may be aimed at the card that it paid for
cards:
  big: {stats: {level: 4, power: 4000, range: 1, color: yellow}}
position:
  p1.hand: [big as hero]
  p1.base: [{card: BP01-051, as: payer, level_change: 2}]
steps: [summon hero, place p1.vanguard]
expect: {hero: {power: 6000}}
---
game: hero-rush
name: 6. An arrival at 0 power is gone before its own bonus resolves
position:
  p1.hand: [{card: SD03-001, as: hero, level_change: -3}]
  p2.flank1: [SD03-011]
steps: [summon hero, place p1.vanguard]
expect: {p1.retreat: [hero]}
---
game: hero-rush
name: 7. Payers may come from a slot and the Base together
cards:
  lv6: {stats: {level: 6, power: 6000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
position:
  p1.hand: [lv6 as hero]
  p1.vanguard: [lv3 as a]
  p1.base: [lv3 as b]
steps: [summon hero, place p1.vanguard]
expect: {p1.retreat: [a, b], p1.vanguard: [hero]}
---
game: hero-rush
name: 8. Attaching lends the host no values and spends no summon
cards:
  robot:
    stats: {level: 4, power: 4000, range: 1}
    traits: [机械]
position:
  p1.hand: [BP01-010 as gear]
  p1.vanguard: [robot as host]
steps: [activate gear]
expect: {host: {attached: [gear], power: 4000, range: 1}, p1.summons: 3}
---
game: hero-rush
name: 9. A plugged Opening forces the attacker onto another target
cards:
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
  quick:
    stats: {level: 2, power: 2000, range: 1}
    text: 应对
phase: battle
position:
  p1.vanguard: [lv1r2 as a]
  p2.hand: [quick as filler]
steps:
  - done
  - attack a p2.vanguard
  - summon filler
  - place p2.vanguard
  - expect: {offered: [target filler, target p2.flank1], not_offered: [hold a, pass]}
  - target p2.flank2
expect: {p1.score: 1}
---
game: hero-rush
name: Loki on an enemy attacker takes its range, which ends the battle
cards:
  human:
    stats: {level: 3, power: 3000, range: 2}
    traits: [人类]
phase: battle
position:
  p1.vanguard: [human as attacker]
  p2.hand: [SD04-001 as loki]
steps: [done, attack attacker p2.vanguard, {p2: activate loki}]
expect: {attacker: {range: 0, power: 4000, attached: [loki]}, p1.score: 0, active: p2}
