from django import template

from longbox.navigation import game_menu

register = template.Library()
register.simple_tag(game_menu)
