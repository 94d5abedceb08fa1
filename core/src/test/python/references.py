"""Writes the distributions' reference tables with mpmath, in 60-digit arithmetic."""
from pathlib import Path

from mpmath import mp, mpf, exp, log, loggamma, sqrt, quad, findroot, gammainc, betainc, erfinv, inf

mp.dps = 60
OUT = Path(__file__).parent.parent / "resources/org/bayesnodes/math/distribution"


def write(name, header, rows):
    lines = [",".join(v if isinstance(v, str) else repr(float(v)) for v in row) for row in rows]
    (OUT / name).write_text("\n".join([header, *lines]) + "\n")


def integral(log_density, start, width):
    """The mass from `start` outwards, for a peak too narrow for mpmath's series."""
    peak = log_density(start)
    steps = [start + width * k for k in (0, 1 / 16, 0.25, 0.5, 1, 2, 4, 8, 16, 32)]
    return abs(quad(lambda x: exp(log_density(x) - peak), steps)) * exp(peak)


def gamma_tail(a, x, upper):
    if a < 1e4:
        return gammainc(a, x, inf, regularized=True) if upper else gammainc(a, 0, x, regularized=True)
    constant = loggamma(a)
    return integral(lambda t: (a - 1) * log(t) - t - constant, x, sqrt(a) * (1 if upper else -1))


def gamma_quantile(a, tail, upper):
    a, tail = mpf(a), mpf(tail)
    excess = lambda t: log(gamma_tail(a, exp(t), upper) / tail)
    if a > 100:
        z = sqrt(2) * erfinv(1 - 2 * tail) * (1 if upper else -1)
        return exp(findroot(excess, (log(a) + z / sqrt(a), log(a) + (z + 0.01) / sqrt(a)), tol=1e-40))
    low, high = mpf(-700), mpf(6)
    if excess(low) * excess(high) > 0:
        return 0
    for _ in range(90):
        middle = (low + high) / 2
        low, high = (middle, high) if (excess(middle) > 0) == upper else (low, middle)
    return exp(low)


def negative_binomial(a, b, e, k):
    a, b, e, k = map(mpf, (a, b, e, k))
    p, q = b / (b + e), e / (b + e)
    log_mass = lambda j: loggamma(a + j) - loggamma(a) - loggamma(j + 1) + a * log(p) + j * log(q)
    if k < 2e4:
        with mp.workdps(400):
            p, q = b / (b + e), e / (b + e)
            term = total = p**a
            for j in range(int(k)):
                term *= q * (a + j) / (j + 1)
                total += term
            return log(term), total, 1 - total + term
    if a < 1e4:
        at_most = betainc(a, k + 1, 0, p, regularized=True)
    else:
        constant = loggamma(a + k + 1) - loggamma(a) - loggamma(k + 1)
        density = lambda t: constant + (a - 1) * log(t) + k * log(1 - t)
        at_most = integral(density, p, -sqrt(p * q / (a + k)))
    return log_mass(k), at_most, 1 - at_most + exp(log_mass(k))


def student(df, t):
    df, t = mpf(df), mpf(t)
    log_density = loggamma((df + 1) / 2) - loggamma(df / 2) - log(df * mp.pi) / 2 - (df + 1) / 2 * log(1 + t * t / df)
    with mp.workdps(400):
        return log_density, (1 - betainc(0.5, df / 2, 0, t * t / (df + t * t), regularized=True)) / 2


write("gamma-quantiles.csv", "shape,tail,upper,quantile", [
    (a, tail, str(upper).lower(), gamma_quantile(a, tail, upper))
    for a in (1e-3, 0.1, 0.5, 1, 2.5, 7, 12, 25, 300, 2e4, 1e7, 9e9, 1e12)
    for tail, upper in ((1e-9, False), (0.025, False), (0.5, False), (0.025, True), (1e-9, True))])
write("gamma-tails.csv", "shape,x,tail", [
    (a, x, gamma_tail(mpf(a), mpf(x), x > a))
    for a in (9e3, 1.1e4, 9e5, 1e9, 1e13) for z in (-30, -6, -0.5, 0.01, 2, 6, 30) for x in [a + z * a**0.5]])
write("negative-binomial.csv", "shape,rate,exposure,count,log probability,at most,at least", [
    (*case, *negative_binomial(*case)) for case in (
        (25, 7, 1, 0), (25, 7, 1, 3), (25, 7, 1, 150), (0.5, 3, 2, 1), (1e-3, 1e-6, 1, 500), (3, 2, 1e-20, 1),
        (0.5, 1e10, 1, 2), (2000, 4, 1, 100), (2000, 4, 1, 520), (1e6, 1e5, 1, 60), (1e12, 1e11, 1, 4),
        (1e12, 1e10, 1, 120), (1e12, 1e10, 1, 80), (1e12, 1e8, 1, 10300), (1e9, 1e7, 1, 300), (4, 1e-9, 1, 3e9),
        (2.5, 1e-12, 1, 9e12), (60, 1e-9, 1, 5e10), (1e6, 1, 1, 1002000), (1e12, 1, 1, 1e12 + 2e6), (1e12, 1e4, 1, 1e8 - 3e4))])
write("student-t.csv", "freedom,t,log density,above", [
    (df, t, *student(df, t)) for df, t in
    ((1, 12.7), (1, 1e9), (2, 0.001), (3, 4), (9, 2.3), (9, 1e4), (200, 1.97), (200, 40), (2e6, 1.96), (2e6, 30), (1e10, 3))])
