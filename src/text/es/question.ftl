## What is asked

verbatim = { $text }
tie-rule-any = Si varias empatan, cualquiera de ellas sirve.
tie-rule-low-h = En un empate gana la celda con el menor H; si siguen empatadas, la de más arriba y, luego, la de más a la izquierda.
tie-rule-fifo = En un empate gana la celda que se abrió primero.
tie-rule-lifo = En un empate gana la última celda que se abrió.
ask-next-cell = ¿Qué celda tomará A* ahora? Haz clic en ella.
ask-costs = A* está expandiendo [current:{ $parent }] y encuentra una vecina nueva, [open:{ $cell }]. ¿Cuánto valen su G, su H y su F?
ask-costs-again = A* está expandiendo [current:{ $parent }] y revisa [open:{ $cell }], que ya está abierta. ¿Con qué G, H y F queda?
ask-move = Le toca al ladrón. ¿Cuánto valen [dx:Dx] y [dy:Dy], y hacia dónde se mueve realmente?
ask-search = Ahora tú eres A*. Haz clic en cada celda que tomes, empezando por el inicio. Cuando tomes la meta, sigue los padres con clics hasta volver al inicio.
ask-outcome = Antes de ejecutar, haz tu predicción: ¿qué le pasará al ladrón?
ask-moment = Juega hasta que un ladrón entre en [vigilance:vigilancia]. Pausa ahí, o retrocede hasta ese momento, y presiona “Elegir este momento”.
ask-trap = { $change } para que el ladrón caiga en [vigilance:vigilancia]. Debe quedar un camino hasta Paul.
ask-catch = { $change } para que el ladrón alcance a Paul.
ask-mislead = { $change } para que esta búsqueda encuentre un [path:camino] que no sea el más barato.
ask-detour = { $change } para que el ladrón alcance a Paul, pero con un recorrido que cueste al menos { $extra } más que el mejor [path:camino].
ask-work = { $change } para que A* expanda al menos { $least } celdas y aun así encuentre un [path:camino].
change-add-walls = Haz clic para agregar { $most ->
        [one] un muro
       *[other] como máximo { $most } muros
    }
change-remove-walls = Haz clic para quitar { $most ->
        [one] un muro
       *[other] como máximo { $most } muros
    }
change-move-paul = Haz clic en una celda y lleva ahí a Paul
fate-shortest = Alcanza a Paul por el camino más corto
fate-longer = Alcanza a Paul, pero no por el camino más corto
fate-never = Nunca alcanza a Paul

## Why a maze will not do

ask-needs-maze = Esta pregunta necesita un laberinto de hasta { $limit } × { $limit } celdas.
ask-nothing = En este laberinto la ejecución termina de inmediato, así que no hay nada que preguntar.
ask-no-better-parent = En este laberinto ninguna celda abierta recibe un mejor padre, así que no hay nada que preguntar.
ask-already-solved = Este laberinto ya cumple el reto sin cambiarle nada.
ask-unsolved = No se encontró una solución para este reto. Hazlo más fácil o escribe una, como en solution = [[3, 2], [4, 1]].
ask-no-vigilance = Ningún ladrón cayó en vigilancia en las partidas de prueba con este laberinto.

## Right

right-cell = { $cell } tiene el menor { $letter } de la lista abierta: { $f }.
right-cell-wins-tie = { $cell } empata en el menor { $letter }, { $f }, y gana el desempate.
right-cell-tied = { $cell } empata en el menor { $letter }, { $f }, así que se puede tomar. En esta ejecución se toma { $taken }.
right-costs = F = G + H = { $g } + { $h } = { $f }.
right-move = [dx:Dx = { $dx }] y [dy:Dy = { $dy }], y va { $dir }.
right-search = Expandiste { $expanded } { $expanded ->
        [one] celda
       *[other] celdas
    } y hallaste un [path:camino de costo { $cost }].
right-search-no-path = La lista abierta quedó vacía: demostraste que [blocked:no hay camino].
right-moment = El ladrón { $thief } recorre una y otra vez las mismas celdas: { $cells }. Haz clic en él para ver por qué.
right-choice = Esa es la respuesta.
going-on = Llevas { $taken } { $taken ->
        [one] celda tomada
       *[other] celdas tomadas
    }. ¿Cuál sigue?
going-back = Ya tomaste la meta. Ahora haz clic en su padre, luego en el padre de esa celda, y así hasta el inicio.

## Wrong, and why

wrong-kind = La respuesta guardada no corresponde a esta pregunta. Respóndela de nuevo.
wrong-cell-wall = { $cell } es un muro, y los muros nunca entran a la lista abierta.
wrong-cell-unseen = { $cell } no está en la [open:lista abierta], y solo se puede tomar lo que está en ella.
wrong-cell-closed = { $cell } ya está en la [closed:lista cerrada] y no se vuelve a tomar.
wrong-cell-tie = { $cell } empata en el menor { $letter }, pero pierde el desempate. { $rule }
wrong-cell-lowest-h = { $cell } tiene el menor H, pero A* se guía por F = G + H, y otra celda abierta tiene un F menor que { $f }.
wrong-cell-lowest-g = { $cell } tiene el menor G, pero A* se guía por F = G + H, y otra celda abierta tiene un F menor que { $f }.
wrong-cell-walker = { $cell } está junto a la última celda, pero A* no camina: revisa toda la [open:lista abierta], y ahí hay un F menor que { $f }.
wrong-cell-higher = { $cell } tiene { $letter } = { $f }, y en la lista abierta hay uno menor.
wrong-parent = { $cell } no es el padre de { $child }. La flechita en el borde de cada celda apunta a su padre.
wrong-g = G no está bien. Es lo que cuesta llegar aquí desde el inicio, pasando por la celda que se está expandiendo.
wrong-g-old = Ese es su G anterior. ¿Sale más barato pasar por la celda que se está expandiendo?
wrong-g-h-swapped = G y H están al revés: G mira hacia atrás, al inicio, y H hacia adelante, a la meta.
wrong-h = G está bien, pero H no. H cuenta las columnas más las filas que hay de esta celda a la meta.
wrong-h-true-distance = Ese H es el costo real hasta la meta, y A* todavía no lo conoce. H cuenta como si nada estorbara.
wrong-f = G y H están bien. F es su suma.
wrong-dx = [dx:Dx] no está bien. Es la columna del ladrón menos la de Paul.
wrong-dx-sign = [dx:Dx] tiene el signo cambiado. Es la x del ladrón menos la de Paul, en ese orden.
wrong-dy = [dx:Dx] está bien, pero [dy:Dy] no. Es la fila del ladrón menos la de Paul.
wrong-dy-sign = [dy:Dy] tiene el signo cambiado. Es la fila del ladrón menos la de Paul; las filas se cuentan de arriba hacia abajo.
wrong-dx-dy-swapped = Están al revés: [dx:Dx] cuenta columnas y [dy:Dy] cuenta filas.
wrong-dir-wish = Tus números están bien, y sí quiere ir { $dir }. Pero ese paso está [blocked:bloqueado], así que actúa el corrector.
wrong-dir-blocked = Tus números están bien, pero el paso { $dir } está [blocked:bloqueado], y él nunca entra a un muro.
wrong-dir-anticlockwise = Tus números están bien. Quiere ir { $wish } y no puede; pero el corrector gira en el sentido del reloj, le convenga o no.
wrong-dir-too-far = Tus números están bien. Quiere ir { $wish } y no puede; el corrector gira en el sentido del reloj y se detiene en el primer paso libre.
wrong-dir-opposite = Tus números y el eje están bien, pero va en el sentido contrario. Fíjate en el signo.
wrong-dir-tie = Tus números están bien. Los dos lados empatan, y la regla resuelve el empate a favor del otro eje.
wrong-dir-shorter = Tus números están bien, pero él acorta el lado más largo. Compáralos sin el signo.
wrong-fate-never = No logra alcanzar a Paul. Avanza paso a paso y mira qué hace frente a un muro.
wrong-fate-arrives = Sí llega. Avanza paso a paso y mira cómo.
wrong-fate-length = Sí alcanza a Paul. Cuenta sus pasos y luego cuenta los del mejor camino que veas.
wrong-changes = El reto no permite estos cambios.
wrong-moment = En ese momento ningún ladrón está repitiendo celdas.
wrong-moment-late = Solo se puede volver a ver la primera hora de una partida.
wrong-choice = Esa no es.

## Hints

hint-next-cell = Mira todas las celdas abiertas, las azules redondeadas, y compara solo los números grandes.
hint-costs = { $parent } tiene G = { $g }, y este paso cuesta { $toll }. Para H, cuenta las columnas y las filas hasta Paul.
hint-move = Dx = { $x } − { $paul_x }; Dy = { $y } − { $paul_y }. El ladrón acorta el lado más largo; ante un muro gira ↑ → ↓ ← hasta hallar un paso libre.
hint-search = Toma la celda abierta con el menor número grande, esté donde esté. Al volver, sigue las flechitas.
hint-outcome = Síguelo con el dedo: él acorta la mayor de las dos distancias y, ante un muro, gira en el sentido del reloj.
hint-outcome-other = Síguelo con el dedo y ten presente por dónde llegó.
hint-moment = Deja quieto a Paul unos segundos y busca un zigzag rosado en la línea de tiempo.
hint-trap = Bloquea el paso por donde quiere ir. Luego bloquea el que prueba el corrector, para que lo haga regresar.
hint-trap-loop = No da media vuelta, así que dos celdas no bastan para atraparlo. Déjale espacio para que dé vueltas en un circuito pequeño.
hint-mislead = Deja que avance hacia la meta y que solo entonces se tope con un muro que debió empezar a esquivar antes.
hint-catch = Mira la celda donde el ladrón da media vuelta. ¿Qué tendría que cambiar ahí?
hint-detour = El corrector siempre gira en el sentido del reloj. Pon los muros de modo que ese giro lo mande por el camino largo.
hint-work = A* trabaja más cuando H promete un camino corto que resulta no existir. Prueba con muros cerca de la meta.

## What happened

ending-caught = alcanza a Paul en { $steps } { $steps ->
        [one] paso
       *[other] pasos
    }
ending-vigilance = termina recorriendo sin fin las celdas { $cells }
ending-boxed-in = queda encerrado
ending-never = no alcanza a Paul
account-caught = El ladrón alcanza a Paul con un recorrido de costo { $walked }; el mejor [path:camino] cuesta { $best }.
account-found = Su [path:camino] cuesta { $cost } y el mejor cuesta { $best }.
account-never = El ladrón { $ending }.
account-no-path = [blocked:No hay camino] hasta Paul: ni siquiera A* podría llegar.
account-work = A* expande { $expanded } { $expanded ->
        [one] celda
       *[other] celdas
    }.
answer-costs = G = { $g }, H = { $h }, F = { $f }
answer-move = Dx = { $dx }, Dy = { $dy }, { $dir }
answer-moment = el segundo { $seconds } de la partida
answer-either = { $first } o { $second }
chase-stands = El [thief:ladrón] está en { $cell } y Paul en { $target }.
tie-rule-reading = En un empate gana la celda de más arriba y, luego, la de más a la izquierda.
ask-next-of-any = ¿Qué celda toma ahora la búsqueda? Haz clic en ella.
ask-next-of-any-node = ¿Qué nodo toma ahora la búsqueda? Haz clic en él.
ask-next-of-any-state = ¿Qué estado toma ahora la búsqueda? Haz clic en él.
ask-search-of-any = Haz la búsqueda a mano. Haz clic en cada celda que tomes, empezando por el inicio. Luego marca el camino, de la meta al inicio.
ask-search-of-any-node = Haz la búsqueda a mano. Haz clic en cada nodo que tomes, empezando por el inicio. Luego marca el camino, de la meta al inicio.
ask-search-of-any-state = Haz la búsqueda a mano. Haz clic en cada estado que tomes, empezando por el inicio. Luego marca el camino, de la meta al inicio.
ask-costs-of-any = La búsqueda está expandiendo [current:{ $parent }] y revisa [open:{ $cell }]. ¿Con qué números queda?
ask-trace-of-any = Escribe esta búsqueda en el lenguaje que prefieras y haz que imprima cada celda que expande, como x,y. Pega lo que imprime, o suelta aquí el archivo.
ask-trace-of-any-node = Escribe esta búsqueda en el lenguaje que prefieras y haz que imprima el nombre de cada nodo que expande, uno por línea. Pega lo que imprime.
ask-order = Indica las celdas en el orden en que se expanden, y luego el camino. Haz clic en ellas o escríbelas así: (1,2) (2,2).
ask-order-node = Indica los nodos en el orden en que se expanden, y luego el camino. Haz clic en ellos o escríbelos.
ask-order-state = Indica los estados en el orden en que se expanden, y luego el camino. Haz clic en ellos, abajo.
ask-order-first = Indica, en orden, las primeras { $first } celdas que se toman. Haz clic en ellas o escríbelas así: (1,2) (2,2).
ask-order-first-node = Indica, en orden, los primeros { $first } nodos que se toman. Haz clic en ellos o escríbelos.
ask-order-first-state = Indica, en orden, los primeros { $first } estados que se toman. Haz clic en ellos, abajo.
ask-table = Llena una fila por paso: qué se toma y cómo queda la lista abierta.
ask-table-first = Llena los primeros { $first } pasos: qué se toma y cómo queda la lista abierta.
ask-table-numbers = Anota el { $letter } de cada entrada, como en la fila 0.
ask-table-in-order = Empieza cada lista por lo que se tomaría después.
ask-audit = ¿Es admisible esta heurística? ¿Es consistente? Si respondes que no, señala un nodo o una arista que lo demuestre.
ask-inconsistent = { $change } para que H sea admisible, pero no consistente.
change-h = Cambia el H de { $most ->
        [one] un nodo
       *[other] hasta { $most } nodos
    }
change-cost = Cambia el costo de { $most ->
        [one] una arista
       *[other] hasta { $most } aristas
    }
ask-fact-cost = ¿Cuánto cuesta el camino que encuentra la búsqueda?
ask-fact-best = ¿Cuánto cuesta el camino más barato?
ask-fact-expanded = ¿Cuántas celdas expande la búsqueda? La meta no cuenta.
ask-fact-expanded-node = ¿Cuántos nodos expande la búsqueda? La meta no cuenta.
ask-fact-most-open = ¿Cuántas entradas llega a tener la lista abierta, como máximo?
ask-fact-h = ¿Cuánto vale H en el inicio?
ask-fact-steps = ¿Cuántos movimientos hace el ladrón hasta que alcanza a Paul o se repite?
ask-fact-walked = ¿Cuánto cuesta el recorrido del ladrón hasta Paul?
ask-fact-dx = ¿Cuánto vale [dx:Dx] al inicio?
ask-fact-dy = ¿Cuánto vale [dy:Dy] al inicio?
ask-fact-starts = ¿Desde cuántas celdas podría empezar una persecución?
ask-fact-trapped = ¿Desde cuántas celdas el ladrón nunca alcanza a Paul?
ask-fact-astar-work = En una carrera, ¿cuántas celdas examina A*?
ask-fact-thief-work = En una carrera, ¿cuántas celdas examina el ladrón?
convention-search = Algoritmo: { $name }.
convention-rule = Su regla: { $name }.
convention-h = H: { $name }.
convention-no-h = H vale 0 en todas partes.
convention-eight = Hay ocho movimientos, que cuestan { $costs }. { $corners }
convention-ten = Cada movimiento cuesta 10.
convention-both-free = Una diagonal necesita libres las dos celdas de sus lados.
convention-one-free = Una diagonal necesita libre una de las celdas de sus lados.
convention-any-corner = Una diagonal puede pasar entre muros.
convention-alphabetical = Los vecinos se prueban en orden alfabético.
convention-written = Los vecinos vienen en el orden de estas aristas: { $edges }.
convention-arrows = Las vecinas vienen en el orden { $arrows }.
convention-diagonals-last = Las vecinas vienen en el orden { $arrows }, y luego las diagonales.
convention-gap = El hueco se mueve en el orden { $arrows }.
convention-last-first = Se apilan en ese orden, así que lo último se prueba primero.
convention-closed = Lo que ya se cerró no se vuelve a abrir.
convention-reopen = Lo que ya se cerró se vuelve a abrir si aparece un camino más barato.
convention-tree = Es búsqueda en árbol: cada camino es una entrada aparte, y solo se omite lo que ya está en ese camino.
convention-once = Nada entra dos veces a la cola.
convention-to-top = Los vecinos ya cerrados se omiten, y los que ya están en la pila suben al tope.
convention-ids = El límite es de 0 movimientos, luego 1, y así. Cada pasada empieza en el inicio, solo omite lo que está en su camino actual y no abre nada más allá del límite.
convention-ida = El primer límite de F es el H del inicio, y cada uno de los siguientes es el menor F que se cortó. Cada pasada empieza en el inicio y solo omite lo que está en su camino actual.
convention-bidirectional = Los dos extremos se turnan, empezando por el inicio. Termina cuando sus dos menores G suman lo que cuesta el mejor encuentro.
convention-goal-take = Termina cuando se toma la meta.
convention-goal-add = Termina en cuanto la meta entra a la lista abierta.
tie-rule-any-node = Si varios empatan, cualquiera de ellos sirve.
tie-rule-low-h-node = En un empate gana el menor H y, luego, el orden alfabético.
tie-rule-low-h-state = En un empate gana el menor H. Si siguen empatados, cualquiera sirve.
tie-rule-reading-node = Los empates se deciden por orden alfabético.
tie-rule-reading-state = Si varios empatan, cualquiera de ellos sirve.
tie-rule-fifo-node = En un empate gana el que se abrió primero.
tie-rule-lifo-node = En un empate gana el último que se abrió.
ask-needs-graph = Esta pregunta necesita un grafo.
ask-needs-small-graph = Esta pregunta necesita un grafo de hasta { $limit } nodos.
ask-no-path = No se puede llegar a la meta.
ask-too-long = Esta búsqueda da más de { $limit } pasos, demasiados para hacerlos a mano. Acórtala o pide solo los primeros.
ask-unsolved-by-numbers = No se encontró una solución a este reto cambiando uno o dos números. Hazlo más fácil.
ask-nothing-node = Esta ejecución termina de inmediato, así que no hay nada que preguntar.
ask-no-better-parent-node = En esta ejecución ningún nodo recibe un mejor padre, así que no hay nada que preguntar.
ask-already-solved-node = Este grafo ya cumple el reto sin cambiarle nada.
right-cell-queue = { $cell } lleva más tiempo en la cola.
right-cell-stack = { $cell } está en el tope de la pila.
right-search-node = Hiciste { $expanded } { $expanded ->
        [one] expansión
       *[other] expansiones
    } y hallaste un [path:camino de costo { $cost }].
right-order = Eso es justo lo que hace la búsqueda.
right-order-only = El orden está bien.
right-table = Todas las filas están bien.
right-number = Ese es el número.
right-audit = Las dos respuestas están bien.
going-on-node = Llevas { $taken }. ¿Cuál sigue?
going-back-node = Ya tomaste la meta. Ahora haz clic en su padre, luego en el padre de ese, y así hasta el inicio.
going-back-from-goal = La búsqueda terminó. Ahora marca el camino, de la meta al inicio.
wrong-cell-lowest-h-node = { $cell } tiene el menor H, pero A* se guía por F = G + H, y otro nodo abierto tiene un F menor que { $f }.
wrong-cell-lowest-g-node = { $cell } tiene el menor G, pero A* se guía por F = G + H, y otro nodo abierto tiene un F menor que { $f }.
wrong-cell-queue = { $cell } está en la cola, pero no es lo que lleva más tiempo en ella.
wrong-cell-stack = { $cell } está en la pila, pero no en el tope.
wrong-goes-on = La búsqueda termina antes de { $cell }.
wrong-not-goal = El camino se marca desde la meta, y { $cell } no lo es.
wrong-parent-node = { $cell } no es el padre de { $child }.
wrong-at-place = Posición { $place }: { $why }
wrong-stops-early = La búsqueda no termina después de { $taken }.
wrong-path = El camino no está bien. Sigue los padres desde la meta y escríbelo desde el inicio. Si no hay, escribe –.
wrong-table = Paso { $row }: { $why }{ $slips ->
        [one] { "" }
       *[other] { " " }En total hay { $slips } filas con error.
    }
wrong-table-short = Las filas están bien hasta donde llegan, pero la búsqueda sigue.
wrong-row-empty = Indica qué se toma: solo uno por fila.
wrong-row-number = El { $letter } de { $cell } falta o no está bien.
wrong-row-extra = { $cell } no debe estar aquí en la lista abierta.
wrong-row-lacks = A la lista abierta le falta { $cell }.
wrong-row-order = La lista tiene las entradas correctas, pero en otro orden.
wrong-number = Ese no es el número.
wrong-h-of-any = G está bien, pero H no.
wrong-g-node = G no está bien. Es el costo de llegar aquí desde el inicio, pasando por el nodo que se expande.
wrong-g-old-node = Ese es su G anterior. ¿No es más barato pasar por el nodo que se expande?
wrong-admissible = Revisa si es admisible: compara cada H con el costo real hasta la meta.
wrong-consistent = Revisa si es consistente: en cada arista, compara lo que baja H con el costo.
wrong-witness = No es admisible, pero no señalaste un nodo cuyo H supere su costo real.
wrong-witness-edge = No es consistente, pero no señalaste una arista en la que H baje más que el costo.
wrong-change-h = Indica un solo nodo que no sea meta.
wrong-change-cost = Indica una arista por sus dos extremos, como A-B.
hint-lowest = De todo lo abierto, toma el menor { $letter }, esté donde esté.
hint-queue = En una cola sale primero lo que lleva más tiempo.
hint-stack = En una pila sale primero lo último que entró.
hint-table = La lista de cada fila es la anterior, sin lo que se toma y con sus vecinos.
hint-g = { $parent } tiene G = { $g }, y este movimiento cuesta { $toll }.
hint-audit = Calcula el costo real de cada nodo, empezando por la meta. Luego prueba cada arista en los dos sentidos.
hint-inconsistent = H debe bajar en alguna arista más de lo que esta cuesta, sin superar nunca el costo real.
hint-mislead-by-numbers = Encuentra el camino más barato y haz que uno de sus nodos parezca peor de lo que es.
field-order = Expandidos, en orden
field-path = Camino, desde el inicio
field-yes = Sí
field-no = No
field-admissible = ¿Admisible?
field-consistent = ¿Consistente?
field-too-high = Si no, un nodo donde H estima de más
field-falls = Si no, una arista donde H baja de más
field-new-h = Su nuevo H
field-edge = Arista
field-new-cost = Su nuevo costo
answer-audit = Admisible: { $admissible }. Consistente: { $consistent }.
answer-no-because = No ({ $shown })
typed-nothing = ninguno, ninguna, nada, vacía, vacia, no hay
typed-too-long = Una casilla admite hasta { $limit } caracteres.
typed-no-cell = “{ $text }” no es una celda. Escribe cada una así: (3,2).
typed-no-cell-node = “{ $text }” no es un nodo de este grafo.
typed-no-cell-state = “{ $text }” no es un estado completo de este problema.
question-unchecked = Presiona Comprobar cuando termines.
question-worth = { $heading } · { $points } puntos
question-by-keys-node = Con el teclado: Mayús y las flechas eligen un nodo, y Enter lo marca.
wanted-number = Escribe un número, como 12 o 2.5.
mistake-early-goal = se detiene en cuanto ve la meta
mistake-no-reopening = nunca reabre lo que ya cerró
mistake-wrong-ties = desempata de otra manera
mistake-queue-for-stack = usa una cola en vez de una pila
mistake-stack-for-queue = usa una pila en vez de una cola
mistake-after = { $reason } Esa es la respuesta de una búsqueda que { $names }.
