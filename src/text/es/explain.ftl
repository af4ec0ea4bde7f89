## A search, a line at a time. [tone:words] sets the words in that tone's colour.

search-start = A* empieza con solo el inicio, { $cell }, en la [open:lista abierta]: G = 0, y H estima que la meta está a { $h }.
search-take = { $why }, así que A* la toma.
search-take-picked = Tomas [current:{ $cell }].
search-why-picked = Tomas [current:{ $cell }]
search-why-only = [current:{ $cell }] es la única celda abierta
search-why-lowest = [current:{ $cell }] tiene el menor F ({ $sum })
search-why-tie = [current:{ $cell }] empata en el menor F ({ $sum }) y { $tie }
search-tie-low-h = tiene el menor H
search-tie-reading = va primero en orden de lectura
search-tie-fifo = fue la primera en entrar
search-tie-lifo = fue la última en entrar
search-found = La celda tomada, { $cell }, es la meta: sus padres forman un [path:camino de costo { $cost }], hallado en { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }.
search-found-at-once = El inicio, { $cell }, ya es la meta: un [path:camino de costo 0], sin expansiones.
search-expand = [current:{ $cell }] no es la meta, así que pasa a la [closed:lista cerrada] y A* revisa sus vecinas.
search-skip-wall = El paso { $dir } está [blocked:bloqueado], así que A* lo omite.
search-skip-closed = { $cell } ya está [closed:cerrada], así que A* la omite.
search-add = [open:{ $cell }] es nueva: entra a la [open:lista abierta] con padre { $parent } y F = G + H = { $g } + { $h } = { $f }.
search-improve = Es más barato llegar a [open:{ $cell }] desde { $parent }: ese es su nuevo padre, y su G baja de { $old } a { $g }.
search-keep = [open:{ $cell }] ya está abierta con G = { $old }; por aquí cuesta { $g }, que no es menos, así que nada cambia.
search-no-path = La [open:lista abierta] quedó vacía después de { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    }, así que [blocked:no hay camino] a la meta.

## A search, a whole step at a time

search-step-nothing = { $why }, así que A* la [closed:cierra]; no tiene vecinas nuevas que abrir.
search-step-opens = { $why }, así que A* la [closed:cierra] y abre [open:{ $opened }].
search-step-improves = { $why }, así que A* la [closed:cierra] y la hace el nuevo padre de [open:{ $improved }].
search-step-both = { $why }, así que A* la [closed:cierra], abre [open:{ $opened }] y le da un mejor padre a [open:{ $improved }].

## A chase, a line at a time

rule-next-step = Paso siguiente
rule-astar = A*
chase-start = El [thief:ladrón] está en { $cell } y Paul en { $target }; el ladrón no tiene plan: solo va a comparar [dx:Dx] con [dy:Dy].
chase-start-planner = Este ladrón está en { $cell }, y antes de cada paso planeará un [path:camino] completo hasta Paul, en { $target }.
chase-measure = Su posición { $cell } menos la de Paul { $target } da [dx:Dx = { $dx }] y [dy:Dy = { $dy }].
chase-horizontal = { $comparison }: el lado más largo es el horizontal, así que elige [dx:Dx].
chase-vertical = { $comparison }: el lado más largo es el vertical, así que elige [dy:Dy].
chase-tie-horizontal = { $comparison } es un empate, y se resuelve a favor de [dx:Dx].
chase-tie-vertical = { $comparison } es un empate, y se resuelve a favor de [dy:Dy].
chase-wish = { $offset }, y por su signo quiere ir [thief:{ $dir }].
chase-flee = Está huyendo, así que invierte la dirección e intenta ir [thief:{ $dir }].
chase-turn = El paso { $blocked } está [blocked:bloqueado], así que el corrector gira en el sentido del reloj y prueba [thief:{ $dir }].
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
chase-step-turned = { $because }, así que quiere ir { $wish }; está [blocked:bloqueado], el corrector gira { $turns ->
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
code-astar-goal = si es la meta: seguir los padres y terminar
code-astar-close = pasarla a la [closed:lista cerrada]
code-astar-for = para cada una de sus vecinas:
code-astar-skip = si es muro o está cerrada: omitirla
code-astar-add = si no, si es nueva: abrirla con padre, G y H
code-astar-improve = si no, si este G es menor: cambiar padre y G
code-astar-keep = si no: dejarla como está
code-astar-no-path = no hay camino
code-chase-repeat = hasta que el ladrón alcance a Paul:
code-next-measure = [dx:Dx] = ladrón.x − Paul.x;  [dy:Dy] = ladrón.y − Paul.y
code-next-if = si [dx:|Dx|] { $sign } [dy:|Dy|]:
code-next-if-coin = si [dx:|Dx|] > [dy:|Dy|], o empatan y lo decide una moneda:
code-next-else = si no:
code-next-wish = mirar { $positive } si { $offset } > 0; si no, { $otherwise }
code-next-flee = para huir, mirar al lado contrario
code-next-corrector = mientras esté bloqueado: girar ↻ (hasta 4 veces)
code-next-walk = avanzar una celda en esa dirección
code-planner-plan = ejecutar A* desde su celda hasta la de Paul
code-planner-no-path = si no hay camino: rendirse
code-planner-walk = dar el primer paso del [path:camino]
