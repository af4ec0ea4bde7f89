## A search, a line at a time. [tone:words] sets the words in that tone's colour.

search-start = A* empieza con solo el inicio, { $cell }, en la [open:lista abierta]: G = 0, y H estima que la meta está a { $h }.
search-start-guessing = Al principio solo el inicio, { $cell }, está en la [open:lista abierta]: G = 0, y H estima que la meta está a { $h }.
search-start-blind = Al principio solo el inicio, { $cell }, está en la [open:lista abierta], y esta búsqueda no estima dónde queda la meta.
search-itself = la búsqueda
search-take = { $why }, así que { $who } la toma.
search-take-picked = Tomas [current:{ $cell }].
search-why-picked = Tomas [current:{ $cell }]
search-why-only = [current:{ $cell }] es la única celda abierta
search-why-oldest = [current:{ $cell }] es la que más ha esperado
search-why-newest = [current:{ $cell }] es la celda abierta más reciente
search-why-lowest = [current:{ $cell }] tiene el menor { $letter } ({ $sum })
search-why-tie = [current:{ $cell }] empata en el menor { $letter } ({ $sum }) y { $tie }
search-tie-low-h = tiene el menor H
search-tie-reading = va primero en orden de lectura
search-tie-fifo = fue la primera en entrar
search-tie-lifo = fue la última en entrar
search-found = La celda tomada, { $cell }, es la meta: sus padres forman un [path:camino de costo { $cost }], hallado en { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }.
search-found-dearer = Su [path:camino] cuesta { $cost }, [thief:{ $extra } más] que el mejor, que cuesta { $best }, porque { $why }.
flaw-ignores-g = la búsqueda voraz solo mira H, y nunca lo que ha costado llegar
flaw-counts-moves = la búsqueda en anchura cuenta movimientos, sin importar lo que cuesta cada uno
flaw-wanders = la búsqueda en profundidad se queda con el primer camino que encuentra
flaw-weighted = el peso hace que H estime de más, y un camino mejor pareció peor
flaw-overestimates = este H supone que las diagonales cuestan más de lo que cuestan, y estima de más
flaw-no-plan = elige cada movimiento sin mirar más allá
search-found-at-once = El inicio, { $cell }, ya es la meta: un [path:camino de costo 0], sin expansiones.
search-expand = [current:{ $cell }] no es la meta, así que pasa a la [closed:lista cerrada] y { $who } revisa sus vecinas.
search-expand-jumping = [current:{ $cell }] no es la meta, así que pasa a la [closed:lista cerrada] y la búsqueda salta desde ahí en cada dirección que pueda servir.
search-skip-wall = El paso { $dir } está [blocked:bloqueado], así que { $who } lo omite.
search-skip-closed = { $cell } ya está [closed:cerrada], así que { $who } la omite.
search-skip-open = [open:{ $cell }] ya espera su turno, y esta búsqueda agrega cada celda una sola vez.
search-no-jump = El salto { $dir } termina en un [blocked:muro] sin pasar por ninguna esquina ni por la meta.
search-add = [open:{ $cell }] es nueva: entra a la [open:lista abierta] con padre { $parent } y F = G + H = { $g } + { $h } = { $f }.
search-add-jump = Un salto desde { $parent } se detiene en [open:{ $cell }], donde un camino podría girar o terminar, y la abre con F = { $g } + { $h } = { $f }.
search-add-greedy = [open:{ $cell }] es nueva: entra a la [open:lista abierta] con padre { $parent } y H = { $h }.
search-add-dijkstra = [open:{ $cell }] es nueva: entra a la [open:lista abierta] con padre { $parent } y G = { $g }.
search-add-last = [open:{ $cell }] es nueva: va al final de la [open:lista abierta], con padre { $parent }.
search-add-first = [open:{ $cell }] es nueva: va al principio de la [open:lista abierta], con padre { $parent }.
search-add-again = [open:{ $cell }] vuelve al principio de la [open:lista abierta], ahora con padre { $parent }, y su copia anterior se omitirá.
search-improve = Es más barato llegar a [open:{ $cell }] desde { $parent }: ese es su nuevo padre, y su G baja de { $old } a { $g }.
search-reopen = [open:{ $cell }] estaba cerrada, pero es más barato llegar desde { $parent }: se abre de nuevo y su G baja de { $old } a { $g }.
search-keep = [open:{ $cell }] ya tiene G = { $old }; por aquí cuesta { $g }, que no es menos, así que nada cambia.
search-no-path = La [open:lista abierta] quedó vacía después de { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }, así que [blocked:no hay camino] a la meta.

## A search, a whole step at a time

search-step-nothing = { $why }, así que { $who } la [closed:cierra]; no tiene vecinas nuevas que abrir.
search-step-opens = { $why }, así que { $who } la [closed:cierra] y abre [open:{ $opened }].
search-step-improves = { $why }, así que { $who } la [closed:cierra] y la hace el nuevo padre de [open:{ $improved }].
search-step-reopens = { $why }, así que { $who } la [closed:cierra]{ $others ->
        [0] {""}
       *[other] , llega a [open:{ $reached }]
    } y [open:reabre { $reopened }], por un camino más barato.
search-step-both = { $why }, así que { $who } la [closed:cierra], abre [open:{ $opened }] y le da un mejor padre a [open:{ $improved }].

## A chase, a line at a time

rule-next-step-start = El [thief:ladrón] está en { $cell } y Paul en { $target }; el ladrón no tiene plan: solo va a comparar [dx:Dx] con [dy:Dy].
rule-astar-start = Este ladrón está en { $cell }, y antes de cada paso planeará un [path:camino] completo hasta Paul, en { $target }.
rule-astar-motto = planea y luego camina
algo-astar-motto = planea antes de moverse
rule-no-reverse-start = El [thief:ladrón] está en { $cell } y Paul en { $target }; sigue el paso siguiente, pero no da media vuelta a menos que no tenga otra salida.
rule-arcade-start = El [thief:ladrón] está en { $cell } y Paul en { $target }; irá a la celda vecina más cercana a Paul, pero sin retroceder.
rule-closed-list-start = El [thief:ladrón] está en { $cell } y Paul en { $target }; sigue el paso siguiente, pero recuerda cada celda en la que ha estado.
rule-script-start = El [thief:ladrón] está en { $cell } y Paul en { $target }. Tu código elige cada movimiento.
rule-next-step-motto = solo camina
rule-no-reverse-motto = no da media vuelta
rule-arcade-motto = la vecina más cercana
rule-closed-list-motto = recuerda su rastro
rule-script-motto = hace lo que escribiste
algo-dijkstra-motto = primero el menor G
algo-greedy-motto = primero el menor H
algo-bfs-motto = primero la más antigua
algo-dfs-motto = primero la más reciente
algo-jps-motto = salta tramos libres
rule-next-step = Paso siguiente
rule-astar = A*
rule-no-reverse = Sin retroceso
rule-arcade = Arcade
rule-closed-list = Lista cerrada
algo-weighted = A*, peso { $weight }
algo-weighted-choice = A* ponderado
algo-dijkstra = Dijkstra
algo-greedy = Búsqueda voraz
algo-bfs = En anchura
algo-dfs = En profundidad
algo-jps = Por saltos (JPS)
chase-measure = Su posición { $cell } menos la de Paul { $target } da [dx:Dx = { $dx }] y [dy:Dy = { $dy }].
chase-horizontal = { $comparison }: el lado más largo es el horizontal, así que elige [dx:Dx].
chase-vertical = { $comparison }: el lado más largo es el vertical, así que elige [dy:Dy].
chase-tie-horizontal = { $comparison } es un empate, y se resuelve a favor de [dx:Dx].
chase-tie-vertical = { $comparison } es un empate, y se resuelve a favor de [dy:Dy].
chase-wish = { $offset }, y por su signo quiere ir [thief:{ $dir }].
chase-flee = Está huyendo, así que invierte la dirección e intenta ir [thief:{ $dir }].
chase-turn = El paso { $blocked } { $barred }, así que el corrector gira en el sentido del reloj y prueba [thief:{ $dir }].
barred-wall = está [blocked:bloqueado]
barred-way-back = sería [blocked:retroceder]
barred-visited = lleva a una celda [blocked:ya visitada]
chase-skip = El paso { $dir } { $barred }, así que lo descarta.
chase-weigh = Yendo { $dir }, la distancia a Paul, al cuadrado, quedaría en { $squared }.
chase-retreat = Solo tiene muros o celdas ya visitadas alrededor, así que retrocede por su rastro, [thief:{ $dir }].
chase-gives-up = Está al principio de su rastro y ya no le queda nada por probar, así que [blocked:no hay camino].
chase-plan = Una búsqueda nueva expande { $expanded } { $expanded ->
        [one] celda
       *[other] celdas
    } y halla un [path:camino de costo { $cost }].
chase-plan-none = Una búsqueda nueva expande { $expanded } { $expanded ->
        [one] celda
       *[other] celdas
    } y [blocked:no halla camino].
chase-walk = El paso { $dir } está libre, así que avanza a { $cell }.
chase-boxed-in = Las cuatro direcciones están [blocked:bloqueadas]: está encerrado y se queda donde está.
chase-no-path = Su búsqueda demuestra que [blocked:no hay camino] hasta Paul, así que se queda donde está.
chase-caught = Alcanza a Paul después de { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }, por un recorrido de costo { $cost }.
chase-caught-dearer = Alcanza a Paul después de { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }, con un costo de { $cost }: [thief:{ $extra } más] que el mejor, porque { $why }.
chase-caught-at-once = Empieza en la celda de Paul, así que lo alcanza en 0 pasos.
chase-vigilance = Volvió a { $cell }, igual que en el paso { $since }, así que repetirá los mismos movimientos para siempre: esto es la [vigilance:vigilancia].
chase-undecided = Con empates al azar, repetir no demuestra nada, así que la persecución se detiene sin resultado en su límite de { $limit } repeticiones.
chase-arrives = Llega desde { $cell }, yendo { $dir }.
chase-starts-here = Empieza aquí.

## A chase, a whole step at a time

chase-because = { $comparison }
chase-because-tie = { $comparison } (empate)
chase-because-fleeing = { $because } y está huyendo
chase-step-free = { $because }, así que va [thief:{ $dir }].
chase-step-only = Solo tiene una opción, así que va [thief:{ $dir }].
chase-step-nearest = De sus opciones, ir [thief:{ $dir }] lo deja más cerca de Paul, a una distancia al cuadrado de { $squared }.
chase-step-nearest-tie = Dos opciones lo dejan a una distancia al cuadrado de { $squared }, y por el orden ↑ ← ↓ → va [thief:{ $dir }].
chase-step-turned = { $because }, así que quiere ir { $wish }; { $barred }, el corrector gira { $turns ->
        [one] una vez
       *[other] { $turns } veces
    } y va [thief:{ $dir }].
chase-step-planned = Expande { $expanded } { $expanded ->
        [one] celda
       *[other] celdas
    } para planear un [path:camino de costo { $cost }] y da su primer paso, { $dir }.
chase-still-vigilance = Sigue en [vigilance:vigilancia]: { $reason }

## Pseudocode

code-astar-start = poner el inicio en la [open:lista abierta], con G = 0
code-astar-while = mientras la [open:lista abierta] no esté vacía:
code-astar-take = tomar la celda con el menor F = G + H
code-dijkstra-take = tomar la celda con el menor G
code-greedy-take = tomar la celda con el menor H
code-bfs-take = tomar la celda más antigua
code-dfs-take = tomar la celda más reciente sin cerrar
code-astar-goal = si es la meta: seguir los padres y terminar
code-astar-close = pasarla a la [closed:lista cerrada]
code-astar-for = para cada una de sus vecinas:
code-astar-skip = si es muro o está cerrada: omitirla
code-astar-add = si no, si es nueva: abrirla con padre, G y H
code-astar-improve = si no, si este G es menor: cambiar padre y G
code-astar-keep = si no: dejarla como está
code-dijkstra-add = si no, si es nueva: abrirla con padre y G
code-bfs-skip = si es muro, o está cerrada o abierta: omitirla
code-bfs-add = si no: abrirla al final, con su padre
code-dfs-add = si no: abrirla al principio, aunque ya lo esté
code-jps-for = en cada dirección útil, saltar a una esquina o la meta:
code-jps-skip = si no hay, o está cerrada: omitirla
code-reopen-skip = si es muro: omitirla
code-reopen-improve = si no, si este G es menor: abrirla de nuevo
code-astar-no-path = no hay camino
code-chase-repeat = hasta que el ladrón alcance a Paul:
code-next-measure = [dx:Dx] = ladrón.x − Paul.x;  [dy:Dy] = ladrón.y − Paul.y
code-next-if = si [dx:|Dx|] { $sign } [dy:|Dy|]:
code-next-if-coin = si [dx:|Dx|] > [dy:|Dy|], o empatan y lo decide una moneda:
code-next-else = si no:
code-next-wish = mirar { $positive } si { $offset } > 0; si no, { $otherwise }
code-next-flee = para huir, mirar al lado contrario
code-next-corrector = mientras esté bloqueado: girar ↻ (hasta 4 veces)
code-no-reverse-corrector = mientras haya muro o sea retroceder (si hay opción): girar
code-closed-list-corrector = mientras haya muro o esté visitada: girar (hasta 4 veces)
code-closed-list-retreat = si no queda ninguna: mirar hacia atrás en el rastro, o rendirse
code-next-walk = avanzar una celda en esa dirección
code-arcade-for = para cada una de ↑ ← ↓ →:
code-arcade-skip = si hay muro o es retroceder (si hay opción): omitirla
code-arcade-weigh = si no: calcular Dx² + Dy² desde esa celda
code-arcade-walk = avanzar a la primera celda con el menor valor
code-planner-plan = buscar un camino desde su celda hasta la de Paul
code-planner-no-path = si no hay camino: rendirse
code-planner-walk = dar el primer paso del [path:camino]
algo-astar = A*
search-too-many-paths = La búsqueda en árbol tiene aquí demasiados caminos que seguir, así que se detuvo.
search-needs-graph = El ajuste “{ $setting }” es para un grafo, y esto es un laberinto.
search-needs-maze = El ajuste “{ $setting }” es para un laberinto, y esto es un grafo.
search-no-table = Este grafo no tiene la tabla { $table }. Tiene: { $tables }.
jps-needs-closed-list = La búsqueda por saltos necesita una lista cerrada, así que no puede ser una búsqueda en árbol.
search-expand-tree = [current:{ $cell }] no es la meta, así que { $who } prolonga su camino hacia cada vecina.
search-skip-on-path = { $cell } ya está en este camino, así que { $who } la omite.
search-add-path = Un camino nuevo, por { $parent } hasta [open:{ $cell }], entra a la [open:lista abierta] con { $letter } = { $sum }.
search-found-on-adding = La meta, { $cell }, entró a la [open:lista abierta], así que la búsqueda termina con un [path:camino de costo { $cost }].
search-step-dead-end = { $why }, pero su camino no tiene por dónde seguir.
search-step-extends = { $why }, así que { $who } prolonga su camino hacia [open:{ $opened }].
flaw-stops-early = la búsqueda paró al ver la meta por primera vez, cuando aún faltaba hallar un camino más barato
flaw-too-high = H estima de más en algún nodo, y un camino mejor pareció peor
flaw-inconsistent = H no es consistente, y un nodo se cerró antes de hallar su camino más barato
code-tree-take = tomar la celda más reciente
code-tree-skip = si es muro o ya está en este camino: omitirla
code-tree-add = si no: abrirla como un camino nuevo
code-goal-on-adding = si es la meta: seguir los padres y terminar

# Searches with a limit
algo-ids = Profundización iterativa
algo-ids-motto = un paso más en cada pasada
algo-ida = IDA*
algo-ida-motto = en profundidad, con un límite de F
limit-on-f = Límite: F ≤ { $limit }
limit-on-moves = Límite: { $limit } { $limit ->
        [one] paso
       *[other] pasos
    }
search-first-pass = La primera pasada tiene un límite de 0 pasos, y el inicio, [open:{ $cell }], entra en la [open:pila].
search-first-pass-f = El inicio, [open:{ $cell }], entra en la [open:pila], y su H de { $limit } es el primer límite de F.
search-next-pass = La pila está vacía pero hubo [blocked:cortes], así que la pasada { $pass } lo olvida todo y vuelve a empezar, con un límite de { $limit } { $limit ->
        [one] paso
       *[other] pasos
    }.
search-next-pass-f = La pila está vacía y el menor F que se [blocked:cortó] es { $limit }, así que la pasada { $pass } lo olvida todo y vuelve a empezar con ese límite.
search-has-f = tiene F = { $sum }
search-is-moves-away = está a { $moves } { $moves ->
        [one] paso
       *[other] pasos
    } del inicio
search-push = [open:{ $cell }] { $measure } y no pasa del límite, así que entra en la [open:pila].
search-cut-off = [blocked:{ $cell }] { $measure } y pasa del límite de { $limit }, así que se [blocked:corta].
search-why-on-top = [current:{ $cell }] está en el tope de la pila
search-on-top-with = [current:{ $cell }] es el tope de la pila y { $measure }
search-expand-path = [current:{ $cell }] no es la meta, así que pasa a ser el final del [current:camino] y la búsqueda mira a su alrededor.
search-step-backs-up = { $why }, pero no lleva a nada nuevo, así que la búsqueda retrocede.
search-step-pushes = { $why }; la búsqueda apila [open:{ $pushed }].
search-step-cuts = { $why }; el límite de { $limit } corta [blocked:{ $cut }], así que la búsqueda retrocede.
search-step-pushes-and-cuts = { $why }; la búsqueda apila [open:{ $pushed }], y el límite de { $limit } corta [blocked:{ $cut }].
search-found-on-path = { $cell } es la meta, y lo recorrido es un [path:camino de costo { $cost }], hallado en { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    } entre todas las pasadas.
search-none-cut-off = La pila está vacía y no se cortó nada, así que un límite mayor no hallaría nada más: [blocked:no hay camino].
code-ids-first = límite = 0 pasos; luego repetir:
code-ida-first = límite = el H del inicio; luego repetir:
code-limit-begin = poner el inicio en una [open:pila] vacía
code-limit-while = mientras la [open:pila] no esté vacía:
code-limit-goal = sacar el tope; si es la meta, devolver el [path:camino]
code-ids-over = si no, si sus pasos superan el límite: [blocked:cortar]
code-ida-over = si no, si su F supera el límite: [blocked:cortar]
code-limit-push = si no: ponerla en la [open:pila]
code-limit-push-node = si no: ponerlo en la [open:pila]
code-limit-no-path = si no se cortó nada: [blocked:no hay camino]
code-ids-raise = sumar 1 al límite
code-ida-raise = límite = el menor F que se cortó
table-stack = Pila, desde el tope
table-path = Camino

# Searching from both ends
algo-bidirectional = Bidireccional
algo-bidirectional-motto = desde ambos extremos, por turnos
search-start-goal = La meta, [dy:{ $cell }], entra en una segunda lista abierta, donde G se cuenta desde la meta.
search-from-goal = [dy:Desde la meta:] { $step }
search-meet = Ambos extremos llegaron a [path:{ $cell }]: el mejor encuentro hasta ahora cuesta { $cost }.
search-enough = Los dos menores G suman { $sum }, así que ningún encuentro puede costar menos de { $best }.
search-one-end-empty = Un extremo ya no tiene nada que probar, así que no habrá un encuentro mejor.
search-found-meeting = Las mitades se unen en { $cell }: un [path:camino de costo { $cost }], hallado en { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }.
two-sentences = { $first } { $second }
code-both-start = [open:abrir] el inicio; [dy:abrir] la meta en otra lista
code-both-while = mientras los dos menores G sumen menos que el mejor:
code-both-take = por turnos, tomar el menor G de una lista
code-both-add = si no, si este G es su menor G: abrirla
code-both-add-node = si no, si este G es su menor G: abrirlo
code-both-meet = si llegaron ambos extremos: guardar el mejor encuentro
code-both-end = devolver el [path:camino] del mejor encuentro, si lo hay

# A search that outgrows its budget
outgrown = La búsqueda agotó su presupuesto tras { $expanded } expansiones. { $got } { $need }
outgrown-limit = Su límite iba en { $limit }.
outgrown-open = Su lista abierta tenía { $open }.
outgrown-key = Iba en { $letter } = { $key }, con { $open } en la lista abierta.
outgrown-paths = La búsqueda en árbol prueba todos los caminos, que se multiplican con cada paso; una lista cerrada lo evitaría.
outgrown-nodes = Puede necesitar expandir las { $nodes } celdas.
outgrown-nodes-node = Puede necesitar expandir los { $nodes } nodos.
outgrown-states = Puede necesitar guardar los { $states } estados, unos { $memory }.
outgrown-full = { $need } Paso guarda { $limit } como máximo; IDA* guarda un solo camino.
outgrown-growth = Cada pasada tarda unas { $growth } veces lo que la anterior, así que solo esta puede necesitar { $pass } expansiones.
outgrown-time = Necesita poca memoria, pero más tiempo.
search-cannot = La búsqueda “{ $algo }” no admite “{ $setting }”.
search-no-such-h = Aquí H no puede ser “{ $name }”. Elige entre: { $names }.
