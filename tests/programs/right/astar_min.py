import math
from collections import defaultdict


def search(problema):
    abiertos = {problema.start}
    g = defaultdict(lambda: math.inf, {problema.start: 0})
    padre = {}
    while abiertos:
        actual = min(abiertos, key=lambda nodo: g[nodo] + problema.h(nodo))
        if actual == problema.goal:
            camino = [actual]
            while camino[0] in padre:
                camino.insert(0, padre[camino[0]])
            return camino
        abiertos.remove(actual)
        for vecino, costo in reversed(problema.neighbors(actual)):
            if g[actual] + costo < g[vecino]:
                g[vecino], padre[vecino] = g[actual] + costo, actual
                abiertos.add(vecino)
