import numpy as np
import pytest

from storyscope.analysis.gaps import find_gaps, find_silences
from storyscope.model.corpus import Window


def days_of(*runs, each=1):
    return np.repeat(np.concatenate([list(run) for run in runs]), each)


@pytest.mark.parametrize(
    "days",
    [
        days_of([day for day in range(200) if day % 7 < 5], each=30),
        days_of(range(50), range(54, 100), each=30),
        days_of(range(0, 700, 7), each=30),
        np.cumsum(np.random.default_rng(1).integers(1, 60, 200)),
        days_of([5]),
    ],
    ids=["weekends", "a holiday weekend", "a weekly", "years of thin coverage", "one day"],
)
def test_a_story_s_own_rhythm_has_no_gaps(days):
    assert find_gaps(days) == []


def test_a_pause_is_judged_by_the_days_around_it():
    assert find_gaps(days_of(range(30), range(36, 60), each=30)) == [Window(30, 35)]
    assert find_gaps(days_of(range(30), range(36, 60))) == []
    fading = days_of(range(30), range(60, 90), range(100, 1500, 40))
    assert find_gaps(fading) == [Window(30, 59)]


def test_a_short_outage_in_years_of_busy_days_is_a_gap():
    assert find_gaps(days_of(range(2000), range(2010, 5000), each=12)) == [Window(2000, 2009)]


def test_a_part_is_silent_only_where_something_was_collected():
    collected = days_of(range(60), range(100, 160), each=20)
    gaps = find_gaps(collected)
    assert gaps == [Window(60, 99)]
    assert find_silences(days_of(range(57), range(102, 160)), collected, gaps) == []
    assert find_silences(days_of(range(30), range(120, 160)), collected, gaps) == [
        Window(30, 59),
        Window(100, 119),
    ]
