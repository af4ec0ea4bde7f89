script-no-value = Terminó sin ningún valor. Debe devolver { $wanted }.
script-wrong-value = Devolvió { $value }. Debe devolver { $wanted }.
script-wants-direction = "up", "right", "down" o "left"
script-wants-number = un número de 0 a un millón
script-wants-cell = dos enteros, como en [x, y], de −1000 a 1000
script-into-wall = Devolvió "{ $word }", pero desde { $cell } por ahí hay un muro. Pregunta antes con can_go.
script-bad-memory = memory debe seguir siendo una lista de enteros, con { $limit } como máximo.
script-missing = Falta un “{ $sign }”.
script-unfinished = Falta algo: aquí se esperaba un valor.
script-no-variable = No hay ninguna variable “{ $name }”. Créala con let. Una función solo ve las suyas.
script-open-string = A un texto le faltan las comillas " de cierre.
script-single-quotes = Pon el texto entre comillas dobles, como en "up".
script-unexpected = “{ $sign }” no se puede usar aquí.
script-bad-comparison = Esto no es una comparación. Compara con == y asigna con =.
script-too-nested = Hay demasiados paréntesis o llaves unos dentro de otros.
script-not-rhai = Rhai no puede hacer esto. Su explicación, en inglés: { $detail }
script-endless = Se detuvo tras { $limit } operaciones. ¿Hay un ciclo que nunca termina?
script-slow = El código se detuvo: entre todas sus llamadas tardó demasiado.
script-recursion = Hay más de { $limit } llamadas a funciones, una dentro de otra. ¿Alguna se llama a sí misma sin fin?
script-large = Usa demasiada memoria. Un arreglo admite { $limit } elementos y un texto { $letters }, y puede haber 100 variables.
script-no-function = No existe la función u operación { $call }. Revisa su nombre y lo que recibe.
script-out-of-range = No existe el elemento { $index }. La longitud es { $length }, y el primero es el 0.
script-wrong-type = Se necesita un valor de tipo { $wanted }, y este es de tipo { $found }.
script-arithmetic = Esto no se puede calcular: divide entre cero, o un número es demasiado grande.
script-thrown = El código se detuvo a sí mismo: { $value }
script-no-direction = "{ $name }" no es una dirección. Usa "up", "right", "down" o "left".
script-long = El código puede tener como máximo { $limit } caracteres.
script-large-maze = El código propio funciona en laberintos de hasta { $limit } × { $limit }.
own-code = Tu código
own-code-named = Tu código: { $id }
pane-variables = Variables
chase-script-line = Se va a ejecutar la línea { $line }.
chase-step-script = Tu código lo manda [thief:{ $dir }].
chase-undecided-script = No ha llegado tras { $steps } movimientos. Su memoria no deja de cambiar, así que no se sabe si llegará.
flaw-own-guess = Tu H estima de más en algún lugar, o baja más rápido de lo que cuesta un movimiento.
aim-own = Tu código apunta a { $target }.
pilot-script-goes = Tu código elige ir [current:{ $dir }].

ask-code-like = Escribe una regla que se mueva exactamente como [thief:{ $rule }].
ask-code-beats = Escribe una regla que alcance a Paul más veces que [thief:{ $rule }]{ $least ->
        [0] .
       *[other] , y en al menos el { $least } % de los laberintos.
    }
ask-code-chaser = Escribe una regla para el [thief:ladrón]{ $least ->
        [0] . Vale cualquiera que se ejecute sin errores.
       *[other] , una que alcance a Paul en al menos el { $least } % de los laberintos.
    }
ask-code-guess = Escribe un H que nunca estime de más.
ask-code-guess-like = Escribe un H que dé los mismos números que “{ $name }”.
ask-code-guess-beats = Escribe un H que nunca estime de más y con el que A* expanda menos celdas que con “{ $name }”.
ask-code-aim = Escribe el objetivo de tu propio fantasma.
ask-code-aim-like = Escribe el objetivo de { $ghost }, según { $rules }.
ask-code-pilot = Escribe un piloto para Ms. Pac-Man{ $least ->
        [0] .
       *[other] , con un promedio de al menos { $least } puntos en su primer minuto.
    }
right-code-like = Hizo los mismos movimientos que { $rule } en los { $trials } laberintos.
right-code-guess-like = Coincide con “{ $name }” en todas las celdas de { $trials } laberintos.
right-code-aim = Dio un objetivo en las { $trials } escenas.
right-code-aim-like = Apuntó como { $ghost } en las { $trials } escenas.
code-catches = Alcanza a Paul en { $caught } de { $trials } laberintos: el { $percent } %.
code-rival-catches = { $own } { $rule } lo alcanza en { $caught }.
code-expands = Nunca estima de más en { $trials } laberintos. A* expande { $own } celdas con él, y { $other } con “{ $name }”.
code-scores = Su promedio es de { $mean } puntos, en { $games } partidas de { $seconds } segundos.
wrong-code-move = Desde { $cell }, con Paul en { $target }, tu regla va { $own }, pero { $rule } va { $other }.
wrong-code-misses = { $account } Aquí { $ending }.
wrong-code-too-high = En { $cell } tu H vale { $h }, pero se puede llegar a la meta con un costo de { $cost }.
wrong-code-guess = En { $cell } tu H vale { $h }, pero “{ $name }” da { $other }.
wrong-code-dearer = Con tu H, A* encuentra un camino de costo { $cost }, y el mejor cuesta { $best }. ¿Baja H más de lo que cuesta un movimiento?
wrong-code-aim = Con el jugador en { $player } y yendo { $dir }, tu código apunta a { $own }, pero { $ghost } apunta a { $other }.

code-editor = Tu código, en { $language }. Esc sale del editor.
code-check-keys = Ctrl+Enter
code-case = Aquí falla
code-own-maze = Volver al laberinto inicial
code-call-at = H en { $cell }
code-line-back = Retroceder una línea del código
code-line-forward = Avanzar una línea del código
code-returns = devuelve { $value }
code-move-player = Haz clic para mover al jugador.
code-game-board = La partida, en el momento sobre el que se consulta al código
code-api = ¿Qué puedo usar?
api-returns = El último valor, o el que sigue a return: { $wanted }.
api-own-cell = La celda donde está. La y crece hacia abajo.
api-guessed-cell = La celda desde la que se estima.
api-target = Dónde está Paul.
api-goal = Dónde está la meta.
api-player = Dónde está el jugador.
api-facing = Hacia dónde mira el jugador.
api-blinky = Dónde está Blinky.
api-ghosts = Una lista. Cada uno tiene .x, .y y .frightened (asustado).
api-food = Si en una celda hay un punto o una píldora.
api-last = El último movimiento, o "" antes del primero.
api-memory = Una lista de enteros que se conserva entre movimientos.
api-can-go = Si ese lado está libre.
api-clockwise = Un cuarto de vuelta en sentido horario, y la dirección opuesta.
api-step = Lo que un movimiento hacia ese lado suma a x y a y.
api-free = Si una celda es piso, y cuánto cuesta entrar.
api-size = El tamaño del laberinto.
api-print = Muestra un valor entre las variables.

mistake-lowest-h = toma el menor H
mistake-lowest-g = toma el menor G
mistake-walker = solo considera las vecinas de la última celda
mistake-no-reparent = nunca le da un padre mejor a una celda abierta
mistake-swapped = intercambia fila y columna
mistake-dx-sign = invierte el signo de Dx
mistake-dy-sign = invierte el signo de Dy
mistake-anticlockwise = gira el corrector en sentido antihorario
mistake-or = { $first }, o con uno que { $second }
mistake-fits = Coincide con un programa que { $names }.
mistake-none-fits = No coincide con ninguno de los errores conocidos.

ask-trace = Escribe A* en el lenguaje que prefieras, con cuatro movimientos y la distancia Manhattan como H, y haz que imprima cada celda que expande, como x,y. Pega lo que imprime, o suelta aquí el archivo.
hint-trace = Avanza hasta la diferencia e imprime tu lista abierta en ese momento. Compara cada G y cada H con el tablero de la derecha.
diff-same = Las { $cells } celdas están en un orden en que A* podría tomarlas.
diff-differs = Expansión { $step }: { $why } { $mistake }
diff-higher = { $cell } tiene { $letter } = { $key }, pero { $ours } está abierta con { $letter } = { $lowest }.
diff-not-start = { $cell } no es el inicio, que está en { $start }.
diff-outside = { $cell } está fuera del laberinto.
diff-other-cell = toma { $cell }, y la nuestra toma { $ours }.
diff-stops-early = la traza ya terminó, pero todavía falta tomar { $ours }.
diff-goes-on = la búsqueda ya terminó, pero la traza continúa.
diff-no-cell = “{ $text }” no es una celda. Imprime solo celdas, una por línea, como 3,2.
diff-empty = La traza no tiene celdas.
diff-too-long = Una traza puede tener { $limit } caracteres como máximo. ¿Termina la búsqueda?
diff-field = Lo que imprime tu programa
diff-yours = La tuya
diff-ours = La nuestra
diff-board = Tablero de tu traza, tras { $cells } celdas
diff-board-ours = Tablero de nuestra búsqueda
diff-takes = toma { $cell }
starter-save = Plantilla en { $language }…
starter-save-title = Guardar la plantilla
starter-about = Escribe la búsqueda al final. Luego ejecútala y pega en Paso lo que imprime:
starter-legend = Una celda es (x, y): columna y luego fila. # es un muro, y un dígito es lodo con ese costo.
starter-neighbours = Las celdas libres junto a una celda: arriba, derecha, abajo, izquierda.
starter-cost = Lo que cuesta entrar a una celda.
starter-guess = H: las columnas más las filas hasta la meta más cercana.
starter-expand = Llama a esta función con cada celda que tomes de la lista abierta.
starter-search = Aquí va tu A*.
add-chaser = Código: una regla
add-heuristic = Código: una heurística
add-aim = Código: un objetivo
add-own-pilot = Código: un piloto
add-trace = Lo que imprime un programa en otro lenguaje
fault-no-such-code = No hay ninguna actividad con ask = "code" y el id “{ $id }”.
fault-code-unfit = Una actividad con show = "{ $view }" no puede ejecutar código con write = "{ $role }".
api-maths = Aritmética. sqrt necesita un decimal, como en sqrt(1.0 * n).
code-model = Solución
