"""Nothing needs an account first: the first save makes one, and signing in keeps its things."""

import secrets

from django.contrib.auth import login
from django.db import transaction
from django.db.models import ManyToOneRel
from django.dispatch import Signal
from django.http import HttpRequest
from django.utils.translation import gettext as _
from rest_framework.authtoken.models import Token
from rest_framework.request import Request

from longbox.accounts.models import User
from longbox.web.errors import Forbidden
from longbox.web.limits import spend

# Sent with `guest` and `user` before rows change hands, to merge those that would then collide.
merging = Signal()

GUESTS_AN_HOUR = 100  # from one address: a whole club may share one


def account_for(request: HttpRequest) -> User:
    """Whoever is signed in, or else a new guest."""
    if isinstance(request.user, User):
        return request.user
    # Another site's request comes without our cookie, and a new guest would overwrite it.
    if request.headers.get("Sec-Fetch-Site") == "cross-site":
        raise Forbidden(_("Another site cannot save things here."))
    spend(request, "guest", GUESTS_AN_HOUR, 3600)
    guest = User.objects.create_user(f"guest-{secrets.token_hex(8)}", is_guest=True)
    login(request._request if isinstance(request, Request) else request, guest)
    request.user = guest
    return guest


def sign_in(request: HttpRequest, user: User) -> None:
    if isinstance(request.user, User) and request.user.is_guest and request.user != user:
        hand_over(request.user, user)
    login(request, user)


@transaction.atomic
def hand_over(guest: User, user: User) -> None:
    Token.objects.filter(user=guest).delete()
    merging.send(sender=User, guest=guest, user=user)
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.one_to_many:
            field = relation.field
            field.model._base_manager.filter(**{field.name: guest}).update(**{field.name: user})
    guest.delete()
