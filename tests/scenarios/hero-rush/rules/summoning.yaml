# Paying exact levels, and Unique.
game: hero-rush
name: A Lv 6 cannot pay for a Lv 4
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  lv6: {stats: {level: 6, power: 6000, range: 1}}
position:
  p1.hand: [lv4 as hero]
  p1.base: [lv6]
expect: {not_offered: [summon hero]}
---
game: hero-rush
name: Only payments that can be completed are offered
cards:
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv4: {stats: {level: 4, power: 4000, range: 1}}
position:
  p1.hand: [lv5 as hero]
  p1.base: [lv2 as two, lv3 as three, lv4 as four, lv3 as other]
steps:
  - summon hero
  - expect: {offered: [pay two, pay three, pay other], not_offered: [pay four]}
  - pay three
  - place p1.vanguard
expect: {p1.retreat: [two, three], hero: {zone: p1.vanguard}}
---
game: hero-rush
name: A face-down card counts 1, and an attachment nothing
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv3: {stats: {level: 3, power: 3000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv6: {stats: {level: 6, power: 6000, range: 1}}
position:
  p1.hand: [lv4 as hero, lv5 as dear]
  p1.vanguard: [{card: lv3, as: host, attached: [lv1 as gear]}]
  p1.base: [{card: lv6, as: hidden, face_down: true}]
steps:
  - expect: {not_offered: [summon dear]}
  - summon hero
  - place p1.base
expect: {p1.retreat: [host, gear, hidden]}
---
game: hero-rush
name: On a full field, pay first and then take a freed place
cards:
  lv4: {stats: {level: 4, power: 4000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv2: {stats: {level: 2, power: 2000, range: 1}}
position:
  p1.hand: [lv4 as hero, lv1 as small]
  p1.vanguard: [lv5]
  p1.flank1: [lv2 as a]
  p1.flank2: [lv5]
  p1.rearguard: [lv5]
  p1.base: [lv2 as b, lv5 x5]
steps:
  - expect: {not_offered: [summon small]}
  - summon hero
  - pay a
  - expect: {offered: [place p1.flank1, place p1.base], not_offered: [place p1.vanguard]}
  - expect: {p1.retreat: 0}
  - place p1.base
expect: {p1.retreat: [a, b], p1.base: 6, p1.flank1: 0}
---
game: hero-rush
name: Each of two copies can be chosen on its own
cards:
  lv5: {stats: {level: 5, power: 5000, range: 1}}
position:
  p1.hand: [lv5 as hero]
  p1.flank1: [lv5 as left]
  p1.flank2: [lv5 as right]
steps: [summon hero, pay right, place p1.base]
expect: {left: {zone: p1.flank1}, right: {zone: p1.retreat}}
---
game: hero-rush
name: The levels that count are the current ones
cards:
  lv5: {stats: {level: 5, power: 5000, range: 1}}
  lv6: {stats: {level: 6, power: 6000, range: 1}}
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [{card: lv5, as: cheap, level_change: -2}, lv6 as hero]
  p1.base: [{card: lv1, as: raised, level_change: 5}]
steps: [summon cheap, place p1.vanguard, summon hero, place p1.base]
expect: {p1.retreat: [raised], cheap: {level: 5}}
---
game: hero-rush
name: Unique counts attachments
cards:
  solo:
    stats: {level: 2, power: 2000, range: 1}
    text: 唯一
  lv1: {stats: {level: 1, power: 1000, range: 1}}
position:
  p1.hand: [solo as second]
  p1.base: [{card: lv1, attached: [solo]}]
expect: {not_offered: [summon second]}
---
game: hero-rush
name: Unique ignores face-down cards and the other side
cards:
  solo:
    stats: {level: 2, power: 2000, range: 1}
    text: 唯一
position:
  p1.hand: [solo as second]
  p1.base: [{card: solo, face_down: true}]
  p2.base: [solo]
expect: {offered: [summon second]}
---
game: hero-rush
name: A second Unique copy is paid for with the first
cards:
  bigsolo:
    stats: {level: 4, power: 4000, range: 1}
    text: 唯一
  lv4: {stats: {level: 4, power: 4000, range: 1}}
position:
  p1.hand: [bigsolo as second]
  p1.base: [bigsolo as first, lv4 as other]
steps: [summon second, place p1.vanguard]
expect: {p1.retreat: [first], p1.base: [other]}
---
game: hero-rush
name: An enormous Lv is paid for like any other
cards:
  giant: {stats: {level: 1000000000000000, power: 1000, range: 1}}
position:
  p1.hand: [giant as hero]
  p1.base: [giant as payer, dummy]
steps: [summon hero, place p1.vanguard]
expect: {p1.retreat: [payer], p1.vanguard: [hero]}
