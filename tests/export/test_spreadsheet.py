import codecs
import csv
import io

from storyscope.export.spreadsheet import to_csv


def read(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_text_and_numbers_come_back_as_they_were():
    data = to_csv(["name", "n"], [['Zürich, "東京"; --\nnext', -3], [None, 0.25]])
    assert data.startswith(codecs.BOM_UTF8)
    assert read(data) == [["name", "n"], ['Zürich, "東京"; --\nnext', "-3"], ["", "0.25"]]


def test_no_cell_is_a_formula():
    formulas = ["=cmd()", "+1+1", "-2+3", "@SUM(A1)", "\t=1", " =1", "＝1"]
    assert read(to_csv(formulas, [formulas])) == [[f"'{cell}" for cell in formulas]] * 2
