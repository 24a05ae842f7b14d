"""Cards as pictures, painted with Pillow to match the cards on the site.

- A whole `card`, in a `style`, with `emblems` for art.
- Its words: `lettering`, from `glyphs`.
- Beneath them: `shapes`, and the `masks` that are remembered.
"""
