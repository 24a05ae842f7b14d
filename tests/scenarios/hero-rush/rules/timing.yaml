# The order in which things happen, and what is seen at each moment.
game: hero-rush
name: The player orders cards that go under a deck
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  burier:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：把我方撤退区所有角色移回卡组底。
position:
  p1.vanguard: [burier as hero]
  p1.retreat: [lv1 as a, lv2 as b]
steps: [activate hero, choose b]
expect: {a: {from_bottom: 1}, b: {from_bottom: 2}}
---
game: hero-rush
name: A change made after the turn’s effects have expired ends at once
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  parting:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：此卡放置进撤退区时，敌方战区1张角色本回合获得战力-1000。
phase: end
position:
  p1.hand: [parting as a, parting as b, dummy x9]
  p2.vanguard: [lv2 as victim]
steps: [discard a, discard b, resolve a]
expect: {victim: {zone: p2.vanguard, power: 2000}, active: p2}
---
game: hero-rush
name: The hand limit is no effect
cards:
  echo:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：此卡因效果舍弃放置进撤退区时，舍弃敌方卡组顶1张卡。
phase: end
position:
  p1.hand: [echo as a, dummy x9]
steps: [discard a]
expect: {p1.retreat: [a], p2.retreat: 0}
---
game: hero-rush
name: A printed power of 0 is safe under a continuous bonus
cards:
  spirit:
    stats: {level: 1, power: 0, range: 1}
    text: 常驻【场上】：此卡获得战力+2000。
position:
  p1.hand: [spirit as hero]
steps: [summon hero, place p1.vanguard]
expect: {hero: {zone: p1.vanguard, power: 2000}}
---
game: hero-rush
name: A trigger resolves though its source has retreated at 0 power
cards:
  scribe:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，我方抽1张卡。
  gloom:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：敌方场上所有角色均获得战力-1000。
position:
  p1.hand: [scribe as hero]
  p2.base: [gloom]
steps: [summon hero, place p1.base]
expect: {p1.retreat: [hero], p1.hand: 1}
---
game: hero-rush
name: Retreating at 0 power is the doing of the effect, and no battle loss
cards:
  jab:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：敌方战区1张角色本回合获得战力-1000。
  fallen:
    stats: {level: 1, power: 1000, range: 1}
    text: |
      触发【撤退】：场上的此卡因战败放置进撤退区时，舍弃敌方卡组顶1张卡。
      触发【撤退】：场上的此卡因敌方效果放置进撤退区时，我方抽1张卡。
position:
  p1.base: [jab as hero]
  p2.vanguard: [fallen as a]
steps: [activate hero]
expect: {p2.retreat: [a], p2.hand: 1, p1.retreat: 0}
---
game: hero-rush
name: Setting a value is no increase, and neither is a reduction that expires
cards:
  proud:
    stats: {level: 3, power: 3000, range: 1}
    text: 触发【场上】：此卡战力增加时，我方抽1张卡。
  setter:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：我方先锋区角色的战力本回合变更为5000。
position:
  p1.base: [setter as hero, {card: proud, power_change: -1000}]
  p1.vanguard: [proud as a]
steps: [activate hero, {expect: {a: {power: 5000}}}, end, done, hold a]
expect: {p1.hand: 0, active: p2}
---
game: hero-rush
name: “Only” needs at least one
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lonely:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：若我方基地只存在Lv1的角色，则我方抽1张卡。
position:
  p1.vanguard: [lonely as hero]
  p1.hand: [lv1 as a]
steps: [{expect: {not_offered: [activate hero]}}, summon a, place p1.base]
expect: {offered: [activate hero]}
---
game: hero-rush
name: Two decks that run out together make a draw
cards:
  both:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：舍弃双方卡组顶各1张卡。
position:
  p1.base: [both as hero]
  p1.deck: [dummy]
  p2.deck: [dummy]
steps: [activate hero]
expect: {winner: nobody}
