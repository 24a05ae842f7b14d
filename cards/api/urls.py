from django.urls import path

from cards.api import views
from cards.own.api import ExportView, ImportView
from cards.tryout import api as tryout

urlpatterns = [
    path("games/", views.games),
    path("<game:game>/cards/", views.cards),
    path("<game:game>/cards/<path:code>/", views.card),
    path("<game:game>/printings/", views.Printings.as_view()),
    path("<game:game>/sets/", views.sets),
    path("<game:game>/sets/<path:code>/", views.checklist),
    path("<game:game>/glossary/", views.glossary),
    path("<game:game>/sync/", views.sync, name="sync"),
    path("<game:game>/import/", ImportView.as_view(), name="import-cards"),
    path("<game:game>/export/", ExportView.as_view(), name="export-cards"),
    path("<game:game>/try/", tryout.try_card),
    path("<game:game>/try/save/", tryout.keep_card, name="keep-card"),
]
