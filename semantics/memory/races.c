#include "semantics/memory/races.h"

#include "semantics/calls/site.h"
#include "semantics/memory/aliasing.h"
#include "semantics/memory/blocks.h"
#include "semantics/memory/globals.h"

#include <string.h>

enum {
    WIDTH_BITS = 4
};

static const char RELEASES[] = "(release)";

static Term input(Encoder *encoder, uint32_t width, InputKind kind, const char *what) {
    return world_input(encoder->world,
                       term_variable(encoder->terms, width, MARK_INPUT, "race.%s", what),
                       (InputHint){.kind = kind});
}

Contention race_contention(Encoder *encoder) {
    Terms *terms = encoder->terms;
    Term block = term_ite(terms, input(encoder, 1, INPUT_RARE, "happens"),
                          input(encoder, BLOCK_BITS, INPUT_BLOCK, "block"),
                          block_constant(terms, NULL_BLOCK));
    return (Contention){block, input(encoder, offset_width(encoder), INPUT_OFFSET, "offset"),
                        input(encoder, CALL_COUNTER_BITS, INPUT_RARE, "releases")};
}

static bool is_elementwise(const Instruction *instruction) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    return callee && callee->kind == VALUE_GLOBAL && g_str_has_prefix(callee->name, "llvm.mem") &&
           strstr(callee->name, ".element.unordered.atomic");
}

bool instruction_is_atomic(const Instruction *instruction) {
    return instruction->atomic || is_elementwise(instruction);
}

void race_note_release(Encoder *encoder) {
    calls_count(encoder, callee_named(encoder->world, RELEASES)->counter);
}

// LLVM takes it that no other thread uses a thread-local variable.
static Term is_thread_local(Encoder *encoder, Term block) {
    Terms *terms = encoder->terms;
    Term is_local = TERM_FALSE;
    for (uint32_t id = NULL_BLOCK; id <= encoder->world->globals.count; id++)
        if (id == NULL_BLOCK || global_of_block(encoder->world, id)->thread_local)
            is_local = term_or(terms, is_local, term_eq(terms, block, block_constant(terms, id)));
    return is_local;
}

static Term may_be_shared(Encoder *encoder, Term block) {
    Terms *terms = encoder->terms;
    CallSite anyone = call_by_anyone(encoder);
    Term shared =
        term_and(terms, block_is_writable(encoder, block), call_may_write(&anyone, block, NULL));
    return term_and_not(terms, shared, is_thread_local(encoder, block));
}

static Term is_contended(Encoder *encoder, Span span) {
    Terms *terms = encoder->terms;
    Term block = pointer_block(encoder->world, span.pointer);
    Term shared = encoder->world->source_has_atomics ? may_be_shared(encoder, block) : TERM_FALSE;
    if (shared == TERM_FALSE)
        return shared;
    Contention other = race_contention(encoder);
    Term released = calls_counted(encoder, callee_named(encoder->world, RELEASES)->counter);
    Term touches =
        term_and(terms, term_eq(terms, block, other.block),
                 term_ult(terms, term_sub(terms, other.offset, span.pointer.bits), span.length));
    return term_and(terms, term_and(terms, shared, touches),
                    term_ule(terms, other.releases, released));
}

Term race_on(Encoder *encoder, Span span) {
    Terms *terms = encoder->terms;
    const Instruction *access = encoder->instruction;
    if (!access || (access->atomic && access->atomic->ordering > ORDER_UNORDERED))
        return TERM_FALSE;
    Term contended = is_contended(encoder, span);
    if (contended == TERM_FALSE || !instruction_is_atomic(access))
        return contended;
    Term whole = access->atomic
                     ? span.length
                     : term_zext(terms, encoder_value(encoder, access->operands[3]).items->bits,
                                 offset_width(encoder));
    Term width =
        term_zext(terms, input(encoder, WIDTH_BITS, INPUT_RARE, "width"), offset_width(encoder));
    return term_and(terms, contended, term_ule(terms, whole, width));
}

Lanes race_unordered_value(Encoder *encoder, Span span, Lanes value) {
    Terms *terms = encoder->terms;
    Term contended = is_contended(encoder, span);
    for (uint32_t i = 0; contended != TERM_FALSE && i < value.count; i++) {
        Term *bits = &value.items[i].bits;
        Term change =
            encoder_choose(encoder, CHOICE_UNSPECIFIED, term_width(terms, *bits),
                           term_concat(terms, span.pointer.provenance, span.pointer.bits));
        *bits = term_ite(terms, contended, term_xor(terms, *bits, change), *bits);
    }
    return value;
}

Term race_is_new(Encoder *source, Encoder *target) {
    Terms *terms = source->terms;
    Lane byte = world_probe(source->world);
    Term is_new = term_and_not(terms, aliasing_wrote_in_sight(target, byte),
                               aliasing_may_write(source, byte));
    if (is_new == TERM_FALSE)
        return is_new;
    Term block = pointer_block(source->world, byte);
    return term_and_not(terms, is_new,
                        term_or(terms, term_sign(terms, block), is_thread_local(source, block)));
}
