## What is known of the shortest solution

proof-optimal =
    { $count ->
        [one] { $count } move, the shortest possible
       *[other] { $count } moves, the shortest possible
    }
proof-bound =
    { $count ->
        [one] { $count } move; none under { $least }
       *[other] { $count } moves; none under { $least }
    }
proof-shortening = Looking for a shorter one…
proof-keep = Keep this one
proof-undone = These moves undo the scramble.
proof-undone-with-slices = These moves undo the scramble, slices included.
proof-in-stages = Solve in stages
proof-face-turns = Face turns only

## The proof

proof-label = Proof
proof-prove = Prove the shortest
proof-searching =
    { $count ->
        [one] Trying every solution of { $count } move
       *[other] Trying every solution of { $count } moves
    }
proof-estimating = Working out the time left…
proof-time-left = About { $likely } left.
proof-time-left-at-most = About { $likely } left, and { $most } at most.
proof-duration =
    { $unit ->
        [second] { $count } s
        [minute] { $count } min
        [hour] { $count } h
       *[day] { $count } days
    }
proof-out-of-memory = There is not enough memory for a table. Close other tabs or apps, and try again.
proof-broke-off = The proof broke off. What it had proved still holds, and it goes on from there if you try again.

## Every shortest solution

proof-list-all = List them all
proof-all =
    { $count ->
        [one] The only solution of length { $moves }
       *[other] All { $count } solutions of length { $moves }
    }
proof-first-shown = The first { $count } are shown. Copy takes them all.
proof-copy-all = Copy all solutions
proof-all-copied = Solutions copied.
proof-close-list = Close the list

## The table

proof-asks = A proof needs a table, which is made once on this device and kept as a cache. You can remove it at any time.
proof-table-size = Size of the table
proof-table-costs = It takes about { $making } to make. A typical proof then takes { $proving } on one core.
proof-make = Make the table
proof-loading = Checking the table…
proof-making = Making the table…
proof-remaking = The table was damaged, so it is being made again…
proof-keeping = Storing the table…
proof-smaller-table = There was memory only for a table of { $size }, so the proof takes longer.
proof-not-kept = There is no room to store the table, so it will be made again next time. Your saved work is safe.
proof-table = The table for proofs
proof-kept = A table of { $size } is kept on this device. It is in no backup.
proof-remove-table = Remove it
proof-table-removed = The table was removed.
proof-table-not-removed = The browser did not remove the table. Clear this site’s cached files in its settings.
