game: hero-rush
name: An older trigger of your own may go ahead of a new group
cards:
  caller: {stats: {level: 1, power: 1000}, text: 触发【场上】：此卡放置进场时，舍弃我方卡组顶2张卡。}
  watcher: {stats: {level: 1, power: 1000}, text: 触发【基地】：我方角色放置进场时，此卡本回合获得R+1。}
  rival: {stats: {level: 1, power: 1000}, text: 触发【基地】：敌方角色放置进场时，此卡本回合获得R+1。}
  echo: {stats: {level: 1, power: 1000}, text: 触发【撤退】：此卡因效果舍弃时，我方抽1张卡。}
position:
  p1.hand: [caller]
  p1.base: [watcher]
  p1.deck: [echo as one, echo as two, dummy x5]
  p2.base: [rival]
steps: [summon caller, place p1.vanguard, resolve caller]
expect: {offered: [resolve one, resolve two, resolve watcher], not_offered: [resolve rival, decline]}
---
game: hero-rush
name: The new group then resolves whole
cards:
  caller: {stats: {level: 1, power: 1000}, text: 触发【场上】：此卡放置进场时，舍弃我方卡组顶2张卡。}
  watcher: {stats: {level: 1, power: 1000}, text: 触发【基地】：我方角色放置进场时，此卡本回合获得R+1。}
  rival: {stats: {level: 1, power: 1000}, text: 触发【基地】：敌方角色放置进场时，此卡本回合获得R+1。}
  echo: {stats: {level: 1, power: 1000}, text: 触发【撤退】：此卡因效果舍弃时，我方抽1张卡。}
position:
  p1.hand: [caller]
  p1.base: [watcher]
  p1.deck: [echo as one, echo as two, dummy x5]
  p2.base: [rival]
steps: [summon caller, place p1.vanguard, resolve caller, resolve watcher]
expect: {watcher: {range: 1}, p1.hand: 0, offered: [resolve one, resolve two]}
---
game: hero-rush
name: A group that has begun cannot be split
cards:
  caller: {stats: {level: 1, power: 1000}, text: 触发【场上】：此卡放置进场时，舍弃我方卡组顶2张卡。}
  watcher: {stats: {level: 1, power: 1000}, text: 触发【基地】：我方角色放置进场时，此卡本回合获得R+1。}
  rival: {stats: {level: 1, power: 1000}, text: 触发【基地】：敌方角色放置进场时，此卡本回合获得R+1。}
  echo: {stats: {level: 1, power: 1000}, text: 触发【撤退】：此卡因效果舍弃时，我方抽1张卡。}
position:
  p1.hand: [caller]
  p1.base: [watcher]
  p1.deck: [echo as one, echo as two, dummy x5]
  p2.base: [rival]
steps: [summon caller, place p1.vanguard, resolve caller, resolve one]
expect: {p1.hand: 2, watcher: {range: 1}, rival: {range: 1}, offered: [end]}
---
game: hero-rush
name: Optional triggers can be declined together, which leaves the older ones
cards:
  caller: {stats: {level: 1, power: 1000}, text: 触发【场上】：此卡放置进场时，舍弃我方卡组顶2张卡。}
  watcher: {stats: {level: 1, power: 1000}, text: 触发【基地】：我方角色放置进场时，此卡本回合获得R+1。}
  rival: {stats: {level: 1, power: 1000}, text: 触发【基地】：敌方角色放置进场时，此卡本回合获得R+1。}
  echo: {stats: {level: 1, power: 1000}, text: 触发【撤退】：此卡因效果舍弃时，我方可以抽1张卡。}
position:
  p1.hand: [caller]
  p1.base: [watcher]
  p1.deck: [echo as one, echo as two, dummy x5]
  p2.base: [rival]
steps: [summon caller, place p1.vanguard, resolve caller, decline]
expect: {p1.hand: 0, watcher: {range: 1}, rival: {range: 1}}
