"""Gives most of schemathesis's requests real ids, so that they get past the first 404."""

import json
import os
from random import Random

import httpx
import schemathesis

IDS = json.loads(os.environ["LONGBOX_IDS"])
GAMES = ("hero-rush", "marvel-champions", "supers", "realms")
# The first that is in a path says what its `id` or `code` stands for.
NAMED_BY = {
    "/invitations/": ("invitation", "used_invitation"),
    "/tables/": ("solo", "table"),
    "/decks/": ("private", "public", "ready", "campaign_deck"),
    "/jobs/": ("job",),
    "/simulations/": ("simulation",),
    "/campaigns/": ("campaign",),
    "/rulings/": ("ruling",),
    "/card": ("card",),
    "/sets/": ("set",),
}
IN_FIELDS = {"game": "game", "deck": "private", "card": "card", "product": "set", "with": "public"}

chance = Random(1)
client = httpx.Client(trust_env=False, headers={"Authorization": f"Token {IDS['token']}"})


@schemathesis.hook
def before_call(context: object, case: schemathesis.Case, kwargs: object) -> None:
    path = case.path_parameters or {}
    if "game" in path and chance.random() < 0.95:
        path["game"] = IDS["game"] if "code" in path else chance.choice(GAMES)
    if case.method.upper() == "DELETE" or chance.random() < 0.15:
        return
    names = next((names for part, names in NAMED_BY.items() if part in case.path), ())
    for key in {"id", "ref", "code"} & set(path) if names else ():
        path[key] = IDS[chance.choice(names)]
    _with_real_ids([case.body, case.query])
    if case.path.endswith("/actions/") and isinstance(case.body, dict) and "id" in path:
        address = case.operation.base_url.rstrip("/") + case.formatted_path.removesuffix("actions/")
        case.body["version"] = client.get(address).json().get("version")


def _with_real_ids(value: object) -> None:
    if isinstance(value, dict):
        value |= {key: IDS[IN_FIELDS[key]] for key in IN_FIELDS if key in value}
        value = list(value.values())
    for inner in value if isinstance(value, list) else ():
        _with_real_ids(inner)
