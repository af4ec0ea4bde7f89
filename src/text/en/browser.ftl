## In a web page

browser-failing = Your work is not being saved. { $cause } To keep it, use File, Save as, before you close this page.
browser-full = This browser's storage is full.
browser-blocked = This browser lets the page store nothing.
browser-not-given = The browser does not have this file. Open or drop it together with the file that names it.
browser-saved = { $name } has gone to your browser's downloads.
browser-choose = Choose files…
browser-choose-together = If a lesson has maze files of its own, choose them with it.
open-link = Or paste a link, a maze or a graph
