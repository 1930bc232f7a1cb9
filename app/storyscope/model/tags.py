"""What the language model is asked, and what it answers."""

from collections.abc import Callable, Sequence
from typing import Literal

# A few tokens around a word, phrase or name.
Snippet = tuple[str, ...]

# "words" gives a token's part of speech and lemma; "names" gives B or I and the name's kind, or O.
Task = Literal["words", "names"]
Tag = tuple[str, str]

# Tags every token of every snippet.
Tagger = Callable[[Task, Sequence[Snippet]], list[list[Tag]]]

# The same, but it only sets the model to work. Its result waits for the tags.
Pending = Callable[[], list[list[Tag]]]
BackgroundTagger = Callable[[Task, Sequence[Snippet]], Pending]
