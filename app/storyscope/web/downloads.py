"""Answers that the browser saves as files."""

from urllib.parse import quote

from fastapi import Response


def download(content: bytes, file_name: str, media_type: str) -> Response:
    name = (
        f'filename="{file_name}"' if file_name.isascii() else f"filename*=UTF-8''{quote(file_name, safe='')}"
    )
    return Response(content, media_type=media_type, headers={"Content-Disposition": f"attachment; {name}"})
