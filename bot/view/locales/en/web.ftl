## The page's own words. Those that begin with `page-` are sent to it.

page-title = Hangman
page-tagline = Guess the word, letter by letter.
page-places = Main places
page-place-new = Play
page-place-daily = Daily
page-place-learn = Learn
page-place-lists = Lists
page-place-classes = Classes
page-place-help = Menu
page-me = Me
page-type = Type here
page-type-word = Or the whole word
page-send = Send
page-attach = Send a file with words
page-history = Earlier messages
page-message = Message
# The page puts the minutes and seconds in place of 0:00.
page-time-left = in 0:00
page-close = Close
page-copy = Copy the link
page-copied = Copied. Paste it wherever you like.
page-qr = QR code of the link
page-offline = No connection. Your moves will be sent when it is back.
page-unreachable = There is no connection. Try again in a moment.

## What a screen reader says of a board

page-picture = The game’s picture
page-letters = Letters
page-blank = blank
page-space = space
page-lives = Lives left:
page-hit = in the word
page-miss = not in the word

## Coming in and signing out

page-your-name = Your name
page-enter = Play here
page-continue-as = Continue as
page-continue = Continue
page-not-me = I am someone else
page-in-telegram = Open in Telegram
page-have-code = I have a personal code
page-code = Personal code
page-sign-in = Sign in
page-need-link = To play, open a link from your teacher or a friend. If you have played here before, type your personal code.
page-link-closed = This link does not let new players in. Ask for a new one, or type your personal code.
page-code-help = It signs you in on another device, or here after you sign out. Write it down, and keep it to yourself.
page-sign-out = Sign out
page-privacy = Privacy
page-signed-out = You are signed out.
page-erased = Your data is erased.

## Under `hangman web`

web-first-person = Alex
page-pretend = Pretend people and a group
page-pretend-help = Be a teacher and her pupils, or all the players of a match. Each tab can be someone else.
page-pretend-names = Ben, Cleo, Dan, Eva, Finn, Gia, Hugo
page-add-person = Add a person
page-group = Group

## Refusals

error-web-request = I could not read that. Reload the page and try again.
error-web-signed-out = You are signed out. Open your link, or type your personal code.
error-web-host = This page is served only at { $url }. Open it there. A proxy must pass the Host header on.
error-web-origin = That request came from another site. Open { $url } itself.
error-web-link = This link does not let new players in. Ask for a new one.
error-web-name = Type a name with at least one letter. Its length is limited to { $most }.
error-web-code = Nobody has that code. Check it, or ask your teacher for yours.
error-web-too-long = That text is too long. Send at most { $most } characters at a time, or a file.
error-web-too-fast = That is too much at once. Wait a few seconds and try again.
error-web-too-many-visitors = Too many new players have come from your network. Try again in { $minutes } min.
error-web-too-many-codes = Too many wrong codes have come from your network. Try again in { $minutes } min.
error-web-too-many-uploads = You have sent too many files. Try again in { $minutes } min.
error-web-too-many-tabs = The game is open in too many windows. Close some of them.
error-web-crowded = Too many people are playing just now. Keep this page open, and it will try again.
error-web-too-many-people = There is room for only { $most } people. Erase one of them with /forget.
error-web-file-gone = That file is no longer kept. Ask me for it again.
error-web-unavailable = I cannot answer just now. Try again in a moment.

## What the features say of the browser

error-guest = As a guest you can play, but not add words or invite others. For that, ask this bot’s owner for an invitation.
button-in-browser = In a browser
privacy-in-browser = In a browser, a random number stands for the Telegram id. I also store your name, your personal code and my latest messages to you. Unless you are in a class, all of it is erased once you have been away for { $days } days.
