"""The sentence that a quotation needs before it, to say who "he" or what "it" is."""

import re

from storyscope.services.quoting import quote_sentences
from storyscope.services.story import Story
from storyscope.services.timeline_words import timeline_words

# "He was fired", and also "But he was fired".
_OPENING_WORDS = 2


def lead_in(story: Story, sentence: int, text: str) -> str | None:
    """`text` is the sentence as it is quoted. None if it can be read alone, or opens its article."""
    words, reading = timeline_words(story.language.code), story.corpus.reading
    opening = [story.language.fold(word) for word in re.findall(r"\w+", text)[:_OPENING_WORDS]]
    leans = words.leaning.intersection(opening[:1]) or words.pronouns.intersection(opening)
    if not leans or sentence == reading.article_bounds[reading.article_of_sentence[sentence]]:
        return None
    return quote_sentences(story, [sentence - 1])[0]["text"]
