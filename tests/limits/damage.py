"""Seeded damage to valid input, and a cap on the processor time that reading it may take."""

import re
import signal
import traceback
from contextlib import contextmanager, suppress

from storyscope.errors import StoryscopeError

_PIECES = [
    *"\x00\r\n\t\x0c\x85\u2028\ufeff\u200b\xa0 \"'\\<>&{}[]():;,./-*_#=%²٣İß😀",
    *[
        "\n\n",
        "9" * 30,
        "9" * 5000,
        "-1",
        "0",
        "1e999",
        "NaN",
        "null",
        "[]",
        "{}",
        "0001",
        "9999",
        "31",
        "&#0;",
    ],
    *[
        "&#xD800;",
        "&#99999999999;",
        "\\ud800",
        "\\u55296?",
        "\\'ff",
        "<!--",
        "<![CDATA[",
        "http://[",
        "<p>",
        "<a ",
    ],
]
# Far above what any input here needs, and far below what a quadratic pattern needs for a long run.
_SECONDS = 3
_RUN_LENGTH = 100_000


def damaged(text, chance):
    for _ in range(chance.randint(1, 3)):
        tokens = re.findall(r"\w+|\W", text) or [""]
        at = chance.randrange(len(tokens))
        stop, piece = at + chance.choice([1, 1, 3, 20, 10**9]), chance.choice(_PIECES)
        other = tokens[chance.randrange(len(tokens)) :][: chance.randint(1, 12)]
        tokens[at:stop] = chance.choice([[], [piece], [piece, *tokens[at:stop]], other, tokens[at:stop] * 2])
        text = "".join(tokens)
    return text


def flipped(data, chance):
    data = bytearray(data)
    for _ in range(chance.randint(1, 3)):
        data[chance.randrange(len(data))] = chance.choice([0, 255, chance.randrange(256)])
    return bytes(data)


def with_long_run(text, chance):
    """A few of its own characters, or an awkward piece, over and over."""
    at = chance.randrange(len(text))
    unit = chance.choice([text[at : at + chance.choice([1, 1, 2, 4, 12, 40])], chance.choice(_PIECES)])
    return text[:at] + unit * (_RUN_LENGTH // len(unit)) + text[at:]


class TooSlow(BaseException):
    """Not an Exception, which a reader might take for a damaged file."""


@contextmanager
def read_or_refused(faults, what):
    """Notes, once for each place in the code, any other failure and any input that takes too long."""

    def interrupt(*_):
        raise TooSlow

    earlier = signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, _SECONDS)
    try:
        with suppress(StoryscopeError):
            yield
    except (Exception, TooSlow) as error:
        places = [
            frame for frame in traceback.extract_tb(error.__traceback__) if "storyscope/" in frame.filename
        ]
        place = f"{places[-1].filename.rpartition('storyscope/')[2]}:{places[-1].lineno}" if places else ""
        shown = re.sub(r"(?s)(.{1,40}?)\1{20,}", r"⟦\1⟧…", what) if isinstance(what, str) else what
        faults.setdefault(f"{type(error).__name__} at {place}", f"{str(error)[:100]} for {shown!r:.2000}")
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, earlier)
