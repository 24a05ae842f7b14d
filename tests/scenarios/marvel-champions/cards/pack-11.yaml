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
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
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
---
game: marvel-champions
name: 11001 takes threat
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: activate, card: boss}}, option 1, pass]
expect: {plot: {threat: 6}, hero: {damage: 2}}
---
game: marvel-champions
name: 11001 or hits harder
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: activate, card: boss}}, option 2, pass]
expect: {plot: {threat: 5}, hero: {damage: 4}, boss: {attack: 2}}
---
game: marvel-champions
name: 11001 moves the scheme on only at the phase's end
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, {expect: {main_scheme: [plot], winner: null}}, end]
expect: {s3: {zone: main_scheme}, k3: {zone: villain}, offered: [defend hero]}
---
game: marvel-champions
name: 11005 pierces
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11005 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001a, as: hero, tough: 1}], p1.deck: [junk x12], encounter: [dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: 11008a turns side schemes into tokens
cards: {crisis: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3, icon: [crisis]}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, side: {kind: side-scheme, stats: {aspect: encounter, base_threat: 3}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], side_schemes: [{card: side, as: a, threat: 2}, {card: crisis, as: b, threat: 2}], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end]
expect: {side_schemes: 0, s3: {threat: 4}, offered: [defend hero]}
---
game: marvel-champions
name: 11010a brings Iron Lad and a card
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end]
expect: {k3: {zone: villain, has: [tough]}, s3: {threat: 2}, p1.dealt: 1, offered: [defend hero]}
---
game: marvel-champions
name: 11011a brings Rama-Tut and a card
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11011a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end]
expect: {k4: {zone: villain, has: [tough]}, s3: {threat: 2}, p1.dealt: 1, offered: [defend hero]}
---
game: marvel-champions
name: 11012a brings the Centurion and a card
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11012a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end]
expect: {k5: {zone: villain, has: [tough]}, s3: {threat: 3}, p1.dealt: 1, offered: [defend hero]}
---
game: marvel-champions
name: 11010a completed leads to the last stage with a Dominion
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: add_threat, card: s3, amount: 9}}, {expect: {k3: {zone: villain}, winner: null}}, end, done]
expect: {k3: {zone: removed}, s3: {zone: removed}, k6: {zone: villain}, dom: {zone: side_schemes}, offered: [option 1]}
---
game: marvel-champions
name: 11011a completed leads to the last stage with a Dominion
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11011a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: add_threat, card: s3, amount: 9}}, {expect: {k4: {zone: villain}, winner: null}}, end, done]
expect: {k4: {zone: removed}, s3: {zone: removed}, k6: {zone: villain}, dom: {zone: side_schemes}, offered: [option 1]}
---
game: marvel-champions
name: 11012a completed leads to the last stage with a Dominion
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11012a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: add_threat, card: s3, amount: 9}}, {expect: {k5: {zone: villain}, winner: null}}, end, done]
expect: {k5: {zone: removed}, s3: {zone: removed}, k6: {zone: villain}, dom: {zone: side_schemes}, offered: [option 1]}
---
game: marvel-champions
name: 11005 beaten takes his scheme along
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11012a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: defeat, card: k5}}, {expect: {s3: {zone: removed}, k6: {zone: aside}}}, end, done]
expect: {k6: {zone: villain}, dom: {zone: aside}, offered: [option 1]}
---
game: marvel-champions
name: '11036 is tough, retaliates and takes his scheme along'
settings: {expert: true}
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: [11036 as k3, 11039 as k6], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, attack hero, go, go, {expect: {hero: {damage: 4}, k3: {damage: 0}}}, {free: {verb: defeat, card: k3}}, {expect: {s3: {zone: removed}}}, end, done]
expect: {k6: {zone: villain}, offered: [option 1]}
---
game: marvel-champions
name: 11017 guards and retaliates
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.minions: [11017 as m]}
steps: [attack hero]
expect: {m: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 11017 boost toughens Kang
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11005 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11017', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: 11018 hurts after an attack or thwart
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, wake: {kind: event, stats: {cost: 0}, text: 'Action: Ready your identity.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [11018 as x, dud x10], p1.hand: [wake]}
steps: [{free: {verb: reveal_top}}, attack hero, play wake, thwart hero]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 11018 hurts after a defense
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [11018 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 11021 holds the dearest card until shed
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [11021 as x, dud x10], p1.play: [gear, junk as j], p1.allies: [pal], p1.hand: [r_e]}
steps: [{free: {verb: reveal_top}}, {expect: {p1.play: [gear, x], p1.discard: 0}}, use x]
expect: {x: {zone: encounter_discard}, j: {zone: p1.discard}}
---
game: marvel-champions
name: 11022 asks each player
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [11022 as x, dud x10], p1.hand: [junk], p2.hand: [junk], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, {p1: option 1}, {p2: option 2}]
expect: {p1.hand: 0, p2.hand: 1, x: {threat: 4}}
---
game: marvel-champions
name: 11022 bars an obligation's action
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, prep: {kind: upgrade, stats: {cost: 1}, traits: [Preparation]}, r_p: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [11018 as o, 11022 as x, dud x10], p1.hand: [r_p], p1.play: [08005 as h], p1.discard: [prep]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: reveal_top}}, option 2]
expect: {not_offered: [use o], offered: [use h]}
---
game: marvel-champions
name: 11026 takes an ally
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [11005 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['11026', dud x10], p1.allies: [pal as a], p1.play: [gear]}
steps: [{free: {verb: reveal_top}}]
expect: {a: {zone: p1.discard}, encounter: 10}
---
game: marvel-champions
name: 11026 surges with none
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, gear: {kind: upgrade, stats: {cost: 1}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [11005 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: ['11026', sting, dud x10], p1.play: [gear]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 11026 has Kang attack
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11005 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11026', dud x10]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 11028 hurts by own obligations
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11028', dud x10], p1.play: ['11018', '11020'], p2.play: ['11020'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, mate: {damage: 1}, encounter: 9}
---
game: marvel-champions
name: 11028 boost counts own obligations
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11028', dud x10], p1.play: ['11018', '11020'], p2.play: ['11020'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 11029 gives each a different obligation
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11029', dud, 11018 as a, 11018 as c, dud x10], encounter_discard: [11020 as b, '11019'], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, choose a, choose b]
expect: {plot: {threat: 6}, a: {zone: p1.play}, b: {zone: p2.play}}
---
game: marvel-champions
name: 11044 takes a card on arrival
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [11044 as x, dud x10], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: 0, p1.minions: [x]}
---
game: marvel-champions
name: 11044 boost takes a card and boosts again
cards: {b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11044', b2, dud x10], p1.hand: [junk]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.hand: 0, hero: {damage: 4}}
---
game: marvel-champions
name: 11045 returns temporal discards
cards: {b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, timey: {kind: treachery, stats: {aspect: encounter}, traits: [Temporal]}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], side_schemes: [{card: '11045', as: x, threat: 2}], encounter_discard: [timey as a, 11048 as b, b1 as c]}
steps: [thwart hero, choose x]
expect: {a: {zone: encounter}, b: {zone: encounter}, encounter_discard: [c, x]}
---
game: marvel-champions
name: 11048 incites and surges
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [11048 as x, sting, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 6}, hero: {damage: 2}, p1.minions: [x]}
---
game: marvel-champions
name: 11048 boost deals a card
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11048', dud x10]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.dealt: 1, plot: {threat: 5}}
---
game: marvel-champions
name: 11008a reaches the last stage past unused ones
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as a, 11011a as b, 11012a as c, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: add_threat, card: b, amount: 9}}, end, done]
expect: {s4: {zone: main_scheme}, offered: [option 1]}
---
game: marvel-champions
name: 11008a gathers later acceleration tokens
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, hurry: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Place an acceleration token on the main scheme.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud, dud, hurry, dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as s3, 11013a as s4]}
steps: [{free: {verb: defeat, card: boss}}, end, pass, {expect: {s3: {threat: 2}}}, end, done]
expect: {s3: {threat: 4}, offered: [defend hero]}
---
game: marvel-champions
name: 11010a is completed when its only player falls
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11010a as a, 11011a as b, 11013a as s4], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: defeat, card: boss}}, end, end, pass, pass, go, go, go, go, {expect: {phase: player}}, {p2: end}, go, go, {free: {verb: damage, card: hero, amount: 20}}, done]
expect: {winner: null, villain: 1, main_scheme: 1, aside: ['11002', '11005', '11006'], offered: [defend mate]}
---
game: marvel-champions
name: 11018 is shed for a physical card
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}, r_p: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [11018 as x, dud x10], p1.hand: [r_p, r_m]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {x: {zone: encounter_discard}, p1.hand: [r_m]}
---
game: marvel-champions
name: 11008a removes unused stages
cards: {dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], aside: ['11002', 11003 as k3, 11004 as k4, 11005 as k5, 11006 as k6, 11023 as dom], scheme_stages: [11008a as s2, 11009a, 11010a, 11011a, 11012a, 11013a as s4], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: defeat, card: boss}}, end, end]
expect: {scheme_stages: [s4], villain: 2, offered: [pass]}
---
game: marvel-champions
name: 11018 spares recovery
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}, r_p: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: P0001b, as: hero, damage: 5}], p1.deck: [junk x12], encounter: [11018 as x, dud x10], p1.hand: [r_p, r_m]}
steps: [{free: {verb: reveal_top}}, recover hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 11029 does not offer a second copy
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['11029', dud, 11018 as a, 11018 as c, dud x10], encounter_discard: [11020 as b, 11019 as d], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, choose a]
expect: {offered: [choose b, choose d], not_offered: [choose c]}
---
game: marvel-champions
name: 11018 stings after a defense
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [11018]
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "11013a completing loses"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [11006 as k], main_scheme: [{card: "11013b", as: plot, threat: 9}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "11015 spills and stuns"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  weak: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position: {villain: [11002 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [11015 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [weak as a]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 3, has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "11015 no stun when the ally soaks it"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [{card: "11002", as: boss, attached: [11015 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.allies: [pal as a]}
steps: [{free: {verb: activate, card: boss}}, defend a]
expect: {hero: {damage: 0, lacks: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "11015 undefended"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [{card: "11002", as: boss, attached: [11015 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4, has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "11016 stops one readying"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [11016 as x, blank x10], p1.identity: [{card: "03001a", as: hero, exhausted: true}], p1.deck: [junk x14], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: hero}}}, use hero]
expect: {hero: {turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "11016 boost attaches"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [11016 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {host: hero}}
---
game: marvel-champions
name: "11016 a ready hero keeps it at refresh"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
phase: refresh
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [11016 as x]}], p1.deck: [junk x14]}
steps: [pass]
expect: {x: {host: hero}}
---
game: marvel-champions
name: "11016 stops the refresh"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
phase: refresh
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "ego", as: hero, exhausted: true, attached: [11016 as x]}], p1.deck: [junk x14]}
steps: []
expect: {x: {zone: encounter_discard}, hero: {turned: true}}
---
game: marvel-champions
name: "11032 tough and piercing"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [11032 as x, blank x10], p1.identity: [{card: "guy", as: hero, tough: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, pass]
expect: {x: {has: [tough]}, hero: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: "11033 goes back to the deck"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "11033", as: x, threat: 2}]}
steps: [thwart hero, choose x]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: "11009a completing it leads to the last stage"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], encounter: [blank x20, blank x10], p1.identity: [06001b as hero], p1.deck: [junk x14], scheme_stages: [11008a, 11009a as c, 11013a], aside: [11002 as k, 11006 as k3, 11023 as d, 11023 as d2], p1.nemesis: [06028 as l], p1.hand: [junk x5]}
steps: [{free: {verb: defeat, card: boss}}, end, done, go, go, go, go, go, go, go, go, {expect: {phase: player}}, {free: {verb: add_threat, card: c, amount: 9}}, go, go, {expect: {k: {zone: villain}}}, end, done]
expect: {k: {zone: removed}, c: {zone: removed}, k3: {zone: villain, has: [tough]}, side_schemes: 1, l: {zone: p1.minions}, 11013b: {zone: main_scheme}}
---
game: marvel-champions
name: "11009a is set up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], encounter: [blank, sting, sting, blank x10], p1.identity: [ego], p1.deck: [junk x14], scheme_stages: [11008a, 11009a, 11013a], aside: [11002 as k, 11006, 11023], p1.hand: [junk x5]}
steps: [{free: {verb: defeat, card: boss}}, end, done]
expect: {k: {zone: villain, has: [tough]}, 11009b: {zone: main_scheme}, encounter: 10}
---
game: marvel-champions
name: "11013a no dominion after a won stage, nemesis from the discards"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], encounter: [blank x20, blank x10], p1.identity: [06001b as hero], p1.deck: [junk x14], scheme_stages: [11008a, 11009a as c, 11013a], aside: [11002 as k, 11006 as k3, 11023 as d, 11023 as d2], encounter_discard: [06028 as l], p1.hand: [junk x5]}
steps: [{free: {verb: defeat, card: boss}}, end, done, go, go, {free: {verb: defeat, card: k}}, end, done]
expect: {k3: {zone: villain}, side_schemes: 0, l: {zone: p1.minions}}
---
game: marvel-champions
name: "11009a a defeated player completes it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [11001 as boss], main_scheme: [11007b as plot], encounter: [blank x30, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], scheme_stages: [11008a, 11009a as c, 11010a, 11013a], aside: [11002 as k, 11003 as k2, 11006 as k3, 11023 x2], p2.identity: [P0001b as h2], p1.hand: [junk x5], p2.hand: [junk x6], p2.deck: [junk x14]}
steps: [{free: {verb: defeat, card: boss}}, end, end, done, done, go, go, {expect: {villain: 2}}, {free: {verb: damage, card: hero, amount: 12}}, end, done]
expect: {villain: 1, aside: 2}
---
game: marvel-champions
name: 11002 shielded by a minion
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
position:
  villain: [11002 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
  p1.hand: [jab]
steps: [attack hero, choose a, play jab]
expect:
  boss: {damage: 3}
---
game: marvel-champions
name: 11002 takes nothing with a minion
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [11002 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
steps:
- free: {verb: damage, card: boss, amount: 3}
expect:
  boss: {damage: 0}
---
game: marvel-champions
name: 11019 hides eight then sheds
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
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [11019 as x, blank x4]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.hand: [r_m]
steps:
- free: {verb: reveal_top}
- go
- expect: {p1.deck: 4, p1.discard: 0}
- use x
expect:
  x: {zone: encounter_discard}
  p1.discard: 9
---
game: marvel-champions
name: 11019 needs mental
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [11019 as x, blank x4]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.hand: [r_e]
steps:
- free: {verb: reveal_top}
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 11034 threat option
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
  villain: [11034 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- option 1
- pass
expect:
  plot: {threat: 6}
  hero: {damage: 3}
---
game: marvel-champions
name: 11034 attack option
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
  villain: [11034 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- option 2
- pass
expect:
  plot: {threat: 5}
  hero: {damage: 5}
  boss: {attack: 3}
---
game: marvel-champions
name: 11034 defeat advances at phase end
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '11034', as: boss, damage: 14}
  main_scheme: [11007b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  scheme_stages: [11008a as next, 11009a, 11013a]
  aside: ['11035', '11039']
steps:
- attack hero
- expect:
    winner: null
    plot: {zone: main_scheme}
- end
expect:
  villain: ['11035']
  offered: [pass]
---
game: marvel-champions
name: 11002 is no target beside a minion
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
  weak:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [11002 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.minions: [weak as a]
steps: [attack hero]
expect:
  not_offered: [choose boss]
---
game: marvel-champions
name: 11002 defeat by way of the real stages
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '11001', as: boss, damage: 11}
  main_scheme: [11007b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  scheme_stages: [11008a, 11009a as city, 11013a]
  aside: [11002 as k, '11006']
steps:
- attack hero
- end
- pass
- go
- go
- go
- go
- go
- go
- expect:
    k:
      has: [tough]
    phase: player
- free: {verb: damage, card: k, amount: 1}
- free: {verb: damage, card: k, amount: 18}
- expect:
    city: {zone: removed}
- end
- done
expect:
  villain: ['11006']
  offered: [option 1]
---
game: marvel-champions
name: 11024 counts both players obligations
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [11024 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play: ['11018']
  p2.play: ['11019']
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 6}
---
game: marvel-champions
name: 11024 none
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
  encounter: [11024 as x, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 2}
---
game: marvel-champions
name: 11040 takes an ally or support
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
  encounter: ['11040', blank x12]
  p1.allies: [pal]
  p1.play: [sup1, upg2]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    not_offered: [choose upg2]
    offered: [choose pal]
- choose sup1
expect:
  p1.discard: [sup1]
---
game: marvel-champions
name: 11040 boost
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['11040', b2, blank x12]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- pass
- choose pal
expect:
  pal: {turned: true}
  hero: {damage: 4}
---
game: marvel-champions
name: 11042 guards and retaliates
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
  encounter: [blank x12]
  p1.minions: [11042 as x]
steps: [attack hero]
expect:
  x: {damage: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 11042 boost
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['11042', b2, blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 5}
---
game: marvel-champions
name: 11050 minion comes to the thwarter unrevealed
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
active: p2
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank, 56165 as m, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  side_schemes:
  - {card: '11050', as: x, threat: 1}
steps: [thwart h2, choose x]
expect:
  p2.minions: [m]
  p2.discard: 0
  encounter_discard: 2
