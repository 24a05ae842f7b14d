game: marvel-champions
name: 43003 readies X-23 when she is hurt
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 43001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [43003 as x]
steps: [attack x, use x]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: "43006 heals 4 between the two"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  kid: {kind: ally, name: Honey Badger, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 3}], p1.deck: [junk x8], p1.hand: [43006 as it, r_e], p1.allies: [{card: kid, damage: 1}, {card: pal, damage: 2}]}
steps: [play it]
expect: {hero: {damage: 0}, kid: {damage: 0}, pal: {damage: 2}}
---
game: marvel-champions
name: "43016 stuns the attacked enemy"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [43016 as it, r_ee], victory: [side], p1.minions: [thug]}
steps: [attack hero, choose thug, play it]
expect: {thug: {has: [stunned]}}
---
game: marvel-champions
name: "43016 needs a defeated side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [43016 as it, r_ee]}
steps: [attack hero]
expect: {offered: [end]}
---
game: marvel-champions
name: 43019 works at 5 of 11
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 6}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["43019 as x"]
expect: {hero: {attack: 3, thwart: 1}}
---
game: marvel-champions
name: 43019 does not at 6 of 11
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["43019 as x"]
expect: {hero: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 43021 hands out a set-aside upgrade
position:
  side_schemes: [{card: "43021", as: x, threat: 2}]
  p1.aside: [43034 as one, 43035 as two]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
  - choose two
expect: {x: {zone: victory}, two: {zone: p1.play}, one: {zone: p1.aside}}
---
game: marvel-champions
name: 43028 holds the ally until a recovery
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "43001b", as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [43028 as x, P0133 x8]
  p1.allies: [43003 as pal]
steps: [{free: {verb: reveal_top}}, go, expect: {pal: {host: x}}, recover hero, use x]
expect: {pal: {zone: p1.discard}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 43028 deals a card when she is nowhere
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "43001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [43028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, p1.dealt: 1}
---
game: marvel-champions
name: 43034 adds ATK, and draws
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [43034 as up]
steps:
  - attack hero
  - use up
expect: {boss: {damage: 3}, p1.hand: 1}
---
game: marvel-champions
name: 43037 adds THW and draws
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "P0104b", as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [43037 as x]
steps: [thwart hero, use x]
expect: {plot: {threat: 2}, p1.hand: 1}
---
game: marvel-champions
name: 43040 toughens, and takes over a teammate's attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.hand: [43040 as card, P0085]
  victory: [16127]
steps:
  - free: {verb: activate, card: boss}
  - p2: play card
  - p2: pass
expect: {mate: {damage: 0, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: 43040 needs a side scheme won
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [43040 as card, P0085]
  victory: [16183]
steps:
  - free: {verb: activate, card: boss}
expect: {not_offered: [play card], offered: [pass]}
---
game: marvel-champions
name: 43013 goes off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: '43013', as: x, boom: 2}]
  p1.minions: [big as t]
steps: [use x, option 1]
expect: {baron: {damage: 3}, t: {damage: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 43013 may wait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [43013 as x]
steps: [use x, option 2]
expect: {baron: {damage: 0}, x: {boom: 1, turned: true}}
---
game: marvel-champions
name: 43005 overkills beside her sister
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [43001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [43003]
  p1.minions: [weak as t]
  p1.hand: [43005 as x, 43005 as y, en as a, me]
steps: [play x, pay a, {expect: {not_offered: [play y]}}, attack hero, choose t]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 43005 stops overkilling once she has gone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [43001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [43003 as h]
  p1.minions: [weak as t]
  p1.hand: [43005 as x, en as a]
steps: [play x, {free: {verb: damage, card: h, amount: 2}}, attack hero, choose t]
expect: {baron: {damage: 0}, hero: {attack: 3}}
---
game: marvel-champions
name: 43018 is thwarted by attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 11}]
  p1.identity: [27001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a]
  p2.deck: [P0081 x5]
  side_schemes: [{card: '43018', as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {plot: {threat: 1}, x: {zone: victory}}
---
game: marvel-champions
name: 43031 finds a host and recycles it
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
  encounter: [43031 as x, dud, big as b, dud x3]
  p1.hand: [zap as z]
steps:
- free: {verb: reveal_top}
- expect:
    x: {host: b}
- play z
- choose b
expect:
  b: {zone: encounter}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 43009 pierces and retaliates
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [43001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: ['43009']
  p1.hand: [hit]
steps: [attack hero, play hit, pass, pass]
expect:
  boss: {damage: 2}
  hero: {health: 10, damage: 2}
---
game: marvel-champions
name: 43029 lashes out
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x4]
  p1.minions: [43029 as x]
  p1.hand: [zap as z]
steps: [play z, choose x]
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 43036 draws when hurt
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
  - {card: P0001a, as: hero, damage: 10}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [43036 as x]
steps:
- free: {verb: activate, card: boss}
- pass
- use x
expect:
  p1.hand: 1
  hero: {damage: 12}
  winner: null
---
game: marvel-champions
name: 43020 thwarts by attack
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
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 5}
  - {card: '45071', threat: 4}
  p1.hand: [43020 as x, r_e]
steps: [play x, thwart hero, choose side]
expect:
  side: {threat: 2}
---
game: marvel-champions
name: 43001a readies once a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 43001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [{free: {verb: damage, card: hero, amount: 1}}, use hero, attack hero, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {turned: true}}
---
game: marvel-champions
name: 43001b shuffles her sister back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [43001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [43003 as h, gear]
steps: [use hero]
expect: {p1.hand: 1, p1.discard: 1}
---
game: marvel-champions
name: 43014 shakes the minions
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  two: {kind: resource, text: '', traits: [], stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [two, P0081 x3]
  encounter: [dud x8]
  p1.allies: [43014 as x]
  p1.minions: [thug as t]
steps: [attack x, choose baron, use x]
expect: {t: {damage: 2}}
---
game: marvel-champions
name: "43002 not while tough"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "43001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43002 as x]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "43002 sharpens for the round"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43002 as x]}
steps: ["use x", "go", {expect: {hero: {attack: 3, damage: 2}, x: {turned: true}}}, "end", "pass"]
expect: {hero: {attack: 1}}
---
game: marvel-champions
name: "43004 adds her ATK"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [P0007], p1.hand: [43004 as x]}
steps: ["thwart hero", "play x"]
expect: {plot: {threat: 1}, hero: {thwart: 2}}
---
game: marvel-champions
name: "43004 not for an ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal], p1.hand: [43004 as x]}
steps: ["thwart pal", "go"]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "43007 lends ATK"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [43003 as b], p1.hand: [43007 as x]}
steps: ["attack b", "play x"]
expect: {boss: {damage: 2}, b: {attack: 1}}
---
game: marvel-champions
name: "43007 lends THW"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [43003 as b], p1.hand: [43007 as x]}
steps: ["thwart b", "play x"]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "43010 not while tough"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43010 as x], p1.hand: [hut]}
expect: {not_offered: [play hut]}
---
game: marvel-champions
name: "43010 pays in blood"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43010 as x], p1.hand: [hut]}
steps: ["play hut"]
expect: {hero: {damage: 1}, x: {turned: true}, hut: {zone: p1.play}}
---
game: marvel-champions
name: "43012 follows the sister only"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [pal, 43003 as b], p1.hand: [43012 as x], p1.minions: [mook]}
steps: ["attack pal", "choose boss", "go", {expect: {not_offered: [play x]}}, "attack b", "choose mook", "play x"]
expect: {x: {host: mook}}
---
game: marvel-champions
name: "43012 weakens then bleeds"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [43001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [43012 as x], p1.minions: [mook]}
steps: [{expect: {not_offered: [play x]}}, "attack hero", "choose boss", "play x", "go", {expect: {boss: {attack: 1}, x: {host: boss}}}, "end", "defend hero", "pass", "pass"]
expect: {boss: {damage: 4}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "43015 hits your own harder"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [43015 as x], p1.minions: [mook]}
steps: ["attack x", "choose mook", "use x"]
expect: {mook: {damage: 3}}
---
game: marvel-champions
name: "43015 pulls a minion over"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [43015 as x], p2.minions: [mook]}
steps: ["attack x", "choose mook", "use x"]
expect: {mook: {zone: p1.minions, damage: 2}}
---
game: marvel-champions
name: "43030 makes all enemies prickly"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  prickly: {kind: minion, traits: [], text: "Retaliate 1.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "43030", as: x, threat: 6}], p1.minions: [prickly], p1.allies: [pal]}
steps: ["attack hero", "choose prickly", "go", {free: {verb: damage, card: boss, amount: 1}}]
expect: {hero: {damage: 2}, boss: {has: [retaliate]}, pal: {lacks: [retaliate]}}
---
game: marvel-champions
name: "43035 adds DEF and draws"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [b2 x4], p1.play: [43035 as x]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use x"]
expect: {hero: {damage: 1}, p1.hand: 1, x: {turned: true}}
---
game: marvel-champions
name: "43035 not for a defense event"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [36001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43035 as x, "36002"], p1.hand: [36012 as f, r_e]}
steps: [{free: {verb: activate, card: boss}}, "play f", "pass", "go"]
expect: {not_offered: [use x], p1.hand: 0}
---
game: marvel-champions
name: "43035 not undefended"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [43035 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, "defend pal", "go"]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "43038 cancels a treachery"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [ouch, blank x4], victory: [errand], p1.hand: [43038 as x, r_ee]}
steps: [{free: {verb: reveal_top}}, "play x"]
expect: {hero: {damage: 0}, ouch: {zone: encounter_discard}}
---
game: marvel-champions
name: "43038 needs a banked scheme"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [ouch, blank x4], victory: [mook], p1.hand: [43038 as x, r_ee]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "43038 not for a minion"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [P0126, blank x4], victory: [errand], p1.hand: [43038 as x, r_ee]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 43019 halves the printed life, not the raised one
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [{card: 10001a, as: hero, damage: 13}]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [10010, 43019]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: "43032 at the turn's end"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [43032 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [guy as h2], p2.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, end]
expect: {hero: {damage: 4}, h2: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "43032 not at another's"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p2.identity: [{card: "guy", as: h2, attached: [43032 as x]}], p2.deck: [junk x14]}
steps: [end]
expect: {h2: {damage: 0}, x: {host: h2}}
---
game: marvel-champions
name: "43033 revealed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEEE: {kind: resource, stats: {resource: [energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [43033, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rEEE]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: "43033 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [43033, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.hand: [rEE]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: 43008 fetches the sister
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
  p1.identity: [43001a as hero]
  p1.deck: [junk x12]
  p1.play: [43008 as x]
  p1.hand: [43011 as a, r_e]
  p1.discard: [43003 as b]
steps: [use x]
expect:
  p1.hand: [b, r_e]
  x: {turned: true}
---
game: marvel-champions
name: 43008 needs her card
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
  p1.identity: [43001a as hero]
  p1.deck: [junk x12]
  p1.play: [43008 as x]
  p1.hand: [r_e]
  p1.discard: [43003 as b]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 43011 heals for itself and hers only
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
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
  r_mm:
    kind: resource
    stats:
      resource: [mental, mental]
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: 43001a, as: hero, damage: 4}
  p1.deck: [junk x12]
  p1.hand: [43011 as x, 43008 as s, jab, r_mm, r_ee]
steps:
- play x
- pay r_mm
- use x
- play jab
- expect:
    hero: {damage: 3}
- play s
- use x
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 43039 heals all allies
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
  gpal:
    kind: ally
    traits: [Guardian]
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
  p1.identity:
  - {card: P0001a, as: hero, damage: 2}
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '43039', as: x, threat: 1}
  p1.allies:
  - {card: pal, as: a, damage: 3}
  p2.allies:
  - {card: gpal, as: b, damage: 1}
steps: [thwart hero, choose x]
expect:
  a: {damage: 1}
  b: {damage: 0}
  hero: {damage: 2}
  x: {zone: victory}
