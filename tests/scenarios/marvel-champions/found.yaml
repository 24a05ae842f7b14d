# Positions that this engine, or another one, once played wrongly.
game: marvel-champions
name: "04006 scores only the villain's share in a goldfish game"
position:
  p1.identity: [04001a as hero]
  p1.deck: [01090 x7]
  p1.play: [04002 as bow]
  p1.hand: [04006 as arrow, 01090]
steps: [play arrow]
expect: {damage: 3, bow: {turned: true}}
---
game: marvel-champions
name: "04039 gives its trait to a hero who is already ready"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [04031a as hero]
  p1.deck: [01090 x7]
  p1.hand: [04039 as glide, 01090]
steps: [play glide]
expect: {glide: {zone: p1.discard}}
---
game: marvel-champions
name: "04155 heals a hero who is already ready"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 6}]
  p1.deck: [01090 x7]
  p1.play: [04155 as stims]
steps: [use stims]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "58024 adds to the recovery that follows"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 9}]
  p1.deck: [01090 x7]
  p1.play: [58024 as butler]
steps: [flip hero, use butler, recover hero]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "59012 gives a resource for each of two gifts"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [59001a as hero]
  p1.deck: [01090 x7]
  p1.play: [59012 as mount, 59005, 59006]
  p1.hand: [01067 as ally]
steps: [play ally, pass]
expect: {mount: {turned: true}, ally: {zone: p1.allies}}
---
game: marvel-champions
name: "06032 lends ATK to a thwart against an assault scheme"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.allies: [01076 as ally]
  side_schemes: [{card: "40087", as: turf, threat: 6}]
  p1.hand: [06032 as help]
steps: [thwart hero, play help]
expect: {turf: {threat: 2}}
---
game: marvel-champions
name: "55051 keeps the damage, and the attachment counts once"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: 55030a, as: old, damage: 6, attached: [55034a as focus]}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [55051, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  aside: [55031a as new]
steps: [free: {verb: reveal_top}]
expect: {new: {zone: villain, damage: 6, health: 11, scheme: 3}, focus: {host: new}, old: {zone: aside}}
---
game: marvel-champions
name: "55052 adds to the attack, so that one tough status stops it all"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: "01094", as: boss, tough: true}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  environments: [{card: "55052", as: force, synergy: 1}]
steps: [attack hero, use force]
expect: {boss: {damage: 0, lacks: [tough]}, force: {synergy: 0}}
---
game: marvel-champions
name: "55052 adds 4 to an attack"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  environments: [{card: "55052", as: force, synergy: 1}]
steps: [attack hero, use force]
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: "55054 adds 4 to a thwart"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 6}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  environments: [{card: "55054", as: resistance, synergy: 1}]
steps: [thwart hero, use resistance]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: "16127 readies the player who defeats it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
active: p2
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [{card: 01040a, as: mate, damage: 5}]
  side_schemes: [{card: "16127", as: relic, threat: 2}]
steps: [thwart mate, choose relic, p2: option 1]
expect: {mate: {turned: false}, relic: {zone: victory}}
---
game: marvel-champions
name: "16128 heals the player who defeats it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
active: p2
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [{card: 01040a, as: mate, damage: 5}]
  side_schemes: [{card: "16128", as: relic, threat: 2}]
steps: [thwart mate, choose relic, p2: option 1]
expect: {mate: {damage: 1}, hero: {damage: 5}, relic: {zone: victory}}
---
game: marvel-champions
name: "16129 draws for the player who defeats it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
active: p2
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [{card: 01040a, as: mate, damage: 5}]
  side_schemes: [{card: "16129", as: relic, threat: 2}]
steps: [thwart mate, choose relic, p2: option 1]
expect: {p2.hand: 2, p1.hand: 0, relic: {zone: victory}}
---
game: marvel-champions
name: "16130 plays a card for the player who defeats it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
active: p2
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [{card: 01040a, as: mate, damage: 5}]
  side_schemes: [{card: "16130", as: relic, threat: 2}]
  p2.hand: [01076 as ally, 01090]
steps: [thwart mate, choose relic, p2: option 1]
expect: {ally: {zone: p2.allies}, relic: {zone: victory}}
---
game: marvel-champions
name: "21187b raises all three powers"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.play: [21187b]
steps: []
expect: {hero: {attack: 3, thwart: 3, defense: 3}}
---
game: marvel-champions
name: "39043 is not hurt by a hero's retaliate"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [01040a as hero]
  p1.deck: [01090 x7]
  p1.minions: [39043 as goblin]
steps: [free: {verb: activate, card: goblin}, pass]
expect: {hero: {damage: 1}, goblin: {zone: p1.minions, damage: 0}}
---
game: marvel-champions
name: "01189 surges against an alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01189, 01101 as next, blank x5]
  p1.identity: [03001b as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: reveal_top}]
expect: {next: {zone: p1.minions}, hero: {damage: 0}}
---
game: marvel-champions
name: "48006 may be left where it is"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: "01094", as: boss, attached: [48006 as bamf]}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 48001a, as: hero, exhausted: true}]
  p1.deck: [01090 x7]
steps: [free: {verb: activate, card: boss}]
expect: {offered: [use bamf, pass]}
---
game: marvel-champions
name: "A hit point attachment counts once after Loki is swapped"
cards:
  girdle: {kind: attachment, text: "Attach to the villain.\nThe villain gets +4 hit points.", stats: {aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: "21160", as: old, attached: [girdle]}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [21176, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  aside: [21161 as new]
steps: [free: {verb: reveal_top}, pass]
expect: {new: {zone: villain, health: 24}, girdle: {host: new}}
---
game: marvel-champions
name: "33005 raises the overkill that reaches its host"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: "01094", as: boss, attached: ["33005"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.minions: [01103 as minion]
  p1.hand: [01053 as blow, 01090]
steps: [play blow]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "32176 adds to an attack event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [01001a as hero]
  p1.deck: [01090 x7]
  p1.play: [32176 as finisher]
  p1.hand: [01005 as kick, 01088 as first, 01089]
steps: [play kick, pay first, use finisher]
expect: {boss: {damage: 11}, finisher: {zone: removed}}
---
game: marvel-champions
name: "58021 has nowhere to go when the only hero has one"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.play: ["58021"]
  p1.hand: [58021 as second, 01088, 01089]
steps: []
expect: {not_offered: [play second]}
---
game: marvel-champions
name: "54022 cannot shed a stun without the partner"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, stunned: true}]
  p1.deck: [01090 x7]
  p1.hand: [54022 as pair, 01090 x2]
steps: []
expect: {not_offered: [play pair]}
---
game: marvel-champions
name: "05025 surges when there is no Persona to lose"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [05025 as duty, 01101 as next, blank x5]
  p1.identity: [05001b as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: reveal_top}, option 2]
expect: {duty: {zone: encounter_discard}, next: {zone: p1.minions}, hero: {turned: false}}
---
game: marvel-champions
name: "01001a does not sense a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [01001a as hero]
  p1.deck: [01090 x7]
  p1.minions: [01103 as minion]
steps: [free: {verb: activate, card: minion}, pass]
expect: {hero: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: "01092 makes one card cheaper, and not the one after"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p1.play: [01092 as carrier]
  p1.hand: [01086 as aid, 01067 as ally, 01086]
steps: [use carrier, play aid]
expect: {hero: {damage: 3}, p1.hand: 2, not_offered: [play ally]}
---
game: marvel-champions
name: "01078 brings the attack on the teammate who plays it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01186, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [01040a as mate]
  p2.hand: [01078 as cover, 01090]
steps: [free: {verb: reveal_top}, p2: play cover, p2: pass]
expect: {mate: {damage: 2}, hero: {damage: 0}, plot: {threat: 1}}
---
game: marvel-champions
name: "01099 as a boost card adds only its icons"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01099, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: activate, card: boss}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "01106 does not stun the villain who takes retaliate"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01106, blank x6]
  p1.identity: [01040a as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: reveal_top}, pass]
expect: {boss: {damage: 1, lacks: [stunned]}, hero: {has: [stunned]}}
---
game: marvel-champions
name: "16063 holds its fire below four counters"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [16058 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001b as hero]
  p1.deck: [01090 x7]
  environments: [{card: "16063", as: ship, barrage: 2}]
steps: [free: {verb: activate, card: boss}]
expect: {ship: {barrage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "01188 cannot take a permanent support, and surges"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01188, 01101 as next, blank x5]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.play: [16142 as ship]
steps: [free: {verb: reveal_top}]
expect: {ship: {zone: p1.play}, next: {zone: p1.minions}}
---
game: marvel-champions
name: "16143 hurts each player as the villain phase ends"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
phase: villain
position:
  villain: [{card: "01094", as: boss}]
  main_scheme: [01097b as plot]
  encounter: [blank x7]
  p1.identity: [03001b as hero]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [01040b as mate]
  environments: ["16143"]
steps: []
expect: {hero: {damage: 1}, mate: {damage: 1}}
---
game: marvel-champions
name: "10008 pays for nothing in hero form"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 10001a, as: hero, damage: 3}]
  p1.deck: [01090 x7]
  p1.play: ["10008"]
  p1.hand: [01086 as aid]
steps: []
expect: {not_offered: [play aid]}
---
game: marvel-champions
name: "27142 is not tough in standard mode"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [27142 as decoy, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: reveal_top}]
expect: {decoy: {zone: p1.minions, lacks: [tough]}}
---
game: marvel-champions
name: "32104 does not take an ally who falls to consequential damage"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  side_schemes: [{card: "32104", threat: 3}]
  p1.allies: [{card: "01067", as: ally, damage: 1}]
steps: [attack ally]
expect: {ally: {zone: p1.discard}}
---
game: marvel-champions
name: "01024 does not answer an ally's attack"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 01019a, as: hero, exhausted: true}]
  p1.deck: [01090 x7]
  p1.allies: [01067 as ally]
  p1.hand: [01024 as punch, 01090]
steps: [attack ally]
expect: {boss: {damage: 1}, not_offered: [play punch]}
---
game: marvel-champions
name: "27066 is spent alone, of two"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [{card: "27061", as: boss, attached: [27066 as kept, 27066 as spent]}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  environments: [{card: "27065", as: city}]
steps: [attack hero, choose spent 1]
expect: {boss: {damage: 0}, kept: {host: boss}, spent: {zone: encounter_discard}, city: {sand: 1}}
---
game: marvel-champions
name: "20005 readies the hero who helped to pay for it"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 20001a, as: hero, exhausted: true}]
  p1.deck: [01090 x7]
  p1.hand: [20005 as dash, 01089 as card]
steps: [play dash, pay card]
expect: {hero: {turned: false, damage: 1}}
---
game: marvel-champions
name: "21120 spills past the ally who defends"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [21111 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [21120, 01103, blank x5]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.allies: [{card: "01083", as: ally, damage: 2}]
steps: [free: {verb: reveal_top}, defend ally]
expect: {ally: {zone: p1.discard}, hero: {damage: 3}}
---
game: marvel-champions
name: "01123 leaves a teammate's characters ready"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01123, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [01040a as mate]
  p1.allies: [01067 as mine]
  p2.allies: [01083 as theirs]
steps: [free: {verb: reveal_top}]
expect: {hero: {turned: true}, mine: {turned: true}, mate: {turned: false}, theirs: {turned: false}}
---
game: marvel-champions
name: "01130 attacks both heroes"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p2.deck: [01090 x7]
  p2.identity: [01010a as mate]
  p1.minions: [01130 as minion]
steps: [free: {verb: activate, card: minion}, pass, pass]
expect: {hero: {damage: 2}, mate: {damage: 2}}
---
game: marvel-champions
name: "04115 takes an attachment that was the deck's last card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [04115 as mutate, blank x2, 04117 as tech]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
steps: [free: {verb: reveal_top}]
expect: {tech: {host: mutate}, acceleration: 1, encounter: 2}
---
game: marvel-champions
name: "01061 takes only the threat that 01109 adds"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [01109 as scare, blank x6]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.hand: [01061 as duty]
steps: [free: {verb: reveal_top}, play duty]
expect: {hero: {damage: 1}, scare: {threat: 2}}
---
game: marvel-champions
name: "25010 draws nothing when there is no minion to find"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.hand: [25010 as search]
steps: [play search]
expect: {p1.hand: 0}
---
game: marvel-champions
name: "48016 heals nothing when no minion turns up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001a, as: hero, damage: 4}]
  p1.deck: [01090 x7]
  p1.hand: [48016 as taunt]
steps: [play taunt]
expect: {hero: {damage: 4, lacks: [tough]}}
---
game: marvel-champions
name: "39049 stays when the Kraken is not found"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.minions: [39049 as minion]
steps: [free: {verb: activate, card: minion}, pass]
expect: {minion: {zone: p1.minions}}
---
game: marvel-champions
name: "49013 is not offered with nothing to spend"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.hand: [49013 as ally, 01088]
steps: [play ally]
expect: {ally: {zone: p1.allies}, not_offered: [use ally]}
---
game: marvel-champions
name: "A minion is held back by an ally in the deck"
cards:
  leash: {kind: upgrade, text: "Attach to a minion.\nAttached minion cannot attack while there is an ally in your deck."}
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x3, "01067"]
  p1.minions: [{card: "01103", as: minion, attached: [leash]}]
steps: [free: {verb: activate, card: minion}]
expect: {hero: {damage: 0}, not_offered: [defend hero]}
---
game: marvel-champions
name: "16092a discards in full from the encounter deck although a player's deck runs out"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [16088 as boss]
  main_scheme: [{card: 16091b, as: plot, threat: 5}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x2]
  scheme_stages: [16092a]
  environments: ["16093"]
steps: [free: {verb: add_threat, card: plot, amount: 1}]
expect: {encounter_discard: 4, p1.dealt: 1, encounter: 2}
---
game: marvel-champions
name: "An acceleration icon feeds only the main scheme with the glider"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
phase: villain
position:
  villain: [{card: "01094", confused: true}]
  main_scheme: [{card: 27118a, as: mid, glider: 1}, 27117a as low, 27119a as up]
  encounter: [blank x7]
  p1.identity: [03001b as hero]
  p1.deck: [01090 x7]
  side_schemes: [{card: "27124", threat: 5}]
steps: []
expect: {mid: {threat: 2}, low: {threat: 1}, up: {threat: 1}}
---
game: marvel-champions
name: "An acceleration icon feeds both schemes of Tower Defense"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
phase: villain
position:
  villain: [{card: "01094", confused: true}]
  main_scheme: [{card: 21098b, as: tower, attached: ["21101"]}, 21099b as army]
  encounter: [blank x7]
  p1.identity: [03001b as hero]
  p1.deck: [01090 x7]
  side_schemes: [{card: "27124", threat: 5}]
steps: []
expect: {tower: {threat: 2}, army: {threat: 2}}
---
game: marvel-champions
name: "34034 waits for the ally's own next power, and adds to that alone"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [34001a as hero]
  p1.deck: [01090 x7]
  p1.allies: [{card: "01083", as: ally, exhausted: true}]
  p1.hand: [34034 as kicker]
steps: [play kicker, attack hero, attack ally]
expect: {boss: {damage: 4}, ally: {attack: 1, thwart: 1}}
---
game: marvel-champions
name: "34034 adds to a thwart"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 5}]
  encounter: [blank x7]
  p1.identity: [34001a as hero]
  p1.deck: [01090 x7]
  p1.allies: [{card: "01083", as: ally, exhausted: true}]
  p1.hand: [34034 as kicker]
steps: [play kicker, thwart ally]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "32008 stuns and confuses the enemy, and not the hero who pays"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 32001a, as: hero, tough: true}]
  p1.deck: [01090 x7]
  p1.hand: [32008 as fist, 01088]
steps: [play fist, option 1]
expect: {boss: {damage: 5, has: [stunned, confused]}, hero: {lacks: [tough, stunned, confused]}}
---
game: marvel-champions
name: "14002 uses no basic power when she defends"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank, 01103, blank x5]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.allies: [14002 as ally]
steps: [free: {verb: activate, card: boss}, defend ally]
expect: {ally: {damage: 2}, encounter: 6}
---
game: marvel-champions
name: "56089 withholds a boost card from the leader, and not from a villainous minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [56089, 01103, blank x5]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.minions: ["21127"]
steps: [free: {verb: reveal_top}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "55059 makes way for the ally of the same name"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [03001a as hero]
  p1.deck: [01090 x7]
  p1.minions: [{card: "55059", as: minion, damage: 5}]
  aside: [55066 as ally]
steps: [attack hero, choose minion, pass]
expect: {minion: {zone: victory}, ally: {zone: p1.allies}}
---
game: marvel-champions
name: "50129a heals himself in place of activating"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
phase: villain
position:
  villain: [{card: 50129a, as: boss, damage: 5}]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  encounter: [blank x7]
  p1.identity: [{card: 03001b, as: hero, damage: 5}]
  p1.deck: [01090 x7]
  p1.minions: [{card: "50156", confused: true}]
steps: []
expect: {boss: {damage: 1}, hero: {damage: 5}, plot: {threat: 2}}
