import time

import httpx

from tests.servers import Site
from tests.whole_site.visitors import Visitor

PUBLIC = "https://cards.example.org"
PROXY = {"Host": "cards.example.org", "X-Forwarded-Proto": "https"}


def test_behind_a_proxy(homes, tmp_path):
    with homes.site(tmp_path, LONGBOX_URL=PUBLIC) as site:
        assert "no issues" in site.run("check", "--deploy", "--fail-level", "WARNING").stdout
        assert site.owner_link.startswith(PUBLIC)
        assert (
            httpx.get(site.url, headers={"Host": PROXY["Host"]}).headers["Location"] == f"{PUBLIC}/"
        )
        assert httpx.get(site.url, headers={**PROXY, "Host": "other.example"}).status_code == 400
        answer = httpx.get(site.owner_link.replace(PUBLIC, site.url), headers=PROXY)
        assert all("Secure" in cookie for cookie in answer.headers.get_list("Set-Cookie"))
        assert "Strict-Transport-Security" in answer.headers


def test_two_servers_are_one_site(tmp_path, postgres_url, redis_url):
    services = {
        "DATABASE_URL": postgres_url,
        "REDIS_URL": redis_url,
        "LONGBOX_SECRET_KEY": "k" * 50,
    }
    sheet = tmp_path / "new.csv"
    sheet.write_text("code,type,name,cost,faction\nNEW-1,spell,Gust,1,tide\n")
    with Site(tmp_path / "a", **services) as one, Site(tmp_path / "b", **services) as other:
        visitor = Visitor.arrive(one.url, 0)
        for site in (one, other, one, other):
            visitor.client.base_url = f"{site.url}/api/v1/"
            visitor.edit()
            visitor.move()
        assert visitor.stored_copies() == 4
        assert visitor.client.get("realms/cards/NEW-1/").status_code == 404
        one.run("import_cards", "realms", sheet)
        time.sleep(1.1)  # another machine asks for the catalogue's version once a second
        assert visitor.client.get("realms/cards/NEW-1/").json()["name"] == "Gust"


def test_a_port_in_use_is_one_line_and_a_killed_server_leaves_no_worker(homes, tmp_path):
    with homes.site(tmp_path) as site:
        second = site.run("start", "--no-browser", "--port", site.port, check=False)
        assert (second.returncode, len(second.stderr.splitlines())) == (2, 1)
        site.process.kill()
        site.process.stdout.read()  # ends once every process that holds the pipe has gone
