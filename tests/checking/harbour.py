"""A small story with a changing estimate, a wire text, a correction and an article that was rewritten."""

RAMMED = "The tanker Orsola rammed the northern breakwater at Kelmouth on Monday."
WIRE = (
    "Surveyors now put the leak at 900 barrels a day, the harbour office said. Divers spent the night by the"
    " hull and found a second tear near the stern. Booms have been laid across the river mouth to shield the"
    " oyster beds. Fishing crews were told to stay in port until the weather turns and the slick is mapped."
)
LOAN = (
    "Lender Tarn Bank is suing the owner of the Orsola over an unpaid loan. The claim was lodged with the"
    " maritime court and seeks the sale of two sister ships. Lawyers for the owner called the move premature"
    " and promised a vigorous defence. A first hearing is pencilled in for the autumn sitting of that court."
)
NOTICE = "Correction: We named the wrong lender. It is Marl Bank that is suing."
STANDING_NOTICE = "Correction: An earlier version of this article misspelled the name of the harbour master."

_ROWS = [
    ("rammed", "03-04", "Courier", f"{RAMMED} The leak is about 200 barrels a day. Nobody was hurt."),
    (
        "agrees",
        "03-04",
        "Post",
        "Crowds lined the quay. On Monday the Orsola rammed the breakwater north of Kelmouth.",
    ),
    ("again", "03-05", "Post", "Insurers are counting the cost since the tanker Orsola rammed a breakwater."),
    (
        "same-day",
        "03-04",
        "Herald",
        "Kelmouth council met on Monday to debate parking charges for the summer.",
    ),
    ("denies", "03-05", "Herald", "Its owner denied the Orsola rammed the northern breakwater at Kelmouth."),
    ("warns", "03-05", "Star", "Pilots warn that a tanker could ram the northern breakwater at Kelmouth."),
    ("other-day", "03-05", "Sun", "The tanker Orsola rammed the northern breakwater at Kelmouth on Friday."),
    ("recalls", "04-20", "Gazette", "The Orsola, a tanker, rammed Kelmouth's breakwater on 4 March."),
    ("months-on", "05-28", "Mail", "A tanker rammed the northern breakwater at Kelmouth."),
    ("guide", "03-05", "Explainer", "Here is how salvage works. On 21 March a cofferdam sealed the leak."),
    ("wire", "03-08", "Wire", WIRE),
    ("reprint", "03-08", "Post", WIRE),
    ("newer", "03-09", "Star", WIRE.replace("is mapped.", "is mapped. =SUM(A1) The leak worries them.")),
    ("echo", "03-09", "Herald", "Anglers are angry. Surveyors put the leak at 900 barrels a day."),
    ("low", "03-09", "Sun", "Surveyors now put the leak at 300 barrels a day, the harbour office said."),
    (
        "range",
        "03-15",
        "Courier",
        "The leak may be 3,000 to 4,500 barrels a day. The leak began on 4 March 2024.",
    ),
    ("sealed", "03-22", "Courier", "Engineers finished the cofferdam. Work on the wreck goes on."),
    ("wrong", "03-25", "Wire", LOAN),
    ("righted", "03-26", "Post", f"{LOAN}\n\n{NOTICE}"),
    *(
        (f"misspelt-{day}", f"04-{day:02}", "Weekly", f"{text}\n\n{STANDING_NOTICE}\n\n")
        for day, text in [
            (1, "Swans returned."),
            (9, "Rents rose."),
            (17, "A mural was unveiled."),
            (28, "Buses ran late."),
        ]
    ),
]
ARTICLES = [
    {"id": key, "date": f"2024-{day}", "source": source, "text": text} for key, day, source, text in _ROWS
]


def records(quotes):
    return [quote["record"] for quote in quotes]
