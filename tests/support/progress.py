"""Following a request as a page does."""

import time
from concurrent.futures import ThreadPoolExecutor


def progress_heard(http, link, ticket="mine", root="", lang="en", data=None):
    """What `/progress` said while `link` was being answered."""
    headers, heard = {"Progress-Ticket": ticket}, []
    with ThreadPoolExecutor() as thread:
        method = "POST" if data else "GET"
        asked = thread.submit(http.request, method, link, headers=headers, data=data)
        while not asked.done():
            answer = http.get(f"{root}/progress?lang={lang}", headers=headers).raise_for_status()
            if answer.status_code == 200:
                heard.append(answer.json())
            time.sleep(0.05)
    asked.result().raise_for_status()
    return heard
