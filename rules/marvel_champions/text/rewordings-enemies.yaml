# Packs 02, 04, 16, 24 and 55, and a few others.
"01169":
  reason: idiom
  digest: "a3bb72a4"
  says:
    1: "When Revealed: Each player discards 1 card at random from their hand. Place 1 threat on the main scheme for each different resource type discarded this way."
"02041":
  reason: idiom
  digest: "176ebeb0"
  says:
    1: "When Defeated: Discard 2 cards from the encounter deck. Each player must discard X resources of any type from their hand, where X is the number of boost icons discarded this way."
"04001a":
  reason: misprint
  digest: "4079b31b"
  says:
    1: "\"Quick Draw\" — Action: Exhaust Hawkeye → ready Hawkeye's Bow."
"04031b":
  reason: rulebook
  digest: "9d8d84ec"
  says:
    1: ""
"04053":
  reason: misprint
  digest: "5b4384fd"
  says:
    1: "Give to the Jessica Drew player."
    2: "You may flip to alter-ego form. Choose: • Exhaust Jessica Drew → remove this card from the game. • Place 3 threat on the main scheme. Discard this obligation."
"04068":
  reason: idiom
  digest: "2befc9bd"
  says:
    1: "When Revealed: Give the villain a tough status card. If you cannot, the villain heals 3 damage."
    2: "Boost: Give the villain a tough status card. If you cannot, the villain heals 3 damage."
"04101":
  reason: misprint
  digest: "b1be0beb"
  says:
    1: "This minion's attacks gain piercing and ranged."
"04104":
  reason: idiom
  digest: "41d77466"
  says:
    2: "Forced Interrupt: When any amount of damage would be dealt to Taskmaster by an identity's attack, deal that damage to the attacker instead. Then, discard this card. (Max once per attack.)"
"04107":
  reason: idiom
  digest: "0a509131"
  says:
    1: "When Revealed: Place 1 random set-aside [[Captive]] ally facedown beneath this scheme."
    2: "When Defeated: The player who defeated this scheme adds each ally beneath this scheme to their hand and removes this scheme from the game."
"04122":
  reason: idiom
  digest: "9a1c1237"
  says:
    2: "When Defeated: Return each ally beneath this scheme to its owner's hand and remove this scheme from the game."
"04123":
  reason: idiom
  digest: "dedc695a"
  says:
    1: "When Defeated: The first player discards cards from the top of the encounter deck until they discard a minion and reveals that minion."
"04139":
  reason: idiom
  digest: "1c62e567"
  says:
    2: "Interrupt: When a character makes a basic thwart against this scheme, use its ATK instead of its THW for this thwart."
"04140":
  reason: idiom
  digest: "7fa8ad30"
  says:
    2: "When Revealed: Put The Sleeper into play engaged with the first player."
    3: "Forced Response: After The Sleeper is defeated, remove this card from the game."
"04143":
  reason: misprint
  digest: "4aa69a80"
  says:
    1: "When Defeated: The player who defeated this scheme discards a non-[[Elite]] minion."
"04150":
  reason: idiom
  digest: "ecd5d3e2"
  says:
    1: "When Revealed (Alter-Ego): The villain schemes. If the villain has a [[Weapon]] attachment, this card gains surge."
    2: "When Revealed (Hero): The villain attacks you. If the villain has a [[Weapon]] attachment, this card gains surge."
"04162b":
  reason: idiom
  digest: "5c92524c"
  says:
    4: "Response: After you make a basic recovery, exhaust this card → draw 1 card."
"16032":
  reason: idiom
  digest: "fbdfd9d3"
  says:
    1: "Hero Action: Until the end of the turn, your identity gains \"Forced Response: After you deal any amount of damage to an enemy, heal 2 damage from Rocket Raccoon.\"."
"16103":
  reason: rulebook
  digest: "aa8601fc"
  says:
    2: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16104":
  reason: rulebook
  digest: "8b4ccf9e"
  says:
    3: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16105":
  reason: rulebook
  digest: "a45494bb"
  says:
    3: "Forced Interrupt: When this villain activates against you, give him 1 additional boost card if the Power Stone is attached to your identity."
"16110":
  reason: idiom
  digest: "6033c6cd"
  says:
    2: "Attach to Ronan the Accuser. Uses (1[per_hero] plus 1 fury counters)."
"16113":
  reason: idiom
  digest: "4e4715d5"
  says:
    1: "While the Power Stone is attached to Ronan the Accuser, each identity cannot have Power Stone attached."
"16114":
  reason: rulebook
  digest: "bbe05880"
  says:
    1: "When Revealed: Ronan the Accuser attacks the identity with Power Stone attached. If no attack was made this way, this card gains surge."
"16125":
  reason: misprint
  digest: "a267d0b7"
  says:
    2: "Forced Interrupt: When your turn begins, place 1 poison counter here, then take 1 damage for each poison counter here."
"16150":
  reason: misprint
  digest: "0f5ba6fc"
  says:
    2: "Hero Action (thwart): Name a card type, then look at the top card of your deck. If that card is of the named type, remove 3 threat from the main scheme. Place that card on the top or bottom of your deck, then draw 1 card."
"16155":
  reason: idiom
  digest: "dc1dfc9c"
  says:
    2: "Hero Action: Draw 1 card. Choose: • Discard a tough status card from a character. If you do, deal 3 damage to an enemy. • Discard a stunned status card from a character. If you do, remove 3 threat from a scheme. • Discard a confused status card from a character. If you do, heal 3 damage from an identity."
"16159":
  reason: misprint
  digest: "3f469051"
  says:
    2: "Hero Action (attack): Deal 5 damage to an enemy and discard the top card of the encounter deck. Take 1 damage for each boost icon discarded this way."
"16162":
  reason: idiom
  digest: "aeb40ff4"
  says:
    2: "Hero Interrupt: When an identity would take any amount of damage, exhaust this card → prevent 1 of that damage (2 instead if you control the Milano)."
"16165":
  reason: idiom
  digest: "c94d841c"
  says:
    2: "Hero Action: Exhaust this card and discard the top 2 cards of your deck (1 instead if you control the Milano) → reduce the resource cost of the next event you play this turn by 1."
"24023":
  reason: idiom
  digest: "a1b9a2b7"
  says:
    1: "When Revealed: Deal 1 damage to the friendly character with the fewest remaining hit points. If that character is defeated this way, repeat this ability."
"24034":
  reason: idiom
  digest: "96d8c7eb"
  says:
    2: "When Defeated: Search the encounter deck and discard pile for Mister Hyde and put him into play engaged with the engaged player."
"24035":
  reason: idiom
  digest: "a4aeedea"
  says:
    1: "When Revealed: If Calvin Zabo is in play, this minion engages the player engaged with Calvin Zabo. If Calvin Zabo is in play, discard Calvin Zabo → give this minion a tough status card and deal 1 damage to each hero and ally in play."
"24036":
  reason: idiom
  digest: "7b47e9b7"
  says:
    1: "When Revealed: If Calvin Zabo is not in play and Mister Hyde is not in play, this card gains surge. If Calvin Zabo is in play, he schemes with +3 SCH, then he takes 4 damage. If Mister Hyde is in play, give him a tough status card and he attacks you."
"24040":
  reason: misprint
  digest: "602de92d"
  says:
    2: "Attached minion gets +3 hit points."
"55002":
  reason: idiom
  digest: "379706ea"
  says:
    2: "When Revealed: In standard mode, put the Future of Despair side scheme into play, then place an additional 3[per_hero] threat on it."
"55003":
  reason: idiom
  digest: "2cd53137"
  says:
    2: "When Revealed: Put the Future of Despair side scheme into play, then place an additional 4[per_hero] threat on it."
"55004a":
  reason: idiom
  digest: "210c40c2"
  says:
    2: "Setup: Set the Future of Despair side scheme aside. Set each Hypnotic Gaze in the encounter deck aside. Each player attaches a random set-aside Hypnotic Gaze to their identity."
"55004b":
  reason: idiom
  digest: "59f0ea8a"
  says:
    1: "Forced Interrupt: When a charm counter would be placed on an [[Enchantment]] card attached to an [[Enthralled]] identity, place 1 threat here instead."
"55008b":
  reason: idiom
  digest: "fa8b18e3"
  says:
    4: "Forced Action: Exhaust this card → draw 1 card, then play the card drawn this way. If you cannot, take 1 damage."
"55023":
  reason: idiom
  digest: "dfd4feec"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • Search the encounter deck and discard pile for a minion and reveal it. • Search the encounter deck and discard pile for a side scheme and reveal it."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • Search the encounter deck and discard pile for a minion and reveal it. • Search the encounter deck and discard pile for a side scheme and reveal it."
"55024":
  reason: idiom
  digest: "58862487"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • You are stunned. Place 1 charm counter on the [[Enchantment]] card in your play area. • You are confused. Place 1 charm counter on the [[Enchantment]] card in your play area."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • You are stunned. Place 1 charm counter on the [[Enchantment]] card in your play area. • You are confused. Place 1 charm counter on the [[Enchantment]] card in your play area."
"55025":
  reason: idiom
  digest: "9c3890dc"
  says:
    1: "When Revealed: If your identity has the [[Enthralled]] trait, choose 2: • Enchantress schemes (with +1 SCH in expert mode). • Enchantress attacks you (with +1 ATK in expert mode)."
    2: "When Revealed: If your identity has the [[Defiant]] trait, choose one: • Enchantress schemes (with +1 SCH in expert mode). • Enchantress attacks you (with +1 ATK in expert mode)."
"55031a":
  reason: idiom
  digest: "2faa87e0"
  says:
    1: "Forced Response: After you resolve a treachery, deal 1 damage to your identity and deal 1 damage to an ally you control."
"55035":
  reason: misprint
  digest: "7c8eb49b"
  says:
    1: "Attach to your identity."
"55045":
  reason: idiom
  digest: "22893d9b"
  says:
    1: "When Revealed: Discard the top 2 cards of the encounter deck (3 instead if this is expert mode). If a treachery was discarded this way, exhaust your identity."
