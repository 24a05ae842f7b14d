game: marvel-champions
name: A next stage arrives on the side that the beaten one showed
position:
  villain: [{card: 02001b, as: old, damage: 13}]
  villain_stages: [02002a as new]
  environments: [{card: 02006b, madness: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {new: {zone: villain, attack: 4}, old: {zone: removed}, hero: {damage: 4}}
---
game: marvel-champions
name: Losing the last counter flips the villain and the environment
position:
  villain: [02001a as boss]
  environments: [{card: 02006a, as: firm, infamy: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {boss: {attack: 3, damage: 0}, firm: {madness: 2}, hero: {damage: 3}}
---
game: marvel-champions
name: A villain with an endless side comes back whole at the end of the round
position:
  villain: [{card: 16080a, as: boss, damage: 7}]
  main_scheme: [{card: 16082b, as: plot, threat: 7}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - expect: {plot: {threat: 4}, boss: {health: 0}, winner: null}
  - end
  - pass
expect: {boss: {health: 8, damage: 0}}
---
game: marvel-champions
name: Two villains who keep each other standing fall together
position:
  villain: [{card: "21092", as: one, damage: 9}, {card: "21095", as: two, damage: 7}]
  villain_stages: [21093 as next_one, 21096 as next_two]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose two
expect: {villain: [next_one, next_two], winner: null}
---
game: marvel-champions
name: Their last stages falling together wins
position:
  villain: [{card: "21093", as: one, damage: 30}, {card: "21096", as: two, damage: 10}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: damage, card: two, amount: 9}
expect: {winner: p1}
---
game: marvel-champions
name: A villain at no hit points stays while another stands
position:
  villain: [{card: 45081a, as: one, damage: 8}, 45082a as two]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose one
expect: {villain: [one, two], winner: null}
---
game: marvel-champions
name: An activation passes the active counter along the row
position:
  villain: [45081a as one, 45082a as two]
  main_scheme: [45085b]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x30]
  encounter: [P0133 x12]
steps:
  - free: {verb: activate, card: one}
  - end
expect: {main_scheme: 1, two: {zone: villain}}
---
game: marvel-champions
name: A beaten villain hands all that is on him to a random one
position:
  villain: [{card: "21161", as: old, damage: 19, stunned: 1}]
  aside: [21160 as new]
  main_scheme: [21165b]
  encounter: ["01107", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {old: {zone: victory}, new: {zone: villain, damage: 0, has: [stunned]}, winner: null}
---
game: marvel-champions
name: A stalwart successor sheds the stun
position:
  villain: [{card: "21161", damage: 19, stunned: 1}]
  aside: [21162 as new]
  main_scheme: [21165b]
  encounter: ["01107", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {new: {zone: villain, lacks: [stunned]}}
---
game: marvel-champions
name: So does one who is swapped in
position:
  villain: [{card: "21161", stunned: 1}]
  aside: [21162 as new]
  main_scheme: [21165b]
  side_schemes: [{card: "21167", threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {new: {zone: villain, lacks: [stunned]}}
---
game: marvel-champions
name: A revealed minion with the villain's title gives way to another card
position:
  villain: [40070a]
  main_scheme: [40077b]
  encounter: [40094 as double, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {double: {zone: encounter_discard}, hero: {has: [stunned]}}
---
game: marvel-champions
name: The second of them wins in standard mode
position:
  villain: [{card: "21164", as: old, damage: 19}]
  aside: ["21160"]
  victory: ["21162"]
  main_scheme: [21165b]
  encounter: ["01107", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: In expert mode it takes a third
settings: {expert: true}
position:
  villain: [{card: "21164", as: old, damage: 19}]
  aside: ["21160"]
  victory: ["21162"]
  main_scheme: [21165b]
  encounter: ["01107", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {winner: null, victory: 2}
---
game: marvel-champions
name: The last villain set aside wins nothing, and an ambush brings one back
position:
  villain: [{card: "27094", as: boss, damage: 7}]
  main_scheme: [27100b as plot]
  side_schemes: [{card: 27102a, as: light, threat: 12}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - expect: {boss: {zone: aside}, light: {threat: 5}, winner: null}
  - end
  - pass
expect: {boss: {zone: villain, damage: 0}, hero: {damage: 3}}
---
game: marvel-champions
name: Emptying a permanent side scheme flips it, with new threat
position:
  villain: ["27094"]
  aside: [27095 as second]
  main_scheme: [27100b as plot]
  side_schemes: [{card: 27102a, as: light, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {light: {threat: 15}, second: {zone: villain}}
---
game: marvel-champions
name: Emptying its other side wins
position:
  villain: ["27094"]
  main_scheme: [27100b]
  side_schemes: [{card: 27102b, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {winner: p1}
---
game: marvel-champions
name: A villain from the villain deck starts afresh, and takes the place of his minion
position:
  villain: [{card: 32121a, as: old, damage: 14, stunned: 1}]
  villain_stages: [32122a as new]
  environments: ["32130"]
  p1.minions: [32074 as double]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: damage, card: old, amount: 1}
expect: {old: {zone: victory}, new: {zone: villain, has: [tough], lacks: [stunned]}, double: {zone: encounter_discard}, p1.dealt: 1, plot: {threat: 2}}
---
game: marvel-champions
name: The second villain in the victory display wins before another comes
position:
  villain: [{card: 32121a, damage: 14}]
  villain_stages: [32122a]
  victory: [32123a]
  environments: ["32130"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: A beaten villain is put under a card, and the next activates
position:
  villain: [{card: 40070a, as: old, damage: 9}]
  villain_stages: [40071a as new]
  environments: [40081a as pile]
  main_scheme: [40077b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: damage, card: old, amount: 1}
expect: {old: {host: pile}, new: {zone: villain}, plot: {threat: 1}, winner: null}
---
game: marvel-champions
name: The third villain under it wins
position:
  villain: [{card: 40070a, damage: 9}]
  villain_stages: [40071a]
  main_scheme: [40077b]
  environments: [{card: 40081a, attached: [{card: 40072a, tucked: true}, {card: 40073a, tucked: true}]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: A replaced defeat resets the villain and advances the scheme
position:
  villain: [{card: 40070a, as: boss, damage: 9, attached: [40105a]}]
  main_scheme: [40103b]
  scheme_stages: [40104a as next]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {boss: {health: 16, damage: 0}, next: {zone: main_scheme}, winner: null}
---
game: marvel-champions
name: A completed scheme advances the villain instead
position:
  villain: [{card: 45101b, as: old, damage: 3}]
  villain_stages: [45102a as new]
  main_scheme: [{card: 45103b, as: plot, threat: 8}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: plot, amount: 1}
expect: {new: {zone: villain, damage: 0}, plot: {threat: 0}, winner: null}
---
game: marvel-champions
name: A villain's next stage may be the back of his card
position:
  villain: [{card: 45102a, as: boss, damage: 3}]
  main_scheme: [{card: 45103b, as: plot, threat: 9}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: plot, amount: 1}
expect: {boss: {health: 11, damage: 0}, plot: {threat: 0}, winner: null}
---
game: marvel-champions
name: The numeral of his hit points comes off the scheme when he would fall
position:
  villain: [{card: 45102b, as: boss, damage: 10}]
  main_scheme: [{card: 45103b, as: plot, threat: 10}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {boss: {damage: 0}, plot: {threat: 0}, winner: null}
---
game: marvel-champions
name: An attachment silences the scheme, so that he can be beaten
position:
  villain: [{card: 45102a, damage: 9, attached: [45105b]}]
  main_scheme: [{card: 45103b, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: A side scheme flips into that attachment
position:
  villain: [{card: 45102a, as: boss, damage: 7}]
  main_scheme: [45103b]
  side_schemes: [{card: 45105a, as: throne, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {throne: {host: boss}, boss: {damage: 2}}
---
game: marvel-champions
name: A villain changes to his third form, and keeps his damage
position:
  villain: [{card: 45184a, as: boss, damage: 4}]
  main_scheme: [45147b as plot]
  encounter: ["45152", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {boss: {damage: 3, has: [stalwart]}, plot: {power: 1}}
---
game: marvel-champions
name: His next stage arrives in that form
position:
  villain: [{card: 45184c, damage: 15}]
  villain_stages: [45185a as new]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {new: {zone: villain, has: [stalwart]}}
---
game: marvel-champions
name: Counters that flip a villain are lost with his stage
position:
  villain: [{card: 39012b, damage: 12, teleport: 2}]
  villain_stages: [39013a as new]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {new: {zone: villain, teleport: 0, attack: 2}}
---
game: marvel-champions
name: A defeated stage flips a side scheme, which keeps its threat
position:
  villain: [{card: "40163", damage: 14}]
  villain_stages: ["40164"]
  main_scheme: [40166b]
  scheme_stages: [40167a as next]
  side_schemes: [{card: 40168a, as: grasp, threat: 5}]
  encounter: ["40171", P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {grasp: {threat: 8}, next: {zone: main_scheme}}
---
game: marvel-champions
name: A villain who falls with a prisoner attached is only wounded
position:
  villain: [{card: 21136a, as: boss, damage: 7}]
  main_scheme: [{card: 21138b, attached: [21139a]}]
  side_schemes: [{card: "01107", as: side, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - expect: {boss: {health: 0}, winner: null}
  - free: {verb: remove_threat, card: side, amount: 1}
expect: {boss: {health: 8, damage: 0}}
