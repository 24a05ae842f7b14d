game: marvel-champions
name: "And does as much of each as it can"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Ready your hero and draw one card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "Then waits on the whole of what comes before"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Draw 1 card and discard an ally you control. Then, stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: "A full stop goes on regardless"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard an ally you control. Draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "Otherwise follows a false condition"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: If you control an ally, draw 2 cards. Otherwise, draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "If you do not follows a refusal"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: You may exhaust your hero. If you do not, take 2 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool, option 2]
expect: {hero: {damage: 2, turned: false}}
---
game: marvel-champions
name: "If you cannot follows a failure"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard an ally you control. If you cannot, take 1 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "A price with may is paid in full or not offered"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Draw 1 card. You may discard 3 cards from your hand to stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: "An option that does nothing is not offered"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Choose one: • Ready your hero. • Draw 1 card. • Stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {offered: [option 2, option 3], not_offered: [option 1]}
---
game: marvel-champions
name: "Two options are two different ones"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Choose 2: • Draw 1 card. • Stun the villain. • Confuse the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool, option 1]
expect: {not_offered: [option 1], offered: [option 2]}
---
game: marvel-champions
name: "An option may be repeated where the text says so"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Choose 2 options (you may choose the same option twice): • Draw 1 card. • Stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool, option 1, option 1]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "A chosen player carries out the instruction"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Choose a player to draw 2 cards."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p2.discard: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [use tool, choose mate]
expect: {p2.hand: 2, p1.hand: 0}
---
game: marvel-champions
name: "For each is one lump sum"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Deal the villain 1 damage for each ally you control."}
position: {villain: [{card: P0101, as: baron, tough: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [pal, web]}
steps: [use tool]
expect: {baron: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: "For each with a choice inside is chosen afresh"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: For each ally you control, choose an enemy and deal 1 damage to it."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [pal, web], p1.minions: [thug]}
steps: [use tool, choose thug, choose baron]
expect: {baron: {damage: 1}, thug: {damage: 1}}
---
game: marvel-champions
name: "A maximum caps the sum"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 2 damage to the villain for each ally under your control (to a maximum of 3)."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [pal, web]}
steps: [use tool]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: "For every two rounds down"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to the villain for every 2 allies you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [pal, web, xman]}
steps: [use tool]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: "A number in brackets takes the place of the first"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to the villain (4 damage instead if you control an ally)."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [pal]}
steps: [use tool]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: "A target is chosen before it is known what is done to it"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Confuse 1 enemy (deal it 3 damage instead if that enemy is already confused)."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.minions: [{card: thug, confused: 1}]}
steps: [use tool, choose thug]
expect: {thug: {damage: 3}}
---
game: marvel-champions
name: "Already looks at how things stood before"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Stun the villain. If he is already stunned, draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 0, baron: {has: [stunned]}}
---
game: marvel-champions
name: "X is worked out after the sentence before it"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard a card from the top of your deck. Then, deal X damage to the villain. X is the printed cost of that card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: "An X in a cost is named by the player"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard X cards from your hand → deal X damage to the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.hand: [pal, web, xman]}
steps: [use tool, option 2, discard pal, discard web]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "Half rounds as the text says"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard half of the cards from your hand, rounded down."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.hand: [pal, web, xman]}
steps: [use tool, discard pal]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "Each player counts only their own share"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Each player discards the top card of their deck and takes 1 damage for each ally discarded this way."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [pal, junk], p1.play: [tool], p2.discard: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [use tool]
expect: {hero: {damage: 1}, mate: {damage: 0}}
---
game: marvel-champions
name: "An if after the moment governs every sentence"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Forced Response</b>: After you attack, if you control an ally, draw 1 card. Stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [attack hero]
expect: {p1.hand: 0, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: "A moment can be kept to one phase"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Forced Response</b>: After you attack during the villain phase, draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [attack hero]
expect: {p1.hand: 0}
---
game: marvel-champions
name: "Instead takes the place of what would happen"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
  tool: {kind: upgrade, text: "<b>Forced Interrupt</b>: When you would take damage, draw 1 card instead."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool, ouch]}
steps: [use ouch]
expect: {hero: {damage: 0}, p1.hand: 1}
---
game: marvel-champions
name: "A keyed list is a condition for each item"
cards:
  hero: {kind: hero, name: Nobody, traits: [Spy], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: If your hero has the: • [[Spy]] trait, draw 1 card. • [[Giant]] trait, stun the villain."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool]
expect: {p1.hand: 1, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: "A total bounds the cards that are picked"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
  tool: {kind: upgrade, text: "<b>Action</b>: Exhaust any number of supports with a combined printed cost of 5 or less."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool, cheap, base, junk as big]}
steps: [use tool, choose cheap]
expect: {offered: [choose base, done], not_offered: [choose big]}
---
game: marvel-champions
name: "A third card is neither of the first two"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  elite: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 9, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Deal 1 damage to a minion. Deal 1 damage to a second minion. Deal 1 damage to a third minion."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.minions: [thug, mook, elite]}
steps: [use tool, choose thug, choose mook]
expect: {elite: {damage: 1}, thug: {damage: 1}}
---
game: marvel-champions
name: "Counters stop at their maximum"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Place 2 charge counters here (to a maximum of 3)."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool]}
steps: [use tool, use tool]
expect: {tool: {charge: 3}, not_offered: [use tool], offered: [end]}
---
game: marvel-champions
name: "A discarded card still counts its counters"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tool: {kind: upgrade, text: "<b>Action</b>: Discard this card → deal the villain 1 damage for each charge counter here."}
  fill: {kind: support, text: "<b>Action</b>: Place 2 charge counters on an upgrade."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool, fill]}
steps: [use fill, use tool]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "Counters are removed from among several cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  tool: {kind: upgrade, text: "<b>Action</b>: Remove 2 charge counters from among allies."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [tool], p1.allies: [{card: pal, charge: 1}, {card: web, charge: 1}]}
steps: [use tool, choose pal]
expect: {pal: {charge: 0}, web: {charge: 0}}
---
game: marvel-champions
name: A list of forms is asked once, though its first item changes the form
cards:
  tool: {kind: upgrade, text: "<b>Action</b>: If you are in: • hero form, change to alter-ego form. • alter-ego form, draw 1 card."}
position: {villain: [P0101], main_scheme: [P0104b], p1.identity: [P0001a as me], p1.deck: [P0081 x4], p1.play: [tool]}
steps: [use tool]
expect: {me: {recover: 4}, p1.hand: 0}
---
game: marvel-champions
name: X keeps its value in later sentences
cards:
  tool: {kind: event, text: "Action: Deal the villain X damage, where X is your hero's ATK. Draw 1 card. Remove X threat from the main scheme.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [tool]
steps: [play tool]
expect: {baron: {damage: 2}, plot: {threat: 2}, p1.hand: 1}
---
game: marvel-champions
name: Both options in one case
cards:
  tool: {kind: upgrade, text: "Action: Choose one (both instead if you are in hero form): • Draw 1 card. • Stun the villain."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, option 2]
expect: {p1.hand: 1, baron: {has: [stunned]}}
---
game: marvel-champions
name: Each option in any order
cards:
  tool: {kind: upgrade, text: "Action: Do each of the following in any order: • Draw 1 card. • Stun the villain."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, option 2]
expect: {p1.hand: 1, baron: {has: [stunned]}}
---
game: marvel-champions
name: Two players each do it
cards:
  tool: {kind: upgrade, text: "Action: You and another player each draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p2.hand: []
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps: [use tool]
expect: {p1.hand: 1, p2.hand: 1}
---
game: marvel-champions
name: What has not happened this turn
cards:
  tool: {kind: upgrade, text: "Action: Draw 1 card. If you have not attacked this turn, draw 2 cards."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, attack hero, use tool]
expect: {p1.hand: 4}
---
game: marvel-champions
name: Both of two deeds
cards:
  tool: {kind: upgrade, text: "Action: Ready your hero. If your hero has attacked and thwarted this phase, draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [attack hero, use tool, thwart hero, use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: Either title, and both
cards:
  tool: {kind: upgrade, text: "Action: If you control Scout or Kite, draw 1 card. If you control both Scout and Kite, draw 2 cards."}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.allies: [scout]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: A sum of two values
cards:
  tool: {kind: upgrade, text: "Action: Draw cards equal to your hero's ATK plus the threat on the main scheme."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 6}
---
game: marvel-champions
name: Status cards are counted
cards:
  tool: {kind: upgrade, text: "Action: Stun and confuse the villain. If the villain has 2 or more status cards, draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: One would goes for each deed
cards:
  tool: {kind: upgrade, text: "Forced Interrupt: When a minion would scheme or attack, discard this card instead."}
  brute: {kind: minion, name: Brute, stats: {attack: 2, scheme: 1, health: 6}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [{card: brute, as: lout}]
steps: [free: {verb: activate, card: lout}]
expect: {hero: {damage: 0}, tool: {zone: p1.discard}}
---
game: marvel-champions
name: Both options, said after the list
cards:
  tool: {kind: upgrade, text: "Action: Choose one: • Draw 1 card. • Stun the villain. If you are in hero form, do both instead."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool, option 2]
expect: {p1.hand: 1, baron: {has: [stunned]}}
---
game: marvel-champions
name: It is the villain
cards:
  tool: {kind: upgrade, text: "Action: Deal 1 damage to an enemy. If it is the villain, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool, choose thug, use tool, choose baron]
expect: {p1.hand: 1}
