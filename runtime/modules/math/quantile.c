/* quantile.c: the one part of `statistics` that is written in C, the inverse of the normal cdf.
 *
 * It is Wichura's algorithm AS 241: a ratio of two polynomials for the middle of the curve, one for
 * its tails, and one for their far ends. */
#include <math.h>

#include "runtime/core/module.h"
#include "runtime/modules/math/math.h"

enum { TERMS = 8 };

/* Each row has a coefficient of the upper polynomial and one of the lower, highest power first. */
typedef double Ratio[TERMS][2];

static const Ratio middle = {
    {2509.0809287301226727, 5226.495278852854561},  {33430.575583588128105, 28729.085735721942674},
    {67265.770927008700853, 39307.89580009271061},  {45921.953931549871457, 21213.794301586595867},
    {13731.693765509461125, 5394.1960214247511077}, {1971.5909503065514427, 687.1870074920579083},
    {133.14166789178437745, 42.313330701600911252}, {3.387132872796366608, 1},
};
static const Ratio tail = {
    {7.7454501427834140764e-4, 1.05075007164441684324e-9},
    {0.0227238449892691845833, 5.475938084995344946e-4},
    {0.24178072517745061177, 0.0151986665636164571966},
    {1.27045825245236838258, 0.14810397642748007459},
    {3.64784832476320460504, 0.68976733498510000455},
    {5.7694972214606914055, 1.6763848301838038494},
    {4.6303378461565452959, 2.05319162663775882187},
    {1.42343711074968357734, 1},
};
static const Ratio far_tail = {
    {2.01033439929228813265e-7, 2.04426310338993978564e-15},
    {2.71155556874348757815e-5, 1.4215117583164458887e-7},
    {0.0012426609473880784386, 1.8463183175100546818e-5},
    {0.026532189526576123093, 7.868691311456132591e-4},
    {0.29656057182850489123, 0.0148753612908506148525},
    {1.7848265399172913358, 0.13692988092273580531},
    {5.4637849111641143699, 0.59983220655588793769},
    {6.6579046435011037772, 1},
};

static double evaluate(const Ratio ratio, double x, double factor)
{
    double top = 0, bottom = 0;
    for (int i = 0; i < TERMS; i++) {
        top = top * x + ratio[i][0];
        bottom = bottom * x + ratio[i][1];
    }
    return top * factor / bottom;
}

static Object *statistics_normal_quantile(Object *module, Args args)
{
    double p;
    if (!PARSE(args, REQUIRED(p)))
        return NULL;
    double offset = p - 0.5;
    if (fabs(offset) <= 0.425)
        return float_new(evaluate(middle, 0.180625 - offset * offset, offset));
    double depth = sqrt(-log(offset < 0 ? p : 1 - p)), sign = copysign(1, offset);
    return float_new(depth <= 5 ? evaluate(tail, depth - 1.6, sign)
                                : evaluate(far_tail, depth - 5, sign));
}

static const Method statistics_functions[] = {
    METHOD(statistics, normal_quantile, "Return the score that a share p of all scores lie below."),
    {0},
};

NATIVE_MODULE(_statistics)
{
    return module_add_functions(module, statistics_functions);
}
