game: marvel-champions
name: Emptying a stage advances it
position:
  villain: [P0101]
  main_scheme: [{card: 16082b, as: old, threat: 1}]
  scheme_stages: [16083a as new]
  aside: [16142 as ship]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {old: {zone: removed}, new: {zone: main_scheme}, ship: {zone: p1.play}, winner: null}
---
game: marvel-champions
name: A stage with no threat wins
position:
  villain: [P0101]
  main_scheme: [{card: 16084b, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {winner: p1}
---
game: marvel-champions
name: A stage does not win before it has its starting threat
position:
  villain: [P0101]
  main_scheme: [{card: 16083b, threat: 1}]
  scheme_stages: [16084a as new]
  environments: [16085a]
  aside: [16143 as rest]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {new: {threat: 8}, rest: {zone: encounter}, winner: null}
---
game: marvel-champions
name: A state of the game loses it
position:
  villain: ["16070"]
  main_scheme: [16073b]
  collection: [P0081 x4]
  p1.allies: [P0081 as friend]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: damage, card: hero, amount: 1}
  - expect: {winner: null}
  - free: {verb: damage, card: friend, amount: 3}
expect: {winner: nobody}
---
game: marvel-champions
name: A card leaving play loses the game
position:
  villain: [P0101]
  main_scheme: [32064b]
  p1.allies: [32066 as ward]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: damage, card: ward, amount: 20}
expect: {winner: nobody}
---
game: marvel-champions
name: A completed room goes to the victory display, and another follows
position:
  villain: [P0101]
  main_scheme: [{card: 32126b, as: old, threat: 6}]
  scheme_stages: [32127a as new]
  victory: [32125b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {old: {zone: victory}, new: {zone: main_scheme, threat: 1}, winner: null}
---
game: marvel-champions
name: The third main scheme there loses
position:
  villain: [P0101]
  main_scheme: [{card: 32126b, as: old, threat: 6}]
  scheme_stages: [32127a]
  victory: [32125b, 32128b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: With no other stage of its number, a stage advances to the next number
position:
  villain: ["40136"]
  main_scheme: [{card: 40140b, as: old, threat: 4}]
  scheme_stages: [40143a as last]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {main_scheme: [last], winner: null}
---
game: marvel-champions
name: The other stage of its number comes first
position:
  villain: ["40136"]
  main_scheme: [{card: 40140b, as: old, threat: 4}]
  scheme_stages: [40141a as other, 40143a as last]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {main_scheme: [other], scheme_stages: [last]}
---
game: marvel-champions
name: Each of two main schemes grows, and the active villain schemes on his own
position:
  villain: [21092 as one, 21095 as two]
  p1.identity: [P0001b as hero]
  main_scheme: [21098b as hers, {card: 21099b, as: his, attached: [21101 as focus]}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - end
expect: {focus: {host: hers}, hers: {threat: 3}, his: {threat: 1}}
---
game: marvel-champions
name: An encounter card acts on both main schemes
cards: {trick: {kind: treachery, text: "When Revealed: Place two threat on the main scheme.", stats: {}}}
position:
  villain: ["21092", "21095"]
  encounter: [trick, P0133 x8]
  main_scheme: [21098b as hers, {card: 21099b, as: his, attached: ["21101"]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {hers: {threat: 2}, his: {threat: 2}}
---
game: marvel-champions
name: A player's card acts on the one that its player picks
cards: {trick: {kind: event, text: "Action: Remove two threat from the main scheme.", stats: {cost: 0}}}
position:
  villain: ["21092", "21095"]
  p1.hand: [trick]
  main_scheme: [{card: 21098b, as: hers, threat: 3}, {card: 21099b, as: his, threat: 3, attached: ["21101"]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - play trick
  - choose hers
expect: {hers: {threat: 1}, his: {threat: 3}}
---
game: marvel-champions
name: The scheme with the marker takes a villain's scheme, and the marker moves on
position:
  villain: [27113 as boss]
  p1.identity: [P0001b as hero]
  main_scheme: [{card: 27117a, as: low, threat: 1}, {card: 27118a, as: mid, threat: 2, glider: 1}, {card: 27119a, as: up, threat: 4}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - end
  - option 1
expect: {mid: {threat: 6}, low: {threat: 4, glider: 1}, up: {threat: 5}}
---
game: marvel-champions
name: A completed scheme of several hands on its marker and becomes an environment
position:
  villain: ["27113"]
  main_scheme: [{card: 27117a, as: low, threat: 10, glider: 1, acceleration: 1}, {card: 27118a, as: mid, threat: 2}, {card: 27119a, as: up, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: low, amount: 1}
expect: {low: {zone: environments}, mid: {glider: 1, acceleration: 1}, winner: null}
---
game: marvel-champions
name: The second such environment loses
position:
  villain: ["27113"]
  environments: [27118b]
  main_scheme: [{card: 27117a, as: low, threat: 10, glider: 1}, 27119a]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: low, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: A villain schemes on his own side scheme, with a boost card from his own deck
position:
  villain: [07002 as one, 07017 as two]
  main_scheme: [07001b as plot]
  p1.identity: [P0001b as hero]
  side_schemes: [{card: "07004", as: first, threat: 1}, {card: "07019", as: second, threat: 2}]
  encounter: [07008 x3, 07023 x3]
  p1.deck: [P0081 x12]
steps:
  - end
expect: {plot: {threat: 1}, first: {threat: 2}, second: {threat: 6}, encounter_discard: ["07023"], p1.minions: ["07023"]}
---
game: marvel-champions
name: A villain's side scheme stays without threat
position:
  villain: ["07002", "07017"]
  main_scheme: [07001b]
  side_schemes: [{card: "07004", as: first, threat: 1}, "07019"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {first: {zone: side_schemes, threat: 0}}
---
game: marvel-champions
name: It leaves the game with its villain
position:
  villain: [{card: "07002", as: one, damage: 13}, 07017 as two]
  main_scheme: [07001b]
  side_schemes: [{card: "07004", as: first, threat: 5}, "07019"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - choose one
expect: {villain: [two], first: {zone: removed}, winner: null}
---
game: marvel-champions
name: A response below its threshold does nothing, and is not triggered
position:
  villain: ["07002", "07017"]
  main_scheme: [07001b]
  encounter: ["07031", 07008 x4, 07023 x2]
  side_schemes: [{card: "07004", as: first, threat: 5}, {card: "07019", as: second, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {first: {threat: 7}, second: {threat: 0}, p1.minions: 1}
---
game: marvel-champions
name: At its threshold it is triggered
position:
  villain: ["07002", "07017"]
  main_scheme: [07001b]
  encounter: ["07031", 07008 x4, 07023 x2]
  side_schemes: [{card: "07004", as: first, threat: 8}, {card: "07019", as: second, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: reveal_top}
expect: {first: {threat: 3}, hero: {damage: 2}, p1.minions: 0}
---
game: marvel-champions
name: A set that waits aside joins the deck whole
position:
  villain: [{card: "24001", damage: 13}]
  villain_stages: ["24002"]
  aside: ["24014", "24015"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {aside: 0, encounter: 14}
---
game: marvel-champions
name: Its environment is revealed, and the rest goes on top
position:
  villain: [P0101]
  environments: [39026b as wheel]
  aside: [39053 as show, 39059 as rest]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - end
expect: {show: {zone: environments}, rest: {zone: side_schemes}}
---
game: marvel-champions
name: With no set left, a reshuffled deck loses
position:
  villain: [P0101]
  environments: [39026a]
  encounter: [P0133]
  encounter_discard: [P0133 x5]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {winner: nobody}
---
game: marvel-champions
name: The most damaged minion changes places with the attached one
position:
  villain: [{card: 50129a, stunned: 1}]
  environments: [{card: 50131b, as: backup, attached: [50143 as held]}]
  p1.minions: [{card: "50139", as: hurt, damage: 5, stunned: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - end
expect: {hurt: {host: backup, damage: 4}, p1.minions: [held]}
---
game: marvel-champions
name: An attached minion can be attacked, and then engages
position:
  villain: [50129a]
  main_scheme: [50130b]
  environments: [{card: 50131b, attached: [50143 as held]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - choose held
expect: {held: {zone: p1.minions, damage: 2}}
---
game: marvel-champions
name: A freed cell becomes an ally, and the next cell comes up
position:
  villain: [{card: 50103a, as: boss, damage: 9}]
  main_scheme: [50104b]
  environments: [{card: 50105a, as: first, lock: 2}]
  special: [50106a as second]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {first: {zone: p1.allies}, second: {zone: environments, lock: 2}, boss: {damage: 0}, winner: null}
---
game: marvel-champions
name: That ally goes back as a cell
position:
  villain: [50103a]
  main_scheme: [50104b]
  p1.allies: [50105b as first]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: damage, card: first, amount: 9}
expect: {first: {zone: environments, lock: 2}}
---
game: marvel-champions
name: With no cell in play the villain can be beaten
position:
  villain: [{card: 50103a, damage: 9}]
  main_scheme: [50104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: The players may stay at an emptied stage
position:
  villain: [P0101]
  main_scheme: [{card: 50088b, as: plot, threat: 1}]
  scheme_stages: [50089a]
  aside: [50091 as captive]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
  - option 2
expect: {plot: {zone: main_scheme, threat: 3}, captive: {zone: p1.allies, turned: true}}
---
game: marvel-champions
name: Counters below a threshold stay
position:
  villain: [P0101]
  main_scheme: [04112b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - end
expect: {plot: {test: 1}}
