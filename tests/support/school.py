"""A whole school at the server's door, and workers that are killed while it waits."""

import random
import re
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from html import unescape
from itertools import count, cycle, islice
from threading import Event

import httpx
import psutil

from tests.support.crowd import ask, verdict

VISITORS = 60
VISITS = [
    "/?level=3&scene=animals&seed={}",
    "/play/maze?level=4&seed={}",
    "/",
    "/api/v1/maze.pdf?level=3&seed={}",
    "/quiz?level=4&seed={}",
    "/play/boxes?level=4&seed={}",
]


def pictures_on(page):
    return sorted(set(map(unescape, re.findall(r'<img src="([^"]*)"', page.text))))


def client(url):
    limits = httpx.Limits(max_keepalive_connections=6)
    return httpx.Client(base_url=url, timeout=120, trust_env=False, limits=limits, verify=False)


def rush(url, pupils):
    """How often each status was the answer, while two class sets at level 7 were being made."""

    def class_set(seed):
        names = "\n".join(f"Pupil {chr(65 + n % 26)}{chr(97 + n // 26)}" for n in range(pupils))
        with client(url) as http:
            return [http.post(f"/api/v1/class-set.pdf?level=7&seed={seed}", data={"names": names})]

    def visit(seed, link):
        with client(url) as http, ThreadPoolExecutor(6) as connections:  # as a browser has
            page = http.get(link.format(seed))
            pictures = pictures_on(page) if link == "/" else []
            return [page, *connections.map(http.get, pictures)]

    with ThreadPoolExecutor(VISITORS + 2) as threads:
        large = threads.map(class_set, (1, 2))
        time.sleep(0.5)
        visits = threads.map(visit, count(), islice(cycle(VISITS), VISITORS))
        return Counter(answer.status_code for each in (*visits, *large) for answer in each)


def under_fire(server, kills):
    """How many answers were "right", "busy" or "wrong". The load comes and goes between kills."""
    rng, is_over, is_loaded = random.Random(1), Event(), Event()

    def teacher(number):
        answers = []
        with client(server.url) as http:
            while not is_over.is_set():
                if is_loaded.wait(0.1):
                    title = f"Client {number} round {len(answers)}"
                    answers.append((title, ask(http, title, whole_class=number % 2)))
        return answers

    with ThreadPoolExecutor(8) as threads:
        teachers = threads.map(teacher, range(8))
        try:
            for kill in range(kills):
                is_loaded.set() if kill % 3 else is_loaded.clear()
                time.sleep(rng.uniform(0.5, 2.5))
                with suppress(psutil.NoSuchProcess):
                    rng.choice(server.workers()).kill()
        finally:
            is_over.set()
        return Counter(verdict(*answer) for answers in teachers for answer in answers)
