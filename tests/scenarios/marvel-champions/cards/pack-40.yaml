game: marvel-champions
name: 40009 thwarts after a defense
position:
  p1.play: [40009 as x]
  p1.hand: [P0083]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use x
expect: {plot: {threat: 1}, x: {turned: true}}
---
game: marvel-champions
name: "40014 digs for an ally of his teams"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [pal, jab, xman, junk x3], p1.hand: [40014 as it, r_eee]}
steps: [play it, use it]
expect: {p1.hand: [xman], p1.discard: [r_eee, pal, jab]}
---
game: marvel-champions
name: "40021 goes when Fantomex does"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "40015", as: f, damage: 2}]
  p1.play: [40021 as c]
steps: [attack f]
expect: {c: {zone: p1.discard}}
---
game: marvel-champions
name: "40021 deals 1"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [40015]
  p1.play: [40021 as c]
steps: [use c, option 2]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 40026 thwarts two schemes
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: 40001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [40026 as x, "01087"]
  p1.allies: [40024 as pal]
  side_schemes: [{card: P0112, as: side, threat: 4}]
steps: [play x, choose plot]
expect: {plot: {threat: 2}, side: {threat: 1}, hero: {damage: 1}, pal: {damage: 1}}
---
game: marvel-champions
name: "40032 cancels a psychic event and is hurt"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  bolt: {kind: event, traits: [Psionic], stats: {cost: 0}, text: "<b>Action</b>: Draw 2 cards."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [40032 as it], p1.hand: [bolt]}
steps: [play bolt]
expect: {it: {damage: 1}, p1.hand: 0, p1.discard: [bolt]}
---
game: marvel-champions
name: 40037a swaps with the deck once
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037a", as: hero}]
  p1.deck: [01088 as top, P0081 x4]
  encounter: [P0133 x8]
  p1.hand: [01087 as a]
steps: [use hero]
expect: {p1.hand: [top], a: {zone: p1.deck, from_top: 1}, not_offered: [use hero]}
---
game: marvel-champions
name: 40037a counts a discarded wild icon twice
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037a", as: hero}]
  p1.deck: ["01044", P0081 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "46026", as: x, threat: 1}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 40037b swaps with the discard pile
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01087 as a]
  p1.discard: [01088 as top, P0081]
steps: [use hero]
expect: {p1.hand: [top], a: {zone: p1.discard, from_top: 1}}
---
game: marvel-champions
name: 40038 counts the icons discarded
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01088", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [40038 as x]
  p1.minions: [P0107 as foe]
steps: [use x]
expect: {baron: {damage: 2}, foe: {damage: 2}, x: {damage: 1}}
---
game: marvel-champions
name: "40049 adds the icons of the top card"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [r_em, junk x3], p1.play: [40049 as it]}
steps: [attack hero, use it]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 40057 comes in from the top of the deck
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081, 40057 as fox, P0081 x5]
  encounter: [01149, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - use fox
expect: {p1.allies: [fox], p1.discard: 2}
---
game: marvel-champions
name: 40057 does not come in from the hand
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0126, P0133 x8]
  p1.hand: [40057 as fox]
steps:
  - free: {verb: reveal_top}
expect: {p1.discard: [fox]}
---
game: marvel-champions
name: 40059 fetches only the hero's upgrade
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [01035 as u, "01057", P0081 x6]
  encounter: [P0133 x6]
  side_schemes: [{card: "40059", as: x, threat: 1}]
steps: [thwart hero, option 1]
expect: {u: {zone: p1.play}, x: {zone: victory}}
---
game: marvel-champions
name: 40066 fetches one copy from those set aside
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40066, P0133 x8]
  p1.nemesis: [40069 as a, 40069 as b]
steps:
  - free: {verb: reveal_top}
expect: {p1.nemesis: 1, hero: {attached: [a]}}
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
name: "40076a hits for 2 more unless a character is stunned"
position:
  villain: [40076a as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, option 2, pass, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40076b stuns the strongest"
position:
  villain: [40076b as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, option 1, pass, go]
expect: {hero: {damage: 1, lacks: [stunned]}, hulk: {has: [stunned]}}
---
game: marvel-champions
name: 40077b advances on the third knock
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "40077b", as: plot, knock: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  scheme_stages: [40078a as next]
  aside: [40079 as a, 40079]
expect: {next: {zone: main_scheme}, p1.allies: 2, a: {has: [tough]}, offered: [choose a]}
---
game: marvel-champions
name: 40077b is won with three villains routed
position:
  villain: [{card: "40070a", as: boss, damage: 9}]
  main_scheme: [40077b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [40072a]
  environments: [{card: "40081a", attached: [{card: "40071a", tucked: true}, {card: "40073a", tucked: true}]}]
steps:
  - attack hero
expect: {winner: p1}
---
game: marvel-champions
name: 40079 draws an attack onto a Morlock
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["40079 as x"]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: "40084 adds threat for each routed villain"
position:
  environments: [{card: "40081a", as: routed, attached: [{card: "40070a", as: v1, tucked: true}, {card: "40071a", as: v2, tucked: true}]}]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [40084 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 7}}
---
game: marvel-champions
name: 40089 gains overkill with a villain under the environment
position:
  environments: [{card: 40081a, attached: [{card: 40072a, tucked: true}]}]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
  encounter: ["40089", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - defend pal
expect: {hero: {damage: 2}}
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
name: 40098 pierces for more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40098 as foe]
steps:
  - free: {verb: activate, card: foe}
  - option 2
  - pass
expect: {hero: {damage: 4}, foe: {attack: 2}}
---
game: marvel-champions
name: 40098 asks once, although an ally defends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [40098 as foe]
  p1.allies: [P0081 as ally]
steps:
  - free: {verb: activate, card: foe}
  - option 1
  - choose hero
  - choose hero
  - defend ally
expect: {hero: {damage: 2}, ally: {damage: 2}}
---
game: marvel-champions
name: 40106 hits back at whoever fills it
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [{card: "40106", as: x, damage: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero, pass]
expect: {baron: {damage: 0}, hero: {damage: 2}, x: {zone: encounter_discard}}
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
name: "40113 activates beside another of his gang and surges"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  boy: {kind: minion, traits: [Nasty Boy], stats: {attack: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40113 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [boy]}
steps: [use peek, pass]
expect: {hero: {damage: 2}, encounter_discard: 1}
---
game: marvel-champions
name: 40117 counts a Nasty Boy twice
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  boy: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}, traits: [Nasty Boy]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["40117 as x", dud x3]
  p1.minions: [m, boy]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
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
name: 40122a comes off for three alike, and back on after a scheme
position:
  villain: [{card: "40118", as: boss, momentum: 2, attached: [40122a as x]}]
  p1.hand: [01088 as two, P0083]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - use x
  - pay two
  - expect: {boss: {momentum: 0, lacks: [stalwart]}}
  - flip hero
  - free: {verb: activate, card: boss}
expect: {boss: {momentum: 1, has: [stalwart]}}
---
game: marvel-champions
name: "40126 hurts by his ATK"
position:
  villain: [{card: "40118", as: boss, momentum: 2}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [40126, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {hero: {damage: 4}}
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
name: 40137 places more threat with few attachments, and answers a status
position:
  villain: [{card: "40136", damage: 99, as: old}]
  villain_stages: [40137 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
  - expect: {plot: {threat: 2}}
  - free: {verb: status, card: x, status: stunned}
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 40138 answers a status
position:
  villain: [40138 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [P0005 as e, "01088"]
steps: [play e]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: "40151 gives overkill"
position:
  villain: [{card: "01094", as: boss, attached: [40151]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01067 as maria]
steps: [{free: {verb: activate, card: boss}}, defend maria, go]
expect: {hero: {damage: 1}}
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
  card: {kind: event, text: "Hero Action (attack): Deal 3 damage to 1 enemy.", traits: [Aerial], stats: {cost: 0}}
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
name: "40155 makes the villain steady"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  daze: {kind: support, text: "<b>Action</b>: Stun the villain."}
position: {villain: [{card: P0101, as: baron, attached: [40155 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [daze]}
steps: [use daze]
expect: {baron: {attack: 3, has: [steady]}}
---
game: marvel-champions
name: "40158 takes the cheapest upgrade"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40158 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, low, high]}
steps: [use peek]
expect: {p1.discard: [low], encounter_discard: [it]}
---
game: marvel-champions
name: "40158 takes the dearest for a psychic villain"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  boss: {kind: villain, traits: [Psionic], stats: {health: 9, aspect: encounter}}
position: {villain: [boss], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40158 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, low, high]}
steps: [use peek]
expect: {p1.discard: [high]}
---
game: marvel-champions
name: "40166b places threat for the commonest type, after a discard"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "40166b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01087 x3]
steps: [end, done, option 1, discard aid]
expect: {plot: {threat: 3}, offered: [defend hero]}
---
game: marvel-champions
name: 40167b raises hand sizes and costs, and steadies the villain
position:
  villain: [{card: "40163", as: boss}]
  main_scheme: [40167b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04032 as dear, 04016 as cheap, P0085 as coffee]
steps:
  - expect: {p1.hand_size: 7, boss: {has: [stalwart]}, not_offered: [play dear], offered: [play cheap]}
  - play cheap
  - pay dear
expect: {p1.hand: 0}
---
game: marvel-champions
name: 40168a keeps Hope to Stryfe and itself
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "40168a", as: x, threat: 6}]
  p1.allies: ["40130 as hope"]
steps: [thwart hope]
expect: {x: {threat: 4}, plot: {threat: 2}}
---
game: marvel-champions
name: 40169 mirrors damage once
position:
  villain: [40163 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40169 as x, P0133 x8]
  p1.allies: [40130 as hope]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {hero: {damage: 2}, boss: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40169 goes to the ally beside the side scheme
position:
  villain: [40163 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40169 as x, P0133 x8]
  p1.allies: [40130 as hope]
  side_schemes: [{card: "40168a", as: grasp, threat: 5}]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {hope: {damage: 2}, hero: {damage: 0}}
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
name: 40173 is shed after an attack and a thwart
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: ["40173 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [blow, foil]
steps: [play blow, {expect: {offered: [play foil], not_offered: [use x]}}, play foil, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40174 returns unless three cards share a type
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "40174", as: x, damage: 3}]
  p1.hand: [a x2, u]
steps: [attack hero]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 40174 stays down when they do
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "40174", as: x, damage: 3}]
  p1.hand: [a x3]
steps: [attack hero]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40180 may hurt each character
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [40180 as x, P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {damage: 1}, pal: {damage: 1}}
---
game: marvel-champions
name: 40187 stuns and exhausts by the mental resources in hand
cards:
  r_mm: {kind: resource, text: "", stats: {resource: [mental, mental]}}
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["40187 as x"]
  p1.hand: [rush, r_mm x2]
steps: [play rush, pass]
expect: {hero: {has: [stunned], turned: true}}
---
game: marvel-champions
name: "40201 returns the dearest support"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40201 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, cheap, base]}
steps: [use peek]
expect: {p1.hand: [cheap], encounter_discard: 1}
---
game: marvel-champions
name: 40203 hurts a player with no resource card, and surges
position:
  p1.hand: [P0081]
  encounter: ["40203", P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: 40110 only exhausts by itself
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40110', dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true, damage: 0, lacks: [stunned, confused]}}
---
game: marvel-champions
name: 40110 with two of the three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40110', dud x8]
  p1.minions: ['40094', '40099']
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true, damage: 3, has: [stunned], lacks: [confused]}}
---
game: marvel-champions
name: 40110 with the third
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40110', dud x8]
  p1.minions: ['40100']
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, choose a, choose hero]
expect: {a: {turned: true}, hero: {damage: 0, has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: 40141b brings in its set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [40136 as boss]
  main_scheme: [{card: 40140b, as: old, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [40141a as x, 40143a]
  aside: [40155 as s, 40156 as t, 40151 as f]
steps: [{free: {verb: add_threat, card: old, amount: 1}}]
expect: {x: {zone: main_scheme, threat: 1}, s: {host: boss}, t: {zone: encounter}, f: {zone: aside}}
---
game: marvel-champions
name: 40141b goes on to the other second stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [40136 as boss]
  main_scheme: [{card: 40141b, as: x, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [40140a as n, 40143a]
  aside: [40151 as f]
steps: [{free: {verb: add_threat, card: x, amount: 1}}]
expect: {n: {zone: main_scheme}}
---
game: marvel-champions
name: 40141b goes on to the third stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [40136 as boss]
  main_scheme: [{card: 40141b, as: x, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [40143a as n]
steps: [{free: {verb: add_threat, card: x, amount: 1}}]
expect: {n: {zone: main_scheme}, p1.dealt: 1}
---
game: marvel-champions
name: 40132 fetches his shield
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 3 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [40132 as x, dud x8]
  encounter_discard: [40133 as w]
  p1.hand: [zap as a, zap as b]
steps: [{free: {verb: reveal_top}}, go, {expect: {w: {zone: p1.minions}}}, {free: {verb: damage, card: x, amount: 1}}, {expect: {x: {damage: 0}}}, play a, choose w, play b, choose x]
expect: {x: {damage: 3}}
---
game: marvel-champions
name: 40202 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40202 as x, sting, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}, hero: {damage: 3}}
---
game: marvel-champions
name: 40202 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40202', loud, dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 40110 must exhaust one who is ready
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: ['40110', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}]
expect: {a: {turned: true}}
---
game: marvel-champions
name: 40033 confines its own player
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: "40033", as: x, threat: 4}]
  p1.minions: [mook as m]
  p1.hand: [zap]
steps: [thwart hero, play zap]
expect: {x: {threat: 2}, plot: {threat: 2}, baron: {damage: 0}, m: {zone: encounter_discard}}
---
game: marvel-champions
name: 40033 shuts out the others
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [40001a as mate]
  side_schemes: [{card: "40033", as: x, threat: 4}]
  p2.minions: [mook as m]
  p1.hand: [zap]
  p2.deck: [P0081 x10]
steps: [thwart hero, play zap]
expect: {x: {threat: 4}, plot: {threat: 0}, baron: {damage: 4}, m: {damage: 0}}
---
game: marvel-champions
name: 40048 cancels a minion and reveals another
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [14026 as m, sting, dud x4]
  p1.play: [40048 as x]
  p1.hand: [rev]
steps: [play rev, use x]
expect: {m: {zone: encounter_discard}, hero: {damage: 3}, plot: {threat: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 40148 only toughens
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [{card: "40136", as: baron, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40148 as x, dud x4]
  p1.hand: [rev]
steps: [play rev]
expect: {baron: {has: [tough], damage: 5}}
---
game: marvel-champions
name: 40148 heals a brute
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  brute: {kind: attachment, text: 'Attached villain gains the [[Brute]] trait.', stats: {}}
position:
  villain: [{card: "40136", as: baron, damage: 5, attached: [brute]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40148 as x, dud x4]
  p1.hand: [rev]
steps: [play rev]
expect: {baron: {has: [tough], damage: 1}}
---
game: marvel-champions
name: 40148 as a boost toughens
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [40136 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40148 as x, dud x4]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {baron: {has: [tough]}, hero: {damage: 2}}
---
game: marvel-champions
name: 40181 mills twice the hand
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mhit: {kind: event, text: 'Action: Each minion engaged with you attacks you.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [40181 as x]
  p1.hand: [mhit, gear x2]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play mhit, pass]
expect: {p1.deck: 6, hero: {hand_size: 6}, mate: {hand_size: 5}}
---
game: marvel-champions
name: 40181 mills after scheming too
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [40181 as x]
  p1.hand: [gear x2]
steps: []
expect: {p1.discard: 4}
---
game: marvel-champions
name: 40048 cancels surge too
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50083 as m, dud x5]
  p1.play: [40048 as x]
  p1.hand: [rev]
steps: [play rev, use x]
expect: {encounter: 4, m: {zone: encounter_discard}, p1.dealt: 0}
---
game: marvel-champions
name: 40071a hits harder once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [40071a as b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: b}}, option 2, pass]
expect: {hero: {damage: 4}, b: {attack: 2}}
---
game: marvel-champions
name: 40071a takes tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [40071a as b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: b}}, option 1, pass]
expect: {hero: {damage: 2}, b: {has: [tough]}}
---
game: marvel-champions
name: 40071b overkills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [40071b as b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: b}}, option 2, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 40173 lowers attack and thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40173 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {host: hero}, hero: {attack: 1, thwart: 1}}
---
game: marvel-champions
name: 40173 goes after an attack and a thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [40173 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [kick as k]
steps: [play k, {expect: {not_offered: [use x]}}, thwart hero, use x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40173 does not count an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [40173 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [attack a, thwart hero]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 40045 keeps a discarded card for later
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  dig1: {kind: event, text: 'Action: Discard a card from the top of your deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037b as hero]
  p1.deck: [gear as g, P0081 x8]
  encounter: [dud x8]
  p1.play: [40045 as x]
  p1.hand: [dig1 as d]
steps: [play d, use x, {expect: {g: {host: x}}}, use x]
expect: {g: {zone: p1.hand}}
---
game: marvel-champions
name: 40045 holds three at most
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  dig1: {kind: event, text: 'Action: Discard a card from the top of your deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037b as hero]
  p1.deck: [gear as g, P0081 x8]
  encounter: [dud x8]
  p1.play: [{card: '40045', as: x, attached: [{card: en, face_down: true}, {card: me, face_down: true}, {card: ph, face_down: true}]}]
  p1.hand: [dig1 as d]
steps: [play d]
expect: {g: {zone: p1.discard}}
---
game: marvel-champions
name: 40175 returns a card twice
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40175 as x, dud x8]
  p1.play: [gear as g, base as b]
steps: [{free: {verb: reveal_top}}, go, choose g, thwart hero, choose x]
expect: {g: {zone: p1.hand}, b: {zone: p1.hand}}
---
game: marvel-champions
name: 40193a flips and fetches a cheap upgrade
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  gear3: {kind: upgrade, text: '', stats: {cost: 3, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [gear3, P0081 x4]
  encounter: [dud x8]
  side_schemes: [{card: 40193a, as: x, threat: 2}]
  p1.discard: [gear as g]
steps: [thwart hero, choose x, use x]
expect: {g: {zone: p1.play}, x: {prep: 0}, not_offered: [use x]}
---
game: marvel-champions
name: 40067 takes threat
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
  encounter: [40067 as x, dud x8]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  x: {threat: 5}
  hero: {damage: 0}
---
game: marvel-champions
name: 40067 hurts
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
  encounter: [40067 as x, dud x8]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {threat: 3}
  hero: {damage: 1}
---
game: marvel-champions
name: 40102 skips a title in play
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
  villain: [40070a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40102', '40094', big, 40095 as b, dud x5]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [b]
---
game: marvel-champions
name: 40120 arrives, lacks tough
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '40118'
    as: boss
    momentum: 1
    damage: 17
    attached: [40122b as helm]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x4, 40123 as st]
  villain_stages: [40120 as j]
steps: [attack hero]
expect:
  st: {host: j}
  j:
    momentum: 2
    attack: 6
    lacks: [tough]
    has: [stalwart]
---
game: marvel-champions
name: 40120 arrives, has tough
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '40118'
    as: boss
    momentum: 1
    damage: 17
    attached: [40122a as helm]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x4, 40123 as st]
  villain_stages: [40120 as j]
steps: [attack hero]
expect:
  st: {host: j}
  j:
    momentum: 2
    attack: 6
    has: [tough]
    damage: 0
---
game: marvel-champions
name: 40129 puts the helmet on
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '40118'
    as: boss
    momentum: 1
    attached: [40122b as helm]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40129 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    momentum: 2
    has: [stalwart]
  plot: {threat: 2}
---
game: marvel-champions
name: 40129 places threat
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '40118'
    as: boss
    momentum: 1
    attached: [40122a as helm]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40129 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 40044 stacks a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [40037b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [40044 as x]
  p1.discard: [40040 as a, P0081, 41031 as b]
steps: [use x, choose a]
expect:
  a: {zone: p1.deck, from_top: 1}
---
game: marvel-champions
name: 40091 caps an attack and is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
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
  encounter: [40091 as x, dud x8]
  p1.minions:
  - {card: big, as: b, stunned: 1}
  p1.hand: [blow as w, 01088]
steps:
- free: {verb: reveal_top}
- play w
- choose b
- use x
expect:
  b:
    damage: 2
    lacks: [stunned]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40091 lets other damage through
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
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
  encounter: [40091 as x, dud x8]
  p1.minions: [big as b]
  p1.hand: [zap as w]
steps:
- free: {verb: reveal_top}
- expect:
    not_offered: [use x]
- play w
- choose b
expect: {p1.minions: 0}
---
game: marvel-champions
name: 40042 counts icons
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [01089, P0081 x4]
  encounter: [dud x8]
  p1.hand: [40042 as x, 01088]
steps: [play x]
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 40050 counts icons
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
  p1.deck: [01089, P0081 x4]
  encounter: [dud x8]
  p1.allies: [40050 as x]
steps: [thwart x, use x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 40104a calls a minion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40070a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, 40095 as b]
  scheme_stages: [40104a]
steps:
- free: {verb: add_threat, card: plot, amount: 20}
expect:
  b:
    has: [tough, guard, steady]
  boss:
    has: [tough]
    lacks: [steady]
---
game: marvel-champions
name: 40104b is won
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40070a as boss]
  main_scheme: [40104b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps:
- free: {verb: damage, card: boss, amount: 40}
expect: {winner: p1}
---
game: marvel-champions
name: 40078a brings two tough allies after the last knock
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 40077b, as: plot, knock: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x30, dud x8]
  scheme_stages: [40078a]
  aside: [40079 as a, 40079 as b, 40080 as h]
steps: []
expect: {p1.allies: 2, a: {has: [tough]}, not_offered: [end], offered: [choose a]}
---
game: marvel-champions
name: 40078a gives no tough after threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 40077b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  scheme_stages: [40078a]
  aside: [40079 as a, 40079 as b, 40080 as h]
steps: [{free: {verb: add_threat, card: plot, amount: 6}}]
expect: {p1.allies: 2, a: {lacks: [tough]}, h: {zone: encounter}}
---
game: marvel-champions
name: 40078b shuffles the treachery back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [40078b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [40079 as a]
  encounter_discard: [40080 as h]
steps: [use plot]
expect: {h: {zone: encounter}, a: {turned: true}}
---
game: marvel-champions
name: 40078b is lost with the last ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [40078b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [40079 as a]
steps: [{free: {verb: damage, card: a, amount: 5}}]
expect: {a: {zone: victory}, to_act: null}
---
game: marvel-champions
name: 40022 on a side scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['40022']
  side_schemes: [{card: side, as: s, threat: 3}]
  p1.allies: [40014 as a]
steps: [thwart a, choose s]
expect: {s: {threat: 1}, a: {damage: 0}}
---
game: marvel-champions
name: 40022 on the main scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['40022']
  side_schemes: [{card: side, as: s, threat: 3}]
  p1.allies: [40014 as a]
steps: [thwart a, choose plot]
expect: {plot: {threat: 0}, a: {damage: 1}}
---
game: marvel-champions
name: 40022 with an outsider
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['40022']
  side_schemes: [{card: side, as: s, threat: 3}]
  p1.allies: [40014 as a, P0081]
steps: [thwart a, choose s]
expect: {s: {threat: 2}, a: {damage: 1}}
---
game: marvel-champions
name: 40022 on the last threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['40022']
  side_schemes: [{card: side, as: s, threat: 2}]
  p1.allies: [40014 as a]
steps: [thwart a, choose s]
expect: {side_schemes: 0, a: {damage: 0}}
---
game: marvel-champions
name: 40058 heals and readies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  po: {kind: ally, traits: [Posse], stats: {cost: 2, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: po, as: a, damage: 2, exhausted: true}, {card: po, as: b, exhausted: true}, po]
  p1.hand: [40058 as x, en as r, me as t]
steps: [play x, pay r]
expect: {a: {damage: 1, turned: false}, b: {turned: false}, hero: {turned: true}}
---
game: marvel-champions
name: 40058 needs three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  po: {kind: ally, traits: [Posse], stats: {cost: 2, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: po, damage: 1}, po]
  p1.hand: [40058 as x, en, me]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 40074a indirect damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [40074a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, option 1, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 40074b boost and overkill
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [40074b]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x6]
  p1.hand: [hit]
  p1.allies: [P0081 as a]
steps: [play hit, option 2, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 40017 spares allies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  victory: [side]
  p1.allies: [P0081 as a]
  p1.hand: [40017 as x, 01088]
steps: [play x, attack a]
expect: {a: {damage: 0}}
---
game: marvel-champions
name: 40017 covers an ally played later
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  victory: [side]
  p1.hand: [40017 as x, 01088 as r, P0081 as a, 01089]
steps: [play x, pay r, play a, attack a]
expect: {a: {damage: 0}}
---
game: marvel-champions
name: 40017 needs a side scheme won
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  victory: [weak]
  p1.allies: [P0081]
  p1.hand: [40017 as x, 01088]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 40040 adds per icon
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01088, en x3]
  encounter: [dud x8]
  p1.hand: [40040 as x, 01089]
steps: [play x]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 40040 doubles a wild for its hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  wi: {kind: resource, stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037a as hero]
  p1.deck: [wi, en x3]
  encounter: [dud x8]
  p1.hand: [40040 as x, 01089]
steps: [play x]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: '40145 grows, and boosts'
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  pw: {kind: attachment, traits: [Superpower]}
position:
  villain: [{card: '40136', as: baron, attached: [pw x2]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40145', dud x3]
  p1.minions: [40145 as n]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {n: {attack: 3, scheme: 3}, hero: {damage: 3}, baron: {attack: 1}}
---
game: marvel-champions
name: 40164 arrives and counts the hand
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
  psi:
    kind: attachment
    text: Attach to the villain.
    traits: [Psionic]
    stats: {}
position:
  villain:
  - {card: '40163', as: boss, damage: 14}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, psi as s, dud x4]
  villain_stages: [40164 as j]
  p1.hand: [P0081 x3, gun]
steps:
- attack hero
- free: {verb: activate, card: j}
- pass
expect:
  s: {host: j}
  hero: {damage: 4}
---
game: marvel-champions
name: 40099 spreads threat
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
  p1.minions: [40099 as x]
  side_schemes:
  - {card: '27140', as: s, threat: 5}
steps:
- free: {verb: activate, card: x}
- option 1
- pass
expect:
  plot: {threat: 4}
  s: {threat: 6}
  hero: {damage: 1}
---
game: marvel-champions
name: 40036 counts side schemes won
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  thug:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 6}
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
  encounter: [40036 as x, dud x8]
  victory: [job x2, thug]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 40036 against tough is one instance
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
  p1.identity:
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x8]
  encounter: [40036 as x, dud x8]
  victory: [job x2]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
---
game: marvel-champions
name: 40036 as a boost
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
  encounter: [40036 as x, dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  hero:
    damage: 2
    has: [stunned]
---
game: marvel-champions
name: 40165 counts the commonest type
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
position:
  villain: [40165 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [hit, P0081 x3, up1 x2]
steps:
- play hit
- pass
- expect:
    hero: {damage: 4}
- attack hero
expect:
  hero: {damage: 7}
  boss: {damage: 2, attack: 1}
---
game: marvel-champions
name: 40165 ignores an ally attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40165 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [P0081 x3]
  p1.allies: [P0081 as pal]
steps: [attack pal]
expect:
  hero: {damage: 0}
  pal: {damage: 1}
---
game: marvel-champions
name: 40179 returns a card, then attacks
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
  sup1:
    kind: support
    text: ''
    stats: {cost: 1}
position:
  villain: [40163 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40179 as x, dud x8]
  p1.play: [up1 as a, sup1 as b]
  p1.hand: [up3]
steps:
- free: {verb: reveal_top}
- choose a
- pass
expect:
  a: {zone: p1.hand}
  hero: {damage: 2}
---
game: marvel-champions
name: 40179 as a boost with three alike
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40179 as x, dud x8]
  p1.hand: [sch, up1 x3]
steps: [play sch]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 40179 as a boost with two alike
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  up1:
    kind: upgrade
    text: ''
    stats: {cost: 1}
  sup1:
    kind: support
    text: ''
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40179 as x, dud x8]
  p1.hand: [sch, up1 x2, sup1]
steps: [play sch]
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 40183 returns the dearest support
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sup1:
    kind: support
    text: ''
    stats: {cost: 1}
  sup4:
    kind: support
    text: ''
    stats: {cost: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40183 as x, dud x8]
  p1.play: [sup1 as a, sup4 as b]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  b: {zone: p1.hand}
  hero: {damage: 0}
---
game: marvel-champions
name: 40183 must attack with no support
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
  encounter: [40183 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 40127 deals the current attack
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '40118', as: boss, momentum: 2}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40127 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 40127 is shared by the group
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40118 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40127 as x, dud x8]
  p2.identity: [06001a as mate]
  p2.deck: [P0081 x8]
steps:
- free: {verb: reveal_top}
- choose hero
- choose mate
expect:
  hero: {damage: 1}
  mate: {damage: 1}
---
game: marvel-champions
name: 40127 as a boost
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
  encounter: [40127 as x, dud x8]
  p1.hand: [sch]
steps: [play sch]
expect:
  hero: {damage: 1}
  plot: {threat: 4}
---
game: marvel-champions
name: 40150 surges in alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40136 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [40150 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect: {encounter: 7}
---
game: marvel-champions
name: 40150 attacks
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [40136 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40150 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero:
    damage: 1
    lacks: [stunned]
---
game: marvel-champions
name: 40150 stuns from the air
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  flyer:
    kind: attachment
    text: 'Attach to the villain.

      The villain gains the [[Aerial]] trait.'
    stats: {}
position:
  villain:
  - card: '40136'
    as: boss
    attached: [flyer]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [40150 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero:
    damage: 1
    has: [stunned]
---
game: marvel-champions
name: 40150 as a boost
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
  encounter: [40150 as x, dud x8]
  p1.hand: [sch]
steps: [play sch]
expect:
  hero:
    has: [stunned]
---
game: marvel-champions
name: 40121b charges an alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '40118'
    as: boss
    momentum: 1
    attached: [40122b]
  main_scheme:
  - {card: 40121b, as: plot, threat: 6}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
- pass
expect:
  plot: {threat: 0}
  boss:
    momentum: 2
    has: [stalwart]
  hero: {damage: 4}
---
game: marvel-champions
name: 40090 retaliates and is shed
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
  encounter: [40090 as x, dud x8]
  p1.hand: [01088]
  p1.minions: [big]
steps:
- free: {verb: reveal_top}
- attack hero
- choose boss
- use x
expect:
  hero: {damage: 2}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40005 counts schemes won
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  victory: [side, '43018', weak]
  p1.hand: [40005 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: 40041 acts per resource
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01090, en x3]
  encounter: [dud x8]
  p1.hand: [40041 as x, en]
steps: [play x]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 40041 doubles a wild for its hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  wi: {kind: resource, stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037a]
  p1.deck: [wi, en x3]
  encounter: [dud x8]
  p1.hand: [40041 as x, en]
steps: [play x, option 3, option 2]
expect: {baron: {damage: 3}, plot: {threat: 0}}
---
game: marvel-champions
name: 40093 finds an attachment
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, 21179 as t, dud x3]
  side_schemes: [{card: '40093', as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {t: {host: hero}}
---
game: marvel-champions
name: 40051 guesses right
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
  p1.deck: [pal, junk x5]
  encounter: [dud x12]
  p1.allies: [40051 as x]
steps: [thwart x, use x, option 1, option 1]
expect:
  pal: {zone: p1.hand}
---
game: marvel-champions
name: 40075a spreads threat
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [40075a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 1}
  p1.hand: [hit]
steps: [play hit, option 1, pass]
expect:
  plot: {threat: 4}
  side: {threat: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 40075a hits harder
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
  villain: [40075a]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, tough: 1}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, option 2, pass]
expect:
  hero:
    damage: 0
    lacks: [tough]
---
game: marvel-champions
name: 40075b spreads threat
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [40075b]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 1}
  p1.hand: [hit]
steps: [play hit, option 1, pass]
expect:
  plot: {threat: 5}
  side: {threat: 2}
  hero: {damage: 2}
---
game: marvel-champions
name: 40075b hits harder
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
  villain: [40075b]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: plain, as: hero, tough: 1}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, option 2, pass]
expect:
  hero:
    damage: 4
    lacks: [tough]
---
game: marvel-champions
name: 40019 fetches a weapon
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
  gun:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 3}
  cannon:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '40019', as: x, threat: 2}
  p1.discard: [gun, cannon]
steps: [thwart hero, choose x, option 1]
expect:
  gun: {zone: p1.play}
  x: {zone: victory}
---
game: marvel-champions
name: 40025 takes what fits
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  gear:
    kind: upgrade
    stats: {cost: 1}
  mark:
    kind: upgrade
    text: Attach to a minion.
    stats: {cost: 1}
  badge:
    kind: upgrade
    text: Attach to an ally.
    stats: {cost: 1}
  dear:
    kind: upgrade
    text: Attach to an ally.
    stats: {cost: 2}
  picky:
    kind: upgrade
    text: Attach to an [[Avenger]] ally.
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [40025 as x, r_big]
  p1.discard: [gear, mark, dear, picky, badge]
  p1.allies: [pal]
  p1.minions: [goon]
steps: [play x, use x]
expect:
  x:
    attached: [badge]
---
game: marvel-champions
name: 40086 counts routed villains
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
  encounter: [40086 as x, dud x5]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  environments:
  - card: 40081a
    attached:
    - {card: 40075a, tucked: true}
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 5}
---
game: marvel-champions
name: 40039 counts a wild twice for her hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  wi: {kind: resource, text: '', stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037a as hero]
  p1.deck: [wi, P0081 x4]
  encounter: [dud x8]
  p1.allies: [40039 as x]
steps: [attack x, use x]
expect: {baron: {damage: 3}, x: {attack: 1}}
---
game: marvel-champions
name: 40195a flips to help every hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  side_schemes: [{card: 40195a, as: x, threat: 2}]
steps: [thwart hero, choose x, {free: {verb: activate, card: baron}}, pass]
expect: {mate: {defense: 3}, baron: {damage: 1}}
---
game: marvel-champions
name: 40085 counts the routed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40085 as x, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  environments: [{card: 40081a, attached: [{card: 40071a, tucked: true}, {card: 40072a, tucked: true}]}]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 7}}
---
game: marvel-champions
name: 40065 blanks the identity
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  wi: {kind: resource, stats: {resource: [wild]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [40037a as hero]
  p1.deck: [wi, en x3]
  encounter: [40065 as x, dud x3]
  p1.hand: [40040 as c, 01089]
steps: [{free: {verb: reveal_top}}, play c, flip hero, use x]
expect: {baron: {damage: 5}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 40191a earns the support
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 40191a, as: x, threat: 2}]
  aside: [40197 as t]
steps: [thwart hero, choose x, use x]
expect: {t: {zone: p1.play}, x: {safehouse: 0}}
---
game: marvel-champions
name: 40172 taxes a support and then goes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  base: {kind: support, text: '', stats: {cost: 1}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [40172 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [base as s, two as a, en as b, me]
steps: [play s, pay a, pay b, use x]
expect: {x: {zone: encounter_discard}, hero: {turned: true}, p1.hand: 1}
---
game: marvel-champions
name: 40182 returns an upgrade and dodges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  gear3: {kind: upgrade, text: '', stats: {cost: 3, resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [40182 as x, dud x8]
  p1.play: [gear, gear3 as g]
steps: [{free: {verb: reveal_top}}, go, attack hero, choose x]
expect: {g: {zone: p1.hand}, x: {damage: 1}}
---
game: marvel-champions
name: 40182 cannot dodge the tiny
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [40182 as x]
steps: [attack hero, choose x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: 40178 keeps one type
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
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity: [plain as hero]
  p1.deck: [xman, junk x9]
  encounter: ['40178', dud x3]
  p1.hand: [pal, r_e]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  plot: {threat: 2}
  p1.hand: 5
  r_e: {zone: p1.discard}
---
game: marvel-champions
name: 40178 cycles as a boost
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['40178', dud x3]
  p1.hand: [plan, r_e]
steps: [play plan]
expect:
  p1.hand: [junk]
---
game: marvel-champions
name: 40161 keeps allies down
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['40161', dud x6]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}, end]
expect: {a: {turned: true}}
---
game: marvel-champions
name: 40161 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40161', dud x3]
  p1.allies: [{card: P0081, exhausted: true}]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 2}
---
game: marvel-champions
name: 40024 shrugs off its own damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '40024', as: x, damage: 2}]
steps: [attack x]
expect: {x: {damage: 0, zone: p1.allies}, acceleration: 1}
---
game: marvel-champions
name: 40115 stuns all
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['40115', dud x3]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}]
expect: {a: {has: [stunned]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 40004 looks at two
cards:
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [goon, brute, elite]
  victory: ['32100', '32120']
  p1.hand: [40004 as x]
steps:
- play x
- option 1
- expect:
    not_offered: [choose elite]
- choose goon
expect:
  goon: {zone: encounter_discard}
  brute: {from_top: 1}
---
game: marvel-champions
name: 40056 takes an event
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [zap, junk x3]
  encounter: [dud x12]
  p1.allies: [40056 as x]
steps: [use x, option 1]
expect:
  x: {damage: 1}
  p1.hand: [zap]
---
game: marvel-champions
name: 40082 is bought off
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
  villain:
  - card: P0101
    attached: [40082 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  environments:
  - card: 40081a
    attached:
    - {card: 40075a, tucked: true}
  p1.hand: [r_e]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  p1.hand: 0
  hero: {turned: true}
---
game: marvel-champions
name: 40082 boosts by villains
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
  encounter: ['40082', dud x3]
  environments:
  - card: 40081a
    attached:
    - {card: 40075a, tucked: true}
  p1.hand: [plan]
steps: [play plan]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 40194a turns into a discount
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
  big:
    kind: event
    traits: [Aerial]
    text: 'Action: Draw 1 card.'
    stats: {cost: 3}
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: 40194a, as: x, threat: 2}
  p1.hand: [big, r_ee]
steps: [thwart hero, choose x, play big]
expect:
  x: {zone: environments}
  big: {zone: p1.discard}
---
game: marvel-champions
name: 40012 shields an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [40012 as x]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: baron}}, defend a, use x]
expect: {a: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 40174 returns against a mixed hand
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '40174', as: x, damage: 2}]
  p1.hand: [en, en, gear]
steps: [attack hero]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 40174 stays down against three alike
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '40174', as: x, damage: 2}]
  p1.hand: [en, me, ph]
steps: [attack hero]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40001a not for an ally's work"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "40001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal], side_schemes: [{card: "errand", as: a, threat: 1}]}
steps: ["thwart pal", "choose a", "go"]
expect: {hero: {turned: true}, not_offered: [use hero]}
---
game: marvel-champions
name: "40001a readies after his event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  nudge: {kind: event, traits: [Thwart], text: "<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "40001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [nudge], side_schemes: [{card: "errand", as: a, threat: 1}]}
steps: ["play nudge", "choose a", "use hero"]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: "40001a readies once a phase"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", as: a, threat: 1}, {card: "errand", as: b, threat: 1}]}
steps: ["thwart hero", "choose a", "use hero", "thwart hero", "choose b", "go"]
expect: {hero: {turned: true}, not_offered: [use hero]}
---
game: marvel-champions
name: "40006 another hero cannot"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "40006", as: x, threat: 2}]}
steps: ["thwart mate"]
expect: {plot: {threat: 4}, x: {threat: 2}}
---
game: marvel-champions
name: "40006 his event can"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  nudge: {kind: event, traits: [Thwart], text: "<b>Hero Action</b> <i>(thwart)</i>: Remove 2 threat from 1 scheme.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [40006 as x, nudge]}
steps: ["play x", "play nudge", "choose x"]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: "40006 only he clears it, and grows"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40006", as: x, threat: 2}, {card: "errand", threat: 3}], p1.allies: [pal], p1.hand: [41033 as tk, r_e]}
steps: [{expect: {not_offered: [play tk], hero: {attack: 2}}}, "thwart pal", "go", {expect: {not_offered: [choose x]}}, "choose plot", "thwart hero", "choose x", "pass"]
expect: {x: {zone: victory}, hero: {attack: 3, thwart: 3, defense: 3}, offered: [play tk]}
---
game: marvel-champions
name: "40008 draws"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40008 as x], p1.discard: [quest]}
steps: ["use x", "option 1"]
expect: {p1.hand: [junk], x: {turned: true}}
---
game: marvel-champions
name: "40008 fetches a scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40008 as x], p1.discard: [quest]}
steps: ["use x", "option 2"]
expect: {p1.hand: [quest]}
---
game: marvel-champions
name: "40008 not in hero form"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40008 as x]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "40010 banks both"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40010 as x], side_schemes: [{card: "errand", threat: 1}]}
steps: ["thwart hero", "choose errand", "use x"]
expect: {victory: [x, errand]}
---
game: marvel-champions
name: "40013 needs a banked scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [P0105a], p1.play: [40013 as x]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {x: {zone: p1.play}, boss: {has: [tough]}}
---
game: marvel-champions
name: "40016 burns by energy paid"
cards:
  r_eem: {kind: resource, stats: {resource: [energy, energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [40016 as x, r_eem], p1.minions: [mook], p2.minions: [ogre]}
steps: ["play x", "use x", "choose mate"]
expect: {boss: {damage: 2}, ogre: {damage: 2}, mook: {damage: 0}}
---
game: marvel-champions
name: "40016 not when put into play"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [40016 as x]}
steps: [{free: {verb: put, card: x}}, "go", "go", "go"]
expect: {boss: {damage: 0}, not_offered: [use x]}
---
game: marvel-champions
name: "40018 gives each an ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x3, dear], side_schemes: [{card: "40018", as: x, threat: 1}], p1.discard: [pal]}
steps: ["thwart hero", "choose x", "option 1", "option 1"]
expect: {p1.allies: [pal], p2.allies: [dear], x: {zone: victory}}
---
game: marvel-champions
name: "40028 doubles for a psionic card only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  power: {kind: upgrade, traits: [Superpower], stats: {cost: 2}}
  psi: {kind: upgrade, traits: [Psionic], stats: {cost: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["40028", psi, power]}
steps: [{expect: {not_offered: [play power]}}, "play psi"]
expect: {p1.play: [psi]}
---
game: marvel-champions
name: "40028 doubles for playing, not for an ability of a plain card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40152 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["40028"]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "40043 goes back in"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  trawl: {kind: event, traits: [], text: "<b>Action</b>: Discard a card from the top of your deck.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [40043 as x, junk x4], encounter: [blank x12], p1.hand: [trawl]}
steps: ["play trawl", "use x"]
expect: {x: {zone: p1.deck}, p1.deck: 5}
---
game: marvel-champions
name: "40043 not from the hand"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [40043 as x, pal]}
steps: ["play pal", "go"]
expect: {x: {zone: p1.discard}, not_offered: [use x]}
---
game: marvel-champions
name: "40043 still counts for the card that milled it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [40043 as x, junk x4], encounter: ["46028", blank x3]}
steps: [{free: {verb: reveal_top}}, "use x"]
expect: {hero: {damage: 3}, x: {zone: p1.deck}}
---
game: marvel-champions
name: "40047 against a boosted minion, with a defense"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2, blank x4], p1.play: [40047 as x], p1.minions: [38029 as m]}
steps: [{free: {verb: activate, card: m}}, "pass", "use x"]
expect: {hero: {damage: 1}, encounter: 3}
---
game: marvel-champions
name: "40047 not against a scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ["40149", b2, blank x4], p1.play: [40047 as x]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}, x: {turned: false}}
---
game: marvel-champions
name: "40047 swaps a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40149", b2, blank x4], p1.play: [40047 as x]}
steps: [{free: {verb: activate, card: boss}}, "pass", "use x"]
expect: {hero: {damage: 4, lacks: [confused]}, x: {turned: true}}
---
game: marvel-champions
name: "40053 alone"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", threat: 8}], p1.hand: [40053 as x, r_ee]}
steps: ["play x"]
expect: {errand: {threat: 5}}
---
game: marvel-champions
name: "40053 scales with the table"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "errand", threat: 8}], p1.hand: [40053 as x, r_ee as a], p2.hand: [r_mm as b]}
steps: ["play x", "pay a", "pay b"]
expect: {errand: {threat: 2}, plot: {threat: 5}, p2.hand: 0}
---
game: marvel-champions
name: "40054 lets each drop a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
  champ: {kind: minion, traits: [Elite], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "40054", as: x, threat: 1}], p1.minions: [mook, champ], p2.minions: [imp]}
steps: ["thwart hero", "choose x", "option 1", "go", {expect: {not_offered: [choose champ]}}, "choose imp", "option 1"]
expect: {p1.minions: [champ], p2.minions: 0, x: {zone: victory}}
---
game: marvel-champions
name: "40060 comes to hand"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  trawl: {kind: event, traits: [], text: "<b>Action</b>: Discard a card from the top of your deck.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [40060 as x, junk x4], encounter: [blank x12], p1.hand: [trawl]}
steps: ["play trawl", "use x"]
expect: {p1.hand: [x]}
---
game: marvel-champions
name: "40060 from an encounter card's milling"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [40060 as x, junk x4], encounter: ["46028", blank x3]}
steps: [{free: {verb: reveal_top}}, "use x"]
expect: {p1.hand: [x]}
---
game: marvel-champions
name: "40070a confuses"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [40070a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, "option 1", "choose pal", "pass"]
expect: {pal: {has: [confused]}, hero: {damage: 1, lacks: [confused]}}
---
game: marvel-champions
name: "40070a on its back takes the best thwarter"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [40070b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [dear]}
steps: [{free: {verb: activate, card: boss}}, "option 1", "pass"]
expect: {dear: {has: [confused]}, hero: {damage: 2, lacks: [confused]}}
---
game: marvel-champions
name: "40070a or hits harder"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40070a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}, "option 2", "pass"]
expect: {hero: {damage: 3}, boss: {attack: 1}}
---
game: marvel-champions
name: "40070a the choice is the ally's controller's"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40070a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40079 as m]}
steps: [{free: {verb: activate, card: boss}}, "choose boss", "option 2", "pass"]
expect: {m: {damage: 3}}
---
game: marvel-champions
name: "40081a on its back adds retaliate"
settings: {expert: true}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40071b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], environments: [{card: "40081b", as: x, attached: [{card: 40070b, tucked: true}, {card: 40074b, tucked: true}]}]}
steps: ["attack hero"]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40081a takes the villain and the next one acts"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [{card: "40070a", as: boss, damage: 19}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank, b2, blank x6], p2.identity: [04001b as mate], p2.deck: [junk x12], villain_stages: [40071a as next, 40074a], environments: [40081a as x], p2.minions: [40095 as twin, mook]}
steps: ["attack hero", "choose boss", "option 2", "pass"]
expect: {villain: [next], twin: {zone: encounter_discard}, p2.minions: [mook], hero: {damage: 4}, plot: {threat: 7}, x: {attached: [boss]}}
---
game: marvel-champions
name: "40081a third one wins"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40070a", as: boss, damage: 9}], main_scheme: [{card: "40077b", as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], villain_stages: [40075a], environments: [{card: "40081a", as: x, attached: [{card: 40071a, tucked: true}, {card: 40074a, tucked: true}]}]}
steps: ["attack hero"]
expect: {winner: p1}
---
game: marvel-champions
name: "40083 is shed for an attack"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40083 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], environments: [40081a]}
steps: ["use x", "pass"]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40083 with none routed"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40083 as x, blank x5], environments: [40081a]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {attack: 3, lacks: [steady, stalwart]}}
---
game: marvel-champions
name: "40083 with one routed"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40083 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], environments: [{card: "40081a", as: r, attached: [{card: 40070a, tucked: true}]}]}
expect: {boss: {has: [steady], lacks: [stalwart]}}
---
game: marvel-champions
name: "40083 with two routed"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40083 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], environments: [{card: "40081a", as: r, attached: [{card: 40070a, tucked: true}, {card: 40071a, tucked: true}]}]}
expect: {boss: {lacks: [steady], has: [stalwart]}}
---
game: marvel-champions
name: "40087 grows by the routed and is assaulted"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [40087 as x, blank x5], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: [{card: "40081a", as: r, attached: [{card: 40070a, tucked: true}, {card: 40071a, tucked: true}]}]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {threat: 8}}}, "thwart hero"]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: "40088 as a boost hurts a Morlock"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40088", blank x5], p1.allies: [40079 as m], p1.hand: [r_e]}
steps: [{free: {verb: activate, card: boss}}, "option 1"]
expect: {m: {damage: 1}, plot: {threat: 7}, p1.hand: 1}
---
game: marvel-champions
name: "40088 as a boost is paid"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40088", blank x5], p1.allies: [40079 as m], p1.hand: [r_e]}
steps: [{free: {verb: activate, card: boss}}, "option 2"]
expect: {m: {damage: 0}, p1.hand: 0}
---
game: marvel-champions
name: "40088 as a boost with no Morlock"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40088", blank x5], p1.allies: [pal], p1.hand: [r_e]}
steps: [{free: {verb: activate, card: boss}}]
expect: {pal: {damage: 0}, p1.hand: 1, boss: {lacks: [tough]}}
---
game: marvel-champions
name: "40088 toughens and adds threat"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40088", blank x5], environments: [{card: "40081a", as: r, attached: [{card: 40070a, tucked: true}, {card: 40071a, tucked: true}]}]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {has: [tough]}, plot: {threat: 7}}
---
game: marvel-champions
name: "40094 confuses"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40094 as x]}
steps: [{free: {verb: activate, card: x}}, "option 1", "pass"]
expect: {hero: {damage: 1, has: [confused]}}
---
game: marvel-champions
name: "40094 hits harder and retaliates"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40094 as x]}
steps: [{free: {verb: activate, card: x}}, "option 2", "pass", "attack hero", "choose x"]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "40096 is paid"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40096 as x], p1.hand: [r_m]}
steps: [{free: {verb: activate, card: x}}, "option 1", "pass"]
expect: {hero: {damage: 1}, p1.hand: 0, x: {has: [patrol]}}
---
game: marvel-champions
name: "40096 unpaid"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40096 as x], p1.hand: [r_e]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: "40100 hits harder"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40100 as x]}
steps: [{free: {verb: activate, card: x}}, "option 2", "pass"]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40100 stuns"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40100 as x]}
steps: [{free: {verb: activate, card: x}}, "option 1", "pass"]
expect: {hero: {damage: 0, has: [stunned]}, x: {has: [guard]}}
---
game: marvel-champions
name: "40101 counts characters once each"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men, Mutant], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [45185a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [40001a as hero], p1.deck: [junk x12], encounter: [40101 as x, blank x5], p1.allies: [xman, pal]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: "40101 hastens only its gang"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [mook, raider, blank x4], side_schemes: [{card: "40101", as: x, threat: 3}]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40103a gives each a minion when it arrives"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 11}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x3, raider as a, raider as b, mook], p2.identity: [04001a as mate], p2.deck: [junk x12], scheme_stages: [40103a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {p1.minions: 1, p2.minions: 1, mook: {zone: encounter}, main_scheme: [40103b]}
---
game: marvel-champions
name: "40103a steadies its minions"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: "40103b", as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [raider, mook]}
expect: {raider: {has: [steady]}, mook: {lacks: [steady]}}
---
game: marvel-champions
name: "40105a flipped lets him fall"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40071a", as: boss, damage: 16, attached: [40105b as x]}], main_scheme: [{card: "40104b", as: plot, threat: 3}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: ["attack hero"]
expect: {winner: p1}
---
game: marvel-champions
name: "40105a not for another's minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [40105a as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p2.minions: [raider], p1.minions: [mook]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {plot: {threat: 5}, hero: {damage: 2}}
---
game: marvel-champions
name: "40105a saves the villain once"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40071a", as: boss, damage: 10, attached: [40105a as x]}], main_scheme: [{card: "40103b", as: plot, threat: 3}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [40104a]}
steps: ["attack hero"]
expect: {boss: {damage: 0, health: 17, attack: 3, has: [tough]}, main_scheme: [40104b], winner: null}
---
game: marvel-champions
name: "40105a turns an attack to a scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [40105a as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [raider]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 6}, hero: {damage: 0}}
---
game: marvel-champions
name: "40107 else the weakest of the gang"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  imp: {kind: minion, traits: [], stats: {aspect: encounter, health: 2, attack: 1, scheme: 1}}
position: {villain: [40071a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40107 as x, blank x4], p1.minions: [40094 as h, imp]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: h}}
---
game: marvel-champions
name: "40107 is ranged"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40107 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [01040a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "go"]
expect: {boss: {damage: 0}, hero: {damage: 1}, not_offered: [use x]}
---
game: marvel-champions
name: "40107 is shed by a clean defense"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "mook", as: m, attached: [40107 as x]}]}
steps: [{free: {verb: activate, card: m}}, "defend hero", "use x"]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40107 not by defending another enemy"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "mook", attached: [40107 as x]}]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "go"]
expect: {x: {host: mook}, not_offered: [use x]}
---
game: marvel-champions
name: "40107 pierces and spills"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [{card: "P0101", as: boss, attached: [40107 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [{card: "frail", tough: 1}]}
steps: [{free: {verb: activate, card: boss}}, "defend frail"]
expect: {frail: {zone: p1.discard}, hero: {damage: 2}}
---
game: marvel-champions
name: "40107 prefers the named"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40070a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40107 as x, blank x4], p1.minions: [40098 as h]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: h}, h: {attack: 3}}
---
game: marvel-champions
name: "40108 gives its beater a minion"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "40108", as: x, threat: 1}], encounter_discard: [mook, raider]}
steps: ["thwart mate", "choose x"]
expect: {p2.minions: [raider]}
---
game: marvel-champions
name: "40109 amplifies with the other"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40109", as: x, threat: 4}], p1.minions: ["40096"]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "40109 is a crisis with one of them"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40109", as: x, threat: 4}], p1.minions: ["40095"]}
steps: ["thwart hero"]
expect: {x: {threat: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: "40109 neither without them"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40109", as: x, threat: 4}]}
steps: [{free: {verb: activate, card: boss}}, "pass", "thwart hero", "choose plot"]
expect: {plot: {threat: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: "40111 cannot pick an empty option"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40111", raider as b, blank x8]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [b]}
---
game: marvel-champions
name: "40111 digs one up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40111", raider as b, blank, raider as c, mook, blank x3, raider as d, blank], p1.minions: [raider as a]}
steps: [{free: {verb: reveal_top}}, "option 2"]
expect: {p1.minions: [a, c], encounter: 2}
---
game: marvel-champions
name: "40111 sets your gang on you"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  raider: {kind: minion, traits: [Marauder], stats: {aspect: encounter, health: 5, attack: 2, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40111", blank x9], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.minions: [raider as a, raider as b, mook], p2.minions: [raider as c]}
steps: [{free: {verb: reveal_top}}, "option 1"]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "40114 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: ["40114", blank x4]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: "40114 as a minion's boost does nothing"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: ["40114", blank x4], p1.minions: [38029 as m]}
steps: [{free: {verb: activate, card: m}}, "pass"]
expect: {hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: "40114 pierces and retaliates"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40114 as x]}
steps: [{free: {verb: activate, card: x}}, "pass", "attack hero", "choose x"]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "40114 teams up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  nasty: {kind: minion, traits: [Nasty Boy], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40114", blank x4], p1.minions: [nasty]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: "40123 adds momentum and retaliate"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40118", as: boss, momentum: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40123 as x, blank x4]}
steps: [{free: {verb: reveal_top}}, "attack hero"]
expect: {boss: {momentum: 2}, hero: {damage: 2}, x: {host: boss}}
---
game: marvel-champions
name: "40123 is bought off by the damage"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40118", as: boss, momentum: 1, attached: [40123 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_e as a, r_m as b]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use x", "pay a"]
expect: {x: {zone: encounter_discard}, p1.hand: [b], hero: {damage: 1}}
---
game: marvel-champions
name: "40123 not after a minion"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [{card: "40118", as: boss, attached: [40123 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [mook as m], p1.hand: [r_ee]}
steps: [{free: {verb: activate, card: m}}, "pass", "go"]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "40123 too dear"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40118", as: boss, momentum: 1, attached: [40123 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_ee]}
steps: [{free: {verb: activate, card: boss}}, "pass", "go"]
expect: {not_offered: [use x], hero: {damage: 3}}
---
game: marvel-champions
name: "40128 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40128", blank x4], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}]
expect: {pal: {damage: 1}, plot: {threat: 7}}
---
game: marvel-champions
name: "40128 for an alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40128", blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40128 goes for the weakest ally anywhere"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [40118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40128", blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [dear], p2.allies: [{card: "pal", damage: 1}]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {pal: {damage: 3}, dear: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: "40128 with no ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40128", blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: "40130 copies the hero and takes no seat"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40130 as x, pal, dear], p1.play: ["36006"], p1.hand: [frail, r_ee]}
steps: ["play frail"]
expect: {p1.allies: 4, x: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: "40130 follows the first player"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [40130 as x]}
steps: ["pass", "pass"]
expect: {p2.allies: [x], x: {thwart: 1}}
---
game: marvel-champions
name: "40130 has nothing from an alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40130 as x]}
expect: {x: {attack: 0, thwart: 0}}
---
game: marvel-champions
name: "40130 lost with her"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40130 as x]}
steps: [{free: {verb: damage, card: x, amount: 3}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "40131 holds her down"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40131 as x, blank x8], p1.allies: [40130 as h]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {h: {turned: true}}}, "end", "pass"]
expect: {h: {turned: true}, x: {threat: 3}}
---
game: marvel-champions
name: "40131 lets go when beaten"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [{card: "40130", as: h, exhausted: true}], side_schemes: [{card: "40131", as: x, threat: 1}]}
steps: ["thwart hero", "choose x", "end", "pass"]
expect: {h: {turned: false}}
---
game: marvel-champions
name: "40133 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40133", blank x4]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {has: [stunned]}, plot: {threat: 7}}
---
game: marvel-champions
name: "40133 no harm no stun"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40133 as x]}
steps: [{free: {verb: activate, card: x}}, "defend hero"]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "40133 strikes at once and stuns"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40133 as x, blank x4]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {hero: {damage: 1, has: [stunned]}, x: {has: [guard]}}
---
game: marvel-champions
name: "40133 stuns a defender"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40133 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: x}}, "defend pal"]
expect: {hero: {lacks: [stunned]}, pal: {has: [stunned]}}
---
game: marvel-champions
name: "40134 makes willows surge"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [40134 as x, mook, "40133", ouch, blank x3], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: reveal_top}}, "go", "go", "go", {expect: {p1.minions: 1}}, {free: {verb: reveal_top}}]
expect: {x: {threat: 6}, hero: {damage: 1}}
---
game: marvel-champions
name: "40136 not from a second stun"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40136", as: boss, stunned: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44018 as x, r_eee]}
steps: ["play x"]
expect: {plot: {threat: 5}, boss: {damage: 5}}
---
game: marvel-champions
name: "40136 profits from any status"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: status, card: boss, status: stunned}}, "go", "go", "go", {free: {verb: status, card: boss, status: tough}}, "go", "go", "go", {free: {verb: status, card: hero, status: stunned}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "40139a drops one second stage"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [40139a, 40140a, 40141a, 40142a, 40143a], aside: ["40151", "40155", "40159"]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {scheme_stages: 2, aside: 2}
---
game: marvel-champions
name: "40140a gives him wings"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40142b", as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [40140a, 40143a], aside: [40151 as f, 40152 as a, 40153 as b, 40155 as s]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {main_scheme: [40140b], f: {host: boss}, a: {zone: encounter}, b: {zone: encounter}, aside: [s]}
---
game: marvel-champions
name: "40140a leads to the third stage"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40140b", as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [40143a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {main_scheme: [40143b]}
---
game: marvel-champions
name: "40142a gives him a mind"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40140b", as: plot, threat: 4}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [40143a, 40142a], aside: [40159 as f, 40160 as a, 40161 as b, 40155 as s]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {main_scheme: [40142b], f: {host: boss}, a: {zone: encounter}, b: {zone: encounter}, aside: [s]}
---
game: marvel-champions
name: "40143a deals a card to each"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40142b", as: plot, threat: 9}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], scheme_stages: [40143a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {main_scheme: [40143b], p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: "40143a lets a hero step in"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40143b", as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2 x4], p1.allies: [40130 as h]}
steps: [{free: {verb: activate, card: boss}}, "defend hero"]
expect: {h: {damage: 0}, hero: {damage: 1}}
---
game: marvel-champions
name: "40143a turns him on the girl"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: "40143b", as: plot, threat: 1}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40130 as h]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {h: {damage: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: "40146 hides him and makes him scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40146 as x, blank x4]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: damage, card: boss, amount: 2}}, "go", "go", "go", {free: {verb: activate, card: boss}}]
expect: {x: {threat: 4}, boss: {damage: 0}, plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: "40149 also confuses when psionic"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "40136", as: boss, attached: ["40159"]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40149", blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 8}, hero: {has: [confused]}}
---
game: marvel-champions
name: "40149 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40149", blank x4]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 3, has: [confused]}}
---
game: marvel-champions
name: "40149 schemes only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40136 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40149", blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: "40154 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: ["40154", blank x4]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "40154 hurts the group more under a brute"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [40118 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40154 as x, blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, "choose hero", "choose mate", "choose mate", "choose mate"]
expect: {hero: {damage: 1}, mate: {damage: 3}}
---
game: marvel-champions
name: "40154 strips tough and hurts"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, tough: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: [40154 as x, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2, lacks: [tough]}, boss: {has: [tough]}}
---
game: marvel-champions
name: "40156 dulls attacks only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40156 as x, blank x4], p1.hand: [zap]}
steps: [{free: {verb: reveal_top}}, "attack hero", "go", {expect: {boss: {damage: 1}}}, "play zap"]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "40156 is bought off"
cards:
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40156 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_pp]}
steps: ["use x"]
expect: {x: {zone: encounter_discard}, boss: {has: [tough]}}
---
game: marvel-champions
name: "40163 counts the commonest type"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  gear: {kind: upgrade, stats: {cost: 0}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [40163 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [junk, hut, junk, gear, pal]}
steps: [{expect: {boss: {attack: 0}}}, {free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "40163 counts the hand of his target"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  gear: {kind: upgrade, stats: {cost: 0}}
position: {villain: [40163 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [junk x3], p2.hand: [gear]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {mate: {damage: 1}}
---
game: marvel-champions
name: "40170 hurts for events and upgrades only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  gear: {kind: upgrade, stats: {cost: 0}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40170 as x, blank x4], p1.hand: [jab, gear, quest]}
steps: [{free: {verb: reveal_top}}, "play quest", "go", {expect: {hero: {damage: 0}}}, "play jab", "play gear"]
expect: {hero: {damage: 2}, x: {host: hero}}
---
game: marvel-champions
name: "40170 ignores another's cards"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  gear: {kind: upgrade, stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [{card: "04001a", as: mate, attached: [40170 as x]}], p2.deck: [junk x12], p1.hand: [gear]}
steps: ["play gear"]
expect: {hero: {damage: 0}, mate: {damage: 0}}
---
game: marvel-champions
name: "40170 is shed after recovering"
cards:
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "04001b", as: hero, damage: 4, attached: [40170 as x]}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [r_m]}
steps: ["recover hero", "use x"]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40176 counts each hand"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  gear: {kind: upgrade, stats: {cost: 0}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40176 as x, blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [junk x3, gear], p2.hand: [pal, dear, gear]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 7}}
---
game: marvel-champions
name: "40185 attacks by energy icons"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40185 as x], p1.hand: [r_ee, r_em, r_w]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 4}, x: {attack: 1}}
---
game: marvel-champions
name: "40185 schemes by them"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40185 as x], p1.hand: [r_ee]}
steps: [{free: {verb: activate, card: x}}]
expect: {plot: {threat: 8}}
---
game: marvel-champions
name: "40186 mills by physical icons"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  r_mp: {kind: resource, stats: {resource: [mental, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [40186 as x], p1.hand: [r_pp, r_mp, r_w]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 4}, p1.discard: 3}
---
game: marvel-champions
name: "40188 hurts by charges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "40188", as: x, charge: 1}], p1.play: [junk]}
steps: [{free: {verb: activate, card: x}}, "pass", "option 1"]
expect: {hero: {damage: 4}, x: {charge: 2}}
---
game: marvel-champions
name: "40188 nothing dear enough"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "40188", as: x, charge: 1}], p1.play: [hut]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 4}, p1.play: [hut]}
---
game: marvel-champions
name: "40188 or takes a dear enough card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "40188", as: x, charge: 1}], p1.play: [hut], p1.allies: [pal]}
steps: [{free: {verb: activate, card: x}}, "pass", "option 2"]
expect: {hero: {damage: 2}, pal: {zone: p1.discard}, p1.play: [hut]}
---
game: marvel-champions
name: "40189 grows and does not surge"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  rebel: {kind: minion, traits: [Mutant Liberation Front], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [40163 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [40189 as x, mook, blank x4], p1.minions: [rebel]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {threat: 7}, p1.minions: 1}}, {free: {verb: reveal_top}}, "thwart hero", "choose x"]
expect: {x: {threat: 5}, mook: {has: [tough]}, rebel: {lacks: [tough]}}
---
game: marvel-champions
name: "40189 surges otherwise"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40189 as x, ouch, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: "40190a flips and fetches cheap allies"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
  frail: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [frail, junk x3], side_schemes: [{card: "40190a", as: x, threat: 1}], p1.discard: [pal, dear]}
steps: ["thwart hero", "choose x", "go", {expect: {environments: [40190b], x: {assembly: 1}}}, "use x", "option 1", "option 1", "go"]
expect: {p1.allies: [pal], p2.allies: [frail], not_offered: [use x]}
---
game: marvel-champions
name: "40190a takes no slot"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40190a", as: x, threat: 4}], p1.hand: [quest]}
steps: ["play quest"]
expect: {side_schemes: [x, quest]}
---
game: marvel-champions
name: "40192a flips and hands out pouches"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "40192a", as: x, threat: 1}], aside: [40196 x4]}
steps: ["thwart hero", "choose x", "go", {expect: {environments: [40192b], x: {pouch: 1}}}, "use x"]
expect: {p1.deck: 13, p2.deck: 13, x: {pouch: 0}}
---
game: marvel-champions
name: "40192a takes no slot"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  quest: {kind: player-side-scheme, stats: {cost: 0, base_threat: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "40192a", as: x, threat: 4}], p1.hand: [quest]}
steps: ["play quest"]
expect: {side_schemes: [x, quest]}
---
game: marvel-champions
name: "40197 not for a hero"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40197 as x]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "40197 once for each player"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "04001b", as: hero, damage: 3}], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [{card: "01019b", as: mate, damage: 3}], p2.deck: [junk x12], p1.play: [40197 as x]}
steps: ["use x", "option 1", "go", {expect: {hero: {damage: 1}, not_offered: [use x]}}, "end", "use x", "option 2", "go"]
expect: {p2.hand: 1, p1.hand: 0, not_offered: [use x]}
---
game: marvel-champions
name: "40198 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: ["40198", blank x4], p1.hand: [jab, junk]}
steps: [{free: {verb: activate, card: boss}}]
expect: {p1.hand: [junk], plot: {threat: 8}}
---
game: marvel-champions
name: "40198 hurts by the dearest event and surges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
  jab3: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40198", ouch, blank x4], p1.hand: [jab, jab3, junk]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "40200 takes an upgrade and surges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  gear: {kind: upgrade, stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["40200", ouch, blank x4], p1.play: [gear, hut]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: [hut], hero: {damage: 1}}
---
game: marvel-champions
name: "40204 borrows traits"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "42001a", as: hero, exhausted: true}], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [40204 as x], p1.hand: [42029 as b, r_ee]}
steps: ["play b", "pass"]
expect: {x: {turned: true}, boss: {damage: 3}}
---
game: marvel-champions
name: "40204 fetches a power from the deck only"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  power: {kind: upgrade, traits: [Superpower], stats: {cost: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x3, power], encounter: [blank x12], p1.hand: [40204 as x, r_ee as a, r_mm], p1.discard: ["36009"]}
steps: ["play x", "pay a", "use x"]
expect: {p1.hand: [power]}
---
game: marvel-champions
name: "40013 averts the loss"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40013 as x], victory: [P0112 as s]}
steps: ["use x"]
expect: {plot: {threat: 2}, s: {zone: side_schemes, threat: 6}, x: {zone: removed}, winner: null, offered: [defend hero]}
---
game: marvel-champions
name: "40013 averts a stage's end"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], scheme_stages: [P0105a], p1.play: [40013 as x], victory: [P0112 as s]}
steps: ["use x"]
expect: {plot: {threat: 2}, s: {zone: side_schemes, threat: 6}, x: {zone: removed}, offered: [defend hero]}
---
game: marvel-champions
name: "40013 averts a loss by a treachery"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["01186", blank x4], p1.play: [40013 as x], victory: [P0112 as s]}
steps: [{free: {verb: reveal_top}}, "use x"]
expect: {plot: {threat: 2}, s: {zone: side_schemes, threat: 6}, x: {zone: removed}, winner: null}
---
game: marvel-champions
name: "40013 takes a player's scheme"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: "P0104b", as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [40013 as x], victory: [40018 as s]}
steps: ["use x"]
expect: {plot: {threat: 2}, s: {zone: side_schemes, threat: 7}, x: {zone: removed}, winner: null, offered: [defend hero]}
---
game: marvel-champions
name: "40154 does not linger on the table"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [40154 as x, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40002 both change"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [40002 as x], p2.identity: [01001a as h2], p2.deck: [junk x14]}
steps: [play x, option 1]
expect: {P0001b: {zone: p1.identity}, 01001b: {zone: p2.identity}, offered: [flip hero]}
---
game: marvel-champions
name: "40002 one already there stays"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [40002 as x], p2.identity: [01001b as h2], p2.deck: [junk x14]}
steps: [play x]
expect: {P0001b: {zone: p1.identity}, 01001b: {zone: p2.identity}, offered: [flip hero]}
---
game: marvel-champions
name: "40007 pays and readies"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
  sup1: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [40007 as x], p1.hand: [sup1 as s], side_schemes: [{card: "side", as: d, threat: 2}]}
steps: [play s, go, go, {expect: {x: {turned: true}}}, thwart hero, choose d, use x]
expect: {x: {turned: false}}
---
game: marvel-champions
name: "40011 counts schemes, ranged"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  thorn: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [40011 as x], p1.hand: [rE], victory: [side x2, 40059, 21144], p1.minions: [thorn as m]}
steps: [use x, choose m]
expect: {m: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "40011 caps"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [40011 as x], p1.hand: [rE], victory: [side x5]}
steps: [use x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: "40068 luck"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40068 as x, blank x10], p1.identity: [{card: "guy", as: hero, damage: 4}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {luck: 4, health: 5}}
---
game: marvel-champions
name: "40092 blanks and is shed by damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40092 as x, blank x10], p1.identity: [{card: "03001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {not_offered: [use hero], hero: {attack: 1}}}, use x]
expect: {hero: {damage: 3}, offered: [use hero]}
---
game: marvel-champions
name: "40092 a teammate exhausts"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [{card: "guy", as: h2, attached: [40092 as x]}], p2.deck: [junk x14]}
steps: [use x, option 1]
expect: {hero: {turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40095 tough"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [40095 as x]}
steps: [{free: {verb: activate, card: x}}, option 1, pass]
expect: {x: {has: [tough, guard]}, hero: {damage: 2}}
---
game: marvel-champions
name: "40095 stronger"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [40095 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, option 2, pass]
expect: {x: {lacks: [tough], attack: 2}, hero: {damage: 4}}
---
game: marvel-champions
name: "40118 momentum"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "40118", as: boss, momentum: 2}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {boss: {attack: 4}, hero: {damage: 4}}
---
game: marvel-champions
name: "40124 after defending him"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [40118 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "40124", as: x, threat: 3}]}
steps: [{free: {verb: activate, card: boss}}, defend hero, use x]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: "40124 not a minion, nor an ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [40118 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "40124", as: x, threat: 3}], p1.minions: [mook as m], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend a, go, go, {expect: {not_offered: [use x]}}, {free: {verb: activate, card: m}}, defend hero]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "40147 two traits"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "40136", as: boss, attached: [40151, 40159]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40147, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2, turned: false}, plot: {threat: 7}}
---
game: marvel-champions
name: "40147 brute"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "40136", as: boss, attached: [40155]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40147, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0, turned: true}, plot: {threat: 5}}
---
game: marvel-champions
name: "40152 against the grounded"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  spiky: {kind: hero, name: Burr, text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40152 as x, blank x10], p1.identity: [spiky as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: "40152 against a flyer"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  spikyfly: {kind: hero, name: Wing, traits: [Aerial], text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
position: {villain: [{card: "P0101", as: boss, attached: [40152 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [spikyfly as hero], p1.deck: [junk x14], p1.hand: [rMM]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {hero: {damage: 2, turned: true}, boss: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "40152 grounded ally defends a flyer"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  spikyfly: {kind: hero, name: Wing, traits: [Aerial], text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "P0101", as: boss, attached: [40152 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [spikyfly as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {a: {damage: 3}}
---
game: marvel-champions
name: "40177 by the commonest type"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  psi: {kind: treachery, traits: [Psionic], stats: {aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [40177, psi as a, blank, psi as b, psi as c, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [junk x3, gear x2]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.dealt: [a, b], c: {zone: encounter}}
---
game: marvel-champions
name: "40002 a teammate may decline"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [40002 as x], p2.identity: [01001a as h2], p2.deck: [junk x14]}
steps: [play x, option 2]
expect: {01001a: {zone: p2.identity}}
---
game: marvel-champions
name: "40002 a teammate picks among hero forms"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001b], p1.deck: [junk x14], p1.hand: [40002 as x], p2.identity: [42001b as h2], p2.deck: [junk x14]}
steps: [play x, option 1, flip h2 42001c]
expect: {42001c: {zone: p2.identity}}
---
game: marvel-champions
name: "40095 asks when an ally is attacked too"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [40095 as x], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: x}}, option 2, defend a]
expect: {a: {zone: p1.discard}}
---
game: marvel-champions
name: "40152 no bonus outside an attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "P0101", as: boss, attached: [40152 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: []
expect: {boss: {attack: 2}}
---
game: marvel-champions
name: 40003 counts won schemes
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 9}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  victory: [errand, '40027', goon]
  p1.hand: [40003 as x, r_mm]
steps: [play x]
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 40015 fetches the ship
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
  r_4:
    kind: resource
    stats:
      resource: [mental, mental, mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [40015 as x, r_4]
  p1.discard: [40021 as s]
steps: [play x, use x]
expect:
  s: {zone: p1.play}
---
game: marvel-champions
name: 40027 each finds a support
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
  sh2:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 2
      resource: [mental]
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
  sup4:
    kind: support
    traits: []
    stats:
      cost: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [sup3 as a, sup4, junk x3]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '40027', as: x, threat: 1}
  p2.discard: [sh2 as b]
steps:
- thwart hero
- choose x
- {p1: option 1}
- {p2: option 1}
expect:
  p1.play: [a]
  p2.play: [b]
  x: {zone: victory}
---
game: marvel-champions
name: 40031 pulls the purge from victory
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
  encounter: [40031 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [40001a as mate]
  p2.deck: [junk x4]
  victory: [40006 as s]
steps:
- free: {verb: reveal_top}
expect:
  s:
    zone: side_schemes
    threat: 5
    attached: [x]
  p2.dealt: 0
---
game: marvel-champions
name: 40031 purge in play already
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
  encounter: [40031 as x, blank x3]
  p1.identity: [40001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '40006', as: s, threat: 2}
steps:
- free: {verb: reveal_top}
expect:
  s:
    threat: 2
    attached: [x]
  p1.dealt: 0
---
game: marvel-champions
name: 40031 no purge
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
  encounter: [40031 as x, blank x3]
  p1.identity: [40001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {zone: encounter_discard}
  p1.dealt: 1
---
game: marvel-champions
name: 40034 on his minion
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
  encounter: [40034 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [40032 as s]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: damage, card: s, amount: 1}
- expect:
    s:
      damage: 0
      attached: [x]
- free: {verb: damage, card: s, amount: 2}
expect:
  s: {damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40034 on the villain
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
  encounter: [40034 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    attached: [x]
---
game: marvel-champions
name: 40034 boost on the active enemy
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
  encounter: [40034 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [37032 as s]
steps:
- free: {verb: activate, card: s}
- pass
expect:
  s:
    attached: [x]
---
game: marvel-champions
name: 40116 grows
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
  p1.minions: [40116 as x]
steps:
- free: {verb: activate, card: x}
- pass
- go
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 5}
  x: {growth: 2, attack: 1}
---
game: marvel-champions
name: 40116 teamwork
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
  nasty:
    kind: minion
    traits: [Nasty Boy]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [40116 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [nasty]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  x:
    has: [tough]
---
game: marvel-champions
name: 40157 one ranged throw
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
  encounter: [40157 as x, blank x3]
  p1.identity: [01040a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
  boss: {damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40157 stays on a scheme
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
  encounter: [40157 as x, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: boss}
expect:
  boss:
    attached: [x]
---
game: marvel-champions
name: 40159 retaliates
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
  encounter: [40159 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  hero: {damage: 1}
  boss:
    scheme: 2
    attached: [x]
---
game: marvel-champions
name: 40162 one card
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
  encounter: ['40162', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [junk x3]
steps:
- free: {verb: reveal_top}
expect: {p1.hand: 2}
---
game: marvel-champions
name: 40162 two when flying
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
  villain: [45084a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['40162', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [junk x3]
steps:
- free: {verb: reveal_top}
expect: {p1.hand: 1}
---
game: marvel-champions
name: 40162 boost overkill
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
  encounter: ['40162', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies:
  - {card: pal, as: p, damage: 3}
steps:
- free: {verb: activate, card: boss}
- defend p
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 40160 shed with no supports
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
  encounter: [blank x12]
  p1.play: [40160 as x]
steps: [use x]
expect:
  p1.discard: 0
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40020 toughens all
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.hand: [40020 as x, rE]
  p1.allies: [pal]
steps:
- play x
- go
- go
- expect:
    x: {threat: 4}
- thwart hero
- choose x
- thwart pal
- choose x
- end
- thwart h2
- choose x
expect:
  x: {zone: victory}
  hero:
    has: [tough]
  h2:
    has: [tough]
  pal:
    lacks: [tough]
---
game: marvel-champions
name: 40023 cheaper for a soldier, all draw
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
  rE:
    kind: resource
    stats:
      resource: [energy]
  sider:
    kind: side-scheme
    stats: {aspect: encounter, base_threat: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.hand: [40023 as x, rE]
  side_schemes:
  - {card: sider, as: s, threat: 1}
steps: [play x, thwart hero, choose s, use x]
expect:
  p1.hand: 1
  p2.hand: 1
  x: {turned: true}
---
game: marvel-champions
name: 40023 full price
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [40023 as x, rE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 40029 follows a psionic card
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
  psi:
    kind: event
    traits: [Psionic]
    stats: {cost: 0}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [40029 as x]
  p1.hand: [psi]
steps: [play psi, use x]
expect:
  boss: {damage: 2}
  x: {turned: true}
---
game: marvel-champions
name: 40029 not itself nor others
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'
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
  p1.hand: [40029 as x, rEE, jab]
steps:
- play x
- go
- go
- expect:
    offered: [end]
    not_offered: [use x]
- play jab
expect:
  offered: [end]
  not_offered: [use x]
---
game: marvel-champions
name: 40035 counts schemes in victory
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
  encounter: ['40035', blank x12]
  victory: ['40020', '21140', '21143']
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 9}
---
game: marvel-champions
name: 40035 boost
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
  encounter: ['40035', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 40046 icons, ranged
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
  spiky:
    kind: minion
    text: Retaliate 1.
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rEE, junk x3]
  encounter: [blank x12]
  p1.play: [40046 as x]
  p1.minions: [spiky]
steps: [use x, choose spiky]
expect:
  spiky: {damage: 2}
  hero: {damage: 0}
  x: {turned: true}
---
game: marvel-champions
name: 40046 wild counts double for Domino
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
  rW:
    kind: resource
    stats:
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [40037a as hero]
  p1.deck: [rW, junk x3]
  encounter: [blank x12]
  p1.play: [40046 as x]
steps: [use x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 40064 adds to a ranged attack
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rEE, rMM, junk x3]
  encounter: [blank x12]
  p1.play: [40046 as g, 40064 as x]
steps: [use g, use x]
expect:
  boss: {damage: 4}
---
game: marvel-champions
name: 40064 not otherwise, and one each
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
  p1.play: [40064 as x]
  p1.hand: [40064 as y, rEE]
steps: [attack hero]
expect:
  boss: {damage: 2}
  offered: [end]
  not_offered: [play y]
---
game: marvel-champions
name: 40080 toughens and surges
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
  encounter: ['40080', ouch, blank x12]
  p1.allies: [40079 as m, pal]
steps:
- free: {verb: reveal_top}
expect:
  m:
    has: [tough]
  pal:
    lacks: [tough]
  hero: {damage: 3}
---
game: marvel-champions
name: 40080 boost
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['40080', b2, blank x12]
  p1.allies: [40079 as m]
steps:
- free: {verb: activate, card: boss}
expect:
  m:
    has: [tough]
  plot: {threat: 8}
---
game: marvel-champions
name: 40125 damage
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
  villain:
  - {card: '40118', as: boss, momentum: 2}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['40125', blank x12]
  p1.play: [sup1]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 40125 dearest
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
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [40118 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['40125', blank x12]
  p1.play: [sup1, upg2]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  p1.discard: [upg2]
  hero: {damage: 0}
---
game: marvel-champions
name: 40125 nothing to discard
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
  villain: [40118 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['40125', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 40144 redirects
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [40136 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [40144 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: boss}
- attack hero
expect:
  boss: {damage: 0}
  pal: {damage: 2}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40144 paid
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain:
  - card: '40136'
    as: boss
    attached: [40144 as x]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [rMM]
steps: [attack hero, option 1]
expect:
  boss: {damage: 2}
  hero: {damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40160 exhausts and holds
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
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [40160 as x, ouch, blank x12]
  p1.play: [sup1, upg2]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    hero: {damage: 0}
    upg2: {turned: false}
- end
expect:
  sup1: {turned: true}
---
game: marvel-champions
name: 40160 surges, then is shed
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
  sup1:
    kind: support
    stats: {cost: 1}
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [40160 as x, ouch, blank x12]
  p1.play:
  - {card: sup1, as: a, exhausted: true}
  - {card: sup3, as: b, exhausted: true}
steps:
- free: {verb: reveal_top}
- use x
expect:
  hero: {damage: 3, turned: true}
  p1.discard: 2
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40184 hurts for a support not an event
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [40184 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.hand: [sup3, r4, jab]
steps:
- free: {verb: reveal_top}
- play sup3
- play jab
expect:
  x: {threat: 7}
  hero: {damage: 3}
  h2: {damage: 0}
---
game: marvel-champions
name: 40160 shed with one support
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
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [40160 as x, sup1]
steps: [use x]
expect:
  p1.discard: 1
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 40082 with nobody routed there is nothing to spend
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position:
  villain: [{card: P0101, as: boss, attached: [40082 as x]}]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps: [use x]
expect: {x: {zone: encounter_discard}}
