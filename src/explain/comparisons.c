/* comparisons.c: picks out the comparisons that deserve an explanation. */
#include "src/explain/comparisons.h"

#include <string.h>

#include "src/explain/reasons.h"
#include "src/explain/words.h"
#include "vm/bytecode.h"

static bool is_keyword_constant(const char *text)
{
    return strcmp(text, "None") == 0 || strcmp(text, "True") == 0 || strcmp(text, "False") == 0;
}

static bool is_quiet(Position at)
{
    Visit *visit = visit_at(at);
    if (!visit->is_examined) {
        Operands operands = operands_of(at);
        visit->is_quiet = !operands.are_written || is_keyword_constant(operands.left) ||
                          is_keyword_constant(operands.right);
        visit->is_examined = true;
    }
    return visit->is_quiet;
}

/* The compiler emits some source twice, and its copies count as one place. */
static bool is_first_time(Position at, Rule rule)
{
    if (visit_at(at)->explained & 1U << rule)
        return false;
    const Location *locations = at.code->locations;
    const char *question = operands_of(at).whole;
    for (Position other = {at.code, at.body, 0}; other.index < at.code->instruction_count;
         other.index++)
        if (memcmp(&locations[other.index], &locations[at.index], sizeof *locations) == 0 &&
            at.code->instructions[other.index].opcode == at.code->instructions[at.index].opcode &&
            strcmp(operands_of(other).whole, question) == 0)
            visit_at(other)->explained |= 1U << rule;
    return true;
}

static const Subject *owner_of_id(Object *id)
{
    const Note *note = note_find(id);
    return note ? note->owner : NULL;
}

bool comparison_explain(Position at, Object **top, Explanation *explanation)
{
    Instruction test = at.code->instructions[at.index];
    bool compares_ids = test.opcode == COMPARE_OP &&
                        (test.argument == EQUAL || test.argument == NOT_EQUAL) &&
                        owner_of_id(top[-2]) && owner_of_id(top[-1]);
    if (!compares_ids && (test.opcode != IS_OP || is_quiet(at)))
        return false;
    Subject left = compares_ids ? *owner_of_id(top[-2]) : subject_of(top[-2]);
    Subject right = compares_ids ? *owner_of_id(top[-1]) : subject_of(top[-1]);
    Rule rule = rule_for(&left, &right);
    if (!is_first_time(at, rule))
        return false;

    Operands operands = operands_of(at);
    if (!compares_ids) {
        subject_describe(&left, operands.left);
        subject_describe(&right, operands.right);
    }
    bool is_negated = compares_ids ? test.argument == NOT_EQUAL : test.argument;
    *explanation = (Explanation){
        .place = words("%s:%d", at.body->unit->file, at.code->locations[at.index].line),
        .question = operands.whole,
        .answer = (left.address == right.address) != is_negated ? "True" : "False",
        .tag = rule_tag(rule),
        .reasons = reasons_for(rule, &left, &right),
    };
    return true;
}
