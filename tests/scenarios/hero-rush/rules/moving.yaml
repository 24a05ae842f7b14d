# Paying, moving, swapping and attaching, at their edges.
game: hero-rush
name: The price and the payers’ levels are fixed before anything leaves
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  cheap:
    stats: {level: 6, power: 6000, range: 1}
    text: 常驻【手牌】：此卡获得Lv-X，X为我方基地角色数。
  coach:
    stats: {level: 2, power: 2000, range: 1}
    text: 常驻【基地】：我方战区所有角色均获得Lv+1。
position:
  p1.hand: [cheap as hero]
  p1.vanguard: [lv2 as a]
  p1.base: [coach as b]
steps: [summon hero, place p1.vanguard]
expect: {p1.retreat: [a, b], hero: {zone: p1.vanguard, level: 6}}
---
game: hero-rush
name: What a payment and the arrival set off is one batch
cards:
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  mourner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【撤退】：场上的此卡放置进撤退区时，我方抽1张卡。
  herald:
    stats: {level: 4, power: 4000, range: 1}
    text: 触发【场上】：此卡因号召放置进场时，舍弃敌方卡组顶1张卡。
position:
  p1.hand: [herald as hero]
  p1.base: [mourner as a, lv2]
steps: [summon hero, place p1.vanguard]
expect: {offered: [resolve hero, resolve a], hero: {zone: p1.vanguard}, p1.hand: 0}
---
game: hero-rush
name: A card that an effect places has not been summoned
cards:
  herald:
    stats: {level: 4, power: 4000, range: 1}
    text: 触发【场上】：此卡因号召放置进场时，舍弃敌方卡组顶1张卡。
  caller:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把我方手牌1张角色放置进我方战区。
position:
  p1.hand: [herald as hero]
  p1.base: [caller as a]
steps: [activate a, place p1.vanguard]
expect: {p1.summons: 3, p2.retreat: 0, not_offered: [move hero]}
---
game: hero-rush
name: The enemy’s effect makes a battle-base move too, and leaves the action unused
cards:
  pusher:
    stats: {level: 1, power: 1000, range: 1}
    text: 应对·起动【基地/回合1次】：把敌方战区1张角色移动至敌方基地。
  walker:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【场上】：此卡进行战基移动时，我方抽1张卡。
position:
  p1.base: [pusher as hero]
  p2.vanguard: [walker as a]
steps: [activate hero]
expect: {a: {zone: p2.base}, p2.hand: 1}
---
game: hero-rush
name: A swap between the Base and a slot is a battle-base move
cards:
  walker:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【场上】：此卡进行战基移动时，我方抽1张卡。
  swapper:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把场上的此卡和我方战区1张除此卡以外的角色互相替换。
position:
  p1.base: [swapper as hero]
  p1.vanguard: [walker as a]
steps: [activate hero]
expect: {a: {zone: p1.base}, p1.hand: 1, offered: [move a, move hero]}
---
game: hero-rush
name: “Cannot move” stops a swap with the hand, and not one with Retreat
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  standin:
    stats: {level: 3, power: 3000, range: 1}
    text: 应对·起动【手牌】：把手牌的此卡和我方战区1张角色互相替换。
  riser:
    stats: {level: 3, power: 3000, range: 1}
    text: 起动【撤退】：把撤退区的此卡和我方战区1张角色互相替换。
position:
  p1.vanguard: [{card: lv1, as: a, cannot_move: true}]
  p1.hand: [standin as b]
  p1.retreat: [riser as c]
steps: [{expect: {not_offered: [activate b, move a]}}, activate c]
expect: {p1.retreat: [a], c: {zone: p1.vanguard, has: cannot_move}}
---
game: hero-rush
name: “Cannot move” stops detaching, and not repositioning
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  loosener:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把我方场上1张结附卡解除至我方基地。
position:
  p1.vanguard: [{card: lv1, as: a, cannot_move: true, attached: [{card: lv2, cannot_move: true}]}]
  p1.base: [loosener as hero]
steps: [{expect: {not_offered: [activate hero]}}, end, reposition a, place p1.rearguard]
expect: {a: {zone: p1.rearguard}}
---
game: hero-rush
name: Attaching and detaching do not free a newcomer to move
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  clinger:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把场上的此卡结附于我方战区1张除此卡以外的角色。
  loosener:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把我方场上1张结附卡解除至我方基地。
position:
  p1.vanguard: [lv1]
  p1.hand: [clinger as a]
  p1.base: [loosener as hero]
steps: [summon a, place p1.flank1, activate a, activate hero]
expect: {a: {zone: p1.base}, not_offered: [move a]}
---
game: hero-rush
name: A card that entered as an attachment may move once detached, which is no entry
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  loosener:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把我方场上1张结附卡解除至我方基地。
  greeter:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：我方角色放置进场时，我方抽1张卡。
position:
  p1.vanguard: [lv1 as host]
  p1.hand: [lv2 as a]
  p1.base: [loosener as hero, greeter]
steps: [{free: {verb: attach, card: a, host: host}}, activate hero]
expect: {p1.hand: 0, offered: [move a]}
---
game: hero-rush
name: A host that is itself attached sheds its attachments
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  mourner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【撤退】：场上的此卡放置进撤退区时，我方抽1张卡。
  clinger:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把场上的此卡结附于我方战区1张除此卡以外的角色。
position:
  p1.vanguard: [lv1 as host]
  p1.flank1: [{card: clinger, as: a, attached: [mourner as b]}]
steps: [activate a]
expect: {host: {attached: [a]}, p1.retreat: [b], p1.hand: 1}
---
game: hero-rush
name: A host goes to the deck first, and then its attachments from the oldest
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lifter:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把敌方战区1张角色移回卡组顶。
position:
  p1.base: [lifter as hero]
  p2.vanguard: [{card: lv1, as: host, attached: [lv2 as old, lv3 as new]}]
steps: [activate hero]
expect: {new: {from_top: 1}, old: {from_top: 2}, host: {from_top: 3}}
---
game: hero-rush
name: A follower reaches Retreat from the field, but has not lost the battle
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  mourner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【撤退】：场上的此卡放置进撤退区时，我方抽1张卡。
  fallen:
    stats: {level: 1, power: 1000, range: 1}
    text: |
      触发【撤退】：场上的此卡因战败放置进撤退区时，舍弃敌方卡组顶1张卡。
      触发【撤退】：场上的此卡因敌方效果放置进撤退区时，我方抽1张卡。
phase: battle
position:
  p1.vanguard: [lv3 as a]
  p2.vanguard: [{card: lv1, as: host, attached: [mourner, fallen]}]
steps: [done, attack a host]
expect: {p2.retreat: 3, p1.retreat: 0, p2.hand: 3}
---
game: hero-rush
name: A face-down card that pays sets off nothing of its own
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  mourner:
    stats: {level: 2, power: 2000, range: 1}
    text: 触发【撤退】：场上的此卡放置进撤退区时，我方抽1张卡。
position:
  p1.hand: [lv4 as hero]
  p1.base: [lv3, {card: mourner, face_down: true}]
steps: [summon hero, place p1.base]
expect: {p1.retreat: 2, p1.hand: 0}
---
game: hero-rush
name: Unique keeps an effect from placing a second copy
cards:
  caller:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把我方手牌1张角色放置进我方战区。
  only:
    stats: {level: 2, power: 2000, range: 1}
    text: 唯一
position:
  p1.hand: [only]
  p1.base: [caller as hero, only]
expect: {not_offered: [activate hero]}
---
game: hero-rush
name: A card that leaves and returns has its limit afresh
cards:
  booster:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地/回合1次】：我方战区1张角色本回合获得战力+1000。
  bouncer:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：把我方基地1张角色移回手牌。
position:
  p1.vanguard: [bouncer as a]
  p1.base: [booster as hero]
steps:
  - activate hero
  - expect: {not_offered: [activate hero]}
  - activate a
  - summon hero
  - place p1.base
  - activate hero
expect: {a: {power: 3000}}
