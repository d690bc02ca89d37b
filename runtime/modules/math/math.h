/* math.h: the parts of the math module, and what cmath shares with it. */
#pragma once

#include "runtime/core/args.h"
#include "runtime/objects/number.h"

extern const Method math_integer_functions[], math_sum_functions[];

/* NaN at the poles, where there is no answer. */
double gamma_of(double x);
double log_gamma_of(double x);

COLD void *raise_math_domain_error(void);
COLD void *raise_math_range_error(void);

/* pi, e, tau, inf and nan. */
MUST_CHECK bool math_add_constants(Object *module);

/* isclose() once the numbers are converted. */
Object *numbers_are_close(double complex a, double complex b, double relative, double absolute);
