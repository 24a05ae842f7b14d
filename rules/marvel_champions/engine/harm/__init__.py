"""Damage, threat and statuses, and the attacks and thwarts that bring them.

damage, healing   dealing, taking and healing damage; `toll` has what lasting text does to it
defeat            characters and side schemes are defeated, and players eliminated
threat            placing and removing it
statuses          stunned, confused and tough
striking          an attack's damage and keywords, whoever attacks
obstacles         guard, patrol and crisis
labels            abilities as attacks and thwarts; `looking_back` reads each as a whole first
powers            basic powers and consequential damage
sharing           indirect damage, and amounts that a player divides
transfers         moving damage and threat
changes           preventing, increasing and otherwise altering what is under way
events, results   which occurrences text waits for, and what it asks about them afterwards
goldfish          the score of a game with no scenario
"""
