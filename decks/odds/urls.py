from django.urls import path

from decks.odds import views

app_name = "odds"
urlpatterns = [
    path("<game:game>/decks/<slug:ref>/hand/", views.hand, name="hand"),
    path("<game:game>/decks/<slug:ref>/odds/", views.deck, name="deck"),
]
