## Kinds of document

saved-kind-sequence = Sequence
saved-kind-attempt = Attempt
saved-kind-cube = Cube
saved-kind-search = Search
saved-kind-game = Game
saved-kind-collection = Collection
saved-kind-puzzles = Puzzles
saved-kind-unreadable = Data

## Names that the store gives

saved-name-copy = { $title } (copy)
# A timer session for solves whose own session is gone.
saved-name-recovered = Recovered
saved-name-closed-tab = The last changes of a closed tab
saved-name-setting = The setting { $name }

## Storage

saved-failing = Browser storage is blocked or full, so your work is not being saved. You can go on in this tab, and export it from the Library.
saved-healthy = Storage works again, and your work is saved.
saved-setting-failing = Browser storage is blocked or full, so this setting is not being saved.
saved-set-aside = Some saved data is damaged or from a newer release. It is set aside, whole, in the Library.
saved-part-not-loaded = A part of Cubemate could not be loaded. Check the connection, and reload.
saved-not-migrated = Your earlier work is safe, but cannot be shown until all of this release has loaded. Check the connection, and reload.
saved-migrating =
    { $count ->
        [one] Bringing your saved work up to date: { $count } item…
       *[other] Bringing your saved work up to date: { $count } items…
    }
saved-open-library = Open library

## Saving and copies

saved-done = Saved in your library.
saved-not-stored = It could not be stored. It stays in this tab, and an export will hold it.
saved-copy-of-saved = Your changes go to a copy, so the saved one stays as it was.
saved-open-elsewhere = This is open in another tab, so your changes here go to a copy.
saved-perhaps-open-elsewhere = This may be open in another tab, so your changes here go to a copy.
saved-both-versions = “{ $title }” was changed in two places. The Library has both versions.

## The bin

# The title comes with its own quotes, where it needs any.
saved-moved-to-bin = Moved { $title } to the bin.
saved-in-bin = This is in the bin.
saved-revived = “{ $title }” had been deleted. Your change has brought it back.
saved-open-bin = Open the bin

## Backups and the folder

saved-backup-read = The backup has been read, and waits for you in the Library.
saved-reminder = Much of your work is only in this browser, which may clear it. Export a backup from the Library.
saved-folder-lapsed = Permission to keep a copy in your folder has lapsed.
saved-folder-allow = Allow again
saved-folder-failing = The copy in your folder is not being kept up.
saved-folder-unusable = That folder could not be used. Choose another, or export a backup.
saved-folder-not-released = Browser storage is blocked, so the folder could not be let go.
