from django.contrib import admin
from django.contrib.auth.admin import UserAdmin

from longbox.accounts.models import User

admin.site.site_header = admin.site.site_title = "Longbox"


@admin.register(User)
class AccountAdmin(UserAdmin):
    list_display = ("username", "email", "is_guest", "is_staff", "date_joined")
    list_filter = ("is_guest", "is_staff", "is_active")
