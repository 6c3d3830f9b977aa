import troubleshooting

from envbuild.catalog.causes import entries


def test_the_troubleshooting_page_is_current():
    text = troubleshooting.PAGE.read_text(encoding="utf-8")
    assert text == troubleshooting.page(), "run `python scripts/troubleshooting.py`"
    assert all(f"| `{cause_id}` |" in text for cause_id in entries())
