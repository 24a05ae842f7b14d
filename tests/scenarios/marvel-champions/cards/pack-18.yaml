game: marvel-champions
name: 18002 fetches an event
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x3, foil]
  encounter: [dud x8]
  p1.hand: ["18002 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: [foil]}
---
game: marvel-champions
name: 18003 deals 2
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18003 as x"]
steps: [play x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 18004 prevents, attacks and thwarts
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
  p1.hand: ["18004 as x", r_e, hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, baron: {damage: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 18005 removes 1
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18005 as x"]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 18006 deals 4
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18006 as x", r_ee]
steps: [play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 18006 deals 7 after a Thwart event
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18006 as x", r_ee, foil]
steps: [play foil, play x]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 18007 removes 3
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18007 as x", r_ee]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 18007 removes 5 after an Attack event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18007 as x", r_ee, blow]
steps: [play blow, play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 18008 returns the bottommost event and heals
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "18001b", as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18008 as x"]
  p1.discard: [blow, foil, a]
steps: [use x]
expect: {p1.hand: [foil], hero: {damage: 1}}
---
game: marvel-champions
name: 18009 pays for an Attack event
cards:
  jab: {kind: event, text: "Action: Deal 1 damage to the villain.", stats: {cost: 1}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18009 as x"]
  p1.hand: [jab]
steps: [play jab]
expect: {x: {turned: true}, baron: {damage: 1}}
---
game: marvel-champions
name: 18010 follows an Attack event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18010 as x"]
  p1.hand: [blow]
steps: [play blow, use x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 18011 brings a minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x9, m, dud]
  p1.hand: ["18011 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, x: {zone: p1.allies}}
---
game: marvel-champions
name: 18011 leaves when the top ten hold none
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x10, m]
  p1.hand: ["18011 as x"]
steps: [play x]
expect: {p1.minions: 0, x: {zone: p1.discard}}
---
game: marvel-champions
name: 18012 returns as the first card of the round
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18012 as x", r_ee]
steps: [play x]
expect: {baron: {damage: 3}, x: {zone: p1.hand}}
---
game: marvel-champions
name: 18012 does not as the second
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18012 as x", r_ee, foil]
steps: [play foil, play x]
expect: {baron: {damage: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 18013 searches 4 as a hero
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x4, blow, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["18013 as x"]
steps: [play x]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 18013 searches 7 as an alter-ego
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x6, blow, P0081]
  encounter: [dud x8]
  p1.hand: ["18013 as x"]
steps: [play x]
expect: {p1.hand: [blow]}
---
game: marvel-champions
name: 18016 removes 3 and returns
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18016 as x", r_ee]
steps: [play x]
expect: {plot: {threat: 1}, x: {zone: p1.hand}}
---
game: marvel-champions
name: 18018 adds 2 against a unique enemy
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18018 as x"]
steps: [attack hero, use x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 18018 does nothing against another
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18018 as x"]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 2}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 18019 cannot attack minions
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["18019 as x"]
  p1.minions: [m]
steps: [attack x]
expect: {offered: [choose baron], not_offered: [choose m]}
---
game: marvel-champions
name: "18020 attacks and thwarts"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [18020 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 2}, plot: {threat: 2}}
---
game: marvel-champions
name: "18020 is lost whole to confusion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, confused: true}]
  p1.deck: [01087 x10]
  p1.hand: [18020 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 0}, plot: {threat: 4}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 18030 goes only on a Guardian
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [18030 as x, "01087"]
  p1.allies: [19002 as pal, P0081]
steps: [play x]
expect: {pal: {thwart: 3, health: 4}}
---
game: marvel-champions
name: 18031 thwarts after defending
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
  p1.hand: [18031 as x, P0081]
steps:
- free: {verb: activate, card: boss}
- defend hero
- play x
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 18029 deals 5
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [18029 as x, 01088]
steps: [play x]
expect:
  boss: {damage: 5}
---
game: marvel-champions
name: 18029 deals 2
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, threat: 1}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [18029 as x, 01088]
steps: [play x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 18024 takes two events
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
  blow:
    kind: event
    text: 'Hero Action (attack): Deal 3 damage to 1 enemy.'
    traits: [Attack]
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [18001b as hero]
  p1.deck: [P0081 x10]
  encounter: [18024 as x, dud x8]
  p1.hand: [zap, blow, P0081 as k]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  p1.hand: [k]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 18001a thwarts once after attack events
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [18001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [kick as k, kick as j]
steps: [play k, use hero, play j]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 18001b draws an attack event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [18001b as hero]
  p1.deck: [kick as k, P0081 x3]
  encounter: [dud x8]
steps: [use hero]
expect: {k: {zone: p1.hand}}
---
game: marvel-champions
name: 18027 blanks her until shed
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, foil: {kind: event, stats: {cost: 0}, text: 'Hero Action (thwart): Remove 1 threat from 1 scheme.', traits: [Thwart]}, jab: {kind: event, stats: {cost: 0}, text: 'Hero Action (attack): Deal 1 damage to 1 enemy.', traits: [Attack]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [18001a as hero], p1.deck: [junk x12], encounter: [18027 as x, dud x10], p1.hand: [foil, jab as j]}
steps: [{free: {verb: reveal_top}}, play foil, {expect: {x: {host: hero}}}, use x]
expect: {x: {zone: encounter_discard}, hero: {damage: 1}, j: {zone: p1.discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 18027 needs an attack event
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, foil: {kind: event, stats: {cost: 0}, text: 'Hero Action (thwart): Remove 1 threat from 1 scheme.', traits: [Thwart]}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 18001a, as: hero, attached: [18027 as x]}], p1.deck: [junk x12], encounter: [dud x10], p1.hand: [foil]}
steps: []
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 18028 finds Gamora in another seat
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ['18028', dud x10], p2.identity: [18001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {mate: {has: [stunned, confused]}, hero: {lacks: [stunned]}, encounter: 10}
---
game: marvel-champions
name: 18028 surges if she had both
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 18001a, as: hero, stunned: 1, confused: 1}], p1.deck: [junk x12], encounter: ['18028', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 9}
---
game: marvel-champions
name: 18028 surges if she had one
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 18001a, as: hero, confused: 1}], p1.deck: [junk x12], encounter: ['18028', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned, confused]}, encounter: 9}
---
game: marvel-champions
name: 18028 surges if she was stunned
cards: {big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, base_threat: 0, escalation_threat: 1, stage: 1B}}, dud: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: big, as: plot, threat: 5}], p1.identity: [{card: 18001a, as: hero, stunned: 1}], p1.deck: [junk x12], encounter: ['18028', dud x10]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned, confused]}, encounter: 9}
---
game: marvel-champions
name: 18028 does not surge for a hero who was clear
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [18001a as hero]
  p1.deck: [junk x12]
  encounter: [18028, dud x10]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [stunned, confused]}, encounter: 10}
---
game: marvel-champions
name: 18015 action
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [18015 as x, r_e]
  p1.minions: [goon]
steps: [play x]
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 18015 interrupt kills attacker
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [18015 as x, r_e]
  p1.minions: [weak as a]
steps:
- free: {verb: activate, card: a}
- play x
expect:
  a: {zone: encounter_discard}
  hero: {damage: 0}
  boss: {damage: 0}
---
game: marvel-champions
name: 18025 only she thwarts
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
  p2.identity: [18001a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '18025', as: x, threat: 4}
steps:
- thwart hero
- expect:
    plot: {threat: 3}
- end
- thwart mate
- choose x
expect:
  x: {threat: 2}
---
game: marvel-champions
name: 18025 her ally may thwart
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
  encounter: [blank x10]
  p1.identity: [18001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal]
  side_schemes:
  - {card: '18025', as: x, threat: 4}
steps: [thwart pal, choose x]
expect:
  x: {threat: 3}
---
game: marvel-champions
name: 18025 deals her a card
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
  p2.identity: [18001a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '18025', as: x, threat: 4}
steps: [end, end]
expect:
  p2.dealt: 1
  p1.dealt: 0
  offered: [pass]
---
game: marvel-champions
name: 18026 throws out the ally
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
  encounter: [18026 as x, blank x4]
  p1.identity: [18001a as hero]
  p1.deck: [junk x12]
  p1.allies: [18002 as a]
steps:
- free: {verb: reveal_top}
- attack hero
- choose x
expect:
  a: {zone: p1.discard}
  x: {damage: 2}
  hero: {damage: 2}
