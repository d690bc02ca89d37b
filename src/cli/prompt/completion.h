/* completion.h: what Tab offers at the prompt. */
#pragma once

/* Tells readline how to complete names, attributes and modules. */
void completion_start(void);
