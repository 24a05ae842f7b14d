"""A card search as the DRF tutorial would build it, on Django's default middleware."""

import os

import django
from django.conf import settings

settings.configure(
    SECRET_KEY="a benchmark on loopback",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    DATABASES={
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": os.environ["BASELINE_DATABASE"],
            "CONN_MAX_AGE": None,
        }
    },
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "rest_framework"],
    MIDDLEWARE=[
        "django.middleware.security.SecurityMiddleware",
        "django.contrib.sessions.middleware.SessionMiddleware",
        "django.middleware.common.CommonMiddleware",
        "django.middleware.csrf.CsrfViewMiddleware",
        "django.contrib.auth.middleware.AuthenticationMiddleware",
        "django.contrib.messages.middleware.MessageMiddleware",
        "django.middleware.clickjacking.XFrameOptionsMiddleware",
    ],
    REST_FRAMEWORK={
        "DEFAULT_PAGINATION_CLASS": "rest_framework.pagination.PageNumberPagination",
        "PAGE_SIZE": 60,
    },
)
django.setup()

# ruff: noqa: E402 - DRF reads the settings as it is imported
from django.core.handlers.wsgi import WSGIHandler
from django.db import models
from django_filters.rest_framework import DjangoFilterBackend
from rest_framework import filters, routers, serializers, viewsets


class Card(models.Model):
    code = models.TextField(primary_key=True)
    name = models.TextField()
    text = models.TextField()
    traits = models.TextField()
    type = models.TextField()
    aspect = models.TextField()
    pack = models.TextField()
    cost = models.IntegerField(null=True)

    class Meta:
        app_label = "baseline"
        db_table = "cards"

    def __str__(self) -> str:
        return self.name


class CardSerializer(serializers.ModelSerializer):
    class Meta:
        model = Card
        fields = "__all__"


class CardViewSet(viewsets.ReadOnlyModelViewSet):
    queryset = Card.objects.order_by("code")
    serializer_class = CardSerializer
    filter_backends = (DjangoFilterBackend, filters.SearchFilter)
    filterset_fields = ("type", "aspect", "pack", "cost")
    search_fields = ("name", "text", "traits")


router = routers.SimpleRouter()
router.register("cards", CardViewSet)
urlpatterns = router.urls
application = WSGIHandler()
