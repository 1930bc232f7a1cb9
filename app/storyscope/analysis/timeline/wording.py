"""How each candidate's words compare with its day's other reports, and each day's with the days around."""

from dataclasses import dataclass

import numpy as np

from storyscope.analysis.timeline.bags import LOW_HALF, group, pack, sums
from storyscope.analysis.timeline.candidates import NEWS_DAYS, Candidates, Link
from storyscope.analysis.timeline.clues import LEAD_SENTENCES, Clues
from storyscope.analysis.timeline.subject import Focus
from storyscope.model.arrays import Floats, Ints

_OFF_SUBJECT_VOICE = 0.3
_DAYS_COMPARED = 3


@dataclass(frozen=True)
class Wording:
    # Per candidate, by name.
    agreement: dict[str, Floats]
    # Per slot: the cosine distance from the most similar of the few days before it.
    theme_shift: Floats


def _theme_shift(cells: Ints, centroid: Floats, slots: int) -> Floats:
    """`cells` are (word, slot) in order, so a word's earlier slots stand just before it."""
    slot, dots = cells & LOW_HALF, np.zeros(slots * _DAYS_COMPARED)
    for back in range(1, _DAYS_COMPARED + 1):
        gap = cells[back:] - cells[:-back]
        near = np.flatnonzero(gap <= _DAYS_COMPARED)
        index = slot[near + back] * _DAYS_COMPARED + gap[near] - 1
        dots += sums(index, centroid[near + back] * centroid[near], len(dots))
    shift: Floats = 1 - np.minimum(1, dots.reshape(slots, _DAYS_COMPARED).max(axis=1))
    return shift


def compare_wording(clues: Clues, focus: Focus, found: Candidates) -> Wording:
    owner, word, weight = clues.bags.entries(found.sentence)
    cells, cell = group(pack(word, found.slot[owner]))
    cell_rarity, cell_slot = clues.bags.rarity[cells >> 32], cells & LOW_HALF
    count, place, rarity = len(found.sentence), clues.place[found.sentence], clues.bags.rarity[word]
    size = np.maximum(1, np.bincount(owner, minlength=count))

    is_told = found.is_told
    in_lead = (found.lag >= 0) & (found.lag <= NEWS_DAYS) & (place <= LEAD_SENTENCES) & ~found.is_elsewhere
    is_near = (found.link != Link.NEXT_DAY) & ~found.is_elsewhere
    loudness = np.where(focus.subject[found.sentence] > 0, 1, _OFF_SUBJECT_VOICE)
    voices = {
        "mentions": is_told * loudness,
        "recollections": (is_told & (found.lag > NEWS_DAYS)) * loudness,
        "leads": in_lead * loudness,
        "day": (is_told + is_near * 2 / (2 + place)) * loudness,
    }
    agreement: dict[str, Floats] = {}
    centroids = {}
    for name, voice in voices.items():
        own = voice[owner]
        votes = sums(cell, own, len(cells))
        # A sentence's own vote is left out, or a lone one would agree with itself.
        others = np.maximum(0, votes[cell] - own)
        length = np.sqrt(sums(cell_slot, (votes * cell_rarity) ** 2, len(found.day))) + 1e-9
        centroids[name] = votes * cell_rarity / length[cell_slot]
        agreement[f"like_{name}"] = sums(owner, weight * rarity * others, count) / length[found.slot]
        everyone = np.sqrt(found.total(voice) + 1)[found.slot]
        agreement[f"shared_with_{name}"] = sums(owner, np.sqrt(others), count) / everyone / size
    story = sums(word, weight * voices["leads"][owner], len(clues.bags.rarity))
    agreement["like_story"] = sums(owner, weight * story[word], count) / (np.linalg.norm(story) + 1e-9)
    agreement["rarity"] = sums(owner, rarity, count) / size / clues.bags.rarity.max()
    return Wording(agreement, _theme_shift(cells, centroids["day"], len(found.day)))
