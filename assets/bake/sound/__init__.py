"""Bakes note strings into the music and the sound effects."""
