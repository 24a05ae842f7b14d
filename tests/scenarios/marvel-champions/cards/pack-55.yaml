game: marvel-champions
name: "55005b turns a charm into threat once you are enthralled"
position:
  villain: [55001 as boss]
  main_scheme: [{card: "55005b", as: plot, threat: 2}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, attached: [{card: "55007b", as: gaze, exhausted: true}]}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 3}, gaze: {charm: 0}}
---
game: marvel-champions
name: 55010b must be used before the phase ends
position:
  villain: [{card: "55001", as: baron, damage: 2}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55010b as x]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [use x]
expect: {baron: {damage: 1}, p1.discard: 1, p1.hand: 0}
---
game: marvel-champions
name: 55014 must be drunk before the turn ends
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["55001"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: ["55014 as x"]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["55007a as gaze"]
steps: [{expect: {offered: [use x], not_offered: [end]}}, use x]
expect: {hero: {turned: false}, gaze: {charm: 1}, offered: [end]}
---
game: marvel-champions
name: "55016 charms after a scheme"
position:
  villain: [{card: "55001", as: boss, attached: [55016]}]
  main_scheme: [{card: "01097b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [{card: "01001b", as: hero, attached: [55007a as gaze]}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {gaze: {charm: 1}, boss: {lacks: [stalwart]}}
---
game: marvel-champions
name: "55016 goes if every player exhausts and takes 1"
position:
  villain: [{card: "55001", as: boss, attached: [55016 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [use c]
expect: {hero: {turned: true, damage: 1}, mate: {turned: true, damage: 1}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "55016 stays while one player is exhausted"
position:
  villain: [{card: "55001", as: boss, attached: [55016 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [{card: "01010a", as: mate, exhausted: true}]
  p2.deck: [01087 x10]
steps: []
expect: {not_offered: [use c]}
---
game: marvel-champions
name: 55021 as a boost charms
position:
  p1.identity: [{card: P0001b, as: hero, attached: [55007a as gaze]}]
  encounter: ["55021", P0133 x6]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {gaze: {charm: 1}}
---
game: marvel-champions
name: "55035 exhausts the identity and keeps it so"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
  wake: {kind: support, text: "<b>Action</b>: Ready your hero."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55035 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, wake]}
steps: [use peek]
expect: {hero: {turned: true}, it: {host: hero}, offered: [end], not_offered: [use wake]}
---
game: marvel-champions
name: 55036 keeps treacheries from being cancelled
position:
  villain: [{card: P0101, as: baron, attached: [55036 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01004 as e, "01087"]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}, e: {zone: p1.hand}}
---
game: marvel-champions
name: 55038 counts treacheries
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107, P0133 x5]
  p1.minions: [55038 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}, x: {attack: 1}, encounter: 4}
---
game: marvel-champions
name: 55038 leaves counters on the villain
position:
  villain: [55029a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [55038 as x]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {boss: {shatter: 3}}
---
game: marvel-champions
name: 55039 deals you a treachery after attacking
cards:
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["55039 as x"]
  p1.hand: [rush]
steps: [play rush, pass]
expect: {p1.dealt: 1, hero: {damage: 2}}
---
game: marvel-champions
name: 55039 shatters the Avatar as he falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["55029a as loki"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "55039", as: x, damage: 4}]
steps: [attack hero, choose x]
expect: {loki: {shatter: 2}}
---
game: marvel-champions
name: 55056 grows by the costliest card, and changes sides when beaten
position:
  p1.minions: [{card: "55056", as: x, damage: 5}]
  p1.play: [P0084]
  aside: [55063 as friend]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - expect: {x: {attack: 5}}
  - attack hero
expect: {x: {zone: victory}, friend: {zone: p1.allies}}
---
game: marvel-champions
name: "55058 strikes, and adds 1 for each side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55058 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: side, threat: 1}, {card: side, as: other, threat: 1}]}
steps: [use peek, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "55058 joins whoever defeats him"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  zap: {kind: support, text: "<b>Action</b>: Deal 5 damage to a minion."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [zap], p1.minions: [{card: "55058", as: it, damage: 1}], aside: [55065 as friend]}
steps: [use zap]
expect: {friend: {zone: p1.allies}, victory: [it]}
---
game: marvel-champions
name: "55059 hurts for each energy icon"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55059 as it, blank x6], p1.identity: [hero], p1.deck: [r_ee, r_m, r_e, pal, junk], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 55063 borrows at most 3
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  base: {kind: support, text: '', stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [55063 as x]
  p1.play: [base as b]
steps: [attack x, use x]
expect: {boss: {damage: 4}, b: {turned: true}, x: {damage: 2, attack: 1}}
---
game: marvel-champions
name: 55063 borrows for a thwart
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [55063 as x]
  p1.play: [gear as b]
steps: [thwart x, use x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 55063 takes no room, and falls to the victory display
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '55063', as: x, damage: 1}, pal x2]
  p1.hand: [P0081 as a, 21183 as r]
steps: [play a, {expect: {p1.allies: 4}}, attack x]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: 55026 charms a hurt identity
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55007a as z]}]
  p1.deck: [P0081 x10]
  encounter: ['55026', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, choose a, choose a, choose hero]
expect: {z: {charm: 1}, hero: {damage: 1}}
---
game: marvel-champions
name: 55026 does not when an ally takes it all
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55007a as z]}]
  p1.deck: [P0081 x10]
  encounter: ['55026', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, choose a, choose a, choose a]
expect: {z: {charm: 0}, a: {damage: 3}}
---
game: marvel-champions
name: 55026 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55007a as z]}]
  p1.deck: [P0081 x10]
  encounter: ['55026', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {z: {charm: 1}}
---
game: marvel-champions
name: 55009a flips at five counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009a, as: g, charm: 4}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, gear]
steps: [play hit, pass]
expect: {offered: [use g], g: {charm: 0}, hero: {turned: true}, p1.hand: 1}
---
game: marvel-champions
name: 55009a stays at four
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009a, as: g, charm: 3}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, gear]
steps: [play hit, pass]
expect: {g: {charm: 4}, hero: {turned: false}}
---
game: marvel-champions
name: 55009b discards if already exhausted
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  gear: {kind: upgrade, text: '', stats: {cost: 1}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009a, as: g, charm: 4}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, gear]
steps: [play hit, defend hero]
expect: {offered: [use g], g: {charm: 0}, p1.hand: 0}
---
game: marvel-champions
name: 55009b must be used before the turn ends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 2}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009b, as: g}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: side, as: s, threat: 3}]
steps: [{expect: {not_offered: [end], offered: [use g]}}, use g]
expect: {plot: {threat: 3}, s: {threat: 1}}
---
game: marvel-champions
name: 55025 lets the defiant choose
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009a, as: g}]}]
  p1.deck: [P0081 x10]
  encounter: [55025 as x, dud x4]
  p1.hand: [rev]
steps: [play rev, option 1]
expect: {plot: {threat: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 55025 does both in the chosen order in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [55001 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009b, as: g}]}]
  p1.deck: [P0081 x10]
  encounter: [55025 as x, dud x4]
  p1.hand: [rev]
steps: [play rev, option 2, pass]
expect: {offered: [use g], plot: {threat: 5}, hero: {damage: 2}}
---
game: marvel-champions
name: 55019 attacks the defiant indirectly
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009a, as: g}]}]
  p1.deck: [P0081 x10]
  encounter: [55019 as x, dud x4]
  p1.allies: [P0081 as a]
  p1.hand: [rev]
steps: [play rev, pass, choose a, choose a, choose hero, choose hero]
expect: {a: {damage: 2}, hero: {damage: 2}, x: {lacks: [tough]}}
---
game: marvel-champions
name: 55019 is tough against the enthralled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55009b, as: g}]}]
  p1.deck: [P0081 x10]
  encounter: [55019 as x, dud x4]
  p1.hand: [rev]
steps: [play rev]
expect: {offered: [use g], hero: {damage: 0}, x: {has: [tough]}}
---
game: marvel-champions
name: 55013 must be used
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
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [P0081 x10]
  encounter: [55013 as x, dud x8]
steps:
- free: {verb: reveal_top}
- expect:
    offered: [use x]
    not_offered: [end]
- use x
expect:
  g: {charm: 1}
  p1.discard: 1
  x: {turned: true}
---
game: marvel-champions
name: 55013 is shed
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
  - card: P0001b
    as: hero
    attached: [55007a as g]
  p1.deck: [P0081 x10]
  encounter: [55013 as x, dud x8]
steps:
- free: {verb: reveal_top}
- use x 2
expect:
  x: {zone: encounter_discard}
  g: {charm: 0}
---
game: marvel-champions
name: 55061 keeps allies off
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
  p1.allies: [P0081 as a]
  side_schemes:
  - {card: '55061', as: x, threat: 2}
steps: [thwart a]
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 55061 keeps allies from defending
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
  p1.allies: [P0081 as a]
  side_schemes:
  - {card: '55061', as: x, threat: 2}
steps:
- free: {verb: activate, card: boss}
expect:
  offered: [defend hero]
  not_offered: [defend a]
---
game: marvel-champions
name: 55065 gains per threat removed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [55065 as x]
  side_schemes: [{card: side, as: s, threat: 3}]
steps: [attack x, use x]
expect: {baron: {damage: 2}, plot: {threat: 1}, s: {threat: 2}, x: {attack: 0}}
---
game: marvel-champions
name: 55065 under a crisis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [55065 as x]
  side_schemes: [{card: '47033', as: s, threat: 3}]
steps: [attack x, use x]
expect: {baron: {damage: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 55045 looks at two
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['55045', weak, weak, dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: false}, encounter: 4}
---
game: marvel-champions
name: 55045 looks at three in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['55045', weak, weak, dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {turned: true}, encounter: 3}
---
game: marvel-champions
name: 55023 one for the defiant
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, attached: [55007a]}]
  p1.deck: [P0081 x10]
  encounter: ['55023', dud x3, weak as w]
  encounter_discard: [side as s]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {w: {zone: p1.minions}, side_schemes: 0}
---
game: marvel-champions
name: 55023 both for the enthralled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, attached: [55007b]}]
  p1.deck: [P0081 x10]
  encounter: ['55023', dud x3, weak as w]
  encounter_discard: [side as s]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {w: {zone: p1.minions}, side_schemes: 1}
---
game: marvel-champions
name: 55062 keeps an ally from the villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [55062 as x, dud x3]
  p1.allies: [P0081 as a]
  p1.hand: [hit, me as r]
steps: [{free: {verb: reveal_top}}, {expect: {not_offered: [attack a]}}, play hit, {expect: {not_offered: [defend a], offered: [defend hero]}}, pass, flip hero, use x, pay r]
expect: {x: {zone: encounter_discard}, a: {turned: true}}
---
game: marvel-champions
name: 55020 avenges damage
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 1 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [55001 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions: [55020 as x]
  p1.hand: [zap]
steps: [play zap, choose boss, pass]
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 55020 is avenged
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [55001 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.minions:
  - {card: '55020', as: x, damage: 3}
steps: [attack hero, choose x, pass]
expect:
  hero: {damage: 2}
  boss: {attack: 1}
---
game: marvel-champions
name: 55020 is tough in expert mode
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
settings: {expert: true}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [55020 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  x:
    has: [tough]
---
game: marvel-champions
name: 55020 is not tough otherwise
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
  encounter: [55020 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  x:
    lacks: [tough]
---
game: marvel-champions
name: 55008a flips at five
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  ch: {kind: event, text: 'Action: Place 1 charm counter on every [[Enchantment]] card in play.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1, attached: [{card: 55008a, as: x, charm: 4}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [ch]
steps: [play ch]
expect: {offered: [use x], hero: {damage: 2}, x: {charm: 0}}
---
game: marvel-champions
name: 55008b hurts for an unplayable card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55008b as x]}]
  p1.deck: [en x4]
  encounter: [dud x8]
steps: [{expect: {offered: [use x], not_offered: [end]}}, use x]
expect: {hero: {damage: 1}, p1.hand: 1}
---
game: marvel-champions
name: 55008b plays the card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  upg: {kind: upgrade, stats: {cost: 1}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55008b as x]}]
  p1.deck: [upg as u, en x4]
  encounter: [dud x8]
  p1.hand: [me]
steps: [use x]
expect: {hero: {damage: 0}, u: {zone: p1.play}}
---
game: marvel-champions
name: 55012 must be used and discounts a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear3: {kind: upgrade, text: '', stats: {cost: 3, resource: [mental]}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55007a as g, 55012 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [base as b, gear3]
steps: [{expect: {offered: [use x], not_offered: [end]}}, use x]
expect: {g: {charm: 1}, b: {zone: p1.play}}
---
game: marvel-champions
name: 55012 attaches as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [55012 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {x: {host: hero}}
---
game: marvel-champions
name: 55003 charms
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['55003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, attached: [55007a as g]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {g: {charm: 1}}
---
game: marvel-champions
name: 55003 brings its scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [55002 as o]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: ['55003']
  aside: [55006 as f]
steps: [{free: {verb: defeat, card: o}}]
expect: {f: {zone: side_schemes, threat: 6}}
---
game: marvel-champions
name: 55007a flips and mills
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['55003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [{card: 55007a, as: g, charm: 4}]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {offered: [use g], g: {charm: 0}, p1.deck: 2}
---
game: marvel-champions
name: 55007b readies for a boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['55003']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true, attached: [55007b as g]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use g]
expect: {hero: {turned: false}, encounter: 7}
---
game: marvel-champions
name: 55034a strengthens the avatar
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: 55029a, as: v, attached: [55034a as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: []
expect: {v: {has: [steady]}}
---
game: marvel-champions
name: 55064 pierces and overkills beyond the limit
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [55064 as x, pal x3]
  p1.minions: [{card: weak, as: t, tough: 1}]
steps: [attack x, choose t]
expect: {baron: {damage: 2}, p1.allies: 4, x: {damage: 2}}
---
game: marvel-champions
name: 55066 looks at five
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [me x4, en as c, 01088]
  encounter: [dud x8]
  p1.hand: [55066 as x, 01089 as r, ph]
steps: [play x, pay r, use x]
expect: {p1.hand: [c]}
---
game: marvel-champions
name: 55015 bars attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['55015', dud x3]
  p1.hand: [54006 as c, 01088]
steps: [{free: {verb: reveal_top}}]
expect: {offered: [thwart hero], not_offered: [attack hero, play c]}
---
game: marvel-champions
name: 55047 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['55047', dud x3]
  p1.allies: [P0081 as a]
  p1.hand: [plan]
steps: [play plan]
expect: {offered: [choose a, choose hero]}
---
game: marvel-champions
name: 55057 changes sides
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
  p1.minions:
  - {card: '55057', as: x, damage: 7}
  aside: [55064 as a]
steps: [attack hero, choose x]
expect:
  p1.allies: [a]
  x: {zone: victory}
---
game: marvel-champions
name: 55049 raises a minion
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
  encounter: [55049 as x, dud x8]
  encounter_discard: [big as b]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [b]
  plot: {threat: 2}
---
game: marvel-champions
name: 55049 schemes otherwise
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
  encounter: [55049 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 55049 as a boost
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
  encounter: [55049 as x, dud x8]
  p1.allies: [P0081]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 55060 as a boost overkills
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
  encounter: [55060 as x, dud x8]
  p1.allies:
  - {card: P0081, as: a, damage: 2}
steps:
- free: {verb: activate, card: boss}
- defend a
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 55002 charms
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
  charm:
    kind: attachment
    traits: [Enchantment]
    text: Attach to your identity.
    stats: {}
position:
  villain: ['55002']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - card: plain
    as: hero
    attached: [charm]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, pass]
expect:
  charm: {charm: 1}
---
game: marvel-champions
name: 55002 arrives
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
  - {card: '55001', damage: 90}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  villain_stages: ['55002']
  aside: [55006 as s]
steps: [attack hero]
expect:
  s: {zone: side_schemes, threat: 5}
---
game: marvel-champions
name: 55001 charms after an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [55001 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [55007a as g]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {g: {charm: 1}}
---
game: marvel-champions
name: 55006 charms all, shields her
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
  - {card: '55001', as: boss, stunned: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55006', dud x10]
  p2.identity:
  - card: 03001a
    attached: [55008a as g2]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: damage, card: boss, amount: 3}
expect:
  g: {charm: 1}
  g2: {charm: 1}
  boss:
    damage: 0
    lacks: [stunned]
---
game: marvel-champions
name: 55017 strikes and charms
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
  - {card: '55001', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55017', dud x10]
  p2.identity:
  - card: 03001a
    attached: [55008a as g2]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  g: {charm: 1}
  g2: {charm: 0}
  hero: {damage: 1}
---
game: marvel-champions
name: '55017 boost: charm'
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
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55017', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- option 1
expect:
  g: {charm: 1}
  hero: {damage: 3}
---
game: marvel-champions
name: '55017 boost: the other'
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
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55017', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- option 2
expect:
  g: {charm: 0}
  hero:
    has: [confused]
---
game: marvel-champions
name: '55018 boost: charm'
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
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55018', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- option 1
expect:
  g: {charm: 1}
  hero: {damage: 3}
---
game: marvel-champions
name: '55018 boost: the other'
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
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55018', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- option 2
expect:
  g: {charm: 0}
  hero: {turned: true}
---
game: marvel-champions
name: 55018 bigger by the enthralled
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
  - {card: '55001', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached:
    - {card: 55007b, as: g, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [55018 as a]
  p2.minions: [55018 as b]
steps: []
expect:
  a: {health: 7}
  b: {health: 4}
---
game: marvel-champions
name: 55024 defiant picks one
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
  - {card: '55001', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  encounter: ['55024', dud x10]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  hero:
    has: [confused]
    lacks: [stunned]
  g: {charm: 1}
---
game: marvel-champions
name: 55024 enthralled gets both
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
  - {card: '55001', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - card: P0001a
    as: hero
    attached:
    - {card: 55007b, as: g, exhausted: true}
  p1.deck: [junk x12]
  encounter: ['55024', dud x10]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  hero:
    has: [confused, stunned]
  g: {charm: 2}
---
game: marvel-champions
name: 55037 returns on a treachery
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
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions: [55037 as x]
steps: [attack hero, choose x]
expect:
  p1.dealt: [x]
  p2.dealt: 0
  encounter_discard: 1
---
game: marvel-champions
name: 55037 stays dead otherwise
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
  encounter: [mook, dud x10]
  p1.minions: [55037 as x]
steps: [attack hero]
expect:
  p1.dealt: 0
  encounter_discard: [x, mook]
---
game: marvel-champions
name: 55040 five treacheries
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
  - {card: 55029a, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [55040 as x, dud x10]
  encounter_discard: [dud x5]
steps:
- free: {verb: reveal_top}
- pass
- go
- go
- expect:
    x:
      has: [tough]
- free: {verb: defeat, card: x}
expect:
  hero: {damage: 2}
  boss: {shatter: 2}
---
game: marvel-champions
name: 55040 four are too few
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
  encounter: [55040 as x, dud x10]
  encounter_discard: [dud x4, mook]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
---
game: marvel-champions
name: "55004a enthralled makes threat"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [55001 as boss], main_scheme: [{card: "55004b", as: plot, threat: 1}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [{card: "55011b", as: g, exhausted: true}]}], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 2}, g: {charm: 0}}
---
game: marvel-champions
name: "55004a defiant takes charm"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [55001 as boss], main_scheme: [{card: "55004b", as: plot, threat: 1}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [55011a as g]}], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 1}, g: {charm: 1}}
---
game: marvel-champions
name: "55011a flips at five"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [55001 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank, blank, mook as m, blank x10], p1.identity: [{card: "guy", as: hero, attached: [{card: "55011a", as: g, charm: 4}]}], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass, choose m, use g]
expect: {55011b: {charm: 0}, m: {zone: p1.minions}}
---
game: marvel-champions
name: "55011a forced action"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [55011b as g]}], p1.deck: [junk x14], p1.minions: [mook as m]}
steps: [{expect: {not_offered: [end], offered: [use g]}}, use g]
expect: {hero: {damage: 1}, m: {damage: 2}, offered: [end]}
---
game: marvel-champions
name: "55011a gives the trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pdef: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Defiant]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [55011a]}], p1.deck: [junk x14], p1.hand: [pdef as e]}
steps: [play e]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 55022 charm or discard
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
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [55001 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['55022', blank x3]
  p1.identity:
  - card: P0001a
    as: hero
    attached: [55007a as g]
  p1.deck: [junk x12]
  p2.identity:
  - card: 01010a
    as: mate
    attached: [55008b as t]
  p2.deck: [junk x12]
  p1.play: [gear as a]
  p2.play: [sup3 as b]
steps:
- free: {verb: reveal_top}
expect:
  g: {charm: 1}
  t: {charm: 0}
  a: {zone: p1.play}
  b: {zone: p2.discard}
---
game: marvel-champions
name: 55050 standard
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
  - {card: 55029a, as: boss, shatter: 2}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['55050', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  boss: {shatter: 1}
  hero: {damage: 2}
---
game: marvel-champions
name: 55050 expert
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
settings: {expert: true}
position:
  villain: [55029a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['55050', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 55050 boost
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['55050', blank x12]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- choose pal
- choose hero
expect:
  hero: {damage: 1}
  pal: {damage: 1}
---
game: marvel-champions
name: 55036 a shielded treachery resolves although it is discarded
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 3 damage.'}
position:
  villain: [{card: "55029a", as: boss, attached: [55036]}]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [ouch, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [16167 as c]
steps: [{free: {verb: reveal_top}}, play c]
expect: {hero: {damage: 3}, ouch: {zone: encounter_discard}}
