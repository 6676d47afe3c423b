"""Players who each race through their words as fast as the bot answers."""

import re
import time
from collections import defaultdict

from tests.support.world import GROUP


class Racers:
    """Each misses once and then names the word, looking it up as no player could."""

    def __init__(self, world, count):
        self.world, self.people = world, {n: world.person(n, f"P{n}") for n in range(1, count + 1)}
        self.answered, self.solved_at = set(), defaultdict(list)
        world.server.on_shown = self.on_shown

    def join(self, lobby):
        for person in self.people.values():
            person.post(f"/start {lobby.button('Join')['url'].partition('=')[2]}")

    def on_shown(self, shown):
        self.world.server.log.append(shown)
        step = re.search(r"Word (\d+) of", shown.text)
        # A board may come twice after a crash.
        seen = (shown.chat_id, step and step[1], "Missed" in shown)
        if step and shown.chat_id in self.people and seen not in self.answered:
            self.answered.add(seen)
            self.move(self.people[shown.chat_id], int(step[1]), has_missed=seen[2])

    def move(self, person, number, has_missed):
        if not has_missed:
            return person.post("z")
        sql = "SELECT word FROM set_words WHERE place = :place"
        self.solved_at[person.id].append(time.monotonic())
        return person.post(self.world.rows(sql, place=number - 1)[0][0])

    def podiums(self):
        return [each for each in self.world.server.shown_in(GROUP) if "race is over" in each]
