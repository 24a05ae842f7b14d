game: marvel-champions
name: A spell lies before the player who reveals it, and counts down there
position:
  villain: [21071 as boss]
  p1.identity: [P0001b as hero]
  encounter: [21076 as spell, P0133 x8]
  p1.deck: [P0081 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: reveal_top}
  - go
  - go
  - expect: {spell: {zone: p1.play, invocation: 4}}
  - free: {verb: activate, card: boss}
expect: {spell: {invocation: 3}}
---
game: marvel-champions
name: Its last counter sets it off
position:
  villain: [21071 as boss]
  p1.identity: [P0001b as hero]
  p1.play: [{card: "21076", as: spell, invocation: 1}]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - free: {verb: activate, card: boss}
expect: {spell: {zone: encounter_discard}, hero: {damage: 4}}
---
game: marvel-champions
name: A replaced completion goes on while set-aside environments remain
position:
  villain: [50103a]
  main_scheme: [{card: 50104b, as: plot, threat: 6}]
  aside: ["50109", "50110"]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
steps:
  - free: {verb: add_threat, card: plot, amount: 1}
expect: {plot: {threat: 0}, environments: 1, winner: null}
---
game: marvel-champions
name: Fewer counters flip a card in expert mode
settings: {expert: true}
position:
  villain: [P0101 as boss]
  environments: [{card: 50181a, as: member, secret: 3}]
  p1.identity: [P0001a as hero]
  p1.deck: [P0081 x12]
  encounter: [P0133 x12]
  main_scheme: [P0104b as plot]
steps:
  - attack hero
expect: {member: {host: boss}}
