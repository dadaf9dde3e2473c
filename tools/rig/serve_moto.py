"""Serves moto on a free loopback port and prints its URL."""

import gzip
import importlib.util
import logging
import os
import random
import runpy
import tempfile
import traceback

# The full lists hold over a thousand images, rebuilt for each account and region; this one holds a few dozen.
package = os.path.dirname(importlib.util.find_spec("moto").origin)
images = tempfile.TemporaryFile()
images.write(gzip.open(os.path.join(package, "ec2", "resources", "amis.json.gz")).read())
images.seek(0)
os.environ["MOTO_AMIS_PATH"] = f"/dev/fd/{images.fileno()}"
os.environ["MOTO_IAM_LOAD_MANAGED_POLICIES"] = "true"
os.environ["MOTO_DISABLE_GLOBAL_CORS"] = "true"

from moto.ec2.models import vpcs
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app
from werkzeug.serving import make_server

# EC2 gives a block in its shortest form, and moto's random groups may start with a zero.
vpcs.random_ipv6_cidr = lambda: f"2400:6500:{random.randrange(0x1000, 0x10000):x}:{random.randrange(0x10, 0x100):x}00::/56"

# A folder of Python that extends moto for one tool, and that the tests do without.
if extension := os.environ.get("REIMPORT_TEST_MOTO_EXTENSION"):
    runpy.run_path(extension)

moto = DomainDispatcherApplication(create_backend_app)


def app(environ, start_response):
    try:
        return moto(environ, start_response)
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        start_response("500 Internal Server Error", [("Content-Type", "text/plain")])
        return [f"{error!r} at {os.path.relpath(place.filename, package)}:{place.lineno}".encode()]


logging.getLogger("werkzeug").setLevel(logging.ERROR)
server = make_server("127.0.0.1", 0, app, threaded=True)
url = f"http://127.0.0.1:{server.port}"
# moto delivers to subscribers and runs functions in Docker; both lead back here instead.
os.environ.update(MOTO_PORT=str(server.port), HTTP_PROXY=url, HTTPS_PROXY=url, DOCKER_HOST=url)
print(url, flush=True)
server.serve_forever()
