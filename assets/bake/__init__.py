"""Bakes the text under assets/source into the pictures, fonts and sound that the game loads."""
