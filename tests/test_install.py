"""The wheel, with only the dependencies that it declares, and the pinned versions."""

import ast
import os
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
from scripts.programs import FOR_PDFS
from tests.support.pdf import page_text, pages
from tests.support.programs import posix_only
from tests.support.server import free_port, wait_until_healthy

CHECKOUT = Path(__file__).parent.parent
SETTINGS = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
PROJECT = SETTINGS["project"]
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


@posix_only
def test_the_wheel_does_the_main_job(installed, tmp_path):
    run(installed / "mazesheets", "maze", "--seed", "3", "-o", "maze.pdf", cwd=tmp_path)
    assert "Name" in page_text(pages((tmp_path / "maze.pdf").read_bytes())[0])
    check_serves(installed / "mazesheets", "serve", cwd=tmp_path)


@posix_only
def test_uvicorn_serves_from_the_wheel(installed, tmp_path):
    check_serves(installed / "python", "-m", "uvicorn", "app.main:app", cwd=tmp_path)


def test_uvicorn_serves_from_the_checkout():
    check_serves(Path(sys.executable).with_name("uvicorn"), "app.main:app", cwd=CHECKOUT)


@posix_only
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


@posix_only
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
    provided |= {"win32api", "win32job"}  # by pywin32, which is installed on Windows only
    assert imported - provided - sys.stdlib_module_names == {"mazesheets"}


def test_every_dependency_is_pinned():
    pins = map(Requirement, SETTINGS["tool"]["uv"]["constraint-dependencies"])
    pinned = {canonicalize_name(pin.name) for pin in pins if str(pin.specifier).startswith("==")}
    declared = PROJECT["dependencies"] + PROJECT["optional-dependencies"]["test"]
    needed = {canonicalize_name(found.name) for found in needed_by(declared)}
    assert not needed - pinned, "run `poe pin`"


def test_the_image_has_the_system_packages_that_pdfs_are_tested_with():
    assert set(FOR_PDFS) <= set((CHECKOUT / "Dockerfile").read_text().split())
