from django.urls import path

from decks.clubs import views

app_name = "clubs"
urlpatterns = [
    path("<game:game>/formats/", views.formats, name="formats"),
    path("<game:game>/formats/<str:key>/", views.one_format, name="format"),
    path("<game:game>/formats/<str:key>/edit/", views.edit, name="edit"),
    path("<game:game>/new-format/", views.edit, name="new"),
    path("<game:game>/sealed/", views.sealed, name="sealed"),
]
