file-not-utf8 = No es texto en UTF-8. Guárdalo de nuevo con esa codificación; en una hoja de cálculo, elige “CSV UTF-8”.
roster-empty = No se encontró ningún estudiante. Pon uno en cada fila, bajo un encabezado como “Nombre”.
roster-too-long = Una lista puede tener { $limit } estudiantes como máximo.
roster-long-name = Un nombre o un número puede tener { $limit } caracteres como máximo. ¿Faltan unas comillas de cierre?
roster-skipped = La línea { $line } de la lista, “{ $text }”, no se cuenta como estudiante.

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
mark-set-for = Se preparó para “{ $name }”, y se asocia con esta fila de la lista.
mark-classmates-number = Se hizo con el número { $number }, que es de { $name }. Se identifica por su firma.
mark-unknown-number = Se hizo con el número { $number }, que no está en la lista. Se identifica por su firma.
mark-headline = { $marked } de { $all } calificados. El promedio es { $mean } de { $out_of }.
mark-question = { $number }. { $id }: { $cause }
mark-counts = { $right } bien, { $wrong } mal, { $blank } en blanco
mark-to-read = { $count } escritas, { $left } por calificar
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
ticket-about = Estos ejercicios son solo tuyos. Cuando termines, presiona “Entregar” y envía a tu docente el archivo que se guarda.
ticket-wrong-number = Si ese no es tu número, elige “{ $reset }” en el menú Archivo.
ticket-ask = Tu número de estudiante decide tus ejercicios, así que escríbelo con cuidado.
ticket-number = Número de estudiante
ticket-begin = Ver mis preguntas

menu-assign = Asignar como tarea…
menu-mark = Calificar tareas…
assign-title = Asignar como tarea
assign-about = Cada estudiante recibe las preguntas de este cuaderno con sus propios laberintos o grafos, sin respuestas ni notas para docentes, y las abre desde el menú Archivo de Paso. Así no pueden copiarse, aunque sí resolverlas con Paso. Conserva este cuaderno tal como está, para calificar.
assign-zip = Un zip con sus cuadernos…
assign-one = Un solo archivo para todos…
assign-one-means = Le pide a cada quien su número de estudiante, y no necesita lista.
assign-worksheets = Hojas para imprimir…
assign-key = Respuestas de las hojas…
assign-making = Creando los laberintos de cada estudiante…
assign-file-worksheets = { $name } - hojas
assign-file-key = { $name } - clave
roster-field = Lista de la clase
roster-optional = Puedes calificar sin lista. Si la agregas, verás quién no entregó y podrás guardarla con las notas.
roster-hint = Pega los nombres desde una hoja de cálculo, o suelta aquí un archivo CSV, .xlsx u .ods, como la hoja de calificaciones de Moodle
roster-count = { $count ->
        [one] Un estudiante: { $first }
       *[other] { $count } estudiantes, de { $first } a { $last }
    }
marking-about = Suelta aquí las entregas de “{ $title }”: archivos o un zip, con cualquier nombre. Las entregas tardías se pueden agregar en cualquier momento.
marking-path = O escribe la ruta de una carpeta, un zip o una lista y presiona Enter
marking-files = Elegir archivos…
marking-clear = Quitar
marking-go = Ver las calificaciones
marking-of-search = { $name }. { $prompt }
marking-busy = Calificando…
marking-save = Guardar la tabla de notas…
marking-file = { $name } - notas
dialog-close = Cerrar
homework-same-maze-node = todos reciben el mismo grafo.
homework-same-maze-state = todos reciben el mismo rompecabezas.
homework-overlooks-node = no se encontró una variante que descubra a quien { $name }.
homework-answer-is-yours = de { $tried } estudiantes simulados, { $same } tendrían la misma respuesta que tu original.
homework-answers-alike = de { $tried } estudiantes simulados, { $same } tendrían la misma respuesta.
mark-counts-partly = { $right } bien, { $partly } en parte, { $wrong } mal, { $blank } en blanco
paper-lists = Abiertos: { $open }. Expandidos hasta ahora: { $closed }.
roster-too-large = Una lista puede tener como máximo { $size } MB, { $rows } filas y { $columns } columnas. Copia solo este grupo en una hoja aparte.
roster-not-a-list = El archivo está dañado, tiene contraseña o no es una lista que Paso pueda abrir. Guárdalo como .xlsx, .ods o CSV.
roster-open-quote = Hay unas comillas que se abren y no se cierran, y se perderían las filas siguientes. Ciérralas o quítalas.
roster-nobody = Esta fila no tiene nombre ni número.
roster-more-skipped = Otras filas omitidas: { $count }.
roster-rounded = Una hoja de cálculo redondeó los números de la columna { $column }, como en 2.02E+11, y ya no distinguen a los estudiantes. Descarga la lista de nuevo, o guárdala como .xlsx.
roster-twins = Las filas { $lines } tienen el mismo nombre, “{ $name }”. Se consideran estudiantes distintos, numerados en ese orden.
roster-one-number = Las filas { $lines } tienen el mismo número, { $number }. Se consideran estudiantes distintos.
roster-no-column = ninguna
roster-account = Estudiantes: { $count }. Nombre: { $names }. Número: { $number }. Correo: { $address }.
roster-no-such-column = No tiene una columna “{ $name }”. Sus columnas son { $columns }.
roster-no-such-sheet = No tiene una hoja “{ $name }”. Sus hojas: { $sheets }.
roster-no-such-row = La fila { $line } está vacía o no existe.
roster-open = Abrir una lista…
roster-left-out = { $count ->
        [one] Se omite una fila
       *[other] Se omiten { $count } filas
    }. Para incluir una fila, marca su casilla.
roster-use-name = Nombre
roster-use-number = Número
roster-use-address = Correo
roster-use-none = No se usa
roster-use-of = Qué contiene la columna { $column }
roster-headings = La fila de encabezados
roster-no-headings = Sin encabezados
roster-headings-in = Encabezados en la fila { $line }
roster-sheet = Hoja
roster-is-student = La fila { $line } es un estudiante
mark-sent-by = Parece ser de { $owner }, pero según Moodle lo envió { $sender }.
mark-doubled-chosen = Entregó { $count } veces, con respuestas distintas. Se toma en cuenta “{ $name }”.
mark-answer-changed = La respuesta a la pregunta { $numbers } cambió después de que la calificaste. Se conserva la nota que pusiste.
mark-comment = comentario
mark-lacks-scores = Pregunta { $number }: { $count ->
        [one] falta calificar una respuesta, así que ese estudiante queda
       *[other] falta calificar { $count } respuestas, así que esos estudiantes quedan
    } sin nota ni retroalimentación.
mark-lacks-question = La pregunta { $number } la calificas tú. No cuenta para el total hasta que empieces a calificarla.
mark-lacks-work = { $count ->
        [one] Un estudiante no tiene nota, y su fila queda
       *[other] { $count } estudiantes no tienen nota, y sus filas quedan
    } sin cambios.
mark-lacks-row = { $count ->
        [one] Un estudiante con nota no está en la lista, y no aparecerá
       *[other] { $count } estudiantes con nota no están en la lista, y no aparecerán
    } en el libro de calificaciones.
menu-page = Guardar como página…
page-save-title = Guardar como página
page-save-about = Un solo archivo HTML que incluye Paso y este cuaderno, sin tus notas para docentes ni las respuestas de las preguntas calificadas. Basta hacer doble clic para empezar.
page-where = Se crea a partir de paso.html. Suéltalo aquí o escribe su ruta
page-use = Usarlo
page-not-paso = Este paso.html está incompleto o es de una versión anterior de Paso.
hand-in-file = respuestas
csv-for = Tu Excel escribe uno y medio como
csv-points = 1.5 (México, inglés)
csv-commas = 1,5 (España, Sudamérica)
assign-needs-list = Hace falta la lista de la clase.
assign-moodle = Un zip para repartir con Moodle…
assign-moodle-means = Para subirlo a Moodle como archivos de retroalimentación en un zip. La lista debe ser la hoja de calificaciones de la tarea.
assign-page = Página web con Paso incluido…
assign-page-means = El archivo para todos, con Paso incluido. Basta hacer doble clic para empezar.
marking-leave = ← Cuaderno
marking-tab-files = Entregas y lista
marking-tab-students = Por estudiante
marking-tab-back = Devolver
marking-classes = Grupos
marking-another = Otro grupo
marking-file-count = { $count ->
        [0] Aún no hay entregas
        [one] Una entrega
       *[other] { $count } entregas
    }
marking-class-of = { $name } (entregas: { $count })
marking-joined = { $count ->
        [0] Todos esos archivos ya estaban aquí.
        [one] Se agregó una entrega nueva.
       *[other] Se agregaron { $count } entregas nuevas.
    }
marking-remove = Quitar { $name }
marking-forget = Borrar el grupo…
marking-forget-surely = Borrar sus entregas y mis notas
marking-nothing-yet = Aún no hay nada que calificar. Suelta aquí las entregas.
marking-total = Total
marking-whole = Tarea completa
marking-score = Calificar
marking-score-of = Calificar la pregunta { $number }
marking-see = Ver las respuestas
marking-see-of = Ver las respuestas de la pregunta { $number }
marking-all-scored = Todas las respuestas de la pregunta { $number } tienen nota.
marking-next = Siguiente
marking-previous = Anterior
marking-same-student = Este estudiante
marking-same-question = Esta pregunta
marking-will-read = El comentario para el libro de calificaciones
marking-mark = Nota
marking-out-of = de { $most }
marking-bad-mark = Escribe un número de 0 a { $most }
marking-comment = Comentario para el estudiante
marking-reuse = Comentarios previos
marking-keys = Escribe la nota y presiona Enter. Con Tab pasas al comentario. ↓ recupera un comentario anterior, con su nota. Las respuestas idénticas reciben la misma nota.
marking-own-title = Para tu registro
marking-own-about = Una tabla con las notas de cada pregunta, o un respaldo de tus notas y comentarios para seguir en otra computadora.
review-given = Su respuesta
review-right = La respuesta correcta
review-one-right = Una respuesta correcta
review-blank = Sin respuesta.
review-told = Qué falló
scores-save = Guardar un respaldo…
scores-file = { $name } - mis notas
scores-damaged = No es un archivo de notas y comentarios guardado por Paso, o está dañado: { $detail }
scores-taken = { $count ->
        [0] Se cargaron tus notas y comentarios.
       *[other] Se cargaron tus notas y comentarios. Donde no coincidían ({ $count }), se conservan los que ya estaban.
    }
gradebook-title = El libro de calificaciones
gradebook-about = Tu propia lista, tal como estaba, con las notas y los comentarios. Para Moodle, abre antes su hoja de calificaciones en “Entregas y lista”.
gradebook-about-moodle = La hoja de Moodle, con las notas y los comentarios. Súbela con “Subir hoja de calificaciones”.
gradebook-needs-list = Carga la lista de la clase en “Entregas y lista” para poder guardarla con las notas.
gradebook-marks-in = Columna de las notas
gradebook-comments-in = Columna de los comentarios
gradebook-choose = Elige…
gradebook-new-column = una columna nueva
gradebook-which = ¿En qué columna van las notas? Opciones: { $columns }.
gradebook-account = Las notas van en { $mark }, { $scale }. Comentarios: { $comment }.
gradebook-scaled = en escala de 0 a { $maximum }
gradebook-unscaled = en puntos
gradebook-formula = La celda { $cell } tiene una fórmula, que se perdería. Elige otra columna.
gradebook-in-use = La columna { $column } identifica a cada estudiante. Elige otra.
gradebook-nothing-scored = Aún no hay preguntas calificadas. Califica primero las respuestas escritas.
gradebook-ending = La lista solo se puede guardar en su formato original (.{ $ending }) o como CSV.
gradebook-save = Guardar el libro de calificaciones…
gradebook-file = { $name } - con notas
feedback-title = Retroalimentación
feedback-about = Una página por estudiante, para leer o imprimir: sus respuestas, las soluciones de sus ejercicios y tus comentarios.
feedback-about-moodle = Una página por estudiante, en las carpetas de Moodle. Sube el zip como archivos de retroalimentación.
feedback-save = Guardar la retroalimentación (zip)…
feedback-written-in = Idioma de páginas y comentarios
feedback-making = Escribiendo la página de cada estudiante…
feedback-file = { $name } - retroalimentación
feedback-common-words = el la los las de del y es en que cual por como con tu este esta un una para tarea
feedback-mark = Tu nota: { $mark } de { $out_of }
feedback-earns = Pregunta { $number }: { $mark } de { $out_of }
feedback-no-mark = Pregunta { $number }: sin calificar
feedback-comment = De tu docente
feedback-yours = Tu respuesta
feedback-why = Por qué
mark-total-older = Escribiste el total antes de que llegara este trabajo. Tu total se conserva mientras no lo cambies.
mark-file-by-paso = { $mark } de { $out_of } en lo que califica Paso.
mark-lacks-look = Llegó trabajo nuevo después de que calificaras a: { $names }.
roster-two-blocks = La lista vuelve a empezar en la columna { $column }, y esos estudiantes no se leen. Ponlos debajo de los demás.
gradebook-covers = Filas que ya tienen nota o comentario, que se reemplazarán: { $count } ({ $lines }).
gradebook-scale = Esta hoja no tiene calificación máxima. En Moodle, califica la tarea por puntos y no con una escala.
gradebook-out-of = Nota máxima, si la hoja no la indica
scores-of-another = Estas notas son de otra tarea, “{ $title }”.
