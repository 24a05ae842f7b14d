game: marvel-champions
name: 50001a moves a counter between supports
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 50001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: a, alert: 3}, {card: "01056", as: b, attack: 3}]
steps: [use hero, choose a]
expect: {a: {alert: 2}, b: {attack: 4}}
---
game: marvel-champions
name: "50003 chooses once for each support"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [50003 as c, 01088 as e1]
  p1.play: [01092, 01092, 01091]
steps: [play c, option 1, option 2]
expect: {plot: {threat: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: 50004 readies supports worth up to 6
cards:
  four: {kind: support, text: "", stats: {cost: 4}, traits: [S.H.I.E.L.D.]}
  three: {kind: support, text: "", stats: {cost: 3}, traits: [S.H.I.E.L.D.]}
  two: {kind: support, text: "", stats: {cost: 2}, traits: [S.H.I.E.L.D.]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["50004 as x"]
  p1.play: [{card: four, exhausted: true}, {card: three, exhausted: true}, {card: two, exhausted: true}]
steps: [play x, choose four, {expect: {offered: [choose two], not_offered: [choose three]}}, choose two]
expect: {four: {turned: false}, two: {turned: false}, three: {turned: true}}
---
game: marvel-champions
name: 50019 thwarts each scheme past a crisis
cards:
  r_eeeeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["50019 as x", r_eeeeee]
  side_schemes: [{card: "01108", as: crisis, threat: 3}]
steps: [play x, use x]
expect: {plot: {threat: 0}, crisis: {threat: 1}, x: {turned: true}}
---
game: marvel-champions
name: 50028 goes in place of an upgrade
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: ["01188", P0133 x6]
  p1.play: [50028 as x, 01081 as vest]
steps: [{free: {verb: reveal_top}}, choose vest, use x]
expect: {vest: {zone: p1.play}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 50028 does not answer an ally's defeat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [50028 as x]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {pal: {zone: p1.discard}, offered: [end]}
---
game: marvel-champions
name: 50050 turns a minion's scheme round
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [50050 as x]
  p1.minions: [01102 as foe]
steps: [{free: {verb: activate, card: foe}}, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 50058 brings back a spent preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x5]
  p1.play: [50058 as x, 08010 as bite]
steps: [{free: {verb: reveal_top}}, use bite, use x]
expect: {bite: {zone: p1.hand}, x: {zone: p1.discard}, foe: {damage: 2}}
---
game: marvel-champions
name: 50062 hurts after it schemes
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [50062 as x]
steps: [{free: {verb: activate, card: x}}]
expect: {hero: {damage: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 50064 pays a threat to turn up a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 2}]
  encounter: ["50078", P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {plot: {threat: 1}, hero: {damage: 1}, boss: {damage: 2}}
---
game: marvel-champions
name: 50064 turns up nothing without threat
position:
  villain: [50064 as boss]
  main_scheme: [50067b]
  encounter: ["50078", P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {hero: {damage: 0}, encounter: 7}
---
game: marvel-champions
name: "50069 cancels an event and goes"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [{card: "50064", as: widow, attached: [50069 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [jab]}
steps: [play jab]
expect: {widow: {damage: 0}, encounter_discard: [it], p1.discard: [jab]}
---
game: marvel-champions
name: "50070 turns a plain card into a parry"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "50064", as: widow, attached: [50070 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {widow: {damage: 0}, it: {zone: encounter_discard}}
---
game: marvel-champions
name: 50073 takes the attack in her place
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, threat: 2}]
  encounter: [50073 as x, P0133 x6]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
steps:
  - attack hero
expect: {boss: {damage: 0}, x: {damage: 2, zone: p1.minions}}
---
game: marvel-champions
name: 50074 gives other cards a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, threat: 2}]
  side_schemes: [{card: "50074", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {hero: {damage: 1}, boss: {damage: 2}}
---
game: marvel-champions
name: 50077 confuses and schemes
position:
  villain: [50064 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50077 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {has: [confused]}, plot: {threat: 5}}
---
game: marvel-champions
name: 50077 answers an attack as a preparation
position:
  villain: [50064 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50077 as x, P0133 x8]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [attack hero]
expect: {plot: {threat: 2}, side: {threat: 3}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: "50080 tucks the sturdiest ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50080, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk, 01067]
  side_schemes: [{card: "50081", as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hulk: {host: s}, s: {threat: 4}}
---
game: marvel-champions
name: "50080 adds threat with no ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50080, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "50081", as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 4}}
---
game: marvel-champions
name: "50089b turns an attack on a captive"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "50089b", as: plot, threat: 5}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [50091 as cap]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {cap: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: "50089b is won with the last threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "50089b", as: plot, threat: 1}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [50091 as cap]
steps: [thwart hero]
expect: {winner: p1}
---
game: marvel-champions
name: "50089b is lost with the last captive"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "50089b", as: plot, threat: 5}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "50091", as: cap, damage: 4}]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {winner: nobody}
---
game: marvel-champions
name: 50090a rises with a defeat, and flips
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "50090a", as: x, threat: 3}]
  p1.minions: [weak]
  p1.allies: [{card: "15011", as: a, damage: 2}]
steps: [attack hero, choose weak, attack a]
expect: {x: {threat: 0}, a: {zone: p1.discard}}
---
game: marvel-champions
name: 50090a flips at four threat, and its other side loses
position:
  villain: [50086a as boss]
  environments: [{card: 50090a, as: alert, threat: 3}]
  p1.minions: [04152 as foe]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose foe
  - expect: {alert: {threat: 0}, boss: {attack: 3}}
  - free: {verb: add_threat, card: alert, amount: 4}
expect: {winner: nobody}
---
game: marvel-champions
name: "50093 surges on high alert"
position:
  environments: [50090b]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50093 as c, 01105, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {c: {zone: p1.minions}, boss: {has: [tough]}}
---
game: marvel-champions
name: "50093 does not surge on low alert, and raises it when defeated"
position:
  environments: [50090a as alert]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50093 as c, 01105, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, attack hero]
expect: {alert: {threat: 2}, boss: {lacks: [tough]}}
---
game: marvel-champions
name: 50097 eases and surges for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  environments: [{card: "50090a", as: alert, threat: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {alert: {threat: 1}, encounter: 7}
---
game: marvel-champions
name: 50097 asks for each character on the high side
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  environments: [{card: "50090b", as: alert, threat: 0}]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {alert: {threat: 2}, hero: {turned: false}}
---
game: marvel-champions
name: 50097 cannot be met by characters already exhausted
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [50097 as x, P0133 x8]
  p1.allies: [{card: "P0081", as: pal, exhausted: true}]
  environments: [{card: "50090a", as: alert, threat: 0}]
steps: [{free: {verb: reveal_top}}]
expect: {alert: {threat: 2}}
---
game: marvel-champions
name: 50103a breaks a lock and rises again
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50103a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "50105a", as: cell, lock: 3}]
steps: [attack hero]
expect: {x: {health: 10}, cell: {lock: 1}, winner: null}
---
game: marvel-champions
name: 50103a falls with no cell left
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50103a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {winner: p1}
---
game: marvel-champions
name: 50104b upgrades in place of completing
position:
  villain: [{card: "50103a", as: boss}]
  main_scheme: [{card: "50104b", as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
  aside: [50109, 50110]
  encounter_discard: [50113 as foe]
steps:
  - free: {verb: reveal_top}
expect: {environments: 1, plot: {threat: 0, zone: main_scheme}, foe: {zone: encounter}, winner: null}
---
game: marvel-champions
name: 50104b loses with the last upgrade
position:
  villain: [{card: "50103a", as: boss}]
  main_scheme: [{card: "50104b", as: plot, threat: 6}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
  aside: [50109]
  encounter_discard: [50113 as foe]
steps:
  - free: {verb: reveal_top}
expect: {winner: nobody}
---
game: marvel-champions
name: 50106a frees its prisoner
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [{card: 50106a, as: x, lock: 1}]
  p1.hand: ["01089"]
steps: [use x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 50107a takes 3 resources of any type
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [{card: 50107a, as: x, lock: 2}]
  p1.hand: [01088 as r, "01054"]
steps: [use x, pay r]
expect: {x: {lock: 1}}
---
game: marvel-champions
name: "50109 gives an Adaptoid incite and 1 SCH"
position:
  environments: [50109]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50113 as a, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 5}, a: {scheme: 2}}
---
game: marvel-champions
name: 50110 gives Adaptoids a boost card
cards:
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ["50110 as x"]
  p1.minions: ["50113"]
  p1.hand: [rush]
steps: [play rush, pass]
expect: {encounter_discard: 1}
---
game: marvel-champions
name: 50118 pierces
position:
  villain: [{card: "50103a", as: boss, attached: [50118]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50118 pierces as a boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [50118, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50118 goes when the hit points are reset
position:
  villain: [{card: "50103a", as: boss, attached: [50118 as card], damage: 9}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [{card: "50105a", lock: 4}]
steps:
  - attack hero
expect: {card: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 50120 adds a lock with no Rescued ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50120 as x, P0133 x6]
  environments: [{card: 50106a, as: cell, lock: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {cell: {lock: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 50129a cannot fall before a minion is in the victory display
position:
  villain: [{card: 50129a, as: boss, damage: 11}]
  p1.minions: [{card: "50139", as: foe, damage: 15}]
  p1.allies: [P0081 as pal]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - choose boss
  - expect: {winner: null}
  - attack pal
  - choose foe
expect: {winner: p1}
---
game: marvel-champions
name: 50139 is boosted and grows tough
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [50139 as x]
steps: [{free: {verb: activate, card: x}}]
expect: {plot: {threat: 5}, x: {has: [tough]}}
---
game: marvel-champions
name: "50143 takes two boost cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01103, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [50143 as bird]
steps: [{free: {verb: activate, card: bird}}, pass, go]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 50144 goes in place of one status, though the enemy is stalwart
cards:
  card: {kind: event, text: "Action: Stun the villain.", stats: {cost: 0}}
position:
  villain: [{card: "16058", as: boss, attached: [16064, 50144 as sound]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [card]
steps:
  - play card
expect: {boss: {lacks: [stunned]}, sound: {zone: encounter_discard}}
---
game: marvel-champions
name: 50144 prefers its own minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50144 as sound, P0133 x8]
  p1.minions: [50143 as foe]
steps:
  - free: {verb: reveal_top}
expect: {sound: {host: foe}}
---
game: marvel-champions
name: 50153 lowers ATK and THW
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [50153, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {attack: 1, thwart: 1}}
---
game: marvel-champions
name: 50153 raises the ATK of a Gamma hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50153, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {attack: 4, thwart: 0}}
---
game: marvel-champions
name: 50153 is shed after recovering
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001b", as: hero, damage: 3, attached: [50153 as card]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
steps:
  - recover hero
expect: {p1.hand: 0, card: {zone: encounter_discard}}
---
game: marvel-champions
name: "50158 fires its last missile"
position:
  villain: [{card: "01094", as: boss, attached: [{card: "50158", as: c, missile: 1}]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 4}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "50163 finds Batroc, who attacks"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [50163, 01186, 50161 as bat, 01186 x2]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, go, pass, go]
expect: {bat: {zone: p1.minions}, encounter: 2}
---
game: marvel-champions
name: 50170 leaks a secret when it defeats an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50165a", attached: ["50170 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  p1.allies: [a]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [play hit, defend a]
expect: {other: {secret: 2}, doctor: {secret: 2}}
---
game: marvel-champions
name: 50170 is bought off with three energy
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50165a", attached: ["50170 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r_eee]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [use x, choose doctor]
expect: {doctor: {secret: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50172 leaks a secret as it falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "50172", as: x, damage: 1}]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [attack hero, choose x]
expect: {other: {secret: 2}}
---
game: marvel-champions
name: "50179 is paid with a card and brings a minion"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
  cop: {kind: minion, traits: [S.H.I.E.L.D.], stats: {attack: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank, cop, thug], p1.identity: [hero], p1.deck: [junk x8], p1.play: [50179 as it, base]}
steps: [use it, choose base]
expect: {cop: {zone: p1.minions}, it: {zone: encounter_discard}, base: {turned: true}}
---
game: marvel-champions
name: 50033 takes a counter and a card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  can: {kind: support, text: Uses (3 oil counters)., stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50033', sting, dud x8]
  environments: ['50032']
  p1.play: [{card: can, as: c, oil: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {c: {oil: 2}, p1.minions: 1, p1.deck: 9, hero: {damage: 3}}
---
game: marvel-champions
name: 50033 takes no card without the environment
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  can: {kind: support, text: Uses (3 oil counters)., stats: {cost: 0}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50033', dud x8]
  p1.play: [{card: can, as: c, oil: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {c: {zone: p1.discard}, p1.minions: 0}
---
game: marvel-champions
name: 50059 hurts for the threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [{card: 50035b, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {hero: {damage: 2}, s: {threat: 2}, 50035a: {zone: p1.play}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50059 clears the threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [{card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {hero: {damage: 0}, s: {threat: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50059 surges with none
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, sting, dud x8]
  p1.play: [50035b as s]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50067b grows by the stage number
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50065 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [pass]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 50067b loses the game
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50064 as boss]
  main_scheme: [{card: 50067b, as: plot, threat: 9}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
expect: {winner: nobody}
---
game: marvel-champions
name: 50037 banks the printed scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose g, option 1]
expect: {s: {threat: 2}}
---
game: marvel-champions
name: 50037 slips back into hiding
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose g, option 2]
expect: {50035b: {zone: p1.play}}
---
game: marvel-champions
name: 50037 is ranged
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
  spiky: {kind: minion, text: Retaliate 1., stats: {attack: 1, scheme: 1, health: 8}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
  p1.minions: [goon as g, spiky as k]
steps: [play x, choose k]
expect: {k: {damage: 4}, hero: {damage: 0}, s: {threat: 0}}
---
game: marvel-champions
name: 50045 cancels a whole treachery
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  rush: {kind: treachery, text: 'Surge.

    When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [rush, sting, dud x8]
  p1.play: [50045 as x, {card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, use x]
expect: {hero: {damage: 0}, s: {threat: 1}, x: {zone: p1.discard}, p1.dealt: 0}
---
game: marvel-champions
name: 50045 needs threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p1.play: [50045 as x, 50035a as s]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 50117 soaks damage and stuns
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 3 damage to an enemy.', stats: {cost: 0}}
  daze: {kind: event, text: 'Action: Stun an enemy.', stats: {cost: 0}}
position:
  villain: [50103a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50117 as x, dud x8]
  p1.hand: [zap as a, zap as b, daze]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: status, card: boss, status: stunned}}, play a, {expect: {x: {damage: 3}, boss: {lacks: [stunned]}}}, play b]
expect: {boss: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50117 as a boost goes to a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50103a as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50117 as x, dud x8]
  p1.minions: [50139 as g]
steps: [{free: {verb: activate, card: g}}, pass]
expect: {x: {host: g}}
---
game: marvel-champions
name: 50141 finds her
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50141', loud, sting, dud x8]
  encounter_discard: [50139 as g]
steps: [{free: {verb: reveal_top}}, pass]
expect: {g: {zone: p1.minions, has: [tough]}, hero: {damage: 3}}
---
game: marvel-champions
name: 50141 draws her from a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  loud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50141', loud, sting, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p2.minions: [50139 as g]
steps: [{free: {verb: reveal_top}}, pass]
expect: {g: {zone: p1.minions}, hero: {damage: 3}}
---
game: marvel-champions
name: 50141 surges when she is stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50141', sting, dud x8]
  p1.minions: [{card: '50139', as: g, stunned: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {g: {lacks: [stunned, tough]}, hero: {damage: 3}}
---
game: marvel-champions
name: 50141 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50141', dud x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {turned: true}}
---
game: marvel-champions
name: 50037 banks the printed scheme of a villain stage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: boss, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: [P0102]
  p1.hand: [50037 as x, 21183 as r]
  p1.play: [50035a as s]
steps: [play x, option 1]
expect: {s: {threat: 1}}
---
game: marvel-champions
name: 50059 goes to its owner
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50059 as x, dud x8]
  p2.identity: [50034a as mate]
  p2.deck: [P0081 x10]
  p2.play: [{card: 50035a, as: s, threat: 2}]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {mate: {damage: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 50084 draws a colleague from a teammate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50084', dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p2.minions: [50083 as g]
steps: [{free: {verb: reveal_top}}]
expect: {g: {zone: p1.minions}}
---
game: marvel-champions
name: 50083 hides behind another minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50083 as x, mook as m]
steps: [attack hero]
expect: {offered: [choose m, choose baron], not_offered: [choose x]}
---
game: marvel-champions
name: 50083 alone can be attacked
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50083 as x]
  p2.minions: [mook]
  p2.identity: [27030a as mate]
  p2.deck: [P0081 x10]
steps: [attack hero, choose x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50083 surges and is vulnerable
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  daze: {kind: event, text: 'Action: Stun a minion.', stats: {cost: 0}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50083 as x, sting, dud x4]
  p1.hand: [rev, daze]
steps: [play rev, play daze]
expect: {x: {zone: encounter_discard}, hero: {damage: 3}}
---
game: marvel-champions
name: 50075 incites for other cards only
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50075 as x, mook, dud x4]
  p1.hand: [rev as rev, rev as k]
steps: [play rev, {expect: {plot: {threat: 2}, x: {threat: 4}}}, play k]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 50083 can still be damaged without an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
  mook: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50083 as x, mook]
  p1.hand: [zap]
steps: [play zap, choose x]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50075 does not incite a boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  side_schemes: [{card: "50075", as: x, threat: 2}]
steps: [play hit, pass]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 50131a brings one minion and keeps one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50131a as x, dud x8]
  aside: [50139 as a, 50143 as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.minions: 1, aside: 0, 50131b: {zone: environments}}
---
game: marvel-champions
name: 50131b swaps for the most hurt minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 50130b, as: plot}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50131b, as: x, attached: [{card: '50143', as: b, damage: 1}]}]
  p1.minions: [{card: '50139', as: a, damage: 4}]
steps: []
expect: {a: {host: x, damage: 3}, b: {zone: p1.minions, damage: 1}}
---
game: marvel-champions
name: 50131b keeps and heals the most hurt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 50130b, as: plot}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50131b, as: x, attached: [{card: '50143', as: b, damage: 6}]}]
  p1.minions: [{card: '50139', as: a, damage: 4}]
steps: []
expect: {b: {host: x, damage: 5}, a: {zone: p1.minions, damage: 4}}
---
game: marvel-champions
name: 50164 passes minions round
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50164 as x, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.minions: [thug as a]
  p2.minions: [big as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {zone: p2.minions}, b: {zone: p1.minions}}
---
game: marvel-champions
name: 50164 pulls a minion as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50164 as x, dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.minions: [thug as a]
  p2.minions: [big as b]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {b: {zone: p1.minions}}
---
game: marvel-champions
name: 50153 lowers thwart once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, attached: [50153 as x]}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: []
expect: {hero: {attack: 1, thwart: 1}}
---
game: marvel-champions
name: 50013 visits for a phase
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
  p1.deck: [P0081 x20]
  encounter: [dud x8]
  p1.hand: [50013 as x, 01088]
steps:
- use x
- expect:
    p1.allies: [x]
- end
- pass
expect:
  x: {zone: p1.hand}
---
game: marvel-champions
name: 50013 has no use in play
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
  p1.allies: [50013 as x]
  p1.hand: [01088]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50018 strips tough first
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
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions:
  - {card: big, as: b, tough: 1}
  p1.play:
  - {card: '50018', as: x, missile: 3}
steps: [use x]
expect:
  boss: {damage: 3}
  b: {damage: 3}
  x: {missile: 2}
---
game: marvel-champions
name: 50013 cannot pay for itself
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
  p1.hand: [50013 as x]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50013 spends another card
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
  p1.hand: [50013 as x, 01088 as r, P0081]
steps: [use x, pay r]
expect:
  p1.allies: [x]
  p1.discard: [r]
---
game: marvel-champions
name: 50061 finds him
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '50061', threat: 5}
  encounter_discard: [50060 as b]
steps:
- free: {verb: damage, card: hero, amount: 1}
expect:
  p1.minions: [b]
  b:
    has: [tough]
---
game: marvel-champions
name: 50061 toughens him
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '50061', threat: 5}
  p1.minions:
  - {card: '50060', as: b, tough: 1}
steps:
- free: {verb: damage, card: hero, amount: 1}
- free: {verb: damage, card: b, amount: 1}
- free: {verb: damage, card: b, amount: 1}
expect:
  b:
    damage: 0
    lacks: [tough]
---
game: marvel-champions
name: 50161 costs a card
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
  encounter: [50161 as x, dud x8]
  p1.hand: [P0081]
steps:
- free: {verb: reveal_top}
expect: {p1.hand: 0}
---
game: marvel-champions
name: 50183a is worked on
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
  environments:
  - {card: 50183a, as: x, secret: 2}
  p1.hand: [01090]
steps: [use x]
expect:
  x: {secret: 1}
  boss: {damage: 2}
---
game: marvel-champions
name: 50183a turns at four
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
  environments:
  - {card: 50183a, as: x, secret: 3}
steps:
- free: {verb: counters, card: x, amount: 1}
expect:
  x: {host: boss}
  boss: {attack: 3}
---
game: marvel-champions
name: 50150 counts preparations
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
  prep: {kind: upgrade, text: '', traits: [Preparation], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50150 as x, dud x8]
  p1.play: [prep, prep, gear]
  p1.hand: [prep]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 50006 hits all by a cost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 6}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  base: {kind: support, text: '', stats: {cost: 1}}
  hq: {kind: support, text: '', traits: [S.H.I.E.L.D.], stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [hq as h, base]
  p1.minions: [big as t]
  p1.hand: [50006 as x, en as a, en as b, me]
steps: [play x, pay a, pay b]
expect: {baron: {damage: 3}, t: {damage: 3}, h: {zone: p1.discard}}
---
game: marvel-champions
name: 50140 helps fliers
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  flier: {kind: minion, text: Villainous., stats: {attack: 1, scheme: 1, health: 3}, traits: [Aerial]}
  bird: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}, traits: [Aerial]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50140', threat: 3}]
  p1.minions: [flier as f]
  p1.allies: [bird as a]
steps: []
expect: {f: {attack: 2}, baron: {attack: 2}, a: {attack: 2}}
---
game: marvel-champions
name: 50140 boosts a flier again
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  flier: {kind: minion, text: Villainous., stats: {attack: 1, scheme: 1, health: 3}, traits: [Aerial]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50140, b1, dud x8]
  p1.minions: [flier as f]
steps: [{free: {verb: activate, card: f}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 50140 boosts no other again
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50140, b1, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 50068 retaliates before it goes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '50064', as: baron, attached: [50068 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero, use x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50068 stays when it was just prepared
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50064 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50068 as x, dud x4]
steps: [attack hero]
expect: {hero: {damage: 1}, x: {host: baron}, not_offered: [use x]}
---
game: marvel-champions
name: 50166a resets and spends secrets
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: 50166a, as: baron, damage: 15}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50181a, as: a, secret: 2}, {card: 50182a, as: b, secret: 1}]
steps: [attack hero, choose b]
expect: {baron: {damage: 0}, a: {secret: 0}, b: {secret: 0}}
---
game: marvel-champions
name: 50166b takes another boost
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [50166b as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x6]
  environments: [50181a as a]
  p1.hand: [plan]
  p2.identity: [01001a]
  p2.deck: [P0081 x5]
steps: [play plan, option 2]
expect: {plot: {threat: 6}}
---
game: marvel-champions
name: 50166b places secrets
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [50166b as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [50181a as a]
  p1.hand: [hit]
steps: [play hit, option 1, pass]
expect: {a: {secret: 2}}
---
game: marvel-champions
name: 50010 prevents the attack
cards:
  one: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one x4]
  p1.play: [50010 as x]
  p1.hand: [hit]
steps: [play hit, use x, pass]
expect: {hero: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 50160 finds and activates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['50160', dud x5]
  encounter_discard: [50156 as n]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, plot: {threat: 3}, encounter: 4}
---
game: marvel-champions
name: 50160 surges past a confused minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['50160', dud x5]
  p1.minions: [{card: '50156', confused: 1}]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 2}, encounter: 4}
---
game: marvel-champions
name: 50160 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50160', dud x5]
  p1.hand: [hit]
  p1.allies: [{card: P0081, as: a, damage: 2}]
steps: [play hit, defend a]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 50176 in alter-ego form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50165a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: ['50176', dud x4]
  environments: [{card: 50181a, as: a, secret: 3}, 50182a as b]
steps: [{free: {verb: reveal_top}}]
expect: {b: {secret: 2}, a: {secret: 3}}
---
game: marvel-champions
name: 50176 fully defended
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50165a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50176', dud x4]
  environments: [{card: 50181a, as: a, secret: 3}, 50182a as b]
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {a: {secret: 0}}
---
game: marvel-champions
name: 50176 damaging an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50165a as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50176', dud x4]
  environments: [{card: 50181a, as: a, secret: 3}, 50182a as b]
  p1.allies: [P0081 as c]
steps: [{free: {verb: reveal_top}}, defend c]
expect: {a: {secret: 3}}
---
game: marvel-champions
name: 50015 swaps a reveal
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001b as hero]
  p1.deck: [P0081 x10]
  encounter: [big as a, weak as b, dud x3]
  p1.play: [50015 as x]
steps: [{free: {verb: reveal_top}}, use x]
expect: {a: {zone: encounter_discard}, b: {zone: p1.minions}}
---
game: marvel-champions
name: 50015 needs all agents
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  big: {kind: minion, stats: {attack: 1, scheme: 1, health: 9}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [08001b as hero]
  p1.deck: [P0081 x10]
  encounter: [big as a, dud x3]
  p1.allies: [P0081]
  p1.play: [50015 as x]
steps: [{free: {verb: reveal_top}}]
expect: {a: {zone: p1.minions}}
---
game: marvel-champions
name: 50149 turns the damage back
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50149 as x, dud x3]
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {hero: {damage: 2}, baron: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "50007 adds a counter to the support that it paid for"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [50001a as me], p1.deck: [junk x8], p1.hand: [50007 as it, 50008 as staff]}
steps: [play staff, use it]
expect: {staff: {zone: p1.play, staff: 4}}
---
game: marvel-champions
name: "50007 does nothing for another support"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  shop: {kind: support, traits: [], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [50001a as me], p1.deck: [junk x8], p1.hand: [50007 as it, shop]}
steps: [play shop]
expect: {shop: {zone: p1.play}, not_offered: [use it]}
---
game: marvel-champions
name: "50024 shares three counters and threat"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank x8], p1.identity: [50001a as me], p1.deck: [junk x8], p2.identity: [50034a], p2.deck: [junk x8], p2.play: [50035a as suit], p1.play: [{card: 50008, as: staff, staff: 1}], p1.hand: [50024 as it]}
steps: [play it, option 1, choose staff, option 2, choose suit, option 2, choose suit]
expect: {staff: {staff: 2}, suit: {threat: 2}, plot: {threat: 2}}
---
game: marvel-champions
name: 50165a resets
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: 50165a, as: boss, damage: 11}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments:
  - {card: 50183a, as: b, secret: 3}
steps: [attack hero]
expect:
  boss: {damage: 0}
  b: {secret: 0}
---
game: marvel-champions
name: 50165b takes a second boost
cards:
  two:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {boost: 2}
position:
  villain: [50165b as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two x4]
  environments:
  - {card: 50183a, as: b, secret: 1}
steps:
- free: {verb: activate, card: boss}
- option 2
- pass
expect:
  hero: {damage: 6}
---
game: marvel-champions
name: 50041 heals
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
  - {card: 50034b, as: hero, damage: 3}
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [50041 as x, 50035a as suit]
steps: [use x, option 1]
expect:
  hero: {damage: 1}
  x: {turned: true}
---
game: marvel-champions
name: 50041 feeds the suit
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
  - {card: 50034b, as: hero, damage: 3}
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.play: [50041 as x, 50035b as suit]
steps: [use x, option 2]
expect:
  suit: {threat: 1}
---
game: marvel-champions
name: 50092 dodges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain:
  - card: 50086a
    as: boss
    attached:
    - {card: '50092', as: x, leap: 4}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [zap as z]
steps: [play z]
expect:
  boss: {damage: 3}
  x: {leap: 3}
---
game: marvel-champions
name: 50116 heals
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: 50103a
    as: boss
    damage: 3
    attached: ['50116']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  boss: {damage: 2}
---
game: marvel-champions
name: 50116 leaves at a reset
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: 50103a
    as: boss
    attached: [50116 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [50105a]
steps:
- free: {verb: damage, card: boss, amount: 20}
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50074 prepares plain cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['50064']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50074', threat: 3}]
  p1.allies: [P0081 as a]
steps: [attack a]
expect: {a: {damage: 2}}
---
game: marvel-champions
name: 50074 leaves prepared ones
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['50064']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50068', dud x3]
  side_schemes: [{card: '50074', threat: 3}]
steps: [attack hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 50105a frees an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50105a, as: x, lock: 1}]
  p1.hand: [01088]
steps: [use x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 50105b thwarts another scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [50105b as x]
  side_schemes: [{card: side, as: s, threat: 3}]
steps: [thwart x, choose s, use x]
expect: {s: {threat: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 50105b returns to its deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [50105b as x]
  special: [50106a]
steps: [{free: {verb: damage, card: x, amount: 5}}]
expect: {x: {zone: special, from_bottom: 1}}
---
game: marvel-champions
name: 50111 arms the minions
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ['50111']
  p1.minions: [50113 as n]
  p1.allies: [{card: P0081, as: a, damage: 2}]
steps: [{free: {verb: activate, card: n}}, defend a]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 50101 toughens all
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['50101', goon, dud x5]
  p1.minions: [brute]
steps:
- free: {verb: reveal_top}
- free: {verb: reveal_top}
expect:
  baron:
    has: [tough]
  brute:
    has: [tough]
  goon:
    has: [tough]
---
game: marvel-champions
name: 50101 cancels a minion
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
  elite:
    kind: minion
    traits: [Elite]
    stats: {attack: 1, scheme: 1, health: 6}
  loud:
    kind: minion
    text: 'When Revealed: Take 3 damage.'
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [elite, loud, dud x5]
  side_schemes:
  - {card: '50101', as: x, threat: 6}
  p1.hand: [r_big]
steps:
- free: {verb: reveal_top}
- free: {verb: reveal_top}
- use x
expect:
  loud: {zone: encounter_discard}
  elite: {zone: p1.minions}
  hero: {damage: 0}
---
game: marvel-champions
name: 50146 soaks damage
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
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
  villain:
  - {card: P0101, as: baron, tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: '50146', as: x, threat: 3}
  p1.hand: [zap]
steps:
- attack hero
- expect:
    x: {threat: 1}
- play zap
expect:
  baron:
    damage: 0
    has: [tough]
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50056 is cheap and fetches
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
  gizmo:
    kind: upgrade
    traits: [Tech]
    stats: {cost: 1}
  agent:
    kind: alter-ego
    name: Nobody
    traits: [S.H.I.E.L.D.]
    stats: {recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [agent as hero]
  p1.deck: [junk x3, gizmo]
  encounter: [dud x12]
  p1.hand: [50056 as x, r_e]
steps: [play x, use x]
expect:
  p1.hand: [gizmo]
---
game: marvel-champions
name: 50115 goes at a reset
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
  - card: 50103a
    as: boss
    damage: 9
    attached: [50115 as x]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  environments:
  - {card: 50105a, lock: 4}
steps: [attack hero]
expect:
  x: {zone: encounter_discard}
  boss: {damage: 0}
---
game: marvel-champions
name: 50123 deals to the one left out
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
  adaptoid:
    kind: minion
    traits: [Adaptoid]
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['50123', dud x5]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  encounter_discard: [adaptoid]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [adaptoid]
  p1.dealt: 0
  p2.dealt: 1
---
game: marvel-champions
name: 50051 is offered when a card is dealt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b1 as a, b2 as b, dud x8]
  p1.hand: [17003 as d]
  p1.play: [50051 as x]
steps: [play d, use x]
expect: {x: {zone: p1.discard}, offered: [option 1, option 2]}
---
game: marvel-champions
name: 50054 draws and leaves with the round
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [50054 as x, two as a, two as b]
steps: [play x, pay a, option 2, {expect: {p1.hand: 2}}, flip hero, end, done]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 50102 finds a mercenary
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  merc: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Mercenary]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50102 as x, thug as t, dud x8]
  encounter_discard: [merc as m]
steps: [{free: {verb: reveal_top}}, go]
expect: {m: {zone: p1.minions}, t: {zone: encounter}}
---
game: marvel-champions
name: 50102 surges without one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50102 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {t: {zone: p1.minions}}
---
game: marvel-champions
name: 50102 is paid off without a surge
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
  merc: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}, traits: [Mercenary]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50102 as x, thug as t, dud x8]
  encounter_discard: [merc as m]
  p1.hand: [two as a, en as b, me]
steps: [{free: {verb: reveal_top}}, go, option 1, pay a, pay b]
expect: {t: {zone: encounter}, m: {zone: encounter_discard}}
---
game: marvel-champions
name: 50102 gains three icons as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50102 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 50124 confuses only the hurt
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [50103a as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50124 as x, dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, go, choose a, choose a]
expect: {a: {damage: 2, has: [confused]}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 50124 spares the tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50103a as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [50124 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {lacks: [confused]}}
---
game: marvel-champions
name: 50124 schemes against an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [50103a as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [50124 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, plot: {threat: 4}}
---
game: marvel-champions
name: 50125 pierces from range
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 13001c, as: hero, tough: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50125 as x]
  p1.play: [13008]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 1}, x: {damage: 0}}
---
game: marvel-champions
name: 50125 is discarded by a stun
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50125 as x]
steps: [{free: {verb: status, card: x, status: stunned}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50147 finds its minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50147 as x, dud x8]
  encounter_discard: [50143 as s]
steps: [{free: {verb: reveal_top}}, go, go, pass]
expect: {s: {zone: p1.minions}, p1.minions: 1}
---
game: marvel-champions
name: 50147 adds a boost card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b2: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [50147 as x, b2, dud x8]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 50154 gains threat by damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50154', as: x, threat: 5}]
  p1.minions: [50152 as r]
steps: [attack hero, choose r]
expect: {x: {threat: 7}}
---
game: marvel-champions
name: 50154 explodes at ten
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50154', as: x, threat: 8}]
  p1.minions: [50152 as r]
steps: [attack hero, choose r]
expect: {x: {zone: encounter_discard}, hero: {damage: 10}, baron: {damage: 10}, r: {damage: 12}}
---
game: marvel-champions
name: 50154 counts damage dealt through tough
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50154', as: x, threat: 5}]
  p1.minions: [{card: '50152', as: r, tough: 1}]
steps: [attack hero, choose r]
expect: {x: {threat: 7}}
---
game: marvel-champions
name: 50173 taxes allies
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50173', as: x, threat: 2}]
  p1.allies: [P0081 as a]
  p1.hand: [en]
steps: [attack a]
expect: {p1.hand: 0, baron: {damage: 1}}
---
game: marvel-champions
name: 50173 stops them with no means
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50173', as: x, threat: 2}]
  p1.allies: [P0081 as a]
  p1.hand: [hit]
steps: [{expect: {not_offered: [attack a]}}, play hit]
expect: {offered: [defend hero], not_offered: [defend a]}
---
game: marvel-champions
name: 50173 removes a secret
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '50173', as: x, threat: 2}]
  p1.allies: [P0081 as a]
  environments: [{card: 50181a, as: b, secret: 2}]
steps: [thwart hero, choose x]
expect: {b: {secret: 1}}
---
game: marvel-champions
name: 50108a frees a tough ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50108a, as: x, lock: 1}]
  p1.hand: [01090]
steps: [use x]
expect: {x: {zone: p1.allies, has: [tough]}}
---
game: marvel-champions
name: 50108b returns to its deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [50108b as x]
  special: [50106a]
steps: [{free: {verb: damage, card: x, amount: 7}}]
expect: {x: {zone: special, from_bottom: 1}}
---
game: marvel-champions
name: 50046 moves threat after a preparation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  prep: {kind: upgrade, text: "Action: Discard this card \u2192 draw 1 card.", traits: [Preparation], stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [50046 as x, 50035a as s, prep as p]
steps: [use p, use x]
expect: {plot: {threat: 1}, s: {threat: 1}}
---
game: marvel-champions
name: 50098 returns when defeated
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50098 as x]
steps: [{free: {verb: damage, card: x, amount: 3}}]
expect: {x: {zone: encounter}}
---
game: marvel-champions
name: 50098 stays away when stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [50098 as x]
steps: [{free: {verb: status, card: x, status: stunned}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50114 goes when its host is reset
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: 50103a, as: v, attached: [50114 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 50105a, lock: 4}]
steps: [{free: {verb: damage, card: v, amount: 14}}, {expect: {v: {health: 1}}}, {free: {verb: damage, card: v, amount: 1}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50087b advances when cleared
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
  - {card: 50087b, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [50088a as n]
steps: [thwart hero]
expect:
  n: {zone: main_scheme, threat: 3}
---
game: marvel-champions
name: 50087b loses when completed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: 50087b, threat: 11}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [50088a as n]
  p1.hand: [plan]
steps: [play plan]
expect: {winner: nobody}
---
game: marvel-champions
name: 50022 betrays
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [50022 as x]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, x: {zone: removed}}
---
game: marvel-champions
name: 50022 cannot defend
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [50022 as x]
  p1.hand: [hit]
steps: [play hit]
expect: {offered: [pass], not_offered: [defend x]}
---
game: marvel-champions
name: 50043 diverts threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a]
  p1.deck: [P0081 x10]
  encounter: ['21156', dud x3]
  p1.play: [50043 as x, 50035a as u]
  p1.hand: [plan]
steps: [play plan, use x, option 3]
expect: {plot: {threat: 4}, u: {threat: 3}}
---
game: marvel-champions
name: 50084 fetches a colleague
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50084', dud x3]
  encounter_discard: [50083 as n]
steps: [{free: {verb: reveal_top}}]
expect: {n: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: 50084 schemes when it is there
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['50084', dud x3]
  p1.minions: [50083 as n]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 50064 prepares
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [50064 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect:
  plot: {threat: 1}
  encounter_discard: 1
  boss: {damage: 2}
---
game: marvel-champions
name: 50064 not without threat
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [50064 as boss]
  main_scheme:
  - {card: P0104b, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {encounter_discard: 0}
---
game: marvel-champions
name: 50024 stocks a support
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  base:
    kind: support
    text: Uses (2 mission counters).
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [50001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [01084]
  p1.play:
  - {card: base, as: b, mission: 1}
  p1.hand: [50024 as x]
steps: [play x, option 1, option 1, option 1]
expect:
  b: {mission: 4}
---
game: marvel-champions
name: 50113 opens a lock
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
  encounter: [dud x12]
  p1.minions:
  - {card: '50113', as: x, damage: 4}
  environments:
  - {card: 50105a, as: cell, lock: 4}
steps: [attack hero, choose x]
expect:
  cell: {lock: 3}
---
game: marvel-champions
name: 50113 returns after a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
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
  encounter: [50113 as x, dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  x: {zone: encounter}
  plot: {threat: 5}
---
game: marvel-champions
name: 50122 adds a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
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
  encounter: ['50122', P0133, dud x3]
  p1.hand: [plan]
steps: [play plan]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 50157 prefers its owner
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
  mach:
    kind: minion
    name: MACH-IV
    stats: {attack: 1, scheme: 1, health: 6}
  r_ee:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [50157 as x, dud x3]
  p1.minions: [mach]
  p1.hand: [r_ee]
steps:
- free: {verb: reveal_top}
- expect:
    mach: {attack: 2}
- attack hero
- choose mach
- use x
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50157 overkills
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
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['50157', dud x3]
  p1.allies:
  - {card: pal, damage: 3}
  p1.minions: [goon]
  p1.hand: [hit]
steps:
- free: {verb: reveal_top}
- play hit
- defend pal
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50044 turns threat into resources
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [50044 as x, {card: 50035a, as: s, threat: 3}]
  p1.hand: [gear as g]
steps: [play g, pay x 2]
expect: {g: {zone: p1.play}, s: {threat: 1}}
---
game: marvel-champions
name: 50008 pays only for an agent
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '50008', as: x, staff: 3}]
  p1.hand: [base as b]
steps: []
expect: {not_offered: [play b]}
---
game: marvel-champions
name: 50008 pays for one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  base: {kind: support, text: '', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [50034a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: '50008', as: x, staff: 3}]
  p1.hand: [base as b]
steps: [play b]
expect: {x: {staff: 2}}
---
game: marvel-champions
name: 50009 enters with 3, damage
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
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [50009 as x, rEEE as a, rEEE as b]
steps: [play x, pay a, use x, option 1]
expect:
  x: {mission: 2, turned: true}
  boss: {damage: 5}
---
game: marvel-champions
name: 50009 threat, last use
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
  p1.play:
  - {card: '50009', as: x, mission: 1}
steps: [use x, option 2]
expect:
  x: {zone: p1.discard}
  plot: {threat: 1}
---
game: marvel-champions
name: 50009 heals a teammate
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
  p2.identity:
  - {card: 03001a, as: h2, damage: 4}
  p2.deck: [junk x12]
  p1.play:
  - {card: '50009', as: x, mission: 2}
steps: [use x, option 3]
expect:
  h2: {damage: 1}
---
game: marvel-champions
name: 50011 adds a usable counter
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
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - 50011 as x
  - {card: '50009', as: s, mission: 1}
  - sup
steps: [use x]
expect:
  s: {mission: 2}
  x: {turned: true}
---
game: marvel-champions
name: 50011 needs such a support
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
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [50011 as x, sup]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50017 a teammate deploys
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
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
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
  - {card: '50017', as: x, deploy: 2}
  p1.hand: [pal2]
  p2.hand: [pal]
steps: [use x, choose h2]
expect:
  p2.allies: [pal]
  x: {deploy: 1, turned: true}
  p1.hand: 1
---
game: marvel-champions
name: 50023 discards the top card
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
  p1.allies: [50023 as x]
steps: [thwart x, use x, option 1]
expect:
  encounter_discard: [mook]
---
game: marvel-champions
name: 50023 or leaves it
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
  p1.allies: [50023 as x]
steps: [attack x, use x, option 2]
expect:
  mook: {zone: encounter, from_top: 1}
---
game: marvel-champions
name: 50030 takes a counter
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
  p1.minions: [50030 as x]
  p1.play:
  - {card: '50009', as: s, mission: 3}
steps:
- free: {verb: activate, card: x}
- pass
expect:
  s: {mission: 2}
  p1.minions: 1
---
game: marvel-champions
name: 50030 makes a thrall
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [pal, junk x12]
  encounter: [dud x10]
  p1.minions: [50030 as x]
  environments: ['50032']
steps:
- free: {verb: activate, card: x}
expect:
  p1.minions: 2
  pal: {zone: p1.minions, face_down: true, attack: 1, health: 1}
  plot: {threat: 7}
---
game: marvel-champions
name: 50031 brings the environment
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
  encounter: [50031 as x, dud x10]
  p1.nemesis: [50032 as e]
steps:
- free: {verb: reveal_top}
expect:
  e: {zone: environments}
  x: {threat: 3}
---
game: marvel-champions
name: 50034a thwart stores threat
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
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [50035a as s]
steps: [thwart hero, use hero]
expect:
  s: {threat: 1}
  plot: {threat: 3}
---
game: marvel-champions
name: 50034a attack breaks stealth and can spend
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
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: 50035b, as: s, threat: 1}
steps: [attack hero, use s]
expect:
  boss: {damage: 3}
  s: {threat: 0}
---
game: marvel-champions
name: 50034a the alter-ego hides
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
  - {card: 50034b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [50035a as s]
steps:
- use hero
- flip hero
- go
- go
- free: {verb: activate, card: boss}
expect:
  hero: {damage: 0}
  s: {threat: 1}
  plot: {threat: 5}
---
game: marvel-champions
name: 50035a spends three at most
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
  p1.identity:
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: 50035a, as: s, threat: 5}
  p1.hand: [jab]
steps: [play jab, use s, option 3]
expect:
  boss: {damage: 6}
  s: {threat: 2}
---
game: marvel-champions
name: 50035a stealth keeps one of the threat
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud2, dud x10]
  p1.play:
  - {card: 50035b, as: s, threat: 5}
steps:
- free: {verb: activate, card: boss}
expect:
  s: {threat: 6}
  plot: {threat: 7}
  hero: {damage: 0}
---
game: marvel-champions
name: 50035a stealth when full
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
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: 50035b, as: s, threat: 6}
steps:
- free: {verb: activate, card: boss}
expect:
  s: {threat: 6}
  plot: {threat: 6}
  hero: {damage: 0}
---
game: marvel-champions
name: 50035a stealth is idle in alter-ego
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
  - {card: 50034b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [50035b as s]
steps:
- free: {verb: activate, card: boss}
expect:
  s: {threat: 0}
  plot: {threat: 6}
---
game: marvel-champions
name: 50040 readies and flies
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
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 50034a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: 50035a, as: s, threat: 1}
  - 50040 as x
  side_schemes:
  - {card: '50159', threat: 3}
  p1.minions: [mook2 as m]
steps:
- use x
- go
- go
- expect:
    hero: {turned: false}
    s: {threat: 0}
- free: {verb: activate, card: m}
- pass
expect:
  hero: {damage: 0}
  x: {turned: true}
---
game: marvel-champions
name: 50040 needs threat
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
  - {card: 50034a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [50035a, 50040 as x]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50052 greets a minion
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
  p1.play: [50052 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  mook:
    damage: 2
    has: [confused]
  x: {zone: p1.discard}
---
game: marvel-champions
name: 50052 not in alter-ego; one per player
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
  mook:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: [mook, dud x10]
  p1.play: [50052 as x]
  p1.hand: [50052 as y, rE]
steps:
- free: {verb: reveal_top}
- go
- go
expect:
  not_offered: [use x, play y]
---
game: marvel-champions
name: 50055 cheap for an agent, pays for tech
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
  sup:
    kind: support
    stats: {cost: 1}
  tech:
    kind: upgrade
    traits: [Tech]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [50055 as x, rE as r, tech, sup]
steps:
- play x
- go
- go
- expect:
    not_offered: [play sup]
- play tech
expect:
  tech: {zone: p1.play}
  x: {turned: true}
---
game: marvel-champions
name: 50055 full price otherwise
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
  p1.hand: [50055 as x, rEE]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 50063 fetches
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
  encounter: ['50063', dud x10]
  encounter_discard: [50062 as m]
steps:
- free: {verb: reveal_top}
expect:
  m:
    zone: p1.minions
    has: [tough]
  hero: {damage: 0}
---
game: marvel-champions
name: 50063 none to fetch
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
  encounter: ['50063', dud x10]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50063 boost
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
  encounter: ['50063', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 50066 arrives with threat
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
  - {card: P0101, as: boss, damage: 23}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  villain_stages: ['50066']
steps: [attack hero]
expect:
  plot: {threat: 11}
---
game: marvel-champions
name: 50066 an ally sets her off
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
position:
  villain:
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50072 as m, dud x10]
  p1.allies: [pal]
steps: [attack pal, pass]
expect:
  plot: {threat: 4}
  m: {zone: p1.minions}
  boss: {damage: 2}
---
game: marvel-champions
name: 50066 nothing on an empty scheme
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
  - {card: '50066', as: boss}
  main_scheme: [big as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50072 as m, dud x10]
steps: [attack hero]
expect:
  m: {zone: encounter}
  boss: {damage: 2}
---
game: marvel-champions
name: 50071 stops attacks until shed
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50071 as x, dud x10]
  p1.allies: [pal]
  p1.hand: [jab]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: hero}
    not_offered: [attack hero, play jab]
    offered: [attack pal]
- use x
- choose pal
expect:
  x: {zone: encounter_discard}
  pal: {turned: true}
---
game: marvel-champions
name: 50071 nets the attacking ally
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
position:
  villain:
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50071 as x, dud x10]
  p1.allies: [pal]
steps: [attack pal]
expect:
  x: {host: pal}
  boss: {damage: 2}
---
game: marvel-champions
name: 50071 a teammate frees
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
  p2.identity:
  - card: 03001a
    as: h2
    attached: [50071 as x]
  p2.deck: [junk x12]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  hero: {turned: true}
---
game: marvel-champions
name: 50072 jumps in and strikes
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
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50072 as m, dud x10]
steps: [attack hero, pass]
expect:
  m: {zone: p1.minions}
  hero: {damage: 2}
  boss: {damage: 2}
---
game: marvel-champions
name: 50072 not as a boost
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
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50072 as m, dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  m: {zone: encounter_discard}
  hero: {damage: 3}
---
game: marvel-champions
name: 50076 flips you and attacks with two boosts
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain:
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001b, as: hero}
  p1.deck: [junk x12]
  encounter: ['50076', dud2, dud2, dud x10]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 6, hand_size: 5}
---
game: marvel-champions
name: 50076 dodges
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
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50076', dud x10]
steps: [attack hero]
expect:
  hero: {damage: 0}
  boss: {damage: 0}
---
game: marvel-champions
name: 50076 reflects in expert
settings: {expert: true}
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
  - {card: '50066', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50076', dud x10]
steps: [attack hero]
expect:
  hero: {damage: 2}
  boss: {damage: 0}
---
game: marvel-champions
name: 50082 finds the scheme and an ally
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk, pal, junk x12]
  encounter: ['50082', dud x10]
  encounter_discard: [50081 as s]
steps:
- free: {verb: reveal_top}
expect:
  s: {zone: side_schemes, threat: 5, acceleration: 1}
  pal: {host: s}
  p1.discard: 1
  p1.dealt: 0
---
game: marvel-champions
name: 50082 scheme already there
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [pal, junk x12]
  encounter: ['50082', dud x10]
  side_schemes:
  - {card: '50081', as: s, threat: 1}
steps:
- free: {verb: reveal_top}
expect:
  s: {threat: 4, acceleration: 1}
  pal: {host: s}
---
game: marvel-champions
name: 50085 hinders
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
  encounter: [50085 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 6}
---
game: marvel-champions
name: 50085 its minions accelerate
phase: villain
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
  aim:
    kind: minion
    traits: [A.I.M.]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '50085', threat: 2}
  p1.minions: [aim, mook]
steps: [pass, choose aim, pass, pass]
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 50086a attack raises the alert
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
  - {card: 50086a, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments: [50090a as e]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  e: {threat: 1}
---
game: marvel-champions
name: 50086a side a resets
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
  - {card: 50086a, as: boss, damage: 7}
  main_scheme:
  - {card: big, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments: [50090a as e]
steps: [attack hero]
expect:
  boss: {damage: 0}
  plot: {threat: 3}
  e: {threat: 0}
  winner: null
---
game: marvel-champions
name: 50086a side b resets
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
  - {card: 50086b, as: boss, damage: 11}
  main_scheme:
  - {card: big, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments: [50090a as e]
steps: [attack hero]
expect:
  boss: {damage: 0}
  plot: {threat: 3}
  e: {threat: 0}
  winner: null
---
game: marvel-champions
name: 50094 low alert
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
  encounter: [50094 as x, dud x10]
  environments: [50090a as e]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    plot: {threat: 5}
    not_offered: [thwart hero]
- free: {verb: defeat, card: x}
expect:
  e: {threat: 2}
---
game: marvel-champions
name: 50094 high alert, vulnerable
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
  encounter: [50094 as x, dud x10]
  environments: [50090b as e]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: status, card: x, status: stunned}
expect:
  plot: {threat: 6}
  e: {threat: 0}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50095 high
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
  encounter: [50095 as x, dud x10]
  environments: [50090b as e]
steps:
- free: {verb: reveal_top}
expect:
  x: {acceleration: 1}
---
game: marvel-champions
name: 50095 low, and defeated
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
  encounter: [50095 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  environments:
  - {card: 50090a, as: e, threat: 3}
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {acceleration: 0}
- free: {verb: remove_threat, card: x, amount: 6}
expect:
  e: {threat: 1}
---
game: marvel-champions
name: 50100 takes a weapon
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
  upg:
    kind: upgrade
    stats: {cost: 2}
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
  encounter: [50100 as x, dud x10]
  p1.play: [gun, upg]
steps:
- free: {verb: reveal_top}
expect:
  gun: {host: x}
  x: {attack: 4}
  p1.deck: 12
---
game: marvel-champions
name: 50100 takes the top card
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
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [upg, junk x12]
  encounter: [50100 as x, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  upg: {host: x}
  x: {attack: 3}
---
game: marvel-champions
name: 50126 no boost alone
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud2, dud x10]
  p1.minions: [50126 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 50126 vulnerable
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
  p1.minions: [50126 as x]
steps:
- free: {verb: status, card: x, status: confused}
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50127 tokens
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
  encounter: [50127 as x, dud x10]
  victory: ['50125', '50126', '50139']
steps:
- free: {verb: reveal_top}
expect:
  x: {acceleration: 2}
---
game: marvel-champions
name: 50128 discards and surges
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
  sup:
    kind: support
    stats: {cost: 1}
  upg:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50128', mook, dud x10]
  victory: ['50125', '50139']
  p1.hand: [sup, upg]
steps:
- free: {verb: reveal_top}
- discard sup
expect:
  p1.hand: [upg]
  mook: {zone: p1.minions}
---
game: marvel-champions
name: 50128 boost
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
  encounter: ['50128', dud x10]
  victory: ['50125', '50126']
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 6}
---
game: marvel-champions
name: 50134 attack and be attacked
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
  encounter: [50134 as x, dud x10]
steps:
- free: {verb: reveal_top}
- attack hero
- go
- go
- free: {verb: activate, card: boss}
- pass
expect:
  x: {bystander: 2}
  plot: {threat: 7}
---
game: marvel-champions
name: 50134 pay, last counter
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
  p1.play:
  - {card: '50134', as: x, bystander: 1}
  p1.hand: [rE]
steps: [attack hero, option 1]
expect:
  x: {zone: encounter_discard}
  plot: {threat: 5}
  p1.hand: 0
---
game: marvel-champions
name: 50134 expert; allies do not count
settings: {expert: true}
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play:
  - {card: '50134', as: x, bystander: 4}
  p1.allies: [pal]
steps: [attack pal, attack hero]
expect:
  x: {bystander: 3}
  plot: {threat: 7}
---
game: marvel-champions
name: 50135 three players rotate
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
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50135', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [mook2]
  p3.identity: [01010a]
  p3.deck: [junk x5]
  p3.minions: [weak]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [mook2]
  p2.minions: [weak]
  p3.minions: [mook]
---
game: marvel-champions
name: '50135 solo: no fresh quickstrike'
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
  encounter: ['50135', dud x10]
  p1.minions: [50072 as m]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [m]
  hero: {damage: 0}
---
game: marvel-champions
name: 50136 three players rotate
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
  mook2:
    kind: minion
    stats: {attack: 2, scheme: 2, health: 5, aspect: encounter}
  weak:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50136', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [mook]
  p2.minions: [mook2]
  p3.identity: [01010a]
  p3.deck: [junk x5]
  p3.minions: [weak]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [mook2]
  p2.minions: [weak]
  p3.minions: [mook]
---
game: marvel-champions
name: '50136 solo: no fresh quickstrike'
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
  encounter: ['50136', dud x10]
  p1.minions: [50072 as m]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [m]
  hero: {damage: 0}
---
game: marvel-champions
name: 50138 pulls the least hurt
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
  tb:
    kind: minion
    traits: [Thunderbolt]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
  tb2:
    kind: minion
    traits: [Thunderbolt]
    stats: {attack: 2, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: 50129a, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50138', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [tb as own]
  p2.minions:
  - {card: tb, as: a, damage: 2}
  - {card: tb2, as: b, damage: 1}
steps:
- free: {verb: reveal_top}
- pass
expect:
  p1.minions: [own, b]
  hero: {damage: 2}
---
game: marvel-champions
name: 50138 else the villain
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
  tb:
    kind: minion
    traits: [Thunderbolt]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: 50129a, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50138', dud x10]
  p1.minions: [tb]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50138 a stunned minion does not activate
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
  tb:
    kind: minion
    traits: [Thunderbolt]
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter}
position:
  villain:
  - {card: 50129a, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: ['50138', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: tb, stunned: 1}
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
  tb:
    zone: p1.minions
    lacks: [stunned]
---
game: marvel-champions
name: 50151 finds her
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
  encounter: ['50151', dud x10]
  encounter_discard: [50148 as w]
steps:
- free: {verb: reveal_top}
- pass
expect:
  w: {zone: p1.minions}
  hero: {damage: 1}
  encounter: 9
---
game: marvel-champions
name: 50151 takes her from a teammate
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
  encounter: ['50151', dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: '50148', as: w, damage: 3}
steps:
- free: {verb: reveal_top}
- pass
expect:
  w: {zone: p1.minions, damage: 3}
  hero: {damage: 1}
---
game: marvel-champions
name: 50151 surges without her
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
  encounter: ['50151', mook, dud x10]
  victory: ['50148']
steps:
- free: {verb: reveal_top}
expect:
  mook: {zone: p1.minions}
---
game: marvel-champions
name: 50151 boost twice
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
  encounter: ['50151', '50151', dud x10]
steps:
- free: {verb: activate, card: boss}
- pass
- go
- go
- expect:
    hero:
      has: [confused]
    plot: {threat: 5}
- free: {verb: activate, card: boss}
- pass
expect:
  plot: {threat: 6}
---
game: marvel-champions
name: 50152 irradiates
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
  pal:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud2, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.minions: [50152 as x]
  p1.allies: [pal]
  p2.allies: [pal2]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 5}
  pal: {damage: 1}
  pal2: {damage: 0}
  h2: {damage: 0}
---
game: marvel-champions
name: 50159 shields fliers from grounded attackers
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
  airp:
    kind: ally
    traits: [Aerial]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  airm:
    kind: minion
    traits: [Aerial]
    stats: {attack: 3, scheme: 1, health: 5, aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
  zap:
    kind: event
    text: '<b>Action</b>: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [50159 as x, dud x10]
  p1.minions: [airm as m]
  p1.hand: [jab, zap]
  p1.allies: [airp]
steps:
- free: {verb: reveal_top}
- play jab
- choose m
- go
- go
- expect:
    m: {damage: 1}
    x: {threat: 5}
- attack airp
- choose m
- go
- go
- expect:
    m: {damage: 3}
- play zap
- choose m
expect:
  m: {zone: encounter_discard}
---
game: marvel-champions
name: 50159 an aerial event gets through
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
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '50159', threat: 3}
  p1.minions:
  - {card: '50139', as: m}
  p1.hand: [52003 as k, rEEE]
steps: [play k, choose m]
expect:
  m: {damage: 7}
---
game: marvel-champions
name: 50159 ranged gets through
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
  airm:
    kind: minion
    traits: [Aerial]
    stats: {attack: 3, scheme: 1, health: 5, aspect: encounter}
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
  side_schemes:
  - {card: '50159', threat: 3}
  p1.minions: [airm as m]
  p1.hand: [54014 as k, rE]
  p1.play: [gun]
steps: [play k, choose m]
expect:
  m: {damage: 3}
---
game: marvel-champions
name: 50162 mills by boost icons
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
  rW:
    kind: resource
    stats:
      resource: [wild]
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  b2m:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 5, aspect: encounter, boost: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rEE, rW, rE, junk x12]
  encounter: [b2m, dud x10]
  side_schemes:
  - {card: '50162', as: x, threat: 5}
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 7}
  p1.discard: 2
---
game: marvel-champions
name: 50174 hinder, then secrets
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
  encounter: [50174 as x, dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  environments:
  - {card: 50181a, as: a, secret: 2}
  - {card: 50182a, as: b, secret: 2}
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 5}
- choose a
- choose b
expect:
  a: {secret: 1}
  b: {secret: 1}
---
game: marvel-champions
name: 50174 an unpaid support stays down
phase: refresh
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
  sup:
    kind: support
    stats: {cost: 1}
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
  side_schemes:
  - {card: '50174', threat: 3}
  p1.play:
  - {card: sup, exhausted: true}
  - {card: upg, exhausted: true}
steps: []
expect:
  sup: {turned: true}
  upg: {turned: false}
  offered: [defend hero]
---
game: marvel-champions
name: 50174 a paid support readies
phase: refresh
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
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [rE, junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '50174', threat: 3}
  p1.play:
  - {card: sup, exhausted: true}
steps: [option 1]
expect:
  sup: {turned: false}
  p1.discard: [rE]
  offered: [defend hero]
---
game: marvel-champions
name: 50178 the engaged player loses an agent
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
  shp:
    kind: ally
    traits: [S.H.I.E.L.D.]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  sup:
    kind: support
    stats: {cost: 1}
  shs:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p2.minions:
  - {card: '50178', as: x, damage: 3}
  p2.play: [shs, sup]
  p1.allies: [shp]
steps: [attack hero, choose x]
expect:
  p2.discard: [shs]
  p1.allies: 1
  plot: {threat: 5}
---
game: marvel-champions
name: 50178 else threat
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
  sup:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions:
  - {card: '50178', as: x, damage: 3}
  p1.play: [sup]
steps: [attack hero, choose x]
expect:
  plot: {threat: 7}
---
game: marvel-champions
name: 50180 counts and taxes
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
  shp:
    kind: ally
    traits: [S.H.I.E.L.D.]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  sup:
    kind: support
    stats: {cost: 1}
  shs:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 50034a, as: hero}
  p1.deck: [junk x12]
  encounter: [50180 as x, dud x10]
  p1.allies: [shp]
  p1.hand: [shs, sup, rE]
steps:
- free: {verb: reveal_top}
- go
- go
expect:
  x: {threat: 5}
  offered: [play sup]
  not_offered: [play shs]
---
game: marvel-champions
name: 50181a pay and heal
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
  - {card: P0001a, as: hero, damage: 2}
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments:
  - {card: 50181a, as: x, secret: 2}
  p1.hand: [rEE]
steps: [use x]
expect:
  x: {secret: 1}
  hero: {damage: 1}
---
game: marvel-champions
name: 50181a no secret, no heal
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
  - {card: P0001a, as: hero, damage: 2}
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments: [50181a as x]
  p1.hand: [rEE]
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50182a pay and thwart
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
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments:
  - {card: 50182a, as: x, secret: 2}
  p1.hand: [rMM]
steps: [use x]
expect:
  x: {secret: 1}
  plot: {threat: 3}
---
game: marvel-champions
name: 50182a the third loses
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
  - card: P0101
    as: boss
    attached: [50181b, 50183b]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments:
  - {card: 50182a, as: x, secret: 3}
steps:
- expect: {winner: null}
- free: {verb: counters, card: x, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 50181a turns at four and then bites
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
  - {card: 50165b, as: boss, damage: 3}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments:
  - {card: 50181a, as: x, secret: 2}
steps:
- free: {verb: counters, card: x, amount: 1}
- go
- go
- expect:
    x: {zone: environments}
- free: {verb: counters, card: x, amount: 1}
- go
- go
- expect:
    x: {host: boss}
    boss: {attack: 3, damage: 3}
- free: {verb: activate, card: boss}
- option 1
- option 1
- pass
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 50181a hurts the weakest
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
position:
  villain:
  - card: 50165b
    as: boss
    damage: 3
    attached: [50181b as x]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- option 1
- option 2
- pass
expect:
  pal: {damage: 1}
  hero: {damage: 3}
---
game: marvel-champions
name: 50182a turns at three in expert
settings: {expert: true}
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
  - {card: 50165b, as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  environments:
  - {card: 50182a, as: x, secret: 2}
steps:
- free: {verb: counters, card: x, amount: 1}
- go
- go
- expect:
    x: {host: boss}
    boss: {scheme: 4}
    plot: {threat: 5}
- free: {verb: activate, card: boss}
- option 1
- pass
expect:
  plot: {threat: 7}
---
game: marvel-champions
name: 50159 an aerial villain hits a flier in full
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
  - {card: '56092', as: boss}
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 53001a, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes:
  - {card: '50159', threat: 3}
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50126 beaten, she goes to the display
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
  p1.minions: [50126 as x]
steps:
- free: {verb: defeat, card: x}
expect:
  x: {zone: victory}
---
game: marvel-champions
name: 50126 boosted once he is beaten
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  dud2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud2, dud x10]
  p1.minions: [50126 as x, 50125 as s]
steps:
- free: {verb: defeat, card: s}
- go
- go
- expect:
    s: {zone: victory}
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 50031 frees the thralls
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
  pal2:
    kind: ally
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [pal, pal2, junk x12]
  encounter: [dud x10]
  p1.minions: [50030 as c]
  environments: ['50032']
  side_schemes:
  - {card: '50031', as: x, threat: 1}
  p1.play:
  - {card: '50009', as: s, mission: 3}
steps:
- free: {verb: activate, card: c}
- pass
- go
- go
- free: {verb: activate, card: c}
- pass
- go
- go
- expect:
    s: {mission: 1}
    p1.minions: 3
- thwart hero
- choose x
- go
- go
- expect:
    p1.minions: [c]
    p1.discard: [pal, pal2]
    plot: {threat: 5}
expect:
  s: {mission: 3}
---
game: marvel-champions
name: "50126 draws a boost card while 50125 lies in the victory display"
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: ["01094"]
  main_scheme: [01097b]
  victory: ["50125"]
  p1.minions: [50126 as monica]
  encounter: [dud x4]
steps: [{free: {verb: activate, card: monica}}, pass]
expect: {encounter: 3}
---
game: marvel-champions
name: 50181b answers a secret that is added by hand
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [{card: P0101, as: boss, damage: 3, attached: [50181b as x]}]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
steps: [{free: {verb: counters, card: x, amount: 1}}, option 1]
expect: {x: {secret: 1}, boss: {damage: 1}}
---
game: marvel-champions
name: "50020 two statuses"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  r6: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [50020 as x, r6], p1.allies: [pal as a]}
steps: [play x, use x]
expect: {offered: [choose boss, choose hero], not_offered: [choose a]}
---
game: marvel-champions
name: "50038 stealth keeps the threat"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [50034a as hero], p1.deck: [junk x14], p1.play: [50035b as s], p1.hand: [50038 as x, rE]}
steps: [play x, option 1]
expect: {plot: {threat: 3}, s: {threat: 2}}
---
game: marvel-champions
name: "50038 assault may change"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [50034a as hero], p1.deck: [junk x14], p1.play: [50035a as s], p1.hand: [50038 as x, rE]}
steps: [play x, option 1]
expect: {plot: {threat: 3}, 50035b: {threat: 0}}
---
game: marvel-champions
name: "50038 only what was removed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rE: {kind: resource, stats: {resource: [energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: "plan", as: plot, threat: 1}], encounter: [blank x12], p1.identity: [50034a as hero], p1.deck: [junk x14], p1.play: [50035b as s], p1.hand: [50038 as x, rE]}
steps: [play x, option 1]
expect: {s: {threat: 1}}
---
game: marvel-champions
name: "50060 tough again after damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [50060 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: damage, card: x, amount: 1}}, go, go, {expect: {x: {lacks: [tough], damage: 0}}}, {free: {verb: damage, card: x, amount: 1}}, go, go, {free: {verb: status, card: x, status: tough}}, go, go, {free: {verb: damage, card: x, amount: 1}}]
expect: {x: {has: [tough], damage: 1}}
---
game: marvel-champions
name: "50112 strengthens"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 9, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [50113 as m, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [50112], p1.minions: [mook as o]}
steps: [{free: {verb: reveal_top}}]
expect: {m: {attack: 2, has: [tough]}, o: {attack: 1}}
---
game: marvel-champions
name: "50145 stops an attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [50145 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {boss: {damage: 0}, hero: {has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "50145 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [50145, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {has: [stunned]}, plot: {threat: 7}}
---
game: marvel-champions
name: "50145 boost when stunned"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [50145, b2, blank x10], p1.identity: [{card: "ego", as: hero, stunned: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: "50148 fetches"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14], p1.minions: [50148 as x], encounter_discard: [50149 as h]}
steps: [{free: {verb: activate, card: x}}]
expect: {h: {host: x}, plot: {threat: 8}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: "50148 confuses"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x14], p1.minions: [50148 as x]}
steps: [{free: {verb: activate, card: x}}]
expect: {hero: {has: [confused]}}
---
game: marvel-champions
name: "50148 retaliates, no response to attacks"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [50148 as x]}
steps: [attack hero, choose x, go, go, {free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 2, lacks: [confused]}}
---
game: marvel-champions
name: "50112 gives the trait"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pbrute: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Stun each [[Brute]] character."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [50112], p1.minions: [50113 as m], p1.hand: [pbrute as e]}
steps: [play e]
expect: {m: {has: [stunned]}}
---
game: marvel-champions
name: "50020 gives both"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  r6: {kind: resource, stats: {resource: [energy, energy, energy, energy, energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [50020 as x, r6], p1.allies: [pal as a]}
steps: [play x, use x, choose boss, option 1, option 3]
expect: {boss: {has: [stunned]}, a: {has: [tough]}, x: {supply: 1, turned: true}}
---
game: marvel-champions
name: 50130b an ally's attack is not the player's
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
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
  bolt:
    kind: minion
    traits: [Thunderbolt]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme: [50130b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p2.minions: [bolt as a]
  p1.allies: [pal]
steps: [attack pal, choose a]
expect:
  a: {zone: p2.minions}
---
game: marvel-champions
name: 50002 counter on attack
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
  sh2:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 2
      resource: [mental]
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [50002 as x]
  p1.play: [sh2 as s, sup3]
steps: [attack x, use x]
expect:
  s: {all-purpose: 1}
---
game: marvel-champions
name: 50002 counter on thwart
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
  sh2:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 2
      resource: [mental]
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [50002 as x]
  p1.play: [sh2 as s, sup3]
steps: [thwart x, use x]
expect:
  s: {all-purpose: 1}
---
game: marvel-champions
name: 50005 up to six cost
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
  sh2:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 2
      resource: [mental]
  sh4:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 4
      resource: [mental]
  sh5:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats:
      cost: 5
      resource: [mental]
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.play: [sh2 as a, sh5 as c, sup3]
  p2.play: [sh4 as b]
  p1.hand: [50005 as x, r_e]
steps:
- play x
- choose a
- expect:
    offered: [choose b]
    not_offered: [choose c]
- choose b
expect:
  a: {all-purpose: 1}
  b: {all-purpose: 1}
  c: {all-purpose: 0}
---
game: marvel-champions
name: 50014 kin pay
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
  wardpal:
    kind: ally
    traits: [Warden]
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [physical]
  wardsup:
    kind: support
    traits: [Warden]
    stats:
      cost: 1
      resource: [energy, energy]
  dear:
    kind: event
    stats: {cost: 4}
    text: '<b>Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [wardpal as a, pal as p]
  p1.play: [wardsup as s]
  p1.hand: [dear, 50014 as x]
steps: [play dear, use x, choose a, choose s]
expect:
  p1.hand: [junk]
  a: {turned: true}
  s: {turned: true}
  p: {turned: false}
---
game: marvel-champions
name: 50014 strangers do not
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
  swoop:
    kind: event
    traits: [Aerial]
    stats: {cost: 2}
    text: '<b>Hero Action</b>: Draw 1 card.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal as p]
  p1.hand: [swoop, 50014 as x]
steps: []
expect:
  not_offered: [play swoop]
---
game: marvel-champions
name: 50078 three different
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
  encounter: ['50078', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.allies: [pal as a, gpal as b]
steps:
- free: {verb: reveal_top}
- choose a
- choose b
expect:
  a: {damage: 1}
  b: {damage: 2}
  hero: {damage: 3}
---
game: marvel-champions
name: 50078 alone takes one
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
  encounter: ['50078', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 1}
---
game: marvel-champions
name: 50078 preparation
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
  villain: [50064 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['50078', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [pal as a]
  p2.allies: [gpal as b]
steps: [attack hero]
expect:
  hero: {damage: 1}
  a: {damage: 1}
  b: {damage: 0}
---
game: marvel-champions
name: 50130a guards and turns on attacker
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  bolt:
    kind: minion
    traits: [Thunderbolt]
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme: [50130b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p2.minions: [bolt as a]
  p1.minions: [goon as g]
steps:
- expect:
    a:
      has: [guard]
    g:
      lacks: [guard]
- attack hero
- choose a
expect:
  a: {zone: p1.minions}
---
game: marvel-champions
name: 50132 activates then is bought off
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
  r_pp:
    kind: resource
    stats:
      resource: [physical, physical]
position:
  villain: [50129a as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [50132 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [r_pp]
steps:
- free: {verb: reveal_top}
- pass
- go
- expect:
    hero: {damage: 3}
- attack hero
- use x
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50132 no damage no offer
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
  r_pp:
    kind: resource
    stats:
      resource: [physical, physical]
position:
  villain:
  - card: 50129a
    as: boss
    tough: 1
    attached: [50132 as x]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [r_pp]
steps: [attack hero]
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 50142 hits the weakest anywhere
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
  encounter: ['50142', blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.allies: [pal as a]
  p2.allies:
  - {card: gpal, as: b, damage: 1}
steps:
- free: {verb: reveal_top}
expect:
  b: {damage: 3}
  a: {damage: 0}
  hero: {damage: 0}
---
game: marvel-champions
name: 50142 discards a support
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  sup3:
    kind: support
    traits: []
    stats:
      cost: 3
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['50142', goon as g, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play: [sup3 as a, gear]
steps:
- free: {verb: reveal_top}
expect:
  p1.discard: [a]
  p1.minions: 0
---
game: marvel-champions
name: 50142 surges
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: ['50142', goon as g, blank x3]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  p1.play: [gear]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [g]
---
game: marvel-champions
name: 50032 puppet felled by an attack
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
  p1.identity: [P0001a as hero]
  p1.deck: [pal as p, junk x5]
  encounter: [blank x12]
  environments: ['50032']
  p1.minions: [50030 as c]
steps:
- free: {verb: activate, card: c}
- pass
- attack hero
- choose p
expect:
  p: {zone: p1.discard}
  plot: {threat: 6}
---
game: marvel-champions
name: 50012 readies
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  shieldsup:
    kind: support
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play:
  - {card: shieldsup, as: s, exhausted: true}
  - {card: sup1, as: o, exhausted: true}
  p1.hand: [50012 as x, r4]
steps: [play x, use x]
expect:
  s: {turned: false}
  o: {turned: true}
---
game: marvel-champions
name: 50029 drains each support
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
  p1.identity: [50001b as hero]
  p1.deck: [junk x20]
  encounter: [50029 as x, blank x12]
  p1.play:
  - {card: '50018', as: a, missile: 3}
  - {card: '23033', as: b, training: 1}
  - {card: '47019', as: c, charge: 3}
steps:
- free: {verb: reveal_top}
- end
expect:
  a: {missile: 2}
  b: {zone: p1.discard}
  c: {charge: 3}
---
game: marvel-champions
name: 50029 is shed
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
  p1.identity: [50001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [50029 as x]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  hero: {turned: true}
---
game: marvel-champions
name: 50032 not for other minions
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
  environments: ['50032']
  p1.minions: [weak]
steps: [attack hero, choose weak]
expect:
  plot: {threat: 5}
---
game: marvel-champions
name: 50039 sprays a teammates minions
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  spiky:
    kind: minion
    text: Retaliate 1.
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.minions: [mook]
  p2.minions: [spiky]
  p1.hand: [50039 as x, r4]
steps: [play x, choose h2]
expect:
  boss: {damage: 3}
  spiky: {damage: 3}
  mook: {damage: 0}
  hero: {damage: 0}
---
game: marvel-champions
name: 50039 guard shields the villain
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions: [11042 as g]
  p1.hand: [50039 as x, r4]
steps: [play x]
expect:
  boss: {damage: 0}
  g: {damage: 3}
---
game: marvel-champions
name: 50042 blocks an attack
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
  p1.play: [50042 as x]
steps:
- free: {verb: activate, card: boss}
- pass
- use x
expect:
  hero: {damage: 0}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 50042 not a treachery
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p1.play: [50042 as x]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 50065 arrives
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
  villain: [50064 as old]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  villain_stages: [50065 as x]
steps:
- free: {verb: damage, card: old, amount: 26}
expect:
  plot: {threat: 9}
---
game: marvel-champions
name: 50065 prepares against an ally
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
  villain: [50065 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50079', blank x12]
  p1.allies: [pal]
steps: [attack pal]
expect:
  plot: {threat: 4}
  pal:
    has: [stunned]
  boss: {damage: 1}
  hero:
    lacks: [stunned]
    damage: 0
---
game: marvel-champions
name: 50065 no threat no card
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
  villain: [50065 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50079', blank x12]
steps: [attack hero]
expect:
  encounter_discard: 0
  boss: {damage: 2}
---
game: marvel-champions
name: 50065 crisis does not stop an encounter card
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
  villain: [50065 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50079', blank x12]
  side_schemes:
  - {card: '11024', as: s, threat: 2}
steps: [attack hero]
expect:
  plot: {threat: 4}
  hero:
    has: [stunned]
---
game: marvel-champions
name: 50079 one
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
  encounter: ['50079', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero:
    damage: 1
    has: [stunned]
---
game: marvel-champions
name: 50079 two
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
  p1.identity:
  - {card: P0001a, as: hero, stunned: 1}
  p1.deck: [junk x20]
  encounter: ['50079', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50079 no boost effect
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
  encounter: ['50079', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero:
    damage: 4
    lacks: [stunned]
---
game: marvel-champions
name: 50081 takes and returns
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50081 as x, ouch, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.allies: [pal as pal]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: damage, card: pal, amount: 4}
- go
- go
- expect:
    x: {threat: 6}
    p2.discard: 0
    p2.allies: 0
    hero: {damage: 3}
- free: {verb: defeat, card: x}
expect:
  pal: {zone: p2.allies, damage: 0}
---
game: marvel-champions
name: 50081 its token feeds the plot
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
  encounter: [blank x12]
  p1.allies: [pal as pal]
  side_schemes:
  - {card: '50081', as: x, threat: 2}
steps:
- free: {verb: damage, card: pal, amount: 4}
- end
expect:
  plot: {threat: 7}
---
game: marvel-champions
name: 50088a stays
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [50086a as boss]
  main_scheme:
  - {card: 50088b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [50089a]
  environments: [50090a]
  aside: [50091 as c]
steps: [thwart hero, option 2]
expect:
  c: {zone: p1.allies, turned: true}
  plot: {threat: 3, zone: main_scheme}
---
game: marvel-champions
name: 50088a advances
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [50086a as boss]
  main_scheme:
  - {card: 50088b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [50089a as n]
  environments: [50090a]
  aside: [50091 as c]
steps: [thwart hero, option 1]
expect:
  c: {zone: p1.allies}
  n: {threat: 12, zone: main_scheme}
---
game: marvel-champions
name: 50088a loses
cards:
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [50086a as boss]
  main_scheme:
  - {card: 50088b, as: plot, threat: 9}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  scheme_stages: [50089a as n]
steps:
- free: {verb: add_threat, card: plot, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 50091 thwarts per hero, stays, victory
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
  purge:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Discard each ally.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [purge, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.allies: [50091 as x, pal x2]
  p1.hand: [pal0]
steps:
- play pal0
- go
- go
- expect: {p1.allies: 4}
- use x
- go
- go
- free: {verb: reveal_top}
- go
- go
- expect:
    p1.allies: [x]
    plot: {threat: 3}
- free: {verb: damage, card: x, amount: 5}
expect:
  x: {zone: victory}
---
game: marvel-champions
name: 50096 schemes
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
  villain: [50086a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: ['50096', blank x12]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 6}
---
game: marvel-champions
name: 50096 healthiest ally anywhere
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
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain: [50086a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50096', b2, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.allies:
  - {card: pal, as: a, damage: 3}
  p2.allies: [pal0 as b]
steps:
- free: {verb: reveal_top}
- pass
expect:
  b: {zone: p2.discard}
  h2: {damage: 2}
  hero: {damage: 0}
---
game: marvel-champions
name: 50096 no allies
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
  villain: [50086a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50096', blank x12]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 50099 sprays, then indirect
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50099 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.allies: [pal]
steps:
- free: {verb: reveal_top}
- go
- go
- free: {verb: activate, card: x}
- pass
- choose pal
- choose hero
- choose hero
expect:
  pal: {damage: 2}
  hero: {damage: 3}
  h2: {damage: 0}
---
game: marvel-champions
name: 50099 ranged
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
  p1.identity: [01040a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.minions: [50099 as x]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  x: {damage: 0}
  hero: {damage: 3}
---
game: marvel-champions
name: 50099 boost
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
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50099', blank x12]
  p1.allies: [pal]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 3}
  pal: {damage: 1}
---
game: marvel-champions
name: 50119 takes an upgrade until reset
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
  upg2:
    kind: upgrade
    stats: {cost: 2}
position:
  villain: [50103a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50119 as x, blank x12]
  environments:
  - {card: 50105a, as: c, lock: 4}
  p1.play: [upg2]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    boss: {attack: 3, scheme: 4}
    p1.play: 0
    p1.deck: 20
- free: {verb: damage, card: boss, amount: 10}
expect:
  x: {zone: encounter_discard}
  upg2: {zone: p1.discard}
  boss: {attack: 1}
---
game: marvel-champions
name: 50119 takes the top card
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
  villain: [50103a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50119 as x, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  boss: {attack: 6, scheme: 7}
  p1.deck: 19
---
game: marvel-champions
name: 50121 hostage changes hands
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
  zap:
    kind: event
    stats: {cost: 0}
    text: '<b>Action</b>: Deal 2 damage to the villain.'
position:
  villain: [50103a as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50121 as x, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.allies: [50105b as a]
  p1.hand: [zap]
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    a: {host: x}
    p2.allies: 0
    not_offered: [play zap, attack a]
- free: {verb: remove_threat, card: x, amount: 5}
- thwart hero
- choose x
expect:
  a: {zone: p1.allies}
---
game: marvel-champions
name: 50133 defeated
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
  p1.minions:
  - {card: '50133', as: x, damage: 4}
steps: [attack hero, choose x]
expect:
  plot: {threat: 8}
---
game: marvel-champions
name: 50133 first parley, and boost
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
  p1.minions: [50133 as x]
steps:
- use x
- go
- go
- free: {verb: activate, card: x}
- pass
expect:
  x: {parley: 1, zone: p1.minions}
  hero: {turned: true, damage: 3}
---
game: marvel-champions
name: 50133 third parley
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
  p1.minions:
  - {card: '50133', as: x, parley: 2}
steps: [use x]
expect:
  x: {zone: removed}
  plot: {threat: 5}
---
game: marvel-champions
name: 50137 brings one back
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50137 as x, ouch, blank x12]
  victory: [50156 as m, '21143']
steps:
- free: {verb: reveal_top}
expect:
  m: {zone: p1.minions, damage: 11}
  x: {zone: removed}
  hero: {damage: 0}
---
game: marvel-champions
name: 50137 surges and is only discarded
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [50137 as x, ouch, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 50155 finds him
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
  encounter: ['50155', blank x12]
  encounter_discard: [50152 as m]
steps:
- free: {verb: reveal_top}
- pass
expect:
  m: {zone: p1.minions}
  hero: {damage: 3}
---
game: marvel-champions
name: 50155 pulls him over, stunned so surges
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  junk:
    kind: support
    stats: {cost: 5}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['50155', ouch x6]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p2.minions:
  - {card: '50152', as: m, stunned: 1, damage: 4}
steps:
- free: {verb: reveal_top}
expect:
  m:
    zone: p1.minions
    damage: 4
    lacks: [stunned]
  hero: {damage: 3}
---
game: marvel-champions
name: 50155 boost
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
  encounter: ['50155', blank x12]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  hero: {damage: 4}
---
game: marvel-champions
name: 50156 only flyers defend
cards:
  ally_Aerial:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Aerial]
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
  encounter: [b2, blank x12]
  p1.minions: [50156 as x]
  p1.allies: [pal, ally_Aerial as f]
steps:
- free: {verb: activate, card: x}
- go
- go
- expect:
    offered: [defend f]
    not_offered: [defend hero, defend pal]
- pass
- go
- go
- free: {verb: damage, card: x, amount: 16}
expect:
  hero: {damage: 4}
  x: {zone: victory}
---
game: marvel-champions
name: 50156 no defence ability either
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
  p1.minions: [50156 as x]
  p1.play: [50042 as s]
steps:
- free: {verb: activate, card: x}
- go
- go
- expect:
    offered: [pass]
    not_offered: [use s]
- pass
expect:
  hero: {damage: 2}
  s: {zone: p1.play}
---
game: marvel-champions
name: 50032 puppet has its stats and is discarded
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
  p1.identity: [P0001a as hero]
  p1.deck: [pal as p, junk x5]
  encounter: [blank x12]
  environments: ['50032']
  p1.minions: [50030 as c]
steps:
- free: {verb: activate, card: c}
- pass
- go
- go
- expect:
    p: {zone: p1.minions, attack: 1, scheme: 1}
- free: {verb: damage, card: p, amount: 1}
expect:
  p: {zone: p1.discard}
---
game: marvel-champions
name: 50032 a possessed ally counts as controlled
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  pal: {kind: ally, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [36038, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: ["50032"]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: damage, card: a, amount: 1}}]
expect: {a: {zone: p1.discard}, plot: {threat: 6}}
