"""Lemmas from a dictionary and rough parts of speech, where no model gives them."""

from collections.abc import Sequence
from functools import cache

from storyscope.model.language import Language, plain
from storyscope.model.tags import Snippet, Tag
from storyscope.text.language import load_language

# simplemma has one dictionary for these.
_SHARED = {"hr": "hbs", "sr": "hbs"}


def dictionary_of(code: str) -> str | None:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _SHARED.get(code, code)
    return code if code in SUPPORTED_LANGUAGES else None


def _tag(form: str, is_determined: bool, language: Language, dictionary: str | None) -> Tag:
    from simplemma import lemmatize

    word = plain(form)
    if not form[:1].isalpha():
        return "NUM" if form[:1].isdigit() else "PUNCT", form
    if word in language.stop_words:
        return "ADP" if word in language.phrase_links else "PART", form
    lemma = lemmatize(form, dictionary, low_memory=True) if dictionary else form
    # A noun can end like a verb, but then it only grows in the plural: "mujer", "mujeres".
    is_verb = lemma.endswith(tuple(language.verb_endings)) and form not in (lemma, f"{lemma}s", f"{lemma}es")
    if is_verb and is_determined:
        return "NOUN", form.removesuffix("s")
    return "VERB" if is_verb else "NOUN", lemma


def with_noun_lemmas(snippets: Sequence[Snippet], tags: list[list[Tag]], code: str) -> list[list[Tag]]:
    """The German model leaves many plurals as they are and cuts some singulars short."""
    from simplemma import is_known, lemmatize

    @cache
    def known_lemma(form: str) -> str:
        return lemmatize(form, code, low_memory=True) if is_known(form, code, low_memory=True) else ""

    return [
        [
            (part, (part == "NOUN" and known_lemma(form)) or lemma)
            for form, (part, lemma) in zip(snippet, tagged, strict=True)
        ]
        for snippet, tagged in zip(snippets, tags, strict=True)
    ]


def look_up(snippets: Sequence[Snippet], code: str) -> list[list[Tag]]:
    """Any content word that is not plainly a verb counts as a noun."""
    language, dictionary = load_language(code), dictionary_of(code)

    @cache
    def tag(form: str, is_determined: bool) -> Tag:
        return _tag(form, is_determined, language, dictionary)

    return [
        [
            tag(form.strip(), before.lower() in language.determiners)
            for before, form in zip(("", *snippet), snippet, strict=False)
        ]
        for snippet in snippets
    ]
