/* modes.h: the VM's side of observer.h. */
#pragma once

#include "vm/observer.h"

extern Observer observer;

bool is_observed_code(const Code *code);
