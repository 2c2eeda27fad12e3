import shutil

import pytest
from openpyxl import Workbook

from tests.command import refusal, voicegame
from tests.judge.asking import FIXTURES, JUDGE, grounds
from voicegame.judge.judge import Judge
from voicegame.judge.packs.listfile import MOST_ANSWERS, MOST_BYTES, named_file, read_list
from voicegame.problem import Problem

each = pytest.mark.parametrize
PUDDINGS = ["crème brûlée", "jam, scone and cream", "trifle", "Eton mess"]
TEXT = "\n".join(PUDDINGS) + "\n"
QUOTED = [f'"{pudding}"' for pudding in PUDDINGS]


def rows(pattern, header=""):
    return header + "".join(pattern.format(x, n=n) + "\r\n" for n, x in enumerate(QUOTED, 1))


def answers(path):
    return [entry.name for entry in read_list(path).entries]


@each("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@each(("name", "text"), [("a.txt", TEXT), ("a.csv", rows("{};{n}", "Answer;Stars\r\n"))])
def test_notepads_and_excels_encodings(tmp_path, name, text, encoding):
    (tmp_path / name).write_bytes(text.encode(encoding))
    assert answers(tmp_path / name) == PUDDINGS


@each(
    ("names", "encoding"),
    [(["锅淋并泪锅淋", "Beagle", "Löwchen", "Collie"], "utf-8"), (["£1", "½p"], "cp1252")],
)
def test_a_short_list_of_unusual_characters_is_not_garbled(tmp_path, names, encoding):
    (tmp_path / "a.txt").write_bytes("\n".join(names).encode(encoding))
    assert answers(tmp_path / "a.txt") == names


@each(
    ("name", "text"),
    [
        ("a.txt", TEXT.replace("\n", " \r\n\r\n\t")),
        ("a.txt", TEXT.replace("\n", "\r").replace(" ", "\u00a0")),
        ("a.txt", f"Puddings we all like\n\n{TEXT}"),
        ("a.txt", f"Afters:\n{TEXT}"),
        ("a.txt", f"Afters\n======\n{TEXT}"),
        ("puddings.txt", f"Puddings\n{TEXT}"),
        ("a.txt", "".join(f"{n}. {x}\n" for n, x in enumerate(PUDDINGS, 1))),
        ("a.txt", TEXT + "Trifle\n"),
        ("a.txt", rows("{}\t{n}", "name\tstars\r\n")),
        ("a.csv", rows("{}")),
        ("a.csv", rows("{}", "Sunday report\r\n\r\nPudding\r\n")),
        ("a.csv", rows("{}", "ANSWERS\r\n")),
        ("a.csv", rows("{},,", ",,\r\n")),
        ("a.csv", rows("{n},{}", "Rank,Sweet\r\n")),
        ("a.csv", rows(",{}; yum".replace(";", ","), ",Pudding,Notes\r\n")),
        ("a.csv", rows("Gran;{}", "sep=;\r\nBest of 2026;\r\n;\r\nCook;Answer\r\n")),
        ("a.csv", ",".join(QUOTED)),
        ("a.csv", rows("{},{n}", "# Saved on Sunday\r\nanswer,stars\r\n")),
    ],
)
def test_ordinary_ways_to_save_a_list_give_the_same_list(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert answers(tmp_path / name) == PUDDINGS


def test_a_first_row_is_a_header_only_if_it_names_the_rest(tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("Fruit\napple\npear\nplum\n")
    assert answers(path) == ["apple", "pear", "plum"]
    assert "Fruit" in read_list(path).notes[0]
    path.write_text("fig\n\napple\npear\nplum\n")
    assert answers(path) == ["fig", "apple", "pear", "plum"]


@each("name", ["list.txt", "list.csv"])
@each("fruit", [["date", "fig", "lime"], ["fig", "passion fruit", "date", "list"], ["fig"]])
def test_an_answer_that_could_head_a_column_stays_an_answer(tmp_path, name, fruit):
    (tmp_path / name).write_text("\n".join(fruit))
    assert answers(tmp_path / name) == fruit


def test_a_table_may_give_other_names_and_say_who_is_a_person(tmp_path):
    path = tmp_path / "family.csv"
    path.write_text("Name,Also called,Kind\nRosa Quill,Nana; Gran,person\nRex Hound,,thing\n")
    assert [grounds(path, "G", "Gran"), grounds(path, "Q", "Rosa Quill")] == ["known", "known"]
    assert grounds(path, "H", "Rex Hound") == "wrong-letter"


@each(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"\xff\xfe", "empty"),
        (b"ant\x81\x90\xff\n", "not a text file"),
        (b"# only a comment\n", "no answers"),
        (b"PK\x03\x04\x14\x00\x06\x00" + bytes(range(256)), "not a text file"),
        (b"a" * (MOST_BYTES + 1), "10 MB"),
        (b"ant\n" * (MOST_ANSWERS + 1), "100,000"),
        (b"word " * 100, "too long"),
        (b"# format: 2\nant\n", "Update voicegame"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_list_is_refused_with_the_cause(tmp_path, content, cause):
    (tmp_path / "list.txt").write_bytes(content)
    with pytest.raises(Problem, match=cause):
        read_list(tmp_path / "list.txt")


@each(
    ("text", "meant"),
    [
        (
            "- **Tea**\n- [x] Cocoa\n•Milk\nb) Water\n(5) Cola\n6.Juice",
            "Tea|Cocoa|Milk|Water|Cola|Juice",
        ),
        ("A - Ant\nB is for Bee\nC: The Cat", "Ant|Bee|The Cat"),
        ("1 ant\n2 bee\n3 cat", "ant|bee|cat"),
        ("Owl (at night)[2]\nWren - very small\nRook: a crow", "Owl|Wren|Rook"),
        ("Oslo - Norway\nLima - Peru\nRome - Italy", "Oslo|Lima|Rome"),
        ("ant, bee,\ncat, dog and bone", "ant|bee|cat|dog and bone"),
        ("Fruits: fig, plum\nNuts: pecan, almond", "fig|plum|pecan|almond"),
        ("Pets:\ncat\nWild:\nfox", "cat|fox"),
        ("Swift, Taylor\nNkemelu, Ada\nFlint, Joe", "Taylor Swift|Ada Nkemelu|Joe Flint"),
        ("Rose, Daisy\nLily, Poppy", "Rose|Daisy|Lily|Poppy"),
        ("Beatles, The\nQueen\nBlur", "The Beatles|Queen|Blur"),
        ("sofa / couch\nlift (elevator)\nBob aka Bobs", "sofa=couch|lift=elevator|Bob=Bobs"),
        ("cat / dog\nfox", "cat|dog|fox"),
        ("{\\rtf1\\ansi Cr\\'e8me\\par Flan}", "Crème|Flan"),
    ],
)
def test_a_line_is_read_as_its_writer_meant(tmp_path, text, meant):
    (path := tmp_path / "list.txt").write_text(text, encoding="utf-8")
    assert "|".join("=".join(entry.names) for entry in read_list(path).entries) == meant


@each(
    "name",
    [
        "Schindler's List",
        "Earth, Wind and Fire",
        "AC/DC",
        "*NSYNC",
        "Monsters, Inc.",
        "2001: A Space Odyssey",
        "Gravel Wars: The Last Teapot",
        "(I Can't Get No) Satisfaction",
        "Trick or Treat",
        "Paris, Texas",
        "A. A. Milne",
        "10,000 Maniacs",
    ],
)
def test_punctuation_that_is_part_of_a_name_stays(tmp_path, name):
    (path := tmp_path / "list.txt").write_text(f"{name}\nJaws\nUp\n")
    assert answers(path) == [name, "Jaws", "Up"]


@each("line", ["Zog (Zoggy)", "Zog or Zoggy", "Zog, Zoggy", "Zog: a dragon", "Zog: The Return"])
def test_a_guess_is_told_with_how_to_settle_it(tmp_path, line):
    (path := tmp_path / "list.txt").write_text(f"Jaws\nUp\n{line}\n")
    [note] = read_list(path).notes
    assert line in note
    assert "If " in note or "To have" in note


@each(
    "text",
    ["Surname,Age,First name\nQuill,9,Rosa\nBaker,7,Tom\n", "Quill,Rosa\nBaker,Tom\n"],
)
def test_first_and_last_names_may_have_a_column_each(tmp_path, text):
    (path := tmp_path / "class.csv").write_text(text)
    assert answers(path) == ["Rosa Quill", "Tom Baker"]
    assert grounds(path, "Q", "Rosa Quill") == "known"


def test_a_workbook_is_read_like_a_table(tmp_path):
    book = Workbook()
    for row in (["Best of 2026"], [], [None, "Answer", "Stars"], *([None, x, 3] for x in PUDDINGS)):
        book.active.append(row)
    book.save(path := tmp_path / "a.xlsx")
    assert answers(path) == PUDDINGS


@each(
    ("name", "text", "cause"),
    [
        ("a.txt", '["ant", "bee"]', "is JSON"),
        ("a.txt", "<ul><li>ant</li></ul>", "is HTML"),
        ("a.md", "| Name |\n| --- |\n| ant |", "is a Markdown table"),
        ("a.docx", "PK", "is a Word document"),
        ("a.xlsx", "ant", "not a workbook"),
    ],
)
def test_other_markup_is_refused_by_name(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match=cause):
        read_list(tmp_path / name)


def test_a_stray_quote_does_not_swallow_the_rest_of_a_table(tmp_path):
    (tmp_path / "list.csv").write_text('ant\n"bee\ncat\n')
    with pytest.raises(Problem, match="never closed"):
        read_list(tmp_path / "list.csv")


def test_wording_never_reads_a_file(tmp_path):
    (path := tmp_path / "secret.txt").write_text("zzyzx\n")
    for wording in (str(path), str(path.with_suffix("")), "../lexicons/judging/unsayable"):
        assert not JUDGE.topic(wording).knowable
        assert not JUDGE.topic(wording).knows("zzyzx")
    assert JUDGE.topic(named_file(str(path))).knows("zzyzx")
    assert named_file("birds/bees") is None
    with pytest.raises(Problem, match="no file"):
        named_file(str(tmp_path / "missing.csv"))


def test_format_1_is_read_by_path_and_survives_being_added(home):
    fixture = FIXTURES / "pack-format-1.txt"
    assert voicegame("topics", "add", fixture, "--name", "street").returncode == 0
    judge = Judge(home)
    for topic in (fixture, "street", "Our Street", "people next door"):
        said = [("Q", "Rosa Quill"), ("B", "Bix"), ("T", "Texas"), ("L", "Garage Larks")]
        found = [grounds(topic, letter, text, judge=judge) for letter, text in said]
        assert found == ["known", "known", "known", "wrong-letter"]
        assert grounds(topic, "T", "table", judge=judge) == "off-topic"


def test_includes_are_followed_all_the_way_and_may_form_a_ring(home):
    (folder := home / "topics").mkdir(parents=True)
    for name, other in ("ab", "bc", "ca"):
        (folder / f"pack-{name}.txt").write_text(f"# includes: pack-{other}\n{name}zzle\n")
    assert Judge(home).topic("pack-a").names == ("azzle", "bzzle", "czzle")


def test_a_list_named_after_a_pack_adds_to_it_and_is_not_replaced_by_accident(home, tmp_path):
    (path := tmp_path / "Animals.txt").write_text("snarfle\n")
    assert "Added 1 answer" in voicegame("topics", "add", path).stdout
    judge = Judge(home)
    assert {grounds("animals", "S", x, judge=judge) for x in ("snarfles", "sheep")} == {"known"}
    assert "--replace" in refusal(voicegame("topics", "add", path))


def test_one_broken_pack_spoils_no_other_topic(home):
    (folder := home / "topics").mkdir(parents=True)
    (folder / "broken.txt").write_bytes(bytes(range(256)))
    shutil.copy(FIXTURES / "pack-format-1.txt", folder)
    judge = Judge(home)
    assert judge.topic("neighbours").knows("Biscuit")
    with pytest.raises(Problem, match=r"broken\.txt"):
        judge.topic("broken")


def test_the_command_lists_shows_and_checks(tmp_path):
    assert "Things Made of Metal" in voicegame("topics").stdout
    assert voicegame("topics", "show", "us-states", "--letter", "k").stdout.splitlines()[1:] == [
        "Kansas",
        "Kentucky",
    ]
    (path := tmp_path / "list.txt").write_text("Answers\nant\n\x1b[31mbee\n")
    checked = voicegame("topics", "check", path).stdout
    assert "2 answers" in checked
    assert 'Took "Answers" for a header' in checked
    assert "No answer for: C, D, E, F, G, H, I, J, K, L, M/W, N, O, P, R, S, T, V." in checked


def test_a_kind_is_read_however_it_is_typed_and_an_unknown_one_is_told(tmp_path):
    path = tmp_path / "street.csv"
    path.write_text("answer,kind\nRosa Quill,Person.\nTom Baker,persn\nBiscuit,thing\n")
    pack = read_list(path)
    assert [entry.kind for entry in pack.entries] == ["person", "unstated", "thing"]
    assert 'Passed over the kind "persn". Write person, group or thing.' in pack.notes
