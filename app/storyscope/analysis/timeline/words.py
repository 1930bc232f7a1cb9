"""What the timeline's rules need to know about a language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TimelineWords:
    """Each list is explained in `languages/en.toml`, or in `es.toml` if English has no use for it."""

    ordinal_endings: frozenset[str]
    past_endings: frozenset[str]
    future_endings: frozenset[str]
    date_links: frozenset[str]
    date_articles: frozenset[str]
    not_after: frozenset[str]
    trailing: frozenset[str]
    previous: frozenset[str]
    following: frozenset[str]
    month_openers: frozenset[str]
    bounds: frozenset[str]
    looking_back: frozenset[str]
    looking_ahead: frozenset[str]
    labels: frozenset[str]
    future: frozenset[str]
    past: frozenset[str]
    infinitives: frozenset[str]
    day_openers: frozenset[str]
    arranging: frozenset[str]
    present: frozenset[str]
    negations: frozenset[str]
    modals: frozenset[str]
    clause_breaks: frozenset[str]
    clause_endings: frozenset[str]
    before_nouns: frozenset[str]
    subordinators: frozenset[str]
    relatives: frozenset[str]
    times_of_day: frozenset[str]
    speaking: frozenset[str]
    leaning: frozenset[str]
    connectives: frozenset[str]
    pointers: frozenset[str]
    periods: frozenset[str]
    enumerators: frozenset[str]
    pronouns: frozenset[str]
    personal: frozenset[str]
    reporting: frozenset[str]
    hedges: frozenset[str]
    credits: frozenset[str]
    events: frozenset[str]
    milestones: frozenset[str]
    decisions: frozenset[str]
    announcing: frozenset[str]
    outcomes: frozenset[str]
    day_phrases: dict[str, int]
    year_phrases: dict[str, int]
    is_day_first: bool

    @property
    def around_dates(self) -> frozenset[str]:
        """Every listed word that bears on a date near it."""
        phrases = " ".join([*self.day_phrases, *self.year_phrases]).split()
        parts = (self.date_links, self.date_articles, self.not_after, self.trailing, self.month_openers)
        roles = (
            self.previous,
            self.following,
            self.bounds,
            self.looking_back,
            self.looking_ahead,
            self.labels,
        )
        return frozenset(",").union(phrases, *parts, *roles)
