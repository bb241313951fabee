"""Bakes the text under assets/source into the pictures, tilesets and fonts that the game loads."""
