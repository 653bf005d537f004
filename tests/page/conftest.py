from functools import partial

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.needs import chromium
from tests.page.visitor import HOME_NETWORK, Visitor
from tests.servers import serving
from tests.sites import hosting

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser(edge_port):
    hosts = f"MAP {HOME_NETWORK} 127.0.0.1, MAP *.trycloudflare.com 127.0.0.1:{edge_port}"
    flags = [
        "--disable-background-networking",
        "--no-proxy-server",
        "--js-flags=--liftoff-only",  # a test is over before optimising Python's wasm would pay
        "--ignore-certificate-errors",
        f"--host-resolver-rules={hosts}, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    program = chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=flags)


@pytest.fixture
def server(sqlite_url):
    with serving(sqlite_url, public_url=f"http://{HOME_NETWORK}") as running:
        running.parts.public_url = None
        yield running


@pytest.fixture
def site(site_folder):
    with hosting(site_folder) as running:
        yield running


@pytest.fixture
def devices(browser):
    """Each call is a new device. No script may fail, and nothing may break the page's policy."""
    visitors = []

    def open_page(*arguments, **settings):
        visitors.append(Visitor(browser, *arguments, **settings))
        return visitors[-1]

    yield open_page
    for visitor in visitors:
        visitor.page.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def visit_server(server, devices):
    return partial(devices, server.url)


@pytest.fixture
def visit_site(site, devices):
    return partial(devices, site.url)


@pytest.fixture(params=["server", "site"])
def visit(request):
    """Whatever one person can do alone must work on both back ends."""
    return request.getfixturevalue(f"visit_{request.param}")
