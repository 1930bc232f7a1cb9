import datetime

import pytest

from storyscope.errors import SourceError


def table(*dates):
    return "date\ttitle\n" + "".join(f"{date}\tStorm\n" for date in dates)


def days(harvest):
    return [article.date.isoformat() for article in harvest.articles]


@pytest.mark.parametrize(
    "written",
    [
        "2021-03-19",
        "2021/3/19 15:07:41",
        "2021.03.19.",
        "2021-03-19T23:30:00-08:00",
        "2021-03-19T00:30:00+13:00",
        "2021年3月19日",
        "20210319",
        "202103192330",
        "20210319T233000Z",
        "19.03.2021",
        "19.03.2021, 23:30 Uhr",
        "19.03.2021 23.30",
        "19/3/21",
        "3/19/2021 11:30 PM",
        "19-Mar-21",
        "19MAR2021",
        "2021-Mar-19",
        "Mar 19, 2021 @ 05:33:50.000",
        "Fri, 19 Mar 2021 23:30:00 -0800",
        "Fri Mar 19 23:30:00 +0000 2021",
        "March 19th, 2021 Friday 9:20 AM GMT",
        "7 p.m. on the 19th of March 2021",
        "Freitag, 19. März 2021",
        "viernes, 19 de marzo de 2021",
        "19 mars 2021 à 23h30",
        "19\xa0March\xa02021",
        "1616196600",
        "1616196600.5",
        "1616196600000",
        "1616196600000000000",
        "44274",
        "44274,98",
    ],
)
def test_spellings(read, written):
    assert days(read(table(written))) == ["2021-03-19"]


@pytest.mark.parametrize(
    "written",
    [
        "",
        "2021",
        "202103",
        "2021-03",
        "2021-03 10:00",
        "March 2021",
        "19 March",
        "19 March 10:30",
        "18-19 March 2021",
        "yesterday",
        "12 hours 30 minutes ago",
        "2021-02-30",
        "2021-19-03",
        "0001-01-01",
        "9999-12-31",
        "0",
        "1.6162E+12",
    ],
)
def test_partial_or_impossible_dates_are_skipped(read, written):
    harvest = read(table("2021-01-05", written))
    assert days(harvest) == ["2021-01-05"]
    [skip] = harvest.skipped
    assert skip.where == "news.csv, row 3"
    assert (f'unreadable date "{written}"' if written else "no date") in skip.reason


@pytest.mark.parametrize(
    "spelling", ["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y", "%d %B %Y", "%a %b %d %Y", "%Y%m%d"]
)
def test_every_day_of_a_leap_year(read, spelling):
    year = [datetime.date(2020, 1, 1) + datetime.timedelta(days) for days in range(366)]
    assert days(read(table(*(day.strftime(spelling) for day in year)))) == list(map(str, year))


def test_a_late_value_settles_the_order_for_the_whole_column(read):
    assert days(read(table("01/02/2021", "25/02/2021")))[0] == "2021-02-01"
    assert days(read(table("01/02/2021", "02/25/2021")))[0] == "2021-01-02"


def test_open_order_is_asked(read):
    with pytest.raises(SourceError, match=r'news.csv: the date "01/02/2021" \(row 3\).*--date-order'):
        read(table("2021-02-25", "01/02/2021", "45/02/2021"))
    assert days(read(table("05/05/2021"))) == ["2021-05-05"]


@pytest.mark.parametrize(("order", "day"), [("dmy", "2021-02-01"), ("mdy", "2021-01-02")])
def test_the_option_settles_the_order_and_leaves_year_first_dates(read, order, day):
    assert days(read(table("01/02/2021", "2020-08-06"), date_order=order)) == [day, "2020-08-06"]


def test_mixed_orders_are_never_read_both_ways(read):
    mixed = table("25/02/2021", "02/26/2021")
    with pytest.raises(SourceError, match=r"row 2.*day first.*row 3.*month first"):
        read(mixed)
    harvest = read(mixed, date_order="dmy")
    assert days(harvest) == ["2021-02-25"]
    assert "cannot be read with the day first" in harvest.skipped[0].reason


def test_two_digit_years(read):
    assert days(read(table("19-Oct-87"))) == ["1987-10-19"]
    assert days(read(table("01-03-24", "15-03-24"))) == ["2024-03-01", "2024-03-15"]
    with pytest.raises(SourceError, match="may start with the year"):
        read(table("24-03-01", "24-03-15"))
