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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  rev: {kind: event, text: 'Action: Reveal the top card of the encounter deck.', stats: {cost: 0}}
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
steps: [{free: {verb: activate, card: n}}, choose a, pass]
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
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to an enemy.', stats: {cost: 0}, traits: [Attack]}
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
    text: 'Hero Action (attack): Deal 8 damage to an enemy.'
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
