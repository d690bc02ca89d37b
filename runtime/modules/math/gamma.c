/* gamma.c: the gamma function, by Lanczos's approximation with 13 terms.
 *
 * C has tgamma(), but its last digits differ from CPython's, which uses this approximation. For
 * x > 0,  gamma(x) = series(x) * y ** (x - 0.5) / e ** y,  where y = x + G - 0.5.  A negative x is
 * reflected:  gamma(-x) * gamma(x) = -pi / (x * sin(pi * x)). */
#include <math.h>

#include "runtime/modules/math/math.h"

static const double G = 6.024680040776729583740234375;

/* A ratio of two polynomials. The lower is x (x + 1) ... (x + 11). */
static double series(double x)
{
    static const double terms[][2] = {
        {23531376880.410759688572, 0},         {42919803642.649098768958, 39916800},
        {35711959237.355668049440, 120543840}, {17921034426.037209699920, 150917976},
        {6039542586.3520280050643, 105258076}, {1439720407.3117216736632, 45995730},
        {248874557.86205415651146, 13339535},  {31426415.585400194380614, 2637558},
        {2876370.6289353724412254, 357423},    {186056.26539522349504029, 32670},
        {8071.6720023658162106380, 1925},      {210.82427775157934587251, 66},
        {2.5066282746310002701649, 1},
    };
    double top = 0, bottom = 0;
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        /* A large x is divided out, so that nothing overflows. */
        const double *term = terms[x < 5 ? COUNT_OF(terms) - 1 - i : i];
        top = (x < 5 ? top * x : top / x) + term[0];
        bottom = (x < 5 ? bottom * x : bottom / x) + term[1];
    }
    return top / bottom;
}

/* sin(pi * x) for x > 0, reduced before multiplying so that whole turns cost no accuracy. */
static double sin_pi(double x)
{
    double turn = fmod(x, 2);
    int quarter = (int)round(2 * turn);
    double angle = M_PI * (turn - quarter / 2.0), size = quarter % 2 ? cos(angle) : sin(angle);
    return quarter & 2 ? -size : size;
}

double gamma_of(double x)
{
    enum { LAST_EXACT_FACTORIAL = 22 };
    double size = fabs(x);
    if (x == floor(x) && x <= LAST_EXACT_FACTORIAL + 1) {
        double factorial = 1;
        for (int i = 2; i < x; i++)
            factorial *= i;
        return x > 0 ? factorial : NAN;
    }
    if (!(size >= 1e-20))
        return 1 / x;
    if (size > 200)
        return x > 0 ? INFINITY : -0.0 / sin_pi(size);

    double offset = G - 0.5, y = size + offset;
    double rounding_error = size > offset ? y - size - offset : y - offset - size;
    double correction = rounding_error * G / y;
    double result =
        x > 0 ? series(size) / exp(y) : -M_PI / sin_pi(size) / size * exp(y) / series(size);
    result += (x > 0 ? correction : -correction) * result;
    int steps = size < 140 ? 1 : 2; /* the whole power might overflow where the result does not */
    double power = pow(y, size / steps - 0.5 / steps);
    while (steps--)
        result = x > 0 ? result * power : result / power;
    return result;
}

double log_gamma_of(double x)
{
    double size = fabs(x);
    if (!isfinite(x))
        return size;
    if (x == floor(x) && x <= 2)
        return x > 0 ? 0 : NAN;
    if (size < 1e-20)
        return -log(size);
    double result = log(series(size)) - G + (size - 0.5) * (log(size + G - 0.5) - 1);
    return x > 0 ? result : log(M_PI) - log(fabs(sin_pi(size))) - log(size) - result;
}
