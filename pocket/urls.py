from django.urls import path

from pocket import installing, views

app_name = "pocket"

urlpatterns = [
    path("app.webmanifest", installing.manifest),
    path("worker.js", installing.worker, name="worker"),
    path("<game:game>/app.webmanifest", installing.manifest, name="manifest"),
    path("<game:game>/pocket/", views.reader, name="reader"),
    path("<game:game>/pocket/download/", views.download, name="download"),
    path("<game:game>/pocket/<slug:name>.json", views.part, name="part"),
]
