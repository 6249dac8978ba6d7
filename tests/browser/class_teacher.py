"""What a teacher does on the class page."""

from playwright.sync_api import expect

from tests.support.pdf import page_text, pages

LINK = "/class?level=2&seed=4"


def block_site_data(page):
    """Both stores then throw when they are read, as they do in a browser that is set so."""
    page.add_init_script("""const get = () => { throw new DOMException("", "SecurityError") };
        Object.defineProperties(window, {localStorage: {get}, sessionStorage: {get}})""")


def name(page, number):
    return page.get_by_label(f"Name of pupil {number}", exact=True)


def press(page, words):
    page.get_by_role("button", name=words, exact=True).click()
    page.wait_for_load_state()  # with no script a new page comes, and half a form must not be sent


def file_from(page, words):
    with page.expect_download() as download:
        press(page, words)
    return download.value.path().read_bytes()


def downloaded(page, words="Download PDF"):
    """Each page's text. A footer's code stands for the maze and its picture."""
    return [page_text(sheet) for sheet in pages(file_from(page, words))]


def upload(page, content):
    page.set_input_files("#file", {"name": "4b.csv", "mimeType": "text/csv", "buffer": content})


def shows(page, *names):
    expect(page.locator("#head-count")).to_contain_text(f": {len(names)}")
    expect(page.locator("[name=pupil]")).to_have_count(len(names))
    for row, text in enumerate(names):
        expect(page.locator(f"#pupil-{row}")).to_have_value(text)
