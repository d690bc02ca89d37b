/* tree.c: the columns of the table of nodes, and questions about lists of them. */
#include "src/parser/tree.h"

#include "runtime/objects/int.h"

#define CHILD_COUNT(kind, children, description) sizeof(((Node *)0)->children) / (sizeof(Node *)),
const uint8_t node_child_counts[] = {EACH_NODE(CHILD_COUNT)};

int node_count(const Node *first)
{
    int count = 0;
    for (; first; first = first->next)
        count++;
    return count;
}

Node *node_find(Node *first, NodeKind kind)
{
    while (first && first->kind != kind)
        first = first->next;
    return first;
}

const char *node_description(const Node *node)
{
#define DESCRIPTION(kind, children, description) description,
    static const char *const descriptions[] = {EACH_NODE(DESCRIPTION)};
    if (node->kind != NODE_CONSTANT)
        return descriptions[node->kind];
    if (node->value == True || node->value == False)
        return node->value == True ? "True" : "False";
    return node->value == None ? "None" : "ellipsis";
}
