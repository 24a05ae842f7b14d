from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("lab", "0001_initial")]

    operations = [
        migrations.AddField(
            model_name="openshard", name="stage", field=models.PositiveSmallIntegerField(default=0)
        ),
        migrations.AddField(
            model_name="simulation",
            name="source",
            field=models.CharField(blank=True, default="", max_length=200),
        ),
    ]
