01029a:
  digest: d0e2e435
  reason: erratum
  says:
    1: You get +X hand size, where X is the number of [[Tech]] upgrades you control (to a maximum of 6).
'04136':
  digest: 15568a1e
  reason: erratum
  says:
    1: 'When Revealed: For each side scheme in play, exhaust a character you control.'
'13028':
  digest: c3b30e41
  reason: erratum
  says:
    2: 'Forced Interrupt: When this minion is defeated, the player who defeated it chooses to either spend a [physical] resource or shuffle this minion into the encounter deck.'
'31027':
  digest: cf3f0c24
  reason: erratum
  says:
    1: 'Forced Response: After the engaged player generates any number of resources, deal an equal amount of damage to that player''s hero.'
'32008':
  digest: a9207b94
  reason: erratum
  says:
    1: 'Hero Action (attack): Deal 5 damage to an enemy. You may discard a tough status card from your hero to stun and confuse it.'
'38026':
  digest: 7358c677
  reason: erratum
  says:
    1: 'When Defeated: The player who defeated this scheme searches the encounter deck and discard pile for a copy of Misled and shuffles it into their deck.'
'45017':
  digest: 7558db58
  reason: erratum
  says:
    1: 'Alter-Ego Action: Search your deck and discard pile for an ally and add it to your hand. Search your deck and discard pile for an upgrade that can be attached to an ally and add that upgrade to your hand.'
'49010':
  digest: b05b96f9
  reason: erratum
  says:
    1: 'Hero Action: Discard a minion with Wrapped in Metal attached. Then, deal 5 damage to an enemy and stun it.'
'50156':
  digest: 4efcc20f
  reason: erratum
  says:
    2: Each character without the [[Aerial]] trait cannot defend against this minion's attacks.
'54033':
  digest: cffd4959
  reason: erratum
  says:
    4: Max 1 per character.
'57065':
  digest: f2c09a11
  reason: erratum
  says:
    2: 'When Revealed: Resolve the "When Revealed" ability of the topmost treachery in the encounter discard pile. (Limit once per phase.)'
'58002':
  digest: 8c5d4f5f
  reason: erratum
  says:
    2: 'Response: After you play an event with a printed [energy] resource, tuck that event under this card from your discard pile. Then, heal 1 damage from your identity.'
