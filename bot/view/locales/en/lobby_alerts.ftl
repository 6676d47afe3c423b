watch-on = I will message you once, when a match or a race next opens here. Tap again to cancel.
watch-off = Okay, I will not message you.
watch-private = I will write to you here once, when your group next opens a match or a race. How about a game meanwhile?
watch-news = { $kind ->
        [race] 🏁 A word race
       *[other] 🎯 A match
    } is about to begin in “{ $group }”. Come and join!
error-too-many-watchers = { $most } people here are already waiting to be told, which is the limit. Keep an eye on the chat instead.
button-watch = 🔔 Tell me about the next one
button-open-group = Open the group
