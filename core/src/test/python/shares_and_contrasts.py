"""Writes the reference tables of shares and of comparisons with mpmath."""
from pathlib import Path

from mpmath import mp, mpf, exp, log, log1p, loggamma, sqrt, quad, gammainc, betainc, inf, psi, ncdf, npdf, rf, binomial

mp.dps = 30
OUT = Path(__file__).parent.parent / "resources/org/bayesnodes/math/distribution"


def write(name, header, rows):
    lines = [",".join(v if isinstance(v, str) else repr(float(v)) for v in row) for row in rows]
    (OUT / name).write_text("\n".join([header, *lines]) + "\n")


def log_beta(a, b):
    return loggamma(a) + loggamma(b) - loggamma(a + b)


class Gamma:
    """In terms of t = log x. A point is the pair (x, its distance from the largest value)."""

    def __init__(self, a, b):
        self.a, self.b = mpf(a), mpf(b)
        self.mode, self.width, self.constant = log(self.a / self.b), 1 / sqrt(self.a), loggamma(self.a)

    def point(self, t):
        return exp(t), inf

    def density(self, t):
        return exp(self.a * (t + log(self.b)) - self.b * exp(t) - self.constant)

    def below(self, x, rest):
        return gammainc(self.a, 0, self.b * x, regularized=True) if self.b * x < 1e5 else mpf(1)

    def moment(self, k):
        return rf(self.a, k) / self.b**k

    def log_cumulant(self, k):
        return psi(k - 1, self.a) - (log(self.b) if k == 1 else 0)

    def knots(self):
        return knots(self, -90 / self.a if self.a < 30 else -13 * self.width, log(1 + 90 / self.a + 13 * self.width))


class Beta:
    """In terms of t = log(x / (1 - x))."""

    def __init__(self, a, b):
        self.a, self.b = mpf(a), mpf(b)
        self.mode, self.width, self.constant = log(self.a / self.b), sqrt(1 / self.a + 1 / self.b), log_beta(self.a, self.b)

    def point(self, t):
        return 1 / (1 + exp(-t)), 1 / (1 + exp(t))

    def density(self, t):
        return exp(-self.a * log1p(exp(-t)) - self.b * log1p(exp(t)) - self.constant)

    def below(self, x, rest):
        if rest <= 0:
            return mpf(1)
        if x < rest:
            return betainc(self.a, self.b, 0, x, regularized=True)
        return 1 - betainc(self.b, self.a, 0, rest, regularized=True)

    def moment(self, k):
        return rf(self.a, k) / rf(self.a + self.b, k)

    def log_cumulant(self, k):
        return psi(k - 1, self.a) - psi(k - 1, self.a + self.b)

    def knots(self):
        return knots(self, -90 / self.a - 13 * self.width, 90 / self.b + 13 * self.width)


def knots(d, low, high):
    steps = [min(1, d.width) * 2.5**k for k in range(16)]
    return sorted([d.mode + z for z in [0, low, high, *steps, *(-s for s in steps)] if low <= z <= high])


def integral(d, f, kinks=()):
    points = d.knots()
    points = sorted(points + [t for t in kinks if points[0] < t < points[-1]])
    return quad(lambda t: d.density(t) * f(*d.point(t)), points, maxdegree=5)


def cumulants(d):
    found = []
    for n in range(1, 6):
        found.append(d.moment(n) - sum(binomial(n - 1, k) * found[k] * d.moment(n - 1 - k) for k in range(n - 1)))
    return found


def edgeworth(first, second, x):
    """P(second - first <= x) from five cumulants of each. At shapes of 1e8 it leaves out 1e-16."""
    k = [s + (-1)**(i + 1) * f for i, (f, s) in enumerate(zip(first, second))]
    z, (s3, s4, s5) = (x - k[0]) / sqrt(k[1]), (k[i] / k[1]**(mpf(i + 1) / 2) for i in (2, 3, 4))
    h = [1, z]
    for n in range(1, 8):
        h.append(z * h[n] - n * h[n - 1])
    terms = s3 / 6 * h[2] + s4 / 24 * h[3] + s3**2 / 72 * h[5] + s5 / 120 * h[4] + s3 * s4 / 144 * h[6] + s3**3 / 1296 * h[8]
    return ncdf(z) - npdf(z) * terms


def contrast(first, second, ratio, difference):
    """P(second > first), P(second / first <= ratio) and P(second - first <= difference)."""
    r, d = mpf(ratio), mpf(difference)
    if second.a > 1e7:
        with mp.workdps(120):
            plain = cumulants(first), cumulants(second)
            logs = [[each.log_cumulant(k) for k in range(1, 6)] for each in (first, second)]
            return 1 - edgeworth(*plain, 0), edgeworth(*logs, log(r)), edgeworth(*plain, d)
    share = isinstance(first, Beta)
    link = (lambda x: log(x / (1 - x))) if share else log
    kinks = lambda x: [link(x)] if 0 < x < (1 if share else inf) else []
    return (1 - integral(first, second.below),
            integral(first, lambda x, rest: second.below(r * x, rest - (r - 1) * x),
                     kinks(1 / r) if share else [t - log(r) for t in second.knots()]),
            integral(first, lambda x, rest: second.below(x + d, rest - d) if x + d > 0 else 0,
                     kinks(-d) + (kinks(1 - d) if share else [])))


def beta_row(a, b, x):
    d, x = Beta(a, b), mpf(x)
    t = log(x / (1 - x))
    if max(a, b) < 1e4:
        with mp.workdps(250):
            below = betainc(a, b, 0, x, regularized=True)
            above = 1 - below
    else:
        peak = d.density(t)
        side = lambda sign, shape: peak * abs(quad(lambda u: d.density(u) / peak, [
            t + sign * s for s in [0] + [min(1, d.width) * 2.0**k for k in range(-3, 6 if shape > 100 else 20)]]))
        below, above = side(-1, a), side(1, b)
    return log(d.density(t) / (x * (1 - x))), below, above


def beta_binomial_row(n, a, b, k):
    n, a, b, k = map(mpf, (n, a, b, k))
    log_mass = lambda j: log_beta(a + j, b + n - j) - log_beta(a, b) - log_beta(j + 1, n - j + 1) - log(n + 1)
    if k > 1e5:
        at_most = 1 - contrast(Beta(k + 1, n - k), Beta(a, b), 1, 0)[0]
        return log_mass(k), at_most, 1 - at_most + exp(log_mass(k))
    with mp.workdps(120):
        term = total = exp(log_mass(0))
        for j in range(int(k)):
            term *= (n - j) * (a + j) / ((j + 1) * (b + n - j - 1))
            total += term
        return log(term), total, 1 - total + term


with mp.workdps(45):
    write("beta.csv", "alpha,beta,x,log density,at most,at least", [(*case, *beta_row(*case)) for case in (
        (1e-3, 1e-3, 1e-200), (1e-3, 1e-3, 0.3), (1e-3, 50, 1e-12), (50, 1e-3, 1 - 1e-12), (0.5, 0.5, 0.999), (0.5, 100.5, 1e-9),
        (0.5, 100.5, 0.3), (98.5, 2.5, 0.9), (98.5, 2.5, 0.999), (1, 1, 0.25), (3, 7, 0.5), (900, 2000, 0.25), (2000, 3000, 0.41),
        (1e-3, 1e9, 1e-9), (0.5, 1e9, 3e-9), (40, 1e9, 2e-8), (1e9, 2.5, 1 - 2**-27), (5e3, 1e9, 5.2e-6), (1e9, 1e9, 0.50002),
        (1e8, 1e9, 0.09085))])
    write("beta-binomial.csv", "trials,alpha,beta,count,log probability,at most,at least", [
        (*case, *beta_binomial_row(*case)) for case in (
            (1, 0.5, 0.5, 1), (200, 98.5, 2.5, 180), (200, 98.5, 2.5, 200), (200, 0.5, 100.5, 0), (200, 0.5, 100.5, 150),
            (50, 1e-3, 1e-3, 20), (50, 1e-3, 30, 1), (1000, 1e9, 1e9, 560), (1e9, 2, 1e9, 9), (5e4, 300, 700, 11000),
            (9e4, 0.5, 0.5, 6e4), (9e4, 3, 40, 5e4), (1e9, 3, 7, 2e8), (1e9, 1e9, 1e9, 500030000))])

write("contrasts.csv", "family,a,b,second a,second b,ratio,difference,higher,ratio at most,difference at most", [
    (family.__name__, *first, *second, r, d, *contrast(family(*first), family(*second), r, d))
    for family, first, second, r, d in (
        (Gamma, (31.5, 1000), (45.5, 1100), 2, -0.005), (Gamma, (0.5, 10), (0.5, 30), 50, 0.01),
        (Gamma, (0.5, 10), (7.5, 3), 4, 0.9), (Gamma, (1e-3, 1e-3), (1e-3, 5), 1e-200, 1e-20),
        (Gamma, (2e-3, 1), (3, 2), 1e100, 0.2), (Gamma, (1e9, 1e12), (2.5, 2000), 0.3, 2e-3),
        (Gamma, (1e9, 1e3), (1e9 + 5e4, 1e3), 1.0001, -20), (Gamma, (200.5, 10), (90.5, 10), 0.6, -15),
        (Beta, (30.5, 170.5), (45.5, 155.5), 2, -0.01), (Beta, (0.5, 20.5), (0.5, 80.5), 0.001, 0.01),
        (Beta, (20.5, 0.5), (80.5, 0.5), 1.1, -0.01), (Beta, (10.5, 0.5), (0.5, 10.5), 0.2, -0.99),
        (Beta, (1e-3, 5), (1e-3, 9), 1e200, 1e-30), (Beta, (5, 1e-3), (9, 2e-3), 1.001, -1e-9),
        (Beta, (1e-3, 1e-3), (2, 3), 0.3, 0.6), (Beta, (1e9, 1e9), (4.5, 2.5), 1.7, -0.2),
        (Beta, (1e9, 3e9), (2e8, 6.0005e8), 1.00005, -4e-5))])
