import shutil

import pytest
from django.db import connection

pytestmark = pytest.mark.django_db


def test_a_full_disk_is_a_503(client, monkeypatch):
    assert client.get("/healthz").json() == {"status": "ok"}
    full = shutil.disk_usage(".")._replace(free=4096)
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: full)
    answer = client.get("/healthz")
    assert answer.status_code == 503 and "disk is full" in answer.json()["error"]


def test_a_database_that_cannot_be_read_is_a_503(client):
    with connection.cursor() as cursor:
        cursor.execute("DROP TABLE django_migrations")
    assert client.get("/healthz").status_code == 503
