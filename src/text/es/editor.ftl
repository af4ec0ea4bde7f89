## The toolbar

page-editor = Editor
cell-draw = Editar este laberinto
editor-board = Tablero del editor
editor-new = Nuevo
editor-gallery = Galería
editor-save = Guardar…
editor-maze = Tamaño y más
editor-compare = Comparar
editor-play = Ciudad
editor-empty = Vacío
editor-width = Ancho
editor-height = Alto
editor-seed = Semilla
editor-density = Muros, %
editor-make = Crear
editor-another = Probar otra semilla
editor-title = Título
editor-resize = Cambiar el tamaño
editor-wrap = Unir los bordes opuestos
editor-invert = Intercambiar muros y piso
editor-border = Rodearlo con un muro
editor-dots = Poner sacos en todo el piso alcanzable

## Tools and kinds of cell

tool-brush = Pincel
tool-eraser = Borrador
tool-line = Línea
tool-rectangle = Rectángulo
tool-block = Rectángulo relleno
tool-fill = Rellenar
tool-select = Seleccionar y mover
tool-hand = Mover la vista
ink-start = Inicio (ladrón)
ink-goal = Meta (Paul)
ink-wall = Muro
ink-floor = Piso
ink-dot = Punto o saco
ink-pill = Píldora o cofre
ink-house = Casa o cárcel
ink-door = Puerta
ink-mud = Lodo de costo { $cost }
editor-cost = Costo
editor-thickness = Grosor
editor-adds-marks = Conservar los demás
editor-mirror-across = Espejo ← →
editor-mirror-down = Espejo ↑ ↓
editor-copy = Copiar
editor-paste = Pegar
editor-clear = Borrar
editor-zoom-out = Alejar

## What the maze is good for

editor-routes = { $search } El [thief:ladrón] { $ending }.
editor-path = A* encuentra un [path:camino de costo { $cost }].
editor-no-path = A* [blocked:no encuentra camino].
editor-path-unknown = A* necesita más tiempo.
editor-search-lacks = [blocked:Para una búsqueda:] { $cause }
editor-city-lacks = [blocked:✗] { $cause }
editor-city-ready = [path:✓] Sirve para el juego de la ciudad y para Pac-Man.
editor-dots-fix = Repartir sacos

## Keys

editor-keys-move = Flechas
editor-keys-move-does = Mueven el cursor; con Ctrl, de diez en diez
editor-keys-tap-does = Dibuja aquí, o empieza y termina una figura o un traslado
editor-keys-drag-does = Arrastran con la herramienta elegida
editor-keys-letters-does = Las ocho herramientas, en orden. Cada tipo de celda muestra su tecla
editor-keys-clipboard-does = Seleccionar todo, copiar, cortar y pegar. Supr borra la selección
editor-keys-zoom-does = Acercar, alejar y ver todo
editor-keys-escape-does = Cancela la figura en curso o quita la selección
editor-keys-right-does = Borra
editor-keys-wheel = Rueda
editor-keys-wheel-does = Acerca y aleja; presiónala y arrastra para mover la vista

## Opening and saving

gallery-title = Elige un laberinto, un grafo o un rompecabezas
gallery-recent = Recientes
gallery-older = Más antiguos
gallery-built-in = Incluidos
export-title = Guardar el laberinto
export-whole = ✓ Este formato lo conserva completo.
pasted-no-maze = Lo que pegaste no es un laberinto ni un grafo. { $cause }
store-not-remembered = No se pudo conservar el laberinto entre los recientes. { $cause }
