import os
import subprocess
import sys
import zipfile

from tests.pools import ROOT

PROBE = """
from longbox.cli import set_up_django
set_up_django()
from django.test import Client
from longbox.runtime import paths
from longbox.runtime import setup
setup.prepare()
assert not paths.IS_CHECKOUT
headers = {"Host": "localhost", "Accept-Language": "zh-CN"}
print(Client().get("/realms/cards/", headers=headers).text)
"""


def test_the_wheel_holds_a_whole_site(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "longbox/static/css/base.css" in wheel.namelist()
    environment = {"PATH": os.defpath, "PYTHONUTF8": "1", "LONGBOX_HOME": str(tmp_path / "home")}
    done = subprocess.run(
        [sys.executable, "-c", PROBE],
        cwd=tmp_path / "site",
        env=environment,
        capture_output=True,
        text=True,
    )
    assert "跳到正文" in done.stdout, done.stderr
    assert "RL01-001" in done.stdout
