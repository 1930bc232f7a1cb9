import pytest

from storyscope.services.facts.listing import list_facts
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


def test_a_story_of_headlines_alone_has_facts(tmp_path):
    found = facts_by_day(tmp_path, "title", HEADLINES)
    for headline, roles in HEADLINES.items():
        expected = [(headline, *roles)] if roles else []
        assert [(fact["text"], fact["subject"], fact["predicate"]) for fact in found[headline]] == expected
