game: marvel-champions
name: 56195 Dagger heals the enemy leader
position:
  villain: [{card: "56168", as: baron, damage: 3}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [56195 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {baron: {damage: 1}, hero: {damage: 2}}
---
game: marvel-champions
name: 56183 Neighborhood Hero takes its cooperative alternative
position:
  villain: [P0101 as baron]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [56183 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go]
expect: {plot: {threat: 2}}
---
game: marvel-champions
name: 56177 Venom Blast gains what the skill counters give
position:
  villain: [{card: "56168", as: baron, attached: [{card: "56174", as: f, skill: 1}]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero, tough: 1}]
  p1.deck: [P0081 x8]
  encounter: [56177 as x, P0133 x6]
steps: [{free: {verb: reveal_top}}, go, pass]
expect: {hero: {damage: 5}, f: {skill: 0}}
---
game: marvel-champions
name: 56143 Cap's Shield takes piercing from an attack
position:
  villain: [{card: "56137", as: baron, tough: 1, attached: [56143 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.allies: [P0041 as pal]
steps: [attack pal]
expect: {baron: {damage: 0}}
---
game: marvel-champions
name: 56100 Cosmic Flight brings an attack down to 3
position:
  villain: [{card: "56092", as: baron, attached: [56100 as x]}]
  main_scheme: [{card: P0104b, as: plot, threat: 2}]
  p1.identity: [{card: P0001a, as: hero}]
  p1.deck: [P0081 x8]
  encounter: [P0133 x6]
  p1.hand: [01005 as k, 01088 as r, "01054"]
steps: [play k, pay r]
expect: {baron: {damage: 3}, x: {zone: encounter_discard}}
