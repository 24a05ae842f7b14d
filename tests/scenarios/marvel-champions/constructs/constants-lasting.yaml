game: marvel-champions
name: Until the end of the phase
cards:
  e: {kind: event, text: "Action: Your hero gets +2 ATK and +2 DEF this phase.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, {expect: {hero: {attack: 4, defense: 4}}}, end]
expect: {hero: {attack: 2, defense: 2}, offered: [defend hero]}
---
game: marvel-champions
name: Until the end of the round
cards:
  e: {kind: event, text: "Action: Until the end of this round, your hero gets +2 DEF.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, end, {expect: {hero: {defense: 4}, offered: [pass]}}, pass]
expect: {hero: {defense: 2}, phase: player}
---
game: marvel-champions
name: An effect on each ally covers one that comes later
cards:
  e: {kind: event, text: "Action: Each ally you control gets +1 ATK until the end of this phase.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e, a]
steps: [play e, play a]
expect: {a: {attack: 2}}
---
game: marvel-champions
name: One choice for all that is said of the subject
cards:
  e: {kind: event, text: "Action: An ally gets +1 ATK and +2 THW until the end of the phase.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
  p1.allies: [a as one, a as two]
steps: [play e, choose two]
expect: {one: {attack: 1, thwart: 1}, two: {attack: 2, thwart: 3}}
---
game: marvel-champions
name: With nobody to give it to, it cannot be played
cards:
  e: {kind: event, text: "Action: An ally gets +1 ATK this phase.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
expect: {offered: [end], not_offered: [play e]}
---
game: marvel-champions
name: A card that leaves play is rid of its effects
cards:
  e: {kind: event, text: "Action: Give an ally +2 ATK this round.", stats: {cost: 0}}
  r: {kind: event, text: "Action: Return an ally to its owner's hand.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e, r]
  p1.allies: [a]
steps: [play e, {expect: {a: {attack: 3}}}, play r, play a]
expect: {a: {attack: 1}}
---
game: marvel-champions
name: An effect outlives its source
cards:
  x: {kind: support, text: "Action: Discard this card → gain retaliate 2 until the end of the round.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [use x, end, pass]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: A count of cards in play is kept up to date
cards:
  e: {kind: event, text: "Action: Until the end of the phase, your hero gets +1 ATK for each ally you control.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e, a as late]
  p1.allies: [a]
steps: [play e, play late]
expect: {hero: {attack: 4}}
---
game: marvel-champions
name: What was done this way is counted once and for all
cards:
  e: {kind: event, text: "Action: Discard 2 cards from the top of your deck. Your hero gains +1 ATK for each ally discarded this way until the end of this phase.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, attack hero]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: For this attack
cards:
  x: {kind: upgrade, text: "Interrupt: When your hero attacks, exhaust this card → your hero gets +3 ATK for that attack.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [attack hero, use x]
expect: {baron: {damage: 5}, hero: {attack: 2}}
---
game: marvel-champions
name: A bonus to a defense lasts until the damage is worked out
cards:
  x: {kind: upgrade, text: "Interrupt: When your hero defends, exhaust this card → your hero gets +2 DEF for that defense.", stats: {cost: 0}}
  e: {kind: event, text: "Action: The villain attacks you with +3 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.hand: [e]
steps: [play e, defend hero, use x]
expect: {hero: {damage: 1, defense: 2}}
---
game: marvel-champions
name: A later sentence changes the attack that an earlier one causes
cards:
  e: {kind: event, text: "Action: The villain attacks you. The villain gets +3 ATK for this attack.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, pass]
expect: {hero: {damage: 5}, baron: {attack: 2}}
---
game: marvel-champions
name: For its next basic power
cards:
  e: {kind: event, text: "Action: Choose an ally. That ally gets +2 ATK for its next basic attack this phase.", stats: {cost: 0}}
  r: {kind: event, text: "Action: Ready an ally.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e, r]
  p1.allies: [a]
steps: [play e, attack a, play r, attack a]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: The chosen power
cards:
  e: {kind: event, text: "Action: Choose THW or ATK. Your hero gets +2 to the chosen power this phase.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, option 2]
expect: {hero: {attack: 4, thwart: 2}}
---
game: marvel-champions
name: Until your next turn ends
cards:
  e: {kind: event, text: "Action: Until your next turn ends, you cannot change form.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, end, pass, {expect: {offered: [end], not_offered: [flip hero]}}, end, done, pass]
expect: {offered: [flip hero]}
---
game: marvel-champions
name: During your next turn, and not this one
cards:
  e: {kind: event, text: "Action: You cannot attack during your next turn.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, {expect: {offered: [attack hero]}}, end, pass]
expect: {offered: [thwart hero], not_offered: [attack hero]}
---
game: marvel-champions
name: Until the next villain phase begins
cards:
  e: {kind: event, text: "Action: Your hero gets +2 DEF until the next villain phase begins.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, {expect: {hero: {defense: 4}}}, end]
expect: {hero: {defense: 2}, offered: [defend hero]}
---
game: marvel-champions
name: For as long as its card is in play
cards:
  x: {kind: support, text: "Action: Exhaust this card → your hero gets +2 ATK for as long as this card is in play.", stats: {cost: 0}}
  e: {kind: event, text: "Action: Discard a support.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.hand: [e]
steps: [use x, {expect: {hero: {attack: 4}}}, play e]
expect: {hero: {attack: 2}}
---
game: marvel-champions
name: For the rest of the game
cards:
  e: {kind: event, text: "Action: Your hero gets +2 ATK for the rest of the game.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, end, pass]
expect: {hero: {attack: 4}}
---
game: marvel-champions
name: No more than so much from this attack
cards:
  x: {kind: upgrade, text: "Interrupt: When an enemy attacks you, exhaust this card → you cannot take more than 1 damage from this attack.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [end, use x, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: At the end of the phase
cards:
  e: {kind: event, text: "Action: Draw 1 card. At the end of the phase, deal 3 damage to the villain.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, {expect: {baron: {damage: 0}}}, end, done]
expect: {baron: {damage: 3}, offered: [defend hero]}
---
game: marvel-champions
name: A delayed effect happens once
cards:
  e: {kind: event, text: "Action: At the end of the phase, deal 3 damage to the villain.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e, end, pass]
expect: {baron: {damage: 3}, phase: player}
---
game: marvel-champions
name: A delayed effect remembers its card
cards:
  e: {kind: event, text: "Action: Ready 1 ally. At the end of this phase, if it is in play, discard that ally.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
  p1.allies: [{card: a, as: one, exhausted: true}, a as two]
steps: [play e, choose one, end]
expect: {one: {zone: p1.discard}, two: {zone: p1.allies}, offered: [defend two]}
---
game: marvel-champions
name: A delayed effect does not follow a card out of play
cards:
  a: {kind: ally, text: "Action: Exhaust this ally → draw 1 card. At the end of the phase, discard this ally.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r: {kind: event, text: "Action: Return an ally to its owner's hand.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r]
  p1.allies: [a]
steps: [use a, play r, end, done]
expect: {a: {zone: p1.hand}, offered: [defend hero]}
---
game: marvel-champions
name: After this activation
cards:
  b: {kind: treachery, text: "Boost: After this activation, give the villain a tough status card.", stats: {}}
  x: {kind: upgrade, text: "Your hero gains retaliate 1.", stats: {cost: 0}}
  e: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [b, dud x5]
  p1.hand: [e]
  p1.play: [x]
steps: [play e, pass]
expect: {baron: {damage: 1, has: [tough]}}
---
game: marvel-champions
name: Each time, until the end of the turn
cards:
  e: {kind: event, text: "Action: Until the end of the turn, each time an ally attacks, draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
  p1.allies: [a as one, a as two]
steps: [play e, attack one, attack two]
expect: {p1.hand: 2}
---
game: marvel-champions
name: The next time
cards:
  e: {kind: event, text: "Action: The next time an ally attacks this phase, draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
  p1.allies: [a as one, a as two]
steps: [play e, attack one, attack two]
expect: {p1.hand: 1}
---
game: marvel-champions
name: A bonus for this attack does not reach one that answers it
cards:
  t: {kind: treachery, text: "When Revealed: The villain attacks you. The villain gets +3 ATK for this attack.", stats: {}}
  b: {kind: treachery, text: "Boost: After this activation, the villain attacks you.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [t, b, dud x5]
steps: [{free: {verb: reveal_top}}, pass, pass]
expect: {hero: {damage: 7}}
