"""YAML in, checked games out."""
