game: marvel-champions
name: Black Widow cancels a minion and reveals another card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0108, P0133 x8]
  p1.allies: [01075 as widow]
  p1.hand: [P0081]
steps:
  - free: {verb: reveal_top}
  - use widow
expect: {p1.minions: 0, hero: {has: [stunned]}}
---
game: marvel-champions
name: Get Behind Me! swaps a treachery for an attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [01078 as card, P0085]
steps:
  - free: {verb: reveal_top}
  - play card
  - pass
expect: {hero: {damage: 3, lacks: [stunned]}, encounter_discard: 2}
---
game: marvel-champions
name: Get in Front of Me! draws when an ally defends
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44047 as card, P0085]
  p1.allies: [P0081 as ferry]
steps:
  - free: {verb: reveal_top}
  - play card
  - defend ferry
expect: {p1.hand: 1}
---
game: marvel-champions
name: Get in Front of Me! does not draw when you defend
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44047 as card, P0085]
steps:
  - free: {verb: reveal_top}
  - play card
  - defend hero
expect: {p1.hand: 0}
---
game: marvel-champions
name: Metaknowledge hurts for each icon in the boost area
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
  p1.hand: [44005 as card, P0085]
steps:
  - free: {verb: reveal_top}
  - play card
expect: {hero: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: Pirouette and Punch deals one more than the boost icons
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [27005 as card, P0085]
steps:
  - free: {verb: reveal_top}
  - play card
expect: {boss: {damage: 2}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: Web Binding cancels a minion and hurts it
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [P0031 as foe]
  p1.hand: [27006 as card, P0081 as a, P0062]
steps:
  - free: {verb: activate, card: foe}
  - play card
  - pay a
expect: {foe: {damage: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: Web Binding does not hurt the villain
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [27006 as card, P0081 as a, P0062]
steps:
  - free: {verb: activate, card: boss}
  - play card
  - pay a
expect: {boss: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: Counterspell cancels an event
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "P0001a", as: hero, attached: [09030 as spell]}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as card, P0085]
steps:
  - play card
expect: {boss: {damage: 0}, card: {zone: p1.discard}, spell: {zone: encounter_discard}}
---
game: marvel-champions
name: Spider-Tingle cancels a treachery unseen
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "27001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [31020 as tingle]
steps:
  - free: {verb: reveal_top}
  - use tingle
expect: {hero: {damage: 1, lacks: [stunned]}, tingle: {zone: p1.discard}}
---
game: marvel-champions
name: Spider-Tingle stays after a minion
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "27001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0107, P0133 x8]
  p1.play: [31020 as tingle]
steps:
  - free: {verb: reveal_top}
  - use tingle
expect: {hero: {damage: 1}, p1.minions: 1, tingle: {zone: p1.play}}
---
game: marvel-champions
name: Bamf! makes Nightcrawler the defender, and Tally Ho! brings it back
position:
  villain: [{card: "P0101", as: boss, attached: [48006 as bamf]}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "48001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [48011 as card, P0085]
steps:
  - free: {verb: activate, card: boss}
  - use bamf
  - play card
expect: {hero: {damage: 0, turned: false}, boss: {damage: 3}, p1.hand: [bamf]}
---
game: marvel-champions
name: Mutant Protectors declares an ally the defender
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "48001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [32017 as card, P0085 as coffee, 45031 as ally]
steps:
  - free: {verb: activate, card: boss}
  - play card
  - pay coffee
expect: {ally: {damage: 0, turned: true, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: Colossus is played into an attack
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [45031 as ally, P0085 as a, P0081]
steps:
  - free: {verb: activate, card: boss}
  - use ally
  - pay a
expect: {ally: {turned: false, lacks: [tough]}, hero: {damage: 0}}
---
game: marvel-champions
name: Stealth turns an attack into a scheme, and keeps a threat
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "50034a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [50035b as suit]
steps:
  - free: {verb: activate, card: boss}
expect: {suit: {threat: 1}, plot: {threat: 1}, hero: {damage: 0}}
---
game: marvel-champions
name: Full Stealth keeps no more
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "50034a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "50035b", as: suit, threat: 6}]
steps:
  - free: {verb: activate, card: boss}
expect: {suit: {threat: 6}, plot: {threat: 2}}
---
game: marvel-champions
name: Up, Up, and Away draws for the boost card that is left
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "53001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0031, P0133 x8]
  p1.hand: [53005 as card]
steps:
  - free: {verb: activate, card: boss}
  - play card
  - option 1
  - pass
  - pass
expect: {p1.hand: 3, hero: {damage: 5}}
---
game: marvel-champions
name: Hex Bolt goes by the boost icons of each card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: "15001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0109, P0133, P0011, P0133 x8]
  p1.hand: [15004 as card, P0085]
steps:
  - play card
  - pass
  - pass
  - pass
expect: {boss: {damage: 2}, plot: {threat: 2}, p1.hand: 1}
---
game: marvel-champions
name: Chaos Control recounts a card for Molecular Decay, which is one hit
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "15001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [15005 as card, P0085 as a, P0081]
steps:
  - play card
  - pay a
  - use hero
expect: {boss: {damage: 0, lacks: [tough]}, encounter_discard: 3}
---
game: marvel-champions
name: Molecular Decay adds the icons as recounted
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "15001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133, P0011, P0031, P0133 x8]
  p1.hand: [15005 as card, P0085 as a, P0081]
steps:
  - play card
  - pay a
  - use hero
expect: {boss: {damage: 10}}
---
game: marvel-champions
name: Aerial Agility ignores the boost card
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "42001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0031, P0133 x8]
  p1.hand: [42004 as card, P0085]
steps:
  - free: {verb: activate, card: boss}
  - play card
  - pass
  - pass
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: Taunt leaves the hero alone to defend, then draws
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [42016 as card, P0085]
  p1.allies: [P0081 as ferry]
steps:
  - play card
  - expect: {not_offered: [defend ferry], offered: [pass]}
  - defend hero
expect: {hero: {damage: 1}, p1.hand: 3}
---
game: marvel-champions
name: Frostbite weakens one activation
position:
  villain: [{card: "P0101", as: boss, attached: [46002]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 2}, boss: {attack: 2}}
---
game: marvel-champions
name: A Morlock is attacked in your place
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [40079 as morlock]
steps:
  - free: {verb: activate, card: boss}
  - pass
expect: {hero: {damage: 0}, morlock: {damage: 3}}
---
game: marvel-champions
name: Shadow of the Past brings the nemesis set
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01190, P0133 x8]
  p1.nemesis: [P0011 as foe, P0012 as side, P0013 x2]
steps:
  - free: {verb: reveal_top}
expect: {p1.minions: [foe], side_schemes: [side], encounter: 10}
---
game: marvel-champions
name: Shadow of the Past surges when the nemesis is out already
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [01190, P0133 x8]
  p1.minions: [P0011]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: Crossfire turns on the weakest friend
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [24026 as foe]
  p1.allies: [{card: "P0062", as: kite, damage: 1}]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {kite: {zone: p1.discard}, hero: {damage: 1}}
---
game: marvel-champions
name: Speed Demon strikes first at whoever attacks him
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [24046 as foe]
  p1.allies: [P0062 as kite]
steps:
  - attack kite
  - choose foe
  - pass
expect: {kite: {zone: p1.discard}, foe: {damage: 0}}
---
game: marvel-champions
name: Wrecker hits harder undefended
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [24065 as foe]
steps:
  - free: {verb: activate, card: foe}
  - pass
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: Wrecker hits a defender as printed
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [24065 as foe]
steps:
  - free: {verb: activate, card: foe}
  - defend hero
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: Mister Hyde takes the place of Calvin Zabo
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24035 as hyde, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
  p2.minions: [24034 as zabo]
steps:
  - free: {verb: reveal_top}
expect: {p2.minions: [hyde], hyde: {has: [tough]}, hero: {damage: 1}, zabo: {zone: encounter_discard}}
---
game: marvel-champions
name: Calvin Zabo falls, and Mister Hyde comes
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [{card: "24034", as: zabo, damage: 2}]
  encounter_discard: [24035 as hyde]
steps:
  - attack hero
  - choose zabo
expect: {p1.minions: [hyde]}
---
game: marvel-champions
name: Hyde Formula surges with neither in play
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24036, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: Out for Blood goes on while it defeats
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [24023, P0133 x8]
  p1.allies: [{card: "P0062", damage: 1}, P0081 as ferry]
steps:
  - free: {verb: reveal_top}
expect: {p1.allies: [ferry], ferry: {damage: 1}}
---
game: marvel-champions
name: Power Drain takes a resource for each boost icon
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "02041", as: side, threat: 2}]
  p1.hand: [P0081, P0062]
steps:
  - thwart hero
  - choose side
expect: {p1.hand: 0}
---
game: marvel-champions
name: Wicked Ambitions offers each Goblin
position:
  villain: [{card: "02014", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [02032, 02024, P0133 x8]
steps:
  - free: {verb: reveal_top}
  - option 1
expect: {hero: {damage: 3}, p1.minions: 0}
---
game: marvel-champions
name: Ronan goes for whoever holds the Power Stone
position:
  villain: [{card: "16103", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16114, P0133 x8]
  p2.identity: [{card: "04001a", as: mate, attached: [16149]}]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
  - p2: pass
expect: {mate: {damage: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: Superior Tactics keeps the Power Stone on Ronan
position:
  villain: [{card: "16103", as: boss, attached: [16149 as stone]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "16113", threat: 3}]
  p1.hand: [04044 as card, P0085]
steps:
  - play card
expect: {stone: {host: boss}}
---
game: marvel-champions
name: A heavy blow wins the Power Stone
position:
  villain: [{card: "16103", as: boss, attached: [16149 as stone]}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [04044 as card, P0085]
steps:
  - play card
expect: {stone: {host: hero}}
---
game: marvel-champions
name: Fanaticism starts with one counter more than there are players
position:
  villain: [{card: "16103", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16110 as fury, P0133 x8]
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps:
  - free: {verb: reveal_top}
expect: {fury: {fury: 3}}
---
game: marvel-champions
name: Schadenfreude heals for each blow this turn
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [{card: "16029a", as: hero, damage: 4}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [16032 as card, P0085]
steps:
  - play card
  - attack hero
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: Reactor Core costs one card with the Milano
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [16165 as core, 16142]
steps:
  - use core
expect: {p1.discard: 1}
---
game: marvel-champions
name: Creative Solution goes by the status removed
position:
  villain: [{card: "P0101", as: boss, tough: 1}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [16155 as card]
steps:
  - play card
expect: {boss: {damage: 3, lacks: [tough]}, p1.hand: 1}
---
game: marvel-champions
name: Nebula's first Technique of a round surges
position:
  villain: [{card: "16088", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [16094, P0133 x8]
steps:
  - free: {verb: reveal_top}
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: Starshark's attack is shared out
position:
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [16137 as foe]
  p1.allies: [P0081 as ferry]
steps:
  - free: {verb: activate, card: foe}
  - pass
  - choose ferry
  - choose ferry
  - choose hero
expect: {ferry: {damage: 2}, hero: {damage: 1}}
