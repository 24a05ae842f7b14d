game: marvel-champions
name: "02025 stuns a fresh hero without damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02025 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: "02025 as a boost goes back into the deck"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02025 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke]}
steps: [use provoke, pass]
expect: {it: {zone: encounter}, hero: {damage: 4}}
---
game: marvel-champions
name: "02046 takes payment from one and threat from the other"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_mp: {kind: resource, stats: {resource: [mental, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02046 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.hand: [r_mp], p2.hand: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [use peek, option 1]
expect: {it: {threat: 4}, p1.hand: 0}
---
game: marvel-champions
name: "16117 attacks for 2 more as it engages"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "19006 prevents twice the ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  big: {kind: support, text: "<b>Action</b>: Take 5 damage."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [19006 as it], p1.play: [big]}
steps: [use big, play it]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: "19007 hits back for the ATK"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [19007 as it], p1.play: [provoke]}
steps: [use provoke, pass, play it]
expect: {baron: {damage: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: "21142 brings the next two and deals the others a card"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hall: {kind: side-scheme, name: Hall of Nastrond, stats: {base_threat: 2, aspect: encounter}}
  worm: {kind: minion, name: Nidhogg, stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: "21142", as: it, threat: 2}], p2.hand: [junk], aside: [hall, worm], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [thwart hero, choose it]
expect: {hall: {zone: side_schemes}, worm: {zone: p1.minions}, victory: [it], p2.dealt: 1, p1.dealt: 0}
---
game: marvel-champions
name: "21159 exhausts the allies, whom cards cannot ready"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  wake: {kind: support, text: "<b>Action</b>: Ready an ally."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [21159 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, wake], p1.allies: [pal]}
steps: [use peek]
expect: {pal: {turned: true}, offered: [end], not_offered: [use wake]}
---
game: marvel-champions
name: "23024 fetches tech and readies both"
cards:
  hero: {kind: hero, name: Iron Man, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  gizmo: {kind: upgrade, traits: [Tech], stats: {cost: 0}}
  buddy: {kind: ally, name: War Machine, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, exhausted: true}], p1.deck: [gizmo, junk x3], p1.hand: [23024 as it, r_eee], p1.allies: [{card: buddy, as: mate, exhausted: true}]}
steps: [play it]
expect: {gizmo: {zone: p1.play}, hero: {turned: false}, mate: {turned: false}}
---
game: marvel-champions
name: "32010 turns a scheme into an attack"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [blank x8], p1.identity: [P0001b as me], p1.deck: [junk x8], p1.hand: [32010 as it]}
steps: [play it, pass]
expect: {me: {damage: 2}, plot: {threat: 1}}
---
game: marvel-champions
name: "32117 sends each minion in"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [32117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [thug x2]}
steps: [use peek, pass, pass]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: "32117 has the villain scheme with no minion"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  boss: {kind: villain, name: Master Mold, stats: {scheme: 2, attack: 1, health: 9, aspect: encounter}}
position: {villain: [boss], main_scheme: [{card: P0104b, as: plot}], encounter: [32117 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: "32141b reveals a card at three counters"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pull: {kind: support, text: "<b>Action</b>: Place 1 magnet counter on the main scheme."}
  iron: {kind: minion, traits: [Magnetic], stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "32141b", as: it, magnet: 2}], encounter: [blank, iron, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [pull]}
steps: [use pull]
expect: {iron: {zone: p1.minions}, it: {magnet: 0}, encounter_discard: 1}
---
game: marvel-champions
name: "32141b does nothing at two"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pull: {kind: support, text: "<b>Action</b>: Place 1 magnet counter on the main scheme."}
  iron: {kind: minion, traits: [Magnetic], stats: {health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "32141b", as: it, magnet: 1}], encounter: [blank, iron, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [pull]}
steps: [use pull]
expect: {it: {magnet: 2}, encounter_discard: 0}
---
game: marvel-champions
name: "37001a charges an attack event"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: "37001a", as: it, charge: 3}], p1.deck: [junk x8], p1.hand: [jab]}
steps: [play jab, use it, option 2]
expect: {baron: {damage: 3}, it: {charge: 1}}
---
game: marvel-champions
name: "37001b removes the icons of the card that he discards"
cards:
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, loud, blank], p1.identity: [37001b as it], p1.deck: [junk x8]}
steps: [use it, choose loud]
expect: {plot: {threat: 3}, thug: {from_top: 1}}
---
game: marvel-champions
name: "39064 costs three cards and gives one"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  web: {kind: ally, traits: [Web-Warrior], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [39064 as it], p1.hand: [pal, web, cheap], p2.discard: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [use it, choose mate]
expect: {p1.hand: 0, p2.hand: 1, encounter_discard: [it]}
---
game: marvel-champions
name: "40113 activates beside another of his gang and surges"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  boy: {kind: minion, traits: [Nasty Boy], stats: {attack: 1, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40113 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [boy]}
steps: [use peek, pass]
expect: {hero: {damage: 2}, encounter_discard: 1}
---
game: marvel-champions
name: "40158 takes the cheapest upgrade"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40158 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, low, high]}
steps: [use peek]
expect: {p1.discard: [low], encounter_discard: [it]}
---
game: marvel-champions
name: "40158 takes the dearest for a psychic villain"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  boss: {kind: villain, traits: [Psionic], stats: {health: 9, aspect: encounter}}
position: {villain: [boss], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40158 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, low, high]}
steps: [use peek]
expect: {p1.discard: [high]}
---
game: marvel-champions
name: "40201 returns the dearest support"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  cheap: {kind: support, stats: {cost: 3}}
  base: {kind: support, traits: [S.H.I.E.L.D.], stats: {cost: 1}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [40201 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, cheap, base]}
steps: [use peek]
expect: {p1.hand: [cheap], encounter_discard: 1}
---
game: marvel-champions
name: "41010 thwarts past a patrol and confuses"
cards:
  hero: {kind: hero, name: Psylocke, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [41010 as it], p1.minions: [P0122]}
steps: [thwart hero, use it, choose baron]
expect: {plot: {threat: 3}, baron: {has: [confused]}}
---
game: marvel-champions
name: "41030 is ranged"
cards:
  hero: {kind: hero, name: Nobody, traits: [Psionic], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0103 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [41030 as it, r_ee]}
steps: [play it]
expect: {hero: {damage: 0}, baron: {damage: 4}}
---
game: marvel-champions
name: "43016 stuns the attacked enemy"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [43016 as it, r_ee], victory: [side], p1.minions: [thug]}
steps: [attack hero, choose thug, play it]
expect: {thug: {has: [stunned]}}
---
game: marvel-champions
name: "43016 needs a defeated side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [43016 as it, r_ee]}
steps: [attack hero]
expect: {offered: [end]}
---
game: marvel-champions
name: "44036 heals after it activates"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  scheming: {kind: support, text: "<b>Action</b>: Each minion schemes."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [scheming], p1.minions: [{card: "44036", as: it, damage: 3}]}
steps: [use scheming]
expect: {it: {damage: 0}, plot: {threat: 1}}
---
game: marvel-champions
name: "44050 keeps an aspect card"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [44050 as it], p1.hand: [hook, pal]}
steps: [use it]
expect: {hook: {host: it, face_down: true}, p1.hand: [pal]}
---
game: marvel-champions
name: "45001a keeps the resources among as many cards"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [45001a as it], p1.deck: [pal, r_e, r_m, junk], p1.play: [provoke]}
steps: [use provoke, pass, use it]
expect: {p1.hand: [r_e], p1.discard: [pal]}
---
game: marvel-champions
name: "47008c confuses for two types"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [47008c as it, r_em]}
steps: [play it]
expect: {plot: {threat: 2}, baron: {has: [confused]}}
---
game: marvel-champions
name: "47008c does not for one type"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [47008c as it, r_ee]}
steps: [play it]
expect: {baron: {lacks: [confused]}}
---
game: marvel-champions
name: "55059 hurts for each energy icon"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55059 as it, blank x6], p1.identity: [hero], p1.deck: [r_ee, r_m, r_e, pal, junk], p1.play: [peek]}
steps: [use peek]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "58007 tucks an event with energy"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], stats: {cost: 0}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to an enemy."}
  body: {kind: upgrade, name: Ionic Physiology}
  zing: {kind: event, stats: {cost: 0, resource: [energy]}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [58007 as it, body], p1.discard: [zing, jab]}
steps: [use it, option 1]
expect: {zing: {host: body}}
