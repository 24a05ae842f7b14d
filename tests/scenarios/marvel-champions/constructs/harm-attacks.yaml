game: marvel-champions
name: Guard keeps attacks from the villain
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to every enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0107 as foe]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 0}, foe: {damage: 1}}
---
game: marvel-champions
name: The second hit may pass a fallen guard
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 3 damage to 1 enemy. Then, deal 3 damage to another enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0107 as foe]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: Overkill from a later sentence
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 6 damage to 1 minion. If you are in hero form, this attack gains overkill.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: A false condition gives no keyword
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 6 damage to 1 minion. If you are in alter-ego form, this attack gains overkill.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: Tough leaves nothing for overkill
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 9 damage to a minion. This attack gains overkill.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: m, tough: 1}]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: Piercing strips tough first
cards:
  x: {kind: upgrade, text: "Your basic attacks gain piercing.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [x]
steps: [attack hero]
expect: {baron: {damage: 2, lacks: [tough]}}
---
game: marvel-champions
name: Retaliate answers an attack once
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to 1 minion. Deal 1 damage to a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: Ranged escapes retaliate
cards:
  x: {kind: upgrade, text: "Your hero's attacks gain ranged.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122 as foe]
  p1.play: [x]
steps: [attack hero, choose foe]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: An interrupt adds to each hit
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you attack, this attack deals 1 additional damage.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (attack): Deal the villain 1 damage. Deal 1 damage to the villain.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 4}}
---
game: marvel-champions
name: An interrupt may ask about an ability's target
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you attack a minion, increase the amount of damage this attack deals to that minion by 2.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to every enemy.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x]
expect: {baron: {damage: 1}, m: {damage: 3}}
---
game: marvel-champions
name: An event's damage is raised
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you play an event, increase the amount of damage it deals by 2.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to the villain.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: A basic power is raised for one use
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you use a basic power, you get +one to that power for this use.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [thwart hero]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: Separate attacks lose only one to a stun
cards:
  x: {kind: event, text: "Hero Action: Make the following two attacks in order: • Deal 1 damage to 1 enemy. • Deal 3 damage to an enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, stunned: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: Responses come before consequential damage
cards:
  s: {kind: support, text: "Forced Response: After an ally attacks and defeats 1 minion, heal 1 damage from that ally.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [{card: P0081, as: a, damage: 2}]
  p1.minions: [{card: P0107, damage: 2}]
  p1.play: [s]
steps: [attack a]
expect: {a: {zone: p1.allies, damage: 2}}
---
game: marvel-champions
name: Consequential damage may depend on the target
cards:
  s: {kind: support, text: "Each ally takes -1 consequential damage after it attacks a minion.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081 as a]
  p1.play: [s]
  p1.minions: [m]
steps: [attack a, choose m]
expect: {a: {damage: 0}}
---
game: marvel-champions
name: Consequential damage is otherwise whole
cards:
  s: {kind: support, text: "Each ally takes -1 consequential damage after it attacks a minion.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0081 as a]
  p1.play: [s]
  p1.minions: [m]
steps: [attack a, choose baron]
expect: {a: {damage: 1}}
---
game: marvel-champions
name: Excess damage is counted
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 7 damage to a minion. Remove 1 threat from the main scheme for each excess damage dealt by that attack.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: The attacked enemy is remembered
cards:
  s: {kind: upgrade, text: "Forced Response: After your hero attacks, stun the attacked enemy.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {has: [stunned]}, baron: {lacks: [stunned]}}
---
game: marvel-champions
name: Boost text waits for the damage
cards:
  t: {kind: treachery, text: "Boost: If this attack deals damage to 1 character, stun that character.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {hero: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: Retaliate is not damage from the attack
cards:
  t: {kind: treachery, text: "When Revealed: The villain attacks you. If 1 character is damaged by that attack, stun that character.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass, go]
expect: {hero: {has: [stunned]}, baron: {damage: 1, lacks: [stunned]}}
---
game: marvel-champions
name: An enemy's attack deals indirect damage
cards:
  s: {kind: support, text: "The villain's attacks deal indirect damage.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 2, thwart: 2, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.allies: [a]
steps: [{free: {verb: activate, card: baron}}, pass, go, choose a, choose a, choose hero]
expect: {hero: {damage: 1}, a: {damage: 2}}
---
game: marvel-champions
name: A whole attack is prevented beforehand
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When the villain attacks you, prevent all damage from this attack.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: An attack that only stuns still meets retaliate
cards:
  x: {kind: event, text: "Hero Action (attack): Stun a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0122]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: Guard does not stop an attack's side effect
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to 1 enemy. Confuse the villain.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0107]
  p1.hand: [x]
steps: [play x]
expect: {baron: {has: [confused]}}
---
game: marvel-champions
name: A basic attack is divided
cards:
  s: {kind: upgrade, text: "Damage you deal using your basic attack power can be divided among enemies as you choose.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.minions: [m]
steps: [attack hero, choose m, choose baron]
expect: {m: {damage: 1}, baron: {damage: 1}}
---
game: marvel-champions
name: An ally's attack is spread evenly
cards:
  a: {kind: ally, text: "Divide damage from this ally's attack among each enemy as evenly as possible.", stats: {cost: 0, attack: 2, thwart: 2, health: 5}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [a]
  p1.minions: [m]
steps: [attack a]
expect: {m: {damage: 1}, baron: {damage: 1}}
---
game: marvel-champions
name: An attack is widened
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you attack a minion, this attack is also made against each minion.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
  n: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.minions: [n, m]
steps: [attack hero, choose m]
expect: {m: {damage: 2}, n: {damage: 2}, baron: {damage: 0}}
---
game: marvel-champions
name: An enemy's attack is diverted
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When the villain attacks you, damage from that attack is dealt to a minion instead of you.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.minions: [m]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {m: {damage: 3}, hero: {damage: 0}}
---
game: marvel-champions
name: Another power stands in for DEF
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When your hero defends, use its THW instead of its DEF for this attack.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0021a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [{free: {verb: activate, card: baron}}, defend hero, go]
expect: {hero: {damage: 2}}
---
game: marvel-champions
name: An ally's matching power is added
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you make a basic thwart, exhaust 1 of your allies → add its matching power to your power for this use.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 2, thwart: 2, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.allies: [a]
steps: [thwart hero]
expect: {plot: {threat: 0}}
---
game: marvel-champions
name: A card calls for a basic power
cards:
  x: {kind: event, text: "Action: Make a basic thwart or attack with a character you control, with +1 to that power.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x, attack hero]
expect: {baron: {damage: 3}, hero: {turned: true}}
---
game: marvel-champions
name: Getting past guard is answered
cards:
  s: {kind: upgrade, text: "Your hero ignores the guard keyword.", stats: {cost: 0}}
  t: {kind: upgrade, text: "Forced Response: After your hero ignores the patrol or guard keyword on a minion, deal 2 damage to that minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [P0107 as foe]
  p1.play: [t, s]
steps: [attack hero, choose baron]
expect: {foe: {damage: 2}}
---
game: marvel-champions
name: An attack's whole strength is counted
cards:
  s: {kind: support, text: "Forced Response: After the villain attacks you, deal damage equal to the total ATK of that attack to the villain.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [{free: {verb: activate, card: baron}}, defend hero, go]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: A new stage of the same villain retaliates
position:
  villain: [{card: P0102, as: baron, damage: 13}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  villain_stages: [P0103]
steps: [attack hero]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: An attack ability wards off the attack that it answers
cards:
  s: {kind: upgrade, text: "Forced Interrupt (attack/defense): When 1 enemy attacks, prevent all damage from this attack. Deal the attacking enemy 4 damage.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
steps: [{free: {verb: activate, card: baron}}, pass, go]
expect: {hero: {damage: 0}, baron: {damage: 4}}
---
game: marvel-champions
name: Additional threat needs no second target
cards:
  x: {kind: event, text: "Action: Remove 1 threat from 1 scheme. Remove 2 additional threat.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {plot: {threat: 1}}
---
game: marvel-champions
name: Only one character's thwarts may work
cards:
  s: {kind: support, text: "Threat cannot be removed from a main scheme except by your hero's thwarts.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 2, thwart: 2, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.allies: [a]
steps: [{expect: {not_offered: [thwart a]}}, thwart hero]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: What is prevented of a whole attack is known at its end
cards:
  m: {kind: minion, text: "Forced Interrupt: When you attack this minion, prevent all damage from this attack. Deal an equal amount of damage to the attacking character.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 0}, hero: {damage: 2}}
---
game: marvel-champions
name: A keyword that an attack is sure to gain is known to interrupts
cards:
  s: {kind: upgrade, text: "Forced Interrupt: When you make a ranged attack, this attack deals 2 additional damage.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to 1 enemy. This attack gains ranged.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 3}}
---
game: marvel-champions
name: Only a ranged attack reaches a flier
cards:
  s: {kind: support, text: "Each enemy cannot take damage unless the attacker or attack has the [[Soaring]] trait, or the attack has ranged.", stats: {cost: 0}}
  x: {kind: event, text: "Hero Action (attack): Deal 1 damage to 1 enemy. This attack gains ranged.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [s]
  p1.hand: [x]
steps: [{expect: {not_offered: [attack hero]}}, play x]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: A goldfish has a villain and no minions
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 3 damage to the villain. Deal 3 damage to each minion.", stats: {cost: 0}}
position:
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.hand: [x]
steps: [play x]
expect: {damage: 3}
---
game: marvel-champions
name: 3 damage to 3 hit points is an exact defeat
cards:
  tool: {kind: upgrade, text: "Action (attack): Deal 3 damage to 1 minion. If this attack exactly defeats that minion, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool]
expect: {p1.hand: 1, p1.minions: 0}
---
game: marvel-champions
name: 4 damage to 3 hit points is no exact defeat
cards:
  tool: {kind: upgrade, text: "Action (attack): Deal 4 damage to a minion. If this attack exactly defeats that minion, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool]
expect: {p1.hand: 0, p1.minions: 0}
---
game: marvel-champions
name: A response to an exact defeat, with 2 hit points left
cards:
  tool: {kind: upgrade, text: "Forced Response: After you exactly defeat an enemy, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [{card: thug, damage: 1}]
steps: [attack hero, choose thug]
expect: {p1.hand: 1, p1.minions: 0}
---
game: marvel-champions
name: A response to an exact defeat, with 1 hit points left
cards:
  tool: {kind: upgrade, text: "Forced Response: After you exactly defeat an enemy, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [{card: thug, damage: 2}]
steps: [attack hero, choose thug]
expect: {p1.hand: 0, p1.minions: 0}
---
game: marvel-champions
name: An attack that does not defeat
cards:
  tool: {kind: upgrade, text: "Action (attack): Deal 2 damage to a minion. If this attack does not defeat it, stun it."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool]
expect: {thug: {damage: 2, has: [stunned]}}
---
game: marvel-champions
name: Excess damage is asked after
cards:
  tool: {kind: upgrade, text: "Action (attack): Deal 4 damage to a minion. If this attack dealt excess damage, draw 1 card."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool]
expect: {p1.hand: 1}
---
game: marvel-champions
name: Two amounts for two targets
cards:
  tool: {kind: upgrade, text: "Action: Deal 2 damage to the villain and 1 damage to a minion."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [use tool]
expect: {baron: {damage: 2}, thug: {damage: 1}}
---
game: marvel-champions
name: Less consequential damage
cards:
  tool: {kind: upgrade, text: "Each ally takes 1 less consequential damage after attacking a minion."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
  p1.allies: [P0081 as friend]
steps: [attack friend, choose thug]
expect: {friend: {damage: 0}, thug: {damage: 1}}
---
game: marvel-champions
name: Less damage from attacks
cards:
  tool: {kind: upgrade, text: "Each minion takes 1 less damage from each attack."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
steps: [attack hero, choose thug]
expect: {thug: {damage: 1}}
---
game: marvel-champions
name: Attacks that ignore guard
cards:
  tool: {kind: upgrade, text: "Your hero's attacks ignore guard."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [P0107]
steps: [attack hero, choose baron]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: Attacks that gain a keyword against some targets
cards:
  tool: {kind: upgrade, text: "Your hero's attacks against minions gain overkill."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [{card: thug, damage: 2}]
steps: [attack hero, choose thug]
expect: {baron: {damage: 1}}
---
game: marvel-champions
name: A minion that allies cannot attack
cards:
  tool: {kind: upgrade, text: "Each minion cannot be attacked by allies."}
  thug: {kind: minion, name: Thug, stats: {attack: 1, scheme: 1, health: 3}}
  scout: {kind: ally, name: Scout, traits: [Spy], stats: {cost: 1, attack: 1, thwart: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p1.minions: [thug]
  p1.allies: [scout]
steps: [attack scout]
expect: {offered: [choose baron], not_offered: [choose thug]}
---
game: marvel-champions
name: An ally draws an attack that would be made on you
cards:
  tool: {kind: ally, text: "Forced Interrupt: When the active villain would attack you, he attacks this ally instead.", stats: {health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.allies: [tool]
steps: [free: {verb: activate, card: baron}, pass]
expect: {hero: {damage: 0}, tool: {damage: 3}}
---
game: marvel-champions
name: An attack on another player
cards:
  tool: {kind: upgrade, text: "Forced Response: After the villain attacks another player, draw 1 card."}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  encounter: [P0133 x8]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  p1.play: [tool]
  p2.hand: []
  p2.identity: [P0021a as mate]
  p2.deck: [P0081 x8]
steps: [free: {verb: activate, card: baron}, pass]
expect: {p1.hand: 0, hero: {damage: 3}}
