"""How each candidate's words compare with its day's other reports, and with the weeks around."""

import numpy as np

from storyscope.analysis.timeline.bags import LOW_HALF, pack, sums
from storyscope.analysis.timeline.candidates import NEWS_DAYS, Candidates, Link
from storyscope.analysis.timeline.clues import Clues
from storyscope.analysis.timeline.subject import LEAD_SENTENCES, Focus
from storyscope.model.arrays import Floats, Ints, firsts
from storyscope.model.corpus import Corpus

# "Before" and "after" reach this many days, and at least this many articles.
_AROUND_DAYS, _AROUND_ARTICLES = 10, 15
_RATE_FLOOR = 0.03


def _cells(word: Ints, slot: Ints) -> tuple[Ints, Ints, Ints]:
    """The distinct (word, slot), in that order, and the index of each given one among them."""
    # Slots are in order already, so sorting by word and position is enough.
    order = np.sort(pack(word, np.arange(len(word)))) & LOW_HALF
    begins = firsts(pack(word[order], slot[order]))
    cell = np.empty(len(word), dtype=np.int64)
    cell[order] = np.cumsum(begins) - 1
    return word[order[begins]], slot[order[begins]], cell


def _history(corpus: Corpus, clues: Clues, days: Ints, word: Ints, slot: Ints) -> dict[str, Floats]:
    """Per (word, slot): how the word's use changes around that day."""
    start, stop = np.searchsorted(corpus.days, days), np.searchsorted(corpus.days, days + 1, "right")
    early = np.minimum(np.searchsorted(corpus.days, days - _AROUND_DAYS), start - _AROUND_ARTICLES)
    late = np.maximum(np.searchsorted(corpus.days, days + _AROUND_DAYS, "right"), stop + _AROUND_ARTICLES)
    rows = [np.clip(edge, 0, len(corpus.days)) for edge in (early, start, stop, late)]
    uses = [np.searchsorted(clues.bags.uses, pack(word, edge[slot])) for edge in rows]
    counted = np.concatenate([[0], np.cumsum(corpus.is_counted)])
    totals = np.bincount(clues.bags.uses >> 32, minlength=len(clues.bags.rarity))
    usual = totals[word] / counted[-1]

    def rate(first: int) -> Floats:
        articles = (counted[rows[first + 1]] - counted[rows[first]])[slot]
        rates: Floats = np.log((uses[first + 1] - uses[first] + usual) / (articles + 1) + _RATE_FLOOR)
        return rates

    before, during, after = rate(0), rate(1), rate(2)
    earlier = uses[1] - (np.cumsum(totals) - totals)[word]
    later = totals[word] - earlier - (uses[2] - uses[1])
    expected = (counted[rows[1]][slot] + 1) / (counted[-1] - counted[rows[2]][slot] + 1)
    return {
        "burst": during - before,
        "echo": after - before,
        "routine": before,
        "legacy": np.log((later * expected + 1) / (earlier + 1)),
    }


def compare_wording(corpus: Corpus, clues: Clues, focus: Focus, found: Candidates) -> dict[str, Floats]:
    """Features of each candidate."""
    owner, word, weight = clues.bags.entries(found.sentence)
    cell_word, cell_slot, cell = _cells(word, found.slot[owner])
    count, place = len(found.sentence), clues.place[found.sentence]
    size = np.maximum(1, np.bincount(owner, minlength=count))

    def total(values: Floats) -> Floats:
        return sums(owner, values, count)

    is_told = found.is_mention & ~found.is_plan & ~found.is_bound
    in_lead = (found.lag >= 0) & (found.lag <= 1) & (place <= LEAD_SENTENCES)
    on_subject = 0.3 + 0.7 * (focus.subject[found.sentence] > 0)
    voices = {
        "mentions": is_told * on_subject,
        "recollections": (is_told & (found.lag > NEWS_DAYS)) * on_subject,
        "leads": in_lead * on_subject,
        "day": (is_told + (found.link != Link.NEXT_DAY) * 2 / (2 + place)) * on_subject,
    }
    history = _history(corpus, clues, found.day, cell_word, cell_slot)
    features: dict[str, Floats] = {}
    for name, voice in voices.items():
        # A sentence's own vote is left out, or a lone one would agree with itself.
        votes = np.bincount(cell, voice[owner], len(cell_word))
        others = votes[cell] - voice[owner]
        centroid = votes * clues.bags.rarity[cell_word]
        length = np.sqrt(np.bincount(cell_slot, centroid**2, len(found.day)))[found.slot]
        features[f"like_{name}"] = total(weight * others * clues.bags.rarity[word]) / (length + 1e-9)
        share = others / (found.total(voice)[found.slot] + 1)[owner]
        features[f"shared_with_{name}"] = total(np.sqrt(np.maximum(share, 0))) / size
        if name == "day":
            features["shared_news"] = total(share * np.maximum(history["burst"], 0)[cell]) / np.sqrt(size)
    for name, values in history.items():
        features[name] = total(values[cell]) / size
    features["newness"] = total(1 - np.exp(-np.maximum(history["burst"], 0))[cell]) / size
    features["peak_echo"] = np.sqrt(total(np.maximum(history["echo"], 0)[cell] ** 2))
    features["rarity"] = total(clues.bags.rarity[word]) / size / clues.bags.rarity.max()
    story = np.bincount(word, weight * (in_lead * on_subject)[owner], len(clues.bags.rarity))
    features["like_story"] = total(weight * story[word]) / (np.linalg.norm(story) + 1e-9)
    return features
