game: marvel-champions
name: 07038 sends in the villain whose scheme has the least threat
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["07032 as driver", "07002 as wrecker"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["07038 as x", dud x4]
  p1.hand: [hit]
  side_schemes: [{card: "07034", threat: 6}, {card: "07004", threat: 2}]
steps: [play hit, choose driver, pass, pass]
expect: {hero: {damage: 6}, encounter_discard: 1}
---
game: marvel-champions
name: 09009 readies Doctor Strange, who can fly
cards:
  lift: {kind: support, text: "Each [[Aerial]] hero gets +1 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["09001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["09009 as x", lift]
steps: [attack hero, use x]
expect: {hero: {turned: false, attack: 2}}
---
game: marvel-champions
name: 13011 deals 3 when paid with physical
cards:
  r_peee: {kind: resource, text: "", stats: {resource: [physical, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13011 as x", r_peee]
steps: [play x, use x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 13011 deals 2 otherwise
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13011 as x", r_eeee]
steps: [play x, use x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 16131 softens attacks on the strongest enemy only
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  zap: {kind: event, text: "Action: Deal 2 damage to the villain.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["16131 as x", dud x3]
  p1.minions: [m]
  p1.hand: [zap]
steps: [{free: {verb: reveal_top}}, attack hero, choose baron, play zap]
expect: {x: {host: baron}, baron: {damage: 3}}
---
game: marvel-champions
name: 16131 needs three of a type
cards:
  r_eem: {kind: resource, text: "", stats: {resource: [energy, energy, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["16131 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r_eem]
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 16142 gives a wild resource
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16142 as x"]
  p1.hand: [thing]
steps: [play thing]
expect: {x: {turned: true}, thing: {zone: p1.play}}
---
game: marvel-champions
name: 21048 hides in the encounter deck and thwarts when revealed
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: []
  p1.hand: ["21048 as x", r_ee]
  encounter_discard: [dud x2]
steps: [play x, {expect: {x: {zone: encounter}}}, {free: {verb: reveal_top}}]
expect: {plot: {threat: 0}, x: {zone: removed}}
---
game: marvel-champions
name: 21094 hits harder if the tower is spared
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["21094 as x"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  environments: ["21100a as tower"]
steps: [play hit, option 2, pass]
expect: {hero: {damage: 5}, tower: {damage: 0}}
---
game: marvel-champions
name: 21094 outlasts her hit points beside Corvus
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "21094", as: x, damage: 14}, "21095"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ["21100a as tower"]
steps: [attack hero, choose x]
expect: {x: {zone: villain, health: 0}, winner: null}
---
game: marvel-champions
name: 21110 comes with 3 threat, and pays a card
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21110 as x", dud x3]
  p1.allies: [a]
steps: [{free: {verb: reveal_top}}, {expect: {x: {threat: 3}}}, thwart a, thwart hero]
expect: {p1.hand: 1, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21123 brings a stone when its attack defeats an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  pile: {kind: event, text: "Action: Shuffle each [[Infinity Stone]] environment together to create the [[Infinity Stone]] deck with its own discard pile.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21123 as x", dud x3]
  p1.hand: [pile, hit]
  p1.allies: [{card: a, damage: 2}]
  aside: ["21130 as stone"]
steps: [play pile, play hit, defend a]
expect: {stone: {zone: environments}}
---
game: marvel-champions
name: 21123 brings none when the ally lives
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  pile: {kind: event, text: "Action: Shuffle each [[Infinity Stone]] environment together to create the [[Infinity Stone]] deck with its own discard pile.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21123 as x", dud x3]
  p1.hand: [pile, hit]
  p1.allies: [a]
  aside: ["21130 as stone"]
steps: [play pile, play hit, defend a]
expect: {environments: 0}
---
game: marvel-champions
name: 23008 spends ammo for 4
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "23001a", as: hero, ammo: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23008 as x", r_e]
steps: [play x]
expect: {baron: {damage: 4}, hero: {ammo: 1}}
---
game: marvel-champions
name: 23008 needs ammo
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["23001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23008 as x", r_e]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 26011 confuses and strips an attachment
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  plain: {kind: attachment, text: "Attach to the villain.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: ["16131 as armor", plain]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["26001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["26011 as x", r_ee]
  p1.play: ["26002"]
steps: [play x]
expect: {baron: {has: [confused]}, armor: {zone: encounter_discard}, plain: {host: baron}}
---
game: marvel-champions
name: 27066 takes a blow and stirs the sand
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "27061", as: sandman, attached: ["27066 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "27065", as: streets, sand: 1}]
steps: [attack hero]
expect: {sandman: {damage: 0}, x: {zone: encounter_discard}, streets: {sand: 2}, encounter: 6}
---
game: marvel-champions
name: 38014 weakens the attacker
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  gear: {kind: attachment, text: "Attach to the villain.", stats: {attack: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [gear]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "38014", as: x, judo: 3}]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {damage: 1}, x: {judo: 2}}
---
game: marvel-champions
name: 39054 exhausts and hurts one of your characters
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["39054 as x", dud x3]
  p1.allies: [a]
steps: [{free: {verb: reveal_top}}, choose a]
expect: {a: {turned: true, damage: 1}, x: {damage: 0}, hero: {turned: false}}
---
game: marvel-champions
name: 42012 stuns a minion after any attack
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["42012 as x"]
  p1.minions: [m]
steps: [attack x, choose baron, use x]
expect: {m: {has: [stunned]}, baron: {damage: 2}}
---
game: marvel-champions
name: 45009 recycles resources and caps the damage
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  gear: {kind: attachment, text: "Attach to the villain.", stats: {attack: 4}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [gear]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["45009 as x", hit]
  p1.discard: [r_e, a]
steps: [play hit, play x, pass]
expect: {hero: {damage: 3}, p1.deck: 11, a: {zone: p1.discard}}
---
game: marvel-champions
name: 47003 is cleared only by an alter-ego, who finds an Item
cards:
  item: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Item]}
  wake: {kind: event, text: "Action: Ready your identity.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x3, item]
  encounter: [dud x8]
  side_schemes: [{card: "47003", as: x, threat: 1}]
  p1.hand: [wake]
steps: [thwart hero, {expect: {x: {threat: 1}, plot: {threat: 0}}}, play wake, flip hero, use x]
expect: {item: {zone: p1.play}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 47013 thwarts as an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["47013 as x"]
steps: [use x]
expect: {plot: {threat: 0}, hero: {turned: true}, x: {turned: true}}
---
game: marvel-champions
name: 48016 takes on a minion to heal and toughen
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud, m, dud x3]
  p1.hand: ["48016 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, hero: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: 48030 brings Azazel to scheme against an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ["48030 as x", dud x3]
  encounter_discard: ["48027 as azazel"]
steps: [{free: {verb: reveal_top}}]
expect: {azazel: {zone: p1.minions}, plot: {threat: 4}}
---
game: marvel-champions
name: 48030 brings Azazel to strike a hero
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["48030 as x", dud x3, "48027 as azazel"]
steps: [{free: {verb: reveal_top}}, pass]
expect: {azazel: {zone: p1.minions}, hero: {damage: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 50004 readies supports worth up to 6
cards:
  four: {kind: support, text: "", stats: {cost: 4}, traits: [S.H.I.E.L.D.]}
  three: {kind: support, text: "", stats: {cost: 3}, traits: [S.H.I.E.L.D.]}
  two: {kind: support, text: "", stats: {cost: 2}, traits: [S.H.I.E.L.D.]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["50004 as x"]
  p1.play: [{card: four, exhausted: true}, {card: three, exhausted: true}, {card: two, exhausted: true}]
steps: [play x, choose four, {expect: {offered: [choose two], not_offered: [choose three]}}, choose two]
expect: {four: {turned: false}, two: {turned: false}, three: {turned: true}}
---
game: marvel-champions
name: 51042 brings Joystick to attack
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["51042 as x", dud x4]
  encounter_discard: ["51039 as joy"]
steps: [{free: {verb: reveal_top}}, option 2, pass]
expect: {joy: {zone: p1.minions, has: [tough]}, hero: {damage: 1}, p1.dealt: 0}
---
game: marvel-champions
name: 51042 surges with no Joystick
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["51042 as x", dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 3}
---
game: marvel-champions
name: 52018 prevents as much as is spent
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["52018 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, r_e as one, r_e as two]
steps: [play hit, pass, use x, pay one, done]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 57016 surges only the first minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [m, n, dud x3]
  side_schemes: [{card: "57016", as: x, threat: 3}]
steps: [{free: {verb: reveal_top}}, {expect: {p1.minions: 2, encounter: 3}}]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 57025 toughens the villain without Taskmaster
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["57025 as x", dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {baron: {has: [tough]}, encounter: 3}
