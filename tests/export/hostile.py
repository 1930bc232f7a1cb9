"""A story whose every text would be code in one format or another."""

from storyscope.services.curation.editing import NewTimelineEdit, curate
from storyscope.services.editing import edit_term
from storyscope.services.story import open_story
from storyscope.services.views import save_view
from tests.support import story_of

NAME = '=cmd() "; -- <script>ü東'
TITLE = '=cmd() <script>alert(1) "; -- *a* [b](javascript:c) & \uffff'
LABEL = '=cmd()<script>"; --'
NOTE = "=cmd() </script><script>alert(1)</script> \"; -- www.a.test'onfocus='alert(1)\n# <img src=x> `b`"
LINK = 'https://news.test/a_(b)?q="><script>&r=1'
CORRECTION = "Correction: An earlier version of this article misstated the number of boats."

_REPORTS = [
    "A storm destroyed the harbour wall in Brindlesea on Monday, and the harbour wall fell onto nine boats.",
    "The ferry company cancelled every island crossing on Monday after the ferry company lost its pier.",
    "Council leader Mara Quill promised emergency money on Monday for the fishing families of the town.",
]


def hostile_story(workspace):
    articles = [
        {
            "date": f"2024-01-{1 + 7 * week:02}",
            "title": TITLE,
            "text": f"{report}\n\n{CORRECTION}",
            "source": "@Post <b",
            "url": url,
        }
        for week, (report, url) in enumerate(zip(_REPORTS, [LINK, "javascript:alert(1)", ""], strict=True))
    ]
    story_of(workspace, articles, NAME)
    edit_term(workspace, NAME, "rename", "Brindlesea", LABEL)
    story = open_story(workspace, NAME)
    first = story.corpus.reading.article_ids[0]
    curate(story, NewTimelineEdit("swap", "2024-01-01", first, _REPORTS[0]))
    curate(story, NewTimelineEdit("note", "2024-01-01", note=NOTE))
    save_view(story, {"name": LABEL, "query": "from=2024-01-01&to=2024-01-01&theta1=1", "note": NOTE})
    return story
