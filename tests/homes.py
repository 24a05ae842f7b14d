"""Home folders that take long to make, so that a whole run makes each only once."""

import os
import shutil

from django.core.files import locks

from tests.pools import shared
from tests.servers import Site

WARM = "from longbox.runtime.setup import warm; warm()"


class Homes:
    def __init__(self, tmp_path_factory):
        folder = tmp_path_factory.getbasetemp()
        self.folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder

    def site(self, home, synced=(), **environment):
        """A site of its own, not yet started: migrated, with the real cards of `synced` games."""
        left_out = shutil.ignore_patterns("secret_key")
        shutil.copytree(self._model(synced), home, ignore=left_out, dirs_exist_ok=True)
        return Site(home, **environment)

    def _model(self, synced):
        model = self.folder / "-".join(["model", *synced])
        with model.with_suffix(".lock").open("ab") as lock:
            locks.lock(lock, locks.LOCK_EX)
            if not model.exists():
                draft = model.with_suffix(".draft")
                site = self.site(draft) if synced else Site(draft)
                for slug in synced:
                    site.run("sync", slug, "--from", shared(f"data/{slug}"))
                site.run("shell", "-c", WARM)
                draft.rename(model)
        return model
