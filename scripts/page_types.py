"""The page's types and its table of routes, from `/openapi.json`."""

import json
from typing import Any

from cassino.web.app import api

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
    document = api().openapi()
    types = [
        f"export type {name} = {_type(schema)};"
        for name, schema in document["components"]["schemas"].items()
    ]
    types.append('export type GameEvent = View["events"][number];')
    operations, routes = [], []
    for path, methods in document["paths"].items():
        for method, about in methods.items():
            name, parameters = about["operationId"], about.get("parameters", [])
            success = next(each for status, each in about["responses"].items() if status < "3")
            operations.append(
                f"  {name}: {{ given: {_given(about)}; answer: {_content(success)} }};"
            )
            in_query = [each["name"] for each in parameters if each["in"] == "query"]
            routes.append(
                f"  {name}: {json.dumps([method.upper(), path.removeprefix('/api/'), *in_query])},"
            )
    return (
        "\n".join([_HEADING, *types, "", "export type Operations = {", *operations, "};\n"]),
        "\n".join(
            [
                _HEADING,
                "/** The method, the path, and what goes in the query. */",
                "export const ROUTES = {",
                *routes,
                "};\n",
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
    body = _content(about["requestBody"]).removesuffix(" | null")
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
    if "const" in schema or "enum" in schema:
        return " | ".join(map(json.dumps, schema.get("enum") or [schema["const"]]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_type, schema['prefixItems']))}]"
    if schema["type"] == "array":
        return f"Array<{_type(schema['items'])}>"
    return _object(schema) if schema["type"] == "object" else _PLAIN[schema["type"]]


def _object(schema: Schema) -> str:
    if not schema.get("properties"):
        values = schema.get("additionalProperties")
        kind = "unknown" if values is True else _type(values) if values else "never"
        return f"Record<string, {kind}>"
    fields = (
        f"{name}{'?' * (name not in schema.get('required', ()))}: {_type(each)}"
        for name, each in schema["properties"].items()
    )
    return f"{{ {'; '.join(fields)} }}"
