game: marvel-champions
name: "45001a keeps the resources among as many cards"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [45001a as it], p1.deck: [pal, r_e, r_m, junk], p1.play: [provoke]}
steps: [use provoke, pass, use it]
expect: {p1.hand: [r_e], p1.discard: [pal]}
---
game: marvel-champions
name: 45005 heals for each resource card after absorbing
position:
  p1.identity: [45001a as hero]
  p1.play: [45005 as x]
  p1.deck: ["01088", P0081, "01089", P0081 x5]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - use hero
  - use x
expect: {hero: {damage: 1}, p1.hand: 2}
---
game: marvel-champions
name: 45008 draws for a resource card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [45008 as card, P0085]
steps:
  - play card
expect: {plot: {threat: 1}, p1.hand: 1}
---
game: marvel-champions
name: 45008 does not draw for others
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [45008 as card, P0081 as a, P0062]
steps:
  - play card
  - pay a
expect: {plot: {threat: 1}, p1.hand: 0}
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
name: 45012 readies after a kill, and still takes damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [45012 as x]
  p1.minions: [P0107]
steps: [attack x, use x]
expect: {x: {turned: false, damage: 1}}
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
name: 45033 steadies, and adds THW for a wild top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01044", P0081 x3]
  encounter: [01112 as x, P0133 x8]
  p1.play: ["45033"]
steps: [{free: {verb: reveal_top}}, thwart hero, go]
expect: {plot: {threat: 0}, hero: {has: [steady]}}
---
game: marvel-champions
name: 45033 adds nothing for an energy top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01088", P0081 x3]
  encounter: [P0133 x8]
  p1.play: ["45033"]
steps: []
expect: {hero: {thwart: 1}}
---
game: marvel-champions
name: 45034 pierces and grows with a physical top card
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01090", P0081 x4]
  encounter: [P0133 x8]
  p1.play: ["45034"]
steps: [attack hero]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 45034 adds nothing with a mental top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: ["45034"]
steps: [attack hero]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 45035 guards while energy is on top
cards:
  r_w: {kind: resource, text: "", stats: {resource: [wild]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["45030a as hero"]
  p1.deck: [r_w, P0081 x3]
  encounter: [dud x8]
  p1.play: ["45035 as x"]
expect: {hero: {defense: 3, has: [retaliate]}}
---
game: marvel-champions
name: 45035 does not under mental
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["45030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["45035 as x"]
expect: {hero: {defense: 2}}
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
  shot: {kind: event, text: "Hero Action (attack): Deal 1 damage to 1 minion.", stats: {cost: 0}}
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
name: 45067 toughens at 3
position:
  villain: [{card: "45059", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45067, P0133 x8]
  side_schemes: [{card: "45071", as: side, threat: 5}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 4}, hero: {damage: 3}}
---
game: marvel-champions
name: 45067 does all three at 9
position:
  villain: [{card: "45059", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45067, P0133 x8]
  side_schemes: [{card: "45071", as: side, threat: 9}]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 1}, hero: {damage: 6}, boosts: 0}
---
game: marvel-champions
name: "45069 strikes and surges at 6, without more hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45069 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: "45071", as: pool, threat: 6}]}
steps: [use peek, pass]
expect: {hero: {damage: 2}, it: {health: 3}, encounter_discard: 1}
---
game: marvel-champions
name: 45070 feeds Gene Pool
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [45070 as x, P0133 x6]
  side_schemes: [{card: "45071", as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 5}}
---
game: marvel-champions
name: 45082a stands while another horseman does
position:
  villain: [{card: 45082a, as: x, damage: 8}, 45081a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero, choose x]
expect: {x: {zone: villain}, winner: null}
---
game: marvel-champions
name: 45082a discards 10 after attacking
position:
  villain: [45082a as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x6, P0081 x6]
  encounter: [P0133 x6]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {p1.discard: 10}
---
game: marvel-champions
name: "45093 heals her, makes her tough and sends her in"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [{card: "45082a", as: famine, damage: 3}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45093 as it, blank x6], p1.identity: [hero], p1.deck: [junk x14], p1.play: [peek]}
steps: [use peek, pass]
expect: {famine: {damage: 1, has: [tough]}, hero: {damage: 1}}
---
game: marvel-champions
name: "45097 finds the hounds"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  hounds: {kind: side-scheme, name: Release the Hounds, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45097 as it, blank x2, hounds, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hounds: {zone: side_schemes}, it: {has: [tough]}}
---
game: marvel-champions
name: "45097 feeds the hounds in play"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  hounds: {kind: side-scheme, name: Release the Hounds, stats: {aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45097 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: hounds, threat: 2}]}
steps: [use peek]
expect: {hounds: {threat: 5}}
---
game: marvel-champions
name: 45104a turns over when defeated, with new threat and a prelate
position:
  villain: [45101b]
  main_scheme: [45103b]
  side_schemes: [{card: 45104a, as: x, threat: 2}]
  aside: [45182b as foe]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {x: {zone: side_schemes, threat: 3}, foe: {zone: p1.minions}}
---
game: marvel-champions
name: 45104b makes way for the next
position:
  villain: [45101b]
  main_scheme: [45103b]
  side_schemes: [{card: 45104b, as: x, threat: 2}]
  aside: [45182b, 45105a as next]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {x: {zone: removed}, next: {threat: 4}}
---
game: marvel-champions
name: 45117 brings a tough minion
position:
  encounter: [45117 as x, P0133, 45112 as foe, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {x: {threat: 3}, foe: {zone: p1.minions, has: [tough]}}
---
game: marvel-champions
name: 45119 reveals another setting with its set
position:
  villain: [45118 as old]
  villain_stages: ["45119"]
  environments: [45127 as first]
  aside: [45133 as second, 45135 as rest]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
expect: {second: {zone: environments}, first: {zone: encounter_discard}, aside: 0, p1.dealt: 1}
---
game: marvel-champions
name: 45127 ends other Settings, and gives retaliate
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45127 as land, P0133 x8]
  environments: [24062]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
expect: {environments: [land], hero: {damage: 1}, p1.discard: 0}
---
game: marvel-champions
name: "45148b reveals a power at the fourth counter"
phase: villain
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  might: {kind: minion, traits: [Superpower], stats: {attack: 0, scheme: 0, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "45148b", as: it, power: 3}], encounter: [blank, might, blank x6], p1.identity: [hero], p1.deck: [junk x8]}
expect: {it: {power: 0}, might: {zone: p1.minions}}
---
game: marvel-champions
name: "45150 changes his form and adds a counter"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [45184b as boss], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45150 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {power: 1}}
---
game: marvel-champions
name: 45163 deals cards at 10
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  side_schemes: [{card: "45163", as: side, threat: 8}]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 5}, p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: 45163 does nothing at 9
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "45163", as: side, threat: 7}]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 9}, p1.dealt: 0}
---
game: marvel-champions
name: 45106 feeds side schemes after a scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [45101a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['45106', dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}]
expect: {plot: {threat: 4}, s: {threat: 2}}
---
game: marvel-champions
name: 45106 attaches as a boost, and an attack feeds nothing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [45101a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45106 as x, dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, s: {threat: 1}}
---
game: marvel-champions
name: 45090 skips a flier, and leaves at a price
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [{card: 45081a, as: a, damage: 3}, {card: 45082a, as: b, damage: 5, attached: ['45090']}, 45083a as c]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45090 as x, dud x8]
  p1.play: [gear as g]
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: a}, a: {attack: 3}}}, attack hero, choose a, use x]
expect: {g: {zone: p1.discard}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 45090 keeps its rider standing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [{card: 45081a, as: a, damage: 9, attached: [45090 as x]}, {card: 45082a, as: b, damage: 8}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [gear as g]
steps: [attack hero, choose b, {free: {verb: activate, card: a}}, pass]
expect: {winner: null, b: {zone: villain}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 45103b saves the villain and loses threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: 45101b, as: boss, damage: 8, attached: [45106 as t]}]
  main_scheme: [{card: 45103b, as: plot, threat: 12}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '45154', threat: 5}]
steps: [{free: {verb: damage, card: boss, amount: 10}}]
expect: {boss: {damage: 0}, t: {zone: encounter_discard}, plot: {threat: 3}, winner: null}
---
game: marvel-champions
name: 45103b completes at the printed numeral
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45101a as boss]
  main_scheme: [{card: 45103b, as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: add_threat, card: plot, amount: 1}}, {expect: {plot: {threat: 7}}}, {free: {verb: add_threat, card: plot, amount: 1}}]
expect: {plot: {threat: 0}, boss: {health: 9}, winner: null}
---
game: marvel-champions
name: 45140 joins a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  guard: {kind: minion, traits: [Imperial Guard], text: '', stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45140 as x, dud x8]
  p1.minions: [guard]
steps: [{free: {verb: reveal_top}}, pass, attack hero, choose x]
expect: {hero: {damage: 3}, x: {damage: 2}}
---
game: marvel-champions
name: 45140 is shielded by the scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [45140 as x]
  side_schemes: [{card: '45146', threat: 3}]
steps: [{free: {verb: damage, card: x, amount: 2}}]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 45140 as a boost with the scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45140 as x, dud x8]
  side_schemes: [{card: '45146', threat: 3}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 45140 as a boost without it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45140 as x, dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 45154 brings an activation in that form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45184b as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '45154', threat: 2}]
steps: [thwart hero, pass]
expect: {hero: {damage: 1}, boss: {lacks: [tough]}}
---
game: marvel-champions
name: 45154 changes the form otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45184a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '45154', threat: 2}]
steps: [thwart hero]
expect: {hero: {damage: 0}, boss: {has: [tough], attack: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: 45090 takes the weakest villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [{card: 45081a, as: a, damage: 3}, 45083a as c]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45090 as x, dud x8]
  p1.play: [gear as g]
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: a}, a: {attack: 3}}}, attack hero, choose a, use x]
expect: {g: {zone: p1.discard}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 45154 activates against the teammate who won it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45184b as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '45154', threat: 1}]
steps: [end, thwart mate, pass, pass]
expect: {mate: {damage: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 45050 pays for two damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [15001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [45050 as x]
  p1.hand: [gear]
steps: [play gear]
expect: {hero: {damage: 2}, x: {turned: true}, gear: {zone: p1.play}}
---
game: marvel-champions
name: 45050 needs the trait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [45050 as x]
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 45079 adds a counter and takes a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45079 as x, dud x4]
  environments: [45075a as q]
  p1.play: [gear as g]
  p1.hand: [rev]
steps: [play rev]
expect: {q: {pursuit: 1}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 45079 takes nothing once the counters are gone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45079 as x, dud x4]
  environments: [{card: 45075a, as: q, pursuit: 3}]
  p1.play: [gear as g]
  p1.hand: [rev]
steps: [play rev]
expect: {g: {zone: p1.play}, q: {pursuit: 0}}
---
game: marvel-champions
name: 45079 as a boost adds a counter
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45079 as x, dud x4]
  environments: [45075a as q]
  p1.play: [gear as g]
  p1.hand: [plan]
steps: [play plan]
expect: {q: {pursuit: 1}, g: {zone: p1.play}}
---
game: marvel-champions
name: 45105a keeps its threat beside a prelate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  prelate: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Prelate]}
position:
  villain: [45101a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 45105a, as: x, threat: 2}]
  p1.minions: [prelate]
steps: [thwart hero]
expect: {x: {threat: 2}, plot: {threat: 0}}
---
game: marvel-champions
name: 45105a flips and shields the villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [{card: 45101a, as: baron, damage: 12}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 45105a, as: x, threat: 2}]
  aside: [45179b as r]
  p1.hand: [zap]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [thwart hero, choose x, play zap]
expect: {r: {zone: p1.minions}, p2.dealt: 1, p1.dealt: 0, x: {host: baron}, baron: {damage: 2}}
---
game: marvel-champions
name: 45105b lets the villain be defeated
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: 45101a, as: baron, damage: 7, attached: [45105b as x]}]
  main_scheme: [{card: 45103b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [45102a]
steps: [attack hero]
expect: {winner: p1}
---
game: marvel-champions
name: 45105b shields beside a prelate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
  prelate: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Prelate]}
position:
  villain: [{card: 45101a, as: baron, attached: [45105b as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [prelate as m]
  p1.hand: [zap]
steps: [play zap]
expect: {baron: {damage: 0}, m: {zone: encounter_discard}}
---
game: marvel-champions
name: 45050 cannot pay through a tough status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 15001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [45050 as x]
  p1.hand: [gear]
steps: []
expect: {not_offered: [play gear], offered: [end]}
---
game: marvel-champions
name: 45026 finds its scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45026 as x, dud x8]
  p1.allies: [pal as a]
  p1.nemesis: [45027 as s]
steps: [{free: {verb: reveal_top}}, go, defend a]
expect: {s: {zone: side_schemes, threat: 4}}
---
game: marvel-champions
name: 45026 feeds its scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [45026 as x]
  p1.allies: [pal as a]
  side_schemes: [{card: '45027', as: s, threat: 4}]
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {s: {threat: 6}}
---
game: marvel-champions
name: 45178 is replaced when drawn
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  peek: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [45178 as x, P0081 x5]
  encounter: [dud x8]
  p1.hand: [peek as p]
steps: [play p, {expect: {x: {zone: p1.play}, p1.hand: 1}}, use x]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 45178 is replaced once when a hand is refilled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [45178 as x, P0081 x9]
  encounter: [dud x8]
steps: [end]
expect: {x: {zone: p1.play}, p1.hand: 5, offered: [pass]}
---
game: marvel-champions
name: 45173 strikes when drawn
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  peek: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [45173 as x, P0081 x5]
  encounter: [dud x8]
  p1.hand: [peek as p]
steps: [play p, use x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 45025 discards resources
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [45001b as hero]
  p1.deck: [P0081 x10]
  encounter: [45025 as x, dud x8]
  p1.hand: [01088, 01089, P0081 as k]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  p1.hand: [k]
  encounter_discard: 1
---
game: marvel-champions
name: 45025 surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [45001b as hero]
  p1.deck: [P0081 x10]
  encounter: [45025 as x, dud x8]
  p1.hand: [P0081 as k]
steps:
- free: {verb: reveal_top}
- option 2
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 45025 is removed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [45001b as hero]
  p1.deck: [P0081 x10]
  encounter: [45025 as x, dud x8]
  p1.hand: [P0081 as k]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 45049 swaps a treachery
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [P0133, big as b, dud x5]
  p1.play:
  - {card: '45049', as: x, psi: 3}
steps:
- free: {verb: reveal_top}
- use x
expect:
  hero:
    lacks: [stunned]
  p1.minions: [b]
  x: {psi: 2, turned: true}
---
game: marvel-champions
name: 45049 works with its last counter
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [P0133, big as b, dud x5]
  p1.play:
  - {card: '45049', as: x, psi: 1}
steps:
- free: {verb: reveal_top}
- use x
expect:
  hero:
    lacks: [stunned]
  p1.minions: [b]
  x: {zone: p1.discard}
---
game: marvel-champions
name: 45122 is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [45118 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45122 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: reveal_top}
- expect:
    boss: {scheme: 3}
- use x
expect:
  hero: {damage: 1, turned: true}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 45122 attaches as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [45118 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45122 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: boss}
---
game: marvel-champions
name: 45113 hits everyone
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  rider:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Dark Riders]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45113 as x, dud x8]
  p1.minions: [rider]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 1}
---
game: marvel-champions
name: 45142 stuns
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
  encounter: [45142 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 0
    has: [stunned]
---
game: marvel-champions
name: 45142 uses the setting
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
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [P0081 x10]
  encounter: [45142 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 45054 feeds its scheme with cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [gear as a, P0081 x7]
  encounter: [dud x8]
  p1.minions: [45054 as x]
  side_schemes: [{card: '45055', as: s, threat: 3}]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {a: {host: s, face_down: true}, p1.discard: 0, p1.deck: 5}
---
game: marvel-champions
name: 45054 mills after scheming
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [45054 as x]
steps: [{free: {verb: activate, card: x}}]
expect: {p1.discard: 3}
---
game: marvel-champions
name: 45098 attacks a hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45098 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 45098 flushes out an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [45098 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 0, attack: 2}}
---
game: marvel-champions
name: 45118 sets off the setting
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45118 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [45133]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {plot: {threat: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: 45118 brings a setting and its set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45118 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [45118 as x]
  aside: [45133 as g, 45134 as c]
steps: [{free: {verb: damage, card: v, amount: 15}}]
expect: {g: {zone: environments}, c: {zone: encounter}}
---
game: marvel-champions
name: 45147b reveals a power at four counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  power: {kind: attachment, text: Attach to the villain., traits: [Superpower], stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 45147b, as: plot, power: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, power as p, dud x8]
steps: []
expect: {p: {host: baron}, plot: {power: 0}, offered: [pass]}
---
game: marvel-champions
name: 45147b only counts before that
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  power: {kind: attachment, text: Attach to the villain., traits: [Superpower], stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 45147b, as: plot, power: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: []
expect: {plot: {power: 3}, offered: [pass]}
---
game: marvel-champions
name: 45081a takes a support
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  sup: {kind: support, stats: {cost: 3}}
position:
  villain: [45081a as w]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [sup as s]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {s: {zone: p1.discard}}
---
game: marvel-champions
name: 45081a stays at no hit points and takes nothing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
position:
  villain: [{card: 45081a, as: w, damage: 8}, 45082a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [sup as s]
steps: [attack hero, choose w, {free: {verb: activate, card: w}}, pass]
expect: {s: {zone: p1.play}, w: {zone: villain}, hero: {damage: 2}}
---
game: marvel-champions
name: 45042 cancels a scheme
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
  p1.allies: [45042 as x]
steps:
- free: {verb: activate, card: boss}
- use x
expect:
  plot: {threat: 2}
  p1.dealt: 1
  p1.allies: 0
---
game: marvel-champions
name: 45071 counts a fallen defender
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
  side_schemes:
  - {card: '45071', as: x, threat: 4}
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: boss}
- defend a
expect:
  x: {threat: 7}
---
game: marvel-champions
name: 45071 not consequential damage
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
  side_schemes:
  - {card: '45071', as: x, threat: 4}
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps: [attack a]
expect:
  x: {threat: 4}
---
game: marvel-champions
name: 45126 digs for the set
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [big, 45142 as b, dud x3]
  side_schemes:
  - {card: '45126', as: x, threat: 2}
  environments: ['45139']
steps: [thwart hero, choose x]
expect:
  p1.minions: [b]
---
game: marvel-champions
name: 45143 exhausts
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
  encounter: [45143 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: reveal_top}
expect:
  hero: {turned: true, damage: 0}
---
game: marvel-champions
name: 45143 uses the setting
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
  encounter: [45143 as x, dud x8]
  environments: ['45139']
steps:
- attack hero
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 45130 guards and sets off the setting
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
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions:
  - {card: '45130', as: x, damage: 3}
  environments: ['45127']
steps: [attack hero]
expect:
  x: {zone: encounter_discard}
  p1.discard: 3
---
game: marvel-champions
name: 45151 activates in that form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [45184b as boss]
  main_scheme:
  - {card: 45147b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45151 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  plot: {power: 0}
---
game: marvel-champions
name: 45151 changes the form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [45184c as boss]
  main_scheme:
  - {card: 45147b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45151 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  boss: {scheme: 2, attack: 1}
  plot: {power: 1, threat: 3}
  hero: {damage: 0}
---
game: marvel-champions
name: 45151 as a boost changes form afterwards
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
position:
  villain: [45184a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [45151 as x, dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  hero: {damage: 2}
  boss: {attack: 1}
  plot: {threat: 3}
---
game: marvel-champions
name: 45020 on energy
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
  p1.deck: [01088, P0081 x3]
  encounter: [dud x8]
  p1.allies: [45020 as x]
steps: [thwart x, use x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 45020 on a wild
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
  p1.deck: ['10032', P0081 x3]
  encounter: [dud x8]
  p1.allies: [45020 as x]
steps: [attack x, use x]
expect:
  boss: {damage: 1}
  plot: {threat: 2}
---
game: marvel-champions
name: 45083a blanks the identity
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [45083a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [01088]
  p1.minions: [big]
steps:
- expect:
    offered: [use hero]
- free: {verb: activate, card: boss}
- pass
expect:
  not_offered: [use hero]
---
game: marvel-champions
name: 45083a outlasts 0 hit points
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain:
  - {card: 45083a, as: boss, damage: 8}
  - 45082a
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [01088]
  p1.minions: [big]
steps:
- attack hero
- choose boss
- free: {verb: activate, card: boss}
expect:
  offered: [pass]
  boss: {zone: villain}
---
game: marvel-champions
name: 45112 breaks an upgrade
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [45112 as x]
  p1.play: [gun]
steps:
- free: {verb: activate, card: x}
- defend hero
expect: {p1.play: 0}
---
game: marvel-champions
name: 45145 props up a minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
  weak:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45145 as x, dud x8]
  p1.minions: [weak as b]
  environments: ['45139']
  p1.hand: [zap as z]
steps:
- free: {verb: reveal_top}
- attack hero
- expect:
    b: {damage: 2}
- play z
- choose b
expect:
  hero: {damage: 1}
  p1.minions: 0
---
game: marvel-champions
name: 45031 steps in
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
  p1.hand: [45031 as x, 01088, P0081 as r]
steps:
- free: {verb: activate, card: boss}
- use x
- pay r
expect:
  x:
    zone: p1.allies
    turned: false
    damage: 0
    lacks: [tough]
  hero: {damage: 0}
---
game: marvel-champions
name: 45139 replaces a setting and guards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  old: {kind: environment, traits: [Setting]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45139 as x, dud x3]
  environments: [old as o]
  p1.minions: [big as b]
steps: [{free: {verb: reveal_top}}]
expect: {o: {zone: encounter_discard}, b: {has: [guard]}, x: {zone: environments}}
---
game: marvel-champions
name: 45186a overkills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [45186a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: P0081, as: a, damage: 2}]
  p1.hand: [hit]
steps: [play hit, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 45186a on changing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fl: {kind: event, text: 'Action: Change Apocalypse to [[Biomorph]] form.', stats: {cost: 0}}
position:
  villain: [45186b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [fl]
steps: [play fl]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 45186b on changing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fl: {kind: event, text: 'Action: Change Apocalypse to [[Cyberpath]] form.', stats: {cost: 0}}
position:
  villain: [45186a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [fl]
steps: [play fl]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 45186c on changing
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  fl: {kind: event, text: 'Action: Change Apocalypse to [[Giant]] form.', stats: {cost: 0}}
position:
  villain: [{card: 45186a, as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [fl]
steps: [play fl]
expect: {baron: {damage: 2, has: [stalwart]}}
---
game: marvel-champions
name: 45016 heals both
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001a, as: hero, exhausted: true, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [45016 as x, 01088]
  p1.allies: [{card: '01002', as: a, exhausted: true, damage: 1, attached: ['45015']}]
steps: [play x, option 1]
expect: {hero: {damage: 1, turned: false}, a: {damage: 0, turned: false}}
---
game: marvel-champions
name: 45016 arms both
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001a, as: hero, exhausted: true, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [45016 as x, 01088]
  p1.allies: [{card: '01002', as: a, exhausted: true, damage: 1, attached: ['45015']}]
steps: [play x, option 2]
expect: {hero: {attack: 3, thwart: 2}, a: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 45016 needs the sidekick exhausted
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01001a, as: hero, exhausted: true, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [45016 as x, 01088]
  p1.allies: [{card: '01002', as: a, exhausted: false, damage: 1, attached: ['45015']}]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 45162 feeds the ritual
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45162', dud x3]
  side_schemes: [{card: '45163', as: s, threat: 1}]
  p1.hand: [plan]
steps: [{free: {verb: reveal_top}}]
expect: {s: {threat: 6}}
---
game: marvel-champions
name: 45162 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45162', dud x3]
  side_schemes: [{card: '45163', as: s, threat: 1}]
  p1.hand: [plan]
steps: [play plan, option 2]
expect: {s: {threat: 1}, plot: {threat: 4}}
---
game: marvel-champions
name: 45073 stuns and then hurts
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
  encounter: [45073 x2, dud x5]
  p1.hand: [plan]
steps:
- free: {verb: reveal_top}
- expect:
    hero:
      damage: 0
      has: [stunned]
- play plan
expect:
  hero:
    damage: 2
    has: [stunned]
---
game: marvel-champions
name: 45111 mills by the numeral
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
  villain: [45101a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '45111', threat: 2}
  p2.identity: [P0001a]
  p2.deck: [junk x5]
steps: [thwart hero]
expect: {encounter_discard: 9}
---
game: marvel-champions
name: 45177 shields and surges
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
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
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
  encounter: [45177 as x, hurt, dud x5]
  p1.hand: [zap]
  p1.minions: [brute]
steps:
- free: {verb: reveal_top}
- play zap
expect:
  x: {threat: 4}
  hero: {damage: 3}
  brute: {damage: 2}
---
game: marvel-champions
name: 45177 is dealt as a boost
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
  encounter: [45177 as x, dud x5]
  p1.hand: [plan]
steps: [play plan]
expect:
  x: {zone: p1.dealt}
  plot: {threat: 5}
---
game: marvel-champions
name: 45096 uses two horsemen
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
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain:
  - {card: 45081a, damage: 9}
  - 45082a
  - 45083a
  - 45084a
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x12]
  encounter: ['45096', dud x5]
  p1.play: [gear]
steps:
- free: {verb: reveal_top}
expect:
  gear: {zone: p1.discard}
  p1.deck: 2
  hero: {damage: 0}
---
game: marvel-champions
name: 45109 picks printed health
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['45109', hurt, dud x5]
  p1.minions:
  - goon
  - {card: brute, damage: 5}
steps:
- free: {verb: reveal_top}
expect:
  brute:
    health: 6
    attack: 2
    has: [tough]
  hero: {damage: 0}
---
game: marvel-champions
name: 45109 surges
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
  encounter: ['45109', hurt, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 45059 retaliates at three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45059 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '45071', threat: 5}]
steps: [attack hero]
expect: {hero: {damage: 1}, x: {lacks: [stalwart]}}
---
game: marvel-champions
name: 45059 amplifies at nine
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45059 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '45071', threat: 9}]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}, x: {has: [stalwart]}}
---
game: marvel-champions
name: 45144 falls back on the setting
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45144 as x, thug as t, dud x8]
  environments: [45133]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 3}, t: {zone: encounter_discard}}
---
game: marvel-champions
name: 45144 brings a comrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  guardsman: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Imperial Guard]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45144 as x, guardsman as g, dud x8]
  environments: [45133]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {g: {zone: p1.minions}, offered: [pass], plot: {threat: 2}}
---
game: marvel-champions
name: 45133 steadies the villain and replaces a setting
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45133 as x, dud x8]
  environments: [45127 as g]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {has: [steady]}, g: {zone: encounter_discard}, plot: {threat: 2}}
---
game: marvel-champions
name: 45078 places counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45078', dud x3]
  environments: [45075a as t]
  p1.minions: [big]
steps: [{free: {verb: reveal_top}}]
expect: {t: {pursuit: 3}}
---
game: marvel-champions
name: 45078 rouses a nemesis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45078', dud x3]
  environments: [45075a as t]
  p1.minions: [08026]
  p1.play: [upg]
steps: [{free: {verb: reveal_top}}, pass]
expect: {t: {pursuit: 0}, hero: {damage: 1}}
---
game: marvel-champions
name: 45078 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45078', dud x3]
  environments: [45075a as t]
  p1.hand: [plan]
steps: [play plan]
expect: {t: {pursuit: 1}}
---
game: marvel-champions
name: 45076 schemes while counters remain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45076 as x, dud x8]
  environments: [45075a as p]
steps: [{free: {verb: reveal_top}}, go]
expect: {p: {pursuit: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: 45076 does not once they are cleared
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [25001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45076 as x, dud x8]
  environments: [{card: 45075a, as: p, pursuit: 3}]
  p1.nemesis: [25029]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {p: {pursuit: 0}, plot: {threat: 2}}
---
game: marvel-champions
name: 45076 adds a counter as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45076 as x, dud x8]
  environments: [45075a as p]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {p: {pursuit: 1}}
---
game: marvel-champions
name: 45089 hurts those who clear it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.allies: [pal as a]
  side_schemes: [{card: '45089', as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 1}, a: {damage: 1}, mate: {damage: 0}}
---
game: marvel-champions
name: 45053 hurts all
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [45030a as hero]
  p1.deck: [junk x10]
  encounter: [45053 as x, dud x3]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  hero: {damage: 1}
  pal: {damage: 1}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 45128 calls the setting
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
  encounter: ['45128', dud x3]
  environments: ['45127']
steps:
- free: {verb: reveal_top}
expect: {p1.discard: 3}
---
game: marvel-champions
name: 45128 is dealt as a boost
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
  encounter: [45128 as x, dud x3]
  environments: ['45127']
  p1.hand: [plan]
steps: [play plan]
expect:
  x: {zone: p1.dealt}
---
game: marvel-champions
name: 45156 does all on a wild
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_w:
    kind: resource
    stats:
      resource: [wild]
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
  - card: P0101
    as: baron
    damage: 3
    attached: [45156 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [r_w, junk x3]
  encounter: [dud x12]
  p1.hand: [plan]
steps: [play plan]
expect:
  baron:
    damage: 1
    has: [tough]
  hero:
    has: [confused]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 45156 stays on an energy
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
  villain:
  - card: P0101
    as: baron
    damage: 3
    attached: [45156 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [r_e, junk x3]
  encounter: [dud x12]
  p1.hand: [plan]
steps: [play plan]
expect:
  baron:
    damage: 1
    attached: [x]
    lacks: [tough]
---
game: marvel-champions
name: 45057 feeds its scheme on a kill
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
  encounter: ['45057', dud x3]
  p1.allies:
  - {card: pal, damage: 3}
  side_schemes:
  - {card: '45055', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  s: {threat: 2}
  plot: {threat: 2}
---
game: marvel-champions
name: 45057 feeds the main scheme without it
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
  encounter: ['45057', dud x3]
  p1.allies:
  - {card: pal, damage: 3}
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 45057 does nothing without a kill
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
  encounter: ['45057', dud x3]
steps:
- free: {verb: reveal_top}
- pass
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 45061 has two of three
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
  villain: [45061 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '45071', threat: 6}
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  x:
    has: [retaliate, stalwart]
  hero: {damage: 3}
---
game: marvel-champions
name: 45061 amplifies at nine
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
  villain: [45061 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '45071', threat: 9}
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 45041 adds the discards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [45041 as x]
steps: [attack x, use x, option 3]
expect: {baron: {damage: 4}, p1.deck: 7}
---
game: marvel-champions
name: 45125 boosts twice
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: ['45118']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['45125', one x5]
steps: [{free: {verb: reveal_top}}, pass]
expect: {encounter: 3}
---
game: marvel-champions
name: 45125 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [45118 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['45125', dud x5]
steps: [{free: {verb: reveal_top}}]
expect: {baron: {has: [tough]}, encounter: 4}
---
game: marvel-champions
name: 45158 fetches an attachment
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
  encounter: ['45158', dud x3, 45156 as c]
steps:
- free: {verb: reveal_top}
expect:
  c: {host: boss}
---
game: marvel-champions
name: 45158 sets one off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: P0101
    as: boss
    attached: ['45156']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45158 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {p1.discard: 1}
---
game: marvel-champions
name: 45002 readies and heals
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
  p1.allies: [45002 as x]
  p1.hand: [01090]
steps: [attack x, use x]
expect:
  x: {turned: false, damage: 0}
---
game: marvel-champions
name: 45036 sorts three
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
  gun:
    kind: upgrade
    text: ''
    traits: [Weapon, Tech]
    stats: {cost: 3}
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
  p1.deck: [gun as a, plan as b, zap as c, P0081 x3]
  encounter: [dud x8]
  p1.hand: [45036 as x]
steps: [play x, choose b, choose c]
expect:
  p1.hand: [b]
  p1.discard: [c, x]
  a: {from_top: 1}
---
game: marvel-champions
name: 45107 as a boost overkills
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [45101a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [45107 as x, dud x8]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: boss}
- defend a
expect:
  x: {host: boss}
  hero: {damage: 2}
---
game: marvel-champions
name: 45141 uses the setting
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
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [P0081 x10]
  encounter: [45141 as x, dud x8]
  environments: ['45139']
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 45015 heals its ally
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 56029b, as: hero, damage: 3}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies:
  - pal
  - {card: '56030', as: y, damage: 1}
  p1.hand: [45015 as x, r_e]
steps: [play x, recover hero, use x]
expect:
  y: {health: 4, damage: 0}
---
game: marvel-champions
name: 45055 holds and returns the support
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
  limbo:
    kind: support
    name: Limbo
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [45030a as hero]
  p1.deck: [junk x10]
  encounter: [45055 as x, dud x3]
  p1.play: [limbo]
  p1.hand: [clear]
steps:
- free: {verb: reveal_top}
- expect: {p1.play: 0}
- thwart hero
- choose x
- play clear
- choose x
expect:
  limbo: {zone: p1.play}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 45055 is locked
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
  belasco:
    kind: minion
    name: Belasco
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [belasco]
  side_schemes:
  - {card: '45055', as: x, threat: 2}
  p1.hand: [clear]
steps: [play clear]
expect:
  x: {threat: 2}
  plot: {threat: 0}
---
game: marvel-champions
name: 45074 confuses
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
  - {card: '45074', threat: 1}
  p1.allies: [pal]
steps: [thwart pal]
expect:
  hero:
    has: [confused]
  pal:
    lacks: [confused]
---
game: marvel-champions
name: 45121b loses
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
  - {card: 45121b, threat: 9}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [plan]
steps: [play plan]
expect: {winner: nobody}
---
game: marvel-champions
name: 45175 toughens when drawn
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
  p1.deck: [45175 as x, junk x3]
  encounter: [dud x12]
  p1.hand: [lift]
steps: [play lift, use x]
expect:
  hero:
    has: [tough]
---
game: marvel-champions
name: 45040 prevents and strikes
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
  r_w:
    kind: resource
    stats:
      resource: [wild]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [r_w, junk x3]
  encounter: [two, dud x3]
  p1.hand: [hit, 45040 as x, r_e]
steps: [play hit, play x, pass]
expect:
  hero: {damage: 1}
  boss: {damage: 3}
---
game: marvel-champions
name: 45115 stuns past an ally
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
  p1.minions: [45115 as x]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: x}
- defend pal
expect:
  hero:
    has: [stunned]
---
game: marvel-champions
name: "45004 fires by resource cards at range"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  prickly: {kind: minion, traits: [], text: "Retaliate 1.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [45004 as x], p1.hand: [r_ee, r_m, P0081], p1.minions: [prickly]}
steps: ["use x", "choose prickly"]
expect: {prickly: {damage: 2}, hero: {damage: 0}, x: {turned: true}}
---
game: marvel-champions
name: "45006 charges and fires"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [45006 as x], p1.hand: [r_ee, P0081]}
steps: ["use x", "go", {expect: {x: {charge: 2}}}, "attack hero", "use x"]
expect: {boss: {damage: 6}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "45006 is capped"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "45006", as: x, charge: 6}]}
steps: ["attack hero", "use x"]
expect: {boss: {damage: 10}}
---
game: marvel-champions
name: "45006 not for an event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "45006", as: x, charge: 2}], p1.hand: [jab]}
steps: ["play jab"]
expect: {boss: {damage: 1}, x: {zone: p1.play}}
---
game: marvel-champions
name: "45007 not otherwise"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "45001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [45007 as x, P0081 x3]}
steps: ["play x", "pay P0081", "pay P0081"]
expect: {boss: {damage: 6}, hero: {turned: true}}
---
game: marvel-champions
name: "45007 readies when paid by a resource card"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "45001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [45007 as x, r_eee]}
steps: ["play x"]
expect: {boss: {damage: 6}, hero: {turned: false}}
---
game: marvel-champions
name: "45021 needs a team"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [45021 as x, r_ee]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "45021 shoots on arrival"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [45001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [45021 as x, r_ee]}
steps: ["play x", "use x"]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: "45029 takes the richest card"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_emp: {kind: resource, stats: {resource: [energy, mental, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45029", blank x4], p1.hand: [r_e as a, r_emp as b], side_schemes: [{card: "errand", threat: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: [a], plot: {threat: 8}, errand: {threat: 4}}
---
game: marvel-champions
name: "45032 swaps as the villain phase opens"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [dear, junk x4], encounter: [blank x12], p1.play: [45032 as x], p1.hand: [pal]}
steps: ["use x"]
expect: {p1.hand: [dear], pal: {zone: p1.deck, from_top: 1}, x: {turned: true}}
---
game: marvel-champions
name: "45032 swaps on your turn"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [dear, junk x4], encounter: [blank x12], p1.play: [45032 as x], p1.hand: [pal]}
steps: ["use x"]
expect: {p1.hand: [dear], pal: {zone: p1.deck, from_top: 1}, x: {turned: true}}
---
game: marvel-champions
name: "45038 confuses on mental"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_m, junk x3], encounter: [blank x12], p1.hand: [45038 as x, r_ee]}
steps: ["play x"]
expect: {plot: {threat: 1}, boss: {has: [confused]}}
---
game: marvel-champions
name: "45038 confuses on wild"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_w, junk x3], encounter: [blank x12], p1.hand: [45038 as x, r_ee]}
steps: ["play x"]
expect: {plot: {threat: 1}, boss: {has: [confused]}}
---
game: marvel-champions
name: "45038 not on physical"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_p: {kind: resource, stats: {resource: [physical]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_p, r_m], encounter: [blank x12], p1.hand: [45038 as x, r_ee]}
steps: ["play x"]
expect: {plot: {threat: 1}, boss: {lacks: [confused]}}
---
game: marvel-champions
name: "45044 counts attack events only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [45044 as x], p1.hand: [jab, zap]}
steps: ["play zap", "play jab", "use x"]
expect: {x: {test: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: "45044 fires at five"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "45044", as: x, test: 4}], p1.hand: [jab]}
steps: ["play jab", "use x"]
expect: {x: {zone: p1.discard}, boss: {damage: 6}}
---
game: marvel-champions
name: "45044 one each"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: ["45044"], p1.hand: [45044 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "45056 else the main scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45056 as x, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "45056 feeds the realm"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45056 as x, blank x4], side_schemes: [{card: "45055", as: s, threat: 3}]}
steps: [{free: {verb: reveal_top}}]
expect: {s: {threat: 5}, plot: {threat: 5}, x: {has: [guard]}}
---
game: marvel-champions
name: "45062a feeds the pool each round"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "45062b", as: plot, threat: 1}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45071", as: pool, threat: 4}]}
expect: {pool: {threat: 5}, plot: {threat: 3}}
---
game: marvel-champions
name: "45063 feeds the pool on a kill"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [45059 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45063 as x, blank x4], side_schemes: [{card: "45071", as: pool, threat: 1}], p1.allies: [frail]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: activate, card: boss}}, "defend frail", "choose x"]
expect: {pool: {threat: 5}, boss: {attack: 3}}
---
game: marvel-champions
name: "45063 is bought off after a basic attack"
cards:
  r_ep: {kind: resource, stats: {resource: [energy, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [{card: "45059", as: boss, attached: [45063 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_ep, jab]}
steps: ["play jab", "go", {expect: {not_offered: [use x]}}, "attack hero", "use x"]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: "45063 not on a mere hit"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "45059", as: boss, attached: [45063 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45071", as: pool, threat: 0}], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, "defend pal"]
expect: {pool: {threat: 0}, pal: {damage: 3}}
---
game: marvel-champions
name: "45064 is bought off"
cards:
  r_mp: {kind: resource, stats: {resource: [mental, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "45059", as: boss, attached: [45064 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_mp]}
steps: [{free: {verb: activate, card: boss}}, "pass", "go", {expect: {boss: {lacks: [tough]}}}, "attack hero", "use x"]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: "45064 toughens after a scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45059 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [45064 as x, blank x4]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}, boss: {has: [tough]}}
---
game: marvel-champions
name: "45065 as a boost feeds the pool"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45065", blank x4], side_schemes: [{card: "45071", as: pool, threat: 4}]}
steps: [{free: {verb: activate, card: boss}}, "pass", "option 1"]
expect: {pool: {threat: 6}, hero: {damage: 2}}
---
game: marvel-champions
name: "45065 as a boost strengthens"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45065", blank x4], side_schemes: [{card: "45071", as: pool, threat: 4}]}
steps: [{free: {verb: activate, card: boss}}, "pass", "option 2"]
expect: {pool: {threat: 4}, hero: {damage: 4}, boss: {attack: 2}}
---
game: marvel-champions
name: "45065 shoots an ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45065", blank x4], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}]
expect: {pal: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "45068 feeds the pool"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45068", as: x, threat: 1}, {card: "45071", as: pool, threat: 4}]}
steps: ["thwart hero", "choose x"]
expect: {pool: {threat: 7}}
---
game: marvel-champions
name: "45072 is shed for a card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [45072 as x, blank x4], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, "use x"]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: "45072 not by a hero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [45072 as x], p1.hand: [junk]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "45075a brings the nemesis at four"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ["45077", blank x4], environments: [{card: "45075a", as: x, pursuit: 3}], p1.nemesis: [P0011 as m, P0012 as s, P0013 as t]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [m], side_schemes: [s], t: {zone: encounter}, environments: [45075a], x: {pursuit: 0}, encounter: 5}
---
game: marvel-champions
name: "45075a sets him on you if he is out"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ["45077", blank x4], environments: [{card: "45075a", as: x, pursuit: 3}], p1.minions: [P0011 as m], p1.nemesis: [P0012 as s]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, side_schemes: 0, x: {pursuit: 0}}
---
game: marvel-champions
name: "45075a waits for five with two players"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45077", blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: [{card: "45075a", as: x, pursuit: 3}], p1.nemesis: [P0011 as m]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {x: {pursuit: 4}, p1.minions: 0}
---
game: marvel-champions
name: "45077 attacks a hero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45077", blank x4], environments: [45075a as x]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {x: {pursuit: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: "45077 no attack once the counters clear"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45077", blank x4], environments: [{card: "45075a", as: x, pursuit: 3}], p1.nemesis: [P0012 as s]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, side_schemes: [s]}
---
game: marvel-champions
name: "45077 surges for an alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["45077", ouch, blank x4], environments: [45075a as x]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {pursuit: 1}, hero: {damage: 1}}
---
game: marvel-champions
name: "45080 counts icons as your turn opens"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [r_em, junk x4], environments: [45075a as e], p2.play: [45080 as x]}
steps: ["end"]
expect: {e: {pursuit: 2}, p2.discard: 1, p1.discard: 0}
---
game: marvel-champions
name: "45080 is shed for a card of your own"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [45080 as x], p1.hand: [P0003 as own, junk]}
steps: ["use x"]
expect: {x: {zone: encounter_discard}, p1.hand: [junk]}
---
game: marvel-champions
name: "45086 costs its beater a card"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  gear: {kind: upgrade, stats: {cost: 0}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "45086", as: x, threat: 1}], p1.play: [gear], p2.play: [hut], p2.allies: [pal]}
steps: ["thwart mate", "choose x"]
expect: {p1.play: [gear], p2.play: 0, p2.allies: 1}
---
game: marvel-champions
name: "45087 mills its beater"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "45087", as: x, threat: 1}]}
steps: ["thwart mate", "choose x"]
expect: {p2.discard: 10, p1.discard: 0}
---
game: marvel-champions
name: "45088 blanks its beater until the villain phase"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [01040a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45088", as: x, threat: 1}]}
steps: ["thwart hero", "go", {expect: {hero: {lacks: [retaliate]}}}, "end", "pass"]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "45088 leaves a teammate alone"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [01040a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "45088", as: x, threat: 1}]}
steps: ["thwart mate"]
expect: {hero: {has: [retaliate]}}
---
game: marvel-champions
name: "45091 is shed by suffering his response"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [45081a as war, {card: "45084a", as: death, attached: [45091 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal]}
steps: ["attack hero", "choose death", "use x"]
expect: {hero: {damage: 2}, pal: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45091 keeps him dangerous at zero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45081a as war, {card: "45084a", as: death, damage: 9, attached: [45091 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: death}}, "pass"]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "45091 keeps the others standing"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "45081a", as: war, damage: 8}, {card: "45084a", as: death, damage: 9, attached: [45091 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: ["attack hero", "choose war"]
expect: {winner: null, villain: 2}
---
game: marvel-champions
name: "45091 moves the counter and arms him"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45081a as war, 45084a as death], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45091 as x, blank x8]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {host: death}, death: {attack: 3, has: [retaliate]}}}, "end", "pass"]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "45094 as a boost adds her unboosted"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45081a as war, 45083a as pest], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["45094", b2 x4]}
steps: [{free: {verb: activate, card: war}}]
expect: {plot: {threat: 8}, encounter: 4}
---
game: marvel-champions
name: "45094 heals her and sets her on you"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45081a as war, {card: "45083a", as: pest, damage: 3}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["45094", b2, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {pest: {damage: 1, has: [tough]}, plot: {threat: 9}}
---
game: marvel-champions
name: "45100 deals its beater a dog"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45100", as: x, threat: 1}], encounter_discard: [45098 as h]}
steps: ["thwart hero", "choose x"]
expect: {p1.dealt: [h]}
---
game: marvel-champions
name: "45100 only the first dog surges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45098", blank, "45098", ouch, blank x3], side_schemes: [{card: "45100", as: x, threat: 5}]}
steps: [{free: {verb: reveal_top}}, "pass", "go", {expect: {encounter: 5}}, {free: {verb: reveal_top}}, "pass"]
expect: {encounter: 4, hero: {damage: 4}}
---
game: marvel-champions
name: "45114 feeds every scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [45114 as x], side_schemes: [{card: "errand", threat: 1}]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {plot: {threat: 6}, errand: {threat: 2}}
---
game: marvel-champions
name: "45114 teams up, and scheming adds no more"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  rider: {kind: minion, traits: [Dark Riders], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["45114", blank x4], p1.minions: [rider], side_schemes: [{card: "errand", threat: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, errand: {threat: 1}}
---
game: marvel-champions
name: "45123 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [45123 as x, blank x4]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: "45123 is shed through the setting"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45123 as x, blank x4], environments: ["45133"]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {boss: {attack: 3}}}, "use x"]
expect: {plot: {threat: 6}, hero: {turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45124 builds a monster"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45124 as x, blank, mook, blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: mook}, mook: {zone: p1.minions, health: 7, attack: 2, scheme: 2, has: [guard]}, encounter: 3}
---
game: marvel-champions
name: "45129 pounces by icons"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, junk x3], encounter: [45129 as x, blank x3]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 3}, x: {attack: 1}, p1.discard: 1}
---
game: marvel-champions
name: "45131 else brings the land"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45131", blank x3], environments: [45133 as old], encounter_discard: [45127 as land]}
steps: [{free: {verb: reveal_top}}]
expect: {environments: [land], p1.discard: 0}
---
game: marvel-champions
name: "45131 finds the land in the deck"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45131", blank x3, 45127 as land]}
steps: [{free: {verb: reveal_top}}]
expect: {environments: [land]}
---
game: marvel-champions
name: "45131 hurts by the milled icons"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, junk, r_w, r_ee, junk], encounter: ["45131", blank x3], environments: ["45127"]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, p1.discard: 3}
---
game: marvel-champions
name: "45132 runs the setting for each"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45132 as x, blank x3], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: ["45139"]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {threat: 4}}}, {free: {verb: remove_threat, card: x, amount: 2}}, "thwart hero"]
expect: {hero: {damage: 1}, mate: {damage: 1}}
---
game: marvel-champions
name: "45134 as a boost against another"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45134", blank x3], p2.identity: [{card: "04001a", as: mate, attached: ["45137"]}], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "45134 as a boost against the marked"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, attached: ["45137"]}], p1.deck: [junk x12], encounter: ["45134", blank x3]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: "45134 marks its beater"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p2.minions: [{card: "45134", as: x, damage: 2}], encounter_discard: [45137 as m]}
steps: [{expect: {x: {has: [patrol]}}}, "attack hero", "choose x"]
expect: {m: {host: hero}}
---
game: marvel-champions
name: "45135 chases the marked player"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45135 as x, blank x3], p2.identity: [{card: "04001a", as: mate, attached: ["45137"]}], p2.deck: [junk x12], environments: ["45139"]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {p2.minions: [x], mate: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "45135 else the revealer"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45135 as x, blank x3], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: ["45139"]}
steps: [{free: {verb: reveal_top}}]
expect: {p2.minions: [x], mate: {damage: 0}}
---
game: marvel-champions
name: "45137 hastens the island's minions"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  islander: {kind: minion, traits: [Genosha], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45137 as x, mook, islander, blank x3]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 2}, x: {host: hero}}
---
game: marvel-champions
name: "45137 is shed through the setting"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "04001b", as: hero, attached: [45137 as x]}], p1.deck: [junk x12], encounter: [blank x12], environments: ["45133"]}
steps: ["use x"]
expect: {plot: {threat: 6}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45137 not against a teammate"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  islander: {kind: minion, traits: [Genosha], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, attached: ["45137"]}], p1.deck: [junk x12], encounter: [islander, blank x3], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {mate: {damage: 0}, hero: {damage: 0}, p2.minions: 1}
---
game: marvel-champions
name: "45146 returns the guard"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45146 as x, blank x3], encounter_discard: [45140 as a, 45141 as b, mook]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {threat: 3}}}, {free: {verb: remove_threat, card: x, amount: 1}}, "thwart hero", "choose x"]
expect: {a: {zone: encounter}, b: {zone: encounter}, mook: {zone: encounter_discard}}
---
game: marvel-champions
name: "45149 as a boost comes afterwards"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45149 as x, blank x3]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 1, lacks: [stunned]}, x: {host: boss}, villain: [45185c]}
---
game: marvel-champions
name: "45149 enlarges him for one blow"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "45185a", as: boss, damage: 3}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [45149 as x, blank x3]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {villain: [45185c], boss: {damage: 1}}}, {free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 5, has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45149 stays through a scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "45185c", as: boss, attached: [45149 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: boss}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "45152 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45152", blank x3]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {villain: [45185c], hero: {damage: 1}, plot: {power: 0}}
---
game: marvel-champions
name: "45152 else enlarges him"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45152", blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {villain: [45185c], plot: {power: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: "45152 makes the giant act"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185c as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45152", blank x3]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 3}, plot: {power: 0}}
---
game: marvel-champions
name: "45153 else changes him"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185c as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "45153", as: x, threat: 1}]}
steps: ["thwart hero", "choose x"]
expect: {villain: [45185a], boss: {has: [tough]}, hero: {damage: 2}}
---
game: marvel-champions
name: "45153 makes that form act"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "45153", as: x, threat: 1}]}
steps: ["thwart mate", "choose x", "pass"]
expect: {mate: {damage: 4}, hero: {damage: 0}, boss: {lacks: [tough]}}
---
game: marvel-champions
name: "45157 on energy"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_e, junk x3], encounter: [45157 as x, blank x3], p1.hand: [hut]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 4, lacks: [stunned]}, p1.hand: 1, x: {host: boss}}
---
game: marvel-champions
name: "45157 on mental"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [45157 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_m, junk x3], encounter: [blank x12], p1.hand: [hut]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 2, lacks: [stunned]}, p1.hand: 0, x: {host: boss}}
---
game: marvel-champions
name: "45157 on physical"
cards:
  r_p: {kind: resource, stats: {resource: [physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [45157 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_p, junk x3], encounter: [blank x12], p1.hand: [hut]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 2, has: [stunned]}, p1.hand: 1, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45157 on wild"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [45157 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_w, junk x3], encounter: [blank x12], p1.hand: [hut]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 4, has: [stunned]}, p1.hand: 0, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45157 once for a double icon"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [45157 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, junk x3], encounter: [blank x12], p1.hand: [hut]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 4, lacks: [stunned]}, p1.hand: 0}
---
game: marvel-champions
name: "45160 feeds the ritual"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45160", blank x3], side_schemes: [{card: "45163", as: s, threat: 2}]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {s: {threat: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: "45160 more for a kill"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [45160 as x], side_schemes: [{card: "45163", as: s, threat: 2}], p1.allies: [frail]}
steps: [{free: {verb: activate, card: x}}, "defend frail"]
expect: {s: {threat: 5}}
---
game: marvel-champions
name: "45165 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45165", b2, blank x3], side_schemes: [{card: "45166a", as: s, threat: 2}]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {s: {threat: 3}, hero: {damage: 4}}
---
game: marvel-champions
name: "45165 feeds the mission"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45165", ouch, blank x3], side_schemes: [{card: "45166a", as: s, threat: 2}]}
steps: [{free: {verb: reveal_top}}, "option 1"]
expect: {s: {threat: 5}, hero: {damage: 0}}
---
game: marvel-champions
name: "45165 or hurts and surges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45165", ouch, blank x3], side_schemes: [{card: "45166a", as: s, threat: 2}]}
steps: [{free: {verb: reveal_top}}, "option 2"]
expect: {s: {threat: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: "45172 also when fetched"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "mook", damage: 7, attached: ["39067"]}], side_schemes: [], p1.discard: [45172 as x]}
steps: ["attack hero", "choose mook", "use x"]
expect: {plot: {threat: 3}, p1.hand: [x]}
---
game: marvel-champions
name: "45172 thwarts when drawn"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: event, traits: [], text: "<b>Action</b>: Draw 1 card.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [45172 as x, junk x3], encounter: [blank x12], p1.hand: [peek]}
steps: ["play peek", "use x"]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "45172 when drawn at the phase's end"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [45172 as x, junk x8], encounter: [blank x12]}
steps: ["end", "use x", "pass"]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: "45174 confuses when drawn"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: event, traits: [], text: "<b>Action</b>: Draw 1 card.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [45174 as x, junk x3], encounter: [blank x12], p1.hand: [peek]}
steps: ["play peek", "use x"]
expect: {boss: {has: [confused]}}
---
game: marvel-champions
name: "45174 not for another card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: event, traits: [], text: "<b>Action</b>: Draw 1 card.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x3], encounter: [blank x12], p1.hand: [peek, 45174 as x]}
steps: ["play peek", "go"]
expect: {not_offered: [use x], boss: {lacks: [confused]}}
---
game: marvel-champions
name: "45185a hurts all on changing"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [45185c as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "45153", as: x, threat: 1}]}
steps: ["thwart hero", "choose x"]
expect: {hero: {damage: 2}, mate: {damage: 2}}
---
game: marvel-champions
name: "45185a spills over"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [45185a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [frail]}
steps: [{free: {verb: activate, card: boss}}, "defend frail"]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "45185a the giant heals and is stalwart"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "45185a", as: boss, damage: 5, stunned: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45152", blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: "45185a the second form feeds schemes and retaliates"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [45185a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["45151", blank x4], side_schemes: [{card: "errand", threat: 1}]}
steps: [{free: {verb: reveal_top}}, "attack hero"]
expect: {villain: [45185b], plot: {threat: 7}, errand: {threat: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: 45045 halves the printed life, not the raised one
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  cash: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
  mook: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [{card: 10001a, as: hero, damage: 13}]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [10010]
  p1.minions: [mook]
  p1.hand: [45045 as x, cash]
steps: [play x, choose mook]
expect: {p1.minions: 0, boss: {damage: 0}}
---
game: marvel-champions
name: 45149 changes a form, which incites nothing
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [45184a as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [45149, dud x10]
  environments: [39035]
steps: [{free: {verb: reveal_top}}]
expect: {boss: {card: 45184c}, plot: {threat: 6}}
---
game: marvel-champions
name: "45138 the attachment stays on a teammate, since it does not enter play"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "45138", as: x, threat: 2}], p2.identity: [{card: "guy", as: h2, attached: [45137 as e]}], p2.deck: [junk x14]}
steps: [thwart hero, choose x]
expect: {e: {host: h2}}
---
game: marvel-champions
name: "45011 draws"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [45011 as x], side_schemes: [{card: "side", as: s, threat: 2}]}
steps: [thwart x, choose s, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "45011 not otherwise"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [45011 as x], side_schemes: [{card: "side", as: s, threat: 3}]}
steps: [thwart x, choose s, thwart hero, choose s]
expect: {p1.hand: 0, not_offered: [use x]}
---
game: marvel-champions
name: "45048 heals a teammate"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [45048 as x, rEE], p1.allies: [{card: "xman", as: a, damage: 3}, {card: "pal", as: b, damage: 3}]}
steps: [play x, use x]
expect: {a: {damage: 1}, b: {damage: 3}}
---
game: marvel-champions
name: "45066 buffs and feeds the pool"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  inf: {kind: minion, traits: [Infinite], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45066 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [inf as m], side_schemes: [{card: "45071", as: g, threat: 4}]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {m: {health: 5, attack: 2, scheme: 2}}}, {free: {verb: damage, card: m, amount: 5}}]
expect: {g: {threat: 6}}
---
game: marvel-champions
name: "45066 surges"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45066 as x, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [mook]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "45066 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  inf: {kind: minion, traits: [Infinite], stats: {attack: 1, scheme: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45066 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14], p1.minions: [inf as m]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: m}}
---
game: marvel-champions
name: "45120 attack sets off the setting"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [45120 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [45133]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 6}, hero: {damage: 2}}
---
game: marvel-champions
name: "45120 arrives"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [{card: "45119", as: old, damage: 0}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x60, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], villain_stages: [45120 as boss], environments: [45139 as e], aside: [45133 as g, 45136 as m, 45137 as t], p2.identity: [guy], p2.deck: [junk x14]}
steps: [{free: {verb: defeat, card: old}}]
expect: {g: {zone: environments}, e: {zone: encounter_discard}, aside: 0, p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: "45136 kills an ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45136 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [45133], p1.allies: [weak as a]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, defend a]
expect: {plot: {threat: 7}, x: {has: [tough, guard]}}
---
game: marvel-champions
name: "45136 ally survives"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [45136 as x], environments: [45133], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: "45138 brings the attachment"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45138 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], encounter_discard: [45137 as e], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 4}}}, thwart hero, choose x, end, thwart h2, choose x]
expect: {e: {host: h2}}
---
game: marvel-champions
name: "45184a overkill"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [45184a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "45184a second form retaliates"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [45184b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [attack hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "45184a third form is stalwart"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [45184c as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [16156 as g]}
steps: [play g]
expect: {boss: {lacks: [stunned]}}
---
game: marvel-champions
name: "45184a to the first form"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [45184b as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45150, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, h2: {damage: 1}}
---
game: marvel-champions
name: "45184a to the second form"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [45184a as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45151, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "side", as: s, threat: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, s: {threat: 2}}
---
game: marvel-champions
name: "45184a to the third form"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "45184a", as: boss, damage: 3, stunned: 1}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45152, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {45184c: {damage: 2, lacks: [stunned]}}
---
game: marvel-champions
name: "45066 boost with no host"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [45066 as x, sting, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: encounter_discard}, hero: {damage: 0}, p1.dealt: 0}
---
game: marvel-champions
name: "45138 the attachment from the deck"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank, 45137 as e, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "45138", as: x, threat: 2}]}
steps: [thwart hero, choose x]
expect: {e: {host: hero}}
---
game: marvel-champions
name: "45138 the attachment is in play on the defeater"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [45137 as e]}], p1.deck: [junk x14], side_schemes: [{card: "45138", as: x, threat: 2}]}
steps: [thwart hero, choose x]
expect: {e: {host: hero}}
---
game: marvel-champions
name: 45003 energy heals, once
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies:
  - {card: '45003', as: x, exhausted: true, damage: 1}
  p1.hand: [r_e, r_m, '05032']
steps:
- use x
- discard r_e
- expect:
    x: {turned: false, damage: 0}
- thwart x
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 45003 mental only readies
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies:
  - {card: '45003', as: x, exhausted: true, damage: 1}
  p1.hand: [r_m, '05032']
steps: [use x]
expect:
  x: {turned: false, damage: 1}
  p1.hand: ['05032']
---
game: marvel-champions
name: 45014 heals on a kill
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
  xpal:
    kind: ally
    traits: [X-Men]
    stats:
      cost: 0
      attack: 2
      thwart: 2
      health: 4
      resource: [mental]
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies:
  - {card: xpal, as: a, damage: 2}
  - pal
  p1.minions: [weak as w]
  p1.hand: [45014 as x, r_mm]
steps: [play x, attack a, choose w, use x]
expect:
  a:
    damage: 0
    attached: [x]
  p1.hand: 0
---
game: marvel-champions
name: 45014 heals on a scheme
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
  xpal:
    kind: ally
    traits: [X-Men]
    stats:
      cost: 0
      attack: 2
      thwart: 2
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies:
  - card: xpal
    as: a
    damage: 2
    attached: [45014 as x]
  side_schemes:
  - {card: errand, as: s, threat: 1}
  p1.hand: [45014 as y]
steps:
- expect:
    not_offered: [play y]
- thwart a
- choose s
- use x
expect:
  a: {damage: 1}
---
game: marvel-champions
name: 45028 feeds the portal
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
  encounter: ['45028', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45027', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
expect:
  s: {threat: 3}
---
game: marvel-champions
name: 45028 opens the portal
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
  encounter: ['45028', blank x3]
  p1.identity: [45001a as hero]
  p1.deck: [junk x12]
  p1.nemesis: [45027 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {threat: 4, zone: side_schemes}
---
game: marvel-champions
name: 45039 physical stuns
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [r_p, junk x3]
  p1.hand: [45039 as x, r_mm]
steps: [play x]
expect:
  boss:
    damage: 4
    has: [stunned]
---
game: marvel-champions
name: 45039 wild stuns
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
  r_w:
    kind: resource
    stats:
      resource: [wild]
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [r_w, junk x3]
  p1.hand: [45039 as x, r_mm]
steps: [play x]
expect:
  boss:
    damage: 4
    has: [stunned]
---
game: marvel-champions
name: 45039 energy does not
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [r_e, junk x3]
  p1.hand: [45039 as x, r_mm]
steps: [play x]
expect:
  boss:
    damage: 4
    lacks: [stunned]
---
game: marvel-champions
name: 45045 five of eleven overkills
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: P0001a, as: hero, damage: 6}
  p1.deck: [junk x12]
  p1.minions: [weak as w]
  p1.hand: [45045 as x, r_4]
steps: [play x, choose w]
expect:
  boss: {damage: 6}
---
game: marvel-champions
name: 45045 exactly half does not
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
  xhero:
    kind: hero
    name: Mutie
    traits: [X-Men]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: xhero, as: hero, damage: 6}
  p1.deck: [junk x12]
  p1.minions: [weak as w]
  p1.hand: [45045 as x, r_4]
steps: [play x, choose w]
expect:
  boss: {damage: 0}
  p1.minions: 0
---
game: marvel-champions
name: 45060 steps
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
  villain: [45060 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45071', as: s, threat: 2}
steps:
- expect:
    boss:
      lacks: [retaliate, stalwart]
- free: {verb: add_threat, card: s, amount: 1}
- attack hero
- expect:
    hero: {damage: 1}
    boss:
      lacks: [stalwart]
- free: {verb: add_threat, card: s, amount: 3}
- free: {verb: activate, card: boss}
- pass
- go
- expect:
    hero: {damage: 3}
    boss:
      has: [stalwart]
- free: {verb: add_threat, card: s, amount: 3}
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 6}
---
game: marvel-champions
name: 45084a hits all yours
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
  villain:
  - {card: 45084a, as: boss, active: 1}
  - 45081a as w
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [pal as a]
  p2.allies: [gpal as b]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 1}
  b: {damage: 0}
---
game: marvel-champions
name: 45084a at zero stays but is mild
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
  villain:
  - {card: 45084a, as: boss, active: 1, damage: 8}
  - 45081a as w
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal as a]
steps:
- attack hero
- choose boss
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
  a: {damage: 0}
  boss: {zone: villain}
---
game: marvel-champions
name: 45084a harder side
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
  - {card: 45084b, as: boss, active: 1}
  - 45081b as w
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 45092 heals and attacks
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: 45082a, as: f, active: 1}
  - {card: 45081a, as: w, damage: 3}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['45092', b1, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  w:
    damage: 1
    has: [tough]
  hero: {damage: 3}
---
game: marvel-champions
name: 45092 boost unboosted follow-up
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
  villain:
  - {card: 45082a, as: f, active: 1}
  - 45081a as w
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['45092', b3 as b, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: f}
expect:
  plot: {threat: 8}
  b: {zone: encounter}
---
game: marvel-champions
name: 45108 attaches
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
  - {card: 45184a, as: boss, stunned: 1}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [45108 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  hero: {damage: 1}
  boss:
    has: [stalwart]
    lacks: [stunned]
---
game: marvel-champions
name: 45108 boost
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
  villain: [45184a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [45108 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss:
    attached: [x]
---
game: marvel-champions
name: 45155 giant strikes the victor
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
  villain: [45184c as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '45155', as: x, threat: 1}
steps:
- end
- thwart mate
- choose x
- {p2: pass}
expect:
  mate: {damage: 2}
  boss:
    lacks: [tough]
---
game: marvel-champions
name: 45155 otherwise grows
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
  - {card: 45184a, as: boss, damage: 3}
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45155', as: x, threat: 1}
steps: [thwart hero, choose x]
expect:
  villain: [45184c]
  boss:
    damage: 2
    has: [tough]
  hero: {damage: 0}
---
game: marvel-champions
name: 45159 schemes on the ritual
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b2:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 2}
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
  encounter: [45159 as x, b2, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45163', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: x}
expect:
  s: {threat: 4}
  plot: {threat: 5}
  x:
    has: [tough]
---
game: marvel-champions
name: 45159 boost threat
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
  encounter: ['45159', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45163', as: s, threat: 1}
steps:
- free: {verb: activate, card: boss}
- pass
- option 1
expect:
  s: {threat: 4}
  hero: {damage: 2}
---
game: marvel-champions
name: 45159 boost icons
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
  encounter: ['45159', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '45163', as: s, threat: 1}
steps:
- free: {verb: activate, card: boss}
- pass
- option 2
expect:
  s: {threat: 1}
  hero: {damage: 5}
---
game: marvel-champions
name: 45017 ally and its upgrade
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hatup:
    kind: upgrade
    text: Attach to an ally.
    stats: {cost: 1}
  junk:
    kind: support
    stats: {cost: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [pal, upg2, junk x3]
  encounter: [blank x12]
  p1.hand: [45017 as x, rEE]
  p1.discard: [hatup]
steps: [play x]
expect:
  p1.hand: [pal, hatup]
---
game: marvel-champions
name: 45030a top card cheaper once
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
  rE:
    kind: resource
    stats:
      resource: [energy]
  sup1:
    kind: support
    stats: {cost: 1}
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [45030a as hero]
  p1.deck: [upg2 as a, sup1 as b, junk x3]
  encounter: [blank x12]
  p1.hand: [rE]
steps: [play a]
expect:
  a: {zone: p1.play}
  p1.hand: 0
  not_offered: [play b]
---
game: marvel-champions
name: 45030a alter-ego stacks a spell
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
  p1.identity: [45030b as hero]
  p1.deck: [sup1 as b, junk x3]
  encounter: [blank x12]
  p1.discard: [junk, 45051 as s]
steps:
- expect:
    not_offered: [play b]
- flip hero
- use hero
expect:
  s: {zone: p1.deck, from_top: 1}
---
game: marvel-champions
name: 45037 readies and stacks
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 45030a, as: hero, exhausted: true}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [45037 as x, rE]
  p1.discard: ['45037', junk, 45032 as l]
steps: [play x]
expect:
  hero: {turned: false}
  l: {zone: p1.deck, from_top: 1}
---
game: marvel-champions
name: 45051 heals a teammate
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Mystic:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Mystic]
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [hero_Mystic as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity:
  - {card: other, as: h2, damage: 4}
  p2.deck: [junk x20]
  p1.hand: [45051 as x, rEE]
steps: [play x, option 1]
expect:
  h2: {damage: 1}
---
game: marvel-champions
name: 45051 threat while confused
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Mystic:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Mystic]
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
  p1.identity:
  - {card: hero_Mystic, as: hero, damage: 1, confused: 1}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [45051 as x, rEE]
steps: [play x, option 2]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 45051 damage
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  hero_Mystic:
    kind: hero
    name: Nobody
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
    traits: [Mystic]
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
  p1.identity:
  - {card: hero_Mystic, as: hero, damage: 1}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [45051 as x, rEE]
steps: [play x, option 3]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 45051 needs a mystic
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
  encounter: [blank x12]
  p1.hand: [45051 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 45058 each against its own player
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
  min_Limbo:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Limbo]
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
  encounter: ['45058', ouch, blank x12]
  p2.identity: [03001b as h2]
  p2.deck: [junk x20]
  p1.minions: [min_Limbo, mook]
  p2.minions: ['45056']
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  plot: {threat: 7}
---
game: marvel-champions
name: 45058 stunned so surges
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
  min_Limbo:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Limbo]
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
  encounter: ['45058', ouch, blank x12]
  p1.minions:
  - {card: min_Limbo, as: m, stunned: 1}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 45058 boost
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45058', blank x12]
  side_schemes:
  - {card: '45055', as: s, threat: 3}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  s: {threat: 5}
---
game: marvel-champions
name: 45085a counter moves on
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [45081a as w, 45082a as f, 45084a as d]
  main_scheme:
  - {card: 45085b, as: plot, threat: 0}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps:
- end
- go
- go
- expect:
    plot: {threat: 2}
- end
- done
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 45085a loses at twelve
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [45081a as w, 45082a as f]
  main_scheme:
  - {card: 45085b, as: plot, threat: 11}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 45095 heals and attacks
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
  villain:
  - 45081a as w
  - {card: 45084a, as: d, damage: 3}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45095', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  d:
    damage: 1
    has: [tough]
  hero: {damage: 3}
---
game: marvel-champions
name: 45095 boost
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
position:
  villain: [45081a as w, 45084a as d]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['45095', b2, blank x12]
steps:
- free: {verb: activate, card: w}
expect:
  plot: {threat: 7}
  b2: {zone: encounter}
  d:
    lacks: [tough]
---
game: marvel-champions
name: 45099 on Ahab, pierces and spills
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [45099 as x, blank x12]
  p1.minions: [45097 as a]
  p1.allies:
  - {card: pal, as: p, tough: 1}
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: a}
- free: {verb: activate, card: a}
- defend p
expect:
  p: {zone: p1.discard}
  hero: {damage: 1}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 45099 on the villain stays through a scheme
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
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [45099 as x, blank x12]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: boss}
expect:
  x: {host: boss}
  boss: {attack: 4}
---
game: marvel-champions
name: 45101a becomes II
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: 45101a, as: boss, damage: 3}
  main_scheme:
  - {card: 45103b, as: plot, threat: 7}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: '11024', as: s, threat: 2}
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  45101b:
    zone: villain
    damage: 0
    has: [tough, steady]
  plot: {threat: 0}
  winner: null
---
game: marvel-champions
name: 45101a II becomes III
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: 45101b, as: boss, damage: 3}
  main_scheme:
  - {card: 45103b, as: plot, threat: 7}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  villain_stages: [45102a as n]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
- go
- go
- expect:
    plot: {threat: 8}
- free: {verb: add_threat, card: plot, amount: 1}
expect:
  boss: {zone: removed}
  n:
    zone: villain
    damage: 0
    has: [tough]
  plot: {threat: 0}
  winner: null
---
game: marvel-champions
name: 45102a becomes IV
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain:
  - {card: 45102a, as: boss, damage: 3, stunned: 1}
  main_scheme:
  - {card: 45103b, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: [pal0]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
- go
- go
- expect:
    45102b:
      zone: villain
      damage: 0
      has: [tough, stalwart]
      lacks: [stunned]
    plot: {threat: 0}
- free: {verb: activate, card: boss}
- defend pal0
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 45102a IV ends the game
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [45102b as boss]
  main_scheme:
  - {card: 45103b, as: plot, threat: 10}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 45110 prelate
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
  villain: [45101b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45110', blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.minions: [45179b as m]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
  h2: {damage: 0}
---
game: marvel-champions
name: 45110 no prelate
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
  villain: [45101b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45110', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 45110 boost prelate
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
  villain: [45101b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45110', blank x12]
  p1.minions: [45179b as m]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  m:
    has: [tough]
  boss:
    lacks: [tough]
---
game: marvel-champions
name: 45110 boost none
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
  villain: [45101b as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45110', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss:
    has: [tough]
---
game: marvel-champions
name: 45116 teamwork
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
  min_Riders:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Dark Riders]
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45116', blank x12]
  p1.minions: [min_Riders]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  hero:
    has: [confused]
  pal:
    damage: 1
    lacks: [confused]
---
game: marvel-champions
name: 45116 alone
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45116', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 0
    lacks: [confused]
---
game: marvel-champions
name: 45116 boost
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45116', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 45161 defeated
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions:
  - {card: '45161', as: x, damage: 1}
  side_schemes:
  - {card: '45163', as: r, threat: 5}
steps: [attack hero]
expect:
  r: {threat: 7}
---
game: marvel-champions
name: 45161 boost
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['45161', blank x12]
  side_schemes:
  - {card: '45163', as: r, threat: 5}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  r: {threat: 6}
  hero: {damage: 4}
