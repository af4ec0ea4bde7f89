## Directions

dir-up = arriba
dir-right = derecha
dir-down = abajo
dir-left = izquierda
going-up = hacia arriba
going-right = a la derecha
going-down = hacia abajo
going-left = a la izquierda
going-up-right = en diagonal arriba a la derecha
going-down-right = en diagonal abajo a la derecha
going-down-left = en diagonal abajo a la izquierda
going-up-left = en diagonal arriba a la izquierda

## Starts and goals

end-start = El inicio
end-goal = La meta
problem-no-start = Este laberinto no tiene inicio (S).
problem-no-goal = Este laberinto no tiene meta (G).
problem-outside = { $end } { $cell } está fuera del laberinto, que va de (0,0) a { $last }.
problem-on-wall = { $end } { $cell } está sobre un muro. Elige una celda libre.
stop-over-budget = La ejecución llegó a su límite de trabajo antes de tener una respuesta.
bad-order = Usa las letras u, r, d y l (arriba, derecha, abajo, izquierda), una vez cada una, como en urdl. En un grafo, usa name o written.
bad-weight = Indica un número entre 0 y 100, como 1.5.
jps-needs-moves = La búsqueda por saltos necesita ocho movimientos, con las dos celdas junto a cada diagonal libres.
jps-needs-edges = La búsqueda por saltos no funciona en un laberinto con los bordes unidos.
jps-needs-even = La búsqueda por saltos necesita terreno uniforme, y este laberinto tiene lodo.

## Files

file-problem = { $name }: { $cause }
file-not-found = El archivo no existe.
file-denied = No hay permiso para usarlo.
file-is-folder = Es una carpeta, no un archivo.
file-no-folder = Esa carpeta no existe.
file-disk-full = El disco está lleno.
file-outside = Una lección solo puede usar archivos de su propia carpeta o de una que esté dentro de ella.
file-other = El sistema informa: { $cause }
read-no-grid = No contiene ninguna cuadrícula. Dibuja filas de # (muro) y . (piso), con S para el inicio y G para la meta.
read-too-large = Supera el límite de { $limit } MB.
read-too-many-lines = Supera el límite de { $limit } líneas.
read-not-text = No es texto simple ni una imagen PNG. Guarda el laberinto como texto en UTF-8, o la hoja de cálculo como CSV.
read-too-wide = Línea { $line }: esta fila supera el límite de { $limit } celdas.
read-too-tall = Línea { $line }: el laberinto supera el límite de { $limit } filas.
read-too-many-marks = Línea { $line }, columna { $column }: el límite es de { $limit } inicios y { $limit } metas.
read-unknown-symbol = Línea { $line }, columna { $column }: { $symbol } no es un tipo de celda. Usa # . _ o S G H - un espacio o un dígito del 1 al 9. O indica qué significa (en un comando, con --symbol).
read-gap = Línea { $line }, columna 1: hay una línea vacía en medio de la cuadrícula. Bórrala, o escribe _ para una fila de piso vacío.
read-bad-wrap = Línea { $line }, columna { $column }: wrap debe ser yes o no, y dice “{ $value }”.
read-bad-also = Línea { $line }: also debe nombrar una celda con S o G, y el piso o la G que tiene debajo, como en “also: 3,2 9”.
read-unknown-key = Línea { $line }: se ignoró “{ $key }”. Las claves conocidas son title, wrap y also.
read-border-opened = Línea { $line }: esta fila es más corta. Se completó con piso, y eso deja un hueco en el borde.
read-lost-letters = No se pudieron leer algunas letras. Guarda el archivo como UTF-8 para conservarlas.

## Built-in mazes

maze-trap = La trampa
maze-trap-shows = Los dos van directo al callejón. ¿Cuál logra salir?
maze-field = Campo abierto
maze-field-shows = Sin muros, la regla sencilla es tan buena como A*.
maze-wall = Un muro
maze-wall-shows = El corrector gira a ciegas, y esta vez tiene suerte.
maze-long-way = El camino largo
maze-long-way-shows = El ladrón llega, pero no por el camino más corto.
maze-pocket = El rincón
maze-pocket-shows = A* tiene que llenar todo el rincón antes de buscar afuera.
maze-better-parent = Un mejor padre
maze-better-parent-shows = Observa (3,2): A* halla un camino más barato a una celda ya abierta.
maze-detour = Lodo
maze-detour-shows = Entrar al lodo cuesta 9. Menos pasos no siempre es más barato.
maze-swamp = El pantano
maze-swamp-shows = El camino recto cruza lodo profundo. Una búsqueda que confía demasiado en H se mete de lleno.
maze-tunnel = El túnel
maze-tunnel-shows = Los bordes se conectan. H lo sabe; Dx y Dy no.
maze-island = La isla
maze-island-shows = No hay camino. Solo uno de los dos puede darse cuenta.
maze-boxed-in = Encerrado
maze-boxed-in-shows = Cuatro muros: el corrector da la vuelta completa y debe detenerse.
maze-barrio = El barrio
maze-barrio-shows = Las calles del juego: en cualquier cuadra se puede quedar atascado.
maze-market = El mercado
maze-market-shows = Pasillos angostos y calles que salen por un borde y vuelven por el otro.
maze-city = La gran ciudad
maze-city-shows = Muros largos: A* trabaja mucho y el ladrón se atasca pronto.
maze-plaza = La plaza
maze-plaza-shows = El laberinto de Pac-Man, con un túnel largo.
maze-orchard = El huerto
maze-orchard-shows = El primer laberinto de Ms. Pac-Man, con dos túneles.
maze-harbour = El puerto
maze-harbour-shows = El segundo: un túnel recorre el borde superior.
maze-mill = El molino
maze-mill-shows = El tercero: hay pocos pasos entre arriba y abajo.
maze-observatory = El observatorio
maze-observatory-shows = El cuarto: dos túneles cortos, uno junto al otro.
