"""Files and calls for tests of the producer's desk."""

import io

from PIL import Image


def numbered(count, label="Question", category="Sums"):
    rows = (f"{label} {n}?,Answer {n},{category}" for n in range(count))
    return "\n".join(["Question,Answer,Category", *rows])


def upload(show, what, content, status=200, by="host", **params):
    answer = show.request("POST", f"/{what}/import", by, content=content, params=params)
    assert answer.status_code == status, answer.text
    return answer.json()


def call(show, method, path, status, body=None, **params):
    answer = show.request(method, path, json=body, params=params)
    assert answer.status_code == status, answer.text
    return answer.json() if answer.content else None


def every(show, path, limit=1000, **params):
    page = show.get(path, limit=limit, **params)
    items = page["items"]
    while page["next"]:
        page = show.get(path, limit=limit, after=page["next"], **params)
        items += page["items"]
    return items


def own(show, **params):
    return every(show, "/questions", starter=False, **params)


def texts(questions):
    return [question["text"] for question in questions]


def picture(size=(64, 48), kind="PNG", mode="RGB", colour="orange", **options):
    stream = io.BytesIO()
    Image.new(mode, size, colour).save(stream, kind, **options)
    return stream.getvalue()
