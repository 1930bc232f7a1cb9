"""Values for generated requests: real ones, so that a request reaches the services, and awkward ones."""

import json
from urllib.parse import quote, urlencode

from storyscope.services.exports.kinds import KINDS

_CSV = b"date,text\n2024-03-09,The dam was inspected again.\n"
_USUAL = {"integer": [1, 1, 2, 3, 5, 8, 20], "number": [0.5, 2], "boolean": [True, False], "string": ["x"]}
_AWKWARD = {
    "boolean": [None],
    "string": [
        *[
            "",
            " ",
            "\x00",
            "dam\x00",
            "\ud800",
            "\u202e",
            "İ",
            "ß" * 90,
            "²",
            "😀",
            "%",
            "*",
            "a*",
            '"',
            "(",
            "-",
        ],
        *["'", "\\", "\n", ".", "x" * 9000, "a b " * 40, "0", "-1", "9" * 30, "9" * 5000, "NaN"],
        *["0001-01-01", "9999-12-31", "0001-01", "9999-12", "0000-01", "2024-02-30", "2024-W10", "20240305"],
    ],
    "integer": [0, -1, 1, 2, 50, 1000, 2**31, 2**63 - 1, 2**63, -(2**63) - 1, 10**400],
    "number": [0, -1, 1e-320, 0.99, 1e9, 1e308, float("nan"), float("inf"), float("-inf")],
}

_DAYS = ["2024-03-04", "2024-03-11", "2024-03-12", "2024-03-20", "2024-04-15", "2024-05-20", "2023-01-01"]


def real_values(client, name):
    """By the name of a parameter or of a field."""
    story = f"/api/stories/{name}"
    edges = client.get(f"{story}/graph?theta1=1&theta2=0").json()["graphs"][0]["edges"]
    hits = client.get(f"{story}/search?limit=3").json()["articles"]
    groups = client.get(f"{story}/map").json()["groups"]
    labels = [edge[end] for edge in edges[:2] for end in ("source", "target")]
    ids, outlets = [hit["id"] for hit in hits], sorted({hit["source"] for hit in hits})
    queries = ["dam", "dam OR flood*", "NOT valley", f'outlet:"{outlets[0]}"', f"article:{ids[0]}", "saved:x"]
    choices = {
        "source": labels[:1],
        "target": labels[1:2],
        "term other track label find about search": labels,
        "article article_id ids": ids,
        "outlet vs_outlet": outlets,
        "scope query": queries,
        "from vs_from": _DAYS[:3],
        "to vs_to as_of": _DAYS[2:],
        "date": [*_DAYS, "2024-03", *(hit["date"] for hit in hits)],
        "group": [group["key"] for group in groups],
        "as": list(KINDS),
        "kind": ["person", "place"],
        "language": ["en"],
        "story": [name],
        "upload upload_id": [client.post("/api/uploads", files={"files": ("a.csv", _CSV)}).json()["id"]],
        "fact": [0],
        "date_column": ["date"],
        "text_column title_column source_column url_column": ["text"],
    }
    return {key: values for keys, values in choices.items() if values for key in keys.split()}


def _resolved(description, schema):
    schema = schema.get("anyOf", [schema])[0]
    return description["components"]["schemas"][schema["$ref"].split("/")[-1]] if "$ref" in schema else schema


def _escaped(value):
    return quote(str(value), safe="", errors="surrogatepass").replace(".", "%2E")


def varied_requests(description, operation, real, chance, count):
    """Each has what the route requires and a little more, all of it real but for at most one value."""
    route = description["paths"][operation.path][operation.method.lower()]
    media = route.get("requestBody", {}).get("content", {})
    fields = [(one["in"], one["name"], one["schema"], one["required"]) for one in route.get("parameters", [])]
    if "application/json" in media:
        body = _resolved(description, media["application/json"]["schema"])
        fields += [("body", *field, field[0] in body["required"]) for field in body["properties"].items()]
    fields = [field for field in fields if field[:2] != ("path", "name")]

    def value(name, schema, is_odd):
        schema = _resolved(description, schema)
        if schema["type"] == "array":
            return [value(name, schema["items"], is_odd) for _ in range(chance.randint(1, 2))]
        if is_odd:
            return chance.choice(_AWKWARD[schema["type"]])
        known = real.get(name) if schema["type"] == "string" else None
        return chance.choice(schema.get("enum") or known or _USUAL[schema["type"]])

    for number in range(count if fields else 1):
        odd = chance.choice(fields) if number % 3 else None
        share = chance.random() / 2 if number else 0
        sent = {"path": {"name": real["story"][0]}, "query": {}, "body": {}}
        for field in fields:
            place, name, schema, required = field
            if required or field is odd or chance.random() < share:
                sent[place][name] = value(name, schema, field is odd)
        path = operation.path.format_map({name: _escaped(one) or "-" for name, one in sent["path"].items()})
        request = {"url": f"{path}?{urlencode(sent['query'], doseq=True, errors='surrogatepass')}"}
        if "application/json" in media:
            request |= {"content": json.dumps(sent["body"]), "headers": {"Content-Type": "application/json"}}
        elif media and "upload" not in sent["query"]:
            request["files"] = {"files": ("a.csv", _CSV)}
        yield request
