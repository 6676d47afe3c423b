"""A whole term of the class `c`, stored directly. Its pupils have the ids from 1000."""

import time
from random import Random

from bot.contests import queries as contests
from bot.contests.queries import Contest, Entrant
from bot.features.teaching.classes import queries as classes
from bot.features.teaching.classes.queries import Class, Pupil, Teacher
from bot.features.teaching.homework import queries as homework
from bot.features.teaching.homework.queries import FORMS, Homework, Try
from bot.game.word import Entry
from bot.util.days import DAY

LONGEST_NAME = "Maria Eduarda de Oliveira dos Santos Ferreir {:03}"
_RESULTS = {"hangman": "aaabbcH", "test": "aaaaAB", "learn": "aaaabc"}


def store_term(
    database, teacher_id, pupils=200, assignments=60, words=20, name=LONGEST_NAME.format
):
    """Each kind of homework in turn, with work that is missing, unfinished, late or tried again."""
    random, began = Random(1), time.time() - 3 * assignments * DAY
    with database.transaction() as db:
        classes.save(db, Class("c", "7B Spanish", "code", began))
        classes.save_teacher(db, Teacher("c", teacher_id, "Ms Ann", "en", 1))
        classes.save_pupils(
            db, *(Pupil(f"p{n}", "c", name(n), began, 1, 1000 + n, "", "en") for n in range(pupils))
        )
        for number in range(assignments):
            work = _store_homework(db, teacher_id, number, words, began + (3 * number + 1) * DAY)
            for user_id in range(1000, 1000 + pupils):
                _store_work(db, random, work, user_id)


def _store_homework(db, teacher_id, number, words, at):
    contest = Contest(
        f"h{number}", "homework", teacher_id, teacher_id, 0, 0, "en", at, author_id=teacher_id,
        name=f"Spanish for the year: Week {number + 1}", size=words, ends_at=at + 3 * DAY,
    )  # fmt: skip
    contests.save(db, contest)
    letters = "abcdefghijklmnopqrstuvwxyz"
    texts = [
        f"la pala{letters[number % 26]}{letters[n // 26]}{letters[n % 26]}" for n in range(words)
    ]
    contests.add_words(db, contest.token, [Entry(text, clue="its meaning") for text in texts])
    work = Homework.of(contest)._replace(class_token="c", form=FORMS[number % 3])
    homework.save(db, work)
    return work


def _store_work(db, random, work, user_id):
    luck = random.random()
    if luck < 0.08:
        return
    played = work.size // 2 if luck < 0.16 else work.size
    results = "".join(random.choices(_RESULTS[work.form], k=played)).ljust(work.size, ".")
    answers = "\n".join(f"la pala{random.randrange(50)}" for _ in results) * (work.form == "test")
    is_late = luck > 0.9
    played_at = work.ends_at + (DAY if is_late else -2 * DAY) * luck / 2
    entrant = Entrant(work.token, user_id, "", "", "en", results, work.made_at, played_at)
    contests.save_entrant(db, entrant._replace(answers=answers, is_late=int(is_late)))
    if 0.5 < luck < 0.56:
        homework.add_earlier_try(db, work.token, user_id, 1, Try("B" * work.size, "", work.made_at))
