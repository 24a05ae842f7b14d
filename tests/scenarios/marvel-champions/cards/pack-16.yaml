game: marvel-champions
name: 16008 adds 2 to a basic thwart
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: 16001a, as: hero, growth: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16008 as x]
steps: [thwart hero, use x]
expect: {plot: {threat: 2}, hero: {thwart: 1}}
---
game: marvel-champions
name: 16012 returns from exactly lethal damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16012", as: x, damage: 1}]
steps: [attack x, use x]
expect: {x: {zone: p1.hand}, baron: {damage: 2}}
---
game: marvel-champions
name: 16012 falls to more than that
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16012", as: x, damage: 2}]
steps: [attack x]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 16016 retaliates while unhurt
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16016 as x"]
  p1.hand: [hit]
steps: [play hit, defend hero]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 16016 does not once hurt
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16016 as x"]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {baron: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 16017 thwarts after a clean defense
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16017 as x"]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 16019 overkills a minion
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["16019 as x"]
  p1.minions: [weak]
steps: [attack x, choose weak, use x]
expect: {baron: {damage: 3}, x: {attack: 1}}
---
game: marvel-champions
name: 16024 cheapens the next Superpower card
cards:
  power: {kind: upgrade, text: "", stats: {cost: 1}, traits: [Superpower]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16024 as x"]
  p1.hand: [power]
steps: [use x, play power]
expect: {power: {zone: p1.play}}
---
game: marvel-champions
name: "16032 heals after each damage to an enemy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "16029a", as: hero, damage: 5}]
  p1.deck: [01087 x10]
  p1.hand: [16032 as c, 01088 as e1, 01087 as hit, 01088]
steps: [play c, pay e1, attack hero, play hit]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 16035 adds hit points and ATK
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16029a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16035 as x]
expect: {hero: {health: 12, attack: 2}}
---
game: marvel-champions
name: "16038 enters with three counters and spends one"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [16038 as it, r_e]}
steps: [play it, use it]
expect: {it: {charge: 2, turned: true}, baron: {damage: 2}}
---
game: marvel-champions
name: 16040 heals after a basic attack
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16040", as: x, damage: 1}]
steps: [attack hero, use x]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 16043 takes on a minion to remove 3
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, m, dud x4]
  p1.hand: ["16043 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, plot: {threat: 1}, encounter_discard: 1}
---
game: marvel-champions
name: 16046 adds 2 and overkill
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "16046", as: x, charge: 3}]
  p1.minions: [weak]
steps: [attack hero, choose weak, use x]
expect: {baron: {damage: 3}, x: {charge: 2}}
---
game: marvel-champions
name: 16047 heals after defending
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16047", as: x, damage: 1}]
  p1.hand: [hit]
steps: [play hit, defend x, use x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: 16052 prevents 1 for a card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16052 as x"]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect: {hero: {damage: 1}, p1.deck: 9}
---
game: marvel-champions
name: 16070 collects what leaves play, and not a played event
position:
  villain: [16070 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2}]
  p1.hand: [01087 as e, "01088"]
steps: [play e]
expect: {foe: {zone: collection}, e: {zone: p1.discard}}
---
game: marvel-champions
name: 16072 collects a card and counts the collection
position:
  villain: [16071 as old]
  main_scheme: [{card: "16073b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: ["16072"]
  collection: [P0081]
steps: [{free: {verb: damage, card: old, amount: 20}}]
expect: {collection: 2, plot: {threat: 4}}
---
game: marvel-champions
name: 16072 collects a fallen ally but not an event
position:
  villain: [16072 as boss]
  main_scheme: [{card: "16073b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0081 as pal]
  p1.hand: [01087 as y, "01088"]
steps: [{free: {verb: damage, card: pal, amount: 3}}, play y]
expect: {collection: [pal], y: {zone: p1.discard}, plot: {threat: 3}}
---
game: marvel-champions
name: "16077 takes the dearest card and its cost in threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [16077 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [cheap, pal]}
steps: [use peek, option 2]
expect: {p1.discard: [cheap], plot: {threat: 3}}
---
game: marvel-champions
name: "16077 puts the dearest card in the collection"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16077 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [cheap, pal]}
steps: [use peek, option 1]
expect: {cheap: {zone: collection}, p1.hand: [pal]}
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
name: 16109 gives stalwart, and is shuffled away at a price
position:
  villain: [{card: "16103", as: boss, attached: [16109 as x]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - expect: {boss: {has: [stalwart]}}
  - use x
expect: {x: {zone: encounter}, hero: {damage: 2}, p1.dealt: 1, boss: {lacks: [stalwart]}}
---
game: marvel-champions
name: 16110 enters with two counters and surges
position:
  villain: [16103 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16110 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss, fury: 2}, encounter: 7}
---
game: marvel-champions
name: 16110 pierces, spills over and runs out
position:
  villain: [{card: "16103", as: boss, attached: [{card: "16110", as: x, fury: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal, tough: 1}]
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {pal: {zone: p1.discard}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "16117 attacks for 2 more as it engages"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek, pass]
expect: {hero: {damage: 3}}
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
name: 16129 lets its defeater draw
position:
  side_schemes: [{card: "16129", as: x, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
  - option 1
expect: {x: {zone: victory}, p1.hand: 2}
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
name: "16144 enters with 4, and the Milano takes 3 off"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [16144 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [16142 as ship]
steps: [{free: {verb: reveal_top}}, go, use c]
expect: {c: {threat: 1}, ship: {turned: true}}
---
game: marvel-champions
name: 16146 leaves only the damage with no Milano and no resources
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [16146 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "16148 is bought off with the ship"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16148 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, 16142 as ship]}
steps: [use peek, option 1]
expect: {ship: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: "16148 attacks for 1 more otherwise"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16148 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, 16142 as ship]}
steps: [use peek, option 2, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 16153 prevents 2 and draws
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [16153 as x]
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 16160 hurts and thwarts
position:
  p1.hand: [16160 as x, P0081]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play x
expect: {hero: {damage: 2}, plot: {threat: 0}}
---
game: marvel-champions
name: 16163 is one hit of 2 on the villain with the Milano
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16163 as x, 16142]
  p1.minions: [P0107 as foe]
steps: [use x]
expect: {baron: {damage: 2}, foe: {damage: 1}}
---
game: marvel-champions
name: 16163 is wholly stopped by tough
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16163 as x, 16142]
steps: [use x]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 16178a offers a card when defeated
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: 16178a, as: x, threat: 2}]
steps: [thwart hero, option 1]
expect: {p1.hand: 1, x: {zone: victory}}
---
game: marvel-champions
name: 16069 is thinned by the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '16069', as: x, threat: 4}]
  p1.play: [16142 as ship]
steps: [use x]
expect: {x: {threat: 1}, ship: {turned: true}, not_offered: [use x]}
---
game: marvel-champions
name: 16066 enters hindered and yields to the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16066 as x, dud x4]
  p1.hand: [rev]
  p1.play: [16142 as ship]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play rev, {expect: {x: {threat: 6}}}, use x]
expect: {x: {threat: 3}, ship: {turned: true}}
---
game: marvel-champions
name: 16066 needs the ship ready
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "16066", as: x, threat: 4}]
  p1.play: [{card: "16142", as: ship, exhausted: true}]
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 16168 toughens two and draws
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16168 as x]
  p1.allies: [P0081 as a, P0081 as b]
steps: [play x, choose hero, choose a]
expect: {hero: {has: [tough]}, a: {has: [tough]}, b: {lacks: [tough]}, p1.hand: 1}
---
game: marvel-champions
name: 16074 turns damage into threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: "16070", as: baron, attached: [16074 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {x: {zone: collection}, baron: {damage: 0}, plot: {threat: 4}}
---
game: marvel-champions
name: 16074 as a boost is revealed afterwards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [16070 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16074 as x, dud x4]
  p1.hand: [plan]
steps: [play plan]
expect: {x: {host: baron}, plot: {threat: 5}}
---
game: marvel-champions
name: 16120 as a boost gives tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16120 as x, dud x4]
  p1.hand: [plan]
steps: [play plan]
expect: {baron: {has: [tough]}, plot: {threat: 4}}
---
game: marvel-champions
name: 16120 boosts more if already tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16120 as x, dud x4]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16120 retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [16120 as x]
steps: [attack hero, choose x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 16172 discards from hand
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16172 as x]
  p1.hand: [gear as g]
steps: [use x]
expect: {g: {zone: p1.discard}, p1.hand: 1, p1.deck: 9}
---
game: marvel-champions
name: 16172 discards from the deck with the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16172 as x, 16142 as ship]
steps: [use x]
expect: {p1.discard: 1, p1.hand: 1, p1.deck: 8}
---
game: marvel-champions
name: 16172 needs a card to discard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16172 as x]
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 16168 may give none
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16168 as x]
steps: [play x, done]
expect: {hero: {lacks: [tough]}, p1.hand: 1}
---
game: marvel-champions
name: 16066 is for the first player only
active: p2
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "16066", as: x, threat: 4}]
  p1.play: [16142 as ship]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 16087 confuses only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16087 as x, dud x8]
  p1.play: [gear as g]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 3}, hero: {has: [confused]}, g: {zone: p1.play}}
---
game: marvel-champions
name: 16087 costs the confused a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x10]
  encounter: [16087 as x, dud x8]
  p1.play: [gear as g, base]
steps: [{free: {verb: reveal_top}}, go, choose g]
expect: {plot: {threat: 3}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 16089 resolves both specials and drops one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '16089', as: n, attached: [16094 as a, 16097 as b]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: n}}, choose b, choose a, pass]
expect: {plot: {threat: 3}, hero: {damage: 3}, a: {zone: encounter_discard}, b: {host: n}}
---
game: marvel-champions
name: 16089 gives only the first one surge
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [16089 as n]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16094 as a, 16097 as b, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {host: n}, b: {host: n}, t: {zone: encounter}}
---
game: marvel-champions
name: 16149 goes to the hero and back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [{card: P0101, as: baron, attached: [16149 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, dud x8]
  p1.hand: [kick as k]
steps: [play k, {expect: {x: {host: hero}}}, {free: {verb: activate, card: baron}}, pass]
expect: {x: {host: baron}}
---
game: marvel-champions
name: 16149 stays for an ally or a small hit
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  strong: {kind: ally, text: '', stats: {cost: 1, attack: 3, thwart: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: [16149 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [strong as a]
steps: [attack a, attack hero]
expect: {x: {host: baron}, baron: {damage: 5}}
---
game: marvel-champions
name: 16085a trades a card for threat once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [16085a as x]
steps: [use x, {expect: {not_offered: [use x]}}]
expect: {plot: {threat: 0}, p1.dealt: 1}
---
game: marvel-champions
name: 16085b is eased by the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [16085b as x]
  p1.play: [16142 as s]
steps: [end, option 1]
expect: {offered: [pass], hero: {damage: 2}, s: {turned: true}}
---
game: marvel-champions
name: 16085b hits in full without it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [16085b as x]
steps: [end]
expect: {offered: [pass], hero: {damage: 3}}
---
game: marvel-champions
name: 16034 moves a charge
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
  p1.hand: [16034 as x, P0081]
  p1.play: [gun as g]
steps: [play x, use x]
expect:
  x: {charge: 1, turned: true}
  g: {charge: 1}
---
game: marvel-champions
name: 16034 needs another tech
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
  p1.play:
  - {card: '16034', as: x, charge: 2}
  - plan
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 16094 attaches as a boost and caps
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  nuke:
    kind: event
    text: 'Hero Action (attack): Deal 8 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [16088 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16094 as x, dud x8]
  p1.hand: [nuke as z]
steps:
- free: {verb: activate, card: boss}
- pass
- play z
expect:
  x: {host: boss}
  plot: {threat: 3}
  boss: {damage: 5}
---
game: marvel-champions
name: 16127 readies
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
  - {card: '16127', as: x, threat: 2}
steps: [thwart hero, choose x, option 1]
expect:
  hero: {turned: false}
  x: {zone: victory}
---
game: marvel-champions
name: 16105 takes a second boost against the stone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [16105 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [16149]}]
  p1.deck: [P0081 x10]
  encounter: [b1, b1, dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 16105 takes one otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [16105 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, b1, dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16105 arrives with his scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [16104 as r]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [16105 as x]
  encounter_discard: [16113 as s]
steps: [{free: {verb: damage, card: r, amount: 30}}]
expect: {x: {has: [tough]}, s: {zone: side_schemes}}
---
game: marvel-champions
name: 16055 strikes at once with a boost
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['16055', one x4]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 16090 resolves techniques and sheds one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [{card: '16090', as: baron, attached: [16094 as t]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, option 1, pass]
expect: {plot: {threat: 3}, t: {zone: encounter_discard}, p1.deck: 9, removed: 1}
---
game: marvel-champions
name: 16090 surges the first technique only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [16090 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['16094', '16095', dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 4}
---
game: marvel-champions
name: 16124 picks the best schemer and is bought off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16124 as x, dud x3]
  p1.minions: [56155 as n]
  p1.hand: [en as r, me as t]
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: n}}}, use x, pay r]
expect: {plot: {threat: 4}, x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 16140 as a boost arms the attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16140 as x, dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {threat: 2}, hero: {damage: 3}}
---
game: marvel-champions
name: 16166 readies and draws
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16166 as x]
steps: [attack hero, play x]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: 16177 readies three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16177 as x]
  p1.allies: [{card: P0081, as: a, exhausted: true}, {card: '15010', as: b, exhausted: true}, {card: '40014', as: c, exhausted: true}]
steps: [attack hero, play x, choose hero, choose a, choose b]
expect: {hero: {turned: false}, c: {turned: true}, x: {zone: removed}}
---
game: marvel-champions
name: 16090 asks no price with nothing to discard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['16090']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 3}, p1.deck: 10}
---
game: marvel-champions
name: 16099 digs for a technique
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [16088 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['16099', dud, 16094 as t, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  t: {host: boss}
---
game: marvel-champions
name: 16115 toughens
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [16103 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16115 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    has: [tough]
  hero: {damage: 0}
  encounter_discard: 2
---
game: marvel-champions
name: 16115 hurts
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '16103', as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16115 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 16130 plays a card cheaply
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
  side_schemes:
  - {card: '16130', as: x, threat: 2}
  p1.hand: [gun as g]
steps: [thwart hero, choose x, option 1]
expect:
  p1.play: [g]
  x: {zone: victory}
---
game: marvel-champions
name: 16179a collects a card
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
  - {card: 16179a, as: x, threat: 2}
steps: [thwart hero, choose x]
expect:
  collection: 1
  p1.deck: 9
  x: {zone: victory}
---
game: marvel-champions
name: 16179b collects from hand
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
  side_schemes:
  - {card: 16179b, as: x, threat: 2}
  p1.hand: [gun as g]
steps: [thwart hero, choose x]
expect:
  collection: [g]
---
game: marvel-champions
name: 16182a hinders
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
  encounter: [16182a as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 9}
---
game: marvel-champions
name: 16053 takes the dearest upgrade
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
  up3:
    kind: upgrade
    text: ''
    stats: {cost: 3}
  sup4:
    kind: support
    text: ''
    stats: {cost: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029a as hero]
  p1.deck: [P0081 x8]
  encounter: [16053 as x, dud x8]
  p1.play: [up1 as a, up3 as b, sup4 as c]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  b: {zone: p1.discard}
  a: {zone: p1.play}
  c: {zone: p1.play}
  x: {zone: encounter_discard}
  encounter: 8
---
game: marvel-champions
name: 16053 surges with no upgrade
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029b as hero]
  p1.deck: [P0081 x8]
  encounter: [16053 as x, dud x8]
steps:
- free: {verb: reveal_top}
- option 2
expect: {encounter: 7}
---
game: marvel-champions
name: 16053 is bought off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029b as hero]
  p1.deck: [P0081 x8]
  encounter: [16053 as x, dud x8]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
  hero: {turned: true}
---
game: marvel-champions
name: 16111 as a boost exhausts the ship
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16111 as x, dud x8]
  p1.hand: [sch]
  p1.play: [16142 as ship]
steps: [play sch, option 1]
expect:
  ship: {turned: true}
  plot: {threat: 3}
---
game: marvel-champions
name: 16111 as a boost with the ship exhausted
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16111 as x, dud x8]
  p1.hand: [sch]
  p1.play:
  - {card: '16142', as: ship, exhausted: true}
steps: [play sch]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 16164 with the ship
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  job:
    kind: side-scheme
    text: ''
    stats: {base_threat: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 4}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [16164 as x, 16142 as ship]
  side_schemes:
  - {card: job, as: job, threat: 3}
steps: [use x]
expect:
  plot: {threat: 2}
  job: {threat: 2}
---
game: marvel-champions
name: 16164 without the ship
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  job:
    kind: side-scheme
    text: ''
    stats: {base_threat: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [16164 as x]
  side_schemes:
  - {card: job, as: job, threat: 3}
steps: [use x]
expect:
  plot: {threat: 1}
  job: {threat: 2}
---
game: marvel-champions
name: 16002 stops at ten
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
  - {card: 16001b, as: hero, growth: 7}
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [16002 as x, 16002 as y]
steps:
- play x
- expect:
    hero: {growth: 9}
- play y
expect:
  hero: {growth: 10}
---
game: marvel-champions
name: 16134 strikes at once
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
  encounter: [16134 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 16134 as a boost overkills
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16134 as x, dud x8]
  p1.hand: [hit]
  p1.allies:
  - {card: P0081, as: pal, damage: 2}
steps: [play hit, defend pal]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 16031 readies tech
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
  p1.play:
  - {card: gun, as: g, exhausted: true}
  - {card: plan, as: u, exhausted: true}
  p1.hand: [16031 as x, P0081]
steps: [play x]
expect:
  g: {turned: false}
  u: {turned: true}
---
game: marvel-champions
name: 16137 as a boost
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
  encounter: [16137 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 1}
---
game: marvel-champions
name: 16137 lets damage be shared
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
  encounter: [16137 as x, dud x8]
  p1.allies: [P0081 as a]
steps:
- free: {verb: reveal_top}
- pass
expect:
  offered: [choose a, choose hero]
---
game: marvel-champions
name: 16009 readies after a power
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16001a, as: hero, growth: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16009 as x]
steps: [thwart hero, use x]
expect: {hero: {growth: 1, turned: false}}
---
game: marvel-champions
name: 16009 readies after a defense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16001a, as: hero, growth: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16009 as x]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {growth: 1, turned: false}}
---
game: marvel-champions
name: 16152 counts types
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  ph: {kind: resource, stats: {resource: [physical]}}
  wi: {kind: resource, stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [en, 01088, me, wi, ph x3]
  encounter: [dud x8]
  p1.hand: [16152 as x]
steps: [play x]
expect: {baron: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: 16162 shields a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x5]
  p1.play: [16162 as x]
steps: [{free: {verb: damage, card: mate, amount: 3}}, use x]
expect: {mate: {damage: 2}}
---
game: marvel-champions
name: 16162 with the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16162 as x, '16142']
steps: [{free: {verb: damage, card: hero, amount: 3}}, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 16010 adds defense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16001a, as: hero, growth: 1}]
  p1.deck: [P0081 x10]
  encounter: ['21156', dud x3]
  p1.play: [16010 as x]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {hero: {damage: 0, growth: 0, defense: 3}}
---
game: marvel-champions
name: 16001a absorbs part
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
  - {card: 16001a, as: hero, growth: 2}
  p1.deck: [junk x10]
  encounter: [hurt, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1, growth: 0}
---
game: marvel-champions
name: 16001a keeps counters behind tough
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
  - {card: 16001a, as: hero, growth: 2, tough: 1}
  p1.deck: [junk x10]
  encounter: [hurt, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 0
    growth: 2
    lacks: [tough]
---
game: marvel-champions
name: 16001b stops at ten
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
  p1.identity:
  - {card: 16001b, as: hero, growth: 9}
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [use hero]
expect:
  hero: {growth: 10}
---
game: marvel-champions
name: 16181a enters with eight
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
  encounter: [16181a as x, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 8}
---
game: marvel-champions
name: 16181a feeds the ship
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
  - {card: 16181a, as: x, threat: 2}
  environments: [16093 as ship]
steps: [thwart hero, choose x]
expect:
  x: {zone: victory}
  ship: {evasion: 2}
---
game: marvel-champions
name: 16181b feeds the ship more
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
  - {card: 16181b, as: x, threat: 2}
  environments: [16093 as ship]
steps: [thwart hero, choose x]
expect:
  x: {zone: victory}
  ship: {evasion: 3}
---
game: marvel-champions
name: 16036 overkills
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goon]
  p1.hand: [16036 as x, r_big]
steps: [play x, use x, choose goon]
expect:
  x: {charge: 1}
  baron: {damage: 2}
---
game: marvel-champions
name: 16036 is ranged and stays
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
  spiky:
    kind: minion
    text: Retaliate 1.
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [spiky]
  p1.play:
  - {card: '16036', as: x, charge: 1}
steps: [use x, choose spiky]
expect:
  x: {zone: p1.play}
  hero: {damage: 0}
---
game: marvel-champions
name: 16091b escalates by evasion
phase: villain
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
  - {card: 16091b, as: plot, threat: 0}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  environments:
  - {card: '16093', evasion: 2}
steps: []
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 16098 dulls attacks only
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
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
position:
  villain:
  - card: '16088'
    as: boss
    attached: ['16098']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [zap]
steps: [attack hero, play zap]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 16098 as a boost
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
  villain: [16088 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [16098 as x, dud x5]
  p1.hand: [plan, r_e]
steps: [play plan]
expect:
  boss:
    attached: [x]
  p1.hand: 0
---
game: marvel-champions
name: 16139 steals on damage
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
  encounter: ['16139', dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect: {removed: 1, p1.deck: 9}
---
game: marvel-champions
name: 16139 steals nothing from an ally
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
  encounter: ['16139', dud x5]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- defend pal
expect: {p1.deck: 10}
---
game: marvel-champions
name: 16139 adds a boost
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
  encounter: ['16139', P0133, dud x5]
  p1.hand: [plan]
steps: [play plan]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 16176 returns three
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
  gear:
    kind: upgrade
    stats: {cost: 1}
  gun:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 3}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [16176 as x]
  p1.discard: [pal, gear, gun, r_e]
steps: [play x, option 1, choose pal, choose gear, choose gun]
expect:
  p1.hand: 3
  x: {zone: removed}
---
game: marvel-champions
name: 16100 marks the enemy ship only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16100 as x, thug as t, dud x8]
  environments: [16093 as s]
  p1.play: [22003]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {evasion: 1}, plot: {threat: 3}, t: {zone: p1.minions}}
---
game: marvel-champions
name: 16100 marks it as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16100 as x, dud x8]
  environments: [16093 as s]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {s: {evasion: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 16007 draws even when full
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 16001b, as: hero, growth: 10}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16007 as x]
steps: [use x]
expect: {hero: {growth: 10}, p1.hand: 1}
---
game: marvel-champions
name: 16082b advances when cleared
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 16082b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [16083a]
  aside: [16142 as s]
steps: [thwart hero]
expect: {16083b: {threat: 11}, s: {zone: p1.play}}
---
game: marvel-champions
name: 16088 resolves then sheds
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [{card: '16088', attached: [16094 as t]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
steps: [play plan]
expect: {plot: {threat: 4}, t: {zone: encounter_discard}}
---
game: marvel-champions
name: 16143 hurts at the end of the round
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ['16143']
steps: [end]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 16143 is chased off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [16143 as x]
  p1.play: [16142 as m]
  p1.hand: [01088]
steps: [use x]
expect: {x: {zone: encounter_discard}, m: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: 16103 schemes harder against the stone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [16103 as x]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: P0001b, as: hero, attached: [16149]}]
  p1.deck: [P0081 x10]
  encounter: [b1, b1, dud x8]
steps: [{free: {verb: activate, card: x}}]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 16037 hits one side of the table
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.play: [{card: '16037', as: x, charge: 1}]
  p1.minions: [thug as t]
  p2.minions: [thug as u]
steps: [use x, choose mate]
expect: {baron: {damage: 2}, t: {damage: 0}, u: {damage: 2}, x: {zone: p1.play}}
---
game: marvel-champions
name: 16058 charges the ship
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [16058 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: '16063', as: s, barrage: 3}]
steps: [{free: {verb: activate, card: x}}]
expect: {hero: {damage: 2}, s: {barrage: 0}}
---
game: marvel-champions
name: 16133 boosts an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [16133, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16133 does not boost a scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [16133, dud x8]
steps: [{free: {verb: activate, card: baron}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 16029a draws on excess
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - {card: goon, damage: 1}
  p1.hand: [zap]
steps: [play zap, choose goon, use hero]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 16029a not on an exact kill
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goon]
  p1.hand: [zap]
steps: [play zap, choose goon]
expect:
  not_offered: [use hero]
---
game: marvel-champions
name: 16029b scraps
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  gear:
    kind: upgrade
    stats: {cost: 1}
  gizmo:
    kind: upgrade
    traits: [Tech]
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [16029b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [gizmo, gear]
steps: [use hero]
expect:
  p1.hand: 2
  p1.play: [gear]
---
game: marvel-champions
name: 16060 spreads minions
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain:
  - {card: '16059', as: boss, damage: 90}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x7, goon, elite, dud]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  villain_stages: ['16060']
  p1.minions: [brute]
steps: [attack hero, choose boss]
expect:
  p2.minions: [goon]
  elite: {zone: encounter}
---
game: marvel-champions
name: 16060 charges the ship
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
  villain: ['16060']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  environments: [16063 as ship]
  p1.hand: [plan]
steps: [play plan]
expect:
  ship: {barrage: 1}
---
game: marvel-champions
name: 16096 toughens as a boost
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
  villain: [16088 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [16096 as x, dud x4]
  p1.hand: [plan]
steps: [play plan]
expect:
  boss:
    attached: [x]
    has: [tough]
  encounter: 4
---
game: marvel-champions
name: 16096 banks a boost when tough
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
  villain:
  - {card: '16088', as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [16096 as x, dud x4]
  p1.hand: [plan]
steps: [play plan]
expect: {encounter: 3}
---
game: marvel-champions
name: 16101 digs for a technique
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [16089 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['16101', goon, 16096 as x, dud x4]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    attached: [x]
    has: [tough]
  goon: {zone: encounter_discard}
---
game: marvel-champions
name: 16147 exhausts the ship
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
  encounter: ['16147', dud x3]
  p1.play: [16142 as ship]
  p1.hand: [r_p]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  ship: {turned: true}
  p1.hand: 1
---
game: marvel-champions
name: 16147 is left with the discard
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
  encounter: ['16147', dud x3]
  p1.play:
  - {card: '16142', exhausted: true}
  p1.hand: [r_p]
steps:
- free: {verb: reveal_top}
expect: {p1.hand: 0}
---
game: marvel-champions
name: 16080a flips and comes back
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
  - {card: 16080a, as: x, damage: 7}
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps:
- expect:
    x: {attack: 2}
- attack hero
- expect:
    plot: {threat: 2}
    x: {attack: 0}
- end
- pass
expect:
  x: {attack: 2, health: 8}
---
game: marvel-champions
name: 16114 attacks the holder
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
  villain: ['16103']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - card: 10001b
    as: hero
    attached: ['16149']
  p1.deck: [junk x10]
  encounter: ['16114', dud x5]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  encounter: 3
---
game: marvel-champions
name: 16114 surges otherwise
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
  villain:
  - card: '16103'
    attached: ['16149']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['16114', hurt, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 16114 takes the stone as a boost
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
  villain: [16103 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - card: plain
    as: hero
    attached: [16149 as s]
  p1.deck: [junk x10]
  encounter: ['16114', dud x5]
  p1.hand: [plan]
steps: [play plan]
expect:
  boss:
    attached: [s]
---
game: marvel-champions
name: 16151 trades threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16151 as x]
steps: [play x]
expect: {plot: {threat: 4}, baron: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: 16045 adds to overkill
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
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [16045 as x]
  p1.hand: [20006 as z, 01088]
  p1.minions: [weak as b]
steps: [play z, choose b, use x]
expect:
  boss: {damage: 5}
---
game: marvel-champions
name: 16118 alone deals a card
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
  encounter: [16118 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [x]
  p1.dealt: 1
---
game: marvel-champions
name: 16118 not in company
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
  encounter: [16118 as x, dud x8]
  p1.minions: [big]
steps:
- free: {verb: reveal_top}
expect: {p1.dealt: 0}
---
game: marvel-champions
name: 16141 calls a criminal
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
  crook:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
    traits: [Criminal]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['16141', big, crook as b, two, dud x3]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: boss}
- pass
expect:
  b:
    has: [tough]
  hero: {damage: 4}
---
game: marvel-champions
name: 16128 heals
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
  - {card: P0001a, as: hero, damage: 5}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '16128', as: x, threat: 2}
steps: [thwart hero, choose x, option 1]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 16159 costs boost icons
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
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [two, dud x3]
  p1.hand: [16159 as x, r_e]
steps: [play x]
expect:
  baron: {damage: 5}
  hero: {damage: 2}
---
game: marvel-champions
name: 16125 hurts more each turn
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, attached: [{card: '16125', as: x, poison: 1}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: []
expect: {hero: {damage: 2}, x: {poison: 2}}
---
game: marvel-champions
name: 16125 needs three types
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [16125 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [en, en, me]
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 16059 fetches his spear
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [16058 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [16059 as x]
  encounter_discard: [16064 as s]
steps: [{free: {verb: damage, card: v, amount: 13}}]
expect: {s: {host: x}}
---
game: marvel-champions
name: 16169 discounts one card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  gear3: {kind: upgrade, text: '', stats: {cost: 3, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [16169 as x, gear3 as g, gear as h]
steps: [play x, play g]
expect: {g: {zone: p1.play}, not_offered: [play h]}
---
game: marvel-champions
name: 16004 hits for the growth
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16004 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 3}, hero: {growth: 3}}
---
game: marvel-champions
name: 16005 grows on a kill
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [imp as m], p1.hand: [16005 as x, r_ee]}
steps: [play x, choose m]
expect: {hero: {growth: 4}}
---
game: marvel-champions
name: 16005 does not otherwise
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16005 as x, r_ee]}
steps: [play x]
expect: {hero: {growth: 3}, boss: {damage: 5}}
---
game: marvel-champions
name: 16005 stops at ten
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 10}], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [imp as m], p1.hand: [16005 as x, r_ee]}
steps: [play x, choose m]
expect: {hero: {growth: 10}}
---
game: marvel-champions
name: 16006 toughens as many as paid
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [pal as a], p1.hand: [16006 as x, r_e], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x, option 2, choose a, choose mate]
expect: {hero: {growth: 1, lacks: [tough]}, a: {has: [tough]}, mate: {has: [tough]}}
---
game: marvel-champions
name: 16006 needs a counter
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16006 as x, r_e]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 16011 adds two
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001a, as: hero, growth: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.play: [16011 as x]}
steps: [attack hero, use x]
expect: {boss: {damage: 4}, hero: {growth: 2, attack: 2}, x: {turned: true}}
---
game: marvel-champions
name: 16011 needs a counter
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [16011 as x]}
steps: [attack hero]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 16014 is five when whole
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16014 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 16014 is two when hurt
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 1}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16014 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 16025 is removed
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001b as hero], p1.deck: [junk x12], encounter: [16025 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 16025 takes the growth there is
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 16001b, as: hero, growth: 2}], p1.deck: [junk x12], encounter: [16025 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {growth: 0}, encounter: 10, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16025 surges with none
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16001b as hero], p1.deck: [junk x12], encounter: [16025 as x, sting, dud x10]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 16026 burns each player
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '16026', threat: 3}], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [end, end]
expect: {hero: {damage: 2}, mate: {damage: 2}, offered: [defend hero]}
---
game: marvel-champions
name: 16027 burns after an attack
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [16027 as m], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 4}, mate: {damage: 2}}
---
game: marvel-champions
name: 16027 burns after a scheme
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [16027 as m]}
steps: [{free: {verb: activate, card: m}}]
expect: {hero: {damage: 2}, plot: {threat: 7}}
---
game: marvel-champions
name: 16030 readies for a better thwart
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 9}], p1.identity: [16029a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16030 as x, r_e]}
steps: [thwart hero, play x, thwart hero, {expect: {plot: {threat: 4}}}, end, pass]
expect: {hero: {thwart: 2}}
---
game: marvel-champions
name: 16030 ignores a thwart event
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, foil: {kind: event, stats: {cost: 0}, text: 'Hero Action (thwart): Remove 1 threat from 1 scheme.', traits: [Thwart]}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16029a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16030 as x, r_e, foil]}
steps: [play foil]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 16033 recycles tech
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, tech: {kind: upgrade, stats: {cost: 1}, traits: [Tech]}, two: {kind: upgrade, stats: {cost: 2}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16033 as x, two as u], p1.discard: [gear, tech as t]}
steps: [play u, use x]
expect: {t: {zone: p1.deck, from_top: 1}, u: {zone: p1.play}}
---
game: marvel-champions
name: 16039 helps in hero form only
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, fly: {kind: upgrade, stats: {cost: 0}, text: 'Play only if you have the [[Aerial]] trait.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [16029a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['16039'], p1.hand: [fly]}
steps: [{expect: {hero: {thwart: 3}, offered: [play fly]}}, flip hero]
expect: {not_offered: [play fly], offered: [end]}
---
game: marvel-champions
name: 16056 prefers Blackjack and is bought off
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mmm: {kind: resource, stats: {resource: [mental, mental, mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16056 as x, dud x10], p1.minions: [16055 as m], p1.hand: [r_mmm]}
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: m}}}, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16056 else the villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mme: {kind: resource, stats: {resource: [mental, mental, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16056 as x, dud x10], p1.hand: [r_mme]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}, not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 16057 digs for a tough minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, biter: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16057', sting, biter as m, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {zone: p1.minions, has: [tough]}, hero: {damage: 2}, encounter_discard: 2}
---
game: marvel-champions
name: 16061a charges after step one
phase: villain
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16061b, as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship]}
steps: [pass]
expect: {ship: {barrage: 1}, plot: {threat: 4}}
---
game: marvel-champions
name: 16061a is thinned by the Milano
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16061b, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship], p1.play: [16142 as m]}
steps: [use plot]
expect: {plot: {threat: 2}, m: {turned: true}}
---
game: marvel-champions
name: 16062a charges on arrival
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16061b, as: plot, threat: 7}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship], scheme_stages: [16062a as x]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {ship: {barrage: 1}, x: {threat: 4}}
---
game: marvel-champions
name: '16062a charges after step one, and loses when full'
phase: villain
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16062b, as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship]}
steps: [pass, {expect: {ship: {barrage: 1}, plot: {threat: 4}}}, {free: {verb: add_threat, card: plot, amount: 4}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 16062a Milano removes threat
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16062b, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship], p1.play: [16142 as m], p1.minions: [mob as a]}
steps: [use plot, option 1]
expect: {plot: {threat: 2}, m: {turned: true}}
---
game: marvel-champions
name: 16062a Milano shoots
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [16058 as boss], main_scheme: [{card: 16062b, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], environments: [16063 as ship], p1.play: [16142 as m], p1.minions: [mob as a]}
steps: [use plot, option 2]
expect: {a: {damage: 3}}
---
game: marvel-champions
name: 16064 makes Drang stalwart
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_mpp: {kind: resource, stats: {resource: [mental, physical, physical]}}}
position: {villain: [{card: '16058', as: boss, stunned: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16064 as x, dud x10], p1.hand: [r_mpp]}
steps: [{free: {verb: reveal_top}}, {expect: {boss: {has: [stalwart], lacks: [stunned]}}}, use x]
expect: {boss: {lacks: [stalwart]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16065 charges on engaging and activating
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16065 as m, dud x10], environments: [16063 as ship]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {ship: {barrage: 1}}}, {free: {verb: activate, card: m}}, pass]
expect: {ship: {barrage: 2}}
---
game: marvel-champions
name: 16065 boost charges
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16058 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16065', dud x10], environments: [16063 as ship]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {ship: {barrage: 1}}
---
game: marvel-champions
name: 16071 asks each player
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [16070 as o], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [gear as g, junk x3], encounter: [dud x10], villain_stages: ['16071'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: defeat, card: o}}, {p1: option 1}, {p2: option 2}]
expect: {g: {zone: collection}, mate: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: 16071 collects only from play
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, zap: {kind: event, stats: {cost: 0}, text: 'Action: Deal 3 damage to the villain.'}}
position: {villain: [16071 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [sting as s, dud x10], p1.minions: [imp as m], p1.allies: [frail as a], p1.hand: [zap as z]}
steps: [attack hero, choose m, {free: {verb: damage, card: a, amount: 1}}, play z, go, go, {free: {verb: reveal_top}}]
expect: {collection: [m, a], z: {zone: p1.discard}, s: {zone: encounter_discard}}
---
game: marvel-champions
name: '16073a frees a card by exhausting, once'
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [16070 as boss], main_scheme: [{card: 16073b, as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], collection: [mob as a, imp as b], p1.hand: [r_ee]}
steps: [use plot, option 1, choose a]
expect: {a: {zone: encounter_discard}, hero: {turned: true}, not_offered: [use plot], offered: [end]}
---
game: marvel-champions
name: 16073a frees a card by paying
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [16070 as boss], main_scheme: [{card: 16073b, as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [frail as a], p1.hand: [r_ee]}
steps: [{free: {verb: damage, card: a, amount: 1}}, use plot, option 2]
expect: {a: {zone: p1.discard}, hero: {turned: false}, p1.hand: 0}
---
game: marvel-champions
name: 16073a is open to each player once
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [16070 as boss], main_scheme: [{card: 16073b, as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], collection: [mob as a, imp as b], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [use plot, choose a, end, use plot]
expect: {collection: 0, mate: {turned: true}}
---
game: marvel-champions
name: 16073a loses at five cards
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, imp: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [16070 as boss], main_scheme: [{card: 16073b, as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], collection: [mob x3], p1.minions: [imp as a, imp as b]}
steps: [{free: {verb: defeat, card: a}}, go, go, {expect: {winner: null}}, {free: {verb: defeat, card: b}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 16075 takes a boost
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2, dud x10], p1.minions: [16075 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 16081a grows with the stage
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16081a as boss], main_scheme: [{card: 16083b, as: plot, threat: 8}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: []
expect: {boss: {attack: 4, scheme: 4}}
---
game: marvel-champions
name: 16081a flips and comes back
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: 16081a, as: boss, damage: 9}], main_scheme: [{card: 16083b, as: plot, threat: 8}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [attack hero, {expect: {plot: {threat: 5}, villain: [16081b]}}, {free: {verb: damage, card: boss, amount: 30}}, end, pass]
expect: {villain: [16081a], boss: {damage: 0}, hero: {damage: 2}, winner: null}
---
game: marvel-champions
name: 16083a brings the Milano
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16080a as boss], main_scheme: [{card: 16082b, as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [16083a as x, 16084a], aside: [16142 as m]}
steps: [thwart hero]
expect: {m: {zone: p1.play}, x: {threat: 11}}
---
game: marvel-champions
name: 16083a loses when full
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16080a as boss], main_scheme: [{card: 16083b, as: plot, threat: 14}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [16084a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 16084a starts the escape
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}}
position: {villain: [16080a as boss], main_scheme: [{card: 16083b, as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [16084a as x], environments: [16085a], p1.play: ['16142'], aside: [16143 as a, 16144 as b, mob as c]}
steps: [thwart hero]
expect: {environments: [16085b], x: {threat: 8}, acceleration: 1, a: {zone: encounter}, b: {zone: encounter}, c: {zone: aside}}
---
game: marvel-champions
name: 16084a is won by the Milano
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16080a as boss], main_scheme: [{card: 16084b, as: plot, threat: 3}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['16142']}
steps: [use plot]
expect: {winner: p1}
---
game: marvel-champions
name: 16084a loses when full
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16080a as boss], main_scheme: [{card: 16084b, as: plot, threat: 11}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 16095 makes her stalwart and stuns
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16088 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16095 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {boss: {has: [stalwart]}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {has: [stunned], damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16095 boosts against the stunned
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '16088', as: boss, attached: ['16095']}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, stunned: 1}], p1.deck: [junk x12], encounter: [b1, b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16095 boost attaches afterwards
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16088 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16095 as x, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, hero: {has: [stunned], damage: 2}}
---
game: marvel-champions
name: 16102 schemes and evades
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16088 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['16102', dud x10], environments: [16093 as ship]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, ship: {evasion: 1}}
---
game: marvel-champions
name: 16102 confused gains nothing
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '16088', as: boss, confused: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['16102', dud x10], environments: [16093 as ship]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}, ship: {evasion: 0}}
---
game: marvel-champions
name: 16102 attacks and evades
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16088 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16102', dud x10], environments: [16093 as ship]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 2}, ship: {evasion: 1}}
---
game: marvel-champions
name: 16102 fully defended gains nothing
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16088 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16102', dud x10], environments: [16093 as ship]}
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {ship: {evasion: 0}}
---
game: marvel-champions
name: 16104 fetches his scheme
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16103 as o], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], villain_stages: [16104 as boss], encounter_discard: [16111 as s]}
steps: [{free: {verb: defeat, card: o}}]
expect: {s: {zone: side_schemes, threat: 3}, boss: {has: [tough]}}
---
game: marvel-champions
name: 16104 boosts against the stone's holder
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16104 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001b, as: hero, attached: ['16149']}], p1.deck: [junk x12], encounter: [b1, b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 16104 not against another
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [16104 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b1, b2, dud x10], p2.identity: [{card: other, as: mate, attached: ['16149']}], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 16107a takes the stone and locks
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16103 as boss], main_scheme: [{card: 16106b, as: plot, threat: 6}], p1.identity: [{card: P0001a, as: hero, attached: [16149 as s]}], p1.deck: [junk x12], encounter: [dud x10], scheme_stages: [16107a as x]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {s: {host: boss}, x: {threat: 1}, encounter: 10, not_offered: [thwart hero], offered: [end]}
---
game: marvel-champions
name: 16107a is open without the stone
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16103 as boss], main_scheme: [{card: 16107b, as: plot, threat: 6}], p1.identity: [{card: P0001a, as: hero, attached: [16149 as s]}], p1.deck: [junk x12], encounter: [dud x10]}
steps: [thwart hero, {expect: {plot: {threat: 4}}}, {free: {verb: add_threat, card: plot, amount: 6}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 16112 is hindered and thinned
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16112 as x, dud x10], p1.play: [16142 as m], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, {expect: {x: {threat: 7}}}, use x]
expect: {x: {threat: 4}, m: {turned: true}}
---
game: marvel-champions
name: 16113 takes the stone and keeps it
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, smash: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', traits: [Attack]}}
position: {villain: [16103 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, attached: [16149 as s]}], p1.deck: [junk x12], encounter: [16113 as x, dud x10], p1.hand: [smash]}
steps: [{free: {verb: reveal_top}}, play smash]
expect: {s: {host: boss}, x: {threat: 2}, boss: {damage: 3}}
---
game: marvel-champions
name: 16121 overkills
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, frail: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [16121 as m], p1.allies: [frail as a]}
steps: [{free: {verb: activate, card: m}}, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 16121 boost adds two to an attack
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16121', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 16121 boost adds none to a scheme
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['16121', dud x10]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: 16122 picks the weakest
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, brute: {kind: minion, stats: {attack: 4, scheme: 4, health: 6, aspect: encounter}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mob: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}}, r_ppp: {kind: resource, stats: {resource: [physical, physical, physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16122 as x, dud x10], p1.minions: [mob as m, brute], p1.hand: [r_ppp]}
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: m}}}, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16126 picks the dullest
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, brute: {kind: minion, stats: {attack: 4, scheme: 4, health: 6, aspect: encounter}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, weak: {kind: minion, stats: {attack: 0, scheme: 0, health: 6, aspect: encounter}}, r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16126 as x, dud x10], p1.minions: [weak as m, brute], p1.hand: [r_eee]}
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: m}}}, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 16132 patrols
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: ['16132']}
steps: []
expect: {not_offered: [thwart hero], offered: [end]}
---
game: marvel-champions
name: 16132 boost pierces
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, tough: 1}], p1.deck: [junk x12], encounter: ['16132', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 16138 strikes at once and steals
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16138', dud x10], p1.hand: [junk as j]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {j: {zone: removed}, hero: {damage: 2}}
---
game: marvel-champions
name: 16138 steals nothing through an ally
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16138', dud x10], p1.hand: [junk as j], p1.allies: [pal as a]}
steps: [{free: {verb: reveal_top}}, defend a]
expect: {p1.hand: [j]}
---
game: marvel-champions
name: 16138 boost adds a card
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16138', b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16150 guessed right
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [pal as a, junk x4], encounter: [dud x10], p1.hand: [16150 as x]}
steps: [play x, option 1, choose a 1]
expect: {plot: {threat: 2}, p1.hand: [a]}
---
game: marvel-champions
name: '16150 guessed wrong, to the bottom'
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [gear as a, junk x4], encounter: [dud x10], p1.hand: [16150 as x]}
steps: [play x, option 1, choose a 2]
expect: {plot: {threat: 5}, p1.hand: [junk], a: {from_bottom: 1}}
---
game: marvel-champions
name: 16154 lets a teammate cycle
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16154 as x], p2.hand: [gear as g], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x, choose mate, {p2: option 1}, {p2: discard g}]
expect: {p1.hand: 1, p2.hand: [junk], p2.discard: [g]}
---
game: marvel-champions
name: 16154 may be declined
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16154 as x], p2.hand: [gear as g], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x, choose mate, {p2: option 2}]
expect: {p1.hand: 1, p2.hand: [g]}
---
game: marvel-champions
name: 16157 confuses both
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16157 as x]}
steps: [play x]
expect: {boss: {damage: 1, has: [confused]}, hero: {has: [confused]}, p1.hand: 1}
---
game: marvel-champions
name: 16170 heals twice with the Milano
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [{card: pal, as: a, damage: 2}], p1.play: [16170 as x, '16142']}
steps: [use x, choose a]
expect: {a: {damage: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 16170 heals once without
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, damage: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.allies: [{card: pal, as: a, damage: 2}], p1.play: [16170 as x]}
steps: [use x, choose a]
expect: {a: {damage: 1}, hero: {damage: 3}, x: {turned: true}}
---
game: marvel-champions
name: 16173 removes three with the Milano
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [16173 as x, '16142']}
steps: [use x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 16173 removes two without
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [16173 as x]}
steps: [use x]
expect: {plot: {threat: 3}, x: {turned: true}}
---
game: marvel-champions
name: 16174 refills the hand
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [16174 as x, gear]}
steps: [play x]
expect: {p1.hand: 5, x: {zone: removed}}
---
game: marvel-champions
name: 16175 hits past a guard
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, warden: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: Guard.}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [warden], p1.hand: [16175 as x]}
steps: [play x]
expect: {boss: {damage: 5}, plot: {threat: 0}, x: {zone: removed}}
---
game: marvel-champions
name: 16180a is hindered and stings
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16180a as x, dud x10], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 10}}}, {free: {verb: defeat, card: x}}]
expect: {x: {zone: victory}, hero: {damage: 1}, mate: {damage: 1}}
---
game: marvel-champions
name: 16180a stings more on its expert side
settings: {expert: true}
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16180b as x, dud x10], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 13}}}, {free: {verb: defeat, card: x}}]
expect: {x: {zone: victory}, hero: {damage: 2}, mate: {damage: 2}}
---
game: marvel-champions
name: '16183 joins from a boost, is boosted, and scores'
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16183 as x, b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass, go, go, {free: {verb: activate, card: x}}, pass, go, go, {free: {verb: defeat, card: x}}]
expect: {hero: {damage: 5}, x: {zone: victory}}
---
game: marvel-champions
name: 16184 hurts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16184', dud x10], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {hero: {damage: 2}, p1.hand: 1, encounter: 9}
---
game: marvel-champions
name: 16184 or takes a card
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16184', dud x10], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 0}, p1.hand: 0}
---
game: marvel-champions
name: 16184 boost adds a card
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16184', b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16185 exhausts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16185', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true}, plot: {threat: 5}, encounter: 9}
---
game: marvel-champions
name: 16185 or adds threat
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, exhausted: true}], p1.deck: [junk x12], encounter: ['16185', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: 16185 boost adds a card
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16185', b2, dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16186 surges and patrols
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['16186', dud x10]}
steps: [{free: {verb: reveal_top}}, go, go]
expect: {encounter: 9, not_offered: [thwart hero], offered: [end]}
---
game: marvel-champions
name: '16187 surges, hindered'
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16187 as x, dud x10], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 9, x: {threat: 8}}
---
game: marvel-champions
name: 16014 counts extra life
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 10001a, as: hero, damage: 3}], p1.deck: [junk x12], encounter: [dud x10], p1.play: ['10010'], p1.hand: [16014 as x, r_ee]}
steps: [play x]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 16107a boosts if he has it
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '16103', as: boss, attached: [16149 as s]}], main_scheme: [{card: 16106b, as: plot, threat: 6}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b1, b2, dud x10], scheme_stages: [16107a as x]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 16113 grows if he has it
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [{card: '16103', as: boss, attached: [16149 as s]}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [16113 as x, dud x10], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 16113 grows when he took the stone earlier
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [16103 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, attached: [16149 as s]}], p1.deck: [junk x12], encounter: [16113 as y, 16113 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}]
expect: {y: {threat: 2}, x: {threat: 3}}
---
game: marvel-champions
name: "16113 starts with extra threat when Ronan held the stone beforehand"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: [{card: "16103", attached: ["16149"]}]
  main_scheme: [16106b]
  encounter: [16113 as tactics, dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {tactics: {threat: 3}}
---
game: marvel-champions
name: "16107a gives Ronan a boost card when he held the stone beforehand"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: [{card: "16103", attached: ["16149"]}]
  main_scheme: [16106b as old]
  scheme_stages: [16107a]
  encounter: [dud x4]
steps: [{free: {verb: add_threat, card: old, amount: 7}}]
expect: {encounter: 3}
---
game: marvel-champions
name: 16016 counts from the printed life
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  belt: {kind: upgrade, text: 'You get +4 hit points.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [{card: 10001a, as: hero, damage: 4}]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [belt, 16016]
expect: {hero: {has: retaliate}}
---
game: marvel-champions
name: 16016 lapses below the printed life
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  belt: {kind: upgrade, text: 'You get +4 hit points.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [{card: 10001a, as: hero, damage: 5}]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [belt, 16016]
expect: {hero: {lacks: retaliate}}
---
game: marvel-champions
name: "16003 by growth"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEEE: {kind: resource, stats: {resource: [energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "16001a", as: hero, growth: 4}], p1.deck: [junk x14], p1.hand: [16003 as x, rEEE]}
steps: [play x]
expect: {plot: {threat: 1}, hero: {growth: 4}}
---
game: marvel-champions
name: "16067 charges after step one"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], side_schemes: [{card: "16067", as: x, threat: 3}], environments: [16063 as ship]}
steps: []
expect: {ship: {barrage: 1}}
---
game: marvel-champions
name: "16067 Milano clears three"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "16067", as: x, threat: 5}], p1.play: [16142 as m]}
steps: [use x]
expect: {x: {threat: 2}, m: {turned: true}}
---
game: marvel-champions
name: "16067 not for the second player"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "16067", as: x, threat: 5}], p1.play: [16142 as m], p2.identity: [guy], p2.deck: [junk x14]}
steps: [end]
expect: {to_act: p2, not_offered: [use x]}
---
game: marvel-champions
name: "16106a Milano clears three"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: "16106b", as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16142 as m]}
steps: [use plot]
expect: {plot: {threat: 2}, m: {turned: true}}
---
game: marvel-champions
name: "16123 weakens and is shed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [16123 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rMM]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {hero: {attack: 1, thwart: 1, defense: 1}}}, use x]
expect: {hero: {damage: 1, attack: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "16123 a teammate sheds it"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [{card: "guy", as: h2, attached: [16123 as x]}], p1.hand: [rMM], p2.deck: [junk x14]}
steps: [use x]
expect: {hero: {damage: 1}, h2: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "16123 wrong resources"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [16123 as x]}], p1.deck: [junk x14], p1.hand: [rEE]}
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "16156 stuns both"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [16156 as x]}
steps: [play x]
expect: {boss: {damage: 1, has: [stunned]}, hero: {has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: "16165 two cards, next event only"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ev1: {kind: event, stats: {cost: 1}, text: "<b>Action</b>: Draw 1 card."}
  sup1: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16165 as x], p1.hand: [ev1 as a, ev1 as b, sup1 as s]}
steps: [use x, go, go, {expect: {p1.discard: 2, not_offered: [play s]}}, play a]
expect: {not_offered: [play b], x: {turned: true}}
---
game: marvel-champions
name: "16165 one card with the ship"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16165 as x, 16142]}
steps: [use x]
expect: {p1.discard: 1}
---
game: marvel-champions
name: "16171 two"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16171 as x]}
steps: [use x]
expect: {boss: {damage: 2}, x: {turned: true}}
---
game: marvel-champions
name: "16171 three with the ship"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16171 as x, 16142]}
steps: [use x]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "16123 not when tough stops the damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, tough: 1, attached: [16123 as x]}], p1.deck: [junk x14], p1.hand: [rMM]}
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "16165 lapses with the turn"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [16165 as x], p1.hand: [15006 as w], p2.identity: [guy], p2.deck: [junk x14]}
steps: [use x, end, go, go, {free: {verb: reveal_top, seat: p2}}]
expect: {not_offered: [play w], to_act: p2}
---
game: marvel-champions
name: 16108 ship cannot pay twice
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  ouch:
    kind: treachery
    text: '<b>When Revealed</b>: Take 4 damage.'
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
  encounter: [ouch, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [16108 as x]
  p1.play: [16142 as ship]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
  ship: {turned: false}
---
game: marvel-champions
name: 16076 takes the cheapest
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['16076', goon as g, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a, sup3 as b]
steps:
- free: {verb: reveal_top}
expect:
  collection: [a]
  g: {zone: encounter}
---
game: marvel-champions
name: 16076 surges with nothing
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
  encounter: ['16076', goon as g, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  collection: 0
  p1.minions: [g]
---
game: marvel-champions
name: 16076 boost at three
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
  encounter: ['16076', blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  collection: [junk x3]
steps:
- free: {verb: activate, card: boss}
- pass
expect: {collection: 4, p1.deck: 11}
---
game: marvel-champions
name: 16076 boost at four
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
  encounter: ['16076', blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  collection: [junk x4]
steps:
- free: {verb: activate, card: boss}
- pass
expect: {collection: 4, p1.deck: 12}
---
game: marvel-champions
name: 16108 cancels a treachery
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  ouch:
    kind: treachery
    text: '<b>When Revealed</b>: Take 4 damage.'
    stats: {aspect: encounter, boost: 2}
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
  encounter: [ouch, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [16108 as x]
  p1.play: [16142 as ship]
  p1.hand: [r_e]
steps:
- free: {verb: reveal_top}
- use x
expect:
  hero: {damage: 0}
  ship: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 16108 first player covers a teammate
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  ouch:
    kind: treachery
    text: '<b>When Revealed</b>: Take 4 damage.'
    stats: {aspect: encounter, boost: 2}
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
  encounter: [ouch, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  environments: [16108 as x]
  p1.play: [16142 as ship]
  p1.hand: [r_e]
  p2.hand: [r_m]
steps:
- free: {verb: reveal_top, seat: p2}
- {p1: use x}
expect:
  mate: {damage: 0}
  p1.hand: 0
  p2.hand: 1
---
game: marvel-champions
name: 16116 hero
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
  villain: [16103 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['16116', blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  boss: {attack: 2}
---
game: marvel-champions
name: 16116 alter ego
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
  villain: [16103 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['16116', blank x4]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 16116 boost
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
  villain: [16103 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['16116', b2, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 16136 blocks both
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
  p1.minions: [16136 as x]
  side_schemes:
  - {card: errand, as: s, threat: 3}
  p1.allies: [pal]
steps: [attack hero, thwart pal]
expect:
  x: {damage: 2}
  s: {threat: 2}
  plot: {threat: 5}
---
game: marvel-champions
name: 16158 cancels text and icons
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [24050 as d, b3, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [16158 as x]
steps:
- free: {verb: activate, card: boss}
- pass
- play x
expect:
  hero: {damage: 2}
  p1.hand: 1
  encounter_discard: [d]
---
game: marvel-champions
name: 16161 looks at two, drops one
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  b2:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 2}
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [b1 as a, b2 as b, b3 as c, blank x4]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [16161 as x]
steps: [play x, choose a, done, choose b 2]
expect:
  a: {zone: encounter_discard}
  b: {from_bottom: 1}
  c: {from_top: 1}
  p1.hand: 1
---
game: marvel-champions
name: 16020 Groot capped and readied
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
  - {card: 16001a, as: hero, growth: 9, exhausted: true}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies: ['16019']
  p1.hand: [16020 as x, rE]
steps: [play x]
expect:
  hero: {growth: 10, turned: false}
---
game: marvel-champions
name: 16020 upgrade charged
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
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [16029a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [16001a as g]
  p2.deck: [junk x20]
  p1.play:
  - {card: '16036', as: u, charge: 1, exhausted: true}
  - upg2
  p1.hand: [16020 as x, rE]
steps: [play x, option 2]
expect:
  u: {charge: 3, turned: false}
---
game: marvel-champions
name: 16020 needs both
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
  p1.identity: [16001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [16020 as x, rE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 16028 two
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
  encounter: ['16028', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 16028 three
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
  encounter: ['16028', blank x12]
  p1.minions: ['16027']
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 16028 four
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
  encounter: ['16028', blank x12]
  p1.minions: ['16027']
  side_schemes:
  - {card: '16026', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 16028 is one lump for tough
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
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [junk x20]
  encounter: ['16028', blank x12]
  p1.minions: ['16027']
  side_schemes:
  - {card: '16026', as: s, threat: 3}
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 0
    lacks: [tough]
---
game: marvel-champions
name: 16068 hinder and the ship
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
  encounter: [16068 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play: [16142 as ship]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 7}
- use x
expect:
  x: {threat: 4}
  ship: {turned: true}
---
game: marvel-champions
name: 16068 not for the second player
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
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play: [16142 as ship]
  side_schemes:
  - {card: '16068', as: x, threat: 4}
steps: [end]
expect:
  to_act: p2
  not_offered: [use x]
---
game: marvel-champions
name: 16078 alter-ego pays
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
  rPP:
    kind: resource
    stats:
      resource: [physical, physical]
position:
  villain: [16070 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001b as hero]
  p1.deck: [junk x20]
  encounter: ['16078', blank x12]
  p1.hand: [rPP]
steps:
- free: {verb: reveal_top}
- option 1
- pay rPP
expect: {collection: 0, p1.hand: 0}
---
game: marvel-champions
name: 16078 alter-ego gives a card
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
  villain: [16070 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['16078', blank x12]
steps:
- free: {verb: reveal_top}
expect: {collection: 1, p1.deck: 19}
---
game: marvel-champions
name: 16078 hero hurt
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
  villain: [16070 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16078', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  collection: 1
---
game: marvel-champions
name: 16078 hero unhurt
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
  villain: [16070 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16078', blank x12]
steps:
- free: {verb: reveal_top}
- defend hero
expect:
  hero: {damage: 0}
  collection: 0
---
game: marvel-champions
name: 16078 ally takes it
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
  villain: [16070 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16078', blank x12]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  pal: {damage: 2}
  collection: 0
---
game: marvel-champions
name: 16079 discards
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16079', ouch, blank x12]
  p1.play: [upg2]
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: [upg2]
  hero: {damage: 0}
---
game: marvel-champions
name: 16079 surges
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16079', ouch, blank x12]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  p1.allies: 1
---
game: marvel-champions
name: 16093 gains a counter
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
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  environments:
  - {card: '16093', as: x, evasion: 1}
steps: []
expect:
  x: {evasion: 2}
---
game: marvel-champions
name: 16093 two off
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
  rM:
    kind: resource
    stats:
      resource: [mental]
  rP:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  environments:
  - {card: '16093', as: x, evasion: 3}
  p1.play: [16142 as ship]
  p1.hand: [rE, rM, rP]
steps: [use x, pay rE, pay rM]
expect:
  x: {evasion: 1}
  ship: {turned: true}
  p1.hand: 1
---
game: marvel-champions
name: 16135 confuses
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
  encounter: ['16135', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
    damage: 0
---
game: marvel-champions
name: 16135 hurts the confused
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
  p1.identity:
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [junk x20]
  encounter: ['16135', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
    damage: 1
---
game: marvel-champions
name: 16135 boost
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
  encounter: [16135 as x, blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.minions: [x]
  hero:
    lacks: [confused]
    damage: 2
---
game: marvel-champions
name: 16145 ship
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
  rPP:
    kind: resource
    stats:
      resource: [physical, physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16145', blank x12]
  p1.play: [16142 as ship]
  p1.hand: [rPP]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  ship: {turned: true}
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 16145 pays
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
  rPP:
    kind: resource
    stats:
      resource: [physical, physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['16145', blank x12]
  p1.play:
  - {card: '16142', as: ship, exhausted: true}
  p1.hand: [rPP]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  p1.hand: 0
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 16145 stuns the first player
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
  encounter: ['16145', blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
steps:
- free: {verb: reveal_top, seat: p2}
expect:
  hero:
    has: [stunned]
  h2:
    lacks: [stunned]
---
game: marvel-champions
name: 16155 tough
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
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [16155 as x]
steps: [play x]
expect:
  boss:
    damage: 3
    lacks: [tough]
  p1.hand: 1
  plot: {threat: 5}
---
game: marvel-champions
name: 16155 stun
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
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1, damage: 4}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [16155 as x]
steps: [play x]
expect:
  boss: {damage: 0}
  hero:
    damage: 4
    lacks: [stunned]
  plot: {threat: 2}
---
game: marvel-champions
name: 16155 confusion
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
  p1.identity:
  - {card: P0001a, as: hero, confused: 1, damage: 4}
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [16155 as x]
steps: [play x]
expect:
  hero:
    damage: 1
    lacks: [confused]
  plot: {threat: 5}
---
game: marvel-champions
name: 16155 no status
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
  p1.hand: [16155 as x]
steps: [play x]
expect:
  p1.hand: 1
  boss: {damage: 0}
  plot: {threat: 5}
---
game: marvel-champions
name: 16167 cancels a minion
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
  encounter: [56165 as m, blank x12]
  p1.hand: [16167 as x]
steps:
- free: {verb: reveal_top}
- play x
expect:
  m: {zone: encounter_discard}
  p1.discard: [x]
---
game: marvel-champions
name: 16167 cancels a teammates treachery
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
  encounter: [ouch, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.hand: [16167 as x]
steps:
- free: {verb: reveal_top, seat: p2}
- play x
expect:
  h2: {damage: 0}
---
game: marvel-champions
name: 16093 the ship is not also the resource
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [{card: "16093", as: x, evasion: 2}]
  p1.play: [16142 as ship]
steps: []
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 16143 one card and the ship are not enough
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  coin: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [16143 as x]
  p1.play: [16142 as ship]
  p1.hand: [coin]
steps: []
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 16143 two cards and the ship are enough
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  coin: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [16143 as x]
  p1.play: [16142 as ship]
  p1.hand: [coin x2]
steps: []
expect: {offered: [use x]}
