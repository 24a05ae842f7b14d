"""The account rules that the pages and the API share."""

from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token

from longbox.accounts.models import User
from longbox.accounts.owner import owners
from longbox.web.limits import client_address, spend
from rules.core.wording import Refusal


def count_sign_in(request: HttpRequest, username: str) -> None:
    """One address runs out of tries long before the name does, so it cannot lock anyone out."""
    address, name = client_address(request), User.normalize_username(username).strip().casefold()
    spend(request, "sign-in-from", 60, 600, who=address)
    spend(request, "sign-in-as-from", 10, 600, who=f"{address} {name}")
    spend(request, "sign-in-as", 100, 600, who=f"name {name}")


@transaction.atomic
def issue_token(user: User) -> Token:
    """A new API token. The old one stops working."""
    Token.objects.filter(user=user).delete()
    return Token.objects.create(user=user)


def delete_account(user: User) -> None:
    if user.is_superuser and not owners().exclude(pk=user.pk).exists():
        raise Refusal(
            _("The site needs an owner. Make someone else a superuser in the admin first.")
        )
    User.objects.filter(pk=user.pk).delete()
