game: marvel-champions
name: 09009 readies Doctor Strange, who can fly
cards:
  lift: {kind: support, text: "Each [[Aerial]] hero gets +1 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["09001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["09009 as x", lift]
steps: [attack hero, use x]
expect: {hero: {turned: false, attack: 2}}
---
game: marvel-champions
name: "09012 finds an event in the top five"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01088 x4, 01086 as aid, 01087]
  p1.hand: [09012 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1, use c]
expect: {p1.hand: [aid]}
---
game: marvel-champions
name: "09013 goes into the deck when defeated"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "09013", as: c, damage: 1}]
steps: [attack c, use c]
expect: {c: {zone: p1.deck}}
---
game: marvel-champions
name: "09014 enters with 2 counters, and spends one to stun"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [09014 as c, 01088 as e1, 01088 as e2]
steps: [play c, pay e1, attack c, use c]
expect: {c: {mystic: 1}, boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: "09015 readies a hero who takes nothing"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [09015 as c, 01087]
steps: [{free: {verb: activate, card: boss}}, defend hero, play c, go]
expect: {hero: {damage: 0, turned: false}}
---
game: marvel-champions
name: "09015 leaves a hurt hero exhausted"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [48034, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [09015 as c, 01087]
steps: [{free: {verb: activate, card: boss}}, defend hero, play c, go]
expect: {hero: {damage: 1, turned: true}}
---
game: marvel-champions
name: "09016 heals 2 to deal 2"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 3}]
  p1.deck: [01087 x10]
  p1.hand: [09016 as c, 01088 as e1]
steps: [play c]
expect: {hero: {damage: 1}, boss: {damage: 2}}
---
game: marvel-champions
name: "09016 needs 2 damage to heal"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 1}]
  p1.deck: [01087 x10]
  p1.hand: [09016 as c, 01088 as energy]
steps: []
expect: {not_offered: [play c]}
---
game: marvel-champions
name: "09019 heals and takes even tough"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 2, tough: true}]
  p1.deck: [01087 x10]
  p1.play: [{card: "09019", as: c, medical: 3}]
steps: [use c]
expect: {hero: {damage: 1, lacks: [tough]}, c: {medical: 2}}
---
game: marvel-champions
name: "09020 draws after a defense without damage"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [09020 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use c]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "09020 is not offered after damage"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [09020 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, go]
expect: {hero: {damage: 2}, offered: [end]}
---
game: marvel-champions
name: 09021 takes 1 from a hero's damage
position:
  p1.hand: [09021 as x]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - play x
expect: {hero: {damage: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "09026 adds to the hand size in hero form only"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [09001a as hero]
  p1.deck: [01087 x10]
  p1.play: [09026]
steps: [{expect: {hero: {hand_size: 6}}}, flip hero]
expect: {hero: {hand_size: 6}}
---
game: marvel-champions
name: 09027 makes the next event dearer, then goes
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["09001a as hero"]
  p1.deck: [P0081 x10]
  encounter: ["09027 as x", dud x3]
  p1.hand: [blow, r_eee]
steps: [{free: {verb: reveal_top}}, option 2, {expect: {x: {zone: p1.play}}}, play blow]
expect: {x: {zone: encounter_discard}, p1.hand: 0, baron: {damage: 1}}
---
game: marvel-champions
name: "09031 hurts a hero by the dearest card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [09031, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01091, 01087 as hit]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 4}, p1.hand: [hit]}
---
game: marvel-champions
name: "09031 adds threat for an alter-ego"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [09031, 01186 x4]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01087]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 6}, p1.hand: [aid]}
---
game: marvel-champions
name: "09037 adds 2 to one attack"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [09037 as c]
steps: [attack hero, play c]
expect: {boss: {damage: 5}, hero: {attack: 3}}
---
game: marvel-champions
name: "09039 takes 1 off an upgrade on him"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [09039 as c]
  p1.hand: [12018 as suit]
steps: [play suit]
expect: {suit: {host: c}}
---
game: marvel-champions
name: 09001a pays for the top spell
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09033 as s, 09036]
  p1.hand: [P0081 as r]
steps: [use hero]
expect: {boss: {has: [confused]}, plot: {threat: 0}, s: {zone: p1.side_discard}, hero: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: 09001a cannot without the means
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09032 as s, 09036]
  p1.hand: [P0081 as r]
expect: {not_offered: [use hero]}
---
game: marvel-champions
name: 09001b turns over one spell a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09032 as s, 09036, 09033]
steps: [use hero]
expect: {s: {zone: p1.side_discard}, not_offered: [use hero]}
---
game: marvel-champions
name: 09006 finds a signature card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [09001b as hero]
  p1.deck: [P0081 x4, 09005 as a]
  encounter: [dud x8]
  p1.hand: [09006 as x, P0081]
  p1.discard: [09002 as b, 09038 as c]
steps:
- play x
- expect:
    offered: [choose a, choose b]
    not_offered: [choose c, choose x]
- choose b
expect:
  p1.hand: [b]
---
game: marvel-champions
name: 09034 toughens three
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09034 as x, 09036]
  p1.hand: [P0081]
  p1.allies: [P0081 as a, 28002 as b]
steps: [use hero, choose hero, choose a, choose b]
expect:
  hero:
    has: [tough]
  a:
    has: [tough]
  b:
    has: [tough]
  boss:
    lacks: [tough]
  x: {zone: p1.side_discard}
---
game: marvel-champions
name: 09038 cancels a scheme boost
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [two x5]
  p1.hand: [09038 as x]
steps:
- free: {verb: activate, card: boss}
- play x
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 09038 not an attack boost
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
  encounter: [two x5]
  p1.hand: [09038 as x]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 09002 heals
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
  - {card: 09001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [09002 as x]
  p1.side_deck: [09033 as s, 09036]
steps: [use x, option 1]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 09002 cycles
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
  - {card: 09001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [09002 as x]
  p1.side_deck: [09033 as s, 09036]
steps: [use x, option 2]
expect:
  p1.side_discard: [s]
---
game: marvel-champions
name: 09011 pays
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  plan:
    kind: upgrade
    text: ''
    traits: [Tactic]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [09011 as x]
  p1.hand: [plan as u]
steps: [play u]
expect:
  x: {turned: true}
---
game: marvel-champions
name: 09032 stuns and hurts past a guard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [en as a, en as b, me]
  p1.minions: [07008]
  p1.side_deck: [09032 as x, 09033]
steps: [use hero, pay a, pay b, choose baron]
expect: {baron: {damage: 7, has: [stunned]}, x: {zone: p1.side_discard}}
---
game: marvel-champions
name: 09035 swaps a status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09035 as x, 09032]
steps: [use hero, option 1]
expect: {baron: {lacks: [tough], has: [stunned]}, x: {zone: p1.side_discard}}
---
game: marvel-champions
name: 09008 returns a spell
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  spell:
    kind: event
    traits: [Spell]
    text: 'Action: Draw 1 card.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [09008 as x]
  p1.discard: [pal, spell]
steps: [use x]
expect:
  p1.discard: [pal]
  p1.hand: 1
---
game: marvel-champions
name: 09008 draws without one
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
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [09008 as x]
steps: [use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 09036 draws three
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [09001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.side_deck: [09036 as x, 09033]
steps: [use hero]
expect: {p1.hand: 3, x: {zone: p1.side_discard}}
---
game: marvel-champions
name: 09004 does all on a wild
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
  p1.deck: ['10032', P0081 x3]
  encounter: [dud x8]
  p1.hand: [09004 as x, '10007']
steps: [play x]
expect:
  boss:
    damage: 7
    has: [stunned, confused]
---
game: marvel-champions
name: 09004 confuses on mental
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
  p1.hand: [09004 as x, '10007']
steps: [play x]
expect:
  boss:
    damage: 5
    has: [confused]
    lacks: [stunned]
---
game: marvel-champions
name: 09003 adds boost icons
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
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
  encounter: [two, dud]
  side_schemes:
  - {card: side, threat: 7}
  p1.hand: [09003 as x, r_big]
steps: [play x, choose side]
expect:
  side: {threat: 2}
  two: {from_top: 1}
---
game: marvel-champions
name: '09007 cancels all, surge too'
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rush: {kind: treachery, stats: {aspect: encounter}, text: 'Surge.

        When Revealed: Take 2 damage.'}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [rush as t, dud x10], p1.hand: [09007 as x, r_e]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {damage: 0}, encounter: 10, encounter_discard: [t]}
---
game: marvel-champions
name: 09007 cancels incite too
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, stir: {kind: treachery, stats: {aspect: encounter}, text: 'Incite 1.

        When Revealed: Take 2 damage.'}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [stir as t, dud x10], p1.hand: [09007 as x, r_e]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {damage: 0}, plot: {threat: 5}}
---
game: marvel-champions
name: 09007 ignores a minion
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, biter: {kind: minion, stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [biter, dud x10], p1.hand: [09007 as x, r_e]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, p1.hand: 2}
---
game: marvel-champions
name: 09010 boosts a teammate
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, other: {kind: hero, stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}, name: Other One}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [09010 as x, r_e], p2.identity: [other as mate], p2.deck: [junk x12]}
steps: [play x, choose mate]
expect: {mate: {attack: 3, thwart: 3, defense: 3}, hero: {attack: 2}}
---
game: marvel-champions
name: 09010 ends with the round
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [09010 as x]}
steps: [defend hero]
expect: {x: {zone: p1.discard}, hero: {damage: 0, attack: 2}}
---
game: marvel-champions
name: 09028 physical stuns
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_p: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_p, junk x4], encounter: [dud x10], p1.minions: [09028 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 2, has: [stunned], lacks: [confused]}, p1.discard: 1}
---
game: marvel-champions
name: 09028 energy hurts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_ee, junk x4], encounter: [dud x10], p1.minions: [09028 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 4, lacks: [stunned, confused]}}
---
game: marvel-champions
name: 09028 mental confuses
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_m: {kind: resource, stats: {resource: [mental]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_m, junk x4], encounter: [dud x10], p1.minions: [09028 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 2, has: [confused], lacks: [stunned]}}
---
game: marvel-champions
name: 09028 wild does all
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_w: {kind: resource, stats: {resource: [wild]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_w, junk x4], encounter: [dud x10], p1.minions: [09028 as m]}
steps: [{free: {verb: activate, card: m}}, pass]
expect: {hero: {damage: 4, has: [confused, stunned]}}
---
game: marvel-champions
name: 09030 eats one event
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}, zap: {kind: event, stats: {cost: 0}, text: 'Action: Deal 3 damage to the villain.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [09030 as x, dud x10], p1.hand: [zap as z, jab]}
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: hero}}}, play z, play jab]
expect: {boss: {damage: 1}, x: {zone: encounter_discard}, z: {zone: p1.discard}}
---
game: marvel-champions
name: 09030 misses an alter-ego
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001b as hero], p1.deck: [junk x12], encounter: [09030 as x, dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 10}
---
game: marvel-champions
name: "09033 confuses and clears"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [09001a as hero], p1.deck: [junk x14], p1.side_deck: [09033 as x, 09032], p1.hand: [rE]}
steps: [use hero]
expect: {boss: {has: [confused]}, plot: {threat: 1}, x: {zone: p1.side_discard}}
---
game: marvel-champions
name: 09005 casts and keeps the spell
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
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [09001a as hero]
  p1.deck: [junk x12]
  p1.side_deck: [09032 as s, 09036, 09033]
  p1.hand: [09005 as x, r_e, r_mm]
steps: [play x, pay r_e]
expect:
  boss:
    damage: 7
    has: [stunned]
  s: {zone: p1.side_deck, from_top: 1}
  hero: {turned: false}
  p1.hand: 0
---
game: marvel-champions
name: 09005 cannot afford the spell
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
  encounter: [blank x10]
  p1.identity: [09001a as hero]
  p1.deck: [junk x12]
  p1.side_deck: [09032 as s, 09036]
  p1.hand: [09005 as x, r_e]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 09029 holds an Invocation and gives it back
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
  p1.identity: [09001a as hero]
  p1.deck: [junk x20]
  encounter: [09029 as x, blank x12]
  p1.side_deck: [09032 as a, 09033, 09034]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    p1.side_deck: 2
    x: {threat: 3}
- free: {verb: defeat, card: x}
expect:
  p1.side_deck: 3
  a: {zone: p1.side_deck}
---
game: marvel-champions
name: 09029 revealed by another player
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
  encounter: [09029 as x, blank x12]
  p2.identity: [09001a]
  p2.deck: [junk x20]
  p2.side_deck: [09032 as a, 09033, 09034]
steps:
- free: {verb: reveal_top}
- go
- go
- expect: {p2.side_deck: 2}
- free: {verb: defeat, card: x}
expect: {p2.side_deck: 3}
