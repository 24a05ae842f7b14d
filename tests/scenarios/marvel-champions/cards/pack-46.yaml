game: marvel-champions
name: 46008 takes the blow for any identity
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [46001a as mate]
  p2.deck: [P0081 x8]
  p2.play: [46008 as wall]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}, wall: {damage: 3}}
---
game: marvel-champions
name: 46008 breaks at 8, and frosts the attacker
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "46008", as: wall, damage: 7}]
  p1.aside: [46002 as frost]
  p1.minions: [P0121 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 0}, wall: {zone: p1.discard}, boss: {attached: []}}
---
game: marvel-champions
name: 46008 lets other damage through
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "46001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
  p1.play: [46008]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 46019 lifts a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "49001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [46019 as x, "01014"]
  side_schemes: [{card: "14025", as: side, threat: 2}]
steps: [play x, use x, thwart hero, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 46026 counts icons and not cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01014", "01088", P0081 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "46026", as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 6}, p1.deck: 4}
---
game: marvel-champions
name: 46029 heals and toughens as a boost
position:
  villain: [{card: P0101, as: baron, damage: 4}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [46029 as x, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {baron: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: 46010 chills one side and hurts all that are chilled
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  brute: {kind: minion, traits: [Brute, Criminal], text: '', stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [46001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.aside: [46002 x4]
  p1.hand: [46010 as x, 21183 as r]
  p1.minions: [goon as g]
  p2.minions: [goon as h, {card: brute, as: b, attached: ['46002']}]
steps: [play x, choose hero]
expect: {boss: {damage: 3, attack: 1}, g: {damage: 3}, h: {damage: 0}, b: {damage: 3}, p1.aside: 2}
---
game: marvel-champions
name: 46025 strikes at once, for damage to share out
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['46025', dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, pass, choose a, choose a, choose hero]
expect: {hero: {damage: 1}, a: {damage: 2}}
---
game: marvel-champions
name: 46015 readies after a defeat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  tag: {kind: upgrade, text: Attach to a minion., stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: thug, as: t, attached: [tag]}]
  p1.hand: [46015 as x, en]
steps: [attack hero, choose t, play x]
expect: {t: {zone: encounter_discard}, hero: {turned: false, attack: 2}}
---
game: marvel-champions
name: 46015 does not ready otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  tag: {kind: upgrade, text: Attach to a minion., stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: big, as: t, attached: [tag]}]
  p1.hand: [46015 as x, en]
steps: [attack hero, choose t, play x]
expect: {t: {damage: 4}, hero: {turned: true}}
---
game: marvel-champions
name: 46015 needs an upgrade on the enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  power: {kind: attachment, text: Attach to the villain., traits: [Superpower], stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [power]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [46015 as x, en]
steps: [attack hero]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 46027 adds the icons of a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [two, P0081 x5]
  encounter: [46027 as x, dud x8]
  p1.minions: [46025 as p]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: p}}, pass]
expect: {hero: {damage: 5}, p: {attack: 3}}
---
game: marvel-champions
name: 46027 surges alone
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [46027 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 46014 heals at a defeat by attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [weak as t]
  p1.hand: [46014 as x]
steps: [play x, attack hero, choose t, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 46014 not for an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: weak, as: t, attached: [46014 as x]}]
  p1.allies: [pal as a]
steps: [attack a, choose t]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 46007 replaces an activation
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
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [46001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [46007 as x, hit, P0081 x3]
  p1.aside: [46002 as f]
steps: [play x, pay P0081, pay P0081, play hit]
expect:
  hero: {damage: 0}
  x: {zone: p1.discard}
  f: {host: boss}
  boss: {attack: 1}
---
game: marvel-champions
name: 46007 needs hero form
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [46001b as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [46007 as x, P0081 x3]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 46002 chills one activation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  zap: {kind: event, text: 'Action: Deal 20 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [{card: P0101, attached: [46002 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [46001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan, zap]
steps: [play plan]
expect: {plot: {threat: 2}, x: {zone: p1.aside}}
---
game: marvel-champions
name: 46002 returns when its enemy falls
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  zap: {kind: event, text: 'Action: Deal 20 damage to an enemy.', stats: {cost: 0}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [46001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan, zap]
  p1.minions: [{card: weak, as: w, attached: [46002 as x]}]
steps: [play zap, choose w]
expect: {x: {zone: p1.aside}}
---
game: marvel-champions
name: 46013 needs an upgrade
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
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  mark:
    kind: upgrade
    text: Attach to a minion.
    stats: {cost: 1}
  tech:
    kind: attachment
    traits: [Tech]
    text: Attach to the villain.
    stats: {}
position:
  villain:
  - card: P0101
    attached: [tech]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - goon
  - card: brute
    attached: [mark]
  p1.hand: [46013 as x, r_big]
steps: [play x, use x]
expect:
  brute: {damage: 2}
---
game: marvel-champions
name: 46020 counts allies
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
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  xman:
    kind: ally
    traits: [X-Men]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [xman, pal]
  p1.hand: [46020 as x, r_big]
steps: [play x, use x]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 46003 is spared against the frozen
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  train: {kind: upgrade, text: Attach to an ally., traits: [], stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, attached: [46002]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [46003 as x]
  p1.hand: [train as t]
steps: [{expect: {not_offered: [play t]}}, attack x]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 46003 is spared when the frozen falls
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: weak, as: w, attached: [46002]}]
  p1.allies: [46003 as x]
steps: [attack x, choose w]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 46003 is hurt otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [46003 as x]
steps: [attack x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: "46001a cools off by frostbites"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  gear: {kind: upgrade, stats: {cost: 0}}
  icy: {kind: upgrade, traits: [Ice], stats: {cost: 2}}
position: {villain: [{card: "P0101", as: boss, attached: ["46002"]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.discard: [icy as a, 46011 as b, gear]}
steps: ["flip hero", "use hero", "choose a"]
expect: {p1.discard: [b, gear], a: {zone: p1.deck}}
---
game: marvel-champions
name: "46001a freezes on attack"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: [46002 as f]}
steps: ["attack hero", "use hero"]
expect: {f: {host: boss}, boss: {damage: 2, attack: 1}}
---
game: marvel-champions
name: "46001a freezes on defense"
cards:
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [b2 x4], p1.aside: [46002 as f]}
steps: [{free: {verb: activate, card: boss}}, "defend hero", "use hero"]
expect: {hero: {damage: 1}, f: {zone: p1.aside}}
---
game: marvel-champions
name: "46001a none left to attach"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: ["attack hero", "go"]
expect: {not_offered: [use hero], boss: {damage: 2}}
---
game: marvel-champions
name: "46005 only draws otherwise"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: ["46002"], p1.play: [46005 as x]}
steps: ["attack hero", "use hero", "use x"]
expect: {p1.hand: 1, hero: {turned: true}}
---
game: marvel-champions
name: "46005 readies on ice"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  icy: {kind: upgrade, traits: [Ice], stats: {cost: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [icy, junk x3], encounter: [blank x12], p1.aside: ["46002"], p1.play: [46005 as x]}
steps: ["attack hero", "use hero", "use x"]
expect: {p1.hand: [icy], hero: {turned: false}, x: {turned: true}}
---
game: marvel-champions
name: "46006 improves him until he changes"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [46006 as x, 42023 as s]}
steps: [{expect: {hero: {attack: 3, thwart: 2, defense: 3}}}, "thwart hero", "use s", "flip hero"]
expect: {plot: {threat: 2}, x: {zone: p1.deck}}
---
game: marvel-champions
name: "46011 thwarts and freezes"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [46001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.aside: [46002 as f], p1.hand: [46011 as x, r_ee], p1.minions: [mook]}
steps: ["play x", "choose mook"]
expect: {plot: {threat: 2}, f: {host: mook}}
---
game: marvel-champions
name: "46012 counts upgrades, not attachments"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: ["46002", "46002", "45157"]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [46012 as x]}
steps: [{expect: {x: {attack: 2}}}, "attack x"]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: "46012 not those on another enemy"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [{card: "P0101", as: boss, attached: ["46002"]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [46012 as x], p1.minions: [mook]}
steps: ["attack x", "choose mook"]
expect: {mook: {damage: 2}}
---
game: marvel-champions
name: "46016 only hits the upgraded"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [{card: "P0101", as: boss, attached: ["45157"]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [46016 as x, r_eee], p1.minions: [{card: "ogre", attached: ["46002"]}]}
steps: ["play x"]
expect: {ogre: {damage: 7}, boss: {damage: 0}}
---
game: marvel-champions
name: "46018 fetches and sharpens attacks"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
  jab3: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 3}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [jab3, junk x3], side_schemes: [{card: "46018", as: x, threat: 1}], p1.discard: [jab], p1.hand: [zap]}
steps: ["thwart hero", "choose x", "option 1", "option 1", "play jab", "play zap"]
expect: {boss: {damage: 4}, p2.hand: [jab3], x: {zone: victory}}
---
game: marvel-champions
name: "46018 lapses with the phase"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "46018", as: x, threat: 1}], p1.hand: [jab]}
steps: ["thwart hero", "choose x", "option 2", "end", "done", "pass", "play jab"]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "46018 sharpens a teammate's too"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "46018", as: x, threat: 1}], p2.hand: [jab]}
steps: ["thwart hero", "choose x", "option 2", "option 2", "end", "play jab"]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: "46028 as a boost"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, junk], encounter: ["46028", blank x3]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {damage: 4}, p1.discard: 1}
---
game: marvel-champions
name: "46028 burns by two cards"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, r_e, r_ee, junk], encounter: ["46028", blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, p1.discard: 2}
---
game: marvel-champions
name: "46028 three with him"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_em, r_e, r_ee, junk], encounter: ["46028", blank x3], p1.minions: ["46025"]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 5}, p1.discard: 3}
---
game: marvel-champions
name: "46030 deals him to its beater"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "46030", as: x, threat: 1}], encounter_discard: [46029 as s]}
steps: ["thwart mate"]
expect: {p2.dealt: [s]}
---
game: marvel-champions
name: "46031 arms the biggest and sets it on you"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [46031 as x, ouch, blank x3], p1.minions: [{card: "ogre", damage: 7}, mook]}
steps: [{free: {verb: reveal_top}}, "pass"]
expect: {x: {host: ogre}, hero: {damage: 5}, ogre: {has: [tough]}, encounter: 4}
---
game: marvel-champions
name: "46031 surges if it is stunned"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [46031 as x, ouch, blank x3], p1.minions: [{card: "ogre", stunned: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {host: ogre}, ogre: {lacks: [stunned, tough]}}
---
game: marvel-champions
name: "46031 surges with no minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [46031 as x, ouch, blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "46032 goes deeper with him"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_mm, junk, r_w, junk], encounter: ["46032", blank x3], p1.minions: ["46029"], p1.hand: [hut x3]}
steps: [{free: {verb: reveal_top}}, "discard hut", "discard hut"]
expect: {p1.hand: 1, hero: {turned: true, damage: 0}, plot: {threat: 5}}
---
game: marvel-champions
name: "46032 works icon by icon"
cards:
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_ee, r_pp, r_w, junk], encounter: ["46032", blank x3]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {damage: 2, turned: false}, p1.discard: 2}
---
game: marvel-champions
name: "46009 four and frost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [46001a], p1.deck: [junk x14], p1.hand: [46009 as x, rEE], p1.aside: [46002 as f]}
steps: [play x]
expect: {boss: {damage: 4}, f: {host: boss}}
---
game: marvel-champions
name: "46009 six on the frosted"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [46001a], p1.deck: [junk x14], p1.hand: [46009 as x, rEE], p1.minions: [{card: "mook", as: m, attached: [46002]}]}
steps: [play x, option 2]
expect: {m: {damage: 6}}
---
game: marvel-champions
name: "46009 a killed minion leaves the frost aside"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  tiny: {kind: minion, stats: {attack: 1, scheme: 1, health: 1, aspect: encounter}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [46001a], p1.deck: [junk x14], p1.hand: [46009 as x, rEE], p1.aside: [46002 as f], p1.minions: [tiny as m]}
steps: [play x, choose m]
expect: {f: {zone: p1.aside}, boss: {damage: 0}}
---
game: marvel-champions
name: 46004 pays for cold cards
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
  chill:
    kind: event
    traits: [Ice]
    stats: {cost: 1}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [46001a as hero]
  p1.deck: [junk x12]
  p1.play: [46004 as x]
  p1.hand: [chill]
steps:
- play chill
- expect:
    x: {turned: true}
- free: {verb: damage, card: hero, amount: 13}
expect:
  winner: null
  hero: {health: 1}
---
game: marvel-champions
name: 46004 not for others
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
  plain:
    kind: event
    stats: {cost: 1}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [46001a as hero]
  p1.deck: [junk x12]
  p1.play: [46004 as x]
  p1.hand: [plain]
steps: []
expect:
  not_offered: [play plain]
---
game: marvel-champions
name: 46024 frost hurts, rest cures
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
  encounter: [46024 as x, blank x3]
  p1.identity: [46001a as hero]
  p1.deck: [junk x12]
  p1.aside: [46002 x2]
steps:
- free: {verb: reveal_top}
- attack hero
- use hero
- expect:
    hero: {damage: 1}
- free: {verb: exhaust, card: hero}
- flip hero
- recover hero
- use x
expect:
  x: {zone: encounter_discard}
