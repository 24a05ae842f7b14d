game: marvel-champions
name: "The Claws play an attack for damage, with piercing"
position:
  villain: [{card: "01094", as: boss, tough: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [35001a as hero]
  p1.deck: [01087 x10]
  p1.play: [35002 as claws]
  p1.hand: [35010 as strike]
steps: [use claws]
expect: {hero: {damage: 3}, boss: {damage: 8, lacks: [tough]}}
---
game: marvel-champions
name: "An attack that the Claws played knows it"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [35001a as hero]
  p1.deck: [01087 x10]
  p1.play: [35002 as claws]
  p1.hand: [35010 as strike]
  p1.minions: [01103 as thug]
steps: [use claws, choose thug]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "The Visor pays for Optic Blast, which then pierces"
position:
  villain: [{card: "01094", as: boss, tough: true, attached: [48006]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [33001a as hero]
  p1.deck: [01087 x10]
  p1.play: [33003 as visor]
steps: [use hero]
expect: {boss: {damage: 3}, visor: {turned: true}}
---
game: marvel-champions
name: "The Visor pays for nothing else"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "33001a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [33003]
  p1.hand: [01086 as aid]
steps: []
expect: {not_offered: [play aid]}
---
game: marvel-champions
name: "Toon counters pay one at a time"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "30001a", as: hero, toon: 3}]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit]
steps: [play hit]
expect: {hero: {toon: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: "The Cybernetic Arm adds to the event that it pays for"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [54001a as hero]
  p1.deck: [01087 x10]
  p1.play: [54002 as arm]
  p1.hand: [54005 as punch, 01088 as energy]
  p1.minions: [01103 as thug]
steps: [play punch, pay arm, choose thug]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "Fury's Watch gives one resource for each threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [50034a as hero]
  p1.deck: [01087 x10]
  p1.play: [50044 as watch, {card: 50035b, as: suit, threat: 3}]
  p1.hand: [01087 as hit]
steps: [play hit, pay watch 2, pass]
expect: {suit: {threat: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: "Organizational Support adds what it exhausts"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [50001a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01067 as maria]
  p1.play: [01092 as carrier]
  p1.hand: [01083 as bird, 50014 as help]
steps: [play bird, use help, choose maria, choose carrier, pass]
expect: {bird: {zone: p1.allies}, maria: {turned: true}, carrier: {turned: true}}
---
game: marvel-champions
name: "A civilian spends Everyday Hero for a teammate"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit, 01086 as aid]
  p2.identity: [28001b as mate]
  p2.hand: [28019 as help]
  p2.deck: [01087 x10]
steps: [play hit, pay aid, pay help, use help]
expect: {hero: {damage: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: "Side-by-Side readies the sidekick and the hero"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01001a", as: hero, exhausted: true, damage: 2}]
  p1.deck: [01087 x10]
  p1.allies: [{card: "01002", as: cat, exhausted: true, damage: 1, attached: [45015]}]
  p1.hand: [45016 as side, 01088 as energy]
steps: [play side, option 1]
expect: {hero: {turned: false, damage: 1}, cat: {turned: false, damage: 0}}
---
game: marvel-champions
name: "Suit Up finds an upgrade that fits the ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01050 as hulk, 01051, 01074 as spark, 01057, 01009]
  p1.hand: [45017 as suit, 01088 as energy]
steps: [play suit, choose hulk]
expect: {p1.hand: [hulk, spark]}
---
game: marvel-champions
name: "Ice Blast freezes the villain and each minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [01087 x10]
  p1.aside: [46002 x3]
  p1.minions: [01102 as sand]
  p1.hand: [46010 as blast, 01088 as energy, 01087]
steps: [play blast, pay energy]
expect: {boss: {damage: 3, attack: 1}, sand: {damage: 3, attack: 2}}
---
game: marvel-champions
name: "Frostbite is set aside when its enemy is defeated"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [01087 x10]
  p1.minions: [{card: "01103", as: thug, damage: 2, attached: [46002 as frost]}]
steps: [attack hero, choose thug]
expect: {frost: {zone: p1.aside}}
---
game: marvel-champions
name: "Frozen Solid stops an activation and leaves Frostbite"
position:
  villain: [{card: "01094", as: boss, attached: [46007 as solid]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [01087 x10]
  p1.aside: [46002 as frost]
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 0}, frost: {host: boss}, solid: {zone: p1.discard}}
---
game: marvel-champions
name: "Cryokinetic Perception readies Iceman for an Ice card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [46010, 01087 x4]
  p1.aside: [46002]
  p1.play: [46005 as sense]
steps: [attack hero, use hero, use sense]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "Cryokinetic Perception only draws another card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [01087 x10]
  p1.aside: [46002]
  p1.play: [46005 as sense]
steps: [attack hero, use hero, use sense]
expect: {hero: {turned: true}, p1.hand: 1}
---
game: marvel-champions
name: "Ice Wall takes the damage until it breaks"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [46001a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "46008", as: wall, damage: 6}]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 0}, wall: {zone: p1.discard}}
---
game: marvel-champions
name: "Mutant Mayhem returns two allies and plays them again"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "45011", as: cable, damage: 1}, {card: "45048", as: triage, damage: 1}]
  p1.hand: [47028 as mayhem, 01088 as energy, 01087]
steps: [play mayhem, pay energy]
expect: {cable: {zone: p1.allies, damage: 0}, triage: {zone: p1.allies, damage: 0}}
---
game: marvel-champions
name: "Husk does something for each type that is spent"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [47012 as husk]
  p1.hand: [01087 as hit, 01003 as flip, 01086]
steps: [attack husk, use husk, pay hit, pay flip, done]
expect: {boss: {damage: 3}, husk: {turned: false, damage: 1}}
---
game: marvel-champions
name: "Teleport Drop hits the enemy that had Bamf!"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [48001a as hero]
  p1.deck: [01087 x10]
  p1.minions: [{card: "01102", as: sand, attached: [48006 as bamf]}]
  p1.hand: [48008 as drop, 01088 as energy]
steps: [play drop]
expect: {sand: {zone: encounter_discard}, bamf: {zone: p1.discard}, boss: {damage: 0}}
---
game: marvel-champions
name: "Rogue borrows a friend's powers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [48012 as rogue]
steps: [use rogue]
expect: {rogue: {attack: 5, thwart: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: "The Queen of Hearts deals a card if her scheme is in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [48034, 01186 x6]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "48033", threat: 3}]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: "Magneto's Armor goes by what Magnetic Pull discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [49001a as hero]
  p1.deck: [01087, 01003, 49006, 01087 x4]
  p1.play: [49004 as armor]
steps: [use hero, use armor]
expect: {hero: {attack: 3, thwart: 2}}
---
game: marvel-champions
name: "Old Grievances counts the cards that Magnetic Pull discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [49001a as hero]
  p1.deck: [01087, 01003, 49006, 01087 x4]
  p1.play: [49027]
steps: [use hero]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "Magnetic Bubble takes damage in place of the hero"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [49001a as hero]
  p1.deck: [01087 x10]
  p1.play: [49006 as bubble]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 0}, bubble: {damage: 2}}
---
game: marvel-champions
name: "You Got This! adds the power of the discarded ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
  p1.hand: [49019 as got, 01087]
steps: [attack hero, play got]
expect: {boss: {damage: 6}, hero: {turned: false}, hulk: {zone: p1.discard}}
---
game: marvel-champions
name: "The Raft goes by the minion that it has just tucked"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "51018", as: raft, attached: [{card: "01102", as: sand, tucked: true}]}]
  p1.minions: [01103 as thug]
steps: [attack hero, choose thug, use raft]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "The Scream hurts only those who were stunned before"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [51035, 01186 x6]
  p1.identity: [{card: "01019a", as: hero, stunned: true}]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}, hulk: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: "Target Spotter takes a minion from a teammate"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01101 as thug, 01186 x6]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.play: [{card: "51038", as: spotter, target: 2}]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, use spotter, pass]
expect: {thug: {zone: p2.minions}}
---
game: marvel-champions
name: "Silk tucks a defeated minion, and keeps four cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01104", as: old, tucked: true}, {card: "01186", as: a0, tucked: true}, {card: "01186", as: a1, tucked: true}, {card: "01186", as: a2, tucked: true}]}]
  p1.deck: [01087 x10]
  p1.minions: [{card: "01103", as: thug, damage: 1}]
steps: [attack hero, choose thug, use hero 2, choose old]
expect: {thug: {host: hero}, old: {zone: encounter_discard}}
---
game: marvel-champions
name: "Silk tucks a treachery that she has resolved"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01105 as trick, 01186 x6]
  p1.identity: [52001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, use hero 3]
expect: {trick: {host: hero}}
---
game: marvel-champions
name: "Eidetic Memory reveals the tucked card in place of the new one"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01103 as thug, 01186 x6]
  p1.identity: [{card: "52001a", as: hero, attached: [{card: "01105", as: trick, tucked: true}]}]
  p1.deck: [01087 x10]
  p1.play: [52008 as memory]
steps: [{free: {verb: reveal_top}}, use memory, go, pass]
expect: {thug: {host: hero}, boss: {has: [tough]}, p1.minions: 0}
---
game: marvel-champions
name: "Smooth as Silk tucks a card of the chosen set"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01105 as trick, 01186 x6]
  p1.identity: [52001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [52002 as smooth]
steps: [play smooth, choose boss]
expect: {trick: {host: hero}, encounter_discard: 1}
---
game: marvel-champions
name: "Hunting the Spider-Bride hurts as it is discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "52001b", as: hero, attached: [{card: "52031", as: hunt, tucked: true}]}]
  p1.deck: [01087 x10]
steps: [use hero 2]
expect: {hero: {damage: 2}, p1.hand: 2}
---
game: marvel-champions
name: "Spectrum keeps a card that paid for her"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [53018 as light, 01088 as energy, 01090 as muscle, 01086]
steps: [play light, pay energy, pay muscle, use light, choose muscle]
expect: {light: {attack: 3, thwart: 1}, muscle: {host: light}}
---
game: marvel-champions
name: "Talon Line counts the icons that Eagle-Eyed turned up"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01120, 01186 x6]
  p1.identity: [53001a as hero]
  p1.deck: [01087 x10]
  p1.play: [53012 as line]
  p1.hand: [01005 as kick, 01088 as energy, 01087]
steps: [play kick, pay energy, use hero, use line]
expect: {boss: {has: [stunned]}}
---
game: marvel-champions
name: "Shuri finds an upgrade and plays it for 2 less"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [51001b as hero]
  p1.deck: [51011 as claws, 01087 x5]
steps: [use hero]
expect: {claws: {zone: p1.play}}
---
game: marvel-champions
name: "Golden Horse is discarded for resolving the response of its rider"
position:
  villain: [{card: "45081a", as: boss, attached: [45090 as horse]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [01092 as carrier]
steps: [attack hero, use horse]
expect: {horse: {zone: encounter_discard}, carrier: {zone: p1.discard}}
---
game: marvel-champions
name: "Mana Drain takes the cards of the named type"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [39046, 01186 x6]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01088 as energy]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {p1.hand: [aid]}
---
game: marvel-champions
name: "Haywire turns each printed resource in hand to energy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "10001a", as: hero, attached: [29038]}]
  p1.deck: [01087 x10]
  p1.hand: [10002 as blow, 01090 as muscle]
steps: []
expect: {not_offered: [play blow]}
---
game: marvel-champions
name: "Either of two prices will do"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [29002b as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01087]
steps: [use hero, pay aid]
expect: {hero: {progress: 1}, p1.hand: 1}
---
game: marvel-champions
name: "Ionic Blast hits harder for each energy that is overpaid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "58001a", as: hero, damage: 1}]
  p1.deck: [01087 x10]
  p1.play: [58002]
  p1.hand: [58004 as blast, 01087 as hit, 01088 as energy, 01086]
steps: [play blast, pay hit, pay energy, done, pass]
expect: {boss: {damage: 7}}
---
game: marvel-champions
name: "Mr. Hollywood only overpays"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [58001a as hero]
  p1.deck: [01087 x10]
  p1.play: [58009 as title]
  p1.hand: [58004 as blast, 01086 as aid, 01003]
steps: [play blast]
expect: {offered: [pay aid], not_offered: [pay title]}
---
game: marvel-champions
name: "Mr. Hollywood overpays once the cost is met"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [58001a as hero]
  p1.deck: [01087 x10]
  p1.play: [58009 as title]
  p1.hand: [58005 as star, 01086]
steps: [play star, pay title]
expect: {boss: {damage: 1, has: [stunned]}}
---
game: marvel-champions
name: "Energy Siphon trades damage for energy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [58001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01083 as bird, 58006 as siphon]
steps: [play bird, use siphon, option 2, pass]
expect: {hero: {damage: 2}, bird: {zone: p1.allies}}
---
game: marvel-champions
name: "Ionic Physiology holds no fourth card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "58001a", as: hero, damage: 1}]
  p1.deck: [01087 x10]
  p1.play: [{card: "58002", as: body, attached: [{card: "01087", as: a0, tucked: true}, {card: "01087", as: a1, tucked: true}, {card: "01087", as: a2, tucked: true}]}]
  p1.hand: [01087 as hit, 01088 as energy]
steps: [play hit]
expect: {hit: {zone: p1.discard}, offered: [end]}
---
game: marvel-champions
name: "What is not X is overpaid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [58001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [58018 as rush, 01088 as energy]
steps: [play rush, pay energy, option 1]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: "Firebird gets her counter only if overpaid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [58012 as bird, 01088 as energy, 01086 as aid]
steps: [play bird, pay energy, pay aid]
expect: {bird: {rebirth: 1}}
---
game: marvel-champions
name: "An attack event on Grim Reaper costs a card as well"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [58026 as reaper]
  side_schemes: [{card: "58027", threat: 2}]
  p1.hand: [01087 as hit, 01088 as energy, 01086]
steps: [play hit, pay energy, choose reaper]
expect: {reaper: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: "A labor that is done brings a gift"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [59001a as hero]
  p1.deck: [01087 x10]
  p1.minions: [{card: "59037", as: hydra, damage: 11, attached: [59002 as labor]}]
  p1.second_deck: [59005 as skin, 59006]
steps: [attack hero, choose hydra, use hero, use skin, option 2]
expect: {labor: {zone: victory}, skin: {zone: p1.play}, hero: {turned: false}, p1.hand: 4}
---
game: marvel-champions
name: "Defeat the Hydra finds the set-aside Lernean Hydra"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [59001b as hero]
  p1.deck: [01087 x10]
  p1.side_deck: [59002 as labor]
  p1.nemesis: [59037 as hydra]
steps: [use hero, go, go]
expect: {labor: {host: hydra}, hydra: {zone: p1.minions, health: 12}}
---
game: marvel-champions
name: "Embody Pathos counts one player, and only Hercules thwarts it"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01108 as crowd, 01186 x4]
  p1.identity: [59001b as hero]
  p1.deck: [01087 x10]
  p1.side_deck: [59003 as labor]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [use hero, go, go]
expect: {crowd: {threat: 8}, labor: {host: crowd}}
---
game: marvel-champions
name: "Protect Humanity turns an attack on an ally, whom Hercules then defends"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [59001a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk, 01051]
  p1.play: [{card: "59004", as: labor, labor: 1}]
  p1.second_deck: [59005 as skin, 59006]
steps: [{free: {verb: activate, card: boss}}, choose hulk, defend hero, go, use hero, use skin, option 2]
expect: {labor: {zone: victory}, hulk: {damage: 0}}
---
game: marvel-champions
name: "Amadeus Cho draws the attack of a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [59001a as hero]
  p1.deck: [01087 x10]
  p1.allies: [59008 as cho]
  p1.minions: [01101 as thug]
  p1.second_deck: [59005 as skin, 59006]
steps: [{free: {verb: activate, card: thug}}, pass]
expect: {cho: {damage: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: "Recruitment Drive makes the next ally free"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [59023 as drive]
  p1.hand: [01050 as hulk]
steps: [use drive, play hulk]
expect: {hulk: {zone: p1.allies}}
---
game: marvel-champions
name: "Gilgamesh confuses whoever is no Eternal"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [59025 as gil, 01088 as energy, 01086]
steps: [play gil, pay energy]
expect: {hero: {has: [confused]}, gil: {zone: p1.allies}}
---
game: marvel-champions
name: "One who is confused already cannot pay for Gilgamesh"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, confused: true}]
  p1.deck: [01087 x10]
  p1.hand: [59025 as gil, 01088 as energy, 01086]
steps: []
expect: {not_offered: [play gil]}
