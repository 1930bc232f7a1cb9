"""From a stored value to plain text. Text that is already plain comes through unchanged."""

import html
import re
import unicodedata
from html.entities import html5

_CONTROLS = bytes(code for code in range(32) if chr(code) not in "\t\n\r\v\f")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*+m")

_BLOCKS = (
    "p|div|h[1-6]|ul|ol|li|dl|dt|dd|table|tr|blockquote|pre|hr|figure|figcaption|section|article|aside"
    "|header|footer|main|nav|body|html"
)
_INLINE = "a|b|i|u|s|em|strong|span|font|small|sub|sup|mark|cite|code|abbr|time|img|tbody|thead|td|th|br"
_HIDDEN = "script|style|head|noscript|template|svg"
_NAMES = f"{_BLOCKS}|{_INLINE}|{_HIDDEN}"
_ATTRIBUTES = r"""(?:\s++[\w:-]++(?:\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++))?+)*+\s*+/?"""
# Wire copy writes companies and tickers as <Acme Corp>, <P> and <BR>, so a bare opening tag
# in capitals proves nothing unless it touches the words on both sides.
_HTML_EVIDENCE = re.compile(
    rf"<(?:(?i:/(?:{_NAMES})>|(?:{_NAMES})\s+[\w-]+=[^<>]*+>|[bh]r\s*/>)|(?:p|br|li)>|(?<=[^\s(]<)(?:BR|P)>\w)"
)
# Comments and hidden elements that never close run to the end, as in a browser. Names in mixed
# case, such as <Time Inc>, are text even among markup.
_MARKUP = re.compile(
    rf"<!--.*?(?:-->|\Z)|<[!?][^<>]*+>|<(?P<hidden>{_HIDDEN}|{_HIDDEN.upper()}){_ATTRIBUTES}(?<!/)>.*?(?:</(?P=hidden)>|\Z)"
    rf"|</?(?P<name>{_NAMES.upper()}|[a-z][a-z\d:-]*+){_ATTRIBUTES}>",
    re.DOTALL,
)
_BLOCK = re.compile(_BLOCKS)
_GAPS = {"br": "\n", "td": " ", "th": " "}
# html.unescape alone would also rewrite "?a=1&copy=2".
_ENTITY = re.compile(r"&(#\d{1,7};|#[xX][\da-fA-F]{1,6};|\w{2,32};)")
# Feeds escape their HTML, and scrapers escape it again.
_ESCAPE_LAYERS = 3


def storable(value: str) -> str:
    """Without control characters, and with half a surrogate pair (which UTF-8 cannot hold) as "?"."""
    if "\x1b" in value:
        value = _COLOUR_CODE.sub("", value)
    clean = value.encode(errors="replace").translate(None, _CONTROLS).decode().strip()
    # The very same string, so that a large file's text is not held twice.
    return value if clean == value else clean


def plain_text(value: str) -> str:
    text = storable(value)
    for _ in range(_ESCAPE_LAYERS):
        if "<" in text and _HTML_EVIDENCE.search(text):
            text = _without_markup(text)
        if "&" not in text:
            break
        text, escaped = _ENTITY.sub(_character, text), text
        if text == escaped:
            break
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()


def _without_markup(text: str) -> str:
    lines = (" ".join(line.split()) for line in _MARKUP.sub(_gap, text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines))


def _gap(markup: re.Match[str]) -> str:
    name = (markup["name"] or "").lower()
    return "\n\n" if _BLOCK.fullmatch(name) else _GAPS.get(name, "")


def _character(entity: re.Match[str]) -> str:
    return html.unescape(entity[0]) if entity[1].startswith("#") else html5.get(entity[1], entity[0])
