import json
import re

import httpx
import pytest
from typer.testing import CliRunner

from benchmarks.server import running_server
from storyscope.cli import create_app
from storyscope.errors import StoryscopeError

CSV = b"seen,title,text\n01/06/2024,Storm nears,A storm nears.\n02/07/2024,Calm,It passed.\nx,Lost,No.\n"
CHOICES = {"date_column": "seen", "date_order": "dmy"}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return tmp_path_factory.mktemp("library")


@pytest.fixture(scope="module")
def client(home):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("STORYSCOPE_MAX_UPLOAD_MB", "1")
        patch.setenv("STORYSCOPE_WORKERS", "1")
        with (
            running_server(home, "serve") as address,
            httpx.Client(base_url=f"{address}/api", timeout=120, trust_env=False) as client,
        ):
            yield client


def send(client, name, *more):
    files = [("files", ("news.csv", CSV)), *(("files", file) for file in more)]
    return client.post(f"/stories/{name}/import", params=CHOICES, files=files).json()


def test_an_upload_is_previewed_until_it_is_right_and_then_imported(client, home):
    upload = client.post("/uploads", files={"files": ("news.csv", CSV)}).json()["id"]

    def preview(**options):
        return client.get(f"/uploads/{upload}/preview", params=options).json()

    question = preview()["question"]
    assert (question["option"], question["columns"]) == ("date_column", ["seen", "title", "text"])
    assert question["rows"][0][0] == "01/06/2024"
    assert client.post("/stories/Storm/import", params={"upload": upload}).status_code == 422
    assert preview(date_column="seen", date_order="mdy")["rows"][0]["date"] == "2024-01-06"
    right = preview(**CHOICES)
    assert [row["date"] for row in right["rows"]] == ["2024-06-01", "2024-07-02"]
    assert (right["problem"], right["found"], right["new"], right["skipped"]) == (None, 3, 2, 1)
    assert right["language_name"] == "English"
    assert (right["files"][0]["chosen"]["date"], right["files"][0]["date_order"]) == ("seen", "dmy")
    assert client.get("/stories/Storm").status_code == 404

    report = client.post("/stories/Storm/import", params={"upload": upload, **CHOICES}).json()
    assert (report["imported"], report["files"][0]["name"]) == (2, "news.csv")
    assert client.get(f"/stories/Storm/imports/{report['id']}").json() == report
    assert not list(home.glob("uploads/*"))


def test_one_bad_file_of_an_upload_does_not_cost_the_others(client):
    report = send(client, "Mixed", ("other.csv", b"a,b\n1,2\n"))
    assert (report["imported"], report["skipped"][-1]["where"]) == (2, "other.csv")
    assert client.get("/stories/Mixed/imports").json()["imports"][0]["label"] == "news.csv, other.csv"


@pytest.mark.parametrize("states_size", [True, False])
def test_an_oversized_upload_is_refused(client, home, states_size):
    request = client.build_request("POST", "/uploads", files={"files": ("big.csv", bytes(1_000_001))})
    body, kind = request.read(), {"content-type": request.headers["content-type"]}
    response = client.post("/uploads", content=body if states_size else iter([body]), headers=kind)
    assert (response.status_code, "limit of 1 MB" in response.json()["detail"]) == (413, True)
    assert client.get("/uploads").json() == {"max_bytes": 1_000_000}
    assert not list(home.glob("uploads/*"))


def test_a_story_is_changed_over_http(client):
    mark = send(client, "Old")["id"]
    assert client.patch("/stories/Old", json={"new_name": "New"}).json() == {"name": "New"}
    key = client.get("/stories/New/search", params={"term": "storm"}).json()["articles"][0]["id"]
    moved = client.put(f"/stories/New/articles/{key}/date", json={"date": "2024-07-02"}).json()
    assert {**client.get("/stories/New/version").json(), "changed": 1} == moved
    new = client.get("/stories/New/new", params={"since": mark - 1}).json()
    assert new["days"] == [{"date": "2024-07-02", "articles": 2}]
    assert client.delete(f"/stories/New/articles/{key}/date").json()["changed"] == 1
    assert client.post("/stories/New/remove", json={"ids": [key]}).json()["articles"] == 1
    assert client.get("/stories/New/removed").json()["articles"][0]["date"] == "2024-06-01"
    assert client.post("/stories/New/restore", json={"ids": [key]}).json()["articles"] == 2
    assert [client.delete(f"/stories/{name}").status_code for name in ("Ne", "New", "New")] == [404, 204, 404]


def test_no_route_fails_on_a_story_without_articles(client):
    client.delete(f"/stories/Empty/imports/{send(client, 'Empty')['id']}")
    paths = client.get("/openapi.json").json()["paths"]
    answers = {
        path.removeprefix("/api/stories/{name}"): client.get(
            re.sub(r"\{\w+\}", "Empty", path.removeprefix("/api"))
        )
        for path in paths
        if path.startswith("/api/stories/{name}") and "get" in paths[path]
    }
    assert max(answer.status_code for answer in answers.values()) < 500
    for path in ("", "/articles", "/graph", "/search", "/facts", "/timeline", "/terms"):
        assert (answers[path].status_code, "has no articles" in answers[path].json()["detail"]) == (409, True)
    assert answers["/version"].json()["articles"] == 0
    assert client.get(client.base_url.join("/stories/Empty")).headers["location"] == "/?story=Empty"


@pytest.fixture
def command(tmp_path):
    """Gives what a command prints, or the message with which it fails."""
    (tmp_path / "news.csv").write_bytes(CSV)

    def command(line, typed=None):
        arguments = [str(tmp_path / word) if word == "news.csv" else word for word in line.split()]
        result = CliRunner().invoke(
            create_app(), arguments, typed, env={"STORYSCOPE_HOME": str(tmp_path / "home")}
        )
        assert result.exception is None or isinstance(result.exception, StoryscopeError), result.output
        return result.stdout + (f"Error: {result.exception}" if result.exception else "")

    return command


IMPORT = "import news.csv --story S --date-column seen --date-order dmy"


def test_the_command_line_previews_without_storing(command):
    asked = command("import news.csv --preview")
    assert "needs --date-column" in asked
    assert "Error" in asked
    assert "2024-07-02  Calm" in command(f"{IMPORT} --preview")
    assert command("stories") == ""
    command(IMPORT)
    assert json.loads(command(f"{IMPORT} --preview --format json"))["already_present"] == 2


def test_the_command_line_changes_a_story(command):
    command(IMPORT)
    key = command("articles S").split()[1]
    assert command(f"redate S {key} 2024-06-05") == "S: 1 article moved. It has 2 articles.\n"
    command(f"remove S {key}")
    assert command("removed S") == f"2024-06-05  {key}  Storm nears\n"
    assert "Removed earlier, and still left out: 1" in command(IMPORT)
    command(f"restore S {key}")
    assert command("undo-import S 2") == "S: 0 articles taken out. It has 2 articles.\n"
    assert "news.csv: found 3, imported 2, 2 from this import alone" in command("imports S")
    command("undo-import S 1")
    command("rename S T")
    assert command("stories") == "T: 0 articles\n"
    for line in ("articles T", "graph T", "timeline T", "facts T", "search T storm"):
        assert "Error: The story 'T' has no articles" in command(line)


def test_deleting_needs_the_right_name_and_a_yes(command):
    command(IMPORT)
    assert "no story named 'SS'" in command("delete SS --yes")
    for typed in ("n\n", "\n", ""):
        assert "Nothing was deleted" in command("delete S", typed)
    assert "2 articles" in command("stories")
    assert "Deleted S." in command("delete s", "y\n")
    assert command("stories") == ""
