## Pac-Man and Ms. Pac-Man

pacman-no-such-rules = The game { $game } has these rules: { $rules }.
pacman-too-large = Pac-Man takes a maze of up to { $limit } × { $limit } cells.
pacman-no-player = Pac-Man needs a G, where the player starts.
pacman-no-ghosts = Pac-Man needs an S, or a house with a door, where the ghosts start.
pacman-no-dots = Pac-Man needs at least one dot (“.” in the file) that is not under the player.
pacman-dot-out-of-reach = The player cannot reach the dot at { $cell }, so the level could never end.
replay-damaged = This replay is damaged, cut short or changed, so it would not show the game that was played.
replay-newer = This replay needs a newer Paso.
replay-too-long = This replay is too long. One may last { $hours } hours, or less if the ghosts search a large maze.
