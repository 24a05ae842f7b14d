from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from playtest.lessons.opening import open_lesson
from playtest.lessons.shipped import lessons_of
from rules.core.game import Game


def lesson_list(request: HttpRequest, game: Game) -> HttpResponse:
    """A POST begins the lesson that it names."""
    if request.method == "POST":
        return redirect(open_lesson(request, game, request.POST.get("lesson", "")))
    return render(request, "playtest/lessons.html", {"lessons": lessons_of(game).values()})
