game: marvel-champions
name: "27002 follows a basic power with 6 damage"
cards:
  hero: {kind: hero, name: Ghost-Spider, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27002 as it, r_ee]}
steps: [thwart hero, play it]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: "27003 attaches an event to the father in play"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27003 as it, r_e], p1.discard: [jab], p1.play: [27007 as dad]}
steps: [play it]
expect: {jab: {host: dad, face_down: true}}
---
game: marvel-champions
name: "27003 fetches the father who is not in play"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27003 as it], p1.discard: [27007 as dad]}
steps: [play it]
expect: {dad: {zone: p1.hand}}
---
game: marvel-champions
name: "27004 follows a basic power with 5 threat"
cards:
  hero: {kind: hero, name: Ghost-Spider, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27004 as it, r_ee]}
steps: [attack hero, play it]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: "27005 deals one more than the boost icons and cancels the text"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal a card from the top of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [loud, blank x3], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27005 as it, r_ee], p1.play: [peek]}
steps: [use peek, play it]
expect: {baron: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "27006 cancels a minion and deals it 4"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  scheming: {kind: support, text: "<b>Action</b>: Each minion schemes."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27006 as it, r_mm], p1.play: [scheming], p1.minions: [thug]}
steps: [use scheming, play it]
expect: {thug: {damage: 4}, plot: {threat: 5}}
---
game: marvel-champions
name: "27006 cancels the villain without damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27006 as it, r_mm], p1.play: [provoke]}
steps: [use provoke, play it]
expect: {baron: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: "27007 keeps an event that can still be played"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [jab], p1.play: [27007 as it]}
steps: [use it, expect: {p1.hand: 0}, play jab]
expect: {baron: {damage: 1}, p1.discard: [jab]}
---
game: marvel-champions
name: "27008 renews the hand and readies the set"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [pal], p1.discard: [web], p1.play: [27008 as it, {card: "27007", as: dad, exhausted: true}, {card: cheap, exhausted: true}]}
steps: [use it]
expect: {p1.hand: 5, p1.discard: 0, p1.deck: 5, it: {zone: removed}, dad: {turned: false}, cheap: {turned: true}}
---
game: marvel-champions
name: "27009 draws after a response on an event"
cards:
  hero: {kind: hero, name: Ghost-Spider, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27002 as kick, r_ee], p1.play: [27009 as it]}
steps: [thwart hero, play kick, use it]
expect: {p1.hand: 1, it: {turned: true}}
---
game: marvel-champions
name: "27010 discards a treachery beside another of her kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, mook], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27010 as it, r_ee], p1.allies: [web]}
steps: [play it, use it]
expect: {encounter_discard: [loud]}
---
game: marvel-champions
name: "27010 does nothing alone"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, mook], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27010 as it, r_ee]}
steps: [play it]
expect: {encounter_discard: 0, offered: [end]}
---
game: marvel-champions
name: "27012 deals damage for each of his kind as he defends"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [27012 as it, web], p1.play: [provoke]}
steps: [use provoke, defend it, use it]
expect: {baron: {damage: 2}, it: {damage: 2}}
---
game: marvel-champions
name: "27014 prevents 2 and, with energy, removes 2"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27014 as it, r_e], p1.play: [ouch]}
steps: [use ouch, play it]
expect: {hero: {damage: 1}, plot: {threat: 3}}
---
game: marvel-champions
name: "27016 heals 2 to ready"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 3, exhausted: true}], p1.deck: [junk x8], p1.hand: [27016 as it, r_pp]}
steps: [play it]
expect: {hero: {damage: 1, turned: false}}
---
game: marvel-champions
name: "27016 cannot be paid with 1 damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 1, exhausted: true}], p1.deck: [junk x8], p1.hand: [27016 as it, r_pp]}
expect: {not_offered: [play it]}
---
game: marvel-champions
name: "27017 deals the boost icons as he leaves"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  oust: {kind: support, text: "<b>Action</b>: Discard an ally you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [loud, blank, loud, loud], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [27017 as it], p1.play: [oust]}
steps: [use oust, use it]
expect: {baron: {damage: 4}, encounter_discard: 3}
---
game: marvel-champions
name: "27018 brings an ally back"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27018 as it, r_ee], p1.discard: [web]}
steps: [play it]
expect: {web: {zone: p1.allies}, hero: {turned: true}}
---
game: marvel-champions
name: "27023 is free for its kind and draws when one leaves"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  oust: {kind: support, text: "<b>Action</b>: Discard an ally you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27023 as it], p1.allies: [web], p1.play: [oust]}
steps: [play it, use oust, use it]
expect: {p1.hand: 1}
---
game: marvel-champions
name: "27024 trades a card for 2 damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [pal], p1.play: [27024 as it]}
steps: [use it]
expect: {baron: {damage: 2}, p1.hand: 0}
---
game: marvel-champions
name: "27027 heals as the villain phase begins"
phase: villain
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [{card: "27027", as: it, damage: 2}]}
expect: {it: {damage: 1}}
---
game: marvel-champions
name: 27028 picks by remaining hit points
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27028 as x, P0133 x8]
  p1.minions: [P0107 as foe, {card: "55038", as: big, damage: 4}]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: foe}, foe: {health: 7}}
---
game: marvel-champions
name: 27028 surges with no minion
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27028 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 7}
---
game: marvel-champions
name: "27031 adds 3 for each of two statuses"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, stunned: 1, confused: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27031 as it, r_e]}
steps: [play it]
expect: {baron: {damage: 8}}
---
game: marvel-champions
name: "27032 changes form and, with physical, readies"
cards:
  r_p: {kind: resource, stats: {resource: [physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: P0001a, as: me, exhausted: true}], p1.deck: [junk x8], p1.hand: [27032 as it, r_p]}
steps: [play it]
expect: {p1.identity: 1, me: {turned: false, recover: 4}}
---
game: marvel-champions
name: "27033 removes 4 and, with mental, hides him"
cards:
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [27030a as me], p1.deck: [junk x8], p1.hand: [27033 as it, r_mm]}
steps: [play it]
expect: {plot: {threat: 1}, me: {has: [tough]}, baron: {has: [confused]}}
---
game: marvel-champions
name: "27034 deals 4 and, with energy, blasts"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [27030a as me], p1.deck: [junk x8], p1.hand: [27034 as it, r_ee]}
steps: [play it]
expect: {baron: {damage: 6, has: [stunned]}}
---
game: marvel-champions
name: "27035 draws, and a hero discards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [pal], p1.play: [27035 as it]}
steps: [use it, discard pal]
expect: {p1.hand: 1, p1.discard: [pal]}
---
game: marvel-champions
name: "27036 takes 1 from the lowest scheme"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [27036 as it], side_schemes: [{card: side, threat: 3}]}
steps: [use it]
expect: {side: {threat: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: "27037 blasts after a basic power"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [27030a as me], p1.deck: [junk x8], p1.play: [27037 as it]}
steps: [thwart me, use it]
expect: {baron: {damage: 2, has: [stunned]}, p1.discard: [it]}
---
game: marvel-champions
name: "27038 hides him after a basic power"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [27030a as me], p1.deck: [junk x8], p1.play: [27038 as it]}
steps: [thwart me, use it]
expect: {me: {has: [tough]}, p1.discard: [it]}
---
game: marvel-champions
name: "27039 pays with a counter"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [{card: "27039", as: it, web: 3}], p1.hand: [base]}
steps: [play base]
expect: {it: {web: 2, turned: true}, base: {zone: p1.play}}
---
game: marvel-champions
name: "27040 fetches a team and adds a counter to each"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27040 as it, r_eee], p1.discard: [01064 as team]}
steps: [play it, use it]
expect: {team: {zone: p1.play, snoop: 4}}
---
game: marvel-champions
name: "27042 removes 2 for each card exhausted"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  agent: {kind: ally, traits: [S.H.I.E.L.D.], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27042 as it], p1.allies: [agent], p1.play: [base]}
steps: [play it, choose agent, choose base]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: "27044 prevents consequential damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [27040 as spy], p1.play: [{card: "27044", as: it, backup: 3}]}
steps: [attack spy, use it]
expect: {spy: {damage: 0}, it: {backup: 2}}
---
game: marvel-champions
name: "27046 readies a support after she attacks"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [27046 as it], p1.play: [{card: base, exhausted: true}]}
steps: [attack it, use it]
expect: {base: {turned: false}}
---
game: marvel-champions
name: "27048 fetches an identity event as she leaves"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
  oust: {kind: support, text: "<b>Action</b>: Discard an ally you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [jab, 27002 as kick, junk], p1.allies: [27048 as it], p1.play: [oust]}
steps: [use oust, use it]
expect: {p1.hand: [kick]}
---
game: marvel-champions
name: "27049 readies another of his kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [27049 as it, {card: web, exhausted: true}]}
steps: [attack it, use it]
expect: {web: {turned: false}, it: {turned: true}}
---
game: marvel-champions
name: "27054 plays a card for 1 less"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [27054 as it], p1.hand: [base]}
steps: [use it]
expect: {base: {zone: p1.play}}
---
game: marvel-champions
name: "27055 deals 2 after a card of its kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [27055 as it], p1.hand: [base, r_e]}
steps: [play base, use it]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "27057 adds an acceleration token against an alter-ego"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27057 as c, 01186 x5]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: reveal_top}}, go]
expect: {c: {threat: 4}, escalation: 3}
---
game: marvel-champions
name: 27060 surges with no Prowler
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [27060 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: "27061 deals indirect damage, and raises the sands if you take it"
position:
  environments: [{card: "27065", as: streets, sand: 1}]
  villain: [27061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
steps: [{free: {verb: activate, card: boss}}, pass, go]
expect: {hero: {damage: 2}, streets: {sand: 2}}
---
game: marvel-champions
name: "27061 raises no sand if an ally takes it all"
position:
  environments: [{card: "27065", as: streets, sand: 1}]
  villain: [27061 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.allies: [01050 as hulk]
steps: [{free: {verb: activate, card: boss}}, pass, go, choose hulk, choose hulk]
expect: {hulk: {damage: 2}, streets: {sand: 1}}
---
game: marvel-champions
name: 27066 takes a blow and stirs the sand
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "27061", as: sandman, attached: ["27066 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "27065", as: streets, sand: 1}]
steps: [attack hero]
expect: {sandman: {damage: 0}, x: {zone: encounter_discard}, streets: {sand: 2}, encounter: 6}
---
game: marvel-champions
name: 27068 resolves the ability twice
position:
  villain: ["27061"]
  environments: [{card: "27065", as: streets, sand: 1}]
  side_schemes: [{card: "27068", threat: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - thwart hero
expect: {streets: {sand: 3}, encounter_discard: 6}
---
game: marvel-champions
name: 27074 stores a boost card on the attacker, which his next activation takes
position:
  villain: [27074 as boss]
  main_scheme: [27076b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - free: {verb: activate, card: boss}
  - pass
expect: {encounter_discard: 2, hero: {damage: 4}}
---
game: marvel-champions
name: 27081 loses what Venom takes
position:
  villain: [27073 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  side_schemes: [{card: "27081", as: x, threat: 8}]
steps: [attack hero, use x]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 27081 gives piercing as a boost
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [27081 as x, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 27082 adds 1 to the boost
cards:
  one: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["27073"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["27082 as x", one, dud x3]
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 27084 sends an Illusion boost to your discard pile
position:
  villain: [27084 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [27091 as b, P0133 x6]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {b: {zone: p1.discard}}
---
game: marvel-champions
name: 27084 leaves other boosts alone
position:
  villain: [27084 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0107 as b, P0133 x6]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {b: {zone: encounter_discard}}
---
game: marvel-champions
name: 27087b deals a drawn encounter card, and draws another
position:
  villain: ["27084"]
  main_scheme: [27087b]
  p1.deck: [27090 as x, P0081 as next, P0081 x5]
  p1.identity: [P0001a as hero]
  encounter: [P0133 x12]
steps:
  - free: {verb: draw, amount: 1}
expect: {x: {zone: p1.dealt}, p1.hand: [next]}
---
game: marvel-champions
name: 27096 hurts again, and passes the counter on
position:
  villain: [27096 as boss, 27099 as other]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
steps:
  - free: {verb: activate, card: boss}
  - pass
  - go
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 27096 falls, taking 4 threat off a side scheme
position:
  villain: [{card: "27096", as: boss, damage: 8}, 27099]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 8}]
steps:
  - attack hero
  - choose boss
expect: {boss: {zone: aside}, side: {threat: 4}}
---
game: marvel-champions
name: 27096 takes 7 off when he is the last
position:
  villain: [{card: "27096", as: boss, damage: 8}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "P0032", as: side, threat: 8}]
steps:
  - attack hero
expect: {boss: {zone: aside}, side: {threat: 1}, winner: null}
---
game: marvel-champions
name: 27105 picks the earliest villain
position:
  villain: [27095 as spark, 27094 as doc]
  main_scheme: [{card: "27100b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27105 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: doc}, offered: [end], not_offered: [thwart hero]}
---
game: marvel-champions
name: 27105 calls an ambush when no villain is out
position:
  villain: [27095 as spark]
  main_scheme: [{card: "27100b", as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27105 as x, P0133 x8]
steps: [{free: {verb: damage, card: spark, amount: 8}}, {free: {verb: reveal_top}}]
expect: {x: {host: spark}, spark: {zone: villain}}
---
game: marvel-champions
name: "27108 brings in Vulture, and hurts because Hobgoblin is there"
position:
  aside: [27099 as bird]
  villain: [27096 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27108, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.hand: [01087]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, bird: {zone: villain}, p1.hand: 1}
---
game: marvel-champions
name: 27122 lasts longer beside the environment
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27122 as x]
  environments: [27118b]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {x: {zone: p1.minions, damage: 6}}
---
game: marvel-champions
name: 27122 falls at 6 without it
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27122 as x]
steps: [{free: {verb: damage, card: x, amount: 6}}]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27122 as a boost lets the damage be shared
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27122 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {offered: [choose pal, choose hero]}
---
game: marvel-champions
name: 27126 calls the marked scheme and surges
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "27117a", as: low, threat: 1}, {card: "27118a", as: mid, threat: 2, glider: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27126 as x, P0133 x8]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, low: {threat: 1}, encounter: 7}
---
game: marvel-champions
name: 27126 calls it as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: "27117a", as: low, threat: 1}, {card: "27118a", as: mid, threat: 2, glider: 1}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27126 as x, P0133 x8]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 4}, encounter: 8}
---
game: marvel-champions
name: 27137 exhausts an upgrade and a support
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27137 as x, P0133 x8]
  p1.play: [01081 as vest, 01092 as ship]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {x: {bomb: 1}, vest: {turned: true}, ship: {turned: true}, hero: {damage: 4}}
---
game: marvel-champions
name: 27139 takes the cheapest event
position:
  villain: [{card: P0101, as: baron, attached: [{card: "27139", as: x, bomb: 2}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01087 as dear, 01086 as cheap, "01088"]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {cheap: {zone: p1.discard}, p1.hand: 2, x: {bomb: 1}, hero: {damage: 4}}
---
game: marvel-champions
name: "27146 counts enemies, and does not surge"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27146, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [01103]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 6}, encounter: 4}
---
game: marvel-champions
name: 27152 allows no defender
position:
  villain: [{card: P0101, as: baron, attached: [27152 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081]
steps: [{free: {verb: activate, card: baron}}, {expect: {not_offered: [defend hero, defend P0081], offered: [pass]}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 27154 counts the hero's own cards in hand
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01010a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [27154 as x]
  p1.hand: ["01013", "01014", "01087", "01060"]
steps: []
expect: {x: {attack: 3, scheme: 3}}
---
game: marvel-champions
name: 27154 churns the hand as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27154 as x, P0133 x8]
  p1.hand: [P0081]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {p1.hand: 1, p1.discard: 3, p1.deck: 5, hero: {damage: 4}}
---
game: marvel-champions
name: "27160 adds 2 indirect damage to a boosted attack"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01102, 01186 x5]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.minions: [27160 as gob]
steps: [{free: {verb: activate, card: gob}}, pass, go]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 27164 goes for three resources
position:
  villain: [{card: P0101, attached: [27164 as x]}]
  p1.hand: [P0081, P0082, P0083]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - use x
  - pay P0081
  - pay P0082
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 27169 adds 2 and overkill to an attack
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["27169 as x", dud x3]
  p1.hand: [hit]
  p1.allies: [a]
steps: [play hit, defend a]
expect: {a: {zone: p1.discard}, hero: {damage: 1}}
---
game: marvel-champions
name: "27173 grows by the threat on the nemesis scheme"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [27173 as c, 01186 x4]
  p1.identity: [03001a as hero]
  p1.deck: [01087 x10]
  p1.nemesis: [03027 as mine]
steps: [{free: {verb: reveal_top}}, go, go]
expect: {c: {threat: 4}, mine: {threat: 3}}
---
game: marvel-champions
name: 27184a trades THW for ATK and overkill
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["27184a as x"]
  p1.minions: [weak]
steps: [attack hero, choose weak]
expect: {baron: {damage: 2}, hero: {thwart: 1}}
---
game: marvel-champions
name: 27186a thwarts only the scheme with the most threat
cards:
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["27186a as x"]
  side_schemes: [{card: s, threat: 5}]
steps: [thwart hero]
expect: {s: {threat: 2}, plot: {threat: 2}}
---
game: marvel-champions
name: 27189a follows a minion, draws and comes home
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x4]
  p1.play: [27189a as x]
steps: [{free: {verb: reveal_top}}, go, expect: {x: {host: foe}}, {free: {verb: damage, card: foe, amount: 3}}, use x]
expect: {p1.hand: 1, x: {zone: p1.play}}
---
game: marvel-champions
name: 27189a comes home although the Collector takes its host
position:
  villain: [16070 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0107 as foe, P0133 x4]
  p1.play: [27189a as x]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: damage, card: foe, amount: 3}}, use x]
expect: {collection: [foe], x: {zone: p1.play}}
---
game: marvel-champions
name: 27189b draws 2 and discards 1 for a side scheme
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [01087 as a, 01086 as b, P0081 x3]
  encounter: [01107 as side, P0133 x4]
  p1.play: [27189b as x]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: remove_threat, card: side, amount: 3}}, use x, discard a]
expect: {p1.hand: [b], x: {zone: p1.play}}
---
game: marvel-champions
name: "27191 raises every number"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [27191 as it]}
expect: {hero: {attack: 3, thwart: 3, defense: 2, health: 22, hand_size: 6}}
---
game: marvel-champions
name: 27102a springs its trap and turns over
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27094 as boss]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [27095 as other]
  side_schemes: [{card: 27102a, as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {other: {zone: villain}, x: {zone: side_schemes, threat: 15}, winner: null}
---
game: marvel-champions
name: 27102b wins the game
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27094 as boss]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  aside: [27095 as other]
  side_schemes: [{card: 27102b, as: x, threat: 2}]
steps: [thwart hero, choose x]
expect: {winner: p1}
---
game: marvel-champions
name: 27102a keeps the game going with no villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27094', as: boss, damage: 7}]
  main_scheme: [{card: 27100b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: 27102a, as: x, threat: 12}]
steps: [attack hero]
expect: {winner: null, x: {threat: 5}}
---
game: marvel-champions
name: 27120 goes for three printed kinds
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27113 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27120 as x, dud x8]
  p1.hand: [01088 as a, 01089 as b, 01090 as c]
steps: [{free: {verb: reveal_top}}, {expect: {boss: {attack: 5, scheme: 5}}}, use x, pay a, pay b]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27120 takes no wild
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27113', as: boss, attached: [27120 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [01088 as a, 01089 as b, 55063 as c]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 27143 accelerates for each enemy
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  goon: {kind: minion, text: '', stats: {attack: 1, scheme: 2, health: 4}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27143', threat: 6}]
  p1.minions: [goon]
steps: [pass, pass]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 27143 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27143', dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 3}, s: {threat: 2}}
---
game: marvel-champions
name: 27143 as a boost in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  errand: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27143', dud x8]
  side_schemes: [{card: errand, as: s, threat: 1}]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {plot: {threat: 4}, s: {threat: 2}}
---
game: marvel-champions
name: 27155 widens every hand until it is won
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  side_schemes: [{card: '27155', as: x, threat: 2}]
steps: [{expect: {hero: {hand_size: 7}, mate: {hand_size: 7}}}, thwart hero]
expect: {x: {zone: victory}, hero: {hand_size: 5}}
---
game: marvel-champions
name: 27178 passes on what is removed
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27178', as: x, threat: 3}]
steps: [thwart hero, choose x]
expect: {x: {threat: 1}, plot: {threat: 4}}
---
game: marvel-champions
name: 27178 surges
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27178 as x, sting, dud x8]
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 27188a trades attack for guard
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  trip: {kind: treachery, text: 'When Revealed: You are stunned.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trip, dud x8]
  p1.play: [27188a]
steps: [{free: {verb: reveal_top}}, attack hero, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {attack: 1, defense: 3}, boss: {damage: 2}}
---
game: marvel-champions
name: 27188b cannot be stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  trip: {kind: treachery, text: 'When Revealed: You are stunned.', stats: {}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trip, dud x8]
  p1.play: [27188b]
steps: [{free: {verb: reveal_top}}, go, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {attack: 1, defense: 4, lacks: [stunned]}, boss: {damage: 1}}
---
game: marvel-champions
name: 27120 takes no resource from an ability
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27113', as: boss, attached: [27120 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [41001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [41002b]
  p1.hand: [01088 as a, 01089 as b]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 27001a readies after an interrupt event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  parry: {kind: event, text: 'Hero Interrupt: When the villain attacks you, draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit, parry]
steps: [attack hero, play hit, play parry, use hero, pass]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 27001a ignores an action event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  nop: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [nop]
steps: [attack hero, play nop]
expect: {hero: {turned: true}, not_offered: [use hero], offered: [end]}
---
game: marvel-champions
name: 27001b shuffles the ticket back once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [27008 as t]
  p1.play: [{card: "27007", as: g, exhausted: true}]
steps: [use hero, option 1]
expect: {t: {zone: p1.deck}, not_offered: [use hero], offered: [end]}
---
game: marvel-champions
name: 27001b readies the support
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "27007", as: g, exhausted: true}]
steps: [use hero]
expect: {g: {turned: false}}
---
game: marvel-champions
name: 27019 heals both
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 27001b, as: hero, damage: 4}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.identity: [{card: 27030b, as: mate, damage: 5}]
  p1.hand: [27019 as x, 01088 as r]
  p2.deck: [P0081 x10]
steps: [play x]
expect: {hero: {damage: 1}, mate: {damage: 2}}
---
game: marvel-champions
name: 27019 needs both
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 27001b, as: hero, damage: 4}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [27019 as x, 01088 as r]
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 27132 taxes events in hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  rev: {kind: event, text: 'Action: Reveal a card from the top of the encounter deck.', stats: {cost: 0}}
  nop: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27132 as x, dud x4]
  p1.hand: [rev, nop, 01088 as r]
steps: [play rev, play nop]
expect: {r: {zone: p1.discard}, x: {zone: p1.play}}
---
game: marvel-champions
name: 27132 spares an alter-ego and goes for a signature card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  nop: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [nop, 27008 as t, 01088 as r]
  p1.play: [27132 as x]
steps: [play nop, use x]
expect: {x: {zone: encounter_discard}, t: {zone: p1.discard}}
---
game: marvel-champions
name: 27001a readies once in a phase
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
  parry: {kind: event, text: 'Hero Interrupt: When the villain attacks you, draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit as hit, hit as k, parry as parry, parry as q]
  p1.allies: [P0081]
steps: [attack hero, play hit, play parry, use hero, pass, defend hero, play k, play q]
expect: {hero: {turned: true}, not_offered: [use hero], offered: [pass]}
---
game: marvel-champions
name: 27030b passes over an ally of the same title
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [27032 as t, 27049 as w]
steps: [flip hero, use hero]
expect: {t: {zone: p1.deck}, w: {zone: p1.discard}}
---
game: marvel-champions
name: 27071 deals damage by the counters
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27071 as x, dud x8]
  environments: [{card: '27065', as: s, sand: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 2}, s: {sand: 2}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27071 refills and returns
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27071 as x, dud x8]
  environments: [27065 as s]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 0}, s: {sand: 3}, x: {zone: encounter}}
---
game: marvel-champions
name: 27030a blasts when an event calls for it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [27034 as w, en as a, en as b, me]
steps: [play w, pay a, pay b]
expect: {baron: {damage: 6, has: [stunned]}, not_offered: [use hero]}
---
game: marvel-champions
name: 27030b shuffles back a card of his set
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  gear: {kind: upgrade, text: '', stats: {cost: 2, resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27030a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.discard: [27034 as w, gear as g]
steps: [flip hero, use hero]
expect: {w: {zone: p1.deck}, g: {zone: p1.discard}}
---
game: marvel-champions
name: 27093 replaces the hand
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27093 as x, thug as t, dud x8]
  p1.hand: [en, me]
steps: [{free: {verb: reveal_top}}, go]
expect: {p1.hand: 5, p1.discard: 2, t: {zone: p1.minions}}
---
game: marvel-champions
name: 27093 is dealt as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27093 as x, dud x8]
  p1.hand: [en, me]
steps: [{free: {verb: activate, card: baron}}, pass]
expect: {x: {zone: p1.dealt}}
---
game: marvel-champions
name: 27093 is paid off as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27093 as x, dud x8]
  p1.hand: [me as a, me as b, me]
steps: [{free: {verb: activate, card: baron}}, pass, option 1, pay a, pay b]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27151 goes if an ally takes the blow
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [{card: P0101, as: baron, attached: [27151 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [pal as a]
steps: [use x, defend a]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27151 stays after damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [27151 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use x, defend hero]
expect: {x: {host: baron}, hero: {damage: 1}}
---
game: marvel-champions
name: 27151 stays if a stun stops the attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, stunned: 1, attached: [27151 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use x]
expect: {x: {host: baron}}
---
game: marvel-champions
name: 27106 draws the attacks
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [27095 as b2, 27094 as boss]
  main_scheme: [27100b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27106 as x, dud x8]
steps:
- free: {verb: reveal_top}
- attack hero
- expect:
    not_offered: [choose b2]
- choose boss
expect:
  x: {host: boss}
  boss: {damage: 2}
---
game: marvel-champions
name: 27106 calls a villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '27094', as: boss, damage: 7}
  main_scheme: [27100b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27106 as x, dud x8]
steps:
- attack hero
- free: {verb: reveal_top}
expect:
  x: {host: boss}
  boss: {zone: villain}
---
game: marvel-champions
name: 27130 accelerates
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27130 as x, dud x8]
  p1.hand: [P0081]
steps:
- free: {verb: reveal_top}
- option 1
expect: {acceleration: 1}
---
game: marvel-champions
name: 27130 is bought off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27130 as x, dud x8]
  p1.hand: [P0081]
steps:
- free: {verb: reveal_top}
- option 2
expect:
  hero: {turned: true}
  p1.hand: 0
---
game: marvel-champions
name: 27157 finds a signature card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [09001a as hero]
  p1.deck: [P0081, 09005, P0081 x4]
  encounter: [27157 as x, dud x8]
  p1.hand: [P0081 x2]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 3}
  hero: {damage: 0}
  p1.discard: 2
---
game: marvel-champions
name: 27157 finds none
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27157 as x, dud x8]
  p1.hand: [P0081 x2]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 27157 with no hand
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27157 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  plot: {threat: 2}
  hero: {damage: 1}
---
game: marvel-champions
name: 27064b hurts for a token
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme: [27064b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps:
- free: {verb: accelerate}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27064b hurts for a token from a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme: [27064b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27130 as x, dud x8]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27064b hurts when the encounter deck runs out
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme: [27064b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud]
  encounter_discard: [dud x3]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27070 stuns
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [27061 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27070', dud x2, '27070', dud x4]
  environments:
  - {card: '27065', as: c, sand: 0}
steps:
- free: {verb: reveal_top}
expect:
  c: {sand: 3}
  hero:
    has: [stunned]
---
game: marvel-champions
name: 27070 as a boost misses
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [27061 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [27070 as x, dud x8]
  environments:
  - {card: '27065', as: c, sand: 0}
steps:
- free: {verb: activate, card: boss}
expect:
  c: {sand: 3}
  hero:
    lacks: [stunned]
---
game: marvel-champions
name: 27140 gives surge
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  tech:
    kind: attachment
    text: Attach to the villain.
    traits: [Tech]
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [tech as x, dud x8]
  side_schemes:
  - {card: '27140', threat: 5}
steps:
- free: {verb: reveal_top}
expect: {encounter_discard: 1}
---
game: marvel-champions
name: 27121 strikes beside the environment
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27121 as x, dud x8]
  environments: [27118b]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27121 not without
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27121 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 0}
---
game: marvel-champions
name: 27121 as a boost
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: 27117a, as: m1, threat: 1, glider: 1}
  - {card: 27118a, as: m2, threat: 3}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27121 as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  m2: {threat: 4, glider: 1}
  m1: {glider: 0}
---
game: marvel-champions
name: 27129 schemes for 2 more
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27129', dud x5]
  p1.minions: ['27128']
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 27129 fetches the minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27129', dud x5]
  encounter_discard: [27128 as r]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 2}, r: {zone: p1.minions}}
---
game: marvel-champions
name: 27025 holds the support until paid
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001b as hero]
  p1.deck: [P0081 x10]
  encounter: [27025 as x, dud x4]
  p1.play: [27007 as g]
steps: [{free: {verb: reveal_top}}, {expect: {g: {host: x, face_down: true}}}, use x]
expect: {g: {zone: p1.hand}, x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 27025 finds it in the deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [27001b as hero]
  p1.deck: [P0081 x4, 27007 as g]
  encounter: [27025 as x, dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {g: {host: x}}
---
game: marvel-champions
name: 27172 brings the nemesis
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [01001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27172 as x, dud x4]
  p1.nemesis: [01167 as n]
steps: [{free: {verb: reveal_top}}, pass]
expect: {n: {zone: p1.minions, health: 5}, x: {host: n}}
---
game: marvel-champions
name: 27172 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27172', dud x4]
  p1.allies: [P0081 as a]
  p1.hand: [plan]
steps: [play plan]
expect: {a: {damage: 1}, hero: {damage: 1}, plot: {threat: 5}}
---
game: marvel-champions
name: 27087b deals a drawn encounter card
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  dr: {kind: event, text: 'Action: Draw 1 card.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [27087b]
  p1.identity: [P0001a as hero]
  p1.deck: [27091 as c, en as e, en x3]
  encounter: [dud x8]
  p1.hand: [dr]
steps: [play dr]
expect: {p1.dealt: [c], p1.hand: [e]}
---
game: marvel-champions
name: 27087b deals a milled one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  dr: {kind: event, text: 'Action: Discard a card from the top of your deck.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [27087b]
  p1.identity: [P0001a as hero]
  p1.deck: [27091 as c, en as e, en x3]
  encounter: [dud x8]
  p1.hand: [dr]
steps: [play dr]
expect: {p1.dealt: [c], p1.hand: [e]}
---
game: marvel-champions
name: 27174a runs out into victory
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  weak: {kind: minion, stats: {attack: 1, scheme: 1, health: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 27174a, as: x, notoriety: 1}]
  p1.minions: [weak as w]
steps: [attack hero, choose w, use x]
expect: {x: {zone: victory}}
---
game: marvel-champions
name: 27174b enters with three each
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27174b as x, dud x3]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x5]
steps: [{free: {verb: reveal_top}}]
expect: {x: {notoriety: 6}}
---
game: marvel-champions
name: 27142 as a boost bars side schemes
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  plan: {kind: event, text: 'Action: The villain schemes.', stats: {cost: 0}}
  side: {kind: side-scheme, stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27142 as x, dud x3]
  p1.hand: [plan]
  side_schemes: [{card: side, as: s, threat: 3}]
steps: [play plan, thwart hero]
expect: {x: {zone: p1.minions, lacks: [tough]}, s: {threat: 3}, plot: {threat: 1}}
---
game: marvel-champions
name: 27142 is tough in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27142 as x, dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: "27043 discards some of four cards and puts the rest on top and bottom"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  agency: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 2}], encounter: [blank as a, blank as b, blank as c, blank as d, blank as e, blank x3], p1.identity: [P0001a as me], p1.deck: [junk x8], p1.play: [agency as cost], p1.hand: [27043 as it]}
steps: [play it, option 2, choose a, choose b, done, choose c 1, choose d 2]
expect: {cost: {turned: true}, encounter_discard: [a, b], c: {from_top: 1}, d: {from_bottom: 1}}
---
game: marvel-champions
name: 27133 is worked off
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 21001b, as: hero}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '27133', as: x, threat: 6}
  p1.hand: [01089]
steps: [use x]
expect:
  x: {threat: 3}
  p1.hand: 1
---
game: marvel-champions
name: 27133 cannot be thwarted
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes:
  - {card: '27133', as: x, threat: 6}
steps: [thwart hero]
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 27047 exhausts two for two
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sup1:
    kind: support
    text: ''
    stats: {cost: 1}
  agency:
    kind: support
    text: ''
    traits: [S.H.I.E.L.D.]
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.allies: [27047 as x]
  p1.play: [agency as a, agency as b, sup1 as c]
steps: [attack x, use x, choose a, choose b]
expect:
  boss: {damage: 5}
  x: {damage: 2, attack: 3}
  c: {turned: false}
---
game: marvel-champions
name: 27163 strikes at once, boosted, and takes a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [27163 as x, '58028', dud x8]
  p1.hand: [P0081 x2]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 3}
  p1.hand: 1
---
game: marvel-champions
name: 27163 takes a card after scheming
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  rile:
    kind: event
    text: 'Action: Each minion engaged with you activates against you.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [rile, P0081 x2]
  p1.minions: [27163 as x]
steps: [play rile]
expect:
  p1.hand: 1
  plot: {threat: 3}
---
game: marvel-champions
name: 27158 incites and spreads
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27158 as x, dud x8]
  side_schemes:
  - {card: '15024', as: s, threat: 2}
steps:
- free: {verb: reveal_top}
- go
- free: {verb: activate, card: x}
- pass
expect:
  plot: {threat: 5}
  s: {threat: 3}
  hero: {damage: 3}
---
game: marvel-champions
name: 27067 follows the sand
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions:
  - {card: '27067', as: x, damage: 1}
  environments:
  - {card: '27065', as: city, sand: 2}
steps:
- expect:
    x: {attack: 2}
- attack hero
- choose x
expect:
  city: {sand: 3}
  encounter_discard: 4
---
game: marvel-champions
name: 27110 brings both without statuses
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: ['27095']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['27110', dud x5]
  aside: [27094 as a, 27098 as b]
steps:
- free: {verb: reveal_top}
expect:
  a: {zone: villain}
  b: {zone: villain}
  hero:
    lacks: [stunned, confused]
  plot: {threat: 2}
---
game: marvel-champions
name: 27110 confuses for the one present
settings: {expert: true}
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: ['27094']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['27110', dud x5]
  aside: [27098 as b]
steps:
- free: {verb: reveal_top}
expect:
  b: {zone: villain}
  hero:
    lacks: [stunned]
    has: [confused]
  plot: {threat: 3}
---
game: marvel-champions
name: 27149 retaliates and is removed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [27149 as x, dud x5]
steps:
- free: {verb: reveal_top}
- attack hero
- use x
expect:
  hero: {damage: 4}
  encounter_discard: 2
---
game: marvel-champions
name: 27015 pays with a treachery
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [goon, hurt, dud x5]
  p1.hand: [27015 as x]
steps: [play x]
expect:
  baron: {damage: 5}
  hero: {damage: 3}
  goon: {zone: encounter_discard}
---
game: marvel-champions
name: 27186a ignores a crisis
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  crisis:
    kind: side-scheme
    stats:
      base_threat: 2
      icon: [crisis]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [27186a]
  side_schemes:
  - {card: crisis, threat: 2}
steps: [thwart hero]
expect:
  plot: {threat: 2}
---
game: marvel-champions
name: 27186b ignores patrol
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  cop:
    kind: minion
    text: Patrol.
    stats: {attack: 1, scheme: 1, health: 6}
  crisis:
    kind: side-scheme
    stats:
      base_threat: 2
      icon: [crisis]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [27186b]
  side_schemes:
  - {card: crisis, threat: 2}
  p1.minions: [cop]
steps: [thwart hero]
expect:
  plot: {threat: 1}
---
game: marvel-champions
name: 27186a is stuck behind patrol
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  side:
    kind: side-scheme
    stats: {base_threat: 2}
  cop:
    kind: minion
    text: Patrol.
    stats: {attack: 1, scheme: 1, health: 6}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.play: [27186a]
  side_schemes:
  - {card: side, threat: 2}
  p1.minions: [cop]
steps: []
expect:
  not_offered: [thwart hero]
---
game: marvel-champions
name: 27077a turns damage into chimes and flips
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [27073 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [27077a as x]
  p1.hand: [kick as k]
steps: [play k, use x]
expect: {v: {damage: 0}, 27077b: {chime: 3}}
---
game: marvel-champions
name: 27077a ignores other damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Hero Action: Deal 2 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [27073 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [27077a as x]
  p1.hand: [zap as z]
steps: [play z]
expect: {v: {damage: 2}}
---
game: marvel-champions
name: 27077b adds damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Hero Action: Deal 2 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [27073 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 27077b, as: x, chime: 3}]
  p1.hand: [zap as z]
steps: [play z]
expect: {v: {damage: 3}}
---
game: marvel-champions
name: 27077b absorbs what it can and flips
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [27073 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 27077b, as: x, chime: 1}]
steps: [{free: {verb: activate, card: v}}, pass]
expect: {hero: {damage: 1}, 27077a: {zone: environments}}
---
game: marvel-champions
name: 27077b does not shield an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [27073 as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 27077b, as: x, chime: 3}]
  p1.allies: [pal as a]
steps: [{free: {verb: activate, card: v}}, defend a]
expect: {a: {damage: 2}, x: {chime: 3}}
---
game: marvel-champions
name: 27078 wears off
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: '27073', as: baron, attached: [{card: '27078', as: x, rage: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27078 as a boost overkills at once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['27073']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27078 as x, dud x3]
  p1.allies: [{card: P0081, as: a, damage: 2}]
  p1.hand: [hit]
steps: [play hit, defend a]
expect: {x: {rage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: 27080 drains with damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: ['27073']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27080', as: x, threat: 9}]
steps: [attack hero, use x]
expect: {x: {threat: 7}}
---
game: marvel-champions
name: 27080 as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27080', dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 27119a special
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
  sym: {kind: environment, traits: [Symbiote]}
  sp: {kind: event, text: 'Action: Resolve the "Special" ability on the main scheme.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [27119a]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [sym]
  p1.hand: [sp, en]
steps: [play sp]
expect: {p1.hand: 0, p1.deck: 6}
---
game: marvel-champions
name: 27091 punishes excess
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ['27091']
steps: [attack hero]
expect: {p1.deck: 11}
---
game: marvel-champions
name: 27091 spares exact damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ['27091']
  p1.allies: [P0081 as a]
steps: [attack a]
expect: {p1.deck: 10, p1.minions: 0}
---
game: marvel-champions
name: 27109 brings one and taxes for the other
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: ['27095']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27109', dud x3]
  aside: [27097 as k]
  p1.play: [sup as s, upg as u]
steps: [{free: {verb: reveal_top}}]
expect: {k: {zone: villain}, s: {zone: p1.discard}, u: {zone: p1.play}, plot: {threat: 2}}
---
game: marvel-champions
name: 27109 in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: ['27097']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27109', dud x3]
  aside: [27095 as k]
  p1.play: [sup as s, upg as u]
steps: [{free: {verb: reveal_top}}]
expect: {u: {zone: p1.discard}, s: {zone: p1.play}, plot: {threat: 3}}
---
game: marvel-champions
name: 27145 arms all and boosts in expert mode
settings: {expert: true}
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27145', dud x3]
  side_schemes: [{card: '27145', threat: 5}]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {hero: {damage: 7}}
---
game: marvel-champions
name: 27099 takes a card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
  hit:
    kind: event
    text: 'Action: The villain attacks you.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [27099 as x, '27094']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [hit, r_e]
steps: [play hit, choose x, pass]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 27099 falls alone
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain:
  - {card: '27099', as: x, damage: 6}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 9}
steps: [attack hero]
expect:
  side: {threat: 2}
  x: {zone: aside}
---
game: marvel-champions
name: 27099 falls in company
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  side:
    kind: side-scheme
    stats: {base_threat: 2}
position:
  villain:
  - {card: '27099', as: x, damage: 6}
  - '27094'
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  side_schemes:
  - {card: side, threat: 9}
steps: [attack hero, choose x]
expect:
  side: {threat: 5}
  x: {zone: aside}
---
game: marvel-champions
name: 27058 is tough against an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [27058 as x, dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {x: {has: [tough, stalwart]}}
---
game: marvel-champions
name: 27083 while quiet
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27083', dud x3]
  environments: [{card: 27077a, as: b, chime: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {b: {chime: 0}, hero: {damage: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 27181 turns the attack on its host
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27181 as x, '21156', dud x3]
  p1.allies: [27190 as a]
  p1.hand: [hit]
steps: [{free: {verb: reveal_top}}, pass, play hit, pass]
expect: {a: {zone: victory}, x: {zone: victory}, hero: {damage: 0}}
---
game: marvel-champions
name: 27123 as a boost spares the glider
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 27119a, as: a, glider: 1}, 27118a as b]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27123', dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {a: {threat: 0}, b: {threat: 1}}
---
game: marvel-champions
name: 27134 in hero form
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['27134', dud x3]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 27134 holds an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, '27134', dud x3]
steps: [end, option 2]
expect: {offered: [end], not_offered: [flip hero]}
---
game: marvel-champions
name: 27181 passes over a namesake
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [27181 as x, dud x3]
  p1.allies: ['22013']
steps: [{free: {verb: reveal_top}}]
expect: {x: {zone: encounter_discard}, encounter: 2}
---
game: marvel-champions
name: 27085 buries an illusion
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  mirage:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    traits: [Illusion]
    stats: {}
position:
  villain: [27085 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [mirage as x, dud x8]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  x: {zone: p1.deck, from_bottom: 1}
---
game: marvel-champions
name: 27085 arrives
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: '27084', as: boss, damage: 14}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  villain_stages: ['27085']
steps: [attack hero]
expect: {p1.deck: 11}
---
game: marvel-champions
name: 27073 banks a boost on the attacker
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 4}
position:
  villain: ['27073']
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [pal]
steps: [attack pal]
expect: {encounter: 11}
---
game: marvel-champions
name: 27073 not through tough
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain:
  - {card: '27073', tough: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
steps: [attack hero]
expect: {encounter: 12}
---
game: marvel-champions
name: 27101a brings a villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: ['27099']
  main_scheme:
  - {card: P0104b, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [27101a]
  aside: [27094 as y]
  p1.hand: [plan]
steps: [play plan]
expect:
  y: {zone: villain}
  p1.dealt: 0
---
game: marvel-champions
name: 27101a deals without one
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: ['27099']
  main_scheme:
  - {card: P0104b, threat: 5}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  scheme_stages: [27101a]
  p1.hand: [plan]
steps: [play plan]
expect: {p1.dealt: 1}
---
game: marvel-champions
name: 27135 brings back the obligation
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [35001a as hero]
  p1.deck: [junk x10]
  encounter: ['27135', hurt, dud x3]
  removed: [35027 as o]
  p1.hand: [r_e]
steps:
- free: {verb: reveal_top}
- option 1
- option 2
expect:
  p1.hand: 0
  hero:
    damage: 0
    has: [stunned]
---
game: marvel-champions
name: 27135 surges
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  hurt:
    kind: treachery
    text: 'When Revealed: Take 3 damage.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['27135', hurt, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27144 deals a card for each enemy
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '27144', threat: 4}]
  p1.minions: [thug]
steps: []
expect: {encounter_discard: 4}
---
game: marvel-champions
name: 27011 not when put into play
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, webup: {kind: upgrade, traits: [Web-Warrior], stats: {cost: 1}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.play: [webup], p1.discard: [27011 as x]}
steps: [{free: {verb: put, card: x}}]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 27011 not with two
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.hand: [27011 as x, r4]}
steps: [play x]
expect: {boss: {lacks: [stunned, confused]}, not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 27011 with three
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, webup: {kind: upgrade, traits: [Web-Warrior], stats: {cost: 1}}, r4: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}, flyer: {kind: hero, name: Flyer, traits: [Aerial, Champion, Guardian, X-Men, Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [flyer as hero], p1.deck: [junk x12], p1.play: [webup], p1.hand: [27011 as x, r4]}
steps: [play x, use x]
expect: {boss: {has: [stunned, confused]}}
---
game: marvel-champions
name: 27026 heals enemies
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [{card: P0101, as: boss, damage: 3}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: ego, as: hero, damage: 1}], p1.deck: [junk x12], p1.minions: [{card: mook, as: m, damage: 2}], side_schemes: [{card: '27026', as: x, threat: 5}]}
steps: []
expect: {boss: {damage: 2}, m: {damage: 1}, hero: {damage: 1}}
---
game: marvel-champions
name: 27041 free with three
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [{card: P0101, as: boss, confused: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.minions: [{card: mook, as: m, confused: true}], p2.minions: [{card: mook, as: n, confused: true}], p1.hand: [27041 as x]}
steps: [play x]
expect: {p1.allies: [x]}
---
game: marvel-champions
name: 27041 one cheaper is not enough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [{card: P0101, as: boss, confused: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: mook, as: m, stunned: true}], p1.hand: [27041 as x, re]}
steps: []
expect: {not_offered: [play x], offered: [end]}
---
game: marvel-champions
name: 27041 two cheaper
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [{card: P0101, as: boss, confused: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [{card: mook, as: m, confused: true}], p1.hand: [27041 as x, re]}
steps: [play x]
expect: {p1.allies: [x]}
---
game: marvel-champions
name: 27056 exhaust
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27056 as x, blank x10], p1.identity: [27030b as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: removed}, hero: {turned: true}}
---
game: marvel-champions
name: 27056 loses both
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27056 as x, ouch, blank x10], p1.identity: [{card: 27030b, as: hero, exhausted: true}], p1.deck: [junk x12], p1.play: [27035, 27036, sup1]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: [sup1], hero: {damage: 0}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27056 loses one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27056 as x, ouch, blank x10], p1.identity: [{card: 27030b, as: hero, exhausted: true}], p1.deck: [junk x12], p1.play: [27036]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: 0, hero: {damage: 0}}
---
game: marvel-champions
name: 27056 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27056 as x, ouch, blank x10], p1.identity: [{card: 27030b, as: hero, exhausted: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: '27059 by printed health, pierces'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27059 as x, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true, tough: true}], p1.deck: [junk x12], p1.minions: [{card: big, as: a, damage: 8}, mook]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: a}}, pass]
expect: {x: {host: a}, hero: {damage: 4, lacks: [tough]}}
---
game: marvel-champions
name: 27059 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27059 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27062 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27061 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], villain_stages: [27062], environments: [{card: '27065', as: c, sand: 2}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {c: {sand: 3}, encounter_discard: 3}
---
game: marvel-champions
name: 27062 hurts the identity
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27062 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 2}]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {c: {sand: 3}, hero: {damage: 3}}
---
game: marvel-champions
name: 27062 put on an ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [27062 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 2}], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, pass, choose pal, choose pal, choose pal]
expect: {c: {sand: 2}, hero: {damage: 0}, pal: {damage: 3}}
---
game: marvel-champions
name: 27063 ally holds
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [27063 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 2}], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {c: {sand: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 27063 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27062 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], villain_stages: [27063], environments: [{card: '27065', as: c, sand: 2}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {c: {sand: 4}, encounter_discard: 4}
---
game: marvel-champions
name: 27063 spills over
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [27063 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 2}], p1.allies: [frail]}
steps: [{free: {verb: activate, card: boss}}, defend frail]
expect: {c: {sand: 3}, hero: {damage: 2}}
---
game: marvel-champions
name: 27065 once for each player
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], environments: [{card: '27065', as: c, sand: 6}], p1.allies: [pal], p2.hand: []}
steps: [use c, choose pal, go, go, {expect: {c: {sand: 5}, pal: {turned: true}, not_offered: [use c], offered: [end]}}, end, use c]
expect: {c: {sand: 3}, two: {turned: true}}
---
game: marvel-champions
name: 27069 adds sand
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27069 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 4}]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 6}}
---
game: marvel-champions
name: 27072 alter-ego
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27061 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27072, blank, blank, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {c: {sand: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 27072 hero
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27061 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27072, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: '27065', as: c, sand: 1}]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}, boss: {attack: 2}}
---
game: marvel-champions
name: 27075 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27074 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], villain_stages: [27075 as n], p2.hand: []}
steps: [{free: {verb: defeat, card: boss}}]
expect: {encounter: 8, n: {has: [tough, steady, retaliate]}}
---
game: marvel-champions
name: 27075 first attack went elsewhere
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, big: {kind: minion, stats: {attack: 2, scheme: 1, health: 9}}}
position: {villain: [27075 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal], p1.minions: [big]}
steps: [attack pal, choose big, attack hero, choose boss]
expect: {encounter: 11}
---
game: marvel-champions
name: 27075 not through tough
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '27075', as: boss, tough: true}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [attack hero]
expect: {encounter: 12}
---
game: marvel-champions
name: 27075 two then one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, zap: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Deal 2 damage to an enemy.'}}
position: {villain: [27075 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal], p1.hand: [zap]}
steps: [attack hero, go, go, {expect: {encounter: 10, hero: {damage: 1}}}, attack pal, go, go, {expect: {encounter: 9}}, play zap]
expect: {encounter: 9}
---
game: marvel-champions
name: 27076a hands boosts over
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27073 as boss], main_scheme: [{card: 27076b, as: plot, threat: 2}], encounter: [b2, b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [attack hero, go, go, {free: {verb: activate, card: boss}}, pass, go, go, {expect: {hero: {damage: 5}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 7}}
---
game: marvel-champions
name: 27076a loses when complete
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27073 as boss], main_scheme: [{card: 27076b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: plot, amount: 8}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 27076a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27073 as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [27076a as x], aside: [27077a as b]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {b: {zone: environments}, x: {threat: 2}}
---
game: marvel-champions
name: 27086 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27085 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], villain_stages: [27086], p2.hand: []}
steps: [{free: {verb: defeat, card: boss}}]
expect: {p1.discard: 5, p2.discard: 5}
---
game: marvel-champions
name: 27086 illusion goes on top
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, mirage: {kind: treachery, traits: [Illusion], stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27086 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [mirage, b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, go, go, {expect: {mirage: {zone: p1.deck, from_top: 1}}}, {free: {verb: activate, card: boss}}]
expect: {b1: {zone: encounter_discard}, plot: {threat: 11}}
---
game: marvel-champions
name: 27088a drawn card is dealt
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, study: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Draw 1 card.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: 27088b, as: plot, threat: 3}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [ouch, pal, junk x4], p1.hand: [study]}
steps: [play study]
expect: {p1.hand: [pal], p1.dealt: [ouch]}
---
game: marvel-champions
name: 27088a loses when complete
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: 27088b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: plot, amount: 7}}]
expect: {winner: nobody}
---
game: marvel-champions
name: 27088a milled card is dealt
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [{card: '27084', as: boss, attached: [27090]}], main_scheme: [{card: 27088b, as: plot, threat: 3}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [ouch, junk x9]}
steps: [attack hero]
expect: {p1.hand: 1, p1.dealt: [ouch]}
---
game: marvel-champions
name: 27088a seeds the decks
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27084 as boss], main_scheme: [{card: 27087b, as: plot, threat: 0}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], scheme_stages: [27088a as x], p2.hand: []}
steps: [{free: {verb: add_threat, card: plot, amount: 30}}]
expect: {p1.deck: 14, p2.deck: 14, encounter: 8, x: {threat: 6}}
---
game: marvel-champions
name: 27090 an ally's damage is not yours
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [{card: '27084', as: boss, attached: [27090 as x]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal]}
steps: [attack pal]
expect: {boss: {damage: 1}, x: {host: boss}}
---
game: marvel-champions
name: 27090 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27084 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27090, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 27090 takes a hit
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27084 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27090 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: boss}}}, attack hero]
expect: {boss: {damage: 0}, p1.discard: 4, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27092 boost reveals it
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27092 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, option 2]
expect: {plot: {threat: 7}, x: {zone: p1.deck}}
---
game: marvel-champions
name: 27092 damage
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27092 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.hand: []}
steps: [{free: {verb: reveal_top}}, option 1, choose two]
expect: {hero: {damage: 1}, x: {zone: p2.deck}}
---
game: marvel-champions
name: 27094 blocked
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss, 27098 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, defend hero]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 27094 falls alone
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {threat: 2}, boss: {zone: aside}, winner: null}
---
game: marvel-champions
name: 27094 falls in company
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [27094 as boss, 27098 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: sides, as: s, threat: 9}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {threat: 5}, boss: {zone: aside}}
---
game: marvel-champions
name: 27094 hits and passes on
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sides: {kind: side-scheme, stats: {base_threat: 3}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
phase: villain
position: {villain: [27094 as boss, 27098 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [{card: chum, as: two, exhausted: true}], p2.deck: [junk x12], side_schemes: [{card: sides, as: s, threat: 3}]}
steps: [pass, pass]
expect: {hero: {damage: 2}, s: {threat: 4}, plot: {threat: 8}, two: {damage: 3, has: [stunned]}}
---
game: marvel-champions
name: 27095 ally defends
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [27095 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, defend pal]
expect: {p1.discard: 0}
---
game: marvel-champions
name: 27095 falls alone
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27095 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {threat: 2}, boss: {zone: aside}}
---
game: marvel-champions
name: 27095 falls in company
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [27095 as boss, 27098 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: sides, as: s, threat: 9}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {threat: 5}, boss: {zone: aside}}
---
game: marvel-champions
name: 27095 hits and passes on
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
phase: villain
position: {villain: [27095 as boss, 27098 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [{card: chum, as: two, exhausted: true}], p2.deck: [junk x12]}
steps: [pass, pass]
expect: {hero: {damage: 1}, p1.discard: 7, two: {damage: 3}}
---
game: marvel-champions
name: 27098 falls alone
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27098 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: defeat, card: boss}}]
expect: {s: {threat: 2}, boss: {zone: aside}}
---
game: marvel-champions
name: 27098 passes the counter round
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27095 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12], p2.identity: [{card: chum, as: two, exhausted: true}], p2.deck: [junk x12], aside: [27098], p1.hand: [junk x5], p2.hand: [junk x5]}
steps: [{free: {verb: reveal_top}}, end, end, done, done, pass, pass]
expect: {hero: {damage: 3}, two: {damage: 1}}
---
game: marvel-champions
name: 27098 stuns and wraps round
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [27098 as boss, 27095 as n], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, pass, choose pal]
expect: {pal: {has: [stunned]}, hero: {damage: 3}}
---
game: marvel-champions
name: 27100a ambush with nobody there
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 19}], p1.hand: [junk x6]}
steps: [{free: {verb: defeat, card: boss}}, end, done]
expect: {villain: 1, plot: {threat: 5}, s: {threat: 12}}
---
game: marvel-champions
name: 27100a expert ambush
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
settings: {expert: true}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], aside: [27098], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: reveal_top}}]
expect: {villain: 2, s: {threat: 11}, hero: {damage: 1}}
---
game: marvel-champions
name: 27100a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [27100a as x], aside: [27095, 27096, 27097, 27098, 27099, 27102a as l]}
steps: [{free: {verb: put, card: l}}, go, go, {free: {verb: defeat, card: boss}}, go, go, {free: {verb: add_threat, card: plot, amount: 1}}]
expect: {villain: 2, l: {zone: side_schemes}, x: {threat: 2}}
---
game: marvel-champions
name: 27103 ambushes first
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27103 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 19}]}
steps: [{free: {verb: defeat, card: boss}}, go, go, {free: {verb: reveal_top}}]
expect: {x: {host: boss}, boss: {attack: 3}}
---
game: marvel-champions
name: 27103 on the last in order
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss, 27098 as n, 27095], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27103 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: n}, n: {attack: 6}}
---
game: marvel-champions
name: 27104 ambushes first
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27104 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 19}]}
steps: [{free: {verb: defeat, card: boss}}, go, go, {free: {verb: reveal_top}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: 27104 on the healthiest
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss, {card: '27098', as: n, damage: 3}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27104 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {host: boss}}
---
game: marvel-champions
name: 27107 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27107, b1, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: 27107 shields side schemes
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, sides: {kind: side-scheme, stats: {base_threat: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27107', as: x, threat: 2}, {card: sides, as: s, threat: 3}], p1.allies: [pal]}
steps: [thwart pal, go, go, {expect: {not_offered: [choose s], offered: [choose plot]}}, choose x, thwart hero, choose s]
expect: {x: {zone: victory}, s: {threat: 1}}
---
game: marvel-champions
name: 27111 attacks together
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss, 27098, 27095], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27111, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 6, has: [stunned]}, p1.discard: 0}
---
game: marvel-champions
name: 27111 schemes together
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27097 as boss, 27094, 27095], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27111, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 10}}
---
game: marvel-champions
name: 27112 brings one in
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], aside: [27098], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: reveal_top}}]
expect: {villain: 2, s: {threat: 9}, hero: {damage: 0}}
---
game: marvel-champions
name: 27112 cancellable in standard
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], aside: [27098], side_schemes: [{card: 27102a, as: s, threat: 9}], p1.hand: [01004 as c, re]}
steps: [{free: {verb: reveal_top}}, play c]
expect: {villain: 1}
---
game: marvel-champions
name: 27112 nobody left
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: 27102a, as: s, threat: 9}]}
steps: [{free: {verb: reveal_top}}]
expect: {s: {threat: 12}}
---
game: marvel-champions
name: 27112 uncancellable in expert
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
settings: {expert: true}
position: {villain: [27094 as boss], main_scheme: [{card: 27100b, as: plot, threat: 2}], encounter: [27112, mook, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], aside: [27098], side_schemes: [{card: 27102a, as: s, threat: 9}], p1.hand: [01004 as c, re]}
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [play c], villain: 2, offered: [end]}
---
game: marvel-champions
name: 27113 adds threat
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [27113 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3}, {card: 27118a, as: mid, threat: 4, glider: 1}, {card: 27119a, as: up, threat: 1}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p1.hand: [junk]}
steps: [{free: {verb: activate, card: boss}}, option 1]
expect: {mid: {threat: 6, glider: 0}, up: {threat: 3, glider: 1}, boss: {has: [steady]}}
---
game: marvel-champions
name: 27113 or the special
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27113 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3}, {card: 27118a, as: mid, threat: 4, glider: 1}, {card: 27119a, as: up, threat: 1}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [junk]}
steps: [{free: {verb: activate, card: boss}}, pass, option 2]
expect: {p1.hand: 0, up: {threat: 1, glider: 1}}
---
game: marvel-champions
name: 27114 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27113 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], villain_stages: [27114 as n], p2.hand: []}
steps: [{free: {verb: defeat, card: boss}}]
expect: {p1.dealt: 2, p2.dealt: 2, n: {has: [tough, steady]}}
---
game: marvel-champions
name: 27114 runs the special
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27114 as boss], main_scheme: [{card: 27117a, as: lo, threat: 1}, {card: 27118a, as: mid, threat: 4, glider: 1}, {card: 27119a, as: up, threat: 3}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {lo: {threat: 2, glider: 1}, mid: {threat: 5}, up: {threat: 4}}
---
game: marvel-champions
name: 27115 arrives
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [27114 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], villain_stages: [27115 as n], p2.hand: []}
steps: [{free: {verb: defeat, card: boss}}]
expect: {p1.dealt: 3, p2.dealt: 3, n: {has: [tough, stalwart, retaliate]}}
---
game: marvel-champions
name: 27115 threat and special
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27115 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3, glider: 1}, {card: 27118a, as: mid, threat: 2}, {card: 27119a, as: up, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: add_threat, card: up, amount: 1}}, go, go, {free: {verb: activate, card: boss}}, pass]
expect: {mid: {threat: 3, glider: 1}, hero: {damage: 5}, up: {threat: 3}}
---
game: marvel-champions
name: 27116a a player picks any scheme
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27113 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3}, {card: 27118a, as: mid, threat: 3, glider: 1}, {card: 27119a, as: up, threat: 3}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], aside: [27116b]}
steps: [thwart hero, choose up]
expect: {up: {threat: 1}}
---
game: marvel-champions
name: 27116a each scheme grows
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: 27117a, as: lo, threat: 1}, {card: 27118a, as: mid, threat: 1, glider: 1}, {card: 27119a, as: up, threat: 1}], encounter: [blank, 27175, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], aside: [27116b], side_schemes: [{card: P0112, as: s, threat: 2}]}
steps: []
expect: {lo: {threat: 2}, up: {threat: 2}, mid: {threat: 6}}
---
game: marvel-champions
name: 27116a sets up
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27113 as boss], main_scheme: [{card: scheme30, as: plot, threat: 29}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], scheme_stages: [27116a as x], aside: [27117a as lo, 27118a as mid, 27119a as up]}
steps: [{free: {verb: add_threat, card: plot, amount: 1}}]
expect: {main_scheme: [lo, mid, up], mid: {glider: 1, threat: 2}, x: {zone: aside}}
---
game: marvel-champions
name: 27124 boost reveals it
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27124 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: side_schemes, threat: 5}}
---
game: marvel-champions
name: 27124 counts as a symbiote place
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27114 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3, glider: 1}, {card: 27118a, as: mid, threat: 1}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27124', as: x, threat: 5}]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 6}}
---
game: marvel-champions
name: 27124 not as a second one
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27114 as boss], main_scheme: [{card: 27118a, as: mid, threat: 1, glider: 1}], encounter: [27124 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [27117b]}
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {x: {zone: side_schemes, threat: 5}, winner: null}
---
game: marvel-champions
name: 27124 not when a scheme falls
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27114 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3, glider: 1}, {card: 27118a, as: mid, threat: 1}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27124', as: x, threat: 5}]}
steps: [{free: {verb: add_threat, card: lo, amount: 8}}]
expect: {lo: {zone: environments}, winner: null}
---
game: marvel-champions
name: 27125 moves to the fullest
cards: {blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [27113 as boss], main_scheme: [{card: 27117a, as: lo, threat: 3, glider: 1}, {card: 27118a, as: mid, threat: 5}], encounter: [27125 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 4}, mid: {glider: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 27127 blanks two kinds
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, place: {kind: support, traits: [Location], stats: {cost: 1}, text: '<b>Action</b>: Exhaust this card → draw 1 card.'}, person: {kind: support, traits: [Persona], stats: {cost: 1}, text: '<b>Action</b>: Exhaust this card → draw 1 card.'}, truck: {kind: support, traits: [Vehicle], stats: {cost: 1}, text: '<b>Action</b>: Exhaust this card → draw 1 card.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27127', as: x, threat: 5}], p1.play: [place, person, truck]}
steps: []
expect: {not_offered: [use place, use person], offered: [use truck]}
---
game: marvel-champions
name: 27128 pierces and spills
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [27128 as x], p1.allies: [{card: frail, as: a, tough: true}]}
steps: [{free: {verb: activate, card: x}}, defend a]
expect: {hero: {damage: 2}, a: {zone: p1.discard}, x: {has: [steady]}}
---
game: marvel-champions
name: 27131 or clears threat
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rp: {kind: resource, stats: {resource: [physical]}}, sides: {kind: side-scheme, stats: {base_threat: 3}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [27131 as x], p1.hand: [rp], side_schemes: [{card: sides, as: s, threat: 4}]}
steps: [use x, option 2]
expect: {s: {threat: 1}}
---
game: marvel-champions
name: 27131 surges and draws
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, rp: {kind: resource, stats: {resource: [physical]}}, sides: {kind: side-scheme, stats: {base_threat: 3}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27131 as x, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.hand: [rp], side_schemes: [{card: sides, as: s, threat: 4}]}
steps: [{free: {verb: reveal_top}}, use x, option 1]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}, p1.hand: [junk]}
---
game: marvel-champions
name: 27131 tough gives nothing
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rp: {kind: resource, stats: {resource: [physical]}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p1.minions: [{card: '27131', as: x, tough: true}], p1.hand: [rp]}
steps: [use x]
expect: {p1.hand: 0, x: {zone: p1.minions}}
---
game: marvel-champions
name: 27136 again once for each
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [{card: P0101, as: boss, attached: [27136]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12]}
steps: []
expect: {plot: {threat: 11}}
---
game: marvel-champions
name: 27136 bought off
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab2: {kind: event, traits: [Attack], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}, jab1: {kind: event, traits: [Attack], stats: {cost: 1}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27136 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [jab2, jab1]}
steps: [{free: {verb: reveal_top}}, use x, discard jab2]
expect: {x: {zone: encounter_discard}, p1.hand: 0}
---
game: marvel-champions
name: 27136 too cheap
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}, jab2: {kind: event, traits: [Attack], stats: {cost: 2}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27136 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [jab2, jab, junk]}
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 27138 two bombs
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27138 as x, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, pass, go, go, {expect: {hero: {damage: 5}, x: {bomb: 1}}}, {free: {verb: activate, card: boss}}, pass]
expect: {hero: {damage: 10}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27141 activates
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [{card: P0101, as: boss, attached: [27136]}], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27141, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: 27141 boost
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27141, b1, b2, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 9}}
---
game: marvel-champions
name: 27141 fetches
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27141, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], encounter_discard: [27136 as g]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 5}, g: {host: boss}}
---
game: marvel-champions
name: 27147 pierces and spills
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, up3: {kind: upgrade, stats: {cost: 3}}, frail: {kind: ally, stats: {cost: 1, attack: 2, thwart: 1, health: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27147 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [{card: frail, as: a, tough: true}], p1.play: [up1, up3, junk]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend a, use x]
expect: {hero: {damage: 2}, x: {zone: encounter_discard}, p1.play: [up1, junk]}
---
game: marvel-champions
name: 27148 threat on a hit
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, remp: {kind: resource, stats: {resource: [energy, mental, physical]}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27148 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [remp], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: boss}}, defend pal, go, go, {expect: {plot: {threat: 5}}}, {free: {verb: activate, card: boss}}, pass, use x]
expect: {plot: {threat: 7}, x: {zone: encounter_discard}, hero: {damage: 3}}
---
game: marvel-champions
name: 27153 a resource ability is silenced
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, sup1: {kind: support, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 34001a, as: hero, attached: [27153]}], p1.deck: [junk x12], p1.play: [{card: 34002a, as: f, power: 3}], p1.hand: [sup1]}
steps: []
expect: {not_offered: [play sup1], offered: [end]}
---
game: marvel-champions
name: 27153 constant text stays
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, harden: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Give your hero 1 tough status card.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 32001a, as: hero, tough: true, attached: [27153]}], p1.deck: [junk x12], p1.hand: [harden]}
steps: [play harden, go, go, {free: {verb: damage, card: hero, amount: 1}}, go, go, {free: {verb: damage, card: hero, amount: 1}}]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 27153 shed as alter-ego
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 23001b, as: hero, attached: [27153 as x]}], p1.deck: [junk x12], p1.hand: [23009, junk], p1.discard: [23002]}
steps: [{expect: {offered: [use hero]}}, use x]
expect: {p1.hand: [junk], x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27153 silences responses
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: 23001b, as: hero, attached: [27153]}], p1.deck: [junk x12]}
steps: [flip hero]
expect: {not_offered: [use hero], hero: {ammo: 0}, offered: [end]}
---
game: marvel-champions
name: 27153 silences the hero
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, re: {kind: resource, stats: {resource: [energy]}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27153 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [re], p1.minions: [mook]}
steps: [{expect: {offered: [use hero]}}, {free: {verb: reveal_top}}]
expect: {not_offered: [use hero, use x], x: {host: hero}, offered: [end]}
---
game: marvel-champions
name: 27156 counts the hand
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27156 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p1.hand: [junk x3], p2.hand: [junk]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {threat: 4}}
---
game: marvel-champions
name: 27161 blocked
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [27161 as x], p1.play: [up1]}
steps: [{free: {verb: activate, card: x}}, defend hero]
expect: {p1.play: 1}
---
game: marvel-champions
name: 27161 takes a card through an ally
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [27161 as x], p1.allies: [pal], p1.play: [up1]}
steps: [{free: {verb: activate, card: x}}, defend pal]
expect: {pal: {damage: 3}, p1.play: 0, x: {has: [steady]}}
---
game: marvel-champions
name: 27162 an ally is stunned
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.minions: [27162 as x], p1.allies: [pal]}
steps: [{free: {verb: activate, card: x}}, defend pal]
expect: {pal: {damage: 3, has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 27162 stuns then hurts
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27162 as x, b1, blank x10], p1.identity: [{card: chum, as: hero, exhausted: true}], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: x}}, pass, go, go, {expect: {hero: {damage: 4, has: [stunned]}}}, {free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 9}, x: {has: [tough]}}
---
game: marvel-champions
name: 27167 boost joins
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27167 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {x: {zone: p1.minions, has: [guard, patrol]}}
---
game: marvel-champions
name: 27168 alter-ego
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27168, b1, b2, blank x10], p1.identity: [P0001b as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: 27168 hero
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27168, b1, b2, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 5}}
---
game: marvel-champions
name: 27171 schemes with thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}, xman: {kind: ally, traits: [X-Men], stats: {cost: 3, attack: 1, thwart: 1, health: 4}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27171 as x, ouch, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.allies: [pal as a, xman]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: activate, card: a}}]
expect: {a: {zone: p1.minions, damage: 0}, plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: 27171 surges
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27171 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27171 turns the cheapest
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27171 as x, blank x10], p1.identity: [ego as hero], p1.deck: [junk x12], p1.allies: [P0002 as w, 29004]}
steps: [{free: {verb: discard, card: w}}, go, go, {free: {verb: reveal_top}}]
expect: {x: {host: '29004'}, p1.minions: 1, p1.allies: 0}
---
game: marvel-champions
name: 27175 expert without it
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
settings: {expert: true}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27175 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 7}, hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27175 feeds the outcry
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27175 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], environments: [{card: 27174a, as: o, notoriety: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {o: {notoriety: 4}, x: {zone: removed}, plot: {threat: 5}, hero: {damage: 0}}
---
game: marvel-champions
name: 27176 costs a card
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27176', as: x, threat: 4}], p1.hand: [junk]}
steps: [thwart hero, choose x]
expect: {p1.hand: 0, x: {threat: 2}}
---
game: marvel-champions
name: 27176 not for another scheme
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27176', as: x, threat: 4}], p1.hand: [junk]}
steps: [thwart hero, choose plot]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 27176 or a resource
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rp: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27176', as: x, threat: 4}], p1.hand: [junk, rp]}
steps: [thwart hero, choose x, option 1]
expect: {p1.hand: [junk]}
---
game: marvel-champions
name: 27176 surge and victory
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27176 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, thwart hero, choose x]
expect: {hero: {damage: 1}, x: {zone: victory}}
---
game: marvel-champions
name: 27177 an ally's thwart costs too
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 2, health: 4}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27177', as: x, threat: 3}], p1.allies: [pal]}
steps: [thwart pal, choose x, choose hero, choose hero]
expect: {hero: {damage: 2}, x: {threat: 1}}
---
game: marvel-champions
name: 27177 hurts to thwart
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}, calm: {kind: event, stats: {cost: 0}, text: '<b>Action</b>: Remove 2 threat from a scheme.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27177 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.hand: [calm]}
steps: [{free: {verb: reveal_top}}, thwart hero, choose x, go, go, {expect: {hero: {damage: 3}, x: {threat: 1}}}, play calm, choose x]
expect: {hero: {damage: 3}, x: {zone: victory}}
---
game: marvel-champions
name: 27177 tough cannot pay
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: chum, as: hero, tough: true}], p1.deck: [junk x12], side_schemes: [{card: '27177', as: x, threat: 3}]}
steps: [thwart hero]
expect: {plot: {threat: 3}, x: {threat: 3}, hero: {has: [tough]}}
---
game: marvel-champions
name: 27179 first counter
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], side_schemes: [{card: '27179', as: x, threat: 3}]}
steps: []
expect: {x: {speed: 1}, p1.discard: 0}
---
game: marvel-champions
name: 27179 second counter
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, ego: {kind: alter-ego, name: Clerk, stats: {recover: 3, health: 12, hand_size: 6}}}
phase: villain
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [ego as hero], p1.deck: [junk x12], p2.identity: [ego as two], p2.deck: [junk x12], side_schemes: [{card: '27179', as: x, threat: 3, speed: 1}]}
steps: []
expect: {x: {zone: removed}, p1.discard: 3, p2.discard: 3}
---
game: marvel-champions
name: 27179 surge and victory
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27179 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: remove_threat, card: x, amount: 3}}]
expect: {hero: {damage: 1}, x: {zone: victory}}
---
game: marvel-champions
name: '27180 an ally too, but not elsewhere'
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27180', as: x, threat: 5}], p1.allies: [27190 as v], p1.play: [P0007]}
steps: [thwart v, choose x, use x, thwart hero, choose plot]
expect: {x: {threat: 2}, plot: {threat: 3}}
---
game: marvel-champions
name: 27180 may decline
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27180', as: x, threat: 5}], p1.play: [P0007]}
steps: [thwart hero, choose x, pass]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 27180 may use attack
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], side_schemes: [{card: '27180', as: x, threat: 5}], p1.play: [P0007]}
steps: [thwart hero, choose x, use x]
expect: {x: {threat: 2}}
---
game: marvel-champions
name: 27180 surge and victory
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 1 damage.'}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [27180 as x, ouch, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, go, go, {free: {verb: remove_threat, card: x, amount: 5}}]
expect: {hero: {damage: 1}, x: {zone: victory}}
---
game: marvel-champions
name: 27182a enhanced hits two
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, mook: {kind: minion, stats: {attack: 1, scheme: 2, health: 3}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [{card: 27182b, as: x, dart: 1}], p1.minions: [mook]}
steps: [attack hero, choose boss, use x, choose boss, choose mook]
expect: {boss: {damage: 3}, mook: {damage: 1}}
---
game: marvel-champions
name: 27182a loads and shoots
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, rm: {kind: resource, stats: {resource: [mental]}}, rp: {kind: resource, stats: {resource: [physical]}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001b as hero], p1.deck: [junk x12], p1.play: [27182a as x], p1.hand: [rm, rp]}
steps: [use x, pay rm, go, go, {expect: {x: {dart: 3}, not_offered: [use x], offered: [end]}}, flip hero, attack hero, use x]
expect: {boss: {damage: 3}, x: {dart: 2}}
---
game: marvel-champions
name: 27187a enhanced
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [27187b as x]}
steps: [attack hero, use x]
expect: {boss: {has: [stunned], damage: 3}}
---
game: marvel-champions
name: 27187a not on one
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}, junk: {kind: support, stats: {cost: 5}}, jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [27187a as x], p1.hand: [jab]}
steps: [play jab, attack hero, use x]
expect: {boss: {lacks: [stunned]}, encounter_discard: 1}
---
game: marvel-champions
name: 27187a stuns on no icons
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.play: [27187a as x]}
steps: [attack hero, use x]
expect: {boss: {has: [stunned]}, encounter_discard: 1}
---
game: marvel-champions
name: 27190 counts star and icons
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24052, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p1.allies: [27190 as x], p1.play: [up1]}
steps: [{free: {verb: reveal_top}}, use x]
expect: {x: {damage: 1}, boss: {damage: 3}}
---
game: marvel-champions
name: 27190 not for a teammate's reveal
cards: {scheme30: {kind: main-scheme, stats: {threat: 30, base_threat: 0, escalation_threat: 1}}, blank: {kind: treachery, stats: {aspect: encounter}}, junk: {kind: support, stats: {cost: 5}}, up1: {kind: upgrade, stats: {cost: 1}}, chum: {kind: hero, name: Chum, stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}}
position: {villain: [P0101 as boss], main_scheme: [{card: scheme30, as: plot, threat: 5}], encounter: [24052, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x12], p2.identity: [chum as two], p2.deck: [junk x12], p2.allies: [27190 as x], p1.play: [up1]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {damage: 0}, not_offered: [use x], offered: [end]}
---
game: marvel-champions
name: 27104 guards the way out
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [{card: 27098, as: boss, attached: [27104]}]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  side_schemes: [{card: 27102a, as: exit, threat: 5}]
steps: [thwart hero]
expect: {plot: {threat: 3}, exit: {threat: 5}}
---
game: marvel-champions
name: "27029 no events in that attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27029, sting as s, blank x10], p1.identity: [01001a as hero], p1.deck: [junk x14], p1.minions: [27027], p1.hand: [01003 as b, zap as z]}
steps: [{free: {verb: reveal_top}}, pass]
expect: {hero: {damage: 3}, s: {zone: encounter}, offered: [play z]}
---
game: marvel-champions
name: "27029 surges with no lizard"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27029, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [zap as z]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, offered: [play z]}
---
game: marvel-champions
name: "27029 surges if he is stunned"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27029, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "27027", as: l, stunned: 1}]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, l: {lacks: [stunned]}}
---
game: marvel-champions
name: "27079 quiets and blanks the tower"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [27073 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27079 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "27077b", as: t, chime: 3}]}
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {27077a: {chime: 0}, boss: {damage: 2}, x: {threat: 3}}
---
game: marvel-champions
name: "27079 a quiet tower stays quiet"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [27073 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27079 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [{card: "27077a", as: t, chime: 2}]}
steps: [{free: {verb: reveal_top}}]
expect: {27077a: {chime: 0}}
---
game: marvel-champions
name: "27089 shed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  junk: {kind: support, stats: {cost: 9}}
  rM: {kind: resource, stats: {resource: [mental]}}
position: {villain: [27084 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27089 as x, b1 as a, b2 as b, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [rM]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {host: boss}}}, use x]
expect: {x: {zone: encounter_discard}, a: {zone: p1.deck}, b: {zone: p1.deck}, p1.hand: 0}
---
game: marvel-champions
name: "27117a special"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [27113 as boss], main_scheme: [{card: "27117a", as: x, threat: 1}, {card: "27118a", as: m, threat: 2, glider: 1}, {card: "27119a", as: u, threat: 5}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], side_schemes: [{card: "side", as: s, threat: 1}]}
steps: [{free: {verb: activate, card: boss}}, option 2]
expect: {x: {threat: 2}, m: {threat: 5}, u: {threat: 6}, s: {threat: 2}}
---
game: marvel-champions
name: "27117a special with a symbiote place"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [27113 as boss], main_scheme: [{card: "27117a", as: x, threat: 1}, {card: "27118a", as: m, threat: 2, glider: 1}], encounter: [blank x12], p1.identity: [ego], p1.deck: [junk x14], environments: [27119b]}
steps: [{free: {verb: activate, card: boss}}, option 2]
expect: {x: {threat: 3}, m: {threat: 5}}
---
game: marvel-champions
name: "27117a completes and passes the glider"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [27113 as boss], main_scheme: [{card: "27117a", as: x, threat: 10, glider: 1, acceleration: 2}, {card: "27118a", as: m, threat: 4}, {card: "27119a", as: u, threat: 2}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: add_threat, card: x, amount: 1}}]
expect: {27117b: {zone: environments}, u: {glider: 1, acceleration: 2}, winner: null}
---
game: marvel-champions
name: "27117a second one loses"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [27113 as boss], main_scheme: [{card: "27117a", as: x, threat: 10, glider: 1}, {card: "27118a", as: m, threat: 4}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], environments: [27119b]}
steps: [{free: {verb: add_threat, card: x, amount: 1}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "27150 surges, softens, shed"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
  sting: {kind: treachery, stats: {aspect: encounter, boost: 2}, text: "<b>When Revealed</b>: Take 1 damage."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27150 as x, sting, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [zap as z]}
steps: [{free: {verb: reveal_top}}, attack hero, play z, go, go, {expect: {boss: {damage: 3}, hero: {damage: 1}}}, use x]
expect: {boss: {has: [tough]}, x: {zone: encounter_discard}, encounter: 9}
---
game: marvel-champions
name: "27165 small hit, then big"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
  zap: {kind: event, stats: {cost: 0}, text: "<b>Action</b>: Deal 2 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27165 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [jab as j, zap as z]}
steps: [{free: {verb: reveal_top}}, play z, go, go, {expect: {encounter: 10}}, attack hero, go, go, {expect: {encounter: 9, x: {host: boss}}}, play j]
expect: {encounter: 8, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "27166 stops an attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27166 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, attack hero]
expect: {boss: {damage: 0}, hero: {has: [stunned], turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "27166 stops an attack event, not an ally"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  pal: {kind: ally, stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, attached: [27166 as x]}], p1.deck: [junk x14], p1.hand: [jab as j], p1.allies: [pal as a]}
steps: [attack a, play j]
expect: {boss: {damage: 1}, hero: {has: [stunned]}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "27166 boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27166, blank x10], p1.identity: [ego as hero], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {has: [stunned], damage: 0}}
---
game: marvel-champions
name: "27166 boost when stunned"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ego: {kind: alter-ego, name: Plain, stats: {recover: 3, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [27166, blank x10], p1.identity: [{card: "ego", as: hero, stunned: 1}], p1.deck: [junk x14]}
steps: [{free: {verb: activate, card: boss}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "27183a softens each attack"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
  brute: {kind: minion, stats: {attack: 4, scheme: 1, health: 9, aspect: encounter}}
  rM: {kind: resource, stats: {resource: [mental]}}
phase: refresh
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [guy as hero], p1.deck: [junk x14], p1.play: [27183a as x], p1.hand: [rM, junk x4], p1.minions: [brute]}
steps: [done, use x, pass, pass]
expect: {hero: {damage: 4, health: 10}}
---
game: marvel-champions
name: "27183a enhanced"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [guy as hero], p1.deck: [junk x14], p1.play: [27183b as x]}
steps: [{free: {verb: activate, card: boss}}, pass, use x]
expect: {hero: {damage: 1, health: 14}, p1.discard: 1}
---
game: marvel-champions
name: "27165 tough means no boost"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy."}
position: {villain: [{card: "P0101", as: boss, tough: 1, attached: [27165 as x]}], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.hand: [jab as j]}
steps: [play j]
expect: {encounter: 12, x: {host: boss}}
---
game: marvel-champions
name: "27166 a stunned hero sheds the stun first"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [{card: "guy", as: hero, stunned: 1, attached: [27166 as x]}], p1.deck: [junk x14]}
steps: [attack hero]
expect: {x: {host: hero}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 27097 takes a card and passes on
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain:
  - {card: '27097', as: boss, active: 1}
  - 27099 as o
  - 27098 as s
  main_scheme: [27101b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a]
steps:
- free: {verb: activate, card: boss}
- pass
expect:
  a: {zone: p1.discard}
  s:
    has: [active]
---
game: marvel-champions
name: 27097 no damage no loss
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
  gear:
    kind: upgrade
    stats: {cost: 1}
position:
  villain:
  - {card: '27097', as: boss, active: 1}
  - 27098 as s
  main_scheme: [27101b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [gear as a]
steps:
- free: {verb: activate, card: boss}
- defend hero
expect:
  a: {zone: p1.play}
  boss:
    has: [active]
---
game: marvel-champions
name: 27097 defeat with company
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '27097', as: boss, active: 1, damage: 8}
  - 27098 as s
  main_scheme: [27101b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: errand, as: t, threat: 9}
steps: [attack hero, choose boss]
expect:
  t: {threat: 5}
  boss: {zone: aside}
---
game: marvel-champions
name: 27097 defeat alone
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  errand:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain:
  - {card: '27097', as: boss, active: 1, damage: 8}
  main_scheme: [27101b as plot]
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  side_schemes:
  - {card: errand, as: t, threat: 9}
steps: [attack hero]
expect:
  t: {threat: 2}
  boss: {zone: aside}
  winner: null
---
game: marvel-champions
name: 27118a special two
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [27113 as boss]
  main_scheme:
  - {card: 27118a, as: x, threat: 0}
  - {card: 27117a, as: o, threat: 2, glider: 1}
  encounter: [blank x10]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: activate, card: boss}
- option 2
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 27118a special three
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [27113 as boss]
  main_scheme:
  - {card: 27118a, as: x, threat: 0}
  - {card: 27117a, as: o, threat: 2, glider: 1}
  encounter: [blank x10]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  environments: [27119b]
steps:
- free: {verb: activate, card: boss}
- option 2
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27118a completes and passes the glider
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [27113 as boss]
  main_scheme:
  - {card: 27118a, as: x, threat: 11, glider: 1}
  - {card: 27117a, as: o, threat: 4}
  - {card: 27119a, as: u, threat: 1}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
steps:
- free: {verb: add_threat, card: x, amount: 1}
expect:
  x: {zone: environments}
  u: {glider: 1}
  winner: null
---
game: marvel-champions
name: 27118a second one loses
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [27113 as boss]
  main_scheme:
  - {card: 27118a, as: x, threat: 11, glider: 1}
  - {card: 27117a, as: o, threat: 4}
  encounter: [blank x10]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [27119b]
steps:
- free: {verb: add_threat, card: x, amount: 1}
expect: {winner: nobody}
---
game: marvel-champions
name: 27159 mills on arrival and activation
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  b1:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 1}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  r_e:
    kind: resource
    stats:
      resource: [energy]
  r_m:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
  r_w:
    kind: resource
    stats:
      resource: [wild]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [27159 as x, b1, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [r_m, r_e, r_p, r_w, junk x4]
steps:
- free: {verb: reveal_top}
- go
- expect: {p1.discard: 2}
- free: {verb: activate, card: x}
- pass
- go
- expect:
    p1.discard: 4
    hero: {damage: 2}
- attack hero
- choose x
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 27185a readies
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play: [27185a as x]
steps: [use x]
expect:
  hero: {turned: false, damage: 2, attack: 2}
  x: {turned: true}
---
game: marvel-champions
name: 27185a improved
cards:
  blank:
    kind: treachery
    text: ''
    stats: {aspect: encounter, boost: 0}
  plan:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [blank x10]
  p1.identity:
  - {card: P0001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  p1.play: [27185b as x]
steps: [use x]
expect:
  hero: {turned: false, damage: 2, attack: 3, thwart: 3, defense: 3}
---
game: marvel-champions
name: 27170 keeps allies and personas down
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
  persona:
    kind: support
    traits: [Persona]
    stats: {cost: 1}
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [27170 as x, blank x12]
  p1.allies:
  - {card: pal, as: a, exhausted: true}
  p1.play:
  - {card: persona, as: p, exhausted: true}
  - {card: sup1, as: s, exhausted: true}
steps:
- free: {verb: reveal_top}
- go
- go
- expect:
    x: {host: hero}
- end
expect:
  a: {turned: true}
  p: {turned: true}
  s: {turned: false}
---
game: marvel-champions
name: 27170 is shed
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  persona:
    kind: support
    traits: [Persona]
    stats: {cost: 1}
  sup1:
    kind: support
    stats: {cost: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - card: 03001b
    as: hero
    attached: [27170 as x]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [persona, sup1]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  p1.discard: [persona]
---
game: marvel-champions
name: 27170 boost with a fallen ally
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['27170', blank x12]
  p1.allies:
  - {card: pal, as: a, damage: 2}
steps:
- free: {verb: activate, card: boss}
- defend a
expect:
  hero: {damage: 2}
  a: {zone: p1.discard}
---
game: marvel-champions
name: 27170 boost with a survivor
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['27170', blank x12]
  p1.allies: [pal as a]
steps:
- free: {verb: activate, card: boss}
- defend a
expect:
  hero: {damage: 0}
  a: {damage: 3}
---
game: marvel-champions
name: 27112 in expert mode it surges past a canceller
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  ouch: {kind: treachery, stats: {aspect: encounter}, text: '<b>When Revealed</b>: Take 3 damage.'}
settings: {expert: true}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [27112 as x, ouch, blank x9]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [16167 as c]
steps: [{free: {verb: reveal_top}}, play c]
expect: {hero: {damage: 3}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 27023 sees an ally leave whose trait was lent
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  webby: {kind: ally, name: Spider Pal, stats: {cost: 0, attack: 1, thwart: 1, health: 1}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.play: [27023 as x]
  p1.allies: [{card: webby, as: a, attached: [30029]}]
steps: [{free: {verb: damage, card: a, amount: 1}}, use x]
expect: {p1.hand: 1}
