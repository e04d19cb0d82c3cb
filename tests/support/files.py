"""Reading inside the bot's compressed files, with none of the bot's own code."""

import json
from io import BytesIO
from zipfile import ZipFile


def members(data):
    with ZipFile(BytesIO(data)) as packed:
        return {name: packed.read(name) for name in packed.namelist()}


def zipped(files):
    with ZipFile(file := BytesIO(), "w", compression=8) as packed:
        for name, data in files.items():
            packed.writestr(name, data)
    return file.getvalue()


def joined(parts):
    """An export's parts as one JSON document, which is what an export once was."""
    tables = {}
    for part in parts:
        files = members(part)
        for name in json.loads(files["part.json"])["rows"]:
            rows = files.get(f"{name}.jsonl", b"").splitlines()
            tables.setdefault(name, []).extend(map(json.loads, rows))
    [head] = tables.pop("campaign", None) or tables.pop("person")
    return json.dumps(head | tables, ensure_ascii=False).encode()


def words_in(data):
    """All the text of a file, packed or not. The bytes of a picture spell anything."""
    if not data.startswith(b"PK"):
        return data.decode(errors="ignore")
    texts = (one for name, one in members(data).items() if not name.endswith(".webp"))
    return "\n".join(one.decode() for one in texts)
