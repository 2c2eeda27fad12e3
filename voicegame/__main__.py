from voicegame.app.cli import main

main()
