"""The OpenAPI document: what FastAPI works out from the routes, and what it cannot know.

A route names its answer as `response_model`, and returns a `JSONResponse`. FastAPI then publishes
the shape, but spends no time on checking or copying an answer.
"""

from http import HTTPStatus
from typing import Any

from fastapi import APIRouter, FastAPI
from fastapi.routing import APIRoute
from pydantic import TypeAdapter

from binary_matchbox import protocol

from .descriptions import field_descriptions
from .refusals import MEANINGS
from .requests import OPTIONAL_BEARER, REQUIRED_BEARER

_SCHEMAS = "#/components/schemas/"
# These come from the checks that stand before every route.
_ON_EVERY_ROUTE = (
    HTTPStatus.FORBIDDEN,
    HTTPStatus.REQUEST_TIMEOUT,
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    HTTPStatus.TOO_MANY_REQUESTS,
    HTTPStatus.SERVICE_UNAVAILABLE,
)
_RETRY_AFTER = {"description": "The seconds to wait.", "schema": {"type": "integer"}}


class Api(FastAPI):
    """This app also publishes its refusals, its socket's messages and what each field means."""

    def __init__(self, routers: list[APIRouter], **settings: Any) -> None:  # noqa: ANN401
        super().__init__(**settings)
        # `include_router` would build every route anew, while the first request waited.
        for route in (route for router in routers for route in router.routes):
            if isinstance(route, APIRoute):
                route.operation_id = route.name
            self.router.routes.append(route)
        self.unrouted: dict[str, Any] = {
            "ClientMessage": protocol.ClientMessage,
            "ServerMessage": protocol.ServerMessage,
        }
        """The types to publish besides those of the routes."""

    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        document = super().openapi()
        for path, methods in document["paths"].items():
            for operation in methods.values():
                _add_refusals(path, operation)
                if operation.get("security") == [{OPTIONAL_BEARER.scheme_name: []}]:
                    operation["security"] = [{}, {REQUIRED_BEARER.scheme_name: []}]
        components = document["components"]
        del components["securitySchemes"][OPTIONAL_BEARER.scheme_name]
        components["responses"] = {f"Refusal{status}": _response(status) for status in MEANINGS}
        components["schemas"] = _completed(components["schemas"], self.unrouted)
        return document


def _add_refusals(path: str, operation: dict[str, Any]) -> None:
    """Adds those that follow from what the route takes to those that it has declared."""
    responses = operation["responses"]
    bodies = operation.get("requestBody", {}).get("content", {})
    applies = {
        HTTPStatus.BAD_REQUEST: "application/json" in bodies,
        HTTPStatus.UNAUTHORIZED: operation.get("security") == [{REQUIRED_BEARER.scheme_name: []}],
        HTTPStatus.NOT_FOUND: "{" in path,
        HTTPStatus.UNPROCESSABLE_ENTITY: bool(bodies),
    }
    for status in MEANINGS:
        if status in _ON_EVERY_ROUTE or applies.get(status) or str(status) in responses:
            responses[str(status)] = {"$ref": f"#/components/responses/Refusal{status}"}
    operation["responses"] = dict(sorted(responses.items()))


def _response(status: HTTPStatus) -> dict[str, object]:
    content = {"application/json": {"schema": {"$ref": f"{_SCHEMAS}Refusal"}}}
    response: dict[str, object] = {"description": MEANINGS[status], "content": content}
    if status is HTTPStatus.TOO_MANY_REQUESTS:
        response["headers"] = {"Retry-After": _RETRY_AFTER}
    return response


def _completed(schemas: dict[str, Any], unrouted: dict[str, Any]) -> dict[str, Any]:
    """With the unrouted types and the fields' descriptions, and without FastAPI's own 422."""
    for name, kind in unrouted.items():
        schema = TypeAdapter(kind).json_schema(ref_template=_SCHEMAS + "{model}")
        schemas = schema.pop("$defs", {}) | schemas | {name: schema}
    del schemas["HTTPValidationError"], schemas["ValidationError"]
    for name, schema in schemas.items():
        shape = getattr(protocol, name, None)
        descriptions = field_descriptions(shape) if shape and "properties" in schema else {}
        for field, details in schema.get("properties", {}).items():
            details.pop("title", None)  # it only repeats the key
            if field in descriptions:
                details["description"] = descriptions[field]
    return dict(sorted(schemas.items()))
