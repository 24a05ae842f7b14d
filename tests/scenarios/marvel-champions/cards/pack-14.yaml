game: marvel-champions
name: "14008 adds 1 DEF"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [14001a as hero]
  p1.deck: [01087 x10]
  p1.play: [14008]
steps: []
expect: {hero: {defense: 2}}
---
game: marvel-champions
name: 14014 stuns when the defense holds
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  gear: {kind: attachment, text: "Attach to the villain.", stats: {attack: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [gear]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["14014 as x", r_e, hit]
steps: [play hit, defend hero, play x]
expect: {hero: {damage: 0}, baron: {has: [stunned]}}
---
game: marvel-champions
name: 14015 prevents 3 and hits back with energy
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["14015 as x", r_e, hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, baron: {damage: 1}}
---
game: marvel-champions
name: 14017 pays for a Defense event only
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["14017 as x"]
  p1.hand: ["14015 as step", hit]
steps: [play hit, pass, play step]
expect: {x: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: 14025 incites and is a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [14025 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}, thwart hero]
expect: {plot: {threat: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 14030 pays for a Thwart event only
cards:
  task: {kind: event, text: "Action: Remove 2 threat from a scheme.", stats: {cost: 1}, traits: [Thwart]}
  other: {kind: event, text: "Action: Draw 1 card.", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["14030 as x"]
  p1.hand: [task, other]
steps: [{expect: {not_offered: [play other], offered: [play task]}}, play task]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 14026 gives each player the choice
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [14026 as x, dud x4]
  p1.hand: [rev]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [play rev, p1: option 1, p2: option 2]
expect: {hero: {damage: 2}, mate: {turned: true, damage: 0}, plot: {threat: 4}}
---
game: marvel-champions
name: 14026 cannot exhaust an exhausted identity
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [14026 as x, dud x4]
  p1.hand: [rev]
steps: [play rev]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 14032 spares the minions of others
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [14032 as x, en as r, me as t]
  p1.minions: [03029 as a]
  p2.identity: [01001a]
  p2.deck: [P0081 x5]
  p2.minions: [big as b]
steps: [play x, pay r]
expect: {baron: {damage: 1}, a: {damage: 1}, b: {damage: 0}}
---
game: marvel-champions
name: 14011 adds attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [14001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ['14011']
expect: {hero: {attack: 2}}
---
game: marvel-champions
name: 14001a readies once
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
  p1.identity: [14001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [attack hero, use hero, thwart hero]
expect:
  hero: {turned: true}
  not_offered: [use hero]
---
game: marvel-champions
name: 14001a readies after a defense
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [14001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit]
steps: [play hit, defend hero, use hero]
expect:
  hero: {damage: 1, turned: false}
---
game: marvel-champions
name: 14001b draws two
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [14001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_e, r_p]
steps: [use hero]
expect: {p1.hand: 2, p1.discard: 2}
---
game: marvel-champions
name: 14001b draws three with the sister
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [14001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [r_e, r_p]
  p2.identity: [15001b]
  p2.deck: [junk x4]
steps: [use hero]
expect: {p1.hand: 3}
---
game: marvel-champions
name: 14003 readies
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 14001a, as: hero, exhausted: true}
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [14003 as x, r_e]
steps: [play x]
expect:
  hero: {turned: false}
---
game: marvel-champions
name: 14005 once a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [14005 as x, 14005 as y, 01088 as r, 01089]
steps: [play x, pay r]
expect: {hero: {attack: 4, thwart: 4, defense: 4}, not_offered: [play y]}
---
game: marvel-champions
name: 14006 stuns two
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
  encounter: [dud x8]
  p1.hand: [14006 as x, 01088 as r]
  p1.minions: [big as b]
steps: [play x, pay r]
expect:
  boss:
    has: [stunned]
  b:
    has: [stunned]
---
game: marvel-champions
name: 14023 adds THW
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
  p1.play: [14023 as x]
steps: [use x]
expect:
  hero: {thwart: 3}
---
game: marvel-champions
name: 14031 heals one at stage one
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
  - {card: 06001a, as: hero, damage: 2}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies:
  - {card: P0081, as: a, damage: 1}
  p1.hand: [14031 as x]
steps: [play x, choose a]
expect:
  a: {damage: 0}
  hero: {damage: 2}
---
game: marvel-champions
name: 14009 readies with its hero
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rouse: {kind: event, text: 'Action: Ready your identity.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 14001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '14009', as: x, exhausted: true}]
  p1.hand: [rouse as r]
steps: [play r, use x]
expect: {x: {turned: false}}
---
game: marvel-champions
name: 14022 adds attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [14022 as x]
steps: [use x]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: 14004 does one of each
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [14004 as x, r_ee]}
steps: [play x, option 1, option 2]
expect: {boss: {damage: 2}, plot: {threat: 3}}
---
game: marvel-champions
name: 14004 does one twice
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [{card: P0101, as: boss, tough: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [14004 as x, r_ee]}
steps: [play x, option 1, option 1]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 14012 chains from deck and hand
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk, 14012 as z, junk], encounter: [dud x10], p1.hand: [14012 as x, r_eeee, 14012 as y]}
steps: [play x, pay r_eeee, use x, choose z, use z, pass]
expect: {p1.allies: [x, y, z]}
---
game: marvel-champions
name: 14018 cancels and hurts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [14001a as hero], p1.deck: [junk x12], encounter: [sting, dud x10], p1.allies: ['14002'], p1.hand: [14018 as x, r_e]}
steps: [{free: {verb: reveal_top}}, play x]
expect: {hero: {damage: 0}, boss: {damage: 2}}
---
game: marvel-champions
name: 14018 needs the sister
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sting: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 2 damage.'}, r_e: {kind: resource, stats: {resource: [energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [14001a as hero], p1.deck: [junk x12], encounter: [sting, dud x10], p1.hand: [14018 as x, r_e]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 14024 is removed by exhausting
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [14001b as hero], p1.deck: [junk x12], encounter: [14024 as x, dud x10]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 14024 bars readying through the next turn
phase: villain
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, wake: {kind: event, stats: {cost: 0}, text: 'Action: Ready your identity.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [14001b as hero], p1.deck: [junk x12], encounter: [dud, 14024 as x, dud x10], p1.hand: [wake]}
steps: [option 2, {expect: {hero: {turned: true}, x: {zone: encounter_discard}, not_offered: [play wake], offered: [end]}}, end, done]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 14028 takes two cards and exhausts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['14028', dud x10], p1.hand: [junk x2]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: 0, hero: {turned: true}, plot: {threat: 6}}
---
game: marvel-champions
name: 14028 boost is paid
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_pp: {kind: resource, stats: {resource: [physical, physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['14028', dud x10], p1.hand: [r_pp]}
steps: [{free: {verb: activate, card: boss}}, pass, option 1]
expect: {p1.hand: 0, hero: {turned: false}}
---
game: marvel-champions
name: 14028 boost exhausts
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r_ee: {kind: resource, stats: {resource: [energy, energy]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['14028', dud x10], p1.hand: [r_ee]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.hand: 1, hero: {turned: true}}
---
game: marvel-champions
name: 14029 pierces once
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: P0101, as: boss, tough: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [14029 as x]}
steps: [attack hero]
expect: {boss: {damage: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 14029 ignores events and allies
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}}
position: {villain: [{card: P0101, as: boss, tough: 1}], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [dud x10], p1.play: [14029 as x], p1.hand: [jab], p1.allies: [pal as a]}
steps: [play jab, attack a]
expect: {boss: {damage: 1}, x: {zone: p1.play}}
---
game: marvel-champions
name: 14012 asks from which pile the copy comes
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  cash: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [14012 as decked, junk x8]
  encounter: [dud x10]
  p1.hand: [14012 as x, 14012 as held, cash]
steps: [play x, pay cash, use x, {expect: {offered: [choose decked]}}, choose held, pass]
expect: {p1.allies: [x, held], decked: {zone: p1.deck}}
---
game: marvel-champions
name: "14027 on Avalanche"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [14027 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [14026 as m]}
steps: [{free: {verb: reveal_top}}, attack hero, choose m]
expect: {x: {host: m}, m: {damage: 1}}
---
game: marvel-champions
name: "14027 on the villain, not for other damage, shed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [14027 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [zap as z, jab as j]}
steps: [{free: {verb: reveal_top}}, play z, play j, go, go, {expect: {boss: {damage: 4}}}, use x]
expect: {x: {zone: encounter_discard}, hero: {turned: true}}
---
game: marvel-champions
name: 14010 thwart bonus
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
  p1.identity: [14001a as hero]
  p1.deck: [junk x12]
  p1.play: ['14010']
steps: []
expect:
  hero: {thwart: 2, attack: 1}
---
game: marvel-champions
name: 14007 returns two of his cards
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
  p1.identity: [14001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [14007 as x]
  p1.discard: ['14003', '14004', junk]
steps: [use x]
expect:
  p1.discard: [junk]
  p1.deck: 22
  x: {turned: true}
---
game: marvel-champions
name: 14007 not as hero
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
  p1.identity: [14001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [14007 as x]
  p1.discard: ['14003', '14004']
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 14013 heals two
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
  rM:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies:
  - {card: '14013', as: x, damage: 2}
  p1.hand: [rM]
steps: [use x, option 2]
expect:
  x: {damage: 0}
  p1.hand: 0
---
game: marvel-champions
name: 14013 needs mental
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
  rP:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.allies:
  - {card: '14013', as: x, damage: 2}
  p1.hand: [rP]
steps: []
expect:
  not_offered: [use x]
