game: marvel-champions
name: "02008 as a boost adds infamy"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02008 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], environments: [{card: "02006a", as: firm, infamy: 2}]}
steps: [use provoke, pass]
expect: {firm: {infamy: 3}}
---
game: marvel-champions
name: "02008 as a boost takes madness where there is no firm"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [02008 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke], environments: [{card: "02006b", as: firm, madness: 2}]}
steps: [use provoke, pass]
expect: {firm: {madness: 1}}
---
game: marvel-champions
name: "11046 adds threat and reveals a minion of its kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  relic: {kind: minion, traits: [Temporal], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [11046 as it, thug, relic, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {plot: {threat: 1}, relic: {zone: p1.minions}, thug: {zone: encounter_discard}}
---
game: marvel-champions
name: "16148 is bought off with the ship"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16148 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, 16142 as ship]}
steps: [use peek, option 1]
expect: {ship: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: "16148 attacks for 1 more otherwise"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [16148 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, 16142 as ship]}
steps: [use peek, option 2, pass]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "21137a grows with each defeated side scheme"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  side: {kind: side-scheme, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [21137a as it], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], victory: [side x2]}
expect: {it: {attack: 4, scheme: 4, health: 15}}
---
game: marvel-champions
name: "21173 stops an attack on a treachery"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "21160", as: boss, attached: [21173 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {boss: {damage: 0}, it: {zone: encounter_discard}}
---
game: marvel-champions
name: "21173 stays when another card turns up"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "21160", as: boss, attached: [21173 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [thug, blank], p1.identity: [hero], p1.deck: [junk x8]}
steps: [attack hero]
expect: {boss: {damage: 2}, it: {host: boss}}
---
game: marvel-champions
name: "23004 makes him tough as he suits up"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [23001b as me], p1.deck: [junk x8], p1.play: [23004 as it]}
steps: [flip me, use it, pass]
expect: {me: {has: [tough]}}
---
game: marvel-champions
name: "23032 deals the combined ATK with overkill"
cards:
  hero: {kind: hero, name: Nobody, traits: [Avenger], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  tree: {kind: ally, traits: [Guardian], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [23032 as it, r_ee], p1.allies: [tree], p1.minions: [mook]}
steps: [play it, choose mook]
expect: {baron: {damage: 1}, hero: {turned: true}, tree: {turned: true}}
---
game: marvel-champions
name: "24043 takes the cheapest upgrade after damage"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  sic: {kind: support, text: "<b>Action</b>: Each minion attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [24043 as it], p1.play: [sic, low, high]}
steps: [use sic, pass]
expect: {p1.discard: [low]}
---
game: marvel-champions
name: "24043 takes nothing when an ally is hit"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  low: {kind: upgrade, stats: {cost: 1}}
  high: {kind: upgrade, stats: {cost: 3}}
  sic: {kind: support, text: "<b>Action</b>: Each minion attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.minions: [24043 as it], p1.allies: [pal], p1.play: [sic, low, high]}
steps: [use sic, defend pal]
expect: {p1.discard: 0}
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
name: "28024 sends in the villain and the nemesis"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  foe: {kind: minion, name: Warbringer, traits: [], stats: {attack: 2, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [28024 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [foe]}
steps: [use peek, pass, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "29032 surges with neither in play"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [29032 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {encounter_discard: 2}
---
game: marvel-champions
name: "29032 has her scheme without surge"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  foe: {kind: minion, name: Lucia von Bardas, traits: [], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot}], encounter: [29032 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [foe]}
steps: [use peek]
expect: {plot: {threat: 1}, encounter_discard: 1}
---
game: marvel-champions
name: "30006 trades an attack for three cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [30006 as it]}
steps: [play it, pass]
expect: {hero: {damage: 2}, p1.hand: 3}
---
game: marvel-champions
name: "31037 gives surge to a minion of its kind"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  crook: {kind: minion, traits: [Criminal], stats: {attack: 1, scheme: 1, health: 4, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [crook, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], environments: [31037 as it], p1.hand: [r_ee]}
steps: [use peek]
expect: {encounter_discard: 1, not_offered: [use it], offered: [end]}
---
game: marvel-champions
name: "31037 is bought off with no such minion"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], environments: [31037 as it], p1.hand: [r_ee]}
steps: [use it]
expect: {encounter_discard: [it]}
---
game: marvel-champions
name: "32122a stuns the ally whom he damages"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [32122a as it], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.allies: [pal], p1.play: [provoke]}
steps: [use provoke, defend pal]
expect: {pal: {has: [stunned]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: "32186 adds 3 DEF, readies and goes for good"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  loud: {kind: treachery, stats: {boost: 2, aspect: encounter}, text: "<b>When Revealed</b>: Take 3 damage."}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [loud, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [provoke, 32186 as it]}
steps: [use provoke, defend hero, use it]
expect: {hero: {damage: 0, turned: false}, it: {zone: removed}}
---
game: marvel-champions
name: "32188 shares out 5 and makes the hero tough"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [32188 as it], p1.hand: [r_eee]}
steps: [use it]
expect: {plot: {threat: 0}, hero: {has: [tough]}, it: {zone: removed}}
---
game: marvel-champions
name: "39024 puts threat on the hero for foreign cards"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39024 as it], main_scheme: [{card: P0104b, as: plot}], encounter: [blank x9], p1.identity: [hero], p1.deck: [junk x8], p2.hand: [junk], p2.identity: [P0001b as mate], p2.deck: [junk x8]}
steps: [end]
expect: {hero: {threat: 5}, offered: [end]}
---
game: marvel-champions
name: "40155 makes the villain steady"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  daze: {kind: support, text: "<b>Action</b>: Stun the villain."}
position: {villain: [{card: P0101, as: baron, attached: [40155 as it]}], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [daze]}
steps: [use daze]
expect: {baron: {attack: 3, has: [steady]}}
---
game: marvel-champions
name: "43006 heals 4 between the two"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  kid: {kind: ally, name: Honey Badger, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [{card: hero, damage: 3}], p1.deck: [junk x8], p1.hand: [43006 as it, r_e], p1.allies: [{card: kid, damage: 1}, {card: pal, damage: 2}]}
steps: [play it]
expect: {hero: {damage: 0}, kid: {damage: 0}, pal: {damage: 2}}
---
game: marvel-champions
name: "45148b reveals a power at the fourth counter"
phase: villain
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  might: {kind: minion, traits: [Superpower], stats: {attack: 0, scheme: 0, health: 3, aspect: encounter}}
position: {villain: [P0101 as baron], main_scheme: [{card: "45148b", as: it, power: 3}], encounter: [blank, might, blank x6], p1.identity: [hero], p1.deck: [junk x8]}
expect: {it: {power: 0}, might: {zone: p1.minions}}
---
game: marvel-champions
name: "47007c stuns for two types"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.hand: [47007c as it, r_em]}
steps: [play it]
expect: {baron: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: "53008 saves another hero and both change form"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  hit: {kind: support, text: "<b>Action</b>: Deal 3 damage to each other player."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [P0001a as me], p1.deck: [junk x8], p2.identity: [P0001a as mate], p1.play: [53008 as it, hit], p2.deck: [junk x8]}
steps: [use hit, use it]
expect: {mate: {damage: 0, recover: 4}, me: {recover: 4}}
---
game: marvel-champions
name: "55035 exhausts the identity and keeps it so"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
  wake: {kind: support, text: "<b>Action</b>: Ready your hero."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [55035 as it, blank x6], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek, wake]}
steps: [use peek]
expect: {hero: {turned: true}, it: {host: hero}, offered: [end], not_offered: [use wake]}
---
game: marvel-champions
name: "59040 finds a minion when none attacks"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [59040 as it, blank, thug, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek]}
steps: [use peek]
expect: {thug: {zone: p1.minions}}
---
game: marvel-champions
name: "59040 has a minion attack an alter-ego"
cards:
  hero: {kind: alter-ego, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  thug: {kind: minion, stats: {attack: 1, scheme: 2, health: 5, aspect: encounter}}
  mook: {kind: minion, stats: {attack: 1, scheme: 1, health: 2, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  peek: {kind: support, text: "<b>Action</b>: Reveal the top card of the encounter deck."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [59040 as it, mook, blank], p1.identity: [hero], p1.deck: [junk x8], p1.play: [peek], p1.minions: [thug]}
steps: [use peek, pass]
expect: {hero: {damage: 1}, mook: {zone: encounter}}
---
game: marvel-champions
name: "07039 as a boost hands the lead to the villain with the least threat"
cards:
  hero: {kind: hero, name: Nobody, traits: [], stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
  provoke: {kind: support, text: "<b>Action</b>: The villain attacks you."}
  due: {kind: support, text: "<b>Action</b>: The active villain attacks you."}
position: {villain: [07002 as a, 07032 as b], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [07039 as it, blank x5], p1.identity: [hero], p1.deck: [junk x8], side_schemes: [{card: "07004", threat: 6}, {card: "07034", threat: 1}], p1.play: [provoke, due]}
steps: [use provoke, choose a, pass, use due, pass]
expect: {hero: {damage: 6}}
