"""A real `lexgraph serve` process for the tests."""

import subprocess
import sys
import urllib.error
import urllib.request
from contextlib import contextmanager
from urllib.parse import urlencode


class _StayPut(urllib.request.HTTPRedirectHandler):
    def redirect_request(self, *_):
        return None


class Server:
    def __init__(self, process):
        self.process = process
        self.endpoint = next(line.split()[-1] for line in process.stderr if line.rstrip().endswith("/sparql"))
        self.url = self.endpoint.removesuffix("/sparql")

    def fetch(self, path="/sparql", data=None, headers=None, method=None, **parameters):
        """The response, whatever its status, with its `text` read."""
        address = self.url + path + (f"?{urlencode(parameters, doseq=True)}" if parameters else "")
        opener = urllib.request.build_opener(_StayPut, urllib.request.ProxyHandler({}))
        try:
            response = opener.open(
                urllib.request.Request(address, data, headers or {}, method=method), timeout=120
            )
        except urllib.error.HTTPError as error:
            response = error
        with response:
            response.text = response.read().decode()
        return response

    def loaded(self):
        while self.fetch(query="ASK {}").status == 503:
            pass
        return self


@contextmanager
def serving(*arguments):
    command = [sys.executable, "-m", "lexgraph", "serve", *map(str, arguments), "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield Server(process)
        finally:
            process.terminate()
