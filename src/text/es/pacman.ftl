## Pac-Man and Ms. Pac-Man

pacman-no-such-rules = El juego { $game } tiene estas reglas: { $rules }.
pacman-too-large = Pac-Man admite laberintos de hasta { $limit } × { $limit } celdas.
pacman-no-player = Pac-Man necesita una G, donde empieza el jugador.
pacman-no-ghosts = Pac-Man necesita una S, o una casa con puerta, donde empiezan los fantasmas.
pacman-no-dots = Pac-Man necesita al menos un punto (“.” en el archivo) que no esté debajo del jugador.
pacman-dot-out-of-reach = El jugador no puede llegar al punto de { $cell }, así que el nivel nunca terminaría.
replay-damaged = Esta repetición está dañada, incompleta o modificada, así que no mostraría la partida que se jugó.
replay-newer = Esta repetición necesita una versión más reciente de Paso.
replay-too-long = Esta repetición es demasiado larga. Puede durar { $hours } horas, o menos si los fantasmas buscan en un laberinto grande.
