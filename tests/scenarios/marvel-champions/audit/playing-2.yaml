game: marvel-champions
name: "02015 deals two cards as it begins"
position:
  villain_stages: [02015]
  villain: [{card: "02014", as: boss, damage: 15}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {p1.dealt: 2}
---
game: marvel-champions
name: "02015 places threat after damaging you"
position:
  villain: [02015 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: "02016 places 2 threat after damaging you"
position:
  villain: [02016 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 6}, hero: {damage: 3}}
---
game: marvel-champions
name: "02016 places none if an ally takes the attack"
position:
  villain: [02016 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, defend hulk, go]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: "03027 hurts each player by their own card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [03027, 01102, 01120, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, mate: {damage: 1}}
---
game: marvel-champions
name: "07012 attacks, and moves the counter to the least threat"
position:
  villain: [07002 as wrecker, 07032 as pile]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [07012, 01186, 01186, 01186 x5]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "07004", as: a, threat: 5}, {card: "07034", as: b, threat: 1}]
steps: [{free: {verb: reveal_top}}, go, pass, go, flip hero, {free: {verb: reveal_top}}, go, go]
expect: {hero: {damage: 4}, a: {threat: 5}, b: {threat: 3}}
---
game: marvel-champions
name: "07032 schemes on his own side scheme"
position:
  villain: [07032 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "07034", as: b, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {b: {threat: 3}, plot: {threat: 4}}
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
name: "25024 sheds a status even from an unhurt hero"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "06001a", as: hero, stunned: true}]
  p1.deck: [01087 x10]
  p1.hand: [25024 as c]
steps: [play c, option 1]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "27061 deals indirect damage, and raises the sands if you take it"
position:
  environments: [{card: "27065", as: streets, sand: 1}]
  villain: [27061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 2}, streets: {sand: 2}}
---
game: marvel-champions
name: "27061 raises no sand if an ally takes it all"
position:
  environments: [{card: "27065", as: streets, sand: 1}]
  villain: [27061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, pass, go, choose hulk, choose hulk]
expect: {hulk: {damage: 2}, streets: {sand: 1}}
---
game: marvel-champions
name: "27146 counts enemies, and does not surge"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27146, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01103]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 6}, encounter: 4}
---
game: marvel-champions
name: "27173 grows by the threat on the nemesis scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27173 as c, 01186 x4]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.nemesis: [03027 as mine]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {c: {threat: 4}, mine: {threat: 3}}
---
game: marvel-champions
name: "32067 as a boost card attaches, and the attack pierces"
position:
  villain: [32060 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [32067 as c, 01186 x5]
  p1.identity: [{card: "01019a", as: hero, tough: true}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {c: {host: boss}, hero: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: "32072 sends Sabretooth at an alter-ego who defeats it"
position:
  villain: [32060 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
  side_schemes: [{card: "32072", as: c, threat: 1}]
steps: [thwart tigra, pass, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "32152 stuns a hero, and hurts for each magnet counter"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1, magnet: 2}]
  encounter: [32152, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: "32152 confuses an alter-ego, and adds threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1, magnet: 2}]
  encounter: [32152, 01186 x4]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [confused]}, plot: {threat: 3}}
---
game: marvel-champions
name: "34018 adds up the hero and the allies exhausted"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [33001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34018 as c, 01087 as e0]
  p1.allies: [36015 as cable, 45048 as other]
steps: [play c, choose cable, done]
expect: {plot: {threat: 2}, cable: {turned: true, damage: 0}, other: {turned: false}}
---
game: marvel-champions
name: "35023 deals the ATK of both, piercing and overkill"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [35001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [35023 as c, 01087 as e0]
  p1.allies: [45031]
  p1.minions: [{card: "01103", as: thug, tough: true}]
steps: [play c, choose thug]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "39016 reveals a show card and fills up again"
position:
  special: [01105, 01104]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "39016", as: c, threat: 3}]
steps: [use c, go]
expect: {hero: {damage: 2}, c: {threat: 3}, boss: {has: [tough]}}
---
game: marvel-champions
name: "40021 goes when Fantomex does"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "40015", as: f, damage: 2}]
  p1.play: [40021 as c]
steps: [attack f]
expect: {c: {zone: p1.discard}}
---
game: marvel-champions
name: "40021 deals 1"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [40015]
  p1.play: [40021 as c]
steps: [use c, option 2]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "40076a hits for 2 more unless a character is stunned"
position:
  villain: [40076a as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, option 2, pass, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "40076b stuns the strongest"
position:
  villain: [40076b as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, option 1, pass, go]
expect: {hero: {damage: 1, lacks: [stunned]}, hulk: {has: [stunned]}}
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
name: "56061 schemes for 1 more with a Tech attachment"
position:
  villain: [{card: "56061", as: boss, attached: [56069]}]
  main_scheme: [{card: "01097b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "56069 takes the damage, and breaks at 5"
position:
  villain: [{card: "56061", as: boss, attached: [{card: "56069", as: c, damage: 2}]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "56069 as a boost card is revealed"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56069 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go, go]
expect: {c: {host: boss}}
---
game: marvel-champions
name: "56097b hurts a hero whom another card marks"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "56097b", as: plot, threat: 0}]
  encounter: [56106, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "56140 deals a card, and cannot be hurt this phase"
position:
  villain_stages: [56140]
  villain: [{card: "56139", as: boss, damage: 40}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
steps: [attack hero]
expect: {p1.dealt: 1, not_offered: [attack tigra]}
