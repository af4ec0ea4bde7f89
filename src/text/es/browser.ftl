## In a web page

browser-failing = Tu trabajo no se está guardando. { $cause } Para conservarlo, usa Archivo, Guardar como, antes de cerrar esta página.
browser-full = El almacenamiento de este navegador está lleno.
browser-blocked = Este navegador no permite que la página guarde datos.
browser-not-given = El navegador no tiene este archivo. Ábrelo o suéltalo junto con el archivo que lo nombra.
browser-saved = { $name } se envió a las descargas de tu navegador.
browser-choose = Elegir archivos…
browser-choose-together = Si una lección tiene sus propios archivos de laberinto, elígelos junto con ella.
open-link = O pega un enlace, un laberinto o un grafo
