"""The real settings, on a scratch home folder."""

import atexit
import os
import shutil
import tempfile

os.environ["LONGBOX_HOME"] = tempfile.mkdtemp(prefix="longbox-tests-")
atexit.register(shutil.rmtree, os.environ["LONGBOX_HOME"], ignore_errors=True)
for variable in ("REDIS_URL", "LONGBOX_URL", "LONGBOX_SMTP_URL", "DATABASE_URL"):
    os.environ.pop(variable, None)  # never touch a real site's services
if url := os.environ.get("LONGBOX_TEST_DATABASE_URL"):
    os.environ["DATABASE_URL"] = url

from longbox.settings import *  # noqa: E402, F403

QUEUE_IMMEDIATE = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # every test client would otherwise list all static files
CATALOGUE_POLL_SECONDS = float("inf")  # so that counts of queries do not depend on the clock
