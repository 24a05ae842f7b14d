from django.urls import path

from decks.exports import views

app_name = "exports"
urlpatterns = [
    path("<game:game>/decks/<slug:ref>/print/", views.deck, name="deck"),
    path("<game:game>/decks/<slug:ref>/preview.png", views.preview, name="preview"),
    path("sheets/<slug:digest>.jpg", views.sheet, name="sheet"),
]
