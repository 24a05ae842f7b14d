"""What a web worker runs."""

from threading import Thread

from django.core.cache import close_caches
from django.core.handlers.wsgi import WSGIHandler
from django.core.signals import request_finished, request_started
from django.db import close_old_connections, reset_queries
from django.urls import get_resolver

from longbox.cli import set_up_django
from longbox.runtime.memory import exempt_the_loaded_code, leave_out_unused_libraries
from longbox.runtime.processes import stop_with_parent

stop_with_parent()
leave_out_unused_libraries()
set_up_django()
application = WSGIHandler()
get_resolver().reverse_dict  # noqa: B018 - imports every view
exempt_the_loaded_code()

# Django's chores around every request that have nothing to do here: no queries are logged, no
# cache has a connection to close, and a request's end has already looked the database over.
request_started.disconnect(reset_queries)
request_started.disconnect(close_old_connections)
request_finished.disconnect(close_caches)

from longbox.runtime.setup import warm  # noqa: E402 - needs the apps to be loaded

Thread(target=warm, daemon=True).start()
