game: marvel-champions
name: "11004 hits harder for each obligation"
position:
  villain: [11004 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04165, 04164]
steps: []
expect: {boss: {attack: 4}}
---
game: marvel-champions
name: "11014 stops an attack, and only one of two goes"
position:
  villain: [{card: "11001", as: boss, attached: [11014, 11014]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, hero: {damage: 1}, encounter_discard: 1}
---
game: marvel-champions
name: 11025 sends a minion to whoever defeats it, unrevealed
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0126 as foe, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  side_schemes: [{card: "11025", as: side, threat: 1}]
  p2.hand: [P0081]
steps:
  - end
  - p2: thwart mate
expect: {p2.minions: [foe], p2.hand: 1}
---
game: marvel-champions
name: "11030 stuns as a boost card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [11030, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: "11037 hits harder for each obligation"
position:
  villain: [11037 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04165]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 11041 as a boost card helps the enemy who is activating
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [11041, P0133 x8]
  p1.minions: [P0031 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {foe: {has: [tough]}, boss: {lacks: [tough]}, hero: {damage: 2}}
---
game: marvel-champions
name: "11046 adds threat and reveals a minion of its kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  relic: {kind: minion, traits: [Temporal], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [11046 as it, thug, relic, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 1}, relic: {zone: p1.minions}, thug: {zone: encounter_discard}}
---
game: marvel-champions
name: 11007b loses though stages remain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 11007b, as: x, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  scheme_stages: [11008a]
steps: [play plan]
expect: {winner: nobody}
---
game: marvel-champions
name: 11007b deals each player a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 11}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  scheme_stages: [11007a]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play plan]
expect: {p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: 11035 is safe behind a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  zap: {kind: event, text: 'Hero Action: Deal 2 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [11035 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [weak]
  p1.hand: [zap as z]
steps: [{free: {verb: damage, card: x, amount: 3}}, attack hero, choose weak, play z]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 11023 shields its villain until it falls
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
  villain: [11001 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  side_schemes:
  - {card: '11023', as: x, threat: 1}
  p1.allies: [P0081 as pal]
  p1.hand: [zap]
steps:
- expect:
    not_offered: [play zap, attack hero]
- thwart pal
- choose x
- attack hero
expect:
  boss: {damage: 2}
  p1.dealt: 1
---
game: marvel-champions
name: 11043 pierces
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
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [P0081 x10]
  encounter: [11043 as x, dud x8]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 11043 as a boost adds two more
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['11043', two x5]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 6}
---
game: marvel-champions
name: 11020 bars signature cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  mine: {kind: upgrade, stats: {cost: 0, aspect: hero, group: deadpool}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [44001b as hero]
  p1.deck: [P0081 x10]
  encounter: [11020 as x, dud x3]
  p1.hand: [mine as c, hit]
steps: [{free: {verb: reveal_top}}, {expect: {not_offered: [play c], offered: [play hit]}}, use x]
expect: {x: {zone: encounter_discard}, c: {zone: p1.discard}}
---
game: marvel-champions
name: 11039 hits harder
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
  villain: ['11039']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, option 2, pass]
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 11039 ends the game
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
  - {card: '11039', damage: 24}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [attack hero]
expect: {winner: p1}
---
game: marvel-champions
name: 11027 takes events
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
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
  p1.deck: [junk x10]
  encounter: ['11027', hurt, dud x3]
  p1.hand: [zap, hit, r_e]
steps:
- free: {verb: reveal_top}
expect:
  p1.hand: [r_e]
  hero: {damage: 0}
---
game: marvel-champions
name: 11027 surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['11027', hurt, dud x3]
  p1.hand: [r_e]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 11006 offers threat or force
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [11006 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: activate, card: x}}, option 2, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 11006 loses the game when defeated
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [11006 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: damage, card: x, amount: 20}}]
expect: {winner: p1}
---
game: marvel-champions
name: 11049 bars its own hero only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [11006 as k]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [11049 as x]
  p1.allies: [pal as a]
  p1.hand: [en]
steps: [{expect: {not_offered: [attack hero]}}, attack a, flip hero, use x]
expect: {k: {damage: 1}, x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 11003 takes its scheme along
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '11001', as: first, damage: 40}]
  main_scheme: [11007b]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x20]
  aside: [11003 as near, 11006 as last, '11023']
  scheme_stages: [11008a, 11010a as own, 11013a]
steps: [{free: {verb: defeat, card: first}}, end, {free: {verb: defeat, card: near}}]
expect: {own: {zone: removed}, winner: null}
---
game: marvel-champions
name: 11047 grows with obligations
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  duty: {kind: obligation, text: 'Action: Discard this card.', traits: [], stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [11047 as x]
  p1.play: [duty, duty]
steps: []
expect: {x: {attack: 3, scheme: 3}}
---
game: marvel-champions
name: 11038 pierces
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['11038']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 11031 hurts by icons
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
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [two, dud x3]
  p1.minions: [11031 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 11051 fetches its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [11051 as x, dud x8]
  encounter_discard: [11047 as k]
steps: [{free: {verb: reveal_top}}, go]
expect: {k: {zone: p1.minions}, hero: {damage: 0}}
