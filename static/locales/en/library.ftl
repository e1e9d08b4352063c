## Searching and selecting

library-show = Show
library-your-work = Your work
library-bin = Bin
library-bin-counted = Bin ({ $count })
library-search = Search
library-search-label = Search the library
library-kind = Kind
library-all-kinds = All kinds
library-no-match = Nothing matches.
library-empty = Nothing is here yet. Whatever you change on any page is kept here.
library-bin-empty = The bin is empty. What you delete stays here for at least { $days } days.
library-select = Select { $title }
library-select-all = Select all
library-selected = { $count } selected
library-merge = Merge sessions
library-delete-selected = Delete selected
library-restore-selected = Restore selected
library-destroy-selected = Delete selected for good

## Sections

library-sessions = Timer sessions
library-sessions-about = Select several to merge them.
library-training = Sets and repertoires
library-saved = Saved
library-recent = Recent
library-recent-about = What you have changed, kept as you go.
library-set-aside = Set aside
library-set-aside-about = These are damaged or from a newer release. They are kept whole, and go into an export.
library-bin-about = Each item stays here for at least { $days } days.

## A row

library-kind-session = Session
library-kind-algorithm-set = Algorithm set
library-kind-repertoire = Repertoire
# Deleted solves, attempts and the like; not best times.
library-kind-records = Records
library-untitled = Untitled
library-rival = The other version, from changes made on two devices
library-from-session = From “{ $session }”
library-set-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
library-as-white = As White
library-as-black = As Black
# Stands beside “As White”.
library-from-collection = from “{ $collection }”
library-solve = Solve { $time }
library-drill-time = Drill time { $time }
library-rename = Rename
library-destroy = Delete for good
library-download = Download
library-unreadable = It could not be read.

## Deleting, restoring and merging

library-binned = Moved “{ $title }” to the bin.
library-binned-items =
    { $count ->
        [one] Moved { $count } item to the bin.
       *[other] Moved { $count } items to the bin.
    }
library-restored = Restored “{ $title }”.
library-restored-items =
    { $count ->
        [one] Restored { $count } item.
       *[other] Restored { $count } items.
    }
library-destroyed = Deleted “{ $title }” for good.
library-destroyed-items =
    { $count ->
        [one] Deleted { $count } item for good.
       *[other] Deleted { $count } items for good.
    }
library-destroy-question = Delete for good?
library-destroy-warning = You will not be able to restore “{ $title }”.
library-destroy-warning-items =
    { $count ->
        [one] You will not be able to restore { $count } item.
       *[other] You will not be able to restore { $count } items.
    }
library-keep-in-bin = Keep in the bin
library-not-stored = This could not be stored, so it holds only in this tab until storage works again.
library-not-changed = Nothing was changed: it is no longer there, or storage could not be read.
# $sessions is 2 or more.
library-merged =
    { $count ->
        [one] Merged { $sessions } sessions into “{ $name }”, with { $count } solve.
       *[other] Merged { $sessions } sessions into “{ $name }”, with { $count } solves.
    }
library-merge-unreadable = Nothing was merged, since some solves could not be read.
library-merge-two-events = Only sessions of one event can be merged, and these have { $one } and { $other }. A session’s event can be corrected in the Timer.

## Earlier versions

library-versions = Earlier versions
library-versions-none = There is none yet. One is kept whenever a tool or a large deletion takes something away. What you saved, or replaced whole, is an item of its own in the Library.
library-versions-about = This device keeps up to { $most }. If you restore one, the present version joins this list.
library-version-restored = Restored.

## Numbers of things, each of which stands alone or in a list

library-count-sessions =
    { $count ->
        [one] { $count } timer session
       *[other] { $count } timer sessions
    }
library-count-solves =
    { $count ->
        [one] { $count } solve
       *[other] { $count } solves
    }
library-count-play-attempts =
    { $count ->
        [one] { $count } attempt in Play
       *[other] { $count } attempts in Play
    }
library-count-case-notes =
    { $count ->
        [one] { $count } note on a case
       *[other] { $count } notes on cases
    }
library-count-algorithm-sets =
    { $count ->
        [one] { $count } algorithm set
       *[other] { $count } algorithm sets
    }
library-count-drill-times =
    { $count ->
        [one] { $count } drill time
       *[other] { $count } drill times
    }
library-count-chess-cards =
    { $count ->
        [one] { $count } chess card
       *[other] { $count } chess cards
    }
library-count-chess-answers =
    { $count ->
        [one] { $count } answer in chess training
       *[other] { $count } answers in chess training
    }
library-count-repertoires =
    { $count ->
        [one] { $count } repertoire
       *[other] { $count } repertoires
    }
library-count-reviews =
    { $count ->
        [one] { $count } game review
       *[other] { $count } game reviews
    }
library-count-lessons =
    { $count ->
        [one] { $count } finished lesson
       *[other] { $count } finished lessons
    }
library-count-records =
    { $count ->
        [one] { $count } record
       *[other] { $count } records
    }
library-count-sequences =
    { $count ->
        [one] { $count } sequence
       *[other] { $count } sequences
    }
library-count-attempts =
    { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
library-count-cubes =
    { $count ->
        [one] { $count } cube
       *[other] { $count } cubes
    }
library-count-searches =
    { $count ->
        [one] { $count } search
       *[other] { $count } searches
    }
library-count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
library-count-collections =
    { $count ->
        [one] { $count } collection
       *[other] { $count } collections
    }
library-count-puzzle-sets =
    { $count ->
        [one] { $count } set of puzzles
       *[other] { $count } sets of puzzles
    }
library-count-unreadable =
    { $count ->
        [one] { $count } unreadable text
       *[other] { $count } unreadable texts
    }
library-count-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }

## The backup

library-backup = Backup
library-backup-about = This browser may clear your work when space runs short. An export holds all of it, with your times and settings. Importing one brings back what is missing, and deletes nothing.
library-backup-never = You have made no backup from this browser yet.
library-backup-last = Last backup: { $date }.
library-backup-due = Much of your work is in no backup.
library-export = Export everything
library-exporting = Exporting…
library-export-not-whole = This export is not whole: some stored work could not be read, so it holds only the rest. Keep your earlier backups.
library-send = Send to another device
library-send-about = On the other device, open this page and import the file.
library-reading = Reading…
library-importing = Importing…
# Stands for a file’s name.
library-pasted = Pasted text
library-one-file = Only “{ $name }” is previewed, since backups are imported one at a time.
library-refused-not-a-backup = { $name } was not imported: it is not a Cubemate backup.
library-refused-newer = { $name } was not imported: it was saved by a newer release.
library-refused-broken = { $name } was not imported: it is not a whole Cubemate backup, and cannot be read past line { $line }.
library-refused-unread = { $name } was not imported: the browser could not read it.
library-refused-stopped = { $name } was not imported: you stopped it.

## The preview of a backup

library-preview-title = Import a backup
library-preview-label = What the backup brings
library-preview-nothing = All the work in “{ $name }” is here already.
library-preview-about = This is what “{ $name }” brings. Nothing here is deleted.
library-preview-confirm = Import this backup
library-preview-example = “{ $name }”
library-preview-new = New
library-preview-returns = Returns
library-preview-returns-about = You deleted these here after the backup was made.
library-preview-changes = Changes
library-preview-changes-about = The backup has changes that these lack.
library-preview-twice = Kept twice
library-preview-twice-about = These were changed both here and there, so you get both versions.
library-preview-earlier-about = These stay as they are now. The backup’s version is kept under Earlier versions.
library-preview-binned = New in the bin
library-preview-binned-about = These were in the bin when the backup was made.
library-preview-mends =
    { $count ->
        [one] It mends { $count } lost piece of a file of games or puzzles.
       *[other] It mends { $count } lost pieces of files of games or puzzles.
    }
library-preview-settings =
    { $count ->
        [one] It changes { $count } setting.
       *[other] It changes { $count } settings.
    }
library-flaw-not-whole = This backup was not whole when it was made.
library-flaw-damaged =
    { $count ->
        [one] { $count } part of it is damaged or missing. Nothing here is replaced by a damaged part.
       *[other] { $count } parts of it are damaged or missing. Nothing here is replaced by a damaged part.
    }
library-flaw-missing =
    { $count ->
        [one] { $count } piece of a file of games or puzzles is neither here nor in it. Importing a sound backup, or that file again, mends this.
       *[other] { $count } pieces of files of games or puzzles are neither here nor in it. Importing a sound backup, or that file again, mends this.
    }

## How an import ended

library-import-stopped = Stopped. Nothing was imported from { $name }.
library-import-not-stored = Nothing was imported from { $name }: browser storage is blocked or full, or the file has changed.
library-import-interrupted = The import of { $name } was cut off, so nothing was added. Import it again.
library-imported-new =
    { $count ->
        [one] Imported { $count } new item.
       *[other] Imported { $count } new items.
    }
library-imported-returned =
    { $count ->
        [one] Brought back { $count } item.
       *[other] Brought back { $count } items.
    }
library-imported-changed =
    { $count ->
        [one] Updated { $count } item.
       *[other] Updated { $count } items.
    }
library-imported-twice =
    { $count ->
        [one] Kept both versions of { $count } item.
       *[other] Kept both versions of { $count } items.
    }
library-imported-earlier =
    { $count ->
        [one] Added { $count } earlier version.
       *[other] Added { $count } earlier versions.
    }
library-imported-binned =
    { $count ->
        [one] Put { $count } item in the bin.
       *[other] Put { $count } items in the bin.
    }
library-imported-mended =
    { $count ->
        [one] Mended { $count } lost piece of a file of games or puzzles.
       *[other] Mended { $count } lost pieces of files of games or puzzles.
    }

## The copy in a folder

library-folder = Folder
library-folder-title = Copy in a folder
library-folder-about = Cubemate can keep a backup in a folder as you work. If Dropbox, Syncthing or the like carries that folder, every device that you choose it on holds the same work.
library-folder-unsupported = This browser cannot keep a copy in a folder, as Chrome and Edge can. To carry your work to another device, import a backup there.
library-folder-choose = Keep a copy in a folder
library-folder-outdated = The copy in “{ $name }” is not up to date.
library-folder-copying = Your work is copied to “{ $name }” as it changes.
library-folder-shared =
    { $count ->
        [one] Your work is shared through “{ $name }” with { $count } other device.
       *[other] Your work is shared through “{ $name }” with { $count } other devices.
    }
library-folder-nameless-outdated = The copy in your folder is not up to date.
library-folder-nameless-copying = Your work is copied to your folder as it changes.
library-folder-nameless-shared =
    { $count ->
        [one] Your work is shared through your folder with { $count } other device.
       *[other] Your work is shared through your folder with { $count } other devices.
    }
library-folder-last = Last worked: { $date }.
library-folder-busy = Copying…
library-folder-never = It has not worked yet.
library-folder-lapsed = The browser’s permission to use the folder has lapsed.
library-folder-not-loaded = A part of Cubemate could not be loaded.
library-folder-failed = The folder could not be read or written. It may have been moved, or its disk may be full.
library-folder-storage-failed = Browser storage is blocked or full, so nothing could be taken in.
library-folder-allow = Allow again
library-folder-check = Check now
library-folder-stop = Stop using it
library-folder-file-damaged = { $name } is damaged or only half copied. Nothing was taken from it, and it will be tried again.
library-folder-file-newer = { $name } comes from a newer release. Nothing is taken from it until Cubemate is updated here.
# $things is a list such as “1 sequence and 2 solves”.
library-synced = From another device: { $things }.
library-synced-deletions = Deleted on another device, and now in the bin here: { $things }.
