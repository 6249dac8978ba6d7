from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.chromium import chromium

PATIENCE_MS = 15_000
REPORT_VIOLATIONS = """addEventListener("securitypolicyviolation",
    (event) => console.error(`${event.violatedDirective} forbids ${event.blockedURI}`))"""


@pytest.fixture(scope="session")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with chromium() as launched:
        yield launched


@pytest.fixture
def new_page(browser, server):
    """`new_page(color_scheme="dark")`: a page in a fresh profile, with Playwright's options.

    The test fails on a console error, a breach of the security policy, or a request that leaves
    the server. Failed requests with a status in `tolerate` are no error: 422 is a page with faults.
    """
    complaints = []

    def check_host(request):
        if not request.url.removeprefix("blob:").startswith(f"{server.url}/"):
            complaints.append(f"Request to {request.url}")

    def open_page(tolerate=(422,), **options):
        def hear(message):
            expected = any(f"status of {status}" in message.text for status in tolerate)
            if message.type == "error" and not expected:
                complaints.append(message.text)

        options.setdefault("locale", "en-CA")  # the source's own English, on Letter
        context = contexts.enter_context(browser.new_context(base_url=server.url, **options))
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(REPORT_VIOLATIONS)
        context.on("request", check_host)
        context.on("console", hear)
        context.on("weberror", lambda error: complaints.append(str(error.error)))
        return context.new_page()

    with ExitStack() as contexts:
        yield open_page
    assert not complaints


@pytest.fixture
def page(new_page):
    return new_page()
