game: marvel-champions
name: 44008 readies after a recovery
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["44008 as x"]
steps: [recover hero, use x]
expect: {hero: {turned: false, damage: 1}}
---
game: marvel-champions
name: 44009 swaps the stored weapon for one in play
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.play: [{card: "44009", as: x, attached: [{card: "06019", as: stored, face_down: true}]}, 45034 as held]
steps: [use x]
expect: {stored: {zone: p1.play, face_down: false}, held: {host: x}}
---
game: marvel-champions
name: 44009 takes a weapon from outside the game
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44009 as x, "01088"]
  p1.outside: [06019 as w]
steps: [play x, use x]
expect: {w: {host: x, face_down: true}}
---
game: marvel-champions
name: 44011 raises the target for each token
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [44011 as x, P0081]
steps: [play x, {free: {verb: accelerate}}, {free: {verb: add_threat, card: plot, amount: 5}}]
expect: {plot: {threat: 7}, winner: null}
---
game: marvel-champions
name: 44026 gives 3 when unhurt
cards:
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44026 as x", three]
expect: {offered: [play three]}
---
game: marvel-champions
name: 44026 gives 2 at 4 damage
cards:
  two: {kind: upgrade, text: "", stats: {cost: 2}}
  three: {kind: upgrade, text: "", stats: {cost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 4}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44026 as x", two, three]
expect: {offered: [play two], not_offered: [play three]}
---
game: marvel-champions
name: 44027 gives 1 at 5 damage
cards:
  two: {kind: upgrade, text: "", stats: {cost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["44027 as x", two]
expect: {offered: [end], not_offered: [play two]}
---
game: marvel-champions
name: "44030 readies the hero for a physical resource"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [{card: "01019a", as: hero, exhausted: true}]
  p1.deck: [01087 x10]
  p1.play: [44030 as c]
  p1.hand: [01003]
steps: [use c]
expect: {hero: {turned: false}, c: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: 44035 takes away the identity ability
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["01001a as hero"]
  p1.deck: [P0081 x10]
  encounter: ["44035 as x", dud x3]
  p1.hand: [hit]
steps: [{free: {verb: reveal_top}}, play hit, pass]
expect: {x: {host: hero}, p1.hand: 0}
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
  hook: {kind: event, traits: [Attack], stats: {cost: 1, aspect: aggression}, text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy."}
position: {villain: [P0101 as baron], main_scheme: [{card: P0104b, as: plot, threat: 5}], encounter: [blank x8], p1.identity: [hero], p1.deck: [junk x8], p1.play: [44050 as it], p1.hand: [hook, pal]}
steps: [use it]
expect: {hook: {host: it, face_down: true}, p1.hand: [pal]}
---
game: marvel-champions
name: 44047 draws when an ally defends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p1.hand: [44047 as x, P0081 as r]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, play x, defend a]
expect: {hero: {damage: 0}, a: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 44047 draws nothing when its player defends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p1.hand: [44047 as x, P0081 as r]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, play x, defend hero]
expect: {hero: {damage: 0}, p1.hand: 0}
---
game: marvel-champions
name: 44047 draws when a teammate defends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sting: {kind: treachery, text: 'When Revealed: Take 3 damage.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 2, attack: 1, thwart: 1, health: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [sting, dud x8]
  p2.identity: [01001a as mate]
  p2.deck: [P0081 x10]
  p1.hand: [44047 as x, P0081 as r]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, play x, ask, defend mate]
expect: {hero: {damage: 0}, p1.hand: 1, p2.hand: 0}
---
game: marvel-champions
name: 44045 enters tough and takes no consequential damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44045 as x, 01088 as r, 01089 as q]
steps: [play x, pay r, attack x]
expect: {x: {has: [tough], damage: 0}, baron: {damage: 3}}
---
game: marvel-champions
name: 44045 deals one more card
phase: villain
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [44045 as x]
steps: []
expect: {encounter_discard: 3}
---
game: marvel-champions
name: 44024 widens hands and bars the main scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p2.deck: [P0081 x10]
  p2.identity: [27030a as mate]
  p1.hand: [44024 as x]
steps: [play x, thwart hero]
expect: {hero: {hand_size: 7}, mate: {hand_size: 7}, x: {threat: 4}}
---
game: marvel-champions
name: 44047 draws when an ally defends
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x6]
  p1.allies: [P0081 as a]
  p1.hand: [44047 as x, en as r]
steps: [{free: {verb: reveal_top}}, play x, defend a]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 44012 deals what was sustained
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 44001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44012 as x, 01088 as r, me]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 44012 burns in hand
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44012 as x]
steps: [end]
expect: {hero: {damage: 1}, offered: [discard x]}
---
game: marvel-champions
name: 44017 counts icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: ['56062']
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47033', threat: 1}, {card: '47031', threat: 1}]
  p1.hand: [hit, 44017 as x]
steps: [play hit, pass, play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 44020 readies and arms
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [P0081 as a]
  p1.hand: [44020 as x]
steps: [attack a, play x, attack a]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 44058 counts stars and icons
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  sup4:
    kind: support
    text: ''
    stats: {cost: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [sup4, P0081 x4]
  encounter: ['40150', dud x4]
  p1.play: [44058 as x]
steps: [use x]
expect:
  hero: {damage: 2}
  boss: {damage: 4}
---
game: marvel-champions
name: 44029 heals as the round opens
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 3}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [44029 as x]
steps: [end, use x]
expect: {hero: {damage: 1}, x: {turned: true}}
---
game: marvel-champions
name: 44033 redirects its scheme
phase: villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: ['44033']
  side_schemes:
  - {card: '44034', as: s, threat: 1}
steps: []
expect:
  s: {threat: 3}
  plot: {threat: 4}
---
game: marvel-champions
name: 44033 schemes as usual otherwise
phase: villain
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 0}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: ['44033']
steps: []
expect:
  plot: {threat: 4}
---
game: marvel-champions
name: 44033 confuses as a boost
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
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['44033', dud x5]
  p1.hand: [plan]
steps: [play plan]
expect:
  hero:
    has: [confused]
---
game: marvel-champions
name: 44044 cancels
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
  encounter: [hurt, dud x5]
  p1.allies: [44044 as x]
steps:
- free: {verb: reveal_top}
- use x
expect:
  x: {damage: 2}
  hero: {damage: 0}
---
game: marvel-champions
name: 44044 cancels with its last hit points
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
  encounter: [hurt, dud x5]
  p1.allies:
  - {card: '44044', as: x, damage: 3}
steps:
- free: {verb: reveal_top}
- use x
expect:
  x: {zone: p1.discard}
  hero: {damage: 0}
---
game: marvel-champions
name: 44056 plays r_e against junk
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
  p1.deck: [junk as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [r_e]
steps: [use x]
expect:
  top: {zone: p1.hand}
---
game: marvel-champions
name: 44056 plays junk against r_p
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_p:
    kind: resource
    stats:
      resource: [physical]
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
  p1.deck: [r_p as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [junk]
steps: [use x]
expect:
  top: {zone: p1.hand}
---
game: marvel-champions
name: 44056 plays r_p against r_e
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
  r_p:
    kind: resource
    stats:
      resource: [physical]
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
  p1.deck: [r_e as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [r_p]
steps: [use x]
expect:
  top: {zone: p1.hand}
---
game: marvel-champions
name: 44056 plays junk against r_e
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
  p1.deck: [r_e as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [junk]
steps: [use x]
expect:
  top: {zone: p1.discard}
---
game: marvel-champions
name: 44056 plays r_e against r_e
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
  p1.deck: [r_e as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [r_e]
steps: [use x]
expect:
  top: {zone: p1.discard}
---
game: marvel-champions
name: 44056 plays r_w against r_e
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
  r_w:
    kind: resource
    stats:
      resource: [wild]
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
  p1.deck: [r_e as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [r_w]
steps: [use x]
expect:
  top: {zone: p1.hand}
---
game: marvel-champions
name: 44056 plays r_e against r_w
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
  r_w:
    kind: resource
    stats:
      resource: [wild]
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
  p1.deck: [r_w as top, junk x5]
  encounter: [dud x12]
  p1.play: [44056 as x]
  p1.hand: [r_e]
steps: [use x]
expect:
  top: {zone: p1.discard}
---
game: marvel-champions
name: 44023 passes a crisis only with its first part
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  two: {kind: resource, text: '', stats: {resource: [energy, mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: 16082b, as: plot, threat: 7}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '32136', as: s, threat: 4}, {card: '40085', as: t, threat: 3}]
  p1.hand: [44023 as x, two as a, two as b, two as c, me]
steps: [play x, pay a, pay b, pay c]
expect: {plot: {threat: 2}, s: {threat: 2}, t: {threat: 1}}
---
game: marvel-champions
name: 44055 counts icons up to four
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [44055 as x]
  side_schemes: [{card: '44024', threat: 3}, {card: '40085', threat: 3}]
steps: []
expect: {hero: {attack: 6}}
---
game: marvel-champions
name: 44055 fills both restricted places
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  gun: {kind: upgrade, text: Restricted., stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [44055 as x]
  p1.hand: [gun as g, en as a, me]
steps: [play g, pay a]
expect: {offered: [discard g, discard x]}
---
game: marvel-champions
name: 44004 trades damage
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 8}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44004 as x]
steps: [play x]
expect: {offered: [option 3], not_offered: [option 5]}
---
game: marvel-champions
name: 44010 pierces at a price
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [44010 as x]
steps: [use x]
expect: {baron: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 44021 follows the icons
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44021 as x, en]
  side_schemes: [{card: '47033', as: s, threat: 3}, {card: '47031', threat: 3}]
steps: [play x]
expect: {baron: {damage: 3}, p1.hand: 1, s: {threat: 3}}
---
game: marvel-champions
name: 44006 trades damage for threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [44006 as x, en as a, me]
steps: [play x, pay a, option 3]
expect: {hero: {damage: 3}, plot: {threat: 2}}
---
game: marvel-champions
name: 44001a regenerates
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity:
  - {card: 44001a, as: hero, damage: 8}
  p1.deck: [junk x10]
  encounter: [hurt, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 8, hand_size: 6}
  acceleration: 1
---
game: marvel-champions
name: 44001b fetches an event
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
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [44001b as hero]
  p1.deck: [zap, 44004 as y, junk]
  encounter: [dud x12]
  p1.hand: [r_e]
steps: [use hero]
expect:
  p1.hand: [y]
---
game: marvel-champions
name: 44053 moves a threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [44053 as x]
  p1.hand: [en]
steps: [use x]
expect: {plot: {threat: 1}, baron: {lacks: [confused]}}
---
game: marvel-champions
name: 44040 is taken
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
  encounter: [44040 as x, dud x8]
  p1.hand: [01088 as r, 01089 as q, 01090]
steps:
- free: {verb: reveal_top}
- use x
- pay r
- pay q
expect:
  x: {host: hero}
  hero: {attack: 3}
---
game: marvel-champions
name: 44013 bites as it falls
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
  p1.allies:
  - {card: '44013', as: x, damage: 3}
steps:
- free: {verb: activate, card: boss}
- defend x
expect:
  boss: {damage: 1}
---
game: marvel-champions
name: 44039 counts the aspect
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
  encounter: [44039 as x, dud x3]
  p2.identity: [P0001a]
  p2.deck: [junk x5]
  p1.allies: ['44044']
  p1.play: ['44056']
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 4}
---
game: marvel-champions
name: "44002 grows with tokens, not icons"
counters: {acceleration: 2}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44002 as x], side_schemes: [{card: "P0112", threat: 2}]}
expect: {x: {attack: 4, thwart: 3}}
---
game: marvel-champions
name: "44002 is capped"
counters: {acceleration: 5}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44002 as x]}
expect: {x: {attack: 5, thwart: 4}}
---
game: marvel-champions
name: "44003 buys two statuses"
counters: {acceleration: 1}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44003 as x]}
steps: ["play x", "option 1"]
expect: {acceleration: 2, boss: {has: [stunned, confused]}}
---
game: marvel-champions
name: "44003 tires a friend for cards"
counters: {acceleration: 2}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [44003 as x]}
steps: ["play x", "option 2", "choose mate"]
expect: {p2.hand: 2, mate: {turned: true}, p1.hand: 0}
---
game: marvel-champions
name: "44007 grows with tokens"
counters: {acceleration: 2}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
  jab3: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44007", jab3, dear]}
expect: {offered: [play jab3], not_offered: [play dear]}
---
game: marvel-champions
name: "44007 is capped"
counters: {acceleration: 5}
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44007", junk, dear]}
expect: {offered: [play dear], not_offered: [play junk]}
---
game: marvel-champions
name: "44014 can aim at a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44014 as x], p1.minions: [ogre, mook]}
steps: ["attack x", "choose ogre", "use x", "choose mook"]
expect: {mook: {damage: 3}, boss: {damage: 0}}
---
game: marvel-champions
name: "44014 needs damage"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44014 as x], p1.minions: [{card: "ogre", tough: 1}]}
steps: ["attack x", "choose ogre", "go"]
expect: {not_offered: [use x], boss: {damage: 0}}
---
game: marvel-champions
name: "44014 not the villain on a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44014 as x], p1.minions: [ogre]}
steps: ["attack x", "choose boss", "go"]
expect: {not_offered: [use x], ogre: {damage: 0}}
---
game: marvel-champions
name: "44014 turns a minion on the villain"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44014 as x], p1.minions: [ogre]}
steps: ["attack x", "choose ogre", "use x"]
expect: {ogre: {damage: 1}, boss: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: "44015 pierces"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, tough: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44015 as x]}
steps: ["attack x"]
expect: {boss: {damage: 2, lacks: [tough]}}
---
game: marvel-champions
name: "44016 takes a minion along"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  champ: {kind: minion, traits: [Elite], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [44016 as x], p1.minions: [mook, champ]}
steps: [{free: {verb: damage, card: x, amount: 3}}]
expect: {p1.minions: [champ], x: {zone: p1.discard}}
---
game: marvel-champions
name: "44018 hits and stuns"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  ogre: {kind: minion, traits: [], stats: {aspect: encounter, health: 9, attack: 3, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44018 as x, r_eee], p1.minions: [ogre]}
steps: ["play x", "choose ogre"]
expect: {ogre: {damage: 5, has: [stunned]}, boss: {lacks: [stunned]}}
---
game: marvel-champions
name: "44019 counts every icon"
cards:
  r_eee: {kind: resource, stats: {resource: [energy, energy, energy]}}
  r_ppp: {kind: resource, stats: {resource: [physical, physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.hand: [44019 as x, r_eee as a, r_ppp], side_schemes: [{card: "P0112", threat: 2}, {card: "P0012", threat: 2}], p1.allies: [44016 as l], p2.minions: [mook]}
steps: ["play x", "pay a"]
expect: {boss: {damage: 13}, mook: {damage: 3}, hero: {damage: 3}, mate: {damage: 3}, l: {damage: 0}}
---
game: marvel-champions
name: "44025 doubles a little hurt"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  jab3: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, damage: 4}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44025", jab3, pal]}
expect: {offered: [play pal], not_offered: [play jab3]}
---
game: marvel-champions
name: "44025 is plain at five"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, damage: 5}], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44025", hut, pal]}
expect: {offered: [play hut], not_offered: [play pal]}
---
game: marvel-champions
name: "44025 pays for an ability"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "P0101", as: boss, attached: [40156 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44025"]}
steps: ["use x"]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "44025 triples unhurt"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
  jab3: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 3}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: ["44025", jab3, dear]}
expect: {offered: [play jab3], not_offered: [play dear]}
---
game: marvel-champions
name: "44032 goes after a silent phase"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [44001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [{card: "pal", exhausted: true}], p1.play: [44032 as x]}
steps: ["end", "option 1", "pass"]
expect: {x: {zone: encounter_discard}, pal: {turned: true}}
---
game: marvel-champions
name: "44032 silences the others on your turn"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [44001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.play: [44032 as x], p2.play: [40010 as w], side_schemes: [{card: "errand", threat: 1}]}
steps: ["thwart hero", "choose errand", "go"]
expect: {errand: {zone: encounter_discard}, not_offered: [use w], to_act: p1}
---
game: marvel-champions
name: "44032 stays after talk"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [44001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.allies: [{card: "pal", exhausted: true}], p1.play: [44032 as x]}
steps: ["end", "option 2", "pass"]
expect: {x: {zone: p1.play}, pal: {turned: true}}
---
game: marvel-champions
name: "44032 tires allies when it arrives"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [44001a as hero], p1.deck: [junk x12], encounter: [44032 as x, blank x5], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}]
expect: {pal: {turned: true}, x: {zone: p1.play}}
---
game: marvel-champions
name: "44037 brings the set in"
active: p2
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [44037 as x, blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12], aside: [44038 as m, 44039 as s, 44040 as a, 44041 as b, 40155 as o]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.minions: [m], s: {zone: side_schemes, threat: 2}, a: {zone: encounter}, b: {zone: encounter}, aside: [o], x: {zone: removed}}
---
game: marvel-champions
name: "44041 blanks and spares it consequences"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, tough: 1}], p1.deck: [junk x12], encounter: [44041 as x, blank x4], p1.allies: [44015 as k]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: activate, card: k}}, "pass"]
expect: {hero: {damage: 0}, k: {damage: 0, zone: p1.minions}}
---
game: marvel-champions
name: "44041 surges with no ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [44041 as x, ouch, blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "44041 turns the dearest ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [44041 as x, ouch, blank x4], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [pal], p2.allies: [dear]}
steps: [{free: {verb: reveal_top}}]
expect: {p2.minions: [dear], dear: {scheme: 3}, x: {host: dear}, hero: {damage: 0}}
---
game: marvel-champions
name: "44043 or thwarts when put in"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44043 as x]}
steps: [{free: {verb: put, card: x}}, "use x", "option 2"]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: "44043 shoots"
cards:
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44043 as x, r_ee]}
steps: ["play x", "use x", "option 1"]
expect: {boss: {damage: 2}}
---
game: marvel-champions
name: "44049 lands a pink ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [44049 as x], p1.hand: [44015 as k, pal]}
steps: ["use x"]
expect: {p1.allies: [k], p1.dealt: 1, x: {turned: true}}
---
game: marvel-champions
name: "44049 no other"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [44049 as x], p1.hand: [pal]}
expect: {not_offered: [use x]}
---
game: marvel-champions
name: "44051 drops a minion with the scheme"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  champ: {kind: minion, traits: [Elite], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", threat: 1}], p1.hand: [44051 as x, r_e], p1.minions: [mook, champ]}
steps: ["play x", "thwart hero", "use x"]
expect: {p1.minions: [champ], x: {zone: p1.discard}, plot: {threat: 5}}
---
game: marvel-champions
name: "44051 one to a scheme"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "errand", threat: 2, attached: ["44051"]}], p1.hand: [44051 as x, r_e]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "44052 fires by icons at range"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  prickly: {kind: minion, traits: [], text: "Retaliate 1.", stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [44052 as x], side_schemes: [{card: "P0112", threat: 2}, {card: "P0012", threat: 2}], p1.allies: ["44016"], p1.minions: [prickly]}
steps: ["use x", "choose prickly"]
expect: {prickly: {damage: 3}, hero: {damage: 0}, x: {zone: p1.discard}}
---
game: marvel-champions
name: "44054 holds a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
  champ: {kind: minion, traits: [Elite], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [44054 as x], p1.minions: [mook, champ]}
steps: ["play x", "go", {expect: {x: {host: mook}}}, "end", "pass", "choose mook", "pass"]
expect: {hero: {damage: 3}}
---
game: marvel-champions
name: "44054 holds it from scheming"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "mook", attached: [44054 as x]}]}
expect: {plot: {threat: 7}}
---
game: marvel-champions
name: "44054 one to a minion"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "mook", attached: ["44054"]}], p1.hand: [44054 as x]}
expect: {not_offered: [play x]}
---
game: marvel-champions
name: "44032 tires the allies who are there, and no later one"
cards:
  r_mm: {kind: resource, stats: {resource: [mental, mental]}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
  dear: {kind: ally, traits: [], stats: {cost: 4, attack: 1, thwart: 3, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [44001a as hero], p1.deck: [junk x12], encounter: [44032 as x, blank x5], p1.allies: [pal], p1.hand: [dear, r_pp, r_mm]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {pal: {turned: true}}}, "play dear", "pay r_pp"]
expect: {dear: {turned: false}, x: {zone: p1.play}}
---
game: marvel-champions
name: 44005 icon and star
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
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32073 as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p1.hand: [44005 as x, r_e]
steps:
- free: {verb: reveal_top}
- play x
expect:
  g: {zone: encounter_discard}
  hero: {damage: 2}
---
game: marvel-champions
name: 44005 stops a teammate's surge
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
  goon:
    kind: minion
    traits: []
    text: ''
    stats: {attack: 1, scheme: 1, health: 6, aspect: encounter}
  r_e:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [32058 as g, goon as h, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p1.hand: [44005 as x, r_e]
steps:
- free: {verb: reveal_top, seat: p2}
- play x
expect:
  g: {zone: encounter_discard}
  hero: {damage: 1}
  h: {zone: encounter}
---
game: marvel-champions
name: 44034 grows and goes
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
  p1.identity: [44001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  side_schemes:
  - {card: '44034', as: x, threat: 8}
steps:
- free: {verb: damage, card: mate, amount: 1}
- free: {verb: damage, card: hero, amount: 2}
- expect:
    x: {threat: 9}
- free: {verb: damage, card: hero, amount: 1}
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 44038 first player then back to the victor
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
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [44038 as x, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  p2.identity: [01010a as mate]
  p2.deck: [junk x12]
  p2.hand: [jab]
steps:
- free: {verb: reveal_top, seat: p2}
- go
- expect:
    p1.minions: [x]
- end
- play jab
- choose x
expect:
  p2.dealt: [x]
  p1.dealt: 0
---
game: marvel-champions
name: 44022 ally takes the threat
cards:
  b2:
    kind: treachery
    stats: {aspect: encounter, boost: 2}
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
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [b2, blank x12]
  p1.allies: [pal]
  p1.hand: [44022 as x]
steps:
- free: {verb: activate, card: boss}
- play x
- choose pal
expect:
  pal: {damage: 3}
  plot: {threat: 5}
---
game: marvel-champions
name: 44022 self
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['40035', blank x12]
  p1.hand: [44022 as x]
steps:
- free: {verb: reveal_top}
- play x
expect:
  hero: {damage: 2}
  plot: {threat: 5}
---
game: marvel-champions
name: 44028 free, saves a teammate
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p2.identity:
  - {card: 03001a, as: h2, damage: 10}
  p2.deck: [junk x20]
  p1.hand: [44028 as x]
steps:
- play x
- go
- go
- free: {verb: reveal_top, seat: p2}
expect:
  03001b: {damage: 10}
  x: {zone: removed}
  P0001a: {damage: 0}
---
game: marvel-champions
name: 44028 saves an alter-ego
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
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity:
  - {card: 03001b, as: hero, damage: 9}
  p1.deck: [junk x20]
  encounter: [ouch, blank x12]
  p1.play: [44028 as x]
steps:
- free: {verb: reveal_top}
expect:
  03001b: {damage: 10}
  x: {zone: removed}
---
game: marvel-champions
name: 44042 two
cards:
  ally_Corps:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Deadpool Corps]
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
counters: {acceleration: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['44042', blank x12]
  p1.allies: [ally_Corps as a, pal]
steps:
- free: {verb: reveal_top}
expect:
  a: {damage: 2}
  pal: {damage: 0}
  acceleration: 1
---
game: marvel-champions
name: 44042 three
cards:
  ally_Corps:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Deadpool Corps]
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['44042', blank x12]
  p1.allies: [ally_Corps as a]
  p1.minions: ['44038']
steps:
- free: {verb: reveal_top}
expect:
  a: {damage: 3}
---
game: marvel-champions
name: 44042 none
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['44042', blank x12]
steps:
- free: {verb: reveal_top}
expect: {acceleration: 1}
---
game: marvel-champions
name: 44042 tough still was dealt damage
cards:
  ally_Corps:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
    traits: [Deadpool Corps]
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 5}
counters: {acceleration: 1}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['44042', blank x12]
  p1.allies:
  - {card: ally_Corps, as: a, tough: 1}
steps:
- free: {verb: reveal_top}
expect:
  acceleration: 1
  a: {damage: 0}
---
game: marvel-champions
name: 44048 new hand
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
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  sup1:
    kind: support
    stats: {cost: 1}
  sup3:
    kind: support
    stats: {cost: 3}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [44048 as x, r4, sup1, sup3]
steps: [play x]
expect: {p1.hand: 5, p1.discard: 4}
---
game: marvel-champions
name: 44048 not after another card
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  jab:
    kind: event
    traits: [Attack]
    stats: {cost: 0}
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.'
  junk:
    kind: support
    stats: {cost: 5}
  r4:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [44048 as x, r4, jab]
steps: [play jab]
expect:
  not_offered: [play x]
