game: marvel-champions
name: 47003 is cleared only by an alter-ego, who finds an Item
cards:
  item: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Item]}
  wake: {kind: event, text: "Action: Ready your identity.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x3, item]
  encounter: [dud x8]
  side_schemes: [{card: "47003", as: x, threat: 1}]
  p1.hand: [wake]
steps: [thwart hero, {expect: {x: {threat: 1}, plot: {threat: 0}}}, play wake, flip hero, use x]
expect: {item: {zone: p1.play}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 47004 removes threat for each type paid
position:
  p1.play: [47004 as x]
  p1.hand: [P0083 as alarm, P0081 as coin]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  villain: [P0101 as boss]
steps:
  - play alarm
  - use x
expect: {plot: {threat: 2}, x: {turned: true}}
---
game: marvel-champions
name: 47007a stuns for two types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, P0081, "01087"]
steps: [play x, pay P0081]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 47007a does not stun for one type
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, "01088"]
steps: [play x]
expect: {boss: {damage: 4, lacks: [stunned]}}
---
game: marvel-champions
name: 47007a stuns for two wild resources
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007a as x, "01044"]
steps: [play x]
expect: {boss: {damage: 4, has: [stunned]}}
---
game: marvel-champions
name: 47007b stuns for two types
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47007b as x, P0081, "01087"]
steps: [play x, pay P0081]
expect: {boss: {damage: 4, has: [stunned]}}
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
name: 47009 hits once more for each type paid
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [47009 as x, 01088 as r, "01054"]
steps: [play x, pay r]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 47013 thwarts as an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["47013 as x"]
steps: [use x]
expect: {plot: {threat: 0}, hero: {turned: true}, x: {turned: true}}
---
game: marvel-champions
name: 47014 deals 7 after the last threat
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [47014 as x, 01088 as r, "01054"]
steps: [thwart hero, play x, pay r]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 47014 deals 4 otherwise
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [47014 as x, 01088 as r, "01054"]
steps: [thwart hero, play x, pay r]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 47018 adds to an attack
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [attack hero, use x]
expect: {boss: {damage: 3}, hero: {attack: 2}}
---
game: marvel-champions
name: 47018 adds to a recovery
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001b", as: hero, damage: 6}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [recover hero, use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 47018 adds to a defense
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: [47018 as x]
steps: [{free: {verb: activate, card: boss}}, defend hero, use x]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: 47018 needs the trait
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47018 as x, "01014"]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 47022 may hit another enemy that is confused
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "47001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.allies: ["47002"]
  p1.hand: [47022 as x, 01088 as e]
  p1.minions: [{card: "27122", as: foe, confused: 2}]
steps: [play x, pay e, choose foe]
expect: {boss: {damage: 0, has: [confused]}, foe: {damage: 4}}
---
game: marvel-champions
name: 47022 needs both characters
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "47001a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.hand: [47022 as x, 01088 as e]
steps: []
expect: {not_offered: [play x]}
---
game: marvel-champions
name: 47030 brings a trap, and is safe behind it
position:
  encounter: [47030 as x, P0133, 47031 as trap, P0133 x4]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  villain: [P0101 as boss]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - go
  - go
  - attack hero
  - expect: {not_offered: [choose x], offered: [choose boss]}
  - choose boss
expect: {trap: {zone: side_schemes}, x: {damage: 0}, boss: {damage: 2}}
---
game: marvel-champions
name: 47033 starts with 3 and confuses
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [47033 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go, expect: {x: {threat: 3}}, thwart hero, thwart pal]
expect: {hero: {has: [confused]}, pal: {lacks: [confused]}, plot: {threat: 2}}
---
game: marvel-champions
name: 47033 adds threat for a player who was confused
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, confused: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  side_schemes: [{card: "47033", as: x, threat: 1}]
  p1.allies: [P0081 as pal]
steps: [thwart pal]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 47002 pierces and heals on the change
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "47002", as: x, damage: 1}]
steps: [attack x, flip hero, use x]
expect: {baron: {damage: 3, lacks: [tough]}, x: {damage: 0}}
---
game: marvel-champions
name: 47016 helps its own kind and fetches an event
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [47001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47016', as: x, threat: 2}]
  p1.discard: [47006 as e, kick]
steps: [thwart hero, choose x, option 1]
expect: {x: {zone: victory}, e: {zone: p1.hand}}
---
game: marvel-champions
name: 47016 does not help elsewhere
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [47001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47016', as: x, threat: 2}]
steps: [thwart hero, choose plot]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 47005 counts types paid
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  punch: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', traits: [Attack], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [47001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [47005 as x]
  p1.hand: [punch as p, en as a, me as b]
steps: [play p, pay a, pay b, use x]
expect: {baron: {damage: 5}, hero: {attack: 2}}
---
game: marvel-champions
name: 47005 counts one type once
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  punch: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', traits: [Attack], stats: {cost: 2}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [47001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [47005 as x]
  p1.hand: [punch as p, en as a, en as b]
steps: [play p, pay a, pay b, use x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 47034 springs each trap
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['47034', 47032 as b, dud x4]
  side_schemes: [{card: '47031', as: a, threat: 3}]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 2}, a: {threat: 3}, b: {zone: encounter}}
---
game: marvel-champions
name: 47034 finds a trap
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['47034', dud, 47031 as b, dud x4]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, b: {threat: 3}, encounter: 4}
---
game: marvel-champions
name: 47032 stuns
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47032', as: s, threat: 2}]
  p1.play: [upg as u]
steps: [thwart hero, choose s]
expect: {hero: {has: [stunned]}, u: {zone: p1.play}}
---
game: marvel-champions
name: 47032 takes an upgrade from the stunned
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
  upg: {kind: upgrade, stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  side_schemes: [{card: '47032', as: s, threat: 2}]
  p1.play: [upg as u, sup]
steps: [thwart hero, choose s]
expect: {u: {zone: p1.discard}}
---
game: marvel-champions
name: 47027 takes the dearest ally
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
  encounter: [47027 as x, dud x8]
  p1.allies: [P0081 as a, 40050 as b]
steps:
- free: {verb: reveal_top}
expect:
  p1.minions: [b]
  b: {scheme: 1, attack: 2}
---
game: marvel-champions
name: 47011 is spared
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - {card: P0101, as: boss, confused: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [47011 as x]
steps: [attack x]
expect:
  x: {damage: 0}
---
game: marvel-champions
name: 47011 is not otherwise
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
  p1.allies: [47011 as x]
steps: [attack x]
expect:
  x: {damage: 1}
---
game: marvel-champions
name: 47024 takes an ally
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [47024 as n]
  p1.allies: [P0081 as a]
  p1.nemesis: [47027 as c]
steps: [{free: {verb: activate, card: n}}, pass]
expect: {c: {host: a}, a: {zone: p1.minions}}
---
game: marvel-champions
name: 47024 waits without one
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [47024 as n]
  encounter_discard: [47027 as c]
steps: [{free: {verb: activate, card: n}}, pass]
expect: {c: {zone: encounter_discard}}
---
game: marvel-champions
name: 47029 prevents a scheme
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  xforce:
    kind: ally
    traits: [X-Force]
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.allies: [xforce]
  p1.hand: [plan, 47029 as x, r_big]
steps: [play plan, play x]
expect:
  plot: {threat: 2}
  hero:
    turned: true
    has: [tough]
  xforce:
    turned: true
    has: [tough]
---
game: marvel-champions
name: 47029 needs both
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  r_big:
    kind: resource
    stats:
      resource: [energy, energy, energy, energy]
  plan:
    kind: event
    text: 'Action: The villain schemes.'
    stats: {cost: 0}
  xhero:
    kind: hero
    name: Nobody
    traits: [X-Men, Aerial]
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [xhero as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.hand: [plan, 47029 as x, r_big]
steps: [play plan]
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 47006 counts types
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
  goon:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 2}
  brute:
    kind: minion
    stats: {attack: 1, scheme: 1, health: 6}
  r_em:
    kind: resource
    stats:
      resource: [energy, mental, mental]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [goon, brute]
  p1.hand: [47006 as x, r_em]
steps: [play x, choose baron, choose goon]
expect:
  baron:
    has: [stunned, confused]
  goon:
    has: [stunned, confused]
  brute:
    lacks: [stunned]
---
game: marvel-champions
name: 47031 hurts whoever clears it
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  pal: {kind: ally, text: '', stats: {cost: 1, attack: 1, thwart: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [47031 as x, dud x8]
  p1.allies: [pal as a]
steps: [{free: {verb: reveal_top}}, go, {expect: {x: {threat: 3}}}, thwart hero, choose x, thwart a, choose x]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 47021 does what was paid for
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
  - {card: P0001a, as: hero, damage: 3}
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [47021 as x, 01088, P0081 as r]
steps: [play x, pay r]
expect:
  hero: {damage: 1}
  plot: {threat: 0}
  boss: {damage: 0}
---
game: marvel-champions
name: "47001a goes shopping"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [47001b as hero], p1.deck: [junk x3, 47003 as s], encounter: [blank x12]}
steps: ["use hero", "go"]
expect: {s: {zone: side_schemes, threat: 2}, not_offered: [use hero]}
---
game: marvel-champions
name: "47001a pays with herself"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [47001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [hut]}
steps: ["play hut"]
expect: {hero: {turned: true}, hut: {zone: p1.play}}
---
game: marvel-champions
name: 47012 all three kinds
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEMP:
    kind: resource
    stats:
      resource: [energy, mental, physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies:
  - {card: '47012', as: x, damage: 1}
  p1.hand: [rEMP as r]
steps: [attack x, use x]
expect:
  boss: {damage: 3}
  x: {damage: 1, turned: false}
---
game: marvel-champions
name: 47012 energy only, on a thwart
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rE:
    kind: resource
    stats:
      resource: [energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies: [47012 as x]
  p1.hand: [rE as r]
steps: [thwart x, use x]
expect:
  plot: {threat: 2}
  x: {damage: 1, turned: true, thwart: 2}
---
game: marvel-champions
name: 47012 physical only
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rP:
    kind: resource
    stats:
      resource: [physical]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.allies:
  - {card: '47012', as: x, damage: 1}
  p1.hand: [rP as r]
steps: [thwart x, use x]
expect:
  plot: {threat: 3}
  x: {damage: 2, turned: false}
---
game: marvel-champions
name: 47015 three kinds, split
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEMP:
    kind: resource
    stats:
      resource: [energy, mental, physical]
  side:
    kind: side-scheme
    stats: {base_threat: 3, aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [47015 as x, rEMP]
  side_schemes:
  - {card: side, as: s, threat: 5}
steps: [play x, choose plot, choose s, choose s]
expect:
  plot: {threat: 3}
  s: {threat: 1}
---
game: marvel-champions
name: 47015 one kind
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [47015 as x, rEEE]
steps: [play x]
expect:
  plot: {threat: 3}
---
game: marvel-champions
name: 47023 forces alter-ego and stays
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 47001a, as: hero}
  p1.deck: [junk x12]
  encounter: [47023 as x, dud x10]
steps:
- free: {verb: reveal_top}
- go
- go
expect:
  x: {zone: p1.play}
  hero: {hand_size: 6}
  not_offered: [flip hero]
---
game: marvel-champions
name: 47023 a pair pays for the flip
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rMM:
    kind: resource
    stats:
      resource: [mental, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 47001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [47023 as x]
  p1.hand: [rMM as r]
steps: [flip hero]
expect:
  p1.hand: 0
  hero: {hand_size: 5}
---
game: marvel-champions
name: 47023 mixed resources do not
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEM:
    kind: resource
    stats:
      resource: [energy, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 47001b, as: hero}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [47023 as x]
  p1.hand: [rEM]
steps: []
expect:
  not_offered: [flip hero]
---
game: marvel-champions
name: 47023 goes with her own event only
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  jab:
    kind: event
    traits: [Attack]
    text: '<b>Hero Action</b> <i>(attack)</i>: Deal 3 damage to 1 enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity:
  - {card: 47001a, as: hero, exhausted: true}
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [47023 as x]
  p1.hand: [47007a as f, rEE as r, jab]
steps:
- play jab
- go
- go
- expect:
    x: {zone: p1.play}
- play f
- use x
expect:
  x: {zone: removed}
---
game: marvel-champions
name: 47025 counts kinds in hand
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rW:
    kind: resource
    stats:
      resource: [wild]
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
  rEM:
    kind: resource
    stats:
      resource: [energy, mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [47025 as x, dud x10]
  p1.hand: [rEE, rEM, rW, junk]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 5}
---
game: marvel-champions
name: 47025 empty hand
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [47025 as x, dud x10]
steps:
- free: {verb: reveal_top}
expect:
  x: {threat: 2}
---
game: marvel-champions
name: 47028 needs both teams
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
  xm:
    kind: ally
    traits: [X-Men]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [47028 as x, rEEE]
  p1.allies: [xm]
steps: []
expect:
  not_offered: [play x]
---
game: marvel-champions
name: 47028 replays both
cards:
  big:
    kind: main-scheme
    stats: {threat: 40, base_threat: 0, escalation_threat: 1, aspect: encounter}
  dud:
    kind: treachery
    stats: {aspect: encounter}
  junk:
    kind: support
    stats: {cost: 9}
  rEEE:
    kind: resource
    stats:
      resource: [energy, energy, energy]
  xm:
    kind: ally
    traits: [X-Men]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
  xf:
    kind: ally
    traits: [X-Force]
    stats: {cost: 3, attack: 2, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: big, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p2.identity: [03001a as h2]
  p2.deck: [junk x12]
  p1.hand: [47028 as x, rEEE]
  p1.allies:
  - {card: xm, as: a, damage: 2, exhausted: true}
  p2.allies:
  - {card: xf, as: b, damage: 1, exhausted: true}
steps: [play x, pay rEEE]
expect:
  a: {zone: p1.allies, damage: 0, turned: false}
  b: {zone: p2.allies, damage: 0, turned: false}
---
game: marvel-champions
name: 47019 own attack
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
  rEE:
    kind: resource
    stats:
      resource: [energy, energy]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 0}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.hand: [47019 as x, rEE]
steps: [play x, use x]
expect:
  boss: {damage: 3}
  x: {charge: 2, turned: true}
  hero: {turned: true, attack: 2}
---
game: marvel-champions
name: 47019 teammates ally thwarts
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
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  p1.play:
  - {card: '47019', as: x, charge: 1}
  p2.allies: [P0081 as pal]
steps: [use x, choose h2, thwart pal]
expect:
  plot: {threat: 3}
  pal: {damage: 1, turned: true}
  x: {zone: p1.discard}
---
game: marvel-champions
name: 47026 weakest
cards:
  bigplot:
    kind: main-scheme
    stats: {aspect: encounter, threat: 50, base_threat: 0, escalation_threat: 0}
  blank:
    kind: treachery
    stats: {aspect: encounter}
  flak:
    kind: event
    stats: {cost: 0}
    text: '<b>Action</b>: Deal 1 damage to each [[Aerial]] minion.'
  junk:
    kind: support
    stats: {cost: 5}
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  ouch:
    kind: treachery
    stats: {aspect: encounter}
    text: '<b>When Revealed</b>: Take 3 damage.'
  weak:
    kind: minion
    stats: {aspect: encounter, attack: 3, scheme: 2, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [47026 as x, ouch, blank x12]
  p1.minions:
  - {card: mook, as: m, damage: 8}
  - weak
  p1.hand: [flak]
steps:
- free: {verb: reveal_top}
- play flak
- go
- go
- free: {verb: damage, card: m, amount: 2}
expect:
  m: {damage: 11, attack: 2}
  weak: {damage: 0}
  hero: {damage: 0}
---
game: marvel-champions
name: 47026 surges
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
  encounter: ['47026', ouch, blank x12]
steps:
- free: {verb: reveal_top}
expect:
  hero: {damage: 3}
---
game: marvel-champions
name: 47001a cannot be both the tired hero and the wild resource
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  coin: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [{card: P0101, as: boss, attached: [01141 as x]}]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [47001a as hero]
  p1.deck: [junk x12]
  p1.hand: [coin]
steps: []
expect: {offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 47001a cannot buy an event that needs her ready
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  nap: {kind: event, stats: {cost: 1}, text: '<b>Action</b>: Exhaust your hero → draw 2 cards.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [47001a as hero]
  p1.deck: [junk x12]
  p1.hand: [nap as x]
steps: []
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 47001a stays ready for an event that a card pays for
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  coin: {kind: resource, stats: {resource: [mental]}}
  nap: {kind: event, stats: {cost: 1}, text: '<b>Action</b>: Exhaust your hero → draw 2 cards.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: plan, as: plot, threat: 5}]
  encounter: [blank x12]
  p1.identity: [47001a as hero]
  p1.deck: [junk x12]
  p1.hand: [nap as x, coin]
steps: [play x]
expect: {p1.hand: 2, hero: {turned: true}}
