# Packs 45 to 49 and 51 to 54, and cards elsewhere that pay in ways of their own.
"06015":
  reason: idiom
  digest: "58598a13"
  says:
    1: "Hero Interrupt: When your hero makes a basic attack, exhaust a [[Weapon]] upgrade you control that is not attached to an ally → your hero gets +3 ATK for this attack."
"09005":
  reason: idiom
  digest: "3e7cc067"
  says:
    1: "Hero Action: Pay the printed cost of the top card of the [[Invocation]] deck → resolve its \"Special\" ability. Put that card on top of the [[Invocation]] deck."
"09027":
  reason: idiom
  digest: "2c191ed1"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Stephen Strange → remove this card from the game. • The next event you play costs 3 additional resources. The next time you play an event, discard this card."
"23013":
  reason: idiom
  digest: "3be535bb"
  says:
    1: "Response: After Captain Marvel enters play, discard the top 4 cards of your deck. If there is at least 1 printed [energy] resource discarded this way, deal 3 damage to an enemy. If there are at least 2 printed [energy] resources discarded this way, stun that enemy."
"28019":
  reason: idiom
  digest: "c3511015"
  says:
    1: "While your identity has the [[Civilian]] trait, this card can be spent for any player.\nResponse: After you spend this card for a player, if your identity has the [[Civilian]] trait, heal 1 damage from that player's identity."
"29001b":
  reason: rulebook
  digest: "f59457d8"
  says:
    1: ""
"30001a":
  reason: idiom
  digest: "b178af10"
  says:
    1: "Resource: Remove 1 toon counter from here → generate a [wild] resource."
"31001b":
  reason: rulebook
  digest: "75712526"
  says:
    2: ""
"31002b":
  reason: rulebook
  digest: "fac3dc02"
  says:
    2: ""
"40041":
  reason: idiom
  digest: "1987dda5"
  says:
    1: "Hero Action: Discard the top card of your deck. For each resource icon discarded this way, do the following: • [energy] — Heal 2 damage from a character. • [mental] — Remove 2 threat from a scheme. • [physical] — Deal 3 damage to an enemy. • [wild] — Choose 1 of the above."
"45015":
  reason: idiom
  digest: "192951af"
  says:
    2: "Attached ally gets +2 hit points."
"45016":
  reason: idiom
  digest: "9854ccb5"
  says:
    1: "Hero Action: Ready an ally you control with Sidekick attached → ready your hero and choose one: • Heal 1 damage from your hero and heal 1 damage from that ally. • Until the end of the phase, your hero and that ally get +1 THW and +1 ATK."
"45017":
  reason: idiom
  digest: "7558db58"
  says:
    1: "Alter-Ego Action: Search your deck and discard pile for an ally and add it to your hand. Search your deck and discard pile for an upgrade that can be attached to that ally and add that upgrade to your hand."
"45096":
  reason: idiom
  digest: "84bf83cb"
  says:
    1: "When Revealed: Resolve the \"Forced Response\" on the active villain as if it has at least 1 hit point and attacked you. Move the active counter to the next villain. Resolve the \"Forced Response\" on the active villain as if it has at least 1 hit point and attacked you."
"45137":
  reason: idiom
  digest: "dc57f5c1"
  says:
    2: "Each [[Genosha]] minion engaged with you gains quickstrike."
"45140":
  reason: misprint
  digest: "aebdfe75"
  says:
    3: "Boost: If Trial by Combat is in play, deal this card to yourself as a facedown encounter card."
"45158":
  reason: idiom
  digest: "b78d4b9c"
  says:
    1: "When Revealed: Resolve the \"Forced Interrupt\" on each [[Celestial]] attachment in play as if it just attacked you. If there are no [[Celestial]] attachments on the villain, search the encounter deck and discard pile for a [[Celestial]] attachment and reveal it."
"46002":
  reason: idiom
  digest: "c882bf93"
  says:
    3: "Forced Response: After attached enemy activates, set this card aside.\nForced Interrupt: When attached enemy leaves play, set this card aside."
"46008":
  reason: idiom
  digest: "6c80baa7"
  says:
    1: "Forced Interrupt: When an identity would take any amount of damage from an enemy attack, place that damage here instead. Then, if there is at least 8 damage here, discard this card and attach a set-aside copy of Frostbite to the attacking enemy."
"46010":
  reason: idiom
  digest: "d811e10e"
  says:
    1: "Hero Action: Choose a player. Attach a set-aside copy of Frostbite to the villain. For each minion engaged with that player, attach a set-aside copy of Frostbite to that minion. Deal 3 damage to each enemy with a copy of Frostbite attached."
"46031":
  reason: idiom
  digest: "7b4dfb2a"
  says:
    1: "Attach to the minion with the highest printed hit points.\nWhen Revealed: Attached minion activates against you. If no minion activated this way, this card gains surge."
"47028":
  reason: idiom
  digest: "b3929c47"
  says:
    2: "Hero Action: Return an [[X-Force]] ally and an [[X-Men]] ally to their owners' hands → for each ally returned this way, its owner plays that ally, ignoring its resource cost."
"48008":
  reason: idiom
  digest: "b2df8d38"
  says:
    1: "Hero Action (attack): Choose an enemy with Bamf! attached and discard a copy of Bamf! attached to that enemy → deal 8 damage to that enemy and stun it."
"48012":
  reason: idiom
  digest: "253ff0ee"
  says:
    1: "Action: Deal 1 damage to another friendly character → until the end of the round, Rogue gains each of that character's [[Traits]]. Rogue gets +X THW until the end of the round, where X is that character's printed THW. Rogue gets +X ATK until the end of the round, where X is that character's printed ATK. (Limit once per round.)"
"48021":
  reason: idiom
  digest: "891a2864"
  says:
    2: "Response: After Gambit enters play, look at the top 3 cards of the encounter deck and tuck 1 of them under Gambit."
"48032":
  reason: idiom
  digest: "e8ce0a9a"
  says:
    2: "Hero Action (attack/thwart): Exhaust an [[X-Force]] character and an [[X-Men]] character → remove X threat from among schemes in play and deal X damage among enemies in play, where X is the combined THW of each character exhausted this way."
"48033":
  reason: idiom
  digest: "e9e29086"
  says:
    1: "Forced Response: After a non-[[Elite]] minion schemes against you, deal that minion to the next player as a facedown encounter card."
"48034":
  reason: idiom
  digest: "f24ac735"
  says:
    1: "When Revealed: If The Crazy Gang is in play, deal yourself a facedown encounter card. Otherwise, search the encounter deck and discard pile for The Crazy Gang side scheme and reveal it."
"49019":
  reason: idiom
  digest: "56e03d47"
  says:
    1: "Hero Interrupt: When your hero makes a basic thwart or attack, discard an ally you control → add that ally's matching power to your hero's power for this use. Ready your hero."
"49027":
  reason: idiom
  digest: "2446e661"
  says:
    2: "Forced Response: After you resolve your \"Magnetic Pull\" ability, take 1 damage for each card discarded this way."
"50044":
  reason: idiom
  digest: "29de8022"
  says:
    1: "Resource: Exhaust this card and remove 1 threat from your suit form upgrade → generate a [mental] resource.\nResource: Exhaust this card and remove 2 threat from your suit form upgrade → generate [mental][mental] resources."
"51015":
  reason: misprint
  digest: "236be808"
  says:
    1: "Hero Action (thwart): Discard up to 5 cards from the top of the encounter deck → remove 1 threat from a scheme for each card discarded this way. Put 1 minion discarded this way into play engaged with you."
"51018":
  reason: idiom
  digest: "60b1904c"
  says:
    1: "Response: After a minion leaves play, tuck it under here from the encounter discard pile → remove threat from a scheme equal to that minion's printed SCH. If there are at least 4 minions here, deal 1 random minion here to any player as a facedown encounter card."
"51024":
  reason: idiom
  digest: "990813de"
  says:
    2: "Special: Choose a [[Wakanda]] hero or ally. That character gets +1 THW and +1 ATK until the end of the phase."
"51035":
  reason: idiom
  digest: "cacbfdeb"
  says:
    1: "When Revealed: Deal 1 damage to each stunned character you control. Stun each character you control."
"51038":
  reason: idiom
  digest: "9a768e94"
  says:
    2: "Interrupt: When a minion would engage a player, remove 1 target counter from here → that minion cannot activate until the end of the phase. Engage that minion instead."
"52001a":
  reason: idiom
  digest: "0cef013a"
  says:
    1: "Forced Response: After a card is tucked under this card, if there are more than 4 cards tucked here, discard a card tucked here."
    2: "Silk Sense — Response: After you defeat a minion or side scheme, tuck that card under here from the encounter discard pile.\nSilk Sense — Response: After you resolve a treachery card, tuck that card under here from the encounter discard pile."
"52001b":
  reason: idiom
  digest: "f6539381"
  says:
    1: "Forced Response: After a card is tucked under this card, if there are more than 4 cards tucked here, discard a card tucked here."
"52008":
  reason: idiom
  digest: "136345ac"
  says:
    1: "Interrupt: When you reveal a card from the same encounter set as a card tucked under your identity, exhaust this card and cancel the effects of that card → swap that card with a card tucked under your identity from the same encounter set as that card. Reveal that card."
"52020":
  reason: idiom
  digest: "44fc2b24"
  says:
    2: "Hero Action: Exhaust this card → choose: • Remove 1 charge counter from here → stun a minion. • Remove 2 charge counters from here → stun the villain."
"52031":
  reason: idiom
  digest: "dd45b8b1"
  says:
    2: "When Revealed: If you have 4 cards tucked under your identity, discard 1 random card tucked under your identity. Tuck this card under your identity."
"52038":
  reason: idiom
  digest: "aa89faf0"
  says:
    1: "When Revealed: The players as a group take X indirect damage, where X is the number of growth counters on Atlas. If there are fewer than 3 growth counters on Atlas, this card gains surge."
"53008":
  reason: idiom
  digest: "c019c8c0"
  says:
    1: "Hero Interrupt: When another friendly character would be dealt any amount of damage, discard this card → prevent all of that damage and change to alter-ego form. If that character is a hero, change that character to alter-ego form."
"53018":
  reason: idiom
  digest: "33a0fb87"
  says:
    1: "Response: After you play Spectrum, tuck 1 card used to pay for her under her.\nWhile a card tucked here has a [mental] or [wild] resource icon, Spectrum gets +2 THW.\nWhile a card tucked here has a [physical] or [wild] resource icon, Spectrum gets +2 ATK.\nWhile a card tucked here has a [energy] or [wild] resource icon, Spectrum gets +2 hit points."
"53040":
  reason: idiom
  digest: "dd55b737"
  says:
    2: "Attached enemy gets +1 ATK for each other [[Tech]] attachment attached to attached enemy."
"54014":
  reason: idiom
  digest: "b370d5e4"
  says:
    1: "Hero Action (attack): Exhaust up to 3 [[Weapon]] upgrades you control → for each upgrade exhausted this way, choose an enemy and deal 3 damage to it. This attack gains ranged."
"58002":
  reason: idiom
  digest: "8c5d4f5f"
  says:
    2: "Response: After you play an event with a printed [energy] resource, tuck that event under this card from your discard pile → heal 1 damage from your identity."
"58006":
  reason: idiom
  digest: "65fafe59"
  says:
    1: "Hero Interrupt: When you spend this card, take any amount of damage up to 3 → generate a [energy] resource for each damage you took this way."
"58011":
  reason: idiom
  digest: "00e8deea"
  says:
    1: "Forced Interrupt: When Wonder Man would be defeated, instead set his hit point dial to 4 and change him to alter-ego form. Tuck up to 3 events with a printed [energy] resource from your discard pile under Ionic Physiology. Remove this card from the game."
"58012":
  reason: idiom
  digest: "e557098e"
  says:
    1: "Forced Response: After you play this card, if you overpaid for this card, put 1 rebirth counter on her."
"58019":
  reason: idiom
  digest: "bd2c9c8e"
  says:
    1: "Hero Interrupt: When a character other than your hero that shares a [[Trait]] with your hero would take any amount of damage, reduce that damage by your DEF."
"58022":
  reason: idiom
  digest: "f26e3c0c"
  says:
    2: "Hero Response: After a boost card is turned faceup during an attack, if this attack is undefended, declare Swordsman as the defender without exhausting him."
"58032":
  reason: idiom
  digest: "1cc376ef"
  says:
    1: "Attach to an encounter card in play without a copy of Coordinated Effort attached."
"58034":
  reason: idiom
  digest: "d84ce5ad"
  says:
    2: "Action: Exhaust this card → choose: • Tuck 1 ally from your hand under here (to a maximum of 1). • Play the ally tucked here as if it were in your hand."
"59001a":
  reason: idiom
  digest: "3d099074"
  says:
    1: "Atonement — Response: After a [[labor]] card enters the victory display, put the top card of the [[gift]] deck into play. Ready Hercules. You may flip to alter-ego form. (Limit once per phase.)"
"59002":
  reason: idiom
  digest: "f53bf6f7"
  says:
    3: "When Revealed: Find a non-[[Elite]] minion with 6 or more printed hit points. Reveal it, heal all damage from it, and attach this card to it."
"59003":
  reason: idiom
  digest: "58a666d6"
  says:
    3: "When Revealed: Find an encounter side scheme that is not in play. Reveal it, treating each [per_hero] on it as 1. Attach this card to that scheme. Place 6 additional threat on that scheme."
"59004":
  reason: idiom
  digest: "1d11ed1b"
  says:
    3: "Forced Interrupt: When the villain initiates an attack against Hercules, if you control an ally, change the target of this attack to an ally you control. After this attack, if the defending character is Hercules, remove 1 labor counter from here."
"59008":
  reason: idiom
  digest: "5c057324"
  says:
    1: "Forced Interrupt: When a minion initiates an attack against you, change the target of this attack to this card."
"59028":
  reason: idiom
  digest: "a02dce35"
  says:
    3: "When Defeated: Each player may search their deck and discard pile for an [[Avenger]] or [[S.H.I.E.L.D.]] card, add it to their hand, and reduce the cost to play it by 2 until the end of the phase."
"59035":
  reason: idiom
  digest: "cdb4db88"
  says:
    2: "Each [[Gift]] card you control loses the [[Gift]] trait."
"59042":
  reason: idiom
  digest: "f2b0e619"
  says:
    1: "When Revealed: Find the All Versus All side scheme and reveal it.\nWhen Defeated: Find the All Versus All side scheme and reveal it."
