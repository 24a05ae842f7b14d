from django import template

from longbox.web.navigation import game_menu

register = template.Library()
register.simple_tag(game_menu)
