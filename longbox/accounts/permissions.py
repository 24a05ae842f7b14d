from typing import Any

from django.contrib.auth.decorators import user_passes_test
from django.core.exceptions import PermissionDenied


def _is_staff(user: Any) -> bool:
    """Anyone else is refused, where False would send them to sign in."""
    if not user.is_staff:
        raise PermissionDenied
    return True


staff_required = user_passes_test(_is_staff)
