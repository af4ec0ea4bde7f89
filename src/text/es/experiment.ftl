## The vigilance map

map-title = Mapa de vigilancia
map-short = Mapa
map-rule = La regla del ladrón
map-none = Sin mapa
map-starts = Destino de cada inicio
map-targets = Escondites
map-starts-means = Qué le pasa a un ladrón que empieza en cada celda. La flecha es su primer movimiento.
map-targets-means = Si Paul estuviera en esta celda, ¿desde qué porcentaje de los inicios nunca lo alcanzarían?
map-shortest = Lo alcanza por un camino mínimo
map-late = Lo alcanza con retraso
map-trapped = Queda atrapado
map-cut-off = No tiene camino
map-cycles = Ciclos
map-count = { $name }: { $count }
map-hiding-means = Cuanto más intenso el color, más seguro. El mejor lugar está a salvo del { $percent } % de los inicios.
map-from = Desde { $cell }, el [thief:ladrón] { $ending }. { $best }
map-best = El mejor [path:camino] cuesta { $cost }.
map-no-best = [blocked:No hay camino].
map-hint = Arrastra a Paul o muévelo con las flechas. Haz clic para poner o quitar un muro. Señala un inicio para ver su persecución.
map-of-first-thief = Corresponde a la regla del primer ladrón, si Paul se quedara quieto.
map-random-ties = Con empates al azar, un inicio no tiene un único destino. Elige vertical u horizontal.
map-too-large = Esto admite un laberinto de hasta { $limit } celdas.

## Experiments

add-experiment = Experimento
job-progress = Avance
experiment-run = Ejecutar
experiment-again = Ejecutar de nuevo
experiment-stop = Detener
experiment-charts = Gráficas
experiment-table = Tabla
experiment-save = Guardar como CSV…
experiment-save-title = Guardar la tabla
measure-needs-maze = Este experimento necesita un laberinto con entre 2 y { $limit } celdas de piso.
measure-rules = ¿Qué regla alcanza a Paul, y con cuánto rodeo?
measure-rules-how = Cada regla persigue desde cada celda de piso hasta cada una de las demás. El rodeo es cuánto más cuestan sus recorridos que los mejores caminos, contando solo las veces que llega.
measure-density = ¿Cuántos muros hacen falta?
measure-density-how = Todos los pares de celdas, en { $seeds } laberintos de 15 × 11 generados con semilla para cada porcentaje de muros. Los rincones cerrados se abren, así que siempre hay camino.
measure-size = ¿Cómo crece el trabajo con el laberinto?
measure-size-how = De esquina a esquina, en { $seeds } laberintos cuadrados de cada tamaño, con una cuarta parte de muros. Los tiempos son de esta computadora y se miden en este momento.
measure-time = ¿Es demasiado lento ejecutar A* dos veces por segundo?
measure-time-how = El tiempo promedio de una decisión en esta computadora, con { $pairs } pares de celdas elegidos con semilla. En el juego, cada uno de los dos ladrones decide dos veces por segundo.
axis-rule = Regla
axis-density = Muros, %
axis-side = Celdas por lado
axis-caught = Persecuciones que lo alcanzan, %
axis-detour = Rodeo, %
axis-expanded = Celdas expandidas
axis-millis = Tiempo, milisegundos
axis-micros = Una decisión, microsegundos
axis-share = Parte del tiempo del juego, %
axis-share-slow = Lo mismo si fuera 100 veces más lento, %
map-hint-walls = Haz clic para poner o quitar un muro y mira cómo cambian los escondites.
map-of-rule = { $rule }. { $means }
measure-depth = Tiempo y memoria según la profundidad
measure-depth-how = Cada punto es el promedio de { $seeds } { $seeds ->
        [one] posición
       *[other] posiciones
    } del 8-puzzle. Cada línea de las dos primeras escalas vale diez veces la anterior. Una búsqueda de más de { $millions } millones de operaciones queda sin punto.
axis-depth = Movimientos de la solución
axis-expanded-node = Nodos expandidos
axis-most-open = Lista abierta más larga
axis-branching = Factor de ramificación efectivo
depth-with-h = { $name }, { $h }
depth-searches = Búsquedas
depth-choose = Elige hasta { $most }.
wanted-searches = una lista de 1 a { $most } de: { $names }
