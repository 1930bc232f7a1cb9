"""Small files of the binary kinds, written as their programs write them."""

import io
import zipfile
from xml.sax.saxutils import escape

OFFICE = "http://schemas.openxmlformats.org"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def word(text, created="", prolog=""):
    """One paragraph a line."""
    body = "".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in text.split("\n"))
    document = f'{prolog}<w:document xmlns:w="{OFFICE}/wordprocessingml/2006/main">{body}</w:document>'
    core = f"<core><dcterms:created>{created}</dcterms:created></core>"
    return zipped({"word/document.xml": document, "docProps/core.xml": core})


def rtf(text):
    body = "".join(letter if letter.isascii() else f"\\u{ord(letter)}?" for letter in text)
    return ("{\\rtf1\\ansi\\ansicpg1252 " + body.replace("\n", "\\par ") + "}").encode()


def pdf(text):
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def dictionary(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    writer = PdfWriter()
    page = writer.add_blank_page(600, 800)
    font = dictionary(Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica"))
    page[NameObject("/Resources")] = dictionary(Font=dictionary(F=font))
    stream = DecodedStreamObject()
    shown = "".join(f"({line}) Tj 0 -14 Td " for line in text.split("\n") if line)
    stream.set_data(f"BT /F 10 Tf 40 760 Td {shown}ET".encode("latin-1"))
    page.replace_contents(stream)
    data = io.BytesIO()
    writer.write(data)
    return data.getvalue()


def workbook(**sheets):
    """Each sheet is a list of rows, or its XML. A number is shown as a date."""

    def cell(value):
        if isinstance(value, str):
            return f'<c t="inlineStr"><is><t>{escape(value)}</t></is></c>'
        return f'<c s="1"><v>{value}</v></c>'

    main, related = f'xmlns="{OFFICE}/spreadsheetml/2006/main"', f"{OFFICE}/officeDocument/2006/relationships"
    listed = "".join(f'<sheet name="{name}" r:id="{name}"/>' for name in sheets)
    links = "".join(
        f'<Relationship Id="{name}" Type="{related}/worksheet" Target="worksheets/{name}.xml"/>'
        for name in sheets
    )
    book = f'<Relationship Id="book" Type="{related}/officeDocument" Target="xl/workbook.xml"/>'
    styles = '<xf numFmtId="0"/><xf numFmtId="14"/>'
    files = {
        "_rels/.rels": f"<Relationships>{book}</Relationships>",
        "xl/workbook.xml": f'<workbook {main} xmlns:r="{related}"><sheets>{listed}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
        "xl/styles.xml": f"<styleSheet {main}><cellXfs>{styles}</cellXfs></styleSheet>",
    }
    for name, rows in sheets.items():
        xml = (
            rows
            if isinstance(rows, str)
            else "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
        )
        files[f"xl/worksheets/{name}.xml"] = f"<worksheet {main}><sheetData>{xml}</sheetData></worksheet>"
    return zipped(files)


def parts(harvest):
    return [(str(article.date), article.title, article.source, article.text) for article in harvest.articles]


def skips(harvest):
    return [(skip.where, skip.reason) for skip in harvest.skipped]
