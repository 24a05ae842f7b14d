game: marvel-champions
name: "03005 prevents all of the damage, for exhausting the shield"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009 as shield]
  p1.hand: [03005 as c]
steps: [{free: {verb: activate, card: boss}}, pass, go, play c]
expect: {hero: {damage: 0}, shield: {turned: true}}
---
game: marvel-champions
name: "03006 hits as many enemies as cards were discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009 as shield]
  p1.hand: [03006 as c, 01087, 01086]
  p1.minions: [01102 as sand]
steps: [play c, option 2]
expect: {boss: {damage: 4}, sand: {zone: encounter_discard}, p1.hand: [shield]}
---
game: marvel-champions
name: "03007 draws and heals"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001b", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [03007 as c]
steps: [use c]
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: "03008 leaves him on 1 hit point"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001a", as: hero, damage: 10}]
  p1.deck: [01087 x10]
  p1.play: [03008 as c]
steps: [{free: {verb: activate, card: boss}}, pass, go, use c]
expect: {hero: {damage: 10}, c: {zone: p1.discard}, winner: null}
---
game: marvel-champions
name: "03009 gives 1 DEF and retaliates"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.play: [03009]
steps: [{free: {verb: activate, card: boss}}, defend hero, go]
expect: {hero: {defense: 3, damage: 0}, boss: {damage: 1}}
---
game: marvel-champions
name: "03010 pays with a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "03001a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [03010 as c]
  p1.hand: [01086 as aid]
steps: [play aid]
expect: {c: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: "03011 removes 1 threat for each treachery among three cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01101, 01186, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03011 as c, 01088 as e1, 01088 as e2]
steps: [play c, pay e1, use c, go]
expect: {plot: {threat: 2}, encounter: 6}
---
game: marvel-champions
name: "03013 deals 1 to each enemy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03013 as c, 01088 as e1]
  p1.minions: [01102 as sand]
steps: [play c, use c]
expect: {boss: {damage: 1}, sand: {damage: 1}}
---
game: marvel-champions
name: "03015 readies and strengthens only Avengers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [03015 as c, 01088 as e1, 01088 as e2]
  p1.allies: [{card: "01051", as: tigra, exhausted: true}, {card: "01067", as: maria, exhausted: true}]
steps: [play c, pay e1]
expect: {hero: {turned: false, attack: 4, thwart: 2}, tigra: {turned: false, attack: 3}, maria: {turned: true, attack: 1}}
---
game: marvel-champions
name: "03017 draws for each ally exhausted"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03017 as c]
  p1.allies: [01050 as a, 01051 as b, 01067 as d]
steps: [play c, choose a, choose b, done]
expect: {p1.hand: 2, a: {turned: true}, d: {turned: false}}
---
game: marvel-champions
name: "03024 allows a fourth Avenger, at a discount"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [03024 as t]
  p1.allies: [01050, 01051, 04012]
  p1.hand: [03013 as c, 01087]
steps: [use t, play c, pass]
expect: {p1.allies: 4}
---
game: marvel-champions
name: "03025 makes an ally a sturdier Avenger"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.allies: [01067 as maria]
  p1.hand: [03025 as c, 04022 as mighty]
steps: [play c, choose maria, play mighty]
expect: {maria: {health: 3, turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: "03032 deals 4 as its scheme is defeated"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "01107", as: side, threat: 1, attached: [03032 as c]}]
steps: [thwart hero, choose side, use c]
expect: {boss: {damage: 4}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "03033 adds 3 DEF"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  p1.hand: [03033 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, play c, go]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: "04001a readies the bow"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "04002", as: bow, exhausted: true}]
steps: [use hero]
expect: {bow: {turned: false}, hero: {turned: true}}
---
game: marvel-champions
name: "04001b fetches the bow from the discard pile"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001b as hero]
  p1.deck: [01087 x10]
  p1.discard: [04002 as bow]
  p1.hand: [01086]
steps: [use hero]
expect: {p1.hand: [bow]}
---
game: marvel-champions
name: "04002 adds 1 ATK, and arrows escape retaliate"
cards:
  prickly: {kind: minion, text: 'Retaliate 1.', stats: {health: 9, attack: 1, scheme: 1}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.play: [04002 as bow]
  p1.hand: [04009 as c, 01088 as energy]
  p1.minions: [prickly as whip]
steps: [play c, choose whip]
expect: {whip: {damage: 6}, hero: {attack: 3, damage: 0}}
---
game: marvel-champions
name: "04003 takes an arrow from the top five, and lets it be played"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x4, 04009 as c, 04005]
  p1.play: [04002 as bow, 04003 as q]
  p1.hand: [01088 as energy]
steps: [use q, play c]
expect: {boss: {damage: 6}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "04004 stops an attack by returning to hand"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04004 as c]
  p1.hand: [01086]
steps: [{free: {verb: activate, card: boss}}, use c, pass, go]
expect: {hero: {damage: 0}, p1.hand: [c]}
---
game: marvel-champions
name: "04005 confuses and deals 3"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04005 as c, 01088 as e1]
  p1.play: [04002 as bow]
steps: [play c]
expect: {boss: {damage: 3, has: [confused]}, bow: {turned: true}}
---
game: marvel-champions
name: "04005 deals 5 to one who was confused"
position:
  villain: [{card: "01094", as: boss, confused: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04005 as c, 01088 as e1]
  p1.play: [04002 as bow]
steps: [play c]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "04006 hits the villain past guard, and the minions"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04006 as c, 01087 as e0]
  p1.play: [04002 as bow]
  p1.minions: [01101]
steps: [play c]
expect: {boss: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: "04007 stuns and deals 3"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04007 as c, 01088 as e1]
  p1.play: [04002 as bow]
steps: [play c]
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: "04007 deals 5 to one who was stunned"
position:
  villain: [{card: "01094", as: boss, stunned: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04007 as c, 01088 as e1]
  p1.play: [04002 as bow]
steps: [play c]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "04008 thwarts through a crisis"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04008 as c, 01087 as e0]
  p1.play: [04002 as bow]
  side_schemes: [{card: "01108", as: side, threat: 2}]
steps: [play c, choose plot]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: "04009 pierces for 6"
position:
  villain: [{card: "01094", as: boss, tough: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04009 as c, 01088 as e1]
  p1.play: [04002 as bow]
steps: [play c]
expect: {boss: {damage: 6, lacks: [tough]}}
---
game: marvel-champions
name: "04010 pays for an arrow"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "04001a", as: hero, damage: 2}]
  p1.deck: [01086 as aid]
  p1.play: [04002 as bow, 04010]
  p1.hand: [04008 as c]
steps: []
expect: {offered: [play c]}
---
game: marvel-champions
name: "04011 deals as much as the discarded card has resources"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04011 as c]
  p1.hand: [01088 as energy]
steps: [use c]
expect: {boss: {damage: 2}, c: {turned: true, damage: 0}}
---
game: marvel-champions
name: "04012 pierces"
position:
  villain: [{card: "01094", as: boss, tough: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04012 as c]
steps: [attack c]
expect: {boss: {damage: 2}, c: {damage: 1}}
---
game: marvel-champions
name: "04013 hits for 5, and goes at the end of the phase"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04013 as c]
steps: [use c, attack c, {expect: {boss: {damage: 5}, not_offered: [use c]}}, end]
expect: {c: {zone: p1.discard}, offered: [defend hero]}
---
game: marvel-champions
name: "04014 retaliates"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04014 as c]
steps: [{free: {verb: activate, card: boss}}, defend c, go]
expect: {boss: {damage: 1}, c: {damage: 2}}
---
game: marvel-champions
name: "04015 readies its ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [{card: "01051", as: tigra, exhausted: true, attached: [04015 as c]}]
steps: [use c]
expect: {tigra: {turned: false}}
---
game: marvel-champions
name: "04016 gives each of your allies 1 hit point"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
  p1.play: [04016]
  p2.allies: [01050 as hulk]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: []
expect: {tigra: {health: 4}, hulk: {health: 5}}
---
game: marvel-champions
name: "04017 makes an ally tough"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04017 as c, 01087 as e0]
  p1.allies: [01051 as tigra]
steps: [play c]
expect: {tigra: {has: [tough]}}
---
game: marvel-champions
name: "04020 enters tough, and attacks from range"
cards:
  prickly: {kind: minion, text: 'Retaliate 1.', stats: {health: 9, attack: 1, scheme: 1}}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04020 as c, 01088 as e1, 01088 as e2]
  p1.minions: [prickly as whip]
steps: [play c, pay e1, attack c, choose whip]
expect: {c: {damage: 0, lacks: [tough]}, whip: {damage: 2}}
---
game: marvel-champions
name: "04022 exhausts one Avenger to ready another"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.allies: [01051 as tigra]
  p1.hand: [04022 as c]
steps: [play c]
expect: {hero: {turned: false}, tigra: {turned: true}}
---
game: marvel-champions
name: "04031a grows once for each aspect"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04031a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04035 as a, 04035 as b, 04036 as d, 01088 as e1, 01088 as e2, 01088]
steps: [play a, pay e1, use hero, play b, pay e2, play d, use hero]
expect: {hero: {attack: 3, thwart: 3, defense: 3}}
---
game: marvel-champions
name: "04031b looks at a top card once a round"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04031b as hero]
  p1.deck: [01087 x10]
steps: [use hero, option 1, go]
expect: {not_offered: [use hero], p1.deck: 10}
---
game: marvel-champions
name: "04032 draws after a basic power"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [04032 as c]
steps: [thwart c, use c]
expect: {p1.hand: 1, plot: {threat: 2}}
---
game: marvel-champions
name: "04033 pays for an aspect card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04031a as hero]
  p1.deck: [01087 x10]
  p1.play: [04033 as f]
  p1.hand: [04038 as c]
steps: [play c, pass]
expect: {f: {turned: true}, plot: {threat: 1}}
---
game: marvel-champions
name: "04033 pays for no basic card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "04031a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.play: [04033]
  p1.hand: [01086 as aid]
steps: []
expect: {not_offered: [play aid]}
---
game: marvel-champions
name: "04034 finds an aspect card in the top five"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04031b as hero]
  p1.deck: [01087 x4, 01050 as hulk, 01051]
  p1.play: [04034 as c]
steps: [use c]
expect: {p1.hand: [hulk]}
---
game: marvel-champions
name: "04035 deals 5"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04035 as c, 01088 as e1]
steps: [play c]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "04036 stuns and confuses"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04036 as c, 01088 as e1]
steps: [play c]
expect: {boss: {has: [stunned, confused]}}
---
game: marvel-champions
name: "04037 heals 3 and makes her tough"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "04031a", as: hero, damage: 4}]
  p1.deck: [01087 x10]
  p1.hand: [04037 as c, 01088 as e1]
steps: [play c, pass]
expect: {hero: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: "04037 can be played unhurt"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [04031a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04037 as c, 01088 as e1]
steps: [play c, pass]
expect: {hero: {has: [tough]}}
---
game: marvel-champions
name: "04038 divides 3 among schemes"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04038 as c, 01087 as e0]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, choose side, choose plot, choose plot]
expect: {plot: {threat: 2}, side: {threat: 1}}
---
game: marvel-champions
name: "04039 readies her"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "04031a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [04039 as c, 01087 as e0]
steps: [play c]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: "04040 stuns and confuses a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04040 as c, 01088 as e1]
  p1.minions: [01102 as sand]
steps: [play c, use c]
expect: {sand: {has: [stunned, confused]}}
---
game: marvel-champions
name: "04043 draws against a confused enemy"
position:
  villain: [{card: "01094", as: boss, confused: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04043 as c, 01087 as e0]
steps: [play c]
expect: {boss: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: "04043 draws nothing otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04043 as c, 01087 as e0]
steps: [play c]
expect: {boss: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: "04044 pierces for 3"
position:
  villain: [{card: "01094", as: boss, tough: true}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04044 as c, 01088 as e1]
steps: [play c]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "04045 removes 3 for each player from a side scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04045 as c, 01088 as e1, 01088 as e2, 01087 as e0]
  side_schemes: [{card: "01107", as: side, threat: 7}]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [play c, pay e1, pay e2, use c]
expect: {side: {threat: 1}}
---
game: marvel-champions
name: "04047 draws when a side scheme is defeated"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04047 as c]
  side_schemes: [{card: "01107", as: side, threat: 1}]
steps: [thwart hero, choose side, use c]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "04049 draws for the last threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04049 as c, 01087 as e0]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, choose side]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "04049 draws nothing while threat is left"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [04049 as c, 01087 as e0]
steps: [play c]
expect: {p1.hand: 0, plot: {threat: 2}}
---
game: marvel-champions
name: "04155 readies and heals 5"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true, damage: 6}]
  p1.deck: [01087 x10]
  p1.play: [04155 as c]
steps: [use c]
expect: {hero: {turned: false, damage: 1}, p1.play: 0}
---
game: marvel-champions
name: "04156 draws 5"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04156 as c]
steps: [use c]
expect: {p1.hand: 5, p1.play: 0}
---
game: marvel-champions
name: "04157 brings in a tough ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04157 as c]
  p1.discard: [01050 as hulk]
steps: [use c]
expect: {hulk: {zone: p1.allies, has: [tough]}}
---
game: marvel-champions
name: "04158 deals 5 to the villain and your minions"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04158 as c]
  p1.minions: [01102]
  p2.minions: [01103]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [use c]
expect: {boss: {damage: 5}, p1.minions: 0, p2.minions: 1}
---
game: marvel-champions
name: "04159a adds hit points and a power"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04159a]
steps: []
expect: {hero: {health: 17, thwart: 2}}
---
game: marvel-champions
name: "04160a adds hit points and a power"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04160a]
steps: []
expect: {hero: {health: 16, attack: 4}}
---
game: marvel-champions
name: "04161a adds hit points and a power"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04161a]
steps: []
expect: {hero: {health: 18, defense: 3}}
---
game: marvel-champions
name: "04162a adds 4 hit points and 1 REC"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [04162a]
steps: []
expect: {hero: {health: 19, recover: 6}}
---
game: marvel-champions
name: "04159b draws after you defeat a side scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04159b as c]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [thwart hero, choose side, use c]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "04160b draws after you defeat a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04160b as c]
  p1.minions: [01102 as sand]
steps: [attack hero, choose sand, use c]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "04161b draws after you defend"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04161b as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use c]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "04162b draws after you recover"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019b", as: hero, damage: 7}]
  p1.deck: [01087 x10]
  p1.play: [04162b as c]
steps: [recover hero, use c]
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: "04163 goes for exhausting and a mental resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [04163 as c]
  p1.hand: [01086]
steps: [use c]
expect: {hero: {turned: true}, p1.play: 0, p1.hand: 0}
---
game: marvel-champions
name: "04164 hurts a hero as the turn ends"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04164]
  p1.hand: [01087]
steps: [end]
expect: {hero: {damage: 1}, offered: [done]}
---
game: marvel-champions
name: "04164 goes for five cards and a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [04164 as c]
  p1.hand: [01090 as muscle]
steps: [use c]
expect: {p1.deck: 5, p1.play: 0}
---
game: marvel-champions
name: "04165 takes 1 from the hand size, until it is paid off"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [04165 as c]
  p1.hand: [01088 as energy]
steps: [{expect: {hero: {hand_size: 5}}}, use c]
expect: {p1.dealt: 1, hero: {hand_size: 6}}
---
game: marvel-champions
name: "04166 lowers three powers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04166]
steps: []
expect: {hero: {attack: 2, thwart: 0, defense: 1}}
---
game: marvel-champions
name: "04166 goes for 2 damage and a wild resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [04166 as c]
  p1.hand: [01055]
steps: [use c]
expect: {hero: {damage: 2}, p1.play: 0}
---
game: marvel-champions
name: "05014 turns boost icons into damage"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05014 as c, 01087]
steps: [{free: {verb: activate, card: boss}}, pass, play c, go]
expect: {boss: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: "05015 deals 3 only if paid with physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05015 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: "05015 only stuns otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05015 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: "05017 prevents 1 and deals 1"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "05017", as: c, reflection: 3}]
steps: [{free: {verb: activate, card: boss}}, pass, go, use c]
expect: {hero: {damage: 1}, boss: {damage: 1}, c: {reflection: 2}}
---
game: marvel-champions
name: "05018 is paid for from the discard pile"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.discard: [05018 as c]
  p1.hand: [01088 as e1, 01088 as e2]
steps: [play c, pay e1]
expect: {c: {zone: p1.allies}, p1.hand: 0}
---
game: marvel-champions
name: "05023 adds 3 hit points"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05023 as c, 01087 as e0]
steps: [play c]
expect: {hero: {health: 18}}
---
game: marvel-champions
name: "05030 hits the villain once the guard has fallen"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05030 as c, 01088 as e1, 01087 as e0]
  p1.minions: [01101]
steps: [play c, pay e1]
expect: {boss: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: "05030 hits a lone villain once"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05030 as c, 01088 as e1, 01087 as e0]
steps: [play c, pay e1]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "05031 deals 3 if paid with physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [05031 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 3, has: [confused]}}
---
game: marvel-champions
name: "05033 adds 2 REC"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019b", as: hero, damage: 8}]
  p1.deck: [01087 x10]
  p1.play: [05033]
steps: [recover hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "06015 exhausts a weapon for 3 ATK"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06019 as axe]
  p1.hand: [06015 as c]
steps: [attack hero, play c]
expect: {boss: {damage: 6}, axe: {turned: true}, hero: {attack: 3}}
---
game: marvel-champions
name: "06017 gains glory for a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06017 as c]
  p1.minions: [01103 as thug]
steps: [attack hero, choose thug, use c 1]
expect: {c: {glory: 1}}
---
game: marvel-champions
name: "06017 trades 3 glory for 3 cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "06017", as: c, glory: 3}]
steps: [use c 2]
expect: {p1.hand: 3, c: {glory: 0}}
---
game: marvel-champions
name: "06019 adds 2 for a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [06019 as c]
  p1.hand: [01003]
steps: [attack hero, use c]
expect: {boss: {damage: 5}}
---
game: marvel-champions
name: "06031 lets the scheme pass its printed threshold"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6, attached: [06031]}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {plot: {threat: 7}, winner: null}
---
game: marvel-champions
name: "08011 fetches a Preparation"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [08011 as c, 01088 as e1, 01087 as e0]
  p1.discard: [08017 as prep]
steps: [play c, pay e1, use c]
expect: {p1.hand: [prep]}
---
game: marvel-champions
name: "08012 hurts a minion that has schemed"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.allies: [08012 as c]
  p1.minions: [01103 as thug]
steps: [{free: {verb: activate, card: thug}}, use c]
expect: {thug: {damage: 2}, c: {turned: true, damage: 0}}
---
game: marvel-champions
name: "08017 prevents 3 threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 1}]
  encounter: [48034, 01186 x5]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.play: [08017 as c]
steps: [{free: {verb: activate, card: boss}}, go, use c]
expect: {plot: {threat: 2}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "08023 needs an Avenger"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [08023 as c, 01088 as e1, 01088 as e2]
steps: []
expect: {not_offered: [play c]}
---
game: marvel-champions
name: "08023 gives a wild resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 1}]
  p1.deck: [01087 x10]
  p1.play: [08023 as c]
  p1.hand: [01086 as aid]
steps: [play aid]
expect: {c: {turned: true}}
---
game: marvel-champions
name: "08024 cancels a boost ability"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [49031, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [08024 as c]
steps: [{free: {verb: activate, card: boss}}, pass, use c, go]
expect: {p1.deck: 10, c: {zone: p1.discard}}
---
game: marvel-champions
name: "08031 brings a defeated ally back, hurt"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [08031 as c]
  p1.allies: [{card: "01051", as: tigra, damage: 2}]
steps: [attack tigra, use c]
expect: {tigra: {zone: p1.allies, damage: 1, turned: false}}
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
name: "10011 thwarts after attacking"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [10011 as c]
steps: [attack c, use c]
expect: {plot: {threat: 3}, boss: {damage: 1}}
---
game: marvel-champions
name: "10014 stuns and draws if paid with physical alone"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [10014 as c, 01090 as muscle, 01003]
steps: [play c, pay muscle]
expect: {boss: {damage: 4, has: [stunned]}, p1.hand: 1}
---
game: marvel-champions
name: "10014 does not with one other resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [10014 as c, 01090 as muscle, 01087]
steps: [play c, pay muscle]
expect: {boss: {damage: 4, lacks: [stunned]}, p1.hand: 0}
---
game: marvel-champions
name: "10018 pays for an attack event"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10018 as c]
  p1.hand: [04043 as hit]
steps: [play hit]
expect: {c: {turned: true}, boss: {damage: 2}}
---
game: marvel-champions
name: "10029 takes a threat off a scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10029 as c]
steps: [use c 1]
expect: {c: {threat: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: "10029 deals its threat to a minion"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "10029", as: c, threat: 3}]
  p1.minions: [01102 as sand]
steps: [use c 2]
expect: {sand: {damage: 3}, c: {zone: p1.discard}}
---
game: marvel-champions
name: "10031 hurts the attacker after a defense"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10031 as c]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use c]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: "12011 takes no more than 4 counters"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12011 as c, 01088 as e1, 01088 as e2, 01088 as e3]
steps: [play c, pay e1, pay e2, pay e3, use c]
expect: {c: {pym: 4, health: 4}}
---
game: marvel-champions
name: "12014 is a fourth ally"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12014 as c, 01087 as e0]
  p1.allies: [01050, 01051, 01067]
steps: [play c]
expect: {p1.allies: 4}
---
game: marvel-champions
name: "12018 adds 2 hit points"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12018 as c, 01087 as e0]
  p1.allies: [01051 as tigra]
steps: [play c]
expect: {tigra: {health: 5}}
---
game: marvel-champions
name: "12024 plays a card that shares a trait for 1 less"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [12024 as c]
  p1.hand: [01050 as hulk, 01067]
steps: [use c]
expect: {hulk: {zone: p1.allies}, p1.hand: 0}
