# Cards of our own that trim, count what they trimmed, and come back from the Void.
game: hero-rush
name: Trimmed levels reach the mark
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方卡组顶3张卡。如此做后，若因此效果裁剪的卡牌Lv合计数为8或以上，则撤退敌方战区1张角色，否则我方抽1张卡。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
  red6: {stats: {level: 6, power: 6000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p1.deck: [red2 x2, red4, dummy x5]
  p2.vanguard: [red6 as foe]
steps: [summon hero, place p1.base, yes]
expect:
  p1.void: 3
  p2.retreat: [foe]
  p1.hand: 0
---
game: hero-rush
name: Trimmed levels fall short
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方卡组顶3张卡。如此做后，若因此效果裁剪的卡牌Lv合计数为8或以上，则撤退敌方战区1张角色，否则我方抽1张卡。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red6: {stats: {level: 6, power: 6000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p1.deck: [red2 x3, dummy x5]
  p2.vanguard: [red6 as foe]
steps: [summon hero, place p1.base, yes]
expect:
  p2.retreat: 0
  p1.hand: 1
---
game: hero-rush
name: Declining skips both branches
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【场上】：此卡放置进场时，可以裁剪我方卡组顶3张卡。如此做后，若因此效果裁剪的卡牌Lv合计数为8或以上，则撤退敌方战区1张角色，否则我方抽1张卡。
  red6: {stats: {level: 6, power: 6000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p2.vanguard: [red6 as foe]
steps: [summon hero, place p1.base, no]
expect:
  p1.void: 0
  p1.hand: 0
---
game: hero-rush
name: Only what this effect trimmed is counted
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方卡组顶3张卡。如此做后，因此效果每裁剪1张紫色角色，此卡本回合获得R+1。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  purple2: {stats: {level: 2, power: 2000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.void: [purple1 x3]
  p1.deck: [purple1, red1, purple2, dummy x5]
steps: [activate hero]
expect:
  hero: {range: 3}
---
game: hero-rush
name: One of the trimmed cards is taken
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方卡组顶3张卡。如此做后，把因此效果裁剪的1张紫色角色加入手牌。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  purple2: {stats: {level: 2, power: 2000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.void: [purple1]
  p1.deck: [red1, purple2 as prize, red1, dummy x5]
steps: [activate hero]
expect:
  p1.hand: [prize]
  p1.void: 3
---
game: hero-rush
name: Trimmed cards are compared with each other
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方卡组顶和卡组底各1张卡。如此做后，若因此效果裁剪的卡牌Lv相同，则我方抽2张卡。
  purple2: {stats: {level: 2, power: 2000, range: 1, color: purple}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.deck: [red2 as top, dummy x5, purple2 as bottom]
steps: [activate hero]
expect:
  p1.void: [top, bottom]
  p1.hand: 2
---
game: hero-rush
name: A card trimmed from the deck by the right card returns
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方卡组顶2张卡。
  ghost:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【虚空】：此卡因我方紫色角色效果放置进虚空区时，可以把虚空区的此卡放置进我方战区。如此做后，此卡本回合不能攻击和移动。
position:
  p1.vanguard: [hero]
  p1.deck: [ghost, dummy x5]
steps: [activate hero, yes, place p1.flank1]
expect:
  ghost: {zone: p1.flank1, has: [cannot_attack, cannot_move]}
---
game: hero-rush
name: An enemy’s effect is not “my effect”
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方卡组顶2张卡。
  ghost:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【虚空】：此卡因我方效果放置进虚空区时，我方抽1张卡。
position:
  p1.vanguard: [hero]
  p2.deck: [ghost, dummy x5]
steps: [activate hero]
expect:
  p2.hand: 0
  p2.void: 2
---
game: hero-rush
name: “From the deck” leaves out the hand
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方1张手牌和我方卡组顶1张卡。
  ghost:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【虚空】：卡组的此卡放置进虚空区时，敌方先锋区角色本回合获得战力-1000。
  red4: {stats: {level: 4, power: 4000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.hand: [ghost]
  p1.deck: [ghost, dummy x5]
  p2.vanguard: [red4 as foe]
steps: [activate hero]
expect:
  foe: {power: 3000}
---
game: hero-rush
name: The source of a trim may have trimmed itself
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【手牌】：裁剪手牌的此卡和我方卡组顶1张卡。
  ghost:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【虚空】：此卡因紫色角色效果放置进虚空区时，我方抽1张卡。
position:
  p1.hand: [hero]
  p1.deck: [ghost, dummy x5]
steps: [activate hero]
expect:
  p1.hand: 1
---
game: hero-rush
name: A watcher takes the trimmed enemy as an attachment
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：敌方场上的角色放置进虚空区时，把该角色结附于此卡。
  cutter:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪敌方战区1张角色。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.flank1: [cutter]
  p2.vanguard: [red2 as foe]
steps: [activate cutter]
expect:
  foe: {host: hero}
  p2.void: 0
---
game: hero-rush
name: A loser is trimmed with its victor
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【撤退】：此卡因战败放置进撤退区时，可以裁剪撤退区的此卡和战胜此卡的角色。
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
phase: battle
position:
  p1.vanguard: [hero]
  p2.vanguard: [red5 as foe]
steps: [done, attack hero foe, yes]
expect:
  p1.void: [hero]
  p2.void: [foe]
---
game: hero-rush
name: A continuous ability works from the Void
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: "常驻【虚空】：我方战区所有红色角色均获得战力+500。\n起动【手牌】：裁剪手牌的此卡。"
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.hand: [hero]
  p1.vanguard: [red1 as ally]
steps:
  - expect: {ally: {power: 1000}}
  - activate hero
expect:
  ally: {power: 1500}
---
game: hero-rush
name: Tiers add up
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若我方虚空区存在2张或以上的紫色角色，则此卡获得R+1，若存在4张或以上，则额外获得战力+1000。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero as mine]
  p1.void: [purple1 x4]
  p2.vanguard: [hero as rival]
  p2.void: [purple1 x3, red1]
expect:
  mine: {range: 2, power: 4000}
  rival: {range: 2, power: 3000}
---
game: hero-rush
name: A second card in a list comes from the same place
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪我方撤退区1张红色角色和1张紫色角色。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  purple2: {stats: {level: 2, power: 2000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.retreat: [red1 as a, purple1 as b]
  p2.vanguard: [purple2]
steps: [activate hero]
expect:
  p1.void: [a, b]
---
game: hero-rush
name: The rest are trimmed even if none is taken
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：展示我方卡组顶3张卡，可以把其中1张紫色角色加入手牌，并且裁剪剩余的卡牌。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.deck: [purple1, red1 x2, dummy x5]
steps: [activate hero, no]
expect:
  p1.void: 3
  p1.hand: 0
---
game: hero-rush
name: Two kinds are taken from the revealed cards
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：展示我方卡组顶3张卡，把其中1张紫色角色和1张Lv2的角色加入手牌，并且裁剪剩余的卡牌。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p1.deck: [purple1 as a, red1 as b, red2 as c, dummy x5]
  p2.vanguard: [red2]
steps: [activate hero]
expect:
  p1.hand: [a, c]
  p1.void: [b]
---
game: hero-rush
name: Up to three from the top may be two
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：可以裁剪我方卡组顶最多3张卡。如此做后，此卡本回合获得R+X，X为因此效果裁剪的卡牌数。
position:
  p1.vanguard: [hero]
steps: [activate hero, yes, option 2]
expect:
  p1.void: 2
  hero: {range: 3}
---
game: hero-rush
name: One card, two fates
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：把我方虚空区1张紫色角色加入手牌或放置进我方基地。
  purple1: {stats: {level: 1, power: 1000, range: 1, color: purple}}
position:
  p1.vanguard: [hero]
  p1.void: [purple1 as a]
steps: [activate hero, option 2]
expect:
  p1.base: [a]
---
game: hero-rush
name: A random card of the enemy hand is tested and trimmed
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：随机展示敌方1张手牌，若该卡为Lv4或以上的角色，则裁剪该卡，否则我方抽1张卡。
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.hand: [red5 x2]
steps: [activate hero]
expect:
  p2.void: 1
  p2.hand: 1
  p1.hand: 0
---
game: hero-rush
name: The third attachment counts itself
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：此卡被结附时，若此卡拥有3张或以上的结附卡，则此卡本回合获得能力【猛袭】。
  gem:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【手牌】：把手牌的此卡结附于我方战区1张角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [{card: hero, attached: [red1, red2]}]
  p1.hand: [gem]
steps: [activate gem]
expect:
  hero: {has: [onslaught]}
---
game: hero-rush
name: The second is too few
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：此卡被结附时，若此卡拥有3张或以上的结附卡，则此卡本回合获得能力【猛袭】。
  gem:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【手牌】：把手牌的此卡结附于我方战区1张角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [{card: hero, attached: [red1]}]
  p1.hand: [gem]
steps: [activate gem]
expect:
  hero: {lacks: [onslaught]}
---
game: hero-rush
name: A watcher counts the host’s attachments
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 触发【战区】：我方角色被结附时，若该角色拥有2张或以上的结附卡，则该角色本回合获得R+2。
  gem:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【手牌】：把手牌的此卡结附于我方战区1张角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red3: {stats: {level: 3, power: 3000, range: 1, color: red}}
position:
  p1.vanguard: [{card: red3, as: host, attached: [red1]}]
  p1.flank1: [hero]
  p1.hand: [gem]
steps: [activate gem, choose host]
expect:
  host: {range: 3}
  hero: {range: 1}
---
game: hero-rush
name: Attachments of different names
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【战区】：若此卡拥有2张或以上，名称不同的结附卡，则此卡获得R+1。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [{card: hero, as: mine, attached: [red1, red2]}]
  p2.vanguard: [{card: hero, as: rival, attached: [red1, red1]}]
expect:
  mine: {range: 2}
  rival: {range: 1}
---
game: hero-rush
name: “That card” is the trimmed attachment
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：裁剪此卡的1张结附卡。如此做后，敌方战区1张角色本回合获得战力-X000，X为该卡的Lv。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
  red5: {stats: {level: 5, power: 5000, range: 1, color: red}}
position:
  p1.vanguard: [{card: hero, attached: [red2]}]
  p2.vanguard: [red5 as foe]
steps: [activate hero]
expect:
  foe: {power: 3000}
---
game: hero-rush
name: A detached card is tested where it lands
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：把此卡的1张结附卡解除至我方场上。如此做后，若该卡处于战区，则该卡本回合获得R+1。
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [{card: hero, attached: [red2 as gear]}]
steps: [activate hero, place p1.flank1]
expect:
  gear: {zone: p1.flank1, range: 2}
---
game: hero-rush
name: An attachment in a row gives by that row
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 常驻【场上】：若此卡处于先锋区，则此卡结附的角色获得战力+2000。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
position:
  p1.vanguard: [{card: red1, as: front, attached: [hero]}]
  p1.flank1: [{card: red1, as: side, attached: [hero]}]
expect:
  front: {power: 3000}
  side: {power: 1000}
---
game: hero-rush
name: Characters brought to nothing are trimmed
cards:
  hero:
    stats: {level: 3, power: 3000, range: 1, color: purple}
    text: 起动【战区/回合1次】：敌方战区所有角色本回合均获得战力-1000。如此做后，裁剪因此效果撤退的所有角色。
  red1: {stats: {level: 1, power: 1000, range: 1, color: red}}
  red2: {stats: {level: 2, power: 2000, range: 1, color: red}}
position:
  p1.vanguard: [hero]
  p2.vanguard: [red1 as a]
  p2.flank1: [red2 as b]
  p2.retreat: [red1 as old]
steps: [activate hero]
expect:
  p2.void: [a]
  p2.retreat: [old]
  b: {power: 1000}
