import bisect
import copy
import heapq
from collections import Counter, OrderedDict, defaultdict, deque, namedtuple
from queue import Empty, PriorityQueue, Queue

heap = [5, 3, 9, 1, 7, 3]
heapq.heapify(heap)
print(heap, heapq.heappushpop(heap, 4), heapq.nsmallest(2, heap), list(heapq.merge([1, 4], [2, 3])))
line = deque("abc", maxlen=4)
line.extendleft("xy")
line.rotate(1)
print(line, Counter("banana").most_common(2), list(OrderedDict(a=1, b=2)))
table = defaultdict(list)
table[1, 2].append(3)
print(dict(table), namedtuple("Cell", "x y")(1, 2)._replace(y=5), bisect.bisect([1, 3, 5], 3))
grid = [[0] * 2 for _ in range(2)]
other = copy.deepcopy(grid)
other[0][1] = 7
print(grid, other, sorted({(2, 1), (1, 2)}), {**{"a": 1}, "b": 2}, [1, 2, 3, 4][::-2])
ranked, plain = PriorityQueue(), Queue()
for item in [(2, "b"), (1, "z"), (2, "a")]:
    ranked.put(item)
print([ranked.get() for _ in range(ranked.qsize())], ranked.empty())
try:
    plain.get_nowait()
except Empty:
    print("empty")
