from django import forms
from django.contrib.auth.forms import BaseUserCreationForm, UsernameField
from django.utils.translation import gettext_lazy as _

from longbox.accounts.models import User


class ProfileForm(forms.ModelForm[User]):
    class Meta:
        model = User
        fields = ("username", "email")
        field_classes = {"username": UsernameField}
        help_texts = {"username": "", "email": _("Optional. Only used to reset your password.")}


class SignUpForm(BaseUserCreationForm[User]):
    class Meta(ProfileForm.Meta):
        pass
