# SP01, yellow: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SP01-021 attaches a Web card from hand to any character when a Web card enters, once a turn
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-021 as hero]
  p1.hand: [lv1-web as new, lv1-web as a, lv1-web as b, lv1 as other]
  p2.vanguard: [lv3 as foe]
steps:
  - summon new
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose other]}
  - choose a
  - expect: {offered: [choose new, choose hero]}
  - choose foe
  - summon b
  - place p1.flank1
expect: {a: {host: foe}, b: {zone: p1.flank1}}
---
game: hero-rush
name: SP01-021 returns to the Base when its side trims it
position:
  p1.vanguard: [SP01-021 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
  - yes
expect: {hero: {zone: p1.base, face_down: false}}
---
game: hero-rush
name: SP01-021 stays when the enemy trims it
active: p2
position:
  p1.vanguard: [SP01-021 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
expect: {hero: {zone: p1.void}}
---
game: hero-rush
name: SP01-021 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-021 as hero, lv1-drop as gate]
  p1.hand: [SP01-021 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-021 ignores other cards, and a second Web card
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-021 as hero]
  p1.hand: [lv1-human as man, lv1-web as new, lv1-web as a, lv1-web as b, lv1-web as c]
steps:
  - summon man
  - place p1.rearguard
  - summon new
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b]}
  - choose a
  - expect: {offered: [choose hero]}
  - choose new
  - summon b
  - place p1.flank1
expect: {c: {zone: p1.hand}}
---
game: hero-rush
name: SP01-022 gives its new host Double Strike for the turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-022 as hero]
  p1.vanguard: [lv3 as a]
steps:
  - free: {verb: attach, card: hero, host: a}
  - expect: {a: {has: [double_strike]}}
  - end
  - done
  - hold a
expect: {a: {lacks: [double_strike]}}
---
game: hero-rush
name: SP01-022 swaps in for a Web attacker that wins, with Double Strike
phase: battle
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-022 as hero]
  p1.vanguard: [lv3-web as a]
  p2.vanguard: [dummy as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - pass
  - yes
  - expect: {hero: {zone: p1.vanguard, has: [double_strike]}, a: {zone: p1.hand}, offered: [attack hero p2.vanguard]}
  - hold hero
  - pass
expect: {hero: {lacks: [double_strike]}}
---
game: hero-rush
name: SP01-022 ignores a win in defence
active: p2
phase: battle
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-022 as hero]
  p1.vanguard: [lv3-web as a]
  p2.vanguard: [lv1-1000 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a, pass]
expect: {hero: {zone: p1.hand}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: SP01-022 ignores a winner that is not Web
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [SP01-022 as hero]
  p1.vanguard: [lv3-human as a]
  p2.vanguard: [dummy as foe]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: SP01-023 retreats Knull when it attaches to him
cards:
  lv6-knull: {name: 「练习」纳尔, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-023 as hero]
  p2.vanguard: [lv6-knull as god]
  p1.vanguard: [lv3 as a]
steps:
  - free: {verb: attach, card: hero, host: a}
  - expect: {a: {zone: p1.vanguard}}
  - free: {verb: attach, card: hero, host: god}
expect: {god: {zone: p2.retreat}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-023 trims a small Human fighter and gains its power, once a turn
cards:
  lv3-human-2000: {traits: [人类], stats: {level: 3, power: 2000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-023 as hero]
  p1.flank1: [{card: lv3-human-2000 as a, power_change: 500}]
  p1.flank2: [lv1-human as b]
  p1.rearguard: [lv4-human as big]
  p1.base: [lv1-human as home]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose big, choose home]}
  - choose a
  - expect: {a: {zone: p1.void}, hero: {power: 5500}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {hero: {power: 3000}}
---
game: hero-rush
name: SP01-023 intercepts an attack
active: p2
phase: battle
cards:
  lv3-2000-r2: {stats: {level: 3, power: 2000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [SP01-023 as hero]
  p2.vanguard: [lv3-2000-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, intercept hero, pass]
expect: {foe: {zone: p2.retreat}, p2.score: 0}
---
game: hero-rush
name: SP01-024 weakens a Machine host
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-machine as a, attached: [SP01-024 as hero]}]
  p1.flank1: [{card: lv3-human as b, attached: [SP01-024 as twin]}]
expect: {a: {power: 2000}, b: {power: 3000}}
---
game: hero-rush
name: SP01-024 returns after following its host, and attaches a Machine
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-machine as host, attached: [SP01-024 as hero]}]
  p1.retreat: [lv1-machine as b, lv1-human as man]
steps:
  - free: {verb: move, card: host, zone: p1.retreat}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose host
expect: {hero: {zone: p1.flank1}, host: {host: hero}}
---
game: hero-rush
name: SP01-024 stays in Retreat when retreated by itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3, attached: [SP01-024 as hero]}]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-025 trims the top card when its host attacks
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-025 as hero]}]
  p1.deck: [lv1 as top, dummy x5]
  p2.hand: [reserve]
steps: [done, attack host p2.vanguard]
expect: {top: {zone: p1.void}, p1.deck: 5}
---
game: hero-rush
name: SP01-025 takes a Web card from the top three and trims the rest
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-025 as hero]
  p1.deck: [lv1-web as a, lv1-human as man, lv1-web as b, lv1-web as deep, dummy x5]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose a], not_offered: [choose man, choose deep]}
  - choose b
expect:
  b: {zone: p1.hand}
  a: {zone: p1.void}
  man: {zone: p1.void}
  deep: {zone: p1.deck, from_top: 1}
---
game: hero-rush
name: SP01-025 does nothing when an effect places it
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-025 as hero]
  p1.deck: [lv1-web as a, lv1-human as man, lv1-web as b, lv1-web as deep, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p1.deck}
  man: {zone: p1.deck}
  b: {zone: p1.deck}
  deep: {zone: p1.deck}
---
game: hero-rush
name: SP01-026 swaps with its Human host, once a turn
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-human as host, attached: [SP01-026 as hero]}]
steps: [activate hero]
expect: {hero: {zone: p1.vanguard, host: null}, host: {host: hero}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-026 does not swap with another host
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-machine as host, attached: [SP01-026 as hero]}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-026 swaps from hand with Gwen or Ghost-Spider, and weakens an enemy
cards:
  lv1-gwen: {name: 「练习」格温, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-ghost: {name: 「练习」幽灵蜘蛛, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-026 as hero]
  p1.vanguard: [lv1-gwen as a]
  p1.base: [{card: lv1 as other, attached: [lv1-ghost as b]}]
  p2.vanguard: [lv3 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose other]}
  - choose a
  - expect: {hero: {zone: p1.vanguard}, a: {zone: p1.hand}, foe: {power: 2000}}
  - end
  - done
  - hold hero
expect: {foe: {power: 3000}}
---
game: hero-rush
name: SP01-026 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-026 as hero, lv1-drop as gate]
  p1.hand: [SP01-026 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-026 swaps only once a turn
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-human, attached: [{card: SP01-026 as hero, used: 1}]}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-027 gains power for each Web card of another name in its Void
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-web: {traits: [蛛网], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-027 as hero]
  p1.void: [lv1-web x2, lv2-web, SP01-027 as twin, lv1-human]
  p2.void: [lv1-web]
expect: {hero: {power: 4000}}
---
game: hero-rush
name: SP01-027 detaches into the battle zone after attaching to a Web character
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-027 as hero]
  p1.base: [lv3-web as a]
steps:
  - free: {verb: attach, card: hero, host: a}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {hero: {zone: p1.vanguard, host: null}}
---
game: hero-rush
name: SP01-027 stays on any other host
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-027 as hero]
  p1.base: [lv3-human as a]
steps:
  - free: {verb: attach, card: hero, host: a}
expect: {hero: {host: a}}
---
game: hero-rush
name: SP01-027 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-027 as hero, lv1-drop as gate]
  p1.hand: [SP01-027 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-028 takes range from its host, and returns after following it to Retreat
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
position:
  p1.vanguard: [{card: lv3-r2 as host, attached: [SP01-028 as hero]}]
steps:
  - expect: {host: {range: 1}}
  - free: {verb: move, card: host, zone: p1.retreat}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
expect: {hero: {zone: p1.flank1}, host: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-028 stays in Retreat when retreated by itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3, attached: [SP01-028 as hero]}]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-029 gives a Lv 4 host power while it is the only attachment
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv4 as a, attached: [SP01-029 as hero]}]
  p1.flank1: [{card: lv5 as five, attached: [SP01-029 as twin]}]
  p1.hand: [lv1 as x]
steps:
  - expect: {a: {power: 6000}, five: {power: 3000}}
  - free: {verb: attach, card: x, host: a}
expect: {a: {power: 3000}}
---
game: hero-rush
name: SP01-029 attaches from the Base and gives range for the turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-029 as hero, lv3 as b]
  p1.vanguard: [lv3 as a]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose hero]}
  - choose a
  - expect: {hero: {host: a}, a: {range: 2}}
  - end
  - done
  - hold a
expect: {a: {range: 1}}
---
game: hero-rush
name: SP01-030 trims itself and a Web card from Retreat to draw two when it attaches
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-030 as hero]
  p1.vanguard: [lv3 as host]
  p1.retreat: [lv1-web as a, lv1-web as b, lv1-human as man]
steps:
  - free: {verb: attach, card: hero, host: host}
  - yes
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p1.void}, p1.hand: 2}
---
game: hero-rush
name: SP01-030 trims a Web card from hand to draw, once a turn
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-030 as hero]
  p1.hand: [lv1-web as a, lv1-web as b, lv1-human as man]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {a: {zone: p1.void}, p1.hand: 3, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-031 intercepts, loses, trims three and fields the lowest Web card in the Void
active: p2
phase: battle
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv2-web: {traits: [蛛网], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.flank1: [SP01-031 as hero]
  p2.vanguard: [lv3-r2 as foe]
  p1.deck: [lv2-web as a, lv3-web as b, lv1-human as man, dummy x5]
  p1.void: [lv2-web as old]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - intercept hero
  - pass
  - expect: {offered: [choose old], not_offered: [choose b, choose man]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.rearguard
expect:
  hero: {zone: p1.retreat}
  a: {zone: p1.rearguard}
  b: {zone: p1.void}
  man: {zone: p1.void}
  p2.score: 0
---
game: hero-rush
name: SP01-031 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-031 as hero, lv1-drop as gate]
  p1.hand: [SP01-031 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-031 does nothing when an effect retreats it
position:
  p1.vanguard: [SP01-031 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.void: 0}
---
game: hero-rush
name: SP01-032 weakens each enemy for its own Web attachments
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-web: {traits: [蛛网], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-032 as hero]
  p2.vanguard: [{card: lv3 as a, attached: [lv1-web, lv2-web, lv1-human]}]
  p2.base: [{card: lv3 as b, attached: [lv1-web]}]
  p2.flank1: [lv3 as bare]
  p1.vanguard: [{card: lv3 as own, attached: [lv1-web]}]
expect: {a: {power: 1000}, b: {power: 2000}, bare: {power: 3000}, own: {power: 3000}}
---
game: hero-rush
name: SP01-032 trims three and draws when a Web card’s effect trims it
cards:
  lv1-web-banish: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：裁剪我方手牌1张角色。}
position:
  p1.hand: [SP01-032 as hero]
  p1.base: [lv1-web-banish as web]
steps: [activate web, yes]
expect: {p1.void: 4, p1.hand: 1, p1.deck: 16}
---
game: hero-rush
name: SP01-032 does nothing for another card’s effect
cards:
  lv1-banish: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：裁剪我方手牌1张角色。}
position:
  p1.hand: [SP01-032 as hero]
  p1.base: [lv1-banish as other]
steps: [activate other]
expect: {p1.void: 1, p1.hand: 0}
---
game: hero-rush
name: SP01-032 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-032 as hero, lv1-drop as gate]
  p1.hand: [SP01-032 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-033 gives its host range and power
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [{card: lv3 as host, attached: [SP01-033 as hero]}]
expect: {host: {range: 2, power: 4000}}
---
game: hero-rush
name: SP01-033 boosts Web fighters on its turn while the numbers are equal
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-033 as hero]
  p1.flank1: [lv3-web as a]
  p1.flank2: [lv3-human as man]
  p1.base: [lv3-web as home]
  p2.vanguard: [lv3-web]
  p2.flank1: [lv3]
  p2.flank2: [lv3]
steps:
  - expect: {hero: {range: 2, power: 3000}, a: {range: 2, power: 4000}, man: {range: 1, power: 3000}, home: {range: 1, power: 3000}}
  - end
  - done
  - hold hero
  - hold a
expect: {a: {range: 1, power: 3000}}
---
game: hero-rush
name: SP01-033 boosts nobody with unequal numbers
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-033 as hero]
  p1.flank1: [lv3-web as a]
  p1.flank2: [lv3-human as man]
  p1.base: [lv3-web as home]
  p2.vanguard: [lv3-web]
  p2.flank1: [lv3]
expect: {a: {range: 1, power: 3000}}
---
game: hero-rush
name: SP01-033 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-033 as hero, lv1-drop as gate]
  p1.hand: [SP01-033 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-034 clears the other attachments, then trims a Web card to boost its host
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-034 as hero]
  p1.vanguard: [{card: lv3 as host, attached: [lv1 as x, lv1 as y]}]
  p1.retreat: [lv1-web as a, lv1-web as b]
steps:
  - free: {verb: attach, card: hero, host: host}
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose x]}
  - choose a
  - expect: {x: {zone: p1.retreat}, y: {zone: p1.retreat}, a: {zone: p1.void}, hero: {host: host}, host: {power: 4000}, not_offered: [activate hero]}
  - end
  - done
  - hold host
expect: {host: {power: 3000}}
---
game: hero-rush
name: SP01-035 trims itself when a Human ally loses, to bring back a Lv 3 Spider-Man
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-spidey: {name: 「练习」蜘蛛侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-spidey2: {name: 「练习2」蜘蛛侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2-spidey: {name: 「练习」蜘蛛侠, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SP01-035 as hero]
  p1.vanguard: [lv3-human as man]
  p2.vanguard: [lv3-6000 as foe]
  p1.void: [lv3-spidey as a, lv3-spidey2 as b, lv2-spidey as two, lv3 as other]
  p2.hand: [reserve]
steps:
  - done
  - attack man foe
  - pass
  - yes
  - expect: {offered: [choose b], not_offered: [choose two, choose other]}
  - choose a
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.void}, a: {zone: p1.base}}
---
game: hero-rush
name: SP01-035 ignores a loser that is no Human
phase: battle
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-spidey: {name: 「练习」蜘蛛侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-spidey2: {name: 「练习2」蜘蛛侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv2-spidey: {name: 「练习」蜘蛛侠, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [SP01-035 as hero]
  p1.vanguard: [lv3-machine as man]
  p2.vanguard: [lv3-6000 as foe]
  p1.void: [lv3-spidey as a, lv3-spidey2 as b, lv2-spidey as two, lv3 as other]
  p2.hand: [reserve]
steps: [done, attack man foe, pass]
expect: {hero: {zone: p1.rearguard}}
---
game: hero-rush
name: SP01-035 ignores a Human that an effect retreats
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-spidey: {name: 「练习」蜘蛛侠, stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-035 as hero]
  p1.vanguard: [lv3-human as man]
  p1.void: [lv3-spidey]
steps:
  - free: {verb: move, card: man, zone: p1.retreat}
expect: {hero: {zone: p1.rearguard}}
---
game: hero-rush
name: SP01-036 gives its host power, and is trimmed to return a yellow Human
cards:
  yellow-lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: yellow}}
  yellow-lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.vanguard: [{card: yellow-lv3-human as host, attached: [SP01-036 as hero]}]
  p1.base: [yellow-lv1-human as b, red-lv1-human as odd, yellow-lv1-machine as bot]
steps:
  - expect: {host: {power: 4000}}
  - activate hero
  - expect: {offered: [choose host], not_offered: [choose odd, choose bot]}
  - choose b
expect: {hero: {zone: p1.void}, b: {zone: p1.hand}, host: {power: 3000}}
---
game: hero-rush
name: SP01-037 gives a fighting host range, and returns to the Base after following it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-037 as hero]}]
steps:
  - expect: {host: {range: 3}}
  - move host
  - expect: {host: {range: 1}}
  - free: {verb: move, card: host, zone: p1.retreat}
  - yes
expect: {hero: {zone: p1.base, face_down: false}}
---
game: hero-rush
name: SP01-037 stays in Retreat when retreated by itself
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3, attached: [SP01-037 as hero]}]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-038 retreats to weaken an enemy, and draws if that retreats it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-038 as hero]
  p2.vanguard: [lv3 as a]
  p2.base: [lv1-1000 as b]
steps:
  - activate hero
  - expect: {offered: [choose a]}
  - choose b
expect: {hero: {zone: p1.retreat}, b: {zone: p2.retreat}, p1.hand: 1}
---
game: hero-rush
name: SP01-038 draws nothing if the enemy stands
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-038 as hero]
  p2.vanguard: [lv3 as a]
  p2.base: [lv1-1000 as b]
steps:
  - activate hero
  - choose a
  - expect: {a: {power: 2000}, p1.hand: 0}
  - end
expect: {a: {power: 3000}}
---
game: hero-rush
name: SP01-039 fields an Ultron when it returns from Retreat, and sets the whole hand
cards:
  lv6-ultron: {name: 「练习」奥创, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-039 as hero, lv6-ultron as a, lv1-ultron as b, lv1 as other]
  p1.base: [{card: dummy x3, face_down: true}]
  p1.hand: [lv1 as x, lv1 as y]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
  - expect: {offered: [choose b], not_offered: [choose other]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
expect:
  a: {zone: p1.flank1}
  x: {zone: p1.base, face_down: true}
  y: {zone: p1.base, face_down: true}
  p1.hand: 0
---
game: hero-rush
name: SP01-039 does nothing with four cards in the Base
cards:
  lv6-ultron: {name: 「练习」奥创, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-039 as hero, lv6-ultron as a, lv1-ultron as b, lv1 as other]
  p1.base: [{card: dummy x4, face_down: true}]
  p1.hand: [lv1 as x, lv1 as y]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {a: {zone: p1.retreat}, p1.hand: 2}
---
game: hero-rush
name: SP01-039 does nothing when it comes from the hand
cards:
  lv6-ultron: {name: 「练习」奥创, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [lv6-ultron as a]
  p1.base: [{card: dummy x3, face_down: true}]
  p1.hand: [SP01-039 as hero, lv1 as x]
steps: [summon hero, place p1.vanguard]
expect: {a: {zone: p1.retreat}, p1.hand: 1}
---
game: hero-rush
name: SP01-040 has a Lv equal to its range
position:
  p1.base: [SP01-040 as hero]
steps:
  - expect: {hero: {level: 1}}
  - free: {verb: change, card: hero, stat: range, amount: 2, duration: turn}
expect: {hero: {level: 3}}
---
game: hero-rush
name: SP01-040 trims a Hulk to enter, and weakens an enemy of that Lv
cards:
  lv2-hulk: {name: 「练习」浩克, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-040 as hero]
  p1.vanguard: [lv2-hulk as big]
  p1.flank1: [lv2 as other]
  p2.vanguard: [lv2 as a]
  p2.flank1: [lv2 as b]
  p2.flank2: [lv3 as three]
steps:
  - activate hero
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
  - expect: {offered: [choose b], not_offered: [choose three]}
  - choose a
  - expect: {big: {zone: p1.void}, hero: {zone: p1.vanguard}, a: {power: 1000}}
  - end
  - done
  - hold hero
expect: {a: {power: 3000}}
