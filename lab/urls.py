from django.urls import path

from lab import views

app_name = "lab"
urlpatterns = [
    path("<game:game>/lab/", views.home, name="home"),
    path("<game:game>/lab/<uuid:pk>/", views.result, name="result"),
    path("<game:game>/decks/<slug:ref>/lab/", views.home, name="deck"),
    path("<game:game>/decks/<slug:ref>/tune/", views.tune, name="tune"),
]
