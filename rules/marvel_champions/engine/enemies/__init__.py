"""What enemies and the encounter deck do.

`villain_phase` has the steps. In `activations` an enemy attacks or schemes, with `boosts`,
`choosing_defender` and `defending`, and `under_way` says where that stands. `dealing`,
`revealing` and `engaging` bring encounter cards out. `personal` knows a hero's obligation and
nemesis, and `acceleration` has the tokens.

Card text meets the larger of these in `activation_text`, `activation_events`, `boost_text`,
`icon_counting`, `defending_text` and `revealing_text`.
"""
