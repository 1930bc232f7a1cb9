import pytest

from storyscope.services.facts.edges import edge_fact
from storyscope.services.facts.listing import list_facts
from storyscope.services.graphs import GraphOptions
from tests.support import story_of, workspace_in

ROLES = {
    "Orvana Mining closed two copper mines in Chile on Monday.": (
        ("Orvana Mining", "closed", "two copper mines", "on Monday", "in Chile")
    ),
    "Three miners were rescued by Chilean soldiers yesterday.": (
        ("Three miners", "were rescued", "by Chilean soldiers", "yesterday", None)
    ),
    "Helen Prowse did not sign a contract with Orvana Mining.": (
        ("Helen Prowse", "did not sign", "a contract with Orvana Mining", None, None)
    ),
    "Orvana Mining may sell two ships next year.": (
        "Orvana Mining",
        "may sell",
        "two ships",
        "next year",
        None,
    ),
    "Helen Prowse denied that Orvana Mining had bribed inspectors.": (
        ("Helen Prowse", "denied", "that Orvana Mining had bribed inspectors", None, None)
    ),
    "Orvana Mining hid 40 reports, Helen Prowse said on Friday.": (
        ("Helen Prowse", "said", "Orvana Mining hid 40 reports", "on Friday", None)
    ),
}
SHORTENED = {
    "Martin Vale burned 60 files on Monday, destroying evidence, prosecutors said.": [
        "Martin Vale burned 60 files on Monday, prosecutors said"
    ],
    "However, Helen Prowse, a lawyer from Leeds, sued Orvana Mining on Tuesday.": [
        "Helen Prowse sued Orvana Mining on Tuesday"
    ],
    "Orvana Mining (OM), which owns six mines, dismissed 300 workers, prompting a strike.": [
        "Orvana Mining dismissed 300 workers"
    ],
    "Although copper prices rose in May, Orvana Mining lost 40 contracts in Peru.": [
        "Orvana Mining lost 40 contracts in Peru"
    ],
    "Orvana Mining closed 14 pits in northern Chile on Friday after two of its engineers found "
    "deep cracks in an old dam.": ["Orvana Mining closed 14 pits in northern Chile on Friday"],
    "Helen Prowse said Orvana Mining had hired 50 guards, and that 20 miners had left.": [
        "Helen Prowse said Orvana Mining had hired 50 guards"
    ],
    # A caption or a time stamp ran into these.
    "Miners wait outside a flooded pit The government has sent 300 soldiers and two pumps to Santiago.": [
        "The government has sent 300 soldiers and two pumps to Santiago"
    ],
    "4 May 2024 Last changed at 10:15 GMT Orvana Mining has opened 16 pits in Bolivia.": [
        "Orvana Mining has opened 16 pits in Bolivia"
    ],
    "Martin Vale was arrested in Leeds on Sunday and charged with 12 offences.": [
        "Martin Vale was arrested in Leeds on Sunday",
        "Martin Vale was charged with 12 offences",
    ],
    "Orvana Mining lost 90 trucks in March, and Helen Prowse resigned in April.": [
        "Orvana Mining lost 90 trucks in March",
        "Helen Prowse resigned in April",
    ],
}
# Any part of these, taken alone, would assert what the sentence does not.
KEPT_WHOLE = [
    "Police said Martin Vale entered a bank in Leeds and stole 14 paintings.",
    "Martin Vale did not visit Leeds in May and meet 20 investors.",
    "Orvana Mining may close three mines and dismiss 500 workers.",
    "If Chile raises taxes, Orvana Mining will close two mines and leave Santiago.",
    "Orvana Mining plans to build a railway across Peru.",
    "Martin Vale allegedly forged 30 permits and bribed a judge in Lima.",
    "Orvana Mining polluted 11 rivers in Peru, according to Helen Prowse.",
    "Orvana Mining did not close 14 pits in northern Chile on Friday because a week of heavy rain had "
    "flooded several roads.",
    "Orvana Mining will reopen 14 pits in northern Chile next year after a team of state engineers has "
    "inspected several old dams.",
    "Martin Vale fled to Peru or hid in Bolivia last week.",
]
DROPPED = [
    "Did Orvana Mining bribe 15 inspectors in Chile?",
    "He left Santiago for Lima on Wednesday.",
    "Soldiers took him to Santiago on Thursday.",
    "The company sold 70 trucks in Peru on Saturday.",
    "The move angered 200 farmers in Bolivia.",
    "Orvana Mining rejected these claims on Friday.",
    "A view of a flooded mine near Santiago in June.",
    '"Orvana Mining poisoned 25 wells in Peru."',
    "Miners march for higher pay Guards have held 35 men in Peru. We saw guards, guards and more guards.",
]
QUOTATION = "“Nobody cares. Orvana Mining ruined 80 farms in Peru. Nobody pays,” she said."
HEADLINES = {
    "Storm closes port of Valdora": ("Storm", "closes"),
    "Mayor to resign over harbour contract": ("Mayor", "to resign"),
    "UNION REJECTS NEW PAY OFFER": ("UNION", "REJECTS"),
    "Minister Denies That Harbour Will Close": ("Minister", "Denies"),
    "Will the port reopen?": None,
    "Letters to the editor": None,
}


def facts_by_day(home, field, texts):
    articles = [
        {"date": f"2024-01-{day:02}", "title": "", "text": "", field: text}
        for day, text in enumerate(texts, 1)
    ]
    facts = list_facts(story_of(workspace_in(home), articles))["facts"]
    return {one[field]: [fact for fact in facts if fact["date"] == one["date"]] for one in articles}


@pytest.fixture(scope="module")
def facts(tmp_path_factory):
    texts = [*ROLES, *SHORTENED, *KEPT_WHOLE, *DROPPED, QUOTATION]
    return facts_by_day(tmp_path_factory.mktemp("sentences"), "text", texts)


@pytest.mark.parametrize("sentence", ROLES)
def test_roles_keep_negation_modal_and_speaker(facts, sentence):
    [fact] = facts[sentence]
    assert fact["text"] + "." == sentence
    assert (
        tuple(fact[role] for role in ("subject", "predicate", "object", "time", "place")) == ROLES[sentence]
    )


@pytest.mark.parametrize("sentence", SHORTENED)
def test_asides_go_and_plain_conjunctions_are_parted(facts, sentence):
    assert [fact["text"] for fact in facts[sentence]] == SHORTENED[sentence]


@pytest.mark.parametrize("sentence", KEPT_WHOLE)
def test_a_claim_plan_or_condition_is_never_made_bare(facts, sentence):
    assert [fact["text"] + "." for fact in facts[sentence]] == [sentence]


@pytest.mark.parametrize("text", [*DROPPED, QUOTATION])
def test_what_cannot_be_read_alone_is_dropped(facts, text):
    assert facts[text] == []


# Each sentence, two terms, and their edge's fact.
INNER_CLAUSES = [
    (
        "I can confirm that 412 nurses received vaccines on Monday.",
        ("nurses", "vaccines"),
        "412 nurses received vaccines on Monday",
    ),
    ("I cannot confirm that 412 doctors received masks on Monday.", ("doctors", "masks"), None),
    ("I hope that 412 teachers received laptops on Monday.", ("teachers", "laptops"), None),
    (
        "We were late because 30 lorries blocked bridges in Leeds.",
        ("lorries", "bridges"),
        "30 lorries blocked bridges in Leeds",
    ),
    ("We were not late because 30 buses blocked tunnels in Leeds.", ("buses", "tunnels"), None),
    ("He said we were late because 30 vans blocked gates in Leeds.", ("vans", "gates"), None),
    ("We will leave if 30 tractors block lanes in Leeds.", ("tractors", "lanes"), None),
    (
        "We stayed at home, but 70 farmers sold cattle in Lima.",
        ("farmers", "cattle"),
        "70 farmers sold cattle in Lima",
    ),
    (
        "Helen Prowse, who owns nine trawlers, thanked us on Friday.",
        ("Helen Prowse", "trawlers"),
        "Helen Prowse owns nine trawlers",
    ),
]


@pytest.fixture(scope="module")
def speeches(tmp_path_factory):
    articles = [{"date": "2024-01-01", "text": text} for text, _, _ in INNER_CLAUSES]
    return story_of(workspace_in(tmp_path_factory.mktemp("speeches")), articles)


@pytest.mark.parametrize(("sentence", "ends", "expected"), INNER_CLAUSES)
def test_an_edge_takes_an_inner_clause_only_if_the_writer_asserts_it(speeches, sentence, ends, expected):
    fact = edge_fact(speeches, *ends, GraphOptions())["fact"]
    assert (fact and fact["text"]) == expected


def test_only_the_storys_own_topic_needs_no_introduction(tmp_path):
    towns = ["Lima", "Leeds", "Quito", "Porto", "Turin", "Lyon"]
    floods = [f"The flood destroyed {20 + n} houses in {town}." for n, town in enumerate(towns)]
    fire = "The fire destroyed 90 houses in Oslo."
    found = facts_by_day(tmp_path, "text", [*floods, fire])
    assert [fact["text"] + "." for facts in found.values() for fact in facts] == floods


def test_a_later_sentence_is_listed_only_with_a_name_or_day(tmp_path):
    first = "Orvana Mining closed two copper mines in Chile on Monday."
    detail = "Trucks carried about 300 workers to several nearby villages along a narrow road."
    named = "Helen Prowse signed 12 new contracts with suppliers in Peru."
    [facts] = facts_by_day(tmp_path, "text", [f"{first} {detail} {named}"]).values()
    assert [fact["text"] + "." for fact in facts] == [first, named]


def test_a_story_of_headlines_alone_has_facts(tmp_path):
    found = facts_by_day(tmp_path, "title", HEADLINES)
    for headline, roles in HEADLINES.items():
        expected = [(headline, *roles)] if roles else []
        assert [(fact["text"], fact["subject"], fact["predicate"]) for fact in found[headline]] == expected
