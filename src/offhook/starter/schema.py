"""A JSON Schema of suite and persona files, for editors. It is drawn from the models, so it cannot fall behind."""

from typing import Any, get_args

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from offhook.suite.expectation import Conduct
from offhook.suite.loading import casts
from offhook.suite.suite import Suite
from offhook.trades.catalogue import built_in_checks

# An editor reads `012` as a number and `off` as a boolean, where we read both as text.
_SCALAR = ["string", "number", "boolean"]


class _AsWritten(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": _SCALAR}

    def function_before_schema(self, schema: core_schema.BeforeValidatorFunctionSchema) -> JsonSchemaValue:
        """Such a validator is how a model takes a short form, such as a bare line for a probe."""
        long_form = super().function_before_schema(schema)
        if long_form.get("type") in ("object", "array"):
            return {**long_form, "type": [long_form["type"], *_SCALAR]}
        return long_form


def suite_schema() -> dict[str, Any]:
    suite = Suite.model_json_schema(schema_generator=_AsWritten)
    models = suite.pop("$defs")
    # Examples are offered as completions, and still allow a check of the user's own.
    checks = {"type": "string", "examples": sorted(built_in_checks())}
    named = {"type": "string", "examples": sorted(name for cast in casts().values() for name in cast)}
    for model in ("Expectation", "AcceptedFault"):
        models[model]["properties"]["check"] = checks
    then = models["Probe"]["properties"]["then"]
    step = {"anyOf": [{"enum": list(get_args(Conduct))}, then["items"]]}
    models["Probe"]["properties"]["then"] = {"anyOf": [step, {"type": "array", "items": step}]}
    del models["Bargain"]["required"]  # it may come from `use`
    persona = models["Persona"]
    persona["properties"]["use"] = named
    persona["anyOf"] = [{"required": persona.pop("required")}, {"required": ["use"]}]
    suite["properties"]["personas"]["items"] = {"anyOf": [named, {"$ref": "#/$defs/Persona"}]}
    settings = suite["properties"]["checks"]
    settings["properties"] = dict.fromkeys(sorted(built_in_checks()), settings["additionalProperties"])
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "An offhook suite or persona",
        "anyOf": [suite, {"$ref": "#/$defs/Persona"}],
        "$defs": models,
    }
