import shutil
import subprocess
import sys
import sysconfig
import venv

import psutil
import pytest
from playwright.sync_api import expect

from tests.browser.conftest import queue
from tests.servers import ROOT, serving
from tests.sweeps import sweep

PIP = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index"]


def wheel(source):
    subprocess.run([sys.executable, "-m", "pip", "wheel", *PIP, "."], cwd=source, check=True)
    return str(next(source.glob("*.whl")))


def git_url(source):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for step in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Test"]):
        subprocess.run(["git", *step], cwd=source, check=True)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", sweep([wheel, git_url], always=[]))
def test_an_installed_copy_serves_the_whole_app_from_any_directory(visit, tmp_path, package):
    source, home = tmp_path / "source", tmp_path / "venv"
    junk = shutil.ignore_patterns(
        ".git",
        ".venv",
        ".*_cache",
        ".hypothesis",
        "__pycache__",
        "node_modules",
        "build",
        "*.egg-info",
    )
    shutil.copytree(ROOT, source, ignore=junk)
    venv.create(home, symlinks=True)
    # Borrow the dependencies, so that nothing is downloaded.
    site = next(home.glob("lib/*/site-packages"))
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = [home / "bin" / "python", "-m", "pip", "install", "--ignore-installed", *PIP]
    subprocess.run([*install, package(source)], cwd=tmp_path, check=True)
    shutil.rmtree(source)

    with serving([home / "bin" / "missionaries", "serve", "--port"], cwd=tmp_path) as server:
        page = visit(server.url + "/?step=1")
        expect(queue(page)).to_have_text(["3,2,R", "2,2,R", "3,1,R"])
        expect(page.get_by_test_id("stApp")).to_have_css("color", "rgb(15, 23, 42)")  # our theme
        expect(page.get_by_text("Deploy")).to_have_count(0)
        expect(visit(server.url + "/play").locator(".play")).to_be_visible()
        assert server.url in server.log.read_text()
        sockets = psutil.Process(server.pid).net_connections()
        assert {each.laddr.ip for each in sockets} == {"127.0.0.1"}
