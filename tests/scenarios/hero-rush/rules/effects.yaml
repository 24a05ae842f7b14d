# One-shot effects and triggers, on cards made up for the purpose.
game: hero-rush
name: With no card to discard, what follows “if you do” is left out
cards:
  trader:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，舍弃我方1张手牌。如此做后，我方抽2张卡。
position:
  p1.hand: [trader as hero]
steps: [summon hero, place p1.base]
expect: {p1.hand: 0, p1.deck: 20}
---
game: hero-rush
name: A compulsory cost is paid as far as it can be, and half of it buys nothing
cards:
  spender:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，舍弃我方2张手牌。如此做后，我方抽3张卡。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [spender as hero, lv1 as only]
steps: [summon hero, place p1.base]
expect: {p1.retreat: [only], p1.hand: 0}
---
game: hero-rush
name: Setting all of a hand fills the Base and no more, with cards of the player’s choice
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  hoarder:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把我方所有手牌盖放进我方基地。
position:
  p1.hand: [lv1 as a, lv2 as b]
  p1.base: [hoarder as hero, dummy x4]
steps: [activate hero, choose b]
expect: {p1.base: 6, p1.hand: [a], b: {face_down: true}}
---
game: hero-rush
name: Setting two cards with five in the Base sets one
cards:
  setter:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，把我方卡组顶2张卡盖放进我方基地。如此做后，我方抽1张卡。
position:
  p1.hand: [setter as hero]
  p1.base: [dummy x5]
steps: [summon hero, place p1.vanguard]
expect: {p1.base: 6, p1.deck: 19, p1.hand: 0}
---
game: hero-rush
name: “Up to” allows none, which does not count as done
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  gambler:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：舍弃我方最多2张手牌。如此做后，我方抽X张卡，X为因此效果舍弃的卡牌数。
position:
  p1.hand: [lv1 as a, lv2 as b, lv3 as c]
  p1.base: [gambler as hero]
steps:
  - activate hero
  - done
  - expect: {p1.deck: 20}
  - activate hero
  - choose b
  - done
expect: {p1.retreat: [b], p1.deck: 19}
---
game: hero-rush
name: Two characters enter together, and each trigger resolves once for each, in the player’s order
cards:
  rally:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把我方撤退区2张角色放置进我方基地。
  greeter:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：我方角色放置进场时，该角色本回合获得战力+500。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.vanguard: [rally as hero]
  p1.flank1: [greeter as host]
  p1.retreat: [lv1 as a, lv2 as b]
steps:
  - activate hero
  - expect: {offered: [resolve host ability1 a, resolve host ability1 b]}
  - resolve host ability1 b
expect: {a: {power: 1500}, b: {power: 2500}}
---
game: hero-rush
name: The turn player’s triggers go first, and a new one before the older ones
cards:
  miller:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，舍弃我方卡组顶1张卡。
  once:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上/回合1次】：我方角色放置进场时，可以舍弃我方卡组顶1张卡。
  echo:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：此卡因效果舍弃放置进撤退区时，我方抽1张卡。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  spy:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：敌方角色放置进场时，可以舍弃我方卡组顶1张卡。
position:
  p1.hand: [miller as hero]
  p1.base: [once as watcher]
  p1.deck: [echo as top, lv1 as second, lv2 as third, dummy x5]
  p2.base: [spy]
steps:
  - summon hero
  - place p1.vanguard
  - resolve hero
  - resolve top
  - expect: {second: {zone: p1.hand}}
  - p1: "yes"
  - p2: "yes"
expect: {p1.retreat: [top, third], p2.retreat: 1}
---
game: hero-rush
name: Declining does not use up a limit, and accepting does
cards:
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  once:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上/回合1次】：我方角色放置进场时，可以舍弃我方卡组顶1张卡。
position:
  p1.hand: [lv1 as a, lv1 as b, lv1 as c]
  p1.base: [once]
steps: [summon a, place p1.base, "no", summon b, place p1.base, "yes", summon c, place p1.base]
expect: {p1.retreat: 1}
---
game: hero-rush
name: A card drawn while a batch resolves joins it
cards:
  scribe:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【场上】：此卡放置进场时，我方抽1张卡。
  follower:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【手牌】：我方角色放置进场时，可以把手牌的此卡放置进我方基地。
position:
  p1.hand: [scribe as hero]
  p1.deck: [follower as late, dummy x5]
steps: [summon hero, place p1.vanguard, "yes"]
expect: {late: {zone: p1.base}}
---
game: hero-rush
name: A face-down card’s own trigger does not fire as it leaves
cards:
  sweeper:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【战区】：撤退我方基地1张卡。
  mourner:
    stats: {level: 1, power: 1000, range: 1}
    text: 触发【撤退】：场上的此卡放置进撤退区时，我方抽1张卡。
position:
  p1.vanguard: [sweeper as hero]
  p1.base: [{card: mourner, as: hidden, face_down: true}, mourner as open]
steps: [activate hero, choose hidden, {expect: {p1.hand: 0}}, activate hero]
expect: {p1.hand: 1, p1.retreat: [hidden, open]}
---
game: hero-rush
name: A character at 0 power retreats within the effect, and by it
cards:
  shrinker:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【基地】：敌方战区1张角色本回合获得战力-1000。如此做后，若该角色因此效果撤退，则我方抽1张卡。
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.base: [shrinker as hero]
  p2.vanguard: [lv2 as victim]
steps:
  - activate hero
  - expect: {victim: {power: 1000, has: wounded}, p1.hand: 0}
  - activate hero
expect: {p2.retreat: [victim], p1.hand: 1}
---
game: hero-rush
name: The card chosen first lies uppermost
cards:
  sorter:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：展示我方卡组顶3张卡，把其中2张卡按任意顺序放回卡组顶，并且把剩余的卡牌放回卡组底。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
position:
  p1.base: [sorter as hero]
  p1.hand: [lv1 as spare]
  p1.deck: [lv1 as a, lv2 as b, lv3 as c, dummy x5]
steps: [activate hero, choose b, choose c, deploy spare]
expect: {p1.hand: [b]}
---
game: hero-rush
name: Cards of different names must really differ
cards:
  collector:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：裁剪我方撤退区2张名称不同的角色。如此做后，我方抽1张卡。
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.base: [collector as hero]
  p1.retreat: [lv1 as a, lv1 as twin, lv2 as b]
steps: [activate hero, choose a]
expect: {p1.void: [a, b], p1.hand: 1, not_offered: [activate hero]}
---
game: hero-rush
name: One of two modes
cards:
  twoways:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：我方抽1张卡或舍弃敌方卡组顶2张卡。
position:
  p1.base: [twoways as hero]
steps: [activate hero, option 2]
expect: {p2.retreat: 2, p1.hand: 0}
---
game: hero-rush
name: A card on the other side works for that side
cards:
  defector:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把场上的此卡移动至敌方基地。
position:
  p1.vanguard: [defector as hero]
steps: [activate hero, {expect: {not_offered: [activate hero]}}, end]
expect: {hero: {zone: p2.base, has: on_loan}, offered: [activate hero]}
---
game: hero-rush
name: Drawing the last card loses even within an effect
cards:
  lastcard:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：我方抽1张卡，并且把场上的此卡移回卡组底。
position:
  p1.base: [lastcard as hero]
  p1.deck: [dummy]
steps: [activate hero]
expect: {winner: p2}
---
game: hero-rush
name: A deck that an effect empties otherwise is checked when the effect is over
cards:
  burrower:
    stats: {level: 1, power: 1000, range: 1}
    text: 起动【场上】：把我方卡组顶1张卡盖放进我方基地，并且把场上的此卡移回卡组底。
position:
  p1.base: [burrower as hero]
  p1.deck: [dummy]
steps: [activate hero]
expect: {winner: null, p1.deck: [hero]}
