# SP01, green: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: SP01-061 enters a Flank and turns the whole Base over, and then no Lv 5 may pay
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-061 as hero, lv6 as big]
  p1.base: [{card: lv1 as a, face_down: true}, {card: lv5 as b, face_down: true}, lv1 as x, lv1 as y]
steps:
  - activate hero
  - expect: {offered: [place p1.flank2], not_offered: [place p1.vanguard, place p1.rearguard, place p1.base]}
  - place p1.flank1
expect:
  a: {face_down: false}
  b: {face_down: false}
  x: {face_down: true}
  y: {face_down: true}
  hero: {zone: p1.flank1}
  not_offered: [summon big]
---
game: hero-rush
name: SP01-061 still lets smaller cards pay
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-061 as hero, lv4 as big]
  p1.base: [{card: lv1 as a, face_down: true}, {card: lv2 as b, face_down: true}, lv1 as x, lv1 as y]
steps: [activate hero, place p1.flank1, summon big]
expect: {offered: [pay a, pay b], not_offered: [pay hero]}
---
game: hero-rush
name: SP01-061 needs as many face-down cards as characters in the Base
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-061 as hero, lv6 as big]
  p1.base: [{card: lv1 as a, face_down: true}, lv1 as x, lv1 as y]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-061 cannot follow a summon
counters: {p1.summoned: 1}
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-061 as hero, lv6 as big]
  p1.base: [{card: lv1 as a, face_down: true}, {card: lv5 as b, face_down: true}, lv1 as x, lv1 as y]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-061 lets a Lv 5 pay on a later turn
cards:
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-061 as hero, lv6 as big]
  p1.base: [lv5]
steps:
  - free: {verb: move, card: hero, zone: p1.flank1}
  - expect: {not_offered: [summon big]}
  - end
  - done
  - end
expect: {offered: [summon big]}
---
game: hero-rush
name: SP01-062 trims a Human from hand, draws and fields a textless card of that Lv
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv3-response: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 应对}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-062 as hero]
  p1.hand: [lv3-human as man, lv3 as a, lv3 as b, lv3-aura as wordy, lv3-response as quick, lv2 as two]
steps:
  - activate hero
  - yes
  - expect: {offered: [choose b], not_offered: [choose wordy, choose quick, choose two]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {man: {zone: p1.void}, a: {zone: p1.vanguard}, p1.hand: 5}
---
game: hero-rush
name: SP01-062 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-062 as hero, lv1-drop as gate]
  p1.hand: [SP01-062 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-062 cannot be used twice in a turn
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [{card: SP01-062 as hero, used: 1}]
  p1.hand: [lv1-human]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-063 follows a Web ally in, and sets a random enemy hand card in their Base
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-063 as hero, lv1-web as web, lv1-human as man]
  p2.hand: [dummy x3]
steps:
  - summon man
  - place p1.flank1
  - summon web
  - place p1.vanguard
  - yes
  - expect: {offered: [place p1.rearguard]}
  - place p1.base
expect: {hero: {zone: p1.base}, p2.hand: 2, p2.base: 1}
---
game: hero-rush
name: SP01-063 sets it face down
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-063 as hero, lv1-web as web, lv1-human as man]
  p2.hand: [lv1 as only]
steps: [summon hero, place p1.base]
expect: {only: {zone: p2.base, face_down: true}}
---
game: hero-rush
name: SP01-063 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-063 as hero, lv1-drop as gate]
  p1.hand: [SP01-063 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-064 swaps with its Web host and gains Air Raid
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-web as host, attached: [SP01-064 as hero]}]
steps:
  - activate hero
  - expect: {hero: {zone: p1.vanguard, has: [air_raid]}, host: {host: hero}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {hero: {lacks: [air_raid]}}
---
game: hero-rush
name: SP01-064 does not swap with another host
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-human as host, attached: [SP01-064 as hero]}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-064 swaps with a Web attachment as the enemy turn starts, giving it Intercept
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-064 as hero, attached: [lv3-web as a, lv1-web as b, lv1-human as man]}]
steps:
  - end
  - done
  - hold hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - expect: {a: {zone: p1.vanguard, host: null, has: [intercept]}, hero: {host: a}, b: {host: a}, man: {host: a}, active: p2}
  - end
expect: {a: {lacks: [intercept]}}
---
game: hero-rush
name: SP01-064 does not swap as its own turn starts
phase: start
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: SP01-064 as hero, attached: [lv1-web]}]
expect: {hero: {zone: p1.vanguard, host: null}, phase: action}
---
game: hero-rush
name: SP01-064 swaps with its host only once a turn
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-web, attached: [{card: SP01-064 as hero, used: 1}]}]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-065 takes a Web card from Retreat or the Void when it attaches
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv6-web: {traits: [蛛网], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-065 as hero]
  p1.vanguard: [lv3 as host]
  p1.retreat: [lv6-web as a, lv1-human as man]
  p1.void: [lv1-web as b]
steps:
  - free: {verb: attach, card: hero, host: host}
  - expect: {offered: [choose a], not_offered: [choose man]}
  - choose b
expect: {b: {zone: p1.hand}}
---
game: hero-rush
name: SP01-065 trims five Web cards from Retreat to enter and retreat an enemy
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-065 as hero]
  p1.retreat: [lv1-web x5, lv1-human as man]
  p2.vanguard: [lv6 as a]
  p2.base: [lv1 as b]
steps:
  - activate hero
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
  - expect: {offered: [choose a]}
  - choose b
expect: {p1.void: 5, man: {zone: p1.retreat}, hero: {zone: p1.vanguard}, b: {zone: p2.retreat}}
---
game: hero-rush
name: SP01-065 needs five
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-065 as hero]
  p1.retreat: [lv1-web x4, lv1-human]
  p2.vanguard: [lv6 as a]
  p2.base: [lv1 as b]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-065 needs an Opening
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-065 as hero]
  p1.retreat: [lv1-web x5, lv1-human as man]
  p2.vanguard: [lv6 as a]
  p2.base: [lv1 as b]
  p1.vanguard: [lv1]
  p1.flank1: [lv1]
  p1.flank2: [lv1]
  p1.rearguard: [lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-065 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-065 as hero, lv1-drop as gate]
  p1.hand: [SP01-065 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-066 discards to field a Multiverse card from the Void, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-multiverse: {traits: [多元], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-multiverse: {traits: [多元], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-066 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p1.void: [lv3-multiverse as low, lv4-multiverse as big, lv1 as other]
steps:
  - activate hero
  - expect: {offered: [choose y]}
  - choose x
  - expect: {offered: [choose big], not_offered: [choose other]}
  - choose low
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
expect:
  low: {zone: p1.flank1}
  x: {zone: p1.retreat}
  y: {zone: p1.hand}
  not_offered: [activate hero]
---
game: hero-rush
name: SP01-066 discards another for a Lv 4
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-multiverse: {traits: [多元], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-multiverse: {traits: [多元], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-066 as hero]
  p1.hand: [lv1 as x, lv1 as y]
  p1.void: [lv3-multiverse as low, lv4-multiverse as big, lv1 as other]
steps: [activate hero, choose x, choose big, place p1.flank1]
expect: {big: {zone: p1.flank1}, x: {zone: p1.retreat}, y: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-066 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-066 as hero, lv1-drop as gate]
  p1.hand: [SP01-066 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-067 attaches to any character, which loses its effects
cards:
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-067 as hero]
  p2.vanguard: [lv3-aura as foe]
  p1.base: [lv1 as own]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose own], not_offered: [choose hero]}
  - choose foe
expect: {hero: {host: foe}, foe: {range: 1}}
---
game: hero-rush
name: SP01-067 does nothing when an effect places it
cards:
  lv3-aura: {stats: {level: 3, power: 3000, range: 1, color: purple}, text: 常驻【场上】：此卡获得R+4。}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-067 as hero]
  p2.vanguard: [lv3-aura as foe]
  p1.base: [lv1 as own]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {zone: p1.vanguard}, p1.hand: 0, foe: {zone: p2.vanguard}, own: {zone: p1.base}}
---
game: hero-rush
name: SP01-068 attaches to an enemy after losing, and sends a weak host home
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-068 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.flank1: [lv3-4000 as weak]
  p2.base: [lv1 as home]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - expect: {offered: [choose foe], not_offered: [choose home]}
  - choose weak
expect: {hero: {host: weak}, weak: {zone: p2.base, face_down: false}}
---
game: hero-rush
name: SP01-068 covers that host if another Machine is out
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-068 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.flank1: [lv3-4000 as weak]
  p2.base: [lv1 as home]
  p1.base: [lv1-machine]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, choose weak]
expect: {weak: {zone: p2.base, face_down: true}, hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-068 leaves a strong host in place
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-068 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.flank1: [lv3-4000 as weak]
  p2.base: [lv1 as home]
  p1.base: [lv1-machine]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, choose foe]
expect: {hero: {host: foe}, foe: {zone: p2.vanguard}}
---
game: hero-rush
name: SP01-068 stays in Retreat when an effect retreats it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-068 as hero]
  p2.vanguard: [lv3]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-069 boosts a Web ally and covers itself
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-069 as hero, lv3-web as b]
  p1.vanguard: [lv3-web as a]
  p1.flank1: [lv3-human as man]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - expect: {a: {range: 2, power: 3500}, hero: {face_down: true}}
  - end
  - done
  - hold a
expect: {a: {power: 3000, range: 1}}
---
game: hero-rush
name: SP01-070 discards three from the deck when it attaches
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-070 as hero]
  p1.vanguard: [lv3 as host]
steps:
  - free: {verb: attach, card: hero, host: host}
expect: {p1.retreat: 3, p1.deck: 17}
---
game: hero-rush
name: SP01-070 is trimmed to field a Web card that reaches the Void
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-web: {traits: [蛛网], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-070 as hero]
  p1.retreat: [lv3-web as low, lv4-web as big, lv1-human as man]
  p1.hand: [lv1 as x]
steps:
  - free: {verb: move, card: man, zone: p1.void}
  - free: {verb: move, card: low, zone: p1.void}
  - yes
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {hero: {zone: p1.void}, low: {zone: p1.vanguard}, x: {zone: p1.hand}}
---
game: hero-rush
name: SP01-070 also discards for a Lv 4
cards:
  lv3-web: {traits: [蛛网], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-web: {traits: [蛛网], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-070 as hero]
  p1.retreat: [lv3-web as low, lv4-web as big, lv1-human as man]
  p1.hand: [lv1 as x]
steps:
  - free: {verb: move, card: big, zone: p1.void}
  - yes
  - place p1.vanguard
expect: {big: {zone: p1.vanguard}, x: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-071 attaches from hand to a Human and lowers an enemy’s Lv
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-071 as hero]
  p1.vanguard: [lv3-human as a]
  p1.base: [lv3-human as b, lv3-machine as bot]
  p2.vanguard: [lv5 as foe]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose bot]}
  - choose a
  - expect: {hero: {host: a}, foe: {level: 2}}
  - end
  - done
  - hold a
expect: {foe: {level: 5}}
---
game: hero-rush
name: SP01-071 strikes back with its host’s power when the enemy weakens that host
active: p2
cards:
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3-6000-zap: {stats: {level: 3, power: 6000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-4000 as host, attached: [SP01-071 as hero]}]
  p2.vanguard: [lv3-6000-zap as foe]
  p2.base: [lv3 as home]
steps:
  - activate foe
  - expect: {offered: [choose home]}
  - choose foe
  - expect: {host: {power: 2500}, foe: {power: 3500}}
  - end
  - done
  - hold foe
expect: {host: {power: 4000}, foe: {power: 6000}}
---
game: hero-rush
name: SP01-071 ignores its own side’s effects
cards:
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3-6000-zap: {stats: {level: 3, power: 6000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3-4000 as host, attached: [SP01-071 as hero]}]
  p2.vanguard: [lv3-6000-zap as foe]
  p2.base: [lv3 as home]
steps:
  - free: {verb: change, card: host, stat: power, amount: -500, duration: turn}
expect: {foe: {power: 6000}}
---
game: hero-rush
name: SP01-071 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [SP01-071 as hero, lv1-drop as gate]
  p1.hand: [SP01-071 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: SP01-072 moves a Web fighter or a nemesis to the Base and draws, once a turn
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-nemesis: {name: 「练习」宿敌, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-072 as hero]
  p1.flank1: [lv1-web as a]
  p1.flank2: [lv1-nemesis as b]
  p1.rearguard: [lv1-human as man]
  p1.base: [lv1-web as home]
steps:
  - activate hero
  - expect: {offered: [choose a], not_offered: [choose man, choose home]}
  - choose b
expect: {b: {zone: p1.base}, p1.hand: 1, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-073 loses power while an enemy Web character fights
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-073 as hero]
  p1.flank1: [lv1-web]
  p2.base: [lv1-web as foe]
steps:
  - expect: {hero: {power: 4000}}
  - free: {verb: move, card: foe, zone: p2.vanguard}
expect: {hero: {power: 1000}}
---
game: hero-rush
name: SP01-073 keeps its power against other fighters
cards:
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-073 as hero]
  p2.vanguard: [lv1-human]
expect: {hero: {power: 4000}}
---
game: hero-rush
name: SP01-074 discards two from the deck when it attaches
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-074 as hero]
  p1.vanguard: [lv3 as host]
steps:
  - free: {verb: attach, card: hero, host: host}
expect: {p1.retreat: 2, p1.deck: 18}
---
game: hero-rush
name: SP01-074 discards a Web card to retreat a random face-down card, once a turn
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [SP01-074 as hero]
  p1.hand: [lv1-web as a, lv1-web as b, lv1-human as man]
  p2.base: [{card: dummy x2, face_down: true}, lv1 as up]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {a: {zone: p1.retreat}, p2.retreat: 1, up: {zone: p2.base}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-075 trims a Human from hand to place a namesake from hand or Retreat
cards:
  lv6-human: {traits: [人类], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv5-human: {traits: [人类], stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-075 as hero]
  p1.hand: [lv6-human as man, lv6-human as a, lv5-human as other]
  p1.retreat: [lv6-human as b]
steps:
  - activate hero
  - expect: {offered: [choose other]}
  - choose man
  - yes
  - expect: {offered: [choose a], not_offered: [choose other]}
  - choose b
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {man: {zone: p1.void}, b: {zone: p1.base}, not_offered: [activate hero]}
---
game: hero-rush
name: SP01-075 trims only a Human
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [SP01-075 as hero]
  p1.hand: [lv1-machine x2]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: SP01-076 returns from Retreat for a Human card in the battle zone
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.retreat: [SP01-076 as hero]
  p1.vanguard: [{card: lv3-machine as host, attached: [lv1-human as a]}]
  p1.flank1: [lv1-human as b]
  p1.base: [lv1-human as home]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose host, choose home]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.rearguard
expect: {a: {zone: p1.retreat}, hero: {zone: p1.rearguard}}
---
game: hero-rush
name: SP01-076 gives its attacker Assault
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-076 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack foe hero
  - pass
  - expect: {foe: {has: [assault]}, p2.score: 1}
  - pass
expect: {foe: {lacks: [assault]}}
---
game: hero-rush
name: SP01-076 gives Assault to no other enemy
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [SP01-076 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done, attack foe hero]
expect: {side: {lacks: [assault]}}
---
game: hero-rush
name: SP01-077 lets its host attack only the enemy Vanguard
phase: battle
cards:
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: lv3-r3 as host, attached: [SP01-077 as hero]}]
  p2.vanguard: [lv3 as front]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done]
expect: {offered: [attack host front], not_offered: [attack host side, attack host p2.rearguard]}
---
game: hero-rush
name: SP01-077 or that slot’s Opening
phase: battle
cards:
  lv3-r3: {stats: {level: 3, power: 3000, range: 3, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [{card: lv3-r3 as host, attached: [SP01-077 as hero]}]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done]
expect:
  offered: [attack host p2.vanguard]
  not_offered: [attack host side, attack host p2.rearguard]
---
game: hero-rush
name: SP01-077 is discarded to trim every Web card in Retreat
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-web: {traits: [蛛网], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-077 as hero]
  p1.retreat: [lv1-web as a, lv1-human as man]
  p1.void: [lv1-web as b, lv2-web as c, lv1-machine as bot]
steps: [activate hero, option 1]
expect: {hero: {zone: p1.void}, a: {zone: p1.void}, b: {zone: p1.void}, man: {zone: p1.retreat}}
---
game: hero-rush
name: SP01-077 or to return every Web card in the Void to Retreat
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-web: {traits: [蛛网], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-077 as hero]
  p1.retreat: [lv1-web as a, lv1-human as man]
  p1.void: [lv1-web as b, lv2-web as c, lv1-machine as bot]
steps: [activate hero, option 2]
expect:
  hero: {zone: p1.retreat}
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  c: {zone: p1.retreat}
  bot: {zone: p1.void}
---
game: hero-rush
name: SP01-078 sets a Web card from Retreat and covers itself
cards:
  lv1-web: {traits: [蛛网], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv6-web: {traits: [蛛网], stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [SP01-078 as hero]
  p1.retreat: [lv1-web as a, lv6-web as b, lv1-human as man]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
expect: {a: {zone: p1.base, face_down: true}, hero: {zone: p1.base, face_down: true}}
---
game: hero-rush
name: SP01-079 stops a host of Lv 3 or less from paying for a summon
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [{card: lv3 as host, attached: [SP01-079 as hero]}]
  p1.base: [{card: dummy, face_down: true}]
  p1.hand: [lv4 as big]
steps:
  - expect: {not_offered: [summon big]}
  - free: {verb: change, card: host, stat: level, amount: 1, duration: turn}
expect: {offered: [summon big]}
---
game: hero-rush
name: SP01-079 weakens an enemy fighter when it is trimmed
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-079 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv3 as b]
  p2.base: [lv3 as home]
steps:
  - free: {verb: move, card: hero, zone: p1.void}
  - expect: {offered: [choose b], not_offered: [choose home]}
  - choose a
  - expect: {a: {power: 2000}}
  - end
expect: {a: {power: 3000}}
---
game: hero-rush
name: SP01-080 sends a small enemy fighter home when summoned to the battle zone
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-080 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p2.base: [lv3 as x, lv1 as y, lv4 as high]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose x]}
  - choose a
expect: {a: {zone: p2.base}}
---
game: hero-rush
name: SP01-080 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-080 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.flank2: [lv4 as big]
  p2.base: [lv3 as x, lv1 as y, lv4 as high]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p2.vanguard}
  b: {zone: p2.flank1}
  big: {zone: p2.flank2}
  x: {zone: p2.base}
  y: {zone: p2.base}
  high: {zone: p2.base}
---
game: hero-rush
name: SP01-080 pulls a small enemy out of the Base when summoned to the Base
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-080 as hero]
  p2.vanguard: [lv3 as a]
  p2.flank1: [lv1 as b]
  p2.base: [lv3 as x, lv1 as y, lv4 as high]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose y], not_offered: [choose high, choose a]}
  - choose x
  - expect: {offered: [place p2.flank2]}
  - place p2.rearguard
expect: {x: {zone: p2.rearguard}}
---
game: hero-rush
name: SP01-080 pulls nobody when an effect places it in the Base
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [SP01-080 as hero]
  p2.base: [lv3 as x]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect: {x: {zone: p2.base}}
