game: marvel-champions
name: 22011 confuses a minion for each mental resource
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_mm: {kind: resource, text: "", stats: {resource: [mental, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22011 as x", r_mm]
  p1.minions: [m, n]
steps: [play x, use x]
expect: {m: {has: [confused]}, n: {has: [confused]}}
---
game: marvel-champions
name: 22012 cancels a Boost ability
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  trick: {kind: treachery, text: "Boost: Take 3 damage.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trick, dud x3]
  p1.allies: ["22012 as x"]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect: {hero: {damage: 3}, x: {damage: 1, turned: true}}
---
game: marvel-champions
name: 22015 reveals a side scheme for 3 cards
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, "01108 as plan"]
  p1.hand: ["22015 as x"]
steps: [play x]
expect: {plan: {zone: side_schemes}, p1.hand: 3}
---
game: marvel-champions
name: 22018 deals THW as an attack
position:
  villain: [{card: "P0103", as: boss}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.play: [04159a]
steps:
  - thwart hero
  - play card
expect: {boss: {damage: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: 22018 ignores an ally's thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [22018 as card, P0085]
  p1.allies: [P0081 as ally]
steps:
  - thwart ally
expect: {not_offered: [play card], offered: [end]}
---
game: marvel-champions
name: 22032 adds 2 and pierces
cards:
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22032 as x", r_e]
  p1.allies: [g]
steps: [play x, attack g]
expect: {baron: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: 22028 displaces the ally and breaks an upgrade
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
  encounter: [22028 as x, dud x8]
  p1.allies: [22002 as a]
  p1.play: [gun]
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: x}
- pass
expect:
  p1.allies: 0
  p1.play: 0
  hero: {damage: 2}
---
game: marvel-champions
name: 22028 breaks nothing unhurt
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
  p1.minions: [22028 as x]
  p1.play: [gun]
steps:
- free: {verb: activate, card: x}
- defend hero
expect: {p1.play: 1}
---
game: marvel-champions
name: 22006 keeps the hero from confusion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x8]
  encounter: [30028 as x, dud x8]
  p1.play: ['22006']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    attack: 3
    thwart: 3
    lacks: [confused]
---
game: marvel-champions
name: 22006 does not shield the alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001b as hero]
  p1.deck: [P0081 x8]
  encounter: [30028 as x, dud x8]
  p1.play: ['22006']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 22006 toughens as the turn begins
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [22006 as x]
steps: [pass]
expect:
  hero:
    has: [tough]
    attack: 2
  x: {zone: p1.discard}
---
game: marvel-champions
name: 22009 digs
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  move:
    kind: upgrade
    traits: [Technique]
    text: 'Special: Deal 3 damage to the villain.'
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk, move, junk x3]
  encounter: [dud x12]
  p1.hand: [22009 as x]
steps: [play x]
expect:
  move: {zone: p1.play}
  baron: {damage: 3}
---
game: marvel-champions
name: 22009 recycles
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
  move:
    kind: upgrade
    traits: [Technique]
    text: 'Special: Deal 3 damage to the villain.'
    stats: {cost: 1}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [22009 as x]
  p1.discard: [move as a, move as b, gear]
steps: [play x, option 1, choose a, choose b]
expect: {p1.deck: 12}
---
game: marvel-champions
name: 22004 pierces and overkills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22004']
  p1.minions: [{card: weak, as: w, tough: 1}]
steps: [attack hero, choose w]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 22033 draws for an upgrade on an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  grd: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  train: {kind: upgrade, text: Attach to an ally., traits: [], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [16001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [22033 as x]
  p1.allies: [grd]
  p1.hand: [train as t]
steps: [play t, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 22033 needs every character
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  train: {kind: upgrade, text: Attach to an ally., traits: [], stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [16001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [22033 as x]
  p1.allies: [pal]
  p1.hand: [train as t]
steps: [play t]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 22029 tilts the sisters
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
  p1.identity: [22001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '22029', threat: 2}
  p1.minions: [22028 as g]
steps: []
expect:
  g: {attack: 3}
  hero: {attack: 1, thwart: 1, defense: 1}
---
game: marvel-champions
name: 22005 ignores guard and crisis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22005']
  p1.minions: [03029, '57013']
  side_schemes: [{card: '47033', threat: 3}]
steps: [thwart hero, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 22008 softens attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [22001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['22008']
  p1.hand: [hit]
steps: [play hit, pass, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 2}}
