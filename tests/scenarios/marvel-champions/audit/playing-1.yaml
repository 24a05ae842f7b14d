game: marvel-champions
name: "02022 brings in the goblin that it discards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [02023 as gob, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [02022 as k]
steps: [{free: {verb: activate, card: k}}, pass]
expect: {hero: {damage: 2}, gob: {zone: p1.minions}}
---
game: marvel-champions
name: "02022 as a boost card is shuffled back"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [02022 as k, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 4}, k: {zone: encounter}}
---
game: marvel-champions
name: "12010 confuses in tiny form, and only that"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [12001a as hero]
  p1.deck: [01087 x10]
  p1.play: [12010 as c]
  p1.hand: [01088 as energy, 01090 as muscle]
steps: [use c 2, pay energy]
expect: {boss: {has: [confused], lacks: [stunned]}, c: {turned: true}, p1.hand: [muscle]}
---
game: marvel-champions
name: "16032 heals after each damage to an enemy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "16029a", as: hero, damage: 5}]
  p1.deck: [01087 x10]
  p1.hand: [16032 as c, 01088 as e1, 01087 as hit, 01088]
steps: [play c, pay e1, attack hero, play hit]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "17004 removes 2 more for each dealt card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [17004 as c, 01088 as e1]
  p1.dealt: [01186, 01186]
steps: [play c]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: "19028 goes after a single attack for 4"
position:
  villain: [{card: "01094", as: boss, attached: [19028 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [19001a as hero]
  p1.deck: [01087 x10]
  p1.play: [01057, 01057, 01057]
steps: [attack hero]
expect: {c: {zone: encounter_discard}}
---
game: marvel-champions
name: "19028 stays after an attack for less"
position:
  villain: [{card: "01094", as: boss, attached: [19028 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [19001a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {c: {host: boss}}
---
game: marvel-champions
name: "19029 sends Yotat in with 1 more"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [19029, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [19027]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "19029 sends the villain if Yotat is stunned"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [19029, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [{card: "19027", as: yotat, stunned: true}]
steps: [{free: {verb: reveal_top}}, go, pass, go]
expect: {hero: {damage: 2}, yotat: {lacks: [stunned]}}
---
game: marvel-champions
name: "21047 removes 1 from each scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [21047 as c, 01088 as e1, 01087 as e0]
  side_schemes: [{card: "01107", as: side, threat: 2}]
steps: [play c, pay e1, use c]
expect: {plot: {threat: 3}, side: {threat: 1}}
---
game: marvel-champions
name: "27057 adds an acceleration token against an alter-ego"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27057 as c, 01186 x5]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 4}, escalation: 3}
---
game: marvel-champions
name: "27160 adds 2 indirect damage to a boosted attack"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [27160 as gob]
steps: [{free: {verb: activate, card: gob}}, pass, go]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: "28001a readies the helmet after a basic defense"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "28009", as: helm, exhausted: true}]
steps: [{free: {verb: activate, card: boss}}, defend hero, go, use hero]
expect: {helm: {turned: false}}
---
game: marvel-champions
name: "28001b puts the helmet into play for a wild resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001b as hero]
  p1.deck: [01087 x10]
  p1.discard: [28009 as helm]
  p1.hand: [01055]
steps: [use hero]
expect: {helm: {zone: p1.play}}
---
game: marvel-champions
name: "28001b takes it into hand otherwise"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [28001b as hero]
  p1.deck: [01087 x10]
  p1.discard: [28009 as helm]
  p1.hand: [01087]
steps: [use hero]
expect: {p1.hand: [helm]}
---
game: marvel-champions
name: "29036 counts the energy of each player"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [29036 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01088 as energy, 01055]
  p1.allies: [01050]
  p2.hand: [01087]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 6}}
---
game: marvel-champions
name: "32149 soaks damage, breaks at 8, and retaliates"
position:
  villain: [{card: "32138", as: boss, attached: [32149 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {damage: 3}, hero: {damage: 1}}
---
game: marvel-champions
name: "32149 is discarded at 8"
position:
  villain: [{card: "32138", as: boss, attached: [{card: "32149", as: c, damage: 5}]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [attack hero]
expect: {boss: {damage: 0}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "32187 thwarts again, confuses and leaves the game"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [32187 as c]
steps: [thwart hero, use c]
expect: {plot: {threat: 0}, boss: {has: [confused]}, c: {zone: removed}}
---
game: marvel-champions
name: "34010 deals 9 with overkill when unleashed"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [34001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34010 as c, 01088 as e1, 01087 as e0]
  p1.play: [34002b]
  p1.minions: [01103 as thug]
steps: [play c, pay e1, choose thug]
expect: {boss: {damage: 6}}
---
game: marvel-champions
name: "34010 deals 7 when restrained"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [34001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [34010 as c, 01088 as e1, 01087 as e0]
  p1.play: [{card: "34002a", as: force, power: 4}]
  p1.minions: [01103 as thug]
steps: [play c, pay e1, pay e0, choose thug]
expect: {boss: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: "36015 stuns only an enemy of lower SCH"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [36015 as c, 01088 as e1, 01087 as e0]
  p1.minions: [01102 as sand]
steps: [play c, pay e1, use c]
expect: {boss: {has: [stunned]}, sand: {lacks: [stunned]}}
---
game: marvel-champions
name: "38005 removes 5 if she is aerial, and draws if stalwart"
cards:
  wings: {kind: upgrade, stats: {cost: 0}, text: 'You gain the [[Aerial]] trait and stalwart.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: "01097b", as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [38001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [38005 as c, 01088 as e1]
  p1.play: [wings]
steps: [play c]
expect: {plot: {threat: 1}, p1.hand: 1, boss: {lacks: [confused]}}
---
game: marvel-champions
name: "39045 lets a player play a card from the deck for nothing"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01091 as mansion, 01087 x4]
  side_schemes: [{card: "39045", as: c, threat: 1}]
steps: [thwart hero, choose c, option 1, choose mansion]
expect: {mansion: {zone: p1.play}}
---
game: marvel-champions
name: "40084 adds threat for each routed villain"
position:
  environments: [{card: "40081a", as: routed, attached: [{card: "40070a", as: v1, tucked: true}, {card: "40071a", as: v2, tucked: true}]}]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [40084 as c, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 7}}
---
game: marvel-champions
name: "40166b places threat for the commonest type, after a discard"
position:
  villain: [01094 as boss]
  main_scheme: [{card: "40166b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01087 x3]
steps: [end, done, option 1, discard aid]
expect: {plot: {threat: 3}, offered: [defend hero]}
---
game: marvel-champions
name: "44030 readies the hero for a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.play: [44030 as c]
  p1.hand: [01003]
steps: [use c]
expect: {hero: {turned: false}, c: {turned: true}, p1.hand: 0}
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
name: "55016 charms after a scheme"
position:
  villain: [{card: "55001", as: boss, attached: [55016]}]
  main_scheme: [{card: "01097b", as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [{card: "01001b", as: hero, attached: [55007a as gaze]}]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, go]
expect: {gaze: {charm: 1}, boss: {lacks: [stalwart]}}
---
game: marvel-champions
name: "55016 goes if every player exhausts and takes 1"
position:
  villain: [{card: "55001", as: boss, attached: [55016 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [use c]
expect: {hero: {turned: true, damage: 1}, mate: {turned: true, damage: 1}, c: {zone: encounter_discard}}
---
game: marvel-champions
name: "55016 stays while one player is exhausted"
position:
  villain: [{card: "55001", as: boss, attached: [55016 as c]}]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p2.identity: [{card: "01010a", as: mate, exhausted: true}]
  p2.deck: [01087 x10]
steps: []
expect: {not_offered: [use c]}
---
game: marvel-champions
name: "56157 resolves the boost ability of a minion in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56157, 01105, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [49031]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.deck: 6, boss: {lacks: [tough]}}
---
game: marvel-champions
name: "56157 surges with none"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [56157, 01105, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01103]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {boss: {has: [tough]}}
