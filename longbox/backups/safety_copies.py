"""What was stored before an upgrade, a restore or a repair. The latest few of each are kept."""

import shutil
from datetime import datetime
from pathlib import Path

from django.conf import settings

KEPT = 5


def new_path(occasion: str, suffix: str) -> Path:
    folder = settings.HOME / "backups"
    folder.mkdir(exist_ok=True)
    for old in sorted(folder.glob(f"before-{occasion}-*"), reverse=True)[KEPT - 1 :]:
        if old.is_dir():
            shutil.rmtree(old)
        else:
            old.unlink()
    return folder / f"before-{occasion}-{datetime.now():%Y%m%d-%H%M%S-%f}{suffix}"
