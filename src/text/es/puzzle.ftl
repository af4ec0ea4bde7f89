## Sliding tiles: their file


# Files of sliding tiles
format-puzzle = Rompecabezas de Paso
tiles-too-long = Esto es demasiado largo para ser un rompecabezas: el límite es de { $limit } KB.
tiles-unknown-key = Un rompecabezas no tiene el campo “{ $key }”. Sus campos son rompecabezas, título, inicio y meta.
tiles-unknown-kind = Paso no conoce el rompecabezas “{ $kind }”. Escribe “rompecabezas: fichas”.
tiles-no-start = Este rompecabezas no tiene inicio. Escribe uno como “inicio: 1 2 3 / 4 _ 6 / 7 5 8”.
tiles-ragged = La fila { $row } tiene { $own } { $own ->
        [one] casilla
       *[other] casillas
    }, pero la primera tiene { $first }. Escribe _ o 0 para el hueco.
tiles-size = Estas fichas forman un tablero de { $columns } × { $rows }. Paso admite de 2 × 2 a 4 × 4, con / entre filas y _ o 0 para el hueco.
tiles-other-size = El inicio es de { $columns } × { $rows }, y esto tiene otro tamaño.
tiles-no-such-tile = No existe la ficha “{ $tile }”. Van del 1 al { $last }, con _ o 0 para el hueco.
tiles-two-gaps = Hay dos huecos, y debe haber solo uno.
tiles-twice = La ficha { $tile } aparece dos veces.
tiles-unsolvable = Este rompecabezas no tiene solución. Cada movimiento es un intercambio y desplaza el hueco un paso. La meta está a { $swaps } { $swaps ->
        [one] intercambio
       *[other] intercambios
    } y el hueco a { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }: uno es par y el otro impar, y ningún movimiento cambia eso.

# The puzzles that are built in
sample-five-moves = Fichas: cinco movimientos
sample-five-moves-shows = Un nodo es un tablero entero. No hay mapa: cada uno se crea cuando la búsqueda llega a él.
sample-eight = El 8-puzzle
sample-eight-shows = La posición del libro de texto requiere 26 movimientos. Compara las dos formas de medir H.
sample-hardest = El 8-puzzle más difícil
sample-hardest-shows = Ninguna posición requiere más que estos 31 movimientos. Mira cómo crece la lista abierta.
sample-fifteen = El 15-puzzle
sample-fifteen-shows = Diez billones de estados. La búsqueda en anchura se queda sin espacio; IDA* no.
add-tiles = Fichas deslizantes
distance-misplaced = Fichas mal puestas
legend-folded = plegados
legend-at-home = ficha en su sitio
compare-hint-tiles = Avanza con →, o haz clic en un nodo.
pane-needs-tiles = Solo se pueden deslizar las fichas de un rompecabezas.
pane-needs-puzzle = Una solución necesita un rompecabezas: fichas, o un laberinto con collect = true.

# Sliding them by hand
view-slide = Deslizar
compare-hint-slide = Haz clic en una ficha o usa las flechas.
slide-board = Fichas: { $state }
slide-tile = Deslizar la ficha { $tile } { $dir }
slide-start = Inicio
slide-goal = Meta
slide-search = Buscar desde aquí
slide-back = Deshacer
slide-again = Reiniciar
slide-size = Tamaño
slide-moves = Movimientos
slide-seed = Semilla
slide-shuffle = Mezclar
slide-shuffle-means = Esa cantidad de movimientos al azar, desde la meta. Una misma semilla da a todos el mismo rompecabezas.
slide-in-order = Las fichas están en orden. Mézclalas, o desliza algunas y busca desde ahí.
slide-invite = Desliza las fichas hasta formar la meta. Mal puestas: [current:{ $misplaced }]. Sus distancias Manhattan suman [current:{ $manhattan }].
slide-so-far = Llevas { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }. Mal puestas: [current:{ $misplaced }]. Sus distancias Manhattan suman [current:{ $manhattan }].
slide-solved = [path:Resuelto], en { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }.
slide-solved-best = [path:Resuelto], en { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }. No se puede con menos.
slide-solved-slowly = [path:Resuelto], en { $moves } movimientos. Se puede hacer en { $best }.

# Playing a solution
view-solution = Solución
view-walk = Recorrido
compare-hint-solution = Presiona Reproducir, o avanza con →.
status-paid = Costo { $cost }
status-paid-more = Costo { $cost }: { $extra } más
status-unsolved = Sin resolver
walk-first-slide = Este es el inicio. Presiona Reproducir para ver cómo las fichas llegan a la meta.
walk-slides = La ficha [current:{ $tile }] se desliza { $dir }. Movimientos restantes: { $left }.
walk-solved = [path:Resuelto], en { $moves } { $moves ->
        [one] movimiento
       *[other] movimientos
    }. Nodos expandidos para hallar la solución: { $expanded }.
walk-sets-off = Paul sale de { $cell }, con { $left } { $left ->
        [one] saco
       *[other] sacos
    } por recoger.
walk-goes-on = Paul camina a { $cell }. Sacos restantes: { $left }.
walk-picks-up = Paul recoge el saco [current:{ $bag }]. Sacos restantes: { $left }.
walk-collected = Paul tiene todos los sacos, con un [path:costo de { $cost }]. Nodos expandidos para planear esta ronda: { $expanded }.

# Paul's round
maze-round = La ronda de Paul
maze-round-shows = Un nodo es la celda de Paul y los sacos que faltan, así que una celda son muchos nodos.
compare-hint-round = Avanza con →. Haz clic en una celda para ver sus nodos.
algo-nearest = Saco más cercano
algo-nearest-motto = no mira más allá del próximo saco
search-forget = Paul recogió un saco, así que se [blocked:descartan] los demás nodos abiertos.
code-nearest-forget = si recoge un saco: vaciar la [open:lista abierta]
flaw-hasty = ir al saco más cercano no tiene en cuenta dónde quedan los demás
distance-spanning-tree = Árbol de expansión
distance-farthest = Saco más lejano
distance-count = Sacos restantes
settings-aim = Tarea de Paul
settings-reach = Esperar en la meta
legend-nodes = nodos
legend-bag = por recoger
round-nodes-here = La celda { $cell } ya tiene [current:{ $nodes } { $nodes ->
        [one] nodo
       *[other] nodos
    }]. Sus nodos se distinguen por los sacos que faltan.
round-left = faltan { $bags }
round-none-left = no falta ninguno
round-node-open = [open:{ $left }]: { $numbers }, abierto
round-node-closed = [closed:{ $left }]: { $numbers }, expandido
round-node-dropped = [blocked:{ $left }]: { $numbers }, descartado
round-too-many-bags = Una ronda admite { $limit } sacos como máximo, y este laberinto tiene más. Cada punto es un saco, y cada saco duplica los nodos.
round-too-large = Con { $bags } sacos, el laberinto de una ronda admite { $limit } celdas como máximo.
round-out-of-reach = Paul no puede llegar al saco de { $cell }, así que no hay ronda.
round-has-no-end = La búsqueda bidireccional necesita una meta desde donde partir, y una ronda puede terminar en cualquier saco.
search-needs-round = El ajuste “{ $setting }” es para una ronda: agrega “collect”.
paper-key-round = Paul sale de { $cell }. Cada letra es un saco, y debe recogerlos todos.

# Twins of other messages, for a puzzle
graph-not-here-state = Esto necesita un laberinto normal. En un rompecabezas solo funcionan las búsquedas.
search-needs-maze-state = El ajuste “{ $setting }” es para un laberinto, y esto es un rompecabezas.
search-needs-graph-state = El ajuste “{ $setting }” es para un grafo, y esto es un rompecabezas.
compare-edited-state = Cambiaste este rompecabezas.
picker-untitled-state = Tu rompecabezas
picker-name-state = Rompecabezas
settings-heuristic-state = H se mide como
search-tie-reading-state = va primero en el orden fijo de estados de Paso
settings-by-name-state = Un orden fijo
side-name-motto-state = si empatan, en un orden fijo
export-title-state = Guardar el rompecabezas
edit-shared-maze-state = El rompecabezas compartido “{ $name }”. Cualquier actividad puede mostrarlo, y un cambio en una llega a todas.
fault-no-such-maze-state = No hay ningún rompecabezas llamado “{ $name }”. Escribe uno aquí, nombra un archivo que esté junto a la lección o elige entre: { $names }.
diff-no-node-state = “{ $text }” no es un estado de este rompecabezas. Imprime uno por línea, como los escribe paso trace.
problem-no-start-state = La ronda de Paul necesita una G o una S de donde partir.
