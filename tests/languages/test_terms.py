import shutil

from storyscope.services.languages import describe_language
from storyscope.services.story import open_story
from storyscope.services.timelines import TimelineOptions, story_timeline
from storyscope.services.workspace import Workspace, tagging_model
from storyscope.settings import Settings
from storyscope.text.language import load_language
from tests.terms.reading import daily, furniture, kinds

GERMAN = [
    "Die Fähre ist vor der Küste gesunken. Verkehrsministerin Petra Lindqvist besuchte den Hafen in Hamburg.",
    "Zwei Fähren bleiben im Hafen. Das teilte die Polizei in Hamburg mit. Der Hafen Hamburgs ist gesperrt.",
    "Taucher fanden die Fähre am Grund. Ministerin Petra Lindqvist dankte den Tauchern in Hamburg. "
    "Das sei mutig, sagte Lindqvist.",
]
SPANISH = [
    "La ministra de turno no llegó. El presidente Omar al Farsi decretó el toque de queda en Puerto Claro. "
    "Hubo un bombardeo. Utilizamos cookies para medir visitas.\nMartes, 5 de marzo",
    "El Consejo de Puertos criticó el toque de queda. Los bombardeos cesaron en El Salvador.",
    "El presidente isleño, Omar al Farsi, levantó el toque de queda. "
    "La flota bombardeó el Consejo de Puertos, dijo Farsi.",
]
FRENCH = [
    "L'épave du navire gît près du port. "
    "La ministre Anne de Kerval a promis d'ouvrir l'enquête en Côte d'Ivoire.",
    "Les navires restent à quai. Selon la ministre Anne de Kerval, l'enquête dure en Côte d'Ivoire.",
]


def spellings(story, label):
    terms = story.terms
    return {terms.spellings[one] for one in terms.spelling[terms.sequence == terms.labels.index(label)]}


def test_german_nouns_are_words_with_lemmas_and_names_are_names(workspace):
    story = daily(workspace, GERMAN)
    assert story.stored.language == "de"
    names = {label: kind for label, kind in kinds(story).items() if kind != "word"}
    assert names == {"Petra Lindqvist": "person", "Hamburg": "place"}
    assert spellings(story, "Fähre") == {"Fähre", "Fähren"}
    assert spellings(story, "Hamburg") == {"Hamburg", "Hamburgs"}
    assert spellings(story, "Petra Lindqvist") == {"Petra Lindqvist", "Lindqvist"}


def test_spanish_needs_no_model(workspace):
    story = daily(workspace, SPANISH)
    found = kinds(story)
    assert story.stored.language == "es"
    assert (found["toque de queda"], found["Consejo de Puertos"]) == ("phrase", "organisation")
    assert spellings(story, "Omar al Farsi") == {"Omar al Farsi", "Farsi"}
    assert spellings(story, "bombardeo") == {"bombardeo", "bombardeos"}
    assert "El Salvador" in found
    assert furniture(story) == {"Utilizamos cookies para medir visitas.", "Martes, 5 de marzo"}


def test_french_elisions_leave_words_and_stay_in_names(workspace):
    story = daily(workspace, FRENCH)
    found = kinds(story)
    assert (found["Anne de Kerval"], found["Côte d'Ivoire"], found["enquête"]) == ("person", "place", "word")
    assert spellings(story, "navire") == {"navire", "navires"}
    assert [label for label in found if "'" in label] == ["Côte d'Ivoire"]


def test_a_language_without_a_file_has_lemmas_and_a_timeline(workspace):
    texts = ["Судно затонуло у берега, и порт закрыт.", "Водолазы подошли к судну. Владелец судна молчит."]
    story = daily(workspace, texts)
    assert len(spellings(story, story.terms.labels[0])) == 3
    assert "и" not in story.terms.labels
    timeline = story_timeline(story, TimelineOptions(dates=2))
    assert [one["date"] for one in timeline["breakpoints"]] == ["2024-03-01", "2024-03-02"]
    assert any("Dates in the text" in gap for gap in describe_language(story)["language_missing"])


def test_a_model_that_is_added_later_is_used(tmp_path):
    workspace = Workspace(Settings(home=tmp_path / "home", models=tmp_path / "models"))
    before = daily(workspace, ["De veerboot is gisteren voor de kust gezonken, zegt de politie in Hamburg."])
    assert any("no language model" in gap for gap in describe_language(before)["language_missing"])
    # Any pipeline shows that the folder is looked in.
    german = tagging_model(Settings(), load_language("de"), lambda *_: None)
    shutil.copytree(german, tmp_path / "models" / "nl_core_news_sm")
    after = open_story(workspace, before.stored.name)
    assert not any("no language model" in gap for gap in describe_language(after)["language_missing"])
    # Only a model knows adverbs or foreign words.
    assert [
        not {"ADV", "X", "PROPN"}.isdisjoint(story.corpus.words.part_of_speech) for story in (before, after)
    ] == [False, True]
