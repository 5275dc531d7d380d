"""Checked games in, `{path: content}` out. Nothing here knows MkDocs, or any game by name."""
