from django.urls import path

from cards.api import views

urlpatterns = [
    path("games/", views.games),
    path("<game:game>/cards/", views.cards),
    path("<game:game>/cards/<path:code>/", views.card),
    path("<game:game>/printings/", views.Printings.as_view()),
    path("<game:game>/sets/", views.sets),
    path("<game:game>/sets/<path:code>/", views.checklist),
    path("<game:game>/glossary/", views.glossary),
    path("<game:game>/sync/", views.sync, name="sync"),
]
