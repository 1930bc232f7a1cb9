"""Facts as the answers give them."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from storyscope.model.fact import Fact
from storyscope.services.corroboration import Support, fact_claim, support_of
from storyscope.services.quoting import Citation, Quoter
from storyscope.services.story import Story


class CitedFact(Citation):
    text: str
    subject: str
    predicate: str
    # Empty after a verb that takes none.
    object: str
    time: str | None
    place: str | None
    article: str
    sentence: int
    # Its number among the sentence's facts.
    fact: int
    support: Support


class Answer(TypedDict):
    # The share of the work that this answer still lacks. At 0 it is final.
    pending: float


def share_missing(present: int, needed: int) -> float:
    return (needed - present) / max(1, needed)


def cite(story: Story, facts: Sequence[Fact]) -> dict[Fact, CitedFact]:
    reading = story.corpus.reading
    rows = reading.article_of_sentence[[fact.sentence for fact in facts]].tolist()
    quoter = Quoter(story, rows)
    return {
        fact: {
            "text": fact.text,
            "subject": fact.subject,
            "predicate": fact.predicate,
            "object": fact.object,
            "time": fact.time or None,
            "place": fact.place or None,
            "article": reading.article_ids[row],
            "sentence": int(reading.sentence_numbers[fact.sentence]),
            "fact": fact.number,
            "support": support_of(story, fact_claim(fact)),
            **quoter.citation(row),
        }
        for fact, row in zip(facts, rows, strict=True)
    }
