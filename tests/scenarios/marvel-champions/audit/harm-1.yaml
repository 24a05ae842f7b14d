game: marvel-champions
name: 02026 counts Goblin minions
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [02026 as x, P0133 x6]
  p1.minions: ["02024", P0107]
steps: [{free: {verb: reveal_top}}, go]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: 07016 defeats the weakest and feeds the scheme
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07016 as x, P0133 x6]
  side_schemes: [{card: "07004", as: s, threat: 1}]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {pal: {zone: p1.discard}, s: {threat: 4}, hero: {damage: 0}}
---
game: marvel-champions
name: 07016 adds no threat if nobody falls
position:
  villain: [07002 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [07016 as x, P0133 x6]
  side_schemes: [{card: "07004", as: s, threat: 1}]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go]
expect: {pal: {damage: 1}, s: {threat: 1}}
---
game: marvel-champions
name: 16070 collects what leaves play, and not a played event
position:
  villain: [16070 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2}]
  p1.hand: [01087 as e, "01088"]
steps: [play e]
expect: {foe: {zone: collection}, e: {zone: p1.discard}}
---
game: marvel-champions
name: 16163 is one hit of 2 on the villain with the Milano
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16163 as x, 16142]
  p1.minions: [P0107 as foe]
steps: [use x]
expect: {baron: {damage: 2}, foe: {damage: 1}}
---
game: marvel-champions
name: 16163 is wholly stopped by tough
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [16163 as x, 16142]
steps: [use x]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 20016 deals an encounter card and is ranged
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [20016 as x, "01088"]
  p1.minions: [P0122 as foe]
steps: [play x, attack x, choose foe]
expect: {p1.dealt: 1, x: {damage: 1}, foe: {damage: 2}}
---
game: marvel-champions
name: 21091 brings a minion to its defeater
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0131, 01103 as foe, P0133 x6]
  side_schemes: [{card: "21091", as: x, threat: 1}]
steps: [thwart hero]
expect: {foe: {zone: p1.minions}, hero: {damage: 0}}
---
game: marvel-champions
name: 25031 turns the dearest ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [25031 as x, P0133 x6]
  p1.allies: [01058 as a, P0081 as b]
steps: [{free: {verb: reveal_top}}, go]
expect: {a: {zone: p1.minions, scheme: 2, attack: 2}, b: {zone: p1.allies}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 25031 surges with no ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [25031 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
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
name: 32002 passes patrol and crisis
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [32002 as x]
  p1.minions: [P0122]
  side_schemes: [{card: P0111, threat: 2}]
steps: [thwart x, choose plot]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 32118 toughens Sentinels and does not surge
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32118 as x, P0133 x6]
  p1.minions: [32093 as foe, P0107 as other]
steps: [{free: {verb: reveal_top}}, go]
expect: {foe: {has: [tough]}, other: {lacks: [tough]}, hero: {lacks: [stunned]}}
---
game: marvel-champions
name: 32118 surges with no Sentinel
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [32118 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {has: [stunned]}}
---
game: marvel-champions
name: 39009 deals 4, less the counters placed
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [39009 as x, P0133 x6]
  environments: [{card: 39003a, as: champ, ratings: 0}, {card: 39004a, as: chal, ratings: 2}]
steps: [{free: {verb: reveal_top}}, go, option 4]
expect: {hero: {damage: 1, has: [stunned]}, champ: {ratings: 3}}
---
game: marvel-champions
name: 39011 places 4 when the Challengers lead
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [39011 as x, P0133 x6]
  environments: [{card: 39003a, as: champ, ratings: 0}, {card: 39004a, as: chal, ratings: 2}]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 4}, hero: {has: [confused]}}
---
game: marvel-champions
name: 40059 fetches only the hero's upgrade
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 0}]
  p1.identity: [{card: 01029a, as: hero}]
  p1.deck: [01035 as u, "01057", P0081 x6]
  encounter: [P0133 x6]
  side_schemes: [{card: "40059", as: x, threat: 1}]
steps: [thwart hero, option 1]
expect: {u: {zone: p1.play}, x: {zone: victory}}
---
game: marvel-champions
name: 40138 answers a status
position:
  villain: [40138 as x]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [P0005 as e, "01088"]
steps: [play e]
expect: {plot: {threat: 5}}
---
game: marvel-champions
name: 40180 may hurt each character
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [40180 as x, P0133 x6]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}, go, option 2]
expect: {hero: {damage: 1}, pal: {damage: 1}}
---
game: marvel-champions
name: 45070 feeds Gene Pool
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [45070 as x, P0133 x6]
  side_schemes: [{card: "45071", as: s, threat: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 5}}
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
name: 50001a moves a counter between supports
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: 50001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: a, alert: 3}, {card: "01056", as: b, attack: 3}]
steps: [use hero, choose a]
expect: {a: {alert: 2}, b: {attack: 4}}
---
game: marvel-champions
name: 50106a frees its prisoner
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  environments: [{card: 50106a, as: x, lock: 1}]
  p1.hand: ["01089"]
steps: [use x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 50120 adds a lock with no Rescued ally
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [50120 as x, P0133 x6]
  environments: [{card: 50106a, as: cell, lock: 1}]
steps: [{free: {verb: reveal_top}}, go]
expect: {cell: {lock: 2}, hero: {damage: 0}}
---
game: marvel-champions
name: 51032 attacks with a boost card
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [51032 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 53037 helps a defender
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: x, alert: 3}]
steps: [{free: {verb: activate, card: baron}}, defend hero, use x]
expect: {hero: {damage: 0}, plot: {threat: 1}, x: {alert: 2}}
---
game: marvel-champions
name: 53037 does not help the undefended
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [{card: "53037", as: x, alert: 3}]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {hero: {damage: 3}, not_offered: [use x]}
---
game: marvel-champions
name: 54007 brings a minion and draws
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [01103 as foe, P0133 x6]
  p1.play: [54007 as x]
steps: [use x]
expect: {foe: {zone: p1.minions}, p1.hand: 1}
