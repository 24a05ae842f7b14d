from django.urls import path
from rest_framework.routers import SimpleRouter

from decks.api.collection import BuiltView, CollectionFileView, CollectionView
from decks.api.decks import Decks
from decks.api.field import FieldView
from decks.api.lists import CollectionPreviewView, DeckFileView, ImportView, ValidateView

router = SimpleRouter(use_regex_path=False)
router.register("decks", Decks, "deck")

urlpatterns = [
    *router.urls,
    path("<game:game>/validate/", ValidateView.as_view(), name="validate"),
    path("<game:game>/validate/file/", DeckFileView.as_view(), name="validate-file"),
    path("<game:game>/decks/import/", ImportView.as_view(), name="import-decks"),
    path("<game:game>/field/", FieldView.as_view(), name="field"),
    path("<game:game>/collection/", CollectionView.as_view(), name="collection"),
    path(
        "<game:game>/collection/preview/",
        CollectionPreviewView.as_view(),
        name="collection-preview",
    ),
    path("<game:game>/collection/built/", BuiltView.as_view(), name="collection-built"),
    path("<game:game>/collection/csv/", CollectionFileView.as_view(), name="collection-csv"),
]
