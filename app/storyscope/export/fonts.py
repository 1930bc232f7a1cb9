"""The explorer's fonts, carried inside a file."""

import re
from base64 import b64encode
from pathlib import Path

_STATIC = Path(__file__).parent.parent / "web" / "static"
_FACE = re.compile(r"@font-face\{[^}]*\}")
_RANGE = re.compile(r"U\+([0-9A-F]+)(?:-([0-9A-F]+))?")
_FILE = re.compile(r'url\("\./([^"]+)"\)')


def font_faces(text: str) -> str:
    """CSS for the fonts of those alphabets that the text uses."""
    codes = {ord(letter) for letter in set(text) if letter.isalpha()}

    def is_used(face: str) -> bool:
        ranges = (range(int(low, 16), int(high or low, 16) + 1) for low, high in _RANGE.findall(face))
        return any(not codes.isdisjoint(own) for own in ranges)

    def inline(file: re.Match[str]) -> str:
        return f"url(data:font/woff2;base64,{b64encode((_STATIC / file[1]).read_bytes()).decode()})"

    faces = _FACE.findall((_STATIC / "page.css").read_text(encoding="utf-8"))
    return "\n".join(_FILE.sub(inline, face) for face in faces if is_used(face))
