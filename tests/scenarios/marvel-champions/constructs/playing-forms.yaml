game: marvel-champions
name: "The two cards of SP//dr each stay exhausted or ready"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "31001a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.play: [31002b as other]
steps: [flip hero]
expect: {hero: {turned: false}, other: {turned: true}}
---
game: marvel-champions
name: "Text changes form without using up the free change"
cards:
  turn: {kind: event, stats: {cost: 0}, text: 'Action: Change form.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [turn as turn]
steps: [play turn, flip hero]
expect: {offered: [attack hero]}
---
game: marvel-champions
name: "The other hero form is never the alter-ego"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [12001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [12005 as resize]
steps: [play resize, pass]
expect: {hero: {attack: 3}, p1.hand: 1}
---
game: marvel-champions
name: "A hero of three forms chooses which to change to"
cards:
  turn: {kind: event, stats: {cost: 0}, text: 'Action: Change form.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [12001a as hero]
  p1.deck: [01087 x10]
  p1.hand: [turn as turn]
steps: [play turn]
expect: {offered: [flip hero 12001b, flip hero 12001c]}
---
game: marvel-champions
name: "Changing energy form turns the last one down"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [21001a as hero]
  p1.deck: [01087 x10]
  p1.play: [{card: "21002", as: gamma, face_down: true}, 21003 as photon]
  p1.hand: [21007 as blast, 01088 as energy, 01087]
steps: [play blast, pay energy]
expect: {gamma: {face_down: false}, photon: {face_down: true}, offered: [use gamma, pass]}
---
game: marvel-champions
name: "Already in the form, Gamma Blast has overkill"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [21001a as hero]
  p1.deck: [01087 x10]
  p1.play: [21002 as gamma]
  p1.minions: [01103 as thug]
  p1.hand: [21007 as blast, 01088 as energy, 01087]
steps: [play blast, pay energy, choose thug]
expect: {boss: {damage: 4}}
---
game: marvel-champions
name: "A mass form is changed by flipping its upgrade"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [26001a as hero]
  p1.deck: [01087 x10]
  p1.play: [26002 as mass]
steps: [use hero, use mass]
expect: {hero: {attack: 2}, p1.hand: 1}
---
game: marvel-champions
name: "A further form is a condition for playing"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [26001a as hero]
  p1.deck: [01087 x10]
  p1.play: [26002]
  p1.hand: [26009 as strike, 01088 as energy, 01089 as genius]
steps: []
expect: {not_offered: [play strike]}
---
game: marvel-champions
name: "Changing a further form is changing form"
cards:
  thorn: {kind: support, stats: {cost: 0}, text: 'Forced Response: After you change form, take 1 damage.'}
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [26001a as hero]
  p1.deck: [01087 x10]
  p1.play: [26002, thorn]
steps: [use hero, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "A change of form can have a cost"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [47001b as hero]
  p1.deck: [01087 x10]
  p1.play: [47023]
  p1.hand: [01088 as energy]
steps: [flip hero]
expect: {p1.hand: 0, offered: [attack hero]}
---
game: marvel-champions
name: "A change of form that cannot be paid for is not offered"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [47001b as hero]
  p1.deck: [01087 x10]
  p1.play: [47023]
  p1.hand: [01086, 01087]
steps: []
expect: {not_offered: [flip hero]}
