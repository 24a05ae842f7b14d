game: marvel-champions
name: 06032 adds the ally's ATK to one attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [06032 as card]
  p1.allies: [P0041 as ally]
steps:
  - attack hero
  - play card
expect: {boss: {damage: 5}, ally: {turned: true, damage: 0}, hero: {attack: 2}}
---
game: marvel-champions
name: 06032 adds THW to a thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [06032 as card]
  p1.allies: [P0062 as ally]
steps:
  - thwart hero
  - play card
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 10004 removes 5 for physical resources alone
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [10004 as card, P0041 as a, P0041 as b, P0002]
steps:
  - play card
  - pay a
  - pay b
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 10004 removes 3 otherwise
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [10004 as card, P0041 as a, P0085]
steps:
  - play card
  - pay a
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 12001a thwarts on shrinking, even past a patrol
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "12001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0122]
steps:
  - flip hero 12001a
  - use hero
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 12001c hurts on growing, even past a guard
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "12001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0107]
steps:
  - flip hero 12001c
  - use hero
  - choose boss
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 12001b heals on unwinding
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "12001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - flip hero 12001b
  - use hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 13017 attacks the minion that engages you
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p1.play: [13017 as trap]
steps:
  - free: {verb: reveal_top}
  - use trap
expect: {p1.minions: 0, trap: {zone: p1.discard}}
---
game: marvel-champions
name: 13017 ignores a teammate's minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.play: [13017]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 1, p2.play: 1}
---
game: marvel-champions
name: 17001a plays for 3 less and a dealt card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0041 as card, 04032 as other]
steps:
  - play card
expect: {p1.allies: [card], p1.dealt: 1, not_offered: [play other], offered: [end]}
---
game: marvel-champions
name: 17001a makes allies Guardians
cards:
  card: {kind: event, text: "Action: Ready a [[Guardian]] ally.", stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [card]
  p1.allies: [{card: "P0081", as: ally, exhausted: true}]
steps:
  - play card
expect: {ally: {turned: false}}
---
game: marvel-champions
name: 17001b swaps with the top of the deck
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "17001b", as: hero}]
  p1.deck: [P0062 as top, P0081 x3]
  encounter: [P0133 x8]
  p1.hand: [P0085 as held]
steps:
  - use hero
expect: {p1.hand: [top], held: {zone: p1.deck, from_top: 1}}
---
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
name: 31021 is hurt by the boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0011, P0133 x8]
  p1.allies: [31021 as ally]
steps:
  - attack ally
expect: {boss: {damage: 2}, ally: {damage: 2}}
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
name: 36001a swaps the weather, and resolves the new one
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: "36001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [36002 as calm]
  p1.side_deck: [36003 as wind]
steps:
  - use hero
expect: {p1.play: [wind], plot: {threat: 1}, calm: {zone: p1.side_deck}, not_offered: [use hero]}
---
game: marvel-champions
name: 40069 hurts for the identity's own ability
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, attached: [40069 as card]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "04002", exhausted: true}]
steps:
  - use hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 40069 hurts for a hero's event, and not for another
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, attached: [40069 as card]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002]
  p1.hand: [04044 as other, 04009 as own, P0085 as a, P0085]
steps:
  - play other
  - pay a
  - expect: {hero: {damage: 0}}
  - play own
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 40069 is shed for one of the hero's cards
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero, attached: [40069 as card]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04009, P0081]
steps:
  - use card
expect: {card: {zone: encounter_discard}, p1.hand: 1}
---
game: marvel-champions
name: 40153 stops a plain attack, and lets a ranged one by
position:
  villain: [{card: "P0101", as: boss, attached: [40153]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - expect: {not_offered: [attack hero], offered: [attack kite]}
  - attack kite
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 40153 lets an Aerial hero by
position:
  villain: [{card: "P0101", as: boss, attached: [40153]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 40153 lets by an event that gains ranged
position:
  villain: [{card: "P0101", as: boss, attached: [40153]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002]
  p1.hand: [04009 as card, P0085]
steps:
  - play card
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: 40153 lets an Aerial attack by
cards:
  card: {kind: event, text: "Hero Action (attack): Deal 3 damage to an enemy.", traits: [Aerial], stats: {cost: 0}}
position:
  villain: [{card: "P0101", as: boss, attached: [40153]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [card]
steps:
  - play card
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 41019 adds to an event that pierces
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as strike, P0085 as a, 41019 as card, 41019]
steps:
  - play strike
  - pay a
  - play card
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: 41019 is not for a plain attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [41019 as card]
steps:
  - attack hero
expect: {not_offered: [play card], offered: [end]}
---
game: marvel-champions
name: 42013 plays an event in the villain's attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [42013 as ally]
  p1.hand: [04044, P0085]
steps:
  - free: {verb: activate, card: boss}
  - defend ally
  - use ally
expect: {boss: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 43034 adds ATK, and draws
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [43034 as up]
steps:
  - attack hero
  - use up
expect: {boss: {damage: 3}, p1.hand: 1}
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
name: 48005 allows a third restricted upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [48005, 16046, 16046]
  p1.hand: [04002 as bow]
steps:
  - play bow
expect: {p1.play: 4}
---
game: marvel-champions
name: 48005 pays for events only
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [48005 as tail]
  p1.hand: [04043 as card, 04016 as up]
steps:
  - expect: {not_offered: [play up]}
  - play card
  - pay tail
expect: {tail: {turned: true}, boss: {damage: 2}}
---
game: marvel-champions
name: 50104b upgrades in place of completing
position:
  villain: [{card: "50103a", as: boss}]
  main_scheme: [{card: "50104b", as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
  aside: [50109, 50110]
  encounter_discard: [50113 as foe]
steps:
  - free: {verb: reveal_top}
expect: {environments: 1, plot: {threat: 0, zone: main_scheme}, foe: {zone: encounter}, winner: null}
---
game: marvel-champions
name: 50104b loses with the last upgrade
position:
  villain: [{card: "50103a", as: boss}]
  main_scheme: [{card: "50104b", as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
  aside: [50109]
  encounter_discard: [50113 as foe]
steps:
  - free: {verb: reveal_top}
expect: {winner: nobody}
---
game: marvel-champions
name: 51036 makes an ally of a minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0126 as foe]
  p1.aside: [51036 as card]
steps:
  - free: {verb: attach, card: card, host: foe}
  - thwart foe
expect: {foe: {zone: p1.allies, damage: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 56125 schemes with one boost card alone
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56125, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56125 schemes with two in company
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [56125, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 57040 flips his form after the first step
phase: villain
position:
  villain: [{card: "57040", as: boss, attached: [57046a]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {boss: {attack: 1, scheme: 2}, offered: [pass]}
---
game: marvel-champions
name: 57041 deals cards, and is safe for the phase
position:
  villain: [{card: "57040", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [57041]
  p1.allies: [P0062 as kite]
steps:
  - attack hero
expect: {p1.dealt: 1, not_offered: [attack kite], offered: [end]}
---
game: marvel-champions
name: 59017 heals by the excess
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "59001a", as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [59017 as up]
  p1.minions: [{card: "P0126", as: foe, damage: 1}]
steps:
  - attack hero
  - choose foe
  - use up
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 59043 feeds the side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [59043 as foe]
  side_schemes: [{card: "59041", as: side, threat: 1}]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {side: {threat: 3}, plot: {threat: 0}}
---
game: marvel-champions
name: 59043 feeds the main scheme without it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [59043 as foe]
steps:
  - free: {verb: activate, card: foe}
expect: {plot: {threat: 1}}
