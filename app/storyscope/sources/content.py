"""A file's bytes and their text."""

from collections.abc import Iterator
from functools import cached_property

from storyscope.sources import limits

# These write other scripts in ASCII, so valid UTF-8 that holds "+AGE-" or "~{" could be taken for them.
_SEVEN_BIT = ("utf-7", "hz", "iso2022_jp_2", "iso2022_jp_2004", "iso2022_jp_ext", "iso2022_kr")


class Content:
    """Binary formats take `data`; text formats take `text` or `lines`, which are decoded on first use."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data = data
        # An address, or a path with the folders that may carry a date.
        self.name = name

    @cached_property
    def encoding(self) -> str:
        import chardet

        # The first accent may come late, so all of the file is examined.
        guess = chardet.detect(
            self.data, max_bytes=len(self.data) + 1, prefer_superset=True, exclude_encodings=_SEVEN_BIT
        )
        return guess["encoding"] or "utf-8"

    @property
    def is_unicode(self) -> bool:
        return self.encoding.lower().startswith("utf") or self.data.isascii()

    @cached_property
    def text(self) -> str:
        text = self.data.decode(self.encoding, errors="replace")
        if "\r" in text:
            text = text.replace("\r\n", "\n").replace("\r", "\n")
        if text.count("\n") > limits.MAX_LINES:
            raise limits.too_large("the file", f"{limits.MAX_LINES:,} lines")
        # Files joined end to end have a byte order mark at each joint.
        return text.removeprefix("\ufeff").replace("\n\ufeff", "\n")

    def each_line(self) -> Iterator[str]:
        """`lines`, without holding the text a second time."""
        text, start = self.text, 0
        while (stop := text.find("\n", start)) >= 0:
            yield text[start:stop]
            start = stop + 1
        yield text[start:]

    @cached_property
    def lines(self) -> list[str]:
        # Not splitlines(), which also breaks at characters that a value may hold, such as U+2028.
        return self.text.split("\n")
