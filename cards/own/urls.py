from django.urls import path

from cards.own import views

app_name = "own"
urlpatterns = [
    path("<game:game>/own-cards/", views.studio, name="studio"),
    path("<game:game>/own-cards/new/", views.edit, name="new"),
    path("<game:game>/own-cards/edit/<path:code>/", views.edit, name="edit"),
]
