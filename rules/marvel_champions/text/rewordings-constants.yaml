# Packs 32 and 40, and parts of packs 21, 27, 38 and 56.
"16094":
  reason: idiom
  digest: "70a26686"
  says:
    4: "Boost: After this activation, attach this card to Nebula and resolve the \"Special\" ability on this card."
"16095":
  reason: idiom
  digest: "f5b67385"
  says:
    4: "Boost: After this activation, attach this card to Nebula and resolve the \"Special\" ability on this card."
"16096":
  reason: idiom
  digest: "ded9625b"
  says:
    4: "Boost: After this activation, attach this card to Nebula and resolve the \"Special\" ability on this card."
"16097":
  reason: idiom
  digest: "718b655d"
  says:
    4: "Boost: After this activation, attach this card to Nebula and resolve the \"Special\" ability on this card."
"16098":
  reason: idiom
  digest: "0c51dcae"
  says:
    4: "Boost: After this activation, attach this card to Nebula and resolve the \"Special\" ability on this card."
"21106":
  reason: idiom
  digest: "c267ea3a"
  says:
    2: "Boost: If a villain is attacking, the activating enemy gets +X ATK for this activation, where X is the total ATK of each villain other than the activating enemy. If a villain is scheming, the activating enemy gets +X SCH for this activation, where X is the total SCH of each villain other than the activating enemy."
"21107":
  reason: idiom
  digest: "ad2f58a2"
  says:
    2: "Boost: If a villain is attacking, the activating enemy gets +X ATK for this activation, where X is the total ATK of each villain other than the activating enemy. If a villain is scheming, the activating enemy gets +X SCH for this activation, where X is the total SCH of each villain other than the activating enemy."
"21191":
  reason: idiom
  digest: "786149c9"
  says:
    1: "Fandral's basic thwarts ignore the crisis icon."
"22011":
  reason: idiom
  digest: "f0911183"
  says:
    1: "Response: After you play Eros from your hand, confuse X minions, where X is the number of [mental] resources you used to pay for him."
"27075":
  reason: idiom
  digest: "7511bfec"
  says:
    3: "Retribution — Forced Response: After you or an ally you control attacks and damages Venom, place 1 facedown boost card on your identity. If this is the first attack this turn, place 1 additional facedown boost card on your identity."
"27135":
  reason: idiom
  digest: "a2a61385"
  says:
    1: "When Revealed: Search the encounter deck, discard pile, set-aside area, and removed-from-game area for a copy of your obligation, then reveal it. If you were already in hero form and you are in alter-ego form, discard 1 random card from your hand. If no obligation was revealed this way, this card gains surge."
"27186a":
  reason: idiom
  digest: "17abba5b"
  says:
    2: "Your hero cannot make a basic thwart against a scheme with less threat than a scheme."
"27186b":
  reason: idiom
  digest: "f986642a"
  says:
    2: "Your hero cannot make a basic thwart against a scheme with less threat than a scheme."
"32025":
  reason: idiom
  digest: "1266f4d5"
  says:
    2: "You may change to alter-ego form. Choose: • Exhaust Piotr Rasputin → remove this card from the game. • If your identity is not tough, this card gains surge. Discard this card and discard each tough status card from your identity."
"32038":
  reason: idiom
  digest: "57ae69a5"
  says:
    1: "Hero Action (attack): Deal 6 damage to an enemy. If you are in Phased mass form, you may discard an attachment with the text \"Hero Action\" or \"Hero Response\" attached to that enemy."
"32040":
  reason: idiom
  digest: "a3cd7c99"
  says:
    1: "Hero Interrupt (defense): When an enemy attacks, if you are in Solid mass form, change to Phased mass form. Otherwise, draw 2 cards."
"32065a":
  reason: misprint
  digest: "5bf84d17"
  says:
    2: "When Defeated: The first player takes control of Robert Kelly. Advance the main scheme to stage 2A. Flip this card."
"32065b":
  reason: idiom
  digest: "b803485e"
  says:
    2: "Hero Response: After your hero defends against an attack from Sabretooth, if you control Robert Kelly, spend 2 resources of any type → ready your hero."
"32066":
  reason: idiom
  digest: "e9f00b0d"
  says:
    2: "Forced Interrupt: When you would take damage from an enemy attack, if that attack is undefended, deal that damage to Robert Kelly instead."
"32069":
  reason: idiom
  digest: "c3bdb58f"
  says:
    1: "When Revealed: You may exhaust your hero. If you do not, deal 1 damage to Robert Kelly."
"32083":
  reason: misprint
  digest: "aaf6d12e"
  says:
    2: "Forced Response: After this card enters your hand, if Mystique is in play, she activates against you. Otherwise, search the encounter deck and discard pile for Mystique and reveal her."
"32088a":
  reason: idiom
  digest: "0af4b8eb"
  says:
    1: "When Defeated: The first player searches the encounter deck and discard pile for a [[Sentinel]] minion and reveals it. Discard each Jubilee ally in play. Flip this card and put Jubilee into play."
"32090":
  reason: idiom
  digest: "950656c8"
  says:
    1: "Response: After Boom Boom attacks an enemy, place 1 bomb counter on it. At the end of the player phase, for each enemy with a bomb counter on it, deal 2 damage to that enemy for each bomb counter on that enemy. At the end of the player phase, remove all bomb counters from each enemy."
"32100":
  reason: idiom
  digest: "53a6be8b"
  says:
    2: "When Defeated: The player who defeated this scheme puts 1 random set-aside [[Captive]] ally into play under their control."
"32106":
  reason: idiom
  digest: "a4425028"
  says:
    2: "Boost: Deal this card to the player with Targeted for Elimination attached as a facedown encounter card."
"32107":
  reason: idiom
  digest: "5f6e7e2f"
  says:
    1: "Attach to the identity you control without a copy of Targeted for Elimination attached. Otherwise, this card gains surge."
"32151":
  reason: idiom
  digest: "8dc3c526"
  says:
    1: "When Revealed: Give the topmost [[Magnetic]] card in the encounter discard pile to Magneto as a facedown boost card. Magneto activates against you."
"32154":
  reason: idiom
  digest: "0174725a"
  says:
    2: "Boost: If this attack defeats an ally, place 1 magnet counter on the main scheme."
"32159":
  reason: misprint
  digest: "2eb2d3bc"
  says:
    2: "When Defeated: The player who defeated Fabian Cortez discards cards from the encounter deck until an [[ACOLYTE]] minion is discarded, then puts that minion into play engaged with them."
"32162":
  reason: misprint
  digest: "6b2311c0"
  says:
    2: "When Defeated: Discard each stunned and confused status card from the villain and give the villain a facedown boost card."
"32177":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1: "Hero Interrupt (defense): When you make a basic defense, you get +3 DEF for that defense. Ready your hero. Remove this card from the campaign log."
"32186":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1: "Hero Interrupt (defense): When you make a basic defense, you get +3 DEF for that defense. Ready your hero. Remove this card from the campaign log."
"32187":
  reason: misprint
  digest: "48a40ad9"
  says:
    1: "Hero Response: After you thwart, remove a total of 3 threat from among schemes in play. Confuse an enemy. Remove this card from the campaign log."
"32191":
  reason: misprint
  digest: "48a40ad9"
  says:
    1: "Hero Response: After you thwart, remove a total of 3 threat from among schemes in play. Confuse an enemy. Remove this card from the campaign log."
"38001a":
  reason: idiom
  digest: "ff3d8cb9"
  says:
    1: "Skin Contact — Action: Attach Touched to another character. You gain each of that character's traits until the end of the round. (Limit once per round.)"
"38007":
  reason: idiom
  digest: "27462691"
  says:
    1: "Hero Action: Attach Touched to a character other than Rogue and deal 2 damage to that character → heal 2 damage from Rogue and ready Rogue. You gain each of that character's traits until the end of the round."
"39054":
  reason: misprint
  digest: "cf8dd49f"
  says:
    1: "Forced Response: After Avalanche 9.0 engages you, exhaust a character you control and deal 1 damage to that character."
"40001b":
  reason: rulebook
  digest: "fdec0599"
  says:
    1: ""
"40026":
  reason: idiom
  digest: "fd4bfdfc"
  says:
    2: "Hero Action (thwart): Deal 1 damage each to Cable and Deadpool. Remove 3 threat from a scheme. Remove 3 threat from another scheme."
"40033":
  reason: idiom
  digest: "2c53be8e"
  says:
    1: "The Cable player cannot remove threat from schemes other than Back to the Future. Each player other than the Cable player cannot remove threat from Back to the Future."
    2: "The Cable player cannot damage enemies not engaged with the Cable player. Each player other than the Cable player cannot damage minions engaged with the Cable player."
"40106":
  reason: idiom
  digest: "d3e7b894"
  says:
    2: "Forced Interrupt: When any amount of damage would be dealt to attached enemy, place it here instead. If there is at least 3 damage here, attached enemy attacks you. Then, discard this card."
"40107":
  reason: misprint
  digest: "dede8141"
  says:
    3: "Hero Response: After your hero defends against an attack from attached enemy and takes no damage, discard this card."
"40117":
  reason: idiom
  digest: "c02ab556"
  says:
    2: "When Revealed: Place 1 threat here for each minion in play. Place 1 threat here for each [[NASTY BOY]] minion in play. Search the encounter deck and discard pile for a [[NASTY BOY]] minion and reveal it."
"40127":
  reason: idiom
  digest: "ae76aad9"
  says:
    1: "When Revealed: Deal X indirect damage among the players, where X is Juggernaut's ATK."
"40130":
  reason: misprint
  digest: "9141ac9a"
  says:
    2: "Hope Summers's base THW is equal to your hero's THW. Hope Summers's base ATK is equal to your hero's ATK."
"40154":
  reason: idiom
  digest: "a0732fa4"
  says:
    1: "When Revealed: Discard each tough status card from each friendly character. If the villain has the [[BRUTE]] trait, deal 4 indirect damage among the players. Otherwise, deal 2 indirect damage among the players."
"40158":
  reason: idiom
  digest: "d1c36af7"
  says:
    1: "When Revealed: Discard the upgrade you control with the lowest cost (discard the upgrade you control with the highest cost instead if the villain has the [[PSIONIC]] trait). If no upgrade was discarded this way, this card gains surge."
"40169":
  reason: idiom
  digest: "b5ec7b1a"
  says:
    1: "When Revealed: If Stryfe's Grasp is in play, attach this card to Hope Summers. Otherwise, attach this card to your identity."
"40170":
  reason: misprint
  digest: "5f675159"
  says:
    1: "Attach to your identity."
"40171":
  reason: misprint
  digest: "9c7efa93"
  says:
    1: "Attach to your identity."
"40172":
  reason: misprint
  digest: "7c7627e3"
  says:
    1: "Attach to your identity."
"40173":
  reason: misprint
  digest: "26876461"
  says:
    1: "Attach to your identity."
    2: "Hero Action: If your hero attacks this phase and your hero thwarts this phase, discard this card."
"40174":
  reason: idiom
  digest: "3e6b84f1"
  says:
    2: "When Defeated: Shuffle Zero into the encounter deck unless you have at least 3 cards in your hand that share a type."
"40187":
  reason: idiom
  digest: "2d41267c"
  says:
    1: "Forced Interrupt: When Reaper attacks you, if you have at least 2 [mental] resources in your hand, stun your identity. If you have at least 4 [mental] resources in your hand, exhaust your identity."
"40197":
  reason: idiom
  digest: "36e4bdd2"
  says:
    1: "Alter-Ego Action: Choose: • Heal 2 damage from your identity. • Draw 1 card. Any player may trigger this ability. (Limit once per round per player.)"
    2: ""
"50019":
  reason: misprint
  digest: "f035cb04"
  says:
    2: "Action: Exhaust The Douglass and remove 1 operation counter from it → remove 2 threat from each scheme, ignoring any crisis icons in play."
"56003":
  reason: idiom
  digest: "c4bf3958"
  says:
    1: "Alter-Ego Action: Exhaust Precinct HQ → remove X threat from a scheme, where X is 1 more than the number of minions engaged with you."
"56004":
  reason: idiom
  digest: "5c74c39a"
  says:
    1: "Resource: Exhaust this card → generate a [physical] resource for each minion engaged with you (to a maximum of 3)."
"56007":
  reason: idiom
  digest: "94f29bfa"
  says:
    1: "Play only if there is a minion in the encounter deck or discard pile."
    3: "Forced Response: After you play this card, search the encounter deck and discard pile for a minion and put it into play engaged with you. Attach this card to that minion and stun that minion."
"56010":
  reason: idiom
  digest: "3738089c"
  says:
    1: "Interrupt: When Two-Gun Kid makes a basic attack against an enemy, this attack is also made against another enemy."
"56016":
  reason: idiom
  digest: "c6a4892e"
  says:
    1: "Hero Action (attack): Choose a non-[[Elite]] minion with an upgrade attached. Players cannot resolve \"When Defeated\" abilities on that minion for this attack. Defeat that minion."
"56023":
  reason: misprint
  digest: "3f2cd816"
  says:
    2: "You may flip to alter-ego form. Choose: • Exhaust Greer Nelson → remove In Too Deep from the game. • Each minion engaged with you activates against you. If no minions activate this way, In Too Deep gains surge. Discard this card."
"56029b":
  reason: idiom
  digest: "cd4acb60"
  says:
    1: "While you control a [[Shapeshift]] upgrade, you cannot play [[Shapeshift]] upgrades."
"56036":
  reason: idiom
  digest: "8061028a"
  says:
    1: "Resource: Exhaust this card → generate [wild][wild] resources for a Hulkling card."
    2: "Resource: Exhaust this card → generate a [wild] resource."
"56058":
  reason: idiom
  digest: "66c691b2"
  says:
    1: "When Revealed (Alter-Ego): Discard the top 3 cards of your deck. Place 1 threat on the main scheme for each different resource type discarded this way."
    2: "When Revealed (Hero): Discard the top 3 cards of your deck. Take 1 damage for each different resource type discarded this way."
"56069":
  reason: misprint
  digest: "c1897e49"
  says:
    2: "Forced Interrupt: When Iron Man would take any amount of damage, place it here instead. Then, if there is at least 5 damage here, discard this card."
"56070":
  reason: idiom
  digest: "9e631e74"
  says:
    2: "When Revealed (Hero): Discard the top 4 cards of your deck. For each printed [energy][wild] resource discarded this way, deal 1 damage to your hero."
"56084":
  reason: rulebook
  digest: "bd2bf961"
  says:
    1: "Attach to a minion or the villain. Max 1 per character."
"56086":
  reason: misprint
  digest: "50ee94a4"
  says:
    2: "When Defeated: The player who defeated this scheme deals 1 damage to each character they control and each minion engaged with them."
"56087":
  reason: rulebook
  digest: "ac7f8d18"
  says:
    2: "When Revealed: Venom activates against you."
"56088":
  reason: rulebook
  digest: "81577650"
  says:
    1: "When Revealed: Discard an upgrade you control."
"56090":
  reason: rulebook
  digest: "3088af1e"
  says:
    2: ""
"56098":
  reason: idiom
  digest: "4cdee4ca"
  says:
    2: "Forced Response: After a hero or ally attacks Captain Marvel, place 1 energy counter here. Then, if there are at least 4 energy counters here, remove all energy counters from here and Captain Marvel attacks that character. That attack gains overkill."
