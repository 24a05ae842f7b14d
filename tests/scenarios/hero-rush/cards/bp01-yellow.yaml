# BP01, yellow: what each printed text says. `hero` is the card under test.
# `reserve` has Response, so that the game waits in each response window.
game: hero-rush
name: BP01-031 gives Flank Machines power, and an Ultron range too
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine-ultron: {name: 「练习」奥创, traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-031 as hero]
  p1.flank1: [lv3-machine as a]
  p1.flank2: [lv3-machine-ultron as b]
  p1.vanguard: [lv3-machine-ultron as front]
steps:
  - expect: {a: {power: 4000, range: 1}, b: {power: 4000, range: 2}, front: {power: 3000, range: 1}}
  - move hero
expect: {a: {power: 3000, range: 1}, b: {power: 3000, range: 1}}
---
game: hero-rush
name: BP01-031 gives nothing to an Ultron that is no Machine
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-ultron: {name: 「练习」奥创, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3-machine-ultron: {name: 「练习」奥创, traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.rearguard: [BP01-031 as hero]
  p1.flank1: [lv3-machine as a]
  p1.flank2: [lv3-ultron as b]
  p1.vanguard: [lv3-machine-ultron as front]
expect: {b: {power: 3000, range: 1}}
---
game: hero-rush
name: BP01-032 enters from hand when a yellow ally ties, and weakens an enemy
phase: battle
cards:
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-032 as hero]
  p1.vanguard: [yellow-lv3 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - pass
  - yes
  - expect: {offered: [place p1.vanguard], not_offered: [place p1.base]}
  - place p1.rearguard
  - expect: {hero: {zone: p1.rearguard}, a: {zone: p1.retreat}, foe: {zone: p2.retreat}, side: {power: 2000}}
  - pass
expect: {side: {power: 3000}}
---
game: hero-rush
name: BP01-032 ignores a tie of another colour
phase: battle
cards:
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-032 as hero]
  p1.vanguard: [red-lv3 as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {hero: {zone: p1.hand}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-032 ignores a plain loss
phase: battle
cards:
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  lv3-4000: {stats: {level: 3, power: 4000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.hand: [BP01-032 as hero]
  p1.vanguard: [yellow-lv3 as a]
  p2.vanguard: [lv3-4000 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done, attack a foe, pass]
expect: {hero: {zone: p1.hand}, a: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-032 is Unique, so a second copy cannot be placed
cards:
  lv1-drop: {stats: {level: 1, power: 3000, range: 1, color: purple}, text: 起动【场上】：把我方手牌1张角色放置进我方场上。}
position:
  p1.base: [BP01-032 as hero, lv1-drop as gate]
  p1.hand: [BP01-032 as twin]
steps:
  - expect: {hero: {has: [unique]}, not_offered: [activate gate]}
  - free: {verb: move, card: hero, zone: p1.hand}
expect: {offered: [activate gate]}
---
game: hero-rush
name: BP01-033 weakens an enemy from the Rearguard when an Avenger attacks
phase: battle
cards:
  lv3-avenger: {traits: [复仇者联盟], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [BP01-033 as hero]
  p1.vanguard: [lv3-avenger as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps:
  - done
  - attack a foe
  - expect: {offered: [choose foe]}
  - choose side
  - expect: {side: {power: 2500}, foe: {power: 3000}}
  - pass
  - hold hero
  - pass
expect: {side: {power: 3000}}
---
game: hero-rush
name: BP01-033 ignores other attackers
phase: battle
cards:
  lv3-human: {traits: [人类], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [BP01-033 as hero]
  p1.vanguard: [lv3-human as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p2.hand: [reserve]
steps: [done, attack a foe]
expect: {side: {power: 3000}, foe: {power: 3000}}
---
game: hero-rush
name: BP01-033 does nothing from a Flank
phase: battle
cards:
  lv3-avenger: {traits: [复仇者联盟], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [lv3-avenger as a]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
  p1.flank1: [BP01-033 as hero]
  p2.hand: [reserve]
steps: [done, attack a foe]
expect: {side: {power: 3000}, foe: {power: 3000}}
---
game: hero-rush
name: BP01-034 takes a Machine from the top three and discards the rest
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-034 as hero]
  p1.deck: [lv1-machine as a, lv1-human as man, lv1-machine as b, lv1-machine as deep, dummy x5]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose a], not_offered: [choose man, choose deep]}
  - choose b
expect:
  b: {zone: p1.hand}
  a: {zone: p1.retreat}
  man: {zone: p1.retreat}
  deep: {zone: p1.deck, from_top: 1}
---
game: hero-rush
name: BP01-034 does nothing when an effect places it
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-034 as hero]
  p1.deck: [lv1-machine as a, lv1-human as man, lv1-machine as b, lv1-machine as deep, dummy x5]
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
name: BP01-035 attaches, clears other attachments and lets a fighting host change slot
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-035 as hero, lv3 as home]
  p1.vanguard: [{card: lv3 as a, attached: [lv1 as x]}]
steps:
  - activate hero
  - expect: {offered: [choose home]}
  - choose a
  - yes
  - expect: {offered: [place p1.flank1], not_offered: [place p1.base]}
  - place p1.rearguard
expect:
  hero: {host: a}
  a: {zone: p1.rearguard}
  x: {zone: p1.retreat}
  not_offered: [activate hero]
---
game: hero-rush
name: BP01-035 does not move a host in the Base
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-035 as hero, lv3 as home]
  p1.vanguard: [{card: lv3 as a, attached: [lv1 as x]}]
steps: [activate hero, choose home]
expect: {hero: {host: home}, home: {zone: p1.base}}
---
game: hero-rush
name: BP01-036 gains power for each other yellow fighter
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.vanguard: [BP01-036 as hero]
  p1.flank1: [yellow-lv1]
  p1.flank2: [yellow-lv1]
  p1.rearguard: [red-lv1]
  p1.base: [yellow-lv1]
  p2.vanguard: [yellow-lv1]
steps:
  - expect: {hero: {power: 6000}}
  - move hero
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-037 brings back a small Ultron
cards:
  lv2-ultron: {name: 「练习」奥创, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-ultron: {name: 「练习」奥创, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4: {stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-037 as hero]
  p1.retreat: [lv2-ultron as a, lv1-ultron as b, lv3-ultron as big, lv1-machine as other]
  p1.base: [lv4 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose other]}
  - choose a
  - expect: {offered: [place p1.flank1]}
  - place p1.base
expect: {a: {zone: p1.base, face_down: false}, b: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-037 does nothing when an effect places it
cards:
  lv2-ultron: {name: 「练习」奥创, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv3-ultron: {name: 「练习」奥创, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-037 as hero]
  p1.retreat: [lv2-ultron as a, lv1-ultron as b, lv3-ultron as big, lv1-machine as other]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  big: {zone: p1.retreat}
  other: {zone: p1.retreat}
---
game: hero-rush
name: BP01-038 swaps with a yellow Vanguard as the enemy turn starts
cards:
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
position:
  p1.rearguard: [BP01-038 as hero]
  p1.vanguard: [yellow-lv3 as a]
steps:
  - end
  - done
  - hold a
  - yes
  - expect: {hero: {zone: p1.vanguard, power: 3000}, a: {zone: p1.rearguard}, active: p2}
  - end
expect: {hero: {power: 500}}
---
game: hero-rush
name: BP01-038 does not swap with a Wasp
cards:
  yellow-lv3-wasp: {name: 「练习」黄蜂女, stats: {level: 3, power: 3000, range: 1, color: yellow}}
position:
  p1.rearguard: [BP01-038 as hero]
  p1.vanguard: [yellow-lv3-wasp as a]
steps: [end, done, hold a]
expect: {hero: {zone: p1.rearguard}, active: p2}
---
game: hero-rush
name: BP01-038 does not swap with another colour
cards:
  red-lv3: {stats: {level: 3, power: 3000, range: 1, color: red}}
position:
  p1.rearguard: [BP01-038 as hero]
  p1.vanguard: [red-lv3 as a]
steps: [end, done, hold a]
expect: {hero: {zone: p1.rearguard}, active: p2}
---
game: hero-rush
name: BP01-038 does not swap as its own turn starts
phase: start
cards:
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
position:
  p1.rearguard: [BP01-038 as hero]
  p1.vanguard: [yellow-lv3 as a]
expect: {hero: {zone: p1.rearguard}, phase: action}
---
game: hero-rush
name: BP01-039 enters the battle zone beside three yellow fighters
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
position:
  p1.hand: [BP01-039 as hero]
  p1.vanguard: [yellow-lv1]
  p1.flank1: [yellow-lv1]
  p1.flank2: [yellow-lv1]
steps: [activate hero]
expect: {hero: {zone: p1.rearguard}}
---
game: hero-rush
name: BP01-039 needs all three to be yellow fighters
cards:
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-039 as hero]
  p1.vanguard: [yellow-lv1]
  p1.flank1: [yellow-lv1]
  p1.flank2: [red-lv1]
  p1.base: [yellow-lv1]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-040 enters by trimming three differently named Machines
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-040 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as twin, lv2-machine as b, lv3-machine as c, lv1-human as man]
steps:
  - activate hero
  - expect: {offered: [choose twin], not_offered: [choose man]}
  - choose a
  - expect: {offered: [choose c], not_offered: [choose twin]}
  - choose b
  - expect: {offered: [place p1.vanguard]}
  - place p1.base
expect:
  a: {zone: p1.void}
  b: {zone: p1.void}
  c: {zone: p1.void}
  twin: {zone: p1.retreat}
  hero: {zone: p1.base}
---
game: hero-rush
name: BP01-040 does not count one name twice
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-040 as hero]
  p1.retreat: [lv1-machine x2, lv2-machine]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: BP01-041 draws and discards after scoring
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-041 as hero]
  p1.hand: [lv1 as old]
  p1.deck: [lv1 as top, dummy x5]
  p2.hand: [reserve]
steps:
  - done
  - attack hero p2.vanguard
  - pass
  - expect: {offered: [choose top]}
  - choose old
expect: {p1.score: 1, old: {zone: p1.retreat}, top: {zone: p1.hand}}
---
game: hero-rush
name: BP01-041 does nothing after beating a character
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-041 as hero]
  p1.hand: [lv1 as old]
  p1.deck: [lv1 as top, dummy x5]
  p2.vanguard: [dummy as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe, pass]
expect: {p1.hand: 1, top: {zone: p1.deck, from_top: 1}}
---
game: hero-rush
name: BP01-042 brings a small yellow character back to the battle zone
cards:
  yellow-lv2: {stats: {level: 2, power: 3000, range: 1, color: yellow}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-042 as hero]
  p1.retreat: [yellow-lv2 as a, yellow-lv1 as b, yellow-lv3 as big, red-lv1 as odd]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose b], not_offered: [choose big, choose odd]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.vanguard
expect: {a: {zone: p1.vanguard}}
---
game: hero-rush
name: BP01-042 does nothing when an effect places it
cards:
  yellow-lv2: {stats: {level: 2, power: 3000, range: 1, color: yellow}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  yellow-lv3: {stats: {level: 3, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
position:
  p1.hand: [BP01-042 as hero]
  p1.retreat: [yellow-lv2 as a, yellow-lv1 as b, yellow-lv3 as big, red-lv1 as odd]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  big: {zone: p1.retreat}
  odd: {zone: p1.retreat}
---
game: hero-rush
name: BP01-043 retreats an Ultron to draw and place a small Machine
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-043 as hero, lv3-machine as a, lv1-machine as b, lv4-machine as big, lv1-human as man]
  p1.base: [lv1-ultron as old, lv1-machine as other]
steps:
  - summon hero
  - place p1.vanguard
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose man]}
  - choose a
  - expect: {offered: [place p1.flank1]}
  - place p1.base
expect: {old: {zone: p1.retreat}, a: {zone: p1.base}, other: {zone: p1.base}, p1.hand: 4}
---
game: hero-rush
name: BP01-043 does nothing when an effect places it
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-ultron: {name: 「练习」奥创, stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-043 as hero, lv3-machine as a, lv1-machine as b, lv4-machine as big, lv1-human as man]
  p1.base: [lv1-ultron as old, lv1-machine as other]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 4
  a: {zone: p1.hand}
  b: {zone: p1.hand}
  big: {zone: p1.hand}
  man: {zone: p1.hand}
  old: {zone: p1.base}
  other: {zone: p1.base}
---
game: hero-rush
name: BP01-043 does nothing without an Ultron
cards:
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-043 as hero, lv3-machine as a, lv1-machine as b, lv4-machine as big, lv1-human as man]
  p1.base: [lv1-machine as other]
steps: [summon hero, place p1.vanguard]
expect: {p1.hand: 4, p1.retreat: 0}
---
game: hero-rush
name: BP01-044 retreats when an enemy enters on its turn, and swaps an Iron Man in
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-iron: {name: 「练习」钢铁侠, stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-iron: {name: 「练习」钢铁侠, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5-iron: {name: 「练习」钢铁侠, stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-044 as hero]
  p1.vanguard: [lv1 as front]
  p1.hand: [lv4-iron as a, lv1-iron as b, lv5-iron as big, lv1 as other]
  p2.retreat: [lv1 as foe]
steps:
  - free: {verb: move, card: foe, zone: p2.vanguard}
  - yes
  - yes
  - expect: {offered: [choose b], not_offered: [choose big, choose other]}
  - choose a
expect: {hero: {zone: p1.retreat}, a: {zone: p1.vanguard}, front: {zone: p1.hand}}
---
game: hero-rush
name: BP01-044 does nothing on the enemy turn
active: p2
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-iron: {name: 「练习」钢铁侠, stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-iron: {name: 「练习」钢铁侠, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5-iron: {name: 「练习」钢铁侠, stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-044 as hero]
  p1.vanguard: [lv1 as front]
  p1.hand: [lv4-iron as a, lv1-iron as b, lv5-iron as big, lv1 as other]
  p2.retreat: [lv1 as foe]
steps:
  - free: {verb: move, card: foe, zone: p2.vanguard}
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: BP01-045 passes its gain in power to another Machine, once a turn
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-045 as hero]
  p1.flank1: [lv1-machine as a]
  p1.flank2: [lv1-machine as b]
  p1.rearguard: [lv1-human as man]
  p1.base: [lv1-machine as home]
steps:
  - free: {verb: change, card: hero, stat: power, amount: 1500, duration: turn}
  - expect: {offered: [choose b], not_offered: [choose hero, choose man, choose home]}
  - choose a
  - free: {verb: change, card: hero, stat: power, amount: 500, duration: turn}
  - expect: {a: {power: 4500}, b: {power: 3000}}
  - end
  - done
  - hold hero
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-046 costs one less in hand for each Avenger on the field
cards:
  lv1-avenger: {traits: [复仇者联盟], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-046 as hero]
  p1.vanguard: [lv1-avenger]
  p1.base: [lv1-avenger, lv1-human, {card: lv1-avenger, face_down: true}]
  p2.vanguard: [lv1-avenger]
steps:
  - expect: {hero: {level: 4}}
  - free: {verb: move, card: hero, zone: p1.flank1}
expect: {hero: {level: 6}}
---
game: hero-rush
name: BP01-047 detaches a Hulkbuster into the battle zone, once a turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv1-buster: {name: 「练习」反浩克装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-buster: {name: 「练习」反浩克装甲, stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-047 as hero]
  p1.vanguard: [{card: lv3, attached: [lv1-buster as a, lv2-buster as b, lv1 as other]}]
steps:
  - activate hero
  - expect: {offered: [choose b], not_offered: [choose other]}
  - choose a
  - expect: {not_offered: [place p1.base]}
  - place p1.flank1
  - expect: {a: {zone: p1.flank1, host: null, power: 4000}, not_offered: [activate hero]}
  - end
  - done
  - hold lv3
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-048 sorts the top three between top and bottom, once a turn
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-048 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, lv1 as deep, dummy x5]
  p2.hand: [reserve]
steps:
  - activate hero
  - expect: {offered: [choose a, choose b], not_offered: [choose deep]}
  - choose c
  - choose a
  - done
expect:
  c: {zone: p1.deck, from_top: 1}
  a: {zone: p1.deck, from_top: 2}
  deep: {zone: p1.deck, from_top: 3}
  b: {zone: p1.deck, from_bottom: 1}
  not_offered: [activate hero]
---
game: hero-rush
name: BP01-048 may put them all at the bottom
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-048 as hero]
  p1.deck: [lv1 as a, lv1 as b, lv1 as c, lv1 as deep, dummy x5]
  p2.hand: [reserve]
steps:
  - activate hero
  - done
  - expect: {offered: [choose a, choose c]}
  - choose b
  - choose a
expect: {deep: {zone: p1.deck, from_top: 1}, p1.deck: 9, p1.hand: 0}
---
game: hero-rush
name: BP01-049 reaches the enemy Rearguard on its own turn
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [BP01-049 as hero]
  p2.vanguard: [lv1 as front]
  p2.rearguard: [lv1 as back]
  p2.hand: [reserve]
steps:
  - done
  - expect: {not_offered: [attack hero front]}
  - attack hero back
  - pass
expect: {back: {zone: p2.retreat}}
---
game: hero-rush
name: BP01-049 does not reach an empty Rearguard
phase: battle
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p2.vanguard: [lv1 as front]
  p1.vanguard: [BP01-049 as hero]
  p2.hand: [reserve]
steps: [done]
expect: {offered: [attack hero front], not_offered: [attack hero p2.rearguard]}
---
game: hero-rush
name: BP01-049 is no nearer on the enemy turn
active: p2
phase: battle
cards:
  lv1-r3: {stats: {level: 1, power: 3000, range: 3, color: purple}}
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.rearguard: [BP01-049 as hero]
  p2.vanguard: [lv1-r3 as front]
  p2.rearguard: [lv1 as back]
  p2.hand: [reserve]
steps: [done, hold front]
expect: {not_offered: [attack back hero], phase: response}
---
game: hero-rush
name: BP01-050 stops an enemy from moving this turn
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-050 as hero]
  p2.vanguard: [lv3 as a]
  p2.base: [lv3 as b]
steps:
  - summon hero
  - place p1.base
  - expect: {offered: [choose a]}
  - choose b
  - expect: {b: {has: [cannot_move]}, a: {lacks: [cannot_move]}}
  - end
expect: {b: {lacks: [cannot_move]}}
---
game: hero-rush
name: BP01-050 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-050 as hero]
  p2.vanguard: [lv3 as a]
  p2.base: [lv3 as b]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  a: {zone: p2.vanguard}
  b: {zone: p2.base, lacks: [cannot_move]}
---
game: hero-rush
name: BP01-051 boosts a yellow character after paying for a summon
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv4: {stats: {level: 4, power: 3000, range: 1, color: yellow}}
position:
  p1.vanguard: [BP01-051 as hero]
  p1.base: [lv2 as two, yellow-lv1 as a, red-lv1 as odd]
  p1.hand: [yellow-lv4 as big]
steps:
  - summon big
  - pay hero
  - pay two
  - place p1.flank1
  - expect: {offered: [choose a], not_offered: [choose odd]}
  - choose big
  - expect: {big: {power: 5000}, a: {power: 3000}}
  - end
  - done
expect: {big: {power: 3000}}
---
game: hero-rush
name: BP01-051 does nothing when an effect retreats it
cards:
  lv2: {stats: {level: 2, power: 3000, range: 1, color: purple}}
  yellow-lv1: {stats: {level: 1, power: 3000, range: 1, color: yellow}}
  red-lv1: {stats: {level: 1, power: 3000, range: 1, color: red}}
  yellow-lv4: {stats: {level: 4, power: 3000, range: 1, color: yellow}}
position:
  p1.vanguard: [BP01-051 as hero]
  p1.base: [lv2 as two, yellow-lv1 as a, red-lv1 as odd]
  p1.hand: [yellow-lv4 as big]
steps:
  - free: {verb: move, card: hero, zone: p1.retreat}
expect: {a: {power: 3000}}
---
game: hero-rush
name: BP01-052 follows a big Machine onto the field
cards:
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-052 as hero, lv4-machine as big, lv3-machine as low, lv4-human as man]
steps:
  - free: {verb: move, card: low, zone: p1.flank1}
  - free: {verb: move, card: man, zone: p1.flank2}
  - free: {verb: move, card: big, zone: p1.vanguard}
  - yes
  - expect: {offered: [place p1.rearguard]}
  - place p1.base
expect: {hero: {zone: p1.base}}
---
game: hero-rush
name: BP01-052 stays in hand if a Hulkbuster is there
cards:
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv3-machine: {traits: [机械], stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-human: {traits: [人类], stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv1-buster: {name: 「练习」反浩克装甲, stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-052 as hero, lv4-machine as big, lv3-machine as low, lv4-human as man]
  p1.base: [lv1-buster]
steps:
  - free: {verb: move, card: big, zone: p1.vanguard}
expect: {hero: {zone: p1.hand}}
---
game: hero-rush
name: BP01-053 gains power when it attacks a Lv 4 or more
phase: battle
cards:
  lv4-4000: {stats: {level: 4, power: 4000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-053 as hero]
  p2.vanguard: [lv4-4000 as foe]
  p2.hand: [reserve]
steps:
  - done
  - attack hero foe
  - pass
  - expect: {hero: {zone: p1.vanguard, power: 4500}, foe: {zone: p2.retreat}}
  - pass
expect: {hero: {power: 3000}}
---
game: hero-rush
name: BP01-053 gains nothing against a Lv 3
phase: battle
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
position:
  p1.vanguard: [BP01-053 as hero]
  p2.vanguard: [lv3 as foe]
  p2.hand: [reserve]
steps: [done, attack hero foe]
expect: {hero: {power: 3000}}
---
game: hero-rush
name: BP01-054 discards a Machine to take back a big Ultron
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-ultron: {name: 「练习」奥创, stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv6-ultron: {name: 「练习」奥创, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3-ultron: {name: 「练习」奥创, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-054 as hero, lv1-machine as a, lv1-machine as b, lv1-human as man]
  p1.retreat: [lv4-ultron as x, lv6-ultron as y, lv3-ultron as low, lv4-machine as other]
steps:
  - summon hero
  - place p1.base
  - yes
  - expect: {offered: [choose b], not_offered: [choose man]}
  - choose a
  - expect: {offered: [choose y], not_offered: [choose low, choose other]}
  - choose x
expect: {a: {zone: p1.retreat}, x: {zone: p1.hand}, y: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-054 does nothing when an effect places it
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv4-ultron: {name: 「练习」奥创, stats: {level: 4, power: 3000, range: 1, color: purple}}
  lv6-ultron: {name: 「练习」奥创, stats: {level: 6, power: 3000, range: 1, color: purple}}
  lv3-ultron: {name: 「练习」奥创, stats: {level: 3, power: 3000, range: 1, color: purple}}
  lv4-machine: {traits: [机械], stats: {level: 4, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-054 as hero, lv1-machine as a, lv1-machine as b, lv1-human as man]
  p1.retreat: [lv4-ultron as x, lv6-ultron as y, lv3-ultron as low, lv4-machine as other]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 3
  a: {zone: p1.hand}
  b: {zone: p1.hand}
  man: {zone: p1.hand}
  x: {zone: p1.retreat}
  y: {zone: p1.retreat}
  low: {zone: p1.retreat}
  other: {zone: p1.retreat}
---
game: hero-rush
name: BP01-055 gains range for each full 3000 power of the enemy Vanguard
cards:
  lv3-6000: {stats: {level: 3, power: 6000, range: 1, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-055 as hero]
  p2.vanguard: [lv3-6000 as foe]
  p2.flank1: [lv3]
steps:
  - expect: {hero: {range: 3}}
  - free: {verb: change, card: foe, stat: power, amount: -500, duration: turn}
  - expect: {hero: {range: 2}}
  - free: {verb: move, card: foe, zone: p2.retreat}
expect: {hero: {range: 1}}
---
game: hero-rush
name: BP01-056 gains power while the enemy Vanguard has range 1
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.vanguard: [BP01-056 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3]
steps:
  - expect: {hero: {power: 5500}}
  - free: {verb: change, card: foe, stat: range, amount: 1, duration: turn}
  - expect: {hero: {power: 4000}}
  - free: {verb: move, card: foe, zone: p2.retreat}
expect: {hero: {power: 4000}}
---
game: hero-rush
name: BP01-057 brings a Lv 1 Machine back to the Base
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv5: {stats: {level: 5, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-057 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv2-machine as two, lv1-human as man]
  p1.base: [lv5 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - expect: {offered: [choose b], not_offered: [choose two, choose man]}
  - choose a
expect: {a: {zone: p1.base, face_down: false}, b: {zone: p1.retreat}}
---
game: hero-rush
name: BP01-057 does nothing when an effect places it
cards:
  lv1-machine: {traits: [机械], stats: {level: 1, power: 3000, range: 1, color: purple}}
  lv2-machine: {traits: [机械], stats: {level: 2, power: 3000, range: 1, color: purple}}
  lv1-human: {traits: [人类], stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-057 as hero]
  p1.retreat: [lv1-machine as a, lv1-machine as b, lv2-machine as two, lv1-human as man]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect:
  hero: {zone: p1.vanguard}
  p1.hand: 0
  a: {zone: p1.retreat}
  b: {zone: p1.retreat}
  two: {zone: p1.retreat}
  man: {zone: p1.retreat}
---
game: hero-rush
name: BP01-058 gains power while enemy fighters total range 3
cards:
  lv3-r2: {stats: {level: 3, power: 3000, range: 2, color: purple}}
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.base: [BP01-058 as hero]
  p2.vanguard: [lv3-r2 as foe]
  p2.flank1: [lv3]
  p2.base: [lv3]
steps:
  - expect: {hero: {power: 7000}}
  - free: {verb: change, card: foe, stat: range, amount: -1, duration: turn}
expect: {hero: {power: 3500}}
---
game: hero-rush
name: BP01-059 has Assault on the turn it is summoned
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
  reserve: {stats: {level: 1, power: 500, range: 0}, text: 应对}
  lv6: {stats: {level: 6, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-059 as hero]
  p2.vanguard: [lv1 as foe]
  p2.hand: [reserve]
  p1.base: [lv6 as fee]
steps:
  - summon hero
  - place p1.vanguard
  - end
  - done
  - attack hero foe
  - pass
  - expect: {hero: {has: [assault]}, p1.score: 1}
  - pass
expect: {hero: {lacks: [assault]}}
---
game: hero-rush
name: BP01-059 does nothing when an effect places it
cards:
  lv1: {stats: {level: 1, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-059 as hero]
  p2.vanguard: [lv1 as foe]
steps:
  - free: {verb: move, card: hero, zone: p1.vanguard}
expect: {hero: {zone: p1.vanguard, lacks: [assault]}, p1.hand: 0, foe: {zone: p2.vanguard}}
---
game: hero-rush
name: BP01-060 weakens the enemy Vanguard
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-060 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - summon hero
  - place p1.base
  - expect: {foe: {power: 2000}, side: {power: 3000}}
  - end
expect: {foe: {power: 3000}}
---
game: hero-rush
name: BP01-060 does nothing when an effect places it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1, color: purple}}
position:
  p1.hand: [BP01-060 as hero]
  p2.vanguard: [lv3 as foe]
  p2.flank1: [lv3 as side]
steps:
  - free: {verb: move, card: hero, zone: p1.base}
expect:
  hero: {zone: p1.base}
  p1.hand: 0
  foe: {zone: p2.vanguard, power: 3000}
  side: {zone: p2.flank1, power: 3000}
