"""What a web worker runs."""

from threading import Thread

from django.core.handlers.wsgi import WSGIHandler

from longbox.cli import set_up_django
from longbox.runtime.memory import leave_out_unused_libraries
from longbox.runtime.processes import stop_with_parent

stop_with_parent()
leave_out_unused_libraries()
set_up_django()
application = WSGIHandler()

from longbox.runtime.setup import warm  # noqa: E402 - needs the apps to be loaded

Thread(target=warm, daemon=True).start()
