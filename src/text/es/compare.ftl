## The toolbar

compare-think = Pensar
compare-race = Carrera
compare-think-means = Una elección por paso.
compare-race-means = Ambos caminan una celda por paso.
compare-draw-walls = Dibujar muros
compare-difference = Primera diferencia
compare-difference-means = Ir al primer paso en que los dos lados eligen celdas distintas
compare-no-difference = Los dos eligen las mismas celdas de principio a fin
compare-hint = Avanza con →. Arrastra el inicio o a Paul, o haz clic en una celda.
compare-hint-walls = Haz clic o arrastra: pon o quita muros.
compare-edited = Cambiaste este laberinto.
compare-restore = Restaurarlo
compare-over-budget = Esta ejecución es larga, así que solo se grabó la primera parte.
compare-run-all = Ejecutarla completa
compare-too-long = Esta ejecución es demasiado larga para grabarla entera. Los comandos paso solve y paso chase llegan más lejos.

## Settings

settings = Ajustes
settings-none = Esta regla no tiene ajustes.
settings-moves = Movimientos
settings-four = Cuatro
settings-corners = Una diagonal necesita
settings-both-free = Dos lados libres
settings-one-free = Uno
settings-any-corner = Ninguno
settings-costs = Costos
settings-exact-costs = 1 y √2
settings-blackboard = 10 y 14
settings-heuristic = H se mide como
distance-manhattan = Manhattan
distance-octile = Octil
distance-euclidean = Euclidiana
distance-chebyshev = Chebyshev
distance-zero = Cero
settings-weight = Peso de H
settings-closed = Lista cerrada
settings-reopen = Reabrir si mejora
settings-ties = En un empate, tomar
settings-low-h = La de menor H
settings-fifo = La más antigua
settings-lifo = La más nueva
settings-order = Orden de las vecinas
settings-order-means = Haz clic para adelantarla
settings-prose = El texto
settings-listing = El listado
settings-table = La tabla
settings-tie = El eje cuando |Dx| = |Dy|
settings-vertical = Vertical
settings-horizontal = Horizontal
settings-random = Al azar
settings-toss-again = Otro sorteo

## Keys

keys = Teclas
keys-step-does = Retroceder y avanzar
keys-line-does = Retroceder y avanzar una línea
keys-grain-does = Cambiar entre pasos y líneas
keys-play = Espacio
keys-play-does = Reproducir y pausar
keys-ends = Inicio, Fin
keys-ends-does = Al principio y al final
keys-speed-does = Más rápido y más lento
keys-select = Mayús + flechas
keys-select-does = Elegir una celda
keys-edit-does = Convertirla en muro, inicio o meta
keys-right-click = Clic derecho
keys-right-click-does = Poner o quitar un muro

## Each side

side-choose = Algoritmo
side-choose-right = Algoritmo de la derecha
side-flee-motto = huye
status-expanded = { $expanded } { $expanded ->
        [one] expandida
       *[other] expandidas
    }
status-found = Camino de costo { $cost }
status-dearer = Costo { $cost }; mejor { $best }
status-no-path = No hay camino
status-steps = { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
status-caught = Lo alcanza en { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
status-boxed-in = Encerrado
status-undecided = Sin resultado
board-search = Tablero de la búsqueda
board-chase = Tablero de la persecución
board-overview = Vista general del laberinto
board-zoom-in = Acercar
board-zoom-out = Ver todo
board-ask-start = { $cause } Haz clic en una celda para poner ahí el inicio.
board-ask-goal = { $cause } Haz clic en una celda para poner ahí la meta.
legend-start = inicio
legend-open = abierta
legend-closed = cerrada
legend-current = actual
legend-path = camino
legend-parent = padre
legend-mud = lodo
legend-too-high = H alto
legend-plan = plan
legend-trail = rastro
legend-move = rumbo
legend-blocked = bloqueo

## Panes

pane-lists = Listas
pane-decision = Decisión
pane-distance = Distancia restante
pane-work = Trabajo
pane-history = Celda { $cell }
pane-pseudocode = Pseudocódigo
pane-source = Rust
lists-open = Abierta · { $rows }
lists-closed = Cerrada · { $rows }
lists-row = { $list }: { $cell }, F { $f }, G { $g }, H { $h }, padre { $parent }
decision-measure = 1  Medir
decision-compare = 2  Comparar
decision-wish = 3  Elegir
decision-corrector = 4  Corrector
decision-no-turn = el paso está libre: no gira
decision-retreat = retrocede: [thief:{ $arrow }]
decision-wall = [blocked:✗] hay muro
decision-way-back = [blocked:✗] sería retroceder
decision-fleeing = { $wish }, invertida: [thief:{ $away }]
history-empty = Todavía no ha pasado nada en esta celda.
history-entry = [closed:Paso { $step }]  { $what }
history-more = …y { $more } más.
history-build-wall = Poner un muro aquí
history-remove-wall = Quitar este muro
plot-distance = Distancia real hasta Paul, tras cada paso
plot-work = Celdas revisadas en total, tras cada paso
plot-no-distance = No se conoce ningún camino hasta Paul, así que no hay distancia que graficar.
board-empty = Tablero del laberinto
compare-hint-short = Avanza con →. Arrastra el inicio o a Paul.
side-heuristic-motto = H: { $name }
side-low-h-motto = si empatan, la de menor H
side-fifo-motto = si empatan, la más antigua
side-lifo-motto = si empatan, la más nueva
help = Teclas y movimiento
motion-off = Desactivar el movimiento
motion-off-means = Nada se desliza ni parpadea, y los juegos van por turnos.
keys-of-boards = Tableros
keys-of-games = Juegos
keys-page = Re Pág, Av Pág
keys-page-does = Recorrer la lección. Una barra azul marca dónde actúan las teclas
keys-tab-does = Ir al siguiente control; con Mayús, al anterior
keys-enter-does = Responder con esa celda, o presionar un botón
keys-check-does = Comprobar tu código
keys-escape-does = Salir de un campo, un menú o la vista ampliada
keys-undo-does = Deshacer y rehacer
keys-file-does = Abrir y guardar como
keys-steer = Flechas, W A S D
keys-steer-does = Dirigir
keys-turn-does = Pausar o jugar un turno
keys-back = Retroceso
keys-back-does = Volver un movimiento
keys-time-does = Tras retroceder, moverse en el tiempo
keys-play-on-does = Seguir desde aquí o empezar otra partida
keys-explain-does = Explicar el movimiento de ese perseguidor
cursor = Cursor en { $cell }
cursor-wall = Cursor en { $cell }, un muro
cursor-start = Cursor en { $cell }, el inicio
cursor-goal = Cursor en { $cell }, la meta
map-keys = Con el teclado: Mayús y las flechas eligen una celda, y W construye ahí.
settings-own-heuristic = O la tuya
pane-table = Tabla
pane-tree = Árbol
table-step = Paso
table-taken = Tomada
table-open = Lista abierta
table-open-by = Lista abierta ({ $letter })
table-closed = Lista cerrada
table-expanded = Ya expandidos
table-node = Nodo
tree-board = Árbol de búsqueda, con { $entries } { $entries ->
        [one] entrada
       *[other] entradas
    }
tree-cut-short = Solo se dibujan las primeras { $limit } entradas.
legend-replaced = reemplazada
lists-expanded = Expandidos · { $rows }
settings-repeats = Una celda que reaparece
settings-tree = Búsqueda en árbol
settings-goal-test = Parar cuando la meta
settings-goal-take = Se toma
settings-goal-add = Se agrega
settings-by-name = La primera al leer
side-name-motto = si empatan, en orden de lectura
side-goal-add-motto = para al agregar la meta
side-goal-take-motto = para al tomar la meta
pane-needs-search = El árbol, la tabla y la revisión de H son para una búsqueda, sola o lado a lado.
pane-needs-graph = Para revisar H se necesita un grafo, con su tabla de H.
legend-stack = pila
legend-tried = probada
legend-tried-node = probado
legend-way = en curso
legend-cut-off = cortada
legend-cut-off-node = cortado
legend-from-goal = de la meta
legend-meeting = encuentro
lists-stack = Pila · { $rows }
lists-path = Camino · { $rows }
lists-forward = Abierta → · { $rows }
lists-backward = Abierta ← · { $rows }
lists-most-open = Máximo en la abierta: { $most }
lists-most-stacked = Máximo en la pila: { $most }
status-meeting = Mejor: { $cost }
vessel-queue = cola: sale la más antigua
vessel-stack = pila: sale la más reciente
vessel-priority = cola de prioridad: sale el menor { $letter }
pane-more = Más paneles
pane-no-plan = Antes de cada movimiento, una búsqueda llena estas listas.
guess-search = [current:¿Qué pasa ahora?] ¿Qué celda se toma, y cuáles añade?
guess-search-node = [current:¿Qué pasa ahora?] ¿Qué nodo se toma, y cuáles añade?
guess-chase = [current:¿Qué pasa ahora?] ¿Hacia dónde va?
guess-line = [current:¿Qué pasa ahora?] ¿Qué línea se ejecuta, y qué cambia?
keys-guess-does = «¿Qué pasa ahora?»: esperar una predicción antes de cada paso
terms-chooser = título, menú
pane-close-code = Ocultar el código
