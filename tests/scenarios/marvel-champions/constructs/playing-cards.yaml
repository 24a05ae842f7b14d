game: marvel-champions
name: "Steve Rogers discounts only the first ally of the round"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [01050 as hulk, 01067 as maria, 01086 as aid, 01087]
steps: [play hulk, pay aid]
expect: {hulk: {zone: p1.allies}, not_offered: [play maria]}
---
game: marvel-champions
name: "An ally played in hero form was still the first"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01050 as hulk, 01067 as maria, 01088 as energy, 01087]
steps: [play hulk, pay energy, flip hero]
expect: {not_offered: [play maria]}
---
game: marvel-champions
name: "A card in hand lowers its own cost"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01101, 01101]
  p1.hand: [06011 as herc, 01088 as energy, 01089 as genius]
steps: [play herc, pay energy]
expect: {herc: {zone: p1.allies}}
---
game: marvel-champions
name: "A cost can be raised"
cards:
  toll: {kind: support, stats: {cost: 0}, text: 'Every card you play costs 1 additional resource.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [toll]
  p1.hand: [01087 as hit, 01088 as energy]
steps: []
expect: {not_offered: [play hit]}
---
game: marvel-champions
name: "An upgrade is cheaper on Iron Man alone"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [09039 as iron, 01050]
  p1.hand: [01074 as spark]
steps: [play spark]
expect: {spark: {host: iron}}
---
game: marvel-champions
name: "A discount for an ally waits past other cards"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, damage: 3}]
  p1.deck: [01087 x10]
  p1.play: [03024 as tower]
  p1.hand: [01086 as aid, 01087 as hit, 01050 as hulk, 01087]
steps: [use tower, play aid, pay hit, play hulk]
expect: {hulk: {zone: p1.allies}}
---
game: marvel-champions
name: "Star-Lord can play what he could not otherwise afford"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [17001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit]
steps: [play hit]
expect: {boss: {damage: 3}, p1.dealt: 1}
---
game: marvel-champions
name: "Star-Lord may pay in full instead"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [17001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087 as hit, 01088 as energy]
steps: [play hit, pass]
expect: {boss: {damage: 3}, p1.dealt: 0}
---
game: marvel-champions
name: "Text plays a card at a discount"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.hand: [26036 as calm, 01092 as carrier]
steps: [play calm]
expect: {carrier: {zone: p1.play}, hero: {turned: true}}
---
game: marvel-champions
name: "Text plays a card for nothing"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [15003 as chaos, 01091 as mansion]
steps: [play chaos]
expect: {mansion: {zone: p1.play}, encounter_discard: 4}
---
game: marvel-champions
name: "Lockjaw is played from the discard pile"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.discard: [05018 as dog]
  p1.hand: [01088 as energy, 01089 as genius]
steps: [play dog, pay energy]
expect: {dog: {zone: p1.allies}}
---
game: marvel-champions
name: "Magik plays the top of her deck once a phase, for 1 less"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [45030a as hero]
  p1.deck: [01087 as one, 01087 as two, 01087 x4]
  p1.hand: [01086 as aid, 01088 as energy]
steps: [play one, pay aid]
expect: {boss: {damage: 3}, not_offered: [play two]}
---
game: marvel-champions
name: "An attached event is played as if from hand"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "27007", attached: [01087 as hit]}]
  p1.hand: [01088 as energy]
steps: [play hit]
expect: {boss: {damage: 3}, hit: {zone: p1.discard}}
---
game: marvel-champions
name: "A card goes to any player who has no copy"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [01057]
  p1.hand: [01057 as drill, 01088 as energy]
  p2.identity: [01010a as mate]
  p2.deck: [01087 x10]
steps: [play drill]
expect: {drill: {zone: p2.play}}
---
game: marvel-champions
name: "A maximum for the round stops a second copy"
cards:
  nap: {kind: event, stats: {cost: 0}, text: 'Max 1 per round.

    Action: Draw 1 card.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [nap as one, nap as two]
steps: [play one]
expect: {not_offered: [play two]}
---
game: marvel-champions
name: "A condition for playing is checked"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001b as hero]
  p1.deck: [01087 x10]
  p1.hand: [01009 as web, 01088 as energy, 01089 as genius]
steps: []
expect: {not_offered: [play web]}
---
game: marvel-champions
name: "A Wakandan ignores the cost of the Dora Milaje"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01040a as hero]
  p1.deck: [01087 x10]
  p1.hand: [51030 as guard]
steps: [play guard]
expect: {guard: {zone: p1.play}}
---
game: marvel-champions
name: "Wonder Man attacks only for a card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [03014 as man]
  p1.hand: [01087]
steps: [attack man]
expect: {boss: {damage: 3}, p1.hand: 0}
---
game: marvel-champions
name: "With no card Wonder Man cannot attack"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [03014 as man]
steps: []
expect: {offered: [thwart man], not_offered: [attack man]}
---
game: marvel-champions
name: "A support stays exhausted unless its cost is paid"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 0}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "01092", as: carrier, exhausted: true}]
  side_schemes: [{card: "50174", threat: 3}]
  p1.hand: [01087]
steps: [end, done, pass]
expect: {carrier: {turned: true}, offered: [defend hero]}
---
game: marvel-champions
name: "Specials resolve in the chosen order, and the last is stronger"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01040a as hero]
  p1.deck: [01087 x10]
  p1.play: [01047 as claws, 01048 as genius]
  p1.hand: [01043a as cry, 01087]
steps: [play cry, choose genius]
expect: {plot: {threat: 3}, boss: {damage: 4}}
---
game: marvel-champions
name: "Text waits for an ability by its title"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "49001a", as: hero, exhausted: true}]
  p1.deck: [49009, 01087 x4]
  p1.play: [49005 as cape]
steps: [use hero, use cape]
expect: {hero: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "Doctor Strange pays for the top Invocation and resolves it"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [09001a as hero]
  p1.deck: [01087 x10]
  p1.side_deck: [09032 as bands, 09036]
  p1.hand: [01088 as energy]
steps: [use hero]
expect: {boss: {damage: 7, has: [stunned]}, p1.side_discard: [bands]}
---
game: marvel-champions
name: "Master of the Mystic Arts leaves the Invocation on top"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [09001a as hero]
  p1.deck: [01087 x10]
  p1.side_deck: [09036 as winds, 09032]
  p1.hand: [09005 as master, 01087]
steps: [play master]
expect: {p1.hand: 3, winds: {zone: p1.side_deck, from_top: 1}}
---
game: marvel-champions
name: "Physical Toll taxes the next event, and then goes"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [09027 as toll, 01186 x5]
  p1.identity: [{card: "09001a", as: hero, damage: 2}]
  p1.deck: [01087 x10]
  p1.hand: [01086 as aid, 01088 as energy, 01089 as genius]
steps: [{free: {verb: reveal_top}}, go, option 2, play aid, pay energy]
expect: {toll: {zone: encounter_discard}, p1.hand: 0, hero: {damage: 0}}
---
game: marvel-champions
name: "A card that does not count toward the hand size is drawn past"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [28007]
steps: [end, done]
expect: {p1.hand: 5, offered: [defend hero]}
---
game: marvel-champions
name: "The ally that Sneak Attack needs cannot pay for it"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [23017 as sneak, 01050]
steps: []
expect: {not_offered: [play sneak]}
---
game: marvel-champions
name: "Sneak Attack is paid for with the other card"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [23017 as sneak, 01050 as hulk, 01087]
steps: [play sneak]
expect: {hulk: {zone: p1.allies}, p1.hand: 0}
