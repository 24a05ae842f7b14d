# With a friend at the table, being asked must say nothing about a hand.
game: hero-rush
name: A player is asked when a hand trigger fires
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  ambusher:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【手牌】：敌方角色放置进场时，可以把手牌的此卡放置进我方基地。
settings: {between_people: true}
position:
  p1.hand: [lv1 as hero]
  p2.hand: [ambusher as a, ambusher]
steps: [summon hero, place p1.base, {expect: {offered: [resolve a]}}, {p2: decline}]
expect: {to_act: p1, p2.hand: 2}
---
game: hero-rush
name: And is asked just the same while that card is still in the deck
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  ambusher:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【手牌】：敌方角色放置进场时，可以把手牌的此卡放置进我方基地。
settings: {between_people: true}
position:
  p1.hand: [lv1 as hero]
  p2.hand: [lv1]
  p2.deck: [ambusher as a, dummy x5]
steps: [summon hero, place p1.base, {expect: {not_offered: [resolve a]}}, {p2: decline}]
expect: {to_act: p1}
---
game: hero-rush
name: Nobody is asked once every such card is in plain sight
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  ambusher:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【手牌】：敌方角色放置进场时，可以把手牌的此卡放置进我方基地。
settings: {between_people: true}
position:
  p1.hand: [lv1 as hero]
  p2.hand: [lv1]
  p2.retreat: [ambusher]
steps: [summon hero, place p1.base]
expect: {to_act: p1}
---
game: hero-rush
name: A “may” that the hand cannot pay for is still declined by its player
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  picky:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，可以舍弃我方1张Lv3的手牌。如此做后，我方抽2张卡。
settings: {between_people: true}
position:
  p1.hand: [picky as hero, lv1]
steps: [summon hero, place p1.base, decline]
expect: {p1.hand: 1, offered: [end]}
---
game: hero-rush
name: A lone candidate in the hand is still chosen by its player
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  picky:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，可以舍弃我方1张Lv3的手牌。如此做后，我方抽2张卡。
settings: {between_people: true}
position:
  p1.hand: [picky as hero, lv1, lv3 as a]
steps: [summon hero, place p1.base, resolve hero, "yes", choose a]
expect: {p1.hand: 3}
---
game: hero-rush
name: A response window waits for anyone who holds a card
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
settings: {between_people: true}
phase: battle
position:
  p1.vanguard: [lv1 as a]
  p2.hand: [lv1]
steps: [done, attack a p2.vanguard, {expect: {p1.score: 0}}, {p2: pass}]
expect: {p1.score: 1, phase: response, to_act: p2}
