from django.urls import path

from longbox.accounts import views

app_name = "accounts"
urlpatterns = [
    path("", views.account, name="account"),
    path("sign-in/", views.SignIn.as_view(), name="sign-in"),
    path("sign-up/", views.sign_up, name="sign-up"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("owner/<token>/", views.sign_in_owner, name="owner"),
    path("password/", views.ChangePassword.as_view(), name="password"),
    path("reset/", views.ResetPassword.as_view(), name="reset"),
    path("reset/<uidb64>/<token>/", views.ConfirmReset.as_view(), name="reset-confirm"),
    path("token/", views.new_token, name="token"),
    path("download/", views.download, name="download"),
    path("delete/", views.delete, name="delete"),
]
