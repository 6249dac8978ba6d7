"""The ways to install: the wheel, with only the dependencies that it declares, and the scripts."""

import ast
import os
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from importlib.metadata import distribution, packages_distributions
from pathlib import Path

import httpx
import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import mazesheets
from tests.support.server import free_port, wait_until_healthy

CHECKOUT = Path(__file__).parent.parent
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())["project"]
SAVE = "open('maze.svg', 'w').write(mazesheets.maze(seed=3).svg())"


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


def needed_by(requirements, extras=()):
    """The installed distributions that `requirements` draw in, at any depth."""
    for requirement in map(Requirement, requirements):
        marker = requirement.marker
        if not marker or any(marker.evaluate({"extra": extra}) for extra in ("", *extras)):
            found = distribution(requirement.name)
            yield found
            yield from needed_by(found.requires or [], requirement.extras)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """An environment with the wheel in it. Its dependencies are links, so nothing is fetched."""
    home = tmp_path_factory.mktemp("installed")
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", home, cwd=CHECKOUT)
    [wheel] = home.glob("*.whl")
    venv.create(home, symlinks=True)
    packages = Path(sysconfig.get_path("purelib", "venv", {"base": home}))
    for found in {found.name: found for found in needed_by(PROJECT["dependencies"])}.values():
        for top in {file.parts[0] for file in found.files} - {"..", "__pycache__"}:
            if not (packages / top).exists():
                (packages / top).symlink_to(found.locate_file(top))
    pip = sys.executable, "-m", "pip", "--python", home / "bin/python"
    run(*pip, "install", "--no-index", "--no-compile", wheel, cwd=home)
    return home


@pytest.fixture
def installed(home, monkeypatch):
    """The folder of the wheel's programs, which must not find the checkout."""
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return home / "bin"


def check_serves(*command, cwd):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    environment = os.environ | {"MAZESHEETS_WORKERS": "1"}
    with subprocess.Popen([*command, "--port", str(port)], cwd=cwd, env=environment) as server:
        try:
            wait_until_healthy(url)
            with httpx.Client(base_url=url, timeout=90, trust_env=False) as client:
                assert "<svg" in client.get("/maze", follow_redirects=True).raise_for_status().text
                assert client.get("/static/site/site.css").is_success
                assert client.get("/api/v1/maze.pdf").content.startswith(b"%PDF")
                assert client.get("/api/v1/maze.svg?seed=3").text == mazesheets.maze(seed=3).svg()
        finally:
            server.terminate()


def test_the_wheel_does_the_main_job(installed, tmp_path):
    run(installed / "mazesheets", "maze", "--seed", "3", "-o", "maze.pdf", cwd=tmp_path)
    assert b"Name" in run("pdftotext", "maze.pdf", "-", cwd=tmp_path)
    check_serves(installed / "mazesheets", "serve", cwd=tmp_path)


def test_uvicorn_serves_from_the_wheel(installed, tmp_path):
    check_serves(installed / "python", "-m", "uvicorn", "app.main:app", cwd=tmp_path)


def test_uvicorn_serves_from_the_checkout():
    check_serves(Path(sys.executable).with_name("uvicorn"), "app.main:app", cwd=CHECKOUT)


@pytest.mark.parametrize(
    ("file", "module"),
    [("app.py", "app"), ("app/__init__.py", "app"), ("app/main.py", "app.main")],
)
def test_the_wheel_works_beside_a_users_own_app(installed, tmp_path, file, module):
    (tmp_path / file).parent.mkdir(exist_ok=True)
    (tmp_path / file).write_text("OWNER = 'the user'")
    script = f"import mazesheets, {module}; {SAVE}; print({module}.OWNER, mazesheets.__file__)"
    printed = run(installed / "python", "-c", script, cwd=tmp_path).decode()
    assert printed.startswith(f"the user {installed.parent}")
    assert (tmp_path / "maze.svg").read_text() == mazesheets.maze(seed=3).svg()


def test_the_library_ignores_the_servers_settings(installed, tmp_path, monkeypatch):
    usual = mazesheets.maze(seed=3).svg()
    monkeypatch.setenv("MAZESHEETS_WORKERS", "many")
    run(installed / "python", "-c", f"import mazesheets; {SAVE}", cwd=tmp_path)
    assert (tmp_path / "maze.svg").read_text() == usual


def imported_by(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        match node:
            case ast.Import(names=names):
                yield from (each.name for each in names)
            case ast.ImportFrom(module=module, level=0):
                yield module


def test_every_package_that_the_source_imports_is_declared():
    files = (CHECKOUT / "app").rglob("*.py")
    imported = {module.split(".")[0] for file in files for module in imported_by(file)}
    assert {"fastapi", "PIL"} <= imported
    declared = {canonicalize_name(Requirement(each).name) for each in PROJECT["dependencies"]}
    provided = {
        package
        for package, names in packages_distributions().items()
        if declared.intersection(map(canonicalize_name, names))
    }
    assert imported - provided - sys.stdlib_module_names == {"mazesheets"}


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    lines = (CHECKOUT / "constraints.txt").read_text().splitlines()
    pairs = (line.split("==") for line in lines if not line.startswith("#"))
    pins = {canonicalize_name(name): version for name, version in pairs}
    declared = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    for wanted in map(Requirement, declared):
        name = canonicalize_name(wanted.name)
        assert name in pins, "run scripts/pin"
        assert pins[name] in wanted.specifier, "run scripts/pin"


def test_the_image_has_the_system_packages_that_the_scripts_install():
    packages = run("sh", "-c", '. scripts/setup.sh; echo "$APT_RUN"', cwd=CHECKOUT).split()
    assert b"libpango-1.0-0" in packages
    assert set(packages) <= set((CHECKOUT / "Dockerfile").read_bytes().split())


def test_the_scripts_install_again_only_after_a_change(tmp_path, monkeypatch):
    monkeypatch.setenv("SYSTEM_PACKAGES", "skip")
    monkeypatch.setenv("PYTHON", sys.executable)
    checkout = tmp_path.resolve() / "with a space"
    shutil.copytree(CHECKOUT / "scripts", checkout / "scripts")
    inputs = ["pyproject.toml", "constraints.txt"]
    tools = ["python", "pip", "mazesheets", "ruff", "mypy", "lint-imports", "npx", "pytest"]
    for name in [*inputs, *(f".venv/bin/{tool}" for tool in tools)]:
        file = checkout / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f'#!/bin/sh\n# {checkout}/.venv/bin/python\necho "{file.name} $*"\n')
        file.chmod(0o755)

    def calls(script, *arguments):
        return run(checkout / "scripts" / script, *arguments, cwd=tmp_path).decode()

    assert "pip install" in calls("run")
    assert calls("run", "--port", "1").endswith("mazesheets serve --port 1\n")
    for name in inputs:
        assert "pip install" not in calls("run")
        (checkout / name).write_text("changed")
        assert "pip install" in calls("run")
    assert "--editable .[test]" in calls("test")
    assert "pip install" not in calls("run") + calls("test")
    assert calls("test", "-k", "pdf").endswith("pytest -n 2 --dist worksteal -k pdf\n")
