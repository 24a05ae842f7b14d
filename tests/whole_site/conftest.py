import pytest

from tests.servers import Site


@pytest.fixture(params=["sqlite", "postgresql"])
def either_site(request, tmp_path):
    """A site on each database, not yet started."""
    on_sqlite = request.param == "sqlite"
    environment = {} if on_sqlite else {"DATABASE_URL": request.getfixturevalue("postgres_url")}
    site = Site(tmp_path / "home", **environment)
    yield site
    site.stop()
