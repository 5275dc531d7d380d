"""What every game's character sheet and fight share. Each is a pure step function."""
