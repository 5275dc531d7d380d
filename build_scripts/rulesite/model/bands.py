"""Finds the gaps and overlaps in a column of ranges."""

import math
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from gamerules import Number, Range


class BandFault(NamedTuple):
    """The band at `place` leaves a `gap` after the one at `below` or, with none, overlaps it."""

    place: int
    below: int
    gap: Range | None


def band_faults(bands: Sequence[Range], totals: Collection[Number] = ()) -> Iterator[BandFault]:
    """From the lowest up. Only whole numbers can leave a gap.

    Where dice roll the column, a gap must hold one of their `totals`: a d66 never shows 17 to 20.
    """
    is_whole = all(end.denominator == 1 for band in bands for end in band if end is not None)
    lows = [-math.inf if band.low is None else band.low for band in bands]
    highest: int | None = None
    for place in sorted(range(len(bands)), key=lows.__getitem__):
        low, high = bands[place]
        top = None if highest is None else bands[highest].high
        if highest is not None:
            if top is None or low is None or low <= top:
                yield BandFault(place, highest, None)
            elif is_whole and low > top + 1:
                gap = Range(top + 1, low - 1)
                if not totals or any(map(gap.holds, totals)):
                    yield BandFault(place, highest, gap)
        if highest is None or (top is not None and (high is None or high > top)):
            highest = place
