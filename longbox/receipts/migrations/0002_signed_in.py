from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("receipts", "0001_initial")]

    operations = [
        migrations.AddField("receipt", "signed_in", models.CharField(blank=True, max_length=64)),
    ]
