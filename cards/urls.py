from django.urls import include, path, re_path
from django.views.generic import RedirectView

from cards.images.views import picture
from cards.pages import browser, card, guide, home, sets
from cards.tryout import pages as tryout

pages = [
    re_path(r"^art/(?P<size>thumbnail|full)/(?P<name>[0-9a-f]{1,64})\.webp$", picture),
    path("<game:game>/", RedirectView.as_view(pattern_name="cards:browser")),
    path("<game:game>/cards/", browser.browser, name="browser"),
    path("<game:game>/cards/<path:code>/", card.card, name="card"),
    path("<game:game>/search-help/", guide.search_help, name="search-help"),
    path("<game:game>/sets/", sets.sets, name="sets"),
    path("<game:game>/sets/<path:code>/", sets.checklist, name="set"),
    path("<game:game>/how-to-play/", guide.guide, name="guide"),
    path("<game:game>/try/", tryout.page, name="try"),
    path("<game:game>/try/result/", tryout.ResultView.as_view(), name="try-result"),
]

urlpatterns = [path("", home.home, name="home"), path("", include((pages, "cards")))]
