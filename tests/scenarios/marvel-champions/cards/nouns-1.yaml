game: marvel-champions
name: "26034 fetches an ally when its scheme falls"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [web, junk x4], side_schemes: [{card: side, threat: 2, attached: [26034 as it]}], p1.discard: [pal]}
steps: [thwart hero, choose side, use it, choose pal]
expect: {p1.hand: [pal]}
---
game: marvel-champions
name: "26036 plays a card for 3 less"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [26036 as it, cheap]}
steps: [play it]
expect: {p1.play: [cheap], hero: {turned: true}}
---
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
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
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
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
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
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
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
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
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
name: "27191 raises every number"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [27191 as it]}
expect: {hero: {attack: 3, thwart: 3, defense: 2, health: 22, hand_size: 6}}
---
game: marvel-champions
name: "28013 digs as deep as the excess"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [hook, pal, junk x3], p1.hand: [28013 as it, r_pp], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {p1.hand: [hook], p1.discard: [it, r_pp, pal]}
---
game: marvel-champions
name: "28014 strikes again after a defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [28014 as it, r_e], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "28016 adds ATK after an attack event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [jab], p1.play: [28016 as it]}
steps: [play jab, use it]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: "28017 adds the printed cost to the damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [hook, r_m], p1.play: [28017 as it]}
steps: [play hook, use it]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "28018 draws for each mental paid"
cards:
  hero: {kind: hero, name: Nobody, traits: [Genius], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mme: {kind: resource, stats: {resource: [mental, mental, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [28018 as it, r_mme]}
steps: [play it, use it]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "28020 lets a player draw 2 and discard 2"
cards:
  hero: {kind: hero, name: Nobody, traits: [Champion], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [pal, web], p1.play: [28020 as it]}
steps: [use it, option 1, discard pal, discard web]
expect: {p1.hand: 2, p1.discard: [pal, web]}
---
game: marvel-champions
name: "29017 deals the total of three powers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29017 as it, r_ee]}
steps: [play it]
expect: {baron: {damage: 5}, hero: {turned: true}}
---
game: marvel-champions
name: "29023 takes the shape that her counters say"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29023 as it, r_eeee]}
steps: [play it, use it, option 2]
expect: {it: {thwart: 3, attack: 0, health: 3}}
---
game: marvel-champions
name: "29024 blanks a guard"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29024 as it, r_ee], p1.minions: [P0107]}
steps: [play it, use it, attack hero, choose baron]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "29025 keeps champions from harm"
cards:
  hero: {kind: hero, name: Nobody, traits: [Champion], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [29025 as it, r_eee], p1.play: [ouch]}
steps: [play it]
expect: {it: {zone: removed}, not_offered: [use ouch]}
---
game: marvel-champions
name: "29027 pays 1"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [29027 as it], p1.hand: [base]}
steps: [play base]
expect: {it: {turned: true}, base: {zone: p1.play}}
---
game: marvel-champions
name: "30019 takes as much from another scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: side, threat: 4, attached: [30019 as it]}]}
steps: [thwart hero, choose side, use it]
expect: {side: {threat: 2}, plot: {threat: 3}, p1.discard: [it]}
---
game: marvel-champions
name: "30021 returns to hand after excess consequential damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "30021", as: it, damage: 1}]}
steps: [thwart it]
expect: {it: {zone: p1.hand}}
---
game: marvel-champions
name: "30021 is discarded without excess"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [30021 as it]}
steps: [thwart it]
expect: {it: {zone: p1.discard}}
---
game: marvel-champions
name: "30029 adds ATK when one of its kind leaves"
cards:
  hero: {kind: hero, name: Spider-Lad, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  oust: {kind: support, text: "<b>Action</b>: Discard an ally you control."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, attached: [30029 as it]}], p1.deck: [junk x8], p1.allies: [web], p1.play: [oust]}
steps: [use oust, use it]
expect: {hero: {attack: 3}}
---
game: marvel-champions
name: "31019 spends counters for damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [ouch, {card: "31019", as: it, energy: 2}]}
steps: [use ouch]
expect: {hero: {damage: 1}, it: {zone: p1.discard}}
---
game: marvel-champions
name: "31022 readies an upgrade and draws for tech"
cards:
  hero: {kind: hero, name: Nobody, traits: [Web-Warrior], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  gizmo: {kind: upgrade, traits: [Tech], stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [31022 as it, r_ee], p1.play: [{card: gizmo, exhausted: true}]}
steps: [play it, use it]
expect: {gizmo: {turned: false}, p1.hand: 1}
---
game: marvel-champions
name: "31023 needs 14 printed hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.hand: [31023 as it, r_e]}
expect: {not_offered: [play it]}
---
game: marvel-champions
name: "31023 readies a big hero"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: "10001a", as: me, exhausted: true}], p1.deck: [junk x8], p1.hand: [31023 as it, r_e]}
steps: [play it]
expect: {me: {turned: false}}
---
game: marvel-champions
name: "31024 gives steady"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [31024 as it]}
expect: {hero: {has: [steady]}}
---
game: marvel-champions
name: "31029 pays with damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: pal, attached: [31029 as it]}], p1.hand: [base]}
steps: [play base]
expect: {pal: {damage: 1}, base: {zone: p1.play}}
---
game: marvel-champions
name: "32011 saves one of his own and goes home"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [32011 as it], p1.play: [provoke], p1.hand: [r_e]}
steps: [use provoke, pass, use it]
expect: {hero: {damage: 0}, p1.hand: [it]}
---
game: marvel-champions
name: "32012 makes one of her own tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32012 as it, r_eee], p1.allies: [xman]}
steps: [play it, use it, choose xman]
expect: {xman: {has: [tough]}}
---
game: marvel-champions
name: "32018 draws when spent on a defense"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  ouch: {kind: support, text: "<b>Action</b>: Take 3 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [27014 as flip, 32018 as it], p1.play: [ouch]}
steps: [use ouch, play flip, use it]
expect: {p1.hand: 1, hero: {damage: 1}}
---
game: marvel-champions
name: "32019 confuses the villain as he arrives"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32019 as it, r_eee], p1.minions: [mook]}
steps: [play it, option 1]
expect: {baron: {has: [confused]}, it: {zone: p1.allies}}
---
game: marvel-champions
name: "32020 pays for one of its team"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32020 as it], p1.hand: [base]}
steps: [play base]
expect: {base: {zone: p1.play}}
---
game: marvel-champions
name: "32020 pays for nobody else"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32020 as it], p1.hand: [base]}
expect: {not_offered: [play base]}
---
game: marvel-champions
name: "32021 stops an attack and deals 4"
cards:
  hero: {kind: hero, name: Shadowcat, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32021 as it, r_ee], p1.play: [provoke], p1.allies: [{card: "32048", as: steel, exhausted: true}]}
steps: [use provoke, play it, pass]
expect: {hero: {damage: 0}, baron: {damage: 4}}
---
game: marvel-champions
name: "32041 pierces"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, tough: 1}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [32041 as it]}
steps: [attack it]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: "32042 shuffles a minion away"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  elite: {kind: minion, traits: [Elite], stats: {attack: 3, scheme: 1, health: 9, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32042 as it, r_eee, r_m], p1.minions: [thug, elite]}
steps: [play it, pay r_eee, use it]
expect: {thug: {zone: encounter}, elite: {zone: p1.minions}}
---
game: marvel-champions
name: "32043 adds ATK and hit points"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32043 as it, r_e], p1.allies: [xman, pal]}
steps: [play it]
expect: {xman: {attack: 2, health: 6}}
---
game: marvel-champions
name: "32047 adds 1 to an attack event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [hook, 32047 as it]}
steps: [play hook, use it]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: "32048 costs 1 less and arrives tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [32048 as it, r_eee]}
steps: [play it]
expect: {it: {has: [tough]}}
---
game: marvel-champions
name: "32049 heals 1"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32049 as it], p1.allies: [{card: xman, damage: 2}, {card: pal, damage: 2}]}
steps: [use it]
expect: {xman: {damage: 1}}
---
game: marvel-champions
name: "33002 returns a card of his set"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [33001a as me], p1.deck: [junk x8], p1.hand: [33002 as it, r_eee], p1.discard: [33009 as beam, pal]}
steps: [play it, use it]
expect: {p1.hand: [beam]}
---
game: marvel-champions
name: "33005 adds 1 to each attack"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [33005 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: "33006 takes 1 ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33006 as it]}
steps: [play it]
expect: {baron: {attack: 1}}
---
game: marvel-champions
name: "33007 draws 2 for the defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [{card: mook, attached: [33007 as it]}]}
steps: [attack hero, choose mook, use it]
expect: {p1.hand: 2}
---
game: marvel-champions
name: "33008 adds 8 to the blast"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [33006 as mark]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [33001a as me], p1.deck: [junk x8], p1.hand: [33008 as it, r_e, r_m]}
steps: [use me, pay r_e, play it]
expect: {baron: {damage: 11}, me: {turned: true}}
---
game: marvel-champions
name: "33009 hits again where an upgrade is attached"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33009 as it, r_ee], p1.minions: [{card: thug, attached: [33006 as mark]}]}
steps: [play it, choose baron]
expect: {baron: {damage: 3}, thug: {damage: 3}}
---
game: marvel-champions
name: "33010 removes 3 and returns a tactic"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33010 as it, r_ee], p1.discard: [33006 as mark, pal]}
steps: [play it]
expect: {plot: {threat: 2}, p1.hand: [mark]}
---
game: marvel-champions
name: "33011 fetches a resource"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_eeee: {kind: resource, stats: {resource: [energy, energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [r_m, junk x3], p1.hand: [33011 as it, r_eeee]}
steps: [play it, use it, choose r_m]
expect: {p1.hand: [r_m]}
---
game: marvel-champions
name: "33012 hits every minion and pays 1 more"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [33012 as it], p1.minions: [thug, mook]}
steps: [attack it, choose thug, use it]
expect: {thug: {damage: 1}, mook: {damage: 1}, baron: {damage: 0}, it: {damage: 2}}
---
game: marvel-champions
name: "33014 discards one of five"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, mook, blank x4], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33014 as it, r_eee]}
steps: [play it, use it, choose loud]
expect: {encounter_discard: [loud], thug: {from_top: 1}, mook: {from_top: 2}}
---
game: marvel-champions
name: "33015 raises three numbers"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33015 as it, r_e], p1.allies: [xman]}
steps: [play it]
expect: {xman: {attack: 2, thwart: 2, health: 5}}
---
game: marvel-champions
name: "33019 costs 1 less for a mutant"
cards:
  hero: {kind: hero, name: Nobody, traits: [Mutant], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33019 as it, r_ee]}
steps: [play it]
expect: {it: {zone: p1.allies}}
---
game: marvel-champions
name: "33020 makes room for a fourth and readies"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [junk x8], p1.play: [33020 as it], p1.hand: [xman as new, r_ee], p1.allies: [xman x3]}
steps: [play new, use it]
expect: {p1.allies: 4, hero: {turned: false}}
---
game: marvel-champions
name: "33021 trains a new ally"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [33021 as it], p1.hand: [xman, r_ee], p1.discard: [32043 as lesson]}
steps: [play xman, use it]
expect: {lesson: {host: xman}}
---
game: marvel-champions
name: "33022 readies and heals a trained ally"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  drill: {kind: upgrade, traits: [Training], stats: {cost: 0}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33022 as it], p1.allies: [{card: xman, exhausted: true, damage: 2, attached: [drill]}, {card: pal, exhausted: true}]}
steps: [play it]
expect: {xman: {turned: false, damage: 1}}
---
game: marvel-champions
name: "33035 adds a hit point"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [33035 as it], p1.allies: [pal]}
steps: [play it, choose pal]
expect: {pal: {health: 5}}
---
game: marvel-champions
name: "34015 removes the minion's printed SCH"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [34015 as it], p1.minions: [thug]}
steps: [attack it, choose thug, use it]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: "34021 moves 2 threat as she thwarts"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [34021 as it], side_schemes: [{card: side, threat: 1}]}
steps: [thwart it, choose plot, use it]
expect: {plot: {threat: 1}, side: {threat: 3}}
---
game: marvel-champions
name: "34022 sees only five cards without a psychic"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x5, xman], p1.play: [34022 as it]}
steps: [use it]
expect: {p1.hand: 0}
---
game: marvel-champions
name: "34022 sees the whole deck with a psychic"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [Psionic], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x5, xman], p1.play: [34022 as it]}
steps: [use it]
expect: {p1.hand: [xman]}
---
game: marvel-champions
name: "35013 confuses and adds 1"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [{card: "35013", as: it, psionic: 2}]}
steps: [attack it, use it]
expect: {baron: {damage: 2, has: [confused]}, it: {psionic: 1}}
---
game: marvel-champions
name: "35014 burns an attachment that has a hero action"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: P0101, as: baron, attached: [P0106 as cane]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [35014 as it, r_mm, r_e]}
steps: [play it, pay r_mm, use it]
expect: {encounter_discard: [cane]}
---
game: marvel-champions
name: "35018 heals 2 after a defeat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 3}], p1.deck: [junk x8], p1.hand: [35018 as it, r_e], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "36017 returns an ally of her team"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [36017 as it, r_ee], p1.discard: [xman, pal]}
steps: [play it, use it]
expect: {p1.hand: [xman]}
---
game: marvel-champions
name: "36018 adds a hit point and takes 1 off the cost"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [36018 as it], p1.hand: [xman, r_e]}
steps: [play xman]
expect: {xman: {zone: p1.allies, health: 5}}
---
game: marvel-champions
name: "36018 gives no discount to a mixed team"
cards:
  hero: {kind: hero, name: Nobody, traits: [X-Men], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  xman: {kind: ally, traits: [X-Men], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [36018 as it], p1.hand: [xman, r_e], p1.allies: [pal]}
expect: {not_offered: [play xman]}
---
game: marvel-champions
name: "36022 fetches a support of his team"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [36022 as it, r_ee], p1.discard: [32020 as jet, base]}
steps: [play it, use it]
expect: {p1.hand: [jet]}
---
game: marvel-champions
name: "38019 does not pay for an aspect event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38019 as it], p1.hand: [hook]}
expect: {not_offered: [play hook]}
---
game: marvel-champions
name: "38019 pays for an identity event"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38019 as it], p1.hand: [27031 as own]}
steps: [play own]
expect: {baron: {damage: 2}, it: {turned: true}}
---
game: marvel-champions
name: "38028 keeps an ally who fell to consequential damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [38028 as it], p1.allies: [{card: "33019", as: friend, damage: 2}]}
steps: [attack friend, use it]
expect: {friend: {host: it}}
