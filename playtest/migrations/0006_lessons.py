from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("playtest", "0005_review"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="lesson",
            field=models.CharField(blank=True, max_length=60),
        ),
    ]
