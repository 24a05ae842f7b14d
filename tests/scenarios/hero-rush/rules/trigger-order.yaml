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
