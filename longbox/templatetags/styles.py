from django import template

from longbox import styles

register = template.Library()
register.simple_tag(styles.inline, name="inline_styles")
