# Our edits to the print, by the number of the face. docs/marvel-champions-text.md has the format.
"01029a":
  reason: erratum
  digest: "d0e2e435"
  says:
    1:
      "+1 hand … [[Tech]] upgrade": "+X hand size, where X is the number of [[Tech]] upgrades"
      "hand size of 7).": "of 6)."
"01174":
  reason: idiom
  digest: "ee186bb5"
  says:
    1:
      "deck. For": "deck and takes 1 damage for"
      "a player … 1 damage.": "discarded this way."
"02002b":
  reason: misprint
  digest: "d7012970"
  says:
    1:
      "3 indirect": "4 indirect"
"04001a":
  reason: misprint
  digest: "4079b31b"
  says:
    1:
      "bow.": "Bow."
"04028":
  reason: erratum
  digest: "f0330988"
  says:
    1:
      "return Mockingbird to her": "return each card tucked here to its"
"04031b":
  reason: rulebook
  digest: "9d8d84ec"
  says:
    1: ""
"04053":
  reason: misprint
  digest: "5b4384fd"
  says:
    1:
      "Player. • … this obligation.": "player."
    2: "You may flip to alter-ego form. Choose: • Exhaust Jessica Drew → remove this card {from the … this obligation}."
"04065":
  reason: misprint
  digest: "f23672c9"
  says:
    2:
      "Crossbones's Armor.": "this card."
"04068":
  reason: idiom
  digest: "2befc9bd"
  says:
    1:
      "heal 3 … it instead.": "the villain heals 3 damage."
    2:
      "heal 3 … it instead.": "the villain heals 3 damage."
"04101":
  reason: misprint
  digest: "b1be0beb"
  says:
    1:
      "Hydra's Hunter's": "This minion's"
"04104":
  reason: idiom
  digest: "41d77466"
  says:
    2:
      "when a … damage that": "When any amount of damage"
      "and deal … player's identity": "by an identity's attack, deal that damage to the attacker"
      "Photographic Reflexes.": "this card."
"04107":
  reason: idiom
  digest: "0a509131"
  says:
    1:
      "When this … the game.": ""
    2: "When Defeated: The player who defeated this scheme adds each ally beneath this scheme to {their hand … the game}."
"04122":
  reason: idiom
  digest: "9a1c1237"
  says:
    2:
      "Defeated:": "Defeated: Return each ally beneath this scheme to its owner's hand and"
      "game and … owner's hand.": "game."
"04123":
  reason: idiom
  digest: "dedc695a"
  says:
    1:
      "minion. Reveal": "minion and reveals"
"04128a":
  reason: erratum
  digest: "9fbd5b59"
  says:
    2:
      "every other side scheme into": "each encounter side scheme together to create"
      "and set … encounter deck.": "with its own discard pile. Set The Sleeper aside."
    3: ""
"04128b":
  reason: misprint
  digest: "755c9ed9"
  says:
    1:
      "the top": "the top card"
"04136":
  reason: erratum
  digest: "15568a1e"
  says:
    1:
      "Exhaust a … control for": "For"
      "play.": "play, exhaust a character you control."
"04139":
  reason: idiom
  digest: "1c62e567"
  says:
    2:
      "thwarts this … use their": "makes a basic thwart against this scheme, use its"
      "their THW.": "its THW for this thwart."
"04140":
  reason: idiom
  digest: "7fa8ad30"
  says:
    2:
      "When The … the game.": ""
    3: "Forced Response: After {The Sleeper is … the game}."
"04143":
  reason: misprint
  digest: "4aa69a80"
  says:
    1:
      "non-Elite": "non-[[Elite]]"
"06026":
  reason: idiom
  digest: "1f0b8716"
  says:
    2:
      "Odin's Anger": "this card"
      "Discard": "Discard a copy of"
      "or from": "or a copy of Mjolnir in"
"07001b":
  reason: rulebook
  digest: "081b82a7"
  says:
    3: "Each villain has his own encounter deck."
    4: "Forced Interrupt: When the active villain is defeated, move {the active … villain whose} side scheme has the most threat."
"07004":
  reason: rulebook
  digest: "8287a37c"
  says:
    2:
      "This": "This card cannot be defeated. This"
    4: "Forced Response: After Wrecker is defeated, remove this card from the game."
"07005":
  reason: misprint
  digest: "4fb0096e"
  says:
    2:
      "attacked": "attached"
"07010":
  reason: idiom
  digest: "94b49d4b"
  says:
    1:
      "Reveal": "If there are at least 2 villains in play, reveal"
      "his deck … in play).": "that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07015":
  reason: idiom
  digest: "f31ace87"
  says:
    2:
      "Boost:": "Boost: Choose to either place 2 threat on Wrecker's side scheme, or"
      "activation unless … side scheme.": "activation."
"07019":
  reason: rulebook
  digest: "ebf5df80"
  says:
    2:
      "This": "This card cannot be defeated. This"
    4: "Forced Response: After Thunderball is defeated, remove this card from the game."
"07022":
  reason: idiom
  digest: "a4b6cb3a"
  says:
    2: "Forced Interrupt: When Thunderball deals excess damage, place threat on Thunderball's side scheme equal to the amount of excess damage."
"07025":
  reason: idiom
  digest: "94b49d4b"
  says:
    1:
      "Reveal": "If there are at least 2 villains in play, reveal"
      "his deck … in play).": "that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07034":
  reason: rulebook
  digest: "72706939"
  says:
    2:
      "This": "This card cannot be defeated. This"
      "Wrecker": "Piledriver"
    4: "Forced Response: After Piledriver is defeated, remove this card from the game."
"07036":
  reason: misprint
  digest: "5ba845e4"
  says:
    1:
      "villain": "villain's"
"07039":
  reason: idiom
  digest: "94b49d4b"
  says:
    1:
      "Reveal": "If there are at least 2 villains in play, reveal"
      "his deck … in play).": "that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"07043":
  reason: idiom
  digest: "5ab44efb"
  says:
    2:
      "Boost:": "Boost: If the active villain is tough, place 2 threat on the active villain's side scheme."
      "If they … their scheme.": ""
"07048":
  reason: rulebook
  digest: "6efc906c"
  says:
    2:
      "This": "This card cannot be defeated. This"
    4: "Forced Response: After Bulldozer is defeated, remove this card from the game."
"07050":
  reason: misprint
  digest: "5ba845e4"
  says:
    1:
      "villain": "villain's"
"07051":
  reason: idiom
  digest: "91b9f3a6"
  says:
    2:
      "Forced Interrupt: … you, you": "Each player"
      "ally you": "ally they"
"07054":
  reason: idiom
  digest: "94b49d4b"
  says:
    1:
      "Reveal": "If there are at least 2 villains in play, reveal"
      "his deck … in play).": "that villain's own encounter deck. Otherwise, reveal the top 2 cards of that villain's own encounter deck."
"09005":
  reason: idiom
  digest: "3e7cc067"
  says:
    1:
      "Then, place it back": "Put that card"
      "deck faceup.": "deck."
"09027":
  reason: idiom
  digest: "2c191ed1"
  says:
    2:
      "Physical Toll": "this card"
      "Discard this obligation after": "The next time"
      "event.": "event, discard this card."
"09035":
  reason: idiom
  digest: "d8b8421d"
  says:
    1:
      "Choose a … status card.": ""
      "pile.": "pile. Choose a character with a status card. Choose one: • Discard a stunned status card from that character → either give it a confused status card or give it a tough status card. • Discard a confused status card from that character → either give it a stunned status card or give it a tough status card. • Discard a tough status card from that character → either give it a stunned status card or give it a confused status card."
"11002":
  reason: idiom
  digest: "2055b8d9"
  says:
    3:
      "the Chronopolis": "this game area's main scheme"
"11003":
  reason: idiom
  digest: "eeea925d"
  says:
    2:
      "Inexorable Fate": "this game area's main scheme"
"11004":
  reason: idiom
  digest: "bfd10fff"
  says:
    3:
      "the Realm of Rama-Tut": "this game area's main scheme"
"11005":
  reason: idiom
  digest: "ff890ebe"
  says:
    3:
      "The Present Future War": "this game area's main scheme"
"11007a":
  reason: rulebook
  digest: "b841b0cd"
  says:
    2:
      "Kang (II), Kang (III), and": ""
      "remove each … the game.": ""
"11007b":
  reason: rulebook
  digest: "d800727b"
  says:
    3: "Defeating the villain does not win the game."
"11008a":
  reason: rulebook
  digest: "3565f038"
  says:
    1:
      "play, then discard": "play. Discard"
      "turn oder.": "a game area of their own."
"11008b":
  reason: rulebook
  digest: "e6b5ef1c"
  says:
    1:
      "place it": "place 1 acceleration token"
    2:
      "Players cannot … areas remaining.": ""
      "advanced": "advance"
    3: "Defeating the villain does not win the game."
"11009a":
  reason: idiom
  digest: "353e9113"
  says:
    1:
      "Create your … the game area": "Put Kang (Immortus) into play"
"11009b":
  reason: idiom
  digest: "5bcbaa2a"
  says:
    1:
      "Forced Response: … complete, place": "When Completed: Place"
      "Kang (Immortus) and this stage": "this game area's villain and main scheme"
      "your": "this"
"11010a":
  reason: idiom
  digest: "f43ab8b9"
  says:
    1:
      "Create your … it. Add": "Put"
      "to the game area": "into play"
"11010b":
  reason: idiom
  digest: "242328cb"
  says:
    1:
      "Forced Response: … completed, place": "When Completed: Place"
      "Kang (Iron … this stage": "this game area's villain and main scheme"
      "your": "this"
"11011a":
  reason: idiom
  digest: "a6980d32"
  says:
    1:
      "Create your … the game area": "Put Kang (Rama-Tut) into play"
"11011b":
  reason: idiom
  digest: "69d910a5"
  says:
    1:
      "Forced Response: … completed, place": "When Completed: Place"
      "Kang (Rama-Tut) and this stage": "this game area's villain and main scheme"
      "your": "this"
"11012a":
  reason: idiom
  digest: "2b53119f"
  says:
    1:
      "Create your … it. Add": "Put"
      "to the game area": "into play"
"11012b":
  reason: idiom
  digest: "9a8e3d65"
  says:
    1:
      "Forced Response: … completed, place": "When Completed: Place"
      "Kang (Scarlet … this stage": "this game area's villain and main scheme"
      "your": "this"
"11013a":
  reason: idiom
  digest: "02b34fed"
  says:
    1: "When Revealed: Put Kang (The Conqueror) into play. Reveal each card under this stage."
"11035":
  reason: idiom
  digest: "91481eba"
  says:
    3:
      "The Chronopolis": "this game area's main scheme"
"11036":
  reason: idiom
  digest: "eeea925d"
  says:
    2:
      "Inexorable Fate": "this game area's main scheme"
"11037":
  reason: idiom
  digest: "ee4d018b"
  says:
    3:
      "The Realm of Rama-Tut": "this game area's main scheme"
"11038":
  reason: idiom
  digest: "c67c127f"
  says:
    3:
      "The Present Future War": "this game area's main scheme"
"12028":
  reason: misprint
  digest: "d71bcf46"
  says:
    2:
      "counters).": "size counters)."
"13028":
  reason: erratum
  digest: "c3b30e41"
  says:
    2:
      "Beetle is defeated, choose": "this minion is defeated, the player who defeated it chooses"
      "Beetle": "this minion"
"16073a":
  reason: idiom
  digest: "e59db706"
  says:
    2:
      "Create \"The Collection\" game area.": ""
"16082a":
  reason: rulebook
  digest: "86afaa52"
  says:
    2:
      "Set aside … encounter set.": ""
"16090":
  reason: idiom
  digest: "14aea41f"
  says:
    2:
      "then": ""
"16103":
  reason: rulebook
  digest: "aa8601fc"
  says:
    2:
      "Ronan the Accuser": "this villain"
      "you control the Power Stone.": "the Power Stone is attached to your identity."
"16104":
  reason: rulebook
  digest: "8b4ccf9e"
  says:
    3:
      "Ronan the Accuser": "this villain"
      "you control the Power Stone.": "the Power Stone is attached to your identity."
"16105":
  reason: rulebook
  digest: "a45494bb"
  says:
    3:
      "Ronan the Accuser": "this villain"
      "you control the Power Stone.": "the Power Stone is attached to your identity."
"16106a":
  reason: idiom
  digest: "e18a29d7"
  says:
    2:
      "player.": "player's identity."
"16110":
  reason: idiom
  digest: "6033c6cd"
  says:
    2:
      "(1 fury … 1[per_hero] additional": "(1[per_hero] plus 1"
"16113":
  reason: idiom
  digest: "4e4715d5"
  says:
    1: "While the Power Stone is attached to Ronan the Accuser, each identity cannot have Power Stone attached."
"16114":
  reason: rulebook
  digest: "bbe05880"
  says:
    1:
      "player who … Power Stone.": "identity with Power Stone attached."
"16125":
  reason: misprint
  digest: "a267d0b7"
  says:
    2:
      "here, the": "here, then"
"16142":
  reason: idiom
  digest: "e4d3fa7f"
  says:
    2: "The first player gains control of this card."
"16150":
  reason: misprint
  digest: "0f5ba6fc"
  says:
    2:
      "named": "the named"
"16155":
  reason: idiom
  digest: "dc1dfc9c"
  says:
    2:
      "card and remove a": "card. Choose: • Discard a tough"
      "any character. … — Deal": "a character. If you do, deal"
      "Stun — Remove": "Discard a stunned status card from a character. If you do, remove"
      "Confuse — Heal": "Discard a confused status card from a character. If you do, heal"
"16159":
  reason: misprint
  digest: "3f469051"
  says:
    2:
      "deck?": "deck."
"19012":
  reason: idiom
  digest: "d3d37272"
  says:
    1:
      "damage from performing an attack,": "damage,"
      "give her": "give Martyr"
"19017":
  reason: idiom
  digest: "efcbcc08"
  says:
    1:
      "reduce your … boost icons": "for this attack, your hero gets -1 ATK for each printed boost icon"
      "that attack still": "this attack"
"20013":
  reason: idiom
  digest: "e14152b7"
  says:
    1:
      "thwart, it": "thwart, your hero"
      "that thwart. … removed all": "this thwart. If this thwart removes the last"
      "scheme that way,": "scheme,"
"21001a":
  reason: idiom
  digest: "615792e7"
  says:
    1:
      "Energy Transformation —": ""
      "choose a … energy form.": "change energy forms."
"21001b":
  reason: idiom
  digest: "d8a5f61e"
  says:
    1:
      "all 3 energy form upgrades": "each energy form upgrade"
"21013":
  reason: idiom
  digest: "5bd5f22d"
  says:
    1:
      "hand,": "hand, if the villain's stage number is at least 1,"
      "three),": "3),"
      "equal to": ""
      "number. If … stage number,": "number; otherwise,"
"21015":
  reason: misprint
  digest: "8bd40081"
  says:
    1:
      "Team": "[[Team]] card"
"21027":
  reason: misprint
  digest: "d922c070"
  says:
    2:
      "Boost:": ""
      "character you control.": "of your characters."
"21031b":
  reason: rulebook
  digest: "98fa5d84"
  says:
    1: ""
"21032":
  reason: misprint
  digest: "c3425cad"
  says:
    2:
      "Pip the Troll": "this card"
      "he gains": "it gains:"
      "spend[energy][mental]": "spend [energy][mental]"
      "put Pip the Troll": "put this card"
      "controller.\"": "control.\""
"21038":
  reason: idiom
  digest: "e407d7e6"
  says:
    1:
      "deck → deal": "deck. Deal"
      "way (Aggression, … and Protection).": "way."
"21039":
  reason: idiom
  digest: "a37298fe"
  says:
    1:
      "deck → remove": "deck. Remove"
      "way (Aggression, … and Protection).": "way."
"21053":
  reason: misprint
  digest: "aab3c0d8"
  says:
    1:
      "Major Victory": "this ally"
      "Guardian": "[[Guardian]]"
"21066":
  reason: misprint
  digest: "dcfd7c7a"
  says:
    2:
      "aspect cards": "aspect"
"21076":
  reason: rulebook
  digest: "d005d9ba"
  says:
    4: "This card enters play in your play area."
"21077":
  reason: rulebook
  digest: "fc006f1c"
  says:
    4: "This card enters play in your play area."
"21078":
  reason: rulebook
  digest: "241a223c"
  says:
    4: "This card enters play in your play area."
"21079":
  reason: rulebook
  digest: "ddd2fbf0"
  says:
    4: "This card enters play in your play area."
"21092":
  reason: misprint
  digest: "c843b476"
  says:
    1:
      "Avenger's": "Avengers"
"21093":
  reason: misprint
  digest: "fc003c5b"
  says:
    1:
      "Avenger's": "Avengers"
"21094":
  reason: misprint
  digest: "fc003c5b"
  says:
    1:
      "Avenger's": "Avengers"
"21095":
  reason: misprint
  digest: "bce7e776"
  says:
    1:
      "Interrupt:": "Response:"
      "Avenger's": "Avengers"
"21096":
  reason: misprint
  digest: "df2551f2"
  says:
    1:
      "Interrupt:": "Response:"
      "Avenger's": "Avengers"
      "[[boost]]": ""
"21097":
  reason: misprint
  digest: "df2551f2"
  says:
    1:
      "Interrupt:": "Response:"
      "Avenger's": "Avengers"
      "[[boost]]": ""
"21098a":
  reason: idiom
  digest: "16d34caf"
  says:
    2:
      "stage so … in play.": "stage."
"21098b":
  reason: rulebook
  digest: "0fbc81d8"
  says:
    3: "Forced Interrupt: When Proxima Midnight schemes, place the threat on this scheme instead of the main scheme."
"21099b":
  reason: rulebook
  digest: "4a404f9c"
  says:
    3: "Forced Interrupt: When Corvus Glaive schemes, place the threat on this scheme instead of the main scheme."
"21100a":
  reason: idiom
  digest: "61483a0f"
  says:
    2:
      "remove all … Tower over.": "heal all damage from this card and flip this card."
"21100b":
  reason: idiom
  digest: "4fdd16de"
  says:
    1:
      "Avengers Tower from play.": "copy of Avengers Tower."
"21101":
  reason: rulebook
  digest: "9896ed3d"
  says:
    3:
      "other main": "main scheme other than attached"
    4: "Attached scheme is the leading main scheme. Encounter cards that affect the main scheme apply to each main scheme."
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
"21109":
  reason: misprint
  digest: "db2b6049"
  says:
    2:
      "Avengers tower.": "the Avengers Tower environment."
"21115b":
  reason: idiom
  digest: "0fbe71b5"
  says:
    1:
      "half": "X cards"
      "(rounded down) from the game.": "from the game, where X is half the number of cards in their deck (rounded down)."
"21123":
  reason: misprint
  digest: "5a043c5c"
  says:
    1:
      "infinity stone": "[[infinity stone]]"
    2:
      "infinity stone": "[[infinity stone]]"
"21124":
  reason: idiom
  digest: "f6d12bfd"
  says:
    1:
      "Choose and discard": "Discard"
      "from": "card in"
"21129":
  reason: rulebook
  digest: "9a3eb66d"
  says:
    1:
      "Setup.": "Setup. Attach to the villain."
    2:
      "resolve the Special ability of": "if there is an [[infinity stone]] environment in play, resolve the \"Special\" ability on"
      "in play. Otherwise,": "environment; otherwise,"
    3: "Forced Response: After this card enters play, shuffle each [[infinity stone]] environment together to create the [[infinity stone]] deck with its own discard pile."
"21134":
  reason: misprint
  digest: "ecb93da6"
  says:
    1:
      "top of the": ""
      "a minion is discarded": "you discard a minion"
      "your.": "you."
"21138a":
  reason: idiom
  digest: "95afb620"
  says:
    2:
      "scheme, [[captive]] side faceup.": "scheme."
      "aside, out of play.": "aside."
"21140":
  reason: misprint
  digest: "f6fe8865"
  says:
    2:
      "Skurg,": "Skurge,"
"21149":
  reason: misprint
  digest: "1e67732b"
  says:
    2:
      "damage from this attach": "this attack"
"21153":
  reason: misprint
  digest: "95cd7cbc"
  says:
    1:
      "minions": "minion's"
    2:
      "from": "from the"
"21165a":
  reason: rulebook
  digest: "76fdb682"
  says:
    2:
      "Set each … of play.": ""
      "1 set-aside … random. Reveal": ""
"21165b":
  reason: rulebook
  digest: "fed5c18b"
  says:
    1:
      "Loki": "the villain"
      "advance": "advance the villain"
      "set-aside Loki": "set-aside"
    2: "If this is standard mode and there are at least 2 villains in the victory display, the players win the game."
    3: "If there are at least 3 villains in the victory display, the players win the game."
    4: "{If this … the game}."
"21175":
  reason: idiom
  digest: "b3d99401"
  says:
    1:
      "deck and … top card.": "deck. Reveal {the top … stone]] deck}."
"21184b":
  reason: idiom
  digest: "9339cd41"
  says:
    2:
      "Remove": "{If there … counters here}, remove"
"21186a":
  reason: idiom
  digest: "31f44bea"
  says:
    2:
      "copy of … Stone upgrade": "set-aside copy of Norn Stone"
      "control on … card over.": "control. Flip this card."
"21191":
  reason: idiom
  digest: "786149c9"
  says:
    1: "Fandral's basic thwarts ignore the crisis icon."
"23007":
  reason: misprint
  digest: "4d639321"
  says:
    1:
      "Shoulder Cannon": "this card"
      "ammo": "ammo counter"
      "shoulder cannon.": "this card."
"23013":
  reason: idiom
  digest: "3be535bb"
  says:
    1:
      "you discard … [energy] resource,": "there is at least 1 printed [energy] resource discarded this way,"
      "you discard … resource, also": "there are at least 2 printed [energy] resources discarded this way,"
"24001":
  reason: idiom
  digest: "e2869dc6"
  says:
    1:
      "If that card": "Deal each card discarded this way that"
      "set, deal it": "set"
"24004a":
  reason: rulebook
  digest: "798c6c9e"
  says:
    2:
      "7 modular … those sets": "1 set-aside modular encounter set"
      "intro": "into"
"24005b":
  reason: idiom
  digest: "886a7921"
  says:
    1:
      "For each": "Each"
      "way, place": "way places"
"24035":
  reason: idiom
  digest: "a4aeedea"
  says:
    1:
      "engaged with a player,": "in play, this minion engages the player engaged with Calvin Zabo. If Calvin Zabo is in play,"
      "Mister Hyde … Mister Hyde": "give this minion"
"24036":
  reason: idiom
  digest: "7b47e9b7"
  says:
    1:
      "Revealed:": "Revealed: If Calvin Zabo is not in play and Mister Hyde is not {in play, this … gains surge}."
      "If neither … gains surge.": ""
"25001b":
  reason: idiom
  digest: "32d98915"
  says:
    2: "\"Not this Day.\" — Action: Set the Death-Glow upgrade in play aside."
"25013":
  reason: idiom
  digest: "2ea573f6"
  says:
    2:
      "minion engaged with a player,": "minion,"
      "resolve this attack": "this attack is also made"
      "that player.": "the player engaged with that minion."
"27040":
  reason: idiom
  digest: "714ab440"
  says:
    1:
      "Monica Chang": "this ally"
      "hand": "hand,"
      "support": ""
      "each": "each copy of"
"27056":
  reason: idiom
  digest: "e6dcfc45"
  says:
    2:
      "Miles Morales → remove Keeping Secrets": "your alter-ego → remove this card"
      "Davis from play. If neither": "Davis. If no card"
      "obligation.": "card."
"27068":
  reason: idiom
  digest: "8e97b8d8"
  says:
    1:
      "Streets. Resolve it again.": "Streets twice."
"27074":
  reason: idiom
  digest: "389a6220"
  says:
    2:
      "the Tooth … side scheme": "a side scheme with \"Tooth\" in its title"
"27077a":
  reason: idiom
  digest: "1cfd56d0"
  says:
    2:
      "(you may)": ""
"27082":
  reason: misprint
  digest: "ef515fa1"
  says:
    2:
      "the Bell tower.": "Bell Tower."
"27087a":
  reason: misprint
  digest: "888b11b0"
  says:
    2:
      "shifting": "Shifting"
"27087b":
  reason: rulebook
  digest: "63bef5e1"
  says:
    1:
      "Interrupt: When … deal it": "Response: After you draw an encounter card, deal that card"
      "card.": "card.\nForced Interrupt: When you would {discard an … deck, deal} that card {to yourself … encounter card} instead. Then, draw 1 card."
"27088b":
  reason: rulebook
  digest: "c46012d6"
  says:
    1:
      "Interrupt: When … deal it": "Response: After you draw an encounter card, deal that card"
      "card.": "card.\nForced Interrupt: When you would {discard an … deck, deal} that card {to yourself … encounter card} instead. Then, draw 1 card."
"27100a":
  reason: rulebook
  digest: "88f1851d"
  says:
    2:
      "Choose X villains at random,": "Put X random set-aside villains into play,"
      "Put those … play, place": "Place"
      "value, and … villains aside.": "value."
"27100b":
  reason: idiom
  digest: "bbaef9ae"
  says:
    2:
      "activate, if no villain": "activate while none"
      "Continue that activation.": ""
"27101b":
  reason: idiom
  digest: "2f38ef23"
  says:
    2:
      "activate, if no villain": "activate while none"
      "Continue that activation.": ""
"27102a":
  reason: idiom
  digest: "c5af6646"
  says:
    2: "Defeating the villain does not win the game."
    3:
      "Interrupt: When": "Response: After"
"27102b":
  reason: idiom
  digest: "53658a56"
  says:
    2: "Defeating the villain does not win the game."
    3:
      "escape and": ""
"27104":
  reason: misprint
  digest: "b8bc9f2d"
  says:
    1:
      "Ambush! Ability": "\"Ambush!\" ability"
      "scheme, then attach": "scheme. Attach"
    2: "Threat cannot be removed from Light at the End."
"27105":
  reason: misprint
  digest: "e38c1acb"
  says:
    1:
      "Ambush! Ability": "\"Ambush!\" ability"
      "scheme, then attach": "scheme. Attach"
"27106":
  reason: misprint
  digest: "7df8ce86"
  says:
    1:
      "Ambush! Ability": "\"Ambush!\" ability"
      "scheme, then attach": "scheme. Attach"
    2: "You cannot attack villains without a copy of this card attached."
"27108":
  reason: idiom
  digest: "e55d827a"
  says:
    2:
      "Put the … is already": "If the Hobgoblin villain is"
      "damage. If Vulture is already": "damage; otherwise, put the set-aside Hobgoblin villain into play. If the Vulture villain is"
      "card at … your hand.": "random card from your hand; otherwise, put the set-aside Vulture villain into play."
"27109":
  reason: idiom
  digest: "58be216f"
  says:
    2:
      "Put the … is already": "If the Electro villain is"
      "control. If": "control; otherwise, put the set-aside Electro villain into play. If the"
      "is already": "villain is"
      "control.": "control; otherwise, put the set-aside Kraven the Hunter villain into play."
"27110":
  reason: idiom
  digest: "8cc4cce2"
  says:
    2:
      "Put the … is already": "If the Doctor Octopus villain is"
      "control. If Scorpion is already": "control; otherwise, put the set-aside Doctor Octopus villain into play. If the Scorpion villain is"
      "control.": "control; otherwise, put the set-aside Scorpion villain into play."
"27112":
  reason: misprint
  digest: "59226f2a"
  says:
    2:
      "Revealed:Resolve the Ambush! Ability": "Revealed: Resolve the \"Ambush!\" ability"
"27116a":
  reason: idiom
  digest: "0d484338"
  says:
    2:
      "Put the": "Put"
      "main schemes": ""
      "Flip this … set it": "Set this card"
"27116b":
  reason: rulebook
  digest: "4d660b6a"
  says:
    1: ""
    2: ""
"27117a":
  reason: rulebook
  digest: "c19d7751"
  says:
    1:
      "environment": "environment or a [[symbiote]] side scheme"
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27117b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27118a":
  reason: rulebook
  digest: "aa94b19b"
  says:
    1:
      "environment": "environment or a [[symbiote]] side scheme"
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27118b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27119a":
  reason: rulebook
  digest: "96869bc0"
  says:
    1:
      "environment": "environment or a [[symbiote]] side scheme"
    2: "The main scheme with the glider counter is the leading main scheme."
    3: "When Completed: Choose the other main scheme with the least threat. Move each acceleration token from here to that scheme. If there is at least 1 glider counter here, move the glider counter to that scheme. Flip this card."
"27119b":
  reason: rulebook
  digest: "03eb2b15"
  says:
    1: ""
"27121":
  reason: idiom
  digest: "8b8dd745"
  says:
    1:
      "environment": "environment or a [[symbiote]] side scheme"
"27122":
  reason: idiom
  digest: "4493614b"
  says:
    2:
      "environment": "environment or a [[symbiote]] side scheme"
"27123":
  reason: idiom
  digest: "80b3407d"
  says:
    2:
      "environment": "environment or a [[symbiote]] side scheme"
"27124":
  reason: idiom
  digest: "a9b1f2c3"
  says:
    1:
      "other": ""
      "is considered a [[symbiote]] environment.": "gains the [[symbiote]] trait."
"27125":
  reason: misprint
  digest: "6c030c0d"
  says:
    2:
      "token": "counter"
      "that scheme's \"Special\" ability.": "the \"Special\" ability on that scheme."
"27134":
  reason: misprint
  digest: "c2b86417"
  says:
    1:
      "alter-ego form,": "in alter-ego form, the next time your turn begins,"
      "during your next": "this"
"27135":
  reason: idiom
  digest: "a2a61385"
  says:
    1:
      "During that … change to": "If you were already in hero form and you are in"
      "your obligation was not": "no obligation was"
"27141":
  reason: misprint
  digest: "120c95c3"
  says:
    1:
      "If it … in play,": "Otherwise,"
      "Advance": "Advanced"
"27144":
  reason: misprint
  digest: "e06a4737"
  says:
    2: "Boost: Each player takes 1 indirect damage (2 instead if this is expert mode and they are the first player)."
"27153":
  reason: misprint
  digest: "e28f8f5e"
  says:
    2:
      "/n Alter-Ego … this card.": ""
    3: "Alter-Ego Action: Discard 1 random identity-specific card from your hand → discard this card."
"27157":
  reason: misprint
  digest: "b7ebb3dc"
  says:
    2:
      "Discard": "Discard X"
      "deck equal to": "deck, where X is"
      "at least 1": "an"
      "If not … this way,": "Otherwise,"
"27181":
  reason: idiom
  digest: "51de07ab"
  says:
    2:
      "Venom (Eddie … you cannot": "a [[Symbiote]] Venom ally. If you cannot,"
    3:
      "add Venom": "add him"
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
"28019":
  reason: idiom
  digest: "c3511015"
  says:
    1:
      "player and … text: \"Response:": "player.\nResponse:"
      "player,": "player, if {your identity … [[Civilian]] trait},"
      "identity.\"": "identity."
"29001b":
  reason: rulebook
  digest: "f59457d8"
  says:
    1: ""
"29023":
  reason: idiom
  digest: "8f26148a"
  says:
    1:
      "While the … retaliate 1.": ""
    2: "While there is exactly 1 shift counter here, Snowguard gets {+3 ATK … gain overkill}."
    3: "While there are exactly 2 shift counters here, Snowguard gets {+3 THW … [[Aerial]] trait}."
    4: "While there are exactly 3 shift counters here, Snowguard gets {+5 hit … retaliate 1}."
"29031":
  reason: misprint
  digest: "61722a7d"
  says:
    2:
      "points": "points, gets +1 ATK,"
"29039":
  reason: idiom
  digest: "5ce3aac8"
  says:
    1:
      "deal": "each player takes"
      "to each player with a": "if there is a card with a printed"
      "and/or on … they control.": "or they control a card with a printed [energy] resource."
"30001a":
  reason: idiom
  digest: "b178af10"
  says:
    1: "Resource: Remove 1 toon counter from here → generate a [wild] resource."
"30002":
  reason: idiom
  digest: "fe2bbb9a"
  says:
    1:
      "Captain Americat … five. Place": "this ally enters play, place"
"30004":
  reason: idiom
  digest: "0696a09a"
  says:
    1:
      "loudly read … Choose to": ""
"30005":
  reason: idiom
  digest: "2dc69f37"
  says:
    1:
      "say \"I … that card": "cancel that card's effects"
"30006":
  reason: idiom
  digest: "dd341c53"
  says:
    1:
      "Stick your … the villain.": ""
"30009":
  reason: idiom
  digest: "fa39a2f3"
  says:
    1:
      "any amount of": ""
      "wiggle your body and": ""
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
"31013":
  reason: misprint
  digest: "a2469b61"
  says:
    1:
      "SP/dr": "SP//dr"
      "Web-Fluid Compressor → it": "this card → SP//dr Suit"
      "that": "this"
"31027":
  reason: erratum
  digest: "cf3f0c24"
  says:
    1:
      "hero": "player"
      "that": "that player's"
"32008":
  reason: erratum
  digest: "a9207b94"
  says:
    1:
      "Action:": "Action (attack):"
"32025":
  reason: idiom
  digest: "1266f4d5"
  says:
    2:
      "flip": "change"
      "Homesick": "this card"
      "Discard": "If your identity is not tough, this card gains surge. Discard"
      "each": "discard each"
      "If you … gains surge.": ""
"32063a":
  reason: idiom
  digest: "47919f13"
  says:
    2:
      "Attach the": "Attach"
      "While attached … player's control.": ""
"32065a":
  reason: misprint
  digest: "5bf84d17"
  says:
    2:
      "detaches Robert … scheme and": ""
      "him. Advance to main scheme": "Robert Kelly. Advance the main scheme to stage"
      "card and … main scheme.": "card."
"32065b":
  reason: idiom
  digest: "b803485e"
  says:
    2:
      "Sabretooth,": "Sabretooth, if you control Robert Kelly,"
      "Only the … this ability.": ""
"32066":
  reason: idiom
  digest: "e9f00b0d"
  says:
    2:
      "an enemy … deal the": "you would take damage from an enemy attack, if that attack is undefended, deal that"
      "Kelly.": "Kelly instead."
"32069":
  reason: idiom
  digest: "c3bdb58f"
  says:
    1:
      "Deal": "You may exhaust your hero. If you do not, deal"
      "You may … prevent this.": ""
"32083":
  reason: misprint
  digest: "aaf6d12e"
  says:
    2:
      "Mystique": "if Mystique is in play, she"
      "Mystique an": "Mystique and"
"32088a":
  reason: idiom
  digest: "0af4b8eb"
  says:
    1:
      "Flip": "Discard each Jubilee ally in play. Flip"
      "play, discarding … Jubilee from": ""
"32090":
  reason: idiom
  digest: "950656c8"
  says:
    1:
      "phase,": "phase, for each enemy with a bomb counter on it, deal 2 damage to that enemy for each bomb counter on that enemy. {At the … player phase},"
      "play and … this way.": "each enemy."
"32092":
  reason: misprint
  digest: "7732e86b"
  says:
    1:
      "Wolfbane's": "Wolfsbane's"
"32106":
  reason: idiom
  digest: "a4425028"
  says:
    2:
      "Boost: If": "Boost: Deal this card to the player with"
      "is attached … that player": "attached"
"32107":
  reason: idiom
  digest: "5f6e7e2f"
  says:
    1:
      "your identity if": "the identity you control without"
      "is not attached to you.": "attached."
"32112a":
  reason: idiom
  digest: "7e66726a"
  says:
    2:
      "Magneto Ally (172B)": "set-aside Magneto ally"
"32125a":
  reason: rulebook
  digest: "a41b9447"
  says:
    2:
      "Shuffle all … in play.": ""
"32130":
  reason: rulebook
  digest: "1ddbbfa4"
  says:
    1:
      "After the": "After a"
      "if there … game. Otherwise,": ""
      "next villain. … villain is": "top villain of the villain deck. Each player"
      "player, discard that minion": "minion that shares a title with the villain must discard each minion that shares a title with the villain,"
    2: "If this is standard mode and there are at least 2 {villains in … the game}."
    3: "If there are at least 3 {villains in … the game}."
"32141b":
  reason: erratum
  digest: "c073d488"
  says:
    1:
      "you place": ""
      "counter": "counter is placed"
      "here,": "here, {remove 3 … this scheme},"
      "discarded. Reveal … this scheme.": "discarded, and reveal that card."
"32142b":
  reason: erratum
  digest: "c073d488"
  says:
    1:
      "you place": ""
      "counter": "counter is placed"
      "here,": "here, {remove 3 … this scheme},"
      "discarded. Reveal … this scheme.": "discarded, and reveal that card."
"32143b":
  reason: erratum
  digest: "201dfe97"
  says:
    1:
      "you place": ""
      "counter": "counter is placed"
      "here,": "here, {remove 3 … this scheme},"
      "discarded. Reveal … this scheme.": "discarded, and reveal that card."
"32153":
  reason: misprint
  digest: "d1cb5c3b"
  says:
    1:
      "1 counter": "1 magnet counter"
"32154":
  reason: idiom
  digest: "0174725a"
  says:
    2:
      "is an attack that": "attack"
"32155":
  reason: idiom
  digest: "7c292e0f"
  says:
    2:
      "take 5 … discard X": "discard up to 5"
      "to prevent … that damage.": "and take X damage, where X is 5 minus the number of cards discarded this way."
"32159":
  reason: misprint
  digest: "2eb2d3bc"
  says:
    2:
      "engaged": "engaged with"
"32162":
  reason: misprint
  digest: "6b2311c0"
  says:
    2:
      "confused": "confused status"
      "give it": "give the villain"
"32174a":
  reason: misprint
  digest: "cda00eb9"
  says:
    1:
      "Reactivate Defenses": "Reactive Defense"
"32177":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1:
      "DEF.": "DEF for that defense."
      "game and the campaign pool.": "campaign log."
"32186":
  reason: idiom
  digest: "02e3e2e4"
  says:
    1:
      "DEF.": "DEF for that defense."
      "game and the campaign pool.": "campaign log."
"32187":
  reason: misprint
  digest: "48a40ad9"
  says:
    1:
      "Reponse:": "Response:"
      "remove": "remove a total of"
      "game and the campaign pool.": "campaign log."
"32191":
  reason: misprint
  digest: "48a40ad9"
  says:
    1:
      "Reponse:": "Response:"
      "remove": "remove a total of"
      "game and the campaign pool.": "campaign log."
"33008":
  reason: idiom
  digest: "84988f12"
  says:
    1:
      "you use your \"Optic Blast\"": "Cyclops makes an attack with his own"
"33012":
  reason: idiom
  digest: "bf58193c"
  says:
    1:
      "she attacks … in play.": "this attack is also made against each minion."
      "after": "for"
"34003":
  reason: misprint
  digest: "4a1fd4ed"
  says:
    2:
      "Response: When Cyclops": "Forced Interrupt: When this card"
"34009":
  reason: idiom
  digest: "fda55d5b"
  says:
    2:
      "Take control … a [[CONTROLLED]]": "Treat attached minion as a [[Controlled]]"
      "box. Its": "box. Attached character's"
      "SCH and … or attacks.": "SCH. Attached character takes +1 consequential damage."
"34016":
  reason: misprint
  digest: "2858bf22"
  says:
    2:
      "point": ""
"34022":
  reason: idiom
  digest: "4310add4"
  says:
    2:
      "Cerebro →": "this card → {if you … [[PSIONIC]] character}, search {your deck … [[X-MEN]] ally} and add it to your hand; otherwise,"
      "(search your … that ally": "and add it"
"34028":
  reason: misprint
  digest: "e3b0c442"
  says:
    1: "Give to the Jean Grey player."
    2: "When Revealed: If you have the [[Unleashed]] trait, search the encounter deck, discard pile, and set-aside area for Dark Phoenix and reveal it. If you have the [[Unleashed]] trait, remove this card from the game. If you have the [[Restrained]] trait, this card gains surge. If you have the [[Restrained]] trait, discard this card. If you have the [[Restrained]] trait, remove 1 power counter from Phoenix Force."
"34031":
  reason: misprint
  digest: "49ecbd44"
  says:
    2: "When Revealed: If Dark Phoenix is in play, she activates against you. Otherwise, place 1 threat on Consume the World and this card gains surge."
"35003":
  reason: idiom
  digest: "be519861"
  says:
    1:
      "while Wolverine or Jubilee is": "Wolverine gets +2 ATK while"
      "enemy, they … that attack.": "{enemy. Until … the phase}, Jubilee gets +2 ATK while {making a … that enemy}."
"35030":
  reason: idiom
  digest: "3f7dfb77"
  says:
    3:
      "card instead of healing": "card. That recovery heals no"
"36014":
  reason: idiom
  digest: "8b018ba2"
  says:
    1:
      "For each … gets +1": "Havok gets +X"
      "takes +1 consequential damage.": "Havok takes +X consequential damage for this attack, where X is the number of boost icons discarded this way."
"37006":
  reason: idiom
  digest: "cd8fdb62"
  says:
    1:
      "For this … 1 counter,": "If the damage that your identity added to this event is at least 1,"
      "• 2 … 3 counters, this attack also": "If the damage that your identity added to this event is at least 2, this attack gains piercing. If the damage that your identity added to this event is at least 3, this attack"
"37011":
  reason: idiom
  digest: "e7654902"
  says:
    2:
      "him → … gets +2": "Bishop → Bishop gets +X"
      "attack": "attack, where X is double the number of counters removed this way"
      "+6 ATK).": "6)."
"38005":
  reason: idiom
  digest: "fbdb9231"
  says:
    1:
      "has: • [[AERIAL]], remove": "has the [[AERIAL]] trait, this thwart removes"
      "• Retaliate,": "If Rogue has retaliate,"
      "• Stalwart,": "If Rogue has stalwart,"
"38009":
  reason: idiom
  digest: "8bbee7ca"
  says:
    1: "Hero Action: Choose a friendly character with Touched attached. If that character is identity-specific, add an identity-specific event from that character's owner's discard pile to your hand. If that character is aspect, add an aspect event from that character's owner's discard pile to your hand. If that character is basic, add a basic event from that character's owner's discard pile to your hand."
"38011":
  reason: idiom
  digest: "9f9300f6"
  says:
    1:
      "Karma": "this card"
      "non-[[ELITE]] minion. … box. Its": "non-[[Elite]] minion. That minion's"
      "and it … or attacks.": "for as long as this card is in play. That minion takes +2 consequential damage for as long as this card is in play. Treat that minion as a [[Controlled]] {ally with … text box} for as long as this card is in play."
"38024":
  reason: misprint
  digest: "18b774ff"
  says:
    1:
      "player • … scheme. Discard this card.": "player."
    2: "When Revealed: If there is no friendly character with Touched attached, {place 2 … main scheme}. Deal 2 damage to each friendly character with Touched attached. Discard this card."
"38026":
  reason: erratum
  digest: "7358c677"
  says:
    1:
      "Search": "The player who defeated this scheme searches"
      "the Misled … into your": "Misled and shuffles it into their"
"38028":
  reason: idiom
  digest: "11e95661"
  says:
    2:
      "damage,": "damage, if there is no ally tucked here,"
      "place it … a time.)": "tuck that ally under this card."
    3:
      "the ally": "an ally tucked"
      "it was": "it were"
      "It enters play exhausted.": "Exhaust that ally."
"39002b":
  reason: idiom
  digest: "86c26d96"
  says:
    1: "Defeating the villain does not win the game."
"39003b":
  reason: idiom
  digest: "05c6bf5a"
  says:
    2:
      "MaGog wins again and": ""
"39004b":
  reason: idiom
  digest: "d5bbbd8a"
  says:
    2:
      "you wow the crowd and": ""
"39009":
  reason: idiom
  digest: "17a2b94e"
  says:
    1:
      "Take 2 … place any": "If the"
      "Champion to … this way.": "Challengers is equal to or less than the {number of … The Champion}, choose one: • Take 2 damage. • Place 1 ratings counter on The Champion and take 1 damage. • Place 2 ratings counters on The Champion."
    2: "When Revealed: If {there are … The Champion}, choose one: • Take 4 damage. • Place 1 ratings counter on The Champion and take 3 damage. • Place 2 ratings counters on The Champion and take 2 damage. • Place 3 ratings counters on The Champion and take 1 damage. • Place 4 ratings counters on The Champion."
"39012b":
  reason: rulebook
  digest: "2c1531e0"
  says:
    1:
      "of them": "teleport counters from here"
    3: "When Defeated: Remove all teleport counters from here."
"39013b":
  reason: rulebook
  digest: "55d8dd0b"
  says:
    1:
      "of them": "teleport counters from here"
    3: "When Defeated: Remove all teleport counters from here."
"39014b":
  reason: rulebook
  digest: "a7c9f071"
  says:
    1:
      "of them": "teleport counters from here"
"39015a":
  reason: idiom
  digest: "f825395b"
  says:
    2:
      "scheme and": "scheme into play. Put"
      "other [[SHOW]] … Cornered! treachery": "[[SHOW]] environment and Cornered! together"
      "show deck. … [[ESCAPED]] side.": "Show deck."
"39015b":
  reason: idiom
  digest: "e906494b"
  says:
    1:
      "show": "Show"
"39016":
  reason: idiom
  digest: "095657a2"
  says:
    2:
      "Interrupt:": "Response:"
      "show": "Show"
"39017":
  reason: idiom
  digest: "c8acbc0c"
  says:
    1:
      "show": "Show"
      "the show": "the Show"
      "canceled.)": "canceled."
"39019":
  reason: idiom
  digest: "75a3144e"
  says:
    2:
      "resource to": "resource. If you do,"
      "show": "Show"
      "that": "the Show"
"39020":
  reason: idiom
  digest: "bf2a66d7"
  says:
    1:
      "current": ""
"39021":
  reason: misprint
  digest: "24db6b26"
  says:
    1:
      "Sword": "Swords"
      "Spiral, she": "Spiral, Spiral"
      "Spiral's Sword": "Spiral's Swords"
      "her.": "Spiral."
"39025a":
  reason: rulebook
  digest: "493bf184"
  says:
    2:
      "Choose 1 … them aside.": ""
"39025b":
  reason: idiom
  digest: "8d88886a"
  says:
    2:
      "flips or leaves play,": "flips,"
    4: "Forced Interrupt: When a character {leaves play, … this scheme}."
"39026b":
  reason: idiom
  digest: "7a52db29"
  says:
    1:
      "At the start of": "When"
      "phase (deal encounter cards), randomly": "phase,"
      "set and": "encounter set at random,"
      "environment. Shuffle … it on": "environment and shuffle its remaining cards onto the"
"39052":
  reason: idiom
  digest: "ca7af8f4"
  says:
    2:
      "defeated,": "defeated, if there is an ally under Werewolf Pack,"
      "from under it": "under Werewolf Pack"
"39054":
  reason: misprint
  digest: "cf8dd49f"
  says:
    1:
      "this": "that"
"39062":
  reason: idiom
  digest: "b623156e"
  says:
    2:
      "you have more": "the number of"
      "than in play,": "is more than the number of upgrades you control,"
"39065":
  reason: idiom
  digest: "fcd9f2ac"
  says:
    2: ""
"40001b":
  reason: rulebook
  digest: "fdec0599"
  says:
    1: ""
"40041":
  reason: idiom
  digest: "1987dda5"
  says:
    1:
      "deck and … on it.": "deck."
      "counted this … is a:": "icon discarded this way, do the following:"
"40077a":
  reason: rulebook
  digest: "2c64fbb5"
  says:
    2:
      "Shuffle the … in play.": ""
"40077b":
  reason: idiom
  digest: "3ce9de00"
  says:
    1:
      "stage 2A.": "stage 2A and give each Morlock ally a tough status card."
"40078a":
  reason: idiom
  digest: "6c42b6cb"
  says:
    1:
      "control (2 … instead if": "control. If"
      "game).": "game, put {1 set-aside … play under} your control."
      "If the … status card.": ""
"40081a":
  reason: rulebook
  digest: "ddd7f673"
  says:
    2: ""
    3:
      "After the": "After a"
      "here.": "here. Reveal {the top … villain deck}."
      "top villain … villain deck.": "villain."
"40081b":
  reason: rulebook
  digest: "fd752b9e"
  says:
    2:
      "Cards under … in play.": ""
    3:
      "After the": "After a"
      "here.": "here. Reveal {the top … villain deck}."
      "top villain … villain deck.": "villain."
"40103a":
  reason: rulebook
  digest: "0c7870d5"
  says:
    2:
      "Put 1 … other villain,": "Search the encounter deck for a minion that shares a title with the villain and remove it from the game. Remove each set-aside villain"
      "villain, [[CONFIDENT]] side up.": "villain."
"40105a":
  reason: idiom
  digest: "68f8f17e"
  says:
    3:
      "to its … point value": ""
      "card and reveal it.": "card."
"40106":
  reason: idiom
  digest: "d3e7b894"
  says:
    2:
      "the player … placed here.": "you."
"40107":
  reason: misprint
  digest: "dede8141"
  says:
    3:
      "damage →": "damage,"
"40117":
  reason: idiom
  digest: "c02ab556"
  says:
    2:
      "play (2 threat instead": "play. Place 1 threat here"
      "BOY]]).": "BOY]] minion in play."
"40121a":
  reason: misprint
  digest: "430f56f1"
  says:
    2:
      "Home": "Hope"
"40121b":
  reason: idiom
  digest: "0d2db597"
  says:
    1:
      "instead do … the following:.": "remove all threat from here instead. {If Juggernaut … flip it}. {Place 1 … on Juggernaut}. {Juggernaut attacks … player order}."
    2: ""
    3: ""
    4: ""
    5: ""
"40130":
  reason: misprint
  digest: "9141ac9a"
  says:
    2: "Hope Summers's base THW is equal to your hero's THW. Hope Summers's base ATK is equal to your hero's ATK."
"40139a":
  reason: rulebook
  digest: "86b450f8"
  says:
    2:
      "Set aside … encounter sets.": ""
"40144":
  reason: misprint
  digest: "d8595fb5"
  says:
    1:
      "Minister": "Mister"
    2:
      "Minister": "Mister"
"40145":
  reason: misprint
  digest: "22d8f0b4"
  says:
    1:
      "Minister": "Mister"
"40158":
  reason: idiom
  digest: "d1c36af7"
  says:
    1:
      "(highest": "(discard {the upgrade … with the} highest"
"40166b":
  reason: idiom
  digest: "dc91a3f4"
  says:
    1:
      "each": "each {player may … their hand}. Each"
      "Each player … of X.": ""
"40168a":
  reason: idiom
  digest: "8cdac238"
  says:
    3:
      "card and … on Living Bomb.": "card."
"40169":
  reason: idiom
  digest: "b5ec7b1a"
  says:
    1:
      "If Stryfe's": "When Revealed: If Stryfe's"
      "attach": "attach this card"
      "Otherwise, attach": "Otherwise, attach this card"
"40173":
  reason: misprint
  digest: "26876461"
  says:
    2:
      "attacked and thwarted this phase →": "attacks this phase and your hero thwarts this phase,"
"40174":
  reason: idiom
  digest: "3e6b84f1"
  says:
    2:
      "If the … does not": "Shuffle Zero into the encounter deck unless you"
      "of the … encounter deck.": "in your hand that share a type."
"40187":
  reason: idiom
  digest: "2d41267c"
  says:
    1:
      "least: • [mental][mental]": "least 2 [mental]"
      "• [mental][mental][mental][mental]": "If you have at least 4 [mental]"
"40188":
  reason: misprint
  digest: "9c6a6dbe"
  says:
    1:
      "Samarai": "Samurai"
"41001b":
  reason: idiom
  digest: "a231660f"
  says:
    1:
      "your 2 … side faceup.": "each set-aside Psi-Knife into play."
"41008":
  reason: misprint
  digest: "1212941e"
  says:
    1:
      "Training Regiment": "this card"
"41023":
  reason: idiom
  digest: "8a60a1b8"
  says:
    1:
      "any card,": "a card and adds it to their hand,"
      "display, and … their hand.": "display."
"41025":
  reason: idiom
  digest: "16ef18ac"
  says:
    3: "When Revealed: Flip each Psi-Knife you control. Exhaust each [[PSI-ENERGY]] upgrade you control."
"43001b":
  reason: idiom
  digest: "ebd0f949"
  says:
    2:
      "Shuffle either … Bond event": "Choose to either shuffle Honey Badger {from your … your deck} or shuffle Sisterly Bond"
"43005":
  reason: idiom
  digest: "84f036d3"
  says:
    2:
      "ATK (and … gain overkill": "ATK. {Until the … the round},"
      "play).": "play, X-23's attacks gain overkill."
"43012":
  reason: idiom
  digest: "225fb619"
  says:
    1:
      "X-23 or": "X-23 attacked this turn or an enemy that"
"44021":
  reason: idiom
  digest: "fb183a1a"
  says:
    1:
      "the following … — Deal": "there is at least 1 [crisis] in play, deal"
      "• [acceleration] — Remove": "If there is at least 1 [acceleration] in play, remove"
      "• [amplify] — Ready": "If there is at least 1 [amplify] in play, ready"
      "• [hazard] — Draw": "If there is at least 1 [hazard] in play, draw"
"44028":
  reason: rulebook
  digest: "5a78274f"
  says:
    1: "Reduce the cost to play this card by 2."
    2:
      "a player": "an identity"
      "they set their": "set its"
      "change": "change it"
"44037":
  reason: idiom
  digest: "dd9ee000"
  says:
    1:
      "minion and": "minion. Reveal the set-aside"
      "the rest … encounter set": "each set-aside Dreadpool card"
"44048":
  reason: idiom
  digest: "2fd93908"
  says:
    2:
      "a new hand.": "up to your hand size."
"44053":
  reason: rulebook
  digest: "d8a3ac5e"
  says:
    1:
      "Spend 1 … → move": "If there are fewer than 2 energy counters here, spend a [energy] resource → remove"
      "scheme to … are filled,": "scheme, then place 1 energy counter here. If there are 6 counters here, {discard this … confuse the} villain.\nHero Action: If there are fewer than 2 mental counters here, spend a [mental] resource → remove 1 threat from a scheme, then place 1 mental counter here. If there are 6 counters here, {discard this … confuse the} villain.\nHero Action: If there are fewer than 2 physical counters here, spend a [physical] resource → remove 1 threat from a scheme, then place 1 physical counter here. If there are 6 counters here,"
"44056":
  reason: rulebook
  digest: "2fc881af"
  says:
    1:
      "using the … resource on": "If"
      "beats a … discarded card,": "has a printed [energy] or [wild] resource and the discarded card has a printed [mental] resource,"
      "hand.": "hand. If the chosen card has a printed [mental] or [wild] resource and the discarded card has a printed [physical] resource, {add the … your hand}. If the chosen card has a printed [physical] or [wild] resource and the discarded card has a printed [energy] resource, {add the … your hand}."
"45015":
  reason: idiom
  digest: "192951af"
  says:
    2:
      "points and is your \"sidekick.\"": "points."
"45016":
  reason: idiom
  digest: "9854ccb5"
  says:
    1:
      "your sidekick": "an ally you control with Sidekick attached"
      "both characters. • Both characters": "your hero and heal 1 damage from that ally. • Until the end of the phase, your hero and that ally"
      "ATK until … the phase.": "ATK."
"45017":
  reason: erratum
  digest: "7558db58"
  says:
    1:
      "ally and": "ally and add it to your hand. {Search your … pile for}"
      "that ally. Add them": "an ally and add that upgrade"
"45085a":
  reason: rulebook
  digest: "2f1307f2"
  says:
    2:
      "Shuffle the … to right.": ""
"45096":
  reason: idiom
  digest: "84bf83cb"
  says:
    1:
      "villain and … same way.": "villain. {Resolve the … attacked you}."
"45101a":
  reason: idiom
  digest: "4ddf8a6a"
  says:
    2:
      "Flip this … Apocalypse (II).": "Advance Apocalypse to his next stage."
"45101b":
  reason: idiom
  digest: "84517d11"
  says:
    2:
      "Remove this … Apocalypse (III).": "Advance Apocalypse to his next stage."
"45102a":
  reason: idiom
  digest: "ed5951d8"
  says:
    2:
      "Flip this … Apocalypse (IV).": "Advance Apocalypse to his next stage."
"45103a":
  reason: rulebook
  digest: "8baea130"
  says:
    2:
      "Set aside … side scheme.": ""
      "random,": "random"
"45103b":
  reason: idiom
  digest: "fd56ad69"
  says:
    2:
      "from him": "on Apocalypse"
      "him instead.": "Apocalypse instead."
      "scheme.": "scheme, where {X is … point value}."
"45105a":
  reason: idiom
  digest: "a1f4b953"
  says:
    2:
      "over and … Longer Worthy.": "over."
"45105b":
  reason: idiom
  digest: "492e5ebe"
  says:
    1:
      "Apocalypse and … him. He": "Apocalypse. Apocalypse"
    2: "When Revealed: Heal 5[per_hero] damage from Apocalypse."
    4: "Players cannot resolve \"Interrupt\" abilities on the main scheme."
"45121a":
  reason: rulebook
  digest: "dd61a5f8"
  says:
    2:
      "Set the … sets aside.": ""
"45135":
  reason: idiom
  digest: "a270991c"
  says:
    1:
      "attached, if able.": "attached."
"45137":
  reason: idiom
  digest: "dc57f5c1"
  says:
    2:
      "that engages": "engaged with"
"45140":
  reason: misprint
  digest: "aebdfe75"
  says:
    3:
      "Gladiator by": "this card to"
"45147a":
  reason: idiom
  digest: "c6bb6b12"
  says:
    2:
      "Apocalypse begins … [[Biomorph]] form.": ""
"45147b":
  reason: idiom
  digest: "260e1954"
  says:
    1:
      "of them and": "power counters from here,"
      "discarded and reveal": "discarded, and reveals"
"45148b":
  reason: idiom
  digest: "0279c631"
  says:
    1:
      "of them and": "power counters from here,"
      "discarded": "discarded,"
"45158":
  reason: idiom
  digest: "b78d4b9c"
  says:
    1:
      "Revealed: For": "Revealed: Resolve the \"Forced Interrupt\" on"
      "play, resolve … you and": "play as if it just"
"45181b":
  reason: idiom
  digest: "42927dcb"
  says:
    2:
      "him and … first player.": "him."
    4: "Abyss engages the first player."
"46002":
  reason: idiom
  digest: "c882bf93"
  says:
    3:
      "activates or": "activates, set this card aside.\nForced Interrupt: When attached enemy"
"46005":
  reason: idiom
  digest: "a204f2c6"
  says:
    1:
      "that card … [[Ice]] trait,": "an [[Ice]] card was drawn this way,"
"46010":
  reason: idiom
  digest: "d811e10e"
  says:
    1:
      "villain and": "villain. For"
      "player.": "player, attach {a set-aside … Frostbite to} that minion."
"46031":
  reason: idiom
  digest: "7b4dfb2a"
  says:
    1:
      "points. It": "points.\nWhen Revealed: Attached minion"
"47019":
  reason: idiom
  digest: "a815d925"
  says:
    2:
      "control. That … this use.": "control, with +1 to that power."
"47028":
  reason: idiom
  digest: "b3929c47"
  says:
    2:
      "Choose": "Return"
      "and return them": ""
      "those players … resource costs.": "for each ally returned this way, its owner plays that ally, ignoring its resource cost."
"48012":
  reason: erratum
  digest: "253ff0ee"
  says:
    1:
      "[[Traits]] and adds": "[[Traits]]. Rogue gets +X THW {until the … the round}, where X is"
      "printed THW … matching powers.": "base THW. Rogue gets +X ATK {until the … the round}, where X is that character's base ATK."
"48021":
  reason: idiom
  digest: "891a2864"
  says:
    2:
      "one under … is visible.": "1 of them under Gambit."
"48032":
  reason: idiom
  digest: "e8ce0a9a"
  says:
    2:
      "the two exhausted characters.": "each character exhausted this way."
"48033":
  reason: idiom
  digest: "e9e29086"
  says:
    1:
      "a player,": "you,"
      "to that": "to the next"
      "Then, if … next player.": ""
"48034":
  reason: idiom
  digest: "f24ac735"
  says:
    1:
      "Search": "If The Crazy Gang is {in play, … encounter card}. Otherwise, search"
      "If it … encounter card.": ""
"49010":
  reason: erratum
  digest: "b05b96f9"
  says:
    1:
      "attached →": "attached. Then,"
"49019":
  reason: idiom
  digest: "56e03d47"
  says:
    1:
      "Response: After … to make": "Interrupt: When your hero makes"
"49027":
  reason: idiom
  digest: "2446e661"
  says:
    2:
      "you use": "you resolve"
      "by it.": "this way."
"49028":
  reason: idiom
  digest: "c5b6442d"
  says:
    2:
      "cards from … total ATK.": "the top X cards of your deck, where X is the total ATK of that attack."
"50007":
  reason: idiom
  digest: "3c4c4996"
  says:
    1:
      "support,": "support, the next time that support enters play this phase,"
      "that support … enters play.": "it."
"50018":
  reason: idiom
  digest: "b68458e8"
  says:
    2:
      "deal": "discard each tough status card from {the villain … that player}. Deal"
      "player, discarding … enemies first.": "player."
"50019":
  reason: misprint
  digest: "f035cb04"
  says:
    2:
      "operational": "operation"
"50024":
  reason: idiom
  digest: "5e57f5b8"
  says:
    2:
      "Place a … form upgrades.": "Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade. Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade. Choose to either place 1 all-purpose counter on a [[S.H.I.E.L.D.]] support or a suit form upgrade, or place 1 threat on a [[S.H.I.E.L.D.]] support or a suit form upgrade."
"50043":
  reason: idiom
  digest: "6c6c5348"
  says:
    1:
      "any amount of": ""
      "Eyepatch Camera → place": "this card → prevent"
      "that": "that threat. Place that much"
      "upgrade instead.": "upgrade."
"50044":
  reason: idiom
  digest: "29de8022"
  says:
    1:
      "Fury's Watch … to 2": "this card and remove 1"
      "resource for … this way.": "resource.\nResource: Exhaust this card and remove {2 threat … → generate} [mental][mental] resources."
"50082":
  reason: idiom
  digest: "f36964fd"
  says:
    1:
      "cost and": "cost on Abduct Superhumans. Place"
"50088b":
  reason: idiom
  digest: "1d6f4981"
  says:
    1:
      "Interrupt: When": "Response: After"
      "scheme, put": "scheme, choose a player. That player puts"
      "exhausted under … players may": "exhausted. The first player must choose to either"
      "3A. If … not advance,": "3A or"
"50104a":
  reason: rulebook
  digest: "bbfadac3"
  says:
    2:
      "Create": "Shuffle each Holding Cell environment together to create"
      "play (2 … the others": "play. In expert mode, put {1 random … into play}. Set each [[Adaptoid]] environment in the encounter deck"
"50104b":
  reason: rulebook
  digest: "b8598b4e"
  says:
    1:
      "Then, if": "If"
    2: "The top card of the Holding Cell deck is in play."
"50105a":
  reason: idiom
  digest: "00cbe093"
  says:
    2:
      "Interrupt: When": "Response: After"
      "card and … player's control.": "card. Choose a player. That player takes control of this card."
"50106a":
  reason: idiom
  digest: "74aca876"
  says:
    2:
      "Interrupt: When": "Response: After"
      "card and … player's control.": "card. Choose a player. That player takes control of this card."
"50107a":
  reason: idiom
  digest: "7f8c0ee7"
  says:
    2:
      "Interrupt: When": "Response: After"
      "card and … player's control.": "card. Choose a player. That player takes control of this card."
"50108a":
  reason: idiom
  digest: "7cefd5aa"
  says:
    2:
      "Interrupt: When": "Response: After"
      "card and … player's control.": "card. Choose a player. That player takes control of this card."
"50108b":
  reason: misprint
  digest: "4ea957b6"
  says:
    3:
      "Interrupt:": "Response:"
"50121":
  reason: idiom
  digest: "9bd420da"
  says:
    2:
      "Attached ally … player's control.": ""
"50126":
  reason: misprint
  digest: "db40ad5c"
  says:
    1:
      "Villainous.": ""
"50130a":
  reason: rulebook
  digest: "5e95c328"
  says:
    2: "Setup: Set each [[Elite]] [[Thunderbolt]] minion in the encounter deck aside. Reveal a set-aside environment from the Thunderbolts encounter set."
"50131a":
  reason: idiom
  digest: "cff484fe"
  says:
    1:
      "Reveal and attach the remaining": "Attach a"
      "of these minions": "[[Elite]] [[Thunderbolt]] minion"
"50131b":
  reason: idiom
  digest: "95f6acb9"
  says:
    1:
      "attach": "choose"
      "damage here, … if any.": "damage. Each other minion attached here engages the player engaged with the chosen minion. Attach the chosen minion here."
      "additional damage from that": "damage from attached"
      "give it": "give attached minion"
"50137":
  reason: idiom
  digest: "28867321"
  says:
    1:
      "Place damage … points remaining.": "Set that minion's hit points to 5."
"50153":
  reason: erratum
  digest: "f21011c1"
  says:
    2:
      "If attached": "While attached"
      "this attachment … ATK instead.": "attached identity gets +2 ATK."
"50154":
  reason: idiom
  digest: "bd0e5f44"
  says:
    1:
      "here,": "here, discard this card and"
      "character and … Nuclear Reaction.": "character."
"50156":
  reason: erratum
  digest: "4efcc20f"
  says:
    2:
      "make basic defenses against MACH-IV's": "defend against this minion's"
"50181a":
  reason: idiom
  digest: "8c13cf85"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"50182a":
  reason: idiom
  digest: "47d3f21a"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"50183a":
  reason: idiom
  digest: "2e183db9"
  says:
    2: "If there are at least 4 secret counters here, flip this card. If this is expert mode and there are at least 3 secret counters here, flip this card."
"51015":
  reason: misprint
  digest: "236be808"
  says:
    1:
      "Choose a … that many": "Discard up to 5"
      "remote": "remove"
"51016":
  reason: idiom
  digest: "c242bd1b"
  says:
    2:
      "display, then": "display. They"
"51018":
  reason: idiom
  digest: "60b1904c"
  says:
    1:
      "the tucked": "that"
"51035":
  reason: idiom
  digest: "cacbfdeb"
  says:
    1: "When Revealed: Deal 1 damage to each stunned character you control. Stun each character you control."
"51036":
  reason: idiom
  digest: "a0fd2582"
  says:
    2:
      "Take control … treat it": "Treat attached minion"
      "box. Its": "box. Attached character's"
      "SCH and … or attacks.": "SCH. Attached character takes +1 consequential damage."
"51038":
  reason: idiom
  digest: "9a768e94"
  says:
    2:
      "minion.": "minion instead."
"52001a":
  reason: idiom
  digest: "0cef013a"
  says:
    1:
      "If there": "Forced Response: After a card is tucked under this card, if there"
      "tucked cards … those cards.": "cards tucked here, discard a card tucked here."
    2:
      "scheme, or": "scheme, {tuck that … encounter discard} pile.\nSilk Sense — Response: After you"
"52001b":
  reason: idiom
  digest: "f6539381"
  says:
    1:
      "If there": "Forced Response: After a card is tucked under this card, if there"
      "tucked cards … those cards.": "cards tucked here, discard a card tucked here."
"52008":
  reason: idiom
  digest: "136345ac"
  says:
    1:
      "Eidetic Memory … Silk instead.": "this card and cancel the effects of that card → swap that card with {a card tucked … your identity} {from the … set as} that card. Reveal that card."
"52020":
  reason: idiom
  digest: "44fc2b24"
  says:
    2: "Hero Action: Exhaust this card → choose: • Remove 1 charge counter from here → stun a minion. • Remove 2 charge counters from here → stun the villain."
"52031":
  reason: idiom
  digest: "dd45b8b1"
  says:
    2:
      "of those cards at random.": "random card tucked under your identity."
"53008":
  reason: idiom
  digest: "c019c8c0"
  says:
    1:
      "Aerial Evacuation": "this card"
      "they also change": "change that character"
"53018":
  reason: idiom
  digest: "33a0fb87"
  says:
    1:
      "her. If … [mental] —": "her.\nWhile a card tucked here has a [mental] or [wild] resource icon,"
      "THW. • [physical] —": "THW.\nWhile a card tucked here has a [physical] or [wild] resource icon,"
      "ATK. • [energy] —": "ATK.\nWhile a card tucked here has a [energy] or [wild] resource icon,"
      "• [wild] — All of the above.": ""
"53040":
  reason: idiom
  digest: "dd55b737"
  says:
    2:
      "it has.": "attached to attached enemy."
"54014":
  reason: idiom
  digest: "b370d5e4"
  says:
    1:
      "weapon": ""
"54033":
  reason: erratum
  digest: "cffd4959"
  says:
    4: "Max 1 per character."
"55002":
  reason: idiom
  digest: "379706ea"
  says:
    2:
      "set-aside": ""
      "Despair": "Despair side scheme"
"55003":
  reason: idiom
  digest: "2cd53137"
  says:
    2:
      "set-aside": ""
      "Despair": "Despair side scheme"
"55004a":
  reason: idiom
  digest: "210c40c2"
  says:
    2:
      "Attach a random": "Set each Hypnotic Gaze in the encounter deck aside. Each player attaches a random set-aside"
      "each identity. … Gaze aside.": "their identity."
"55004b":
  reason: idiom
  digest: "59f0ea8a"
  says:
    1:
      "the [[Enchantment]] … [[Enthralled]] trait,": "an [[Enchantment]] card attached to an [[Enthralled]] identity,"
"55008b":
  reason: idiom
  digest: "fa8b18e3"
  says:
    4:
      "that card.": "the card drawn this way."
"55051":
  reason: idiom
  digest: "92cd69e0"
  says:
    1:
      "in play": ""
      "Then: •": ""
      "play, he": "play, the [[Avatar of Loki]] villain"
      "• If … play, he": "Otherwise, the [[Avatar of Loki]] villain"
"56003":
  reason: idiom
  digest: "c4bf3958"
  says:
    1:
      "remove 1": "remove X"
      "scheme. Remove … each minion": "scheme, where X is 1 more than the number of minions"
"56004":
  reason: idiom
  digest: "5c74c39a"
  says:
    1:
      "Cat's Head Amulet": "this card"
      "[physical] [physical] [physical]).": "3)."
"56007":
  reason: idiom
  digest: "94f29bfa"
  says:
    1: "Play only if there is a minion in the encounter deck or discard pile."
    3: "Forced Response: After you play this card, {search the … you. Attach} this card to that minion and stun that minion."
"56010":
  reason: idiom
  digest: "3738089c"
  says:
    1:
      "attack, choose … of them.": "attack against an enemy, this attack is also made against another enemy."
"56016":
  reason: idiom
  digest: "c6a4892e"
  says:
    1:
      "Defeat": "Choose"
      "Ignore any": "Players cannot resolve"
      "that": "that minion for this attack. Defeat that"
"56027":
  reason: misprint
  digest: "02a7c969"
  says:
    1:
      "the Criminal Underwold side scheme.": "Criminal Underworld."
"56029b":
  reason: idiom
  digest: "cd4acb60"
  says:
    1: "While you control a [[Shapeshift]] upgrade, you cannot play [[Shapeshift]] upgrades."
"56036":
  reason: idiom
  digest: "8061028a"
  says:
    1:
      "Alien Physiology": "this card"
      "resource ([wild] … if paying": "resource. Generate a [wild] resource"
      "card).": "card."
"56063a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56069":
  reason: misprint
  digest: "c1897e49"
  says:
    2:
      "Response:": "Interrupt:"
"56070":
  reason: idiom
  digest: "9e631e74"
  says:
    2:
      "[energy] and [wild]": "[energy][wild]"
"56084":
  reason: rulebook
  digest: "bd2bf961"
  says:
    1: "Attach to a minion or the villain. Max 1 per character."
"56086":
  reason: misprint
  digest: "50ee94a4"
  says:
    2:
      "damager": "damage"
"56087":
  reason: rulebook
  digest: "ac7f8d18"
  says:
    2:
      "Venom attacks your leader. Otherwise,": ""
"56088":
  reason: rulebook
  digest: "81577650"
  says:
    1:
      "The enemy … Otherwise, discard": "Discard"
"56090":
  reason: rulebook
  digest: "3088af1e"
  says:
    2: ""
"56096a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56096b":
  reason: idiom
  digest: "64d5c0a2"
  says:
    2:
      "The enemy team": "Each player"
      "1[per_hero] minions … your team": "a minion and deals it to themself"
"56097b":
  reason: idiom
  digest: "f4e82498"
  says:
    2: "Forced Response: After you reveal Unregistered Super, deal 2 damage to your hero."
    4: "Forced Response: After Government Contractor is revealed, deal 2 damage to each hero."
"56098":
  reason: idiom
  digest: "4cdee4ca"
  says:
    2:
      "leader, hero,": "hero"
      "of them →": "energy counters from here and"
      "This": "That"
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
    1:
      "Discard": "If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard"
      "hand (at … [[Unregistered]] trait).": "hand."
      "on that card.": "discarded this way."
"56119":
  reason: idiom
  digest: "4d002499"
  says:
    1:
      "Discard": "If you have the [[Unregistered]] trait, discard 1 card at random from your hand. Otherwise, discard"
      "hand (at … [[Unregistered]] trait).": "hand."
      "on that card.": "discarded this way."
"56121a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56122a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56123b":
  reason: idiom
  digest: "f67d6f72"
  says:
    1:
      "The enemy team": "Each player"
      "1[per_hero] side … your team": "a side scheme and deals it to themself"
"56127":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2:
      "The card gains [boost]": "This card gets +1 boost icon"
"56141a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56141b":
  reason: idiom
  digest: "64d5c0a2"
  says:
    2:
      "The enemy team": "Each player"
      "1[per_hero] minions … your team": "a minion and deals it to themself"
"56142b":
  reason: idiom
  digest: "6940b478"
  says:
    1:
      "The enemy leader": "While the enemy leader is attacking, it"
      "while attacking": ""
"56143":
  reason: idiom
  digest: "853d1f9d"
  says:
    2:
      "1 and attacks against them": "1. Attacks against attached character"
    3:
      "or the … and damage": "makes a basic attack and damages"
      "Cap's Shield to the attacker.": "this card to that hero."
    4: "Forced Response: After the enemy leader attacks and damages attached character, attach this card to the enemy leader."
"56158":
  reason: rulebook
  digest: "3794b44a"
  says:
    1:
      "In competitive … their control.": ""
      "left play": "was discarded"
"56172a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56173b":
  reason: idiom
  digest: "f67d6f72"
  says:
    1:
      "The enemy team": "Each player"
      "1[per_hero] side … your team": "a side scheme and deals it to themself"
"56174":
  reason: idiom
  digest: "025e3327"
  says:
    2: ""
    3:
      "here.": "here (to a maximum of 3)."
"56176":
  reason: idiom
  digest: "9e739b40"
  says:
    1:
      "Finesse.": "Finesse (to a maximum of 3)."
"56177":
  reason: idiom
  digest: "90fd05dd"
  says:
    2:
      "this attack … least 1,": "there is at least 1 skill counter on Finesse,"
      "• At least 2,": "If there are at least 2 skill counters on Finesse,"
      "• At least 3,": "If there are at least 3 skill counters on Finesse,"
"56178":
  reason: misprint
  digest: "86ffcfd6"
  says:
    1:
      "Chooose:": "Choose:"
      "control": "control."
"56180":
  reason: idiom
  digest: "ce78dcaf"
  says:
    1:
      "Spider-Man": "This minion"
      "the enemy team searches": "search"
      "gives it to you": "deal it to yourself"
"56182":
  reason: rulebook
  digest: "23763014"
  says:
    1:
      "In competitive … main scheme.": ""
"56183":
  reason: rulebook
  digest: "d9f2bb9f"
  says:
    1: "When Revealed: Place 2[per_hero] threat here."
"56190":
  reason: rulebook
  digest: "9fb70cc9"
  says:
    1:
      "Iron Fist … leader. Otherwise,": ""
    2: ""
"56191":
  reason: rulebook
  digest: "758394a7"
  says:
    1:
      "minion of … team's choice.": "minion."
"56194":
  reason: rulebook
  digest: "c8535480"
  says:
    1:
      "In competitive … main scheme.": ""
"56196":
  reason: rulebook
  digest: "64f6beef"
  says:
    2:
      "schemes and places threat": "schemes, if threat was placed"
      "scheme, remove … scheme. Discard": "scheme by this activation, discard"
"56199a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56200a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"56202b":
  reason: idiom
  digest: "786b6e7e"
  says:
    1:
      "deck. Each … puts it": "deck and puts each minion they discarded this way"
"56205":
  reason: misprint
  digest: "3fb12cb8"
  says:
    2:
      "The card gains [boost]": "This card gets +1 boost icon"
"57005a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"57025":
  reason: rulebook
  digest: "f0eaa330"
  says:
    1:
      "If Taskmaster … Otherwise, give": "Give"
"57029":
  reason: rulebook
  digest: "758394a7"
  says:
    1:
      "minion of … team's choice.": "minion."
"57032":
  reason: idiom
  digest: "b02bb72d"
  says:
    1:
      "say \"I object!\" and": ""
"57040":
  reason: idiom
  digest: "b52107ec"
  says:
    1: "Setup: Find Dense and attach it to Vision."
    2:
      "Vision's mass form attachment.": "each attachment on Vision that has the permanent keyword."
"57041":
  reason: idiom
  digest: "92de57d4"
  says:
    3:
      "Vision's mass form attachment.": "each attachment on Vision that has the permanent keyword."
"57042":
  reason: idiom
  digest: "b52107ec"
  says:
    1: "Setup: Find Dense and attach it to Vision."
    2:
      "Vision's mass form attachment.": "each attachment on Vision that has the permanent keyword."
"57043":
  reason: idiom
  digest: "92de57d4"
  says:
    3:
      "Vision's mass form attachment.": "each attachment on Vision that has the permanent keyword."
"57044a":
  reason: rulebook
  digest: "a7dcd718"
  says:
    2: "Setup: Search the encounter deck for a side scheme from the same encounter set as the villain and reveal it."
"57050":
  reason: idiom
  digest: "f7ed1deb"
  says:
    2: "Forced Interrupt: When Vision schemes while the Dense attachment is in play, flip that attachment and discard this card."
    3: "Forced Interrupt: When Vision attacks while the Intangible attachment is in play, flip that attachment and discard this card."
"57053":
  reason: idiom
  digest: "591e8fe0"
  says:
    1:
      "The enemy … you control.": ""
      "that upgrade instead.": "an upgrade you control; otherwise, exhaust an upgrade you control."
"57065":
  reason: erratum
  digest: "f2c09a11"
  says:
    2:
      "pile.": "pile. (Limit once per phase.)"
"57076":
  reason: erratum
  digest: "96d67cde"
  says:
    1:
      "Interrupt": "Action"
"58002":
  reason: erratum
  digest: "8c5d4f5f"
  says:
    2:
      "from": "under this card from"
      "pile under this card →": "pile. Then,"
"58006":
  reason: idiom
  digest: "65fafe59"
  says:
    1:
      "take": "take any amount of damage"
      "damage → … 1 additional": "→ generate a"
      "taken": "you took"
"58011":
  reason: idiom
  digest: "00e8deea"
  says:
    1:
      "You may tuck": "Tuck up to 3"
      "Physiology until … tucked there.": "Physiology."
"58012":
  reason: idiom
  digest: "e557098e"
  says:
    1:
      "If you": "Forced Response: After you play this card, if you"
      "Firebird,": "this card,"
"58022":
  reason: idiom
  digest: "f26e3c0c"
  says:
    2:
      "undefended attack,": "attack, if this attack is undefended,"
"58032":
  reason: idiom
  digest: "1cc376ef"
  says:
    1:
      "play. Max … encounter card.": "play without a copy of Coordinated Effort attached."
"59003":
  reason: idiom
  digest: "58a666d6"
  says:
    3:
      "play and reveal": "play. Reveal"
      "1, and attach": "1. Attach"
      "to it.": "to that scheme."
      "on it.": "on that scheme."
"59004":
  reason: idiom
  digest: "1d11ed1b"
  says:
    3:
      "would attack … Hercules defended,": "initiates an attack against Hercules, if you control an ally, change the target of this attack to an ally you control. After this attack, if the defending character is Hercules,"
"59028":
  reason: idiom
  digest: "a02dce35"
  says:
    3:
      "card and": "card,"
      "hand. Reduce": "hand, and reduce"
      "each of those cards": "it"
"59035":
  reason: idiom
  digest: "cdb4db88"
  says:
    2: "Each [[Gift]] card you control loses the [[Gift]] trait."
