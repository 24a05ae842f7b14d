game: marvel-champions
name: Rocket Boots take their hit point with them
cards:
  e: {kind: event, text: "Action: Discard an upgrade.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01029a", as: hero, damage: 9}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["01039"]
  p1.hand: [e]
steps: [play e]
expect: {winner: nobody}
---
game: marvel-champions
name: Lead from the Front covers an ally who is played later
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["01070 as lead", "01088 as energy", a]
steps: [play lead, play a]
expect: {a: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: Madame Hydra is no target beside her Legions
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["01181 as hydra"]
  side_schemes: [{card: "01180", threat: 3}]
steps: [attack hero]
expect: {offered: [choose baron], not_offered: [choose hydra]}
---
game: marvel-champions
name: Iron Man's hand grows with his Tech
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["01029a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["01039 x2"]
expect: {p1.hand_size: 3}
---
game: marvel-champions
name: Shadowcat turns solid after attacking phased, and is not offered the way back
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32031b as mass"]
steps: [attack hero]
expect: {offered: [end, flip hero], not_offered: [pass]}
---
game: marvel-champions
name: Shadowcat may phase after attacking solid, and stays so
cards:
  e: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["32030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["32031a as mass"]
  p1.hand: [e]
steps: [attack hero, use mass]
expect: {offered: [end], not_offered: [pass]}
---
game: marvel-champions
name: Boom Boom's bombs go off when the player phase ends
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["32090 as boom"]
  p1.minions: [m]
steps: [attack boom, choose m, use boom, end]
expect: {m: {damage: 3}, baron: {damage: 0}, offered: [defend hero]}
---
game: marvel-champions
name: Homesick surges only without a tough status card
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "32001b", as: hero, exhausted: true, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: ["32025 as homesick", dud x5]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {lacks: [tough]}, homesick: {zone: encounter_discard}, encounter: 5}
---
game: marvel-champions
name: Robert Kelly takes an undefended attack
cards:
  e: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["32066 as kelly"]
  p1.hand: [e]
steps: [play e, pass]
expect: {hero: {damage: 0}, kelly: {damage: 2}}
---
game: marvel-champions
name: A second Targeted for Elimination surges
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["32107"]}]
  p1.deck: [P0081 x10]
  encounter: ["32107 as second", dud x5]
steps: [{free: {verb: reveal_top}}]
expect: {second: {zone: encounter_discard}, encounter: 4}
---
game: marvel-champions
name: Back to the Future keeps Cable to his own business
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["40001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  side_schemes: [{card: "40033", as: future, threat: 5}]
  p1.allies: [P0081 as ally]
steps: [attack hero, {expect: {offered: [choose m], not_offered: [choose baron]}}, choose m, thwart ally]
expect: {m: {damage: 2}, baron: {damage: 0}, future: {threat: 4}, plot: {threat: 2}}
---
game: marvel-champions
name: Hope Summers has her hero's powers
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["40130 as hope"]
steps: [{expect: {hope: {attack: 2, thwart: 2}}}, attack hope]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: Ant-Man with no counters has no hit points
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12011 as ant"]
steps: [play ant, pass]
expect: {ant: {zone: p1.discard}}
---
game: marvel-champions
name: Rogue borrows the traits of whoever she touches
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Moth]}
  y: {kind: support, text: "Each [[Moth]] hero gets +2 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["38001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.aside: ["38002"]
  p1.allies: [a]
  p1.play: [y]
steps: [use hero, choose a]
expect: {hero: {attack: 4}}
