game: marvel-champions
name: 32002 passes patrol and crisis
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [32002 as x]
  p1.minions: [P0122]
  side_schemes: [{card: P0111, threat: 2}]
steps: [thwart x, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 32006 renews tough with its last counter
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "32001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "32006", as: x, steel: 1}]
steps: [{free: {verb: damage, card: hero, amount: 3}}, use x]
expect: {hero: {damage: 0, has: [tough]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "32010 turns a scheme into an attack"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [blank x8], p1.identity: [P0001b as me], p1.deck: [junk x8], p1.hand: [32010 as it]}
steps: [play it, pass]
expect: {me: {damage: 2}, plot: {threat: 1}}
---
game: marvel-champions
name: "32011 saves one of his own and goes home"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [32011 as it], p1.play: [provoke], p1.hand: [r_e]}
steps: [use provoke, pass, use it]
expect: {hero: {damage: 0}, p1.hand: [it]}
---
game: marvel-champions
name: "32012 makes one of her own tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32012 as it, r_eee], p1.allies: [xman]}
steps: [play it, use it, choose xman]
expect: {xman: {has: [tough]}}
---
game: marvel-champions
name: 32017 puts an exhausted ally in the way
cards:
  mutant: {kind: ally, text: "", traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "48001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [32017 as card, P0085 as coffee, mutant]
steps:
  - free: {verb: activate, card: boss}
  - play card
expect: {mutant: {damage: 3, turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: "32018 draws when spent on a defense"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27014 as flip, 32018 as it], p1.play: [ouch]}
steps: [use ouch, play flip, use it]
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: "32019 confuses the villain as he arrives"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32019 as it, r_eee], p1.minions: [mook]}
steps: [play it, option 1]
expect: {baron: {has: [confused]}, it: {zone: p1.allies}}
---
game: marvel-champions
name: "32020 pays for one of its team"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32020 as it], p1.hand: [base]}
steps: [play base]
expect: {base: {zone: p1.play}}
---
game: marvel-champions
name: "32020 pays for nobody else"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32020 as it], p1.hand: [base]}
expect: {not_offered: [play base]}
---
game: marvel-champions
name: "32021 stops an attack and deals 4"
cards:
  hero: {kind: hero, name: Shadowcat, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32021 as it, r_ee], p1.play: [provoke], p1.allies: [{card: "32048", as: steel, exhausted: true}]}
steps: [use provoke, play it, pass]
expect: {hero: {damage: 0}, baron: {damage: 4}}
---
game: marvel-champions
name: 32028 goes by printed ATK, past an enemy who has one
position:
  villain: [{card: "P0103", as: boss, attached: [32028]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32028 as card, P0133 x8]
  p1.minions: [P0121 as foe, {card: "P0107", attached: [04119]}]
steps:
  - free: {verb: reveal_top}
expect: {card: {host: foe}}
---
game: marvel-champions
name: 32028 pierces, spills over and goes
position:
  villain: [{card: "P0101", as: boss, attached: [32028 as card]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: ally, tough: 1}]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
expect: {hero: {damage: 2}, card: {zone: encounter_discard}}
---
game: marvel-champions
name: 32032 goes by the mass form
position:
  p1.identity: [32030a as hero]
  p1.play: [32031a]
  p1.hand: [32032 as x, "01088"]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
  - use x
expect: {boss: {damage: 2}, plot: {threat: 3}}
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
name: "32041 pierces"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, tough: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [32041 as it]}
steps: [attack it]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: "32042 shuffles a minion away"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  elite: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 9, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32042 as it, r_eee, r_m], p1.minions: [thug, elite]}
steps: [play it, pay r_eee, use it]
expect: {thug: {zone: encounter}, elite: {zone: p1.minions}}
---
game: marvel-champions
name: "32043 adds ATK and hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32043 as it, r_e], p1.allies: [xman, pal]}
steps: [play it]
expect: {xman: {attack: 2, health: 6}}
---
game: marvel-champions
name: 32045 pools the ATK of those exhausted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 33001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [32045 as x, "01087"]
  p1.allies: [32002 as pal]
steps: [play x]
expect: {baron: {damage: 3}, pal: {turned: true, damage: 0}}
---
game: marvel-champions
name: "32047 adds 1 to an attack event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [hook, 32047 as it]}
steps: [play hook, use it]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "32048 costs 1 less and arrives tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32048 as it, r_eee]}
steps: [play it]
expect: {it: {has: [tough]}}
---
game: marvel-champions
name: "32049 heals 1"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32049 as it], p1.allies: [{card: xman, damage: 2}, {card: pal, damage: 2}]}
steps: [use it]
expect: {xman: {damage: 1}}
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
name: 32065a frees its prisoner, advances the scheme and turns over
position:
  main_scheme: [32063b]
  scheme_stages: [32064a as next]
  side_schemes: [{card: 32065a, as: x, threat: 2, attached: [32066 as ward]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - thwart hero
expect: {ward: {zone: p1.allies}, next: {zone: main_scheme}, x: {zone: environments}, p1.dealt: 1, winner: null}
---
game: marvel-champions
name: 32066 takes an undefended attack for his controller
position:
  p1.allies: [32066 as ward]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}, ward: {damage: 3}}
---
game: marvel-champions
name: "32067 as a boost card attaches, and the attack pierces"
position:
  villain: [32060 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [32067 as c, 01186 x5]
  p1.identity: [{card: "01019a", as: hero, tough: true}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {c: {host: boss}, hero: {damage: 3, lacks: [tough]}}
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
name: "32072 sends Sabretooth at an alter-ego who defeats it"
position:
  villain: [32060 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
  side_schemes: [{card: "32072", as: c, threat: 1}]
steps: [thwart tigra, pass, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 32078 reveals the side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32078 as x, 32074 as foe, P0133 x8]
  encounter_discard: [32079 as side]
steps: [{free: {verb: reveal_top}}]
expect: {side: {zone: side_schemes, threat: 5}, p1.minions: 0}
---
game: marvel-champions
name: 32078 digs for a minion when the scheme is out already
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32078 as x, P0107, 32074 as foe, P0133 x8]
  side_schemes: [{card: "32079", as: side, threat: 3}]
steps: [{free: {verb: reveal_top}}, pass]
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 32092 pierces
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [32092 as ally]
steps:
  - attack ally
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 32104 loses at four cards for one player, and not before
position:
  side_schemes: [{card: "32104", as: x, threat: 3, attached: [{card: P0081, tucked: true, face_down: true}, {card: P0082, tucked: true, face_down: true}]}]
  p1.allies: [{card: P0081, as: one, damage: 2}, {card: P0081, as: two, damage: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - defend one
  - go
  - expect: {winner: null}
  - free: {verb: activate, card: boss}
  - defend two
expect: {winner: nobody}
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
name: "32117 sends each minion in"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [32117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [thug x2]}
steps: [use peek, pass, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "32117 has the villain scheme with no minion"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  boss: {kind: villain, name: Master Mold, stats: {scheme: 2, attack: 1, health: 9, aspect: encounter}}
position: {villain: [boss], main_scheme: [{card: P0104b, as: plot}], encounter: [32117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 32118 toughens Sentinels and does not surge
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32118 as x, P0133 x6]
  p1.minions: [32093 as foe, P0107 as other]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {has: [tough]}, other: {lacks: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 32118 surges with no Sentinel
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32118 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: "32122a stuns the ally whom he damages"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [32122a as it], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [pal], p1.play: [provoke]}
steps: [use provoke, defend pal]
expect: {pal: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 32130 brings the next villain, who replaces his namesake
position:
  villain: [{card: "32122a", as: boss, damage: 15}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [32124a as next]
  environments: [32130]
  p1.minions: [32076]
steps:
  - attack hero
  - choose boss
  - pass
expect: {next: {zone: villain, has: [tough]}, p1.minions: 0, p1.dealt: 1, victory: [boss], winner: null}
---
game: marvel-champions
name: 32130 wins with the second villain
position:
  villain: [{card: "32122a", as: boss, damage: 15}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [32124a]
  victory: [32123a]
  environments: [32130]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: "32141b reveals a card at three counters"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pull: {kind: support, text: "<b>Action</b>: Place a magnet counter on the main scheme."}
  iron: {kind: minion, traits: [Magnetic], stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "32141b", as: it, magnet: 2}], encounter: [blank, iron, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [pull]}
steps: [use pull]
expect: {iron: {zone: p1.minions}, it: {magnet: 0}, encounter_discard: 1}
---
game: marvel-champions
name: "32141b does nothing at two"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pull: {kind: support, text: "<b>Action</b>: Place a magnet counter on the main scheme."}
  iron: {kind: minion, traits: [Magnetic], stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "32141b", as: it, magnet: 1}], encounter: [blank, iron, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [pull]}
steps: [use pull]
expect: {it: {magnet: 2}, encounter_discard: 0}
---
game: marvel-champions
name: 32143a places two counters and fetches an attachment
position:
  villain: [32138 as boss]
  main_scheme: [32142b as old]
  scheme_stages: [32143a as x]
  encounter: [P0133 x3, 32147 as gear]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 20}
expect: {x: {magnet: 2, threat: 1}, gear: {host: boss}}
---
game: marvel-champions
name: "32149 soaks damage, breaks at 8, and retaliates"
position:
  villain: [{card: "32138", as: boss, attached: [32149 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {damage: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: "32149 is discarded at 8"
position:
  villain: [{card: "32138", as: boss, attached: [{card: "32149", as: c, damage: 5}]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "32152 stuns a hero, and hurts for each magnet counter"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1, magnet: 2}]
  encounter: [32152, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: "32152 confuses an alter-ego, and adds threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1, magnet: 2}]
  encounter: [32152, 01186 x4]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, plot: {threat: 3}}
---
game: marvel-champions
name: 32154 hurts each character and sets off the third counter
position:
  villain: ["32138"]
  main_scheme: [{card: 32141b, as: plot, magnet: 2}]
  p1.allies: [P0081 as pal]
  encounter: ["32154", P0133, 32147 as gear, P0133 x3]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, pal: {damage: 1}, plot: {magnet: 0}, gear: {zone: villain}}
---
game: marvel-champions
name: "32169 takes nine cards from each deck"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [32169 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.deck: 1, p2.deck: 1, c: {threat: 6}}
---
game: marvel-champions
name: 32170 arms the nemesis minion
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32170 as x, P0133 x6]
  p1.nemesis: [P0011 as foe]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {host: foe}, foe: {zone: p1.minions}}
---
game: marvel-champions
name: 32172a turns into a fourth ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 0}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "32172a", as: x, threat: 2}]
  p1.allies: [P0081, "01050", "01051"]
  special: ["32167"]
steps: [thwart hero]
expect: {x: {zone: p1.allies}, p1.allies: 4, encounter: 9}
---
game: marvel-champions
name: 32172b goes to the victory display
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [32172b as x]
steps: [{free: {verb: damage, card: x, amount: 5}}]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: 32175a turns into an attachment
position:
  villain: [{card: "32138", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "32175a", as: card, threat: 2}]
  special: [32166 as future]
steps:
  - thwart hero
expect: {card: {host: boss}, boss: {attack: 3}, future: {zone: encounter}}
---
game: marvel-champions
name: 32176 adds damage and overkill once
position:
  p1.play: [32176 as x]
  p1.minions: [04152 as foe]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose foe
  - use x
expect: {foe: {zone: encounter_discard}, boss: {damage: 3}, x: {zone: removed}}
---
game: marvel-champions
name: "32186 adds 3 DEF, readies and goes for good"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [loud, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke, 32186 as it]}
steps: [use provoke, defend hero, use it]
expect: {hero: {damage: 0, turned: false}, it: {zone: removed}}
---
game: marvel-champions
name: "32187 thwarts again, confuses and leaves the game"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [32187 as c]
steps: [thwart hero, use c]
expect: {plot: {threat: 0}, boss: {has: [confused]}, c: {zone: removed}}
---
game: marvel-champions
name: "32188 shares out 5 and makes the hero tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32188 as it], p1.hand: [r_eee]}
steps: [use it]
expect: {plot: {threat: 0}, hero: {has: [tough]}, it: {zone: removed}}
---
game: marvel-champions
name: 32129b strengthens everyone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 32129b, as: x, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.minions: [mook as m]
steps: []
expect: {hero: {attack: 3}, baron: {attack: 3}, a: {attack: 2}, m: {attack: 2}}
---
game: marvel-champions
name: 32129b advances when completed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 32129b, as: x, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  scheme_stages: [32128a]
  victory: [32127b]
steps: [play plan]
expect: {x: {zone: victory}, main_scheme: 1, winner: null}
---
game: marvel-champions
name: 32129b loses as the third
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 32129b, as: x, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  scheme_stages: [32128a]
  victory: [32127b, 32126b]
steps: [play plan]
expect: {winner: nobody}
---
game: marvel-champions
name: 32096 attaches as a boost and is bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32096 as x, dud x4]
  p1.hand: [plan, 01088 as r, 01088 as q]
steps: [play plan, {expect: {baron: {health: 20}}}, use x, pay r]
expect: {x: {zone: encounter_discard}, baron: {health: 12}}
---
game: marvel-champions
name: 32144a caps damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: "32138", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 32144a, as: x, threat: 2}]
steps: [attack hero]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 32144a flips to a higher cap
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [{card: "32138", as: baron, damage: 6}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 32144a, as: x, threat: 2}]
  p1.hand: [zap]
steps: [thwart hero, choose x, play zap]
expect: {x: {zone: side_schemes, threat: 3}, baron: {damage: 10}}
---
game: marvel-champions
name: 32144b brings the next scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [32138 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 32144b, as: x, threat: 2}]
  aside: [32145a as o]
steps: [thwart hero, choose x]
expect: {x: {zone: victory}, o: {zone: side_schemes, threat: 3}}
---
game: marvel-champions
name: 32129a turns to its other side
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 32128b, as: old, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  scheme_stages: [32129a as x]
steps: [play plan]
expect: {x: {zone: main_scheme, threat: 1}, hero: {attack: 3}}
---
game: marvel-champions
name: 32144a stops nothing below its cap for two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: "32138", as: baron, damage: 11}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 32144a, as: x, threat: 2}]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [attack hero]
expect: {baron: {damage: 12}}
---
game: marvel-champions
name: 32055 phases and forbids
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [32055 as x, dud x8]
  p1.play: [32031a as f]
  p1.allies: [pal]
steps: [{free: {verb: reveal_top}}, go, {expect: {not_offered: [attack hero]}}, {free: {verb: activate, card: baron}}, {expect: {not_offered: [defend hero]}}, pass, flip hero, {expect: {not_offered: [use hero]}}, use x]
expect: {x: {zone: removed}, f: {zone: p1.play}, 32031b: {zone: p1.play}}
---
game: marvel-champions
name: 32055 leaves the phased side up
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [32055 as x, dud x8]
  p1.play: [32031b as f]
steps: [{free: {verb: reveal_top}}, go]
expect: {32031b: {zone: p1.play}}
---
game: marvel-champions
name: 32055 lets an ally attack, but no attack event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [32055 as x, dud x8]
  p1.play: [32031b as f]
  p1.allies: [pal as a]
  p1.hand: [kick as k]
steps: [{free: {verb: reveal_top}}, go]
expect: {offered: [attack a], not_offered: [play k]}
---
game: marvel-champions
name: 32190 pays for a thwart event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  foil: {kind: event, text: 'Hero Action (thwart): Remove 2 threat from 1 scheme.', traits: [Thwart], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32190 as x]
  p1.hand: [foil as f]
steps: [play f]
expect: {x: {zone: removed}, p1.hand: 1, plot: {threat: 0}}
---
game: marvel-champions
name: 32190 does not pay for an upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32190 as x]
  p1.hand: [gear as g]
steps: []
expect: {not_offered: [play g]}
---
game: marvel-champions
name: 32014 defeats the attacker first
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [thug as t]
  p1.hand: [32014 as x, en as a, en as b, me]
steps: [{free: {verb: activate, card: t}}, play x, pay a, pay b]
expect: {t: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 32014 makes its hero the defender
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as p]
  p1.hand: [32014 as x, en as a, en as b, me]
steps: [{free: {verb: activate, card: baron}}, play x, pay a, pay b]
expect: {baron: {damage: 4}, offered: [defend hero], not_offered: [defend p]}
---
game: marvel-champions
name: 32136 hinders and fetches an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  foil: {kind: event, text: 'Hero Action (thwart): Remove 2 threat from 1 scheme.', traits: [Thwart], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [gear x5]
  encounter: [32136 as x, dud x8]
  p1.discard: [pal as p]
  p1.hand: [foil as f, en as a, en as b, me]
steps: [{free: {verb: reveal_top}}, go, {expect: {x: {threat: 4}}}, thwart hero, play f, pay a, pay b]
expect: {p: {zone: p1.hand}}
---
game: marvel-champions
name: 32140 arrives and counts
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '32139', as: boss, damage: 19}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [32140 as j]
steps:
- attack hero
- free: {verb: activate, card: j}
- pass
expect:
  p1.dealt: 1
  j:
    has: [tough, steady]
  plot: {magnet: 1}
---
game: marvel-champions
name: 32185 pays and refreshes
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  blow:
    kind: event
    text: 'Hero Action (attack): Deal 3 damage to 1 enemy.'
    traits: [Attack]
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32185 as x]
  p1.hand: [blow as b, P0081 as k]
  p1.allies:
  - {card: P0081, as: a, damage: 2, exhausted: true}
steps: [play b, pay x]
expect:
  x: {zone: removed}
  a: {damage: 0, turned: false}
  boss: {damage: 3}
---
game: marvel-champions
name: 32185 pays for nothing else
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32185 as x]
  p1.hand: [plan as b]
steps: []
expect:
  not_offered: [play b]
---
game: marvel-champions
name: 32031a pays and flips
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  blow:
    kind: event
    text: 'Hero Action (attack): Deal 3 damage to 1 enemy.'
    traits: [Attack]
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32031a as x]
  p1.hand: [blow as b, P0081 as r]
steps:
- play b
- pay x
- use x
- free: {verb: activate, card: boss}
- defend hero
expect:
  boss: {damage: 3}
  hero: {damage: 0}
---
game: marvel-champions
name: 32031a shields while phased
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
  blow:
    kind: event
    text: 'Hero Action (attack): Deal 3 damage to 1 enemy.'
    traits: [Attack]
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x5]
  p1.play: [32031b as x]
  p1.hand: [blow as b, P0081]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  hero: {damage: 0}
  offered: [play b]
---
game: marvel-champions
name: 32142a calls a minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [32138 as boss]
  main_scheme:
  - {card: 32141b, as: plot, threat: 1}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, 32146 as b]
  scheme_stages: [32142a as n2]
steps:
- free: {verb: add_threat, card: plot, amount: 20}
expect:
  p1.minions: [b]
  n2: {magnet: 1}
---
game: marvel-champions
name: 32142b fires at three
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  mag:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    traits: [Magnetic]
    stats: {}
position:
  villain: [32138 as boss]
  main_scheme:
  - {card: 32142b, as: plot, magnet: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, mag, dud x3]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  plot: {magnet: 0}
  encounter_discard: 4
---
game: marvel-champions
name: 32107 pins the hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sent:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Sentinel]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32107 as x, dud x8]
  p1.minions: [sent]
steps:
- free: {verb: reveal_top}
- expect:
    not_offered: [flip hero]
- use x
expect:
  offered: [flip hero]
  hero: {turned: true}
---
game: marvel-champions
name: 32107 surges as a second copy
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
  - card: P0001a
    as: hero
    attached: ['32107']
  p1.deck: [P0081 x10]
  encounter: [32107 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 32025 strips both tough cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 32001a, as: hero, tough: 2}]
  p1.deck: [P0081 x10]
  encounter: [32025 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {lacks: [tough]}, t: {zone: encounter}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32025 surges without any
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32025 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 32025 is removed by the alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32025 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, option 1, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 32035 thwarts the crisis scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32031b, 32035 as x]
  side_schemes: [{card: '32136', as: s, threat: 4}]
steps: [thwart hero, choose plot, use x]
expect: {plot: {threat: 0}, s: {threat: 2}}
---
game: marvel-champions
name: 32035 not when nothing was ignored
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32031b, 32035 as x]
  side_schemes: [{card: '32136', as: s, threat: 4}]
steps: [thwart hero, choose s]
expect: {s: {threat: 2}}
---
game: marvel-champions
name: 32036 replaces an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [32036 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: baron}}]
expect: {baron: {has: [confused]}, x: {zone: p1.discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 32036 needs hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [32036 as x, en x3]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 32102 fetches its barrier
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32102 as x, dud x8]
  encounter_discard: [32103 as b]
  p1.minions: [32101]
steps: [{free: {verb: reveal_top}}, go]
expect: {b: {host: x}, x: {attack: 5, has: [tough]}}
---
game: marvel-champions
name: 32102 hurts the stunned as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [32102 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 32044 toughens and pays off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [32044 as x]
  p1.minions: [weak as w]
  p1.allies: [P0081 as a]
steps: [play x, attack a, choose w, {expect: {w: {health: 2, has: [patrol]}}}, attack hero, choose w, use x]
expect: {plot: {threat: 1}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 32161 stuns its defeater
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '32161', as: x, damage: 1}]
steps: [attack hero, choose x]
expect: {hero: {has: [stunned], damage: 0}}
---
game: marvel-champions
name: 32161 hurts one already stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.minions: [{card: '32161', as: x, damage: 2}]
steps: [attack a, choose x]
expect: {hero: {has: [stunned], damage: 3}}
---
game: marvel-champions
name: 32161 pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [32161 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32009 trades one tough for two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 32001a, as: hero, tough: 1, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [32009 as x]
steps: [play x, option 1, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 0, has: [tough]}}
---
game: marvel-champions
name: 32009 readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 32001a, as: hero, tough: 2, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [32009 as x]
steps: [play x, option 2]
expect: {hero: {has: [tough], turned: false}}
---
game: marvel-champions
name: 32009 needs a tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [32001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [32009 as x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 32103 picks an unshielded minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  bot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32103 as x, dud x4]
  p1.minions: [{card: bot, attached: ['32103']}, bot as b]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: b}, b: {has: [tough], attack: 3}, encounter: 4}
---
game: marvel-champions
name: 32103 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32103 as x, dud x4]
  p1.minions: [big]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 3}
---
game: marvel-champions
name: 32103 renews tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  bot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: bot, as: b, attached: ['32103']}]
steps: [{free: {verb: activate, card: b}}, pass]
expect: {b: {has: [tough]}}
---
game: marvel-champions
name: 32123a counts icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [32123a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01088, me, en x3]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32173a holds an ally for rescue
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 20 damage to an enemy.', stats: {cost: 0}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  bot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [en x3, P0081 as a]
  encounter: [32173a as x, dud x4]
  p1.minions: [bot as b]
  p1.hand: [zap, me as r]
steps: [{free: {verb: reveal_top}}, go, {expect: {p1.deck: 3, p1.allies: 0}}, {free: {verb: remove_threat, card: x, amount: 3}}, play zap, choose b, use x]
expect: {a: {zone: p1.allies}, x: {zone: environments}}
---
game: marvel-champions
name: 32064a deals cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [32064a]
  p1.allies: ['32066']
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 32064b is lost with the senator
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [32064b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [32066 as k]
steps: [{free: {verb: damage, card: k, amount: 9}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 32105 fetches the mark
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['32105', dud x3]
  encounter_discard: [32107 as t]
steps: [{free: {verb: reveal_top}}]
expect: {t: {host: hero}, hero: {damage: 0}}
---
game: marvel-champions
name: 32105 attacks a marked alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, attached: ['32107']}]
  p1.deck: [P0081 x10]
  encounter: ['32105', dud x3]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32191 follows a thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32191 as x]
steps: [thwart hero, use x]
expect: {plot: {threat: 0}, baron: {has: [confused]}, x: {zone: removed}}
---
game: marvel-champions
name: 32039 leaves 3
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32031a]
  p1.hand: [32039 as x, P0081]
steps: [play x]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 32039 leaves 1
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [32030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32031b]
  p1.hand: [32039 as x, P0081]
steps: [play x]
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 32145a caps and turns
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain:
  - {card: '32140', as: boss, damage: 17}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: 32145a, as: x, threat: 2}
  p1.hand: [zap as z]
steps: [play z, thwart hero, choose x]
expect:
  boss:
    damage: 18
    lacks: [steady]
  x: {host: boss}
---
game: marvel-champions
name: 32075 burns by icons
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
  p1.deck: [01088, P0081 x4]
  encounter: [dud x8]
  p1.minions: [32075 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 32138 counts an attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [32138 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  plot: {magnet: 1}
---
game: marvel-champions
name: 32066 takes undefended blows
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
  p1.allies: [32066 as x]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {damage: 2}
  hero: {damage: 0}
---
game: marvel-champions
name: 32137 counts the brotherhood
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
  bro:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Brotherhood of Mutants]
position:
  villain: ['32138']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32137 as x, dud x8]
  p1.minions: [bro, big]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 6}
---
game: marvel-champions
name: 32071 heals the senator
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '32071', as: x, threat: 2}]
  p1.allies: [{card: '32066', as: k, damage: 3}]
steps: [thwart hero, choose x]
expect: {k: {damage: 1}, x: {zone: victory}}
---
game: marvel-champions
name: 32106 as a boost goes to the marked
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32106 as x, dud x3]
  p2.identity: [{card: 01001a, attached: ['32107']}]
  p2.deck: [P0081 x5]
  p1.hand: [plan]
steps: [play plan]
expect: {x: {zone: p2.dealt}}
---
game: marvel-champions
name: 32181 adds to an event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [32181 as x]
  p1.minions: [weak as w]
  p1.hand: [54006 as c, 01089]
steps: [play c, use x, choose w]
expect: {baron: {damage: 6}, x: {zone: removed}}
---
game: marvel-champions
name: 32094 pierces and is bought off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_ppp:
    kind: resource
    stats:
      resource: [physical, physical, physical]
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
    as: baron
    attached: [32094 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, tough: 1}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit, r_ppp]
steps: [play hit, pass, use x]
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 32094 exhausts as a boost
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['32094', dud x5]
  p1.hand: [plan]
steps: [play plan]
expect:
  hero: {turned: true}
---
game: marvel-champions
name: 32098 tucks the top card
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
  encounter: ['32098', dud x5]
  side_schemes:
  - {card: '32104', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
- option 1
expect:
  p1.deck: 9
  p1.discard: 0
  hero: {damage: 0}
---
game: marvel-champions
name: 32098 attacks an alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: ['32098', dud x5]
  p1.minions: [goon]
  side_schemes:
  - {card: '32104', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
- option 2
- pass
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 32098 must attack without the scheme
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
  encounter: ['32098', dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 32008 spends tough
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 32001a, as: hero, tough: 2}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [32008 as x, r_big]
steps: [play x, option 1]
expect:
  baron:
    damage: 5
    has: [stunned, confused]
  hero:
    has: [tough]
---
game: marvel-champions
name: 32008 without tough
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [32001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [32008 as x, r_big]
steps: [play x]
expect:
  baron:
    damage: 5
    lacks: [stunned]
---
game: marvel-champions
name: 32068 attaches as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_emp:
    kind: resource
    stats:
      resource: [energy, mental, physical]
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
  - {card: '32060', as: boss, stunned: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [32068 as x, dud x5]
  p1.hand: [plan, r_emp]
steps:
- play plan
- expect:
    boss:
      has: [stalwart]
      lacks: [stunned]
- use x
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 32100 frees a captive
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  clear:
    kind: event
    text: 'Action: Remove 2 threat from a scheme.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  captive:
    kind: ally
    traits: [Captive]
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [32100 as x, dud x5]
  aside: [captive, pal]
  p1.hand: [clear]
steps:
- free: {verb: reveal_top}
- expect:
    x: {threat: 4}
- thwart hero
- play clear
expect:
  p1.allies: [captive]
  x: {zone: victory}
---
game: marvel-champions
name: 32004 draws
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 32001a, as: hero, tough: 1}
  p1.deck: [junk x10]
  encounter: [hurt, dud x5]
  p1.play: [32004 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  p1.hand: 1
  hero: {thwart: 2}
---
game: marvel-champions
name: 32083 hides and surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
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
  encounter: [32083 as x, hurt, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  x: {zone: p1.deck}
  hero: {damage: 3}
---
game: marvel-champions
name: 32083 calls the minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  lift:
    kind: event
    traits: [Aerial]
    text: 'Action: Draw 1 card.'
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
  p1.deck: [32083 as x, junk x3]
  encounter: [dud x12]
  p1.hand: [lift]
  encounter_discard: [32080 as y]
steps: [play lift]
expect:
  y: {zone: p1.minions}
  hero: {damage: 0}
---
game: marvel-champions
name: 32083 activates the minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  lift:
    kind: event
    traits: [Aerial]
    text: 'Action: Draw 1 card.'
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
  p1.deck: [32083 as x, junk x3]
  encounter: [dud x12]
  p1.hand: [lift]
  p1.minions: [32080 as y]
steps: [play lift, pass]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 32086 arrives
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
  villain:
  - {card: '32085', damage: 90}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  villain_stages: [32086 as x]
  encounter_discard: [32100 as s]
steps: [attack hero]
expect:
  s: {threat: 6}
  p1.dealt: 0
  p2.dealt: 1
  x:
    has: [tough]
---
game: marvel-champions
name: 32120 hurts its trait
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
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  robot:
    kind: minion
    traits: [Sentinel]
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '32120', as: x, threat: 2}
  p1.minions: [robot, brute]
steps: [thwart hero, choose x]
expect:
  robot: {damage: 2}
  brute: {damage: 0}
  x: {zone: victory}
---
game: marvel-champions
name: 32060 heals by icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [{card: '32060', as: x, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, b2, dud x8]
steps: [{free: {verb: activate, card: x}}]
expect: {x: {damage: 3}}
---
game: marvel-champions
name: 32062 heals by icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [{card: '32062', as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, '21156', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 32132 fetches the minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['32132', dud x3]
  encounter_discard: [32073 as n]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, hero: {damage: 0}}
---
game: marvel-champions
name: 32132 activates the villain of that name
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [32121a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['32132', dud x3]
  encounter_discard: [32073 as n]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: encounter_discard}, encounter: 2}
---
game: marvel-champions
name: 32132 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [32121a]
  main_scheme: [P0104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['32132', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect: {encounter: 2}
---
game: marvel-champions
name: 32146 toughens its master
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [32138 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '32146', damage: 3}]
steps: [attack hero]
expect: {baron: {has: [tough]}}
---
game: marvel-champions
name: 32146 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [32138 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['32146', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect: {baron: {has: [tough]}, encounter: 2}
---
game: marvel-champions
name: 32084 fetches its scheme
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
  villain:
  - {card: '32085', damage: 90}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  villain_stages: [32084 as x]
  encounter_discard: [32100 as s]
steps: [attack hero]
expect:
  s: {threat: 4}
  x:
    has: [tough]
---
game: marvel-champions
name: 32029 stuns and then hurts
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [32029 x2, dud x3]
  p1.hand: [plan]
steps:
- free: {verb: reveal_top}
- expect:
    hero:
      damage: 0
      has: [stunned]
- play plan
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 32076 counts an ally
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
  p1.minions: [32076 as x]
  p1.allies: [pal]
  p1.hand: [r_e]
steps:
- free: {verb: activate, card: x}
- defend pal
expect: {p1.hand: 0}
---
game: marvel-champions
name: 32131 counts those in play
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
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [32123a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['32131', dud x3]
  p1.minions: ['32074']
  p1.hand: [r_e]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 2
    turned: false
    has: [stunned]
  p1.hand: 1
---
game: marvel-champions
name: 32059 keeps stunning
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32059 as x, dud x3]
  p1.hand: [01089]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {baron: {damage: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 32087b tucks at five
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 32087b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '32104', threat: 3}]
  p1.hand: [16151 as x]
steps: [play x]
expect: {plot: {threat: 1}, p1.deck: 8}
---
game: marvel-champions
name: 32089 splashes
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
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [32089 as x]
  p1.minions: [brute]
steps: [attack x, choose baron, use x]
expect:
  baron: {damage: 2}
  brute: {damage: 1}
---
game: marvel-champions
name: 32124a takes a card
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [32124a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [pal]
  p1.hand: [hit, r_e]
steps: [play hit, defend pal]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 32148 is knocked off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_emp:
    kind: resource
    stats:
      resource: [energy, mental, physical]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain:
  - card: '32138'
    as: boss
    attached: [32148 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_emp]
steps:
- expect:
    boss: {attack: 3}
- attack hero
- use x
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 32150 binds
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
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
  encounter: [32150 as x, dud x3]
  p1.hand: [r_p]
steps:
- free: {verb: reveal_top}
- expect:
    offered: [use x]
    not_offered: [attack hero, thwart hero]
- use x
expect:
  x: {zone: encounter_discard}
  hero: {turned: true}
---
game: marvel-champions
name: 32157 counts allies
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
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [32157 as x, dud x3]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  p1.allies: [pal]
  p2.allies: [xman]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 6}
---
game: marvel-champions
name: 32157 exhausts as a boost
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['32157', dud x3]
  p1.allies: [pal]
  p1.hand: [plan]
steps: [play plan]
expect:
  pal: {turned: true}
---
game: marvel-champions
name: 32111 fetches a minion for his boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  bot: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Sentinel]}
position:
  villain: [32111 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, bot as b, b2, dud x8]
steps: [{free: {verb: activate, card: x}}]
expect: {b: {zone: p1.minions}, plot: {threat: 5}}
---
game: marvel-champions
name: 32026 pierces and overkills as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [32026 as x, dud x8]
  p1.allies: [{card: pal, as: a, tough: 1}]
steps: [{free: {verb: activate, card: baron}}, defend a]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 32091 is spared for a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [32091 as x]
  p1.minions: [weak as t]
steps: [attack x, choose t]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 32108 resists the engaged
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  bot: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Sentinel]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '32108', as: x, threat: 3}]
  p1.minions: [bot]
steps: [thwart hero]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 32001a but not three
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, harden: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Give your hero 1 tough status card.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 32001a, as: hero, tough: true}], p1.deck: [junk x12], p1.hand: [harden as a, harden as b]}
steps: [play a, go, go, {expect: {not_offered: [play b], offered: [end]}}, {free: {verb: damage, card: hero, amount: 1}}, go, go, {free: {verb: damage, card: hero, amount: 1}}, go, go, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 32001a holds two toughs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 32001b, as: hero, tough: true}], p1.deck: [junk x12]}
steps: [flip hero, use hero, go, go, {free: {verb: damage, card: hero, amount: 1}}, go, go, {expect: {hero: {has: [tough]}}}, {free: {verb: damage, card: hero, amount: 1}}, go, go, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 32001a recycles
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32001a as hero], p1.deck: [junk x12], p1.discard: [32007 as c, junk]}
steps: [flip hero, use hero]
expect: {c: {zone: p1.deck}, p1.discard: 1}
---
game: marvel-champions
name: 32007 needs tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32001a as hero], p1.deck: [junk x12], p1.hand: [32007 as x]}
steps: [attack hero]
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 32007 trades tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 32001a, as: hero, tough: true}], p1.deck: [junk x12], p1.hand: [32007 as x], p1.minions: [mook]}
steps: [attack hero, choose mook, play x]
expect: {boss: {damage: 5}, hero: {lacks: [tough], attack: 2}}
---
game: marvel-champions
name: 32013 one for each mutant
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, xman: {kind: ally, traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [xman, pal], p1.hand: [32013 as x, 32013 as y, re as a, re]}
steps: [play x, pay a]
expect: {xman: {health: 7}, not_offered: [play y], offered: [end]}
---
game: marvel-champions
name: 32027 strips toughs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, harden: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Give your hero 1 tough status card.'}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [{card: P0101, as: boss, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32027 as x, blank x10], p1.identity: [{card: 32001a, as: hero, tough: true}], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.hand: [harden], p2.allies: [{card: pal, as: a, tough: true}]}
steps: [play harden, go, go, {free: {verb: reveal_top}}]
expect: {x: {threat: 10}, hero: {lacks: [tough]}, a: {lacks: [tough]}, boss: {has: [tough]}}
---
game: marvel-champions
name: 32034 not when hitting the guard
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32030a as hero], p1.deck: [junk x12], p1.play: [32031b, 32034 as x], p1.minions: [guardm]}
steps: [attack hero, choose guardm]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 32034 past guard
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, guardm: {kind: minion, text: Guard., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32030a as hero], p1.deck: [junk x12], p1.play: [32031b, 32034 as x], p1.minions: [guardm]}
steps: [attack hero, choose boss, use x]
expect: {guardm: {damage: 2}, boss: {damage: 2}, x: {turned: true}}
---
game: marvel-champions
name: 32034 past patrol
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, patrolm: {kind: minion, text: Patrol., stats: {attack: 1, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32030a as hero], p1.deck: [junk x12], p1.play: [32031b, 32034 as x], p1.minions: [patrolm]}
steps: [thwart hero, use x]
expect: {patrolm: {damage: 2}}
---
game: marvel-champions
name: 32037 hits and readies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.hand: [32037 as x, ree]}
steps: [play x]
expect: {boss: {damage: 3}, hero: {turned: false}}
---
game: marvel-champions
name: 32038 not otherwise
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [{card: P0101, as: boss, attached: [27148 as a]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [32038 as x, reee]}
steps: [play x]
expect: {boss: {damage: 6, attached: [a]}}
---
game: marvel-champions
name: 32038 strips when phased
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, gear: {kind: attachment, text: Attach to the villain., stats: {attack: 1, aspect: encounter}}}
position: {villain: [{card: P0101, as: boss, attached: [27148 as a, gear]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32030a as hero], p1.deck: [junk x12], p1.play: [32031b], p1.hand: [32038 as x, reee]}
steps: [play x, option 1]
expect: {boss: {damage: 6, attached: [gear]}, a: {zone: encounter_discard}}
---
game: marvel-champions
name: 32061 arrives tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32060 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], villain_stages: [32061 as n]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {n: {has: [tough]}}
---
game: marvel-champions
name: 32061 heals
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [{card: '32061', as: boss, damage: 5}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {boss: {damage: 3}, plot: {threat: 8}}
---
game: marvel-champions
name: 32063a harder at six
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: 32063b, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], side_schemes: [{card: 32065a, as: s, threat: 5, attached: [32066 as k]}]}
steps: []
expect: {k: {damage: 3}}
---
game: marvel-champions
name: 32063a hurts the senator
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: 32063b, as: plot, threat: 0}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], side_schemes: [{card: 32065a, as: s, threat: 5, attached: [32066 as k]}]}
steps: [pass]
expect: {k: {damage: 2, host: s}, hero: {damage: 2}}
---
game: marvel-champions
name: 32063a losing him
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32063b, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 32065a, as: s, threat: 5, attached: [32066 as k]}]}
steps: [{free: {verb: damage, card: k, amount: 9}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 32063a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32060 as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32063a as x], aside: [32065a as s, 32066 as k]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {k: {host: s}, s: {threat: 5}}
---
game: marvel-champions
name: 32070 hurt attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '32060', as: boss, damage: 1}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32070, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 32070 hurt scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [{card: '32060', as: boss, damage: 1}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32070, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: 32070 unhurt attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32060 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32070, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32070 unhurt scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32060 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32070, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: 32079 quick brothers
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, brother: {kind: minion, traits: [Brotherhood of Mutants], stats: {attack: 2, scheme: 1, health: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32079 as x, mook, brother, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}, pass]
expect: {x: {threat: 5}, hero: {damage: 2}}
---
game: marvel-champions
name: 32081 seeds the thwarter's deck
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
active: p2
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], side_schemes: [{card: '32081', as: x, threat: 2}], encounter_discard: [32082 as a, 32083 as b, b1], p2.hand: []}
steps: [thwart two, choose x]
expect: {a: {zone: p2.deck}, b: {zone: p2.deck}, b1: {zone: encounter_discard}}
---
game: marvel-champions
name: 32082 bites when drawn
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, study: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Draw 1 card.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [32082 as x, junk x3], p1.hand: [study], p1.allies: [pal], p1.play: [up1]}
steps: [play study]
expect: {p1.hand: [x], p1.allies: 0, p1.play: 1}
---
game: marvel-champions
name: 32082 discarded from hand at the phase's end
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32082 as x, blank x10], p1.identity: [chum as hero], p1.deck: [junk], p1.hand: [junk x5]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: draw, amount: 2}}, end, discard x, discard junk, done, pass]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32082 hides and surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32082 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: p1.deck}, hero: {damage: 1}}
---
game: marvel-champions
name: 32085 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [32084 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], villain_stages: [32085 as n], encounter_discard: [32100 as s], p2.hand: []}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {zone: side_schemes, threat: 6}, p1.dealt: 0, p2.dealt: 1, n: {has: [tough, steady]}}
---
game: marvel-champions
name: 32093 boost joins
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32093 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: p1.minions, has: [guard, patrol]}}
---
game: marvel-champions
name: 32095 boost attaches
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32095 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: boss}, plot: {threat: 7}}
---
game: marvel-champions
name: 32095 retaliates and is bought off
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rmmm: {kind: resource, stats: {resource: [mental, mental, mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32095 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [rmmm]}
steps: [{free: {verb: reveal_top}}, attack hero, go, go, {expect: {boss: {scheme: 2}}}, use x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32097 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [{card: P0101, as: boss, damage: 7}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32097, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {boss: {damage: 7, has: [tough]}}
---
game: marvel-champions
name: 32097 repairs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, damage: 7, stunned: true, confused: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32097, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 2, has: [tough], lacks: [stunned, confused]}}
---
game: marvel-champions
name: 32099 goes under at the turn's end
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32099 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], side_schemes: [{card: '32104', as: s, threat: 3}], p2.hand: []}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {zone: p1.play}}}, end]
expect: {x: {host: s, face_down: true}}
---
game: marvel-champions
name: 32099 is shed
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32099 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], side_schemes: [{card: '32104', as: s, threat: 3}]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {x: {zone: encounter_discard}, hero: {turned: true}}
---
game: marvel-champions
name: 32099 stays without the scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32099 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.hand: []}
steps: [{free: {verb: reveal_top}}, end]
expect: {x: {zone: p1.play}}
---
game: marvel-champions
name: 32101 or fetches
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32101, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [32104 as s]}
steps: [{free: {verb: reveal_top}}]
expect: {s: {zone: side_schemes, threat: 3}, encounter_discard: 0}
---
game: marvel-champions
name: 32101 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32101, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '32104', as: s, threat: 3}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 32109 attacks as usual
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [32109 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, robot, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.minions: 0, hero: {damage: 4}}
---
game: marvel-champions
name: 32109 builds instead of boosting
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32109 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, robot, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {p1.minions: [robot], plot: {threat: 6}, b2: {zone: encounter}, boss: {has: [stalwart]}}
---
game: marvel-champions
name: 32110 builds instead of boosting
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32109 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, robot, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], villain_stages: [32110 as n]}
steps: [{free: {verb: defeat, card: boss}}, go, go, {free: {verb: activate, card: n}}]
expect: {p1.minions: [robot], plot: {threat: 7}, b2: {zone: encounter}, n: {has: [stalwart, tough]}}
---
game: marvel-champions
name: 32114 takes the topmost part
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, gear: {kind: attachment, text: Attach to the villain., stats: {attack: 1, aspect: encounter}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32114 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [gear, 32116 as a, 32095 as b]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {attached: [a], attack: 4}, b: {zone: encounter_discard}}
---
game: marvel-champions
name: '32116 on one without it, stuns'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32116 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: robot, as: a, attached: [32116]}, robot as b, mook]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: b}}, pass]
expect: {x: {host: b}, hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: 32116 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32116 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: robot, as: a, attached: [32116]}, mook]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32119 calls a robot
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, robot: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
active: p2
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, robot, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], side_schemes: [{card: '32119', as: x, threat: 2}], p2.hand: []}
steps: [thwart two]
expect: {p2.minions: [robot], mook: {zone: encounter_discard}}
---
game: marvel-champions
name: 32121a exhausts an ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [32121a as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {pal: {turned: true}, hero: {damage: 3}}
---
game: marvel-champions
name: 32121a on the other side
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, xman: {kind: ally, traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}}
position: {villain: [32121b as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal, xman]}
steps: [{free: {verb: activate, card: boss}}, defend xman]
expect: {pal: {turned: true}}
---
game: marvel-champions
name: 32121a scores
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32121a as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [32130], villain_stages: [32122a as n]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {boss: {zone: victory}, n: {zone: villain, has: [tough]}}
---
game: marvel-champions
name: 32125a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32121a as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], villain_stages: [32122a, 32123a, 32124a], aside: [32130 as s], scheme_stages: [32125a as x, 32126a, 32127a, 32128a, 32129a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {s: {zone: environments}, x: {zone: victory}, p1.dealt: 1, main_scheme: 1, villain: 1}
---
game: marvel-champions
name: 32127a everyone retaliates
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32126b, as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32127a as x], victory: [32125b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}, attack hero, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {threat: 1}, hero: {damage: 3}, boss: {damage: 3}}
---
game: marvel-champions
name: 32127a moves on
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32127b, as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32128a as x, 32129a], victory: [32125b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {plot: {zone: victory}, main_scheme: [x], winner: null}
---
game: marvel-champions
name: 32127a third loses
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32127b, as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32128a as x], victory: [32125b, 32126b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 32128a moves on
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32128b, as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32127a as x, 32129a], victory: [32125b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {plot: {zone: victory}, main_scheme: [x], winner: null}
---
game: marvel-champions
name: 32128a newcomers are tough
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ree: {kind: resource, stats: {resource: [energy, energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32128b, as: plot, threat: 1}], encounter: [mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [pal, ree], p1.minions: [big]}
steps: [{free: {verb: reveal_top}}, play pal]
expect: {pal: {has: [tough]}, mook: {has: [tough]}, big: {lacks: [tough]}}
---
game: marvel-champions
name: 32128a third loses
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32128b, as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [32127a as x], victory: [32125b, 32126b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 32134 boost for another
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32134, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [32075]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: 32134 boost for him
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32123a as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32134, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 32134 fetches the minion
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32134, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], encounter_discard: [32075 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}, m: {zone: p1.minions}}
---
game: marvel-champions
name: 32134 the villain acts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32123a as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32134, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], encounter_discard: [32075 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, m: {zone: encounter_discard}}
---
game: marvel-champions
name: 32135 a stunned Toad fetches nothing
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: 32124a, as: boss, stunned: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32135, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter_discard: [32076 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {zone: encounter_discard}, boss: {lacks: [stunned]}}
---
game: marvel-champions
name: 32135 boost for another
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32135, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: 32135 boost for him
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32124a as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32135, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 32135 fetches the minion
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32135, blank, 32076 as m, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {zone: p1.minions}, hero: {damage: 0}}
---
game: marvel-champions
name: 32135 the minion acts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32135, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [32076]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 32147 not after another target
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, remp: {kind: resource, stats: {resource: [energy, mental, physical]}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [{card: '32138', as: boss, attached: [32147 as x]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [remp], p1.minions: [big]}
steps: [attack hero, choose big]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 32147 wards and is bought off
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, remp: {kind: resource, stats: {resource: [energy, mental, physical]}}, daze: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Confuse the villain.'}}
position: {villain: [32138 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32147 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [remp, daze]}
steps: [{expect: {offered: [play daze]}}, {free: {verb: reveal_top}}, go, go, {expect: {boss: {scheme: 3}, not_offered: [play daze], offered: [end]}}, attack hero, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32151 acts without one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32138 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32151, b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: 32151 recycles a boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, magnetic: {kind: treachery, traits: [Magnetic], stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [32138 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32151, b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], encounter_discard: [blank, magnetic, 32158]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 32153 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32153, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {turned: true}}
---
game: marvel-champions
name: 32153 exhausts the rest
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}, up1: {kind: upgrade, stats: {cost: 1}}, up3: {kind: upgrade, stats: {cost: 3}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [32138 as boss], main_scheme: [{card: 32141b, as: plot, threat: 1}], encounter: [32153, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.play: [up1, sup1], p1.allies: [pal], p2.play: [up3]}
steps: [{free: {verb: reveal_top}}]
expect: {up1: {turned: true}, sup1: {turned: true}, pal: {turned: false}, up3: {turned: false}}
---
game: marvel-champions
name: 32153 the third magnet sets off the scheme
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, magnetic: {kind: treachery, traits: [Magnetic], stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [32138 as boss], main_scheme: [{card: 32141b, as: plot, threat: 1, magnet: 2}], encounter: [32153, magnetic, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {magnet: 0}, magnetic: {zone: encounter_discard}}
---
game: marvel-champions
name: 32158 seizes and retaliates
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [32138 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32158 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.hand: []}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {p1.deck: 6, p2.deck: 6}}, {free: {verb: remove_threat, card: x, amount: 4}}, thwart hero, choose x, pass]
expect: {hero: {damage: 2}, p1.discard: 6, p2.discard: 6}
---
game: marvel-champions
name: 32159 calls another
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mook, acolyte, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: '32159', as: x, damage: 3}]}
steps: [attack hero, choose x]
expect: {p1.minions: [acolyte], x: {zone: encounter_discard}}
---
game: marvel-champions
name: 32159 teamwork with a boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32159, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [acolyte]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: 32162 frees the villain
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, stunned: true, confused: true, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: '32162', as: x, damage: 5}]}
steps: [attack hero, choose x, go, go, {expect: {boss: {lacks: [stunned, confused], has: [tough]}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 32162 teamwork and retaliate
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32162 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [acolyte]}
steps: [{free: {verb: reveal_top}}, pass, attack hero, choose x]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 32163 or heals
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, damage: 5, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [32163 as x]}
steps: [{free: {verb: defeat, card: x}}]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 32163 toughens
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, damage: 5}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32163 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {has: [tough]}, hero: {damage: 0}}}, {free: {verb: defeat, card: x}}]
expect: {boss: {has: [tough], damage: 5}}
---
game: marvel-champions
name: 32164 or digs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32164, blank, mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.minions: [32163]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {lacks: [tough]}, p1.minions: [mook]}
---
game: marvel-champions
name: 32164 runs last words
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32164, mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [32163 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {has: [tough]}, p1.minions: [m]}
---
game: marvel-champions
name: 32164 with the caller
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32164, mook, acolyte, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [32159 as m]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [m, acolyte]}
---
game: marvel-champions
name: 32165 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32165, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], encounter_discard: [acolyte, mook]}
steps: [{free: {verb: activate, card: boss}}]
expect: {acolyte: {zone: encounter}, mook: {zone: encounter_discard}}
---
game: marvel-champions
name: 32165 guards
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, acolyte: {kind: minion, traits: [Acolyte], stats: {attack: 1, scheme: 1, health: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '32165', as: x, threat: 3}], p1.minions: [acolyte, mook]}
steps: []
expect: {acolyte: {has: [guard]}, mook: {lacks: [guard]}}
---
game: marvel-champions
name: 32166 a teammate shares the cap
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [32166 as x], p2.hand: []}
steps: [attack hero, choose x, end, attack two, choose x]
expect: {x: {damage: 3}}
---
game: marvel-champions
name: 32166 again next phase
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 32127b, as: plot, threat: 0}], encounter: [blank x12], p1.identity: [chum as hero], p1.deck: [junk x12], p1.minions: [32166 as x], p1.hand: [junk x5]}
steps: [{free: {verb: damage, card: x, amount: 5}}, end, done, pass, pass]
expect: {x: {damage: 4}}
---
game: marvel-champions
name: 32166 three a phase
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, zap: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Deal 2 damage to an enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [32166 as x], p1.hand: [zap as a, zap as b]}
steps: [attack hero, choose x, play a, choose x]
expect: {x: {damage: 3, has: [stalwart]}}
---
game: marvel-champions
name: 32167 boost deals him
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32167 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {p1.dealt: [x]}
---
game: marvel-champions
name: 32167 keywords
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [32167 as x, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, go, go, {expect: {x: {has: [tough]}}}, {free: {verb: defeat, card: x}}]
expect: {plot: {threat: 9}, x: {zone: victory}}
---
game: marvel-champions
name: 32174a back blasts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, remp: {kind: resource, stats: {resource: [energy, mental, physical]}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p1.play: [32174b as x], p1.hand: [remp], p1.minions: [big]}
steps: [use x]
expect: {boss: {damage: 5}, big: {damage: 5}, x: {zone: removed}}
---
game: marvel-champions
name: 32174a flips to the thwarter
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
active: p2
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], side_schemes: [{card: 32174a, as: x, threat: 2}], special: [32166 as n], p2.hand: []}
steps: [thwart two, choose x]
expect: {x: {zone: p2.play}, n: {zone: encounter}}
---
game: marvel-champions
name: 32177 defends and readies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32177 as x]}
steps: [{free: {verb: activate, card: boss}}, defend hero, use x]
expect: {hero: {damage: 0, turned: false, defense: 2}, x: {zone: removed}}
---
game: marvel-champions
name: 32177 not when an ally defends
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32177 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 32179 hits and readies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p1.play: [32179 as x], p1.hand: [reee]}
steps: [use x]
expect: {boss: {damage: 6}, hero: {turned: false}, x: {zone: removed}}
---
game: marvel-champions
name: 32180 not for a thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, foil2: {kind: event, traits: [Thwart], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32180 as x], p1.hand: [foil2]}
steps: []
expect: {not_offered: [play foil2], offered: [end]}
---
game: marvel-champions
name: 32180 pays for an attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab2: {kind: event, traits: [Attack], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32180 as x], p1.hand: [jab2]}
steps: [play jab2]
expect: {boss: {damage: 1}, hero: {has: [tough]}, x: {zone: removed}}
---
game: marvel-champions
name: 32183 spares attackers
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32183 as x], p1.allies: [P0081 as a, 29004 as b]}
steps: [use x, attack a, thwart b]
expect: {a: {damage: 0}, b: {damage: 1}, x: {zone: removed}}
---
game: marvel-champions
name: 32184 hits and readies allies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.play: [32184 as x], p1.allies: [{card: pal, as: a, exhausted: true}], p2.allies: [{card: pal, as: b, exhausted: true}], p1.hand: [reee]}
steps: [use x]
expect: {boss: {damage: 6}, a: {turned: false}, b: {turned: true}, x: {zone: removed}}
---
game: marvel-champions
name: 32192 heals among and draws
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: ego, as: hero, damage: 5}], p1.deck: [junk x12], p1.play: [32192 as x], p1.allies: [{card: pal, as: a, damage: 2}]}
steps: [recover hero, use x, choose a, choose a]
expect: {hero: {damage: 1}, a: {damage: 0}, p1.hand: 1, x: {zone: removed}}
---
game: marvel-champions
name: 32194 splits five
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, reee: {kind: resource, stats: {resource: [energy, energy, energy]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32194 as x], p1.allies: [{card: pal, as: a, exhausted: true}], p1.hand: [reee], side_schemes: [{card: sides, as: s, threat: 2}]}
steps: [use x, choose s, choose s]
expect: {plot: {threat: 2}, side_schemes: 0, a: {turned: false}, x: {zone: removed}}
---
game: marvel-champions
name: 32195 not for an attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab2: {kind: event, traits: [Attack], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32195 as x], p1.hand: [jab2]}
steps: []
expect: {not_offered: [play jab2], offered: [end]}
---
game: marvel-champions
name: 32195 pays for a thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, foil2: {kind: event, traits: [Thwart], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [32195 as x], p1.hand: [foil2]}
steps: [play foil2]
expect: {plot: {threat: 3}, boss: {has: [stunned]}, x: {zone: removed}}
---
game: marvel-champions
name: 32153 exhausts and adds a magnet
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}, up1: {kind: upgrade, stats: {cost: 1}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [32138 as boss], main_scheme: [{card: 32141b, as: plot, threat: 1}], encounter: [32153, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [up1, sup1], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}]
expect: {up1: {turned: true}, sup1: {turned: true}, pal: {turned: false}, plot: {magnet: 1}}
---
game: marvel-champions
name: "32142a fetches no Sentinel once 32144b has been won"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: ["32138"]
  main_scheme: [32141b as old]
  scheme_stages: [32142a]
  victory: [32144b]
  encounter: [dud x3, 32146 as robot]
steps: [{free: {verb: add_threat, card: old, amount: 5}}]
expect: {robot: {zone: encounter}, p1.minions: 0}
---
game: marvel-champions
name: "32153 adds a magnet counter even when the scheme has none"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: ["32138"]
  main_scheme: [{card: 32141b, as: plot, threat: 1}]
  encounter: ["32153", dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {magnet: 1}}
---
game: marvel-champions
name: "32055 turns Shadowcat from Solid to Phased, so 32039 removes its larger amount"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [32030a as hero]
  p1.deck: [01090 x10]
  villain: ["01094"]
  main_scheme: [{card: 01097b, as: plot, threat: 5}]
  p1.hand: [32039 as walk, 01090 as cash]
  p1.play: [32031a as form]
  encounter: ["32055", dud x3]
steps: [{free: {verb: reveal_top}}, play walk]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 32147 stops a free move too
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [{card: 32138, as: boss, attached: [32147]}]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: [{free: {verb: status, card: boss, status: confused}}]
expect: {boss: {lacks: confused}}
---
game: marvel-champions
name: "32003 digs"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32001b], p1.deck: [junk, 01088, 32008 as c, junk x10], p1.play: [32003 as x]}
steps: [use x]
expect: {p1.hand: [c], p1.discard: 2}
---
game: marvel-champions
name: "32003 not as hero"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [32001a], p1.deck: [junk x14], p1.play: [32003 as x]}
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "32057 pawn for the defeater"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "32057", as: x, threat: 2}], p2.identity: [guy as h2], p1.nemesis: [32058 as p], p2.deck: [junk x14]}
steps: [end, thwart h2, choose x]
expect: {p: {zone: p2.minions}, p2.dealt: 0}
---
game: marvel-champions
name: "32057 pawn from the discards"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "32057", as: x, threat: 2}], encounter_discard: [32058 as p]}
steps: [thwart hero, choose x]
expect: {p: {zone: p1.minions}}
---
game: marvel-champions
name: "32074 stuns the damaged ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [32074 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, defend a, attack hero]
expect: {a: {has: [stunned]}, hero: {lacks: [stunned]}, x: {damage: 2}}
---
game: marvel-champions
name: "32074 no damage no stun"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [32074 as x]}
steps: [{free: {verb: activate, card: x}}, defend hero]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "32112a sentinels guard"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  sent: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: "32112b", as: plot, threat: 1}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [sent as s, mook as m]}
steps: []
expect: {s: {has: [guard]}, m: {lacks: [guard]}}
---
game: marvel-champions
name: "32113a reshuffles and deals sentinels"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  sent: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: "32112b", as: plot, threat: 11}], encounter: [mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], scheme_stages: [32113a], p2.identity: [guy], encounter_discard: [sent x2], p2.deck: [junk x14]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {p1.minions: 1, p2.minions: 1, 32113b: {threat: 2}}
---
game: marvel-champions
name: "32113a guard and loss"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sent: {kind: minion, traits: [Sentinel], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: "32113b", as: plot, threat: 7}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [sent as s]}
steps: [{expect: {s: {has: [guard]}}}, {free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "32133 Blob minion activates"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133, blank x10], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [32074]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: "32133 fetches him"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], encounter_discard: [32074 as b]}
steps: [{free: {verb: reveal_top}}]
expect: {b: {zone: p1.minions}, hero: {damage: 0}}
---
game: marvel-champions
name: "32133 Blob villain activates"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [32122a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133, blank x10], p1.identity: [ego], p1.deck: [junk x14], encounter_discard: [32074 as b]}
steps: [{free: {verb: reveal_top}}]
expect: {b: {zone: encounter_discard}, encounter: 9}
---
game: marvel-champions
name: "32133 boost for Blob"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [32122a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133, b2 as b, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {b: {zone: encounter_discard}}
---
game: marvel-champions
name: "32133 boost for another"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [32133, b2 as b, blank x10], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [32074]}
steps: [{free: {verb: activate, card: boss}}]
expect: {b: {zone: encounter}, plot: {threat: 7}}
---
game: marvel-champions
name: "32156 counts magnetic cards"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mag: {kind: treachery, traits: [Magnetic], stats: {aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [mag, blank, blank, mag, mag, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "32156", as: x, threat: 2}]}
steps: [thwart hero, choose x]
expect: {plot: {magnet: 2}, encounter_discard: 5}
---
game: marvel-champions
name: "32168 each player is hurt"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b1, b2, b1, blank, b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "32168", as: x, threat: 2}], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [thwart hero, choose x]
expect: {hero: {damage: 3}, h2: {damage: 1}, x: {zone: victory}}
---
game: marvel-champions
name: "32178 prevents and hits"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, exhausted: true}], p1.deck: [junk x14], p1.play: [32178 as x], p1.hand: [rM], p1.minions: [brute as m]}
steps: [{free: {verb: activate, card: m}}, use x]
expect: {hero: {damage: 1}, m: {damage: 3}, x: {zone: removed}}
---
game: marvel-champions
name: "32182 heals after recovery"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, damage: 5}], p1.deck: [junk x14], p1.play: [32182 as x], p1.allies: [{card: "pal", as: a, damage: 2}]}
steps: [recover hero, use x, choose a, choose a]
expect: {hero: {damage: 1}, a: {damage: 0}, p1.hand: 1, x: {zone: removed}}
---
game: marvel-champions
name: "32193 thwarts are free, attacks not"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [32193 as x], p1.allies: [P0081 as a, 45048 as b], p2.identity: [guy], p2.allies: [45011 as c], p2.deck: [junk x14]}
steps: [use x, thwart a, attack b, end, thwart c]
expect: {a: {damage: 0}, b: {damage: 1}, c: {damage: 0}, x: {zone: removed}}
---
game: marvel-champions
name: "32178 stun cancels the effects"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, exhausted: true, stunned: 1}], p1.deck: [junk x14], p1.play: [32178 as x], p1.hand: [rM], p1.minions: [brute as m]}
steps: [{free: {verb: activate, card: m}}, use x, pass]
expect: {hero: {damage: 4, lacks: [stunned]}, m: {damage: 0}}
---
game: marvel-champions
name: 32030a phased passes patrol and crisis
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
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031b]
  p1.minions: ['16136']
  side_schemes:
  - {card: '21084', as: c, threat: 3}
steps: [thwart hero, choose plot]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 32030a phased passes guard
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
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031b]
  p1.minions: ['16136']
steps: [attack hero, choose boss]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 32030a solid does not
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031a]
  p1.minions: ['16136']
  side_schemes:
  - {card: errand, as: c, threat: 3}
steps: [thwart hero]
expect:
  c: {threat: 1}
---
game: marvel-champions
name: 32030a her ally does not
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
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031b]
  p1.allies: [pal]
  side_schemes:
  - {card: '21084', as: c, threat: 3}
steps: [thwart pal]
expect:
  c: {threat: 2}
---
game: marvel-champions
name: 32030a flips once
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
  p1.identity: [32030b as hero]
  p1.deck: [junk x12]
  p1.play: [32031a]
steps: [use hero]
expect:
  p1.play: [32031b]
  not_offered: [use hero]
---
game: marvel-champions
name: 32058 surges and blocks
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32058 as x, errand as s, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- thwart hero
expect:
  s: {threat: 1}
  x:
    has: [guard, patrol]
---
game: marvel-champions
name: 32058 boost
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
  encounter: [32058 as x, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [x]
---
game: marvel-champions
name: 32073 exhausts after attack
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
  p1.minions: [32073 as x]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: x}
- pass
- choose pal
expect:
  pal: {turned: true}
  hero: {turned: false, damage: 3}
---
game: marvel-champions
name: 32073 boost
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
  encounter: ['32073', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {turned: true, damage: 3}
---
game: marvel-champions
name: 32077 toughens a minion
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32077 as x, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
steps:
- free: {verb: reveal_top}
- go
- expect:
    a:
      has: [tough]
      attached: [x]
    g: {zone: encounter}
- free: {verb: damage, card: a, amount: 1}
- free: {verb: damage, card: a, amount: 6}
- expect:
    p1.minions: [a]
- free: {verb: damage, card: a, amount: 1}
expect: {p1.minions: 0}
---
game: marvel-champions
name: 32077 surges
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
  encounter: [32077 as x, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [g]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 32077 boost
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32077 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  a:
    has: [tough]
    attached: [x]
  hero: {damage: 3}
---
game: marvel-champions
name: 32080 copies and shields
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
  villain: [01095 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32080 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- expect:
    x:
      attack: 3
      scheme: 1
      has: [tough]
- end
- attack mate
- expect:
    not_offered: [choose boss]
- choose x
expect:
  boss: {damage: 0}
  x:
    lacks: [tough]
---
game: marvel-champions
name: 32088a frees the girl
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
  sent:
    kind: minion
    traits: [Sentinel]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  r_e:
    kind: resource
    stats:
      resource: [energy]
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
  - {card: 32088a, as: x, threat: 1}
  p1.allies: [pal x3]
  p2.allies: [35003 as j]
  encounter_discard: [sent as s]
  p1.hand: [r_e]
steps: [end, thwart mate, choose x]
expect:
  p1.minions: [s]
  j: {zone: p2.discard}
  x: {zone: p1.allies}
  p1.allies: 4
---
game: marvel-champions
name: 32088a ally sparks and scores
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [32088b as x]
  p1.hand: [r_e]
steps:
- use x
- expect:
    boss: {damage: 2}
    x: {turned: true}
- free: {verb: damage, card: x, amount: 3}
expect:
  x: {zone: victory}
---
game: marvel-champions
name: 32090 bomb goes off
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
  p1.allies: [32090 as x]
  p1.minions:
  - {card: goon, as: g, stunned: 1}
steps:
- attack x
- choose g
- use x
- expect:
    g: {damage: 1, bomb: 1}
- end
expect:
  g: {damage: 3, bomb: 0}
  boss: {damage: 0}
  offered: [pass]
---
game: marvel-champions
name: 32090 two bombs four damage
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [32090 as x]
steps:
- attack x
- use x
- free: {verb: exhaust, card: x}
- attack x
- use x
- end
expect:
  boss: {damage: 6, bomb: 0}
  offered: [pass]
---
game: marvel-champions
name: 32155 kills and hurts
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
  sent:
    kind: minion
    traits: [Sentinel]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  r_e:
    kind: resource
    stats:
      resource: [energy]
  r_m:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['32155', goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [sent as s]
  p1.hand: [r_e, r_m, r_p]
steps:
- free: {verb: reveal_top}
- discard r_e
- discard r_m
- done
expect:
  hero: {damage: 3}
  p1.hand: 1
  p1.minions: [g]
---
game: marvel-champions
name: 32155 no robot no hurt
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
  encounter: ['32155', goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  p1.minions: [g]
---
game: marvel-champions
name: 32171a brings the police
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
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
  - {card: 32171a, as: x, threat: 1}
  special: [goon as g, weak]
steps: [end, thwart mate]
expect:
  x: {zone: p1.play}
  g: {zone: encounter}
---
game: marvel-champions
name: 32171a police hit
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [32171b as x]
steps: [use x, option 1]
expect:
  boss: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 32171a police thwart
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [32171b as x]
steps: [use x, option 2]
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 32030a control with a printed crisis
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
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031b]
  p1.allies: [pal]
  side_schemes:
  - {card: '21084', as: c, threat: 3}
steps: [thwart pal]
expect:
  c: {threat: 2}
---
game: marvel-champions
name: 32030a passes a printed crisis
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
  p1.identity: [32030a as hero]
  p1.deck: [junk x12]
  p1.play: [32031b]
  side_schemes:
  - {card: '21084', as: c, threat: 3}
steps: [thwart hero, choose plot]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 32030a control another hero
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
  p1.allies: [pal]
  side_schemes:
  - {card: '21084', as: c, threat: 3}
steps: [thwart pal]
expect:
  c: {threat: 2}
---
game: marvel-champions
name: 32005 two toughs two resources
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
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 32001a, as: hero, tough: 2}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [32005 as x]
  p1.hand: [upg2 as a]
steps: [play a]
expect:
  a: {zone: p1.play}
  x: {turned: true}
  hero:
    attack: 3
    has: [tough]
---
game: marvel-champions
name: 32005 no tough nothing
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
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [32001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [32005 as x]
  p1.hand: [sup1 as a]
steps: []
expect:
  not_offered: [play a]
---
game: marvel-champions
name: 32115 arms a sentinel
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
  min_Sentinel:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Sentinel]
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [32115 as x, ouch, blank x12]
  p1.minions: [min_Sentinel as s, mook]
steps:
- free: {verb: reveal_top}
- attack hero
- choose s
- go
- go
- free: {verb: damage, card: s, amount: 8}
expect:
  s: {damage: 10, attack: 2, scheme: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 32115 surges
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [32115 as x, ouch, blank x12]
  p1.minions: [mook]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 32115 boost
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
  min_Sentinel:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Sentinel]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [32115 as x, blank x12]
  p1.minions: [min_Sentinel as s]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: s}
---
game: marvel-champions
name: 32126a all are steady, then it moves on
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 32126b, as: x, threat: 6}
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [32127a as n]
steps:
- attack hero
- go
- go
- expect:
    boss:
      damage: 2
      has: [steady]
- free: {verb: add_threat, card: x, amount: 1}
expect:
  x: {zone: victory}
  n: {zone: main_scheme, threat: 1}
  winner: null
---
game: marvel-champions
name: 32126a third one loses
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 32126b, as: x, threat: 6}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [32127a as n]
  victory: [32125b, 32128b]
steps:
- free: {verb: add_threat, card: x, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 32126a arrives
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 32127b, as: o, threat: 6}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [32126a as x, 32128a]
  victory: [32125b]
steps:
- free: {verb: add_threat, card: o, amount: 1}
expect:
  32126b: {zone: main_scheme, threat: 1}
  winner: null
---
game: marvel-champions
name: 32139 arrives and adds a magnet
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
  villain: [32138 as old]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  villain_stages: [32139 as x]
steps:
- free: {verb: damage, card: old, amount: 36}
- go
- go
- expect:
    p1.dealt: 1
    p2.dealt: 1
    x:
      has: [tough, steady]
- free: {verb: activate, card: x}
- pass
expect:
  plot: {magnet: 1}
  hero: {damage: 3}
---
game: marvel-champions
name: 32160 teamwork and confusion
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
  min_Acolyte:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Acolyte]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [32160 as x, blank x12]
  p1.minions: [min_Acolyte]
steps:
- free: {verb: reveal_top}
- pass
- go
- go
- expect:
    hero: {damage: 1}
    x:
      has: [stalwart]
- free: {verb: damage, card: x, amount: 3}
- attack hero
- choose x
expect:
  hero:
    has: [confused]
  plot: {threat: 5}
---
game: marvel-champions
name: 32160 already confused teammate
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
active: p2
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity:
  - {card: other, as: h2, confused: 1}
  p2.deck: [junk x20]
  p1.minions:
  - {card: '32160', as: x, damage: 4}
steps: [attack h2, choose x]
expect:
  plot: {threat: 7}
  hero:
    lacks: [confused]
---
game: marvel-champions
name: 32189 turns the blow into thwarting
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [b2, blank x12]
  p1.play: [32189 as x]
  p1.hand: [rEE]
steps:
- free: {verb: activate, card: boss}
- defend hero
- use x
expect:
  hero: {damage: 0}
  plot: {threat: 3}
  x: {zone: removed}
