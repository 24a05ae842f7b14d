game: marvel-champions
name: "06003 brings a minion in to remove 3"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186, 01103 as thug, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [06003 as c]
steps: [play c]
expect: {plot: {threat: 1}, thug: {zone: p1.minions}, hero: {damage: 0}, encounter_discard: 1}
---
game: marvel-champions
name: "09031 hurts a hero by the dearest card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [09031, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01091, 01087 as hit]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 4}, p1.hand: [hit]}
---
game: marvel-champions
name: "09031 adds threat for an alter-ego"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [09031, 01186 x4]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01087]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 6}, p1.hand: [aid]}
---
game: marvel-champions
name: "10006 draws for a wild and a physical"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "10001a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [10006 as c, 01055 as w, 01003]
steps: [play c, pay w]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "11004 hits harder for each obligation"
position:
  villain: [11004 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04165, 04164]
steps: []
expect: {boss: {attack: 4}}
---
game: marvel-champions
name: "11037 hits harder for each obligation"
position:
  villain: [11037 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [04165]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "16144 enters with 4, and the Milano takes 3 off"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [16144 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [16142 as ship]
steps: [{free: {verb: reveal_top}}, go, use c]
expect: {c: {threat: 1}, ship: {turned: true}}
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
name: "23028 does not surge for 3 ammo"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [23028 as c, 01105, 01186 x3]
  p1.identity: [{card: "23001a", as: hero, ammo: 3}]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {ammo: 0}, c: {zone: encounter_discard}, encounter: 4}
---
game: marvel-champions
name: "23028 surges with no ammo"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [23028 as c, 01105, 01186 x3]
  p1.identity: [23001a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 2, go]
expect: {boss: {has: [tough]}}
---
game: marvel-champions
name: "24032 exhausts, hurts and surges"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [24032, 01105, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {hero: {turned: true, damage: 2}, boss: {has: [tough]}}
---
game: marvel-champions
name: "24032 as a boost card hurts all, and adds another"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [24032, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 5}, hulk: {damage: 1}}
---
game: marvel-champions
name: "25003 finds a Valkyrie card among five"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [25001b as hero]
  p1.deck: [01087 x4, 25004 as mine, 25005, 01087]
  p1.allies: [25003 as c]
steps: [use c]
expect: {p1.hand: [mine], p1.deck: 6}
---
game: marvel-champions
name: "27108 brings in Vulture, and hurts because Hobgoblin is there"
position:
  aside: [27099 as bird]
  villain: [27096 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27108, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, bird: {zone: villain}, p1.hand: 1}
---
game: marvel-champions
name: "29005 gives 2 counters for the last threat"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [29001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [29005 as c, 01088 as e1]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, choose side]
expect: {hero: {progress: 2}}
---
game: marvel-champions
name: "29005 gives 1 counter otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [29001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [29005 as c, 01088 as e1]
steps: [play c]
expect: {hero: {progress: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: "32169 takes nine cards from each deck"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [32169 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.deck: 1, p2.deck: 1, c: {threat: 6}}
---
game: marvel-champions
name: "38031 counts itself among the Reavers"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [38031 as c, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}, c: {has: [tough]}}
---
game: marvel-champions
name: "39062 makes upgrades dearer, and nothing else"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [39062]
  p1.hand: [01057 as drill, 01087 as hit, 01088 as energy]
steps: []
expect: {not_offered: [play drill], offered: [play hit]}
---
game: marvel-champions
name: "39062 goes once more upgrades are discarded than in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [39062 as c]
  p1.hand: [01057]
steps: [use c]
expect: {c: {zone: encounter_discard}}
---
game: marvel-champions
name: "39062 stays while as many are in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [39062 as c, 01065]
  p1.hand: [01057]
steps: [use c, option 2]
expect: {c: {zone: p1.play}, p1.hand: 0}
---
game: marvel-champions
name: "39070 takes a card for each type discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [39070, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 as a, 01088 as b, 01053 as d, 01086 as e, 01089, 01087 x3]
  p1.play: [01057 as x, 01065 as y, 01092 as z]
steps: [{free: {verb: reveal_top}}, go, choose x, choose y]
expect: {p1.play: [z]}
---
game: marvel-champions
name: "40126 hurts by his ATK"
position:
  villain: [{card: "40118", as: boss, momentum: 2}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [40126, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "40151 gives overkill"
position:
  villain: [{card: "01094", as: boss, attached: [40151]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01067 as maria]
steps: [{free: {verb: activate, card: boss}}, defend maria, go]
expect: {hero: {damage: 1}}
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
name: "55005b turns a charm into threat once you are enthralled"
position:
  villain: [55001 as boss]
  main_scheme: [{card: "55005b", as: plot, threat: 2}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, attached: [{card: "55007b", as: gaze, exhausted: true}]}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {plot: {threat: 3}, gaze: {charm: 0}}
---
game: marvel-champions
name: "56086 hurts the defeating player and their minions"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "56086", as: c, threat: 1}]
  p1.allies: [01050 as hulk]
  p1.minions: [01102 as sand]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [thwart hero, choose c]
expect: {hero: {damage: 1}, hulk: {damage: 1}, sand: {damage: 1}, mate: {damage: 0}}
---
game: marvel-champions
name: "56089 sends the leader in unboosted"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56089, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 2}, encounter: 4}
---
game: marvel-champions
name: "56089 sends only the minions where there are any"
position:
  villain: [56061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56089, 01102, 01186 x3]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01102]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 3}}
