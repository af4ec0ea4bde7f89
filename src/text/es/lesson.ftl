## A file that cannot be opened or written

notebook-not-text = Línea { $line }: esto no es texto en UTF-8. En tu editor, elige Guardar como y la codificación UTF-8.
notebook-newer = Se guardó con una versión más reciente de Paso, en el formato { $format }, y esta solo lee hasta el formato { $known }. Actualiza Paso para abrirlo.
notebook-cut-short = Está incompleto: le falta el trabajo guardado.
notebook-bad-format = Su primera línea debería indicar un número de formato, y no lo hace.
notebook-bad-work = Línea { $line }: el trabajo guardado está dañado ({ $detail }). Corrige esa línea, o borra el bloque para abrir la lección sin él.
notebook-too-many-parts = Supera el límite de { $limit } textos y actividades.
notebook-too-much-text = Supera el límite de { $limit } MB de texto, sin contar sus actividades.
notebook-copy-faulty = Una actividad con errores podría revelar su respuesta, así que corrígela primero. { $fault }

## A fault in one cell or text

fault = Línea { $line }: { $cause }
fault-not-toml = Esto no es TOML válido ({ $detail }). Escribe cada línea como clave = "texto entre comillas", clave = 3 o clave = true.
fault-curly-quotes = Estas comillas son curvas, como las de un procesador de texto. Usa comillas rectas: "así".
fault-key-twice = “{ $key }” aparece dos veces.
fault-unknown-key = No existe la clave “{ $key }”. Las claves son: { $keys }.
fault-idle-key = “{ $key }” no hace nada en este tipo de actividad, que acepta: { $keys }.
fault-missing = A esta actividad le falta la clave “{ $key }”.
fault-value = Ese valor no sirve para “{ $key }”. { $wanted }
wanted-text = Escribe un texto entre comillas.
wanted-texts = Escribe una lista de textos, como ["uno", "dos"].
wanted-name = Escribe entre comillas un nombre corto, con letras, dígitos y guiones.
wanted-flag = Escribe true o false.
wanted-cells = Escribe una lista de celdas, como [[3, 2], [4, 1]].
fault-no-verb = Toda actividad necesita una de las claves show, ask o define, como en show = "astar".
fault-no-id = Toda pregunta necesita un id con el que guardar su respuesta, como en id = "primer-paso".
fault-id-twice = Una actividad anterior ya tiene el id “{ $id }”.
fault-maze-twice = Ya se definió un laberinto llamado “{ $name }”.
fault-maze-faulty = El laberinto “{ $name }” tiene un error en su definición.
fault-no-such-maze = No hay ningún laberinto llamado “{ $name }”. Dibuja uno aquí, nombra un archivo que esté junto a la lección o elige entre: { $names }.
fault-wrong-view = Este tipo de pregunta solo puede mostrar: { $views }.
fault-random-question = Con empates al azar, esta pregunta no tendría respuesta correcta.
fault-choices = Escribe de 2 a { $most } opciones, como en choices = ["sí", "no"].
fault-reasons = Escribe una razón para cada una de las { $choices } opciones, o ninguna.
fault-misplaced = Una actividad no puede funcionar dentro de una lista, una cita o las notas para docentes. Ponla aparte, después de una línea vacía.
fault-long-text = Este texto supera el límite de { $limit } bytes. Divídelo con encabezados ##.
fault-no-such-cell = Ninguna actividad que funcione tiene el id “{ $id }”.
fault-no-such-fact = No existe el dato “{ $name }”. Los datos son: { $names }.
fault-fact-unfit = La actividad “{ $id }” no tiene “{ $name }”.
fact-none = En este laberinto, ese dato no tiene valor.

## paso check

check-empty = El archivo está vacío.
check-stale-fact = El texto dice “{ $written }”, pero la ejecución da “{ $value }”.
check-partial-key = El texto solo da “{ $written }”, pero sería correcto “{ $value }”.
check-step-too-late = El valor de step queda fuera de la ejecución, que termina en el paso { $last }.
check-model-fails = La respuesta modelo se califica como incorrecta: { $answer }.
check-wrong-passes = Una respuesta incorrecta se califica como correcta: { $answer }.
check-cannot-go-wrong = En esta pregunta no es posible equivocarse: todas las opciones que deja son correctas.
check-twin-lacks = La lección en el otro idioma termina antes de esta actividad.
check-twin-differs = Esta actividad no es igual a la de la línea { $twin } en el otro idioma.
check-twin-has-more = La lección en el otro idioma tiene una actividad más, en su línea { $twin }.
check-no-twin = No se pudo comparar con la lección en el otro idioma. { $cause }

## Things to add

add-text = Texto
notes-title = Notas para docentes
add-maze = Laberinto compartido
add-next-cell = ¿Cuál se toma ahora?
add-costs = Completar G, H y F
add-move = Dx, Dy y dirección
add-by-hand = Búsqueda a mano
add-outcome = Predecir la persecución
add-challenge = Reto en un laberinto
add-moment = Detectar la vigilancia
add-choice = Opción múltiple
add-written = Respuesta escrita
template-prompt = Escribe aquí tu pregunta.
template-right = La respuesta correcta
template-wrong = Una respuesta incorrecta

## What paso check says when all is well

check-lesson-passes = Correcto. Actividades ejecutadas: { $cells }. Preguntas comprobadas: { $proved }. Para calificar a mano: { $unmarked }.
check-maze-passes = Correcto. Tiene inicio y meta.
check-replay-passes = Correcto. Se reproduce hasta el final.
