/* prompt.h: the interactive prompt. */
#pragma once

#include "runtime/core/object.h"

/* Reads and runs inputs in __main__ until they end. False if SystemExit, or an error in reading,
 * ended it first. */
MUST_CHECK bool prompt_run(bool with_banner);
