/* results.h: notes what each observed instruction made or gave back. */
#pragma once

#include "src/explain/site.h"
#include "vm/observer.h"

/* Call just before an instruction runs. */
void results_expect(Frame *frame, Position at, Object **top);

/* Call with the instruction before the one that is about to run. */
void results_note(Frame *frame, Position at, Object **top);
