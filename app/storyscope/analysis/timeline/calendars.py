"""The calendar, for arrays of days as ordinals."""

from typing import Literal

import numpy as np

from storyscope.model.arrays import Ints

_EPOCH = np.datetime64("0000-12-31")
_LONGEST_MONTH = 31


def first_day_of(days: Ints, unit: Literal["Y", "M"], ahead: int = 0) -> Ints:
    """Of each day's year or month, or of the one so many ahead."""
    periods = (_EPOCH + days).astype(f"datetime64[{unit}]") + ahead
    first: Ints = (periods.astype("datetime64[D]") - _EPOCH).astype(int)
    return first


def month_of_year(days: Ints) -> Ints:
    months: Ints = (_EPOCH + days).astype("datetime64[M]").astype(int) % 12
    return months


def day_of_year(days: Ints) -> Ints:
    """The same number for the same date in every year."""
    return month_of_year(days) * _LONGEST_MONTH + days - first_day_of(days, "M")
