game: marvel-champions
name: Several bonuses and a penalty
cards:
  x: {kind: upgrade, text: "Your hero gets +2 ATK, +1 DEF, and -1 THW.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
expect: {hero: {attack: 4, defense: 3, thwart: 1}}
---
game: marvel-champions
name: A number never goes below zero
cards:
  x: {kind: upgrade, text: "Your hero gets -3 THW.", stats: {cost: 0}}
  y: {kind: upgrade, text: "Your hero gets +2 THW.", stats: {cost: 0}}
  z: {kind: upgrade, text: "Your hero gets -5 ATK.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x, y, z]
expect: {hero: {thwart: 1, attack: 0}}
---
game: marvel-champions
name: A dash never changes
cards:
  x: {kind: support, text: "Each ally gets +2 ATK.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, thwart: 1, health: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.allies: [a]
expect: {offered: [thwart a], not_offered: [attack a]}
---
game: marvel-champions
name: Each basic power
cards:
  x: {kind: upgrade, text: "Your identity gains +1 to each of its basic powers.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
expect: {hero: {attack: 3, thwart: 3, defense: 3}}
---
game: marvel-champions
name: For each goes with every bonus in the list
cards:
  x: {kind: upgrade, text: "Your hero gets +1 ATK and +2 DEF for each ally you control.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.allies: [a x2]
expect: {hero: {attack: 4, defense: 6}}
---
game: marvel-champions
name: A bonus with a maximum
cards:
  x: {kind: upgrade, text: "Your hero gets +2 ATK for each ally under your control (to a maximum of +3 ATK).", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.allies: [a x2]
expect: {hero: {attack: 5}}
---
game: marvel-champions
name: A maximum hand size
cards:
  x: {kind: upgrade, text: "You get +1 hand size for each ally under your control (to a maximum hand size of 6).", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.allies: [a x3]
expect: {p1.hand_size: 6}
---
game: marvel-champions
name: Each card counts what is on itself
cards:
  x: {kind: environment, text: "Each minion gains +1 ATK for each upgrade attached to it.", stats: {}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [x]
  p1.minions: [{card: m, as: one, attached: [u, u]}, m as two]
expect: {one: {attack: 3}, two: {attack: 1}}
---
game: marvel-champions
name: Where X is
cards:
  m: {kind: minion, text: "This minion gets +X ATK and +X SCH, where X is the number of allies in play.", stats: {attack: 1, scheme: 1, health: 5}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [m]
  p1.allies: [a x2]
expect: {m: {attack: 3, scheme: 3}}
---
game: marvel-champions
name: A printed X is what the text says
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "01162", as: titania, damage: 2}]
expect: {titania: {attack: 4, scheme: 1}}
---
game: marvel-champions
name: Bonuses add to a base
cards:
  x: {kind: environment, text: "Each minion has a base ATK of 4.", stats: {}}
  y: {kind: environment, text: "Each minion gets +1 ATK.", stats: {}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [y, x]
  p1.minions: [m]
expect: {m: {attack: 5}}
---
game: marvel-champions
name: An attachment's printed numbers add to its host's
cards:
  g: {kind: attachment, text: "Attach to the villain.", stats: {attack: 2, scheme: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [g]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
expect: {baron: {attack: 4, scheme: 2}}
---
game: marvel-champions
name: Another number instead
cards:
  x: {kind: upgrade, text: "Your hero gets +1 ATK (+3 ATK instead if you control an ally).", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.hand: [a]
steps: [{expect: {hero: {attack: 3}}}, play a]
expect: {hero: {attack: 5}}
---
game: marvel-champions
name: While a condition holds
cards:
  a: {kind: ally, text: "While you are in hero form, this ally gets +2 THW.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
steps: [{expect: {a: {thwart: 3}}}, flip hero]
expect: {a: {thwart: 1}}
---
game: marvel-champions
name: A bonus that looks at hit points
cards:
  a: {kind: ally, text: "This ally gets +2 ATK while it has at least 3 hit points remaining.", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a as fresh, {card: a, as: hurt, damage: 1}]
expect: {fresh: {attack: 3}, hurt: {attack: 1}}
---
game: marvel-champions
name: Only while attacking a minion
cards:
  x: {kind: upgrade, text: "Your hero gets +2 ATK while attacking a minion.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 4}, hero: {attack: 2}}
---
game: marvel-champions
name: Not while attacking the villain
cards:
  x: {kind: upgrade, text: "Your hero gets +2 ATK while attacking a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
steps: [attack hero]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: Losing extra hit points defeats a character
cards:
  x: {kind: support, text: "Each ally you control gets +2 hit points.\nAction: Discard this card → draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [x]
  p1.allies: [{card: a, damage: 3}]
steps: [use x]
expect: {a: {zone: p1.discard}}
---
game: marvel-champions
name: A higher target threat
cards:
  x: {kind: upgrade, text: "Increase the target threat of the attached scheme by 4.", stats: {cost: 0}}
  e: {kind: event, text: "Action: Place 5 threat on the main scheme.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2, attached: [x]}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [e]
steps: [play e]
expect: {plot: {threat: 7, zone: main_scheme}, winner: null}
---
game: marvel-champions
name: An obligation reduces hand size
cards:
  o: {kind: obligation, text: "Your hand size is reduced by 2.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [o]
expect: {p1.hand_size: 3}
---
game: marvel-champions
name: On the villain, you are the player who is attacked
cards:
  v: {kind: villain, text: "This villain gets +1 ATK for each upgrade you control.", stats: {attack: 1, scheme: 1, health: 9}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  e: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [u x2]
  p2.identity: [P0001a as other]
  p2.play: [u x3]
  p2.deck: [P0081 x5]
  p1.hand: [e]
steps: [play e, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: A target threat that is lowered to the threat completes the scheme
cards:
  x: {kind: upgrade, text: "Reduce the target threat value of the main scheme by 4.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [x]
steps: [play x]
expect: {winner: nobody}
---
game: marvel-champions
name: A power is reduced for a while
cards:
  tool: {kind: upgrade, text: "Action: Reduce the villain's ATK by 1 until the end of the round."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
steps: [use tool]
expect: {baron: {attack: 1}}
---
game: marvel-champions
name: A bonus to a power first makes up for a minus
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  weak: {kind: upgrade, text: 'Your hero gets -3 ATK.'}
  lift: {kind: upgrade, text: 'Forced Interrupt: When you use a basic power, get +two to that power for this use.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [weak, lift]
steps: [attack hero]
expect: {boss: {damage: 1}}
---
game: marvel-champions
name: Additional damage comes on top of a power of nothing
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  weak: {kind: upgrade, text: 'Your hero gets -3 ATK.'}
  spike: {kind: upgrade, text: 'Forced Interrupt: When you attack, this attack deals 2 additional damage.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [weak, spike]
steps: [attack hero]
expect: {boss: {damage: 2}}
