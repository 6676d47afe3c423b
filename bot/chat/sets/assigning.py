"""Setting a list as homework: one screen, whose buttons each carry the whole plan."""

from bot.chat.keyboards import WORD, Button, button, one_of, pager, rows, ticked
from bot.chat.sets import teaching
from bot.chat.talk import Talk
from bot.game.session import FULL_LIVES, SHORT_LIVES
from bot.play import homework, own_lists
from bot.play.codes import short_code
from bot.play.homework import ALL_WORDS, MAX_WORDS, Plan
from bot.view import pictures
from bot.view.markup import bold, html, name

_DAYS = (0, 1, 3, 7)
_LIVES = (FULL_LIVES, SHORT_LIVES, 10)
_CATEGORIES_A_PAGE = 20


PLAN = ":".join([WORD, WORD, one_of(_DAYS), one_of(_LIVES), one_of(pictures.NAMES), "(0|1)"])


def _plan(key: str, words: str, days: str, lives: str, picture: str, shows_clue: str) -> Plan:
    return Plan(key, words, int(days), int(lives), picture, int(shows_clue))


def begin(talk: Talk, key: str) -> None:
    picture = own_lists.mine(talk.seat, key).picture or talk.seat.chat.picture or pictures.GALLOWS
    talk.say(*_screen(talk, Plan(key, picture=picture)))


def show(talk: Talk, *fields: str) -> None:
    talk.show(*_screen(talk, _plan(*fields)))


def _screen(talk: Talk, plan: Plan) -> tuple[str, list[list[Button]]]:
    texts = talk.texts
    own = own_lists.mine(talk.seat, plan.list_key)
    category, size = homework.scope(talk.seat, plan)
    lines = [bold(texts("homework-title", name=own.name)), texts("homework-plan")]
    if size > MAX_WORDS:
        lines.append(texts("homework-too-many-words", most=MAX_WORDS))
    words = texts(
        "button-scope", name=name(category or texts("scope-all")), count=min(size, MAX_WORDS)
    )
    deadlines = [
        _option(texts("option-days", days=days), plan, plan._replace(days=days)) for days in _DAYS
    ]
    return html(*lines), [
        [button(words, "scope", *plan, 0)],
        # In a row of four, a phone would cut the first label short.
        *rows(deadlines, 2),
        [_option(f"❤️ {lives}", plan, plan._replace(lives=lives)) for lives in sorted(_LIVES)],
        [
            _option(texts(f"option-picture-{each}"), plan, plan._replace(picture=each))
            for each in pictures.NAMES
        ],
        [
            _option(texts(f"option-clue-{each}"), plan, plan._replace(shows_clue=each))
            for each in (1, 0)
        ],
        [button(texts("button-create-link"), "set-hw", *plan) | {"style": "primary"}],
    ]


def _option(label: str, plan: Plan, changed: Plan) -> Button:
    return ticked(button(label, "plan", *changed), changed == plan)


def show_categories(talk: Talk, *fields: str) -> None:
    plan = _plan(*fields[:-1])
    texts = talk.texts
    names = homework.categories(talk.seat, plan.list_key)
    first, turn = pager(len(names), _CATEGORIES_A_PAGE, int(fields[-1]), "scope", *map(str, plan))
    options = [
        _option(name(each), plan, plan._replace(words=short_code(each)))
        for each in names[first : first + _CATEGORIES_A_PAGE]
    ]
    everything = [_option(texts("scope-all"), plan, plan._replace(words=ALL_WORDS))]
    talk.show(texts("homework-pick-words", count=len(names)), [everything, *rows(options), turn])


def create(talk: Talk, *fields: str) -> None:
    if talk.tapped_id and homework.made_on(talk.seat, talk.tapped_id):
        talk.toast = talk.texts("homework-made-already")
        return
    made = homework.create(talk.seat, _plan(*fields), talk.tapped_id or 0)
    teaching.page(talk, made.token)
    teaching.send_link(talk, made.token)
