## What a maze lacks for the game

city-too-large = El juego de la ciudad admite laberintos de hasta { $limit } × { $limit } celdas.
city-no-paul = El juego de la ciudad necesita una G, donde empieza Paul.
city-no-thief = El juego de la ciudad necesita una S, donde empiezan los ladrones.
city-no-bags = El juego de la ciudad necesita al menos un saco de dinero (“.” en el archivo).
city-bag-out-of-reach = Paul no puede llegar al saco de { $cell }, así que sería imposible ganar.

## What is happening

mode-normal = Normal
mode-vigilance = Vigilancia
mode-flight = Huida
mode-jailed = En la cárcel
city-status-normal = Recoge todos los sacos y evita a los ladrones; cada ${ $price } de presupuesto compra una patrulla.
city-status-vigilance = El ladrón { $thief } está en [vigilance:vigilancia]: repite las mismas celdas. Nadie programó eso: haz clic en él para ver por qué.
city-status-both-vigilance = Los dos ladrones están en [vigilance:vigilancia]: repiten las mismas celdas. Nadie programó eso: haz clic en uno para ver por qué.
city-status-patrol = Paul tiene la patrulla y los ladrones están en [flight:huida]: toca a uno para mandarlo a la cárcel.
city-status-caught = Un ladrón [blocked:atrapó] a Paul: { $lives ->
        [one] queda
       *[other] quedan
    } { $lives } { $lives ->
        [one] vida
       *[other] vidas
    }.
city-status-won = Paul recogió todos los sacos y la ciudad está a salvo. Arrastra la línea de tiempo para estudiar cualquier momento.
city-status-lost = Paul se quedó sin vidas. Retrocede en la línea de tiempo y sigue jugando desde antes del error.

## A moment of the game, side by side

moment-astar-agrees = [path:A*] también habría ido { $dir }, por un camino de costo { $cost }.
moment-astar-differs = [path:A*], en cambio, habría ido [path:{ $dir }], por un camino de costo { $cost }.
moment-astar-chasing = [path:A*] no sabe huir; persiguiendo, habría ido { $dir }, por un camino de costo { $cost }.
moment-astar-stays = [path:A*] se habría quedado quieto: no tiene ningún paso hacia Paul.
moment-next-step-agrees = Con [thief:paso siguiente] también habría ido { $dir }.
moment-next-step-differs = Con [thief:paso siguiente], en cambio, habría ido [thief:{ $dir }].
moment-next-step-stays = Con [thief:paso siguiente] también se habría quedado quieto.
moment-account = En { $time }, el ladrón { $thief } está en { $cell } y Paul en { $target }. { $why } { $other }
moment-changed = Cambiaste este momento, así que ahora es tu propio experimento. La partida sigue tal como estaba.
moment-back = ← Juego

## Around the board

city-rule-of = Regla del ladrón { $thief }
city-turn-based = Por turnos
city-new-game = Nueva partida
city-board = La ciudad, con Paul en { $cell }
city-thief-at = Ladrón { $thief } en { $cell }
banner-start = ¡Recoge el dinero de la ciudad!
banner-start-how = Presiona una flecha, o W A S D, para que Paul camine.
banner-won = ¡La ciudad está a salvo!
banner-lost = Esta vez ganan los ladrones.
banner-score = Tu puntaje: { $score }.
panel-lives = Vidas: { $lives }
panel-score = { $score } puntos
panel-bags = { $bags ->
        [one] Queda
       *[other] Quedan
    } { $bags } { $bags ->
        [one] saco
       *[other] sacos
    }
panel-budget = Presupuesto: ${ $budget } de ${ $price }
panel-patrol = Patrulla: { $seconds } s más
panel-thief = Ladrón { $thief }
panel-why = ¿Por qué?
panel-why-thief = ¿Por qué el ladrón { $thief } fue por ahí? (tecla { $thief })
panel-play-on = Seguir desde aquí
panel-watch = Ver la partida
panel-play-again = Jugar otra vez
panel-replay = Repetir con { $rule }
panel-same-keys = Las mismas teclas, desde { $time }
panel-tally = { $rule }: [vigilance:vigilancia × { $episodes }], { $lost } { $lost ->
        [one] vida perdida
       *[other] vidas perdidas
    }
panel-two-rules = { $first } y { $second }
panel-mixed-rules = Antes, con varias reglas
hint-playing = Dirige con las flechas o W A S D. Paul camina hasta que un muro lo detiene. Espacio pausa.
hint-paused = En pausa. Usa las flechas para seguir, arrastra la línea de tiempo para retroceder o haz clic en un ladrón.
hint-turns = Cada flecha juega un turno. Espacio juega uno sin girar a Paul, y Retroceso vuelve uno atrás.
hint-reviewing = ← y → recorren el tiempo. Haz clic en un ladrón para ver por qué se movió. Enter sigue desde aquí.
hint-cued = ← y → recorren el tiempo. Enter o Espacio reproducen la grabación.
hint-replaying = Repitiendo tus teclas. Con Enter tomas el control.
hint-over = ← y → recorren el tiempo. Enter empieza otra partida.
timeline = Línea de tiempo
timeline-life-lost = Vida perdida
timeline-vigilance = Ladrón { $thief }: vigilancia desde { $time }
banner-start-touch = Desliza el dedo sobre la ciudad para que Paul camine.
hint-touch = Desliza el dedo sobre la ciudad para dirigir. Paul camina hasta que un muro lo detiene.
hint-touch-reviewing = Arrastra la línea de tiempo para recorrerla. Toca a un ladrón para ver por qué se movió.
city-invite = Jugar
