game: marvel-champions
name: 39001a rises again
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "39001a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ["39003a as champion", "39004a as crowd"]
steps: [attack hero]
expect: {x: {health: 10}, crowd: {ratings: 3}, p1.dealt: 1}
---
game: marvel-champions
name: 39001a pleases the crowd by damaging
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["39001a as x"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  environments: ["39003a as champion", "39004a as crowd"]
steps: [play hit, pass]
expect: {champion: {ratings: 1}}
---
game: marvel-champions
name: 39001a is reset in place of defeat, and the crowd cheers
position:
  villain: [{card: 39001a, as: boss, damage: 9, attached: [39006 as x]}]
  main_scheme: [39002b]
  environments: [39003a, 39004a as crowd]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
expect: {boss: {damage: 0}, crowd: {ratings: 4}, x: {zone: encounter_discard}, p1.dealt: 1, winner: null}
---
game: marvel-champions
name: 39002b rates the champion in place of completing
position:
  villain: [39001a as boss]
  main_scheme: [{card: "39002b", as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [39003a as champ, 39004a]
steps: [{free: {verb: add_threat, card: plot, amount: 4}}]
expect: {plot: {threat: 0}, champ: {ratings: 2}, winner: null}
---
game: marvel-champions
name: 39004a keeps its counters as it flips, and wins at ten
position:
  villain: [{card: 39001a, as: boss, damage: 9}]
  main_scheme: [39002b]
  environments: [39003a, {card: 39004a, as: crowd, ratings: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - attack hero
  - expect: {crowd: {ratings: 7}, winner: null}
  - free: {verb: damage, card: boss, amount: 10}
expect: {winner: p1}
---
game: marvel-champions
name: 39006 pays out when the hit points are reset
position:
  villain: [{card: "39001a", as: boss, attached: [39006 as card], damage: 9}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  environments: [39004a as crowd]
steps:
  - attack hero
expect: {crowd: {ratings: 4}, card: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: 39006 as a boost card attaches in time
position:
  villain: [{card: "39001a", as: boss}]
  main_scheme: [P0104b as plot]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [39006 as card, P0133 x8]
steps:
  - free: {verb: activate, card: boss}
expect: {card: {host: boss}, plot: {threat: 2}}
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
name: "39016 reveals a show card and fills up again"
position:
  special: [01105, 01104]
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  side_schemes: [{card: "39016", as: c, threat: 3}]
steps: [use c, go]
expect: {hero: {damage: 2}, c: {threat: 3}, boss: {has: [tough]}}
---
game: marvel-champions
name: 39016 turns up the show deck when emptied
position:
  villain: [39012a as boss]
  main_scheme: [39015b]
  side_schemes: [{card: "39016", as: x, threat: 1}]
  environments: [39053 as old]
  special: [39041 as new, "39017"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {x: {threat: 3}, new: {zone: environments}, old: {zone: special, from_bottom: 1}, p1.dealt: 0}
---
game: marvel-champions
name: 39017 corners her, and goes back into the show deck
position:
  villain: [39012a as boss]
  main_scheme: [39015b]
  side_schemes: [{card: "39016", threat: 1}]
  special: [39017 as x, 39041 as new]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - thwart hero
expect: {boss: {attack: 1}, new: {zone: environments}, x: {zone: special}}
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
name: 39025b takes the threat from a hero who flips
position:
  villain: ["39022"]
  main_scheme: [39025b as plot]
  p1.identity: [{card: P0001a, as: hero, threat: 3}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - flip hero
expect: {plot: {threat: 3}, hero: {threat: 0}}
---
game: marvel-champions
name: 39027 discards for the damage dealt
position:
  villain: [{card: "39022", as: baron, attached: [39027 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, defend hero]
expect: {encounter_discard: 2, hero: {damage: 1}}
---
game: marvel-champions
name: 39034 heals and marks each character
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "P0001a", as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [39034 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 1, threat: 2}, pal: {threat: 2}}
---
game: marvel-champions
name: 39034 marks as a boost
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39034 as x, P0133 x8]
  p1.allies: [P0081 as pal]
steps: [{free: {verb: activate, card: boss}}, pass]
expect: {hero: {threat: 1}, pal: {threat: 1}}
---
game: marvel-champions
name: 39042 takes double from an energy card
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.hand: [01087 as y, "01090"]
steps: [play y, choose x]
expect: {x: {damage: 6}, hero: {damage: 1}}
---
game: marvel-champions
name: 39042 takes no more from another card, and pays 4 cards
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.hand: [05003 as y, "01088"]
steps: [play y, choose x, expect: {x: {damage: 4}}, {free: {verb: damage, card: x, amount: 6}}]
expect: {p1.hand: 4}
---
game: marvel-champions
name: 39042 takes double from an ally with an energy icon
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01089", P0081 x5]
  encounter: [P0133 x8]
  p1.minions: [39042 as x]
  p1.allies: [01050 as pal]
steps: [attack pal, choose x]
expect: {x: {damage: 6}}
---
game: marvel-champions
name: "39045 lets a player play a card from the deck for nothing"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01091 as mansion, 01087 x4]
  side_schemes: [{card: "39045", as: c, threat: 1}]
steps: [thwart hero, choose c, option 1, choose mansion]
expect: {mansion: {zone: p1.play}}
---
game: marvel-champions
name: 39049 makes way for the Kraken
cards:
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["39049 as x"]
  p1.hand: [rush]
  encounter_discard: ["39050 as kraken"]
steps: [play rush, pass]
expect: {kraken: {zone: p1.minions}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 39053 clears other settings, surges and toughens newcomers
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39053 as x, P0107 as foe, P0133 x8]
  environments: [39035 as old]
  p1.hand: [P0081 as pal, "01088"]
  p1.allies: [01051 as early]
steps: [{free: {verb: reveal_top}}, play pal]
expect: {old: {zone: encounter_discard}, foe: {has: [tough]}, pal: {has: [tough]}, early: {lacks: [tough]}}
---
game: marvel-champions
name: 39054 exhausts and hurts one of your characters
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["39054 as x", dud x3]
  p1.allies: [a]
steps: [{free: {verb: reveal_top}}, choose a]
expect: {a: {turned: true, damage: 1}, x: {damage: 0}, hero: {turned: false}}
---
game: marvel-champions
name: "39062 makes upgrades dearer, and nothing else"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019a as hero]
  p1.deck: [01087 x10]
  p1.play: [39062]
  p1.hand: [01057 as drill, 01087 as hit, 01088 as energy]
steps: []
expect: {not_offered: [play drill], offered: [play hit]}
---
game: marvel-champions
name: "39062 goes once more upgrades are discarded than in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [39062 as c]
  p1.hand: [01057]
steps: [use c]
expect: {c: {zone: encounter_discard}}
---
game: marvel-champions
name: "39062 stays while as many are in play"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [01186 x8]
  p1.identity: [01019b as hero]
  p1.deck: [01087 x10]
  p1.play: [39062 as c, 01065]
  p1.hand: [01057]
steps: [use c, option 2]
expect: {c: {zone: p1.play}, p1.hand: 0}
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
name: 39067 marks the largest minion, and pays out
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  shot: {kind: event, text: "Action: Deal 4 damage to a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["39067 as x", dud x3]
  p1.minions: [{card: m, damage: 4}, weak]
  p1.hand: [shot]
  p1.discard: [a, u]
steps: [{free: {verb: reveal_top}}, {expect: {x: {host: m}, m: {health: 4}}}, play shot, choose m, choose a]
expect: {m: {zone: encounter_discard}, p1.hand: [a]}
---
game: marvel-champions
name: 39069 is shot before it strikes
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "01019a", as: hero}]
  p1.deck: [P0081 x8]
  encounter: [39069 as x, P0133 x8]
  p1.hand: ["01088"]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {zone: encounter_discard}, hero: {damage: 0}}
---
game: marvel-champions
name: 39069 strikes a hero who cannot pay
position:
  villain: [P0101 as boss]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39069 as x, P0133 x8]
  p1.hand: ["01090"]
steps: [{free: {verb: reveal_top}}, pass]
expect: {x: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: "39070 takes a card for each type discarded"
position:
  villain: [01094 as boss]
  main_scheme: [{card: 01097b, as: plot, threat: 4}]
  encounter: [39070, 01186 x4]
  p1.identity: [01019a as hero]
  p1.deck: [01087 as a, 01088 as b, 01053 as d, 01086 as e, 01089, 01087 x3]
  p1.play: [01057 as x, 01065 as y, 01092 as z]
steps: [{free: {verb: reveal_top}}, go, choose x, choose y]
expect: {p1.play: [z]}
---
game: marvel-champions
name: 39028 soaks and retaliates
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: "39022", as: baron, attached: [{card: "39028", as: x}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {x: {damage: 2}, baron: {damage: 0, attack: 2}, hero: {damage: 2}}
---
game: marvel-champions
name: 39028 breaks at five before it can retaliate
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [{card: "39022", as: baron, attached: [{card: "39028", as: x, damage: 4}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {x: {zone: encounter_discard}, baron: {damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 39028 attaches as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  hit: {kind: event, text: 'Action: The villain attacks you.', stats: {cost: 0}}
position:
  villain: [39022 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39028 as x, dud x4]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {host: baron}, hero: {damage: 2}}
---
game: marvel-champions
name: 39028 soaks before a tough status
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  zap: {kind: event, text: 'Action: Deal 4 damage to an enemy.', stats: {cost: 0}}
position:
  villain: [{card: "39022", as: baron, tough: 1, attached: [39028 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [zap]
steps: [play zap]
expect: {x: {damage: 4}, baron: {has: [tough]}}
---
game: marvel-champions
name: 39040 moves threat and defeats the scheme
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39040 as x, dud x8]
  side_schemes: [{card: side, as: s, threat: 3}]
steps: [{free: {verb: reveal_top}}, go, option 1]
expect: {plot: {threat: 5}, s: {zone: encounter_discard}}
---
game: marvel-champions
name: 39040 digs when it cannot move
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  side: {kind: side-scheme, text: '', stats: {base_threat: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39040 as x, b1, side as s, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {s: {threat: 3}, encounter: 8}
---
game: marvel-champions
name: 39047 replaces a setting and gives quickstrike
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39047 as x, thug, dud x8]
  environments: [45133 as g]
steps: [{free: {verb: reveal_top}}, go, go, pass]
expect: {g: {zone: encounter_discard}, hero: {damage: 1}}
---
game: marvel-champions
name: 39047 spares an ally only against a minion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [39047 as x]
  p1.minions: [thug as t]
  p1.allies: [P0081 as a, P0081 as b]
steps: [attack a, choose t, attack b, choose baron]
expect: {a: {damage: 0}, b: {damage: 1}}
---
game: marvel-champions
name: 39022 counts foreign cards
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [39022 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, '39023', dud, dud x6]
steps: [end]
expect: {hero: {threat: 2}, offered: [pass]}
---
game: marvel-champions
name: 39022 spares an alter-ego
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [39022 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [end]
expect: {hero: {threat: 0}}
---
game: marvel-champions
name: 39061 blanks supports
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  tap: {kind: support, text: 'Action: Draw 1 card.', stats: {cost: 1}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [39061 as x, dud x4]
  p1.play: [tap as s]
steps: [{free: {verb: reveal_top}}, {expect: {not_offered: [use s]}}, use x]
expect: {s: {turned: true}, hero: {turned: true}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 39061 needs every support ready
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  sup: {kind: support, stats: {cost: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [39061 as x, dud x4]
  p1.play: [{card: sup, exhausted: true}, sup]
steps: [{free: {verb: reveal_top}}]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: 39010 counts a clean defense
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [39001a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['39010', dud x5]
  environments: [39003a, 39004a as c]
steps: [{free: {verb: reveal_top}}, defend hero]
expect: {c: {ratings: 2}}
---
game: marvel-champions
name: 39048 may be bought
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39048 as x, dud x3]
  p1.hand: [en]
steps: [{free: {verb: reveal_top}}, option 1]
expect: {x: {host: hero}}
---
game: marvel-champions
name: 39019 may be paid for a look
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  me: {kind: resource, stats: {resource: [mental]}}
position:
  villain: [39012a]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['39019', dud x3]
  special: ['39035', '39041']
  p1.hand: [me]
steps: [{free: {verb: reveal_top}}]
expect: {offered: [option 1, option 2]}
---
game: marvel-champions
name: 39046 drains one type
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
  p1.deck: [01088, P0081 as q, P0081 x3]
  encounter: [39046 as x, dud x8]
  p1.hand: [01088, 01090 as k, 10032 as w]
steps:
- free: {verb: reveal_top}
- option 1
expect:
  p1.hand: 3
  w: {zone: p1.hand}
---
game: marvel-champions
name: 39010 in alter-ego
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [39001a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x8]
  encounter: [39010 as x, dud x8]
  environments: [39003a as champ, 39004a as us]
steps:
- free: {verb: reveal_top}
expect:
  champ: {ratings: 2}
  us: {ratings: 0}
---
game: marvel-champions
name: 39010 rewards a clean defense
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [39001a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39010 as x, dud x8]
  environments: [39003a as champ, 39004a as us]
steps:
- free: {verb: reveal_top}
- defend hero
expect:
  champ: {ratings: 0}
  us: {ratings: 2}
---
game: marvel-champions
name: 39010 gives nothing for an ally
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [39001a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39010 as x, dud x8]
  p1.allies: [P0081 as pal]
  environments: [39003a as champ, 39004a as us]
steps:
- free: {verb: reveal_top}
- defend pal
expect:
  champ: {ratings: 1}
  us: {ratings: 0}
---
game: marvel-champions
name: 39018 enters with three counters
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain: [39012b as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [39018 as x, dud x8]
steps:
- free: {verb: reveal_top}
expect:
  x: {host: boss, sword: 3}
  boss: {attack: 4}
---
game: marvel-champions
name: 39018 loses its last counter
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: 39012b
    as: boss
    attached:
    - {card: '39018', as: x, sword: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [23019 as a, '23019']
steps: [use x, pay a]
expect:
  x: {zone: encounter_discard}
  boss: {attack: 1}
---
game: marvel-champions
name: 39018 is safe on the other side
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
position:
  villain:
  - card: 39012a
    as: boss
    attached:
    - {card: '39018', as: x, sword: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [dud x8]
  p1.hand: [23019 as a, '23019']
steps: []
expect:
  not_offered: [use x]
---
game: marvel-champions
name: 39052 feeds and survives once
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39052 as x, dud x8]
  p1.allies: [P0081 as a]
  p1.hand: [zap as z]
steps:
- free: {verb: reveal_top}
- expect: {p1.allies: 0}
- play z
- choose x
expect:
  x: {zone: p1.minions, damage: 0}
  a: {zone: p1.discard}
---
game: marvel-champions
name: 39052 falls unfed
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  zap:
    kind: event
    text: 'Action: Deal 5 damage to an enemy.'
    stats: {cost: 0}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [39052 as x]
  p1.hand: [zap as z]
steps: [play z, choose x]
expect: {p1.minions: 0}
---
game: marvel-champions
name: 39048 pierces for three attacks
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39048 as x, dud x3]
  p1.hand: [en]
steps: [{free: {verb: reveal_top}}, option 1, attack hero, use x]
expect: {baron: {damage: 3}, x: {stake: 2}, encounter: 2}
---
game: marvel-champions
name: 39048 declined
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, stats: {resource: [energy]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39048 as x, dud x3]
  p1.hand: [en]
steps: [{free: {verb: reveal_top}}, option 2]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: 39043 falls only to a physical card
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  junk:
    kind: resource
    stats:
      resource: [mental]
  zap:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats: {cost: 0}
  plain:
    kind: hero
    name: Nobody
    traits: []
    stats: {attack: 2, thwart: 2, defense: 1, recover: 3, health: 12, hand_size: 5}
  fist:
    kind: event
    text: 'Action: Deal 2 damage to an enemy.'
    stats:
      cost: 0
      resource: [physical]
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [dud x12]
  p1.minions: [39043 as x]
  p1.hand: [zap, fist]
steps:
- play zap
- attack hero
- expect:
    not_offered: [choose x]
- choose baron
- expect:
    baron: {damage: 4}
- play fist
- choose x
expect:
  plot: {threat: 0}
---
game: marvel-champions
name: 39038 weakens and is bought down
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
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001a as hero]
  p1.deck: [junk x10]
  encounter: [39038 as x, dud x3]
  p1.hand: [r_big]
steps:
- free: {verb: reveal_top}
- expect:
    hero: {attack: 1}
- use x
expect:
  x: {threat: 2}
---
game: marvel-champions
name: 39057 burns before the attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [39057 as x]
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 39057 burns as a boost
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [39057 as x, dud x8]
steps: [{free: {verb: activate, card: baron}}]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: 39003a flips at five and all draw
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 39003a, as: x, ratings: 4}]
steps: [{free: {verb: counters, card: x, amount: 1}}]
expect: {39003b: {ratings: 5}, p1.hand: 1}
---
game: marvel-champions
name: 39003b loses at ten
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: 39003b, as: x, ratings: 9}]
steps: [{free: {verb: counters, card: x, amount: 1}}]
expect: {to_act: null}
---
game: marvel-champions
name: 39017 corners her and joins the show deck
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [39012a as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39017 as x, dud x8]
  special: [thug as t, b1]
steps: [{free: {verb: reveal_top}}, go]
expect: {39012b: {zone: villain}, x: {zone: special}, t: {zone: p1.minions}}
---
game: marvel-champions
name: 39017 leaves her cornered
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  b1: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {boost: 1}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [39012b as v]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39017 as x, dud x8]
  special: [thug as t, b1]
steps: [{free: {verb: reveal_top}}, go]
expect: {39012b: {zone: villain}}
---
game: marvel-champions
name: 39032 moves threat
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, threat: 1}]
  p1.deck: [P0081 x10]
  encounter: ['39032', dud x3]
  p1.allies: [{card: P0081, as: a, threat: 2}]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}, a: {threat: 0}, hero: {threat: 1}}
---
game: marvel-champions
name: 39032 spreads it otherwise
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ['39032', dud x3]
  p1.allies: [P0081 as a]
steps: [{free: {verb: reveal_top}}]
expect: {a: {threat: 1}, hero: {threat: 1}}
---
game: marvel-champions
name: 39055 caps an attack
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  kick: {kind: event, text: 'Hero Action (attack): Deal 3 damage to 1 enemy.', stats: {cost: 0}, traits: [Attack]}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [39055 as x]
  p1.hand: [kick as k]
steps: [play k, choose x]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: 39056 takes more cards each time
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  en: {kind: resource, text: '', stats: {resource: [energy]}}
  me: {kind: resource, text: '', stats: {resource: [mental]}}
  ph: {kind: resource, text: '', stats: {resource: [physical]}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: '39056', as: x, magnetic: 1}]
  p1.hand: [en as a, me as b, ph]
steps: [{free: {verb: activate, card: x}}, discard a, discard b]
expect: {p1.hand: 1, x: {magnetic: 2}}
---
game: marvel-champions
name: 39060 rewards a shed obligation
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  duty: {kind: obligation, text: 'Action: Discard this card.', traits: [], stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [39060 as x]
  p1.play: [duty as d]
steps: [use d, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 39060 accelerates by obligations
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  duty: {kind: obligation, text: 'Action: Discard this card.', traits: [], stats: {}}
phase: villain
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [39060 as x]
  p1.play: [duty as d]
steps: []
expect: {plot: {threat: 4}, offered: [pass]}
---
game: marvel-champions
name: 39065 incites and goes with confusion
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, confused: 1}]
  p1.deck: [P0081 x10]
  encounter: [39065 as x, dud x8]
steps: [{free: {verb: reveal_top}}, go, use x]
expect: {plot: {threat: 5}, x: {zone: encounter_discard}, hero: {lacks: [confused]}}
---
game: marvel-champions
name: 39019 adds a counter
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
  villain: [39012b as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['39019', hurt, dud x3]
steps:
- free: {verb: reveal_top}
expect:
  boss: {teleport: 1}
  hero: {damage: 3}
---
game: marvel-champions
name: 39019 offers a look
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
position:
  villain: [39012a as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['39019', dud x3]
  special: [goon, brute]
  p1.hand: [junk]
steps:
- free: {verb: reveal_top}
- option 1
- choose goon 2
expect:
  goon: {from_bottom: 1}
  p1.hand: 0
  boss: {teleport: 0}
---
game: marvel-champions
name: 39021 fetches swords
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
  villain: [39012b as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: ['39021', dud x3]
  encounter_discard: [39018 as y]
steps:
- free: {verb: reveal_top}
expect:
  boss:
    attached: [y]
    attack: 4
  hero: {damage: 0}
---
game: marvel-champions
name: 39021 attacks with them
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
  villain:
  - card: 39012b
    attached:
    - {card: '39018', sword: 1}
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [10001b as hero]
  p1.deck: [junk x10]
  encounter: ['39021', dud x3]
steps:
- free: {verb: reveal_top}
- pass
expect:
  hero: {damage: 2}
---
game: marvel-champions
name: 39050 hurts all others
cards:
  dud:
    kind: treachery
    text: 'When Revealed: Nothing happens.'
    stats: {}
  big:
    kind: minion
    text: ''
    stats: {attack: 1, scheme: 1, health: 5}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [39050 as x, big as b]
  p1.allies: [P0081 as a]
steps:
- free: {verb: activate, card: x}
- pass
expect:
  hero: {damage: 3}
  a: {damage: 1}
  b: {damage: 1}
  boss: {damage: 1}
  x: {damage: 0}
---
game: marvel-champions
name: 39008 grows and pays out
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
  champion:
    kind: environment
    name: The Champion
    traits: [Cheering Crowd]
    stats: {}
  rivals:
    kind: environment
    name: The Challengers
    stats: {}
position:
  villain: [P0101 as baron]
  main_scheme:
  - {card: P0104b, as: plot, threat: 2}
  p1.identity: [plain as hero]
  p1.deck: [junk x10]
  encounter: [39008 as x, dud x3]
  environments: [champion, rivals]
steps:
- free: {verb: reveal_top}
- go
- expect:
    x: {threat: 5}
- free: {verb: remove_threat, card: x, amount: 5}
expect:
  rivals: {ratings: 1}
---
game: marvel-champions
name: 39041 widens hands
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
  thug: {kind: minion, text: '', stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [39041 as x, thug as t, dud x8]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {hand_size: 6}, t: {zone: p1.minions}}
---
game: marvel-champions
name: "39005 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39001a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39005 as x, blank x5], environments: [39003a, 39004a]}
steps: [{free: {verb: activate, card: boss}}, "defend hero"]
expect: {x: {host: boss}}
---
game: marvel-champions
name: "39005 makes him prickly and unmoved"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "39001a", as: boss, stunned: 1}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39005 as x, blank x5], environments: [39003a, 39004a]}
steps: [{free: {verb: reveal_top}}, "attack hero"]
expect: {hero: {damage: 1}, boss: {has: [stalwart], lacks: [stunned]}, x: {host: boss}}
---
game: marvel-champions
name: "39005 pays out at a reset"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "39001a", as: boss, damage: 19, attached: [39005 as x]}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: [39003a, 39004b as c]}
steps: [{free: {verb: damage, card: boss, amount: 1}}]
expect: {c: {ratings: 8}, x: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: "39012a cannot be hurt, stunned or thwarted"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
  tidy: {kind: event, traits: [], text: "<b>Action</b>: Remove 2 threat from a scheme.", stats: {cost: 0}}
position: {villain: [39012a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [zap, tidy], side_schemes: [{card: "errand", threat: 3}]}
steps: [{free: {verb: damage, card: boss, amount: 2}}, "go", "go", "go", {free: {verb: status, card: boss, status: stunned}}, "play tidy"]
expect: {boss: {damage: 0, lacks: [stunned]}, plot: {threat: 5}, errand: {threat: 1}}
---
game: marvel-champions
name: "39012a cornered counts an activation"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39012b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {boss: {teleport: 1}, hero: {damage: 1}}
---
game: marvel-champions
name: "39012a cornered escapes at the count"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "39012b", as: boss, teleport: 4, damage: 3}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, "pass", "go", {expect: {villain: [39012b]}}, {free: {verb: activate, card: boss}}, "pass"]
expect: {villain: [39012a], boss: {teleport: 0, damage: 3}}
---
game: marvel-champions
name: "39012a schemes in place of attacking"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39012a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 6}, hero: {damage: 0}}
---
game: marvel-champions
name: "39013a cannot be hurt, stunned or thwarted"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
  tidy: {kind: event, traits: [], text: "<b>Action</b>: Remove 2 threat from a scheme.", stats: {cost: 0}}
position: {villain: [39013a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [zap, tidy], side_schemes: [{card: "errand", threat: 3}]}
steps: [{free: {verb: damage, card: boss, amount: 2}}, "go", "go", "go", {free: {verb: status, card: boss, status: stunned}}, "play tidy"]
expect: {boss: {damage: 0, lacks: [stunned]}, plot: {threat: 5}, errand: {threat: 1}}
---
game: marvel-champions
name: "39013a cornered counts an activation"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39013b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {boss: {teleport: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: "39013a cornered escapes at the count"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "39013b", as: boss, teleport: 2, damage: 3}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, "pass", "go", {expect: {villain: [39013b]}}, {free: {verb: activate, card: boss}}, "pass"]
expect: {villain: [39013a], boss: {teleport: 0, damage: 3}}
---
game: marvel-champions
name: "39013a schemes in place of attacking"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39013a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: "39014a attacks everyone when cornered"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39014a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["39017", blank x6], p2.identity: [04001b as mate], p2.deck: [junk x12], special: ["39060"]}
steps: [{free: {verb: reveal_top}}, "pass", "pass"]
expect: {hero: {damage: 3}, mate: {damage: 3}, boss: {teleport: 2}}
---
game: marvel-champions
name: "39014a cannot be hurt, stunned or thwarted"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
  zap: {kind: event, traits: [], text: "<b>Action</b>: Deal 2 damage to an enemy.", stats: {cost: 0}}
  tidy: {kind: event, traits: [], text: "<b>Action</b>: Remove 2 threat from a scheme.", stats: {cost: 0}}
position: {villain: [39014a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.hand: [zap, tidy], side_schemes: [{card: "errand", threat: 3}]}
steps: [{free: {verb: damage, card: boss, amount: 2}}, "go", "go", "go", {free: {verb: status, card: boss, status: stunned}}, "play tidy"]
expect: {boss: {damage: 0, lacks: [stunned]}, plot: {threat: 5}, errand: {threat: 1}}
---
game: marvel-champions
name: "39014a cornered counts an activation"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39014b as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {boss: {teleport: 1}, hero: {damage: 3}}
---
game: marvel-champions
name: "39014a cornered escapes at the count"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [{card: "39014b", as: boss, teleport: 4, damage: 3}], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: activate, card: boss}}, "pass", "go", {expect: {villain: [39014b]}}, {free: {verb: activate, card: boss}}, "pass"]
expect: {villain: [39014a], boss: {teleport: 0, damage: 3}}
---
game: marvel-champions
name: "39014a schemes in place of attacking"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39014a as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {plot: {threat: 7}, hero: {damage: 0}}
---
game: marvel-champions
name: "39015a loses at its limit"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39012a as boss], main_scheme: [{card: "39015b", as: plot, threat: 14}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12]}
steps: [{free: {verb: activate, card: boss}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "39015a sends a beaten show under the show deck"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39012a as boss], main_scheme: [{card: "39015b", as: plot, threat: 2}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39047 as new, blank x5], environments: [39060 as old], special: [39017 as c]}
steps: [{free: {verb: reveal_top}}]
expect: {old: {zone: special, from_bottom: 1}, environments: [new]}
---
game: marvel-champions
name: "39020 deals each a card of the show's set"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["39020", blank x4, 39044 as a], p2.identity: [04001a as mate], p2.deck: [junk x12], environments: ["39041"], encounter_discard: [39042 as b, 39068 as c]}
steps: [{free: {verb: reveal_top}}, "choose a"]
expect: {p1.dealt: [a], p2.dealt: [b], c: {zone: encounter_discard}}
---
game: marvel-champions
name: "39026a loses with no genre left"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank], environments: [39026a as x], encounter_discard: [blank x4]}
steps: [{free: {verb: reveal_top}}]
expect: {winner: nobody}
---
game: marvel-champions
name: "39026a stops when the deck resets"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank], environments: [39026a as x], encounter_discard: [blank x4], aside: ["39041", "39044"]}
steps: [{free: {verb: reveal_top}}]
expect: {environments: [39026b], winner: null}
---
game: marvel-champions
name: "39026a when stopped brings a genre"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x8], environments: [39026b as x], aside: [39041 as show, 39044 as a, 39042 as b]}
expect: {environments: [39026a, show], p1.minions: [a, b], encounter: 6}
---
game: marvel-champions
name: "39029 as a boost"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["39029", blank x5], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.allies: [pal]}
steps: [{free: {verb: activate, card: boss}}, "pass"]
expect: {hero: {threat: 1, damage: 3}, pal: {threat: 1}, mate: {threat: 0}}
---
game: marvel-champions
name: "39029 gathers threat"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [39029 as x]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {x: {threat: 2}, hero: {damage: 1}}
---
game: marvel-champions
name: "39029 gathers when scheming"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [39029 as x]}
steps: [{free: {verb: activate, card: x}}]
expect: {x: {threat: 2}, plot: {threat: 6}}
---
game: marvel-champions
name: "39030 is worn down by exhausting"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39030 as x, blank x5], p1.hand: [junk]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {x: {threat: 10}}}, "use x", "option 1"]
expect: {x: {threat: 8}, hero: {turned: true}, p1.hand: 1}
---
game: marvel-champions
name: "39030 is worn faster by the alter-ego"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "39030", as: x, threat: 10}], p1.hand: [junk]}
steps: ["use x", "option 2"]
expect: {x: {threat: 7}, p1.hand: 0}
---
game: marvel-champions
name: "39030 spills at the turn's end"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p1.play: [{card: "39030", as: x, threat: 4}]}
steps: ["end"]
expect: {plot: {threat: 9}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: "39030 waits for its own player's turn"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], p2.play: [{card: "39030", as: x, threat: 4}]}
steps: ["end"]
expect: {plot: {threat: 5}, x: {threat: 4}}
---
game: marvel-champions
name: "39033 hurts by threat, no surge"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39022 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, threat: 2}], p1.deck: [junk x12], encounter: ["39033", ouch, blank x5], p1.hand: [r_em]}
steps: [{free: {verb: reveal_top}}, "option 3"]
expect: {hero: {damage: 2}, encounter: 6}
---
game: marvel-champions
name: "39033 lets him scheme"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b2: {kind: treachery, stats: {aspect: encounter, boost: 2}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39022 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["39033", b2, blank x5], p1.hand: [r_em]}
steps: [{free: {verb: reveal_top}}, "option 2"]
expect: {plot: {threat: 9}, p1.hand: 1}
---
game: marvel-champions
name: "39033 paid off"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_m: {kind: resource, stats: {resource: [mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39022 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: ["39033", ouch, blank x5], p1.hand: [r_e as a, r_m as b]}
steps: [{free: {verb: reveal_top}}, "option 1", "pay a"]
expect: {p1.hand: 0, plot: {threat: 5}, hero: {damage: 0}}
---
game: marvel-champions
name: "39033 surges on little harm"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39022 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, threat: 1}], p1.deck: [junk x12], encounter: ["39033", ouch, blank x5], p1.hand: [r_em]}
steps: [{free: {verb: reveal_top}}, "option 3"]
expect: {hero: {damage: 2}, encounter: 5}
---
game: marvel-champions
name: "39033 surges when tough stops it"
cards:
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  ouch: {kind: treachery, text: "<b>When Revealed</b>: Take 1 damage.", stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [39022 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [{card: "P0001a", as: hero, threat: 3, tough: 1}], p1.deck: [junk x12], encounter: ["39033", ouch, blank x5], p1.hand: [r_em]}
steps: [{free: {verb: reveal_top}}, "option 3"]
expect: {hero: {damage: 1}, encounter: 5}
---
game: marvel-champions
name: "39035 from the show deck does not surge"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], special: [39035 as x, "39060"], side_schemes: [{card: "39016", as: s, threat: 1}]}
steps: ["thwart hero", "choose s"]
expect: {environments: [x], encounter: 12, plot: {threat: 5}}
---
game: marvel-champions
name: "39035 replaces a setting, surges and incites"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39035 as x, blank x5], environments: [39060 as old], p1.allies: [pal]}
steps: [{free: {verb: reveal_top}}]
expect: {old: {zone: encounter_discard}, plot: {threat: 6}, hero: {thwart: 3}, pal: {thwart: 2}, encounter: 4}
---
game: marvel-champions
name: "39036 closes on the third"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [{card: "39036", as: x, clue: 2}], side_schemes: [{card: "errand", threat: 1}]}
steps: ["thwart hero", "choose errand"]
expect: {x: {zone: encounter_discard}}
---
game: marvel-champions
name: "39036 counts a clue"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  errand: {kind: side-scheme, stats: {aspect: encounter, base_threat: 2}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.play: [39036 as x], side_schemes: [{card: "errand", threat: 1}]}
steps: ["thwart hero", "choose errand"]
expect: {x: {clue: 1, zone: p1.play}}
---
game: marvel-champions
name: "39039 is bought down"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_ppp: {kind: resource, stats: {resource: [physical, physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "39039", as: x, threat: 6}], p1.hand: [r_ppp as a, r_e as b]}
steps: ["use x"]
expect: {x: {threat: 3}, p1.hand: [b]}
---
game: marvel-champions
name: "39039 shields the villain"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39039 as x, blank x5], p2.identity: [04001a as mate], p2.deck: [junk x12]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {free: {verb: damage, card: boss, amount: 3}}]
expect: {x: {threat: 7}, boss: {damage: 0}}
---
game: marvel-champions
name: "39039 takes only what is offered"
cards:
  r_p: {kind: resource, stats: {resource: [physical]}}
  r_pp: {kind: resource, stats: {resource: [physical, physical]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "39039", as: x, threat: 6}], p1.hand: [r_p as a, r_pp as b]}
steps: ["use x", "pay a", "done"]
expect: {x: {threat: 5}, p1.hand: [b]}
---
game: marvel-champions
name: "39044 arrives tough"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39044 as x, blank x5]}
steps: [{free: {verb: reveal_top}}]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: "39044 gives back an ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  pal: {kind: ally, traits: [], stats: {cost: 2, attack: 1, thwart: 1, health: 4}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [{card: "39044", as: x, damage: 6}], p1.discard: [pal]}
steps: ["attack hero", "choose x", "option 1"]
expect: {p1.allies: [pal]}
---
game: marvel-champions
name: "39044 takes more from a mental ally"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [39044 as x], p1.allies: [P0081 as f]}
steps: ["attack f", "choose x"]
expect: {x: {damage: 2}}
---
game: marvel-champions
name: "39044 takes more from a mental card"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  jab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0}}
  brainjab: {kind: event, traits: [Attack], text: "<b>Hero Action</b> <i>(attack)</i>: Deal 1 damage to 1 enemy.", stats: {cost: 0, resource: [mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [39044 as x], p1.hand: [brainjab, jab]}
steps: ["play brainjab", "choose x", "go", {expect: {x: {damage: 2}}}, "play jab", "choose x"]
expect: {x: {damage: 3}}
---
game: marvel-champions
name: "39058 takes an upgrade and gives it back"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
  gear: {kind: upgrade, stats: {cost: 0}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39058 as x, blank x5], p1.play: [gear, hut]}
steps: [{free: {verb: reveal_top}}, "go", "go", "go", {expect: {p1.play: [hut]}}, {free: {verb: damage, card: x, amount: 3}}]
expect: {p1.hand: [gear], x: {zone: encounter_discard}}
---
game: marvel-champions
name: "39058 with no upgrade"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  hut: {kind: support, stats: {cost: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [39058 as x, blank x5], p1.play: [hut]}
steps: [{free: {verb: reveal_top}}]
expect: {p1.play: [hut], p1.minions: [x]}
---
game: marvel-champions
name: "39059 brings a minion to the new first player"
phase: villain
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], p2.identity: [04001a as mate], p2.deck: [junk x12], side_schemes: [{card: "39059", as: x, threat: 2}], encounter_discard: [mook]}
steps: ["pass", "pass"]
expect: {p2.minions: [mook]}
---
game: marvel-champions
name: "39059 makes minions guard and patrol"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, traits: [], stats: {aspect: encounter, health: 5, attack: 1, scheme: 1}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [junk x12], encounter: [blank x12], side_schemes: [{card: "39059", as: x, threat: 2}], p1.minions: [mook]}
expect: {mook: {has: [guard, patrol]}}
---
game: marvel-champions
name: "39068 counts wild as its own kind"
cards:
  r_e: {kind: resource, stats: {resource: [energy]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_e, r_e, r_ee, junk x4], encounter: [blank x12], p1.minions: [39068 as x]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: "39068 hurts by kinds of resource"
cards:
  r_p: {kind: resource, stats: {resource: [physical]}}
  r_w: {kind: resource, stats: {resource: [wild]}}
  r_ee: {kind: resource, stats: {resource: [energy, energy]}}
  r_em: {kind: resource, stats: {resource: [energy, mental]}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [P0001a as hero], p1.deck: [r_ee, r_em, r_w, r_p, junk x4], encounter: [blank x12], p1.minions: [39068 as x]}
steps: [{free: {verb: activate, card: x}}, "pass"]
expect: {hero: {damage: 6}, p1.discard: 3}
---
game: marvel-champions
name: "39068 not when scheming"
cards:
  blank: {kind: treachery, stats: {aspect: encounter}}
  bigplot: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: bigplot, as: plot, threat: 5}], p1.identity: [04001b as hero], p1.deck: [junk x12], encounter: [blank x12], p1.minions: [39068 as x]}
steps: [{free: {verb: activate, card: x}}]
expect: {p1.discard: 0}
---
game: marvel-champions
name: 39012a flips as a reveal, so the incite from 39035 fires for her too
cards:
  dud: {kind: treachery, text: 'When Revealed: Nothing happens.', stats: {}}
position:
  p1.identity: [01010a as hero]
  p1.deck: [01090 x10]
  villain: [39012a]
  main_scheme: [{card: 39015b, as: plot, threat: 1}]
  environments: ["39035"]
  special: ["39053"]
  encounter: ["39017", dud x3]
steps: [{free: {verb: reveal_top}}]
expect: {plot: {threat: 4}}
---
game: marvel-champions
name: 39061 is shed with no support at all
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.play: [39061 as x]
steps: [use x]
expect: {x: {zone: encounter_discard}, hero: {turned: true}}
---
game: marvel-champions
name: "39007 boosted hit rates"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  b1: {kind: treachery, stats: {aspect: encounter, boost: 1}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [b1, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [39007 as x], environments: [39003a as c, 39004a as d]}
steps: [{free: {verb: activate, card: x}}, pass]
expect: {hero: {damage: 3}, c: {ratings: 1}}
---
game: marvel-champions
name: "39007 no damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [39007 as x], environments: [39003a as c]}
steps: [{free: {verb: activate, card: x}}, defend hero]
expect: {c: {ratings: 0}}
---
game: marvel-champions
name: "39007 defeated"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  guy: {kind: hero, name: Nobody, stats: {attack: 2, thwart: 2, defense: 1, health: 12, hand_size: 5}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], p1.minions: [{card: "39007", as: x, damage: 13}], environments: [39003a as c, 39004a as d], p2.identity: [guy], p2.deck: [junk x14]}
steps: [attack hero, choose x]
expect: {d: {ratings: 4}}
---
game: marvel-champions
name: "39031 soaks damage"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [39022 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [39031 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14]}
steps: [{free: {verb: reveal_top}}, go, go, {expect: {x: {threat: 4}}}, attack hero]
expect: {x: {threat: 2}, boss: {damage: 0}}
---
game: marvel-champions
name: "39031 soaks even beyond its threat"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
position: {villain: [39022 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "39031", as: x, threat: 1}]}
steps: [attack hero]
expect: {x: {zone: encounter_discard}, boss: {damage: 0}}
---
game: marvel-champions
name: "39037 locks others"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  side: {kind: side-scheme, stats: {base_threat: 2, aspect: encounter}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [39037 as x, blank x10], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "side", as: s, threat: 2}]}
steps: [{free: {verb: reveal_top}}, thwart hero]
expect: {x: {threat: 4}, s: {threat: 2}, plot: {threat: 5}}
---
game: marvel-champions
name: "39037 paid down"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rMM: {kind: resource, stats: {resource: [mental, mental]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "39037", as: x, threat: 5}], p1.hand: [rMM as r]}
steps: [use x]
expect: {x: {threat: 3}}
---
game: marvel-champions
name: "39037 blocks events too"
cards:
  plan: {kind: main-scheme, stats: {threat: 40, escalation_threat: 1, aspect: encounter}}
  blank: {kind: treachery, stats: {aspect: encounter}}
  junk: {kind: support, stats: {cost: 9}}
  rEE: {kind: resource, stats: {resource: [energy, energy]}}
position: {villain: [P0101 as boss], main_scheme: [{card: plan, as: plot, threat: 5}], encounter: [blank x12], p1.identity: [P0001a as hero], p1.deck: [junk x14], side_schemes: [{card: "39037", as: x, threat: 5}], p1.hand: [P0004 as e, rEE]}
steps: [play e]
expect: {x: {threat: 1}, plot: {threat: 5}}
---
game: marvel-champions
name: 39066 replaces settings and surges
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
  stage:
    kind: environment
    traits: [Setting]
    stats: {aspect: encounter}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [39066 as x, goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: [stage as s]
steps:
- free: {verb: reveal_top}
- attack hero
- choose g
expect:
  environments: [x]
  g: {damage: 3}
---
game: marvel-champions
name: 39066 overkill spills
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
  pal:
    kind: ally
    traits: []
    stats:
      cost: 0
      attack: 1
      thwart: 1
      health: 4
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [b1, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  environments: ['39066']
  p1.allies:
  - {card: pal, as: p, damage: 3}
steps:
- free: {verb: activate, card: boss}
- defend p
expect:
  p1.allies: 0
  hero: {damage: 4}
---
game: marvel-champions
name: 39066 no surge from elsewhere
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
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: plan, as: plot, threat: 5}
  encounter: [goon as g, blank x3]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  aside: [39066 as x]
steps:
- free: {verb: reveal, card: x}
expect:
  environments: [x]
  g: {zone: encounter}
---
game: marvel-champions
name: 39071 cannot be cancelled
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
  encounter: [39071 as x, ouch, blank x12]
  p1.hand: [16167 as c]
steps:
- free: {verb: reveal_top}
- play c
expect:
  x: {zone: p1.allies}
  hero: {damage: 3}
  p1.dealt: 0
  ouch: {zone: encounter_discard}
---
game: marvel-champions
name: 39071 still surges when an ally tries to cancel him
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
  rM:
    kind: resource
    stats:
      resource: [mental]
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [39071 as x, ouch, blank x12]
  p1.allies: [01075 as w]
  p1.hand: [rM]
steps:
- free: {verb: reveal_top}
- use w
expect:
  x: {zone: p1.allies}
  hero: {damage: 3}
---
game: marvel-champions
name: 39023 marks everyone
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
  mook:
    kind: minion
    stats: {aspect: encounter, attack: 1, scheme: 1, health: 9}
  other:
    kind: hero
    name: Second
    stats: {attack: 2, thwart: 2, defense: 2, recover: 3, health: 12, hand_size: 5}
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain: [39022 as old]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
  villain_stages: [39023 as x]
  p1.allies: [pal]
  p1.minions: [mook]
steps:
- free: {verb: damage, card: old, amount: 32}
expect:
  hero: {threat: 2}
  h2: {threat: 2}
  pal: {threat: 2}
  mook: {threat: 0}
---
game: marvel-champions
name: 39023 mills after a heros turn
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
position:
  villain: [39023 as x]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['39027', blank, blank, blank, blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
steps: [end]
expect:
  hero: {threat: 3}
  h2: {threat: 0}
  encounter_discard: 4
---
game: marvel-champions
name: 39023 not for an alter-ego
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
position:
  villain: [39023 as x]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p2.identity: [other as h2]
  p2.deck: [junk x20]
steps: [end]
expect: {encounter_discard: 0}
---
game: marvel-champions
name: 39051 piercing doubles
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
  encounter: [blank x12]
  p1.minions: [39051 as x]
  p1.allies: [39071 as l]
steps:
- attack l
- choose x
- go
- go
- expect:
    x: {damage: 4}
expect:
  x: {zone: p1.minions}
---
game: marvel-champions
name: 39051 heals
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
  encounter: [blank x12]
  p1.minions: [39051 as x]
steps:
- attack hero
- choose x
- go
- go
- expect:
    x: {damage: 2}
- free: {verb: activate, card: x}
- pass
expect:
  x:
    damage: 0
    lacks: [tough]
---
game: marvel-champions
name: 39051 toughens only on damage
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
  encounter: [blank x12]
  p1.minions: [39051 as x]
steps:
- free: {verb: activate, card: x}
- defend hero
- go
- go
- expect:
    x:
      lacks: [tough]
- free: {verb: activate, card: x}
- pass
expect:
  x:
    has: [tough]
---
game: marvel-champions
name: 39063 limit of one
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
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: ['39063', blank x12]
  p1.allies: [pal as a, pal0 as b]
steps:
- free: {verb: reveal_top}
- discard a
expect:
  p1.allies: [b]
---
game: marvel-champions
name: 39063 is shed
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
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [39063 as x]
  p1.allies: [pal0 as b]
  p1.discard: [pal as a]
steps: [use x]
expect:
  x: {zone: encounter_discard}
  a: {zone: p1.deck}
  b: {turned: true}
  hero: {turned: true}
---
game: marvel-champions
name: 39063 shed with no ally discarded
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
  pal0:
    kind: ally
    stats: {cost: 0, attack: 1, thwart: 1, health: 2}
position:
  villain: [P0101 as boss]
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [03001b as hero]
  p1.deck: [junk x20]
  encounter: [blank x12]
  p1.play: [39063 as x]
  p1.allies: [pal0 as b]
steps: [use x]
expect:
  x: {zone: encounter_discard}
---
game: marvel-champions
name: 39071 joins as a fourth, surges, pierces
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
  pal:
    kind: ally
    stats: {cost: 2, attack: 1, thwart: 1, health: 4}
position:
  villain:
  - {card: P0101, as: boss, tough: 1}
  main_scheme:
  - {card: bigplot, as: plot, threat: 5}
  p1.identity: [P0001a as hero]
  p1.deck: [junk x20]
  encounter: [39071 as x, ouch, blank x12]
  p1.allies: [pal x3]
steps:
- free: {verb: reveal_top}
- attack x
expect:
  p1.allies: 4
  hero: {damage: 3}
  boss: {damage: 2}
