## What is asked

verbatim = { $text }
ask-with-ties = { $prompt } { $ties }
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

right-cell = { $cell } tiene el menor F de la lista abierta: { $f }.
right-cell-wins-tie = { $cell } empata en el menor F, { $f }, y gana el desempate.
right-cell-tied = { $cell } empata en el menor F, { $f }, así que A* puede tomarla. En esta ejecución toma { $taken }.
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
wrong-cell-unseen = { $cell } todavía no está en la [open:lista abierta], y A* solo toma celdas abiertas.
wrong-cell-closed = { $cell } ya está [closed:cerrada]. A* nunca toma una celda dos veces.
wrong-cell-tie = { $cell } empata en el menor F, pero pierde el desempate. { $rule }
wrong-cell-lowest-h = { $cell } tiene el menor H, pero A* se guía por F = G + H, y otra celda abierta tiene un F menor que { $f }.
wrong-cell-lowest-g = { $cell } tiene el menor G, pero A* se guía por F = G + H, y otra celda abierta tiene un F menor que { $f }.
wrong-cell-walker = { $cell } está junto a la última celda, pero A* no camina: revisa toda la [open:lista abierta], y ahí hay un F menor que { $f }.
wrong-cell-higher = { $cell } tiene F = { $f }, y otra celda abierta tiene uno menor.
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
wrong-moment-late = Solo se puede repetir la primera hora de una partida.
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
