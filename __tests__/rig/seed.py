"""Makes the calls of the seeds in a job file, and prints the error or the expected values of each."""

import json
import re
import sys

import boto3
from botocore import xform_name
from botocore.config import Config

job = json.load(open(sys.argv[1]))
config = Config(inject_host_prefix=False, retries={"total_max_attempts": 1}, s3={"addressing_style": "path"})
clients = {}


def fill(value, replies):
    def look_up(match):
        found = replies
        for name in match[1].split("."):
            found = found[int(name) if isinstance(found, list) else name]
        return found

    if isinstance(value, dict):
        return {fill(key, replies): fill(held, replies) for key, held in value.items()}
    if isinstance(value, list):
        return [fill(held, replies) for held in value]
    if not isinstance(value, str):
        return value
    alone = re.fullmatch(r"\{\{([\w.]+)\}\}", value)
    return look_up(alone) if alone else re.sub(r"\{\{([\w.]+)\}\}", lambda match: str(look_up(match)), value)


def run(step, replies):
    try:
        if "call" in step:
            api, operation = step["call"].split()
            key = api, step.get("region", replies["region"])
            if key not in clients:
                clients[key] = boto3.client(*key, endpoint_url=job["endpoint"], config=config)
            replies[step.get("as")] = getattr(clients[key], xform_name(operation))(**fill(step.get("input", {}), replies))
        return {name: fill(step.get(name, {}), replies) for name in ("holds", "plans")}
    except Exception as error:
        return {"error": f"{step.get('call')}: {type(error).__name__}: {error}"}


results = []
for steps in job["files"]:
    replies = dict(job["names"])
    results += [run(step, replies) for step in steps]
json.dump(results, sys.stdout, default=str)
