game: marvel-champions
name: 32040 phases a solid Shadowcat, and no more
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32031a"]
  p1.hand: ["32040 as x", hit]
steps: [play hit, play x, pass]
expect: {p1.hand: 0, hero: {damage: 0}}
---
game: marvel-champions
name: 32040 draws for a phased one
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32031b"]
  p1.hand: ["32040 as x", hit]
steps: [play hit, play x, pass]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 32032 thwarts for a phased Shadowcat
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32031b"]
  p1.hand: ["32032 as x", r_eee]
steps: [play x, use x]
expect: {plot: {threat: 0}, baron: {damage: 0}}
---
game: marvel-champions
name: 32033 draws for a phased Kitty
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "32030b", as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32033 as x", "32031b"]
steps: [use x]
expect: {p1.hand: 1, hero: {damage: 2}}
---
game: marvel-champions
name: 32055 phases Shadowcat and holds her there
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: ["32055 as x", dud x3]
  p1.play: ["32031a"]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: p1.play}, offered: [thwart hero], not_offered: [attack hero]}
---
game: marvel-champions
name: 32069 spares Robert Kelly for an exhausted hero
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["32069 as x", dud x3]
  p1.allies: ["32066 as kelly"]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {kelly: {damage: 0}, hero: {turned: true}}
---
game: marvel-champions
name: 32106 is dealt to the player who is targeted
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["32107"]}]
  p1.deck: [P0081 x10]
  encounter: ["32106 as x", dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 40079 draws an attack onto a Morlock
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["40079 as x"]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 40106 hits back at whoever fills it
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [{card: "40106", as: x, damage: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero, pass]
expect: {baron: {damage: 0}, hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40117 counts a Nasty Boy twice
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  boy: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}, traits: [Nasty Boy]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["40117 as x", dud x3]
  p1.minions: [m, boy]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 40168a keeps Hope to Stryfe and itself
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "40168a", as: x, threat: 6}]
  p1.allies: ["40130 as hope"]
steps: [thwart hope]
expect: {x: {threat: 4}, plot: {threat: 2}}
---
game: marvel-champions
name: 40173 is shed after an attack and a thwart
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["40173 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [blow, foil]
steps: [play blow, {expect: {offered: [play foil], not_offered: [use x]}}, play foil, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40174 returns unless three cards share a type
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "40174", as: x, damage: 3}]
  p1.hand: [a x2, u]
steps: [attack hero]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 40174 stays down when they do
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "40174", as: x, damage: 3}]
  p1.hand: [a x3]
steps: [attack hero]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40187 stuns and exhausts by the mental resources in hand
cards:
  r_mm: {kind: resource, text: "", stats: {resource: [mental, mental]}}
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["40187 as x"]
  p1.hand: [rush, r_mm x2]
steps: [play rush, pass]
expect: {hero: {has: [stunned], turned: true}}
---
game: marvel-champions
name: 21106 adds the other villain to the attack
cards:
  other: {kind: villain, text: "", stats: {attack: 2, scheme: 1, health: 9}}
  rush: {kind: event, text: "Action: Corvus Glaive attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["21095 as corvus", other]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21106 as x", dud x3]
  p1.hand: [rush]
steps: [play rush, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 27186a thwarts only the scheme with the most threat
cards:
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["27186a as x"]
  side_schemes: [{card: s, threat: 5}]
steps: [thwart hero]
expect: {s: {threat: 2}, plot: {threat: 2}}
