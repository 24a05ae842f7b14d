# Wording that few cards use.
game: hero-rush
name: An effect changes the distance to particular characters
cards:
  sniper:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡和敌方侧翼区角色的距离变更为1。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
phase: battle
position:
  p1.rearguard: [sniper as hero]
  p2.vanguard: [lv1 as near]
  p2.flank1: [lv1 as far]
steps: [done]
expect: {offered: [attack hero far], not_offered: [attack hero near, attack hero p2.flank2]}
---
game: hero-rush
name: An effect narrows what a character may attack
cards:
  lv1r3: {stats: {level: 1, power: 1000, range: 3}}
  blinker:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡结附的角色只能攻击敌方侧翼区角色。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
phase: battle
position:
  p1.vanguard: [{card: lv1r3, as: hero, attached: [blinker]}]
  p2.vanguard: [lv1 as near]
  p2.flank1: [lv1 as far]
steps: [done]
expect: {offered: [attack hero far], not_offered: [attack hero near, attack hero p2.flank2]}
---
game: hero-rush
name: A character that cannot attack Openings has no target on an empty board
cards:
  lv1r3: {stats: {level: 1, power: 1000, range: 3}}
  pacifist:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：敌方先锋区角色不能攻击破绽。
phase: battle
position:
  p1.vanguard: [lv1r3]
  p2.base: [pacifist]
steps: [done]
expect: {p1.score: 0, active: p2}
---
game: hero-rush
name: The defender redirects an attack to another legal target
cards:
  lv1r2: {stats: {level: 1, power: 1000, range: 2}}
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  decoy:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【基地】：敌方角色攻击时，把该角色的攻击目标变更为其他符合攻击规则的目标，由我方选择。
phase: battle
position:
  p1.vanguard: [lv1r2 as hero]
  p2.flank1: [lv5 as wall]
  p2.base: [decoy]
steps:
  - done
  - attack hero p2.vanguard
  - expect: {not_offered: [target p2.vanguard, target p2.rearguard]}
  - p2: target wall
expect: {p1.retreat: [hero], p1.score: 0}
---
game: hero-rush
name: A limit on a second attack does not bind the first
cards:
  again:
    stats: {level: 1, power: 5000, range: 2}
    text: 起动【场上】：此卡本回合获得第2次攻击机会，该次机会只能攻击敌方角色。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [again as hero]
  p2.flank1: [lv1 as victim]
steps: [activate hero, end, done, attack hero p2.vanguard]
expect: {p1.score: 1, offered: [attack hero victim], not_offered: [attack hero p2.vanguard]}
---
game: hero-rush
name: A skipped battle phase
cards:
  sleeper:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：我方本回合跳过战斗阶段。
position:
  p1.vanguard: [sleeper as hero]
steps: [activate hero, end]
expect: {active: p2, p1.score: 0}
---
game: hero-rush
name: An effect wins the game
cards:
  champion:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：若我方虚空区存在2张或以上的卡牌，则我方获得游戏胜利。
position:
  p1.base: [champion as hero]
  p1.void: [dummy x2]
steps: [activate hero]
expect: {winner: p1}
---
game: hero-rush
name: A character that is spared the retreat has still lost
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  rock:
    stats: {level: 1, power: 1000, range: 1}
    text: 常驻【场上】：此卡不会因战败撤退。
phase: battle
position:
  p1.vanguard: [{card: lv3, as: hero, assault: true}]
  p2.vanguard: [rock as loser]
steps: [done, attack hero loser]
expect: {p2.vanguard: [loser], p1.score: 1}
---
game: hero-rush
name: A loser’s trigger knows who beat it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  avenger:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：此卡因战败放置进撤退区时，裁剪战胜此卡的角色。
phase: battle
position:
  p1.vanguard: [lv3 as hero]
  p1.base: [lv3]
  p2.vanguard: [avenger as loser]
steps: [done, attack hero loser]
expect: {p1.void: [hero]}
---
game: hero-rush
name: A response summon is told from an ordinary one
cards:
  alarm:
    stats: {level: 1, power: 1000, range: 1}
    text: |
      应对
      触发【场上】：此卡因应对号召放置进场时，我方抽1张卡。
position:
  p1.hand: [alarm as first, alarm as second]
steps: [summon first, place p1.base, end, {expect: {p1.deck: 20}}, summon second, place p1.base]
expect: {p1.deck: 19}
---
game: hero-rush
name: Detaching and flipping are events of their own
cards:
  unhook:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把我方场上1张结附卡解除至我方基地。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  flipper:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：翻开我方基地1张盖卡。
  watcher:
    stats: {level: 1, power: 1000, range: 1}
    text: |
      触发【场上】：我方结附卡解除时，我方抽1张卡。
      触发【场上】：我方盖卡翻开时，我方抽2张卡。
position:
  p1.vanguard: [{card: unhook, as: first, attached: [lv1 as gear]}]
  p1.flank1: [flipper as second]
  p1.base: [watcher, {card: lv1, face_down: true}]
steps: [activate first, {expect: {p1.hand: 1}}, activate second]
expect: {p1.hand: 3, gear: {zone: p1.base, host: null}, offered: [move gear]}
---
game: hero-rush
name: Two choices that must match are offered only as pairs
cards:
  leveller:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：把双方战区各1张Lv相同的角色移回手牌。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
position:
  p1.base: [leveller as hero]
  p1.vanguard: [lv1 as unmatched]
  p1.flank1: [lv2 as mine]
  p2.vanguard: [lv2 as theirs]
  p2.flank1: [lv3 as other]
steps: [activate hero, {expect: {not_offered: [choose unmatched, choose other]}}, choose theirs]
expect: {p1.hand: [mine], p2.hand: [theirs]}
---
game: hero-rush
name: A comparison singles out a player, and nobody on a tie
cards:
  charity:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：双方手牌数相比下较少的玩家抽2张卡。
position:
  p1.base: [charity as hero]
  p1.hand: [dummy x2]
steps: [activate hero]
expect: {p1.hand: 2, p2.hand: 2, not_offered: [activate hero]}
---
game: hero-rush
name: X is worked out for each character
cards:
  weigher:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：敌方战区所有角色本回合分别获得战力-X000，X为该角色的R。
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv5r3: {stats: {level: 5, power: 5000, range: 3}}
position:
  p1.base: [weigher as hero]
  p2.vanguard: [lv5 as near]
  p2.flank1: [lv5r3 as far]
steps: [activate hero]
expect: {near: {power: 4000}, far: {power: 2000}}
---
game: hero-rush
name: The player whom the text names settles a tie for the lowest
cards:
  bully:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：撤退敌方战区1张战力最低的角色，由敌方选择。
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.base: [bully as hero]
  p2.vanguard: [lv2 as strong]
  p2.flank1: [lv1 as left]
  p2.flank2: [lv1 as right]
steps: [activate hero, {expect: {not_offered: [choose strong]}}, {p2: choose right}]
expect: {p2.retreat: [right]}
---
game: hero-rush
name: An attachment that follows a payer is not part of the payment
cards:
  glutton:
    stats: {level: 4, power: 1000, range: 1}
    text: 触发【场上】：此卡因号召放置进场时，我方抽X张卡，X为因此卡号召撤退的卡牌数。
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  loyal:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：场上的此卡因作为结附卡跟随放置进撤退区时，把撤退区的此卡移回手牌。
position:
  p1.hand: [glutton as hero]
  p1.base: [{card: lv2, attached: [loyal as gear]}, lv2]
steps: [summon hero, place p1.vanguard, resolve hero]
expect: {p1.deck: 18, gear: {zone: p1.hand}}
---
game: hero-rush
name: A host that swaps with its attachment is newly attached to it
cards:
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  coup:
    stats: {level: 2, power: 2000, range: 1}
    text: |
      起动【场上】：把场上的此卡和此卡结附的角色互相替换。
      触发【场上】：此卡被结附时，我方抽1张卡。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [{card: lv3, as: old, attached: [coup as hero, lv1 as gear]}]
steps: [activate hero]
expect: {p1.vanguard: [hero], hero: {attached: [old, gear]}, p1.hand: 1}
