from django.urls import path

from cards.api import cards, games, sets, syncing
from cards.own.api import ExportView, ImportView, OwnCardView
from cards.tryout import api as tryout

urlpatterns = [
    path("games/", games.GamesView.as_view()),
    path("<game:game>/cards/", cards.CardsView.as_view()),
    path("<game:game>/cards/<path:code>/", cards.CardView.as_view()),
    path("<game:game>/printings/", sets.PrintingsView.as_view()),
    path("<game:game>/sets/", sets.SetsView.as_view()),
    path("<game:game>/sets/<path:code>/", sets.SetView.as_view()),
    path("<game:game>/glossary/", games.GlossaryView.as_view()),
    path("<game:game>/sync/", syncing.SyncView.as_view(), name="sync"),
    path("<game:game>/own-cards/<str:code>/", OwnCardView.as_view(), name="own-card"),
    path("<game:game>/import/", ImportView.as_view(), name="import-cards"),
    path("<game:game>/export/", ExportView.as_view(), name="export-cards"),
    path("<game:game>/try/", tryout.TryView.as_view()),
    path("<game:game>/try/save/", tryout.KeepView.as_view(), name="keep-card"),
]
