import math
import random

print(-7 // 2, -7 % 3, 2**70, 7 / 2, round(2.5), round(0.125, 2), divmod(-7, 2), 0.1 + 0.2, 1e22)
print(math.sqrt(2), math.hypot(3, 4), math.dist((0, 1), (2, 3)), math.inf > 1e308, math.log(8, 2))
print(round(2.675, 2), round(-0.04, 1), round(1250, -2), round(7.5), math.modf(-2.5))
print(math.floor(-1.5), math.ceil(1.2), math.gcd(12, -18), math.lcm(4, 6), math.isqrt(99))
print(math.comb(5, 2), math.comb(2, 5), math.perm(5, 2), math.factorial(20), math.prod([2, 3]))
print(math.isclose(1, 1 + 1e-12), math.fsum([0.1] * 10), math.degrees(math.pi), math.fabs(-2))
print(f"{math.pi:.3f} {42:>5} {1234567:,} {0.5:.0%} {'a'!r} {3:03d}", "%s=%.1f" % ("f", 7))
try:
    math.sqrt(-1)
except ValueError:
    print("no root")
random.seed(2015)
cards = list(range(9))
random.shuffle(cards)
print(cards, random.random(), random.randint(1, 6), random.choice("abc"), random.sample(cards, 3))
print(random.Random(2**40).getrandbits(70), random.uniform(1, 2), random.choices(cards, k=3))
