"""What the player sees. It reads the rules' state and never changes it."""
