"""Decks as pictures, as PDFs to print, and as Tabletop Simulator objects."""
