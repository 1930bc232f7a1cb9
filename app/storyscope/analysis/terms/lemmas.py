"""Lemmas, learned from the model on a sample and applied to every token."""

from collections import Counter, defaultdict
from collections.abc import Callable

import numpy as np

from storyscope.analysis.terms.forms import among, flag, is_word, number
from storyscope.analysis.terms.sampling import Sampler
from storyscope.model.arrays import Flags
from storyscope.model.corpus import Cased, Words
from storyscope.model.language import Language, plain
from storyscope.model.postings import Postings
from storyscope.model.tags import Tag

_SAMPLE_BUDGETS = (3000, 600, 400)
_MIN_RULE_SUPPORT = 5
_MIN_STEM = 3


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


def ask_about_words(sampler: Sampler, language: Language) -> Callable[[], Words]:
    """Sets the model to work. The result waits for it."""
    cased = sampler.cased
    # Names keep their endings: "Reuters" is no plural.
    inflects = flag(cased.forms, lambda form: form.islower() and is_word(form))
    inflects &= ~among(cased.folded, language.stop_words)
    start = np.flatnonzero(inflects[cased.tokens])
    start = start[sampler.choose(cased.tokens[start], start, _SAMPLE_BUDGETS)]
    tags = sampler.tag("words", start, start + 1)
    return lambda: _learn(cased, inflects, _vote(cased, tags()), language)


def _learn(cased: Cased, inflects: Flags, sampled: dict[int, Tag], language: Language) -> Words:
    lemmas = {cased.folded[form]: lemma for form, (_, lemma) in sorted(sampled.items()) if inflects[form]}
    # "beings" must not become the stop word "be".
    lemmas = {form: form if lemma in language.stop_words else lemma for form, lemma in lemmas.items()}
    rules = _suffix_rules(lemmas)
    inflecting = {cased.folded[form] for form in np.flatnonzero(inflects).tolist()}
    known = {lemmas.get(form, form) for form in inflecting}
    endings = tuple({ending for ending, _ in rules})
    for form in inflecting - lemmas.keys():
        lemmas[form] = _lemma_by_rule(form, rules, known) if form.endswith(endings) else form

    keys, of_form = number(
        lemmas[form] if inflected else form for form, inflected in zip(cased.folded, inflects, strict=True)
    )
    tokens = of_form[cased.tokens]
    return Words(
        keys=keys,
        of_form=of_form,
        part_of_speech=[sampled[form][0] if form in sampled else "" for form in range(len(cased.forms))],
        tokens=tokens,
        postings=Postings.of(tokens, len(keys)),
    )
