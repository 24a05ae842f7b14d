game: marvel-champions
name: "A resource ability pays, at its own cost"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01001a", as: hero, damage: 3}]
  p1.deck: [01087 x10]
  p1.play: [{card: "01008", as: web, web: 3}]
  p1.hand: [01086 as aid, 01088 as energy]
steps: [play aid, pay web]
expect: {web: {turned: true, web: 2}, hero: {damage: 1}, p1.hand: [energy]}
---
game: marvel-champions
name: "Pepper Potts gives what is on top of the discards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [01033 as pepper]
  p1.discard: [01088]
  p1.hand: [01087 as hit]
steps: [play hit]
expect: {boss: {damage: 3}, pepper: {turned: true}}
---
game: marvel-champions
name: "Pepper Potts does not double a Power card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [01033]
  p1.discard: [01055]
  p1.hand: [01050 as hulk]
steps: []
expect: {not_offered: [play hulk]}
---
game: marvel-champions
name: "A Power card pays 2 for its aspect"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01055, 01050 as hulk]
steps: [play hulk]
expect: {hulk: {zone: p1.allies}}
---
game: marvel-champions
name: "A Power card pays 1 for another aspect"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01055, 01067 as maria]
steps: []
expect: {not_offered: [play maria]}
---
game: marvel-champions
name: "Make the Call pays for the ally, so its Power card doubles"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01071 as call, 01055]
  p1.discard: [01050 as hulk]
steps: [play call]
expect: {hulk: {zone: p1.allies}}
---
game: marvel-champions
name: "A resource for an Attack event pays for nothing else"
cards:
  jab: {kind: event, stats: {cost: 1}, text: 'Action: Draw 1 card.', traits: [Attack]}
  nap: {kind: event, stats: {cost: 1}, text: 'Action: Draw 1 card.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [10018]
  p1.hand: [jab as jab, nap as nap]
steps: []
expect: {offered: [play jab], not_offered: [play nap]}
---
game: marvel-champions
name: "Wild stands in for a type that a cost names"
cards:
  forge: {kind: support, stats: {cost: 0}, text: 'Action: Spend a [mental] resource → draw 2 cards.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [forge as forge]
  p1.hand: [01055]
steps: [use forge]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "Nothing stands in for wild"
cards:
  forge: {kind: support, stats: {cost: 0}, text: 'Action: Spend a [wild] resource → draw 2 cards.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [forge as forge]
  p1.hand: [01089 as genius]
steps: []
expect: {not_offered: [use forge]}
---
game: marvel-champions
name: "Resources of the same type cannot be mixed"
cards:
  forge: {kind: support, stats: {cost: 0}, text: 'Action: Spend two resources of the same type → draw 2 cards.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [forge as forge]
  p1.hand: [01086, 01087]
steps: []
expect: {not_offered: [use forge]}
---
game: marvel-champions
name: "Resources of different types cannot be alike"
cards:
  forge: {kind: support, stats: {cost: 0}, text: 'Action: Spend 2 resources of different types → draw 2 cards.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [forge as forge]
  p1.hand: [01088 as energy]
steps: []
expect: {not_offered: [use forge]}
---
game: marvel-champions
name: "X is what the player spends"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01010a as hero]
  p1.deck: [01087 x10]
  p1.play: [01018 as channel]
  p1.hand: [01088 as energy, 01087 as hit]
steps: [use channel 1, pay energy, done]
expect: {channel: {energy: 2}, p1.hand: [hit]}
---
game: marvel-champions
name: "Paying with only physical draws a card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "10001a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.hand: [10006 as force, 01090 as muscle]
steps: [play force]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "At a cost of 0 nothing was paid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "10001a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.play: [01092 as one, 01092 as two]
  p1.hand: [10006 as force]
steps: [use one, use two, play force]
expect: {hero: {turned: false}, p1.hand: 0}
---
game: marvel-champions
name: "Crushing Blow takes only physical resources"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [10002 as blow, 01088 as energy]
steps: []
expect: {not_offered: [play blow]}
---
game: marvel-champions
name: "Two different types stun"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [47007a as cracker, 01086 as aid, 01087]
steps: [play cracker, pay aid]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: "One type does not stun"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [47007a as cracker, 01088 as energy]
steps: [play cracker]
expect: {boss: {damage: 4, lacks: [stunned]}}
---
game: marvel-champions
name: "Overpaying is left to the player, where it counts"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12011 as ant, 01088 as energy, 01089 as genius]
steps: [play ant, pay energy, done, use ant]
expect: {ant: {pym: 2}, p1.hand: [genius]}
---
game: marvel-champions
name: "Wild resources double for a card that says so"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [28004 as flight, 01055]
steps: [play flight]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: "Band Together counts allies"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit, 21018]
  p1.allies: [01050, 01051]
steps: [play hit]
expect: {boss: {damage: 3}}
---
game: marvel-champions
name: "An unhurt hero triples Self Confidence"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01083 as bird, 44025]
steps: [play bird, pass]
expect: {bird: {zone: p1.allies}}
---
game: marvel-champions
name: "A spent card answers its own spending"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 3}]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 21046 as bold]
steps: [play aid, use bold, choose hero]
expect: {boss: {damage: 1}, hero: {damage: 1}}
---
game: marvel-champions
name: "A spent card adds to the event that it pays for"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit, 32047 as zeal, 01086]
steps: [play hit, pay zeal, use zeal]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: "An event returns to hand after it has resolved"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01005 as kick, 42008 as wings, 01088 as energy]
steps: [play kick, pay wings, use wings]
expect: {boss: {damage: 8}, p1.hand: [kick]}
---
game: marvel-champions
name: "Sync Ratio gives the resources of the upgrade that it exhausts"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 6}]
  encounter: [01186 x8]
  p1.identity: [31001a as hero]
  p1.deck: [01087 x10]
  p1.play: [31010 as spider, 31011 as link]
  p1.hand: [31005 as dash]
steps: [play dash, choose link]
expect: {link: {turned: true}, spider: {turned: true}, plot: {threat: 0}}
---
game: marvel-champions
name: "A tucked resource can be spent"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "53021", attached: [{card: "01088", as: energy, tucked: true}]}]
  p1.hand: [01087 as hit]
steps: [play hit]
expect: {boss: {damage: 3}, energy: {zone: p1.discard}}
---
game: marvel-champions
name: "A list goes by the icon on the discarded card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [attack hulk]
expect: {boss: {damage: 4}, hero: {damage: 1}}
---
game: marvel-champions
name: "A wild icon does all of the list"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01055, 01087 x4]
  p1.allies: [01050 as hulk]
steps: [attack hulk]
expect: {boss: {damage: 6}, hero: {damage: 1}, hulk: {zone: p1.discard}}
---
game: marvel-champions
name: "A list goes by the types that were paid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 3}]
  p1.deck: [01087 x10]
  p1.hand: [47021 as many, 01090 as muscle, 01086]
steps: [play many, pay muscle]
expect: {boss: {damage: 2}, plot: {threat: 2}, hero: {damage: 3}}
---
game: marvel-champions
name: "Icons are counted, not cards"
cards:
  mill: {kind: support, stats: {cost: 0}, text: 'Action: Discard the top two cards of your deck → deal an enemy 1 damage for each resource discarded this way.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01088, 01087 x5]
  p1.play: [mill as mill]
steps: [use mill]
expect: {boss: {damage: 3}}
