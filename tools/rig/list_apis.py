"""Prints, by signing name, what tells AWS's APIs and their REST operations apart on the wire."""

import json
import sys

from botocore.loaders import Loader


def route(name, operation, shapes):
    shape = shapes.get(operation.get("input", {}).get("shape"), {})
    required = [shape["members"][member] for member in shape.get("required", [])]
    return {
        "action": name,
        "method": operation["http"]["method"],
        "uri": operation["http"]["requestUri"],
        "requires": [m["locationName"] for m in required if m.get("location") in ("querystring", "header") and "locationName" in m],
    }


apis = {}
for name in Loader().list_available_services("service-2"):
    model = Loader().load_service_model(name, "service-2")
    about = model["metadata"]
    operations = model["operations"] if about["protocol"].startswith("rest") else {}
    apis.setdefault(about.get("signingName", about.get("endpointPrefix")), []).append(
        {
            "name": name,
            "protocol": about["protocol"],
            "version": about["apiVersion"],
            "target": about.get("targetPrefix"),
            "routes": [route(action, operation, model["shapes"]) for action, operation in operations.items()],
        }
    )
json.dump(apis, sys.stdout)
