import json

import pytest
from fastapi.testclient import TestClient

from storyscope.services.importing import create_story
from storyscope.web.server import create_app
from tests.support import run, story_of, write_articles

SPANISH = [
    "Un ferri se hunde frente a la costa",
    "Los buzos llegan por fin a los restos",
    "El puerto vuelve a abrir",
]
FRENCH = "Les plongeurs atteignent l'épave"
NO_FACTS = "Facts are read from English only."


def rows(titles):
    return [{"date": f"2024-03-0{day}", "title": title} for day, title in enumerate(titles, 1)]


@pytest.fixture
def client(workspace):
    return TestClient(create_app(workspace), base_url="http://127.0.0.1")


def upload(client, titles, **query):
    lines = "\n".join(map(json.dumps, rows(titles)))
    return client.post("/api/stories/ferry/import", files={"files": ("a.jsonl", lines)}, params=query)


def test_a_mixed_file_goes_by_the_majority_and_says_so(client):
    note = upload(client, [*SPANISH, FRENCH]).json()["language_note"]
    assert "read as Spanish" in note
    assert "% seem to be in French" in note
    details = client.get("/api/stories/ferry").json()
    assert (details["language"], details["language_name"], details["has_facts"]) == ("es", "Spanish", False)
    assert details["language_missing"][:2] == [note, NO_FACTS]


def test_facts_in_another_language_are_refused_plainly(client):
    upload(client, SPANISH)
    for path in ("facts", "facts?wait=false", "facts?summary=true", "edge/fact?source=ferri&target=costa"):
        answer = client.get(f"/api/stories/ferry/{path}")
        assert answer.status_code == 422
        assert "English only, and this story is in Spanish" in answer.text


def test_the_language_can_be_given_at_import_and_changed_later(client):
    def labels():
        return {term["label"].lower() for term in client.get("/api/stories/ferry/terms").json()["terms"]}

    upload(client, SPANISH, language="fr")
    assert "los" in labels()
    changed = client.put("/api/stories/ferry/language", json={"language": "es"}).json()
    assert (changed["language"], changed["language_missing"][0]) == ("es", NO_FACTS)
    assert "los" not in labels()
    for code in ("tlh", "zh", "../en", ""):
        assert client.put("/api/stories/ferry/language", json={"language": code}).status_code == 422
    assert client.get("/api/stories/ferry").json()["language"] == "es"
    assert {"code": "tr", "name": "Turkish"} in client.get("/api/languages").json()["languages"]


@pytest.mark.parametrize("query", [{}, {"language": "en"}])
def test_a_script_without_spaces_is_refused_and_nothing_is_stored(client, query):
    answer = upload(client, ["渡轮沉没", "港口重新开放"], **query)
    assert answer.status_code == 422
    assert "Chinese is not supported" in answer.text
    assert client.get("/api/stories").json() == {"stories": []}


def test_a_story_that_began_empty_takes_the_language_of_its_first_articles(workspace):
    create_story(workspace, "feed")
    assert story_of(workspace, rows(SPANISH), "feed").stored.language == "es"
    assert story_of(workspace, rows([FRENCH]), "feed").stored.language == "es"


def test_the_command_reports_and_changes_the_language(tmp_path):
    file = write_articles(tmp_path / "a.jsonl", rows([*SPANISH, FRENCH]))
    assert "% seem to be in French" in run(tmp_path / "home", "import", file, "--story", "a").stderr
    assert run(tmp_path / "home", "language", "a", "fr").stdout.startswith("French (fr)\n")
