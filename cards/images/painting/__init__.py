"""Cards as pictures, painted with Pillow to match the cards on the site."""
