# Wording that no card in the catalogue has yet, played from invented text.
game: hero-rush
name: Where a card is decides which half of its text happens
cards:
  scout: {text: "触发【场上】：此卡因号召放置进场时，若此卡处于后卫区，则我方抽2张卡，否则舍弃我方卡组顶3张卡。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [scout as a, scout as b]
steps:
  - summon a
  - place p1.rearguard
  - expect: {p1.hand: 3, p1.retreat: 0}
  - summon b
  - place p1.base
expect: {p1.hand: 2, p1.retreat: 3}
---
game: hero-rush
name: The host is still "that character" in the otherwise
cards:
  gear: {text: "常驻【场上】：若此卡结附的角色处于先锋区，则该角色获得战力+2000，否则该角色获得R+3。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [{card: dummy, as: front, attached: [gear]}]
  p1.rearguard: [{card: dummy, as: back, attached: [gear]}]
expect:
  front: {power: 3000, range: 0}
  back: {power: 1000, range: 3}
---
game: hero-rush
name: Attachments are counted on one card, and their levels summed
cards:
  coach: {text: "起动【基地】：我方战区1张角色本回合获得战力+500，若该角色拥有3张或以上的结附卡，则该角色本回合额外获得R+2。", stats: {level: 1, power: 1000, range: 1}}
  frame: {text: "常驻【战区】：若此卡的结附卡Lv合计数为3或以上，则此卡获得能力【强袭】。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.base: [coach as coach]
  p1.vanguard: [{card: frame, as: laden, attached: [dummy, dummy, dummy]}]
  p1.rearguard: [{card: frame, as: light, attached: [dummy, dummy]}]
steps: [activate coach, choose laden, activate coach, choose light]
expect:
  laden: {power: 1500, range: 3, has: [assault]}
  light: {power: 1500, range: 1, lacks: [assault]}
---
game: hero-rush
name: Only a wounded character can be chosen, and it gets both bans
cards:
  medic: {text: "起动【基地】：敌方战区1张受伤的角色本回合不能攻击和移动。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.base: [medic as medic]
  p2.vanguard: [{card: dummy, as: hurt, power_change: -500}]
  p2.rearguard: [dummy as whole]
steps: [activate medic]
expect:
  hurt: {has: [cannot_attack, cannot_move]}
  whole: {lacks: [cannot_attack, cannot_move]}
---
game: hero-rush
name: Rush Points are a number
cards:
  fan: {text: "常驻【战区】：此卡获得战力+X000，X为敌方时间线的冲击卡数。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [fan as fan]
counters: {p1.score: 1, p2.score: 4}
expect:
  fan: {power: 5000}
---
game: hero-rush
name: A later clause redefines X, or revises an amount
cards:
  sniper: {text: "起动【基地】：敌方战区1张角色本回合获得战力-X000，X为1，若该角色处于先锋区，则X变更为3。", stats: {level: 1, power: 1000, range: 1}}
  archer: {text: "起动【基地】：敌方战区1张角色本回合获得战力-500，若该角色处于后卫区，则此效果的战力减少数额外+1500。", stats: {level: 1, power: 1000, range: 1}}
  giant: {stats: {level: 6, power: 7000, range: 1}}
position:
  p1.base: [sniper as sniper, archer as archer]
  p2.vanguard: [giant as front]
  p2.rearguard: [giant as back]
steps:
  - activate sniper
  - choose front
  - activate sniper
  - choose back
  - expect: {front: {power: 4000}, back: {power: 6000}}
  - activate archer
  - choose front
  - activate archer
  - choose back
expect:
  front: {power: 3500}
  back: {power: 4000}
---
game: hero-rush
name: A card that cannot be summoned is not offered while its condition holds
cards:
  loner: {text: "常驻【手牌】：若我方基地存在角色，则此卡不能被号召。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [loner as loner, dummy as other]
steps:
  - expect: {offered: [summon loner]}
  - summon other
  - place p1.base
expect:
  not_offered: [summon loner]
---
game: hero-rush
name: A card sees its own arrival when the text names it as an attachment
cards:
  gear: {text: "触发【撤退】：作为结附卡的此卡放置进撤退区时，我方抽2张卡。\n起动【战区】：撤退此卡。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.vanguard: [{card: dummy, attached: [gear as worn]}]
  p1.rearguard: [gear as loose]
steps:
  - activate loose
  - expect: {p1.hand: 0}
  - activate worn
expect: {p1.hand: 2}
---
game: hero-rush
name: The winner of a battle can name the loser, who has already retreated
cards:
  brute: {text: "触发【战区】：此卡战胜敌方角色时，裁剪该敌方角色。", stats: {level: 3, power: 4000, range: 1}}
position:
  p1.vanguard: [brute as brute]
  p2.vanguard: [dummy as loser]
phase: battle
steps: [done, attack brute loser]
expect:
  loser: {zone: p2.void}
---
game: hero-rush
name: One card is taken from each of two places
cards:
  diver: {text: "起动【基地/回合1次】：把我方撤退区和我方虚空区各1张角色移回手牌。", stats: {level: 1, power: 1000, range: 1}}
position:
  p1.base: [diver as diver]
  p1.retreat: [dummy as a]
  p1.void: [dummy as b]
steps: [activate diver]
expect:
  p1.hand: [a, b]
---
game: hero-rush
name: 基地卡数 counts characters and face-down cards
cards:
  hero: {text: "常驻【战区】：此卡获得战力+X000，X为我方基地卡数。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero], p1.base: [small, {card: big, face_down: true}]}
steps: []
expect: {hero: {power: 3000}}
---
game: hero-rush
name: An ability that gains a use can be used again, and no more once the condition fails
cards:
  hero: {text: "起动【战区/回合1次】：我方抽1张卡，若我方手牌数为1张，则此效果本回合获得起动次数+1。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero]}
steps: [activate hero, activate hero]
expect: {p1.hand: 2, not_offered: [activate hero]}
---
game: hero-rush
name: Uses that were gained end with the turn
cards:
  hero: {text: "起动【战区/回合1次】：我方抽1张卡，若我方手牌数为1张，则此效果本回合获得起动次数+2。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero]}
steps: [activate hero, end, done, hold hero, end, activate hero]
expect: {p1.hand: 4, not_offered: [activate hero]}
---
game: hero-rush
name: No character is asked for when X is replaced
cards:
  hero: {text: "起动【战区】：敌方先锋区角色本回合获得战力-X，X为我方战区1张角色的战力，若此卡处于先锋区，则此效果的X变更为我方战区角色的战力合计数。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero], p1.flank1: [small], p2.vanguard: [big]}
steps: [activate hero]
expect: {big: {power: 6000}}
---
game: hero-rush
name: A character is asked for when X stands
cards:
  hero: {text: "起动【战区】：敌方先锋区角色本回合获得战力-X，X为我方战区1张角色的战力，若此卡处于先锋区，则此效果的X变更为我方战区角色的战力合计数。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.flank2: [hero], p1.flank1: [small], p2.vanguard: [big]}
steps: [activate hero, choose small]
expect: {big: {power: 7000}}
---
game: hero-rush
name: No character is asked for a new X that does not apply
cards:
  hero: {text: "起动【战区】：此卡本回合获得战力+X，X为500，若此卡处于先锋区，则X变更为我方战区1张角色的战力。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.flank2: [hero], p1.flank1: [small]}
steps: [activate hero]
expect: {hero: {power: 1500}}
---
game: hero-rush
name: A character is asked for when the new X is made of the old
cards:
  hero: {text: "起动【战区】：此卡本回合获得战力+X，X为我方战区1张角色的战力，若此卡处于先锋区，则X变更为X的2倍。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero], p1.flank1: [small]}
steps: [activate hero, choose small]
expect: {hero: {power: 5000}}
---
game: hero-rush
name: The target comes first when it decides whether X is replaced
cards:
  hero: {text: "起动【战区】：敌方战区1张角色本回合获得战力-X，X为我方战区1张角色的战力，若该敌方角色处于先锋区，则X变更为3000。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero], p1.flank1: [small], p2.vanguard: [big as a], p2.flank1: [big as b]}
steps: [activate hero, choose a]
expect: {a: {power: 6000}, b: {power: 9000}}
---
game: hero-rush
name: The character chosen for X serves an action that is done instead
cards:
  hero: {text: "起动【战区】：此卡本回合获得战力+X，X为我方战区1张角色的战力，若此卡处于先锋区，则改为此卡本回合获得战力+2X。", stats: {level: 1, power: 1000, range: 1}}
  small: {stats: {level: 1, power: 2000, range: 1}}
  big: {stats: {level: 3, power: 9000, range: 1}}
position: {p1.vanguard: [hero], p1.flank1: [small]}
steps: [activate hero, choose small]
expect: {hero: {power: 5000}}
