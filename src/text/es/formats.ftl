## Names

format-maze = Laberinto de Paso
format-moving-ai = Mapa de Moving AI
format-berkeley = Tablero de Berkeley
format-cs50 = Laberinto de CS50
format-micromouse = Laberinto de Micromouse
format-array = Hoja de cálculo de 0 y 1
format-png = Imagen

## Why a file cannot be read

read-foreign-symbol = Línea { $line }, columna { $column }: { $symbol } no puede ir aquí en este formato ({ $format }).
read-unknown-type = Línea { $line }: el tipo de este mapa es “{ $name }”. Paso solo lee el tipo “octile”.
read-bad-header = Línea { $line }: un mapa de Moving AI empieza con las cuatro líneas “type octile”, “height N”, “width N” y “map”, con cada N de al menos 1.
read-claims-too-many = Línea { $line }: { $cells } celdas superan el límite de { $limit } por lado.
read-row-length = Línea { $line }: esta fila tiene { $found } { $found ->
        [one] celda
       *[other] celdas
    } y debería tener { $expected }.
read-row-count = Línea { $line }: el mapa tiene { $found } { $found ->
        [one] fila
       *[other] filas
    }, pero su encabezado indica { $expected }.
read-bad-value = Línea { $line }, columna { $place }: “{ $value }” no es un tipo de celda. 0 es piso, 1 muro, S o 2 el inicio, y F, G, E o 3 la meta. Indica qué significa, o que los números son costos de hasta 9 (en un comando, con --symbol o --read-as costs).
read-brackets = Línea { $line }: los corchetes o las llaves no coinciden. Cada fila necesita su propio par.
read-bad-posts = Línea { $line }: un laberinto de Micromouse necesita postes a distancias iguales, filas tan anchas como la primera y una última fila de postes.
read-picture-too-large = La imagen mide { $width } × { $height } píxeles y el límite es de { $limit } por lado.
read-bad-picture = La imagen está dañada o incompleta ({ $detail }).
read-scenario = Es un escenario de Moving AI, cuyo mapa está en otro archivo. Ábrelo como archivo, con el mapa en la misma carpeta.
read-bad-query = Línea { $line }: un escenario tiene una línea “version” y luego líneas con grupo, mapa, ancho, alto, x y del inicio, x y de la meta y longitud.
scenario-no-map = Su mapa debería estar en la misma carpeta. { $cause }
scenario-other-size = Es para un mapa de { $width } × { $height } celdas, y el que está en su carpeta tiene otro tamaño.

## What looked odd

scenario-first = El inicio y la meta son los de su primera búsqueda, de un total de { $count }.
read-row-cut = Línea { $line }: esta fila es más larga que la primera y se le recortó el final.
read-odd-wall = Línea { $line }, columna { $column }: { $symbol } se leyó como muro, igual que todo lo que no sea piso, A o B en un laberinto de CS50.
read-empty-row = Línea { $line }: se omitió esta fila vacía.
read-text-after = Línea { $line }: el laberinto ya terminó y el resto se ignoró.
read-open-bottom = Línea { $line }: al laberinto le falta el muro de abajo; puede que el archivo esté incompleto.
read-numbered-ends = Cada 2 se leyó como un inicio y cada 3 como una meta. Los números también podrían ser costos.
read-maybe-inverted = Todo su borde es 0, que se leyó como piso. El 0 también podría ser tu muro.
read-several-gaps = Un borde de la imagen tiene más de una celda abierta. Se tomó la primera, { $cell }, como extremo.

## What a format cannot hold

loss-title = Se pierde el título.
loss-wrap = Los bordes dejan de estar unidos.
loss-starts = Los inicios no se conservan tal como están.
loss-goals = Las metas no se conservan tal como están.
loss-terrain = El lodo pasa a ser piso normal.
loss-dots = Los puntos (sacos de dinero) pasan a ser piso normal.
loss-pills = Las píldoras (cofres) pasan a ser piso normal.
loss-house = La casa y su puerta pasan a ser muro.
loss-open-border = Se rodea con un muro, así que cada celda se desplaza una a la derecha y una hacia abajo.
loss-everything = Este laberinto no se podría volver a abrir desde este formato.

## Generators

kind-perfect = Laberinto perfecto
kind-braided = Sin callejones
kind-scattered = Muros dispersos
kind-rooms = Habitaciones
kind-pacman = Estilo Pac-Man
generate-size = { $kind }: el tamaño debe estar entre { $width }x{ $height } y { $limit }x{ $limit }.
read-other-colours = No se encontró una cuadrícula en la imagen, así que cada píxel es una celda: muro si es oscuro y piso si es claro.
read-digits-are-terrain = Línea { $line }: estos dígitos se leyeron como piso que cuesta eso al entrar. Alguno también podría ser tu muro.
read-spaces-are-floor = Línea { $line }: cada espacio se leyó como una celda de piso. Si solo son sangría o separan las celdas, quítalos.
read-dashes-are-doors = Línea { $line }: cada - se leyó como una puerta de la casa, pero no hay casa (H).
read-several-arrays = Línea { $line }: el archivo tiene varios arreglos y se tomó este, el más grande.
read-maybe-heading = Línea { $line }: 0, 1, 2… se leyó como piso, muro, inicio… Si esos números solo nombran las filas o las columnas, quítalos.
read-blank-margins = Las celdas vacías se leyeron como piso, pero se omitieron las filas y columnas vacías de los bordes. Para conservarlas, escribe 0 en el piso.
read-empty-value = Línea { $line }, columna { $place }: esta celda está vacía. Escribe 0 para piso o 1 para muro.
format-drawn = Dibujado con caracteres
read-guessed = “{ $symbol }” podría significar varias cosas. Se leyó como: { $meaning }.
read-remedy = { $cause } Para elegir, abre el archivo en la ventana o usa { $flags }.
read-no-such-symbol = No tiene el símbolo “{ $symbol }”. Tiene { $symbols }.
meaning-wall = Muro
meaning-floor = Piso
meaning-start = Inicio
meaning-goal = Meta
meaning-house = Casa
meaning-cost = Costo { $cost }
reading-title = ¿Es este tu laberinto?
reading-pasted = Lo que pegaste
reading-space = espacio
reading-meaning-of = Qué significa { $symbol }
reading-as-costs = Son costos, y 0 es muro
reading-as-characters = Leer como archivo .maze
reading-as-pixels = Cada píxel es una celda
reading-no-start = No tiene inicio. Elige un símbolo para él, o colócalo después.
reading-no-goal = No tiene meta. Elige un símbolo para ella, o colócala después.
reading-colour = { $colour ->
        [black] Negro
        [grey] Gris
        [red] Rojo
        [light-red] Rojo claro
        [green] Verde
        [light-green] Verde claro
        [blue] Azul
        [light-blue] Azul claro
        [brown] Café
        [yellow] Amarillo
       *[white] Blanco
    }
