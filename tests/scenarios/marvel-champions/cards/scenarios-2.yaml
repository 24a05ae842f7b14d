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
name: 50064 pays a threat to turn up a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 2}]
  encounter: ["50078", P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {plot: {threat: 1}, hero: {damage: 1}, boss: {damage: 2}}
---
game: marvel-champions
name: 50064 turns up nothing without threat
position:
  villain: [50064 as boss]
  main_scheme: [50067b]
  encounter: ["50078", P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {hero: {damage: 0}, encounter: 7}
---
game: marvel-champions
name: 50073 takes the attack in her place
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, threat: 2}]
  encounter: [50073 as x, P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {boss: {damage: 0}, x: {damage: 2, zone: p1.minions}}
---
game: marvel-champions
name: 50074 gives other cards a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, threat: 2}]
  side_schemes: [{card: "50074", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {hero: {damage: 1}, boss: {damage: 2}}
---
game: marvel-champions
name: 04104 turns an attack back
position:
  villain: [{card: "04093", as: boss, attached: [04104 as x]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {boss: {damage: 0}, hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27074 stores a boost card on the attacker, which his next activation takes
position:
  villain: [27074 as boss]
  main_scheme: [27076b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - free: {verb: activate, card: boss}
  - pass
expect: {encounter_discard: 2, hero: {damage: 4}}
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
name: 39001a is reset in place of defeat, and the crowd cheers
position:
  villain: [{card: 39001a, as: boss, damage: 9, attached: [39006 as x]}]
  main_scheme: [39002b]
  environments: [39003a, 39004a as crowd]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {boss: {damage: 0}, crowd: {ratings: 4}, x: {zone: encounter_discard}, p1.dealt: 1, winner: null}
---
game: marvel-champions
name: 39004a keeps its counters as it flips, and wins at ten
position:
  villain: [{card: 39001a, as: boss, damage: 9}]
  main_scheme: [39002b]
  environments: [39003a, {card: 39004a, as: crowd, ratings: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - expect: {crowd: {ratings: 7}, winner: null}
  - free: {verb: damage, card: boss, amount: 10}
expect: {winner: p1}
---
game: marvel-champions
name: 39016 turns up the show deck when emptied
position:
  villain: [39012a as boss]
  main_scheme: [39015b]
  side_schemes: [{card: "39016", as: x, threat: 1}]
  environments: [39053 as old]
  special: [39041 as new, "39017"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {x: {threat: 3}, new: {zone: environments}, old: {zone: special, from_bottom: 1}, p1.dealt: 0}
---
game: marvel-champions
name: 39017 corners her, and goes back into the show deck
position:
  villain: [39012a as boss]
  main_scheme: [39015b]
  side_schemes: [{card: "39016", threat: 1}]
  special: [39017 as x, 39041 as new]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {boss: {attack: 1}, new: {zone: environments}, x: {zone: special}}
---
game: marvel-champions
name: 39025b takes the threat from a hero who flips
position:
  villain: ["39022"]
  main_scheme: [39025b as plot]
  p1.identity: [{card: P0001a, as: hero, threat: 3}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - flip hero
expect: {plot: {threat: 3}, hero: {threat: 0}}
---
game: marvel-champions
name: 40121b attacks in place of completing
position:
  villain: [40118 as boss]
  main_scheme: [40121b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: plot, amount: 20}
  - pass
expect: {plot: {threat: 0}, boss: {momentum: 1}, winner: null}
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
name: 50090a flips at four threat, and its other side loses
position:
  villain: [50086a as boss]
  environments: [{card: 50090a, as: alert, threat: 3}]
  p1.minions: [04152 as foe]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose foe
  - expect: {alert: {threat: 0}, boss: {attack: 3}}
  - free: {verb: add_threat, card: alert, amount: 4}
expect: {winner: nobody}
---
game: marvel-champions
name: 50129a cannot fall before a minion is in the victory display
position:
  villain: [{card: 50129a, as: boss, damage: 11}]
  p1.minions: [{card: "50139", as: foe, damage: 15}]
  p1.allies: [P0081 as pal]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose boss
  - expect: {winner: null}
  - attack pal
  - choose foe
expect: {winner: p1}
---
game: marvel-champions
name: 27087b deals a drawn encounter card, and draws another
position:
  villain: ["27084"]
  main_scheme: [27087b]
  p1.deck: [27090 as x, P0081 as next, P0081 x5]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x12]
steps:
  - free: {verb: draw, amount: 1}
expect: {x: {zone: p1.dealt}, p1.hand: [next]}
---
game: marvel-champions
name: 07010 reveals from another villain's deck
position:
  villain: ["07002", "07017"]
  main_scheme: [07001b]
  side_schemes: [{card: "07004", threat: 5}, {card: "07019", threat: 2}]
  encounter: ["07010", 07008 x3, 07023 as his]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [his]}
