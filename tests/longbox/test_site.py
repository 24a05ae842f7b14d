"""Guards that hold for the whole site."""

import re

import pytest
from django.core.management import call_command

from longbox.runtime import paths
from longbox.translations.audit import faults
from tests.pools import ROOT


def test_every_message_is_translated_and_used():
    assert faults() == []


def test_the_api_schema_is_valid_and_has_no_warning(tmp_path):
    schema = tmp_path / "schema.yaml"
    call_command("spectacular", validate=True, fail_on_warn=True, file=schema)
    assert "/api/v1/decks/" in schema.read_text()


def test_no_template_has_inline_script_or_style():
    inline = re.compile(r"<style|\sstyle=|\son[a-z]+=|<script(?![^>]*(src=|application/json))")
    templates = paths.TEMPLATES.rglob("*.html")
    found = [path.name for path in templates if inline.search(path.read_text())]
    assert found == ["reader.html"]  # it must also work as one file, and is admitted by its hash


def test_every_environment_variable_is_documented():
    source = "".join(path.read_text() for path in paths.PACKAGE.glob("*.py"))
    variables = set(re.findall(r'"(LONGBOX_\w+|[A-Z]+_URL)"', source)) - {"LONGBOX_LISTEN"}
    manual = (ROOT / "docs" / "hosting.md").read_text()
    assert {name for name in variables if f"`{name}`" not in manual} == set()


def test_every_link_in_the_docs_leads_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text()):
            assert (page.parent / target).exists(), f"{page.name}: {target}"


@pytest.mark.django_db
def test_pages_have_a_strict_policy_and_unknown_hosts_are_refused(client):
    assert "unsafe" not in client.get("/account/sign-in/")["Content-Security-Policy"]
    assert client.get("/healthz", headers={"Host": "rebound.example"}).status_code == 400


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("{", 400),
        ("[]", 400),
        ('{"a":' * 40 + "1" + "}" * 40, 400),
        ('{"a":' * 99_000, 400),
        ('{"username": "\\u0000"}', 400),
        (" " * 3_000_000, 413),
    ],
    ids=["broken", "list", "deep", "deeper", "null", "large"],
)
def test_bad_json_gets_the_one_error_shape(api, body, status):
    answer = api.post("/api/v1/token/", body, content_type="application/json")
    assert (answer.status_code, answer.json().keys()) == (status, {"error", "code"})


def test_preferences_never_redirect_elsewhere(client):
    answer = client.post("/preferences/", {"theme": "dark", "next": "//elsewhere.example/"})
    assert (answer.url, answer.cookies["theme"].value) == ("/", "dark")


@pytest.mark.parametrize(
    ("command", "line"),
    [
        (["simulate", "realms"], "longbox simulate: the following arguments are required: DECK\n"),
        (["search", "realms", "(a"], "longbox search: A bracket is never closed.\n"),
    ],
)
def test_a_mistake_in_a_command_is_one_line(homes, tmp_path, command, line):
    done = homes.site(tmp_path).run(*command, check=False)
    assert (done.returncode, done.stdout, done.stderr) == (2, "", line)
