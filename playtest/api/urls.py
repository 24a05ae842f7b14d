from rest_framework.routers import SimpleRouter

from playtest.api import views

router = SimpleRouter()
router.register("tables/invitations", views.InvitationViewSet, basename="invitation")
router.register("tables", views.TableViewSet, basename="table")

urlpatterns = router.urls
