#include "semantics/calls/freedoms.h"

Term freedoms_use(Terms *terms, Freedoms freedoms, unsigned one) {
    if (!(freedoms.allowed & one))
        return TERM_FALSE;
    return freedoms.are_inputs & one
               ? term_bit(terms, freedoms.inputs, (uint32_t)__builtin_ctz(one))
               : TERM_TRUE;
}

Term freedoms_use_any(Terms *terms, Freedoms freedoms, unsigned mask) {
    Term any = TERM_FALSE;
    for (unsigned one = 1; one <= mask; one *= 2)
        if (mask & freedoms.are_inputs & one)
            any =
                term_or(terms, any, term_bit(terms, freedoms.inputs, (uint32_t)__builtin_ctz(one)));
    return any;
}

Freedoms freedoms_of(CallSite *call, unsigned allowed, unsigned are_inputs, uint32_t width,
                     const char *what) {
    return (Freedoms){allowed, are_inputs,
                      are_inputs ? call_input(call, NO_TERM, width, INPUT_RARE, what) : NO_TERM};
}
