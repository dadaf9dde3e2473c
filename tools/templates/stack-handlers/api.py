"""Calls an API with a template's properties. Each goes to the parameter of its own name in AWS's service model."""

import json

import botocore.session
import flask
from botocore import xform_name
from botocore.config import Config

session = botocore.session.get_session()


def fit(value, shape):
    """The value in the API's spelling and types. A property that has no parameter is an error, so none is ignored."""
    match shape.type_name:
        case "structure":
            names = {name.lower(): name for name in shape.members}
            if unknown := [key for key in value if key.lower() not in names]:
                raise ValueError(f"{shape.name} has no {unknown}")
            return {names[key.lower()]: fit(item, shape.members[names[key.lower()]]) for key, item in value.items()}
        case "list":
            return [fit(item, shape.member) for item in value]
        case "map":
            pairs = value.items() if isinstance(value, dict) else [(tag["Key"], tag["Value"]) for tag in value]
            return {key: fit(item, shape.value) for key, item in pairs}
        case "string":
            return value if isinstance(value, str) else json.dumps(value)
        case "integer" | "long":
            return int(value)
        case "double" | "float":
            return float(value)
        case "boolean":
            return value in (True, "true")
    return value


def call(service, operation, *properties, **more):
    """Goes to the endpoint that CreateStack came through, so that the rig's mends see the object being made."""
    client = session.create_client(
        service,
        region_name="us-east-1",
        endpoint_url=f"http://{flask.request.host}",
        aws_access_key_id="testing",
        aws_secret_access_key="testing",
        config=Config(proxies={}, retries={"total_max_attempts": 1}, s3={"addressing_style": "path"}),
    )
    given = {key: value for part in (*properties, more) for key, value in part.items()}
    shape = client.meta.service_model.operation_model(operation).input_shape
    return getattr(client, xform_name(operation))(**fit(given, shape))


def renamed(properties, **parameters):
    """For the properties whose page names another parameter."""
    return {parameters.get(key, key): value for key, value in properties.items()}
