## What a ghost is thinking

ghost-home = En casa
ghost-frightened = Asustado
ghost-eaten = Vuelve a casa
period-scatter = Dispersión
period-chase = Persecución
period-fright = Susto
period-pause = Pausa
thought-chase = { $ghost } está en { $cell }, en modo [thief:persecución], así que su personalidad elige su objetivo.
thought-chase-as = { $ghost } está en { $cell }, en modo [thief:persecución], y elige su objetivo como lo haría { $other }.
thought-scatter = { $ghost } está en { $cell }, en modo [path:dispersión], así que no le hace caso al jugador.
thought-frightened = { $ghost } está en { $cell } y está [flight:asustado], así que no tiene objetivo.
aim-player = Su objetivo es la celda del jugador, { $target }.
aim-ahead = El jugador está en { $player } y mira { $dir }; { $cells } { $cells ->
        [one] celda
       *[other] celdas
    } más adelante está { $cell }.
aim-is = Así que su objetivo es { $target }.
aim-overflow = Al mirar hacia arriba, un error del arcade cuenta también { $cells } a la izquierda, y da { $cell }.
aim-arrow = Traza una flecha desde { $ghost }, en { $from }, hasta { $pivot }.
aim-doubled = La duplica: 2 × { $pivot } − { $from } = { $target }, su objetivo.
aim-measure = Su distancia al jugador, en { $player }, al cuadrado, es { $squared }. El círculo de 8 celdas está en 64.
aim-far = Está lo bastante lejos, así que su objetivo es el jugador, { $target }.
aim-near = Está demasiado cerca, así que se va a su esquina: su objetivo es { $target }.
aim-loop = Su objetivo es { $target }, en el circuito que recorre en su esquina.
aim-corner = Su objetivo es { $target }, más allá de una esquina. Nunca podrá llegar, así que termina dando vueltas ahí.
aim-floor = A* no puede llegar ahí, así que toma la celda libre más cercana, { $cell }.
ghost-measure = Su posición { $cell } menos { $target } da [dx:Dx = { $dx }] y [dy:Dy = { $dy }].
ghost-weigh = Yendo { $dir }, la distancia al objetivo, al cuadrado, quedaría en { $squared }.
ghost-stays = Su regla no encuentra por dónde ir, así que se queda donde está.
ghost-avoids = Iría { $wanted }, pero hay otro fantasma en ese pasillo, así que va [thief:{ $dir }].
ghost-reverses = El modo acaba de cambiar, así que debe dar media vuelta, sea cual sea su objetivo: va [thief:{ $dir }].
ghost-random = Elige al azar entre los pasos que no lo hacen retroceder, y va [thief:{ $dir }].
ghost-steps-aside = Está sobre su propio objetivo, así que toma la celda vecina más lejana del jugador y va [thief:{ $dir }].
ghost-planned = Da el primer paso del camino de A*, y va [thief:{ $dir }].
ghost-nearest = Toma el paso que lo deja más cerca en línea recta, y va [thief:{ $dir }].
ghost-goes = Ese paso está libre, así que va [thief:{ $dir }].
ghost-other-agrees = { $did } { $rule } haría lo mismo.
ghost-other-differs = { $did } { $rule }, en cambio, iría [path:{ $dir }].
thought-at = Su última elección, en { $time }
thought-next = Su próximo paso
thought-board = Tablero de la decisión del fantasma
targets-title = Los objetivos de los fantasmas
targets-board = Objetivos según { $rules }, con el jugador en { $cell }
targets-all = Todos
targets-hint = Arrastra a cualquiera, o usa Mayús y las flechas.
targets-face = Mirar { $dir }
targets-line = { $ghost } apunta a { $target } y va { $dir }.
targets-line-still = { $ghost } apunta a { $target }.
targets-needs-maze = Esto admite un laberinto de hasta { $limit } × { $limit } celdas, con una G donde está el jugador.
csv-ghost = fantasma
csv-rules = reglas
csv-target = { $axis } del objetivo
ask-target = { $ghost } persigue según { $rules }. El jugador está en { $player } y mira { $dir }. Haz clic en el objetivo de { $ghost }. Puede ser un muro o quedar fuera del laberinto.
ask-target-far = En este laberinto el objetivo queda demasiado lejos para hacerle clic.
wrong-target-other = { $cell } sería correcto según { $rules }, pero aquí las reglas son otras.
wrong-target-overflow = { $cell } es lo que querían los programadores. Pero el jugador mira hacia arriba: recuerda el error.
wrong-target-pivot = { $cell } es solo el punto medio de su flecha. Sigue otro tanto.
wrong-target-player = { $cell } es la celda del jugador, y ahora este fantasma no apunta ahí.
wrong-target = No apunta a { $cell }. Empieza en la celda del jugador y cuenta.
ask-swerve = { $ghost } se acerca, según { $rules }. El jugador le hace frente, mirando { $dir }. Haz clic donde debe pararse el jugador para que { $ghost } se desvíe.
hint-swerve = Él apunta delante del jugador. Acércate tanto que ese lugar ya no quede entre los dos.
right-swerve = Su objetivo es { $target }. { $did }
wrong-swerve-line = Desde { $cell }, el jugador no lo tiene de frente en una calle despejada.
wrong-swerve-comes = Su objetivo es { $target }, así que sigue acercándose.
wanted-four-cells = Indica cuatro celdas: para Blinky, Pinky, Inky y Clyde.
add-target = Predecir el objetivo de un fantasma
add-swerve = Hacer que Pinky se desvíe
thought-hint = Presiona → para seguir su razonamiento.
