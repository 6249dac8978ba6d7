"""Fifty clients at once, who each check their documents, and wait as a 503 tells them."""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx

from tests.support.pdf import page_text, pages

CLIENTS = 50
MOST_TRIES = 60


def crowd(url, rounds):
    """How many answers were "right", "busy" or "wrong"."""

    def client(number):
        answers = []
        for title in (f"Client {number} round {each}" for each in range(rounds)):
            for _ in range(MOST_TRIES):
                answers.append((title, response := ask(http, title, whole_class=number % 2)))
                if response.status_code != 503:
                    break
                time.sleep(int(response.headers["Retry-After"]))
        return answers

    with (
        httpx.Client(base_url=url, timeout=120, trust_env=False) as http,
        ThreadPoolExecutor(CLIENTS) as threads,
    ):
        answers = [answer for each in threads.map(client, range(CLIENTS)) for answer in each]
    return Counter(verdict(*answer) for answer in answers)


def ask(http, title, whole_class):
    query = {"title": title, "level": 3, "answers": "after"}
    if whole_class:
        names = "\n".join(f"Pupil {letter}" for letter in "ABCDEF")
        return http.post("/api/v1/class-set.pdf", params=query, data={"names": names})
    return http.get("/api/v1/maze.pdf", params=query)


def verdict(title, response):
    if response.status_code != 200:
        return "busy" if response.status_code == 503 else "wrong"
    sheets = pages(response.content)
    is_whole = len(sheets) == (7 if response.request.method == "POST" else 2)
    return "right" if is_whole and all(title in page_text(page) for page in sheets) else "wrong"
