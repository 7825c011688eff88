#include "checker/explain/inquiry.h"

#include "checker/explain/glosses.h"

static const char *key_of(Arena *arena, const Moment *moment) {
    const char *name = moment->instruction->result.name;
    if (moment->instruction->gloss)
        return gloss_key(arena, moment);
    return arena_printf(arena, "%u %s", moment->visit,
                        name_is_telling(name) ? name
                                              : notation_instruction(arena, moment->instruction));
}

Inquiry inquiry_begin(ConcreteRun *runs, const Mismatch *mismatch, const Parting *parting) {
    Inquiry inquiry = {runs->arena,
                       &runs[SIDE_SOURCE],
                       &runs[SIDE_TARGET],
                       mismatch,
                       parting,
                       g_hash_table_new(g_str_hash, g_str_equal)};
    for (uint32_t i = 0; i < inquiry.source->count; i++) {
        const Moment *moment = &inquiry.source->moments[i];
        if (moment->result.count)
            g_hash_table_insert(inquiry.source_values, (void *)key_of(inquiry.arena, moment),
                                (void *)moment);
    }
    return inquiry;
}

void inquiry_end(Inquiry *inquiry) {
    g_hash_table_destroy(inquiry->source_values);
}

const Moment *inquiry_namesake(const Inquiry *inquiry, const Moment *moment) {
    const Moment *other =
        g_hash_table_lookup(inquiry->source_values, key_of(inquiry->arena, moment));
    return other && type_same_shape(other->instruction->result.type,
                                    moment->instruction->result.type)
               ? other
               : NULL;
}

const char *inquiry_contrast(const Inquiry *inquiry, const Moment *answer) {
    const char *value = answer ? run_value_text(inquiry->source, answer, NOTATION_BRIEF) : NULL;
    if (value)
        return arena_printf(inquiry->arena, "; the source gives %s", value);
    return arena_printf(inquiry->arena, "; the source %s",
                        mismatch_describe(inquiry->mismatch, SIDE_SOURCE, inquiry->source));
}
