from django.urls import path

from plays import views

app_name = "plays"

urlpatterns = [path("<game:game>/plays/", views.play_list, name="list")]
