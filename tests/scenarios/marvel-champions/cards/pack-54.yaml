game: marvel-champions
name: 54002 pays for an attack and adds 1
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [54002 as x]
  p1.hand: [01087 as y, P0081]
steps: [play y, pay x]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: 54002 does not pay for other cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [54002 as x]
  p1.hand: [01086 as y]
steps: []
expect: {not_offered: [play y]}
---
game: marvel-champions
name: 54007 brings a minion and draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.play: [54007 as x]
steps: [use x]
expect: {foe: {zone: p1.minions}, p1.hand: 1}
---
game: marvel-champions
name: 54022 deals 6 and toughens both
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "03001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as pal]
  p1.hand: [54022 as x, "01014"]
steps: [play x]
expect: {boss: {damage: 6}, hero: {has: [tough]}, pal: {has: [tough]}}
---
game: marvel-champions
name: 54028 places threat for a fallen ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [54028, P0133 x8]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - defend kite
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "54032 heals by the preparation's cost"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  trap: {kind: upgrade, traits: [Preparation], stats: {cost: 2}, text: "<b>Action</b>: Discard this card → draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "54032", as: it, damage: 2}], p1.play: [trap]}
steps: [use trap, use it]
expect: {it: {damage: 0}}
---
game: marvel-champions
name: 54033 adds a hit point to an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 50001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [54033 as x]
  p1.allies: [P0081 as pal]
steps: [play x, choose pal]
expect: {pal: {health: 4}}
---
game: marvel-champions
name: 54033 needs the trait
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [54033 as x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 54017 fetches an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 3 damage to an enemy.', stats: {cost: 0}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [zap, jab as j, P0081 x4]
  encounter: [goon, dud x8]
  p1.play: [54017 as x]
steps: [{free: {verb: reveal_top}}, use x]
expect: {p1.hand: [j], x: {zone: p1.discard}}
---
game: marvel-champions
name: 54017 sleeps in alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [jab as j, P0081 x4]
  encounter: [goon, dud x8]
  p1.play: [54017 as x]
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 54017 answers a minion that is pulled over
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  jab: {kind: event, traits: [Attack], text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  wings: {kind: upgrade, text: 'You gain the [[Aerial]] trait.', stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [jab as j, P0081 x4]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [06014 as y]
  p1.play: [wings, 54017 as x]
  p2.minions: [goon as g]
steps: [play y, use x]
expect: {p1.hand: [j]}
---
game: marvel-champions
name: 54004 prevents all when the arm pays
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [54001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54002 as arm]
  p1.hand: [hit, 54004 as x, 01088 as r]
steps: [play hit, play x, pay arm, pass]
expect: {baron: {damage: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 54004 prevents nothing otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [54001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54002 as arm]
  p1.hand: [hit, 54004 as x, 01088 as r]
steps: [play hit, play x, pay r, pass]
expect: {baron: {damage: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: 54004 answers an attack on a teammate
active: p2
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [54001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54002 as arm]
  p1.hand: [54004 as x, 01088 as r]
  p2.hand: [hit]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [p2: play hit, p1: play x, pay arm, pass]
expect: {baron: {damage: 4}, mate: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 54012 readies an agent
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
  agent: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [S.H.I.E.L.D.]}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: agent, as: g, exhausted: true}, {card: pal, as: p, exhausted: true}]
  p1.hand: [54012 as x, en as a, en as b, en as c, en as d, me]
steps: [play x, pay a, pay b, pay c, pay d, use x]
expect: {g: {turned: false}, x: {has: [tough]}, p: {turned: true}}
---
game: marvel-champions
name: 54018 arms an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  agent: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [S.H.I.E.L.D.]}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [agent as g]
  p1.minions: [weak as t]
  p1.hand: [54018 as x, en as a, en as b, en as c, me]
steps: [play x, pay a, pay b, pay c, attack g, choose t, use x]
expect: {baron: {damage: 3}, x: {ammo: 2}}
---
game: marvel-champions
name: 54018 fires its last round
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  agent: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [S.H.I.E.L.D.]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: agent, as: g, attached: [{card: '54018', as: x, ammo: 1}]}]
steps: [attack g, use x]
expect: {baron: {damage: 4}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 54018 counts as restricted on an identity
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  gun: {kind: upgrade, text: Restricted., stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [gun, gun]
  p1.hand: [54018 as x, en as a, en as b, en as c, me]
steps: [play x, pay a, pay b, pay c]
expect: {offered: [discard x]}
---
game: marvel-champions
name: 54011 pierces from afar
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [54001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ['45127']
  p1.play: [54011 as x]
steps: [attack hero, use x]
expect:
  boss: {damage: 4}
  hero: {damage: 0, attack: 2}
---
game: marvel-champions
name: 54016 readies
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
  encounter: [dud, big as b, dud x3]
  p1.hand: [54016 as x]
steps: [attack hero, play x]
expect:
  p1.minions: [b]
  hero: {turned: false}
---
game: marvel-champions
name: 54037 finds the minion, not the support
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [54037 as x, dud x8]
  encounter_discard: [54034 as b]
  p1.play: [36005]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {plot: {threat: 3}, b: {zone: p1.minions}}
---
game: marvel-champions
name: 54037 hurts the stunned as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [54037 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 54006 stuns with energy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [54006 as x, en as r, me as t]
steps: [play x, pay r]
expect: {baron: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 54006 does not without
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
  ph: {kind: resource, stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [54006 as x, ph as r, me as t]
steps: [play x, pay r]
expect: {baron: {damage: 4, lacks: [stunned]}}
---
game: marvel-champions
name: 54034 stuns without the ice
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
  p1.minions: [54034 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero:
    has: [stunned]
---
game: marvel-champions
name: 54034 attaches the ice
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
  p1.minions: [54034 as x]
  encounter_discard: [54035 as c]
  p1.allies: [P0081 as a]
steps:
- free: {verb: activate, card: x}
- defend a
expect:
  c: {host: a}
  a:
    lacks: [stunned]
---
game: marvel-champions
name: 54027 takes the dearest card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  up1:
    kind: upgrade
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
  p1.identity: [54001b as hero]
  p1.deck: [P0081 x8]
  encounter: [54027 as x, dud x8]
  p1.hand: [sup4, up1 as u]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  hero: {damage: 4}
  p1.hand: [u]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 54027 is bought off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sup4:
    kind: support
    text: ''
    stats: {cost: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [54001b as hero]
  p1.deck: [P0081 x8]
  encounter: [54027 as x, dud x8]
  p1.hand: [sup4]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 54005 overkills when the arm pays
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54002 as r]
  p1.hand: [54005 as x, two as a, me]
  p1.minions: [weak as t]
steps: [play x, pay a, pay r, choose t]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 54005 does not otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54002 as r]
  p1.hand: [54005 as x, two as a, me as b]
  p1.minions: [weak as t]
steps: [play x, pay a, pay b, choose t]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 54019 discounts per minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [54019 as x]
  p1.minions: [big, big]
  p1.hand: [P0081 as a]
steps: [use x, play a]
expect: {a: {zone: p1.allies}}
---
game: marvel-champions
name: 54030 arms the minion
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
  encounter: [54030 as x, dud x3]
  p1.minions: [54028 as y]
steps:
- free: {verb: reveal_top}
- pass
- use x
expect:
  hero: {damage: 3, turned: true}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 54030 arms the villain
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
  encounter: [54030 as x, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  baron:
    attached: [x]
  plot: {threat: 3}
---
game: marvel-champions
name: 54001a a kill thwarts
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
  p1.identity:
  - {card: 54001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [weak]
steps: [attack hero, choose weak, use hero]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 54001a not for an ally or plain damage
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
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
  zap:
    kind: event
    text: '<b>Action</b>: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 54001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [weak as a, weak as b]
  p1.allies: [pal]
  p1.hand: [zap]
steps: [attack pal, choose a, play zap, choose b, go, go]
expect:
  not_offered: [use hero]
  plot: {threat: 5}
---
game: marvel-champions
name: 54001a fetches the arm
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 54001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [rE]
  p1.discard: [54002 as a]
steps: [use hero]
expect:
  a: {zone: p1.play}
  p1.hand: 0
---
game: marvel-champions
name: 54013 arms himself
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
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [54020 as g, junk x12]
  encounter: [dud x10]
  p1.hand: [54013 as x, rEEE]
steps: [play x, use x]
expect:
  g: {host: x, ammo: 3}
---
game: marvel-champions
name: 54014 two weapons, ranged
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
  spiky:
    kind: minion
    text: Retaliate 1.
    stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}
  gun:
    kind: upgrade
    traits: [Weapon]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [54014 as x, rE]
  p1.play: [gun as a, gun as b]
  p1.minions: [spiky]
steps: [play x, choose a, choose b, choose spiky, choose boss]
expect:
  spiky: {damage: 3}
  boss: {damage: 3}
  hero: {damage: 0}
---
game: marvel-champions
name: 54014 needs a weapon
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
  p1.hand: [54014 as x, rE]
  p1.play: [upg]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 54023 recovers and hits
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  upg:
    kind: upgrade
    stats: {cost: 2}
  prep:
    kind: upgrade
    traits: [Preparation]
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 54001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [08001a]
  p2.deck: [junk x12]
  p1.hand: [54023 as x, rEE]
  p1.discard: [prep, upg]
steps: [play x]
expect:
  prep: {zone: p1.play}
  boss: {damage: 4}
---
game: marvel-champions
name: 54023 needs her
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 54001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [54023 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: "54003 returns an attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEEE: {kind: resource, stats: {resource: [energy, energy, energy]}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [54003 as x, rEEE], p1.discard: [jab as j, zap]}
steps: [play x, use x]
expect: {p1.hand: [j]}
---
game: marvel-champions
name: "54003 not when put in"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [54003 as x], p1.discard: [jab as j]}
steps: [{free: {verb: put, card: x}}]
expect: {p1.hand: 0, not_offered: [use x]}
---
game: marvel-champions
name: "54010 draws on a kill"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [54010 as x], p1.minions: [tiny as m]}
steps: [attack hero, choose m, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "54010 not an ally's kill"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [54010 as x], p1.minions: [tiny as m], p1.allies: [pal as a]}
steps: [attack a, choose m]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "54010 is a spy"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pspy: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Spy]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [54010], p1.hand: [pspy as e]}
steps: [play e]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: "54010 by an attack event"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.play: [54010 as x], p1.minions: [tiny as m], p1.hand: [jab as j]}
steps: [play j, choose m, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 54009 hardy and steady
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
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [junk x12]
  p1.play: ['54009']
steps: [attack hero]
expect:
  boss: {damage: 2}
  hero: {health: 14}
---
game: marvel-champions
name: 54020 shoots on a basic attack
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
  spal:
    kind: ally
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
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
  p1.allies: [spal as a]
  p1.hand: [54020 as x, r_e]
steps: [play x, attack hero, attack a, use x]
expect:
  boss: {damage: 4}
  x: {ammo: 2, turned: true}
---
game: marvel-champions
name: 54020 one a character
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
  spal:
    kind: ally
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  r_m:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [spal as a]
  p1.hand: [54020 as x, 54020 as y, r_e, r_m]
steps: [play x, pay r_e]
expect:
  not_offered: [play y]
---
game: marvel-champions
name: 54031 guards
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
  p1.minions: [54031 as x]
steps: [attack hero]
expect:
  x: {damage: 2}
---
game: marvel-champions
name: 54036 allies slip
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: '54036', as: x, threat: 3}
  p1.hand: [pal]
steps: [play pal]
expect:
  pal: {turned: true}
---
game: marvel-champions
name: 54008 after a kill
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
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [54008 as x]
  p1.minions: [weak]
steps: [attack hero, choose weak, use x]
expect:
  hero: {turned: false}
  boss:
    has: [confused]
  x: {zone: p1.discard}
---
game: marvel-champions
name: 54008 not for an ally or a wound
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
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [54008 as x]
  p1.minions:
  - {card: weak, as: w, damage: 1}
  p1.allies: [pal]
steps:
- attack pal
- choose w
- go
- go
- expect:
    offered: [end]
- attack hero
expect:
  offered: [end]
  x: {zone: p1.play}
---
game: marvel-champions
name: 54029 buffs and summons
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
  min_Hydra:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
    traits: [Hydra]
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  side_schemes:
  - {card: '54029', as: x, threat: 2}
  p1.minions: [min_Hydra as h, mook]
  encounter_discard: [03028 as z]
steps:
- expect:
    h: {attack: 2}
    mook: {attack: 1}
- free: {verb: damage, card: h, amount: 10}
- go
- go
- expect:
    h: {zone: p1.minions}
- thwart hero
- choose x
- pass
expect:
  z: {zone: p1.minions}
  h: {zone: encounter_discard}
