#include "checker/solver/linear/form.h"

#include <glib.h>
#include <string.h>

enum {
    MOST_VALUE_BITS = 104 // leaves room for the bounds that are derived from a range
};

static Form *allocate(Arena *arena, uint32_t count) {
    return arena_alloc(arena, sizeof(Form) + count * sizeof(Addend));
}

Form *form_of_constant(Arena *arena, Number constant) {
    Form *form = allocate(arena, 0);
    form->least = form->most = form->constant = constant;
    return form;
}

Form *form_of_unknown(Arena *arena, Unknown unknown, Number least, Number most) {
    Form *form = allocate(arena, 1);
    *form = (Form){least, most, .count = 1};
    form->addends[0] = (Addend){unknown, 1};
    return form;
}

static Number extent(const Form *form) {
    return number_magnitude(form->least) | number_magnitude(form->most) |
           number_magnitude(form->constant);
}

Form *form_add(Arena *arena, const Form *a, Number scale, const Form *b) {
    if (!a || !b || !number_product_fits(scale, extent(b)) ||
        (b->count && number_bits(scale) > MOST_COEFFICIENT_BITS))
        return NULL;
    Form *sum = allocate(arena, a->count + b->count);
    sum->least = a->least + scale * (scale < 0 ? b->most : b->least);
    sum->most = a->most + scale * (scale < 0 ? b->least : b->most);
    sum->constant = a->constant + scale * b->constant;
    for (uint32_t i = 0, j = 0; i < a->count || j < b->count;) {
        Unknown next = MIN(i < a->count ? a->addends[i].unknown : UINT32_MAX,
                           j < b->count ? b->addends[j].unknown : UINT32_MAX);
        Number coefficient = 0;
        if (i < a->count && a->addends[i].unknown == next)
            coefficient += a->addends[i++].coefficient;
        if (j < b->count && b->addends[j].unknown == next)
            coefficient += scale * b->addends[j++].coefficient;
        if (number_bits(coefficient) > MOST_COEFFICIENT_BITS)
            return NULL;
        if (coefficient)
            sum->addends[sum->count++] = (Addend){next, (int64_t)coefficient};
    }
    if (!sum->count)
        sum->least = sum->most = sum->constant;
    return sum->count <= MOST_ADDENDS && number_bits(extent(sum)) <= MOST_VALUE_BITS ? sum : NULL;
}

Form *form_add_constant(Arena *arena, const Form *a, Number constant) {
    return form_add(arena, a, 1, &(Form){constant, constant, constant, 0});
}

Form *form_scale(Arena *arena, Number scale, const Form *a) {
    return form_add(arena, &(Form){0}, scale, a);
}

unsigned form_hash(const void *form) {
    const uint64_t golden_ratio = 0x9e3779b97f4a7c15;
    const Form *a = form;
    uint64_t hash = (uint64_t)a->constant * golden_ratio;
    for (uint32_t i = 0; i < a->count; i++)
        hash = (hash + a->addends[i].unknown + ((uint64_t)a->addends[i].coefficient << 20)) *
               golden_ratio;
    return hash >> 32;
}

int form_equal(const void *a, const void *b) {
    const Form *x = a, *y = b;
    bool are_equal = x->count == y->count && x->constant == y->constant;
    for (uint32_t i = 0; are_equal && i < x->count; i++)
        are_equal = x->addends[i].unknown == y->addends[i].unknown &&
                    x->addends[i].coefficient == y->addends[i].coefficient;
    return are_equal;
}
