import math

import pytest

from benchmarks.speed.sheet import Abandoned, Sheet
from benchmarks.speed.tables import table


def test_a_failing_measure_is_reported_and_the_next_goes_ahead():
    sheet = Sheet(budget_seconds=60, patience_seconds=60, deadline=math.inf)
    sheet.once("Broken", lambda: 1 / 0)
    sheet.sample("Graph", float, range(101))
    assert table("HTTP", {"flood": sheet.figures}).splitlines()[-2:] == [
        "| Broken | **failed**: ZeroDivisionError: division by zero |",
        "| Graph | 50 / 95 ms (101) |",
    ]


def test_no_measure_begins_after_the_deadline():
    with pytest.raises(Abandoned):
        Sheet(budget_seconds=1, patience_seconds=1, deadline=0).once("Late", print)
