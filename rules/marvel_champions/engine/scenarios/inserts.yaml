# How scenarios are laid out, where the first main scheme does not say it all. See `inserts.py`.
# What a rulebook adds to the play of a card is in that card's rewording.

risky_business:
  standard: [02001a, 02002a]
  expert: [02002a, 02003a]
crossbones:
  fixed: [legions_of_hydra]
wrecking_crew:
  standard: ["07002", "07017", "07032", "07046"]
  expert: ["07003", "07018", "07033", "07047"]
  villains: together
  fixed: [wrecker, thunderball, piledriver, bulldozer]
  closed: true
kang:
  standard: ["11001", "11002", "11003", "11004", "11005", "11006"]
  expert: ["11034", "11035", "11036", "11037", "11038", "11039"]
  villains: first
  obligations: false
escape_the_museum:
  aside: [ship_command]
ronan:
  modular: [kree_militant]
tower_defense:
  standard: ["21092", "21095", "21093", "21096"]
  expert: ["21093", "21096", "21094", "21097"]
  villains: together
thanos:
  fixed: [infinity_gauntlet]
loki:
  standard: ["21160", "21161", "21162", "21163", "21164"]
  villains: random
the_hood:
  draw:
    count: 7
    aside: true
    usual: [beasty_boys, brothers_grimm, crossfire_crew, mister_hyde, ransacked_armory,
      state_of_emergency, streets_of_mayhem, sinister_syndicate, wrecking_crew_modular]
sinister_six:
  standard: ["27094", "27095", "27096", "27097", "27098", "27099"]
  villains: aside
  modular: [guerrilla_tactics]
venom_goblin:
  schemes_aside: true
master_mold:
  cards: [32172b]
mansion_attack:
  standard: [32121a, 32122a, 32123a, 32124a]
  expert: [32121b, 32122b, 32123b, 32124b]
  villains: shuffled
magog:
  draw:
    count: 1
    usual: &genres [crime, fantasy, horror, sci-fi, sitcom, western]
spiral:
  draw: {count: 3, usual: *genres, only: []}
mojo:
  draw: {count: 1, per_hero: 1, aside: true, usual: *genres, only: []}
morlock_siege:
  standard: &marauders_a [40070a, 40071a, 40072a, 40073a, 40074a, 40075a, 40076a]
  expert: &marauders_b [40070b, 40071b, 40072b, 40073b, 40074b, 40075b, 40076b]
  villains: shuffled
on_the_run:
  standard: *marauders_a
  expert: *marauders_b
  villains: random
mister_sinister:
  aside: [flight, super_strength, telepathy]
four_horsemen:
  standard: [45081a, 45082a, 45083a, 45084a]
  expert: [45081b, 45082b, 45083b, 45084b]
  villains: together
apocalypse:
  standard: [45101b, 45102a]
  expert: [45102a]
  cards: [45179b, 45180b, 45181b, 45182b, 45183b]
dark_beast:
  aside: [blue_moon, genosha, savage_land]
batroc:
  modular: [a.i.m._science, batrocs_brigade]
thunderbolts:
  draw:
    count: 1
    per_hero: 1
    usual: [gravitational_pull, hard_sound, pale_little_spider, power_of_the_atom, supersonic,
      the_leaper]
    only: [extreme_risk, growing_strong, techno, whiteout, taskmaster_modular]
baron_zemo:
  unplayed: true
god_of_lies:
  unplayed: true
iron_man_leader:
  standard: ["56059", "56060"]
  expert: ["56061", "56062"]
  schemes: [56063a, 56064a]
  modular: [mighty_avengers, the_initiative, maria_hill_modular, dangerous_recruits]
captain_marvel_leader:
  standard: ["56092", "56093"]
  expert: ["56094", "56095"]
  schemes: [56096a, 56097a]
  modular: [cape_killer, martial_law, heroes_for_hire, paladin]
captain_america_leader:
  standard: ["56137", "56138"]
  expert: ["56139", "56140"]
  schemes: [56141a, 56142a]
  modular: [new_avengers, secret_avengers, namor_modular, atlanteans]
spider_woman_leader:
  standard: ["56168", "56169"]
  expert: ["56170", "56171"]
  schemes: [56172a, 56173a]
  modular: [spider_man_modular, defenders, hells_kitchen, cloak_and_dagger_modular]
she_hulk_leader:
  standard: ["57001", "57002"]
  expert: ["57003", "57004"]
  schemes: [57005a, 57006a]
  modular: [shield_ops, thunderbolts_modular, taskmaster_modular, deadly_duo]
vision_leader:
  standard: ["57040", "57041"]
  expert: ["57042", "57043"]
  schemes: [57044a, 57045a]
  modular: [young_avengers, scarlet_twins, moon_knight_modular, royal_guard]
