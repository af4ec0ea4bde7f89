## The bar

page-side-by-side = Lado a lado
page-city = El juego de la ciudad
bar-english = English
bar-spanish = Español
bar-dark = Tema oscuro
bar-light = Tema claro
bar-larger = Texto más grande
bar-smaller = Texto más pequeño
bar-dismiss = Cerrar aviso
picker-name = Laberinto
picker-untitled = Tu laberinto

## The transport

transport-first = Al principio (Inicio)
transport-back = Retroceder (←)
transport-play = Reproducir (Espacio)
transport-pause = Pausar (Espacio)
transport-forward = Avanzar (→)
transport-last = Al final (Fin)
transport-earlier-game = Volver a la partida anterior
transport-speed = Velocidad
transport-scrub = Posición en la ejecución
transport-by-step = Por paso
transport-by-line = Por línea
transport-step = Paso { $place } de { $last }
transport-line = Línea { $place } de { $last }
page-notebook = Lecciones
tab-city = La ciudad
transport-guess = Preguntar «¿Qué pasa ahora?» antes de cada paso (N)
transport-asking = ¿Y ahora?
transport-invite = Reproducir
