game: marvel-champions
name: Damage falls on each card named
cards:
  x: {kind: event, text: "Action: Deal 2 damage to the villain and to each minion.", stats: {cost: 0}}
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
expect: {baron: {damage: 2}, m: {damage: 2}}
---
game: marvel-champions
name: Tough stops one instance of damage
cards:
  x: {kind: event, text: "Action: Deal the villain 5 damage. Deal 1 damage to the villain.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 1, lacks: [tough]}}
---
game: marvel-champions
name: Damage may ignore tough
cards:
  x: {kind: event, text: "Action: Deal 2 damage to the villain. This damage ignores the tough status card.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 2, has: [tough]}}
---
game: marvel-champions
name: Additional damage joins the first instance
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 2 damage to 1 enemy. If you are in hero form, deal 3 additional damage to that enemy.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {baron: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: Additional damage is added
cards:
  x: {kind: event, text: "Hero Action (attack): Deal 2 damage to 1 enemy. If you are in hero form, deal 3 additional damage to the enemy. If this attack defeats that enemy, draw 1 card.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x, choose m]
expect: {p1.minions: 0, p1.hand: 1}
---
game: marvel-champions
name: A tough hero cannot pay by taking damage
cards:
  x: {kind: support, text: "Action: Take 1 damage → draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [x]
expect: {not_offered: [use x]}
---
game: marvel-champions
name: Dealing damage to a tough character pays a cost
cards:
  x: {kind: support, text: "Action: Deal 1 damage to your hero → draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.play: [x]
steps: [use x]
expect: {p1.hand: 1, hero: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: Part of the damage is prevented
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When you would take damage, prevent 2 of that damage.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 3 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: All but some of the damage is prevented
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When you would take damage, prevent all but 1 of that damage.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 5 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: Tough is spent before prevention is offered
cards:
  x: {kind: event, text: "Interrupt: When you would take damage, prevent all of that damage.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 3 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.hand: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 0, lacks: [tough]}, p1.hand: [x]}
---
game: marvel-champions
name: What was prevented can be counted
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When you would take damage, prevent 5 of that damage. Deal damage equal to the amount prevented this way to the villain.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 3 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 0}, baron: {damage: 3}}
---
game: marvel-champions
name: Damage is placed on another card instead
cards:
  x: {kind: attachment, text: "Forced Interrupt: When damage would be dealt to the villain, place that damage here instead.", stats: {}}
position:
  villain: [{card: P0101, as: baron, tough: 1, attached: [x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
steps: [attack hero]
expect: {baron: {damage: 0, has: [tough]}, x: {damage: 2}}
---
game: marvel-champions
name: Lasting text lowers the damage of attacks only
cards:
  m: {kind: minion, text: "Reduce the amount of damage this card takes from each attack by 1.", stats: {attack: 1, scheme: 1, health: 4}}
  x: {kind: event, text: "Action: Deal 2 damage to a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
  p1.hand: [x]
steps: [attack hero, choose m, play x]
expect: {m: {damage: 3}}
---
game: marvel-champions
name: Damage that lasting text brings to nothing leaves tough
cards:
  m: {kind: minion, text: "Reduce the amount of damage this card takes from each attack by 2.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: m, tough: 1}]
steps: [attack hero, choose m]
expect: {m: {damage: 0, has: [tough]}}
---
game: marvel-champions
name: Lasting text raises damage
cards:
  m: {kind: minion, text: "Increase all damage this minion takes by 1.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
steps: [attack hero, choose m]
expect: {m: {damage: 3}}
---
game: marvel-champions
name: A cap holds for the whole attack
cards:
  m: {kind: minion, text: "This minion cannot take more than 3 damage from a single attack.", stats: {attack: 1, scheme: 1, health: 4}}
  x: {kind: event, text: "Hero Action (attack): Deal 2 damage to a minion. Deal 2 damage to a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
  p1.hand: [x]
steps: [play x]
expect: {m: {damage: 3}}
---
game: marvel-champions
name: One who cannot take damage is no target
cards:
  m: {kind: minion, text: "This minion cannot take damage.", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
steps: [attack hero, {expect: {not_offered: [choose m]}}, choose baron]
expect: {baron: {damage: 2}}
---
game: marvel-champions
name: Indirect damage never exceeds what a character has left
cards:
  t: {kind: treachery, text: "When Revealed: Take 4 indirect damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.allies: [{card: P0081, as: pal, damage: 2}]
steps: [{free: {verb: reveal_top}}, go, choose pal]
expect: {p1.discard: [pal], hero: {damage: 3}}
---
game: marvel-champions
name: Divided damage is one instance for each card
cards:
  x: {kind: event, text: "Action: Deal a total of 3 damage divided among enemies you choose.", stats: {cost: 0}}
  m: {kind: minion, text: "", stats: {attack: 1, scheme: 1, health: 4}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
  p1.minions: [m]
steps: [play x, choose baron, choose m, choose baron]
expect: {baron: {damage: 0, lacks: [tough]}, m: {damage: 1}}
---
game: marvel-champions
name: Only damage that is there is moved
cards:
  x: {kind: event, text: "Action: Move 3 damage from your hero to an enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 0}, baron: {damage: 2}}
---
game: marvel-champions
name: Moved damage strips tough
cards:
  x: {kind: event, text: "Action: Move 1 damage from your hero to 1 enemy.", stats: {cost: 0}}
position:
  villain: [{card: P0101, as: baron, tough: 1}]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 2}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 1}, baron: {damage: 0, lacks: [tough]}}
---
game: marvel-champions
name: An unhurt character is no target for healing
cards:
  x: {kind: event, text: "Action: Heal 2 damage from a friendly character.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
expect: {not_offered: [play x]}
---
game: marvel-champions
name: Healing that does nothing is noticed
cards:
  t: {kind: treachery, text: "When Revealed: The villain heals 3 damage. If no damage is healed this way, take 1 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 1}}
---
game: marvel-champions
name: All damage is healed
cards:
  x: {kind: event, text: "Action: Heal all damage from your hero.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 7}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 0}}
---
game: marvel-champions
name: A chosen amount is passed on
cards:
  x: {kind: event, text: "Action: Heal up to 3 damage from your hero → deal an equal amount of damage to 1 enemy.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [{card: P0001a, as: hero, damage: 7}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [x]
steps: [play x, option 2]
expect: {hero: {damage: 5}, baron: {damage: 2}}
---
game: marvel-champions
name: A defeat is replaced
cards:
  m: {kind: minion, text: "Forced Interrupt: When this card would be defeated, instead heal all damage from it.", stats: {attack: 1, scheme: 1, health: 4}}
  x: {kind: event, text: "Action: Deal 6 damage to a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
  p1.hand: [x]
steps: [play x]
expect: {m: {zone: p1.minions, damage: 0}}
---
game: marvel-champions
name: Hit points are set
cards:
  x: {kind: upgrade, text: "Forced Interrupt: When you would be defeated, set your hit point dial to 2 instead.", stats: {cost: 0}}
  t: {kind: treachery, text: "When Revealed: Take 20 damage.", stats: {}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [t, P0133 x6]
  p1.play: [x]
steps: [{free: {verb: reveal_top}}, go]
expect: {hero: {damage: 9}, winner: null}
---
game: marvel-champions
name: When Defeated text knows who did it
cards:
  m: {kind: minion, text: "When Defeated: The player who defeated this card takes 1 damage.", stats: {attack: 1, scheme: 1, health: 4}}
  x: {kind: event, text: "Action: Defeat a minion.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [m]
  p1.hand: [x]
steps: [play x]
expect: {hero: {damage: 1}, encounter_discard: [m]}
---
game: marvel-champions
name: An ally's kill is not yours
cards:
  x: {kind: support, text: "Forced Response: After you defeat a minion, draw 1 card.", stats: {cost: 0}}
  a: {kind: ally, text: "", stats: {cost: 0, attack: 2, thwart: 2, health: 5}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2}]
  p1.play: [x]
  p1.allies: [a]
steps: [attack a]
expect: {p1.minions: 0, p1.hand: 0}
---
game: marvel-champions
name: A defeated card is known as it was
cards:
  x: {kind: support, text: "Forced Response: After a minion engaged with you is defeated, draw 1 card.", stats: {cost: 0}}
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 4}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.minions: [{card: P0107, as: foe, damage: 2}]
  p1.play: [x]
steps: [attack hero]
expect: {p1.hand: 1}
---
game: marvel-champions
name: A shield that falls still softens the same blast
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
  quake: {kind: event, stats: {cost: 0}, text: 'Action: Deal 2 damage to each minion.'}
  ward: {kind: minion, stats: {aspect: encounter, health: 2}, text: 'Forced Interrupt: When another minion would take damage, prevent 2 of that damage.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [ward, thug]
  p1.hand: [quake]
steps: [play quake]
expect: {ward: {zone: encounter_discard}, thug: {damage: 0}}
---
game: marvel-champions
name: All the damage lands before a When Defeated
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
  quake: {kind: event, stats: {cost: 0}, text: 'Action: Deal 2 damage to each minion.'}
  medic: {kind: minion, stats: {aspect: encounter, health: 2}, text: 'When Defeated: Heal 1 damage from each other minion.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [medic, thug]
  p1.hand: [quake]
steps: [play quake]
expect: {medic: {zone: encounter_discard}, thug: {damage: 1}}
---
game: marvel-champions
name: All the damage lands before a response
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
  quake: {kind: event, stats: {cost: 0}, text: 'Action: Deal 2 damage to each minion.'}
  nurse: {kind: minion, stats: {aspect: encounter, health: 5}, text: 'Forced Response: After this minion takes damage, heal 1 damage from each other minion.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [nurse, thug]
  p1.hand: [quake]
steps: [play quake]
expect: {nurse: {damage: 2}, thug: {damage: 1}}
---
game: marvel-champions
name: Those who fall together are all defeated this way
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  mook: {kind: minion, stats: {aspect: encounter, attack: 1, scheme: 1, health: 2}}
  reap: {kind: event, stats: {cost: 0}, text: 'Action: Deal 2 damage to each minion. Draw 1 card for each minion defeated this way.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [mook x2]
  p1.hand: [reap]
steps: [play reap]
expect: {p1.minions: 0, p1.hand: 2}
---
game: marvel-champions
name: Divided damage lands before a When Defeated
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  thug: {kind: minion, stats: {aspect: encounter, attack: 3, scheme: 1, health: 4}}
  spray: {kind: event, stats: {cost: 0}, text: 'Action: Deal 3 damage among minions in play.'}
  medic: {kind: minion, stats: {aspect: encounter, health: 2}, text: 'When Defeated: Heal 1 damage from each other minion.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.minions: [medic, thug]
  p1.hand: [spray]
steps: [play spray, choose medic, choose medic, choose thug]
expect: {medic: {zone: encounter_discard}, thug: {damage: 0}}
---
game: marvel-champions
name: Indirect damage lands before a When Defeated
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  rubble: {kind: treachery, stats: {aspect: encounter}, text: 'When Revealed: Take 3 indirect damage.'}
  martyr: {kind: ally, stats: {health: 1}, text: 'When Defeated: Heal 1 damage from your hero.'}
position:
  villain: [P0101 as boss]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [P0001a as hero]
  p1.deck: [junk x12]
  encounter: [rubble, dud x5]
  p1.allies: [martyr]
steps: [{free: {verb: reveal_top}}, choose martyr]
expect: {martyr: {zone: p1.discard}, hero: {damage: 1}}
---
game: marvel-champions
name: A hero who falls with the villain has not won
cards:
  dud: {kind: treachery, stats: {aspect: encounter}}
  big: {kind: main-scheme, stats: {aspect: encounter, threat: 40, escalation_threat: 1}}
  junk: {kind: support, stats: {cost: 5}}
  doom: {kind: event, stats: {cost: 0}, text: 'Action: Deal 2 damage to each character.'}
position:
  villain: [{card: P0101, as: boss, damage: 11}]
  main_scheme: [{card: big, as: plot, threat: 5}]
  p1.identity: [{card: P0001a, as: hero, damage: 10}]
  p1.deck: [junk x12]
  encounter: [dud x10]
  p1.hand: [doom]
steps: [play doom]
expect: {winner: nobody}
