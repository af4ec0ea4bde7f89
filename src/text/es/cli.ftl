## Help: one message for each command and argument, by its name

cli-usage = Uso:
cli-commands = Comandos
cli-arguments = Argumentos
cli-options = Opciones
cli-help-values = { $help }: { $values }
cli-help-default = { $help } (por omisión: { $default })
help-paso = Paso enseña búsqueda de caminos. Sin comando, abre la ventana.
help-solve = Buscar el camino más barato, en un laberinto, un grafo o un rompecabezas
help-trace = Imprimir cada evento de una búsqueda, en JSON Lines
help-chase = Perseguir a un objetivo que no se mueve
help-census = Contar cómo terminan las persecuciones entre todos los pares de celdas
help-scen = Ejecutar un escenario de Moving AI y comparar sus longitudes
help-play = Dejar que un piloto juegue partidas con semilla
help-check = Revisar lecciones, laberintos, grafos y repeticiones
help-convert = Escribir un laberinto o un grafo en otro formato
help-generate = Imprimir un laberinto generado con una semilla
help-files = Los archivos por revisar; si no das ninguno, el curso incluido
help-lesson = La lección que se abre
help-help = Mostrar esta ayuda
help-version = Mostrar la versión
help-file = Una lección, un cuaderno guardado, un laberinto, una repetición o un enlace para abrir
help-lang = El idioma, si no es el del sistema
help-maze = Un archivo, o el nombre de un laberinto, grafo o rompecabezas incluido
help-from = El inicio, en lugar del que trae el archivo: una celda, o el nombre de un nodo
help-to = La meta, en lugar de la que trae el archivo: una celda, o el nombre de un nodo
help-algo = La búsqueda
help-ties = Cómo desempata la búsqueda con igual F; en un grafo, por nombre (name) si no lo indicas
help-order = El orden de las vecinas: u arriba, r derecha, d abajo, l izquierda; en un grafo, name o written
help-heuristic = Cómo se mide H, si no es Manhattan o, con diagonales, octil; en un grafo, una tabla como h2; con fichas, misplaced; con --collect, farthest o count
help-weight = Por cuánto se multiplica H
help-reopen = Abrir de nuevo una celda cerrada si se llega a ella con menor costo
help-moves = Vecinas; por omisión 4, u 8 con jps
help-corners = Qué necesita una diagonal de las dos celdas que tiene al lado
help-blackboard = Usar costos de 10 y 14
help-scenario = Un archivo .scen
help-map = Su mapa, si no está en la misma carpeta
help-every = Tomar solo las filas 0, N, 2N…
help-json = Imprimir JSON
help-rule = La regla de persecución
help-reading = Qué versión del paso siguiente usar, de las del artículo
help-on-tie = La elección del paso siguiente cuando |Dx| = |Dy|
help-flee = Hacer que el paso siguiente huya
help-seed = La semilla de las decisiones al azar
help-game = El juego
help-pilot = Quién juega
help-chaser = La regla de los perseguidores; si no la das, la propia del juego
help-runs = Cuántas partidas, cada una con la semilla siguiente
help-seconds = El tiempo de juego máximo de una partida
help-out = El archivo por escribir; su extensión indica el formato: .maze, .map, .lay, .csv o .png
help-invert = Intercambia los muros y el piso de un laberinto
help-kind = El tipo de laberinto
help-size = Ancho y alto (por omisión: 21x15, o 28x31 para pacman)
help-density = Para scattered, el porcentaje de muros

## Bad input

cli-bad-value = “{ $value }” no es un valor válido para { $arg }. { $cause }
bad-choice = Elige entre: { $values }.
bad-number = Indica un número entero de { $least } a { $most }.
bad-cell = Indica una columna y una fila, como en 3,2.
bad-size = Indica un ancho y un alto, como en 21x15.
cli-needs-value = Falta el valor de { $arg }.
cli-missing = Falta { $arg }. Consulta --help.
cli-twice = { $arg } aparece más de una vez.
cli-file-or-lesson = Indica un archivo o --lesson, pero no ambos.
cli-not-text = Un argumento no es texto válido.
cli-unexpected = No se esperaba “{ $arg }” aquí. Consulta --help.
cli-no-such-maze = “{ $name }” no es un archivo ni un laberinto o grafo incluido. Los incluidos son: { $builtins }.
cli-give-ends = { $cause } Agrega la marca, o usa --from X,Y y --to X,Y.
cli-give-target = { $cause } Para un solo objetivo, usa --to X,Y.
cli-no-format = Su nombre debe terminar en: { $endings }.
cli-cannot-write = No se pudo escribir la salida: { $cause }
cli-no-window =
    No se pudo abrir la ventana: no hay pantalla, o no hay gráficos utilizables (OpenGL).
    Abre paso.html en un navegador; es Paso completo en un solo archivo. Los comandos tampoco necesitan pantalla: consulta paso --help.
    El sistema informa: { $cause }

## Answers

cli-found = Se encontró un camino de costo { $cost }. Celdas expandidas: { $expanded }.
cli-dearer = Cuesta { $extra } más que el mejor, que cuesta { $best }, porque { $why }.
cli-no-path = No hay camino. Celdas expandidas: { $expanded }.
cli-path = Camino: { $cells }
cli-caught = Alcanzado en { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }.
cli-boxed-in = Encerrado: las cuatro direcciones están bloqueadas.
cli-chase-no-path = No hay camino hasta el objetivo.
cli-vigilance = Vigilancia después de { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }. Ciclo: { $cycle }
cli-undecided = Sin resultado después de { $steps } pasos. Con empates al azar, repetir no demuestra nada, así que la persecución se detiene a las { $limit } repeticiones.
cli-run = Semilla { $seed }: { $ending } a los { $seconds } s. Puntaje { $score }, nivel { $level }, vidas perdidas { $lives }, episodios de vigilancia { $episodes }.
cli-run-won = ganó
cli-run-lost = perdió
cli-run-time-up = se acabó el tiempo
cli-scores = Puntaje promedio { $mean }, mejor { $best }.
cli-census = Pares: { $pairs }. Alcanzado: { $caught }. Vigilancia: { $vigilance }. Encerrado: { $boxed_in }. Sin camino: { $no_path }.
cli-scen-row = Línea { $line }: la longitud debería ser { $expected } y fue { $found }.
cli-scen = Consultas: { $queries }. Incorrectas: { $wrong }. Segundos de búsqueda: { $seconds }.
help-render = Dibujar una figura o una animación
help-source = Un laberinto, el nombre de un laberinto incluido, una lección, una repetición o un enlace
help-figure = El archivo por escribir; su extensión indica el formato: .png, .svg, .gif o .csv
help-step = El paso por dibujar, o donde termina una animación; si no lo das, el último
help-cell = Una actividad de la lección, por su id o su número; si no la das, la primera
help-show = Qué dibujar; si no lo indicas, side-by-side, o astar para un grafo
help-race = Ambos lados caminan, una celda por paso
help-title = Un título, en lugar del que trae el laberinto
help-note = Una línea para poner bajo el título
help-dark = Usar el tema oscuro
cli-cell-needs-lesson = --cell es para una lección, y esto no lo es.
cli-own-settings = Una lección o un enlace trae su propia vista y sus ajustes. Esas opciones son para un laberinto.
cli-experiment-needs-lesson = Para dibujar un experimento, indica su lección y --cell.
cli-no-such-cell = La lección no tiene esa actividad. Indica un número del 1 al { $last }, o un id: { $ids }.
help-rules = De quién son las reglas; si no lo indicas, arcade
help-save = Guardar la primera partida como repetición
cli-only-pacman = --rules, --save, --target-script y --pilot-script son para pacman y ms-pacman.
help-csp = Resolver un problema de restricciones
help-problem = queens N, send-more, una suma como DOS+DOS=TRES, map NOMBRE [COLORES], o un archivo
help-all = Contar todas las soluciones
help-variables = Qué variable sigue
help-tie-break = Cuál, entre las que empatan
help-values = El orden de los valores de una variable
help-leading-zeros = Permitir que las palabras de una suma empiecen por 0
help-budget = El máximo de operaciones, como asignaciones y comprobaciones, antes de rendirse
help-priority = El orden de direcciones del piloto de la tesis
help-off = Las reglas del piloto de la tesis que se apagan, como 30,103
cli-pilot-needs-pacman = El piloto “{ $pilot }” solo juega pacman y ms-pacman.
cli-only-thesis = --priority y --off son solo para --pilot thesis.
cli-only-sums = --leading-zeros es solo para una suma de palabras.
cli-no-such-problem = Ningún archivo se llama “{ $name }”. { $cause }
cli-csp-over-budget = La búsqueda se detuvo en su límite de { $budget } operaciones, sin terminar. Prueba otro --algo, o un --budget mayor. Soluciones hasta ahí: { $solutions } · { $work }
cli-csp-solutions = Soluciones: { $solutions }
cli-csp-first = La primera solución: { $values }
help-diff = Comparar las celdas que expande la búsqueda de un estudiante con las nuestras
help-printed = Lo que imprimió el programa: líneas x,y, o las líneas JSON de paso trace
help-assign = Crear un cuaderno de tarea para cada estudiante
help-notebook = El cuaderno del docente
help-roster = La lista de la clase: CSV, .xlsx u .ods
help-folder = La carpeta que se escribe, o un .zip. Sin lista de la clase, recibe un solo archivo para todos
help-worksheet = Escribir también hojas para imprimir
help-key = Escribir también su clave de respuestas
help-mark = Calificar las tareas entregadas
help-hand-ins = Las entregas: una carpeta, un zip o varios archivos
help-original = El cuaderno del docente, tal como estaba al asignarlo
help-marks = La hoja de calificaciones que se escribe
help-own-heuristic = Una heurística propia, en Python o Rhai
help-own-rule = Una regla de persecución propia, en Python o Rhai
help-own-target = Un objetivo propio para los cuatro fantasmas, en Python o Rhai
help-own-pilot = Un piloto propio, en Python o Rhai
cli-not-both = { $arg } no se puede usar junto con { $other }.
cli-assigned = Hay { $count ->
        [one] un cuaderno
       *[other] { $count } cuadernos
    } en { $folder }. Conserva el original tal como está: hace falta para calificar.
cli-assigned-one = “{ $name }” está en { $folder }. Dáselo a todos: le pide a cada quien su número de estudiante.
cli-written-twice = Este comando escribiría dos cosas en ese archivo. Dale a cada una su propio nombre.
help-tree = Búsqueda en árbol: sin lista cerrada, y cada camino es una entrada aparte
help-goal-test = Parar al tomar la meta (take), o en cuanto se agrega (add)
help-pane = Una vista de la búsqueda: tree, table o audit; de un rompecabezas, solution o slide
help-audit = Decir si el H de un grafo es admisible y consistente
help-graph = El archivo de un grafo, o el nombre de un grafo incluido
help-table = La tabla de H, si no es h
cli-order = Expandidos, en orden: { $nodes }
cli-limits = Límites: { $limits }
cli-most-open = Lista abierta más larga: { $most }
cli-slides = Desliza estas fichas, en orden: { $tiles }
help-collect = Buscar el recorrido más barato de Paul por todos los puntos de un laberinto, hasta 30
help-work = Rendirse tras esta cantidad aproximada de operaciones
help-sheet = La hoja del libro donde está la clase
help-heading-row = La fila de encabezados de la lista, o 0 si no tiene
help-name-column = Una columna de nombres, por su encabezado, letra o número. Repítela para cada una
help-number-column = La columna con el número de cada estudiante, o none
help-address-column = La columna de correos, o none
help-skip-row = Filas que no son estudiantes, como 2,7
help-keep-row = Filas que sí son estudiantes, aunque no lo parezcan
help-moodle = Pone cada cuaderno en la carpeta con la que Moodle reconoce a su estudiante
help-scores = Tus propias notas y comentarios, como los guarda la ventana
help-gradebook = Escribe de nuevo la lista, con las notas y los comentarios
help-mark-column = La columna de las notas, o new para una nueva
help-comment-column = La columna de los comentarios, new para una nueva, o none
help-feedback = Escribe una página por estudiante, en una carpeta o un .zip
help-feedback-lang = El idioma de la retroalimentación y los comentarios, si no es el de la tarea
help-page = Crea un solo archivo HTML que es Paso con un cuaderno dentro
help-bare-page = paso.html, si no está junto a este programa
help-as-homework = Como tarea para todos, que pide el número de estudiante
help-page-out = La página que se escribirá
cli-needs-page = La página se crea a partir de paso.html. Indícalo con --paso, o ponlo junto a este programa.
cli-list-read = { $account } Para cambiarlo, usa --name-column, --number-column, --address-column, --skip-row o --keep-row.
cli-list-sheet = La clase se leyó de la hoja “{ $name }”. Con --sheet puedes elegir entre { $sheets }.
cli-is-moodles = La lista es la hoja de calificaciones de Moodle. Con --moodle y un .zip, Moodle puede dar a cada estudiante su cuaderno.
cli-not-moodles = --moodle necesita como lista la hoja de calificaciones de la tarea, que tiene una columna “Identificador”.
cli-gradebook-which = { $cause } Indícala con --mark-column, o agrega una con --mark-column new.
help-read-as = Lee los números del laberinto como costos, con 0 como muro; cada carácter como en un archivo .maze; o cada píxel como una celda
help-symbol = Qué significa un símbolo o un color del laberinto: wall, floor, start, goal o un costo
bad-symbol = Escribe un símbolo, = y luego wall, floor, start, goal o un costo de hasta 9, como en X=wall o space=floor.
help-out-of = La nota máxima del libro de calificaciones, si la hoja no la indica
