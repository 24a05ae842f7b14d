from django.urls import path

from campaigns import views

app_name = "campaigns"

urlpatterns = [
    path("<game:game>/campaigns/", views.campaign_list, name="list"),
    path("<game:game>/campaigns/<slug:pk>/", views.campaign_log, name="log"),
]
