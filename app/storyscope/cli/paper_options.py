"""The options of `timeline --method paper`."""

from typing import Annotated

from typer import Option

_PANEL = "With --method paper"

Interval = Annotated[int, Option(help="Days in an interval.", rich_help_panel=_PANEL)]
Overlap = Annotated[int, Option(help="Days that adjacent intervals share.", rich_help_panel=_PANEL)]
States = Annotated[int, Option(help="Levels of activeness (M).", rich_help_panel=_PANEL)]
NullStates = Annotated[int, Option(help="How many of the lowest levels are skipped.", rich_help_panel=_PANEL)]
Themes = Annotated[int, Option(help="Themes in each interval (K).", rich_help_panel=_PANEL)]
BackgroundWeight = Annotated[float, Option(help="The background theme's weight.", rich_help_panel=_PANEL)]
SignatureWords = Annotated[
    int, Option(help="Words from each of a day's two strongest themes.", rich_help_panel=_PANEL)
]
Clusters = Annotated[int, Option(help="Clusters of a day's sentences.", rich_help_panel=_PANEL)]
SummaryWords = Annotated[
    int, Option(help="The most words in a summary, unless --sentences is given.", rich_help_panel=_PANEL)
]
Seed = Annotated[int, Option(help="For the first themes and clusters.", rich_help_panel=_PANEL)]
