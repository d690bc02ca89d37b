/* sha512.h: the hash that `random` mixes into a seed of text or bytes. */
#pragma once

#include "runtime/core/object.h"

/* _random.sha512(data): the digest, as 64 bytes. */
Object *random_sha512(Object *module, Args args);
