# BP01, blue: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: BP01-061 retreats two Base cards to swap with a big blue fighter of another name
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  blue-lv4: {stats: {level: 4, power: 3000, range: 1, color: blue}}
  blue-lv6: {stats: {level: 6, power: 3000, range: 1, color: blue}}
  blue-lv3: {stats: {level: 3, power: 3000, range: 1, color: blue}}
position:
  p1.hand: [BP01-061 as hero]
  p1.base: [{card: lv1 as x, face_down: true}, lv1 as y]
  p1.vanguard: [blue-lv4 as a]
  p1.flank1: [blue-lv6 as b]
  p1.flank2: [BP01-061 as twin]
  p1.rearguard: [blue-lv3 as low]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose twin, choose low]}
  - choose a
expect:
  hero: {zone: p1.vanguard}
  a: {zone: p1.hand}
  x: {zone: p1.retreat}
  y: {zone: p1.retreat}
---
game: hero-rush
name: BP01-061 needs two Base cards
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  blue-lv4: {stats: {level: 4, power: 3000, range: 1, color: blue}}
  blue-lv6: {stats: {level: 6, power: 3000, range: 1, color: blue}}
  blue-lv3: {stats: {level: 3, power: 3000, range: 1, color: blue}}
position:
  p1.hand: [BP01-061 as hero]
  p1.base: [lv1 as y]
  p1.vanguard: [blue-lv4 as a]
  p1.flank1: [blue-lv6 as b]
  p1.flank2: [BP01-061 as twin]
  p1.rearguard: [blue-lv3 as low]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-061 swaps with no fighter of another colour
cards:
  red-lv4: {stats: {level: 4, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-061 as hero]
  p1.base: [{card: dummy x2, face_down: true}]
  p1.vanguard: [red-lv4 as a]
steps: [activate hero]
expect: {hero: {zone: p1.hand}, a: {zone: p1.vanguard}}
---
game: hero-rush
name: BP01-061 takes over as the target of an attack
active: p2
phase: battle
cards:
  blue-lv4: {stats: {level: 4, power: 3000, range: 1, color: blue}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-061 as hero]
  p1.base: [{card: dummy x2, face_down: true}]
  p1.vanguard: [{card: blue-lv4 as a, attached: [lv1 as gear]}]
  p2.vanguard: [lv3-5000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack foe a
  - activate hero
  - expect: {hero: {has: [target]}, gear: {host: hero}}
  - pass
expect: {hero: {zone: p1.vanguard}, a: {zone: p1.hand}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-062 moves to or from the Base to boost a fighter, once a turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-062 as hero]
  p1.flank1: [lv3 as a]
  p1.flank2: [lv3 as b]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose hero]}
  - choose a
  - expect: {hero: {zone: p1.base}, a: {power: 4000}, not_offered: [activate hero]}
  - end
  - done
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-062 is immune in the Base to characters of Lv 4 or less
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-zap: {stats: {level: 4, power: 3000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
  lv5-zap: {stats: {level: 5, power: 3000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
position:
  p1.base: [BP01-062 as hero]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3 as b]
  p2.vanguard: [lv4-zap as low]
  p2.flank1: [lv5-zap as high]
steps:
  - activate low
  - expect: {offered: [choose b], not_offered: [choose hero]}
  - choose a
  - activate high
  - choose hero
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-062 is not immune in the battle zone
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-zap: {stats: {level: 4, power: 3000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
  lv5-zap: {stats: {level: 5, power: 3000, range: 1, color: purple}, text: 起动【场上】：敌方场上1张角色本回合获得战力-1500。}
position:
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3 as b]
  p2.vanguard: [lv4-zap as low]
  p2.flank1: [lv5-zap as high]
  p1.rearguard: [BP01-062 as hero]
steps: [activate low, choose hero]
expect: {hero: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-063 is trimmed from hand when a fighter loses power, to trim an enemy
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-3500: {stats: {level: 3, power: 3500, range: 1, color: purple}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
position:
  p1.hand: [BP01-063 as hero]
  p1.vanguard: [lv3 as own]
  p1.base: [lv3 as home]
  p2.vanguard: [lv3-3500 as a]
  p2.flank1: [lv3 as b]
  p2.flank2: [lv3-4000 as big]
steps:
  - free: {verb: change, card: home, stat: power, amount: -500, duration: turn}
  - free: {verb: change, card: a, stat: power, amount: 500, duration: turn}
  - free: {verb: change, card: a, stat: power, amount: -500, duration: turn}
  - free: {verb: change, card: own, stat: power, amount: -500, duration: turn}
  - yes
  - expect: {offered: [choose b], not_offered: [choose big]}
  - choose a
expect: {hero: {zone: p1.void}, a: {zone: p2.void}}
---
game: hero-rush
name: BP01-064 gains power in the battle phase beside another blue fighter
cards:
  blue-lv1: {stats: {level: 1, power: 3000, range: 1, color: blue}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-064 as hero]
  p1.flank1: [blue-lv1 as a]
  p2.hand: [reserve]
steps:
  - expect: {hero: {power: 4000}}
  - end
  - expect: {hero: {power: 6500}}
  - free: {verb: move, card: a, zone: p1.base}
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-064 gains nothing beside another colour
phase: battle
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-064 as hero]
  p1.flank1: [red-lv1]
  p2.hand: [reserve]
steps: [done]
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-065 sets two cards after losing a battle
phase: battle
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-065 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect:
  hero: {zone: p1.retreat}
  a: {zone: p1.base, face_down: true}
  b: {zone: p1.base, face_down: true}
  p1.deck: 5
---
game: hero-rush
name: BP01-065 does nothing when an effect retreats it
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-065 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.base: 0}
---
game: hero-rush
name: BP01-066 is trimmed from hand to bring back a small Human that lost
active: p2
phase: battle
cards:
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-066 as hero]
  p1.vanguard: [lv4-human as a]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack foe a
  - pass
  - yes
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {hero: {zone: p1.void}, a: {zone: p1.base}}
---
game: hero-rush
name: BP01-066 answers an enemy effect
active: p2
cards:
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
position:
  p1.hand: [BP01-066 as hero]
  p1.vanguard: [lv4-human as a]
  p2.vanguard: [lv3-6000 as foe]
steps:
  - free: {verb: move, card: a, zone: p1.retreat}
  - yes
  - place p1.vanguard
expect: {hero: {zone: p1.void}, a: {zone: p1.vanguard}}
---
game: hero-rush
name: BP01-066 ignores a Lv 5
active: p2
phase: battle
cards:
  lv5-human: {traits: [人类], stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-066 as hero]
  p1.vanguard: [lv5-human as a]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a, pass]
expect: {hero: {zone: p1.hand}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-066 ignores its own side’s effects
cards:
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-066 as hero]
  p1.vanguard: [lv4-human as a]
steps:
  - free: {verb: move, card: a, zone: p1.retreat}
expect: {hero: {zone: p1.hand}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-066 ignores a loser that is no Human
active: p2
phase: battle
cards:
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-066 as hero]
  p1.vanguard: [lv4-machine as a]
  p2.vanguard: [lv3-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a, pass]
expect: {hero: {zone: p1.hand}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-067 redirects an attack to another legal target, once a turn
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3-4000-r2: {stats: {level: 3, power: 4000, range: 2, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [BP01-067 as hero]
  p1.vanguard: [lv3 as a]
  p1.flank1: [lv3-6000 as b]
  p1.rearguard: [lv3 as far]
  p2.vanguard: [lv3-4000-r2 as foe]
  p2.flank1: [lv3-r2 as next]
  p2.hand: [reserve]
steps:
  - done
  - attack foe a
  - yes
  - expect: {to_act: p1, offered: [target p1.flank2], not_offered: [target a, target far]}
  - target b
  - pass
  - attack next a
expect: {foe: {zone: p2.retreat}, a: {zone: p1.vanguard, has: [target]}}
---
game: hero-rush
name: BP01-067 does not redirect a second attack that turn
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.base: [{card: BP01-067 as hero, used: 1}]
  p1.vanguard: [lv3 as a]
  p2.vanguard: [lv3-r2 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a]
expect: {a: {has: [target]}}
---
game: hero-rush
name: BP01-068 retreats the Human that beat it
phase: battle
cards:
  lv3-human-6000: {traits: [人类], stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-068 as hero]
  p2.vanguard: [lv3-human-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-068 spares any other victor
phase: battle
cards:
  lv3-machine-6000: {traits: [机械], stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-068 as hero]
  p2.vanguard: [lv3-machine-6000 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.retreat}, foe: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-068 does nothing after a tie
phase: battle
cards:
  lv3-human-4500: {traits: [人类], stats: {level: 3, power: 4500, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-068 as hero]
  p2.vanguard: [lv3-human-4500 as foe]
  p2.flank1: [lv3-human as side]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {hero: {zone: p1.retreat}, side: {zone: p2.flank1}}
---
game: hero-rush
name: BP01-068 does nothing when an effect retreats it in a battle
phase: battle
cards:
  lv3-human-6000: {traits: [人类], stats: {level: 3, power: 6000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-068 as hero]
  p2.vanguard: [lv3-human-6000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {foe: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-069 swaps a fighter for a hand card one Lv higher, draws and goes under the deck
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-069 as hero]
  p1.vanguard: [lv2 as old]
  p1.hand: [lv3 as a, lv3 as b, lv2 as same, lv5 as high]
  p1.deck: [lv1 as top, dummy x5]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose same, choose high]}
  - choose a
expect:
  a: {zone: p1.vanguard}
  old: {zone: p1.hand}
  top: {zone: p1.hand}
  hero: {zone: p1.deck, from_bottom: 1}
---
game: hero-rush
name: BP01-070 sets a card when another blue character enters, once a turn
cards:
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  blue-lv1: {stats: {level: 1, power: 3000, range: 1, color: blue}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-070 as hero, red-lv1 as odd, blue-lv1 as a, blue-lv1 as b]
  p1.deck: [lv1 as top, dummy x5]
steps:
  - summon hero
  - place p1.base
  - summon odd
  - place p1.flank1
  - free: {verb: move, card: a, zone: p1.vanguard}
  - yes
  - summon b
  - place p1.flank2
expect: {top: {zone: p1.base, face_down: true}, p1.deck: 5}
---
game: hero-rush
name: BP01-071 has power in the Vanguard and range in a Flank
position:
  p1.vanguard: [BP01-071 as hero]
steps:
  - expect: {hero: {power: 6000, range: 1}}
  - free: {verb: move, card: hero, zone: p1.flank1}
  - expect: {hero: {power: 5000, range: 3}}
  - free: {verb: move, card: hero, zone: p1.rearguard}
expect: {hero: {power: 5000, range: 1}}
---
game: hero-rush
name: BP01-072 is trimmed when an Opening is attacked, to recycle a card and cut range
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-sue: {name: 「练习」隐形女, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-072 as hero]
  p1.retreat: [lv1 as a, lv1 as b, lv1-sue as kin]
  p2.vanguard: [lv3-r2 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps:
  - done
  - attack foe p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose kin]}
  - choose a
  - expect: {offered: [choose side]}
  - choose foe
  - expect: {hero: {zone: p1.void}, a: {zone: p1.deck, from_bottom: 1}, foe: {range: 0}, p2.score: 0}
  - pass
expect: {foe: {range: 2}}
---
game: hero-rush
name: BP01-072 ignores an attack on a character
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-sue: {name: 「练习」隐形女, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-072 as hero]
  p1.retreat: [lv1 as a, lv1 as b, lv1-sue as kin]
  p2.vanguard: [lv3-r2 as foe]
  p2.flank1: [lv3 as side]
  p1.vanguard: [lv3 as own]
  p2.hand: [reserve]
steps: [done, attack foe own]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-073 grows when a card goes under its deck, once a turn
cards:
  lv1-four: {traits: [神奇四侠], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-four: {traits: [神奇四侠], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-073 as hero]
  p1.base: [{card: lv1-four, attached: [lv2-four]}, lv1-human]
  p1.retreat: [lv1 as a, lv1 as b]
  p2.retreat: [lv1 as theirs]
steps:
  - free: {verb: bottom, card: theirs}
  - expect: {hero: {range: 2}}
  - free: {verb: bottom, card: a}
  - free: {verb: bottom, card: b}
  - expect: {hero: {range: 3, power: 7000}}
  - end
  - done
  - hold hero
expect: {hero: {power: 4000, range: 2}}
---
game: hero-rush
name: BP01-074 places a Lv 4 from a hand of four, once a turn
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-074 as hero]
  p1.hand: [lv4 as a, lv4 as b, lv3 as low, lv5 as high]
  p1.retreat: [lv1 as old]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose low, choose high]}
  - choose a
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect: {a: {zone: p1.base}, old: {zone: p1.retreat}, not_offered: [activate hero]}
---
game: hero-rush
name: BP01-074 puts a Retreat card under the deck with any other hand
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-074 as hero]
  p1.hand: [lv4 as a]
  p1.retreat: [lv1 as old]
steps: [activate hero]
expect: {old: {zone: p1.deck, from_bottom: 1}, a: {zone: p1.hand}}
---
game: hero-rush
name: BP01-074 works only from the Rearguard
cards:
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [lv4 as a, lv4 as b, lv3 as low, lv5 as high]
  p1.retreat: [lv1 as old]
  p1.vanguard: [BP01-074 as hero]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-075 lowers the Lv of the Fantastic Four in hand
cards:
  lv4-four: {traits: [神奇四侠], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-075 as hero]
  p1.hand: [lv4-four as a, lv4-human as other]
  p1.vanguard: [lv4-four as out]
  p2.hand: [lv4-four as foe]
steps:
  - expect: {a: {level: 3}, other: {level: 4}, out: {level: 4}, foe: {level: 4}}
  - summon a
  - place p1.flank1
expect: {a: {zone: p1.flank1, level: 4}, p1.retreat: 0}
---
game: hero-rush
name: BP01-076 gains power for each Loki in its Retreat
cards:
  lv1-loki: {name: 「练习」洛基, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-loki: {name: 「练习」洛基, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-076 as hero]
  p1.retreat: [lv1-loki, lv2-loki, lv1]
  p2.retreat: [lv1-loki]
  p1.void: [lv1-loki]
expect: {hero: {power: 2500}}
---
game: hero-rush
name: BP01-077 draws a card and sets the next
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-077 as hero]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps: [summon hero, place p1.vanguard]
expect: {a: {zone: p1.hand}, b: {zone: p1.base, face_down: true}, p1.deck: 5}
---
game: hero-rush
name: BP01-077 does nothing when an effect places it
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-077 as hero]
  p1.deck: [lv1 as a, lv1 as b, dummy x5]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {zone: p1.vanguard}, p1.hand: 0, a: {zone: p1.deck}, b: {zone: p1.deck}}
---
game: hero-rush
name: BP01-078 places a revealed blue Lv 4 in the Base after losing
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  blue-lv4: {stats: {level: 4, power: 3000, range: 1, color: blue}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-078 as hero]
  p2.vanguard: [lv3 as foe]
  p1.deck: [blue-lv4 as top, dummy x5]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, yes]
expect: {top: {zone: p1.base, face_down: false}}
---
game: hero-rush
name: BP01-078 discards a Lv 4 of another colour
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  red-lv4: {stats: {level: 4, power: 3000, range: 1, color: red}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-078 as hero]
  p2.vanguard: [lv3 as foe]
  p1.deck: [red-lv4 as top, dummy x5]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, yes]
expect: {top: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-078 discards a blue card of another Lv
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  blue-lv5: {stats: {level: 5, power: 3000, range: 1, color: blue}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-078 as hero]
  p2.vanguard: [lv3 as foe]
  p1.deck: [blue-lv5 as top, dummy x5]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass, yes]
expect: {top: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-078 does nothing when an effect retreats it
position:
  p1.vanguard: [BP01-078 as hero]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {p1.deck: 20}
---
game: hero-rush
name: BP01-079 gives the Rearguard range while an enemy has 5000 power
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: purple}}
position:
  p1.base: [BP01-079 as hero]
  p1.rearguard: [lv3 as a]
  p1.vanguard: [lv3 as front]
  p2.base: [lv3-5000 as foe]
steps:
  - expect: {a: {range: 2}, front: {range: 1}}
  - free: {verb: change, card: foe, stat: power, amount: -500, duration: turn}
expect: {a: {range: 1}}
---
game: hero-rush
name: BP01-080 is trimmed to retreat a Lv 3 attacker while behind in levels
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-080 as hero]
  p1.vanguard: [lv1 as a]
  p1.flank1: [lv1]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a, yes]
expect: {hero: {zone: p1.void}, foe: {zone: p2.retreat}, a: {zone: p1.vanguard}}
---
game: hero-rush
name: BP01-080 does nothing with equal levels
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-080 as hero]
  p1.vanguard: [lv1 as a]
  p1.flank1: [lv2]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-080 ignores a Lv 4 attacker
active: p2
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-080 as hero]
  p1.vanguard: [lv1 as a]
  p1.flank1: [lv1]
  p2.vanguard: [lv4 as foe]
  p2.hand: [reserve]
steps: [done, attack foe a]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-081 attaches to the attacker of a blue ally and sets its range to 1
active: p2
phase: battle
cards:
  blue-lv3: {stats: {level: 3, power: 3000, range: 1, color: blue}}
  lv3-5000-r3: {stats: {level: 3, power: 5000, range: 3, color: purple}}
  lv3-r0: {stats: {level: 3, power: 3000, range: 0, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-081 as hero]
  p1.flank1: [blue-lv3 as a]
  p2.vanguard: [lv3-5000-r3 as foe]
  p2.flank1: [lv3-r0 as side]
  p2.hand: [reserve]
steps: [done, attack foe a, yes]
expect: {hero: {host: foe}, foe: {range: 1}, a: {zone: p1.flank1, lacks: [target]}}
---
game: hero-rush
name: BP01-081 ignores an attack on another colour
active: p2
phase: battle
cards:
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  lv3-5000-r3: {stats: {level: 3, power: 5000, range: 3, color: purple}}
  lv3-r0: {stats: {level: 3, power: 3000, range: 0, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-081 as hero]
  p1.flank1: [red-lv3 as a]
  p2.vanguard: [lv3-5000-r3 as foe]
  p2.flank1: [lv3-r0 as side]
  p2.hand: [reserve]
steps: [done, attack foe a]
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-082 weakens a Human in the enemy Vanguard
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-082 as hero]
  p2.vanguard: [lv3-human as a]
  p2.flank1: [lv3-human as b]
  p2.base: [lv3-machine as bot]
steps:
  - expect: {a: {power: 2500}, b: {power: 3000}}
  - free: {verb: move, card: a, zone: p2.rearguard}
  - free: {verb: move, card: bot, zone: p2.vanguard}
expect: {a: {power: 3000}, bot: {power: 3000}}
---
game: hero-rush
name: BP01-083 can be summoned in a response window
active: p2
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-083 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack foe p1.vanguard, summon hero, place p1.flank1]
expect: {hero: {zone: p1.flank1}}
---
game: hero-rush
name: BP01-084 gives the Vanguard range while the fighters are equal in number
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-084 as hero]
  p1.vanguard: [lv3 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3]
  p2.base: [lv3]
steps:
  - expect: {a: {range: 2}, hero: {range: 1}, foe: {range: 1}}
  - free: {verb: move, card: foe, zone: p2.base}
expect: {a: {range: 1}}
---
game: hero-rush
name: BP01-085 trims from Retreat to move an ally at the end of either turn
phase: end
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-085 as hero]
  p1.vanguard: [lv3 as a]
  p1.retreat: [lv1 as x, lv1 as y]
  p2.vanguard: [lv3 as foe]
steps:
  - yes
  - expect: {offered: [choose y]}
  - choose x
  - expect: {offered: [choose hero], not_offered: [choose foe]}
  - choose a
expect: {x: {zone: p1.void}, a: {zone: p1.base}}
---
game: hero-rush
name: BP01-085 works on the enemy turn
phase: end
active: p2
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-085 as hero]
  p1.vanguard: [lv3 as a]
  p1.retreat: [lv1 as x, lv1 as y]
  p2.vanguard: [lv3 as foe]
steps: [yes, choose x, choose hero, place p1.rearguard]
expect: {x: {zone: p1.void}, hero: {zone: p1.rearguard}}
---
game: hero-rush
name: BP01-086 strengthens a Human in its Vanguard
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-086 as hero, lv3-machine as bot]
  p1.vanguard: [lv3-human as a]
  p1.flank1: [lv3-human as b]
steps:
  - expect: {a: {power: 3500}, b: {power: 3000}}
  - free: {verb: move, card: a, zone: p1.rearguard}
  - free: {verb: move, card: bot, zone: p1.vanguard}
expect: {a: {power: 3000}, bot: {power: 3000}}
---
game: hero-rush
name: BP01-087 discards an Avenger to weaken an enemy, once a turn
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-087 as hero]
  p1.hand: [lv1-avenger as a, lv1-avenger as b, lv1-human as man]
  p2.vanguard: [lv3 as foe]
  p2.base: [lv3 as home]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - expect: {a: {zone: p1.retreat}, foe: {power: 2000}, home: {power: 3000}, not_offered: [activate hero]}
  - end
  - done
  - hold hero
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-088 gains range while an enemy fighter has 5000 power
cards:
  lv3-5000: {stats: {level: 3, power: 5000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-088 as hero]
  p2.flank1: [lv3-5000 as foe]
  p2.base: [lv3-6000]
steps:
  - expect: {hero: {range: 4}}
  - free: {verb: change, card: foe, stat: power, amount: -500, duration: turn}
expect: {hero: {range: 1}}
---
game: hero-rush
name: BP01-089 takes range from a lone enemy Lv 6
cards:
  lv6-r2: {stats: {level: 6, power: 3000, range: 2, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-089 as hero]
  p2.flank1: [lv6-r2 as foe]
  p2.base: [lv6 as other]
steps:
  - expect: {hero: {range: 2}, foe: {range: 1}, other: {range: 1}}
  - free: {verb: move, card: other, zone: p2.vanguard}
expect: {hero: {range: 1}, foe: {range: 2}}
---
game: hero-rush
name: BP01-089 does nothing to a lone Lv 5
cards:
  lv5-r2: {stats: {level: 5, power: 3000, range: 2, color: purple}}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-089 as hero]
  p2.flank1: [lv5-r2 as foe]
  p2.base: [lv6 as other]
expect: {hero: {range: 1}, foe: {range: 2}}
---
game: hero-rush
name: BP01-090 skips the battle phase to weaken an enemy by its fighters’ power
cards:
  lv1-1000: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  lv1-1500: {stats: {level: 1, power: 1500, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
position:
  p1.hand: [BP01-090 as hero]
  p1.vanguard: [lv1-1000]
  p1.flank1: [lv1-1500]
  p1.base: [lv3]
  p2.vanguard: [lv3-6000 as foe]
steps:
  - activate hero
  - expect: {hero: {zone: p1.void}, foe: {power: 3500}}
  - end
expect: {active: p2, foe: {power: 6000}}
