import shutil

import pytest
from hypothesis import settings

from tests import sites
from tests.needs import ROOT, postgres_folder
from tests.postgres import Postgres
from tests.servers import serving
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
