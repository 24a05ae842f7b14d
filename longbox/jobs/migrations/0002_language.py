from typing import Any

from django.db import migrations, models


def name_by_function(apps: Any, schema_editor: Any) -> None:
    """A job's kind was its function's whole path, and a printout had its language as an argument."""
    jobs = apps.get_model("jobs", "Job").objects.using(schema_editor.connection.alias)
    for job in list(jobs.defer("file_content")):
        job.kind = job.kind.rpartition(".")[2]
        job.language = job.arguments.pop("interface", job.language)
        job.save(update_fields=["kind", "language", "arguments"])


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [
        migrations.AddField("job", "language", models.CharField(default="en", max_length=10)),
        migrations.RunPython(name_by_function, migrations.RunPython.noop),
    ]
