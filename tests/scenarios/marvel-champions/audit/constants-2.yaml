game: marvel-champions
name: 02048 pins you until paid off
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_mp: {kind: resource, text: "", stats: {resource: [mental, physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: ["02048 as x"]}]
  p1.deck: [a x10]
  encounter: [dud x8]
  p1.hand: [r_mp]
steps: [end, done, pass, {expect: {hero: {turned: true}, offered: [use x], not_offered: [flip hero]}}, use x]
expect: {x: {zone: encounter_discard}, offered: [flip hero]}
---
game: marvel-champions
name: 06006 strikes the villain and your minions past tough
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["06006 as x", r_m, r_ee]
  p1.play: [aerial]
  p1.minions: [m]
steps: [play x]
expect: {baron: {damage: 2, has: [tough]}, m: {damage: 2}}
---
game: marvel-champions
name: 10028 sets the strongest against each other
cards:
  brute: {kind: minion, text: "", stats: {attack: 3, scheme: 1, health: 5}}
  big: {kind: ally, text: "", stats: {cost: 0, attack: 4, thwart: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["10028 as x", dud x3]
  p1.minions: [brute]
  p1.allies: [big]
steps: [{free: {verb: reveal_top}}, pass]
expect: {big: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: 13032 adds 1 for each Avenger exhausted
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13032 as x", r_ee]
  p1.allies: [mate as one, mate as two, a]
steps: [play x, choose one, choose two]
expect: {baron: {damage: 5}, one: {turned: true}, a: {turned: false}}
---
game: marvel-champions
name: 16086 stuns a hero and attacks
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "16080a", as: collector}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["16086 as x", dud x3]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {has: [stunned], damage: 2}}
---
game: marvel-champions
name: 16086 exhausts an alter-ego and schemes
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "16080a", as: collector}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ["16086 as x", dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true}, plot: {threat: 4}}
---
game: marvel-champions
name: 16097 attaches after boosting, and bites
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["16088 as nebula"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["16097 as x", dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {host: nebula}, hero: {damage: 3}, nebula: {has: [retaliate]}}
---
game: marvel-champions
name: 16119 boosts a scheme by 3
cards:
  plan: {kind: event, text: "Action: The villain schemes.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["16119 as x", dud x3]
  p1.hand: [plan]
steps: [play plan]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 16119 boosts an attack by 1
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["16119 as x", dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 21154 costs the dearest card
cards:
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dear: {kind: support, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21154 as x", dud x3]
  p1.play: [u, dear]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {dear: {zone: p1.discard}, u: {zone: p1.play}}
---
game: marvel-champions
name: 21154 or damage for each
cards:
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dear: {kind: support, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21154 as x", dud x3]
  p1.play: [u, dear]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 21175 adds the icons of a stone
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  pile: {kind: event, text: "Action: Shuffle each [[Infinity Stone]] environment together to create the [[Infinity Stone]] deck with its own discard pile.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21175 as x", dud x3]
  p1.hand: [pile, hit]
  aside: ["21130 x2"]
steps: [play pile, play hit, pass]
expect: {hero: {damage: 4}, special_discard: 1, special: 1}
---
game: marvel-champions
name: 24028 brings a minion and counts the crew
cards:
  crew: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}, traits: [Crossfire's Crew]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["24028 as x", dud, "24025", dud x3]
  p1.minions: [crew]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2, hero: {damage: 2}}
---
game: marvel-champions
name: 27169 adds 2 and overkill to an attack
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["27169 as x", dud x3]
  p1.hand: [hit]
  p1.allies: [a]
steps: [play hit, defend a]
expect: {a: {zone: p1.discard}, hero: {damage: 1}}
---
game: marvel-champions
name: 30037 is boosted beside a Web-Warrior, and villainous
cards:
  web: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Web-Warrior]}
  one: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 1}}
  rush: {kind: event, text: "Action: Each minion attacks you.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["30037 as x", one x4]
  p1.allies: [web]
  p1.hand: [rush]
steps: [{free: {verb: reveal_top}}, play rush, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 33016 spares allies who attack its minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: m, attached: ["33016 as x"]}]
  p1.allies: [P0081 as one, "15011 as two"]
steps: [attack one, choose m, attack two, choose baron]
expect: {one: {damage: 0}, two: {damage: 1}}
---
game: marvel-champions
name: 36010 thwarts and calls on the Hurricane
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: ["36001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["36010 as x", r_ee]
  p1.play: ["36003"]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 38006 deals 8 when Aerial
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38006 as x", r_eee]
  p1.play: [aerial]
steps: [play x]
expect: {baron: {damage: 8, lacks: [stunned]}, p1.hand: 0}
---
game: marvel-champions
name: 38006 stuns with retaliate, and draws with stalwart
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  spiky: {kind: upgrade, text: "You gain retaliate 1 and stalwart.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38006 as x", r_eee]
  p1.play: [spiky]
steps: [play x]
expect: {baron: {damage: 6, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: 38008 shrugs off a touched enemy
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["38002"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["38008 as x", r_e, hit]
steps: [play hit, play x, pass]
expect: {hero: {damage: 0, has: [tough]}}
---
game: marvel-champions
name: 39001a rises again
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "39001a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ["39003a as champion", "39004a as crowd"]
steps: [attack hero]
expect: {x: {health: 10}, crowd: {ratings: 3}, p1.dealt: 1}
---
game: marvel-champions
name: 39001a pleases the crowd by damaging
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["39001a as x"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  environments: ["39003a as champion", "39004a as crowd"]
steps: [play hit, pass]
expect: {champion: {ratings: 1}}
---
game: marvel-champions
name: 43019 works at 5 of 11
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 6}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["43019 as x"]
expect: {hero: {attack: 3, thwart: 1}}
---
game: marvel-champions
name: 43019 does not at 6 of 11
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["43019 as x"]
expect: {hero: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 44026 gives 3 when unhurt
cards:
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44026 as x", three]
expect: {offered: [play three]}
---
game: marvel-champions
name: 44026 gives 2 at 4 damage
cards:
  two: {kind: upgrade, text: "", stats: {cost: 2}}
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 4}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44026 as x", two, three]
expect: {offered: [play two], not_offered: [play three]}
---
game: marvel-champions
name: 44027 gives 1 at 5 damage
cards:
  two: {kind: upgrade, text: "", stats: {cost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44027 as x", two]
expect: {offered: [end], not_offered: [play two]}
---
game: marvel-champions
name: 44035 takes away the identity ability
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["01001a as hero"]
  p1.deck: [P0081 x10]
  encounter: ["44035 as x", dud x3]
  p1.hand: [hit]
steps: [{free: {verb: reveal_top}}, play hit, pass]
expect: {x: {host: hero}, p1.hand: 0}
---
game: marvel-champions
name: 45027 surges one Temporal card a phase
cards:
  old: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}, traits: [Temporal]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [old x2, dud x3]
  side_schemes: [{card: "45027", as: x, threat: 4}]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2, encounter: 3}
---
game: marvel-champions
name: 45043 draws for a basic kill
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["45043 as x"]
  p1.minions: [weak]
steps: [attack hero, choose weak, use x]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 45043 does not for an event
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  shot: {kind: event, text: "Hero Action (attack): Deal 1 damage to a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["45043 as x"]
  p1.minions: [weak]
  p1.hand: [shot]
steps: [play shot]
expect: {weak: {zone: encounter_discard}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 50090a rises with a defeat, and flips
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "50090a", as: x, threat: 3}]
  p1.minions: [weak]
  p1.allies: [{card: "15011", as: a, damage: 2}]
steps: [attack hero, choose weak, attack a]
expect: {x: {threat: 0}, a: {zone: p1.discard}}
---
game: marvel-champions
name: 55014 must be drunk before the turn ends
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["55001"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: ["55014 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["55007a as gaze"]
steps: [{expect: {offered: [use x], not_offered: [end]}}, use x]
expect: {hero: {turned: false}, gaze: {charm: 1}, offered: [end]}
