import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import playtest.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("playtest", "0006_lessons"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Play",
            fields=[
                (
                    "id",
                    models.CharField(
                        default=playtest.models.new_id,
                        editable=False,
                        max_length=16,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("date", models.DateField()),
                (
                    "result",
                    models.CharField(
                        choices=[("won", "Won"), ("lost", "Lost"), ("drawn", "Tied")], max_length=5
                    ),
                ),
                ("deck", models.CharField(blank=True, max_length=200)),
                ("against", models.CharField(blank=True, max_length=200)),
                ("hero", models.CharField(blank=True, max_length=80)),
                ("scenario", models.CharField(blank=True, max_length=80)),
                ("mode", models.CharField(blank=True, max_length=10)),
                ("notes", models.CharField(blank=True, max_length=500)),
                ("deal", models.PositiveIntegerField(null=True)),
                ("entered", models.DateTimeField(auto_now_add=True)),
                (
                    "owner",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="plays",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="plays",
                        to="playtest.table",
                    ),
                ),
            ],
            options={
                "ordering": ["-date", "-entered"],
            },
        ),
    ]
