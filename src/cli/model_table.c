/* model_table.c: prints the table of models, one rule to a row. docs/identity.md explains them. */
#include <stdio.h>

#include "runtime/identity/model.h"
#include "src/cli/options.h"

/* The words for a rule's values, in the order of its enum. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__})
#define FLAG WORDS(".", "yes")
#define NUMBER NULL

#define ROW(rule, words)                                     \
    do {                                                     \
        printf("%-17s", #rule);                              \
        for (const Model *each = models; each->name; each++) \
            print_cell(each, each->rule, words);             \
        putchar('\n');                                       \
    } while (false)

enum { LARGEST_IN_CELL = 99999 };

/* The few numbers that are too wide for a cell get a letter, and a footnote. */
static long footnotes['Z' - 'A' + 1];

static int footnote_for(long number)
{
    int index = 0;
    while (footnotes[index] && footnotes[index] != number)
        index++;
    footnotes[index] = number;
    return 'A' + index;
}

static int column_width(const Model *column)
{
    return column == models ? 9 : 8;
}

static void print_cell(const Model *column, long value, const char *const *words)
{
    int width = column_width(column);
    if (words || !value)
        printf("%*s", width, words ? words[value] : ".");
    else if (value > LARGEST_IN_CELL)
        printf("%*c", width, footnote_for(value));
    else
        printf("%*ld", width, value);
}

void model_table_print(void)
{
    printf("%-17s", "rule");
    for (const Model *each = models; each->name; each++)
        printf("%*s", column_width(each), each->name);
    putchar('\n');

    ROW(small_max, NUMBER);
    ROW(pool_scope, WORDS("body", "unit"));
    ROW(listcomp_body, FLAG);
    ROW(pool_folded, FLAG);
    ROW(pool_items, FLAG);
    ROW(old_folder, FLAG);
    ROW(fold_str, NUMBER);
    ROW(fold_tuple, NUMBER);
    ROW(fold_slices, FLAG);
    ROW(intern_consts, WORDS("name", "ascii"));
    ROW(fresh_chars, FLAG);
    ROW(one_frozenset, FLAG);
    ROW(tuple_plus_empty, FLAG);
    ROW(immortal_count, NUMBER);
    ROW(immortal_ints, FLAG);
    ROW(immortal_strs, WORDS(".", "names", "all"));
    ROW(count_offset, NUMBER);
    ROW(call_refs, WORDS("move", "copy"));
    ROW(borrow, WORDS(".", "locals", "+consts"));
    ROW(split_input, FLAG);
    ROW(is_warning, WORDS(".", "plain", "typed"));

    printf("\nA dot means no or none.");
    for (int index = 0; footnotes[index]; index++)
        printf(" %c is %ld.", 'A' + index, footnotes[index]);
    putchar('\n');
}
