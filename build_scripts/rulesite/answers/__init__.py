"""Runs a game's calculators at build time: its worked examples, and the stored answers."""
