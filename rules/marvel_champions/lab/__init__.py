"""How the lab tries a Marvel Champions deck.

`games` has bots play it against a scenario or a goldfish, once `wholeness` has found that nothing
would be left to a player. With neither, `hands` deals hands and prices them.
"""

from rules.marvel_champions.lab.games import ScenarioLab

LAB = ScenarioLab()
