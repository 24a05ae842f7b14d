from django.db import models
from django.utils.translation import gettext_lazy as _

from rules.core.scenarios import read_scenarios
from rules.core.wording import Text, same
from rulings.ruling import Authority, Ruling


class AddedRuling(models.Model):
    """A ruling that staff wrote. One language is enough: it then stands in for the other."""

    game = models.CharField(max_length=40, db_index=True)
    authority = models.CharField(
        _("Authority"), max_length=20, choices=Authority, default=Authority.CLUB
    )
    source = models.CharField(_("Source"), max_length=200, blank=True)
    cards = models.JSONField(default=list, blank=True)
    question_en = models.CharField(_("Question, in English"), max_length=300, blank=True)
    answer_en = models.TextField(_("Answer, in English"), max_length=2000, blank=True)
    question_zh = models.CharField(_("Question, in Chinese"), max_length=300, blank=True)
    answer_zh = models.TextField(_("Answer, in Chinese"), max_length=2000, blank=True)
    machine_made = models.BooleanField(_("A machine wrote or translated it"), default=False)
    scenario = models.TextField(_("Position"), max_length=20_000, blank=True)

    class Meta:
        ordering = ["-id"]

    def __str__(self) -> str:
        return self.question_en or self.question_zh

    def as_ruling(self) -> Ruling:
        return Ruling(
            id=str(self.pk),
            authority=Authority(self.authority),
            source=same(self.source),
            cards=tuple(self.cards),
            question=_either(self.question_en, self.question_zh),
            answer=_either(self.answer_en, self.answer_zh),
            machine_made=self.machine_made,
            positions=tuple(read_scenarios(self.scenario.encode()) if self.scenario else ()),
        )


def _either(english: str, chinese: str) -> Text:
    return Text(english or chinese, chinese or english)
