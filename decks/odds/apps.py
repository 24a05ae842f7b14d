from django.apps import AppConfig


class OddsConfig(AppConfig):
    name = "decks.odds"

    def ready(self) -> None:
        from decks.pages import links
        from rules.core.wording import Text

        links.register(links.DeckLink(Text("Sample hand", "试抽手牌"), "odds:hand"))
        links.register(links.DeckLink(Text("Odds", "概率"), "odds:deck"))
