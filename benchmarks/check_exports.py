"""Read real export files and compare them with the answers in their folder's EXPECTED.tsv.

    python -m benchmarks.check_exports FOLDER

Its columns are file, expected_articles, first_date and first_title. A file of 0 articles must be
refused. A document that is empty, or is dated by a month or a season, counts as found and is listed.
"""

import argparse
import csv
import sys
from pathlib import Path

from storyscope.errors import SourceError
from storyscope.sources.reading import read_paths


def check(folder: Path, row: dict[str, str]) -> tuple[bool, str]:
    expected = int(row["expected_articles"])
    try:
        harvest = read_paths([folder / row["file"]])
    except SourceError as error:
        return expected == 0, f"refused: {error}"
    unusable = [skip for skip in harvest.skipped if skip.reason.startswith(("neither", "unreadable date"))]
    first = harvest.articles[0]
    found = (len(harvest.articles) + len(unusable), first.date.isoformat(), first.title)
    wanted = (expected, row["first_date"], row["first_title"])
    if found != wanted:
        return False, f"found {found}, expected {wanted}"
    skips = "".join(f"\n      {skip.where}: {skip.reason}" for skip in harvest.skipped)
    return True, f"{harvest.files[0].kind}, {len(harvest.articles)} imported{skips}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    with (folder / "EXPECTED.tsv").open(encoding="utf-8", newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))
    held = 0
    for row in rows:
        holds, detail = check(folder, row)
        held += holds
        print(f"{'ok   ' if holds else 'WRONG'} {row['file']}: {detail}")
    print(f"{held} of {len(rows)} files hold")
    sys.exit(held < len(rows))


if __name__ == "__main__":
    main()
