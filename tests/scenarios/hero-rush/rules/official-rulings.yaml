# The publisher’s nine published answers, and Loki on an enemy attacker.
game: hero-rush
name: Loki on an enemy attacker takes its range, which ends the battle
cards:
  human:
    stats: {level: 3, power: 3000, range: 2}
    traits: [人类]
phase: battle
position:
  p1.vanguard: [human as attacker]
  p2.hand: [SD04-001 as loki]
steps: [done, attack attacker p2.vanguard, {p2: activate loki}]
expect: {attacker: {range: 0, power: 4000, attached: [loki]}, p1.score: 0, active: p2}
