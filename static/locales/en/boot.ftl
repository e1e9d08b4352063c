## What is said before the app has loaded, or after it has stopped. Each is one plain line.

# This language's name for itself.
boot-language = English
boot-loading = Loading…
boot-no-wasm = Cubemate needs WebAssembly, which this browser lacks or has switched off.
boot-old-browser = Cubemate needs a newer browser: Chrome 117, Firefox 121, Safari 16.4, or later.
boot-not-loaded = Cubemate could not be loaded. Check the connection, then reload.
boot-stopped = Cubemate has stopped
boot-stopped-about = This is a fault in Cubemate, not in what you did. Your saved work is safe. Here is what you had open, to copy.
boot-input = Your input
boot-copy = Copy
boot-reload = Reload
boot-library = Open the library
boot-update-ready = A new version of Cubemate is ready.
boot-update = Update
boot-later = Later
