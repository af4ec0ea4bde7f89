## The toolbar and the contents

contents = Contenido
progress = { $done } de { $all } { $all ->
        [one] pregunta resuelta
       *[other] preguntas resueltas
    }
whose-work = Trabajo de { $name }
undo = Deshacer (Ctrl+Z)
redo = Rehacer (Ctrl+Y)
menu-file = Archivo
menu-open = Abrir…
menu-save-as = Guardar como…
menu-close = Cerrar este archivo
menu-show-notes = Mostrar las notas para docentes
menu-hide-notes = Ocultar las notas para docentes
menu-student-copy = Copia para estudiantes…
menu-reset = Reiniciar esta lección
reset-done = La lección quedó como al principio. Deshacer (Ctrl+Z) recupera tu trabajo.
reset-needs-file = Paso no tiene una copia de este archivo como era al principio. Ábrelo o suéltalo de nuevo, y luego reinícialo.
footer-next = Siguiente: { $title }
cell-fill = Ocupar toda la ventana
cell-unfill = Volver a la lección (Esc)
cell-reset = Reiniciar esta actividad

## Prose. A term in bold takes the colour that it has on the boards.

fact-is-live = Este dato sale de la ejecución. Si cambias el laberinto, también cambia.
terms-open = abierta, abiertas, lista abierta, abre, frontera
terms-closed = cerrada, cerradas, lista cerrada, cierra
terms-path = camino, a*
terms-thief = ladrón, paso siguiente
terms-vigilance = vigilancia
terms-dx = dx
terms-dy = dy

## Questions

question-number = Pregunta { $number }
question-practice = Pregunta { $number } · Práctica
question-graded = Pregunta { $number } · Con calificación
question-check = Comprobar
question-hint = Pista
question-right = ✓ Correcto
question-wrong = ✗ Todavía no
question-take-back = Quitar el último
question-return = Volver a la pregunta
question-this-moment = Elegir este momento
question-your-answer = Tu respuesta
question-stored = La respuesta quedó guardada. Todavía se puede cambiar.
question-stored-as = La respuesta quedó guardada: { $answer }. Todavía se puede cambiar.
question-stored-so-far = Tu avance quedó guardado. Sigue hasta la meta; luego haz clic en sus padres, de regreso al inicio.
question-keeps-maze = Esta pregunta conserva el laberinto en el que la respondiste. Reiníciala para probar con el modificado.
question-right-is-kept = ✓ Tu respuesta correcta se conserva, y es la que cuenta.
question-show-right = Volver a ella
question-by-keys = Con el teclado: Mayús y las flechas eligen una celda, y Enter la marca.
question-lacks-numbers = Escribe un número entero en cada una de las tres casillas.
question-lacks-move = Escribe un número entero en las dos casillas y elige una dirección.

## Editing

edit = Editar
edit-add = + Agregar
edit-add-above = + Agregar aquí
edit-show = Explicar y mostrar
edit-ask = Preguntar
edit-source = Modificar
edit-source-name = Texto de este bloque
edit-done = Listo
edit-up = Subir
edit-down = Bajar
edit-delete = Eliminar
edit-markdown-help = Markdown: ## abre una sección; **negrita**, *cursiva*, `código` y - para una lista.
edit-cell-help = Una clave = valor por línea. Esta actividad acepta: { $keys }. { $more }
edit-worded-help = Los textos van entre comillas. En opción múltiple, answer = 1 indica la primera.
edit-maze-help = En un laberinto, # es muro, S el inicio, G la meta y del 2 al 9, lodo.
edit-shared-maze = El laberinto compartido “{ $name }”. Cualquier actividad puede mostrarlo, y un cambio en una llega a todas.

## Presenting

present = Presentar
present-back = Atrás (Re Pág)
present-on = Adelante (Av Pág)
present-leave = Salir (Esc)

## Who is working

student-title = ¿Quién está trabajando?
student-add-name = Tu nombre
student-change = Pon tu nombre en tu trabajo o cambia de estudiante
student-own-name = Nombre que lleva este trabajo
student-rename = Corregir el nombre
student-working-as = Este trabajo es de { $name }.
student-continue = Continuar como { $name }
student-unnamed = estudiante { $number } (sin nombre)
student-new = Nuevo estudiante
student-go-on = Continuar
student-is-known = Aquí ya hay un trabajo con este nombre. Si no es tuyo, agrega un apellido.
student-new-name = ¿Eres otra persona? Escribe tu nombre
student-nothing-lost = El trabajo de cada estudiante se guarda por separado, y nada se pierde.

## Opening and saving

dialog-browse = Examinar…
dialog-cancel = Cancelar
open-title = Abrir un archivo
open-about = Una lección, un cuaderno guardado, un laberinto, un grafo o una repetición. También puedes soltar uno sobre la ventana.
open-path = La ruta de un archivo. O pega un enlace, un laberinto o un grafo
open-button = Abrir
save-title = Guardar el cuaderno
save-about = Un solo archivo Markdown, con su texto, sus laberintos y tus respuestas.
save-file = Nombre del archivo
save-folder = Carpeta
save-button = Guardar
save-exists = Ya existe un archivo con este nombre. Cambia el nombre o reemplázalo.
save-holds-work = Ya hay un archivo con este nombre, y contiene el trabajo de alguien. Cambia el nombre o reemplázalo.
save-replace = Reemplazar
save-needs-name = Ponle un nombre al archivo.
save-done = Se guardó como { $name }
save-copy-name = { $name } (copia para estudiantes)
copy-title = Copia para estudiantes
copy-about = La lección para tu clase: sin las notas para docentes, sin tu trabajo y sin las respuestas de las preguntas calificadas.
hand-in = Entregar
hand-in-about = Se guarda un archivo con tu nombre y tus respuestas. Entrégale ese archivo a tu docente.
hand-in-unanswered = { $count ->
        [one] Falta
       *[other] Faltan
    } { $count } { $count ->
        [one] pregunta
       *[other] preguntas
    } por responder:
hand-in-complete = ✓ Todas las preguntas tienen respuesta.
hand-in-not-all-right = Todas las preguntas tienen respuesta, aunque algunas de práctica aún no son correctas.
hand-in-earlier-answers = Donde seguiste probando después de acertar, se entrega la respuesta correcta.
hand-in-needs-name = Escribe tu nombre para que tu docente sepa de quién es este trabajo.

## Work that saves itself

store-failing = Tu trabajo no se está guardando. { $cause } Para conservarlo, usa Archivo, Guardar como, y elige otra carpeta.
store-closing = Paso sigue abierto porque hay trabajo sin guardar. Ciérralo otra vez para salir sin ese trabajo.
store-no-home = Esta computadora no ofrece una carpeta para los datos de los programas. Indica una en PASO_HOME.
store-unreadable = No se pudo leer un trabajo guardado, y se dejó tal como está. { $cause }
store-damaged = Está dañado ({ $detail }).
store-file-changed = El archivo cambió y se muestra su nueva versión. Lo que tenías antes se conserva.
store-other-window = Otra ventana cambió lo mismo en “{ $title }”. Se conservan las dos versiones.
store-maze-changed = Una lección tiene un laberinto nuevo donde habías dibujado uno. El tuyo está en la galería del editor.
menu-kept = Versiones conservadas…
kept-title = Versiones conservadas
kept-about = Cuando otra ventana, o una nueva versión de un archivo, va a reemplazar tu trabajo, Paso conserva una versión con él. Si recuperas una, la actual se conserva a su vez.
kept-none = No ha hecho falta conservar ninguna.
kept-differs = { $count ->
        [one] La pregunta { $numbers } tiene otra respuesta
       *[other] Las preguntas { $numbers } tienen otras respuestas
    }. { $progress }.
kept-same-answers = Tiene las mismas respuestas, pero otro texto, otros laberintos u otros ajustes.
kept-bring-back = Recuperar
kept-save = Guardar una copia…
cell-more = Más controles
cell-fewer = Menos controles
terms-pencil = lápiz, editor
present-place = Parte { $place } de { $last }
present-reveal = Av Pág muestra la respuesta.
picture = Imagen
picture-added = La imagen ya está en este cuaderno. Para abrir una como laberinto, desactiva antes Editar.
picture-missing = La imagen «{ $name }» no está en este cuaderno.
picture-unknown = Esto no es una imagen PNG, JPEG ni SVG.
picture-damaged = Esta imagen está dañada o incompleta.
picture-too-large = Una imagen puede tener hasta { $limit } millones de píxeles.
picture-svg-too-large = Un SVG puede ocupar hasta { $limit } MB. Guarda este como PNG.
picture-svg-holds-picture = Este SVG contiene otra imagen. Guárdalo como PNG.
pictures-too-many = Un cuaderno puede contener hasta { $limit } MB de imágenes.
edit-kept-picture = La imagen «{ $name }», que cualquier texto puede mostrar.
unit-chase = La persecución
unit-chase-about = Aplica a mano A* y una regla voraz, y explica por qué la regla se atasca, en 75 minutos. Luego repárala y programa la tuya, en otros 80. Basta con saber de ciclos y arreglos.
unit-search = Búsqueda
unit-search-about = Aplica, justifica y programa las búsquedas clásicas, en grafos y rompecabezas, en unos 265 minutos. Basta con saber de ciclos y listas, y de Python para la lección 5.
unit-ghosts = Fantasmas
unit-ghosts-about = Calcula el objetivo de cada fantasma y descubre cómo cooperan sin ningún plan, en 40 minutos. Conviene haber hecho las cuatro primeras lecciones de La persecución.
unit-constraints = Restricciones
unit-constraints-about = Plantea un problema con restricciones, compara cinco formas de resolverlo y pon a prueba un piloto hecho con ellas, en 95 minutos. Solo el piloto requiere otra unidad, Fantasmas.
