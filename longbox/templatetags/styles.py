from django import template

from longbox.web import styles

register = template.Library()
register.simple_tag(styles.inline, name="inline_styles")
