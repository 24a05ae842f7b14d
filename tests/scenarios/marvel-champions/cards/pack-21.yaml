game: marvel-champions
name: 21001a takes an energy form on changing
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "21001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "21002", as: gamma, face_down: true}, {card: "21003", face_down: true}]
steps:
  - flip hero
  - choose gamma
  - use gamma
expect: {hero: {attack: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: 21001b powers down
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "21001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "21002", as: gamma}, {card: "21003", face_down: true}]
steps:
  - flip hero
expect: {gamma: {face_down: true}}
---
game: marvel-champions
name: 21004 heals and adds DEF once it is the form
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001b", as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "21004", as: x, face_down: true}, {card: "21002", as: g, face_down: true}]
steps: [flip hero, choose x, use x]
expect: {hero: {damage: 2, defense: 3, attack: 1}}
---
game: marvel-champions
name: 21011 costs 1 less for each Avenger
cards:
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21011 as x", r_eeee]
  p1.play: [avenger]
  p1.allies: [mate]
steps: [play x]
expect: {x: {zone: p1.allies, has: [tough]}}
---
game: marvel-champions
name: 21013 draws by the stage
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["01095"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21013 as x", r_eee]
steps: [play x, use x]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 21014 finds an event among the top five
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x4, blow, foil]
  encounter: [dud x8]
  p1.hand: ["21014 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: [blow]}
---
game: marvel-champions
name: 21015 helps a team of Avengers
cards:
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21015 as x", avenger]
  p1.allies: [mate]
expect: {mate: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 21015 does not with an outsider
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21015 as x", avenger]
  p1.allies: [mate, a]
expect: {mate: {attack: 1}}
---
game: marvel-champions
name: 21018 gives one for each ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21018 as x", P0081 as ally]
  p1.allies: [a x2]
steps: [play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 21018 gives too little with one
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21018 as x", P0081 as ally]
  p1.allies: [a]
expect: {offered: [end], not_offered: [play ally]}
---
game: marvel-champions
name: 21019 stays for a physical resource
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21019 as x"]
  p1.hand: [r_p]
steps: [attack x, option 1]
expect: {x: {zone: p1.allies}, p1.hand: 0}
---
game: marvel-champions
name: 21019 goes without one
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21019 as x"]
  p1.hand: [r_e]
steps: [attack x]
expect: {x: {zone: p1.discard}, baron: {damage: 2}}
---
game: marvel-champions
name: 21022 readies after a change of form
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21022 as x"]
steps: [flip hero, use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 21031a strengthens a hero for Leadership, once a phase
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["21031a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["01070 as lead", "01054"]
steps: [use x, discard lead]
expect: {x: {attack: 2, thwart: 2, defense: 3}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 21032 steps in from the hand
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_em: {kind: resource, text: "", stats: {resource: [energy, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21032 as x", r_em, hit]
steps: [play hit, use x, defend x]
expect: {x: {zone: p1.allies, damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 21033 gains a counter when the deck runs out
cards:
  pull: {kind: event, text: "Action: Draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081]
  encounter: [dud x8]
  p1.play: ["21033 as x"]
  p1.hand: [pull]
  p1.discard: [P0081 x3]
steps: [play pull, use x]
expect: {x: {soul: 1}}
---
game: marvel-champions
name: 21033 heals all damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 7}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "21033", as: x, soul: 1}]
steps: [use x]
expect: {hero: {damage: 0}, x: {turned: true}}
---
game: marvel-champions
name: 21034 gives a wild resource
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21034 as x"]
  p1.hand: [thing]
steps: [play thing]
expect: {x: {turned: true}, thing: {zone: p1.play}}
---
game: marvel-champions
name: 21035 readies after the identity ability
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21031a", as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21035 as x"]
  p1.hand: ["01054"]
steps: [use hero, use x]
expect: {hero: {turned: false}, baron: {damage: 2}}
---
game: marvel-champions
name: 21036 cancels a treachery and goes
cards:
  ouch: {kind: treachery, text: "When Revealed: Take 3 damage.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [ouch, dud x3]
  p1.play: ["21036 as x"]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, x: {zone: p1.discard}, ouch: {zone: encounter_discard}}
---
game: marvel-champions
name: 21037 draws after the identity ability
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["21031a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21037 as x"]
  p1.hand: ["01054"]
steps: [use hero, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 21038 adds 1 for each different aspect
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01054", "01054", "01060", P0081, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21038 as x", r_ee]
steps: [play x, option 4]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 21039 removes 1 more for each different aspect
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01054", "01054", "01060", P0081, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21039 as x", r_ee]
steps: [play x, option 4]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 21040 takes back a card
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21040 as x", r_e]
  p1.discard: [a]
steps: [play x, choose a]
expect: {p1.hand: [a]}
---
game: marvel-champions
name: 21041 pierces for a physical resource
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21041 as x"]
  p1.hand: [r_p]
steps: [attack x, use x]
expect: {baron: {damage: 2, lacks: [tough]}}
---
game: marvel-champions
name: 21043 deals 1 for each card
cards:
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21043 as x", r_e]
  p1.play: [mystic]
steps: [play x, option 5]
expect: {baron: {damage: 5}, p1.deck: 5}
---
game: marvel-champions
name: "21047 removes 1 from each scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [21047 as c, 01088 as e1, 01087 as e0]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, pay e1, use c]
expect: {plot: {threat: 3}, side: {threat: 1}}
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
name: 21050 removes 1 for each card
cards:
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21050 as x", r_e]
  p1.play: [mystic]
steps: [play x, option 3]
expect: {plot: {threat: 2}, p1.deck: 7}
---
game: marvel-champions
name: 21052 thwarts when spent
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21052 as x", thing]
steps: [play thing, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 21055 calls up an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [blow, a, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21055 as x", r_ee]
  p1.play: [mystic]
steps: [play x]
expect: {a: {zone: p1.allies}, blow: {zone: p1.discard}}
---
game: marvel-champions
name: 21058 heals an ally when spent
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21058 as x", thing]
  p1.allies: [{card: a, damage: 1}]
steps: [play thing, use x]
expect: {a: {damage: 0}}
---
game: marvel-champions
name: 21061 trades cards for damage
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21061 as x", hit]
  p1.play: [mystic]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, p1.deck: 8}
---
game: marvel-champions
name: 21064 heals your hero when spent
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21064 as x", thing]
steps: [play thing, use x]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 21065 costs 2 for a Guardian
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21065 as x", r_ee]
  p1.play: [guardian]
steps: [play x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 21065 costs 3 for others
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21065 as x", r_ee]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 21070 finds the Church
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [21070 as x, P0133 x6]
  encounter_discard: [21068 as side]
steps: [{free: {verb: reveal_top}}, go]
expect: {side: {zone: side_schemes}, plot: {threat: 2}, p1.discard: 0}
---
game: marvel-champions
name: 21078 enters with counters and surges
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21078 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {invocation: 3}, encounter: 7}
---
game: marvel-champions
name: 21078 goes off with its last counter
position:
  villain: [21071 as boss]
  main_scheme: [21074b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21078 as x, P0107, P0133 x8]
  p1.play: [01081 as vest]
steps: [{free: {verb: reveal_top}}, go, go, go, {free: {verb: activate, card: boss}}, pass, go, {free: {verb: activate, card: boss}}, pass, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}, vest: {turned: true}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 21091 brings a minion to its defeater
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0131, 01103 as foe, P0133 x6]
  side_schemes: [{card: "21091", as: x, threat: 1}]
steps: [thwart hero]
expect: {foe: {zone: p1.minions}, hero: {damage: 0}}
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
name: 21100a flips at nine damage, and its other side loses
position:
  villain: ["21092", "21095"]
  main_scheme: [{card: 21098b, as: plot, threat: 5}, 21099b]
  environments: [{card: 21100a, as: tower, damage: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: plot, amount: 1}
  - expect: {tower: {damage: 0}, plot: {threat: 0}, winner: null}
  - free: {verb: damage, card: tower, amount: 9}
expect: {winner: nobody}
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
name: 21117 takes 1 off a basic attack and is paid off
position:
  villain: [{card: "21111", as: boss, attached: [21117 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01088 as e, 01090 as s]
steps: [attack hero, use x, pay e]
expect: {boss: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21117 is not paid off after an event
position:
  villain: [{card: "21111", as: boss, attached: [21117 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01087 as y, 01089 as m, "01088", "01090"]
steps: [play y, pay m]
expect: {boss: {damage: 2}, not_offered: [use x]}
---
game: marvel-champions
name: 21118 retaliates, and is knocked off
cards:
  r_mp: {kind: resource, text: "", stats: {resource: [mental, physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "21111", as: thanos, attached: ["21118 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r_mp]
steps: [attack hero, use x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21121 incites and toughens
position:
  villain: [21111 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}, boss: {has: [tough]}}
---
game: marvel-champions
name: 21121 adds threat when he is tough already
position:
  villain: [{card: "21111", as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 21121 only toughens as a boost
position:
  villain: [21111 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 2}, boss: {has: [tough]}}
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
name: "21137a grows with each defeated side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [21137a as it], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], victory: [side x2]}
expect: {it: {attack: 4, scheme: 4, health: 15}}
---
game: marvel-champions
name: 21141 frees the prisoner, so that the villain can be beaten
position:
  villain: [{card: 21136a, as: boss, damage: 7}]
  main_scheme: [{card: 21138b, attached: [21139a as king]}]
  side_schemes: [{card: "21141", threat: 2}]
  p1.allies: [P0081 as pal]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
  - expect: {king: {zone: p1.allies}, winner: null, boss: {health: 3}}
  - free: {verb: damage, card: boss, amount: 3}
expect: {winner: p1}
---
game: marvel-champions
name: "21142 brings the next two and deals the others a card"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hall: {kind: side-scheme, name: Hall of Nastrond, stats: {base_threat: 2, aspect: encounter}}
  worm: {kind: minion, name: Nidhogg, stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: "21142", as: it, threat: 2}], p2.hand: [junk], aside: [hall, worm], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [thwart hero, choose it]
expect: {hall: {zone: side_schemes}, worm: {zone: p1.minions}, victory: [it], p2.dealt: 1, p1.dealt: 0}
---
game: marvel-champions
name: 21151 hurts for each side scheme won, in one blow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 21151 hurts for side schemes only
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128, 16183]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 21151 gains icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21151, P0133 x8]
  victory: [16127, 16128]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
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
name: "21159 exhausts the allies, whom cards cannot ready"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  wake: {kind: support, text: "<b>Action</b>: Ready an ally."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [21159 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, wake], p1.allies: [pal]}
steps: [use peek]
expect: {pal: {turned: true}, offered: [end], not_offered: [use wake]}
---
game: marvel-champions
name: 21166 swaps the villain, damage and all
position:
  villain: [{card: "21160", as: boss, damage: 3}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  aside: [21161 as other]
  side_schemes: [{card: "21166", as: side, threat: 2}]
steps:
  - thwart hero
expect: {other: {zone: villain, damage: 3}, boss: {zone: aside}}
---
game: marvel-champions
name: 21166 starts with hinder
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21166 as side, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 6}}
---
game: marvel-champions
name: "21173 stops an attack on a treachery"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "21160", as: boss, attached: [21173 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {boss: {damage: 0}, it: {zone: encounter_discard}}
---
game: marvel-champions
name: "21173 stays when another card turns up"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "21160", as: boss, attached: [21173 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, blank], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {boss: {damage: 2}, it: {host: boss}}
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
name: "21176 swaps the villain, who keeps his damage and attacks"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [{card: "21160", as: old, damage: 3}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [21176 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], aside: [21161 as new]}
steps: [use peek, pass]
expect: {new: {zone: villain, damage: 3}, old: {zone: aside}, hero: {damage: 1}}
---
game: marvel-champions
name: 21177 finds its attachment in the discard pile
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21177 as x, P0133 x8]
  encounter_discard: [21179 as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {host: hero}, offered: [thwart hero], not_offered: [attack hero]}
---
game: marvel-champions
name: 21177 finds its attachment set aside
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21177 as x, P0133 x8]
  aside: [21179 as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {host: hero}}
---
game: marvel-champions
name: 21178 turns the dearest ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21178 as x, P0133 x8]
  p1.allies: [P0081 as pal, 01084 as fury]
steps: [{free: {verb: reveal_top}}]
expect: {fury: {zone: p1.minions, scheme: 2}, pal: {zone: p1.allies}, encounter: 8}
---
game: marvel-champions
name: 21178 surges with no ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21178 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: 21181 holds a card until it is defeated
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  clear: {kind: support, text: "Action: Exhaust this card → remove 4 threat from a side scheme.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21181 as x", dud x3]
  p1.hand: [a]
  p1.play: [clear]
steps: [{free: {verb: reveal_top}}, {expect: {p1.hand: 0, x: {threat: 4}}}, use clear]
expect: {p1.hand: [a], x: {zone: victory}}
---
game: marvel-champions
name: 21191 thwarts past a crisis, which the hero cannot
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "01108", as: side, threat: 3}]
  p1.allies: [21191 as ally]
steps:
  - thwart ally
  - choose plot
  - thwart hero
expect: {plot: {threat: 1}, side: {threat: 1}}
---
game: marvel-champions
name: 21192 pierces
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [21192 as x]
steps: [attack x]
expect: {baron: {damage: 3}, x: {damage: 2}}
---
game: marvel-champions
name: 21193 enters tough and retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [21193 as x]
steps: [play x, {free: {verb: activate, card: boss}}, defend x]
expect: {x: {damage: 0, lacks: [tough]}, boss: {damage: 1}}
---
game: marvel-champions
name: 21133 heals and lends a boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [{card: P0101, as: boss, damage: 5, attached: ['21129']}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, loud, dud x8]
  environments: [21133 as x]
  special: ['21130']
steps: [{free: {verb: activate, card: boss}}, pass, go, {expect: {boss: {damage: 2}, x: {zone: special_discard}, hero: {damage: 3}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 7}}
---
game: marvel-champions
name: 21182a feeds the players and turns into a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: 21182a, as: x, threat: 2}]
  aside: [21183 x4]
  p1.hand: [P0081 as r]
steps: [thwart hero, choose x]
expect: {x: {zone: p1.minions, has: [tough], health: 8}, p1.deck: 11, p2.deck: 11, p1.hand: 0}
---
game: marvel-champions
name: 21182b goes for the first player, whoever won the scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: 21182a, as: x, threat: 1}]
  aside: [21183 x4]
  p1.hand: [P0081 as r]
  p2.hand: [P0081]
steps: [end, thwart mate, choose x]
expect: {x: {zone: p1.minions}, p1.hand: 0, p2.hand: 1}
---
game: marvel-champions
name: 21012 enters with counters and spends both
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [21012 as x, 01088 as r, 01089 as q]
steps: [play x, pay r, use x, option 2]
expect: {x: {attack: 4, chi: 0}}
---
game: marvel-champions
name: 21012 loses the bonus with the phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "21012", as: x, chi: 2}]
steps: [use x, option 1, {expect: {x: {attack: 2, chi: 1}}}, end]
expect: {x: {attack: 0}}
---
game: marvel-champions
name: 21126 pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mhit: {kind: event, text: 'Action: Each minion engaged with you attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [mhit]
  p1.minions: [21126 as x]
steps: [play mhit, pass]
expect: {hero: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: 21126 as a boost takes an ally or upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21126 as x, dud x4]
  p1.hand: [plan]
  p1.allies: [P0081 as a]
  p1.play: [gear as g, base as b]
steps: [play plan]
expect: {offered: [choose a, choose g], not_offered: [choose b]}
---
game: marvel-champions
name: 21009 changes form and readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [21002 as g, {card: "21004", as: u, face_down: true}]
  p1.hand: [hit, 21009 as x, 01088 as r]
steps: [play hit, defend hero, play x]
expect: {hero: {turned: false, damage: 0, attack: 1, defense: 3}, baron: {damage: 0}}
---
game: marvel-champions
name: 21009 retaliates if already in the form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [21004 as u]
  p1.hand: [hit, 21009 as x, 01088 as r]
steps: [play hit, defend hero, play x]
expect: {hero: {turned: false}, baron: {damage: 1}}
---
game: marvel-champions
name: 21160 is safe behind a side scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 2}}
position:
  villain: [21160 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: side, as: s, threat: 1}]
  p1.hand: [zap]
  p1.minions: [mook]
steps: [play zap]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 21160 leaves a side scheme when defeated
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 2}}
position:
  villain: [{card: "21160", as: baron, damage: 19}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, side as s, dud x4]
  villain_stages: ["21161"]
steps: [attack hero]
expect: {s: {zone: side_schemes}, baron: {zone: victory}}
---
game: marvel-champions
name: 21009 retaliate ends with the phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [21004 as u]
  p1.hand: [hit, 21009 as x, 01088 as r]
steps: [play hit, defend hero, play x, end, pass]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 21054 joins the encounter deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [21054 as x, en as a, me as b, ph]
steps: [play x, pay a, pay b]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 21054 draws and leaves the game
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21054 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {zone: removed}, p1.hand: 1}
---
game: marvel-champions
name: 21069 locks its scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ['21069']
  side_schemes:
  - {card: '21068', as: s, threat: 3}
steps: [thwart hero]
expect:
  s: {threat: 3}
  plot: {threat: 0}
---
game: marvel-champions
name: 21069 enters as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21069 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [x]
---
game: marvel-champions
name: 21085 overkills
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [21085 as x]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: x}
- defend a
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 21005 changes the form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - 21002 as g
  - {card: '21003', as: f, face_down: true}
  - {card: '21004', as: u, face_down: true}
  p1.hand: [21005 as x, 01088, P0081 as r]
steps: [play x, pay r, use x, choose f, use f]
expect:
  hero: {attack: 1, thwart: 3}
  plot: {threat: 1}
---
game: marvel-champions
name: 21067 strikes and mills
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21067 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  p1.discard: 5
  x:
    has: [tough]
---
game: marvel-champions
name: 21067 mills on a scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [21067 as x]
steps:
- free: {verb: activate, card: x}
expect: {p1.discard: 5}
---
game: marvel-champions
name: 21106 activates her
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [21092 as boss, 21095 as b2]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [21106 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 21106 adds the other as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [21092 as boss, 21095 as b2]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [21106 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 5}
  boss: {scheme: 1}
---
game: marvel-champions
name: 21059 retaliates
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [21059 as x, 01088 as r, 01089]
steps:
- play x
- pay r
- free: {verb: activate, card: boss}
- defend x
expect:
  boss: {damage: 1}
  x: {damage: 0}
---
game: marvel-champions
name: 21187a readies then heals
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [21187a as x]
steps:
- attack hero
- use x
- expect:
    hero: {turned: false, attack: 3}
- flip hero
- use x
expect:
  hero: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 21158 stops readying until bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
  wi: {kind: resource, text: '', stats: {resource: [wild]}}
  rouse2: {kind: event, text: 'Action: Ready your identity. Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [21158 as x, dud x8]
  p1.hand: [rouse2 as r, en as a, ph as b, wi]
steps: [{free: {verb: reveal_top}}, go, play r, {expect: {hero: {turned: true}}}, flip hero, use x, pay a, pay b]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21158 holds through the ready step
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: [21158]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal]
steps: [end]
expect: {hero: {turned: true}, offered: [pass]}
---
game: marvel-champions
name: 21156 stuns whom it damages
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [21156 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 21156 does not stun through tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [21156 as x]
  p1.allies: [{card: P0081, as: a, tough: 1}]
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {hero: {lacks: [stunned]}, a: {lacks: [stunned]}}
---
game: marvel-champions
name: 21016 totals the attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
  w: {kind: ally, traits: [Warden], stats: {cost: 1, attack: 2, health: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [w as a, w, w, P0081 as b]
  p1.hand: [21016 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 8}, a: {turned: true}, b: {turned: false}, hero: {turned: false}}
---
game: marvel-champions
name: 21016 needs three kin
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
  w: {kind: ally, traits: [Warden], stats: {cost: 1, attack: 2, health: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [w, w, P0081]
  p1.hand: [21016 as x, 01088 as r, me]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 21074b hands out a spell
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, 21076 as f, dud x4]
  scheme_stages: [21074a]
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {f: {invocation: 4}, encounter: 5, encounter_discard: 0}
---
game: marvel-champions
name: 21119 brings a stone and leaves
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [{card: '21111', as: baron, attached: [21119 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  special: [21130 as s, '21131']
  p1.hand: [plan]
steps: [play plan]
expect: {s: {zone: environments}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21141 frees the captive
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, attached: [21139a as o]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '21141', as: x, threat: 2}]
steps: [thwart hero]
expect: {o: {zone: p1.allies}, p1.dealt: 1, x: {zone: victory}}
---
game: marvel-champions
name: 21030 hurts a hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21030 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
  plot: {threat: 2}
---
game: marvel-champions
name: 21030 schemes otherwise
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [21030 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  plot: {threat: 4}
---
game: marvel-champions
name: 21102 hits the tower
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21102 as x, dud x8]
  environments: [21100a as t]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  t: {damage: 1}
  hero: {damage: 0}
---
game: marvel-champions
name: 21190 readies
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [21190 as x]
  p1.hand: [01090]
steps: [attack x, use x]
expect:
  x: {turned: false}
---
game: marvel-champions
name: 21071 runs down a spell
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [21071 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21078 as s, dud x5]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: counters, card: s, amount: -1}
- free: {verb: activate, card: boss}
- pass
expect:
  s: {invocation: 1}
---
game: marvel-champions
name: 21171 arrives as a boost and is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [21160 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21171 as x, dud x8]
  p1.hand: [01089 as r, 01090]
steps:
- free: {verb: activate, card: boss}
- pass
- attack hero
- use x
- pay r
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 21168 swaps the villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '21160', as: boss, damage: 3}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [21161 as b2]
  special: [21133 as st, '21132']
  side_schemes:
  - {card: '21168', as: x, threat: 2}
steps: [thwart hero]
expect:
  b2: {zone: villain, damage: 3}
  boss: {zone: aside}
  st: {zone: environments}
---
game: marvel-champions
name: 21124 discards a stone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, '21124', dud x3]
  aside: [21129 as g, 21130 as s]
  p1.hand: [plan]
steps: [{free: {verb: put, card: g}}, play plan, go, {expect: {s: {zone: environments}}}, {free: {verb: reveal_top}}]
expect: {environments: 0, encounter_discard: 1}
---
game: marvel-champions
name: 21170 comes as a boost and is bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [21160 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21170 as x, dud x3]
  p1.hand: [plan, en as r, ph]
steps: [play plan, {expect: {x: {host: baron}}}, attack hero, use x, pay r]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21080 counts spells
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['21080', dud x3]
  p1.play: [{card: '21076', invocation: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, encounter: 3}
---
game: marvel-champions
name: 21080 surges past tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: ['21080', dud x3]
  p1.play: [{card: '21076', invocation: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, encounter: 2}
---
game: marvel-champions
name: 21080 surges with no spell
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['21080', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 2}
---
game: marvel-champions
name: 21179 bars attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21179 as x, dud x3]
  p1.hand: [54006 as c, 14032 as d, 01088]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [attack hero, play c], offered: [attack a, play d]}
---
game: marvel-champions
name: 21128 deals a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '21128', as: x, threat: 2}
steps: [thwart hero]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 21147 banks a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain:
  - card: 21136a
    attached: ['21147']
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud, P0133, P0133, dud x5]
  p1.hand: [plan, hit]
steps: [play plan, play hit, pass]
expect:
  plot: {threat: 2}
  hero: {damage: 3}
---
game: marvel-champions
name: 21147 attaches as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [21136a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [21147 as x, dud x5]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  boss:
    attached: [x]
---
game: marvel-champions
name: 21090 discards twice
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [21090 x2, dud x3]
  p1.hand: [plan, r_e x3]
steps:
- play plan
- free: {verb: reveal_top}
expect: {p1.hand: 1}
---
game: marvel-champions
name: 21164 pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [21164 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 21164 leaves a scheme behind
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [21164 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, side as s, dud x8]
  villain_stages: [21163]
steps: [{free: {verb: damage, card: x, amount: 20}}]
expect: {s: {zone: side_schemes}}
---
game: marvel-champions
name: 21169 swaps the villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '21160', as: a, damage: 3}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [21161 as b]
  special: [21130 as t, '21131']
  side_schemes: [{card: '21169', as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {t: {zone: environments}, villain: ['21161']}
---
game: marvel-champions
name: 21113 fetches its helmet
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [21112 as o]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [21113 as x]
  encounter_discard: [21118 as t]
steps: [{free: {verb: defeat, card: o}}]
expect: {t: {host: x}, x: {has: [tough]}}
---
game: marvel-champions
name: 21113 gains a boost when the stones run out
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [{card: '21113', attached: ['21119']}]
  main_scheme: [P0104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  special: ['21130']
  special_discard: ['21131']
  p1.hand: [plan]
steps: [play plan]
expect: {encounter: 6}
---
game: marvel-champions
name: 21079 enters with counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21079 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {invocation: 3}, t: {zone: p1.minions}}
---
game: marvel-champions
name: 21079 falls on its player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21079 as x, dud x8]
  p2.deck: [P0081 x10]
  p1.allies: [pal as a]
  p2.identity: [27030a as mate]
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: counters, card: x, amount: -3}}]
expect: {x: {zone: encounter_discard}, hero: {damage: 2}, a: {damage: 2}, mate: {damage: 0}}
---
game: marvel-champions
name: 21107 sends the named villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [21092 as p, 21095 as c]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [21107 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 21107 joins the two as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [21092 as p, 21095 as c]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [21107 as x, dud x8]
steps: [{free: {verb: activate, card: p}}]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 21131 hurts the stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [21129]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [21131 as x]
  special: [21130, 21132]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 6}, x: {zone: special_discard}}
---
game: marvel-champions
name: 21073 brings a spell and ticks it
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain:
  - {card: '21072', damage: 90}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [goon, 21076 as f, dud x4]
  villain_stages: ['21073']
  p1.hand: [plan]
steps: [attack hero, play plan]
expect:
  f: {invocation: 3}
  p1.dealt: 0
---
game: marvel-champions
name: 21184a fetches and flips
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: 21184a, as: x, threat: 2}
  p1.discard: [pal]
steps: [thwart hero, choose pal]
expect:
  p1.hand: [pal]
  x: {zone: side_schemes, threat: 4}
---
game: marvel-champions
name: 21184b waits at one counter
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: 21184b, as: x, threat: 2}
  aside: [21185 as o]
steps: [end]
expect:
  x: {zone: side_schemes, crash: 1}
  o: {zone: aside}
---
game: marvel-champions
name: 21184b crashes at two
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: 21184b, as: x, threat: 2, crash: 1}
  aside: [21185 as o]
steps: [end]
expect:
  x: {zone: removed}
  o: {zone: p1.hand}
---
game: marvel-champions
name: 21184b crashes for each player
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  side_schemes:
  - {card: 21184b, as: x, threat: 2, crash: 1}
  aside: [21185 x2]
steps: [end, end]
expect:
  x: {zone: removed}
  aside: 0
  offered: [pass]
---
game: marvel-champions
name: 21068 punishes a reset
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [en]
  encounter: [dud x8]
  side_schemes: [{card: '21068', threat: 2}]
  p1.hand: [16151 as x]
  p1.discard: [me x3]
steps: [play x]
expect: {hero: {turned: true, has: [stunned]}}
---
game: marvel-champions
name: 21099b resets in place of completing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 21099b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16151 as x]
steps: [play x]
expect: {plot: {threat: 0}, p1.dealt: 1, winner: null}
---
game: marvel-champions
name: 21186a is locked
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 21186a, as: x, threat: 2}]
steps: [thwart hero]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: 21186b crowns the ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 21186b, as: x, threat: 2}]
  p1.allies: [{card: 21139a, as: o, damage: 3}]
steps: [thwart hero, choose x]
expect: {o: {damage: 0, attack: 4}, x: {zone: victory}}
---
game: marvel-champions
name: 21007 spills 0
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - {card: '21002', as: g, face_down: true}
  p1.hand: [21007 as x, '10007']
  p1.minions: [weak as b]
steps: [play x, pass, choose b]
expect:
  boss: {damage: 0}
  hero: {attack: 3}
---
game: marvel-champions
name: 21007 spills 6
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [21001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play:
  - {card: '21002', as: g, face_down: false}
  p1.hand: [21007 as x, '10007']
  p1.minions: [weak as b]
steps: [play x, choose b]
expect:
  boss: {damage: 6}
  hero: {attack: 3}
---
game: marvel-champions
name: 21104 is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [21095 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21104 as x, dud x8]
  p1.hand: [01088 as r, 01090]
steps:
- free: {verb: reveal_top}
- use x
- pay r
expect:
  hero: {damage: 1}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 21130 confuses
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain:
  - card: P0101
    attached: ['21129']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  environments: [21130 as x]
  p1.hand: [hit, r_e]
  special: ['21131']
steps: [play hit, pass]
expect:
  hero:
    has: [confused]
  p1.hand: 1
  x: {zone: special_discard}
---
game: marvel-champions
name: 21162 reveals a side scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain:
  - {card: '21162', as: x, damage: 19}
  main_scheme: [21165b]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud, side, dud x3]
  villain_stages: ['21160']
  aside: ['21161']
steps: [attack hero]
expect:
  side: {zone: side_schemes}
  x: {zone: victory}
---
game: marvel-champions
name: 21042 is shuffled in
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [21042 as x, r_big]
steps: [play x]
expect:
  x: {zone: encounter}
---
game: marvel-champions
name: 21042 hurts the villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [21042 as x, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  x: {zone: removed}
  baron: {damage: 2}
---
game: marvel-champions
name: 21088 activates or fetches for each player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  order: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Black Order]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21088, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.minions: [thug]
  encounter_discard: [order as o]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 1}, o: {zone: p2.minions}, mate: {damage: 0}}
---
game: marvel-champions
name: 21149 counts won schemes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21149 as x, dud x8]
  victory: [side, thug]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 21149 punishes a fallen ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [21149 as x, dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 21138b wounds her instead
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [21136a as h]
  main_scheme: [{card: 21138b, as: plot, attached: [21139a]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: damage, card: h, amount: 30}}]
expect: {21136b: {zone: villain}}
---
game: marvel-champions
name: 21002 adds attack and zaps on the change
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '21002', as: g, face_down: true}, 21003 as ph, {card: '21004', as: pu, face_down: true}], p1.hand: [21010 as x]}
steps: [{expect: {hero: {attack: 1}}}, play x, choose g, use g]
expect: {hero: {attack: 3, thwart: 1}, boss: {damage: 1}}
---
game: marvel-champions
name: 21010 changes form and draws
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], p1.hand: [21010 as x]}
steps: [play x, choose pu]
expect: {hero: {attack: 1, defense: 3}, p1.hand: 1, g: {face_down: true}}
---
game: marvel-champions
name: 21006 gives the form's resource
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}, r_pp: {kind: resource, stats: {resource: [physical, physical]}}}
position: {villain: [{card: P0101, as: boss, attached: [16122 as y, 02020 as z]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', face_down: true}, 21006 as x], p1.hand: [r_pp as r, r_m]}
steps: [{expect: {not_offered: [use z], offered: [end]}}, use y, pay x, pay r]
expect: {x: {turned: true}, y: {zone: encounter_discard}}
---
game: marvel-champions
name: 21008 changes and thwarts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], p1.hand: [21008 as x, r_ee]}
steps: [play x, use ph]
expect: {plot: {threat: 0}, ph: {face_down: false}, g: {face_down: true}}
---
game: marvel-champions
name: 21008 passes a crisis when already there
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '21002', as: g, face_down: true}, 21003 as ph, {card: '21004', as: pu, face_down: true}], side_schemes: [{card: '21155', as: c, threat: 9}], p1.hand: [21008 as x, r_ee]}
steps: [play x, choose plot]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 21008 does not otherwise
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], side_schemes: [{card: '21155', as: c, threat: 9}], p1.hand: [21008 as x, r_ee]}
steps: [play x, pass]
expect: {plot: {threat: 5}, c: {threat: 5}}
---
game: marvel-champions
name: 21026 bars a change
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [21026 as o, dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], p1.hand: [21010 as x]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {g: {face_down: false}, p1.hand: 1, hero: {attack: 3}}
---
game: marvel-champions
name: 21026 is removed
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001b as hero], p1.deck: [junk x12], encounter: [21026 as o, dud x10]}
steps: [{free: {verb: reveal_top}}, use o]
expect: {o: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 21026 bars the form on turning hero
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001b as hero], p1.deck: [junk x12], encounter: [21026 as o, dud x10], p1.play: [{card: '21002', face_down: true}, {card: '21003', face_down: true}, {card: '21004', face_down: true}]}
steps: [{free: {verb: reveal_top}}, flip hero]
expect: {hero: {attack: 1, thwart: 1, defense: 1}}
---
game: marvel-champions
name: 21046 stings when spent
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [21046 as x, one as u]}
steps: [play u, use x]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 21046 not for an alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, one: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [21046 as x, one as u]}
steps: [play u]
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 21060 hides and heals
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 3}], p1.deck: [junk x12], encounter: [], p1.hand: [21060 as x, r_ee], encounter_discard: [dud]}
steps: [play x, {expect: {x: {zone: encounter}}}, {free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: removed}}
---
game: marvel-champions
name: 21072 hands out spells
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [21071 as o], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, 21076 as a, dud, 21077 as b, dud x10], villain_stages: ['21072'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: defeat, card: o}}]
expect: {a: {zone: p1.play, invocation: 4}, b: {zone: p2.play, invocation: 2}, encounter: 10}
---
game: marvel-champions
name: 21072 runs down only that player's spells
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [21072 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '21076', as: a, invocation: 4}, {card: '21078', as: c, invocation: 3}], p2.play: [{card: '21077', as: b, invocation: 2}], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {a: {invocation: 3}, c: {invocation: 2}, b: {invocation: 2}}
---
game: marvel-champions
name: 21076 surges with four
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21076 as x, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {invocation: 4}, encounter: 9}
---
game: marvel-champions
name: 21076 explodes
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21071 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [{card: '21076', as: x, invocation: 1}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 4}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21077 surges with two
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21077 as x, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {invocation: 2}, encounter: 9}
---
game: marvel-champions
name: 21077 goes off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21071 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [junk], p1.play: [{card: '21077', as: x, invocation: 1}]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {has: [confused]}, p1.hand: 0, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21082 holds against small hits and non-attacks
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}, zap: {kind: event, stats: {cost: 0}, text: 'Action: Deal 3 damage to the villain.'}}
position: {villain: [21071 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21082 as x, dud x10], p1.hand: [jab, zap]}
steps: [{free: {verb: reveal_top}}, play jab, play zap]
expect: {boss: {damage: 0}, x: {host: boss}}
---
game: marvel-champions
name: 21082 breaks on a big attack
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '21071', as: boss, attached: [21082 as x]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [attack hero]
expect: {boss: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21083 binds the strongest
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, strong: {kind: ally, stats: {cost: 2, attack: 5, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21083 as x, dud x10], p2.allies: [strong as a], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, end, end]
expect: {x: {host: a}, a: {turned: true}, offered: [defend hero]}
---
game: marvel-champions
name: 21083 is bought off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, wake: {kind: event, stats: {cost: 0}, text: 'Action: Ready your identity.'}, r_ep: {kind: resource, stats: {resource: [energy, physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21083 as x, dud x10], p1.hand: [r_ep, wake]}
steps: [{free: {verb: reveal_top}}, {expect: {not_offered: [play wake], offered: [end]}}, use x, play wake]
expect: {hero: {turned: false}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21086 stuns the ally she hurts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21086', dud x10], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}, defend a]
expect: {a: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 21086 no stun without damage
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21086', dud x10]}
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 21089 guards and toughens on defeat
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [{card: '21089', as: m, damage: 2}]}
steps: [attack hero]
expect: {boss: {has: [tough]}, p1.minions: 0}
---
game: marvel-champions
name: 21089 boost toughens
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21089', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: 21092 hits the tower
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: p}}, option 1, pass]
expect: {tower: {damage: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 21092 or hits harder
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: p}}, option 2, pass]
expect: {tower: {damage: 0}, hero: {damage: 4}}
---
game: marvel-champions
name: 21092 stands until Corvus falls
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower]}
steps: [{free: {verb: damage, card: p, amount: 9}}, go, go, {expect: {p: {zone: villain}, winner: null}}, {free: {verb: damage, card: c, amount: 11}}]
expect: {winner: p1}
---
game: marvel-champions
name: 21096 hits the tower when undefended
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, b3, dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: c}}, pass]
expect: {tower: {damage: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: 21096 not when defended
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, b3, dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: c}}, defend hero]
expect: {tower: {damage: 0}, encounter: 11}
---
game: marvel-champions
name: 21096 stands until Proxima falls
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower]}
steps: [{free: {verb: damage, card: c, amount: 11}}, go, go, {expect: {c: {zone: villain}, winner: null}}, {free: {verb: damage, card: p, amount: 9}}]
expect: {winner: p1}
---
game: marvel-champions
name: 21097 hits the tower when undefended
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21097 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b1, b2, dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: c}}, pass]
expect: {tower: {damage: 2}, hero: {damage: 3}}
---
game: marvel-champions
name: '21097 not when defended, and stands'
cards: {b3: {kind: treachery, stats: {aspect: encounter, boost: 3}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21097 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, b3, dud x10], environments: [21100a as tower]}
steps: [{free: {verb: activate, card: c}}, defend hero, go, go, {free: {verb: damage, card: c, amount: 14}}]
expect: {tower: {damage: 0}, c: {zone: villain}}
---
game: marvel-champions
name: 21101 alternates the villains
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower]}
steps: [end, {expect: {fd: {host: pm}, pm: {threat: 3}, cm: {threat: 2}}}, end, done]
expect: {fd: {host: cm}, pm: {threat: 4}, cm: {threat: 5}}
---
game: marvel-champions
name: 21103 pierces and spills
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21103 as x, dud x10], environments: [21100a as tower], p1.allies: [{card: frail, as: a, tough: 1}]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: p}}, option 1, defend a]
expect: {x: {host: p}, hero: {damage: 2}, p1.allies: 0}
---
game: marvel-champions
name: 21103 is bought off
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_em: {kind: resource, stats: {resource: [energy, mental]}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21103 as x, dud x10], environments: [21100a as tower], p1.hand: [r_em]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21105 arms the idle villain for one attack
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [21096 as c, 21092 as p], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21105 as x, dud x10], environments: [21100a as tower], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: p}}}, {free: {verb: activate, card: p}}, choose p, option 1, defend a]
expect: {p1.allies: 0, tower: {damage: 4}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: '21105 is ranged, and spares the tower without a kill'
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, {card: '21096', as: c, attached: [21105 as x]}], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [10001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21100a as tower], p1.play: ['10010']}
steps: [{free: {verb: activate, card: c}}, defend hero]
expect: {c: {damage: 0}, hero: {damage: 1}, tower: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21109 hits the tower
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21109', dud x10], environments: [21100a as tower]}
steps: [{free: {verb: reveal_top}}]
expect: {tower: {damage: 3}}
---
game: marvel-champions
name: 21109 boost hits it on a kill
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21109', dud x10], environments: [21100a as tower], p1.allies: [frail as a]}
steps: [{free: {verb: activate, card: c}}, defend a]
expect: {tower: {damage: 3}}
---
game: marvel-champions
name: 21109 boost not otherwise
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21109', dud x10], environments: [21100a as tower], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: c}}, defend a]
expect: {tower: {damage: 0}, a: {damage: 3}}
---
game: marvel-champions
name: 21111 gains a boost as the stones run out
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '21111', as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], special: ['21130'], special_discard: ['21131']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {encounter: 8, boss: {has: [stalwart]}}
---
game: marvel-champions
name: 21111 not before
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '21111', as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], special: ['21130', '21131']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {encounter: 9}
---
game: marvel-champions
name: 21112 fetches his helmet
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21111 as o], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, 21118 as h, dud x10], villain_stages: [21112 as boss]}
steps: [{free: {verb: defeat, card: o}}]
expect: {h: {host: boss}, boss: {has: [tough, stalwart]}}
---
game: marvel-champions
name: 21112 gains a boost as the stones run out
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '21112', as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], special: ['21130'], special_discard: ['21131']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {encounter: 8}
---
game: marvel-champions
name: 21115a halves every deck
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [21111 as boss], main_scheme: [{card: 21114b, as: plot, threat: 23}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [21115a as x], p1.discard: [gear x3], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {p1.deck: 8, p2.deck: 6, p1.discard: 0, removed: 14}
---
game: marvel-champions
name: 21115a loses when full
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21111 as boss], main_scheme: [{card: 21115b, as: plot, threat: 11}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 21122 stores a boost
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21111 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21122', b1, b2, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 21122 boost borrows a stone's icons
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '21111', as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21122', dud x10], special: [21135 as s, '21130', '21131']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 7}, environments: ['21130']}
---
game: marvel-champions
name: 21125 is tough and retaliates
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21125 as m, dud x10]}
steps: [{free: {verb: reveal_top}}, attack hero, choose m]
expect: {m: {damage: 0}, hero: {damage: 1}}
---
game: marvel-champions
name: 21125 boost takes a support
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, shed: {kind: support, stats: {cost: 2}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21125', dud x10], p1.play: [shed as s, gear]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.discard: [s]}
---
game: marvel-champions
name: 21127 is boosted
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2, dud x10], p1.minions: [21127 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 21127 boost adds a card to the minion
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21127', b2, dud x10], p1.minions: [16075 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 21129 brings a stone when none is out
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], special: [21130 as s, '21131']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {environments: [s], hero: {damage: 3, lacks: [confused]}}
---
game: marvel-champions
name: 21129 fires each stone otherwise
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [21130 as s], special: ['21131', '21132']}
steps: [{free: {verb: activate, card: boss}}]
expect: {environments: 0, special: 2, hero: {has: [confused]}, plot: {threat: 7}}
---
game: marvel-champions
name: 21135 counts card types
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, gear: {kind: upgrade, stats: {cost: 1}}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [{card: P0101, as: boss, attached: ['21129']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [pal, frail, gear, jab, junk x3], encounter: [dud x10], environments: [21135 as s], special: ['21131', '21132']}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 8}, p1.discard: 4, s: {zone: special_discard}}
---
game: marvel-champions
name: 21136a grows with won schemes
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], victory: ['21140', '21142', '21143'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: []
expect: {boss: {attack: 3, scheme: 3, health: 24}}
---
game: marvel-champions
name: 21136a is wounded and returns
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: side, as: s, threat: 2}]}
steps: [{free: {verb: damage, card: boss, amount: 8}}, go, go, {expect: {villain: [21136b], winner: null}}, {free: {verb: damage, card: boss, amount: 20}}, thwart hero, choose s]
expect: {villain: [21136a], boss: {damage: 0}}
---
game: marvel-champions
name: 21136a falls once Odin is free
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [21139a]}
steps: [{free: {verb: damage, card: boss, amount: 8}}]
expect: {winner: p1}
---
game: marvel-champions
name: 21139a is no part of the ally limit
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [21136a as boss], main_scheme: [21138b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [21139a as o, pal, pal], p1.hand: [frail as a, r_ee]}
steps: [play a]
expect: {p1.allies: 4}
---
game: marvel-champions
name: 21139a follows the first player
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [21139a as o], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [pass, pass]
expect: {o: {zone: p2.allies}}
---
game: marvel-champions
name: 21139a loses the game by leaving
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [21139a as o]}
steps: [{free: {verb: damage, card: o, amount: 6}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 21139a takes no attachment
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21083 as x, dud x10], p1.allies: [21139a as o]}
steps: [{free: {verb: reveal_top}}]
expect: {o: {attached: []}}
---
game: marvel-champions
name: 21139a as king leaves the game
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [21139b as o]}
steps: [{free: {verb: damage, card: o, amount: 6}}]
expect: {o: {zone: removed}, winner: null}
---
game: marvel-champions
name: 21140 opens the bridge
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21140 as x, dud x10], aside: [21142 as b, 21144 as s], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 4}}}, {free: {verb: defeat, card: x}}]
expect: {x: {zone: victory}, b: {threat: 5}, p1.minions: [s], p1.dealt: 0, p2.dealt: 1}
---
game: marvel-champions
name: '21145 locks the hall, spills and scores'
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21145 as n, dud x10], side_schemes: [{card: '21141', as: h, threat: 5}], p1.allies: [frail as a]}
steps: [{free: {verb: reveal_top}}, thwart hero, go, go, {expect: {h: {threat: 5}, plot: {threat: 1}, n: {has: [tough]}}}, {free: {verb: activate, card: n}}, defend a, go, go, {free: {verb: defeat, card: n}}]
expect: {hero: {damage: 3}, n: {zone: victory}}
---
game: marvel-champions
name: 21145 goes to the first player whoever reveals him
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21145 as n, mob as m, dud x10], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [end, go, go, {free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, m: {zone: p2.minions}}
---
game: marvel-champions
name: 21145 follows the first player
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [21145 as n], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [pass, pass, pass]
expect: {n: {zone: p2.minions}}
---
game: marvel-champions
name: 21146 pierces
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [{card: P0001a, as: hero, tough: 1}], p1.deck: [junk x12], encounter: [21146 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 2}, x: {host: boss}}
---
game: marvel-champions
name: 21146 boost attaches at once
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21136a as boss], main_scheme: [{card: 21138b, as: plot, threat: 3, attached: [21139a as odin]}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21146 as x, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 2}, x: {host: boss}}
---
game: marvel-champions
name: 21155 counts the undead
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, undead: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, traits: [Undead]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21155 as x, dud x10], p1.minions: [undead, mob], p2.minions: [undead], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}, encounter: 10}
---
game: marvel-champions
name: 21155 surges with none
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21155 as x, dud x10], p1.minions: [mob]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 2}, encounter: 9}
---
game: marvel-champions
name: 21157 is tough
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21157 as m, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {has: [tough]}}
---
game: marvel-champions
name: 21157 boost stuns the damaged
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21157', dud x10], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {a: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 21157 boost is idle for a minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21157', dud x10], p1.minions: [16075 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 21163 leaves a side scheme and a successor
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, side as y, dud x10], aside: [21161 as next], special: [21130 as s, '21131']}
steps: [{expect: {boss: {has: [stalwart]}}}, {free: {verb: damage, card: boss, amount: 20}}]
expect: {boss: {zone: victory}, y: {threat: 3}, villain: [next], next: {damage: 0}, winner: null}
---
game: marvel-champions
name: 21165a is won with two
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [side, dud x10], aside: [21161 as next], special: [21130 as s, '21131'], victory: ['21160']}
steps: [{free: {verb: damage, card: boss, amount: 20}}]
expect: {winner: p1}
---
game: marvel-champions
name: 21165a needs three as expert
settings: {expert: true}
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [side, dud x10], aside: [21161 as next], special: [21130 as s, '21131'], victory: ['21160']}
steps: [{free: {verb: damage, card: boss, amount: 20}}]
expect: {winner: null, villain: [next]}
---
game: marvel-champions
name: 21165a loses when full
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: [21161 as next], special: [21130 as s, '21131']}
steps: [{free: {verb: add_threat, card: plot, amount: 11}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 21167 swaps Loki and shows a stone
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21167 as x, dud x10], aside: [21161 as next], special: [21130 as s, '21131']}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 7}}}, {free: {verb: damage, card: boss, amount: 3}}, go, go, {free: {verb: defeat, card: x}}]
expect: {villain: ['21161'], environments: [s], aside: ['21163']}
---
game: marvel-champions
name: 21172 toughens after a swap
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21172 as x, dud x10], aside: [21161 as next], special: [21130 as s, '21131'], side_schemes: [{card: '21167', as: w, threat: 1}]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: defeat, card: w}}, attack hero]
expect: {x: {zone: villain}, villain: ['21161'], next: {damage: 0}}
---
game: marvel-champions
name: 21172 is bought off after a basic attack
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}, r_em: {kind: resource, stats: {resource: [energy, mental]}}}
position: {villain: [21163 as boss], main_scheme: [{card: 21165b, as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [21172 as x, dud x10], aside: [21161 as next], special: [21130 as s, '21131'], p1.hand: [r_em, jab]}
steps: [{free: {verb: reveal_top}}, play jab, attack hero, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21174 stuns
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21174', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned], damage: 0}}
---
game: marvel-champions
name: 21174 hurts a stunned hero
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['21174', '21174', dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: 21174 adds threat for a stunned alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['21174', '21174', dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {plot: {threat: 5}}}, {free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, plot: {threat: 7}}
---
game: marvel-champions
name: 21105 goes to Corvus in Proxima's round
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud, dud, 21105 as x, dud x10], environments: [21100a as tower]}
steps: [end, go, go, {expect: {p: {has: [active]}}}, {free: {verb: reveal_top}}]
expect: {x: {host: c}}
---
game: marvel-champions
name: 21105 goes to Proxima in Corvus's round
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [21092 as p, 21096 as c], main_scheme: [{card: 21098b, as: pm, threat: 1}, {card: 21099b, as: cm, threat: 1, attached: [21101 as fd]}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud, dud, dud, dud, 21105 as x, dud x10], environments: [21100a as tower]}
steps: [end, end, done, go, go, {expect: {c: {has: [active]}}}, {free: {verb: reveal_top}}]
expect: {x: {host: p}}
---
game: marvel-champions
name: 21008 cannot aim past a crisis when changing
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], side_schemes: [{card: '21155', as: c, threat: 9}, {card: side, threat: 2}], p1.hand: [21008 as x, r_ee]}
steps: [play x, pass]
expect: {offered: [choose c], not_offered: [choose plot]}
---
game: marvel-champions
name: '21008 control: a crisis bars a plain thwart'
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, foil: {kind: event, stats: {cost: 0}, text: 'Hero Action (thwart): Remove 1 threat from 1 scheme.', traits: [Thwart]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [21001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [21002 as g, {card: '21003', as: ph, face_down: true}, {card: '21004', as: pu, face_down: true}], side_schemes: [{card: '21155', as: c, threat: 9}], p1.hand: [foil]}
steps: [play foil]
expect: {c: {threat: 8}}
---
game: marvel-champions
name: 21122 puts the stone on its own pile
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [{card: 21111, as: boss, attached: [21129]}]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [21122, dud x10]
  special: [21135 as s, 21130, 21131]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {s: {zone: special_discard}}
---
game: marvel-champions
name: 21101 says who is active from the start
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [21092 as p, 21096 as c]
  main_scheme: [21098b, {card: 21099b, attached: [21101]}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
expect: {c: {has: active}, p: {lacks: active}}
---
game: marvel-champions
name: "21027 after scheming"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x14], p1.minions: [21027 as x], p1.allies: [pal as a], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [{free: {verb: activate, card: x}}]
expect: {hero: {damage: 1}, a: {damage: 1}, h2: {damage: 0}, plot: {threat: 6}}
---
game: marvel-champions
name: "21027 after attacking"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [21027 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 2}, a: {damage: 1}}
---
game: marvel-champions
name: "21027 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21027, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 1}, a: {damage: 1}}
---
game: marvel-champions
name: "21028 hurts all friends"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "21028", as: x, threat: 2}], p2.identity: [ego as h2], p2.allies: [pal as a], p2.deck: [junk x14]}
steps: [thwart hero]
expect: {hero: {damage: 1}, h2: {damage: 1}, a: {damage: 1}, boss: {damage: 0}}
---
game: marvel-champions
name: "21093 tower"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [21093 as boss, 21096 as c], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [21100a as t]}
steps: [{free: {verb: activate, card: boss}}, option 1, pass]
expect: {t: {damage: 1}, hero: {damage: 3}}
---
game: marvel-champions
name: "21093 stronger"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [21093 as boss, 21096 as c], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [21100a as t]}
steps: [{free: {verb: activate, card: boss}}, option 2, pass]
expect: {t: {damage: 0}, hero: {damage: 5}}
---
game: marvel-champions
name: "21093 stands while Corvus does"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "21093", as: boss, damage: 11}, 21096 as c], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [attack hero, choose boss]
expect: {boss: {zone: villain}, winner: null}
---
game: marvel-champions
name: "21093 falls with him"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [{card: "21093", as: boss, damage: 11}, {card: "21096", as: c, damage: 10}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [jab as j]}
steps: [attack hero, choose boss, play j, choose c]
expect: {winner: p1}
---
game: marvel-champions
name: "21108 both villains"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "21093", as: boss, damage: 3}, {card: "21096", as: c, damage: 3}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21108, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 1, has: [tough]}, c: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: "21108 boost only the active"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [{card: "21093", as: boss, damage: 3}, {card: "21096", as: c, damage: 3}], main_scheme: [21098b, {card: "21099b", as: plot, attached: [21101]}], encounter: [21108, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: c}}]
expect: {boss: {damage: 3, lacks: [tough]}, c: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: "21144 goes to the first player"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21144 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [guy], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top, seat: p2}}]
expect: {x: {zone: p1.minions, has: [tough]}}
---
game: marvel-champions
name: "21144 pierces and locks the bridge"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, tough: 1}], p1.deck: [junk x14], p1.minions: [21144 as x], side_schemes: [{card: "21142", as: s, threat: 4}]}
steps: [{free: {verb: activate, card: x}}, pass, thwart hero]
expect: {hero: {damage: 3}, s: {threat: 4}, plot: {threat: 3}}
---
game: marvel-champions
name: "21144 victory"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "21144", as: x, damage: 4}]}
steps: [attack hero, choose x]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: "21148 stalwart"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "21136a", as: boss, stunned: 1}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21148 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}, boss: {has: [stalwart], lacks: [stunned]}}
---
game: marvel-champions
name: "21148 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [21136a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21148 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}}
---
game: marvel-champions
name: "21152 damage and guard"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21152 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, option 1, attack hero]
expect: {hero: {damage: 1}, x: {damage: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: "21152 threat"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [21152 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 0}, plot: {threat: 6}}
---
game: marvel-champions
name: 21153 turns an ally
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21153 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk, 10012 as a, junk x3]
steps:
- free: {verb: reveal_top}
- go
- expect:
    p1.minions: [a]
    a:
      scheme: 2
      attack: 3
      attached: [x]
    p1.dealt: 0
    p1.discard: 1
- free: {verb: activate, card: a}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 0}
---
game: marvel-champions
name: 21153 its entering response is blank
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21153 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk, 01083 as a, junk x3]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [a]
  not_offered: [use a]
---
game: marvel-champions
name: 21003 change thwarts
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [21001b as hero]
  p1.deck: [junk x12]
  p1.play:
  - {card: '21003', as: x, face_down: true}
  - {card: '21002', as: g, face_down: true}
  - {card: '21004', as: p, face_down: true}
steps: [flip hero, choose x, use x]
expect:
  plot: {threat: 4}
  hero: {thwart: 3, attack: 1}
---
game: marvel-champions
name: 21003 face down gives nothing
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [21001a as hero]
  p1.deck: [junk x12]
  p1.play:
  - {card: '21003', as: x, face_down: true}
  - '21002'
steps: []
expect:
  hero: {thwart: 1}
---
game: marvel-champions
name: 21029 hurts only at own turn end
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21029 as x, blank x8]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- end
- expect:
    hero:
      damage: 1
      attached: [x]
- end
expect:
  hero: {damage: 1}
  mate: {damage: 0}
  offered: [pass]
---
game: marvel-champions
name: 21029 paid off
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - card: 01010b
    as: hero
    attached: [21029 as x]
  p1.deck: [junk x12]
  p1.hand: [r_ee]
steps: [use x]
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 21029 wrong resources
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - card: 01010b
    as: hero
    attached: [21029 as x]
  p1.deck: [junk x12]
  p1.hand: [r_mm]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 21053 readies a guardian
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  gpal:
    kind: ally
    traits: [Guardian]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [21053 as x]
  p2.allies:
  - {card: gpal, as: g, exhausted: true}
steps:
- free: {verb: damage, card: x, amount: 2}
- use x
expect:
  g: {turned: false}
  hero: {turned: true}
---
game: marvel-champions
name: 21075a each gets a spell
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 21074b, as: plot, threat: 11}
  encounter: [blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  scheme_stages: [21075a as next]
  encounter_discard: [21076 as a, 21076 as b]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  next: {threat: 2}
  a: {invocation: 4}
  b: {invocation: 4}
  p1.play: 1
  p2.play: 1
---
game: marvel-champions
name: 21075a completion loses
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 21075b, as: plot, threat: 8}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 21081 counts down own spells
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21081', 21076 as d, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.play:
  - {card: '21076', as: a, invocation: 3}
  - {card: '21077', as: b, invocation: 2}
  p2.play:
  - {card: '21076', as: c, invocation: 3}
steps:
- free: {verb: reveal_top}
expect:
  a: {invocation: 2}
  b: {invocation: 1}
  c: {invocation: 3}
  d: {zone: encounter}
---
game: marvel-champions
name: 21081 fetches a spell
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21081', blank, 21076 as d, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p2.play:
  - {card: '21076', as: c, invocation: 3}
steps:
- free: {verb: reveal_top}
expect:
  d: {invocation: 4, zone: p1.play}
  c: {invocation: 3}
  g: {zone: encounter}
---
game: marvel-champions
name: 21084 each picks
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21084 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- {p1: option 1}
- {p2: option 2}
expect:
  hero: {damage: 2}
  mate: {damage: 0}
  x: {threat: 5}
---
game: marvel-champions
name: 21087 locked by the order
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  bo:
    kind: minion
    traits: [Black Order]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '21087', as: x, threat: 3}
  p1.minions: [bo]
steps: [thwart hero]
expect:
  x: {threat: 3}
  plot: {threat: 3}
---
game: marvel-champions
name: 21087 open otherwise
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '21087', as: x, threat: 3}
  p1.minions: [goon]
steps: [thwart hero, choose x]
expect:
  x: {threat: 1}
---
game: marvel-champions
name: 21095 undefended hits the tower
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b3:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 3}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [21095 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank, b3, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [21100a as t]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  t: {damage: 3}
  hero: {damage: 1}
---
game: marvel-champions
name: 21095 defended spares it
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b3:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 3}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [21095 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank, b3, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [21100a as t]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  t: {damage: 0}
  encounter: 4
---
game: marvel-champions
name: 21095 stands while she does
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
position:
  villain:
  - {card: '21095', as: boss, damage: 7}
  - {card: '21092', as: p, damage: 7}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [jab]
  environments: [21100a as t]
  villain_stages: ['21096', '21093']
steps:
- attack hero
- choose boss
- expect:
    boss: {zone: villain}
- play jab
- choose p
expect:
  villain: ['21096', '21093']
---
game: marvel-champions
name: 21098a overflow hits the tower
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: ['21092', '21095']
  main_scheme:
  - {card: 21098b, as: plot, threat: 11}
  - card: 21099b
    as: o
    threat: 1
    attached: ['21101']
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  environments: [21100a as t]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  plot: {threat: 0}
  t: {damage: 12}
  winner: null
  o: {threat: 1}
---
game: marvel-champions
name: 21132 discards a card
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain:
  - card: P0101
    as: boss
    attached: ['21129']
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [21132 as x]
  special: ['21134', '21130']
  p1.play: [gear as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  a: {zone: p1.discard}
  x: {zone: special_discard}
---
game: marvel-champions
name: 21134 brings a minion
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - card: P0101
    as: boss
    attached: ['21129']
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank, blank, 57017 as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [21134 as x]
  special: ['21132', '21130']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [g]
  x: {zone: special_discard}
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 21150 hero
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [21136a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21150', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: errand, as: a, threat: 1}
  - {card: errand, as: b, threat: 2}
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  a: {threat: 2}
  b: {threat: 3}
  plot: {threat: 5}
---
game: marvel-champions
name: 21150 alter ego
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [21136a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21150', blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: errand, as: a, threat: 1}
steps:
- free: {verb: reveal_top}
expect:
  a: {threat: 2}
  plot: {threat: 6}
---
game: marvel-champions
name: 21153 beaten ally goes home
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21153 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk, 21053 as a, junk x3]
steps:
- free: {verb: reveal_top}
- attack hero
- choose a
expect:
  a: {zone: p1.discard}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 21161 retaliates
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [21161 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps: [attack hero]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 21161 defeat reveals a side scheme
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '21161', as: boss, damage: 19}
  main_scheme: [21165b as plot]
  encounter: [blank, errand as s, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  aside: [21160 as n]
steps: [attack hero]
expect:
  side_schemes: [s]
  boss: {zone: victory}
  villain: [n]
---
game: marvel-champions
name: 21180a enters and becomes an ally
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21180a as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 4}
---
game: marvel-champions
name: 21180a first player gets the dog
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  pal:
    kind: ally
    traits: []
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: 21180a, as: x, threat: 1}
  p1.allies: [pal x3]
steps:
- end
- thwart mate
- choose x
- expect:
    p1.allies: 4
    x: {zone: p1.allies}
- free: {verb: damage, card: x, amount: 3}
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 21188 calls the nemesis
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21188', goon as g]
  p1.identity: [10001a as hero]
  p1.deck: [junk x12]
  p1.nemesis: [10026 as n]
  encounter_discard: [blank x3]
steps:
- free: {verb: reveal_top}
expect:
  n: {zone: p1.minions}
  g: {zone: p1.minions}
---
game: marvel-champions
name: 21188 from the discard pile
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['21188', blank x4]
  p1.identity: [10001a as hero]
  p1.deck: [junk x12]
  encounter_discard: [10026 as n, 12027 as o]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [n]
---
game: marvel-champions
name: 21153 a plain ally turns
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21153 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk, 01050 as a, junk x3]
steps:
- free: {verb: reveal_top}
- go
- expect:
    p1.minions: [a]
    a:
      attack: 3
      attached: [x]
    p1.discard: 1
- free: {verb: activate, card: a}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 0}
---
game: marvel-champions
name: 21153 scheme from thwart
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  fpal:
    kind: ally
    traits: [X-Force]
    stats:
      cost: 0
      attack: 1
      thwart: 3
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [21153 as x, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk, fpal as a, junk x3]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: a}
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 21066 counts aspects
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  ev_aggression:
    kind: event
    stats: {cost: 0, aspect: aggression}
    text: '<b>Action</b>: Draw 1 card.'
  ev_basic:
    kind: event
    stats: {cost: 0, aspect: basic}
    text: '<b>Action</b>: Draw 1 card.'
  ev_hero:
    kind: event
    stats: {cost: 0, aspect: hero}
    text: '<b>Action</b>: Draw 1 card.'
  ev_justice:
    kind: event
    stats: {cost: 0, aspect: justice}
    text: '<b>Action</b>: Draw 1 card.'
  ev_protection:
    kind: event
    stats: {cost: 0, aspect: protection}
    text: '<b>Action</b>: Draw 1 card.'
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [21031b as hero]
  p1.deck: [ev_justice x2, ev_aggression, ev_basic, ev_hero, ev_protection, junk]
  encounter: [21066 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {zone: encounter_discard}
  plot: {threat: 7}
  p1.discard: 5
---
game: marvel-champions
name: '21066 real cards: two aspects'
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [21031b as hero]
  p1.deck: [01058, '01060', '01060', '01054', '01054', junk x3]
  encounter: [21066 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  plot: {threat: 7}
  p1.discard: 5
---
game: marvel-champions
name: 21066 exhausts
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [21031b as hero]
  p1.deck: [junk x20]
  encounter: [21066 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 21143 goes to the first player and locks the cave
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [21143 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  side_schemes:
  - {card: '21140', as: s, threat: 3}
steps:
- free: {verb: reveal_top, seat: p2}
- go
- go
- expect:
    p1.minions: [x]
    x:
      has: [tough]
- thwart hero
- go
- go
- expect:
    plot: {threat: 3}
    s: {threat: 3}
- free: {verb: damage, card: x, amount: 1}
- go
- go
- free: {verb: damage, card: x, amount: 7}
- go
- go
- expect:
    x: {zone: p1.minions}
- free: {verb: damage, card: x, amount: 1}
expect:
  x: {zone: victory}
---
game: marvel-champions
name: '21066 real cards: basic and hero cards have no aspect'
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [21031b as hero]
  p1.deck: [01087, 01088, 01089, 01090, 01083, junk x3]
  encounter: [21066 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  plot: {threat: 5}
  p1.discard: 5
---
game: marvel-champions
name: '21066 real cards: his own'
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [21031b as hero]
  p1.deck: [21036 x5, junk x3]
  encounter: [21066 as x, blank x12]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  plot: {threat: 5}
  p1.discard: 5
---
game: marvel-champions
name: 21153 the ally takes no place among three others
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [21153 as x, blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk, 01083 as a, junk x5]
  p1.allies: [pal x3]
steps: [{free: {verb: reveal_top}}]
expect: {p1.allies: 3, p1.minions: [a], x: {host: a}}
---
game: marvel-champions
name: 21153 is discarded when no ally turns up
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [21153 as x, blank x5]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, p1.minions: 0}
---
game: marvel-champions
name: 21042 hits the villain past a canceller
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [21042 as x, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [16167 as c]
steps: [{free: {verb: reveal_top}}, play c]
expect: {boss: {damage: 2}, x: {zone: removed}}
