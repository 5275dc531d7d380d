"""Runs the benchmarks named on the command line, or all. Exits with 1 if a target is missed."""

import os
import platform
import sys
import tempfile
from pathlib import Path

from benchmarks import book, build, first_build, long_visit, odds, play, pools, search, startup
from benchmarks.report import Report

BENCHMARKS = {
    "startup": startup.run,
    "long-visit": long_visit.run,
    "search": search.run,
    "search-large": search.run_large,
    "search-book": search.run_book,
    "odds": odds.run,
    "pools": pools.run,
    "build": build.run,
    "first-build": first_build.run,
    "book": book.run,
    "play": play.run,
}

if unknown := set(sys.argv[1:]) - BENCHMARKS.keys():
    sys.exit(f"There is no benchmark '{unknown.pop()}'. There are: {', '.join(BENCHMARKS)}.")
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
# The peers were installed with their bytecode, as a user's Rulesite is.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
report = Report()
for name in sys.argv[1:] or BENCHMARKS:
    with tempfile.TemporaryDirectory() as scratch:
        BENCHMARKS[name](report, Path(scratch))
sys.exit(f"\nMissed: {'; '.join(report.missed)}" if report.missed else 0)
