from typing import Any

from django.dispatch import receiver

from longbox.accounts.export import exporting
from longbox.accounts.models import User
from longbox.api.json import encode


@receiver(exporting)
def export_simulations(user: User, **signal: Any) -> dict[str, bytes]:
    # Imported here so that no other command pays for loading the lab.
    from lab.shapes import describe

    return {f"simulations/{run.pk}.json": encode(describe(run)) for run in user.simulations.all()}
