reviewing-ended = The review of { $players } has ended.
reviewing-show = Show
reviewing-failed = The review has stopped. Games that were finished are kept.
