"""Unpacks one package of a conda channel: python -m storyscope.text.model_download CHANNEL SPEC FOLDER

It is a process of its own because rattler's threads can crash an interpreter that is shutting down.
"""

import asyncio
import os
import sys
from pathlib import Path

from rattler import Client, Gateway
from rattler.package_streaming import download_and_extract


async def _download(channel: str, spec: str, folder: str) -> None:
    found = await Gateway().query([channel], ["noarch"], [spec], recursive=False)
    records = [record for records in found for record in records]
    if not records:
        raise LookupError(f"it has no {spec}")
    newest = max(records, key=lambda record: record.version)
    await download_and_extract(Client(), newest.url, Path(folder), newest.sha256)


if __name__ == "__main__":
    try:
        asyncio.run(_download(*sys.argv[1:]))
    except Exception as error:  # rattler's errors share no root
        print(error, flush=True)
        os._exit(1)
    os._exit(0)
