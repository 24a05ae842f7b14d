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
name: 04001a Hawkeye exhausts to ready his bow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "04002", as: bow, exhausted: true}]
steps:
  - use hero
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
name: 04001b Clint Barton pays to fetch his bow, once a phase
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0085 as coffee]
  p1.discard: [04002 as bow]
steps:
  - use hero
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
name: 04002 Hawkeye's Bow adds ATK, and an Arrow attack ignores retaliate
position:
  villain: [{card: "P0103", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04009 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 6, lacks: [tough]}, hero: {attack: 3, damage: 0}, bow: {turned: true}}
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
name: 04003 Hawkeye's Quiver holds an Arrow, which is played from there
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x2, 04009 as arrow, P0081 x5]
  encounter: [P0133 x8]
  p1.play: [04002 as bow, 04003 as quiver]
  p1.hand: [P0085 as coffee]
steps:
  - use quiver
  - play arrow
expect: {boss: {damage: 6}, arrow: {zone: p1.discard}}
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
name: 04004 Mockingbird returns to hand to prevent an attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04004 as bird]
  p1.hand: [P0085 as coffee]
steps:
  - free: {verb: activate, card: boss}
  - use bird
  - pass
expect: {hero: {damage: 0}, p1.hand: [bird]}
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
name: 04005 Sonic Arrow deals 3 and leaves the enemy confused
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04005 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 3, has: [confused]}}
---
game: marvel-champions
name: 04005 Sonic Arrow deals 5 to an enemy who is already confused
position:
  villain: [{card: "P0101", as: boss, confused: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04005 as arrow, P0085 as coffee]
steps:
  - play arrow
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
name: 04006 Explosive Arrow hits the villain past a guard, and each minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04006 as arrow, P0085 as coffee]
  p1.minions: [P0107]
steps:
  - play arrow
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
name: 04007 Electric Arrow deals 3 and leaves the enemy stunned
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04007 as arrow, P0085 as coffee]
steps:
  - play arrow
expect: {boss: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 04007 Electric Arrow deals 5 to an enemy who is already stunned
position:
  villain: [{card: "P0101", as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04007 as arrow, P0085 as coffee]
steps:
  - play arrow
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
name: 04008 Cable Arrow ignores a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow]
  p1.hand: [04008 as arrow, P0085 as coffee]
  side_schemes: [{card: "01108", threat: 2}]
steps:
  - play arrow
  - choose plot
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
name: 04009 deals 6 through tough
position:
  villain: [{card: P0101, as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [04001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04009 as x, "01088"]
  p1.play: ["04002"]
steps: [play x]
expect: {boss: {damage: 6, lacks: [tough]}}
---
game: marvel-champions
name: 04009 cannot be played without the bow
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [04001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04009 as x, "01088"]
steps: []
expect: {not_offered: [play x]}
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
name: 04010 Expert Marksman pays for an Arrow only
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04002 as bow, 04010 as aim]
  p1.hand: [04008 as arrow, 04016 as ready]
steps:
  - expect: {not_offered: [play ready]}
  - play arrow
  - pay aim
expect: {plot: {threat: 1}, aim: {turned: true}}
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
name: 04011 deals 3 for a card with three icons
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [04011 as x]
  p1.hand: ["01014"]
steps: [use x]
expect: {boss: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: 04011 The ally Hawkeye deals damage for each resource on a discarded card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04011 as kate]
  p1.hand: [P0085 as coffee]
steps:
  - use kate
expect: {boss: {damage: 2}, kate: {turned: true, damage: 0}}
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
name: 04012 Black Knight pierces
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04012 as knight]
steps:
  - attack knight
expect: {boss: {damage: 2}}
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
name: 04013 Goliath grows, and is discarded when the phase ends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04013 as giant]
steps:
  - use giant
  - attack giant
  - expect: {boss: {damage: 5}, giant: {zone: p1.allies}}
  - end
expect: {giant: {zone: p1.discard}, offered: [pass]}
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
name: 04014 U.S. Agent retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
steps:
  - free: {verb: activate, card: boss}
  - defend agent
expect: {boss: {damage: 1}, agent: {damage: 3}}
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
name: 04015 Sky Cycle readies its ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "04014", as: agent, attached: [04015 as cycle]}]
steps:
  - attack agent
  - use cycle
expect: {agent: {turned: false}, cycle: {turned: true}}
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
name: 04016 Team Training adds a hit point to each ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
  p1.hand: [04016 as team, P0085 as coffee]
steps:
  - play team
expect: {agent: {health: 6}}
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
name: 04017 Ready for Action makes an ally tough
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04014 as agent]
  p1.hand: [04017 as card, P0085 as coffee]
steps:
  - play card
expect: {agent: {has: [tough]}}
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
name: 04020 War Machine enters tough, and attacks at range
position:
  villain: [P0103 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04020 as rhodes, P0085 as more, P0085 as coffee]
steps:
  - play rhodes
  - pay coffee
  - attack rhodes
expect: {boss: {damage: 2}, rhodes: {damage: 0, lacks: [tough]}}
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
name: 04022 Earth's Mightiest Heroes exhausts one Avenger to ready another
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [{card: "04014", as: agent, exhausted: true}]
  p1.hand: [04022 as card]
steps:
  - play card
expect: {hero: {turned: true}, agent: {turned: false}}
---
game: marvel-champions
name: 04026 Criminal Past is removed by exhausting Clint Barton
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04026 as duty, P0133 x8]
  p1.play: [04002 as bow]
steps:
  - free: {verb: reveal_top}
  - option 1
  - option 1
expect: {duty: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 04026 Criminal Past otherwise costs the bow
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04026 as duty, P0133 x8]
  p1.play: [04002 as bow]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {bow: {zone: p1.discard}, duty: {zone: encounter_discard}}
---
game: marvel-champions
name: 04027 Crossfire strikes at once, and pierces
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04027, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04027 Crossfire as a boost card makes the attack pierce
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04027, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04028 Marked for Death holds Mockingbird until it is defeated
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04028 as side, P0133 x8]
  p1.allies: [04004 as bird]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.allies: 0}
  - free: {verb: remove_threat, card: side, amount: 4}
  - thwart hero
expect: {p1.hand: [bird]}
---
game: marvel-champions
name: 04029 Crossfire's Rifle falls to the villain, who attacks at range
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0021a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04029, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, boss: {damage: 0}}
---
game: marvel-champions
name: 04030 Sniper Shot hurts a hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 04030 Sniper Shot schemes against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04030, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 3}}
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
name: 04031a Spider-Woman grows with an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04035 as blast, P0085 as coffee]
steps:
  - play blast
  - use hero
expect: {hero: {attack: 2, thwart: 2, defense: 2}, boss: {damage: 5}}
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
name: 04031b Jessica Drew looks at the top of a deck once a round
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - use hero
  - option 1
  - go
expect: {not_offered: [use hero], p1.deck: 8}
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
name: 04032 Captain Marvel draws after a basic power
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [04032 as carol]
steps:
  - attack carol
  - use carol
expect: {p1.hand: 1}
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
name: 04033 Finesse pays for an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04033 as knack]
  p1.hand: [04043 as card]
steps:
  - play card
  - pass
expect: {boss: {damage: 2}, knack: {turned: true}}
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
name: 04034 Jessica Drew's Apartment finds an aspect card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x2, 04043 as card, P0081 x5]
  encounter: [P0133 x8]
  p1.play: [04034 as flat]
steps:
  - use flat
expect: {p1.hand: [card]}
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
name: 04036 Pheromones stuns and confuses
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04036 as card, P0085 as coffee]
steps:
  - play card
  - pass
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
name: 04037 Contaminant Immunity heals and toughens
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04037 as card, P0085 as coffee]
steps:
  - play card
  - pass
expect: {hero: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: 04037 Contaminant Immunity is played unhurt
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04037 as card, P0085 as coffee]
steps:
  - play card
  - pass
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
name: 04038 Inconspicuous shares out 3 thwart
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04038 as card, P0085 as coffee]
  side_schemes: [{card: "P0032", as: side, threat: 3}]
steps:
  - play card
  - pass
  - choose side
  - choose plot
  - choose plot
expect: {plot: {threat: 2}, side: {threat: 2}}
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
name: 04039 Self-Propelled Glide readies Spider-Woman
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04039 as card, P0085 as coffee]
steps:
  - attack hero
  - play card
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
name: 04040 Spider-Girl stuns and confuses a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04040 as girl, P0085 as coffee]
  p1.minions: [P0107 as foe]
steps:
  - play girl
  - use girl
expect: {foe: {has: [stunned, confused]}}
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
name: 04043 draws nothing against an enemy with no status
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {boss: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: 04043 draws against a confused enemy
position:
  villain: [{card: P0101, as: boss, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {boss: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 04043 draws once against an enemy with both statuses
position:
  villain: [{card: P0101, as: boss, confused: 1, stunned: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04043 as x, P0081]
steps: [play x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04043 Press the Advantage draws against a stunned enemy
position:
  villain: [{card: "P0101", as: boss, stunned: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04043 as card, P0085 as coffee]
steps:
  - play card
expect: {boss: {damage: 2}, p1.hand: 1}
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
name: 04044 Piercing Strike pierces
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as card, P0085 as coffee]
steps:
  - play card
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
name: 04045 The ally Spider-Man thwarts a side scheme as he is played
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04045 as peter, P0085 as more, P0085 as last, P0085 as coffee]
  side_schemes: [{card: "P0032", as: side, threat: 4}]
steps:
  - play peter
  - pay coffee
  - pay more
  - use peter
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
name: 04047 Skilled Investigator draws when a side scheme falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04047 as skill]
  side_schemes: [{card: "P0032", threat: 1}]
steps:
  - thwart hero
  - use skill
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
name: 04049 draws for the last threat of a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04049 as x, P0081]
  side_schemes: [{card: "01107", as: side, threat: 1}]
steps: [play x, choose side]
expect: {side: {zone: encounter_discard}, p1.hand: 1}
---
game: marvel-champions
name: 04049 draws nothing for a confused hero
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [04049 as x, P0081]
steps: [play x]
expect: {plot: {threat: 2}, p1.hand: 0, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 04049 Clear the Area draws for the last threat
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04049 as card, P0085 as coffee]
steps:
  - play card
expect: {plot: {threat: 0}, p1.hand: 1}
---
game: marvel-champions
name: 04049 Clear the Area does not draw while threat is left
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04049 as card, P0085 as coffee]
steps:
  - play card
expect: {plot: {threat: 1}, p1.hand: 0}
---
game: marvel-champions
name: 04053 Uncertain Loyalties places threat
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04053 as duty, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {plot: {threat: 3}, duty: {zone: encounter_discard}}
---
game: marvel-champions
name: 04054 The Viper takes a card from the hand size
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04054, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand_size: 4}
---
game: marvel-champions
name: 04055 The Viper's Ambition starts with more threat
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04055 as side, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}}
---
game: marvel-champions
name: 04056 Hydra Regular incites
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04056, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1}, p1.minions: 1}
---
game: marvel-champions
name: 04057 Hail Hydra! sends each Hydra minion at its hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04057, 04056, P0133 x8]
  p1.minions: [04056]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, p1.minions: 1}
---
game: marvel-champions
name: 04057 Hail Hydra! brings a minion to a player who was not attacked
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04031b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04057, 04056, P0133 x8]
  p1.minions: [04056]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: 2, plot: {threat: 0}}
---
game: marvel-champions
name: 04058 Crossbones pierces with a Weapon
position:
  villain: [{card: "04058", as: boss, attached: [04072]}]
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
name: 04058 Crossbones does not pierce without one
position:
  villain: [{card: "04058", as: boss, attached: [04065]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 04059 The second Crossbones fetches his Machine Gun
position:
  villain: [{card: "04058", as: boss, damage: 11}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04059 as next]
  encounter_discard: [04064 as gun]
steps:
  - attack hero
expect: {gun: {host: next, ammo: 2}}
---
game: marvel-champions
name: 04059 Full Auto discards as many cards as Crossbones' ATK
position:
  villain: [{card: "04059", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04067, P0031, P0011, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 04060 reveals a weapon from its own deck on arrival, and pierces with it
position:
  villain: [{card: "04059", damage: 13}]
  villain_stages: [04060 as boss]
  special: [04075 as suit, "04073"]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
  - expect: {suit: {host: boss}}
  - end
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 04062a reveals a weapon as the second stage begins
position:
  villain: [04058 as boss]
  main_scheme: [{card: 04061b, as: old, threat: 2}]
  scheme_stages: [04062a as new]
  special: [04075 as suit, "04073"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {new: {zone: main_scheme, threat: 1}, suit: {host: boss}, special: 1}
---
game: marvel-champions
name: 04063a reveals another, and loses when completed
position:
  villain: [04058 as boss]
  main_scheme: [{card: 04062b, as: old, threat: 5}]
  scheme_stages: [04063a as new]
  special: [04075 as suit]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
  - go
  - expect: {suit: {host: boss}, winner: null}
  - free: {verb: add_threat, card: new, amount: 4}
expect: {winner: nobody}
---
game: marvel-champions
name: 04064 Crossbones' Machine Gun fires a card's boost icons
position:
  villain: [{card: "04058", as: boss, attached: [{card: "04064", as: gun, ammo: 2}]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, gun: {ammo: 1}}
---
game: marvel-champions
name: 04065 Crossbones' Armor takes damage until it breaks
position:
  villain: [{card: "04058", as: boss, attached: [{card: "04065", as: armor, damage: 3}]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {boss: {damage: 0}, armor: {zone: encounter_discard}}
---
game: marvel-champions
name: 04066 Hydra Bomber gives a choice
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04066, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 2
expect: {plot: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: 04067 Full Auto surges against an alter-ego
position:
  villain: [{card: "04059", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04067, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 04068 Hard as Nails toughens the villain
position:
  villain: [{card: "04058", as: boss, damage: 4}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04068, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough], damage: 4}}
---
game: marvel-champions
name: 04068 Hard as Nails heals a villain who is tough already
position:
  villain: [{card: "04058", as: boss, damage: 4, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04068, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: 04069 Raid the Armory incites and finds a Weapon
position:
  villain: [{card: "04058", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04069, 04065, 04072 as gun, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1}, gun: {host: boss}}
---
game: marvel-champions
name: 04070 Crossbones' Assault sends him at whoever defeats it
position:
  villain: [{card: "04058", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04070", threat: 2}]
steps:
  - thwart hero
  - pass
expect: {hero: {damage: 2}, side_schemes: 0}
---
game: marvel-champions
name: 04071 Cornered Staff grows by boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04071 as side, P0031, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 6}}
---
game: marvel-champions
name: 04072 Laser Rifle adds ATK and ranged
position:
  villain: [{card: "P0101", as: boss, attached: [04072]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, boss: {damage: 0}}
---
game: marvel-champions
name: 04073 Energy Shield retaliates, and can be bought off
position:
  villain: [{card: "P0101", as: boss, attached: [04073 as shield]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0085 as a, P0081 as b]
steps:
  - attack hero
  - use shield
  - pay a
expect: {hero: {damage: 1}, shield: {zone: encounter_discard}}
---
game: marvel-champions
name: 04074 Power Gauntlets cost a card after damage
position:
  villain: [{card: "P0101", as: boss, attached: [04074]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 04075 Exo-Suit adds ATK and SCH
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04075, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {attack: 3, scheme: 2}}
---
game: marvel-champions
name: 04077 The second Absorbing Man finds Super Absorbing Power
position:
  villain: [{card: "04076", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04077]
  encounter_discard: [04092 as side]
steps:
  - attack hero
expect: {side_schemes: [side], p1.dealt: 0}
---
game: marvel-champions
name: 04079b None Shall Pass gains a delay counter each round
phase: villain
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
expect: {plot: {delay: 1, threat: 1}, offered: [pass]}
---
game: marvel-champions
name: 04080 Dense Forest hurts after an undefended attack
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04080]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04081 A new environment ends the old one, and surges
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04080 as new, P0133 x8]
  environments: [04081]
steps:
  - free: {verb: reveal_top}
expect: {environments: [new], hero: {has: [stunned]}}
---
game: marvel-champions
name: 04081 Snowy Hillside places 2 with five delay counters
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot, delay: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04082 Rocky Outcrop heals him
position:
  villain: [{card: "04076", as: boss, damage: 3}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04082]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: 04083 Abandoned Facility takes a resource
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04083]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {p1.hand: 0}
---
game: marvel-champions
name: 04083 A defended attack spares all that
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [{card: "04079b", as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [04083]
  p1.hand: [P0081]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
expect: {p1.hand: 1}
---
game: marvel-champions
name: 04084 Ball and Chain as a boost card attaches in time to count
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04084 as ball, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {ball: {host: boss}, hero: {damage: 3}}
---
game: marvel-champions
name: 04085 Stall Tactics places threat for every two delay counters
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04079b", as: plot, delay: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04085, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 04085 Stall Tactics surges with too few
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04079b", as: plot, delay: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04085, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 0}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 04086 Swinging Stone hits harder with the Stone trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04086, P0133 x8]
  environments: [04082]
steps:
  - free: {verb: reveal_top}
  - defend hero
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04086 Swinging Stone schemes as printed without it
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04086, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04087 Steel Kick deals 4 with the Metal trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04087, P0133 x8]
  environments: [04083]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04088 Piercing Thorns takes a second card with the Wood trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04088, P0133 x8]
  environments: [04080]
  p1.hand: [P0085]
  p1.allies: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {p1.hand: 0, p1.allies: 0}
---
game: marvel-champions
name: 04089 Omni-Morph Duplication does all four with Super Absorbing Power
position:
  villain: [{card: "04076", as: boss, damage: 2}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04089, P0133 x8]
  side_schemes: [{card: "04092", threat: 3}]
  p1.hand: [P0085]
steps:
  - free: {verb: reveal_top}
expect: {hero: {turned: true}, boss: {has: [tough], damage: 1}, boosts: 1, p1.hand: 0}
---
game: marvel-champions
name: 04090 Icy Grip stuns, and hurts with the Ice trait
position:
  villain: [{card: "04076", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04090, P0133 x8]
  environments: [04081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned], damage: 2}}
---
game: marvel-champions
name: 04091 Avalanche! hurts a player who cannot pay
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04091, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04092 With it in play he deals a card instead
position:
  villain: [{card: "04076", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04077]
  side_schemes: [{card: "04092", threat: 3}]
steps:
  - attack hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04092 The third Absorbing Man has both effects with Super Absorbing Power
position:
  villain: [{card: "04078", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04092", threat: 3}]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 4}, hero: {damage: 1}}
---
game: marvel-champions
name: 04093 Taskmaster hurts a player who changes to hero form
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
steps:
  - flip hero
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 04094 The second Taskmaster deals each player a card
position:
  villain: [{card: "04093", as: boss, damage: 25}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  villain_stages: [04094]
steps:
  - attack hero
expect: {p1.dealt: 1, p2.dealt: 1}
---
game: marvel-champions
name: 04095 deals a card on arrival, and hurts a player who turns hero
position:
  villain: [04094 as old]
  villain_stages: ["04095"]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: defeat, card: old}
  - flip hero
expect: {p1.dealt: 1, hero: {damage: 1}, encounter_discard: 1}
---
game: marvel-champions
name: 04096b Hunting Down Heroes gives each hero a choice
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [04096b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - option 2
expect: {hero: {damage: 1}, plot: {threat: 1}, offered: [pass]}
---
game: marvel-champions
name: 04097 Moon Knight is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04097 as ally, P0002 as price]
steps:
  - play ally
  - use ally
expect: {p1.hand: 2}
---
game: marvel-champions
name: 04098 Shang-Chi is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04098 as ally, P0085 as price]
steps:
  - play ally
  - use ally
expect: {boss: {has: [stunned]}}
---
game: marvel-champions
name: 04099 White Tiger is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04099 as ally, P0081 as price]
steps:
  - play ally
  - use ally
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 04100 Elektra is paid for an effect on being played
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04100 as ally, P0041 as price]
steps:
  - play ally
  - use ally
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: 04101 Hydra Hunter pierces, at range
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0021a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [04101 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 2}, foe: {damage: 0}}
---
game: marvel-champions
name: 04101 Hydra Hunter as a boost card adds threat against an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04101, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 04102 Taskmaster's Sword pierces
position:
  villain: [{card: "04093", as: boss, attached: [04102]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04103 Taskmaster's Shield retaliates
position:
  villain: [{card: "04093", as: boss, attached: [04103]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 04104 Photographic Reflexes turns one attack back
position:
  villain: [{card: "04093", as: boss, attached: [04104 as a, 04104 as b]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
  - choose a
expect: {hero: {damage: 2}, boss: {damage: 0}, encounter_discard: 1}
---
game: marvel-champions
name: 04104 turns an attack back
position:
  villain: [{card: "04093", as: boss, attached: [04104 as x]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {boss: {damage: 0}, hero: {damage: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 04105 Mimicry attacks on an Attack card
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [04044, P0081 x7]
  encounter: [04105, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 3}, p1.discard: 5}
---
game: marvel-champions
name: 04105 Mimicry does nothing more without a Thwart card
position:
  villain: [{card: "04093", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [04044, P0081 x7]
  encounter: [04105, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 04106 Hunted by Hydra spares an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04106, P0133 x8]
  p2.identity: [P0021b as mate]
  p2.deck: [P0081 x8]
  p1.hand: [P0081]
  p2.hand: [P0081]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 1}, p1.hand: 0, mate: {damage: 0}, p2.hand: 1}
---
game: marvel-champions
name: 04107 Captured by Hydra gives its captive to whoever defeats it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04107 as side, P0133 x8]
  aside: [04097 as captive]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: remove_threat, card: side, amount: 4}
  - thwart hero
expect: {p1.hand: [captive], side: {zone: removed}}
---
game: marvel-champions
name: 04108 Taskmaster's Training Camp toughens minions
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x8]
  side_schemes: [{card: "04108", threat: 2}]
steps:
  - free: {verb: reveal_top}
expect: {foe: {has: [tough]}}
---
game: marvel-champions
name: 04110 Zola retaliates, and his second stage finds Test Subjects
position:
  villain: [{card: "04109", as: boss, damage: 11}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04110]
  encounter_discard: [04123 as side]
steps:
  - attack hero
expect: {side_schemes: [side], hero: {damage: 1}}
---
game: marvel-champions
name: 04111 The third Zola finds each player a minion
position:
  villain: [{card: "04110", as: boss, damage: 13}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  villain_stages: [04111]
  encounter_discard: [P0107 as foe]
steps:
  - attack hero
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 04112b The third test counter brings a minion
phase: villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "04112b", as: plot, test: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107 as foe, P0133 x8]
expect: {p1.minions: [foe], plot: {test: 0}, offered: [pass]}
---
game: marvel-champions
name: 04113a brings a minion, and its third counter brings another
position:
  villain: [{card: "04109", confused: 1}]
  main_scheme: [{card: 04112b, as: old, threat: 5}]
  scheme_stages: [04113a as new]
  p1.identity: [P0001b as hero]
  encounter: [P0133 x3, 04153 as first, P0133 x3]
  p1.deck: [P0081 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
expect: {p1.minions: [first], new: {threat: 1}}
---
game: marvel-champions
name: 04113b spends three counters on a minion
position:
  villain: [{card: "04109", confused: 1}]
  main_scheme: [{card: 04113b, as: plot, test: 2}]
  p1.identity: [P0001b as hero]
  encounter: [P0133, 04153 as first, P0133 x6]
  p1.deck: [P0081 x12]
steps:
  - end
expect: {p1.minions: [first], plot: {test: 0}}
---
game: marvel-champions
name: 04114 Ultimate Bio-Servant grows with attachments
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04117, P0133 x8]
  p1.minions: [04114 as foe]
steps:
  - free: {verb: reveal_top}
expect: {foe: {attack: 2, health: 6}}
---
game: marvel-champions
name: 04115 Zola's Mutate takes a Tech attachment
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04115 as foe, P0133, 04118 as tech, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: foe}, foe: {health: 7, has: [retaliate]}}
---
game: marvel-champions
name: 04116 Berserk Mutate as a boost card counts the test counters
position:
  villain: [{card: "04109", as: boss}]
  main_scheme: [{card: "04112b", as: plot, test: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04116, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}, plot: {test: 3}}
---
game: marvel-champions
name: 04117 Defensive Programming goes to the sturdiest minion without it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04117 as tech, P0133 x8]
  p1.minions: [{card: "P0031", attached: [04117]}, P0126 as weak]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: weak}, weak: {has: [guard]}}
---
game: marvel-champions
name: 04119 Neurological Implants surge without a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04119 as tech, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}, tech: {zone: encounter_discard}}
---
game: marvel-champions
name: 04120 Mind Ray attacks and stuns
position:
  villain: [{card: "04109", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04120, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: 04121 Technological Enhancements incites and tests
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04121, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 1, test: 1}}
---
game: marvel-champions
name: 04122 Hydra Prison takes a hero's ally, and gives it back
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04122 as side, P0133 x8]
  p1.discard: [P0002 as wick]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {side: {threat: 4}}
  - free: {verb: remove_threat, card: side, amount: 3}
  - thwart hero
expect: {p1.hand: [wick], side: {zone: removed}}
---
game: marvel-champions
name: 04123 Test Subjects sends a minion to the first player
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0107 as foe, P0133 x8]
  side_schemes: [{card: "04123", threat: 2}]
steps:
  - thwart hero
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 04124 Zola's Experiments attaches the topmost Tech
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x8]
  side_schemes: [{card: "04124", threat: 3}]
  encounter_discard: [P0133, 04118 as tech, 04119]
steps:
  - free: {verb: reveal_top}
expect: {tech: {host: foe}}
---
game: marvel-champions
name: 04125 Red Skull grows with the side schemes
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}, {card: "04141", threat: 1}]
expect: {boss: {attack: 2}}
---
game: marvel-champions
name: 04126 deals a card on arrival, and grows with the side schemes
position:
  villain: [{card: "04125", damage: 11}]
  villain_stages: [04126 as boss]
  side_schemes: [{card: "04141", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {p1.dealt: 1, boss: {attack: 2}}
---
game: marvel-champions
name: 04127 does the same
position:
  villain: [{card: "04126", damage: 15}]
  villain_stages: [04127 as boss]
  side_schemes: [{card: "04141", threat: 3}, {card: "04142", threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {p1.dealt: 1, boss: {attack: 4}}
---
game: marvel-champions
name: 04129a reveals a side scheme on arrival, and another after step one
position:
  villain: [{card: "04125", confused: 1}]
  main_scheme: [{card: 04128b, as: old, threat: 7}]
  scheme_stages: [04129a]
  special: [04141 as one, 04142 as two, "04143"]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: old, amount: 1}
  - expect: {side_schemes: [one]}
  - end
expect: {side_schemes: [one, two]}
---
game: marvel-champions
name: 04130 The Sleeper engages the first player, and leaves the game when defeated
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04130 as foe, P0133 x8]
  p1.allies: [P0041 as ferry, P0062 as other]
steps:
  - free: {verb: reveal_top}
  - go
  - attack hero
  - attack ferry
  - attack other
expect: {foe: {zone: removed}}
---
game: marvel-champions
name: 04131 Hydra Exo-Soldier as a boost card toughens and boosts
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04131, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {has: [tough]}, hero: {damage: 3}}
---
game: marvel-champions
name: 04132 Red Skull's Luger attaches as a boost card
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [04132 as gun, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {gun: {host: boss}, hero: {damage: 1}}
---
game: marvel-champions
name: 04133 Red Skull's Right Hook retaliates
position:
  villain: [{card: "04125", as: boss, attached: [04133]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - attack hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 04134 Master Strategist gives a boost card for each side scheme, once
position:
  villain: [{card: "04125", as: boss, attached: [04134, 04134]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}, {card: "04141", threat: 1}]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 5}, encounter_discard: 4}
---
game: marvel-champions
name: 04135 Twisted Reality deals a card when its scheme falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", threat: 1, attached: [04135]}]
steps:
  - thwart hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04136 Bitter Rival exhausts a character for each side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04136, P0133 x8]
  side_schemes: [{card: "P0032", threat: 1}]
  p1.allies: [P0062 as kite]
steps:
  - free: {verb: reveal_top}
  - choose kite
expect: {kite: {turned: true}, hero: {turned: false}}
---
game: marvel-champions
name: 04137 Spreading Lies adds to each scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04137, P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 1}]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, side: {threat: 3}}
---
game: marvel-champions
name: 04138 Infinite Power toughens Red Skull, who schemes
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04138, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {boss: {has: [tough]}, plot: {threat: 3}}
---
game: marvel-champions
name: 04139 The Red House shields Red Skull, and yields to ATK
position:
  villain: [{card: "04125", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04139", as: side, threat: 3}]
steps:
  - expect: {not_offered: [attack hero]}
  - thwart hero
  - use side
expect: {side: {threat: 1}}
---
game: marvel-champions
name: 04140 The Sleeper Awakened stays until The Sleeper falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04140 as side, P0133 x8]
  aside: [04130 as foe]
  p1.allies: [P0041 as a, P0062 as b]
steps:
  - free: {verb: reveal_top}
  - go
  - expect: {p1.minions: [foe], side_schemes: [side]}
  - attack hero
  - attack a
  - attack b
expect: {side: {zone: removed}}
---
game: marvel-champions
name: 04141 Prison Camps frees an ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "04141", threat: 2}]
  p1.discard: [P0062 as kite]
steps:
  - thwart hero
expect: {p1.allies: [kite]}
---
game: marvel-champions
name: 04142 Censor the Past shuffles discards back
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04142", threat: 2}]
  p1.discard: [P0062 as a, P0085 as b]
steps:
  - thwart hero
  - choose a
  - done
expect: {p1.deck: 9, p1.discard: [b]}
---
game: marvel-champions
name: 04143 Hydra Reinforcements discards a minion that is not Elite
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04143", threat: 2}]
  p1.minions: [04054 as viper, 04056]
steps:
  - thwart hero
expect: {p1.minions: [viper]}
---
game: marvel-champions
name: 04144 Mass Chaos counts the kinds of resource discarded
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0085, P0041, P0081 x6]
  encounter: [04144 as side, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {side: {threat: 3}}
---
game: marvel-champions
name: 04145 Hydra Flame-Soldier burns a support
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [04145 as foe]
  p1.play: [04016]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {p1.play: 0}
---
game: marvel-champions
name: 04146 Hydra Jet-Trooper brings a second attack, unboosted
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04146, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
  - expect: {hero: {damage: 2}}
  - pass
expect: {hero: {damage: 4}, encounter: 8}
---
game: marvel-champions
name: 04147 makes an engaged minion attack, and then fetches none
position:
  villain: [P0101]
  p1.minions: ["04153"]
  encounter: ["04147", 04152 as other, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 2}, other: {zone: encounter}}
---
game: marvel-champions
name: 04147 fetches a minion for a player who was not attacked
position:
  villain: [P0101]
  encounter: ["04147", 04152 as other, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [other], plot: {threat: 0}}
---
game: marvel-champions
name: 04148 Combat Knife pierces
position:
  villain: [{card: "P0101", as: boss, attached: [04148]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 04149 Hydra Sidearm is ranged
position:
  villain: [{card: "P0101", as: boss, attached: [04149]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {boss: {damage: 0}}
---
game: marvel-champions
name: 04150 Weapon Master surges with a Weapon
position:
  villain: [{card: "P0101", as: boss, attached: [04148]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [04150, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {plot: {threat: 2}, hero: {has: [stunned]}}
---
game: marvel-champions
name: 04150 Weapon Master does not surge without one
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [04150, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - pass
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 04151 Concussion Grenade hurts a stunned hero more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [04151, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 04153 Hydra Soldier deals a card as it falls
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "04153", damage: 2}]
steps:
  - attack hero
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 04154 Hydra Patrol brings each player a Hydra minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "04154", threat: 2}]
  encounter_discard: [04152 as foe]
steps:
  - thwart hero
expect: {p1.minions: [foe], plot: {threat: 0}}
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
name: 04155 Adrenal Stims readies and heals
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero, damage: 6}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04155 as tech]
steps:
  - attack hero
  - use tech
expect: {hero: {damage: 1, turned: false}, p1.play: 0}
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
name: 04156 Tactical Scanner draws 5
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04156 as tech]
steps:
  - use tech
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
name: 04157 Emergency Teleporter brings a tough ally
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0085 x5]
  encounter: [P0133 x8]
  p1.play: [04157 as tech]
  p1.discard: [P0062 as kite]
steps:
  - use tech
expect: {kite: {zone: p1.allies, has: [tough]}}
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
name: 04158 Laser Cannon hits the villain and each engaged enemy
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04158 as tech]
  p1.minions: [P0121]
steps:
  - use tech
expect: {boss: {damage: 5}, p1.minions: 0}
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
name: 04159b The Improved Thwart Upgrade draws for a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04159b as up]
  side_schemes: [{card: "P0032", threat: 2}]
steps:
  - thwart hero
  - use up
expect: {p1.hand: 1}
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
name: 04160b The Improved Attack Upgrade draws for a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04160b as up]
  p1.minions: [P0107]
steps:
  - attack hero
  - use up
expect: {p1.hand: 1}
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
name: 04161a The Basic Condition upgrades add hit points and powers
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04159a, 04160a, 04161a]
expect: {hero: {health: 15, thwart: 2, attack: 3, defense: 2}}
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
name: 04161b The Improved Defense Upgrade draws after defending
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04161b as up]
steps:
  - free: {verb: activate, card: boss}
  - defend hero
  - use up
expect: {p1.hand: 1, hero: {damage: 1}}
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
name: 04162b The Improved Recovery Upgrade draws after recovering
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero, damage: 5}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04162b as up]
steps:
  - recover hero
  - use up
expect: {p1.hand: 1, hero: {damage: 1, health: 12}}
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
name: 04163 Zola's Algorithm is paid off
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04163 as duty]
  p1.hand: [P0081 as price]
steps:
  - use duty
expect: {p1.play: 0, hero: {turned: true}}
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
name: 04164 Medical Emergency hurts a hero as the turn ends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04164]
steps:
  - end
expect: {hero: {damage: 1}, offered: [pass]}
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
name: 04165 Martial Law lowers the hand size until it is paid off
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04165 as duty]
  p1.hand: [P0085 as coffee]
steps:
  - expect: {p1.hand_size: 5}
  - use duty
expect: {p1.dealt: 1, p1.hand_size: 6}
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
name: 04166 Anti-Hero Propaganda weakens the hero
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [04166]
expect: {hero: {attack: 1, thwart: 0, defense: 0}}
---
game: marvel-champions
name: 04028 gives back the Mockingbird that it holds, and leaves another in play
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "04001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [04028 as side, P0133 x8]
  p1.allies: [04004 as bird]
  p1.hand: [01083 as other]
steps:
  - free: {verb: reveal_top}
  - go
  - free: {verb: put, card: other}
  - pass
  - free: {verb: remove_threat, card: side, amount: 4}
  - thwart hero
expect: {p1.hand: [bird], p1.allies: [other]}
---
game: marvel-champions
name: 04140 is not defeated while its minion stands
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  bell: {kind: support, text: 'Forced Response: After 1 side scheme is defeated, draw 3 cards.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes: [{card: 04140, as: x, threat: 1}]
  p1.minions: [04130]
  p1.play: [bell]
steps: [thwart hero, choose x]
expect: {x: {zone: side_schemes, threat: 0}, p1.hand: 0}
---
game: marvel-champions
name: 04146 sends its attack after the responses to the first
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  bell: {kind: support, text: 'Forced Response: After an enemy attacks, draw 1 card.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [04146, dud x10]
  p1.play: [bell]
steps: [{free: {verb: activate, card: boss}}, pass, {expect: {p1.hand: 1, hero: {damage: 2}, offered: [defend hero]}}, pass]
expect: {p1.hand: 2, hero: {damage: 4}}
