game: marvel-champions
name: 06005 spills over and returns the hammer
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "06001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06009 as hammer]
  p1.hand: [06005 as x, "01014"]
  p1.minions: [P0107 as foe]
steps: [play x]
expect: {boss: {damage: 5}, hammer: {zone: p1.hand}}
---
game: marvel-champions
name: 06005 needs a ready hammer
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "06001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "06009", as: hammer, exhausted: true}]
  p1.hand: [06005 as x, "01014"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 06008 pays for a hero
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06008 as x]
  p1.hand: [01086 as y]
steps: [play y]
expect: {hero: {damage: 0}, x: {turned: true}}
---
game: marvel-champions
name: 06008 does not pay for an alter-ego
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010b", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [06008 as x]
  p1.hand: [01086 as y]
steps: []
expect: {not_offered: [play y]}
---
game: marvel-champions
name: 07021 guards the active villain's scheme from thwarts
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 as x, P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5}, {card: "07034", as: b, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: a}, offered: [thwart hero]}
---
game: marvel-champions
name: 07021 leaves only the other scheme to thwart
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "07019", as: a, threat: 5, attached: [07021 as x]}, {card: "07034", as: b, threat: 3}]
steps: [thwart hero]
expect: {a: {threat: 5}, b: {threat: 1}}
---
game: marvel-champions
name: 07021 is shed by facing that villain
position:
  villain: [07017 as ball, 07032 as pile]
  main_scheme: [07001b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [07021 x4, 07036 x4]
  side_schemes: [{card: "07019", as: a, threat: 5, attached: [07021 as x]}, {card: "07034", as: b, threat: 3}]
steps: [use x, pass]
expect: {hero: {damage: 3}, x: {host: []}}
---
game: marvel-champions
name: 08025 is removed by exhausting
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
  p1.play: ["08010"]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 08025 takes the dearest preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
  p1.play: [08010 as dear, "50058", "08009"]
steps: [{free: {verb: reveal_top}}, option 2, pass]
expect: {dear: {zone: p1.discard}, p1.play: 2, x: {zone: encounter_discard}, encounter: 8}
---
game: marvel-champions
name: 08025 surges with no preparation
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "08001b", as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [08025 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {encounter: 7, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 14025 incites and is a crisis
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [14025 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}, thwart hero]
expect: {plot: {threat: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21121 incites and toughens
position:
  villain: [21111 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}, boss: {has: [tough]}}
---
game: marvel-champions
name: 21121 adds threat when he is tough already
position:
  villain: [{card: "21111", as: boss, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 21121 only toughens as a boost
position:
  villain: [21111 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21121 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 2}, boss: {has: [tough]}}
---
game: marvel-champions
name: 21178 turns the dearest ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21178 as x, P0133 x8]
  p1.allies: [P0081 as pal, 01084 as fury]
steps: [{free: {verb: reveal_top}}]
expect: {fury: {zone: p1.minions, scheme: 2}, pal: {zone: p1.allies}, encounter: 8}
---
game: marvel-champions
name: 21178 surges with no ally
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [21178 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: 21193 enters tough and retaliates
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [21193 as x]
steps: [play x, {free: {verb: activate, card: boss}}, defend x]
expect: {x: {damage: 0, lacks: [tough]}, boss: {damage: 1}}
---
game: marvel-champions
name: 27154 counts the hero's own cards in hand
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27154 as x]
  p1.hand: ["01013", "01014", "01087", "01060"]
steps: []
expect: {x: {attack: 3, scheme: 3}}
---
game: marvel-champions
name: 27154 churns the hand as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27154 as x, P0133 x8]
  p1.hand: [P0081]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.hand: 1, p1.discard: 3, p1.deck: 5, hero: {damage: 4}}
---
game: marvel-champions
name: 29012 deals the version's number
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "29002a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [29012 as x]
steps: [use x]
expect: {boss: {damage: 2}, hero: {health: 12}}
---
game: marvel-champions
name: 31030 is closed while a criminal minion is in play
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "31030", as: x, threat: 4}]
  p1.minions: ["13028"]
steps: []
expect: {not_offered: [thwart hero]}
---
game: marvel-champions
name: 31030 is open beside a criminal villain
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "31030", as: x, threat: 4}]
  p1.minions: [P0107 as foe]
steps: [thwart hero]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: 32078 reveals the side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32078 as x, 32074 as foe, P0133 x8]
  encounter_discard: [32079 as side]
steps: [{free: {verb: reveal_top}}]
expect: {side: {zone: side_schemes, threat: 5}, p1.minions: 0}
---
game: marvel-champions
name: 32078 digs for a minion when the scheme is out already
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [32078 as x, P0107, 32074 as foe, P0133 x8]
  side_schemes: [{card: "32079", as: side, threat: 3}]
steps: [{free: {verb: reveal_top}}, pass]
expect: {p1.minions: [foe]}
---
game: marvel-champions
name: 38034 brings a reaver as it falls
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107, 38031 as foe, P0133 x5]
  side_schemes: [{card: "38034", as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {p1.minions: [foe], hero: {damage: 1}}
---
game: marvel-champions
name: 39053 clears other settings, surges and toughens newcomers
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39053 as x, P0107 as foe, P0133 x8]
  environments: [39035 as old]
  p1.hand: [P0081 as pal, "01088"]
  p1.allies: [01051 as early]
steps: [{free: {verb: reveal_top}}, play pal]
expect: {old: {zone: encounter_discard}, foe: {has: [tough]}, pal: {has: [tough]}, early: {lacks: [tough]}}
---
game: marvel-champions
name: 40037a swaps with the deck once
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037a", as: hero}]
  p1.deck: [01088 as top, P0081 x4]
  encounter: [P0133 x8]
  p1.hand: [01087 as a]
steps: [use hero]
expect: {p1.hand: [top], a: {zone: p1.deck, from_top: 1}, not_offered: [use hero]}
---
game: marvel-champions
name: 40037a counts a discarded wild icon twice
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037a", as: hero}]
  p1.deck: ["01044", P0081 x5]
  encounter: [P0133 x8]
  side_schemes: [{card: "46026", as: x, threat: 1}]
steps: [thwart hero, choose x]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 40037b swaps with the discard pile
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "40037b", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01087 as a]
  p1.discard: [01088 as top, P0081]
steps: [use hero]
expect: {p1.hand: [top], a: {zone: p1.discard, from_top: 1}}
---
game: marvel-champions
name: 41004 confuses for a knife and cuts for a katana
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002a, 41002b]
  p1.hand: [41004 as x, 01014 as e]
steps: [play x, pay e]
expect: {boss: {damage: 4, has: [confused]}}
---
game: marvel-champions
name: 41004 picks a target for each katana
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "41001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [41002b, 41002b]
  p1.hand: [41004 as x, 01014 as e]
  p1.minions: [57028 as foe]
steps: [play x, pay e, choose boss, choose foe, choose boss]
expect: {boss: {damage: 4, lacks: [confused]}, foe: {damage: 2}}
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
name: 45033 steadies, and adds THW for a wild top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01044", P0081 x3]
  encounter: [01112 as x, P0133 x8]
  p1.play: ["45033"]
steps: [{free: {verb: reveal_top}}, thwart hero, go]
expect: {plot: {threat: 0}, hero: {has: [steady]}}
---
game: marvel-champions
name: 45033 adds nothing for an energy top card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "45030a", as: hero}]
  p1.deck: ["01088", P0081 x3]
  encounter: [P0133 x8]
  p1.play: ["45033"]
steps: []
expect: {hero: {thwart: 1}}
---
game: marvel-champions
name: 47007b stuns for two types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007b as x, P0081, "01087"]
steps: [play x, pay P0081]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 47033 starts with 3 and confuses
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [47033 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go, expect: {x: {threat: 3}}, thwart hero, thwart pal]
expect: {hero: {has: [confused]}, pal: {lacks: [confused]}, plot: {threat: 2}}
---
game: marvel-champions
name: 47033 adds threat for a player who was confused
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "47033", as: x, threat: 1}]
  p1.allies: [P0081 as pal]
steps: [thwart pal]
expect: {plot: {threat: 4}}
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
name: 54022 deals 6 and toughens both
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "03001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [53035 as pal]
  p1.hand: [54022 as x, "01014"]
steps: [play x]
expect: {boss: {damage: 6}, hero: {has: [tough]}, pal: {has: [tough]}}
---
game: marvel-champions
name: 57028 counts card types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01087", "01086", P0081 x4]
  encounter: [57028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, p1.discard: 3}
---
game: marvel-champions
name: 59045 finds its partner and goes to the victory display
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "59045", as: x, threat: 2}]
  aside: [59041 as side]
steps: [thwart hero]
expect: {x: {zone: victory}, side: {zone: side_schemes, threat: 4}}
