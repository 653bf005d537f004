"""`/openapi.json`, from the operations' declarations."""

from __future__ import annotations

import dataclasses
import datetime
import inspect
from collections.abc import Iterable, Mapping
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NotRequired, Union, get_args, get_origin, get_type_hints

from cassino import __version__
from cassino.service.operation import Operation
from cassino.tables.views.shapes import Refusal
from cassino.words import Words

Schema = dict[str, Any]

_PLAIN: dict[object, Schema] = {
    int: {"type": "integer"},
    float: {"type": "number"},
    bool: {"type": "boolean"},
    str: {"type": "string"},
    Words: {"type": "string"},  # by the time that a client sees it
    NoneType: {"type": "null"},
    datetime.date: {"type": "string", "format": "date"},
    Any: {},
}
_LIMITS = {"ge": "minimum", "le": "maximum", "lt": "exclusiveMaximum", "max_length": "maxItems"}
_FILE = {"content": {"text/plain": {"schema": _PLAIN[str]}}}


def document(operations: Iterable[Operation]) -> Schema:
    named: dict[str, Schema] = {}
    paths: dict[str, Schema] = {}
    for each in operations:
        paths.setdefault(f"/api{each.path}", {})[each.method.lower()] = _described(each, named)
    info = {"title": "Cassino", "version": __version__}
    return {"openapi": "3.1.0", "info": info, "paths": paths, "components": {"schemas": named}}


def _described(operation: Operation, named: dict[str, Schema]) -> Schema:
    returned, is_file = operation.hints["return"], "body" in operation.parameters
    answer = {"type": "object"} if returned is NoneType else _schema(returned, named)
    if operation.enrols:
        own = named.get(returned.__name__, answer)
        fields = {**own.get("properties", {}), "token": _PLAIN[str]}
        answer = _object(fields, [*own.get("required", ()), "token"])
    refusal = {"description": "A refusal", **_json(_schema(Refusal, named))}
    done = {"description": "Done", **(_FILE if operation.saved_as else _json(answer))}
    about: Schema = {
        "operationId": operation.function.__name__,
        "description": inspect.getdoc(operation.function) or "",
        "responses": {str(operation.status): done, "4XX": refusal, "5XX": refusal},
        "parameters": [],
    }
    in_body, needed = {}, []
    for name, parameter in operation.parameters.items():
        if name == "body":
            continue
        schema = _schema(operation.hints[name], named)
        if is_needed := parameter.default is parameter.empty:
            needed.append(name)
        else:
            schema = {**schema, "default": parameter.default}
        place = "path" if f"{{{name}}}" in operation.path else "query"
        if place == "path" or is_file or operation.method in ("GET", "DELETE"):
            about["parameters"] += [
                {"name": name, "in": place, "required": is_needed, "schema": schema}
            ]
        else:
            in_body[name] = schema
    if in_body or is_file:
        fields = _object(in_body, needed) | {"additionalProperties": False}
        body = _FILE if is_file else _json(fields)
        about["requestBody"] = {**body, "required": is_file or bool(fields["required"])}
    return about


def _json(schema: Schema) -> Schema:
    return {"content": {"application/json": {"schema": schema}}}


def _object(fields: dict[str, Schema], needed: Iterable[str]) -> Schema:
    return {"type": "object", "properties": fields, "required": [n for n in fields if n in needed]}


def _schema(hint: Any, named: dict[str, Schema]) -> Schema:
    """msgspec's own would refuse a union of TypedDicts, such as the events."""
    kind, parts = get_origin(hint), get_args(hint)
    if kind is Annotated:
        told = {**_LIMITS, "description": "description"}.items()
        more = {key: value for at, key in told if (value := getattr(parts[1], at)) is not None}
        return _schema(parts[0], named) | more
    if kind is Literal:
        return {"enum": list(parts)}
    inner = [_schema(part, named) for part in parts if part is not ...]
    if kind in (Union, UnionType, NotRequired):
        inner = [each for place, each in enumerate(inner) if each not in inner[:place]]
        return {"anyOf": inner} if inner[1:] else inner[0]
    if kind is tuple and ... not in parts:
        return {"type": "array", "prefixItems": inner}
    if kind and issubclass(kind, Mapping):
        return {"type": "object", "additionalProperties": inner[1]}
    if kind:
        return {"type": "array", "items": inner[0]}
    if hint in _PLAIN:
        return _PLAIN[hint]
    if hint.__name__ not in named:
        hints = get_type_hints(hint, include_extras=True)
        needed = [name for name in hints if get_origin(hints[name]) is not NotRequired]
        fields = {name: _schema(each, named) for name, each in hints.items()}
        named[hint.__name__] = _object(fields, () if dataclasses.is_dataclass(hint) else needed)
    return {"$ref": f"#/components/schemas/{hint.__name__}"}
