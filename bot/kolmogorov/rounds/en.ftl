## Cards

unanswered =
    .kept = These questions stay on your desk for one more round:
    .dropped = These got no answer of their own, and are off your desk:
    .covered = My post answered them
