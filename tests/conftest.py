import re
import shutil
import socket

import pytest
from hypothesis import settings

from cassino.server.push import notifier, operations
from cassino.tables import alerts
from tests import sites
from tests.needs import ROOT, postgres_folder
from tests.postgres import Postgres
from tests.servers import serving
from tests.stand_ins.push import push_service
from tests.stand_ins.tunnel import Edge
from tests.words import pseudo

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the user's own games."""
    monkeypatch.setenv("CASSINO_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANGUAGE", "en")
    return tmp_path / "home"


@pytest.fixture
def long_match(monkeypatch):
    """Numba's build makes the same moves in less time."""
    monkeypatch.setenv("CASSINO_KERNEL", "native")


@pytest.fixture(scope="session")
def postgres():
    with Postgres(postgres_folder()) as cluster:
        yield cluster


@pytest.fixture
def sqlite_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture(params=["sqlite", "postgres"])
def database_url(request, sqlite_url):
    if request.param == "sqlite":
        return sqlite_url
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def server(sqlite_url):
    with serving(sqlite_url) as running:
        yield running


@pytest.fixture(scope="session")
def edge_port():
    """It is held, but not listened on, so that only the stand-in can take it."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture
def edge(tmp_path, edge_port, monkeypatch):
    return Edge(tmp_path / "edge", edge_port, monkeypatch)


@pytest.fixture
def new_inbox(monkeypatch):
    """Only the stand-in can be subscribed to, and alerts are sent promptly."""
    monkeypatch.setenv("no_proxy", "*")
    monkeypatch.setattr(operations, "SERVICES", re.compile(r"http://127\.0\.0\.1:\d+/\d+"))
    monkeypatch.setattr(notifier, "TICK", 0.02)
    monkeypatch.setattr(alerts, "TO_BE_SEEN", 0)
    with push_service() as subscribe:
        yield subscribe


@pytest.fixture(scope="session")
def languages(tmp_path_factory):
    """The real ones, and the made-up one."""
    pseudo.compile_into(folder := tmp_path_factory.mktemp("languages"))
    for file in (ROOT / "src/cassino/words/compiled").glob("*"):
        shutil.copy(file, folder)
    return folder


@pytest.fixture
def pseudo_language(languages, monkeypatch):
    monkeypatch.setenv("CASSINO_LANGUAGES", str(languages))
    return pseudo.CODE


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, languages):
    return sites.build(tmp_path_factory.mktemp("host"), CASSINO_LANGUAGES=str(languages))
