"""Schemathesis against the description, on a real server. `--fuzz N` runs N rounds."""

import logging
import random
import threading
from collections import Counter
from contextlib import suppress

import httpx
import pytest
import schemathesis
import uvicorn
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis.errors import Unsatisfiable
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from storyscope.services.facts.second_pass import stop_reading
from storyscope.services.workspace import Workspace
from storyscope.settings import Settings
from storyscope.web.server import create_app, listen
from tests.limits.values import real_values, varied_requests
from tests.support import story_of

STORY = "Flood"
CHECKS = [
    schemathesis.checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
# For each route, in each round.
GENERATED, VARIED = 2, 12


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, sample):
    """`sample` has fetched the model. Whatever is generated, this workspace can fetch nothing."""
    home = tmp_path_factory.mktemp("fuzzed")
    workspace = Workspace(Settings(home=home, model_channel=(home / "no-channel").as_uri(), workers=1))
    workspace.fetcher = None
    yield workspace
    stop_reading(workspace)


@pytest.fixture(scope="module")
def client(workspace):
    server = uvicorn.Server(uvicorn.Config(create_app(workspace), log_level="error", log_config=None))
    with listen("127.0.0.1", 0) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        # A connection is closed after a server error.
        headers = {"Connection": "close"}
        with httpx.Client(base_url=address, timeout=300, trust_env=False, headers=headers) as client:
            yield client
        server.should_exit = True
        thread.join()


def generated_cases(operation, number):
    """Within the description and against it."""
    cases, story = [], {"name": STORY} if "{name}" in operation.path else None
    for mode in schemathesis.GenerationMode:

        @seed(number)
        @settings(
            max_examples=GENERATED,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(operation.as_strategy(mode, path_parameters=story))
        def collect(case):
            cases.append(case)

        # Nothing goes against a description that allows any text.
        with suppress(Unsatisfiable):
            collect()
    return cases


def test_every_answer_is_as_described(client, workspace, sample_articles, effort, caplog):
    description = client.get("/api/openapi.json").json()
    schema = schemathesis.openapi.from_dict(description)
    # Routes that fetch are never given made-up addresses. The sample takes no input.
    operations = [
        found.ok() for found in schema.exclude(tag="fetches").exclude(path="/api/sample").get_all_operations()
    ]
    statuses, reached, faults = Counter(), set(), {}

    def check(case, answer, body):
        statuses[answer.status_code] += 1
        if answer.status_code < 300:
            reached.add(case.operation.label)
        try:
            case.validate_response(answer, checks=CHECKS)
        except FailureGroup as failures:
            sent = answer.request
            key = case.operation.label, failures.exceptions[0].title, caplog.text[-200:]
            faults.setdefault(key, f"{str(sent.url)[:300]} {str(body)[:200]}")

    for number in range(effort):
        chance, real = random.Random(number), None
        for operation in operations:
            # The routes before it may have deleted, renamed or emptied the story.
            if not client.get(f"/api/stories/{STORY}").is_success:
                client.delete(f"/api/stories/{STORY}")
                story_of(workspace, sample_articles[number % 4 :: 4], STORY)
            real = real or real_values(client, STORY)
            for case in generated_cases(operation, chance.getrandbits(32)):
                check(case, case.call(str(client.base_url), headers={"Connection": "close"}), case.body)
            for request in varied_requests(description, operation, real, chance, VARIED):
                case = operation.Case(path_parameters={one.name: "1" for one in operation.path_parameters})
                sent = client.build_request(operation.method, **request)
                check(case, body=sent.read(), answer=client.send(sent))
            real = real if operation.method.upper() == "GET" else None

    print(f"{statuses.total():,} requests to {len(operations)} routes: {dict(statuses)}")
    assert faults == {}, "\n".join(f"{key}\n  {request}" for key, request in faults.items())
    assert [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR] == []
    # Or the requests would test nothing but the refusals.
    assert len(reached) > 0.8 * len(operations)
