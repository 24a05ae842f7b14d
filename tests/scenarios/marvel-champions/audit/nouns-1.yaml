game: marvel-champions
name: "02044 deals the icons of two cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02044 as it, loud, loud, loud, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "02044 as a boost discards three"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02044 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 3}, encounter_discard: 4}
---
game: marvel-champions
name: "16038 enters with three counters and spends one"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [16038 as it, r_e]}
steps: [play it, use it]
expect: {it: {charge: 2, turned: true}, baron: {damage: 2}}
---
game: marvel-champions
name: "16077 takes the dearest card and its cost in threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [16077 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [cheap, pal]}
steps: [use peek, option 2]
expect: {p1.discard: [cheap], plot: {threat: 3}}
---
game: marvel-champions
name: "16077 puts the dearest card in the collection"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16077 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [cheap, pal]}
steps: [use peek, option 1]
expect: {cheap: {zone: collection}, p1.hand: [pal]}
---
game: marvel-champions
name: "21176 swaps the villain, who keeps his damage and attacks"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [{card: "21160", as: old, damage: 3}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [21176 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], aside: [21161 as new]}
steps: [use peek, pass]
expect: {new: {zone: villain, damage: 3}, old: {zone: aside}, hero: {damage: 1}}
---
game: marvel-champions
name: "24041 arrives tough and guards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [24041 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek, attack hero]
expect: {it: {damage: 0, lacks: [tough]}, baron: {damage: 0}}
---
game: marvel-champions
name: "31017 stuns two for 1 damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [31017 as it, r_ee], p1.minions: [thug, mook]}
steps: [play it, choose baron, choose thug]
expect: {hero: {damage: 1}, baron: {has: [stunned]}, thug: {has: [stunned]}}
---
game: marvel-champions
name: "33028 as a boost hurts only a hero who was stunned"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [33028 as it, blank x6], p1.identity: [{card: hero, stunned: 1}], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: "33028 as a boost stuns"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [33028 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {hero: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: "40014 digs for an ally of his teams"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [pal, jab, xman, junk x3], p1.hand: [40014 as it, r_eee]}
steps: [play it, use it]
expect: {p1.hand: [xman], p1.discard: [r_eee, pal, jab]}
---
game: marvel-champions
name: "40032 cancels a psychic event and is hurt"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  bolt: {kind: event, traits: [Psionic], stats: {cost: 0}, text: "<b>Action</b>: Draw 2 cards."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [40032 as it], p1.hand: [bolt]}
steps: [play bolt]
expect: {it: {damage: 1}, p1.hand: 0, p1.discard: [bolt]}
---
game: marvel-champions
name: "40049 adds the icons of the top card"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [r_em, junk x3], p1.play: [40049 as it]}
steps: [attack hero, use it]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: "45069 strikes and surges at 6, without more hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45069 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: "45071", as: pool, threat: 6}]}
steps: [use peek, pass]
expect: {hero: {damage: 2}, it: {health: 3}, encounter_discard: 1}
---
game: marvel-champions
name: "45093 heals her, makes her tough and sends her in"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [{card: "45082a", as: famine, damage: 3}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45093 as it, blank x6], p1.identity: [hero], p1.deck: [junk x14], p1.play: [peek]}
steps: [use peek, pass]
expect: {famine: {damage: 1, has: [tough]}, hero: {damage: 1}}
---
game: marvel-champions
name: "45097 finds the hounds"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  hounds: {kind: side-scheme, name: Release the Hounds, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45097 as it, blank x2, hounds, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hounds: {zone: side_schemes}, it: {has: [tough]}}
---
game: marvel-champions
name: "45097 feeds the hounds in play"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  hounds: {kind: side-scheme, name: Release the Hounds, stats: {aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45097 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: hounds, threat: 2}]}
steps: [use peek]
expect: {hounds: {threat: 5}}
---
game: marvel-champions
name: "45150 changes his form and adds a counter"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [45184b as boss], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [45150 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {power: 1}}
---
game: marvel-champions
name: "50069 cancels an event and goes"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [{card: "50064", as: widow, attached: [50069 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [jab]}
steps: [play jab]
expect: {widow: {damage: 0}, encounter_discard: [it], p1.discard: [jab]}
---
game: marvel-champions
name: "50070 turns a plain card into a parry"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "50064", as: widow, attached: [50070 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {widow: {damage: 0}, it: {zone: encounter_discard}}
---
game: marvel-champions
name: "50179 is paid with a card and brings a minion"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
  cop: {kind: minion, traits: [S.H.I.E.L.D.], stats: {attack: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank, cop, thug], p1.identity: [hero], p1.deck: [junk x8], p1.play: [50179 as it, base]}
steps: [use it, choose base]
expect: {cop: {zone: p1.minions}, it: {zone: encounter_discard}, base: {turned: true}}
---
game: marvel-champions
name: "51013 moves 1 damage and may be given up for tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  call: {kind: support, text: "<b>Action</b>: Resolve the \"Special\" ability on an upgrade you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 2}], p1.deck: [junk x8], p1.play: [51013 as it, call]}
steps: [use call, option 1]
expect: {hero: {damage: 1, has: [tough]}, baron: {damage: 1}, p1.discard: [it]}
---
game: marvel-champions
name: "53007 heals by REC and makes an ally cheaper"
cards:
  hero: {kind: alter-ego, name: Sam Wilson, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 5}], p1.deck: [junk x8], p1.play: [53007 as it], p1.hand: [pal]}
steps: [use it, play pal]
expect: {hero: {damage: 2, turned: true}, pal: {zone: p1.allies}}
---
game: marvel-champions
name: "53017 readies one character for each icon of the minion"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  ogre: {kind: minion, stats: {boost: 2, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank, ogre, blank], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.hand: [53017 as it, r_ee], p1.allies: [{card: pal, exhausted: true}, {card: web, exhausted: true}]}
steps: [play it, use it, choose hero, choose pal]
expect: {ogre: {zone: p1.minions}, hero: {turned: false}, pal: {turned: false}, web: {turned: true}}
---
game: marvel-champions
name: "54032 heals by the preparation's cost"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  trap: {kind: upgrade, traits: [Preparation], stats: {cost: 2}, text: "<b>Action</b>: Discard this card → draw 1 card."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "54032", as: it, damage: 2}], p1.play: [trap]}
steps: [use trap, use it]
expect: {it: {damage: 0}}
---
game: marvel-champions
name: "55058 strikes, and adds 1 for each side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55058 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], side_schemes: [{card: side, threat: 1}, {card: side, as: other, threat: 1}]}
steps: [use peek, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "55058 joins whoever defeats him"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  zap: {kind: support, text: "<b>Action</b>: Deal 5 damage to a minion."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [zap], p1.minions: [{card: "55058", as: it, damage: 1}], aside: [55065 as friend]}
steps: [use zap]
expect: {friend: {zone: p1.allies}, victory: [it]}
---
game: marvel-champions
name: "56017 adds 6 and pierces"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, tough: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [56017 as it, r_eee]}
steps: [attack hero, play it]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: "56194 places 2 threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [56194 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "56194 as a boost comes in beside his partner"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
  knife: {kind: minion, name: Dagger, stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [56194 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], p1.minions: [knife]}
steps: [use provoke, pass]
expect: {it: {zone: p1.minions}, plot: {threat: 2}}
---
game: marvel-champions
name: "59016 raises three powers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [59016 as it]}
steps: [play it]
expect: {hero: {attack: 3, thwart: 3, defense: 2}}
