"""A server on loopback and a browser, for the tests and the benchmarks."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from types import SimpleNamespace

import psutil
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parent.parent
APP = [os.environ.get("SERVER_PYTHON", sys.executable), "-m", "mc", "serve", "--port"]
ONLY_LOOPBACK = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"


class NoBrowser(Exception):
    pass


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def serving(command=APP, cwd=ROOT, port=None, environment=None):
    """Run a command whose last argument is to be a port, until the block ends."""
    port = port or free_port()
    environment = os.environ | (environment or {})
    with tempfile.TemporaryDirectory() as folder, (log := Path(folder, "log")).open("wb") as sink:
        process = subprocess.Popen(
            [*command, str(port)], cwd=cwd, env=environment, stdout=sink, stderr=sink
        )
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0 or process.poll() is not None:
                        break
                time.sleep(0.1)
            assert process.poll() is None, log.read_text()
            url = f"http://127.0.0.1:{port}"
            yield SimpleNamespace(url=url, port=port, pid=process.pid, log=log)
        finally:
            _stop(process)


def _stop(process):
    """End a process and those that it has started."""
    if process.poll() is None:
        for child in psutil.Process(process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                child.terminate()
    process.kill()
    process.wait()


class Line:
    """A proxy on loopback to a server, which can be slow or cut as a phone's connection is."""

    def __init__(self, port):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.listener.getsockname()[1]}"
        self.port, self.sockets, self.state = port, [], "up"
        self.delay = 0  # seconds, each way
        Thread(target=self._accept, daemon=True).start()

    def go_silent(self):
        """Lose everything, while both ends still think that they are connected."""
        self.state = "silent"

    def cut(self):
        self.state = "cut"
        while self.sockets:
            with suppress(OSError):
                self.sockets.pop().shutdown(socket.SHUT_RDWR)

    def mend(self):
        self.state = "up"

    def close(self):
        self.cut()
        self.listener.close()

    def _accept(self):
        with suppress(OSError):
            while client := self.listener.accept()[0]:
                if self.state != "up":
                    client.close()
                    continue
                server = socket.create_connection(("127.0.0.1", self.port))
                self.sockets += [client, server]
                for ends in ((client, server), (server, client)):
                    Thread(target=self._pass_on, args=ends, daemon=True).start()

    def _pass_on(self, source, sink):
        with suppress(OSError), source:
            while data := source.recv(65536):
                time.sleep(self.delay)
                if self.state == "up":
                    sink.sendall(data)
            sink.shutdown(socket.SHUT_WR)


@contextmanager
def hosting(html):
    """A course's own page. To a browser, localhost is another site than the app's 127.0.0.1."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html; charset=utf-8")
            self.end_headers()
            self.wfile.write(html.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield f"http://localhost:{host.server_port}/"
        finally:
            host.shutdown()


def chromium_path(browser_type):
    """The browser in $CHROMIUM, on the PATH, or from `playwright install chromium`."""
    names = (os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    path = next(filter(None, map(shutil.which, names)), browser_type.executable_path)
    if not Path(path).exists():
        raise NoBrowser("browser tests need Chromium: install it, or set CHROMIUM to its path")
    return path


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        path = chromium_path(playwright.chromium)
        yield playwright.chromium.launch(executable_path=path, args=[ONLY_LOOPBACK])
