"""The page's types and its table of routes, from `/openapi.json`."""

import json
from typing import Any

from cassino.server.app import described
from cassino.service.index import OPERATIONS

_HEADING = "/** Made from /openapi.json by scripts/generate. Do not edit it. */\n"
_PLAIN = {
    "integer": "number",
    "number": "number",
    "string": "string",
    "boolean": "boolean",
    "null": "null",
}

Schema = dict[str, Any]


def from_the_routes() -> tuple[str, str]:
    document = described()
    types = [
        f"export type {name} = {_type(schema)};"
        for name, schema in sorted(document["components"]["schemas"].items())
    ]
    types.append('export type GameEvent = TableView["events"][number];')
    operations, routes = [], []
    for path, methods in sorted(document["paths"].items()):  # or imports would set their order
        for method, about in methods.items():
            name = about["operationId"]
            success = next(each for status, each in about["responses"].items() if status < "3")
            operations.append(
                f"  {name}: {{ given: {_given(about)}; answer: {_content(success)} }};"
            )
            enrols = name in OPERATIONS and OPERATIONS[name].enrols
            route = [method.upper(), path.removeprefix("/api/"), *[True] * enrols]
            routes.append(f"  {name}: {json.dumps(route)},")
    return (
        "\n".join([_HEADING, *types, "", "export type Operations = {", *operations, "};\n"]),
        "\n".join(
            [
                _HEADING,
                "/** The method, the path, and whether it makes a player of one who is not. */",
                "export const ROUTES = /** @type {const} */ ({",
                *routes,
                "});\n",
            ]
        ),
    )


def _given(about: Schema) -> str:
    parameters = about.get("parameters", [])
    named = {
        "properties": {each["name"]: each["schema"] for each in parameters},
        "required": [each["name"] for each in parameters if each["required"]],
    }
    if "requestBody" not in about:
        return _object(named)
    body = _content(about["requestBody"])
    body = "{ body: Blob | string }" if body == "string" else body
    return f"{_object(named)} & {body}" if parameters else body


def _content(described: Schema) -> str:
    [content] = described["content"].values()
    return _type(content["schema"])


def _type(schema: Schema) -> str:
    if "$ref" in schema:
        return str(schema["$ref"].rpartition("/")[2])
    if "anyOf" in schema:
        return " | ".join(dict.fromkeys(map(_type, schema["anyOf"])))
    if "allOf" in schema:
        return " & ".join(map(_type, schema["allOf"]))
    if "enum" in schema:
        return " | ".join(map(json.dumps, schema["enum"]))
    if "type" not in schema:
        return "unknown"
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type, schema['prefixItems']))}]"
    if schema["type"] == "array":
        return f"Array<{_type(schema['items'])}>"
    return _object(schema) if schema["type"] == "object" else _PLAIN[schema["type"]]


def _object(schema: Schema) -> str:
    if not schema.get("properties"):
        values = schema.get("additionalProperties")
        kind = "never" if values is None else _type(values)
        return f"Record<string, {kind}>"
    fields = (
        f"{name}{'?' * (name not in schema.get('required', ()))}: {_type(each)}"
        for name, each in schema["properties"].items()
    )
    return f"{{ {'; '.join(fields)} }}"
