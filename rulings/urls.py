from django.urls import path

from rulings import views

app_name = "rulings"

urlpatterns = [
    path("<game:game>/rulings/", views.ruling_list, name="list"),
    path("<game:game>/rulings/new/", views.edit, name="new"),
    path("<game:game>/rulings/<slug:pk>/", views.ruling_page, name="ruling"),
    path("<game:game>/rulings/<slug:pk>/edit/", views.edit, name="edit"),
    path("<game:game>/rulings/<slug:pk>/delete/", views.delete, name="delete"),
    path("<game:game>/rulings/<slug:pk>/table/<int:number>/", views.open_position, name="table"),
]
