game: marvel-champions
name: 12030 heals by the excess
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12030 as x"]
  p1.minions: [weak]
steps: [attack hero, choose weak, play x]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 12031 removes 3 after a change of form
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12031 as x", r_e]
steps: [flip hero, play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 12031 removes 4 when paid with mental
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12031 as x", r_m]
steps: [flip hero, play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 12033 fills a larger hand
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["12033 as x"]
steps: [play x, end]
expect: {p1.hand: 6, offered: [pass]}
---
game: marvel-champions
name: 13012 lives on overpaid energy
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13012 as x", r_ee]
steps: [play x, pay r_ee, use x]
expect: {x: {health: 2, pym: 2}}
---
game: marvel-champions
name: 13013 turns excess into thwarting
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13013 as x", r_eee]
  p1.minions: [m]
steps: [play x]
expect: {m: {zone: encounter_discard}, plot: {threat: 1}}
---
game: marvel-champions
name: 13014 deals 4 when paid with physical
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13014 as x", r_p]
steps: [flip hero, play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 13014 deals 3 otherwise
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13014 as x", r_m]
steps: [flip hero, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 13016 raises the ATK of your allies only
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["13016 as x"]
  p1.allies: [a]
steps: [attack a]
expect: {baron: {damage: 2}, hero: {attack: 2}}
---
game: marvel-champions
name: 13018 draws when played
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13018 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 13019 raises the chosen power
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13019 as x", r_eee]
steps: [play x, use x, option 1]
expect: {x: {thwart: 3, attack: 2}}
---
game: marvel-champions
name: 13024 counts twice for a basic card
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13024 as x", P0081 as ally]
steps: [play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 13024 counts once for an aspect card
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["13024 as x", "15011 as ally"]
expect: {offered: [end], not_offered: [play ally]}
---
game: marvel-champions
name: 14014 stuns when the defense holds
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  gear: {kind: attachment, text: "Attach to the villain.", stats: {attack: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, attached: [gear]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["14014 as x", r_e, hit]
steps: [play hit, defend hero, play x]
expect: {hero: {damage: 0}, baron: {has: [stunned]}}
---
game: marvel-champions
name: 14015 prevents 3 and hits back with energy
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["14015 as x", r_e, hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, baron: {damage: 1}}
---
game: marvel-champions
name: 14017 pays for a Defense event only
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["14017 as x"]
  p1.hand: ["14015 as step", hit]
steps: [play hit, pass, play step]
expect: {x: {turned: true}, hero: {damage: 0}}
---
game: marvel-champions
name: 14030 pays for a Thwart event only
cards:
  task: {kind: event, text: "Action: Remove 2 threat from a scheme.", stats: {cost: 1}, traits: [Thwart]}
  other: {kind: event, text: "Action: Draw 1 card.", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["14030 as x"]
  p1.hand: [task, other]
steps: [{expect: {not_offered: [play other], offered: [play task]}}, play task]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 15011 deals damage by boost icons
cards:
  two: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {boost: 2}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [two, dud x4]
  p1.allies: ["15011 as x"]
steps: [thwart x, use x]
expect: {baron: {damage: 2}, plot: {threat: 1}}
---
game: marvel-champions
name: 15012 passes a crisis when paid with mental
cards:
  r_mee: {kind: resource, text: "", stats: {resource: [mental, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15012 as x", r_mee]
  side_schemes: [{card: "01108", threat: 2}]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 15012 removes 6
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15012 as x", r_eee]
steps: [play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 15013 thwarts two schemes with mental
cards:
  r_m: {kind: resource, text: "", stats: {resource: [mental]}}
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15013 as x", r_m]
  side_schemes: [{card: s, threat: 3}]
steps: [play x, choose s]
expect: {s: {threat: 1}, plot: {threat: 0}}
---
game: marvel-champions
name: 15013 thwarts one without
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  s: {kind: side-scheme, text: "", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15013 as x", r_e]
  side_schemes: [{card: s, threat: 3}]
steps: [play x, choose s]
expect: {s: {threat: 1}, plot: {threat: 2}}
---
game: marvel-champions
name: 15015 answers a scheme being cleared
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15015 as x"]
steps: [thwart hero, play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 15015 does not answer a lesser thwart
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15015 as x"]
steps: [thwart hero]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 15019 draws 2 and discards 1
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  u: {kind: upgrade, text: "", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [a as one, u as two, P0081 x4]
  encounter: [dud x8]
  p1.hand: ["15019 as x"]
  p1.play: [mystic]
steps: [play x, discard one]
expect: {p1.hand: [two], one: {zone: p1.discard}}
---
game: marvel-champions
name: 15019 needs a Mystic
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["15019 as x"]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 16012 returns from exactly lethal damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16012", as: x, damage: 1}]
steps: [attack x, use x]
expect: {x: {zone: p1.hand}, baron: {damage: 2}}
---
game: marvel-champions
name: 16012 falls to more than that
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16012", as: x, damage: 2}]
steps: [attack x]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 16016 retaliates while unhurt
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16016 as x"]
  p1.hand: [hit]
steps: [play hit, defend hero]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 16016 does not once hurt
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16016 as x"]
  p1.hand: [hit]
steps: [play hit, pass]
expect: {baron: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: 16017 thwarts after a clean defense
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16017 as x"]
  p1.hand: [hit]
steps: [play hit, defend hero, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 16019 overkills a minion
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["16019 as x"]
  p1.minions: [weak]
steps: [attack x, choose weak, use x]
expect: {baron: {damage: 3}, x: {attack: 1}}
---
game: marvel-champions
name: 16024 cheapens the next Superpower card
cards:
  power: {kind: upgrade, text: "", stats: {cost: 1}, traits: [Superpower]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16024 as x"]
  p1.hand: [power]
steps: [use x, play power]
expect: {power: {zone: p1.play}}
---
game: marvel-champions
name: 16040 heals after a basic attack
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16040", as: x, damage: 1}]
steps: [attack hero, use x]
expect: {x: {damage: 0}}
---
game: marvel-champions
name: 16043 takes on a minion to remove 3
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud, m, dud x4]
  p1.hand: ["16043 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, plot: {threat: 1}, encounter_discard: 1}
---
game: marvel-champions
name: 16046 adds 2 and overkill
cards:
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "16046", as: x, charge: 3}]
  p1.minions: [weak]
steps: [attack hero, choose weak, use x]
expect: {baron: {damage: 3}, x: {charge: 2}}
---
game: marvel-champions
name: 16047 heals after defending
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: [{card: "16047", as: x, damage: 1}]
  p1.hand: [hit]
steps: [play hit, defend x, use x]
expect: {x: {damage: 1}}
---
game: marvel-champions
name: 16052 prevents 1 for a card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["16052 as x"]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect: {hero: {damage: 1}, p1.deck: 9}
---
game: marvel-champions
name: 17013 ignores retaliate
cards:
  spiky: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["17013 as x"]
  p1.minions: [spiky]
steps: [attack x, choose spiky]
expect: {x: {damage: 0}, spiky: {damage: 1}}
---
game: marvel-champions
name: 17019 arms a Guardian ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  weak: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17019 as x", r_e]
  p1.allies: [g, a]
  p1.minions: [weak]
steps: [play x, attack g, choose weak]
expect: {x: {host: g}, baron: {damage: 1}}
---
game: marvel-champions
name: 17021 readies a Guardian
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["17021 as x"]
  p1.hand: [r_ee]
  p1.allies: [{card: g, exhausted: true}, {card: a, exhausted: true}]
steps: [use x]
expect: {g: {turned: false}, a: {turned: true}}
---
game: marvel-champions
name: 17022 draws for a Guardian and makes room for it
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["17022 as x"]
  p1.hand: [g]
  p1.allies: [a x3]
steps: [play g, use x]
expect: {p1.allies: 4, p1.hand: 1}
---
game: marvel-champions
name: 17028 deals 7 and 1 to the others
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17028 as x", r_eeee]
  p1.play: [aerial]
  p1.minions: [m]
steps: [play x, choose baron]
expect: {baron: {damage: 7}, m: {damage: 1}}
---
game: marvel-champions
name: 17028 spares the villain behind a guard that survives
cards:
  aerial: {kind: upgrade, text: "You gain the [[Aerial]] trait.", stats: {cost: 0}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  wall: {kind: minion, text: "Guard.", stats: {attack: 1, scheme: 1, health: 9}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["17028 as x", r_eeee]
  p1.play: [aerial]
  p1.minions: [wall]
steps: [play x]
expect: {baron: {damage: 0}, wall: {damage: 7}}
---
game: marvel-champions
name: 18002 fetches an event
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x3, foil]
  encounter: [dud x8]
  p1.hand: ["18002 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: [foil]}
---
game: marvel-champions
name: 18003 deals 2
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18003 as x"]
steps: [play x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 18004 prevents, attacks and thwarts
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18004 as x", r_e, hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, baron: {damage: 1}, plot: {threat: 1}}
---
game: marvel-champions
name: 18005 removes 1
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18005 as x"]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 18006 deals 4
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18006 as x", r_ee]
steps: [play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 18006 deals 7 after a Thwart event
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18006 as x", r_ee, foil]
steps: [play foil, play x]
expect: {baron: {damage: 7}}
---
game: marvel-champions
name: 18007 removes 3
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18007 as x", r_ee]
steps: [play x]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 18007 removes 5 after an Attack event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18007 as x", r_ee, blow]
steps: [play blow, play x]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 18008 returns the bottommost event and heals
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "18001b", as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18008 as x"]
  p1.discard: [blow, foil, a]
steps: [use x]
expect: {p1.hand: [foil], hero: {damage: 1}}
---
game: marvel-champions
name: 18009 pays for an Attack event
cards:
  jab: {kind: event, text: "Action: Deal 1 damage to the villain.", stats: {cost: 1}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18009 as x"]
  p1.hand: [jab]
steps: [play jab]
expect: {x: {turned: true}, baron: {damage: 1}}
---
game: marvel-champions
name: 18010 follows an Attack event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18010 as x"]
  p1.hand: [blow]
steps: [play blow, use x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: 18011 brings a minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x9, m, dud]
  p1.hand: ["18011 as x"]
steps: [play x]
expect: {m: {zone: p1.minions}, x: {zone: p1.allies}}
---
game: marvel-champions
name: 18011 leaves when the top ten hold none
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x10, m]
  p1.hand: ["18011 as x"]
steps: [play x]
expect: {p1.minions: 0, x: {zone: p1.discard}}
---
game: marvel-champions
name: 18012 returns as the first card of the round
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18012 as x", r_ee]
steps: [play x]
expect: {baron: {damage: 3}, x: {zone: p1.hand}}
---
game: marvel-champions
name: 18012 does not as the second
cards:
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18012 as x", r_ee, foil]
steps: [play foil, play x]
expect: {baron: {damage: 3}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 18013 searches 4 as a hero
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x4, blow, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["18013 as x"]
steps: [play x]
expect: {p1.hand: 0}
---
game: marvel-champions
name: 18013 searches 7 as an alter-ego
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001b as hero]
  p1.deck: [P0081 x6, blow, P0081]
  encounter: [dud x8]
  p1.hand: ["18013 as x"]
steps: [play x]
expect: {p1.hand: [blow]}
---
game: marvel-champions
name: 18016 removes 3 and returns
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["18016 as x", r_ee]
steps: [play x]
expect: {plot: {threat: 1}, x: {zone: p1.hand}}
---
game: marvel-champions
name: 18018 adds 2 against a unique enemy
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18018 as x"]
steps: [attack hero, use x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: 18018 does nothing against another
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["18018 as x"]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 2}, offered: [end], not_offered: [use x]}
---
game: marvel-champions
name: 18019 cannot attack minions
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["18019 as x"]
  p1.minions: [m]
steps: [attack x]
expect: {offered: [choose baron], not_offered: [choose m]}
---
game: marvel-champions
name: 19020 digs for an event
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x2, blow, P0081 x3]
  encounter: [dud x8]
  p1.allies: ["19020 as x"]
steps: [attack x, use x]
expect: {p1.hand: [blow], p1.discard: 2}
---
game: marvel-champions
name: 19031 hurts you and confuses the villain
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["19031 as x", r_e]
  p1.play: [guardian]
steps: [play x]
expect: {hero: {damage: 1}, baron: {has: [confused]}}
---
game: marvel-champions
name: 19032 saves an ally from an enemy attack
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["19032 as x"]
  p1.hand: [hit]
  p1.allies: [{card: a, damage: 2}]
steps: [play hit, defend a, use x]
expect: {a: {zone: p1.hand}}
---
game: marvel-champions
name: 19032 goes when the round ends
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["19032 as x"]
steps: [end, pass]
expect: {x: {zone: p1.discard}}
---
game: marvel-champions
name: 20013 heals when the thwart clears the scheme
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20013 as x", r_e]
steps: [thwart hero, play x]
expect: {plot: {threat: 0}, hero: {damage: 3}}
---
game: marvel-champions
name: 20013 does not when threat is left
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20013 as x", r_e]
steps: [thwart hero, play x]
expect: {plot: {threat: 1}, hero: {damage: 5}}
---
game: marvel-champions
name: 20015 confuses
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "20015", as: x, charge: 2}]
steps: [use x]
expect: {baron: {has: [confused], damage: 0}, x: {charge: 1}}
---
game: marvel-champions
name: 20015 deals 3 to one who is confused
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, confused: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "20015", as: x, charge: 2}]
steps: [use x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: 20026 exhausts a Weapon for 5
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  gun: {kind: upgrade, text: "", stats: {cost: 0}, traits: [Weapon]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20026 as x", r_ee]
  p1.play: [gun]
steps: [play x]
expect: {baron: {damage: 5}, gun: {turned: true}}
---
game: marvel-champions
name: 20027 cheapens the next ally
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["20027 as x", P0081 as ally]
  p1.play: [guardian]
steps: [play x, play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 20029 heals an alter-ego
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 2}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["20029 as x"]
steps: [use x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: 21011 costs 1 less for each Avenger
cards:
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21011 as x", r_eeee]
  p1.play: [avenger]
  p1.allies: [mate]
steps: [play x]
expect: {x: {zone: p1.allies, has: [tough]}}
---
game: marvel-champions
name: 21013 draws by the stage
cards:
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: ["01095"]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21013 as x", r_eee]
steps: [play x, use x]
expect: {p1.hand: 2}
---
game: marvel-champions
name: 21014 finds an event among the top five
cards:
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  foil: {kind: event, text: "Hero Action (thwart): Remove 1 threat from the main scheme.", stats: {cost: 0}, traits: [Thwart]}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x4, blow, foil]
  encounter: [dud x8]
  p1.hand: ["21014 as x", r_ee]
steps: [play x, use x]
expect: {p1.hand: [blow]}
---
game: marvel-champions
name: 21015 helps a team of Avengers
cards:
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21015 as x", avenger]
  p1.allies: [mate]
expect: {mate: {attack: 2, thwart: 2}}
---
game: marvel-champions
name: 21015 does not with an outsider
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  avenger: {kind: upgrade, text: "You gain the [[Avenger]] trait.", stats: {cost: 0}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Avenger]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21015 as x", avenger]
  p1.allies: [mate, a]
expect: {mate: {attack: 1}}
---
game: marvel-champions
name: 21018 gives one for each ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21018 as x", P0081 as ally]
  p1.allies: [a x2]
steps: [play ally]
expect: {ally: {zone: p1.allies}}
---
game: marvel-champions
name: 21018 gives too little with one
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21018 as x", P0081 as ally]
  p1.allies: [a]
expect: {offered: [end], not_offered: [play ally]}
---
game: marvel-champions
name: 21019 stays for a physical resource
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21019 as x"]
  p1.hand: [r_p]
steps: [attack x, option 1]
expect: {x: {zone: p1.allies}, p1.hand: 0}
---
game: marvel-champions
name: 21019 goes without one
cards:
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21019 as x"]
  p1.hand: [r_e]
steps: [attack x]
expect: {x: {zone: p1.discard}, baron: {damage: 2}}
---
game: marvel-champions
name: 21022 readies after a change of form
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21022 as x"]
steps: [flip hero, use x]
expect: {hero: {turned: false}, x: {zone: p1.discard}}
---
game: marvel-champions
name: 21032 steps in from the hand
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_em: {kind: resource, text: "", stats: {resource: [energy, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21032 as x", r_em, hit]
steps: [play hit, use x, defend x]
expect: {x: {zone: p1.allies, damage: 0}, hero: {damage: 0}}
---
game: marvel-champions
name: 21033 gains a counter when the deck runs out
cards:
  pull: {kind: event, text: "Action: Draw 1 card.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081]
  encounter: [dud x8]
  p1.play: ["21033 as x"]
  p1.hand: [pull]
  p1.discard: [P0081 x3]
steps: [play pull, use x]
expect: {x: {soul: 1}}
---
game: marvel-champions
name: 21033 heals all damage
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001b, as: hero, damage: 7}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "21033", as: x, soul: 1}]
steps: [use x]
expect: {hero: {damage: 0}, x: {turned: true}}
---
game: marvel-champions
name: 21034 gives a wild resource
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21034 as x"]
  p1.hand: [thing]
steps: [play thing]
expect: {x: {turned: true}, thing: {zone: p1.play}}
---
game: marvel-champions
name: 21035 readies after the identity ability
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: "21031a", as: hero, exhausted: true}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21035 as x"]
  p1.hand: ["01054"]
steps: [use hero, use x]
expect: {hero: {turned: false}, baron: {damage: 2}}
---
game: marvel-champions
name: 21036 cancels a treachery and goes
cards:
  ouch: {kind: treachery, text: "When Revealed: Take 3 damage.", stats: {}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [ouch, dud x3]
  p1.play: ["21036 as x"]
steps: [{free: {verb: reveal_top}}]
expect: {hero: {damage: 0}, x: {zone: p1.discard}, ouch: {zone: encounter_discard}}
---
game: marvel-champions
name: 21037 draws after the identity ability
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: ["21031a as hero"]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["21037 as x"]
  p1.hand: ["01054"]
steps: [use hero, use x]
expect: {p1.hand: 1}
---
game: marvel-champions
name: 21038 adds 1 for each different aspect
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01054", "01054", "01060", P0081, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21038 as x", r_ee]
steps: [play x, option 4]
expect: {baron: {damage: 6}}
---
game: marvel-champions
name: 21039 removes 1 more for each different aspect
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: ["01054", "01054", "01060", P0081, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21039 as x", r_ee]
steps: [play x, option 4]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: 21040 takes back a card
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21040 as x", r_e]
  p1.discard: [a]
steps: [play x, choose a]
expect: {p1.hand: [a]}
---
game: marvel-champions
name: 21041 pierces for a physical resource
cards:
  r_p: {kind: resource, text: "", stats: {resource: [physical]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["21041 as x"]
  p1.hand: [r_p]
steps: [attack x, use x]
expect: {baron: {damage: 2, lacks: [tough]}}
---
game: marvel-champions
name: 21043 deals 1 for each card
cards:
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21043 as x", r_e]
  p1.play: [mystic]
steps: [play x, option 5]
expect: {baron: {damage: 5}, p1.deck: 5}
---
game: marvel-champions
name: 21050 removes 1 for each card
cards:
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21050 as x", r_e]
  p1.play: [mystic]
steps: [play x, option 3]
expect: {plot: {threat: 2}, p1.deck: 7}
---
game: marvel-champions
name: 21052 thwarts when spent
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21052 as x", thing]
steps: [play thing, use x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: 21055 calls up an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  blow: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}, traits: [Attack]}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [blow, a, P0081 x3]
  encounter: [dud x8]
  p1.hand: ["21055 as x", r_ee]
  p1.play: [mystic]
steps: [play x]
expect: {a: {zone: p1.allies}, blow: {zone: p1.discard}}
---
game: marvel-champions
name: 21058 heals an ally when spent
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21058 as x", thing]
  p1.allies: [{card: a, damage: 1}]
steps: [play thing, use x]
expect: {a: {damage: 0}}
---
game: marvel-champions
name: 21061 trades cards for damage
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  mystic: {kind: upgrade, text: "You gain the [[Mystic]] trait.", stats: {cost: 0}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21061 as x", hit]
  p1.play: [mystic]
steps: [play hit, pass, play x]
expect: {hero: {damage: 0}, p1.deck: 8}
---
game: marvel-champions
name: 21064 heals your hero when spent
cards:
  thing: {kind: upgrade, text: "", stats: {cost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, damage: 5}]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21064 as x", thing]
steps: [play thing, use x]
expect: {hero: {damage: 4}}
---
game: marvel-champions
name: 21065 costs 2 for a Guardian
cards:
  guardian: {kind: upgrade, text: "You gain the [[Guardian]] trait.", stats: {cost: 0}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21065 as x", r_ee]
  p1.play: [guardian]
steps: [play x]
expect: {x: {zone: p1.allies}}
---
game: marvel-champions
name: 21065 costs 3 for others
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["21065 as x", r_ee]
expect: {offered: [end], not_offered: [play x]}
---
game: marvel-champions
name: 22011 confuses a minion for each mental resource
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_mm: {kind: resource, text: "", stats: {resource: [mental, mental]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22011 as x", r_mm]
  p1.minions: [m, n]
steps: [play x, use x]
expect: {m: {has: [confused]}, n: {has: [confused]}}
---
game: marvel-champions
name: 22012 cancels a Boost ability
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  trick: {kind: treachery, text: "Boost: Take 3 damage.", stats: {boost: 1}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trick, dud x3]
  p1.allies: ["22012 as x"]
  p1.hand: [hit]
steps: [play hit, pass, use x]
expect: {hero: {damage: 3}, x: {damage: 1, turned: true}}
---
game: marvel-champions
name: 22015 reveals a side scheme for 3 cards
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x3, "01108 as plan"]
  p1.hand: ["22015 as x"]
steps: [play x]
expect: {plan: {zone: side_schemes}, p1.hand: 3}
---
game: marvel-champions
name: 22032 adds 2 and pierces
cards:
  g: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Guardian]}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["22032 as x", r_e]
  p1.allies: [g]
steps: [play x, attack g]
expect: {baron: {damage: 3, lacks: [tough]}}
---
game: marvel-champions
name: 23012 keeps a Leadership event to be played
cards:
  r_eeee: {kind: resource, text: "", stats: {resource: [energy, energy, energy, energy]}}
  lead: {kind: event, text: "Action: Your hero gets +1 ATK until the end of the phase.", stats: {cost: 0, aspect: leadership}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23012 as x", r_eeee]
  p1.discard: [lead]
steps: [play x, use x, play lead]
expect: {hero: {attack: 3}, lead: {zone: p1.discard}}
---
game: marvel-champions
name: 23016 readies an ally
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: [{card: "23016", as: x, command: 3}]
  p1.allies: [{card: a, exhausted: true}]
steps: [use x]
expect: {a: {turned: false}, x: {command: 2}}
---
game: marvel-champions
name: 23017 brings in an ally who shares a trait, for the phase
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  mate: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}, traits: [Warden]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23017 as x", r_e, mate, a]
steps: [play x, {expect: {mate: {zone: p1.allies}}}, end, done]
expect: {mate: {zone: p1.discard}, offered: [defend hero]}
---
game: marvel-champions
name: 23035 adds 1 and ranged
cards:
  a: {kind: ally, text: "", stats: {cost: 0, attack: 1, thwart: 1, health: 3}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  spiky: {kind: minion, text: "Retaliate 1.", stats: {attack: 1, scheme: 1, health: 5}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["23035 as x", r_e]
  p1.allies: [a]
  p1.minions: [spiky]
steps: [play x, attack a, choose spiky]
expect: {spiky: {damage: 2}, a: {damage: 0}}
---
game: marvel-champions
name: 25013 strikes each engaged minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_e: {kind: resource, text: "", stats: {resource: [energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["25013 as x"]
  p1.hand: [r_e]
  p1.minions: [m, n]
steps: [attack x, choose m, use x]
expect: {m: {damage: 3}, n: {damage: 3}, baron: {damage: 0}, x: {damage: 2}}
---
game: marvel-champions
name: 25014 is tough beside a minion
cards:
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 5}}
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["25014 as x", r_ee]
  p1.minions: [m]
steps: [play x, use x]
expect: {x: {has: [tough]}}
---
game: marvel-champions
name: 25014 is not without one
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["25014 as x", r_ee]
steps: [play x]
expect: {x: {lacks: [tough]}, offered: [end]}
---
game: marvel-champions
name: 26013 keeps a Defense event to be played
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  r_eee: {kind: resource, text: "", stats: {resource: [energy, energy, energy]}}
  ward: {kind: event, text: "Interrupt: When you would take damage, prevent 2 of that damage.", stats: {cost: 0}, traits: [Defense]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.hand: ["26013 as x", r_eee, hit]
  p1.discard: [ward]
steps: [play x, use x, play hit, pass, play ward]
expect: {hero: {damage: 0}, ward: {zone: p1.discard}}
---
game: marvel-champions
name: 26016 answers a Defense card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  ward: {kind: event, text: "Hero Interrupt (defense): When you would take damage, prevent 2 of that damage.", stats: {cost: 0}, traits: [Defense]}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.play: ["26016 as x"]
  p1.hand: [hit, ward]
steps: [play hit, pass, play ward, use x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: 26018 throws away a boost card
cards:
  hit: {kind: event, text: "Action: The villain attacks you.", stats: {cost: 0}}
  trick: {kind: treachery, text: "Boost: Take 3 damage.", stats: {boost: 3}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [trick, dud x3]
  p1.hand: ["26018 as x", hit]
steps: [play hit, pass, play x]
expect: {hero: {damage: 2}, trick: {zone: encounter_discard}}
---
game: marvel-champions
name: 26022 grows with what is spent
cards:
  r_ee: {kind: resource, text: "", stats: {resource: [energy, energy]}}
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["26022 as x"]
  p1.hand: [r_ee]
steps: [attack x, use x]
expect: {baron: {damage: 3}, x: {attack: 1}}
---
game: marvel-champions
name: 17020 is spared by a right guess
cards:
  dud: {kind: treachery, text: "When Revealed: Nothing happens.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x10]
  encounter: [dud x8]
  p1.allies: ["17020 as x"]
steps: [attack x, use x, option 1, option 1]
expect: {x: {damage: 0}, p1.deck: 9}
