#include "semantics/memory/stack.h"

#include "semantics/memory/blocks.h"

Lanes stack_save(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    Term zero = offset_constant(encoder, 0);
    Local *mark = block_allocate(encoder, (Local){.kind = LOCAL_STACK, .size = zero, .align = 1});
    return lanes_of_one(encoder->arena, pointer_into(encoder->terms, mark->block, zero));
}

static const Local *mark_at(Encoder *encoder, Lane pointer) {
    uint64_t block;
    if (pointer.poison != TERM_FALSE || term_is_zero(encoder->terms, pointer.bits) != TERM_TRUE ||
        !term_as_unsigned(encoder->terms, pointer_block(encoder->world, pointer), &block))
        return NULL;
    const Local *local = block_local(encoder, (uint32_t)block);
    return local && local->kind == LOCAL_STACK && local->instruction && local->instruction->call
               ? local
               : NULL;
}

Lanes stack_restore(const Operation *operation) {
    Encoder *encoder = operation->encoder;
    const Local *mark = mark_at(encoder, operation->operands[0].items[0]);
    if (!mark) {
        encoder_unsupported(encoder, "restoring the stack to other than one known llvm.stacksave");
        return (Lanes){0};
    }
    Memory *memory = memory_edit(encoder);
    if (encoder->options.side == SIDE_TARGET)
        encoder_suspect(encoder, term_not(encoder->terms, memory_local(memory, mark).alive),
                        "restoring the stack to a state that is already popped");
    for (uint32_t i = mark->index + 1; i < memory->locals.count; i++) {
        Local *local = encoder->behaviour->locals.items[i];
        if (local->kind != LOCAL_STACK || !memory->locals.items[i].history)
            continue;
        local->can_die = true;
        memory->locals.items[i].alive = TERM_FALSE;
    }
    return (Lanes){0};
}
