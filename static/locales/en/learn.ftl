## The list of lessons

learn-begin = Begin: { $title }
learn-next = Next: { $title }
learn-progress = Progress
learn-count = { $done } of { $total } lessons done
learn-lesson-done = Done
learn-finished = You have finished the course. Here is how to go on.
learn-afterwards = After the course
learn-no-such-lesson = The link names a lesson that this course does not have.
learn-progress-unreadable = Some of your finished lessons could not be read, so they may show as not done.

## In a lesson

learn-all-lessons = All lessons
learn-step = Step { $number } of { $total }
learn-previous = Previous step
learn-again = Start this step again
learn-next-lesson = Next lesson
learn-finish = Finish
learn-well-done = Well done!
