game: supers
name: Only a Super in hand or a face-up Champion attacks
position:
  p1.hand: [SS01-008 as hero, SS01-043 as tip]
  p1.defenses: [SS01-012 as wall]
  p1.champion: [SS01-051 as boss]
  p2.defenses: [SS01-008]
expect:
  offered: [attack hero]
  not_offered: [attack tip, attack wall, attack boss]
---
game: supers
name: Higher power breaks the chosen defense, both cards are discarded and nothing replaces it
position:
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as four, SS01-008 as other]
  p2.hand: [SS01-008]
steps:
  - attack five
  - target four
expect:
  discard: [five, four]
  p2.defenses: [other]
  other: {face_down: true}
---
game: supers
name: An Enhance card in defense has power 0
position:
  p1.hand: [SS01-001 as one]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-038 as punch, SS01-008]
steps:
  - attack one
  - target punch
expect:
  discard: [one, punch]
---
game: supers
name: An attacker's Trigger, Delayed and defense skills stay silent
position:
  deck: [SS01-008 x5]
  p1.hand: [SS01-001 as kite]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-012]
steps:
  - attack kite
expect:
  p1.hand: 0
  deck: 5
---
game: supers
name: An attacker's Instant skill stays silent
position:
  p1.hand: [SS01-007 as sue]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as four]
steps:
  - attack sue
expect:
  p2.defenses: [four]
---
game: supers
name: An Offensive skill works by itself in its card's attack
position:
  p1.hand: [SS01-004 as lantern]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-026 as villain, SS01-008]
steps:
  - attack lantern
  - target villain
expect:
  villain: {zone: discard}
---
game: supers
name: An Offensive skill cannot be used outside an attack
position:
  p1.hand: [SS01-009 as monsoon]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
expect:
  not_offered: [use monsoon, instant monsoon]
---
game: supers
name: The defense's skill comes before the Offensive skill
position:
  deck: [SS01-008]
  p1.hand: [SS01-009 as monsoon]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-024 as trapdoor]
steps:
  - attack monsoon
expect:
  discard: [monsoon]
  p1.hand: 0
  p2.defenses: [trapdoor]
---
game: supers
name: The Offensive skill comes before any Instant
position:
  deck: [SS01-038 as punch]
  p1.hand: [SS01-009 as monsoon]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-012]
steps:
  - attack monsoon
expect:
  offered: [instant punch]
---
game: supers
name: A player outside the combat may decide it with a Super's Instant skill
position:
  p1.hand: [SS01-012 as five]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008 as wall]
  p3.defenses: [SS01-008]
  p3.hand: [SS01-020 as baron]
steps:
  - attack five
  - target wall
  - p3: instant baron
expect:
  discard: [five, baron]
  p2.defenses: [wall]
---
game: supers
name: An Instant may be played with no action under way, and uses no slow action
cards:
  news: {kind: enhance, text: "Instant: Draw a card."}
position:
  deck: [SS01-008 x5]
  p1.hand: [news as mine]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-008]
  p2.hand: [news as theirs]
steps:
  - instant mine
  - p2: pass
  - expect: {p1.slow: 1, p1.hand: 1}
  - end
  - p2: instant theirs
expect:
  discard: [mine, theirs]
  active: p2
---
game: supers
name: A combat waits for a card that is played by hand
cards:
  odd: {kind: enhance, text: "Instant: Roll a die and add it to a fighter."}
position:
  p1.hand: [SS01-008 as four, odd]
  p1.defenses: [SS01-008]
  p2.defenses: [SS01-012 as wall, SS01-008]
steps:
  - attack four
  - target wall
  - instant odd
  - free: {verb: change, card: four, stat: power, amount: 3}
  - pass
expect:
  discard: [four, odd, wall]
