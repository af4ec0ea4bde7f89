# Graphs. A message ID-node takes the place of ID when it is said of a graph.

## Built in

sample-towns = Siete pueblos
sample-towns-shows = La meta aparece primero por un camino caro, así que A* no debe parar todavía.
sample-shortcut = Un atajo que aparece tarde
sample-shortcut-shows = H nunca se pasa, y aun así A* pierde el mejor camino si no reabre C.
sample-romania = Rumania (Russell y Norvig)
sample-romania-shows = El mapa de carreteras de Inteligencia artificial: un enfoque moderno.

## Files

graph-format-own = Grafo de Paso
graph-format-dot = Graphviz
graph-format-csv = Lista de aristas
graph-loses = Este formato solo guarda los nodos y las aristas. Quedan fuera: { $parts }.
graph-not-here = Esto necesita un laberinto. En un grafo solo funcionan las búsquedas.
graph-not-text = No es un archivo de texto. Guarda la hoja de cálculo como CSV.
graph-empty = Este grafo no tiene nodos. Escribe una arista por línea, como A - B: 3.
graph-bad-line = “{ $text }” no es una arista. Escribe una por línea, como A - B: 3 o A -> B: 3.
graph-bad-name = El nombre de un nodo debe tener de 1 a { $limit } caracteres.
graph-name-taken = Ya hay un nodo llamado “{ $name }”.
graph-unknown-node = Ninguna arista tiene un nodo llamado “{ $name }”.
graph-not-number = “{ $text }” no es un número.
graph-negative = { $text } es negativo. Los costos y H deben ser cero o más.
graph-unclear-comma = La coma de { $text } puede indicar decimales o miles. Escríbelo con punto decimal, o sin coma.
graph-too-dear = { $text } es demasiado grande. Un costo o un H puede ser como máximo { $limit }.
graph-bad-spot = “{ $text }” no es una posición. Indica dos números, como en at(A) = 0, 2.
graph-two-costs = La arista de { $from } a { $to } cuesta { $cost } aquí, pero { $known } en la línea { $earlier }. Si la ida y la vuelta son distintas, escribe cada una con ->.
graph-two-starts = Un grafo tiene un solo inicio.
graph-said-twice = { $name } ya tiene otro valor en una línea anterior.
graph-too-many-nodes = Un grafo puede tener como máximo { $limit } nodos.
graph-too-many-edges = Un grafo puede tener como máximo { $limit } aristas.
graph-too-many-tables = Un grafo puede tener como máximo { $limit } tablas de H.
graph-no-column = La fila “{ $name }” no tiene una columna con el mismo nombre.
graph-long-row = Esta fila tiene más de las { $columns } columnas de los encabezados.
graph-unexpected = No se esperaba “{ $text }” aquí.
graph-unclosed = El texto termina sin cerrar una llave, un corchete o un paréntesis.
graph-no-dictionary = Ningún diccionario de este texto da los vecinos de cada nodo.
graph-bad-neighbours = Indica los vecinos de un nodo con un diccionario de costos, una lista de nombres o una lista de pares como ('B', 3).
graph-alike = “{ $one }” y “{ $other }” solo difieren en mayúsculas o tildes. Se toman como dos nodos.
graph-missing-h = La tabla { $table } no tiene valor para { $names }, así que ahí H es 0.
graph-no-h = No hay una tabla llamada h, así que H es 0 hasta que elijas una de estas: { $tables }.
graph-cost-in-name = “{ $name }” se toma como un nombre. Si el número es el costo, pon dos puntos antes.
graph-caption = “{ $text }” está encima de los encabezados, así que se omite.
graph-no-cost = El costo está en blanco, así que esta arista cuesta 1.
graph-one-end = Una arista necesita un nodo en cada extremo. Si esta fila es un total, bórrala.
graph-half-matrix = Solo está llena la mitad de la matriz, así que cada arista va en un solo sentido, de su fila a su columna.
graph-passed-over = Se omitió el diccionario “{ $name }”. Una tabla de H necesita un nombre como h o heuristica.
graph-wordy-label = La etiqueta “{ $text }” no es un número, así que esta arista cuesta 1.

## The board

board-graph = Tablero del grafo
pane-node = Nodo
legend-goal = meta
legend-inconsistent = inconsistente
legend-beside-truth = H ≤ costo real
compare-hint-graph = Avanza con →. Arrastra el inicio o la meta, o haz clic en un nodo.
history-start-here = Empezar aquí
history-goal-here = Hacerlo la meta
settings-alphabetical = Alfabético
settings-written = Como se escribieron
graph-too-large = Este grafo tiene { $nodes } nodos, y solo se dibujan los de hasta { $limit }. Las listas, la tabla y el árbol sí siguen su búsqueda.
gallery-nodes = { $nodes } { $nodes ->
        [one] nodo
       *[other] nodos
    }
add-graph = Una búsqueda en un grafo
paper-leads-to = Lleva a (costo)
paper-key-graph = Inicio: { $start }. Meta: { $goals }.
diff-no-node = “{ $text }” no es un nodo de este grafo. Imprime solo nombres, uno por línea.

## H beside the true costs

review-true-cost = Costo real
review-consistent = H es [path:admisible] y [path:consistente].
review-admissible = H es [path:admisible], pero [blocked:no es consistente] en { $edges } { $edges ->
        [one] arista
       *[other] aristas
    }.
review-too-high = H [blocked:no es admisible]: estima de más en { $nodes } { $nodes ->
        [one] nodo
       *[other] nodos
    }.
review-node = { $node }: H es { $h }, pero el costo real es { $cost }.
review-edge = { $from } → { $to }: H baja de { $before } a { $after }, pero la arista solo cuesta { $cost }.

## The editor

editor-new-graph = Mejor un grafo
graph-new-empty = Grafo vacío
graph-new-maze = Mejor un laberinto
graph-new-random = Un grafo al azar, con un H:
graph-h-consistent = Consistente
graph-h-admissible = Admisible, pero no consistente
graph-h-misleading = Engañoso: A* pierde el mejor camino
graph-nodes = Nodos
graph-tidy = Ordenar
graph-tidy-means = Dejar que Paso elija dónde va cada nodo
graph-check-h = Revisar H
graph-add-node = + Nodo
graph-name = Nombre
graph-start = Inicio
graph-goal = Meta
graph-join = Unir con…
graph-cost = Costo
graph-cost-back = Vuelta
graph-delete = Eliminar
graph-text = El grafo como texto
graph-hint = Doble clic agrega un nodo. Arrastra con Mayús para unir dos. O escribe: A - B: 3
graph-hint-joining = Elige el nodo que se une con { $name }. Esc cancela.
graph-mark-ends = { $cause } Elige un nodo y márcalo con Inicio o Meta.
graph-outcome = { $search }: { $ending }
graph-too-many-to-edit = El editor admite como máximo { $limit } nodos.
keys-of-graphs = Grafos
graph-keys-arrows = Elegir un nodo
graph-keys-move = Moverlo
graph-keys-add = Agregar un nodo
graph-keys-join = Unir: en un nodo, y de nuevo en el otro
graph-keys-type = Escribir su nombre o costo; escribir su H
graph-keys-ends = Hacerlo el inicio; una meta
graph-keys-direction = Cambiar el sentido de una arista
graph-keys-delete = Supr

## The same as for a maze, said of nodes

search-take-node = { $why }, así que { $who } lo toma.
search-why-only-node = [current:{ $cell }] es el único nodo abierto
search-why-oldest-node = [current:{ $cell }] es el que más ha esperado
search-why-newest-node = [current:{ $cell }] es el nodo abierto más reciente
search-tie-reading-node = va primero en orden alfabético
search-tie-fifo-node = fue el primero en entrar
search-tie-lifo-node = fue el último en entrar
search-found-node = El nodo tomado, { $cell }, es la meta: sus padres forman un [path:camino de costo { $cost }], hallado en { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }.
search-expand-node = [current:{ $cell }] no es la meta, así que pasa a la [closed:lista cerrada] y { $who } revisa sus vecinos.
search-expand-tree-node = [current:{ $cell }] no es la meta, así que { $who } prolonga su camino hacia cada vecino.
search-skip-closed-node = { $cell } ya está [closed:cerrado], así que { $who } lo omite.
search-skip-open-node = [open:{ $cell }] ya espera su turno, y esta búsqueda agrega cada nodo una sola vez.
search-skip-on-path-node = { $cell } ya está en este camino, así que { $who } lo omite.
search-add-node = [open:{ $cell }] es nuevo: entra a la [open:lista abierta] con padre { $parent } y F = G + H = { $g } + { $h } = { $f }.
search-add-greedy-node = [open:{ $cell }] es nuevo: entra a la [open:lista abierta] con padre { $parent } y H = { $h }.
search-add-dijkstra-node = [open:{ $cell }] es nuevo: entra a la [open:lista abierta] con padre { $parent } y G = { $g }.
search-add-last-node = [open:{ $cell }] es nuevo: va al final de la [open:lista abierta], con padre { $parent }.
search-add-first-node = [open:{ $cell }] es nuevo: va al principio de la [open:lista abierta], con padre { $parent }.
search-reopen-node = [open:{ $cell }] estaba cerrado, pero es más barato llegar desde { $parent }: se abre de nuevo y su G baja de { $old } a { $g }.
search-step-nothing-node = { $why }, así que { $who } lo [closed:cierra]; no tiene vecinos nuevos que abrir.
search-step-opens-node = { $why }, así que { $who } lo [closed:cierra] y abre [open:{ $opened }].
search-step-improves-node = { $why }, así que { $who } lo [closed:cierra] y lo hace el nuevo padre de [open:{ $improved }].
search-step-reopens-node = { $why }, así que { $who } lo [closed:cierra]{ $others ->
        [0] {""}
       *[other] , llega a [open:{ $reached }]
    } y [open:reabre { $reopened }], por un camino más barato.
search-step-both-node = { $why }, así que { $who } lo [closed:cierra], abre [open:{ $opened }] y le da un mejor padre a [open:{ $improved }].
algo-bfs-motto-node = primero el más antiguo
algo-dfs-motto-node = primero el más reciente
code-astar-take-node = tomar el nodo con el menor F = G + H
code-dijkstra-take-node = tomar el nodo con el menor G
code-greedy-take-node = tomar el nodo con el menor H
code-bfs-take-node = tomar el nodo más antiguo
code-dfs-take-node = tomar el nodo más reciente sin cerrar
code-tree-take-node = tomar el nodo más reciente
code-astar-close-node = pasarlo a la [closed:lista cerrada]
code-astar-for-node = para cada uno de sus vecinos:
code-astar-skip-node = si está cerrado: omitirlo
code-astar-add-node = si no, si es nuevo: abrirlo con padre, G y H
code-astar-keep-node = si no: dejarlo como está
code-dijkstra-add-node = si no, si es nuevo: abrirlo con padre y G
code-bfs-skip-node = si está cerrado o abierto: omitirlo
code-bfs-add-node = si no: abrirlo al final, con su padre
code-dfs-add-node = si no: abrirlo al principio, aunque ya lo esté
code-reopen-improve-node = si no, si este G es menor: abrirlo de nuevo
code-tree-skip-node = si ya está en este camino: omitirlo
code-tree-add-node = si no: abrirlo como un camino nuevo
status-expanded-node = { $expanded } { $expanded ->
        [one] expandido
       *[other] expandidos
    }
history-empty-node = Todavía no ha pasado nada en este nodo.
compare-edited-node = Cambiaste este grafo.
compare-difference-means-node = Ir al primer paso en que los dos lados eligen nodos distintos
compare-no-difference-node = Los dos eligen los mismos nodos de principio a fin
board-ask-start-node = { $cause } Haz clic en un nodo para poner ahí el inicio.
board-ask-goal-node = { $cause } Haz clic en un nodo para poner ahí la meta.
problem-no-start-node = Este grafo no tiene inicio.
problem-no-goal-node = Este grafo no tiene meta.
cli-found-node = Se encontró un camino de costo { $cost }. Nodos expandidos: { $expanded }.
cli-no-path-node = No hay camino. Nodos expandidos: { $expanded }.
cli-give-ends-node = { $cause } Agrega la marca, o usa --from NOMBRE y --to NOMBRE.
settings-heuristic-node = Tabla de H
settings-low-h-node = El de menor H
settings-fifo-node = El más antiguo
settings-lifo-node = El más nuevo
settings-by-name-node = Por nombre
settings-order-node = Orden de los vecinos
settings-repeats-node = Un nodo que reaparece
side-low-h-motto-node = si empatan, el de menor H
side-fifo-motto-node = si empatan, el más antiguo
side-lifo-motto-node = si empatan, el más nuevo
side-name-motto-node = si empatan, en orden alfabético
table-taken-node = Tomado
legend-replaced-node = reemplazado
picker-name-node = Grafo
picker-untitled-node = Tu grafo
export-title-node = Guardar el grafo
cell-draw-node = Editar este grafo
edit-shared-maze-node = El grafo compartido “{ $name }”. Cualquier actividad puede mostrarlo, y un cambio en una llega a todas.
diff-same-node = Los { $cells } nodos están en un orden en que A* podría tomarlos.
diff-higher-node = { $cell } tiene { $letter } = { $key }, pero { $ours } está abierto con { $letter } = { $lowest }.
diff-not-start-node = { $cell } no es el inicio, que es { $start }.
diff-empty-node = La traza no tiene nodos.
mistake-walker-node = solo considera los vecinos del último nodo
mistake-no-reparent-node = nunca le da un padre mejor a un nodo abierto
code-reopen-skip-node = no omitir ninguno, aunque esté cerrado
legend-open-node = abierto
legend-closed-node = cerrado
fault-no-such-maze-node = No hay ningún grafo llamado “{ $name }”. Escribe uno aquí, nombra un archivo que esté junto a la lección o elige entre: { $names }.
