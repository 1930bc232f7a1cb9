"""How each candidate's words compare with its day's other reports, and each day's with the days around."""

from functools import partial

import numpy as np

from storyscope.analysis.timeline.bags import group, pack, sums
from storyscope.analysis.timeline.candidates import NEWS_DAYS, Candidates, Link
from storyscope.analysis.timeline.clues import LEAD_SENTENCES, Clues
from storyscope.analysis.timeline.subject import Focus
from storyscope.model.arrays import Floats, Ints, bounds_of, owners_of
from storyscope.model.stretches import in_parallel, join_columns

_OFF_SUBJECT_VOICE = 0.3
_DAYS_COMPARED = 3
_VOICES = ("mentions", "recollections", "leads", "day")
_MEASURES = (
    *(f"{measure}_{voice}" for voice in _VOICES for measure in ("like", "shared_with")),
    "like_story",
    "rarity",
)


def _theme_shift(bounds: Ints, word: Ints, centroid: Floats) -> Floats:
    """Each slot has a run of words, with their weights in its unit vector."""
    slot, own, nearest = owners_of(bounds), np.zeros(word.max(initial=0) + 1), np.zeros(len(bounds) - 1)
    for index in range(1, len(nearest)):
        first = max(0, index - _DAYS_COMPARED)
        before, now = slice(bounds[first], bounds[index]), slice(bounds[index], bounds[index + 1])
        own[word[now]] = centroid[now]
        nearest[index] = sums(slot[before] - first, own.take(word[before]) * centroid[before], 1).max()
        own[word[now]] = 0
    return 1 - np.minimum(1, nearest)


def _voices(clues: Clues, focus: Focus, found: Candidates) -> tuple[Floats, ...]:
    """For each of _VOICES: how loudly each candidate speaks in it."""
    is_told, place = found.is_told, clues.place[found.sentence]
    in_lead = (found.lag >= 0) & (found.lag <= NEWS_DAYS) & (place <= LEAD_SENTENCES) & ~found.is_elsewhere
    is_near = (found.link != Link.NEXT_DAY) & ~found.is_elsewhere
    loudness: Floats = np.where(focus.subject[found.sentence] > 0, 1, _OFF_SUBJECT_VOICE)
    speaks = (is_told, is_told & (found.lag > NEWS_DAYS), in_lead, is_told + is_near * 2 / (2 + place))
    return tuple(loudness * each for each in speaks)


def _story_vector(clues: Clues, focus: Focus, parts: list[Candidates]) -> Floats:
    """The unit vector of all leads together."""

    def votes(found: Candidates) -> tuple[Ints, Floats]:
        voice = _voices(clues, focus, found)[_VOICES.index("leads")]
        owner, word, weight = clues.bags.entries(found.sentence[voice > 0])
        return word, weight * voice[voice > 0].take(owner)

    story = np.zeros(len(clues.bags.rarity))
    for word, weight in in_parallel(votes, parts):
        np.add.at(story, word, weight)
    story /= np.linalg.norm(story) + 1e-9
    return story


def compare_wording(clues: Clues, focus: Focus, whole: Candidates) -> tuple[dict[str, Floats], Floats]:
    """Each candidate's agreement by every measure, and each slot's theme shift."""
    bags = clues.bags
    parts = [found for _, found in whole.parts(bags.sizes(whole.sentence))]
    story, rarest = _story_vector(clues, focus, parts), bags.rarity.max()

    def compare(found: Candidates) -> list[Floats | Ints]:
        """_MEASURES, then the slots' centroids in the last voice."""
        owner, word, weight = bags.entries(found.sentence)
        cells, cell = group(pack(found.slot.take(owner), word))
        cell_slot, cell_word = cells >> 32, cells.astype(np.int32)
        cell_rarity, rarity, sizes = (
            bags.rarity.take(cell_word),
            bags.rarity.take(word),
            bags.sizes(found.sentence),
        )
        total, size, stress = partial(sums, owner, rows=len(sizes)), np.maximum(1, sizes), weight * rarity
        measures: list[Floats] = []
        for voice in _voices(clues, focus, found):
            own = voice.take(owner)
            votes = sums(cell, own, len(cells))
            # A sentence's own vote is left out, or a lone one would agree with itself.
            others = np.maximum(0, votes.take(cell) - own)
            length = np.sqrt(sums(cell_slot, (votes * cell_rarity) ** 2, len(found.day))) + 1e-9
            everyone = np.sqrt(found.total(voice) + 1)[found.slot]
            measures += [
                total(stress * others) / length[found.slot],
                total(np.sqrt(others)) / everyone / size,
            ]
        measures += [total(weight * story.take(word)), total(rarity) / size / rarest]
        centroid = votes * cell_rarity / length[cell_slot]
        return [*measures, np.bincount(cell_slot, minlength=len(found.day)), cell_word, centroid]

    *measures, sizes, word, centroid = join_columns(compare, parts)
    return dict(zip(_MEASURES, measures, strict=True)), _theme_shift(bounds_of(sizes), word, centroid)
