from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.http import HttpRequest
from rest_framework.authtoken.admin import TokenProxy  # type: ignore[attr-defined]

from longbox.accounts.models import User

admin.site.site_header = admin.site.site_title = "Longbox"
admin.site.unregister(TokenProxy)  # its list shows every user's key


@admin.register(User)
class AccountAdmin(UserAdmin):
    list_display = ("username", "email", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "is_active")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        """How many things go with an account, but not their names, which are private."""
        _, *summary = super().get_deleted_objects(objs, request)
        return [str(user) for user in objs], *summary
