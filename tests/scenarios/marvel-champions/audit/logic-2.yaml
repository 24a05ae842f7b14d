game: marvel-champions
name: 13028 returns to the deck when unpaid
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [13028 as x]
steps: [{free: {verb: damage, card: x, amount: 4}}]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 13028 is discarded when paid for
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [13028 as x]
  p1.hand: ["01090"]
steps: [{free: {verb: damage, card: x, amount: 4}}, option 1]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 15009 raises a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [15009 as x]
steps: [{free: {verb: activate, card: boss}}, pass, use x, option 1]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 15009 lowers a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [15009 as x]
steps: [{free: {verb: activate, card: boss}}, pass, use x, option 2]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 15014 lets the villain scheme and deals 4
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [15014 as x, P0081]
steps: [play x]
expect: {plot: {threat: 4}, boss: {damage: 4}}
---
game: marvel-champions
name: 15014 spends the villain's confusion
position:
  villain: [{card: "P0101", as: boss, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [15014 as x, P0081]
steps: [play x]
expect: {plot: {threat: 2}, boss: {damage: 4, lacks: [confused]}}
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
name: 19003 readies, draws and is attacked
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [19003 as x]
steps: [play x, defend hero]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 27126 calls the marked scheme and surges
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "27117a", as: low, threat: 1}, {card: "27118a", as: mid, threat: 2, glider: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27126 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, low: {threat: 1}, encounter: 7}
---
game: marvel-champions
name: 27126 calls it as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "27117a", as: low, threat: 1}, {card: "27118a", as: mid, threat: 2, glider: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27126 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}, encounter: 8}
---
game: marvel-champions
name: 33034 lowers ATK no further than 0
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [33034 as x, 33034 as y]
  p1.minions: [P0107 as foe]
steps: [play x, {free: {verb: activate, card: foe}}, pass]
expect: {x: {host: foe}, foe: {attack: 0}, hero: {damage: 0}, not_offered: [play y]}
---
game: marvel-champions
name: 35037 hurts for each icon
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
  p1.hand: ["01014"]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 35037 does nothing to an empty hand
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 35037 hurts as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [35037 as x, P0133 x8]
  p1.hand: ["01088"]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 36037 frees a possessed ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36038 as x, P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
  side_schemes: [{card: "36037", as: y, threat: 6}]
steps: [{free: {verb: reveal_top}}, go, expect: {pal: {zone: p1.minions}}, {free: {verb: remove_threat, card: y, amount: 6}}]
expect: {x: {zone: encounter_discard}, pal: {zone: p1.allies}}
---
game: marvel-champions
name: 36037 is revealed from a boost beside a controlled minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36038 as x, 36037 as y, P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {y: {zone: side_schemes, threat: 6}}
---
game: marvel-champions
name: 36037 is otherwise a plain boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [36037 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40072a gets 2 when unpaid, even against an ally
position:
  villain: [40072a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [01050 as pal]
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {pal: {damage: 4}, boss: {attack: 1}}
---
game: marvel-champions
name: 40072a is paid off
position:
  villain: [40072a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
steps: [{free: {verb: activate, card: boss}}, option 1, pass]
expect: {hero: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: 40073a takes the dearest card
position:
  villain: [40073a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [01092 as dear, 01081 as cheap]
steps: [{free: {verb: activate, card: boss}}, option 1, pass]
expect: {hero: {damage: 2}, dear: {zone: p1.discard}, cheap: {zone: p1.play}}
---
game: marvel-champions
name: 40073b takes all that tie
position:
  villain: [40073b as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: ["01092", "01027", 01081 as cheap]
steps: [{free: {verb: activate, card: boss}}, option 1, pass]
expect: {p1.play: [cheap]}
---
game: marvel-champions
name: 40073a adds the dearest cost in play
position:
  villain: [40073a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [01092 as dear, 01081 as cheap]
  p1.hand: ["01084"]
steps: [{free: {verb: activate, card: boss}}, option 2, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 40097 adds the dearest cost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40097 as x]
  p1.play: [01092 as dear, 01081 as cheap]
steps: [{free: {verb: activate, card: x}}, option 2, pass]
expect: {hero: {damage: 4}, x: {attack: 1}}
---
game: marvel-champions
name: 40097 adds nothing against an empty table
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40097 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 1, zone: p1.identity}}
---
game: marvel-champions
name: 40112 exhausts the only defender
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40112 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 2, turned: true}}
---
game: marvel-champions
name: 40112 exhausts as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40112 as x, P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {pal: {turned: true}, hero: {damage: 1}}
---
game: marvel-champions
name: 40119 keeps its counters and grows tough
position:
  villain: [{card: "40118", as: old, momentum: 1, attached: [40122a]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [40119 as boss]
steps: [{free: {verb: damage, card: old, amount: 30}}]
expect: {boss: {momentum: 2, attack: 5, has: [tough]}}
---
game: marvel-champions
name: 40119 puts the helmet back on
position:
  villain: [{card: "40118", as: old, attached: [40122b]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [40119 as boss]
steps: [{free: {verb: damage, card: old, amount: 30}}]
expect: {boss: {momentum: 1, has: [stalwart], lacks: [tough]}}
---
game: marvel-champions
name: 40135 sends a tree at an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [40135 as x, P0133 x8]
  p1.minions: ["40133"]
  encounter_discard: ["40133"]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 1}, p1.minions: 1}
---
game: marvel-champions
name: 40135 fetches a tree when none attacks you
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [40135 as x, P0133 x8]
  encounter_discard: [40133 as tree]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [tree]}
---
game: marvel-champions
name: 40171 makes an ally enter exhausted
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40171 as x, P0133 x8]
  p1.hand: [P0081 as pal, "01088"]
steps: [{free: {verb: reveal_top}}, play pal]
expect: {x: {host: hero}, pal: {turned: true}}
---
game: marvel-champions
name: 40171 is shed by exhausting three cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero, attached: [40171 as x]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
  p1.play: ["01081"]
steps: [use x]
expect: {x: {zone: encounter_discard}, hero: {turned: true}, pal: {turned: true}}
---
game: marvel-champions
name: 40171 stays with only two cards to exhaust
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero, attached: [40171 as x]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 42014 prevents 3 of an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: ["01111", P0133 x5]
  p1.hand: [42014 as x]
steps: [{free: {verb: activate, card: boss}}, pass, play x]
expect: {hero: {damage: 1, turned: true}}
---
game: marvel-champions
name: 42014 does not answer other damage
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [42014 as x]
steps: [{free: {verb: damage, card: hero, amount: 2}}]
expect: {hero: {damage: 2}, not_offered: [play x]}
---
game: marvel-champions
name: 43037 adds THW and draws
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [43037 as x]
steps: [thwart hero, use x]
expect: {plot: {threat: 2}, p1.hand: 1}
---
game: marvel-champions
name: 47018 adds to an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [attack hero, use x]
expect: {boss: {damage: 3}, hero: {attack: 2}}
---
game: marvel-champions
name: 47018 adds to a recovery
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero, damage: 6}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [recover hero, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 47018 adds to a defense
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [{free: {verb: activate, card: boss}}, defend hero, use x]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 47018 needs the trait
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47018 as x, "01014"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 47022 may hit another enemy that is confused
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "47001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: ["47002"]
  p1.hand: [47022 as x, 01088 as e]
  p1.minions: [{card: "27122", as: foe, confused: 2}]
steps: [play x, pay e, choose foe]
expect: {boss: {damage: 0, has: [confused]}, foe: {damage: 4}}
---
game: marvel-champions
name: 47022 needs both characters
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "47001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47022 as x, 01088 as e]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 50097 eases and surges for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  environments: [{card: "50090a", as: alert, threat: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {alert: {threat: 1}, encounter: 7}
---
game: marvel-champions
name: 50097 asks for each character on the high side
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  environments: [{card: "50090b", as: alert, threat: 0}]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {alert: {threat: 2}, hero: {turned: false}}
---
game: marvel-champions
name: 50097 cannot be met by characters already exhausted
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  p1.allies: [{card: "P0081", as: pal, exhausted: true}]
  environments: [{card: "50090a", as: alert, threat: 0}]
steps: [{free: {verb: reveal_top}}]
expect: {alert: {threat: 2}}
---
game: marvel-champions
name: 51041 boosts minions and the villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "51041", as: x, threat: 3}]
  p1.minions: [P0107 as foe]
steps: [{free: {verb: activate, card: foe}}, pass, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 6, hand_size: 6}}
---
game: marvel-champions
name: 52008 swaps for a tucked card of the same set
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01186", as: old, tucked: true}]}]
  p1.deck: [P0081 x8]
  encounter: [01187 as x, P0133 x8]
  p1.play: [52008 as m]
steps: [{free: {verb: reveal_top}}, use m, pass]
expect: {x: {host: hero}, old: {zone: encounter_discard}, plot: {threat: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 52008 ignores a card of another set
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01186", as: old, tucked: true}]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [52008 as m]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned]}, old: {host: hero}, offered: [use hero], not_offered: [use m]}
---
game: marvel-champions
name: 53035 thwarts after a kill
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as x]
  p1.minions: [{card: "P0107", as: foe, damage: 1}]
steps: [attack x, use x]
expect: {plot: {threat: 0}, x: {damage: 1}}
---
game: marvel-champions
name: 53035 does nothing after a mere hit
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as x]
steps: [attack x]
expect: {plot: {threat: 2}, not_offered: [use x]}
---
game: marvel-champions
name: 59024 draws as its ally falls
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "P0081", as: pal}]
  p1.hand: [59024 as x]
steps: [play x, {free: {verb: damage, card: pal, amount: 3}}, use x]
expect: {p1.hand: 2, x: {zone: p1.discard}}
