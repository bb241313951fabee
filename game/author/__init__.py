"""Tools for those who make maps: the Tiled project, a new game, and the checker."""
