"""What a scenario's own cards say.

stages    main schemes and villains advancing, and the game being won or lost
several   several villains and several main schemes
sets      encounter sets that wait aside
areas     separate game areas
"""
