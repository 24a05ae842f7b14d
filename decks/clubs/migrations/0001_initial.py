from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="ClubFormat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=40)),
                ("key", models.CharField(max_length=60)),
                ("name", models.CharField(max_length=60)),
                ("search", models.TextField(blank=True)),
                ("banned", models.JSONField(default=list)),
                ("limits", models.JSONField(default=dict)),
                ("copies", models.PositiveSmallIntegerField(null=True)),
                ("version", models.PositiveIntegerField(default=0)),
            ],
            options={
                "ordering": ["name"],
                "constraints": [
                    models.UniqueConstraint(fields=("game", "key"), name="one_format_a_key")
                ],
            },
        ),
    ]
