#include "semantics/control/progress.h"

#include <string.h>

bool latch_has_property(const Instruction *latch, const char *name) {
    const Metadata *loop = attachment_find(&latch->attachments, "llvm.loop");
    for (uint32_t i = 0; loop && loop->kind == METADATA_TUPLE && i < loop->count; i++) {
        const Metadata *property = loop->operands[i];
        if (property && property->kind == METADATA_TUPLE && property->count &&
            property->operands[0] && property->operands[0]->kind == METADATA_STRING &&
            !strcmp(property->operands[0]->text, name))
            return true;
    }
    return false;
}

static bool is_marked(const Schedule *schedule, const Loop *loop, bool on_any_latch) {
    const BlockList *predecessors = &schedule->cfg->nodes[loop->head->index].predecessors;
    bool any = false, all = true;
    for (uint32_t i = 0; i < predecessors->count; i++) {
        if (!loop_contains(schedule, loop, predecessors->items[i]))
            continue;
        const Instruction *latch = block_terminator(predecessors->items[i]);
        bool says = latch_has_property(latch, "llvm.loop.mustprogress");
        any |= says;
        all &= says;
    }
    return any && (all || on_any_latch);
}

bool loop_must_progress(const Schedule *schedule, const Function *function, const Loop *loop,
                        bool on_any_latch) {
    for (; loop != schedule->root; loop = loop->parent)
        if (is_marked(schedule, loop, on_any_latch))
            return true;
    return attribute_find(&function->attributes.function, ATTR_MUSTPROGRESS) ||
           attribute_find(&function->attributes.function, ATTR_WILLRETURN);
}
