from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import views as auth
from django.contrib.auth.decorators import login_required
from django.contrib.auth.forms import AuthenticationForm, PasswordChangeForm, SetPasswordForm
from django.contrib.messages.views import SuccessMessageMixin
from django.http import FileResponse, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST, require_safe
from rest_framework.authtoken.models import Token

from longbox.accounts import guests, mail, sessions
from longbox.accounts.export import archive_of
from longbox.accounts.forms import ProfileForm, SignUpForm
from longbox.accounts.guests import account_for
from longbox.accounts.models import User
from longbox.accounts.owner import owner_of_link
from longbox.accounts.services import count_sign_in, delete_account, issue_token
from longbox.web.errors import Forbidden
from longbox.web.limits import client_address, spend


class SignIn(auth.LoginView):
    template_name = "accounts/sign_in.html"

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        count_sign_in(request, request.POST.get("username", ""))
        return super().post(request, *args, **kwargs)

    def form_valid(self, form: AuthenticationForm) -> HttpResponse:
        guests.sign_in(self.request, form.get_user())
        return redirect(self.get_success_url())


class ChangePassword(SuccessMessageMixin[Any], auth.PasswordChangeView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:account")
    success_message = gettext_lazy("Your password is changed.")

    def get_form_class(self) -> Any:
        # The owner first comes in by a link, and has no old password to give.
        has_one = self.request.user.has_usable_password()  # type: ignore[union-attr]
        return PasswordChangeForm if has_one else SetPasswordForm

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        count_sign_in(request, request.user.get_username())
        return super().post(request, *args, **kwargs)


class ResetPassword(auth.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_email.txt"
    success_url = reverse_lazy("accounts:sign-in")

    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return super().get_context_data(sends_mail=bool(settings.SMTP_URL), **kwargs)

    def form_valid(self, form: Any) -> HttpResponse:
        if not settings.SMTP_URL:
            return self.form_invalid(form)
        spend(self.request, "reset", 5, 3600, who=client_address(self.request))
        sent = _("If an account has that address, we mail it a link. If none comes, ask the owner.")
        messages.success(self.request, sent)
        return super().form_valid(form)


class ConfirmReset(SuccessMessageMixin[Any], auth.PasswordResetConfirmView):
    template_name = "accounts/password.html"
    success_url = reverse_lazy("accounts:sign-in")
    success_message = gettext_lazy("Your password is changed.")


def sign_up(request: HttpRequest) -> HttpResponse:
    """A guest signs up by giving their own account a name, so nothing has to move."""
    guest = request.user if isinstance(request.user, User) else None
    if guest and not guest.is_guest:
        return redirect("accounts:account")
    account = User.objects.get(pk=guest.pk) if guest else User()
    account.is_guest = False
    form = SignUpForm(request.POST or None, instance=account, initial={"username": ""})
    if request.method == "POST":
        spend(request, "sign-up", 60, 3600, who=client_address(request))
    if form.is_valid():
        guests.sign_in(request, form.save())
        return redirect("/")
    return render(request, "accounts/sign_up.html", {"form": form})


@require_safe
def sign_in_owner(request: HttpRequest, token: str) -> HttpResponse:
    if owner := owner_of_link(token):
        guests.sign_in(request, owner)
    elif not request.user.is_staff:
        raise Forbidden(_("This link is used or has expired. `longbox start` prints a new one."))
    return redirect("/")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    user = request.user
    if isinstance(user, User) and not user.has_usable_password() and "anyway" not in request.POST:
        return render(request, "accounts/sign_out.html")
    return sessions.end_all(request, redirect("/"))


@login_required
def account(request: HttpRequest) -> HttpResponse:
    user = account_for(request)
    form = ProfileForm(request.POST or None, instance=User.objects.get(pk=user.pk))
    if not user.is_guest and form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("accounts:account")
    token = Token.objects.filter(user=user).first()
    mail_failure = mail.last_failure() if user.is_staff else ""
    context = {"form": form, "token": token, "mail_failure": mail_failure}
    return render(request, "accounts/account.html", context)


@login_required
@require_POST
def new_token(request: HttpRequest) -> HttpResponse:
    issue_token(account_for(request))
    return redirect("accounts:account")


@login_required
@require_safe
def download(request: HttpRequest) -> FileResponse:
    spend(request, "export", 10, 3600)
    return FileResponse(
        archive_of(account_for(request)), as_attachment=True, filename="longbox.zip"
    )


@login_required
def delete(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "accounts/delete.html")
    delete_account(account_for(request))
    messages.success(request, _("Your account is deleted."))
    return sessions.end_all(request, redirect("/"))
