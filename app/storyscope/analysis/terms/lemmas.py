"""Lemmas, learned from the model on a sample and applied to every token."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np

from storyscope.analysis.terms.forms import among, flag, is_word, number
from storyscope.analysis.terms.nouns import has_initial_capital, noun_forms
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Flags
from storyscope.model.corpus import Cased, Words
from storyscope.model.language import Language, plain
from storyscope.model.postings import Postings
from storyscope.model.stretches import places, tally
from storyscope.model.tags import Tag

_SAMPLE_BUDGETS = (3000, 600, 400)
# Nouns have to be told from names, which takes a second look more often.
_CAPITALISED_BUDGETS = (5000, 1500, 800)
# A dictionary is quick enough for nearly every form.
_DICTIONARY_BUDGETS = (50_000, 1500, 1500)
_MIN_RULE_SUPPORT = 5
_MIN_STEM = 3
_LONG_WORD = 10


def _vote(cased: Cased, tags: dict[int, Tag]) -> dict[int, tuple[str, str]]:
    """Each sampled form's usual part of speech and lemma."""
    votes: defaultdict[int, Counter[Tag]] = defaultdict(Counter)
    for position, (part_of_speech, lemma) in tags.items():
        form = int(cased.tokens[position])
        # Outside verbs, an unrelated lemma joins what readers keep apart: "better" is not a "well".
        if part_of_speech != "VERB" and plain(lemma)[:1] != cased.folded[form][:1]:
            lemma = cased.forms[form]
        has_context = position - 2 in tags and position + 1 in tags
        votes[form][part_of_speech, plain(lemma)] += 3 if has_context else 1
    return {form: max(counts, key=lambda tag: (counts[tag], tag)) for form, counts in votes.items()}


def _suffix_rules(lemmas: dict[str, str]) -> list[tuple[str, str]]:
    """The sample's regular endings, such as -ies to -y, commonest first."""
    rules: Counter[tuple[str, str]] = Counter()
    for form, lemma in lemmas.items():
        stem = next(size for size in range(len(form), -1, -1) if lemma.startswith(form[:size]))
        if stem >= _MIN_STEM and form[stem:]:
            rules[form[stem:], lemma[stem:]] += 1
    return [rule for rule, support in rules.most_common() if support >= _MIN_RULE_SUPPORT]


def _lemma_by_rule(form: str, rules: list[tuple[str, str]], known: set[str]) -> str:
    for ending, replacement in rules:
        long_enough = len(form) - len(ending) >= _MIN_STEM
        if long_enough and form.endswith(ending) and (lemma := form[: -len(ending)] + replacement) in known:
            return lemma
    return form


def ask_about_words(sampler: Sampler, language: Language, has_model: bool) -> Callable[[], Words]:
    """Sets the model to work. The result waits for it."""
    cased = sampler.cased
    # Names keep their endings: "Reuters" is no plural.
    inflects = flag(cased.forms, lambda form: form.islower() and is_word(form))
    if not language.model:
        # Its script may have no capitals.
        inflects |= flag(cased.forms, lambda form: form == form.lower() and is_word(form))
    if language.capitalises_nouns:
        inflects |= has_initial_capital(cased)
    inflects &= ~among(cased.folded, language.stop_words)
    start = places(inflects[cased.tokens])
    budgets = _CAPITALISED_BUDGETS if language.capitalises_nouns else _SAMPLE_BUDGETS
    start = start[sampler.choose(cased.tokens[start], start, budgets if has_model else _DICTIONARY_BUDGETS)]
    tags = sampler.tag("words", start, start + 1)
    return lambda: _learn(cased, inflects, _vote(cased, tags()), language)


def _lemmas(cased: Cased, inflects: Flags, sampled: dict[int, Tag], language: Language) -> dict[int, str]:
    """The lemma of each flagged form."""
    lemmas = {cased.folded[form]: lemma for form, (_, lemma) in sorted(sampled.items()) if inflects[form]}
    # "beings" must not become the stop word "be".
    lemmas = {form: form if lemma in language.stop_words else lemma for form, lemma in lemmas.items()}
    rules = _suffix_rules(lemmas)
    inflecting = {cased.folded[form] for form in np.flatnonzero(inflects).tolist()}
    known = {lemmas.get(form, form) for form in inflecting}
    endings = tuple({ending for ending, _ in rules})
    for form in inflecting - lemmas.keys():
        lemmas[form] = _lemma_by_rule(form, rules, known) if form.endswith(endings) else form
    own = sampled if language.accents_tell_words else {}
    return {
        form: own[form][1]
        if form in own and own[form][1] not in language.stop_words
        else lemmas[cased.folded[form]]
        for form in np.flatnonzero(inflects).tolist()
    }


def _without_genitives(cased: Cased, is_name: Flags) -> dict[int, str]:
    """ "Italiens" is "Italien", if the story has that more often."""
    uses = tally(cased.tokens, len(cased.forms))
    names = {cased.forms[form]: form for form in np.flatnonzero(is_name).tolist()}
    return {
        form: cased.folded[bare]
        for name, form in names.items()
        if name.endswith("s") and (bare := names.get(name[:-1])) is not None and uses[bare] >= uses[form]
    }


def _without_endings(lemmas: dict[int, str], is_name: Flags, language: Language) -> dict[int, str]:
    """The model leaves many long compounds as they are, though the story has their bare form."""
    known = {lemma for form, lemma in lemmas.items() if not is_name[form]}
    rules = [(ending, "") for ending in sorted(language.case_endings, key=lambda one: (-len(one), one))]
    return {
        form: _lemma_by_rule(lemma, rules, known) if len(lemma) >= _LONG_WORD and not is_name[form] else lemma
        for form, lemma in lemmas.items()
    }


def _learn(cased: Cased, inflects: Flags, sampled: dict[int, Tag], language: Language) -> Words:
    parts_of_speech = [sampled[form][0] if form in sampled else "" for form in range(len(cased.forms))]
    if language.capitalises_nouns:
        # Nouns are learned apart from the words that they spell: "Fällen" is not "fallen".
        is_noun = noun_forms(cased, parts_of_speech, language) & inflects
        is_name = has_initial_capital(cased) & ~is_noun & ~among(parts_of_speech, {"ADJ"})
        lemmas = _lemmas(cased, inflects & ~is_noun & ~is_name, sampled, language)
        lemmas |= _lemmas(cased, is_noun, sampled, language) | _without_genitives(cased, is_name)
        lemmas = _without_endings(lemmas, is_name, language)
    else:
        lemmas = _lemmas(cased, inflects, sampled, language)
    keys, of_form = number(lemmas.get(form, folded) for form, folded in enumerate(cased.folded))
    tokens = of_form[cased.tokens]
    return Words(
        keys=keys,
        of_form=of_form,
        part_of_speech=parts_of_speech,
        tokens=tokens,
        postings=Postings.of(tokens, len(keys)),
    )
