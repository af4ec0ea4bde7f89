file-not-utf8 = No es texto en UTF-8. Guárdalo de nuevo con esa codificación; en una hoja de cálculo, elige “CSV UTF-8”.
roster-empty = No se encontró ningún estudiante. Pon uno en cada fila, bajo un encabezado como “Nombre”.
roster-too-long = Una lista puede tener { $limit } estudiantes como máximo.
roster-long-name = Un nombre o un número puede tener { $limit } caracteres como máximo. ¿Faltan unas comillas de cierre?
roster-skipped = La línea { $line } de la lista, “{ $text }”, no se toma como un estudiante.

homework-no-questions = Este cuaderno no tiene preguntas, así que no puede ser una tarea.
homework-many-questions = Una tarea puede tener { $limit } preguntas como máximo.
homework-is-copy = Este es el archivo que se le dio a la clase. Abre el original del docente.
homework-is-students = Esta es la copia hecha para { $name }. Abre el original del docente.
homework-newer = Esta tarea se asignó con una versión más reciente de Paso. Actualiza Paso para continuar.
homework-question = Pregunta { $number }: { $cause }
homework-same-maze = todos reciben el mismo laberinto.
homework-overlooks = no se encontró un laberinto que delate a quien { $name }.
homework-has-work = Contiene el trabajo de un estudiante, así que no se escribió nada. Elige otro nombre u otra carpeta.
homework-is-input = Este comando lee ese archivo, y no lo va a sobrescribir.
homework-file-for-all = { $name } - tarea

mark-nothing = No hay ningún archivo que calificar.
mark-too-many = Se pueden calificar { $files } archivos, o { $size } MB, como máximo de una vez.
mark-unreadable = No se pudo abrir.
mark-bad-zip = El zip está dañado, tiene contraseña o usa una compresión que Paso no conoce.
mark-not-this = No es un cuaderno de esta tarea.
mark-other-homework = Se asignó a partir de otro cuaderno, “{ $title }”. Si ese era tu original, ha cambiado demasiado desde entonces.
mark-other-title = Su título es “{ $title }”. ¿Es de otra tarea?
mark-other-words = No pregunta lo mismo que tu original, en la pregunta { $numbers }. ¿Es de otra tarea?
mark-original-changed = Tu original cambió después de asignar esta tarea. Se califica con el original tal como está ahora.
mark-no-ticket = No es una copia hecha para un estudiante, así que se califica con los laberintos de tu original.
mark-all-no-ticket = Ninguna entrega es una copia hecha para un estudiante, así que todas se califican con los laberintos de tu original.
mark-no-number = Nunca se escribió en él un número de estudiante.
mark-no-answers = No tiene respuestas. ¿Se guardó con “Entregar”?
mark-other-maze = Su laberinto no es el que se asignó, en la pregunta { $numbers }. Se califica con el asignado. ¿Se modificó el archivo, o tu original?
mark-own-maze = El estudiante cambió el laberinto de práctica en la pregunta { $numbers }. Se califica con el modificado.
mark-missing = No entregó nada.
mark-damaged = Sin calificar. { $cause }
mark-doubled = Entregó { $count } veces. Cuenta una sola vez.
mark-doubled-differ = Entregó { $count } veces, con calificaciones distintas. Elige una.
mark-file-earns = { $mark } de { $out_of }.
mark-unlisted = No está en la lista de la clase.
mark-signed = Está firmado como “{ $name }”.
mark-set-for = Se preparó para “{ $name }”, y se identifica por su número.
mark-classmates-number = Se hizo con el número { $number }, que es de { $name }. Se identifica por su firma.
mark-unknown-number = Se hizo con el número { $number }, que no está en la lista. Se identifica por su firma.
mark-headline = { $marked } de { $all } calificados. El promedio es { $mean } de { $out_of }.
mark-question = { $number }. { $id }: { $cause }
mark-counts = { $right } bien, { $wrong } mal, { $blank } en blanco
mark-to-read = { $count } por leer en la hoja de cálculo
mark-mistake = { $count } × { $name } ({ $id })
mark-unexplained = { $count ->
        [one] Una respuesta incorrecta no coincide
       *[other] { $count } respuestas incorrectas no coinciden
    } con ningún error conocido.
mark-by-question = Por pregunta
mark-by-mistake = Errores más comunes, por número de estudiantes
mark-problems = Para revisar
mark-name = nombre
mark-number = número
mark-mark = nota
mark-out-of = de
mark-mistakes = errores
mark-notes = observaciones
mark-file = archivo

paper-pencil = Donde una pregunta pida hacer clic, marca la celda con lápiz.
paper-key = S es el inicio y G es la meta.
paper-key-lists = S es el inicio y G es la meta. Las celdas abiertas llevan un borde, y las cerradas son grises. Cada una muestra F, y debajo G+H.
paper-key-thief = ● es el ladrón, que empezó en S, y G es Paul. Su regla: { $rule }.
paper-key-ghosts = G es el jugador.
paper-key-mud = Un número después de + es lodo, y lo que cuesta entrar en él.
paper-needs-computer = Esta pregunta necesita una computadora.
paper-on-screen = Aquí la pantalla tiene una actividad que no se puede imprimir.
paper-screen-words = presiona, presionar, clic, arrastra, con las flechas
paper-answers = Clave de respuestas: { $title }
paper-yours-to-mark = La calificas tú.
paper-or = o { $answers }
paper-one-of-many = Puede haber otras igual de correctas.

ticket-for = Tarea de { $name }
ticket-for-number = Tarea del estudiante número { $number }
ticket-about = Estos laberintos son solo tuyos. Cuando termines, presiona “Entregar” y envía a tu docente el archivo que se guarda.
ticket-wrong-number = Si ese no es tu número, elige “{ $reset }” en el menú Archivo.
ticket-ask = Tu número de estudiante decide tus laberintos, así que escríbelo con cuidado.
ticket-number = Número de estudiante
ticket-begin = Ver mis preguntas

menu-assign = Asignar como tarea…
menu-mark = Calificar tareas…
assign-title = Asignar como tarea
assign-about = Cada estudiante recibe las preguntas de este cuaderno con sus propios laberintos, sin respuestas ni notas para docentes. Eso solo evita que se copien: Paso mismo puede resolver cualquier laberinto. Conserva este cuaderno tal como está, para calificar.
assign-zip = Un cuaderno por estudiante, en un zip…
assign-one = Un solo archivo para todos…
assign-one-means = Le pide a cada quien su número de estudiante, y no necesita lista.
assign-worksheets = Hojas para imprimir…
assign-key = Su clave de respuestas…
assign-making = Creando los laberintos de cada estudiante…
assign-file-worksheets = { $name } - hojas
assign-file-key = { $name } - clave
roster-field = Lista de la clase
roster-optional = Lista de la clase, para ver quién falta
roster-hint = Pega los nombres desde una hoja de cálculo, o suelta aquí un archivo CSV
roster-count = { $count ->
        [one] Un estudiante: { $first }
       *[other] { $count } estudiantes, de { $first } a { $last }
    }
marking-title = Calificar tareas
marking-about = Las respuestas se calculan de nuevo a partir de “{ $title }”, que debe estar como cuando lo asignaste. Suelta aquí las entregas: archivos o un zip, con cualquier nombre.
marking-path = O la ruta de una carpeta o de un zip
marking-files = Elegir archivos…
marking-chosen = { $count ->
        [one] Elegido: { $first }
       *[other] { $count } archivos elegidos
    }
marking-clear = Quitar
marking-go = Calificar
marking-busy = Calificando…
marking-save = Guardar las notas…
marking-back = Volver
marking-students = Estudiantes
marking-file = { $name } - notas
dialog-close = Cerrar
homework-same-maze-node = todos reciben el mismo grafo.
homework-same-maze-state = todos reciben el mismo rompecabezas.
homework-overlooks-node = no se encontró una variante que descubra a quien { $name }.
homework-answer-is-yours = de { $tried } estudiantes de prueba, { $same } tendrían la misma respuesta que tu original.
homework-answers-alike = de { $tried } estudiantes de prueba, { $same } tendrían la misma respuesta.
mark-counts-partly = { $right } bien, { $partly } en parte, { $wrong } mal, { $blank } en blanco
paper-lists = Abiertos: { $open }. Expandidos hasta ahora: { $closed }.
