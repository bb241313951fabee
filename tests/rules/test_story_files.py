import re
import tomllib
from pathlib import Path

import pytest
from stage import LEFT, RIGHT, point, tile

from game import MapError
from game.rules.forms import Form
from game.story import load_story, model

MANUAL = (Path(__file__).parents[2] / "docs" / "story.md").read_text("utf-8")


def test_a_bom_and_crlf_are_read_and_dot_files_are_not(tmp_path):
    (tmp_path / "a.TOML").write_bytes('\ufeff[items.tea]\r\nname = "Thé"\r\n'.encode())
    (tmp_path / "._a.toml").write_bytes(b"\0\xff")
    assert load_story(tmp_path).items["tea"].name == "Thé"


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('\n[items.a]\nname = "x', "", "Unterminated string"),
        ('[items.a]\nname = "Thé"', "line 2", "not UTF-8"),
        ('[items.a]\nname = "A"\n[items.a]', "line 3", "twice"),
        ('[items.tea]\nname = "Tea"', "items.tea", "in another file too"),
        ("[game]\ncredits = ['x']", "[game]", "another file"),
        ('[items.a]\nname = "A"\nheal = 1', "items.a", "unknown field `heal`"),
        ("[items.a]", "items.a", "missing required field `name`"),
        ('[items."Big Key"]\nname = "A"', "items.Big Key", "only a-z"),
        ("[item.a]", "", "unknown field `item`"),
        ('[talk.a]\nsay = ["x"]', "talk.a", "Expected `array`"),
        ('[[talk.a]]\nsay = ["x"]\nwhen = "b > 2"', "talk.a[0]", "'>' is not a condition"),
        ('[[talk.a]]\nsay = ["x"]\nwhen = "teas>=2"', "talk.a", "no 'teas'"),
        ('[[talk.a]]\nsay = ["x"]\ngive = { cake = 1 }', "talk.a", "no 'cake'"),
        ('[[talk.a]]\nsay = ["x"]\nthen = "b"', "talk.a", "no 'b'"),
        ('[[talk.a]]\nsay = ["x"]\nthen = "a"', "talk.a", "circle"),
        ("[quests.a]\nname = 'A'\nsteps = []", "quests.a.steps", "length >= 1"),
        ("[enemies.a]\nsprite='a'\nhealth=1\nphases=[{attacks=['fly']}]", "enemies.a", "'fly'"),
    ],
)
def test_a_bad_file_is_named_with_the_place_and_the_cause(tmp_path, text, place, cause):
    (tmp_path / "a.toml").write_text('[game]\nmoney = "tea"\n[items.tea]\nname = "Tea"')
    (tmp_path / "b.toml").write_bytes(text.encode("latin-1"))
    with pytest.raises(MapError) as caught:
        load_story(tmp_path)
    message = str(caught.value)
    assert message.startswith(f"{tmp_path / 'b.toml'}: ")
    assert place in message and cause in message and "\n" not in message


def test_the_manuals_quest_can_be_played(stage):
    (story,) = re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)
    placed = {
        kind: tomllib.loads("\n".join(re.findall(r"`(.*?)`", properties)))
        for kind, properties in re.findall(r"^\| An? \w+.* \| `(\w+)` \| (.*) \|$", MANUAL, re.M)
    }
    person, chest = point("person", **placed["person"]), tile("chest", **placed["chest"])
    play = stage("P@C", story, P=person, C=chest)
    quest, progress = play.game.story.quests["net"], play.progress
    play.ask(LEFT, 1)
    assert not (progress.holds(quest.when) or play.all("chest"))
    play.ask(LEFT, 0)
    assert progress.holds(quest.when)
    assert progress.goal(quest) == quest.steps[0].goal
    play.tick()
    play.ask(RIGHT)
    assert progress.goal(quest) == quest.steps[1].goal
    play.ask(LEFT)
    assert play.ask(LEFT) == ["The fish don't stand a chance."]
    assert (progress.goal(quest), progress.items) == (None, {"coin": 10})


def test_the_manual_names_every_key():
    parts = [part for part in model.Part.__subclasses__() if part not in (model.Story, Form)]
    keys = {key for part in parts for key in part.__struct_fields__}
    assert [name for name in keys if f"`{name}`" not in MANUAL] == []
