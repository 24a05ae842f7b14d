game: marvel-champions
name: 02023 hurts its player as it falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "02023", as: x, damage: 3}]
steps: [attack hero, choose x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 02023 arrives as a boost
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["02023 as x", dud x3]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {x: {zone: p1.minions}, hero: {damage: 2}}
---
game: marvel-champions
name: 07033 schemes onto his own side scheme
cards:
  plan: {kind: event, text: "Action: The villain schemes.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["07033 as x"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [plan]
  side_schemes: [{card: "07034", as: own, threat: 3}]
steps: [play plan]
expect: {own: {threat: 5}, plot: {threat: 2}}
---
game: marvel-champions
name: 09027 makes the next event dearer, then goes
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["09001a as hero"]
  p1.deck: [P0081 x10]
  encounter: ["09027 as x", dud x3]
  p1.hand: [blow, r_eee]
steps: [{free: {verb: reveal_top}}, option 2, {expect: {x: {zone: p1.play}}}, play blow]
expect: {x: {zone: encounter_discard}, p1.hand: 0, baron: {damage: 1}}
---
game: marvel-champions
name: 13001a stings the villain after an event defeats a minion
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  shot: {kind: event, text: "Action: Deal 1 damage to a minion.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["13001a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [shot]
  p1.minions: [weak]
steps: [play shot, use x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 13001a does not after an ally does
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["13001a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [a]
  p1.minions: [weak]
steps: [attack a, choose weak]
expect: {baron: {damage: 0}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 19017 readies after a weakened attack that still hurts
cards:
  one: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [one, dud x3]
  p1.hand: ["19017 as x"]
steps: [attack hero, play x]
expect: {baron: {damage: 1}, hero: {turned: false}}
---
game: marvel-champions
name: 19017 does not after one that deals nothing
cards:
  two: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two, dud x3]
  p1.hand: ["19017 as x"]
steps: [attack hero, play x]
expect: {baron: {damage: 0}, hero: {turned: true}}
---
game: marvel-champions
name: 20010 adds 1 to a thwart
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: ["20001a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["20010 as x"]
steps: [thwart hero, use x]
expect: {plot: {threat: 3}}
---
game: marvel-champions
name: 21031a strengthens a hero for Leadership, once a phase
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["21031a as x"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["01070 as lead", "01054"]
steps: [use x, discard lead]
expect: {x: {attack: 2, thwart: 2, defense: 3}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 21118 retaliates, and is knocked off
cards:
  r_mp: {kind: resource, text: "", stats: {resource: [mental, physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "21111", as: thanos, attached: ["21118 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r_mp]
steps: [attack hero, use x]
expect: {hero: {damage: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 21181 holds a card until it is defeated
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  clear: {kind: support, text: "Action: Exhaust this card → remove 4 threat from a side scheme.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: ["21181 as x", dud x3]
  p1.hand: [a]
  p1.play: [clear]
steps: [{free: {verb: reveal_top}}, {expect: {p1.hand: 0, x: {threat: 4}}}, use clear]
expect: {p1.hand: [a], x: {zone: victory}}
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
name: 29003a spends progress for 2 damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "29003a", as: x, progress: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [use x]
expect: {baron: {damage: 2}, x: {progress: 1}}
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
name: 45035 guards while energy is on top
cards:
  r_w: {kind: resource, text: "", stats: {resource: [wild]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["45030a as hero"]
  p1.deck: [r_w, P0081 x3]
  encounter: [dud x8]
  p1.play: ["45035 as x"]
expect: {hero: {defense: 3, has: [retaliate]}}
---
game: marvel-champions
name: 45035 does not under mental
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["45030a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["45035 as x"]
expect: {hero: {defense: 2}}
---
game: marvel-champions
name: 48003 adds to a recovery and draws
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "48001b", as: hero, damage: 6}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["48003 as x"]
steps: [recover hero, use x]
expect: {hero: {damage: 2}, p1.hand: 1}
---
game: marvel-champions
name: 50019 thwarts each scheme past a crisis
cards:
  r_eeeeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["50019 as x", r_eeeeee]
  side_schemes: [{card: "01108", as: crisis, threat: 3}]
steps: [play x, use x]
expect: {plot: {threat: 0}, crisis: {threat: 1}, x: {turned: true}}
---
game: marvel-champions
name: 50103a breaks a lock and rises again
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50103a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: [{card: "50105a", as: cell, lock: 3}]
steps: [attack hero]
expect: {x: {health: 10}, cell: {lock: 1}, winner: null}
---
game: marvel-champions
name: 50103a falls with no cell left
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50103a", as: x, damage: 9}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
steps: [attack hero]
expect: {winner: p1}
---
game: marvel-champions
name: 50110 gives Adaptoids a boost card
cards:
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  environments: ["50110 as x"]
  p1.minions: ["50113"]
  p1.hand: [rush]
steps: [play rush, pass]
expect: {encounter_discard: 1}
---
game: marvel-champions
name: 50170 leaks a secret when it defeats an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50165a", attached: ["50170 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [hit]
  p1.allies: [a]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [play hit, defend a]
expect: {other: {secret: 2}, doctor: {secret: 2}}
---
game: marvel-champions
name: 50170 is bought off with three energy
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: "50165a", attached: ["50170 as x"]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: [r_eee]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [use x, choose doctor]
expect: {doctor: {secret: 1}, x: {zone: encounter_discard}}
---
game: marvel-champions
name: 50172 leaks a secret as it falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "50172", as: x, damage: 1}]
  environments: [{card: "50181a", as: doctor, secret: 2}, {card: "50182a", as: other, secret: 1}]
steps: [attack hero, choose x]
expect: {other: {secret: 2}}
---
game: marvel-champions
name: 51004 thwarts and calls on an upgrade
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  claws: {kind: upgrade, text: "Special: Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Black Panther]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["51004 as x", r_ee]
  p1.play: [claws]
steps: [play x]
expect: {plot: {threat: 1}, baron: {damage: 1}}
---
game: marvel-champions
name: 52014 is cheaper for each Tech card
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  gadget: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Tech]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["52014 as x", r_e]
  p1.play: [gadget x2]
steps: [play x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 55039 deals you a treachery after attacking
cards:
  rush: {kind: event, text: "Action: A minion attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: ["55039 as x"]
  p1.hand: [rush]
steps: [play rush, pass]
expect: {p1.dealt: 1, hero: {damage: 2}}
---
game: marvel-champions
name: 55039 shatters the Avatar as he falls
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["55029a as loki"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.minions: [{card: "55039", as: x, damage: 4}]
steps: [attack hero, choose x]
expect: {loki: {shatter: 2}}
