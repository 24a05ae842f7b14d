from typing import Any

import django.db.models.deletion
from django.db import migrations, models


def number_first_steps(apps: Any, schema_editor: Any) -> None:
    stretches = apps.get_model("playtest", "Stretch").objects
    stretches.using(schema_editor.connection.alias).update(first=models.F("last"))


class Migration(migrations.Migration):
    dependencies = [("playtest", "0006_lessons")]

    operations = [
        migrations.RemoveConstraint("step", "one_step_a_number"),
        migrations.RenameModel("Step", "Stretch"),
        migrations.RenameField("stretch", "number", "last"),
        migrations.RenameField("stretch", "snapshot", "packed"),
        migrations.AddField(
            "stretch", "first", models.PositiveIntegerField(default=0), preserve_default=False
        ),
        migrations.AlterField("stretch", "cause", models.CharField(default="", max_length=10)),
        migrations.AlterField("stretch", "public_step", models.PositiveIntegerField(default=0)),
        migrations.AlterField(
            "stretch",
            "definitions",
            models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT,
                related_name="stretches",
                to="playtest.definitions",
            ),
        ),
        migrations.AlterField(
            "stretch",
            "table",
            models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="stretches",
                to="playtest.table",
            ),
        ),
        migrations.AddConstraint(
            "stretch",
            models.UniqueConstraint(fields=("table", "last"), name="one_stretch_a_last_step"),
        ),
        # Last, since PostgreSQL alters no table whose rows the same transaction has changed.
        migrations.RunPython(number_first_steps),
    ]
