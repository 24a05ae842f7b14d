from typing import Annotated

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile, UploadedFile
from django.urls import path
from drf_spectacular.generators import SchemaGenerator
from msgspec import Meta, Struct, json
from rest_framework.parsers import MultiPartParser
from rest_framework.test import APIRequestFactory

from longbox.api.endpoints import Created, Endpoint
from longbox.api.pages import Page, paged

ask = APIRequestFactory()


class Options(Struct):
    dry: bool = False
    tag: list[str] = []


class Note(Struct):
    stars: Annotated[int, Meta(le=5)]


class Upload(Struct):
    file: UploadedFile


class Notes(Endpoint):
    def get(self, request, query: Options) -> Page[str]:
        return paged(request, query.tag, list)

    def post(self, request, query: Options, body: Note) -> Created[Note] | None:
        return None if query.dry else body


class Files(Endpoint):
    parser_classes = [MultiPartParser]

    def post(self, request, body: Upload) -> Note:
        return Note(body.file.size)


def test_the_answer_s_type_chooses_the_status():
    assert Notes.as_view()(ask.post("/", {"stars": 3})).status_code == 201
    assert Notes.as_view()(ask.post("/?dry=true", {"stars": 3})).status_code == 204


@pytest.mark.parametrize(
    ("body", "sentence"),
    [
        ({}, "“stars” is required."),
        ({"stars": 6}, "Give a number of at most 5."),
        ({"stars": "many"}, "Give a whole number."),
    ],
)
def test_bad_input_names_its_field(body, sentence):
    answer = Notes.as_view()(ask.post("/", body))
    assert (answer.status_code, answer.data["code"]) == (400, "invalid")
    assert answer.data["fields"] == {"stars": [sentence]}


def test_a_list_comes_in_pages():
    answer = Notes.as_view()(ask.get("/?tag=a&tag=b&tag=c&page_size=1&page=2"))
    page = json.decode(answer.content, type=Page[str])
    assert (page.count, page.results) == (3, ["b"])
    assert page.next.endswith("?tag=a&tag=b&tag=c&page_size=1&page=3") and page.previous.endswith(
        "page=1"
    )


def test_a_form_can_carry_a_file():
    sent = ask.post("/", {"file": SimpleUploadedFile("a.txt", b"abc")}, format="multipart")
    assert json.decode(Files.as_view()(sent).content, type=Note) == Note(3)


def test_the_schema_comes_from_the_annotations():
    views = [path("notes/", Notes.as_view()), path("files/", Files.as_view())]
    paths = SchemaGenerator(patterns=views).get_schema(public=True)["paths"]
    listing, posting = paths["/notes/"]["get"], paths["/notes/"]["post"]
    names = {parameter["name"] for parameter in listing["parameters"]}
    assert names == {"dry", "tag", "lang", "vocabulary", "page", "page_size"}
    assert set(posting["responses"]) == {"201", "204"}
    note = posting["requestBody"]["content"]["application/json"]["schema"]
    assert note["properties"] == {"stars": {"type": "integer", "maximum": 5}}
    assert "multipart/form-data" in paths["/files/"]["post"]["requestBody"]["content"]
