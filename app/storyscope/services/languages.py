"""A story's language: detected or chosen, and what the analysis lacks in it."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from storyscope.model.article import Article
from storyscope.model.language import Language
from storyscope.model.progress import Progress, silent
from storyscope.model.story import StoredStory
from storyscope.services.first_pass import start_workers
from storyscope.services.story import Story, open_story
from storyscope.services.workspace import Workspace, tagging_model
from storyscope.storage.stories import NO_CONTENT, get_articles, set_language
from storyscope.text.detection import SAMPLE_SIZE, detect_languages
from storyscope.text.dictionary import dictionary_of
from storyscope.text.language import (
    ENGLISH,
    UNLISTED,
    language_names,
    load_language,
    standard_code,
    unspaced_error,
    unspaced_names,
)


class LanguageChoice(TypedDict):
    code: str
    name: str


class LanguageDetails(TypedDict):
    language: str
    language_name: str
    # Sentences for the user: what the analysis lacks, and which articles are in other languages.
    language_missing: list[str]
    has_facts: bool


def list_languages() -> list[LanguageChoice]:
    names = language_names()
    in_order = sorted(names, key=lambda code: (code == UNLISTED, names[code]))
    return [{"code": code, "name": names[code]} for code in in_order]


def named_language(code: str | None) -> Language:
    return load_language(standard_code(code) if code else ENGLISH)


def detected_language(articles: Sequence[Article]) -> str:
    """The name of the language that most of them are in."""
    code = _commonest(detect_languages(articles))
    return (language_names() | unspaced_names())[code]


def _commonest(shares: dict[str, float]) -> str:
    return next(iter(shares), ENGLISH)


def language_for_import(
    workspace: Workspace, existing: StoredStory | None, articles: Sequence[Article], code: str | None
) -> tuple[Language, str | None]:
    """The story's language, or the one given, or else that of most articles; and a note on any others.
    Articles that are mostly in a script without spaces are refused in each case."""
    shares = detect_languages(articles)
    commonest = _commonest(shares)
    if commonest in unspaced_names():
        raise unspaced_error(unspaced_names()[commonest])
    # A story that was made for a feed is English only for want of articles.
    is_open = existing is None or (existing.language == ENGLISH and existing.content == NO_CONTENT)
    language = named_language(code or (existing.language if existing and not is_open else commonest))
    if existing and is_open:
        set_language(workspace.database, existing, language.code)
    return language, next(iter(_other_languages(shares, language)), None)


def _called(code: str) -> str:
    return (
        "a language without word lists" if code == UNLISTED else (language_names() | unspaced_names())[code]
    )


def _other_languages(shares: dict[str, float], language: Language) -> list[str]:
    others = [
        f"{share:.0%} seem to be in {_called(code)}"
        for code, share in shares.items()
        if code != language.code
    ]
    if not others:
        return []
    return [
        f"The story is read as {_called(language.code)}, but of the articles about "
        f"{' and '.join(others)}. Those give poor terms."
    ]


def _missing(language: Language, has_model: bool) -> list[str]:
    gaps = {
        "Facts are read from English only.": language.code == ENGLISH,
        "There is no language model, so names and phrases are found by rules, and less surely.": has_model,
        "Inflected forms of a word count as different terms.": has_model or dictionary_of(language.code),
        "Dates in the text are not read, so the timeline uses days of publication.": language.months,
        "Function words are not known, so they appear as terms.": language.stop_words,
    }
    return [gap for gap, is_filled in gaps.items() if not is_filled]


def describe_language(story: Story) -> LanguageDetails:
    story, workspace, language = story.whole, story.workspace, story.language

    def detect() -> dict[str, float]:
        sample = sorted(story.corpus.reading.article_ids)[:SAMPLE_SIZE]
        return detect_languages(list(get_articles(workspace.database, story.stored, sample).values()))

    shares = story.derive("languages", dict[str, float], detect, uses_edits=False)
    has_model = bool(language.model or tagging_model(workspace.settings, language, silent))
    return {
        "language": language.code,
        "language_name": language.name,
        "language_missing": _other_languages(shares, language) + _missing(language, has_model),
        "has_facts": language.code == ENGLISH,
    }


def change_language(
    workspace: Workspace, name: str, code: str, progress: Progress = silent
) -> LanguageDetails:
    """Returns when the story has been analysed again. If the model cannot be had, nothing changes."""
    stored, language = workspace.stored(name), load_language(standard_code(code))
    model = tagging_model(workspace.settings, language, progress)
    with workspace.writer_lock(stored):
        if language.code != stored.language:
            start_workers(workspace, model)
        set_language(workspace.database, stored, language.code)
        try:
            return describe_language(open_story(workspace, name, progress, wait=True))
        except KeyboardInterrupt as stop:
            set_language(workspace.database, stored, stored.language)
            stop.add_note("The language is as it was.")
            raise
