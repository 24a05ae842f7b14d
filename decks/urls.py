from django.urls import include, path

from decks.pages import builder, collection, deck, field, importing, lists, versions

app_name = "decks"

pages = [
    path("decks/", lists.own, name="list"),
    path("decks/public/", lists.public, name="public"),
    path("decks/ready/", lists.ready, name="ready"),
    path("decks/built/", collection.built, name="built"),
    path("decks/new/", builder.new, name="new"),
    path("decks/import/", importing.import_list, name="import"),
    path("decks/card/", builder.card, name="card"),
    path("decks/<slug:ref>/", deck.deck, name="deck"),
    path("decks/<slug:ref>/edit/", builder.edit, name="edit"),
    path("decks/<slug:ref>/results/", builder.results, name="results"),
    path("decks/<slug:ref>/panel/", builder.panel, name="panel"),
    path("decks/<slug:ref>/export/", deck.export, name="export"),
    path("decks/<slug:ref>/history/", versions.versions, name="history"),
    path("decks/<slug:ref>/compare/", versions.compare, name="compare"),
    path("field/", field.field, name="field"),
    path("collection/", collection.overview, name="collection"),
    path("collection/<path:code>/", collection.one_set, name="collection-set"),
]

urlpatterns = [path("<game:game>/", include(pages))]
