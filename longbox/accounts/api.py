from django.contrib.auth import authenticate
from django.urls import path
from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.authtoken.models import Token
from rest_framework.exceptions import ValidationError
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request

from longbox.accounts.guests import account_for
from longbox.accounts.services import count_sign_in, delete_account
from longbox.api.endpoints import Endpoint


class Account(Struct):
    username: str
    email: str
    is_guest: bool
    is_staff: bool


class Credentials(Struct):
    username: str | None = None
    password: str | None = None


class TokenAnswer(Struct):
    token: str


class AccountView(Endpoint):
    permission_classes = [IsAuthenticated]

    def get(self, request: Request) -> Account:
        user = account_for(request)
        return Account(user.username, user.email, user.is_guest, user.is_staff)

    def delete(self, request: Request) -> None:
        """Delete your account, and everything that it owns."""
        delete_account(account_for(request))


class TokenView(Endpoint):
    def post(self, request: Request, body: Credentials) -> TokenAnswer:
        """The token for a name and password; without them, your own or a new guest's."""
        if body == Credentials():
            user = account_for(request)
        else:
            name = (body.username or "").strip()
            count_sign_in(request, name)
            known = authenticate(request._request, username=name, password=body.password)
            if known is None:
                raise ValidationError(_("That name and password do not match."))
            user = known
        return TokenAnswer(Token.objects.get_or_create(user=user)[0].key)


urlpatterns = [path("account/", AccountView.as_view()), path("token/", TokenView.as_view())]
