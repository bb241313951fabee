"""The program round the game: command line, window, input and loop."""
