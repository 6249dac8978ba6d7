"""The system's Firefox. Playwright drives only its own build, so this speaks Marionette itself."""

import json
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

from tests.support.programs import program
from tests.support.server import free_port

PATIENCE_SECONDS = 60


class Firefox:
    def __init__(self, stream):
        self.stream = stream
        self._read()  # its greeting
        self.send("NewSession")

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        *_, error, result = self._read()
        assert not error, error
        return result.get("value")

    def value(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def wait_for(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.value(expression):
            assert time.monotonic() < deadline, expression
            time.sleep(0.05)

    def drag(self, pixels, pointer):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in pixels)
        down, up = ({"type": name, "button": 0} for name in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
        self.send("PerformActions", actions=[source | {"actions": [first, down, *rest, up]}])

    def press(self, key):
        actions = [{"type": name, "value": key} for name in ("keyDown", "keyUp")]
        self.send("PerformActions", actions=[{"type": "key", "id": "keys", "actions": actions}])

    def _read(self):
        length = b"".join(iter(lambda: self.stream.read(1).strip(b":"), b""))
        return json.loads(self.stream.read(int(length)))


@contextmanager
def firefox(profile):
    path, port = program("firefox-esr", "firefox"), free_port()
    settings = {"marionette.port": port, "network.dns.disabled": True, "network.proxy.type": 0}
    lines = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in settings.items())
    (profile / "user.js").write_text("".join(lines))
    command = [path, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            with _connection(port) as connection:
                yield Firefox(connection.makefile("rwb"))
        finally:
            process.terminate()


def _connection(port):
    for _ in range(10 * PATIENCE_SECONDS):
        with suppress(ConnectionRefusedError):
            return socket.create_connection(("127.0.0.1", port), PATIENCE_SECONDS)
        time.sleep(0.1)
    raise TimeoutError("Firefox did not start")
