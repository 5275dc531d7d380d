"""Turns YAML rule tables into a searchable, offline site with calculators."""
