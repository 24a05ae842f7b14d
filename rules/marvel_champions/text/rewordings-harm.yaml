# The core set, packs 35 to 38, 41 and 42, and idioms about damage and threat.
"01174":
  reason: idiom
  digest: "ee186bb5"
  says:
    1: "When Revealed: Each player discards the top 5 cards of their deck and takes 1 damage for each printed [energy] resource discarded this way."
"07022":
  reason: idiom
  digest: "a4b6cb3a"
  says:
    2: "Forced Response: After Thunderball deals excess damage, place threat on Thunderball's side scheme equal to the amount of excess damage."
"19012":
  reason: idiom
  digest: "d3d37272"
  says:
    1: "Response: After Martyr takes consequential damage, if that attack defeated an enemy, give Martyr a tough status card."
"19017":
  reason: idiom
  digest: "efcbcc08"
  says:
    1: "Hero Interrupt: When your hero makes a basic attack, discard the top card of the encounter deck → for this attack, your hero gets -1 ATK for each printed boost icon on that card. If this attack deals damage, ready your hero."
"20013":
  reason: idiom
  digest: "e14152b7"
  says:
    1: "Hero Interrupt: When your hero makes a basic thwart, your hero gets +2 THW for this thwart. If this thwart removes the last threat from a scheme, heal 2 damage from your hero."
"21038":
  reason: idiom
  digest: "e407d7e6"
  says:
    1: "Hero Action (attack): Deal 4 damage to an enemy and discard up to 4 cards from the top of your deck. Deal 1 additional damage to that enemy for each different aspect discarded this way."
"21039":
  reason: idiom
  digest: "a37298fe"
  says:
    1: "Hero Action (thwart): Remove 3 threat from a scheme and discard up to 4 cards from the top of your deck. Remove 1 additional threat from that scheme for each different aspect discarded this way."
"25013":
  reason: idiom
  digest: "2ea573f6"
  says:
    2: "Interrupt: When Thor attacks a minion, spend a [energy] resource → this attack is also made against each minion engaged with the player engaged with that minion."
"30009":
  reason: idiom
  digest: "fa39a2f3"
  says:
    1: "Interrupt: When your identity would take damage, discard this card → prevent all but 1 of that damage."
"31013":
  reason: misprint
  digest: "a2469b61"
  says:
    1: "Hero Interrupt: When SP//dr Suit makes a basic attack, exhaust this card → SP//dr Suit gets +2 ATK for this attack."
"33008":
  reason: idiom
  digest: "84988f12"
  says:
    1: "Hero Interrupt: When Cyclops makes an attack with his own ability, exhaust Cyclops → this attack deals 8 additional damage and gains overkill."
"33012":
  reason: idiom
  digest: "bf58193c"
  says:
    1: "Interrupt: When Dust attacks a minion, this attack is also made against each minion. Dust takes +1 consequential damage for this attack."
"35003":
  reason: idiom
  digest: "be519861"
  says:
    1: "Response: After Jubilee enters play, choose an enemy. Until the end of the phase, Wolverine gets +2 ATK while making a basic attack against that enemy. Until the end of the phase, Jubilee gets +2 ATK while making a basic attack against that enemy."
"35030":
  reason: idiom
  digest: "3f7dfb77"
  says:
    3: "Alter-Ego Interrupt: When you make a basic recovery, discard this card. That recovery heals no damage."
"36014":
  reason: idiom
  digest: "8b018ba2"
  says:
    1: "Forced Interrupt: When Havok attacks, discard the top card of the encounter deck. Havok gets +X ATK for this attack and Havok takes +X consequential damage for this attack, where X is the number of boost icons discarded this way."
"37001a":
  reason: idiom
  digest: "5632ee6b"
  says:
    2: "Throw de Card — Interrupt: When you play an [[ATTACK]] event, remove up to 3 charge counters from here → that event deals X additional damage, where X is the number of counters removed this way."
"37006":
  reason: idiom
  digest: "cd8fdb62"
  says:
    1: "Hero Action (attack): Deal 4 damage to an enemy. If the damage that your identity added to this event is at least 1, this attack gains ranged. If the damage that your identity added to this event is at least 2, this attack gains piercing. If the damage that your identity added to this event is at least 3, this attack gains overkill."
"37011":
  reason: idiom
  digest: "e7654902"
  says:
    2: "Interrupt: When Bishop attacks, remove each energy counter from Bishop → Bishop gets +X ATK for this attack, where X is double the number of counters removed this way (to a maximum of 6)."
"38004":
  reason: misprint
  digest: "e2afe8ff"
  says:
    2: "While Touched is attached to an enemy, Rogue gets +1 ATK."
"38005":
  reason: idiom
  digest: "fbdb9231"
  says:
    1: "Hero Action (thwart): Remove 3 threat from a scheme. If Rogue has the [[AERIAL]] trait, this thwart removes 2 additional threat. If Rogue has retaliate, confuse an enemy. If Rogue has stalwart, draw 1 card."
"38006":
  reason: idiom
  digest: "25a7bdba"
  says:
    1: "Hero Action (attack): Deal 6 damage to an enemy. If Rogue has the [[AERIAL]] trait, this attack deals 2 additional damage. If Rogue has retaliate, stun that enemy. If Rogue has stalwart, draw 1 card."
"38009":
  reason: idiom
  digest: "8bbee7ca"
  says:
    1: "Hero Action: Choose a friendly character with Touched attached. If that character is identity-specific, add an identity-specific event from that character's owner's discard pile to your hand. If that character is aspect, add an aspect event from that character's owner's discard pile to your hand. If that character is basic, add a basic event from that character's owner's discard pile to your hand."
"38024":
  reason: misprint
  digest: "18b774ff"
  says:
    1: "Give to the Anna Marie player."
    2: "When Revealed: Deal 2 damage to each friendly character with Touched attached. If there is no friendly character with Touched attached, place 2 threat on the main scheme. Discard this card."
"38028":
  reason: idiom
  digest: "11e95661"
  says:
    2: "Response: After an ally is defeated by consequential damage, if there is no ally tucked here, exhaust Med Lab → tuck that ally under this card."
    3: "Alter-Ego Action: Exhaust Med Lab → play an ally tucked here as if it were in your hand. Exhaust that ally."
"41001b":
  reason: idiom
  digest: "a231660f"
  says:
    1: "Psionic Manifestation — Setup: Put each set-aside Psi-Knife into play."
"41023":
  reason: idiom
  digest: "8a60a1b8"
  says:
    1: "Action: Exhaust X-Bunker and choose a player whose identity has the [[MUTANT]] trait → that player searches the top X cards of their deck for a card and adds it to their hand, where X is the number of side schemes in the victory display."
"41025":
  reason: idiom
  digest: "16ef18ac"
  says:
    3: "When Revealed: Flip each Psi-Knife you control. Exhaust each [[PSI-ENERGY]] upgrade you control."
"41029":
  reason: idiom
  digest: "59766e1f"
  says:
    1: "When Revealed: Take indirect damage equal to the number of [mental] resources on cards you control. If there are no [mental] resources on cards you control, this card gains surge."
"43012":
  reason: idiom
  digest: "225fb619"
  says:
    1: "Attach to an enemy that X-23 attacked this turn or an enemy that Honey Badger attacked this turn."
"47019":
  reason: idiom
  digest: "a815d925"
  says:
    2: "Action: Exhaust Cell Phone, remove 1 charge counter from here, and choose a player → that player makes a basic attack or thwart with a character they control, with +1 to that power."
"49028":
  reason: idiom
  digest: "c5b6442d"
  says:
    2: "Forced Response: After Exodus attacks you, discard the top X cards of your deck, where X is the total ATK of that attack."
"50018":
  reason: idiom
  digest: "b68458e8"
  says:
    2: "Action: Exhaust The Bellerophon, remove 1 missile counter from it, and choose a player → discard each tough status card from the villain and each minion engaged with that player. Deal 3 damage to the villain and each minion engaged with that player."
"50043":
  reason: idiom
  digest: "6c6c5348"
  says:
    1: "Hero Interrupt: When threat would be placed on the main scheme, discard this card → prevent up to 3 of that threat. Place that much threat on your suit form upgrade."
"56112":
  reason: rulebook
  digest: "656a762f"
  says:
    1: "When Revealed: Discard an ally you control."
"56113":
  reason: rulebook
  digest: "431caa25"
  says:
    1: "When Revealed: Discard an upgrade you control."
"56115":
  reason: idiom
  digest: "4d002499"
  says:
    1: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand. Place 1 threat on the main scheme for each resource icon discarded this way."
"56117":
  reason: idiom
  digest: "bf525404"
  says:
    2: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand."
"56118":
  reason: misprint
  digest: "708d0020"
  says:
    1: "Attach to Paladin. Otherwise, attach to the enemy leader."
"56119":
  reason: idiom
  digest: "4d002499"
  says:
    1: "When Revealed: If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard 1 card from your hand. Place 1 threat on the main scheme for each resource icon discarded this way."
"56127":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2: "Boost: This card gets +1 boost icon for each player on your team."
"56143":
  reason: idiom
  digest: "853d1f9d"
  says:
    2: "Attached character gains retaliate 1. Attacks against attached character lose piercing."
    3: "Forced Response: After a hero makes a basic attack and damages attached character, attach this card to that hero."
    4: "Forced Response: After the enemy leader attacks and damages attached character, attach this card to the enemy leader."
"56158":
  reason: rulebook
  digest: "3794b44a"
  says:
    1: "When Revealed: Discard an ally you control. If no ally was discarded this way, this card gains surge."
"56174":
  reason: idiom
  digest: "025e3327"
  says:
    2: ""
    3: "Forced Interrupt: When a treachery is revealed, place 1 skill counter here (to a maximum of 3)."
"56177":
  reason: idiom
  digest: "90fd05dd"
  says:
    2: "When Revealed (Hero): Spider-Woman attacks you. If there is at least 1 skill counter on Finesse, this attack gains ranged. If there are at least 2 skill counters on Finesse, this attack gains piercing. If there are at least 3 skill counters on Finesse, this attack gains overkill."
"56178":
  reason: misprint
  digest: "86ffcfd6"
  says:
    1: "When Revealed: Choose: • Discard the highest-cost card you control. • Spider-Woman schemes."
"56180":
  reason: idiom
  digest: "ce78dcaf"
  says:
    1: "When Revealed: This minion attacks each character with Tangled Up attached. If no attack was made this way, search the encounter deck and discard pile for a copy of Tangled Up and deal it to yourself as a facedown encounter card."
"56181":
  reason: idiom
  digest: "4d74a32c"
  says:
    2: "Forced Interrupt: When attached character would thwart or attack, discard this card instead."
"56182":
  reason: rulebook
  digest: "23763014"
  says:
    1: "When Revealed: Place 2 threat on the main scheme."
"56183":
  reason: rulebook
  digest: "d9f2bb9f"
  says:
    1: "When Revealed: Place 2[per_hero] threat here."
"56190":
  reason: rulebook
  digest: "9fb70cc9"
  says:
    1: "When Revealed: Iron Fist activates against you."
    2: ""
"56191":
  reason: rulebook
  digest: "758394a7"
  says:
    1: "Attach to a minion. Otherwise, this card gains surge."
"56194":
  reason: rulebook
  digest: "c8535480"
  says:
    1: "When Revealed: Place 2 threat on a scheme."
"56205":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2: "Boost: This card gets +1 boost icon for each player on your team."
