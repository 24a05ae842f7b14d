game: marvel-champions
name: 51001a resolves one Special after defending
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "51001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [51010 as beads, 51011]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use hero
  - choose beads
  - option 2
expect: {plot: {threat: 1}, boss: {damage: 0}}
---
game: marvel-champions
name: 51001b finds and plays an upgrade for less
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "51001b", as: hero}]
  p1.deck: [P0081 x3, 51010 as bow]
  encounter: [P0133 x8]
steps:
  - use hero
expect: {p1.play: [bow], hero: {turned: true}}
---
game: marvel-champions
name: 51004 thwarts and calls on an upgrade
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  claws: {kind: upgrade, text: "Special: Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Black Panther]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["51004 as x", r_ee]
  p1.play: [claws]
steps: [play x]
expect: {plot: {threat: 1}, baron: {damage: 1}}
---
game: marvel-champions
name: "51013 moves 1 damage and may be given up for tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  call: {kind: support, text: "<b>Action</b>: Resolve the \"Special\" ability on an upgrade you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 2}], p1.deck: [junk x8], p1.play: [51013 as it, call]}
steps: [use call, option 1]
expect: {hero: {damage: 1, has: [tough]}, baron: {damage: 1}, p1.discard: [it]}
---
game: marvel-champions
name: 51018 tucks a beaten minion and removes its SCH
position:
  p1.play: [51018 as x]
  p1.minions: [04152 as foe]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - attack hero
  - choose foe
  - use x
expect: {foe: {host: x}, plot: {threat: 2}, p1.dealt: 0}
---
game: marvel-champions
name: 51032 attacks with a boost card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [51032 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 51036 makes an ally of a minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0126 as foe]
  p1.aside: [51036 as card]
steps:
  - free: {verb: attach, card: card, host: foe}
  - thwart foe
expect: {foe: {zone: p1.allies, damage: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 51038 takes a teammate's minion, which then cannot activate
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x5]
  p1.play: [{card: "51038", as: x, target: 2}]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x8]
steps: [{free: {verb: reveal_top, seat: p2}}, use x, pass]
expect: {foe: {zone: p1.minions}, x: {target: 1}}
---
game: marvel-champions
name: 51038 stops a quickstrike
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [01167 as foe, P0133 x5]
  p1.play: [{card: "51038", as: x, target: 2}]
steps: [{free: {verb: reveal_top}}, use x]
expect: {hero: {damage: 0}, foe: {zone: p1.minions}, x: {target: 1}}
---
game: marvel-champions
name: 51041 boosts minions and the villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "51041", as: x, threat: 3}]
  p1.minions: [P0107 as foe]
steps: [{free: {verb: activate, card: foe}}, pass, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 6, hand_size: 6}}
---
game: marvel-champions
name: 51042 brings Joystick to attack
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["51042 as x", dud x4]
  encounter_discard: ["51039 as joy"]
steps: [{free: {verb: reveal_top}}, option 2, pass]
expect: {joy: {zone: p1.minions, has: [tough]}, hero: {damage: 1}, p1.dealt: 0}
---
game: marvel-champions
name: 51042 surges with no Joystick
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["51042 as x", dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 3}
---
game: marvel-champions
name: 51039 takes a second boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [loud x3, dud x8]
  p1.minions: [51039 as x]
steps: [{free: {verb: activate, card: x}}, option 1, pass]
expect: {hero: {damage: 3}, p1.hand: 1, x: {lacks: [tough]}}
---
game: marvel-champions
name: 51039 toughens as she schemes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [loud x3, dud x8]
  p1.minions: [51039 as x]
steps: [{free: {verb: activate, card: x}}, option 2]
expect: {plot: {threat: 4}, p1.hand: 0, x: {has: [tough]}}
---
game: marvel-champions
name: 51039 asks nothing while stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '51039', as: x, stunned: 1}]
steps: [{free: {verb: activate, card: x}}]
expect: {x: {lacks: [tough, stunned]}, p1.hand: 0}
---
game: marvel-champions
name: 51010 thwarts and may confuse
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [51001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [51010 as x]
steps: [attack hero, use hero, option 1]
expect: {plot: {threat: 1}, baron: {has: [confused]}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 51010 is stopped whole by confusion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 51001a, as: hero, confused: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [51010 as x]
steps: [attack hero, use hero]
expect: {plot: {threat: 2}, hero: {lacks: [confused]}, x: {zone: p1.play}}
---
game: marvel-champions
name: 51037 adds threat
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
  p1.allies: [51037 as x]
steps: [attack x]
expect:
  plot: {threat: 3}
  x: {damage: 0}
---
game: marvel-champions
name: 51008 heals by recovery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 01040b, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [51008 as x]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 51008 needs the trait
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [51008 as x]
steps: []
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 51014 lets a teammate search
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.hand: [51014 as x, en as a, en as b, en as c, me]
  p2.discard: [47016 as s]
steps: [play x, pay a, pay b, pay c, use x, choose mate]
expect: {s: {zone: p2.hand}}
---
game: marvel-champions
name: 51003 resolves a special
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
  p1.hand: [51003 as x, en as r, me as t]
  p1.play: [51010 as b]
steps: [play x, pay r, option 2]
expect: {baron: {damage: 4}, plot: {threat: 1}}
---
game: marvel-champions
name: 51009 returns only a signature card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [51001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [51009 as x]
  p1.discard: [51003 as c, 14032 as b]
steps: [use x]
expect: {c: {zone: p1.deck}, b: {zone: p1.discard}, x: {turned: true}}
---
game: marvel-champions
name: 51035 hurts only the already stunned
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
  encounter: [51035 as x, dud x8]
  p1.allies:
  - {card: P0081, as: pal, stunned: 1}
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 0
    has: [stunned]
  pal:
    damage: 1
    has: [stunned]
---
game: marvel-champions
name: 51035 as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [51035 as x, dud x8]
  p1.hand: [sch]
steps: [play sch]
expect:
  hero:
    damage: 0
    has: [stunned]
---
game: marvel-champions
name: 51035 as a boost on the stunned
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sch:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [P0081 x8]
  encounter: [51035 as x, dud x8]
  p1.hand: [sch]
steps: [play sch]
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 51022 calls on another
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [51022 as x, 51023 as a]
steps: [attack x, use x]
expect: {baron: {damage: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 51022 thwarts when called
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [51022 as x, 51023 as a]
steps: [attack a, use a]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 51012 bites and stuns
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
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  call:
    kind: event
    text: 'Action: Resolve the "Special" ability of each of your [[Black Panther]] upgrades in any order.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [51012 as x]
  p1.minions: [brute]
  p1.hand: [call]
steps: [play call, option 1]
expect:
  baron:
    damage: 1
    has: [stunned]
  brute:
    damage: 1
    has: [stunned]
  x: {zone: p1.discard}
---
game: marvel-champions
name: 51015 thwarts by cards and meets a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1, thug as t, dud x8]
  p1.hand: [51015 as x, en as a, me]
steps: [play x, pay a, option 3]
expect: {plot: {threat: 2}, t: {zone: p1.minions}}
---
game: marvel-champions
name: 51002 calls claws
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
  p1.allies: [51002 as x]
  p1.play: ['51011']
steps: [thwart x, use x, option 2]
expect:
  boss: {damage: 2}
  plot: {threat: 3}
---
game: marvel-champions
name: 51002 not in alter-ego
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
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [51002 as x]
  p1.play: ['51011']
steps: [thwart x, go, go]
expect:
  boss: {damage: 0}
  not_offered: [use x]
---
game: marvel-champions
name: 51005 resolves each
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51005 as x, rE]
  p1.play: [51011 as a, 51010 as b]
steps: [play x, choose b, option 2, option 2]
expect:
  boss: {damage: 2}
  plot: {threat: 4}
---
game: marvel-champions
name: 51007 three cards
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
  wkp:
    kind: ally
    traits: [Wakanda]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  sup:
    kind: support
    stats: {cost: 1}
  wks:
    kind: support
    traits: [Wakanda]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [51007 as x, wks, sup]
  p1.allies: [wkp]
steps: [use x, choose wks, choose wkp]
expect:
  p1.hand: 3
  wks: {turned: true}
  wkp: {turned: true}
  sup: {turned: false}
---
game: marvel-champions
name: 51011 discarded for a piercing five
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51005 as x, rE]
  p1.play: [51011 as a]
steps: [play x, option 1]
expect:
  boss: {damage: 5}
  a: {zone: p1.discard}
---
game: marvel-champions
name: '51011 kept: tough holds'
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51005 as x, rE]
  p1.play: [51011 as a]
steps: [play x, option 2]
expect:
  boss:
    damage: 0
    lacks: [tough]
  a: {zone: p1.play}
---
game: marvel-champions
name: 51017 moves threat to a minion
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
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '51017', as: x, threat: 6}
  p1.minions: [mook, elite]
  aside: [51036 as r]
steps: [thwart hero, choose x]
expect:
  x: {threat: 4}
  mook: {threat: 2}
---
game: marvel-champions
name: 51017 redeems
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
  encounter: [dud x10]
  side_schemes:
  - {card: '51017', as: x, threat: 6}
  p1.minions:
  - {card: mook, damage: 3}
  p1.aside: [51036 as r]
steps: [thwart hero, choose x]
expect:
  x: {zone: victory}
  r: {host: mook}
  mook: {zone: p1.allies}
---
game: marvel-champions
name: 51021 discards a schemer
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
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [51021 as x]
  p1.minions: [mook as mook, elite as elite]
steps:
- free: {verb: activate, card: elite}
- go
- go
- expect:
    not_offered: [use x]
- free: {verb: activate, card: mook}
- use x
expect:
  mook: {zone: encounter_discard}
  x: {zone: p1.discard}
  plot: {threat: 7}
---
game: marvel-champions
name: 51024 calls a sister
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
  p1.allies: [51024 as x, '51023']
steps: [thwart x, use x]
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 51024 her own special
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
  - {card: 01040a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [51024 as x, 51023 as a]
steps: [thwart a, use a, choose hero]
expect:
  hero: {attack: 3, thwart: 3}
---
game: marvel-champions
name: 51024 not on herself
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
  p1.allies: [51024 as x]
steps: [thwart x, go, go]
expect:
  not_offered: [use x]
  x: {attack: 2}
---
game: marvel-champions
name: 51025 Shuri with the ally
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
  - {card: 51001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: ['51002']
  p1.hand: [51025 as x, rEE]
  p1.discard: [51011 as a]
steps: [play x, choose a, option 2]
expect:
  a: {zone: p1.play}
  boss: {damage: 2}
---
game: marvel-champions
name: 51025 two heroes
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
  - {card: 01040a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [51001a]
  p2.deck: [junk x12]
  p1.hand: [51025 as x, rEE]
  p1.discard: [01047 as a]
steps: [play x, choose a]
expect:
  a: {zone: p1.play}
  boss: {damage: 4}
---
game: marvel-champions
name: 51030 free, special and heal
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
  - {card: 01040a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51030 as x]
  p1.allies:
  - {card: '51023', as: a, damage: 2}
steps: [play x, use x]
expect:
  boss: {damage: 1}
  a: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 51030 costs others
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51030 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 51031 taxes and counts down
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
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 51001a, as: hero}
  p1.deck: [junk x12]
  encounter: [51031 as x, dud x10]
  p1.hand: [jab]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    not_offered: [play jab]
- attack pal
- thwart hero
expect:
  x: {doubt: 3}
---
game: marvel-champions
name: 51031 last doubt on a defense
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
  - {card: 51001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: '51031', as: x, doubt: 1}
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  x: {zone: victory}
---
game: marvel-champions
name: 51031 attack; teammate untaxed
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
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.play:
  - {card: '51031', as: x, doubt: 3}
  p2.hand: [jab]
steps: [attack hero, end, play jab]
expect:
  x: {doubt: 2}
  boss: {damage: 5}
---
game: marvel-champions
name: 51033 fetches, then dismisses her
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
  encounter: [51033 as x, dud x10]
  encounter_discard: [51034 as m]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    m: {zone: p1.minions}
- free: {verb: remove_threat, card: x, amount: 5}
expect:
  m: {zone: encounter_discard}
  plot: {threat: 5}
---
game: marvel-champions
name: 51034 fetches, then moves threat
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
  encounter: [51034 as m, dud x10]
  encounter_discard: [51033 as x]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 5}
- attack hero
- choose m
expect:
  plot: {threat: 10}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 51040 on the villain, shed by an attack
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
  - {card: P0001a, as: hero, tough: 1}
  p1.deck: [junk x12]
  encounter: [51040 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: boss}
- use x
- pass
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
  p1.hand: 1
---
game: marvel-champions
name: 51040 prefers her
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
  encounter: [51040 as x, dud x10]
  p1.minions: [51039 as j]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: j}
  j: {attack: 2}
---
game: marvel-champions
name: 51007 an up-to cost needs one other card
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
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [51007 as x]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 51016 banishes a modular card
cards:
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: 01094, as: boss}
  main_scheme:
  - {card: 01097b, as: plot}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [01101 as own, 01186 as a, 56075 as b, 01102 as c, 01100 as d, dud x3]
  side_schemes:
  - {card: '51016', as: x, threat: 1}
steps:
- thwart hero
- option 1
- go
- go
- expect:
    offered: [choose a, choose b]
    not_offered: [choose own]
- choose b
expect:
  b: {zone: victory}
  offered: [choose own 1, choose own 2]
---
game: marvel-champions
name: 51025 not alone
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
  - {card: 51001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51025 as x, rEE]
  p1.discard: ['51011']
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 51025 not for the older Panther alone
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
  - {card: 01040a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [51025 as x, rEE]
  p1.discard: ['01047']
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 51025 plays for the younger Panther and her brother
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  cash: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [51001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [51002]
  p1.hand: [51025 as x, cash]
expect: {offered: [play x]}
---
game: marvel-champions
name: 51025 plays for the older Panther and his sister
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  cash: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [01040a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [01041]
  p1.hand: [51025 as x, cash]
expect: {offered: [play x]}
---
game: marvel-champions
name: 51019 turns an attack into a scheme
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
  encounter: [b2, blank x12]
  p1.play: [51019 as x]
steps:
- free: {verb: activate, card: boss}
- use x
expect:
  hero: {damage: 0}
  plot: {threat: 8}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 51019 goes to the teammate without one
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
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play: ['51019']
  p1.hand: [51019 as x, rE]
steps: [play x]
expect:
  x: {zone: p2.play}
---
game: marvel-champions
name: 51023 calls another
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
  p1.allies: [51023 as x, '51022']
steps: [attack x, use x]
expect:
  plot: {threat: 4}
  boss: {damage: 2}
---
game: marvel-champions
name: 51023 is called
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
  p1.allies: [51023 as x, 51022 as a]
steps: [thwart a, use a]
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 51023 alone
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
  p1.allies: [51023 as x]
steps: [attack x]
expect:
  offered: [end]
  boss: {damage: 2}
