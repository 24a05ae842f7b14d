"""The deck pages: thin views, and the drawing of a deck that they share."""
