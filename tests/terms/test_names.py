import pytest

from tests.terms.reading import daily, filler, kinds, resolved


def story_with(workspace, *texts):
    return daily(workspace, [f"{text} {filler(row)}" for row, text in enumerate(texts)])


@pytest.mark.parametrize(
    ("usual", "variant"),
    [
        ("Robert Dunmore", "Bob Dunmore"),
        ("Kenneth Farrow", "Ken Farrow"),
        ("Edward Markham", "Edward J. Markham"),
        ("Muammar Qassabi", "Moammar Kassabi"),
    ],
)
def test_variants_of_a_full_name_are_one_person(workspace, usual, variant):
    story = story_with(
        workspace, *[f"On the quay, Senator {name} said he would stay." for name in (usual, usual, variant)]
    )
    assert resolved(story, 2) == {variant: usual.lower()}
    assert kinds(story)[usual] == "person"


@pytest.mark.parametrize(
    ("one", "other"),
    [("Paul Dunmore", "Paula Dunmore"), ("Tim Baker", "Tom Baker"), ("John W. Farrow", "John H. Farrow")],
)
def test_similar_names_stay_two_people(workspace, one, other):
    story = story_with(workspace, *[f"On the quay, Senator {name} spoke." for name in (one, other)])
    assert resolved(story, 0)[one] != resolved(story, 1)[other]


def test_a_surname_means_the_bearer_in_its_article(workspace):
    story = story_with(
        workspace,
        "The engineer Nora Tallis warned of cracks. Later Ms Tallis said she was ignored.",
        "The pilot Peter Tallis saw the wave. Later Mr Tallis said he ran.",
        "The crowd cheered Peter Tallis and then Nora Tallis. At noon Mr Tallis went home.",
        "Nobody had heard from Tallis.",
    )
    meant = [resolved(story, row)["Tallis"] for row in range(4)]
    assert meant == ["nora tallis", "peter tallis", "peter tallis", "tallis"]


def test_the_sample_keeps_its_quillons_apart(sample):
    meant = {
        names["Quillon"]: names
        for row in range(len(sample.corpus.days))
        if "Quillon" in (names := resolved(sample, row))
    }
    assert {"nadia quillon", "peter quillon"} <= meant.keys()
    assert kinds(sample)["Nadia Quillon"] == kinds(sample)["Peter Quillon"] == "person"


def test_titles_part_a_body_from_its_officer(workspace):
    story = story_with(
        workspace,
        "On Monday Coast Guard Adm. Mary Dunmore said the Coast Guard would stay.",
        "It was Chief Operating Officer Paul Farrow who said the pump was operating.",
        "The staff heard Chief of Staff Paul Farrow and thanked the staff.",
    )
    assert resolved(story, 0).keys() == {"Coast Guard", "Mary Dunmore"}
    assert resolved(story, 1).keys() == resolved(story, 2).keys() == {"Paul Farrow"}


def test_usage_settles_kinds_and_a_ship_takes_no_surname(workspace):
    story = story_with(
        workspace,
        "Fire broke out on the Mary Horizon, which Talvera Ltd owns, near Dunmarrow.",
        "The crew left the Mary Horizon and landed in Dunmarrow. A film called Horizon was shown.",
        "Lawyers in Dunmarrow said that Talvera had sold the Mary Horizon.",
    )
    found = kinds(story)
    assert (found["Talvera"], found["Dunmarrow"]) == ("organisation", "place")
    assert found["Mary Horizon"] != "person"
    assert resolved(story, 1)["Horizon"] == "horizon"


def test_brackets_define_an_acronym_and_spellings_of_a_long_name_agree(workspace):
    story = story_with(
        workspace,
        "They wrote to the Marine Safety Organisation and Registry (MSO).",
        "Nobody at the Harbour Pilots Organization or the Harbour Pilots Organisation knew.",
    )
    assert len(set(resolved(story, 0).values())) == len(set(resolved(story, 1).values())) == 1


def test_longer_names_that_mean_something_else_stay_apart(workspace):
    text = "The UN met, and the UN Security Council heard from Hamas. Troops left Hama."
    names = resolved(story_with(workspace, text, text), 0)
    assert names["UN"] != names["UN Security Council"]
    assert names["Hamas"] != names["Hama"]


def test_a_place_with_an_article_is_not_its_namesake(workspace):
    story = story_with(workspace, "On Monday Senator William Hague said he would fly to The Hague.")
    assert resolved(story, 0)["Hague"] == "hague"


def test_acronyms_plurals_and_reorderings_are_one_name(workspace):
    story = story_with(
        workspace,
        "An American diver wrote to the Marine Safety Board (MSB) and the Justice Department.",
        "Two Americans and an American firm told the MSB and the Department of Justice.",
    )
    first, second = resolved(story, 0), resolved(story, 1)
    assert second["Americans"] == first["American"]
    assert second["MSB"] == first["Marine Safety Board"]
    assert second["Department of Justice"] == first["Justice Department"]


def test_acronyms_are_not_the_function_words_they_spell(workspace):
    story = story_with(workspace, "The US told us that the WHO knew who was ill. Who else knew in the U.S.?")
    assert resolved(story, 0) == {"US": "US", "WHO": "WHO", "U.S.": "US"}
    assert not {"us", "who"} & set(story.terms.keys)
