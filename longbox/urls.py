from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from longbox.web import views

admin.autodiscover()

API = [
    "cards.api.urls",
    "longbox.accounts.api",
    "longbox.jobs.api",
    "decks.api.urls",
    "playtest.api.views",
    "playtest.review.api",
    "lab.api",
    "campaigns.api",
    "plays.api",
    "rulings.api",
    "decks.clubs.api",
    "decks.exports.api",
    "decks.odds.api",
]

api_docs = SpectacularSwaggerSplitView.as_view(url_name="schema", template_name="api_docs.html")

urlpatterns = [
    *(path("api/v1/", include(module)) for module in API),
    path("api/schema/", SpectacularAPIView.as_view(), name="schema"),
    path("api/docs/", api_docs, name="api-docs"),
    path("healthz", views.health),
    path("preferences/", views.preferences, name="preferences"),
    path("account/", include("longbox.accounts.urls")),
    # The admin's own sign-in form would get around the limit on attempts.
    path("admin/login/", RedirectView.as_view(pattern_name="accounts:sign-in", query_string=True)),
    path("admin/", admin.site.urls),
    path("", include("decks.urls")),
    path("", include("playtest.urls")),
    path("", include("lab.urls")),
    path("", include("campaigns.urls")),
    path("", include("plays.urls")),
    path("", include("rulings.urls")),
    path("", include("pocket.urls")),
    path("", include("decks.clubs.urls")),
    path("", include("decks.exports.urls")),
    path("", include("decks.odds.urls")),
    path("", include("cards.own.urls")),
    path("", include("cards.urls")),
]

handler400 = views.bad_request
handler403 = views.forbidden
handler404 = views.not_found
handler500 = views.server_error
