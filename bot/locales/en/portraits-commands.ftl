### /sheet portrait

cmd-sheet-portrait = Give a sheet a picture, which everyone sees on its turn
    .name = portrait
cmd-sheet-portrait--image = A PNG, JPEG, WebP or GIF, up to 10 MB. A small square of its middle is kept
    .name = image
cmd-sheet-portrait--remove = Delete its portrait
