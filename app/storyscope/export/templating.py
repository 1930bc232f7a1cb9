"""Templates in which every value is text: escaped for HTML, or for Markdown."""

import re
from functools import cache
from typing import TYPE_CHECKING

from storyscope.export.contents import format_period
from storyscope.wording import counted, printable

if TYPE_CHECKING:
    from jinja2 import Environment

# Marks that mean something anywhere, and those that open a list or underline a heading.
_MARKDOWN = re.compile(r"[\\`*_\[\]#|~${}]|^[-+=]|(?<=\d)[.)](?= |$)")
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})


def _printable(value: object) -> object:
    return printable(value) if type(value) is str else value


def _markdown(value: object) -> str:
    """On one line, so that it stays within its quotation or list item."""

    def escaped(mark: re.Match[str]) -> str:
        is_full_stop = mark[0] in ".)" and not text[: mark.start()].isdecimal()
        return mark[0] if is_full_stop else f"\\{mark[0]}"

    text = " ".join(printable(str(value)).split())
    return _MARKDOWN.sub(escaped, text).translate(_ENTITIES)


@cache
def _environment(is_html: bool) -> "Environment":
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader("storyscope.export"),
        autoescape=is_html,
        finalize=_printable if is_html else _markdown,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.globals |= {"counted": counted, "period": format_period}
    return environment


def render(template: str, **values: object) -> str:
    return _environment(template.endswith(".html")).get_template(template).render(values)
