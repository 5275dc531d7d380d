"""Builds what the browser runs: the page's scripts, Pyodide, and the rules."""
