from django.apps import AppConfig


class ExportsConfig(AppConfig):
    name = "decks.exports"

    def ready(self) -> None:
        from cards import extensions
        from decks import formats
        from decks.pages import links
        from rules.core.wording import Text

        links.register(links.DeckLink(Text("Print", "打印"), "exports:deck"))
        formats.modules.append("decks.exports.formats")
        extensions.card_panels.append("decks.exports.panels.card_pictures")
