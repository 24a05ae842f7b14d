"""Safe as they stand: debug off, a generated key, and only known host names."""

import os
from urllib.parse import unquote

import django_stubs_ext

from longbox import OUR_APPS
from longbox.runtime import environment, paths

django_stubs_ext.monkeypatch()  # lets annotations subscript Django's classes

HOME = environment.home()
SECRET_KEY = environment.secret_key(HOME)
SECRET_KEY_FALLBACKS = environment.former_secret_keys(HOME)
DEBUG = False

PUBLIC_URL = environment.address("LONGBOX_URL", "https", "http")
HOSTED = bool(PUBLIC_URL) or environment.listens_beyond_loopback()
BEHIND_PROXY = PUBLIC_URL is not None and PUBLIC_URL.scheme == "https"
ALLOWED_HOSTS = environment.allowed_hosts(PUBLIC_URL)

INSTALLED_APPS = [
    *OUR_APPS,
    "django.contrib.admin.apps.SimpleAdminConfig",  # `urls` finds its pages, so commands need not
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_filters",
    "rest_framework",
    "rest_framework.authtoken",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

DATA_UPLOAD_MAX_NUMBER_FILES = 500  # as many decks as one import takes

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "longbox.web.guards.BodyLimit",
    "longbox.web.guards.WorkLimit",
    "longbox.web.middleware.Compression",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "longbox.web.middleware.ContentSecurityPolicy",
    "longbox.accounts.sessions.SessionMiddleware",
    "longbox.web.middleware.ReaderLanguage",
    "longbox.web.middleware.ReaderVocabulary",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "longbox.web.middleware.PageMessages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "longbox.receipts.middleware.ActOnce",
    "longbox.web.middleware.RefusalPage",
]

ROOT_URLCONF = "longbox.urls"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [paths.TEMPLATES],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "longbox.accounts.sessions.renew",
                "longbox.web.navigation.context",
                "longbox.web.preferences.context",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "longbox.web.language",
                "longbox.web.navigation",
                "longbox.web.styles",
                "longbox.web.vocabulary",
            ],
        },
    }
]

# Storage

DATABASES = {"default": environment.database(HOME)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = os.environ.get("REDIS_URL", "")
CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    if REDIS_URL
    else {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": HOME / "cache",
        "OPTIONS": {"MAX_ENTRIES": 10_000},
    },
    "sheets": {  # for Tabletop Simulator, of about 1 MB each
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": HOME / "sheets",
        "OPTIONS": {"MAX_ENTRIES": 160},
    },
}
QUEUE_IMMEDIATE = False

# With a mirror, https://HOST/PATH is downloaded from MIRROR/HOST/PATH.
CARD_MIRROR = os.environ.get("LONGBOX_MIRROR", "")
CATALOGUE_POLL_SECONDS = 1.0  # how soon a worker sees a sync made on another machine

MEDIA_ROOT = HOME / "images"
STATICFILES_DIRS = [paths.STATIC]
# The address changes with the files, so browsers may keep them for good, imports included.
STATIC_URL = f"/static/{environment.fingerprint(paths.STATIC)}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 365 * 24 * 60 * 60

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["longbox.accounts.backends.AnyCaseBackend"]
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = LOGOUT_REDIRECT_URL = "/"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword", "NumericPassword")
]
# A guest has nothing but this cookie, so it lasts, and other local Django sites must not share it.
SESSION_COOKIE_NAME = "longbox_session"
SESSION_COOKIE_AGE = 100 * 365 * 24 * 60 * 60
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "longbox.web.views.csrf_failure"

SMTP_URL = environment.address("LONGBOX_SMTP_URL", "smtp", "smtps")
if SMTP_URL:
    EMAIL_BACKEND = "longbox.accounts.mail.Backend"
    EMAIL_HOST = str(SMTP_URL.hostname)
    EMAIL_USE_SSL = SMTP_URL.scheme == "smtps"
    EMAIL_USE_TLS = not EMAIL_USE_SSL and EMAIL_HOST not in environment.LOOPBACK
    EMAIL_PORT = SMTP_URL.port or (465 if EMAIL_USE_SSL else 587)
    EMAIL_HOST_USER = unquote(SMTP_URL.username or "")
    EMAIL_HOST_PASSWORD = unquote(SMTP_URL.password or "")
    EMAIL_TIMEOUT = 20
DEFAULT_FROM_EMAIL = f"longbox@{PUBLIC_URL.hostname if PUBLIC_URL else 'localhost'}"

if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Languages

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("zh-hans", "简体中文")]
LOCALE_PATHS = [paths.LOCALE]
TIME_ZONE = "UTC"

# API

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rest_framework.authentication.TokenAuthentication",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_RENDERER_CLASSES": ["longbox.api.codecs.JSONRenderer"],
    "DEFAULT_PARSER_CLASSES": ["longbox.api.codecs.JSONParser"],
    "DEFAULT_SCHEMA_CLASS": "longbox.api.schema.SignatureSchema",
    "EXCEPTION_HANDLER": "longbox.api.errors.answer",
    "URL_FORMAT_OVERRIDE": None,  # `format` names a deck format here
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Longbox",
    "DESCRIPTION": "Cards, decks, tables and simulations. Errors are `{error, code}`.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",  # whose schemas are JSON Schema, as msgspec writes it
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
    "SWAGGER_UI_SETTINGS": {"deepLinking": True, "validatorUrl": None},
    "PATH_CONVERTER_OVERRIDES": {"game": {"type": "string", "example": "hero-rush"}},
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"class": "logging.StreamHandler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django.request": {"level": "ERROR"}},
}
