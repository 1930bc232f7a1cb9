"""CPU seconds to read CSV files of growing size, and to refuse files over the limits.

python -m benchmarks.reading_speed
"""

import csv
import datetime
import gzip
import io
import json
import random
import time
import zipfile

from storyscope.errors import SourceError
from storyscope.sources import limits
from storyscope.sources.reading import read_bytes

_WORDS = [
    "the",
    "river",
    "rose",
    "and",
    "crews",
    "worked",
    "all",
    "night,",
    '"stay',
    'home"',
    "said",
    "Zürich’s",
    "mayor.\n",
]


def table(megabytes: int) -> bytes:
    draw, file = random.Random(0), io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["date", "title", "text"])
    size = 0
    while size < megabytes * limits.MEGABYTE:
        day = datetime.date(2020, 1, 1) + datetime.timedelta(draw.randrange(1000))
        text = " ".join(draw.choices(_WORDS, k=500))
        writer.writerow([day, text[:60], text])
        size += len(text.encode())
    return file.getvalue().encode()


def oversized_zip() -> bytes:
    data = io.BytesIO()
    archive = zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("large.csv", "w") as member:
        for _ in range(limits.MAX_BYTES // limits.MEGABYTE + 1):
            member.write(bytes(limits.MEGABYTE))
    return data.getvalue()


def report(name: str, data: bytes) -> None:
    start = time.process_time()
    try:
        outcome = f"{len(read_bytes(data, name).articles):,} articles"
    except SourceError as error:
        outcome = str(error)
    seconds = round(time.process_time() - start, 2)
    print(json.dumps({"file": name, "bytes": len(data), "cpu_seconds": seconds, "outcome": outcome}))


def main() -> None:
    for megabytes in (1, 10, 100):
        report("table.csv", table(megabytes))
    report("oversized.zip", oversized_zip())
    report("oversized.gz", gzip.compress(bytes(limits.MEGABYTE)) * (limits.MAX_BYTES // limits.MEGABYTE + 1))


if __name__ == "__main__":
    main()
