from typing import cast

from django.contrib.auth import authenticate
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.authtoken.models import Token
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.accounts.safety import count_sign_in, delete_account


class AccountSerializer(serializers.ModelSerializer[User]):
    class Meta:
        model = User
        fields = read_only_fields = ("username", "email", "is_guest", "is_staff")


class CredentialsSerializer(serializers.Serializer[None]):
    username = serializers.CharField(required=False, write_only=True)
    password = serializers.CharField(required=False, write_only=True, trim_whitespace=False)
    token = serializers.CharField(read_only=True)


class AccountView(generics.RetrieveDestroyAPIView[User]):
    """Your account. Deleting it deletes everything that it owns."""

    permission_classes = [IsAuthenticated]
    serializer_class = AccountSerializer

    def get_object(self) -> User:
        return cast(User, self.request.user)

    def perform_destroy(self, instance: User) -> None:
        delete_account(instance)


class TokenView(APIView):
    @extend_schema(request=CredentialsSerializer, responses=CredentialsSerializer)
    def post(self, request: Request) -> Response:
        """The token for a name and password; without them, your own or a new guest's."""
        given = CredentialsSerializer(data=request.data)
        given.is_valid(raise_exception=True)
        if given.validated_data:
            count_sign_in(request, given.validated_data.get("username", ""))
            user = authenticate(request._request, **given.validated_data)
        else:
            user = account_for(request)
        if user is None:
            raise serializers.ValidationError(_("That name and password do not match."))
        return Response({"token": Token.objects.get_or_create(user=user)[0].key})


urlpatterns = [path("account/", AccountView.as_view()), path("token/", TokenView.as_view())]
