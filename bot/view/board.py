"""A game as one Telegram message."""

from collections.abc import Sequence
from dataclasses import replace

from markupsafe import Markup

from bot.game.alphabet import KOREAN
from bot.game.session import Session
from bot.view import lines, pictures
from bot.view.markup import bold, code, html, monospace, name, spaced, width
from bot.view.texts import Texts

# Monospace columns on a narrow phone: beside the label, and on a line of their own.
_FIRST_LINE = 21
_FULL_LINE = 29
_MAX_HEARTS = 10


def board(
    texts: Texts,
    session: Session,
    mover: str = "",
    notes: Sequence[str] = (),
    picture: str = "",
    *,
    takes_only_taps: bool = False,
    greets: bool = True,
    first_line: str = "",
) -> Markup:
    """It has as many lines after a guess as before, so that the keyboard stays where it is."""
    if not first_line:
        first_line = _first_line(texts, session, mover, picture, greets)
    return html(
        first_line,
        "",
        _word_so_far(texts, session),
        *lines.hints(texts, session),
        "",
        monospace(pictures.draw(session, picture)),
        _hearts(session),
        *notes,
        _last_line(texts, session, takes_only_taps),
    )


def _first_line(texts: Texts, session: Session, mover: str, picture: str, greets: bool) -> str:
    """Where the gallows is not wanted, neither is the game's name."""
    if not (session.moves or greets):
        return lines.opening(texts, session)[1]
    if session.moves or not pictures.is_friendly(picture):
        return headline(texts, session, mover)
    return f"{texts('start-friendly')} {lines.opening(texts, session)[1]}"


def _word_so_far(texts: Texts, session: Session) -> Markup:
    return spaced(bold(texts("word-so-far")), code(_wrapped_mask(session)))


def _wrapped_mask(session: Session) -> str:
    """Breaks between words, and between Korean syllables, where a phone would break anywhere.

    It goes by the empty board, whose pieces are the widest, so that the breaks never move.
    """
    mask = lines.mask(session)
    if len(mask) <= _FIRST_LINE and session.word.alphabet is not KOREAN:
        return mask
    text = ""
    room = _FIRST_LINE
    for empty, piece in zip(_pieces(replace(session, moves=())), _pieces(session), strict=True):
        if text and width(empty) > room:
            text = f"{text}\n{piece.lstrip()}"
            room = _FULL_LINE - width(empty.lstrip())
            continue
        text = text + piece
        room = room - width(empty)
    return text


def _pieces(session: Session) -> list[str]:
    """The mask, cut where it may break. Each piece begins with the gap before it."""
    pieces = [""]
    gap = ""
    for (char, keys), cell in zip(session.word.cells, lines.cells(session), strict=True):
        if pieces[-1].strip() and (char == " " or len(keys) > 1):
            pieces.append("")
        pieces[-1] += gap + cell
        gap = " "
    return pieces


def _hearts(session: Session) -> str:
    if session.lives > _MAX_HEARTS:
        return f"❤️ × {session.lives_left}   🤍 × {session.mistakes}"
    return "❤️" * session.lives_left + "🤍" * session.mistakes


def _last_line(texts: Texts, session: Session, takes_only_taps: bool) -> str:
    word = session.word
    if session.guesses:
        return f"{texts('wrong')} {', '.join(map(word.with_marks, session.misses)) or '—'}"
    prompt = lines.prompt(texts, session)
    if takes_only_taps:
        prompt = texts("prompt-tap")
    if word.alphabet.name != texts.language:
        return f"{lines.word_language(texts, session)} {prompt}"
    return prompt


def ending(
    texts: Texts, session: Session, mover: str = "", notes: Sequence[str] = (), picture: str = ""
) -> Markup:
    result, *details = lines.ending(texts, session)
    art = monospace(pictures.draw(session, picture))
    if session.won:
        return html(
            _winning_line(texts, session, mover), bold(f"🎉 {result}"), art, *details, *notes
        )
    top = [headline(texts, session, mover)]
    if pictures.is_friendly(picture) and not session.gave_up:
        result = texts("lost-friendly")
    if session.gave_up:
        top = []
    if session.gave_up and mover:
        result = texts("group-gave-up", name=name(mover))
    return html(*top, _word_so_far(texts, session), art, bold(result), *details, *notes)


def short_ending(texts: Texts, session: Session, notes: Sequence[str], picture: str) -> Markup:
    """Without the last guess and the masked word, which may take several lines."""
    result, *details = lines.ending(texts, session)
    if session.won:
        result = f"🎉 {result}"
    elif pictures.is_friendly(picture) and not session.gave_up:
        result = texts("lost-friendly")
    return html(bold(result), monospace(pictures.draw(session, picture)), *details, *notes)


def _winning_line(texts: Texts, session: Session, mover: str) -> str:
    """Without the guess, which may be the word: a win shows that once."""
    if mover:
        return texts("solved-by", name=name(mover))
    return lines.verdict(texts, session)


def headline(texts: Texts, session: Session, mover: str = "") -> str:
    if not session.moves:
        return " ".join(lines.opening(texts, session))
    if not mover:
        return lines.verdict(texts, session)
    if (move := session.moves[-1]) in session.guesses:
        return f"{name(mover)}: {session.word.with_marks(move)} — {lines.verdict(texts, session)}"
    return f"{name(mover)}: {lines.verdict(texts, session)}"
