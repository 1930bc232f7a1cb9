import json

import pytest

from storyscope.errors import NotFoundError
from storyscope.services.facts.listing import list_facts
from storyscope.services.mentions.finding import MentionOptions
from storyscope.services.mentions.listing import list_mentions
from storyscope.services.supporters import list_supporters
from storyscope.services.timelines import TimelineOptions, story_timeline
from tests.checking.harbour import records
from tests.support import run_here, story_of


def supporters(story, query, **options):
    quote = list_mentions(story, MentionOptions(query))["mentions"][0]
    return list_supporters(story, quote["article"], quote["sentence"], **options)


def test_support_says_the_same_thing_of_the_same_time(harbour):
    found = supporters(harbour, "rammed outlet:Courier")
    assert sorted(records(found["sentences"])) == ["again", "agrees", "rammed", "recalls"]
    assert (found["articles"], found["outlets"]) == (4, 3)
    assert [one["date"] for one in found["sentences"] if one["first"]] == ["2024-03-04"]


def test_copies_count_once_and_another_figure_is_no_support(harbour):
    found = supporters(harbour, "900")
    assert [(one["date"], one["copies"]) for one in found["sentences"]] == [
        ("2024-03-08", 2),
        ("2024-03-09", 0),
    ]
    assert (records(found["sentences"])[1], found["outlets"]) == ("echo", 2)


def test_a_retraction_a_repeat_or_the_same_of_another_is_no_support(workspace):
    claim = "On Monday Tarn sued the shipowner over an unpaid harbour loan."
    texts = [
        ("Post", claim),
        ("Post", f"Gulls nest on the pier again, and wardens have closed the steps for them. {claim}"),
        ("Sun", claim.replace("Tarn", "Marl")),
        ("Star", f"Correction: We said in error: {claim}"),
        ("Mail", f"The quay was quiet all week while crews waited for better weather out at sea. {claim}"),
    ]
    articles = [
        {"id": f"a{n}", "date": f"2024-03-0{4 + (n > 0)}", "source": source, "text": text}
        for n, (source, text) in enumerate(texts)
    ]
    assert records(supporters(story_of(workspace, articles), "sued")["sentences"]) == ["a0", "a4"]


def story_with(workspace, **texts):
    """Each text is an outlet's article of one day."""
    return story_of(
        workspace,
        [{"id": key, "date": "2024-03-05", "source": key, "text": text} for key, text in texts.items()],
    )


def test_a_fact_is_not_supported_by_its_speaker_or_its_background(workspace):
    who = "Ines Varga, the veteran chief engineer of the northern harbour authority,"
    story = story_with(
        workspace,
        claim=f"{who} dismissed two pilots on Tuesday.",
        speaker=f"{who} toured the quay.",
        same="Chief engineer Ines Varga has dismissed two pilots.",
        other_number="Chief engineer Ines Varga has dismissed five pilots.",
    )
    found = supporters(story, "dismissed outlet:claim", fact=0)
    assert sorted(records(found["sentences"])) == ["claim", "same"]


def test_an_entry_is_supported_by_its_event_or_its_quotation_among_other_details(workspace):
    story = story_with(
        workspace,
        claim="The Kelmouth Pier collapsed in a gale, scattering timber on the beach and stranding anglers.",
        event="Kelmouth Pier has collapsed in the gale, wardens confirmed.",
        plan="Kelmouth Pier will soon be a ruin and a hazard to all shipping, collapsing in the next gale.",
        place="Anglers walked along the beach to Kelmouth Pier.",
        quotes='Mayor Oduya scolded the insurers for "counting pennies in a storm", angering councillors.',
        quoted='They are "counting pennies in a storm", Oduya thinks.',
    )
    assert sorted(records(supporters(story, "timber")["sentences"])) == ["claim", "event"]
    assert sorted(records(supporters(story, "scolded")["sentences"])) == ["quoted", "quotes"]


def test_each_entry_and_fact_opens_as_many_sentences_as_it_counts(sample):
    points = story_timeline(sample, TimelineOptions())["breakpoints"]
    facts = list_facts(sample, first="2024-03-04", last="2024-03-05")["facts"]
    claims = [
        (one, one["summary"][0], {"date": one["date"], "precision": one["precision"]}) for one in points
    ]
    for counted, quote, options in claims + [(fact, fact, {"fact": fact["fact"]}) for fact in facts]:
        found = list_supporters(sample, quote["article"], quote["sentence"], **options)["sentences"]
        articles, outlets = ({one[key] for one in found} for key in ("article", "source"))
        assert counted["support"] == {"articles": len(found), "outlets": len(outlets)}
        assert quote["article"] in articles
        assert len(articles) == len(found)
    for listed in (points, facts):
        assert max(one["support"]["outlets"] for one in listed) > 1


def test_the_command_line_shows_the_count_and_its_sentences(harbour):
    home = harbour.workspace.settings.home
    asked = ["timeline", "harbour", "--term", "900", "--from", "2024-03-08", "--to", "2024-03-08"]
    [point] = json.loads(run_here(home, *asked, "--format", "json").stdout)["breakpoints"]
    assert "[2 articles, 2 outlets]" in run_here(home, *asked).stdout
    quote = point["summary"][0]
    assert (
        "[articles.jsonl, echo]"
        in run_here(home, "support", "harbour", quote["article"], quote["sentence"]).stdout
    )
    with pytest.raises(NotFoundError, match="no sentence 99"):
        list_supporters(harbour, quote["article"], 99)
