from django.urls import path

from playtest import views
from playtest.review import views as review

app_name = "playtest"

urlpatterns = [
    path("<game:game>/lessons/", views.lesson_list, name="lessons"),
    path("<game:game>/tables/", views.table_list, name="list"),
    path("<game:game>/tables/new/", views.new_table, name="new"),
    path("<game:game>/tables/scenario/", views.open_scenario, name="scenario"),
    path("<game:game>/tables/join/<slug:invitation>/", views.join_table, name="join"),
    path("<game:game>/tables/watch/<slug:key>/", views.table_page, name="watch"),
    path("<game:game>/tables/watch/<slug:key>/faces/", views.faces, name="watch-faces"),
    path("<game:game>/tables/watch/<slug:key>/log/", views.log_page, name="watch-log"),
    path("<game:game>/tables/<slug:pk>/", views.table_page, name="table"),
    path("<game:game>/tables/<slug:pk>/faces/", views.faces, name="faces"),
    path("<game:game>/tables/<slug:pk>/log/", views.log_page, name="log"),
    path("<game:game>/tables/<slug:pk>/review/", review.replay_page, name="review"),
    path("<game:game>/tables/<slug:pk>/faces/<int:step>/", review.faces, name="review-faces"),
    path("<game:game>/tables/<slug:pk>/watchers/", views.watchers, name="watchers"),
    path("<game:game>/tables/<slug:pk>/delete/", views.delete_table, name="delete"),
    path("<game:game>/tables/<slug:pk>/restore/", views.restore_table, name="restore"),
]
