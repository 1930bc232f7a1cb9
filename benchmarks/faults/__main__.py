"""Inflict each kind of fault at seeded random points, and count how many Storyscope survives."""

import argparse
import json
import shutil
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.command import empty_home
from benchmarks.faults import kills, mishaps
from benchmarks.faults.bench import Bench, FaultError

Trial = Callable[[Bench, Random], str]

_LARGEST_SMALL_DISK = 64 * 2**20


def trials(small_disk: Path | None) -> dict[str, tuple[int, Trial]]:
    killing = {
        f"kill {'the group' if group else 'the parent'}: {kind}": (
            count,
            partial(kills.kill_server, kind=kind, whole_group=group),
        )
        for kind, count in (("import", 10), ("edit", 7), ("facts", 8))
        for group in (True, False)
    }
    return {
        **killing,
        "kill while storing": (5, kills.kill_while_storing),
        "dead worker": (8, mishaps.dead_worker),
        "Ctrl+C": (12, mishaps.ctrl_c),
        "two imports at once": (5, mishaps.two_imports),
        "a command beside the server": (5, mishaps.command_beside_server),
        "damaged derived file": (20, partial(mishaps.damaged_file, pattern="*")),
        "damaged fact index": (10, partial(mishaps.damaged_file, pattern="facts.*")),
        **({"full disk": (12, partial(mishaps.full_disk, disk=small_disk))} if small_disk else {}),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the kinds whose name holds this")
    parser.add_argument("--small-disk", type=Path, help="a file system of about 8 MB, which will be filled")
    options = parser.parse_args()
    if options.small_disk and shutil.disk_usage(options.small_disk).total > _LARGEST_SMALL_DISK:
        parser.error(f"{options.small_disk} is too large to fill.")
    failures = 0
    with empty_home() as folder:
        bench = Bench(folder)
        for name, (count, trial) in trials(options.small_disk).items():
            if options.only not in name:
                continue
            outcomes: Counter[str] = Counter()
            for number in range(count):
                try:
                    outcomes[trial(bench, Random(f"{options.seed} {name} {number}"))] += 1
                except FaultError as fault:
                    failures += 1
                    print(f"{name}, trial {number}: {fault}", file=sys.stderr)
            print(json.dumps({name: {"tried": count, "survived": outcomes.total(), **outcomes}}), flush=True)
    sys.exit(bool(failures))


if __name__ == "__main__":
    main()
