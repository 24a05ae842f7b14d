"""A sound request for every page and endpoint, and who may make it.

`$name` stands for one of the ids from `belongings.furnish`. A test fails until a new route is
listed here, and then the tests of privacy, bad input and query counts all cover it.
"""

import json
from copy import copy
from string import Template
from typing import NamedTuple
from urllib.parse import parse_qs, urlencode
from uuid import UUID

from django.core.files.uploadedfile import SimpleUploadedFile

ANYONE = "anyone"
SIGNED_IN = "signed in"  # each sees their own
OWNER = "owner"
SEATED = "seated"
STAFF = "staff"
NOBODY = "nobody"  # a wrong or spent address

DECK = "/$game/decks"
API = "/api/v1"
NEW_TABLE = (
    '{"game": "$game", "name": "A", "seed": 1, "first": 0, "settings": {},'
    ' "seats": [{"kind": "owner", "deck": "$ready"}, {"kind": "goldfish"}]}'
)
ONE_GAME = '"games": 1, "bot": "random", "opponent_bot": "random"'
TRIED = '{"text": "", "name": "Tried once", "type": "", "traits": ["a"], "stats": {"level": "1"}}'
RULING = '{"question_en": "Q", "answer_en": "A", "cards": ["$card"], "scenario": ""}'

# A line is a path, or a method, a path and perhaps a body: JSON, or a form as a query string.
# A form's `file` is uploaded.
_LINES = {
    ANYONE: f"""
        /
        /healthz
        /api/schema/
        /api/docs/
        POST /preferences/ theme=dark&next=/
        /account/sign-in/?next=/
        /account/sign-up/
        /account/reset/
        /account/reset/MQ/wrong/
        POST /account/sign-in/ username=nobody&password=wrong
        POST /account/sign-up/ username=newcomer&email=a@example.org&password1=a&password2=b
        POST /account/reset/ email=a@example.org
        POST /account/sign-out/
        /admin/login/
        POST {API}/token/ {{}}

        /$game/
        /$game/cards/?q=is:owned&page=1&view=list
        /$game/cards/?q=a&partial=1&toggle=color:red
        /$game/cards/$card/
        /$game/search-help/
        /$game/sets/
        /$game/sets/$set/
        /$game/how-to-play/
        /$game/try/
        POST /$game/try/result/ {TRIED}
        {API}/games/
        {API}/$game/cards/?q=a&page=1&page_size=60&lang=en
        {API}/$game/cards/$card/?lang=en
        {API}/$game/printings/?set=$set&page=1
        {API}/$game/sets/
        {API}/$game/sets/$set/
        {API}/$game/glossary/
        POST {API}/$game/try/ {TRIED}

        {DECK}/?order=name&page=1
        /marvel-champions/decks/
        {API}/decks/
        {DECK}/?bin=1&q=h&tag=a
        {DECK}/public/?page=1
        {DECK}/public/?q=o&card=$card&identity=red&legal=true
        {DECK}/ready/?q=a&kind=practice&page=1
        /$game/field/?source=all
        {API}/$game/field/?source=all
        {API}/$game/field/?source=mine&event=a
        {DECK}/built/
        {DECK}/?order=lacking
        {DECK}/public/?order=lacking
        {DECK}/ready/?order=lacking
        /$game/cards/?q=owned>0+spare<9
        /$game/collection/?q=$card
        /$game/collection/$set/?q=a
        {API}/decks/?order=lacking
        {API}/decks/$public/moves/
        {API}/$game/collection/built/
        {DECK}/new/
        {DECK}/card/?key=$card
        {DECK}/import/
        POST {DECK}/import/ text=3+$card&key=a&save=1
        {DECK}/$public/
        {DECK}/$unlisted/
        {DECK}/$ready/
        {DECK}/$public/edit/
        {DECK}/$public/export/
        {DECK}/$public/compare/?from=$ready&to=$unlisted
        {DECK}/$public/results/?q=a&chip=color:red&page=1
        {DECK}/$private/edit/?new=1
        {DECK}/$private/panel/?new=1
        {DECK}/$public/print/?paper=a4
        {DECK}/$unlisted/preview.png
        {DECK}/$public/hand/?seed=1&turns=1&put_away=0
        {DECK}/$public/odds/?card=$card&at_least=1&q=a
        {API}/decks/$public/hand/?seed=1&turns=1&put_away=0
        {API}/decks/$public/odds/?card=$card&at_least=1&turns=2&q=a
        {API}/$game/card-pictures/$card/
        /$game/collection/
        /$game/collection/$set/
        {API}/decks/?game=$game&order=name&page=1&page_size=60
        {API}/decks/?binned=true&q=h
        {API}/decks/public/?game=$game&page=1
        {API}/decks/public/?q=o&card=$card&identity=red
        {API}/decks/ready/?game=$game
        {API}/decks/$public/
        {API}/decks/$unlisted/export/?format=json&lang=en
        {API}/decks/$public/needs/
        POST {API}/decks/ {{"copy": "$public", "key": "a"}}
        POST {API}/decks/ {{"game": "$game", "name": "A", "options": {{"a": 1}}, "notes": "A", \
            "tags": ["a"], "sections": {{"main": {{"$card": 1}}}}}}
        POST {API}/$game/decks/import/ {{"text": "Name: A\\n1 $card\\nName: B\\n2 $card"}}
        POST {API}/$game/validate/ {{"text": "3 $card"}}
        {API}/$game/collection/
        {API}/$game/collection/csv/
        POST {API}/$game/collection/preview/ file=Count,Number%0A1,$card
        POST {API}/$game/validate/file/ file=3+$card
        POST {API}/$game/decks/import/ file=3+$card
        PATCH {API}/$game/collection/ {{"counts": {{"$card": 1}}, "product": "$set", "add": true}}

        /$game/formats/
        /$game/formats/$club_format/
        POST /$game/formats/$club_format/ build=1
        /$game/sealed/?set=$set&boosters=2&seed=a
        POST /$game/sealed/?set=$set&boosters=2&seed=a build=1
        {API}/$game/formats/
        {API}/$game/formats/$club_format/
        {API}/$game/sealed/?set=$set&boosters=2&seed=a
        POST {API}/$game/validate/?club_format=$club_format&sealed=$set:2:a {{"text": "3 $card"}}

        /$game/lessons/
        POST /$game/lessons/ lesson=1-score-a-point
        POST {API}/tables/ {{"game": "$game", "lesson": "1-score-a-point"}}
        /$game/tables/?page=1
        /$game/tables/new/?deck=$public
        POST /$game/tables/new/ deck1=$ready
        /$game/tables/join/$invitation/
        {API}/tables/?game=$game&page=1
        {API}/tables/?deleted=true
        {API}/tables/choices/?game=$game
        {API}/tables/invitations/$invitation/
        /$game/tables/watch/$watching/
        /$game/tables/watch/$watching/faces/?code=$card
        /$game/tables/watch/$watching/log/?until=1
        {API}/tables/watched/$watching/?since=0
        {API}/tables/watched/$watching/log/?until=1
        POST {API}/tables/ {NEW_TABLE}

        /$game/rulings/?q=a&authority=judge&page=1
        /$game/rulings/$ruling/
        POST /realms/rulings/no-defender/table/1/
        {API}/$game/rulings/?q=a&card=$card&authority=club&page=1
        {API}/$game/rulings/$ruling/
        POST {API}/realms/rulings/no-defender/table/ {{"position": 1}}
        /app.webmanifest
        /$game/app.webmanifest
        /worker.js
        /$game/pocket/
        /$game/pocket/decks.json
        /$game/pocket/download/

        /$game/lab/
        {DECK}/$public/lab/
        {DECK}/$public/tune/
        /$game/lab/?against=field
        {API}/simulations/?page=1
        POST {API}/simulations/ {{"game": "$game", "deck": "$public", "seed": 1, {ONE_GAME}}}
        /$game/plays/?page=1
        /marvel-champions/plays/
        POST /$game/plays/ date=2026-01-31&result=won&deck=A&against=B&notes=C
        POST /$game/plays/ delete=$play
        {API}/$game/plays/?page=1
        {API}/$game/plays/summary/
        {API}/$game/plays/csv/
        POST {API}/$game/plays/ {{"date": "2026-01-31", "result": "won", "deck": "A", "notes": "B"}}
        POST {API}/$game/plays/csv/ file=date,result%0A2026-01-31,won
        /marvel-champions/campaigns/
        POST /marvel-champions/campaigns/ deck=ready-practice-lamplighter&name=A
        {API}/campaigns/?page=1
        POST {API}/campaigns/ {{"decks": ["ready-practice-lamplighter"], "name": "A"}}
    """,
    SIGNED_IN: f"""
        /account/
        POST /account/ username=renamed&email=a@example.org
        /account/password/
        POST /account/password/ old_password=a&new_password1=a&new_password2=b
        POST /account/token/
        /account/download/
        /account/delete/
        {API}/account/
    """,
    OWNER: f"""
        {API}/jobs/$job/
        {API}/jobs/$job/file/
        DELETE {API}/jobs/$job/

        {DECK}/$private/
        {DECK}/$binned/
        {DECK}/$private/edit/
        {DECK}/$private/results/?q=a
        {DECK}/$private/panel/
        {DECK}/$private/export/
        {DECK}/$private/compare/
        {DECK}/$private/print/
        {DECK}/$private/preview.png
        {DECK}/$private/hand/
        {DECK}/$private/odds/
        {API}/decks/$private/hand/
        {API}/decks/$private/odds/
        POST {API}/decks/$private/print/ {{"format": "decklist"}}
        {DECK}/$public/history/?page=1&all=1
        {DECK}/$public/compare/?from=$public@2
        {DECK}/$public/compare/?to=$private
        POST {DECK}/import/ text=http://localhost{DECK}/$private/
        /marvel-champions/decks/$campaign_deck/
        {API}/decks/$private/
        {API}/decks/$binned/
        {API}/decks/$public/?version=2
        {API}/decks/$public/versions/?all=true&page=1
        {API}/decks/$public/compare/?with=$private
        {API}/decks/$public/compare/?with=$public@2
        {API}/decks/$private/export/?format=json
        {API}/decks/$public/export/?format=json&version=2
        {API}/decks/$private/needs/
        {API}/decks/$private/moves/
        POST {API}/decks/ {{"copy": "$private"}}
        POST {API}/decks/ {{"copy": "$public@2"}}
        PATCH {API}/decks/$public/ {{"id": "a", "version": 3, "name": "A", "label": "A", \
            "changes": [{{"section": "main", "card": "$card", "by": 1}}]}}
        PATCH {API}/decks/$private/ {{"version": 0, "game": "$game", "restore": 1}}
        PATCH {API}/decks/$public/ {{"add_placing": {{"event": "A", "date": "2026-01-01", \
            "place": 4, "top": true}}}}
        PUT {API}/decks/$public/ {{"game": "$game", "sections": {{"main": {{"$card": 1}}}}}}
        DELETE {API}/decks/$public/
        DELETE {API}/decks/$binned/?forever=true

        /$game/tables/$solo/
        /$game/tables/$ended/review/?step=1&seat=0
        /$game/tables/$ended/faces/1/?code=$card
        {API}/tables/$ended/review/?step=1&seat=0
        {API}/tables/$ended/review/step/?step=1&seat=0
        {API}/tables/$ended/review/step/?step=2&draw=1
        POST {API}/tables/$ended/review/analysis/ {{"step": 1, "seat": 0}}
        POST {API}/tables/$ended/review/copy/ {{"step": 1, "seat": 0}}
        /$game/tables/new/?deck=$private
        POST /$game/tables/new/ deck1=$private
        POST /$game/tables/$table/delete/
        POST /$game/tables/$table/restore/
        {API}/tables/$solo/scenario/
        {API}/tables/$solo/hint/
        {API}/tables/$table/?seat=0
        {API}/tables/$table/log/?seat=0
        /$game/tables/$table/?seat=0
        /$game/tables/$table/log/?seat=0
        POST {API}/tables/ {NEW_TABLE.replace("$ready", "$private")}
        POST {API}/tables/$table/actions/ {{"action": "concede", "seat": 0, \
            "version": $table_version}}
        POST {API}/tables/$table/invite/ {{"seat": 1}}
        POST {API}/tables/$table/restore/ {{}}
        DELETE {API}/tables/$table/

        /$game/lab/$simulation/
        {DECK}/$private/lab/
        {API}/simulations/$simulation/
        POST {API}/simulations/ {{"game": "$game", "deck": "$public@2", {ONE_GAME}}}
        POST {API}/simulations/$simulation/cancel/ {{}}
        POST {API}/simulations/$simulation/open/ {{"index": 0, "opponent": 0, "version": 0}}
        POST {API}/simulations/$simulation/restore/ {{}}
        DELETE {API}/simulations/$simulation/

        DELETE {API}/$game/plays/$play/

        /marvel-champions/campaigns/$campaign/
        POST /marvel-champions/campaigns/$campaign/ action=rename&version=0&name=A
        {API}/campaigns/$campaign/
        POST {API}/campaigns/ {{"decks": ["$campaign_deck"]}}
        POST {API}/campaigns/$campaign/actions/ {{"action": "go_to", "version": 0, "step": 0}}
    """,
    SEATED: f"""
        /$game/tables/$table/
        /$game/tables/$table/faces/?code=$card
        /$game/tables/$table/log/?until=1
        /$game/tables/$table/watchers/
        POST /$game/tables/$table/watchers/ stop=1
        POST {API}/tables/$table/watching/ {{}}
        DELETE {API}/tables/$table/watching/
        {API}/tables/$table/?since=0
        {API}/tables/$table/?draw=1
        {API}/tables/$table/log/?until=1
        {API}/tables/$table/why-not/?card=1
        POST {API}/tables/$table/actions/ {{"action": "concede", "version": $table_version}}
    """,
    STAFF: f"""
        /admin/
        /$game/new-format/
        POST /$game/new-format/ name=A&search=set:$set&banned=$card&copies=2
        /$game/formats/$club_format/edit/
        POST {API}/$game/formats/ {{"name": "A", "search": "set:$set", "banned": [], \
            "limits": {{"$card": 1}}, "copies": 2}}
        /$game/own-cards/
        /$game/own-cards/new/
        /$game/own-cards/edit/$card/
        {API}/$game/export/?format=csv&set=$set
        POST {API}/$game/try/save/ {TRIED}
        /$game/rulings/new/?card=$card
        /$game/rulings/$ruling/edit/
        POST /$game/rulings/new/ question_en=Q&answer_en=A&cards=$card&authority=club&scenario=
        POST /$game/rulings/$ruling/delete/
        POST {API}/$game/rulings/ {RULING}
        PUT {API}/$game/rulings/$ruling/ {RULING}
        DELETE {API}/$game/rulings/$ruling/
    """,
    NOBODY: f"""
        /art/full/00.webp
        /sheets/00.jpg
        POST /$game/tables/scenario/
        PUT {API}/$game/formats/gone/ {{"name": "A"}}
        DELETE {API}/$game/formats/gone/
        POST {API}/realms/sync/ {{}}
        POST {API}/$game/import/ {{}}
        DELETE {API}/$game/own-cards/$card/
        {API}/tables/$table/scenario/
        POST {API}/tables/invitations/$used_invitation/join/ {{"deck": "$ready", "name": "A"}}
        POST /$game/tables/join/$used_invitation/ deck=$ready&name=A
    """,
}
# These sign someone in or delete them, so they have tests of their own.
APART = {("GET", "/account/owner/wrong/"), ("DELETE", f"{API}/account/")}
# These need dozens of games, so tests/lab covers them.
APART |= {
    ("POST", f"{API}/simulations/{path}/")
    for path in ("tune", f"{UUID(int=0)}/play-on", f"{UUID(int=0)}/save")
}


class Visit(NamedTuple):
    access: str
    method: str
    path: str
    body: str = ""

    def __str__(self):
        return f"{self.method} {self.path} {self.body}"[:300]

    @property
    def content_type(self):
        is_json = self.body.startswith("{")
        return "application/json" if is_json else "application/x-www-form-urlencoded"

    def with_body(self, fields):
        is_json = self.body.startswith("{")
        return self._replace(body=json.dumps(fields) if is_json else urlencode(fields))

    def made_by(self, visitor):
        """The visitor stays who they were, even if this signs them in or out."""
        cookies = copy(visitor.cookies)
        try:
            if self.body.startswith("file="):
                upload = SimpleUploadedFile("a.txt", parse_qs(self.body)["file"][0].encode())
                return visitor.post(self.path, {"file": upload})
            return visitor.generic(self.method, self.path, self.body, self.content_type)
        finally:
            visitor.cookies = cookies


def visits(ids):
    return [
        Visit(access, *(["GET", line] if line.startswith("/") else line.split(" ", 2)))
        for access, lines in _LINES.items()
        for line in map(str.strip, Template(lines).substitute(ids).splitlines())
        if line
    ]
