"""Pyodide needs two base classes. The real module brings in zipfile, tempfile and pathlib."""


class Loader:
    pass


class MetaPathFinder:
    def invalidate_caches(self) -> None:
        pass
