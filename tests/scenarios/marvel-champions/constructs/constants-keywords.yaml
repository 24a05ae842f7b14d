game: marvel-champions
name: Numbered keywords add up
cards:
  m: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}}
  x: {kind: environment, text: "Each minion gains retaliate 2.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  environments: [x]
steps: [attack hero, choose m]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: A gained keyword works
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  x: {kind: environment, text: "Each minion gains guard and patrol.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  environments: [x]
steps: [attack hero]
expect: {m: {damage: 2, has: [guard, patrol]}, baron: {damage: 0}}
---
game: marvel-champions
name: Losing a keyword beats gaining it
cards:
  m: {kind: minion, text: "Guard.", stats: {attack: 1, scheme: 1, health: 5}}
  x: {kind: environment, text: "Each minion gains guard.", stats: {}}
  u: {kind: upgrade, text: "Each minion loses guard.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  environments: [x]
  p1.play: [u]
steps: [attack hero, choose baron]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: A card that is being revealed has what it gives itself
cards:
  t: {kind: treachery, text: "If you control an ally, this card gains incite 2.\nWhen Revealed: Take 1 damage.", stats: {}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [t, dud x5]
  p1.allies: [a]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, hero: {damage: 1}}
---
game: marvel-champions
name: A card that is being revealed has what others give it
cards:
  x: {kind: environment, text: "Each other encounter card gains incite 1.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [x]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: A minion gains toughness as it enters play
cards:
  x: {kind: environment, text: "Each minion gains toughness.", stats: {}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [m, dud x5]
  environments: [x]
steps: [{free: {verb: reveal_top}}]
expect: {m: {has: [tough]}}
---
game: marvel-champions
name: Uses
cards:
  x: {kind: upgrade, text: "Uses (2 spark counters).\nAction: Remove 1 spark counter from here → draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [x]
steps: [play x, use x, use x]
expect: {x: {zone: p1.discard}, p1.hand: 2}
---
game: marvel-champions
name: A gained icon counts
cards:
  x: {kind: environment, text: "Each minion gains 1 crisis icon.", stats: {}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [x]
  p1.minions: [m]
expect: {not_offered: [thwart hero], offered: [attack hero]}
---
game: marvel-champions
name: Gained traits count for other text
cards:
  x: {kind: support, text: "Each ally you control gains the [[Lantern]] trait.", stats: {cost: 0}}
  y: {kind: support, text: "Each [[Lantern]] ally gets +2 ATK.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x, y]
  p1.allies: [a]
expect: {a: {attack: 3}}
---
game: marvel-champions
name: Traits that rest only on each other are not gained
cards:
  x: {kind: support, text: "Each [[Moth]] ally gains the [[Lantern]] trait.", stats: {cost: 0}}
  z: {kind: support, text: "Each [[Lantern]] ally gains the [[Moth]] trait.", stats: {cost: 0}}
  y: {kind: support, text: "Each [[Lantern]] ally gets +2 ATK.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x, y, z]
  p1.allies: [a]
expect: {a: {attack: 1}}
---
game: marvel-champions
name: A card in hand does not gain what allies in play do
cards:
  x: {kind: support, text: "Each ally you control gains the [[Lantern]] trait.", stats: {cost: 0}}
  e: {kind: event, text: "Action: Discard a [[Lantern]] ally from your hand → draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.hand: [e, a]
expect: {offered: [play a], not_offered: [play e]}
---
game: marvel-champions
name: Another card's traits
cards:
  a: {kind: ally, text: "This ally gains each trait on your identity.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  y: {kind: support, text: "Each [[Warden]] ally gets +2 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [y]
  p1.allies: [a]
steps: [{expect: {a: {attack: 3}}}, flip hero]
expect: {a: {attack: 1}}
---
game: marvel-champions
name: A gained ability
cards:
  x: {kind: support, text: "While you are in hero form, this card gains: \"Action: Exhaust this card → draw 2 cards.\"", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [use x]
expect: {p1.hand: 2, x: {turned: true}}
---
game: marvel-champions
name: No gained ability without its condition
cards:
  x: {kind: support, text: "While you are in hero form, this card gains: \"Action: Exhaust this card → draw 2 cards.\"", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [flip hero]
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: A blank card has no keywords and no abilities
cards:
  e: {kind: event, text: "Action: Choose a minion. Until the end of this phase, treat that minion's text box as blank.", stats: {cost: 0}}
  m: {kind: minion, text: "Guard. Retaliate 2.\nForced Response: After this minion takes damage, take 1 damage.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
  p1.minions: [m]
steps: [play e, attack hero, choose m]
expect: {hero: {damage: 0}, m: {damage: 2, lacks: [guard]}}
---
game: marvel-champions
name: A blank card's constant text stops, and comes back
cards:
  o: {kind: obligation, text: "Treat the printed text box of each upgrade you control as if it were blank.\nAction: Discard this card.", stats: {}}
  x: {kind: upgrade, text: "Your hero gets +2 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o, x]
steps: [{expect: {hero: {attack: 2}}}, use o]
expect: {hero: {attack: 4}}
---
game: marvel-champions
name: Blank except for keywords
cards:
  x: {kind: upgrade, text: "Treat the printed text box of each minion as blank, except for keywords.", stats: {cost: 0}}
  m: {kind: minion, text: "Guard.\nThis minion gets +2 ATK.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.minions: [m]
expect: {m: {attack: 1, has: [guard]}}
---
game: marvel-champions
name: Some text cannot be blanked
cards:
  x: {kind: upgrade, text: "Treat the printed text box of each minion as if it were blank.", stats: {cost: 0}}
  m: {kind: minion, text: "This card's printed text box cannot be treated as blank.\nThis minion gets +2 ATK.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.minions: [m]
expect: {m: {attack: 3}}
---
game: marvel-champions
name: Text that works from the victory display
cards:
  s: {kind: player-side-scheme, text: "Victory 0.\nWhile this card is in the victory display, each hero gets +1 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: s, threat: 1}]
steps: [{expect: {hero: {attack: 2}}}, thwart hero, choose s]
expect: {s: {zone: victory}, hero: {attack: 3}}
---
game: marvel-champions
name: A character who gains stalwart sheds its statuses
cards:
  x: {kind: upgrade, text: "Your hero gains stalwart.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [x]
steps: [play x]
expect: {hero: {lacks: [stunned]}}
---
game: marvel-champions
name: Keywords that minions share
cards:
  m: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}, traits: [Avenger]}
  n: {kind: minion, text: "Retaliate 2.", stats: {attack: 1, scheme: 1, health: 5}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m, n]
  side_schemes: [{card: "56077", threat: 3}]
steps: [attack hero, choose m]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: Discount counts once, however many traits match
cards:
  tool: {kind: upgrade, text: "Discount 2 ([[Warden]], [[Spy]]).", stats: {cost: 3}}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool, trick]
steps: [play tool]
expect: {tool: {zone: p1.play}}
---
game: marvel-champions
name: Discount needs one of its traits
cards:
  tool: {kind: upgrade, text: "Discount 2 ([[Spy]]).", stats: {cost: 3}}
  trick: {kind: event, stats: {cost: 1, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool, trick]
steps: []
expect: {not_offered: [play tool]}
---
game: marvel-champions
name: A prerequisite trait that the identity has
cards:
  tool: {kind: upgrade, text: "Prerequisite ([[Spy]] or [[Warden]]).", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool]
steps: [play tool]
expect: {tool: {zone: p1.play}}
---
game: marvel-champions
name: A prerequisite trait that the identity lacks
cards:
  tool: {kind: upgrade, text: "Prerequisite ([[Spy]]).", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool]
steps: []
expect: {not_offered: [play tool]}
---
game: marvel-champions
name: A prerequisite form
cards:
  tool: {kind: upgrade, text: "Prerequisite (alter-ego form).", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool]
steps: []
expect: {not_offered: [play tool]}
