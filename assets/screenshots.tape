# Remakes screenshots/. From the project's folder: cargo build --release && vhs assets/screenshots.tape

Output screenshots/demo.gif

Set FontFamily "DejaVu Sans Mono"
Set FontSize 13
Set LineHeight 1
Set LetterSpacing 0
Set Width 1040
Set Height 600
Set Padding 12
Set Theme "Catppuccin Mocha"
Set Framerate 8
Set CursorBlink false
Set TypingSpeed 90ms

Hide
# A folder with a short path, since the app shows the file's.
Type@1ms `PATH="$PWD/target/release:$PATH"; mkdir -p /tmp/dice && cp assets/wolf.csv /tmp/dice && cd /tmp/dice && dice-tui --seed 48151`
Enter
Wait+Screen /How many sides/
Show

Sleep 600ms
Type "7"
Enter
Sleep 700ms
Screenshot screenshots/picker.png
Sleep 500ms
Type "6"
Enter
Sleep 500ms

Space@350ms 3
Type "a"
Wait+Screen /finally got/
Sleep 1200ms

# A fixed number of rolls, game after game, so that the picture is the same each time.
Hide
Type "l"
Space@1ms 3000
Type "l"
Space@1ms 200
Wait+Screen /finally got/
Sleep 300ms
Show
Sleep 500ms
Screenshot screenshots/game.png
Sleep 1200ms

Type "r3600"
Enter
Sleep 700ms
Screenshot screenshots/tabulation.png
Sleep 1s
Hide
Type "r36B"
Enter
Show
Wait+Screen /36,000,000,000 rolls of/
Sleep 1500ms

Type "c"
Sleep 1s
Screenshot screenshots/convergence.png
Sleep 2500ms

Hide
Type "4owolf.csv"
Enter 2
Sleep 300ms
Show
Sleep 700ms
Screenshot screenshots/my-dice.png
Sleep 2500ms
