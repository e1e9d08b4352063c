## Why background work failed

# $cause is the browser’s own report, often in English.
worker-stopped = The background worker stopped: { $cause }. Your work is safe; try again to restart it.
worker-not-started = The background worker could not be loaded. Check the connection and try again. Your work is safe.
worker-file-unread = The file could not be read. Choose it again.
worker-no-algorithms = The algorithms could not be downloaded. Check the connection and try again.
worker-no-network = The chess engine could not be downloaded. Check the connection and try again.
worker-no-openings = The names of openings could not be downloaded. Check the connection and try again.
worker-no-puzzles = The puzzles could not be downloaded. Check the connection and try again.
