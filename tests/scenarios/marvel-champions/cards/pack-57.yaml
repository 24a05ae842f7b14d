game: marvel-champions
name: 57009 toughens her only after the attack
position:
  villain: [{card: "57001", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [57009, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {boss: {has: [tough], damage: 1}, hero: {damage: 3}}
---
game: marvel-champions
name: 57016 surges only the first minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [m, n, dud x3]
  side_schemes: [{card: "57016", as: x, threat: 3}]
steps: [{free: {verb: reveal_top}}, {expect: {p1.minions: 2, encounter: 3}}]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 57025 toughens the villain without Taskmaster
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["57025 as x", dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {baron: {has: [tough]}, encounter: 3}
---
game: marvel-champions
name: 57027 hurts for each card type
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01088", P0081 x4]
  encounter: [57027 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 57028 counts card types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01086", P0081 x4]
  encounter: [57028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, p1.discard: 3}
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
name: 57069 discards 2 from one who is not Hunted
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [57069 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.discard: 2, hero: {damage: 0}}
---
game: marvel-champions
name: 57023 goes to the leader and pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [57023 as x, dud x8]
  p1.hand: [01089 as a, 01090 as b]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass, {expect: {x: {host: boss}, hero: {damage: 2}}}, use x, pay a]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 57023 prefers its owner
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [56059 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57023 as x, dud x8]
  p1.minions: [57022 as t]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: t}, t: {attack: 2}}
---
game: marvel-champions
name: 57063 cancels one event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 3 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57063 as x, dud x8]
  p1.hand: [zap as a, zap as b]
steps: [{free: {verb: reveal_top}}, play a, {expect: {boss: {damage: 0}, a: {zone: p1.discard}, x: {zone: encounter_discard}}}, play b]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 57063 cancels an ally that is paid for
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57063 as x, dud x8]
  p1.hand: [pal as a, 21183 as r]
steps: [{free: {verb: reveal_top}}, play a]
expect: {p1.discard: [a, r], x: {zone: encounter_discard}}
---
game: marvel-champions
name: 57065 repeats the topmost treachery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57065 as x, dud x4]
  p1.hand: [rev]
  encounter_discard: [mook, sting, P0133]
steps: [play rev, attack hero, choose x]
expect: {hero: {damage: 5, lacks: [stunned]}, x: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: 57048 retaliates and is shed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: '57040'
    as: boss
    attached: [57046a as f]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57048 as x, dud x8]
  p1.hand: [01088 as r, 01089]
steps:
- free: {verb: reveal_top}
- attack hero
- use x
- pay r
expect:
  hero: {damage: 1}
  x: {zone: encounter_discard}
  boss: {scheme: 2}
---
game: marvel-champions
name: 57034 has no leader of yours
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
  p1.hand: [57034 as x, 01088]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 57001 hurts a new hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [57001 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 57001 spares a new alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [57001 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 57011 takes the dearest
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57011', dud x4]
  p1.play: [sup as s]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}]
expect: {s: {zone: p1.discard}, plot: {threat: 5}, encounter: 4}
---
game: marvel-champions
name: 57011 surges for a free card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  nil: {kind: support, stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57011', dud x4]
  p1.play: [nil as s]
steps: [{free: {verb: reveal_top}}]
expect: {s: {zone: p1.discard}, plot: {threat: 2}, encounter: 3}
---
game: marvel-champions
name: 57021 is held by a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57021 as x, dud x4]
  p1.minions: ['52035']
steps: [{free: {verb: reveal_top}}, thwart hero]
expect: {x: {threat: 4}, plot: {threat: 0}}
---
game: marvel-champions
name: 57021 is open otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57021 as x, dud x4]
  p1.minions: [big]
steps: [{free: {verb: reveal_top}}, thwart hero, choose x]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: 57012 yields only to an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '57012', as: x, threat: 4}]
  p1.allies: [P0081 as a]
steps: [thwart a, flip hero, use x]
expect: {x: {threat: 1}, plot: {threat: 1}, hero: {turned: true}}
---
game: marvel-champions
name: 57012 resists the event of a hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '57012', as: x, threat: 4}]
  p1.hand: [42006 as c, 01088]
steps: [play c]
expect: {x: {threat: 4}, plot: {threat: 0}}
---
game: marvel-champions
name: 57049 stuns an attacker while dense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '57040', as: baron, attached: [57046a, 57049 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
steps: [attack a]
expect: {baron: {damage: 0}, a: {has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 57049 waits otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '57040', as: baron, attached: [57046b, 57049 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {baron: {damage: 1}, x: {host: baron}}
---
game: marvel-champions
name: 57014 toughens all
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
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57014 as x, dud x8]
  p1.minions: [big as b]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    has: [tough]
  b:
    has: [tough]
---
game: marvel-champions
name: 57014 as a boost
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
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57014 as x, dud x8]
  p1.minions: [big as b]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss:
    has: [tough]
  b:
    lacks: [tough]
---
game: marvel-champions
name: 57020 sends minions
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
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57020 as x, dud x8]
  p1.minions: [big as b]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 57020 sends the leader unboosted
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [56168 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57020', two x4]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 57061 confuses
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
  encounter: [57061 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 3}
  hero:
    has: [confused]
---
game: marvel-champions
name: 57061 on the confused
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
  - {card: P0001a, as: hero, confused: 1}
  p1.deck: [P0081 x8]
  encounter: [57061 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 57058 repeats a minion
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
  encounter: [57058 as x, dud x8]
  p1.minions: ['45142']
  environments: ['45139']
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
  encounter_discard: 1
---
game: marvel-champions
name: 57058 surges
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
  encounter: [57058 as x, dud x8]
  p1.minions: [big]
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 2}
---
game: marvel-champions
name: 57004 greets a hero
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [57004 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 57008 lasts one scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [57004 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [57008 as x, dud x8]
steps:
- free: {verb: reveal_top}
- go
- expect:
    boss:
      has: [stalwart]
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 5}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57003 punishes suiting up
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['57003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 57003 ignores a change between hero forms
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['57003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [13001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [flip hero 13001c]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 57013 adds threat and patrols
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57013', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, offered: [attack hero], not_offered: [thwart hero]}
---
game: marvel-champions
name: 57015 in hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57015', dud, '21156', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 4}, plot: {threat: 2}, p1.minions: 0}
---
game: marvel-champions
name: 57015 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['57015', dud, '21156', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, plot: {threat: 4}}
---
game: marvel-champions
name: 57024 falls back to the leader
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [57003 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57024 as x, dud x3]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {x: {host: baron}, baron: {damage: 1, scheme: 2}}
---
game: marvel-champions
name: 57024 prefers its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['57003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57024 as x, dud x3]
  p1.minions: [57022 as n]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: n}}
---
game: marvel-champions
name: 57002 arrives immune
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
  - {card: '57001', damage: 30}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  villain_stages: [57002 as x]
  p1.hand: [zap]
steps: [attack hero]
expect:
  p1.dealt: 1
  x: {damage: 0}
  not_offered: [play zap]
---
game: marvel-champions
name: 57002 hurts a change to hero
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
  villain: ['57002']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [flip hero]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 57006b adds two undefended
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
  villain: ['57001']
  main_scheme: [57006b]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 57006b adds one defended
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
  villain: ['57001']
  main_scheme: [57006b]
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, defend hero]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 57022 activates with a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [57022 as x, b2, dud x8]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}, x: {has: [tough]}}
---
game: marvel-champions
name: 57032 prevents three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [b2, dud x8]
  p1.hand: [57032 as x, en]
steps: [{free: {verb: activate, card: baron}}, play x, pay en]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 57054 confuses
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '57054', as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {hero: {has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: 57054 stuns the confused
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  side_schemes: [{card: '57054', as: x, threat: 1}]
steps: [thwart a, choose x]
expect: {hero: {has: [confused, stunned]}}
---
game: marvel-champions
name: 57059 surges the first minion only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [big, big, dud x3]
  side_schemes: [{card: '57059', threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: 2, encounter: 3}
---
game: marvel-champions
name: 57047 is knocked off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_emp:
    kind: resource
    stats:
      resource: [energy, mental, physical]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain:
  - card: '57040'
    as: boss
    attached: [57046a, 57047 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_emp]
steps: [attack hero, use x]
expect:
  x: {zone: encounter_discard}
  boss: {attack: 1, scheme: 2}
---
game: marvel-champions
name: 57047 is revealed as a boost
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
  villain: [57040 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [57047 as x, dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  boss:
    attached: [x]
---
game: marvel-champions
name: 57019 hurts a character with no leader
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57019', dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 57019 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['57019', dud x3]
  p1.hand: [plan]
steps: [play plan]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 57076 discards an attachment with a Hero Action, and not one with a Hero Interrupt
cards:
  cape: {kind: attachment, text: "Attach to the enemy leader.\nHero Action: Exhaust yourself → discard this card.", stats: {}}
  mask: {kind: attachment, text: "Attach to the enemy leader.\nHero Interrupt: When you attack, discard this card.", stats: {}}
position:
  villain: [{card: 56059, attached: [cape as cape, mask as mask]}]
  main_scheme: [56201b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [P0133 x8]
  p1.hand: [57076 as x]
steps: [play x]
expect: {encounter_discard: [cape]}
---
game: marvel-champions
name: 57071 hero
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [pal, pal2, upg, rE, junk x12]
  encounter: ['57071', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
  plot: {threat: 5}
  p1.discard: 3
---
game: marvel-champions
name: 57071 alter-ego
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [pal, rE, upg, junk x12]
  encounter: ['57071', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  plot: {threat: 8}
---
game: marvel-champions
name: 57018 revealed
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57018', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [confused]
  boss:
    lacks: [confused]
---
game: marvel-champions
name: 57018 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56168', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57018', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [confused]
  boss:
    lacks: [confused]
---
game: marvel-champions
name: 57029 attaches
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57029 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: mook, stunned: 1}
steps:
- free: {verb: reveal_top}
expect:
  mook:
    health: 9
    attack: 2
    scheme: 2
    lacks: [stunned]
  encounter: 10
---
game: marvel-champions
name: 57029 surges
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57029 as x, mook, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57029 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57029 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [weak]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {host: mook}
---
game: marvel-champions
name: 57029 boost without a minion of yours
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57029 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions: [weak]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {zone: encounter_discard}
  encounter: 10
---
game: marvel-champions
name: 57026 tough and a boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57026 as x, dud2, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 4}
- free: {verb: remove_threat, card: x, amount: 4}
- go
- go
- free: {verb: activate, card: boss}
- pass
expect:
  boss:
    has: [tough]
  hero: {damage: 4}
  encounter: 9
---
game: marvel-champions
name: 57030 dearest
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57030', dud x10]
  p1.play: [sup]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: [pal]
  encounter: 10
---
game: marvel-champions
name: 57030 surges
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57030', mook, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
---
game: marvel-champions
name: 57030 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup3:
    kind: support
    stats: {cost: 3}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57030', dud x10]
  p1.play: [sup3, upg]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  p1.discard: [upg]
---
game: marvel-champions
name: 57031 mills all
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57031 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 5}
expect: {p1.discard: 8, p2.discard: 8}
---
game: marvel-champions
name: 57042 flips after step one
phase: villain
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046a as f]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: [pass]
expect:
  hero: {damage: 2}
  boss: {scheme: 2, attack: 2}
---
game: marvel-champions
name: 57050 surges, turns dense, goes
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046b as f]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57050 as x, weak, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: boss}
    weak: {zone: p1.minions}
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57050 stays if no flip
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046a as f, 57050 as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  x: {host: boss}
---
game: marvel-champions
name: 57050 scheme
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046a as f, 57050 as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
steps:
- free: {verb: activate, card: boss}
expect:
  plot: {threat: 7}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57052 dense
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046a as f]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57052', dud x10]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- choose pal
expect:
  pal: {turned: true, damage: 2}
  boss: {attack: 3}
---
game: marvel-champions
name: 57052 intangible
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - card: '57042'
    as: boss
    attached: [57046b as f]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57052', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {turned: true, damage: 0}
  boss: {attack: 3}
---
game: marvel-champions
name: 57062 revealed
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57062', dud x10]
  p1.hand: [sup3]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  p1.hand: 0
---
game: marvel-champions
name: 57062 boost
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup3:
    kind: support
    stats: {cost: 3}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57062', dud x10]
  p1.hand: [sup3, upg]
steps:
- free: {verb: activate, card: boss}
- pass
- discard upg
expect:
  hero: {damage: 2}
  p1.hand: [sup3]
---
game: marvel-champions
name: 57064 the defeater discards
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '57064', as: x, threat: 1}
  p1.hand: [sup]
  p2.hand: [upg]
steps: [end, thwart h2, choose x]
expect: {p1.hand: 1, p2.hand: 0}
---
game: marvel-champions
name: 57066 on the leader
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 01040a, as: hero, tough: 1}
  p1.deck: [junk x12]
  encounter: [57066 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
  boss: {damage: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57066 prefers him
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '56137', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57066 as x, dud x10]
  p1.minions: [57065 as m]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: m}
---
game: marvel-champions
name: 57070 hunted
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57070', dud x10]
  p1.play: ['57072']
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  p1.discard: 0
---
game: marvel-champions
name: 57070 not hunted
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['57070', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
  p1.discard: 2
---
game: marvel-champions
name: 57072 shed in alter-ego
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [57072 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    not_offered: [use x]
- flip hero
- use x
expect:
  p1.discard: 8
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 57072 too few cards to pay
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x5]
  encounter: [dud x10]
  p1.play: [57072 as x]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: "57007 overkill once"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [57001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [57007 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "57007 boost in a scheme"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [57001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [57007 as x, blank x10], p1.identity: [ego], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: "57007 boost in an attack stays on"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [57001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [57007 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: boss}, hero: {damage: 4}}
---
game: marvel-champions
name: "57043 arrives unhurtable"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
position: {villain: [{card: "57042", as: old, attached: [57046a]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], villain_stages: [57043 as x], p2.identity: [guy], p1.hand: [zap as z], p1.minions: [mook as m], p2.deck: [junk x14]}
steps: [{free: {verb: defeat, card: old}}, go, go, {free: {verb: damage, card: x, amount: 3}}]
expect: {x: {damage: 0, has: [steady]}, p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: "57043 flips his form"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
phase: villain
position: {villain: [{card: "57043", as: x, attached: [57046a]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14]}
steps: []
expect: {57046b: {host: x}, plot: {threat: 9}}
---
game: marvel-champions
name: "57044a mills after step one"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: "57044b", as: plot, threat: 0}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], p2.identity: [P0001b], p2.deck: [junk x14]}
steps: []
expect: {p1.discard: 3, p2.discard: 3}
---
game: marvel-champions
name: "57045a allies arrive tired"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: "57044b", as: plot, threat: 6}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], scheme_stages: [57045a], p1.hand: [weak as a]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}, play a]
expect: {a: {turned: true}, 57045b: {threat: 0}}
---
game: marvel-champions
name: "57045a loss"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: "57045b", as: plot, threat: 8}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "57055 two toughs"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [56059 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [57055 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}]
expect: {boss: {has: [tough]}, x: {has: [tough]}}
---
game: marvel-champions
name: "57056 discards, pierces, ranged"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  gear: {kind: upgrade, stats: {cost: 9}}
  spiky: {kind: hero, name: Burr, text: "Retaliate 1.", stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [57056 as x, blank x10], p1.identity: [{card: "spiky", as: hero, tough: 1}], p1.deck: [junk x14], p1.play: [gear as g, junk]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, pass]
expect: {g: {zone: p1.discard}, hero: {damage: 2}, x: {damage: 0}}
---
game: marvel-champions
name: 57010 exhausts yours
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['57010', goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
expect:
  hero: {turned: true}
  pal: {turned: true}
  mate: {turned: false}
  p1.minions: 0
---
game: marvel-champions
name: 57010 surges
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
  encounter: ['57010', goon as g, blank x3]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [g]
---
game: marvel-champions
name: 57010 boost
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
  encounter: ['57010', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  pal: {turned: true}
---
game: marvel-champions
name: 57017 stuns you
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
  villain: [56168 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['57017', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    has: [stunned]
  boss:
    lacks: [stunned]
---
game: marvel-champions
name: 57017 boost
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
  villain: [56168 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['57017', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    has: [stunned]
  boss:
    lacks: [stunned]
---
game: marvel-champions
name: 57046a dense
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
  villain:
  - card: '57040'
    as: boss
    attached: [57046a]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps: [attack hero]
expect:
  boss: {attack: 2, scheme: 1, damage: 2}
---
game: marvel-champions
name: 57046a intangible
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
  villain:
  - card: '57040'
    as: boss
    attached: [57046b]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps: [attack hero]
expect:
  boss: {attack: 1, scheme: 2, damage: 1}
---
game: marvel-champions
name: 57053 dense exhausts and flips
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
position:
  villain:
  - card: '57040'
    as: boss
    attached: [57046a]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['57053', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a]
steps:
- free: {verb: reveal_top}
expect:
  a: {zone: p1.play, turned: true}
  boss: {scheme: 2, attack: 1}
---
game: marvel-champions
name: 57053 intangible discards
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
position:
  villain:
  - card: '57040'
    as: boss
    attached: [57046b]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['57053', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a]
steps:
- free: {verb: reveal_top}
expect:
  a: {zone: p1.discard}
  boss: {scheme: 2}
---
game: marvel-champions
name: 57060 stuns and strikes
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
  encounter: ['57060', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero:
    has: [stunned]
    damage: 2
---
game: marvel-champions
name: 57060 already stunned hurts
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
  encounter: ['57060', blank x3]
  p1.identity:
  - {card: P0001b, as: hero, stunned: 1}
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 57067 revealed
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
  encounter: ['57067', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {turned: true, damage: 2}
---
game: marvel-champions
name: 57067 hurts though exhausted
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
  encounter: ['57067', blank x3]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 57067 boost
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
  encounter: ['57067', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {turned: true, damage: 2}
---
game: marvel-champions
name: 57073 debt for the victor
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
  villain: [57040 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [57073 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  encounter_discard: [57072 as d]
steps:
- free: {verb: reveal_top}
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 4}
- end
- thwart mate
expect:
  p2.dealt: [d]
  p1.dealt: 0
---
game: marvel-champions
name: 57005a steady leader
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [57001 as boss]
  main_scheme:
  - {card: 57005b, as: plot, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
steps: []
expect:
  boss:
    has: [steady]
  hero:
    lacks: [steady]
---
game: marvel-champions
name: 57051 scheme intangible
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
  - card: '57040'
    as: boss
    attached: [57046b]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['57051', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 57051 scheme dense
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
  - card: '57040'
    as: boss
    attached: [57046a]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['57051', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 6}
---
game: marvel-champions
name: 57051 attack dense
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
  - card: '57040'
    as: boss
    attached: [57046a]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['57051', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  boss: {attack: 2}
---
game: marvel-champions
name: 57051 attack intangible, beside a Dense upgrade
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
  - card: '57040'
    as: boss
    attached: [57046b]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['57051', blank x12]
  p2.identity: [26001a]
  p2.deck: [junk x20]
  p2.play: [26002b]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 57057 takes a support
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [57057 as x, blank x12]
  p1.play: [sup1, upg2]
steps:
- free: {verb: reveal_top}
- attack hero
expect:
  p1.discard: [sup1]
  x: {damage: 2}
---
game: marvel-champions
name: 57068 resolves a treachery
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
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
  encounter: [57068 as x, mook, ouch, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 3}
- end
- thwart h2
- choose x
expect:
  h2: {damage: 3}
  hero: {damage: 0}
  encounter_discard: 3
---
game: marvel-champions
name: 57068 no surge from the keyword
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['40080', ouch, blank x12]
  side_schemes:
  - {card: '57068', as: x, threat: 1}
  p1.allies: [40079 as m]
steps: [thwart hero, choose x]
expect:
  m:
    has: [tough]
  hero: {damage: 0}
  p1.dealt: 0
