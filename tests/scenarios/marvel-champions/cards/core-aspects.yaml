game: marvel-champions
name: 01050 Hulk turns up physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01054", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 01050 Hulk turns up mental
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: ["01022", P0081 x6]
  encounter: [P0133 x6]
  p1.allies: [01050 as x]
steps: [attack x]
expect: {baron: {damage: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01051 Tigra heals before her consequential damage
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: "01051", as: x, damage: 2}]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack x, use x]
expect: {x: {zone: p1.allies, damage: 2}}
---
game: marvel-champions
name: 01052 Chase Them Down follows a kill
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01052 as x]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack hero, play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 01053 Relentless Assault spills when paid with physical
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01053 as x, "01090"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 01053 Relentless Assault does not spill otherwise
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01053 as x, "01088"]
  p1.minions: [P0107]
steps: [play x]
expect: {baron: {damage: 0}, p1.minions: 0}
---
game: marvel-champions
name: 01054 The Power of Aggression pays 2 of Uppercut
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01054 as x, "01055", 01087 as r]
steps: [play x, pay r]
expect: {baron: {damage: 5}}
---
game: marvel-champions
name: 01056 Tac Team spends its last counter
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01056", as: x, attack: 1}]
steps: [use x]
expect: {baron: {damage: 2}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 01057 Training, Intuition and the Vest each add 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01057", "01065", "01081"]
expect: {hero: {attack: 3, thwart: 3, defense: 3}}
---
game: marvel-champions
name: 01058 Daredevil hits after thwarting
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01058 as x]
steps: [thwart x, use x]
expect: {baron: {damage: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 01059 Jessica Jones counts side schemes
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01059 as x]
  side_schemes: [{card: P0112, threat: 2}, {card: P0123, threat: 2}]
expect: {x: {thwart: 3}}
---
game: marvel-champions
name: 01060 For Justice! removes 4 when paid with mental
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01089"]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 01060 The Power of Justice pays for For Justice!
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01060 as x, "01062"]
  side_schemes: [{card: P0111, as: side, threat: 2}]
steps: [play x]
expect: {side_schemes: 0}
---
game: marvel-champions
name: 01061 Great Responsibility saves the main scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0131, P0133 x6]
  p1.hand: [01061 as x]
steps: [{free: {verb: reveal_top}}, go, go, play x]
expect: {plot: {threat: 5}, hero: {damage: 2}, winner: null}
---
game: marvel-champions
name: 01063 Interrogation Room follows your kill
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01063 as x]
  p1.minions: [{card: P0107, damage: 1}]
steps: [attack hero, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 01064 Surveillance Team removes 1
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01064", as: x, snoop: 3}]
steps: [use x]
expect: {plot: {threat: 1}, x: {snoop: 2}}
---
game: marvel-champions
name: 01066 Hawkeye shoots a minion as it enters
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.hand: [01066 as x, 01088 as r, "01054"]
steps: [play x, pay r, {free: {verb: reveal_top}}, go, use x]
expect: {foe: {damage: 2}, x: {arrow: 3}}
---
game: marvel-champions
name: 01067 Maria Hill draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01067 as x, "01088"]
steps: [play x, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 01068 Vision raises the chosen power
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [01068 as x]
  p1.hand: ["01087"]
steps: [use x, option 2]
expect: {x: {attack: 4, thwart: 1}}
---
game: marvel-champions
name: 01069 Get Ready readies an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01069 as x]
  p1.allies: [{card: P0081, as: pal, exhausted: true}]
steps: [play x]
expect: {pal: {turned: false}}
---
game: marvel-champions
name: 01070 Lead from the Front covers a later ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01070 as x, 01088 as e, 01089 as m, P0081 as pal]
steps: [play x, pay e, play pal]
expect: {pal: {attack: 2, thwart: 2}, hero: {attack: 3}}
---
game: marvel-champions
name: 01071 Make the Call is paid with the Power of Leadership
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01071 as x, "01072"]
  p1.discard: [01067 as pal]
steps: [play x, pass]
expect: {pal: {zone: p1.allies}}
---
game: marvel-champions
name: 01073 The Triskelion holds a fourth ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: ["01073"]
  p1.allies: ["01020", "01051", "01058"]
  p1.hand: [P0081 as x, "01088"]
steps: [play x]
expect: {p1.allies: 4}
---
game: marvel-champions
name: 01074 Inspired lifts an ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01074 as x, "01087"]
  p1.allies: [P0081 as pal]
steps: [play x]
expect: {pal: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 01075 Black Widow swaps the revealed card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.allies: [01075 as x]
  p1.hand: ["01022"]
steps: [{free: {verb: reveal_top}}, use x]
expect: {foe: {zone: encounter_discard}, hero: {damage: 0, has: [stunned]}}
---
game: marvel-champions
name: 01076 Luke Cage enters tough
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01076 as x, "01079", 01088 as r]
steps: [play x, pay r]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 01077 Counter-Punch answers a defense
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01077 as x]
steps: [{free: {verb: activate, card: baron}}, defend hero, play x]
expect: {baron: {damage: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: 01078 Get Behind Me! brings an attack in place of a treachery
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01078 as x, "01087"]
steps: [{free: {verb: reveal_top}}, play x, pass]
expect: {hero: {damage: 3, lacks: [stunned]}}
---
game: marvel-champions
name: 01080 Med Team heals 2
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 3}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "01080", as: x, medical: 3}]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 01082 Indomitable readies a defender
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01082 as x]
steps: [{free: {verb: activate, card: baron}}, defend hero, use x]
expect: {hero: {turned: false}}
---
game: marvel-champions
name: 01083 Mockingbird stuns
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01083 as x, 01088 as r, "01054"]
steps: [play x, pay r, use x]
expect: {baron: {has: [stunned]}}
---
game: marvel-champions
name: 01084 Nick Fury draws 3
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01084 as x, 01088 as r, "01090"]
steps: [play x, pay r, option 2]
expect: {p1.hand: 3}
---
game: marvel-champions
name: 01085 Emergency lowers a scheme
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01085 as x]
steps: [{free: {verb: activate, card: baron}}, play x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 01086 First Aid heals anyone
position:
  villain: [{card: P0101, as: baron, damage: 3}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01086 as x, "01087"]
steps: [play x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 01091 Avengers Mansion draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01091 as x]
steps: [use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 01087 Helicarrier takes 1 off Haymaker
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01092 as h]
  p1.hand: [01087 as x, "01054"]
steps: [use h, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 01093 Tenacity readies the hero
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, exhausted: true}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [01093 as x]
  p1.hand: ["01054"]
steps: [use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
