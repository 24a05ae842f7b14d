game: marvel-champions
name: 56003 removes 1 and 1 for each minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56003 as x"]
  p1.minions: [m, n]
steps: [use x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56004 gives no more than three
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  four: {kind: upgrade, text: "", stats: {cost: 4}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56004 as x"]
  p1.hand: [three, four]
  p1.minions: [m x4]
steps: [{expect: {offered: [play three], not_offered: [play four]}}, play three]
expect: {x: {turned: true}}
---
game: marvel-champions
name: 56007 brings a stunned minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, m]
  p1.hand: ["56007 as x"]
steps: [play x]
expect: {m: {zone: p1.minions, has: [stunned]}, x: {host: m}}
---
game: marvel-champions
name: 56010 hits two enemies
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["56010 as x"]
  p1.minions: [m]
steps: [attack x, choose m, use x]
expect: {m: {damage: 2}, baron: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: 56016 defeats without When Defeated
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  trap: {kind: minion, text: "When Defeated: Take 3 damage.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["56016 as x", r_eeee]
  p1.minions: [{card: trap, attached: [u]}]
steps: [play x]
expect: {hero: {damage: 0}, trap: {zone: encounter_discard}}
---
game: marvel-champions
name: 56029b allows no second shape
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["56029b as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["56032"]
  p1.hand: ["56033 as shape", r_ee]
expect: {offered: [end], not_offered: [play shape]}
---
game: marvel-champions
name: 56070 counts energy and wild
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  r_w: {kind: resource, text: "", stats: {resource: [wild]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [r_ee, r_w, r_m, r_p, P0081 x3]
  encounter: ["56070 as x", dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
