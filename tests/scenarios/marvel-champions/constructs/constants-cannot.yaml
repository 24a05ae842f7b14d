game: marvel-champions
name: One who cannot take damage is no target
cards:
  m: {kind: minion, text: "This minion cannot take damage while 1 side scheme is in play.", stats: {attack: 1, scheme: 1, health: 5}}
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  side_schemes: [{card: s, threat: 2}]
steps: [attack hero]
expect: {offered: [choose baron], not_offered: [choose m]}
---
game: marvel-champions
name: The ban ends with its condition
cards:
  m: {kind: minion, text: "This minion cannot take damage while 1 side scheme is in play.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 2}}
---
game: marvel-champions
name: No damage from one kind of card
cards:
  m: {kind: minion, text: "This minion cannot take damage from events.", stats: {attack: 1, scheme: 1, health: 5}}
  e: {kind: event, text: "Action: Deal 2 damage to each enemy.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.hand: [e]
steps: [play e, attack hero, choose m]
expect: {m: {damage: 2}, baron: {damage: 2}}
---
game: marvel-champions
name: You cannot thwart, but your allies can
cards:
  m: {kind: minion, text: "While this card is engaged with you, you cannot thwart.", stats: {attack: 1, scheme: 1, health: 5}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.allies: [a]
expect: {offered: [thwart a, attack hero], not_offered: [thwart hero]}
---
game: marvel-champions
name: Players cannot attack with any card
cards:
  s: {kind: side-scheme, text: "Players cannot attack the villain.", stats: {}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: s, threat: 2}]
  p1.allies: [a]
expect: {offered: [thwart a], not_offered: [attack hero, attack a]}
---
game: marvel-champions
name: A list of things that cannot be done
cards:
  o: {kind: obligation, text: "You cannot thwart, attack, or change form.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o]
expect: {offered: [end], not_offered: [attack hero, thwart hero, flip hero]}
---
game: marvel-champions
name: An ally that cannot defend
cards:
  a: {kind: ally, text: "This ally cannot defend.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  e: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
  p1.hand: [e]
steps: [play e]
expect: {offered: [defend hero], not_offered: [defend a]}
---
game: marvel-champions
name: Nobody defends against this attack
cards:
  t: {kind: treachery, text: "When Revealed: The villain attacks you. Characters cannot defend against this attack.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [t, dud x5]
steps: [{free: {verb: reveal_top}}]
expect: {offered: [pass], not_offered: [defend hero]}
---
game: marvel-champions
name: Cannot be stunned
cards:
  m: {kind: minion, text: "This minion cannot be stunned.", stats: {attack: 1, scheme: 1, health: 5}}
  e: {kind: event, text: "Action: Stun and confuse each enemy.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.hand: [e]
steps: [play e]
expect: {m: {has: [confused], lacks: [stunned]}, baron: {has: [stunned, confused]}}
---
game: marvel-champions
name: Cannot be defeated, until it can
cards:
  m: {kind: minion, text: "This minion cannot be defeated while a side scheme is in play.", stats: {attack: 1, scheme: 1, health: 2}}
  s: {kind: side-scheme, text: "", stats: {}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.allies: [a]
  side_schemes: [{card: s, threat: 1}]
steps: [attack hero, choose m, {expect: {m: {zone: p1.minions}}}, thwart a, choose s]
expect: {m: {zone: encounter_discard}}
---
game: marvel-champions
name: Cannot ready
cards:
  o: {kind: obligation, text: "Allies you control cannot ready.", stats: {}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o]
  p1.allies: [{card: a, exhausted: true}]
steps: [end]
expect: {a: {turned: true}, hero: {turned: false}, offered: [defend hero]}
---
game: marvel-champions
name: Cannot be readied by player cards
cards:
  x: {kind: environment, text: "Allies and heroes cannot be readied by player card effects.", stats: {}}
  e: {kind: event, text: "Action: Ready your hero.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [x]
  p1.hand: [e]
steps: [attack hero, {expect: {not_offered: [play e], offered: [end]}}, end, done]
expect: {hero: {turned: false}, offered: [defend hero]}
---
game: marvel-champions
name: Cannot play a kind of card
cards:
  o: {kind: obligation, text: "You cannot make basic attacks or play events.", stats: {}}
  e: {kind: event, text: "Action: Draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o]
  p1.hand: [e, a]
expect: {offered: [play a, thwart hero], not_offered: [play e, attack hero]}
---
game: marvel-champions
name: Cannot have upgrades attached
cards:
  a: {kind: ally, text: "Cannot have upgrades attached.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  b: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  u: {kind: upgrade, text: "Attach to an ally.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a, b]
  p1.hand: [u]
steps: [play u]
expect: {u: {host: b}}
---
game: marvel-champions
name: Cannot activate
cards:
  m: {kind: minion, text: "This minion cannot activate.", stats: {attack: 1, scheme: 1, health: 5}}
  e: {kind: event, text: "Action: Each minion attacks you. Draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.hand: [e]
steps: [play e]
expect: {hero: {damage: 0}, p1.hand: 1}
---
game: marvel-champions
name: Cannot leave play
cards:
  u: {kind: upgrade, text: "This card cannot leave play while a minion is in play.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  e: {kind: event, text: "Action: Discard each upgrade. Draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.play: [u]
  p1.hand: [e]
steps: [play e]
expect: {u: {zone: p1.play}}
---
game: marvel-champions
name: Abilities cannot remove an ally, but damage can
cards:
  a: {kind: ally, text: "Card abilities cannot remove this card from play.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  e: {kind: event, text: "Action: Discard each ally. Draw 1 card.", stats: {cost: 0}}
  k: {kind: event, text: "Action: Deal 3 damage to an ally.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
  p1.hand: [e, k]
steps: [play e, {expect: {a: {zone: p1.allies}}}, play k]
expect: {a: {zone: p1.discard}}
---
game: marvel-champions
name: Cannot trigger abilities
cards:
  o: {kind: obligation, text: "Players cannot trigger \"Hero Action\" abilities on supports.", stats: {}}
  x: {kind: support, text: "Hero Action: Exhaust this card → draw 1 card.", stats: {cost: 0}}
  y: {kind: support, text: "Action: Exhaust this card → draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o, x, y]
expect: {offered: [use y], not_offered: [use x]}
---
game: marvel-champions
name: Can attack only one enemy
cards:
  a: {kind: ally, text: "This ally can attack only minions.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
  p1.minions: [m]
steps: [attack a]
expect: {offered: [choose m], not_offered: [choose baron]}
---
game: marvel-champions
name: No more than so much sustained damage
cards:
  s: {kind: side-scheme, text: "The villain cannot have more than 3 sustained damage.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, damage: 2}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: s, threat: 2}]
steps: [attack hero]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: No more than so much damage each phase
cards:
  m: {kind: minion, text: "This minion cannot take more than three damage each phase.", stats: {attack: 1, scheme: 1, health: 5}}
  e: {kind: event, text: "Action: Deal 2 damage to a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.hand: [e]
steps: [play e, attack hero, choose m]
expect: {m: {damage: 3}}
---
game: marvel-champions
name: Only some attacks get through
cards:
  m: {kind: minion, text: "This minion cannot take damage unless the attacker or attack has the [[Moth]] trait, or the attack has ranged.", stats: {attack: 1, scheme: 1, health: 5}}
  a: {kind: ally, text: "This ally's attacks gain ranged.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  b: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Moth]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.allies: [a, b]
steps: [attack a, choose m, attack b, choose m, attack hero]
expect: {m: {damage: 2}, offered: [choose baron], not_offered: [choose m]}
---
game: marvel-champions
name: An obligation that gives an order and then forbids
cards:
  o: {kind: obligation, text: "Exhaust each ally you control. You cannot attack.", stats: {}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [o, dud x5]
  p1.allies: [a]
steps: [{free: {verb: reveal_top}}]
expect: {a: {turned: true}, o: {zone: p1.play}, offered: [thwart hero], not_offered: [attack hero]}
---
game: marvel-champions
name: Considered to have a hit point
cards:
  m: {kind: minion, text: "This minion is considered to have at least one hit point.", stats: {attack: 1, scheme: 1, health: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {zone: p1.minions, health: 1}}
---
game: marvel-champions
name: A status that cannot be gained
cards:
  tool: {kind: upgrade, text: "Your identity cannot gain tough status cards.\nAction: Give each character a tough status card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {hero: {lacks: [tough]}, baron: {has: [tough]}}
