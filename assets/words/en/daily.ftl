### The room of the day.

daily-title = Daily room
daily-making = The room is taking shape…
daily-failed = The room could not be made.
daily-copy = Copy my result
daily-copied = copied
# It is copied, to be sent to friends. $over is how many more moves it took than it need have.
daily-result = { $over ->
    [0] Powerwalk { $date }, { $title }: { moves }, the shortest there is
   *[other] Powerwalk { $date }, { $title }: { moves }, { $over } over the shortest
}
daily-next-ready = A new room is ready: go back, and open this page again.
daily-next-in-minutes = { $minutes ->
    [one] The next room comes in { $minutes } minute, at midnight UTC.
   *[other] The next room comes in { $minutes } minutes, at midnight UTC.
}
daily-next-in-hours = { $hours ->
    [one] The next room comes in about { $hours } hour, at midnight UTC.
   *[other] The next room comes in about { $hours } hours, at midnight UTC.
}
