"""The user's edits, applied to the terms without reading any text again.

An edit whose term the story no longer has does nothing, and works again when the term returns.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from storyscope.analysis.terms.labels import label_keys, unnumbered
from storyscope.model.arrays import Flags, Ints
from storyscope.model.edits import TermEdit
from storyscope.model.stretches import tally
from storyscope.model.terms import Terms


def _spelled(text: str, spellings: list[str], spelling: Ints) -> Flags:
    wanted = text.casefold()
    return np.array([written.casefold() == wanted for written in spellings], dtype=bool)[spelling]


def _usually_spelled(text: str, spellings: list[str], spelling: Ints, term: Ints) -> int | None:
    """The term most often spelled so. It stands in for a label that new articles have changed."""
    found = term[_spelled(text, spellings, spelling)]
    return int(np.bincount(found).argmax()) if len(found) else None


def regroup(
    edits: Sequence[TermEdit],
    keys: list[str],
    key: Ints,
    as_spelled: Ints,
    spellings: list[str],
    spelling: Ints,
) -> set[int]:
    """Merges and splits by changing each occurrence's `key` in place. Returns the keys that result."""
    touched = set()

    def named(text: str) -> int | None:
        # Labels may differ only by a capital or a number, so the spelling alone does not tell.
        near = (tally(key, len(keys), _spelled(unnumbered(text), spellings, spelling)) > 0)[key]
        labels = label_keys(keys, key[near], spellings, spelling[near], (key == as_spelled)[near])
        labelled = next((index for index, label in labels.items() if label == text), None)
        return _usually_spelled(text, spellings, spelling, key) if labelled is None else labelled

    for edit in edits:
        if edit.action not in ("merge", "split") or (source := named(edit.term)) is None:
            continue
        if edit.action == "merge":
            if (target := named(edit.other)) is not None:
                key[key == source] = target
                touched.add(target)
        elif (moved := (key == source) & _spelled(edit.other, spellings, spelling)).any():
            target = int(as_spelled[moved][0])
            if target == source:
                keys.append(f"={edit.other.casefold()}")
                as_spelled[moved] = target = len(keys) - 1
            key[moved] = target
            touched.add(target)
    return touched


def relabel(terms: Terms, edits: Sequence[TermEdit]) -> tuple[Terms, Flags]:
    """The terms with the user's labels, and which of them are hidden."""
    labels, hidden = list(terms.labels), np.zeros(len(terms.labels), dtype=bool)
    for edit in edits:
        if edit.changes_counts:
            continue
        term = terms.ids.get(edit.term)
        # A term that was merged into another afterwards does not take that one with it.
        is_merged = any(later.action == "merge" and later.term == edit.term for later in edits)
        if term is None and not is_merged:
            term = _usually_spelled(edit.term, terms.spellings, terms.spelling, terms.sequence)
        if term is None:
            continue
        if edit.action == "hide":
            hidden[term] = True
            continue
        labels[term] = edit.other
        # New articles may bring a term that is spelled like the user's label.
        for other, label in enumerate(labels):
            if label == edit.other and other != term:
                labels[other] = f"{label} (2)"
    return replace(terms, labels=labels), hidden
