from typing import Any

from django.db import migrations


def index_tags(apps: Any, schema_editor: Any) -> None:
    """Decks that were already public can be found by their tags too."""
    database = schema_editor.connection.alias  # a restore migrates the backup's own file
    facet = apps.get_model("decks", "Facet")
    decks = (
        apps.get_model("decks", "SavedDeck")
        .objects.using(database)
        .filter(visibility="public", binned=None)
    )
    facets = (
        facet(deck_id=deck, term=f"{game}/tag/{tag}", updated=updated)
        for deck, game, tags, updated in decks.values_list("id", "game", "tags", "updated")
        for tag in {tag.removeprefix("#").lower() for tag in tags}
    )
    facet.objects.using(database).bulk_create(facets, batch_size=1000)


class Migration(migrations.Migration):
    dependencies = [("decks", "0001_initial")]

    operations = [migrations.RunPython(index_tags, migrations.RunPython.noop)]
